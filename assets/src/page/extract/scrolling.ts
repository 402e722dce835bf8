// Moves through a list that renders or loads only what is in view.

import { intersection, middleOf, type Point } from '../../shared/geometry.ts';
import { isFlipped, isPane, room, root, scrollAsSeen, scrolledDown, startsAtBottom } from '../dom/overflow.ts';
import { nextFrame, painted } from '../dom/scheduling.ts';
import { closest, lineage } from '../dom/tree.ts';
import type { FoundRow } from './row.ts';
import type { TableRow } from './table.ts';

/** Each step keeps this much of the last screen, so that the rows in it can be matched up. */
const STEP_SHARE = 0.8;
const MAX_SIDEWAYS_STEPS = 60;
const MAX_RENDER_FRAMES = 20;
/** A pane whose rows hold this much of its text is there for them alone. */
const LIST_SHARE = 0.7;

export const scrollerOf = (row: Element): Element => closest(row, (element) => isPane(element, false)) ?? root();

const topOf = (scroller: Element): number => (scroller === root() ? 0 : scroller.getBoundingClientRect().top);

/** The panes whose first row is the lowest. Their rows and positions are mirrored, so that every list runs down. */
const upward = new WeakSet<Element>();

function mirrored(box: DOMRect, scroller: Element): DOMRect {
  if (!upward.has(scroller)) return box;
  const { top, bottom } = scroller.getBoundingClientRect();
  return new DOMRect(box.x, top + bottom - box.bottom, box.width, box.height);
}

/** The rows, placed as if the list ran down. */
export function runningDown(rows: FoundRow[], scroller: Element): FoundRow[] {
  const [first, last] = [rows[0], rows.at(-1)];
  const isUpsideDown = isFlipped(scroller, false) || startsAtBottom(scroller);
  if (isUpsideDown && first && last && first.box.top >= last.box.top) upward.add(scroller);
  else upward.delete(scroller);
  return upward.has(scroller) ? rows.map((row) => ({ ...row, box: mirrored(row.box, scroller) })) : rows;
}

/** How far it is scrolled from the list's first row. */
const offsetOf = (scroller: Element): number =>
  upward.has(scroller) ? room(scroller, false) - scrolledDown(scroller) : scrolledDown(scroller);

/** Where the top left of what scrolls is now, in the viewport. */
export const placeOf = (scroller: Element): Point => ({
  x: -scroller.scrollLeft,
  y: topOf(scroller) - offsetOf(scroller),
});

/** A grid keeps its focused row rendered wherever it is; going on from there would skip all between. */
export function withinReach(rows: FoundRow[], scroller: Element): FoundRow[] {
  const screen = scroller.clientHeight;
  const bottom = topOf(scroller) + screen;
  const gap = rows.findIndex(
    ({ box }, at) => box.top > bottom && box.top - (rows[at - 1]?.box.bottom ?? box.top) > screen,
  );
  return gap < 0 ? rows : rows.slice(0, gap);
}

/** Whether a pane has room for more rows than it renders. */
export function hidesRows(scroller: Element, rows: FoundRow[]): boolean {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || scroller === root()) return false;
  const top = placeOf(scroller).y;
  const above = first.box.top - top;
  const below = top + scroller.scrollHeight - last.box.bottom;
  const text = rows.reduce((sum, { element }) => sum + element.textContent.replace(/\s/g, '').length, 0);
  const isForList = first.index !== undefined || text >= LIST_SHARE * scroller.textContent.replace(/\s/g, '').length;
  // There may be a header above them.
  return isForList && (below > last.box.height - 2 || (offsetOf(scroller) > 0 && above > first.box.height - 2));
}

const distanceToEnd = (scroller: Element): number => room(scroller, false) - offsetOf(scroller);

const scrollOn = (scroller: Element, distance: number): void =>
  scrollAsSeen(scroller, false, upward.has(scroller) ? -distance : distance);

/** How far from its end the last step left each scroller. */
const leftAt = new WeakMap<Element, number>();

export async function scrollPast(scroller: Element, lastRow: () => Element | undefined, to?: number) {
  // A feed with an IntersectionObserver at its end loads more only after a frame in which that end was out of view.
  if (to === undefined && distanceToEnd(scroller) !== leftAt.get(scroller)) await painted();
  const from = offsetOf(scroller);
  const row = lastRow();
  const rowTop = row && mirrored(row.getBoundingClientRect(), scroller).top;
  const toRow = rowTop === undefined ? 0 : rowTop - topOf(scroller) - (1 - STEP_SHARE) * scroller.clientHeight;
  const distance = to === undefined ? (toRow >= 1 ? toRow : STEP_SHARE * scroller.clientHeight) : to - from;
  scrollOn(scroller, distance);
  const reached = offsetOf(scroller);
  const toEnd = distanceToEnd(scroller);
  leftAt.set(scroller, toEnd);
  await painted();
  return { from, moved: reached !== from, atEnd: toEnd <= 2, skipped: reached - from > scroller.clientHeight };
}

export async function scrollByScreens(scroller: Element, screens: number): Promise<void> {
  scrollOn(scroller, screens * scroller.clientHeight);
  await painted();
}

/** A point just inside the edge at which more rows come into view. */
export function leadingEdgeOf(scroller: Element): Point {
  const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
  const shown = intersection([viewport, scroller === root() ? viewport : scroller.getBoundingClientRect()]);
  return { x: middleOf(shown).x, y: upward.has(scroller) ? shown.y + 1 : shown.y + shown.height - 1 };
}

/** On a slow machine a grid spreads the rendering of its cells over several frames. */
async function rendered(grid: Element): Promise<void> {
  await painted();
  for (let frames = 0, text = ''; frames < MAX_RENDER_FRAMES && text !== grid.textContent; frames++) {
    text = grid.textContent;
    await nextFrame();
  }
}

/** A wide grid renders only the columns in view, so it is read from left to right and put together. */
export async function acrossColumns(table: Element, read: () => Promise<TableRow[]>): Promise<TableRow[]> {
  const rows = await read();
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const isNumbered = rows.every(({ index, cells }) => index && cells.every(([cell]) => cell.ariaColIndex));
  const panes = isNumbered && Number(table.ariaColCount) > widest ? (rows.at(-1)?.parts ?? []) : [];
  const pane = panes.flatMap((part) => [...lineage(part)]).find((element) => isPane(element, true));
  if (!pane) return rows;
  const from = pane.scrollLeft;
  const cells = new Map<number | undefined, Map<number, TableRow['cells'][number]>>();
  for (let step = 0, reached = -1; step < MAX_SIDEWAYS_STEPS; step++) {
    pane.scrollTo({ left: step * pane.clientWidth * STEP_SHARE, behavior: 'instant' });
    if (pane.scrollLeft === reached) break;
    reached = pane.scrollLeft;
    await rendered(table);
    for (const row of await read()) {
      const known = cells.get(row.index) ?? new Map();
      // The grid may use the element for another column next, so a bare copy keeps its attributes.
      for (const [cell, value] of row.cells) known.set(Number(cell.ariaColIndex), [cell.cloneNode() as Element, value]);
      cells.set(row.index, known);
    }
  }
  pane.scrollTo({ left: from, behavior: 'instant' });
  const inOrder = (index?: number): TableRow['cells'] =>
    [...(cells.get(index) ?? [])].sort(([a], [b]) => a - b).map(([, cell]) => cell);
  return rows.map((row) => ({ ...row, cells: inOrder(row.index) }));
}
