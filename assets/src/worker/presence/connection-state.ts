import type { ConnectionState } from '../../shared/presence.ts';
import { Listeners } from '../platform/listeners.ts';

/** Lost on a restart, as the connection is. */
let state: ConnectionState = { status: 'reconnecting' };

export const connectionState = (): ConnectionState => state;
export const statusChanges = new Listeners();

export function setConnectionState(next: ConnectionState): void {
  const { status } = state;
  state = next;
  if (next.status !== status) statusChanges.emit();
}
