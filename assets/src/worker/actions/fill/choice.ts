// Custom selects: finds each option that a value names, by its label or its path, and has it picked.

import type { Offer } from '../../../page/actions/choices/options.ts';
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { alikeLabel, noSuchOption, pathText, quoteLabel, stepsOf } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { labelArray } from '../../../shared/field-values.ts';
import { settle } from '../effects.ts';
import { press } from '../input/keyboard.ts';
import { withRemaining } from '../outcome.ts';
import { awaitOptions, close, isFound, open, scan, search } from './list.ts';
import { follow, type Reached } from './path.ts';
import { type Chosen, pick, shownBy } from './pick.ts';
import { type Choice, COUNT, listed, MAX_CHOICES, removeStrayChips, shows, textsOf, untickAll } from './several.ts';
import { replaceText } from './text.ts';
import { type FillResult, readBack, takeFocus, type Write } from './write.ts';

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
  if (reached.offer.match && !refusal) {
    const picked = await pick(write, reached.offer.match, reached);
    if (!('takenOut' in picked)) return picked;
    const id = await frame.call('currentId', field.id);
    return chooseOne({ ...write, field: { ...field, id, before: picked.takenOut } });
  }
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
  for (let last = '', chips = 0; chips < MAX_CHOICES; chips++) {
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
