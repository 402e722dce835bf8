// In a real window: headless Chromium hides the faults of background tabs.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { refOf, scratch, until, useBrowser } from '../../support/index.ts';

/** Puts its own frame in a closed shadow root when a password field gets the focus, as password managers do. */
function passwordManager() {
  const folder = scratch();
  const matches = ['<all_urls>'];
  const manifest = {
    manifest_version: 3,
    name: 'Vault',
    version: '1',
    content_scripts: [{ matches, js: ['fill.js'] }],
    web_accessible_resources: [{ matches, resources: ['menu.html'] }],
  };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'menu.html'), 'Saved logins');
  writeFileSync(
    join(folder, 'fill.js'),
    `const show = () => document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' }).innerHTML = '<iframe src="' + chrome.runtime.getURL('menu.html') + '">';
    addEventListener('focusin', ({ target }) => target.type === 'password' && show());
    if (document.title === 'Vault on load') show();`,
  );
  return folder;
}

const t = useBrowser({ headed: true, devtools: true, extensions: [passwordManager()] });
const inWorker = (code) => t.browser.devtools.inWorker(code);
const activeTabs = () => inWorker('chrome.tabs.query({ active: true }).then((tabs) => tabs.map(({ id }) => id))');
const userOpens = (url, active = true) =>
  inWorker(`chrome.tabs.create({ url: '${url}', active: ${active} }).then(({ id }) => id)`);
const loaded = (id) => until(() => inWorker(`chrome.tabs.get(${id}).then(({ status }) => status === 'complete')`));
const FORM =
  '<input aria-label=Name><button onclick="this.after(\'Hello \' + this.previousSibling.value)">Greet</button>';

async function greets(more = {}) {
  await t.ok('type', { target: 'input', text: 'Ada', ...more });
  assert.match(await t.ok('click', { target: 'button', ...more }), /Hello Ada/);
}

test('the very first click in a tab hits a thin bar at the bottom, though the infobar resizes the page', async () => {
  const bar = (bottom, height, word) =>
    `<button style="position:fixed;bottom:${bottom}px;left:0;width:100%;height:${height}px" onclick="document.title = '${word}'">${word}</button>`;
  const id = await userOpens(
    t.site.page(
      `${bar(0, 18, 'Accept')}${bar(18, 90, 'Subscribe')}<script>onload = () => requestAnimationFrame(() => window.before = innerHeight)</script>`,
    ),
  );
  await loaded(id);
  await t.ok('click', { target: 'text=Accept' });
  assert.equal(await t.evaluate('document.title'), 'Accept');
  assert.ok(await t.evaluate('innerHeight < before'), 'the infobar did not come');
});

