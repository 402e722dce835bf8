// What real applications do to a reader, each in a few lines of HTML.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const plain = (reply) => reply.replace(/\[e\d+/g, '[e');
const body = (reply) => plain(reply).split('\n').slice(1).join('\n');
const shown = async (html) => body(await t.open(html));

test('a dropdown that calls itself a menu is a button', async () => {
  const page = await t.open(`<div role=menu aria-haspopup aria-expanded=false tabindex=0 id=sort>Sort
    <div hidden id=items><a role=menuitem href=#new>Newest</a></div></div>
    <script>sort.onclick = () => { items.hidden = false; sort.ariaExpanded = true }</script>`);
  assert.equal(body(page), '[e button "Sort" collapsed]');
  assert.match(await t.ok('click', { target: refOf(page, 'Sort') }), /menuitem "Newest"/);
  const wordless = await shown(`<div role=menu aria-haspopup aria-controls=more><i class=icon-kebab></i>
    <div hidden id=more><a role=menuitem>Copy link</a></div></div>`);
  assert.equal(wordless, '[e button "kebab"]');
});

test('a field is named by a loose label or by its box, and not by the heading of its list', async () => {
  const page = await shown(`
    <div><label>Licence</label><div><input type=hidden><input role=combobox></div></div>
    <div><label>Format</label><div role=combobox tabindex=0>sha1</div></div>
    <div><p>No label</p><div role=combobox tabindex=0>Milestone</div></div>
    <div aria-label="Code cell"><div><div contenteditable role=textbox>1 + 1</div></div></div>
    <div><p>Name Modified</p><ul><li><input value=a.txt></ul></div>
    <div><p><button>HTTP</button><button>SSH</button></p><input name=address></div>`);
  assert.deepEqual(page.match(/\[e \w+box "[^"]*"/g), [
    '[e combobox "Licence"',
    '[e combobox "Format"',
    '[e combobox ""',
    '[e textbox "Code cell"',
    '[e textbox ""',
    '[e textbox "address"',
  ]);
});

const DIAGRAM = `<div id=app-flow-chart style="height:150px;overflow:auto"><svg width=600 height=400><g style="cursor:crosshair">
  <g id=box style="cursor:move"><rect x=10 y=10 width=100 height=30 fill=tan /><rect class=app-flow-port-output x=105 y=20 width=10 height=10 />
    <text x=20 y=30>Source</text></g>
  <rect class=app-flow-port-input x=200 y=20 width=10 height=10 /><g id=wires></g></g></svg></div>
  <script>
    const [, from, to] = document.querySelectorAll('rect');
    box.onmousedown = from.onmousedown = (event) => event.preventDefault();
    to.onmouseover = () => to.classList.add('app-flow-port-is-hovered');
    to.onmouseup = () => {
      wires.innerHTML = '<path class=app-flow-wire-area d="M115 25H200" stroke=red stroke-width=20 opacity=0 />';
      wires.firstChild.onmousedown = () => {};
    };
  </script>`;

test('a node of a diagram is one line, its ports keep their refs, and a new wire shows', async () => {
  const page = await t.open(DIAGRAM);
  assert.match(page, /scrollable "flow-chart"/);
  assert.match(plain(page), /\[e \w+ "Source"\] \[e clickable "port-output"\]/);
  assert.equal(page.match(/Source/g).length, 1);
  const reply = await t.ok('drag', { from: refOf(page, 'port-output'), to: refOf(page, 'port-input') });
  assert.match(body(reply), /"wire-area"/);
  assert.ok((await t.ok('snapshot')).includes(`[${refOf(page, 'port-input')} clickable "port-input"]`));
});

const editor = (text) => `<div><div ondrop="" class=host><div role=code>
  <div aria-hidden=true style="cursor:default"><div>1</div><div>2</div></div>
  <div aria-hidden=true class=lines style="cursor:text">${text}</div>
  <div class=scrollbar onmousedown="" style="height:9px"></div><canvas width=40 height=40></canvas>
  <textarea aria-label=Editor></textarea></div></div></div>`;

