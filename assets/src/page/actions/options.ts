// Finds an option in a custom select's popup, by behaviour: whatever became choosable when the select opened.

import { sameLabel } from '../../shared/choices.ts';
import { runningAnimations } from '../dom/animations.ts';
import { painted } from '../dom/scheduling.ts';
import { closest, contains, elementAt, lineage, referencedBy } from '../dom/tree.ts';
import { idOf, lastElementOf } from '../locate/elements.ts';
import type { Control } from '../model/items.ts';
import { register } from '../model/refs.ts';
import { controlsIn, takeSnapshot } from '../model/snapshot.ts';
import { isDisabled } from '../model/states.ts';

const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;
const MAX_NAMES = 5000;
const MAX_POPUP_GAP = 24;

export interface Option {
  id: number;
  name: string;
  /** Without the description that may stand under it. */
  firstLine: string;
  /** It is marked as selected, which in a list of one choice may mean no more than highlighted. */
  marked: boolean;
  /** It is ticked in a list of several choices, so a click would take it out. */
  ticked: boolean;
  disabled: boolean;
}

export interface Offer {
  /** The option that was asked for, if it is there. */
  match?: Option;
  names: string[];
  /** The list goes on below what was looked at. */
  more: boolean;
}

const TICKED = '[aria-checked=true],[aria-multiselectable=true] [aria-selected=true]';

let closedControls = new WeakSet<Element>();
/** Where each field's options last were. A popup that is still fading out may be opened again. */
const popups = new WeakMap<Element, Element>();

const popupOf = (option: Element, field: Element): Element | undefined =>
  [...lineage(option)].findLast(
    (box) => !contains(box, field) && /absolute|fixed/.test(getComputedStyle(box).position),
  );

function touches(popup: Element | undefined, field: Element): boolean {
  const [list, own] = [popup?.getBoundingClientRect(), field.getBoundingClientRect()];
  if (!list || list.left > own.right || list.right < own.left) return false;
  return Math.abs(list.top - own.bottom) < MAX_POPUP_GAP || Math.abs(own.top - list.bottom) < MAX_POPUP_GAP;
}

const declaresState = (field: Element): boolean =>
  field.hasAttribute('aria-expanded') || !!closest(field, '[role=combobox][aria-expanded]');

const isExpanded = (field: Element): boolean =>
  (field.hasAttribute('aria-expanded') ? field : closest(field, '[role=combobox]'))?.ariaExpanded === 'true';

const isPlainList = (field: Element): boolean =>
  field.matches('[role=listbox]:not([aria-expanded]):has([role=option])');

/** Notes what is on the page before the popup opens. Returns whether it is open already. */
export function beforeOpening(id: number, wanted: string): boolean {
  const field = lastElementOf(id) ?? document.body;
  const { controls } = takeSnapshot();
  // A select that declares nothing is open if the option hangs from it.
  const hangs = ({ element, shown }: Control): boolean =>
    sameLabel(shown, wanted) && touches(popupOf(element, field), field);
  const open = isExpanded(field) || isPlainList(field) || (!declaresState(field) && controls.some(hangs));
  const mayBeOption = ({ element, role }: Control): boolean =>
    popups.get(field)?.contains(element) ||
    (open && (OPTION_ROLES.test(role) || (role === 'clickable' && popupOf(element, field) !== undefined)));
  closedControls = new WeakSet(controls.flatMap((control) => (mayBeOption(control) ? [] : control.element)));
  return open;
}

function optionsAmong(controls: Control[], field: Element): Control[] {
  const lists = [field, ...referencedBy(field, 'aria-controls'), ...referencedBy(field, 'aria-owns')];
  const declared = controls.filter(({ role }) => OPTION_ROLES.test(role));
  const isFresh = ({ element, shown }: Control): boolean =>
    shown !== '' && !closedControls.has(element) && !contains(element, field);
  const candidates = [
    declared.filter(
      (option) => (isPlainList(field) || isFresh(option)) && lists.some((list) => contains(list, option.element)),
    ),
    declared.filter(isFresh),
    controls.filter((control) => /^(clickable|button|link)$/.test(control.role) && isFresh(control)),
  ];
  const options = candidates.find(({ length }) => length > 0) ?? [];
  const popup = options[0] && popupOf(options[0].element, field);
  if (popup) popups.set(field, popup);
  return options;
}

