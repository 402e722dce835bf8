// What each MCP client needs to be told, and where.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { shellLine } from '../shell-line.ts';

export interface Entry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

const NAME = 'tmwd-browser';

function claudeDesktopFile(): string {
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), 'Library', 'Application Support'),
    win32: process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'),
  };
  return join(folders[process.platform] ?? join(homedir(), '.config'), 'Claude', 'claude_desktop_config.json');
}

/** Each client's heading, and the lines to run or to paste. */
export function clientEntries(entry: Entry): [string, string[]][] {
  const variables = Object.entries(entry.env ?? {});
  const envFlags = variables.flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  const json = (key: string, more = {}): string[] => [JSON.stringify({ [key]: { [NAME]: { ...more, ...entry } } })];
  // A JSON string is a valid TOML string too.
  const pair = ([key, value]: [string, unknown]): string => `${key} = ${JSON.stringify(value)}`;
  const toml = [`[mcp_servers.${NAME}]`, pair(['command', entry.command]), pair(['args', entry.args])];
  if (variables.length > 0) toml.push(`env = { ${variables.map(pair).join(', ')} }`);
  const add = ['claude', 'mcp', 'add', '--scope', 'user', NAME, ...envFlags, '--', entry.command, ...entry.args];
  return [
    ['Claude Code: run', [shellLine(add)]],
    [`Claude Desktop: merge into ${claudeDesktopFile()}`, json('mcpServers')],
    [`Cursor: merge into ${join(homedir(), '.cursor', 'mcp.json')}`, json('mcpServers')],
    ["VS Code: merge into your project's .vscode/mcp.json", json('servers', { type: 'stdio' })],
    [`Codex: add to ${join(homedir(), '.codex', 'config.toml')}`, toml],
    [`Gemini CLI: merge into ${join(homedir(), '.gemini', 'settings.json')}`, json('mcpServers')],
  ];
}
