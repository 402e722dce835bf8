// Keeps the last view that the agent was given, waits for what an action caused, and says what changed.

import { maskCardNumbers } from '../../shared/secrets.ts';
import { escapeControls, quote } from '../../shared/text.ts';
import { runningAnimations } from '../dom/animations.ts';
import {
  activity,
  changeCount,
  startAction,
  stopWatching,
  takeMessages,
  tickingElements,
  watch,
} from '../dom/mutations.ts';
import { nextFrame, pageTimers, painted, sleep } from '../dom/scheduling.ts';
import { markOf } from '../model/refs.ts';
import { withoutClocks } from '../model/rows.ts';
import { forgetSurvey, isLoading, recentSurvey, type Survey, saysBusy, showsBusy, survey } from '../model/snapshot.ts';
import { type Change, diff } from './diff.ts';

/** Longer than a frame, so that a render put off to the next one is waited for. */
const QUIET_MS = 24;
const POLL_MS = 8;
const MAX_UNREST_MS = 1200;
const MAX_BUSY_MS = 3000;
/** The patience for a page that set a timer and has shown nothing yet. */
const DEBOUNCE_MS = 700;
const SLOW_START_MS = 2000;
const MAX_CHANGES = 400;

export interface Changes {
  changes: Change[];
  /** How many more there were. */
  omitted: number;
  /** Texts that came and went. */
  passing: string[];
  /** How many lines the page has, to tell an update from a whole new view. */
  lines: number;
  frames: number[];
}

let lastView: Survey | undefined;
let actionStart = 0;
let timersAtStart = 0;

export function rememberView(): Survey {
  lastView = survey();
  takeMessages();
  activity.acting = false;
  return lastView;
}

const changesSince = (view: Survey): Change[] => diff(lastView?.lines ?? [], view.lines, tickingElements());

function cameAndWent(views: (Survey | undefined)[]): string[] {
  const messages = takeMessages();
  if (messages.length === 0) return [];
  const shown = views.flatMap((view) => view?.lines.map(({ text }) => text) ?? []).join('\n');
  const isShown = (message: string): boolean => message.split(/[^\p{L}\p{N}]+/u).every((word) => shown.includes(word));
  const passing = messages
    .map(maskCardNumbers)
    .filter((message) => !saysBusy(message) && /\p{L}/u.test(withoutClocks(message)) && !isShown(message));
  // Of the stages of one status, such as "Kernel 3: starting" and "Kernel 3: busy", the last is enough.
  const stages = new Map(passing.map((message) => [/^((?:\S+ ){3,})\p{L}+$/u.exec(message)?.[1] ?? message, message]));
  return [...stages.values()].slice(-5).map((message) => escapeControls(quote(message)));
}

/** Everything that changed since the last view, which this one then replaces. */
export function takeChanges(fresh: boolean): Changes {
  const view = fresh ? survey() : recentSurvey();
  const all = view === lastView ? [] : changesSince(view);
  const passing = cameAndWent([lastView, view]);
  const changes = all.length > MAX_CHANGES ? all.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_CHANGES) : all;
  lastView = view;
  activity.acting = false;
  const frames = view.lines.flatMap((line) => line.frames ?? []);
  return { changes, omitted: all.length - changes.length, passing, lines: view.lines.length, frames };
}

/** Marks the start of an action. Returns what changed before it, which it did not cause. */
export function begin(): Changes {
  lastView ??= survey();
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
async function quietSurvey(): Promise<{ view: Survey; isQuiet: boolean }> {
  const frame = nextFrame();
  changeCount();
  const early = activity.lastEffect > actionStart && !isAnimating() ? survey() : undefined;
  // The walk held up whatever the page had queued.
  await Promise.all([frame, sleep(0)]);
  const isQuiet = await quiet(performance.now() + MAX_UNREST_MS);
  return { view: early ? recentSurvey() : survey(), isQuiet };
}

async function nextEffect(until: number): Promise<void> {
  const seen = activity.lastEffect;
  while (performance.now() < until && activity.lastEffect === seen) await sleep(POLL_MS);
}

/** A button that turned off or a "Saving…" is the start of an outcome, not the outcome. */
function isUnderWay(changes: Change[]): boolean {
  const shown = changes.filter(({ sign }) => sign !== '-').map(({ text }) => text);
  const words = (text: string): string => /^\[\S+ (?:\w+ )?"(.*)"[^"]*\]$/.exec(text)?.[1] ?? text;
  return shown.some((text) => saysBusy(words(text)) || / busy\b[^"]*\]$/.test(text)) || showsBusy(actionStart);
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
    const { view, isQuiet } = await quietSurvey();
    unfinished = !isQuiet;
    const changes = changesSince(view).filter(({ text }) => !echoes.some((id) => text.includes(`${markOf(id)} `)));
    const underWay = isUnderWay(changes);
    const onlyTurnedOff = changes.every(({ text }) => / disabled\]$/.test(text));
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
  while (isLoading(recentSurvey()) && performance.now() < until) await nextEffect(until);
  // An application that is slow to start also pauses longer between its parts.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const age = starting ? performance.now() - (navigation?.responseEnd ?? 0) : 0;
  const quietMs = age > SLOW_START_MS ? Math.min(age / 8, MAX_UNREST_MS / 2) : QUIET_MS;
  await quiet(performance.now() + MAX_UNREST_MS / 2 + quietMs, quietMs);
  return !isLoading(recentSurvey());
}

/** Leaves an idle page alone. Ids and the last view stay. */
export function release(): void {
  stopWatching();
  forgetSurvey();
}
