// The user's real clicks and keys in a tab where an agent is acting.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../../browser/control/user.ts';
import { until, useBrowser } from '../../support/index.ts';
import { newSession } from '../playwright/libraries.ts';
import { REAL_WINDOW, share } from '../recording/person.ts';

const t = useBrowser(REAL_WINDOW);

const LONG = 'abcdefghij'.repeat(300);
const CLICKED = /The user took over: they clicked in this tab/;
const PRESSED = /The user took over: they pressed a key in this tab/;
const FIELDS = Array.from({ length: 50 }, (_, at) => `f${at}`);

const form = (more = ''): string =>
  t.site.page(`<textarea id=notes aria-label=Notes></textarea> <input id=mine aria-label=Mine>
    <button id=hold>Hold</button> <button id=own onclick="clicks++">Own</button> ${more}
    <script>
      var clicks = 0, down = new Set();
      document.addEventListener('keydown', (event) => down.add(event.key));
      document.addEventListener('keyup', (event) => down.delete(event.key));
      document.addEventListener('mousedown', () => down.add('button'));
      document.addEventListener('mouseup', () => down.delete('button'));
    </script>`);

/** Code that holds up its page, and so the agent, until the user has done `input`. */
function waitFor(input: () => Promise<unknown>): string {
  const url = t.site.page((_, response) => void input().then(() => response.end()));
  return `const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send()`;
}

const skippedIn = (reply: string): number => Number(/skipped the last ([\d,]+)/.exec(reply)?.[1]?.replace(',', ''));

test('a click stops typing: the reply counts what is missing, none goes astray, and the next call works', async () => {
  const person = await share(t, form());
  await person.hover('#mine');
  for (let round = 0; round < 2; round++) {
    await person.evaluate(`notes.value = mine.value = ''`);
    const typing = t.call('type', { target: '#notes', text: LONG });
    await person.holds('notes.value.length > 10');
    await person.xdotool('click', 1, 'type', 'abc');
    const { ok, text } = await typing;
    assert.ok(!ok);
    assert.match(text, /The user took over.*\nunfinished: typing into \[e\d+ textbox "Notes"/);
    await person.holds(`mine.value.length >= 3 && down.size === 0`);
    assert.equal(await person.evaluate('mine.value'), 'abc');
    assert.equal(await person.evaluate('notes.value'), LONG.slice(0, -skippedIn(text)));
  }
  await t.ok('fill', { target: '#notes', value: 'again' });
});

test('a click in a frame of another site stops typing, and none goes there', async () => {
  const inner = t.site.page('<input id=inner aria-label=Inner>', 'other.test');
  const person = await share(t, form(`<iframe src="${inner}"></iframe>`));
  const typing = t.call('type', { target: '#notes', text: LONG });
  await person.holds('notes.value.length > 10');
  await person.clickInFrame('iframe', inner, '#inner');
  assert.match((await typing).text, CLICKED);
  assert.match(await t.ok('snapshot'), /textbox "Inner"(?![^\]]*=)/);
  await person.type('me');
  await until(async () => /textbox "Inner" value="me"/.test(await t.ok('snapshot')));
});

test('the user’s first key in another frame is theirs, while the agent’s last is still held up', async () => {
  const settled = t.site.page((_, response) => void person.type('me').then(() => response.end()), 'other.test');
  const inner = t.site.page('<input id=inner aria-label=Inner>', 'other.test');
  const hold = waitFor(async () => {
    await person.xdotool('click', 1);
    await until(() => frame.evaluate(`inner.value.endsWith('e')`));
  });
  const person = await share(t, form(`<iframe src="${inner}"></iframe>`));
  const frame = await visit(t, inner);
  await person.clickInFrame('iframe', inner, '#inner');
  // A hand takes a moment from the mouse to the keys.
  await frame.evaluate(`inner.onmousedown = () => void setTimeout(fetch, 300, '${settled}')`);
  await person.evaluate(`notes.onkeydown = () => { ${hold} }`);
  await t.call('press', { target: '#notes', key: 'a' });
  assert.equal(await frame.evaluate('inner.value'), 'me');
});

