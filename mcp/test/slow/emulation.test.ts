// How long emulation and mocks last, in the background tabs of a real window.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openQuestions } from '../browser/control/answers.ts';
import { handleIn, openAsUser, setRules, visit } from '../browser/control/user.ts';
import { until, useBrowser } from '../support/index.ts';
import { newSession } from './playwright/libraries.ts';

const t = useBrowser({
  headed: true,
  devtools: true,
  times: { TAB_TIMES: { idleDetach: 500 } },
  routes: { '/api': (_, response) => response.end('real') },
});
const STATE = `fetch('/api').then((r) => r.text(), () => 'failed').then((text) =>
  [text, innerWidth === 390, matchMedia('(prefers-color-scheme: dark)').matches].join(' '))`;
const PHONE_PAGE = '<meta name=viewport content="width=device-width"><button>Go</button>';

test('they outlast the idle time and a restart, and end with their session', async () => {
  const agent = await t.join({ TMWD_SESSION: 'lasting' });
  const url = t.site.page(PHONE_PAGE, 'app.test');
  await agent.ok('navigate', { url });
  await agent.ok('emulate', { viewport: 'phone', colorScheme: 'dark', geolocation: '1,2' });
  await agent.ok('mock', { url: '/api', body: 'mocked' });
  // A tab that was used later has been let go, so the idle time has passed.
  await t.open('<p>Later', 'later.test');
  await t.ok('cdp', { method: 'Emulation.setTimezoneOverride', params: { timezoneId: 'Asia/Tokyo' } });
  const { devtools } = t.browser;
  await until(async () => (await devtools.evaluate('later.test', 'new Date(0).getHours()')) !== 9);
  const page = await visit(t, url);
  assert.equal(await page.evaluate(STATE), 'mocked true true');

  await t.restartWorker();
  const reply = await agent.ok('navigate', { url: 'reload' });
  assert.match(reply, /restarted, so this tab's emulation and mocks were off.*\(emulating phone.*; mocking \/api/s);
  assert.equal(await page.evaluate(STATE), 'mocked true true');
  const hasPosition = "Object.hasOwn(navigator.geolocation, 'watchPosition')";
  assert.equal(await page.evaluate(hasPosition), true);
  assert.match(await agent.ok('click', { target: 'button' }), /clicked/);

  await t.cli('reset', '--session', 'lasting');
  await until(async () => (await page.evaluate(STATE)) === 'real false false' && !(await page.evaluate(hasPosition)));
  await agent.close();
});

test("a session with no tab leaves the user's alone, and theirs is freed when they go elsewhere", async () => {
  const url = t.site.page(PHONE_PAGE, 'own.test');
  const page = await openAsUser(t, url);
  const agent = await t.join();
  assert.doesNotMatch(await agent.ok('mock', { url: '/api', body: 'mocked' }), /user's own/);
  assert.equal(await page.evaluate(STATE), 'real false false');
  const reply = await agent.ok('emulate', { viewport: 'phone', tabId: 'own.test' });
  assert.match(reply, /user's own tab/);
  assert.equal(await page.evaluate(STATE), 'real true false');
  await page.send('Page.navigate', { url: t.site.page(PHONE_PAGE, 'news.test') });
  await until(async () => (await page.evaluate('location.hostname + innerWidth'))?.match(/^news\.test(?!390)/));
  assert.match(await agent.ok('snapshot', { tabId: handleIn(reply) }), /ended, as the user took their tab to another/);
  await agent.close();
});

test('Playwright comes and goes beside them', async (context) => {
  const { tools, playwright } = await newSession(t, context);
  await tools.open(PHONE_PAGE, 'both.test');
  await tools.ok('emulate', { viewport: 'phone', colorScheme: 'dark' });
  await tools.ok('mock', { url: '/api', body: 'mocked' });
  const { browser, page } = await playwright();
  await page.route('**/other', (route) => route.fulfill({ body: 'routed' }));
  assert.equal(await page.evaluate(STATE), 'mocked true true');
  assert.equal(await page.evaluate("fetch('/other').then((r) => r.text())"), 'routed');
  await page.emulateMedia({ colorScheme: 'light' });
  assert.equal(await page.evaluate(STATE), 'mocked true false');
  await browser.close();
  await until(async () => /mocked true true/.test(await tools.ok('eval', { code: STATE })));
});

test('under Ask a mock waits for Allow, and is refused with "Show me each submission"', async () => {
  const popup = await openQuestions(t);
  await setRules(t, { 'ask.test': 'ask', 'review.test': 'ask' });
  await t.open(PHONE_PAGE, 'ask.test');
  const allowed = t.ok('mock', { url: '/api', body: 'mocked' });
  assert.match(await popup.answer('allow'), /\/api/);
  await allowed;
  assert.match(await t.ok('eval', { code: STATE }), /mocked false false/);
  await t.open(PHONE_PAGE, 'review.test');
  const emulated = t.ok('emulate', { colorScheme: 'dark' });
  await popup.answer('review');
  await emulated;
  assert.match(await t.fails('mock', { url: '/api' }), /Show me each submission/);
  assert.match(await t.ok('mock'), /is mocking nothing/);
});
