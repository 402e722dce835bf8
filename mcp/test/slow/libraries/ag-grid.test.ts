// ag-grid, judged by its own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';

const { t, form } = useApp('grid.js');

test('text, number and select cells', async () => {
  await form.fill('Green tea', 'Oolong');
  assert.match(await form.fill('$7.00', 12.5), /shows it as "\$12.50"/);
  await form.fill('Held', 'Closed');
  assert.deepEqual(await t.evaluate('[rows[0].item, rows[1].price, rows[1].state]'), ['Oolong', 12.5, 'Closed']);
});

test('a read-only cell, and a value that the column refuses', async () => {
  assert.match(await t.fails('fill', { target: 'gridcell "A-1"', value: 'B' }), /read-only/);
  assert.match(await t.fails('fill', { target: 'gridcell "$4.00"', value: 9000 }), /not what was asked/);
  assert.equal(await t.evaluate('rows[0].id'), 'A-1');
});
