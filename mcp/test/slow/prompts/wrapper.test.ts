// The wrapper in the page's own world is there only during an action, and does the page no harm.
import assert from 'node:assert/strict';
import type { ServerResponse } from 'node:http';
import { test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';

const t = useBrowser({ devtools: true, shared: false });

/** What the wrapper would leave behind, as the page sees it. */
const TRACES = `[
  ...Reflect.ownKeys(window).map(String).filter((key) => key.includes('tmwd')),
  ...[print, window.open, Geolocation.prototype.getCurrentPosition].filter((f) => !String(f).includes(f.name)).map((f) => f.name),
].join()`;
const tracesIn = (url: string): Promise<string> => t.browser.devtools.evaluate(url, TRACES);
const isClean = (url: string): Promise<boolean> => until(async () => (await tracesIn(url)) === '');

/** Opens a page, and starts code in it that goes on until the call is ended. */
async function duringAction(args = {}) {
  const held: ServerResponse[] = [];
  const slow = t.site.page((_, response) => held.push(response));
  const url = t.site.page('<h1>Waiting</h1>');
  await t.ok('navigate', { url });
  const reply = t.call('eval', { code: `await fetch('${slow}')`, ...args });
  await until(() => held.length);
  assert.match(await tracesIn(url), /print/);
  return { url, reply };
}

test('it is gone after an action, from a cross-site frame too, and is not in the next page', async () => {
  const inner = t.site.page('<button>Inner</button>', 'other.test');
  const next = t.site.page(`<script>window.atLoad = ${TRACES}</script>`);
  const url = t.site.page(`<iframe src="${inner}"></iframe>`);
  await t.ok('navigate', { url });
  await t.ok('click', { target: 'text=Inner' });
  await isClean(url);
  await isClean(inner);
  await t.browser.devtools.sendTo(url, 'Page.navigate', { url: next });
  await until(() => t.browser.devtools.evaluate(next, `'atLoad' in window`));
  assert.equal(await t.browser.devtools.evaluate(next, 'atLoad'), '');
});

test("a page's own functions and variables are left alone, and a function that it kept still tells", async () => {
  await t.open(`<button onclick="print()">Own</button><button onclick="kept()">Kept</button><a href="#end">End</a>
    <script>var URL = 'x', navigation = 1, self = 2; const kept = window.print.bind(window);
    window.print = () => document.body.append('my printer')</script>`);
  assert.match(await t.ok('click', { target: 'text=Own' }), /^clicked.*\n.*my printer.*$/);
  assert.match(await t.ok('click', { target: 'text=Kept' }), /declined Chrome's print dialog/);
  assert.doesNotMatch(await t.ok('click', { target: 'text=End' }), /exception/);
});

test('a virtual authenticator answers in place of the decline', async () => {
  const create = `navigator.credentials.create({ publicKey: { challenge: new Uint8Array(16), rp: { name: 'Shop' },
    user: { id: new Uint8Array(4), name: 'ada', displayName: 'Ada' }, pubKeyCredParams: [{ type: 'public-key', alg: -7 }] } })`;
  await t.open(
    `<button onclick="${create}.then(() => this.after('Enrolled'), (error) => this.after(error.message))">Add</button>`,
    'localhost',
  );
  const options = { protocol: 'ctap2', transport: 'internal', hasUserVerification: true, isUserVerified: true };
  assert.match(await t.ok('click', { target: 'button' }), /declined Chrome's prompt for a passkey/);
  // Chrome makes a passkey only for the tab in front.
  await t.ok('tabs', { action: 'focus' });
  await t.ok('cdp', { method: 'WebAuthn.enable' });
  await t.ok('cdp', { method: 'WebAuthn.addVirtualAuthenticator', params: { options } });
  assert.doesNotMatch(await t.ok('click', { target: 'button' }), /declined/);
  await t.ok('wait', { text: 'Enrolled' });
});

test('it is gone when the call runs out of time', async () => {
  const { url, reply } = await duringAction({ timeout: 3000 });
  assert.equal((await reply).ok, false);
  await isClean(url);
});

test('it removes itself when the worker is stopped', async () => {
  const { url, reply } = await duringAction();
  await t.browser.devtools.stopWorker();
  assert.equal((await reply).ok, false);
  await isClean(url);
});
