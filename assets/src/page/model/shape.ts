// What happens to an element's items when the walk leaves it. Each function rewrites `items` from `start` on.
import { IN_DIALOG, IS_ALERT } from '../../shared/model.ts';
import { squeeze } from '../../shared/text.ts';
import { Block, CELL, Control, type Item, type Run } from './items.ts';
import { MAX_NAME, nameOf } from './names.ts';
import { FIELD_ROLES, INFERRED_ROLES, isDrawnEditor, listened } from './roles.ts';

const MAX_INFERRED_NAME = 80;
const MAX_JOINED_ITEMS = 48;
const MAX_JOINED_TEXT = 200;
const MAX_ROW_TEXT = 1200;
const COLLECTIONS =
  'table,thead,tbody,ul,ol,form,nav,main,[role=grid],[role=tree],[role=listbox],[role=menu],[role=menubar],[role=tablist],[role=toolbar],[role=tabpanel]';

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
 * Returns false if it proved not to be a control; `certain` rules that out.
 */
export function closeControl(items: Item[], start: number, certain: boolean): boolean {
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
    return false;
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
    // What is behind an icon or a checkbox still says best what the whole is. Not so a drop zone, whose content comes and goes.
    if (!control.shown && text && control.role !== 'dropzone') control.name = text.slice(0, 40);
  }
  control.name ||= nameOf(control.element, control.role, control.shown);
  return true;
}

function fitsOneLine(items: Item[], start: number, own: Block, maxText: number): boolean {
  let length = 0;
  for (let at = start; at < items.length; at++) {
    const item = items[at];
    if (typeof item === 'string') length += item.length < 24 ? item.trim().length : squeeze(item).length;
    else if (item instanceof Control) length += item.role === 'iframe' ? maxText : item.name.length;
    else if (item instanceof Block && item !== own) {
      if (item.final || (item.flags ^ own.flags) & (IS_ALERT | IN_DIALOG)) return false;
    }
    if (length > maxText) return false;
  }
  return true;
}

/** Makes one line of a block. `start` is where the block's own mark stood before a nested one replaced it. */
export function joinLine(items: Item[], start: number, block: Block, cellMark = ' '): void {
  for (let at = start + 1; at < items.length; at++) {
    if (items[at] === CELL) items[at] = cellMark;
    else if (items[at] instanceof Block) items[at] = ' ';
  }
  items[start] = block;
}

export function joinIfShort(items: Item[], start: number, block: Block): boolean {
  const short = items.length - start <= MAX_JOINED_ITEMS && fitsOneLine(items, start, block, MAX_JOINED_TEXT);
  if (short) joinLine(items, start, block);
  return short;
}

/** A row of data becomes `| a | b |`. A row that only lays out a page keeps its lines. */
export function closeRow(items: Item[], start: number, block: Block): void {
  if (items.includes(CELL, start) && fitsOneLine(items, start, block, MAX_ROW_TEXT)) {
    joinLine(items, start, block, ' | ');
    items.push(' |');
  } else {
    for (let at = start; at < items.length; at++) if (items[at] === CELL) items[at] = block;
  }
  block.final = true;
}

/** Marks the lines of a long container, so that a reply can fold them. The innermost container wins. */
export function markRun(items: Item[], start: number, run: Run): void {
  for (let at = start; at < items.length; at++) {
    const item = items[at];
    if (item instanceof Block) item.run ??= run;
  }
}
