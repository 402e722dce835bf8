// Each fault of a Vite and React application is found in at most two calls.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { serveShop } from './serve.ts';

const t = useBrowser({ times: { LOG_TIMES: { slowScript: 500, inLog: 20_000 } } });
const press = (name) => t.ok('click', { target: `button "${name}"` });

for (const mode of ['development', 'production']) {
  describe(mode, () => {
    const shop = {};
    before(async () => {
      Object.assign(shop, await serveShop(mode));
      await t.ok('tabs', { action: 'open', url: shop.url });
      await t.ok('wait', { text: 'Live', timeout: 40_000 });
    });
    after(async () => {
      await t.ok('tabs', { action: 'close' });
      await shop.close();
    });

    test('a WebSocket message', async () => {
      const log = await t.ok('logs', { kind: 'network', search: '/live' });
      assert.match(
        log,
        /\/live 101 WebSocket.*\n {2}sent: subscribe prices\n {2}received: \{"error":"unknown channel"\}/,
      );
    });

    test('an exception at its true line', async () => {
      assert.match(await press('Total'), /^exception: TypeError: .*'percent'/m);
      const log = await t.ok('logs', { level: 'error' });
      assert.match(
        log,
        /\(src\/cart\.ts:9\).*\n {2}> return sum \* .*\n.*src\/cart\.ts:9:.*\n.*src\/main\.tsx:19:.*\n {2}at \(libraries\)/,
      );
    });

    test('a 500 with its body', async () => {
      assert.match(await press('Pay'), /^POST \/api\/pay 500 \(r\d+\): \{"error":"card_declined"\}$/m);
    });

    test('the reason of a block by CORS', async () => {
      assert.match(await press('Rates'), /blocked by CORS, MissingAllowOriginHeader/);
    });

    test('a slow click', async () => {
      assert.match(
        await press('Sort'),
        /^note: slow: the click handler held the page for \d+ ms \(src\/main\.tsx:23\)$/m,
      );
      const report = await t.ok('logs', { kind: 'performance' });
      assert.match(report, /^INP \d+ ms, poor: click on \[e\d+ button "Sort"\]$/m);
      assert.match(report, /^- \d+ ms \S+onclick \(src\/main\.tsx:23\)$/m);
    });

    test('the behaviour under a mocked 500', async () => {
      await t.ok('mock', { url: '/api/stock', status: 500 });
      const reply = await press('Stock');
      assert.match(reply, /^GET \/api\/stock 500.*mock/m);
      assert.match(reply, /^[+~] .*Could not GET/m);
    });

    test('an overflow at 390 px', async () => {
      assert.match(await t.ok('read', { format: 'style' }), /nothing overflows.*\nno text has too little contrast/);
      await t.ok('emulate', { viewport: '390x844' });
      assert.match(await t.ok('read', { format: 'style' }), /width of 390 px:\n- .* p\.banner is 620 px wide/);
      const file = mode === 'development' ? /src\/shop\.css:1\)/ : /assets\/index-\S+\.css:1\)/;
      assert.match(
        /^\.banner \{ width: 620px \} .*/m.exec(await t.ok('read', { format: 'style', target: '.banner' }))[0],
        file,
      );
    });

    test('poor contrast in dark mode', async () => {
      await t.ok('emulate', { colorScheme: 'dark' });
      assert.match(
        await t.ok('read', { format: 'style' }),
        /contrast:\n- .* p\.hint: #333333 on #222222, contrast 1\.25/,
      );
    });
  });
}
