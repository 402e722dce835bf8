// Reads dates and times as fields write them, and writes a date in a field's own order.
import { knownLocale, plainMarks } from './amounts.ts';
import { ISO_DATE } from './field-values.ts';

/** Of day, month and year. */
export type Order = 'dmy' | 'mdy' | 'ymd';
const ORDERS: Order[] = ['dmy', 'mdy', 'ymd'];

const TIME = /(上午|下午|午前|午後|오전|오후|\b[ap]m)? ?(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.? ?m\b\.?)?/i;
/** DD/MM/YYYY, TT.MM.JJJJ, jj/mm/aaaa and the like. */
const PATTERN = /\b(?:(?:dd?|tt|jj|gg|mm?|yy|aa|yyyy|jjjj|aaaa)\b[ ./-]{0,3}){3}/i;
/** A year of two digits is in this century up to here, as in POSIX. */
const LAST_SHORT_YEAR = 68;

export const padded = (number: number, length = 2): string => String(number).padStart(length, '0');

/** The time of day in a text, as `14:30:00`, and the rest of the text. */
export function splitTime(text: string): { time?: string; rest: string } {
  const plain = plainMarks(text);
  const [found, before, hour, minute, second = '00', after] = TIME.exec(plain) ?? [];
  if (!found) return { rest: plain.trim() };
  const period = before ?? after;
  const hours = period ? (Number(hour) % 12) + (/p|下|後|후/i.test(period) ? 12 : 0) : Number(hour);
  const rest = plain
    .replace(found, ' ')
    .trim()
    .replace(/(?<=\d)T$/, '');
  return { time: `${padded(period && Number(hour) > 12 ? Number(hour) : hours)}:${minute}:${second}`, rest };
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

const monthNamesByLocale = new Map<string | undefined, string[][]>();

function monthNames(locale: string | undefined): string[][] {
  const formats = (['long', 'short'] as const).flatMap((month) =>
    // Some languages decline a month's name after a day.
    [undefined, 'numeric' as const].map((day) => new Intl.DateTimeFormat(locale, { month, day, calendar: 'gregory' })),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.flatMap((format) =>
      format
        .formatToParts(new Date(2001, month, 15))
        .flatMap(({ type, value }) => (type === 'month' ? wordsIn(value) : [])),
    ),
  );
}

/** The month, from 1, that a text names in `language` or in English. */
export function monthNamed(text: string, language: string): number | undefined {
  // From the end, since a weekday comes first and may be spelled like a month.
  const words = wordsIn(text).reverse();
  if (words.length === 0) return undefined;
  for (const locale of [knownLocale(language), 'en']) {
    const names = monthNamesByLocale.get(locale) ?? monthNames(locale);
    monthNamesByLocale.set(locale, names);
    for (const word of words) {
      const months = names.flatMap((spellings, at) => (spellings.includes(word) ? at + 1 : []));
      if (months.length === 1) return months[0];
    }
  }
  return undefined;
}

function isoDate(year = '', month = '', day = ''): string | undefined {
  if (!/^(\d\d){1,2}$/.test(year) || month.length > 2 || day.length > 2) return undefined;
  const century = year.length === 4 ? '' : Number(year) <= LAST_SHORT_YEAR ? '20' : '19';
  const date = `${century}${year}-${padded(Number(month))}-${padded(Number(day))}`;
  return new Date(date).getUTCDate() === Number(day) ? date : undefined;
}

/** The ISO date that a text means in each order in which it is a date at all. */
export function readDates(text: string, language: string): Map<Order, string> {
  const numbers = text.match(/\d+/g) ?? [];
  const [first, second, third] = numbers;
  const month = numbers.length === 2 ? monthNamed(text, language)?.toString() : undefined;
  const readers: Record<Order, () => string | undefined> = month
    ? {
        dmy: () => isoDate(second, month, first),
        mdy: () => isoDate(second, month, first),
        ymd: () => (first?.length === 4 ? isoDate(first, month, second) : undefined),
      }
    : {
        dmy: () => isoDate(third, second, first),
        mdy: () => isoDate(third, first, second),
        ymd: () => isoDate(first, second, third),
      };
  const dates = new Map<Order, string>();
  for (const order of month || numbers.length === 3 ? ORDERS : []) {
    const date = readers[order]();
    if (date) dates.set(order, date);
  }
  return dates;
}

/** A version such as 1.2.10 is no date, and nor is a sentence that holds one. */
export const isDate = (text: string, language: string): boolean =>
  /^(\p{L}+\.? )?[\d ,./-]+(\p{L}+\.?,? \d+)?$/u.test(text) &&
  /(?<!\d)\d{4}(?!\d)|\d\/\d/.test(text) &&
  readDates(text, language).size > 0;

function orderOfPattern(pattern: string): Order | undefined {
  const month = pattern.match(/\w+/g)?.findIndex((part) => /m/i.test(part));
  if (month === 0) return 'mdy';
  return month === 1 ? (/^([ya]|j{4})/i.test(pattern) ? 'ymd' : 'dmy') : undefined;
}

/** The order that a field's placeholder shows, or else its language has. English has one only with a region. */
export function orderOf(placeholder: string, language: string): Order | undefined {
  const pattern = PATTERN.exec(placeholder)?.[0];
  if (pattern) return orderOfPattern(pattern);
  const locale = knownLocale(language);
  if (!locale || locale === 'en') return undefined;
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).filter(({ type }) => type !== 'literal');
  return ORDERS.find((order) => order[0] === parts[0]?.type[0]);
}

/** The pattern of a date that can be read in one order only, such as 25/12/2026. */
function patternOfSample(sample: string): string | undefined {
  const [, separator] = /^\d\d?([./-])\d\d?\1\d{4}$/.exec(sample) ?? [];
  const [order, another] = readDates(sample, '').keys();
  if (!separator || !order || another) return undefined;
  return [...order].map((part) => part.repeat(part === 'y' ? 4 : 2)).join(separator);
}

/** An ISO date in the pattern that a field's placeholder or its present text shows. Nothing if they show none. */
export function inFieldPattern(value: string, placeholder: string, held: string): string | undefined {
  const [, year, month = '', day = ''] = ISO_DATE.exec(value) ?? [];
  const pattern = PATTERN.exec(placeholder)?.[0] ?? patternOfSample(held) ?? patternOfSample(placeholder);
  if (!year || !pattern || !/\w{4}/.test(pattern)) return undefined;
  return pattern
    .replace(/\W+$/, '')
    .replace(/\w+/g, (part) => (part.length === 4 ? year : /m/i.test(part) ? month : day));
}
