import assert from 'node:assert/strict';
import { test } from 'node:test';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { useBrowser } from '../support/index.ts';

const t = useBrowser();

const FORM = '<h1>Form</h1><input id="a" aria-label="A"><input id="b" aria-label="B"><input id="c" aria-label="C">';
const evalStep = (code) => ({ tool: 'eval', args: { code } });
const fillStep = (target, value) => ({ tool: 'browser_fill', args: { target, value } });
const fields = () => t.evaluate('[a.value, b.value, c.value]');
const marksOf = (text) => [...text.matchAll(/^step \d+ \w+ (ok|failed|skipped)/gm)].map(([, mark]) => mark);

test('a reference is a part of an earlier value, with its type', async () => {
  await t.open(FORM);
  const query = { nodeId: '$0.root.nodeId', selector: 'h1' };
  const text = await t.ok('batch', {
    steps: [
      { tool: 'cdp', args: { method: 'DOM.getDocument' } },
      { tool: 'cdp', args: { method: 'DOM.querySelector', params: query } },
      { tool: 'cdp', args: { method: 'DOM.getOuterHTML', params: '{"nodeId": "$1.nodeId"}' } },
      evalStep('[{ "Order id": 7, 名字: ["茶"] }]'),
      fillStep('#a', '$2.outerHTML'),
      fillStep('#b', '$3[0]["Order id"]'),
      fillStep('#c', '$3[0].名字.0'),
    ],
  });
  assert.deepEqual(marksOf(text), Array(7).fill('ok'));
  assert.deepEqual(await fields(), ['<h1>Form</h1>', '7', '茶']);
});

test('prices and escaped dollars are text, and so is a value that looks like a reference', async () => {
  await t.open(FORM);
  await t.ok('batch', {
    steps: [evalStep('"$" + "1.tab"'), fillStep('#a', '$5.00'), fillStep('#b', '$$0'), fillStep('#c', '$0')],
  });
  assert.deepEqual(await fields(), ['$5.00', '$0', '$1.tab']);
});

test('a failure or an unresolved reference stops the batch, as an error with each step marked', async () => {
  await t.open(FORM);
  for (const [step, message] of [
    [evalStep('throw new Error("boom")'), /boom/],
    [fillStep('#b', '$0.nmae'), /\$0\.nmae is unresolved: .* Did you mean name\?/],
    [fillStep('#b', '$0.constructor'), /unresolved/],
    [fillStep('#b', '$0.none'), /\$0\.none is null/],
    [fillStep('#b', '$5'), /step 5 has not run.*write \$\$5/],
    [{ tool: 'clik' }, /Did you mean browser_click\?/],
    [{ tool: 'fill', args: { selector: '#b' } }, /Did you mean target\?/],
    [{ tool: 'batch', args: { script: 'tabs' } }, /cannot hold a batch/],
  ]) {
    const text = await t.fails('batch', {
      steps: [evalStep('({ name: "x", none: null })'), step, fillStep('#c', 'no')],
    });
    assert.deepEqual(marksOf(text), ['ok', 'failed', 'skipped'], text);
    assert.match(text, message);
  }
  assert.deepEqual(await fields(), ['', '', '']);
});

test('a script takes a BOM, CRLF, blank lines, comments and quotes', async () => {
  await t.open(FORM);
  const lines = ['\uFEFF# the form', 'get url', '', 'fill #a "say \\"hi\\" 你好"', "tmwd fill #b -it's", 'fill #c $0'];
  await t.ok('batch', { script: lines.join('\r\n') });
  assert.deepEqual(await fields(), ['say "hi" 你好', "-it's", await t.evaluate('location.href')]);
  assert.match(await t.fails('batch', { script: 'get url\n\nclik #a' }), /Line 3: Unknown command "clik"/);
});

test('a batch that cannot be read runs nothing', async () => {
  await t.open(FORM);
  const step = fillStep('#a', 'x');
  assert.match(await t.fails('batch', { script: 'fill #a x\nfill #b "y' }), /Line 2: the quote/);
  assert.match(await t.fails('batch', { steps: [step], script: 'tabs' }), /not both/);
  assert.match(await t.fails('batch', { steps: Array(101).fill(step) }), /at most 100/);
  assert.match(await t.fails('batch', { steps: [] }), /nothing to run/);
  assert.deepEqual(await fields(), ['', '', '']);
});

test("the steps share the batch's tab and its deadline", async () => {
  await t.ok('tabs', { action: 'open', url: t.site.page('<title>First</title>'), name: 'one' });
  await t.ok('tabs', { action: 'open', url: t.site.page('<title>Second</title>'), name: 'two' });
  assert.match(await t.ok('batch', { tabId: 'one', script: 'get title\nget title --tab two' }), /First\n.*Second$/);
  const text = await t.fails('batch', { timeout: 300, script: 'wait text never --timeout 600000\nget title' });
  assert.deepEqual(marksOf(text), ['failed', 'skipped']);
});

test('the reply is bounded, while values stay whole', async () => {
  await t.open(FORM);
  const long = evalStep('"word ".repeat(3000)');
  const text = await t.ok('batch', {
    steps: [...Array(10).fill(long), evalStep('"short"'), fillStep('#a', '$0.length')],
  });
  assert.ok(estimateTokens(text) < 8300, `${estimateTokens(text)} tokens`);
  assert.match(text, /step 10 eval ok: short\n.*were cut/s);
  assert.equal((await fields())[0], '15000');
});

