// Custom selects: find the option by its label or its path, click it, and see that it took.

import type { Offer, Option } from '../../../page/actions/choices/options.ts';
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import {
  alikeLabel,
  isTagOf,
  namesAnother,
  noSuchOption,
  type Path,
  pathText,
  quoteLabel,
  sameLabel,
  standsFor,
  stepsOf,
} from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { labelArray } from '../../../shared/field-values.ts';
import { Interruption } from '../../frames/tab-context.ts';
import { settle } from '../effects.ts';
import { press } from '../input/keyboard.ts';
import { withRemaining } from '../outcome.ts';
import { awaitOptions, close, isFound, open, scan, search } from './list.ts';
import { follow, type Reached, reach } from './path.ts';
import {
  type Choice,
  COUNT,
  clickOption,
  listed,
  removeStrayChips,
  shows,
  showsCount,
  textsOf,
  tidy,
  untickAll,
} from './several.ts';
import { replaceText } from './text.ts';
import { type FillResult, readBack, readUntil, takeFocus, type Write } from './write.ts';

const MAX_CHIPS = 100;
const MAX_REDRAWS = 2;

interface Chosen extends FillResult {
  path: Path;
  /** For a field that shows its choices only in its list: looks there again. */
  isTicked?: () => Promise<boolean>;
}

const shownBy = (reading: Reading): string => reading.shown || reading.choices.join(', ');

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
async function clickOrFindAgain(write: Choice, option: Option, mayFindAgain: boolean): Promise<Option | undefined> {
  try {
    if ((await clickOption(write, option)) || !mayFindAgain || option.tick) return undefined;
  } catch (error) {
    const replacement =
      mayFindAgain &&
      error instanceof Failure &&
      !(error instanceof Interruption) &&
      (await replacementOf(write, option));
    if (!replacement || replacement.target === option.target) throw error;
    return replacement;
  }
  // A list that chooses on the press closes then, or marks the option.
  await settle(write.action);
  const replacement = (await write.frame.call('isOpen', write.field.id)) && (await replacementOf(write, option));
  return replacement && !replacement.marked ? replacement : undefined;
}

