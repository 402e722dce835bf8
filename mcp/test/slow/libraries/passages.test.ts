// Selecting, copying and pasting in rich-text and code editors, judged by their own state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useApp } from './app.ts';

const { t, form } = useApp('editors.js');
const stateOf = async (part: string, name: string) => (await t.evaluate(`[${part}.${name}()]`))[0];

for (const name of ['Quill', 'Lexical', 'ProseMirror', 'CodeMirror', 'Monaco']) {
  test(name, async () => {
    const target = form.ref(name);
    await form.fill(name, 'one two one\nthree 你好 four');
    await t.ok('select_text', { target, text: 'one', occurrence: 2 });
    assert.equal(await stateOf('selections', name), 'one');
    await t.ok('clipboard', { action: 'paste', text: 'five' });
    assert.equal(await stateOf('models', name), 'one two five\nthree 你好 four');

    await t.ok('select_text', { target, text: 'five three 你' });
    assert.equal(await stateOf('selections', name), 'five\nthree 你');
    assert.match(await t.ok('clipboard', { action: 'copy' }), /^text:\nfive\n+three 你$/m);

    await t.ok('select_text', { target, text: 'four', caret: 'before' });
    await t.ok('type', { text: '4' });
    assert.equal(await stateOf('models', name), 'one two five\nthree 你好 4four');
    if (name !== 'Quill' && name !== 'Lexical') return;

    await t.ok('batch', { script: `select-text ${target} two\npress Mod+b` });
    assert.deepEqual(await stateOf('boldParts', name), ['two']);
    await t.ok('clipboard', { action: 'paste', html: '<b>six</b> seven' });
    assert.equal(await stateOf('models', name), 'one six seven five\nthree 你好 4four');
    assert.match((await stateOf('boldParts', name))[0], /^six/);
  });
}
