// The table rows that a selector matches, which may lie in many tables.

import { overlap } from '../../shared/geometry.ts';
import type { Work } from '../dom/slices.ts';
import { closest } from '../dom/tree.ts';
import { columnsNamed } from './columns.ts';
import type { Fields, FoundRow } from './row.ts';
import { type Columns, readTable, tableOf, tableRows } from './table.ts';

/**
 * Some grids lay a copy of their pinned columns over the table, and may leave those cells of the table empty.
 * If `copy` is such a row, this adds to `row` what only the copy says, and returns true.
 */
function absorbCopy(row: FoundRow, copy: FoundRow): boolean {
  const cells = new Map(row.cells);
  const values = [...cells.values()];
  const filled = copy.cells.filter(([, value]) => value !== '');
  const extra = filled.filter(([, value]) => !values.includes(value));
  const disagrees = filled.some(([name, value]) => (cells.get(name) || value) !== value);
  if (!overlap(row.box, copy.box) || disagrees || extra.length > values.filter((value) => !value).length) return false;
  row.cells = [...new Map([...row.cells, ...extra])];
  return true;
}

/** `columns` are those of the first table. A table in a cell of one of the rows is that cell's text. */
export function* selectedRows(members: Element[], fields: Fields | undefined, columns: Columns): Work<FoundRow[]> {
  const wanted = new Set(members);
  const taken = new Map<Element, FoundRow>();
  const byTop = new Map<number, FoundRow[]>();
  for (const table of new Set(members.flatMap((member) => tableOf(member) ?? []))) {
    if (closest(table, (box) => taken.has(box))) continue;
    // Its own spelling of a column's name comes last, and so counts.
    const named = fields ? [...columns, ...columnsNamed(table, fields)] : [];
    for (const row of yield* tableRows(table, yield* readTable(table), fields, named)) {
      const top = Math.round(row.box.top);
      const level = byTop.get(top) ?? [];
      if (!wanted.has(row.element) || level.some((other) => absorbCopy(other, row))) continue;
      byTop.set(top, [...level, row]);
      taken.set(row.element, row);
    }
  }
  return [...taken.values()];
}
