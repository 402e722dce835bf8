// Waits for a navigation to end in a page that is worth reading.

import type { View } from '../../protocol.ts';
import { Frame } from '../frames/frame.ts';
import { viewOfPage } from '../frames/snapshot.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import { clock } from '../platform/platform.ts';
import { waitEnd } from '../tabs/call-context.ts';
import { shownUrl } from '../tabs/info.ts';

export const RESPONSE_MS = 30_000;
const PARSE_MS = 6000;
const LOAD_MS = 1500;
const REQUESTS_MS = 1500;
const RENDER_MS = 2500;
const MAX_RENDER_ROUNDS = 3;
const MAX_REDIRECTS = 8;
/** Kept back from the deadline, to read whatever has come. */
const READING_MS = 700;

/** The new page's view; nothing if the tab stayed on its document, as it does for a download. */
export async function waitForNavigation(context: TabContext, commitsBefore: number): Promise<View | undefined> {
  const { tab, call } = context;
  const within = (ms: number): number => Math.max(0, Math.min(ms, waitEnd(call, Infinity) - READING_MS - clock.now()));
  for (let redirects = 0; ; redirects++) {
    if (!(await context.until(() => tab.pendingNavigation === undefined, within(RESPONSE_MS)))) {
      const where = shownUrl(tab.pendingNavigation || 'the new page');
      tab.report({
        type: 'note',
        text: `still waiting for ${where} to answer; browser_wait with load goes on waiting`,
      });
      return undefined;
    }
    if (tab.commits === commitsBefore) return undefined;
    const committedAt =
      tab.network.all().findLast(({ type, frameId }) => type === 'Document' && frameId === tab.mainFrameId)?.started ??
      0;
    const frame = new Frame(context);
    const mayGoOn = redirects < MAX_REDIRECTS;
    try {
      await frame.call('loaded', within(PARSE_MS), within(LOAD_MS));
      const end = clock.now() + within(REQUESTS_MS);
      const isIdle = (): boolean => tab.network.since(committedAt).every(({ ended }) => ended);
      await context.until(isIdle, end - clock.now());
      // A page that is not ready gets more time for as long as it goes on fetching.
      for (let round = 1; round <= MAX_RENDER_ROUNDS; round++) {
        const start = clock.now();
        if ((await frame.call('rendered', within(RENDER_MS), true)) || tab.network.since(start).length === 0) break;
      }
      if (!isIdle() && (await context.until(isIdle, end - clock.now()))) await frame.call('rendered', 0);
      if (tab.pendingNavigation !== undefined && mayGoOn) continue;
      return await viewOfPage(context);
    } catch (error) {
      if (!(error instanceof PageGone) || !mayGoOn) throw error;
      await context.pause(20);
    }
  }
}
