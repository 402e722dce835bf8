const MAX_COLUMNS = 1000;

interface Span<Value> {
  value: Value;
  /** Counted from 0, where the page says so. */
  column?: number;
  columns: number;
  rows: number;
}

function spanOf<Value>(cell: Element, value: Value): Span<Value> {
  const native = cell instanceof HTMLTableCellElement ? cell : undefined;
  const index = Number(cell.ariaColIndex);
  return {
    value,
    column: index >= 1 ? index - 1 : undefined,
    columns: Number(cell.ariaColSpan) || (native?.colSpan ?? 1),
    // A span of 0 reaches to the end of its section.
    rows: Number(cell.ariaRowSpan) || (native ? native.rowSpan || Infinity : 1),
  };
}

/** Lays cells out on a grid, each in every place that it spans. A span ends with its `section`. */
export function layOut<Value>(rows: { section: unknown; cells: [Element, Value][] }[]): (Value | undefined)[][] {
  const grid = rows.map((): (Value | undefined)[] => []);
  for (const [top, { section, cells }] of rows.entries()) {
    let left = 0;
    for (const [cell, value] of cells) {
      const span = spanOf(cell, value);
      while (grid[top]?.[left] !== undefined) left++;
      left = span.column ?? left;
      const right = Math.min(left + span.columns, MAX_COLUMNS);
      for (let at = top; at < top + span.rows && at < rows.length && rows[at]?.section === section; at++) {
        for (let column = left; column < right; column++) (grid[at] as unknown[])[column] ??= value;
      }
      left = right;
    }
  }
  return grid;
}
