export type ConnectionProblem = 'no-hub' | 'foreign-program' | 'no-token' | 'wrong-token' | 'damaged-config';

export interface ConnectionState {
  /** `reconnecting` is the short while after a start or a loss in which the hub is expected. */
  status: 'connected' | 'reconnecting' | 'disconnected';
  problem?: ConnectionProblem;
  /** The problem in English, with its fix. */
  reason?: string;
  port?: number;
  /** The name that TMWD_PROFILE chooses this browser by. */
  name?: string;
}

let state: ConnectionState = { status: 'reconnecting' };
const listeners = new Set<(state: ConnectionState) => void>();

export function connectionState(): ConnectionState {
  return state;
}

/** Calls the listener now and at each change. Gives the function that unsubscribes. */
export function watchConnection(listener: (state: ConnectionState) => void): () => void {
  listeners.add(listener);
  listener(state);
  return () => listeners.delete(listener);
}

export function setConnectionState(next: ConnectionState): void {
  if (JSON.stringify(next) === JSON.stringify(state)) return;
  state = next;
  for (const listener of listeners) listener(state);
}

/** Why an attempt to connect failed. */
export class DialFailure extends Error {
  constructor(
    readonly problem: ConnectionProblem,
    reason: string,
  ) {
    super(reason);
  }
}
