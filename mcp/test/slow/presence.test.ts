// What the person sees of agents, and the controls that they press with a real pointer and keyboard.
import assert from 'node:assert/strict';
import { beforeEach, describe, test } from 'node:test';
import { handleIn, openAsUser, POPUP_URL, setRules, store, visit } from '../browser/control/user.ts';
import { until, useBrowser } from '../support/index.ts';
import { personAt, REAL_WINDOW, share } from './recording/person.ts';

const t = useBrowser({ ...REAL_WINDOW, env: { TMWD_AGENT_NAME: 'Scout' }, times: { UI_TIMES: { visit: 2000 } } });
const inWorker = (code: string) => t.browser.devtools.inWorker(code);
const stored = (key: string) => inWorker(`chrome.storage.local.get('${key}').then((all) => all.${key})`);
const activeUrl = () => inWorker('chrome.tabs.query({ active: true }).then(([tab]) => tab.url)');

type Page = Awaited<ReturnType<typeof visit>>;
const badgeSays = (page: Page, text: string) => until(async () => (await page.shown('.badge'))?.text === text);

/** The real popup, under the toolbar icon. */
async function openPopup(): Promise<Page> {
  await until(() => inWorker('chrome.action.openPopup().then(() => true, () => false)'));
  const popup = await visit(t, POPUP_URL);
  await popup.says(/Connected/);
  return popup;
}

const isPopupOpen = async () => (await t.browser.devtools.targets()).some(({ url }) => url === POPUP_URL);

async function closePopup(popup: Page): Promise<void> {
  await popup.close();
  await until(async () => !(await isPopupOpen()));
}

/** Gives what the extension has asked Chrome to show since this call. */
async function watchNotifications() {
  await inWorker(`{
    const create = (globalThis.realCreate ??= chrome.notifications.create);
    globalThis.created = [];
    chrome.notifications.create = (id, options) => (created.push([options.title, options.message]), create(id, options));
  }`);
  return (): Promise<string[][]> => inWorker('created');
}
const notificationCount = async () => Object.keys(await inWorker('chrome.notifications.getAll()')).length;
const notificationsAre = (count: number) => until(async () => (await notificationCount()) === count);

/** With no desktop, Chrome draws it at the bottom right of the screen. It takes clicks once it has faded in. */
async function clickNotification({ xdotool }: ReturnType<typeof personAt>, hasLed: () => Promise<boolean>) {
  await until(async () => {
    await xdotool('mousemove', 1200, 950, 'click', 1);
    return (await notificationCount()) === 0;
  });
  await until(hasLed);
}

beforeEach(async () => {
  await t.ready();
  await store(t, { rules: {}, pause: {}, display: {} });
});

