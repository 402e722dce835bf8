// The way into a tab for every command: find it, wait for its turn, wake it, and work.

import type { OnTab } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { setupNews } from '../emulation/leases.ts';
import { browser } from '../platform/platform.ts';
import { type Access, admitTab, guardWork, Unasked } from '../policy/gate.ts';
import { activeHandoff } from '../policy/handoffs.ts';
import { beginWork } from '../tabs/activity.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { noteWork } from '../tabs/groups.ts';
import { handleOf } from '../tabs/handles.ts';
import { infoOfTab, urlOf } from '../tabs/info.ts';
import { isPopup } from '../tabs/openers.ts';
import { pagePrompts } from '../tabs/prompts.ts';
import { firstRef, getTab, type OpenTab, resolveTab } from '../tabs/resolve.ts';
import { type Session, sessionOf } from '../tabs/sessions.ts';
import { tabFor } from '../tabs/tab.ts';
import { isTemporary } from '../tabs/temporary.ts';
import { beginVisit } from '../tabs/visits.ts';
import { heldNews } from './held-writes.ts';
import { TabContext } from './tab-context.ts';

const CLOSED_TO_EXTENSIONS =
  /^(chrome|edge|brave|devtools|chrome-extension|chrome-untrusted|chrome-search|view-source):|^about:(?!blank|srcdoc)|^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons)/i;

export const isClosedToExtensions = (url: string): boolean => CLOSED_TO_EXTENSIONS.test(url);

export function refuseIfClosed(url: string): void {
  if (isClosedToExtensions(url))
    throw new Failure(`Chrome lets no extension read or control ${url.slice(0, 80)}; ask the user to open it.`);
}

export interface TabUse {
  access: Access;
  /** The targets of the call. A ref among them names the tab. */
  targets?: (string | undefined)[];
  /** The work does its own attaching, so it also runs on a tab that is stuck or shows one of the browser's pages. */
  unattached?: boolean;
  /** It does not wait for the calls before it, which a dialog may be holding up. */
  skipsQueue?: boolean;
}

async function wake(context: TabContext): Promise<void> {
  const { start, tab } = context;
  if (isClosedToExtensions(urlOf(start))) {
    throw new Failure(
      `${handleOf(tab.id)} shows ${urlOf(start).slice(0, 80)}, which Chrome lets no extension read or control; open a web page with browser_navigate.`,
    );
  }
  if (tab.state !== 'crashed' && (start.discarded || start.status === 'unloaded')) {
    await browser.tabs.reload(tab.id);
    await context.poll(
      () => getTab(tab.id),
      (now) => now?.status === 'complete',
      FRAME_TIMES.wake,
    );
    context.call.earlier.push({
      type: 'note',
      text: 'this tab had been put to sleep or had crashed, so it was loaded again',
    });
  }
  if (tab.state === 'crashed') throw context.obstacle();
  await context.attach();
  // The page behind that prompt is blank.
  if (pagePrompts.get(tab.id) === 'sign-in') tab.prompts.tellPagePrompt();
}

export async function inTab<Value>(
  call: CallContext,
  found: OpenTab,
  use: TabUse,
  work: (context: TabContext) => Promise<Value>,
): Promise<Value> {
  const tab = tabFor(found.id);
  if (call.notes && !isTemporary(tab.id))
    call.notes.place = { tab: handleOf(tab.id), isInPopup: isPopup(tab.id) || undefined };
  call.activity?.at(urlOf(found), infoOfTab(found).title);
  const queued = tab.calls > 0 && !use.skipsQueue;
  const release = tab.leases.forCall();
  const run = async (): Promise<Value> => {
    call.signal.throwIfAborted();
    const context = new TabContext(call, tab, use.access, (queued && (await getTab(found.id))) || found);
    // The user is not asked about a page that takes no input anyway.
    await admitTab(
      call,
      context.start,
      !use.unattached && isClosedToExtensions(urlOf(context.start)) ? 'read' : use.access,
    );
    tab.setDriver(call.caller.session);
    const endVisit = beginVisit(tab.id, call.caller, use.access === 'read' ? 'read' : 'working');
    noteWork(sessionOf(call.caller));
    try {
      if (!use.unattached) await wake(context);
      // A blank page's origin is known only once the debugger is there.
      await admitTab(call, context.start, use.access);
      if (call.activity) beginWork(tab, call.activity);
      // What happens in a recorded tab is the user's doing, and may quote what they typed.
      if (!activeHandoff(tab.id)?.recording) call.earlier.push(...tab.takeEvents());
      call.earlier.push(...setupNews(tab.id));
      return await guardWork(call, tab.id, use.access, () => work(context));
    } catch (error) {
      throw error instanceof Unasked ? error.inTab(tab.id) : error;
    } finally {
      context.releaseObjects();
      endVisit();
      call.earlier.push(...heldNews(context));
    }
  };
  return (use.skipsQueue ? run() : tab.enqueue(run)).finally(release);
}

/** By session: the tab that a ref last took a call to, and which was the current one then. Lost on a restart. */
const detours = new WeakMap<Session, { tabId: number; from?: number }>();

/** A ref does not make its tab the current one, which a caller that goes on to act without a ref may not expect. */
function noteDetour({ caller, earlier }: CallContext, tabId: number, { access, targets = [] }: TabUse): void {
  const session = sessionOf(caller);
  const [detour, from] = [detours.get(session), session.current?.tabId];
  if (tabId !== from) return void detours.set(session, { tabId, from });
  if (firstRef(targets) !== undefined) return void detours.delete(session);
  if (access === 'input' && detours.delete(session) && detour?.from === from) {
    const text = `this went to the current tab ${handleOf(tabId)}, not to ${handleOf(detour.tabId)} like the last ref; tabId names another`;
    earlier.push({ type: 'note', text });
  }
}

export async function onTab<Value>(
  call: CallContext,
  params: OnTab & { target?: string },
  use: TabUse,
  work: (context: TabContext) => Promise<Value>,
): Promise<Value> {
  const targets = use.targets ?? [params.target];
  const found = await resolveTab(call.caller, params.tabId, targets);
  if (!params.tabId) noteDetour(call, found.id, { ...use, targets });
  return inTab(call, found, use, work);
}
