import type { Point } from '../../shared/geometry.ts';

const POINTS_A_SIDE = 8;

/** An even grid over the window. What lies at its points tells what fills the window, at a cost that no page's size raises. */
export const viewportPoints = (): Point[] =>
  Array.from({ length: POINTS_A_SIDE ** 2 }, (_, at) => ({
    x: (innerWidth * ((at % POINTS_A_SIDE) + 0.5)) / POINTS_A_SIDE,
    y: (innerHeight * (Math.floor(at / POINTS_A_SIDE) + 0.5)) / POINTS_A_SIDE,
  }));
