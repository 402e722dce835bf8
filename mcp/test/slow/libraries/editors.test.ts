// Rich-text and code editors, judged by their own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';

const { t, form } = useApp('editors.js');
const PROSE = 'First paragraph, 你好.\nSecond <b>one</b> & more.\nThird 👩‍👩‍👧';
const CODE = 'function f(a) {\n  if (a[0]) {\n    return "(";\n  }\n\n}';
const LONG = Array.from({ length: 300 }, (_, at) => `line(${at});`).join('\n');

for (const name of ['Quill', 'Lexical', 'ProseMirror', 'CodeMirror', 'Monaco']) {
  test(name, async () => {
    for (const text of [/Code|Monaco/.test(name) ? CODE : PROSE, LONG, '']) {
      assert.match(await form.fill(name, text), /^filled \[[^\]]+\]$/m);
      assert.deepEqual(await t.evaluate(`[models.${name}()]`), [text]);
    }
    await t.ok('type', { target: form.ref(name), text: '1 2\n3' });
    assert.deepEqual(await t.evaluate(`[models.${name}()]`), ['1 2\n3']);
  });
}

test('a read-only editor refuses', async () => {
  assert.match(await form.refuses('Locked', 'new'), /read-only|holds "old/);
  assert.deepEqual(await t.evaluate('[models.Locked()]'), ['old(\n  text)']);
});
