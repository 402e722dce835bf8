// The one way that a tool is run, whichever front end asks.

import type { Result, Shape, TabEvent } from '../../../assets/src/protocol.ts';
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import type { Values } from '../base/values.ts';
import { withUploadLimit } from '../files/files.ts';
import { briefEarlier, formatEarlier } from '../reply/receipt.ts';
import { failed, type Reply } from '../reply/reply.ts';
import { argumentsOf, checkArguments } from './arguments.ts';
import { type Environment, type TimeLimit, type Tool, type ToolContext, timeLimit, UsageError } from './define.ts';
import { answerFileCheck } from './file-check.ts';
import { givenStep } from './given-step.ts';
import { redact } from './redact.ts';
import { withSavesLogged } from './saved-files.ts';

/** With the time that the link gives a silent browser, a call ends within 50 s. */
export const DEFAULT_TIMEOUT_MS = 48_000;
/** The extension's time-out errors say more than ours, so they are waited for this long. */
const GRACE_MS = 4000;
/** About as long as a timer can wait. */
const UNLIMITED_MS = 24 * 86_400_000;

class Waiting extends Failure {}

function failureOf(error: unknown): Reply {
  if (error instanceof Waiting) return { ...failed(error.message), isWaiting: true };
  if (error instanceof UsageError) return { ...failed(error.message), isUsageError: true };
  return failed(error instanceof Failure ? error.message : `Unexpected error: ${messageOf(error)}`);
}

/** What the browser sends along with the results of a call's commands. */
interface SideNotes {
  earlier: TabEvent[];
  newSite?: string;
}

function contextFor(
  environment: Environment,
  { deadline, totalMs }: TimeLimit,
  signal: AbortSignal,
  sideNotes: SideNotes,
  { tool, args = {}, shape }: { tool?: Tool; args?: Values; shape?: Shape },
): ToolContext {
  const { link, caller, progress, wholeNames, runStartedAt } = environment;
  return {
    ...environment,
    environment,
    brief: false,
    files: withUploadLimit(withSavesLogged(environment)),
    secretValues: environment.secretValues ?? new Map(),
    deadline,
    totalMs,
    shape,
    signal,
    async ask(command, params, onEvent) {
      const timeoutMs = Math.ceil(deadline - Date.now());
      if (signal.aborted) throw new Failure('The call was cancelled.');
      if (timeoutMs <= 0)
        throw new Failure(`The time for this call ran out after ${totalMs} ms. Pass a larger timeout (ms).`);
      const step = tool && givenStep(tool, args, command, environment);
      const outcome = await link.call(
        {
          command,
          params,
          caller,
          timeoutMs,
          totalMs,
          ...(shape && { shape }),
          ...(wholeNames && { wholeNames }),
          ...(runStartedAt && { runMs: Date.now() - runStartedAt }),
          ...(step && { step }),
        },
        {
          signal,
          onEvent(event) {
            if (event.type === 'checkFile') void answerFileCheck(environment, event);
            else if (onEvent) onEvent(event);
            else if (event.type === 'progress') progress(event.message);
          },
        },
      );
      sideNotes.earlier.push(...(outcome.earlier ?? []));
      sideNotes.newSite ??= outcome.newSite;
      if (!outcome.ok) throw new (outcome.unbegun === 'waiting' ? Waiting : Failure)(outcome.error);
      return outcome.result as Result<typeof command>;
    },
  };
}

/** For work that has no time limit as a whole. Each command that it asks for has the usual one. */
export function unlimitedContext(environment: Environment): ToolContext {
  const within = (ms: number): ToolContext =>
    contextFor(environment, timeLimit(ms), environment.signal, { earlier: [] }, {});
  return { ...within(UNLIMITED_MS), ask: (...request) => within(DEFAULT_TIMEOUT_MS).ask(...request) };
}

