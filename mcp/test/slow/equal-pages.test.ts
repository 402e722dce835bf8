// Each click that leaves the same rows is waited out in full, which makes these slow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/index.ts';

const t = useBrowser();

const table = (item: string): string => `<table><tr><th>Item<th>Price<tr><td>${item}<td>1<tr><td>${item}<td>2</table>`;

/** A page for each letter. A number past the end gives the last page, with a link to the number after it if `endless`. */
const documents =
  (letters: string, endless = false) =>
  (request, response) => {
    const page = Number(request.url.split('?')[1] ?? 0);
    const next = endless || page + 1 < letters.length ? `<a href="?${page + 1}">Next</a>` : '';
    response.setHeader('content-type', 'text/html').end(table(letters[page] ?? letters.slice(-1)) + next);
  };

/** `onClick` may change `page` and call `draw`. */
const app = (letters: string, onClick: string): string =>
  `<div id=list></div><p id=pager></p><button id=next>Next</button><script>
    let page = 0;
    const draw = () => { list.innerHTML = '${table('@')}'.replaceAll('@', '${letters}'[page]) };
    next.onclick = () => { ${onClick} };
    draw()</script>`;

async function extract(): Promise<{ text: string; items: string }> {
  const text = await t.ok('extract', { next: 'text=Next' });
  return { text, items: [...text.matchAll(/^\| (\w) \| \d \|$/gm)].map(([, item]) => item).join('') };
}

test('an equal last page at another address is included, and named', async () => {
  await t.open(documents('ABB'));
  const { text, items } = await extract();
  assert.equal(items, 'AABBBB');
  assert.match(text, /^6 rows from 3 pages; the last page has no next control\nnote: page 3 looked the same/);
});

test('an equal page that is only redrawn is included once other rows follow', async () => {
  await t.open(app('AAB', 'next.disabled = ++page === 2; draw()'));
  const { text, items } = await extract();
  assert.equal(items, 'AAAABB');
  assert.match(text, /^6 rows from 3 pages; the next control is disabled/);
});

test('an equal page that only the pager shows is included, and a click that leaves the pager adds nothing', async () => {
  await t.open(`${app('A', "pager.textContent = 'Page 2'")}<script>pager.textContent = 'Page 1'</script>`);
  const { text, items } = await extract();
  assert.equal(items, 'AAAA');
  assert.match(text, /^4 rows from 2 pages; stopped early: a click on next brought no other rows/);
});

test('a list that is redrawn as Next is turned off is not doubled', async () => {
  await t.open(app('A', 'next.disabled = true; draw()'));
  const { text, items } = await extract();
  assert.equal(items, 'AA');
  assert.match(text, /^2 rows; stopped early: a click on next brought no other rows/);
});

test('a site that repeats its last page for ever is left, and no row is doubled', async () => {
  await t.open(documents('AB', true));
  const { text, items } = await extract();
  assert.equal(items, 'AABB');
  assert.match(text, /^4 rows from 2 pages; stopped early: a click on next brought no other rows/);
});

test('a clock in a row does not make a dead Next look alive', async () => {
  await t.open(`${app('A', '')}<script>
    const clock = list.querySelector('td').appendChild(new Text());
    let seconds = 0;
    (function tick() { clock.data = ' ' + ++seconds + ' s ago'; setTimeout(tick, 300) })()</script>`);
  assert.match((await extract()).text, /^2 rows; stopped early: a click on next brought no other rows/m);
});
