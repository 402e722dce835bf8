// Tells what changes by itself (clocks, tickers, carousels) from what an action changed.
import { withoutClocks } from '../../shared/text.ts';
import { PAGE_TIMES } from '../../shared/timing.ts';

const MIN_IDLE_CHANGES = 2;
const MIN_CHANGES_IN_ACTION = 6;
const SECONDS = /\d:(\d\d)(?![:\d])/;

interface History {
  last: number;
  /** Changes in a row while no action was running, and in all. */
  idle: number;
  all: number;
}

const histories = new WeakMap<Element, History>();

const parsedAt = (): number => performance.timing.domInteractive - performance.timeOrigin;

/** Whether a time such as 4:59 has moved by one second, a second after it was written. */
export function isTick(before: string, after: string, ageMs: number): boolean {
  const [was, now] = [before, after].map((text) => Number(SECONDS.exec(text)?.[1])) as [number, number];
  const isOnBeat = Math.abs(ageMs - 1000) <= PAGE_TIMES.tickError;
  return isOnBeat && Math.abs(now - was) % 58 === 1 && withoutClocks(before) === withoutClocks(after);
}

/** `texts` are the old and the new. One that has not changed before counts as written when the page was parsed. */
export function noteChange(element: Element, now: number, idle: boolean, texts?: [string, string]): void {
  let history = histories.get(element);
  // A time that only actions have moved may be a stepper that is pressed once a second.
  const followsAction = !idle && history?.idle === 0;
  const ticks = texts && !followsAction && isTick(...texts, now - (history?.last ?? parsedAt()));
  if (!history || now - history.last > PAGE_TIMES.clockPeriod) {
    history = { last: -1, idle: 0, all: 0 };
    histories.set(element, history);
  }
  if (history.last === now) return;
  history.last = now;
  history.all++;
  if (idle) history.idle++;
  if (ticks) history.idle = Math.max(history.idle, MIN_IDLE_CHANGES);
}

/** Forgets the changes that earlier actions caused, so that pressing "+" again and again does not look like a clock. */
export function restartCount(element: Element): void {
  const history = histories.get(element);
  if (history) history.all = history.idle;
}

function recent(element: Element): History | undefined {
  const history = histories.get(element);
  return history && performance.now() - history.last <= PAGE_TIMES.clockPeriod ? history : undefined;
}

/** It has been changing while no action was running. */
export const updatesItself = (element: Element): boolean => (recent(element)?.idle ?? 0) >= MIN_IDLE_CHANGES;

/** It updates itself, or has changed so often during this action that it may never stop. */
export const mayNeverRest = (element: Element): boolean =>
  updatesItself(element) || (recent(element)?.all ?? 0) >= MIN_CHANGES_IN_ACTION;
