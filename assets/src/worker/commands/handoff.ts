// Hands a tab to the user, waits until they hand it back, and says what changed.
import type { View } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { shorten } from '../../shared/text.ts';
import { infoOfTab } from '../browser/info.ts';
import { getTab, type OpenTab, resolveTab } from '../browser/resolve.ts';
import { admitTab, onGateChange } from '../gate/gate.ts';
import { changeHold, type Hold, holdOn, holds, setHold } from '../gate/holds.ts';
import { ignore, type Job } from '../job.ts';
import { arrive } from '../task/arrive.ts';
import { inTab } from '../task/on-tab.ts';
import { NEW_VIEW_LINES, RECEIPT_TOKENS, type Shown } from '../task/receipt.ts';
import { viewOfPage } from '../task/snapshot.ts';
import { changeEvents } from '../view/changes.ts';
import type { Handler } from './handler.ts';

const MAX_MESSAGE = 1000;
/** Kept back from the deadline, to read the page if Done comes at the last moment. */
const READING_MS = 3000;

/** The page's own record of changes ends when the debugger lets go of the tab, which it does for the user's turn. */
const viewsBefore = new WeakMap<Hold, View>();

async function begin(job: Job, tab: OpenTab, message: string): Promise<Hold> {
  await admitTab(job, tab, 'read');
  // A dialog or one of the browser's own pages may be just what the user is needed for.
  const before = await inTab(job, tab, { access: 'read' }, (task) => viewOfPage(task, { maxTokens: 0 })).catch(ignore);
  job.signal.throwIfAborted();
  const hold = holdOn(tab.id) ?? { label: job.caller.label, message, popups: [] };
  if (before) viewsBefore.set(hold, before);
  setHold(tab.id, hold);
  chrome.windows.update(tab.windowId, { drawAttention: true }).catch(ignore);
  return hold;
}

function handedBack(job: Job, tabId: number, hold: Hold): Promise<void> {
  const leftMs = job.deadline - Date.now();
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      stop();
      resolve();
    };
    const check = (): unknown => holdOn(tabId) !== hold && end();
    const timer = setTimeout(end, leftMs - Math.min(READING_MS, leftMs / 4));
    const stop = onGateChange(check);
    job.signal.addEventListener('abort', end);
    check();
  });
}

function whatChanged(job: Job, tab: OpenTab, before: View | undefined): Promise<Shown> {
  return inTab(job, tab, { access: 'read' }, async (task) => {
    if (tab.status === 'loading') await arrive(task, -1);
    const after = await viewOfPage(task, { maxTokens: 0 });
    const [was, is] = [before, after].map((view) => new Set(view?.text.split('\n'))) as [Set<string>, Set<string>];
    const only = (lines: Set<string>, others: Set<string>, sign: '+' | '-') =>
      [...lines].filter((text) => text && !others.has(text)).map((text) => ({ sign, text, weight: 0 }));
    const changes = [...only(is, was, '+'), ...only(was, is, '-')];
    if (before?.tab.url !== after.tab.url || changes.length > NEW_VIEW_LINES)
      return { events: [], view: await viewOfPage(task) };
    return { events: changeEvents([{ changes, passing: [], omitted: 0, lines: is.size, frames: [] }], RECEIPT_TOKENS) };
  });
}

export const handoff: Handler<'handoff'> = async ({ tabId, message: given }, job) => {
  const found = await resolveTab(job.caller, tabId);
  const message = given?.trim() ? shorten(given.trim(), MAX_MESSAGE) : undefined;
  let hold = holdOn(found.id) ?? holds.get(found.id);
  // A Done that was pressed for one request is no answer to another.
  if (!hold || (hold.done && message !== undefined && message !== hold.message)) {
    if (message === undefined) throw new Failure('Give a message that tells the user what to do.');
    hold = await begin(job, found, message);
  } else if (message !== undefined && message !== hold.message) changeHold(hold, { message });

  await handedBack(job, found.id, hold);
  job.signal.throwIfAborted();
  const now = await getTab(found.id);
  const tab = infoOfTab(now ?? found);
  if (!now) throw new Failure(`${tab.tab} was closed before the user pressed Done; browser_tabs lists the open tabs.`);
  if (!hold.done) {
    const did = `still waiting: the user has not pressed Done in ${tab.tab}${now.active ? '' : ', which is in the background'}. Tell them what you need, and call browser_handoff again to go on waiting.`;
    return { tab, did, events: [], waiting: true };
  }
  if (holds.get(found.id) === hold) setHold(found.id, undefined);
  const did = `the user pressed Done in ${tab.tab}`;
  try {
    return { tab, did, ...(await whatChanged(job, now, viewsBefore.get(hold))) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { tab, did, events: [{ type: 'note', text: error.message }] };
  }
};
