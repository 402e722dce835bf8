// Canvases as things to point at, and how much of a window they fill.
import type { Drawn } from '../../shared/drawn.ts';
import { areaOf } from '../../shared/geometry.ts';
import { contains, elementAt, lineage } from '../dom/tree.ts';
import { boxAround, styleOf } from '../dom/visibility.ts';
import { declaredRole } from '../model/roles.ts';
import { viewportPoints } from './sample-points.ts';

const MAX_LAYER_CLIMB = 5;
/** An application's own box is at most this many times the size of its canvas. */
const MAX_WIDGET_SIZE = 2;
/** No smaller canvas counts towards a page that is drawn. */
const MIN_LARGE_SIDE = 200;

/** It is painted over the layers that take the pointer, so their colour hides nothing. */
function isOnTop(canvas: Element): boolean {
  const { pointerEvents, position, zIndex } = styleOf(canvas);
  return pointerEvents === 'none' && position === 'absolute' && Number(zIndex) > 0;
}

function isSeeThrough(layer: Element, isUnder: boolean): boolean {
  const { backgroundColor, backgroundImage, backdropFilter, position } = styleOf(layer);
  const hasWords = [...layer.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isClear = /^rgba\(.*, 0\)$/.test(backgroundColor) && backgroundImage === 'none' && backdropFilter === 'none';
  return (
    (isClear || isUnder) &&
    position !== 'fixed' &&
    !hasWords &&
    !layer.matches('img,dialog,[role=dialog],[aria-busy=true]')
  );
}

/** Whether `hit` is a clear layer or a second canvas that an application lays over its canvas to take the pointer. */
export function isLayerOver(hit: Element, canvas: Element): boolean {
  if (canvas.localName !== 'canvas' || (declaredRole(hit) ?? 'canvas') !== 'canvas') return false;
  const widget = [...lineage(canvas)].slice(1, 1 + MAX_LAYER_CLIMB).find((outer) => contains(outer, hit));
  if (!widget || widget === hit) return false;
  const layers = [...lineage(hit)].filter((layer) => !contains(layer, canvas));
  const isSnug = areaOf(boxAround(layers.at(-1) ?? hit)) <= MAX_WIDGET_SIZE * areaOf(boxAround(canvas));
  const isUnder = isOnTop(canvas) && hit.textContent.trim() === '';
  return isSnug && layers.every((layer) => isSeeThrough(layer, isUnder && styleOf(layer).zIndex === 'auto'));
}

/** How many pixels of the window show a canvas that takes the pointer. One behind a page's text is an ornament. */
export function drawnArea(canvases: Element[]): Drawn {
  const window = innerWidth * innerHeight;
  const large = canvases.filter(({ clientWidth, clientHeight }) => {
    return Math.min(clientWidth, clientHeight) >= MIN_LARGE_SIDE;
  });
  if (large.length === 0) return { canvas: 0, window };
  const points = viewportPoints();
  const drawn = points.filter(({ x, y }) => {
    const hit = elementAt(x, y);
    return large.some((canvas) => {
      const { left, top, right, bottom } = canvas.getBoundingClientRect();
      return hit && x >= left && x < right && y >= top && y < bottom && (hit === canvas || isLayerOver(hit, canvas));
    });
  });
  return { canvas: (drawn.length / points.length) * window, window };
}
