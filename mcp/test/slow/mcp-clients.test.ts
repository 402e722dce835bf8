import assert from 'node:assert/strict';
import { test } from 'node:test';
import { imported, SERVER, until, useBrowser } from '../support/index.ts';
import { doMainJob } from '../support/main-job.ts';

const t = useBrowser();

async function official(name, version, [clientPath, stdioPath], options) {
  const { Client } = await imported(name, version, clientPath);
  const { StdioClientTransport } = await imported(name, version, stdioPath);
  const client = new Client({ name: 'Official <client>', version: '1' }, options);
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [SERVER], env: t.env }));
  return client;
}

async function useFully(client, callWithOptions) {
  try {
    assert.deepEqual((await client.listTools()).tools, t.tools);
    assert.match(client.getInstructions(), /user's own browser/);
    await doMainJob(async (tool, args) => {
      const { isError, content } = await client.callTool({ name: `browser_${tool}`, arguments: args });
      assert.ok(!isError, content[0].text);
      return content[0].text;
    });
    assert.match(await t.ok('tabs'), /Official client/);

    const progress = [];
    const request = { name: 'browser_batch', arguments: { script: 'get title\nscreenshot' } };
    const { content } = await callWithOptions(request, { onprogress: (update) => progress.push(update.progress) });
    assert.deepEqual(progress, [1, 2]);
    assert.match(content.at(-1).mimeType, /^image\//);
    assert.equal((await client.callTool({ name: 'browser_click', arguments: { ref: 'e1' } })).isError, true);
  } finally {
    await client.close();
  }
}

test('the official 1.x client does the main job', async () => {
  const client = await official('@modelcontextprotocol/sdk', '1.32.3', ['/client/index.js', '/client/stdio.js']);
  await useFully(client, (request, options) => client.callTool(request, undefined, options));
});

test('the official 2.x client, pinned to 2026-07-28, does the main job', async () => {
  const options = { versionNegotiation: { mode: { pin: '2026-07-28' } } };
  const client = await official('@modelcontextprotocol/client', '2.6.0', ['', '/stdio'], options);
  await useFully(client, (request, more) => client.callTool(request, more));
});

test('a cancelled call gets no answer, and its later steps never run', async () => {
  await t.open('<title>before</title>');
  const script = `wait fn "(window.waiting = true) && window.go"\neval "document.title = 'after'"`;
  const params = { name: 'browser_batch', arguments: { script }, _meta: { progressToken: 0 } };
  t.send({ id: 'slow', method: 'tools/call', params });
  assert.equal((await until(() => t.received.shift())).params.progressToken, 0);
  t.send({ id: 'slow', method: 'ping' });
  assert.match((await until(() => t.received.shift())).error.message, /still running/);
  t.send({ method: 'notifications/cancelled', params: { requestId: 'slow' } });
  await t.evaluate('window.go = true');
  await t.ok('wait', { fn: 'window.go' });
  assert.equal(await t.evaluate('document.title'), 'before');
  assert.deepEqual(t.received, []);
});
