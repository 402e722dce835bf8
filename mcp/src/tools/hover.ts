import { receiptReply } from '../reply/receipt.ts';
import { namesOnePlace, pixel, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const hover = defineTool({
  name: 'hover',
  description: 'Move the mouse onto a target, or x,y.',
  effect: 'act',
  showsChanges: true,
  args: { target, ...pixel, tabId },
  positionals: ['target'],
  async run(args, { ask }) {
    if (!namesOnePlace(args.target, args)) throw new UsageError('Give either target, or both x and y.');
    return receiptReply(await ask('hover', args));
  },
});
