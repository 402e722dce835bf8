// Fills a field with a secret. The server is asked for the value only when the field has passed its check.

import type { Reading } from '../../../page/actions/fill/read-back.ts';
import type { Params, SecretName } from '../../../protocol.ts';
import { Failure } from '../../../shared/failure.ts';
import { quote } from '../../../shared/text.ts';
import type { Located } from '../../frames/locate.ts';
import { PageGone, type TabContext } from '../../frames/tab-context.ts';
import { typedSecrets } from '../../platform/typed-secrets.ts';
import type { Action } from '../action.ts';
import { whileComposing } from '../input/keyboard.ts';
import { keepsValue, verify } from './compare.ts';
import { beginWrite, finishWrite, type Written } from './fill.ts';
import { fillBoxes, withoutSeparators } from './text.ts';
import { type FillResult, readUntil, takeFocus, type Write } from './write.ts';

type Answer = Params<'secretValue'>;

/** Lost on a restart, as the calls are. */
const waiting = new Map<string, (answer: Answer) => void>();

export const answerAboutSecret = (answer: Answer): void => waiting.get(answer.question)?.(answer);

async function askForValue(context: TabContext, field: number): Promise<string> {
  const question = crypto.randomUUID();
  const ask = (): Promise<Answer> =>
    new Promise((resolve) => {
      waiting.set(question, resolve);
      context.call.emit({ type: 'needSecret', question, field });
    });
  const answer = await context.race(ask, Infinity).finally(() => waiting.delete(question));
  if ('error' in answer) throw new Failure(answer.error);
  return answer.value;
}

async function insert({ action, frame, field, value }: Write, secret: SecretName): Promise<void> {
  await takeFocus(action, frame, field.id, field.label);
  // The user may have limited the site while a password manager was being asked.
  await frame.admit('input');
  await whileComposing(action.context, () => frame.call('insertSecret', field.id, secret, value));
}

async function writeSecret(write: Write, secret: SecretName): Promise<FillResult> {
  const { frame, field, value } = write;
  if (field.boxes) {
    typedSecrets.remember(secret.name, withoutSeparators(value));
    return fillBoxes(write, field.boxes, (box) => insert(box, secret));
  }
  await insert(write, secret);
  const holds = (reading: Reading): boolean => keepsValue(value, reading);
  let reading = await frame.call('commit', field.id, field.keepsFocus);
  if (reading && !holds(reading)) reading = await readUntil(write, holds);
  const line = verify(field, value, reading);
  // The page may have put it in groups, or in capitals.
  if (reading) typedSecrets.remember(secret.name, reading.value);
  return { line, holds, refocuses: true };
}

/** `at` is the field's place in its call. */
export async function fillSecret(
  action: Action,
  located: Located,
  secret: SecretName & { at: number },
  submits: boolean,
  end: number,
): Promise<Written> {
  const begun = await beginWrite(action, located, '', submits, end);
  const { frame, field } = begun;
  const check = (): Promise<void> =>
    frame.call('checkSecretField', field.id, secret, field.boxes ?? []).catch((error) => {
      if (!(error instanceof PageGone)) throw error;
      throw new Failure(`The secret ${quote(secret.name)} was not typed: its field's page is gone. Take a snapshot.`);
    });
  await check();
  const value = await askForValue(action.context, secret.at);
  typedSecrets.remember(secret.name, value);
  // A password manager may have taken long. From here on, a page that leaves makes the outcome unknown.
  await check();
  return finishWrite(
    { ...begun, field: { ...field, kind: 'text', before: { ...field.before, secret: true } }, value },
    async (write) => {
      const result = await writeSecret(write, secret);
      return { ...result, line: `${result.line} (secret ${quote(secret.name)})` };
    },
  );
}
