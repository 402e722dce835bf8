// Elements that have no box of their own: those with `display: contents`, and the areas of an image map.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();
const FAR = '<div style="height:3000px"></div>';

test('an element with no box of its own counts as shown, is scrolled to and is clicked, unless it is hidden', async () => {
  const link = (inner) =>
    `<a href=# style="display:contents" onclick="return !!document.body.append('Hit')">${inner}</a>`;
  for (const page of [
    link('Open'),
    FAR + link('Open'),
    `<div style="height:200px;overflow:auto">${FAR}${link('<b>Open</b>')}</div>`,
  ]) {
    await t.open(page);
    assert.match(await t.ok('click', { target: 'link "Open"' }), /Hit/);
  }
  for (const box of ['<div hidden>', '<div style="visibility:hidden">', '<details><summary>More</summary>']) {
    await t.open(box + link('Open'));
    assert.match(await t.fails('click', { target: 'a', timeout: 2000 }), /is hidden/);
  }
  await t.open(`<p onpointerdown="this.style.marginTop = '99px'">${link('Open')}</p>`);
  assert.match(await t.fails('click', { target: 'link "Open"' }), /moved between press and release/);
});

test('a component with no box of its own is captured, and takes an offset, where its shadow content is', async () => {
  const button = '<button style="width:120px;height:40px;border:0">Open</button>';
  await t.open(`${FAR}
    <my-button style="display:contents"><template shadowrootmode=open>${button}</template></my-button>`);
  assert.match(await t.ok('screenshot', { target: 'my-button' }), /120x40/);
  await t.evaluate('scrollTo(0, 0)');
  await t.evaluate('void addEventListener("click", (event) => (window.clickedAt = event.clientX))');
  await t.ok('click', { target: 'my-button', offsetX: 50 });
  assert.equal(await t.evaluate('clickedAt'), 8 + 60 + 50);
});

test('words in an element with no box of its own name a row', async () => {
  await t.open(
    ['Ann', 'Bob'].map((name) => `<li><a href=#${name}>Edit</a><span style="display:contents">${name}</span>`).join(''),
  );
  assert.match(await t.ok('click', { target: 'link "Edit" in "Bob"' }), /#Bob/);
});

/** The picture of `#shown`, far down a pane. */
async function pictureOf(html) {
  await t.open(`<!doctype html><div style="height:500px;overflow:auto">${FAR}${html}${FAR}</div><h1>Outside</h1>`);
  const saveTo = `${randomUUID()}.png`;
  await t.ok('screenshot', { target: '#shown', saveTo });
  return readFileSync(join(t.folder, saveTo), 'base64');
}

test('its picture is that of its content, whole in a pane and without what is parked far away', async () => {
  const lines = ['red', 'green', 'blue', 'gold'].map(
    (colour) => `<div style="height:100px;background:${colour}"></div>`,
  );
  const content = `<div style="position:absolute;left:-9999px">Tip</div>${lines.join('')}`;
  const boxed = await pictureOf(`<div id=shown>${content}</div>`);
  assert.equal(await pictureOf(`<div id=shown style="display:contents">${content}</div>`), boxed);
});

test('an area is captured, and takes an offset, where its shape is', async () => {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'><rect x='300' y='200' width='80' height='60' fill='red'/></svg>`;
  const boxed = await pictureOf('<div id=shown style="width:80px;height:60px;background:red"></div>');
  const area = `<img usemap=#plan src="data:image/svg+xml,${svg}"><map name=plan>
    <area id=shown href=# alt=Room coords="300,200,380,260" onclick="clickedAt = event.clientX; return false"></map>`;
  assert.equal(await pictureOf(area), boxed);
  await t.ok('click', { target: 'link "Room"', offsetX: 10 });
  assert.equal(await t.evaluate('clickedAt'), 8 + 340 + 10);
});

test('it is clicked in a box that only a script can scroll, and an area beside a banner or in a tall image', async () => {
  const hit = 'href=# onclick="return !!document.body.append(`Hit`)"';
  const area = `<img usemap=#plan width=400 height=300 src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
    <map name=plan><area ${hit} alt=Open coords="300,200,380,260"></map>`;
  for (const page of [
    `<div style="height:150px;overflow:hidden">${FAR}<p><a ${hit} style="display:contents">Open</a></div>`,
    `<div style="height:150px;overflow:hidden">${FAR}${area}</div>`,
    `${FAR}${area}${FAR}<div style="position:fixed;inset:25% 0 30%;background:grey">Banner</div>`,
    area.replace('height=300', 'height=5000').replace('300,200,380,260', '300,1200,380,1260'),
  ]) {
    await t.open(page);
    assert.match(await t.ok('click', { target: 'link "Open"' }), /Hit/);
  }
});

test('the page is not scrolled for content that is fixed', async () => {
  await t.open(
    `${FAR}<div id=chat style="display:contents"><button style="position:fixed;bottom:-4px">Chat</button></div>`,
  );
  await t.ok('click', { target: '#chat' });
  assert.equal(await t.evaluate('scrollY'), 0);
});
