// Holds what a page copies while the system clipboard is kept from it. `stand-in.ts` in the worker is the other half.
import { CLIPBOARD_EVENT, type Clip, type ClipboardMessage } from '../../../shared/clipboard.ts';
import { CLIPBOARD_TIMES } from '../../../shared/timing.ts';
import { selectedRange, selectedText } from '../../dom/selection.ts';
import { focusedElement } from '../../dom/tree.ts';
import { htmlOfRange, textOfHtml } from '../../format/clipboard.ts';
import { isSecretField } from '../../model/secrets.ts';
import { clipboardEvent } from '../editing.ts';

export interface ClipboardState {
  /** What the page's own code has copied. */
  written?: Clip;
  wasRead: boolean;
}

let state: ClipboardState = { wasRead: false };
let opened: AbortController | undefined;

export const clipboardState = (): ClipboardState => state;

/** What the browser copies when no handler does. */
export function selectedClip(): Clip {
  const { text, field } = selectedText();
  if (field) return { text: isSecretField(field) ? '' : text, html: '' };
  const range = text ? selectedRange(focusedElement() ?? document) : undefined;
  // Chrome puts a line break before a table, which would be an empty first row in a spreadsheet.
  const rows = range?.startContainer instanceof HTMLTableElement ? text.replace(/^\n/, '') : text;
  return { text: rows.replaceAll('\u00a0', ' '), html: range ? htmlOfRange(range) : '' };
}

function write({ text, html }: Clip): void {
  if (text || html) state.written = { text: text || textOfHtml(html), html };
}

/** Code that can write only text writes a range of cells as the markup of a table. */
const asWritten = ({ text, html }: Clip): Clip =>
  !html && /^<table\b.*<\/table>$/is.test(text) ? { text: '', html: text } : { text, html };

/** Sends a copy event. Returns whether a handler cancelled it, and so chose what is copied. */
export function offerCopy(target?: Element): boolean {
  const data = new DataTransfer();
  const isTaken = clipboardEvent('copy', data, target);
  if (isTaken) write({ text: data.getData('text/plain'), html: data.getData('text/html') });
  return isTaken;
}

let isCopying = false;

/** As the browser does, it ignores a command that a handler of the first one gives. */
function copyByCommand(): void {
  if (isCopying) return;
  isCopying = true;
  if (!offerCopy()) write(asWritten(selectedClip()));
  isCopying = false;
}

function onMessage(event: Event): void {
  const message: ClipboardMessage = JSON.parse((event as CustomEvent<string>).detail);
  if (message.type === 'copy') copyByCommand();
  else if (message.type === 'write') write(asWritten(message.clip));
  else if (message.type === 'read') state.wasRead = true;
}

/** A page that has kept the browser's own `execCommand` causes a real event. Cancelled and empty, that writes nothing. */
function onRealCopy(event: ClipboardEvent): void {
  if (!event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  event.clipboardData?.clearData();
  copyByCommand();
}

export function closeClipboard(): void {
  opened?.abort();
  opened = undefined;
}

/** It stays open for a handler that is late: until it is closed, real input comes, or its time is over. */
export function openClipboard(): void {
  closeClipboard();
  state = { wasRead: false };
  opened = new AbortController();
  const signal = AbortSignal.any([opened.signal, AbortSignal.timeout(CLIPBOARD_TIMES.open)]);
  const options = { capture: true, signal };
  addEventListener(CLIPBOARD_EVENT, onMessage, options);
  for (const type of ['copy', 'cut'] as const) addEventListener(type, onRealCopy, options);
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, ({ isTrusted }) => isTrusted && closeClipboard(), options);
  const end: ClipboardMessage = { type: 'end' };
  signal.onabort = () => dispatchEvent(new CustomEvent(CLIPBOARD_EVENT, { detail: JSON.stringify(end) }));
}
