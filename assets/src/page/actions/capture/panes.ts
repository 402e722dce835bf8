// The panes that scroll inside a page, for a picture of all their content.
import type { Box } from '../../../shared/geometry.ts';
import { canScroll, room, root, scrollAsSeen, scrolledDown } from '../../dom/overflow.ts';
import { painted } from '../../dom/scheduling.ts';
import { elementAt, isFrame, lineage } from '../../dom/tree.ts';
import { describe, elementOf, idOf } from '../../locate/elements.ts';
import { viewportPoints } from '../sample-points.ts';

/** Of the window. A smaller pane is a widget. */
const MIN_SHARE = 0.1;
const MIN_ROOM = 8;

export interface Pane {
  id: number;
  label: string;
  isFrame: boolean;
  /** How much of the window it fills. */
  share: number;
}

export interface PanePlace {
  /** Where its content shows, in the viewport. */
  box: Box;
  /** How far it is scrolled down, and how far it can be. */
  offset: number;
  room: number;
  /** It hides content to its side too. */
  isWide: boolean;
}

const hides = (element: Element, sideways: boolean): boolean =>
  canScroll(element, sideways) && room(element, sideways) > MIN_ROOM;

const scrolls = (element: Element): boolean =>
  isFrame(element) ||
  (element !== root() && element !== document.documentElement && (hides(element, false) || hides(element, true)));

const paneOf = (element: Element, share: number): Pane => ({
  id: idOf(element),
  label: describe(element),
  isFrame: isFrame(element),
  share,
});

/** The frames and the panes with hidden content, the largest first. With `id`, only that element. */
export function panes(id?: number): Pane[] {
  if (id !== undefined) return scrolls(elementOf(id)) ? [paneOf(elementOf(id), 1)] : [];
  const points = viewportPoints();
  const met = points.flatMap(({ x, y }) => [...lineage(elementAt(x, y))]);
  return [...Map.groupBy(met, (element) => element)]
    .filter(([element, { length }]) => length >= MIN_SHARE * points.length && scrolls(element))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([element, { length }]) => paneOf(element, length / points.length));
}

/** Without `id` the pane is this document. With `offset` it is scrolled there first. */
export async function placePane(id?: number, offset?: number): Promise<PanePlace> {
  const pane = id === undefined ? root() : elementOf(id);
  if (offset !== undefined && Math.abs(offset - scrolledDown(pane)) >= 1) {
    scrollAsSeen(pane, false, offset - scrolledDown(pane));
    await painted();
  }
  const outer = id === undefined ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect();
  const box = { x: outer.x, y: outer.y + pane.clientTop, width: outer.width, height: pane.clientHeight };
  return {
    box,
    offset: scrolledDown(pane),
    room: canScroll(pane, false) ? room(pane, false) : 0,
    isWide: hides(pane, true),
  };
}
