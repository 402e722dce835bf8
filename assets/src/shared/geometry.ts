export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const isInBox = ({ x, y }: Point, box: Box): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

type Span = { top: number; bottom: number };

/** Whether two boxes stand side by side, at least in part. */
export const areLevel = (one: Span, other: Span): boolean => one.top < other.bottom && other.top < one.bottom;

type Edges = Span & { left: number; right: number };

export const overlap = (one: Edges, other: Edges): boolean =>
  areLevel(one, other) && one.left < other.right && other.left < one.right;
