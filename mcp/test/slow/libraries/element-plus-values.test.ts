// The fields of Element Plus, judged by the application's model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';
import { ELEMENT_PLUS } from './bundle.ts';

const { t, form } = useApp('element-plus-values.js', ELEMENT_PLUS);
const state = (...names: string[]) => t.evaluate(`JSON.stringify(${JSON.stringify(names)}.map((name) => state[name]))`);

test('Input, with one line and with many', async () => {
  const notes = Array.from({ length: 200 }, (_, at) => `line ${at}`).join('\n');
  await t.ok('fill', { fields: form.fields({ Name: 'Ada', Notes: notes }) });
  assert.deepEqual(await state('NameCommitted', 'Notes', 'NotesCommitted'), ['Ada', notes, notes]);
});

test('InputNumber pads, rounds and clamps', async () => {
  assert.match(await form.fill('Quantity', 12), /shows it as "12.0"/);
  assert.deepEqual(await state('QuantityCommitted'), [12]);
  assert.match(await form.refuses('Quantity', 1.26), /holds "1.3"/);
  assert.match(await form.refuses('Quantity', 150), /holds "99.0"/);
});

test('Switch, with a label and without, and Checkbox', async () => {
  for (const on of [true, false]) {
    await t.ok('fill', { fields: form.fields({ Urgent: on, Bare: !on, Terms: on }) });
    assert.deepEqual(await state('Urgent', 'Bare', 'Terms'), [on, !on, on]);
  }
});

test('Slider', async () => {
  assert.match(form.snapshot, /slider "Level" value="20" range=0\.\.100/);
  await form.fill('Level', 67);
  assert.deepEqual(await state('Level', 'LevelCommitted'), [67, 67]);
});

test('DatePicker and TimePicker', async () => {
  await t.ok('fill', { fields: form.fields({ Due: '2027-03-09', Shipped: '2027-04-05', Alarm: '09:30:00' }) });
  assert.deepEqual(await state('Due', 'Shipped', 'Alarm'), ['2027-03-09', '2027-04-05', '09:30:00']);
  await form.refuses('Due', '2027-02-30');
});

test('InputTag', async () => {
  assert.match(await form.fill('Tags', 'new'), /made a tag of it/);
  assert.deepEqual(await state('Tags'), [['old', 'new']]);
});
