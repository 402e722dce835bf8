import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { withoutPorts } from '../../support/ports.ts';

const t = useBrowser({ env: { KEY: 'Zq8-correct-horse-battery-staple-77' } });
const select = (text: string, more = {}) => t.ok('select_text', { text, ...more });
const refuses = (text: string, more = {}) => t.fails('select_text', { text, ...more });
const inPage = async (code: string) => (await t.evaluate(`[${code}]`))[0];
const selected = () => inPage('getSelection().toString()');

before(async () => {
  await t.ready();
  const framed = t.site.page('<p>Framed words</p><div id=inner contenteditable>Far away</div>', 'other.test');
  await t.open(`<p id=first>The <b>qui</b>ck&nbsp;brown
      <a href=/fox>fox</a><span hidden>unseen</span> jumps</p><p>over<br>the dog, 我们<i>明天</i>见。</p>
    <p id=twice>red fish, blue fish, selfish</p>
    <p style="user-select:none">Locked words</p>
    <input id=line aria-label=Line value="north by west"><input id=mail type=email aria-label=Mail value="ada@mail.test">
    <textarea id=notes aria-label=Notes>first row\nsecond row</textarea>
    <input id=pass type=password value=hunter22><input aria-label="API key" value="plainly-secret">
    <p>Card 4111 1111 1111 1111 on file</p>
    <div id=editor contenteditable aria-label=Editor><p>Alpha <em>beta</em></p><p>gamma</p></div>
    <div id=stubborn contenteditable aria-label=Stubborn>Keeps its caret</div>
    <div id=host></div><iframe src="${framed}"></iframe><iframe srcdoc="<body contenteditable>Whole body"></iframe>
    <p id=echoed>Repeat me</p><output id=echo></output>
    <button onmousedown="return false" onclick="notes.setSelectionRange(0, 5); this.after('Ready')">Pick</button>
    <script>
      host.attachShadow({ mode: 'closed' }).innerHTML = '<p>In the <b>shade</b></p>';
      addEventListener('selectionchange', () => echo.value = echoed.contains(getSelection().anchorNode) ? 'Repeat' : '', true);
      document.onselectionchange = () => document.activeElement === stubborn && !getSelection().isCollapsed && getSelection().collapseToStart();
    </script>`);
});

test('a passage is selected across markup, lines and blocks, however it is spaced', async () => {
  for (const [text, expected] of [
    ['quick brown fox jumps', /^quick\sbrown fox jumps$/],
    ['jumps\nover the', /^jumps\n+over\nthe$/],
    ['我们 明天 见', /^我们明天见$/],
    ['The **qui**ck brown [fox](/fox)', /^The quick\sbrown fox$/],
    ['the shade', /^the shade$/],
  ] as const) {
    assert.match(await select(text), /^selected "[^\n]+"$/);
    assert.match(await selected(), expected);
  }
  // The page shows these words a second time as soon as they are selected.
  assert.match(await select('Repeat'), /^selected "Repeat"\n\+ status/);
});

test('keys go to the selection in a field, an editor and a frame', async () => {
  for (const [text, more, code, expected] of [
    ['by', {}, 'line.value', 'north X west'],
    ['mail', { target: '#mail' }, 'mail.value', 'ada@X.test'],
    ['row second', { caret: 'after' }, 'notes.value', 'first row\nsecondX row'],
    ['beta', { caret: 'before' }, 'editor.textContent', 'Alpha Xbetagamma'],
    ['ta gam', {}, 'editor.textContent', 'Alpha XbeXma'],
  ] as const) {
    await select(text, more);
    await t.ok('type', { text: 'X' });
    assert.equal(await inPage(code), expected);
  }
  await select('away');
  assert.match(await t.ok('type', { text: 'off' }), /holds "Far.off"/);
  await select('Whole');
  assert.match(await t.ok('type', { text: 'Its' }), /holds "Its.body"/);
  await select('Framed');
  assert.match(await t.ok('clipboard', { action: 'copy' }), /^text:\nFramed$/m);
  await select('dog');
  assert.match(await t.ok('clipboard', { action: 'copy' }), /^text:\ndog$/m);
});

test('several matches are listed with a way to choose one', async () => {
  assert.match(await refuses('fish'), /3 times.*occurrence=N.*\n1: ".*red «fish», blue.*\n2: ".*blue «fish»/);
  await select('fish', { occurrence: 2 });
  assert.equal(await inPage('getSelection().anchorOffset'), 15);
  assert.match(await refuses('fish', { occurrence: 4 }), /3 times/);
});

