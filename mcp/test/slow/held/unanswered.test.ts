// A held submission that nobody answers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBank } from './bank.ts';

const { t, bank } = useBank({ times: { HOLD_TIMES: { unanswered: 1500 } } });

test('a beacon is stopped in the end, and its click is no success though the page says so', async () => {
  await bank.open(`navigator.sendBeacon('/pay'); out.textContent = 'Paid'`);
  assert.match(await t.fails('click', { target: '#go' }), /was not sent: the user did not answer in time/);
  await bank.popup.shows(0);
  assert.deepEqual(bank.received, []);
});
