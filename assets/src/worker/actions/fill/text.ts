// Inputs and text areas, written through the browser's own editing path.

import type { Reading } from '../../../page/actions/reading.ts';
import { Failure } from '../../../shared/failure.ts';
import { ISO_DATE, inPlaceholderOrder, MASK_BLANKS } from '../../../shared/field-values.ts';
import { count } from '../../../shared/text.ts';
import { settle } from '../effects.ts';
import { insertText, press, typeCharacter } from '../input/keyboard.ts';
import { keepsValue, verify } from './compare.ts';
import { type FillResult, leave, readBack, readUntil, takeFocus, type Write } from './write.ts';

const MAX_MASKED_LENGTH = 40;
const MAX_DATE_CONFIRMATIONS = 2;

async function selectText({ action, frame, field, value }: Write): Promise<void> {
  if (await frame.call('selectText', field.id, value)) return;
  await takeFocus(action, frame, field.id, field.label);
  await frame.call('selectText', field.id, value);
}

export async function replaceText(write: Write): Promise<void> {
  await selectText(write);
  await (write.value ? insertText(write.action.context, write.value) : press(write.action.context, 'Delete'));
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

async function fillBoxes(write: Write, boxes: number[]): Promise<FillResult> {
  const { field } = write;
  const characters = [...write.value.replace(/[\s-]/g, '')];
  if (characters.length !== boxes.length)
    throw new Failure(
      `${field.label} is the first of ${boxes.length} boxes, and the value has ${count(characters.length, 'characters')}`,
    );
  for (const [at, id] of boxes.entries()) {
    const box = { ...write, field: { ...field, id }, value: characters[at] ?? '' };
    await selectText(box);
    await typeCharacter(write.action.context, box.value, false);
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
  for (let tries = 0; tries < MAX_DATE_CONFIRMATIONS; tries++) {
    // A picker drops a date some frames after it is left, and a late drop can hit the next try too.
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

export async function fillText(given: Write): Promise<FillResult> {
  const { field } = given;
  if (field.boxes && given.value.length > Math.max(field.before.maxLength, 3)) return fillBoxes(given, field.boxes);
  const value = inPlaceholderOrder(given.value, field.placeholder);
  const write = { ...given, value };
  const holds = (reading: Reading): boolean => keepsValue(value, reading);
  await replaceText(write);
  let reading = await given.frame.call('commit', field.id, field.keepsFocus);
  const showsBlanks = !!reading?.value.includes(MASK_BLANKS);
  if (reading && showsBlanks && value && value.length <= MAX_MASKED_LENGTH && !holds(reading))
    await retypeIntoMask(write);
  if (showsBlanks) await leave(write);
  const isDate = ISO_DATE.test(given.value);
  if (isDate && !field.keepsFocus) await commitDate(write, holds);
  if (reading && (showsBlanks || isDate || !holds(reading))) reading = await readUntil(write, holds);
  const line = verify(field, value, reading);
  return {
    line: value !== given.value && reading?.value === value ? `${line} as "${value}"` : line,
    holds,
    refocuses: !isDate,
  };
}
