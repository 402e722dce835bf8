// Lets go of tabs that no agent is using, so that Chrome takes its infobar away.

import type { PageScript } from '../../page/main.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { type Tab, tabs } from './tab.ts';

export const IDLE_MS = 30_000;

const timers = new WeakMap<Tab, ReturnType<typeof setTimeout>>();

export async function detachIfIdle(tab: Tab): Promise<void> {
  // Only the debugger that saw a dialog open can answer it.
  if (tab.calls > 0 || tab.clients > 0 || tab.dialog) return;
  const detached = tab.attachment.detach();
  tab.onDetached();
  const release = (): unknown => (globalThis as { tmwd?: PageScript }).tmwd?.call?.('{"method":"release","args":[]}');
  chrome.scripting
    .executeScript({ target: { tabId: tab.id, allFrames: true }, injectImmediately: true, func: release })
    .catch(ignore);
  await detached;
}

/** Keeps a tab attached until the returned function is called, and for a while after. */
export function leaseTab(tab: Tab): () => void {
  tab.calls++;
  clock.clearTimeout(timers.get(tab));
  const check = (): void => {
    if (tab.dialog) timers.set(tab, clock.setTimeout(check, IDLE_MS));
    else void detachIfIdle(tab);
  };
  return () => {
    tab.lastUsed = clock.now();
    if (--tab.calls === 0 && tab.state !== 'closed') timers.set(tab, clock.setTimeout(check, IDLE_MS));
  };
}

/** A worker that was stopped leaves its tabs attached. */
export async function detachLeftovers(): Promise<void> {
  for (const { attached, tabId } of await browser.debugger.getTargets()) {
    if (attached && tabId !== undefined && !tabs.has(tabId)) await browser.debugger.detach({ tabId }).catch(ignore);
  }
}
