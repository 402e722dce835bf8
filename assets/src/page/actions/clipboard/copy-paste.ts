// Copies and pastes as the keys would, with events that the browser itself does not act on.

import { type Clip, EMPTY_CLIP } from '../../../shared/clipboard.ts';
import { Failure } from '../../../shared/failure.ts';
import { isTextField, selectedRange, selectedText } from '../../dom/selection.ts';
import { closest, contains, fieldOfLabel, focusedElement, queryAll } from '../../dom/tree.ts';
import { isRendered, isSeen } from '../../dom/visibility.ts';
import { htmlOfLines, htmlOfRange, textOfHtml, withoutScripts } from '../../format/clipboard.ts';
import { describe, elementOf, idOf } from '../../locate/elements.ts';
import { isEditingHost } from '../../model/roles.ts';
import { isSecretField } from '../../model/secrets.ts';
import { textOf } from '../../model/text.ts';
import { noteSelection } from '../../observe/selection.ts';
import { clipboardEvent, offerShortcut } from '../editing.ts';
import { focus, hasFocus, takesText } from '../focus.ts';
import { lastTarget, reportArrival } from '../guard.ts';
import { isStandIn } from '../hit.ts';
import { clearFocus } from '../passage.ts';
import { clipboardState, offerCopy, selectedClip } from './private-clipboard.ts';

/** Chrome inserts more lines than this in a time that grows with their square. */
const MAX_PLAIN_LINES = 50;
const GRIDS = '[role=grid],[role=treegrid]';

/** The input that a spreadsheet or a code editor keeps out of sight, to get keys. */
const isHiddenInput = (element: Element): boolean => takesText(element) && (isStandIn(element) || !isSeen(element));

