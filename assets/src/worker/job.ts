import type { CallEvent, Caller, TabEvent } from '../protocol.ts';

/** One call, from its arrival to its answer. */
export interface Job {
  caller: Caller;
  /** Aborts on cancel and at the deadline. Its reason is the `Failure` to reply with. */
  signal: AbortSignal;
  deadline: number;
  emit(event: CallEvent): void;
  /** What happened before this call, to open its reply. */
  earlier: TabEvent[];
}

/** Leaves time to word a better reply than the deadline's own. */
const MARGIN_MS = 150;

/** When a wait of `ms` has to end. */
export const waitEnd = ({ deadline }: Job, ms: number): number => Math.min(Date.now() + ms, deadline - MARGIN_MS);

export const ignore = (): undefined => undefined;

/** For waits outside a call. Inside one, `Task.pause` also ends on whatever ends the call. */
export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for `work`, but for no longer than `ms`. */
export const atMost = (ms: number, work: Promise<unknown>): Promise<unknown> => Promise.race([work, sleep(ms)]);
