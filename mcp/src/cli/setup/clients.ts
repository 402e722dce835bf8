// Where each MCP client keeps its servers, and what our entry looks like there.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { SERVER_NAME } from '../../base/install.ts';
import { pathsOf } from '../../files/paths.ts';
import { shellLine } from '../shell-line.ts';

export const CLIENT_IDS = ['claude-code', 'claude-desktop', 'cursor', 'vscode', 'codex', 'gemini'] as const;

export interface Entry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

export interface Client {
  title: string;
  /** A relative one is in the project's folder. */
  file: string;
  /** The key or table that holds the servers. */
  key: string;
  /** Fields that this client wants in an entry. */
  extra?: { type: 'stdio' };
}

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
  exists(path: string): boolean;
  /** The names in a folder that exists. */
  list(folder: string): string[];
}

export const thisMachine = (): Machine => ({
  platform: process.platform,
  home: homedir(),
  env: process.env,
  exists: existsSync,
  list: (folder) => readdirSync(folder),
});

/** Homebrew deletes a version's folder on upgrade, and keeps a link to the current one in `opt`. */
export function stableNodePath(execPath: string, { exists }: Pick<Machine, 'exists'>): string {
  const linked = execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
  return exists(linked) ? linked : execPath;
}

function claudeDesktopFile({ platform, home, env, exists, list }: Machine): string {
  const { join } = pathsOf(platform);
  const fileIn = (...folder: string[]): string => join(...folder, 'Claude', 'claude_desktop_config.json');
  if (platform === 'darwin') return fileIn(home, 'Library', 'Application Support');
  if (platform !== 'win32') return fileIn(home, '.config');
  const plain = fileIn(env.APPDATA || join(home, 'AppData', 'Roaming'));
  const packages = join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Packages');
  const packaged = (exists(packages) ? list(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => fileIn(packages, name, 'LocalCache', 'Roaming'));
  // The MSIX build reads its private copy if there is one, and else the plain file, which a new copy would hide.
  return [...packaged, plain].find((file) => exists(file)) ?? packaged[0] ?? plain;
}

export function clientsOn(machine: Machine): Record<(typeof CLIENT_IDS)[number], Client> {
  const { home, env } = machine;
  const { join } = pathsOf(machine.platform);
  const [key, extra] = ['mcpServers', { type: 'stdio' }] as const;
  return {
    'claude-code': { title: 'Claude Code', file: join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'), key, extra },
    'claude-desktop': { title: 'Claude Desktop', file: claudeDesktopFile(machine), key },
    cursor: { title: 'Cursor', file: join(home, '.cursor', 'mcp.json'), key },
    vscode: { title: 'VS Code', file: join('.vscode', 'mcp.json'), key: 'servers', extra },
    codex: { title: 'Codex', file: join(env.CODEX_HOME || join(home, '.codex'), 'config.toml'), key: 'mcp_servers' },
    gemini: { title: 'Gemini CLI', file: join(home, '.gemini', 'settings.json'), key },
  };
}

export const isToml = ({ file }: Client): boolean => file.endsWith('.toml');

/** Codex hides these from a server unless its entry names them, and on Linux the managed browser would then be headless. */
const DISPLAY_VARIABLES = ['DISPLAY', 'XAUTHORITY', 'WAYLAND_DISPLAY', 'XDG_RUNTIME_DIR', 'XDG_SESSION_TYPE'];

export function tomlLines({ key }: Client, { command, args, env = {} }: Entry): string[] {
  // A JSON string is a valid TOML string too.
  const pair = ([name, value]: [string, unknown]): string => `${name} = ${JSON.stringify(value)}`;
  const variables = Object.entries(env).map(pair);
  const fields = { command, args, ...(env.TMWD_BACKEND && { env_vars: DISPLAY_VARIABLES }) };
  const lines = [`[${key}.${SERVER_NAME}]`, ...Object.entries(fields).map(pair)];
  return variables.length > 0 ? [...lines, `env = { ${variables.join(', ')} }`] : lines;
}

/** Each client's heading, and the lines to run or to paste. */
export function clientSteps(entry: Entry, machine: Machine): [string, string[]][] {
  const { 'claude-code': claudeCode, ...others } = clientsOn(machine);
  const envFlags = Object.entries(entry.env ?? {}).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  const add = ['claude', 'mcp', 'add', '--scope', 'user', SERVER_NAME, ...envFlags, '--', entry.command, ...entry.args];
  const paste = (client: Client): [string, string[]] => {
    const { title, file, key, extra } = client;
    if (isToml(client)) return [`${title}: add to ${file}`, tomlLines(client, entry)];
    const whose = pathsOf(machine.platform).isAbsolute(file) ? '' : "your project's ";
    return [
      `${title}: merge into ${whose}${file}`,
      [JSON.stringify({ [key]: { [SERVER_NAME]: { ...extra, ...entry } } })],
    ];
  };
  return [[`${claudeCode.title}: run`, [shellLine(add, machine.platform)]], ...Object.values(others).map(paste)];
}
