import assert from 'node:assert/strict';
import type { RequestListener } from 'node:http';
import { beforeEach, test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';
import { setRules, store } from '../control/user.ts';

let received: string[] = [];
const real: RequestListener = (request, response) => {
  received.push(`${request.method} ${request.url}`);
  response.setHeader('access-control-allow-origin', '*').end('real');
};
const t = useBrowser({
  routes: {
    '/api/cart': real,
    '/api/cart/1': real,
    '/worker.js': (_, response) =>
      response
        .setHeader('content-type', 'text/javascript')
        .end("fetch('/api/cart').then((r) => r.text()).then(postMessage)"),
  },
});
const SHOP = `<button onclick="fetch('/api/cart', { method: 'POST' }).then((r) => r.text()).then((text) => { out.textContent = text })">Buy</button><p id=out role=status></p>`;
const BUY = { target: 'button "Buy"' };

/** The last line of the reply, since what was mocked before is told above it. */
async function get(url: string, init = {}, frame?: string): Promise<string> {
  const code = `fetch('${url}', ${JSON.stringify(init)}).then(async (r) => r.status + ' ' + await r.text(), () => 'failed').then((text) => '<' + text + '>')`;
  return /<(.*)>/.exec(await t.ok('eval', { code, frame }))?.[1] ?? '';
}

beforeEach(async () => {
  await t.ready();
  await setRules(t, {});
  await t.open(SHOP, 'shop.test');
  await t.ok('mock', { remove: true });
  received = [];
});

test('a mock answers pages, frames, workers and other origins, and is marked', async () => {
  assert.match(await t.ok('mock', { url: '/api/cart', body: { n: '龙' } }), /is mocking \/api\/cart → 200$/);
  const page = await t.open(`${SHOP}<iframe src="${t.site.page('Inside', 'other.test')}"></iframe>`, 'shop.test');
  assert.match(page, /\n\(mocking \/api\/cart → 200\)\n/);
  assert.match(await t.ok('click', BUY), /POST \/api\/cart 200, mocked/);
  assert.match(await t.ok('logs', { kind: 'network' }), /POST \S+\/api\/cart 200 .*mocked/);
  assert.match(await t.ok('fetch', { url: '/api/cart?a=1' }), /note: mocked.*content-type: application\/json/s);
  assert.equal(await get('/api/cart', {}, 'iframe'), '200 {"n":"龙"}');
  const inWorker = "new Promise((done) => { new Worker('/worker.js').onmessage = ({ data }) => done(data) })";
  assert.match(await t.ok('eval', { code: inWorker }), /龙/);
  assert.equal(await get('/api/cart/1'), '200 real');

  await t.ok('mock', { url: 'PUT http://api.test/*', status: 599, body: 'no' });
  const preflighted = { method: 'PUT', credentials: 'include', headers: { 'x-trace': '1' } };
  assert.equal(await get('http://api.test/v1', preflighted), '599 no');
  await t.ok('mock', { url: '/api/cart', method: 'post', abort: true });
  assert.match(await t.ok('click', BUY), /POST \/api\/cart net::ERR_FAILED, mocked/);
  await t.ok('mock', { url: '/api/cart/*', delayMs: 20 });
  assert.equal(await get('/api/cart/1'), '200 real');
  assert.match(
    await t.ok('mock'),
    /\/api\/cart → 200 \(4 hits\)\nPUT .* 599 \(1 hit\)\n.*aborted.*\n.*the server after/,
  );
  assert.deepEqual(received, ['GET /api/cart/1', 'GET /api/cart/1']);

  await t.ok('mock', { url: '/api/cart', method: 'POST', body: 'late', delayMs: 600_000 });
  await t.evaluate("void fetch('/api/cart', { method: 'POST' }).then(async (r) => { window.late = await r.text() })");
  await until(async () => /600000 ms \(1 hit\)/.test(await t.ok('mock')));
  assert.match(await t.fails('mock', { url: '/cart', remove: true }), /no mock for \/cart\. It has/);
  assert.match(await t.ok('mock', { remove: true }), /is mocking nothing$/);
  await until(async () => /late/.test(await t.ok('eval', { code: 'window.late' })));
  assert.equal(await get('/api/cart'), '200 real');
});

test('a mocked write never passes for a real one, and a saved flow keeps its mock', async () => {
  await t.ok('mock', { url: '/api/cart', body: 'Order saved' });
  const script = `click 'button "Buy"'\nexpect request "POST /api/cart"`;
  assert.match(await t.fails('batch', { script }), /a mock answered it/);
  assert.match(await t.fails('batch', { script: `click 'button "Buy"'`, each: [{ n: 1 }] }), /200, mocked/);
  await t.open(SHOP, 'shop.test');
  await t.ok('click', BUY);
  const saved = await t.ok('flow', { action: 'save', name: 'buy' });
  assert.match(saved, /navigate about:blank\n.*mock \/api\/cart --body "Order saved"\n.*navigate http/);
  assert.doesNotMatch(saved, /expect request/);
  const other = await t.join();
  assert.match(await other.ok('flow', { action: 'run', name: 'buy' }), /200, mocked/);
  await other.close();
  assert.deepEqual(received, []);
});

test('mocks work beside site rules, and are no way round one', async () => {
  await setRules(t, { 'bank.test': 'read', 'pay.shop.test': 'block' });
  const bank = t.site.url('/api/cart', 'bank.test');
  await t.open(`<iframe src="${t.site.page('Inside', 'bank.test')}"></iframe>`, 'shop.test');
  await t.ok('mock', { url: '*/api/cart', body: 'made up' });
  assert.equal(await get('/api/cart'), '200 made up');
  assert.equal(await get(bank), '200 real');
  const framed = t.site.page(
    `<script>fetch('${t.site.url('/api/cart', 'shop.test')}?framed').then(() => document.write('Done'))</script>`,
    'bank.test',
  );
  await t.open(`<iframe src="${framed}"></iframe>`, 'shop.test');
  await until(() => received.includes('GET /api/cart?framed'));

  assert.match(await t.fails('mock', { url: bank, body: 'x' }), /read-only/);
  for (const headers of [{ location: bank }, { refresh: `0;url=${bank}` }, { 'Set-Cookie': 'a=1; Domain=shop.test' }])
    assert.match(await t.fails('mock', { url: '/go', status: 302, headers }), /user has limited/);
  await t.ok('mock', { url: '/go', status: 302, headers: { location: bank.replace('http:', '') } });
  assert.equal(await get('/go'), 'failed');

  await t.ok('emulate', { colorScheme: 'dark' });
  const moved = (await t.open('<p>Bank', 'bank.test')) + (await t.ok('snapshot'));
  assert.match(moved, /emulation \(dark mode\) has ended.*the mocks \(.*\) have ended, as the tab is on a site/s);
  assert.match(await t.fails('mock', { url: '/api/cart' }), /read-only/);
  assert.match(await t.fails('emulate', { network: 'offline' }), /read-only/);
});

test('a pause and a handoff end them, and the next reply says so', async () => {
  await t.ok('mock', { url: '/api/cart', status: 500 });
  await store(t, { pause: { all: 'popup', sessions: [] } });
  await store(t, { pause: { sessions: [] } });
  assert.match(await t.ok('click', BUY), /the mocks \(\/api\/cart → 500\) have ended, as the user paused.*real/s);
  await t.ok('emulate', { network: 'offline' });
  await t.call('handoff', { message: 'Look', timeout: 1500 });
  assert.match(await t.ok('snapshot'), /emulation \(offline\) has ended, as the tab was handed to the user/);
});
