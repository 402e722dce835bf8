import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { SERVER_FILE } from '../../base/install.ts';
import type { Values } from '../../base/values.ts';
import { defineCommand } from '../command.ts';
import { shellLine } from '../shell-line.ts';
import { type DemoClient, startClient } from './client.ts';
import { type Order, openShop } from './shop.ts';

const WANTED: Order = { items: ['Longjing 龙井'], name: 'Ada Lovelace', email: 'ada@example.com', delivery: 'Express' };

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Orders tea as an agent would: by the refs in the replies, and mending the mistake that a reply points out. */
async function orderTea(client: DemoClient, url: string, print: (text: string) => void): Promise<void> {
  async function call(tool: string, args: Values): Promise<string> {
    print(`\n→ browser_${tool} ${JSON.stringify(args)}`);
    const reply = await client.call(`browser_${tool}`, args);
    print(reply.replace(/^/gm, '  '));
    return reply;
  }
  const snapshot = await call('navigate', { url });
  function refOf(name: string): string {
    const ref = new RegExp(`\\[(e\\d+) \\w+ "${name}`).exec(snapshot)?.[1];
    if (ref === undefined) throw new Failure(`The snapshot shows no control named ${name}.`);
    return ref;
  }
  await call('click', { target: refOf('Add Longjing') });
  const fields = [
    { target: refOf('Name'), value: WANTED.name },
    { target: refOf('Delivery'), value: WANTED.delivery },
  ];
  await call('fill', { fields });
  await call('click', { target: 'button "Place order"' });
  await call('fill', { target: refOf('Email'), value: WANTED.email, submit: true });
  await call('wait', { text: 'on its way' });
}

export const demo = defineCommand({
  name: 'demo',
  summary: 'Order tea in a small local shop, and print each call with its reply.',
  help: 'It launches a browser of its own on a temporary profile, and touches neither yours nor your settings.',
  args: {},
  positionals: [],
  async run(_args, { settings, json }) {
    const home = await mkdtemp(join(tmpdir(), 'tmwd-demo-'));
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('TMWD_'))),
      TMWD_HOME: home,
      TMWD_PORT: String(await freePort()),
      TMWD_BACKEND: 'managed',
      TMWD_BROWSER: settings.browser,
    };
    const print = (text: string): boolean => (json ? process.stderr : process.stdout).write(`${text}\n`);
    const shop = await openShop();
    const client = await startClient(env);
    // A signal fails the running call, so the cleanup below still runs.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, client.close);
    try {
      print('An MCP client orders tea, through the server and the extension, in a browser with a temporary profile.');
      await orderTea(client, shop.url, print);
    } finally {
      await new Promise((resolve) => execFile(process.execPath, [SERVER_FILE, 'stop'], { env }, resolve));
      await client.close();
      shop.close();
      await rm(home, { recursive: true, force: true, maxRetries: 10 });
    }
    const received = `The shop received ${JSON.stringify(shop.orders)}`;
    if (!isDeepStrictEqual(shop.orders, [WANTED])) throw new Failure(`${received}, which is not what was ordered.`);
    const next = `To work in your own browser, run: ${shellLine(['node', SERVER_FILE, 'setup'])}`;
    const text = `\n${received}, as ordered.\n${next}`;
    return { ok: true, text, value: shop.orders };
  },
});
