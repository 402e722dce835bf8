// For the commands that give no input and wait for the page: `wait` and `expect`.

import { WAIT_TIMES } from '../../shared/timing.ts';
import { followWrites } from '../frames/held-writes.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { timeLeft } from '../tabs/call-context.ts';
import { Action } from './action.ts';
import { type Effects, effectsOf } from './receipt.ts';

/** Gives an action that has ended already, so the requests that the page makes from now on count as its own. */
export function startObserving(context: TabContext): Action {
  const action = new Action(context);
  action.start();
  action.end();
  followWrites(context);
  return action;
}

/** What has changed meanwhile, if there is time to read it. */
export async function observedEffects(action: Action): Promise<Effects> {
  return timeLeft(action.context.call) > WAIT_TIMES.patience.effect ? effectsOf(action, 'no-wait') : { events: [] };
}
