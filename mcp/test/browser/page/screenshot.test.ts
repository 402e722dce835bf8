import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser({ devtools: true, flags: ['--force-device-scale-factor=2'] });
const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
const RED =
  '<button id=red style="all:unset;position:absolute;left:430px;top:TOPpx;width:16px;height:16px;background:red" onclick="this.after(\'Hit\')"></button>';

async function shoot(args = {}) {
  const { ok, text, content } = await t.call('screenshot', args);
  assert.ok(ok, text);
  return {
    text,
    images: content
      .filter(({ type }) => type === 'image')
      .map(({ data, mimeType }) => ({ data, mimeType, bytes: Buffer.from(data, 'base64') })),
  };
}

/** The middle of the red pixels, found as a model would find it: in the picture alone. */
const findRed = ({ data }) =>
  t.browser.devtools.inWorker(`(async () => {
    const bitmap = await createImageBitmap(await (await fetch('data:image/png;base64,${data}')).blob());
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    const { data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
    let x = 0, y = 0, count = 0;
    for (let at = 0; at < data.length / 4; at++) {
      if (data[4 * at] > 240 && data[4 * at + 1] < 12 && data[4 * at + 2] < 12) { x += at % bitmap.width; y += Math.floor(at / bitmap.width); count++ }
    }
    return { x: Math.round(x / count), y: Math.round(y / count), count };
  })()`);

test('a pixel of the screenshot is clicked where it shows, at any zoom', async () => {
  for (const zoom of [0.8, 1.5, 1]) {
    await t.open(`${RED.replace('TOP', '1210')}<div style="height:3000px"></div>`);
    await t.browser.devtools.inWorker(
      `chrome.tabs.query({ active: false }).then(([tab]) => chrome.tabs.setZoom(tab.id, ${zoom}))`,
    );
    await t.ok('wait', { fn: `Math.abs(devicePixelRatio - ${2 * zoom}) < 0.01` });
    for (const fullPage of [false, true]) {
      await t.evaluate('scrollTo(0, 1000)');
      const [image] = (await shoot({ fullPage })).images;
      assert.ok(Math.max(...sizeOf(image.bytes)) <= 2000);
      const { x, y } = await findRed(image);
      await t.evaluate('scrollTo(0, 0)');
      assert.match(
        await t.ok('click', { x, y }),
        /clicked \[e\d+ button "red"\] at .*Hit/s,
        `zoom ${zoom}, fullPage ${fullPage}`,
      );
    }
  }
  await t.ok('navigate', { url: 'reload' });
  assert.match(await t.fails('click', { x: 5, y: 5 }), /page that is gone/);
});

test('an element is captured alone, in a frame too, and one with no size is refused', async () => {
  await t.open(
    `<p id=empty></p><div style="height:2000px"></div><iframe width=600 src="${t.site.page(RED.replace('TOP', '700'), 'b.test')}"></iframe>`,
  );
  const [image] = (await shoot({ target: '#red' })).images;
  assert.deepEqual(sizeOf(image.bytes), [32, 32]);
  assert.ok((await findRed(image)).count >= 30 * 30);
  assert.match(await t.fails('screenshot', { target: '#empty' }), /no size/);
});

test('a very long page comes in tiles within the limits', async () => {
  await t.open('<div style="height:20000px;background:linear-gradient(blue,green)"></div>');
  const { text, images } = await shoot({ fullPage: true });
  assert.match(text, /in 5 tiles/);
  for (const { bytes } of images) assert.ok(Math.max(...sizeOf(bytes)) <= 2000);
  assert.ok(images.reduce((sum, { data }) => sum + data.length, 0) <= 1_000_000);
});

/** No format can pack it well. */
const NOISE = `<canvas width=2400 height=6000 style="width:1200px"></canvas>${RED.replace('TOP', '300').replaceAll('16px', '60px')}
  <script>const pen = document.querySelector('canvas').getContext('2d'), dots = pen.createImageData(1200, 1000);
    dots.data.forEach((_, at) => (dots.data[at] = at % 4 === 3 ? 255 : 40 + Math.random() * 215));
    pen.putImageData(dots, 0, 0); pen.imageSmoothingEnabled = false;
    for (const y of [4000, 2000, 0]) pen.drawImage(pen.canvas, 0, 0, 1200, 1000, 0, y, 2400, 2000)</script>`;

test('heavy pictures share one reply of under 1 MB, and a shrunk one is clicked where it shows', async () => {
  await t.open(NOISE);
  const { text, content } = await t.call('batch', { script: 'screenshot\nscreenshot\nscreenshot --full-page' });
  assert.ok(JSON.stringify({ content }).length < 2 ** 20);
  assert.match(text, /step 2 .*shrunk to \d+%/s);
  assert.doesNotMatch(text, /Left out|images fit/);
  const { x, y } = await findRed(content[3]);
  assert.match(await t.ok('click', { x, y }), /button "red".*Hit/s);
});

test('the pixels of a shrunk picture still hold after a batch has taken another', async () => {
  await t.open(NOISE);
  const { text, content } = await t.call('batch', { script: 'screenshot\nscreenshot\nscreenshot --labels' });
  assert.match(text, /step 2 .*shrunk to \d+%/s);
  const { x, y } = await findRed(content[3]);
  assert.match(await t.ok('batch', { script: `screenshot\nclick --x ${x} --y ${y}` }), /button "red".*Hit/s);
  const afterSaving = await t.ok('batch', { script: `screenshot proof.png\nclick --x ${x} --y ${y}` });
  assert.match(afterSaving, /the scale of the last screenshot.*button "red"/s);
});

