// Saves a flow from a task that the user shows. The extension keeps the recording until the flow's file is written.

import { type DoneStep, GAP } from '../../../../assets/src/shared/done-step.ts';
import { Failure, messageOf } from '../../../../assets/src/shared/failure.ts';
import { foldCase } from '../../../../assets/src/shared/text.ts';
import { randomName } from '../../base/random-name.ts';
import { failed, type Reply } from '../../reply/reply.ts';
import { type ToolContext, UsageError } from '../../toolkit/define.ts';
import { numbered } from '../catalog.ts';
import { flowNames, nameTaken, writeFlow } from '../store.ts';
import { type SaveOptions, saveWritten } from './save.ts';
import { checkParams, freeValueName, writeScript } from './script.ts';

const KEPT = 'The recording is kept, so the user need not show the task again.';

/** What the panel tells the user. */
function messageFor({ name, description, params = {} }: SaveOptions): string {
  const values = Object.entries(params).map(([key, value]) => `${key}: ${value}`);
  return [description?.trim() || name, ...values].join('\n');
}

/** A page learns only the name of a chosen file. Its path is the parameter that ends with that name, or a new one. */
function withPaths(
  shown: DoneStep[],
  given: Record<string, string>,
): { steps: DoneStep[]; params: typeof given; added: string[] } {
  const params = { ...given };
  const added: string[] = [];
  const pathOf = (file: string): string => {
    const known = Object.values(given).find((value) => foldCase(value.split(/[\\/]/).at(-1) ?? '') === foldCase(file));
    if (known !== undefined) return known;
    const name = freeValueName('file', Object.keys(params));
    added.push(name);
    params[name] = randomName();
    return params[name];
  };
  const steps = shown.map((step) =>
    step.tool === 'upload'
      ? { ...step, args: { ...step.args, paths: (step.args.paths as string[]).map(pathOf) } }
      : step,
  );
  return { steps, params, added };
}

export async function recordFlow(
  options: SaveOptions,
  tabId: string | undefined,
  context: ToolContext,
): Promise<Reply> {
  const { name, description, replace, params: given = {} } = options;
  checkParams(given);
  if (!replace && (await flowNames(context.settings)).includes(name)) throw nameTaken(name);
  const shown = await context.ask('record', { name, message: messageFor(options), tabId });
  if ('waiting' in shown) {
    const text = `still waiting: ${shown.waiting}. Tell them what to show, and repeat this call to go on waiting.`;
    return { ok: true, text, value: { name, waiting: true } };
  }
  if (shown.steps.every(({ tool }, at) => tool === 'comment' || (at === 0 && tool === 'navigate'))) {
    await context.ask('dropRecording', { name });
    const left = [...shown.steps.flatMap(({ problem }) => (problem ? `not recorded: ${problem}` : [])), ...shown.notes];
    throw new Failure(['The user did nothing that could be recorded, so nothing was saved.', ...left].join('\n'));
  }

  const { steps, params, added } = withPaths(shown.steps, given);
  const { script, gaps, problems, notes } = writeScript(steps, {
    description,
    params,
    marksGaps: true,
    tools: context.tools,
  });
  const unused = problems.filter((problem) => !gaps.includes(problem));
  if (unused.length > 0) {
    const next = `${KEPT} Repeat this call with other params, or with none. It reads:`;
    throw new Failure(['Nothing was saved:', ...unused, next, numbered(script)].join('\n'));
  }
  const unrecorded = gaps.map((gap) => `not recorded, ${gap}`);
  const mend = script.includes(GAP)
    ? [`a run stops at the first ${GAP}; mend it, and save the script with replace`]
    : [];
  const paths = added.map((key) => `{{${key}}} stands for the path of a file that the user chose`);
  const written = { script, notes: [...unrecorded, ...mend, ...paths, ...notes, ...shown.notes] };
  const reply = await saveWritten(steps, written, options, context).catch(async (error) => {
    if (!(error instanceof UsageError))
      throw new Failure(`${messageOf(error)}\n${KEPT} It reads:\n${numbered(script)}`);
    const path = await writeFlow(context.settings, name, script, replace);
    return failed(`Saved ${path}, but it cannot be run as it is: ${error.message}\n${numbered(script)}`);
  });
  await context.ask('dropRecording', { name });
  return reply;
}
