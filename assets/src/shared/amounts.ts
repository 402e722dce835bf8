// Reads a number as fields write it: grouped, with either decimal mark, and with a currency or a unit.

export interface Amount {
  /** In its shortest form, such as `-1234.5`. It is text, so that no digit of a long number is lost. */
  number: string;
  /** What stands before and after it, without the sign. */
  unit: string;
}

const AFFIX = String.raw`(?:[\p{L}\p{Sc}]\.?|[%°/ +()-]){0,8}`;
const AMOUNT = new RegExp(String.raw`^(${AFFIX})(\d[\d.,' ]*(?<![' ])|[.,]\d+)(${AFFIX})$`, 'u');
/** The dash of a whole price, as in `12,-`, is no minus. */
const NO_CENTS = /(?<=\d)[.,/]--?(?!\d)/;
/** Units that change a number's size or sign. */
const FACTOR =
  /^([kKbB]|M|MM|T|[bBmM]n|Mio\.?|Mrd\.?|Tsd\.?|[mM]ill?\.?|[mM]ln|[mMbB]illion|[tT]housand|lakh|crore|[千万萬亿億만억]|CR|DR)$/;

/** One kind of space, dash and apostrophe, and no marks of writing direction. */
export const plainMarks = (text: string): string =>
  text
    .replace(/[\u061c\u200e\u200f\u2066-\u2069]/g, '')
    .replace(/[\u00a0\u2009\u202f]/g, ' ')
    .replace(/[\u2010-\u2013\u2212]/g, '-')
    .replace(/’/g, "'");

/** A page may declare anything as its language. */
export function knownLocale(language: string): string | undefined {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(language.replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

export const decimalMarkOf = (language: string): string =>
  (0.5).toLocaleString(knownLocale(language)).includes(',') ? ',' : '.';

function withDecimalMark(digits: string, mark: string): string | undefined {
  const [whole = '', fraction = '', extra] = digits.split(mark);
  const isGrouped = /^[1-9]\d{0,2}([.,]\d{2,3})*[.,]\d{3}$/.test(whole);
  if (extra !== undefined || /\D/.test(fraction) || (/\D/.test(whole) && !isGrouped)) return undefined;
  return `${whole.replace(/\D/g, '').replace(/^0+/, '') || '0'}.${fraction}`.replace(/\.?0*$/, '');
}

/** `language` decides only what the text leaves open: whether `1,234` is about one or about a thousand. */
export function readAmount(text: string, language: string): Amount | undefined {
  const [, before = '', written, after = ''] = AMOUNT.exec(plainMarks(text).trim().replace(NO_CENTS, '')) ?? [];
  if (!written) return undefined;
  const digits = written.replace(/[' ]/g, '');
  const mark = decimalMarkOf(language);
  const size = withDecimalMark(digits, mark) ?? withDecimalMark(digits, mark === '.' ? ',' : '.');
  const bare = (affix: string): string => affix.replace(/[ +()-]/g, '');
  if (size === undefined || FACTOR.test(bare(after).replace(/\p{Sc}/gu, ''))) return undefined;
  // Accounts write a negative amount in brackets, or with the minus at its end.
  const isNegative = /[-(]/.test(before) || after.includes('-');
  return { number: isNegative && size !== '0' ? `-${size}` : size, unit: bare(before + after) };
}
