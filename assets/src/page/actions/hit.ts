// Whether a point would reach an element, and what is in the way if not.

import type { Point } from '../../shared/geometry.ts';
import { boxesOf, drawnBox } from '../dom/boxes.ts';
import { closest, contains, elementAt, lineage } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { describe } from '../locate/elements.ts';
import { labelsOf } from '../model/names.ts';
import { knownId } from '../model/refs.ts';
import { declaredRole, FIELD_ROLES } from '../model/roles.ts';
import { isLayerOver } from './canvas.ts';

/** Where in a rectangle to try, as fractions: the centre first. */
const PROBES = [
  0.5, 0.5, 0.25, 0.5, 0.75, 0.5, 0.5, 0.2, 0.5, 0.8, 0.08, 0.5, 0.92, 0.5, 0.1, 0.1, 0.9, 0.1, 0.1, 0.9, 0.9, 0.9,
];
const MAX_RECTS = 6;
const AREA_GRID = 15;
const MAX_TOGGLE_HEIGHT = 64;

/** A real field that a widget keeps out of sight and draws for itself. */
export function isStandIn(element: Element): boolean {
  if (!element.matches('input,textarea,select,[role=textbox]')) return false;
  const { width, height } = element.getBoundingClientRect();
  const outer = element.parentElement?.getBoundingClientRect();
  const parked =
    !!outer &&
    (outer.width <= 4 || outer.height <= 1) &&
    element.matches('textarea,[type=checkbox],[type=radio],[type=range]');
  const drawnElsewhere =
    !!(element as { editContext?: unknown }).editContext && element.childElementCount === 0 && !element.textContent;
  return width <= 4 || height <= 4 || parked || drawnElsewhere || getComputedStyle(element).opacity === '0';
}

/** The box that a person takes for the field: the nearest ancestor that has some size. */
export function widgetOf(field: Element): Element | undefined {
  const own = field.getBoundingClientRect();
  const widget = [...lineage(field)].slice(1, 6).find((element) => {
    const { width, height } = element.getBoundingClientRect();
    return width >= Math.max(own.width, 10) && height >= Math.max(own.height, 10);
  });
  return widget === document.body || widget === document.documentElement ? undefined : widget;
}

/** A placeholder, a chosen value or an editor's text, drawn over the field that it belongs to. */
function decorates(hit: Element, field: Element): boolean {
  if (!FIELD_ROLES.has(declaredRole(field) ?? '') || declaredRole(hit)) return false;
  const shared = [...lineage(field)].slice(1, 5).find((ancestor) => contains(ancestor, hit));
  if (!shared || shared === document.body || shared === document.documentElement) return false;
  const floats = closest(hit, (element) => element === shared || getComputedStyle(element).position === 'fixed');
  const snug = shared.getBoundingClientRect().height <= 2.5 * Math.max(field.getBoundingClientRect().height, 20);
  return floats === shared && (snug || isStandIn(field));
}

/** The drawn part of a switch or a checkbox whose input is out of sight and has no label to click. */
function drawsToggle(hit: Element, input: Element): boolean {
  if (!input.matches('input[type=checkbox],input[type=radio]') || !isStandIn(input)) return false;
  const widget = widgetOf(input);
  if (!widget || !contains(widget, hit) || labelsOf(input).some(isRendered)) return false;
  const isAlone = ![...widget.querySelectorAll('*')].some((other) => other !== input && declaredRole(other));
  return isAlone && widget.getBoundingClientRect().height <= MAX_TOGGLE_HEIGHT;
}

export function reaches(hit: Element | null, target: Element): boolean {
  if (!hit) return false;
  if (contains(target, hit)) return true;
  // A link inside a label takes the click for itself.
  const label = closest(hit, 'label,a[href],button');
  return (
    labelsOf(target).some((own) => own === label) ||
    decorates(hit, target) ||
    drawsToggle(hit, target) ||
    isLayerOver(hit, target)
  );
}

export function hitsInnerControl(hit: Element, target: Element): boolean {
  const inner = closest(hit, (element) => element === target || declaredRole(element) !== undefined);
  return inner !== undefined && inner !== target && contains(target, inner);
}

function* pointsIn(element: Element): Generator<Point> {
  if (element instanceof SVGGeometryElement && getComputedStyle(element).fill === 'none') {
    // The middle of a curve's box is not on the curve.
    const onStroke = element
      .getPointAtLength(element.getTotalLength() / 2)
      .matrixTransform(element.getScreenCTM() ?? undefined);
    yield { x: onStroke.x, y: onStroke.y };
  }
  for (const box of boxesOf(element).slice(0, MAX_RECTS)) {
    const left = Math.max(box.left, 0);
    const top = Math.max(box.top, 0);
    const width = Math.min(box.right, innerWidth) - left;
    const height = Math.min(box.bottom, innerHeight) - top;
    for (let at = 0; at < PROBES.length && width > 0 && height > 0; at += 2) {
      yield { x: left + width * (PROBES[at] ?? 0), y: top + height * (PROBES[at + 1] ?? 0) };
    }
  }
}

/** A shape may fill little of its bounds, so a grid is tried, from the middle outwards. */
function pointsInArea(area: Element): Point[] {
  const { x, y, width, height } = drawnBox(area);
  const steps = Array.from({ length: AREA_GRID }, (_, at) => (at + 0.5) / AREA_GRID - 0.5);
  return steps
    .flatMap((across) => steps.map((down) => ({ across, down })))
    .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down))
    .map(({ across, down }) => ({ x: x + width * (0.5 + across), y: y + height * (0.5 + down) }));
}

export type Probe = { point: Point } | { point?: undefined; blocker?: Element; blocked?: Point };

/** Looks for a point in `surface` that reaches `target`, and by preference none of the controls inside it. */
export function probe(surface: Element, target: Element): Probe {
  let onInnerControl: Point | undefined;
  let miss: Probe | undefined;
  for (const point of target instanceof HTMLAreaElement ? pointsInArea(target) : pointsIn(surface)) {
    const hit = elementAt(point.x, point.y);
    if (hit && reaches(hit, target)) {
      if (!hitsInnerControl(hit, target)) return { point };
      onInnerControl ??= point;
    } else if (hit) miss ??= { blocker: hit, blocked: point };
  }
  return onInnerControl ? { point: onInnerControl } : (miss ?? {});
}

/** Names the whole overlay, not the piece of it that happened to be hit. */
export function nameBlocker(hit: Element, target: Element): string {
  const layers = [...lineage(hit)].filter((element) => !contains(element, target));
  const openDialog = [
    ...document.querySelectorAll('dialog:modal,[aria-modal=true],[role=dialog],[role=alertdialog]'),
  ].findLast((dialog) => dialog.checkVisibility({ visibilityProperty: true }) && !contains(dialog, target));
  const floating = layers.findLast((element) => /fixed|sticky|absolute/.test(getComputedStyle(element).position));
  const isBackdrop = !floating?.textContent.trim() || (!!openDialog && floating.contains(openDialog));
  const dialog = layers.find((element) => element.matches('dialog,[role=dialog],[role=alertdialog]'));
  return describe(dialog ?? (isBackdrop ? openDialog : undefined) ?? floating ?? layers.find(knownId) ?? hit);
}
