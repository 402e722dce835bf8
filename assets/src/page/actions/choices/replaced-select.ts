// A native select that a library has hidden, and the widget that a person uses in its place.

import { squeeze } from '../../../shared/text.ts';
import { closest } from '../../dom/tree.ts';
import { isSeen } from '../../dom/visibility.ts';
import { controlsIn } from '../../model/snapshot.ts';
import { optionLabel } from '../../model/states.ts';

const selects = new WeakMap<Element, HTMLSelectElement>();

/** A transparent select that lies over its drawing has a size, and is what a person clicks. */
function isPutAway(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width <= 4 || height <= 4 || (!isSeen(element) && getComputedStyle(element).opacity !== '0');
}

/** The control that stands for a hidden select. */
export function replacementOf(select: HTMLSelectElement): Element | undefined {
  if (!isPutAway(select)) return undefined;
  const hidden = closest(select, ({ parentElement }) => !parentElement || !isPutAway(parentElement)) ?? select;
  const chosen = [...select.selectedOptions].map(optionLabel).filter(Boolean);
  // A select that waits for its turn in a form is hidden too, and may have any field as its neighbour.
  const isRetired = select.matches('[tabindex="-1"],[aria-hidden=true]');
  for (const widget of [hidden.nextElementSibling, hidden.previousElementSibling]) {
    if (!widget || !isSeen(widget) || widget.matches('label,select,:has(select)')) continue;
    const controls = controlsIn(widget).map(({ element }) => element);
    const declared = controls.find((control) => control.matches('[role=combobox],[aria-haspopup]'));
    const showsChoice = hidden === select && chosen.some((label) => squeeze(widget.textContent).includes(label));
    const control = showsChoice ? (declared ?? controls[0]) : isRetired ? declared : undefined;
    if (!control) continue;
    selects.set(control, select);
    return control;
  }
  return undefined;
}

export const replacesSelect = (field: Element): boolean => selects.has(field);

/** A select also takes an option's value, which its replacement knows only by the label. */
export function labelOfValue(field: Element, value: string): string {
  const options = [...(selects.get(field)?.options ?? [])];
  const option = options.find((one) => optionLabel(one) === value) ?? options.find((one) => one.value === value);
  return option ? optionLabel(option) : value;
}
