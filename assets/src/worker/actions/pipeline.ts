// What every input command goes through once the gate has admitted it: act, observe, conclude, reply.

import type { Receipt } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { isRepeatedCall } from '../frames/held-writes.ts';
import { Interruption, type TabContext, Unresponsive } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { Refusal, Unasked } from '../policy/gate.ts';
import { UserTookOver } from '../tabs/user-input.ts';
import { type Action, withAction } from './action.ts';
import { conclude, Incomplete, type Stop } from './outcome.ts';
import { type Effects, effectsOf, receiptOf } from './receipt.ts';

/** Throws if there can be no receipt: nothing was begun, the call is over, the tab is now closed to agents, or the user has to be asked. */
function stopOf({ context, startedAt, progress }: Action, thrown: unknown): Stop {
  if (!startedAt || context.call.signal.aborted) throw thrown;
  const [error, remaining] = thrown instanceof Incomplete ? [thrown.cause, thrown.remaining] : [thrown];
  const message = error instanceof Failure ? error.message : `The browser reported: ${messageOf(error)}.`;
  if (error instanceof Unasked) {
    const { done, reason } = conclude(progress, { kind: 'failed', message, remaining });
    throw Object.assign(error, { message: [...done, reason].join('\n') });
  }
  if (error instanceof Refusal && context.obstacle() instanceof Refusal) {
    const { done, reason } = conclude(progress, { kind: 'lost', message, remaining });
    throw new Refusal([...done, reason].join('\n'));
  }
  if (error instanceof UserTookOver) return { kind: 'taken-over', message, remaining };
  if (error instanceof Interruption) return { kind: 'interrupted', what: error.what, message, remaining };
  const isLost = !(error instanceof Failure) || error instanceof Unresponsive || context.tab.state === 'crashed';
  return { kind: isLost ? 'lost' : 'failed', message, remaining };
}

/** Runs the input of an action, which the user's own click or key in the tab stops. */
async function performYielding(
  action: Action,
  start: number,
  perform: (action: Action) => Promise<void>,
): Promise<void> {
  const { context } = action;
  const { userInput } = context.tab;
  try {
    await context.yielding(start, async () => {
      await userInput.quiet();
      await perform(action);
    });
  } catch (thrown) {
    const takeover = userInput.since(start);
    const cause = thrown instanceof Incomplete ? thrown.cause : thrown;
    if (!takeover || cause instanceof Interruption || cause instanceof Refusal) throw thrown;
    // A page call that was on its way may have taken the focus from the user. This one comes after it.
    await action.frame?.call('readyState').catch(ignore);
    userInput.restoreFocus();
    // Whatever else went wrong, such as a field that holds other text, may be the user's doing.
    throw thrown instanceof Incomplete ? new Incomplete(takeover, thrown.remaining) : takeover;
  }
}

/** Takes the place of an action whose write was held when its call ended. */
export async function resume(action: Action): Promise<void> {
  action.start();
  action.announce({ kind: 'wait' });
  action.record('did not act again: this call has been made before');
}

/** A failure after the first input still gets a receipt, since part of the action did happen. */
export async function act(context: TabContext, perform: (action: Action) => Promise<void>): Promise<Receipt> {
  const isRepeated = context.access === 'input' && (await isRepeatedCall(context));
  return withAction(context, async (action) => {
    const start = clock.now();
    const performed = isRepeated ? resume(action) : performYielding(action, start, perform);
    let stop = await performed.then(ignore, (error) => stopOf(action, error));
    let effects: Effects = { events: [] };
    try {
      if (stop?.kind !== 'lost') effects = await effectsOf(action, stop ? 'nothing' : action.expects);
    } catch (error) {
      const { message } = stopOf(action, error);
      stop =
        stop?.kind === 'failed'
          ? { ...stop, message: `${stop.message}\n${message}` }
          : { ...stop, kind: 'lost', message };
    }
    if (stop?.kind !== 'taken-over' && context.tab.userInput.since(start))
      context.tab.note('the user clicked or typed in this tab meanwhile, so some changes may be theirs');
    return receiptOf(action, effects, conclude(action.progress, stop));
  });
}
