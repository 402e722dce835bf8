// Masks for secrets that travel as text: in addresses, headers, bodies and log lines.

import { dropOldest } from './bounded.ts';
import { MASK, maskTyped } from './typed-secrets.ts';

export { MASK };

const SECRET_KEY =
  /pass(word|wd|code|phrase)|(^|[_.-]|user)pass$|pwd|secret|token|(api|access|private).?key|authorization|^auth$|cookie|credential|signature|^sig$|session|^sid$|jwt|csrf|xsrf|(^|[_.-])otp|totp|cvv|cvc|^pin$|card.?(number|num|no)|one.?time|(verification|security|recovery|auth|sms|mfa|2fa).?code/i;
/** Keys that are ordinary words, and hold a secret only when the value is long. */
const MAYBE_SECRET_KEY = /^(code|key|ticket)$/i;
const MIN_OPAQUE_VALUE = 16;

const MIN_KNOWN = 4;
const MAX_KNOWN = 200;

/** The values of secret fields, raw and encoded. They are masked under any key, and where there is no key. */
const known = new Set<string>();

let learned = 0;

/** It rises whenever a text may be masked that was not before. */
export const learnedSecrets = (): number => learned;

export const isKnownSecret = (text: string): boolean => known.has(text);

export function rememberSecret(value: string): void {
  if (value.length < MIN_KNOWN) return;
  if (!known.has(value)) learned++;
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  for (const encoded of [value, inForm, inForm.replaceAll('+', '%20'), JSON.stringify(value).slice(1, -1)])
    known.add(encoded);
  dropOldest(known, MAX_KNOWN);
}

/** Masks whole values only: otherwise a password such as "admin" would mask that word in every address. */
export function maskKnown(text: string): string {
  let masked = maskTyped(text);
  for (const value of known) {
    const isDistinctive = value.length > 5 && /[^a-z]/i.test(value);
    const delimiter = isDistinctive ? /^[=:"'\s]?$/ : /[="'\n]/;
    masked = masked.replaceAll(value, (found, at: number, whole: string) =>
      delimiter.test(whole.charAt(at - 1)) && /^[&#;,}"'\\\s]?$/.test(whole.charAt(at + found.length)) ? MASK : found,
    );
  }
  return masked;
}

export function isSecret(key: string, value: string): boolean {
  return value !== '' && (SECRET_KEY.test(key) || (MAYBE_SECRET_KEY.test(key) && value.length >= MIN_OPAQUE_VALUE));
}

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, at) => {
    const value = Number(digit) * (at % 2 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

const CARD_NUMBER =
  /(?<![\w.-])(?:(?:4\d|5[1-5]|2[2-7]|6[025]|35)\d\d([ +-]?)\d{4}\1\d{4}\1\d{4}|3[47]\d\d([ +-]?)\d{6}\2\d{5})(?![\w-])/g;

/** Masks all but the last four digits of whatever has a card's prefix, length and check digit. */
export function maskCardNumbers(text: string): string {
  if (text.length < 15) return text;
  return text.replace(CARD_NUMBER, (number) =>
    passesLuhn(number.replace(/\D/g, '')) ? `${MASK} ${number.slice(-4)}` : number,
  );
}

/** The same, and every character keeps its position. */
export const blankCardNumbers = (text: string): string =>
  text.replace(CARD_NUMBER, (number) =>
    maskCardNumbers(number) === number ? number : number.slice(-4).padStart(number.length, '•'),
  );

/** Masks passwords and secret parameters in an address, a form body, or any text with addresses in it. */
export function maskUrl(url: string): string {
  return (
    maskKnown(url)
      .replace(/(\/\/[^/\s:@]{1,100}:)[^/\s@]{1,200}@/g, `$1${MASK}@`)
      .replace(/(^|[?&#;\s])([\w.%[\]-]{1,60})=([^&#\s"']*)/g, (pair, lead: string, key: string, value: string) =>
        isSecret(key.replace(/(\]|%5D)$/i, ''), value) ? `${lead}${key}=${MASK}` : pair,
      )
      // An address that is a parameter of another.
      .replace(/(%3F|%26|%23)([\w.-]{1,60})%3D((?:(?!%26)[^&#\s"'])*)/gi, (pair, lead, key, value) =>
        isSecret(key, value) ? `${lead}${key}%3D${MASK}` : pair,
      )
  );
}

const afterKey = (part: string, head: string, key: string, value: string): string =>
  isSecret(key, value) ? head + MASK : part;

/** For a body or a log line: JSON members, form fields, bearer tokens and card numbers. */
export function maskText(text: string): string {
  const masked = maskUrl(text)
    .replace(
      /(?<![\w-])(["']?)([\w-]{1,60})\1(\s{0,9}:\s{0,40})("(?:[^"\\]|\\.)*"|'[^']*'|\d+|\["[^\]{[]*\])/g,
      (pair, mark, key, colon, value) => (isSecret(key, value) ? `${mark}${key}${mark}${colon}"${MASK}"` : pair),
    )
    // JSON inside a JSON string.
    .replace(/(\\"([\w-]{1,60})\\": ?\\")((?:[^"\\]|\\[^"]|\\\\\\")*)/g, afterKey)
    .replace(/(<(?:\w{1,20}:)?([\w-]{1,60})>)([^<]*)(?=<\/)/g, afterKey)
    .replace(/(\bname="([^"]{1,60})"[^<>]{0,200}? (?:value|content)=")([^"]*)/g, afterKey)
    .replace(/\b(pass(?:word|wd|code|phrase): ?)[^\s"',}]+/gi, `$1${MASK}`)
    .replace(/((?:token|secret|api.?key): ?)(?=[\w.~+/=-]{0,99}\d)[\w.~+/=-]{16,}/gi, `$1${MASK}`)
    .replace(/^((?:set-)?cookie: ?)[^\s=]+=.*/gim, `$1${MASK}`)
    .replace(/(name="([^"]{1,60})"\r?\n\r?\n)([^\r\n]*)/g, afterKey)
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
