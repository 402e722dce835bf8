import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { refOf, until, useBrowser } from '../../support/index.ts';

const held = [];
const t = useBrowser({
  devtools: true,
  routes: {
    '/slow': (_, response) => setTimeout(() => response.end('17 results'), 600),
    '/never': () => {},
    '/held': (_, response) => held.push(response),
    '/api/orders': (_, response) => response.writeHead(422).end('{"error":"no"}'),
    '/report': (_, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=report.csv' }).end('a,b'),
    '/next': '<title>Next</title><h1>Arrived</h1>',
    '/hop': (_, response) => response.writeHead(302, { location: t.site.url('/next', 'b.test') }).end(),
  },
});
const plain = (reply) => reply.replace(/\[e\d+/g, '[e');
async function clickGo(script, more = '') {
  await t.open(
    `<div><button id=go>Go</button></div><main id=m>${more}</main><script>go.onclick = () => { ${script} }</script>`,
  );
  return plain(await t.ok('click', { target: '#go' })).replace('clicked [e button "Go"]\n', '');
}

test('a receipt has the changed lines, the failed request and the exception', async () => {
  const reply = await clickGo(
    `fetch('/api/orders', {method: 'POST'}).then(() => { i.ariaInvalid = true; old.remove(); m.insertAdjacentHTML('afterbegin', '<p role=alert>Email is required'); setTimeout(() => { throw new Error('Oops') }) })`,
    '<input id=i aria-label=Email> <input aria-label=Name><p id=old>Hint</p>',
  );
  assert.equal(
    reply.replace(/\(r\d+\)/, '(r)'),
    '+ alert "Email is required"\n~ [e textbox "Email" invalid]\n- Hint\nPOST /api/orders 422 (r): {"error":"no"}\nexception: Error: Oops',
  );
});

test('a click with no effect says so', async () => {
  assert.equal(await clickGo(''), 'no visible change');
});

test('it waits for what the click caused: a request, a short timer, a spinner', async () => {
  assert.equal(await clickGo(`fetch('/slow').then((r) => r.text()).then((text) => m.append(text))`), '+ 17 results');
  assert.equal(await clickGo(`setTimeout(() => m.append('Later'), 400)`), '+ Later');
  assert.equal(await clickGo(`m.textContent = 'Loading…'; setTimeout(() => m.textContent = 'Done', 900)`), '+ Done');
});

test('a clock and a request that never ends are neither waited for nor reported', async () => {
  await t.open(
    `<p id=c></p><button onclick="m.append('Liked')">Like</button><p id=m></p><script>setInterval(() => c.textContent = Date.now(), 40); fetch('/never')</script>`,
  );
  assert.equal(plain(await t.ok('click', { target: 'button' })), 'clicked [e button "Like"]\n+ Liked');
});

test('a message that came and went is reported, and a new order of rows', async () => {
  assert.match(
    await clickGo(`m.textContent = 'Copied'; fetch('/slow').then(() => m.textContent = '')`),
    /^\+ "Copied" \(came and went\)$/,
  );
  assert.match(
    await clickGo('m.append(...[...m.children].reverse())', '<p>Ant<p>Bee<p>Cat'),
    /^~ Bee moved: now after "Cat", before "Ant"\n~ Ant moved/,
  );
});

test('the options of a new select are no message', async () => {
  const reply = await clickGo(`m.innerHTML = '<p><select size=2><option>Ant<option>Bee</select></p>'`);
  assert.match(reply, /^\+ \[e [^\n]*Ant\|Bee"\]$/);
});

test('what comes after a reply opens the next one', async () => {
  assert.match(
    await clickGo(
      `m.append('Sent'); fetch('/held').then(() => { m.textContent = 'Delivered'; document.title = 'late' })`,
    ),
    /GET \/held still pending/,
  );
  held.pop().end();
  await until(async () => (await t.ok('tabs')).includes('"late"'));
  assert.match(await t.ok('hover', { target: '#go' }), /^since the last reply:\n {2}~ Delivered\nhovered/);
});

for (const [tool, args] of [
  ['click', (ref) => ({ target: ref })],
  ['press', () => ({ key: 'Shift' })],
]) {
  test(`a control that the page drew by itself, and that only its listener shows, is no effect of a ${tool}`, async () => {
    const page = await t.open('<button>Go</button><main id=m></main>');
    await t.evaluate(
      `void fetch('/held').then(() => { m.innerHTML = '<div>Tea</div>'; m.firstChild.addEventListener('click', () => {}); document.title = 'late' })`,
    );
    await until(() => held.length);
    held.pop().end();
    await until(async () => (await t.ok('tabs')).includes('"late"'));
    assert.match(
      plain(await t.ok(tool, args(refOf(page, 'Go')))),
      /^since the last reply:\n {2}\+ \[e clickable "Tea"\]\n(clicked|pressed) .*\nno visible change$/,
    );
  });
}

test('a ticker that draws elements is no news before a click', async () => {
  const page = await t.open(`<button>Go</button><p id=price>Price <b>0</b></p><script>let n = 0;
    setInterval(() => { price.innerHTML = 'Price <b>' + ++n + '</b>'; document.title = 'tick ' + n }, 200)</script>`);
  const tick = async () => Number(/"tick (\d+)"/.exec(await t.ok('tabs'))?.[1] ?? 0);
  const first = await tick();
  await until(async () => (await tick()) > first + 4);
  assert.equal(plain(await t.ok('click', { target: refOf(page, 'Go') })), 'clicked [e button "Go"]\nno visible change');
});

test('a clickable whose parts have become controls is not named after the first of them', async () => {
  const page = await t.open('<div id=bar onclick=""><span>Edit</span> <span>Remove</span></div>');
  await t.evaluate(`for (const part of bar.children) part.addEventListener('click', () => {})`);
  assert.match(await t.ok('snapshot'), /clickable "Edit"\] \[e\d+ clickable "Remove"\]/);
  assert.match(await t.ok('click', { target: refOf(page, 'Edit') }), /clicked \[e\d+ clickable "Edit Remove"\]/);
});

for (const [what, html] of [
  ['a title', '<div draggable=true title="Task card"><a href=#a>Fix login</a> <button>Delete</button></div>'],
  ['its first part', '<div draggable=true><button>Move</button> <a href=#a>Fix login</a></div>'],
]) {
  test(`a card of controls alone that is named by ${what} keeps its ref`, async () => {
    const [control, target] = /\[(e\d+) draggable "[^"]+"\]/.exec(await t.open(html));
    assert.equal(await t.ok('hover', { target }), `hovered over ${control}\nno visible change`);
  });
}

test('a search leaves out the earlier changes that lack its text', async () => {
  await t.open('<button id=go>Go</button><p id=a>Tea</p><hr><p id=b>Rice</p>');
  await t.evaluate(
    `void fetch('/held').then(() => { a.innerHTML = '<a href=/>Tea 2</a>'; b.innerHTML = '<a href=/>Rice 2</a>'; document.title = 'late' })`,
  );
  await until(() => held.length);
  held.pop().end();
  await until(async () => (await t.ok('tabs')).includes('"late"'));
  const reply = await t.ok('hover', { target: '#go', search: 'Rice' });
  assert.match(reply, /^since the last reply:\n.*Rice 2/);
  assert.doesNotMatch(reply, /Tea/);
});

test('a navigation comes with the new page, through a redirect to another site too', async () => {
  assert.match(await clickGo(`location = '/hop'`), /^navigated to t\d+ "Next" http:\/\/b\.test:\d+\/next\n# Arrived$/);
  assert.match(
    await clickGo(`history.pushState(0, '', '/cart'); m.append('Cart')`),
    /^navigated to http:.*\/cart\n\+ Cart$/,
  );
  assert.match(await clickGo('f.src = "/next"', '<iframe id=f></iframe>'), /\+ # Arrived/);
});

test('a form that the browser refuses says why', async () => {
  await t.open('<form><input aria-label=Email required><button>Send</button></form>');
  assert.match(await t.ok('click', { target: 'button' }), /refused the form at \[e\d+ textbox "Email"\]: "Please fill/);
});

test('a dialog is reported at once, blocks other calls, and is answered', async () => {
  assert.equal(
    await clickGo(`m.append(confirm('Sure?') + ' ' + prompt('Name?', 'Ada'))`),
    'confirm "Sure?" is open: answer with browser_dialog',
  );
  assert.match(await t.fails('snapshot'), /confirm "Sure\?" is open/);
  assert.match(
    await t.ok('dialog', { accept: false }),
    /^dismissed confirm "Sure\?"\nprompt "Name\?" is open, with "Ada"/,
  );
  assert.match(await t.ok('dialog', { accept: true, text: 'Q3' }), /\+ false Q3/);
  assert.match(await t.fails('dialog', { accept: true }), /No alert, confirm or prompt is open/);
});

test('a page that asks before it is left is not left until the answer', async () => {
  await clickGo('onbeforeunload = (event) => event.preventDefault()');
  assert.match(await t.fails('navigate', { url: t.site.url('/next') }), /has not been left yet\nbeforeunload asks/);
  assert.match(await t.ok('dialog', { accept: true }), /navigated to t\d+ "Next"/);
});

test('downloads come with their paths', async () => {
  const pathOf = (reply) => /^downloaded (.*) \(\d+ bytes\)$/m.exec(reply)?.[1] ?? assert.fail(reply);
  const first = pathOf(await clickGo(`location = '/report'`));
  assert.match(await t.ok('allow', { permission: 'automaticDownloads' }), /^allowed/);
  const second = pathOf(await t.ok('navigate', { url: t.site.url('/report') }));
  assert.notEqual(first, second);
  assert.equal(readFileSync(second, 'utf8'), 'a,b');
  const several = await clickGo(
    `for (const n of [1, 2, 3]) Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob(['file' + n])), download: n + '.txt' }).click()`,
  );
  assert.deepEqual(
    several
      .split('\n')
      .map((line) => readFileSync(pathOf(line), 'utf8'))
      .sort(),
    ['file1', 'file2', 'file3'],
  );
});

test('a popup is announced, can be driven, and its closing is told', async () => {
  const popup = t.site.page(`<button onclick="opener.postMessage('Signed in', '*'); window.close()">Allow</button>`);
  const [, tabId] = /^opened new tab (t\d+) http:/.exec(
    await clickGo(`onmessage = ({ data }) => m.append(data); open('${popup}', '', 'width=400,height=300')`),
  );
  assert.match(await t.ok('click', { target: 'text=Allow', tabId }), new RegExp(`^clicked .*\ntab ${tabId} closed`));
  await until(async () => (await t.evaluate('m.textContent')) === 'Signed in');
});

test('the name of a tab that was closed finds no other tab by its title', async () => {
  await t.open('<title>Our ledger</title>');
  const agent = await t.join();
  const open = () => agent.ok('tabs', { action: 'open', url: t.site.url('/next'), name: 'ledger' });
  await open();
  await agent.ok('tabs', { action: 'close', tabId: 'ledger' });
  assert.match(await agent.fails('snapshot', { tabId: 'ledger' }), /The tab named "ledger" was closed/);
  await open();
  assert.match(await agent.ok('snapshot', { tabId: 'ledger' }), /# Arrived/);
});

test('a screenshot’s pixels are refused on a page that came while the tab was let go', async () => {
  const [tabId] = /\bt\d+/.exec(await t.open('<title>Pictured</title>'));
  const other = t.site.page('<title>Other</title><button style="position: fixed; inset: 0">Delete</button>');
  const url = await t.evaluate('location.href');
  assert.equal((await t.cli('screenshot', 'pictured.png', '--tab', tabId)).code, 0);
  await t.cli('reset');
  await t.browser.devtools.evaluate(url, `setTimeout(() => location.assign('${other}'))`);
  await until(async () => (await t.ok('tabs')).includes('"Other"'));
  assert.match(await t.fails('click', { x: 20, y: 20 }), /screenshot shows a page that is gone/);
});
