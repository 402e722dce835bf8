// The entries of the page's performance timeline. Chrome buffers the first 150 or 200 of a kind, and an observer gets the rest.
import type { SlowScript } from '../../shared/performance.ts';

const MAX_ENTRIES = 1000;
/** The least that Chrome reports. */
const MIN_EVENT_MS = 16;

interface LongFrame extends PerformanceEntry {
  scripts: (PerformanceEntry & {
    invoker: string;
    sourceFunctionName: string;
    sourceURL: string;
    sourceCharPosition: number;
  })[];
}

const observed = new Map<string, { observer: PerformanceObserver; entries: PerformanceEntry[] }>();

/** All entries of a type so far. The first call begins to observe it. */
export function entriesOf<Entry extends PerformanceEntry>(type: string): Entry[] {
  let known = observed.get(type);
  if (!known) {
    const entries: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => {
      entries.push(...list.getEntries());
      entries.splice(0, entries.length - MAX_ENTRIES);
    });
    observer.observe({ type, buffered: true, durationThreshold: MIN_EVENT_MS } as PerformanceObserverInit);
    known = { observer, entries };
    observed.set(type, known);
  }
  known.entries.push(...known.observer.takeRecords());
  return known.entries as Entry[];
}

export const navigationTiming = (): PerformanceNavigationTiming | undefined =>
  performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined;

/** Chrome buffers no event that took under 104 ms. */
export function observeSpeed(): void {
  for (const type of ['long-animation-frame', 'event']) entriesOf(type);
}

/** The scripts that began after a moment and made a frame long, the slowest first. */
export function slowScripts(since: number): SlowScript[] {
  return entriesOf<LongFrame>('long-animation-frame')
    .filter(({ startTime, duration }) => startTime + duration >= since)
    .flatMap(({ scripts }) => scripts)
    .filter(({ startTime, sourceURL }) => startTime >= since && !sourceURL.startsWith('chrome-extension:'))
    .map((script) => ({
      // A dialog's time is the user's.
      ms: Math.round(script.duration - ((script as { pauseDuration?: number }).pauseDuration ?? 0)),
      at: script.startTime,
      invoker: script.invoker,
      functionName: script.sourceFunctionName,
      url: script.sourceURL,
      offset: script.sourceCharPosition,
    }))
    .filter(({ url }) => url !== '')
    .sort((a, b) => b.ms - a.ms);
}
