import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { beforeEach, describe, test } from 'node:test';
import { freePort, until, useBrowser } from '../../support/index.ts';
import { countPixels, handleIn, openAsUser, POPUP_URL, screenshotOf, store, visit } from './user.ts';

const t = useBrowser({ devtools: true, headed: true, flags: ['--test-type'], env: { TMWD_AGENT_NAME: 'Scout' } });
const [GREEN, ORANGE, RED] = ['rgb(31, 168, 85)', 'rgb(245, 158, 11)', 'rgb(229, 72, 77)'];
const toolbarTitle = (): Promise<string> => t.browser.devtools.inWorker('chrome.action.getTitle({})');
const stored = (key: string) =>
  t.browser.devtools.inWorker(`chrome.storage.local.get('${key}').then((all) => all.${key})`);

const strict = (html: string): string =>
  t.site.page((_, response) => {
    const policy =
      "default-src 'none'; script-src 'unsafe-inline'; require-trusted-types-for 'script'; trusted-types 'none'";
    response
      .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy })
      .end(`<!doctype html>${html}`);
  });

/** The user opens a page, and the agent takes it as its current tab. */
async function share(url: string) {
  const page = await openAsUser(t, url);
  const tab = handleIn(await t.ok('tabs', { action: 'use', tabId: url }));
  return { ...page, tab };
}

function clickScreen(x: number, y: number): void {
  const env = { ...process.env, DISPLAY: t.browser.display };
  execFileSync('xdotool', ['mousemove', String(Math.round(x)), String(Math.round(y)), 'click', '1'], { env });
}

/** With the real pointer, until it has had its effect: Chrome's bar moves the page as it comes and goes. */
async function pressDone(page: Awaited<ReturnType<typeof visit>>): Promise<void> {
  await until(() => page.shown('.main'));
  await until(async () => {
    const button = await page.shown('.main');
    if (!button) return true;
    const [left, top] = await page.evaluate(
      '[screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight]',
    );
    clickScreen(left + button.x, top + button.y);
    return false;
  });
}

beforeEach(async () => {
  await t.ready();
  await store(t, { rules: {}, pause: {}, display: {} });
});

describe('badge and cursor', () => {
  test('both show under a strict CSP, and in no snapshot, receipt or screenshot', async () => {
    const page = await share(
      strict('<button>Go</button><script>onclick = (e) => (window.hit = e.target.localName)</script>'),
    );
    assert.equal((await until(() => page.shown('.badge i'))).color, GREEN);
    assert.match(await t.ok('click', { target: 'button' }), /^clicked \[e\d+ button "Go"\]\nno visible change$/);
    await t.ok('hover', { target: 'button' });
    assert.equal((await until(() => page.shown('.cursor span'))).text, 'Scout');
    const tip = await page.shown('.cursor');
    assert.equal(await page.evaluate(`document.elementFromPoint(${tip.x + 3}, ${tip.y + 3}).localName`), 'button');
    const coloured = (data: string) =>
      countPixels(t, data, 'Math.abs(r - b) > 40 && b > 200 && g < 100 || g - r > 60 && g - b > 40 && r < 90');
    const seenByUser = await coloured((await page.send('Page.captureScreenshot')).data);
    assert.ok(seenByUser > 300, `${seenByUser}`);
    assert.ok((await coloured(await screenshotOf(t))) < 15);
    const { stdout } = await t.cli('cdp', 'Page.captureScreenshot', '--tab', page.tab, '--json');
    assert.ok((await coloured(JSON.parse(stdout).value.data)) < 15);
    assert.doesNotMatch(await t.ok('snapshot'), /TMWD|Scout/);
    for (const format of ['html', 'text'])
      assert.doesNotMatch(await t.ok('read', { format, target: 'html' }), /tmwd|Scout/i);
    await page.clickAt(await until(() => page.shown('.badge')));
    assert.equal(await page.evaluate('hit'), 'html');
  });

  test('switched off, they leave the page untouched', async () => {
    const page = await share(t.site.page('<button>Go</button>'));
    await until(() => page.shown('.badge'));
    await store(t, { display: { badge: false, cursor: false } });
    await until(() => page.evaluate('!document.querySelector("tmwd-overlay")'));
    await t.ok('click', { target: 'button' });
    assert.equal(await page.evaluate('document.documentElement.children.length'), 2);
  });
});

