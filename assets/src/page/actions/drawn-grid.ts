// A grid that is drawn on a canvas, and repeats its cells in the canvas's fallback content.
import { canvasAround } from '../dom/pictures.ts';
import { focusedElement, indexAmongSiblings } from '../dom/tree.ts';
import { lastElementOf } from '../locate/elements.ts';

export interface DrawnCell {
  /** The grid says which of its cells are selected. */
  isSelectable: boolean;
  /** How far down and right it is from the selected cell, if there is one. */
  offset?: { rows: number; columns: number };
}

const rowOf = ({ parentElement: row }: Element): number =>
  row ? Number(row.ariaRowIndex ?? indexAmongSiblings(row)) : 0;
const columnOf = (cell: Element): number => Number(cell.ariaColIndex ?? indexAmongSiblings(cell));

export const isInDrawnGrid = (element: Element): boolean => !!element.closest('canvas')?.querySelector('[role=grid]');

/** Null for any other element. */
export function drawnCell(id: number): DrawnCell | null {
  const cell = lastElementOf(id);
  const canvas = cell?.matches('[role=gridcell],td') && canvasAround(cell);
  if (!cell || !canvas) return null;
  const selected = [...canvas.querySelectorAll('[role=gridcell][aria-selected=true]')];
  const from = selected.find((other) => other === focusedElement()) ?? selected[0];
  return {
    isSelectable: cell.ariaSelected !== null,
    offset: from && { rows: rowOf(cell) - rowOf(from), columns: columnOf(cell) - columnOf(from) },
  };
}

export function focusGridOf(id: number): void {
  const canvas = lastElementOf(id)?.closest('canvas');
  if (canvas && !canvas.contains(focusedElement())) canvas.focus({ preventScroll: true });
}
