// Keeps what the user sees in step with the connection, the gate and the popup's switches.

import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';
import { workStarts } from '../policy/guard-work.ts';
import { firstWaitingHandoff } from '../policy/handoffs.ts';
import { watchDisplay } from '../settings/display.ts';
import { onGateChange, rulesLoaded } from '../settings/rules.ts';
import { statusChanges } from './connection-state.ts';
import { refreshOverlay, refreshOverlays } from './overlay.ts';
import { answer } from './requests.ts';
import { refreshToolbar } from './toolbar.ts';

export function startPresence(): void {
  const refresh = (): void => void loaded.then(() => Promise.all([refreshToolbar(), refreshOverlays()])).catch(ignore);
  const loaded: Promise<unknown> = Promise.all([watchDisplay(refresh), rulesLoaded(), storesLoaded()]);
  const refreshTab = ({ tabId }: { tabId: number }): void => void loaded.then(() => refreshOverlay(tabId));
  refresh();
  statusChanges.add(refresh);
  onGateChange(refresh);
  // The notice of a handoff in another tab would be in the way of the agent's clicks.
  workStarts.add((tabId) => firstWaitingHandoff() && refreshOverlay(tabId));
  browser.tabs.onActivated.addListener(refreshTab);
  // A page that comes back from the back-forward cache completes without loading.
  for (const event of [browser.webNavigation.onDOMContentLoaded, browser.webNavigation.onCompleted])
    event.addListener((details) => details.frameId === 0 && refreshTab(details));
  browser.runtime.onMessage.addListener((request, sender, respond) => {
    answer(request, sender).then(respond, () => respond());
    return true;
  });
}
