// What a drag needs of the page: where to let go of a row so that it takes another's place, and whether it has moved.

import { isInBox, middleOf, type Point } from '../../shared/geometry.ts';
import { squeeze } from '../../shared/text.ts';
import { closest, contains, isAlike, lineage } from '../dom/tree.ts';
import { controlOf, elementOf, idOf, lastElementOf } from '../locate/elements.ts';
import { placeOf } from '../observe/wordless.ts';

const MARKED_ROW =
  'li,tr,[draggable=true],[role=row],[role=listitem],[role=option],[role=treeitem],[role=tab],[aria-roledescription]';
/** A box that nothing marks as a row counts as one only if the goal is this close to its middle. */
const NEAR_MIDDLE_PX = 20;
/** Far enough past the middle to count, and within the part of a folder's row that means "into". */
const PAST_MIDDLE = { share: 0.15, maxPx: 6 };
const MIN_SHIFT_PX = 2;
/** A share of a row's size. If the rows close up by more, the list shows no placeholder for the dragged one. */
const MAX_CLOSING = 0.75;

type Axis = 'x' | 'y';

interface Rows {
  dragged: Element;
  replaced: Element;
  axis: Axis;
  /** The side of the replaced row on which the dragged one must end. */
  side: 1 | -1;
}

export interface RowPlace {
  /** Just short of the middle that the pointer must pass, and just past it. */
  way: [Point, Point];
  /** The list has made room on the right side of the replaced row, or on the wrong one. */
  room?: 'right' | 'wrong';
}

/** Where to go now, in line with `point`. */
type Guide = (point: Point, isRetry: boolean) => RowPlace;

let plan: { replaced: Element; guide: Guide } | undefined;
let before: { source: Element; state: string; goal?: Element; rest: string; selected: string } | undefined;

function spanOf(element: Element, axis: Axis): { middle: number; size: number } {
  const box = element.getBoundingClientRect();
  const size = axis === 'x' ? box.width : box.height;
  return { middle: box[axis] + size / 2, size };
}

const distance = (from: Element, to: Element, axis: Axis): number =>
  spanOf(to, axis).middle - spanOf(from, axis).middle;

const isMarked = (row: Element): boolean => row.matches(MARKED_ROW);

const areRows = (one: Element, other: Element): boolean =>
  isMarked(one) === isMarked(other) && (isMarked(one) ? one.localName === other.localName : isAlike(one, other));

const fellowsOf = (row: Element): Element[] =>
  [...(row.parentElement?.children ?? [])].filter((other) => other !== row && areRows(row, other));

const shareLine = (row: Element, other: Element): boolean =>
  Math.abs(distance(row, other, 'y')) < spanOf(row, 'y').size / 2;

function asRows(dragged: Element, replaced: Element): Rows | undefined {
  if (!areRows(dragged, replaced)) return undefined;
  const row = [replaced, dragged].find((one) => fellowsOf(one).length > 0);
  if (!row) return undefined;
  const axis = fellowsOf(row).some((other) => shareLine(row, other)) ? 'x' : 'y';
  const isLater = dragged.parentElement === replaced.parentElement && distance(dragged, replaced, axis) > 0;
  return { dragged, replaced, axis, side: isLater ? 1 : -1 };
}

/** The look-alike boxes that hold the two ends of a drag. A row's cells and a board's columns look alike too. */
function rowsAround(from: Element, to: Element): Rows | undefined {
  const apart = (own: Element, other: Element): Element[] => [...lineage(own)].filter((box) => !contains(box, other));
  const pairs = apart(to, from).flatMap((replaced) =>
    apart(from, to).flatMap((dragged) => asRows(dragged, replaced) ?? []),
  );
  const isNear = ({ replaced, axis }: Rows): boolean => Math.abs(distance(to, replaced, axis)) <= NEAR_MIDDLE_PX;
  const byLikelihood = (a: Rows, b: Rows): number =>
    b.axis.localeCompare(a.axis) || fellowsOf(b.replaced).length - fellowsOf(a.replaced).length;
  return pairs.find(({ replaced }) => isMarked(replaced)) ?? pairs.filter(isNear).sort(byLikelihood)[0];
}

/** Gives a measure of the space between a row and what is now its neighbour on one side, or its list's edge. */
function spaceBeside({ replaced, axis }: Rows, side: number): () => number {
  const away = (other: Element): number => side * distance(replaced, other, axis);
  const [next] = fellowsOf(replaced)
    .filter((other) => away(other) > 0)
    .sort((a, b) => away(a) - away(b));
  const list = replaced.parentElement ?? replaced;
  return () => (next ? away(next) : away(list) + spanOf(list, axis).size / 2);
}

const startOf = ({ replaced, axis }: Rows): number => placeOf(replaced)[axis];

function wayOver(point: Point, axis: Axis, middle: number, size: number, side: number, further = 0): RowPlace['way'] {
  const past = side * Math.min(size * PAST_MIDDLE.share, PAST_MIDDLE.maxPx);
  return [
    { ...point, [axis]: middle - past },
    { ...point, [axis]: middle + past + further },
  ];
}

