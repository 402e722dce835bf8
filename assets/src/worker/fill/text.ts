// Text fields and editors, written through the browser's own editing path.
import type { Field } from '../../page/act/fields.ts';
import { Failure } from '../../shared/failure.ts';
import { insertText, press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import type { Action } from '../task/action.ts';
import type { Frame } from '../task/frame.ts';
import { verify } from './verify.ts';

export interface Write {
  action: Action;
  frame: Frame;
  field: Field;
  value: string;
  /** Enter comes next, so the field has to keep the focus. */
  submits: boolean;
}

export async function takeFocus(action: Action, frame: Frame, id: number, label: string): Promise<void> {
  if (await frame.call('focus', id)) return;
  await click(action, { frame, id });
  if (!(await frame.call('focus', id))) {
    throw new Failure(`${label} does not keep the focus, so nothing was typed; close any dialog that holds it`);
  }
}

export async function replaceText({ action, frame, field, value }: Write): Promise<void> {
  await takeFocus(action, frame, field.id, field.label);
  await frame.call('arm', field.id);
  await frame.call('selectAllText', field.id, value);
  if (value) await insertText(action.task, value);
  else await press(action.task, 'Delete');
  await frame.call('disarm');
}

export async function fillText(write: Write): Promise<string> {
  const { frame, field, value } = write;
  await replaceText(write);
  if (!field.autofocused) await frame.call('blur', field.id, true);
  return verify(field, value, await frame.call('readBack', field.id));
}

/** An editor's whole document, also where it renders only the lines in view. */
async function copyAll({ action, frame }: Write): Promise<string | null> {
  await press(action.task, 'Mod+a');
  const text = await frame.call('copy');
  await press(action.task, 'ArrowRight');
  return text;
}

export async function fillEditor(write: Write): Promise<string> {
  const { action, frame, field, value } = write;
  await takeFocus(action, frame, field.id, field.label);
  await frame.call('nextFrame');
  await press(action.task, 'Mod+a');
  if (!value) {
    await frame.call('painted');
    await press(action.task, 'Backspace');
  } else if (!(await frame.call('paste', value))) await action.task.send('Input.insertText', { text: value });
  const reading = await frame.call('readBack', field.id);
  if (!reading || reading.value === value.replace(/\n+$/, '')) return verify(field, value, reading);
  const copied = await copyAll(write);
  return verify(field, value, copied === null ? reading : { ...reading, value: copied, shown: copied });
}
