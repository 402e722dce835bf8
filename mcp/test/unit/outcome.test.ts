import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { conclude, withRemaining } from '../../../assets/src/worker/actions/outcome.ts';

const sent = { kind: 'press', line: 'clicked Pay', hasArrived: false };
const arrived = { ...sent, hasArrived: true };
const failed = { kind: 'failed', message: 'It is covered.' };
const dialog = { kind: 'interrupted', what: 'a dialog opened', message: 'An alert is open.' };
const crash = { kind: 'lost', message: 'The tab has crashed.' };
const more = { remaining: 'the submit' };

for (const [name, done, inFlight, stop, status, told, reason] of [
  ['nothing stopped it', ['filled A'], undefined, undefined, 'delivered', ['filled A']],
  ['a failure keeps the steps before it', ['filled A'], undefined, failed, 'not-delivered', ['filled A'], /covered/],
  [
    'a failure says what it skipped',
    [],
    undefined,
    { ...failed, ...more },
    'not-delivered',
    [],
    /\nskipped the submit$/,
  ],
  ['an input that arrived and then failed', [], arrived, failed, 'not-delivered', [], /covered/],
  ['a dialog after the input arrived', [], arrived, dialog, 'delivered', ['clicked Pay']],
  [
    'a dialog with no word of the input',
    [],
    sent,
    dialog,
    'unknown',
    [],
    /^clicked Pay, with an unknown outcome.*dialog/,
  ],
  ['a dialog before any input', [], undefined, dialog, 'not-delivered', [], /alert is open/],
  [
    'a dialog with more to do',
    [],
    arrived,
    { ...dialog, ...more },
    'not-delivered',
    ['clicked Pay'],
    /opened before the submit/,
  ],
  [
    'a crash after the input arrived',
    [],
    arrived,
    crash,
    'unknown',
    ['clicked Pay'],
    /crashed.*before you do it again/,
  ],
  ['a crash after the last step', ['clicked Pay'], undefined, crash, 'unknown', ['clicked Pay'], /crashed/],
  [
    'a crash with no word of the input',
    [],
    sent,
    crash,
    'unknown',
    [],
    /^clicked Pay, with an unknown outcome.*crashed/,
  ],
  ['a crash before any input', [], undefined, crash, 'not-delivered', [], /^The tab has crashed\.$/],
]) {
  test(name, () => {
    const outcome = conclude({ done, inFlight }, stop);
    assert.deepEqual([outcome.status, outcome.done], [status, told]);
    assert.match(outcome.reason ?? '', reason ?? /^$/);
  });
}

test('what remains of nested parts adds up', async () => {
  const fail = () => Promise.reject(new Failure('No such option.'));
  await assert.rejects(
    withRemaining('the submit', () => withRemaining('"Blue"', fail)),
    { message: 'No such option.\nskipped "Blue" and the submit' },
  );
  await assert.rejects(withRemaining('', fail), { message: 'No such option.' });
});
