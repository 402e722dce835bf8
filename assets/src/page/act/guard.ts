// Chrome reports success for input that it dropped. These listeners say what really arrived, and stop a miss.
import type { Point } from '../../shared/lines.ts';
import { elementAt } from '../dom.ts';
import { describe, lastElementOf } from '../read/elements.ts';
import { nameBlocker, reaches } from './hit.ts';

const PRESS_EVENTS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
];
const OTHER_EVENTS = ['pointermove', 'mousemove', 'keydown', 'keyup', 'beforeinput', 'wheel', 'drop', 'invalid'];
const MAX_ARMED_MS = 60_000;

export interface Delivery {
  /** The types of the events that arrived. */
  seen: string[];
  /** What was at the point instead, when the press was cancelled. */
  missed?: string;
  /** The target moved between press and release, so that it got no click. */
  slipped: boolean;
  /** What the browser's own validation said, in a bubble that is not part of the page. */
  invalid: string[];
}

let armed: { stop: AbortController; report(): Delivery } | undefined;
/** The element that our input last went to. Focus anywhere else was put there by the page or the user. */
export let lastTarget: WeakRef<Element> | undefined;

export function arm(id?: number, point?: Point): void {
  armed?.stop.abort();
  const target = id === undefined ? undefined : lastElementOf(id);
  if (target) lastTarget = new WeakRef(target);
  const stop = new AbortController();
  const seen = new Set<string>();
  const invalid = new Set<Element>();
  let judged = false;
  let blocker: Element | undefined;
  let slipped = false;
  let pressedAt: DOMRect | undefined;

  const onPress = (event: Event): void => {
    const { clientX, clientY, type } = event as MouseEvent;
    // A press elsewhere is the user's own.
    if (!target || !point || Math.abs(clientX - point.x) + Math.abs(clientY - point.y) > 6) return;
    const hit = elementAt(clientX, clientY);
    if (!judged && !reaches(hit, target)) blocker = hit ?? document.documentElement;
    if (!judged) pressedAt = target.getBoundingClientRect();
    judged = true;
    if (type === 'pointerup' && !seen.has(type) && !blocker && pressedAt && !reaches(hit, target)) {
      const { x, y, width } = target.getBoundingClientRect();
      slipped = width > 0 && Math.abs(x - pressedAt.x) + Math.abs(y - pressedAt.y) > 4;
    }
    if (!blocker && !(slipped && type === 'click')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = (event: Event): void => {
    if (!event.isTrusted) return;
    if (PRESS_EVENTS.includes(event.type)) onPress(event);
    if (event.type === 'invalid' && event.target instanceof Element) invalid.add(event.target);
    seen.add(event.type);
  };
  const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(MAX_ARMED_MS)]);
  for (const type of [...PRESS_EVENTS, ...OTHER_EVENTS]) addEventListener(type, listen, { capture: true, signal });

  const report = (): Delivery => ({
    seen: [...seen],
    missed: blocker && target && nameBlocker(blocker, target),
    slipped,
    invalid: [...invalid]
      .slice(0, 5)
      .map((field) => `${describe(field)}: ${JSON.stringify((field as HTMLInputElement).validationMessage)}`),
  });
  armed = { stop, report };
}

export function disarm(): Delivery {
  const delivery = armed?.report() ?? { seen: [], slipped: false, invalid: [] };
  armed?.stop.abort();
  armed = undefined;
  return delivery;
}
