import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const click = defineTool({
  name: 'click',
  description: 'Click a target, or x,y in the last screenshot.',
  help: 'Before any screenshot, x and y are CSS pixels of the viewport.',
  effect: 'act',
  showsChanges: true,
  args: {
    target,
    x: { type: 'number', min: 0, help: 'From the left of the last screenshot.' },
    y: { type: 'number', min: 0, help: 'From its top.' },
    button: { type: 'string', enum: ['left', 'right', 'middle'] },
    count: { type: 'integer', min: 1, max: 3, help: '2 is a double click.' },
    modifiers: {
      type: 'array',
      items: { type: 'string', enum: ['Alt', 'Control', 'Meta', 'Shift', 'Mod'] },
      help: 'Mod is Meta on macOS, else Control.',
    },
    tabId,
  },
  positionals: ['target'],
  async run(args, { ask }) {
    const coordinates = [args.x, args.y].filter((value) => value !== undefined).length;
    if (coordinates !== (args.target === undefined ? 2 : 0))
      throw new UsageError('Give either target, or both x and y.');
    return receiptReply(await ask('click', args));
  },
});
