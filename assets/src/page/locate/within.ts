// `TARGET in "TEXT"`: keeps the elements that share a row, card, section or dialog with a text.

import { areLevel } from '../../shared/geometry.ts';
import { phrasePattern, TEXT_JOINT } from '../../shared/locator.ts';
import { foldCase } from '../../shared/text.ts';
import { closest, contains, isAlike, lineage, queryAll, shadowOf } from '../dom/tree.ts';
import { isSeen, styleOf } from '../dom/visibility.ts';
import { ROWS, Rows, siblingsOf } from '../model/rows.ts';
import { isSecretField } from '../model/secrets.ts';
import { CONTAINERS, HEADINGS, headingBefore, levelOf } from './place.ts';

const TITLES = `${HEADINGS},legend,caption,summary,figcaption,dt`;
const UNSHOWN = 'script,style,noscript,option,textarea';
/** Of the places in one element that show the text: trying all of them for each control of a list would be quadratic. */
const MAX_TRIED = 5;
const MAX_CARD_CHILDREN = 30;

/** The smallest element that holds one occurrence of the text. */
interface Anchor {
  element: Element;
  /** The text is not merely some words of a longer one. */
  isWhole: boolean;
  /** It is a piece of a longer number or address, as `ann@a.example` is of `jo.ann@a.example`. */
  isPiece: boolean;
  /** For each element around it, what lies under the same heading there. */
  sections: Map<Element, Test>;
}

/** What an element says outside its text nodes. */
function labelOf(element: Element): string {
  const isTyped = element.matches('input:not([type=checkbox],[type=radio],[type=hidden])') && !isSecretField(element);
  const value = isTyped ? (element as HTMLInputElement).value : '';
  return value || element.getAttribute('aria-label') || element.getAttribute('alt') || '';
}

/** A part of the page to look for a text in: all that `roots` hold, and the labels of some more elements. */
export interface Scope {
  roots: Element[];
  labelled: Element[];
}

function textsIn({ roots, labelled }: Scope): { element: Element; text: string }[] {
  const texts: { element: Element; text: string }[] = [];
  const labels: typeof texts = [];
  const noteLabel = (element: Element): void => {
    const label = labelOf(element);
    if (label) labels.push({ element, text: foldCase(label) });
  };
  const visit = (element: Element): void => {
    if (element.matches(UNSHOWN)) return;
    noteLabel(element);
    for (const node of [...element.childNodes, ...(shadowOf(element)?.childNodes ?? [])]) {
      if (node instanceof Element) visit(node);
      else if (node instanceof Text && node.data.trim()) texts.push({ element, text: foldCase(node.data) });
    }
  };
  roots.forEach(visit);
  labelled.forEach(noteLabel);
  return [...texts, ...labels];
}

