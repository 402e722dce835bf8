import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, useBrowser } from '../support/index.ts';

const t = useBrowser({ devtools: true, times: { TAB_TIMES: { idleDetach: 1000 } } });
const isAttached = (url) =>
  t.browser.devtools.inWorker(
    `chrome.tabs.query({}).then((tabs) => chrome.debugger.sendCommand({ tabId: tabs.find((tab) => tab.url === '${url}').id }, 'Page.getFrameTree')).then(() => true, () => false)`,
  );

/** A page that posts and then throws when the test says so. */
async function openPage(host) {
  const [waiting, ended] = [[], []];
  const signal = t.site.page((_, response) => waiting.push(response), host);
  const autosave = t.site.page((_, response) => response.writeHead(500).end('disk full'), host);
  const done = t.site.page((_, response) => ended.push(response.end()), host);
  const url = t.site.page(
    `<script>onload = () => setTimeout(async () => {
      await fetch('${signal}'); await (await fetch('${autosave}', { method: 'POST' })).text();
      onerror = () => void fetch('${done}'); setTimeout(() => { throw new Error('broken by an edit') });
    })</script>Draft`,
    host,
  );
  await t.ok('tabs', { action: 'open', url });
  const fail = async () => {
    (await until(() => waiting[0])).end();
    await until(() => ended[0]);
  };
  return { url, fail, tabId: url };
}

test('a watched tab goes on recording, and any other says when it did not', async () => {
  const local = await openPage();
  await t.ok('cdp', { method: 'Network.setExtraHTTPHeaders', params: { headers: { authorization: 'dummy' } } });
  const watched = await openPage('a.test');
  assert.match(await t.ok('logs', { watch: true }), /logs go on for 15 minutes/);
  // Its last call is the latest, so the others have been idle for longer when the debugger leaves it.
  const unwatched = await openPage('b.test');
  await until(async () => !(await isAttached(unwatched.url)));
  for (const { fail } of [local, watched, unwatched]) await fail();

  for (const { tabId } of [local, watched]) {
    const log = await t.ok('logs', { tabId, kind: 'network' });
    assert.match(log, /^r\d+ POST \S+ 500 Fetch \d+ ms: disk full$/m);
    assert.doesNotMatch(log, /not recording/);
    assert.equal(/setExtraHTTPHeaders has ended, as the tab was idle/.test(log), tabId === local.tabId);
  }
  const log = await t.ok('logs', { tabId: unwatched.tabId, kind: 'network' });
  assert.match(
    log,
    /^since the last reply:\n {2}exception: Error: broken by an edit.*-- not recording for \d+ s: requests/s,
  );
  assert.doesNotMatch(log, /POST/);

  await t.ok('logs', { tabId: local.tabId, watch: false });
  await until(async () => !(await isAttached(local.url)));
  assert.ok(await isAttached(watched.url));
});
