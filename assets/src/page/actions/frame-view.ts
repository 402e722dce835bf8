// Shows a part of a frame for a while. A cross-site frame that is out of view gets no animation frames, and so no scroll
// events, and an IntersectionObserver in any frame sees only the part that is in view.
import type { Point } from '../../shared/geometry.ts';
import { painted } from '../dom/scheduling.ts';
import { elementAt, lineage } from '../dom/tree.ts';
import { elementOf } from '../locate/elements.ts';
import { frameMatrix, through } from './frame-matrix.ts';
import { scrollToPlace } from './points.ts';

let scrollBack: (() => void) | undefined;

/** Takes a point of the frame's viewport, and gives where that is now in this document's. */
export async function showFrame(id: number, point: Point): Promise<Point> {
  const frame = elementOf(id);
  const place = (): Point => through(frameMatrix(frame), point);
  const { x, y } = place();
  scrollBack = undefined;
  if (elementAt(x, y) === frame) return { x, y };
  const before = [...lineage(frame)].map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  // `scrollIntoView` would also scroll the documents around this one, before they have noted their positions.
  scrollToPlace(frame, place);
  const shown = place();
  const positions = (): string => before.map(({ box }) => box.scrollTop).join();
  const shownAt = positions();
  scrollBack = () => {
    // A layout shift moves either the frame or, by scroll anchoring, the positions. Only scrolling moves both.
    if (positions() !== shownAt && Math.abs(place().y - shown.y) > innerHeight / 2) return;
    for (const { box, ...position } of before) box.scrollTo({ ...position, behavior: 'instant' });
  };
  await painted();
  return place();
}

/** Undoes `showFrame`, unless the page has been scrolled away from the frame since. */
export function scrollBackFromFrame(): void {
  scrollBack?.();
  scrollBack = undefined;
}
