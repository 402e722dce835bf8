// The commands on sessions and tabs.

import type { ListedTab } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { ACTION_TIMES, FRAME_TIMES } from '../../shared/timing.ts';
import { tryDebugger } from '../cdp/attachment.ts';
import { inTab } from '../frames/on-tab.ts';
import { DialogOpen, TabClosed } from '../frames/tab-context.ts';
import { atMost, ignore, poll } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { admitChange, isClosedToAgents } from '../policy/gate.ts';
import { activeHandoff } from '../policy/handoffs.ts';
import { blockBeforeClosing } from '../policy/held/arm.ts';
import { answerDialog } from '../tabs/dialogs.ts';
import type { Handler } from '../tabs/handler.ts';
import { handleOf } from '../tabs/handles.ts';
import { infoOfTab } from '../tabs/info.ts';
import { userWindowId } from '../tabs/open.ts';
import { getTab, makeCurrent, resolveTab, visibleTabs } from '../tabs/resolve.ts';
import { checkName, nameTab, ownerOf, sessionOf, sessions } from '../tabs/sessions.ts';
import { tabs } from '../tabs/tab.ts';
import { endSession } from '../tabs/tidy.ts';
import { trails } from '../tabs/trail.ts';
import { openInNewTab } from './navigate.ts';

export const listSessions: Handler<'sessions'> = async ({ triesDebugger }) => {
  if (triesDebugger) await tryDebugger();
  return [...sessions.values()].map(({ id, label, current, opened }) => ({
    session: id,
    label,
    current: current?.handle,
    tabs: opened.map(handleOf),
  }));
};

export const reset: Handler<'reset'> = async ({ closeTabs }, { caller }) => {
  const session = sessionOf(caller);
  if (closeTabs) await Promise.all(session.opened.filter((id) => !activeHandoff(id)).map(closeWithoutAsking));
  await endSession(session);
  return null;
};

export const trail: Handler<'trail'> = async (_params, { caller }) => {
  const { calls = [], isCut = false } = trails.get(caller.session) ?? {};
  return { calls: calls.map(({ steps }) => steps), isCut };
};

/** Closes a tab of an agent's own without letting its page ask. */
async function closeWithoutAsking(tabId: number): Promise<void> {
  const closeTarget = async (): Promise<void> => {
    const { id } = (await browser.debugger.getTargets()).find((target) => target.tabId === tabId) ?? {};
    await tabs.get(tabId)?.attachment.ensure();
    await browser.debugger.sendCommand({ tabId }, 'Target.closeTarget', { targetId: id });
  };
  await blockBeforeClosing(tabId);
  const removed = closeTarget()
    .catch(() => browser.tabs.remove(tabId))
    .catch(ignore);
  await atMost(ACTION_TIMES.close, removed);
  await poll(
    () => getTab(tabId),
    (tab) => !tab,
    ACTION_TIMES.close / 4,
    FRAME_TIMES.tick,
  );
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

export const openTab: Handler<'openTab'> = async ({ name, replace, ...destination }, call) => {
  const session = sessionOf(call.caller);
  if (name !== undefined) checkName(session, name, replace);
  return openInNewTab(call, destination, (tabId) => name !== undefined && nameTab(session, name, tabId));
};

export const tabInfo: Handler<'tabInfo'> = async ({ tabId }, { caller }) => infoOfTab(await resolveTab(caller, tabId));

export const renameTab: Handler<'renameTab'> = async ({ tabId, name, replace }, { caller }) => {
  const tab = await resolveTab(caller, tabId);
  checkName(sessionOf(caller), name, replace, tab.id);
  nameTab(sessionOf(caller), name, tab.id);
  return infoOfTab(tab);
};

export const useTab: Handler<'useTab'> = async ({ tabId, name, replace }, call) => {
  const tab = await resolveTab(call.caller, tabId);
  if (name !== undefined) await renameTab({ tabId: handleOf(tab.id), name, replace }, call);
  makeCurrent(sessionOf(call.caller), tab.id);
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
  await browser.tabs.update(tab.id, { active: true });
  const { state } = await browser.windows.get(tab.windowId);
  await browser.windows.update(tab.windowId, { focused: true, state: state === 'minimized' ? 'normal' : undefined });
  return infoOfTab(tab);
};

export const closeTab: Handler<'closeTab'> = async ({ tabId, force }, call) => {
  const found = await resolveTab(call.caller, tabId);
  const tab = infoOfTab(found);
  const isOwn = sessionOf(call.caller).opened.includes(found.id);
  if (!force && !isOwn) {
    throw new Failure(
      `${tab.tab} ${quote(tab.title)} was not opened by this session; pass force only if the user wants it closed.`,
    );
  }
  admitChange(found.id);
  const closed = { tab, did: `closed ${tab.tab}`, events: [] };
  // An agent may clear away a tab of its own, wherever that has ended up.
  if (isOwn && (await isClosedToAgents(call, found))) {
    await closeWithoutAsking(found.id);
    if (!(await getTab(found.id))) return closed;
  }
  return inTab(
    call,
    found,
    { access: isOwn ? 'read' : 'input', unattached: true, skipsQueue: true },
    async (context) => {
      if (context.tab.dialog) await answerDialog(context.tab, false);
      // Without the debugger, a page's question before leaving could be neither seen nor answered.
      if (!found.discarded) await context.race(() => context.attach(), FRAME_TIMES.context).catch(ignore);
      context.tab.state = 'alive';
      await blockBeforeClosing(found.id);
      browser.tabs.remove(found.id).catch(ignore);
      try {
        await context.until(() => context.tab.state === 'closed', ACTION_TIMES.close);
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
    },
  );
};
