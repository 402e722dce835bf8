import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { openQuestions } from '../control/answers.ts';
import { setRules } from '../control/user.ts';

const t = useBrowser({ devtools: true });
const copy = (more = {}) => t.ok('clipboard', { action: 'copy', ...more });
const paste = (target: string, more: object) => t.ok('clipboard', { action: 'paste', target, ...more });
const refusal = (action: string, target: string, more = {}) => t.fails('clipboard', { action, target, ...more });
const inPage = async (code: string) => (await t.evaluate(`[${code}]`))[0];

before(async () => {
  await t.ready();
  await t.open(`<p id=prose>Plain <a href=/more class=x>linked</a><span hidden>unseen</span></p>
    <p id=card><b>4111</b> <b>1111</b> <b>1111</b> <b>1111</b></p><p id=echo>Yours is <b>hunter22</b></p>
    <form id=form>Your name <input onblur="window.left = true"></form><table id=table><tr><td>a<td>b</table>
    <div id=report><h2>Costs</h2><table><tr><td>Tea<td>2</table></div>
    <div id=pair><table><tr><td>Tea</table><h2>Food</h2><table><tr><td>Rice</table></div>
    <textarea id=keys style="opacity:0"></textarea>
    <canvas id=sheet tabindex=0></canvas><canvas id=blank></canvas><pre id=long>${'a long line\n'.repeat(3000)}</pre>
    <input id=line aria-label=Line value=ab><input id=full aria-label=Full maxlength=2 value=ab>
    <input id=fixed aria-label=Fixed readonly><input id=guarded aria-label=Guarded onpaste="return false">
    <input id=pass type=password aria-label=Password value=hunter22><textarea id=notes aria-label=Notes></textarea>
    <div id=editor contenteditable aria-label=Editor></div>
    <script>
      sheet.oncopy = (event) => {
        event.clipboardData.setData('text/html', '<table><tr><td colspan=2>a<td>b<tr><td>1<td>2<td>x<br>y</table>');
        event.preventDefault();
      };
      sheet.onpaste = keys.onpaste = (event) => { window.got = event.clipboardData.getData('text/plain'); event.preventDefault() };
    </script>`);
});

test("copy gives the selection, or what the page's handler makes of it", async () => {
  const prose = await copy({ target: '#prose' });
  assert.match(prose, /^text:\nPlain linked\nhtml:\nPlain <a href="http:[^"]+\/more">linked<\/a>$/m);
  assert.match(await copy({ target: '#table' }), /^text:\na\tb$/m);
  assert.match(await copy({ target: '#line' }), /^text:\nab$/m);
  assert.match(await copy({ target: '#sheet' }), /^text:\na\t\tb\n1\t2\t"x\ny"$(?!\nhtml)/m);
});

test('a copy keeps its HTML if a table is only a part of it', async () => {
  assert.match(await copy({ target: '#report' }), /^html:\n.*<h2/m);
  assert.match(await copy({ target: '#pair' }), /^html:\n.*<h2/m);
});

test('no secret is copied, whatever markup is around it', async () => {
  assert.match(await refusal('copy', '#pass'), /secret field/);
  assert.match(await copy({ target: '#card' }), /HTML is left out\ntext:\n•+ 1111$/);
  assert.match(await copy({ target: '#echo' }), /text:\nYours is •+$/);
});

test('a copy that finds nothing selected names the field that has the focus', async () => {
  await inPage('line.focus(), line.setSelectionRange(0, 0)');
  const reply = await t.fails('clipboard', { action: 'copy' });
  assert.match(reply, /Nothing was copied from \[e\d+ textbox "Line"\], which has the focus/);
  await inPage('line.blur()');
  assert.match(await t.fails('clipboard', { action: 'copy' }), /^Nothing was copied, and nothing has the focus/);
});

test('a target of plain text is not taken for a spreadsheet, or for a field in it', async () => {
  await inPage('keys.focus()');
  assert.match(await copy({ target: '#form' }), /^text:\nYour name/m);
  await inPage('keys.focus()');
  assert.match(await refusal('paste', '#prose', { text: 'stray' }), /Nothing took the paste/);
  assert.deepEqual(await t.evaluate('[!!window.left, !!window.got]'), [false, false]);
});

