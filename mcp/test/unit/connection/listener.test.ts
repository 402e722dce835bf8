// The built server's port, as strangers and broken peers meet it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect as connectTcp, createServer } from 'node:net';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { EXTENSION_ORIGIN, MAX_MESSAGE_BYTES } from '../../../../assets/src/envelope.ts';
import { MAX_UNAUTHENTICATED } from '../../../src/hub/listener.ts';
import { dialAs, envelopes, exchange, frame, isUp, sign, startHolder, upgradeRequest, ws } from '../../fakes/peers.ts';
import { connect, privateEnv, runCli, scratch, until } from '../../support/index.ts';

const { env, holder, port } = await startHolder();
after(async () => {
  assert.match(await holder.ok('status'), /this process/, 'the server lived through it all');
  await holder.close();
});

const get = async (headers: string, path = '/') =>
  String(await exchange(port, `GET ${path} HTTP/1.1\r\n${headers}\r\n\r\n`));
const closeFrame = (bytes: Buffer) => {
  const at = bytes.lastIndexOf(0x88);
  return `${bytes.readUInt16BE(at + 2)} ${bytes.subarray(at + 4)}`;
};

test('GET / answers 200 and tells nothing', async () => {
  assert.match(await get('Host: localhost:9'), /^HTTP\/1.1 200 .*\r\ntmwd hub\n/s);
  assert.match(await get('Host: 127.0.0.1', '/token'), /^HTTP\/1.1 404/);
});

test('it listens on loopback only', { skip: !existsSync('/proc/net/tcp') }, () => {
  const listening = new RegExp(`(\\w+):${port.toString(16).toUpperCase().padStart(4, '0')} \\w+:0000 0A`, 'g');
  const addresses = [...readFileSync('/proc/net/tcp', 'utf8').matchAll(listening)].map((match) => match[1]);
  assert.deepEqual(addresses, ['0100007F']);
});

test('a foreign Host or Origin is refused, over HTTP and on upgrade', async () => {
  for (const Host of ['rebound.test', '127.0.0.1.rebound.test', 'localhost.test:80']) {
    assert.match(await get(`Host: ${Host}`), /^HTTP\/1.1 403 .*Foreign Host/s);
    assert.match(String(await exchange(port, upgradeRequest({ Host }))), /^HTTP\/1.1 403 .*Foreign Host/s);
  }
  for (const Origin of ['https://page.test', 'null', `http://127.0.0.1:${port}`, `${EXTENSION_ORIGIN}a`]) {
    assert.match(await get(`Host: 127.0.0.1\r\nOrigin: ${Origin}`), /^HTTP\/1.1 403 .*Foreign Origin/s);
    assert.match(String(await exchange(port, upgradeRequest({ Origin }))), /^HTTP\/1.1 403 .*Foreign Origin/s);
  }
});

test('a malformed request gets its status', async () => {
  const status = async (request: string) => String(await exchange(port, request)).slice(9, 12);
  assert.equal(await status(upgradeRequest({ 'Sec-WebSocket-Key': 'short' })), '400');
  assert.equal(await status(upgradeRequest({ 'Sec-WebSocket-Version': '8' })), '426');
  assert.equal(await status(upgradeRequest({}, '/elsewhere')), '404');
  assert.equal(await status(upgradeRequest({ Cookie: 'x'.repeat(9000) })), '431');
  assert.equal(await status('not http\r\n\r\n'), '400');
});

test('a whole conversation can arrive one byte at a time', async () => {
  const bytes = Buffer.concat([Buffer.from(upgradeRequest()), frame(9, 'hi'), frame(8, [0x03, 0xe8])]);
  const answer = await exchange(port, ...[...bytes].map((byte) => Buffer.from([byte])));
  assert.match(String(answer), /Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK\+xOo=\r\n/);
  assert.equal(answer.subarray(-8).toString('hex'), '8a026869880203e8');
});

test('a bad frame or message is named, and costs only its connection', async () => {
  for (const [bad, expected] of [
    [frame(1, 'a', { masked: false }), /^1002 a client must mask/],
    [frame(1, [0xff]), /^1007 /],
    [frame(1, '', { length: 1025 }), /^1009 a message over 1024 bytes/],
    [frame(1, '{"type":'), /^1008 .*broken JSON/],
    [frame(1, 'null'), /^1008 .*needs a type/],
    [frame(1, '['.repeat(900)), /^1008 .*nested more than 8/],
    [frame(1, '{"type":"hello","role":"process","nonce":5}'), /^1008 .*hello.nonce/],
    [frame(1, '{"type":"stop","id":1}'), /^1008 expected the hello/],
    [frame(1, '{"type":"hello","role":"extension","nonce":"n"}'), /^1008 expected the hello/],
  ])
    assert.match(closeFrame(await exchange(port, Buffer.concat([Buffer.from(upgradeRequest()), bad]))), expected);
});

