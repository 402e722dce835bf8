// Chooses a list, and reads the rows that it has now: on this page, or on one that follows it.

import type { Cells } from '../../protocol.ts';
import { overlap } from '../../shared/geometry.ts';
import type { Locator } from '../../shared/locator.ts';
import { shorten } from '../../shared/text.ts';
import { isFlipped } from '../dom/overflow.ts';
import { flatMapping, inSlices, type Work } from '../dom/slices.ts';
import { closest, queryAll, renderedChildren } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { describe, elementOf } from '../locate/elements.ts';
import { markupOf, rankByMarkup } from '../locate/markup.ts';
import { showsBusy } from '../model/busy.ts';
import { readRecentSnapshot } from '../model/snapshot.ts';
import { fieldText } from '../model/states.ts';
import { findNodes, readTree } from '../model/visible-tree.ts';
import { cardCells, partsOf } from './card.ts';
import { columnsNamed, countSelecting, refusalOf } from './columns.ts';
import { type Candidate, type CardPattern, candidatesIn, isCard, kindOf } from './detect.ts';
import {
  countMatched,
  type Fields,
  type FoundRow,
  forgetTrees,
  isBlank,
  isSelector,
  pickFields,
  treeOf,
} from './row.ts';
import { acrossColumns, hidesRows, placeOf, runningDown, scrollerOf, scrollPast, withinReach } from './scrolling.ts';
import { type Columns, declaredRows, footerOf, readTable, TABLE, tableRows } from './table.ts';

const MAX_OTHERS = 4;
const MAX_TABLES_TRIED = 12;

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

let chosen: WeakRef<Element> | undefined;
let last: { rows: string[]; end?: WeakRef<Element> } = { rows: [] };

async function candidatesAt(scope: Element, fields?: Fields): Promise<Candidate[]> {
  const table = closest(scope, TABLE);
  const isPartOfTable =
    table && !closest(scope, (part) => part === table || part.matches('td,[role$=cell]'))?.matches('td,[role$=cell]');
  if (isPartOfTable) return [{ container: table, score: 1 }];
  const { tree } = await inSlices(() => readTree(scope, { fieldText }));
  const found = tree ? candidatesIn(tree, fields) : [];
  if (found.length > 0 || !tree || !fields || countMatched(scope, fields) === 0) return found;
  // Fields that repeat nowhere make one row.
  return [{ container: scope, score: 0.1, cards: { wrappers: [], tag: '', keys: [] } }];
}

/** Of the largest tables, those whose columns serve more of the fields than selectors alone do: the best first. */
async function tablesWithColumns(
  scope: Element,
  fields: Fields,
  bySelectors?: Candidate,
): Promise<(Candidate & { columns: Columns })[]> {
  const { length } = Object.keys(fields);
  // Selectors that match in no list, as `label` may in a search form, give way to a table that serves every field.
  const isList = !!bySelectors && bySelectors.cards?.tag !== '';
  const selecting = Math.min(countSelecting(scope, fields), isList ? length : length - 1);
  if (selecting === length) return [];
  const tables = (await candidatesAt(scope)).filter(({ cards }) => !cards).slice(0, MAX_TABLES_TRIED);
  return tables
    .map((table) => {
      const columns = columnsNamed(table.container, fields);
      return { ...table, columns, served: columns.length + countSelecting(table.container, fields) };
    })
    .filter(({ columns, served }) => columns.length > 0 && served > selecting)
    .sort((a, b) => b.served - a.served);
}

/** The table that some rows are in, if they are a table's. */
const tableOf = (row: Element | undefined): Element | undefined =>
  row?.matches('tr,[role=row]') ? closest(row, TABLE) : undefined;

export interface Choice {
  plan: Plan;
  score: number;
  /** The tables that were passed over. */
  others: string[];
}

/** `target` is the id of something that holds the list, or a selector for its rows. A text says why the fields fit nothing here. */
export async function chooseList(target?: number | string, fields?: Fields): Promise<Choice | string | null> {
  forgetTrees();
  last = { rows: [] };
  if (typeof target === 'string') {
    const rows = queryAll(target);
    if (rows.some((row) => row.matches(TABLE))) return null;
    const table = tableOf(rows.find(isSeen));
    const columns = table && fields ? columnsNamed(table, fields) : [];
    const plan = { source: { css: target }, fields, columns, names: [] };
    return refusalOf(fields ?? {}, columns) ?? { plan, score: 1, others: [] };
  }
  const scope = target === undefined ? document.body : elementOf(target);
  if (!scope) return null;
  const found = Object.values(fields ?? {}).every(isSelector) ? await candidatesAt(scope, fields) : [];
  const tables = fields ? await tablesWithColumns(scope, fields, found[0]) : [];
  const columns = tables[0]?.columns ?? [];
  const refusal = refusalOf(fields ?? {}, columns);
  if (refusal) return refusal;
  const [best, ...rest] = tables.length > 0 ? tables : found;
  if (!best) return null;
  chosen = new WeakRef(best.container);
  const isToolbar = (table: Element): boolean =>
    table.querySelectorAll('tr,[role=row]').length === 1 && !!table.querySelector('select,input');
  const hasData = ({ container, cards }: Candidate): boolean =>
    !cards && !isToolbar(container) && container.querySelectorAll('td,[role$=cell]').length > 3;
  const others = rest.filter(hasData).slice(0, MAX_OTHERS);
  // `describe` needs a snapshot. Taken here, in slices, it does not block the page.
  if (others.length > 0) await readRecentSnapshot();
  return {
    plan: { source: { markup: markupOf(best.container) }, cards: best.cards, fields, columns, names: [] },
    score: best.score,
    others: others.map(({ container }) => describe(container)),
  };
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
      const wanted = new Set(members);
      const rows: FoundRow[][] = [];
      let before: DOMRect | undefined;
      for (const table of new Set(members.flatMap((member) => tableOf(member) ?? []))) {
        const box = table.getBoundingClientRect();
        // A table that lies on the one before is in its cell, or is a copy of its pinned columns.
        if (before && overlap(before, box)) continue;
        before = box;
        const own = fields ? [...columns, ...columnsNamed(table, fields)] : [];
        rows.push(yield* tableRows(table, yield* readTable(table), fields, own));
      }
      return rows.flat().filter(({ element }) => wanted.has(element));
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
  const end = found.at(-1)?.element;
  last = { rows: stamps, end: end ? new WeakRef(end) : last.end };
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

/** Brings the last row that was read to the top, or scrolls to an offset. */
export async function scrollList(to?: number): Promise<{ from: number; moved: boolean; atEnd: boolean }> {
  const end = last.end?.deref();
  const anchor = end?.isConnected ? end : chosen?.deref();
  return scrollPast(scrollerOf(anchor ?? document.body), end?.isConnected ? end : undefined, to);
}
