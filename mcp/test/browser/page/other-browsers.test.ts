// What Arc, an older Chrome and a managed Chrome do otherwise, played by replacing Chrome's functions in the worker.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { type TestContext, test } from 'node:test';
import { until, useBrowser } from '../../support/index.ts';

const t = useBrowser({ devtools: true, times: { TAB_TIMES: { groupAnswer: 3_600_000 } } });

/** `source` is a function, and may call `real`. */
async function replace(context: TestContext, name: string, source: string): Promise<void> {
  const { inWorker } = t.browser.devtools;
  await inWorker(`{ const real = chrome.${name}; chrome.${name} = Object.assign(${source}, { real }) }`);
  context.after(() => inWorker(`void (chrome.${name} = chrome.${name}.real)`));
}

test('a download is told from other aborted navigations, where Chrome does not say which it is', async (context) => {
  const withoutFlag = `async (...args) => { const answer = await real(...args); delete answer?.isDownload; return answer }`;
  await replace(context, 'debugger.sendCommand', withoutFlag);
  await t.open('<p>Home');
  const file = t.site.page((_, response) =>
    response.writeHead(200, { 'content-disposition': 'attachment; filename=old.csv' }).end('a,b'),
  );
  const redirect = t.site.page((_, response) => response.writeHead(302, { location: file }).end());
  for (const url of [`${file}#top`, redirect]) assert.match(await t.ok('navigate', { url }), /download/);
  await until(() => readdirSync(t.browser.downloads).filter((name) => name.endsWith('.csv')).length === 2);

  const empty = t.site.page((_, response) => response.writeHead(204).end());
  const stop = `chrome.debugger.getTargets().then((all) => all.filter(({ tabId }) => tabId)
    .forEach(({ tabId }) => chrome.debugger.sendCommand({ tabId }, 'Page.stopLoading').catch(() => {})))`;
  const cancelled = t.site.page(() => void t.browser.devtools.inWorker(stop));
  for (const url of [empty, cancelled])
    assert.match(await t.fails('navigate', { url }), /could not open .*ERR_ABORTED/);
});

test('a policy that refuses the debugger is named, and the tab stays where it was', async (context) => {
  const other = await t.join();
  assert.equal((await t.cli('doctor')).code, 0);
  await replace(context, 'debugger.attach', `() => Promise.reject(new Error('Host access is restricted by policy.'))`);
  let requests = 0;
  const url = t.site.page((_, response) => response.end(`${++requests}`));
  for (const tool of ['navigate', 'read'])
    assert.match(await other.fails(tool, { url }), /administrator's policy.*chrome:\/\/policy.*runtime_blocked_hosts/);
  assert.equal(requests, 0);
  assert.match((await t.cli('doctor')).stderr, /FAILED +browser +An administrator's policy/);
});

test('no call waits for a tab group', async (context) => {
  await t.browser.devtools.inWorker('globalThis.unanswered = 0');
  for (const name of ['tabs.group', 'tabs.ungroup', 'tabGroups.get', 'tabGroups.update'])
    await replace(context, name, '() => new Promise(() => unanswered++)');
  const other = await t.join();
  const url = t.site.page(`<a href="${t.site.page('<p>Popup')}" target=_blank>More</a>`);
  await other.ok('navigate', { url });
  assert.match(await other.ok('click', { target: 'a' }), /opened/);
  await other.ok('tabs', { action: 'open', url });
  await other.ok('batch', { script: 'reset' });
  assert.ok((await t.browser.devtools.inWorker('unanswered')) > 0);
});
