/** Cuts to `max` characters without splitting a surrogate pair. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Drops the invisible characters that can smuggle text past a reader. */
export function withoutInvisibles(text: string): string {
  return text.replace(
    /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?<!🏴[\u{e0020}-\u{e007f}]{0,6})[\u{e0000}-\u{e007f}]/gu,
    '',
  );
}

/** Normalizes white space to single spaces, trims, and drops invisible characters. */
export function squeeze(text: string): string {
  if (!/[^!-~ ]| {2}/.test(text)) return text.trim();
  return withoutInvisibles(text)
    .replace(/[\s\u0085]+/g, ' ')
    .trim();
}

/** For comparing texts in any case and spacing. */
export const foldCase = (text: string): string => squeeze(text).toLowerCase();

const CLOCK =
  /\d+:\d\d(:\d\d)?([.,]\d+)?( ?[ap]m)?|\b1\d{12}\b|\b\d+(\.\d+)? ?(ms|s|secs?|seconds?|mins?|minutes?)\b( ago)?|\b\d+ ?(m|h|hours?) ago|just now|\d+ ?(秒|分钟|分|小时|時間)前?/gi;

/** Drops times of day, timestamps and ages such as "5 min ago". */
export const withoutClocks = (text: string): string => (/\d|just/i.test(text) ? text.replace(CLOCK, '') : text);

/** Drops the names of pictures, as a person does who quotes a sentence. */
export const withoutPictures = (text: string): string => text.replace(/ ?!\[[^\]]{0,100}\]/g, '');

/** Replaces each number with 0. */
export const withoutDigits = (text: string): string => text.replace(/[\d.,]*\d/g, '0');

/** A JSON string in which page text such as `[e12` cannot be taken for a ref. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text);
  return text.includes('[e') ? quoted.replace(/\[(?=e\d)/g, '\\u005b') : quoted;
}

export function escapeControls(text: string): string {
  return text.replace(/\[(?=e\d)/g, '\\[');
}

/** The starts of the lines that the tool itself writes in a reply. */
export const TOOL_WORDS =
  /^([+~…] |t\d+ "|(alert|status|confirm|prompt) "|beforeunload asks |(note|exception|error): |(navigated|downloaded|opened|closed) |since the last reply|no visible change|[A-Z]{3,7} \/\S* \d{3})/;

/** Puts a backslash before page text that looks like a ref, or like a line that the tool wrote. */
export function escapePageText(text: string): string {
  return escapeControls(text).replace(new RegExp(TOOL_WORDS, 'gm'), '\\$&');
}

/** Text that a regular expression matches literally. */
export const escapeRegExp = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** `name`, or while that is taken, `name` with the separator and 2, 3 and so on. */
export function freeName(name: string, separator: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}${separator}${number}`;
  return free;
}

/** `1 row`, `2,000 rows`. `noun` is the plural. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun.replace(/s$/, '') : noun}`;
}

function bigramsOf(text: string): Set<string> {
  const padded = ` ${text.toLowerCase()} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** The choices most like `wanted`, best first. */
export function nearest(wanted: string, choices: Iterable<string>, limit: number): string[] {
  const wantedPairs = bigramsOf(wanted);
  const similarity = (choice: string): number => {
    const pairs = bigramsOf(choice);
    return [...pairs].filter((pair) => wantedPairs.has(pair)).length / (pairs.size + wantedPairs.size);
  };
  return [...new Set(choices)]
    .map((choice) => ({ choice, score: similarity(choice) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ choice }) => choice);
}
