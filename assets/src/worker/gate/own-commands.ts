// The gate for the commands that the tools send themselves. They name their own targets, so only two kinds can stray.

import type { Job } from '../job.ts';
import { refreshOverlay } from '../sight/overlay.ts';
import { handleOf } from '../state/handles.ts';
import { type Access, admitChange, Refusal, siteRefusal } from './admit.ts';
import { goesToBlank, openBlank } from './blank-page.ts';
import { documentsOf } from './documents.ts';
import { fenced } from './fence.ts';
import { firstWaiting, holds, setHold } from './holds.ts';
import { admitInput, mayHoldLimits } from './limited-frames.ts';
import { takePicture } from './pictures.ts';
import { hasLimits } from './policy.ts';
import { admitFileVisit, inOrder, type RawCommand } from './raw.ts';
import { PICTURE } from './raw-methods.ts';

export async function passOwn<Value>(job: Job, command: RawCommand, send: () => Promise<Value>): Promise<Value> {
  const { tabId, method, params = {}, sessionId } = command;
  admitFileVisit(tabId, method, params);
  if (goesToBlank(method, params)) return (await openBlank(tabId, params)) as Value;
  if (PICTURE.test(method)) return takePicture(job, tabId, send);
  if (!method.startsWith('Input.')) return send();
  admitChange(tabId);
  if (mayHoldLimits(tabId)) await inOrder(tabId, () => admitInput(job, tabId, method, params, sessionId));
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
