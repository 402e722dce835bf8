import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const type = defineTool({
  name: 'type',
  description: 'Type real keystrokes, which follow the focus. Clears nothing.',
  help: 'A newline is Enter in a field of one line, and Shift+Enter in one of several, so that it sends no message.',
  effect: 'act',
  showsChanges: true,
  args: { text: { type: 'string', required: true }, target, tabId },
  positionals: ['target', 'text'],
  async run(args, { ask }) {
    if (args.text === '')
      throw new UsageError('text is empty. To clear a field, use browser_fill with an empty value.');
    return receiptReply(await ask('type', args), { quiet: true });
  },
});
