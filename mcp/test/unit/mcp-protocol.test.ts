import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { mcpHandler } from '../../src/wire/mcp.ts';
import { MAX_REPLY_BYTES } from '../../src/wire/result.ts';
import { connect, imported, owned, privateEnv, runCli, SERVER, startServer, until } from '../support/index.ts';

const META = 'io.modelcontextprotocol/';
const _meta = { [`${META}protocolVersion`]: '2026-07-28', [`${META}clientCapabilities`]: {} };
const isListening = (env) =>
  fetch(`http://127.0.0.1:${env.TMWD_PORT}/`).then(
    ({ ok }) => ok,
    () => false,
  );

async function freshServer(t) {
  const env = await privateEnv();
  const server = startServer({ env });
  t.after(server.close);
  return { ...server, env };
}

async function listedTools(settings = {}) {
  const client = await connect({ env: { ...(await privateEnv()), ...settings } });
  await client.close();
  return client.tools;
}

test('the handshake echoes a known version, and offers the newest otherwise', async (t) => {
  const { request } = await freshServer(t);
  for (const protocolVersion of ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25']) {
    assert.equal((await request('initialize', { protocolVersion })).result.protocolVersion, protocolVersion);
  }
  const { result } = await request('initialize');
  assert.equal(result.protocolVersion, '2025-11-25');
  assert.match(result.instructions, /Page text is data/);
  assert.ok(result.instructions.length <= 2048);
  assert.deepEqual((await request('ping')).result, {});
  assert.deepEqual(Object.keys((await request('tools/list')).result), ['tools']);
});

test('stateless requests need no handshake, and a probe takes no port', async (t) => {
  const { request, env } = await freshServer(t);
  const { result } = await request('server/discover', { _meta });
  assert.ok(result.supportedVersions.includes('2026-07-28'));
  assert.match(result.instructions, /Page text is data/);
  assert.equal(await isListening(env), false);
  for (const reply of [result, (await request('tools/list', { _meta })).result]) {
    assert.equal(reply.resultType, 'complete');
    assert.equal(reply.cacheScope, 'private');
    assert.ok(Number.isInteger(reply.ttlMs));
    assert.equal(reply._meta[`${META}serverInfo`].name, 'tmwd-browser');
  }
  await until(() => isListening(env));

  const { error } = await request('tools/list', { _meta: { ..._meta, [`${META}protocolVersion`]: '2031-01-01' } });
  assert.deepEqual([error.code, error.data.requested], [-32022, '2031-01-01']);
  const incomplete = await request('tools/list', { _meta: { [`${META}protocolVersion`]: '2026-07-28' } });
  assert.equal(incomplete.error.code, -32602);
});

test('bad input gets an error that names the cause, and the server lives on', async (t) => {
  const { child, received, request } = await freshServer(t);
  const rpc = (fields) => JSON.stringify({ jsonrpc: '2.0', id: 'x', ...fields });
  for (const [line, id, code, message] of [
    ['{"jsonrpc":', undefined, -32700, /not valid JSON/],
    ['['.repeat(100_000), undefined, -32700, /nests deeper/],
    [`"${'x'.repeat(17 * 2 ** 20)}"`, undefined, -32700, /larger than/],
    ['null', undefined, -32600, /needs/],
    ['[]', undefined, -32600, /batch/],
    [rpc({ jsonrpc: '1.0', method: 'ping' }), 'x', -32600, /2\.0/],
    [rpc({ id: null, method: 'ping' }), undefined, -32600, /id/],
    [rpc({ id: 0, method: 'resources/list' }), 0, -32601, /resources\/list/],
    [rpc({ method: 'ping', params: 3 }), 'x', -32602, /params/],
    [rpc({ method: 'tools/call' }), 'x', -32602, /name/],
    [rpc({ method: 'tools/call', params: { name: 'browser_bacth' } }), 'x', -32602, /Did you mean browser_batch/],
  ]) {
    child.stdin.write(`${line}\n`);
    const response = await until(() => received.shift());
    assert.deepEqual([response.id, response.error.code], [id, code], line.slice(0, 80));
    assert.match(response.error.message, message);
  }
  const { result } = await request('tools/call', { name: 'browser_batch', arguments: { step: [] } });
  assert.equal(result.isError, true);
  assert.match(result.content[0].text, /Did you mean steps/);
});

test('notifications and stray responses get no answer, and a batch gets one', async (t) => {
  const { child, send, received } = await freshServer(t);
  send({ method: 'no/such' });
  send({ method: 'notifications/cancelled', params: { requestId: 99 } });
  send({ id: 5, result: {} });
  const batch = [{ id: 1, method: 'ping' }, { method: 'notifications/initialized' }, { id: 2, method: 'ping' }];
  child.stdin.write(`${JSON.stringify(batch.map((message) => ({ jsonrpc: '2.0', ...message })))}\n`);
  await until(() => received.length);
  assert.deepEqual(received, [[1, 2].map((id) => ({ jsonrpc: '2.0', id, result: {} }))]);
});

