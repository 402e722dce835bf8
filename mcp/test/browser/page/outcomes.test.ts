// A reply says what happened to an input, whatever else the page does meanwhile.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, until, useBrowser } from '../../support/index.ts';

const held = [];
const t = useBrowser({
  devtools: true,
  routes: {
    '/held': (_, response) => held.push(response),
    '/api': (request, response) => setTimeout(() => response.end('{}'), request.url.includes('save') ? 900 : 0),
    '/graphql': (_, response) => response.end('{"data":null,"errors":[{"message":"Not allowed"}]}'),
    '/next': '<h1>Arrived</h1>',
    '/chat': (_, response) => {
      const words = ['One ', 'two ', 'three ', 'END'];
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const timer = setInterval(() => (words.length > 0 ? response.write(words.shift()) : response.end()), 350);
      response.on('close', () => clearInterval(timer));
    },
  },
});
const page = (script, more = '') =>
  t.open(`<button id=go>Go</button><p id=out></p>${more}<script>go.onclick = async () => { ${script} }</script>`);
const clickGo = async (script, more) => t.ok('click', { target: refOf(await page(script, more), 'Go') });

const ignoreInput = (ignore) => t.ok('cdp', { method: 'Input.setIgnoreInputEvents', params: { ignore } });

test('input that Chrome dropped did not arrive, whatever else happens', async (context) => {
  const noise = `<input id=field aria-label=Name><script>setInterval(() => { fetch('/missing'); out.textContent = Math.random().toString(36) }, 100)</script>`;
  await page('window.paid = true', noise);
  await ignoreInput(true);
  context.after(() => ignoreInput(false));
  assert.match(await t.fails('click', { target: '#go' }), /The click on .* did not arrive.*GET \/missing 404/s);
  assert.match(await t.fails('press', { target: '#field', key: 'a' }), /did not arrive/);
  assert.match(await t.fails('hover', { target: '#go' }), /did not arrive/);
  assert.match(await t.ok('eval', { code: `'paid: ' + window.paid` }), /^paid: undefined$/m);
});

test('a press that became no click says so', async () => {
  await page('window.paid = true', '<script>go.onmousedown = () => { go.disabled = true }</script>');
  assert.match(await t.fails('click', { target: '#go' }), /became disabled as it was pressed/);
  const menuItem = `<script>go.onmouseup = () => { out.textContent = 'Inserted'; go.ariaDisabled = true; go.remove() }</script>`;
  assert.match(await clickGo('', menuItem), /^clicked .*Inserted.*got the press but no click/s);
  const cover = `<script>go.onmousedown = () => out.innerHTML = '<b style="position:fixed;inset:0">Menu</b>'</script>`;
  assert.match(await clickGo('window.paid = true', cover), /Menu.*got the press but no click/s);
});

test('a drag that nothing follows is no success because of a poll or a pressed look', async () => {
  const noise = `go.onmousedown = () => go.className = 'a1'; go.onmouseup = () => go.className = ''; setInterval(() => fetch('/api'), 50)`;
  await page('', `<script>${noise}</script>`);
  assert.match(await t.fails('drag', { from: '#go', offsetY: 90 }), /nothing in the page followed/);
});

test('work that a click in a frame starts in its parent is awaited', async () => {
  const save = `save = () => { out.textContent = 'Saving…'; fetch('/next').then(() => setTimeout(() => out.textContent = 'Declined', 300)) }`;
  const view = await page(
    '',
    `<iframe srcdoc="<button onclick='parent.save(); this.after(1)'>Pay</button>"></iframe><script>${save}</script>`,
  );
  assert.match(await t.ok('click', { target: refOf(view, 'Pay') }), /\+ Declined/);
});

test('a number that the page keeps writing unchanged is no clock', async () => {
  const script = `<script>n = writes = 0; setInterval(() => { out.textContent = 'Basket: ' + n; if (++writes === 4) document.title = 'written' }, 50)</script>`;
  const view = await page('n = 5', script);
  await until(async () => (await t.ok('tabs')).includes('"written"'));
  assert.match(await t.ok('click', { target: refOf(view, 'Go') }), /Basket: 5/);
});

