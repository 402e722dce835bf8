// Listeners that say which input really arrived, and cancel a press that would miss its target.

import type { Point } from '../../shared/geometry.ts';
import { ARRIVAL_BINDING, type InputKind, PROOF } from '../../shared/input.ts';
import { PAGE_TIMES } from '../../shared/timing.ts';
import { drawnBox } from '../dom/boxes.ts';
import { painted } from '../dom/scheduling.ts';
import { contains, elementAt, focusedElement, shadowOf } from '../dom/tree.ts';
import { describe, lastElementOf } from '../locate/elements.ts';
import { isDisabled } from '../model/states.ts';
import { nameBlocker, reaches } from './hit.ts';

const PRESS_EVENTS = [...PROOF.press, 'auxclick', 'dblclick', 'contextmenu'];
const WATCHED_EVENTS = new Set([...PRESS_EVENTS, ...Object.values(PROOF).flat(), 'invalid']);
const COUNTED_EVENTS = ['pointerdown', 'pointerup', 'keydown'];
/** A field whose list, calendar or palette is open. That is a window of the browser's, and takes all keys. */
const PICKING = ':is(select:open,input:open)';

export interface Arrival {
  /** The types of the events that arrived. */
  seen: string[];
  /** What was at the point instead, when the press was cancelled. */
  missed?: string;
  /** The target moved between press and release, so that it got no click. */
  slipped: boolean;
  /** Why the target got the press and no click, if so. */
  noClick?: 'disabled' | 'replaced or covered';
  /** The target was still enabled at the release, which is when many menus act. */
  tookRelease?: boolean;
  /** The target is a plugin, such as the one that draws a PDF's pages. It sends no click event. */
  isPlugin?: boolean;
  /** What the browser's own validation said, in a bubble that is not part of the page. */
  invalid: string[];
  /** The field whose native picker was open. */
  picker?: string;
}

let armed: { stop: AbortController; seen: Set<string>; report(sawNoProof: boolean): Arrival } | undefined;
/** The element that our input last went to. Focus anywhere else was put there by the page or the user. */
export let lastTarget: WeakRef<Element> | undefined;

/** The browser's own count, which a page that stops events before they reach us cannot hide. */
const countedInput = (): number[] => COUNTED_EVENTS.map((type) => performance.eventCounts.get(type) ?? 0);

export function reportArrival(type: string): void {
  (globalThis as { [ARRIVAL_BINDING]?: (type: string) => void })[ARRIVAL_BINDING]?.(type);
}

/** Each report is a message to the worker, which needs only one for each kind of input. */
const isFirstProof = (type: string, seen: Set<string>): boolean =>
  Object.values(PROOF).some((types) => types.includes(type) && !types.some((other) => seen.has(other)));

/** With a target and a point, an agent's press that would land on anything else is cancelled. */
export function arm(id?: number, point?: Point): void {
  armed?.stop.abort();
  const target = id === undefined ? undefined : lastElementOf(id);
  if (target) lastTarget = new WeakRef(target);
  const stop = new AbortController();
  const seen = new Set<string>();
  const invalid = new Set<Element>();
  const countedBefore = countedInput();
  const focused = focusedElement();
  const picker = focused?.matches(PICKING) ? focused : document.querySelector(PICKING);
  let isUsers = false;
  let judged = false;
  let blocker: Element | undefined;
  let slipped = false;
  const isPlugin = target instanceof HTMLEmbedElement;
  let gotClick = isPlugin;
  let tookRelease = false;
  let pressedAt: DOMRect | undefined;

  const onPress = (event: Event): void => {
    const { clientX, clientY, type } = event as MouseEvent;
    // The events that follow a `pointerdown` belong to the same press.
    if (type === 'pointerdown') isUsers = (event as PointerEvent).tangentialPressure === 0;
    if (!target || !point || isUsers) return;
    const hit = !judged || type === 'pointerup' ? elementAt(clientX, clientY) : null;
    if (!judged && !reaches(hit, target)) blocker = hit ?? document.documentElement;
    if (!judged) pressedAt = drawnBox(target);
    judged = true;
    if (type === 'pointerup' && !seen.has(type) && !blocker && pressedAt && !reaches(hit, target)) {
      const { x, y, width } = drawnBox(target);
      slipped = width > 0 && Math.abs(x - pressedAt.x) + Math.abs(y - pressedAt.y) > 4;
    }
    if (type === 'pointerup') tookRelease ||= reaches(hit, target) && !isDisabled(target);
    const on = event.composedPath()[0] as Element;
    // A closed shadow root shows only its host. A press and a release on two elements click what holds both.
    if (/click|contextmenu/.test(type)) gotClick ||= reaches(on, target) || (!!shadowOf(on) && contains(on, target));
    if (!blocker && !(slipped && type === 'click')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = (event: Event): void => {
    if (!event.isTrusted) return;
    if (PRESS_EVENTS.includes(event.type)) onPress(event);
    if (event.type === 'invalid' && event.target instanceof Element) invalid.add(event.target);
    if (!blocker && !slipped && isFirstProof(event.type, seen)) reportArrival(event.type);
    seen.add(event.type);
  };
  const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(PAGE_TIMES.armed)]);
  for (const type of WATCHED_EVENTS) addEventListener(type, listen, { capture: true, signal });

  /** What arrived although these listeners did not get it: the page stopped it, or it closed the focused field's picker. */
  const stoppedEvents = (): string[] => [
    ...COUNTED_EVENTS.filter((_, at) => countedInput()[at] !== countedBefore[at]),
    ...(target?.matches(':hover') ? PROOF.move : []),
    ...(!target && picker && picker === focused && !picker.matches(PICKING) ? PROOF.keys : []),
  ];
  const report = (sawNoProof: boolean): Arrival => ({
    seen: [...seen, ...(sawNoProof ? stoppedEvents() : [])],
    missed: blocker && target && nameBlocker(blocker, target),
    slipped,
    tookRelease,
    isPlugin,
    picker: picker ? describe(picker) : undefined,
    noClick: target && judged && !gotClick ? (isDisabled(target) ? 'disabled' : 'replaced or covered') : undefined,
    invalid: [...invalid]
      .slice(0, 5)
      .map((field) => `${describe(field)}: ${JSON.stringify((field as HTMLInputElement).validationMessage)}`),
  });
  armed = { stop, seen, report };
}

export async function disarm(kind: InputKind): Promise<Arrival> {
  const sawNoProof = !PROOF[kind].some((type) => armed?.seen.has(type));
  // The browser counts an event once its frame has been painted.
  if (sawNoProof) await painted().then(painted);
  const arrival = armed?.report(sawNoProof) ?? { seen: [], slipped: false, invalid: [] };
  armed?.stop.abort();
  armed = undefined;
  return arrival;
}
