// Decides whether an element is a control, and names it from its content.

import { isInBox } from '../../shared/geometry.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { squeeze } from '../../shared/text.ts';
import { parentOf } from '../dom/tree.ts';
import { boxOf, isRendered, isTransparent, styleOf } from '../dom/visibility.ts';
import { switchState } from './drawn-toggles.ts';
import { showsOnHover } from './hover-actions.ts';
import { Aside, Block, CELL, Control, type Item } from './items.ts';
import { ariaName, labelsOf, MAX_NAME, nameOf } from './names.ts';
import { isDrawingBox } from './picture-words.ts';
import { isOrnament, lookAlikes, namingPhrase, type Phrase, phrasesOf } from './records.ts';
import { currentEntry } from './refs.ts';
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
import { imageIn, pictureIn } from './visible-tree.ts';
import { cursorOf, type PageNode } from './walk.ts';

const MAX_INFERRED_NAME = 80;
export const MAX_ROW_TEXT = 1200;
export const MAX_RECORD_ITEMS = 160;
const MIN_OVERFLOW = 8;
const MAX_ITEMS_APART = 8;
const MAX_NESTED = 4;
const MAX_NESTED_IN_DROPZONE = 8;
const MAX_NESTED_IN_RECORD = 14;
/** What a page's one listener for all clicks tells its targets by. */
const CLICK_TARGETS = 'a,[data-action],[data-toggle],[data-bs-toggle],[ng-click],[hx-get],[hx-post]';
const TOGGLE_INPUTS = 'input[type=checkbox],input[type=radio]';
const COLLECTIONS =
  'table,thead,tbody,ul,ol,form,nav,main,[role=grid],[role=tree],[role=listbox],[role=menu],[role=menubar],[role=tablist],[role=toolbar],[role=tabpanel]';

/** What an element passes on to its content. */
export interface ControlContext {
  /** The nearest control: the element's own or an ancestor's. */
  control?: Control;
  /** In a label, whose text is its field's name and is not shown again. */
  inLabel: boolean;
  /** In a code editor that draws itself, whose parts are no controls. */
  inEditor: boolean;
}

const cursorAround = ({ element, parent }: PageNode): string =>
  parent ? cursorOf(parent) : styleOf(parentOf(element) ?? element).cursor;

function scrolls({ element, overflow }: PageNode): boolean {
  if (overflow === 'visible' || !/auto|scroll/.test(overflow)) return false;
  return (
    Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth) > MIN_OVERFLOW
  );
}

/** A box of a pixel that hides one field from sight, inside the widget that draws it. */
function isOnlyWrapper(wrapper: PageNode): boolean {
  const { width, height } = boxOf(wrapper);
  return !wrapper.parent?.hidden && wrapper.element.childElementCount === 1 && Math.max(width, height) <= 2;
}

/** Custom fields keep a real one out of sight, and rows show their buttons on hover. */
function isUsableWhileHidden({ element, tag, hidden, style, parent }: PageNode): boolean {
  if (element.ariaHidden === 'true' || tag === 'iframe') return false;
  if (tag === 'input' || tag === 'select' || tag === 'textarea' || isEditingHost(element)) {
    if (!parent?.hidden) return style.pointerEvents !== 'none' || tag === 'input';
    if (element.matches('[type=checkbox],[type=radio],[type=range],[type=file]')) return isOnlyWrapper(parent);
    // A select that cannot be searched fades its input along with the box around it.
    if (element.role === 'combobox' && hidden === 'transparent' && isTransparent(parent)) return true;
    if (tag !== 'textarea' || hidden !== 'clipped' || !isRendered(element)) return false;
    // Editors park their input on the page, in a box of no size.
    const { left, top } = element.getBoundingClientRect();
    return left >= 0 && top + scrollY >= 0 && element.parentElement?.parentElement?.offsetHeight !== 0;
  }
  if (hidden !== 'transparent' || style.pointerEvents === 'none') return false;
  const text = element.textContent.trim();
  return (
    text === '' ||
    (text.length <= 24 && (element.closest('tr,li,[role=row],[role=listitem]') !== null || showsOnHover(element)))
  );
}

