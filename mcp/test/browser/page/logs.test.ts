import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { until, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const serve = (type, body, status = 200, headers = {}) =>
  t.site.page((_, response) => response.writeHead(status, { 'content-type': type, ...headers }).end(body));
const logHolding = (pattern, args = {}) =>
  until(async () => {
    const log = await t.ok('logs', args);
    return pattern.test(log) && log;
  });
const SOURCE = `// Totals\n\ntype Order = { coupon?: { percent: number } };\nfunction total(order: Order) {\n  return order.coupon!.percent;\n}\naddEventListener('click', () => total({}));`;

test('a stack goes through its source map, and one that cannot be read is named', async () => {
  const { code, map } = transformSync(SOURCE, {
    loader: 'ts',
    minify: true,
    sourcemap: true,
    sourcefile: 'src/cart.ts',
  });
  const guarded = t.site.page(({ headers }, response) => response.writeHead(headers.cookie ? 200 : 403).end(map));
  const mapped =
    /^exception: TypeError.* \(src\/cart\.ts:5\)\n {2}> return order\.coupon!\.percent;\n {2}at total \(src\/cart\.ts:5:\d+\)/m;
  for (const [address, headers, expected] of [
    [`data:application/json;base64,${btoa(map)}`, {}, mapped],
    [guarded, {}, mapped],
    ['', { SourceMap: guarded }, mapped],
    ['', {}, /:1, unmapped: no source map\)/],
    [serve('text/plain', '', 404), {}, /:1, unmapped: its source map did not load: 404\)/],
    [serve('text/html', '<!doctype html>'), {}, /:1, unmapped: its source map is broken\)/],
    [serve('application/json', ' '.repeat(35 * 2 ** 20)), {}, /:1, unmapped: its source map is over 32 MB\)/],
    [t.site.page(() => {}), {}, /:1, unmapped: its source map has not been read yet\)/],
  ]) {
    const script = serve('text/javascript', address ? `${code}//# sourceMappingURL=${address}` : code, 200, headers);
    const view = await t.open(
      `<button>Total</button><script>document.cookie = 'in=1'</script><script src="${script}"></script>`,
    );
    const load = /page\d+$/m.exec(view)[0];
    assert.match(await t.ok('click', { target: 'button' }), /^exception: TypeError/m);
    await until(async () => expected.test((await t.ok('logs')).split(`${load}\n`).at(-1)));
  }
  assert.match(await t.ok('logs', { kind: 'network', search: `${guarded} ` }), /none of \d+ entries match/);
  await t.ok('tabs', { action: 'close' });
});

test('the console has nested values, filled formats and Chrome’s own messages, and marks page loads', async () => {
  await t.open(`<script type=module src="${serve('text/html', '')}"></script><script>
    if (!sessionStorage.seen) { sessionStorage.seen = 1; console.warn('Row %s lacks a %c%s', 'seven', 'color:red', 'key') }
    touched = false</script>
    <button onclick="console.error('Rejected', { a: 1, b: 2, c: 3, d: 4, e: 5, errors: [{ field: 'postcode', password: 'hunter22' }], get late() { touched = true } }); console.debug('fine')">Send</button>`);
  assert.match(await t.ok('navigate', { url: 'reload' }), /^browser error: .*MIME type/m);
  assert.match(await t.ok('click', { target: 'button' }), /^console error: Rejected \{a: 1.*\nno visible change$/m);
  const log = await logHolding(/errors: \[\{field: "postcode", password: "\W+"\}\], late: \(getter\)\}/);
  assert.match(log, /warning: Row seven lacks a key.*\n-- page load .*\nbrowser error: .*MIME type/s);
  assert.equal(await t.evaluate('touched'), false);
  assert.doesNotMatch(await t.ok('logs', { level: 'error' }), /Row seven|debug: fine/);
  assert.equal(await t.ok('logs', { fresh: true }), 'nothing logged since the last look');
  assert.equal(await t.ok('eval', { code: 'console.error("By code"), 7' }), '7');
  await t.ok('logs', { fresh: true });
  await t.evaluate('console.log("one more")');
  assert.equal(await t.ok('logs', { fresh: true }), 'log: one more');
  await t.evaluate('for (let at = 0; at < 510; at++) console.log(at)');
  assert.match(await t.ok('logs', { search: '509' }), /-- earlier entries were dropped\nlog: 509$/);
  const tail = await t.ok('logs', { maxTokens: 40 });
  assert.match(tail, /^… \d+ earlier entries: search narrows them, saveTo writes them all(\nlog: \d+){2,12}$/);
  assert.match(tail, /log: 509$/);
  assert.match(await t.ok('logs', { maxTokens: 1 }), /them all\nlog: 509$/);
  assert.equal((await t.ok('logs', { maxTokens: 0 })).match(/^log: /gm).length, 500);
});

test('a failed request comes with its id, its body and the reason of a block', async () => {
  const failing = serve('application/json', '{"error":"no stock","token":"abcdef123456"}', 500);
  const foreign = t.site.page(
    (_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end(),
    'b.test',
  );
  await t.open(`<button id=pay onclick="fetch('${failing}', { method: 'POST' })">Pay</button>
    <button id=rates onclick="fetch('${foreign}', { headers: { 'x-trace': '1' } }).catch(() => {})">Rates</button>`);
  const [, request] = /^POST \S+ 500 \((r\d+)\): \{"error":"no stock","token":"\W+"\}$/m.exec(
    await t.ok('click', { target: '#pay' }),
  );
  assert.match(await t.ok('logs', { request }), /500 Fetch \d+ ms\n.*response body:\n\{"error":"no stock"/s);
  assert.match(
    await t.ok('click', { target: '#rates' }),
    /blocked by CORS, HeaderDisallowedByPreflightResponse x-trace \(r\d+\)/,
  );
  assert.equal(
    (await t.ok('logs', { kind: 'network', level: 'error', search: 'page' })).match(/^r\d+ (GET|POST)/gm).length,
    2,
  );
});

test('an event stream comes with its messages, however the page reads it', async () => {
  const stream = t.site.page((_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const price of [1, 2, 3, 4]) response.write(`event: price\ndata: {"eur":${price},"token":"abcdef"}\n\n`);
  });
  for (const code of [`new EventSource('${stream}')`, `fetch('${stream}').then((response) => response.text())`]) {
    await t.open('<p>Prices</p>');
    await t.ok('logs', { kind: 'network' });
    await t.evaluate(`void ${code}`);
    const log = await logHolding(/3 of 4 messages\n {2}received: price: \{"eur":2,"token":"\W+"\}/, {
      kind: 'network',
    });
    assert.match(await t.ok('logs', { kind: 'network', search: '"eur":1' }), /1 of 4 messages\n.*"eur":1/);
    assert.equal((await t.ok('logs', { request: /(r\d+) .* messages/.exec(log)[1] })).match(/received/g).length, 4);
    await t.ok('tabs', { action: 'close' });
  }
});