describe('the badge', () => {
  test('it names the agent that reads or works, and is a dot again afterwards', async () => {
    const page = await share(t, t.site.page('<button>Go</button>'));
    await badgeSays(page, '');
    const reading = t.ok('wait', { text: 'Arrived' });
    await badgeSays(page, 'Scout read this page');
    const other = await t.join({ TMWD_AGENT_NAME: 'Clerk' });
    await page.evaluate('document.body.append("Arrived")');
    await reading;
    const tabId = await activeUrl();
    assert.match(await other.ok('click', { target: 'button', tabId }), /\nno visible change$/);
    const working = other.ok('eval', { code: 'new Promise((resolve) => (window.finish = resolve))', tabId });
    await badgeSays(page, 'Clerk is working here');
    await page.holds('window.finish && !finish()');
    await working;
    await badgeSays(page, '');
  });

  test('a tab behind others is not redrawn, and names its agent when it comes forward', async () => {
    const url = t.site.page('<p>Orders');
    await t.ok('tabs', { action: 'open', url });
    const page = await visit(t, url);
    const working = t.ok('eval', { code: 'new Promise((resolve) => (window.finish = resolve))' });
    await until(() => page.evaluate('!!window.finish'));
    await badgeSays(page, '');
    await page.send('Page.bringToFront');
    await badgeSays(page, 'Scout is working here');
    await page.evaluate('finish()');
    await working;
  });

  test('it keeps off controls, and gives way to the pointer and to full screen', async () => {
    const page = personAt(
      t,
      await openAsUser(
        t,
        t.site.page(`<button id=full onclick="document.documentElement.requestFullscreen()">Full</button><p id=host></p>
          <script>const root = host.attachShadow({ mode: 'closed' });
          const put = (html) => (root.innerHTML = html);</script>`),
      ),
    );
    await page.hover('#full');
    const height = await page.evaluate('innerHeight');
    const rise = async () => height - ((await page.shown('.badge'))?.y ?? Number.NaN);
    const corner = 'position: fixed; right: 0; bottom: 0; width: 90px; height: 50px';
    for (const control of [
      `<button style="${corner}">Chat</button>`,
      `<div style="${corner}; cursor: pointer"></div>`,
    ]) {
      await until(async () => (await rise()) < 20);
      await page.evaluate(`put('${control}')`);
      await until(async () => (await rise()) > 54);
      await page.evaluate(`put('<div id=text style="${corner}">Plain</div>')`);
    }
    await until(async () => (await rise()) < 20);
    const dot = await page.shown('.badge');
    await page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: dot.x - 10, y: dot.y - 10 });
    await until(async () => !(await page.shown('.badge')));
    await page.hover('#full');
    await until(() => page.shown('.badge'));
    await page.click('#full');
    await page.holds('document.fullscreenElement !== null');
    await until(async () => !(await page.shown('.badge')));
    await page.evaluate('document.exitFullscreen()');
    await until(() => page.shown('.badge'));
  });
});

test('the shortcut pauses all agents, and no key resumes them', async () => {
  const page = await share(t, t.site.page('<p>Hi'));
  const waiting = t.fails('wait', { text: 'never', timeout: 40_000 });
  await badgeSays(page, 'Scout read this page');
  await page.click('p');
  await page.key('alt+shift+u');
  assert.match(await waiting, /paused all agents/);
  await badgeSays(page, 'TMWD · Paused');
  await page.key('alt+shift+u');
  assert.match(await t.fails('press', { key: 'Alt+Shift+u' }), /paused all agents/);
  const popup = await openPopup();
  await popup.says(/You pressed the shortcut[\s\S]*Alt\+Shift\+U/);
  assert.equal((await stored('pause')).all, 'shortcut');
  await closePopup(popup);
});

describe('a handoff', () => {
  test('one notification without its message leads to the tab, and Decline stops a batch', async () => {
    const created = await watchNotifications();
    const front = personAt(t, await openAsUser(t, t.site.page('<p>Mail')));
    const url = t.site.page('<button onclick="document.title = \'paid\'">Pay</button>');
    await t.ok('tabs', { action: 'open', url });
    const message = 'Enter the code 482913';
    await t.ok('handoff', { message, timeout: 1500 });
    await notificationsAre(1);
    await t.ok('handoff', { message: `${message}, please`, timeout: 600 });
    const batch = t.fails('batch', { script: 'handoff\nclick button' });
    assert.notEqual(await activeUrl(), url);
    await clickNotification(front, async () => (await activeUrl()) === url);
    const page = personAt(t, await visit(t, url));
    await page.pressInPanel('.choices .plain');
    assert.match(await batch, /The user declined the handoff in t\d+ \("Enter the code 482913, please"\)/);
    assert.equal(await page.evaluate('document.title'), '');
    assert.deepEqual(await created(), [['Scout needs you', 'Click to go to the tab.']]);
    await t.ok('click', { target: 'button' });
  });

  test('Decline stops a run over rows, even with keepGoing', async () => {
    const page = await share(t, t.site.page('<input>'));
    const rows = [{ name: 'Ada' }, { name: 'Bo' }];
    const run = t.fails('batch', { script: 'handoff "Sign in"\nfill input {{name}}', each: rows, keepGoing: true });
    await page.pressInPanel('.choices .plain');
    assert.match(await run, /declined the handoff/);
    assert.equal(await page.evaluate('document.querySelector("input").value'), '');
  });

  test('a Decline in the popup between two calls fails the next one, and takes the notification away', async () => {
    await share(t, t.site.page('<button>Pay</button>'));
    for (const [tool, args] of [
      ['handoff', { message: 'In other words' }],
      ['click', { target: 'button' }],
    ] as const) {
      const tab = handleIn(await t.ok('handoff', { message: 'Sign in', timeout: 1500 }));
      await notificationsAre(1);
      const popup = await openPopup();
      await popup.click('[id^=decline-]');
      await notificationsAre(0);
      await closePopup(popup);
      assert.match(await t.fails(tool, args), new RegExp(`declined the handoff in ${tab} \\("Sign in"\\)`));
    }
  });
});

