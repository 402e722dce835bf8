// Which controls are a field's options, by behaviour: those that it points at, or that opened beside it.

import { alikeLabel, echoesTyped } from '../../../shared/choices.ts';
import { middleOf, overlap } from '../../../shared/geometry.ts';
import { PAGE_TIMES } from '../../../shared/timing.ts';
import { type Moving, runningAnimations } from '../../dom/animations.ts';
import { forgetMessagesOf } from '../../dom/mutations.ts';
import { painted, until } from '../../dom/scheduling.ts';
import { closest, contains, elementAt, lineage, referencedBy } from '../../dom/tree.ts';
import { isSeen } from '../../dom/visibility.ts';
import { lastElementOf } from '../../locate/elements.ts';
import type { Control } from '../../model/items.ts';
import { controlsIn, takeSnapshot } from '../../model/snapshot.ts';
import { awaitBlurTimer } from '../fill/blur.ts';
import { isStandIn, reaches, widgetOf } from '../hit.ts';
import { gridRows, labelOf, OPTION_ROLES } from './option-parts.ts';

const MAX_POPUP_GAP = 24;
/** A hint or a search box may stand between a field and its options. */
const MAX_LIST_GAP = 80;
const PLAIN_ROLES = /^(clickable|button|link|checkbox|radio)$/;
const SHOWN_LISTS = `[role=listbox]:has([role=option]),[role=tree],:is([role=menu],[role=menubar]):has([role^=menuitem]),
  :is([role=grid],[role=treegrid]):has([role=row][aria-selected])`;

/** The controls that showed before the list was opened, and so are none of its options. */
let others = new Set<Element>();
/** Where each field's options last were. */
const popups = new WeakMap<Element, Element>();
/** The boxes around each field's options, as they last were, whether or not they float. */
const listBoxes = new WeakMap<Element, Element[]>();

/** A list that is always shown, and is itself the field. */
export const isShownList = (field: Element): boolean =>
  field.matches(SHOWN_LISTS) && !field.matches('[aria-expanded]:not([role=menu]),[aria-haspopup]');

const boxesAround = (option: Element, field: Element): Element[] =>
  [...lineage(option)].filter((box) => !contains(box, field));

const popupOf = (option: Element, field: Element): Element | undefined =>
  boxesAround(option, field).findLast((box) => /absolute|fixed/.test(getComputedStyle(box).position));

function touches(popup: Element | undefined, field: Element): boolean {
  const [list, own] = [popup?.getBoundingClientRect(), field.getBoundingClientRect()];
  if (!list || list.left > own.right || list.right < own.left) return false;
  return Math.abs(list.top - own.bottom) < MAX_POPUP_GAP || Math.abs(own.top - list.bottom) < MAX_POPUP_GAP;
}

/** Tells the controls that lie where a field's list would: above or below it, or in a popup at its side. */
function placeOfList(field: Element): (option: Control) => boolean {
  const own = ((isStandIn(field) && widgetOf(field)) || field).getBoundingClientRect();
  const known = new Map<Element, boolean>();
  const isNear = (box: Element): boolean => {
    const { left, right, top, bottom, height } = box.getBoundingClientRect();
    const across = Math.max(left - own.right, own.left - right);
    if (Math.max(top - own.bottom, own.top - bottom) > MAX_LIST_GAP || height === 0) return false;
    if (across < 0) return true;
    // A box beside the field that is as high as the window is a sidebar, and not its list.
    return across < MAX_POPUP_GAP && height < 0.9 * innerHeight && popupOf(box, field) === box;
  };
  return ({ element, role }) => {
    const boxes = boxesAround(element, field);
    if (boxes.some((box) => box.matches('nav,[role=navigation],[role=menubar]'))) return false;
    for (const box of boxes) if (!known.has(box)) known.set(box, isNear(box));
    return (
      boxes.some((box) => known.get(box) || box.matches('dialog,[role=dialog]')) ||
      (role === 'option' && popupOf(element, field) !== undefined)
    );
  };
}

