// Looks at the page and the network after an action, again and again, until `decide` says to stop.

import type { Look, LookOptions } from '../../page/observe/effects.ts';
import type { Changes } from '../../shared/model.ts';
import { HOLD_TIMES, NAVIGATION_TIMES, WAIT_TIMES } from '../../shared/timing.ts';
import { decide, type Expectation } from '../../shared/waiting.ts';
import { Frame } from '../frames/frame.ts';
import { awaitAnswers, awaitsAnswers } from '../frames/held-writes.ts';
import { discoverListeners } from '../frames/listeners.ts';
import { PageGone } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { timeLeft } from '../tabs/call-context.ts';
import type { Action } from './action.ts';

const STILL_CHANGING = 'the page is still changing; browser_wait can wait for what you expect';

async function lookOnce(action: Action, options: LookOptions): Promise<Look> {
  const { context } = action;
  action.frame ??= new Frame(context);
  const { frame } = action;
  const left = (): Error | undefined => (action.navigates ? new PageGone() : undefined);
  try {
    // A look that a later call has overtaken gives nothing.
    return (await context.race(() => frame.call('look', options), Infinity, left)) ?? lookOnce(action, options);
  } catch (error) {
    if (!(error instanceof PageGone) || !frame.within || action.navigates) throw error;
    // A child frame navigated and the tab did not, so the look moves to the top document.
    await frame.renewed().call('loaded', NAVIGATION_TIMES.frameParse, NAVIGATION_TIMES.frameLoad).catch(ignore);
    action.frame = undefined;
    return lookOnce(action, { ...options, waitMs: 0, rewalk: true });
  }
}

/** With a `reportId` it also waits for the action's requests, and tells what is still going on when it gives up. */
async function watch(action: Action, expects: Expectation, reportId?: string): Promise<Look> {
  const { call, tab } = action.context;
  let start = clock.now();
  const echoes = action.echoes.map(({ id }) => id);
  let [waitMs, rewalk, addedElements, restedAt] = [0, true, false, start];
  for (;;) {
    if (reportId && (await awaitAnswers(action.context))) [start, restedAt, waitMs] = [clock.now(), clock.now(), 0];
    const askedAt = clock.now();
    const look = await lookOnce(action, { reportId, echoes, waitMs, rewalk });
    if (reportId && awaitsAnswers(action.context)) {
      if (timeLeft(call) > HOLD_TIMES.wrapUp) continue;
      return { ...look, addedElements };
    }
    const now = clock.now();
    addedElements ||= look.addedElements;
    if (!look.moving) restedAt = now;
    else if (waitMs > 0) restedAt = Math.max(restedAt, Math.min(now, askedAt + waitMs));
    const requests = reportId ? tab.network.since(action.startedAt) : [];
    const unfinished = reportId ? tab.network.unfinished(action.startedAt) : [];
    const network = unfinished.map(({ signal }) => signal);
    const justAnswered = requests.some(({ ended = 0 }) => ended >= Math.max(askedAt, now - WAIT_TIMES.recheck));
    const answeredMs = Math.max(
      0,
      ...requests.map(({ during, ended = 0 }) => (during === 'input' ? ended - start : 0)),
    );
    const spareMs = timeLeft(call) - (now - askedAt - waitMs) - WAIT_TIMES.recheck;
    const signals = { ...look, expects, network, justAnswered, answeredMs, movingMs: now - restedAt };
    const verdict = decide(signals, spareMs > 0 ? now - start : Infinity);
    if (verdict.state === 'wait') {
      waitMs = Math.min(verdict.ms, spareMs);
      rewalk = look.moving || waitMs > WAIT_TIMES.recheck;
      continue;
    }
    if (reportId && verdict.state === 'still-going') {
      for (const { event } of unfinished.slice(0, 3)) tab.report(event);
      if (!verdict.ongoing.includes('network')) tab.note(STILL_CHANGING);
    }
    return { ...look, addedElements };
  }
}

/** Lets the page come to rest between two steps of an action. */
export const settle = (action: Action, expects: Expectation = 'nothing'): Promise<Look> => watch(action, expects);

/** Waits for an action's effects. Gives the changes in the frame that it acted in, unless that never came to rest. */
export async function waitForEffects(action: Action, expects: Expectation): Promise<Changes | undefined> {
  const { changes, addedElements } = await watch(action, expects, action.context.tab.reportId);
  if (!addedElements || !action.frame) return changes;
  // A new element may be a control only by its listener, and then the page has to be read again.
  return (await discoverListeners(action.frame)) ? undefined : changes;
}
