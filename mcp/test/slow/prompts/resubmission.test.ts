// Nothing is sent twice. In a real window, where Chrome would bring a tab to the front to ask about a form.
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';

const t = useBrowser({ headed: true, devtools: true });
const inWorker = (code: string) => t.browser.devtools.inWorker(code);
const REFUSED = /that would send a form again \(POST http\S+\).*nothing was sent.*force/;
let shops = 0;

/** A form whose answer counts the POSTs. `answer` is more of that page. */
function shop({ answer = '', headers = {}, redirects = false, host = '127.0.0.1' } = {}) {
  const path = `/shop${++shops}`;
  const state = { posts: 0, url: t.site.url(`${path}/order`, host), form: t.site.url(`${path}/form`, host), path };
  t.site.route(`${path}/form`, '<form method=post action=order><input name=item value=tea><button>Buy</button></form>');
  t.site.route(`${path}/help`, '<h1>Help desk</h1>');
  t.site.route(`${path}/order`, (request, response) => {
    if (request.method === 'POST') state.posts++;
    if (request.method === 'POST' && redirects) return void response.writeHead(303, { location: 'order' }).end();
    response.writeHead(200, { 'content-type': 'text/html', ...headers });
    response.end(
      `<title>Order ${shops}</title><h1>${request.method} ${state.posts}</h1><a href=help>Help</a>${answer}`,
    );
  });
  return state;
}

async function buy(options?: Parameters<typeof shop>[0]) {
  const state = shop(options);
  await t.ok('navigate', { url: state.form });
  await t.ok('click', { target: 'button "Buy"' });
  return state;
}

afterEach(async () => {
  assert.equal(await inWorker('chrome.tabs.query({ active: true }).then(([{ url }]) => url)'), 'about:blank');
});