/** The lists that a field points at. Some fields are an input in a box that does the pointing. */
const listsOf = (field: Element): Element[] =>
  [field, closest(field, '[role=combobox]') ?? field].flatMap((one) => [
    ...referencedBy(one, 'aria-controls'),
    ...referencedBy(one, 'aria-owns'),
  ]);

const declaresState = (field: Element): boolean =>
  field.hasAttribute('aria-expanded') || !!closest(field, '[role=combobox][aria-expanded]');

const isExpanded = (field: Element): boolean =>
  (field.hasAttribute('aria-expanded') ? field : closest(field, '[role=combobox]'))?.ariaExpanded === 'true';

/** How a list is opened, if it is not open. A link may lead away on a click, and a menu that a hover opened may close. */
export type Opening = 'none' | 'click' | 'hover';

/** A list that is opened again while it closes may be hidden by the end of its fade, or by its field's timer. */
export async function awaitClosed(field: Element): Promise<void> {
  await awaitBlurTimer(field);
  const popup = popups.get(field);
  if (!popup || isExpanded(field)) return;
  // A ripple or a tick moves inside an option, and not in a box around the options.
  const isList = ({ target }: Moving): boolean => contains(popup, target) && holdsListOf(field, target);
  await until(() => !runningAnimations().some(isList), PAGE_TIMES.closing);
}

/** Notes what is on the page before the list opens. */
export function noteClosed(field: Element, wanted: string): Opening {
  const { controls } = takeSnapshot();
  // A select without aria-expanded is open if the wanted option shows in a popup that touches it.
  const hangs = ({ element, shown }: Control): boolean =>
    alikeLabel(shown, wanted) && touches(popupOf(element, field), field);
  const open = isExpanded(field) || isShownList(field) || (!declaresState(field) && controls.some(hangs));
  const lists = [field, ...listsOf(field)];
  const floats = ({ element }: Control): boolean => popupOf(element, field) !== undefined;
  const isPlaced = placeOfList(field);
  const near = open && !isShownList(field) ? controls.filter(isPlaced) : [];
  const opened = new Set(near.some(floats) ? near.filter(floats) : near.filter(({ role }) => OPTION_ROLES.test(role)));
  const mayBeOption = (control: Control): boolean =>
    opened.has(control) ||
    popups.get(field)?.contains(control.element) ||
    (open && lists.some((list) => contains(list, control.element)));
  others = new Set(controls.flatMap((control) => (mayBeOption(control) ? [] : control.element)));
  if (open) return 'none';
  return field.matches('a[href]:not([href^="#"]),[role=menuitem]') ? 'hover' : 'click';
}

/** Whether the click that was to open a list closed it: it was open already, and did not say so. */
export function hasClosedList(id: number): boolean {
  const field = lastElementOf(id);
  if (!field || declaresState(field)) return false;
  return [...others].filter((element) => !isSeen(element)).length > 1;
}

/** A tree's item may hold an option that repeats it. */
const isRepeat = ({ element, role }: Control): boolean => role === 'option' && !!element.closest('[role=treeitem]');

const isDeclared = (control: Control): boolean => OPTION_ROLES.test(control.role) && !isRepeat(control);

const isFresh = (control: Control, field: Element): boolean =>
  !others.has(control.element) && !contains(control.element, field) && labelOf(control) !== '';

function rowsIn(lists: Element[]): Control[] {
  const grids = lists.flatMap((list) => [list, ...list.querySelectorAll('[role=grid]')]);
  return [...new Set(grids)].filter((grid) => grid.matches('[role=grid],[role=treegrid]')).flatMap(gridRows);
}

