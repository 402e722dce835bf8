// Who gets in at the CDP endpoint, and what is refused to those who do.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { EXTENSION_ORIGIN } from '../../../../assets/src/envelope.ts';
import { openAsUser, setRules, store } from '../../browser/control/user.ts';
import { until, useBrowser } from '../../support/index.ts';
import { inBrowser, newSession } from './libraries.ts';

const t = useBrowser({ devtools: true, routes: { '/api': 'real' } });

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

function knock(url: string, headers: OutgoingHttpHeaders = {}): Promise<{ status?: number; body: string }> {
  return new Promise((resolve, reject) => {
    get(url.replace('ws:', 'http:'), { headers })
      .on('response', async (response) => resolve({ status: response.statusCode, body: await text(response) }))
      .on('upgrade', (_, socket) => resolve({ status: socket.destroy() && 101, body: '' }))
      .on('error', reject);
  });
}

test('only the whole address lets in, never from a web page, and no route tells it', async (context) => {
  const { url, tools } = await newSession(t, context);
  const other = await newSession(t, context);
  const [, , host, , secret = '', claims] = url.split('/');
  assert.ok(!url.includes(t.env.TMWD_TOKEN));
  assert.equal((await knock(url, UPGRADE)).status, 101);

  const wrong = ['/cdp', `/cdp/${'0'.repeat(64)}/${claims}`, `/cdp/${secret}/${other.url.split('/').at(-1)}`];
  for (const path of wrong) assert.equal((await knock(`ws://${host}${path}`, UPGRADE)).status, 403, path);
  for (const origin of [t.site.url(''), 'null', EXTENSION_ORIGIN])
    assert.equal((await knock(url, { ...UPGRADE, origin })).status, 403, origin);
  for (const path of ['/', '/json', '/json/version', '/cdp'])
    assert.ok(!(await knock(`ws://${host}${path}`)).body.includes(secret));
  assert.ok(!(await tools.ok('status')).includes(secret));
  assert.deepEqual(
    tools.tools.filter(({ name }) => /script|playwright|url/.test(name)),
    [],
  );
  for (const line of ['-e 1', 'script 1', 'cdp-url'])
    assert.match(await tools.fails('batch', { script: line }), /Unknown command/);
});

