import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser({
  routes: {
    '/next': '<title>Next</title><h1>Arrived</h1>',
    '/api': (_, response) =>
      response
        .writeHead(200, { 'content-type': 'application/json', 'set-cookie': 'sid=dummy-cookie; HttpOnly' })
        .end('{"total":42}'),
  },
});

test('eval gives the return value, else the last expression’s, under any CSP', async () => {
  await t.open((_, response) => {
    response.writeHead(200, {
      'content-type': 'text/html',
      'content-security-policy': "script-src 'nonce-n'; require-trusted-types-for 'script'",
    });
    response.end('<p id=p>Hi</p><script nonce=n>const answer = 41</script>');
  });
  const VALUES = {
    'await Promise.resolve(answer + 1)': 42,
    'const x = await 2; x * 2': 4,
    'const x = 3; if (x) return x; 9': 3,
    '[1].map((n) => { return n + 1 })': [2],
    'Promise.resolve({ a: [1] })': { a: [1] },
    '{ a: 1, b: 2 }': { a: 1, b: 2 },
    '() => p.id // a comment': 'p',
    'const a = { set: new Set([1]), map: new Map([["k", 2n]]), p }; a.self = a; a': {
      set: [1],
      map: { k: '2' },
      p: '<p id="p">Hi',
      self: '[circular]',
    },
    undefined: 'undefined',
  };
  for (const [code, value] of Object.entries(VALUES)) assert.deepEqual(await t.evaluate(code), value, code);
});

test('code never runs twice, whatever it throws', async () => {
  await t.open('<script>runs = 0</script>');
  assert.match(await t.fails('eval', { code: 'runs++; eval("return 1")' }), /^SyntaxError: Illegal return/);
  assert.match(await t.fails('eval', { code: 'runs++; await Promise.reject(new Error("No"))' }), /^Error: No$/);
  assert.match(await t.fails('eval', { code: 'runs++; )' }), /^SyntaxError/);
  assert.equal(await t.evaluate('runs'), 2);
});

test('code that never ends times out, and the tab lives on', async () => {
  await t.open('<p>Alive');
  for (const code of ['while (true);', 'await new Promise(() => {})']) {
    assert.match(await t.fails('eval', { code, timeout: 700 }), /timed out/);
    assert.equal(await t.evaluate('1 + 1', { timeout: 10_000 }), 2);
  }
});