/** The words that a dropdown shows, or the input in a checkbox or radio button that tells its own state. */
function isPartOfWidget(element: Element, role: string, widget: Control): boolean {
  if (widget.role === 'combobox') return role === 'textbox' && element.matches(':not(input,textarea):read-only');
  if (role !== widget.role || element.localName !== 'input' || !widget.element.hasAttribute('aria-checked'))
    return false;
  // A label of its own inside the widget is shown only as its name.
  return labelsOf(element).every((label) => !widget.element.contains(label.parentNode));
}

export function roleOf(node: PageNode, { inEditor }: ControlContext, outer: ControlContext): string | undefined {
  const { element, tag, attributes, hidden, parent } = node;
  if (!node.visible) return undefined;
  // A thin line in a drawing is clicked through a wide, transparent one.
  if (hidden && !parent?.hidden && element instanceof SVGGeometryElement) return listened.get(element);
  const declared = declaredRole(element, tag, attributes);
  if (declared && outer.control && isPartOfWidget(element, declared, outer.control)) return undefined;
  // Only the keyboard reaches a canvas's fallback content.
  if (node.isInPicture && tag !== 'area')
    return !hidden && (element as HTMLElement).tabIndex >= 0 ? declared : undefined;
  if (hidden) return declared && isUsableWhileHidden(node) ? declared : undefined;
  if (declared || inEditor) return declared;
  if (tag === 'html' || tag === 'body' || node.structure === 'dialog') return undefined;
  if (node.structure === 'row' && node.ariaRole && element.matches('[aria-expanded],[aria-level]')) return 'clickable';
  if (tag === 'label' && (element as HTMLLabelElement).control) return undefined;
  const around = outer.control?.role;
  if (around === 'link' || around === 'button' || (around && outer.inLabel)) return undefined;
  // Inside a control the cursor says nothing new: only a listener of its own sets a part apart.
  const cursor = cursorOf(node);
  const hasOwnCursor = cursor !== cursorAround(node) && (!around || /^(scrollable|clickable|listbox)$/.test(around));
  const inferred = outer.inLabel
    ? undefined
    : (inferredRole(element, hasOwnCursor ? cursor : '', attributes) ?? delegatedRole(element, parent?.element));
  return (!inferred || inferred === 'clickable') && cursor !== 'pointer' && scrolls(node) ? 'scrollable' : inferred;
}

/** A link with no address, or another target of a click, that takes its pointer cursor from the clickable around it. */
export function isClickablePart(node: PageNode, outer: ControlContext): boolean {
  if (outer.control?.role !== 'clickable' || cursorAround(node) !== 'pointer' || outer.inLabel || outer.inEditor)
    return false;
  if (!node.visible || node.hidden || !node.element.matches(CLICK_TARGETS)) return false;
  const around = outer.control.element;
  const data = [...node.element.attributes].filter(({ name }) => name.startsWith('data-'));
  // With the same action and the same data it is the same target.
  const repeatsAround = data.length > 0 && data.every(({ name, value }) => around.getAttribute(name) === value);
  return !(repeatsAround && around.matches(CLICK_TARGETS));
}

/** Takes the first `max` characters of a phrase out of `items`. */
function takePhrase(items: Item[], { text: whole, start, end }: Phrase, max: number): string {
  // The halves of a card number would not be known as one.
  const text = maskCardNumbers(whole);
  const cut = text.length <= max ? text.length : text.lastIndexOf(' ', max) > 0 ? text.lastIndexOf(' ', max) : max;
  items.fill('', start, end);
  items[end - 1] = `${text.slice(cut)} `;
  return text.slice(0, cut);
}

/** The first phrase, if it comes before any nested control. */
function leadingPhrase(items: Item[], start: number): Phrase | undefined {
  const [phrase] = phrasesOf(items, start + 1);
  return phrase && !items.slice(start + 1, phrase.start).some((item) => item instanceof Control) ? phrase : undefined;
}

/** The name in a control's ref, if the controls in it say just that: its parts have become controls since. */
function nameOfParts(items: Item[], start: number): string {
  const parts = items.slice(start + 1).flatMap((item) => (item instanceof Control ? item.shown : []));
  const name = squeeze(parts.join(' '));
  return name === currentEntry((items[start] as Control).element)?.locator.name ? name : '';
}

/** A clickable that has no words beside its one worded part is the same target as that part. */
function absorbPart(items: Item[], start: number): void {
  const parts = items.slice(start + 1).filter((item): item is Control => item instanceof Control && item.isPart);
  const [part, other] = parts.filter(({ shown }) => shown);
  if (part && !other && [...phrasesOf(items, start + 1)].every(isOrnament))
    items[items.indexOf(part, start)] = part.shown;
}

