// What one option of a list is made of: its label, its tick, its depth in a tree, and what opens its branch.

import { type Path, withoutOrnaments } from '../../../shared/choices.ts';
import { squeeze } from '../../../shared/text.ts';
import { closest, lineage } from '../../dom/tree.ts';
import { isSeen } from '../../dom/visibility.ts';
import { drawnState } from '../../model/drawn-toggles.ts';
import { HAS_WORD } from '../../model/hinted-names.ts';
import { Control } from '../../model/items.ts';
import { isDrawnToggle, stateWords } from '../../model/state-words.ts';
import { checkedState } from '../../model/states.ts';
import { linesIn, textOf } from '../../model/text.ts';

export const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;
const SUBLISTS = '[role=group],[role=menu],ul,ol';
const BOXES = 'input[type=checkbox],input[type=radio],[role=checkbox],[role=radio]';
const EXPANDER = /caret|arrow|chevron|expand|collapse|switcher|toggle|plus|minus/i;
/** In pixels: the least that a tree sets a level in by. */
const MIN_INDENT = 6;
const MAX_ROW_CLIMB = 3;

/**
 * What a tick means. `one` takes the place of the last, and `several` are together the field's value. A `setting`,
 * such as a checkbox in a menu, may have nothing to do with its neighbours.
 */
export type Tick = 'one' | 'several' | 'setting';

const cellsOf = (row: Element): string[] => [...row.children].map((cell) => textOf(cell)).filter(Boolean);

/** The rows of a grid as options. They are seldom controls, since the grid listens for them. */
export function gridRows(grid: Element): Control[] {
  return [...grid.querySelectorAll('[role=row],tr')]
    .filter((row) => !row.querySelector('[role=columnheader],thead th') && isSeen(row))
    .map((row) => new Control(row, 'row', row.ariaLabel ?? cellsOf(row)[0] ?? ''));
}

/** Without the description that may stand under it. */
const firstLine = (element: Element): string =>
  ((element as HTMLElement).innerText ?? '').split('\n').find((line) => HAS_WORD.test(line)) ?? '';

export function labelOf({ element, role, name, shown, wraps }: Control): string {
  if (shown) return shown;
  // A control that starts with another is named after all its text, that of its sublist too.
  if (wraps && OPTION_ROLES.test(role)) return linesIn(element).find((line) => HAS_WORD.test(line)) ?? name;
  return /^(clickable|button|link)$/.test(role) ? '' : name;
}

/** What else an option may be asked for by. */
export const aliasesOf = ({ element, role }: Control): string[] =>
  role === 'row' ? [...cellsOf(element), textOf(element)] : [squeeze(firstLine(element))];

/** Where an option's first words are drawn. */
function labelPlace(element: Element): { holder: Element; box: DOMRect } {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
    if (!HAS_WORD.test(text.textContent ?? '')) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    if (box.width > 1) return { holder: text.parentElement, box };
  }
  return { holder: element, box: element.getBoundingClientRect() };
}

/** In the direction of reading. */
function startOf(box: DOMRect, element: Element): number {
  return getComputedStyle(element).direction === 'rtl' ? -box.right : box.left;
}

/** An option of plain elements may be only the label of its row. */
function rowOf({ element, role }: Control): Element {
  if (role !== 'clickable') return element;
  const text = element.textContent.trim();
  const around = [...lineage(element)].slice(0, MAX_ROW_CLIMB);
  return around.findLast((box) => box.textContent.trim() === text && !box.matches(SUBLISTS)) ?? element;
}

/** The elements of an option's row, without those of its sublist. */
function partsOf(option: Control): Element[] {
  const row = rowOf(option);
  const parts: Element[] = [];
  const visit = (parent: Element): void => {
    for (const child of parent.children) {
      if (child.matches(`${SUBLISTS},[role=treeitem]`)) continue;
      parts.push(child);
      if (child.localName !== 'svg') visit(child);
    }
  };
  visit(row);
  return parts;
}

/** The checkbox or radio button in an option's row. */
function boxOf(option: Control): Element | undefined {
  const parts = partsOf(option);
  return (
    parts.find((part) => part.matches(BOXES)) ??
    parts.find((part) => isDrawnToggle(part) && !HAS_WORD.test(part.textContent) && isSeen(part))
  );
}

/** The wordless icons before or after an option's label, without its checkbox. */
function iconsOf(option: Control, side: 'before' | 'after'): Element[] {
  const { element } = option;
  const label = labelPlace(element).box;
  const box = boxOf(option);
  return partsOf(option).filter((part) => {
    if (HAS_WORD.test(part.textContent) || (box && (part.contains(box) || box.parentElement === part))) return false;
    const own = part.getBoundingClientRect();
    if (Math.min(own.width, own.height) < 4 || !isSeen(part) || box?.contains(part)) return false;
    return startOf(own, element) < startOf(label, element) === (side === 'before');
  });
}

const hintsOf = (icon: Element): string => `${icon.getAttribute('class')} ${icon.ariaLabel}`;