test('both ends prove the token, and a proof is good only once', async () => {
  const good = await dialAs('process', port, env.TMWD_TOKEN);
  assert.equal((await good.take('welcome')).proof, sign(env.TMWD_TOKEN, 'hub', good.hubNonce, 'n1'));
  good.socket._socket.write(frame(1, '', { length: MAX_MESSAGE_BYTES + 1 }));
  assert.equal((await good.closed).code, 1009);

  const replay = envelopes(new ws.WebSocket(`ws://127.0.0.1:${port}/hub`));
  await replay.take('challenge');
  replay.send(good.hello);
  for (const refused of [replay, await dialAs('process', port, 'wrong'), await dialAs('process', port)]) {
    assert.match((await refused.closed).reason, /invalid-mcp-token/);
    assert.deepEqual(refused.received, []);
  }
});

test('idle strangers are capped, and cannot lock a real peer out', async () => {
  const strangers = [];
  for (let count = 0; count < MAX_UNAUTHENTICATED + 10; count++) {
    strangers.push(
      connectTcp(port, '127.0.0.1')
        .on('error', () => {})
        .resume(),
    );
    await once(strangers.at(-1), 'connect');
  }
  await until(() => strangers[9].destroyed);
  assert.equal(strangers.at(-1).destroyed, false);
  assert.equal((await runCli(['status'], { env })).code, 0);
  for (const stranger of strangers) stranger.destroy();
});

test('a process with another token is told so, and is shown neither', async () => {
  const { code, stdout, stderr } = await runCli(['status'], { env: { ...env, TMWD_TOKEN: 'another-secret' } });
  assert.equal(code, 1);
  assert.match(stdout + stderr, /invalid-mcp-token.*TMWD_TOKEN/);
  assert.doesNotMatch(stdout + stderr, new RegExp(`another-secret|${env.TMWD_TOKEN}`));
});

describe('a port that is not ours', { concurrency: true }, () => {
  const holders = {
    'a web server': () => createHttpServer((_, response) => response.end('mine')),
    'a silent program': () => createServer((socket) => socket.resume()),
    'a program that hangs up': () => createServer((socket) => socket.destroy()),
  };
  for (const [name, create] of Object.entries(holders)) {
    test(`${name} is left alone, and the port is taken once it is free`, async (t) => {
      const env = await privateEnv();
      const other = create().listen(Number(env.TMWD_PORT), '127.0.0.1');
      await once(other, 'listening');
      const client = await connect({ env });
      t.after(() => client.close());
      assert.match(await client.fails('status'), /held by another program \(EADDRINUSE; .*TMWD_PORT/);
      assert.ok(other.listening);
      await new Promise((resolve) => other.close(resolve));
      await until(() => isUp(env.TMWD_PORT));
    });
  }

  test('a hub that cannot prove the token is told nothing', async (t) => {
    const env = await privateEnv();
    const impostor = new ws.WebSocketServer({ host: '127.0.0.1', port: Number(env.TMWD_PORT) });
    t.after(() => impostor.close());
    const heard = [];
    impostor.on('connection', (socket) => {
      socket.send('{"type":"challenge","nonce":"n"}');
      socket.on('message', (data) => {
        heard.push(String(data));
        socket.send(JSON.stringify({ type: 'welcome', proof: JSON.parse(data).proof }));
      });
    });
    const { stdout, stderr } = await runCli(['status'], { env });
    assert.match(stdout + stderr, /invalid-mcp-token/);
    assert.deepEqual(
      heard.map((text) => JSON.parse(text).type),
      ['hello'],
    );
    assert.ok(!heard[0].includes(env.TMWD_TOKEN));
  });

  test('EACCES is reported as the system gave it', async () => {
    const preload = join(scratch(), 'deny.cjs');
    writeFileSync(
      preload,
      `require('node:net').Server.prototype.listen = function (port) {
        const error = Object.assign(new Error('listen EACCES: permission denied 127.0.0.1:' + port), { code: 'EACCES' });
        process.nextTick(() => this.emit('error', error));
        return this;
      };`,
    );
    const env = { ...(await privateEnv()), NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
    for (const command of ['status', 'doctor']) {
      const { code, stdout, stderr } = await runCli([command], { env });
      assert.equal(code, 1);
      assert.match(stdout + stderr, /listen EACCES: permission denied.*TMWD_PORT/);
    }
  });
});
