// Runs a batch or a flow as its arguments ask, and words the reply.

import { quote, shorten } from '../../../assets/src/shared/text.ts';
import type { Reply } from '../reply/reply.ts';
import { formatSteps, type StepResult } from '../reply/steps.ts';
import type { ToolContext } from '../toolkit/define.ts';
import { parametersGiven, type RunArguments } from './arguments.ts';
import { checkProgram, type Program } from './program.ts';
import { refuseRowArguments, runRows } from './rows/each.ts';
import { runProgram, textOf } from './runner.ts';

const MAX_NAMED_VALUE = 2000;

/** A flow that worked says little: what the page said, the named values, and the output of steps that have one. */
function summaryOf(flow: string, results: StepResult[], maxTokens: number | undefined): Reply {
  const outputs = results.filter(({ as, reply }) => as === undefined && !reply?.receipt);
  const rest = formatSteps(outputs, maxTokens, results);
  const said = results.flatMap(({ reply }) => (reply?.receipt && reply.brief?.messages) || []);
  const named = results.flatMap(({ as, reply }) =>
    as === undefined ? [] : `${as} = ${quote(shorten(textOf(reply?.value), MAX_NAMED_VALUE))}`,
  );
  const tab = results.flatMap(({ reply }) => reply?.receipt?.tab ?? []).at(-1);
  const head = `ran ${flow}${tab ? `; ${tab.tab} is at ${tab.url}` : ''}`;
  return { ...rest, text: [head, ...new Set(said), ...named, rest.text].filter(Boolean).join('\n') };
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
  const results = await runProgram(program, { values, tabId: args.tabId, timeout: args.timeout, isBrief }, context);
  const failure = results.find(({ reply }) => reply?.ok === false);
  if (flow !== undefined && isBrief && !failure) return summaryOf(flow, results, maxTokens);
  const reply = formatSteps(results, maxTokens);
  if (flow === undefined || !failure) return reply;
  const next = `Finish by hand from there, then mend that line: browser_flow action=show name=${flow}`;
  return { ...reply, text: `${reply.text}\nnote: that is ${failure.place.toLowerCase()} of ${flow}. ${next}` };
}
