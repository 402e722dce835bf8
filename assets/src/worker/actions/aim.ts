// Waits until an element can take input, and works out where to send it.

import type { Aimed, AimOptions, Attempt } from '../../page/actions/aim.ts';
import { Failure } from '../../shared/failure.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Frame } from '../frames/frame.ts';
import { type Located, RETRY_MS, TARGET_MS } from '../frames/locate.ts';
import { clock } from '../platform/platform.ts';
import { waitEnd } from '../tabs/call-context.ts';
import { showCursor } from '../tabs/overlay.ts';

/** After this long, something that still moves is taken to move for ever. */
const MOVING_MS = 2000;

export interface Spot {
  /** Input goes to this frame's own session: through the top one, a woken background tab drops most of it. */
  frame: Frame;
  /** In the coordinates of that session. */
  at: Point;
  /** In the top document's viewport. */
  onScreen: Point;
}

export type Target = Located & Aimed & Spot;

/** Carries a point in a frame out to the top document, checking that nothing covers the frames on the way. */
export async function carryOut(frame: Frame, point: Point, label: string, options: AimOptions): Promise<Attempt<Spot>> {
  let at = point;
  let onScreen = point;
  for (let { within } = frame, sameSession = true; within; { within } = within.parent) {
    const outer = await within.parent.call('aimThrough', within.id, onScreen, label, options);
    if ('notYet' in outer) return outer;
    onScreen = outer.point;
    sameSession &&= within.parent.sessionId === frame.sessionId;
    if (sameSession) at = onScreen;
  }
  // Nobody would see it in a background tab, and painting it is not free.
  if (frame.context.start.active)
    showCursor(frame.context.tab.id, { ...onScreen, label: frame.context.call.caller.label });
  return { frame, at, onScreen };
}

/** Until the debugger's infobar has resized the page, whatever is fixed to its bottom is measured in the wrong place. */
export async function steady({ context }: Frame): Promise<void> {
  await context.attach();
  await context.until(() => clock.now() >= context.tab.attachment.steadyAt, TARGET_MS);
}

export async function aimAt(
  { frame, id }: Located,
  options: AimOptions = {},
  end = waitEnd(frame.context.call, TARGET_MS),
): Promise<Target> {
  await steady(frame);
  const start = clock.now();
  for (; ; await frame.context.pause(RETRY_MS)) {
    const aimed = await frame.call('aim', id, { mayBeMoving: clock.now() - start > MOVING_MS, ...options });
    const spot = 'notYet' in aimed ? aimed : await carryOut(frame, aimed.point, aimed.label, options);
    if (!('notYet' in spot)) return { id, ...(aimed as Aimed), ...spot };
    if (clock.now() >= end) throw new Failure(spot.notYet);
  }
}
