import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';
import { withoutPorts } from '../../support/ports.ts';

const t = useBrowser();
const DOT = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const PEOPLE = ['Ines', 'Omar', 'Kaito', 'Petra', 'Yusuf', 'Greta'];
const each = (make: (name: string, at: number) => string): string => PEOPLE.map(make).join('');

/** Asserts that the reply has each part, with its refs' numbers left out. */
function has(reply: string, ...parts: string[]): void {
  const text = `${reply.replace(/\[e\d+/g, '[e')}\n`;
  assert.deepEqual(
    parts.filter((part) => !text.includes(part)),
    [],
    text,
  );
}

test('a state word in a class or a data attribute is shown, and a word that names an action is not', async () => {
  const reply = await t.open(`<ul><li class=active><a href=/a>Home</a><li><a href=/b>About</a></ul>
    <p><button class="tab tab--selected">One</button><p><button data-state=open>Two</button><p><button class="Tab_active__x3f">Three</button>
    <p><button class="btn btn-open mark-unread active:ring not-active" data-active=false>Four</button>
    <p><button class=active aria-pressed=true>Five</button>
    <div><span>Daily digest</span><div class="toggle active" style="cursor:pointer;width:30px;height:9px"></div></div>
    <table><tr class=unread><td>Ines<td>Hello<tr><td>Omar<td>Bye</table>
    <div><div class="pane active">Shown pane</div><div class=pane hidden>Other</div></div>`);
  has(
    reply,
    '"Home" active]',
    '"About"]',
    '"One" selected]',
    '"Two" open]',
    '"Three" active]',
    '"Four"]',
    '"Five" pressed]',
  );
  has(reply, '"Daily digest" active]', '| Ines | Hello | (unread)', '| Omar | Bye |\n', 'Shown pane\n');
});

test('an item that differs from its look-alikes says how, and stripes do not', async () => {
  const reply =
    await t.open(`<style>.r{cursor:pointer}.k{font-weight:700}.z{background:oklch(.4 .2 260);color:#fff}.d{opacity:.4}.w{color:#d00}
      .s{background:#eee}.t{width:30px;height:14px;background:#ccc;cursor:pointer}.u{background:#26f}</style>
    <div>${each((name, at) => `<div class="r ${at === 1 ? '' : 'k'}">${name} wrote</div>`)}</div>
    <div><button>Day</button><button class=z>Week</button><button>Month</button></div>
    <ul>${each((name, at) => `<li class="${['', 'd', '', 'w'][at] ?? ''}">${name} owes`)}</ul>
    <table>${each((name, at) => `<tr class="${at % 2 ? 's' : ''}"><td>${name}<td>Member`)}</table>
    <div>${each((name, at) => `<div><span>${name} alerts</span><div title=Flip${at} class="t ${at === 2 ? 'u' : ''}"></div></div>`)}</div>`);
  has(
    reply,
    '"Ines wrote" bold]',
    '"Omar wrote"]',
    '"Day"]',
    '"Week" highlighted]',
    'Ines owes\n',
    'Omar owes (dimmed)',
    'Petra owes (red)',
  );
  has(reply, '| Omar | Member |\n', '| Kaito | Member |\n', '"Flip2" highlighted]', '"Flip1"]');
});

test('a choice shows under the pointer, and hovering is no state', async () => {
  const reply = await t.open(`<style>div div{cursor:pointer}div div:hover{background:#ddd}.z{background:#eee}</style>
    <div onclick="for (const item of this.children) item.className = item === event.target ? 'z' : ''">${each((name, at) => `<div class="${at ? '' : 'z'}">${name}</div>`)}</div>`);
  await t.ok('hover', { target: refOf(reply, 'Kaito') });
  has(await t.ok('snapshot'), '"Ines" highlighted]', '"Kaito"]');
  has(await t.ok('click', { target: refOf(reply, 'Kaito') }), '"Kaito" highlighted]');
});

for (const [what, script, expected] of [
  ['the class of a box around it', `two.parentNode.className = 'active'`, '"Two" active]'],
  ['the class of a part', `two.firstChild.className = 'active'`, '"Two" active]'],
  ['only a style sheet', `document.styleSheets[0].insertRule('.b a{font-weight:700}')`, '"Three" bold]'],
  [
    'a class, in a shadow root that it has just moved to',
    `const link = two; host.attachShadow({ mode: 'open' }).append(menu); queueMicrotask(() => (link.className = 'active'))`,
    '"Two" active]',
  ],
]) {
  test(`a control's look is read again after a change of ${what}`, async () => {
    await t.open(`<style></style><button id=go>Go</button><div id=host></div><section id=menu><ul>
      <li><a href=/1><span>One</span></a><li><a href=/2 id=two><span>Two</span></a><li class=b><a href=/3><span>Three</span></a>
      </ul></section><script>go.onclick = () => { ${script} }</script>`);
    has(await t.ok('click', { target: '#go' }), expected);
  });
}

