import { evaluatedReply } from '../reply/evaluated.ts';
import { frame, saving, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const evaluate = defineTool({
  name: 'eval',
  description: 'Run JavaScript in the page. Gives the return or last value; await works; target is bound to el.',
  help: "It runs in the page's own world under any CSP, and never twice. Code that is only a function is called. A string comes back as it is, anything else as JSON.",
  effect: 'act',
  showsChanges: true,
  args: { code: { type: 'string', required: true }, target, frame, ...saving, tabId },
  positionals: ['code'],
  run: ({ saveTo, overwrite, ...args }, context) =>
    evaluatedReply(context, { saveTo, overwrite }, () => context.ask('eval', args)),
});
