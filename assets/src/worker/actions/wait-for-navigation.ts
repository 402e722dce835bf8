// Waits for a navigation to end in a page that is worth reading.

import type { View } from '../../protocol.ts';
import { ACTION_TIMES, FRAME_TIMES, NAVIGATION_TIMES } from '../../shared/timing.ts';
import { Frame } from '../frames/frame.ts';
import { awaitAnswers, awaitsAnswers } from '../frames/held-writes.ts';
import { viewAfterAction } from '../frames/snapshot.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import { clock } from '../platform/platform.ts';
import { timeLeft } from '../tabs/call-context.ts';
import { shownUrl } from '../tabs/info.ts';

const MAX_RENDER_ROUNDS = 3;
const MAX_REDIRECTS = 8;

/** The new page's view; nothing if the tab stayed on its document, as it does for a download. */
export async function waitForNavigation(
  context: TabContext,
  commitsBefore: number,
  omitsShown = false,
): Promise<View | undefined> {
  const { tab, call } = context;
  const within = (ms: number): number => Math.max(0, Math.min(ms, timeLeft(call) - ACTION_TIMES.wrapUp));
  for (let redirects = 0; ; redirects++) {
    const isOver = (): boolean => tab.pendingNavigation === undefined || awaitsAnswers(context);
    do await context.until(isOver, within(NAVIGATION_TIMES.response));
    while (await awaitAnswers(context));
    if (tab.pendingNavigation !== undefined) {
      if (awaitsAnswers(context)) return undefined;
      const where = shownUrl(tab.pendingNavigation || 'the new page');
      tab.note(`still waiting for ${where} to answer; browser_wait with load goes on waiting`);
      return undefined;
    }
    if (tab.commits === commitsBefore) return undefined;
    const committedAt = tab.topRequest?.started ?? 0;
    const frame = new Frame(context);
    const mayGoOn = redirects < MAX_REDIRECTS;
    try {
      await frame.call('loaded', within(NAVIGATION_TIMES.parse), within(NAVIGATION_TIMES.load));
      const end = clock.now() + within(NAVIGATION_TIMES.requests);
      const isIdle = (): boolean => !tab.network.isLoading(committedAt);
      await context.until(isIdle, end - clock.now());
      // A page that is not ready gets more time for as long as it goes on fetching.
      for (let round = 1; round <= MAX_RENDER_ROUNDS; round++) {
        const start = clock.now();
        if (
          (await frame.call('rendered', within(NAVIGATION_TIMES.render), true)) ||
          tab.network.since(start).length === 0
        )
          break;
      }
      if (!isIdle() && (await context.until(isIdle, end - clock.now()))) await frame.call('rendered', 0);
      if (tab.pendingNavigation !== undefined && mayGoOn) continue;
      return await viewAfterAction(context, omitsShown);
    } catch (error) {
      if (!(error instanceof PageGone) || !mayGoOn) throw error;
      await context.pause(FRAME_TIMES.lateEvent);
    }
  }
}
