// The page that opens when a person installs the extension, and for nobody else.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXTENSION_ORIGIN } from '../../../assets/src/envelope.ts';
import { visit } from '../browser/control/user.ts';
import { installCopy } from '../fakes/peers.ts';
import {
  type Chromium,
  connect,
  launchChromium,
  privateEnv,
  runCli,
  scratch,
  startBrowser,
  type TestBrowser,
  until,
} from '../support/index.ts';

const PAGE = 'first-run.html';
const pagesIn = async ({ devtools }: Chromium) => (await devtools.targets()).filter(({ url }) => url.endsWith(PAGE));
const isInFront = ({ devtools }: Chromium): Promise<boolean> =>
  devtools.inWorker(`chrome.tabs.query({ active: true }).then(([tab]) => tab.url.endsWith('${PAGE}'))`);

test('a person who loads the extension is led to a connection and a pinned icon, once', async (context) => {
  const env = await privateEnv();
  const { extension, command } = installCopy('tmwd');
  await runCli(['setup'], { command, env });
  const other = scratch();
  writeFileSync(join(other, 'manifest.json'), '{ "manifest_version": 3, "name": "Other", "version": "1" }');
  const browser = await launchChromium(undefined, {
    extension: other,
    devtools: true,
    flags: ['--enable-unsafe-extension-debugging'],
  });
  context.after(browser.close);
  const { devtools } = browser;
  await devtools.enableDeveloperMode();
  await devtools.send('Target.createTarget', { url: 'chrome://extensions' });
  await until(() => devtools.evaluate('chrome://extensions', '!!chrome.developerPrivate'));
  await devtools.send('Extensions.loadUnpacked', { path: extension });

  const page = await visit({ browser } as TestBrowser, PAGE);
  await page.says(/No server is running[\s\S]*Pin the icon[\s\S]*Alt\+Shift\+U[\s\S]*kept on this computer/);
  assert.equal(await isInFront(browser), true);
  const fix = await page.evaluate('document.querySelector(".problem code").textContent');
  assert.equal(fix, `node ${command.at(-1)} serve --port ${env.TMWD_PORT}`);
  const client = await connect({ command, env });
  context.after(() => client.close());
  await page.says(/The server is found/);
  const pin = { extensionId: new URL(EXTENSION_ORIGIN).host, pinnedToToolbar: true };
  await devtools.evaluate(
    'chrome://extensions',
    `chrome.developerPrivate.updateExtensionConfiguration(${JSON.stringify(pin)})`,
  );
  await page.says(/The icon is pinned/);

  await page.close();
  await devtools.replaceWorker(() => devtools.send('Extensions.loadUnpacked', { path: extension }));
  await until(async () => (await client.call('tabs')).ok);
  assert.deepEqual(await pagesIn(browser), []);
});

test('a program that starts a paired browser gets no page', async (context) => {
  const t = await startBrowser({ devtools: true, shared: false });
  context.after(t.close);
  await until(() => t.browser.devtools.inWorker('chrome.storage.local.get().then((all) => all.installed)'));
  await t.ok('tabs');
  assert.deepEqual(await pagesIn(t.browser), []);
});

test('an unpaired browser gets it in the background, where no agent’s list shows it', async (context) => {
  const env = await privateEnv();
  const port = Number(env.TMWD_PORT);
  const client = await connect({ env });
  const browser = await launchChromium({ port }, { devtools: true });
  context.after(() => Promise.all([client.close(), browser.close()]));
  await until(async () => (await pagesIn(browser)).length === 1);
  assert.equal(await isInFront(browser), false);
  writeFileSync(join(browser.extension, 'config.json'), JSON.stringify({ port, token: env.TMWD_TOKEN }));
  await until(async () => (await client.call('tabs')).ok);
  assert.deepEqual((await client.ok('tabs')).match(/^.*\bt\d+ /gm)?.length, 1);
});
