// Connects Chrome's events to the tabs. This is the debugger's only listener; the rest subscribes to a `Tab`.

import type { Protocol } from 'devtools-protocol';
import type { CdpEvent } from '../cdp/send.ts';
import { Listeners } from '../platform/listeners.ts';
import { browser } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';
import { pauseAll, rulesLoaded } from '../settings/rules.ts';
import { expectDownload, forgetDownloadsOf, onDownloadChanged } from './downloads.ts';
import { trackFocus } from './focus.ts';
import { dropHandle, moveHandle } from './handles.ts';
import { onPopup, onPopupClosed } from './popups.ts';
import { rawOverrides } from './raw-leases.ts';
import { dropDocumentsOf } from './refs.ts';
import { forgetTab, moveTab } from './sessions.ts';
import { tabs } from './tab.ts';
import { watchTemporaryTabs } from './temporary.ts';
import { untoldDownloads } from './untold-events.ts';

export interface AbandonedPause {
  tabId: number;
  sessionId?: string;
  pause: Protocol.Fetch.RequestPausedEvent;
}

/** Told of a request that pauses in a tab which the last worker left attached, and that nobody here has taken up. */
export const abandonedPauses = new Listeners<AbandonedPause>();

function dropTab(tabId: number): void {
  const tab = tabs.get(tabId);
  tabs.delete(tabId);
  dropDocumentsOf(tabId);
  forgetDownloadsOf(tabId);
  untoldDownloads.delete(tabId);
  rawOverrides.delete(tabId);
  if (!tab) return;
  tab.state = 'closed';
  tab.notify();
}

export function listenToBrowser(): void {
  trackFocus();
  watchTemporaryTabs();
  for (const event of [browser.tabs.onActivated, browser.windows.onFocusChanged])
    event.addListener(() => {
      for (const tab of tabs.values()) void tab.leases.leaveToUser();
    });
  browser.debugger.onEvent.addListener(({ tabId = -1, sessionId }, method, params) => {
    const tab = tabs.get(tabId);
    const event = { method, params, sessionId } as CdpEvent;
    if (event.method === 'Fetch.requestPaused' && !tab?.attachment.isActive)
      abandonedPauses.emit({ tabId, sessionId, pause: event.params });
    if (tab && event.method === 'Page.downloadWillBegin') expectDownload(tab, event.params.url, true);
    tab?.onEvent(event);
  });
  browser.debugger.onDetach.addListener(({ tabId }, reason) => {
    tabs.get(tabId ?? -1)?.onDetached();
    if (reason === 'canceled_by_user') void rulesLoaded().then(() => pauseAll('infobar'));
  });
  browser.webNavigation.onCreatedNavigationTarget.addListener(onPopup);
  browser.webNavigation.onCommitted.addListener(
    ({ tabId, frameId }) => frameId === 0 && tabs.get(tabId)?.onBrowserCommit(),
  );
  for (const event of [browser.downloads.onCreated, browser.downloads.onChanged])
    event.addListener(({ id }: { id: number }) => storesLoaded().then(() => onDownloadChanged(id)));
  browser.tabs.onRemoved.addListener(async (tabId) => {
    await storesLoaded();
    onPopupClosed(tabId);
    dropTab(tabId);
    forgetTab(tabId);
    dropHandle(tabId);
  });
  browser.tabs.onReplaced.addListener(async (added, removed) => {
    await storesLoaded();
    dropTab(removed);
    moveTab(removed, added);
    moveHandle(removed, added);
  });
}
