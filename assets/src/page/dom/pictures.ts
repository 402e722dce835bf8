// The elements that a picture stands for: a canvas's fallback content, and the areas of an image map. None has a box.
import type { Box } from '../../shared/geometry.ts';

/** The canvas that an element is fallback content of. */
export const canvasAround = (element: Element): HTMLCanvasElement | undefined =>
  element.parentElement?.closest('canvas') ?? undefined;

const rootOf = (element: Element): ParentNode => element.getRootNode() as ParentNode;

const isMapOf = (map: HTMLMapElement, { useMap }: HTMLImageElement): boolean =>
  [map.name, map.id].includes(useMap.slice(useMap.indexOf('#') + 1));

export function areasOf(image: HTMLImageElement): Element[] {
  if (!image.useMap) return [];
  return [...([...rootOf(image).querySelectorAll('map')].find((map) => isMapOf(map, image))?.areas ?? [])];
}

/** The first image on show that uses an area's map. */
export function imageOf(area: Element): HTMLImageElement | undefined {
  const map = area instanceof HTMLAreaElement && area.closest('map');
  if (!map) return undefined;
  return [...rootOf(area).querySelectorAll<HTMLImageElement>('img[usemap]')].find(
    (image) => isMapOf(map, image) && image.checkVisibility({ visibilityProperty: true }),
  );
}

/** The bounds of an area's shape, from the top left of its image. Nothing for the area that takes the rest. */
export function boundsOfShape(shape: string, coords: string): Box | undefined {
  const numbers = coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (/^default$/i.test(shape) || numbers.length < 3) return undefined;
  const [x = 0, y = 0, radius = 0] = numbers;
  if (/^circ/i.test(shape)) return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  const [xs = [], ys = []] = [0, 1].map((axis) => numbers.filter((_, at) => at % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}
