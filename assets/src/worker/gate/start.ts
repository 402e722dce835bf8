// Connects the gate to Chrome's events, and undoes what agents left in tabs when the user changes their mind.
import { ignore } from '../job.ts';
import { storesLoaded } from '../state/store.ts';
import type { CdpEvent } from '../tab/cdp.ts';
import { letGo } from '../tab/idle.ts';
import { type Tab, tabs } from '../tab/tab.ts';
import { documentsOf, forgetDocuments } from './documents.ts';
import { applyFence } from './fence.ts';
import { changeHold, holdOn, holds, setHold } from './holds.ts';
import {
  currentPause,
  type GateChange,
  hasLimits,
  onGateChange,
  pauseAll,
  policyLoaded,
  watchPolicy,
} from './policy.ts';

/** Aborted calls have let go of their tabs by then. */
const UNWIND_MS = 100;

function isStopped({ id, driver = '' }: Tab, change: GateChange): boolean {
  if (change === 'rules') return hasLimits();
  if (change === 'handoff') return holdOn(id) !== undefined;
  return currentPause().all !== undefined || currentPause().sessions.includes(driver);
}

/** Leaving is the one sure way to end the scripts, breakpoints and interceptions that raw commands set up. */
function endLeftovers(tab: Tab | undefined): void {
  if (!tab || !documentsOf(tab.id).hasLeftovers) return;
  void tab.attachment.detach();
  tab.onDetached();
}

function enforce(change: GateChange): void {
  if (change !== 'pause') applyFence().catch(ignore);
  for (const tab of [...tabs.values()].filter((one) => isStopped(one, change))) {
    endLeftovers(tab);
    if (change === 'rules') tab.console.entries.length = 0;
    else setTimeout(() => isStopped(tab, change) && letGo(tab), UNWIND_MS);
    tab.notify();
  }
}

/** Must run as the worker starts, and before anything else listens to the debugger: the rest asks what this has seen. */
export function startGate(): void {
  watchPolicy();
  onGateChange(enforce);
  // A worker that was stopped in a call leaves its fence up.
  applyFence().catch(ignore);
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
    if (tabId !== undefined) documentsOf(tabId).onEvent({ method, params, sessionId } as CdpEvent);
  });
  chrome.debugger.onDetach.addListener((_source, reason) => {
    if (reason === 'canceled_by_user') void policyLoaded.then(() => pauseAll('infobar'));
  });
  chrome.webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId }) => {
    await storesLoaded();
    const hold = holdOn(sourceTabId);
    changeHold(hold, { popups: [...(hold?.popups ?? []), tabId] });
  });
  // The tab's history is a way to these that no command names.
  chrome.webNavigation.onBeforeNavigate.addListener(({ tabId, url }) => {
    if (url.startsWith('file:') || url.startsWith(location.origin)) endLeftovers(tabs.get(tabId));
  });
  chrome.tabs.onRemoved.addListener(async (tabId) => {
    forgetDocuments(tabId);
    await storesLoaded();
    if (holds.has(tabId)) setHold(tabId, undefined);
  });
}
