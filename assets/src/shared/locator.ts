// How an element is described so that it can be found again, and the rules for matching one. Nothing here uses the DOM.
import { escapeRegExp, foldCase, squeeze, withoutClocks, withoutDigits } from './text.ts';

/** Plain JSON. A target string sets a few of the fields; a locator that is taken from an element sets others. */
export interface Locator {
  /** The number of a ref: 12 for `e12`. */
  ref?: number;
  css?: string;
  role?: string;
  /** With no role, any visible text. */
  name?: string;
  /** From `TARGET in "TEXT"`: texts that the element's row, card, section or dialog holds. */
  within?: string[];
  /** Neither the name nor a text of `within` may be only a part of what the page shows. */
  isWhole?: true;
  /** All of `text=Search in "Inbox"`, which a page may show as it stands. */
  literal?: string;
  /** The texts of the row or card that holds the element, in order. */
  row?: string[];
  /** The path in the address of the frame that holds the element. */
  frame?: string;
  markup?: Markup;
}

/** What a ref stands for. */
export type ControlLocator = Required<Pick<Locator, 'role' | 'name' | 'row' | 'frame'>>;

/** Tells an element from others where names do not, as with a table or an arrow icon. */
export interface Markup {
  tag: string;
  id: string;
  classes: string[];
  /** The tags from the element up to the root. */
  path: string;
  /** Its index among the elements with the same path. */
  index: number;
}

const REF = /^\[?(?:@|ref=)?e(\d{1,6})(?:\]| .*\])?$/;
const TEXT = /^text=(?:"(.*)"|'(.*)'|(.+))$|^"(.+)"$/s;
const ROLE_AND_NAME = /^\[?([a-z]+)\s+(?:"((?:[^"\\]|\\.)*)"|'(.*)')\]?$/s;
/** A list of matches says `in the row "Alice"`, so that is taken too. */
const NARROWED = /^(.*\S)\s+in\s+(?:the [a-z]+ )?(?:"((?:[^"\\]|\\.)+)"|'(.+)')$/s;
const LOOKS_LIKE_ID = /#\d|[a-z]-?\d|(?<![\d.,$€£¥])\d{4,}(?![.,]\d)/i;

function unquote(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}

/** Reads `e12`, `text=Save` and `button "Save"`. Anything else is a CSS selector, which only a page can check. */
function parsePlain(target: string): Locator {
  const ref = REF.exec(target)?.[1];
  if (ref) return { ref: Number(ref) };
  const text = TEXT.exec(target)
    ?.slice(1)
    .find((part) => part !== undefined);
  if (text !== undefined) return { name: squeeze(text) };
  const [, role, doubleQuoted = '', singleQuoted] = ROLE_AND_NAME.exec(target) ?? [];
  if (!role) return { css: target.replace(/^css=/, '') };
  const name = squeeze(singleQuoted ?? unquote(doubleQuoted));
  // Replies call plain words `text`.
  return role === 'text' ? { name } : { role, name };
}

