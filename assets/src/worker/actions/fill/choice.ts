// Custom selects: find the option by its label, click it, and see that it took.

import type { Offer, Option } from '../../../page/actions/options.ts';
import type { Reading } from '../../../page/actions/reading.ts';
import { noSuchOption, sameLabel } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { labelArray } from '../../../shared/field-values.ts';
import { quote, shorten } from '../../../shared/text.ts';
import { settle } from '../effects.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import { withRemaining } from '../outcome.ts';
import { awaitOptions, close, glance, open, scan } from './list.ts';
import { replaceText } from './text.ts';
import { type FillResult, readBack, readUntil, takeFocus, type Write } from './write.ts';

/** "+2" or "3 selected", in place of chips. */
const COUNT = /^\+\s?\d|^\d+ /;
const MAX_CHIPS = 100;

/** The write of one label, and all those that the field is to hold. */
type Choice = Write & { wanted: string[] };

const textsOf = ({ shown, choices }: Reading): string[] => [shown, ...choices].filter(Boolean);
const shownBy = (reading: Reading): string => reading.shown || reading.choices.join(', ');
const brief = (text: string): string => quote(shorten(text, 120));

function shows(reading: Reading, label: string): boolean {
  const texts = textsOf(reading);
  return [...texts, texts.join(' '), ...texts.flatMap((text) => text.split(','))].some((text) =>
    sameLabel(text, label),
  );
}

/** Opens the list, and types the label if it is not in sight and there is a place to type it. */
async function search(write: Write): Promise<Offer & { typed: boolean; unfiltered: string[] }> {
  const { frame, field, value } = write;
  const earlier = await frame.call('currentFocus');
  await open(write);
  let focus = await frame.call('currentFocus');
  const canType = (): boolean => !!focus?.editable && (focus.id === field.id || focus.id !== earlier?.id);
  if (canType()) await frame.call('painted');
  const first = await (canType() ? glance(write) : awaitOptions(write, false));
  focus = await frame.call('currentFocus');
  if (first.match || !focus || !canType()) return { ...(await scan(write, first)), typed: false, unfiltered: [] };
  await replaceText({ ...write, field: { ...field, id: focus.id, label: focus.label }, value });
  await frame.call('painted');
  return { ...(await scan(write, await awaitOptions(write, true))), typed: true, unfiltered: first.names };
}

async function pick(write: Choice, option: Option, names: string[]): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const { before } = field;
  const holds = (reading: Reading): boolean => shows(reading, value) || shows(reading, option.name);
  const line = `chose ${brief(option.name)} in ${field.label}`;
  if (option.disabled) {
    await close(write);
    throw new Failure(`the option ${brief(option.name)} of ${field.label} is disabled`);
  }
  // In a list of several choices, a click on a chosen option would take it out.
  const chosen = option.ticked || (option.marked && before.choices.some((text) => sameLabel(text, option.name)));
  await action.attempt({ kind: 'press', line }, async () => chosen || click(action, { frame, id: option.id }));
  await frame.call('painted');
  const ticked = await frame.call('tickedOptions', field.id);
  const isWanted = ({ name, firstLine }: Option): boolean =>
    [option.name, ...write.wanted].some((label) => sameLabel(label, name) || sameLabel(label, firstLine));
  for (const other of ticked) if (!isWanted(other)) await click(action, { frame, id: other.id });
  const isTicked = (await glance(write)).match?.ticked;
  await close(write);
  const reading = await readUntil(write, (now) => holds(now) || shownBy(now) !== shownBy(before));
  if (!reading || holds(reading)) return { line, holds };
  if (isTicked && shownBy(reading) === shownBy(before)) return { line, ticks: ticked.filter(isWanted).length || 1 };
  // It may show a code, a count or a shortened label, but not another option.
  const shown = shownBy(reading);
  const isOwnWording = shown !== '' && shown !== shownBy(before) && !names.some((name) => sameLabel(name, shown));
  if (isOwnWording || ticked.some(({ name }) => name === option.name))
    return { line: `${line}, which shows ${brief(shown)}` };
  throw new Failure(`clicked the option ${brief(option.name)}, but ${field.label} shows ${brief(shown)}`);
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

