// Tabs that last for one call. They join no session and no group, and whatever they open is closed with them.
import type { Caller } from '../../protocol.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import { atMost, ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { SessionMap, storesLoaded } from '../platform/store.ts';
import { openLooseTab } from './open.ts';

/** Each such tab or popup, with the tab that its call opened. Survives a restart. */
const temporaryTabs = new SessionMap<number, number>('temporaryTabs');

export const isTemporary = (tabId: number): boolean => temporaryTabs.has(tabId);

async function close(rootId: number): Promise<void> {
  // The iterator also meets a popup that opens meanwhile.
  for (const [tabId, root] of temporaryTabs) {
    if (root === rootId) await atMost(ACTION_TIMES.close, browser.tabs.remove(tabId).catch(ignore));
  }
  for (const [tabId, root] of temporaryTabs) if (root === rootId) temporaryTabs.delete(tabId);
}

export async function withTemporaryTab<Value>(
  caller: Caller,
  url: string | undefined,
  work: (tabId: number) => Promise<Value>,
): Promise<Value> {
  const tabId = await openLooseTab(caller, url);
  temporaryTabs.set(tabId, tabId);
  browser.tabs.update(tabId, { muted: true }).catch(ignore);
  return work(tabId).finally(() => close(tabId));
}

export function watchTemporaryTabs(): void {
  // A worker that was stopped during a call leaves its tabs open.
  void storesLoaded().then(() => new Set(temporaryTabs.values()).forEach(close));
  browser.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
    const root = temporaryTabs.get(sourceTabId);
    if (root !== undefined) temporaryTabs.set(tabId, root);
  });
}
