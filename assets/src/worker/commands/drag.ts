// A drag as a hand makes it: pick up, pull until the page follows, travel, rest, let go, and see what came of it.

import type { Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { isInBox, type Point } from '../../shared/geometry.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { aimAndBegin, aimAt, type Spot, type Target } from '../actions/aim.ts';
import { settle } from '../actions/effects.ts';
import { Grip } from '../actions/input/grip.ts';
import { act } from '../actions/pipeline.ts';
import { aimAtPixelAndBegin, pixelsInView } from '../actions/pixels.ts';
import { type Located, locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { clock } from '../platform/platform.ts';
import type { Handler } from '../tabs/handler.ts';

/** For the whole way. Each takes a frame. */
const STEPS = 8;
/** Past the few pixels that browsers and libraries take for a shaky click. */
const START_PX = { least: 5, usual: 10 };
/** Some libraries take a press on the exact centre for a screen reader's, and start a drag by keyboard. */
const OFF_CENTRE = { x: 1, y: 1 };
const MAX_CORRECTIONS = 2;
const LENIENT = { mayBeDisabled: true, mayBeCovered: true, mayBeMoving: true };

const plus = (a: Point, b: Point, share = 1): Point => ({ x: a.x + b.x * share, y: a.y + b.y * share });
const shifted = (spot: Spot, by: Point, share = 1): Spot => ({
  ...spot,
  at: plus(spot.at, by, share),
  onScreen: plus(spot.onScreen, by, share),
});
const between = (from: Spot, to: Spot): Point => plus(to.onScreen, from.onScreen, -1);
const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
const within = (target: Target, point: Point): Spot => shifted(target, plus(point, target.point, -1));

interface Drag {
  source: Target;
  /** The element to drop on, as it was before anything was picked up. */
  goal?: Target;
  /** The points to pass, of which the last is the place to let go. */
  stops: [Spot, ...Spot[]];
  offset: Point;
  /** A drag from a pixel may be meant to select text. One from an element is meant to move that. */
  maySelect: boolean;
  /** Ends the reply's line: `to [e7 "Done"]`. */
  whither: string;
}

async function travel(grip: Grip, to: Spot, steps = STEPS): Promise<void> {
  const start = grip.pointer;
  for (let step = 1; step < steps; step++) await grip.move(shifted(start, between(start, to), step / steps));
  // Only an HTML5 drag can leave its frame.
  await grip.move(grip.isNative ? to : shifted(start, between(start, to)));
}

/** Many lists look at the pointer on a timer, or take no notice of it while their rows slide. */
async function rest(action: Action, grip: Grip): Promise<void> {
  await action.context.pause(ACTION_TIMES.dragRest);
  await settle(action);
  await grip.move(grip.pointer);
}

/** The first pull stays inside the row, so that the rows can be measured again before any has changed places. */
async function pickUp(action: Action, grip: Grip, { source, stops }: Drag, rowSize?: number): Promise<number> {
  const { frame } = source;
  await grip.press();
  const pressed = await frame.call('lastEffect');
  const heading = between(source, stops[0]);
  const startPx = Math.max(START_PX.least, Math.min(START_PX.usual, (rowSize ?? Infinity) / 2 - 1));
  const share = Math.min(1, startPx / lengthOf(heading) || 1);
  const { timers } = frame;
  for (const part of [0.5, 1]) await grip.move(shifted(source, heading, share * part));
  await frame.call('painted');
  // Chrome takes an HTML5 drag's picture after `dragstart`, so lists put off their own start with a timer.
  if (grip.isNative && frame.timers > timers) await action.context.pause(ACTION_TIMES.dragStart);
  if (rowSize) await rest(action, grip);
  return pressed;
}

/** Rows shift as a list makes room, so the pointer follows the replaced row until the room is on its right side. */
async function passMiddle(action: Action, grip: Grip, goal: Target): Promise<void> {
  for (let corrections = 0; corrections <= MAX_CORRECTIONS; corrections++) {
    const place = await goal.frame.call('rowPlace', goal.point, corrections > 0);
    if (place?.room === 'right' || (!place && corrections > 0)) return;
    const [short, past] = (place?.way ?? [goal.point, goal.point]).map((point) => within(goal, point)) as [Spot, Spot];
    if (corrections > 0 && !place?.room && lengthOf(between(grip.pointer, past)) < 1) return;
    await travel(grip, short, corrections === 0 ? STEPS : 2);
    await travel(grip, past, 2);
    await rest(action, grip);
  }
}

/** What was seen while the button was down. */
interface Pulled {
  isRow: boolean;
  isNative: boolean;
  /** Anything in the page changed, and what was dragged left its place. */
  hasFollowed: boolean;
  hasLeft: boolean;
  /** False for an HTML5 drop that the page did not take. */
  isTaken: boolean;
  releasedAt: number;
}

async function pull(action: Action, drag: Drag, line: string): Promise<Pulled> {
  const { source, goal, offset } = drag;
  const { frame } = source;
  const goalId = goal?.frame.frameId === frame.frameId ? goal.id : undefined;
  const { rowSize, isDraggable } = await frame.call('planDrag', source.id, goalId, lengthOf(offset) === 0);
  const goalBox = goal && (await goal.frame.call('boxOf', goal.id));
  // Aiming at the source may have scrolled the goal away.
  const isInView = goalBox && !goal.frame.within && isInBox(goal.point, goalBox);

  const grip = new Grip(action, isDraggable ? { ...source, ...shifted(source, OFF_CENTRE) } : source);
  try {
    const pressed = await pickUp(action, grip, drag, rowSize);
    const aimed = goal && !isInView ? await aimAt(goal, LENIENT) : goal;
    if (aimed && grip.isNative) await action.begin(aimed.frame);
    if (aimed && rowSize) await passMiddle(action, grip, aimed);
    else {
      const stops = aimed ? [shifted(aimed, offset)] : drag.stops;
      for (const stop of stops) await travel(grip, stop, Math.ceil(STEPS / stops.length));
      await rest(action, grip);
    }
    const hasFollowed = grip.isNative || (await frame.call('lastEffect')) !== pressed;
    const hasLeft = !(await frame.call('dragState')).hasStayed;
    const releasedAt = clock.now();
    const isTaken = await grip.release(line);
    return { isRow: !!rowSize, isNative: grip.isNative, hasFollowed, hasLeft, isTaken, releasedAt };
  } finally {
    grip.end();
  }
}

/** Throws if the drag came to nothing. Some pages act only on the release, and some sort without taking the drop. */
async function checkEffect(action: Action, { source, goal, whither, maySelect }: Drag, pulled: Pulled): Promise<void> {
  const { tab } = action.context;
  const { change } = await settle(action, 'effect');
  const { hasStayed, isRestSame, drawsItself, hasSelected } = await source.frame.call('dragState');
  if (!hasStayed) return;
  if (!pulled.isTaken)
    throw new Failure(`${goal?.label ?? 'The place at the end'} did not accept the drop of ${source.label}`);
  const hasWritten = tab.network.since(pulled.releasedAt).some(({ method }) => method !== 'GET');
  const isIdle = change === 'none' && !hasWritten && !drawsItself && !(maySelect && hasSelected);
  if (isIdle && !pulled.hasFollowed)
    throw new Failure(
      `${source.label} was pressed and pulled, but nothing in the page followed; it may have a handle to drag it by`,
    );
  const mustMove = pulled.isRow || pulled.hasLeft || (!!goal && !pulled.isNative);
  if (isIdle && isRestSame && mustMove)
    throw new Failure(
      `${source.label} was dragged ${whither}, but is back in its place; the page does not take it there`,
    );
  if (pulled.isRow || (isIdle && isRestSame && pulled.isNative)) tab.note(`${source.label} is still in its place`);
}

async function locateEnd(context: TabContext, target: string): Promise<Located> {
  const { frame, id } = await locate(context, target);
  return { frame, id: await frame.call('rowNamed', id) };
}

/** Aims at both ends, and begins the action. */
async function prepare(action: Action, params: Params<'drag'>): Promise<Drag> {
  const { context } = action;
  const { from, to, x = 0, y = 0, offsetX = 0, offsetY = 0 } = params;
  const offset = { x: offsetX, y: offsetY };
  const located = from === undefined ? undefined : await locateEnd(context, from);
  // First the goal, so that both are in view if they can be; a covered one is refused before anything is picked up.
  const goal = to ? await aimAt(await locateEnd(context, to), { mayBeDisabled: true }) : undefined;
  const source = await (located ? aimAndBegin(action, located) : aimAtPixelAndBegin(action, { x, y }));
  const drag = { source, goal, offset, maySelect: !located };
  if (goal) return { ...drag, stops: [shifted(goal, offset)], whither: `to ${goal.label}` };
  if (located && !params.path)
    return { ...drag, stops: [shifted(source, offset)], whither: `by ${offsetX},${offsetY}` };
  const pixels = params.path ?? [plus({ x, y }, offset)];
  const points = await pixelsInView(context, pixels);
  const stops = points.map((point) => shifted(source, plus(point, source.onScreen, -1))) as Drag['stops'];
  const end = pixels.at(-1) as Point;
  return { ...drag, stops, whither: `${pixels.length > 1 ? 'along the path ' : ''}to ${end.x},${end.y}` };
}

export const drag: Handler<'drag'> = (params, call) =>
  onTab(call, { tabId: params.tabId }, { access: 'input', targets: [params.from, params.to] }, (context) =>
    act(context, async (action) => {
      const prepared = await prepare(action, params);
      const line = `dragged ${prepared.source.label} ${prepared.whither}`;
      action.announce({ kind: 'drag', control: prepared.source.control, onto: prepared.goal?.control });
      await checkEffect(action, prepared, await pull(action, prepared, line));
      action.record(line, 'nothing');
    }),
  );
