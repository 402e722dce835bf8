// What agents leave alone in the user's window: the tab in front, full screen, and the bookmarks bar.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openAsUser } from '../../browser/control/user.ts';
import { until, useBrowser } from '../../support/index.ts';
import { REAL_WINDOW, share } from '../recording/person.ts';

const t = useBrowser({ ...REAL_WINDOW, times: { TAB_TIMES: { idleGroup: 1000 } } });
const inWorker = (code: string) => t.browser.devtools.inWorker(code);

test('a popup that a click opens never comes to the front, and keeps its opener', async () => {
  const signIn = t.site.page('<script>opener.postMessage("token", "*")</script>', 'other.test');
  const receipt = t.site.page('Receipt');
  const url = t.site.page(`
    <button id=plain onclick="popup = window.open('${signIn}')">Plain</button>
    <button id=sized onclick="popup = window.open('${signIn}', '', 'width=400,height=400'); popup.focus()">Sized</button>
    <a id=link href="${receipt}" target=_blank onclick="void 0">Link</a>
    <form action="${receipt}"><button id=here>Here</button></form>
    <script>
      var popup, tokens = 0, events = [], modified = [];
      onmessage = ({ source }) => (tokens += source === popup);
      for (const type of ['pointerup', 'mouseup', 'click'])
        addEventListener(type, (event) => {
          events.push(event);
          modified.push(event.ctrlKey || event.metaKey || event.getModifierState('Control'));
        }, true);
    </script>`);
  await t.ok('tabs', { action: 'open', url });
  await openAsUser(t, t.site.page('Mine'));
  await inWorker(`globalThis.fronts = 0;
    for (const event of [chrome.tabs.onActivated, chrome.windows.onCreated]) event.addListener(() => fronts++)`);
  for (const target of ['#plain', '#sized', '#link']) {
    assert.match(await t.ok('click', { target }), /opened new tab/);
    assert.equal(await inWorker('fronts'), 0, target);
  }
  await until(async () => /2/.test(await t.ok('eval', { code: 'tokens' })));
  const saw = (): Promise<string> => t.ok('eval', { code: 'modified.includes(true) || events.some((e) => e.ctrlKey)' });
  assert.match(await saw(), /false/);
  await t.ok('click', { target: 'body', modifiers: ['Mod'] });
  assert.match(await saw(), /true/);
  assert.match(await t.ok('click', { target: '#here' }), /navigated to/);
});

test('a click that stays in its tab without a modifier still does', async () => {
  const next = t.site.page('Next');
  const page = t.site.page(`<a id=link href="${next}">Link</a><form action="${next}"></form>
    <button id=byLink onclick="link.click()">A</button><button id=byForm onclick="document.forms[0].requestSubmit()">B</button>
    <button id=byOpen onclick="window.open('${next}', '_self')">C</button>
    <span id=slotted>Slotted</span> <a id=late onclick="this.href = '${next}'">Late</a>
    <form action="${next}" target=_blank><button id=save onclick="form.target = '_self'">Save</button></form>
    <script>slotted.attachShadow({ mode: 'closed' }).innerHTML = '<a href="${next}"><slot></slot></a>'</script>`);
  await t.ok('tabs', { action: 'open', url: page });
  for (const target of ['#link', '#byLink', '#byForm', '#byOpen', '#slotted', '#late', '#save']) {
    assert.match(await t.ok('click', { target }), /navigated to[\s\S]*Next/);
    await t.ok('navigate', { url: page });
  }
});

test("a page's full-screen button fills the screen right after a snapshot", async () => {
  const person = await share(t, t.site.page('<button onclick="document.body.requestFullscreen()">Full</button>'));
  await t.ok('snapshot');
  await person.click('button');
  await until(async () => (await inWorker('chrome.windows.getLastFocused()')).state === 'fullscreen');
  await person.evaluate('document.exitFullscreen()');
});

test('an idle session has no group for Chrome to save, and gets back the tabs that the user has not gone to', async () => {
  const [taken, left] = [t.site.page('Taken'), t.site.page('Left')];
  for (const url of [taken, left]) await t.ok('tabs', { action: 'open', url });
  await until(async () => (await inWorker('chrome.tabGroups.query({})')).length === 0);
  const tabAt = async (url: string) => (await inWorker(`chrome.tabs.query({ url: '${url}' })`))[0];
  await inWorker(`chrome.tabs.update(${(await tabAt(taken)).id}, { active: true })`);
  await until(async () => (await t.ok('snapshot')) && (await tabAt(left)).groupId !== -1);
  assert.equal((await tabAt(taken)).groupId, -1);
});
