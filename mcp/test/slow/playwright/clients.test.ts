// Stock Playwright and Puppeteer in background tabs of a real window, alone, together and beside the tools.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch, until, useBrowser } from '../../support/index.ts';
import { activeTab, inBrowser, newSession } from './libraries.ts';

/** Like a password manager, it shows a frame of its own, at which Chrome throws the debugger out. */
function intruder(): string {
  const folder = scratch();
  const matches = ['<all_urls>'];
  const manifest = {
    manifest_version: 3,
    name: 'Intruder',
    version: '1',
    content_scripts: [{ matches, js: ['menu.js'] }],
    web_accessible_resources: [{ matches, resources: ['menu.html'] }],
  };
  const script = `document.querySelector('h1')?.addEventListener('click', () => setTimeout(() =>
    document.body.append(Object.assign(document.createElement('iframe'), { src: chrome.runtime.getURL('menu.html') })), 200))`;
  const files = { 'manifest.json': JSON.stringify(manifest), 'menu.js': script, 'menu.html': 'Menu' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const t = useBrowser({
  extensions: [intruder()],
  headed: true,
  devtools: true,
  routes: {
    '/echo': (request, response) => response.end(`${request.headers.cookie ?? ''}|${request.headers['x-mark'] ?? ''}`),
    '/api': 'real',
    '/report': (_, response) => response.setHeader('content-disposition', 'attachment; filename=a.csv').end('a,b'),
    '/worker.js': (_, response) => response.setHeader('content-type', 'text/javascript').end('self.answer = 42'),
  },
});

const FORM = `<title>Form</title><label>Name <input id=name></label><input id=file type=file>
  <button id=save onclick="out.textContent = 'saved ' + document.querySelector('#name').value + ' ' + event.isTrusted">Save</button>
  <button id=ask onclick="out.textContent = 'sure: ' + confirm('Sure?')">Ask</button><p id=out></p>`;
const fetched = (path: string): string => `fetch('${path}').then((response) => response.text())`;
const sizeOfPng = (bytes: Uint8Array): number[] => [16, 20].map((at) => Buffer.from(bytes).readUInt32BE(at));

function framed(): string {
  const inner = t.site.page(FORM, 'inner.test');
  const middle = t.site.page(`<iframe src="${inner}" width=600 height=200></iframe>`, 'middle.test');
  return t.site.page(`<h1>Outer</h1><iframe src="${middle}" width=700 height=300></iframe>`);
}

function upload(): string {
  const path = join(t.folder, 'note.txt');
  writeFileSync(path, 'hello');
  return path;
}

test("Playwright sees its session's tabs, and attaches to none of the user's", async (context) => {
  const users = await inBrowser(t, `chrome.tabs.create({ url: '${t.site.page('<p>Mail')}' }).then(({ id }) => id)`);
  const { tools, playwright } = await newSession(t, context);
  await tools.open(FORM);
  const { browser, context: profile, page } = await playwright();
  assert.equal(profile.pages().length, 1);
  assert.match(browser.version(), /^\d+\.\d+/);
  await page.getByLabel('Name').fill('Ada');
  await page.getByRole('button', { name: 'Save' }).click();
  assert.match(await tools.ok('snapshot'), /saved Ada true/);

  const later = profile.waitForEvent('page');
  await tools.ok('tabs', { action: 'open', url: t.site.page('<title>Later</title>') });
  assert.equal(await (await later).title(), 'Later');
  const attached = await inBrowser(t, 'chrome.debugger.getTargets()');
  assert.equal(attached.find(({ tabId }: { tabId: number }) => tabId === users).attached, false);

  await page.bringToFront();
  await browser.close();
  assert.equal(await activeTab(t), users);
  assert.equal((await playwright()).context.pages().length, 2, 'closing only disconnects');
});

test('Playwright: new pages, cookies, dialogs, uploads, downloads, screenshots and routes', async (context) => {
  const front = await activeTab(t);
  const { context: profile } = await (await newSession(t, context)).playwright();
  const page = await profile.newPage();
  assert.equal((await page.goto(t.site.page(`${FORM}<a href=/report>Report</a>`, 'shop.test'))).status(), 200);

  await profile.addCookies([{ name: 'id', value: '7', url: page.url(), httpOnly: true }]);
  assert.equal(await page.evaluate(fetched('/echo')), 'id=7|');
  const [cookie] = await profile.cookies(page.url());
  assert.deepEqual([cookie.name, cookie.domain, cookie.httpOnly, cookie.expires], ['id', 'shop.test', true, -1]);
  await profile.clearCookies({ name: 'id' });
  assert.equal(await page.evaluate(fetched('/echo')), '|');

  page.once('dialog', (dialog: { accept(): void }) => dialog.accept());
  await page.click('#ask');
  assert.equal(await page.textContent('#out'), 'sure: true');

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#file')]);
  await chooser.setFiles(upload());
  assert.equal(await page.evaluate('file.files[0].text()'), 'hello');

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('text=Report')]);
  assert.equal(download.suggestedFilename(), 'a.csv');
  assert.equal(readFileSync(await download.path(), 'utf8'), 'a,b');

  await page.setViewportSize({ width: 500, height: 400 });
  assert.deepEqual(sizeOfPng(await page.screenshot()), [500, 400]);

  const [response] = await Promise.all([page.waitForResponse('**/api'), page.evaluate(fetched('/api'))]);
  assert.match(await response.text(), /real/);
  await page.route('**/api', (route: { fulfill(reply: object): void }) => route.fulfill({ body: 'mocked' }));
  assert.equal(await page.evaluate(fetched('/api')), 'mocked');

  await page.goto(t.site.page('<title>Next</title>', 'shop.test'));
  await page.goBack();
  assert.equal(await page.title(), 'Form');

  const [worker] = await Promise.all([page.waitForEvent('worker'), page.evaluate('void new Worker("/worker.js")')]);
  assert.equal(await worker.evaluate('self.answer'), 42);
  await page.close();
  assert.deepEqual(profile.pages(), []);
  assert.equal(await activeTab(t), front);
});

