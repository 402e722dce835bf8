// Both kinds of drag: HTML5's, which Chrome hands to the system, and the kind that follows the pointer.

import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Action } from '../actions/action.ts';
import { aimAndBegin, aimAt, type Spot, type Target } from '../actions/aim.ts';
import { settle } from '../actions/effects.ts';
import { checkArrival } from '../actions/input/arrival.ts';
import { mouseEvent, moveTo } from '../actions/input/mouse.ts';
import { act } from '../actions/pipeline.ts';
import { type Located, locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import type { Handler } from '../tabs/handler.ts';

const STEPS = 8;
/** Past the few pixels that browsers and libraries take for a shaky click. */
const START_PX = 10;
const HELD = { button: 'left', buttons: 1, force: 0.5 } as const;
const LENIENT = { mayBeDisabled: true, mayBeCovered: true, mayBeMoving: true };

const plus = (a: Point, b: Point, share = 1): Point => ({ x: a.x + b.x * share, y: a.y + b.y * share });
const shifted = <Place extends Spot>(spot: Place, by: Point, share = 1): Place => ({
  ...spot,
  at: plus(spot.at, by, share),
  onScreen: plus(spot.onScreen, by, share),
});
const between = (from: Spot, to: Spot): Point => plus(to.onScreen, from.onScreen, -1);

async function dropData(action: Action, goal: Spot, data: Protocol.Input.DragData): Promise<boolean> {
  const send = (type: 'dragEnter' | 'dragOver' | 'drop'): Promise<void> =>
    goal.frame.send('Input.dispatchDragEvent', { type, ...goal.at, data });
  await action.begin(goal.frame);
  await goal.frame.call('arm');
  for (const type of ['dragEnter', 'dragOver', 'dragOver'] as const) {
    await send(type);
    await goal.frame.call('nextFrame');
  }
  await send('drop');
  await goal.frame.call('nextFrame');
  return (await goal.frame.call('disarm', 'drop')).seen.includes('drop');
}

async function pressOn(source: Target): Promise<void> {
  await moveTo(source);
  await source.frame.call('arm', source.id, source.point);
  await mouseEvent(source, { ...HELD, type: 'mousePressed', clickCount: 1 });
  await checkArrival(source.frame, 'press', `The press that picks up ${source.label}`);
}

async function dragBetween(action: Action, from: Located, to: Located | undefined, offset: Point): Promise<void> {
  const { context } = action;
  // First the goal, so that both are in view if they can be; a covered one is refused before anything is picked up.
  const firstGoal = to && (await aimAt(to, { mayBeDisabled: true }));
  const source = await aimAndBegin(action, from);
  const line = `dragged ${source.label} ${firstGoal ? `to ${firstGoal.label}` : `by ${offset.x},${offset.y}`}`;
  // These follow the pointer without changing the DOM.
  const drawsItself = /^\S+ (canvas|slider|scrollable) /.test(source.label);
  const goalBox = to && (await to.frame.call('boxOf', to.id));

  let data: Protocol.Input.DragData | undefined;
  const unsubscribe = context.tab.subscribe((event) => {
    if (event?.method === 'Input.dragIntercepted') data = event.params.data;
  });
  let pointer: Spot = source;
  const moveHeld = async (spot: Spot): Promise<void> => {
    pointer = spot;
    await mouseEvent(spot, { ...HELD, type: 'mouseMoved' });
  };
  const release = { type: 'mouseReleased', button: 'left', clickCount: 1 } as const;
  let held = true;
  const session = context.tab.attachment.session(from.frame.sessionId);
  const interception = session.lease('Input.setInterceptDrags', { enabled: true });
  try {
    await pressOn(source);
    const pressed = await from.frame.call('lastEffect');
    const heading = firstGoal ? plus(between(source, firstGoal), offset) : offset;
    const share = Math.min(1, START_PX / Math.hypot(heading.x, heading.y) || 1);
    for (const part of [0.5, 1]) await moveHeld(shifted(source, heading, share * part));
    await from.frame.call('painted');

    // A list that makes room for the dragged item has moved the goal; one that is out of view has to be scrolled to.
    const inView =
      goalBox && firstGoal && firstGoal.point.y >= goalBox.y && firstGoal.point.y <= goalBox.y + goalBox.height;
    const goal = shifted(
      to && firstGoal ? (inView && !to.frame.within ? firstGoal : await aimAt(to, LENIENT)) : source,
      offset,
    );
    const start = pointer;
    for (let step = 1; step <= STEPS && !data; step++)
      await moveHeld(shifted(start, between(start, goal), step / STEPS));
    if (data) {
      const taken = await action.attempt({ kind: 'drop', line }, () =>
        dropData(action, goal, data as Protocol.Input.DragData),
      );
      if (!taken)
        throw new Failure(
          `${firstGoal?.label ?? 'The place at that offset'} did not accept the drop of ${source.label}`,
        );
    } else {
      await from.frame.call('painted');
      await moveHeld(pointer);
      held = false;
      await from.frame.call('arm');
      const hasFollowed = drawsItself || (await from.frame.call('lastEffect')) !== pressed;
      const releasedAt = clock.now();
      await action.attempt({ kind: 'release', line }, async () => {
        await mouseEvent(pointer, release);
        await checkArrival(from.frame, 'release', `The release of ${source.label}`);
      });
      // Some pages act only on the release.
      const hasWritten = (): boolean => context.tab.network.since(releasedAt).some(({ method }) => method !== 'GET');
      if (!hasFollowed && (await settle(action)).change === 'none' && !hasWritten()) {
        throw new Failure(
          `${source.label} was pressed and pulled, but nothing in the page followed; it may have a handle to drag it by`,
        );
      }
    }
    action.record(line);
  } finally {
    unsubscribe();
    // Sent directly, since the call may have been cut off and the button must not stay down.
    if (held) session.send('Input.dispatchMouseEvent', { ...release, ...pointer.at }).catch(ignore);
    interception.release();
  }
}

export const drag: Handler<'drag'> = ({ from, to, offsetX = 0, offsetY = 0, tabId }, call) =>
  onTab(call, { tabId }, { access: 'input', targets: [from, to] }, (context) =>
    act(context, async (action) => {
      const source = await locate(context, from);
      await dragBetween(action, source, to ? await locate(context, to) : undefined, { x: offsetX, y: offsetY });
    }),
  );
