// Takes out of a field of several choices those that the value leaves out.

import type { Option } from '../../../page/actions/choices/options.ts';
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { alikeLabel, type Path, pathText, quoteLabel, standsFor } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { settle } from '../effects.ts';
import { click } from '../input/mouse.ts';
import { awaitOptions, close, open } from './list.ts';
import { reach } from './path.ts';
import { type FillResult, lookUntil, readBack, type Write } from './write.ts';

export const MAX_CHOICES = 100;
/** "+2" or "3 selected", in place of chips. */
export const COUNT = /^\+\s?\d|^\d+ /;

/** The write of one label. */
export interface Choice extends Write {
  /** The other options that the field is to hold. */
  others: Path[];
  /** The value is an array, so it names all that is to be ticked. */
  isExact: boolean;
}

export const listed = (labels: string[]): string => labels.map((label) => quoteLabel(label)).join(', ');

export const textsOf = ({ shown, choices }: Reading): string[] => [shown, ...choices].filter(Boolean);

export function shows(reading: Reading, path: Path): boolean {
  const texts = textsOf(reading);
  return [...texts, texts.join(' '), ...texts.flatMap((text) => text.split(','))].some((text) => standsFor(text, path));
}

/** An option's own label may start with a number too. */
export const showsCount = (reading: Reading, options: Option[]): boolean =>
  textsOf(reading).some((text) => COUNT.test(text) && !options.some(({ name }) => alikeLabel(name, text)));

/** In a list that is always shown, a plain click may take the place of all other choices, as in a file manager. */
export function clickOption({ action, frame, field }: Write, { target, tick }: Option): Promise<boolean> {
  const adds = field.list === 'shown' && tick === 'several';
  return click(action, { frame, id: target }, { modifiers: adds ? ['Mod'] : [] });
}

/** Whether an option is wanted, or is ticked along with one that is: a branch above it, or a child under it. */
function isWanted({ path, name, opens }: Option, wanted: Path[]): boolean {
  const lines = path.map((_, at) => path.slice(0, at + 1));
  return wanted.some(
    (one) =>
      lines.some((line) => standsFor(pathText(one), line)) ||
      standsFor(pathText(path), one) ||
      (opens && one.some((label) => alikeLabel(label, name))),
  );
}

/** Unticks options until `isStray` passes none. `reopen` is for a list that closes on each click. */
async function untick(
  write: Write,
  chosen: () => Promise<Option[]>,
  isStray: (option: Option, all: Option[]) => boolean,
  reopen: () => Promise<void>,
): Promise<void> {
  const { frame, field } = write;
  const strays = async (): Promise<Option[]> => (await chosen()).filter((option, _, all) => isStray(option, all));
  for (let left = await strays(), clicks = 0; left[0] && clicks < MAX_CHOICES; clicks++) {
    const [stray, next] = [left[0], left[1]];
    const isGone = (now: Option[]): boolean => !now.some(({ path }) => pathText(path) === pathText(stray.path));
    await clickOption(write, stray);
    await frame.call('painted');
    if (field.list !== 'shown' && (next || field.list === 'menu') && !(await frame.call('isOpen', field.id)))
      await reopen();
    left = await lookUntil(write, strays, isGone);
    if (!isGone(left))
      throw new Failure(`${field.label} still holds ${quoteLabel(stray.name)}: a click left it ticked`);
  }
}

/**
 * After a click on `option`, unticks what is surely a choice of this field and is not wanted. `earlier` were ticked or
 * marked before the click. Returns the ticked options that it leaves.
 */
export async function tidy(write: Choice, option: Option, path: Path, earlier: Option[]): Promise<Option[]> {
  const { action, frame, field } = write;
  const wanted = [path, ...write.others];
  const isOld = (other: Option): boolean => !isWanted(other, wanted) && other.tick !== 'one';
  const reading = earlier.some(isOld) && (await readBack(write));
  if (!reading) return [];
  const texts = textsOf(reading);
  const showsBoth = (other: Option): boolean =>
    (shows(reading, path) && shows(reading, other.path)) || showsCount(reading, [option, other]);
  const isStray = (other: Option, all: Option[]): boolean => {
    if (!isOld(other) || other.disabled || !earlier.some(({ name }) => name === other.name)) return false;
    // An open branch is ticked for its children, which are judged one by one.
    if (all.some((child) => child.path.length > other.path.length && child.path.includes(other.name))) return false;
    if (other.tick) return other.ticked && (other.tick === 'several' || (write.isExact && option.tick === 'setting'));
    // Not every list of several says so. A mark alone may be the highlight, or a choice that is about to be replaced.
    const own = all.find(({ name }) => name === option.name);
    return !!own && ((own.ticked && other.ticked) || (own.marked && other.marked && showsBoth(other)));
  };
  const reopen = async (): Promise<void> => {
    await settle(action);
    await reach(write);
  };
  if (field.list !== 'shown' && !(await frame.call('isOpen', field.id))) {
    const showsOnlyWanted = texts.length > 0 && texts.every((text) => wanted.some((one) => standsFor(text, one)));
    if (showsOnlyWanted || !earlier.some((other) => isOld(other) && other.tick)) return [];
    await reopen();
  }
  const chosen = (): Promise<Option[]> => frame.call('chosenOptions', field.id, option.id);
  await untick(write, chosen, isStray, reopen);
  return (await chosen()).filter((other) => other.tick && other.ticked && !other.opens && isOld(other));
}

/** Clears a menu or a list that is always shown, where keys remove nothing. */
export async function untickAll(write: Write): Promise<FillResult> {
  const { frame, field } = write;
  const reopen = async (): Promise<void> => {
    await open(write);
    await awaitOptions(write, false);
  };
  const chosen = (): Promise<Option[]> => frame.call('chosenOptions', field.id);
  await reopen();
  const hadChoices = (await chosen()).length > 0;
  await untick(write, chosen, ({ tick, ticked, disabled }) => ticked && !disabled && !!tick && tick !== 'one', reopen);
  const left = (await chosen()).map(({ name }) => name);
  await close(write);
  if (left.length > 0) throw new Failure(`${field.label} still holds ${listed(left)}; choose another option instead`);
  if (hadChoices || field.list === 'shown') return { line: `cleared ${field.label}` };
  throw new Failure(`${field.label} has no ticked option to clear; choose an option instead`);
}

/** Returns whether there were any. */
export async function removeStrayChips({ action, frame, field }: Write, wanted: Path[]): Promise<boolean> {
  let last: string | undefined;
  for (let chips = 0; chips < MAX_CHOICES; chips++) {
    const stray = await frame.call('strayChip', field.id, wanted, field.before.choices);
    if (!stray) break;
    if (stray.text === last)
      throw new Failure(`${field.label} still holds ${quoteLabel(last)} as well; click what removes it`);
    last = stray.text;
    await click(action, { frame, id: stray.remove });
    await settle(action);
  }
  return last !== undefined;
}
