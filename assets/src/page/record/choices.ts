// Opening a custom select, searching it and picking an option become one `fill` with the option's label.
import { sameLabel } from '../../shared/choices.ts';
import type { ShownStep } from '../../shared/recording.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { shownChoices } from '../actions/choices/shown-choices.ts';
import { isCustomSelect } from '../actions/fill/fields.ts';
import { sleep } from '../dom/scheduling.ts';
import { closest, lineage, queryAll, referencedBy } from '../dom/tree.ts';
import { controlOf } from '../locate/elements.ts';
import { type Described, described, record, stepOn, withdraw } from './steps.ts';

const SELECTS = '[role=combobox],[aria-haspopup=listbox],[aria-autocomplete=list],[aria-autocomplete=both]';
const MAX_CLIMB = 4;
const MAX_HEIGHT = 120;

interface Choice {
  field: Described;
  /** The clicks and keys since it was opened. */
  uses: ShownStep[];
  picked: string[];
}

let choice: Choice | undefined;

/** The select that an element is a part of. Its input may lie beside the box that is clicked. */
function selectAround(element: Element): Element | undefined {
  const inside = (box: Element): Element[] => queryAll(SELECTS, box);
  const own = closest(element, SELECTS);
  if (own || closest(element, 'button,a[href],input,select,textarea')) return own;
  const boxes = [...lineage(element)].slice(0, MAX_CLIMB);
  const selects = boxes.filter((box) => box.getBoundingClientRect().height <= MAX_HEIGHT).map(inside);
  const [only, another] = selects.find(({ length }) => length > 0) ?? [];
  return another ? undefined : only;
}

/** Call it before the user's input reaches an element, while a select still has its usual name. */
export function noteOpening(element: Element): void {
  const field = selectAround(element);
  if (field && field === choice?.field.element) return;
  // A list may hold a search box of its own.
  if (choice?.field.element.ariaExpanded === 'true' && element.matches('input:focus')) return;
  choice = field && isCustomSelect(field) ? { field: described(field), uses: [], picked: [] } : undefined;
}

export function noteUse(step: ShownStep): void {
  choice?.uses.push(step);
}

/** A long list may give roles only to a hidden copy of its options, beside those that it draws. */
function optionAt(element: Element, field: Element): Element | undefined {
  const declared = closest(element, '[role=option]');
  if (declared || closest(element, 'button,a[href],input,[role=menu],[role=tree]')) return declared;
  const list = referencedBy(field, 'aria-controls').find(({ role }) => role === 'listbox');
  const popup = list?.clientHeight === 0 ? list.parentElement : undefined;
  return popup?.contains(element) && !popup.contains(field) ? element : undefined;
}

/** `fill` closes the list by itself, and a second Escape could close the dialog around it. */
export const isOpenAfterPick = (): boolean => !!choice?.picked.length && choice.field.element.ariaExpanded === 'true';

/** Returns whether the element is an option of the select in use, and was recorded as its value. */
export function pickOption(element: Element | undefined): boolean {
  const option = element && choice && optionAt(element, choice.field.element);
  if (!option || !choice?.field.targets.length) return false;
  const own = choice;
  const { name } = controlOf(option);
  if (name === '') return false;
  withdraw(...own.uses.splice(0));
  const step = record(stepOn(own.field, 'fill', { value: name }));
  own.picked = [...own.picked.filter((label) => label !== name), name];
  // A select that shows more than the last pick takes several.
  void sleep(RECORD_TIMES.redraw).then(() => {
    if (own.picked.length < 2 || !own.field.element.isConnected) return;
    const shown = shownChoices(own.field.element);
    const kept = own.picked.filter((label) => shown.some((text) => sameLabel(text, label)));
    if (kept.length > 1 || (kept[0] && kept[0] !== name))
      record({ ...step, args: { ...step.args, value: JSON.stringify(kept) } });
  });
  return true;
}
