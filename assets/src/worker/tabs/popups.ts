// Tabs that an agent's page opens become the agent's, and are kept from taking the user's place.

import { BROWSER_SCHEMES } from '../../shared/prompts.ts';
import { TAB_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import { expectDownload } from './downloads.ts';
import { restoreActiveTab, restoreWindow } from './focus.ts';
import { handleOf } from './handles.ts';
import { shownUrl } from './info.ts';
import { adopt } from './open.ts';
import { openers } from './openers.ts';
import { getTab } from './resolve.ts';
import { ownerOf, sessions } from './sessions.ts';
import { tabs } from './tab.ts';

/** A tab's `openerTabId` wrongly names the user's active tab, so this takes `webNavigation`'s word. */
export async function onPopup(details: { sourceTabId: number; tabId: number; url: string }): Promise<void> {
  const { sourceTabId, tabId, url } = details;
  const opener = tabs.get(sourceTabId);
  const session = sessions.get(opener?.driver ?? '');
  if (!opener || !session) return;
  expectDownload(opener, url, false);
  const isRecent = opener.calls > 0 || clock.now() - opener.lastUsed < TAB_TIMES.userActivation;
  const driven = isRecent && !opener.isRecorded;
  // The user's keys are lost for as long as the popup is in front, so this waits for nothing.
  if (driven) void restoreActiveTab(tabId);
  const [source, popup] = await Promise.all([getTab(sourceTabId), getTab(tabId)]);
  if (driven && popup && source) {
    restoreWindow(popup.windowId, opener.frontWindowId);
    await restoreActiveTab(tabId);
    const isOwn = ownerOf(sourceTabId) === session;
    openers.set(tabId, { opener, url: shownUrl(url), at: clock.now() });
    adopt(session, popup, isOwn && popup.windowId === source.windowId);
    opener.report({ type: 'opened', tab: handleOf(tabId), url: shownUrl(url) });
    if (URL.canParse(url) && !BROWSER_SCHEMES.test(url)) opener.prompts.tell('app', 'open');
  }
  opener.awaitedPopups = Math.max(0, opener.awaitedPopups - 1);
  opener.notify();
}

export function onPopupClosed(tabId: number): void {
  const popup = openers.get(tabId);
  openers.delete(tabId);
  // A call that is running in it says so itself.
  if (popup && !tabs.get(tabId)?.calls) popup.opener.report({ type: 'closed', tab: handleOf(tabId), url: popup.url });
}
