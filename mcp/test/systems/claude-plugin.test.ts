// The repository as a plugin, installed by Claude Code itself. No session is started, so no model is needed.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { reachesBrowser } from '../fakes/peers.ts';
import { connect, freePort, launchChromium, runCli, scratch } from '../support/index.ts';
import { doMainJob } from '../support/main-job.ts';
import { commitAll, pairedRepository } from '../support/repository.ts';
import { claudeCode } from './programs.ts';

const BRIDGE = join('assets', 'tmwd_cdp_bridge');
const CLAUDE = claudeCode();

// Without npm on its path, Claude Code cannot download the development packages.
const programs = scratch();
symlinkSync(process.execPath, join(programs, 'node'));
symlinkSync(execFileSync('which', ['git'], { encoding: 'utf8' }).trim(), join(programs, 'git'));

const proxyPort = await freePort();
const requests: string[] = [];
const proxy = createServer((socket) =>
  socket.once('data', (head) => {
    requests.push(String(head).split('\r')[0]);
    socket.destroy();
  }),
).listen(proxyPort, '127.0.0.1');
after(() => proxy.close());

/** A person with an empty home folder, and a clone of the repository at `place` in it. */
async function newcomer(place: string) {
  const home = scratch();
  const clone = join(home, place);
  mkdirSync(clone, { recursive: true });
  execFileSync('git', ['clone', '-q', pairedRepository(), clone]);
  const env = { HOME: home, PATH: programs, TMWD_PORT: String(await freePort()) };
  const offline = {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
    HTTP_PROXY: `http://127.0.0.1:${proxyPort}`,
    HTTPS_PROXY: `http://127.0.0.1:${proxyPort}`,
  };
  async function claude(...words: string[]): Promise<string> {
    const options = { env: { ...env, ...offline }, cwd: clone };
    const { stdout } = await promisify(execFile)(process.execPath, [CLAUDE, 'plugin', ...words], options);
    assert.deepEqual(requests, []);
    return stdout;
  }
  /** Starts the server as Claude Code lists it. From a marketplace, that is the copy in its cache. */
  async function startPlugin(context) {
    const listed = JSON.parse(await claude('list', '--json'));
    const { installPath, mcpServers } = listed.find(({ id }) => id.startsWith('tmwd-browser@'));
    const { command, args } = mcpServers['tmwd-browser'];
    const words = [command, ...args.map((word) => word.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, installPath))];
    const client = await connect({ command: words, env });
    context.after(() => client.close());
    return { client, installPath };
  }
  return { home, clone, env, claude, startPlugin };
}

test('the plugin installs, names an extension outside its cache, and updates that one', async (context) => {
  const { home, clone, claude, startPlugin } = await newcomer('clone');
  for (const name of ['plugin', 'marketplace'])
    assert.match(await claude('validate', `.claude-plugin/${name}.json`), /Validation passed\s*$/);
  await claude('marketplace', 'add', './');
  await claude('install', 'tmwd-browser');
  assert.match(await claude('details', 'tmwd-browser'), /Skills \(1\) +tmwd-browser\n.*MCP servers \(1\)/s);
  const first = await startPlugin(context);
  const extension = join(home, '.tmwd', 'app', BRIDGE);
  assert.ok((await first.client.fails('tabs')).includes(`choose ${extension} `));
  const browser = await launchChromium(undefined, { extension });
  context.after(browser.close);
  await reachesBrowser(first.client);
  await first.client.close();

  const manifest = join(clone, '.claude-plugin', 'plugin.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '99.0.0' }));
  appendFileSync(join(clone, BRIDGE, 'popup.css'), '/* newer */');
  commitAll(clone);
  await claude('update', 'tmwd-browser');
  rmSync(first.installPath, { recursive: true });
  const second = await startPlugin(context);
  assert.match(readFileSync(join(extension, 'popup.css'), 'utf8'), /newer/);
  await reachesBrowser(second.client);
  await doMainJob(second.client.ok);
});

test('a clone in the skills folder loads as a plugin, and the command of its skill runs there', async (context) => {
  const { clone, env, claude, startPlugin } = await newcomer('.claude/skills/tmwd-browser');
  // `plugin init` lays a skill out in the same way. Here `details` counts neither as a skill of the plugin.
  await claude('init', 'sample');
  const skillsOf = (folder: string) =>
    JSON.parse(readFileSync(join(folder, '.claude-plugin/plugin.json'), 'utf8')).skills;
  assert.deepEqual(skillsOf(clone), skillsOf(join(clone, '..', 'sample')));
  const { client } = await startPlugin(context);
  assert.ok((await client.fails('tabs')).includes(`choose ${join(clone, BRIDGE)} `));
  const [, script] = /node "\$\{CLAUDE_SKILL_DIR\}\/(.*?)"/.exec(readFileSync(join(clone, 'SKILL.md'), 'utf8'));
  const { stdout } = await runCli(['setup', '--json'], { command: ['node', join(clone, script)], env });
  assert.equal(JSON.parse(stdout).value.extension, join(clone, BRIDGE));
});