/** Whether a pane is much longer than what it has rendered, as a virtual list is. */
function hasUnrenderedRest(items: Item[], pane: Element): boolean {
  const last = items.findLast((item, at) => item instanceof Block && at < items.length - 1) as Block;
  const end = pane.getBoundingClientRect().top - pane.scrollTop + pane.scrollHeight;
  return end - last.node.element.getBoundingClientRect().bottom > pane.clientHeight;
}

/** The popup of a combobox, which is filled through that field. */
const isPopupList = (list: Element): boolean =>
  list.id !== '' &&
  (list.getRootNode() as ParentNode).querySelector(
    `[aria-controls~="${CSS.escape(list.id)}"],[aria-owns~="${CSS.escape(list.id)}"]`,
  ) !== null;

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

/** A box of no size that shows nothing: an anchor, a focus trap, or a place for what a script may put in it. */
function isEmptyHolder(element: Element): boolean {
  if (!(element instanceof HTMLElement) || element.offsetHeight * element.offsetWidth > 0) return false;
  const drawsNothing = ['::before', '::after'].every((pseudo) => getComputedStyle(element, pseudo).content === 'none');
  return drawsNothing && ![...(element.shadowRoot ?? element).children].some(isRendered);
}

/** The box that is drawn under a transparent checkbox or radio button, or the track beside a switch of no size. */
function isDrawingOfInput(items: Item[], start: number): boolean {
  const { element } = items[start] as Control;
  const near = items.slice(Math.max(0, start - MAX_ITEMS_APART), start).filter((item) => item instanceof Control);
  const before = element.previousElementSibling;
  const input = [before, before?.previousElementSibling].find((one) => one?.matches(TOGGLE_INPUTS));
  if (!input || !near.some((control) => control.element.contains(input))) return false;
  const box = input.getBoundingClientRect();
  // A click on the switch may miss a track that has a listener of its own.
  if (box.width === 0 && input.role === 'switch')
    return !inferredRole(element, '') && switchState(element) !== undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  return input === before && isInBox({ x: x + width / 2, y: y + height / 2 }, box);
}

/** An element that listens on behalf of the controls inside it is not one itself. */
function isOnlyDelegate({ element, role }: Control, nested: number, text: string): boolean {
  if (role === 'dropzone') {
    const isEditorFrame =
      isDrawnEditor(element.firstElementChild) || (!text && [...element.children].some(isEditingHost));
    return nested > MAX_NESTED_IN_DROPZONE || isEditorFrame;
  }
  // The tiles of a palette are options, each in a box that would repeat its name.
  const isTile = nested === 1 && element.firstElementChild?.role === 'option';
  if (role !== 'clickable') return nested > 0 && !text && (isTile || element.getAttribute('draggable') !== 'true');
  if (element.matches('[role=row][aria-expanded]')) return false;
  if ((nested > 0 && !text) || element.matches(COLLECTIONS) || element.querySelector(':scope > table')) return true;
  if (nested === 0 && (isOnlyContent(element, text) || (!text && isEmptyHolder(element)))) return true;
  // The layers of a custom select all open it, and its input stands for them.
  const isLayer = nested > 0 && element.clientHeight < 80 && !element.matches('tr,li,[role=row]');
  if (isLayer && element.querySelector('input[role=combobox]')) return true;
  const isRecord = (): boolean => element.matches('tr,[role=row]') || lookAlikes(element).length > 0;
  const crowded = text.length > MAX_ROW_TEXT || nested > MAX_NESTED_IN_RECORD || (nested > MAX_NESTED && !isRecord());
  return crowded || ((nested > 0 || text.length > MAX_NAME) && coversMuchOfPage(element));
}

