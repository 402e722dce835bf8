// The text that tells one row's "Delete" from another's.
import { squeeze } from '../../shared/text.ts';
import { labelsOf } from './names.ts';

const ROWS = 'tr,li,article,[role=row],[role=listitem],[role=treeitem],[role=article]';
const NOT_IDENTIFYING =
  'button,select,textarea,script,style,svg,time,ul,ol,table,[contenteditable],[role=button],[role=timer],[role=code],[role=combobox],[role=menu],[role=group],[role=tooltip],[role=alert],[role=status]';
const CLOCK =
  /\d+:\d\d(:\d\d)?([.,]\d+)?( ?[ap]m)?|\b1\d{12}\b|\b\d+(\.\d+)? ?(ms|s|secs?|seconds?|mins?|minutes?)\b( ago)?|\b\d+ ?(m|h|hours?) ago|just now|\d+ ?(秒|分钟|分|小时|時間)前?/gi;
const LOOKS_LIKE_ID = /#\d|[a-z]-?\d|(?<![\d.,$€£¥])\d{4,}(?![.,]\d)/i;
const MAX_PIECES = 10;
const MAX_CLIMB = 6;
/** Checked by index: counting the children of a long list for each of its controls would be quadratic. */
const MAX_ROW_PARTS = 30;

export const withoutClocks = (text: string): string => (/\d|just/i.test(text) ? text.replace(CLOCK, '') : text);
export const withoutDigits = (text: string): string => text.replace(/[\d.,]*\d/g, '0');

/** From the DOM, not from what is shown, so that hovering over a row does not change it. */
export function piecesOf(row: Element, skip?: (element: Element) => boolean): string[] {
  const pieces: string[] = [];
  const visit = (parent: Node, depth: number): void => {
    for (let node = parent.firstChild; node && pieces.length < MAX_PIECES; node = node.nextSibling) {
      if (node instanceof Text) {
        const piece = node.data.trim() && withoutClocks(squeeze(node.data.slice(0, 200)));
        if (piece) pieces.push(piece);
      } else if (node instanceof Element && depth < 12 && !node.matches(NOT_IDENTIFYING) && !skip?.(node)) {
        visit(node, depth + 1);
      }
    }
  };
  visit(row, 0);
  return pieces;
}

/** Whether a like sibling of `row` holds the same control at the same place. */
function repeatsBeside(row: Element, path: number[], control: Element): boolean {
  return [row.previousElementSibling, row.nextElementSibling].some((sibling) => {
    if (sibling?.localName !== row.localName) return false;
    const twin = path.reduce<Element | undefined>((at, index) => at?.children[index], sibling);
    if (twin?.localName !== control.localName || twin.getAttribute('type') !== control.getAttribute('type'))
      return false;
    const unlabelled = labelsOf(control).length === 0 || control.matches('[type=checkbox],[type=radio]');
    if (!unlabelled || twin.textContent !== control.textContent || twin.ariaLabel !== control.ariaLabel) return false;
    // An empty box, such as a splitter, has no more words than a bar of icons, and is not its like.
    return control.hasChildNodes() || !twin.querySelector('a,button,input');
  });
}

/** The row that an element is in: a declared one, or a box that is repeated with the same control in it. */
export function rowOf(element: Element, piecesFor: (row: Element) => string[]): Element | undefined {
  const declared = element.closest(ROWS);
  const path: number[] = [];
  let current = element;
  for (let level = 0; level < MAX_CLIMB && element.localName !== 'a'; level++) {
    const parent = current.parentElement;
    if (!parent || current === declared || parent === declared || parent.children[MAX_ROW_PARTS]) break;
    path.unshift(Array.prototype.indexOf.call(parent.children, current));
    if (repeatsBeside(parent, path, element) && piecesFor(parent).length > 0) return parent;
    current = parent;
  }
  if (declared) return piecesFor(declared).length > 0 ? declared : (declared.parentElement?.closest(ROWS) ?? declared);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? rowOf(root.host, piecesFor) : undefined;
}

const unspaced = (pieces: string[]): string => pieces.join('').replaceAll(' ', '');

function isWithin(few: string[], many: string[]): boolean {
  let found = 0;
  for (const piece of many) if (piece === few[found]) found++;
  return found === few.length;
}

/**
 * Whether a row that said `before` is still the same row. Text may come or go, as an error message does, and a
 * quantity or a total may change, so long as what is left still tells the row from its siblings.
 */
export function isSameRow(before: string[], now: string[], row: Element): boolean {
  if (before.length === now.length && before.every((piece, at) => piece === now[at])) return true;
  // Highlighting splits the same words into other pieces.
  if (before.length !== now.length && unspaced(before) === unspaced(now)) return true;
  if (before[0] !== now[0]) return false;
  let kept = before.length < now.length ? before : now;
  if (before.length === now.length) {
    const onlyAmounts = before.every((piece, at) => {
      const other = now[at] ?? '';
      return piece === other || (withoutDigits(piece) === withoutDigits(other) && !LOOKS_LIKE_ID.test(piece));
    });
    if (!onlyAmounts) return false;
    kept = before.filter((piece, at) => piece === now[at]);
  } else if (!isWithin(kept, kept === before ? now : before)) return false;
  let alike = 0;
  for (const sibling of siblingsOf(row)) if (isWithin(kept, piecesOf(sibling))) alike++;
  return alike === 0;
}

/** The nearest ones: comparing every row of a long table with every other would be quadratic. */
function* siblingsOf(row: Element): Generator<Element> {
  for (const side of ['previousElementSibling', 'nextElementSibling'] as const) {
    let sibling = row[side];
    for (let seen = 0; sibling && seen < 10; seen++, sibling = sibling[side]) yield sibling;
  }
}
