// The control that leads to a list's next page. It is found again on each page by its label and its markup.

import type { Locator } from '../../shared/locator.ts';
import { squeeze } from '../../shared/text.ts';
import { lineage } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { elementOf, idOf } from '../locate/elements.ts';
import { markupOf, rankByMarkup } from '../locate/markup.ts';
import { isDisabled } from '../model/states.ts';

const PAGE_NUMBER = /^\d+$/;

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
