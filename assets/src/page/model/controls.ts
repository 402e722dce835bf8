// Decides whether an element is a control, and names it from its content.
import { squeeze } from '../../shared/text.ts';
import { isRendered, isTransparent } from '../dom/visibility.ts';
import { Control, type Item } from './items.ts';
import { MAX_NAME, nameOf } from './names.ts';
import {
  declaredRole,
  delegatedRole,
  FIELD_ROLES,
  INFERRED_ROLES,
  inferredRole,
  isDrawnEditor,
  isEditingHost,
  listened,
} from './roles.ts';
import type { PageNode } from './walk.ts';

const MAX_INFERRED_NAME = 80;
export const MAX_ROW_TEXT = 1200;
const MIN_OVERFLOW = 8;
const COLLECTIONS =
  'table,thead,tbody,ul,ol,form,nav,main,[role=grid],[role=tree],[role=listbox],[role=menu],[role=menubar],[role=tablist],[role=toolbar],[role=tabpanel]';

/** What an element passes on to its content. */
export interface ControlContext {
  cursor: string;
  /** The nearest control: the element's own or an ancestor's. */
  control?: Control;
  /** In a label, whose text is its field's name and is not shown again. */
  inLabel: boolean;
  /** In a code editor that draws itself, whose parts are no controls. */
  inEditor: boolean;
}

function scrolls({ element, overflow }: PageNode): boolean {
  if (overflow === 'visible' || !/auto|scroll/.test(overflow)) return false;
  return (
    Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth) > MIN_OVERFLOW
  );
}

/** Custom fields keep a real one out of sight, and rows show their buttons on hover. */
function isUsableWhileHidden({ element, tag, hidden, style, parent }: PageNode): boolean {
  if (element.ariaHidden === 'true' || tag === 'iframe') return false;
  if (tag === 'input' || tag === 'select' || tag === 'textarea' || isEditingHost(element)) {
    if (!parent?.hidden) return style.pointerEvents !== 'none' || tag === 'input';
    // A select that cannot be searched fades its input along with the box around it.
    if (element.role === 'combobox' && hidden === 'transparent' && isTransparent(parent)) return true;
    if (tag !== 'textarea' || hidden !== 'clipped' || !isRendered(element)) return false;
    // Editors park their input on the page, in a box of no size.
    const { left, top } = element.getBoundingClientRect();
    return left >= 0 && top + scrollY >= 0 && element.parentElement?.parentElement?.offsetHeight !== 0;
  }
  if (hidden !== 'transparent' || style.pointerEvents === 'none') return false;
  const text = element.textContent.trim();
  return text === '' || (text.length <= 24 && element.closest('tr,li,[role=row],[role=listitem]') !== null);
}

export function roleOf(
  node: PageNode,
  { cursor, inEditor }: ControlContext,
  outer: ControlContext,
): string | undefined {
  const { element, tag, hidden, parent } = node;
  if (!node.visible) return undefined;
  // A thin line in a drawing is clicked through a wide, transparent one.
  if (hidden && !parent?.hidden && element instanceof SVGGeometryElement) return listened.get(element);
  const declared = declaredRole(element, tag, node.ariaRole);
  if (hidden) return declared && isUsableWhileHidden(node) ? declared : undefined;
  if (declared || inEditor) return declared;
  if (tag === 'html' || tag === 'body' || node.structure === 'dialog') return undefined;
  if (tag === 'label' && (element as HTMLLabelElement).control) return undefined;
  const around = outer.control?.role;
  if (around === 'link' || around === 'button' || (around && outer.inLabel)) return undefined;
  // Inside a control the cursor says nothing new: only a listener of its own sets a part apart.
  const hasOwnCursor = cursor !== outer.cursor && (!around || around === 'scrollable' || around === 'clickable');
  const inferred = outer.inLabel
    ? undefined
    : (inferredRole(element, hasOwnCursor ? cursor : '') ?? delegatedRole(element, parent?.element));
  return (!inferred || inferred === 'clickable') && cursor !== 'pointer' && scrolls(node) ? 'scrollable' : inferred;
}

