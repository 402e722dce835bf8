// The gate for the commands that the tools send themselves. They name their own targets, so only two kinds can stray.
import type { Job } from '../job.ts';
import { handleOf } from '../state/handles.ts';
import { admitChange, Refusal, siteRefusal } from './admit.ts';
import { documentsOf } from './documents.ts';
import { admitInput, mayHoldLimits, withoutBlockedFrames } from './limited-frames.ts';
import { hasLimits } from './policy.ts';
import { inOrder, type RawCommand } from './raw.ts';
import { PICTURE } from './raw-methods.ts';

export async function passOwn<Value>(job: Job, command: RawCommand, send: () => Promise<Value>): Promise<Value> {
  const { tabId, method, params = {}, sessionId } = command;
  if (PICTURE.test(method)) return withoutBlockedFrames(job, tabId, send);
  if (!method.startsWith('Input.')) return send();
  admitChange(tabId);
  if (mayHoldLimits(tabId)) await inOrder(tabId, () => admitInput(job, tabId, method, params, sessionId));
  return send();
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