test('a batch reaches tools that are not listed, and passes their images on', async () => {
  const other = await t.join({ TMWD_TOOLS: 'batch' });
  assert.match(await other.fails('navigate', { url: t.site.url() }), /Unknown tool/);
  const { ok, content } = await other.call('batch', { script: `open ${t.site.page(FORM)}\nscreenshot\nscreenshot` });
  assert.deepEqual([ok, content.map(({ type }) => type)], [true, ['text', 'image', 'image']]);
});

test("an earlier step keeps a plain answer to its form, and leaves out the page's menu", async () => {
  const menu = Array.from({ length: 40 }, (_, at) => `<p><a href="#${at}">Section ${at}</a></p>`).join('');
  const answer = t.site.page(`${menu}<h1>Add user</h1><p>Diese Adresse ist vergeben.</p>`);
  const check = `<button type=button onclick="this.after(Object.assign(document.createElement('p'), { textContent: 'Zu kurz' }))">Check</button>`;
  const form = t.site.page(`${menu}<h1>Add user</h1><form action="${answer}">${check}<button>Add</button></form>`);
  const text = await t.ok('batch', { script: `navigate ${form}\nclick text=Check\nclick text=Add\nget title` });
  assert.match(
    text,
    /^step 0 navigate ok: .*\nstep 1 .*\n.*Zu kurz.*\nstep 2 .*navigated to .*\nDiese Adresse ist vergeben.\nstep 3/,
  );
  const found = await t.ok('read', { search: 'adresse' });
  assert.match(found, /\nDiese Adresse ist vergeben.\nnote: 1 line with "adresse"$/);
});

test('an earlier step keeps a plain answer to Enter, also when the page moves the focus', async () => {
  await t.open(`<form onsubmit="event.preventDefault(); location.hash = '/code'; answer.hidden = false; code.focus()">
    <input aria-label=Mail></form><p id=answer hidden>Der Code ist unterwegs.</p><input id=code aria-label=Code>`);
  const steps = [{ tool: 'press', args: { key: 'Enter', target: 'textbox "Mail"' } }, evalStep('0')];
  assert.match(await t.ok('batch', { steps }), /the focus is on .*\n\+ Der Code ist unterwegs.\nstep 1/);
});

test('the last step names the buttons that earlier steps brought, while they are there', async () => {
  await t.open(`<button onclick="panel.hidden = false">Assign</button><div id=panel hidden><p><label><input type=checkbox> Chen</label>
    <p><button onclick="this.remove()">Suggest</button><p><button onclick="panel.hidden = true">Apply</button></div>`);
  const open = await t.ok('batch', { script: 'click text=Assign\nclick text=Suggest\nclick text=Chen' });
  assert.match(open, /checked\]\nnote: earlier steps brought \[e\d+ button "Apply"\]$/);
  assert.doesNotMatch(await t.ok('click', { target: 'text=Chen' }), /brought/);
  await t.ok('click', { target: 'text=Apply' });
  assert.doesNotMatch(await t.ok('batch', { script: 'click text=Assign\nclick text=Apply' }), /brought/);
});

test('the buttons that a toolbar has gained count as brought', async () => {
  const row = (name) =>
    `<li><input type=checkbox aria-label=${name} onclick="tick()"> Mail from ${name}, in May <button>☆</button>`;
  await t.open(`<p id=bar><button>Refresh</button> <button>More</button></p><ul>${['Ann', 'Bob', 'Cy'].map(row).join('')}</ul><script>
    function tick() {
      if (bar.children.length < 3) bar.insertAdjacentHTML('beforeend', ' <button>Archive</button>');
    }</script>`);
  const text = await t.ok('batch', { script: `click "checkbox 'Ann'"\nclick "checkbox 'Bob'"` });
  assert.match(text, /\nnote: earlier steps brought \[e\d+ button "Archive"\]$/);
});

test("a move to another view tells neither an earlier step's toast nor a menu's page as its answer", async () => {
  const items = ['Home', 'Feed', 'Jobs'].map((name) => `<p><button onclick="show(this)">${name}</button></p>`);
  await t.open(`<nav>${items.join('')}</nav><main id=main><button onclick="toast.hidden = false">Send</button></main>
    <div id=toast class=toast hidden>Reply sent</div><script>
    function show(item) {
      item.ariaCurrent = 'page';
      location.hash = '/' + item.textContent;
      main.innerHTML = Array.from({ length: 30 }, (_, at) => '<h2>Post ' + at + '</h2><p>Words of post ' + at + ' here').join('');
    }</script>`);
  const text = await t.ok('batch', { script: 'click text=Send\nclick text=Feed\nget title' });
  assert.match(text, /^step 0 .*\n\+ Reply sent\nstep 1 .*navigated to .*\nstep 2/);
});

test('a batch that stops shows the page that it is on, unless the page is not the cause', async () => {
  const url = t.site.page('<h1>Orders</h1><p>Three are open');
  await t.ok('batch', { script: `navigate ${url}\nread --save-to taken.csv` });
  assert.match(
    await t.fails('batch', { script: `navigate ${url}\nclick text=Missing --timeout 1000` }),
    /Three are open/,
  );
  const refused = await t.fails('batch', { script: `navigate ${url}\nextract --save-to taken.csv` });
  assert.match(refused, /^step 0 navigate ok: .*\nstep 1 extract failed: .*already exists/m);
});