describe('handoff', () => {
  test('the tab is the user’s until they press Done, across calls and navigation', async () => {
    const next = strict('<h1>Welcome, Ada</h1>');
    const page = await share(t.site.page(`<a href="${next}">Sign in</a>`));
    const message = 'Please <b>sign in</b>';
    assert.match(await t.ok('handoff', { message, timeout: 1500 }), /^still waiting/);
    assert.equal((await until(() => page.shown('.panel p'))).text, message);
    assert.match(await toolbarTitle(), /Scout needs you/);
    const { x, y } = await page.shown('.main');
    const other = await t.join();
    const calls = {
      click: { target: 'a' },
      press: { key: 'Enter' },
      scroll: {},
      eval: { code: '1' },
      navigate: { url: next },
      tabs: { action: 'close', force: true },
      cdp: { method: 'Input.dispatchMouseEvent', params: { type: 'mousePressed', x, y, button: 'left' } },
    };
    for (const agent of [t, other])
      for (const [tool, args] of Object.entries(calls))
        assert.match(await agent.fails(tool, { ...args, tabId: page.tab }), /handed over to the user/);
    assert.doesNotMatch(await t.ok('snapshot'), /Please|Done/);
    assert.equal(await countPixels(t, await screenshotOf(t), 'r === 0x1c && g === 0x1e && b === 0x26'), 0);

    await page.inOverlay('function () { this.querySelector(".main").click(); }');
    await page.evaluate('document.querySelector("tmwd-overlay").remove()');
    await until(() => page.shown('.main'));
    assert.match(await t.ok('handoff', { timeout: 300 }), /^still waiting/);

    const waiting = t.ok('handoff', { message });
    await page.click('a');
    await page.says(/Welcome/);
    await pressDone(page);
    assert.match(await waiting, /^the user pressed Done in t\d+\nnavigated to .*\n# Welcome, Ada/);
    assert.equal(await t.evaluate('1'), 1);
  });

  test('Done works over a modal dialog, is remembered between calls, and the reply has what changed', async () => {
    const page = await share(
      t.site.page(
        '<h1>Shop</h1><dialog><p id=state>Locked</dialog><script>document.querySelector("dialog").showModal()</script>',
      ),
    );
    await t.ok('handoff', { message: 'Unlock it', timeout: 1500 });
    await page.evaluate('state.textContent = "Unlocked"');
    await pressDone(page);
    const reply = await t.ok('handoff', { message: 'Unlock it' });
    assert.match(reply, /pressed Done.*\n\+ .*Unlocked/);
    assert.doesNotMatch(reply, /Shop/);
    assert.match(await t.fails('handoff'), /Give a message/);
  });

  test('a tab in the background is announced in the user’s own, and closing it ends the wait', async () => {
    const front = await openAsUser(t, t.site.page('<p>Mail'));
    const url = t.site.page('<p>Captcha');
    await t.ok('tabs', { action: 'open', url });
    const waiting = t.fails('handoff', { message: 'Solve it' });
    assert.equal((await until(() => front.shown('.panel'))).text, 'Scout needs youGo to tab');
    const activeUrl = () => t.browser.devtools.inWorker('chrome.tabs.query({ active: true }).then(([tab]) => tab.url)');
    assert.notEqual(await activeUrl(), url);
    await until(async () => {
      await front.clickAt(await front.shown('.main'));
      return (await activeUrl()) === url;
    });
    await (await visit(t, url)).close();
    assert.match(await waiting, /closed before the user pressed Done/);
    await until(async () => !(await front.shown('.panel')));
  });
});

test('Cancel on Chrome’s debugging bar pauses all agents until the user resumes', async () => {
  const page = await share(t.site.page('<p>Hi'));
  const waiting = t.fails('wait', { text: 'never', timeout: 40_000 });
  // The button's place along the bar depends on the fonts.
  let x = 300;
  await until(async () => {
    x = x > 1100 ? 300 : x + 40;
    clickScreen(x, (await page.evaluate('screenY + outerHeight - innerHeight')) - 32);
    return (await stored('pause')).all;
  });
  assert.match(await waiting, /paused all agents with Cancel/);
  assert.match(await t.fails('snapshot'), /paused all agents with Cancel/);
  await until(async () => (await page.shown('.badge'))?.text === 'TMWD · Paused');
  const popup = await openAsUser(t, POPUP_URL);
  await popup.says(/You pressed Cancel/);
  await popup.click('#pause-all');
  await until(async () => (await t.call('snapshot')).ok);
  await popup.close();
});

describe('popup', () => {
  test('it lists an agent’s tabs and actions without what it typed, and pauses it', async () => {
    await t.ok('tabs', {
      action: 'open',
      url: `${t.site.page('<title>&lt;i>Orders</title><input>', 'shop.test')}?q=dummy-query`,
    });
    await t.ok('fill', { target: 'input', value: 'dummy-value' });
    await t.fails('eval', { code: 'throw "dummy-code"' });
    const popup = await openAsUser(t, POPUP_URL);
    await popup.says(
      /Connected[\s\S]*Scout[\s\S]*<i>Orders[\s\S]*Run code\s+shop\.test:\d+\s+failed[\s\S]*Fill in\s+shop\.test/,
    );
    assert.doesNotMatch(await popup.evaluate('document.documentElement.outerHTML'), /dummy|test-token/);
    await popup.click('.card header button');
    await popup.says(/Resume/);
    assert.match(await t.fails('snapshot'), /paused this agent/);
    await popup.press('Enter', 13, '\r');
    await until(async () => (await t.call('snapshot')).ok);
    await popup.close();
  });

  test('rules are made by keyboard, keep unknown fields, and it speaks Chinese', async () => {
    await store(t, { rules: { later: 1, sites: [{ pattern: 'old.test', level: 'read', note: 'kept' }] } });
    const popup = await openAsUser(t, POPUP_URL);
    await popup.says(/Connected/);
    await popup.evaluate('document.getElementById("to-agents").focus()');
    await popup.press('ArrowRight', 39);
    await popup.press('Tab', 9);
    const enter = async (text: string) => {
      await popup.evaluate('document.activeElement.select()');
      await popup.send('Input.insertText', { text });
      await popup.press('Enter', 13, '\r');
    };
    await enter('not a host');
    await popup.says(/Enter a host/);
    await enter('https://*.Bank.test/login');
    await popup.says(/bank\.test/);
    const sites = [
      { pattern: 'old.test', level: 'read', note: 'kept' },
      { pattern: 'bank.test', level: 'block' },
    ];
    assert.deepEqual(await stored('rules'), { later: 1, default: 'allow', sites });
    const bank = { url: t.site.page('<p>Hi', 'bank.test') };
    assert.match(await t.fails('navigate', bank), /blocked for agents/);
    await popup.click('[aria-label="Remove bank.test"]');
    await until(async () => (await t.call('navigate', bank)).ok);
    await store(t, { display: { language: 'zh' } });
    await popup.says(/已连接[\s\S]*网站规则[\s\S]*其他所有网站/);
    await popup.close();
  });

  test('a new token or port shows its fix, on the badge and the toolbar too', async () => {
    const page = await openAsUser(t, t.site.page('<p>Hi'));
    const popup = await openAsUser(t, POPUP_URL);
    const badgeTurns = (color: string) => until(async () => (await page.shown('.badge i'))?.color === color);
    await popup.click('#to-settings');
    await popup.click('#generate');
    await popup.says(/Not connected[\s\S]*different token/);
    await badgeTurns(RED);
    assert.equal(await toolbarTitle(), 'TMWD · Not connected');
    await popup.click('#copy');
    await popup.says(/Copied/);
    await t.browser.devtools.send('Browser.grantPermissions', { permissions: ['clipboardReadWrite'] });
    const { token } = await stored('settings');
    assert.match(token, /^[\da-f]{48}$/);
    assert.equal(
      await popup.evaluate('navigator.clipboard.readText()'),
      `node mcp/tmwd-bridge-mcp.mjs setup --port ${t.config.port} --token=${token}`,
    );

    const save = (port: unknown) => popup.evaluate(`token.value = ''; port.value = '${port}'; save.click()`);
    await save(70_000);
    await popup.says(/1 to 65535/);
    await save('');
    await badgeTurns(GREEN);
    await save(await freePort());
    await badgeTurns(ORANGE);
  });
});
