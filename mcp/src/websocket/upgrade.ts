// The opening handshake of RFC 6455, section 4, from both sides.
import { createHash, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketConnection } from './connection.ts';

const MAX_RESPONSE_HEAD_BYTES = 8192;

/** What answered is no WebSocket host, or it refused. */
export class UpgradeRefused extends Error {}

function acceptValue(key: string): string {
  return createHash('sha1').update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest('base64');
}

const httpHead = (...lines: string[]): string => `${lines.join('\r\n')}\r\n\r\n`;

export function refuseUpgrade(socket: Socket, status: string, reason: string, ...headers: string[]): void {
  const body = `${reason}\n`;
  const head = httpHead(
    `HTTP/1.1 ${status}`,
    'Connection: close',
    'Content-Type: text/plain; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...headers,
  );
  socket.end(head + body, () => socket.destroy());
}

/** Answers an upgrade request. Gives undefined when the request was malformed, and has been refused. */
export function acceptUpgrade(
  request: IncomingMessage,
  head: Buffer,
  maxMessageBytes: number,
): WebSocketConnection | undefined {
  const { socket, headers, method } = request;
  const key = headers['sec-websocket-key'] ?? '';
  if (method !== 'GET' || headers.upgrade?.toLowerCase() !== 'websocket' || !/^[\w+/]{22}==$/.test(key)) {
    refuseUpgrade(socket, '400 Bad Request', 'Not a WebSocket handshake.');
    return;
  }
  if (headers['sec-websocket-version'] !== '13') {
    refuseUpgrade(socket, '426 Upgrade Required', 'Only WebSocket version 13 is spoken.', 'Sec-WebSocket-Version: 13');
    return;
  }
  socket.write(
    httpHead(
      'HTTP/1.1 101 Switching Protocols',
      'Upgrade: websocket',
      'Connection: Upgrade',
      `Sec-WebSocket-Accept: ${acceptValue(key)}`,
    ),
  );
  return new WebSocketConnection(socket, 'host', maxMessageBytes, head);
}

/** Upgrades a new socket. Written on node:net, because loading node:http would slow every CLI command. */
export function requestUpgrade(
  socket: Socket,
  host: string,
  path: string,
  maxMessageBytes: number,
): Promise<WebSocketConnection> {
  const key = randomBytes(16).toString('base64');
  socket.write(
    httpHead(
      `GET ${path} HTTP/1.1`,
      `Host: ${host}`,
      'Upgrade: websocket',
      'Connection: Upgrade',
      `Sec-WebSocket-Key: ${key}`,
      'Sec-WebSocket-Version: 13',
    ),
  );
  return new Promise((resolve, reject) => {
    let received = Buffer.alloc(0);
    const refused = (reason: string): void => void socket.destroy(new UpgradeRefused(reason));
    const read = (chunk: Buffer): void => {
      received = Buffer.concat([received, chunk]);
      const text = received.toString('latin1', 0, MAX_RESPONSE_HEAD_BYTES);
      const end = text.indexOf('\r\n\r\n');
      if (!'HTTP/1.1 101'.startsWith(text.slice(0, 12))) {
        const status = /^HTTP\/1\.\d (\d{3})/.exec(text)?.[1];
        refused(status ? `it answered HTTP ${status}` : 'it did not answer as a WebSocket host');
      } else if (end < 0) {
        if (received.length > MAX_RESPONSE_HEAD_BYTES) refused('its answer did not end');
      } else if (/^sec-websocket-accept: *(\S+)/im.exec(text.slice(0, end))?.[1] !== acceptValue(key)) {
        refused('its WebSocket handshake was wrong');
      } else {
        socket.off('data', read);
        resolve(new WebSocketConnection(socket, 'client', maxMessageBytes, received.subarray(end + 4)));
      }
    };
    socket.on('data', read);
    socket.on('error', reject);
    socket.on('close', () => reject(new Error('it closed the connection')));
  });
}
