// The extension opens what each release stored, as it does when that release reloads itself into an update.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { installCopy } from '../../fakes/peers.ts';
import { valueBreaks } from '../../released/compare.ts';
import { RELEASES, recorded } from '../../released/fixtures.ts';
import {
  EXTENSION,
  freePort,
  launchChromium,
  privateEnv,
  refOf,
  runCli,
  startSite,
  until,
} from '../../support/index.ts';
import { openAsUser, POPUP_URL, store } from '../control/user.ts';

const BUTTON = `<button onclick="this.after('Pressed')">Press</button>`;

for (const release of RELEASES) {
  describe(`the storage of release ${release}`, () => {
    const { tabs, local } = recorded(release, 'storage');
    const home = recorded(release, 'home');
    const { extension } = installCopy();
    const writeConfig = (config: object) => writeFileSync(join(extension, 'config.json'), JSON.stringify(config));
    const handleOf = (title: string): string =>
      new Map(local.carried.state.handles).get(tabs.find((tab) => tab.title === title).id);
    const t = {};

    async function tmwd(session: string, ...words: string[]) {
      return JSON.parse((await runCli([...words, '--json', '--session', session], { env: t.env })).stdout);
    }
    const textOf = async (session: string, ...words: string[]): Promise<string> => (await tmwd(session, ...words)).text;
    const browserNamed = (pattern: RegExp) => until(async () => pattern.test(await textOf('other', 'status')));

    /** Opens the recorded tabs again, and gives the recorded storage with their new ids. */
    async function withLiveTabs() {
      const { inWorker } = t.browser.devtools;
      const ids = new Map();
      for (const { id, title, groupId } of tabs) {
        const url = t.site.page(`<title>${title}</title>${BUTTON}`, 'shop.test');
        const { id: tabId } = await inWorker(`chrome.tabs.create({ url: '${url}', active: false })`);
        const group = JSON.stringify({ tabIds: tabId, groupId: ids.get(groupId) });
        ids.set(id, tabId).set(groupId, await inWorker(`chrome.tabs.group(${group})`));
        await until(() => inWorker(`chrome.tabs.get(${tabId}).then((tab) => tab.status === 'complete')`));
      }
      return JSON.parse(JSON.stringify(local), (_, value) => ids.get(value) ?? value);
    }

    before(async () => {
      t.env = { ...(await privateEnv()), TMWD_TOKEN: local.settings.token };
      t.site = await startSite();
      // The popup's port and token win over these.
      writeConfig({ port: await freePort(), token: 'overruled' });
      writeFileSync(join(extension, 'worker.js'), '');
      t.browser = await launchChromium(undefined, { extension, devtools: true });
      await t.browser.devtools.enableDeveloperMode();
      await t.browser.devtools.workerReady();
      // The fingerprint of the release's files would only make this build reload once more.
      const { loadedFiles, ...stored } = await withLiveTabs();
      stored.settings.port = Number(t.env.TMWD_PORT);
      stored.carried.at = Date.now();
      t.stored = stored;
      cpSync(join(EXTENSION, 'worker.js'), join(extension, 'worker.js'));
      await t.browser.devtools.inWorker(
        `chrome.storage.local.set(${JSON.stringify(stored)}).then(() => void setTimeout(() => chrome.runtime.reload()))`,
      );
      await browserNamed(/^Browser /m);
    });

    after(async () => {
      await Promise.all([runCli(['stop'], { env: t.env }), t.browser.close()]);
      t.site.close();
    });

    test('the connection settings hold, and nothing that the user chose is rewritten', async () => {
      assert.equal((await tmwd('other', 'status')).value.browsers[0].name, local.settings.name);
      const { settings, rules, pause, display, browserId } = t.stored;
      const now = await t.browser.devtools.inWorker('chrome.storage.local.get()');
      assert.deepEqual(valueBreaks({ settings, rules, pause, display, browserId }, now, { ordered: true }), []);
    });

    test('the pauses hold, and the popup shows the rules and switches in the chosen language', async () => {
      assert.match(await textOf('other', 'tabs'), /paused all agents/);
      const popup = await openAsUser(t, POPUP_URL);
      await popup.says(/网站规则/);
      const shown = (id: string, field: string) => popup.evaluate(`document.getElementById('${id}').${field}`);
      for (const { pattern, level } of local.rules.sites) assert.equal(await shown(`level-${pattern}`, 'value'), level);
      for (const id of ['badge', 'cursor']) assert.equal(await shown(id, 'checked'), false);
      await popup.close();
      await store(t, { pause: { ...local.pause, all: undefined } });
      assert.match(await textOf('resting', 'tabs'), /paused this agent/);
    });

    test('a session goes on with its current tab, names, handles, handoff and permission', async () => {
      for (const words of [[], ['--tab', 'docs'], ['--tab', handleOf('docs')]])
        assert.equal(await textOf('worker', 'get', 'title', ...words), 'docs');
      assert.match(await textOf('worker', 'click', 'button'), /Pressed/);
      assert.match(await textOf('worker', 'snapshot', '--tab', 'closed'), /named "closed" was closed/);
      assert.match(await textOf('worker', 'click', 'button', '--tab', 'login'), /handed over to the user/);
      const [{ pattern }] = new Map(local.carried.state.sessions).get('worker').grants;
      const popups = `chrome.contentSettings.popups.get({ primaryUrl: '${pattern.replace('*', '')}' })`;
      await until(async () => (await t.browser.devtools.inWorker(popups)).setting === 'allow');
      assert.equal((await tmwd('worker', 'close', 'docs')).ok, true, 'it still owns the tab');
    });

    test("a session from before a restart is told that its tab is gone, and not given the user's", async () => {
      const handle = new Map(local.lastHandles).get('yesterday');
      assert.match(await textOf('yesterday', 'snapshot'), new RegExp(`current tab ${handle} was closed`));
    });

    test('refs and handles count on', async () => {
      const { text, value } = await tmwd('other', 'open', t.site.page(BUTTON, 'shop.test'));
      assert.ok(Number(refOf(text, 'Press').slice(1)) > local.lastRef, text);
      assert.ok(Number(value.tab.slice(1)) > local.lastHandle, text);
    });

    test('the site rules hold', async () => {
      assert.match(await textOf('other', 'open', t.site.page(BUTTON, 'www.bank.test')), /blocked for agents/);
      for (const host of ['admin.shop.test', 'unlisted.test']) {
        assert.equal((await tmwd('other', 'open', t.site.page(BUTTON, host))).ok, true);
        assert.match(await textOf('other', 'click', 'button'), /read-only/);
      }
    });

    test("without the popup's settings, config.json connects it under the name that its id gives", async () => {
      writeConfig({ ...JSON.parse(home.files[`${home.extension}/config.json`]), port: Number(t.env.TMWD_PORT) });
      await store(t, { settings: {} });
      await browserNamed(new RegExp(`^Browser "\\w+-${local.browserId.slice(0, 4)}"`, 'm'));
    });
  });
}
