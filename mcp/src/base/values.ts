// JSON values that came from outside, of which nothing can be assumed.
import { shorten } from '../../../assets/src/shared/text.ts';

export type Values = Record<string, unknown>;

export const isRecord = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value if it is an object, else an empty one. */
export const fieldsOf = (value: unknown): Values => (isRecord(value) ? value : {});

/** Parses text that is a JSON object or array. Any other value is returned unchanged. */
export function parseIfJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** A value as an error message shows it: as JSON, and short. */
export const preview = (value: unknown): string => shorten(JSON.stringify(value) ?? 'nothing', 80);

/** Replaces each half of a surrogate pair that stands alone. Node 18 has no `toWellFormed`. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\uFFFD');
