import { Listeners } from '../platform/listeners.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Access } from './admit.ts';
import { takeAnswer } from './handoff-answer.ts';
import { handoffs } from './handoffs.ts';
import { withNetworkBlock } from './network-block.ts';

/** Told the id of each tab that a call begins to work in. */
export const workStarts = new Listeners<number>();

/** Runs a call's work in a tab, and meanwhile blocks the tab's requests to limited sites. */
export function guardWork<Value>(
  { caller }: CallContext,
  tabId: number,
  access: Access,
  work: () => Promise<Value>,
): Promise<Value> {
  // An agent that acts again has taken the tab back, and a later handoff is a new one.
  const handoff = handoffs.get(tabId);
  if (access !== 'read' && handoff?.done) takeAnswer(tabId, handoff);
  workStarts.emit(tabId);
  return withNetworkBlock(caller, tabId, work);
}
