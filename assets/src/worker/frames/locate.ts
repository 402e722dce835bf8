// From a target, as an agent writes it, to one element in one frame.

import { Failure } from '../../shared/failure.ts';
import { parseTarget, withQuotes } from '../../shared/locator.ts';
import { quote } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import { waitEnd } from '../tabs/call-context.ts';
import { shownUrl } from '../tabs/info.ts';
import { lookUpRef } from '../tabs/refs.ts';
import { staleRef } from '../tabs/resolve.ts';
import { Frame } from './frame.ts';
import { discoverListeners } from './listeners.ts';
import { Interruption, PageGone, type TabContext, Unresponsive } from './tab-context.ts';
import { acrossFrames, allFrames, outsideUnread } from './traversal.ts';

export interface Located {
  frame: Frame;
  id: number;
}

interface Matches {
  total: number;
  /** How many frames could not be searched. */
  unread: number;
  isPartial?: boolean;
  matches: (Located & { label: string })[];
}

const NO_MATCHES: Matches = { total: 0, unread: 0, matches: [] };

async function byRef(context: TabContext, ref: number): Promise<Located> {
  const known = lookUpRef(ref);
  if (!known) throw staleRef(ref);
  if (known.tabId !== context.tab.id) throw new Failure(`e${ref} is in another tab; one call works in one tab.`);
  const whenGone = async (): Promise<Failure> => {
    const { tab, title, url } = await context.info();
    return new Failure(
      `e${ref} belongs to a page that is gone; the tab now shows ${tab} ${quote(title)} ${url}. Take a new snapshot.`,
    );
  };
  let frame = new Frame(context);
  try {
    for (const id of known.path) frame = await frame.child(id);
  } catch (error) {
    // An iframe that was removed fails in many ways.
    throw error instanceof Unresponsive || context.obstacle() ? error : await whenGone();
  }
  return { frame: Object.assign(frame, { key: known.key, whenGone }), id: known.id };
}

/** Every best match of a target that is not a ref, in all frames. */
export async function findAll(context: TabContext, target: string): Promise<Matches> {
  const locator = { ...parseTarget(target), isWhole: context.call.wholeNames };
  const { values, unread } = await acrossFrames(new Frame(context), async (frame) => {
    if (locator.name !== undefined || locator.within) await discoverListeners(frame);
    const [found, frames] = await Promise.all([frame.call('find', locator), frame.call('frameIds')]);
    return { ...found, frames };
  });
  const hits = values.filter(({ total }) => total > 0);
  const best = hits.filter(({ rank }) => rank === Math.min(...hits.map((hit) => hit.rank)));
  return {
    unread,
    isPartial: best[0]?.isPartial,
    total: best.reduce((sum, { total }) => sum + total, 0),
    matches: best.flatMap(({ frame, matches }) => matches.map((match) => ({ ...match, frame }))),
  };
}

/** Several matches are an error that lists them. */
function onlyMatch(target: string, { total, matches }: Matches): Located | undefined {
  if (total <= 1) return matches[0];
  const labels = matches.map(({ label }) => label);
  if (total > matches.length) labels.push('…');
  throw new Failure(`${target} matches ${total} elements; use one ref, or add in "TEXT":\n${labels.join('\n')}`);
}

async function nextStepFor(context: TabContext, target: string): Promise<string> {
  const quoted = withQuotes(target);
  if (quoted) return `a name needs quotes: ${quoted}`;
  const near = await new Frame(context).call('suggest', parseTarget(target));
  return near.length > 0 ? `nearest: ${near.join(' ')}` : 'take a snapshot to see what is there';
}

/** Waits until `end` for the target to be there. */
export async function locate(
  context: TabContext,
  given: string,
  end = waitEnd(context.call, FRAME_TIMES.target),
): Promise<Located> {
  const target = given.trim();
  if (!target) throw new Failure('The target is empty: give a ref (e12), button "Name", text=Words or a CSS selector.');
  const locator = parseTarget(target);
  const noted = (located: Located): Located => {
    context.call.notes?.watch(given, located.frame.frameId, located.id);
    return located;
  };
  if (locator.ref !== undefined) {
    const located = await byRef(context, locator.ref);
    if (locator.within) await located.frame.call('checkWithin', located.id, locator.within);
    return noted(located);
  }
  const search = (): Promise<Matches> =>
    findAll(context, target).catch((error) => {
      if (error instanceof PageGone && clock.now() < end) return NO_MATCHES;
      throw error;
    });
  const found = await context.poll(search, ({ total }) => total > 0, end - clock.now(), 2 * FRAME_TIMES.retry);
  const only = onlyMatch(target, found);
  if (found.isPartial) context.targetNotes.add(`${quote(locator.name ?? '')} matched only a part of the name`);
  if (only) return noted(only);
  const whole = context.call.wholeNames && (locator.name || locator.within) ? ' as a whole name' : '';
  throw new Failure(
    `Nothing matches ${target}${whole}${outsideUnread(found.unread)}; ${await nextStepFor(context, target)}`,
  );
}

/** For reading: a target that is not there soon is not worth the full wait. */
export const locateToRead = (context: TabContext, target: string): Promise<Located> =>
  locate(context, target, waitEnd(context.call, FRAME_TIMES.targetToRead));

async function frameInside({ frame, id }: Located): Promise<Frame> {
  const { isFrame, label } = await frame.call('identify', id);
  if (!isFrame) throw new Failure(`${label} is not an iframe.`);
  return frame.child(id);
}

/** `given` is text in one frame's address, or a target that names an iframe. */
export async function locateFrame(context: TabContext, given: string): Promise<Frame> {
  const { ref } = parseTarget(given);
  if (ref !== undefined) return frameInside(await byRef(context, ref));
  const frames = (await allFrames(new Frame(context))).slice(1);
  const matches = frames.filter(({ url }) => url.includes(given));
  const listed = (some: Frame[]): string => some.map(({ url }) => shownUrl(url)).join(', ');
  if (matches.length > 1)
    throw new Failure(`${matches.length} frames match ${quote(given)}: ${listed(matches)}. Use an iframe's ref.`);
  if (matches[0]) return matches[0];
  const found = await findAll(context, given.trim()).catch((error) => {
    if (error instanceof Interruption || error instanceof Unresponsive || context.obstacle()) throw error;
    // Part of an address is seldom a valid selector.
    return NO_MATCHES;
  });
  const iframe = onlyMatch(given, found);
  if (iframe) return frameInside(iframe);
  throw new Failure(
    `No frame matches ${quote(given)}; ${frames.length > 0 ? `there are: ${listed(frames)}` : 'the page shows none'}.`,
  );
}
