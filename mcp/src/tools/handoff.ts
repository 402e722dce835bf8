import { receiptReply } from '../reply/receipt.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const handoff = defineTool({
  name: 'handoff',
  description: 'Ask the user to take over the tab (login, captcha, 2FA) and wait for their Done.',
  help: 'Also for a prompt of the browser that a reply has named. The reply shows what changed. After "still waiting", call it again to go on. Until Done, the tab takes no input or code from any agent. If the user declines, it fails: do not ask again.',
  effect: 'act',
  showsChanges: true,
  args: {
    message: {
      type: 'string',
      help: 'What the user should do, in up to 1,000 characters. Not needed to go on waiting.',
    },
    pick: {
      type: 'boolean',
      description: 'They point at an element',
      help: 'The user points at an element. The reply gives its ref, a selector and its markup.',
    },
    timeout: { type: 'integer', min: 1, help: 'In ms. Default: 48000.' },
    tabId,
  },
  positionals: ['message'],
  async run({ timeout: _, ...args }, { ask }) {
    const receipt = await ask('handoff', args);
    return receiptReply(receipt, { quiet: receipt.waiting || receipt.hasPicked });
  },
});
