// The parts of writing text that need no trusted input.

import { Failure } from '../../shared/failure.ts';
import { isNumber } from '../../shared/field-values.ts';
import { focusedElement } from '../dom/tree.ts';
import { describe, elementOf } from '../locate/elements.ts';
import { focus } from './focus.ts';
import { arm, reportArrival } from './guard.ts';

/** Focuses an input or a date's segment and selects its text, for `value` to replace. Returns whether it took the focus. */
export function selectText(id: number, value: string): boolean {
  const field = elementOf(id) as HTMLInputElement;
  if (field.type === 'number' && value !== '' && !isNumber(value))
    throw new Failure(`${describe(field)} takes only a number, such as 1234.5`);
  if (!focus(id)) return false;
  if (field.isContentEditable) getSelection()?.selectAllChildren(field);
  else field.select?.();
  arm();
  return true;
}

/** An untrusted key: the page's own handlers answer it, and the browser does nothing. Returns whether one took it. */
export function offerKey(init: KeyboardEventInit): boolean {
  const send = (type: string): boolean | undefined =>
    focusedElement()?.dispatchEvent(
      new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true }),
    );
  const taken = send('keydown') === false;
  send('keyup');
  return taken;
}

export const isMac = (): boolean => navigator.platform.startsWith('Mac');

/** Offers a letter with Cmd on macOS, and with Ctrl elsewhere. */
export function offerShortcut(key: string): boolean {
  const letter = key.toUpperCase();
  const modifier = isMac() ? { metaKey: true } : { ctrlKey: true };
  return offerKey({ key, code: `Key${letter}`, keyCode: letter.charCodeAt(0), ...modifier });
}

/** Returns whether a handler cancelled the event. */
export function clipboardEvent(
  type: 'copy' | 'paste',
  clipboardData: DataTransfer,
  target = focusedElement(),
): boolean {
  const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
  return target?.dispatchEvent(event) === false;
}

/** Offers text to the focused editor as a paste, which it neither indents nor completes. The clipboard is untouched. */
export function paste(text: string): boolean {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  // Without a list of links (this one is only a comment), Monaco asks the user for the real clipboard, and waits.
  if (text) data.setData('text/uri-list', '#');
  reportArrival('paste');
  return clipboardEvent('paste', data);
}

/** What the focused editor would copy. Unlike its DOM, that holds the lines that are scrolled away. */
export function copy(): string | null {
  const data = new DataTransfer();
  clipboardEvent('copy', data);
  if (data.types.includes('text/plain')) return data.getData('text/plain');
  // Older editors put the text in their hidden input, for the browser to copy.
  const input = focusedElement();
  return (input instanceof HTMLTextAreaElement && input.value.slice(input.selectionStart, input.selectionEnd)) || null;
}
