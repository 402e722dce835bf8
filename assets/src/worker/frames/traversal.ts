// Work across a tab's frames. One that is stuck, as an advert may be, holds up nothing and counts as unread.
import { count } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import type { Frame } from './frame.ts';
import { Unresponsive } from './tab-context.ts';

export const MAX_FRAMES_EACH = 30;
const MAX_DEPTH = 6;

/** A frame that may show something, and did not answer or lies beyond the limits. */
const UNREAD = Symbol('unread');

/** Gives nothing for a frame that shows nothing to an agent: it is gone, has not loaded, or is blocked. */
function tryChild<Value>(
  parent: Frame,
  id: number,
  work: (child: Frame) => Promise<Value>,
): Promise<Value | typeof UNREAD | undefined> {
  if (parent.path.length >= MAX_DEPTH) return Promise.resolve(UNREAD);
  const { context } = parent;
  const limitMs = FRAME_TIMES.childFrame * (1 - parent.path.length / 10);
  return context
    .race(() => parent.child(id).then(work), limitMs)
    .catch((error) => {
      if (context.obstacle()) throw context.obstacle();
      return error instanceof Unresponsive ? UNREAD : undefined;
    });
}

/** Runs `work` in the frame of an iframe. Gives nothing if that frame cannot be reached. */
export async function inChild<Value>(
  parent: Frame,
  id: number,
  work: (child: Frame) => Promise<Value>,
): Promise<Value | undefined> {
  const value = await tryChild(parent, id, work);
  return value === UNREAD ? undefined : value;
}

export interface Across<Value> {
  values: (Value & { frame: Frame })[];
  /** How many frames could not be read. What is not among the values may be in one of them. */
  unread: number;
}

/** Qualifies a sentence which says that something is not in the page. */
export const outsideUnread = (unread: number): string =>
  unread > 0 ? ` outside ${count(unread, 'frames')} that could not be read` : '';

/** Runs `work` in a frame and then in those that it names, and so on down. */
export async function acrossFrames<Value extends { frames: number[] }>(
  frame: Frame,
  work: (frame: Frame) => Promise<Value>,
): Promise<Across<Value>> {
  const own = await work(frame);
  const ids = own.frames.slice(0, MAX_FRAMES_EACH);
  const all: Across<Value> = { values: [{ ...own, frame }], unread: own.frames.length - ids.length };
  for (const below of await Promise.all(ids.map((id) => tryChild(frame, id, (child) => acrossFrames(child, work))))) {
    all.unread += below === UNREAD ? 1 : (below?.unread ?? 0);
    if (below !== UNREAD) all.values.push(...(below?.values ?? []));
  }
  return all;
}

export async function allFrames(top: Frame): Promise<Frame[]> {
  const { values } = await acrossFrames(top, async (frame) => ({ frames: await frame.call('frameIds') }));
  return values.map(({ frame }) => frame);
}
