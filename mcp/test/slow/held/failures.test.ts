// Held submissions fail closed, and leave the user their own tabs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { handleIn, openAsUser, store, visit } from '../../browser/control/user.ts';
import { scratch, until } from '../../support/index.ts';
import { BRIEFLY, useBank } from './bank.ts';

/** Puts a frame of its own in a page, as a password manager does. Chrome then detaches the debugger. */
function intruder(): string {
  const folder = scratch();
  const matches = ['<all_urls>'];
  const files = {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'Menu',
      version: '1',
      content_scripts: [{ matches, js: ['menu.js'] }],
      web_accessible_resources: [{ matches, resources: ['menu.html'] }],
    }),
    'menu.html': 'Menu',
    'menu.js': `document.addEventListener('menu', () =>
      (document.body.appendChild(document.createElement('iframe')).src = chrome.runtime.getURL('menu.html')));`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const { t, bank } = useBank({ extensions: [intruder()], times: { HOLD_TIMES: { reattach: 100 } } });
const GO = { target: '#go' };
/** It sends again after a delay, as a mail program does. */
const RETRY = `const pay = () => post('/pay').then(() => (out.textContent = 'Paid'), () => (out.textContent += 'Failed '));
  await pay(); await later(); await pay();`;

async function openAndHold() {
  const url = await bank.open(RETRY);
  const page = await visit(t, url);
  const click = t.call('click', GO);
  await bank.popup.shows(1);
  return { page, click, url };
}

const blockedTabs = (): Promise<number> =>
  t.browser.devtools.inWorker(
    'chrome.declarativeNetRequest.getSessionRules().then((all) => all.filter((one) => one.priority > 1000 && one.condition.tabIds).length)',
  );

test("when another extension's frame ends the attachment, nothing is sent and the tab is guarded again", async () => {
  const { page, click } = await openAndHold();
  await page.evaluate(`document.dispatchEvent(new Event('menu'))`);
  assert.match((await click).text, /was not sent: the debugger left the tab/);
  await page.says(/Failed/);
  await until(async () => (await blockedTabs()) === 0);
  await bank.endDelay();
  await bank.popup.shows(1);
  assert.deepEqual(bank.received, []);
});

test('a pause stops what is held and blocks what follows, until the user takes the tab', async () => {
  const { page, click } = await openAndHold();
  await store(t, { pause: { all: 'popup' } });
  await click;
  await bank.popup.shows(0);
  await bank.endDelay();
  await page.says(/Failed Failed/);
  assert.deepEqual(bank.received, []);
  await page.click('#note');
  await until(async () => (await blockedTabs()) === 0);
  await page.click('#go');
  await page.says(/Paid/);
  assert.deepEqual(bank.received, ['POST /pay amount=5']);
  await store(t, { pause: {} });
  assert.match(await t.ok('snapshot'), /was not sent: the user paused/);
});

test("Cancel on Chrome's bar sends nothing, then or later", async () => {
  const { page, click } = await openAndHold();
  await page.send('Page.bringToFront');
  const env = { ...process.env, DISPLAY: t.browser.display };
  // The button's place along the bar depends on the fonts.
  let x = 300;
  await until(async () => {
    x = x > 1100 ? 300 : x + 40;
    const y = (await page.evaluate('screenY + outerHeight - innerHeight')) - 32;
    execFileSync('xdotool', ['mousemove', String(x), String(y), 'click', '1'], { env });
    return t.browser.devtools.inWorker(`chrome.storage.local.get('pause').then(({ pause }) => pause?.all)`);
  });
  await click;
  await until(blockedTabs);
  await bank.endDelay();
  await page.says(/Failed Failed/);
  assert.deepEqual(bank.received, []);
  await store(t, { pause: {} });
  await bank.popup.send('Page.bringToFront');
});

