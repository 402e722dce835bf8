import { siteOf, timeOf } from '../../shared/activity.ts';
import type { Activity } from '../../shared/presence.ts';
import { latestEntries } from '../tabs/activity.ts';
import { keptEntry } from './kept.ts';

/** A session's latest entries, for the popup. They are listed also while the log is switched off. */
export function latestActivity(session: string): Activity[] {
  return (latestEntries.get(session) ?? []).map((entry) => {
    const { kind, control, outcome, times = 1 } = keptEntry(entry, false);
    return { kind, name: control?.name, host: siteOf(entry), outcome, at: timeOf(entry), times };
  });
}
