// The user's clicks. Each is recorded at the press, since a page may act on that, and corrected by what follows.

import { GAP } from '../../shared/done-step.ts';
import type { ShownStep } from '../../shared/recording.ts';
import { isMac } from '../actions/editing.ts';
import { reaches } from '../actions/hit.ts';
import { styleRulesOf } from '../dom/style-rules.ts';
import { closest, contains, lineage } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { recentSnapshot } from '../model/snapshot.ts';
import { isDisabled } from '../model/states.ts';
import { noteOpening, noteUse, pickOption } from './choices.ts';
import { beginEntry, entryFieldOf, isToggle, noteEntering, stepOfToggle } from './entries.ts';
import { type Described, described, record, stepOn, withdraw } from './steps.ts';

const BUTTONS = [undefined, 'middle', 'right'];
const MIN_DRAG_PX = 12;
const MAX_CLIMB = 3;
/** A larger share of the viewport is a background, whose middle is not where the user clicked. */
const MAX_AREA = 1 / 8;

interface Press {
  on: Described;
  step: ShownStep;
  x: number;
  y: number;
}

let press: Press | undefined;
let earlier: Press | undefined;
/** The closed menus that the pointer has come over since the last press. */
const hovered = new Set<Element>();

/** `Mod` stands for the key of shortcuts, so that a flow also runs on another system. */
export function modifiersOf({ ctrlKey, metaKey, altKey, shiftKey }: MouseEvent | KeyboardEvent): string[] {
  const held = {
    [isMac() ? 'Control' : 'Mod']: ctrlKey,
    [isMac() ? 'Mod' : 'Meta']: metaKey,
    Alt: altKey,
    Shift: shiftKey,
  };
  return Object.keys(held).filter((name) => held[name]);
}

function isBackground(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return element.matches('html,body') || width * height > MAX_AREA * innerWidth * innerHeight;
}

/** The control that a press on an element works, also through its label or the box that is drawn for it. */
function controlAt(hit: Element): Element | undefined {
  const controls = recentSnapshot().controls.filter(({ role }) => !/^(dialog|scrollable|group|iframe)$/.test(role));
  const elements = new Set(controls.map(({ element }) => element));
  const around = closest(hit, (element) => elements.has(element) || !!(element as HTMLLabelElement).control);
  if (around instanceof HTMLLabelElement && around.control) return around.control;
  return around ?? [...elements].find((element) => isToggle(element) && reaches(hit, element));
}

/** The element itself, or else the nearest small box around it that has a lasting target. */
function nearestNamed(hit: Element): Described {
  const own = described(hit);
  if (own.targets.length > 0) return own;
  const boxes = [...lineage(hit)].slice(1, 1 + MAX_CLIMB).filter((box) => !isBackground(box));
  return boxes.map(described).find(({ targets }) => targets.length > 0) ?? own;
}

export function onPointerOver(element: Element): void {
  const opener = closest(element, '[aria-haspopup],[aria-expanded]');
  if (opener && opener.ariaExpanded !== 'true') hovered.add(opener);
}

/** What has to be hovered for an element to show: a menu that opened with no click, or the host of a `:hover` rule. */
function revealerOf(element: Element): Element | undefined {
  const opener = [...hovered].findLast((one) => one.ariaExpanded === 'true' && !contains(one, element));
  if (opener) return opener;
  for (const { host, target } of styleRulesOf(element).hovers) {
    const shown = element.closest(target);
    const around = shown?.parentElement?.closest(host);
    if (!shown || !around) continue;
    const isBeside = (other: Element): boolean => around.contains(other) && !other.closest(target) && isRendered(other);
    const beside = recentSnapshot().controls.find((control) => isBeside(control.element))?.element;
    return beside ?? [...around.children].find(isBeside) ?? around;
  }
  return undefined;
}

function recordHover(element: Element): boolean {
  const revealer = revealerOf(element);
  const on = revealer && described(revealer);
  if (on?.targets.length) record(stepOn(on, 'hover'));
  return !!on?.targets.length;
}

