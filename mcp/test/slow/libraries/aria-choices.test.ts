// The selects, lists and menus of React Aria Components, judged by their own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';
import { REACT_ARIA } from './bundle.ts';

const { t, form } = useApp('aria-choices.jsx', REACT_ARIA);
const state = (key: string) => t.evaluate(`({ value: state.${key} })`).then(({ value }) => value);

test('Select, also by way of its hidden native select', async () => {
  await form.fill('Select an item Paint', 'Dark green');
  assert.equal(await state('Paint'), 'Dark green');
  await t.ok('fill', { target: 'select', value: 'Green' });
  assert.match(await t.fails('fill', { target: 'select', value: 'Blue' }), /"Blue" .* is disabled/);
  assert.equal(await state('Paint'), 'Green');
});

test('ComboBox', async () => {
  await t.ok('fill', { target: 'combobox "Ink"', value: 'Green' });
  assert.equal(await state('Ink'), 'Green');
  assert.match(await t.fails('fill', { target: 'combobox "Ink"', value: 'Bleu' }), /nearest: "Blue"/);
  assert.equal(await state('Ink'), 'Green');
});

test('Menu with one choice, also in a submenu', async () => {
  await t.ok('fill', { fields: form.fields({ Zoom: 'Double', Format: 'Colour / Blue' }) });
  assert.deepEqual([await state('Zoom'), await state('Format')], [['Double'], ['Blue']]);
  assert.equal(await t.evaluate(`document.querySelectorAll('[aria-expanded=true]').length`), 0);
});

test('Menu with several choices', async () => {
  assert.match(await form.fill('Panels', 'Grid'), /also ticked: "Ruler"/);
  assert.deepEqual(await state('Panels'), ['Grid', 'Ruler']);
  await form.fill('Panels', '["Layers","Grid"]');
  assert.deepEqual(await state('Panels'), ['Grid', 'Layers']);
});

test('ListBox of several, where a click adds and where it replaces', async () => {
  await t.ok('fill', { fields: form.fields({ Days: '["Tue","Wed"]', Files: '["b.txt","c.txt"]' }) });
  assert.deepEqual(await state('Days'), ['Tue', 'Wed']);
  assert.deepEqual(await state('Files'), ['b.txt', 'c.txt']);
  await form.fill('Days', '[]');
  assert.deepEqual(await state('Days'), []);
});

test('TagGroup', async () => {
  await t.ok('fill', { target: '#topics', value: '["Games","Travel"]' });
  assert.deepEqual(await state('Topics'), ['Games', 'Travel']);
});
