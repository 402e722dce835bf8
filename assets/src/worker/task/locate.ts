// From a target, as an agent writes it, to one element in one frame.
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { shownUrl } from '../browser/info.ts';
import { staleRef } from '../browser/resolve.ts';
import { waitEnd } from '../job.ts';
import { lookUpRef, parseRef } from '../state/refs.ts';
import { Frame } from './frame.ts';
import { acrossFrames, allFrames } from './frames.ts';
import { discoverListeners } from './listeners.ts';
import { DialogOpen, Interruption, PageGone, type Task, Unresponsive } from './task.ts';

/** How long an action waits for its target to be there, still, enabled and uncovered. */
export const TARGET_MS = 5000;
export const RETRY_MS = 50;

export interface Located {
  frame: Frame;
  id: number;
}

interface Matches {
  total: number;
  matches: (Located & { label: string })[];
}

const NO_MATCHES: Matches = { total: 0, matches: [] };

async function byRef(task: Task, ref: number): Promise<Located> {
  const known = lookUpRef(ref);
  if (!known) throw staleRef(ref);
  if (known.tabId !== task.tab.id) throw new Failure(`e${ref} is in another tab; one call works in one tab.`);
  let frame = new Frame(task);
  try {
    for (const id of known.path) frame = await frame.child(id);
    frame.key = known.key;
    await frame.call('readyState');
  } catch (error) {
    if (error instanceof DialogOpen || error instanceof Unresponsive) throw error;
    if (task.job.signal.aborted || task.tab.state !== 'alive') throw error;
    // An iframe that was removed fails in many ways.
    const isGone = error instanceof PageGone || known.path.length > 0;
    if (!isGone) throw error;
    const { tab, title, url } = await task.info();
    throw new Failure(
      `e${ref} belongs to a page that is gone; the tab now shows ${tab} ${quote(title)} ${url}. Take a new snapshot.`,
    );
  }
  return { frame, id: known.id };
}

/** Every best match of a target that is not a ref, in all frames. */
export async function findAll(task: Task, target: string): Promise<Matches> {
  const results = await acrossFrames(new Frame(task), async (frame) => {
    if (/^text=|["']\]?$/.test(target)) await discoverListeners(frame);
    const [found, frames] = await Promise.all([frame.call('find', target), frame.call('frameIds')]);
    return { ...found, frames };
  });
  const hits = results.filter(({ total }) => total > 0);
  const best = hits.filter(({ rank }) => rank === Math.min(...hits.map((hit) => hit.rank)));
  return {
    total: best.reduce((sum, { total }) => sum + total, 0),
    matches: best.flatMap(({ frame, matches }) => matches.map((match) => ({ ...match, frame }))),
  };
}

/** Several matches are an error that lists them. */
function onlyMatch(target: string, { total, matches }: Matches): Located | undefined {
  if (total <= 1) return matches[0];
  const labels = matches.map(({ label }) => label);
  if (total > matches.length) labels.push('…');
  throw new Failure(`${target} matches ${total} elements; use one ref:\n${labels.join('\n')}`);
}

/** Waits until `end` for the target to be there. */
export async function locate(task: Task, given: string, end = waitEnd(task.job, TARGET_MS)): Promise<Located> {
  const target = given.trim();
  if (!target) throw new Failure('The target is empty: give a ref (e12), button "Name", text=Words or a CSS selector.');
  const ref = parseRef(target);
  if (ref !== undefined) return byRef(task, ref);
  for (; ; await task.pause(2 * RETRY_MS)) {
    const found = await findAll(task, target).catch((error) => {
      if (error instanceof PageGone && Date.now() < end) return NO_MATCHES;
      throw error;
    });
    const only = onlyMatch(target, found);
    if (only) return only;
    if (Date.now() < end) continue;
    const near = await new Frame(task).call('suggest', target);
    throw new Failure(
      `Nothing matches ${target}; ${near.length > 0 ? `nearest: ${near.join(' ')}` : 'take a snapshot to see what is there'}`,
    );
  }
}

/** For reading: a target that is not there soon is not worth the full wait. */
export const locateToRead = (task: Task, target: string): Promise<Located> =>
  locate(task, target, waitEnd(task.job, 1000));

async function frameInside({ frame, id }: Located): Promise<Frame> {
  const { isFrame, label } = await frame.call('identify', id);
  if (!isFrame) throw new Failure(`${label} is not an iframe.`);
  return frame.child(id);
}

/** `given` is text in one frame's address, or a target that names an iframe. */
export async function locateFrame(task: Task, given: string): Promise<Frame> {
  const ref = parseRef(given);
  if (ref !== undefined) return frameInside(await byRef(task, ref));
  const frames = (await allFrames(new Frame(task))).slice(1);
  const matches = frames.filter(({ url }) => url.includes(given));
  const listed = (some: Frame[]): string => some.map(({ url }) => shownUrl(url)).join(', ');
  if (matches.length > 1)
    throw new Failure(`${matches.length} frames match ${quote(given)}: ${listed(matches)}. Use an iframe's ref.`);
  if (matches[0]) return matches[0];
  const found = await findAll(task, given.trim()).catch((error) => {
    if (error instanceof Interruption || error instanceof Unresponsive || task.obstacle()) throw error;
    // Part of an address is seldom a valid selector.
    return NO_MATCHES;
  });
  const iframe = onlyMatch(given, found);
  if (iframe) return frameInside(iframe);
  throw new Failure(
    `No frame matches ${quote(given)}; ${frames.length > 0 ? `there are: ${listed(frames)}` : 'the page shows none'}.`,
  );
}
