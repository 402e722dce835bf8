// What became of the shapes in a page's SVG drawings.
import { count } from '../../shared/text.ts';
import { selfUpdatingElements } from '../dom/mutations.ts';
import { isInChart } from '../model/picture-words.ts';

const MAX_DRAWINGS = 8;
const MAX_COMPARED = 300;
const SHAPES = ':is(path,rect,circle,ellipse,line,polygon,polyline,use,image):not(defs *)';
const GEOMETRY = /^(d|points|[cr]?[xy][12]?|r|width|height|transform)$/;

export interface Shapes {
  amount: number;
  /** Of the last shapes, which lie on top. */
  geometry: string;
}

function shapesOf(drawing: Element): Shapes {
  const all = drawing.querySelectorAll(SHAPES);
  const last: Element[] = Array.prototype.slice.call(all, -MAX_COMPARED);
  const values = last.flatMap((shape) =>
    shape.getAttributeNames().flatMap((name) => (GEOMETRY.test(name) ? shape.getAttribute(name) : [])),
  );
  return { amount: all.length, geometry: values.join() };
}

/** The drawing that `target` is in, and the first others. */
export function readDrawings(target?: Element): Map<Element, Shapes> {
  const all = [target?.closest('svg') ?? [], ...document.querySelectorAll('svg:not(svg *,a *,button *)')].flat();
  const drawings = [...new Set(all)].filter(isInChart).slice(0, MAX_DRAWINGS);
  return new Map(drawings.map((drawing) => [drawing, shapesOf(drawing)]));
}

export function describeDrawing(drawing: Element, was: Shapes): string | undefined {
  if (!drawing.isConnected || selfUpdatingElements().some((part) => drawing.contains(part))) return undefined;
  const { amount, geometry } = shapesOf(drawing);
  if (amount === was.amount) return geometry === was.geometry ? undefined : 'was redrawn';
  return `${amount > was.amount ? 'gained' : 'lost'} ${count(Math.abs(amount - was.amount), 'shapes')}`;
}
