// Tells what changes by itself (clocks, tickers, carousels) from what an action changed.

/** A clock that shows seconds changes at least this often. */
const MAX_PERIOD_MS = 2500;
const MIN_IDLE_CHANGES = 2;
const MIN_CHANGES_IN_ACTION = 6;

interface History {
  last: number;
  /** Changes in a row while no action was running, and in all. */
  idle: number;
  all: number;
}

const histories = new WeakMap<Element, History>();

export function noteChange(element: Element, now: number, idle: boolean): void {
  let history = histories.get(element);
  if (!history || now - history.last > MAX_PERIOD_MS) {
    history = { last: -1, idle: 0, all: 0 };
    histories.set(element, history);
  }
  if (history.last === now) return;
  history.last = now;
  history.all++;
  if (idle) history.idle++;
}

/** Set by the action that is starting, so that pressing "+" again and again does not look like a clock. */
export function restartCount(element: Element): void {
  const history = histories.get(element);
  if (history) history.all = history.idle;
}

function recent(element: Element): History | undefined {
  const history = histories.get(element);
  return history && performance.now() - history.last <= MAX_PERIOD_MS ? history : undefined;
}

/** It was changing before any action. */
export const isTicking = (element: Element): boolean => (recent(element)?.idle ?? 0) >= MIN_IDLE_CHANGES;

/** It is not worth waiting for it to stop. */
export const isRestless = (element: Element): boolean =>
  isTicking(element) || (recent(element)?.all ?? 0) >= MIN_CHANGES_IN_ACTION;
