// secrets.json: how it is read, how its values are got, and that no tool reaches it.
import assert from 'node:assert/strict';
import { existsSync, linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readSettings } from '../../../src/base/settings.ts';
import { createFiles } from '../../../src/files/files.ts';
import { checkSecretsFile, findSecret } from '../../../src/toolkit/secrets/list.ts';
import { sourceOf } from '../../../src/toolkit/secrets/resolve.ts';
import { scratch } from '../../support/index.ts';

function homeWith(content) {
  const settings = readSettings({}, { TMWD_HOME: scratch() });
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  if (content !== undefined)
    writeFileSync(join(settings.home, 'secrets.json'), isRaw ? content : JSON.stringify(content));
  return settings;
}

const contextFor = (ms = 40_000) => ({
  settings: homeWith({}),
  signal: new AbortController().signal,
  deadline: Date.now() + ms,
  secretValues: new Map(),
});
const node = (code) => ({ name: 'blog', site: 'a.test', command: [process.execPath, '-e', code] });
const quietly = (pattern) => (error) => pattern.test(error.message) && !/quince/i.test(error.message);

test('a site is a host, however it is written, in a file with a BOM and CRLF', async () => {
  for (const [written, site] of [
    [' Blog.Example. ', 'blog.example'],
    ['https://blog.example/login?a=1', 'blog.example'],
    ['http://localhost:8080/', 'localhost:8080'],
    ['[::1]:3000', '[::1]:3000'],
    ['例子.中国', 'xn--fsqu00a.xn--fiqs8s'],
  ]) {
    const settings = homeWith(`\ufeff{\r\n"other": 1,\r\n"blog": {"site": "${written}", "env": "A"}\r\n}\r\n`);
    assert.deepEqual(await findSecret(settings, 'blog'), { name: 'blog', site, env: 'A' });
  }
});

test('a mistake in the file is named, and nothing in it is quoted', async () => {
  const site = 'quince.test';
  for (const [content, pattern] of [
    ['{"blog": quince}', /not valid JSON/],
    ['{\n"quince": 1\n"blog": 2}', /not valid JSON at line 3/],
    [Buffer.from('\ufeff{"quince": 1}', 'utf16le'), /UTF-8/],
    [['quince'], /one object/],
    [{ blog: 'quince' }, /not an object/],
    [{ blog: { site, env: 'A', value: 'quince' } }, /has a "value"/],
    [{ blog: { env: 'QUINCE' } }, /no "site"/],
    [{ blog: { site: `*.${site}`, env: 'A' } }, /wildcard/],
    [{ blog: { site: 'ada:quince@a.test', env: 'A' } }, /no "site"/],
    [{ blog: { site, password: 'quince' } }, /exactly one source/],
    [{ blog: { site, env: 'A', command: ['quince'] } }, /exactly one source/],
    [{ blog: { site, command: [] } }, /exactly one source/],
    [{ blog: { site, command: 'echo quince' } }, /write a list/],
  ]) {
    await assert.rejects(findSecret(homeWith(content), 'blog'), quietly(pattern));
    await assert.rejects(checkSecretsFile(homeWith(content)), quietly(pattern));
  }
  await assert.rejects(findSecret(homeWith(undefined), 'blog'), /There is no .*secrets\.json/);
  await assert.rejects(findSecret(homeWith({ quince: {} }), 'constructor'), quietly(/lists no secret "constructor"/));
});

test('checking the file runs no command', async () => {
  assert.equal(await checkSecretsFile(homeWith(undefined)), undefined);
  const settings = homeWith({ blog: node('fs.writeFileSync("ran", "")'), mail: { site: 'b.test', env: 'UNSET' } });
  assert.match(await checkSecretsFile(settings), /^2 secrets in /);
  assert.equal(existsSync(join(settings.home, 'ran')), false);
});

test('a source that fails says why, without its words or its output', async () => {
  process.env.QUINCE_EMPTY = '';
  for (const [secret, pattern, ms] of [
    [{ name: 'blog', env: 'QUINCE_UNSET' }, /is not set/],
    [{ name: 'blog', env: 'QUINCE_EMPTY' }, /is empty/],
    [node('console.log("quince"); console.error("quince"); process.exit(3)'), /exit code 3/],
    [node('console.log()'), /printed nothing/],
    [node('console.log("quince".repeat(1000))'), /more than 4096 bytes/],
    [node('console.log("quince"); setInterval(() => {}, 1000)'), /no answer in 1 s/, 1100],
    [{ name: 'blog', command: ['quince-is-not-installed'] }, /not found/],
    [{ name: 'blog', command: ['quince\0'] }, /could not be started/],
  ]) {
    await assert.rejects(async () => sourceOf(secret, contextFor(ms))(), quietly(pattern));
  }
});

test('a command runs once a call and loses one newline, but a code is asked for each time', async () => {
  for (const [printed, value, runs] of [
    [' a $HOME \n\r\n', ' a $HOME \n', 'x'],
    ['123456\n', '123456', 'xx'],
  ]) {
    const context = contextFor();
    const secret = node(`fs.appendFileSync("runs", "x"); process.stdout.write(${JSON.stringify(printed)})`);
    assert.deepEqual([await sourceOf(secret, context)(), await sourceOf(secret, context)()], [value, value]);
    assert.equal(readFileSync(join(context.settings.home, 'runs'), 'utf8'), runs);
  }
});

test('TMWD_ALLOW_PATHS opens neither secrets.json nor flows, by any name', async () => {
  const [home, work] = [scratch(), scratch()];
  const files = createFiles({ ...readSettings({}, { TMWD_HOME: home }), allowPaths: [home, work] }, work);
  const assertClosed = async (...paths) => {
    for (const path of paths) {
      await assert.rejects(files.reserve(path, { overwrite: true }), /no setting opens/, path);
      await assert.rejects(files.readForUpload(path), /no setting opens/, path);
      await assert.rejects(files.checkUrl(pathToFileURL(path).href), /no setting opens/, path);
    }
  };
  symlinkSync(home, join(work, 'home'));
  symlinkSync(join(home, 'secrets.json'), join(work, 'soft'));
  const names = ['secrets.json', 'Secrets.JSON', 'secrets.json/a', 'flows', 'FLOWS/new/a.tmwd'];
  await assertClosed(join(work, 'soft'), ...names.flatMap((name) => [join(home, name), join(work, 'home', name)]));

  writeFileSync(join(home, 'secrets.json'), '{}');
  linkSync(join(home, 'secrets.json'), join(work, 'hard'));
  await assert.rejects(files.listForUpload(home), /no setting opens/);
  mkdirSync(join(work, 'kept'));
  symlinkSync(join(work, 'kept'), join(home, 'flows'));
  writeFileSync(join(work, 'shared.tmwd'), '');
  symlinkSync(join(work, 'shared.tmwd'), join(home, 'flows', 'a.tmwd'));
  await assertClosed(...['soft', 'hard', 'kept/b.tmwd', 'shared.tmwd'].map((name) => join(work, name)));

  for (const path of [join(home, 'notes.txt'), join(work, 'secrets.json'), join(work, 'flows', 'a.tmwd')])
    await (await files.reserve(path, {})).discard();
});
