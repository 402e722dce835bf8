// The two escape hatches: code in the page, and raw DevTools commands.

import type { Evaluated } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { passCommand } from '../gate/gate.ts';
import type { Method, MethodParams } from '../tab/cdp.ts';
import { type Action, withAction } from '../task/action.ts';
import { evaluate } from '../task/evaluate.ts';
import { Frame } from '../task/frame.ts';
import { locateFrame, locateToRead } from '../task/locate.ts';
import { onTab } from '../task/on-tab.ts';
import { receiptOf } from '../task/receipt.ts';
import { DialogOpen, Interruption, PageGone, TabClosed, type Task } from '../task/task.ts';
import type { Handler } from './handler.ts';

const INSTEAD: [RegExp, string][] = [
  [/Download/, 'downloads are in each action’s reply, and browser_allow permits several at once'],
  [/Permission/, 'use browser_allow'],
  [/Cookies/, 'use browser_cookies'],
  [/^Browser\.(getVersion|getBrowserCommandLine)|^SystemInfo/, 'use browser_status'],
  [/^Target\.(attachToTarget|sendMessageToTarget)/, 'use browser_tabs, then pass tabId or frame to browser_cdp'],
];
const BROWSER_LEVEL =
  /^(Browser|SystemInfo|Tethering|Extensions|PWA)\.|^Target\.(?!getTargetInfo$)|^Page\.setDownloadBehavior$/;

/** How long after a document's end its successor may take to show, or its tab to close. */
const SUCCESSOR_MS = 500;

async function wordInterruption({ task, commits }: Action, error: Interruption): Promise<string> {
  if (error instanceof DialogOpen) return 'the code is waiting on a dialog, and gives no value';
  if (error instanceof PageGone) {
    try {
      await task.until(() => task.tab.commits !== commits, SUCCESSOR_MS);
    } catch (later) {
      if (!(later instanceof TabClosed)) throw later;
      return `${later.what} before the code gave a value`;
    }
  }
  return `${error.what} before the code gave a value`;
}

/** Runs code, and reports the navigation, dialog or new tab that it caused. */
function withEffects(task: Task, run: () => Promise<unknown>): Promise<Evaluated> {
  return withAction(task, async (action) => {
    action.resume();
    const value = await run().catch(async (error) => {
      if (!(error instanceof Interruption)) throw error;
      action.confirm(await wordInterruption(action, error));
    });
    return { value, receipt: await receiptOf(action, { watchPage: false }) };
  });
}

export const evalCode: Handler<'eval'> = ({ code, ...params }, job) =>
  onTab(job, params, { access: 'code', targets: [params.target, params.frame] }, async (task) => {
    const located = params.target ? await locateToRead(task, params.target) : undefined;
    const frame = located?.frame ?? (params.frame ? await locateFrame(task, params.frame) : new Frame(task));
    // An obstacle that is there already must not be taken for the code's doing.
    await task.race(() => frame.context('main'));
    return withEffects(task, () => evaluate(frame, code, { element: located?.id }));
  });

export const cdp: Handler<'cdp'> = async ({ method, params, ...where }, job) => {
  if (BROWSER_LEVEL.test(method)) {
    const advice =
      INSTEAD.find(([pattern]) => pattern.test(method))?.[1] ?? 'use browser_tabs to list, open, focus and close tabs';
    throw new Failure(`${method} is a browser-level method, and an extension has only tab-level CDP; ${advice}.`);
  }
  return onTab(job, where, { access: 'code', targets: [where.frame] }, async (task) => {
    const frame = where.frame ? await locateFrame(task, where.frame) : new Frame(task);
    // A frame of the same site shares the tab's session, so only its context sets it apart.
    const context = frame.within && method === 'Runtime.evaluate' ? { contextId: await frame.context('main') } : {};
    if (task.tab.dialog) throw new DialogOpen(task.tab.dialog);
    const command = { tabId: task.tab.id, method, params: { ...context, ...params }, sessionId: frame.sessionId };
    const options = { once: true, limitMs: Infinity, admitted: true };
    await frame.admit('code');
    return withEffects(task, () =>
      passCommand(job, command, () =>
        frame.send(method as Method, command.params as MethodParams<Method>, options),
      ).catch((error) => {
        if (error instanceof Failure) throw error;
        const text = messageOf(error);
        if (/navigated or closed|context was destroyed/.test(text)) throw new PageGone();
        const { message = text, data = '' } = text.startsWith('{') ? JSON.parse(text) : {};
        throw new Failure(`${method} failed: ${message}${data ? ` (${data})` : ''}`);
      }),
    );
  });
};
