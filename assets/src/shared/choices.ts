import { Failure } from './failure.ts';
import { nearest, quote, shorten, squeeze } from './text.ts';

export const sameLabel = (a: string, b: string): boolean => squeeze(a).toLowerCase() === squeeze(b).toLowerCase();

export function noSuchOption(label: string, wanted: string, options: string[]): Failure {
  const near = nearest(wanted, options, 8).map((option) => quote(shorten(option, 60)));
  return new Failure(
    `${label} has no option ${quote(wanted)}; ${near.length > 0 ? `nearest: ${near.join(', ')}` : 'it shows none'}`,
  );
}
