import { receiptReply } from '../reply/receipt.ts';
import { tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

const CONDITIONS = ['text', 'textGone', 'target', 'url', 'load', 'fn'] as const;

export const wait = defineTool({
  name: 'wait',
  description: 'Wait for one of: text, textGone, target, url (glob), load, fn (JS condition).',
  help: 'The reply shows what changed meanwhile.',
  // `fn` is any code, and clients run a tool that only reads without asking.
  effect: 'act',
  showsChanges: true,
  defaultTimeoutMs: 15_000,
  args: {
    text: { type: 'string', help: 'Until the page shows it, in any case.' },
    textGone: { type: 'string', help: 'Until it no longer does.' },
    target,
    url: { type: 'string', help: '* stands for any text; without one, the URL has to contain it.' },
    load: { type: 'string', enum: ['load', 'domcontentloaded', 'networkidle'] },
    fn: { type: 'string', help: 'Until this code gives something truthy.' },
    timeout: { type: 'integer', min: 1, help: 'In ms. Default: 15000.' },
    tabId,
  },
  async run({ timeout: _, ...args }, { ask }) {
    const given = CONDITIONS.filter((name) => args[name] !== undefined);
    if (given.length !== 1 || args[given[0] ?? 'text']?.trim() === '')
      throw new UsageError(`Give exactly one of ${CONDITIONS.join(', ')}.`);
    return receiptReply(await ask('wait', args), { quiet: true });
  },
});
