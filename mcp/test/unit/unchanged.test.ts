import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withUnchanged } from '../../../assets/src/shared/unchanged.ts';

const linesOf = (letters) => [...letters].map((letter) => ({ nodes: [letter] }));

test('a new reading has its own content, and shares the lines at which both start and end alike', () => {
  for (const [old, fresh, shared] of [
    ['abc', 'abc', 'abc'],
    ['abcd', 'axcd', 'acd'],
    ['abc', 'xbz', ''],
    ['ac', 'abc', 'ac'],
    ['abc', 'ac', 'ac'],
    ['aa', 'aaa', 'aa'],
    ['aaa', 'aa', 'aa'],
    ['', 'ab', ''],
    ['ab', '', ''],
  ]) {
    const before = linesOf(old);
    const merged = withUnchanged(before, linesOf(fresh));
    assert.deepEqual(merged, linesOf(fresh));
    assert.equal(merged.flatMap((line) => (before.includes(line) ? line.nodes : [])).join(''), shared);
    assert.equal(new Set(merged).size, merged.length, 'no line stands twice');
  }
});

test('a line that differs in anything is not shared', () => {
  class Element {}
  for (const [old, fresh] of [
    [{ nodes: [{ name: 'Save' }] }, { nodes: [{ name: 'Save', states: ['disabled'] }] }],
    [{ nodes: ['a'] }, { nodes: ['a', 'b'] }],
    [{ inViewport: true }, { inViewport: undefined }],
    [{ cells: [] }, { cells: {} }],
    [{ owner: new Element() }, { owner: new Element() }],
  ]) {
    assert.equal(withUnchanged([old], [fresh])[0], fresh);
    assert.equal(withUnchanged([fresh], [old])[0], old);
  }
});
