// Connects the gate to Chrome's events, and undoes what agents left in tabs when the user changes their mind.

import { documentsOf, forgetDocuments } from '../cdp/frame-tree.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';
import {
  currentPause,
  type GateChange,
  hasLimits,
  onGateChange,
  pauseAll,
  rulesLoaded,
  watchPolicy,
} from '../settings/rules.ts';
import { detachIfIdle } from '../tabs/idle.ts';
import { type Tab, tabs } from '../tabs/tab.ts';
import { activeHandoff, changeHandoff, handoffs, setHandoff } from './handoffs.ts';
import { applyNetworkBlock } from './network-block.ts';

/** Aborted calls have let go of their tabs by then. */
const UNWIND_MS = 100;

function isStopped({ id, driver = '' }: Tab, change: GateChange): boolean {
  if (change === 'rules') return hasLimits();
  if (change === 'handoff') return activeHandoff(id) !== undefined;
  return currentPause().all !== undefined || currentPause().sessions.includes(driver);
}

/** Leaving is the one sure way to end the scripts, breakpoints and interceptions that raw commands set up. */
function endLeftovers(tab: Tab | undefined): void {
  if (!tab || !documentsOf(tab.id).hasLeftovers) return;
  void tab.attachment.detach();
  tab.onDetached();
}

function enforce(change: GateChange): void {
  if (change !== 'pause') applyNetworkBlock().catch(ignore);
  for (const tab of [...tabs.values()].filter((one) => isStopped(one, change))) {
    endLeftovers(tab);
    if (change === 'rules') tab.console.entries.length = 0;
    else clock.setTimeout(() => isStopped(tab, change) && detachIfIdle(tab), UNWIND_MS);
    tab.notify();
  }
}

/** Must run as the worker starts, and before anything else listens to the debugger: the rest asks what this has seen. */
export function startGate(): void {
  watchPolicy();
  onGateChange(enforce);
  // A worker that was stopped in a call leaves its fence up.
  applyNetworkBlock().catch(ignore);
  browser.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
    if (tabId !== undefined) documentsOf(tabId).onEvent({ method, params, sessionId } as CdpEvent);
  });
  browser.debugger.onDetach.addListener((_source, reason) => {
    if (reason === 'canceled_by_user') void rulesLoaded().then(() => pauseAll('infobar'));
  });
  browser.webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId }) => {
    await storesLoaded();
    const handoff = activeHandoff(sourceTabId);
    changeHandoff(handoff, { popups: [...(handoff?.popups ?? []), tabId] });
  });
  // The tab's history is a way to these that no command names.
  browser.webNavigation.onBeforeNavigate.addListener(({ tabId, url }) => {
    if (url.startsWith('file:') || url.startsWith(location.origin)) endLeftovers(tabs.get(tabId));
  });
  browser.tabs.onRemoved.addListener(async (tabId) => {
    forgetDocuments(tabId);
    await storesLoaded();
    if (handoffs.has(tabId)) setHandoff(tabId, undefined);
  });
}
