// A model on loopback whose every answer is given by the test.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from './host.ts';

export const TURN_LIMIT_MS = 90_000;

export async function startModel(path: RegExp) {
  const turns: { request: Json; response: ServerResponse }[] = [];
  const strays: string[] = [];
  const server = createServer(async (request, response) => {
    if (path.test(request.url ?? '')) return void turns.push({ request: await json(request), response });
    strays.push(`${request.method} ${request.url}`);
    response.writeHead(404).end();
  });
  server.on('connect', (request, socket) => {
    strays.push(`CONNECT ${request.url}`);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    asProxy: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1' },
    turns,
    /** Every request that was not a turn. As a host's proxy, this server also gets those for other machines, and passes none on. */
    strays,
    /** Streams the answer to the latest turn. */
    answer(events: Json[]): void {
      const stream = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
      turns.at(-1)?.response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream);
    },
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
