import { receiptReply } from '../reply/receipt.ts';
import { namesOnePlace, pixel, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const click = defineTool({
  name: 'click',
  description: 'Click a target, or x,y in the last screenshot.',
  help: 'Before any screenshot, x and y are CSS pixels of the viewport. A text= target is clicked on those words.',
  effect: 'act',
  showsChanges: true,
  args: {
    target,
    ...pixel,
    button: { type: 'string', enum: ['left', 'right', 'middle'] },
    count: { type: 'integer', min: 1, max: 3, help: '2 is a double click.' },
    modifiers: {
      type: 'array',
      items: { type: 'string', enum: ['Alt', 'Control', 'Meta', 'Shift', 'Mod'] },
      help: 'Mod is Meta on macOS, else Control.',
    },
    holdMs: { type: 'integer', min: 0, max: 30_000, help: 'Keeps the button down for this long.' },
    offsetX: {
      type: 'number',
      help: "In CSS pixels, to the right of the target's centre. It must stay on the target.",
    },
    offsetY: { type: 'number', help: 'The same, downwards.' },
    tabId,
  },
  positionals: ['target'],
  async run(args, { ask }) {
    if (!namesOnePlace(args.target, args)) throw new UsageError('Give either target, or both x and y.');
    if (args.target === undefined && (args.offsetX || args.offsetY))
      throw new UsageError('offsetX and offsetY need a target. Add them to x and y instead.');
    if (args.holdMs && (args.count ?? 1) > 1) throw new UsageError('holdMs is for a single press. Leave out count.');
    return receiptReply(await ask('click', args));
  },
});
