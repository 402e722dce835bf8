// The two escape hatches: code in the page, and raw DevTools commands.

import type { Evaluated } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import { type Action, withAction } from '../actions/action.ts';
import { dropWrapper } from '../actions/prompts/watch.ts';
import { effectsOf, receiptOf } from '../actions/receipt.ts';
import { inputOf, receiverIn, withReceiver } from '../activity/raw.ts';
import type { Fields, Method, MethodParams } from '../cdp/send.ts';
import { evaluate } from '../frames/evaluate.ts';
import { Frame } from '../frames/frame.ts';
import { locateFrame, locateToRead } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { DialogOpen, Interruption, PageGone, TabClosed, type TabContext } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import type { Handler } from '../tabs/handler.ts';

const INSTEAD: [RegExp, string][] = [
  [/Download/, 'downloads are in each action’s reply, and browser_allow permits several at once'],
  [/Permission/, 'use browser_allow'],
  [/Cookies/, 'use browser_cookies'],
  [/^Browser\.(getVersion|getBrowserCommandLine)|^SystemInfo/, 'use browser_status'],
  [/^Target\.(attachToTarget|sendMessageToTarget)/, 'use browser_tabs, then pass tabId or frame to browser_cdp'],
];
const BROWSER_LEVEL =
  /^(Browser|SystemInfo|Tethering|Extensions|PWA)\.|^Target\.(?!getTargetInfo$)|^Page\.setDownloadBehavior$/;

async function wordInterruption({ context, commits }: Action, error: Interruption): Promise<string> {
  if (error instanceof DialogOpen) return 'the code is waiting on a dialog, and gives no value';
  if (error instanceof PageGone) {
    try {
      await context.until(() => context.tab.commits !== commits, ACTION_TIMES.cause);
    } catch (later) {
      if (!(later instanceof TabClosed)) throw later;
      return `${later.what} before the code gave a value`;
    }
  }
  return `${error.what} before the code gave a value`;
}

/** Runs code, and reports the navigation, dialog or new tab that it caused. */
function withEffects(context: TabContext, run: (action: Action) => Promise<unknown>): Promise<Evaluated> {
  return withAction(context, async (action) => {
    action.start();
    const value = await run(action).catch(async (error) => {
      if (context.tab.state === 'crashed')
        throw new Failure(`The code ran, with an unknown outcome. ${context.obstacle()?.message}`);
      if (!(error instanceof Interruption)) throw error;
      action.record(await wordInterruption(action, error));
    });
    return { value, receipt: await receiptOf(action, await effectsOf(action)) };
  });
}

export const evalCode: Handler<'eval'> = ({ code, ...params }, call) =>
  onTab(call, params, { access: 'code', targets: [params.target, params.frame] }, async (context) => {
    const located = params.target ? await locateToRead(context, params.target) : undefined;
    const frame = located?.frame ?? (params.frame ? await locateFrame(context, params.frame) : new Frame(context));
    // A dialog or a crash from before must not be taken for the code's doing.
    await context.race(() => frame.executionContext('main'));
    return withEffects(context, (action) => {
      void action.watchPrompts(frame.sessionId);
      return evaluate(frame, code, { element: located?.id });
    });
  });

export const cdp: Handler<'cdp'> = async ({ method, params, ...where }, call) => {
  if (BROWSER_LEVEL.test(method)) {
    const advice =
      INSTEAD.find(([pattern]) => pattern.test(method))?.[1] ?? 'use browser_tabs to list, open, focus and close tabs';
    throw new Failure(`${method} is a browser-level method, and an extension has only tab-level CDP; ${advice}.`);
  }
  return onTab(call, where, { access: 'code', targets: [where.frame] }, async (context) => {
    const frame = where.frame ? await locateFrame(context, where.frame) : new Frame(context);
    // A frame of the same site shares the tab's session, so only its context sets it apart.
    const inFrame =
      frame.within && method === 'Runtime.evaluate' ? { contextId: await frame.executionContext('main') } : {};
    if (context.tab.dialog) throw new DialogOpen(context.tab.dialog);
    const sent = { ...inFrame, ...params } as MethodParams<Method>;
    const options = { once: true, limitMs: Infinity, raw: true };
    await frame.admit('code');
    // A raw command meets the page as it is, and may change what the next wrapper has to allow.
    dropWrapper(context.tab);
    const input = inputOf(method, sent as Fields);
    if (input) call.activity?.step(withReceiver(input, await receiverIn(frame, input.point).catch(ignore)));
    return withEffects(context, () =>
      frame.send(method as Method, sent, options).catch((error) => {
        if (error instanceof Failure) throw error;
        const text = messageOf(error);
        if (/navigated or closed|context was destroyed/.test(text)) throw new PageGone();
        const { message = text, data = '' } = text.startsWith('{') ? JSON.parse(text) : {};
        throw new Failure(`${method} failed: ${message}${data ? ` (${data})` : ''}`);
      }),
    );
  });
};
