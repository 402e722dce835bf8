// What each session has done, for saving as a flow, and the sites that it has seen. Survives a restart, and is never on disk.
import { setNewest } from '../../shared/bounded.ts';
import type { DoneStep } from '../../shared/done-step.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import { SessionMap } from '../platform/store.ts';

const MAX_CALLS = 150;
const MAX_CHARACTERS = 150_000;
const MAX_SESSIONS = 20;
const MAX_SITES = 100;

interface Trail {
  /** The steps of each call, the oldest first, with their size as JSON. */
  calls: { steps: DoneStep[]; size: number }[];
  /** Its start has been dropped. */
  isCut?: true;
  sites: string[];
}

export const trails = new SessionMap<string, Trail>('trails', 'session', ACTION_TIMES.trailSave);

/** Moves the session's trail to the end, so that the one which was idle longest is dropped first. */
function touch(session: string): Trail {
  const trail = trails.get(session) ?? { calls: [], sites: [] };
  setNewest(trails, session, trail, MAX_SESSIONS);
  return trail;
}

export function addToTrail(session: string, steps: DoneStep[]): void {
  const trail = touch(session);
  const { calls } = trail;
  calls.push({ steps, size: JSON.stringify(steps).length });
  while (calls.length > MAX_CALLS || calls.reduce((sum, { size }) => sum + size, 0) > MAX_CHARACTERS) {
    calls.shift();
    trail.isCut = true;
  }
}

/** The host of an address, the first time that the session comes to it. A new tab may be a new task, so it always counts. */
export function newSiteOf(session: string, url: string, isNewTab: boolean): string | undefined {
  const host = /^https?:\/\/(?:[^/@]*@)?([^/?#]+)/.exec(url)?.[1];
  if (!host) return undefined;
  if (trails.get(session)?.sites.includes(host)) return isNewTab ? host : undefined;
  const trail = touch(session);
  trail.sites = [...trail.sites, host].slice(-MAX_SITES);
  return host;
}
