// A particular place in an element: some of its words, or an offset from its centre.

import type { Point } from '../../shared/geometry.ts';
import { middleOf } from '../../shared/geometry.ts';
import { escapeRegExp } from '../../shared/text.ts';
import { boxedNodes, boxesOf, drawnBox } from '../dom/boxes.ts';
import { canScroll, root, scrollAsSeen } from '../dom/overflow.ts';
import { imageOf } from '../dom/pictures.ts';
import { closest, lineage } from '../dom/tree.ts';
import { hasNoBox } from '../dom/visibility.ts';

export function offsetPoint(element: Element, offset: Point): Point {
  const { x, y } = middleOf(drawnBox(element));
  return { x: x + offset.x, y: y + offset.y };
}

/** The middle of the words, or of their first line. A whole word is preferred to a part of one. */
export function wordsPoint(element: Element, words: string): Point | undefined {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: { node: Node; start: number }[] = [];
  let text = '';
  while (walker.nextNode()) {
    nodes.push({ node: walker.currentNode, start: text.length });
    text += walker.currentNode.nodeValue;
  }
  const placeOf = (index: number): [Node, number] => {
    const { node, start } = nodes.findLast((one) => one.start <= index) as (typeof nodes)[number];
    return [node, index - start];
  };
  const pattern = escapeRegExp(words).replace(/ /g, '\\s+');
  for (const source of [`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`, pattern]) {
    for (const { index, 0: found } of text.matchAll(new RegExp(source, 'giu'))) {
      const range = document.createRange();
      range.setStart(...placeOf(index));
      range.setEnd(...placeOf(index + found.length));
      const box = [...range.getClientRects()].find(({ width, height }) => width > 1 && height > 1);
      if (box) return middleOf(box);
    }
  }
  return undefined;
}

/** Scrolls each box around a place in an element, so that the place is in its middle. */
export function scrollToPlace(element: Element, place: () => Point | undefined): void {
  const panes = [...lineage(imageOf(element) ?? element)].filter(
    (box) => box !== root() && (canScroll(box, false) || canScroll(box, true)),
  );
  for (const pane of [...panes, root()]) {
    const middle = middleOf(
      pane === root() ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect(),
    );
    const { x, y } = place() ?? middle;
    scrollAsSeen(pane, true, x - middle.x);
    scrollAsSeen(pane, false, y - middle.y);
  }
}

/** Chrome's own does nothing for an image map's area, or for an element with no box. */
export function scrollIntoView(element: Element, block: ScrollLogicalPosition, inline: ScrollLogicalPosition): void {
  const image = imageOf(element);
  const parts = image ? [] : boxedNodes(element).filter((node) => node instanceof Element);
  const [first, last] = [parts[0], parts.at(-1)];
  const box = first ?? image ?? closest(element, (outer) => !hasNoBox(outer));
  box?.scrollIntoView({ block, inline, behavior: 'instant' });
  if (!first) scrollToPlace(element, () => middleOf(boxesOf(element)[0] ?? drawnBox(element)));
  if (last === first) return;
  for (const part of [last, first]) part?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}
