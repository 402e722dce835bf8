// The prompts that Chrome's own events tell of: signing in, certificate warnings, and an app that no wrapper stopped.

import { BROWSER_SCHEMES } from '../../../shared/prompts.ts';
import { browser } from '../../platform/platform.ts';
import { storesLoaded } from '../../platform/store.ts';
import { activeHandoff } from '../../policy/handoffs.ts';
import { pagePrompts, promptOfError } from '../../tabs/prompts.ts';
import { type Tab, tabs } from '../../tabs/tab.ts';

/** The tab, while an agent works in it. */
function drivenTab(tabId: number): Tab | undefined {
  const tab = tabs.get(tabId);
  return tab && (tab.calls > 0 || tab.attachment.isActive) && !activeHandoff(tabId) ? tab : undefined;
}

function onNavigationError(tabId: number, frameId: number, url: string, error: string): void {
  if (!BROWSER_SCHEMES.test(url) && error === 'net::ERR_ABORTED') drivenTab(tabId)?.prompts.onModalOpened('app');
  // A navigation that was aborted leaves the page as it is.
  if (frameId !== 0 || error === 'net::ERR_ABORTED') return;
  const kind = promptOfError(error);
  if (kind) pagePrompts.set(tabId, kind);
  else pagePrompts.delete(tabId);
  drivenTab(tabId)?.prompts.tellPagePrompt();
  // Chrome tells of an error page's arrival in no other way.
  tabs.get(tabId)?.onBrowserCommit();
}

/** For a frame or a fetch, whose prompt keeps all input from the page. Declining gives the page the 401. */
function onSignIn(details: chrome.webRequest.OnAuthRequiredDetails): chrome.webRequest.BlockingResponse {
  const { tabId, type, url, initiator, isProxy } = details;
  const tab = drivenTab(tabId);
  // Chrome does not ask for another site's picture, and a proxy is often answered by an extension.
  if (!tab || isProxy || type === 'main_frame' || (type === 'image' && new URL(url).origin !== initiator)) return {};
  if (tab.calls > 0) tab.prompts.tell('sign-in', 'declined');
  else tab.prompts.onModalOpened('sign-in');
  return { cancel: tab.calls > 0 };
}

export function listenForPrompts(): void {
  const { webNavigation, webRequest } = browser;
  webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url, error }) =>
    storesLoaded().then(() => onNavigationError(tabId, frameId, url, error)),
  );
  webNavigation.onCommitted.addListener(
    ({ tabId, frameId }) => frameId === 0 && storesLoaded().then(() => pagePrompts.delete(tabId)),
  );
  browser.tabs.onRemoved.addListener((tabId) => storesLoaded().then(() => pagePrompts.delete(tabId)));
  // The debugger would tell of this only if it held every request.
  webRequest.onAuthRequired.addListener(onSignIn, { urls: ['<all_urls>'] }, ['blocking']);
}
