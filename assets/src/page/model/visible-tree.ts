// What a person sees of an element, as a tree of plain nodes: through shadow roots and slots, with secrets masked.
import { maskCardNumbers, maskUrl } from '../../shared/secrets.ts';
import { isFrame, lineage, parentOf, shadowOf } from '../dom/tree.ts';
import { isBoxUnseen, isOutOfReach, isTextUnreadable, isTransparent } from '../dom/visibility.ts';
import { maskedValue } from './secrets.ts';
import { checkedState, fieldValue } from './states.ts';
import { MAX_ELEMENTS } from './walk.ts';

/** Whatever lies deeper is hung side by side at this depth, so that those who read the tree may recurse. */
const MAX_DEPTH = 200;
const MAX_MS = 8000;
const SKIPPED = /^(script|style|noscript|template|head|title|desc|defs|symbol|metadata|datalist|annotation|object)$/;
const CHILDLESS = /^(input|select|textarea|iframe|frame|canvas|video|audio|img|progress|meter|br)$/;
const INLINE = /^(inline|contents|ruby|math)/;

export interface Seen {
  element: Element;
  tag: string;
  display: string;
  block: boolean;
  /** Its text keeps its spaces and line breaks. */
  preformatted: boolean;
  visible: boolean;
  children: (Seen | string)[];
  /** How many characters it shows, and how many of them are in links. */
  length: number;
  linked: number;
}

interface Level {
  node: Seen;
  style: CSSStyleDeclaration;
  /** In reverse order. */
  pending: Node[];
  inScroller: boolean;
  readable?: boolean;
}

/** The nodes that are rendered in an element's place. */
export function renderedChildren(element: Element): Node[] {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) return [...element.querySelectorAll(':scope > summary')];
  const nodes: Node[] = [];
  for (let node = (shadowOf(element) ?? element).firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

const isScrolled = (element: Element): boolean =>
  element !== document.scrollingElement && (element.scrollTop !== 0 || element.scrollLeft !== 0);

function isHidden(element: Element, style: CSSStyleDeclaration, inScroller: boolean): boolean {
  const { display, position } = style;
  if (display === 'none' || isTransparent(element, style)) return true;
  if (display === 'contents' || element === document.documentElement || element === document.body) return false;
  if (position !== 'static' && position !== 'sticky' && isOutOfReach(element, style, inScroller)) return true;
  if (display === 'inline' || style.overflow === 'visible') return false;
  const { width, height } = element.getBoundingClientRect();
  return width <= 1 || height <= 1;
}

function fieldText(element: Element): string {
  if (element instanceof HTMLInputElement && /^(button|submit|reset)$/.test(element.type)) return element.value;
  const checked = checkedState(element);
  if (checked !== undefined) return checked === true ? '☑' : '☐';
  return maskedValue(element, fieldValue(element));
}

function enter(element: Element, inScroller: boolean): Level | undefined {
  const tag = element.localName;
  if (SKIPPED.test(tag)) return undefined;
  const style = getComputedStyle(element);
  if (isHidden(element, style, inScroller)) return undefined;
  const { display } = style;
  const node: Seen = {
    element,
    tag,
    display,
    block: !INLINE.test(display),
    preformatted: style.whiteSpaceCollapse !== 'collapse',
    visible: style.visibility === 'visible',
    children: [],
    length: 0,
    linked: 0,
  };
  const closed = CHILDLESS.test(tag) || (node.block && style.contentVisibility === 'hidden');
  if (node.visible && /^(input|select|textarea)$/.test(tag)) addText(node, fieldText(element));
  const pending = closed ? [] : renderedChildren(element).reverse();
  return { node, style, pending, inScroller: inScroller || (style.overflow !== 'visible' && isScrolled(element)) };
}

function addText(node: Seen, text: string): void {
  // The zero character marks a frame's place.
  node.children.push(text.replaceAll('\0', ''));
  node.length += text.trim().length;
}

function isReadable({ node, style, inScroller }: Level): boolean {
  if (!node.visible || isTextUnreadable(node.element, style, node.display === 'inline')) return false;
  return node.display === 'contents' || !isBoxUnseen(node.element.getBoundingClientRect(), inScroller);
}

/** Nothing if the root is hidden. `inScroller` spares a caller with many roots the look at their ancestors. */
export function seenTree(
  root: Element,
  inScroller = [...lineage(parentOf(root))].some(isScrolled),
): (Seen & { truncated: boolean }) | undefined {
  const first = enter(root, inScroller);
  if (!first) return undefined;
  const stack = [first];
  const deadline = performance.now() + MAX_MS;
  let elements = 0;
  let truncated = false;
  for (let level = stack.at(-1); level; level = stack.at(-1)) {
    const { node } = level;
    const next = truncated ? undefined : level.pending.pop();
    if (!next) {
      stack.pop();
      if (node.tag === 'a') node.linked = node.length;
      const parent = stack.at(-1)?.node;
      if (parent) Object.assign(parent, { length: parent.length + node.length, linked: parent.linked + node.linked });
    } else if (next instanceof Text) {
      if (next.data.trim() !== '') level.readable ??= isReadable(level);
      if (level.readable || next.data.trim() === '') addText(node, next.data);
    } else if (next instanceof Element) {
      const child = enter(next, level.inScroller);
      if (child) {
        (stack[MAX_DEPTH]?.node ?? node).children.push(child.node);
        stack.push(child);
      }
      if (++elements % 1024 === 0) truncated = elements >= MAX_ELEMENTS || performance.now() > deadline;
    }
  }
  return Object.assign(first.node, { truncated });
}

export const childNodesOf = (node: Seen): Seen[] => node.children.filter((child) => typeof child !== 'string');

/** The outermost nodes that pass the test, in reading order. */
export function findSeen(node: Seen, test: (node: Seen) => boolean): Seen[] {
  return test(node) ? [node] : childNodesOf(node).flatMap((child) => findSeen(child, test));
}

export const showsFrame = ({ element, visible }: Seen): boolean =>
  visible && isFrame(element) && element.clientWidth >= 8 && element.clientHeight >= 8;

/** An address that leads somewhere, absolute and masked. */
export function addressOf(element: Element, attribute: string): string | undefined {
  const given = element.getAttribute(attribute)?.trim();
  if (!given || given === '#' || !URL.canParse(given, element.baseURI)) return undefined;
  const { href, protocol } = new URL(given, element.baseURI);
  return protocol === 'javascript:' || protocol === 'data:' ? undefined : maskCardNumbers(maskUrl(href));
}

export const linkOf = ({ element, tag, visible }: Seen): string | undefined =>
  tag === 'a' && visible ? addressOf(element, 'href') : undefined;
