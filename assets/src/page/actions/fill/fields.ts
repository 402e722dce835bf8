// Which field a target means, and what kind of field that is.

import type { NamedControl } from '../../../shared/activity.ts';
import { noSuchOption, sameLabel } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { ISO_DATE, isNumber } from '../../../shared/field-values.ts';
import { quote } from '../../../shared/text.ts';
import { activity } from '../../dom/mutations.ts';
import { canvasAround } from '../../dom/pictures.ts';
import { closest, focusedElement, labelledBy, lineage, queryAll } from '../../dom/tree.ts';
import { isRendered } from '../../dom/visibility.ts';
import { controlOf, describe, elementOf, idOf, lastElementOf, nameOf } from '../../locate/elements.ts';
import { drawnState, switchState } from '../../model/drawn-toggles.ts';
import { declaredRole, isEditingHost } from '../../model/roles.ts';
import { controlsIn } from '../../model/snapshot.ts';
import { checkedState } from '../../model/states.ts';
import { type Aimed, type AimOptions, type Attempt, aim } from '../aim.ts';
import { isShownList } from '../choices/popup.ts';
import { replacementOf, replacesSelect } from '../choices/replaced-select.ts';
import { isTextControl, needsFocus } from '../focus.ts';
import { arm } from '../guard.ts';
import { isStandIn } from '../hit.ts';
import { isAssigned } from './native.ts';
import { type Reading, read } from './read-back.ts';
import { firstSegment, segmentedGroup } from './segments.ts';
import { drawnSlider } from './slider.ts';

export type FieldKind =
  'text' | 'editor' | 'assigned' | 'select' | 'toggle' | 'slider' | 'segment' | 'segments' | 'choice' | 'cell';

export interface Field {
  id: number;
  label: string;
  control: NamedControl;
  kind: FieldKind;
  /** What it holds before it is written. */
  before: Reading;
  /** For a toggle: the state that was asked for. */
  wanted?: boolean;
  /** It must not be left: it would close, or drop its suggestions. */
  keepsFocus: boolean;
  /** It turns the browser's own suggestions off, so it may have some that it does not declare. */
  maySuggest: boolean;
  /** For a code with a box for each character: all the boxes. */
  boxes?: number[];
  /** For a choice that is no select: a list that is always shown, or the button of a menu. */
  list?: 'shown' | 'menu';
}

export const FIELDS =
  'input:not([type=hidden],[type=button],[type=submit],[aria-hidden=true]),select:not([aria-hidden=true]),textarea:not([aria-hidden=true]),[contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=slider],[role=checkbox],[role=switch],[role=radio]';
const YES = /^(true|on|yes|1|checked|check|selected)$/i;
const NO = /^(false|off|no|0|unchecked|uncheck|)$/i;

const isRadio = (element: Element): boolean => declaredRole(element) === 'radio';
const namesOf = (radios: Element[]): string[] => radios.map((radio) => controlOf(radio).name);

function radioNamed(radios: Element[], wanted: string): Element | undefined {
  const at = namesOf(radios).findIndex((name) => sameLabel(name, wanted));
  return radios[at] ?? radios.find((radio) => radio.getAttribute('value') === wanted);
}