/** Any target may be followed by `in "TEXT"`. */
export function parseTarget(given: string): Locator {
  const target = given.trim();
  const plain = parsePlain(target);
  const [, head, doubleQuoted = '', singleQuoted] = NARROWED.exec(target) ?? [];
  const text = squeeze(singleQuoted ?? unquote(doubleQuoted));
  if (!head || !text) return plain;
  const inner = parseTarget(head);
  // The word "in" stands inside a quoted name.
  if (inner.css !== undefined && plain.css === undefined) return plain;
  const literal = /^text=[^"']/.test(target) && { literal: plain.name };
  return { ...inner, ...literal, within: [...(inner.within ?? []), text] };
}

const UNQUOTED_NAME =
  /^(button|link|textbox|searchbox|combobox|checkbox|radio|switch|tab|menuitem|clickable) (\p{L}[^"']*)$/u;
const UNQUOTED_WITHIN = /^(.+?) in (\p{L}[^"']*)$/u;

/** For a target that reads as a CSS selector only because a text in it lacks its quotes: the target with them. */
export function withQuotes(target: string): string | undefined {
  if (parseTarget(target).css === undefined) return undefined;
  const [, head = target, within] = UNQUOTED_WITHIN.exec(target) ?? [];
  const [, role, name] = UNQUOTED_NAME.exec(head) ?? [];
  const quoted = (role ? `${role} "${name}"` : head) + (within ? ` in "${within}"` : '');
  return quoted === target ? undefined : quoted;
}

/** The target that `parseTarget` reads as this locator, whatever its texts hold. */
export function formatTarget({ ref, css, role = 'text', name = '', within = [] }: Locator): string {
  const quoted = (text: string): string => JSON.stringify(squeeze(text));
  const plain = ref === undefined ? (css ?? `${role} ${quoted(name)}`) : `e${ref}`;
  return [plain, ...within.map(quoted)].join(' in ');
}

/** Stands between the texts of two nodes, where a word may end or go on. */
export const TEXT_JOINT = '\0';
/** A letter or digit of a script that puts spaces between its words. */
const WORD_PART = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

/** Finds whole words in folded text, so that "Item 1" is not found in "Item 10". A text that ends with `…` was cut. */
export function phrasePattern(phrase: string): RegExp {
  const characters = [...foldCase(phrase).replace(/(?<=.) ?…$/, '')];
  const body = characters.map((one) => (one === ' ' ? `[ ${TEXT_JOINT}]` : escapeRegExp(one)));
  const before = WORD_PART.test(characters[0] ?? '') ? `(?<!${WORD_PART.source})` : '';
  const after = WORD_PART.test(phrase.slice(-1)) ? `(?!${WORD_PART.source})` : '';
  return new RegExp(before + body.join(`${TEXT_JOINT}?`) + after, 'gu');
}

export type NameTest = (text: string) => boolean;

/** From the strictest: the exact name, the name in another case, a part of it. A snapshot ends a cut name with `…`. */
export function nameTests(name: string): NameTest[] {
  const folded = foldCase(name).replace(/…$/, '');
  return [
    (text) => squeeze(text) === name,
    (text) => foldCase(text) === folded,
    (text) => foldCase(text).includes(folded),
  ];
}

/** Equal for twins: controls that say the same, in rows that say the same, at the same address. */
export const twinKey = ({ frame, role, name, row }: ControlLocator): string =>
  [frame, role, withoutClocks(name), ...row].join('\n');

/** Without clocks, and without a state that a tab spells out for screen readers. */
const lastingPart = (name: string): string => withoutClocks(name).replace(/ \((selected|current|active)\)$/i, '');

/** Only the lasting part counts. With `mayGrow`, words may come or go at the end, but no number: "Item" is not "Item 2". */
export function isSameName(before: string, now: string, mayGrow: boolean): boolean {
  if (before === now || lastingPart(before) === lastingPart(now)) return true;
  const [shorter, longer] = before.length < now.length ? [before, now] : [now, before];
  // A card's whole text may start with an avatar's letters, which its short name leaves out.
  const grown = longer.startsWith(shorter) ? longer : longer.replace(/^\S{1,2} /u, '');
  return mayGrow && grown.startsWith(shorter) && !/^ ?\d/.test(grown.slice(shorter.length));
}

function isSubsequence(few: string[], many: string[]): boolean {
  let found = 0;
  for (const text of many) if (text === few[found]) found++;
  return found === few.length;
}

/**
 * Whether a row whose texts were `before` is still the same row. Text may come or go, as an error message does, and a
 * quantity or a total may change, so long as what is left still tells the row from its siblings.
 */
export function isSameRow(before: string[], now: string[], siblings: () => string[][]): boolean {
  if (before === now) return true;
  const isUnique = (kept: string[]): boolean => !siblings().some((sibling) => isSubsequence(kept, sibling));
  if (before.length !== now.length) {
    // Highlighting a search term splits the same words into more text nodes.
    if (before.join('').replaceAll(' ', '') === now.join('').replaceAll(' ', '')) return true;
    const [fewer, more] = before.length < now.length ? [before, now] : [now, before];
    return before[0] === now[0] && isSubsequence(fewer, more) && isUnique(fewer);
  }
  const kept = before.filter((text, at) => text === now[at]);
  if (kept.length === before.length) return true;
  const isSameButForAmount = (text: string, at: number): boolean =>
    text === now[at] || (withoutDigits(text) === withoutDigits(now[at] ?? '') && !LOOKS_LIKE_ID.test(text));
  return before[0] === now[0] && before.every(isSameButForAmount) && isUnique(kept);
}

/** How alike two elements of one tag are. The id counts most, then the classes, then the place; 0 is nothing shared. */
export function markupScore(wanted: Markup, { id, classes, path, index }: Markup): number {
  const shared = wanted.classes.filter((name) => classes.includes(name)).length;
  const place = path !== wanted.path ? 0 : index === wanted.index ? 3 : 2;
  return (id && id === wanted.id ? 8 : 0) + (shared && (4 * shared) / wanted.classes.length) + place;
}
