// Waits for the page and for the requests that began with an action, until both are quiet.

import type { Settled } from '../../page/observe/settle.ts';
import { requestEvent } from '../cdp/network-log.ts';
import { Frame } from '../frames/frame.ts';
import { discoverListeners } from '../frames/listeners.ts';
import { PageGone } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import type { Action } from './action.ts';

/** How long to wait for requests: less once the page has shown an outcome. */
const REQUESTS_MS = 5000;
const REQUESTS_AFTER_CHANGE_MS = 1000;
/** The page may not have shown a response that is younger than this. */
const RENDER_MS = 20;

async function settlePage(action: Action, patienceMs: number): Promise<Settled> {
  const frame = action.frame ?? new Frame(action.context);
  const echoes = action.echoes.map(({ id }) => id);
  const left = (): Error | undefined => (action.navigates ? new PageGone() : undefined);
  try {
    return await action.context.race(() => frame.call('settle', patienceMs, echoes), undefined, left);
  } catch (error) {
    if (!(error instanceof PageGone) || !frame.within || action.navigates) throw error;
    // Only the frame went elsewhere.
    await frame.renewed().call('loaded', 3000, 500).catch(ignore);
    action.frame = undefined;
    return settlePage(action, 0);
  }
}

export async function settle(action: Action): Promise<void> {
  const { context } = action;
  const { tab } = context;
  const start = clock.now();
  let grew = false;
  for (let patienceMs = action.patienceMs; ; patienceMs = 0) {
    const before = clock.now();
    const settled = await settlePage(action, patienceMs);
    grew ||= settled.grew;
    const leftMs = start + (settled.changed ? REQUESTS_AFTER_CHANGE_MS : REQUESTS_MS) - clock.now();
    const justEnded = action.requests.some(({ ended = 0 }) => ended > Math.max(before, clock.now() - RENDER_MS));
    const pending = action.requests.find(({ ended }) => !ended);
    if (leftMs > 0 && (pending || justEnded)) {
      await context.until(() => action.navigates || action.requests.every(({ ended }) => ended), leftMs);
      continue;
    }
    if (pending) tab.report(requestEvent({ ...pending, status: 'still pending' }));
    else if (settled.unfinished) tab.note('the page is still changing; browser_wait can wait for what you expect');
    break;
  }
  if (grew) await discoverListeners(action.frame ?? new Frame(context));
}