function overlaps(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** A canvas keeps a selection of its own. */
const isCopiedWhole = (element: Element): boolean => !element.matches('canvas,:has(canvas)') && textOf(element) !== '';

/** Whether the focus is in a hidden input somewhere else, which takes the keys for this element. */
function hasPassedFocus(element: Element): boolean {
  const [focused, pressed] = [focusedElement(), lastTarget?.deref()];
  if (!focused || !isHiddenInput(focused) || takesText(element)) return false;
  if (lastTarget && pressed !== focused) return !pressed?.isConnected || overlaps(pressed, element);
  // No press shows which element the hidden input serves. It may serve a canvas or a grid, but not plain text.
  return !isCopiedWhole(element) || !!closest(element, GRIDS) || !!element.querySelector(GRIDS);
}

/** Sends keys to an element without a click, which would choose another cell of a spreadsheet. */
function moveFocusTo(element: Element, mayEnter: (inner: Element) => boolean = () => true): void {
  if (hasFocus(element) || hasPassedFocus(element)) return;
  const inside = queryAll('input,textarea,[contenteditable],canvas[tabindex]', element).filter(isRendered);
  const only = inside.length === 1 ? inside.find(mayEnter) : undefined;
  const candidates = [closest(element, isEditingHost), element, only, closest(element, '[tabindex]')];
  if (!candidates.some((candidate) => candidate && focus(idOf(candidate)))) clearFocus();
}

function fieldOf(id: number): Element {
  const element = elementOf(id);
  const field = fieldOfLabel(element) ?? element;
  if (field.matches(':disabled')) throw new Failure(`${describe(field)} is disabled`);
  return field;
}

function holdsSelection(element: Element): boolean {
  const { text, field } = selectedText();
  const holder = field ?? selectedRange(element)?.commonAncestorContainer;
  return text !== '' && !!holder && (element.contains(holder) || (!!field && contains(element, field)));
}

function refuseSecret(element: Element | null): void {
  if (element && isSecretField(element)) throw new Failure(`${describe(element)} is a secret field, and is not copied`);
}

/** Selects all of a target, unless a part of it is selected or it keeps a selection of its own. */
export function aimCopy(id: number): void {
  const element = fieldOf(id);
  refuseSecret(element);
  if (holdsSelection(element)) return;
  // A visible field inside the text is not focused, since leaving it would make its form validate it.
  moveFocusTo(element, (inner) => !inner.matches('input,textarea') || isHiddenInput(inner) || !isCopiedWhole(element));
  const focused = focusedElement();
  if (focused && isHiddenInput(focused)) return;
  if (isTextField(element)) element.select();
  else if (isCopiedWhole(element)) {
    if (isTextField(focused)) clearFocus();
    getSelection()?.selectAllChildren(element);
  } else if (!isTextField(focused)) getSelection()?.removeAllRanges();
  noteSelection();
}

/** Whether a paste at an element could end in a secret field. */
export function mayPasteSecret(id: number): boolean {
  const element = fieldOf(id);
  const reached = [element, ...queryAll('input,textarea', element), hasPassedFocus(element) && focusedElement()];
  return element.matches('iframe,frame') || reached.some((one) => one && isSecretField(one));
}

export function aimPaste(id: number): void {
  const element = fieldOf(id);
  const hadSelection = holdsSelection(element) || element.contains(selectedRange(element)?.startContainer ?? null);
  moveFocusTo(element);
  if (takesText(element) && !hasFocus(element))
    throw new Failure(`${describe(element)} does not keep the focus; close any dialog that holds it`);
  // A paragraph of an editor gets the text at its end.
  if (hadSelection || takesText(element) || !(element as HTMLElement).isContentEditable) return;
  getSelection()?.collapse(element, element.childNodes.length);
}

/** With no field in focus, the browser sends the event to the start of the selection. */
function eventTarget(id: number | undefined): Element {
  const focused = focusedElement() ?? document.documentElement;
  if (takesText(focused)) return focused;
  const start = selectedRange(focused)?.startContainer;
  const named = id === undefined ? undefined : elementOf(id);
  const inner = named ?? (start instanceof Element ? start : start?.parentElement);
  return inner && contains(focused, inner) ? inner : focused;
}

/** The selection, or else the whole target, with no event sent and nothing moved. */
export function readAsCopy(id?: number): Clip {
  const [element, focused] = [id === undefined ? undefined : fieldOf(id), focusedElement()];
  refuseSecret(element ?? focused);
  if (!element || holdsSelection(element)) return focused && isHiddenInput(focused) ? EMPTY_CLIP : selectedClip();
  if (isTextField(element)) return isHiddenInput(element) ? EMPTY_CLIP : { text: element.value, html: '' };
  if (!isCopiedWhole(element)) return EMPTY_CLIP;
  const range = document.createRange();
  range.selectNodeContents(element);
  return { text: (element as HTMLElement).innerText ?? textOf(element), html: htmlOfRange(range) };
}

/** Gives what the browser would copy by itself, or null if the page has kept it from that. */
export function sendCopy(id?: number): Clip | null {
  refuseSecret(focusedElement());
  reportArrival('keydown');
  const isKeyTaken = offerShortcut('c');
  return isKeyTaken || clipboardState().written || offerCopy(eventTarget(id)) ? null : selectedClip();
}

/** `cancelled`: the page kept the browser from pasting. `unused`: there was no field to paste into. */
export type PasteEnd = 'cancelled' | 'unused' | 'inserted';

function insert(field: Element, { text, html }: Clip): boolean {
  const lines = text.split(/\r\n?|\n/);
  const plain =
    field instanceof HTMLInputElement ? lines.join('\n').replace(/\n+$/, '').replaceAll('\n', ' ') : lines.join('\n');
  const isLong = lines.length > MAX_PLAIN_LINES;
  if (isLong && field instanceof HTMLTextAreaElement && field.maxLength < 0) {
    field.setRangeText(plain, field.selectionStart, field.selectionEnd, 'end');
    return field.dispatchEvent(
      new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true, composed: true }),
    );
  }
  const isRich = !isTextField(field) && (field as HTMLElement).contentEditable !== 'plaintext-only';
  if (!isRich || !(html || isLong)) return document.execCommand('insertText', false, plain);
  return document.execCommand('insertHTML', false, html ? withoutScripts(html) : htmlOfLines(plain));
}

export function sendPaste(clip: Clip, id?: number): PasteEnd {
  const data = new DataTransfer();
  data.setData('text/plain', clip.text);
  if (clip.html) data.setData('text/html', clip.html);
  reportArrival('keydown');
  if (offerShortcut('v') || clipboardEvent('paste', data, eventTarget(id))) return 'cancelled';
  const field = focusedElement();
  if (!field || !takesText(field) || (isTextField(field) && field.readOnly)) return 'unused';
  const content = isTextField(field) ? { data: clip.text } : { dataTransfer: data };
  const init = { inputType: 'insertFromPaste', bubbles: true, cancelable: true, composed: true, ...content };
  if (!field.dispatchEvent(new InputEvent('beforeinput', init))) return 'cancelled';
  return insert(field, clip) ? 'inserted' : 'unused';
}

export interface BeforePaste {
  /** With the text of its HTML, if it came without any. */
  clip: Clip;
  /** The focus is in a field whose text a person sees. */
  showsText: boolean;
  hasCanvas: boolean;
  selected: string;
}

export function beforePaste({ text, html }: Clip): BeforePaste {
  const focused = focusedElement();
  return {
    clip: { text: text || textOfHtml(html), html },
    showsText: !!focused && takesText(focused) && !isHiddenInput(focused),
    hasCanvas: queryAll('canvas').some(isRendered),
    selected: selectedText().text,
  };
}
