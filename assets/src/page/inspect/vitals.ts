// The Core Web Vitals of this document, and what made it slow.

import { type Shift, scoreOf, type Vitals, worstShifts } from '../../shared/performance.ts';
import { parentOf } from '../dom/tree.ts';
import { describe } from '../locate/elements.ts';
import { entriesOf, navigationTiming, slowScripts } from '../observe/timeline.ts';

const MAX_LISTED = 5;
/** INP leaves out the slowest interaction of each so many. */
const INTERACTIONS_PER_OUTLIER = 50;

type LayoutShift = PerformanceEntry & Shift & { hadRecentInput: boolean; sources: { node?: Node | null }[] };
type Interaction = PerformanceEventTiming & { interactionId: number };

function labelOf(node: Node | null | undefined): string | undefined {
  const element = node instanceof Element ? node : node && parentOf(node);
  return element?.isConnected ? describe(element) : undefined;
}

function slowestInteraction(): Vitals['inp'] {
  const events = [...entriesOf<Interaction>('event'), ...entriesOf<Interaction>('first-input')];
  const work = ({ processingStart, processingEnd }: Interaction): number => processingEnd - processingStart;
  const slowestFirst = events
    .filter(({ interactionId }) => interactionId)
    .sort((a, b) => b.duration - a.duration || work(b) - work(a));
  const interactions = [...Map.groupBy(slowestFirst, ({ interactionId }) => interactionId).values()];
  const { interactionCount = interactions.length } = performance as { interactionCount?: number };
  const parts =
    interactions[Math.min(interactions.length - 1, Math.floor(interactionCount / INTERACTIONS_PER_OUTLIER))];
  if (!parts?.[0]) return undefined;
  const { name } = parts.toSorted((a, b) => work(b) - work(a))[0] ?? parts[0];
  return { ms: parts[0].duration, type: name, element: labelOf(parts.find(({ target }) => target)?.target) };
}

export function vitals(): Vitals {
  const navigation = navigationTiming();
  const paint = entriesOf<LargestContentfulPaint>('largest-contentful-paint').at(-1);
  const shifts = worstShifts(entriesOf<LayoutShift>('layout-shift').filter(({ hadRecentInput }) => !hadRecentInput));
  const largest = shifts.toSorted((a, b) => b.value - a.value)[0];
  const hiddenAt = performance.getEntriesByType('visibility-state').find(({ name }) => name === 'hidden')?.startTime;
  const wasHidden = hiddenAt !== undefined && hiddenAt <= (paint?.startTime ?? Infinity);
  const tasks = entriesOf('longtask');
  return {
    firstByte: navigation?.responseStart || undefined,
    load: navigation?.loadEventEnd || undefined,
    lcp: paint && !wasHidden ? { ms: paint.startTime, element: labelOf(paint.element) } : undefined,
    cls: { score: scoreOf(shifts), element: labelOf(largest?.sources[0]?.node) },
    inp: slowestInteraction(),
    wasHidden,
    longTasks: { count: tasks.length, ms: tasks.reduce((sum, { duration }) => sum + duration, 0) },
    slowScripts: slowScripts(0)
      .filter(({ ms }) => ms >= 50)
      .slice(0, MAX_LISTED),
    requests: performance.getEntriesByType('resource').map(({ name, duration }) => ({ url: name, ms: duration })),
  };
}
