import type { Call, CallEvent, Caller, Shape, TabEvent } from '../../protocol.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import type { CallActivity } from './activity.ts';
import type { StepNotes } from './step-notes.ts';

/** One call, from its arrival to its answer. */
export interface CallContext extends Pick<Call, 'command' | 'params'> {
  caller: Caller;
  /** Aborts on cancel and at the deadline. Its reason is the `Failure` to reply with. */
  signal: AbortSignal;
  deadline: number;
  shape?: Shape;
  /** Present if the call goes on its session's trail. */
  notes?: StepNotes;
  /** Present if the call goes in the activity log. */
  activity?: CallActivity;
  wholeNames?: true;
  /** It has sent input or a request, so it cannot start again. */
  hasActed?: true;
  /** When the batch, flow or run of rows began that the call is a step of. */
  runStartedAt?: number;
  /** Set while it only waits: what to reply if a busy page or machine keeps it from replying before the deadline. */
  wordTimeout?: () => string;
  emit(event: CallEvent): void;
  /** What happened before this call, to open its reply. */
  earlier: TabEvent[];
}

/** How long a call may go on waiting. */
export const timeLeft = ({ deadline }: CallContext): number => deadline - FRAME_TIMES.margin - clock.now();

/** When a wait of `ms` has to end. */
export const waitEnd = (call: CallContext, ms: number): number => clock.now() + Math.min(ms, timeLeft(call));
