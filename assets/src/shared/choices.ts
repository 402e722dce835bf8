// The labels of options: how they are compared, read as a path, and named in a reply.
import { Failure } from './failure.ts';
import { maskCardNumbers } from './secrets.ts';
import { foldCase, nearest, quote, shorten } from './text.ts';
import { soundsLikeFailure } from './tone.ts';

/** The labels of an option's branches, from the top, and then its own. */
export type Path = string[];

const SEPARATOR = /(?<=\S)(?:\s*[/›»→]\s*|\s+>\s+)(?=\S)/g;
/** An arrow or a checkmark that is written beside a label. */
const ORNAMENT = /^[▸▹▶►▾▿▼⌄›»✓✔]\s*(?=\S)|(?<=\S)\s*[▸▹▶►▾▿▼▴▲⌄›»>✓✔]$/g;

export const sameLabel = (a: string, b: string): boolean => foldCase(a) === foldCase(b);

export const withoutOrnaments = (label: string): string => label.replace(ORNAMENT, '');

const keyOf = (label: string): string => foldCase(withoutOrnaments(maskCardNumbers(label))).replace(SEPARATOR, '/');

/** As `sameLabel`, but also with other separators, ornaments, or a card number masked. */
export const alikeLabel = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

export const stepsOf = (value: string): Path => value.split(SEPARATOR);

export const pathText = (path: Path): string => path.join(' / ');

/** Each way to read a value as a branch and the rest. A label may hold a separator, so the longest branch comes first. */
export function splitsOf(value: string): [branch: string, rest: string][] {
  return [...value.matchAll(SEPARATOR)]
    .map(({ index, 0: separator }): [string, string] => [value.slice(0, index), value.slice(index + separator.length)])
    .reverse();
}

/** Whether a text is a path, or the end of it: many fields show only the last label. */
export const standsFor = (text: string, path: Path): boolean =>
  path.some((_, at) => alikeLabel(text, pathText(path.slice(at))));

const wordsOf = (text: string): string =>
  ` ${keyOf(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
const mentions = (text: string, label: string): boolean =>
  wordsOf(label).trim() !== '' && wordsOf(text).includes(wordsOf(label));

/** Whether a field's text names another of its options than the one at `path`, rather than that one in its own words. */
export function namesAnother(text: string, path: Path, names: string[]): boolean {
  if (standsFor(text, path)) return false;
  const isName = (step: string): boolean => [...names, ...path].some((name) => alikeLabel(name, step));
  const steps = stepsOf(text);
  // A list may leave the branches of the chosen option unsaid.
  if (standsFor(pathText(path), steps)) return false;
  if (isName(text) || (steps.length > 1 && isName(steps[0] ?? '') && path.length > 1)) return true;
  const own = path.at(-1) ?? '';
  return names.some(
    (name) =>
      /\p{L}/u.test(name) &&
      mentions(text, name) &&
      !path.some((label) => mentions(label, name)) &&
      (!mentions(text, own) || mentions(name, own)),
  );
}

export const quoteLabel = (label: string, max = 120): string => quote(shorten(maskCardNumbers(label), max));

export function noSuchOption(label: string, wanted: string, options: string[]): Failure {
  const near = nearest(wanted, options, 8).map((option) => quoteLabel(option, 60));
  return new Failure(
    `${label} has no option ${quoteLabel(wanted)}; ${near.length > 0 ? `nearest: ${near.join(', ')}` : 'it shows none'}`,
  );
}

/**
 * Whether the texts that have appeared are a tag for `label`, perhaps with a word for its button. A sentence that
 * names the option is none, nor is the list of `options` while it fades.
 */
export function isTagOf(label: string, texts: string[], options: string[]): boolean {
  const rest = texts.filter((text) => !sameLabel(text, label));
  const isButton = (text: string): boolean =>
    /^\w+$/.test(text) && !soundsLikeFailure(text) && !options.some((option) => sameLabel(option, text));
  return rest.length < texts.length && rest.every(isButton);
}

/** Whether a suggestion, or the request for it, holds the start of what was typed. */
export function echoesTyped(text: string, typed: string): boolean {
  const stem = /[\p{L}\p{N}]{1,3}/u.exec(typed)?.[0];
  return !!stem && [stem, encodeURIComponent(stem)].some((form) => text.toLowerCase().includes(form.toLowerCase()));
}