test('struck, drawn and pictured words are read, and parked ones are not', async () => {
  const reply =
    await t.open(`<style>.late::after{content:" (overdue)"}.tip::after{content:attr(data-tip);position:absolute}.i::before{content:"\\f101"}</style>
    <p>Price: <s>80 <b>EUR</b></s> 65 EUR<p class=late>Invoice 31<p class="tip i" data-tip=Tooltip>Invoice 32
    <p><button onclick="this.style.textDecoration='line-through'">Buy milk</button>
    <p>Soup <img src="${DOT}" width=16 height=16 alt="contains nuts"><p><img src="${DOT}" width=16 height=16 alt="Bread icon"> Bread
    <p><label>Depot <input list=w></label><datalist id=w><option value=Bergen><option value=Oslo></datalist>
    <table><tr><th aria-sort=descending><button>Cost</button><th aria-sort=ascending>Item<tr><td>9<td>Pen</table>
    <div role=menu><div role=menuitem aria-haspopup=true>Export</div><div aria-disabled=true><div role=menuitem>Print</div></div></div>
    <div style="position:fixed;bottom:0;width:100%"><p style="position:absolute;left:100%;width:99px">Parked</p></div>`);
  has(
    reply,
    'Price: ~~80 EUR~~ 65 EUR',
    'Invoice 31 (overdue)',
    '\nInvoice 32\n',
    'Soup ![contains nuts]',
    '\nBread\n',
  );
  has(
    reply,
    'options="Bergen|Oslo"',
    '"Cost" descending]',
    'Item (ascending)',
    '"Export" submenu]',
    '"Print" disabled]',
  );
  assert.doesNotMatch(reply, /Parked/);
  has(await t.ok('read', { target: 'body' }), '~~80 **EUR**~~ 65 EUR', 'Invoice 31 (overdue)');
  has(await t.ok('read', { format: 'text' }), '~~80 EUR~~ 65 EUR');
  const milk = refOf(reply, 'Buy milk');
  assert.ok((await t.ok('click', { target: milk })).includes(`[${milk} button "~~Buy milk~~"]`));
});

test('a drawn switch shows the state word of its class, or else the side of its knob', async () => {
  const reply =
    await t.open(`<style>.toggle { width: 40px; height: 20px; border-radius: 10px; background: gray; cursor: pointer }
    .toggle i { display: block; width: 20px; height: 20px; background: white } .active i { margin-left: 20px }</style>
    <div class="toggle active" title=Sound><i></i></div><p>and</p><div class=toggle title=Mail><i></i></div>
    <p>or</p><section title=Size style="width:80px;border:1px solid;background:#f8f8f8;cursor:pointer">
      <div style="width:30px;height:30px;margin-left:auto;background:silver"></div></section>`);
  assert.match(reply, /"Sound" active\][\s\S]*"Mail" off\][\s\S]*"Size"\]/);
});

test('a name comes from the best evidence, and tells neighbours apart', async () => {
  const box = 'style="display:inline-block;width:20px;height:20px"';
  const reply = await t.open(`<div><div role=button class=bar-button data-tips=Bold ${box}></div></div>
    <div>${['undo', 'redo'].map((name) => `<div role=button class=sheet-button id=${name} ${box}></div>`).join('')}</div>
    <div><label for=ui-id-54 aria-label="Select row"><input type=checkbox id=ui-id-54></label></div>
    <div><div role=button data-value=#e60000 ${box}></div></div>
    <div><input type=checkbox id=email-checkbox-31></div><div><button title=Italic>I</button></div>
    <div role=switch tabindex=0 aria-checked=false>Alerts <span aria-hidden=true>Off</span></div>
    <div style="position:relative;height:20px"><div style="position:absolute;width:1px;height:1px;overflow:hidden"><input type=checkbox aria-label=Wrapped></div></div>
    <div style="font-size:0;width:40px;height:60px;cursor:pointer">Queen</div>`);
  has(
    reply,
    'button "Bold"',
    'button "#e60000"',
    '"undo"',
    '"redo"',
    'checkbox "Select row"',
    'button "Italic"',
    'switch "Alerts"',
    'checkbox "Wrapped"',
  );
  assert.doesNotMatch(reply, /email|Queen/);
});

test('a button that shows on hover keeps its name when the pointer comes', async () => {
  const rows = ['Mail', 'Chat'].map(
    (name) => `<li>${name} <button title="Unlink ${name}" onclick="this.after('Gone')">Unlink</button>`,
  );
  await t.open(
    `<style>button{opacity:0}li:hover button{opacity:1}</style><ul style="margin:200px">${rows.join('')}</ul>`,
  );
  assert.match(await t.ok('click', { target: 'button in "Chat"' }), /^clicked \[e\d+ button "Unlink"\].*Chat.*Gone/s);
});

test('the hint of a hover is no part of the name of a control around it', async () => {
  const reply = await t.open(`<style>a{display:none}h1:hover a{display:inline}</style>
    <section onclick=""><h1>Sales <a href=#top>Anchor</a></h1></section>
    <div role=tab><h1 style="display:inline">Costs <a href=#top>Close</a></h1></div>`);
  has(reply, 'tab "Costs"');
  assert.match(reply, /clickable "Sales"\]\s+\(hover over an item like this one for: Anchor\)/);
});

