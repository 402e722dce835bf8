// Rich-text and code editors. They are pasted into, since they indent, complete and send what is typed.

import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { Failure } from '../../../shared/failure.ts';
import { settle } from '../effects.ts';
import { press, pressInertKey } from '../input/keyboard.ts';
import { letEditorFollow } from '../input/selection.ts';
import { notHeld, unified, wordHeld } from './compare.ts';
import { insertLines } from './lines.ts';
import { unspaced } from './meaning.ts';
import { type FillResult, leave, readBack, readUntil, takeFocus, type Write } from './write.ts';

/** Chat boxes turn a longer paste into an attachment, and that must not be followed by the text again. */
const MAX_RETYPED = 1000;

const plain = (text: string): string => unified(text).replace(/\n+$/, '');

const selectAll = ({ action, frame }: Write): Promise<void> =>
  letEditorFollow(frame, () => press(action.context, 'Mod+a'));

/** The whole document, also where only the lines in view are rendered. */
async function readDocument(write: Write): Promise<Reading | null> {
  const { action, frame, field, value } = write;
  await frame.call('painted');
  const reading = await readBack(write);
  if (!reading || (!reading.partial && reading.value === plain(value))) return reading;
  await selectAll(write);
  const copied = await frame.call('copy');
  await press(action.context, 'ArrowRight');
  if (copied === null && reading.partial && value !== '')
    throw new Failure(`${field.label} was given the text, but does not tell what it holds; look at the page`);
  // Rich-text editors copy a blank line between paragraphs, so what they show is the better witness.
  const showsAll = !reading.partial && unspaced(reading.value) === unspaced(copied ?? '');
  return copied === null || showsAll ? reading : { ...reading, value: copied, shown: copied, partial: true };
}

/** Returns whether the editor said that it took the paste. */
async function replaceDocument(write: Write, pastes: boolean): Promise<boolean> {
  const { action, frame, value } = write;
  await selectAll(write);
  const isPasted = value !== '' && pastes && (await frame.call('paste', value));
  if (isPasted) await pressInertKey(action.context);
  else if (value) await insertLines(write, () => selectAll(write));
  else await press(action.context, 'Backspace');
  return isPasted;
}

export async function fillEditor(write: Write): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const holds = (reading: Reading): boolean => unspaced(reading.value) === unspaced(value);
  const changed = (reading: Reading): boolean => reading.value !== field.before.value;
  await takeFocus(action, frame, field.id, field.label);
  await frame.call('nextFrame');
  if (await replaceDocument(write, true)) {
    // It may read the paste later, or only have forbidden it.
    const pasted = await readUntil(write, (reading) => changed(reading) || holds(reading) || reading.partial);
    if (pasted && !pasted.partial && !changed(pasted) && !holds(pasted) && value.length < MAX_RETYPED)
      await replaceDocument(write, false);
  }
  let reading = await readDocument(write);
  if (reading && !holds(reading)) {
    await settle(action);
    reading = await readDocument(write);
  }
  // A submit commits it anyway, and a code editor saves as it goes.
  const leaves = !write.submits && !!reading && !reading.partial && holds(reading);
  if (leaves) await leave(write);
  if (!reading) return { line: `filled ${field.label}, which then left the page` };
  if (!holds(reading)) throw notHeld(field, value, reading);
  if (reading.partial && !write.submits) action.echoes.push({ ...field, code: value });
  const spacing = plain(reading.value) === plain(value) ? '' : `, which spaces it as ${wordHeld(reading, value)}`;
  return { line: `filled ${field.label}${spacing}`, holds: reading.partial ? undefined : holds, refocuses: leaves };
}
