import { receiptReply } from '../reply/receipt.ts';
import { completeUrl, historyMoveOf } from '../toolkit/address.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool } from '../toolkit/define.ts';

export const navigate = defineTool({
  name: 'navigate',
  description: 'Go to a URL, or "back", "forward", "reload". Returns the snapshot.',
  help: 'A page that the user opened is replaced only when tabId names it; otherwise a background tab opens. A reload or a step in history that would send a form again is refused without force.',
  effect: 'act',
  showsChanges: true,
  args: {
    url: { type: 'string', required: true, help: 'An address, or back, forward or reload.' },
    tabId,
    force: { type: 'boolean', description: 'Let a reload or back resend a form' },
  },
  positionals: ['url'],
  async run({ url, tabId, force }, { ask, files }) {
    const move = historyMoveOf(url);
    const destination = move ? { url: move } : await files.checkUrl(completeUrl(url));
    return receiptReply(await ask('navigate', { ...destination, tabId, force }));
  },
});
