// The process that keeps one session's `state`, and the command line's side of talking to it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import { startInBackground } from '../hub/background.ts';
import type { Channel } from '../hub/channel.ts';
import { failed, type Reply } from '../reply/reply.ts';
import { Runner, type RunOptions } from './runner.ts';
import { acceptClient, dialScript, scriptName, scriptsFolder, socketPath } from './script-socket.ts';
import type { Snippet } from './snippet.ts';

export const PROCESS_COMMAND = 'keep-script';
export const DEFAULT_IDLE_MS = 600_000;
const START_MS = 10_000;
const AFTER_STOP = ' `state` has its plain data from before the snippet; pages, handlers and functions in it are gone.';

type Request = Snippet & { idleMs: number };

const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

function bind(server: Server, path: string): Promise<boolean> {
  return new Promise((resolve) => server.once('error', () => resolve(false)).listen(path, () => resolve(true)));
}

/** False when the session has a process already. */
async function bindSocket(server: Server, settings: Settings, name: string): Promise<boolean> {
  const path = socketPath(settings, name);
  mkdirSync(scriptsFolder(settings), { recursive: true, mode: 0o700 });
  if (await bind(server, path)) return true;
  if (await dialScript(settings, name)) return false;
  // A killed process leaves its socket behind.
  rmSync(path, { force: true });
  return bind(server, path);
}

/** Resolves when the process has been idle for long enough, or is told to stop. */
export async function keepScript(settings: Settings, name: string): Promise<void> {
  const server = createServer();
  if (!(await bindSocket(server, settings, name))) return;
  const pidFile = join(scriptsFolder(settings), name);
  writeFileSync(pidFile, `${process.pid}\n`);
  const runner = new Runner(AFTER_STOP);

  await new Promise<void>((end) => {
    let running = 0;
    let idle = setTimeout(end, START_MS);
    async function serve(channel: Channel, { idleMs, ...snippet }: Request): Promise<void> {
      const left = new AbortController();
      channel.onClose = () => left.abort();
      clearTimeout(idle);
      running++;
      const reply = await runner.run(snippet, {
        signal: left.signal,
        onPrint: (printed) => channel.send({ type: 'event', id: 0 }, json(printed)),
      });
      const deliveredOrGone = new Promise((resolve) => {
        channel.onClose = resolve;
      });
      channel.send({ type: 'result', id: 0 }, json(reply));
      if (!left.signal.aborted) await deliveredOrGone;
      if (--running === 0) idle = setTimeout(end, idleMs);
    }
    server.on('connection', (socket) =>
      acceptClient(socket, settings, (channel) => {
        channel.onMessage = ({ type }, body) => {
          if (type === 'run') void serve(channel, JSON.parse(body.toString()));
          else if (type === 'dismiss') end();
        };
      }),
    );
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => end());
  });
  rmSync(pidFile, { force: true });
  server.close();
}

async function connectToScript(settings: Settings, session: string): Promise<Channel> {
  const name = scriptName(settings, session);
  let channel = await dialScript(settings, name);
  if (!channel) await startInBackground([PROCESS_COMMAND, name], settings);
  for (const end = Date.now() + START_MS; !channel && Date.now() < end; await sleep(20))
    channel = await dialScript(settings, name);
  if (channel) return channel;
  throw new Failure(`The script process did not start; check that ${scriptsFolder(settings)} can be written to.`);
}

export async function runInScriptProcess(request: Request, { signal, onPrint }: RunOptions): Promise<Reply> {
  const channel = await connectToScript(request.settings, request.caller.session);
  const reply = await new Promise<Reply>((resolve) => {
    const cancel = (): void => resolve(failed('The snippet was cancelled. What it had done by then stands.'));
    if (signal.aborted) return cancel();
    signal.addEventListener('abort', cancel);
    channel.onClose = () => resolve(failed('The script process ended during the snippet, and `state` with it.'));
    channel.onMessage = ({ type }, body) => (type === 'event' ? onPrint : resolve)(JSON.parse(body.toString()));
    channel.send({ type: 'run', id: 0, waitedMs: 0 }, json(request));
  });
  channel.close();
  return reply;
}
