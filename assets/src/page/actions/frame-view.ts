// Shows a part of a frame for a while. A cross-site frame that is out of view gets no animation frames, and so no scroll
// events, and an IntersectionObserver in any frame sees only the part that is in view.
import type { Point } from '../../shared/geometry.ts';
import { painted } from '../dom/scheduling.ts';
import { elementAt, lineage } from '../dom/tree.ts';
import { elementOf } from '../locate/elements.ts';
import { frameMatrix, through } from './frame-matrix.ts';
import { scrollToPlace } from './points.ts';

const positionOf = (box: Element): ScrollToOptions => ({ left: box.scrollLeft, top: box.scrollTop });

let around: { box: Element; before: ScrollToOptions; shown: ScrollToOptions }[] = [];

/** Takes a point of the frame's viewport, and gives where that is now in this document's. */
export async function showFrame(id: number, point: Point): Promise<Point> {
  const frame = elementOf(id);
  const place = (): Point => through(frameMatrix(frame), point);
  const boxes = [...lineage(frame)].map((box) => ({ box, before: positionOf(box) }));
  const { x, y } = place();
  // `scrollIntoView` would also scroll the documents around this one, before they have noted their positions.
  if (elementAt(x, y) !== frame) scrollToPlace(frame, place);
  around = boxes.map(({ box, before }) => ({ box, before, shown: positionOf(box) }));
  await painted();
  return place();
}

/** What the user or the page has scrolled since `showFrame` stays where it is. */
export function scrollBackFromFrame(): void {
  for (const { box, before, shown } of around.splice(0))
    if (box.scrollLeft === shown.left && box.scrollTop === shown.top) box.scrollTo({ ...before, behavior: 'instant' });
}
