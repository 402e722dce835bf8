// A field shows a value that the test has chosen, so the test knows whether it is the one asked without reading the text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareMeaning } from '../../../assets/src/worker/actions/fill/meaning.ts';
import { seededRandom } from '../support/index.ts';

const LOCALES = 'en-US en-GB en-IN de-DE de-CH fr-FR es-ES pt-BR it-IT nl-NL sv-SE pl-PL ru-RU ja-JP zh-CN ko-KR'.split(
  ' ',
);
const DAY_MS = 86_400_000;

function dice(seed: number) {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  return { below, pick: <Item>(items: Item[]): Item => items[below(items.length)] as Item };
}

const compare = (asked: string, held: string, language: string, placeholder = '') =>
  compareMeaning(asked, held, { language, placeholder, isPhone: false });

test('a number is accepted in any format, and no other number is', () => {
  const { below, pick } = dice(1);
  const styles: Intl.NumberFormatOptions[] = [
    {},
    { useGrouping: false },
    { minimumFractionDigits: 3 },
    { signDisplay: 'always' },
    { style: 'currency', currency: 'EUR' },
    { style: 'currency', currency: 'USD', currencySign: 'accounting' },
    { style: 'currency', currency: 'CHF', currencyDisplay: 'code' },
    { style: 'unit', unit: 'percent' },
    { minimumIntegerDigits: 3, useGrouping: false },
  ];
  const slips: ((number: number) => number)[] = [
    (number) => -number,
    (number) => number * pick([10, 100, 1000]),
    (number) => number / pick([10, 100, 1000]),
    (number) => Math.trunc(number),
    (number) => number + pick([1, -1, 0.01]),
    (number) => Number(String(number).replace('.', '')),
    (number) => Number(String(number).replace(/(\d)(\d)/, '$2$1')),
    (number) => Number(String(number).replace(/\d/, `${pick([1, 44, 351])}$&`)),
  ];
  for (let round = 0; round < 4000; round++) {
    const asked = (pick([1, 1, -1]) * (1 + below(10 ** (1 + below(8))))) / pick([1, 1, 10, 100, 1000]);
    const locale = pick(LOCALES);
    const { format } = new Intl.NumberFormat(locale, { ...pick(styles), maximumFractionDigits: 6 });
    const other = Number(pick(slips)(asked).toFixed(6));
    const [text, held] = [String(asked), format(other)];
    assert.equal(compare(text, format(asked), locale), 'same', `${text} as ${format(asked)} in ${locale}`);
    // 8.655, left as it was typed, is 8655 in Brazil.
    const expected = other === asked ? 'same' : held === text ? 'mark-unknown' : 'other';
    assert.equal(compare(text, held, locale), expected, `${text} as ${held} in ${locale}`);
  }
});

const isoOf = (date: Date): string => date.toISOString().slice(0, 10);

function datePairs(seed: number, rounds: number): [asked: Date, other: Date][] {
  const { below, pick } = dice(seed);
  const on = (year: number, month: number, day: number): Date => new Date(Date.UTC(year, month - 1, day));
  return Array.from({ length: rounds }, (): [Date, Date] => {
    // Small numbers are those that can be taken for each other.
    const [year, month, day] = [2001 + below(pick([12, 60])), 1 + below(12), 1 + below(pick([12, 28]))];
    const asked = on(year, month, day);
    const other = pick([
      on(year, day, month),
      on(2000 + day, month, year - 2000),
      on(year + pick([1, -1]), month, day),
      on(year, month + pick([1, -1]), day),
      new Date(asked.getTime() + pick([1, -1, 10]) * DAY_MS),
    ]);
    return [asked, other];
  }).filter(([asked, other]) => isoOf(asked) !== isoOf(other));
}

const DATE_STYLES: Intl.DateTimeFormatOptions[] = [
  {},
  { day: '2-digit', month: '2-digit', year: 'numeric' },
  { day: '2-digit', month: '2-digit', year: '2-digit' },
  { dateStyle: 'medium' },
  { dateStyle: 'long' },
  { dateStyle: 'full' },
];

test('a date is accepted as its language writes it, and no other date is', () => {
  const { pick } = dice(2);
  for (const [asked, other] of datePairs(3, 1500)) {
    const locale = pick(LOCALES);
    const { format } = new Intl.DateTimeFormat(locale, { ...pick(DATE_STYLES), timeZone: 'UTC' });
    const iso = isoOf(asked);
    assert.equal(compare(iso, format(asked), locale), 'same', `${iso} as ${format(asked)} in ${locale}`);
    assert.equal(compare(iso, format(other), locale), 'other', `${iso} as ${format(other)} in ${locale}`);
  }
});

test('a placeholder decides the order, and with nothing to decide it another date is never called the same', () => {
  const { pick } = dice(4);
  for (const [asked, other] of datePairs(5, 1500)) {
    const pattern = pick([
      'DD/MM/YYYY',
      'MM/DD/YYYY',
      'DD.MM.YYYY',
      'MM-DD-YYYY',
      'YYYY/MM/DD',
      'DD/MM/YY',
      'YY-MM-DD',
    ]);
    const write = (date: Date): string => {
      const [year = '', month = '', day = ''] = isoOf(date).split('-');
      return pattern.replace('YYYY', year).replace('YY', year.slice(2)).replace('MM', month).replace('DD', day);
    };
    const [iso, language] = [isoOf(asked), pick(LOCALES)];
    const context = `${iso}, ${write(asked)} and ${write(other)} as ${pattern}`;
    assert.equal(compare(iso, write(asked), language, pattern), 'same', context);
    assert.equal(compare(iso, write(other), language, pattern), 'other', context);
    assert.notEqual(compare(iso, write(asked), ''), 'other', context);
    assert.notEqual(compare(iso, write(other), ''), 'same', context);
  }
});

test('a time is accepted on either clock, and no other time is', () => {
  const { below, pick } = dice(6);
  for (let round = 0; round < 1000; round++) {
    const [locale, minutes] = [pick(LOCALES), below(24 * 60)];
    const { format } = new Intl.DateTimeFormat(locale, { timeStyle: pick(['short', 'medium']), timeZone: 'UTC' });
    const asked = new Date(minutes * 60_000).toISOString().slice(11, 16);
    const [same, other] = [0, pick([1, 60, 12 * 60])].map((later) => format((minutes + later) * 60_000));
    assert.equal(compare(asked, same, locale), 'same', `${asked} as ${same}`);
    assert.equal(compare(asked, other, locale), 'other', `${asked} as ${other}`);
  }
});
