// Which elements can scroll, and which way.
import { lineage } from './tree.ts';

export const root = (): Element => document.scrollingElement ?? document.documentElement;

export function room(element: Element, sideways: boolean): number {
  return sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
}

export function canScroll(element: Element, sideways: boolean): boolean {
  if (room(element, sideways) < 2) return false;
  const overflow = getComputedStyle(element === root() ? document.body : element)[sideways ? 'overflowX' : 'overflowY'];
  return element === root() ? overflow !== 'hidden' : /auto|scroll/.test(overflow);
}

/** Whether it scrolls, and is not the page itself. */
export const isPane = (element: Element, sideways: boolean): boolean =>
  element !== document.documentElement && element !== root() && canScroll(element, sideways);

/** Whether transforms draw an element upside down, or mirrored. Its scroll position then grows the other way. */
export function isFlipped(element: Element, sideways: boolean): boolean {
  if (element === root()) return false;
  let shape = new DOMMatrix();
  for (const box of lineage(element)) {
    const { transform, rotate, scale } = getComputedStyle(box);
    const [scaleX = 1, scaleY = scaleX] = scale === 'none' ? [] : scale.split(' ').map(Number);
    const [, axis = 'z', angle = '0deg'] = /^(?:([xy]) )?(\S+deg)$/.exec(rotate) ?? [];
    const own = new DOMMatrix(`rotate${axis}(${angle})`).scale(scaleX, scaleY).multiply(new DOMMatrix(transform));
    shape = own.multiply(shape);
  }
  return (sideways ? shape.a : shape.d) < 0;
}

/** Whether a pane's scroll position is 0 at its bottom, and negative above. */
export function startsAtBottom(pane: Element): boolean {
  if (pane.scrollTop !== 0) return pane.scrollTop < 0;
  const { display, flexDirection } = getComputedStyle(pane);
  return pane !== root() && display.includes('flex') && flexDirection === 'column-reverse';
}

/** How far a pane is scrolled from the top of its content, as that is seen. */
export function scrolledDown(pane: Element): number {
  const span = room(pane, false);
  const own = startsAtBottom(pane) ? span + pane.scrollTop : pane.scrollTop;
  return isFlipped(pane, false) ? span - own : own;
}

/** Scrolls a pane to the right or down, as that is seen. */
export function scrollAsSeen(pane: Element, sideways: boolean, distance: number): void {
  pane.scrollBy({ [sideways ? 'left' : 'top']: isFlipped(pane, sideways) ? -distance : distance, behavior: 'instant' });
}
