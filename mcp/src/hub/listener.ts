import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { HUB_GREETING } from '../../../assets/src/envelope.ts';
import { refuseUpgrade } from '../websocket/upgrade.ts';

/** Beyond this many, the oldest is dropped, so that idle connections cannot lock a real peer out. */
export const MAX_UNAUTHENTICATED = 64;
const AUTHENTICATION_MS = 5000;
const MAX_REQUEST_HEAD_BYTES = 8192;
// Any port, because a forwarded one may differ from ours.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

/** Takes a WebSocket request that passed the Host and Origin checks. A valid proof calls `markAuthenticated`. */
export type SocketRoute = (request: IncomingMessage, head: Buffer, markAuthenticated: () => void) => void;

type OriginCheck = (origin: string) => boolean;

export interface Listener {
  /** Frees the port, and drops the connections that have not authenticated. */
  close(): void;
}

function refusal({ headers }: IncomingMessage, isPaired: OriginCheck): string | undefined {
  if (!LOOPBACK_HOST.test(headers.host ?? ''))
    return 'Foreign Host: this server answers only as 127.0.0.1 or localhost.';
  if (headers.origin !== undefined && !isPaired(headers.origin))
    return 'Foreign Origin: web pages and other extensions may not use this server.';
}

function answer(request: IncomingMessage, response: ServerResponse, isPaired: OriginCheck): void {
  const refused = refusal(request, isPaired);
  const { origin } = request.headers;
  const isGreeting = request.url === '/' && (request.method === 'GET' || request.method === 'HEAD');
  response.writeHead(refused ? 403 : isGreeting ? 200 : 404, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    ...(origin && !refused && { 'Access-Control-Allow-Origin': origin }),
    Connection: 'close',
  });
  response.end(refused ? `${refused}\n` : isGreeting ? HUB_GREETING : 'Not found.\n');
}

/** Binds the port on loopback, or rejects with the system's error. `routes` is keyed by the path's first segment. */
export async function listen(
  port: number,
  routes: ReadonlyMap<string, SocketRoute>,
  isPaired: OriginCheck,
): Promise<Listener> {
  // Loaded here so that a process which only joins a hub does not pay for it.
  const { createServer } = await import('node:http');
  const server = createServer({ maxHeaderSize: MAX_REQUEST_HEAD_BYTES }, (request, response) =>
    answer(request, response, isPaired),
  );
  const unauthenticated = new Map<Socket, NodeJS.Timeout>();
  const forget = (socket: Socket): void => {
    clearTimeout(unauthenticated.get(socket));
    unauthenticated.delete(socket);
  };
  const evict = (socket: Socket): void => {
    forget(socket);
    socket.destroy();
  };

  server.on('connection', (socket: Socket) => {
    const [oldest] = unauthenticated.keys();
    if (oldest && unauthenticated.size >= MAX_UNAUTHENTICATED) evict(oldest);
    unauthenticated.set(socket, setTimeout(evict, AUTHENTICATION_MS, socket));
    socket.on('error', () => evict(socket)).on('close', () => forget(socket));
  });
  server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const refused = refusal(request, isPaired);
    const route = routes.get(/^\/[^/?]*/.exec(request.url ?? '')?.[0] ?? '');
    if (refused) refuseUpgrade(socket, '403 Forbidden', refused);
    else if (route) route(request, head, () => forget(socket));
    else refuseUpgrade(socket, '404 Not Found', 'Not found.');
  });

  await new Promise<void>((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    close() {
      server.close();
      for (const socket of unauthenticated.keys()) evict(socket);
    },
  };
}
