// Held writes in the activity log, and the log over a restart of the worker.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lineOf, storedUpTo } from '../../browser/control/activity-page.ts';
import { until } from '../../support/index.ts';
import { BRIEFLY, useBank } from './bank.ts';

const { t, bank } = useBank({ headed: false, env: { TMWD_SESSION: 'bank', TMWD_AGENT_NAME: 'Payer' } });
const GO = { target: '#go' };

/** The clicks and the writes, once the log has this line. */
const listedUpTo = async (last: RegExp): Promise<string[]> =>
  (await storedUpTo(t, 'Payer', last)).map(lineOf).filter((line) => /^(click|write)/.test(line));

test('each click and each write is listed once, and what never left is not taken for sent', async () => {
  await bank.open(`post('/pay')`, '<form method=post action=/other><button id=form>Order</button></form>');
  const first = (await storedUpTo(t, 'Payer', /fill Note rent ok/)).slice(-3).map(lineOf);
  assert.deepEqual(first, ['fill #note waiting', 'answer textbox "Note" review ok', 'fill Note rent ok']);
  await Promise.all([t.fails('click', { target: '#form' }), bank.popup.answer('stop')]);
  await t.fails('click', { ...GO, ...BRIEFLY });
  await listedUpTo(/write POST \/pay waiting/);
  await t.fails('fill', { target: '[aria-label=Note]', value: 'x', timeout: 1000 });
  await listedUpTo(/fill \[aria-label=Note\] waiting/);
  await bank.popup.answer('send');
  await t.ok('click', GO);
  const listed = ['click Order ok', 'write POST /other refused', 'click Go ok', 'write POST /pay 201 ok'];
  assert.deepEqual(await listedUpTo(/^wait ok/), listed);
  assert.deepEqual(bank.received, ['POST /pay amount=5']);

  const other = await t.join({ TMWD_AGENT_NAME: 'Coder' });
  await other.open('<p>News', 'news.test');
  const running = other.call('eval', { code: 'new Promise(() => {})' });
  await storedUpTo(t, 'Coder', /code .* running/);
  await t.browser.devtools.stopWorker();
  await running;
  await until(async () => (await other.call('eval', { code: '6 * 7' })).ok);
  assert.match((await storedUpTo(t, 'Coder', /code 6 \* 7 ok/)).map(lineOf).join(), /new Promise.*? cut/);
  assert.deepEqual(await listedUpTo(/^wait ok/), listed);
});
