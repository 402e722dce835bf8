import { quote, shorten } from '../../shared/text.ts';
import { handleOf } from '../tabs/handles.ts';
import { Refusal } from './admit.ts';
import { type Handoff, handoffs, setHandoff } from './handoffs.ts';

const MAX_QUOTED = 80;

/** Ends a handoff that the user has answered. Throws if they declined it. */
export function takeAnswer(tabId: number, handoff: Handoff): void {
  if (handoffs.get(tabId) === handoff) setHandoff(tabId, undefined);
  if (!handoff.declined) return;
  throw new Refusal(
    `The user declined the handoff in ${handleOf(tabId)} (${quote(shorten(handoff.message, MAX_QUOTED))}). Do not ask again or look for a way round; stop and tell them what is left undone.`,
  );
}
