// Each fault of a Vite and React application is found in at most two calls.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { serveShop } from './serve.ts';

const t = useBrowser();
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
      console.log(log);
      assert.match(
        log,
        /\(src\/cart\.ts:9\)\n {2}> return sum \* .*\n.*src\/cart\.ts:9:.*\n.*src\/main\.tsx:19:.*\n {2}at \(libraries\)/,
      );
    });

    test('a 500 with its body', async () => {
      assert.match(await press('Pay'), /^POST \/api\/pay 500 \(r\d+\): \{"error":"card_declined"\}$/m);
    });

    test('the reason of a block by CORS', async () => {
      const reply = await press('Rates');
      console.log(reply);
      assert.match(reply, /blocked by CORS, MissingAllowOriginHeader/);
    });
  });
}
