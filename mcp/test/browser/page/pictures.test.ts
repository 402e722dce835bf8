import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();
const IMAGE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"/>')}`;
const bars = (count, label) =>
  Array.from({ length: count }, (_, at) => label(at, `x=${at * 2} y=10 width=2 height=80`)).join('');

test('a canvas’s fallback content is read and extracted, and its controls take keys', async () => {
  const view = await t.open(`<h1>Stock</h1>
    <canvas width=300 height=150 aria-label="Stock grid"><table role=grid><tr><th>Part<th>Left
      <tr><td tabindex=-1 role=gridcell>Bolt<td tabindex=-1 role=gridcell>41<tr hidden><td>Stale<td>0<tr><td>Nut<td>907</table>
      <button onclick="document.body.append('Recounted')">Recount</button></canvas>
    <canvas>Your browser does not support the canvas element.</canvas><canvas><p>Sales rose by a tenth.</p></canvas>
    <canvas><p>Browser share: 65%</p></canvas>
    <canvas hidden><p>Not on show</p></canvas><canvas width=0 height=0><p>Not on show</p></canvas>`);
  assert.match(
    view,
    /canvas "Stock grid"\]\s+\| Part \| Left \|\n\| Bolt \| 41 \|\n\| Nut \| 907 \|\n\[e\d+ button "Recount"\]/,
  );
  for (const text of [view, await t.ok('read')]) {
    assert.match(text, /Stock grid.*Nut \| 907.*Sales rose by a tenth.*Browser share: 65%/s);
    assert.doesNotMatch(text, /does not support|Stale|Not on show|mostly a canvas/);
  }
  assert.match(await t.ok('extract'), /Bolt\W+41\W+Nut\W+907/);
  assert.match(
    await t.fails('click', { target: 'button "Recount"' }),
    /drawn on a canvas.*browser_type or browser_press/,
  );
  assert.match(await t.ok('press', { target: 'button "Recount"', key: 'Enter' }), /\+ .*Recounted/);
});

function openGrid(script = '') {
  const cells = (...texts) => texts.map((text) => `<td role=gridcell tabindex=-1 aria-selected=false>${text}`).join('');
  return t.open(`<canvas id=grid tabindex=0 width=300 height=150><table role=grid>
    <tr>${cells('Bolt', 41)}<tr>${cells('Nut', 907)}</table></canvas>
    <script>
      const cells = [...grid.querySelectorAll('td')];
      let at;
      let mark = () => cells.forEach((cell, index) => cell.ariaSelected = index === at);
      grid.addEventListener('focusin', () => { if (grid.matches(':hover')) at ??= 0; setTimeout(mark, 100) });
      grid.onkeydown = ({ key }) => {
        const step = { ArrowDown: 2, ArrowUp: -2, ArrowRight: 1, ArrowLeft: -1 }[key];
        if (step) return at += step, setTimeout(mark, 100);
        setTimeout(() => {
          const editor = document.body.appendChild(document.createElement('input'));
          editor.value = key === 'Enter' ? cells[at].textContent : key;
          editor.focus();
          editor.onkeydown = ({ key }) => { if (key === 'Enter') cells[at].textContent = editor.value, editor.remove(), grid.focus() };
        }, 100);
      };
      ${script}
    </script>`);
}

test('keys for a cell on a canvas reach no other cell, and no field that had the focus', async () => {
  for (const script of [
    `grid.removeAttribute('tabindex'); at = 1; mark(); grid.before(document.createElement('input')); grid.previousSibling.focus()`,
    `mark = () => cells.forEach((cell, index) => cell.ariaSelected = index === at || null); at = 1; mark()`,
    `const markOne = mark; at = 3; mark = () => at === 3 ? cells.forEach((cell) => cell.ariaSelected = true) : markOne(); mark()`,
  ]) {
    await openGrid(script);
    await t.ok('fill', { target: 'text=Bolt', value: 'Screw' });
    assert.deepEqual(await t.evaluate('cells.map((cell) => cell.textContent)'), ['Screw', '41', 'Nut', '907'], script);
  }
});

test('a grid on a canvas that marks no cell until it has the focus gets its keys in the right one', async () => {
  await openGrid(`mark = () => cells.forEach((cell, index) => cell.ariaSelected = index === at || null); mark();
    grid.addEventListener('focusin', () => { at ??= 0 })`);
  await t.ok('type', { target: 'text=907', text: '850\n' });
  assert.deepEqual(await t.evaluate('cells.map((cell) => cell.textContent)'), ['Bolt', '41', 'Nut', '850']);
});

