// The agent's side of held writes: a call waits for the user's answers, and its reply says what became of each write.

import type { TabEvent } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { isSafeMethod } from '../../shared/http.ts';
import { HOLD_TIMES, WAIT_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import { IN_POPUP } from '../policy/gate.ts';
import { endHoldElsewhere } from '../policy/held/arm.ts';
import { holds } from '../policy/held/hold.ts';
import { CAUSES, isOpen, type Submission, submissions, submissionsOf } from '../policy/held/submissions.ts';
import { type CallContext, timeLeft } from '../tabs/call-context.ts';
import type { TabContext } from './tab-context.ts';

const INCIDENTAL = /^(tabId|timeout|search|maxTokens)$/;
const MAX_NAMED = 5;
const GO_ON = 'Do not submit it again: browser_wait load=load goes on waiting, and tells what became of it.';

/** The calls whose outcome depends on the tab's held writes, and from when on. */
const followedSince = new WeakMap<CallContext, number>();
/** The writes that a call's own reply has named. */
const named = new WeakMap<CallContext, Submission[]>();

function lineOf({ name, state, status, cause = 'lost' }: Submission): string {
  if (state === 'held')
    return `waiting for the user: ${name} is held until they answer ${IN_POPUP}, whatever the page says`;
  if (state === 'unsent') return `${name} was not sent: ${CAUSES[cause]}`;
  if (status) return `the user let ${name} go, and it was sent: ${status}`;
  const response = state === 'leaving' ? 'has not been answered yet' : 'got no answer';
  return `the user let ${name} go, but it ${response}, so it may have been received`;
}

/** Marks the writes as told. */
function tell(all: Submission[]): string[] {
  for (const submission of all) {
    submission.isTold = !isOpen(submission);
    if (submission.isTold && !submission.call) submissions.delete(submission);
  }
  const lines = [...new Set(all.map(lineOf))];
  return lines.length > MAX_NAMED ? [...lines.slice(0, MAX_NAMED), `… and ${lines.length - MAX_NAMED} more`] : lines;
}

/** What any reply says of the tab's writes that its own outcome does not name. */
export function heldNews({ call, tab }: TabContext): TabEvent[] {
  // A call that was cut off has had its reply.
  if (submissions.size === 0 || call.signal.aborted) return [];
  const untold = submissionsOf(tab.id).filter((one) => !one.isTold && !named.get(call)?.includes(one));
  return tell(untold).map((text) => ({ type: 'note', text }));
}

function isUndecided(tabId: number): boolean {
  const isAwaited = ({ state, changedAt }: Submission): boolean =>
    state === 'held' || (state === 'leaving' && clock.now() - changedAt < WAIT_TIMES.request);
  return (
    submissionsOf(tabId).some(isAwaited) ||
    holds.get(tabId)?.interceptor.expectsWrite ||
    [...holds.values()].some(({ held, arrivesBy }) => held.openers.includes(tabId) && clock.now() < arrivesBy)
  );
}

/** Without the arguments that change nothing in what a call does. */
const signatureOf = ({ command, params }: CallContext): string =>
  JSON.stringify([
    command,
    Object.entries(params)
      .filter(([name]) => !INCIDENTAL.test(name))
      .sort(),
  ]);

/** Notes which call made the writes, so that the same call again does not send them twice. */
function claim(call: CallContext, own: Submission[]): void {
  if (call.command !== 'wait') for (const one of own) one.call ??= signatureOf(call);
}

/** Whether the call has a write to wait for. */
export const awaitsAnswers = ({ call, tab }: TabContext): boolean =>
  holds.size > 0 && followedSince.has(call) && isUndecided(tab.id);

/** Returns whether there was anything to wait for, and all of it was answered in time. */
export async function awaitAnswers(context: TabContext): Promise<boolean> {
  if (!awaitsAnswers(context)) return false;
  const { call, tab } = context;
  // The call may be cancelled while it waits.
  if (call.hasActed) claim(call, submissionsOf(tab.id).filter(isOpen));
  call.emit({ type: 'progress', message: 'waiting for the user' });
  return context.until(() => !isUndecided(tab.id), Math.max(0, timeLeft(call) - HOLD_TIMES.wrapUp));
}

/** Makes the call's outcome depend on the writes that are held, from now on. */
export function followWrites({ call }: TabContext): void {
  followedSince.set(call, clock.now());
}

/**
 * For a call that would change the tab: waits until none of its writes is held. Returns true, without waiting, if
 * this is the call that made one, which must then not act again.
 */
export async function isRepeatedCall(context: TabContext): Promise<boolean> {
  const { call, tab } = context;
  followWrites(context);
  if (tab.dialog || (holds.size === 0 && submissions.size === 0)) return false;
  const owed = submissionsOf(tab.id).filter((one) => one.call);
  // A step of a batch or a row is followed by others that were written before the outcome was known.
  const isStep = call.shape?.brief === true;
  if (!isStep && owed.some((one) => one.call === signatureOf(call) && one.state !== 'unsent')) return true;
  await awaitAnswers(context);
  const held = submissionsOf(tab.id).filter(({ state }) => state === 'held');
  const isSame = owed.some((one) => one.call === signatureOf(call) && (!one.isTold || one.state !== 'unsent'));
  const mustStop = held.length > 0 || isSame || (isStep && owed.some(({ state }) => state !== 'unsent'));
  if (held.length === 0) for (const one of owed) one.call = undefined;
  if (mustStop) {
    const all = [...new Set([...owed, ...held])];
    named.set(call, all);
    const next = owed.length > 0 ? GO_ON : 'Make it again to go on waiting.';
    const rest = held.length > 0 ? ` ${next}` : '';
    if (held.length > 0) call.activity?.end('waiting');
    throw new Failure(`${tell(all).join('\n')}\nThat came of an earlier call, and this one did nothing.${rest}`);
  }
  for (const one of owed) if (one.isTold) submissions.delete(one);
  if (context.access !== 'read') endHoldElsewhere(call, tab);
  followWrites(context);
  return false;
}

export interface HeldOutcome {
  lines: string[];
  /** Whether every write was sent and answered, none was sent, or neither is certain. */
  status: 'sent' | 'unsent' | 'unknown';
}

/** Nothing if no write bears on the call. */
export function heldOutcome({ call, tab }: TabContext, goOn = GO_ON): HeldOutcome | undefined {
  const since = followedSince.get(call);
  if (since === undefined || submissions.size === 0 || call.signal.aborted) return undefined;
  const own = submissionsOf(tab.id).filter((one) => one.call || isOpen(one) || one.changedAt >= since);
  if (own.length === 0) return undefined;
  named.set(call, own);
  const isWaiting = own.some(isOpen);
  if (isWaiting) claim(call, own);
  // A client that has given up on this call may have made it again already.
  else if (tab.calls <= 1) for (const one of own) one.call = undefined;
  const lines = [...tell(own), ...(isWaiting ? [goOn] : [])];
  if (own.every(({ status }) => status)) return { lines, status: 'sent' };
  const hasOtherWrite = tab.network.since(since).some(({ method, status }) => !isSafeMethod(method) && Number(status));
  return { lines, status: own.every(({ state }) => state === 'unsent') && !hasOtherWrite ? 'unsent' : 'unknown' };
}
