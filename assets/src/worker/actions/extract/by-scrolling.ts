// Reads a list that loads or renders its rows as it is scrolled.
import type { Row } from '../../../page/extract/list.ts';
import type { Point } from '../../../shared/geometry.ts';
import { EXTRACT_TIMES } from '../../../shared/timing.ts';
import type { Frame } from '../../frames/frame.ts';
import { ignore } from '../../platform/async.ts';
import { clock } from '../../platform/platform.ts';
import type { Collector } from './collector.ts';
import { Overlap } from './overlap.ts';
import type { Reader } from './reader.ts';

const REVISITED_SCREENS = 8;

/** Keeps a point of a frame in view for the length of `work`. */
async function whileInView({ within }: Frame, point: Point, work: () => Promise<void>): Promise<void> {
  if (!within) return work();
  try {
    await whileInView(within.parent, await within.parent.call('showFrame', within.id, point), work);
  } finally {
    await within.parent.call('scrollBackFromFrame').catch(ignore);
  }
}

/**
 * A feed may load more only when a row before its end comes into view, so its last screens are shown one by one, all
 * but the very last. Doing so at every batch would be slow, and would use up the throttle of a feed's scroll handler.
 */
async function revisitEnd({ frame }: Reader, collector: Collector): Promise<void> {
  await frame.call('scrollListBy', -REVISITED_SCREENS);
  for (let screen = 1; screen < REVISITED_SCREENS; screen++) {
    collector.checkLimits();
    await frame.call('scrollListBy', 1);
  }
}

/** Scrolls from the list's top to its end, and back. A list that `grows` may load more when its end is in view. */
export async function scrollThrough(
  reader: Reader,
  collector: Collector,
  take: (rows: Row[]) => void,
  grows: boolean,
): Promise<void> {
  const { frame } = reader;
  const work = (): Promise<void> => scrollAndTake(reader, collector, take, grows);
  return frame.within ? whileInView(frame, await frame.call('listEdge'), work) : work();
}

async function scrollAndTake(
  reader: Reader,
  collector: Collector,
  take: (rows: Row[]) => void,
  grows: boolean,
): Promise<void> {
  const overlap = new Overlap();
  let taken = 0;
  let takenAtRevisit: number | undefined;
  let since = clock.now();
  const takeNew = async (): Promise<boolean> => {
    const fresh = overlap.newIn(await reader.read(true), taken === takenAtRevisit);
    taken += fresh.length;
    take(fresh);
    return fresh.length > 0;
  };
  // A feed may ask for its next batch before the last one has been taken, or even before this call.
  const isBusy = (): boolean => reader.state.busy || collector.isLoading(since - EXTRACT_TIMES.moreRows);

  const [first] = reader.rows;
  const { from, moved } = await reader.frame.call('scrollList', 0);
  try {
    // Until a virtual list has rendered its top, it still shows the rows from further down.
    const isAtTop = async (): Promise<boolean> => {
      const [top] = await reader.read(true);
      return !!top && (top.y < (first?.y ?? 0) || top.y < from);
    };
    if (moved) await collector.poll(isAtTop, isBusy, EXTRACT_TIMES.render);
    await takeNew();
    for (let grew = true, seemsEnded = false, hasSkipped = false; ; ) {
      collector.checkLimits();
      if (grew) since = clock.now();
      const { atEnd, moved, skipped } = await reader.frame.call('scrollList');
      hasSkipped ||= skipped;
      // A virtual list may have grown at its end without rendering a new row, so the end is tried twice.
      if (seemsEnded && !moved) break;
      const isLast = atEnd || !moved;
      const isWhole = reader.state.total !== undefined && taken >= reader.state.total;
      const expectsMore: boolean = isLast ? grows && !isWhole : grew || seemsEnded;
      grew = await collector.poll(takeNew, isBusy, expectsMore ? EXTRACT_TIMES.moreRows : EXTRACT_TIMES.render);
      if (!grew && (seemsEnded || (isLast && !grows))) break;
      seemsEnded = !grew && isLast;
      if (!seemsEnded || !hasSkipped || isWhole || taken === takenAtRevisit) continue;
      takenAtRevisit = taken;
      seemsEnded = false;
      await revisitEnd(reader, collector);
    }
    if (grows) collector.checkRequests(since);
  } finally {
    if (overlap.lostTrack)
      collector.notes.add('the list jumped while it was scrolled, so rows may be missing or doubled');
    await reader.frame.call('scrollList', from).catch(ignore);
  }
}
