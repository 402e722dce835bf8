import assert from 'node:assert/strict';
import { test } from 'node:test';
import { graphqlErrors, isGraphqlWrite } from '../../../assets/src/worker/cdp/graphql.ts';
import { NetworkLog } from '../../../assets/src/worker/cdp/network-log.ts';
import { installPlatform } from '../../../assets/src/worker/platform/platform.ts';

/** A log on a clock that the test moves. */
function start(responseBody = '') {
  const state = { now: 100_000, acting: false, told: [] };
  installPlatform({ browser: { runtime: { id: 'own' } }, clock: { now: () => state.now } });
  const word = (event) => event.text ?? `${event.method} ${event.url} ${event.status}`;
  const log = new NetworkLog({
    report: (event) => state.told.push(word(event)),
    isActing: () => state.acting,
    addressOf: () => 'http://site/',
    mainFrameId: () => 'top',
    streamBody: async () => '',
    responseBody: async () => ({ body: Buffer.from(responseBody).toString('base64'), base64Encoded: true }),
  });
  let lastId = 0;
  let actionStart = 0;
  const emit = (name, requestId, params) =>
    log.onEvent({ method: `Network.${name}`, params: { requestId, ...params } });
  const respond = (id, status = 200, mimeType = 'text/plain') =>
    emit('responseReceived', id, { response: { status, mimeType, headers: {} } });
  return {
    log,
    emit,
    respond,
    told: state.told,
    pass: (ms) => (state.now += ms),
    async act() {
      state.acting = true;
      actionStart = state.now;
      await log.duringInput(async () => {});
    },
    send(line, { body, at = 1, type = 'Fetch' } = {}) {
      const [method, path] = line.split(' ');
      const request = { method, url: `http://site${path}`, headers: {}, postData: body };
      const initiator = { stack: { callFrames: [{ scriptId: '1', lineNumber: at, columnNumber: 0 }] } };
      emit('requestWillBeSent', String(++lastId), { request, initiator, type, documentURL: 'http://site/' });
      return String(lastId);
    },
    finish(id, status) {
      respond(id, status);
      emit('loadingFinished', id);
    },
    unfinished: () => log.unfinished(actionStart).map(({ signal, event }) => `${signal}: ${word(event)}`),
  };
}

const ME = ['POST /rpc', { body: 'me' }];

for (const [name, polled, delayMs, request, isAwaited] of [
  ['a write to an endpoint that is polled', ME, 400, ['POST /rpc', { body: 'save' }], true],
  ['the very request that is polled, sent by the input', ME, 0, ME, true],
  ['the very request, sent later by other code', ME, 400, ['POST /rpc', { body: 'me', at: 9 }], true],
  ['another query of an address that is polled', ['GET /api?do=ping'], 400, ['GET /api?do=save'], true],
  ['a write that differs only in a number', ['POST /n', { body: '1' }], 400, ['POST /n', { body: '2' }], true],
  ['the poll itself', ME, 400, ME, false],
  ['the poll with a new cursor', ['GET /events?since=N'], 400, ['GET /events?since=19'], false],
  ['the next page of a list that is polled', ['GET /rows?page=1'], 400, ['GET /rows?page=2'], true],
]) {
  test(`${name} is ${isAwaited ? '' : 'not '}awaited`, async () => {
    const net = start();
    for (const number of [1, 2]) net.finish(net.send(polled[0].replace('N', number), polled[1]));
    net.pass(2000);
    await net.act();
    net.pass(delayMs);
    net.send(...request);
    assert.equal(net.unfinished().length, isAwaited ? 1 : 0);
  });
}

test('a long poll that the action made the server answer is not awaited again', async () => {
  const net = start();
  const poll = net.send('GET /wait');
  net.pass(9000);
  await net.act();
  net.finish(poll);
  net.send('GET /wait');
  net.send('POST /save');
  assert.deepEqual(net.unfinished(), ['pending: POST /save still pending']);
});

test('a stream is awaited while it flows, and is told as long as it is open', async () => {
  const net = start();
  await net.act();
  const id = net.send('POST /chat');
  net.respond(id, 200, 'text/event-stream');
  net.pass(900);
  net.emit('dataReceived', id);
  net.pass(900);
  assert.deepEqual([net.unfinished(), net.log.isIdle()], [['streaming: POST /chat 200, still streaming'], false]);
  net.pass(900);
  assert.deepEqual([net.unfinished(), net.log.isIdle()], [['pending: POST /chat 200, still streaming'], true]);
  net.emit('loadingFailed', id, { errorText: 'net::ERR_CONNECTION_RESET' });
  assert.deepEqual([net.unfinished(), net.told], [[], ['POST /chat 200, then broke off: net::ERR_CONNECTION_RESET']]);
});

test('the page’s own event stream does not keep the network from being idle', async () => {
  const net = start();
  const id = net.send('GET /ticker', { type: 'EventSource' });
  assert.equal(net.log.isIdle(), false);
  net.respond(id, 200, 'text/event-stream');
  net.emit('dataReceived', id);
  assert.equal(net.log.isIdle(), true);
});