function clickStep(on: Described, event: PointerEvent): ShownStep {
  const modifiers = modifiersOf(event);
  const args = { button: BUTTONS[event.button], modifiers: modifiers.length > 0 ? modifiers : undefined };
  if (isToggle(on.element) && !args.button && !args.modifiers) return stepOfToggle(on);
  return stepOn(on, 'click', args);
}

const isOnScrollbar = (hit: Element, { offsetX, offsetY }: PointerEvent): boolean =>
  (hit.scrollHeight > hit.clientHeight && offsetX > hit.clientWidth && hit.clientWidth > 0) ||
  (hit.scrollWidth > hit.clientWidth && offsetY > hit.clientHeight && hit.clientHeight > 0);

export function onPress(hit: Element, event: PointerEvent): void {
  [earlier, press] = [press, undefined];
  if (event.button >= BUTTONS.length || isDisabled(hit) || isOnScrollbar(hit, event)) return;
  if (event.button === 0 && pickOption(hit)) return;
  const control = controlAt(hit);
  const element = control ?? hit;
  const field = entryFieldOf(element);
  noteOpening(element);
  if (field?.matches('[role=slider],[type=range]')) beginEntry(field);
  // Their pickers are the browser's own, and what is chosen there comes as an input.
  if (element.matches('select,[role=slider],[type=range],[type=file]')) return;
  const on = control || isBackground(hit) ? described(field ?? element) : nearestNamed(hit);
  const wasRevealed = recordHover(element) || undefined;
  hovered.clear();
  const step =
    !control && isBackground(hit)
      ? { ...stepOn(undefined, 'comment'), problem: 'a click on an empty part of the page' }
      : clickStep(on, event);
  const isTentative = !control || !!field || event.button === 2;
  press = { on, step: record({ ...step, isTentative, wasRevealed }), x: event.clientX, y: event.clientY };
  noteUse(press.step);
  if (field) noteEntering(field, press.step);
}

function amend(change: Partial<ShownStep>): void {
  if (press) press.step = record({ ...press.step, ...change });
}

export function onDrag(): void {
  if (!press) return;
  const { on } = press;
  const args = { from: on.targets[0] ?? GAP, to: GAP };
  amend({
    tool: 'drag',
    args,
    alternatives: {},
    problem: `${on.label} was dragged, which is not recorded; say where to`,
  });
}

export function onRelease({ clientX, clientY }: PointerEvent): void {
  if (!press || Math.hypot(clientX - press.x, clientY - press.y) < MIN_DRAG_PX) return;
  const { element } = press.on;
  const isSelecting = !!entryFieldOf(element) || getSelection()?.isCollapsed === false;
  if (isSelecting && press.step.isTentative) withdraw(press.step);
  else if (!element.matches('button:hover,a:hover')) onDrag();
}

/** The browser took the press for itself, as for scrolling by touch. */
export function onCancel(): void {
  if (press?.step.tool !== 'drag') withdraw(press?.step);
}

/** Dates the step from its click, so that a request which a field's blur sent at the press is not counted as its own. */
export function onClick({ detail }: MouseEvent): void {
  if (detail > 0 && press?.step.tool === 'click') amend({ at: Date.now() });
}

export function onDoubleClick(): void {
  if (press?.step.tool !== 'click' || earlier?.on.element !== press.on.element) return;
  withdraw(press.step);
  press = earlier;
  amend({ args: { ...press.step.args, count: 2 } });
}

/** Keeps the last press even if the page does not change, as when the page has cancelled the context menu. */
export const confirmPress = (): void => amend({ isTentative: false });

/** Takes back the click that opened a file chooser, and gives what was clicked. */
export function takeChooserPress(): Described | undefined {
  const taken = press?.step.tool === 'click' ? press : undefined;
  withdraw(taken?.step);
  press = undefined;
  return taken?.on;
}

/** A key has worked a control as a click does. */
export function recordActivation(element: Element): void {
  const on = described(element);
  noteOpening(element);
  press = { on, step: record(isToggle(element) ? stepOfToggle(on) : stepOn(on, 'click')), x: 0, y: 0 };
  noteUse(press.step);
}
