// What charts and canvases say in words.
import { shorten, squeeze } from '../../shared/text.ts';
import { wordSet } from './roles.ts';

/** A narrower drawing is an icon. */
const MIN_CHART_WIDTH = 48;
const MIN_MARKS_IN_SERIES = 20;
const MIN_DRAWING_SHARE = 0.9;
const MAX_DESCRIPTION = 1200;
const MAX_APOLOGY = 160;
const SVG_PARTS = wordSet('svg g path rect circle ellipse line polygon polyline use image');
const PICTURE_ROLES = wordSet('img image graphics-document');

export const isInChart = (element: Element): boolean =>
  element instanceof SVGElement &&
  (element.ownerSVGElement ?? element).getBoundingClientRect().width >= MIN_CHART_WIDTH;

function labelOf(element: Element): string {
  const first = element.firstElementChild;
  return squeeze(element.getAttribute('aria-label') ?? (first?.localName === 'title' ? first.textContent : ''));
}

/** A shape of a drawing that no label or class explains, such as a seat in a plan. */
export const isBareShape = (element: Element): boolean =>
  element instanceof SVGGeometryElement && element.classList.length === 0 && !labelOf(element) && isInChart(element);

/** The label of a chart's bar, point or slice. A group's label counts only if it says more than the words in it. */
function markLabel(element: Element): string {
  const label = labelOf(element);
  if (!label || !isInChart(element) || element.querySelector('foreignObject,[aria-label],:scope > * title')) return '';
  const shown = element.querySelector('text')?.textContent.trim();
  if (shown === undefined) return label;
  return !element.hasAttribute('aria-label') && label !== shown && label.includes(shown) ? label : '';
}

/** The words of a chart's mark, or the description of a whole picture that is no `<img>`. */
export function pictureWords(element: Element, tag: string, ariaRole: string | null): string {
  if (tag !== 'svg' && SVG_PARTS.has(tag)) return shorten(markLabel(element), MAX_DESCRIPTION);
  if (!ariaRole || !PICTURE_ROLES.has(ariaRole) || tag === 'img' || tag === 'canvas') return '';
  if (Math.min(element.clientWidth, element.clientHeight) < MIN_CHART_WIDTH) return '';
  const description = squeeze(element.querySelector(':scope > desc')?.textContent ?? '');
  return shorten([...new Set([labelOf(element), description])].filter(Boolean).join(': '), MAX_DESCRIPTION);
}

/** A snapshot gives this as the canvas's name. */
export const canvasLabel = (canvas: Element): string => shorten(labelOf(canvas), MAX_DESCRIPTION);

/** A whole drawing, or a box that one fills. */
export function isDrawingBox(element: Element): boolean {
  const drawing = element.localName === 'svg' ? element : element.querySelector(':scope > svg');
  return (
    !!drawing &&
    drawing.clientWidth * drawing.clientHeight >= MIN_DRAWING_SHARE * element.clientWidth * element.clientHeight
  );
}

/** A group of many marks, which a view may fold as it does a long list. */
export const isSeries = (element: Element, tag: string): boolean =>
  (tag === 'g' || tag === 'svg') && element.childElementCount >= MIN_MARKS_IN_SERIES && isInChart(element);

/** Fallback content that only says that the browser cannot draw the canvas is left out. One with figures says more. */
export function hasFallback({ textContent, children }: Element): boolean {
  const isPlain = [...children].every((child) => child.matches('p,div,span,br,a'));
  if (!isPlain || textContent.length > MAX_APOLOGY || /\b\d/.test(textContent)) return true;
  return !/browser|canvas|浏览器|瀏覽器/i.test(textContent);
}