/**
 * Follows the replaced row along a line. Some lists go by where the rows were before they closed up around a small
 * placeholder, so a retry passes that middle too.
 */
function lineGuide(rows: Rows): Guide {
  const { replaced, axis, side } = rows;
  const [onSide, onOther] = [spaceBeside(rows, side), spaceBeside(rows, -side)];
  const was = { onSide: onSide(), onOther: onOther(), start: startOf(rows) };
  return (point, isRetry) => {
    const { middle, size } = spanOf(replaced, axis);
    const room =
      onSide() - was.onSide > MIN_SHIFT_PX ? 'right' : onOther() - was.onOther > MIN_SHIFT_PX ? 'wrong' : undefined;
    const closedUp = side * (was.start - startOf(rows));
    const further = isRetry && closedUp > 0 && closedUp < size * MAX_CLOSING ? side * closedUp : 0;
    return { way: wayOver(point, axis, middle, size, side, further), room };
  };
}

/**
 * In a grid the replaced row may wrap to another line, so the pointer stays in the cell that it had, and passes
 * whichever row is in it. Nothing for rows that are all in one line.
 */
function gridGuide({ dragged, replaced, axis }: Rows): Guide | undefined {
  const list = replaced.parentElement ?? replaced;
  const cells = [...list.children].filter((row) => areRows(replaced, row) && spanOf(row, 'x').size > 0);
  if (axis === 'y' || cells.every((row) => shareLine(replaced, row))) return undefined;
  const forwards = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
  const others = cells.filter((row) => row !== dragged);
  const cell = placeOf(replaced);
  const middle = middleOf(cell);
  return (point, isRetry) => {
    const at = others.findIndex((row) => isInBox(middle, placeOf(row)));
    const side = at < cells.indexOf(replaced) ? forwards : -forwards;
    const scrolled = placeOf(replaced).x - replaced.getBoundingClientRect().x;
    const way = wayOver(point, 'x', middle.x - scrolled, cell.width, side);
    return { way, room: isRetry && at < 0 ? 'right' : undefined };
  };
}

/** A list that draws other data in the same elements changes their text, and not their place. */
const stateOf = (element: Element): string =>
  JSON.stringify([Object.values(placeOf(element)).map(Math.round), element.textContent]);

/** Changes that no line of the page need show, such as a new wire in a diagram or a mark on the goal. */
const restOf = (goal?: Element): string => `${document.getElementsByTagName('*').length} ${goal?.outerHTML}`;

/** A list with one listener for all its rows is a control that has one row's name. Gives the id of that row. */
export function rowNamed(id: number): number {
  const list = elementOf(id);
  const { role, name } = controlOf(list);
  if (!/^(clickable|dropzone)$/.test(role) || isMarked(list)) return id;
  const row = [...list.children].find((child) => squeeze(child.textContent) === name);
  const isList = row && [...list.children].every((child) => isAlike(row, child)) && list.childElementCount > 2;
  return isList ? idOf(row) : id;
}

export interface DragPlan {
  /** The size of the dragged row along its list, if it is to replace another. */
  rowSize?: number;
  /** The page has marked it for an HTML5 drag. */
  isDraggable: boolean;
}

/** Call it before the press. With `replaces`, a row is to take the place of the goal's. */
export function planDrag(id: number, goalId: number | undefined, replaces: boolean): DragPlan {
  const from = lastElementOf(id) ?? elementOf(id);
  const goal = goalId === undefined ? undefined : lastElementOf(goalId);
  const rows = goal && replaces ? rowsAround(from, goal) : undefined;
  plan = rows && { replaced: rows.replaced, guide: gridGuide(rows) ?? lineGuide(rows) };
  const source = rows?.dragged ?? from;
  before = { source, state: stateOf(source), goal, rest: restOf(goal), selected: String(getSelection()) };
  return { rowSize: rows && spanOf(source, rows.axis).size, isDraggable: !!closest(from, '[draggable=true]') };
}

/** Null if no row is to be replaced, or the page has hidden it or drawn it anew. */
export const rowPlace = (point: Point, isRetry: boolean): RowPlace | null =>
  plan?.replaced.checkVisibility() ? plan.guide(point, isRetry) : null;

const isSurface = (element: Element): boolean =>
  element.matches('canvas,[role=application]') || /^(canvas|slider|scrollable)$/.test(controlOf(element).role);

export interface DragState {
  /** What was dragged is where it was before the press. */
  hasStayed: boolean;
  /** So is the goal's markup, and no element has come or gone. */
  isRestSame: boolean;
  /** One of the two follows the pointer without changing the DOM. */
  drawsItself: boolean;
  hasSelected: boolean;
}

export const dragState = (): DragState => ({
  hasStayed: !!before?.source.isConnected && stateOf(before.source) === before.state,
  isRestSame: restOf(before?.goal) === before?.rest,
  drawsItself: [before?.source, before?.goal].some((end) => !!end && isSurface(end)),
  hasSelected: !['', before?.selected].includes(String(getSelection())),
});
