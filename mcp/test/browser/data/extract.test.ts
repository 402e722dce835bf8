import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { refOf, until } from '../../support/index.ts';
import { column, range, useExtraction } from './extraction.ts';

const { t, file, extract } = useExtraction();
const numbered = (length) => range(length).map(String);

describe('one page', () => {
  test('a table with spans, two header rows, and names that are empty or taken', async () => {
    await t.open(`<ul>${'<li><a href=/m>Menu</a>'.repeat(12)}</ul><table>
      <thead><tr><th rowspan=2><th rowspan=2>Name<th colspan=2>Sales<th rowspan=2>Name<th hidden>Id<td colspan=2><tr><th>Q1<th>Q2 ▲
      <tbody><tr><td rowspan=2>A<td><a href=/tea>Tea</a><td>1<td>2<td>x<span hidden>UNSEEN</span><td hidden>7
      <tr><td>Rice<td colspan=2>none<td><input value=typed><tr hidden><td>UNSEEN
      <tfoot><tr><td colspan=5>Total 3</table>`);
    const { text, rows } = await extract();
    assert.deepEqual(rows, [
      {
        'column 1': 'A',
        Name: 'Tea',
        Name_url: t.site.url('/tea'),
        'Sales / Q1': '1',
        'Sales / Q2': '2',
        'Name 2': 'x',
      },
      { 'column 1': 'A', Name: 'Rice', Name_url: '', 'Sales / Q1': 'none', 'Sales / Q2': 'none', 'Name 2': 'typed' },
    ]);
    assert.match(
      text,
      /^saved .*\n2 rows\nnote: the footer is not among the rows: "Total 3"\ncolumns: column 1 \| Name/,
    );
  });

  test('the lines of a log are its rows, and not the phrases in them', async () => {
    const log = (joint) =>
      range(6).map(
        (at) =>
          `<li><span><span class=page>Page ${at}</span>${joint}<span class="new user">Ann</span> <span class="new note">Tidy</span></span>`,
      );
    await t.open(`<ul>${log('&lrm; ').join('')}</ul>`);
    assert.deepEqual((await extract()).rows[5], { page: 'Page 5', user: 'Ann', note: 'Tidy' });
    await t.open(`<ul>${log(' by ').join('')}</ul>`);
    assert.deepEqual((await extract()).rows[5], { text: 'Page 5 by Ann Tidy' });
  });

  test('a header in a table of its own, in a cross-site frame', async () => {
    const inner = `<div><div><table><tr><th>Id<th>Item</table></div><div><table><tr><td>1<td>Tea<tr><td>1<td>Tea</table></div></div>`;
    await t.open(`<iframe src="${t.site.page(inner, 'other.test')}"></iframe>`);
    assert.equal(await t.ok('extract'), '2 rows\n| Id | Item |\n| 1 | Tea |\n| 1 | Tea |');
  });

  test('a bold first row is a header, and paragraphs are no rival to a table', async () => {
    await t.open(`${'<p>Some long words of prose, <a class=ref href=/r>a link</a> and more.'.repeat(20)}
      <table><tr><td><b>Id</b><td><b>Item</b><tr><td>1<td>Tea</table>`);
    assert.equal(await t.ok('extract'), '1 row\n| Id | Item |\n| 1 | Tea |');
  });

  test('an ARIA grid is read in the order that it is seen in', async () => {
    const row = (top, a, b) =>
      `<div role=row style="position:absolute;top:${top}px;display:flex"><div role=gridcell style="order:2">${b}</div><div role=gridcell>${a}</div></div>`;
    await t.open(`<div role=grid><div role=row><span role=columnheader>A</span> <span role=columnheader>B</span></div>
      ${row(90, 'a2', 'b2')}${row(60, 'a1', 'b1')}</div>`);
    assert.deepEqual((await extract()).rows, [
      { A: 'a1', B: 'b1' },
      { A: 'a2', B: 'b2' },
    ]);
  });

  test('cards are found across the rows of a layout, and their fields inferred or picked', async () => {
    const card = (
      n,
    ) => `<div class="card" data-sku=s${n}><a href=/p/${n}><h3>Tea ${n}</h3></a>${n === 1 ? '<b class=badge>New</b>' : ''}
      <p class=card__price>$${n}</p><div class=tags><span>a</span> <span>b</span></div></div>`;
    await t.open(`<nav>${'<a href=/>Menu</a>'.repeat(30)}</nav><main><h1>Teas</h1>
      <div class=row>${card(0)}${card(1)}${card(2)}</div><div class=row>${card(3)}${card(4)}<div><a href=/2>More</a></div></div></main>`);
    const expected = (n) => ({
      title: `Tea ${n}`,
      title_url: t.site.url(`/p/${n}`),
      badge: n === 1 ? 'New' : '',
      price: `$${n}`,
      tags: 'a, b',
    });
    assert.deepEqual((await extract()).rows, range(5).map(expected));
    const fields = { name: 'h3', sku: '@data-sku', page: 'a@href', none: '.missing' };
    const picked = range(5).map((n) => ({ name: `Tea ${n}`, sku: `s${n}`, page: t.site.url(`/p/${n}`), none: '' }));
    for (const target of [undefined, '.card', 'main']) {
      const { text, rows } = await extract({ target, fields });
      assert.deepEqual(rows, picked, target);
      assert.match(text, /no row has a value for "none"/);
    }
  });

  test('CSV keeps CJK and numbers, and holds no formula', async () => {
    const cells = ['绿茶', '=1+1', '@SUM(A1)', '+cmd|x', '-2+3', '-1,200.50', '-5%', 'a "b", c', 'one<br>two'];
    await t.open(`<table><tr><th>=Head<th>N${cells.map((cell) => `<tr><td>${cell}<td>1`).join('')}</table>`);
    await t.ok('extract', { saveTo: 'rows.csv' });
    const lines = [
      '绿茶',
      "'=1+1",
      "'@SUM(A1)",
      "'+cmd|x",
      "'-2+3",
      '"-1,200.50"',
      '-5%',
      '"a ""b"", c"',
      '"one\ntwo"',
    ];
    assert.equal(file('rows.csv'), `\ufeff'=Head,N\r\n${lines.map((line) => `${line},1\r\n`).join('')}`);
    await t.ok('extract', { saveTo: 'rows.jsonl', maxRows: 2 });
    assert.equal(file('rows.jsonl'), '{"=Head":"绿茶","N":"1"}\n{"=Head":"=1+1","N":"1"}\n');
  });

  test('a long table gives a bounded reply, and all its rows as the value', async () => {
    await t.open(
      `<table><tr><th>Id<th>Item${range(3000)
        .map((n) => `<tr><td>${n}<td>Order ${n}`)
        .join('')}</table>`,
    );
    const { text, value } = JSON.parse((await t.cli('extract', '--tab', '127.0.0.1', '--json')).stdout);
    assert.match(text, /^3,000 rows\n[\s\S]{2000,16000}\n… [\d,]+ more rows\nsaveTo writes all rows in full$/);
    assert.deepEqual(column(value, 'Id'), numbered(3000));
  });

  test('bad input is named, and leaves no file', async () => {
    await t.open('<p>Nothing here');
    assert.match(await t.fails('extract', { saveTo: 'none.csv' }), /no table and no repeated items/);
    assert.match(await t.fails('extract', { saveTo: 'none.xlsx' }), /\.csv, \.json or \.jsonl/);
    assert.match(await t.fails('extract', { fields: { a: 'p:nope' } }), /"a" has "p:nope", which is no CSS selector/);
    assert.equal(existsSync(join(t.folder, 'none.csv')), false);
  });
});

