// The part of the viewport that is on screen. A phone widens the viewport of a page that overflows, and pans inside it.

import type { Box, Point } from '../../shared/geometry.ts';

const MAX_SCROLLBAR = 40;

/** Where the screen lies in the viewport, and how much the page is shrunk or enlarged on it. */
export type Pan = Point & { scale: number };

export const pan = (): Pan => ({
  x: visualViewport?.offsetLeft ?? 0,
  y: visualViewport?.offsetTop ?? 0,
  scale: visualViewport?.scale ?? 1,
});

/** Without any scrollbars. */
export const screenBox = (): Box => ({
  x: pan().x,
  y: pan().y,
  width: visualViewport?.width ?? innerWidth,
  height: visualViewport?.height ?? innerHeight,
});

/** More of the viewport is off the screen than a scrollbar takes. */
export const isPannable = (): boolean => innerHeight - screenBox().height > MAX_SCROLLBAR;

/** Puts a point of the page at the screen's top left. Only showing an element pans, so one is put there for an instant. */
export function panTo({ x, y }: Point): void {
  const marker = document.createElement('div');
  marker.style.cssText = `all: initial; position: absolute; left: ${x}px; top: ${y}px; width: 1px; height: 1px`;
  document.documentElement.append(marker);
  marker.scrollIntoView({ block: 'start', inline: 'start', behavior: 'instant' });
  marker.remove();
}
