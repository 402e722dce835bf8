// Keys go to the tab's own session, which passes them to whichever frame has the focus.
import type { Task } from '../task/task.ts';
import {
  type Chord,
  IS_MAC,
  type Key,
  keyForCharacter,
  macCommands,
  modifierBits,
  namedKey,
  parseChord,
} from './keys.ts';

function keyEvent(
  task: Task,
  down: boolean,
  { key, code, keyCode, text }: Key,
  modifiers: number,
  commands?: string[],
): Promise<void> {
  const downType = text ? 'keyDown' : 'rawKeyDown';
  return task.send('Input.dispatchKeyEvent', {
    type: down ? downType : 'keyUp',
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    modifiers,
    text: down ? text : undefined,
    commands,
  });
}

export async function pressChord(task: Task, chord: Chord): Promise<void> {
  const { modifiers } = chord;
  const held = (count: number): number => modifierBits(modifiers.slice(0, count));
  const bits = held(modifiers.length) | (chord.key.shifted ? modifierBits(['Shift']) : 0);
  const key = modifiers.some((name) => name !== 'Shift') ? { ...chord.key, text: undefined } : chord.key;
  await Promise.all([
    ...modifiers.map((name, at) => keyEvent(task, true, namedKey(name), held(at + 1))),
    keyEvent(task, true, key, bits, IS_MAC ? macCommands(chord) : undefined),
  ]);
  await Promise.all([
    keyEvent(task, false, key, bits),
    ...modifiers.toReversed().map((name, at) => keyEvent(task, false, namedKey(name), held(modifiers.length - at - 1))),
  ]);
}

export const press = (task: Task, chord: string): Promise<void> => pressChord(task, parseChord(chord));

/** Inserts text as an input method does, between key events that say so: some fields look up suggestions only on keys. */
export async function insertText(task: Task, text: string): Promise<void> {
  const composing = { key: 'Process', code: '', keyCode: 229 };
  await Promise.all([keyEvent(task, true, composing, 0), task.send('Input.insertText', { text })]);
  await keyEvent(task, false, composing, 0);
}

/** In a field of several lines a newline is Shift+Enter, which sends no chat message. */
export function typeCharacter(task: Task, character: string, multiline: boolean): Promise<void> {
  if (/^[\r\n]+$/.test(character)) return press(task, multiline ? 'Shift+Enter' : 'Enter');
  if (character === '\t') return press(task, 'Tab');
  return character.length > 1
    ? insertText(task, character)
    : pressChord(task, { modifiers: [], key: keyForCharacter(character) });
}