/** Shows the picture that was kept back to name `box`, which proved to be no control. Its content follows `start`. */
function restorePicture(items: Item[], start: number, box: Element, block: Block): void {
  const [image, picture] = [imageIn(box), pictureIn(box)];
  if (!image || !picture) return;
  const aside = new Aside(` ![${picture}] `);
  const content = items.slice(start + 1);
  const says = ({ name, role, shown, element }: Control): boolean =>
    name.includes(picture) || (role === 'clickable' && !shown && imageIn(element) === image);
  if (
    content.some((item) => (item instanceof Aside ? item.words === aside.words : item instanceof Control && says(item)))
  )
    return;
  const precedes = (item: Item): boolean =>
    item instanceof Control && !!(image.compareDocumentPosition(item.element) & Node.DOCUMENT_POSITION_PRECEDING);
  const after = content.findLastIndex(precedes) + 1;
  const cell = image.closest('td,th,[role$=cell]');
  // The place of its own cell is not known here, and it must not stand in another.
  const isInCell = cell !== box && box.contains(cell);
  const next = content.findIndex(
    (item, at) => at >= after && (item instanceof Block || (item instanceof Control && !isInCell)),
  );
  // Where the line of the control before it ends first, the picture gets a line of its own.
  if (after > 0 && content[next] instanceof Block) items.splice(start + 1 + next, 0, block, aside);
  else items.splice(start + 1 + (isInCell ? 0 : after), 0, aside);
}

/**
 * Names the control at `start` from the content after it, and removes what became the name.
 * One that proves to be no control is removed, unless it is `certain`. `block` is the one that it lies in.
 */
export function closeControl(items: Item[], start: number, certain: boolean, block: Block): void {
  const control = items[start] as Control;
  const inferred = INFERRED_ROLES.has(control.role);
  const isRow = inferred && control.element.matches('tr,[role=row]') && items.includes(CELL, start);
  if (control.role === 'clickable' && !isRow && items.length - start < MAX_RECORD_ITEMS) absorbPart(items, start);
  let text = '';
  let nested = 0;
  let marks = 0;
  let hasAside = false;
  for (
    let at = start + 1;
    at < items.length && nested <= MAX_NESTED_IN_RECORD && text.length <= 4 * MAX_ROW_TEXT;
    at++
  ) {
    const item = items[at];
    if (item instanceof Block && item.node.words) marks++;
    if (item instanceof Control) nested++;
    else if (item instanceof Aside) hasAside = true;
    else text += typeof item === 'string' ? item : ' ';
  }
  text = squeeze(text);
  const isTrim = (): boolean => control.role === 'clickable' && !text && isDrawingOfInput(items, start);
  if (inferred && control.role !== 'scrollable' && !certain && (isOnlyDelegate(control, nested, text) || isTrim())) {
    items[start] = '';
    if (!text && nested > 0) restorePicture(items, start, control.element, block);
    return;
  }
  const max = inferred ? MAX_INFERRED_NAME : MAX_NAME;
  const isList = control.role === 'listbox' && control.element.localName !== 'select';
  // A chart that listens as a whole is not named after one of its marks.
  const isChart = inferred && marks > 1 && isDrawingBox(control.element);
  if (
    isChart ||
    control.role === 'scrollable' ||
    (control.role === 'canvas' && items.length > start + 1) ||
    (isList && nested > 0)
  )
    control.wraps = true;
  else if (nested === 0 && !hasAside && !isRow && (text.length <= max || FIELD_ROLES.has(control.role))) {
    control.shown = text;
    items.length = start + 1;
  } else if (control.element instanceof SVGElement && nested <= 8 && text.length <= max) {
    // A drawing is in the order of painting, so its label may come after its parts.
    control.shown = text;
    const parts = items.splice(start + 1).filter((item) => item instanceof Control);
    items.push(...parts);
  } else {
    control.wraps = true;
    // A drop zone's content changes, so what follows a control in it names nothing.
    const isRecord = control.role === 'clickable' || control.role === 'draggable';
    const phrase = isRecord ? namingPhrase(items, start) : leadingPhrase(items, start);
    if (phrase) control.shown = takePhrase(items, phrase, max);
    else if (text && control.role !== 'dropzone') control.name = ariaName(control.element) || text.slice(0, 40);
    else if (certain && isRecord) control.name = nameOfParts(items, start);
    if (isRow) {
      // A row's control stands in the cell that names it, so that every cell stays under its header.
      items.splice(phrase?.start ?? items.indexOf(CELL, start) + 1, 0, control);
      items[start] = '';
    }
  }
  control.name ||= isChart
    ? ariaName(control.element) || 'chart'
    : nameOf(control.element, control.role, control.shown);
  if (isList) control.isSilent = nested > 0 && isPopupList(control.element);
  // A pane is scrolled by way of any control in it.
  else if (control.role === 'scrollable' && !control.name && nested > 0)
    control.isSilent = !hasUnrenderedRest(items, control.element);
}
