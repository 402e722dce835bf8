import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf, until, useBrowser } from '../../support/index.ts';
import { withoutPorts } from '../../support/ports.ts';
import { FORM, raw, useGate } from './refusals.ts';
import { countPixels, handleIn, openAsUser, screenshotOf, setRules, store } from './user.ts';

const t = useBrowser({
  devtools: true,
  routes: { '/vault-api': (_, response) => response.writeHead(204).end() },
});
const { refused, rawValue } = useGate(t);
const BLOCKED = /blocked for agents/;
const READ_ONLY = /read-only/;

describe('site rules', () => {
  test('a blocked tab is closed to every tool, and its title and address are not given', async () => {
    const url = t.site.page(FORM, 'www.bank.test');
    const page = await t.ok('navigate', { url });
    await t.evaluate('document.cookie = "sid=dummy-secret"');
    await setRules(t, { 'bank.test': 'block' });
    const calls = {
      snapshot: {},
      screenshot: {},
      click: { target: refOf(page, 'Pay') },
      read: {},
      fetch: { url },
      eval: { code: 'document.title' },
      cdp: raw('DOM.getDocument'),
      wait: { url: 'bank' },
      logs: { kind: 'console' },
      cookies: { reveal: true },
      allow: { permission: 'popups' },
      handoff: { message: 'Look' },
      batch: { steps: [{ tool: 'snapshot', args: {} }] },
      navigate: { url },
    };
    for (const [tool, args] of Object.entries(calls)) await refused(BLOCKED, tool, args);
    await refused(BLOCKED, 'navigate', { url: url.replace('bank.test', 'BANK.test.') });
    await refused(/No tab has/, 'snapshot', { tabId: 'vault' });
    const list = await t.ok('tabs');
    assert.match(list, new RegExp(`${handleIn(page)} "" \\(blocked by the user\\)`));
    assert.doesNotMatch(list, /bank|Vault/);
    assert.match(await t.open('<p>Elsewhere', 'notbank.test'), /Elsewhere/);
    await t.ok('tabs', { action: 'close', tabId: handleIn(page) });
  });

  test('a read-only site can be opened, read and scrolled, and takes no input or code', async () => {
    await setRules(t, { 'bank.test': 'read' });
    assert.match(await t.open(`${FORM}<div style="height:3000px"></div>`, 'bank.test'), /Balance 4711/);
    for (const tool of ['screenshot', 'scroll', 'cookies']) await t.ok(tool);
    await refused(READ_ONLY, 'click', { target: 'button' });
    await refused(READ_ONLY, 'fill', { target: 'input', value: '1' });
    await refused(READ_ONLY, 'press', { key: 'Tab' });
    await refused(READ_ONLY, 'eval', { code: '1' });
    await refused(READ_ONLY, 'wait', { fn: 'true' });
    await refused(READ_ONLY, 'cookies', { reveal: true });
    await refused(READ_ONLY, 'cdp', raw('Input.insertText', { text: '1' }));
    assert.match(await t.ok('snapshot'), /"Pay"/);
  });

  test('the most specific rule wins, and the default covers the rest', async () => {
    await setRules(t, { 'shop.test': 'allow', 'admin.shop.test': 'block', 'other.test:1': 'allow' }, 'block');
    await t.open(FORM, 'www.shop.test');
    assert.match(await t.ok('click', { target: 'button' }), /Paid/);
    for (const host of ['admin.shop.test', 'other.test'])
      await refused(BLOCKED, 'navigate', { url: t.site.url('/', host) });
  });

  test('a redirect, a link or code does not reach a blocked site, nor a write a read-only one', async () => {
    const hits: string[] = [];
    const at = (host: string) =>
      t.site.page((request, response) => {
        hits.push(`${request.method} ${host}`);
        response.writeHead(200, { 'access-control-allow-origin': '*' }).end('Balance 4711');
      }, host);
    const [bank, news] = [at('bank.test'), at('news.test')];
    await setRules(t, { 'bank.test': 'block', 'news.test': 'read' });
    const redirect = t.site.page((_, response) => response.writeHead(302, { location: bank }).end());
    await refused(BLOCKED, 'navigate', { url: redirect });
    await t.open(`<a href="${bank}">Go</a>`);
    await refused(/Failed to fetch/, 'eval', { code: `fetch('${bank}')` });
    await refused(/Failed to fetch/, 'eval', { code: `fetch('${news}', { method: 'POST' })` });
    assert.match(await t.ok('eval', { code: `(await fetch('${news}')).status` }), /^200$/m);
    await refused(BLOCKED, 'cdp', raw('Page.navigate', { url: bank }));
    await refused(BLOCKED, 'click', { target: 'a' });
    assert.deepEqual(hits, ['GET news.test']);
    await (await openAsUser(t, `${bank}?by=user`)).says(/4711/);
  });

  test('a popup on a blocked site is reported without its address, and stays closed', async () => {
    await setRules(t, { 'bank.test': 'block' });
    await t.open(`<button onclick="window.open('${t.site.page(FORM, 'bank.test')}')">Open</button>`);
    const receipt = await t.ok('click', { target: 'button' });
    const popup = /opened new tab (t\d+) \(blocked by the user\)/.exec(receipt)?.[1];
    assert.ok(popup, receipt);
    await refused(BLOCKED, 'snapshot', { tabId: popup });
  });

  for (const [kind, host] of [
    ['another site', 'bank.test'],
    ['the same site', 'bank.shop.test'],
  ] as const) {
    const framed = () =>
      t.open(
        `<button onclick="this.textContent='Done'">Own</button><iframe src="${t.site.page(FORM, host)}" style="position:absolute;left:0;top:1000px"></iframe><div style="height:2000px"></div><script>scrollTo(0, 900)</script>`,
        'www.shop.test',
      );
    const press = raw('Input.dispatchMouseEvent', { type: 'mousePressed', x: 50, y: 150, button: 'left' });

    test(`a blocked frame of ${kind} is in no snapshot, picture or log`, async () => {
      const red = async () => countPixels(t, await screenshotOf(t), 'r > 200 && g < 60');
      assert.match(await framed(), /4711/);
      assert.ok((await red()) > 10_000);
      await setRules(t, { [host]: 'block' });
      assert.doesNotMatch(withoutPorts(await framed()), /4711/);
      assert.equal(await red(), 0);
      for (const kind of ['console', 'network']) assert.doesNotMatch(await t.ok('logs', { kind }), /vault|bank/);
      await refused(BLOCKED, 'eval', { code: 'document.body.innerText', frame: 'iframe' });
      await refused(BLOCKED, 'cdp', { ...raw('DOM.getDocument'), frame: 'iframe' });
      await refused(/frame that the user/, 'cdp', raw('Page.captureSnapshot'));
      const pierced = await t.call('cdp', raw('DOM.getDocument', { depth: -1, pierce: true }));
      assert.doesNotMatch(withoutPorts(pierced.text), /4711/);
      const { frameTree } = await rawValue('Page.getFrameTree');
      assert.doesNotMatch(JSON.stringify(frameTree), /bank/);
      for (const { frame } of frameTree.childFrames ?? [])
        await refused(BLOCKED, 'cdp', raw('Page.createIsolatedWorld', { frameId: frame.id }));
      assert.match(await t.ok('click', { target: 'text=Own' }), /Done/);
    });

    test(`a read-only frame of ${kind} is read, and takes no input`, async () => {
      await setRules(t, { [host]: 'read' });
      const page = await framed();
      await refused(/frame that the user/, 'cdp', press);
      await refused(READ_ONLY, 'click', { target: refOf(page, 'Pay') });
      await refused(READ_ONLY, 'fill', { target: refOf(page, 'Amount'), value: '9' });
      await refused(READ_ONLY, 'hover', { x: 50, y: 150 });
      await refused(READ_ONLY, 'drag', { x: 50, y: 150, offsetX: 40 });
      await refused(/frame that the user/, 'drag', { x: 400, y: 150, path: [[50, 150]] });
      await t.ok('click', { target: 'text=Own' });
      await t.ok('press', { key: 'Tab' });
      await refused(READ_ONLY, 'type', { text: '9' });
      await refused(/focus is in a frame/, 'cdp', raw('Input.insertText', { text: '9' }));
      assert.match(await t.ok('snapshot'), /textbox "Amount"( focused)?\] \[e\d+ button "Pay"\]/);
    });
  }

  test('raw CDP reaches no cookies or storage of a limited site, and leaves no script for later pages', async () => {
    await t.open('<p>Hi<script>document.cookie = "sid=dummy-secret"</script>', 'bank.test');
    await t.open('<p>Hi<script>document.cookie = "own=plain"</script>', 'shop.test');
    const later = raw('Page.addScriptToEvaluateOnNewDocument', { source: 'window.planted = true' });
    await t.ok('cdp', later);
    assert.match(await t.ok('cdp', raw('Network.getAllCookies')), /dummy-secret/);
    await setRules(t, { 'bank.test': 'block' });
    const bank = t.site.url('', 'bank.test');
    const all = await t.ok('cdp', raw('Network.getAllCookies'));
    assert.match(all, /plain/);
    assert.doesNotMatch(all, /dummy-secret/);
    await refused(BLOCKED, 'cookies', { url: bank });
    await refused(BLOCKED, 'cdp', raw('Network.getCookies', { urls: [bank] }));
    await refused(BLOCKED, 'cdp', raw('Network.setCookie', { name: 'a', value: 'b', domain: '.bank.test' }));
    await refused(BLOCKED, 'cdp', raw('Storage.clearDataForOrigin', { origin: bank, storageTypes: 'all' }));
    for (const command of [later, raw('Fetch.enable'), raw('Network.clearBrowserCookies')])
      await refused(/while there are site rules/, 'cdp', command);
    await refused(/events that the extension depends on/, 'cdp', raw('Runtime.disable'));
    assert.doesNotMatch(await t.ok('cdp', raw('Page.getNavigationHistory')), /bank/);
    await refused(BLOCKED, 'navigate', { url: 'back' });
    await t.open('<p>Next', 'shop.test');
    assert.equal(await t.evaluate('"planted" in window'), false);
  });
});