test('text for several cells on a canvas waits for the editor of each', async () => {
  await openGrid(
    `addEventListener('keydown', ({ key, target }) => { if (key === 'Enter' && target !== grid) at += 2 })`,
  );
  await t.ok('type', { target: 'text=41', text: '12\n345\n' });
  assert.deepEqual(await t.evaluate('cells.map((cell) => cell.textContent)'), ['Bolt', '12', 'Nut', '345']);
});

test('a cell of a grid on a canvas is filled and typed into, although keys go to the grid’s own selection', async () => {
  await openGrid();
  assert.match(await t.ok('fill', { target: 'text=907', value: '850' }), /~ \| Nut \| 850 \|/);
  await t.ok('type', { target: 'text=Bolt', text: 'Screw\n' });
  assert.deepEqual(await t.evaluate('cells.map((cell) => cell.textContent)'), ['Screw', '41', 'Nut', '850']);
});

test('a chart’s marks and description are read once, and an icon’s parts are not', async () => {
  const view =
    await t.open(`<p>Before <svg width=16 height=16><path aria-label="icon part" d="M0 0h9v9z"/></svg> after</p>
    <svg width=300 height=100 role=img aria-label="Rain by month"><g aria-label="X axis"><text y=99>Months</text></g>
      <g aria-label="bars"><rect width=9 height=50 aria-label="May: 61"/><rect x=20 width=9 height=70><title>June: 88</title></rect>
      <rect x=40 width=9 height=9 aria-label="July: 5" onclick="0"/><rect display=none aria-label="Gone: 1"/></g></svg>
    <div role=img aria-label="Tea 30, coffee 70" style="width:200px;height:100px"></div>`);
  assert.match(
    view,
    /Before after\nRain by month\nMonths\nMay: 61\nJune: 88\n\[e\d+ clickable "July: 5"\]\nTea 30, coffee 70/,
  );
  assert.match(await t.ok('read'), /May: 61\s+June: 88\s+July: 5\s+Tea 30/);
  assert.doesNotMatch(view, /icon part|Gone|X axis|bars/);

  const listening = await t.open(`<div onclick="0" style="width:300px"><svg width=300 height=100 role=img>
    <title>Wind</title><desc>It fell</desc><circle r=4 opacity=0 role=img aria-label="Monday: 9"/>
    <circle r=4 opacity=0 aria-label="Filtered out"/><g><title>Tuesday: 4</title><text y=50>Tuesday</text></g></svg></div>`);
  assert.match(listening, /\[e\d+ clickable "chart"\]\W+Wind: It fell\W+Monday: 9\W+Tuesday: 4/);
  assert.doesNotMatch(listening, /Filtered out/);

  const long = await t.open(
    `<svg width=900 height=100>${bars(2000, (at, place) => `<rect ${place} aria-label="Day ${at}: ${at * 7} litres"/>`)}</svg><p>Notes</p>`,
  );
  assert.match(long, /Day 0: 0 litres.*more.*Notes/s);
  assert.doesNotMatch(long, /Day 1500/);
  assert.match(await t.ok('snapshot', { search: 'Day 1500' }), /Day 1500: 10500 litres/);
});

test('a shape with no words is named by its kind and its colour', async () => {
  const view = await t.open(`<svg width=300 height=100><circle cx=20 cy=20 r=9 fill=green onclick=0 />
    <circle cx=50 cy=20 r=9 fill=red onclick=0 /><rect x=80 width=20 height=20 fill=none stroke=blue onclick=0 />
    <rect x=120 width=20 height=20 fill=blue aria-label=Stage onclick=0 /></svg>`);
  assert.match(view, /"circle" green\].*"circle" red\].*"rect" blue\].*"Stage"\]/s);
});

test('an image map’s areas are links, and each is clicked inside its shape', async () => {
  const area = (name, shape, coords) =>
    `<area alt=${name} shape=${shape} coords="${coords}" href="/${name}" onclick="hits.push(this.alt); return false">`;
  const view =
    await t.open(`<script>hits = []</script><div style="height:1500px"></div><img src="${IMAGE}" usemap=#plan alt=Plan>
    <div hidden><map name=plan>${area('Well', 'circle', '100,100,30')}${area('Wall', 'poly', '0,0,200,0,200,20,20,20,20,200,0,200')}
    ${area('Shed', 'rect', '250,150,290,190')}${area('Lawn', 'default', '')}</map></div>
    <map name=unused>${area('Lost', 'default', '')}</map>`);
  assert.match(view, /!\[Plan\] ?(\[e\d+ "(Well|Wall|Shed|Lawn)"\]\s?){4}/);
  assert.doesNotMatch(view, /Lost/);
  assert.match(await t.ok('read'), /\[Shed\]\(http\S+\/Shed\)/);
  const names = ['Wall', 'Shed', 'Well', 'Lawn'];
  for (const name of names) await t.ok('click', { target: `link "${name}"` });
  assert.deepEqual(await t.evaluate('hits'), names);
});

