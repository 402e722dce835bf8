// The slider, spinner and datepicker of jQuery UI, judged by their own methods.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';
import { JQUERY_UI } from './bundle.ts';

const { t, form } = useApp('jquery-ui-values.js', JQUERY_UI);
const dateIn = (id: string) => t.evaluate(`$.datepicker.formatDate('d M yy', $('#${id}').datepicker('getDate'))`);

test('a slider, which has no ARIA', async () => {
  await t.ok('fill', { target: '#offset span', value: '-98' });
  assert.equal(await t.evaluate(`$('#offset').slider('value')`), -98);
  assert.match(await t.fails('fill', { target: '#offset', value: '150' }), /stopped at 100, not 150/);
  await t.ok('fill', { target: '#offset', value: '7' });
  assert.equal(await t.evaluate(`$('#offset').slider('value')`), 7);
});

test('each handle of a range, whose numbers share one field', async () => {
  await t.ok('fill', { target: '#price span:last-of-type', value: '420' });
  await t.ok('fill', { target: '#price span:first-of-type', value: '50' });
  assert.deepEqual(await t.evaluate(`$('#price').slider('values')`), [50, 420]);
});

test('a spinner', async () => {
  await form.fill('Seats', 4);
  assert.equal(await t.evaluate(`$('#seats').spinner('value')`), 4);
});

test('a datepicker gets a date in its own format, or the reply asks for that', async () => {
  assert.match(await form.refuses('Arrival', '2027-03-09'), /takes no dashes/);
  await t.ok('fill', { fields: form.fields({ Arrival: '03/09/2027', Return: '2027-04-05', Invoice: '2027-05-06' }) });
  assert.deepEqual(
    [await dateIn('arrival'), await dateIn('back'), await dateIn('invoice')],
    ['9 Mar 2027', '5 Apr 2027', '6 May 2027'],
  );
});
