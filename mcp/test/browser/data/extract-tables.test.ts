// Which table `extract` takes, and which of its columns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();

test('other tables are named, but no bar of paging controls', async () => {
  const rows = (length, word) => `<tr><td>${word}<td>of the spring harvest<td>12`.repeat(length);
  await t.open(`<table><tr><td>Page<td><select><option>1</select><td>Filter<td><input></table>
    <table><tr><th>Tea<th>Kind<th>Price${rows(9, 'Sencha')}</table><table>${rows(2, 'Cup')}</table>`);
  const others = /^note: other tables.*/m.exec(await t.ok('extract'))?.[0];
  assert.match(others, /"Cup of the/);
  assert.doesNotMatch(others, /Filter/);
});

test("fields pick a table's columns by their names, beside selectors", async () => {
  const row = (id) =>
    `<tr><td><a href="/edit/${id}">Edit</a><td>${id}<td>${id}.50<td>X${id}<td><time>noon</time> sharp <code>UTC</code>`;
  await t.open(`<table><tr><th>id<th>Note${'<tr><td>9<td>A long note in a larger table'.repeat(30)}</table>
    <table id=teas><tr><th>Do<th>id<th>Price (€)<th>Code<th>time${row(1)}${row(2)}</table>`);
  const fields = { n: 'id', price: 'Price (€)', code: 'Code', at: 'time', edit: 'Do_url', zone: 'td code' };
  for (const target of [undefined, '#teas', '#teas tr:has(td)']) {
    const reply = await t.ok('extract', { target, fields });
    assert.match(reply, /^2 rows/);
    assert.match(
      reply,
      /^\| n \| price \| code \| at \| edit \| zone \|\n\| 1 \| 1.50 \| X1 \| noon \| \S*\/edit\/1 \| UTC \|$/m,
    );
  }
  assert.match(await t.fails('extract', { fields: { price: 'Price ($)' } }), /no CSS selector and no column/);
});

test('a column is found by name in a frame, in any case, with no header, and beside a tag of that name', async () => {
  const table = '<table><tr><th>Price (€)<th>address<tr><td>3<td>Faro<tr><td>4<td>Porto</table>';
  for (const [html, fields, row] of [
    [`<p>Prices</p><iframe src="${t.site.page(table)}"></iframe>`, { a: 'Price (€)' }, '| 3 |'],
    [`${table}<footer><address>Lisbon</address></footer>`, { a: 'price (€)', b: 'address' }, '| 3 | Faro |'],
    ['<table><tr><td>3<td>Faro<tr><td>4<td>Porto</table>', { a: 'column 2' }, '| Faro |'],
    [`${table}<footer><address>Lisbon</address></footer>`, { a: 'address' }, '| Faro |'],
    [
      '<table><tr><th>Code<th>Day<tr><td>Use <code>T1</code><td>1<tr><td>Or <code>T2</code><td>2</table>',
      { a: 'CODE' },
      '| T1 |',
    ],
    [`<h1>Shop</h1>${table}<address>Lisbon</address>`, { a: 'h1', b: 'address' }, '| Shop | Lisbon |'],
    [`${table}<ul>${'<li><b class=tea>Sencha</b>'.repeat(3)}</ul>`, { a: '.tea', b: 'address' }, '| Sencha |  |'],
  ]) {
    await t.open(html);
    assert.equal((await t.ok('extract', { fields })).match(/^\|.*/gm)[1], row, html);
  }
  await t.open(`<div class=card>${table}</div>`.repeat(3));
  for (const fields of [undefined, { a: 'address' }])
    assert.match(await t.ok('extract', { target: 'tr:has(td)', fields }), /^6 rows/);
  assert.match(
    await t.fails('extract', { target: '.card', fields: { a: 'Price (€)' } }),
    /no CSS selector and no column/,
  );
});

test('fields are read from thousands of cards that each hold a table', async () => {
  await t.open('<div class=post><h3>Tea</h3><table><tr><td>by<td>Ann</table></div>'.repeat(2000));
  assert.match(await t.ok('extract', { fields: { name: 'h3', missing: '.none' } }), /^2,000 rows/);
  assert.match(await t.ok('extract', { target: 'tr' }), /^2,000 rows/);
});

test('a selector for rows takes those of every table, but no copy of pinned columns and no table in a cell', async () => {
  const table = (header, cell, style = '') =>
    `<table style="${style}"><tr><th>${header}<tr class=row><td>${cell}</table>`;
  await t.open(`<div style="position:relative">${table('Tea', 'Sencha')}${table('Tea', 'Sencha', 'position:absolute;top:0')}</div>
    ${table('TEA', `Matcha ${table('Tea', 'tin')}`)}`);
  const reply = await t.ok('extract', { target: '.row', fields: { name: 'Tea' } });
  assert.match(reply, /^2 rows\n\| name \|\n\| Sencha \|\n\| Matcha .*tin.*$/);
  assert.match(await t.ok('extract', { target: '.row' }), /^2 rows/);
});

test('tables whose boxes overlap lose no row, unless one is a copy of pinned columns', async () => {
  const HEAD = '<tr><th>Name<th>Qty';
  const rows = (word, length = 3) => Array.from({ length }, (_, at) => `<tr><td>${word}${at}<td>${at}`).join('');
  const box = (style, html) => `<div style="${style}">${html}</div>`;
  const pair = (wrap) => wrap('a') + wrap('b');
  const split = `<table>${HEAD}</table><table>${rows('a')}</table>`;
  const wide = (word) => box('width:200px;overflow:auto', `<table width=500>${HEAD}${rows(word)}</table>`);
  const scrolled = `<div id=pane style="height:90px;overflow:auto"><table>${rows('a', 20)}</table></div>`;
  for (const [html, length] of [
    [pair((word) => box('height:90px;overflow:auto', `<table>${HEAD}${rows(word, 20)}</table>`)), 40],
    [pair((word) => `<table style="margin-top:-3px">${HEAD}${rows(word)}</table>`), 6],
    [box('display:flex', pair(wide)), 6],
    [`<table>${HEAD}</table>${scrolled}<script>pane.scrollTop = 40</script>`, 20],
    [
      `${box('position:sticky;top:0', `<table>${HEAD}</table>`)}<table>${rows('a', 99)}</table><script>scrollTo(0, 200)</script>`,
      99,
    ],
    [
      `<table>${HEAD}${rows('a', 9)}</table>${box('position:fixed;top:50px', `<table>${HEAD}${rows('b', 9)}</table>`)}`,
      18,
    ],
    [box('position:relative', split + box('position:absolute;top:1px', split)), 3],
  ]) {
    await t.open(html);
    for (const fields of [undefined, { qty: 'Qty' }])
      assert.match(await t.ok('extract', { target: 'tr', fields }), new RegExp(`^${length} rows`), html);
  }
  const pinned = '<table style="position:absolute"><tr><th>Name<tr><td>Sencha</table>';
  await t.open(`${pinned}<table>${HEAD}<tr><td>Sencha<td>4</table>`);
  assert.equal(await t.ok('extract', { target: 'tr' }), '1 row\n| Name | Qty |\n| Sencha | 4 |');
});
