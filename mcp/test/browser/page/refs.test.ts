import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const refsOf = (text, name) =>
  [...text.matchAll(new RegExp(`\\[(e\\d+) \\w+ "${name}"`, 'g'))].map((match) => match[1]);
const LAYOUTS = {
  tables: (rows) =>
    `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}<td><button>Delete</button>`).join('')}</table>`,
  lists: (rows) =>
    `<ul>${rows.map((row) => `<li><span>${row.join('</span> <span>')}</span> <button>Delete</button>`).join('')}</ul>`,
  boxes: (rows) =>
    rows.map((row) => `<div><span>${row.join('</span> <span>')}</span> <button>Delete</button></div>`).join(''),
};
const page = (html) =>
  `<main id=m>${html}</main><script>window.hits = []; onclick = (e) => hits.push(e.target.closest('tr,li,div')?.firstChild.textContent)</script>`;
const render = (html) => t.evaluate(`m.innerHTML = ${JSON.stringify(html)}; 0`);
const retext = (from, to) =>
  t.evaluate(
    `[...m.querySelectorAll('td,span')].find((cell) => cell.textContent === '${from}').textContent = '${to}'; 0`,
  );

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`in ${name}, a ref follows its row through a re-render, and refuses a recycled node`, async () => {
    const [alice, bob] = refsOf(
      await t.open(
        page(
          layout([
            ['Alice', 'Paid'],
            ['Bob', 'Paid'],
          ]),
        ),
      ),
      'Delete',
    );
    await render(
      layout([
        ['Zoe', 'Paid'],
        ['Bob', 'Paid'],
        ['Alice', 'Paid'],
      ]),
    );
    await t.ok('click', { target: alice });
    await retext('Bob', 'Carol');
    await t.ok('snapshot');
    const refusal = await t.fails('click', { target: bob });
    assert.match(
      refusal,
      /in the row "Bob Paid" has changed and is now \[e\d+ button "Delete"\] in the row "Carol Paid"/,
    );
    await t.fails('click', { target: bob });
    assert.deepEqual(await t.evaluate('hits'), ['Alice']);
    assert.notEqual(refsOf(refusal, 'Delete')[1], bob);
  });
}

test('a number that tells rows apart is identity; a clock or a quantity is not', async () => {
  const [invoice, , tea] = refsOf(
    await t.open(
      page(
        LAYOUTS.tables([
          ['Invoice', '17', '09:00:01'],
          ['Invoice', '18', ''],
          ['Tea', '1', '5s ago'],
        ]),
      ),
    ),
    'Delete',
  );
  await retext('09:00:01', '09:00:02');
  await t.ok('hover', { target: invoice, timeout: 5000 });
  await retext('1', '2');
  await retext('5s ago', '6s ago');
  await t.ok('click', { target: tea });
  await retext('17', '19');
  assert.match(await t.fails('click', { target: invoice }), /has changed/);
});

test('a ref refuses a recycled row that differs only in a time, a button, an image or a value', async () => {
  await t.open(page(''));
  for (const row of [
    '<li>Free at 1#:00 <button>Delete</button></li>',
    '<button>Delete 1#:00</button>',
    '<li><button>User #</button> <button>Delete</button></li>',
    '<li><img alt="User #"><button>Delete</button></li>',
    '<li><input value="User #"><button>Delete</button></li>',
    '<div><b>User #</b> <a href=javascript:void(0)>Delete</a></div>',
  ]) {
    await render(row.replace('#', '1') + row.replace('#', '2'));
    const target = /\[(e\d+) (button )?"Delete/.exec(await t.ok('snapshot'))?.[1];
    await t.evaluate(`{ const first = m.firstChild, part = first.querySelector('img,input');
      if (part) part.alt = part.value = 'User 2';
      else (first.querySelector('b,button:not(:last-child)') ?? first).firstChild.data = m.lastChild.firstChild.textContent;
      m.lastChild.remove() }`);
    assert.match(await t.fails('click', { target }), /has changed/, row);
  }
});

test('a ref outlasts typing in the field that tells its row apart', async () => {
  const row = (name) => `<li><input value=${name}><button>Delete</button>`;
  const [target] = refsOf(await t.open(page(row('Alice') + row('Bob'))), 'Delete');
  await t.ok('fill', { target: '[value=Alice]', value: 'Alicia' });
  await t.ok('click', { target });
});

test('links that open the same dialog keep to their rows through a re-render', async () => {
  const rows = (...names) => names.map((name) => `<div><b>${name}</b> <a href=#confirm>Delete</a></div>`).join('');
  const target = /Bob \[(e\d+)/.exec(await t.open(page(rows('Alice', 'Bob', 'Carol'))))?.[1];
  await render(rows('Bob', 'Carol'));
  await t.ok('click', { target });
  assert.deepEqual(await t.evaluate('hits'), ['Bob']);
});

