import type { Protocol } from 'devtools-protocol';
import type { Delivery } from '../../../page/actions/guard.ts';
import type { Modifier, MouseButton } from '../../../protocol.ts';
import { Failure } from '../../../shared/failure.ts';
import { type Located, TARGET_MS } from '../../frames/locate.ts';
import { waitEnd } from '../../tabs/call-context.ts';
import type { Action } from '../action.ts';
import { aimAt, type Spot, type Target } from '../aim.ts';
import { modifierBits } from './keys.ts';

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const MAX_PRESSES = 3;

export interface ClickOptions {
  button?: MouseButton;
  count?: number;
  modifiers?: Modifier[];
}

type MouseEventParams = Omit<Protocol.Input.DispatchMouseEventRequest, 'x' | 'y'>;

export function mouseEvent({ frame, at }: Spot, params: MouseEventParams): Promise<void> {
  return frame.send('Input.dispatchMouseEvent', { ...params, ...at });
}

export const moveTo = (spot: Spot): Promise<void> => mouseEvent(spot, { type: 'mouseMoved' });

/** Presses and releases at a target, and says what arrived there. `line` is what the receipt would call it. */
export async function pressAt(
  action: Action,
  target: Target,
  { button = 'left', count = 1, modifiers = [] }: ClickOptions,
  line?: string,
): Promise<Delivery> {
  // With the modifier, Chrome opens the tab in the background and the user's stays in front.
  const inBackground = target.opensTab && button === 'left' && modifiers.length === 0;
  const common = { button, modifiers: modifierBits(inBackground ? ['Mod'] : modifiers) };
  await target.frame.call('arm', target.id, target.point);
  // Not before: a page that leaves or opens a dialog until now does so without the click.
  if (line) action.sending = line;
  const events = [mouseEvent(target, { type: 'mouseMoved', modifiers: common.modifiers })];
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    events.push(
      mouseEvent(target, { ...common, type: 'mousePressed', clickCount, buttons: BUTTON_BITS[button], force: 0.5 }),
      mouseEvent(target, { ...common, type: 'mouseReleased', clickCount, buttons: 0 }),
    );
  }
  await Promise.all(events);
  return target.frame.call('disarm');
}

/** Puts a delivery's findings in the receipt. */
export function noteDelivery(action: Action, { seen, invalid }: Delivery, types: string[], doubt: string): void {
  if (!types.some((type) => seen.includes(type))) action.doubt = doubt;
  for (const text of invalid) action.context.tab.note(`the browser refused the form at ${text}`);
}

export const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

/** Aims, hovers, and clicks; a press that would have landed elsewhere is cancelled and aimed again. */
export async function click(
  action: Action,
  located: Located,
  options: ClickOptions = {},
  word?: (label: string) => string,
  end = waitEnd(action.context.call, TARGET_MS),
): Promise<Target> {
  for (let presses = 1; ; presses++) {
    let target = await aimAt(located, {}, end);
    await action.begin(located.frame);
    if (!target.hovered) {
      // Controls that are driven by hover ignore a bare press, and hovering may move them.
      await moveTo(target);
      target = await aimAt(located, {}, end);
    }
    const delivery = await pressAt(action, target, options, word?.(target.label));
    if (!delivery.missed && !delivery.slipped) {
      noteDelivery(
        action,
        delivery,
        PRESS_EVENTS,
        `The click on ${target.label} did not arrive; take a snapshot and try again.`,
      );
      return target;
    }
    if (word) action.sending = undefined;
    if (delivery.slipped)
      throw new Failure(`${target.label} moved between press and release, so it got no click; try again.`);
    if (presses === MAX_PRESSES)
      throw new Failure(
        `${delivery.missed} got in the way of ${target.label} each time, so the click was cancelled; close it first.`,
      );
  }
}
