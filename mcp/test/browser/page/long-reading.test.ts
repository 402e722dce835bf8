import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();
const ROWS = 4000;
const TABLE = `<table><tr><th>Id<th>Name</tr><tbody id=rows></table><script>
  const draw = (name) => rows.innerHTML = Array.from({ length: ${ROWS} }, (_, at) => '<tr><td>' + at + '<td>' + name).join('');
  draw('First');</script>`;
/** Draws every row anew as often as the page gets a turn, so that each pause of a reading meets other elements. */
const KEEP_REDRAWING = `draw('Again'); window.redraws = setInterval(() => draw('Again'), 40); 0`;

test('a page that draws itself anew during a long reading loses no row', async () => {
  await t.open(TABLE);
  await t.evaluate(KEEP_REDRAWING);
  const snapshot = await t.ok('snapshot', { search: 'Again', maxTokens: 200 });
  const text = await t.ok('read', { format: 'text', maxTokens: 0 });
  const extracted = await t.ok('extract');
  await t.evaluate('clearInterval(redraws)');
  assert.match(snapshot, /4,000 lines with "Again"/);
  assert.equal(text.match(/\tAgain/g).length, ROWS);
  assert.match(extracted, /4,000 rows/);
});

test('a snapshot and a read agree on what is seen', async () => {
  const snapshot =
    await t.open(`<div style="height:0;overflow:hidden">UNSEEN<p style="position:fixed;top:50px">Toast</p></div>
    <p>Plain<span style="display:inline-block;transform:scale(0)">UNSEEN</span></p>`);
  for (const reply of [snapshot, await t.ok('read', { format: 'text' })]) assert.match(reply, /\nToast\nPlain$/);
});

test('the rows of a box that has just begun to grow are seen, and those of one that stays flat are not', async () => {
  const row = (words) => `<p style="overflow:hidden">${words}</p>`;
  const snapshot =
    await t.open(`<style>@keyframes grow { from { transform: scaleY(0.01) } } @keyframes bob { to { transform: translateY(4px) } }</style>
    <div style="animation: grow 600s steps(1)">${row('Opening')}<div style="height:0;overflow:hidden">Folded</div></div>
    <div style="animation: bob 1s infinite"><div style="transform: scaleY(0.01)">${row('Closed')}</div></div>`);
  assert.match(snapshot, /\nOpening$/);
});

test('a long reading resumes on a page that may run no script', async () => {
  const html = `<table>${'<tr><td>Tea<td>3'.repeat(ROWS)}</table><p>The end`;
  await t.open((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': 'sandbox' }).end(html),
  );
  assert.match(await t.ok('snapshot', { search: 'The end' }), /1 line with/);
  assert.match(await t.ok('extract'), /4,000 rows/);
});
