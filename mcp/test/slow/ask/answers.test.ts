// What can end a question while a call waits for it, by each route.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setRules, store } from '../../browser/control/user.ts';
import { until } from '../../support/index.ts';
import { ROUTES, useAsk } from './routes.ts';

const { t, start, restartWorker } = useAsk();

const fails = ({ ok, text }: { ok: boolean; text: string }, reason: RegExp): void => {
  assert.match(text, reason);
  assert.equal(ok, false);
};

const inAskedTab = (code: string) =>
  t.browser.devtools.inWorker(
    `chrome.storage.session.get('questions').then(({ questions: [[, { tabId }]] }) => ${code})`,
  );

for (const route of ROUTES) {
  describe(route, () => {
    test('Allow runs it once, and a stricter rule ends the grant; Deny stops it for good', async (context) => {
      const { popup, send, writes, tools } = await start(context, route);
      const allowed = send();
      await popup.shows(1);
      assert.deepEqual(await writes(0), []);
      await popup.answer('allow');
      assert.equal((await allowed).ok, true);
      assert.deepEqual(await writes(1), ['mail.test']);

      await setRules(t, { 'mail.test': 'read' });
      await setRules(t, { 'mail.test': 'ask' });
      if (route === 'Playwright') await tools.open('<p>Start', 'open.test');
      const denied = send();
      await popup.answer('deny');
      fails(await denied, /denied this agent\. Stop/);
      fails(await send(), /denied this agent/);
      assert.deepEqual(await popup.cards(), []);
      assert.deepEqual(await writes(1), ['mail.test']);
    });

    test('"Show me each submission" permits input only', async (context) => {
      const { popup, send, writes, tools } = await start(context, route);
      const isCode = route === 'raw CDP' || route === 'Playwright';
      if (!isCode) await tools.open('<title>Draft</title><button id=send>Send</button>', 'mail.test');
      const reply = send();
      await popup.answer('review');
      if (isCode) fails(await reply, /takes no code, raw CDP or Playwright/);
      else assert.equal((await reply).ok, true);
      assert.deepEqual(await writes(0), []);
    });

    test('a pause, a rule, the end of the session or of the tab withdraws the question', async (context) => {
      const { popup, send, writes, tools, mail } = await start(context, route);
      async function ends(end: () => Promise<unknown>, reason: RegExp): Promise<void> {
        const reply = send();
        await popup.shows(1);
        await end();
        fails(await reply, reason);
        await popup.shows(0);
      }
      await ends(() => store(t, { pause: { all: 'popup' } }), /paused all agents/);
      await store(t, { pause: {} });
      await ends(() => setRules(t, { 'mail.test': 'read' }), /made read-only/);
      await setRules(t, { 'mail.test': 'ask' });
      await ends(
        () => until(() => inAskedTab('chrome.tabs.remove(tabId).then(() => true)').catch(() => false)),
        /closed/,
      );
      await (route === 'Playwright' ? tools.open('<p>Start', 'open.test') : tools.ok('navigate', { url: mail }));
      await ends(() => tools.ok('batch', { script: 'reset' }), /session ended/);
      assert.deepEqual(await writes(0), []);
    });
  });
}

test('calls in parallel share one question, and of two alike only the later runs', async (context) => {
  const { popup, send, writes, tools } = await start(context);
  const alike = [send(), send()];
  const other = tools.ok('fill', { target: '#pw', value: 'x' });
  fails(await Promise.race(alike), /^waiting for the user.*did nothing/);
  await popup.shows(1);
  await popup.says(/waited for you/);
  await popup.answer('allow');
  await Promise.all([...alike, other]);
  assert.deepEqual(await writes(1), ['mail.test']);
});

test('an action does not run on a page or a control that has changed meanwhile', async (context) => {
  const changes = ['location.search = "other"', 'send.textContent = "Delete all"'];
  for (const change of changes) {
    const { popup, send, writes } = await start(context);
    const reply = send();
    await popup.shows(1);
    const run = `chrome.scripting.executeScript({ target: { tabId }, world: 'MAIN', func: () => { ${change} } })`;
    await until(() => inAskedTab(run).catch(() => false));
    await until(() =>
      inAskedTab(`chrome.tabs.get(tabId).then(({ url }) => ${!change.includes('other')} || url.endsWith('other'))`),
    );
    await popup.answer('allow');
    fails(await reply, /page changed while the user was asked/);
    assert.deepEqual(await writes(0), []);
  }
});

test('a call that a restart of the worker cuts off does not run at the answer', async (context) => {
  const { popup, send, writes } = await start(context);
  const reply = send();
  await restartWorker('"askedAt"');
  fails(await reply, /disconnected/);
  await popup.answer('allow');
  assert.deepEqual(await writes(0), []);
  assert.equal((await send()).ok, true);
  assert.deepEqual(await writes(1), ['mail.test']);
});

test('a rule of Allow lets the waiting call run', async (context) => {
  const { popup, send, writes } = await start(context);
  const reply = send();
  await popup.shows(1);
  await setRules(t, {});
  assert.equal((await reply).ok, true);
  assert.deepEqual(await writes(1), ['mail.test']);
});

test('a reload that sends a form again asks, and scrolling does not', async (context) => {
  const { popup, writes, tools } = await start(context);
  await setRules(t, {});
  await tools.open('<form method=post action=/send><button>Go</button></form>', 'mail.test');
  await tools.ok('click', { target: 'button' });
  await setRules(t, { 'mail.test': 'ask' });
  await tools.call('scroll');
  const reload = tools.fails('navigate', { url: 'reload', force: true });
  assert.match(await popup.answer('deny'), /Send a form again/);
  await reload;
  assert.deepEqual(await writes(1), ['mail.test']);
});

test('a script is asked about as it connects, enters a frame, follows a link or opens a popup', async (context) => {
  const connecting = await start(context);
  const connected = connecting.puppeteer();
  assert.match(await connecting.popup.answer('allow'), /Playwright or Puppeteer/);
  await (await connected).page.click('#send');
  assert.deepEqual(await connecting.writes(1), ['mail.test']);

  const { popup, tools, playwright, mail, writes } = await start(context, 'Playwright');
  await setRules(t, { 'mail.test': 'ask', 'bank.test': 'ask', 'shop.test': 'ask' });
  await tools.open(
    `<a href="${t.site.url('/mail', 'bank.test')}">Bank</a><iframe src="${mail}"></iframe>
    <button id=shop onclick="window.open('${t.site.url('/mail', 'shop.test')}')">Shop</button>`,
    'open.test',
  );
  const { page, context: profile } = await playwright();
  assert.equal(await page.textContent('a'), 'Bank');
  assert.deepEqual(await popup.cards(), []);
  const inFrame = page.frameLocator('iframe').locator('#send').click();
  await popup.answer('allow');
  await inFrame;
  await writes(1);
  const opened = profile.waitForEvent('page');
  await page.click('#shop');
  assert.match(await popup.answer('allow'), /shop\.test/);
  await (await opened).click('#send');
  await writes(2);
  const shownAgain = profile.waitForEvent('page');
  await page.click('a').catch(() => {});
  assert.match(await popup.answer('allow'), /bank\.test/);
  await (await shownAgain).click('#send');
  assert.deepEqual(await writes(3), ['mail.test', 'shop.test', 'bank.test']);
});
