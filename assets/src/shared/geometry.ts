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

export const areaOf = ({ width, height }: Box): number => width * height;

/** What all the boxes cover. It has no area if they do not meet. */
export function intersection(boxes: Box[]): Box {
  const [x, y] = [Math.max(...boxes.map((box) => box.x)), Math.max(...boxes.map((box) => box.y))];
  const right = Math.min(...boxes.map((box) => box.x + box.width));
  const bottom = Math.min(...boxes.map((box) => box.y + box.height));
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

type Span = { top: number; bottom: number };

/** Whether two boxes stand side by side, at least in part. */
export const areLevel = (one: Span, other: Span): boolean => one.top < other.bottom && other.top < one.bottom;

type Edges = Span & { left: number; right: number };

export const overlap = (one: Edges, other: Edges): boolean =>
  areLevel(one, other) && one.left < other.right && other.left < one.right;