test('a canvas is clicked through its application’s clear layer, but not through a cover', async () => {
  const sheet = (name, layer) =>
    `<div style="position:relative;width:300px;height:120px"><canvas aria-label=${name} width=300 height=120></canvas>${layer}</div>`;
  const over = 'position:absolute;inset:0';
  await t.open(`<script>presses = 0; onmousedown = () => presses++</script>
    ${sheet('Scrolled', `<div style="${over};overflow:auto"><div style="height:900px"></div></div>`)}
    ${sheet('Stacked', `<canvas width=300 height=120 style="${over}"></canvas>`)}
    ${sheet('Busy', `<div style="${over};background:#fff8">Loading</div>`)}`);
  for (const name of ['Scrolled', 'Stacked']) await t.ok('click', { target: `canvas "${name}"` });
  assert.match(await t.fails('click', { target: 'canvas "Busy"', timeout: 1500 }), /covered by .*Loading/);
  assert.equal(await t.evaluate('presses'), 2);
});

test('a page that is mostly canvas says so, in a frame too, and one with a canvas behind its text does not', async () => {
  const full = 'position:fixed;inset:0;width:100%;height:100%;border:0';
  const drawn = `<canvas style="${full}"></canvas>`;
  const onTop = `<canvas style="${full};position:absolute;z-index:2;pointer-events:none"></canvas>`;
  for (const [html, isDrawn] of [
    [drawn, true],
    [`<div>${onTop}<div style="height:95vh;background:grey"></div></div>`, true],
    [`<div>${onTop}<main style="height:95vh;background:grey"><p>An article</main></div>`, false],
    [`<iframe style="${full}" src="${t.site.page(drawn, 'b.test')}"></iframe>`, true],
    [`<canvas style="${full};z-index:-1"></canvas><main style="height:100vh">An article</main>`, false],
    [`<p>A report</p><iframe width=400 height=260 src="${t.site.page(drawn)}"></iframe>`, false],
  ]) {
    await t.open(html);
    for (const tool of ['snapshot', 'read'])
      assert.equal(
        /mostly a canvas: browser_screenshot.*browser_clipboard/.test(await t.ok(tool)),
        isDrawn,
        `${tool} ${html}`,
      );
  }
});

test('a labelled box tells which picture it holds', async () => {
  const box = (label) =>
    `<figure onclick="" aria-label="${label}"><img alt="A teapot" style="display:block;width:90px;height:90px"></figure>`;
  const view = await t.open(box('Block: Image') + box('Enlarge A teapot'));
  assert.match(view, /"Block: Image" text="A teapot"\]\n.*"Enlarge A teapot"\]/);
  assert.match(
    await t.open(box('Block').replace('</figure>', '<button>Crop</button>')),
    /!\[A teapot\]\s+\[e\d+ button "Crop"/,
  );
  const option = `<div role=option>${box('Block').replace('</figure>', '<a href=/>Report</a></figure>')}</div>`;
  assert.match(await t.open(option), /option "Report"/);
  const item = (alt) => box('').replace('A teapot', alt).replace('</figure>', '<button>Delete</button></figure>');
  const gallery = await t.open(`<div onclick="">${item('A cup')}${item('A jug')}</div>`);
  assert.deepEqual(gallery.match(/A cup|A jug|button|clickable/g), ['A cup', 'button', 'A jug', 'button']);
});

test('a picture in a box that only listens is shown once, and in its place', async () => {
  const image = '<img alt="A teapot" style="display:block;width:90px;height:90px">';
  for (const [picture, expected] of [
    [`<figure onclick="" aria-label=Block>${image}</figure>`, ['First', 'Block', 'A teapot', 'Last']],
    [image, ['First', 'A teapot', 'Last']],
  ]) {
    const view = await t.open(`<div onclick=""><p><input aria-label=First></p>${picture}<input aria-label=Last></div>`);
    assert.deepEqual(view.match(/First|Block|A teapot|Last/g), expected);
  }
  for (const before of ['<h2><a href=/>Tea</a></h2>', '<table><tr><td><input><td><input></table>'])
    assert.match(await t.open(`<div onclick="">${before}${image}</div>`), /\n!\[A teapot\]$/m, before);
  const cells = await t.open(`<div onclick=""><table><tr><td><input><td>${image}<td><input></table></div>`);
  assert.match(cells, /\|\n!\[A teapot\]$/m);
  const zoom = await t.open(`<div onclick=""><a href=/ aria-label=Zoom>${image}</a><button>Crop</button></div>`);
  assert.deepEqual(zoom.match(/Zoom|A teapot|Crop/g), ['Zoom', 'A teapot', 'Crop']);
});

