// Where things are, for screenshots and drags.

import type { Box, Point } from '../../../shared/geometry.ts';
import { middleOf } from '../../../shared/geometry.ts';
import { drawnBox } from '../../dom/boxes.ts';
import { root } from '../../dom/overflow.ts';
import { painted } from '../../dom/scheduling.ts';
import { elementAt } from '../../dom/tree.ts';
import { describe, elementOf, lastElementOf } from '../../locate/elements.ts';
import { markOf } from '../../model/refs.ts';
import { takeSnapshot } from '../../model/snapshot.ts';
import { frameMatrix, through } from '../frame-matrix.ts';
import { reaches } from '../hit.ts';
import { scrollIntoView } from '../points.ts';

const MAX_LABELS = 400;

export interface Viewport extends Box {
  pageWidth: number;
  pageHeight: number;
  pixelRatio: number;
}

export function viewport(): Viewport {
  const { scrollWidth, scrollHeight } = root();
  const size = { width: innerWidth, height: innerHeight, pageWidth: scrollWidth, pageHeight: scrollHeight };
  return { x: scrollX, y: scrollY, ...size, pixelRatio: devicePixelRatio };
}

export async function scrollPageTo({ x, y }: Point): Promise<Viewport> {
  if (Math.abs(scrollX - x) + Math.abs(scrollY - y) >= 1) {
    scrollTo({ left: x, top: y, behavior: 'instant' });
    await painted();
  }
  return viewport();
}

function plainBox(element: Element): Box {
  const { x, y, width, height } = drawnBox(element);
  return { x, y, width, height };
}

export function boxOf(id: number): Box | null {
  const element = lastElementOf(id);
  return element ? plainBox(element) : null;
}

export async function reveal(id: number): Promise<{ label: string; box: Box }> {
  const element = elementOf(id);
  const { top, left, bottom, right } = drawnBox(element);
  const middle = elementAt((left + right) / 2, (top + bottom) / 2);
  const inView = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && reaches(middle, element);
  if (!inView || window !== window.top) {
    scrollIntoView(element, 'center', 'nearest');
    await painted();
  }
  return { label: describe(element), box: plainBox(element) };
}

/** Carries boxes from a frame out to this document. */
export function boxesThrough<Placed extends Box>(id: number, boxes: Placed[]): Placed[] {
  const matrix = frameMatrix(elementOf(id));
  return boxes.map((box) => {
    const from = through(matrix, box);
    const to = through(matrix, { x: box.x + box.width, y: box.y + box.height });
    return { ...box, ...from, width: to.x - from.x, height: to.y - from.y };
  });
}

export interface Label extends Box {
  ref: string;
  frame?: number;
}

/** The controls that a screenshot shows. */
export function labels(wholePage: boolean): Label[] {
  const shown = takeSnapshot().controls.flatMap(({ element, id, role }) => {
    const box = plainBox(element);
    const middle = middleOf(box);
    const inView = middle.x >= 0 && middle.y >= 0 && middle.x < innerWidth && middle.y < innerHeight;
    const seen = inView ? reaches(elementAt(middle.x, middle.y), element) : wholePage || role === 'iframe';
    return seen && box.width > 0 && role !== 'dialog'
      ? [{ ...box, ref: markOf(id), frame: role === 'iframe' ? id : undefined }]
      : [];
  });
  return shown.slice(0, MAX_LABELS);
}
