import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

export const selectText = defineTool({
  name: 'select_text',
  description: 'Select a passage, or put the caret by it.',
  help: 'It looks in fields, editors, frames and plain text, or only in the target. A passage may span markup, lines and paragraphs.',
  effect: 'act',
  showsChanges: true,
  args: {
    text: { type: 'string', required: true },
    target,
    caret: { type: 'string', enum: ['before', 'after'], help: 'Puts the caret there, and selects nothing.' },
    occurrence: { type: 'integer', min: 1, unlisted: true, help: 'Which of several matches, counted from 1.' },
    tabId,
  },
  positionals: ['target', 'text'],
  async run(args, { ask }) {
    if (args.text.trim() === '') throw new UsageError('text is empty. Give the words to select.');
    return receiptReply(await ask('selectText', args), { quiet: true });
  },
});
