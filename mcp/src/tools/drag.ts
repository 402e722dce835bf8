import { receiptReply } from '../reply/receipt.ts';
import { requiredTarget, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const drag = defineTool({
  name: 'drag',
  description: 'Drag one target to another. Offsets are px from the centre of to, else of from.',
  effect: 'act',
  showsChanges: true,
  args: { from: requiredTarget, to: target, offsetX: { type: 'number' }, offsetY: { type: 'number' }, tabId },
  positionals: ['from', 'to'],
  async run(args, { ask }) {
    if (!args.to && !args.offsetX && !args.offsetY) throw new UsageError('Give to, or offsetX and offsetY.');
    return receiptReply(await ask('drag', args));
  },
});
