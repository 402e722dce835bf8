// Playwright answers every dialog that it is told of, so only the client that acted last in the tab is told.

import { DialogOpen } from '../frames/tab-context.ts';
import { clock } from '../platform/platform.ts';
import type { Tab } from '../tabs/tab.ts';
import { beginVisit } from '../tabs/visits.ts';
import type { Peer } from './peer.ts';

/** The client that acted last in each tab, and the one that each dialog belongs to. Lost on a restart. */
const drivers = new WeakMap<Tab, { peer: Peer; at: number }>();
const owners = new WeakMap<object, Peer | undefined>();

/** Whether this client worked in the tab last, and no tool has since. */
export function drives(peer: Peer, tab: Tab): boolean {
  const driver = drivers.get(tab);
  return driver?.peer === peer && driver.at >= tab.lastUsed && !tab.acting;
}

export function becomeDriver(peer: Peer, tab: Tab): void {
  tab.setDriver(peer.call.caller.session);
  beginVisit(tab.id, peer.call.caller, 'working')();
  tab.lastUsed = clock.now();
  drivers.set(tab, { peer, at: tab.lastUsed });
}

/** Decided when the dialog opens. */
export function ownsDialog(peer: Peer, tab: Tab): boolean {
  const driver = drivers.get(tab)?.peer;
  if (!tab.dialog) return false;
  if (!owners.has(tab.dialog)) owners.set(tab.dialog, driver && drives(driver, tab) ? driver : undefined);
  return owners.get(tab.dialog) === peer;
}

/** Under a dialog that it was never told of, a client would wait without end. */
export function refuseUnderDialog(peer: Peer, tab: Tab): void {
  if (tab.dialog && !ownsDialog(peer, tab)) throw new DialogOpen(tab.dialog);
}
