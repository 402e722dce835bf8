// Which agent is working in each tab, or has just read it. The badge shows that.

import type { Caller } from '../../protocol.ts';
import type { Visitor } from '../../shared/presence.ts';
import { UI_TIMES } from '../../shared/timing.ts';
import type { Release } from '../platform/lease.ts';
import { Listeners } from '../platform/listeners.ts';
import { clock, type Timer } from '../platform/platform.ts';
import { isPaused } from '../settings/rules.ts';

interface Visit {
  caller: Caller;
  calls: number;
  expiry?: Timer;
}

/** By tab id. Lost on a restart. */
const visits: Record<Visitor['kind'], Map<number, Visit>> = { working: new Map(), read: new Map() };

/** Told when a visit begins, passes to another agent or expires. Further calls of the same agent tell nothing. */
export const visitChanges = new Listeners();

/** The visit lasts until its release, and for a while after. */
export function beginVisit(tabId: number, caller: Caller, kind: Visitor['kind']): Release {
  const known = visits[kind].get(tabId);
  const visit = known ?? { caller, calls: 0 };
  const isNews = known?.caller.session !== caller.session;
  clock.clearTimeout(visit.expiry);
  visit.caller = caller;
  visit.calls++;
  visits[kind].set(tabId, visit);
  if (isNews) visitChanges.emit();
  return () => {
    if (--visit.calls > 0) return;
    visit.expiry = clock.setTimeout(() => {
      visits[kind].delete(tabId);
      visitChanges.emit();
    }, UI_TIMES.visit);
  };
}

/** An agent that works in the tab is named before one that has only read it. */
export function visitorOf(tabId: number): Visitor | undefined {
  for (const kind of ['working', 'read'] as const) {
    const caller = visits[kind].get(tabId)?.caller;
    if (caller && !isPaused(caller.session, caller.parent)) return { label: caller.label, kind };
  }
  return undefined;
}
