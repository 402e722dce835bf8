import { evaluatedReply } from '../reply/evaluated.ts';
import { frame, saving, tabId } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const cdp = defineTool({
  name: 'cdp',
  description: 'Send a tab-level DevTools Protocol command.',
  help: 'Browser.* and most of Target.* are not open to an extension; the error names the tool to use.',
  effect: 'act',
  showsChanges: true,
  args: {
    method: { type: 'string', required: true },
    params: { type: 'object' },
    frame,
    saveTo: { ...saving.saveTo, unlisted: true },
    overwrite: { ...saving.overwrite, unlisted: true },
    tabId,
  },
  positionals: ['method', 'params'],
  async run({ saveTo, overwrite, ...args }, context) {
    if (!/^\w+\.\w+$/.test(args.method)) throw new UsageError('method is Domain.command, such as DOM.getDocument.');
    return evaluatedReply(context, { saveTo, overwrite }, () => context.ask('cdp', args));
  },
});
