// What the user enters in a field becomes one `fill`, which each further key replaces.
import { GAP, secretFor } from '../../shared/done-step.ts';
import type { ShownStep } from '../../shared/recording.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { boxesOf } from '../actions/fill/fields.ts';
import { isStandIn } from '../actions/hit.ts';
import { sleep } from '../dom/scheduling.ts';
import { closest } from '../dom/tree.ts';
import { declaredRole, isEditingHost } from '../model/roles.ts';
import { isSecretField } from '../model/secrets.ts';
import { checkedState, fieldValue, optionLabel } from '../model/states.ts';
import { noteOpening, noteUse } from './choices.ts';
import { type Described, described, record, stepOn, withdraw } from './steps.ts';

const MAX_VALUE = 100_000;

interface Entry {
  field: Described;
  step: ShownStep;
  /** What it held when it was last recorded, or before the first key. It never leaves the page for a secret field. */
  value: string;
  isRecorded?: true;
}

let entry: Entry | undefined;
/** The click that only put the caret in a field. */
let entering: { field: Element; step: ShownStep } | undefined;

/** What the user has typed into secret fields, so that a page's echo of it is not reported. */
export const typedSecrets = new Map<Element, string>();

export const isToggle = (element: Element): boolean =>
  /^(checkbox|radio|switch)$/.test(declaredRole(element) ?? '') && checkedState(element) !== undefined;

export const stepOfToggle = (toggle: Described): ShownStep =>
  stepOn(toggle, 'fill', {
    value: `${declaredRole(toggle.element) === 'radio' || checkedState(toggle.element) !== true}`,
  });

/** The field that takes the keys which go to an element. */
export function entryFieldOf(element: Element): Element | undefined {
  const isNative = element.matches('textarea,select,input:not([type=checkbox],[type=radio],[type=file])');
  if (isNative) return declaredRole(element) === 'button' ? undefined : element;
  return closest(element, (one) => isEditingHost(one) || one.matches('[role=slider],[role=spinbutton]'));
}

function enteredValue(field: Element): string {
  if (field instanceof HTMLSelectElement && field.multiple)
    return JSON.stringify([...field.selectedOptions].map(optionLabel));
  return (field.role === 'slider' && field.getAttribute('aria-valuenow')) || fieldValue(field);
}

function withValue({ field: { element, name, label }, step, value }: Entry): ShownStep {
  // With its target left in, a run would type the gap and go on.
  const gap = (problem: string): ShownStep => ({
    ...step,
    args: { target: GAP, value: GAP },
    alternatives: {},
    problem,
  });
  if (value !== '' && isSecretField(element)) {
    typedSecrets.set(element, value);
    return { ...step, secret: secretFor(location.host, name) };
  }
  if (maskCardNumbers(value) !== value) return gap(`a card number was typed into ${label}, and was not kept`);
  if (value.length > MAX_VALUE) return gap(`the text of ${label} was too long to keep`);
  const isDrawn = element.matches('textarea,div') && element.role !== 'slider' && isStandIn(element);
  return isDrawn
    ? gap(`${label} draws its own text, which cannot be read`)
    : { ...step, args: { ...step.args, value } };
}

function readEntry(mayBeEmpty: boolean): void {
  if (!entry) return;
  const value = enteredValue(entry.field.element);
  // A page may empty a field once it has taken the text.
  if (value === entry.value || (value === '' && !mayBeEmpty)) return;
  if (entering?.field === entry.field.element) withdraw(entering.step);
  entering = undefined;
  entry.value = value;
  const step = record(withValue(entry));
  if (!entry.isRecorded) noteUse(step);
  entry.isRecorded = true;
}

/** Call it before any other step. */
export function endEntry(): void {
  readEntry(false);
  entry = undefined;
}

export function noteEntering(field: Element, step: ShownStep): void {
  entering = { field, step };
}

/** The user is about to change a field. Editors make the change themselves, so it is read after their handlers. */
export function beginEntry(field: Element, mayEmpty = true): void {
  // A code with a box for each character is filled through its first box.
  if (entry && entry.field.element !== field && boxesOf(entry.field.element)?.includes(field)) return;
  if (entry?.field.element !== field) {
    endEntry();
    const on = described(field);
    entry = { field: on, step: stepOn(on, 'fill'), value: enteredValue(field) };
    noteOpening(field);
  }
  const own = entry;
  void sleep(0).then(() => entry === own && readEntry(mayEmpty));
}

/** A field has a new value. One that no key began comes from a picker or from the browser's autofill. */
export function noteInput(field: Element): void {
  const isNew = entry?.field.element !== field;
  beginEntry(field);
  if (entry?.field.element !== field) return;
  // The value from before is not known.
  if (isNew) entry.value = '\0';
  readEntry(true);
}

export const isEntering = (field: Element): boolean => entry?.field.element === field;