test('what cannot be selected is an error', async () => {
  assert.match(await refuses('quick browm fox'), /is not in the page; nearest: "quick brown fox"/);
  assert.match(await refuses('unseen', { target: '#first' }), /is not in #first/);
  assert.match(await refuses('Locked'), /does not let "Locked" be selected/);
  assert.match(await refuses('its caret'), /did not take "its caret"/);
});

test('no secret is found or shown', async () => {
  assert.match(await refuses('hunter', { target: '#pass' }), /secret field/);
  assert.doesNotMatch(await refuses('plainly-sec'), /plainly-secret/);
  assert.doesNotMatch(withoutPorts(await select('on file', { occurrence: 1 })), /4111/);
  assert.doesNotMatch(await refuses('on file', { occurrence: 2 }), /1111 1111/);
  assert.match(await t.ok('press', { target: '#pass', key: 'Mod+a' }), /^~ selected text in a secret field$/m);
});

test('a reply tells a changed selection, also beside other changes, and a fill or a click tells none', async () => {
  assert.doesNotMatch(await t.ok('fill', { target: '#line', value: 'south east' }), /select/);
  assert.match(await t.ok('press', { key: 'Shift+Home' }), /^~ selected "south east"$/m);
  assert.match(await t.ok('batch', { script: 'press Shift+ArrowRight\npress End' }), /; ~ selected "outh east"$/m);
  assert.doesNotMatch(await t.ok('click', { target: '#notes' }), /select/);
  assert.match(await t.ok('click', { target: 'button' }), /^~ selected "first"\n.*Ready/m);
  await inPage('notes.setSelectionRange(6, 9)');
  assert.match(
    await t.ok('press', { key: 'Shift' }),
    /^since the last reply:\n {2}~ selected "row"\npressed.*\nno visible/,
  );
  await inPage('notes.setSelectionRange(0, 3)');
  assert.match(await t.ok('wait', { text: 'Ready' }), /^~ selected "fir"$/m);
  assert.doesNotMatch(await t.ok('press', { key: 'Shift' }), /selected/);
  assert.match(await t.ok('snapshot'), /^note: selected "fir"$/m);
});

test('an editor that notes its selection only when a key comes up learns of it', async () => {
  await inPage('editor.onkeyup = () => { window.noted = String(getSelection()) }');
  await select('Alpha');
  assert.equal(await inPage('window.noted'), 'Alpha');
});

test('a reply tells how a selected passage was formatted', async () => {
  await select('Alpha');
  assert.match(await t.ok('press', { key: 'Mod+u' }), /\n~ the selection is now underlined$/);
  assert.match(await t.ok('press', { key: 'Mod+u' }), /\n~ the selection is no longer underlined$/);
  await inPage(`editor.onkeydown = () => document.execCommand('foreColor', false, 'red')`);
  assert.match(await t.ok('press', { key: 'F2' }), /\n~ the selection has another colour$/);
  await inPage('editor.onkeydown = null');
});

test('a saved flow selects and pastes again', async () => {
  await t.open('<p contenteditable id=note aria-label=Note>one two one</p>');
  await select('one', { occurrence: 2, caret: 'before' });
  await t.ok('clipboard', { action: 'paste', text: 'and\u00a0' });
  const saved = await t.ok('flow', { action: 'save', name: 'insert', params: { word: 'and' } });
  assert.match(saved, /\| select-text one --occurrence 2 --caret before\n3\| paste "\{\{word\}\}\u00a0"$/m);
  await t.ok('flow', { action: 'run', name: 'insert', params: { word: 'or' } });
  assert.match(await inPage('note.textContent'), /^one two\sor\sone$/);
});

test('an excerpt holds no part of a typed secret that the page repeats', async () => {
  writeFileSync(join(t.env.TMWD_HOME, 'secrets.json'), '{"key": {"site": "127.0.0.1", "env": "KEY"}}');
  await t.open(
    '<input id=key type=password oninput="said.textContent = value.replace(/.+/, said.title)"><p id=said title="Your key is $&, a new key"></p>',
  );
  await t.ok('fill', { target: '#key', secret: 'key' });
  assert.match(await refuses('key'), /\n1: "Your key is •+"\n2: "•+, a new key"$/);
  assert.match(await refuses('Your key is not this'), /nearest: "Your key is •+"/);
});
