import { runArguments } from '../flows/arguments.ts';
import { execute } from '../flows/execute.ts';
import { MAX_STEPS, programOf, stepsOfList, stepsOfScript } from '../flows/program.ts';
import { awaitRows } from '../flows/rows/each.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const batch = defineTool({
  name: 'batch',
  description:
    'Run several tools in order, stopping at the first failure. An argument "$0.a.b" is that part of the value of step 0.',
  help: `At most ${MAX_STEPS} steps, which share one timeout. Steps count from 0; write $0[2].id for a list, and $$ for a leading $. An action before the last step gives one line and its messages, unless it has search or maxTokens. The batch's own search and maxTokens go to the last step. NAME = COMMAND names a step's value, and {{NAME}} stands for it or for one of params. The step expect text|url|request VALUE fails unless the step before it caused that. each runs the steps once for every row, and stops at the first that fails unless keepGoing. With saveTo, resume goes on after any interruption and submits no row twice. See docs/flows.md.`,
  effect: 'act',
  showsChanges: true,
  args: {
    steps: {
      type: 'array',
      help: 'The calls, as [{tool, args}]; browser_ is optional. as names the value of one.',
      items: {
        type: 'object',
        properties: { tool: { type: 'string', required: true }, args: { type: 'object' }, as: { type: 'string' } },
      },
    },
    script: {
      type: 'string',
      description:
        'Instead of steps, one command a line: fill e2 "Ada L", fill e3 {{param}}, id = get text e4, expect text Saved',
      help: 'Instead of steps: CLI commands, one a line.',
    },
    ...runArguments,
  },
  positionals: ['script'],
  unlimitedWith: 'each',
  async run({ steps: listed = [], script = '', ...args }, context) {
    if (args.runId) return awaitRows(args.runId, args, context);
    const scripted = stepsOfScript(script, context.tools);
    if (listed.length > 0 && scripted.length > 0) throw new UsageError('Give steps or script, not both.');
    return execute(programOf([...scripted, ...stepsOfList(listed, context.tools)]), args, context);
  },
});