/** Separates a tool's own arguments from those that shape its reply. A step that gives one of those is not brief. */
function takeShape(tool: Tool, given: Values, { brief }: Environment): { args: Values; shape?: Shape } {
  if (!tool.showsChanges) return { args: given };
  const { search, maxTokens, ...args } = given as Values & Shape;
  if (search || maxTokens !== undefined) return { args, shape: { search: search || undefined, maxTokens } };
  return { args, shape: brief ? { brief } : undefined };
}

function withEarlier(reply: Reply, earlier: TabEvent[]): Reply {
  if (earlier.length === 0) return reply;
  const news = briefEarlier(earlier);
  const lead = news.length > 0 ? `${formatEarlier(news)}\n` : '';
  const brief = reply.brief && { ...reply.brief, head: lead + reply.brief.head };
  return { ...reply, text: `${formatEarlier(earlier)}\n${reply.text}`, brief };
}

async function withFlows(reply: Reply, host: string, environment: Environment): Promise<Reply> {
  const line = await environment.flowsAt?.(host, environment);
  if (!line) return reply;
  const brief = reply.brief && { ...reply.brief, messages: [...reply.brief.messages, line] };
  return { ...reply, text: `${reply.text}\n${line}`, brief };
}

async function runInTime(tool: Tool, rawArgs: unknown, environment: Environment, outer?: TimeLimit): Promise<Reply> {
  const { args, shape } = takeShape(tool, checkArguments(argumentsOf(tool), rawArgs), environment);
  const isUnlimited = tool.unlimitedWith !== undefined && tool.unlimitedWith in args && !environment.resumable;
  const usualMs = isUnlimited ? UNLIMITED_MS : (tool.defaultTimeoutMs ?? DEFAULT_TIMEOUT_MS);
  const own = timeLimit((args.timeout as number | undefined) ?? usualMs);
  const limit = outer && outer.deadline < own.deadline ? outer : own;
  const sideNotes: SideNotes = { earlier: [] };
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  if (environment.signal.aborted) cancel();
  environment.signal.addEventListener('abort', cancel);

  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<Reply>((resolve) => {
    timer = setTimeout(
      () => {
        resolve(
          failed(`No answer in ${limit.totalMs} ms, so the outcome is unknown. Look at the page before you try again.`),
        );
        cancel();
      },
      limit.deadline - Date.now() + GRACE_MS,
    );
  });
  const context = contextFor(environment, limit, controller.signal, sideNotes, { tool, args, shape });
  const work = async (): Promise<Reply> => tool.run(args as Parameters<Tool['run']>[0], context);
  const reply = await Promise.race([work().catch(failureOf), overdue]);
  clearTimeout(timer);
  environment.signal.removeEventListener('abort', cancel);
  const told = withEarlier(shape?.brief ? reply : { ...reply, brief: undefined }, sideNotes.earlier);
  return sideNotes.newSite && !environment.isReplay ? withFlows(told, sideNotes.newSite, environment) : told;
}

/** Each step of a batch passes here, so one that gives raw text does not keep the others' hints as they are. */
function withHintsWorded(reply: Reply, { wordHints }: Environment): Reply {
  if (!wordHints || !reply.isEscaped) return reply;
  const brief = reply.brief && { head: wordHints(reply.brief.head), messages: reply.brief.messages.map(wordHints) };
  return { ...reply, text: wordHints(reply.text), brief };
}

/** Never throws. `outer` is the limit of a batch or another call that this one is a part of. */
export async function runTool(
  tool: Tool,
  rawArgs: unknown,
  environment: Environment,
  outer?: TimeLimit,
): Promise<Reply> {
  const { settings } = environment;
  const progress = (message: string): void => environment.progress(redact(message, settings));
  const reply = await runInTime(tool, rawArgs, { ...environment, progress }, outer).catch(failureOf);
  try {
    const { text, value = null, brief, ...rest } = withHintsWorded(reply, environment);
    return { ...rest, ...redact({ text, value, ...(brief && { brief }) }, settings) };
  } catch {
    return failed('The call ran, but its result nests too deeply to be passed on. Ask for a part of it.');
  }
}
