// Connects the gate to Chrome's events, and undoes what agents set up in tabs when the user limits or pauses them.

import { POLICY_TIMES } from '../../shared/timing.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';
import { type GateChange, hasLimits, isPaused, onGateChange, watchRules } from '../settings/rules.ts';
import { type Tab, tabs } from '../tabs/tab.ts';
import { startAsking } from './ask.ts';
import { grantChanges, type SiteGrant } from './grants.ts';
import { activeHandoff, changeHandoff, handoffs, setHandoff } from './handoffs.ts';
import { startHolds } from './held/start.ts';
import { applyNetworkBlock } from './network-block.ts';

function isAffected({ id, driver, raw }: Tab, change: GateChange): boolean {
  if (change === 'rules') return hasLimits();
  if (change === 'handoff') return activeHandoff(id) !== undefined;
  return isPaused(driver, ...raw.users);
}

function enforce(change: GateChange): void {
  if (change === 'question') return;
  if (change !== 'pause') applyNetworkBlock().catch(ignore);
  if (change === 'grant') return;
  for (const tab of [...tabs.values()].filter((one) => isAffected(one, change))) {
    tab.raw.release(`the user ${change === 'rules' ? 'limited a site' : 'took the tab over'}`);
    if (tab.hasLingeringCommands) void tab.detach();
    if (change === 'rules') tab.console.clear();
    else clock.setTimeout(() => isAffected(tab, change) && tab.leases.detachIfIdle(), POLICY_TIMES.abortedCalls);
    tab.notify();
  }
}

/** What was set up over CDP with a grant must not outlast it. */
function endRawUse({ session }: SiteGrant): void {
  for (const tab of tabs.values()) {
    if (tab.raw.users.has(session)) tab.raw.release("the user's permission ended");
    if (tab.hasLingeringCommands) void tab.detach();
  }
}

export function startGate(): void {
  watchRules();
  startAsking();
  startHolds();
  grantChanges.add(({ grant, hasEnded }) => hasEnded && grant.answer === 'allow' && endRawUse(grant));
  onGateChange(enforce);
  // A worker that was stopped during a call leaves its blocking rules behind.
  applyNetworkBlock().catch(ignore);
  browser.webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId }) => {
    await storesLoaded();
    const handoff = activeHandoff(sourceTabId);
    changeHandoff(handoff, { popups: [...(handoff?.popups ?? []), tabId] });
  });
  // Going back or forward can reach a file or the extension's pages with no command naming them.
  browser.webNavigation.onBeforeNavigate.addListener(({ tabId, url }) => {
    const tab = tabs.get(tabId);
    if (tab?.hasLingeringCommands && (url.startsWith('file:') || url.startsWith(location.origin))) void tab.detach();
  });
  browser.tabs.onRemoved.addListener(async (tabId) => {
    await storesLoaded();
    if (handoffs.has(tabId)) setHandoff(tabId, undefined);
  });
}
