import type { ListedTab } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { answerDialog } from '../browser/dialogs.ts';
import { infoOfTab } from '../browser/info.ts';
import { userWindowId } from '../browser/open.ts';
import { getTab, makeCurrent, resolveTab, visibleTabs } from '../browser/resolve.ts';
import { endSession } from '../browser/tidy.ts';
import { admitChange, isClosedToAgents } from '../gate/gate.ts';
import { holdOn } from '../gate/holds.ts';
import { atMost, ignore, sleep } from '../job.ts';
import { handleOf } from '../state/handles.ts';
import { checkName, nameTab, ownerOf, sessionOf, sessions } from '../state/sessions.ts';
import { tabs } from '../tab/tab.ts';
import { inTab } from '../task/on-tab.ts';
import { DialogOpen, TabClosed } from '../task/task.ts';
import type { Handler } from './handler.ts';
import { openInNewTab } from './navigate.ts';

const CLOSE_MS = 4000;

export const listSessions: Handler<'sessions'> = async () =>
  [...sessions.values()].map(({ id, label, current, opened }) => ({
    session: id,
    label,
    current: current?.handle,
    tabs: opened.map(handleOf),
  }));

export const reset: Handler<'reset'> = async ({ closeTabs }, { caller }) => {
  const session = sessionOf(caller);
  if (closeTabs) await Promise.all(session.opened.filter((id) => !holdOn(id)).map(discard));
  await endSession(session);
  return null;
};

/** Closes a tab of an agent's own without letting its page ask. */
async function discard(tabId: number): Promise<void> {
  const closeTarget = async (): Promise<void> => {
    const { id } = (await chrome.debugger.getTargets()).find((target) => target.tabId === tabId) ?? {};
    await tabs.get(tabId)?.attachment.ensure();
    await chrome.debugger.sendCommand({ tabId }, 'Target.closeTarget', { targetId: id });
  };
  const removed = closeTarget()
    .catch(() => chrome.tabs.remove(tabId))
    .catch(ignore);
  await atMost(CLOSE_MS, removed);
  for (let looks = 0; looks < 40 && (await getTab(tabId)); looks++) await sleep(25);
}

export const listTabs: Handler<'listTabs'> = async (_params, { caller }) => {
  const session = sessionOf(caller);
  const [open, frontWindow] = await Promise.all([visibleTabs(caller), userWindowId()]);
  return open.map((tab): ListedTab => {
    const owner = ownerOf(tab.id);
    return {
      ...infoOfTab(tab),
      id: tab.id,
      name: session.names.find(({ tabId }) => tabId === tab.id)?.name,
      current: session.current?.tabId === tab.id,
      active: tab.active && tab.windowId === frontWindow,
      own: owner === session,
      agent: owner && owner !== session ? owner.label : undefined,
      sleeping: tab.discarded || tab.frozen || undefined,
    };
  });
};

export const openTab: Handler<'openTab'> = async ({ name, replace, ...destination }, job) => {
  const session = sessionOf(job.caller);
  if (name !== undefined) checkName(session, name, replace);
  return openInNewTab(job, destination, (tabId) => name !== undefined && nameTab(session, name, tabId));
};

export const tabInfo: Handler<'tabInfo'> = async ({ tabId }, { caller }) => infoOfTab(await resolveTab(caller, tabId));

export const renameTab: Handler<'renameTab'> = async ({ tabId, name, replace }, { caller }) => {
  const tab = await resolveTab(caller, tabId);
  checkName(sessionOf(caller), name, replace, tab.id);
  nameTab(sessionOf(caller), name, tab.id);
  return infoOfTab(tab);
};

export const useTab: Handler<'useTab'> = async ({ tabId, name, replace }, job) => {
  const tab = await resolveTab(job.caller, tabId);
  if (name !== undefined) await renameTab({ tabId: handleOf(tab.id), name, replace }, job);
  makeCurrent(sessionOf(job.caller), tab.id);
  return infoOfTab(tab);
};

export const forgetName: Handler<'forgetName'> = async ({ name }, { caller }) => {
  const session = sessionOf(caller);
  const tab = await getTab(session.names.find((entry) => entry.name === name)?.tabId);
  if (!tab) throw new Failure(`No tab is named ${quote(name)}; browser_tabs lists the names.`);
  session.names = session.names.filter((entry) => entry.name !== name);
  sessions.save();
  return infoOfTab(tab);
};

export const focusTab: Handler<'focusTab'> = async ({ tabId }, { caller }) => {
  const tab = await resolveTab(caller, tabId);
  await chrome.tabs.update(tab.id, { active: true });
  const { state } = await chrome.windows.get(tab.windowId);
  await chrome.windows.update(tab.windowId, { focused: true, state: state === 'minimized' ? 'normal' : undefined });
  return infoOfTab(tab);
};

export const closeTab: Handler<'closeTab'> = async ({ tabId, force }, job) => {
  const found = await resolveTab(job.caller, tabId);
  const tab = infoOfTab(found);
  const isOwn = sessionOf(job.caller).opened.includes(found.id);
  if (!force && !isOwn) {
    throw new Failure(
      `${tab.tab} ${quote(tab.title)} was not opened by this session; pass force only if the user wants it closed.`,
    );
  }
  admitChange(found.id);
  const closed = { tab, did: `closed ${tab.tab}`, events: [] };
  // An agent may clear away a tab of its own, wherever that has ended up.
  if (isOwn && (await isClosedToAgents(job, found))) {
    await discard(found.id);
    if (!(await getTab(found.id))) return closed;
  }
  return inTab(job, found, { access: isOwn ? 'read' : 'input', unattached: true, skipsQueue: true }, async (task) => {
    if (task.tab.dialog) await answerDialog(task.tab, false);
    // Without the debugger, a page's question before leaving could be neither seen nor answered.
    if (!found.discarded) await task.race(() => task.attach(), 1000).catch(ignore);
    task.tab.state = 'alive';
    chrome.tabs.remove(found.id).catch(ignore);
    try {
      await task.until(() => task.tab.state === 'closed', CLOSE_MS);
    } catch (error) {
      if (error instanceof DialogOpen)
        throw new Failure(
          `${tab.tab} is still open: it asks before closing, as it may hold unsaved work. browser_dialog accepts or dismisses that.`,
        );
      if (!(error instanceof TabClosed)) throw error;
    }
    if (await getTab(found.id))
      throw new Failure(`${tab.tab} did not close; it may be showing a dialog that only the user can answer.`);
    return closed;
  });
};
