import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { installed } from '../../support/index.ts';
import { column, range, useExtraction } from './extraction.ts';

const { t, extract } = useExtraction();

test('a feed is read to its end, however slow a batch is', async () => {
  t.site.route('/batch', (request, response) => {
    const from = Number(request.url.split('?')[1]);
    setTimeout(() => response.end(JSON.stringify(from < 90 ? range(30, from) : [])), from === 60 ? 1700 : 0);
  });
  await t.open(`<div id=feed></div><div id=end style="height:9px"></div><script>
    new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (isIntersecting) for (const n of await (await fetch('/batch?' + feed.children.length)).json())
        feed.insertAdjacentHTML('beforeend', '<article style="height:80px"><h2>Post ' + (n >> 2) + '</h2><p>Text</article>');
    }).observe(end)</script>`);
  await t.ok('wait', { text: 'Post 7' });
  const { rows } = await extract({ next: 'scroll' });
  assert.deepEqual(
    column(rows, 'title'),
    range(90).map((n) => `Post ${n >> 2}`),
  );
});

test('a feed is read to its end when each batch comes between two frames, just before the next scroll', async () => {
  await t.open(`<div id=feed></div><div id=end style="height:9px"></div><script>
    const load = () => {
      for (let left = 4; left-- && feed.children.length < 100; )
        feed.insertAdjacentHTML('beforeend', '<p style="height:400px">Post ' + feed.children.length);
    };
    load();
    new IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting) requestAnimationFrame(() => setTimeout(load));
    }).observe(end)</script>`);
  assert.equal((await extract({ next: 'scroll' })).rows.length, 100);
});

const feedOf = (rowHeight, script) => `<!doctype html><div id=feed></div><div id=end style="height:9px"></div><script>
  const load = (rows = 10) => {
    while (rows-- && feed.children.length < 40)
      feed.insertAdjacentHTML('beforeend', '<p style="height:${rowHeight}px">Row ' + feed.children.length);
  };
  const isNear = (px) => innerHeight + scrollY >= document.documentElement.scrollHeight - px;
  load();
  ${script}</script>`;

const FEEDS = {
  'ignores scroll events for a while after each one': feedOf(
    300,
    `let isWaiting;
    onscroll = () => {
      if (isWaiting) return;
      isWaiting = setTimeout(() => (isWaiting = false), 250);
      if (isNear(200)) setTimeout(load, 400);
    }`,
  ),
  'would load a batch twice for two scroll events near its end': feedOf(
    300,
    `const add = (from) => {
      for (let n = from; n < from + 10 && n < 40; n++) feed.insertAdjacentHTML('beforeend', '<p style="height:300px">Row ' + n);
    };
    onscroll = () => isNear(1000) && setTimeout(add, 300, feed.children.length)`,
  ),
  'is only a few screens long, and watches a row in its middle': feedOf(
    300,
    `new IntersectionObserver(([row]) => row.isIntersecting && setTimeout(load, 600, 30)).observe(feed.children[4])`,
  ),
  'watches a row some screens before its end': `<div id=feed></div><script>
    const watcher = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && setTimeout(load, 300));
    function load() {
      watcher.disconnect();
      for (let n = 20; n--; ) feed.insertAdjacentHTML('beforeend', '<p style="height:400px">Row ' + feed.children.length);
      if (feed.children.length < 40) watcher.observe(feed.children[14]);
    }
    load()</script>`,
  'adds a batch while its end is still screens away': `<div id=feed></div><div id=end style="height:9px"></div><script>
    const load = (rows) => {
      while (rows-- && feed.children.length < 40)
        feed.insertAdjacentHTML('beforeend', '<p style="height:200px">Row ' + feed.children.length);
    };
    load(32);
    new IntersectionObserver(([end]) => end.isIntersecting && load(4), { rootMargin: '1500px' }).observe(end)</script>`,
  'grows at its end, and renders the new rows only when it is scrolled on': `<div id=pane style="height:300px;overflow:auto">
    <div id=inner style="box-sizing:border-box"></div></div><script>let total = 23;
    (pane.onscroll = () => {
      const first = Math.floor(pane.scrollTop / 30);
      const length = Math.min(13, total - first);
      inner.innerHTML = Array.from({ length }, (_, n) => '<div style="height:30px">Row ' + (first + n) + '</div>').join('');
      if (first + 10 === total) total = 40;
      Object.assign(inner.style, { height: total * 30 + 'px', paddingTop: first * 30 + 'px' });
    })()</script>`,
};
const ROWS = range(40).map((n) => `Row ${n}`);

for (const [name, feed] of Object.entries(FEEDS)) {
  test(`a feed that ${name} is read to its end`, async () => {
    await t.open(feed);
    assert.deepEqual(column((await extract({ next: 'scroll' })).rows, 'text'), ROWS);
  });
}

