// Keeps the snapshot that the agent was last told of, and looks at what an action has changed since.

import type { Changes } from '../../shared/model.ts';
import { PAGE_TIMES } from '../../shared/timing.ts';
import type { PageSignals } from '../../shared/waiting.ts';
import { activity, changeCount, hasAddedElements, startAction, stopWatching, takeMessages } from '../dom/mutations.ts';
import { isComputing, nextFrame, pageFrames, pageTimers, sleep } from '../dom/scheduling.ts';
import { countBusyMarks, showsBusy } from '../model/busy.ts';
import { adoptPlace, knownId } from '../model/refs.ts';
import { forgetSnapshot, readRecentSnapshot, readSnapshot, type Snapshot } from '../model/snapshot.ts';
import { assess, compare } from './changes.ts';
import { noteRows, takeHoverRows, withRowsOf } from './hover.ts';
import { isAnimating, nextEffect, untilQuiet } from './quiet.ts';
import { describeSelectionChange, startSelectionReport } from './selection.ts';
import { observeSpeed, slowScripts } from './timeline.ts';
import { actedOn, forgetRenderings, noteRenderings, wordlessChanges } from './wordless.ts';

let told: Snapshot | undefined;
/**
 * Changes are asked for under a report id, and each answer under one id has all of them since the id was first used.
 * The worker takes a new id only once a reply holds the changes, so an answer that it drops, as for a dialog, loses none.
 */
let report: { id: string; baseline?: Snapshot; messages: string[] } | undefined;
let action = { start: 0, timers: 0, frames: 0, busyMarks: Infinity, wasComputing: false };
/** Only the first report after an action began compares colours and places with those noted before it. */
let renderingsFor: 'next' | { reportId: string } | undefined;
/** Counts the requests, so that a look which the worker no longer waits for can tell. */
let turn = 0;

function changesFor(reportId: string, snapshot: Snapshot): Changes {
  if (report?.id !== reportId) {
    report = { id: reportId, baseline: told, messages: [] };
    startSelectionReport();
  }
  report.messages = [...new Set([...report.messages, ...takeMessages()])];
  told = snapshot;
  const changes = compare(report.baseline, snapshot, report.messages);
  if (renderingsFor === 'next') renderingsFor = { reportId };
  if (renderingsFor?.reportId !== reportId) return { ...changes, selection: describeSelectionChange(snapshot) };
  const isAlone = changes.changes.length === 0;
  const selection = describeSelectionChange(snapshot, actedOn(), isAlone);
  const [script] = slowScripts(action.start);
  const target = actedOn();
  const slow = script && { script, targetId: target && knownId(target) };
  const isOnCanvas = target?.localName === 'canvas';
  return { ...changes, selection, slow, isOnCanvas, wordless: isAlone ? wordlessChanges() : undefined };
}

/** A snapshot for the agent. Later changes count from it. */
export async function tellSnapshot(): Promise<Snapshot> {
  turn++;
  told = await readSnapshot();
  report = undefined;
  renderingsFor = undefined;
  takeMessages();
  activity.actingUntil = 0;
  return told;
}

const showsNewWork = (): boolean => showsBusy(action.start) || countBusyMarks() > action.busyMarks;

const isGrowing = (): boolean =>
  pageTimers() > action.timers && performance.now() - activity.lastAppend < PAGE_TIMES.typewriter;

/** Everything that changed since the agent was last told, and whether more seems to be coming. */
export async function takeChanges(reportId: string): Promise<Changes & { isWorking: boolean }> {
  turn++;
  activity.actingUntil = 0;
  const changes = changesFor(reportId, await readSnapshot());
  const isWorking = changes.changes.length > 0 && (assess(changes, []) === 'busy' || isGrowing() || showsNewWork());
  return { ...changes, isWorking };
}