test('an editor that draws itself is its input and its text, and keeps its ref as the text changes', async () => {
  assert.equal(await shown(editor('42')), '42\n[e textbox "Editor"]');
  const page = await t.open(`${editor('one')}${editor('two')}`);
  await t.evaluate(`document.querySelector('.lines').textContent = 'three'`);
  await t.ok('click', { target: refOf(page, 'Editor') });
});

test('a paste offers no links, so an editor has no reason to read the real clipboard', async () => {
  await t.open(`<div contenteditable id=code role=textbox style="white-space:pre">old</div><script>
    code.onbeforeinput = (event) => event.preventDefault();
    code.onpaste = (event) => {
      event.preventDefault();
      if (event.clipboardData.types.includes('text/uri-list')) code.textContent = event.clipboardData.getData('text/plain');
    };</script>`);
  await t.ok('fill', { target: '#code', value: 'a\n  b' });
  assert.equal(await t.evaluate('code.textContent'), 'a\n  b');
});

test('a row keeps its refs when its words are highlighted, and loses them when they change', async () => {
  const page = await t.open(
    '<ul><li><span id=tea>Green tea</span> <button>Drop</button><li>Milk <button>Drop</button></ul>',
  );
  await t.evaluate(`tea.innerHTML = '<mark>Gr</mark>een tea'`);
  await t.ok('click', { target: refOf(page, 'Drop') });
  await t.evaluate(`tea.innerHTML = '<mark>Gr</mark>ey tea'`);
  assert.match(await t.fails('click', { target: refOf(page, 'Drop') }), /has changed/);
});

test('a splitter and a drop zone keep their refs when what is around or in them changes', async () => {
  const page =
    await t.open(`<div class=panels><p id=info>Flow</p><div class=splitter style="height:9px;cursor:ns-resize"></div></div>
    <div><p>Tips</p><div><button aria-label=Next></button></div></div>
    <div class=file-list ondrop=""><button>a.txt</button> <span id=age>new</span></div>
    <button onclick="info.textContent = 'Node'; age.textContent = 'old'">Go</button>`);
  assert.match(page, /draggable "splitter"[\s\S]*dropzone "file-list"/);
  const reply = await t.ok('click', { target: refOf(page, 'Go') });
  assert.match(reply, /Node[\s\S]*old/);
  assert.doesNotMatch(reply, /splitter|dropzone/);
});

test('dividers are no controls, and output that listens keeps its lines', async () => {
  const page =
    await shown(`<ul role=menu><li role=menuitem>Open<li role=presentation tabindex=0 class=item style="height:9px"></ul>
    <div style="display:flex"><i></i><div oncontextmenu=""><pre>row 1\nrow 2</pre></div></div><div onclick="" style="cursor:pointer"><pre>copy me</pre></div>`);
  assert.equal(page, '[e menuitem "Open"]\nrow 1\nrow 2\n[e clickable "copy me"]');
});