describe('pagination', () => {
  const table = (ids) => `<table><tr><th>Id<th>Item${ids.map((n) => `<tr><td>${n}<td>Next thing`).join('')}</table>`;
  /** Three rows a page. `serve` may take over a page. */
  const paged = (pages, serve) => (request, response) => {
    const page = Number(request.url.split('?')[1] ?? 0);
    if (serve?.(page, response)) return;
    const pager = page + 1 < pages ? `<p><a href="?${page + 1}">Next</a></p>` : '';
    response.setHeader('content-type', 'text/html').end(`<!doctype html>${pager}${table(range(3, 3 * page))}${pager}`);
  };

  test('links to new documents are followed, by words or by a ref, with progress', async () => {
    const page = await t.open(paged(3));
    const byRef = await extract({ next: refOf(page, 'Next'), target: 'table' });
    assert.deepEqual(column(byRef.rows, 'Id'), numbered(9));
    assert.match(byRef.text, /\n9 rows from 3 pages; the last page has no next control/);
    await t.open(paged(2));
    const call = { name: 'browser_extract', arguments: { next: 'text=Next' }, _meta: { progressToken: 'p' } };
    const { result } = await t.request('tools/call', call);
    assert.match(result.content[0].text, /^6 rows from 2 pages; the last/);
    assert.ok(t.received.some(({ params }) => params?.message === '3 rows'));
  });

  test('rows replaced in place are awaited, and equal rows are kept', async () => {
    const page = await t.open(`<div id=app></div><script>
      const pages = [[1, 2, 2], [2, 2, 3], [3]];
      function show(at) {
        app.innerHTML = '<table><tr><th>Id<th>Item' + pages[at].map((n) => '<tr><td>' + n + '<td>Tea').join('') +
          '</table><button aria-label=Forward ' + (at === 2 ? 'disabled' : '') + '>›</button>';
        app.querySelector('button').onclick = () => {
          app.innerHTML = '<table><tr><th>Id<th>Item<tr><td colspan=2>One moment</table>';
          setTimeout(show, 200, at + 1);
        };
      }
      show(0)</script>`);
    const { text, rows } = await extract({ next: refOf(page, 'Forward') });
    assert.equal(column(rows, 'Id').join(''), '1222233');
    assert.match(text, /the next control is disabled/);
    assert.doesNotMatch(await t.ok('hover', { target: 'table' }), /since the last reply/);
  });

  test('cells that listen on the last page are no news in the next reply', async () => {
    await t.open(`<div id=app></div><button id=more>Next</button><script>
      function show(ids) {
        app.innerHTML = '<table><tr><th>Id<th>Item' + ids.map((n) => '<tr><td>' + n + '<td>Tea').join('') + '</table>';
        for (const cell of app.querySelectorAll('td')) cell.addEventListener('dblclick', () => {});
      }
      more.onclick = () => (show([3, 4]), more.remove());
      show([1, 2])</script>`);
    assert.equal(column((await extract({ next: '#more' })).rows, 'Id').join(''), '1234');
    assert.equal(await t.ok('press', { key: 'Shift' }), 'pressed Shift\nno visible change');
  });

  test('"load more" adds its rows once, and a next that does nothing is said to', async () => {
    await t.open(`<ul id=list></ul><button id=more>Load more</button><script>let n = 0;
      (more.onclick = () => { if (n < 9) for (const _ of 'abc') list.innerHTML += '<li>' + (n++ >> 1) })()</script>`);
    const { text, rows } = await extract({ next: '#more' });
    assert.equal(column(rows, 'text').join(''), '001122334');
    assert.match(text, /stopped early: a click on next brought no other rows/);
  });

  test('an early stop keeps the rows so far, and says why', async () => {
    await t.open(paged(9));
    const limited = await extract({ next: 'text=Next', maxRows: 4 });
    assert.deepEqual(column(limited.rows, 'Id'), numbered(4));
    assert.match(limited.text, /stopped early: maxRows \(4\)/);

    await t.open(paged(9, (page, response) => page === 1 && response.writeHead(500).end('Oops')));
    const failed = await extract({ next: 'text=Next' });
    assert.deepEqual(column(failed.rows, 'Id'), numbered(3));
    assert.match(failed.text, /stopped early: .*GET \S+ 500/);

    await t.open(paged(Infinity));
    const late = await extract({ next: 'text=Next', timeout: 2000 });
    assert.deepEqual(column(late.rows, 'Id'), numbered(late.rows.length));
    assert.match(late.text, /stopped early: .*time/);
  });

  test('overwrite replaces a file where a list commonly ends, but not after a next that never worked', async () => {
    const list = (last) => `<ul id=list><li>0<li>1<li>2</ul><button id=more>More</button><script>let n = 3;
      more.onclick = () => { if (n <= ${last}) list.innerHTML += '<li>' + n++ }</script>`;
    const cases = [
      [list(2), 'text=Next', true],
      [list(3), '#more', true],
      [list(2), '#more', false],
    ];
    for (const [page, next, isReplaced] of cases) {
      writeFileSync(join(t.folder, 'earlier.json'), 'earlier');
      await t.open(page);
      const { ok, text } = await t.call('extract', { next, saveTo: 'earlier.json', overwrite: true });
      assert.deepEqual([ok, file('earlier.json') !== 'earlier'], [isReplaced, isReplaced], text);
    }
  });

  test('a cancel still writes the rows so far', async () => {
    let asked = false;
    await t.open(paged(9, (page) => (asked = page === 2)));
    const params = { name: 'browser_extract', arguments: { next: 'text=Next', saveTo: 'cancelled.json' } };
    t.send({ id: 'long', method: 'tools/call', params });
    await until(() => asked);
    t.send({ method: 'notifications/cancelled', params: { requestId: 'long' } });
    await until(() => existsSync(join(t.folder, 'cancelled.json')));
    assert.deepEqual(column(JSON.parse(file('cancelled.json')), 'Id'), numbered(6));
  });
});
