import { pollWith } from '../../shared/poll.ts';
import { clock } from './platform.ts';

export const ignore = (): undefined => undefined;

/** Runs `start` at the first call, and gives every call its result. */
export function once<Value>(start: () => Promise<Value>): () => Promise<Value> {
  let started: Promise<Value> | undefined;
  return () => (started ??= start());
}

/** For waits outside a call. Inside one, `TabContext.pause` also ends on whatever ends the call. */
export const sleep = (ms: number): Promise<void> => new Promise((resolve) => clock.setTimeout(resolve, ms));

/** Waits for `work`, but for no longer than `ms`. Gives nothing if that was not enough. */
export const atMost = <Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> =>
  Promise.race([work, sleep(ms).then(ignore)]);

/** `pollWith` on the worker's clock, for waits outside a call. Inside one, use `TabContext.poll`. */
export function poll<Value>(
  look: () => Value | Promise<Value>,
  isDone: (value: Value) => unknown,
  timeoutMs: number,
  intervalMs: number,
): Promise<Value> {
  const end = clock.now() + timeoutMs;
  return pollWith({ hasTime: () => clock.now() < end, pause: () => sleep(intervalMs) }, look, isDone);
}

/** Runs tasks one at a time, in the order that they were added. One that fails does not stop the rest. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();

  add<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(task);
    this.last = result.catch(ignore);
    return result;
  }
}
