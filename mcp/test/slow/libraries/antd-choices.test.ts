// The cascaders and trees of Ant Design, judged by its own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';

const { t, form } = useApp('antd-choices.jsx');
const stored = (name: string) => t.evaluate(`({ value: form.getFieldValue('${name}') })`).then(({ value }) => value);

for (const name of ['Area', 'Hovered', 'Searched']) {
  test(`Cascader: ${name}`, async () => {
    await form.fill(name, 'South / Coast / Faro');
    assert.deepEqual(await stored(name), ['south', 'coast', 'faro']);
    await form.fill(name, 'South / Porto');
    assert.deepEqual(await stored(name), ['south', 'porto']);
  });
}

test('a branch of a Cascader is no choice, though it is checked', async () => {
  assert.match(await form.refuses('Area', 'South'), /shows "South \/ Porto"/);
});

test('TreeSelect', async () => {
  await form.fill('Branch', 'South / Coast / Lagos');
  assert.equal(await stored('Branch'), 'lagos');
  await form.fill('Branch', 'N/A');
  assert.equal(await stored('Branch'), 'n/a');
  await form.fill('Branches', '["South / Porto","North / Bergen"]');
  assert.deepEqual((await stored('Branches')).sort(), ['bergen', 'porto']);
});

test('a virtual tree is scrolled to a branch, and on through its options', async () => {
  await form.fill('Room', 'Ground / Room 25');
  assert.equal(await stored('Room'), 'Ground-25');
  await form.fill('Room', 'Attic / Room 25');
  assert.equal(await stored('Room'), 'Attic-25');
});