/** Takes the first line of text that comes before any nested control out of `items`. */
function takeLeadingText(items: Item[], start: number, max: number): string {
  let text = '';
  let end = start;
  for (; end < items.length; end++) {
    const item = items[end];
    if (typeof item === 'string') text += item;
    else if (item instanceof Control || text.trim()) break;
  }
  text = squeeze(text);
  const cut = text.length <= max ? text.length : text.lastIndexOf(' ', max) > 0 ? text.lastIndexOf(' ', max) : max;
  let rest = `${text.slice(cut)} `;
  for (let at = start; at < end; at++) {
    if (typeof items[at] !== 'string') continue;
    items[at] = rest;
    rest = '';
  }
  return text.slice(0, cut);
}

function coversMuchOfPage(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height > (innerWidth * innerHeight) / 3;
}

/** A divider that can take the focus, or preformatted output that listens, whose lines a name would run together. */
function isOnlyContent(element: Element, text: string): boolean {
  const suspect = text
    ? element.getElementsByTagName('pre').length > 0
    : /^(presentation|none|separator)$/.test(element.role ?? '') && !listened.has(element);
  return suspect && getComputedStyle(element).cursor !== 'pointer';
}

/** An element that listens on behalf of the controls inside it is not one itself. */
function isOnlyDelegate({ element, role }: Control, nested: number, text: string): boolean {
  if (role === 'dropzone') return nested > 8 || isDrawnEditor(element.firstElementChild);
  if (role !== 'clickable') return nested > 0 && !text && element.getAttribute('draggable') !== 'true';
  if ((nested > 0 && !text) || element.matches(COLLECTIONS) || element.querySelector(':scope > table')) return true;
  if (nested === 0 && isOnlyContent(element, text)) return true;
  // The layers of a custom select all open it, and its input stands for them.
  const isLayer = nested > 0 && element.clientHeight < 80 && !element.matches('tr,li,[role=row]');
  if (isLayer && element.querySelector('input[role=combobox]')) return true;
  const crowded = nested > 4 || text.length > MAX_ROW_TEXT;
  return crowded || ((nested > 0 || text.length > MAX_NAME) && coversMuchOfPage(element));
}

/**
 * Names the control at `start` from the content after it, and removes what became the name.
 * One that proves to be no control is removed, unless it is `certain`.
 */
export function closeControl(items: Item[], start: number, certain: boolean): void {
  const control = items[start] as Control;
  const inferred = INFERRED_ROLES.has(control.role);
  let text = '';
  let nested = 0;
  for (let at = start + 1; at < items.length && nested <= 8 && text.length <= 4 * MAX_ROW_TEXT; at++) {
    const item = items[at];
    if (item instanceof Control) nested++;
    else text += typeof item === 'string' ? item : ' ';
  }
  text = squeeze(text);
  if (inferred && control.role !== 'scrollable' && !certain && isOnlyDelegate(control, nested, text)) {
    items[start] = '';
    return;
  }
  const max = inferred ? MAX_INFERRED_NAME : MAX_NAME;
  if (control.role === 'scrollable') control.wraps = true;
  else if (nested === 0 && (text.length <= max || FIELD_ROLES.has(control.role))) {
    control.shown = text;
    items.length = start + 1;
  } else if (control.element instanceof SVGElement && nested <= 8 && text.length <= max) {
    // A drawing is in the order of painting, so its label may come after its parts.
    control.shown = text;
    const parts = items.splice(start + 1).filter((item) => item instanceof Control);
    items.push(...parts);
  } else {
    control.wraps = true;
    control.shown = takeLeadingText(items, start + 1, max);
    // If it starts with a nested control, its later text names it. A drop zone's content changes, so it names nothing.
    if (!control.shown && text && control.role !== 'dropzone') control.name = text.slice(0, 40);
  }
  control.name ||= nameOf(control.element, control.role, control.shown);
}
