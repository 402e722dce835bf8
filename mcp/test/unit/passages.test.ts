import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findSpans, inContext, isWholeWords, nearPassages } from '../../../assets/src/shared/passages.ts';

const CASES: [name: string, text: string, passage: string, found: string[]][] = [
  ['any white space matches any other', 'a\u00a0 b\n\nc', 'a b c', ['a\u00a0 b\n\nc']],
  ['invisible characters are skipped', 'co\u00adop\u200b.', 'coop', ['co\u00adop']],
  ['the exact case comes first', 'Tea, tea', 'tea', ['tea']],
  ['case and quotes may differ', 'It’s “Late”', `it's "late"`, ['It’s “Late”']],
  ['CJK needs no spaces, in either width', '你好，\n世界', '你好, 世界', ['你好，\n世界']],
  ['an accent may be a character of its own', 'cafe\u0301 au', 'café', ['cafe\u0301']],
  ['an emoji is taken whole', 'go 🚀 now', 'go 🚀', ['go 🚀']],
  ['a snapshot may be quoted', 'See the terms now', 'the [e12 link "terms"] now', ['the terms now']],
  ['so may Markdown', 'Title\nA bold 2*3', '# Title\\nA **bold** 2\\*3', ['Title\nA bold 2*3']],
  ['markup that the page shows is text', 'a **b** or b', '**b**', ['**b**']],
  ['nothing spans the edge of a field', 'one\0two', 'one two', []],
  ['markup alone is no passage', 'text', '**', []],
];

for (const [name, text, passage, found] of CASES) {
  test(name, () => {
    const { spans } = findSpans(text, passage);
    assert.deepEqual(
      spans.map(({ start, end }) => text.slice(start, end)),
      found,
    );
  });
}

test('a match is told by its words and what is around it', () => {
  const text = 'cat\0concatenate, 猫cat';
  const { spans } = findSpans(text, 'cat');
  assert.deepEqual(
    spans.map((span) => isWholeWords(text, span)),
    [true, false, true],
  );
  assert.deepEqual(
    spans.slice(0, 2).map((span) => inContext(text, span)),
    ['«cat»', 'con«cat»enate, 猫cat'],
  );
});

test('the nearest passage comes first', () => {
  assert.equal(nearPassages('Pay the invoice. Send the involved party.', 'the invoyce')[0], 'the invoice');
  assert.equal(nearPassages('请在周五之前付款。', '周六之前')[0], '周五之前');
  assert.deepEqual(nearPassages('Pay now', 'xyzzy'), []);
});