test('a reload is refused and leaves the page as it is; force sends the form once; its address is a GET', async () => {
  const order = await buy();
  await t.evaluate('window.kept = 1');
  assert.match(await t.fails('navigate', { url: 'reload' }), REFUSED);
  assert.deepEqual([order.posts, await t.evaluate('window.kept')], [1, 1]);
  assert.match(await t.ok('navigate', { url: 'reload', force: true }), /^sent the form again: POST.*# POST 2/s);
  assert.match(await t.fails('navigate', { url: 'reload' }), REFUSED);
  assert.match(await t.ok('navigate', { url: order.url }), /# GET 2/);
  assert.doesNotMatch(await t.ok('navigate', { url: 'reload', force: true }), /form again/);
  assert.equal(order.posts, 2);
});

test('a page that a form redirected to reloads freely, and its own next form goes out', async () => {
  const order = await buy({ redirects: true, answer: '<form method=post><button>More</button></form>' });
  assert.match(await t.ok('navigate', { url: 'reload' }), /# GET 1/);
  await t.ok('click', { target: 'button "More"' });
  assert.equal(order.posts, 2);
});

test('history shows an answer that Chrome has kept, and is refused for one that it has not', async () => {
  const kept = await buy();
  await t.ok('click', { target: 'text=Help' });
  assert.match(await t.ok('navigate', { url: 'back' }), /^t\d+ .*\n# POST 1/);
  assert.equal(kept.posts, 1);

  const order = await buy({ headers: { 'cache-control': 'no-store' } });
  await t.ok('navigate', { url: 'back' });
  assert.match(await t.fails('navigate', { url: 'forward' }), REFUSED);
  assert.match(await t.ok('snapshot'), /button "Buy"/);
  assert.equal(order.posts, 1);
  assert.match(await t.ok('navigate', { url: 'forward', force: true }), /^sent the form again.*# POST 2/s);
  assert.equal(order.posts, 2);
});

test('the refusal holds when the page asks before it is left', async () => {
  const order = await buy({
    answer: '<button onclick="onbeforeunload = (event) => event.preventDefault()">Edit</button>',
  });
  await t.ok('click', { target: 'button "Edit"' });
  assert.match(await t.fails('navigate', { url: 'reload' }), /asks before it is left/);
  assert.match((await t.call('dialog', { accept: true })).text, REFUSED);
  assert.equal(order.posts, 1);
  await t.evaluate('onbeforeunload = null');
});

test('it holds behind a service worker, which still serves a page that may reload', async () => {
  const order = shop({ headers: { 'cache-control': 'no-store' } });
  const script = 'onfetch = (event) => event.respondWith(fetch(event.request, { cache: `no-store` }))';
  t.site.route(`${order.path}/worker.js`, (_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(script),
  );
  await t.ok('navigate', { url: order.form });
  await t.evaluate(
    `await navigator.serviceWorker.register('worker.js'); await navigator.serviceWorker.ready; return 1`,
  );
  await t.ok('navigate', { url: 'reload' });
  assert.equal(await t.evaluate('!!navigator.serviceWorker.controller'), true);
  await t.ok('click', { target: 'button "Buy"' });
  assert.match(await t.fails('navigate', { url: 'reload' }), REFUSED);
  assert.match(await t.ok('navigate', { url: 'reload', force: true }), /^sent the form again.*# POST 2/s);
  await t.ok('click', { target: 'text=Help' });
  assert.match(await t.fails('navigate', { url: 'back' }), REFUSED);
  assert.equal(order.posts, 2);
  assert.match(await t.ok('navigate', { url: 'back', force: true }), /^sent the form again.*# POST 3/s);

  await t.ok('navigate', { url: order.form });
  await t.evaluate(`document.forms[0].method = 'get'`);
  await t.ok('click', { target: 'button "Buy"' });
  await t.ok('click', { target: 'text=Help' });
  assert.match(await t.ok('navigate', { url: 'back' }), /# GET 3/);
  assert.equal(await t.evaluate('!!navigator.serviceWorker.controller'), true);
});

test('it holds for a form that the user sent, also from the command line', async () => {
  const order = shop();
  await inWorker(`chrome.tabs.create({ url: '${order.form}', active: false })`);
  await until(() => t.browser.devtools.evaluate(order.form, '!!document.forms[0]'));
  await t.browser.devtools.evaluate(order.form, 'document.forms[0].submit()');
  await until(async () => (await t.ok('tabs')).includes(`Order ${shops}`));
  const tabId = `Order ${shops}`;
  assert.match(await t.fails('navigate', { url: 'reload', tabId }), REFUSED);
  assert.equal(order.posts, 1);
  assert.match((await t.cli('navigate', 'reload', '--tab', tabId, '--force')).stdout, /sent the form again/);
  assert.equal(order.posts, 2);
});

test('it holds in a tab that has crashed, and in one that is stuck', async () => {
  const crashed = await buy({ host: 'crash.test' });
  await t.call('cdp', { method: 'Page.crash' });
  assert.match(await t.fails('navigate', { url: 'reload' }), REFUSED);
  assert.match(await t.ok('navigate', { url: 'reload', force: true }), /sent the form again.*# POST 2/s);
  assert.equal(crashed.posts, 2);

  const stuck = shop({
    host: 'stuck.test',
    answer: '<script>if (document.body.innerText.includes("POST 1")) alert(1)</script>',
  });
  await inWorker(`chrome.tabs.create({ url: '${stuck.form}', active: false })`);
  await until(() => t.browser.devtools.evaluate(stuck.form, '!!document.forms[0]'));
  await t.browser.devtools.evaluate(stuck.form, 'document.forms[0].submit()');
  const tabId = stuck.url;
  // The alert has to be open before the debugger comes. In a background tab it does not hold up the load.
  await until(() => inWorker(`chrome.tabs.query({ url: '${tabId}', status: 'complete' }).then((all) => all.length)`));
  assert.match(await t.fails('navigate', { url: 'reload', tabId }), REFUSED);
  assert.equal(stuck.posts, 1);
});

test('it holds in a tab that was put to sleep, which stays in the background', async () => {
  const sleep = async (url: string): Promise<void> => {
    await until(() => inWorker(`chrome.tabs.query({ url: '${url}', status: 'complete' }).then((all) => all.length)`));
    await inWorker(`chrome.tabs.query({ url: '${url}' }).then(([{ id }]) => chrome.tabs.discard(id))`);
  };
  const order = shop({ host: 'asleep.test' });
  await inWorker(`chrome.tabs.create({ url: '${order.form}', active: false })`);
  await sleep(order.form);
  assert.match(await t.ok('navigate', { url: 'reload', tabId: order.form }), /button "Buy"/);

  const sent = shop({ host: 'asleep.test' });
  await inWorker(`chrome.tabs.create({ url: '${sent.form}', active: false })`);
  await until(() => t.browser.devtools.evaluate(sent.form, '!!document.forms[0]'));
  await t.browser.devtools.evaluate(sent.form, 'document.forms[0].submit()');
  await sleep(sent.url);
  assert.match(await t.fails('navigate', { url: 'reload', tabId: sent.url }), REFUSED);
  assert.equal(sent.posts, 1);
  assert.match(
    await t.ok('navigate', { url: 'reload', tabId: sent.url, force: true }),
    /sent the form again.*# POST 2/s,
  );
});
