// PDFs in every place and state, and what reading an address leaves behind in a real window.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { setRules } from '../browser/control/user.ts';
import { until, useBrowser } from '../support/index.ts';
import { makePdf, servePdf } from '../support/pdf.ts';

const t = useBrowser({ headed: true, devtools: true });

const pdfOf = (text: string): Buffer => makePdf([[text]]);
const served = (text: string, host?: string): string => t.site.page(servePdf(pdfOf(text)), host);
const pagesOf = (length: number): Buffer => makePdf(Array.from({ length }, (_, at) => [`This is page ${at + 1}.`]));
const windowState = (): Promise<unknown> =>
  t.browser.devtools.inWorker(`Promise.all([chrome.tabs.query({}), chrome.tabGroups.query({})])
    .then(([tabs, groups]) => JSON.stringify([tabs.map(({ id, active }) => [id, active]), groups.length]))`);

test('PDFs in a frame, an embed and an object are read in place, but for a blocked one', async (context) => {
  context.after(() => setRules(t, {}));
  await setRules(t, { '127.0.0.1': 'allow', 'other.test': 'read' }, 'block');
  await t.open(`<h1>Files</h1><iframe></iframe><embed src=${served('In the embed', 'other.test')}>
    <object data=${served('In the object')}>No viewer</object><iframe src=${served('Forbidden', 'closed.test')}></iframe>
    <script>fetch('${served('In the blob')}').then((response) => response.blob())
      .then((blob) => (document.querySelector('iframe').src = URL.createObjectURL(blob)))</script>`);
  for (const text of ['In the blob', 'In the embed', 'In the object']) await t.ok('wait', { text, timeout: 40_000 });
  const text = await t.ok('read');
  assert.match(text, /# Files\s+In the blob\s+In the embed\s+In the object\s/);
  assert.doesNotMatch(text, /Forbidden|No viewer/);
  assert.match(await t.ok('read', { target: 'object' }), /^In the object\nnote: this is a PDF of 1 page$/);
  assert.match(await t.ok('snapshot'), /iframe ""\]\n\(a PDF of 1 page with this text\)\nIn the embed\n/);
});

