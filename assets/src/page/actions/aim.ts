// One attempt to get an element ready for input. The worker repeats it until it works or time is up.

import type { NamedControl } from '../../shared/activity.ts';
import { Failure } from '../../shared/failure.ts';
import { isInBox, type Point } from '../../shared/geometry.ts';
import type { Changes } from '../../shared/model.ts';
import { PAGE_TIMES } from '../../shared/timing.ts';
import { runningAnimations } from '../dom/animations.ts';
import { drawnBox } from '../dom/boxes.ts';
import { activity } from '../dom/mutations.ts';
import { canvasAround, imageOf } from '../dom/pictures.ts';
import { nextFrame, painted } from '../dom/scheduling.ts';
import { type Pan, pan, screenBox } from '../dom/screen.ts';
import { closest, contains, elementAt, isFrame } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { describe, elementOf, idOf, Missing, nameOf } from '../locate/elements.ts';
import { labelsOf } from '../model/names.ts';
import { knownId } from '../model/refs.ts';
import { declaredRole } from '../model/roles.ts';
import { isDisabled } from '../model/states.ts';
import { begin, beginUnlessAdded, discountHover } from '../observe/effects.ts';
import { noteRows } from '../observe/hover.ts';
import { type NativeChoice, nativeChoice } from './fill/native.ts';
import { frameMatrix, pointInFrame, through } from './frame-matrix.ts';
import { arm } from './guard.ts';
import { hitsInnerControl, isStandIn, nameBlocker, type Probe, probe, reaches, widgetOf } from './hit.ts';
import { ignoresModifier, opensPlainTab } from './new-tab.ts';
import { takingInput } from './paint-hold.ts';
import { wayTo } from './pointer-path.ts';
import { offsetPoint, scrollIntoView, scrollToPlace, wordsPoint } from './points.ts';

const ALIGNMENTS = ['center', 'end', 'start'] as const;

export interface AimOptions {
  /** Hovering and reading need no enabled target. */
  mayBeDisabled?: boolean;
  /** The place to drop on is covered by what is being dragged. */
  mayBeCovered?: boolean;
  /** Something that never stops is aimed at where it is; the guard cancels a miss. */
  mayBeMoving?: boolean;
  /** Once it is ready, begins the action under this report id. This and `press` each save a page call. */
  begin?: string;
  /** The worker has just found the page's listeners. See `beginUnlessAdded`. */
  hasListeners?: boolean;
  /** It is to be pressed. Arms the guard: always, or only if the pointer is on it already. */
  press?: 'always' | 'if-hovered';
  /** It is to take the focus, which a canvas's fallback content can. */
  forKeys?: boolean;
  /** Aims this far from its centre. */
  offset?: Point;
  /** Aims at these words in it, if they can be reached. */
  words?: string;
}

export interface Aimed {
  point: Point;
  /** Where the pointer passes before it reaches the point. */
  way: Point[];
  label: string;
  control: NamedControl;
  pan: Pan;
  /** The pointer is on it already. */
  hovered: boolean;
  /** A plain link that opens a new tab. */
  opensTab: boolean;
  /** Only the page's scripts could tell a click with Mod from one without. */
  ignoresModifier?: boolean;
  /** What changed before the action that this began. */
  earlier?: Changes;
}

/** `notYet` is the reply if waiting does not help. `choice` is given for a press on a native select. */
export type Attempt<Ready> = Ready | { notYet: string; choice?: NativeChoice; needsListeners?: true };

/** What to aim at for an element: itself, or the label or widget that stands for it. */
function surfacesOf(element: Element): Element[] {
  const rendered = isRendered(element);
  const labels = labelsOf(element).filter(isRendered);
  if (!rendered) return element.matches('[type=checkbox],[type=radio],[type=file]') ? labels : [];
  const widget = isStandIn(element) && widgetOf(element);
  return [
    element,
    ...(widget ? [widget] : []),
    ...(element.matches('[type=checkbox],[type=radio]') || widget ? labels : []),
  ];
}

const mainOf = (surfaces: Element[], target: Element): Element =>
  surfaces.find((surface) => !isStandIn(surface)) ?? target;

/** A backdrop that holds the target is no cover: it shows where the dialog inside it clips the target. */
function coversViewport(element: Element | undefined, target: Element): boolean {
  const box = element && !contains(element, target) && element.getBoundingClientRect();
  return (
    !!box &&
    box.height >= innerHeight - 1 &&
    box.width >= innerWidth - 20 &&
    getComputedStyle(element as Element).position === 'fixed'
  );
}

