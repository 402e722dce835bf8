// Work across a tab's frames. One that is gone or stuck, as an advert may be, is left out and holds up nothing.
import { Failure } from '../../shared/failure.ts';
import type { Frame } from './frame.ts';
import { DialogOpen, TabClosed } from './tab-context.ts';

export const MAX_FRAMES_EACH = 30;
const MAX_DEPTH = 6;
const CHILD_MS = 3000;

/** Runs `work` in the frame of an iframe. Gives nothing if that frame cannot be reached. */
export function inChild<Value>(
  parent: Frame,
  id: number,
  work: (child: Frame) => Promise<Value>,
): Promise<Value | undefined> {
  if (parent.path.length >= MAX_DEPTH) return Promise.resolve(undefined);
  const limitMs = CHILD_MS - 300 * parent.path.length;
  return parent.context
    .race(() => parent.child(id).then(work), limitMs)
    .catch((error) => {
      const isCutOff = error instanceof Failure && parent.context.call.signal.aborted;
      if (isCutOff || error instanceof DialogOpen || error instanceof TabClosed) throw error;
      return undefined;
    });
}

/** Runs `work` in a frame and then in those that it names, and so on down. */
export async function acrossFrames<Value extends { frames: number[] }>(
  frame: Frame,
  work: (frame: Frame) => Promise<Value>,
): Promise<(Value & { frame: Frame })[]> {
  const own = await work(frame);
  const ids = own.frames.slice(0, MAX_FRAMES_EACH);
  const below = await Promise.all(ids.map((id) => inChild(frame, id, (child) => acrossFrames(child, work))));
  return [{ ...own, frame }, ...below.flatMap((values) => values ?? [])];
}

export async function allFrames(top: Frame): Promise<Frame[]> {
  return (await acrossFrames(top, async (frame) => ({ frames: await frame.call('frameIds') }))).map(
    ({ frame }) => frame,
  );
}
