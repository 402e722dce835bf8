// Keys go to the tab's own session, which passes them to whichever frame has the focus.
import type { TabContext } from '../../frames/tab-context.ts';
import {
  type Chord,
  isMac,
  type Key,
  keyForCharacter,
  macCommands,
  modifierBits,
  namedKey,
  parseChord,
} from './keys.ts';

function keyEvent(
  context: TabContext,
  down: boolean,
  { key, code, keyCode, text }: Key,
  modifiers: number,
  commands?: string[],
): Promise<void> {
  const downType = text ? 'keyDown' : 'rawKeyDown';
  return context.send('Input.dispatchKeyEvent', {
    type: down ? downType : 'keyUp',
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    modifiers,
    text: down ? text : undefined,
    commands,
  });
}

export async function pressChord(context: TabContext, chord: Chord): Promise<void> {
  const { modifiers } = chord;
  const held = (count: number): number => modifierBits(modifiers.slice(0, count));
  const bits = held(modifiers.length) | (chord.key.shifted ? modifierBits(['Shift']) : 0);
  const key = modifiers.some((name) => name !== 'Shift') ? { ...chord.key, text: undefined } : chord.key;
  await context.whole(async () => {
    await Promise.all([
      ...modifiers.map((name, at) => keyEvent(context, true, namedKey(name), held(at + 1))),
      keyEvent(context, true, key, bits, isMac() ? macCommands(chord) : undefined),
    ]);
    await Promise.all([
      keyEvent(context, false, key, bits),
      ...modifiers
        .toReversed()
        .map((name, at) => keyEvent(context, false, namedKey(name), held(modifiers.length - at - 1))),
    ]);
  });
}

export const press = (context: TabContext, chord: string): Promise<void> => pressChord(context, parseChord(chord));

/** What a page is told of a key that an input method has taken. */
const COMPOSING = { key: 'Process', code: '', keyCode: 229 };

/** A key that does nothing, for pages that look at a field only when a key goes down or up in it. */
export const pressInertKey = (context: TabContext): Promise<void> =>
  pressChord(context, { modifiers: [], key: COMPOSING });

/** Inserts text as an input method does, with a key before it and one after. */
export async function insertText(context: TabContext, text: string): Promise<void> {
  await context.whole(async () => {
    await Promise.all([keyEvent(context, true, COMPOSING, 0), context.send('Input.insertText', { text })]);
    await Promise.all([keyEvent(context, false, COMPOSING, 0), pressInertKey(context)]);
  });
}

/** The same keys, around text that the page script inserts. */
export async function whileComposing(context: TabContext, insert: () => Promise<void>): Promise<void> {
  await context.whole(async () => {
    await keyEvent(context, true, COMPOSING, 0);
    await insert();
    await Promise.all([keyEvent(context, false, COMPOSING, 0), pressInertKey(context)]);
  });
}

/** In a field of several lines a newline is Shift+Enter, which sends no chat message. */
export function typeCharacter(context: TabContext, character: string, multiline: boolean): Promise<void> {
  if (/^[\r\n]+$/.test(character)) return press(context, multiline ? 'Shift+Enter' : 'Enter');
  if (character === '\t') return press(context, 'Tab');
  return character.length > 1
    ? insertText(context, character)
    : pressChord(context, { modifiers: [], key: keyForCharacter(character) });
}