test('a crash after a click does not hide the click', async () => {
  const url = t.site.page(`<button onclick="fetch('/held')">Pay</button>`, 'crash.test');
  await t.ok('navigate', { url });
  const reply = t.fails('click', { target: 'button' });
  await until(() => held.length > 0);
  t.browser.devtools.sendTo(url, 'Page.crash').catch(() => {});
  assert.match(await reply, /^clicked \[e\d+ button "Pay"\]\nTab t\d+ has crashed.* before you do it again/);
  held.pop().end();
  await t.ok('navigate', { url: 'reload' });
});

test('a save is awaited though its endpoint is polled', async () => {
  const ask = `<script>ask = (what) => fetch('/api?' + what).then((r) => r.text())</script>`;
  const view = await page(`await ask('save'); out.append('Saved')`, ask);
  await t.evaluate(
    `setTimeout(async () => { for (const _ of [1, 2, 3]) await ask('ping'); document.title = 'polled' }, 50)`,
  );
  await until(async () => (await t.ok('tabs')).includes('"polled"'));
  assert.match(await t.ok('click', { target: refOf(view, 'Go') }), /\+ Saved$/);
});

test('an answer is whole, whether it is streamed, typed out by a timer or rendered in slices', async () => {
  assert.match(
    await clickGo(
      `for await (const part of (await fetch('/chat')).body.pipeThrough(new TextDecoderStream)) out.append(part)`,
    ),
    /\+ One two three END$/,
  );
  assert.match(
    await clickGo(
      `for (const word of 'a b c d e f g h i END'.split(' ')) { out.insertAdjacentHTML('beforeend', '<span>' + word + ' </span>'); await new Promise((r) => setTimeout(r, 30)) }`,
    ),
    /\+ a b c d e f g h i END$/,
  );
  assert.match(
    await clickGo(`out.append('Report'); const end = Date.now() + 500, { port1, port2 } = new MessageChannel();
      port1.onmessage = () => { for (const stop = Date.now() + 5; Date.now() < stop; ); Date.now() < end ? port2.postMessage(0) : out.append(' totals') };
      port2.postMessage(0)`),
    /\+ Report totals$/,
  );
});

test('a write that is refused with status 200, and a WebSocket that is refused, are told', async () => {
  assert.match(
    await clickGo(`out.append('Renamed'); fetch('/graphql', { method: 'POST', body: '{"query":"mutation{rename}"}' })`),
    /\+ Renamed\nPOST \/graphql 200, with errors: "Not allowed" \(r\d+\)$/,
  );
  assert.match(
    await clickGo(`out.append('Online'); new WebSocket('/live')`),
    /GET ws:.*\/live .*(404|connection failed)/,
  );
});

test('text in a frame that cannot be read is not gone', async () => {
  const frames = `${'<iframe></iframe>'.repeat(30)}<iframe srcdoc="Processing"></iframe>`;
  await page('', frames);
  assert.match(await t.fails('wait', { textGone: 'Processing', timeout: 6000 }), /could not be read/);
  assert.match(await t.ok('click', { target: '#go' }), /1 frame could not be read/);
});

test('what a dialog kept from one reply is in the next', async () => {
  assert.match(await clickGo(`out.append('Checking'); fetch('/api?save').then(() => alert('Done'))`), /alert "Done"/);
  assert.match(await t.ok('dialog', { accept: true }), /\+ Checking/);
});

test('a click by ref asks the page at most four times, and a fill six', async () => {
  const view = await page(`out.textContent = ++window.clicks`, '<input aria-label=Name><script>clicks = 0</script>');
  const { inWorker } = t.browser.devtools;
  await inWorker(`{ const { executeScript } = chrome.scripting; globalThis.restore = () => chrome.scripting.executeScript = executeScript;
    chrome.scripting.executeScript = (call) => (globalThis.asked?.push(/"method":"(\\w+)"/.exec(call.args?.[0])?.[1]), executeScript(call)) }`);
  // A slow machine may need more than one look.
  const asked = async (tool, args) => {
    await inWorker('globalThis.asked = []');
    await t.ok(tool, args);
    return (await inWorker('asked')).filter(
      (method, at, all) => method && !(method === 'look' && all[at - 1] === method),
    );
  };
  const click = await asked('click', { target: refOf(view, 'Go') });
  const fill = await asked('fill', { target: refOf(view, 'Name'), value: 'Ada' });
  await inWorker('void restore()');
  assert.ok(click.includes('look') && click.length <= 4, click.join());
  assert.ok(fill.includes('look') && fill.length <= 6, fill.join());
});
