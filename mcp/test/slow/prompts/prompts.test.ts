// Chrome's own prompts, which exist only in a real window.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { scratch, until, useBrowser } from '../../support/index.ts';

const t = useBrowser({
  headed: true,
  devtools: true,
  flags: ['--use-fake-device-for-media-stream'],
  routes: {
    '/staff': (_, response) => response.writeHead(401, { 'www-authenticate': 'Basic realm="Staff"' }).end('Keep out'),
    '/join': (_, response) => response.writeHead(302, { location: 'madeupapp://room/7' }).end(),
  },
});

const LOCATE = 'navigator.geolocation.getCurrentPosition(() => {}, () => {})';
const button = (name: string, code: string): string =>
  `<p><button onclick="this.after(' done'); ${code}">${name}</button>`;
const click = (name: string, more = {}): Promise<string> => t.ok('click', { target: `text=${name}`, ...more });
const addFrame = (src: string): string =>
  `document.body.append(Object.assign(document.createElement('iframe'), { src: '${src}' }))`;

afterEach(async () => {
  const front = 'chrome.tabs.query({ active: true }).then((tabs) => tabs.map(({ url }) => url).join())';
  assert.equal(await t.browser.devtools.inWorker(front), 'about:blank');
});

test('a prompt that would block the tab is declined and named, and the next click arrives', async () => {
  const cases: [code: string, named: string][] = [
    ['print()', 'print dialog'],
    [`document.body.appendChild(document.createElement('iframe')).contentWindow.print()`, 'print dialog'],
    [`const w = window.open(); w.document.write('Receipt'); w.print(); w.close()`, 'print dialog'],
    [`location = 'madeupapp://room/7'`, 'prompt to open another app'],
    [`window.open('madeupapp://room/7')`, 'prompt to open another app'],
    [addFrame('madeupapp://room/7'), 'prompt to open another app'],
    ['navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } })', 'prompt for a passkey'],
    ['navigator.mediaDevices.getDisplayMedia()', 'permission prompt for sharing the screen'],
    ['navigator.usb.requestDevice({ filters: [] })', 'permission prompt for connecting a device'],
  ];
  const links = '<a href="mailto:ada@shop.test">Write</a> <a target=_blank href="madeupapp://room/7">Join</a>';
  await t.open(cases.map(([code], at) => button(`Case ${at}`, code)).join('') + links, 'localhost');
  for (const [at, [, named]] of cases.entries())
    assert.match(await click(`Case ${at}`), new RegExp(`declined Chrome's ${named}.*browser_handoff`));
  for (const link of ['Write', 'Join']) assert.match(await click(link), /declined Chrome's prompt to open another app/);
  assert.match(await t.ok('press', { target: 'text=Case 0', key: 'Enter' }), /declined Chrome's print dialog/);
  assert.match(await t.ok('eval', { code: 'print()' }), /declined Chrome's print dialog/);
});

test('a file picker with no input is named by an upload, which gives nothing', async () => {
  writeFileSync(join(t.folder, 'note.txt'), 'x');
  await t.open(button('Open', 'showOpenFilePicker().catch(() => {})'));
  const reply = await t.fails('upload', { target: 'text=Open', paths: ['note.txt'] });
  assert.match(reply, /declined Chrome's file picker.*browser_upload cannot answer it.*browser_handoff/);
});

test('a permission prompt is named and left to the user; one that is settled shows none', async () => {
  const cases = {
    'the location': LOCATE,
    notifications: 'Notification.requestPermission()',
    'the camera': 'navigator.mediaDevices.getUserMedia({ video: true })',
    'the microphone': 'navigator.mediaDevices.getUserMedia({ audio: true })',
    'reading the clipboard': 'navigator.clipboard.readText()',
  };
  const page = Object.entries(cases)
    .map(([name, code]) => button(name, code))
    .join('');
  await t.open(page);
  for (const name of Object.keys(cases))
    assert.match(await click(name), new RegExp(`permission prompt for ${name} is open.*browser_handoff`));
  assert.equal(await t.evaluate(`(await navigator.permissions.query({ name: 'geolocation' })).state`), 'prompt');

  const origin = t.site.url('', 'localhost');
  const settings = { geolocation: 'granted', notifications: 'denied' };
  for (const [name, setting] of Object.entries(settings))
    await t.browser.devtools.send('Browser.setPermission', { origin, permission: { name }, setting });
  await t.open(page, 'localhost');
  for (const name of ['the location', 'notifications']) assert.doesNotMatch(await click(name), /prompt/);
});

test('prompts are named as a page loads, in a cross-site frame, under a search and in a brief step', async () => {
  const loaded = await t.ok('tabs', { action: 'open', url: t.site.page(`Shops<script>${LOCATE}; print()</script>`) });
  assert.match(loaded, /declined Chrome's print dialog.*prompt for the location is open/s);
  const inner = t.site.page(`${button('Paper', 'print()')}<script>print()</script>`, 'other.test');
  assert.match(await t.open(`${button('Next', '')}<iframe src="${inner}"></iframe>`), /print dialog/);
  assert.match(await click('Paper', { search: 'zebra' }), /print dialog/);
  const steps = ['Paper', 'Next'].map((name) => ({ tool: 'click', args: { target: `text=${name}` } }));
  assert.match(await t.ok('batch', { steps }), /print dialog/);
});

test('signing in is named for a page, and declined for a fetch or a frame', async () => {
  const named = /Chrome's sign-in prompt for a user name and password is open.*browser_handoff/;
  assert.match(await t.fails('navigate', { url: t.site.url('/staff') }), named);
  assert.match(await t.ok('snapshot'), named);
  const page = button('Fetch', `fetch('/staff')`) + button('Frame', addFrame('/staff'));
  assert.doesNotMatch(await t.open(`${page}<a href=/staff>Staff</a>`), /prompt/);
  for (const name of ['Fetch', 'Frame']) assert.match(await click(name), /declined Chrome's sign-in prompt.*401/s);
  assert.match(await click('Staff'), named);
});

test('a certificate warning is named, is never passed, and can be left', async (context) => {
  const [key, cert] = ['key', 'cert'].map((name) => join(scratch(), name)) as [string, string];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=router.test'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  let requests = 0;
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
    response.end(`Request ${++requests}`),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  context.after(() => server.close());
  const url = `https://router.test:${(server.address() as AddressInfo).port}/`;
  const named = /warning about the site's certificate.*Only the user may decide/;

  assert.match(await t.fails('tabs', { action: 'open', url }), named);
  assert.match(await t.fails('click', { target: '#proceed-link' }), named);
  await t.open(`<form method=post action="${url}"><button>Router</button></form>`);
  assert.match(await click('Router'), named);
  assert.match(await t.fails('navigate', { url: 'reload' }), named);
  assert.doesNotMatch(await t.open(button('Fine', '')), /warning/);
  assert.match(await click('Fine'), /done/);
  assert.equal(requests, 0);
});

test('a redirect to an app cannot be stopped, and is named', async () => {
  const named = /prompt to open another app is open.*new tab/;
  assert.match(await t.fails('tabs', { action: 'open', url: t.site.url('/join') }), named);
  await t.ok('tabs', { action: 'close' });
  await t.open(`<a href=/join>Join</a>${button('Stay', '')}`);
  assert.match(await click('Join'), named);
  const blocked = await until(async () => {
    const reply = await t.call('click', { target: 'text=Stay' });
    return reply.ok ? undefined : reply.text;
  });
  assert.match(blocked, named);
  await t.ok('tabs', { action: 'close' });
});
