// The real clients, at pinned versions, connected as a user's script would be.
import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { imported, runCli, type TestBrowser } from '../../support/index.ts';

export const PLAYWRIGHT = ['playwright-core', '1.66.1'] as const;
const PUPPETEER = ['puppeteer-core', '26.3.0'] as const;
const PATIENCE_MS = 15_000;

let sessions = 0;

/** A new session with its address. The clients that it connects leave when the test ends. */
export async function newSession(t: TestBrowser, test: TestContext, settings = {}) {
  const env = { TMWD_SESSION: `script${++sessions}`, ...settings };
  const [printed, tools] = await Promise.all([runCli(['cdp-url'], { env: { ...t.env, ...env } }), t.join(env)]);
  assert.equal(printed.code, 0, printed.stderr);
  const url = printed.stdout.trim();
  test.after(() => tools.close());

  async function playwright() {
    const { chromium } = await imported(...PLAYWRIGHT);
    const browser = await chromium.connectOverCDP(url, { timeout: PATIENCE_MS });
    test.after(() => browser.close());
    const [context] = browser.contexts();
    context.setDefaultTimeout(PATIENCE_MS);
    return { browser, context, page: context.pages()[0] };
  }

  async function puppeteer(options = {}) {
    const { connect } = await imported(...PUPPETEER);
    const browser = await connect({ browserWSEndpoint: url, protocolTimeout: PATIENCE_MS, ...options });
    test.after(() => browser.disconnect());
    return { browser, page: (await browser.pages())[0] };
  }

  return { url, tools, playwright, puppeteer };
}

export const inBrowser = (t: TestBrowser, code: string) => t.browser.devtools.inWorker(code);

export const activeTab = (t: TestBrowser): Promise<number> =>
  inBrowser(t, 'chrome.tabs.query({ active: true }).then(([tab]) => tab.id)');