test('a feed in a cross-site frame that is out of view is read to its end, and the page is scrolled back', async () => {
  const feed = t.site.page(Object.values(FEEDS).at(-1), 'other.test');
  await t.open(`<div style="height:2000px"></div><div id=pane style="height:500px;overflow:auto">
    <div style="height:2000px"></div><iframe src="${feed}" height=400></iframe></div><script>pane.scrollTop = 200</script>`);
  assert.deepEqual(column((await extract({ next: 'scroll' })).rows, 'text'), ROWS);
  assert.deepEqual(await t.evaluate('[scrollY, pane.scrollTop]'), [0, 200]);
});

test('a feed in a frame that is taller than the window, inside another frame, is read to its end', async () => {
  const feed = t.site.page(
    feedOf(300, 'new IntersectionObserver(([end]) => end.isIntersecting && load()).observe(end)'),
    'other.test',
  );
  const framed = (url, height) =>
    `<!doctype html><div style="height:2000px"></div><iframe src="${url}" width=500 height=${height}></iframe>`;
  await t.open(`${framed(t.site.page(framed(feed, 1200)), 1400)}<script>scrollTo(0, 120)</script>`);
  assert.deepEqual(column((await extract({ next: 'scroll' })).rows, 'text'), ROWS);
  assert.deepEqual(await t.evaluate('[scrollY, frames[0].scrollY]'), [120, 0]);
});

for (const anchoring of ['auto', 'none'])
  test(`the page around a frame is scrolled back after a layout shift, with overflow-anchor: ${anchoring}`, async () => {
    const feed = t.site.page(feedOf(300, 'onscroll = () => isNear(200) && load()'));
    await t.open(`<style>* { overflow-anchor: ${anchoring} }</style><div id=banner style="height:200px"></div><div style="height:3000px">Article</div>
    <iframe src="${feed}" height=400></iframe><div style="height:3000px"></div>
    <script>onscroll = () => (banner.style.height = scrollY > 200 ? '800px' : '200px')</script>`);
    assert.deepEqual(column((await extract({ next: 'scroll' })).rows, 'text'), ROWS);
    assert.equal(await t.evaluate('scrollY'), 0);
  });

test('a list ends, though something below it never does', async () => {
  await t.open(`<ul id=orders>${ROWS.map((row) => `<li style="height:40px">${row}`).join('')}</ul><div id=end style="height:9px"></div>
    <script>const offer = () => end.insertAdjacentHTML('beforebegin', '<div style="height:1200px"></div>');
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && setTimeout(offer, 300)).observe(end)</script>`);
  const { text, rows } = await extract({ target: '#orders', next: 'scroll' });
  assert.match(text, /scrolling brought no more/);
  assert.deepEqual(column(rows, 'text'), ROWS);
});

test('the page around a frame stays where it was scrolled to meanwhile', async () => {
  const feed = t.site.page(feedOf(300, 'onscroll = () => { parent.scrollTo(0, 250); if (isNear(200)) load() }'));
  await t.open(`<div style="height:3000px"></div><iframe src="${feed}" height=600></iframe>`);
  assert.deepEqual(column((await extract({ next: 'scroll' })).rows, 'text'), ROWS);
  assert.equal(await t.evaluate('scrollY'), 250);
});

test('a list that recycles its elements loses and doubles nothing, though whole screens are equal', async () => {
  const texts = range(200).map((n) => (n > 50 && n < 120 ? 'Same' : `Row ${n % 14}`));
  await t.open(`<div id=pane style="height:300px;overflow:auto"><div id=inner style="height:6000px;position:relative"></div></div>
    <script>const texts = ${JSON.stringify(texts)};
    inner.innerHTML = '<div style="position:absolute;height:30px"></div>'.repeat(14);
    (pane.onscroll = () => {
      const first = Math.max(0, Math.min(186, Math.floor(pane.scrollTop / 30) - 2));
      for (let n = first; n < first + 14; n++) {
        inner.children[n % 14].textContent = texts[n];
        inner.children[n % 14].style.top = 30 * n + 'px';
      }
    })(); pane.scrollTop = 900</script>`);
  assert.match(await t.ok('extract'), /more rows than it renders; next=scroll/);
  assert.deepEqual(column((await extract({ next: 'scroll' })).rows, 'text'), texts);
  assert.equal(await t.evaluate('pane.scrollTop'), 900);
});

test('ag-grid, with a pinned column, more columns than it renders, and pages', async () => {
  const script = readFileSync(join(installed('ag-grid-community', '32.3.3'), 'dist/ag-grid-community.min.js'));
  t.site.route('/grid.js', (_, response) =>
    response.setHeader('content-type', 'text/javascript; charset=utf-8').end(script),
  );
  const names = range(8).map((n) => `C${n}`);
  const data = range(40).map((row) => Object.fromEntries(names.map((name) => [name, `${name}-${row}`])));
  const columnDefs = names.map((field, at) => ({ field, headerName: field, pinned: at === 0 ? 'left' : null }));
  const options = { columnDefs, rowData: data, pagination: true, paginationPageSize: 20 };
  await t.open(`<div id=box class=ag-theme-quartz style="height:400px;width:1000px"></div><script src=/grid.js></script>
    <script>agGrid.createGrid(box, ${JSON.stringify(options)})</script>`);
  await t.ok('wait', { text: 'C1-1' });
  assert.deepEqual((await extract({ next: 'button "Next Page"' })).rows, data);
});
