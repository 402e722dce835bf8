import type { ChildProcess } from 'node:child_process';
import { homedir } from 'node:os';
import { SERVER_FILE } from '../base/install.ts';
import type { Settings } from '../base/settings.ts';

/** Runs one of our own commands so that it outlives this process. The token goes in the environment, not in `ps`. */
export async function startInBackground(args: string[], settings: Settings): Promise<ChildProcess> {
  const { spawn } = await import('node:child_process');
  const child = spawn(process.execPath, [SERVER_FILE, ...args], {
    // Windows cannot delete a folder that a process is in.
    cwd: process.platform === 'win32' ? homedir() : '/',
    env: {
      ...process.env,
      TMWD_PORT: String(settings.port),
      TMWD_TOKEN: settings.token,
      TMWD_HOME: settings.home,
      TMWD_BROWSER: settings.browser,
      TMWD_BACKEND: 'real',
    },
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  // The caller notices a failed start when the hub or the browser does not connect.
  child.on('error', () => {}).unref();
  return child;
}
