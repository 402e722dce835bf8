// Ends sessions. Tidying detaches and ungroups; it never closes a tab.

import { TAB_TIMES } from '../../shared/timing.ts';
import { Listeners } from '../platform/listeners.ts';
import { clock, type Timer } from '../platform/platform.ts';
import { ungroup, ungroupIdleSessions } from './groups.ts';
import { applyPermissions } from './permissions.ts';
import { lastHandles, type Session, sessions } from './sessions.ts';
import { tabs } from './tab.ts';
import { trails } from './trail.ts';

/** Lost on a restart, and set again from each session's `absentSince`. */
let timer: Timer | undefined;

/** Told the id of each session that has ended. */
export const sessionEnds = new Listeners<string>();

export async function endSession(session: Session): Promise<void> {
  sessions.delete(session.id);
  sessionEnds.emit(session.id);
  lastHandles.delete(session.id);
  trails.delete(session.id);
  ungroup(session);
  for (const tab of tabs.values()) if (tab.raw.users.has(session.id)) tab.raw.release('its session ended');
  for (const tab of tabs.values()) if (tab.watch?.session === session.id) tab.watch = undefined;
  const driven = [...tabs.values()].filter(({ driver }) => driver === session.id);
  await Promise.all(driven.map((tab) => tab.leases.detachIfIdle()));
  if (session.grants.length > 0) await applyPermissions();
}

function endAbsentSessions(): void {
  clock.clearTimeout(timer);
  let next = Infinity;
  for (const session of sessions.values()) {
    const end = (session.absentSince ?? Infinity) + TAB_TIMES.sessionGrace;
    if (end <= clock.now()) void endSession(session);
    else next = Math.min(next, end);
  }
  if (next < Infinity) timer = clock.setTimeout(endAbsentSessions, next - clock.now());
}

export function noteLiveSessions(live: string[]): void {
  for (const session of sessions.values()) {
    session.absentSince = session.named || live.includes(session.id) ? undefined : (session.absentSince ?? clock.now());
  }
  sessions.save();
  endAbsentSessions();
  ungroupIdleSessions();
}
