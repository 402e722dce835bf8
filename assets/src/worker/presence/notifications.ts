// A desktop notification for each agent that waits for the user. The system may keep it, or show it on a locked
// screen, so it holds the agent's name and nothing of the agent's message or of the page.

import { sharedStrings } from '../../shared/strings.ts';
import { UI_TIMES } from '../../shared/timing.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { SessionMap, storesLoaded } from '../platform/store.ts';
import { handoffs, stageOf } from '../policy/handoffs.ts';
import { questions } from '../policy/questions.ts';
import { currentDisplay, currentLanguage } from '../settings/display.ts';
import { showPopup, showTab } from './attention.ts';

interface Wait {
  title: string;
  message: string;
  /** The tab in which the user answers. Without one, they do so in the popup. */
  tabId?: number;
}

/** The ids of the waits that the user has been told of. Survives a restart. */
const told = new SessionMap<string, true>('notified');
let isDue = false;

/** By the id of their notification. All the questions of one agent are one wait. */
function currentWaits(): Map<string, Wait> {
  const strings = sharedStrings(currentLanguage());
  const waits = new Map<string, Wait>();
  for (const [tabId, handoff] of handoffs) {
    if (handoff.done || stageOf(handoff) === 'on') continue;
    const title = handoff.recording ? strings.showTask(handoff.label) : strings.needsYou(handoff.label);
    waits.set(`handoff ${tabId}`, { title, message: strings.clickForTab, tabId });
  }
  for (const { session, label } of questions.values())
    waits.set(`questions ${session}`, { title: strings.asksYou(label), message: strings.clickToAnswer });
  return waits;
}

async function update(): Promise<void> {
  const popups = await browser.runtime.getContexts({ contextTypes: ['POPUP'] });
  const waits = currentWaits();
  for (const id of told.keys()) {
    if (waits.has(id)) continue;
    told.delete(id);
    browser.notifications.clear(id).catch(ignore);
  }
  for (const [id, { title, message }] of waits) {
    if (told.has(id)) continue;
    told.set(id, true);
    // An open popup shows the wait already.
    if (popups.length === 0 && currentDisplay().notifications)
      browser.notifications.create(id, { type: 'basic', iconUrl: 'icons/128.png', title, message }).catch(ignore);
  }
}

export function refreshNotifications(): void {
  if (isDue) return;
  isDue = true;
  clock.setTimeout(() => {
    isDue = false;
    update().catch(ignore);
  }, UI_TIMES.notification);
}

export function notifyOfBlockedWrite(tabId: number): void {
  const { blockedWrite: title, whyBlocked: message } = sharedStrings(currentLanguage());
  if (currentDisplay().notifications)
    browser.notifications
      .create(`blocked ${tabId}`, { type: 'basic', iconUrl: 'icons/128.png', title, message })
      .catch(ignore);
}

export async function onNotificationClick(id: string): Promise<void> {
  await storesLoaded();
  const wait = currentWaits().get(id);
  browser.notifications.clear(id).catch(ignore);
  if (wait) await (wait.tabId === undefined ? showPopup() : showTab(wait.tabId));
}
