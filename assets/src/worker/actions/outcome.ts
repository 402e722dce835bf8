// How an action ended, worked out from what it did and what stopped it. Nothing that the page did meanwhile counts.
import { Failure } from '../../shared/failure.ts';
import type { InputKind } from '../../shared/input.ts';

/** An input that an action means to give. */
export interface Intent {
  kind: InputKind;
  /** What the reply says once it has arrived: `clicked [e44 button "Save"]`. */
  line: string;
  /** What it says if the user stops it halfway, where `line` would claim too much. */
  partial?: string;
}

export interface Progress {
  /** The steps that were finished, a line each. */
  done: string[];
  /** The input that was being sent, and whether the page has told of its arrival. */
  inFlight?: Intent & { hasArrived: boolean };
}

/** What cut an action short. `remaining` is what it had yet to do, such as "2 more fields and the submit". */
export type Stop = { message: string; remaining?: string } & (
  | { kind: 'failed' }
  /** The user's own click or key. */
  | { kind: 'taken-over' }
  /** A dialog, a navigation or a close. `what` opens a sentence: "a dialog opened". */
  | { kind: 'interrupted'; what: string }
  /** The tab crashed or stopped answering. */
  | { kind: 'lost' }
);

export type Outcome = { done: string[] } & (
  | { status: 'delivered'; reason?: undefined }
  | { status: 'not-delivered' | 'unknown'; reason: string }
);

/** An error, with what the action had yet to do. */
export class Incomplete extends Failure {
  constructor(
    override readonly cause: Failure,
    readonly remaining: string,
  ) {
    super(`${cause.message}\nskipped ${remaining}`);
  }
}

/** Runs a part of an action. If it fails, the error says that `remaining` was skipped. */
export async function withRemaining<Value>(remaining: string, part: () => Promise<Value>): Promise<Value> {
  try {
    return await part();
  } catch (error) {
    if (!remaining || !(error instanceof Failure)) throw error;
    if (error instanceof Incomplete) throw new Incomplete(error.cause, `${error.remaining} and ${remaining}`);
    throw new Incomplete(error, remaining);
  }
}

const CHECK_FIRST = 'Check whether it took effect before you do it again.';

export function conclude({ done, inFlight }: Progress, stop?: Stop): Outcome {
  if (!stop) return { status: 'delivered', done };
  const skipped = stop.remaining ? `\nskipped ${stop.remaining}` : '';
  const reason = stop.message + skipped;
  if (stop.kind === 'failed') return { status: 'not-delivered', done, reason };
  if (stop.kind === 'taken-over') {
    if (!inFlight) return { status: 'not-delivered', done, reason };
    return {
      status: 'unknown',
      done,
      reason: `${stop.message}\nunfinished: ${inFlight.partial ?? inFlight.line}${skipped}`,
    };
  }
  if (inFlight && !inFlight.hasArrived) {
    const cause = stop.kind === 'lost' ? stop.message : `Meanwhile ${stop.what}.`;
    return {
      status: 'unknown',
      done,
      reason: `${inFlight.line}, with an unknown outcome. ${cause} ${CHECK_FIRST}${skipped}`,
    };
  }
  const all = inFlight ? [...done, inFlight.line] : done;
  if (stop.kind === 'lost' && all.length > 0)
    return { status: 'unknown', done: all, reason: `${stop.message} ${CHECK_FIRST}${skipped}` };
  if (stop.kind === 'lost' || !inFlight) return { status: 'not-delivered', done, reason };
  return stop.remaining
    ? { status: 'not-delivered', done: all, reason: `${stop.what} before ${stop.remaining}` }
    : { status: 'delivered', done: all };
}
