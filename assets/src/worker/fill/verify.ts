// Compares what a field holds with what it was given.
import type { Field } from '../../page/act/fields.ts';
import type { Reading } from '../../page/act/reading.ts';
import { Failure } from '../../shared/failure.ts';
import { quote, shorten } from '../../shared/text.ts';

const MAX_SHOWN = 200;

const essence = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '');
const amount = (text: string): number =>
  /^[^\d-]*-?[\d,]*\.?\d+\D*$/.test(text) ? Number(text.replace(/[^\d.-]/g, '')) : Number.NaN;
const isPlainNumber = (text: string): boolean => /^-?[1-9]\d{0,5}(\.\d+)?$|^-?0(\.\d+)?$/.test(text);

/** A mask or a change of case keeps the value; a cut, a clamp or a refusal does not. */
function keepsValue(asked: string, held: string): boolean {
  if (isPlainNumber(asked) && /^[^\d-]{0,3}-?[\d,]*\.?\d+\D{0,4}$/.test(held)) return amount(held) === Number(asked);
  const [wanted, got] = [essence(asked), essence(held)];
  // A phone mask may add a country code.
  return wanted === got || (/^\d{6,}$/.test(wanted) && got.endsWith(wanted) && got.length - wanted.length <= 3);
}

/** The line for a write that held. Throws for one that did not. */
export function verify(field: Field, asked: string, reading: Reading | null): string {
  if (!reading) return `filled ${field.label}, which then left the page`;
  const { value, shown, secret, maxLength } = reading;
  const unify = (text: string): string =>
    text
      .replace(/\r\n?/g, '\n')
      .replace(/\u00a0/g, ' ')
      .replace(field.kind === 'editor' ? /\n+$/ : /$^/, '');
  if (unify(value) === unify(asked)) return `filled ${field.label}`;
  const held = secret ? `${value.length} characters` : quote(shorten(shown, MAX_SHOWN));
  if (keepsValue(asked, value)) return `filled ${field.label}, which shows it as ${held}`;
  const limited = maxLength >= 0 && asked.length > maxLength;
  const advice = !limited
    ? 'the page changed or refused the value'
    : maxLength === 1
      ? 'it takes one character; browser_type follows the focus from box to box'
      : `it takes at most ${maxLength} characters`;
  throw new Failure(`${field.label} holds ${held}, not what was asked: ${advice}`);
}
