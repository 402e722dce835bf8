// Reads the rows that a list has now: on this page, or on one that follows it.

import type { Cells } from '../../protocol.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Locator } from '../../shared/locator.ts';
import { shorten } from '../../shared/text.ts';
import { isFlipped } from '../dom/overflow.ts';
import { flatMapping, inSlices, type Work } from '../dom/slices.ts';
import { queryAll, renderedChildren } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { rankByMarkup } from '../locate/markup.ts';
import { showsBusy } from '../model/busy.ts';
import { findNodes } from '../model/visible-tree.ts';
import { cardCells, partsOf } from './card.ts';
import { type CardPattern, isCard, kindOf } from './detect.ts';
import { type Fields, type FoundRow, isBlank, pickFields, treeOf } from './row.ts';
import {
  acrossColumns,
  hidesRows,
  leadingEdgeOf,
  placeOf,
  runningDown,
  scrollByScreens,
  scrollerOf,
  scrollPast,
  withinReach,
} from './scrolling.ts';
import { selectedRows } from './selected-rows.ts';
import { type Columns, declaredRows, footerOf, readTable, TABLE, tableOf, tableRows } from './table.ts';

/** All that it takes to read the same list in another document. */
export interface Plan {
  /** A selector for the rows themselves, or what holds them. */
  source: Locator;
  cards?: CardPattern;
  fields?: Fields;
  columns: Columns;
  /** The column of each part of a card. */
  names: [key: string, name: string][];
}

export interface Row {
  cells: Cells;
  /** Its place in what scrolls. */
  x: number;
  y: number;
  index?: number;
}

export interface Reading {
  /** How many rows at the start are as in the last reading of this document. They are left out of `rows`. */
  unchanged: number;
  rows: Row[];
  names: Plan['names'];
  /** The page shows that it is working. */
  busy: boolean;
  /** Only the rows in view are rendered. */
  partial: boolean;
  total?: number;
  footer: string;
}

/** A virtual list may drop its last rows again once it has measured them. */
const KEPT_END_ROWS = 20;

let chosen: WeakRef<Element> | undefined;
let last: { rows: string[]; ends: WeakRef<Element>[] } = { rows: [], ends: [] };

/** Forgets the last list. `container` holds the next one, unless a selector gives its rows. */
export function beginList(container?: Element): void {
  chosen = container && new WeakRef(container);
  last = { rows: [], ends: [] };
}

function membersOf(container: Element, { wrappers, tag }: CardPattern): Element[] {
  if (tag === '') return [container];
  const inside = (parents: Element[]): Element[] =>
    parents.flatMap((parent) => renderedChildren(parent)).filter((node) => node instanceof Element);
  const parents = wrappers.reduce(
    (outer, kind) => inside(outer).filter((child) => kindOf(child) === kind),
    [container],
  );
  return inside(parents).filter(({ localName }) => localName === tag);
}

function containerOf(locator: Locator, cards?: CardPattern): Element | undefined {
  const known = chosen?.deref();
  if (known?.isConnected && isSeen(known)) return known;
  const fits = (element: Element): boolean => (cards ? membersOf(element, cards).length > 0 : element.matches(TABLE));
  const alike = rankByMarkup(locator).flatMap(({ element, score }) => (score > 0 ? element : []));
  const found = alike.find((element) => fits(element) && isSeen(element));
  chosen = found && new WeakRef(found);
  return found;
}

