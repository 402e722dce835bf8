// The control that leads to a list's next page, known again on each page by what it shows.
import { squeeze } from '../../shared/text.ts';
import { lineage } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { elementOf, idOf } from '../locate/elements.ts';
import { type Likeness, likenessOf, rankAlike } from '../locate/fingerprint.ts';
import { isDisabled } from '../model/states.ts';

export interface NextControl extends Likeness {
  face: string;
}

const PAGE_NUMBER = /^\d+$/;

/** Its words without any count ("20 more"), or else its icon. */
function faceOf(element: Element): string {
  const text = squeeze(element.textContent);
  if (PAGE_NUMBER.test(text)) return text;
  const words = squeeze(
    element.ariaLabel || text || element.getAttribute('value') || element.getAttribute('title') || '',
  );
  return words.replace(/\d[\d,.]*/g, '0') || element.innerHTML.trim();
}

export function sketchNext(id: number): NextControl {
  const element = elementOf(id);
  return { ...likenessOf(element), face: faceOf(element) };
}

/** After a numbered page comes the next number. */
export function findNext(control: NextControl, clicks: number): number | null {
  const face = PAGE_NUMBER.test(control.face) ? String(Number(control.face) + clicks) : control.face;
  const fits = (element: Element): boolean =>
    faceOf(element) === face && (face !== '' || control.classes.every((name) => element.classList.contains(name)));
  const found = rankAlike(control).find(({ element }) => fits(element) && isSeen(element));
  return found ? idOf(found.element) : null;
}

/** Pagers turn a link off with a class more often than with an attribute. */
export function stateOfNext(id: number): 'ready' | 'disabled' | 'gone' {
  const element = elementOf(id);
  if (!isSeen(element)) return 'gone';
  const saysSo = [...lineage(element)]
    .slice(0, 2)
    .some((part) => [...part.classList].some((name) => /(^|[-_])disabled$/i.test(name)));
  return saysSo || isDisabled(element) || getComputedStyle(element).pointerEvents === 'none' ? 'disabled' : 'ready';
}
