// Playwright answers every dialog that it hears of, so a dialog is told only to the client whose doing it is.

import { DialogOpen } from '../frames/tab-context.ts';
import { clock } from '../platform/platform.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Peer } from './peer.ts';

const ACTS = /^(Input\.|Runtime\.(evaluate|callFunctionOn)$|Page\.(navigate\w*|reload|close)$|DOM\.setFileInputFiles$)/;

const drivers = new WeakMap<Tab, { peer: Peer; at: number }>();
const owners = new WeakMap<object, Peer | undefined>();

/** Whether this client worked in the tab last, and no tool has since. */
export function drives(peer: Peer, tab: Tab): boolean {
  const driver = drivers.get(tab);
  return driver?.peer === peer && driver.at >= tab.lastUsed && !tab.acting;
}

export function takeTheWheel(peer: Peer, tab: Tab): void {
  tab.setDriver(peer.call.caller.session);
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

export const acts = (method: string): boolean => ACTS.test(method);

/** Under a dialog that it was never told of, a client would wait without end. */
export function refuseUnderDialog(peer: Peer, tab: Tab): void {
  if (tab.dialog && !ownsDialog(peer, tab)) throw new DialogOpen(tab.dialog);
}
