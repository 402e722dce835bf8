// Tells the parts of a page's text and markup that will be the same on another day from those that will not.

const BRACKETED_COUNT = /[([（]\s*\d{1,3}(?:[,.]\d{3})*\+?\s*[)\]）]/;
const COUNTED_NOUN =
  /(?<![\w#.-])\d[\d,.]*\+? (?=(?:[a-z]+s|new|unread|selected|item|more|pending|open|left)\b)|\d+ ?(?=[条个件项])/;
const COUNT = new RegExp(`${BRACKETED_COUNT.source}|${COUNTED_NOUN.source}`, 'g');
/** A longer name is a title, and its numbers are a part of it. */
const MAX_COUNTED_NAME = 50;
const EDGES = /^[\s,:;·|–—-]+|[\s,:;·|–—([-]+$/g;

/** The words of a name that holds a count, such as "Inbox" of "Inbox (3)". `badges` are numbers that are drawn apart. */
export function withoutCounts(name: string, badges: string[] = []): string | undefined {
  if (name.length > MAX_COUNTED_NAME) return undefined;
  const marked = name
    .replace(COUNT, '\0')
    .replace(/\d[\w.,]*\+?/g, (number) => (badges.includes(number) ? '\0' : number));
  if (marked === name) return undefined;
  return marked
    .split('\0')
    .map((part) => part.replace(EDGES, ''))
    .find((part) => /\p{L}{2}/u.test(part));
}

const isWord = (part: string): boolean =>
  /^[a-z]{1,20}$/i.test(part) && (part.length <= 3 || (/[aeiouy]/i.test(part) && !/[^aeiouy]{5}|q[^ul]/i.test(part)));

/** Whether an id or a name reads as words, as `user_login` and `billing[firstName]` do, and `:r1:` or `aXbQz` do not. */
export function isHandWritten(identifier: string): boolean {
  if (!/^[a-z][\w.[\]-]{0,59}$/i.test(identifier)) return false;
  const pieces = identifier.split(/[^a-z\d]+/i).filter(Boolean);
  const humps = pieces.map((piece) => piece.split(/(?<=[a-z])(?=[A-Z])/));
  const isScrambled = (parts: string[]): boolean => parts.length > 1 && parts.join('').length < 3 * parts.length;
  return !humps.some(isScrambled) && humps.flat().every(isWord) && pieces.join('').length > 2;
}

/** From 0, for a text that names its row, to 2, for an amount, a date or a small number. */
export function volatilityOf(text: string): number {
  if (/^\d{4}-\d\d-\d\d|^\d\d?[./]\d\d?[./]\d\d|[$€£¥%]|^\W*\d{1,3}(?:[.,]\d+)*\W*$/.test(text)) return 2;
  return withoutCounts(text) !== undefined || !/[\p{L}\d].*[\p{L}\d]/u.test(text) ? 1 : 0;
}
