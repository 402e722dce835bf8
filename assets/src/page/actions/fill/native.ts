// The browser's own pickers take no input from the debugger, so their fields are given a value and its events.

import { noSuchOption, sameLabel } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { labelArray } from '../../../shared/field-values.ts';
import { quote, squeeze } from '../../../shared/text.ts';
import { describe, elementOf, idOf } from '../../locate/elements.ts';
import { fieldValue, optionLabel } from '../../model/states.ts';
import { reportArrival } from '../guard.ts';

const EXAMPLES: Record<string, string> = {
  date: '2027-03-09',
  time: '14:30',
  'datetime-local': '2027-03-09T14:30',
  month: '2027-03',
  week: '2027-W10',
  color: '#336699',
};

export const isAssigned = (field: Element): boolean => field instanceof HTMLInputElement && field.type in EXAMPLES;

export function announce(field: Element): void {
  reportArrival('input');
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** The value as the field would spell it. It is tried on a copy, so that a bad one costs the field nothing. */
function spelled(field: HTMLInputElement, value: string): string {
  const { type, min, max } = field;
  const trial = field.cloneNode() as HTMLInputElement;
  trial.value = value;
  const parsed = type === 'color' ? trial.value === value.toLowerCase() : trial.value !== '' || value === '';
  if (!parsed) throw new Failure(`${describe(field)} takes a value like ${EXAMPLES[type]}, not ${quote(value)}`);
  if (trial.validity.rangeUnderflow) throw new Failure(`${describe(field)} takes nothing before ${min}`);
  if (trial.validity.rangeOverflow) throw new Failure(`${describe(field)} takes nothing after ${max}`);
  return trial.value;
}

/** Returns the value that the field should now read as. */
export function assign(id: number, value: string): string {
  const field = elementOf(id) as HTMLInputElement;
  const expected = spelled(field, value.trim());
  field.focus({ preventScroll: true });
  field.value = expected;
  announce(field);
  return expected;
}

function optionsNamed(field: HTMLSelectElement, wanted: string): HTMLOptionElement[] {
  const tests: ((option: HTMLOptionElement) => boolean)[] = [
    (option) => optionLabel(option) === squeeze(wanted),
    (option) => sameLabel(option.label, wanted),
    (option) => option.value === wanted,
  ];
  return tests.map((test) => [...field.options].filter(test)).find(({ length }) => length > 0) ?? [];
}

function optionFor(field: HTMLSelectElement, wanted: string): HTMLOptionElement {
  const named = optionsNamed(field, wanted);
  if (named.length === 0) throw noSuchOption(describe(field), wanted, [...field.options].map(optionLabel));
  const enabled = named.filter((option) => !option.matches(':disabled'));
  const values = [...new Set(enabled.map(({ value }) => quote(value)))];
  if (!enabled[0]) throw new Failure(`the option ${quote(wanted)} of ${describe(field)} is disabled`);
  if (values.length > 1)
    throw new Failure(
      `${describe(field)} has several options ${quote(wanted)}; give one's value: ${values.join(', ')}`,
    );
  return enabled[0];
}

/** Returns the value that the select should now read as. */
export function select(id: number, value: string): string {
  const field = elementOf(id) as HTMLSelectElement;
  const isList = field.multiple && optionsNamed(field, value).length === 0;
  const labels = isList ? (labelArray(value) ?? value.split(',').map(squeeze).filter(Boolean)) : [value];
  const chosen = new Set(labels.map((label) => optionFor(field, label)));
  field.focus({ preventScroll: true });
  field.selectedIndex = -1;
  for (const option of chosen) option.selected = true;
  const expected = fieldValue(field);
  announce(field);
  return expected;
}

export interface NativeChoice {
  id: number;
  label: string;
  value?: string;
}

/** The select that an element is or is in. For an `<option>`, which has no box to click, also the value that chooses it. */
export function nativeChoice(element: Element): NativeChoice | undefined {
  const field = element.closest('select');
  if (!field) return undefined;
  const found = { id: idOf(field), label: describe(field, true) };
  if (!(element instanceof HTMLOptionElement)) return found;
  const label = optionLabel(element);
  return { ...found, value: optionsNamed(field, label).length > 1 ? element.value : label };
}
