// A person's input in real widgets is recorded, and its replay leaves the libraries in the state that was asked for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { REAL_WINDOW, scriptIn, share } from '../recording/person.ts';
import { bundled, pageOf } from './bundle.ts';

const app = bundled(new URL('apps/recorded.jsx', import.meta.url));
const t = useBrowser(REAL_WINDOW);

test('selects, toggles and an editor become one fill each', async () => {
  const url = t.site.page(pageOf(t.site, app));
  const person = await share(t, url);
  const atRest = () => person.holds(`document.getAnimations().every(({ playState }) => playState !== 'running')`);
  async function pick(selector: string): Promise<void> {
    await person.hover(selector);
    await atRest();
    await person.click(selector);
  }
  const call = { action: 'record', name: 'widgets', params: { city: 'Lima', size: 'Large' } };
  await t.ok('flow', { ...call, timeout: 400 });
  await person.start();
  await person.click('#notes');
  await person.type('One\nTwo');
  await person.click('#city');
  await person.type('Li');
  await person.holds(`!document.querySelector('[title=Lagos]')`);
  await pick('[title=Lima]');
  await person.holds(`state().city && !document.querySelector('[title=Lima][aria-selected]').checkVisibility()`);
  await person.click('#tags');
  await pick('[title=Red][aria-selected]');
  await pick('[title=Blue][aria-selected]');
  await person.key('Escape');
  await person.holds(`!document.querySelector('[title=Green]').checkVisibility()`);
  await person.click('#live');
  await person.click('#gift');
  await person.click('#size');
  await pick('[data-value=Large]');
  await person.holds(`!document.querySelector('[data-value=Large]')`);
  await person.done();

  assert.deepEqual(scriptIn(await t.ok('flow', call)), [
    `navigate ${url}`,
    `fill 'textbox "Notes"' "One`,
    'Two"',
    `fill 'combobox "City"' {{city}}`,
    `fill 'combobox "Tags"' '["Red","Blue"]'`,
    `fill 'switch "Live"' true`,
    `fill 'checkbox "Gift"' true`,
    `fill 'combobox "Size"' {{size}}`,
  ]);
  await t.ok('flow', { action: 'run', name: 'widgets', params: { city: 'Oslo', size: 'Small' } });
  const state = { city: 'Oslo', tags: ['Red', 'Blue'], live: true, gift: true, size: 'Small', notes: 'One\n\nTwo' };
  assert.deepEqual(await t.evaluate('state()'), state);
});
