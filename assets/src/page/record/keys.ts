// The user's keys that are not typing: Enter, Escape, shortcuts, and those that work a control.
import { RECORD_TIMES } from '../../shared/timing.ts';
import { isMac } from '../actions/editing.ts';
import { sleep } from '../dom/scheduling.ts';
import { referencedBy } from '../dom/tree.ts';
import { declaredRole } from '../model/roles.ts';
import { isOpenAfterPick, noteOpening, noteUse, pickOption } from './choices.ts';
import { beginEntry, endEntry, entryFieldOf, isToggle } from './entries.ts';
import { modifiersOf, recordActivation } from './pointer.ts';
import { described, record, stepOn } from './steps.ts';

const KEYS = /^(.|Enter|Escape|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow\w+|F\d\d?)$/u;
const EDITING = /^(Mod\+(Shift\+)?[abciuvxyz]|(\w+\+)*(Backspace|Delete|Insert|Home|End|Page\w+|Arrow\w+))$/;
/** The browser's own, unless the page takes them. */
const OF_BROWSER = /^((\w+\+)*F\d+|Alt\+(Arrow\w+|Home|[def])|Mod\+(\w+\+)?([ac-hjln-uw\d=+[\]-]|Page\w+))$/;

const sizeOf = (field: Element): number =>
  (field instanceof HTMLTextAreaElement ? field.value : field.innerHTML).length;

function chordOf(event: KeyboardEvent): string {
  const isCharacter = [...event.key].length === 1;
  const held = modifiersOf(event);
  // Shift is a part of a capital or a sign.
  const modifiers = isCharacter && held.join() === 'Shift' ? [] : held;
  const key = event.key === ' ' ? 'Space' : isCharacter && modifiers.length > 0 ? event.key.toLowerCase() : event.key;
  return [...modifiers, key].join('+');
}

/** AltGr, and Option on macOS, are held to type more characters. */
const isCharacter = (event: KeyboardEvent): boolean =>
  [...event.key].length === 1 &&
  (event.getModifierState('AltGraph') || !(event.ctrlKey || event.metaKey || (event.altKey && !isMac())));

function isActivation(focused: Element, key: string): boolean {
  const role = declaredRole(focused);
  if (key === 'Space') return isToggle(focused) || role === 'button';
  return key === 'Enter' && (role === 'button' || role === 'link');
}

/** Enter breaks the line, unless the page takes it and the text does not grow, as in a chat. */
function onEnterInText(field: Element, event: KeyboardEvent, key: string): void {
  const [step, size] = [stepOn(described(field), 'press', { key }), sizeOf(field)];
  beginEntry(field, false);
  void sleep(RECORD_TIMES.afterEnter).then(() => {
    if (!event.defaultPrevented || sizeOf(field) > size) return;
    endEntry();
    record(step);
  });
}

function recordKey(focused: Element, event: KeyboardEvent, key: string): void {
  endEntry();
  // A key after Tab needs the focus where that put it. Escape and shortcuts go to the page.
  const needsFocus = !focused.matches('html,body') && /(^|\+)Enter$|^(Space|Delete|Arrow\w+)$/.test(key);
  const on = needsFocus ? described(focused) : undefined;
  const step = stepOn(on?.targets.length ? on : undefined, 'press', { key });
  const isTentative = !/^(Enter|Escape)$|\w\+./.test(key);
  if (!OF_BROWSER.test(key)) record({ ...step, isTentative });
  if (key !== 'Escape') noteUse(step);
  if (isTentative || OF_BROWSER.test(key)) void sleep(0).then(() => event.defaultPrevented && record(step));
}

export function onKey(focused: Element, event: KeyboardEvent): void {
  if (event.isComposing || !KEYS.test(event.key)) return;
  const key = chordOf(event);
  if (key === 'Escape' && isOpenAfterPick()) return;
  const field = entryFieldOf(focused);
  const [active] = referencedBy(focused, 'aria-activedescendant');
  if (key === 'Enter' || (key === 'Space' && !field)) {
    if (active ?? focused.role === 'option') endEntry();
    if (pickOption(active ?? focused)) return;
  }
  if (focused.matches('[type=file]') || (focused.matches('[type=radio]') && key.startsWith('Arrow'))) return;
  if (!field && isActivation(focused, key)) {
    endEntry();
    recordActivation(focused);
  } else if (field && /^(Shift\+)?Enter$/.test(key) && !field.matches('input,select')) onEnterInText(field, event, key);
  else if (field && (isCharacter(event) || EDITING.test(key))) beginEntry(field);
  else if (!field?.matches('select')) {
    if (focused.matches('[role=combobox],[aria-haspopup]')) noteOpening(focused);
    recordKey(focused, event, key);
  }
}