const PICKER = `<div role=combobox aria-expanded=false tabindex=0 id=picker><b>Labels</b>
  <div role=listbox id=list hidden style="position:absolute;background:#eee">${['bug', 'idea', 'question']
    .map(
      (name) =>
        `<a href=# style="display:block"><svg class="icon-check" width=9 height=9 style="visibility:hidden"></svg>${name}</a>`,
    )
    .join('')}</div></div>
  <script>
    const show = (open) => { list.hidden = !open; picker.ariaExpanded = open };
    const chosen = () => [...list.children].filter((item) => !item.firstChild.style.visibility).map((item) => item.text);
    picker.onclick = (event) => {
      event.preventDefault();
      const tick = event.target.closest('a')?.firstChild.style;
      if (tick) tick.visibility = tick.visibility ? '' : 'hidden';
      show(true);
    };
    picker.addEventListener('focusout', (event) => picker.contains(event.relatedTarget) || show(false));
  </script>`;

test('a tick that appears beside an item is a change', async () => {
  const list = await t.ok('click', { target: refOf(await t.open(PICKER), '') });
  assert.equal(body(await t.ok('click', { target: refOf(list, 'idea') })), '~ [e "idea" checked]');
});

test('a tick that only decorates an item is no state', async () => {
  const page = await shown('<div role=menu><div role=menuitem><i class=icon-check></i>Approve</div></div>');
  assert.equal(page, '[e menuitem "Approve"]');
});

test('a picker that shows its choices only as ticks is filled by them', async () => {
  await t.open(PICKER);
  for (const value of [['bug', 'idea'], ['idea', 'question'], ['bug']]) {
    await t.ok('fill', { target: '#picker', value });
    assert.deepEqual(await t.evaluate('chosen()'), value);
  }
});

test('a page behind a splash screen is waited for', async () => {
  const page = await shown(`<style>@keyframes orbit { to { rotate: 1turn } }</style><p id=work>Shell</p>
    <div id=cover style="position:fixed;inset:0;background:#fff">
      <div style="height:100%"><div style="width:40px;height:40px;animation:orbit 1s infinite"></div></div></div>
    <script>setTimeout(() => { work.textContent = 'Launcher'; cover.remove() }, 900)</script>`);
  assert.equal(page, 'Launcher');
});

test('an application that is slow to start is waited for while it fetches, and between its parts', async () => {
  const part = t.site.page((_, response) => setTimeout(() => response.end(), 450));
  const page = await shown(`<p id=work></p><script type=module>
    for (let n = 0; n < 10; work.className = n++) await new Promise((onload) => document.head.append(Object.assign(document.createElement('script'), { src: '${part}?' + n, onload })));
    work.textContent = 'Shell';
    setTimeout(() => { work.textContent = 'Launcher' }, 150);</script>`);
  assert.equal(page, 'Launcher');
});

test('a worker that an action starts is no pending request', async () => {
  const script = t.site.page((_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end('postMessage("Ready")'),
  );
  const page = await t.open(`<p id=state></p>
    <button onclick="state.textContent = 'Started'; window.worker = new Worker('${script}')">Go</button>`);
  assert.equal(body(await t.ok('click', { target: refOf(page, 'Go') })), '+ Started');
});

test('a line that only wraps differently is no change', async () => {
  const page = await t.open(`<div><a href=#a>One</a> <a href=#b id=two>Two</a></div>
    <button onclick="two.style.display = two.style.display ? '' : 'block'">Go</button>`);
  for (const _ of ['broken', 'joined']) {
    assert.equal(body(await t.ok('click', { target: refOf(page, 'Go') })), 'no visible change');
  }
});

test('of the stages that a status went through, the last is told', async () => {
  const page = await t.open(`<p id=state>Off</p><button id=go>Go</button><script>go.onclick = async () => {
    for (const stage of ['Starting', 'Connecting', 'Busy', 'Idle']) {
      state.textContent = 'Python 3 kernel: ' + stage;
      await new Promise(queueMicrotask).then().then();
    }}</script>`);
  const reply = await t.ok('click', { target: refOf(page, 'Go') });
  assert.equal(body(reply), '+ "Python 3 kernel: Busy" (came and went)\n~ Python 3 kernel: Idle');
});

test('a field whose name is a hash is named by its row', async () => {
  const page =
    await shown(`<table><tr><td>email<td><select name=kind></select><td><input name="f[0c83f57c786a0b4a39ef]">
    <tr><td>city<td><select name=kind></select><td><input name=town></table>`);
  assert.deepEqual(page.match(/textbox "[^"]*"/g), ['textbox "email"', 'textbox "town"']);
});

test('a toast that a click dismisses is a message, and a floating button is none', async () => {
  await t.open(`<button onclick="out.hidden = false">Save</button><p id=end>End</p><div id=out hidden>
    <div style="position:fixed;top:60px;cursor:pointer">The row was not saved.</div>
    <div style="position:fixed;top:160px"><button>Dismiss this notice.</button></div></div>`);
  const reply = plain(await t.ok('batch', { script: 'click text=Save\nget text #end' }));
  assert.deepEqual(reply.match(/^\+ .*/gm), ['+ [e clickable "The row was not saved."]']);
});

test('an option in a box that can be dragged is one control', async () => {
  const page = await shown(
    `<div role=listbox aria-label=Blocks><div draggable=true><button role=option>Quote</button></div></div>`,
  );
  assert.deepEqual(page.match(/\w+ "Quote"/g), ['option "Quote"']);
});

test('a widget is one control, and an anchor or a focus trap is none', async () => {
  const page = await t.open(`<style>input { position: absolute; opacity: 0; margin: 0; width: 20px; height: 20px }
    input + span { display: inline-block; width: 20px; height: 20px; cursor: pointer }</style>
    <a id=start style="cursor:pointer"></a><div tabindex=0></div>
    <p><input type=checkbox aria-label=Watch><span class=check-icon></span>
    <p><label role=radio aria-checked=true><input type=radio checked><span></span>Dark</label>
    <p><span id=caption hidden>Expires</span><span role=combobox tabindex=0 aria-labelledby="caption chosen"
      onclick="chosen.textContent = '1 week'"><span role=textbox aria-readonly=true id=chosen>never</span></span>`);
  assert.equal(body(page), '[e checkbox "Watch"]\n[e radio "Dark" checked]\n[e combobox "Expires" value="never"]');
  const ref = refOf(page, 'Expires');
  assert.ok((await t.ok('click', { target: ref })).includes(`~ [${ref} combobox "Expires" value="1 week"]`));
});

test('an editor tells the structure that its value does not show', async () => {
  const page = await t.open(`<button onclick="document.querySelector('p').outerHTML = '<h2>Menu</h2>'">Heading</button>
    <div id=frame class=surface-active><div contenteditable aria-label=Body><p>Menu</p><a href=/tea>Tea</a><img width=0>
    <table><tr><td><td><tr><td><td><tr><td><td></table></div></div><script>frame.ondrop = () => {}</script>`);
  assert.match(
    body(page),
    /^\[e button "Heading"\]\n\[e textbox "Body" value=".*" has="1 link, table of 3 rows x 2"\]$/,
  );
  assert.match(await t.ok('click', { target: 'button "Heading"' }), /\n~ .*has="1 heading, 1 link, /);
});

test('an editor counts its bold and italic parts, and no wrapper or icon', async () => {
  const page = await t.open(`<div contenteditable aria-label=Body><b style="font-weight:normal">
    <p>It is <strong>finally</strong> <b>here</b>, <em>at last</em> <i class=icon>★</i></p></b></div>`);
  assert.match(page, / has="2 bold parts, 1 italic part"\]/);
});

test('the signs of a diff show, and a plus that is an icon does not', async () => {
  const page =
    await shown(`<style>[data-sign]::before { content: attr(data-sign) } .more::before { content: '+' }</style>
    <p data-sign="−"> Tea 24<p data-sign="+"> Tea 21<p class=more>Details`);
  assert.equal(page, '− Tea 24\n\\+ Tea 21\nDetails');
});

test('a button that a click has brought to view is not passed over for another of its name', async () => {
  await t.open(`<style>p a { display: none } p:hover a { display: inline }</style>
    <a href=#project>Delete</a><p><button>File</button> <a href=#file>Delete</a>`);
  await t.ok('click', { target: 'button "File"' });
  assert.match(await t.fails('click', { target: 'link "Delete"' }), /matches 2 elements/);
});

