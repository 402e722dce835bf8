// Moves the pointer, presses and clicks.

import type { Protocol } from 'devtools-protocol';
import type { AimOptions } from '../../../page/actions/aim.ts';
import type { ClickOptions } from '../../../protocol.ts';
import { Failure } from '../../../shared/failure.ts';
import { FRAME_TIMES } from '../../../shared/timing.ts';
import type { Located } from '../../frames/locate.ts';
import { Interruption } from '../../frames/tab-context.ts';
import { Refusal } from '../../policy/gate.ts';
import { waitEnd } from '../../tabs/call-context.ts';
import { mayDisturbUser } from '../../tabs/focus.ts';
import { UserTookOver } from '../../tabs/user-input.ts';
import type { Action } from '../action.ts';
import { aimAndBegin, aimAt, type Spot, type Target } from '../aim.ts';
import { checkArrival, Missed, Slipped } from './arrival.ts';
import { hideModifier } from './hidden-modifier.ts';
import { modifierBits } from './keys.ts';

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const MAX_PRESSES = 3;
/** For a mouse event while the left button is down. */
export const HELD = { button: 'left', buttons: 1, force: 0.5 } as const;

type MouseEventParams = Omit<Protocol.Input.DispatchMouseEventRequest, 'x' | 'y'>;

export function mouseEvent({ frame, at }: Spot, params: MouseEventParams): Promise<void> {
  return frame.send('Input.dispatchMouseEvent', { ...params, ...at });
}

/**
 * Chrome holds moves back until the next frame, and merges them. The release of no button makes it deliver them at
 * once, and is itself never shown to the page.
 */
function travel(spot: Spot, modifiers = 0): Promise<void>[] {
  const passing = spot.way.flatMap((at) => [
    mouseEvent({ ...spot, at }, { type: 'mouseMoved', modifiers }),
    mouseEvent({ ...spot, at }, { type: 'mouseReleased', button: 'none' }),
  ]);
  return [...passing, mouseEvent(spot, { type: 'mouseMoved', modifiers })];
}

export async function moveTo(spot: Spot): Promise<void> {
  await Promise.all(travel(spot));
}

/** Keeps the button down. What the page does to its target meanwhile is the hold's effect, and no miss. */
async function longPress(target: Target, press: MouseEventParams, ms: number): Promise<void> {
  const { context, sessionId } = target.frame;
  const release = { ...press, type: 'mouseReleased', buttons: 0, force: 0 } as const;
  try {
    await Promise.all([...travel(target, press.modifiers), mouseEvent(target, press)]);
    await context.pause(ms);
  } catch (error) {
    if (error instanceof Interruption || error instanceof UserTookOver) context.tab.note('the hold was cut short');
    // Sent directly, since the call may have been cut off and the button must not stay down.
    if (!(error instanceof Refusal)) void context.tab.userInput.releaseButton(sessionId, { ...release, ...target.at });
    throw error;
  }
  await mouseEvent(target, release);
  await checkArrival(target.frame, 'press', `The press on ${target.label}`).catch((error) => {
    if (!(error instanceof Slipped)) throw error;
  });
}

/** Presses and releases at a target whose guard is armed. With a `line`, that is the action's intent. Returns whether a click event came. */
export async function pressAt(
  action: Action,
  target: Target,
  { button = 'left', count = 1, modifiers = [], holdMs }: ClickOptions,
  line?: string,
): Promise<boolean> {
  // With the modifier, Chrome opens the tab in the background and the user's stays in front.
  const inBackground = target.opensTab && button === 'left' && modifiers.length === 0;
  const common = { button, modifiers: modifierBits(inBackground ? ['Mod'] : modifiers) };
  const press = { ...common, type: 'mousePressed', clickCount: 1, buttons: BUTTON_BITS[button], force: 0.5 } as const;
  const send = async (): Promise<boolean> => {
    if (holdMs) return longPress(target, press, holdMs).then(() => true);
    const isPlain = button === 'left' && count === 1 && common.modifiers === 0;
    const hidesModifier = isPlain && target.ignoresModifier && mayDisturbUser(action.context.start);
    const showModifier = hidesModifier ? await hideModifier(target.frame) : undefined;
    const release = { ...common, ...(showModifier && { modifiers: modifierBits(['Mod']) }) };
    const events = travel(target, common.modifiers);
    for (let clickCount = 1; clickCount <= count; clickCount++) {
      events.push(
        mouseEvent(target, { ...press, clickCount }),
        mouseEvent(target, { ...release, type: 'mouseReleased', clickCount, buttons: 0 }),
      );
    }
    await Promise.all(events).finally(showModifier);
    const { noClick, tookRelease, isPlugin } = await checkArrival(
      target.frame,
      'press',
      `The click on ${target.label}`,
    );
    if (line && isPlugin) action.context.tab.note("only browser_screenshot shows what a click did on a PDF's page");
    if (!line || !noClick) return !noClick;
    if (noClick === 'disabled' && !tookRelease)
      throw new Failure(`${target.label} became disabled as it was pressed, so it got no click; see what changed.`);
    // Many menus open on the press, and cover their button.
    action.context.tab.note(`it got the press but no click event, as the page ${noClick} it meanwhile`);
    return false;
  };
  if (line) action.announce({ kind: 'click', control: target.control });
  if (line && target.control.role === 'button' && button === 'left' && count === 1 && !holdMs) {
    action.clickedButton = target;
    action.context.hasSubmitted = true;
  }
  const partial = `holding ${target.label}`;
  const attempt = (): Promise<boolean> => (line ? action.attempt({ kind: 'press', line, partial }, send) : send());
  return holdMs ? attempt() : action.context.whole(attempt);
}

/**
 * Aims, hovers, and clicks; a press that would have landed elsewhere is cancelled and aimed again. With a `verb`, the
 * click is a step of the action, and otherwise only a means to one. Returns whether a click event came.
 */
export async function click(
  action: Action,
  located: Located,
  { offset, words, ...options }: ClickOptions & Pick<AimOptions, 'offset' | 'words'> = {},
  verb?: string,
  end = waitEnd(action.context.call, FRAME_TIMES.target),
): Promise<boolean> {
  for (let presses = 1; ; presses++) {
    let target = await aimAndBegin(action, located, { press: 'if-hovered', offset, words }, end);
    if (!target.hovered) {
      // Controls that are driven by hover ignore a bare press, and hovering may move them.
      await moveTo(target);
      target = await aimAt(located, { press: 'always', offset, words }, end);
    }
    const line = verb && `${verb} ${target.label}${offset ? ` at ${offset.x},${offset.y} from its centre` : ''}`;
    try {
      const gotClick = await pressAt(action, target, options, line);
      if (line) action.record(line);
      return gotClick;
    } catch (error) {
      if (!(error instanceof Missed) || presses === MAX_PRESSES) throw error;
      if (line) action.abandon();
    }
  }
}