/** Marks the start of an action. Returns what changed before it, which it did not cause. */
export async function begin(reportId: string, target?: Element): Promise<Changes> {
  turn++;
  renderingsFor = undefined;
  const wasComputing = await isComputing(PAGE_TIMES.restAfterResult);
  adoptPlace();
  told ??= await readSnapshot();
  const earlier = changesFor(reportId, await readRecentSnapshot());
  noteRows();
  noteRenderings(target);
  renderingsFor = 'next';
  startAction();
  observeSpeed();
  action = {
    start: performance.now(),
    timers: pageTimers(),
    frames: pageFrames(),
    busyMarks: countBusyMarks(),
    wasComputing,
  };
  return earlier;
}

/**
 * Nothing if the page has added elements by itself: the worker finds their listeners first. Found after the action,
 * they would turn text into controls, and that would read as its effect.
 */
export const beginUnlessAdded = async (reportId: string, target?: Element): Promise<Changes | null> =>
  hasAddedElements() ? null : begin(reportId, target);

/** Call it once the pointer has reached `target`: what hovering changed in a row is not reported for the press. */
export async function discountHover(target: Element): Promise<void> {
  const rows = takeHoverRows();
  if (told && rows.length > 0) {
    told = withRowsOf(told, await readSnapshot(), rows);
    takeMessages();
  }
  if (target === actedOn()) noteRenderings(target);
}

export interface LookOptions {
  /** Without one, the look is only for its signals. */
  reportId?: string;
  /** The fields that the action wrote, whose new values are not its outcome. */
  echoes: number[];
  /** How long to wait first for the page to change. */
  waitMs: number;
  /** Walks the page even if its DOM is as it was, to see what only CSS or a field's value changed. */
  rewalk: boolean;
}

export interface Look extends PageSignals {
  /** Absent while the page is moving. */
  changes?: Changes;
  /** Elements were added, so listeners are worth looking for again. */
  addedElements: boolean;
}

/** The page if it comes to rest soon. The walk is made during the wait, and again only if the page moved meanwhile. */
async function snapshotAtRest(rewalk: boolean): Promise<Snapshot | undefined> {
  // A frame may have followed the input already, but a smooth scroll or an animation sends its first event in the next.
  const frame = nextFrame();
  changeCount();
  const early = rewalk && activity.lastEffect > action.start && !isAnimating(action.start) && (await readSnapshot());
  // The walk held up whatever the page had queued.
  await Promise.all([frame, sleep(0)]);
  const hasScheduled = pageTimers() > action.timers || pageFrames() > action.frames;
  const quietMs = hasScheduled ? PAGE_TIMES.quiet : PAGE_TIMES.quietUnscheduled;
  if (!(await untilQuiet(() => activity.lastEffect, quietMs, PAGE_TIMES.look, action.start))) return undefined;
  return rewalk && !early ? readSnapshot() : readRecentSnapshot();
}

/** One look at the effects of the action. The worker decides from its signals whether to look again. */
export async function look({ reportId, echoes, waitMs, rewalk }: LookOptions): Promise<Look | null> {
  const own = ++turn;
  activity.actingUntil = Infinity;
  action.start ||= performance.now();
  await nextEffect(waitMs);
  const snapshot = await snapshotAtRest(rewalk);
  if (own !== turn) return null;
  const changes = snapshot && (reportId ? changesFor(reportId, snapshot) : compare(told, snapshot, []));
  const change = showsNewWork() ? 'busy' : changes ? assess(changes, echoes) : 'result';
  const restMs = change === 'result' ? PAGE_TIMES.restAfterResult : PAGE_TIMES.rest;
  const seen = activity.lastEffect;
  const computing = !action.wasComputing && (await isComputing(restMs));
  const { addedElements } = activity;
  if (reportId)
    Object.assign(activity, { addedElements: false, actingUntil: performance.now() + PAGE_TIMES.betweenLooks });
  const deferred = pageTimers() > action.timers;
  const growing = isGrowing();
  const moving = !snapshot || activity.lastEffect !== seen;
  if (!moving) activity.restedEffect = seen;
  return { change, moving, growing, computing, deferred, changes: moving ? undefined : changes, addedElements };
}

/** Stops watching an idle page. Ids and the last snapshot stay. */
export function release(): void {
  stopWatching();
  forgetSnapshot();
  forgetRenderings();
  renderingsFor = undefined;
}