test('a target that shows only on hover is missed with the place to hover over', async () => {
  await t.open(
    `<style>nav a { display: none } nav:hover a { display: block }</style><nav>More<a href=#m>Move</a></nav>`,
  );
  const missed = await t.fails('click', { target: 'text=Move', timeout: 2000 });
  assert.match(missed, /nearest: \[e\d+ group "More"\], which shows it on hover/);
});

test('a direction mark is dropped, and the space beside it stays', async () => {
  assert.equal(await shown('<p><a href=/a>Ann</a>&lrm; wrote &lrm;<a href=/t>Tea</a>'), '[e "Ann"] wrote [e "Tea"]');
  assert.match(await t.ok('read', { format: 'text' }), /Ann wrote Tea/);
});

test('an input with a label of its own shows inside a widget', async () => {
  const page = await shown(
    `<div role=checkbox aria-checked=mixed>All <label><input type=checkbox checked>Tea</label></div>`,
  );
  assert.match(page, /checkbox "Tea" checked/);
});

test('a switch’s track is no second control, and a library’s initials name no icon', async () => {
  const page = await shown(`<style>input { position: absolute; width: 0; height: 0; opacity: 0 }
    span, i { display: inline-block; width: 40px; height: 20px; background: gray; cursor: pointer }
    b { display: block; width: 20px; height: 20px; background: white }</style>
    <p><input type=checkbox role=switch aria-label=Notify><span><b></b></span>
    <p class=xy-tree><i class="xy-icon xy-tree__icon expand-icon"></i> <i class=up-icon></i>`);
  assert.equal(page, '[e switch "Notify"]\n[e clickable "expand"] [e clickable "up"]');
  await t.evaluate(`document.querySelector('span').setAttribute('onclick', 'this.previousSibling.click()')`);
  assert.match(body(await t.ok('snapshot')), /^\[e switch "Notify"\]\n\[e clickable "" off\]/);
});

