// Places the cells of a table that span several rows or columns.
const MAX_COLUMNS = 1000;

export const widthOf = (grid: unknown[][]): number => grid.reduce((most, { length }) => Math.max(most, length), 0);

/** Lays cells out on a grid, each in every place that it spans. A span ends with its `section`. */
export function layOut<Value>(rows: { section: unknown; cells: [Element, Value][] }[]): (Value | undefined)[][] {
  const grid = rows.map((): (Value | undefined)[] => []);
  for (const [top, { section, cells }] of rows.entries()) {
    let left = 0;
    for (const [cell, value] of cells) {
      const native = cell instanceof HTMLTableCellElement ? cell : undefined;
      // A span of 0 reaches to the end of its section.
      const height = Number(cell.ariaRowSpan) || (native ? native.rowSpan || Infinity : 1);
      const declared = Number(cell.ariaColIndex);
      if (declared >= 1) left = declared - 1;
      else while (grid[top]?.[left] !== undefined) left++;
      const right = Math.min(left + (Number(cell.ariaColSpan) || (native?.colSpan ?? 1)), MAX_COLUMNS);
      for (let at = top; at < top + height && at < rows.length && rows[at]?.section === section; at++) {
        for (let column = left; column < right; column++) (grid[at] as unknown[])[column] ??= value;
      }
      left = right;
    }
  }
  return grid;
}
