import type { Direction } from '../../protocol.ts';
import type { Point } from '../../shared/geometry.ts';
import { canScroll, isPane, room, root, scrollAsSeen, scrolledDown } from '../dom/overflow.ts';
import { painted } from '../dom/scheduling.ts';
import { isPannable, panTo, screenBox } from '../dom/screen.ts';
import { closest, elementAt, isFrame, queryAll } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { describe, elementOf, idOf } from '../locate/elements.ts';

/** Leaves a little of the last screen in view. */
const PAGE_SHARE = 0.9;

export interface Scrolled {
  label: string;
  moved: boolean;
  /** How far along it is, in percent; null if it has no overflow that way. */
  percent: number | null;
  /** It is as far as can be from where it starts, which for a list drawn upside down is at the top. */
  isAtFarEnd: boolean;
  /** The element under the middle of what was to be scrolled: a wheel turned over it may still do something. */
  wheelAt: number;
  /** The distance that was asked for, in pixels. */
  distance: number;
  /** It hides its overflow, and so may move its content some other way. */
  drawsOwnScrollbar: boolean;
  /** What should scroll is this frame. */
  frame?: number;
}

const area = (element: Element): number => element.clientWidth * element.clientHeight;

function largestScroller(scope: Document | Element, sideways: boolean): Element | undefined {
  return queryAll('*', scope)
    .filter((element) => canScroll(element, sideways) && isRendered(element))
    .sort((a, b) => area(b) - area(a))[0];
}

/** What a person means by scrolling: an open dialog, else the page, else its largest pane or frame. */
function scrollerFor(target: Element | undefined, sideways: boolean): Element {
  const scrolls = (element: Element): boolean => isPane(element, sideways);
  if (target) {
    if (isFrame(target) || scrolls(target)) return target;
    return (
      largestScroller(target, sideways) ??
      closest(target, scrolls) ??
      (target.matches('canvas,svg,[role=listbox]') || room(target, sideways) > 1 ? target : root())
    );
  }
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const modal = closest(middle, 'dialog,[role=dialog]');
  const inModal = modal && (closest(middle, scrolls) ?? largestScroller(modal, sideways));
  if (inModal || canScroll(root(), sideways)) return inModal || root();
  const around = closest(middle, scrolls);
  if (around) return around;
  const pane = largestScroller(document, sideways);
  return middle && isFrame(middle) && (!pane || area(middle) > area(pane)) ? middle : (pane ?? root());
}

export function isScrollable(id: number): boolean {
  const element = elementOf(id);
  return isFrame(element) || canScroll(element, false);
}

/** One direction of a scroller, with the size of what it shows. */
interface Track {
  width: number;
  height: number;
  span: number;
  position(): number;
  /** The position from where the content is seen to start. */
  progress(): number;
  move(distance: number): void;
}

function panTrack(sideways: boolean): Track {
  const { width, height } = screenBox();
  const corner = (): Point => ({ x: scrollX + screenBox().x, y: scrollY + screenBox().y });
  const axis = sideways ? 'x' : 'y';
  const span = sideways ? root().scrollWidth - width : root().scrollHeight - height;
  const position = (): number => corner()[axis];
  const move = (distance: number): void =>
    panTo({ ...corner(), [axis]: Math.max(0, Math.min(span, position() + distance)) });
  return { width, height, span, position, progress: position, move };
}

function trackOf(scroller: Element, sideways: boolean): Track {
  const isPage = scroller === root();
  if (isPage && isPannable()) return panTrack(sideways);
  return {
    width: isPage ? innerWidth : scroller.clientWidth,
    height: isPage ? innerHeight : scroller.clientHeight,
    span: room(scroller, sideways),
    position: () => (sideways ? scroller.scrollLeft : scroller.scrollTop),
    progress: () => (sideways ? Math.abs(scroller.scrollLeft) : scrolledDown(scroller)),
    move: (distance) => scrollAsSeen(scroller, sideways, distance),
  };
}

export async function scroll(id: number | undefined, direction: Direction, pages: number): Promise<Scrolled> {
  const sideways = direction === 'left' || direction === 'right';
  const scroller = scrollerFor(id === undefined ? undefined : elementOf(id), sideways);
  const isPage = scroller === root();
  const { width, height, span, position, progress, move } = trackOf(scroller, sideways);
  const screen = sideways ? width : height;
  const toEnd = direction === 'top' || direction === 'bottom';
  const sign = direction === 'up' || direction === 'left' || direction === 'top' ? -1 : 1;
  const distance = sign * (toEnd ? Math.max(span, screen) : screen * PAGE_SHARE * pages);
  const before = position();
  move(distance);
  const moved = position() !== before;
  const percent = span > 1 ? Math.round((100 * progress()) / span) : null;
  await painted();
  return {
    label: isPage ? 'the page' : describe(scroller),
    moved,
    percent,
    isAtFarEnd: Math.abs(position()) >= span - 1,
    distance,
    drawsOwnScrollbar: !isPage && !canScroll(scroller, sideways),
    wheelAt: idOf(isPage ? (elementAt(innerWidth / 2, innerHeight / 2) ?? scroller) : scroller),
    frame: isFrame(scroller) ? idOf(scroller) : undefined,
  };
}
