// The way to the model's endpoint: proxies, slow replies, and providers' own errors. All servers are on loopback.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { proxyFor } from '../../src/agent/model/http.ts';
import { Model } from '../../src/agent/model/model.ts';
import { readSettings } from '../../src/base/settings.ts';
import { http, startEndpoint } from '../fakes/model-endpoint.ts';
import { fakeExtension, startHolder } from '../fakes/peers.ts';
import { freePort, runCli, scratch } from '../support/index.ts';

const endpoint = await startEndpoint();
after(() => endpoint.close());

async function ask(env = {}, signal = new AbortController().signal) {
  const model = new Model(readSettings({}, { TMWD_HOME: scratch(), ...endpoint.env(), ...env }));
  return model.ask(
    { system: 'Answer.', tools: [], firstMessage: { text: 'Hi', images: [] }, turns: [] },
    signal,
    () => {},
  );
}

async function listening(context, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  return server.address().port;
}

test('which addresses go through the proxy', () => {
  for (const [url, noProxy, isProxied] of [
    ['https://api.model.test/v1', '', true],
    ['https://api.model.test/v1', 'other.test, .MODEL.test', false],
    ['https://api.model.test/v1', 'model.test:443', false],
    ['https://api.model.test/v1', 'del.test,model.test:8443', true],
    ['https://api.model.test/v1', '*', false],
    ['http://lan.test:11434/v1', '', false],
    ['https://localhost/v1', '', false],
    ['https://[::1]/v1', '', false],
  ]) {
    const proxy = proxyFor(new URL(url), { proxy: '127.0.0.1:7890', noProxy });
    assert.equal(proxy?.href, isProxied ? 'http://127.0.0.1:7890/' : undefined, `${url} ${noProxy}`);
  }
  assert.equal(proxyFor(new URL('https://model.test'), { proxy: 'socks5://127.0.0.1:1' }), undefined);
  assert.throws(
    () => proxyFor(new URL('https://model.test'), { proxy: 'http://me:dummy@127.0.0.1:port' }),
    ({ message }) => /is not an address/.test(message) && !message.includes('dummy'),
  );
});

test('a run reaches its model through HTTPS_PROXY, and a fault of the proxy is named at once', async (context) => {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratch(), name));
  const subject = ['-subj', '/CN=model.test', '-addext', 'subjectAltName=DNS:model.test'];
  const flags = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', key, '-out', cert];
  execFileSync('openssl', ['req', '-x509', ...flags, ...subject], { stdio: 'ignore' });
  const model = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ headers }, response) =>
    http(200, { choices: [{ message: { content: `Hello from ${headers.host}.` } }] }).raw(response),
  );
  const modelPort = await listening(context, model);
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push(url);
    socket.on('error', () => {});
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:dummy@1')}`) return socket.end('HTTP/1.1 407 No\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(modelPort, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  const address = `127.0.0.1:${await listening(context, proxy)}`;
  const viaProxy = (https_proxy) => ({
    TMWD_LLM_BASE_URL: 'https://model.test/v1',
    https_proxy,
    no_proxy: '',
    NO_PROXY: '',
  });
  const working = viaProxy(`http://me:dummy%401@${address}`);

  const { env, holder } = await startHolder();
  context.after(holder.close);
  const extension = await fakeExtension(env);
  extension.socket.on('message', (data) => {
    const { type, id } = JSON.parse(String(data).split('\n')[0]);
    if (type === 'run') extension.send({ type: 'result', id }, { ok: true, result: [] });
  });
  const trusting = { ...env, ...endpoint.env(), ...working, NODE_EXTRA_CA_CERTS: cert };
  const { stdout, stderr } = await runCli(['agent', 'Say hello'], { env: trusting });
  assert.match(stdout, /^Hello from model\.test\./, stderr);
  assert.deepEqual(tunnels, ['model.test:443']);

  for (const [settings, words] of [
    [working, /cannot be reached: \w*SELF_SIGNED/],
    [viaProxy(`http://me:dummy@${address}`), /the proxy answered 407\n.*HTTPS_PROXY \(127/],
    [viaProxy(`127.0.0.1:${await freePort()}`), /ECONNREFUSED\n.*HTTPS_PROXY/],
  ]) {
    await assert.rejects(ask(settings), ({ message }) => words.test(message) && !/dummy|tries/.test(message));
  }
  assert.equal(tunnels.length, 3);
});

test('a slow model is waited for, and a silent one is not asked again', async (context) => {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const answerAfter = (minutes) => () => {
    context.mock.timers.tick(minutes * 60_000);
    return 'Done.';
  };
  endpoint.play(answerAfter(20));
  assert.equal((await ask()).text, 'Done.');
  endpoint.play(answerAfter(61));
  await assert.rejects(ask(), /no reply in 60 minutes/);
  assert.equal(endpoint.requests.length, 1);
});

test('a cancel ends a request that is under way', async () => {
  const controller = new AbortController();
  endpoint.play({ raw: () => controller.abort() });
  await assert.rejects(ask({}, controller.signal), { name: 'AbortError' });
});

test("Zhipu's empty balance is not retried, and its rate limit is", async () => {
  const refusal = (code) => http(429, { error: { code, message: '余额不足' } }, { 'retry-after': '0' });
  endpoint.play(refusal('1113'), 'Done.');
  await assert.rejects(ask(), /余额不足\nThe quota is spent/);
  endpoint.play(refusal('1302'), 'Done.');
  assert.equal((await ask()).text, 'Done.');
});

test("Qwen3's thinking is turned off when DashScope asks for that, unless the user turned it on", async () => {
  const message = 'parameter.enable_thinking must be set to false for non-streaming calls';
  const dashScope = () =>
    endpoint.requests.at(-1).body.enable_thinking === false ? 'Done.' : http(400, { error: { message } });
  endpoint.play(dashScope);
  assert.equal((await ask()).text, 'Done.');
  assert.deepEqual(
    endpoint.requests.map(({ body }) => body.enable_thinking),
    [undefined, false],
  );
  await assert.rejects(ask({ TMWD_LLM_EXTRA_BODY: '{"enable_thinking": true}' }), /must be set to false/);
});
