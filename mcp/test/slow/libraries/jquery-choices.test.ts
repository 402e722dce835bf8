// The autocomplete, select menu and menu of jQuery UI, judged by their own events.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf } from '../../support/index.ts';
import { useApp } from './app.ts';
import { JQUERY_UI } from './bundle.ts';

const { t, form } = useApp('jquery-choices.js', JQUERY_UI);

test('autocomplete takes the suggestion that was clicked, though its list opened under the pointer', async () => {
  await t.ok('hover', { target: '#speed-button' });
  const typed = await t.ok('type', { target: form.ref('Town'), text: 'Bath' });
  await t.ok('click', { target: refOf(typed, 'Bathgate') });
  assert.deepEqual(await t.evaluate('[state.town, town.value]'), ['Bathgate', 'Bathgate']);
});

test('autocomplete is filled as text', async () => {
  await form.fill('Town', 'Bath');
  assert.equal(await t.evaluate('town.value'), 'Bath');
});

test('selectmenu, by its button and by the select that it replaces', async () => {
  await t.ok('fill', { target: '#speed-button', value: 'Faster' });
  assert.equal(await t.evaluate('state.speed'), 'Faster');
  await t.ok('fill', { target: '#speed', value: 'Fast' });
  assert.match(await t.fails('fill', { target: '#speed', value: 'Warp' }), /is disabled/);
  assert.deepEqual(await t.evaluate('[state.speed, speed.value]'), ['Fast', 'Fast']);
});

test('menu, through submenus that open on a hover', async () => {
  await t.ok('fill', { target: '#menu', value: 'Music / Jazz / Bebop' });
  assert.equal(await t.evaluate('state.menu'), 'Bebop');
});
