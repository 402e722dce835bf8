// What a control is called.
import { areLevel } from '../../shared/geometry.ts';
import { shorten, squeeze } from '../../shared/text.ts';
import { TaskCache } from '../dom/task-cache.ts';
import { parentOf, referencedBy } from '../dom/tree.ts';
import { boxAround, styleOf } from '../dom/visibility.ts';
import { ICON_FONT } from './drawn-text.ts';
import { attributeOf, firstOf, HAS_WORD, hintedName, lastWords, tooltipOf, writtenPart } from './hinted-names.ts';
import { textHolders } from './look-members.ts';
import { FIELD_ROLES } from './roles.ts';
import { isDrawnToggle } from './state-words.ts';
import { withoutStrikes } from './struck.ts';
import { linesIn, textOf } from './text.ts';

export const MAX_NAME = 300;
const FIELDS = 'input,select,textarea,[contenteditable],[role=combobox],[role=listbox]';
const NOT_A_LABEL = 'a[href],output,[aria-live],[role=alert],[role=status],[role=button],[role=link],[role=tab]';
/** A `name` with one of these in it tells a reader nothing. */
const HASH = /[\da-f]{16}/i;
const MAX_LABEL_CLIMB = 8;
const MAX_CAPTION = 60;
const MAX_ROW_PARTS = 3;

/** A label for screen readers counts, and the fields inside a label do not. */
const labelText = (label: Element): string => textOf(label, { keepsHidden: true, without: `${FIELDS},svg` });

export function ariaName(element: Element): string {
  const own = element.getAttribute('aria-label') ?? '';
  if (!element.hasAttribute('aria-labelledby')) return squeeze(own);
  // An element that lists itself adds its own label, as "month" does to the name of a date.
  const labels = referencedBy(element, 'aria-labelledby').map((label) => {
    if (label === element) return own;
    // What a dropdown shows is its value, and a name must last when that changes.
    if (element.role === 'combobox' && label.role === 'textbox' && element.contains(label)) return '';
    // The words of a labelled group around a field include the field's value.
    return (label.contains(element) && label.ariaLabel) || labelText(label);
  });
  return squeeze([...new Set(labels)].join(' ')) || squeeze(own);
}

const labelsByRoot = new TaskCache((root: ParentNode) =>
  Map.groupBy(root.querySelectorAll('label'), (label): Element | null => label.control),
);

/** A field's own `labels` searches the whole document, which for all the fields of a long page is quadratic. */
export const labelsOf = (element: Element): HTMLLabelElement[] =>
  ('labels' in element && labelsByRoot.get(element.getRootNode() as ParentNode).get(element)) || [];

/** A cell whose words can be clicked holds a control of its own, such as a dropdown made of plain boxes. */
const isControlCell = (cell: Element): boolean =>
  cell.localName === 'td' &&
  styleOf(cell).cursor !== 'pointer' &&
  !cell.querySelector('label,a') &&
  styleOf(textHolders(cell)[0] ?? cell).cursor === 'pointer';

/** Whether the words before `field` are another's: a control, a message, its label, or its unit or caption. */
function isNeighbours(words: Node, field: Element): boolean {
  if (words instanceof HTMLLabelElement)
    return (
      words.control !== field && words.control?.checkVisibility() === true && field.matches('input,select,textarea')
    );
  if (words instanceof Element && (words.matches(NOT_A_LABEL) || isControlCell(words))) return true;
  let before = words.previousSibling;
  while (before && !(before instanceof Element) && !before.textContent?.trim()) before = before.previousSibling;
  if (!(before instanceof Element) || !before.matches(FIELDS)) return false;
  const box = boxAround(words);
  if (!areLevel(box, boxAround(before))) return false;
  return before.matches('[type=checkbox],[type=radio]') || !areLevel(box, boxAround(field));
}

