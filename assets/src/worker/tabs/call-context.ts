import type { CallEvent, Caller, TabEvent } from '../../protocol.ts';
import { clock } from '../platform/platform.ts';

/** One call, from its arrival to its answer. */
export interface CallContext {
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
export const waitEnd = ({ deadline }: CallContext, ms: number): number =>
  Math.min(clock.now() + ms, deadline - MARGIN_MS);
