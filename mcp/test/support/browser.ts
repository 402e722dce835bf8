// The whole product for a test: a site, the built server, and Chromium with the extension.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { scratch, until } from './basics.ts';
import { type ChromiumOptions, launchChromium } from './chromium.ts';
import { type Client, connect, type Env, privateEnv, runCli } from './client.ts';
import { borrowBrowser } from './shared-browser.ts';
import { type Route, startSite } from './site.ts';

export interface BrowserOptions extends ChromiumOptions {
  /** More settings for the server. */
  env?: Env;
  routes?: Record<string, Route>;
  /** False for tests that change Chrome's own settings, which would stay for the next file. */
  shared?: boolean;
}

export type TestBrowser = Awaited<ReturnType<typeof startBrowser>>;

/** Any option but these needs a browser that was launched with it. */
const canShare = ({ env, routes, devtools, shared = true, ...launchOptions }: BrowserOptions): boolean =>
  shared && Object.keys(launchOptions).length === 0;

export async function startBrowser(options: BrowserOptions = {}) {
  const loan = canShare(options) ? borrowBrowser() : undefined;
  const pairing = loan && { TMWD_PORT: String(loan.config.port), TMWD_TOKEN: loan.config.token };
  const env = { ...(await privateEnv()), ...pairing, ...options.env };
  const config = { port: Number(env.TMWD_PORT), token: env.TMWD_TOKEN };
  const folder = scratch();
  const site = await startSite(options.routes);
  const clients: Client[] = [];

  async function join(more?: Env) {
    const client = await connect({ env: { ...env, ...more }, cwd: folder });
    clients.push(client);
    /** Serves the HTML, goes there, and gives the reply with its snapshot. */
    const open = (html: Route, host?: string): Promise<string> => client.ok('navigate', { url: site.page(html, host) });
    return { ...client, open };
  }

  const first = await join();
  const browser = loan?.browser ?? (await launchChromium(config, options));
  async function close(): Promise<void> {
    await Promise.all([...clients.map((client) => client.close()), browser.close()]);
    site.close();
  }
  let last = '';
  await until(async () => {
    const reply = await first.call('tabs');
    last = reply.text;
    return reply.ok;
  }, 40_000).catch(async () => {
    await close();
    assert.fail(`The extension did not connect: ${last}`);
  });

  return {
    ...first,
    env,
    config,
    /** The working folder of the server and the CLI. */
    folder,
    site,
    browser,
    /** Another MCP process, and so another session. */
    join,
    cli: (...args: string[]) => runCli(args, { env, cwd: folder }),
    /** Stops the extension's worker, and waits until the next one has connected. */
    async restartWorker(): Promise<void> {
      await browser.devtools.replaceWorker(browser.devtools.stopWorker);
      await until(async () => (await first.call('tabs')).ok);
    },
    close,
  };
}

/**
 * One browser for all the tests of a file or a suite: the runner's shared one, unless an option needs another. Its members are there once a test runs.
 * Node runs a file's top-level `before` hooks all at once, so one that needs the browser awaits `t.ready()` first.
 */
export function useBrowser(options?: BrowserOptions) {
  let starting: Promise<unknown> | undefined;
  const ready = (): Promise<unknown> =>
    (starting ??= startBrowser(options).then((started) => Object.assign(t, started)));
  const t = { ready } as TestBrowser & { ready: typeof ready };
  before(ready);
  after(() => t.close?.());
  return t;
}

/** The ref of the control with this name in a reply, or else of the first whose name holds it. */
export function refOf(text: string, name: string): string {
  const controls = [...text.matchAll(/(?<!\\)\[(e\d+) (?:[\w-]+ )?("(?:[^"\\]|\\.)*")/g)].map((match) => ({
    ref: match[1] ?? '',
    label: JSON.parse(match[2] ?? '') as string,
  }));
  const control = controls.find(({ label }) => label === name) ?? controls.find(({ label }) => label.includes(name));
  assert.ok(control, `No control named "${name}" in:\n${text}`);
  return control.ref;
}
