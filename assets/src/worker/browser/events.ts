// Connects Chrome's events to the worker's state.
import { dropHandle, moveHandle } from '../state/handles.ts';
import { dropDocumentsOf } from '../state/refs.ts';
import { forgetTab, moveTab } from '../state/sessions.ts';
import { storesLoaded } from '../state/store.ts';
import type { CdpEvent } from '../tab/cdp.ts';
import { tabs } from '../tab/tab.ts';
import { expectDownload, onDownloadChanged } from './downloads.ts';
import { trackFocus } from './focus.ts';
import { onPopup, onPopupClosed } from './popups.ts';

function dropTab(tabId: number): void {
  const tab = tabs.get(tabId);
  tabs.delete(tabId);
  dropDocumentsOf(tabId);
  if (!tab) return;
  tab.state = 'closed';
  tab.notify();
}

/** Must run as the worker starts, or Chrome will not wake it for these. */
export function listenToBrowser(): void {
  trackFocus();
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
    const tab = tabs.get(tabId ?? -1);
    const event = { method, params, sessionId } as CdpEvent;
    if (tab && event.method === 'Page.downloadWillBegin') expectDownload(tab, event.params.url, true);
    tab?.onEvent(event);
  });
  chrome.debugger.onDetach.addListener(({ tabId }) => tabs.get(tabId ?? -1)?.onDetached());
  chrome.webNavigation.onCreatedNavigationTarget.addListener(onPopup);
  chrome.webNavigation.onCommitted.addListener(
    ({ tabId, frameId }) => frameId === 0 && tabs.get(tabId)?.onBrowserCommit(),
  );
  chrome.downloads.onCreated.addListener(({ id }) => onDownloadChanged(id));
  chrome.downloads.onChanged.addListener(({ id }) => onDownloadChanged(id));
  chrome.tabs.onRemoved.addListener(async (tabId) => {
    await storesLoaded();
    onPopupClosed(tabId);
    dropTab(tabId);
    forgetTab(tabId);
    dropHandle(tabId);
  });
  chrome.tabs.onReplaced.addListener(async (added, removed) => {
    await storesLoaded();
    dropTab(removed);
    moveTab(removed, added);
    moveHandle(removed, added);
  });
}