test('a failure is told once, and a cancel or an ad blocker is none', async () => {
  const net = start();
  const refused = net.send('POST /a');
  net.respond(refused, 500);
  net.emit('loadingFailed', refused, { errorText: 'net::ERR_FAILED' });
  net.emit('loadingFailed', net.send('GET /b'), { errorText: 'net::ERR_ABORTED', canceled: true });
  net.emit('loadingFailed', net.send('GET /c'), { errorText: 'net::ERR_BLOCKED_BY_CLIENT' });
  net.emit('loadingFailed', net.send('GET /d'), {
    errorText: 'net::ERR_FAILED',
    corsErrorStatus: { corsError: 'MissingAllowOriginHeader', failedParameter: '' },
  });
  assert.deepEqual(net.told, ['POST /a 500', 'GET /d blocked by CORS, MissingAllowOriginHeader']);
});

test('a GraphQL write ends only once its errors are told, with secrets masked', async () => {
  const net = start('{"errors":[{"message":"Bad token=abc123"}]}');
  await net.act();
  net.finish(net.send('POST /api', { body: '{"query":"mutation{x}"}' }));
  assert.equal(net.unfinished().length, 1);
  await new Promise(setImmediate);
  assert.deepEqual([net.unfinished(), net.told], [[], ['POST /api 200, with errors: "Bad token=••••"']]);
});

for (const [method, url, body, isWrite] of [
  ['POST', '/api', '{"query":"mutation Rename { x }"}', true],
  ['POST', '/api', '{"query":"fragment F on T { a } mutation { x }"}', true],
  ['POST', '/api', '[{"query":"{ me }"},{"query":"mutation { x }"}]', true],
  ['POST', '/api', '{"operationName":"Rename","extensions":{}}', true],
  ['POST', '/graphql', undefined, true],
  ['POST', '/graphql', '{"query":"query { mutationLog }"}', false],
  ['POST', '/search', '{"query":"gene mutation"}', false],
  ['POST', '/orders', 'null', false],
  ['GET', '/graphql', undefined, false],
]) {
  test(`${method} ${url} ${body} is ${isWrite ? 'a' : 'no'} GraphQL write`, () => {
    assert.equal(isGraphqlWrite({ method, url, body }), isWrite);
  });
}

test('GraphQL errors are found in a batch, and nowhere else', () => {
  assert.deepEqual(graphqlErrors('[{"data":1},{"errors":[{"message":"No"},7]}]'), ['No', '7']);
  for (const body of ['{"errors":[]}', '{"errors":null}', '{"data":{"errors":[1]}}', '<html>'])
    assert.deepEqual(graphqlErrors(body), []);
});

test('a WebSocket that is refused, or that closes on a message, is told', async () => {
  const net = start();
  await net.act();
  net.emit('webSocketCreated', 'a', { url: 'ws://site/live' });
  net.emit('webSocketFrameError', 'a', { errorMessage: 'Unexpected response code: 403' });
  net.emit('webSocketClosed', 'a');
  net.emit('webSocketFrameSent', 'older');
  assert.deepEqual(net.unfinished(), ['unanswered: a WebSocket was sent a message, and has not answered yet']);
  net.emit('webSocketClosed', 'older');
  assert.deepEqual(net.told, [
    'GET ws://site/live Unexpected response code: 403',
    'a WebSocket was sent a message, and then closed',
  ]);
});

test('an answer over a WebSocket is awaited until it pauses, unless the socket never does', async () => {
  const net = start();
  net.emit('webSocketFrameReceived', 'ticker');
  await net.act();
  for (const id of ['chat', 'ticker']) net.emit('webSocketFrameSent', id);
  net.pass(200);
  for (const id of ['chat', 'ticker']) net.emit('webSocketFrameReceived', id);
  const inUse = 'messaged: a WebSocket was in use, and may bring more';
  assert.deepEqual(net.unfinished(), [inUse, 'streaming: a WebSocket is still answering']);
  net.pass(400);
  assert.deepEqual(net.unfinished(), [inUse, inUse]);
});

test('an answer over an event stream that was open before is awaited', async () => {
  const net = start();
  const id = net.send('GET /events', { type: 'EventSource' });
  net.respond(id, 200, 'text/event-stream');
  net.pass(5000);
  await net.act();
  assert.deepEqual(net.unfinished(), []);
  net.emit('dataReceived', id);
  assert.deepEqual(net.unfinished(), ['streaming: the event stream http://site/events is still answering']);
});

test('a write that the page cancels, leaves behind or sends as a beacon is told', async () => {
  const net = start();
  await net.act();
  net.emit('loadingFailed', net.send('POST /a'), { errorText: 'net::ERR_ABORTED', canceled: true });
  net.respond(net.send('POST /b', { type: 'Ping' }), 500);
  net.send('POST /c');
  net.send('GET /d');
  net.log.abandon();
  assert.deepEqual(net.told, [
    'POST /a cancelled',
    'POST /b 500',
    'POST /c unknown, as the page left before the answer',
  ]);
});

test('a short response that the page never reads is over, unless its body comes after all', async () => {
  const net = start();
  await net.act();
  const id = net.send('POST /save');
  const headers = { 'content-length': '2', 'cache-control': 'no-store' };
  net.emit('responseReceived', id, { response: { status: 200, mimeType: 'text/plain', headers } });
  net.pass(200);
  assert.deepEqual(net.unfinished(), []);
  net.emit('dataReceived', id);
  assert.equal(net.unfinished().length, 1);
});