test('a click stops a fill of many fields, and the field that was clicked keeps the focus', async () => {
  const person = await share(t, form(FIELDS.map((id) => `<input id=${id} aria-label=${id} size=4>`).join('')));
  await person.hover('#mine');
  await person.evaluate(`f1.oninput = () => { ${waitFor(() => person.xdotool('click', 1))} }`);
  const { text } = await t.call('fill', { fields: FIELDS.map((id) => ({ target: `#${id}`, value: 'agent' })) });
  assert.match(text, /^filled \[e\d+ textbox "f0"[\s\S]*The user took over[\s\S]*skipped \d+ more fields/m);
  await person.type('me');
  await person.holds(`[...document.querySelectorAll('input')].some(({ value }) => value.includes('me'))`);
  assert.deepEqual(await person.evaluate('[mine.value, f49.value]'), ['me', '']);
});

test('a fill leaves the focus with a user who is typing', async () => {
  const person = await share(t, form());
  await t.ok('snapshot');
  await person.click('#mine');
  // A key that is held repeats for as long as the call takes.
  await person.xdotool('keydown', 'x');
  await person.holds('mine.value.length > 1');
  const { text } = await t.call('fill', { target: '#notes', value: 'agent' });
  await person.xdotool('keyup', 'x');
  assert.match(text, PRESSED);
  await person.holds('down.size === 0');
  assert.deepEqual(await person.evaluate('[document.activeElement.id, notes.value]'), ['mine', '']);
});

test("a hold ends with the button up, and the user's click counts", async () => {
  const person = await share(t, form());
  await person.hover('#own');
  const holding = t.call('click', { target: '#hold', holdMs: 30_000 });
  await person.holds(`down.has('button')`);
  await person.xdotool('mousedown', 1);
  const { text } = await holding;
  await person.xdotool('mouseup', 1);
  assert.match(text, CLICKED);
  await person.holds('clicks === 1 && down.size === 0');
});

test('a key stops a drag, which goes back to where it began', async () => {
  const person = await share(
    t,
    form(`<p id=card style="width: 60px">Card</p><script>
      var from, to;
      card.onmousedown = ({ x }) => (from = x);
      onmouseup = ({ x }) => (to = x);
    </script>`),
  );
  await person.click('#mine');
  await person.evaluate('to = undefined');
  await person.evaluate(`onmousemove = ({ x }) => {
    if (!(x > from + 50)) return;
    onmousemove = null;
    ${waitFor(() => person.key('Escape'))}
  }`);
  const { text } = await t.call('drag', { from: '#card', offsetX: 400 });
  assert.match(text, /they pressed a key[\s\S]*given up before the drop/);
  await person.holds('to === from && down.size === 0');
});

test('a click between two steps stops a batch, and a run of rows that would keep going', async () => {
  const person = await share(t, form(`<button id=go onclick="this.after(' Gone')">Go</button>`));
  const script = (value: string): string => `fill "#notes" "${value}"\nwait --text Gone\nfill "#mine" late`;
  const batch = t.call('batch', { script: script('first') });
  await person.holds(`notes.value === 'first'`);
  await person.click('#go');
  const { text } = await batch;
  assert.match(text, CLICKED);
  assert.equal(await person.evaluate('mine.value'), '');

  const rows = [{ a: LONG }, { a: 'second' }];
  const run = t.call('batch', { script: 'type "{{a}}" --target "#notes"', each: rows, keepGoing: true });
  await person.holds('notes.value.length > 20');
  await person.click('#own');
  const report = (await run).text;
  assert.match(report, /1 skipped[\s\S]*stopped: The user took over/);
});

test("a click stops a Playwright client's typing, and its next command works", async (context) => {
  const url = form();
  const person = await share(t, url);
  const { tools, playwright } = await newSession(t, context);
  await tools.ok('tabs', { action: 'use', tabId: url });
  const { page } = await playwright();
  await person.hover('#mine');
  await page.click('#notes');
  await page.keyboard.down('Shift');
  const refused = assert.rejects(page.keyboard.type(LONG), CLICKED);
  await person.holds('notes.value.length > 10');
  await person.xdotool('click', 1);
  await refused;
  await person.holds('down.size === 0');
  assert.equal(await person.evaluate('mine.value'), '');
  await page.fill('#notes', 'again');
  assert.equal(await person.evaluate('notes.value'), 'again');
});

test("the agents' own input, a move of the mouse and a modifier stop nothing", async () => {
  const url = form(`<label>Agree <input type=checkbox accesskey=k></label>
    <form onsubmit="return false"><input id=query aria-label=Query><button>Find</button></form>
    <div contenteditable id=editor>Old</div>`);
  const person = await share(t, url);
  const other = await t.join();
  await other.ok('tabs', { action: 'use', tabId: url });
  await person.evaluate(`var ups = []; document.addEventListener('keyup', ({ key }) => ups.push(key), true)`);
  const text = `${LONG.slice(0, 100)} é中文😀`;
  const typing = t.ok('type', { target: '#notes', text });
  await person.holds('notes.value.length > 0');
  await person.xdotool('mousemove', 300, 400, 'mousemove', 320, 420, 'key', 'shift', 'key', 'ctrl');
  await other.ok('cdp', { method: 'Input.dispatchKeyEvent', params: { type: 'keyDown', key: 'F2', code: 'F2' } });
  const script = `click text=Agree\npress Alt+k\nfill "#query" word --submit\npress Tab\npress Shift+Tab
    click "#own" --count 2\nfill "#editor" "New text"\nclick "#hold" --holdMs 50`;
  assert.doesNotMatch((await typing) + (await t.ok('batch', { script })), /the user/i);
  assert.equal(await person.evaluate('notes.value'), text);
  assert.equal(await person.evaluate(`ups.filter((key) => key === 'Unidentified').length`), 0);
});

test("an agent's Tab is not taken for the user's in a page that swallows key releases", async () => {
  const swallow = `addEventListener('keyup', (event) => event.target === notes && event.stopImmediatePropagation(), true)`;
  const person = await share(t, form(`<script>${swallow}</script>`));
  await t.ok('type', { target: '#notes', text: 'a\tbc' });
  assert.deepEqual(await person.evaluate('[notes.value, mine.value]'), ['a', 'bc']);
});