test('Playwright: cross-site frames, old and new, and popups', async (context) => {
  const front = await activeTab(t);
  const { tools, playwright } = await newSession(t, context);
  await tools.ok('navigate', { url: framed() });
  const { page } = await playwright();
  const inner = page.frameLocator('iframe').frameLocator('iframe');
  await inner.getByLabel('Name').fill('old');
  await inner.getByRole('button', { name: 'Save' }).click();
  await inner.getByText('saved old true').waitFor();

  await page.addInitScript('window.early = document.readyState');
  await page.goto(framed());
  assert.equal(await inner.locator('body').evaluate('window.early'), 'loading');

  await page.goto(t.site.page(`<a target=_blank href="${t.site.page(FORM, 'popup.test')}">Open</a>`));
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.click('text=Open')]);
  await popup.click('#save');
  assert.equal(await popup.textContent('#out'), 'saved  true');
  assert.equal(await popup.opener(), page);
  await until(async () => (await activeTab(t)) === front);
});

test('Puppeteer: old and new pages, frames, cookies, dialogs, uploads, popups and interception', async (context) => {
  const { tools, puppeteer } = await newSession(t, context);
  await tools.ok('navigate', { url: framed() });
  const { browser, page: old } = await puppeteer();
  const frame = await old.waitForFrame((one: { url(): string }) => one.url().includes('inner.test'));
  await frame.type('#name', 'Bo');
  await frame.locator('::-p-aria(Save)').click();
  await frame.waitForSelector('::-p-text(saved Bo true)');

  const page = await browser.newPage();
  await page.goto(t.site.page(`${FORM}<a id=open href=/api target=_blank>Open</a>`, 'pup.test'));
  await browser.setCookie({ name: 'id', value: '8', domain: 'pup.test' });
  assert.equal(await page.evaluate(fetched('/echo')), 'id=8|');
  await browser.deleteCookie(...(await page.cookies()));
  assert.equal(await page.evaluate(fetched('/echo')), '|');

  page.once('dialog', (dialog: { dismiss(): void }) => dialog.dismiss());
  await page.click('#ask');
  assert.equal(await page.evaluate('out.textContent'), 'sure: false');
  await (await page.$('#file')).uploadFile(upload());
  assert.equal(await page.evaluate('file.files[0].text()'), 'hello');
  assert.deepEqual(sizeOfPng(await page.screenshot()), [800, 600]);

  const popup = new Promise<{ url(): string }>((resolve) => page.once('popup', resolve));
  await page.click('#open');
  await until(async () => (await popup).url().endsWith('/api'));

  await page.setRequestInterception(true);
  page.on('request', (request: { respond(reply: object): void }) => request.respond({ body: 'mocked' }));
  assert.equal(await page.evaluate(fetched('/api')), 'mocked');
  await page.close();
  await browser.close();
  assert.equal((await (await puppeteer()).browser.pages()).length, 2, 'closing only disconnects');
});

