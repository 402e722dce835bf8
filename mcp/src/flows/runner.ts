// Runs the steps of a program once, in order, until one fails. Batches, flows and rows all come here.
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { fieldsOf, type Values } from '../base/values.ts';
import { failed, MAX_IMAGES } from '../reply/reply.ts';
import type { StepResult } from '../reply/steps.ts';
import { argumentsOf } from '../toolkit/arguments.ts';
import type { Tool, ToolContext } from '../toolkit/define.ts';
import { runTool } from '../toolkit/run.ts';
import { type Exchange, loggingLink } from './exchanges.ts';
import { type Cause, checkTab, EXPECT, expectAfter } from './expect.ts';
import { type Filled, fillPlaceholders, keyOf } from './placeholders.ts';
import type { Program, Step, StepCall } from './program.ts';
import { resolveReferences } from './references.ts';

export interface RunOptions {
  /** The values of the placeholders, by name. Without them, `{{…}}` is plain text. */
  values?: Record<string, string>;
  /** For every step that gives none. */
  tabId?: string;
  timeout?: number;
  /** The last step is as brief as the others, as in a row. No step goes on the session's trail. */
  isBrief?: boolean;
  /** Asked after each step that worked. If it names a request that the site refused, the step has failed. */
  refusal?(): Promise<string | undefined>;
}

/** A step's value as a placeholder or a column has it. A saved file gives its path, and a tab its address. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  const { file, tab, url } = fieldsOf(value);
  const { path, size } = fieldsOf(file ?? value);
  // A script's own object may have a path or an address among its members.
  const place = size === undefined ? tab && url : path;
  return typeof place === 'string' ? place : value === null || value === undefined ? '' : JSON.stringify(value);
}

/** `tabs` also takes a name for the tab to act on, which the batch's own tab must not override. */
const picksTabByName = (tool: Tool, { name, action }: Values): boolean =>
  tool.name === 'tabs' && typeof name === 'string' && !/rename/i.test(String(action));

const toolOf = ({ call }: Step): Tool | undefined => (call instanceof Failure ? undefined : call.tool);

/** A look or a wait causes nothing, and the answer to a dialog goes on with the action that opened it. */
const isPassive = (tool: Tool | undefined): boolean =>
  tool?.effect === 'read' || tool?.name === 'wait' || tool?.name === 'dialog';

const givesImage = ({ call }: Step): boolean =>
  !(call instanceof Failure) && call.tool.name === 'screenshot' && !call.args.saveTo && call.args.format !== 'pdf';

const aimsAtPixels = ({ call }: Step): boolean =>
  !(call instanceof Failure) && !!call.tool.args.x && (call.args.x ?? call.args.path) !== undefined;

class Run {
  readonly results: StepResult[] = [];
  private readonly values: Map<string, string> | undefined;
  private cause: Cause | undefined;

  constructor(
    private readonly program: Program,
    private readonly options: RunOptions,
    private readonly context: ToolContext,
  ) {
    this.values = options.values && new Map(Object.entries(options.values).map(([name, text]) => [keyOf(name), text]));
  }

  private argumentsFor({ tool, args }: StepCall): Filled {
    const { values } = this;
    const earlier = this.results.map(({ reply }) => reply?.value);
    if (!values) return { args: resolveReferences(args, earlier) as Values, namesTarget: false };
    const lookup = (name: string): string => values.get(keyOf(name)) ?? '';
    return fillPlaceholders(tool, args, lookup, (text) => resolveReferences(text, earlier));
  }

  /** If an `expect` will judge this step, notes how the page is before it. */
  private async noteCause(index: number, tool: Tool, args: Values): Promise<void> {
    if (isPassive(tool) && (this.cause || tool === EXPECT)) return;
    const later = this.program.steps.slice(index + 1).map(toolOf);
    this.cause = undefined;
    if (later.find((next) => next === EXPECT || !isPassive(next)) !== EXPECT) return;
    const opensPage = tool.name === 'navigate' || (tool.name === 'tabs' && /open/i.test(String(args.action)));
    const [tabId, target] = [args.tabId, args.target].map((value) => (value === undefined ? undefined : String(value)));
    const before = opensPage ? undefined : await this.context.ask('checkpoint', { tabId, target });
    this.cause = { checkpoint: before?.id, tabId: before?.tab, givenTab: tabId };
  }

