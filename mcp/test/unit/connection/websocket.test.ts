// Both sides of our WebSocket against the `ws` package.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { test } from 'node:test';
import { MAX_BACKLOG_BYTES } from '../../../src/websocket/connection.ts';
import { acceptUpgrade, requestUpgrade } from '../../../src/websocket/upgrade.ts';
import { ws } from '../../fakes/peers.ts';
import { until } from '../../support/index.ts';

const CAP = 2 ** 24;
const SIZES = [0, 1, 125, 126, 65_535, 65_536, 3_000_001];

/** Our host, which echoes, with one `ws` client. */
async function ourHost(t) {
  const server = createServer().listen(0, '127.0.0.1');
  const accepted = new Promise((resolve) =>
    server.on('upgrade', (request, socket, head) => {
      const host = acceptUpgrade(request, head, CAP);
      host.onMessage = (data) => host.send(data);
      const closed = new Promise((done) => {
        host.onClose = (...why) => done(why);
      });
      resolve({ host, socket, closed });
    }),
  );
  await once(server, 'listening');
  const client = new ws.WebSocket(`ws://127.0.0.1:${server.address().port}`).on('error', () => {});
  t.after(() => {
    client.terminate();
    server.close();
  });
  await once(client, 'open');
  return { client, ...(await accepted) };
}

test('the host echoes every length, and fragments with a ping between them', async (t) => {
  const { client } = await ourHost(t);
  for (const size of SIZES) {
    client.send('x'.repeat(size));
    assert.equal(String((await once(client, 'message'))[0]), 'x'.repeat(size));
  }
  const bytes = Buffer.from('中文😀');
  client.send(bytes.subarray(0, 4), { fin: false, binary: false });
  client.ping('still there?');
  assert.equal(String((await once(client, 'pong'))[0]), 'still there?');
  client.send(bytes.subarray(4));
  assert.equal(String((await once(client, 'message'))[0]), '中文😀');
});

test('close codes and reasons go both ways, and a long reason is cut between characters', async (t) => {
  const first = await ourHost(t);
  first.client.close(4000, 'bye');
  assert.equal((await once(first.client, 'close'))[0], 4000);
  assert.deepEqual(await first.closed, [4000, 'bye']);

  const second = await ourHost(t);
  second.host.close(1008, `a${'中'.repeat(100)}`);
  assert.deepEqual((await once(second.client, 'close')).map(String), ['1008', `a${'中'.repeat(40)}`]);
});

test('the host stops reading from a peer that does not read, and loses nothing', async (t) => {
  const { client, socket } = await ourHost(t);
  let echoes = 0;
  client.on('message', () => echoes++).pause();
  for (let count = 0; count < 60; count++) client.send('x'.repeat(2 ** 20));
  await until(() => socket.isPaused() && client.bufferedAmount > 0);
  assert.ok(socket.writableLength < 4 * 2 ** 20);
  client.resume();
  await until(() => echoes === 60);
});

test('a peer that lets too much pile up is dropped', async (t) => {
  const { client, host, closed } = await ourHost(t);
  client.pause();
  const piece = Buffer.alloc(MAX_BACKLOG_BYTES / 8, 'x');
  for (let count = 0; count < 11; count++) host.send(piece);
  assert.deepEqual(await closed, [1008, 'the peer stopped reading']);
});

test('our client works with a `ws` server, and hears a message sent with the handshake', async (t) => {
  const server = new ws.WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => server.close());
  server.on('connection', (peer) => {
    peer.send('first');
    peer.on('message', (data) => (String(data) === 'ping me' ? peer.ping() : peer.send(String(data))));
    peer.on('pong', () => peer.close(4001, 'ponged'));
  });
  await once(server, 'listening');
  const client = await requestUpgrade(connect(server.address().port, '127.0.0.1'), '127.0.0.1', '/', CAP);
  const heard = [];
  client.onMessage = (data) => heard.push(String(data));
  const closed = new Promise((resolve) => {
    client.onClose = (...why) => resolve(why);
  });
  const texts = SIZES.map((size) => 'é'.repeat(size));
  for (const text of [...texts, 'ping me']) client.send(Buffer.from(text));
  assert.deepEqual(await closed, [4001, 'ponged']);
  assert.deepEqual(heard, ['first', ...texts]);
});
