// Whether two texts mean the same. What was asked is a date or a time, a number, or else text, and is compared as that.
import type { Notation } from '../../../page/actions/fill/read-back.ts';
import { decimalMarkOf, plainMarks, readAmount } from '../../../shared/amounts.ts';
import { isDate, type Order, orderOf, readDates, splitTime } from '../../../shared/dates.ts';

/**
 * Two results leave a doubt. `order-unknown` is the same date in one order of day and month, with nothing to tell the field's.
 * `mark-unknown` is a number such as 1.234, kept as it was written, in a language that groups thousands with a dot.
 */
export type Comparison = 'same' | 'order-unknown' | 'mark-unknown' | 'other';

/** A rule gives nothing for texts that are not of its kind. */
type Rule = (asked: string, held: string, notation: Notation) => Comparison | undefined;

const MIDNIGHT = '00:00:00';
/** Longer texts are no dates and no numbers. */
const MAX_FORMATTED = 80;
const MIN_PHONE_DIGITS = 7;
const MIN_CODE_DIGITS = 9;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const IP_ADDRESS = /^\d{1,3}(\.\d{1,3}){3}$/;
const SIGNED_OR_DECIMAL = /(?<![\p{L}\d])-[.,]?\d[\d.,]*|\d*[.,]\d+/gu;

export const unspaced = (text: string): string => text.replace(/[\s\u200b]/g, '');
/** Without what masks add and drop. */
export const essence = (text: string): string => text.toLowerCase().replace(/[\s()./:_+-]/g, '');

const sameIf = (condition: boolean): Comparison => (condition ? 'same' : 'other');
const groupsOf = (text: string): string => (text.match(/\d+/g) ?? []).map((group) => BigInt(group)).join();

const compareMoments: Rule = (askedText, heldText, { placeholder, language }) => {
  const [asked, held] = [splitTime(askedText), splitTime(heldText)];
  if (asked.time && asked.rest === '') return sameIf(held.time === asked.time && held.rest === '');
  if (!isDate(asked.rest, language)) return undefined;
  if ((asked.time ?? MIDNIGHT) !== (held.time ?? MIDNIGHT)) return 'other';
  const [wanted, dates] = [readDates(asked.rest, language), readDates(held.rest, language)];
  const ownOrder = orderOf(placeholder, language);
  const orders = ownOrder && dates.has(ownOrder) ? [ownOrder] : [...dates.keys()];
  const meantIn = (order: Order): (string | undefined)[] => {
    const own = wanted.get(order) ?? (ownOrder && wanted.get(ownOrder));
    return own ? [own] : [...wanted.values()];
  };
  const agreements = orders.flatMap((order) => meantIn(order).map((date) => date === dates.get(order)));
  if (!agreements.includes(true)) return 'other';
  return agreements.includes(false) ? 'order-unknown' : 'same';
};

/** A phone field may put a country's code in front. Elsewhere `+1 234 567` is a number. */
function gainedCountryCode(asked: string, held: string, { isPhone }: Notation): boolean {
  const [digits, all] = [essence(asked), essence(held)];
  const looksLikePhone = isPhone || (/^\+\d{1,3}[ (-]/.test(held) && !/^\+\d{1,3}( \d{3})+$/.test(held));
  return (
    looksLikePhone &&
    /^\+[\d ()-]+$/.test(held) &&
    /^[\d(][\d ()-]+$/.test(asked) &&
    digits.length >= MIN_PHONE_DIGITS &&
    all.endsWith(digits) &&
    all.length - digits.length <= 3
  );
}

const compareNumbers: Rule = (asked, held, notation) => {
  if (gainedCountryCode(asked, held, notation)) return 'same';
  const wanted = readAmount(asked, PLAIN_NUMBER.test(asked) ? 'en' : notation.language);
  // A leading zero or an area code makes it a code, of which every character counts.
  if (!wanted || /^\D*0\d|^\(.*\d$/.test(asked)) return undefined;
  const amount = readAmount(held, notation.language);
  // Letters may be a unit, or part of a code in which a mask puts a dash.
  const hasLetters = /\p{L}/u.test(asked);
  if (hasLetters && (amount?.unit !== wanted.unit || /\p{L}-\d|\d-\p{L}/u.test(held))) return undefined;
  // Bare digits may be those of a phone number or a date, which a mask parts as no number is parted.
  if (!amount) return /^\+?\d[\d ]*$/.test(asked) ? undefined : 'other';
  return sameIf(amount.number === wanted.number && (!wanted.unit || !amount.unit || amount.unit === wanted.unit));
};

/** A mask may part digits anew. Dots, colons and slashes set their size, so those that were asked for must stay. */
function compareDigits(asked: string, held: string): Comparison {
  if (/^\W*-/.test(asked) !== /^\W*-/.test(held)) return 'other';
  const hasSameDigits = essence(asked) === essence(held);
  if (!/\d[.:/]\d/.test(asked)) return sameIf(hasSameDigits && !/^[\d ]*\.\d+$/.test(held));
  if (!/^[\d\s()./:+-]+$/.test(held)) return 'other';
  const isLongCode = essence(asked).length >= MIN_CODE_DIGITS && !IP_ADDRESS.test(asked);
  return sameIf(groupsOf(asked) === groupsOf(held) || (isLongCode && hasSameDigits && /^\d+$/.test(held)));
}

/** Among letters a mask may change the case and add marks. A lost dot or dash changes an address or a name. */
function compareWords(asked: string, held: string): Comparison {
  const numbersIn = (text: string): string | undefined => text.match(SIGNED_OR_DECIMAL)?.join(' ');
  return sameIf(
    essence(asked) === essence(held) &&
      unspaced(held).length >= unspaced(asked).length &&
      numbersIn(asked) === numbersIn(held),
  );
}

export function compareMeaning(askedText: string, heldText: string, notation: Notation): Comparison {
  const [asked, held] = [plainMarks(askedText).trim(), plainMarks(heldText).trim()];
  if (asked === held) {
    const mayBeThousands = /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(asked) && decimalMarkOf(notation.language) === ',';
    return mayBeThousands ? 'mark-unknown' : 'same';
  }
  if (held === '') return 'other';
  if (asked.length > MAX_FORMATTED || held.length > MAX_FORMATTED) return compareWords(asked, held);
  return (
    compareMoments(asked, held, notation) ??
    compareNumbers(asked, held, notation) ??
    (/^[\d\s()./:+-]+$/.test(asked) ? compareDigits(asked, held) : compareWords(asked, held))
  );
}
