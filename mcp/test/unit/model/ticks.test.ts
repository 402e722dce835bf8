import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isTick, noteChange, updatesItself } from '../../../../assets/src/page/dom/self-updating.ts';

for (const [before, after, ageMs, expected] of [
  ['12:00:00', '12:00:01', 1004, true],
  ['9:14:59 PM', '9:15:00 PM', 990, true],
  ['Ends in 5:00', 'Ends in 4:59', 1000, true],
  ['Saved at 12:00:00', 'Saved at 12:00:01', 700, false],
  ['0:05', '0:15', 1000, false],
  ['Playing 0:05', 'Paused 0:06', 1000, false],
  ['Basket: 1', 'Basket: 2', 1000, false],
] as const) {
  test(`"${before}" to "${after}" after ${ageMs} ms is ${expected ? 'a' : 'no'} tick`, () => {
    assert.equal(isTick(before, after, ageMs), expected);
  });
}

test('a tick makes a clock, unless only actions have moved the time', () => {
  for (const wasIdle of [true, false]) {
    const [element, now] = [{} as Element, performance.now()];
    noteChange(element, now - 1000, wasIdle);
    noteChange(element, now, false, ['Alarm 9:31', 'Alarm 9:32']);
    assert.equal(updatesItself(element), wasIdle);
  }
});
