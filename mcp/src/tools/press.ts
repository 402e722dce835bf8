import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const press = defineTool({
  name: 'press',
  description: 'Press a key or chord: Enter, Mod+a (Cmd on macOS, else Ctrl).',
  effect: 'act',
  showsChanges: true,
  args: { key: { type: 'string', required: true, help: 'Mod is Meta on macOS, else Control.' }, target, tabId },
  positionals: ['key'],
  run: async (args, { ask }) => receiptReply(await ask('press', args)),
});
