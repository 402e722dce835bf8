// Converts points between a frame's viewport and that of the document around it.
import type { Point } from '../../shared/geometry.ts';
import { lineage } from '../dom/tree.ts';

/** Takes points from a frame's viewport to this document's, through any scale or turn. */
export function frameMatrix(frame: Element): DOMMatrix {
  const box = frame.getBoundingClientRect();
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = frame as HTMLElement;
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  let shape = new DOMMatrix();
  for (const element of lineage(frame)) {
    const { transform, rotate } = getComputedStyle(element);
    const { a, b, c, d } = new DOMMatrix(transform);
    shape = new DOMMatrix()
      .rotate(Number.parseFloat(rotate) || 0)
      .multiply({ a, b, c, d })
      .multiply(shape);
  }
  // The size is taken from the box, since `scale` and `zoom` change it too.
  const scaleX = box.width / (Math.abs(shape.a) * offsetWidth + Math.abs(shape.c) * offsetHeight) || 1;
  const scaleY = box.height / (Math.abs(shape.b) * offsetWidth + Math.abs(shape.d) * offsetHeight) || 1;
  return new DOMMatrix()
    .translate(box.left + box.width / 2, box.top + box.height / 2)
    .scale(scaleX, scaleY)
    .multiply(shape)
    .translate(
      clientLeft + Number.parseFloat(paddingLeft) - offsetWidth / 2,
      clientTop + Number.parseFloat(paddingTop) - offsetHeight / 2,
    );
}

export function through(matrix: DOMMatrix, point: Point): Point {
  const { x, y } = matrix.transformPoint(point);
  return { x, y };
}

/** Where a point of this document is inside a frame. */
export const pointInFrame = (frame: Element, point: Point): Point => through(frameMatrix(frame).inverse(), point);
