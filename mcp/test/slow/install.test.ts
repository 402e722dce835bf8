// The product as a newcomer gets it, outside this checkout and with a home folder of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { connect, freePort, launchChromium, offlineChromium, ROOT, runCli, scratch, until } from '../support/index.ts';
import { doMainJob } from '../support/main-job.ts';
import { pairedRepository } from '../support/repository.ts';

const BRIDGE = join('assets', 'tmwd_cdp_bridge');
const SERVER = join('mcp', 'tmwd-bridge-mcp.mjs');
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

const repository = pairedRepository();
const packs = scratch();
const [pack] = JSON.parse(run(repository, 'npm', 'pack', '--json', '--pack-destination', packs));

function clone() {
  const folder = join(scratch(), "我的 skills/it's tmwd-browser");
  run(repository, 'git', 'clone', '-q', '.', folder);
  return folder;
}

function npmInstall(source, prefix = scratch()) {
  run(prefix, 'npm', 'install', '--global', '--prefix', prefix, '--offline', '--no-audit', '--no-fund', source);
  return { bin: join(prefix, 'bin', 'tmwd'), folder: join(prefix, 'lib', 'node_modules', 'tmwd-browser-mcp') };
}

async function newcomer(context, ...command) {
  const home = scratch();
  const options = { command, cwd: scratch(), env: { HOME: home, TMWD_PORT: String(await freePort()) } };
  const cli = (...args) => runCli(args, options);
  context.after(() => cli('stop'));
  async function ok(...args) {
    const { code, stdout, stderr } = await cli(...args);
    assert.equal(code, 0, stderr);
    return stdout;
  }
  const setup = async () => JSON.parse(await ok('setup', '--json')).value;
  const mainJob = () =>
    doMainJob((tool, args) => ok(tool, ...Object.entries(args).map((pair) => `--${pair.join('=')}`)));
  return { home, cli, ok, setup, mainJob };
}

async function loadExtension(context, extension) {
  const browser = await launchChromium(undefined, { extension });
  context.after(browser.close);
}

test('the package holds what it needs and nothing else', () => {
  const paths = pack.files.map(({ path }) => path);
  const needed =
    /^(mcp\/tmwd-bridge-mcp\.mjs|assets\/tmwd_cdp_bridge\/.*|docs\/[\w-]+\.md|[\w.]+\.md|LICENSE|package\.json)$/;
  assert.deepEqual(
    paths.filter((path) => !needed.test(path) || path.includes('config.json')),
    [],
  );
  assert.ok(paths.includes('SKILL.md'));
  assert.equal(readJson(ROOT, 'package.json').dependencies, undefined);
});

for (const [name, source] of [
  ['a tarball', join(packs, pack.filename)],
  ['a git URL', `git+${pathToFileURL(repository)}`],
]) {
  test(`installed from ${name}, tmwd does the main job`, async (context) => {
    const user = await newcomer(context, npmInstall(source).bin);
    const { extension } = await user.setup();
    assert.equal(extension, join(user.home, '.tmwd', 'app', BRIDGE));
    await loadExtension(context, extension);
    await until(async () => (await user.cli('tabs')).code === 0, 40_000);
    await user.mainJob();
  });
}

test('a bare clone in a path with spaces and CJK does the main job, with no setup', async (context) => {
  const folder = clone();
  const user = await newcomer(context, process.execPath, join(folder, SERVER));
  await loadExtension(context, join(folder, BRIDGE));
  await until(async () => (await user.cli('tabs')).code === 0, 40_000);
  await user.mainJob();
  assert.equal(run(folder, 'git', 'status', '--porcelain'), '');
});

test('setup prints entries that start the server, shows no token, and writes only its own files', async (context) => {
  const folder = clone();
  const user = await newcomer(context, process.execPath, join(folder, SERVER));
  const token = 'token-from-the-popup-0123456789';
  const text = await user.ok('setup', '--token', token, '--tools', 'core');
  assert.ok(!text.includes(token));
  assert.equal(readJson(folder, BRIDGE, 'config.json').token, token);
  assert.equal(readFileSync(join(user.home, '.tmwd', 'token'), 'utf8').trim(), token);
  assert.equal(statSync(join(user.home, '.tmwd', 'token')).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(user.home), ['.tmwd']);

  const after = (client) => text.match(new RegExp(`${client}: .*\\n +(.*)`))[1];
  const entry = JSON.parse(after('Cursor')).mcpServers['tmwd-browser'];
  for (const client of ['Claude Desktop', 'Gemini CLI']) assert.equal(after(client), after('Cursor'));
  assert.deepEqual(JSON.parse(after('VS Code')).servers['tmwd-browser'], { type: 'stdio', ...entry });
  assert.equal(after('Codex'), '[mcp_servers.tmwd-browser]');
  const words = run(folder, 'sh', '-c', `printf '%s\\n' ${after('Claude Code')}`)
    .trimEnd()
    .split('\n');
  assert.deepEqual(words.slice(-3), ['--', entry.command, ...entry.args]);

  const client = await connect({
    command: [entry.command, ...entry.args],
    env: { ...entry.env, HOME: user.home, PATH: '' },
  });
  assert.ok(!client.tools.some(({ name }) => name === 'browser_cdp'));
  await client.close();
});

test('setup names a damaged token or config file, and leaves it as it is', async (context) => {
  const folder = clone();
  const user = await newcomer(context, process.execPath, join(folder, SERVER));
  await user.setup();
  for (const path of [join(folder, BRIDGE, 'config.json'), join(user.home, '.tmwd', 'token')]) {
    writeFileSync(path, '{ oops');
    const { code, stderr } = await user.cli('setup');
    assert.ok(code === 1 && stderr.includes(`${path} is damaged`), stderr);
    assert.equal(readFileSync(path, 'utf8'), '{ oops');
  }
});

test("the copy from npx's cache outlives it, and an upgrade refreshes it but an older package does not", async (context) => {
  const folder = join(scratch(), '_npx', 'node_modules', 'tmwd-browser-mcp');
  cpSync(clone(), folder, { recursive: true });
  const user = await newcomer(context, process.execPath, join(folder, SERVER));
  const { extension, entry } = await user.setup();
  const config = readJson(extension, 'config.json');

  for (const [version, expected] of [
    ['0.0.1', true],
    ['99.0.0', false],
  ]) {
    writeFileSync(join(extension, 'manifest.json'), JSON.stringify({ version }));
    writeFileSync(join(folder, BRIDGE, `new-since-${version}.js`), '');
    await user.ok('stop');
    assert.equal(existsSync(join(extension, `new-since-${version}.js`)), expected);
  }
  assert.deepEqual(readJson(extension, 'config.json'), config);
  rmSync(folder, { recursive: true });
  assert.equal((await runCli(['--version'], { command: [entry.command, ...entry.args] })).code, 0);
});

test('npm run demo works in a fresh clone, and leaves nothing behind', async () => {
  const [folder, temp] = [clone(), scratch()];
  const env = { TMWD_BROWSER: offlineChromium(), TMPDIR: temp, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  const { code, stdout, stderr } = await runCli(['run', 'demo'], { command: ['npm'], cwd: folder, env });
  assert.equal(code, 0, stdout + stderr);
  assert.match(stdout, /→ browser_navigate .*Email is required.*The shop received .*Ada Lovelace.*as ordered/s);
  assert.deepEqual(
    readdirSync(temp).filter((name) => name.startsWith('tmwd')),
    [],
  );
  assert.equal(run(folder, 'git', 'status', '--porcelain', '--ignored'), '');
});