async function chooseOne(write: Choice, mayBeText: boolean): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const found = await search(write);
  let offer: Offer = found;
  if (!found.match && found.typed) {
    await close(write);
    // A select may clear the text only once its list has closed.
    await settle(action);
    if (mayBeText && (await readBack(write))?.value === value) return keepText(write, found.names, found.unfiltered);
    // The filter may go by something other than the labels, so the whole list gets a look too.
    await open(write);
    await frame.call('painted');
    if (!(await frame.call('isOpen', field.id))) await press(action.context, 'ArrowDown');
    offer = await scan(write, await awaitOptions(write, false));
  }
  const names = [...new Set([...found.names, ...found.unfiltered, ...offer.names])];
  if (offer.match) return pick(write, offer.match, names);
  await close(write);
  // Some lists leave out what is chosen.
  if (field.before.choices.some((text) => sameLabel(text, value)) && names.length > 0)
    return { line: `kept ${brief(value)} in ${field.label}` };
  const missing = offer.more
    ? `${brief(value)} is not among the first ${names.length} options of ${field.label}; open it and scroll on`
    : noSuchOption(field.label, value, names).message;
  const after = await readBack(write);
  const hasChanged = after && shownBy(after) !== shownBy(field.before);
  throw new Failure(hasChanged ? `${missing}. It now shows ${brief(shownBy(after))}` : missing);
}

async function removeStrayChips({ action, frame, field }: Write, wanted: string[]): Promise<boolean> {
  let last: string | undefined;
  for (let chips = 0; chips < MAX_CHIPS; chips++) {
    const stray = await frame.call('strayChip', field.id, wanted);
    if (!stray) break;
    if (stray.text === last)
      throw new Failure(`${field.label} still holds ${brief(last)} as well; click what removes it`);
    last = stray.text;
    await click(action, { frame, id: stray.remove });
    await settle(action);
  }
  return last !== undefined;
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
    `${field.label} still shows ${brief(left.join(', '))}; if that is a choice, click the button that clears it`,
  );
}

async function verifySeveral(write: Write, wanted: string[]): Promise<FillResult> {
  const { field } = write;
  const line = `chose ${wanted.map(brief).join(', ')} in ${field.label}`;
  const reading = await readBack(write);
  if (!reading) return { line };
  const shown = brief(shownBy(reading));
  const holds = (now: Reading): boolean => wanted.every((label) => shows(now, label));
  const others = textsOf(reading).filter(
    (text) => !wanted.some((label) => text.toLowerCase().includes(label.toLowerCase())),
  );
  const old = others.find((text) => !COUNT.test(text) && field.before.choices.includes(text));
  if (old) throw new Failure(`${field.label} shows ${shown}; if ${brief(old)} is an old choice, click what removes it`);
  if (holds(reading)) return { line, holds };
  if (others.some((text) => COUNT.test(text))) return { line: `${line}, which shows ${shown}` };
  throw new Failure(`${field.label} shows ${shown}, not all that was asked; it may take only one choice`);
}

export async function fillChoice(write: Write): Promise<FillResult> {
  const { field, value } = write;
  const several = labelArray(value);
  const wanted = several ?? (value ? [value] : []);
  let result: FillResult | undefined;
  for (const [at, label] of wanted.entries()) {
    const before = (result && (await readBack(write))) || field.before;
    const id = await write.frame.call('currentId', field.id);
    const choice = { ...write, field: { ...field, id, before }, value: label, wanted };
    result = await withRemaining(
      wanted
        .slice(at + 1)
        .map(brief)
        .join(', '),
      () => chooseOne(choice, !several),
    );
  }
  if (!result) return clear(write);
  if (await removeStrayChips(write, wanted)) await close(write);
  if (result.ticks === wanted.length) return { line: `chose ${wanted.map(brief).join(', ')} in ${field.label}` };
  return several ? verifySeveral(write, several) : result;
}
