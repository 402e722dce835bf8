// What a person sees of an element, kept as a tree of the walk's nodes.
import { maskCardNumbers, maskUrl } from '../../shared/secrets.ts';
import { shorten, squeeze, withoutInvisibles } from '../../shared/text.ts';
import type { Work } from '../dom/slices.ts';
import { isFrame } from '../dom/tree.ts';
import { isReadable, isSeen, showsContent } from '../dom/visibility.ts';
import { canvasLabel } from './picture-words.ts';
import { type PageNode, type Visitor, walk } from './walk.ts';

/** Deeper nodes become siblings at this depth, so that those who read the tree may recurse. */
const MAX_DEPTH = 200;
const MAX_ALT = 100;
const MIN_IMAGE_WIDTH = 24;
const MIN_ICON_WIDTH = 8;

export interface TreeNode extends PageNode {
  children: (TreeNode | string)[];
  /** How many characters it shows, and how many of them are in links. */
  length: number;
  linked: number;
}

export interface TreeOptions {
  /** Keeps text that is rendered but hidden, such as a label for screen readers. */
  keepsHidden?: boolean;
  /** A selector for descendants to leave out. */
  without?: string;
  /** The text that stands for a native field. */
  fieldText?: (field: Element) => string;
  /** False if no ancestor of the root is scrolled. */
  inScroller?: boolean;
}

function addText(node: TreeNode, text: string): void {
  // The zero character marks a frame's place.
  node.children.push(withoutInvisibles(text).replaceAll('\0', ''));
  node.length += text.trim().length;
}

/** There is no tree if the root is hidden. */
export function* readTree(root: Element, options: TreeOptions): Work<{ tree?: TreeNode; complete: boolean }> {
  const { keepsHidden, without, fieldText, inScroller } = options;
  const open: TreeNode[] = [];
  let tree: TreeNode | undefined;
  const visitor: Visitor<TreeNode> = {
    // A label's drawn words are often its toggle's state, and a name must last.
    readsDrawnText: !keepsHidden,
    enter(met, parent) {
      if (parent && without && met.element.matches(without)) return undefined;
      // A cell that is hidden from sight still takes up its column.
      const keepsPlace = parent?.tag === 'tr' && met.parent === parent && met.structure === 'cell';
      // A fixed descendant may still show, and then joins the nearest ancestor that does.
      if (met.hidden && !keepsHidden && !keepsPlace) return met.hidden === 'clipped' ? parent : undefined;
      const node: TreeNode = Object.assign(met, { children: [], length: 0, linked: 0 });
      if (fieldText && node.visible && /^(input|select|textarea)$/.test(node.tag))
        addText(node, fieldText(node.element));
      if (node.tag === 'canvas' && node.visible && showsContent(node.element))
        addText(node, ` ${canvasLabel(node.element)} `);
      (open[MAX_DEPTH] ?? parent)?.children.push(node);
      open.push(node);
      tree ??= node;
      return node;
    },
    text(text, met, node) {
      if (met === node && (keepsHidden || text.trim() === '' || isReadable(node))) addText(node, text);
    },
    leave(node, parent) {
      if (node === parent) return;
      open.pop();
      if (node.tag === 'a') node.linked = node.length;
      if (!parent) return;
      parent.length += node.length;
      parent.linked += node.linked;
    },
  };
  const complete = yield* walk(root, visitor, inScroller);
  return { tree, complete };
}

export const childNodesOf = (node: TreeNode): TreeNode[] => node.children.filter((child) => typeof child !== 'string');

/** The outermost nodes that pass the test, in reading order. */
export const findNodes = (node: TreeNode, test: (node: TreeNode) => boolean): TreeNode[] =>
  test(node) ? [node] : findBelow(node, test);

export const findBelow = (node: TreeNode, test: (node: TreeNode) => boolean): TreeNode[] =>
  childNodesOf(node).flatMap((child) => findNodes(child, test));

export const showsFrame = ({ element, visible }: PageNode): boolean =>
  visible && isFrame(element) && showsContent(element);

export const isIcon = (image: Element): boolean => image.clientWidth < MIN_IMAGE_WIDTH;

/** An image's alt text. An icon's counts only if the words around it do not say the same. */
export function imageText({ element, visible }: PageNode): string {
  const alt = visible ? squeeze(element.getAttribute('alt') ?? '') : '';
  if (!alt || !isIcon(element)) return alt;
  const words = alt.toLowerCase().replace(/\s*\b(icon|logo|avatar|image)$/, '');
  const around = element.closest('p,li,tr,[role=row]') ?? element.parentElement;
  return element.clientWidth < MIN_ICON_WIDTH || around?.textContent.toLowerCase().includes(words) ? '' : alt;
}

/** A card number is masked first, since a part of one would not be known. */
export const shortAlt = (alt: string): string => shorten(maskCardNumbers(alt), MAX_ALT);

export const imageIn = (box: Element): Element | null => box.querySelector('img[alt]');

/** The alt text of the picture that a box with no words shows. */
export function pictureIn(box: Element): string {
  const image = imageIn(box);
  const alt = image && !isIcon(image) && isSeen(image) ? squeeze(image.getAttribute('alt') ?? '') : '';
  return shortAlt(alt);
}

/** An address that leads somewhere, absolute and masked. */
export function addressOf(element: Element, attribute: string): string | undefined {
  const given = element.getAttribute(attribute)?.trim();
  if (!given || given === '#' || !URL.canParse(given, element.baseURI)) return undefined;
  const { href, protocol } = new URL(given, element.baseURI);
  return protocol === 'javascript:' || protocol === 'data:' ? undefined : maskCardNumbers(maskUrl(href));
}

export const linkOf = ({ element, tag, visible }: PageNode): string | undefined =>
  (tag === 'a' || tag === 'area') && visible ? addressOf(element, 'href') : undefined;