/** Every place that shows the text. It may run over several elements, such as the cells of a row. */
function anchorsOf(wanted: string, scope: Scope): Anchor[] {
  const texts = textsIn(scope);
  const all = texts.map(({ text }) => text).join(TEXT_JOINT);
  let index = 0;
  let end = texts[0]?.text.length ?? 0;
  /** Offsets must not decrease. */
  const elementAt = (offset: number): Element | null => {
    while (offset >= end) end += 1 + (texts[++index]?.text.length ?? Infinity);
    return texts[index]?.element ?? null;
  };
  const isEdge = (offset: number): boolean => (all[offset] ?? TEXT_JOINT) === TEXT_JOINT;
  return [...all.matchAll(phrasePattern(wanted))].flatMap(({ index: start, 0: { length } }) => {
    const first = elementAt(start);
    const last = elementAt(start + length - 1);
    const element = first && isSeen(first) && closest(first, (ancestor) => contains(ancestor, last));
    const [before, after] = [all.slice(Math.max(0, start - 2), start), all.slice(start + length, start + length + 2)];
    const isPiece = wanted.includes('@')
      ? /\w[.+_'-]$/.test(before) || /^[.-]\w/.test(after)
      : /\d[.,/-]$/.test(before) || /^[.,/-]\d/.test(after);
    const isWhole = isEdge(start - 1) && isEdge(start + length);
    return element ? { element, isWhole, isPiece, sections: new Map() } : [];
  });
}

/** Whether two boxes are built alike, as the cards of a list are. */
function areCards(one: Element, other: Element): boolean {
  const [first, otherFirst] = [one.firstElementChild, other.firstElementChild];
  return !!first && !!otherFirst && isAlike(one, other) && isAlike(first, otherFirst);
}

/** The element and its ancestors, up to but without `holder`. */
function pathTo(element: Element, holder: Element): Element[] {
  const all = [...lineage(element)];
  return all.slice(0, all.indexOf(holder));
}

/** Whether the text names `holder`, or a part of it, rather than being mentioned in it. */
function isTitle({ element, isWhole }: Anchor, holder: Element): boolean {
  if (element === holder || element.closest(TITLES)) return true;
  return isWhole && pathTo(element, holder).every((step) => !step.previousElementSibling?.textContent.trim());
}

type Test = (element: Element) => boolean;

/** Where sections have no elements of their own, a heading's section ends at the next of its level, or with their box. */
function sectionTest(anchor: Element, holder: Element): Test {
  const headings = queryAll(HEADINGS, holder).filter(isSeen);
  const heading = headingBefore(anchor, headings);
  const peers = heading ? headings.filter((other) => levelOf(other) <= levelOf(heading)) : [];
  const branch = pathTo(anchor, holder).at(-1);
  if (branch && peers.filter((peer) => contains(branch, peer)).length > 1) return () => false;
  if (!heading || peers.length < 2) return () => true;
  const bounds = peers.slice(peers.indexOf(heading)).slice(0, 2);
  return (element) => headingBefore(element, bounds) === heading;
}

function isUnderSameHeading(element: Element, anchor: Anchor, holder: Element): boolean {
  const test = anchor.sections.get(holder) ?? sectionTest(anchor.element, holder);
  anchor.sections.set(holder, test);
  return test(element);
}

/** Whether `box` has words of its own, beside `control`, where the box at the end of `path` has the text. */
function hasOwnTitle(box: Element, control: Element, path: Element[]): boolean {
  const [step, ...inner] = path.toReversed();
  if (box === control || box.localName !== step?.localName) return false;
  if (inner.length === 0)
    return isAlike(box, step) && [...box.childNodes].some((node) => node instanceof Text && node.data.trim());
  if (box.children[MAX_CARD_CHILDREN]) return false;
  return [...box.children].some((child) => hasOwnTitle(child, control, path.slice(0, -1)));
}

/** A CSS grid has no elements for its rows. Whether `own` has a cell like `cell` beside it, in the same column. */
function isInOtherGridRow(own: Element, cell: Element, grid: Element): boolean {
  if (!styleOf(grid).display.includes('grid')) return false;
  const [ownBox, cellBox] = [own.getBoundingClientRect(), cell.getBoundingClientRect()];
  if (areLevel(ownBox, cellBox)) return false;
  return [...siblingsOf(own)].some((other) => {
    const box = other.getBoundingClientRect();
    return isAlike(other, cell) && box.left === cellBox.left && areLevel(box, ownBox);
  });
}

/** Whether `holder`, the nearest element around both, is one row, card or section rather than a list of them. */
function belongTogether(element: Element, anchor: Anchor, holder: Element, rows: Rows): boolean {
  const path = pathTo(anchor.element, holder);
  const row = rows.of(element);
  // A row may hold a list of tags, but a reply is no part of the comment that it answers.
  if (row && contains(row, holder)) return !path.some((step) => step.matches(ROWS) && isAlike(step, row));
  if (path.some((step) => step.matches(`${ROWS},${CONTAINERS}`))) return false;
  if ((row || holder.matches('body,main,[role=main]')) && !isTitle(anchor, holder)) return false;
  const ownBranch = pathTo(element, holder).at(-1);
  if (!row && ownBranch && hasOwnTitle(ownBranch, element, path)) return false;
  const cell = path.at(-1);
  if (ownBranch && cell && isInOtherGridRow(ownBranch, cell, holder)) return false;
  const isInOtherCard = path.some((step) =>
    [step.previousElementSibling, step.nextElementSibling, step.parentElement === holder && ownBranch].some(
      (other) => other && areCards(step, other),
    ),
  );
  return !isInOtherCard && isUnderSameHeading(element, anchor, holder);
}

function nearestTo(anchors: Anchor[], elements: Element[]): Element[] {
  const anchorsIn = new Map<Element, Anchor[]>();
  for (const anchor of anchors) {
    for (const holder of lineage(anchor.element)) {
      const known = anchorsIn.get(holder) ?? [];
      if (known.length < MAX_TRIED) anchorsIn.set(holder, [...known, anchor]);
    }
  }
  const rows = new Rows();
  const found = elements.flatMap((element) => {
    const holder = closest(element, (ancestor) => anchorsIn.has(ancestor));
    const near = (holder && anchorsIn.get(holder)) ?? [];
    if (!holder || !near.some((anchor) => belongTogether(element, anchor, holder, rows))) return [];
    const row = rows.of(element);
    return { element, holder, isInInnerRow: !!row && !contains(row, holder) };
  });
  const outer = new Set(found.flatMap(({ holder }) => [...lineage(holder)].slice(1)));
  const ownRows = new Set(
    found.flatMap(({ holder, isInInnerRow }) => (!isInInnerRow && holder.matches(ROWS) ? holder : [])),
  );
  return found
    .filter(({ holder, isInInnerRow }) => !outer.has(holder) && !(isInInnerRow && ownRows.has(holder)))
    .map(({ element }) => element);
}

/** Equal for the same part of two rows of a list. */
const columnOf = ({ element }: Anchor): string =>
  [element.classList[0], ...[...lineage(element)].map(({ localName }) => localName)].join();

/**
 * Gives the filter for one text. A whole text beats some words of a longer one. With `needsWhole`, only a number or an
 * address may be such words: "1007" is the order of "Order 1007", while "Ann" may not be "Ann Lee".
 */
export function within(text: string, needsWhole: boolean, scope?: Scope): (elements: Element[]) => Element[] {
  const anchors = anchorsOf(text, scope ?? { roots: document.body ? [document.body] : [], labelled: [] });
  const whole = anchors.filter(({ isWhole }) => isWhole);
  // Where the row "Bob" lacks the control, the row "Bob Jr" is not what was meant.
  const columns = new Set(whole.map(columnOf));
  const others = anchors.filter(
    (anchor) => anchor.isWhole || !(columns.has(columnOf(anchor)) || (needsWhole && anchor.isPiece)),
  );
  return (elements) => {
    const exact = nearestTo(whole, elements);
    return exact.length > 0 || (needsWhole && !/\d{3}|\S@\S/.test(text)) ? exact : nearestTo(others, elements);
  };
}
