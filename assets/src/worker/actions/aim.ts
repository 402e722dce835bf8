// Waits until an element can take input, and works out where to send it.

import type { Aimed, AimOptions, Attempt } from '../../page/actions/aim.ts';
import type { NativeChoice } from '../../page/actions/fill/native.ts';
import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import { ACTION_TIMES, FRAME_TIMES } from '../../shared/timing.ts';
import type { Frame } from '../frames/frame.ts';
import { discoverListeners } from '../frames/listeners.ts';
import type { Located } from '../frames/locate.ts';
import { clock } from '../platform/platform.ts';
import { waitEnd } from '../tabs/call-context.ts';
import { showCursor } from '../tabs/overlay.ts';
import type { Action } from './action.ts';

export interface Spot {
  /** Input goes to this frame's own session: through the top one, a woken background tab drops most of it. */
  frame: Frame;
  /** In the coordinates of that session. */
  at: Point;
  /** Where the pointer passes on its way there, in the same coordinates. */
  way: Point[];
  /** In the top document's viewport. */
  onScreen: Point;
}

export type Target = Located & Aimed & Spot;

/** Carries a point in a frame out to the top document, checking that nothing covers the frames on the way. */
export async function toTopDocument(
  frame: Frame,
  { point, way, pan, label }: Pick<Aimed, 'point' | 'way' | 'pan' | 'label'>,
  options: AimOptions,
): Promise<Attempt<Spot>> {
  let outer: { point: Point; way: (Point | null)[]; pan: Aimed['pan'] } = { point, way, pan };
  let inSession = outer;
  for (let { within } = frame, sameSession = true; within; { within } = within.parent) {
    const carried = await within.parent.call('aimThrough', within.id, outer.point, outer.way, label, options);
    if ('notYet' in carried) return carried;
    outer = carried;
    sameSession &&= within.parent.sessionId === frame.sessionId;
    if (sameSession) inSession = outer;
  }
  const onScreen = outer.point;
  // Nobody would see it in a background tab, and painting it is not free.
  if (frame.context.start.active)
    showCursor(frame.context.tab.id, { ...onScreen, label: frame.context.call.caller.label });
  // Input counts from the screen's corner. Chrome multiplies it by the page's scale, also for a frame that has none.
  const scale = frame.sessionId ? outer.pan.scale : 1;
  const { x: left, y: top } = inSession.pan;
  const forInput = ({ x, y }: Point): Point => ({ x: (x - left) / scale, y: (y - top) / scale });
  const steps = inSession.way.filter((step) => step !== null);
  return { frame, at: forInput(inSession.point), way: steps.map(forInput), onScreen };
}

/** Until the debugger's infobar has resized the page, whatever is fixed to its bottom is measured in the wrong place. */
export async function steady({ context }: Frame): Promise<void> {
  await context.attach();
  await context.until(() => clock.now() >= context.tab.attachment.steadyAt, FRAME_TIMES.target);
}

/** A press on a native select, whose list is a window of the system's and takes no input from the debugger. */
export class NativeSelect extends Failure {
  constructor(
    message: string,
    readonly choice: NativeChoice,
  ) {
    super(message);
  }
}

/** Repeats `attempt`, a page call that aims, until the element is ready. */
export async function aimWith<Ready extends Aimed>(
  frame: Frame,
  attempt: (options: AimOptions) => Promise<Attempt<Ready>>,
  options: AimOptions,
  end: number,
): Promise<Ready & Spot> {
  await steady(frame);
  const start = clock.now();
  const once = async (): Promise<Attempt<Ready & Spot>> => {
    const all = { mayBeMoving: clock.now() - start > ACTION_TIMES.moving, ...options };
    let aimed = await attempt(all);
    if ('notYet' in aimed && aimed.needsListeners) {
      await discoverListeners(frame);
      aimed = await attempt({ ...all, hasListeners: true });
    }
    if ('notYet' in aimed && aimed.choice) throw new NativeSelect(aimed.notYet, aimed.choice);
    if ('notYet' in aimed) return aimed;
    const spot = await toTopDocument(frame, aimed, options);
    return 'notYet' in spot ? spot : { ...aimed, ...spot };
  };
  const aimed = await frame.context.poll(once, (tried) => !('notYet' in tried), end - start);
  if ('notYet' in aimed) throw new Failure(aimed.notYet);
  return aimed;
}

export async function aimAt(
  { frame, id }: Located,
  options: AimOptions = {},
  end = waitEnd(frame.context.call, FRAME_TIMES.target),
): Promise<Target> {
  return { id, ...(await aimWith(frame, (all) => frame.call('aim', id, all), options, end)) };
}

/** Aims at the element that an action's first input goes to, and begins the action. */
export async function aimAndBegin(
  action: Action,
  located: Located,
  options?: AimOptions,
  end?: number,
): Promise<Target> {
  // Started early, so that the prompt wrapper is installed while the element is aimed at.
  void action.watchPrompts(located.frame.sessionId);
  const target = await aimAt(located, { ...options, begin: action.reportIdToBegin }, end);
  await action.begin(target.frame, target.earlier);
  return target;
}
