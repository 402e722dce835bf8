import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Line } from '../../../assets/src/shared/model.ts';
import { newlySaid, remarksOfPage } from '../../../assets/src/worker/format/remarks.ts';

const linesOf = (texts: string[]): Line[] => texts.map((text) => ({ nodes: [text] }));
const MANY = ['One of many', 'Two of many', 'Three of many', 'Four of many'];
const REFUSED = 'That name is already taken';

for (const [name, before, now, how, expected] of [
  ['a few new lines count', MANY, [...MANY, 'Vergeben'], 'link', ['Vergeben']],
  ['many new lines do not', [], MANY, 'link', []],
  ['a refusal counts among many', [], [...MANY, REFUSED], 'link', [REFUSED]],
  ['a submission keeps the first sentences too', [], [...MANY, REFUSED], 'button', [REFUSED, ...MANY.slice(0, 2)]],
  ['a second refusal counts again', [...MANY, REFUSED], [...MANY, REFUSED], 'button', [REFUSED]],
  ['a hint is no word of the page', [], ['(hover over an item like this one for: Edit)'], 'button', []],
  ['a search keeps only refusals', [], ['Welcome', REFUSED], 'search', [REFUSED]],
] as [string, string[], string[], string, string[]][]) {
  test(name, () => {
    const tab = {};
    newlySaid(tab, linesOf(before));
    const lines = linesOf(now);
    assert.deepEqual(
      remarksOfPage(lines, newlySaid(tab, lines), how === 'button', how === 'search'),
      linesOf(expected),
    );
  });
}

test('a page that a toast of success answers for is not quoted, but for a refusal', () => {
  const lines: Line[] = [{ nodes: ['Profile saved'], isNotice: true }, ...linesOf([...MANY, REFUSED])];
  assert.deepEqual(remarksOfPage(lines, lines, true, false), linesOf([REFUSED]));
});

test('the number that came with a success is quoted', () => {
  const lines: Line[] = [{ nodes: ['Order placed'], isNotice: true }, ...linesOf(['Your number is 48213', ...MANY])];
  assert.deepEqual(remarksOfPage(lines, lines, true, false), linesOf(['Your number is 48213']));
});
