// A real window with the rule Ask on mail.test, and each route by which an agent can press Send there.
import { before, type TestContext } from 'node:test';
import { openQuestions } from '../../browser/control/answers.ts';
import { serveMail } from '../../browser/control/mail.ts';
import { handleIn, setRules, store } from '../../browser/control/user.ts';
import { until, useBrowser } from '../../support/index.ts';
import type { Times } from '../../support/times.ts';
import { joinSession } from '../playwright/libraries.ts';

export const ROUTES = ['tool', 'batch', 'flow', 'raw CDP', 'Playwright'] as const;
export const WAITING = /waiting for the user to allow this agent on mail\.test/;

type Reply = { ok: boolean; text: string };

export function useAsk(times: Times = {}, env = {}) {
  const t = useBrowser({ headed: true, devtools: true, env, times: { UI_TIMES: { popupRefresh: 40 }, ...times } });
  let popup: Awaited<ReturnType<typeof openQuestions>>;
  before(async () => {
    await t.ready();
    popup = await openQuestions(t);
    await t.ok('flow', { action: 'save', name: 'send', script: `click 'button "Send"'` });
  });

  /** A new session, with a tab from which `send` presses Send once. */
  async function start(context: TestContext, route: (typeof ROUTES)[number] = 'tool') {
    const received = serveMail(t);
    await setRules(t, {});
    await store(t, { pause: { sessions: [] } });
    await setRules(t, { 'mail.test': 'ask' });
    await popup.shows(0);
    const session = await joinSession(t, context);
    const { tools } = session;
    const mail = t.site.url('/mail', 'mail.test');
    const url = route === 'Playwright' ? t.site.page('<p>Start', 'open.test') : mail;
    const tab = handleIn(await tools.ok('navigate', { url }));

    async function byPlaywright(): Promise<Reply> {
      try {
        const { page } = await session.playwright();
        await page.goto(mail);
        await page.click('#send');
        return { ok: true, text: '' };
      } catch (error) {
        return { ok: false, text: String(error) };
      }
    }

    const send = {
      tool: () => tools.call('click', { target: '#send' }),
      batch: () => tools.call('batch', { script: 'get text title\nclick #send' }),
      flow: () => tools.call('flow', { action: 'run', name: 'send' }),
      'raw CDP': () => tools.call('cdp', { method: 'Runtime.evaluate', params: { expression: 'send.click()' } }),
      Playwright: byPlaywright,
    }[route];

    /** What the server has received, once that is at least `count` writes and a later request has come too. */
    async function writes(count: number): Promise<string[]> {
      await until(() => received.length >= count);
      await t.browser.devtools.inWorker(`fetch('${t.site.url('/send')}').then(({ ok }) => ok)`);
      return received;
    }

    return { ...session, popup, mail, tab, send: send as () => Promise<Reply>, writes };
  }

  /** Once storage holds `text`, which the worker writes a moment after a change. */
  async function restartWorker(text: string): Promise<void> {
    const { devtools } = t.browser;
    await until(async () => JSON.stringify(await devtools.inWorker('chrome.storage.session.get()')).includes(text));
    await t.restartWorker();
  }

  return { t, start, restartWorker };
}
