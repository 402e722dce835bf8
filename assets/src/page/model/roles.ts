// What an element is: its place in the page's structure, and what a person can do with it.
import type { Attributes } from '../dom/mirror.ts';
import { isFrame } from '../dom/tree.ts';

export const wordSet = (list: string): Set<string> => new Set(list.split(' '));

const WIDGET_ROLES = wordSet(
  'button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem combobox textbox searchbox slider spinbutton',
);
/** Controls whose content is a value, not a name. */
export const FIELD_ROLES = wordSet(
  'textbox searchbox combobox listbox slider spinbutton date time datetime month week color file',
);
/** Controls known only from a listener, a cursor or an attribute. */
export const INFERRED_ROLES = wordSet('clickable draggable dropzone scrollable');

const MAX_ITEM_TEXT = 80;

/** The first row that has an element's tag or ARIA role wins. */
const STRUCTURES = [
  ['cell', wordSet('td th'), wordSet('cell gridcell columnheader rowheader')],
  ['row', wordSet('tr'), wordSet('row')],
  ['table', wordSet('table'), wordSet('table grid treegrid')],
  ['rowgroup', wordSet('tbody'), wordSet('rowgroup')],
  ['dialog', wordSet('dialog'), wordSet('dialog alertdialog')],
  ['navigation', wordSet('nav'), wordSet('navigation')],
  ['heading', wordSet('h1 h2 h3 h4 h5 h6'), wordSet('heading')],
  ['listitem', wordSet('li'), wordSet('listitem')],
  ['list', wordSet('ul ol'), wordSet('list')],
] as const;

export type Structure = (typeof STRUCTURES)[number][0];

const STRUCTURE_OF_TAG = new Map(STRUCTURES.flatMap(([structure, tags]) => [...tags].map((tag) => [tag, structure])));

export function structureOf(tag: string, ariaRole: string | null): Structure | undefined {
  if (!ariaRole) return STRUCTURE_OF_TAG.get(tag);
  return STRUCTURES.find(([, tags, roles]) => tags.has(tag) || roles.has(ariaRole))?.[0];
}

export const headingLevel = (heading: Element): number =>
  Math.max(1, Math.min(6, Number(/^h(\d)$/.exec(heading.localName)?.[1] ?? heading.ariaLevel) || 2));

export function liveRole(element: Element, tag: string, attributes: Attributes): 'alert' | 'status' | undefined {
  const ariaRole = attributes.getAttribute('role');
  const implied = ariaRole === 'alert' ? 'assertive' : (ariaRole === 'status' || tag === 'output') && 'polite';
  const live = implied || attributes.getAttribute('aria-live');
  // Some pages make a whole panel live, which is no message.
  if (!live || live === 'off' || element.getElementsByTagName('*').length > 60) return undefined;
  return live === 'assertive' ? 'alert' : 'status';
}

/** The types of input whose role has the type's own name. */
const INPUT_TYPE_ROLES = wordSet('button checkbox radio file color date time month week');
const INPUT_ROLES: Record<string, string> = {
  submit: 'button',
  reset: 'button',
  image: 'button',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
  'datetime-local': 'datetime',
};

const inputRole = ({ type }: HTMLInputElement): string =>
  INPUT_ROLES[type] ?? (INPUT_TYPE_ROLES.has(type) ? type : 'textbox');

const frameRole = (element: Element): string | undefined => (isFrame(element) ? 'iframe' : undefined);

const TAG_ROLES = new Map<string, string | ((element: Element) => string | undefined)>([
  ['a', (link) => (link.hasAttribute('href') || link.hasAttribute('xlink:href') ? 'link' : undefined)],
  ['area', (area) => (area.hasAttribute('href') ? 'link' : undefined)],
  ['button', 'button'],
  ['summary', 'button'],
  ['input', (input) => inputRole(input as HTMLInputElement)],
  ['textarea', 'textbox'],
  ['select', (select) => (select.hasAttribute('multiple') ? 'listbox' : 'combobox')],
  ['iframe', 'iframe'],
  ['frame', 'iframe'],
  ['embed', frameRole],
  ['object', frameRole],
  ['canvas', 'canvas'],
  ['video', 'video'],
  ['audio', 'audio'],
  ['body', (body) => (isEditingHost(body) || document.designMode === 'on' ? 'textbox' : undefined)],
]);

export type Listened = 'clickable' | 'draggable' | 'dropzone';
/** Filled by the worker, since only the debugger can see a page's listeners. */
export const listened = new WeakMap<Element, Listened>();

export function isEditingHost(element: Element): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if ((element as { editContext?: unknown }).editContext) return true;
  return element.isContentEditable && !element.parentElement?.isContentEditable;
}

/** The role that the page itself declares, by tag or by ARIA. */
export function declaredRole(
  element: Element,
  tag = element.localName,
  attributes: Attributes = element,
): string | undefined {
  const aria = attributes.getAttribute('role');
  if (aria) {
    if (WIDGET_ROLES.has(aria)) return aria;
    if ((aria === 'gridcell' || aria === 'columnheader') && element.hasAttribute('tabindex')) return aria;
    // One that opens and closes is a dropdown, which is named by what it shows.
    if (aria === 'listbox' && !element.matches('[aria-expanded],[aria-haspopup]')) return aria;
    // Some pages give a menu's role to the thing that opens it.
    if (aria === 'menu' && element.hasAttribute('aria-haspopup')) return 'button';
  }
  const native = TAG_ROLES.get(tag);
  if (native) return typeof native === 'string' ? native : native(element);
  return attributes.hasAttribute('contenteditable') && isEditingHost(element) ? 'textbox' : undefined;
}

/** `cursor` is the element's own: empty when it only inherits its parent's. */
export function inferredRole(element: Element, cursor: string, attributes: Attributes = element): Listened | undefined {
  if (cursor && /^(move|grab|crosshair)$|-resize$/.test(cursor)) return 'draggable';
  if (attributes.getAttribute('draggable') === 'true') return 'draggable';
  const isMarked = attributes.hasAttribute('onclick') || attributes.getAttribute('tabindex') === '0';
  return listened.get(element) ?? (isMarked || cursor === 'pointer' ? 'clickable' : undefined);
}

/** A code editor that draws its text, gutter and scrollbars itself, around one hidden input. */
export const isDrawnEditor = (element: Element | null): boolean =>
  element?.getAttribute('role') === 'code' && element.querySelector('textarea,[role=textbox]') !== null;

/** A short item among similar siblings, in a list that has one listener for them all. */
export function delegatedRole(element: Element, parent: Element | null = element.parentElement): Listened | undefined {
  if (!parent || listened.get(parent) !== 'clickable' || !element.matches('li,div[class]')) return undefined;
  const isLike = (other: Element | null): boolean =>
    other?.localName === element.localName && other.classList[0] === element.classList[0];
  if (!isLike(element.previousElementSibling) && !isLike(element.nextElementSibling)) return undefined;
  const { length } = element.textContent.trim();
  return length > 0 && length <= MAX_ITEM_TEXT && !element.querySelector('a,button,input,select,textarea,[role]')
    ? 'clickable'
    : undefined;
}
