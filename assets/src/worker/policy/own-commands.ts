// The gate for the commands that the tools send themselves. They name their own targets, so only two kinds can stray.

import { documentsOf } from '../cdp/frame-tree.ts';
import { refreshOverlay } from '../presence/overlay.ts';
import { hasLimits } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { handleOf } from '../tabs/handles.ts';
import { type Access, admitChange, Refusal, siteRefusal } from './admit.ts';
import { goesToBlank, openBlank } from './blank-page.ts';
import { firstWaiting, holds, setHold } from './handoffs.ts';
import { admitInput, mayHoldLimits } from './limited-frames.ts';
import { fenced } from './network-block.ts';
import { takePicture } from './pictures.ts';
import { admitFileVisit, inOrder, type RawCommand } from './raw.ts';
import { PICTURE } from './raw-methods.ts';

export async function passOwn<Value>(
  call: CallContext,
  command: RawCommand,
  send: () => Promise<Value>,
): Promise<Value> {
  const { tabId, method, params = {}, sessionId } = command;
  admitFileVisit(tabId, method, params);
  if (goesToBlank(method, params)) return (await openBlank(tabId, params)) as Value;
  if (PICTURE.test(method)) return takePicture(call, tabId, send);
  if (!method.startsWith('Input.')) return send();
  admitChange(tabId);
  if (mayHoldLimits(tabId)) await inOrder(tabId, () => admitInput(call, tabId, method, params, sessionId));
  return send();
}

export async function working<Value>(tabId: number, access: Access, work: () => Promise<Value>): Promise<Value> {
  // An agent that acts again has taken the tab back, and a later handoff is a new one.
  if (access !== 'read' && holds.get(tabId)?.done) setHold(tabId, undefined);
  // The notice of a handoff in another tab makes way.
  if (firstWaiting()) void refreshOverlay(tabId);
  return fenced(tabId, work);
}

/** Set once a tab has gone to a blocked site under a call, as by a redirect or a click. */
export function arrivalRefusal(tabId: number): Refusal | undefined {
  if (!hasLimits()) return undefined;
  const documents = documentsOf(tabId);
  for (const address of documents.addressesOf(documents.topId)) {
    const refusal = siteRefusal(address, 'read', `The call ran until the page changed, and now ${handleOf(tabId)}`);
    if (refusal) return new Refusal(`${refusal.message} browser_navigate opens another tab.`);
  }
  return undefined;
}
