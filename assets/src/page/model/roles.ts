// What a person can do with an element, from the strongest evidence to the weakest.

const words = (list: string): Set<string> => new Set(list.split(' '));

const WIDGET_ROLES = words(
  'button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem combobox textbox searchbox slider spinbutton',
);
/** Controls whose content is a value, not a name. */
export const FIELD_ROLES = words(
  'textbox searchbox combobox listbox slider spinbutton date time datetime month week color file',
);
/** Controls known only from a listener, a cursor or an attribute. */
export const INFERRED_ROLES = words('clickable draggable dropzone scrollable');

const MAX_ITEM_TEXT = 80;

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
  file: 'file',
  color: 'color',
  date: 'date',
  time: 'time',
  month: 'month',
  week: 'week',
  'datetime-local': 'datetime',
};

export type Listened = 'clickable' | 'draggable' | 'dropzone';
/** Filled by the worker, since only the debugger can see a page's listeners. */
export const listened = new WeakMap<Element, Listened>();

export function isEditingHost(element: Element): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if ((element as { editContext?: unknown }).editContext) return true;
  return element.isContentEditable && !element.parentElement?.isContentEditable;
}

function nativeRole(element: Element, tag: string): string | undefined {
  switch (tag) {
    case 'a':
      return element.hasAttribute('href') || element.hasAttribute('xlink:href') ? 'link' : undefined;
    case 'button':
    case 'summary':
      return 'button';
    case 'input':
      return INPUT_ROLES[(element as HTMLInputElement).type] ?? 'textbox';
    case 'textarea':
      return 'textbox';
    case 'select':
      return (element as HTMLSelectElement).multiple ? 'listbox' : 'combobox';
    case 'iframe':
    case 'frame':
      return 'iframe';
    case 'canvas':
    case 'video':
    case 'audio':
      return tag;
    case 'body':
      return isEditingHost(element) || document.designMode === 'on' ? 'textbox' : undefined;
    default:
      return element.hasAttribute('contenteditable') && isEditingHost(element) ? 'textbox' : undefined;
  }
}

/** The role that the page itself declares, by tag or by ARIA. */
export function declaredRole(
  element: Element,
  tag = element.localName,
  aria = element.getAttribute('role'),
): string | undefined {
  if (aria) {
    if (WIDGET_ROLES.has(aria)) return aria;
    if ((aria === 'gridcell' || aria === 'columnheader') && element.hasAttribute('tabindex')) return aria;
    // Some pages give a menu's role to the thing that opens it.
    if (aria === 'menu' && element.hasAttribute('aria-haspopup')) return 'button';
  }
  return nativeRole(element, tag);
}

/** `cursor` is the element's own: empty when it only inherits its parent's. */
export function inferredRole(element: Element, cursor: string): Listened | undefined {
  const heard = listened.get(element);
  if (cursor === 'move' || cursor === 'grab' || cursor === 'crosshair' || cursor.endsWith('-resize'))
    return 'draggable';
  if (element.hasAttributes()) {
    if (element.getAttribute('draggable') === 'true') return 'draggable';
    if (heard) return heard;
    if (element.hasAttribute('onclick') || element.getAttribute('tabindex') === '0') return 'clickable';
  }
  return heard ?? (cursor === 'pointer' ? 'clickable' : undefined);
}

/** A code editor that draws its text, gutter and scrollbars itself, around one hidden input. */
export const isDrawnEditor = (element: Element | null): boolean =>
  element?.getAttribute('role') === 'code' && element.querySelector('textarea,[role=textbox]') !== null;

/** A short item among its like, in a list that listens on behalf of them all. */
export function delegatedRole(element: Element, parent: Element): Listened | undefined {
  if (listened.get(parent) !== 'clickable' || !element.matches('li,div[class]')) return undefined;
  const isLike = (other: Element | null): boolean =>
    other?.localName === element.localName && other.classList[0] === element.classList[0];
  if (!isLike(element.previousElementSibling) && !isLike(element.nextElementSibling)) return undefined;
  const { length } = element.textContent.trim();
  return length > 0 && length <= MAX_ITEM_TEXT && !element.querySelector('a,button,input,select,textarea,[role]')
    ? 'clickable'
    : undefined;
}

export function isScroller(element: Element, overflow: string): boolean {
  if (!overflow.includes('auto') && !overflow.includes('scroll')) return false;
  return element.scrollHeight > element.clientHeight + 8 || element.scrollWidth > element.clientWidth + 8;
}
