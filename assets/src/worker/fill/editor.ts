// Rich-text and code editors. They are pasted into, since they indent, complete and send what is typed.
import type { Reading } from '../../page/act/reading.ts';
import { Failure } from '../../shared/failure.ts';
import { press } from '../input/keyboard.ts';
import { notHeld, unified, unspaced, wordHeld } from './compare.ts';
import { type Outcome, readBack, readUntil, takeFocus, type Write } from './write.ts';

const plain = (text: string): string => unified(text).replace(/\n+$/, '');

/** The whole document, also where only the lines in view are rendered. */
async function readDocument(write: Write): Promise<Reading | null> {
  const { action, frame, field, value } = write;
  await frame.call('painted');
  const reading = await readBack(write);
  if (!reading || (!reading.partial && reading.value === plain(value))) return reading;
  await press(action.task, 'Mod+a');
  const copied = await frame.call('copy');
  await press(action.task, 'ArrowRight');
  if (copied === null && reading.partial && value !== '')
    throw new Failure(`${field.label} was given the text, but does not tell what it holds; look at the page`);
  // Rich-text editors copy a blank line between paragraphs, so what they show is the better witness.
  const showsAll = !reading.partial && unspaced(reading.value) === unspaced(copied ?? '');
  return copied === null || showsAll ? reading : { ...reading, value: copied, shown: copied, partial: true };
}

/** Returns whether the editor said that it took the paste. */
async function replaceDocument({ action: { task }, frame, value }: Write, pastes: boolean): Promise<boolean> {
  await press(task, 'Mod+a');
  if (value && pastes && (await frame.call('paste', value))) return true;
  await frame.call('painted');
  await (value ? task.send('Input.insertText', { text: value }) : press(task, 'Backspace'));
  return false;
}

export async function fillEditor(write: Write): Promise<Outcome> {
  const { action, frame, field, value } = write;
  const holds = (reading: Reading): boolean => unspaced(reading.value) === unspaced(value);
  const changed = (reading: Reading): boolean => reading.value !== field.before.value;
  await takeFocus(action, frame, field.id, field.label);
  await frame.call('nextFrame');
  if (await replaceDocument(write, true)) {
    // It may read the paste later, or only have forbidden it.
    const pasted = await readUntil(write, (reading) => changed(reading) || holds(reading) || reading.partial);
    if (pasted && !pasted.partial && !changed(pasted) && !holds(pasted) && value.length < 1000)
      await replaceDocument(write, false);
  }
  let reading = await readDocument(write);
  if (reading && !holds(reading)) {
    await frame.call('settle', 0);
    reading = await readDocument(write);
  }
  if (!reading) return { line: `filled ${field.label}, which then left the page` };
  if (!holds(reading)) throw notHeld(field, value, reading);
  const spacing = plain(reading.value) === plain(value) ? '' : `, which spaces it as ${wordHeld(reading, value)}`;
  return { line: `filled ${field.label}${spacing}`, holds: reading.partial ? undefined : holds };
}