test('the user’s page is neither replaced nor closed, and the agent’s tab opens behind it in a group', async () => {
  const before = await activeTabs();
  assert.match(await t.fails('tabs', { action: 'close' }), /not opened by this session; pass force/);
  await t.open(FORM);
  await greets();
  assert.deepEqual(await activeTabs(), before);
  assert.match(await t.ok('tabs'), /"Accept" .*user's active tab\)\nt\d+ .*\(current, yours\)/);
  const titles = 'chrome.tabGroups.query({}).then((groups) => groups.map(({ title }) => title).join())';
  await until(async () => (await inWorker(titles)) === 'test');
});

test('a background tab paints and is captured as itself, in a minimised window too', async () => {
  const frames = 'let count = 0; while (count < 30) await new Promise(requestAnimationFrame), count++; count';
  for (const state of ['minimized', 'normal']) {
    await inWorker(`chrome.windows.getAll().then(([{ id }]) => chrome.windows.update(id, { state: '${state}' }))`);
    await t.open(FORM);
    await greets();
    assert.equal(await t.evaluate(frames, { timeout: 15_000 }), 30);
    assert.match(await t.ok('screenshot'), /^screenshot of/);
  }
});

test('new tabs that the page opens do not take the user’s place', async () => {
  const before = await activeTabs();
  const url = t.site.page('Receipt');
  const reply = await t.open(
    `<a href="${url}" target=_blank>Link</a><button onclick="window.open('${url}')">Script</button>`,
  );
  for (const name of ['Link', 'Script']) {
    assert.match(await t.ok('click', { target: refOf(reply, name) }), /opened new tab t\d+ http/);
    assert.deepEqual(await activeTabs(), before, name);
  }
});

test('tabs are named, found by text and focused, and a closed current tab is an error', async () => {
  const [handle] = (
    await t.ok('tabs', { action: 'open', url: t.site.page('<title>Quarterly figures</title>'), name: 'docs' })
  ).split(' ');
  assert.match(await t.fails('tabs', { action: 'open', url: t.site.url(), name: 'docs' }), /is taken/);
  for (const tabId of ['docs', 'quarterly']) assert.ok((await t.ok('snapshot', { tabId })).startsWith(`${handle} `));
  assert.match(await t.fails('snapshot', { tabId: '127.0.0.1' }), /tabs match/);
  await t.ok('tabs', { action: 'rename', tabId: 'docs', name: 'figures' });
  await t.ok('tabs', { action: 'focus', tabId: 'figures' });
  assert.match(await t.ok('tabs'), /current, name="figures", yours, user's active tab/);
  await t.ok('tabs', { action: 'forget', name: 'figures' });
  await inWorker(`chrome.tabs.remove(${await activeTabs()})`);
  assert.match(await t.fails('snapshot'), new RegExp(`current tab ${handle} was closed`));
});

test('work goes on when a password manager puts its frame in the page', async () => {
  await t.open(
    '<title>Vault on load</title><input type=password><button onclick="this.after(this.previousSibling.value.length + \' characters\')">Sign in</button>',
  );
  const typed = await t.ok('type', { target: 'input', text: 'a-dummy-password-of-some-length' });
  const clicked = await t.ok('click', { target: 'button' });
  assert.match(clicked, /31 characters/);
  assert.match(typed + clicked, /emptied a frame that the extension [a-p]{32} had put/);
});

test('one of the browser’s own pages is refused with the cause', async () => {
  const tabId = String(await userOpens('chrome://version', false));
  await loaded(tabId);
  assert.match(await t.fails('snapshot', { tabId }), /chrome:\/\/version.*lets no extension/);
});

test('a frozen or discarded tab is woken when it is used, and not by a listing', async () => {
  const url = t.site.page(`<title>Sleeper</title>${FORM}`, 'sleeper.test');
  const frozen = await userOpens(url, false);
  await loaded(frozen);
  await t.browser.devtools.sendTo('sleeper.test', 'Page.setWebLifecycleState', { state: 'frozen' });
  await greets({ tabId: String(frozen) });
  const dozing = await userOpens(t.site.page(`<title>Dozer</title>${FORM}`, 'dozer.test'), false);
  await loaded(dozing);
  const [tabId] = /^t\d+(?= "Dozer")/m.exec(await t.ok('tabs'));
  await inWorker(`chrome.tabs.discard(${dozing})`);
  assert.match(await t.ok('tabs'), new RegExp(`${tabId} "Dozer".*asleep`));
  await greets({ tabId });
});

test('a crashed tab says so, and reloads', async () => {
  await t.open(FORM, 'crash.test');
  await t.call('cdp', { method: 'Page.crash', timeout: 3000 });
  assert.match(await t.fails('snapshot'), /has crashed; reload/);
  await t.ok('navigate', { url: 'reload' });
  await greets();
});

test('a dialog that opened before the agent came hangs no call and holds up no other tab', async () => {
  const id = await userOpens(
    t.site.page(
      `${FORM}<script>if (!sessionStorage.asked) { sessionStorage.asked = 1; onload = () => setTimeout(() => { document.title = 'Asking'; alert('Hello') }) }</script>`,
      'asks.test',
    ),
  );
  await until(async () => (await inWorker(`chrome.tabs.get(${id})`)).title === 'Asking');
  const order = [];
  const stuck = t.fails('snapshot', { tabId: String(id) }).finally(() => order.push('stuck'));
  await t.ok('snapshot');
  order.push('other');
  assert.match(await stuck, /does not answer.*dialog/);
  assert.deepEqual(order, ['other', 'stuck']);
  assert.match(await t.ok('navigate', { url: 'reload', tabId: String(id) }), /Greet/);
});

test('a saved login that Chrome withholds from the page is flagged, and a click in front releases it', async () => {
  await t.browser.devtools.send('Target.createTarget', { url: 'chrome://password-manager/passwords' });
  const login = {
    url: t.site.url('/', 'localhost'),
    username: 'ada',
    password: 'dummy-pass',
    note: '',
    useAccountStore: false,
  };
  const inManager = (code) => t.browser.devtools.evaluate('password-manager', `chrome.passwordsPrivate.${code}`);
  await until(() => inManager(`addPassword(${JSON.stringify(login)}).then(() => true)`).catch(() => false));
  await until(() => inManager('getSavedPasswordList().then((all) => all.length > 0)'));
  await t.open(
    '<form method=post><input name=user aria-label=User><input type=password aria-label=Password></form>',
    'localhost',
  );
  await until(async () => /"User" autofill-withheld.*browser_tabs action=focus/s.test(await t.ok('snapshot')));
  await t.ok('tabs', { action: 'focus' });
  await t.ok('click', { target: 'textbox "User"' });
  await until(async () => (await t.evaluate('document.forms[0].user.value')) === 'ada');
});

test('keys that a native picker takes are said to have gone there', async () => {
  const url = t.site.page('<input id=day type=date aria-label=Day><input id=note aria-label=Note>');
  const tabId = await userOpens(url);
  await loaded(tabId);
  await t.ok('press', { tabId, target: '#day', key: 'Space' });
  await until(() => t.browser.devtools.evaluate(url, 'day.matches(":open")'));
  const named = /went to the browser's own picker for \[e\d+ date "Day"\].*Escape.*browser_fill/;
  assert.match(await t.fails('press', { tabId, key: 'ArrowDown' }), named);
  await t.ok('press', { tabId, key: 'Enter' });
  await t.ok('type', { tabId, target: '#note', text: 'a' });
});
