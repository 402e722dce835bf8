// The one traversal of the rendered tree. It keeps its own stack, so that no depth of nesting overflows the engine's.

import { READING_TIMES } from '../../shared/timing.ts';
import { type Attributes, Mirror, mirrorUpdates } from '../dom/mirror.ts';
import { areasOf } from '../dom/pictures.ts';
import { restartIfRemoved, type Work } from '../dom/slices.ts';
import { isFrame, renderedChildren, shadowOf } from '../dom/tree.ts';
import { Appearance, showsContent } from '../dom/visibility.ts';
import { drawnText } from './drawn-text.ts';
import { hasFallback, isSeries, pictureWords } from './picture-words.ts';
import { type Structure, structureOf, wordSet } from './roles.ts';

const MAX_ELEMENTS = 300_000;
const ELEMENTS_PER_STEP = 64;
/** A walk stops only inside an element with this many descendants, so never in the middle of a row or a control. */
const MIN_CUT_CONTAINER = 512;
const SKIPPED = wordSet('script style noscript template head title desc defs symbol metadata datalist annotation area');
const OPAQUE = wordSet('input select textarea iframe frame object video audio img progress meter');
const INLINE = /^(inline|contents|ruby|math)/;

/** An element as the walk meets it. */
export class PageNode extends Appearance {
  declare readonly parent: PageNode | undefined;
  readonly attributes: Attributes;
  readonly ariaRole: string | null;
  readonly structure: Structure | undefined;
  /** What it says as a picture, or as a mark in one. */
  readonly words: string;
  readonly block: boolean;
  readonly shadowRoot = shadowOf(this.element, this.tag);
  /** The document or the shadow root that it is in. */
  readonly treeRoot: Node = treeRootOf(this);
  /** The child elements that the walk has met, rendered or not. */
  childCount = 0;
  cursor: string | undefined;

  constructor(mirror: Mirror, parent: PageNode | undefined, inScroller: boolean, display: string) {
    const { element, tag, style } = mirror;
    const ariaRole = mirror.getAttribute('role');
    super(element, parent, inScroller, tag, style, display);
    this.attributes = mirror;
    this.ariaRole = ariaRole;
    this.structure = structureOf(tag, ariaRole);
    this.words = pictureWords(element, tag, ariaRole);
    this.block = display === 'block' || !INLINE.test(display) || this.words !== '' || isSeries(element, tag);
  }
}

const treeRootOf = ({ element, parent }: PageNode): Node =>
  parent && !parent.shadowRoot && parent.tag !== 'slot' ? parent.treeRoot : element.getRootNode();

/** It is read only when asked for, as it says nothing of a link or a button, or of what is in them. */
export function cursorOf(node: PageNode): string {
  node.cursor ??= node.style.cursor;
  return node.cursor;
}

/** `State` is what the visitor knows about an element while the walk is inside it. */
export interface Visitor<State> {
  /** Whether `text` also gets the words that CSS draws. */
  readsDrawnText?: boolean;
  /** Whether `text` may get a mirror's texts, which have no `source`. That is quicker. */
  readsMirror?: boolean;
  /** Returns nothing to leave the element out. */
  enter(node: PageNode, parent: State | undefined): State | undefined;
  /** Gets hidden text too; `isReadable(node)` tells. Words that CSS draws have no `source`. */
  text(text: string, node: PageNode, state: State, source?: Text): void;
  leave(state: State, parent: State | undefined): void;
  /** Whether to go into an element that was entered. */
  descends?(state: State): boolean;
}

type Child = Mirror | Node | string;

/**
 * Visits what is rendered under `root`, in reading order. Returns false if it stopped at its limit.
 * `inScroller` says that an ancestor of the root may be scrolled.
 */
export function* walk<State>(root: Element | Mirror, visitor: Visitor<State>, inScroller = true): Work<boolean> {
  const stack: { node: PageNode; state: State; content: readonly Child[]; next: number; startedAt: number }[] = [];
  const deadline = performance.now() + READING_TIMES.walk;
  const { TEXT_NODE, ELEMENT_NODE } = Node;
  const updatesAtStart = mirrorUpdates();
  let elements = 0;
  let isOverLimit = false;
  let complete = true;

  const enter = (mirror: Mirror, parent?: (typeof stack)[number]): void => {
    const { element, tag } = mirror;
    const isArea = parent?.node.tag === 'img';
    if (parent && SKIPPED.has(tag) && !isArea) return;
    if (parent && tag === 'object' && !isFrame(element)) return;
    const { style } = mirror;
    const display = isArea ? 'inline-block' : style.display;
    // An element outside the document has no computed style.
    if (!display) restartIfRemoved(element);
    if (parent && display === 'none') return;
    mirror.refresh(updatesAtStart);
    const node = new PageNode(mirror, parent?.node, inScroller, display);
    const state = visitor.enter(node, parent?.state);
    if (state === undefined) return;
    const skipsContent = node.block && !display.startsWith('table-') && style.contentVisibility === 'hidden';
    const isOpaque = OPAQUE.has(tag) || (tag === 'canvas' && !(hasFallback(element) && showsContent(element)));
    const isClosed = isOpaque || skipsContent || visitor.descends?.(state) === false;
    let content: readonly Child[] = [];
    if (!isClosed)
      content = visitor.readsMirror
        ? mirror.contentWith(node.shadowRoot)
        : renderedChildren(element, tag, node.shadowRoot);
    if (tag === 'img') content = areasOf(element as HTMLImageElement);
    if (node.words) content = [`${node.words} `, ...content];
    const drawn = visitor.readsDrawnText && !isClosed ? drawnText(node) : undefined;
    if (drawn?.[0]) content = [drawn[0], ...content];
    if (drawn?.[1]) content = [...content, drawn[1]];
    stack.push({ node, state, content, next: 0, startedAt: elements });
  };

  enter(root instanceof Mirror ? root : new Mirror(root));
  for (let level = stack.at(-1); level; level = stack.at(-1)) {
    let child = level.content[level.next++];
    if (child && isOverLimit && elements - level.startedAt >= MIN_CUT_CONTAINER) complete = false;
    if (child === undefined || !complete) {
      stack.pop();
      visitor.leave(level.state, stack.at(-1)?.state);
      continue;
    }
    if (typeof child === 'string') {
      visitor.text(child, level.node, level.state);
      continue;
    }
    if (!(child instanceof Mirror)) {
      const type = child.nodeType;
      if (type === TEXT_NODE) visitor.text((child as Text).data, level.node, level.state, child as Text);
      if (type !== ELEMENT_NODE) continue;
      child = new Mirror(child as Element);
    }
    level.node.childCount++;
    enter(child, level);
    if (++elements % ELEMENTS_PER_STEP > 0) continue;
    yield;
    isOverLimit = elements >= MAX_ELEMENTS || performance.now() > deadline;
  }
  return complete;
}
