import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answersTo } from '../../../../assets/src/shared/glob.ts';
import { timesSaid } from '../../../../assets/src/shared/tone.ts';
import { textOf } from '../../../src/flows/runner.ts';

test('words are not said by their negation, nor a number by a longer one', () => {
  for (const [words, text, times] of [
    ['saved', 'draft saved. saved!', 2],
    ['saved', 'unsaved changes', 0],
    ['saved', 'it could not be saved', 0],
    ['saved', "it wasn't saved", 0],
    ['not saved', 'it was not saved', 1],
    ['valid', 'invalid', 0],
    ['successful', 'login successful', 1],
    ['保存', '未保存', 0],
    ['order 1', 'order 12', 0],
    ['5 rows', '15 rows, then 5 rows', 1],
  ] as const)
    assert.equal(timesSaid(words, text), times, text);
});

test('a request is judged by its last try and its last hop, beside others to the same address', () => {
  const answers = (...sent: string[]) =>
    answersTo(
      'POST /api',
      sent.map((line, at) => {
        const [requestId, method, path, body] = line.split(' ');
        return { requestId, method, url: `https://a.test${path}`, body, at };
      }),
    ).map(({ at }) => at);
  assert.deepEqual(answers('a POST /api write', 'b POST /api read'), [0, 1]);
  assert.deepEqual(answers('a POST /api write', 'b POST /token', 'c POST /api write'), [2]);
  assert.deepEqual(answers('a POST /api {"sha256Hash":"f"}', 'b POST /api {"sha256Hash":"f","query":"q"}'), [1]);
  assert.deepEqual(answers('a POST /api write', 'a POST /v2 write'), [1]);
  assert.deepEqual(answers('a POST /api write', 'a GET /list'), [0]);
});

test('only a file is named by its path, and only a tab by its address', () => {
  const file = { path: '/a.pdf', type: 'application/pdf', size: 3 };
  assert.equal(textOf(file), '/a.pdf');
  assert.equal(textOf({ status: 200, file }), '/a.pdf');
  assert.equal(textOf({ tab: 't1', url: 'https://a.test/' }), 'https://a.test/');
  assert.equal(textOf({ url: '/a', price: 2 }), '{"url":"/a","price":2}');
});
