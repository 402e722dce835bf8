// Every call enters here, and leaves as an outcome by its deadline.

import type { Call, CallEvent, CommandName, Outcome } from '../protocol.ts';
import { Failure, messageOf } from '../shared/failure.ts';
import type { Handler } from './commands/handler.ts';
import { HANDLERS } from './commands/index.ts';
import { admitCall, pauseRefusal, Refusal } from './gate/admit.ts';
import { onGateChange, policyLoaded } from './gate/policy.ts';
import type { Job } from './job.ts';
import { beginDeed, endDeed } from './sight/deeds.ts';
import { handleCounter } from './state/handles.ts';
import { refCounter } from './state/refs.ts';
import { storesLoaded } from './state/store.ts';

/** The longest delay that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

async function handle({ command, params }: Call, job: Job): Promise<unknown> {
  if (!Object.hasOwn(HANDLERS, command)) {
    throw new Failure(
      `The extension does not know the command "${command}"; update it and reload it at chrome://extensions.`,
    );
  }
  await Promise.all([storesLoaded(), policyLoaded]);
  beginDeed(job, command);
  admitCall(job.caller);
  return (HANDLERS[command] as Handler<CommandName>)(params, job);
}

export async function runCall(
  call: Call,
  context: { signal: AbortSignal; emit(event: CallEvent): void },
): Promise<Outcome> {
  const controller = new AbortController();
  const { signal } = controller;
  const unknown = 'what it had begun may have happened; look at the page before you try again';
  const timer = setTimeout(
    () => controller.abort(new Failure(`The call timed out after ${call.timeoutMs} ms, and ${unknown}.`)),
    Math.min(call.timeoutMs, MAX_TIMER_MS),
  );
  context.signal.addEventListener('abort', () =>
    controller.abort(new Failure(`The call was cancelled, and ${unknown}.`)),
  );
  const stopWatching = onGateChange(() => {
    const paused = pauseRefusal(call.caller);
    if (paused) controller.abort(new Refusal(`${paused.message} This call was cut off, and ${unknown}.`));
  });
  const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const job: Job = {
    caller: call.caller,
    signal,
    deadline: Date.now() + call.timeoutMs,
    emit: context.emit,
    earlier: [],
  };

  const work = Promise.race([handle(call, job), aborted]);
  work.then(
    (result) => endDeed(job, (result as { failure?: string } | null)?.failure ? 'failed' : 'ok'),
    (error) => endDeed(job, error instanceof Refusal ? 'refused' : 'failed'),
  );
  const outcome = await work.then(
    (result): Outcome => ({ ok: true, result }),
    (error): Outcome => ({
      ok: false,
      error: error instanceof Failure ? error.message : `The browser reported: ${messageOf(error)}`,
    }),
  );
  clearTimeout(timer);
  stopWatching();
  await Promise.allSettled([refCounter.flush(), handleCounter.flush()]);
  return job.earlier.length > 0 ? { ...outcome, earlier: job.earlier } : outcome;
}
