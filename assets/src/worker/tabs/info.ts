// A tab as a reply names it, without secrets or the address of a blocked site.

import type { TabInfo } from '../../protocol.ts';
import { maskText, maskUrl } from '../../shared/secrets.ts';
import { shorten, squeeze } from '../../shared/text.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import { handleOf } from './handles.ts';

export const shownUrl = (url: string): string =>
  isBlocked(url) ? BLOCKED_URL : shorten(maskUrl(url), url.startsWith('data:') ? 60 : 500);

export function infoOf(tabId: number, url: string, title: string): TabInfo {
  if (isBlocked(url)) return { tab: handleOf(tabId), url: BLOCKED_URL, title: '' };
  // Chrome gives a page without a title its address for one.
  const ownTitle = title.length > 8 && url.replace(/\/$/, '').endsWith(title.replace(/\/$/, '')) ? '' : title;
  return { tab: handleOf(tabId), url: shownUrl(url), title: shorten(maskText(squeeze(ownTitle.slice(0, 1000))), 120) };
}

export const urlOf = (tab: chrome.tabs.Tab): string => tab.url || tab.pendingUrl || '';

export const infoOfTab = (tab: chrome.tabs.Tab): TabInfo => infoOf(tab.id as number, urlOf(tab), tab.title ?? '');