test('an icon is read where it is all of a cell or stands in a sentence, and not where it only adorns', async () => {
  const view = await t.open(`<style>i { display: inline-block; width: 12px; height: 12px; background: red }</style>
    <p>Press the <i class="fa fa-gear"></i> icon.<p>Our <i class="fa fa-phone"></i> phone line<p><i class="fa fa-home"></i> Start
    <table><tr><th>Name<th>Admin<tr><td>Ann<td><i class="fa fa-check" aria-hidden=true></i>
      <tr><td>Bob<td><span><i class="fa fa-times" title=No></i></span>
      <tr><td>Cy<td><svg width=12 height=12><use href="#icon-lock"/></svg>
      <tr><td>Di<td><i class="fa fa-check" style="visibility:hidden"></i>
      <tr><td>Ed<td><i class="fa fa-trash" onclick=0></i></table>`);
  for (const text of [view, await t.ok('read')]) {
    assert.match(text, /Press the !\[gear\] icon\.\s+Our phone line\s+Start/);
    assert.match(text, /Ann \| !\[check\] \|\n\| Bob \| !\[No\] \|\n\| Cy \| !\[lock\] \|\n\| Di \| +\|/);
  }
  assert.match(view, /Ed \| \[e\d+ clickable "trash"\] \|/);
  assert.match(await t.ok('extract'), /Ann \| check \|\n\| Bob \| No \|\n\| Cy \| lock \|\n\| Di \| +\|/);
});

test('a card number in the name of a picture is not extracted', async () => {
  await t.open(`<table><tr><th>Name<th>Card
    <tr><td>Ann<td><svg width=12 height=12 aria-label="4242 4242 4242 4242"></svg>
    <tr><td>Bo<td><img alt="4242 4242 4242 4242"></table>`);
  assert.match(await t.ok('extract'), /Ann \| •••• 4242 \|\n\| Bo \| •••• 4242 \|/);
});

test('an icon does not name its row, and its change is told', async () => {
  const row = (name, icon) =>
    `<tr onclick="this.querySelector('i').className='bi-check'"><td><i class=bi-${icon}></i><td>${name}`;
  const view = await t.open(`<style>i { display: block; width: 12px; height: 12px }</style>
    <table><tr><th>Done<th>Job${row('Wash', 'clock')}${row('Cook', 'alarm')}</table>`);
  assert.match(view, /\| !\[clock\] \| \[e\d+ clickable "Wash"\] \|/);
  assert.match(await t.ok('click', { target: 'text=Wash' }), /\n~ \| !\[check\] \| \[e\d+ clickable "Wash"/);
});

test('what an action draws is told, and a canvas is never said to be unchanged', async () => {
  await t.open(`<svg aria-label=Plan width=200 height=100 onclick="this.insertAdjacentHTML('beforeend', '<circle r=9 />')">
      <path id=curve d="M0 0L90 90" stroke=red /></svg><canvas></canvas>
    <button onclick="curve.setAttribute('d', 'M0 90L90 0')">Flip</button>`);
  assert.match(await t.ok('click', { target: 'svg' }), /\n~ \[e\d+ \w+ "Plan"\] gained 1 shape$/);
  assert.match(await t.ok('click', { target: 'button' }), /\n~ \[e\d+ \w+ "Plan"\] was redrawn$/);
  assert.match(await t.ok('click', { target: 'button' }), /\nno visible change$/);
  assert.match(await t.ok('click', { target: 'canvas' }), /\]\nnote: no text changed, .*screenshot[^\n]*$/);
});

test('a sentence is found without its icon, and an icon of no height is not read', async () => {
  const view = await t.open(`<style>i { display: inline-block; width: 12px; height: 12px }</style>
    <p>Posted by Ada <i class=icon-clock></i> today<p>Seen <i title=Unseen style=height:0></i> words`);
  assert.match(view, /Ada !\[clock\] today\nSeen words/);
  await t.ok('wait', { text: 'by Ada today' });
  assert.match(await t.ok('snapshot', { search: 'Ada today' }), /Posted by/);
});

test('a shape whose fill is not painted has the colour of its outline', async () => {
  const view = await t.open(`<svg width=300 height=100><line x2=50 y2=50 stroke=red onclick=0 />
    <rect x=80 width=20 height=20 fill-opacity=0 stroke=blue onclick=0 /></svg>`);
  assert.match(view, /"line" red\].*"rect" blue\]/s);
});
