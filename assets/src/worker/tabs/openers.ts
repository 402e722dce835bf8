// Which tab opened each popup. Lost on a restart, after which a popup is a tab like any other.
import type { Tab } from './tab.ts';

/** By the popup's tab id, the oldest first. */
export const openers = new Map<number, { opener: Tab; url: string; at: number }>();

export const isPopup = (tabId: number): boolean => openers.has(tabId);

/** One from before its opener was sent to another address belongs to an earlier task, such as the row before. */
function isCurrent(tabId: number): boolean {
  const popup = openers.get(tabId);
  return !popup || (popup.at >= popup.opener.navigatedAt && isCurrent(popup.opener.id));
}

export const newestPopup = (own: number[]): number | undefined =>
  [...openers.keys()].findLast((tabId) => own.includes(tabId) && isCurrent(tabId));
