// Calls that stop before their end, against a scripted extension.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { readSettings } from '../../src/base/settings.ts';
import { createFiles } from '../../src/files/files.ts';
import { findTool } from '../../src/toolkit/catalog.ts';
import { runTool } from '../../src/toolkit/run.ts';
import { TOOLS } from '../../src/tools/index.ts';
import { fakeExtension, startHolder } from '../fakes/peers.ts';
import { connect, owned, SERVER, scratch } from '../support/index.ts';

const TAB = { tab: 't1', title: 'Orders', url: 'https://shop.example/' };
const ROWS = { type: 'rows', page: 1, rows: [[['Id', '1']], [['Id', '2']]] };
const SAVED_ROWS = '{"Id":"1"}\n{"Id":"2"}\n';
const CUT_OFF = { ok: false, error: 'The browser disconnected during this call.' };
const ending = (result) => ({ ok: true, result: { notes: [], ...result } });

function folderWith(name, content = 'whole') {
  const folder = scratch();
  if (name) writeFileSync(join(folder, name), content);
  const contents = () =>
    readdirSync(folder)
      .sort()
      .map((one) => readFileSync(join(folder, one), 'utf8'));
  return { folder, contents };
}

function run(folder, name, args, call, signal = new AbortController().signal) {
  const settings = readSettings({}, { TMWD_HOME: scratch() });
  const files = createFiles(settings, folder);
  return runTool(findTool(TOOLS, name), args, { settings, link: { call }, files, tools: TOOLS, signal, progress() {} });
}

test('rows replace a file only when the list ended, or maxRows was reached', async () => {
  const atLimit = ending({ stopped: 'maxRows (2) was reached' });
  const late = ending({ stopped: 'the time ran out' });
  for (const [exists, more, outcome, ok, expected] of [
    [true, {}, ending({ ended: 'the next control is disabled' }), true, [SAVED_ROWS]],
    [true, { maxRows: 2 }, atLimit, true, [SAVED_ROWS]],
    [true, { maxRows: 3 }, late, false, ['whole', SAVED_ROWS]],
    [true, {}, ending({ stopped: 'no more rows came after GET /3 500' }), false, ['whole', SAVED_ROWS]],
    [true, {}, CUT_OFF, false, ['whole', SAVED_ROWS]],
    [false, {}, late, true, [SAVED_ROWS]],
    [false, {}, CUT_OFF, false, [SAVED_ROWS]],
  ]) {
    const { folder, contents } = folderWith(exists && 'rows.jsonl');
    const reply = await run(
      folder,
      'extract',
      { saveTo: 'rows.jsonl', overwrite: true, ...more },
      async (_, options) => {
        options.onEvent(ROWS);
        return outcome;
      },
    );
    assert.deepEqual([reply.ok, contents()], [ok, expected], reply.text);
    assert.equal(readFileSync(/^saved (\S+)/m.exec(reply.text)[1], 'utf8'), SAVED_ROWS);
    assert.equal(/rows\.jsonl was not replaced/.test(reply.text), expected.length === 2);
  }
});

test('no other tool replaces a file after a cancel or a lost browser', async () => {
  const view = { tab: TAB, text: 'part', caveats: [] };
  const value = { value: 'part', receipt: { tab: TAB, did: '', events: [] } };
  const piece = { status: 200, statusText: 'OK', headers: {}, base64: btoa('part') };
  for (const [name, args, result] of [
    ['snapshot', {}, view],
    ['read', {}, view],
    ['eval', { code: '1' }, value],
    ['cdp', { method: 'DOM.getDocument' }, value],
    ['logs', {}, []],
    ['screenshot', {}, { mimeType: 'image/png', parts: [piece], notes: [] }],
    ['fetch', { url: '/big' }, piece],
  ]) {
    const { folder, contents } = folderWith('out');
    const controller = new AbortController();
    const answer = async () => ({ ok: true, result });
    const attempt = (call, signal) => run(folder, name, { ...args, saveTo: 'out', overwrite: true }, call, signal);
    const cancelled = await attempt(() => answer().finally(() => controller.abort()), controller.signal);
    const lost = await attempt(async ({ command }) =>
      command === 'fetch' ? { ok: true, result: { ...piece, more: {} } } : CUT_OFF,
    );
    assert.deepEqual([cancelled.ok, lost.ok, contents()], [false, false, ['whole']], name);
    assert.ok((await attempt(answer)).ok && contents()[0] !== 'whole', name);
  }
});

test('a saved snapshot that is not the whole page says so in the reply', async () => {
  const result = { tab: TAB, text: 'part', caveats: ['the page is too large to read to its end'] };
  const reply = await run(scratch(), 'snapshot', { saveTo: 'page.txt' }, async () => ({ ok: true, result }));
  assert.match(reply.text, /^saved .*\nnote: the page is too large/);
});

test("every piece of a call carries the call's time, and a step the time of its batch", async () => {
  for (const [name, args, expected] of [
    ['fetch', { url: '/big', saveTo: 'big', timeout: 40_000 }, [40_000, 40_000]],
    [
      'batch',
      { script: 'fetch /big --timeout 9000\nfetch /big --timeout 90000', timeout: 40_000 },
      [9000, 9000, 40_000, 40_000],
    ],
  ]) {
    const named = [];
    await run(scratch(), name, args, async ({ command, totalMs }) => {
      if (command !== 'fileSaved') named.push(totalMs);
      const more = command === 'fetch' ? {} : undefined;
      return { ok: true, result: { status: 200, statusText: 'OK', headers: {}, base64: 'YQ==', more } };
    });
    assert.deepEqual(named, expected);
  }
});

test('a signal fails the command, and the end of an MCP server keeps the rows too', async (context) => {
  const { env, holder } = await startHolder();
  context.after(holder.close);
  const extension = await fakeExtension(env);
  /** The file check is answered only after the rows before it were read. */
  async function sendRows() {
    const { id } = await extension.take('run');
    extension.send({ type: 'event', id }, ROWS);
    extension.send({ type: 'event', id }, { type: 'checkFile', question: 'q', url: 'about:blank' });
    await extension.answer(null);
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    const { folder, contents } = folderWith('rows.jsonl');
    const words = [SERVER, 'extract', '--next', 'Next', '--save-to', 'rows.jsonl', '--overwrite'];
    const child = spawn(process.execPath, words, { cwd: folder, env });
    const { exited } = owned(child);
    await sendRows();
    child.kill(signal);
    assert.equal((await extension.answer(null)).command, 'fileSaved');
    assert.match(
      await text(child.stderr),
      /was not replaced.*\nsaved \S+rows\.partial-\w+\.jsonl .*\n2 rows; stopped early/,
    );
    assert.deepEqual([await exited, contents()], [1, ['whole', SAVED_ROWS]]);
  }

  const { folder, contents } = folderWith('rows.jsonl');
  const client = await connect({ env, cwd: folder });
  void client.call('extract', { saveTo: 'rows.jsonl', overwrite: true });
  await sendRows();
  await client.close();
  assert.deepEqual(contents(), ['whole', SAVED_ROWS]);
});
