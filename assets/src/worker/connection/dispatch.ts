// Every call enters here, and leaves as an outcome by its deadline.

import type { Call, CallEvent, CallResult, CommandName, Receipt } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { withoutTypedSecrets } from '../../shared/typed-secrets.ts';
import { beginActivity, endActivity } from '../activity/calls.ts';
import { noteShown } from '../format/shown.ts';
import { clock } from '../platform/platform.ts';
import { admitCall, pauseRefusal, Refusal, Unbegun } from '../policy/admit.ts';
import { Waiting } from '../policy/ask.ts';
import { renewGrants } from '../policy/grants.ts';
import { heldTabsBlocked } from '../policy/held/start.ts';
import { onGateChange, stateLoaded } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { handleCounter } from '../tabs/handles.ts';
import { refCounter } from '../tabs/refs.ts';
import { StepNotes } from '../tabs/step-notes.ts';
import { newSiteOf } from '../tabs/trail.ts';
import { askFirst, isWaiting } from './ask-first.ts';
import { HANDLERS } from './handlers.ts';
import { keepStep } from './keep-step.ts';

/** The longest delay that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

async function handle(request: Call, call: CallContext): Promise<unknown> {
  const { command } = request;
  if (!Object.hasOwn(HANDLERS, command)) {
    throw new Failure(
      `The extension does not know the command "${command}"; update it and reload it at chrome://extensions.`,
    );
  }
  await Promise.all([stateLoaded(), heldTabsBlocked()]);
  call.activity = beginActivity(request);
  // A file that has been written goes on record whatever the user has paused.
  if (command !== 'fileSaved') admitCall(call.caller);
  renewGrants(call.caller);
  return askFirst(request, call, (params) => (HANDLERS[command] as Handler<CommandName>)(params, call));
}

/** Only for a reply that shows a page. One that a script may read, such as a value or a text, gets no extra line. */
function newSiteIn({ command, caller }: Call, result: unknown): string | undefined {
  const { tab, did } = (result ?? {}) as Partial<Receipt>;
  return tab && (did !== undefined || command === 'snapshot')
    ? newSiteOf(caller.session, tab.url, command === 'openTab')
    : undefined;
}

export async function runCall(
  request: Call,
  channel: { signal: AbortSignal; emit(event: CallEvent): void },
): Promise<CallResult> {
  const controller = new AbortController();
  const { signal } = controller;
  const unknown = 'what it had begun may have happened; look at the page before you try again';
  const timedOut = `The call timed out after ${request.totalMs ?? request.timeoutMs} ms, and ${unknown}.`;
  const timer = clock.setTimeout(
    () => controller.abort(new Failure(call.wordTimeout?.() ?? timedOut)),
    Math.min(request.timeoutMs, MAX_TIMER_MS),
  );
  channel.signal.addEventListener('abort', () =>
    controller.abort(new Failure(`The call was cancelled, and ${unknown}.`)),
  );
  const stopWatching = onGateChange(() => {
    const paused = pauseRefusal(request.caller);
    if (paused && isWaiting(call)) controller.abort(new Unbegun(`${paused.message} Nothing was done.`));
    else if (paused) controller.abort(new Refusal(`${paused.message} This call was cut off, and ${unknown}.`));
  });
  const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const call: CallContext = {
    caller: request.caller,
    command: request.command,
    params: request.params,
    signal,
    deadline: clock.now() + request.timeoutMs,
    shape: request.shape,
    notes: request.step && new StepNotes(request.step),
    wholeNames: request.wholeNames,
    runStartedAt: request.runMs === undefined ? undefined : clock.now() - request.runMs,
    // A CDP client sends back what it is told, such as a request's body, so a mask would change what the page does.
    emit: (event) => channel.emit(event.type === 'cdp' ? event : withoutTypedSecrets(event)),
    earlier: [],
  };

  const work = Promise.race([handle(request, call), aborted]);
  const outcome = await work.then(
    (result): CallResult => ({ ok: true, result }),
    (error): CallResult => ({
      ok: false,
      error: error instanceof Failure ? error.message : `The browser reported: ${messageOf(error)}`,
      by: error instanceof Refusal ? 'gate' : 'command',
      unbegun:
        error instanceof Unbegun && !call.hasActed ? (error instanceof Waiting ? 'waiting' : 'refused') : undefined,
    }),
  );
  clock.clearTimeout(timer);
  stopWatching();
  if (call.activity) endActivity(call.activity, outcome, signal.aborted);
  if (outcome.ok && !call.shape?.brief) noteShown(call.caller.session, outcome.result);
  if (call.notes) keepStep(call.caller.session, call.notes, outcome.ok ? outcome.result : { failure: outcome.error });
  if (outcome.ok) outcome.newSite = newSiteIn(request, outcome.result);
  await Promise.allSettled([refCounter.flush(), handleCounter.flush()]);
  return withoutTypedSecrets(call.earlier.length > 0 ? { ...outcome, earlier: call.earlier } : outcome);
}
