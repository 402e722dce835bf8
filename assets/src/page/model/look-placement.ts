// What the markup around a control says of its look: its state words, and the siblings that it is compared with.
import { SubtreeCache } from '../dom/subtree-cache.ts';
import { descendantAt, indexAmongSiblings } from '../dom/tree.ts';
import { HAS_WORD, wordsIn } from './hinted-names.ts';
import type { MemberIn } from './look-comparison.ts';
import { iconMember, isIcon, partsOf, wordedMember } from './look-members.ts';
import { stateWords } from './state-words.ts';

const MAX_CLIMB = 4;
const MAX_ROW_CHILDREN = 40;

/** An item and its siblings of the same tag. */
export interface Group {
  item: Element;
  /** Names what `memberIn` picks from each of them. */
  key: string;
  /** Fewer members than this are not compared. */
  least: number;
  memberIn: MemberIn;
}

interface Placement {
  /** The control, then the boxes that hold only it. */
  chain: Element[];
  /** The state words of the chain. */
  words: string[];
  /** The elements in the control that have state words. */
  markedParts: Element[];
  group?: Group;
  /** Nothing outside this node was read. */
  scope: Node;
}

/** Whether an element is all that its parent holds, or heads a list item that has a sublist. */
function fillsParent(element: Element): boolean {
  const next = element.nextElementSibling;
  if (element.previousElementSibling || (next && !/^[uo]l$/.test(next.localName))) return false;
  return !isInText(element) && !/^(td|th|body|html)$/.test(element.parentElement?.localName ?? 'html');
}

const isInText = (element: Element): boolean => !!(wordsIn(element.previousSibling) || wordsIn(element.nextSibling));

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

/** `chain` is a control, then the boxes that hold only it. Nothing for a link in a text, or an item with no peer. */
function amongSiblings(chain: Element[]): Group | undefined {
  const [element, item] = [chain[0], chain.at(-1)] as [Element, Element];
  if ((element.localName === 'a' && isInText(element)) || !hasPeer(item)) return undefined;
  const path = chain.slice(1).map(() => 0);
  const memberIn: MemberIn = (sibling) => {
    const twin = descendantAt(sibling, path);
    if (twin?.localName !== element.localName || (path.length > 0 && !fillsParent(twin))) return undefined;
    const member = wordedMember(twin, sibling);
    member.shape += HAS_WORD.test(twin.textContent);
    return member;
  };
  return { item, key: `${path.length} ${element.localName}`, least: 2, memberIn };
}

/** An icon or a toggle is compared with those in the same place of the other rows. Nothing if it is in no row. */
function amongRows(element: Element): Group | undefined {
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
      return { item: row, key: `icon ${path} ${element.localName}`, least: 2, memberIn };
    inner = row;
  }
  return undefined;
}

function readPlacement(element: Element): Placement {
  const chain = wrappersOf(element);
  const isAnIcon = isIcon(element);
  // The outermost box that is looked at is compared with its siblings, so the scope is one level above it.
  let scope: Node = element;
  for (let level = isAnIcon ? MAX_CLIMB + 1 : chain.length; level > 0; level--) scope = scope.parentNode ?? scope;
  return {
    chain,
    words: chain.flatMap(stateWords),
    markedParts: partsOf(element).filter((part) => stateWords(part).length > 0),
    group: (isAnIcon ? amongRows(element) : undefined) ?? amongSiblings(chain),
    scope,
  };
}

const placements = new SubtreeCache<Placement>(({ scope }) => scope);

export const placementOf = (control: Element): Placement => placements.get(control, readPlacement);
