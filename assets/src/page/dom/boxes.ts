// Where an element is drawn, which is not always in a box of its own.
import { areaOf } from '../../shared/geometry.ts';
import { boundsOfShape, imageOf } from './pictures.ts';
import { renderedChildren } from './tree.ts';
import { hasNoBox, isSeen, styleOf } from './visibility.ts';

/** What is laid out in place of an element with `display: contents`, or else the node itself. */
export function boxedNodes(node: Node): Node[] {
  if (!(node instanceof Element && hasNoBox(node))) return [node];
  const parts = renderedChildren(node).filter(
    (part) => part instanceof Element || (part instanceof Text && part.data.trim()),
  );
  // A tooltip or a label for screen readers may be parked far away.
  const seen = parts.filter((part) => !(part instanceof Element) || isSeen(part));
  return (seen.length > 0 ? seen : parts).flatMap(boxedNodes);
}

/** A wrapped link has a box for each line, and an element of no size has those of its content. */
export function boxesOf(node: Node): DOMRect[] {
  if (node instanceof Element && hasNoBox(node)) return boxedNodes(node).flatMap(boxesOf);
  const own = node instanceof Element ? [...node.getClientRects()].filter(areaOf) : [];
  if (own.length > 0 && styleOf(node as Element).display !== 'inline') return own;
  const range = new Range();
  range.selectNodeContents(node);
  return [...own, ...[...range.getClientRects()].filter(areaOf)];
}

function union(one: DOMRect, other: DOMRect): DOMRect {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  return new DOMRect(left, top, Math.max(one.right, other.right) - left, Math.max(one.bottom, other.bottom) - top);
}

/** An element's box in the viewport. An area's is that of its shape, and with `display: contents` that of its content. */
export function drawnBox(element: Element): DOMRect {
  const content = hasNoBox(element) ? boxesOf(element) : [];
  if (content.length > 0) return content.reduce(union);
  const image = imageOf(element);
  const box = (image ?? element).getBoundingClientRect();
  const bounds = image && boundsOfShape(element.getAttribute('shape') ?? '', element.getAttribute('coords') ?? '');
  if (!bounds) return box;
  const scale = box.width / image.offsetWidth;
  return new DOMRect(box.x + bounds.x * scale, box.y + bounds.y * scale, bounds.width * scale, bounds.height * scale);
}
