// What a model does through every host. Each proof is what the model or the site received.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { TestContext } from 'node:test';
import { inflateSync } from 'node:zlib';
import { listingOf } from '../../../src/toolkit/catalog.ts';
import { TOOLS } from '../../../src/tools/index.ts';
import { startSite } from '../../support/index.ts';
import type { Conversation } from './user.ts';

export const LISTINGS = TOOLS.map(listingOf);

/** Text that any layer of quoting or encoding would change. */
const AWKWARD = '茶 "a" \\ b\'s';

export async function openSite(context: TestContext) {
  const received: { headers: Record<string, unknown>; body: string }[] = [];
  const site = await startSite({
    '/': `<title>Teas</title><body style="background: rgb(0, 128, 64)">
      <ul><li><a href="/green">龙井</a> <b>12</b><li><a href="/black">Assam</a> <b>9</b></ul>
      <input aria-label="Note"> <button onclick="fetch('/record', { method: 'POST', body: this.previousElementSibling.value })">Send</button>`,
    '/record': async (request, response) => {
      received.push({ headers: request.headers, body: await text(request) });
      response.end('recorded');
    },
  });
  context.after(site.close);
  return { url: site.url(), received };
}

/** No filter changes the first pixel of a PNG. */
function readPng(base64: string) {
  const png = Buffer.from(base64, 'base64');
  const chunks: Buffer[] = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const firstPixel = [...inflateSync(Buffer.concat(chunks)).subarray(1, 4)];
  return { size: `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, firstPixel };
}

export async function seeScreenshot(context: TestContext, model: Conversation, project: string): Promise<void> {
  const site = await openSite(context);
  assert.match(await model.text('navigate', { url: site.url }), /龙井/);
  const { text: words, images } = await model.call('screenshot');
  assert.deepEqual(
    images.map(({ mimeType }) => mimeType),
    ['image/png'],
  );
  // A host that scaled the picture would make the model's coordinates wrong.
  const expected = { size: /\d+x\d+/.exec(words)?.[0], firstPixel: [0, 128, 64] };
  assert.deepEqual(readPng(images[0]?.base64 ?? ''), expected);

  await model.call('screenshot', { saveTo: '茶.png' });
  assert.deepEqual(readPng(readFileSync(join(project, '茶.png'), 'base64')), expected);
}

/** Each argument whose schema is an object with no properties, and some that no schema lists. */
export async function passOpenArguments(context: TestContext, model: Conversation): Promise<void> {
  const { url, received } = await openSite(context);
  await model.call('navigate', { url });
  const send = [
    { tool: 'click', args: { target: 'button "Send"' } },
    { tool: 'expect', args: { request: '/record' } },
  ];

  await model.call('fetch', { url: '/record', headers: { 'X-Tea': 'green; "hot"', 'X-Cups': '2' }, body: 'fetch' });
  assert.deepEqual([received[0]?.headers['x-tea'], received[0]?.headers['x-cups']], ['green; "hot"', '2']);

  const expression = `fetch('/record', { method: 'POST', body: ${JSON.stringify(AWKWARD)} }).then((reply) => reply.text())`;
  const params = { expression, awaitPromise: true, returnByValue: true };
  assert.match(await model.text('cdp', { method: 'Runtime.evaluate', params }), /recorded/);

  const fill = { tool: 'fill', args: { fields: [{ target: 'input', value: `batch ${AWKWARD} {{cups}}` }] } };
  await model.call('batch', { steps: [fill, ...send], params: { cups: 2 } });

  const script = 'fill input {{note}}\nclick text=Send\nexpect request /record';
  await model.call('flow', { action: 'save', name: 'note', script });
  await model.call('flow', { action: 'run', name: 'note', params: { note: `flow ${AWKWARD}` } });
  assert.deepEqual(
    received.map(({ body }) => body),
    ['fetch', AWKWARD, `batch ${AWKWARD} 2`, `flow ${AWKWARD}`],
  );

  const rows = await model.text('extract', { target: 'li', fields: { 价格: 'b', page: 'a@href' } });
  assert.match(rows, /\| 价格 \| page \|\n\| 12 \| \S+\/green \|\n\| 9 \| \S+\/black \|/);

  const found = await model.text('navigate', { url, search: 'Assam', timeout: 30_000 });
  assert.match(found, /Assam/);
  assert.doesNotMatch(found, /Note/);
}
