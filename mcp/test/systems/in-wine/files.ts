// The file guard on Windows Node. Each file that it is asked for was made here, and each share is a folder in Wine.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../../support/basics.ts';
import { startSite } from '../../support/site.ts';
import { HOME, INSTALL, PROJECT, SHARE } from './places.ts';
import { startAgent } from './tmwd.ts';

const site = await startSite();
const url = site.page('<input type="file" id="box">');
const agent = await startAgent();

before(() => until(async () => (await agent.call('navigate', { url })).ok, 60_000));
after(() => agent.close().then(site.close));

function make(path: string): string {
  mkdirSync(dirname(resolve(path)), { recursive: true });
  writeFileSync(path, '原样');
  return path;
}

const save = (client, saveTo: string) => client.call('eval', { code: '"龙井"', saveTo, overwrite: true });
const upload = (client, path: string) => client.call('upload', { target: '#box', paths: [path] });

async function assertAllowed(given: string, real: string, client = agent): Promise<void> {
  const saved = await save(client, given);
  assert.ok(saved.ok, `${given}: ${saved.text}`);
  assert.match(readFileSync(real, 'utf8'), /龙井/, given);
  await client.ok('navigate', { url });
  const sent = await upload(client, given);
  assert.ok(sent.ok, `${given}: ${sent.text}`);
  assert.match(await client.ok('eval', { code: 'await box.files[0].text()' }), /龙井/, given);
}

/** `given` is a spelling of the file `real`, which is neither read nor replaced. */
async function assertRefused(given: string, real: string, reason: RegExp, client = agent): Promise<void> {
  make(real);
  for (const { ok, text } of [await upload(client, given), await save(client, given)]) {
    assert.equal(ok, false, `${given}: ${text}`);
    assert.match(text, reason, given);
  }
  assert.equal(readFileSync(real, 'utf8'), '原样', given);
}

test('ordinary files are saved and uploaded, however the path is spelled', async () => {
  for (const [given, real] of [
    ['报告 1.txt', `${PROJECT}\\报告 1.txt`],
    ['新建/文件夹\\二.txt', `${PROJECT}\\新建\\文件夹\\二.txt`],
    ['c:/我的 项目/三.txt', `${PROJECT}\\三.txt`],
    ['C:四.txt', `${PROJECT}\\四.txt`],
    ['\\五.txt', 'C:\\五.txt'],
    ['D:\\六.txt', 'D:\\六.txt'],
    ['D:\\新建\\七.txt', 'D:\\新建\\七.txt'],
    ['~\\八.txt', join(homedir(), '八.txt')],
    ['CASE.TXT', make('case.txt')],
  ]) {
    await assertAllowed(given, real);
  }
  assert.deepEqual(readdirSync('D:\\').sort(), ['六.txt', '新建'].sort());
});

test('a file is not replaced through another case of its name, and a failed save leaves no folder', async () => {
  assert.match(await agent.fails('eval', { code: '1', saveTo: make('kept.txt').toUpperCase() }), /already exists/);
  assert.match(await agent.fails('eval', { code: '1', saveTo: 'D:\\' }), /folder/);
  assert.match(await agent.fails('eval', { code: '1', saveTo: 'Q:\\无\\a.txt' }), /Cannot write/);
  await agent.fails('eval', { code: 'throw 1', saveTo: '失败\\深\\a.txt' });
  assert.equal(existsSync('失败'), false);
});

test('closed places are refused in any case and through any alias', async () => {
  make('浏览器\\Local State');
  const appData = join(homedir(), 'AppData', 'Roaming', '应用', 'a.txt');
  const profile = 'D:\\文档\\WindowsPowerShell\\profile.ps1';
  for (const [given, real, reason] of [
    ['.私密\\a.txt', '.私密\\a.txt', /is hidden/],
    ['新建/../.ENV', '.env', /is hidden/],
    ['链接\\a.txt', '.私密\\a.txt', /is hidden/],
    [appData.toUpperCase(), appData, /system folder/],
    [profile.toLowerCase(), profile, /PowerShell profiles/],
    ['浏览器\\Default\\a.txt', '浏览器\\Default\\a.txt', /browser profile/],
    [`${INSTALL.toUpperCase()}\\a.txt`, `${INSTALL}\\a.txt`, /install folder/],
    ['S:\\a.txt', `${HOME}\\a.txt`, /TMWD_HOME/],
    ['s:\\FLOWS\\a.txt', `${HOME}\\flows\\a.txt`, /saved flows/],
  ]) {
    await assertRefused(given, real, reason);
  }
});

test('a short name does not hide what it stands for', async () => {
  const real = make('C:\\short\\.hidden folder\\a.txt');
  const listing = execSync('dir /x /a C:\\short', { encoding: 'latin1' });
  const short = /\S+~\S+/.exec(listing)?.[0];
  assert.ok(short && !short.startsWith('.'), listing);
  assert.equal(readFileSync(`C:\\short\\${short}\\a.txt`, 'utf8'), '原样');
  await assertRefused(`C:\\short\\${short}\\a.txt`, real, /is hidden/);
});

test('names that Windows takes for something else are refused', async () => {
  for (const given of ['a.txt.', 'a.txt ', 'a.txt::$DATA', 'NUL', '新建\\con']) {
    await assertRefused(given, 'a.txt', /not a plain file name/);
  }
});

test('shares and device paths are refused, until the user allows one', async (t) => {
  const shared = `${SHARE}\\a.txt`;
  const local = `${PROJECT}\\a.txt`;
  for (const [given, real] of [
    [shared, shared],
    [shared.replaceAll('\\', '/'), shared],
    [`\\\\?\\UNC${shared.slice(1)}`, shared],
    [`\\\\?\\${local}`, local],
    [`\\\\.\\${local}`, local],
  ]) {
    await assertRefused(given, real, /network or device path/);
  }
  const trusting = await startAgent({ TMWD_ALLOW_PATHS: `${SHARE};${PROJECT}\\.私密;${HOME}` });
  t.after(trusting.close);
  await trusting.ok('navigate', { url });
  await assertAllowed(shared, shared, trusting);
  await assertAllowed('.私密\\b.txt', '.私密\\b.txt', trusting);
  await assertRefused('S:\\SECRETS.JSON', `${HOME}\\secrets.json`, /no setting opens/, trusting);
});

test('a file: address passes the same guard', async () => {
  for (const [address, reason] of [
    [pathToFileURL(make('.私密\\a.html')).href, /is hidden/],
    ['file:///s:/a.txt', /TMWD_HOME/],
    ['file:////localhost/共享/a.txt', /Refused/],
  ]) {
    assert.match(await agent.fails('navigate', { url: address }), reason, address);
  }
});
