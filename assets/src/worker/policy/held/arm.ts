// The gate's part in "Show me each submission": no input enters a tab before its writes are held.

import { Failure } from '../../../shared/failure.ts';
import { FRAME_TIMES, TAB_TIMES } from '../../../shared/timing.ts';
import { atMost } from '../../platform/async.ts';
import type { CallContext } from '../../tabs/call-context.ts';
import type { Tab } from '../../tabs/tab.ts';
import { type Asker, grantFor, type SiteGrant, siteGrants } from '../grants.ts';
import { Hold, holds } from './hold.ts';
import { guardedTabs, isBlockedTab } from './state.ts';

/** Input can reach any frame, so one that is under review counts for its tab. */
function reviewIn(asker: Asker, { frames }: Tab): SiteGrant | undefined {
  if (siteGrants.size === 0) return undefined;
  return frames
    .allAddresses()
    .map((address) => grantFor(asker, address))
    .find((grant) => grant?.answer === 'review');
}

/** For an attached tab that is about to get input. */
export async function holdWrites(call: CallContext, tab: Tab): Promise<void> {
  const grant = reviewIn(call.caller, tab);
  if (!grant) return;
  const { session, site, address } = grant;
  const owner = { session, site, address, agent: call.caller.session, label: call.caller.label };
  let hold = holds.get(tab.id);
  if (hold) Object.assign(hold.held, owner, { isOver: false, isAway: false });
  else {
    hold = new Hold(tab.id, { ...owner, openers: [] });
    // The page's own writes so far were free, and must not fail while the guard is set up.
    guardedTabs.add(tab.id);
  }
  const isReady = hold.beforeInput().then(
    () => true,
    () => false,
  );
  // A page answers nothing under a dialog, and gets the guard's commands before it can send again.
  if (tab.dialog) await atMost(TAB_TIMES.override, isReady);
  else if (!(await atMost(FRAME_TIMES.attach, isReady)))
    throw new Failure("This tab's submissions cannot be held for the user just now, so it took no input; try again.");
}

/** Ends the hold on a tab that has left the site, once an agent acts on the page that it shows now. */
export function endHoldElsewhere(call: CallContext, tab: Tab): void {
  const hold = holds.get(tab.id);
  if (hold && tab.attachment.isReady && !reviewIn(hold.held, tab) && !reviewIn(call.caller, tab)) hold.end();
}

/** The debugger leaves a tab before its page has sent its last beacons. */
export async function blockBeforeClosing(tabId: number): Promise<void> {
  if (!isBlockedTab(tabId)) await holds.get(tabId)?.block('ended');
}
