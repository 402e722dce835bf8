// Runs a call that the gate may stop with a question. It waits outside the tab's queue, and starts again on the answer.

import type { Call } from '../../protocol.ts';
import type { AskedAction } from '../../shared/questions.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import { beginActivity } from '../activity/calls.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import {
  admitAnswer,
  ask,
  openQuestion,
  PageChanged,
  pageIn,
  questionEnds,
  Waiting,
  wordWaiting,
} from '../policy/ask.ts';
import { Refusal, Unasked, Unbegun } from '../policy/gate.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { handleOf } from '../tabs/handles.ts';
import { StepNotes } from '../tabs/step-notes.ts';
import { askedAction } from './asked-action.ts';

type Run = (params: Call['params']) => Promise<unknown>;

/** What a call was about to do when the gate stopped it. */
interface Stopped {
  key: string;
  unasked: Unasked;
  page: string;
  action: AskedAction;
}

/** The calls that wait, by their key and tab. Lost on a restart, as the calls are. */
const waitingCalls = new Map<string, { call: CallContext; repeated: AbortController }>();
/** By session: its last call, if that ended with `waiting for the user`. Lost on a restart. */
const toBeRepeated = new Map<string, Stopped>();

const keyOf = ({ caller, command, params }: Call): string => JSON.stringify([caller.session, command, params]);

/** It has done nothing so far, and does nothing until the user answers. */
export const isWaiting = (call: CallContext): boolean => [...waitingCalls.values()].some((one) => one.call === call);

async function checkUnchanged(request: Call, call: CallContext, { unasked, page, action }: Stopped): Promise<void> {
  if ((await pageIn(unasked.tabId)) !== page) throw new PageChanged();
  const now = await askedAction(request, call, unasked).catch(ignore);
  if (!now || now.target !== action.target) throw new PageChanged();
}

/** A client that gives up on a call may repeat it without cancelling, and only the later one may then run. */
async function awaitAnswer({ timeoutMs }: Call, call: CallContext, stopped: Stopped): Promise<void> {
  const { address, tabId } = stopped.unasked;
  const key = `${tabId} ${stopped.key}`;
  const own = { call, repeated: new AbortController() };
  waitingCalls.get(key)?.repeated.abort();
  waitingCalls.set(key, own);
  call.emit({ type: 'progress', message: wordWaiting(address) });
  const leftMs = call.deadline - clock.now() - Math.min(POLICY_TIMES.afterAnswer, timeoutMs / 4);
  const hasEnded = await questionEnds(
    call,
    address,
    Math.min(leftMs, POLICY_TIMES.question),
    own.repeated.signal,
  ).finally(() => waitingCalls.get(key) === own && waitingCalls.delete(key));
  if (hasEnded) return;
  if (own.repeated.signal.aborted)
    throw new Unbegun(
      `${wordWaiting(address)}. This call did nothing: it was made again, and the later one waits in its place.`,
    );
  toBeRepeated.set(call.caller.session, stopped);
  throw new Waiting(
    `${wordWaiting(address)}. This action has not run. Tell the user, then repeat it: it runs once they allow it.`,
  );
}

/** Returns if the call may start again. */
async function askAndWait(request: Call, call: CallContext, unasked: Unasked): Promise<void> {
  const page = await pageIn(unasked.tabId);
  const stopped = { key: keyOf(request), unasked, page, action: await askedAction(request, call, unasked) };
  ask(call, unasked, stopped.action);
  await awaitAnswer(request, call, stopped);
  await admitAnswer(call, unasked);
  await checkUnchanged(request, call, stopped);
}

/** For a call that has done a part of its work, which must not be done again. */
async function askAndStop(request: Call, call: CallContext, unasked: Unasked): Promise<Refusal> {
  const { command } = request;
  ask(call, unasked, await askedAction(request, call, unasked).catch(() => ({ command })));
  if (!openQuestion(call, unasked.address)) return unasked;
  const next = 'This call has done a part of its work: look at the page, and go on from there once they allow it.';
  return new Refusal(`${wordWaiting(unasked.address)}. ${next}\n${unasked.message}`);
}

/** An agent that repeats a call with no other between has not seen what became of the page. */
async function checkRepeat(request: Call, call: CallContext): Promise<void> {
  const stopped = toBeRepeated.get(call.caller.session);
  toBeRepeated.delete(call.caller.session);
  if (stopped?.key !== keyOf(request)) return;
  await admitAnswer(call, stopped.unasked);
  await checkUnchanged(request, call, stopped);
}

export async function askFirst(request: Call, call: CallContext, run: Run): Promise<unknown> {
  if (toBeRepeated.has(call.caller.session)) await checkRepeat(request, call);
  for (let { params } = request; ; ) {
    try {
      return await run(params);
    } catch (error) {
      if (!(error instanceof Unasked)) throw error;
      if (call.hasActed) throw await askAndStop(request, call, error);
      await askAndWait(request, call, error);
      // The log must show the action after the answer that allowed it.
      call.activity?.end('waiting');
      call.activity = beginActivity(request);
      call.notes &&= new StepNotes(call.notes.step);
      // The session's current tab may be another by now.
      if (error.tabId !== undefined) params = { ...params, tabId: handleOf(error.tabId) } as Call['params'];
    }
  }
}
