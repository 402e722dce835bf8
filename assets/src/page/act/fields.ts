// What kind of field a target is, the parts of setting it that need no input, and reading it back.

import { noSuchOption, sameLabel } from '../../shared/choices.ts';
import { Failure } from '../../shared/failure.ts';
import { quote, squeeze } from '../../shared/text.ts';
import { closest, focusedElement, painted, queryAll } from '../dom.ts';
import { controlOf, describe, elementOf, idOf, lastElementOf } from '../read/elements.ts';
import { declaredRole, isEditingHost } from '../read/roles.ts';
import { checkedState, fieldValue, optionLabel } from '../read/states.ts';
import { isRendered } from '../read/visibility.ts';
import { hasFocus, isTextControl } from './focus.ts';
import { lastTarget } from './guard.ts';
import { isStandIn } from './hit.ts';
import { read } from './reading.ts';

export type FieldKind = 'text' | 'editor' | 'assigned' | 'select' | 'toggle' | 'slider' | 'search' | 'picker' | 'cell';

export interface Field {
  id: number;
  label: string;
  kind: FieldKind;
  /** What it shows before it is written. */
  shown: string;
  /** For a toggle: its state, unless that is mixed, and the state that was asked for. */
  checked?: boolean;
  wanted?: boolean;
  /** The page itself put the focus there, as in an inline editor or a palette that closes when it loses it. */
  autofocused: boolean;
}

const FIELDS =
  'input:not([type=hidden],[type=button],[type=submit],[aria-hidden=true]),select,textarea:not([aria-hidden=true]),[contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=slider],[role=checkbox],[role=switch],[role=radio]';
const FORMATS: Record<string, string> = {
  date: '2027-03-09',
  time: '14:30',
  'datetime-local': '2027-03-09T14:30',
  month: '2027-03',
  week: '2027-W10',
  color: '#336699',
  range: 'a number',
};
const YES = /^(true|on|yes|1|checked|check|selected)$/i;
const NO = /^(false|off|no|0|unchecked|uncheck|)$/i;

const isRadio = (element: Element): boolean => declaredRole(element) === 'radio';

function radioNamed(radios: Element[], wanted: string, label: string): Element {
  const names = radios.map((radio) => controlOf(radio).name);
  const radio =
    radios.find((_, at) => sameLabel(names[at] ?? '', wanted)) ??
    radios.find((one) => one.getAttribute('value') === wanted);
  if (!radio) throw noSuchOption(label, wanted, names);
  return radio;
}

function radiosBeside(radio: Element): Element[] {
  if (radio instanceof HTMLInputElement && radio.name) {
    return queryAll('input[type=radio]').filter(
      (other) => other.getAttribute('name') === radio.name && (other as HTMLInputElement).form === radio.form,
    );
  }
  return queryAll(
    '[role=radio],input[type=radio]',
    closest(radio, '[role=radiogroup],fieldset') ?? radio.parentElement ?? radio,
  );
}

/** The field that a target means: itself, its label's, or the only one inside it. */
function fieldOf(element: Element, value: string): Element {
  if (isRadio(element))
    return YES.test(value) || NO.test(value) ? element : radioNamed(radiosBeside(element), value, describe(element));
  if (element instanceof HTMLLabelElement && element.control) return fieldOf(element.control, value);
  const host = element instanceof HTMLElement && element.isContentEditable && closest(element, isEditingHost);
  if (host) return host;
  if (element.matches('input,select,textarea') || isEditingHost(element)) return element;
  const inside = queryAll(FIELDS, element).filter((field) => isRendered(field) || isRadio(field));
  if (inside.length > 1 && inside.every(isRadio)) return radioNamed(inside, value, describe(element));
  if (inside.length > 1 && !declaredRole(element)) {
    throw new Failure(
      `${describe(element)} holds several fields; name one: ${inside
        .slice(0, 8)
        .map((field) => describe(field))
        .join(' ')}`,
    );
  }
  return inside.length === 1 && declaredRole(element) !== 'slider' ? (inside[0] as Element) : element;
}

function kindOf(field: Element): FieldKind {
  const role = declaredRole(field);
  if (field instanceof HTMLSelectElement) return 'select';
  if (checkedState(field) !== undefined || field.hasAttribute('aria-pressed')) return 'toggle';
  if (field instanceof HTMLInputElement && field.type in FORMATS) return 'assigned';
  const suggests = role === 'combobox' || /list|both/.test(field.getAttribute('aria-autocomplete') ?? '');
  if (isTextControl(field)) {
    if (field.readOnly) {
      if (suggests || field.hasAttribute('aria-haspopup') || getComputedStyle(field).cursor === 'pointer')
        return 'picker';
      throw new Failure(`${describe(field)} is read-only; if it opens a picker, click it and choose there`);
    }
    if (field instanceof HTMLTextAreaElement && isStandIn(field)) return 'editor';
    return suggests ? 'search' : 'text';
  }
  if (isEditingHost(field)) return 'editor';
  if (role === 'slider' || role === 'spinbutton') return 'slider';
  if (closest(field, '[role=gridcell],td') && !suggests && role !== 'button' && role !== 'link') return 'cell';
  if (role === 'file') throw new Failure(`${describe(field)} takes files; use browser_upload`);
  const opens =
    suggests ||
    field.matches('[aria-haspopup],[aria-expanded],[role=listbox]') ||
    controlOf(field).role === 'clickable';
  if (opens) return 'picker';
  throw new Failure(`${describe(field)} is not a field; name an input, a select or an editor, or use browser_click`);
}

