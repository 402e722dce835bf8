// The rule of what a person sees. A page can keep content in its layout and still hide it in many ways.
import { canvasAround, imageOf } from './pictures.ts';
import { TaskCache } from './task-cache.ts';
import { closest, lineage, parentOf, renderedChildren } from './tree.ts';

const MIN_FRAME_SIZE = 8;
/** Further outside the page than any layout puts something by accident. */
const FAR = 500;
const EMPTY_CLIP_PATH = /^(inset\((50|[6-9]\d|100)%|circle\(0(px|%)?[ )])/;
const TRANSPARENT = /^rgba\(.*, 0(\.0[0-4]\d*)?\)$/;
const UNMEASURED = new Set(['inline', 'contents', 'table-cell']);

const isAnimating = (element: Element): boolean =>
  element.getAnimations().some((animation) => animation.playState === 'running');

/** A computed style is live, so keeping it saves making and collecting it on every walk. */
const styles = new WeakMap<Element, CSSStyleDeclaration>();

export function styleOf(element: Element): CSSStyleDeclaration {
  let style = styles.get(element);
  if (!style) {
    style = getComputedStyle(element);
    styles.set(element, style);
  }
  return style;
}

/** A transparent element can still be clicked, and a fixed one escapes a clipped ancestor. */
type Hidden = 'absent' | 'clipped' | 'transparent';

/** What hides an element with all its content. The first rule that holds is the reason. */
const HIDDEN_ELEMENT: { reason: Hidden; holds: (node: Appearance) => boolean }[] = [
  { reason: 'absent', holds: ({ display }) => display === 'none' },
  {
    reason: 'clipped',
    holds: (node) => node.position !== 'static' && node.position !== 'sticky' && isOutOfReach(node),
  },
  { reason: 'clipped', holds: (node) => node.overflow !== 'visible' && node.tag !== 'body' && isCollapsed(node) },
  { reason: 'clipped', holds: ({ parent, position }) => parent?.hidden === 'clipped' && position !== 'fixed' },
  {
    reason: 'transparent',
    holds: (node) => node.parent?.hidden === 'transparent' || (isTransparent(node) && !isNamedMark(node)),
  },
];

/** What hides the text directly inside an element that is not hidden itself. */
const HIDDEN_TEXT: ((node: Appearance) => boolean)[] = [
  ({ style }) => Number.parseFloat(style.fontSize) < 2,
  ({ style, display }) => display !== 'inline' && Number.parseFloat(style.textIndent) < -FAR,
  isTooFaint,
  isBoxUnseen,
];

/** How an element is rendered. Styles are slow to read, so each is read once. */
export class Appearance {
  readonly position: string = 'static';
  readonly overflow: string = 'visible';
  /** Its own `visibility`, which a child may set again. */
  readonly visible: boolean;
  readonly hidden: Hidden | undefined;
  /** It is a canvas's fallback content or an image's area, and shows where that picture does. */
  readonly isInPicture: boolean;
  box: DOMRect | undefined;
  readable: boolean | undefined;

  constructor(
    readonly element: Element,
    readonly parent: Appearance | undefined,
    /** Something around it is scrolled, so lying outside the page does not hide it. A parent's value wins. */
    readonly inScroller: boolean,
    readonly tag = element.localName,
    readonly style = styleOf(element),
    readonly display = style.display,
  ) {
    if (tag !== 'html' && display !== 'contents') {
      this.position = style.position;
      // If one axis scrolls or hides, so does the other, and one is quicker to read.
      if (display !== 'inline' && style.overflowY !== 'visible') this.overflow = style.overflow;
    }
    if (parent) this.inScroller = parent.inScroller || (parent.overflow !== 'visible' && isScrolled(parent.element));
    this.visible = style.visibility === 'visible';
    this.isInPicture = !!parent && (parent.isInPicture || parent.tag === 'canvas' || parent.tag === 'img');
    this.hidden = this.isInPicture ? parent?.hidden : HIDDEN_ELEMENT.find(({ holds }) => holds(this))?.reason;
  }
}

export const isScrolled = (element: Element): boolean =>
  element !== document.scrollingElement && (element.scrollTop !== 0 || element.scrollLeft !== 0);

export function boxOf(node: Appearance): DOMRect {
  node.box ??= node.isInPicture && node.parent ? boxOf(node.parent) : node.element.getBoundingClientRect();
  return node.box;
}

/** Something that is fading in counts as seen. */
export function isTransparent({ element, style: { opacity } }: Appearance): boolean {
  return opacity !== '1' && Number(opacity) < 0.05 && !isAnimating(element);
}

/** A line chart keeps its points transparent until they are hovered, and names them for screen readers. */
const isNamedMark = ({ element }: Appearance): boolean =>
  element instanceof SVGGeometryElement && element.matches('[role=img][aria-label],[role=graphics-symbol][aria-label]');

/** Whether a frame or a canvas is large enough to show anything. */
export const showsContent = (element: Element): boolean =>
  element.clientWidth >= MIN_FRAME_SIZE && element.clientHeight >= MIN_FRAME_SIZE;

/** Whether a transform draws an element at less than half its width or height. */
function isSquashed(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return element instanceof HTMLElement && (width < element.offsetWidth / 2 || height < element.offsetHeight / 2);
}

/** In a popup that has just begun to grow into place, every row is less than a pixel high. */
const isBeingScaled = (element: Element): boolean =>
  element instanceof HTMLElement &&
  Math.min(element.offsetWidth, element.offsetHeight) > 1 &&
  !!closest(element, (box) => styleOf(box).transform !== 'none' && isSquashed(box) && isAnimating(box));

const isCollapsed = (node: Appearance): boolean =>
  Math.min(boxOf(node).width, boxOf(node).height) <= 1 &&
  node.element.getAnimations().length === 0 &&
  !isBeingScaled(node.element);

function isClippedAway(style: CSSStyleDeclaration): boolean {
  const [top = 0, right = 9, bottom = 9, left = 0] = style.clip.match(/-?[\d.]+(?=px)/g)?.map(Number) ?? [];
  return right - left <= 1 || bottom - top <= 1 || EMPTY_CLIP_PATH.test(style.clipPath);
}

/** Whether it is in a box that is fixed to the window, with nothing between them that could scroll it into view. */
function isPinned({ parent }: Appearance): boolean {
  for (let outer = parent; outer?.overflow === 'visible'; outer = outer.parent)
    if (outer.position === 'fixed') return outer.element instanceof HTMLElement && !outer.element.offsetParent;
  return false;
}

/** For a positioned element: whether it is clipped to nothing, or sits where no scrolling reaches. */
function isOutOfReach(node: Appearance): boolean {
  const { element, style, position, inScroller } = node;
  if (isClippedAway(style)) return true;
  if (!(element instanceof HTMLElement)) return false;
  const { left, top, right, bottom, width, height } = boxOf(node);
  const hasArea = width > 0 && height > 0;
  if (position === 'fixed' ? !element.offsetParent : isPinned(node)) {
    const outside = right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
    return hasArea && outside && innerWidth > 0 && !isAnimating(element);
  }
  if (inScroller) return element.offsetLeft + width < -10 * FAR || element.offsetTop + height < -10 * FAR;
  const margin = hasArea ? 0 : -FAR;
  const leftLimit = style.direction === 'rtl' ? -10 * FAR : margin;
  const outside = right + scrollX <= leftLimit || bottom + scrollY <= margin || left + scrollX > 18 * FAR;
  return outside && !isAnimating(element);
}

/** Whether the box around a text is scaled to nothing, or pushed off the page by a margin or a transform. */
function isBoxUnseen(node: Appearance): boolean {
  let holder = node;
  // Measuring every span, button and cell would slow the walk down, so the box around them is measured.
  while (holder.tag === 'button' || UNMEASURED.has(holder.display)) {
    if (!holder.parent) return false;
    holder = holder.parent;
  }
  const { width, height, right, bottom } = boxOf(holder);
  if (width === 0 && height === 0) return true;
  // Reading the scroll position is slow, so it comes last.
  if (holder.inScroller || (right >= -4 * FAR && bottom >= -4 * FAR)) return false;
  return right + scrollX < -4 * FAR || bottom + scrollY < -4 * FAR;
}

/** Only a text gets a range, since placing one counts the siblings before it. */
export function boxAround(node: Node): DOMRect {
  if (node instanceof Element) return node.getBoundingClientRect();
  const range = new Range();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

/** An element's background colour. It is `unknown` with an image or outside plain flow, and `none` if the parent's shows. */
const backgrounds = new TaskCache((element: Element): string => {
  const style = styleOf(element);
  if (style.backgroundImage !== 'none' || style.display.includes('grid')) return 'unknown';
  if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor;
  if (style.position !== 'static' || style.transform !== 'none' || style.marginTop.startsWith('-')) return 'unknown';
  return element.previousElementSibling?.matches('img,video,picture,canvas,svg') ? 'unknown' : 'none';
});

/** Whether the background is known to have the text's colour. */
function blendsIn(element: Element, color: string): boolean {
  for (const current of lineage(element)) {
    const background = backgrounds.get(current);
    if (background !== 'none') return background === color;
  }
  return color === 'rgb(255, 255, 255)' && !getComputedStyle(element).colorScheme.includes('dark');
}

function isTooFaint({ element, style }: Appearance): boolean {
  if (element instanceof SVGElement) return false;
  const { color } = style;
  if (TRANSPARENT.test(color)) {
    return !closest(element, (current) => getComputedStyle(current).backgroundClip.includes('text'));
  }
  // Looking behind every piece of text would double the cost of a walk.
  const suspect = color === 'rgb(255, 255, 255)' || element.hasAttribute('style');
  return suspect && (EMPTY_CLIP_PATH.test(style.clipPath) || (style.textShadow === 'none' && blendsIn(element, color)));
}

/** Whether a person can read the text directly inside an element. */
export function isReadable(node: Appearance): boolean {
  node.readable ??= node.visible && !node.hidden && (node.isInPicture || !HIDDEN_TEXT.some((holds) => holds(node)));
  return node.readable;
}

/** Whether an element with no box is an area of an image on show, or fallback content of such a canvas. */
export function isShownByPicture(element: Element): boolean {
  const canvas = canvasAround(element);
  if (!canvas) return imageOf(element) !== undefined;
  const outer = closest(element, (current) => current === canvas || /^(none)?$/.test(styleOf(current).display));
  return outer === canvas && canvas.checkVisibility({ visibilityProperty: true });
}

export const hasNoBox = (element: Element): boolean => styleOf(element).display === 'contents';

/** A text that is invisible or folded away has a box too, but `innerText` leaves it out. */
const rendersText = (element: Element): boolean =>
  [...element.childNodes].some((node) => node instanceof Text && boxAround(node).width > 0) &&
  element instanceof HTMLElement &&
  element.innerText.trim() !== '';

/** Whether an element takes part in layout. A transparent one does: it can still be clicked. */
export function isRendered(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  if (isShownByPicture(element)) return true;
  if (!hasNoBox(element)) return false;
  return renderedChildren(element).some((node) => node instanceof Element && isRendered(node)) || rendersText(element);
}

/** For one element, outside a walk. It may lie off the page by scrolling, so only a far place hides it. */
export function appearanceOf(element: Element): Appearance {
  let parent: Appearance | undefined;
  for (const ancestor of [...lineage(parentOf(element))].reverse()) parent = new Appearance(ancestor, parent, true);
  return new Appearance(element, parent, true);
}

export const isSeen = (element: Element): boolean => isRendered(element) && !appearanceOf(element).hidden;
