import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { setRules } from '../control/user.ts';

const t = useBrowser({ devtools: true });
const copy = (more = {}) => t.ok('clipboard', { action: 'copy', ...more });
const paste = (target: string, more: object) => t.ok('clipboard', { action: 'paste', target, ...more });
const refusal = (action: string, target: string, more = {}) => t.fails('clipboard', { action, target, ...more });
const inPage = async (code: string) => (await t.evaluate(`[${code}]`))[0];

before(async () => {
  await t.ready();
  await t.open(`<p id=prose>Plain <a href=/more class=x>linked</a><span hidden>unseen</span> 4111 1111 1111 1111</p>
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
      sheet.onpaste = (event) => { window.got = event.clipboardData.getData('text/plain'); event.preventDefault() };
    </script>`);
});

test("copy gives the selection, or what the page's handler makes of it", async () => {
  const prose = await copy({ target: '#prose' });
  assert.match(prose, /^text:\nPlain linked \S+ 1111\nhtml:\nPlain <a href="http:[^"]+\/more">linked<\/a> \S+ 1111$/m);
  assert.match(await copy({ target: '#line' }), /^text:\nab$/m);
  assert.match(await copy({ target: '#sheet' }), /^text:\na\t\tb\n1\t2\t"x\ny"\nhtml:\n<table>/m);
  assert.match(await refusal('copy', '#pass'), /secret field/);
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
