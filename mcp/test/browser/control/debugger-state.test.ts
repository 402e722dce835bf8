// What the worker keeps of a tab, in a real window: painting, workers, prerendering, rules and downloads.
import assert from 'node:assert/strict';
import type { ServerResponse } from 'node:http';
import { test } from 'node:test';
import { newSession } from '../../slow/playwright/libraries.ts';
import { until, useBrowser } from '../../support/index.ts';
import { handleIn, setRules, store } from './user.ts';

const t = useBrowser({ headed: true, devtools: true, times: { TAB_TIMES: { idlePainting: 200 } } });
const script = (source: string, host?: string): string =>
  t.site.page((_, response) => response.setHeader('content-type', 'text/javascript').end(source), host);

test('a background tab stops painting between calls, and its open menu takes the next click', async () => {
  let longestGap = 0;
  const report = t.site.page((request, response) => {
    longestGap = Math.max(longestGap, Number(request.url?.split('?')[1]));
    response.end();
  });
  await t.open(`<style>@keyframes spin { to { rotate: 1turn } }</style>
    <p style="width: 2em; animation: spin 1s linear infinite">Busy</p>
    <button onclick="menu.hidden = false">Menu</button>
    <button id=menu hidden onclick="this.after('Archived')">Archive</button>
    <script>
      addEventListener('blur', () => (menu.hidden = true));
      document.addEventListener('visibilitychange', () => (menu.hidden = true));
      const measure = (last) => requestAnimationFrame((now) => {
        if (!menu.hidden && now - last > 800) navigator.sendBeacon('${report}?' + (now - last));
        measure(now);
      });
      measure(Infinity);
    </script>`);
  await t.ok('click', { target: 'text=Menu' });
  await until(() => longestGap > 800);
  assert.match(await t.ok('screenshot'), /^screenshot of/);
  assert.match(await t.ok('click', { target: '#menu' }), /Archived/);
});

test('a click on a button that the pointer is on already does not overtake the interception of its file chooser', async () => {
  await t.open(
    `<button onclick="Object.assign(document.createElement('input'), { type: 'file' }).click()">Attach</button>`,
  );
  for (let clicks = 0; clicks < 10; clicks++)
    assert.match(await t.ok('click', { target: 'button' }), /a file chooser opened/);
});

test("a new worker's first request is logged, and no worker or worklet is left paused", async () => {
  const refusing = t.site.page((_, response) => response.writeHead(500).end());
  const inner = script(`fetch('${refusing}', { method: 'POST' }).then(() => postMessage('ran'))`);
  const outer = script(`new Worker('${inner}').onmessage = ({ data }) => postMessage(data)`);
  await t.open('<p>Editor');
  const reply = await t.ok('eval', {
    code: `(await Promise.all([
    new Promise((resolve) => (new Worker('${outer}').onmessage = resolve)),
    new Promise((resolve) => (new SharedWorker('${script('onconnect = ({ ports }) => ports[0].postMessage(1)')}').port.onmessage = resolve)),
    CSS.paintWorklet.addModule('${script('')}'),
    navigator.serviceWorker.register('${script('')}', { scope: location.pathname }).then(() => navigator.serviceWorker.ready),
  ])).length`,
  });
  assert.match(reply, /^4$/m);
  // A worker's events can arrive after the page's answer.
  await until(async () => (await t.ok('logs', { kind: 'network' })).includes(`POST ${refusing} 500`));
});

test("a site's service worker that has stopped starts again for an attached tab", async () => {
  const worker = script(`onactivate = () => clients.claim();
    onfetch = (event) => event.request.url.endsWith('/cached') && event.respondWith(new Response('From the worker'))`);
  await t.open('<p>Mail');
  await t.evaluate(`navigator.serviceWorker.register('${worker}', { scope: location.pathname });
    await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve()))`);
  const { devtools } = t.browser;
  const running = async () => (await devtools.targets()).find(({ url }) => url === worker);
  await devtools.send('Target.closeTarget', { targetId: (await until(running)).targetId });
  await until(async () => !(await running()));
  assert.equal(await t.evaluate(`await (await fetch('/cached')).text()`), 'From the worker');
});

test("the requests of a blocked frame's worker are in no log", async (context) => {
  context.after(() => setRules(t, {}));
  let isAsked = false;
  const asked = t.site.route('/asked-by-worker', (_, response) => {
    isAsked = true;
    response.end();
  });
  await setRules(t, { 'bank.test': 'block' });
  const frame = t.site.page(
    `<script>new Worker(URL.createObjectURL(new Blob(["fetch('${asked}', { mode: 'no-cors' })"])))</script>`,
    'bank.test',
  );
  await t.open(`<iframe src="${frame}"></iframe>`);
  await until(() => isAsked);
  assert.doesNotMatch(await t.ok('logs', { kind: 'network' }), /asked-by-worker/);
});