test("the user's cookies, storage and tabs are not a client's to remove", async (context) => {
  const { tools, playwright } = await newSession(t, context);
  const mail = t.site.page('<script>document.cookie = "id=1"</script>', 'mail.test');
  const lent = t.site.page('<script>localStorage.draft = "kept"</script>', 'lent.test');
  const [mailId, lentId] = await inBrowser(
    t,
    `Promise.all(${JSON.stringify([mail, lent])}.map((url) => chrome.tabs.create({ url }).then(({ id }) => id)))`,
  );
  await tools.ok('tabs', { action: 'use', tabId: String(lentId) });
  await tools.ok('wait', { fn: 'localStorage.draft' });
  const { browser, context: profile, page } = await playwright();
  await until(async () => (await profile.cookies(mail)).length === 1);

  await assert.rejects(profile.clearCookies(), /wipe the user's cookies/);
  await assert.rejects(profile.clearCookies({ domain: /./ }), /sign the user out of mail\.test/);
  await assert.rejects(browser.newContext(), /Use browser\.contexts\(\)\[0\]/);
  await assert.rejects(profile.grantPermissions(['geolocation']), /cannot grant permissions/);
  const [raw, root] = [await profile.newCDPSession(page), await browser.newBrowserCDPSession()];
  const everything = { origin: new URL(lent).origin, storageTypes: 'all' };
  await assert.rejects(raw.send('Network.clearBrowserCookies'), /is refused/);
  await assert.rejects(raw.send('Storage.clearDataForOrigin', everything), /is refused/);
  await assert.rejects(raw.send('No.suchMethod'), /wasn't found/);
  await assert.rejects(root.send('SystemInfo.getInfo'), /is not available/);

  const { targetInfos } = await root.send('Target.getTargets');
  assert.deepEqual(
    targetInfos.map(({ url }: { url: string }) => url),
    [lent],
  );
  const targets = await inBrowser(t, 'chrome.debugger.getTargets()');
  const targetId = targets.find(({ tabId }: { tabId: number }) => tabId === mailId).id;
  for (const method of ['Target.attachToTarget', 'Target.closeTarget'])
    await assert.rejects(root.send(method, { targetId, flatten: true }), /only its session's tabs/);
  assert.equal((await profile.cookies(mail)).length, 1);

  await assert.rejects(raw.send('Page.close'), /is the user's tab, so it stays open/);
  await (await playwright()).page.close();
  assert.equal(await tools.evaluate('localStorage.draft'), 'kept');
});

test('files pass the guard of whoever asked for the address', async (context) => {
  const hidden = join(t.folder, '.private');
  mkdirSync(hidden);
  const [secret, plain] = [join(hidden, 'key.txt'), join(t.folder, 'plain.txt')];
  for (const path of [secret, plain]) writeFileSync(path, 'dummy');
  const { page } = await withInput();
  async function withInput(settings?: object) {
    const { tools, puppeteer } = await newSession(t, context, settings);
    await tools.open('<input type=file>');
    return puppeteer();
  }
  const input = await page.$('input');
  await assert.rejects(input.uploadFile(secret), /is hidden/);
  await assert.rejects(input.uploadFile(t.folder), /a folder/);
  await assert.rejects(page.goto(pathToFileURL(secret).href), /is hidden/);
  await assert.rejects(page.goto(`${EXTENSION_ORIGIN}/config.json`), /lets no extension/);
  await assert.rejects(page.goto('chrome://version'), /lets no extension/);
  await page.goto(pathToFileURL(plain).href);
  assert.equal(await page.evaluate('document.body.innerText'), 'dummy');

  const allowed = await withInput({ TMWD_ALLOW_PATHS: hidden });
  await (await allowed.page.$('input')).uploadFile(secret);
  assert.equal(await allowed.page.evaluate('document.querySelector("input").files[0].text()'), 'dummy');
});

test('a pause ends the connection with its reason, and undoes its routes', async (context) => {
  const { tools, playwright, puppeteer } = await newSession(t, context);
  await tools.open('<p>Hi');
  const { browser, page } = await playwright();
  await page.route('**/api', () => {});
  const other = await puppeteer();
  const running = assert.rejects(other.page.evaluate('new Promise(() => { window.began = true })'), /has paused/);
  await page.waitForFunction('window.began');
  await store(t, { pause: { all: 'popup', sessions: [] } });
  await running;
  await until(() => !browser.isConnected());
  await assert.rejects(playwright(), /has paused all agents\. Only the user can resume/);
  assert.match((await t.cli('cdp-url')).stderr, /has paused/);

  await store(t, { pause: { sessions: [] } });
  assert.match(await (await playwright()).page.evaluate('fetch("/api").then((reply) => reply.text())'), /real/);
});

test('site rules hold for pages, redirects and cookies, also when they come later', async (context) => {
  context.after(() => setRules(t, {}));
  const { tools, playwright } = await newSession(t, context);
  const bank = t.site.page('<script>document.cookie = "id=2"</script>', 'bank.test');
  await tools.ok('navigate', { url: bank });
  const { context: profile, page: banking } = await playwright();
  assert.equal((await profile.cookies(bank)).length, 1);

  await setRules(t, { 'bank.test': 'block', 'news.test': 'read' });
  await until(() => banking.isClosed());
  assert.deepEqual(await profile.cookies(bank), []);
  await assert.rejects(profile.addCookies([{ name: 'a', value: 'b', url: bank }]), /blocked for agents/);
  const page = await profile.newPage();
  await assert.rejects(page.goto(bank), /blocked for agents/);
  await page.goto(t.site.page(`<button onclick="this.remove()">Go</button><iframe src="${bank}"></iframe>`));
  await page.click('button');
  assert.ok(!page.frames().some((frame: { url(): string }) => frame.url().includes('bank.test')));

  const news = t.site.page('<p>News', 'news.test');
  await assert.rejects(page.goto(t.site.page((_, response) => response.writeHead(302, { location: news }).end())));
  await until(() => profile.pages().length === 0);
  await setRules(t, {});
  await until(() => profile.pages().length === 2);
});

test('during a handoff a client hears and holds up nothing, and afterwards it is brought up to date', async (context) => {
  const { tools, playwright } = await newSession(t, context);
  const [login, inbox] = [t.site.page('<p>Sign in', 'login.test'), t.site.page('<p>Inbox', 'login.test')];
  const user = await openAsUser(t, login);
  await tools.ok('tabs', { action: 'use', tabId: 'login.test' });
  const { page } = await playwright();
  const heard: string[] = [];
  page.on('request', (request: { url(): string }) => heard.push(request.url()));
  await page.route('**/*', (route: { fulfill(reply: object): void }) => route.fulfill({ body: 'mocked' }));

  const handedBack = tools.ok('handoff', { message: 'Sign in' });
  await until(() => user.shown('.main'));
  await assert.rejects(page.mouse.click(1, 1), /handed over to the user/);
  await user.evaluate(`location = '${inbox}'`);
  await until(async () => (await user.evaluate('document.body?.innerText').catch(() => '')) === 'Inbox');
  await until(() => user.shown('.main'));
  await until(async () => {
    const done = await user.shown('.main');
    for (const type of done ? ['mousePressed', 'mouseReleased'] : []) {
      const click = { type, x: done.x, y: done.y, button: 'left', clickCount: 1 };
      await t.browser.devtools.sendTo(inbox, 'Input.dispatchMouseEvent', click);
    }
    return !done;
  });
  await handedBack;
  await page.getByText('Inbox').waitFor();
  assert.deepEqual([page.url(), heard.filter((url) => !url.includes('favicon'))], [inbox, []]);
  assert.equal(await page.evaluate('fetch("/api").then((reply) => reply.text())'), 'mocked');
});
