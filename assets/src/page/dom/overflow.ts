// Which elements can scroll.

export const root = (): Element => document.scrollingElement ?? document.documentElement;

export function room(element: Element, sideways: boolean): number {
  return sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
}

export function canScroll(element: Element, sideways: boolean): boolean {
  if (room(element, sideways) < 2) return false;
  const overflow = getComputedStyle(element === root() ? document.body : element)[sideways ? 'overflowX' : 'overflowY'];
  return element === root() ? overflow !== 'hidden' : /auto|scroll/.test(overflow);
}
