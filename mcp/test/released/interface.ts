// Asks a built server for the parts of its interface that need no browser.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { homedir, tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { isUp } from '../fakes/peers.ts';
import { connect, type Env, privateEnv, runCli, scratch, startServer, until } from '../support/index.ts';

const TOOL_SETS = ['all', 'core', 'agent', 'click,browser_fill'];
const MCP_VERSIONS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'];
const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
  'sec-websocket-version': '13',
};

export async function readTools(command?: string[]) {
  const sets = {};
  const schemas = {};
  for (const set of TOOL_SETS) {
    const client = await connect({ command, env: { ...(await privateEnv()), TMWD_TOOLS: set } });
    sets[set] = client.tools.map(({ name }) => name);
    for (const { name, inputSchema } of client.tools) schemas[name] = inputSchema;
    await client.close();
  }
  return { sets, schemas };
}

/** The status of a request to the hub: 101 when it accepts a WebSocket. */
export async function answerTo(port: string, path: string, { socket = false, origin = undefined } = {}) {
  const headers = { ...(socket && UPGRADE), ...(origin && { origin }) };
  const sent = request({ host: '127.0.0.1', port, path, headers, agent: false }).end();
  const [response, upgraded] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
  (upgraded ?? response).destroy();
  return response.statusCode;
}

/** The hub's routes, and the versions of MCP that the server agrees to. */
export async function readRoutes(extensionOrigin: string, command?: string[]) {
  const env = await privateEnv();
  const port = env.TMWD_PORT;
  const server = startServer({ command, env });
  const versions = [];
  for (const protocolVersion of MCP_VERSIONS) {
    const { result } = await server.request('initialize', { protocolVersion, capabilities: {}, clientInfo: {} });
    versions.push(result.protocolVersion);
  }
  await server.request('tools/list');
  await until(() => isUp(port));
  const routes = {
    extensionOrigin,
    versions,
    greeting: await (await fetch(`http://127.0.0.1:${port}/`)).text(),
    'GET /': await answerTo(port, '/'),
    'WebSocket /hub': await answerTo(port, '/hub', { socket: true }),
    'WebSocket /hub from the extension': await answerTo(port, '/hub', { socket: true, origin: extensionOrigin }),
    'WebSocket /cdp without its secret': await answerTo(port, '/cdp', { socket: true }),
  };
  await server.close();
  return routes;
}

/** The texts and numbers in a settings object without the names of its fields, which are internal. */
export function valuesIn(settings: object): unknown[] {
  const portable = (value: unknown) =>
    typeof value !== 'string' ? value : value === tmpdir() ? 'the temporary folder' : value.replace(homedir(), '~');
  return Object.values(settings).flatMap((value) =>
    typeof value === 'object'
      ? valuesIn(value)
      : ['undefined', 'boolean'].includes(typeof value)
        ? []
        : [portable(value)],
  );
}

/** Where in `TMWD_HOME` the managed browser has its profile, and so the user's logins. */
export async function managedProfile(env: Env, command?: string[]): Promise<string> {
  const [browser, log] = ['browser.sh', 'arguments'].map((name) => join(scratch(), name));
  writeFileSync(browser, `#!/bin/sh\nprintf '%s\\n' "$@" > '${log}'\nexit 1\n`, { mode: 0o755 });
  await runCli(['tabs'], { command, env: { ...env, TMWD_BACKEND: 'managed', TMWD_BROWSER: browser } });
  await runCli(['stop'], { command, env });
  return relative(env.TMWD_HOME, /^--user-data-dir=(.*)/m.exec(readFileSync(log, 'utf8'))[1]);
}
