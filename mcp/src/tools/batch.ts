import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { parseIfJson, type Values } from '../base/values.ts';
import { formsOf } from '../command/forms.ts';
import { findCommand, parseWords, syntaxOf } from '../command/parse.ts';
import { splitScript } from '../command/words.ts';
import { failed } from '../reply/reply.ts';
import { formatSteps, type StepResult } from '../reply/steps.ts';
import { argumentsOf } from '../toolkit/arguments.ts';
import { findTool } from '../toolkit/catalog.ts';
import { tabId, timeout } from '../toolkit/common-arguments.ts';
import { defineTool, type Tool, type ToolContext, UsageError } from '../toolkit/define.ts';
import { resolveReferences } from '../toolkit/references.ts';
import { runTool } from '../toolkit/run.ts';

const MAX_STEPS = 100;

interface Step {
  name: string;
  /** Throws a `Failure` when the step is not a call. */
  read(): { tool: Tool; args: Values };
}

function stepsOfScript(script: string, tools: readonly Tool[]): Step[] {
  const forms = formsOf(tools);
  return splitScript(script).map(({ number, words: all }) => {
    const words = all[0] === 'tmwd' ? all.slice(1) : all;
    return {
      name: words[0] ?? '',
      read() {
        try {
          const [form, rest] = findCommand(forms, words);
          return { tool: form.tool, args: { ...form.preset, ...parseWords(rest, syntaxOf(form)) } };
        } catch (error) {
          throw new Failure(`Line ${number}: ${messageOf(error)}`);
        }
      },
    };
  });
}

/** References may sit inside JSON text that stands for an object or an array. */
function parseNestedArguments(tool: Tool, args: Values): Values {
  const isNested = (name: string): boolean => ['object', 'array'].includes(tool.args[name]?.type ?? '');
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, isNested(name) ? parseIfJson(value) : value]),
  );
}

/** `tabs` also takes a name for the tab to act on, which the batch's own tab must not override. */
const picksTabByName = (tool: Tool, { name, action }: Values): boolean =>
  tool.name === 'tabs' && typeof name === 'string' && !/rename/i.test(String(action));

async function runStep(
  step: Step,
  values: unknown[],
  shared: { tabId?: string; timeout?: number },
  isLast: boolean,
  context: ToolContext,
): Promise<Omit<StepResult, 'name'>> {
  try {
    if (context.signal.aborted) throw new Failure('The batch was cancelled before this step.');
    if (Date.now() >= context.deadline) {
      throw new Failure('The time for the whole batch ran out before this step. Give the batch a larger timeout (ms).');
    }
    const { tool, args: given } = step.read();
    if (tool === batch) throw new Failure('A batch cannot hold a batch. List its steps here.');
    const args = resolveReferences(parseNestedArguments(tool, given), values) as Values;
    if (tool.args.tabId && !picksTabByName(tool, args)) args.tabId ??= shared.tabId;
    if (tool.defaultTimeoutMs === undefined) args.timeout ??= shared.timeout;
    const sizedByCaller = (args.maxTokens ?? undefined) !== undefined;
    if (isLast && argumentsOf(tool).search) args.search ??= context.shape?.search;
    if (isLast && argumentsOf(tool).maxTokens) args.maxTokens ??= context.shape?.maxTokens;
    const reply = await runTool(tool, args, { ...context, resumable: false, brief: !isLast }, context);
    return { reply, sizedByCaller, isRead: tool.effect === 'read' };
  } catch (error) {
    return { reply: failed(messageOf(error)) };
  }
}

export const batch: Tool = defineTool({
  name: 'batch',
  description:
    'Run several tools in order, stopping at the first failure. An argument "$0.a.b" is that part of the value of step 0.',
  help: `At most ${MAX_STEPS} steps, which share one timeout. Steps count from 0; write $0[2].id for a list, and $$ for a leading $. An action before the last step gives one line and its messages, unless it has search or maxTokens. The batch's own search and maxTokens go to the last step.`,
  effect: 'act',
  showsChanges: true,
  args: {
    steps: {
      type: 'array',
      help: 'The calls, as [{tool, args}]; browser_ is optional.',
      items: { type: 'object', properties: { tool: { type: 'string', required: true }, args: { type: 'object' } } },
    },
    script: {
      type: 'string',
      description: 'Instead of steps, one command a line: fill e2 "Ada L"',
      help: 'Instead of steps: CLI commands, one a line.',
    },
    tabId: { ...tabId, help: 'The tab of every step that names none.' },
    timeout: { ...timeout, unlisted: true, help: 'In ms, for all the steps together.' },
  },
  positionals: ['script'],
  async run({ steps: listed = [], script = '', ...shared }, context) {
    const scripted = stepsOfScript(script, context.tools);
    if (listed.length > 0 && scripted.length > 0) throw new UsageError('Give steps or script, not both.');
    const steps = scripted.concat(
      listed.map(({ tool, args = {} }) => ({
        name: tool,
        read: () => ({ tool: findTool(context.tools, tool), args }),
      })),
    );
    if (steps.length === 0)
      throw new UsageError('There is nothing to run. Give steps, as [{tool, args}], or a script.');
    if (steps.length > MAX_STEPS)
      throw new UsageError(`A batch holds at most ${MAX_STEPS} steps, not ${steps.length}. Split it.`);

    const results: StepResult[] = [];
    for (const [index, step] of steps.entries()) {
      const name = step.name
        .replace(/^browser_/, '')
        .replace(/\s/g, ' ')
        .slice(0, 24);
      if (results.every(({ reply }) => reply?.ok)) {
        context.progress(`step ${index} of ${steps.length}: ${name}`);
        const values = results.map(({ reply }) => reply?.value);
        results.push({ name, ...(await runStep(step, values, shared, index === steps.length - 1, context)) });
      } else results.push({ name });
    }
    return formatSteps(results, context.shape?.maxTokens);
  },
});
