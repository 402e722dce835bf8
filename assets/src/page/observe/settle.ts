// Keeps the last view that the agent was given, waits for what an action caused, and says what changed.

import { runningAnimations } from '../dom/animations.ts';
import { activity, changeCount, startAction, stopWatching, takeMessages, watch } from '../dom/mutations.ts';
import { nextFrame, pageTimers, painted, sleep } from '../dom/scheduling.ts';
import { isLoading, showsBusy } from '../model/busy.ts';
import { forgetSnapshot, readSnapshot, recentSnapshot, type Snapshot, takeSnapshot } from '../model/snapshot.ts';
import { assess, type Changes, compare } from './changes.ts';

/** Longer than a frame, so that a render put off to the next one is waited for. */
const QUIET_MS = 24;
const POLL_MS = 8;
const MAX_UNREST_MS = 1200;
const MAX_BUSY_MS = 3000;
/** The patience for a page that set a timer and has shown nothing yet. */
const DEBOUNCE_MS = 700;
const SLOW_START_MS = 2000;

let lastView: Snapshot | undefined;
let actionStart = 0;
let timersAtStart = 0;

export async function rememberView(): Promise<Snapshot> {
  lastView = await readSnapshot();
  takeMessages();
  activity.acting = false;
  return lastView;
}

/** Everything that changed since the last view, which this one then replaces. */
export function takeChanges(fresh: boolean): Changes {
  const view = fresh ? takeSnapshot() : recentSnapshot();
  const changes = compare(lastView, view, takeMessages());
  lastView = view;
  activity.acting = false;
  return changes;
}

/** Marks the start of an action. Returns what changed before it, which it did not cause. */
export function begin(): Changes {
  lastView ??= takeSnapshot();
  const earlier = takeChanges(false);
  startAction();
  timersAtStart = pageTimers();
  actionStart = performance.now();
  return earlier;
}

const isAnimating = (): boolean => runningAnimations(actionStart).some(({ target }) => target.textContent.trim());

async function quiet(until: number, quietMs = QUIET_MS): Promise<boolean> {
  while (performance.now() < until) {
    changeCount();
    // While an application starts, even what keeps changing is no clock.
    const last = quietMs > QUIET_MS ? activity.lastChange : activity.lastEffect;
    const leftMs = last + quietMs - performance.now();
    if (leftMs <= 0 && !isAnimating()) return true;
    await sleep(leftMs > 0 ? Math.ceil(leftMs) : POLL_MS);
  }
  return false;
}

/** The page once it is quiet. The walk is made during the wait, and again only if the page moved meanwhile. */
async function quietSnapshot(): Promise<{ view: Snapshot; isQuiet: boolean }> {
  const frame = nextFrame();
  changeCount();
  const early = activity.lastEffect > actionStart && !isAnimating() ? takeSnapshot() : undefined;
  // The walk held up whatever the page had queued.
  await Promise.all([frame, sleep(0)]);
  const isQuiet = await quiet(performance.now() + MAX_UNREST_MS);
  return { view: early ? recentSnapshot() : takeSnapshot(), isQuiet };
}

async function nextEffect(until: number): Promise<void> {
  const seen = activity.lastEffect;
  while (performance.now() < until && activity.lastEffect === seen) await sleep(POLL_MS);
}

export interface Settled {
  /** Elements were added, so listeners are worth looking for again. */
  grew: boolean;
  /** The page had not finished when the wait ran out. */
  unfinished: boolean;
  /** It shows something that looks like an outcome. */
  changed: boolean;
}

/**
 * Returns once a change has been seen and the page is quiet, or after `patienceMs` with no change.
 * Changes to lines that hold one of the ids in `echoes` are the action's own echo, and do not count.
 */
export async function settle(patienceMs: number, echoes: number[] = []): Promise<Settled> {
  const start = performance.now();
  let unfinished = false;
  let changed = false;
  for (;;) {
    const { view, isQuiet } = await quietSnapshot();
    unfinished = !isQuiet;
    const assessment = assess(compare(lastView, view, []), echoes);
    const underWay = assessment === 'busy' || showsBusy(actionStart);
    const onlyTurnedOff = assessment === 'none' || assessment === 'disabled';
    const putOff = patienceMs > 0 && pageTimers() > timersAtStart;
    const until = start + (underWay ? MAX_BUSY_MS : onlyTurnedOff ? Math.max(patienceMs, putOff ? DEBOUNCE_MS : 0) : 0);
    if (unfinished || performance.now() >= until) {
      unfinished ||= underWay;
      changed = !underWay && !onlyTurnedOff;
      break;
    }
    await nextEffect(until);
  }
  const { grew } = activity;
  activity.grew = false;
  return { grew, unfinished, changed };
}

/** Waits for a new document to be parsed, then for at most `loadMs` for the rest of it. */
export async function loaded(parseMs: number, loadMs: number): Promise<void> {
  const reach = async (states: RegExp, ms: number): Promise<void> => {
    const until = performance.now() + ms;
    while (!states.test(document.readyState) && performance.now() < until) await sleep(POLL_MS);
  };
  await reach(/interactive|complete/, parseMs);
  // So that a clock is known for one by the first action.
  watch([]);
  await reach(/complete/, loadMs);
  await painted();
}

/** Waits for an application to render: while it is empty or says that it is loading, for at most `ms`. Returns whether it has. */
export async function rendered(ms: number, starting = false): Promise<boolean> {
  const until = performance.now() + ms;
  actionStart = performance.now();
  while (isLoading(recentSnapshot()) && performance.now() < until) await nextEffect(until);
  // An application that is slow to start also pauses longer between its parts.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const age = starting ? performance.now() - (navigation?.responseEnd ?? 0) : 0;
  const quietMs = age > SLOW_START_MS ? Math.min(age / 8, MAX_UNREST_MS / 2) : QUIET_MS;
  await quiet(performance.now() + MAX_UNREST_MS / 2 + quietMs, quietMs);
  return !isLoading(recentSnapshot());
}

/** Leaves an idle page alone. Ids and the last view stay. */
export function release(): void {
  stopWatching();
  forgetSnapshot();
}