function radiosBeside(radio: Element): Element[] {
  if (radio instanceof HTMLInputElement && radio.name) {
    const all = (radio.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>('input[type=radio]');
    return [...all].filter(({ name, form }) => name === radio.name && form === radio.form);
  }
  const radiosIn = (box: Element): Element[] => queryAll('[role=radio],input[type=radio]', box);
  return (
    [...lineage(radio)]
      .slice(1, 5)
      .map(radiosIn)
      .find(({ length }) => length > 1) ?? [radio]
  );
}

/** The drawn switch or checkbox that is the only control in a box. */
function drawnToggleIn(box: Element): Element | undefined {
  if (declaredRole(box) || box.matches('td,[role=gridcell]')) return undefined;
  const [only, another] = controlsIn(box);
  return only?.role === 'clickable' && !another && drawnState(only.element) !== undefined ? only.element : undefined;
}

/** One that shows words may be a dropdown with the options Yes and No, so it must be given true or false. */
function isDrawnToggle(field: Element, value: string): boolean {
  if (field.matches('[aria-haspopup],[aria-expanded],[role=combobox],td,[role=gridcell]')) return false;
  return (
    (/^(true|false)$/i.test(value) || !/\p{L}/u.test(field.textContent) || switchState(field) !== undefined) &&
    drawnState(field) !== undefined
  );
}

export function severalFields(box: Element, fields: Element[]): Failure {
  const listed = fields.slice(0, 8).map((field) => describe(field));
  return new Failure(`${describe(box)} holds several fields; name one: ${listed.join(' ')}`);
}

/** The field that a target means: itself, its label's, or the only one inside it. For radio buttons, any of them. */
function fieldOf(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (element.matches('input,select,textarea') || isEditingHost(element) || isRadio(element)) return element;
  const select = element.role === 'textbox' && closest(element, '[role=combobox]');
  if (select) return select;
  const host = element instanceof HTMLElement && element.isContentEditable && closest(element, isEditingHost);
  if (host) return host;
  if (element.matches('[role=slider],[role=listbox],[aria-checked]') || isShownList(element)) return element;
  const [named, another] = labelledBy(element).filter((field) => field.matches(FIELDS));
  if (named && !another && !element.matches(FIELDS)) return named;
  const inside = queryAll(FIELDS, element).filter((field) => isRendered(field) || isRadio(field));
  // A combobox may mark the text of its choice as a read-only text box.
  if (element.role === 'combobox' && !inside.some((field) => field.matches('input,select,textarea'))) return element;
  const [first = drawnToggleIn(element) ?? element] = inside;
  if (inside.length <= 1 || inside.every(isRadio) || boxesOf(first)?.length === inside.length) return first;
  if (declaredRole(element)) return element;
  throw severalFields(element, inside);
}

/** A radio button takes a state, or the label of any in its group. "No" may be either, and then it is the label. */
function radioChoice(radio: Element, target: Element, value: string): [Element, boolean] {
  const radios = radiosBeside(radio);
  const isGroup = radios.filter((one) => target.contains(one)).length > 1;
  const named = isGroup || !/^(true|false)$/.test(value) ? radioNamed(radios, value) : undefined;
  if (named) return [named, true];
  if (isGroup || !(YES.test(value) || NO.test(value))) throw noSuchOption(describe(target), value, namesOf(radios));
  if (NO.test(value) && checkedState(radio))
    throw new Failure(`${describe(radio)} is a radio button, which is cleared by choosing another`);
  return [radio, YES.test(value)];
}

export function boxesOf(field: Element): Element[] | undefined {
  const isCode = field.matches('[autocomplete=one-time-code],[size="1"]');
  const isBox = (input: Element): boolean =>
    isTextControl(input) &&
    (input.maxLength === 1 ||
      (isCode && (input.matches('[size="1"]') || input.offsetWidth < 1.5 * input.offsetHeight)));
  if (!isBox(field)) return undefined;
  return [...lineage(field)]
    .slice(1, 5)
    .filter((row) => !row.querySelector('td,[role=gridcell]'))
    .map((row) => queryAll('input', row).filter(isBox))
    .findLast((boxes) => boxes.length >= 4 && boxes[0] === field);
}

const suggests = (field: Element): boolean =>
  field.matches('[role=combobox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]') ||
  !!closest(field, '[role=combobox]');

/** Its suggestions are a help, and any text will do. */
const isSearchBox = (field: Element): boolean =>
  !!closest(field, 'search,[role=search]') ||
  (field.matches('textarea,[type=search],[role=searchbox]') && !closest(field, '[role=combobox]'));

/** A cascader that can be searched may declare nothing. Only the cursor of its own box shows that a click opens it. */
function looksLikePicker(field: HTMLElement): boolean {
  const points = (box: Element | null): boolean => !!box && getComputedStyle(box).cursor === 'pointer';
  const isOwnBox = (box: Element): boolean => box.localName !== 'label' && box.clientHeight < 2 * field.offsetHeight;
  return (
    field.matches('input[autocomplete=off]') &&
    [...lineage(field)]
      .slice(0, 3)
      .some((box) => points(box) && !points(box.parentElement) && isOwnBox(box) && box.textContent.trim() === '')
  );
}
/** `fill` picks its value from a list of options. */
export const isCustomSelect = (field: Element): boolean =>
  !(field instanceof HTMLSelectElement) && suggests(field) && !isSearchBox(field) && field.ariaHasPopup !== 'dialog';

function textKind(field: HTMLInputElement | HTMLTextAreaElement, value: string): FieldKind {
  const isList = suggests(field) && field.getAttribute('aria-haspopup') !== 'dialog';
  if (field.readOnly) {
    const opens = field.hasAttribute('aria-haspopup') || getComputedStyle(field).cursor === 'pointer';
    if (isList || (opens && !ISO_DATE.test(value))) return 'choice';
    throw new Failure(`${describe(field)} is read-only; if it opens a picker, click it and choose there`);
  }
  if (field instanceof HTMLTextAreaElement && isStandIn(field) && !closest(field, '[role=combobox]')) return 'editor';
  const isPicker = /^\D+$| \/ /.test(value) && looksLikePicker(field);
  return (isList || isPicker) && !isSearchBox(field) ? 'choice' : 'text';
}

/** A spin button with words for its values, which are reached by its arrow keys and cannot be typed. */
const isStepped = (field: Element, value: string): boolean =>
  field.matches('[role=spinbutton][aria-valuetext]:not([aria-readonly=true])') &&
  (field.matches('input[readonly]') || (isEditingHost(field) && /^\p{L}/u.test(value)));

function kindOf(field: Element, value: string): FieldKind {
  const role = declaredRole(field);
  if (field instanceof HTMLSelectElement) return 'select';
  if (replacesSelect(field) || isShownList(field)) return 'choice';
  if (isStepped(field, value)) return 'slider';
  if (isTextControl(field)) return textKind(field, value);
  if (field.matches('[aria-readonly=true],input[readonly]:not([type=checkbox],[type=radio])'))
    throw new Failure(`${describe(field)} is read-only`);
  if (checkedState(field) !== undefined || field.hasAttribute('aria-pressed')) return 'toggle';
  if (isAssigned(field)) return 'assigned';
  if (isEditingHost(field)) return role === 'spinbutton' ? 'segment' : 'editor';
  if (role === 'textbox') throw new Failure(`${describe(field)} is read-only`);
  if (role === 'slider' || role === 'spinbutton') return 'slider';
  if (role === 'file') throw new Failure(`${describe(field)} takes files; use browser_upload`);
  if (suggests(field) || field.matches('[aria-haspopup],[role=listbox]')) return 'choice';
  if (isNumber(value) && drawnSlider(field)) return 'slider';
  if (isDrawnToggle(field, value)) return 'toggle';
  if (closest(field, '[role=gridcell],td') && role !== 'button' && role !== 'link') return 'cell';
  if (field.hasAttribute('aria-expanded') || controlOf(field).role === 'clickable') return 'choice';
  throw new Failure(`${describe(field)} is not a field; name an input, a select or an editor, or use browser_click`);
}

function listKind(field: Element): Field['list'] {
  if (isShownList(field)) return 'shown';
  const opensMenu = field.matches('[aria-haspopup=true],[aria-haspopup=menu],[role=menuitem]');
  return opensMenu && !field.matches('input,[role=combobox]') ? 'menu' : undefined;
}

export function inspect(id: number, value: string): Field {
  const target = elementOf(id);
  const group = segmentedGroup(target, value);
  const found = group ?? fieldOf(target);
  const meant = (found instanceof HTMLSelectElement && replacementOf(found)) || found;
  const [field, wanted] = isRadio(meant) ? radioChoice(meant, target, value) : [meant, YES.test(value)];
  const kind = group ? 'segments' : kindOf(field, value);
  const named = (group && firstSegment(group)) ?? field;
  const label = describe(named);
  if (kind === 'toggle' && !wanted && !NO.test(value))
    throw new Failure(`${label} takes true or false, not ${quote(value)}`);
  return {
    id: idOf(field),
    label,
    control: nameOf(named),
    kind,
    before: read(field, kind === 'choice' || kind === 'text'),
    wanted: kind === 'toggle' ? wanted : undefined,
    keepsFocus:
      needsFocus(field) || (kind === 'text' && isSearchBox(field) && !field.matches('textarea:not([role=combobox])')),
    maySuggest: field.matches('input[autocomplete=off]'),
    boxes: kind === 'text' ? boxesOf(field)?.map(idOf) : undefined,
    list: kind === 'choice' ? listKind(field) : undefined,
  };
}

/** Aims at the field that a target means, which may be inside it, and inspects it as its write begins. */
export async function aimAtField(
  id: number,
  value: string,
  options: AimOptions,
): Promise<Attempt<Aimed & { field: Field }>> {
  let first: Field;
  try {
    first = inspect(id, value);
  } catch (error) {
    // A target that is hidden, disabled or being rendered may yet become a field.
    const aimed = await aim(id, { mayBeMoving: options.mayBeMoving, forKeys: true });
    if ('notYet' in aimed) return aimed;
    throw error;
  }
  const aimed = await aim(first.id, { ...options, forKeys: first.kind === 'cell' });
  if ('notYet' in aimed) return aimed;
  const field = inspect(first.id, first.wanted === undefined ? value : String(first.wanted));
  activity.scanningOptions = field.kind === 'choice' || field.kind === 'slider' || field.kind === 'cell';
  arm();
  return { ...aimed, field };
}

/** The suggestions that come and go as a field is typed into are no messages. */
export function expectSuggestions(): void {
  activity.scanningOptions = suggests(focusedElement() ?? document.documentElement);
}

/** The id that a field goes by now. One that is named after what it shows gets a new one with each choice. */
export function currentId(id: number): number {
  return idOf(lastElementOf(id) ?? elementOf(id));
}

/** The field that a cell has turned into, if it has. */
export function cellEditor(id: number): number | null {
  const focused = focusedElement();
  const cell = closest(lastElementOf(id) ?? null, '[role=gridcell],td');
  const editor = focused?.matches(FIELDS) ? focused : cell && queryAll(FIELDS, cell).find(isRendered);
  if (!editor) return null;
  // An editor may float over its cell. A field that had the focus all along lies elsewhere.
  const [own, around] = [editor.getBoundingClientRect(), cell && (canvasAround(cell) ?? cell).getBoundingClientRect()];
  const isNear = !around || (own.bottom > around.top - own.height && own.top < around.bottom + around.height);
  return isNear ? idOf(editor) : null;
}
