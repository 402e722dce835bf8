// The bundle for Claude Desktop and the zip for the stores, packed in a checkout that has been paired.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { EXTENSION_ORIGIN } from '../../../assets/src/envelope.ts';
import { fflate, mcpb, mcpbCommand } from '../../scripts/archives.ts';
import { visit } from '../browser/control/user.ts';
import { reachesBrowser } from '../fakes/peers.ts';
import { connect, freePort, launchChromium, privateEnv, ROOT, runCli, scratch, until } from '../support/index.ts';
import { doMainJob } from '../support/main-job.ts';
import { DEVELOPER_TOKEN, pairedRepository } from '../support/repository.ts';

const BRIDGE = join('assets', 'tmwd_cdp_bridge');
const node = (...args) => execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

const repository = pairedRepository();
for (const name of ['config.json.7.tmp', 'config copy.json'])
  cpSync(join(repository, BRIDGE, 'config.json'), join(repository, BRIDGE, name));
const [bundle, storeZip] = node('--import', 'tsx', join(repository, 'mcp/scripts/pack.ts')).trim().split('\n');

const { unzipSync } = await fflate();
const filesIn = (archive: string): Record<string, Buffer> =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(archive))).map(([name, data]) => [name, Buffer.from(data)]));

function unzipped(archive: string): string {
  const folder = scratch();
  for (const [name, bytes] of Object.entries(filesIn(archive))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

test('neither archive holds a token or config.json', () => {
  for (const archive of [bundle, storeZip]) {
    const files = Object.entries(filesIn(archive));
    assert.ok(files.some(([name]) => name.endsWith('worker.js')));
    const leaks = files.filter(([name, bytes]) => name.includes('config') || bytes.includes(DEVELOPER_TOKEN));
    assert.deepEqual(leaks, []);
  }
});

test("the zip keeps the stores' rules, and the privacy statement explains each permission", () => {
  const files = filesIn(storeZip);
  const manifest = JSON.parse(files['manifest.json']);
  assert.deepEqual([manifest.key, manifest.update_url], [undefined, undefined]);
  assert.ok(manifest.name.length <= 45);
  assert.ok(manifest.icons[128]);
  for (const [size, path] of Object.entries(manifest.icons))
    assert.deepEqual([files[path].readUInt32BE(16), files[path].readUInt32BE(20)], [Number(size), Number(size)]);
  for (const locale of [manifest.default_locale, 'zh_CN']) {
    const messages = JSON.parse(files[`_locales/${locale}/messages.json`]);
    for (const [, name] of String(files['manifest.json']).matchAll(/__MSG_(\w+)__/g)) assert.ok(messages[name], name);
    assert.ok(messages.description.message.length <= 132);
  }
  const rows = readFileSync(join(ROOT, 'docs/privacy.md'), 'utf8')
    .split('## Permissions')[1]
    .match(/^\| `[^|]*/gm);
  const explained = rows.flatMap((row) => row.match(/(?<=`)[\w<>]+(?=`)/g));
  assert.deepEqual(explained.sort(), [...manifest.permissions, ...manifest.host_permissions].sort());
});

test('the bundle starts as its manifest says, and names an extension that outlives it', async (context) => {
  const [home, folder] = [scratch(), join(scratch(), 'Claude Extensions', '我的 bundle')];
  node(mcpbCommand(), 'unpack', bundle, folder);
  assert.match(node(mcpbCommand(), 'validate', folder), /validation passes/);
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const host = { manifest, extensionPath: folder, systemDirs: {}, userConfig: {}, pathSeparator: '/' };
  const { command, args, env } = await (await mcpb()).getMcpConfigForManifest(host);
  assert.deepEqual(args, [join(folder, manifest.server.entry_point)]);
  const user = { ...env, HOME: home, TMWD_PORT: String(await freePort()) };
  const client = await connect({ command: [command, ...args], env: user, cwd: '/' });
  context.after(() => client.close());

  const extension = join(home, '.tmwd', 'app', BRIDGE);
  assert.ok((await client.fails('tabs')).includes(`choose ${extension} `));
  assert.equal(existsSync(join(folder, BRIDGE, 'config.json')), false);
  rmSync(folder, { recursive: true });
  const browser = await launchChromium(undefined, { extension });
  context.after(browser.close);
  await reachesBrowser(client);
  await doMainJob(client.ok);
});

test("the store's extension is paired by the command that it copies, and another copy is not", async (context) => {
  const env = await privateEnv();
  const client = await connect({ env });
  const [extension, other] = [unzipped(storeZip), unzipped(storeZip)];
  // This one even holds the server's token.
  writeFileSync(join(other, 'config.json'), JSON.stringify({ port: Number(env.TMWD_PORT), token: env.TMWD_TOKEN }));
  const browser = await launchChromium(undefined, { extension, extensions: [other], devtools: true });
  context.after(() => Promise.all([client.close(), browser.close()]));
  const { devtools } = browser;
  const urlOf = async (ending: string, except = 'none') =>
    (await devtools.targets()).find(({ url }) => url.endsWith(ending) && !url.includes(except))?.url;

  // Only an extension with no token opens the page.
  const pageUrl = await until(() => urlOf('/first-run.html'));
  const id = new URL(pageUrl).host;
  assert.notEqual(`chrome-extension://${id}`, EXTENSION_ORIGIN);
  const page = await visit({ browser }, pageUrl);
  await page.send('Page.bringToFront');
  await page.says(/No server is running/);
  await page.evaluate(`chrome.storage.local.set({ settings: { port: ${env.TMWD_PORT} } })`);
  await page.says(/Not paired yet/);
  assert.match(await client.fails('tabs'), /One from a store shows a `tmwd pair` command/);

  await devtools.send('Browser.grantPermissions', { permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'] });
  await page.click('#copy-fix');
  await page.says(/Copied/);
  const line = await page.evaluate('navigator.clipboard.readText()');
  assert.match(line, new RegExp(`^tmwd pair ${id}:[0-9a-f]{48}$`));
  assert.equal((await runCli(line.split(' ').slice(1), { env })).code, 0);
  await page.says(/The server is found/);
  await doMainJob(client.ok);

  const otherPage = (await until(() => urlOf('/worker.js', id))).replace('worker.js', 'first-run.html');
  await devtools.send('Target.createTarget', { url: otherPage });
  await (await visit({ browser }, otherPage)).says(/Not paired yet/);
  assert.equal((await client.ok('status')).match(/Browser "/g).length, 1);
});
