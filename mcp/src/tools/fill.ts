import { receiptReply } from '../reply/receipt.ts';
import { requiredTarget, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

const value = {
  type: 'string',
  help: 'Text; an ISO date or time, also for one in segments; a slider’s number or words; true or false; an option’s label, or a JSON array of labels for a select of several.',
} as const;

export const fill = defineTool({
  name: 'fill',
  description: 'Replace the value of any field (text, ISO date, checkbox, select by label, editor), or of several.',
  help: 'Each field is read back. Formatting that keeps the meaning is a success. Another number or date, a cut or a refusal is an error, and the fields after it are skipped.',
  effect: 'act',
  showsChanges: true,
  args: {
    target,
    value,
    fields: {
      type: 'array',
      items: { type: 'object', properties: { target: requiredTarget, value: { ...value, required: true } } },
      help: 'Several fields, in order.',
    },
    submit: { type: 'boolean', help: 'Then press Enter, or the form’s button where Enter would not submit.' },
    tabId,
  },
  positionals: ['target', 'value'],
  async run({ target, value, fields = [], submit, tabId }, { ask }) {
    const one = target !== undefined && value !== undefined ? [{ target, value }] : [];
    if (fields.length > 0 ? (target ?? value) !== undefined : one.length === 0) {
      throw new UsageError('Give either target and value, or fields: [{target, value}].');
    }
    return receiptReply(await ask('fill', { fields: [...one, ...fields], submit, tabId }), { quiet: !submit });
  },
});
