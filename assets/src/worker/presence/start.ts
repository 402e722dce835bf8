// Keeps what the user sees in step with the connection, the gate and the popup's switches.

import { PAUSE_COMMAND } from '../../shared/presence.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { workStarts } from '../policy/guard-work.ts';
import { firstWaitingHandoff } from '../policy/handoffs.ts';
import { blockedWrites } from '../policy/held/start.ts';
import { watchDisplay } from '../settings/display.ts';
import { currentPause, onGateChange, pauseAll, stateLoaded } from '../settings/rules.ts';
import { visitChanges } from '../tabs/visits.ts';
import { statusChanges } from './connection-state.ts';
import { notifyOfBlockedWrite, onNotificationClick, refreshNotifications } from './notifications.ts';
import { forgetOverlay, refreshFrontOverlays, refreshOverlay, refreshOverlays } from './overlay.ts';
import { answer } from './requests.ts';
import { refreshToolbar } from './toolbar.ts';

export function startPresence(): void {
  const refreshWith = (refreshPages: () => Promise<void>): void =>
    void loaded.then(() => Promise.all([refreshNotifications(), refreshToolbar(), refreshPages()])).catch(ignore);
  const refresh = (): void => refreshWith(refreshOverlays);
  const loaded: Promise<unknown> = Promise.all([watchDisplay(refresh), stateLoaded()]);
  const refreshTab = ({ tabId }: { tabId: number }): void => void loaded.then(() => refreshOverlay(tabId));
  refresh();
  statusChanges.add(refresh);
  onGateChange((change) => refreshWith(change === 'question' ? refreshFrontOverlays : refreshOverlays));
  visitChanges.add(() => refreshFrontOverlays().catch(ignore));
  // The notice of a handoff in another tab would be in the way of the agent's clicks.
  workStarts.add((tabId) => firstWaitingHandoff() && refreshOverlay(tabId));
  browser.tabs.onActivated.addListener(refreshTab);
  browser.tabs.onRemoved.addListener(forgetOverlay);
  // A page that comes back from the back-forward cache completes without loading.
  for (const event of [browser.webNavigation.onDOMContentLoaded, browser.webNavigation.onCompleted])
    event.addListener((details) => details.frameId === 0 && refreshTab(details));
  blockedWrites.add(notifyOfBlockedWrite);
  browser.notifications.onClicked.addListener((id) => onNotificationClick(id).catch(ignore));
  // It never resumes, so an agent could gain nothing by pressing these keys.
  browser.commands.onCommand.addListener(async (command) => {
    await loaded;
    if (command === PAUSE_COMMAND && !currentPause().all) pauseAll('shortcut');
  });
  browser.runtime.onMessage.addListener((request, sender, respond) => {
    answer(request, sender).then(respond, () => respond());
    return true;
  });
}