test('a first Block rule that is added during a call blocks the requests of that call', async (context) => {
  context.after(() => setRules(t, {}));
  let waiting: ServerResponse | undefined;
  const signal = t.site.page((_, response) => (waiting = response));
  const bank = t.site.page((_, response) => response.setHeader('access-control-allow-origin', '*').end(), 'bank.test');
  await t.open('<p>Shop');
  const running = t.evaluate(`await fetch('${signal}'); await fetch('${bank}').then(() => 'sent', () => 'blocked')`);
  await until(() => waiting);
  await setRules(t, { 'bank.test': 'block' });
  await until(() =>
    t.browser.devtools.inWorker('chrome.declarativeNetRequest.getSessionRules().then((all) => all[0])'),
  );
  waiting?.end();
  assert.equal(await running, 'blocked');
});

test("an agent's emulation ends when the user limits a site", async (context) => {
  context.after(() => setRules(t, {}));
  await t.open('<p>Clock');
  const zone = 'Intl.DateTimeFormat().resolvedOptions().timeZone';
  await t.ok('cdp', { method: 'Emulation.setTimezoneOverride', params: { timezoneId: 'Asia/Kathmandu' } });
  assert.match(await t.evaluate(zone), /Kath?mandu/);
  await setRules(t, { 'bank.test': 'block' });
  assert.doesNotMatch(await t.evaluate(zone), /Kath?mandu/);
});

test("an agent's emulation ends when the user pauses it, though another has used the tab since", async (context) => {
  context.after(() => store(t, { pause: { sessions: [] } }));
  const other = await t.join({ TMWD_SESSION: 'emulator' });
  context.after(() => other.close());
  const tabId = handleIn(await t.open('<p>Clock'));
  const zone = 'Intl.DateTimeFormat().resolvedOptions().timeZone';
  await other.ok('cdp', { tabId, method: 'Emulation.setTimezoneOverride', params: { timezoneId: 'Asia/Kathmandu' } });
  assert.match(await t.evaluate(zone), /Kath?mandu/);
  await store(t, { pause: { sessions: ['emulator'] } });
  assert.doesNotMatch(await t.evaluate(zone), /Kath?mandu/);
});

test('a click that leads to a prerendered page shows that page, to Playwright too', async (context) => {
  const { tools, playwright } = await newSession(t, context);
  let isPrerendered = false;
  const loaded = t.site.page((request, response) => {
    isPrerendered = request.url?.endsWith('true') === true;
    response.end();
  });
  const next = t.site.page(`<h1>Chapter two</h1><iframe srcdoc="Footnote"></iframe>
    <script>onload = () => fetch('${loaded}?' + document.prerendering)</script>`);
  const url = t.site.page(
    `<a href="${next}">Next</a><script type=speculationrules>{ "prerender": [{ "urls": ["${next}"] }] }</script>`,
  );
  // Chrome prerenders only for a tab that is in front and has no debugger.
  const tabId = String(await t.browser.devtools.inWorker(`chrome.tabs.create({ url: '${url}' }).then(({ id }) => id)`));
  await until(() => isPrerendered);
  await tools.ok('tabs', { action: 'use', tabId });
  assert.match(await tools.ok('click', { target: 'text=Next' }), /Chapter two.*Footnote/s);
  assert.equal(await tools.evaluate('performance.getEntriesByType("navigation")[0].activationStart > 0'), true);
  assert.equal(await (await playwright()).page.textContent('h1'), 'Chapter two');
  assert.match(await tools.ok('navigate', { url: 'back' }), /"Next"/);
});

test("a download's end is told though the worker restarts before and after it", async () => {
  const { devtools } = t.browser;
  let rest: ServerResponse | undefined;
  const file = t.site.page((_, response) => {
    rest = response;
    response.writeHead(200, { 'content-disposition': 'attachment; filename=slow.csv' }).write('a'.repeat(5000));
  });
  await t.open(`<a href="${file}">Export</a>`);
  assert.match(await t.ok('click', { target: 'a', timeout: 3000 }), /slow\.csv/);
  await t.restartWorker();
  rest?.end();
  await until(() =>
    devtools.inWorker(`chrome.storage.session.get().then((all) => /complete/.test(JSON.stringify(all)))`),
  );
  await t.restartWorker();
  assert.match(await t.ok('snapshot'), /slow\.csv.*5000 bytes/);
  assert.doesNotMatch(await t.ok('snapshot'), /slow\.csv/);
});
