// Reads a field back after a write.

import { MASK_BLANKS } from '../../../shared/field-values.ts';
import { FIELD_TIMES } from '../../../shared/timing.ts';
import { activity, noteUnseenChange } from '../../dom/mutations.ts';
import { painted, sleep, until } from '../../dom/scheduling.ts';
import { languageOf } from '../../dom/tree.ts';
import { isRendered } from '../../dom/visibility.ts';
import { lastElementOf } from '../../locate/elements.ts';
import { drawnState } from '../../model/drawn-toggles.ts';
import { isEditingHost } from '../../model/roles.ts';
import { isSecretField, maskedValue } from '../../model/secrets.ts';
import { checkedState, fieldValue } from '../../model/states.ts';
import { textOf } from '../../model/text.ts';
import { shownChoices, textsBeside } from '../choices/shown-choices.ts';
import { isStandIn } from '../hit.ts';
import { blur } from './blur.ts';
import { segmentedValue } from './segments.ts';

/** What tells how a field writes numbers and dates. */
export interface Notation {
  placeholder: string;
  /** As the page declares it, or empty. */
  language: string;
  isPhone: boolean;
}

export interface Reading {
  value: string;
  /** The value as it may be shown. */
  shown: string;
  secret: boolean;
  /** Absent in the mixed state. */
  checked?: boolean;
  /** The box that a person sees says the opposite of its ARIA state. */
  contradicts: boolean;
  /** For a custom select: the texts that it draws as chosen. */
  choices: string[];
  /** For a custom select: the texts that stand next to it. */
  beside: string[];
  /** It is the hidden input of an editor, which holds a part of the text at most. */
  partial: boolean;
  maxLength: number;
  notation: Notation;
}

export function read(field: Element, withChoices = false): Reading {
  const native = field.matches('input,select,textarea') || isEditingHost(field);
  const value =
    (native ? undefined : segmentedValue(field)) ?? fieldValue(field, native || withChoices ? '' : textOf(field));
  const isDrawn = !native && !withChoices && !field.hasAttribute('aria-pressed');
  const state =
    checkedState(field) ?? ((isDrawn && drawnState(field)) || field.getAttribute('aria-pressed') === 'true');
  return {
    value,
    shown: maskedValue(field, value),
    secret: isSecretField(field),
    checked: state === 'mixed' ? undefined : state,
    contradicts:
      field.matches('input[aria-checked]') &&
      state === !field.matches(':checked') &&
      isRendered(field) &&
      !isStandIn(field),
    choices: withChoices ? shownChoices(field) : [],
    beside: withChoices ? textsBeside(field) : [],
    partial: isStandIn(field),
    maxLength: (field as HTMLInputElement).maxLength ?? -1,
    notation: {
      placeholder: field.getAttribute('placeholder') ?? '',
      // The value of a number input has a decimal point in every language.
      language: field.matches('input[type=number]') ? 'en' : languageOf(field),
      isPhone: field.matches('[type=tel],[inputmode=tel],[autocomplete^=tel]'),
    },
  };
}

/** Null if the field has left the page. */
export function readBack(id: number, withChoices: boolean): Reading | null {
  const field = lastElementOf(id);
  return field ? read(field, withChoices) : null;
}

/** Leaves a text field and reads it back. A field that shows a mask's blanks is only read, as it may want keys. */
export async function commit(id: number, keepsFocus: boolean): Promise<Reading | null> {
  // Some pages copy the text on a timer that the last key has set.
  await sleep(FIELD_TIMES.afterKey);
  const before = readBack(id, false);
  if (keepsFocus || !before || before.value.includes(MASK_BLANKS)) return before;
  blur(id);
  // A framework renders its answer to the blur in a microtask.
  await Promise.resolve();
  return readBack(id, false);
}

let watches = 0;

/** A new value is no mutation, so nothing else would tell the next reply that a written field was changed. */
async function watchValues(fields: Element[]): Promise<void> {
  const watch = ++watches;
  const values = (): string => fields.map((field) => `${fieldValue(field)} ${checkedState(field)}`).join('\n');
  let last = values();
  const check = (): boolean => {
    if (values() !== last) noteUnseenChange();
    last = values();
    return watch !== watches;
  };
  await until(check, FIELD_TIMES.watch, () => FIELD_TIMES.watchStep);
}

/** Reads written fields after the next render, in which a framework may put its own value back. */
export async function readAgain(fields: { id: number; withChoices: boolean }[]): Promise<(Reading | null)[]> {
  await painted();
  activity.scanningOptions = false;
  void watchValues(fields.flatMap(({ id }) => lastElementOf(id) ?? []).filter((field) => !isEditingHost(field)));
  return fields.map(({ id, withChoices }) => readBack(id, withChoices));
}
