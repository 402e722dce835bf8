// State that only style shows: a state word, or how an item differs from its look-alike siblings.

import type { Look } from '../../shared/model.ts';
import { SubtreeCache } from '../dom/subtree-cache.ts';
import { HAS_WORD } from './hinted-names.ts';
import { type Children, compareChildren, readChildren } from './look-comparison.ts';
import { textHolders, wordedMember } from './look-members.ts';
import { type Group, placementOf } from './look-placement.ts';
import { Backdrops, shapeColour } from './paint.ts';
import { isBareShape } from './picture-words.ts';
import { stateWords } from './state-words.ts';
import type { PageNode } from './walk.ts';

const MAX_ITEM_TEXT = 600;
const CHOICE = '[aria-selected],[aria-checked],[aria-pressed],[aria-current]:not([aria-current=false])';
const BOX = /^(div|article)$|-/;
const ROW = /^(tr|li)$/;

/** Whether a box among its siblings is one of a list, and not a part of a layout or a paragraph of a text. */
function isListed({ element, tag, structure }: PageNode): boolean {
  if (structure === 'row' || structure === 'listitem') return true;
  if (structure) return false;
  const name = element.classList[0];
  return [element.previousElementSibling, element.nextElementSibling].some(
    (other) =>
      other?.localName === tag &&
      (name && other.classList.contains(name)
        ? true
        : element.childElementCount > 1 && other.childElementCount === element.childElementCount),
  );
}

/** The state words of a part of a control. A hidden part has none, and one of several texts speaks only for itself. */
function wordsOfPart(part: Element, control: Element): string[] {
  if (!part.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
  const words = stateWords(part);
  const isWhole = !HAS_WORD.test(part.textContent) || textHolders(control).every((holder) => part.contains(holder));
  return isWhole ? words : words.filter((word) => word === 'unread');
}

/** By container, then by the name of what is picked from each child. */
const knownChildren = new SubtreeCache<Map<string, Children>>();

/** Compares each group once, so an instance is good for one reading of the page. */
export class Looks {
  private readonly groups = new Map<Element, Map<string, Map<Element, Look>>>();
  /** The elements whose look a control or an earlier line has told. */
  private readonly told = new Set<Element>();
  private readonly backdrops = new Backdrops();
  private readonly met = new Set<PageNode>();

  /** `wraps` says that its content is shown after it, and so has looks of its own. */
  ofControl(element: Element, wraps: boolean): Look | undefined {
    const { chain, words: own, markedParts, group } = placementOf(element);
    for (const part of chain) this.told.add(part);
    let words =
      wraps || markedParts.length === 0 ? own : own.concat(...markedParts.map((part) => wordsOfPart(part, element)));
    if (words.length > 0) {
      // Where ARIA tells of a choice, a class repeats it or follows the keyboard.
      if (element.matches(CHOICE)) words = words.filter((word) => word === 'unread' || word === 'disabled');
      if (element.ariaExpanded) words = words.filter((word) => word !== 'open' && word !== 'expanded');
      return words.length > 0 ? [...new Set(words)] : undefined;
    }
    const look = group && this.among(group);
    // Its colour is all that such a shape says, and none of a drawing's colours is the plain one.
    const colour = isBareShape(element) && shapeColour(element, this.backdrops.of(element.parentElement as Element));
    if (colour) return [colour, ...(look ?? []).filter((word) => word === 'dimmed' || word === 'highlighted')];
    return look?.length ? look : undefined;
  }

  /** The look of the rows and items that begin with a line. `node` is the line's block. */
  ofLine(node: PageNode): Look | undefined {
    let found: Look | undefined;
    for (let at: PageNode | undefined = node; at?.parent && !this.met.has(at); at = at.parent) {
      this.met.add(at);
      if (!found?.length && !this.told.has(at.element)) found = this.ofItem(at);
    }
    return found?.length ? found : undefined;
  }

  private ofItem(node: PageNode): Look | undefined {
    const { element, tag, structure } = node;
    if (structure !== 'row' && structure !== 'listitem' && !BOX.test(tag)) return undefined;
    const words = stateWords(element);
    const isAlone = (node.parent?.childCount ?? 0) < 3;
    if (words.length === 0 && isAlone) return undefined;
    if (!isListed(node) && !words.includes('unread')) return undefined;
    const isShown = (other: Element | null): boolean => other?.checkVisibility() === true;
    // The one panel that shows is often called active or open.
    if (
      words.length > 0 &&
      !ROW.test(tag) &&
      !words.includes('unread') &&
      !isShown(element.previousElementSibling) &&
      !isShown(element.nextElementSibling)
    )
      return undefined;
    const look =
      words.length > 0
        ? [...new Set(words)]
        : this.among({ item: element, key: 'line', least: 3, memberIn: (item) => wordedMember(item, item) });
    return look?.length && element.textContent.replace(/\s+/g, ' ').length <= MAX_ITEM_TEXT ? look : undefined;
  }

  /** The look of an item among its siblings. */
  private among({ item, key, least, memberIn }: Group): Look | undefined {
    const container = item.parentElement;
    if (!container) return undefined;
    const known = this.groups.get(container) ?? new Map<string, Map<Element, Look>>();
    const name = `${item.localName} ${key}`;
    if (!known.has(name)) {
      const byName = knownChildren.get(container, () => new Map());
      const children = byName.get(name) ?? readChildren(container, item.localName, memberIn);
      byName.set(name, children);
      this.groups.set(container, known.set(name, compareChildren(container, children, least, this.backdrops)));
    }
    return known.get(name)?.get(item);
  }
}