function isWhollyInView(element: Element, point: Point): boolean {
  const { top, bottom, height } = drawnBox(element);
  const screen = screenBox();
  if (!isInBox(point, screen)) return false;
  return height > screen.height / 2 || (top >= screen.y && bottom <= screen.y + screen.height + 1);
}

function findPoint(surfaces: Element[], target: Element): { found: Probe; scrolled: boolean } {
  const probeAll = (): Probe => {
    const probes = surfaces.map((surface) => probe(surface, target));
    return probes.find(({ point }) => point) ?? probes[0] ?? {};
  };
  const main = mainOf(surfaces, target);
  let found = probeAll();
  if (found.point ? isWhollyInView(main, found.point) : coversViewport(found.blocker, target))
    return { found, scrolled: false };
  // An area's image is tried first, but may be too large to show all of it.
  for (const shown of new Set([imageOf(main) ?? main, main])) {
    for (const alignment of ALIGNMENTS) {
      scrollIntoView(shown, alignment, alignment === 'center' ? 'nearest' : 'center');
      found = probeAll();
      if (found.point || coversViewport(found.blocker, target)) return { found, scrolled: true };
    }
  }
  return { found, scrolled: true };
}

/** `findPoint` for an offset or for words. If the words are covered, or are on an inner control, any point will do. */
function findPlace(surfaces: Element[], target: Element, { offset, words }: AimOptions): ReturnType<typeof findPoint> {
  const surface = mainOf(surfaces, target);
  const place = (): Point | undefined =>
    offset ? offsetPoint(surface, offset) : words ? wordsPoint(surface, words) : undefined;
  const probePlace = (): Probe => {
    const point = place();
    const hit = point && elementAt(point.x, point.y);
    const isReached = hit && reaches(hit, target) && (offset || !hitsInnerControl(hit, target));
    return point && isReached ? { point } : { blocker: hit ?? undefined };
  };
  const anywhere = findPoint(surfaces, target);
  if (!anywhere.found.point || !place()) return anywhere;
  let found = probePlace();
  if (found.point) return { ...anywhere, found };
  if (!offset && drawnBox(surface).height < innerHeight / 2) return anywhere;
  scrollToPlace(surface, place);
  found = probePlace();
  return { found: found.point || offset ? found : findPoint(surfaces, target).found, scrolled: true };
}

function checkOffset(surface: Element, label: string, { x, y }: Point): void {
  const { width, height } = drawnBox(surface);
  if (Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2) return;
  throw new Failure(
    `The offset ${x},${y} is outside ${label}, which is ${Math.round(width)}x${Math.round(height)} px. Offsets count from its centre.`,
  );
}

const keepsMoving = (label: string): Attempt<never> => ({
  notYet: `${label} keeps moving; try again when it has stopped`,
});

const isAnimatedAlong = (element: Element): boolean =>
  runningAnimations().some(({ target, fades }) => !fades && contains(target, element));

async function movesWithinAFrame(element: Element): Promise<boolean> {
  await nextFrame();
  const before = drawnBox(element);
  await nextFrame();
  const after = drawnBox(element);
  return Math.abs(before.x - after.x) + Math.abs(before.y - after.y) > 0.5;
}

function describeMiss(label: string, blocker: Element | undefined, target: Element): string {
  if (blocker && !contains(blocker, target))
    return `${label} is covered by ${nameBlocker(blocker, target)}; close it first`;
  if (closest(target, '[inert]') || getComputedStyle(target).pointerEvents === 'none') {
    return `${label} takes no pointer input now; close any open dialog or menu, or do what enables it`;
  }
  return `${label} cannot be scrolled into view: it is clipped or has no size; open what holds it`;
}