test('code that navigates is reported as a navigation', async () => {
  for (const code of [
    'location.href = "/next"',
    'location.href = "/next"; await new Promise(() => {})',
    'document.forms[0].submit()',
  ]) {
    await t.open('<form action=/next></form>');
    assert.match(await t.ok('eval', { code }), /navigated to t\d+ "Next" .*\n# Arrived/, code);
  }
});

test('code runs on a target or in a frame', async () => {
  const frame = t.site.route(
    '/pay',
    '<button>Pay</button><script>where = "inside"; console.log("from the frame")</script>',
    'b.test',
  );
  await t.open(`<iframe id=f src="${frame}"></iframe>`);
  assert.equal(await t.evaluate('el.textContent + " " + where', { target: 'button' }), 'Pay inside');
  assert.equal(await t.evaluate('(button) => button.localName', { target: 'button' }), 'button');
  for (const name of ['/pay', '#f']) assert.equal(await t.evaluate('where', { frame: name }), 'inside');
  assert.match(await t.fails('eval', { code: '1', frame: 'nowhere' }), /No frame matches "nowhere"; there are: http/);
  assert.match(
    await t.ok('cdp', { method: 'Runtime.evaluate', params: { expression: 'where' }, frame: '#f' }),
    /inside/,
  );
  assert.match(await t.ok('logs'), /log: from the frame/);
});

test('a large value is cut in the reply and whole in a file', async () => {
  const code = 'Array.from({ length: 20000 }, (_, n) => n)';
  assert.match(await t.ok('eval', { code }), /… cut at [\d,]+ of 108,891 characters: saveTo/);
  await t.ok('eval', { code, saveTo: 'all.json' });
  assert.equal(JSON.parse(readFileSync(join(t.folder, 'all.json'), 'utf8')).length, 20000);
});

test('a browser-level method names the tool to use', async () => {
  assert.match(await t.ok('cdp', { method: 'DOM.getDocument', params: { depth: 0 } }), /"nodeName":"#document"/);
  assert.match(await t.fails('cdp', { method: 'Browser.getVersion' }), /browser-level.*browser_status/);
  assert.match(await t.fails('cdp', { method: 'Target.getTargets' }), /browser-level.*browser_tabs/);
  const piercing = { method: 'DOMDebugger.getEventListeners', params: { pierce: true } };
  assert.match(await t.fails('cdp', piercing), /can crash the tab/);
  assert.match(await t.fails('cdp', { method: 'DOM.nothing' }), /DOM\.nothing/);
});

test('logs list requests and show one, and cookies are masked unless revealed', async () => {
  await t.open(
    `<script>console.warn('Low stock', { left: 2 }); fetch('/api', { method: 'POST', body: 'item=tea' }).then((r) => r.json())</script>`,
  );
  assert.equal(await t.ok('logs', { search: 'STOCK' }), 'warning: Low stock {left: 2}');
  const [request] = /^r\d+(?= POST http.*\/api 200 Fetch( \d+ ms)?$)/.exec(
    await t.ok('logs', { kind: 'network', search: '/api' }),
  );
  assert.match(await t.ok('logs', { request }), /request body:\nitem=tea\n.*response body:\n\{"total":42\}$/s);
  assert.match(await t.ok('cookies'), /^sid=•+ 127\.0\.0\.1\/ HttpOnly$/);
  assert.match(await t.ok('cookies', { reveal: true }), /^sid=dummy-cookie /);
});

test('navigate goes back and forward, and says why it could not go', async () => {
  await t.ok('tabs', { action: 'open', url: t.site.page('<h1>Start</h1>') });
  assert.match(await t.fails('navigate', { url: 'back' }), /no page to go back to/);
  assert.match(await t.ok('navigate', { url: `localhost:${t.site.port}/next` }), /# Arrived/);
  assert.match(await t.ok('navigate', { url: 'back' }), /# Start/);
  assert.match(await t.ok('navigate', { url: 'forward' }), /# Arrived/);
  assert.match(await t.ok('navigate', { url: t.site.url('/missing') }), /^GET \/missing 404\nt\d+ .*\nNot found/);
  assert.match(
    await t.fails('navigate', { url: 'http://nowhere.invalid' }),
    /could not open http:\/\/nowhere\.invalid\/: net::ERR_NAME_NOT_RESOLVED/,
  );
  assert.match(await t.fails('navigate', { url: 'reload' }), /could not open/);
  assert.match(await t.ok('navigate', { url: 'data:text/html,<button>Inline</button>' }), /button "Inline"/);
  assert.match(await t.fails('navigate', { url: 'chrome://settings' }), /lets no extension/);
  assert.match(await t.fails('navigate', { url: 'two words' }), /is not an address/);
});

test('a reload that brings no page is no success', async () => {
  let loads = 0;
  await t.open((_, response) => response.writeHead(loads++ ? 204 : 200, { 'content-type': 'text/html' }).end('<p>Old'));
  assert.match(await t.fails('navigate', { url: 'reload' }), /was not loaded again/);
});

test('code that does not parse leaves nothing behind in the page', async () => {
  await t.open('<p>Hi');
  assert.match(await t.fails('eval', { code: 'el )', target: 'p' }), /^SyntaxError/);
  assert.deepEqual(await t.evaluate('Object.keys(window).filter((key) => window[key] instanceof Element)'), []);
});

test('code that closes its tab says so', async () => {
  await t.open('<button onclick="window.open(\'/next?popup\')">Open</button>');
  const [tabId] = /\bt\d+/.exec(await t.ok('click', { target: 'button' }));
  await t.ok('wait', { tabId, text: 'Arrived' });
  const reply = await t.ok('eval', { tabId, code: 'close(); await new Promise(() => {})' });
  assert.match(reply, /the tab closed before the code gave a value/);
});
