export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

type Span = { top: number; bottom: number };

/** Whether two boxes stand side by side, at least in part. */
export const areLevel = (one: Span, other: Span): boolean => one.top < other.bottom && other.top < one.bottom;
