// `each`, as batches and flows take it.
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { preview } from '../../base/values.ts';
import type { Reply } from '../../reply/reply.ts';
import { type ToolContext, UsageError } from '../../toolkit/define.ts';
import { RunList } from '../../toolkit/long-run.ts';
import { parametersGiven, type RunArguments } from '../arguments.ts';
import type { Program } from '../program.ts';
import { report } from './report.ts';
import type { Status } from './results.ts';
import { RowsRun } from './run.ts';

const ONLY_WITH_EACH = ['encoding', 'saveTo', 'keepGoing', 'pauseMs', 'resume', 'retry'] as const;

const runs = new RunList<RowsRun>('If it had saveTo, the same call with resume goes on with it.');

export function refuseRowArguments(args: RunArguments): void {
  const stray = ONLY_WITH_EACH.find((name) => args[name]);
  if (stray) throw new UsageError(`${stray} goes with each, which gives the rows.`);
  if (args.cancel) throw new UsageError('cancel needs runId.');
}

function statusesOf(retry: string[]): Status[] {
  const words = retry.flatMap((text) => text.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  return words.map((word) => {
    if (word === 'failed' || word === 'unknown') return word;
    throw new UsageError(`retry takes failed, unknown or both, and not ${preview(word)}.`);
  });
}

export async function runRows(
  program: Program,
  args: RunArguments & { each: string },
  context: ToolContext,
): Promise<Reply> {
  const retry = statusesOf(args.retry ?? []);
  const resume = args.resume || retry.length > 0;
  if (args.cancel) throw new UsageError('cancel needs runId.');
  if (resume && args.saveTo === undefined) throw new UsageError('resume and retry need the saveTo of the earlier run.');
  const rival = context.resumable && runs.running.find(({ request }) => request.tabId === args.tabId);
  if (rival)
    throw new Failure(
      `Another run, ${rival.id}, is still at work in this session's tab. Wait on that runId, or cancel it.`,
    );
  const request = { ...args, program, params: parametersGiven(args) ?? {}, retry, resume };
  const run = new RowsRun(request, { ...context.environment, secretValues: context.secretValues });
  if (context.resumable) runs.add(run);
  await run.follow(context);
  return report(run);
}

export async function awaitRows(runId: string, { cancel }: RunArguments, context: ToolContext): Promise<Reply> {
  if (!context.resumable) throw new UsageError('runId works only in a call of its own over MCP.');
  const run = runs.find(runId);
  await (cancel ? run.stop() : run.follow(context));
  return report(run);
}
