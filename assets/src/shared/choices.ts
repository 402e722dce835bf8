import { Failure } from './failure.ts';
import { foldCase, nearest, quote, shorten } from './text.ts';

export const sameLabel = (a: string, b: string): boolean => foldCase(a) === foldCase(b);

export function noSuchOption(label: string, wanted: string, options: string[]): Failure {
  const near = nearest(wanted, options, 8).map((option) => quote(shorten(option, 60)));
  return new Failure(
    `${label} has no option ${quote(wanted)}; ${near.length > 0 ? `nearest: ${near.join(', ')}` : 'it shows none'}`,
  );
}