/** Whether the list still shows, by the field's word if it gives one. */
export function isOpen(id: number): boolean {
  const field = lastElementOf(id);
  if (!field || isPlainList(field)) return false;
  return declaresState(field)
    ? isExpanded(field)
    : optionsAmong(takeSnapshot().controls, field).some(({ element }) => popupOf(element, field));
}

/** For a popup that closes on a press outside it, but not when its field is left. */
export async function dismissPopup(id: number): Promise<void> {
  await painted();
  const field = lastElementOf(id);
  if (!field) return;
  const { left, top, bottom } = field.getBoundingClientRect();
  const near = [bottom + MAX_POPUP_GAP, top - MAX_POPUP_GAP].map((y) => elementAt(left + MAX_POPUP_GAP, y));
  if (near.some((hit) => hit && touches(popupOf(hit, field), field)))
    field.parentElement?.dispatchEvent(new MouseEvent('mousedown', { bubbles: true, composed: true }));
}

const firstLine = ({ element }: Control): string => (element as HTMLElement).innerText?.trim().split('\n')[0] ?? '';

function toOption(control: Control): Option {
  const { element, shown, name } = control;
  register([control]);
  return {
    id: idOf(element),
    name: shown || name,
    firstLine: firstLine(control),
    marked: element.ariaSelected === 'true',
    ticked: control.ticked || element.matches(TICKED),
    disabled: isDisabled(element),
  };
}

/** The options that are ticked in an open list of several choices. */
export function tickedOptions(id: number): Option[] {
  const options = optionsAmong(takeSnapshot().controls, lastElementOf(id) ?? document.body);
  const marked = options.filter(
    ({ element, ticked }) => ticked || element.matches('[aria-selected=true],[aria-checked=true]'),
  );
  // Not every such list says what it is, but no other has two selected options.
  const takesSeveral =
    marked.length > 1 || marked[0]?.element.matches('[aria-multiselectable=true] *,[role=menuitemcheckbox]');
  return takesSeveral ? marked.filter(({ role }) => role !== 'menuitemradio').map(toOption) : [];
}

function matchAmong(options: Control[], wanted: string): Offer['match'] {
  const option =
    options.find(({ name, shown }) => name === wanted || shown === wanted) ??
    options.find(({ name, shown }) => sameLabel(name, wanted) || sameLabel(shown, wanted)) ??
    options.find((candidate) => candidate.shown.length > wanted.length && sameLabel(firstLine(candidate), wanted));
  return option && toOption(option);
}

/** Virtual lists often hide their overflow and draw a scrollbar of their own. */
function scrollerOf(option: Element, field: Element): Element | undefined {
  return [...lineage(option)].find(
    (box) =>
      (box === field || !contains(box, field)) &&
      box.scrollHeight > box.clientHeight + 4 &&
      box.clientHeight > 30 &&
      getComputedStyle(box).overflowY !== 'visible',
  );
}

/** Looks for an option among those shown and then, for up to `scanMs`, by scrolling the list from its top. */
export async function findOption(id: number, wanted: string, scanMs: number, fromTop: boolean): Promise<Offer> {
  const field = lastElementOf(id) ?? document.body;
  const options = optionsAmong(takeSnapshot().controls, field);
  const names = new Set(options.map(({ name }) => name));
  let match = matchAmong(options, wanted);
  const last = options.at(-1)?.element;
  const scroller = last && scrollerOf(last, field);
  const opening = !!last && runningAnimations().some(({ target }) => contains(target, last));
  if (match || !scroller || scanMs === 0 || opening) return { match, names: [...names], more: !match && opening };

  const until = performance.now() + scanMs;
  let more = true;
  for (let top = fromTop ? 0 : scroller.scrollTop; more && !match && performance.now() < until; ) {
    scroller.scrollTo({ top, behavior: 'instant' });
    await painted();
    const shown = optionsAmong(controlsIn(scroller), field);
    for (const { name } of shown) if (names.size < MAX_NAMES) names.add(name);
    match = matchAmong(shown, wanted);
    more = scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 2;
    const renderedBelow =
      (shown.at(-1)?.element.getBoundingClientRect().top ?? 0) - scroller.getBoundingClientRect().top;
    top = scroller.scrollTop + Math.max(renderedBelow, scroller.clientHeight * 0.8);
  }
  return { match, names: [...names], more: more && !match };
}