test('actions that wait for a hover are hinted at once, or listed if they can be clicked as they are', async () => {
  const reply =
    await t.open(`<style>.a{display:none}.row:hover .a{display:inline}.b{opacity:0}.card:hover .b{opacity:1}</style>
    <div>${each((name) => `<div class=row><a href=#${name}>${name}</a> <span class=a><button title=Archive>▣</button><button>Snooze</button></span></div>`)}</div>
    <div class=card>Laptop <button class=b>Revoke</button></div>`);
  assert.deepEqual(reply.match(/\(hover.*/g), ['(hover over an item like this one for: Archive, Snooze)']);
  has(reply, 'button "Revoke"');
  const hovered = await t.ok('hover', { target: refOf(reply, 'Kaito') });
  has(hovered, 'button "Archive"');
  assert.doesNotMatch(hovered, /\(hover/);
});

test('extract finds a header in a table of its own, switches and struck prices', async () => {
  const row = (on: string) =>
    `<tr><td><s>9</s> 7<td><div><input type=checkbox ${on} style="position:absolute;opacity:0"><span style="display:block;height:20px"></span></div>`;
  await t.open(
    `<div><div><table><thead><tr><th>Price<th>Active</table></div><div><div><div><table>${row('checked')}${row('')}${row('')}</table></div></div></div></div>`,
  );
  assert.match(await t.ok('extract'), /Price.*Active.*~~9~~ 7.*☑.*☐/s);
});

test('a part that is hidden, or is one text of several, gives its control no state', async () => {
  const reply = await t.open(`<p><button><span class=on hidden>On</span><span>Off</span></button>
    <p><button><span class=active>Week</span></button>
    <div style="cursor:pointer">Order<ul><li class=active>Packed<li>Sent</ul></div>`);
  has(reply, '"Off"]', '"Week" active]', '"Order Packed Sent"]');
});

test('stripes are no look when rows are left out, and a dark page is judged against its own canvas', async () => {
  const reply =
    await t.open(`<style>:root{color-scheme:dark}.odd,tr:nth-child(even){background:#333}a{color:#888}.z{color:#fff}</style>
    <ul><li class=even>Tea<li class=odd>Jam<li class=even>Oil</ul>
    <table>${each((name, at) => `<tr class="user-${at} ${at === 2 ? 'selected' : ''}"><td>${name}<td>Member`)}</table>
    <nav><a href=/a>Day</a> <a href=/b class=z>Week</a> <a href=/c>Month</a></nav>`);
  has(reply, '| Kaito | Member | (selected)', '"Week" highlighted]');
  assert.doesNotMatch(reply, /\((highlighted|dimmed)/);
});

test('cells stay under their headers beside hidden cells, headings and lists', async () => {
  const reply = await t.open(`<table><tr><th style="position:absolute;clip:rect(0,0,0,0)">Pick<th>Name<th>Tags<th>Stock
    <tr><td>a<td><h5>Tea</h5><td><td>3<tr><td style="visibility:hidden">b<td>Jam<td><ul><li>red<li>sweet</ul><td>4</table>`);
  const rows = ['| a | Tea | | 3 |', '| | Jam | red sweet | 4 |'];
  has(reply, '| | Name | Tags | Stock |', ...rows);
  has((await t.ok('extract')).replace(/ +/g, ' '), '| column 1 | Name | Tags | Stock |', ...rows);
  has(await t.ok('read'), '|  | Name | Tags | Stock |');
});

test('raised digits stay apart from their number, and a label too long for a name is read to its end', async () => {
  const reply = await t.open(`<p>$19<sup>99</sup> on the 2<sup>nd</sup>
    <p><label><input type=checkbox>${'I agree. '.repeat(40)}It renews yearly.</label>`);
  has(reply, '$19^99 on the 2nd', 'It renews yearly.');
  has(await t.ok('read'), '$19^99');
});

test('an editor that shows dots is masked, also when it is filled or shown', async () => {
  const page = await t.open(
    '<div contenteditable role=textbox aria-label=Code style="-webkit-text-security:disc">open sesame</div>',
  );
  has(page, '[e textbox "Code" value="••••"]');
  assert.doesNotMatch(await t.ok('fill', { target: refOf(page, 'Code'), value: 'green teapot' }), /teapot|sesame/);
  assert.equal(await t.evaluate('document.body.innerText.length'), 'green teapot'.length);
  await t.evaluate('document.querySelector("div").removeAttribute("style")');
  has(await t.ok('snapshot'), '[e textbox "Code" value="••••"]');
});

test('a secret is masked in options, at the end of a long name, and in a field that another element labels', async () => {
  const card = '4111 1111 1111 1111';
  const reply = await t.open(`<select aria-label=Pay><option>${card}</select>
    <span id=l>Password</span><input aria-labelledby=l value=hunter2>
    <table><tr style="cursor:pointer"><td>${'word '.repeat(14)}${card}<td>Paid</table>`);
  has(reply, 'options="•••• 1111"', '"Password" value="••••"');
  assert.doesNotMatch(withoutPorts(reply), /4111/);
});
