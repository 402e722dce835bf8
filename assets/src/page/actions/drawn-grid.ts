// A grid that is drawn on a canvas, and repeats its cells in the canvas's fallback content.
import { canvasAround } from '../dom/pictures.ts';
import { focusedElement, indexAmongSiblings } from '../dom/tree.ts';
import { lastElementOf } from '../locate/elements.ts';

export interface DrawnCell {
  /** The grid says which of its cells are selected. */
  isSelectable: boolean;
  /** Several are, and keys may go to any of them. */
  hasRange: boolean;
  /** How far down and right it is from the selected cell, if there is just one. */
  offset?: { rows: number; columns: number };
}

const CELL = '[role=gridcell],td';

const rowOf = ({ parentElement: row }: Element): number =>
  row ? Number(row.ariaRowIndex ?? indexAmongSiblings(row)) : 0;
const columnOf = (cell: Element): number => Number(cell.ariaColIndex ?? indexAmongSiblings(cell));

export const isInDrawnGrid = (element: Element): boolean => !!element.closest('canvas')?.querySelector('[role=grid]');

/** Null for any other element. */
export function drawnCell(id: number): DrawnCell | null {
  const cell = lastElementOf(id);
  const canvas = cell?.matches(CELL) && canvasAround(cell);
  if (!cell || !canvas) return null;
  const marked = [...canvas.querySelectorAll(`:is(${CELL})[aria-selected]`)];
  const selected = marked.filter(({ ariaSelected }) => ariaSelected === 'true');
  const from = selected.length === 1 ? selected[0] : undefined;
  return {
    isSelectable: marked.length > 0,
    hasRange: selected.length > 1,
    offset: from && { rows: rowOf(cell) - rowOf(from), columns: columnOf(cell) - columnOf(from) },
  };
}

/** Returns whether the focus is then in the grid. */
export function focusGridOf(id: number): boolean {
  const canvas = lastElementOf(id)?.closest('canvas');
  if (canvas && !canvas.contains(focusedElement())) canvas.focus({ preventScroll: true });
  return !!canvas?.contains(focusedElement());
}
