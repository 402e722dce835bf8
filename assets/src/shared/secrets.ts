// Masks for secrets that travel as text: in addresses, headers, bodies and log lines.

export const MASK = '••••';

const SECRET_KEY =
  /pass(word|wd|code|phrase)?$|pwd|secret|token|api.?key|authorization|^auth$|cookie|credential|signature|^sig$|session|^sid$|jwt|csrf|xsrf|^otp$|totp|cvv|cvc|^pin$|card.?(number|num|no)|one.?time|verification.?code/i;
/** Ordinary words, which hold a secret only when the value is long. */
const MAYBE_SECRET_KEY = /^(code|key|ticket)$/i;
const MIN_OPAQUE_VALUE = 16;

function isSecret(key: string, value: string): boolean {
  return value !== '' && (SECRET_KEY.test(key) || (MAYBE_SECRET_KEY.test(key) && value.length >= MIN_OPAQUE_VALUE));
}

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, at) => {
    const value = Number(digit) * (at % 2 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

/** Masks all but the last four digits of whatever has a card's prefix, length and check digit. */
export function maskCardNumbers(text: string): string {
  if (text.length < 15) return text;
  return text.replace(
    /(?<![\w.-])(?:(?:4\d|5[1-5]|2[2-7]|6[025]|35)\d\d([ -]?)\d{4}\1\d{4}\1\d{4}|3[47]\d\d([ -]?)\d{6}\2\d{5})(?![\w-])/g,
    (number) => (passesLuhn(number.replace(/\D/g, '')) ? `${MASK} ${number.slice(-4)}` : number),
  );
}

/** Also for a form body, and for any text with addresses in it. */
export function maskUrl(url: string): string {
  return url
    .replace(/(\/\/[^/\s:@]{1,100}:)[^/\s@]{1,200}@/g, `$1${MASK}@`)
    .replace(/(^|[?&#;\s])([\w.%[\]-]{1,60})=([^&#\s"']*)/g, (pair, lead: string, key: string, value: string) =>
      isSecret(key.replace(/(\]|%5D)$/i, ''), value) ? `${lead}${key}=${MASK}` : pair,
    );
}

/** For a body or a log line: JSON members, form fields, bearer tokens and card numbers. */
export function maskText(text: string): string {
  const masked = maskUrl(text)
    .replace(
      /(?<![\w-])(["']?)([\w-]{1,60})\1(: ?)("(?:[^"\\]|\\.)*"|'[^']*'|\d+)/g,
      (pair, mark, key, colon, value) => (isSecret(key, value) ? `${mark}${key}${mark}${colon}"${MASK}"` : pair),
    )
    .replace(/(name="([^"]{1,60})"\r?\n\r?\n)([^\r\n]*)/g, (part, head, key, value) =>
      isSecret(key, value) ? head + MASK : part,
    )
    .replace(/\b(Bearer|Basic(?! [A-Za-z][a-z]+\b(?!=))) [\w.~+/=-]{8,}/g, `$1 ${MASK}`)
    .replace(/\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, MASK);
  return maskCardNumbers(masked);
}

export function maskHeaders(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      SECRET_KEY.test(name) || /auth|-key$/i.test(name) ? MASK : maskUrl(value),
    ]),
  );
}
