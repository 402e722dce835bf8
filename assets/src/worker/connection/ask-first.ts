// Runs a call that the gate may stop with a question. It waits outside the tab's queue, and starts again on the answer.

import type { Call } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { ask, openQuestion, questionEnds, Waiting, wordWaiting } from '../policy/ask.ts';
import { Refusal, siteRefusal, Unasked } from '../policy/gate.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { handleOf } from '../tabs/handles.ts';
import { sessions } from '../tabs/sessions.ts';
import { askedAction } from './asked-action.ts';

type Run = (params: Call['params']) => Promise<unknown>;

/** The calls that wait, by what they would do. Lost on a restart, as the calls are. */
const waitingCalls = new Map<string, AbortController>();

/** Differs when the tab has gone to another page or loaded this one again. */
async function pageIn(tabId: number | undefined): Promise<string> {
  const frame = tabId === undefined ? null : await browser.webNavigation.getFrame({ tabId, frameId: 0 }).catch(ignore);
  return frame ? `${frame.documentId} ${frame.url}` : '';
}

/** A client that gives up on a call may repeat it without cancelling, and only the later one may then run. */
async function awaitAnswer(
  { command, params, caller, timeoutMs }: Call,
  call: CallContext,
  { address, tabId }: Unasked,
): Promise<void> {
  const key = JSON.stringify([caller.session, tabId, command, params]);
  const own = new AbortController();
  waitingCalls.get(key)?.abort();
  waitingCalls.set(key, own);
  call.emit({ type: 'progress', message: wordWaiting(address) });
  const leftMs = call.deadline - clock.now() - Math.min(POLICY_TIMES.afterAnswer, timeoutMs / 4);
  const hasEnded = await questionEnds(call, address, leftMs, own.signal).finally(
    () => waitingCalls.get(key) === own && waitingCalls.delete(key),
  );
  if (hasEnded) return;
  const next = own.signal.aborted
    ? 'This call did nothing: the same call was made again, and waits in its place.'
    : 'Nothing was done. Tell the user, then repeat this call: it runs once they allow it.';
  throw new Waiting(`${wordWaiting(address)}. ${next}`, !own.signal.aborted);
}

/** Returns if the call may start again. */
async function askAndWait(request: Call, call: CallContext, unasked: Unasked): Promise<void> {
  const { address, tabId, access } = unasked;
  const page = await pageIn(tabId);
  const action = await askedAction(request, call, unasked);
  ask(call, unasked, action);
  await awaitAnswer(request, call, unasked);
  if (!sessions.has(call.caller.session))
    throw new Refusal('The session ended before the user answered. Nothing was done.');
  const now = await pageIn(tabId);
  if (tabId !== undefined && page && !now)
    throw new Refusal(`${handleOf(tabId)} was closed while the user was asked. Nothing was done.`);
  const refusal = siteRefusal(call.caller, address, access, unasked.subject);
  if (refusal && !(refusal instanceof Unasked)) throw refusal;
  if (now !== page || (await askedAction(request, call, unasked)).target !== action.target) {
    throw new Failure(
      `The page changed while the user was asked, so nothing was done.${refusal ? '' : ' They have allowed it:'} Take a snapshot, and act on what is there now.`,
    );
  }
}

/** For a call that has done a part of its work, which must not be done again. */
async function askAndStop(request: Call, call: CallContext, unasked: Unasked): Promise<Refusal> {
  const { command } = request;
  ask(call, unasked, await askedAction(request, call, unasked).catch(() => ({ command })));
  if (!openQuestion(call, unasked.address)) return unasked;
  const next = 'This call has done a part of its work: look at the page, and go on from there once they allow it.';
  return new Waiting(`${wordWaiting(unasked.address)}. ${next}\n${unasked.message}`, false);
}

export async function askFirst(request: Call, call: CallContext, run: Run): Promise<unknown> {
  for (let { params } = request; ; ) {
    try {
      return await run(params);
    } catch (error) {
      if (!(error instanceof Unasked)) throw error;
      if (call.hasActed) throw await askAndStop(request, call, error);
      await askAndWait(request, call, error);
      // The session's current tab may be another by now.
      if (error.tabId !== undefined) params = { ...params, tabId: handleOf(error.tabId) } as Call['params'];
    }
  }
}
