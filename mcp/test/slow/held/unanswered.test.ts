// A held submission that nobody answers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../../browser/control/user.ts';
import { until } from '../../support/index.ts';
import { useBank } from './bank.ts';

const { t, bank } = useBank({ times: { HOLD_TIMES: { unanswered: 1500, afterInput: 0 } } });

test('a beacon is stopped in the end, and its click is no success though the page says so', async () => {
  await bank.open(`navigator.sendBeacon('/pay'); out.textContent = 'Paid'`);
  assert.match(await t.fails('click', { target: '#go' }), /was not sent: the user did not answer in time/);
  await bank.popup.shows(0);
  assert.deepEqual(bank.received, []);
});

test('long after the task a tab is an ordinary one, unless its page may try an unsent write again', async () => {
  const pay = `await post('/pay').then(() => (out.textContent += 'Paid '), () => (out.textContent += 'Failed '));`;
  const rules = (): Promise<number> =>
    t.browser.devtools.inWorker(
      'chrome.declarativeNetRequest.getSessionRules().then((all) => all.filter((one) => one.condition.tabIds).length)',
    );
  const quiet = await visit(t, await bank.open(`await later(); ${pay}`));
  await t.ok('click', { target: '#go' });
  await t.ok('batch', { script: 'reset' });
  await bank.endDelay();
  await quiet.says(/Paid/);

  const outbox = await visit(t, await bank.open(`${pay} await later(); ${pay}`));
  await t.fails('click', { target: '#go' });
  await t.ok('batch', { script: 'reset' });
  await until(rules);
  await bank.endDelay();
  await outbox.says(/Failed Failed/);
  assert.deepEqual(bank.received, ['POST /pay amount=5']);
  await outbox.click('#note');
  await until(async () => (await rules()) === 0);
});
