import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { openShop } from '../../src/cli/demo/shop.ts';
import { imported, owned, ROOT, refOf, runCli, SERVER, useBrowser } from '../support/index.ts';

const t = useBrowser();

async function tmwd(...args) {
  const { code, stdout, stderr } = await t.cli(...args);
  assert.equal(code, 0, stderr);
  return stdout.replace(/\n$/, '');
}
const json = async (...args) => JSON.parse((await t.cli('--json', ...args)).stdout);
const piped = (input, ...args) => runCli(args, { env: t.env, cwd: t.folder, input });

test('tabs, names and refs carry over between commands, within a session', async () => {
  const url = t.site.page('<title>Docs</title><button onclick="this.textContent = `Done`">Go</button>');
  const snapshot = await tmwd('open', url, '--as', 'docs');
  await tmwd('open', t.site.page('<title>Other</title>'));
  await tmwd('--session', 'second', 'open', t.site.page('<title>Elsewhere</title>'));
  assert.equal(await tmwd('get', 'title'), 'Other');
  assert.match(await tmwd('run', `click @${refOf(snapshot, 'Go')} --tab docs`), /Done/);
  await tmwd('rename', 'docs', 'manual');
  const { value } = await json('use', 'manual');
  assert.deepEqual(value, { tab: value.tab, url, title: 'Docs' });
  assert.equal(await tmwd('get', 'url'), url);
  await tmwd('reset');
  const gone = await t.cli('get', 'url', '--tab', 'manual');
  assert.deepEqual([gone.code, gone.stdout], [1, '']);
  assert.match(gone.stderr, /manual/);
  assert.ok((await json('tabs')).value.some((tab) => tab.url === url));
});

test('text with dashes, quotes or CJK arrives intact', async () => {
  await tmwd('open', t.site.page('<textarea id="box"></textarea>'));
  for (const words of [['-h'], ['- "a" \'b\' $HOME \\n 你好 👩‍👩‍👧'], ['--', '--json'], ['']]) {
    await tmwd('fill', '#box', ...words);
    assert.equal((await json('eval', 'box.value')).value, words.at(-1));
  }
});

test('standard input gives code or a script, however Windows saved it', async () => {
  await tmwd('open', t.site.page('<title>茶</title>'));
  assert.equal((await piped('\uFEFFconst a = 20;\r\n\r\na + 22\r\n', 'eval', '--stdin')).stdout, '42\n');
  const script = Buffer.from('\uFEFFget title\r\n\r\neval "throw 1"\r\nget url\r\n', 'utf16le');
  const { code, stdout } = await piped(script, 'batch', '--stdin', '--json');
  const { ok, value } = JSON.parse(stdout);
  assert.deepEqual([code, ok], [1, false]);
  assert.deepEqual(value, [
    { status: 'ok', value: '茶' },
    { status: 'failed', value: null },
    { status: 'skipped', value: null },
  ]);
  assert.match((await piped(Buffer.from([0xe9]), 'eval', '--stdin')).stderr, /not UTF-8/);
});

test('a screenshot goes to a pipe or a file, at full size', async () => {
  await tmwd('open', t.site.page('<body style="margin: 0; height: 2500px">Tall'));
  const { bytes } = await t.cli('screenshot', '--full-page');
  assert.deepEqual([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(20)], ['PNG', 2500]);
  assert.deepEqual(readdirSync(t.env.TMWD_FILES_DIR), []);
  const { value } = await json('screenshot', 'shot.png');
  assert.deepEqual(value, {
    path: join(t.folder, 'shot.png'),
    type: 'image/png',
    size: readFileSync(value.path).length,
  });
  assert.ok(existsSync((await tmwd('batch', 'screenshot')).match(/^image: (.*)$/m)[1]));
});

test('an interrupted command says so, and leaves no unfinished file', async () => {
  await tmwd('--session', 'interrupted', 'open', t.site.page('<p>Page'));
  const started = new Promise((resolve) => t.site.route('/started', resolve));
  const args = [SERVER, 'eval', 'await fetch("/started")', '--save-to', 'half/a.txt', '--session', 'interrupted'];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...t.env }, cwd: t.folder });
  const { exited } = owned(child);
  await started;
  child.kill('SIGINT');
  child.kill('SIGTERM');
  assert.match(await text(child.stderr), /outcome is unknown/);
  assert.equal(await exited, 1);
  assert.equal(existsSync(join(t.folder, 'half')), false);
});

test('a large value reaches the pipe whole', async () => {
  await tmwd('open', t.site.page('<p>Page'));
  assert.equal((await json('eval', '"x".repeat(3e6)')).value.length, 3e6);
});

test("the skill's examples do what it says, and it stays small", async (context) => {
  const skill = readFileSync(join(ROOT, 'SKILL.md'), 'utf8');
  const shop = await openShop();
  context.after(shop.close);
  const examples = [...skill.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('');
  const script = `tmwd() { "$NODE" "$SERVER" "$@"; }\n${examples.replaceAll('https://shop.example', shop.url)}`;
  const env = { ...t.env, NODE: process.execPath, SERVER, TMWD_SESSION: 'skill' };
  const { code, stdout, stderr } = await runCli([script], { command: ['sh', '-ec'], env, cwd: t.folder });
  assert.equal(code, 0, stderr);
  assert.match(stdout, /Email is required/);
  assert.deepEqual(shop.orders, [
    { items: ['Sencha'], name: 'Ada Lovelace', email: 'ada@example.com', delivery: 'Express' },
  ]);
  assert.ok(existsSync(join(t.folder, 'receipt.png')));

  for (const { name } of t.tools) assert.match(skill, new RegExp(`(\`|tmwd )${name.replace('browser_', '')}\\b`));
  const { encode } = await imported('gpt-tokenizer', '4.1.2', '/encoding/o200k_base');
  assert.ok(encode(skill).length < 2500, `${encode(skill).length} tokens`);
});
