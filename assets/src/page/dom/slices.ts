// Runs long work in slices, so that the page and the worker's ping get their turn.
import { READING_TIMES } from '../../shared/timing.ts';

/** Work that yields wherever it may be paused. */
export type Work<Result> = Generator<void, Result>;

class Removed extends Error {}

/** The work that is running has been paused before. */
let resumed = false;

/** If the page removed the element during a pause, the running work starts again and is not paused. */
export function restartIfRemoved(element: Element): void {
  if (resumed && !element.isConnected) throw new Removed();
}

export function atOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** A timer would be throttled in a background tab, and be counted as one of the page's. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Work that reads `watched` starts again, and is not paused, if the content of that changes during a pause. */
export async function inSlices<Result>(start: () => Work<Result>, watched?: Node | null): Promise<Result> {
  const work = start();
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  if (watched) observer.observe(watched, { subtree: true, childList: true, characterData: true });
  try {
    for (let pausedAt: number | undefined; !changed; await nextTask()) {
      resumed = pausedAt !== undefined;
      let step = work.next();
      // A large page may lay itself out again in every pause, which must not take most of the time.
      const lostMs = pausedAt === undefined ? 0 : performance.now() - pausedAt;
      const end = performance.now() + Math.min(READING_TIMES.slice + 2 * lostMs, READING_TIMES.longestSlice);
      while (!step.done && performance.now() < end) step = work.next();
      if (step.done) return step.value;
      resumed = false;
      pausedAt = performance.now();
    }
  } catch (error) {
    if (!(error instanceof Removed)) throw error;
  } finally {
    resumed = false;
    observer.disconnect();
  }
  return atOnce(start());
}

/** `flatMap` that may be paused after each item. */
export function* flatMapping<Item, Result>(
  items: Item[],
  map: (item: Item, at: number) => Result | Result[],
): Work<Result[]> {
  const results: (Result | Result[])[] = [];
  for (const item of items) {
    results.push(map(item, results.length));
    yield;
  }
  return results.flat() as Result[];
}
