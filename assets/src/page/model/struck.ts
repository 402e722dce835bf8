// Struck-out text, which is written `~~80 EUR~~`.
import type { Appearance } from '../dom/visibility.ts';

/** Unlike `text-decoration-line`, this property also has the lines that ancestors draw. */
export const isStruck = ({ style }: Pick<Appearance, 'style'>): boolean =>
  style.getPropertyValue('-webkit-text-decorations-in-effect').includes('line-through');

/** Adds a text in marks. If struck text comes just before it, one pair of marks holds both. */
export function pushStruck(pieces: unknown[], text: string): void {
  const at = pieces.length - (pieces.at(-1) === ' ' ? 2 : 1);
  const last = pieces[at];
  const continues = typeof last === 'string' && last.trimEnd().endsWith('~~') && !/^\s*[\n\t]/.test(text);
  if (continues) pieces[at] = last.replace(/~~(\s*)$/, '$1');
  const core = text.trim();
  pieces.push(text.replace(core, () => `${continues ? '' : '~~'}${core}~~`));
}

export const withoutStrikes = (text: string): string => (text.includes('~~') ? text.replace(/~~(.+?)~~/g, '$1') : text);
