// The gate for the commands that the tools send themselves. They name their own targets, so only two kinds can stray.

import { documentsOf } from '../cdp/frame-tree.ts';
import { refreshOverlay } from '../presence/overlay.ts';
import { hasLimits } from '../settings/rules.ts';
import { handleOf } from '../tabs/handles.ts';
import { type Access, Refusal, siteRefusal } from './admit.ts';
import { firstWaitingHandoff, handoffs, setHandoff } from './handoffs.ts';
import { withNetworkBlock } from './network-block.ts';

export async function guardWork<Value>(tabId: number, access: Access, work: () => Promise<Value>): Promise<Value> {
  // An agent that acts again has taken the tab back, and a later handoff is a new one.
  if (access !== 'read' && handoffs.get(tabId)?.done) setHandoff(tabId, undefined);
  // The notice of a handoff in another tab makes way.
  if (firstWaitingHandoff()) void refreshOverlay(tabId);
  return withNetworkBlock(tabId, work);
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
