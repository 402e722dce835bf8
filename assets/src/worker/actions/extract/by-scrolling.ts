// Reads a list that loads or renders its rows as it is scrolled.
import type { Row } from '../../../page/extract/list.ts';
import { EXTRACT_TIMES } from '../../../shared/timing.ts';
import { ignore } from '../../platform/async.ts';
import { clock } from '../../platform/platform.ts';
import type { Collector } from './collector.ts';
import { Overlap } from './overlap.ts';
import type { Reader } from './reader.ts';

/** Scrolls from the list's top to its end, and back. A list that `grows` may load more when its end is in view. */
export async function scrollThrough(
  reader: Reader,
  collector: Collector,
  take: (rows: Row[]) => void,
  grows: boolean,
): Promise<void> {
  const overlap = new Overlap();
  let taken = 0;
  let since = clock.now();
  const takeNew = async (): Promise<boolean> => {
    const fresh = overlap.newIn(await reader.read(true));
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
    for (let grew = true; ; ) {
      collector.checkLimits();
      if (grew) since = clock.now();
      const { atEnd, moved } = await reader.frame.call('scrollList');
      const isLast = atEnd || !moved;
      const isWhole = reader.state.total !== undefined && taken >= reader.state.total;
      const expectsMore: boolean = isLast ? grows && !isWhole : grew;
      grew = await collector.poll(takeNew, isBusy, expectsMore ? EXTRACT_TIMES.moreRows : EXTRACT_TIMES.render);
      if (!grew && isLast) break;
    }
    if (grows) collector.checkRequests(since);
  } finally {
    if (overlap.lostTrack)
      collector.notes.add('the list jumped while it was scrolled, so rows may be missing or doubled');
    await reader.frame.call('scrollList', from).catch(ignore);
  }
}