function* cardRows(members: Element[], { cards, fields }: Plan, names: Map<string, string>): Work<FoundRow[]> {
  const rows = yield* flatMapping(members, (element): FoundRow[] => {
    const tree = treeOf(element);
    if (!tree) return [];
    const parts = partsOf(tree);
    const keys = parts.map(({ key }) => key);
    if (cards?.tag && !isCard(tree, keys, cards)) return [];
    const [boxed] = findNodes(tree, ({ display }) => display !== 'contents');
    const box = (boxed?.element ?? element).getBoundingClientRect();
    const index = Number(element.ariaPosInSet ?? element.ariaRowIndex) || undefined;
    return [{ element, box, index, cells: fields ? pickFields([element], fields) : cardCells(parts, names) }];
  });
  // A list that recycles its rows places them by hand, in any order.
  const floats = rows[0] && getComputedStyle(rows[0].element).position === 'absolute';
  const down = rows[0] && floats && isFlipped(scrollerOf(rows[0].element), false) ? -1 : 1;
  return floats ? rows.sort((a, b) => down * (a.box.top - b.box.top) || a.box.left - b.box.left) : rows;
}

type Found = { rows: FoundRow[]; total?: number; footer?: string };

async function rowsOf(plan: Plan, names: Map<string, string>): Promise<Found> {
  const { source, cards, fields, columns } = plan;
  const { css } = source;
  if (css !== undefined) {
    const read = function* (): Work<FoundRow[]> {
      const members = yield* flatMapping(queryAll(css), (member) => (isSeen(member) ? member : []));
      if (!tableOf(members[0]) || (fields && columns.length === 0)) return yield* cardRows(members, plan, names);
      return yield* selectedRows(members, fields, columns);
    };
    return { rows: await inSlices(read, document.querySelector(css)?.parentNode) };
  }
  const container = containerOf(source, cards);
  if (!container) return { rows: [] };
  if (cards) return { rows: await inSlices(() => cardRows(membersOf(container, cards), plan, names), container) };
  const all = await acrossColumns(container, () => inSlices(() => readTable(container), container));
  const rows = await inSlices(() => tableRows(container, all, fields, columns), container);
  return { rows, total: declaredRows(container, all), footer: footerOf(all) };
}

/** With `scrolling`, rows that lie far beyond the others are left for later. */
export async function readRows(plan: Plan, scrolling: boolean): Promise<Reading> {
  const names = new Map(plan.names);
  const parsing = document.readyState === 'loading';
  const { rows: all, total, footer = '' } = parsing ? { rows: [] } : await rowsOf(plan, names);
  const shown = all.filter((row) => !isBlank(row));
  const scroller = shown[0] && scrollerOf(shown[0].element);
  const filled = scroller ? runningDown(shown, scroller) : shown;
  const found = scroller && scrolling ? withinReach(filled, scroller) : filled;
  const origin = scroller ? placeOf(scroller) : { x: 0, y: 0 };
  const rows = found.map(({ cells, index, box }) => ({
    cells,
    index,
    x: Math.round(box.left - origin.x),
    y: Math.round(box.top - origin.y),
  }));
  const stamps = rows.map((row) => JSON.stringify(row));
  const changed = stamps.findIndex((stamp, at) => stamp !== last.rows[at]);
  const unchanged = changed < 0 ? rows.length : changed;
  const ends = found.slice(-KEPT_END_ROWS).map(({ element }) => new WeakRef(element));
  last = { rows: stamps, ends: ends.length > 0 ? ends : last.ends };
  return {
    unchanged,
    rows: rows.slice(unchanged),
    names: [...names],
    busy: parsing || showsBusy(),
    partial: !!scroller && hidesRows(scroller, filled),
    total,
    footer: shorten(footer, 200),
  };
}

const lastRow = (): Element | undefined => last.ends.map((row) => row.deref()).findLast((row) => row?.isConnected);

const listScroller = (): Element => scrollerOf(lastRow() ?? chosen?.deref() ?? document.body);

/** Brings the last row that was read to the top, or scrolls to an offset. */
export const scrollList = (to?: number): ReturnType<typeof scrollPast> => scrollPast(listScroller(), lastRow, to);

export const scrollListBy = (screens: number): Promise<void> => scrollByScreens(listScroller(), screens);

export const listEdge = (): Point => leadingEdgeOf(listScroller());