test('a table with a header, or in a low frame, keeps its rows however high they are', async () => {
  const page = await shown(`<iframe height=50 srcdoc="<table><tr><td height=30>Ada<td>12</table>"></iframe>
    <table><thead><tr><td>Who<td>Sum</thead><tr style="height:90vh"><td>Bo<td>13</table>
    <table><tr><td><th>Sum<tr style="height:90vh"><td>Cy<td>14</table>`);
  assert.deepEqual(page.match(/\| \w+ \| \d+ \|/g), ['| Ada | 12 |', '| Bo | 13 |', '| Cy | 14 |']);
});

test('what is at the top of a high box is not in view at its end', async () => {
  await t.open('<button>First</button><p>Intro</p>Loose words<div style="height:3000px"></div><button>Last</button>');
  assert.doesNotMatch(await t.ok('scroll', { direction: 'bottom' }), /First|Intro/);
  assert.match(await t.ok('scroll', { direction: 'top' }), /in view:\n.*"First"\]\nIntro\nLoose words$/);
  await t.open('Loose words<div style="height:3000px"></div>');
  assert.doesNotMatch(await t.ok('scroll', { direction: 'bottom' }), /Loose/);
  await t.open('<div style="display:flex;height:3000px"><p><a href=/m>Menu</a><p style="align-self:end">Total</div>');
  assert.match(await t.ok('scroll', { direction: 'bottom' }), /Total/);
});

test('a listing of many links in one box is read in time', async () => {
  await t.open(`<pre>${'<a href=/file>file</a> 12 kB\n'.repeat(12_000)}Total`);
  assert.match(await t.ok('snapshot', { search: 'Total', timeout: 8000 }), /^Total$/m);
});

test('a new page that is bare and has a WebSocket may still be loading', async () => {
  t.site.route('/live', ({ headers, socket }) => {
    const key = createHash('sha1').update(`${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
    const upgrade = `Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${key.digest('base64')}`;
    socket.write(`HTTP/1.1 101 Switching Protocols\r\n${upgrade}\r\n\r\n`);
  });
  async function withSocket(html, path) {
    await t.open(`${html}<script>socket = new WebSocket('${path}')</script>`);
    await t.ok('wait', { fn: 'socket.readyState > 0' });
    return t.ok('snapshot');
  }
  assert.match(await withSocket('<button>Menu</button>', '/live'), /may still be loading/);
  assert.doesNotMatch(await withSocket('<button>Menu</button>', '/refused'), /loading/);
  assert.doesNotMatch(await withSocket(`<p>${'Tea is ready. '.repeat(9)}`, '/live'), /loading/);
});
