// Whether what a field holds is what it was given. A mask keeps a value; a cut, a clamp or a refusal does not.
import type { Field } from '../../../page/actions/fields.ts';
import type { Reading } from '../../../page/actions/reading.ts';
import { Failure } from '../../../shared/failure.ts';
import { ISO_DATE } from '../../../shared/field-values.ts';
import { maskCardNumbers } from '../../../shared/secrets.ts';
import { count, quote, shorten } from '../../../shared/text.ts';

const MAX_SHOWN = 200;
const NUMBER = /^[+-]?((0|[1-9]\d*)(\.\d+)?|\.\d+)$/;
/** A number with a currency or a unit, and with either mark for its decimals. */
const AMOUNT = /^[^\d-]{0,4}-?\D{0,2}\d[\d.,'\s]*\D{0,4}$/;

export const unified = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\u00a0/g, ' ');
export const unspaced = (text: string): string => text.replace(/[\s\u200b]/g, '');
/** Without what masks add and drop. */
export const essence = (text: string): string => text.toLowerCase().replace(/[\s()./:_+-]/g, '');

function isAmount(asked: number, held: string): boolean {
  const digits = held.replace(/[^\d.,-]/g, '');
  const read = (mark: string, grouping: string): number =>
    new RegExp(`^-?(\\d+|\\d{1,3}(\\${grouping}\\d{2,3})*\\${grouping}\\d{3})(\\${mark}\\d*)?$`).test(digits)
      ? Number(digits.replaceAll(grouping, '').replace(mark, '.'))
      : Number.NaN;
  return read('.', ',') === asked || read(',', '.') === asked;
}

const groupsOf = (text: string): string => (text.match(/\d+/g) ?? []).map(Number).join();

/** The same day in another order, or with the month in words. */
function isDate(asked: string, held: string): boolean {
  const parts = (text: string): string => (text.match(/\d+/g) ?? []).map(Number).sort().join();
  // After the year, the month always comes first.
  if (/^\s*\d{4}/.test(held)) return groupsOf(held) === groupsOf(asked);
  if (!/\p{L}{3}/u.test(held)) return parts(held) === parts(asked);
  return new Date(`${held} UTC`).getTime() === new Date(asked).getTime();
}

export function keepsValue(asked: string, { value, secret }: Reading): boolean {
  const [wanted, held] = [unified(asked), unified(value)];
  if (wanted === held) return true;
  // One changed letter or space is another password.
  if (secret && /[^\d\s/-]/.test(wanted))
    return /^\w{4,10}$/.test(wanted) && essence(held) === essence(wanted) && held === held.toUpperCase();
  if (ISO_DATE.test(wanted)) return isDate(wanted, held);
  if (NUMBER.test(wanted) && AMOUNT.test(held)) {
    if (isAmount(Number(wanted), held)) return true;
    if (/[.-]/.test(wanted) || /^[^\d(]*-/.test(held) || /^\D*\d[\d,]*[.,]\d{1,2}\D*$/.test(held)) return false;
  }
  if (wanted.trim().startsWith(held.trim())) return wanted.trim() === held.trim();
  // Among letters a lost dot or dash changes an address or a name, so only added ones are a mask's.
  const isDigits = /^[\d\s()./:+-]+$/.test(wanted);
  if (!isDigits && unspaced(held).length < unspaced(wanted).length) return false;
  // Dots and colons set the size of a number, an address or a time, so a mask may not move them.
  if (isDigits && /\d[.:]\d/.test(wanted) && /[.:]/.test(held) && groupsOf(held) !== groupsOf(wanted)) return false;
  const [core, got] = [essence(wanted), essence(held)];
  const gainedCountryCode =
    held.startsWith('+') && /^\d{6,}$/.test(core) && got.endsWith(core) && got.length - core.length <= 3;
  return core === got || gainedCountryCode;
}

/** What a field holds, as a reply may show it. A long text is shown from where it departs from `asked`. */
export function wordHeld({ value, shown, secret }: Pick<Reading, 'value' | 'shown' | 'secret'>, asked: string): string {
  if (secret) return count(value.length, 'characters');
  const text = maskCardNumbers(shown);
  if (text.length <= MAX_SHOWN) return quote(text);
  let same = 0;
  while (same < text.length && text[same] === asked[same]) same++;
  const from = Math.max(0, same - MAX_SHOWN / 4);
  return `${quote(`${from > 0 ? '…' : ''}${shorten(text.slice(from), MAX_SHOWN)}`)} (${count(text.length, 'characters')})`;
}

export function notHeld(field: Field, asked: string, reading: Reading): Failure {
  const { maxLength } = reading;
  const why =
    maxLength >= 0 && asked.length > maxLength
      ? `it takes at most ${count(maxLength, 'characters')}`
      : ISO_DATE.test(asked) && field.kind === 'text'
        ? 'the page refused the date, or wants it written another way'
        : 'the page changed or refused the value';
  return new Failure(`${field.label} holds ${wordHeld(reading, asked)}, not what was asked: ${why}`);
}

/** The line for a write that held. Throws for one that did not. */
export function verify(field: Field, asked: string, reading: Reading | null): string {
  if (!reading) return `filled ${field.label}, which then left the page`;
  if (unified(reading.value) === unified(asked)) return `filled ${field.label}`;
  if (!keepsValue(asked, reading)) throw notHeld(field, asked, reading);
  return `filled ${field.label}, which ${reading.secret ? 'reformatted it' : `shows it as ${wordHeld(reading, asked)}`}`;
}
