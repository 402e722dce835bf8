// Clicks one option of a custom select, and sees that the field took it.

import type { Option } from '../../../page/actions/choices/options.ts';
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import {
  isTagOf,
  namesAnother,
  type Path,
  pathText,
  quoteLabel,
  sameLabel,
  standsFor,
} from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { Interruption } from '../../frames/tab-context.ts';
import { settle } from '../effects.ts';
import { close } from './list.ts';
import { type Reached, reach } from './path.ts';
import { type Choice, clickOption, listed, shows, showsCount, textsOf, tidy } from './several.ts';
import { type FillResult, readUntil, type Write } from './write.ts';

const MAX_REDRAWS = 2;

export interface Chosen extends FillResult {
  path: Path;
  /** For a field that shows its choices only in its list: looks there again. */
  isTicked?: () => Promise<boolean>;
}

export const shownBy = (reading: Reading): string => reading.shown || reading.choices.join(', ');

/** An option may have left the page with its list, or have been hidden before it could show its tick. */
async function looksTicked(write: Write, option: Option, levels: number): Promise<boolean> {
  if (await write.frame.call('isStillTicked', option.id, option.role)) return true;
  await settle(write.action);
  const { match } = (await reach(write)).offer;
  await close(write, levels);
  return !!match?.ticked;
}

/** Whether the field showed an option as its choice before the write. Text in its input may only have been typed. */
const drewChoice = ({ field }: Write, path: Path): boolean => shows({ ...field.before, shown: '' }, path);

/** In a list of several choices, a click on a chosen option would take it out. */
function isChosen(write: Write, option: Option, path: Path, marked: Option[]): boolean {
  if (option.ticked || !option.marked) return option.ticked;
  return (marked.length > 1 && showsCount(write.field.before, marked)) || drewChoice(write, path);
}

/** An option as the list has it now. One that was drawn anew in the same place keeps its id. */
async function replacementOf({ frame, field }: Choice, option: Option): Promise<Option | undefined> {
  const { match, twins } = await frame.call('findOption', field.id, option.name, 0, false);
  if (!match || twins || match.disabled) return undefined;
  return pathText(match.path) === pathText(option.path) && match.name === option.name ? match : undefined;
}

/** A list that filters after a delay may be drawn anew before the click. Then this gives the option that took its place. */
async function clickOrFindAgain(write: Choice, option: Option): Promise<Option | undefined> {
  try {
    if ((await clickOption(write, option)) || option.tick) return undefined;
  } catch (error) {
    // It was replaced before the press.
    const replacement =
      error instanceof Failure && !(error instanceof Interruption) && (await replacementOf(write, option));
    if (!replacement || replacement.target === option.target) throw error;
    return replacement;
  }
  // It got the press and no click, so it was replaced between the two, unless the list chooses on the press.
  // Such a list has closed, or has marked the option.
  await settle(write.action);
  const replacement = (await write.frame.call('isOpen', write.field.id)) && (await replacementOf(write, option));
  return replacement && !replacement.marked ? replacement : undefined;
}

/** Some lists do not mark their choice, and a click on it takes it out. Then `takenOut` is the field without it. */
export async function pick(
  write: Choice,
  option: Option,
  reached: Reached,
  redraws = 0,
): Promise<Chosen | { takenOut: Reading }> {
  const { branches, names } = reached;
  const { action, frame, field } = write;
  const { before } = field;
  const levels = branches.length + 1;
  const path = option.path.length > levels ? option.path : [...branches, option.name];
  const name = quoteLabel(pathText(path));
  // "Portland, Maine" is no list of two choices if it is an option itself.
  const isOtherOption = (text: string): boolean =>
    !standsFor(text, path) && names.some((other) => sameLabel(other, text));
  const holds = (reading: Reading): boolean => {
    const own = {
      ...reading,
      shown: isOtherOption(reading.shown) ? '' : reading.shown,
      choices: reading.choices.filter((text) => !isOtherOption(text)),
    };
    return shows(own, path) || shows(own, [write.value]);
  };
  let line = `chose ${name} in ${field.label}`;
  const earlier = await frame.call('chosenOptions', field.id, option.id);
  const wasChosen = (!option.opens || !!option.tick) && isChosen(write, option, path, earlier);
  const redrawn = await action.attempt({ kind: 'press', line }, async () => {
    if (wasChosen) return undefined;
    if (redraws < MAX_REDRAWS) return clickOrFindAgain(write, option);
    await clickOption(write, option);
    return undefined;
  });
  if (redrawn) {
    action.abandon();
    return pick(write, redrawn, reached, redraws + 1);
  }
  await frame.call('painted');
  const left = await tidy(write, option, path, earlier);
  const inList = (await frame.call('chosenOptions', field.id)).find((other) => other.name === option.name);
  const hasClosed = !(await frame.call('isOpen', field.id));
  await close(write, levels);
  const reading = await readUntil(write, (now) => holds(now) || shownBy(now) !== shownBy(before));
  const stay = left.filter((other) => field.list === 'shown' || !reading || !shows(reading, other.path));
  if (stay.length > 0) line += `; also ticked: ${listed(stay.map((other) => other.name))}`;
  if (!reading || holds(reading)) return { line, path, holds };
  if (!wasChosen && drewChoice(write, path)) return { takenOut: reading };

  const shown = shownBy(reading);
  const hasChanged = shown !== shownBy(before);
  const isKept = (text: string): boolean =>
    write.others.some((other) => standsFor(text, other)) || (hasChanged && textsOf(before).includes(text));
  // The title of a menu may be the label of an item too.
  const showsAnother =
    (hasChanged || field.list !== 'menu') &&
    textsOf(reading).some((text) => !isKept(text) && (isOtherOption(text) || namesAnother(text, path, names)));
  const worded = hasChanged ? `${line}, which shows ${quoteLabel(shown)}` : line;
  const isTicked = (): Promise<boolean> => looksTicked(write, option, levels);
  if (option.tick && (option.tick === 'several' || option.opens || !showsAnother)) {
    if (await isTicked()) return { line: worded, path, isTicked };
    throw new Failure(
      `clicked the option ${name}, but it is not ticked, and ${field.label} shows ${quoteLabel(shown)}`,
    );
  }
  if (inList?.ticked && !option.opens && !showsAnother) return { line: worded, path, isTicked };
  // It may show a code, a count or a shortened label.
  const isCounted = !!inList?.marked && showsCount(reading, [option]) && !showsAnother;
  if (isCounted) return { line: worded, path };
  // What it shows may also be a note that it is saving, after which the old choice can come back.
  if (hasChanged && shown !== '' && !showsAnother)
    return { line: worded, path, holds: (now) => holds(now) || shownBy(now) !== shownBy(before) };
  const isBeside = ({ beside }: Reading): boolean => beside.some((text) => sameLabel(text, option.name));
  const arrived = reading.beside.filter((text) => !before.beside.includes(text));
  if (hasClosed && !showsAnother && !isBeside(before) && isTagOf(option.name, arrived, names))
    return { line: `${line}, which added it to the list beside it`, path, holds: isBeside };
  const isSelect = names.some((other) => shows(before, [other]));
  if (field.list && option.role === 'menuitem' && !option.opens && hasClosed && !hasChanged && !isSelect)
    return { line: `clicked ${name} in ${field.label}, a menu that shows no choice`, path, expects: 'effect' };
  const hint = option.opens
    ? `; it has options under it, so give a path such as ${quoteLabel(pathText([...path, '…']))}`
    : '';
  throw new Failure(`clicked the option ${name}, but ${field.label} shows ${quoteLabel(shown)}${hint}`);
}
