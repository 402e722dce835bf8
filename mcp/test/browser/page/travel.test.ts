// The pointer's way to a target: the events that a hand would cause, and no others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const t = useBrowser();

/** A list that covers its button. A click takes the highlighted row, and `script` says how a row gets the highlight. */
const listPage = (
  script: string,
): string => `<style>#show, #list { position: absolute; top: 20px; left: 20px; width: 150px }</style>
  <button id=show onclick="list.hidden = false; moved = false">Sizes</button>
  <div id=list hidden style="background: white" onclick="window.taken = lit?.textContent"><div>Small</div><div>Medium</div><div>Large</div></div>
  <script>let lit, moved; const rows = [...list.children]; ${script}</script>`;

const LISTS = {
  'replays its first hover at the next move': `let held; addEventListener('mousemove', () => { if (held && !moved) lit = held; moved = true });
    for (const row of rows) row.onmouseenter = () => { if (moved || held) lit = row; else held = row }`,
  'ignores a hover until the pointer has moved': `addEventListener('mousemove', () => { moved = true });
    for (const row of rows) row.onmouseenter = () => { if (moved) lit = row }`,
  'wants the pointer to move inside a row': `let at; for (const row of rows) {
    row.onpointerenter = (event) => { at = event.x + ' ' + event.y };
    row.onpointermove = (event) => { if (at !== event.x + ' ' + event.y) lit = row } }`,
};

for (const [name, script] of Object.entries(LISTS)) {
  test(`clicks the named row of a list that ${name}`, async () => {
    await t.open(listPage(script));
    await t.ok('click', { target: '#show' });
    await t.ok('click', { target: 'text=Large' });
    assert.equal(await t.evaluate('taken'), 'Large');
  });
}

test('the pointer moves before it enters a target, in a scaled frame too, and presses once', async () => {
  const inner = `<button id=go style="margin: 40px" onclick="this.after(log.join(' '))">Go</button><script>const log = [];
    for (const type of ['mousemove', 'pointerdown', 'pointerup', 'mouseup']) addEventListener(type, (event) => log.push(type + ':' + (event.target === go)))</script>`;
  const events = /mousemove:false (mousemove:true ){2,}pointerdown:true pointerup:true mouseup:true$/m;
  const framed = (host?: string): string => `<iframe style="scale: .5" src="${t.site.page(inner, host)}"></iframe>`;
  for (const html of [inner, framed(), framed('b.test')]) {
    const reply = await t.ok('click', { target: refOf(await t.open(html), 'Go') });
    assert.match(reply, events);
    assert.equal(reply.match(/up:/g)?.length, 2);
  }
});

test('the way to a submenu’s item, and past a menu, opens and closes nothing', async () => {
  await t.open(`<style>li { position: relative; width: 100px } li ul { display: none; position: absolute; left: 100px; top: 0; padding: 0 } li:hover > ul { display: block }</style>
    <button>Above</button>
    <ul><li id=share>Share<ul><li>Mail<li>Chat<li>Fax<li onclick="log.push('Post')">Post</ul><li id=print>Print<ul><li>Draft</ul><li id=quit>Quit</ul>
    <button>Below</button>
    <script>const log = []; for (const item of document.querySelectorAll('[id]')) item.onmouseenter = item.onmouseleave = (event) => log.push(event.type + ' ' + item.id)</script>`);
  await t.ok('click', { target: 'text=Above' });
  await t.ok('click', { target: 'text=Below' });
  await t.ok('hover', { target: '#share' });
  await t.ok('click', { target: 'text=Post' });
  assert.deepEqual(await t.evaluate('log'), ['mouseenter share', 'Post']);
});