export function inspect(id: number, value: string): Field {
  const target = elementOf(id);
  const field = fieldOf(target, value);
  const kind = kindOf(field);
  const label = describe(field);
  const autofocused = hasFocus(field) && lastTarget?.deref() !== field;
  const { shown, around, checked } = read(field);
  const found = { id: idOf(field), label, kind, autofocused, shown: shown || around, checked };
  if (kind !== 'toggle') return found;
  const byName = isRadio(field) && (field !== target || !NO.test(value));
  if (!byName && !YES.test(value) && !NO.test(value))
    throw new Failure(`${label} takes true or false, not ${quote(value)}`);
  return { ...found, wanted: byName || YES.test(value) };
}

function announce(field: Element): void {
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Date-like inputs take their keys in the order of the user's locale, so they are given their value instead. */
export function assign(id: number, value: string): void {
  const field = elementOf(id) as HTMLInputElement;
  if (field.readOnly) throw new Failure(`${describe(field)} is read-only`);
  const trial = Object.assign(document.createElement('input'), { type: field.type });
  trial.value = value.trim();
  const valid =
    field.type === 'range'
      ? value.trim() !== '' && Number.isFinite(Number(value))
      : field.type === 'color'
        ? trial.value === value.trim().toLowerCase()
        : trial.value !== '' || value === '';
  if (!valid) throw new Failure(`${describe(field)} takes a value like ${FORMATS[field.type]}, not ${quote(value)}`);
  field.focus({ preventScroll: true });
  field.value = value.trim();
  announce(field);
}

/** The labels in a value for a field that takes several: a JSON array, or a list with commas. */
function labelsIn(value: string): string[] {
  try {
    const parsed: unknown = JSON.parse(value);
    if (Array.isArray(parsed)) return parsed.map(String);
  } catch {
    // Not JSON, so a plain list.
  }
  return value.split(',').map(squeeze).filter(Boolean);
}

/** Returns the value that the select should now read as. */
export function select(id: number, value: string): string {
  const field = elementOf(id) as HTMLSelectElement;
  const options = [...field.options];
  const lookUp = (wanted: string): HTMLOptionElement | undefined =>
    options.find((option) => optionLabel(option) === squeeze(wanted)) ??
    options.find((option) => sameLabel(option.label, wanted)) ??
    options.find((option) => option.value === wanted);
  const chosen = (field.multiple && !lookUp(value) ? labelsIn(value) : [value]).map((wanted) => {
    const option = lookUp(wanted);
    if (!option) throw noSuchOption(describe(field), wanted, options.map(optionLabel));
    if (option.matches(':disabled')) throw new Failure(`the option ${quote(wanted)} of ${describe(field)} is disabled`);
    return option;
  });
  field.focus({ preventScroll: true });
  for (const option of options) option.selected = chosen.includes(option);
  const expected = fieldValue(field);
  announce(field);
  return expected;
}

/** For a click on an `<option>`, which has no box to click: its select and its label. */
export function nativeChoice(id: number): { id: number; value?: string; label: string } | null {
  const element = elementOf(id);
  const field = element.closest('select');
  if (!field) return null;
  const value = element instanceof HTMLOptionElement ? optionLabel(element) : undefined;
  return { id: idOf(field), value, label: describe(field, true) };
}

export function selectAllText(id: number, value: string): void {
  const field = elementOf(id) as HTMLInputElement;
  if (field.type === 'number' && value.trim() !== '' && !Number.isFinite(Number(value))) {
    throw new Failure(`${describe(field)} takes a number, not ${quote(value)}`);
  }
  field.select();
}

function clipboardEvent(type: 'copy' | 'paste', text?: string): { taken: boolean; data: DataTransfer } {
  const data = new DataTransfer();
  if (text !== undefined) data.setData('text/plain', text);
  const event = new ClipboardEvent(type, { clipboardData: data, bubbles: true, cancelable: true, composed: true });
  return { taken: focusedElement()?.dispatchEvent(event) === false, data };
}

/** Offers text to the focused editor as a paste, which it neither indents nor completes. The clipboard is untouched. */
export async function paste(text: string): Promise<boolean> {
  // Editors learn of a new selection from an event that comes later.
  await painted();
  return clipboardEvent('paste', text).taken;
}

/** What the focused editor would copy. Unlike its DOM, that holds the lines that are scrolled away. */
export async function copy(): Promise<string | null> {
  await painted();
  const { data } = clipboardEvent('copy');
  return data.types.includes('text/plain') ? data.getData('text/plain') : null;
}

/** Fields clamp, format and commit their value when they lose the focus. */
export async function blur(id: number, refocus: boolean): Promise<void> {
  const field = lastElementOf(id) as HTMLElement | undefined;
  if (!field || !hasFocus(field)) return;
  field.blur();
  await painted();
  if (refocus && focusedElement() === document.body) field.focus({ preventScroll: true });
}
