// Key names to the fields that a real key event has, on a US layout.
import type { Modifier } from '../../../protocol.ts';
import { Failure } from '../../../shared/failure.ts';
import { nearest, quote } from '../../../shared/text.ts';

export const isMac = (): boolean => navigator.userAgent.includes('Macintosh');

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  text?: string;
  shifted?: boolean;
}

export interface Chord {
  modifiers: Exclude<Modifier, 'Mod'>[];
  key: Key;
}

const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, 112 + at])),
};
const ALIASES = new Map(
  Object.entries({
    ctrl: 'Control',
    cmd: 'Meta',
    command: 'Meta',
    win: 'Meta',
    option: 'Alt',
    esc: 'Escape',
    return: 'Enter',
    del: 'Delete',
    space: ' ',
    plus: '+',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
    ...Object.fromEntries(Object.keys(NAMED).map((name) => [name.toLowerCase(), name])),
  }),
);
/** Each key's plain and shifted character, its code and its virtual key code. */
const SYMBOLS: [string, string, number][] = [
  ['  ', 'Space', 32],
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
  ...[...')!@#$%^&*('].map((shifted, digit): [string, string, number] => [
    `${digit}${shifted}`,
    `Digit${digit}`,
    48 + digit,
  ]),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter): [string, string, number] => [
    letter.toLowerCase() + letter,
    `Key${letter}`,
    letter.charCodeAt(0),
  ]),
];
const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
/** On macOS the system, not the page, turns shortcuts into edits, so they have to be named. */
const MAC_COMMANDS: Record<string, string> = {
  'Meta+KeyA': 'selectAll',
  'Meta+KeyC': 'copy',
  'Meta+KeyX': 'cut',
  'Meta+KeyV': 'paste',
  'Meta+KeyZ': 'undo',
  'Meta+Shift+KeyZ': 'redo',
  'Meta+ArrowLeft': 'moveToBeginningOfLine',
  'Meta+ArrowRight': 'moveToEndOfLine',
  'Meta+ArrowUp': 'moveToBeginningOfDocument',
  'Meta+ArrowDown': 'moveToEndOfDocument',
  'Alt+ArrowLeft': 'moveWordLeft',
  'Alt+ArrowRight': 'moveWordRight',
  'Alt+Backspace': 'deleteWordBackward',
  'Meta+Backspace': 'deleteToBeginningOfLine',
};

export function keyForCharacter(character: string, shift = false): Key {
  const symbol = SYMBOLS.find(([pair]) => pair.includes(character));
  if (!symbol) return { key: character, code: '', keyCode: 0, text: character };
  const [pair, code, keyCode] = symbol;
  const key = shift ? pair.charAt(1) : character;
  return { key, code, keyCode, text: key, shifted: key !== pair[0] };
}

export function namedKey(name: string): Key {
  return {
    key: name,
    code: name in MODIFIER_BITS ? `${name}Left` : name,
    keyCode: NAMED[name] ?? 0,
    text: name === 'Enter' ? '\r' : undefined,
  };
}

function keyName(name: string): string {
  if (/^(mod|controlormeta)$/i.test(name)) return isMac() ? 'Meta' : 'Control';
  return ALIASES.get(name.toLowerCase()) ?? name;
}

export function modifierBits(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((bits, name) => bits | MODIFIER_BITS[keyName(name) as keyof typeof MODIFIER_BITS], 0);
}

export function macCommands({ modifiers, key }: Chord): string[] {
  const commandFor = (held: string[]): string | undefined => MAC_COMMANDS[[...held.toSorted(), key.code].join('+')];
  const unshifted = commandFor(modifiers.filter((name) => name !== 'Shift'));
  const command = commandFor(modifiers) ?? (unshifted?.startsWith('move') && `${unshifted}AndModifySelection`);
  return command ? [command] : [];
}

/** `Enter`, `Control+a`, `Mod+Shift+z`, `Control++`. */
export function parseChord(text: string): Chord {
  const names = (text === ' ' ? [text] : text.trim().split(/\s*\+(?!$)\s*/)).map(keyName);
  const last = names.pop() ?? '';
  const stray = names.find((name) => !Object.hasOwn(MODIFIER_BITS, name));
  if (stray !== undefined) throw new Failure(`${quote(stray)} is no modifier; use Control, Shift, Alt, Meta or Mod.`);
  const modifiers = names as Chord['modifiers'];
  if (Object.hasOwn(NAMED, last)) return { modifiers, key: namedKey(last) };
  const character = SYMBOLS.find(([, code]) => code === last)?.[0][0] ?? last;
  if ([...character].length !== 1) {
    const near = nearest(last, Object.keys(NAMED), 3).join(', ');
    throw new Failure(`${quote(last)} is not a key; nearest: ${near}. For text, use browser_type.`);
  }
  // "Control+A" means the A key, not a capital.
  const plain = modifiers.length > 0 && /^[A-Z]$/.test(character) ? character.toLowerCase() : character;
  return { modifiers, key: keyForCharacter(plain, modifiers.includes('Shift')) };
}

/** Whether a key's name gives away a character, which may be a secret's. */
export const isCharacterKey = (name: string): boolean => /^(shift\+)?.$/iu.test(name);