export async function aim(id: number, options: AimOptions): Promise<Attempt<Aimed>> {
  await takingInput();
  let element: Element;
  try {
    element = elementOf(id);
  } catch (error) {
    if (error instanceof Missing) return { notYet: error.message };
    throw error;
  }
  if (options.press === 'always') await discountHover(element);
  const choice = options.press && nativeChoice(element);
  if (choice) return { notYet: `${choice.label} is a native select; choose in it with browser_fill`, choice };
  const label = describe(element);
  const canvas = canvasAround(element);
  if (canvas && !options.forKeys) {
    const writer = element.role === 'gridcell' ? 'browser_fill' : 'browser_type';
    throw new Failure(
      `${label} is drawn on a canvas, at a place that the page does not tell. Give it to ${writer} or browser_press as the target, or click its pixels in a screenshot.`,
    );
  }
  const aimed = canvas ?? element;
  const surfaces = surfacesOf(aimed);
  if (surfaces.length === 0) return { notYet: `${label} is hidden; hover over or open what reveals it` };
  if (!options.mayBeDisabled && isDisabled(element))
    return { notYet: `${label} is disabled; do what enables it first` };
  const moving = keepsMoving(label);
  if (isAnimatedAlong(element)) return moving;
  if (options.offset) checkOffset(mainOf(surfaces, element), label, options.offset);

  let { found, scrolled } = findPlace(surfaces, aimed, options);
  const { lastChange, restedEffect } = activity;
  if (scrolled || (lastChange > restedEffect && performance.now() - lastChange < PAGE_TIMES.quiet)) {
    if ((await movesWithinAFrame(element)) && !options.mayBeMoving) return moving;
    // Two frames have passed, in which a list may have given the element to another row.
    if (!element.isConnected || elementOf(id) !== element) return moving;
    ({ found } = findPlace(surfaces, aimed, options));
  }
  const point = found.point ?? (options.mayBeCovered ? found.blocked : undefined);
  if (!point) return { notYet: describeMiss(label, found.point ? undefined : found.blocker, element) };
  const beginAction = options.hasListeners ? begin : beginUnlessAdded;
  const earlier = options.begin === undefined ? undefined : await beginAction(options.begin, element);
  if (earlier === null) return { notYet: 'the page has new elements', needsListeners: true };
  const hovered = element.matches(':hover');
  if (earlier && options.press && !hovered) noteRows(element);
  if (options.press === 'always' || (options.press && hovered)) arm(id, point);
  return {
    point,
    way: wayTo(element, point),
    pan: pan(),
    label,
    control: nameOf(element),
    hovered,
    opensTab: opensPlainTab(element),
    ignoresModifier: !!options.press && ignoresModifier(elementAt(point.x, point.y)),
    earlier,
  };
}

/** Carries a point from a frame out to this document, scrolling until nothing here covers it. A covered step of the `way` becomes null. */
export async function aimThrough(
  id: number,
  inner: Point,
  way: (Point | null)[],
  label: string,
  options: AimOptions,
): Promise<Attempt<{ point: Point; way: (Point | null)[]; pan: Pan }>> {
  await takingInput();
  const frame = elementOf(id);
  const outer = (): Point => through(frameMatrix(frame), inner);
  const hit = (): Element | null => elementAt(outer().x, outer().y);
  if (isAnimatedAlong(frame)) return keepsMoving(label);
  for (const share of [0.5, 0.9, 0.1]) {
    if (hit() === frame || coversViewport(hit() ?? undefined, frame) || (options.mayBeCovered && hit())) break;
    frame.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    const scroller =
      closest(frame.parentElement, (element) => /auto|scroll/.test(getComputedStyle(element).overflowY)) ?? window;
    if (hit() !== frame) scroller.scrollBy({ top: outer().y - innerHeight * share, behavior: 'instant' });
    await painted();
  }
  const blocker = hit();
  const carry = (step: Point | null): Point | null => {
    const carried = step && through(frameMatrix(frame), step);
    return carried && elementAt(carried.x, carried.y) === frame ? carried : null;
  };
  if (blocker === frame || (options.mayBeCovered && blocker))
    return { point: outer(), way: way.map(carry), pan: pan() };
  return { notYet: describeMiss(label, blocker ?? undefined, frame) };
}

export type Pointed = {
  id: number;
  label: string;
  control: NamedControl;
  way: Point[];
  pan: Pan;
  inner?: Point;
  disabled?: boolean;
  ignoresModifier?: boolean;
};

/** What is at a point. For a frame, also where that is inside it. */
export function pointAt(point: Point): Pointed | null {
  const hit = elementAt(point.x, point.y);
  if (!hit) return null;
  if (isFrame(hit)) {
    return {
      id: idOf(hit),
      label: describe(hit),
      control: nameOf(hit),
      way: [],
      pan: pan(),
      inner: pointInFrame(hit, point),
    };
  }
  const control =
    closest(hit, (element) => declaredRole(element) !== undefined) ??
    (knownId(hit.parentElement ?? hit) && !knownId(hit) ? hit.parentElement : hit);
  return {
    id: idOf(control ?? hit),
    label: describe(control ?? hit),
    control: nameOf(control ?? hit),
    way: wayTo(hit, point),
    pan: pan(),
    disabled: isDisabled(hit),
    ignoresModifier: ignoresModifier(hit),
  };
}
