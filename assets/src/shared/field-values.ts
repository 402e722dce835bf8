// The formats of a field's value: dates, numbers and lists of labels.
import { squeeze } from './text.ts';

export const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;

/** What an input mask shows where characters are missing. */
export const MASK_BLANKS = '__';

export const isNumber = (text: string): boolean => text.trim() !== '' && Number.isFinite(Number(text));

/** The labels in a JSON array. */
export function labelArray(value: string): string[] | undefined {
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) ? parsed.map((label) => squeeze(String(label))) : undefined;
  } catch {
    return undefined;
  }
}
