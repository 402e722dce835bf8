// Places the cells of a table that span several rows or columns.
const MAX_COLUMNS = 1000;
/** A grid may leave out a row's empty cells. A wider gap is columns that are scrolled away, which its header lacks too. */
const MAX_MISSING_CELLS = 4;

export const widthOf = (grid: unknown[][]): number => grid.reduce((most, { length }) => Math.max(most, length), 0);

function spanOf(cell: Element): { width: number; height: number } {
  const native = cell instanceof HTMLTableCellElement ? cell : undefined;
  // A span of 0 reaches to the end of its section.
  const height = Number(cell.ariaRowSpan) || (native ? native.rowSpan || Infinity : 1);
  return { width: Number(cell.ariaColSpan) || (native?.colSpan ?? 1), height };
}

/** Lays cells out on a grid, each in every place that it spans. A span ends with its `section`. */
export function layOut<Value>(rows: { section: unknown; cells: [Element, Value][] }[]): (Value | undefined)[][] {
  const grid = rows.map((): (Value | undefined)[] => []);
  for (const [top, { section, cells }] of rows.entries()) {
    let left = 0;
    for (const [cell, value] of cells) {
      const { width, height } = spanOf(cell);
      const declared = Number(cell.ariaColIndex);
      if (declared >= 1) left = declared - 1;
      else while (grid[top]?.[left] !== undefined) left++;
      const right = Math.min(left + width, MAX_COLUMNS);
      for (let at = top; at < top + height && at < rows.length && rows[at]?.section === section; at++) {
        for (let column = left; column < right; column++) (grid[at] as unknown[])[column] ??= value;
      }
      left = right;
    }
  }
  return grid;
}

/** Places the cells of one section of a table as they are met, row by row. */
export class CellPlacer {
  /** For each column, the first row that no cell from above reaches into. */
  private readonly freeFrom: number[] = [];
  private row: unknown;
  private top = 0;
  private left = 0;
  private widened = 0;

  /** The places to fill before this cell: those that the last cell spread over or the row left out, then those spanned from above. */
  place(row: unknown, cell: Element): { beside: number; above: number } {
    if (row !== this.row) {
      this.row = row;
      this.top++;
      this.left = this.widened = 0;
    }
    const skipped = { beside: this.widened, above: 0 };
    for (; (this.freeFrom[this.left] ?? 0) > this.top; this.left++) skipped.above++;
    const gap = Number(cell.ariaColIndex) - 1 - this.left;
    if (gap > 0) {
      if (gap <= MAX_MISSING_CELLS) skipped.beside += gap;
      this.left += gap;
    }
    const { width, height } = cell.hasAttributes() ? spanOf(cell) : { width: 1, height: 1 };
    this.widened = Math.min(width, MAX_COLUMNS) - 1;
    for (let column = 0; column <= this.widened; column++) this.freeFrom[this.left++] = this.top + height;
    return skipped;
  }
}
