// An element's text.
import { maskCardNumbers } from '../../shared/secrets.ts';
import { squeeze } from '../../shared/text.ts';
import { atOnce } from '../dom/slices.ts';
import { isStruck, pushStruck } from './struck.ts';
import { readTree, showsFrame, type TreeNode, type TreeOptions } from './visible-tree.ts';
import { type PageNode, type Visitor, walk } from './walk.ts';

/** Whether text in the node keeps its spaces and line breaks. */
export const isPreformatted = (node: PageNode, text: string): boolean =>
  /[^\S ]| {2}|^ | $/.test(text) && node.style.whiteSpaceCollapse !== 'collapse';

interface TextOptions {
  /** Gives what stands for a frame's content. */
  placeFrame?: (frame: Element) => string;
  /** Marks the parts that are struck out. A root that is struck out as a whole gives its bare value. */
  marksStruck?: boolean;
}

/** A line for each block, and a tab between cells. */
export function plainText(root: TreeNode, { placeFrame, marksStruck }: TextOptions = {}): string {
  const marks = marksStruck && !isStruck(root);
  const pieces: string[] = [];
  /** What separates the next text from the last: the strongest that was asked for. */
  let gap = '';
  const separate = (by: string): void => {
    if (by === '\n' ? !gap.includes('\n') : gap === '') gap = by;
  };
  const add = (text: string, struck = false): void => {
    if (text === '') return;
    const last = pieces.at(-1);
    const piece = last === undefined || (gap === '\n' && last.endsWith('\n')) ? text : gap + text;
    if (struck) pushStruck(pieces, piece);
    else pieces.push(piece);
    gap = '';
  };
  const visit = (node: TreeNode): void => {
    const isCell = node.display === 'table-cell';
    const around = isCell ? '' : node.block ? '\n' : node.display.startsWith('inline-') ? ' ' : '';
    if (node.tag === 'br') gap = `${gap.trim() === '' && !gap.includes('\n') ? '' : gap}\n`;
    else if (isCell && node.element.previousElementSibling) gap = `${gap === ' ' ? '' : gap}\t`;
    else separate(around);
    if (placeFrame && showsFrame(node)) add(placeFrame(node.element));
    for (const child of node.children) {
      if (typeof child !== 'string') visit(child);
      else if (isPreformatted(node, child)) add(child);
      else {
        if (/^\s/.test(child)) separate(' ');
        add(squeeze(child), marks && child.trim() !== '' && isStruck(node));
        if (/\s$/.test(child)) separate(' ');
      }
    }
    separate(around);
  };
  visit(root);
  return maskCardNumbers(pieces.join(''));
}

/** The words that a person sees in an element, on one line. */
export function textOf(element: Element, options: TreeOptions = {}): string {
  const { tree } = atOnce(readTree(element, options));
  return tree ? squeeze(plainText(tree)) : '';
}

export function linesIn(element: Element): string[] {
  const { tree } = atOnce(readTree(element, {}));
  return tree ? plainText(tree).split('\n').map(squeeze) : [];
}

/** An editor's value: every space as it was typed, and one line for each block. Secrets are not masked. */
export function editorValue(editor: Element): string {
  const lines = [''];
  const endLine = ({ block }: PageNode): unknown => block && lines.at(-1) !== '' && lines.push('');
  const visitor: Visitor<PageNode> = {
    enter(node, parent) {
      const { element, style } = node;
      const isPlaceholder = element.getAttribute('contenteditable') === 'false' && style.pointerEvents === 'none';
      if (parent && (isPlaceholder || element.ariaHidden === 'true')) return undefined;
      if (node.tag === 'br') lines.push('');
      else endLine(node);
      return node;
    },
    text: (text) => lines.push(lines.pop() + text),
    leave: endLine,
  };
  atOnce(walk(editor, visitor));
  return lines
    .join('\n')
    .replace(/\u00a0/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\n+$/, '');
}