/** The options that a field shows now, among the controls of the page or of a part of it. */
export function optionsOf(field: Element, part?: Element): Control[] {
  const isShown = isShownList(field);
  const controls = part || isShown ? controlsIn(part ?? field) : takeSnapshot().controls;
  const lists = isShown ? [field] : [field, ...listsOf(field)];
  const isListed = ({ element }: Control): boolean => lists.some((list) => contains(list, element));
  const fresh = controls.filter((control) => (isShown ? labelOf(control) !== '' : isFresh(control, field)));
  const declared = fresh.filter(isDeclared);
  const plain = fresh.filter(({ role }) => PLAIN_ROLES.test(role));
  const isPlaced = placeOfList(field);
  const searches = [
    () => declared.filter(isListed),
    () => rowsIn(lists),
    () => declared.filter(isPlaced),
    () => plain.filter((control) => isListed(control) || isPlaced(control)),
  ];
  for (const search of searches) {
    const options = search();
    if (options.length > 0) return options;
  }
  return [];
}

/** All that may be under a branch. A submenu can lie anywhere, and its field need not point at it. */
export function optionsLike({ role }: Control, field: Element): Control[] {
  if (role === 'row') return optionsOf(field);
  const isLike = (control: Control): boolean =>
    OPTION_ROLES.test(role) ? isDeclared(control) : PLAIN_ROLES.test(control.role);
  return takeSnapshot().controls.filter((control) => isLike(control) && isFresh(control, field));
}

export function notePopup(field: Element, option: Element): void {
  const popup = popupOf(option, field);
  if (popup) popups.set(field, popup);
  listBoxes.set(field, boxesAround(option, field));
}

export const holdsListOf = (field: Element, box: Element): boolean => !!listBoxes.get(field)?.includes(box);

/** Whether the list still shows, by the field's aria-expanded if it has that. */
export function isOpen(id: number): boolean {
  const field = lastElementOf(id);
  if (!field || isShownList(field)) return false;
  if (declaresState(field)) return isExpanded(field);
  const popup = popups.get(field);
  return !!popup && optionsOf(field).some(({ element }) => contains(popup, element));
}

/** What floats just below or above a field. */
function popupAt(field: Element): Element | undefined {
  const { left, top, bottom } = field.getBoundingClientRect();
  // A list of one row ends within the widest gap.
  const heights = [MAX_POPUP_GAP, MAX_POPUP_GAP / 2].flatMap((gap) => [bottom + gap, top - gap]);
  const hits = heights.flatMap((y) => elementAt(left + MAX_POPUP_GAP, y) ?? []);
  return hits.map((hit) => popupOf(hit, field)).find((popup) => touches(popup, field));
}

/** The labels in a list that hangs from a field and answers its text. The list is then no message. */
export function labelsAt(id: number, typed: string): string[] {
  const field = lastElementOf(id);
  const popup = field && popupAt(field);
  const labels = popup ? controlsIn(popup).flatMap((control) => labelOf(control) || []) : [];
  if (!labels.some((label) => echoesTyped(label, typed))) return [];
  forgetMessagesOf(labels);
  return labels;
}

/** Whether a popup, or the backdrop that came with it, lies over an element. */
function covers(popup: Element, element?: Element): boolean {
  if (!element || contains(popup, element)) return false;
  const box = element.getBoundingClientRect();
  const { x, y } = middleOf(box);
  const hit = elementAt(x, y);
  return overlap(popup.getBoundingClientRect(), box) || (!!hit && !reaches(hit, element) && !contains(hit, element));
}

/** For a popup that closes on a press outside it, but not when its field is left. With `coveredId`, only if it covers that. */
export async function dismissPopup(id: number, coveredId?: number): Promise<void> {
  await painted();
  const field = lastElementOf(id);
  const popup = field && popupAt(field);
  if (popup && (coveredId === undefined || covers(popup, lastElementOf(coveredId))))
    field.parentElement?.dispatchEvent(new MouseEvent('mousedown', { bubbles: true, composed: true }));
}
