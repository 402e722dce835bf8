// A browser that the test runner keeps running, and lends to one test file after another.
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { EXTENSION_ORIGIN } from '../../../assets/src/envelope.ts';
import { until } from './basics.ts';
import { type Chromium, launchChromium } from './chromium.ts';
import { privateEnv } from './client.ts';
import { openDevtools, readMessages } from './devtools.ts';

const VARIABLE = 'TEST_SHARED_BROWSER';

interface Loan extends Pick<Chromium, 'folder' | 'extension' | 'profile' | 'downloads'> {
  config: { port: number; token: string };
}

const devtoolsPath = (folder: string): string => join(folder, 'devtools.sock');

/** Leaves one blank tab, no cookies or downloads, and an extension that has just been loaded with empty storage. */
async function reset({ devtools, downloads }: Chromium): Promise<void> {
  const worker = async () => (await devtools.targets()).find(({ url }) => url.startsWith(EXTENSION_ORIGIN))?.targetId;
  const pages = async () => (await devtools.targets()).filter(({ type }) => type === 'page');
  const old = await pages();
  await devtools.send('Target.createTarget', { url: 'about:blank' });
  for (const { targetId } of old) await devtools.send('Target.closeTarget', { targetId });
  await until(async () => (await pages()).length === 1);
  await devtools.send('Storage.clearCookies');
  await devtools.send('Browser.resetPermissions');
  for (const name of readdirSync(downloads)) rmSync(join(downloads, name), { recursive: true });
  const before = await worker();
  await devtools.inWorker(`Promise.all([
    chrome.storage.local.clear(),
    chrome.contentSettings.popups.clear({}),
    chrome.contentSettings.automaticDownloads.clear({}),
  ]).then(() => void setTimeout(() => chrome.runtime.reload()))`);
  await until(async () => ![undefined, before].includes(await worker()));
  await devtools.workerReady();
}

/** For the runner. `env` goes to a test file's process, and `reset` comes between two files. */
export async function startSharedBrowser() {
  const { TMWD_PORT, TMWD_TOKEN } = await privateEnv();
  const config = { port: Number(TMWD_PORT), token: TMWD_TOKEN };
  const browser = await launchChromium(config, { devtools: true });
  const { folder, extension, profile, downloads, devtools } = browser;
  await Promise.all([devtools.enableDeveloperMode(), devtools.workerReady()]);
  let used = false;
  const relay = createServer((socket) => {
    used = true;
    readMessages(socket, async ({ id, method, params, sessionId }) => {
      const answer = await devtools.request(method, params, sessionId);
      socket.write(`${JSON.stringify({ ...answer, id })}\0`);
    });
  }).listen(devtoolsPath(folder));
  await once(relay, 'listening');
  const loan: Loan = { folder, extension, profile, downloads, config };
  return {
    env: { [VARIABLE]: JSON.stringify(loan) },
    async reset(): Promise<void> {
      if (used) await reset(browser);
      used = false;
    },
    close(): Promise<void> {
      relay.close();
      return browser.close();
    },
  };
}

/** For a test file. Gives nothing when the runner lent no browser, or when this file has taken it already. */
export function borrowBrowser(): { config: Loan['config']; browser: Chromium } | undefined {
  const loan = process.env[VARIABLE];
  if (!loan) return undefined;
  delete process.env[VARIABLE];
  const { config, ...paths } = JSON.parse(loan) as Loan;
  const socket = connect(devtoolsPath(paths.folder));
  const close = async (): Promise<void> => void socket.destroy();
  return { config, browser: { ...paths, display: undefined, devtools: openDevtools(socket, socket), close } };
}
