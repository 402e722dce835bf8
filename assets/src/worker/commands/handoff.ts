// Hands a tab to the user, waits until they hand it back, and says what changed.

import { diff } from '../../shared/diff.ts';
import { Failure } from '../../shared/failure.ts';
import type { PageModel } from '../../shared/model.ts';
import { escapePageText, shorten, squeeze } from '../../shared/text.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import { type Effects, NEW_VIEW_LINES, receiptShape } from '../actions/receipt.ts';
import { waitForNavigation } from '../actions/wait-for-navigation.ts';
import { changeEvents } from '../format/changes.ts';
import { Frame } from '../frames/frame.ts';
import { inTab } from '../frames/on-tab.ts';
import { readLines, viewAfterAction } from '../frames/snapshot.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { admitChange, admitTab, onGateChange } from '../policy/gate.ts';
import { takeAnswer } from '../policy/handoff-answer.ts';
import { activeHandoff, changeHandoff, type Handoff, handoffs, setHandoff } from '../policy/handoffs.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { infoOfTab } from '../tabs/info.ts';
import { getTab, type OpenTab, resolveTab } from '../tabs/resolve.ts';

export const MAX_MESSAGE = 1000;

/** The page's own record of changes ends when the debugger lets go of the tab, which it does for the user's turn. */
const viewsBefore = new WeakMap<Handoff, Page>();

type Page = PageModel & { url: string };

const readPage = async (context: TabContext): Promise<Page> => ({
  ...(await readLines(new Frame(context))),
  url: (await context.info()).url,
});

async function begin(call: CallContext, tab: OpenTab, message: string, picks?: boolean): Promise<Handoff> {
  await admitTab(call, tab, 'read');
  // A dialog or one of the browser's own pages may be just what the user is needed for.
  const before = await inTab(call, tab, { access: 'read' }, readPage).catch(ignore);
  call.signal.throwIfAborted();
  const request = activeHandoff(tab.id) ?? {
    session: call.caller.session,
    label: call.caller.label,
    message,
    popups: [],
    picks,
  };
  if (before) viewsBefore.set(request, before);
  setHandoff(tab.id, request);
  browser.windows.update(tab.windowId, { drawAttention: true }).catch(ignore);
  return request;
}

/** Waits until the user has answered, or the call has just enough time left to say that they have not. */
export function waitForUser(call: CallContext, hasAnswered: () => boolean): Promise<void> {
  const leftMs = call.deadline - clock.now();
  return new Promise((resolve) => {
    const end = (): void => {
      clock.clearTimeout(timer);
      stop();
      resolve();
    };
    const check = (): unknown => hasAnswered() && end();
    const timer = clock.setTimeout(end, leftMs - Math.min(ACTION_TIMES.handoffWrapUp, leftMs / 4));
    const stop = onGateChange(check);
    call.signal.addEventListener('abort', end);
    check();
  });
}

function whatChanged(call: CallContext, tab: OpenTab, before: Page | undefined): Promise<Effects> {
  return inTab(call, tab, { access: 'read' }, async (context) => {
    if (tab.status === 'loading') await waitForNavigation(context, -1);
    const after = await readPage(context);
    const changes = before?.url === after.url && diff(before, after);
    if (!changes || changes.length > NEW_VIEW_LINES) return { events: [], view: await viewAfterAction(context) };
    const complete = before.complete && after.complete;
    return { events: changeEvents([{ changes, messages: [], omitted: 0, complete, frames: [] }], receiptShape(call)) };
  });
}

function wordPicked(call: CallContext, tab: OpenTab): Promise<string> {
  return inTab(call, tab, { access: 'read' }, async (context) => {
    let frame = new Frame(context);
    let picked = await frame.call('picked');
    while (picked && 'inner' in picked) {
      frame = await frame.child(picked.id);
      picked = await frame.call('picked', picked.inner);
    }
    if (!picked) throw new Failure('The element that the user pointed at has left the page; ask them to point again.');
    const { label, selector, html } = picked;
    return `the user pointed at ${label}\nselector: ${escapePageText(selector)}\nmarkup: ${escapePageText(squeeze(html))}`;
  });
}

export const handoff: Handler<'handoff'> = async ({ tabId, message: given, pick }, call) => {
  const found = await resolveTab(call.caller, tabId);
  const message = given?.trim() ? shorten(given.trim(), MAX_MESSAGE) : undefined;
  let request = activeHandoff(found.id) ?? handoffs.get(found.id);
  if (request?.recording) admitChange(found.id);
  // A refusal is told even to an agent that asks in other words.
  if (request?.declined) takeAnswer(found.id, request);
  // A Done that was pressed for one request is no answer to another.
  if (
    !request ||
    (request.done && ((message !== undefined && message !== request.message) || (pick && !request.picks)))
  ) {
    if (message === undefined && !pick) throw new Failure('Give a message that tells the user what to do.');
    request = await begin(call, found, message ?? '', pick);
  } else if (!request.done && (message !== undefined || pick !== undefined))
    changeHandoff(request, { message: message ?? request.message, picks: pick ?? request.picks });

  await waitForUser(call, () => activeHandoff(found.id) !== request);
  call.signal.throwIfAborted();
  const now = await getTab(found.id);
  const tab = infoOfTab(now ?? found);
  if (!now) throw new Failure(`${tab.tab} was closed before the user pressed Done; browser_tabs lists the open tabs.`);
  if (!request.done) {
    const did = `still waiting: the user has not ${request.picks ? 'pointed at anything' : 'pressed Done'} in ${tab.tab}${now.active ? '' : ', which is in the background'}. Tell them what you need, and call browser_handoff again to go on waiting.`;
    return { tab, did, events: [], waiting: true };
  }
  takeAnswer(found.id, request);
  if (request.hasPicked) return { tab, did: await wordPicked(call, now), events: [], hasPicked: true };
  const did = `the user pressed Done in ${tab.tab}${request.picks ? ', and pointed at nothing' : ''}`;
  try {
    return { tab, did, ...(await whatChanged(call, now, viewsBefore.get(request))) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { tab, did, events: [{ type: 'note', text: error.message }] };
  }
};
