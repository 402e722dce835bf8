// Runs the calls that arrive on one socket.

import {
  HEARTBEAT_MS,
  type Header,
  headerLine,
  MAX_HEADER_BYTES,
  MAX_MESSAGE_BYTES,
  tooLarge,
} from '../../envelope.ts';
import type { Call, CallEvent, CallResult } from '../../protocol.ts';
import { messageOf } from '../../shared/failure.ts';
import { clock } from '../platform/platform.ts';
import { unpack } from './dial.ts';
import { busy } from './self-reload.ts';

const MAX_BODY_BYTES = MAX_MESSAGE_BYTES - MAX_HEADER_BYTES;

export interface ConnectionHandlers {
  /** Never rejects. `signal` aborts on cancel, and when the calling process or the hub goes away. */
  run(call: Call, context: { signal: AbortSignal; emit(event: CallEvent): void }): Promise<CallResult>;
  /** The sessions of all connected processes; none when the hub is lost. */
  onLiveSessions(sessions: string[]): void;
}

function serialize(outcome: CallResult): string {
  try {
    const json = JSON.stringify(outcome);
    // A UTF-16 unit is at most three bytes, so most answers need no counting.
    const bytes = json.length * 3 > MAX_BODY_BYTES ? new Blob([json]).size : 0;
    if (bytes > MAX_BODY_BYTES) throw new Error(tooLarge('it', bytes));
    return json;
  } catch (error) {
    return JSON.stringify({ ok: false, error: `The call ran, but its answer cannot be sent: ${messageOf(error)}` });
  }
}

/** Resolves when the connection is over, with its calls aborted. `hangUp` ends it from this side. */
export function serveCalls(socket: WebSocket, handlers: ConnectionHandlers, hangUp: AbortSignal): Promise<void> {
  const running = new Map<number, AbortController>();
  let silentBeats = 0;
  const send = (header: Header, body = ''): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(headerLine(header) + body);
  };

  async function run(id: number, waitedMs: number, body: string): Promise<CallResult> {
    const call = JSON.parse(body) as Call;
    const controller = new AbortController();
    running.set(id, controller);
    const outcome = await handlers.run(
      { ...call, timeoutMs: Math.max(1, call.timeoutMs - waitedMs) },
      { signal: controller.signal, emit: (event) => send({ type: 'event', id }, JSON.stringify(event)) },
    );
    running.delete(id);
    return outcome;
  }

  socket.onmessage = ({ data }) => {
    silentBeats = 0;
    const { header, body } = unpack(data);
    if (header.type === 'sessions') handlers.onLiveSessions(header.sessions);
    else if (header.type === 'cancel') running.get(header.id)?.abort();
    else if (header.type === 'run') {
      void run(header.id, header.waitedMs, body)
        .catch((error): CallResult => ({ ok: false, error: `A broken call: ${messageOf(error)}` }))
        .then((outcome) => send({ type: 'result', id: header.id }, serialize(outcome)))
        .finally(busy.lease());
    }
  };

  return new Promise((resolve) => {
    const end = (): void => {
      clock.clearInterval(heartbeat);
      hangUp.removeEventListener('abort', end);
      socket.onclose = socket.onmessage = null;
      socket.close();
      for (const controller of running.values()) controller.abort();
      handlers.onLiveSessions([]);
      resolve();
    };
    const heartbeat = clock.setInterval(() => (++silentBeats > 2 ? end() : send({ type: 'ping' })), HEARTBEAT_MS);
    socket.onclose = end;
    hangUp.addEventListener('abort', end);
    if (hangUp.aborted) end();
  });
}
