// Saves a flow from a script, from the session's trail, or from the steps that the user showed.
import type { DoneStep } from '../../../../assets/src/shared/done-step.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import type { Reply } from '../../reply/reply.ts';
import { formatNotes } from '../../reply/view.ts';
import type { ToolContext } from '../../toolkit/define.ts';
import { numbered, programOfFlow, signatureOf } from '../catalog.ts';
import { parametersOf } from '../program.ts';
import { writeFlow } from '../store.ts';
import { opensPage, type ScriptOptions, type Written, writeScript } from './script.ts';

export interface SaveOptions extends Omit<ScriptOptions, 'tools'> {
  name: string;
  replace?: boolean;
}

const isSameRoute = (step: DoneStep, removal: DoneStep): boolean =>
  ['url', 'method'].every(
    (name) => !removal.args[name] || `${removal.args[name]}`.toUpperCase() === `${step.args[name]}`.toUpperCase(),
  );

/** The emulation and mocks that a tab had when the task began. Without them, a replay would send what was only mocked. */
function setupBefore(earlier: DoneStep[], tab: string | undefined): DoneStep[] {
  const endsAll = ({ args }: DoneStep): boolean => !!args.reset || (!!args.remove && !args.url && !args.method);
  const isUndone = (step: DoneStep, later: DoneStep): boolean =>
    later.tool === step.tool && (endsAll(later) || (!!later.args.remove && isSameRoute(step, later)));
  const setup = earlier
    .filter((step) => step.tab === tab && /^(emulate|mock)$/.test(step.tool))
    .filter((step, at, all) => !all.slice(at + 1).some((later) => isUndone(step, later)))
    .filter(({ args }) => !args.remove && Object.keys(args).some((name) => name !== 'reset'));
  // They need a tab of the agent's own.
  return setup.length > 0 ? [{ tool: 'navigate', args: { url: 'about:blank' }, tab }, ...setup] : [];
}

/** The steps of the `last` calls, or else those from and with the last one that opened a page. */
export async function stepsOfTrail(last: number | undefined, { ask }: ToolContext): Promise<DoneStep[]> {
  const { calls, isCut } = await ask('trail', {});
  if (calls.length === 0)
    throw new Failure('This session has done nothing that could be saved. Do the task first, or give a script.');
  if (last !== undefined && last > calls.length)
    throw new Failure(
      `last is ${last}, but only ${calls.length} of this session's calls were kept as steps. Looks and failures are not.`,
    );
  if (last !== undefined) return calls.slice(-last).flat();
  const start = calls.map((steps) => steps.some(opensPage)).lastIndexOf(true);
  if (start < 0 && isCut) throw new Failure('The start of this task is no longer kept. Give last, or a script.');
  const steps = calls.slice(Math.max(start, 0)).flat();
  return [...setupBefore(calls.slice(0, Math.max(start, 0)).flat(), steps[0]?.tab), ...steps];
}

/** Throws a `UsageError` for a script that cannot be run. */
export async function saveScript(
  name: string,
  script: string,
  replace: boolean | undefined,
  context: ToolContext,
): Promise<Reply> {
  const params = parametersOf(programOfFlow({ name, script }, context)).map((parameter) => parameter.name);
  const path = await writeFlow(context.settings, name, script, replace);
  return { ok: true, text: `saved ${path}\n${signatureOf({ name, params })}`, value: { name, path, params, script } };
}

/** Saves nothing unless every step and every parameter could be written down. */
export async function saveSteps(steps: DoneStep[], options: SaveOptions, context: ToolContext): Promise<Reply> {
  const { script, problems, notes } = writeScript(steps, { ...options, tools: context.tools });
  if (problems.length > 0) {
    const next = 'Give other params or last, or mend this draft and save it as script:';
    throw new Failure(['Nothing was saved:', ...problems, next, numbered(script)].join('\n'));
  }
  return saveWritten(steps, { script, notes }, options, context);
}

export async function saveWritten(
  steps: DoneStep[],
  { script, notes }: Pick<Written, 'script' | 'notes'>,
  { name, replace }: SaveOptions,
  context: ToolContext,
): Promise<Reply> {
  const saved = await saveScript(name, script, replace, context);
  const start = steps[0] && opensPage(steps[0]) ? [] : ['it opens no page first, so it starts on whichever is current'];
  return { ...saved, text: [saved.text, numbered(script), ...formatNotes([...start, ...notes])].join('\n') };
}
