// The ways a page can keep content in its layout and still hide it from a person.
import { closest, lineage } from './tree.ts';

/** Further outside the page than any layout puts something by accident. */
const FAR = 500;
const EMPTY_CLIP_PATH = /^(inset\((50|[6-9]\d|100)%|circle\(0(px|%)?[ )])/;
const TRANSPARENT = /^rgba\(.*, 0(\.0[0-4]\d*)?\)$/;

const isAnimating = (element: Element): boolean =>
  element.getAnimations().some((animation) => animation.playState === 'running');

/** Something that is fading in counts as seen. */
export function isTransparent(element: Element, style: CSSStyleDeclaration): boolean {
  const { opacity } = style;
  return opacity !== '1' && Number(opacity) < 0.05 && !isAnimating(element);
}

function isClippedAway(style: CSSStyleDeclaration): boolean {
  const [top = 0, right = 9, bottom = 9, left = 0] = style.clip.match(/-?[\d.]+(?=px)/g)?.map(Number) ?? [];
  return right - left <= 1 || bottom - top <= 1 || EMPTY_CLIP_PATH.test(style.clipPath);
}

/** For a positioned element: whether it is clipped to nothing, or sits where no scrolling reaches. */
export function isOutOfReach(element: Element, style: CSSStyleDeclaration, inScroller: boolean): boolean {
  if (isClippedAway(style)) return true;
  if (!(element instanceof HTMLElement)) return false;
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const hasArea = width > 0 && height > 0;
  if (style.position === 'fixed' && !element.offsetParent) {
    const outside = right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
    return hasArea && outside && innerWidth > 0 && !isAnimating(element);
  }
  if (inScroller) return element.offsetLeft + width < -10 * FAR || element.offsetTop + height < -10 * FAR;
  const margin = hasArea ? 0 : -FAR;
  const leftLimit = style.direction === 'rtl' ? -10 * FAR : margin;
  const outside = right + scrollX <= leftLimit || bottom + scrollY <= margin || left + scrollX > 18 * FAR;
  return outside && !isAnimating(element);
}

/** For a block of text: whether it is scaled to nothing, or pushed off the page by a margin or a transform. */
export function isBoxUnseen(box: DOMRect, inScroller: boolean): boolean {
  if (box.width === 0 && box.height === 0) return true;
  // Reading the scroll position is slow, so it comes last.
  if (inScroller || (box.right >= -4 * FAR && box.bottom >= -4 * FAR)) return false;
  return box.right + scrollX < -4 * FAR || box.bottom + scrollY < -4 * FAR;
}

/** Only where nothing could lie between the text and the background: in plain flow, with no image behind it. */
function blendsIn(element: Element, color: string): boolean {
  for (const current of lineage(element)) {
    const style = getComputedStyle(current);
    if (style.backgroundImage !== 'none' || style.display.includes('grid')) return false;
    if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor === color;
    if (style.position !== 'static' || style.transform !== 'none' || style.marginTop.startsWith('-')) return false;
    if (current.previousElementSibling?.matches('img,video,picture,canvas,svg')) return false;
  }
  return color === 'rgb(255, 255, 255)' && !getComputedStyle(element).colorScheme.includes('dark');
}

/** Whether the text directly inside an element is too small, too far indented or too faint to read. */
export function isTextUnreadable(element: Element, style: CSSStyleDeclaration, inline: boolean): boolean {
  if (Number.parseFloat(style.fontSize) < 2) return true;
  if (!inline && Number.parseFloat(style.textIndent) < -FAR) return true;
  if (element instanceof SVGElement) return false;
  const { color } = style;
  if (TRANSPARENT.test(color)) {
    return !closest(element, (current) => getComputedStyle(current).backgroundClip.includes('text'));
  }
  // Looking behind every piece of text would double the cost of a walk.
  const suspect = color === 'rgb(255, 255, 255)' || element.hasAttribute('style');
  return suspect && (EMPTY_CLIP_PATH.test(style.clipPath) || (style.textShadow === 'none' && blendsIn(element, color)));
}

/** A minimap, or a gutter of line numbers. */
export function isEditorTrim(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.localName === 'canvas') return true;
  return element.ariaHidden === 'true' && style.cursor !== 'text' && /^\d+$/.test(element.textContent);
}

/** Whether an element takes part in layout. A transparent one does: it can still be clicked. */
export function isRendered(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  return (
    getComputedStyle(element).display === 'contents' && [...element.querySelectorAll(':scope > *')].some(isRendered)
  );
}

export function isSeen(element: Element): boolean {
  if (!isRendered(element)) return false;
  return !closest(element, (current) => {
    const style = getComputedStyle(current);
    if (isTransparent(current, style)) return true;
    if (style.position !== 'static' && isOutOfReach(current, style, true)) return true;
    if (style.overflow === 'visible' || current === document.body || current === document.documentElement) return false;
    const { width, height } = current.getBoundingClientRect();
    return width <= 1 || height <= 1;
  });
}
