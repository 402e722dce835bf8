// A name for a control that shows no words, from what its markup gives away.
import { shorten, squeeze } from '../../shared/text.ts';
import { firstDescendants, referencedBy } from '../dom/tree.ts';
import { styleOf } from '../dom/visibility.ts';
import { isBareShape } from './picture-words.ts';
import { declaredRole } from './roles.ts';
import { stateWords } from './state-words.ts';

export const HAS_WORD = /[\p{L}\p{N}]/u;
export const TEMPORARY_CLASS = /hover|mouse-?over|focus|drag(ging|gable)|droppable/i;
const ICON_PREFIX = /^(?:fa[srlb]?|bi|mdi|ti|ri|pi|ph|la|bx|(?:[a-z]+-)?[a-z]*icons?|lucide|feather)[-_]+(.+)$/i;
const ICON_SUFFIX = /^(?:[a-z]{1,3}-)?(.+?)[-_]*(?:icon|btn|button)$/i;
const ICON_STYLING =
  /^(solid|regular|light|thin|brands|duotone|outlined?|filled|round(ed)?|fw|spin|xs|sm|md|lg|xl|\dx|small|medium|large|only|left|right|wrapper|container|button|btn|svg|icon|ui|size.*|\d+)$/i;
const DATA_TOOLTIP = /^data-([a-z]+-)*(tooltip|tips?|tippy|title|hint|balloon|label)(-(content|text|title|label))?$/;
/** What such an attribute holds when it only sets a tooltip up. */
const TOOLTIP_SETTING = /^(true|false|top|bottom|left|right|tooltip|[#{<].*)$/s;
/** A counter or a hash inside an id. */
const GENERATED = /\d{2}|[a-z]\d+[a-z]|[-_]\d|[:«]|^_r_/i;
/** What is left of a numbered id if it only says what kind of element this is. */
const KIND_ONLY = /^[a-z]*$|(^|[-_])(id|checkbox|check|cb|radio|input|field|select)$/i;
const HEX_COLOUR = /^#[\da-f]{3,8}$/i;
const MAX_PARTS = 8;

/** The data of a text node that has a word, and otherwise an empty string. */
export const wordsIn = (node: Node | null): string =>
  node instanceof Text && HAS_WORD.test(node.data) ? node.data : '';

export function firstOf(
  elements: Element[],
  read: (element: Element) => string | null | undefined,
): string | undefined {
  for (const element of elements) {
    const text = squeeze(read(element) ?? '');
    if (text) return text;
  }
  return undefined;
}

export const attributeOf =
  (...names: string[]) =>
  (element: Element): string | null | undefined =>
    names.map((name) => element.getAttribute(name)).find(Boolean);

/** The last two words of a class or an id: `delete-row` for `shop-cart-delete-row`. */
export const lastWords = (token: string): string =>
  token
    .split(/(?<=[^-_])(?=[-_])/)
    .slice(-2)
    .join('')
    .replace(/^[-_]+/, '');

/** The words of an id that a person wrote: `delete-row` for `delete-row-31`, and nothing for `ui-id-542`. */
export function writtenPart(id: string | null | undefined): string {
  if (!id || !GENERATED.test(id)) return id ?? '';
  const stem = id.replace(/([-_]?\d+)+$/, '');
  return GENERATED.test(stem) || KIND_ONLY.test(stem) ? '' : stem;
}

export function tooltipOf(element: Element): string | undefined {
  const inData = (): string | undefined =>
    element
      .getAttributeNames()
      .flatMap((name) => (DATA_TOOLTIP.test(name) && element.getAttribute(name)) || [])
      .find((value) => !TOOLTIP_SETTING.test(value));
  return attributeOf('aria-label', 'title', 'alt')(element) ?? inData();
}

/** A library starts all its classes with its initials, so they name no icon: `xy-icon` in `xy-menu`. */
const isInitials = (name: string, { parentElement }: Element): boolean =>
  /^[a-z]{2}$/.test(name) && !!parentElement?.closest(`[class^="${name}-"]`);

export function iconName(element: Element): string | undefined {
  const given = element.getAttribute('data-icon') ?? element.getAttribute('icon');
  if (given) return given.replace(/^.*:/, '');
  const sprite = element.localName === 'use' && (element.getAttribute('href') ?? element.getAttribute('xlink:href'));
  // `field__icon` tells only where an icon is, so it comes last.
  const classes = [...element.classList].sort((a, b) => Number(a.endsWith('__icon')) - Number(b.endsWith('__icon')));
  for (const token of sprite ? [sprite.replace(/^.*#/, '')] : classes) {
    const name = ICON_PREFIX.exec(token)?.[1] ?? (lastWords(ICON_SUFFIX.exec(token)?.[1] ?? '') || (sprite && token));
    if (!name || name.length < 2 || ICON_STYLING.test(name) || token.startsWith('Mui')) continue;
    if (!token.startsWith(name) || !isInitials(name, element)) return name;
  }
  return undefined;
}

function classHint(element: Element): string {
  const lasting = (owner: Element): string[] => {
    const words = stateWords(owner);
    return [...owner.classList].filter(
      (token) => !TEMPORARY_CLASS.test(token) && !words.some((word) => token.toLowerCase().endsWith(word)),
    );
  };
  const own = lasting(element).filter((token) => !/\d{2}|^css-|[:[]/.test(token));
  const isAlone = own.length < 2 && !element.previousElementSibling && !element.nextElementSibling;
  const tokens = [...own, ...(isAlone && element.parentElement ? lasting(element.parentElement) : [])];
  return lastWords(tokens.sort((a, b) => b.length - a.length)[0] ?? '');
}

const fileName = (part: Element): string | undefined =>
  part.getAttribute('src')?.match(/^(?!data:).*?([\w-]{2,30})\.\w+(\?|$)/)?.[1];

const leafText = (part: Element): string | undefined =>
  part.childElementCount === 0 && !part.matches('style,script,noscript') && HAS_WORD.test(part.textContent)
    ? shorten(part.textContent.trim(), 60)
    : undefined;

/** The control, then the first elements in it. A dropdown is not named after the first item of its menu. */
function partsOf(element: Element): Element[] {
  const inner = firstDescendants(element, MAX_PARTS);
  const menu =
    referencedBy(element, 'aria-controls').find((other) => other !== element && element.contains(other)) ??
    inner.find((part) => part.role === 'menu' || part.role === 'listbox');
  return [element, ...inner.filter((part) => !menu?.contains(part))];
}

type Parts = Element[];

/** What the page's authors call a control among themselves, the most telling first. */
const CODE_NAMES: ((element: Element, parts: Parts) => string | null | undefined)[] = [
  (_, parts) => firstOf(parts.slice(1), iconName),
  iconName,
  (_, parts) => firstOf(parts, (part) => writtenPart(attributeOf('data-testid', 'data-test', 'data-cy')(part))),
  (_, parts) => firstOf(parts, attributeOf('data-action', 'data-command')),
  attributeOf('name'),
  (element) => lastWords(writtenPart(element.getAttribute('id'))),
  (_, parts) => firstOf(parts, fileName),
  (element) => shorten(element.getAttribute('href')?.replace(/^#$|^javascript:.*|[?].*/, '') ?? '', 40),
  (element) => {
    const value = attributeOf('data-value', 'data-color', 'value')(element)?.slice(0, 40);
    return HEX_COLOUR.test(value ?? '') ? value : writtenPart(value);
  },
];

/** The first code name that the control beside it does not have too, such as a library's prefix. */
function codeName(element: Element, parts: Parts): string | undefined {
  const rivals = [element.previousElementSibling, element.nextElementSibling]
    .filter((other): other is Element => other?.localName === element.localName && other.role === element.role)
    .map((rival) => [rival, partsOf(rival)] as const);
  let shared: string | undefined;
  for (const source of CODE_NAMES) {
    const name = squeeze(source(element, parts) ?? '');
    if (name && !rivals.some((rival) => source(...rival) === name)) return name;
    shared ||= name;
  }
  return shared || undefined;
}

/** With `alone`, what lies in the control says nothing of it. */
export function hintedName(element: Element, shown: string, alone = false): string {
  const parts = alone ? [element] : partsOf(element);
  const tooltip = firstOf(parts, tooltipOf);
  if (tooltip) return tooltip;
  // Text of no size names a button for screen readers. In a plain box it is what the page keeps from view.
  const isSpoken = (part: Element): boolean => declaredRole(element) !== undefined || styleOf(part).fontSize !== '0px';
  const isLaidOut = (part: Element): boolean => part instanceof SVGElement || part.checkVisibility();
  // A canvas's fallback content is read as content.
  const spoken = parts.filter((part) => leafText(part) && isSpoken(part) && !part.closest('canvas'));
  return (
    firstOf(spoken.filter(isLaidOut), leafText) ??
    (/[^\ue000-\uf8ff\s]/.test(shown) ? shown : undefined) ??
    // A button may drop its label in a narrow window.
    (spoken.length === 1 ? firstOf(spoken, leafText) : undefined) ??
    codeName(element, parts) ??
    (shorten(classHint(element), 40) || (isBareShape(element) ? element.localName : ''))
  );
}
