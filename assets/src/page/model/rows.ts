// Finds the row or card that holds a control, and reads its texts: they tell one row's "Delete" from another's.

import { squeeze, withoutClocks } from '../../shared/text.ts';
import { SubtreeCache } from '../dom/subtree-cache.ts';
import { descendantAt, indexAmongSiblings } from '../dom/tree.ts';
import { labelsOf } from './names.ts';

export const ROWS = 'tr,li,article,[role=row],[role=listitem],[role=treeitem],[role=article]';
const NOT_IDENTIFYING =
  'button,select,textarea,script,style,svg,time,ul,ol,table,[contenteditable],[role=button],[role=timer],[role=code],[role=combobox],[role=menu],[role=group],[role=tooltip],[role=alert],[role=status]';
const MAX_TEXTS = 10;
const MAX_CLIMB = 6;
const MAX_LAYOUT_ROWS = 3;
/** In a small frame, any row takes half the height. */
const MIN_LAYOUT_HEIGHT = 200;
/** Checked by index: counting the children of a long list for each of its controls would be quadratic. */
const MAX_ROW_CHILDREN = 30;
/** On each side: comparing every row of a long table with every other would be quadratic. */
const MAX_SIBLINGS = 10;

/** Hidden text is included, so that hovering over a row does not change the result. */
export function rowTexts(row: Element, skip?: (element: Element) => boolean): string[] {
  const texts: string[] = [];
  const visit = (parent: Node, depth: number): void => {
    for (let node = parent.firstChild; node && texts.length < MAX_TEXTS; node = node.nextSibling) {
      if (node instanceof Text) {
        const text = node.data.trim() && withoutClocks(squeeze(node.data.slice(0, 200)));
        if (text) texts.push(text);
      } else if (node instanceof Element && depth < 12 && !node.matches(NOT_IDENTIFYING) && !skip?.(node)) {
        visit(node, depth + 1);
      }
    }
  };
  visit(row, 0);
  return texts;
}

/** Where a link leads. Nothing if only a script knows, as when `#confirm` opens one dialog for every row. */
export function destinationOf(element: Element): string | undefined {
  const href = element.localName === 'a' && !element.hasAttribute('onclick') && element.getAttribute('href');
  return href && !/^(#(?!!?\/.)|javascript:)/.test(href) ? href : undefined;
}

export function* siblingsOf(row: Element): Generator<Element> {
  for (const side of ['previousElementSibling', 'nextElementSibling'] as const) {
    let sibling = row[side];
    for (let seen = 0; sibling && seen < MAX_SIBLINGS; seen++, sibling = sibling[side]) yield sibling;
  }
}

/** Whether the element before or after `row` holds the same control at the same `path` of child indexes. */
function repeatsBeside(row: Element, path: number[], control: Element): boolean {
  return [row.previousElementSibling, row.nextElementSibling].some((sibling) => {
    if (sibling?.localName !== row.localName) return false;
    const other = descendantAt(sibling, path);
    if (other?.localName !== control.localName || other.getAttribute('type') !== control.getAttribute('type'))
      return false;
    const unlabelled = labelsOf(control).length === 0 || control.matches('[type=checkbox],[type=radio]');
    if (!unlabelled || other.textContent !== control.textContent || other.ariaLabel !== control.ariaLabel) return false;
    // An empty splitter and a bar of icon buttons both have no text, but are not the same control.
    return control.hasChildNodes() || !other.querySelector('a,button,input');
  });
}

/** A row of a table that lays out an application. Its text changes as the application is used. */
export function isLayoutRow(row: Element): boolean {
  const table = row instanceof HTMLTableRowElement && row.closest('table');
  if (!table || table.rows[MAX_LAYOUT_ROWS] || row.clientHeight < Math.max(innerHeight / 2, MIN_LAYOUT_HEIGHT))
    return false;
  return !table.tHead && ![...table.rows].some((one) => one.querySelector(':scope > th'));
}

const knownTexts = new SubtreeCache<string[]>();

/** Reads each row once, so an instance is good only while the DOM does not change. */
export class Rows {
  private readonly cache = new Map<Element, string[]>();
  private readonly found = new Map<Element, Element | undefined>();

  texts(row: Element | undefined): string[] {
    if (!row) return [];
    const texts = this.cache.get(row) ?? knownTexts.get(row, rowTexts);
    this.cache.set(row, texts);
    return texts;
  }

  /** The row that an element is in: one by tag or role, or a box that is repeated with the same control in it. */
  of(element: Element): Element | undefined {
    if (!this.found.has(element)) this.found.set(element, this.find(element));
    return this.found.get(element);
  }

  private find(element: Element): Element | undefined {
    const around = element.closest(ROWS);
    const declared = around && !isLayoutRow(around) ? around : null;
    const path: number[] = [];
    let current = element;
    const maxClimb = destinationOf(element) ? 0 : MAX_CLIMB;
    for (let level = 0; level < maxClimb; level++) {
      const parent = current.parentElement;
      if (!parent || current === declared || parent === declared || parent.children[MAX_ROW_CHILDREN]) break;
      path.unshift(indexAmongSiblings(current));
      if (repeatsBeside(parent, path, element) && this.texts(parent).length > 0) return parent;
      current = parent;
    }
    if (declared) return (this.texts(declared).length === 0 && declared.parentElement?.closest(ROWS)) || declared;
    const root = element.getRootNode();
    return root instanceof ShadowRoot ? this.of(root.host) : undefined;
  }

  *siblingTexts(row: Element): Generator<string[]> {
    for (const sibling of siblingsOf(row)) yield this.texts(sibling);
  }
}