test("the user's other tabs are never held, nor is the tab in their hands or after the task", async () => {
  const url = await bank.open(`await post('/pay'); out.textContent += 'Paid '`);
  const page = await visit(t, url);
  const own = await openAsUser(t, t.site.page('<p>Mine', 'bank.test'));
  assert.equal(await own.evaluate(`fetch('/other', { method: 'POST' }).then(({ status }) => status)`), 201);
  await own.close();

  assert.match((await t.call('handoff', { message: 'Pay it', timeout: 1000 })).text, /still waiting/);
  await page.click('#go');
  await page.says(/Paid/);
  await bank.popup.evaluate(`chrome.runtime.sendMessage({ type: 'overview' })
    .then(({ handoffs: [{ tabId }] }) => chrome.runtime.sendMessage({ type: 'handBack', tabId }))`);
  assert.match(await t.fails('click', { ...GO, ...BRIEFLY }), /waiting for the user/);
  await t.cli('reset');
  await bank.popup.shows(0);
  assert.deepEqual(bank.received.splice(0), ['POST /other', 'POST /pay amount=5']);
  await page.click('#go');
  await page.says(/Paid Paid/);
  await page.close();
});

test('a delayed write is held after a reset, Take back or a handoff', async () => {
  const ends = [
    () => t.ok('batch', { script: 'reset' }),
    async () => {
      await bank.popup.click('.take-back');
      await until(() => bank.popup.evaluate(`!document.querySelector('.take-back')`));
    },
    () => t.call('handoff', { message: 'Look', timeout: 1000 }),
  ];
  for (const end of ends) {
    await bank.open(`await later(); post('/pay')`);
    await t.ok('click', GO);
    await end();
    await bank.endDelay();
    await bank.popup.shows(1);
    assert.deepEqual(bank.received, []);
    await bank.popup.answer('send');
    await until(() => bank.received.splice(0).length === 1);
  }
});

test("what a page sends as the agent leaves it is held, and the next site's writes are not", async () => {
  await bank.open(`onpagehide = () => post('/pay', { keepalive: true })`);
  await t.ok('click', GO);
  const url = t.site.page(`<script>fetch('/other', { method: 'POST' })</script>`, 'open.test');
  const left = t.call('navigate', { url });
  assert.match(await bank.popup.answer('stop'), /from\s+bank\.test.*\/pay/s);
  await left;
  await until(() => bank.received.length > 0);
  assert.deepEqual(bank.received, ['POST /other']);
});

test('closing the tab sends neither what is held nor its last beacon', async () => {
  await bank.open(`onpagehide = () => navigator.sendBeacon('/other'); navigator.sendBeacon('/pay')`);
  const tabId = handleIn(await t.ok('snapshot'));
  await t.fails('click', { ...GO, ...BRIEFLY });
  await t.ok('tabs', { action: 'close', tabId });
  await bank.popup.shows(0);
  await bank.open('');
  assert.deepEqual(bank.received, []);
});

test('a worker that is stopped sends neither what it held nor what comes while it is away', async () => {
  const { page, click } = await openAndHold();
  await bank.popup.send('ServiceWorker.enable');
  await bank.popup.send('ServiceWorker.stopAllWorkers');
  await page.evaluate(`void post('/other').catch(() => (out.textContent += 'Other '))`);
  await click;
  await until(async () => /Failed/.test(await page.evaluate('out.textContent')));
  assert.match(
    await until(async () => (await t.call('snapshot')).text.match(/.*not sent.*/s)?.[0]),
    /extension restarted/,
  );
  await bank.endDelay();
  await until(
    async () => /Failed.*Failed/.test(await page.evaluate('out.textContent')) || (await bank.popup.cards()).length > 0,
  );
  assert.deepEqual(bank.received, []);
});

test('a reload of the extension sends nothing that was held', async () => {
  await t.browser.devtools.enableDeveloperMode();
  const { page, click } = await openAndHold();
  await t.browser.devtools.inWorker('setTimeout(() => chrome.runtime.reload())');
  await click;
  await page.says(/Failed/);
  assert.deepEqual(bank.received, []);
});
