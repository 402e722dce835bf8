// The points that the pointer passes on its way to a target. They touch nothing but where it is and where it goes, so
// no hover menu in between opens or closes.
import type { Point } from '../../shared/geometry.ts';
import { contains, elementAt, isFrame, lineage } from '../dom/tree.ts';

const STEP_PX = 2;
const MAX_ANCESTORS = 4;

/** Where the pointer was last seen, and the elements that it last really moved over. */
let seenAt: Point | undefined;
let movedOver = new WeakSet<EventTarget>();

/** What appears under a resting pointer gets `pointerover`, and no `pointermove`. */
function notePointer(event: PointerEvent): void {
  if (!event.isTrusted) return;
  seenAt = { x: event.clientX, y: event.clientY };
  if (event.type === 'pointermove') movedOver = new WeakSet(event.composedPath());
}

/** A small step from `from` that stays on the same element, by preference towards `to`. */
function stepFrom(from: Point, to: Point): Point | undefined {
  const under = elementAt(from.x, from.y);
  if (!under || isFrame(under)) return undefined;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return [angle, angle + Math.PI]
    .map((turn) => ({ x: from.x + STEP_PX * Math.cos(turn), y: from.y + STEP_PX * Math.sin(turn) }))
    .find(({ x, y }) => elementAt(x, y) === under);
}

/** A point beside an element, on something that holds it and so is hovered along with it. */
function beside(element: Element, { x, y }: Point): Point | undefined {
  for (const inner of [...lineage(element)].slice(0, MAX_ANCESTORS)) {
    const { left, right, top, bottom } = inner.getBoundingClientRect();
    const found = [
      { x: left - STEP_PX, y },
      { x: right + STEP_PX, y },
      { x, y: top - STEP_PX },
      { x, y: bottom + STEP_PX },
    ].find((point) => {
      const hit = elementAt(point.x, point.y);
      return !!hit && hit !== element && contains(hit, element);
    });
    if (found) return found;
  }
  return undefined;
}

/** Like a hand, the pointer moves before it enters the target, and again inside it. Empty if it has done that. */
export function wayTo(element: Element, point: Point): Point[] {
  for (const type of ['pointerover', 'pointermove'] as const)
    addEventListener(type, notePointer, { capture: true, passive: true });
  if (movedOver.has(element) && element.matches(':hover')) return [];
  const isInPage = document.documentElement.matches(':hover');
  const start = isInPage ? seenAt && stepFrom(seenAt, point) : beside(element, point);
  return [start, stepFrom(point, start ?? point)].filter((step) => step !== undefined);
}
