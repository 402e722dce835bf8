// The table rows that a selector matches, which may lie in many tables.

import { areaOf, type Box, intersection } from '../../shared/geometry.ts';
import type { Work } from '../dom/slices.ts';
import { closest, contains, lineage } from '../dom/tree.ts';
import { boxAround, styleOf } from '../dom/visibility.ts';
import { columnsNamed } from './columns.ts';
import type { Fields, FoundRow } from './row.ts';
import { type Columns, ROW, readTable, tableOf, tableRows } from './table.ts';

/** A grid's header, body and footer may each be a table, with a copy for the left and one for the right. */
const MAX_TABLES_IN_GRID = 9;
/** In pixels: a copy may be out of place by a border. */
const MAX_OFFSET = 3;

/** The part of a table that its panes show. A pane that holds `other` too is ignored. */
function shownPart(table: Element, other: Element): Box {
  const panes = [...lineage(table)].filter((box) => !contains(box, other) && styleOf(box).overflow !== 'visible');
  return intersection([table, ...panes].map(boxAround));
}

/** Whether two tables start level, have as many rows, and are seen to lie on each other. */
function areCopies(one: Element, other: Element): boolean {
  if (Math.abs(boxAround(one).top - boxAround(other).top) > MAX_OFFSET || contains(one, other)) return false;
  if (one.querySelectorAll(ROW).length !== other.querySelectorAll(ROW).length) return false;
  const parts = [shownPart(one, other), shownPart(other, one)];
  return areaOf(intersection(parts)) > Math.min(...parts.map(areaOf)) / 2;
}

/** Some grids lay a copy of their pinned columns over the table. Of such a pair, the wider one is kept. */
function* withoutCopies(tables: Set<Element>): Work<Element[]> {
  const kept: Element[] = [];
  for (const table of tables) {
    const twin = kept.slice(-MAX_TABLES_IN_GRID).find((earlier) => areCopies(earlier, table));
    if (!twin) kept.push(table);
    else if (boxAround(table).width > boxAround(twin).width + MAX_OFFSET) kept[kept.lastIndexOf(twin)] = table;
    yield;
  }
  return kept;
}

/** `columns` are those of the first table. A table in a cell of one of the rows is that cell's text. */
export function* selectedRows(members: Element[], fields: Fields | undefined, columns: Columns): Work<FoundRow[]> {
  const wanted = new Set(members);
  const taken = new Map<Element, FoundRow>();
  for (const table of yield* withoutCopies(new Set(members.flatMap((member) => tableOf(member) ?? [])))) {
    if (closest(table, (box) => taken.has(box))) continue;
    // Its own spelling of a column's name comes last, and so counts.
    const named = fields ? [...columns, ...columnsNamed(table, fields)] : [];
    for (const row of yield* tableRows(table, yield* readTable(table), fields, named))
      if (wanted.has(row.element)) taken.set(row.element, row);
  }
  return [...taken.values()];
}
