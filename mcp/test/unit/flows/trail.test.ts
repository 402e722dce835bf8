import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Call } from '../../../../assets/src/protocol.ts';
import { readSettings } from '../../../src/base/settings.ts';
import { readInvocation } from '../../../src/cli/invocation.ts';
import { createFiles } from '../../../src/files/files.ts';
import type { Environment } from '../../../src/toolkit/define.ts';
import { TOOLS } from '../../../src/tools/index.ts';
import { scratch } from '../../support/index.ts';

const tab = { tab: 't1', title: 'Mail', url: 'https://mail.example/' };
const RESULTS = {
  consoleLog: [],
  networkLog: [],
  listTabs: [],
  tabInfo: tab,
  screenshot: { tab, mimeType: 'image/png', parts: [{ base64: 'AA==' }], notes: [] },
  fetch: { status: 200, statusText: 'OK', headers: {}, base64: 'YQ==', more: { id: 1 }, needsMask: true },
  fetchMore: { base64: 'Yg==' },
  maskSecrets: 'ab',
};

/** The tools of the steps that a command line sends to the session's trail. */
async function stepsOf(...words: string[]) {
  const folder = scratch();
  const settings = readSettings({}, { TMWD_HOME: scratch(), TMWD_FILES_DIR: folder });
  const calls: Call[] = [];
  const call = async (sent: Call) => {
    calls.push(sent);
    return { ok: true, result: RESULTS[sent.command] ?? { tab, did: 'done', events: [] } };
  };
  const { signal } = new AbortController();
  const environment = {
    settings,
    link: { call },
    files: createFiles(settings, folder),
    tools: TOOLS,
    signal,
    progress() {},
  };
  const { command, args } = await readInvocation(words);
  const reply = await command.run(args, {
    settings,
    json: true,
    environment: () => environment as unknown as Environment,
  });
  assert.ok(reply.ok, reply.text);
  return calls.flatMap(({ step }) => step?.tool ?? []);
}

test('a call goes on the trail once if it acts, names its value or saves a file that was asked for', async () => {
  for (const [words, steps] of [
    [['click', 'e1'], ['click']],
    [['open', 'example.com'], ['tabs']],
    [['tabs'], []],
    [['fetch', '/orders'], []],
    [['fetch', '/orders', '--method', 'POST'], ['fetch']],
    [['get', 'url'], []],
    [['batch', 'here = get url'], ['get url']],
    [['logs'], []],
    [['logs', '--save-to', 'console.txt'], ['logs']],
    [['batch', 'sent = logs network'], ['logs']],
    [['screenshot'], []],
    [['screenshot', 'page.png'], ['screenshot']],
  ])
    assert.deepEqual(await stepsOf(...words), steps, words.join(' '));
});