async function pick(write: Choice, option: Option, reached: Reached, redraws = 0): Promise<Chosen> {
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
  const redrawn = await action.attempt({ kind: 'press', line }, async () =>
    wasChosen ? undefined : clickOrFindAgain(write, option, redraws < MAX_REDRAWS),
  );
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
  // Some lists do not mark their choice, and a click on it takes it out.
  if (!wasChosen && drewChoice(write, path)) {
    const id = await frame.call('currentId', field.id);
    return chooseOne({ ...write, field: { ...field, id, before: reading } });
  }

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

/** A field that keeps text which is no option is a text field with suggestions. They are left open for the reply. */
async function keepText(write: Write, suggestions: string[], unfiltered: string[]): Promise<FillResult> {
  const { field, value } = write;
  if (suggestions.length === 0 && unfiltered.length > 0 && !write.submits) {
    const { message } = noSuchOption(field.label, value, unfiltered);
    throw new Failure(`${message}. It keeps the text as typed, which is enough if it takes free text`);
  }
  const line = `filled ${field.label} as text; no option has just that label`;
  if (suggestions.length === 0 || write.submits) return { line, refocuses: true };
  await open(write);
  await replaceText(write);
  return { line, expects: 'suggestions' };
}

function wordMissing({ field }: Write, { offer, branches, rest, names }: Reached): string {
  const place = branches.length > 0 ? `${quoteLabel(pathText(branches))} in ${field.label}` : field.label;
  const near = branches.length > 0 ? offer.names : names;
  if (offer.more && near.length > 0)
    return `${quoteLabel(rest)} is not among the first ${near.length} options of ${place}; open it and scroll on`;
  const { message } = noSuchOption(place, rest, near);
  if (!offer.branch || stepsOf(rest).length > 1) return message;
  return `${message}. For one under a branch, give its path, such as ${quoteLabel(pathText([...branches, offer.branch, '…']))}`;
}

/** Why an option must not be clicked. */
function wordRefusal({ field, value }: Write, { match, twins }: Offer): string | undefined {
  if (twins)
    return `${field.label} has several options ${quoteLabel(value)}; give one of ${listed(twins.slice(0, 8).map(pathText))}`;
  return match?.disabled ? `the option ${quoteLabel(match.name)} of ${field.label} is disabled` : undefined;
}

async function chooseOne(write: Choice): Promise<Chosen> {
  const { action, frame, field, value } = write;
  const found = await search(write);
  let top: Offer = found;
  if (!isFound(found) && found.typed) {
    await close(write);
    // A select may clear the text only once its list has closed.
    await settle(action);
    if (!write.isExact && (await readBack(write))?.value === value)
      return { ...(await keepText(write, found.names, found.unfiltered)), path: [value] };
    // The filter may go by something other than the labels, so the whole list gets a look too.
    await open(write);
    await frame.call('painted');
    if (!(await frame.call('isOpen', field.id))) await press(action.context, 'ArrowDown');
    top = await scan(write, await awaitOptions(write, false));
  }
  const reached = await follow(write, top);
  reached.names = [...new Set([...found.names, ...found.unfiltered, ...reached.names])];
  const refusal = wordRefusal(write, reached.offer);
  if (reached.offer.match && !refusal) return pick(write, reached.offer.match, reached);
  await close(write, reached.branches.length + 1);
  // Some lists leave out what is chosen.
  if (!refusal && field.before.choices.some((text) => alikeLabel(text, value)) && reached.names.length > 0)
    return { line: `kept ${quoteLabel(value)} in ${field.label}`, path: [value] };
  const message = refusal ?? wordMissing(write, reached);
  const after = await readBack(write);
  const hasChanged = after && shownBy(after) !== shownBy(field.before);
  throw new Failure(hasChanged ? `${message}. It now shows ${quoteLabel(shownBy(after))}` : message);
}

/** Backspace empties the text, and then takes a chip at a time. A placeholder is what is left. */
async function clear(write: Write): Promise<FillResult> {
  const { action, frame, field } = write;
  await takeFocus(action, frame, field.id, field.label);
  if (field.before.value) await replaceText({ ...write, value: '' });
  for (let last = '', chips = 0; chips < MAX_CHIPS; chips++) {
    const now = (await readBack(write))?.choices.join() ?? '';
    if (now === last) break;
    last = now;
    await press(action.context, 'Backspace');
    await settle(action);
  }
  await close(write);
  const reading = await readBack(write);
  const left = reading ? textsOf(reading).filter((text) => textsOf(field.before).includes(text)) : [];
  const wasEmptied = field.before.value !== '' && reading?.value === '';
  if (left.length === 0 || wasEmptied) return { line: `cleared ${field.label}` };
  throw new Failure(
    `${field.label} still shows ${quoteLabel(left.join(', '))}; if that is a choice, click the button that clears it`,
  );
}

async function verifySeveral(write: Write, chosen: Chosen[]): Promise<FillResult> {
  const { field } = write;
  const paths = chosen.map(({ path }) => path);
  const line = `chose ${listed(paths.map(pathText))} in ${field.label}`;
  const reading = await readBack(write);
  if (!reading) return { line };
  const shown = quoteLabel(shownBy(reading));
  const holds = (now: Reading): boolean => paths.every((path) => shows(now, path));
  const others = textsOf(reading).filter(
    (text) => !paths.some((path) => text.toLowerCase().includes(path.at(-1)?.toLowerCase() ?? '')),
  );
  const isTitle = !paths.some((path) => shows(reading, path)) && chosen.every(({ isTicked }) => isTicked);
  const old = others.find((text) => !COUNT.test(text) && field.before.choices.includes(text));
  if (old && !isTitle && field.list !== 'shown')
    throw new Failure(`${field.label} shows ${shown}; if ${quoteLabel(old)} is an old choice, click what removes it`);
  if (holds(reading)) return { line, holds };
  const isCounted = others.some((text) => COUNT.test(text));
  for (const { path, isTicked } of chosen) {
    if (shows(reading, path) || (isTicked ? await isTicked() : isCounted)) continue;
    throw new Failure(`${field.label} shows ${shown}, not all that was asked; it may take only one choice`);
  }
  return { line: shownBy(reading) === shownBy(field.before) ? line : `${line}, which shows ${shown}` };
}

export async function fillChoice(write: Write): Promise<FillResult> {
  const { frame, field, value } = write;
  const several = labelArray(value);
  const labels = several ?? (value ? [value] : []);
  const chosen: Chosen[] = [];
  for (const [at, label] of labels.entries()) {
    const before = (at > 0 && (await readBack(write))) || field.before;
    const id = await frame.call('currentId', field.id);
    const later = labels.slice(at + 1);
    const others = [...chosen.map(({ path }) => path), ...later.map(stepsOf)];
    const choice = { ...write, field: { ...field, id, before }, value: label, others, isExact: !!several };
    chosen.push(await withRemaining(listed(later), () => chooseOne(choice)));
  }
  const last = chosen.at(-1);
  if (!last) return field.list ? untickAll(write) : clear(write);
  const paths = chosen.map(({ path }) => path);
  if (await removeStrayChips(write, paths)) await close(write);
  return several ? verifySeveral(write, chosen) : last;
}
