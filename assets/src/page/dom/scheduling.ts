// Timers and animation frames of the page script.
import { pollWith } from '../../shared/poll.ts';
import { PAGE_TIMES } from '../../shared/timing.ts';

const MIN_LONG_TASKS = 4;

let ownTimers = 0;
let ownFrames = 0;

export function sleep(ms: number): Promise<void> {
  ownTimers++;
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** How many timers the page has set so far. All worlds of a document draw their timer ids from one counter. */
export const pageTimers = (): number => Number(setTimeout(() => {})) - ++ownTimers;

/** The same for animation frames. */
export function pageFrames(): number {
  const id = requestAnimationFrame(() => {});
  cancelAnimationFrame(id);
  return id - ++ownFrames;
}

/** Returns whether the condition came true within `ms`. */
export function until(
  condition: () => boolean,
  ms: number,
  intervalMs = (): number => PAGE_TIMES.poll,
): Promise<boolean> {
  const end = performance.now() + ms;
  return pollWith({ hasTime: () => performance.now() < end, pause: () => sleep(intervalMs()) }, condition, Boolean);
}

/** Whether the page's scripts keep the thread busy: several long tasks run before it has been free for `restMs`. */
export function isComputing(restMs: number): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  let [longTasks, rested, last] = [0, 0, performance.now()];
  const scheduled = pageTimers() + pageFrames();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      const gap = performance.now() - last;
      last += gap;
      if (gap >= PAGE_TIMES.longTask) longTasks++;
      else rested += gap;
      if (longTasks < MIN_LONG_TASKS && rested < restMs) return port2.postMessage(0);
      port1.close();
      // A busy machine takes the thread away too, but only after letting it run for a while, and it sets no timers.
      const areOwn = rested < PAGE_TIMES.betweenSlices || pageTimers() + pageFrames() > scheduled;
      resolve(longTasks >= MIN_LONG_TASKS && areOwn);
    };
    port2.postMessage(0);
  });
}

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    ownFrames++;
    requestAnimationFrame(() => resolve());
    void sleep(PAGE_TIMES.frame).then(resolve);
  });
}

/** Lets the page's short timers run, if it has set any since it had `count`. Chrome gives input its turn before them. */
export async function timersRun(count: number): Promise<void> {
  if (pageTimers() > count) await sleep(PAGE_TIMES.shortTimer);
}

/** Resolves once what is pending now has been painted, and so can be hit. */
export async function painted(): Promise<void> {
  await nextFrame();
  await nextFrame();
}
