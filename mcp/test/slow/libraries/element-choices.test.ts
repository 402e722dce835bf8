// The selects, cascaders and trees of Element Plus, judged by its own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';
import { ELEMENT_PLUS } from './bundle.ts';

const { t, form } = useApp('element-choices.js', ELEMENT_PLUS);
const state = (key: string) =>
  t.evaluate(`JSON.parse(JSON.stringify({ value: state.${key} }))`).then(({ value }) => value);

test('Select: plain, filterable and virtual', async () => {
  await t.ok('fill', { fields: form.fields({ Plain: 'Green', Filtered: 'Dark green', Virtual: 'Item 60' }) });
  assert.deepEqual(
    [await state('Plain'), await state('Filtered'), await state('Virtual')],
    ['green', 'dark green', 'item 60'],
  );
  assert.match(await form.refuses('Plain', 'Greene'), /nearest: "Green", "Dark green", "\w+", "\w+"$/m);
});

test('Select of several, with its chips shown and folded', async () => {
  await form.fill('Colours', '["Green","Blue"]');
  assert.deepEqual(await state('Colours'), ['green', 'blue']);
  await form.fill('Folded', '["Blue","Green"]');
  assert.deepEqual(await state('Folded'), ['blue', 'green']);
});

test('Cascader', async () => {
  assert.match(await form.fill('Area', 'South/Coast/Faro'), /^chose "South \/ Coast \/ Faro" in \[[^\]]+\]$/m);
  assert.deepEqual(await state('Area'), ['south', 'coast', 'faro']);
  await form.fill('Area', 'North / Other');
  assert.match(
    await form.refuses('Area', 'South / Oslo'),
    /^"South" in .* has no option "Oslo"; nearest: "\w+", "\w+", "\w+"\./,
  );
  assert.match(await form.refuses('Area', 'South'), /shows "North \/ Other"; .* give a path/);
  assert.deepEqual(await state('Area'), ['north', 'other']);
  await form.fill('Area', 'N/A');
  assert.deepEqual(await state('Area'), ['n/a']);
});

for (const name of ['Hovered', 'Lazy', 'Searched']) {
  test(`Cascader with the same label under two branches: ${name}`, async () => {
    await form.fill(name, 'North / Other');
    await form.fill(name, 'South / Other');
    assert.deepEqual(await state(name), ['south', 'other']);
  });
}

test('Cascader of several', async () => {
  await form.fill('Areas', '["South / Porto","North / Other"]');
  assert.deepEqual((await state('Areas')).map(String).sort(), ['north,other', 'south,porto']);
});

test('TreeSelect', async () => {
  await form.fill('Branch', 'South / Coast / Lagos');
  assert.match(await form.refuses('Branch', 'South / Porto / Docks'), /no option "Porto \/ Docks"/);
  assert.equal(await state('Branch'), 'lagos');
  await form.fill('Branches', '["South / Porto","N/A"]');
  assert.deepEqual((await state('Branches')).sort(), ['n/a', 'porto']);
});

test('Tree', async () => {
  await t.ok('fill', { target: '#tree', value: 'South / Coast / Faro' });
  assert.equal(await state('current'), 'faro');
});

test('Autocomplete', async () => {
  await t.ok('fill', { target: 'textbox "Town"', value: 'Bath' });
  assert.deepEqual([await state('Town'), await state('picked')], ['Bath', 'Bath']);
});

test('Dropdown', async () => {
  assert.match(await form.fill('Actions', 'Archive'), /^clicked "Archive" in .*, a menu that shows no choice/);
  assert.equal(await state('command'), 'Archive');
});
