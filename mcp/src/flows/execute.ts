// Runs a batch or a flow as its arguments ask, and writes the reply.

import { TELLS_OF_HELD_WRITE } from '../../../assets/src/shared/questions.ts';
import { quote, shorten } from '../../../assets/src/shared/text.ts';
import { formatEvent } from '../reply/receipt.ts';
import type { Reply } from '../reply/reply.ts';
import { formatSteps, type StepResult } from '../reply/steps.ts';
import type { ToolContext } from '../toolkit/define.ts';
import { parametersGiven, type RunArguments } from './arguments.ts';
import { type Ending, endingOf } from './ending.ts';
import { type Exchange, isInput, loggingLink } from './exchanges.ts';
import { checkProgram, type Program } from './program.ts';
import { refuseRowArguments, runRows } from './rows/each.ts';
import { runProgram, textOf } from './runner.ts';

const MAX_NAMED_VALUE = 2000;

/** The messages of a step, without the dialogs and the requests that it saw open. They have ended since. */
function saidIn({ reply }: StepResult, { wordHints = (text) => text }: ToolContext): string[] {
  if (!reply?.receipt) return [];
  const { events, did, view } = reply.receipt;
  const open = events.filter(
    (one) => one.type === 'dialog' || (one.type === 'request' && one.status === 'still pending'),
  );
  // What a page shows when it is opened is no answer to the flow.
  const standing = (did === '' && view?.messages) || [];
  const outdated = [...open.map(formatEvent), ...standing.map(({ line }) => line)].map(wordHints);
  const alerts = open.flatMap((one) => (one.type === 'dialog' && one.dialog.kind === 'alert' ? one.dialog : []));
  const messages = reply.brief?.messages.filter((line) => !outdated.includes(line)) ?? [];
  return [...messages, ...alerts.map(({ message }) => `alert ${quote(message)}`)];
}

/** A flow that worked says little: what the page said, the named values, and the output of steps that have one. */
function summaryOf(flow: string, results: StepResult[], { dialog }: Ending, context: ToolContext): Reply {
  const outputs = results.filter(({ as, reply }) => as === undefined && !reply?.receipt);
  const rest = formatSteps(outputs, undefined, results);
  const answers = results.flatMap((step) => saidIn(step, context));
  const said = [...answers, ...(dialog ? [formatEvent({ type: 'dialog', dialog })] : [])];
  const named = results.flatMap(({ as, reply }) =>
    as === undefined ? [] : `${as} = ${quote(shorten(textOf(reply?.value), MAX_NAMED_VALUE))}`,
  );
  const tab = results.flatMap(({ reply }) => reply?.receipt?.tab ?? []).at(-1);
  const head = `ran ${flow}${tab ? `; ${tab.tab} is at ${tab.url}` : ''}`;
  return { ...rest, text: [head, ...new Set(said), ...named, rest.text].filter(Boolean).join('\n') };
}

/** For a run that has stopped to wait for the user. */
function howToGoOn({ flow }: Program, { place }: StepResult, exchanges: Exchange[]): string {
  if (!exchanges.some(isInput))
    return `no step has acted yet, so repeat the whole ${flow === undefined ? 'batch' : 'flow'}.`;
  const next = 'Earlier steps have acted and must not run twice, so go on with a batch of';
  return flow === undefined
    ? `${next} the step that waits and those after it.`
    : `${next} ${place.toLowerCase()} and those after it: browser_flow action=show name=${flow}`;
}

export async function execute(program: Program, args: RunArguments, context: ToolContext): Promise<Reply> {
  if (args.each !== undefined) return runRows(program, { ...args, each: args.each }, context);
  refuseRowArguments(args);
  const { flow, steps } = program;
  const { search, maxTokens } = context.shape ?? {};
  const isTemplate = flow !== undefined || steps.some(({ as }) => as !== undefined);
  const values = parametersGiven(args) ?? (isTemplate ? {} : undefined);
  if (values) checkProgram(program, Object.keys(values));
  const isBrief = flow !== undefined && !search && maxTokens === undefined;
  const exchanges: Exchange[] = [];
  const link = loggingLink(context.link, exchanges);
  const options = { values, tabId: args.tabId, timeout: args.timeout, isBrief };
  const results = await runProgram(program, options, { ...context, link });
  const reply = formatSteps(results, maxTokens);
  const failure = results.find((step) => step.reply?.ok === false);
  if (failure?.reply?.isWaiting)
    return { ...reply, text: `${reply.text}\nnote: ${howToGoOn(program, failure, exchanges)}` };
  if (flow === undefined) return reply;
  if (!failure) {
    const ending = await endingOf(exchanges, context);
    if (!ending.fault) return isBrief ? summaryOf(flow, results, ending, context) : reply;
    return { ...reply, ok: false, text: `${flow} ${ending.fault}. Nothing was undone. Its steps:\n${reply.text}` };
  }
  // A write that waits for the user is no fault of the flow, and the agent must not be told to make it by hand.
  if (TELLS_OF_HELD_WRITE.test(failure.reply?.text ?? '')) return reply;
  const next = `Finish by hand from there, then mend that line: browser_flow action=show name=${flow}`;
  return { ...reply, text: `${reply.text}\nnote: that is ${failure.place.toLowerCase()} of ${flow}. ${next}` };
}
