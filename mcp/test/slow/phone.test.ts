// Pictures, clicks and scrolling where a phone's screen shows only a part of the viewport, or shrinks it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { handleIn, screenshotOf } from '../browser/control/user.ts';
import { useBrowser } from '../support/index.ts';

const t = useBrowser({ headed: true, devtools: true });

/** The middle of one pure colour in a screenshot. */
async function pixelOf(color: number[], args = {}): Promise<{ x: number; y: number } | undefined> {
  return t.browser.devtools.inWorker(`(async () => {
    const image = await createImageBitmap(await (await fetch('data:image/png;base64,${await screenshotOf(t, args)}')).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < data.length / 4; at++) {
      if (![${color}].every((part, channel) => data[4 * at + channel] === part)) continue;
      [x, y, count] = [x + (at % image.width), y + Math.floor(at / image.width), count + 1];
    }
    return count ? { x: Math.round(x / count), y: Math.round(y / count) } : undefined;
  })()`);
}

const button = (name: string, place: string, color: string): string =>
  `<button aria-label=${name} onclick="window.last = '${name}'"
    style="position:absolute;width:40px;height:40px;border:0;background:${color};${place}"></button>`;
const [GREEN, BLUE, RED, CYAN] = [
  [0, 255, 0],
  [0, 0, 255],
  [255, 0, 0],
  [0, 255, 255],
] as [number[], number[], number[], number[]];

for (const [name, head, note] of [
  ['overflows', '<meta name=viewport content="width=device-width,initial-scale=1">', /overflows sideways: it is 780/],
  ['has no viewport tag', '', /lays itself out 980 px wide/],
] as const) {
  test(`pictures and clicks are right on a phone, in a page that ${name}`, async () => {
    const inner = t.site.page(button('Framed', 'left:60px;top:60px', '#0ff'), 'other.test');
    const page = await t.open(`${head}<body style="margin:0"><div style="width:780px;height:1900px"></div>
      ${button('Near', 'left:140px;top:180px', '#0f0')}${button('Far', 'left:720px;top:1700px', '#00f')}
      ${button('Pinned', 'position:fixed;left:10px;bottom:0', '#f00')}
      <iframe src="${inner}" style="position:absolute;left:450px;top:1300px"></iframe>`);
    const reply = await t.ok('emulate', { viewport: 'phone', tabId: handleIn(page) });
    assert.match(reply, note);
    assert.equal(await t.evaluate("matchMedia('(pointer: coarse)').matches"), true);
    const clicked = async (args: object | undefined): Promise<unknown> => {
      await t.ok('click', args);
      return t.evaluate('[window.last, window.last = 0][0]');
    };
    assert.equal(await clicked(await pixelOf(GREEN)), 'Near');
    assert.equal(await clicked(await pixelOf(BLUE, { fullPage: true })), 'Far');
    assert.equal(await clicked({ target: 'button "Far"' }), 'Far');
    assert.equal(await clicked(await pixelOf(BLUE)), 'Far');
    assert.equal(await clicked(await pixelOf(GREEN, { fullPage: true })), 'Near');
    assert.equal(await clicked(await pixelOf(GREEN, { target: 'button "Near"' })), 'Near');
    assert.match(await t.ok('click', await pixelOf(CYAN, { fullPage: true })), /^clicked .*Framed/);
    assert.equal(await clicked({ target: 'button "Near"' }), 'Near');
    assert.equal(await clicked({ target: 'button "Pinned"' }), 'Pinned');
    assert.equal(await clicked(await pixelOf(RED)), 'Pinned');
    await t.ok('scroll', { direction: 'top' });
    await t.ok('scroll', { direction: 'left', pages: 5 });
    const [label, near] = [await pixelOf([0xd8, 0x1b, 0x60], { labels: true }), await pixelOf(GREEN)];
    assert.ok(
      near && label && (head === '' || Math.hypot(label.x - near.x, label.y - near.y) < 40),
      'the label is on its button',
    );
    await t.ok('scroll', { direction: 'bottom' });
    await t.ok('scroll', { direction: 'right', pages: 5 });
    assert.ok(await pixelOf(BLUE), 'the far corner is on screen');
    await t.ok('navigate', { url: 'reload' });
    assert.match(await t.ok('click', { target: 'button "Framed"' }), /^clicked/);
  });
}