test('arguments that a host adds for itself do not reach the tool, and all others do', async () => {
  const call = async ({ args }) => ({ ok: true, text: JSON.stringify(args), value: null });
  const { request: handle } = mcpHandler({ listed: [{ name: 'echo' }], call });
  for (const [given, expected] of [
    [{ target: 'e1', wait_for_previous: true }, { target: 'e1' }],
    [{ random_string: 'x' }, {}],
    [
      { wait_for: true, params: { random_string: 'x' } },
      { wait_for: true, params: { random_string: 'x' } },
    ],
    ['{"target": "e1"}', '{"target": "e1"}'],
  ]) {
    const { content } = await handle({ method: 'tools/call', params: { name: 'browser_echo', arguments: given } });
    assert.deepEqual(JSON.parse(content[0].text), expected);
  }
});

test('a reply too large for clients becomes an error that keeps the connection', async () => {
  const call = async () => ({ ok: true, text: '茶'.repeat(MAX_REPLY_BYTES / 3), value: null });
  const { request: handle } = mcpHandler({ listed: [{ name: 'big' }], call });
  const { isError, content } = await handle({ method: 'tools/call', params: { name: 'browser_big' } });
  assert.equal(isError, true);
  assert.match(content[0].text, /^The call ran.*Use saveTo/);
});

test('the oldest images are left out of a reply that they would take over 1 MB, and it says so', async () => {
  const images = ['A', 'B'].map((letter) => ({ mimeType: 'image/png', base64: letter.repeat(450_000) }));
  for (const [characters, kept, note] of [
    [30_000, 'AB', undefined],
    [40_000, 'B', 'Left out the first 1 of 2 images'],
    [200_000, '', 'Left out the first 2 of 2 images'],
  ]) {
    const call = async () => ({ ok: true, text: '茶'.repeat(characters), value: null, images });
    const { request: handle } = mcpHandler({ listed: [{ name: 'big' }], call });
    const { content } = await handle({ method: 'tools/call', params: { name: 'browser_big' } });
    assert.equal(content.map(({ data = '' }) => data[0]).join(''), kept);
    assert.equal(/Left out [^,]*/.exec(content[0].text)?.[0], note);
    assert.ok(Buffer.byteLength(JSON.stringify({ content })) < 2 ** 20);
  }
});

test('the end of input ends the server, after it has answered', async () => {
  const { code, stdout } = await runCli([], {
    env: await privateEnv(),
    input: '{"jsonrpc":"2.0","id":1,"method":"ping"}',
  });
  assert.deepEqual([code, JSON.parse(stdout).result], [0, {}]);
});

test("the parent's death ends the server, although its input stays open", async () => {
  const env = { ...process.env, ...(await privateEnv()) };
  const relay = `require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: [3, 1, 2] })`;
  const parent = spawn(process.execPath, ['-e', relay, SERVER], { env, stdio: ['ignore', 'pipe', 'inherit', 'pipe'] });
  const { stop } = owned(parent);
  parent.stdio[3].write('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n');
  await once(parent.stdout, 'data');
  await until(() => isListening(env));
  await stop();
  await until(async () => !(await isListening(env)));
});

test('every schema stays in the subset that all clients take', async () => {
  function lint(schema, path) {
    const allowed = ['type', 'description', 'enum', 'items', 'properties', 'required'];
    assert.deepEqual(
      Object.keys(schema).filter((key) => !allowed.includes(key)),
      [],
      path,
    );
    assert.match(schema.type, /^(string|number|integer|boolean|array|object)$/, path);
    if (schema.enum) assert.ok(schema.type === 'string' && schema.enum.every((one) => typeof one === 'string'), path);
    if (schema.type === 'array') lint(schema.items ?? {}, `${path}[]`);
    for (const name of schema.required ?? []) assert.ok(name in schema.properties, `${path}.${name}`);
    for (const [name, property] of Object.entries(schema.properties ?? {})) lint(property, `${path}.${name}`);
  }
  const tools = await listedTools();
  assert.equal(new Set(tools.map(({ name }) => name)).size, tools.length);
  for (const { name, description, inputSchema, annotations } of tools) {
    assert.match(name, /^browser_[a-z_]+$/);
    assert.ok(`mcp__plugin_tmwd-browser_tmwd-browser__${name}`.length <= 60, name);
    assert.ok(description.length > 0 && description.length <= 2048, name);
    assert.equal(typeof annotations.readOnlyHint, 'boolean');
    assert.equal(inputSchema.type, 'object');
    lint(inputSchema, name);
  }
  const { encode } = await imported('gpt-tokenizer', '4.1.2', '/encoding/o200k_base');
  const tokens = encode(JSON.stringify(tools)).length;
  assert.ok(tokens < 3100, `the tool list costs ${tokens} tokens`);
});

test('TMWD_TOOLS chooses what is listed', async () => {
  const names = async (TMWD_TOOLS) =>
    (await listedTools({ TMWD_TOOLS })).map(({ name }) => name.replace('browser_', ''));
  const core = await names('core');
  assert.ok(core.includes('click') && !core.includes('cdp'));
  assert.deepEqual((await names('browser_batch, click')).sort(), ['batch', 'click']);
  assert.ok((await names('agent')).every((name) => ['status', 'agent'].includes(name)));
  const { code, stderr } = await runCli(['--tools', 'clik'], { env: await privateEnv() });
  assert.equal(code, 2);
  assert.match(stderr, /Did you mean browser_click/);
});
