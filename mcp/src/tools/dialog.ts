import { receiptReply } from '../reply/receipt.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const dialog = defineTool({
  name: 'dialog',
  description: 'Answer an open alert, confirm or prompt.',
  effect: 'act',
  showsChanges: true,
  args: { accept: { type: 'boolean', required: true }, text: { type: 'string', help: 'For a prompt.' }, tabId },
  run: async (args, { ask }) => receiptReply(await ask('dialog', args)),
});
