// Inputs and text areas, written through the browser's own editing path.

import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { sameLabel } from '../../../shared/choices.ts';
import { inFieldPattern, isDate, splitTime } from '../../../shared/dates.ts';
import { Failure } from '../../../shared/failure.ts';
import { ISO_DATE, MASK_BLANKS } from '../../../shared/field-values.ts';
import { count } from '../../../shared/text.ts';
import { settle } from '../effects.ts';
import { press, typeCharacter } from '../input/keyboard.ts';
import { keepsValue, mayBeMisread, verify } from './compare.ts';
import { insertLines } from './lines.ts';
import { noteSuggestions, suggestionsAfter } from './suggestions.ts';
import { type FillResult, leave, readBack, readUntil, takeFocus, type Write } from './write.ts';

const MAX_MASKED_LENGTH = 40;
const MAX_DATE_CONFIRMATIONS = 2;

export async function selectText({ action, frame, field, value }: Write): Promise<void> {
  if (!frame.isInPdf && (await frame.call('selectText', field.id, value))) return;
  await takeFocus(action, frame, field.id, field.label);
  await frame.call('selectText', field.id, value);
}

export async function replaceText(write: Write): Promise<void> {
  await selectText(write);
  await (write.value ? insertLines(write, () => selectText(write)) : press(write.action.context, 'Delete'));
}

/** Some masks listen only to keys, and show their blanks for as long as they get none. */
async function retypeIntoMask(write: Write): Promise<void> {
  const { action, frame, value } = write;
  await replaceText({ ...write, value: '' });
  for (const character of value.replace(/\s/g, ' ')) {
    await typeCharacter(action.context, character, false);
    await frame.call('nextFrame');
  }
}

export const withoutSeparators = (code: string): string => code.replace(/[\s-]/g, '');

async function typeIntoBox(box: Write): Promise<void> {
  await selectText(box);
  await typeCharacter(box.action.context, box.value, false);
}

export async function fillBoxes(write: Write, boxes: number[], enter = typeIntoBox): Promise<FillResult> {
  const { field } = write;
  const characters = [...withoutSeparators(write.value)];
  if (characters.length !== boxes.length)
    throw new Failure(
      `${field.label} is the first of ${boxes.length} boxes, and the value has ${count(characters.length, 'characters')}`,
    );
  for (const [at, id] of boxes.entries()) {
    const box = { ...write, field: { ...field, id }, value: characters[at] ?? '' };
    await enter(box);
    // The page may take a whole code at once and empty the boxes, which the receipt then shows.
    const reading = await readUntil(box, (now) => keepsValue(box.value, now));
    if (reading && !keepsValue(box.value, reading))
      throw new Failure(
        `box ${at + 1} of the code at ${field.label} is without its character: the page refused or cleared it`,
      );
    await write.frame.call('nextFrame');
  }
  return { line: `filled ${boxes.length} boxes from ${field.label} on` };
}

async function commitDate(write: Write, holds: (reading: Reading) => boolean): Promise<void> {
  const { action, frame, field } = write;
  // A calendar opens with the focus, and would cover the next field.
  await frame.call('dismissPopup', field.id);
  action.dateField = { frame, id: field.id };
  for (let tries = 0; tries < MAX_DATE_CONFIRMATIONS; tries++) {
    // A picker drops a date some frames after it is left, and a late drop can hit the next try too.
    // One for times may put the present time in as it opens, after the text is there.
    await frame.call('painted');
    await settle(action);
    const reading = await readBack(write);
    if (!reading || holds(reading)) return;
    // Each end of a range is dropped unless a key confirms it. Enter might submit a form.
    await replaceText(write);
    await frame.call('painted');
    await press(action.context, 'Tab');
    await frame.call('claimFocus');
  }
}

/**
 * A picker that wants another format may keep an ISO date as text and ignore it. It refuses the key for a dash, though.
 * A mask may refuse that key too, and then puts in dashes of its own.
 */
async function checkTakesDashes(write: Write): Promise<void> {
  const { action, field, value } = write;
  const year = value.slice(0, 4);
  await replaceText({ ...write, value: year });
  await typeCharacter(action.context, '-', false);
  if ((await readBack(write))?.value !== year) return;
  for (const digit of value.slice(5, 7)) await typeCharacter(action.context, digit, false);
  if ((await readBack(write))?.value !== year + value.slice(5, 7)) return;
  await replaceText({ ...write, value: field.before.value });
  await leave(write);
  await write.frame.call('dismissPopup', field.id);
  throw new Failure(
    `${field.label} takes no dashes; write the date in the page's own format, or choose in its calendar`,
  );
}

/** A field that is empty once it is left may have made a tag of the text. */
async function fillAsTag(write: Write): Promise<FillResult | undefined> {
  const { frame, field, value } = write;
  const reading = await frame.call('readBack', field.id, true);
  const tagsIn = ({ choices }: Reading): number => choices.filter((text) => sameLabel(text, value)).length;
  if (!reading || tagsIn(reading) <= tagsIn(field.before)) return undefined;
  return { line: `filled ${field.label}, which made a tag of it`, refocuses: true };
}

export async function fillText(given: Write): Promise<FillResult> {
  const { frame, field } = given;
  const { before } = field;
  if (field.boxes && given.value.length > Math.max(before.maxLength, 3)) return fillBoxes(given, field.boxes);
  const { time, rest } = splitTime(given.value);
  const mayBePicker = isDate(given.value, before.notation.language) || (!!time && rest === '');
  const effectBefore = mayBePicker && (await frame.call('lastEffect'));
  const patterned = inFieldPattern(given.value, before.notation.placeholder, before.value);
  const value = patterned ?? given.value;
  const write = { ...given, value };
  const holds = (reading: Reading): boolean => keepsValue(value, reading);
  const mayWantOtherFormat = !patterned && !field.keepsFocus && !ISO_DATE.test(before.value);
  if (ISO_DATE.test(given.value) && mayWantOtherFormat) await checkTakesDashes(write);
  const maySuggest = field.maySuggest && !field.keepsFocus && !mayBePicker && !before.secret && value !== '';
  const suggestions = maySuggest ? await suggestionsAfter(given, () => replaceText(write)) : await replaceText(write);
  let reading = await frame.call('commit', field.id, field.keepsFocus);
  if (suggestions?.length) await noteSuggestions(write, suggestions);
  const showsBlanks = !!reading?.value.includes(MASK_BLANKS);
  if (reading && showsBlanks && value && value.length <= MAX_MASKED_LENGTH && !holds(reading))
    await retypeIntoMask(write);
  if (showsBlanks) await leave(write);
  if (mayBePicker && !field.keepsFocus) await commitDate(write, holds);
  if (reading && (showsBlanks || mayBePicker || !holds(reading))) reading = await readUntil(write, holds);
  const asTag = reading?.value === '' && !holds(reading) && (await fillAsTag(write));
  if (asTag) return asTag;
  const line = verify(field, value, reading);
  return {
    line: value !== given.value && reading?.value === value ? `${line} as "${value}"` : line,
    holds,
    isInDoubt: !!reading && mayBeMisread(value, reading),
    // A calendar would open again. A page that has not changed has none.
    refocuses: !mayBePicker || (await frame.call('lastEffect')) === effectBefore,
  };
}
