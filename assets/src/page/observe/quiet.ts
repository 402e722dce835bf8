// Waits for the page to change, to come to rest, and to finish loading.

import { NAVIGATION_TIMES, PAGE_TIMES } from '../../shared/timing.ts';
import { runningAnimations } from '../dom/animations.ts';
import { activity, changeCount, watch } from '../dom/mutations.ts';
import { painted, until } from '../dom/scheduling.ts';
import { isLoading } from '../model/busy.ts';
import { readRecentSnapshot, recentSnapshot } from '../model/snapshot.ts';
import { navigationTiming } from './timeline.ts';

export const isAnimating = (since: number): boolean =>
  runningAnimations(since).some(({ target }) => target.textContent.trim());

export function nextEffect(ms: number): Promise<boolean> {
  const seen = activity.lastEffect;
  return until(() => activity.lastEffect !== seen, ms);
}

/** Returns whether, within `ms`, the DOM stood still for `quietMs` and the animations since `since` ended. */
export function untilQuiet(lastChange: () => number, quietMs: number, ms: number, since: number): Promise<boolean> {
  const leftMs = (): number => lastChange() + quietMs - performance.now();
  const isQuiet = (): boolean => {
    changeCount();
    return leftMs() <= 0 && !isAnimating(since);
  };
  return until(isQuiet, ms, () => (leftMs() > 0 ? Math.ceil(leftMs()) : PAGE_TIMES.poll));
}

/** Waits for a new document to be parsed, then for at most `loadMs` for the rest of it. */
export async function loaded(parseMs: number, loadMs: number): Promise<void> {
  await until(() => document.readyState !== 'loading', parseMs);
  // What changes from now until the first action is known to update itself.
  watch([]);
  await until(() => document.readyState === 'complete', loadMs);
  await painted();
}

/** Waits for at most `ms` while an application is empty or says that it is loading. Returns whether it has rendered. */
export async function rendered(ms: number, starting = false): Promise<boolean> {
  const start = performance.now();
  await readRecentSnapshot();
  await until(
    () => !isLoading(recentSnapshot()),
    ms,
    () => NAVIGATION_TIMES.renderPoll,
  );
  const navigation = navigationTiming();
  const age = starting ? performance.now() - (navigation?.responseEnd ?? 0) : 0;
  const { slowStart, rest } = NAVIGATION_TIMES;
  // An application that is slow to start pauses longer between its parts. Self-updating elements count as changes there.
  if (age > slowStart) await untilQuiet(() => activity.lastChange, Math.min(age / 8, rest), 2 * rest, start);
  else await untilQuiet(() => activity.lastEffect, PAGE_TIMES.quiet, rest, start);
  return !isLoading(await readRecentSnapshot());
}