test('a question shows on the toolbar, in the page in front and in one notification, which opens the popup', async () => {
  await setRules(t, { 'mail.test': 'ask' });
  const created = await watchNotifications();
  const front = personAt(t, await openAsUser(t, t.site.page('<p>News')));
  await t.ok('tabs', { action: 'open', url: t.site.page('<input>', 'mail.test') });
  const fill = { target: 'input', value: 'Dear Ada' };
  assert.match((await t.call('fill', { ...fill, timeout: 1500 })).text, /waiting for the user/);
  await notificationsAre(1);
  const filling = t.ok('fill', fill);
  assert.match((await until(() => front.shown('.question'))).text, /^Scout asks for your approval.*TMWD icon/);
  assert.equal(await inWorker('chrome.action.getBadgeText({})'), '!');
  await clickNotification(front, isPopupOpen);
  const popup = await visit(t, POPUP_URL);
  await popup.click('[data-answer=allow]');
  await filling;
  await closePopup(popup);
  await until(async () => !(await front.shown('.question')));
  await until(async () => (await inWorker('chrome.action.getBadgeText({})')) === '');
  assert.deepEqual(await created(), [['Scout asks for your approval', 'Click to see what it wants to do.']]);
});

describe('the popup', () => {
  test('one click sets the rule of the site in front, and a long host keeps its end', async () => {
    const host = `${'accounts.'.repeat(8)}bank.test`;
    const url = t.site.page('<button>Pay</button>', host);
    await setRules(t, { 'bank.test': 'read' });
    await share(t, url);
    const popup = await openPopup();
    await popup.says(/follows the rule for bank\.test/);
    const isEndShown = `((host) => host.scrollWidth > host.clientWidth &&
      host.firstChild.getBoundingClientRect().right <= host.getBoundingClientRect().right + 1)(document.querySelector('#site .host'))`;
    assert.equal(await popup.evaluate(isEndShown), true);
    const levels: string[] = await popup.evaluate(
      '[...document.querySelectorAll("#site button")].map(({ id }) => id.slice(5))',
    );
    assert.deepEqual(levels, ['allow', 'ask', 'read', 'block']);
    for (const level of levels) {
      await popup.click(`#site-${level}`);
      await until(() => popup.evaluate(`document.querySelector('#site-${level}').ariaPressed === 'true'`));
      assert.deepEqual((await stored('rules')).sites, [
        { pattern: 'bank.test', level: 'read' },
        { pattern: new URL(url).host, level },
      ]);
    }
    assert.match(await t.fails('snapshot'), /blocked for agents/);
    await closePopup(popup);
  });

  test('the agent that called last is first, and doctor is none', async () => {
    const [early, late] = [await t.join({ TMWD_AGENT_NAME: 'Early' }), await t.join({ TMWD_AGENT_NAME: 'Late' })];
    for (const agent of [early, late, t]) await agent.ok('tabs');
    assert.equal((await t.cli('doctor')).code, 0);
    const popup = await openPopup();
    const names = () => popup.evaluate('[...document.querySelectorAll("#agents header b")].map((b) => b.textContent)');
    assert.deepEqual((await names()).slice(0, 3), ['Scout', 'Late', 'Early']);
    assert.doesNotMatch(await popup.evaluate('document.body.innerText'), /doctor/);
    await popup.click('#first-run');
    await (await visit(t, 'first-run.html')).says(/The server is found/);
  });
});
