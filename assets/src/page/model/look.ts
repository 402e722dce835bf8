// State that only style shows: a state word, or how an item differs from its look-alike siblings.

import type { Look } from '../../shared/model.ts';
import { SubtreeCache } from '../dom/subtree-cache.ts';
import { descendantAt, indexAmongSiblings } from '../dom/tree.ts';
import { HAS_WORD } from './hinted-names.ts';
import { type Children, compareChildren, type MemberIn, readChildren } from './look-comparison.ts';
import { iconMember, isIcon, partsOf, textHolders, wordedMember } from './look-members.ts';
import { Backdrops, shapeColour } from './paint.ts';
import { isBareShape } from './picture-words.ts';
import { stateWords } from './state-words.ts';
import type { PageNode } from './walk.ts';

const MAX_CLIMB = 4;
const MAX_ROW_CHILDREN = 40;
const MAX_ITEM_TEXT = 600;
const CHOICE = '[aria-selected],[aria-checked],[aria-pressed],[aria-current]:not([aria-current=false])';
const BOX = /^(div|article)$|-/;
const ROW = /^(tr|li)$/;

/** Whether an element is all that its parent holds, or heads a list item that has a sublist. */
function fillsParent(element: Element): boolean {
  const next = element.nextElementSibling;
  if (element.previousElementSibling || (next && !/^[uo]l$/.test(next.localName))) return false;
  return !isInText(element) && !/^(td|th|body|html)$/.test(element.parentElement?.localName ?? 'html');
}

const isWords = (node: Node | null): boolean => node instanceof Text && HAS_WORD.test(node.data);
const isInText = (element: Element): boolean => isWords(element.previousSibling) || isWords(element.nextSibling);

function wrappersOf(element: Element): Element[] {
  const chain = [element];
  for (let at = element; chain.length < MAX_CLIMB && fillsParent(at); chain.push(at)) at = at.parentElement as Element;
  return chain;
}

/** Whether a sibling with its tag stands next to it, or beyond a separator. */
function hasPeer(item: Element): boolean {
  const { localName } = item;
  return (['previousElementSibling', 'nextElementSibling'] as const).some(
    (side) => item[side]?.localName === localName || item[side]?.[side]?.localName === localName,
  );
}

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
  const words = stateWords(part);
  if (words.length === 0 || !part.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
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
    const chain = wrappersOf(element);
    for (const part of chain) this.told.add(part);
    let words: string[] = [];
    for (const part of chain) words.push(...stateWords(part));
    if (!wraps) for (const part of partsOf(element)) words.push(...wordsOfPart(part, element));
    if (words.length > 0) {
      // Where ARIA tells of a choice, a class repeats it or follows the keyboard.
      if (element.matches(CHOICE)) words = words.filter((word) => word === 'unread' || word === 'disabled');
      if (element.ariaExpanded) words = words.filter((word) => word !== 'open' && word !== 'expanded');
      return words.length > 0 ? [...new Set(words)] : undefined;
    }
    const look = (isIcon(element) ? this.amongRows(element) : undefined) ?? this.amongSiblings(chain);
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
      words.length > 0 ? [...new Set(words)] : this.among(element, 'line', 3, (item) => wordedMember(item, item));
    return look?.length && element.textContent.replace(/\s+/g, ' ').length <= MAX_ITEM_TEXT ? look : undefined;
  }

  /** The look of `item` among its siblings. `key` names what `memberIn` picks from each of them. */
  private among(item: Element, key: string, least: number, memberIn: MemberIn): Look | undefined {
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

  /** `chain` is a control, then the boxes that hold only it. */
  private amongSiblings(chain: Element[]): Look | undefined {
    const [element, item] = [chain[0], chain.at(-1)] as [Element, Element];
    if ((element.localName === 'a' && isInText(element)) || !hasPeer(item)) return undefined;
    const path = chain.slice(1).map(() => 0);
    return this.among(item, `${path.length} ${element.localName}`, 2, (sibling) => {
      const twin = descendantAt(sibling, path);
      if (twin?.localName !== element.localName || (path.length > 0 && !fillsParent(twin))) return undefined;
      const member = wordedMember(twin, sibling);
      member.shape += HAS_WORD.test(twin.textContent);
      return member;
    });
  }

  /** An icon or a toggle is compared with those in the same place of the other rows. Nothing if it is in no row. */
  private amongRows(element: Element): Look | undefined {
    const path: number[] = [];
    for (let inner = element; path.length < MAX_CLIMB; ) {
      const row = inner.parentElement;
      if (!row || row.children[MAX_ROW_CHILDREN]) break;
      path.unshift(indexAmongSiblings(inner));
      const twinIn = (other: Element | null): Element | undefined => {
        const twin = other?.localName === row.localName ? descendantAt(other, path) : undefined;
        return twin?.localName === element.localName && isIcon(twin) ? twin : undefined;
      };
      const memberIn: MemberIn = (other) => {
        const twin = twinIn(other);
        return twin && iconMember(twin);
      };
      if ((twinIn(row.previousElementSibling) ?? twinIn(row.nextElementSibling)) && HAS_WORD.test(row.textContent))
        return this.among(row, `icon ${path} ${element.localName}`, 2, memberIn) ?? [];
      inner = row;
    }
    return undefined;
  }
}
