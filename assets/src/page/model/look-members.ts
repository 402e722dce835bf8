// Reads from markup alone what is compared among look-alike siblings: their boxes, their texts and their classes.
import { firstDescendants } from '../dom/tree.ts';
import { HAS_WORD, TEMPORARY_CLASS } from './hinted-names.ts';

const MAX_PARTS = 6;
const MAX_TEXTS = 3;
const MAX_NODES_SEARCHED = 40;
const STRIPE_CLASS = /(\b|_)(odd|even)(\b|_)/i;
const COUNT = /\d[\d.,]*[km]?/i;

/** One of the look-alikes. */
export interface Member {
  element: Element;
  /** Its boxes from the outside in, and the elements of its first texts or of its icon. */
  layers: Element[];
  holders: Element[];
  /** How far down in the element each holder is. */
  depths: number[];
  /** Members are compared only with those of the same shape. */
  shape: string;
  /** The markup that could give it another style. */
  markup: string;
  /** Its item's place among all the siblings, hidden ones too. */
  position?: number;
  /** Whether a layer has a state word, once that has been asked. */
  hasStateWord?: boolean;
}

const isIncidental = (classes: string): boolean => TEMPORARY_CLASS.test(classes) || STRIPE_CLASS.test(classes);

export function markupOf(element: Element): string {
  let markup = '';
  if (!element.hasAttributes()) return markup;
  for (const name of element.getAttributeNames()) {
    if (name !== 'class' && name !== 'style' && name !== 'fill' && !name.startsWith('data-')) continue;
    const value = element.getAttribute(name) ?? '';
    if (name === 'class')
      markup += isIncidental(value)
        ? value
            .split(' ')
            .filter((token) => !isIncidental(token))
            .join(' ')
        : value;
    else if (name === 'style') markup += value.match(/(color|background|weight|opacity|border)[^;]*/g) ?? '';
    else if (name === 'fill' || /^(true|false|on|off|yes|no|)$/.test(value) || /stat(e|us)$/.test(name))
      markup += name + value;
  }
  return markup;
}

/** The elements of an item's first texts. Initials and glyphs count only if there is nothing else. */
export function textHolders(item: Element): Element[] {
  if (!item.firstElementChild) return [item];
  const holders: Element[] = [];
  let short: Element | undefined;
  let budget = MAX_NODES_SEARCHED;
  const visit = (parent: Element): void => {
    for (let node = parent.firstChild; node && holders.length < MAX_TEXTS && budget-- > 0; node = node.nextSibling) {
      if (node instanceof Element) visit(node);
      else if (node instanceof Text && HAS_WORD.test(node.data) && holders.at(-1) !== parent) {
        if (/^\s*[A-Z\d]{1,2}\s*$/.test(node.data)) short ??= parent;
        else holders.push(parent);
      }
    }
  };
  visit(item);
  return holders.length > 0 ? holders : [short ?? item];
}

function pathTo(inner: Element, outer: Element): Element[] {
  const path = [inner];
  for (let at = inner; at !== outer && at.parentElement; at = at.parentElement) path.unshift(at.parentElement);
  return path;
}

export const partsOf = (element: Element): Element[] => firstDescendants(element, MAX_PARTS);

export function wordedMember(element: Element, item: Element): Member {
  const holders = textHolders(element);
  const paths = holders.map((holder) => pathTo(holder, item));
  const layers = pathTo(element, item);
  // A row is often painted on its cells, or on the one box inside it.
  const inner = element.firstElementChild;
  if (inner && (element.localName === 'tr' || element.childNodes.length === 1)) layers.push(inner);
  const tags = paths[0]?.map(({ localName }) => localName).filter((tag) => tag !== 'b' && tag !== 'strong');
  const markup = paths.map((path) => path.map((part) => part.localName + markupOf(part))).join();
  return {
    element,
    layers,
    holders,
    depths: holders.map((holder) => pathTo(holder, element).length),
    shape: `${element.role} ${tags} ${element.localName === 'tr' && element.childElementCount}`,
    markup,
  };
}

/** It shows no words, or only a count beside a picture. */
export function isIcon(element: Element): boolean {
  const text = element.textContent;
  return !HAS_WORD.test(text) || (!HAS_WORD.test(text.replace(COUNT, '')) && element.querySelector('svg,i') !== null);
}

export function iconMember(element: Element): Member {
  const parts = partsOf(element);
  const drawing = parts.findLast((part) => part instanceof SVGElement);
  const layers = parts[0] && !drawing ? [element, parts[0]] : [element];
  const markup = [element, ...parts].map(markupOf).join();
  const shape = `${element.localName} ${element.role} ${element.textContent.replace(COUNT, '').trim()} ${parts[0]?.localName}`;
  return { element, layers, holders: [drawing ?? parts[0] ?? element], depths: [1], shape, markup };
}
