// Icons that say something which no word beside them does: a tick that is all of a cell, or a picture in a sentence.
import { shorten } from '../../shared/text.ts';
import { firstOf, iconName, tooltipOf, wordsIn } from './hinted-names.ts';
import type { PageNode } from './walk.ts';

const MAX_WRAPPERS = 2;
const MAX_NAME = 60;

/** Counting the children for each of many icons would be quadratic. */
const hasOneChild = ({ element }: PageNode): boolean => element.firstElementChild === element.lastElementChild;

function fillsCell(icon: PageNode): boolean {
  let box = icon.parent;
  for (let level = 0; box && hasOneChild(box) && level <= MAX_WRAPPERS; level++, box = box.parent) {
    if (box.structure === 'cell') return box.element.textContent.trim() === '';
    if (box.tag !== 'span' && box.tag !== 'div') break;
  }
  return false;
}

/** The name of such an icon, if it is drawn by CSS or SVG. */
export function iconText(node: PageNode): string {
  const { element, tag } = node;
  if (tag !== 'svg' && ((tag !== 'i' && tag !== 'span') || element.hasChildNodes())) return '';
  const [before, after] = [wordsIn(element.previousSibling), wordsIn(element.nextSibling)];
  if (!node.visible || node.words || !((before && after) || fillsCell(node))) return '';
  const name = firstOf([element], tooltipOf) ?? firstOf([element, ...element.querySelectorAll('use')], iconName);
  if (!name || `${before} ${after}`.toLowerCase().includes(name.toLowerCase())) return '';
  const { width, height } = element.getBoundingClientRect();
  return width * height > 0 ? shorten(name, MAX_NAME) : '';
}
