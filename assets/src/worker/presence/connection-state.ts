import { Listeners } from '../platform/listeners.ts';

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

/** Lost on a restart, as the connection is. */
let state: ConnectionState = { status: 'reconnecting' };

export const connectionState = (): ConnectionState => state;
export const statusChanges = new Listeners();

export function setConnectionState(next: ConnectionState): void {
  const { status } = state;
  state = next;
  if (next.status !== status) statusChanges.emit();
}
