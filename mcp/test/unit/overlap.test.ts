import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Overlap } from '../../../assets/src/worker/actions/extract/overlap.ts';

const rows = (from, to) =>
  Array.from({ length: to - from }, (_, at) => ({ cells: [['text', `Row ${from + at}`]], x: 0, y: 30 * (from + at) }));

for (const [what, now, mayBeEarlier, fresh, lostTrack] of [
  ['the rows after those that two readings share are new', rows(25, 35), false, rows(30, 35), false],
  ['rows above them are not', rows(15, 25), false, [], false],
  ['a reading that shares none is new, and rows may be missing', rows(40, 50), false, rows(40, 50), true],
  ['after scrolling back, a reading that shares none is old', rows(0, 10), true, [], false],
  ['after scrolling back, rows that follow known ones are still new', rows(25, 35), true, rows(30, 35), false],
]) {
  test(what, () => {
    const overlap = new Overlap();
    overlap.newIn(rows(20, 30));
    assert.deepEqual([overlap.newIn(now, mayBeEarlier), overlap.lostTrack], [fresh, lostTrack]);
  });
}
