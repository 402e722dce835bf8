// A picture in which a pane is drawn with all its content, and what stands below the pane is moved down.
import type { Box, Point } from './geometry.ts';

/** Shares of a pane's height that a sticky header and a sticky footer may cover without being drawn twice. */
const HEADER_SHARE = 0.25;
const FOOTER_SHARE = 0.15;

export interface Unrolled {
  /** The pane, from the top left of the page. */
  box: Box;
  /** How much taller it is drawn. */
  extra: number;
}

/** Where to scroll for the next strip, after one at `offset`. */
export const nextOffset = ({ box, extra }: Unrolled, offset: number): number =>
  Math.min(extra, offset + Math.ceil(box.height * (1 - HEADER_SHARE - FOOTER_SHARE)));

/** How many of its top rows a strip at `offset` leaves to the one before. A pane that snaps may scroll further than it was asked to. */
export const overlapOf = ({ box }: Unrolled, before: number, offset: number): number =>
  Math.max(0, Math.min(Math.round(box.height * HEADER_SHARE), before + box.height - offset));

/** The offset that shows a point of the picture in the middle of the pane. Nothing for a point outside the pane. */
export function offsetShowing({ box, extra }: Unrolled, { x, y }: Point): number | undefined {
  const isInside = x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height + extra;
  return isInside ? Math.max(0, Math.min(extra, Math.round(y - box.y - box.height / 2))) : undefined;
}

/** Where a point of the picture lies on the page while the pane is at `offset`. Nothing if it does not show then. */
export function rolledUp(unrolled: Unrolled, point: Point, offset: number): Point | undefined {
  const { box, extra } = unrolled;
  const bottom = box.y + box.height;
  if (offsetShowing(unrolled, point) !== undefined) {
    const y = point.y - offset;
    return y >= box.y && y < bottom ? { x: point.x, y } : undefined;
  }
  if (point.y < bottom) return point;
  return point.y >= bottom + extra ? { x: point.x, y: point.y - extra } : undefined;
}
