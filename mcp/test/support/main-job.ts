import assert from 'node:assert/strict';
import { openShop } from '../../src/cli/demo/shop.ts';
import { refOf } from './browser.ts';

/** Opens a page, reads it, fills a form and clicks, through `call`. The shop's own record is the proof. */
export async function doMainJob(call: (tool: string, args: Record<string, string>) => Promise<string>): Promise<void> {
  const shop = await openShop();
  try {
    const snapshot = await call('navigate', { url: shop.url });
    assert.match(await call('click', { target: refOf(snapshot, 'Add Assam') }), /In your basket: Assam/);
    await call('fill', { target: refOf(snapshot, 'Email'), value: 'ada@example.com' });
    await call('click', { target: refOf(snapshot, 'Place order') });
    await call('wait', { text: 'Thank you' });
    assert.deepEqual(shop.orders, [{ items: ['Assam'], name: '', email: 'ada@example.com', delivery: 'Standard' }]);
  } finally {
    shop.close();
  }
}
