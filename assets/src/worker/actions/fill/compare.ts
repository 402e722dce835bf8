// Whether what a field holds is what it was given. A mask keeps a value; a cut, a clamp or a refusal does not.

import type { Field } from '../../../page/actions/fill/fields.ts';
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { decimalMarkOf } from '../../../shared/amounts.ts';
import { Failure } from '../../../shared/failure.ts';
import { ISO_DATE, isNumber } from '../../../shared/field-values.ts';
import { maskCardNumbers } from '../../../shared/secrets.ts';
import { count, quote, shorten } from '../../../shared/text.ts';
import { type Comparison, compareMeaning, essence } from './meaning.ts';

const MAX_SHOWN = 200;
const CAVEATS = {
  same: '',
  'order-unknown': '; the order of day and month could not be checked',
  'mark-unknown': "; in the page's language a dot groups thousands, so write decimals with a comma",
};

export const unified = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\u00a0/g, ' ');

function compare(asked: string, { value, secret, notation }: Reading): Comparison {
  const [wanted, held] = [unified(asked), unified(value)];
  if (!secret) return compareMeaning(wanted, held, notation);
  if (wanted === held) return 'same';
  // One changed character is another password. Only a card's number or a short code may be parted, or put in capitals.
  const isCode = /^[\d\s/-]+$/.test(wanted) || (/^\w{4,10}$/.test(wanted) && held === held.toUpperCase());
  return isCode && essence(held) === essence(wanted) ? 'same' : 'other';
}

export const keepsValue = (asked: string, reading: Reading): boolean => compare(asked, reading) !== 'other';

/** Whether the page may read a number that it kept as typed as a thousand times as much. */
export const mayBeMisread = (asked: string, reading: Reading): boolean => compare(asked, reading) === 'mark-unknown';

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

function wordCause({ kind }: Field, asked: string, { maxLength, notation }: Reading): string {
  if (maxLength >= 0 && asked.length > maxLength) return `it takes at most ${count(maxLength, 'characters')}`;
  if (ISO_DATE.test(asked) && kind === 'text') return 'the page refused the date, or wants it written another way';
  const mayWantComma = isNumber(asked) && asked.includes('.') && decimalMarkOf(notation.language) === ',';
  return `the page changed or refused the value${mayWantComma ? '; its language writes decimals with a comma' : ''}`;
}

export const notHeld = (field: Field, asked: string, reading: Reading): Failure =>
  new Failure(
    `${field.label} holds ${wordHeld(reading, asked)}, not what was asked: ${wordCause(field, asked, reading)}`,
  );

/** The line for a write that held. Throws for one that did not. */
export function verify(field: Field, asked: string, reading: Reading | null): string {
  if (!reading) return `filled ${field.label}, which then left the page`;
  const comparison = compare(asked, reading);
  if (comparison === 'other') throw notHeld(field, asked, reading);
  const line = `filled ${field.label}`;
  if (unified(reading.value) === unified(asked)) return line + CAVEATS[comparison];
  return `${line}, which ${reading.secret ? 'reformatted it' : `shows it as ${wordHeld(reading, asked)}`}${CAVEATS[comparison]}`;
}