test('the answer to a form is read with no second request, and a click tells of it', async () => {
  let requests = 0;
  const action = t.site.page((request, response) => {
    requests++;
    servePdf(pdfOf(`Answer to a ${request.method}`))(request, response);
  });
  await t.open(`<form method=post action=${action}><button>Get</button></form>`);
  assert.match(await t.ok('click', { target: 'button "Get"' }), /\(a PDF /);
  assert.match(await t.ok('read'), /\nAnswer to a POST\n/);
  assert.equal(requests, 1);
});

test("filling a framed PDF's password sends no key to the page around it", async () => {
  const pdf = t.site.page(servePdf(makePdf([['Unlocked']], { password: 'open' })));
  await t.open(
    `<input id=note onkeydown="this.value += event.key"><iframe src="${pdf}" width=700 height=500></iframe>`,
  );
  await t.ok('click', { target: '#note' });
  await t.ok('fill', { target: 'input[type=password]', value: 'open', timeout: 40_000 });
  await t.ok('click', { target: 'button "Submit"' });
  await t.ok('wait', { text: 'Unlocked', timeout: 40_000 });
  assert.equal(await t.evaluate('note.value'), '');
});

test('a PDF is read once its password is filled or typed', async () => {
  for (const [tool, args] of [
    ['fill', { value: 'open' }],
    ['type', { text: 'open' }],
  ] as const) {
    await t.ok('navigate', { url: t.site.page(servePdf(makePdf([['Unlocked']], { password: 'open' }))) });
    assert.match(await t.fails('read'), /needs a password/);
    await t.ok(tool, { target: 'input[type=password]', ...args });
    await t.ok('click', { target: 'button "Submit"' });
    await t.ok('wait', { text: 'Unlocked', timeout: 40_000 });
  }
  assert.doesNotMatch(await t.ok('logs'), /autofocus/);
});

test('a PDF without text says why', async () => {
  const fails = (bytes: Buffer): Promise<string> => t.fails('read', { url: t.site.page(servePdf(bytes)) });
  assert.match(await fails(makePdf([[]])), /PDF of 1 page that gives no text.*scan.*browser_screenshot.*browser_fetch/);
  assert.match(await fails(makePdf([['Secret']], { password: 'open' })), /needs a password/);
  assert.match(await fails(Buffer.from('%PDF-1.4 and no more')), /the file is damaged/);
  assert.match(await fails(pagesOf(2001)), /2,001 pages that is over the limit of 2,000 pages/);
});

test('scrolling moves a PDF’s pages, not the thumbnails beside them, and a page can be clicked', async () => {
  await t.ok('navigate', { url: t.site.page(servePdf(pagesOf(12))) });
  await t.ok('wait', { text: 'This is page 12.', timeout: 40_000 });
  assert.equal(await t.ok('scroll', { direction: 'bottom' }), 'scrolled the page to 100%');
  await until(() => t.browser.devtools.evaluate('/index.html', 'viewer.viewport.getMostVisiblePage() === 11'));
  const clicked = await t.ok('click', { x: 700, y: 400 });
  assert.match(clicked, /^clicked /);
  assert.match(clicked, /only browser_screenshot shows what a click did on a PDF's page/);
  assert.doesNotMatch(clicked, /no click event|no visible change/);
});

test('a long PDF is read to its end, and a part of one is called incomplete', async () => {
  const path = join(t.folder, 'long.pdf');
  writeFileSync(path, pagesOf(500));
  assert.match(
    await t.ok('read', { url: pathToFileURL(path).href, search: 'page 500' }),
    /\nThis is page 500\.\n.*500 pages\n/,
  );
  // A file that is laid out for the web has a trailer near its start, so its first part opens.
  const start = pagesOf(40).toString('latin1').replace('5 0 obj', 'trailer<</Root 1 0 R>>\n$&').slice(0, 4000);
  const url = t.site.page(servePdf(Buffer.from(start, 'latin1'), { 'content-disposition': 'attachment' }));
  assert.match(await t.ok('read', { url }), /This is page 1\..*40 pages \(incomplete: /s);
});

test('a file is read only if the file guard passes it', async () => {
  mkdirSync(join(t.folder, 'profile'));
  writeFileSync(join(t.folder, 'profile', 'Local State'), '{}');
  const path = join(t.folder, 'profile', 'kept.pdf');
  writeFileSync(path, pdfOf('Private'));
  assert.match(await t.fails('read', { url: pathToFileURL(path).href }), /^Refused: .*kept\.pdf/);
});

test('dialogs, popups and downloads of a page that is read leave nothing behind', async () => {
  await t.open('<p>Home');
  await t.ok('allow', { permission: 'popups' });
  const before = await windowState();
  const url = t.site.page(`<p>Report</p><a href=${served('File')} download>File</a>
    <script>alert('Welcome'); open('${t.site.page('<p>Advert')}'); document.querySelector('a').click(); print()</script>`);
  assert.match(await t.ok('read', { url }), /\nReport\n.*dismissed the page's alert "Welcome"/s);
  assert.equal(await windowState(), before);
  await until(() => readdirSync(t.browser.downloads).length === 0);
});

test('the site rules hold for an address and for where it leads', async (context) => {
  context.after(() => setRules(t, {}));
  await setRules(t, { 'closed.test': 'block' });
  const before = await windowState();
  let requests = 0;
  const location = t.site.page((_, response) => response.end(`${++requests}`), 'closed.test');
  const redirect = t.site.page((_, response) => response.writeHead(302, { location }).end());
  for (const url of [location, redirect, t.site.page(`<script>location = '${location}'</script>`)])
    assert.match(await t.fails('read', { url }), /blocked for agents/);
  assert.equal(requests, 0);
  assert.equal(await windowState(), before);
});

test('a read that times out or is cancelled, or whose worker is stopped, leaves no tab', async () => {
  const { devtools } = t.browser;
  const before = await windowState();
  let requests = 0;
  const url = t.site.page(() => requests++);
  await t.fails('read', { url, timeout: 1500 });
  await until(async () => (await windowState()) === before);

  let seen = requests;
  t.send({ id: 'read', method: 'tools/call', params: { name: 'browser_read', arguments: { url } } });
  await until(() => requests > seen);
  t.send({ method: 'notifications/cancelled', params: { requestId: 'read' } });
  await until(async () => (await windowState()) === before);

  seen = requests;
  const reading = t.fails('read', { url });
  await until(() => requests > seen);
  await devtools.stopWorker();
  await reading;
  // Any tab's event wakes the worker.
  const { targetId } = await devtools.send('Target.createTarget', { url: t.site.page('<p>Hi'), background: true });
  await devtools.closeTab(targetId);
  await until(async () => (await windowState().catch(() => '')) === before);
});

test('a browser that downloads PDFs says so, and downloads nothing', async () => {
  const { devtools } = t.browser;
  await devtools.send('Target.createTarget', { url: 'chrome://settings', background: true });
  const setting = `chrome.settingsPrivate?.setPref('plugins.always_open_pdf_externally', true)`;
  await until(() => devtools.evaluate('chrome://settings', setting));
  assert.match(await t.fails('read', { url: served('Text') }), /Chrome is set to download PDFs.*browser_fetch/);
  assert.deepEqual(readdirSync(t.browser.downloads), []);
});