describe('pause', () => {
  test('a pause for all cuts off a call in flight, refuses the next, and lets go of the tabs', async () => {
    await t.open('<p>Hi');
    let started = false;
    const ping = t.site.page((_, response) => {
      started = true;
      response.end();
    });
    const running = t.fails('eval', { code: `fetch('${ping}'); await new Promise(() => {})` });
    await until(() => started);
    await store(t, { pause: { all: 'popup' } });
    assert.match(await running, /paused all agents.*cut off/);
    for (const tool of ['tabs', 'snapshot']) await refused(/Only the user can resume/, tool);
    assert.match(await t.ok('status'), /paused all agents/);
    await until(() =>
      t.browser.devtools.inWorker(
        'chrome.debugger.getTargets().then((all) => !all.some((one) => one.tabId && one.attached && one.title !== "" && one.url.includes("127.0.0.1")))',
      ),
    );
    await store(t, { pause: {} });
    assert.match(await t.ok('snapshot'), /Hi/);
  });

  test('a pause for one agent leaves the others at work', async () => {
    await store(t, { pause: { sessions: ['night'] } });
    const { code, stdout, stderr } = await t.cli('tabs', '--session', 'night');
    assert.equal(code, 1);
    assert.match(stdout + stderr, /paused this agent/);
    await t.ok('tabs');
  });
});
