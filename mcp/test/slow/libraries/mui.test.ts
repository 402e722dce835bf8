// React and MUI, judged by their own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';

const { t, form } = useApp('react.jsx');
const state = (key: string) => t.evaluate(`({ value: state.${key} })`).then(({ value }) => value);

test('controlled inputs reach the state, and enable Save', async () => {
  const reply = await t.ok('fill', {
    fields: form.fields({ Name: 'Ada', Day: '2027-03-09', Size: 'M', Agree: true }),
  });
  assert.match(reply, /~ .*button "Save"\]/);
  assert.deepEqual(await t.evaluate('[state.name, state.day, state.size, state.agreed]'), [
    'Ada',
    '2027-03-09',
    'M',
    true,
  ]);
});

test('a value that the state cuts or ignores is an error', async () => {
  assert.match(await form.refuses('Order', 'PO-2026-0042'), /holds "PO-2026-"/);
  assert.match(await form.refuses('Frozen', 'Water'), /holds "Ice"/);
});

test('a hover shows the tooltip', async () => {
  assert.match(await t.ok('hover', { target: form.ref('Delete') }), /\+ .*Removes it for good/);
  await t.ok('hover', { target: form.ref('Name') });
});

test('Select', async () => {
  assert.match(await form.fill('Age', 'Twenty'), /^chose "Twenty" in \[[^\]]+\]$/m);
  assert.match(await form.refuses('Age', 'Thirty'), /"Thirty" .* is disabled/);
  assert.match(await form.refuses('Age', 'Twelve'), /no option "Twelve"; nearest: "Twenty"/);
  assert.equal(await state('age'), 20);
});

test('Autocomplete', async () => {
  await form.fill('Film', 'Aliens');
  await form.fill('Film', 'Alien');
  assert.match(await form.refuses('Film', 'Brasil'), /nearest: "Brazil"/);
  assert.equal(await state('film'), 'Alien');
  await form.fill('Film', '');
  assert.equal(await state('film'), null);
});

test('Autocomplete with several values, and with free text', async () => {
  await form.fill('Favourites', '["Brazil","Alien"]');
  assert.deepEqual(await state('films'), ['Brazil', 'Alien']);
  assert.match(await form.fill('Tag', 'Ali'), /as text[\s\S]*option "Aliens"/);
  assert.equal(await state('tag'), 'Ali');
  await t.ok('press', { key: 'Escape' });
});

test('Slider and Switch', async () => {
  await t.ok('fill', { fields: form.fields({ Volume: 75, Dark: true }) });
  assert.deepEqual([await state('volume'), await state('dark')], [75, true]);
});
