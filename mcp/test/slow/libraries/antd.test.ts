// Ant Design, judged by its own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf } from '../../support/index.ts';
import { useApp } from './app.ts';

const { t, form } = useApp('antd.jsx');
const stored = (name: string, then = '') =>
  t.evaluate(`({ value: form.getFieldValue('${name}')${then} })`).then(({ value }) => value);

test('Dropdown opens on a hover', async () => {
  const menu = await t.ok('hover', { target: form.ref('Actions') });
  await t.ok('click', { target: refOf(menu, 'Archive') });
  assert.equal(await stored('action'), 'Archive');
});

for (const name of ['Plain', 'Searchable', 'Keyed']) {
  test(`item 350 of a virtual list: ${name}`, async () => {
    assert.match(await form.fill(name, 'Item 350'), /^chose "Item 350" in \[[^\]]+\]$/m);
    assert.equal(await stored(name), 'v350');
  });
}

test('a label that is the start of the chosen one, and a missing one', async () => {
  await form.fill('Searchable', 'Item 35');
  assert.match(await form.refuses('Searchable', 'Item 3500'), /nearest: .*"Item 350"/);
  assert.equal(await stored('Searchable'), 'v35');
});

test('several choices replace those that were there', async () => {
  await form.fill('Colours', '["Green","Blue"]');
  assert.deepEqual(await stored('Colours'), ['green', 'blue']);
  await form.fill('Colours', 'Blue');
  assert.deepEqual(await stored('Colours'), ['blue']);
  await form.fill('Folded', '["Green","Dark green"]');
  assert.deepEqual(await stored('Folded'), ['green', 'dark green']);
  await form.fill('Colours', '[]');
  assert.deepEqual(await stored('Colours'), []);
});

test('DatePicker, with the pointer where its calendar opens', async () => {
  await t.ok('hover', { target: 'textbox "End date"' });
  await t.ok('fill', { fields: form.fields({ Due: '2027-03-09', Shipped: '2027-04-05' }) });
  assert.equal(await stored('Shipped', '?.format("YYYY-MM-DD")'), '2027-04-05');
  assert.match(await form.refuses('Due', 'next week'), /holds "2027-03-09"/);
  assert.equal(await stored('Due', '?.format("YYYY-MM-DD")'), '2027-03-09');
});

test('RangePicker', async () => {
  await t.ok('fill', { fields: form.fields({ Stay: '2027-03-09', 'End date': '2027-03-19' }) });
  assert.deepEqual(await stored('Stay', '?.map((day) => day.date())'), [9, 19]);
});

test('InputNumber clamps, and that is an error', async () => {
  await form.fill('Quantity', 12);
  assert.equal(await stored('Quantity'), 12);
  assert.match(await form.refuses('Quantity', 150), /holds "99"/);
});

test('Switch, Radio and Slider', async () => {
  await t.ok('fill', { fields: form.fields({ Urgent: true, Free: 'Pro', Level: 47 }) });
  assert.deepEqual([await stored('Urgent'), await stored('Plan'), await stored('Level')], [true, 'Pro', 47]);
});
