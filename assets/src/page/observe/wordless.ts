// The changes that no line of the page shows: an element's colour and its place, and the shapes of a drawing.

import type { Box } from '../../shared/geometry.ts';
import type { Changes } from '../../shared/model.ts';
import { updatesItself } from '../dom/self-updating.ts';
import { lineage } from '../dom/tree.ts';
import { describe } from '../locate/elements.ts';
import { entryOf, knownId } from '../model/refs.ts';
import { describeDrawing, readDrawings, type Shapes } from './drawings.ts';
import { noteSelection } from './selection.ts';

/** A larger page is watched only around the action's target. */
const MAX_WATCHED = 500;
const MAX_ANCESTORS = 6;
const MAX_TOLD = 3;
const MIN_SHIFT = 2;

interface Rendering {
  /** A style that changes while these do not is the pointer's or the focus's. */
  attributes: string;
  paint: string;
  display: string;
  box?: Box;
}

let renderings = new Map<Element, Rendering>();
let drawings = new Map<Element, Shapes>();
let target: { element: Element; id?: number } | undefined;

function attributesOf(element: Element): string {
  const names = element
    .getAttributeNames()
    .filter((name) => /^(class|style|transform|fill|c?[xy]|data-.*)$/.test(name));
  return names.map((name) => element.getAttribute(name)).join('\n');
}

/** Scrolling does not change it. */
export function placeOf(element: Element): Box {
  let { x, y, width, height } = element.getBoundingClientRect();
  for (let box = element.parentElement; box; box = box.parentElement) [x, y] = [x + box.scrollLeft, y + box.scrollTop];
  return { x, y, width, height };
}

function renderingOf(element: Element, withBox: boolean): Rendering {
  const { backgroundColor, color, borderTopColor, fill, display } = getComputedStyle(element);
  const paint = [backgroundColor, color, borderTopColor, fill].join();
  return { attributes: attributesOf(element), paint, display, box: withBox ? placeOf(element) : undefined };
}

/** Notes how the page looks just before an input, which goes to `element` if it has a target. */
export function noteRenderings(element?: Element): void {
  const all = document.body?.getElementsByTagName('*');
  const around = new Set([...lineage(element ?? null)].slice(0, MAX_ANCESTORS));
  const near = element ? [...element.children, ...(element.parentElement?.children ?? [])] : [];
  const others = all && !all[MAX_WATCHED] ? [...all] : near.slice(0, MAX_WATCHED / 10);
  const watched = [...new Set([...around, ...lineage(document.body), ...others])];
  renderings = new Map(
    watched.map((one) => [one, renderingOf(one, around.has(one) || one.matches('[style],[transform]'))]),
  );
  drawings = readDrawings(element);
  target = element && { element, id: knownId(element) };
  noteSelection();
}

/** The element that the action's first input went to, or the one that was drawn in its place. */
export const actedOn = (): Element | undefined =>
  target?.element.isConnected === false && target.id ? entryOf(target.id)?.element.deref() : target?.element;

function describeChange(element: Element, was: Rendering): string | undefined {
  if (!element.isConnected || attributesOf(element) === was.attributes || updatesItself(element)) return undefined;
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return undefined;
  const { paint, display, box } = renderingOf(element, was.box !== undefined);
  // An element that has appeared, or that flows another way, has not moved.
  if (box && was.box && display === was.display && was.box.width > 0) {
    const [x, y] = [Math.round(box.x - was.box.x), Math.round(box.y - was.box.y)];
    if (Math.hypot(box.width - was.box.width, box.height - was.box.height) >= MIN_SHIFT)
      return `is now ${Math.round(box.width)}x${Math.round(box.height)} px`;
    if (Math.hypot(x, y) >= MIN_SHIFT) return `moved by ${x},${y}`;
  }
  return paint === was.paint ? undefined : 'changed colour';
}

export function wordlessChanges(): Changes['wordless'] {
  const told = new Map<Element, string>();
  for (const [old, was] of renderings) {
    const element = old === target?.element ? (actedOn() ?? old) : old;
    const what = told.size < MAX_TOLD && describeChange(element, was);
    if (what) told.set(element, what);
  }
  for (const [drawing, was] of drawings) {
    const isTold = told.size >= MAX_TOLD || [...told.keys()].some((part) => drawing.contains(part));
    const what = !isTold && describeDrawing(drawing, was);
    if (what) told.set(drawing, what);
  }
  return [...told].map(([element, how]) => ({
    label: element.matches('html,body') ? 'the page' : describe(element),
    how,
  }));
}

export function forgetRenderings(): void {
  renderings.clear();
  drawings.clear();
  target = undefined;
}