test('a long copy is cut, and saved whole', async () => {
  const reply = await copy({ target: '#long', maxTokens: 100 });
  assert.ok(reply.length < 700 && reply.includes('saveTo'), reply);
  await copy({ saveTo: 'long.txt' });
  assert.equal(readFileSync(join(t.folder, 'long.txt'), 'utf8').match(/a long line/g)?.length, 3000);
});

test('a paste that no handler takes does what the browser would', async () => {
  await t.ok('select_text', { target: '#line', text: 'b' });
  assert.match(await paste('#line', { text: 'x\ny\n' }), /holds "ax y"/);
  const lines = 'row\n'.repeat(2000);
  await paste('#notes', { text: lines });
  assert.equal(await inPage("notes.value === 'row\\n'.repeat(2000)"), true);
  await paste('#editor', { html: '<b onmouseover="ran = 1">bold</b><script>ran = 1</script> text' });
  assert.match(await inPage('editor.innerHTML'), /^<b>bold<\/b>(&nbsp;| )text$/);
  assert.doesNotMatch(await paste('#pass', { text: 'sesame99' }), /sesame99/);
});

test('a paste says whether anything took it', async () => {
  assert.match(await paste('#sheet', { text: '1\t2\n3\t4' }), /the page's handler read it/);
  assert.equal(await inPage('got'), '1\t2\n3\t4');
  await t.ok('batch', { script: 'paste "1\t2\n3\t4" --crlf' });
  assert.equal(await inPage('got'), '1\t2\r\n3\t4\r\n');
  const text = 'more';
  assert.match(await refusal('paste', '#blank', { text }), /Nothing took the paste/);
  assert.match(await refusal('paste', '#full', { text }), /took none of the text/);
  assert.match(await refusal('paste', '#fixed', { text }), /read-only/);
  assert.match(await refusal('paste', '#guarded', { text }), /cancelled the paste.*system clipboard/);
});

test('a read-only site lets text be selected and read, and takes no event', async () => {
  await setRules(t, { '127.0.0.1': 'read' });
  await t.ok('select_text', { text: 'Plain' });
  assert.match(await copy(), /no handler of the page was asked\ntext:\nPlain$/);
  assert.match(await copy({ target: '#full' }), /^text:\nab$/m);
  for (const reply of [
    await refusal('copy', '#sheet'),
    await refusal('paste', '#line', { text: 'more' }),
    await t.fails('select_text', { target: '#full', text: 'ab' }),
  ])
    assert.match(reply, /made read-only/);
});

test('under Ask, text is selected and read freely, and the rest waits for the user', async () => {
  const popup = await openQuestions(t);
  await setRules(t, { '127.0.0.1': 'ask' });
  await t.ok('select_text', { text: 'Plain' });
  assert.match(await copy(), /^text:\nPlain$/m);
  assert.deepEqual(await popup.cards(), []);
  for (const [tool, args, answer, card, outcome] of [
    ['select_text', { target: '#full', text: 'ab' }, 'review', /Select text\s+ab/, /^selected "ab" in/],
    ['clipboard', { action: 'copy', target: '#sheet' }, 'allow', /Copy “sheet”/, /^text:\na\t\tb$/m],
    ['clipboard', { action: 'paste', target: '#pass', html: 'sesame12' }, 'allow', /“Password”\s+•+\n/, /^pasted/],
    ['clipboard', { action: 'paste', target: '#sheet', text: 'denied' }, 'deny', /“sheet”\s+denied/, /has denied/],
  ] as const) {
    await setRules(t, {});
    await setRules(t, { '127.0.0.1': 'ask' });
    const reply = answer === 'deny' ? t.fails(tool, args) : t.ok(tool, args);
    assert.match(await popup.answer(answer), card);
    assert.match(await reply, outcome);
  }
  await setRules(t, {});
  assert.notEqual(await inPage('got'), 'denied');
});
