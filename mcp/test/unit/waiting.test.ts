import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decide } from '../../../assets/src/shared/waiting.ts';

const CALM = {
  change: 'none',
  moving: false,
  movingMs: 0,
  growing: false,
  computing: false,
  deferred: false,
  expects: 'effect',
  network: [],
  justAnswered: false,
  answeredMs: 0,
};
const wait = (ms) => ({ state: 'wait', ms });
const DONE = { state: 'done' };
const still = (...ongoing) => ({ state: 'still-going', ongoing });

for (const [name, signals, elapsedMs, verdict] of [
  ['a result ends the wait at once', { change: 'result' }, 20, DONE],
  ['no change is given time', {}, 20, wait(280)],
  ['no change, after that time', {}, 300, DONE],
  ['a control that only turned off is no result', { change: 'disabled' }, 20, wait(280)],
  ['a tooltip is given longer', { expects: 'tooltip' }, 300, wait(400)],
  ['a write that was read back is given no time', { expects: 'nothing', deferred: true }, 0, DONE],
  ['a timer may be a debounce', { deferred: true }, 300, wait(400)],
  ['a timer does not hold up a result', { change: 'result', deferred: true }, 20, DONE],
  ['a timer after a slow response', { deferred: true, answeredMs: 800 }, 850, wait(250)],
  ['a socket that answered, with nothing to see', { network: ['messaged'] }, 1000, still('network')],
  ['a socket that answered, with a result', { change: 'result', network: ['messaged'] }, 450, DONE],
  ['a spinner is waited for', { change: 'busy' }, 500, wait(2500)],
  ['a spinner that goes on is told', { change: 'busy' }, 3000, still('page')],
  ['a sliced render outlasts the patience', { computing: true }, 800, wait(50)],
  ['a sliced render follows a result', { change: 'result', computing: true }, 20, wait(50)],
  ['a render that goes on is told', { computing: true }, 3000, still('page')],
  ['a moving page is looked at again', { change: 'result', moving: true, movingMs: 100 }, 100, wait(0)],
  ['a page that never rests is told', { change: 'result', moving: true, movingMs: 1200 }, 1200, still('page')],
  [
    'movement after a slow response gets its own time',
    { change: 'result', moving: true, movingMs: 100 },
    4900,
    wait(0),
  ],
  ['but not for ever', { change: 'result', moving: true, movingMs: 100 }, 6200, still('page')],
  ['a text that is being written out', { change: 'result', growing: true }, 2000, wait(50)],
  ['a save with nothing to see', { network: ['pending'] }, 4000, wait(50)],
  ['a save that never ends is told', { network: ['pending'] }, 5000, still('network')],
  ['a request beside a result gets less', { change: 'result', network: ['pending'] }, 1000, still('network')],
  ['a stream that flows does not', { change: 'result', network: ['streaming'] }, 4000, wait(50)],
  ['a stream that goes on is told', { change: 'result', network: ['streaming'] }, 5000, still('network')],
  ['a response gets one more look', { change: 'result', justAnswered: true }, 900, wait(0)],
  ['a socket message with nothing to see', { network: ['unanswered'] }, 400, wait(50)],
  ['a socket message beside a result', { change: 'result', network: ['unanswered'] }, 20, still('network')],
  ['with no time left, all is told', { change: 'busy', network: ['pending'] }, Infinity, still('page', 'network')],
  ['also of a page that moves', { moving: true, movingMs: 10 }, Infinity, still('page')],
]) {
  test(name, () => assert.deepEqual(decide({ ...CALM, ...signals }, elapsedMs), verdict));
}