test('a heavy picture keeps its scale for the pixels of its own batch, and its quality in a file', async () => {
  await t.open(NOISE);
  const { x, y } = await findRed((await shoot()).images[0]);
  const { text, content } = await t.call('batch', {
    script: `screenshot\nclick --x ${x} --y ${y}\nscreenshot\nscreenshot`,
  });
  assert.match(text, /clicked \[e\d+ button "red"/);
  assert.ok(JSON.stringify({ content }).length < 2 ** 20);
  await t.ok('screenshot', { saveTo: 'noise.png' });
  const saved = readFileSync(join(t.folder, 'noise.png'));
  assert.ok(saved.length > 2 ** 20);
  assert.equal(sizeOf(saved)[0], 2 * (await t.evaluate('innerWidth')));
});

test('each format’s bytes match its type, and labels change the picture but not the page', async () => {
  await t.open(
    '<button>One</button><script>changes = 0; onload = () => new MutationObserver(() => changes++).observe(document.body, { subtree: true, childList: true })</script>',
  );
  const [jpeg] = (await shoot({ format: 'jpeg' })).images;
  assert.deepEqual([jpeg.mimeType, jpeg.bytes.readUInt16BE(0)], ['image/jpeg', 0xffd8]);
  assert.notEqual((await shoot({ labels: true })).images[0].data, (await shoot()).images[0].data);
  assert.equal(await t.evaluate('changes'), 0);
  await t.ok('screenshot', { saveTo: 'page.png' });
  assert.equal(sizeOf(readFileSync(join(t.folder, 'page.png')))[0], 2 * (await t.evaluate('innerWidth')));
  const [, pdf] = /^saved (.*) \(application\/pdf/.exec(await t.ok('screenshot', { format: 'pdf' }));
  assert.equal(readFileSync(pdf, 'latin1').slice(0, 5), '%PDF-');
});

test('a screenshot’s scale is its session’s own, and outlasts the worker', async () => {
  const [tabId] = /\bt\d+/.exec(await t.open(RED.replace('TOP', '200')));
  const { x, y } = await findRed((await shoot()).images[0]);
  const other = await t.join();
  assert.match(await other.fails('click', { tabId, x, y }), /take your own/);
  await other.ok('screenshot', { tabId, target: '#red' });
  await t.restartWorker();
  assert.match(await t.ok('click', { x, y }), /button "red".*Hit/s);
});

const SHELL = (pane) =>
  `<body style="margin:0;height:100vh;display:grid;grid-template:40px 1fr 30px / 120px 1fr"><header style="grid-column:1/3">Top</header>
  <nav style="background:#dde">Menu</nav>${pane}<footer style="grid-column:1/3"><button onclick="this.after('Left')" style="all:unset;display:block;width:60px;height:30px">Leave</button></footer>`;
const LONG = `<div style="position:sticky;top:0;height:30px;background:#cfc">Sticky</div><div style="position:relative;height:2970px">${RED.replace('TOP', '2400')}</div>`;

test('a full page holds all of the pane that an application scrolls, and its pixels can be clicked', async () => {
  const scrolled = 'document.querySelector("main")?.scrollTop';
  for (const pane of [
    `<main style="overflow:auto;scroll-behavior:smooth">${LONG}</main>`,
    `<main style="overflow:auto;display:flex;flex-direction:column-reverse"><div>${LONG}</div></main>`,
    `<iframe style="border:0;width:100%;height:100%" src="${t.site.page(`<body style="margin:0">${LONG}`, 'b.test')}"></iframe>`,
  ]) {
    await t.open(SHELL(pane));
    const before = await t.evaluate(scrolled);
    const { text, images } = await shoot({ fullPage: true });
    assert.match(text, /x3070\n/, pane);
    assert.equal(await t.evaluate(scrolled), before);
    const { x, y, count } = await findRed(images[1]);
    assert.deepEqual(
      [x, 2000 + y, count].map((value, at) => Math.abs(value - [558, 2478, 256][at]) <= [1, 1, 32][at]),
      [true, true, true],
      `${x},${y},${count}`,
    );
    assert.match(await t.ok('click', { x, y: 2000 + y }), /button "red".*Hit/s);
    assert.match(await t.ok('click', { x: 20, y: 3055 }), /button "Leave".*Left/s);
    assert.match(await t.fails('click', { x: 20, y: 2000 }), /does not show now/);
  }
});

test('a pane that a full page leaves cut is named, and is taken whole as a target', async () => {
  await t.open(
    `<div id=log title=Log style="height:400px;overflow:auto">${LONG}</div><div style="height:3000px"></div>`,
  );
  const [, target] = /only a part of \[(e\d+) .* fullPage takes all/.exec((await shoot({ fullPage: true })).text);
  const { text, images } = await shoot({ target, fullPage: true });
  assert.match(text, /x3000\n/);
  assert.ok((await findRed(images[1])).count > 200);
});

test('a full page tells of a pane that hides content to its side', async () => {
  await t.open(SHELL('<main title=Board style="overflow:auto"><div style="width:4000px">Cards</div></main>'));
  const { text } = await shoot({ fullPage: true });
  assert.match(text, /more lies to the side in \[e\d+ scrollable "Board"\]/);
  assert.doesNotMatch(text, /only a part/);
});