test('a ref does not choose between twins', async () => {
  const save = refOf(await t.open(page('<button>Save</button>')), 'Save');
  await render('<button>Save</button><button>Save</button>');
  assert.match(
    await t.fails('click', { target: save }),
    /no longer on the page; there now: \[e\d+ button "Save"\], \[e\d+/,
  );
  assert.deepEqual(await t.evaluate('hits'), []);
});

test('a ref outlasts its field’s value, an error in its label, and a name that comes back', async () => {
  const reply = await t.open(`<label>Email <input oninput="this.after(' is required')"></label>
    <button onclick="this.textContent = 'Saving…'; setTimeout(() => { this.textContent = 'Save'; this.after('Saved') }, 200)">Save</button>`);
  for (const value of ['a', 'b']) await t.ok('fill', { target: refOf(reply, 'Email'), value });
  for (let time = 0; time < 2; time++) assert.match(await t.ok('click', { target: refOf(reply, 'Save') }), /Saved/);
});

test('a ref names its own tab, and dies with its page', async () => {
  const first = await t.open('<button onclick="this.after(\'Hit\')">First</button>');
  const second = await t.ok('tabs', { action: 'open', url: t.site.page('<button>Second</button>') });
  const ref = refOf(first, 'First');
  for (const target of [ref, `@${ref}`, `ref=${ref}`]) assert.match(await t.ok('click', { target }), /Hit/);
  assert.match(await t.fails('click', { target: ref, tabId: second.split(' ')[0] }), /is in tab t\d+, not t\d+/);
  const [was, now] = [first, second].map((reply) => reply.split(' ')[0]);
  assert.equal(await t.ok('eval', { code: '6 * 7' }), '42');
  const byName = () => t.ok('click', { target: 'text=Second' });
  assert.match(
    await byName(),
    new RegExp(`^note: this went to the current tab ${now}, not to ${was} like the last ref`),
  );
  assert.doesNotMatch(await byName(), /current tab/);
  await t.ok('click', { target: ref });
  await t.ok('snapshot', { target: refOf(second, 'Second') });
  assert.doesNotMatch(await byName(), /current tab/);
  await t.ok('navigate', { url: 'reload' });
  assert.match(await t.fails('click', { target: refOf(second, 'Second') }), /page that is gone/);
  assert.match(await t.fails('click', { target: 'e999998' }), /take a new snapshot/);
});

test('other targets reach into frames and shadow roots, prefer what is visible, and list several matches', async () => {
  const frame = t.site.page('<button class=pay onclick="this.after(\'Paid\')">Pay now</button>', 'b.test');
  await t.open(`<button class=pay hidden>Pay now</button><iframe src="${frame}"></iframe><div id=h></div>${LAYOUTS.tables([['Alice'], ['Bob']])}
    <script>h.attachShadow({mode:'closed'}).innerHTML = '<p class=deep>Plain <b>words</b> here</p>'</script>`);
  for (const target of ['button "Pay now"', 'text=pay NOW', '.pay'])
    assert.match(await t.ok('click', { target }), /Paid/);
  for (const target of ['text=Plain words', '.deep'])
    assert.match(await t.ok('click', { target }), /text "Plain words here"/);
  assert.match(
    await t.fails('click', { target: 'text=Delete' }),
    /matches 2 elements.*\n\[e\d+ button "Delete"\] in the row "Alice"\n.*"Bob"/,
  );
  assert.match(
    await t.fails('click', { target: 'button "Delte"' }),
    /Nothing matches.*nearest: \[e\d+ button "Delete"\]/,
  );
  assert.match(await t.fails('click', { target: '<<' }), /is not a target/);
  assert.match(await t.fails('click', { target: 'button "Delete" in Bob' }), /use button "Delete" in "Bob"$/);
});

test('a row that was rewritten while it was out of the document is not taken for the one it was', async () => {
  const page = await t.open(
    '<ul id=list><li><span>Ann</span> <button>Delete</button><li><span>Bob</span> <button>Delete</button></ul>',
  );
  await t.ok('snapshot');
  await t.evaluate(`const row = list.firstChild; row.remove(); await new Promise((resolve) => setTimeout(resolve));
    row.firstChild.textContent = 'Cy'; list.append(row); 0`);
  assert.equal((await t.call('click', { target: /e\d+(?= button)/.exec(page)[0] })).ok, false);
});

test('a ref does not pass to a page that is drawn after its address, and one that stayed follows a later redraw', async () => {
  const page = await t.open(`<header id=bar><button>Refresh</button></header><button id=go>Go</button>
    <main id=view><button>Delete</button></main><p role=status id=state></p><script>
    bar.onclick = () => (bar.innerHTML = '<button>Refresh</button>', (state.textContent += ' refreshed'));
    go.onclick = () => (history.pushState(0, '', '/orders/2'), (state.textContent = 'Opening order 2'));
    const draw = () => (view.innerHTML = '<h1>Order 2</h1><button>Delete</button>');
  </script>`);
  // With a search, the receipt has a view of the page.
  await t.ok('click', { target: refOf(page, 'Go'), search: 'order' });
  for (const part of [{ target: '#state' }, { search: 'order' }]) await t.ok('snapshot', part);
  await t.ok('cdp', { method: 'Runtime.evaluate', params: { expression: 'draw()' } });
  assert.match(await t.fails('click', { target: refOf(page, 'Delete'), timeout: 3000 }), /is no longer on the page/);
  await t.ok('click', { target: refOf(page, 'Refresh') });
  assert.match(await t.ok('click', { target: refOf(page, 'Refresh') }), /refreshed refreshed/);
});

test('a ref does not pass to a twin at an address whose query names another record or view', async () => {
  for (const [query, passes] of [
    ['?route=show&id=2', false],
    ['?route=edit&id=1', false],
    ['?route=show&id=1&page_id=5', false],
    ['?id=1&route=show&page=2&after_id=40&q=tea', true],
  ]) {
    const page = await t.open(`<button id=go>Go</button><main id=view></main><script>
      function show(query) {
        history.pushState(0, '', query);
        view.innerHTML = '<button onclick="this.after(location.search)">Delete</button>';
      }
      show('?route=show&id=1');
      go.onclick = () => show('${query}');
    </script>`);
    await t.ok('click', { target: refOf(page, 'Go') });
    const { ok, text } = await t.call('click', { target: refOf(page, 'Delete'), timeout: 3000 });
    assert.equal(ok, passes, text);
    assert.match(text, passes ? /q=tea/ : /is no longer on the page; there now: \[e\d+ button "Delete"\]/);
  }
});

test("a list's refs stay while its rows open records by the query", async () => {
  const page = await t.open(`<ul id=list></ul><p role=status id=reading></p><script>
    const row = (name) => '<li>Mail from ' + name + ' <button value=' + name + '>Open</button>';
    const draw = () => (list.innerHTML = ['Ann', 'Bob', 'Cy'].map(row).join(''));
    list.onclick = ({ target: { value } }) => {
      history.pushState(0, '', '?id=' + value);
      reading.textContent = 'Reading ' + value;
      draw();
    };
    draw();
  </script>`);
  const [ann, bob] = page.match(/e\d+(?= button "Open")/g);
  assert.match(await t.ok('click', { target: ann }), /Reading Ann/);
  assert.match(await t.ok('click', { target: bob }), /Reading Bob/);
});

test('an element that stays through a change of address passes its ref on only where it was last shown', async () => {
  for (const [isRead, code, passes] of [
    [true, 'draw()', true],
    [true, "history.replaceState(0, '', start), draw()", false],
    [false, "history.replaceState(0, '', start), draw()", false],
  ]) {
    const page = await t.open(`<button id=go>Go</button><h1 id=order>Order 1</h1><main id=view></main><script>
      const start = location.href;
      const draw = () => void (view.innerHTML = '<button onclick="this.after(location.pathname)">Delete</button>');
      go.onclick = () => (history.pushState(0, '', '/orders/2'), (order.textContent = 'Order 2'));
      draw();
    </script>`);
    await t.ok('click', { target: refOf(page, 'Go') });
    if (isRead) await t.ok('snapshot');
    await t.ok('cdp', { method: 'Runtime.evaluate', params: { expression: code } });
    const { ok, text } = await t.call('click', { target: refOf(page, 'Delete'), timeout: 3000 });
    assert.equal(ok, passes, text);
    assert.match(text, passes ? /orders\/2/ : /is no longer on the page/);
  }
});
