// The formats of a field's value: dates, numbers and lists of labels.
import { squeeze } from './text.ts';

export const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;

/** What an input mask shows where characters are missing. */
export const MASK_BLANKS = '__';

export const isNumber = (text: string): boolean => text.trim() !== '' && Number.isFinite(Number(text));

/** An ISO date in the order that a placeholder such as DD/MM/YYYY or TT.MM.JJJJ asks for. Other values are unchanged. */
export function inPlaceholderOrder(value: string, placeholder: string): string {
  const [, year, month = '', day = ''] = ISO_DATE.exec(value) ?? [];
  const pattern = /\b(?:(?:dd|tt|jj|gg|mm|yyyy|jjjj|aaaa)\b[ ./-]{0,3}){3}/i.exec(placeholder)?.[0];
  if (!year || !pattern || !/\w{4}/.test(pattern)) return value;
  return pattern
    .replace(/\W+$/, '')
    .replace(/\w+/g, (part) => (part.length === 4 ? year : /m/i.test(part) ? month : day));
}

/** The labels in a JSON array. */
export function labelArray(value: string): string[] | undefined {
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) ? parsed.map((label) => squeeze(String(label))) : undefined;
  } catch {
    return undefined;
  }
}
