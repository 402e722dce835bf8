// The applications, each on loopback with an empty folder, and with whatever would call home turned off.
import { type SpawnOptions, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { condaInstalled } from '../support/conda.ts';
import { freePort, installed, owned, scratch, until } from '../support/index.ts';

const NOBODY = 65534;
export const JUPYTER_TOKEN = randomUUID();

export interface Application {
  url: string;
  /** Where it keeps its data. */
  folder: string;
  stop(): Promise<unknown>;
}

export async function serve(
  port: number,
  folder: string,
  command: string[],
  options: SpawnOptions = {},
): Promise<Application> {
  const [program = '', ...args] = command;
  const env = { PATH: process.env.PATH, HOME: folder, ...options.env };
  const child = spawn(program, args, { ...options, env, cwd: folder, detached: true });
  const { stop, exited } = owned(child, { group: true });
  let output = '';
  let ended = false;
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += chunk));
  exited.then(() => (ended = true));
  const url = `http://127.0.0.1:${port}`;
  await until(async () => {
    if (ended) throw new Error(`${program} ended:\n${output}`);
    return (await fetch(url).catch(() => undefined))?.ok;
  }, 90_000);
  return { url, folder, stop };
}

export async function startGitea(): Promise<Application> {
  const [port, folder] = [await freePort(), scratch()];
  const [program, settings] = [join(folder, 'gitea'), join(folder, 'app.ini')];
  // Gitea refuses to run as root, and another user cannot reach into root's cache.
  copyFileSync(join(condaInstalled('gitea', '1.25.5'), 'gitea'), program);
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  writeFileSync(
    settings,
    `[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
`,
  );
  if (user) for (const path of [folder, program, settings]) chownSync(path, user.uid, user.gid);
  return serve(port, folder, [program, 'web', '--work-path', folder, '--config', settings], user);
}

export async function startNodeRed(): Promise<Application> {
  const [port, folder] = [await freePort(), scratch()];
  const settings = { uiHost: '127.0.0.1', flowFile: 'flows.json', editorTheme: { palette: { catalogues: [] } } };
  writeFileSync(join(folder, 'settings.js'), `module.exports = ${JSON.stringify(settings)};`);
  const program = join(installed('node-red', '4.1.18'), 'red.js');
  return serve(port, folder, [process.execPath, program, '-u', folder, '-p', String(port), '--no-telemetry']);
}

export async function startStreamlit(): Promise<Application> {
  const [port, folder] = [await freePort(), scratch()];
  copyFileSync(new URL('streamlit-review.py', import.meta.url), join(folder, 'review.py'));
  return serve(port, folder, [
    join(condaInstalled('streamlit', '1.65.0'), 'streamlit'),
    'run',
    'review.py',
    '--server.address=127.0.0.1',
    `--server.port=${port}`,
    '--server.headless=true',
    '--browser.gatherUsageStats=false',
  ]);
}

export async function startJupyterLab(): Promise<Application> {
  const [port, home] = [await freePort(), scratch()];
  const bin = condaInstalled('jupyterlab', '4.6.4');
  const folder = join(home, 'notebooks');
  const preferences = join(home, '.jupyter', 'lab', 'user-settings', '@jupyterlab', 'apputils-extension');
  for (const path of [folder, preferences]) mkdirSync(path, { recursive: true });
  writeFileSync(join(preferences, 'notification.jupyterlab-settings'), '{"fetchNews":"false","checkForUpdates":false}');
  const command = [
    join(bin, 'jupyter-lab'),
    '--no-browser',
    '--allow-root',
    '--ip=127.0.0.1',
    `--port=${port}`,
    `--IdentityProvider.token=${JUPYTER_TOKEN}`,
    '--LabApp.news_url=None',
    '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
    '--LabApp.extension_manager=readonly',
  ];
  return serve(port, folder, command, { env: { HOME: home, PATH: `${bin}:${process.env.PATH}` } });
}
