import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const scroll = defineTool({
  name: 'scroll',
  description: 'Scroll the page or a target. Actions scroll by themselves.',
  help: 'A target that does not scroll, with no direction, is brought into view.',
  effect: 'act',
  showsChanges: true,
  args: {
    target,
    direction: { type: 'string', enum: ['down', 'up', 'left', 'right', 'top', 'bottom'], help: 'Default: down.' },
    pages: { type: 'number', min: 0.01, max: 1000, help: 'How many screens. Default: 1.' },
    tabId,
  },
  positionals: ['direction'],
  run: async (args, { ask }) => receiptReply(await ask('scroll', args), { quiet: true }),
});
