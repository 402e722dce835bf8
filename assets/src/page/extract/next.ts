// A list's pager: the page that it shows, and its Next control, which is found again by its label and its markup.

import type { Locator } from '../../shared/locator.ts';
import { squeeze } from '../../shared/text.ts';
import { lineage, queryAll } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { elementOf, idOf } from '../locate/elements.ts';
import { markupOf, rankByMarkup } from '../locate/markup.ts';
import { isDisabled } from '../model/states.ts';

export interface PagingState {
  url: string;
  /** What the page says of its place in the list, such as "Page 2". Empty if it says nothing. */
  position: string;
  /** Some of the list's nodes were replaced since the last call, or this is the first call in this document. */
  redrawn: boolean;
}

const PAGE_NUMBER = /^\d+$/;
const CURRENT_PAGE = '[aria-current]:not([aria-current=false]),.active,.is-active,.current,.selected';
const POSITION = /\bpage \d+|第 ?\d+ ?页|\b\d+ ?(?:[-–]|to) ?\d[\d,]* of\b|\b\d+ \/ \d+/gi;
const MAX_WATCHED_NODES = 200;

let listNodes: WeakRef<Node>[] | undefined;

/** Its words without any count ("20 more"), or else the HTML of its icon. */
function labelOf(element: Element): string {
  const text = squeeze(element.textContent);
  if (PAGE_NUMBER.test(text)) return text;
  const words = squeeze(
    element.ariaLabel || text || element.getAttribute('value') || element.getAttribute('title') || '',
  );
  return words.replace(/\d[\d,.]*/g, '0') || element.innerHTML.trim();
}

export function locatorOfNext(id: number): Locator {
  const element = elementOf(id);
  return { name: labelOf(element), markup: markupOf(element) };
}

/** If the control is a page number, each click so far adds one to it. */
export function findNext(locator: Locator, clicks: number): number | null {
  const { name = '', markup } = locator;
  const label = PAGE_NUMBER.test(name) ? String(Number(name) + clicks) : name;
  const fits = (element: Element): boolean =>
    labelOf(element) === label && (label !== '' || !markup?.classes.some((one) => !element.classList.contains(one)));
  const found = rankByMarkup(locator).find(({ element }) => fits(element) && isSeen(element));
  return found ? idOf(found.element) : null;
}

/** Pagers turn a link off with a class more often than with an attribute. */
export function stateOfNext(id: number): 'ready' | 'disabled' | 'gone' {
  const element = elementOf(id);
  if (!isSeen(element)) return 'gone';
  const hasClass = [...lineage(element)]
    .slice(0, 2)
    .some((part) => [...part.classList].some((name) => /(^|[-_])disabled$/i.test(name)));
  return hasClass || isDisabled(element) || getComputedStyle(element).pointerEvents === 'none' ? 'disabled' : 'ready';
}

export function pagingState(list: Locator): PagingState {
  const redrawn = listNodes?.some((node) => !node.deref()?.isConnected) ?? true;
  const root = list.css ? queryAll(list.css)[0] : rankByMarkup(list)[0]?.element;
  const walker = root && document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  listNodes = [];
  while (listNodes.length < MAX_WATCHED_NODES && walker?.nextNode()) listNodes.push(new WeakRef(walker.currentNode));
  const marked = queryAll(CURRENT_PAGE).map(({ textContent }) => squeeze(textContent));
  const worded = document.body?.innerText.match(POSITION) ?? [];
  const position = [...marked.filter((text) => PAGE_NUMBER.test(text)), ...worded].join();
  return { url: location.href, position, redrawn };
}
