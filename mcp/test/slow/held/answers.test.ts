// "Show me each submission": each answer, each kind of write, and what the agent is told.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { until } from '../../support/index.ts';
import { BRIEFLY, useBank } from './bank.ts';

const { t, bank } = useBank();
const GO = { target: '#go' };
const PAY = `out.textContent = await post('/pay').then(({ status }) => 'Paid ' + status, () => 'Failed')`;
const FORM = (more = ''): string =>
  `<form id=form method=post action=/pay ${more}><input name=to value=ada><input type=hidden name=pin value=4821></form>`;
const WAITING = /waiting for the user: POST \S+\/pay is held/;

test('Send lets a write go once, however often the call is made', async () => {
  await bank.open(`document.cookie = 'id=1'; ${PAY}`);
  assert.match(await t.fails('click', { ...GO, ...BRIEFLY }), WAITING);
  assert.match(await t.fails('click', { ...GO, timeout: 1000 }), WAITING);
  assert.match(await t.fails('fill', { target: '#note', value: 'x', timeout: 1000 }), /this one did nothing/);
  assert.match(await t.ok('snapshot'), WAITING);
  assert.deepEqual(bank.received, []);
  assert.match(await bank.popup.answer('send'), /POST http:\/\/bank\.test:\d+\/pay.*amount=5/s);
  assert.match(await t.ok('click', GO), /did not act again.*\/pay go, and it was sent: 201/s);
  assert.deepEqual(bank.received, ['POST /pay amount=5']);
  assert.equal(bank.headers[0]?.cookie, 'id=1');
  assert.match(await t.ok('snapshot'), /Paid 201/);
  assert.doesNotMatch(await t.ok('logs', { kind: 'network' }), /307 /);
});

test('Stop holds for a page that tries again, and "Send all" for one method and path', async () => {
  await bank.open(`for (let n = 0; n < 3; n++) await post('/pay?n=' + (window.isNew ? n : 0)).catch(() => {});
    if (window.isNew) await post('/pay', { method: 'PUT' }).catch(() => {});
    out.textContent = window.isNew ? 'Ended' : 'Gave up';
    window.isNew = true;`);
  const stopped = t.fails('click', GO);
  await bank.popup.answer('stop');
  assert.match(await stopped, /was not sent: the user stopped it/);
  await t.ok('wait', { text: 'Gave up' });
  assert.deepEqual(bank.received, []);
  const click = t.fails('click', GO);
  await bank.popup.answer('sendAll');
  assert.match(await bank.popup.answer('stop'), /PUT /);
  assert.match(await click, /sent: 201.*PUT \S+ was not sent/s);
  assert.deepEqual(
    bank.received,
    [0, 1, 2].map((n) => `POST /pay?n=${n} amount=5`),
  );
});

test('a form stays on its page at Stop, and arrives with its own origin at Send', async () => {
  const url = await bank.open('form.submit()', FORM());
  const stopped = t.fails('click', GO);
  assert.match(await bank.popup.answer('stop'), /to\s+ada\s+pin\s+••••/);
  assert.match(await stopped, /the user stopped it/);
  assert.match(await t.fails('click', { ...GO, ...BRIEFLY }), WAITING);
  const wait = t.ok('wait', { load: 'load' });
  await bank.popup.answer('send');
  assert.match(await wait, /was sent: 201.*Receipt 7/s);
  assert.deepEqual(bank.received, ['POST /pay to=ada&pin=4821']);
  assert.deepEqual([bank.headers[0]?.origin, bank.headers[0]?.referer], [new URL(url).origin, url]);
});

test('a form into a new tab is held, and so is what that tab sends later', async () => {
  await bank.open('form.submit()', FORM('target=_blank'));
  const click = t.ok('click', GO);
  await bank.popup.shows(1);
  assert.deepEqual(bank.received, []);
  await bank.popup.answer('send');
  assert.match(await click, /was sent: 201/);
  assert.deepEqual(bank.received, ['POST /pay to=ada&pin=4821']);

  const popup = t.site.page(`<img src=/later onerror="fetch('/other', { method: 'POST' })">`, 'partner.test');
  await bank.open(`open('${popup}')`);
  await t.ok('click', GO);
  await bank.endDelay();
  assert.match(await bank.popup.answer('stop'), /partner\.test:\d+\/other/);
  assert.equal(bank.received.length, 1);
});