/** The words just before a field that no label points at. A custom field takes only those of a `<label>`. */
function textBefore(element: Element): string | undefined {
  const isNative = element.matches('input,select,textarea');
  let current: Element | null = element;
  for (let level = 0; current && level < 4; level++, current = parentOf(current)) {
    // What comes before a list item is another item, or the heading of them all.
    if (current.matches('li,[role=listitem]')) break;
    for (let node = current.previousSibling; node; node = node.previousSibling) {
      if (node instanceof Comment) continue;
      if (node instanceof Element) {
        if (node.matches('input[type=hidden]')) continue;
        if (node.matches(`${FIELDS},button`) || node.querySelector(FIELDS)) return undefined;
        if (node.querySelector('button + button')) return undefined;
        if (!node.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      }
      // Long content is no label, and is not worth walking.
      const raw = squeeze(node.textContent ?? '');
      const text = node instanceof Element && raw && raw.length < 2000 ? labelText(node) : raw;
      if (!text) continue;
      const isLabel = text.length <= 40 && (isNative || node instanceof HTMLLabelElement);
      return isLabel && !isNeighbours(node, element) ? text : undefined;
    }
  }
  return undefined;
}

/** The first cell of a field's row in a table, if that is a few words. */
function rowHeading(element: Element): string | undefined {
  const first = element.closest('tr')?.cells[0];
  const text = first ? labelText(first) : '';
  return text && text.length <= MAX_CAPTION ? text : undefined;
}

function textAfter(element: Element): string | undefined {
  const text = element.nextSibling instanceof Text ? squeeze(element.nextSibling.data) : '';
  return text && text.length <= 60 ? text : undefined;
}

/** The label of a box that holds this field and no other. */
function labelAround(element: Element): string | undefined {
  let box = element.parentElement;
  for (let level = 0; box && level < MAX_LABEL_CLIMB; level++, box = box.parentElement) {
    if (box.ariaLabel) return box.querySelectorAll(FIELDS).length === 1 ? squeeze(box.ariaLabel) : undefined;
  }
  return undefined;
}

const labelName = (element: Element): string | undefined =>
  firstOf(labelsOf(element), (label) => labelText(label) || tooltipOf(label));

/** The first words of the row that a toggle has to itself. */
function captionOf(toggle: Element): string | undefined {
  let row = toggle.parentElement;
  // Reading the text of a whole list for each toggle in it would be quadratic.
  for (let level = 0; row && level < 2 && !row.children[MAX_ROW_PARTS] && !row.textContent.trim(); level++)
    row = row.parentElement;
  if (!row || row.children[MAX_ROW_PARTS] || row.matches('tr,[role=row]')) return undefined;
  const others = [...row.querySelectorAll('*')].filter((other) => !toggle.contains(other) && !other.contains(toggle));
  if (others.some((other) => other.matches(`${FIELDS},[aria-checked]`) || isDrawnToggle(other))) return undefined;
  const caption = linesIn(row)[0];
  return caption && caption.length <= MAX_CAPTION ? caption : undefined;
}

/** The words in a control, without those that an icon font draws as a picture. */
export function withoutLigatures(element: Element, shown: string): string {
  if (!element.firstElementChild) return shown;
  const icons = [element.firstElementChild, element.lastElementChild].filter(
    (icon): icon is Element =>
      icon?.hasAttribute('class') === true &&
      /^[a-z_]+$/.test(icon.textContent.trim()) &&
      ICON_FONT.test(styleOf(icon).fontFamily.split(',')[0] ?? ''),
  );
  return [...new Set(icons)].reduce((rest, icon) => rest.replace(icon.textContent.trim(), '').trim(), shown);
}

/** The name of a control that shows words. */
function wordedName(element: Element, shown: string): string {
  if (shown.length > 1 && !element.firstElementChild) return withoutStrikes(shown);
  const words = withoutLigatures(element, withoutStrikes(shown));
  // A lone letter or a ligature is an icon.
  if (/^[a-z]?$/i.test(words) && element.localName !== 'a') return firstOf([element], tooltipOf) ?? (words || shown);
  // A toggle may show its state in a word that is hidden from screen readers.
  if (!element.matches('[aria-checked],[aria-pressed]') || !element.querySelector('[aria-hidden=true]'))
    return words || shown;
  return textOf(element, { without: '[aria-hidden=true]' }) || words;
}

function fieldName(element: Element, role: string): string {
  const isLabelledAfter = role === 'checkbox' || role === 'radio';
  const code = writtenPart(element.getAttribute('data-testid')) || writtenPart(element.getAttribute('id')) || undefined;
  return (
    labelName(element) ??
    firstOf([element], attributeOf('placeholder', 'aria-placeholder', 'data-placeholder', 'title')) ??
    firstOf([element], tooltipOf) ??
    (isLabelledAfter ? textAfter(element) : textBefore(element)) ??
    (HASH.test(element.getAttribute('name') ?? '') ? rowHeading(element) : undefined) ??
    firstOf([element], attributeOf('name')) ??
    (code && isLabelledAfter ? captionOf(element) : undefined) ??
    code ??
    labelAround(element) ??
    (element.localName === 'input' && role === 'textbox' ? lastWords(element.classList[0] ?? '') : '')
  );
}

/** `shown` is the text that a person sees inside the control. */
export function nameOf(element: Element, role: string, shown: string): string {
  const aria = element.hasAttributes() ? ariaName(element) : '';
  if (aria) return shorten(aria, MAX_NAME);
  if (element instanceof HTMLInputElement && role === 'button') {
    return (
      squeeze(element.value || element.alt) || (element.type === 'button' ? hintedName(element, '') : element.type)
    );
  }
  if (FIELD_ROLES.has(role) || element.localName === 'input') return shorten(fieldName(element, role), MAX_NAME);
  if (HAS_WORD.test(shown)) return shorten(wordedName(element, shown), MAX_NAME);
  if (role === 'iframe' || role === 'scrollable') {
    const worded = role === 'scrollable' && /^[a-z]+(-[a-z]+)+$/i.test(element.getAttribute('id') ?? '');
    return squeeze(attributeOf('title', 'name')(element) ?? (worded ? lastWords(element.id) : ''));
  }
  const isToggle = role === 'switch' || role === 'checkbox' || isDrawnToggle(element);
  const name =
    labelName(element) ??
    (isToggle && !tooltipOf(element) ? captionOf(element) : undefined) ??
    // The words of an item may have gone to a control inside it.
    (/^(menuitem|treeitem|tab|option)/.test(role) ? linesIn(element).find((line) => HAS_WORD.test(line)) : undefined) ??
    // What lies in a drop zone does not say what the zone is.
    hintedName(element, shown, role === 'dropzone');
  return shorten(name, MAX_NAME);
}
