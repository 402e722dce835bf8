import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, ref } from './agent.ts';
import type { Application } from './servers.ts';

/** Sets two filters and a slider, edits a cell of the grid, saves, and reads a bar of the chart. */
export async function reviewSales(agent: Agent, { url, folder }: Application): Promise<void> {
  let page = await agent.open(url);
  // Each kind of widget is loaded by itself.
  for (const text of ['Region', 'Products', 'Minimum order', '3400', 'Save review'])
    page = await agent.seeing(page, text);
  await agent.fill({
    [ref(page, 'combobox "Region"')]: 'South',
    [ref(page, 'combobox "Products"')]: ['Desks', 'Lamps'],
    [ref(page, 'slider "Minimum order"')]: 150,
  });
  await agent.fill({ 'text=3400': 3900 });
  await agent.seeing(await agent.click(ref(page, 'button "Save review"')), 'Review saved');
  const april = await agent.call('snapshot', { search: 'month: 2026-04' });

  const { revenue, ...review } = JSON.parse(readFileSync(join(folder, 'review.json'), 'utf8'));
  assert.deepEqual(review, {
    region: 'South',
    products: ['Desks', 'Lamps'],
    minimum: 150,
    targets: [5200, 6100, 3900, 4700],
  });
  assert.match(april, new RegExp(`amount: ${revenue['2026-04']}$`, 'm'));
}
