// The real clients, at pinned versions, connected as a user's script would be.
import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { imported, runCli, type TestBrowser } from '../../support/index.ts';

export const PLAYWRIGHT = ['playwright-core', '1.66.1'] as const;
const PUPPETEER = ['puppeteer-core', '26.3.0'] as const;
const PATIENCE_MS = 15_000;

let sessions = 0;

/** A new session. The clients that it connects leave when the test ends. */
export async function joinSession(t: TestBrowser, test: TestContext, settings = {}) {
  const env = { TMWD_SESSION: `script${++sessions}`, ...settings };
  const tools = await t.join(env);
  test.after(() => tools.close());
  let printing: ReturnType<typeof runCli> | undefined;

  async function address(): Promise<string> {
    printing ??= runCli(['cdp-url'], { env: { ...t.env, ...env } });
    const { code, stdout, stderr } = await printing;
    assert.equal(code, 0, stderr);
    return stdout.trim();
  }

  async function playwright() {
    const { chromium } = await imported(...PLAYWRIGHT);
    const browser = await chromium.connectOverCDP(await address(), { timeout: PATIENCE_MS });
    test.after(() => browser.close());
    const [context] = browser.contexts();
    context.setDefaultTimeout(PATIENCE_MS);
    return { browser, context, page: context.pages()[0] };
  }

  async function puppeteer(options = {}) {
    const { connect } = await imported(...PUPPETEER);
    const browser = await connect({ browserWSEndpoint: await address(), protocolTimeout: PATIENCE_MS, ...options });
    test.after(() => browser.disconnect());
    return { browser, page: (await browser.pages())[0] };
  }

  return { address, tools, playwright, puppeteer };
}

/** The same with its address, which takes one more process. */
export async function newSession(t: TestBrowser, test: TestContext, settings = {}) {
  const session = await joinSession(t, test, settings);
  return { ...session, url: await session.address() };
}

export const inBrowser = (t: TestBrowser, code: string) => t.browser.devtools.inWorker(code);

export const activeTab = (t: TestBrowser): Promise<number> =>
  inBrowser(t, 'chrome.tabs.query({ active: true }).then(([tab]) => tab.id)');