  /** The screenshots of a run share the room of its one reply. */
  private imageLimits(index: number): Pick<ToolContext, 'imageRoom' | 'precedesPixels'> {
    const { steps } = this.program;
    const { imageRoom, precedesPixels } = this.context;
    const shares = Math.min(steps.filter(givesImage).length, MAX_IMAGES) || 1;
    return {
      imageRoom: imageRoom && Math.floor(imageRoom / shares),
      precedesPixels: precedesPixels || steps.slice(index + 1).some(aimsAtPixels),
    };
  }

  private async runStep({ call, as }: Step, index: number): Promise<Omit<StepResult, 'name' | 'place'>> {
    const { context, options, program } = this;
    if (context.signal.aborted) throw new Failure('The batch was cancelled before this step.');
    if (Date.now() >= context.deadline) {
      throw new Failure('The time for the whole batch ran out before this step. Give the batch a larger timeout (ms).');
    }
    if (call instanceof Failure) throw call;
    const { args, namesTarget } = this.argumentsFor(call);
    if (call.tool === EXPECT) checkTab(args.tabId, this.cause);
    const tool = call.tool === EXPECT ? expectAfter(this.cause) : call.tool;
    const isWhole = index === program.steps.length - 1 && !options.isBrief;
    if (tool.args.tabId && !picksTabByName(tool, args)) args.tabId ??= options.tabId;
    if (tool.defaultTimeoutMs === undefined) args.timeout ??= options.timeout;
    const sizedByCaller = (args.maxTokens ?? undefined) !== undefined;
    if (isWhole && argumentsOf(tool).search) args.search ??= context.shape?.search;
    if (isWhole && argumentsOf(tool).maxTokens) args.maxTokens ??= context.shape?.maxTokens;
    await this.noteCause(index, call.tool, args);
    const isReplay = program.flow !== undefined || options.isBrief;
    const wholeNames = program.flow !== undefined || namesTarget;
    const exchanges: Exchange[] = [];
    const reply = await runTool(
      tool,
      args,
      {
        ...context,
        link: loggingLink(context.link, exchanges),
        ...this.imageLimits(index),
        resumable: false,
        brief: !isWhole,
        valueName: as,
        isReplay,
        wholeNames,
      },
      context,
    );
    if (isReplay && fieldsOf(reply.receipt).waiting) return { reply: failed(reply.text) };
    const refusal = reply.ok ? await options.refusal?.() : undefined;
    if (refusal) return { reply: failed(refusal) };
    const failedLocally = !reply.ok && exchanges.length === 0;
    return { reply, sizedByCaller, failedLocally, isRead: call.tool.effect === 'read' && call.tool !== EXPECT };
  }

  async add(step: Step, index: number): Promise<void> {
    const name = step.name
      .replace(/^browser_/, '')
      .replace(/\s/g, ' ')
      .slice(0, 24);
    const { as, place } = step;
    if (!this.results.every(({ reply }) => reply?.ok)) return void this.results.push({ name, as, place });
    this.context.progress(`step ${index} of ${this.program.steps.length}: ${name}`);
    const result = await this.runStep(step, index).catch((error) => ({ reply: failed(messageOf(error)) }));
    this.results.push({ name, as, place, ...result });
    if (as !== undefined) this.values?.set(keyOf(as), textOf(result.reply?.value));
  }
}

/** Never throws. There is a result for every step, and those after a failure have no reply. */
export async function runProgram(program: Program, options: RunOptions, context: ToolContext): Promise<StepResult[]> {
  const caller = program.flow === undefined ? context.caller : { ...context.caller, flow: program.flow };
  const run = new Run(program, options, { ...context, caller, runStartedAt: context.runStartedAt ?? Date.now() });
  for (const [index, step] of program.steps.entries()) await run.add(step, index);
  return run.results;
}
