import { receiptReply } from '../reply/receipt.ts';
import { requiredTarget, tabId } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const hover = defineTool({
  name: 'hover',
  description: 'Move the mouse onto a target.',
  effect: 'act',
  showsChanges: true,
  args: { target: requiredTarget, tabId },
  positionals: ['target'],
  run: async (args, { ask }) => receiptReply(await ask('hover', args)),
});
