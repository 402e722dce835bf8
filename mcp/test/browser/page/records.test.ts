import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const body = (reply: string): string => reply.replace(/^.*\n/, '').replace(/\[e\d+/g, '[e');
const PEOPLE = ['Ines', 'Omar', 'Kaito', 'Petra'];
const each = (make: (name: string, at: number) => string): string => PEOPLE.map(make).join('');

test('a card is one line, named by the first words that tell it from the others', async () => {
  const reply = await t.open(
    `<main>${each(
      (name, at) => `<div class=mail style="cursor:pointer"><div>${name[0]}</div><div>Open</div><input type=checkbox>
        <h3>${name}</h3><div>About the move</div><div>Feb ${at + 1}</div></div>`,
    )}</main>
    <aside>${each((name) => `<div class=member><div>${name} Example</div><div>Editor</div><button>Remove</button></div>`)}</aside>`,
  );
  assert.match(body(reply), /^\[e clickable "Kaito"\] K Open \[e checkbox[^\]]*\] About the move · Feb 3$/m);
  assert.match(body(reply), /^Kaito Example · Editor \[e button "Remove"\]$/m);
  assert.match(await t.ok('click', { target: refOf(reply, 'Kaito') }), /^clicked \[e\d+ clickable "Kaito"/);
});

test('a row keeps its ref while it shows more buttons, and its link has one of its own', async () => {
  const reply = await t.open(`<table><tr><th>Number<th>To<th></tr>${each(
    (name, at) => `<tr style="cursor:pointer"><td><a>INV-${at}</a><td>${name}<td></tr>`,
  )}</table><ul><li style="cursor:pointer"><a>Inbox</a> <b>3</b></ul>
    <script>document.onclick = ({ target }) => {
      if (target.matches('a')) document.body.append('Opened ' + target.textContent);
      else target.closest('tr').lastChild.innerHTML = '<button>Act</button>'.repeat(6);
    }</script>`);
  assert.match(body(reply), /^\| \[e clickable "INV-2"\] \| \[e clickable "Kaito"\] \| \|$/m);
  assert.match(body(reply), /^\[e clickable "Inbox 3"\]$/m);
  assert.match(await t.ok('click', { target: refOf(reply, 'INV-2') }), /Opened INV-2/);
  await t.ok('click', { target: refOf(reply, 'Omar') });
  const after = await t.ok('snapshot');
  assert.match(after, /"Omar".*"Act"/);
  assert.equal(refOf(after, 'Omar'), refOf(reply, 'Omar'));
});

test('cells stay under their headers, trees show their depth, and a listbox has a ref', async () => {
  const reply = await t.open(`<table><tr><td>Team<td>Person<td>Hours<tr><td rowspan=2>Blue<td>Ada<td>7<tr><td>Bo<td>9
    <tr><td colspan=2>Total<td>16<td><div aria-live=polite><button>Sum</button></div></table>
    <div role=tree><div role=treeitem>Fruit</div><div role=group><div role=treeitem>Plum</div></div><div role=treeitem aria-level=3>Pit</div></div>
    <ul><li>Outer<ul><li>Inner</ul></ul>
    <table role=treegrid><tr role=row aria-level=2 aria-expanded=false><td>Travel<td role=gridcell id=cost>300</table>
    <ul role=listbox tabindex=0 aria-label=Toppings><li role=option onclick="this.ariaSelected = true">Olives</ul>`);
  assert.equal(
    body(reply),
    `| Team | Person | Hours |
| Blue | Ada | 7 |
| ^ | Bo | 9 |
| Total | | 16 | [e button "Sum"] |
[e treeitem "Fruit"]
  [e treeitem "Plum"]
    [e treeitem "Pit"]
- Outer
  - Inner
  | [e clickable "Travel" collapsed] | 300 |
[e listbox "Toppings"]
[e option "Olives"]`,
  );
  assert.equal(body(await t.ok('snapshot', { target: '#cost' })), '300');
  await t.ok('fill', { target: refOf(reply, 'Toppings'), value: 'Olives' });
  assert.match(await t.ok('snapshot'), /"Olives" selected/);
});

test('a pane has a line only if no control stands for it, or if it has rendered only a part', async () => {
  const pane = (content: string): string => `<div style="height:60px;overflow:auto">${content}</div>`;
  const reply = await t.open(
    pane('<p style="height:200px"><button>Whole</button></p>') +
      pane('<div style="height:4000px"><p><button>Virtual</button></p></div>'),
  );
  assert.equal(body(reply), '[e button "Whole"]\n[e scrollable]\n[e button "Virtual"]');
});

test('a long list shows its first records, and the cursor, a search and a budget give the others', async () => {
  const cards = Array.from(
    { length: 60 },
    (_, at) =>
      `<div class=job><div>Job ${at} in the new building</div><div>Posted last week</div><button>Save</button></div>`,
  );
  const reply = await t.open(`<main>${cards.join('')}</main><button>Next page</button>`);
  const shown = reply.match(/^Job/gm)?.length ?? 0;
  assert.ok(shown >= 4 && shown < 30, reply);
  assert.match(reply, new RegExp(`\n… ${60 - shown} more items: browser_snapshot target=e\\d+\n.*"Next page"`));
  const rest = await t.ok('snapshot', { cursor: /cursor=(\S+)/.exec(reply)?.[1] });
  assert.equal(rest.match(/^Job/gm)?.length, 60 - shown);
  assert.match(await t.ok('snapshot', { search: 'Job 59' }), /Job 59 .*"Save"/);
  assert.equal((await t.ok('snapshot', { maxTokens: 4000 })).match(/^Job/gm)?.length, 60);
});

test('cells that a grid leaves out keep their places', async () => {
  const row = (cells) =>
    `<div role=row style=display:flex>${Object.entries(cells)
      .map(([at, text]) => `<span role=gridcell aria-colindex=${at}>${text}</span>`)
      .join('')}</div>`;
  const grid = row({ 1: 'Item', 2: 'Debit', 3: 'Credit', 40: 'Note' }) + row({ 1: 'Rent', 3: '900', 40: 'May' });
  assert.match(
    await t.open(`<div role=grid>${grid}</div>`),
    /Debit.* \| .*Credit.* \| .*Note.*\n.*Rent[^|]* \| \| [^|]*900[^|]* \| [^|]*May/,
  );
});

test("a field with no label does not take its neighbour's words", async () => {
  const reply = await t.open(`<div>Weight <input> kg <input name=height style=display:block></div>
    <div><input type=checkbox> Remember me <input name=code></div>
    <div><label for=far>City</label><input name=zip><input id=far></div>
    <div><a href=/help>Help</a><input name=query></div>
    <div><p role=status>3 left</p><input name=amount></div>
    <div>From <input> to <input></div>
    <table><tr><td><div style=cursor:pointer>Hosting ▾</div><td><input name=note><tr><td>Price<td><input></table>`);
  const names = [...reply.matchAll(/textbox "(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual(names, [
    'Weight',
    'height',
    'code',
    'zip',
    'City',
    'query',
    'amount',
    'From',
    'to',
    'note',
    'Price',
  ]);
});

test('a form in a table reads as its fields, and a fill is not told twice', async () => {
  const page = await t.open(
    `<table><tr><th><label for=city>City</label><td><input id=city><tr><th>Total<td>12</table>`,
  );
  assert.match(page, /^\[e\d+ textbox "City"\]\n\| Total \| 12 \|$/m);
  assert.match(await t.ok('fill', { target: '#city', value: 'Faro' }), /^filled \[e\d+ textbox "City"\]$/);
});
