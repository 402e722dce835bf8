// Tabs stay attached only while they are in use.

import { ignore } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { browser, clock } from '../platform/platform.ts';
import { type Tab, tabs } from './tab.ts';

/** The lease of one call. */
export function leaseTab(tab: Tab): Release {
  tab.calls++;
  const release = tab.lease();
  return () => {
    tab.calls--;
    tab.lastUsed = clock.now();
    release();
  };
}

/** A worker that was stopped leaves its tabs attached. */
export async function detachAbandonedTabs(): Promise<void> {
  for (const { attached, tabId } of await browser.debugger.getTargets()) {
    if (attached && tabId !== undefined && !tabs.get(tabId)?.attachment.isActive)
      await browser.debugger.detach({ tabId }).catch(ignore);
  }
}
