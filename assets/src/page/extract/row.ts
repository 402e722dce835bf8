// What tables and cards have in common: rows of named texts, and the fields that a caller picks from them.
import type { Cells } from '../../protocol.ts';
import { MASK, maskCardNumbers } from '../../shared/secrets.ts';
import { atOnce } from '../dom/slices.ts';
import { queryAll } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { isSecretAttribute } from '../format/html.ts';
import { iconText } from '../model/icons.ts';
import { nameOf } from '../model/names.ts';
import { isDrawnToggle, stateWords } from '../model/state-words.ts';
import { fieldText } from '../model/states.ts';
import { plainText } from '../model/text.ts';
import { addressOf, findNodes, linkOf, readTree, type TreeNode } from '../model/visible-tree.ts';

export type Fields = Record<string, string>;

export interface FoundRow {
  element: Element;
  box: DOMRect;
  /** Its number in the whole list, where the page gives one. */
  index?: number;
  cells: Cells;
}

export interface Shown {
  text: string;
  urls: string[];
}

const PLACEHOLDER = /^(loading|please wait|(正在)?(加载|載入|読み込み)中?)( more| rows| data)?[\s.…]*$/i;

export const urlColumn = (name: string): string => `${name}_url`;

/** A row that is empty, or only holds the place of one that is on its way. */
export const isBlank = ({ cells, element }: FoundRow): boolean =>
  element.ariaBusy === 'true' || cells.every(([, value]) => value === '' || PLACEHOLDER.test(value));

/** The state of a switch that is drawn over a hidden input, or with none. */
function toggleText(cell: Element): string {
  const parts = [cell, ...cell.querySelectorAll('*')];
  const field = parts.find((part) => part.matches('input[type=checkbox],input[type=radio],[aria-checked]'));
  if (field) return field.parentElement?.checkVisibility() ? fieldText(field) : '';
  const drawn = parts.slice(1).filter((part) => isDrawnToggle(part) && part.checkVisibility());
  // Without a state word it may be off, or keep its state in some other way.
  return drawn.flatMap(stateWords).some((word) => /^(active|checked|on)$/.test(word)) ? '☑' : '';
}

export function shownIn(node: TreeNode): Shown {
  const urls = findNodes(node, ({ tag }) => tag === 'a').flatMap((link) => linkOf(link) ?? []);
  // A checkmark or a flag is often only a picture.
  const icon = (): string => findNodes(node, (part) => iconText(part) !== '').map(iconText)[0] ?? '';
  const picture = (): string => {
    const [image] = findNodes(node, ({ element, visible }) => visible && element.matches('img[alt],[role=img]'));
    return image ? (image.element.getAttribute('alt') ?? nameOf(image.element, 'img', '')) : icon();
  };
  return {
    text: (plainText(node, { marksStruck: true }) || toggleText(node.element) || maskCardNumbers(picture())).trim(),
    urls: [...new Set(urls)],
  };
}

let trees = new WeakMap<Element, { stamp: string; tree: TreeNode }>();

export function forgetTrees(): void {
  trees = new WeakMap();
}

/** A long list is read again after each scroll, so a tree is kept while its element's HTML stays the same. */
export function treeOf(element: Element): TreeNode | undefined {
  const stamp = element.outerHTML;
  const known = trees.get(element);
  if (known?.stamp === stamp) return known.tree;
  const tree = atOnce(readTree(element, { fieldText })).tree;
  // HTML does not show a field's value or a shadow root's content.
  if (tree?.length && element.textContent.trim() && !/<(\w+-|input|select|textarea|slot)/.test(stamp))
    trees.set(element, { stamp, tree });
  return tree;
}

/** `a@href` is that attribute of the match; with no selector, the row itself is meant. */
function parseField(field: string): { selector: string; attribute?: string } {
  const [, selector = '', attribute] = /^(.*?)(?:@([\w:-]+))?$/s.exec(field.trim()) ?? [];
  return { selector: selector.trim().replace(/^(?=>)|^\.?$/, ':scope'), attribute };
}

export function isSelector(field: string): boolean {
  try {
    document.createElement('div').matches(parseField(field).selector);
    return true;
  } catch {
    return false;
  }
}

export function matchIn(parts: Element[], field: string): Element | undefined {
  const { selector, attribute } = parseField(field);
  const matches = parts.flatMap((part) => {
    const inside = queryAll(selector, part);
    return inside.length === 0 && part.matches(selector) ? part : inside;
  });
  return attribute ? matches.find((match) => match.hasAttribute(attribute)) : matches.find(isSeen);
}

export const countMatched = (row: Element, fields: Fields): number =>
  Object.values(fields).filter((field) => matchIn([row], field)).length;

function attributeOf(element: Element, attribute: string): string {
  if (isSecretAttribute(element, attribute)) return MASK;
  const isAddress = /^(data-)?(href|src)$/.test(attribute);
  return isAddress ? (addressOf(element, attribute) ?? '') : maskCardNumbers(element.getAttribute(attribute) ?? '');
}

/** `parts` are the elements of one row: a grid with pinned columns has several. `byColumn` is for fields that name a column. */
export function pickFields(parts: Element[], fields: Fields, byColumn?: Map<string, string>): Cells {
  return Object.entries(fields).flatMap(([name, field]): Cells => {
    if (byColumn?.has(field)) return [[name, byColumn.get(field) as string]];
    const element = matchIn(parts, field);
    const wantsAddress = element?.matches('a[href]') && /^(url|href)$/i.test(name);
    const attribute =
      parseField(field).attribute ?? (wantsAddress ? 'href' : element?.matches('img') ? 'src' : undefined);
    if (element && attribute) return [[name, attributeOf(element, attribute)]];
    const node = element && treeOf(element);
    const url = node && !Object.hasOwn(fields, urlColumn(name)) && linkOf(node);
    const text: Cells = [[name, node ? shownIn(node).text : '']];
    return url ? [...text, [urlColumn(name), url]] : text;
  });
}
