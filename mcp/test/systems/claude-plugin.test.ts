// The repository as a plugin and as a skill, in Claude Code itself with a scripted model.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { promisify } from 'node:util';
import { isFree } from '../../src/hub/discovery.ts';
import { reachesBrowser } from '../fakes/peers.ts';
import { connect, freePort, launchChromium, runCli, scratch, until } from '../support/index.ts';
import { doMainJob } from '../support/main-job.ts';
import { commitAll, pairedRepository } from '../support/repository.ts';
import type { Json } from './hosts/host.ts';
import { startModel, TURN_LIMIT_MS } from './hosts/scripted-model.ts';
import { claudeCode } from './programs.ts';

const BRIDGE = join('assets', 'tmwd_cdp_bridge');
const SERVER = join('mcp', 'tmwd-bridge-mcp.mjs');
const CLAUDE = claudeCode();

const programs = scratch();
symlinkSync(process.execPath, join(programs, 'node'));
symlinkSync(execFileSync('which', ['git'], { encoding: 'utf8' }).trim(), join(programs, 'git'));
writeFileSync(join(programs, 'npm'), '#!/bin/sh\n: > "$HOME/npm-ran"\n', { mode: 0o755 });

/** A model's answer of one block, as the Messages API streams it. */
function streamOf(block: Json, delta: Json, stopReason: string): string {
  const usage = { input_tokens: 1, output_tokens: 1 };
  return [
    { type: 'message_start', message: { id: stopReason, type: 'message', role: 'assistant', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: stopReason }, usage },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}

/** A person with an empty home folder, and a clone of the repository at `place` in it. */
async function newcomer(context: TestContext, place: string) {
  const [home, project] = [scratch(), scratch()];
  const clone = join(home, place);
  execFileSync('git', ['clone', '-q', pairedRepository(), clone]);
  const model = await startModel(/^\/v1\/messages(\?|$)/);
  context.after(model.close);
  // Git reads the clone in place of this address.
  const gitUrl = `${model.url}/repository.git`;
  writeFileSync(join(home, '.gitconfig'), `[url "file://${clone}"]\ninsteadOf = ${gitUrl}\n`);
  const env = { HOME: home, TMPDIR: scratch(), PATH: programs, TMWD_PORT: String(await freePort()) };
  const offline = {
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: 'scripted',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
    ...model.asProxy,
  };

  async function claude(...words: string[]): Promise<string> {
    const options = { env: { ...env, ...offline }, cwd: project, signal: context.signal };
    const running = promisify(execFile)(process.execPath, [CLAUDE, ...words], options);
    running.child.stdin?.end();
    const { stdout } = await running;
    assert.deepEqual(model.strays, []);
    return stdout;
  }

  /** In a new session the model opens our skill. Gives what it was offered, and the file that the skill says to run. */
  async function session() {
    async function turn(block: Json, delta: (text: string) => Json, stopReason: string): Promise<string> {
      const { request, response } = await until(() => model.turns.shift(), TURN_LIMIT_MS);
      const text = JSON.stringify(request);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(streamOf(block, delta(text), stopReason));
      return text;
    }
    const skillsIn = (text: string) => text.match(/(?<=\\n- )[\w:-]+(?=: Work in the user's own Chrome)/g) ?? [];
    async function converse() {
      const open = (text: string) => ({
        type: 'input_json_delta',
        partial_json: JSON.stringify({ skill: skillsIn(text)[0] }),
      });
      await turn({ type: 'tool_use', id: 'call', name: 'Skill', input: {} }, open, 'tool_use');
      return turn({ type: 'text', text: '' }, () => ({ type: 'text_delta', text: 'Done.' }), 'end_turn');
    }
    const [told] = await Promise.all([converse(), claude('--print', 'Order some tea.', '--allowedTools', 'Skill')]);
    // Its server may still be ending, and would cut off a call that it had taken.
    await until(() => isFree(Number(env.TMWD_PORT)));
    return {
      skills: skillsIn(told),
      servers: told.match(/(?<=mcp__)[\w-]+(?=__browser_click)/g) ?? [],
      script: /stands for `node \\"(.+?)\\"`/.exec(told)?.[1],
    };
  }

  /** Starts the server of the plugin's copy in Claude Code's cache. */
  async function startPlugin() {
    const listed = JSON.parse(await claude('plugin', 'list', '--json'));
    const { installPath } = listed.find(({ id }) => id.startsWith('tmwd-browser@'));
    const client = await connect({ command: ['node', join(installPath, SERVER)], env });
    context.after(() => client.close());
    return { client, installPath };
  }
  return { home, clone, gitUrl, env, claude, session, startPlugin };
}

test('the plugin gives the skill and the tools, and keeps an extension outside its cache up to date', async (context) => {
  const { home, clone, gitUrl, claude, session, startPlugin } = await newcomer(context, 'clone');
  assert.match(await claude('plugin', 'validate', clone), /Validation passed\s*$/);
  await claude('plugin', 'marketplace', 'add', gitUrl);
  await claude('plugin', 'install', 'tmwd-browser');
  assert.equal(existsSync(join(home, 'npm-ran')), false);
  const offered = await session();
  const first = await startPlugin();
  assert.deepEqual(offered, {
    skills: ['tmwd-browser:tmwd-browser'],
    servers: ['plugin_tmwd-browser_tmwd-browser'],
    script: join(first.installPath, SERVER),
  });
  const extension = join(home, '.tmwd', 'app', BRIDGE);
  const advice = await first.client.fails('tabs');
  assert.ok(advice.includes(`choose ${extension} `), advice);
  const browser = await launchChromium(undefined, { extension });
  context.after(browser.close);
  await reachesBrowser(first.client);
  await first.client.close();

  const manifest = join(clone, '.claude-plugin', 'marketplace.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(/"version": ".*"/, '"version": "99.0.0"'));
  appendFileSync(join(clone, BRIDGE, 'popup.css'), '/* newer */');
  commitAll(clone);
  await claude('plugin', 'marketplace', 'update', 'tmwd-browser');
  await claude('plugin', 'update', 'tmwd-browser');
  rmSync(first.installPath, { recursive: true });
  const second = await startPlugin();
  assert.match(readFileSync(join(extension, 'popup.css'), 'utf8'), /newer/);
  await reachesBrowser(second.client);
  await doMainJob(second.client.ok);
});

test("a clone in the skills folder is only a skill, and the user's own entry gives the tools once", async (context) => {
  const { clone, env, claude, session } = await newcomer(context, '.claude/skills/tmwd-browser');
  const script = join(clone, SERVER);
  assert.deepEqual(await session(), { skills: ['tmwd-browser'], servers: [], script });
  const { stdout } = await runCli(['setup', '--json'], { command: ['node', script], env });
  assert.equal(JSON.parse(stdout).value.extension, join(clone, BRIDGE));

  await claude('mcp', 'add', '--scope', 'user', 'tmwd', '--', process.execPath, script);
  assert.deepEqual(await session(), { skills: ['tmwd-browser'], servers: ['tmwd'], script });
});
