// What a control is called.
import { shorten, squeeze } from '../../shared/text.ts';
import { parentOf, referencedBy } from '../dom/tree.ts';
import { FIELD_ROLES } from './roles.ts';
import { textOf } from './text.ts';

export const MAX_NAME = 300;
export const HAS_WORD = /[\p{L}\p{N}]/u;
const FIELDS = 'input,select,textarea,[contenteditable],[role=combobox],[role=listbox]';
const ICON_PREFIX = /^(?:fa[srlb]?|bi|mdi|ti|ri|pi|ph|la|bx|(?:[a-z]+-)?[a-z]*icons?|lucide|feather)[-_]+(.+)$/i;
const ICON_SUFFIX = /^(?:[a-z]{1,3}-)?(.+?)[-_]*(?:icon|btn|button)$/i;
const ICON_STYLING =
  /^(solid|regular|light|thin|brands|duotone|outlined?|filled|round(ed)?|fw|spin|xs|sm|md|lg|xl|\dx|small|medium|large|only|left|right|wrapper|container|button|btn|svg|icon|ui|size.*|\d+)$/i;

const TOOLTIPS = ['aria-label', 'title', 'alt', 'data-tooltip', 'data-tooltip-content', 'data-original-title'];
export const TEMPORARY_CLASS = /hover|mouse-?over|focus|drag(ging|gable)|droppable/i;
const MAX_LABEL_CLIMB = 8;

/** The last two words of a class or an id: `delete-row` for `shop-cart-delete-row`. */
const lastWords = (token: string): string =>
  token
    .split(/(?<=[^-_])(?=[-_])/)
    .slice(-2)
    .join('')
    .replace(/^[-_]+/, '');

/** A label for screen readers counts, and the fields inside a label do not. */
const labelText = (label: Element): string => textOf(label, { keepsHidden: true, without: `${FIELDS},svg` });

export function ariaName(element: Element): string {
  const labels = referencedBy(element, 'aria-labelledby').filter((label) => label !== element);
  return squeeze(labels.map(labelText).join(' ')) || squeeze(element.getAttribute('aria-label') ?? '');
}

let labelsByRoot: Map<Node, Map<Element | null, HTMLLabelElement[]>> | undefined;

/** A field's own `labels` searches the whole document, which for all the fields of a long page is quadratic. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!('labels' in element)) return [];
  if (!labelsByRoot) {
    labelsByRoot = new Map();
    // No page script runs before then, so the DOM stays as it is.
    queueMicrotask(() => {
      labelsByRoot = undefined;
    });
  }
  const root = element.getRootNode() as ParentNode;
  const labels = labelsByRoot.get(root) ?? Map.groupBy(root.querySelectorAll('label'), (label) => label.control);
  labelsByRoot.set(root, labels);
  return labels.get(element) ?? [];
}

function iconName(element: Element): string | undefined {
  const given = element.getAttribute('data-icon') ?? element.getAttribute('icon');
  if (given) return given.replace(/^.*:/, '');
  const sprite = element.localName === 'use' && (element.getAttribute('href') ?? element.getAttribute('xlink:href'));
  for (const token of sprite ? [sprite.replace(/^.*#/, '')] : element.classList) {
    const name = ICON_PREFIX.exec(token)?.[1] ?? (lastWords(ICON_SUFFIX.exec(token)?.[1] ?? '') || (sprite && token));
    if (name && name.length > 1 && !ICON_STYLING.test(name) && !token.startsWith('Mui')) return name;
  }
  return undefined;
}

function firstOf(elements: Element[], read: (element: Element) => string | null | undefined): string | undefined {
  for (const element of elements) {
    const text = squeeze(read(element) ?? '');
    if (text) return text;
  }
  return undefined;
}

const attributeOf =
  (...names: string[]) =>
  (element: Element): string | null | undefined =>
    names.map((name) => element.getAttribute(name)).find(Boolean);

/** A name for a control that shows no words, from the first source in the list below that gives one. */
function hintedName(element: Element, shown: string, maxParts = 8): string {
  const inner: Element[] = Array.prototype.slice.call(element.getElementsByTagName('*'), 0, maxParts);
  // A dropdown is not named after the first item of its menu.
  const menu = referencedBy(element, 'aria-controls').find((other) => other !== element && element.contains(other));
  const parts = [element, ...inner.filter((part) => !menu?.contains(part))];
  const spoken = (part: Element): string | undefined =>
    part.childElementCount === 0 && !part.matches('style,script,noscript') && HAS_WORD.test(part.textContent)
      ? shorten(part.textContent.trim(), 60)
      : undefined;
  const fileName = (part: Element): string | undefined =>
    part.getAttribute('src')?.match(/^(?!data:).*?([\w-]{2,30})\.\w+(\?|$)/)?.[1];
  return (
    firstOf(parts, attributeOf(...TOOLTIPS)) ??
    firstOf(parts, spoken) ??
    (/[^\ue000-\uf8ff\s]/.test(shown) ? shown : undefined) ??
    firstOf(parts.slice(1), iconName) ??
    iconName(element) ??
    firstOf(parts, attributeOf('data-testid', 'data-test', 'data-cy', 'data-action')) ??
    firstOf([element], attributeOf('name')) ??
    firstOf([element], (own) => lastWords(own.getAttribute('id') ?? '')) ??
    firstOf(parts, fileName) ??
    shorten(element.getAttribute('href')?.replace(/^#$|^javascript:.*|[?].*/, '') || classHint(element), 40)
  );
}

function classHint(element: Element): string {
  const own = [...element.classList].filter((token) => !/\d{2}|^css-|[:[]/.test(token) && !TEMPORARY_CLASS.test(token));
  const wrapper =
    own.length < 2 && !element.previousElementSibling && !element.nextElementSibling
      ? element.parentElement
      : undefined;
  const tokens = [...own, ...(wrapper?.classList ?? [])].filter((token) => !TEMPORARY_CLASS.test(token));
  return lastWords(tokens.sort((a, b) => b.length - a.length)[0] ?? '');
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
      if (text) return text.length <= 40 && (isNative || node instanceof HTMLLabelElement) ? text : undefined;
    }
  }
  return undefined;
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

function fieldName(element: Element, role: string): string {
  const isLabelledAfter = role === 'checkbox' || role === 'radio';
  return (
    firstOf(labelsOf(element), labelText) ??
    firstOf([element], attributeOf('placeholder', 'aria-placeholder', 'data-placeholder', 'title')) ??
    (isLabelledAfter ? textAfter(element) : textBefore(element)) ??
    firstOf([element], attributeOf('name', 'data-testid', 'id')) ??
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
  if (HAS_WORD.test(shown)) return shown;
  if (role === 'iframe' || role === 'scrollable') {
    const worded = role === 'scrollable' && /^[a-z]+(-[a-z]+)+$/i.test(element.getAttribute('id') ?? '');
    return squeeze(attributeOf('title', 'name')(element) ?? (worded ? lastWords(element.id) : ''));
  }
  // What lies in a drop zone does not say what the zone is.
  const maxParts = role === 'dropzone' ? 0 : undefined;
  return shorten(firstOf(labelsOf(element), labelText) ?? hintedName(element, shown, maxParts), MAX_NAME);
}
