import { receiptReply } from '../reply/receipt.ts';
import { requiredTarget, tabId, target } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';
import { fillWithSecrets, type GivenField } from '../toolkit/secrets/fill.ts';

const value = {
  type: 'string',
  help: 'Text; an ISO date or time, also for one in segments; a slider’s number or words; true or false; an option’s label, a path such as "South / Faro" for a cascader, a tree or a menu, or a JSON array of labels for a select of several.',
} as const;

const secret = {
  type: 'string',
  help: 'Instead of value: the name of an entry in the user’s secrets.json. It goes only into a field for a password or a code on its site, and no reply shows it.',
} as const;

const USAGE =
  'Give either target and value, or fields: [{target, value}]. A secret’s name can take the place of a value.';

function toField({ target, value, secret }: { target?: string; value?: string; secret?: string }): GivenField {
  // Some clients send an empty text for each argument that they do not use.
  if (target !== undefined && secret && !value) return { target, secret };
  if (target !== undefined && !secret && value !== undefined) return { target, value };
  throw new UsageError(secret && value ? 'Give a field a value or a secret, not both.' : USAGE);
}

export const fill = defineTool({
  name: 'fill',
  description: 'Replace the value of any field (text, ISO date, checkbox, select by label, editor), or of several.',
  help: 'Each field is read back. Formatting that keeps the meaning is a success. Another number or date, a cut or a refusal is an error, and the fields after it are skipped.',
  effect: 'act',
  showsChanges: true,
  args: {
    target,
    value,
    secret: { ...secret, description: 'Instead of value: a name in the user’s secrets.json' },
    fields: {
      type: 'array',
      items: { type: 'object', properties: { target: requiredTarget, value, secret } },
      help: 'Several fields, in order.',
    },
    submit: { type: 'boolean', help: 'Then press Enter, or the form’s button where Enter would not submit.' },
    tabId,
  },
  positionals: ['target', 'value'],
  async run({ target, value, secret, fields: several = [], submit, tabId }, context) {
    if (several.length > 0 && ((target ?? value) !== undefined || secret)) throw new UsageError(USAGE);
    const fields = (several.length > 0 ? several : [{ target, value, secret }]).map(toField);
    const receipt = fields.every((field) => 'value' in field)
      ? await context.ask('fill', { fields, submit, tabId })
      : await fillWithSecrets(fields, { submit, tabId }, context);
    return receiptReply(receipt, { quiet: !submit });
  },
});
