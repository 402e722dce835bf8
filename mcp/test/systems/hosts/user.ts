// Someone with an empty home who runs `setup`, loads the extension, and starts a host.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import type { TestContext } from 'node:test';
import { isFree } from '../../../src/hub/discovery.ts';
import { type Env, freePort, launchChromium, owned, scratch, until, within } from '../../support/index.ts';
import { copyProduct } from '../../support/repository.ts';
import type { Host, Result } from './host.ts';
import { startModel, TURN_LIMIT_MS } from './scripted-model.ts';

/** The file that a client's heading names, and the lines under it. */
function stepFor({ title }: Host, printed: string) {
  const step = new RegExp(`^ +${title}: (?:add to|merge into) (.+)\n((?:.+\n)+)`, 'm').exec(printed);
  const [, file = '', lines = ''] = step ?? assert.fail(`No step for ${title} in:\n${printed}`);
  return { file, lines: lines.trimEnd().split('\n') };
}

/** Waits until the extension runs and looks for its hub, as it does in a browser that has been open for a while. */
async function extensionDials(port: number): Promise<void> {
  const listener = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await within(TURN_LIMIT_MS, 'the extension', once(listener, 'connection')).finally(() => listener.close());
}

/** `shell` holds the user's own variables. The `TMWD_` ones are set only for `setup`, so a server must learn them from its entry. */
export async function newUser(context: TestContext, host: Host, way: 'paste' | 'write', shell: Env = {}) {
  const [home, project] = [scratch(), scratch()];
  const { server, extension } = copyProduct(join(home, "我的 tools/it's here"));
  const cleanEnv = { HOME: home, TMPDIR: scratch(), PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
  const port = await freePort();
  const env = { ...cleanEnv, ...shell, TMWD_PORT: String(port) };
  const hostEnv = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('TMWD_')));
  const tmwd = (...args: string[]): string =>
    execFileSync(process.execPath, [server, ...args], { env, cwd: project, encoding: 'utf8' });

  host.prepare?.(home);
  if (way === 'write') tmwd('setup', '--write', host.id);
  else {
    const { file, lines } = stepFor(host, tmwd('setup'));
    mkdirSync(dirname(file), { recursive: true });
    host.paste(file, lines);
  }
  if (shell.TMWD_BACKEND === 'managed') context.after(() => tmwd('stop'));
  else {
    const browser = await launchChromium(undefined, { extension });
    context.after(browser.close);
    await extensionDials(port);
  }

  /** Starts the host, and waits for its first request to the model. */
  async function start({ allowed = true } = {}) {
    const model = await startModel(host.path);
    const command = host.command({ home, modelUrl: model.url, allowed });
    const child = spawn(process.execPath, command.args, {
      cwd: project,
      env: { ...hostEnv, ...model.asProxy, ...command.env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    const { exited, stop } = owned(child, { group: true });
    context.after(() => stop().then(model.close));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }

    async function requestOfTurn(index: number) {
      await until(() => model.turns[index] || child.exitCode !== null, TURN_LIMIT_MS).catch(() => {});
      return (model.turns[index] ?? assert.fail(`${host.title} did not ask its model. It wrote:\n${output}`)).request;
    }

    /** Answers the waiting turn, and gives the next request. */
    function answer(events: unknown[]) {
      model.answer(events);
      return requestOfTurn(model.turns.length);
    }

    /** The model calls one of our tools. Gives what it is then told. */
    async function call(tool: string, args: object = {}): Promise<Result> {
      const id = `call_${model.turns.length}`;
      return host.resultIn(await answer(host.callEvents(id, `browser_${tool}`, args)), id);
    }

    return {
      firstRequest: await requestOfTurn(0),
      answer,
      call,
      /** The text of a call's result. */
      text: async (tool: string, args?: object): Promise<string> => (await call(tool, args)).text,
      /** The model ends its work. The host must exit well, take our server with it, and have asked for nothing but turns. */
      async finish(): Promise<void> {
        model.answer(host.endEvents('The work is done.'));
        assert.equal(await within(TURN_LIMIT_MS, host.title, exited), 0, output);
        await until(() => output.includes('The work is done.'));
        await until(() => isFree(port));
        assert.deepEqual(model.strays, []);
      },
    };
  }

  return { home, project, start };
}

export type Conversation = Awaited<ReturnType<Awaited<ReturnType<typeof newUser>>['start']>>;
