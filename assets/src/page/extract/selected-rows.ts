// The table rows that a selector matches, which may lie in many tables.

import { overlap } from '../../shared/geometry.ts';
import type { Work } from '../dom/slices.ts';
import { closest, contains, lineage } from '../dom/tree.ts';
import { styleOf } from '../dom/visibility.ts';
import { columnsNamed } from './columns.ts';
import type { Fields, FoundRow } from './row.ts';
import { type Columns, readTable, tableOf, tableRows } from './table.ts';

/** A grid's header, body and footer may each be a table, with a copy for the left and one for the right. */
const MAX_TABLES_IN_GRID = 9;

function intersection(boxes: DOMRect[]): DOMRect {
  const [left, top] = [Math.max(...boxes.map(({ left }) => left)), Math.max(...boxes.map(({ top }) => top))];
  const right = Math.min(...boxes.map(({ right }) => right));
  const bottom = Math.min(...boxes.map(({ bottom }) => bottom));
  return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}

const areaOf = ({ width, height }: DOMRect): number => width * height;

/** The part of a table that its panes show, short of those that hold `other` too. */
function shownPart(table: Element, other: Element): DOMRect {
  const panes = [...lineage(table)].filter((box) => !contains(box, other) && styleOf(box).overflow !== 'visible');
  return intersection([table, ...panes].map((box) => box.getBoundingClientRect()));
}

/** Some grids lay a copy of their pinned columns over the table. */
function liesOver(copy: Element, table: Element): boolean {
  if (contains(table, copy) || !overlap(copy.getBoundingClientRect(), table.getBoundingClientRect())) return false;
  const parts = [shownPart(copy, table), shownPart(table, copy)];
  return areaOf(intersection(parts)) > Math.min(...parts.map(areaOf)) / 2;
}

/** `columns` are those of the first table. A table in a cell of one of the rows is that cell's text. */
export function* selectedRows(members: Element[], fields: Fields | undefined, columns: Columns): Work<FoundRow[]> {
  const wanted = new Set(members);
  const taken = new Map<Element, FoundRow>();
  const read: Element[] = [];
  for (const table of new Set(members.flatMap((member) => tableOf(member) ?? []))) {
    if (closest(table, (box) => taken.has(box))) continue;
    if (read.slice(-MAX_TABLES_IN_GRID).some((earlier) => liesOver(table, earlier))) continue;
    read.push(table);
    // Its own spelling of a column's name comes last, and so counts.
    const named = fields ? [...columns, ...columnsNamed(table, fields)] : [];
    for (const row of yield* tableRows(table, yield* readTable(table), fields, named))
      if (wanted.has(row.element)) taken.set(row.element, row);
  }
  return [...taken.values()];
}