/** The arrow that opens a branch of a tree, where a click on the label may choose the branch. */
function expanderOf(option: Control): Element | undefined {
  if (option.role === 'option' || option.role.startsWith('menuitem')) return undefined;
  const icons = iconsOf(option, 'before').filter((icon) => !icon.closest('label'));
  // A leaf keeps an empty box in the arrow's place.
  const isDrawn = (icon: Element): boolean =>
    icon.matches('svg,img,button') ||
    icon.textContent.trim() !== '' ||
    getComputedStyle(icon).backgroundImage !== 'none' ||
    ['::before', '::after'].some((pseudo) => getComputedStyle(icon, pseudo).content !== 'none');
  const drawn = icons.filter(isDrawn);
  const isNamed = (icon: Element): boolean =>
    icons.some((outer) => outer.contains(icon) && (outer.ariaExpanded !== null || EXPANDER.test(hintsOf(outer))));
  return drawn.find(isNamed) ?? (option.element.ariaExpanded === null ? undefined : drawn[0]);
}

export const isInTree = (option: Control): boolean =>
  closest(option.element, '[role=tree],[role=treegrid],[role=treeitem]') !== undefined ||
  (option.role === 'clickable' && expanderOf(option) !== undefined);

/** Whether an option shows that it has others under it. Only then may it be clicked on the way to one of those. */
export function isBranch(option: Control, siblings: Control[]): boolean {
  const { element, role } = option;
  if (element.ariaHasPopup) return element.ariaHasPopup !== 'false';
  if (expanderOf(option)) return true;
  // Some trees call their leaves collapsed, and tell them apart only by the arrow.
  if (element.ariaExpanded) return element.ariaExpanded === 'true' || !siblings.some(expanderOf);
  if (role === 'option' || role === 'row' || option.ticked) return false;
  const label = labelOf(option);
  if (/[▸▹▶►›»>]$/.test(label) && withoutOrnaments(label) !== label) return true;
  const isArrow = (icon: Element): boolean => /right|next/i.test(hintsOf(icon)) || EXPANDER.test(hintsOf(icon));
  return iconsOf(option, 'after').some(isArrow) || /[▸▹▶►›»>]/.test(getComputedStyle(element, '::after').content);
}

export const openerOf = (option: Control): Element => expanderOf(option) ?? labelTarget(option);

/** The middle of an open branch lies on one of its children. */
const labelTarget = ({ element }: Control): Element =>
  element.querySelector(SUBLISTS) ? labelPlace(element).holder : element;

/** What a person clicks to choose an option. Where a click on the row may do something else, that is its checkbox. */
export function targetOf(option: Control, opens: boolean): Element {
  const takesRowClick = !opens && /^(option|menuitemcheckbox|menuitemradio)$/.test(option.role);
  const box = takesRowClick ? undefined : boxOf(option);
  const drawn = box && closest(box, (part) => part.getBoundingClientRect().width > 4);
  return drawn && getComputedStyle(drawn).pointerEvents !== 'none' ? drawn : labelTarget(option);
}

export function tickOf(option: Control, opens: boolean): Tick | undefined {
  const { element, role } = option;
  const box = boxOf(option);
  // Some cascaders give every item a checkbox's role, and check the branches of the one that is chosen.
  if (opens && !box && role.startsWith('menuitem')) return undefined;
  if (role.endsWith('radio') || box?.matches('[type=radio],[role=radio]')) return 'one';
  if (role.endsWith('checkbox')) return 'setting';
  if (box) return role === 'option' || role === 'row' || isInTree(option) ? 'several' : 'setting';
  return closest(element, '[aria-multiselectable=true]') ? 'several' : undefined;
}

export function isTicked(option: Control): boolean {
  const { element, ticked } = option;
  if (ticked || checkedState(element) === true) return true;
  if (element.matches('[aria-multiselectable=true] [aria-selected=true]')) return true;
  const box = boxOf(option);
  return !!box && (checkedState(box) ?? drawnState(box)) === true;
}

/** Selected, which in a list of one choice may mean no more than highlighted. */
export const isMarked = ({ element }: Control): boolean =>
  element.ariaSelected === null
    ? stateWords(element).some((word) => word === 'selected' || word === 'current')
    : element.ariaSelected === 'true';

/** How far in an option of a tree stands, in pixels. */
export function depthOf({ element }: Control): number {
  if (element.ariaLevel) return Number(element.ariaLevel) * 2 * MIN_INDENT;
  let nesting = 0;
  for (const box of lineage(element)) if (box.matches('[role=treeitem],[role=group]')) nesting++;
  if (element.role === 'treeitem' && closest(element, '[role=tree]')?.querySelector('[role=group] [role=treeitem]'))
    return nesting * 2 * MIN_INDENT;
  return startOf(labelPlace(element).box, element);
}

export const isDeeper = (depth: number, than: number): boolean => depth >= than + MIN_INDENT;

/** In a tree, with the branches that it shows under. */
export function pathOf(option: Control, options: Control[]): Path {
  const path = [labelOf(option)];
  if (!isInTree(option)) return path;
  let depth = depthOf(option);
  for (const above of options.slice(0, options.indexOf(option)).reverse()) {
    const own = depthOf(above);
    if (!isDeeper(depth, own) || above.element.ariaExpanded === 'false') continue;
    path.unshift(labelOf(above));
    depth = own;
  }
  return path;
}