test('writes of every kind wait, also past a service worker; a query and a foreign beacon raise no question', async () => {
  const script = (path: string, code: string): string =>
    t.site.route(path, (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code));
  script(
    '/sw.js',
    'onactivate = (e) => e.waitUntil(clients.claim()); onfetch = (e) => e.respondWith(fetch(e.request))',
  );
  script('/worker.js', `onmessage = ({ data }) => fetch('/pay', { method: 'POST', body: data })`);
  const frame = t.site.page(
    `<script>onmessage = () => fetch('/pay', { method: 'POST', body: 'frame' })</script>`,
    'a.test',
  );
  const foreign = t.site.url('/other', 'b.test');
  await bank.open(
    `await post('/graphql', { body: '{"query":"{ me }"}' });
    navigator.sendBeacon('${foreign}', 'analytics');
    navigator.sendBeacon('/pay', 'beacon');
    post('/pay', { body: 'keepalive', keepalive: true });
    post('${foreign}', { body: '[1]', headers: { 'content-type': 'application/json' } });
    post('/moved');
    const request = new XMLHttpRequest(); request.open('DELETE', '/pay'); request.send();
    worker.postMessage('old worker');
    new Worker('/worker.js').postMessage('new worker');
    frames[0].postMessage('', '*');
    form.submit();`,
    `<iframe src="${frame}"></iframe><iframe name=inner></iframe>${FORM('target=inner')}<script>
      navigator.serviceWorker.register('/sw.js');
      navigator.serviceWorker.oncontrollerchange = () => { window.worker = new Worker('/worker.js'); out.textContent = 'Ready'; };
    </script>`,
    'localhost',
  );
  await t.ok('wait', { text: 'Ready' });
  const click = t.call('click', GO);
  // Three for the page's own /pay, and one for each other address.
  await bank.popup.shows(7);
  assert.deepEqual(bank.received.splice(0), ['POST /graphql {"query":"{ me }"}']);
  const sent = ['beacon', 'keepalive', 'old worker', 'new worker', 'frame', 'to=ada&pin=4821'];
  const all = [...sent.map((body) => `POST /pay ${body}`), 'DELETE /pay', 'POST /other [1]'];
  all.push('POST /moved amount=5', 'POST /other amount=5');
  for (let answered = 1; answered <= all.length; answered++) {
    await bank.popup.answer('send');
    await until(() => bank.received.length === answered);
  }
  assert.deepEqual(bank.received.sort(), all.sort());
  assert.match((await click).text, /beacons to other sites are dropped/);
});

test("a write to the site's other host keeps its strict cookies", async () => {
  const api = t.site.url('/other', 'api.bank.test');
  await bank.open(
    `document.cookie = 'key=2; Domain=bank.test; SameSite=Strict'; post('${api}', { credentials: 'include' })`,
    '',
    'www.bank.test',
  );
  const click = t.ok('click', GO);
  await bank.popup.answer('send');
  await click;
  assert.match(String(bank.headers[0]?.cookie), /key=2/);
});

test('a write after the call has ended is held, and a later reply tells of it', async () => {
  await bank.open(`await later(); ${PAY}`);
  await t.ok('click', GO);
  await bank.endDelay();
  await bank.popup.answer('stop');
  assert.match(await t.ok('snapshot'), /\/pay was not sent: the user stopped it/);
  assert.deepEqual(bank.received, []);
});

test('browser_fetch goes on waiting when it is made again, and then has the response', async () => {
  await bank.open('');
  const request = { url: '/pay', method: 'POST', body: 'amount=9' };
  assert.match(await t.fails('fetch', { ...request, ...BRIEFLY }), WAITING);
  await bank.popup.answer('send');
  assert.match(await t.ok('fetch', request), /Receipt 7/);
  const stopped = t.fails('fetch', request);
  await bank.popup.answer('stop');
  assert.match(await stopped, /the user stopped it/);
  assert.deepEqual(bank.received, ['POST /pay amount=9']);
});

test('a request that takes no redirect is said to be unsent, and goes at the next try', async () => {
  await bank.open(`post('/pay', { redirect: 'error' }).catch(() => {})`);
  const click = t.fails('click', GO);
  await bank.popup.answer('send');
  assert.match(await click, /was not sent: the user chose Send, but/);
  assert.deepEqual(bank.received, []);
  await t.ok('click', GO);
  assert.deepEqual(bank.received, ['POST /pay amount=5']);
});

test('a batch, a flow and its rows get the true outcome', async () => {
  const url = await bank.open(`out.textContent = 'Done'; post('/pay', { body: note.value }).catch(() => {})`);
  const script = 'fill "#note" ada\nclick "#go"\nexpect request "POST /pay"';
  assert.match(await t.fails('batch', { script, timeout: 4000 }), WAITING);
  await bank.popup.answer('send');
  assert.match(await t.fails('batch', { script }), /was sent: 201.*did nothing/s);
  assert.deepEqual(bank.received.splice(0), ['POST /pay ada']);

  const steps = `navigate ${url}\nfill "#note" {{name}}\nclick "#go"\nexpect text Done`;
  await t.ok('flow', { action: 'save', name: 'pay', script: steps });
  writeFileSync(join(t.folder, 'names.csv'), 'name\nbo\ncy\n');
  const run = t.call('flow', { action: 'run', name: 'pay', each: 'names.csv', keepGoing: true, saveTo: 'results.csv' });
  await bank.popup.answer('stop');
  await bank.popup.answer('send');
  const { text } = await run;
  assert.match(readFileSync(join(t.folder, 'results.csv'), 'utf8'), /bo,.*failed.*stopped it.*cy,.*ok/s, text);
  assert.deepEqual(bank.received, ['POST /pay cy']);
});
