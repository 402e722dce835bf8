// Finds a passage in a text, as a person or one of our own replies would write it.
import { nearest, squeeze, withoutInvisibles } from './text.ts';

/** Stands between two parts of a text that no selection can span, such as a field and what is around it. */
export const BARRIER = '\0';

const CONTEXT = 30;
const MAX_SHOWN = 80;
const MAX_NEAR = 3;
/** Of the places that share a piece with a passage, this many are compared with it. */
const MAX_COMPARED = 200;
/** A letter or a digit of a script that puts spaces between its words. */
const WORD_PART = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u;

export interface Span {
  start: number;
  end: number;
}

type Fold = (character: string) => string;

const exactly: Fold = (character) => (/\s/.test(character) ? ' ' : character);

/** Without spaces, case, and the differences between kinds of quotes and between wide and narrow forms. */
const loosely: Fold = (character) =>
  (character < '\x80' ? character : character.normalize('NFKD').replace(/[‘’]/, "'").replace(/[“”]/, '"'))
    .toLowerCase()
    .trim();

/** `places` has, for each unit of the result, where its character starts in `text`. */
function folded(text: string, fold: Fold): { text: string; places: number[] } {
  const parts: string[] = [];
  const places: number[] = [];
  let at = 0;
  for (const character of text) {
    const part = character < '\x80' || withoutInvisibles(character) ? fold(character) : '';
    if (part && !(part === ' ' && parts.at(-1) === ' ')) {
      parts.push(part);
      for (let unit = 0; unit < part.length; unit++) places.push(at);
    }
    at += character.length;
  }
  return { text: parts.join(''), places };
}

export const isSamePassage = (one: string, other: string): boolean =>
  folded(one, loosely).text === folded(other, loosely).text;

/** Takes out what a snapshot or Markdown adds to a page's words. */
const withoutMarkup = (passage: string): string =>
  passage
    .replace(/\[e\d+ [\w-]+ "((?:[^"\\]|\\.)*)"[^\]]*\]/g, '$1')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\\[nt]/g, '\n')
    .replace(/^ *(#{1,6}|[->]|\d+\.) |(?<!\\)(\*+|~~|`|\|)/gm, ' ')
    .replace(/\\(\W)/g, '$1');

function spansOf(text: string, passage: string, fold: Fold): Span[] {
  const wanted = folded(passage, fold).text;
  if (!wanted.trim() || wanted.includes(BARRIER)) return [];
  const { text: all, places } = folded(text, fold);
  const spans: Span[] = [];
  for (let at = all.indexOf(wanted); at >= 0; at = all.indexOf(wanted, at + wanted.length)) {
    const last = places[at + wanted.length - 1] as number;
    spans.push({ start: places[at] as number, end: last + ((text.codePointAt(last) as number) > 0xffff ? 2 : 1) });
  }
  return spans;
}

/** The closest matches. The lower their `rank`, the closer they are. */
export function findSpans(text: string, passage: string): { rank: number; spans: Span[] } {
  const ways: [string, Fold][] = [
    [passage, exactly],
    [passage, loosely],
    [withoutMarkup(passage), loosely],
  ];
  for (const [rank, [wanted, fold]] of ways.entries()) {
    const spans = spansOf(text, wanted, fold);
    if (spans.length > 0) return { rank, spans };
  }
  return { rank: ways.length, spans: [] };
}

/** Whether it neither starts nor ends inside a word. */
export const isWholeWords = (text: string, { start, end }: Span): boolean =>
  [start, end].every((at) => !WORD_PART.test(text.charAt(at - 1)) || !WORD_PART.test(text.charAt(at)));

/** A long passage is told by its two ends. */
export function abridged(passage: string): string {
  const characters = [...squeeze(passage)];
  if (characters.length <= MAX_SHOWN) return characters.join('');
  return `${characters.slice(0, MAX_SHOWN - CONTEXT).join('')}…${characters.slice(-CONTEXT).join('')}`;
}

/** `the words before «the passage» and after` */
export function inContext(text: string, { start, end }: Span): string {
  const before = text.slice(Math.max(0, start - CONTEXT), start).split(BARRIER);
  const after = text.slice(end, end + CONTEXT).split(BARRIER);
  return squeeze(`${before.at(-1)}«${abridged(text.slice(start, end))}»${after[0]}`).replace(/\p{Cs}/gu, '');
}

/** The parts of a text that are most like a passage which it does not hold. */
export function nearPassages(text: string, passage: string): string[] {
  const all = text.replace(/\s+/g, ' ');
  const lower = all.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const wanted = squeeze(passage).toLowerCase().slice(0, MAX_SHOWN);
  const size = /^[ -~]*$/.test(wanted) ? 3 : 2;
  // Each piece of the passage votes for the place where the passage would start.
  const votes = new Map<number, number>();
  for (let offset = 0; offset + size <= wanted.length; offset++) {
    const piece = wanted.slice(offset, offset + size);
    for (let at = lower.indexOf(piece); at >= 0; at = lower.indexOf(piece, at + 1))
      votes.set(at - offset, (votes.get(at - offset) ?? 0) + 1);
  }
  const ranked = [...votes].sort((a, b) => b[1] - a[1]).slice(0, MAX_COMPARED);
  const starts: number[] = [];
  for (const [start, count] of ranked) {
    const isLikely = 2 * count >= (ranked[0]?.[1] ?? 0);
    if (isLikely && starts.every((other) => Math.abs(other - start) > wanted.length)) starts.push(start);
  }
  const around = starts.map((start) => {
    let [from, to] = [Math.max(0, start), start + wanted.length];
    while (from > start - CONTEXT && WORD_PART.test(all.charAt(from - 1))) from--;
    while (to < start + wanted.length + CONTEXT && WORD_PART.test(all.charAt(to))) to++;
    return squeeze(nearest(wanted, all.slice(from, to).split(BARRIER), 1)[0] ?? '');
  });
  return nearest(wanted, around.filter(Boolean), MAX_NEAR);
}
