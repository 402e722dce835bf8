import { type Header, headerLine, MAX_HEADER_BYTES, parseHeader } from '../../../assets/src/envelope.ts';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { WebSocketConnection } from '../websocket/connection.ts';
import { CloseCode } from '../websocket/frames.ts';

const NO_BODY = Buffer.alloc(0);

/** Carries envelopes between the hub and one peer. */
export interface Channel {
  send(header: Header, body?: Buffer): void;
  close(code?: number, reason?: string): void;
  onMessage(header: Header, body: Buffer): void;
  onClose(code: number, reason: string): void;
}

export function socketChannel(connection: WebSocketConnection): Channel {
  const channel: Channel = {
    send: (header, body = NO_BODY) => connection.send(Buffer.from(headerLine(header)), body),
    close: (code, reason) => connection.close(code, reason),
    onMessage() {},
    onClose() {},
  };
  connection.onClose = (code, reason) => channel.onClose(code, reason);
  connection.onMessage = (data) => {
    try {
      const newline = data.indexOf('\n');
      const end = newline < 0 ? data.length : newline;
      if (end > MAX_HEADER_BYTES) throw new Error(`a header over ${MAX_HEADER_BYTES} bytes`);
      channel.onMessage(parseHeader(data.toString('utf8', 0, end)), data.subarray(end + 1));
    } catch (error) {
      // A bad message closes only its sender's connection.
      connection.close(CloseCode.policy, `bad message: ${messageOf(error)}`);
    }
  };
  return channel;
}

/** Two ends in memory, so that the process which holds the port is a peer like any other. */
export function channelPair(): [Channel, Channel] {
  let open = true;
  const end = (other: () => Channel): Channel => ({
    send(header, body = NO_BODY) {
      if (open) queueMicrotask(() => other().onMessage(header, body));
    },
    close(code = CloseCode.normal, reason = '') {
      if (open) for (const side of pair) queueMicrotask(() => side.onClose(code, reason));
      open = false;
    },
    onMessage() {},
    onClose() {},
  });
  const pair: [Channel, Channel] = [end(() => pair[1]), end(() => pair[0])];
  return pair;
}