test('two clients and the tools share a tab, and what one leaves behind is undone', async (context) => {
  const { tools, playwright, puppeteer } = await newSession(t, context);
  await tools.open(FORM);
  const width = await tools.evaluate('innerWidth');
  const [first, second] = [await playwright(), await puppeteer({ defaultViewport: null })];
  await first.page.route('**/echo', (route: { continue(changes: object): void }) =>
    route.continue({ headers: { 'x-mark': 'first' } }),
  );
  await first.page.exposeFunction('double', (number: number) => number * 2);
  await first.page.addInitScript('window.planted = true');
  await first.page.setViewportSize({ width: 400, height: 400 });
  await second.page.setViewport({ width: 600, height: 400 });
  await second.page.setRequestInterception(true);
  let held = false;
  second.page.on('request', (request: { url(): string; continue(): void; respond(reply: object): void }) => {
    if (request.url().endsWith('?hold')) held = true;
    else if (request.url().endsWith('/api')) request.respond({ body: 'second' });
    else request.continue();
  });
  await tools.ok('navigate', { url: 'reload' });
  const seen = `[await ${fetched('/echo')}, await ${fetched('/api')}, innerWidth, !!window.planted]`;
  assert.deepEqual(await tools.evaluate(seen), ['|first', 'second', 600, true]);
  assert.equal(await second.page.evaluate('double(4)'), 8);

  const raw = await first.context.newCDPSession(first.page);
  for (const domain of ['Runtime', 'Page', 'Network', 'Fetch']) await raw.send(`${domain}.disable`);
  await raw.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await raw.detach();
  assert.match(await tools.ok('click', { target: '#save' }), /saved {1,2}true/);

  const waiting = first.page.evaluate(fetched('/api?hold'));
  await until(() => held);
  await second.browser.disconnect();
  assert.match(await waiting, /real/, 'a request that it held goes on');
  await until(async () => (await first.page.evaluate('innerWidth')) === 400);

  await first.browser.close();
  await until(async () => (await tools.evaluate('innerWidth')) === width);
  await tools.ok('navigate', { url: 'reload' });
  assert.deepEqual(await tools.evaluate(seen), ['|', '<!doctype html>real', width, false]);
  assert.deepEqual(await tools.evaluate('Object.keys(window).filter((key) => /playwright|double/.test(key))'), []);
});

test("a connected Playwright leaves a tool's dialog to the tool", async (context) => {
  const { tools, playwright } = await newSession(t, context);
  await tools.open(FORM);
  const { page } = await playwright();
  await page.click('#save');
  assert.match(await tools.ok('click', { target: '#ask' }), /confirm "Sure\?"/);
  await assert.rejects(page.mouse.click(1, 1), /confirm "Sure\?" is open/);

  const late = await playwright();
  assert.deepEqual(late.context.pages(), [], 'connecting does not wait for a page under a dialog');
  const shown = late.context.waitForEvent('page');
  assert.match(await tools.ok('dialog', { accept: true }), /sure: true/);
  assert.equal(await (await shown).textContent('#out'), 'sure: true');
});

test("a page and its routes outlast another extension's frame", async (context) => {
  const { tools, playwright } = await newSession(t, context);
  await tools.ok('navigate', { url: framed() });
  const { page } = await playwright();
  await page.route('**/api', (route: { fulfill(reply: object): void }) => route.fulfill({ body: 'mocked' }));
  const handle = await page.evaluateHandle('({})');
  await page.click('h1');
  await until(() =>
    handle.jsonValue().then(
      () => false,
      () => true,
    ),
  );
  await page.frameLocator('iframe[src^=http]').frameLocator('iframe').getByRole('button', { name: 'Save' }).click();
  assert.equal(await page.evaluate(fetched('/api')), 'mocked');
  assert.match(await tools.ok('snapshot'), /saved {1,2}true/);
});
