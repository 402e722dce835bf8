import { squeeze } from '../../../assets/src/shared/text.ts';
import { parametersGiven, runArguments } from '../flows/arguments.ts';
import { formatFlow, listFlows, programOfFlow, showFlow } from '../flows/catalog.ts';
import { execute } from '../flows/execute.ts';
import { awaitRows } from '../flows/rows/each.ts';
import { recordFlow } from '../flows/save/record.ts';
import { saveScript, saveSteps, stepsOfTrail } from '../flows/save/save.ts';
import { checkName, deleteFlow, readFlow } from '../flows/store.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const flow = defineTool({
  name: 'flow',
  description:
    'Saved batch scripts that repeat a chore. Look for one first; save one after a chore that will come back.',
  help: 'Flows are files in TMWD_HOME/flows. With each, run repeats a flow for every row, as batch does. record asks the user to show the task in a tab: they press Start recording, do it, and press Done. After "still waiting", repeat the call. Its params are the values for them to type, which become placeholders. See docs/flows.md.',
  effect: 'act',
  showsChanges: true,
  args: {
    action: { type: 'string', enum: ['list', 'show', 'save', 'run', 'record', 'delete'], help: 'Default: list.' },
    name: { type: 'string', help: 'Of a-z, 0-9, - and _, or Chinese, Japanese or Korean characters.' },
    description: { type: 'string', help: 'For save and record: what the flow does, in a line.' },
    script: {
      type: 'string',
      help: "For save: the commands, one a line. Default: the session's own steps since it last opened a page.",
    },
    last: { type: 'integer', min: 1, help: 'For save: how many of the latest steps to write down.' },
    replace: { type: 'boolean', help: 'Lets save or record replace a flow.' },
    ...runArguments,
  },
  unlimitedWith: 'each',
  positionals: ['action', 'name', 'script'],
  async run({ action = 'list', name: given, description, script, last, replace, ...args }, context) {
    if (args.runId) return awaitRows(args.runId, args, context);
    if (args.each !== undefined && action !== 'run') throw new UsageError('each goes with action=run.');
    if (script !== undefined && action !== 'save') throw new UsageError('script goes with action=save.');
    if (last !== undefined && (action !== 'save' || script))
      throw new UsageError('last goes with action=save, and no script.');
    if (action === 'list') {
      const value = await listFlows(context);
      return { ok: true, text: value.map(formatFlow).join('\n') || 'no flows yet', value };
    }
    const name = checkName(given);
    switch (action) {
      case 'show':
        return showFlow(await readFlow(context.settings, name));
      case 'run':
        return execute(programOfFlow(await readFlow(context.settings, name), context), args, context);
      case 'record':
        return recordFlow({ name, description, replace, params: parametersGiven(args) }, args.tabId, context);
      case 'delete':
        await deleteFlow(context.settings, name);
        return { ok: true, text: `deleted the flow ${name}`, value: null };
      case 'save': {
        if (script === undefined) {
          const options = { name, description, replace, params: parametersGiven(args) };
          return saveSteps(await stepsOfTrail(last, context), options, context);
        }
        const comment = description ? `# ${squeeze(description)}\n` : '';
        return saveScript(name, `${comment}${script.trimEnd()}\n`, replace, context);
      }
    }
  },
});
