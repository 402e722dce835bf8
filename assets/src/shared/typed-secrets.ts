// Masks for the values that were typed from secrets.json. They are known exactly, so they need no key beside them.

export const MASK = '••••';

/** A shorter value is in too many texts to be masked in any. */
const MIN_LENGTH = 4;
/** From this length on, a value is masked inside other words too. */
const MIN_DISTINCTIVE = 8;
/** The pattern of a longer text may be too deep to compile. */
const MAX_PIECE = 200;
const ENTITIES: Record<string, string> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': 'quot',
  "'": 'apos',
  '\u00a0': 'nbsp',
};
const CONTROL_ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' };
/** Each level of JSON inside JSON doubles the backslashes. */
const BACKSLASHES = '\\\\{1,7}';
const WORD_START = '(?<=^|[^A-Za-z\\d]|%(?:25)?[\\dA-Fa-f]{2}|\\\\[nrt])';
const WORD_END = '(?![A-Za-z\\d])';

let typed: { value: string; pattern: RegExp }[] = [];

const hex = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** A character as it is, and as addresses, JSON, HTML and Markdown write it. */
function spellingsOf(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const code = character.codePointAt(0) as number;
  const plain = `\\u{${code.toString(16)}}`;
  const units = character.split('').map((unit) => `${BACKSLASHES}u${hex(unit.charCodeAt(0), 4)}`);
  const bytes = [...new TextEncoder().encode(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`);
  const entities = [`#0*${code}`, `#x0*${hex(code, 1)}`, ENTITIES[character] ?? []].flat();
  const spellings = [units.join(''), bytes.join(''), `&(?:${entities.join('|')});`];
  if (character === '\\') return [...spellings, '\\\\{8}', '\\\\{4}', '\\\\{2}', plain].join('|');
  if (character === ' ') spellings.push('\\+', '%(?:25)?2[bB]');
  return [...spellings, BACKSLASHES + (CONTROL_ESCAPES[character] ?? plain), plain].join('|');
}

/** Pages and replies change one white space for another, and several for one. */
function patternOfPart(part: string): string {
  if (/^[A-Za-z\d]+$/.test(part)) return part;
  if (/^\s/.test(part)) return `(?:${[...new Set(`${part} \r\n`)].map(spellingsOf).join('|')})+`;
  return `(?:${spellingsOf(part)})`;
}

function patternOf(value: string): RegExp {
  const whole = (value.match(/[A-Za-z\d]+|\s+|./gsu) ?? []).map(patternOfPart).join('');
  if (value.length >= MIN_DISTINCTIVE) return new RegExp(whole, 'gu');
  // To mask "admin" in /wp-admin/ would break the address, and give the password away too.
  const isWord = /^[A-Za-z]+$/.test(value);
  const [notAfter, notBefore] = isWord ? ['(?<!/|\\w[-._@])', '(?![-._@/]\\w)'] : ['', ''];
  return new RegExp(WORD_START + notAfter + whole + WORD_END + notBefore, 'gu');
}

/** Pieces of equal length, so that none is short. */
function piecesOf(value: string): string[] {
  const size = Math.ceil(value.length / Math.ceil(value.length / MAX_PIECE));
  return value.length > MAX_PIECE ? (value.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []) : [value];
}

export function setTypedSecrets(values: string[]): void {
  typed = [...new Set(values.flatMap(piecesOf).map((value) => value.trim()))]
    .filter(({ length }) => length >= MIN_LENGTH)
    .sort((a, b) => b.length - a.length)
    .map((value) => typed.find((known) => known.value === value) ?? { value, pattern: patternOf(value) });
}

export const hasTypedSecrets = (): boolean => typed.length > 0;

/** For a text that was shortened in the middle of the value. */
function maskCutEnd(text: string, value: string): string {
  const head = value.slice(0, MIN_LENGTH);
  for (let at = text.indexOf(head, text.length - value.length); at >= 0; at = text.indexOf(head, at + 1)) {
    if (value.startsWith(text.slice(at))) return text.slice(0, at) + MASK;
  }
  return text;
}

/** Chrome shortens a text in the console from its middle. */
function maskCutStart(text: string, value: string): string {
  const tail = value.slice(-MIN_LENGTH);
  for (let end = Math.min(text.length, value.length); end >= MIN_LENGTH; end--) {
    if (text.endsWith(tail, end) && value.endsWith(text.slice(0, end))) return MASK + text.slice(end);
  }
  return text;
}

export function maskTyped(text: string): string {
  let masked = text;
  for (const { value, pattern } of typed) {
    masked = masked.replace(pattern, MASK);
    if (value.length < MIN_DISTINCTIVE || !masked.includes('…')) continue;
    masked = masked
      .split('…')
      .map((piece, at, { length }) => (at < length - 1 ? maskCutEnd(piece, value) : piece))
      .map((piece, at) => (at > 0 ? maskCutStart(piece, value) : piece))
      .join('…');
  }
  return masked;
}

/** Members that hold the protocol's own words or bytes, and none of a page's text. */
const OWN_MEMBERS = new Set(['type', 'kind', 'state', 'mimeType', 'question', 'cursor', 'more', 'base64']);
/** Members in which the page chose the keys too. */
const PAGE_MEMBERS = new Set(['value', 'headers', 'requestHeaders', 'responseHeaders']);

function maskPart(part: unknown, isFromPage: boolean): unknown {
  if (typeof part === 'string') return maskTyped(part);
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => maskPart(item, isFromPage));
  return Object.fromEntries(
    Object.entries(part).map(([key, item]) => {
      if (isFromPage) return [maskTyped(key), maskPart(item, true)];
      return [key, OWN_MEMBERS.has(key) ? item : maskPart(item, PAGE_MEMBERS.has(key))];
    }),
  );
}

/** A copy of a result, an event or other JSON with every text masked. */
export const withoutTypedSecrets = <Value>(value: Value): Value =>
  hasTypedSecrets() ? (maskPart(value, false) as Value) : value;
