// A record is a row or a card among look-alike siblings. This finds them, and the words that name one.
import { squeeze } from '../../shared/text.ts';
import { Control, type Item } from './items.ts';

/** An initial, an avatar's letters, a small count, a symbol or an icon. */
const ORNAMENT = /^(?:[^\p{L}\p{N}]*|[\p{sc=Latin}\p{sc=Cyrillic}]|\p{Lu}[\p{Lu}&]|\d{1,3}\.?|!\[[^\]]*\])$/u;
const MIN_SHARING_SIBLINGS = 3;

/** Later classes often hold a state, so only the first counts. */
const kindOf = (element: Element | null): string =>
  element ? `${element.localName} ${element.getAttribute('class')?.trim().split(' ', 1)[0] ?? ''}` : '';

/** Those of the two siblings on each side that are built like the element, or of the next four at the end of a list. */
export function lookAlikes(element: Element): Element[] {
  const near: Element[] = [];
  let before = element.previousElementSibling;
  let after = element.nextElementSibling;
  while ((before || after) && near.length < 4) {
    if (before) near.push(before);
    if (after) near.push(after);
    before = before?.previousElementSibling ?? null;
    after = after?.nextElementSibling ?? null;
  }
  if (near.length === 0) return near;
  const kind = kindOf(element);
  const tagInside = element.firstElementChild?.localName;
  return near.filter((other) => kindOf(other) === kind && other.firstElementChild?.localName === tagInside);
}

/** Text that runs on, with no control, cell or block in it. It is the items from `start` up to `end`. */
export interface Phrase {
  text: string;
  start: number;
  end: number;
}

export function* phrasesOf(items: Item[], from: number): Generator<Phrase> {
  for (let start = from; start < items.length; start++) {
    let text = '';
    let end = start;
    while (typeof items[end] === 'string') text += items[end++] as string;
    text = text && squeeze(text);
    if (text) yield { text, start, end };
    start = end;
  }
}

export const isOrnament = ({ text }: Phrase): boolean => ORNAMENT.test(text);

/** The first phrase after the record's control that is no ornament, and that its neighbours do not all have too. */
export function namingPhrase(items: Item[], start: number): Phrase | undefined {
  const control = items[start];
  const siblings = control instanceof Control ? lookAlikes(control.element) : [];
  const isShared = ({ text }: Phrase): boolean =>
    siblings.length >= MIN_SHARING_SIBLINGS && siblings.every((sibling) => sibling.textContent.includes(text));
  let first: Phrase | undefined;
  let worded: Phrase | undefined;
  for (const phrase of phrasesOf(items, start + 1)) {
    first ??= phrase;
    if (isOrnament(phrase)) continue;
    if (!isShared(phrase)) return phrase;
    worded ??= phrase;
  }
  return worded ?? first;
}
