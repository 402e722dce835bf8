// A browser of our own. It is tied to this process by a debugging pipe: when the pipe closes, however we end, it exits.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { Failure } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import { findBrowser } from './find-browser.ts';
import { copyExtensionForManaged } from './private-extension.ts';

const CLOSE_MS = 5000;
const KEPT_OUTPUT_CHARS = 600;

export interface ManagedBrowser {
  /** Says why, once the browser has gone. */
  exited: Promise<string>;
  close(): Promise<void>;
}

export function browserFlags(
  profile: string,
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
  uid?: number,
): string[] {
  const hasDisplay = platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
  return [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    '--no-first-run',
    '--no-default-browser-check',
    '--hide-crash-restore-bubble',
    '--window-size=1280,860',
    ...(hasDisplay ? [] : ['--headless=new']),
    // Without this, Edge may restart itself as another process, which does not have the pipe.
    ...(platform === 'win32' ? ['--edge-skip-compat-layer-relaunch'] : []),
    // Chromium refuses to start as root with its sandbox on.
    ...(uid === 0 ? ['--no-sandbox'] : []),
  ];
}

/** Starts the browser. `loadExtension` gives the browser's error, if it has one. */
async function start(
  executable: string,
  flags: string[],
): Promise<ManagedBrowser & { loadExtension(path: string): Promise<string | undefined> }> {
  const { spawn } = await import('node:child_process');
  const child = spawn(executable, [...flags, 'about:blank'], { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  const commands = (child.stdio[3] as Writable).on('error', () => {});
  const answers = (child.stdio[4] as Readable).on('error', () => {});
  let output = '';
  child.stderr?.on('data', (chunk) => {
    output = (output + chunk).slice(-KEPT_OUTPUT_CHARS);
  });
  const exited = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message));
    // The last of its standard error can arrive just after the exit event.
    child.on('exit', (code, signal) =>
      setTimeout(() => resolve(`${executable} exited with ${signal ?? `code ${code}`}. ${output.trim()}`.trim()), 50),
    );
  });
  const send = (id: number, method: string, params: object): void => {
    commands.write(`${JSON.stringify({ id, method, params })}\0`);
  };
  return {
    exited,
    loadExtension: (path) =>
      new Promise((resolve) => {
        let answer = '';
        answers.on('data', (chunk) => {
          answer += chunk;
          if (answer.includes('\0')) resolve(/"error":.*?"message":"(.*?)"/.exec(answer)?.[1]);
        });
        void exited.then(() => resolve(undefined));
        send(1, 'Extensions.loadUnpacked', { path });
      }),
    async close() {
      send(2, 'Browser.close', {});
      const timer = setTimeout(() => child.kill('SIGKILL'), CLOSE_MS);
      await exited;
      clearTimeout(timer);
    },
  };
}

/** Runs the browser until `signal` aborts. Throws a `Failure` when it cannot start, or ends by itself. */
export async function runManagedBrowser(settings: Settings, token: string, signal: AbortSignal): Promise<void> {
  const executable = findBrowser(settings.browser);
  const folder = join(settings.home, 'managed');
  const extension = join(folder, 'extension');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  copyExtensionForManaged(extension, settings.port, token);
  const flags = browserFlags(join(folder, 'profile'), process.platform, process.env, process.getuid?.());
  const aborted = new Promise<undefined>((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener('abort', () => resolve(undefined));
  });

  // Branded Chrome ignores --load-extension, so the pipe comes first. Browsers too old for that still obey the flag.
  let browser = await start(executable, flags);
  const loadError = await Promise.race([browser.loadExtension(extension), aborted]);
  if (loadError) {
    await browser.close();
    if (!/wasn't found|not available/i.test(loadError))
      throw new Failure(`${executable} refused the extension: ${loadError}`);
    browser = await start(executable, [...flags, `--load-extension=${extension}`]);
  }
  const exitReason = await Promise.race([browser.exited, aborted]);
  if (exitReason === undefined) return browser.close();
  throw new Failure(`${exitReason}\nCheck TMWD_BROWSER, and that no other browser is using the profile in ${folder}.`);
}
