// The same few verbs over this project and its peers, each through its own MCP server.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../scripts/packages.ts';
import { scratch, until } from '../test/support/basics.ts';
import { launchChromium, offlineChromium } from '../test/support/chromium.ts';
import { type ProcessOptions, privateEnv } from '../test/support/client.ts';
import type { Server, Timed } from './server.ts';

type ToolCall = [tool: string, args?: object];

export interface Control {
  ref: string;
  /** Its name, or the line that holds it. */
  text: string;
}

export interface Driver {
  process: ProcessOptions;
  /** Starts the browser, for a server that does not. Gives the way to end it. */
  attach?(server: Server): Promise<() => Promise<unknown>>;
  open(url: string): ToolCall;
  snapshot: ToolCall;
  wholeSnapshot: ToolCall;
  click(ref: string): ToolCall;
  controls(snapshot: string): Control[];
}

export const PEER_VERSIONS = {
  'playwright-mcp': '0.0.86',
  'chrome-devtools-mcp': '1.13.0',
  'agent-browser': '0.41.2',
};

const controlsInTree =
  (ref: RegExp) =>
  (snapshot: string): Control[] =>
    snapshot.split('\n').flatMap((text) => {
      const found = ref.exec(text)?.[1];
      return found ? { ref: found, text } : [];
    });

async function tmwd(): Promise<Driver> {
  const env = await privateEnv();
  return {
    process: { env },
    async attach(server) {
      const browser = await launchChromium({ port: Number(env.TMWD_PORT), token: env.TMWD_TOKEN });
      await until(async () => (await server.call('browser_tabs')).ok, 40_000);
      return browser.close;
    },
    open: (url) => ['browser_navigate', { url }],
    snapshot: ['browser_snapshot'],
    wholeSnapshot: ['browser_snapshot', { maxTokens: 0 }],
    click: (target) => ['browser_click', { target }],
    controls: (snapshot) =>
      [...snapshot.matchAll(/(?<!\\)\[(e\d+) (?:[\w-]+ )?("(?:[^"\\]|\\.)*")/g)].map(([, ref = '', name = '']) => ({
        ref,
        text: JSON.parse(name),
      })),
  };
}

async function playwright(): Promise<Driver> {
  const program = join(installed('@playwright/mcp', PEER_VERSIONS['playwright-mcp']), 'cli.js');
  const flags = ['--headless', '--isolated', '--executable-path', offlineChromium()];
  return {
    process: { command: [process.execPath, program, ...flags], cwd: scratch() },
    open: (url) => ['browser_navigate', { url }],
    snapshot: ['browser_snapshot'],
    wholeSnapshot: ['browser_snapshot'],
    click: (target) => ['browser_click', { target }],
    controls: controlsInTree(/\[ref=(\w+)\]/),
  };
}

async function devtools(): Promise<Driver> {
  const name = 'chrome-devtools-mcp';
  const home = installed(name, PEER_VERSIONS[name]);
  const program = join(home, JSON.parse(readFileSync(join(home, 'package.json'), 'utf8')).bin[name]);
  const flags = ['--headless', '--isolated', '-e', offlineChromium(), '--no-page-id-routing'];
  return {
    process: {
      command: [process.execPath, program, ...flags, '--no-usage-statistics', '--no-performance-crux'],
      env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1', CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1' },
    },
    open: (url) => ['navigate_page', { url }],
    snapshot: ['take_snapshot'],
    wholeSnapshot: ['take_snapshot'],
    click: (uid) => ['click', { uid }],
    controls: controlsInTree(/uid=(\w+)/),
  };
}

async function agentBrowser(): Promise<Driver> {
  const home = installed('agent-browser', PEER_VERSIONS['agent-browser']);
  const program = join(home, 'bin', `agent-browser-${process.platform}-${process.arch}`);
  // Its install script would have done this.
  chmodSync(program, 0o755);
  const env = {
    AGENT_BROWSER_EXECUTABLE_PATH: offlineChromium(),
    AGENT_BROWSER_NAMESPACE: `bench${process.pid}`,
    AGENT_BROWSER_IDLE_TIMEOUT_MS: '120000',
  };
  // Its default snapshot has only controls, and so shows no outcome.
  const snapshot: ToolCall = ['agent_browser_snapshot', { interactive: false }];
  return {
    process: { command: [program, 'mcp'], env },
    attach: async (server) => (): Promise<Timed> => server.call('agent_browser_close'),
    open: (url) => ['agent_browser_open', { url }],
    snapshot,
    wholeSnapshot: snapshot,
    click: (ref) => ['agent_browser_click', { selector: `@${ref}` }],
    controls: controlsInTree(/ref=(\w+)/),
  };
}

export const DRIVERS: Record<string, () => Promise<Driver>> = {
  tmwd,
  'playwright-mcp': playwright,
  'chrome-devtools-mcp': devtools,
  'agent-browser': agentBrowser,
};
