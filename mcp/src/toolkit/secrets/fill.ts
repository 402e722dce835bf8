// Fills fields of which some take a secret. The call names it, and the extension asks for its value at the field.
import type { CallEvent, FillField, Params, Receipt } from '../../../../assets/src/protocol.ts';
import { messageOf } from '../../../../assets/src/shared/failure.ts';
import type { ToolContext } from '../define.ts';
import { findSecret } from './list.ts';
import { sourceOf } from './resolve.ts';

export type GivenField = { target: string } & ({ value: string } | { secret: string });

export async function fillWithSecrets(
  given: GivenField[],
  rest: Omit<Params<'fill'>, 'fields'>,
  context: ToolContext,
): Promise<Receipt> {
  const fields: FillField[] = [];
  const sources = new Map<number, () => Promise<string>>();
  for (const [at, field] of given.entries()) {
    if ('value' in field) fields.push(field);
    else {
      const secret = await findSecret(context.settings, field.secret);
      sources.set(at, sourceOf(secret, context));
      fields.push({ target: field.target, secret: { name: secret.name, site: secret.site } });
    }
  }
  const answer = async ({ question, field }: Extract<CallEvent, { type: 'needSecret' }>): Promise<void> => {
    const outcome = await sources
      .get(field)?.()
      .then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
    // If this is lost, the fill itself fails and says so.
    if (outcome) await context.ask('secretValue', { question, ...outcome }).catch(() => {});
  };
  return context.ask('fillSecret', { ...rest, fields }, (event) => {
    if (event.type === 'needSecret') void answer(event);
    else if (event.type === 'progress') context.progress(event.message);
  });
}
