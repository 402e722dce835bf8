// The fields of React Aria Components, judged by what they report to the application.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';
import { REACT_ARIA } from './bundle.ts';

const { t, form } = useApp('react-aria-values.jsx', REACT_ARIA);
const state = (...names: string[]) => t.evaluate(`${JSON.stringify(names)}.map((name) => state[name])`);

test('TextField, with one line and with many', async () => {
  const notes = Array.from({ length: 200 }, (_, at) => `line ${at}`).join('\n');
  await t.ok('fill', { fields: form.fields({ Name: 'Ada', Notes: notes }) });
  assert.deepEqual(await state('name', 'notes'), ['Ada', notes]);
});

test('NumberField formats, and clamps', async () => {
  assert.match(await form.fill('Price', 1234.5), /shows it as "€1,234.50"/);
  assert.deepEqual(await state('price'), [1234.5]);
  assert.match(await form.refuses('Price', 9000), /holds "€5,000.00"/);
});

test('a German NumberField, which takes a dot for grouping', async () => {
  assert.match(await form.refuses('Menge', 1.5), /holds "15".*decimals with a comma/);
  assert.match(await form.fill('Menge', '1234,5'), /shows it as "1.234,5"/);
  assert.deepEqual(await state('menge'), [1234.5]);
});

test('DateField, whole and by one segment', async () => {
  await t.ok('fill', { fields: form.fields({ 'month, Born': '1990-01-31', 'Tag, Frist': '2027-03-09' }) });
  assert.deepEqual(await state('born', 'frist'), ['1990-01-31', '2027-03-09']);
  await form.fill('Born', '2024-02-29');
  assert.deepEqual(await state('born'), ['2024-02-29']);
  await form.fill('month, Born', 11);
  await form.fill('Monat, Frist', 4);
  assert.deepEqual(await state('born', 'frist'), ['2024-11-29', '2027-04-09']);
  await form.fill('month, Born', 'December');
  assert.deepEqual(await state('born'), ['2024-12-29']);
  assert.match(await form.refuses('day, Born', '2023-02-30'), /holds "2023-02-28"/);
  await form.fill('Born', '');
  assert.deepEqual(await state('born'), [null]);
});

test('DatePicker with a time, and TimeField', async () => {
  await t.ok('fill', { fields: form.fields({ 'month, Start': '2027-12-01T00:05', 'hour, Alarm': '14:30' }) });
  assert.deepEqual(await state('start', 'alarm'), ['2027-12-01T00:05:00', '14:30:00']);
  await form.fill('hour, Alarm', '09:00');
  assert.deepEqual(await state('alarm'), ['09:00:00']);
  assert.match(await form.refuses('month, Start', '2027-12-02'), /a value like 2027-03-09T14:30/);
});

test('Slider ends its change', async () => {
  assert.match(form.snapshot, /slider "Budget" value="€100.00" range=0\.\.500/);
  await form.fill('Budget', 250);
  assert.deepEqual(await state('budget'), [250]);
  await form.fill('Budget', '€220.00');
  assert.deepEqual(await state('budget'), [220]);
});

test('Switch, Checkbox and RadioGroup', async () => {
  await t.ok('fill', { fields: form.fields({ 'Wi-Fi': true, Terms: false, Cat: 'Dog' }) });
  assert.deepEqual(await state('wifi', 'terms', 'pet'), [true, false, 'dog']);
});
