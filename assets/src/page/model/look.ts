// State that only style shows: a state word, or how an item differs from its look-alike siblings.
// Style is read only among items whose markup differs, so a uniform list costs none.

import type { Look } from '../../shared/model.ts';
import { SubtreeCache } from '../dom/subtree-cache.ts';
import { HAS_WORD, TEMPORARY_CLASS } from './hinted-names.ts';
import { backdropOf, couldBeHover, differences, type Paint, paintOf } from './paint.ts';
import { stateWords } from './state-words.ts';
import type { PageNode } from './walk.ts';

const MAX_CLIMB = 4;
const MAX_PARTS = 6;
const MAX_TEXTS = 3;
const MAX_NODES_SEARCHED = 40;
const MAX_COMPARED = 200;
const MAX_ITEM_TEXT = 600;
const MAX_REMEMBERED = 2000;
const CHOICE = '[aria-selected],[aria-checked],[aria-pressed],[aria-current]:not([aria-current=false])';
/** Their style only repeats what is said already, or follows the keyboard. */
const EXPLAINED = `[aria-selected=true],[aria-checked],[aria-pressed=true],[aria-current]:not([aria-current=false]),[aria-expanded=true],[aria-disabled=true],:disabled,[role=option][aria-selected],[data-highlighted]`;
/** A button that destroys is always painted apart. */
const WARNING = 'button:is([class*=danger i],[class*=destructive i],[class*=delete i],[class*=remove i])';
const STRIPE_CLASS = /(\b|_)(odd|even)(\b|_)/i;
const COUNT = /\d[\d.,]*[km]?/i;
const BOX = /^(div|article)$|-/;
const ROW = /^(tr|li)$/;

/** One of the look-alikes. */
interface Member {
  element: Element;
  /** Its boxes from the outside in, and the elements of its first texts or of its icon. */
  layers: Element[];
  holders: Element[];
  /** Members are compared only with those of the same shape. */
  shape: string;
  /** The markup that could give it another style. */
  markup: string;
  /** Its item's place among all the siblings, hidden ones too. */
  position?: number;
}

/** How each markup was painted when neither the pointer nor the focus was on it. */
const paintsAtRest = new Map<string, Paint>();

const isIncidental = (classes: string): boolean => TEMPORARY_CLASS.test(classes) || STRIPE_CLASS.test(classes);

function markupOf(element: Element): string {
  let markup = '';
  if (!element.hasAttributes()) return markup;
  for (const name of element.getAttributeNames()) {
    if (name !== 'class' && name !== 'style' && name !== 'fill' && !name.startsWith('data-')) continue;
    const value = element.getAttribute(name) ?? '';
    if (name === 'class')
      markup += isIncidental(value)
        ? value
            .split(' ')
            .filter((token) => !isIncidental(token))
            .join(' ')
        : value;
    else if (name === 'style') markup += value.match(/(color|background|weight|opacity|border)[^;]*/g) ?? '';
    else if (name === 'fill' || /^(true|false|on|off|yes|no|)$/.test(value) || /stat(e|us)$/.test(name))
      markup += name + value;
  }
  return markup;
}

/** The elements of an item's first texts. Initials and glyphs count only if there is nothing else. */
function textHolders(item: Element): Element[] {
  if (!item.firstElementChild) return [item];
  const holders: Element[] = [];
  let short: Element | undefined;
  let budget = MAX_NODES_SEARCHED;
  const visit = (parent: Element): void => {
    for (let node = parent.firstChild; node && holders.length < MAX_TEXTS && budget-- > 0; node = node.nextSibling) {
      if (node instanceof Element) visit(node);
      else if (node instanceof Text && HAS_WORD.test(node.data) && holders.at(-1) !== parent) {
        if (/^\s*[A-Z\d]{1,2}\s*$/.test(node.data)) short ??= parent;
        else holders.push(parent);
      }
    }
  };
  visit(item);
  return holders.length > 0 ? holders : [short ?? item];
}

function pathTo(inner: Element, outer: Element): Element[] {
  const path = [inner];
  for (let at = inner; at !== outer && at.parentElement; at = at.parentElement) path.unshift(at.parentElement);
  return path;
}

const partsOf = (element: Element): Element[] =>
  element.firstElementChild ? Array.prototype.slice.call(element.getElementsByTagName('*'), 0, MAX_PARTS) : [];

function wordedMember(element: Element, item: Element): Member {
  const holders = textHolders(element);
  const paths = holders.map((holder) => pathTo(holder, item));
  const layers = pathTo(element, item);
  // A row is often painted on its cells, or on the one box inside it.
  const inner = element.firstElementChild;
  if (inner && (element.localName === 'tr' || element.childNodes.length === 1)) layers.push(inner);
  const tags = paths[0]?.map(({ localName }) => localName).filter((tag) => tag !== 'b' && tag !== 'strong');
  const markup = paths.map((path) => path.map((part) => part.localName + markupOf(part))).join();
  return {
    element,
    layers,
    holders,
    shape: `${element.role} ${tags} ${element.localName === 'tr' && element.childElementCount}`,
    markup,
  };
}

/** It shows no words, or only a count beside a picture. */
function isIcon(element: Element): boolean {
  const text = element.textContent;
  return !HAS_WORD.test(text) || (!HAS_WORD.test(text.replace(COUNT, '')) && element.querySelector('svg,i') !== null);
}

function iconMember(element: Element): Member {
  const parts = partsOf(element);
  const drawing = parts.findLast((part) => part instanceof SVGElement);
  const layers = parts[0] && !drawing ? [element, parts[0]] : [element];
  const markup = [element, ...parts].map(markupOf).join();
  const shape = `${element.localName} ${element.role} ${element.textContent.replace(COUNT, '').trim()} ${parts[0]?.localName}`;
  return { element, layers, holders: [drawing ?? parts[0] ?? element], shape, markup };
}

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
function hasPeer({ localName, previousElementSibling: before, nextElementSibling: after }: Element): boolean {
  const near = [before, after, before?.previousElementSibling, after?.nextElementSibling];
  return near.some((other) => other?.localName === localName);
}

const follow = (item: Element | null, path: number[]): Element | undefined =>
  path.reduce<Element | undefined>((at, index) => at?.children[index], item ?? undefined);

function paintAll(members: Member[], container: Element): Map<Member, Paint> {
  const backdrop = backdropOf(container);
  // Later texts are compared only as far as every member has them at the same depth.
  const depths = members.map(({ holders, element }) => holders.map((holder) => pathTo(holder, element).length));
  const differsAt = [1, 2].find((at) => depths.some((own) => !own[at] || own[at] !== depths[0]?.[at]));
  const read = ({ layers, holders }: Member): Paint => paintOf(layers, holders.slice(0, differsAt), backdrop);
  const isTouched = ({ element }: Member): boolean => element.matches(':hover,:focus-within');
  const paints = new Map<Member, Paint>();
  const byMarkup = new Map<string, Paint>();
  if (paintsAtRest.size > MAX_REMEMBERED) paintsAtRest.clear();
  const containerKey = `${markupOf(container)} ${backdrop} ${differsAt} `;
  const touched = new Set(members.filter(isTouched));
  for (const [at, member] of members.entries()) {
    if (touched.has(member)) continue;
    // Stripes paint the same markup in two ways.
    const key = `${at % 2} ${(member.position ?? 0) % 2} ${member.markup}`;
    if (!byMarkup.has(key)) byMarkup.set(key, read(member));
    paints.set(member, byMarkup.get(key) as Paint);
    paintsAtRest.set(containerKey + member.markup, byMarkup.get(key) as Paint);
  }
  const atRest = [...byMarkup.values()];
  for (const member of touched) {
    const known = paintsAtRest.get(containerKey + member.markup);
    const paint = known ?? read(member);
    const isOnlyHovered = !known && !member.element.matches(':focus');
    paints.set(member, (isOnlyHovered && atRest.find((other) => couldBeHover(paint, other))) || paint);
  }
  return paints;
}

const isVaried = (members: Member[]): boolean => members.some(({ markup }) => markup !== members[0]?.markup);

const isUnexplained = ({ layers, element }: Member): boolean =>
  !element.matches(`${EXPLAINED},${WARNING}`) &&
  layers.every((layer) => stateWords(layer).length === 0) &&
  element.checkVisibility();

function compare(all: Member[], container: Element, least: number): Map<Element, Look> {
  const looks = new Map<Element, Look>();
  if (!isVaried(all)) return looks;
  for (const shaped of Map.groupBy(all, ({ shape }) => shape).values()) {
    const members = shaped.length >= least && isVaried(shaped) ? shaped.filter(isUnexplained) : [];
    if (members.length < least || !isVaried(members)) continue;
    const paints = paintAll(members, container);
    const paintFor = (member: Member): Paint => paints.get(member) as Paint;
    for (const alike of Map.groupBy(members, (member) => paintFor(member).kind).values()) {
      if (alike.length < least || !isVaried(alike)) continue;
      const positions = alike.map(({ position = 0 }) => position);
      const found = differences(alike.map(paintFor), positions, alike[0]?.layers[0]?.localName === 'tr');
      for (const [at, { element }] of alike.entries()) {
        const look = found[at] as Look;
        // Of only two, one in another colour is a warning or a lesser choice, and no state.
        if (alike.length > 2 || look.some((word) => word === 'bold' || word === 'highlighted'))
          looks.set(element, look);
      }
    }
  }
  return looks;
}

type MemberIn = (item: Element) => Member | undefined;

interface Children {
  members: Map<Element, Member | undefined>;
  compared: Member[];
}

/** By container, then by the name of what is picked from each child. */
const knownChildren = new SubtreeCache<Map<string, Children>>();

/** Far down a long list, an item takes the look of the first ones with its own markup. */
function readChildren(container: Element, tag: string, memberIn: MemberIn): Children {
  const members = new Map<Element, Member | undefined>();
  /** For the markup of an item itself, a member that stands for all with it, or nothing if they differ inside. */
  const samples = new Map<string, Member | undefined>();
  const compared: Member[] = [];
  for (let item = container.firstElementChild, position = 0; item; item = item.nextElementSibling, position++) {
    if (item.localName !== tag) continue;
    const own = markupOf(item);
    const sample = samples.get(own);
    const member = sample && compared.length >= MAX_COMPARED ? sample : memberIn(item);
    members.set(item, member);
    if (!member || member === sample) continue;
    member.position = position;
    compared.push(member);
    samples.set(own, !samples.has(own) || sample?.markup === member.markup ? member : undefined);
  }
  return { members, compared };
}

function compareChildren(container: Element, { members, compared }: Children, least: number): Map<Element, Look> {
  const looks = compare(compared, container, least);
  if (looks.size === 0) return looks;
  return new Map([...members].map(([item, member]) => [item, (member && looks.get(member.element)) ?? []]));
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

/** Compares each group once, so an instance is good for one reading of the page. */
export class Looks {
  private readonly groups = new Map<Element, Map<string, Map<Element, Look>>>();
  /** The elements whose look a control or an earlier line has told. */
  private readonly told = new Set<Element>();
  private readonly met = new Set<PageNode>();

  /** `wraps` says that its content is shown after it, and so has looks of its own. */
  ofControl(element: Element, wraps: boolean): Look | undefined {
    const chain = wrappersOf(element);
    for (const part of chain) this.told.add(part);
    let words = chain.flatMap(stateWords);
    if (!wraps) for (const part of partsOf(element)) words.push(...wordsOfPart(part, element));
    if (words.length > 0) {
      // Where ARIA tells of a choice, a class repeats it or follows the keyboard.
      if (element.matches(CHOICE)) words = words.filter((word) => word === 'unread' || word === 'disabled');
      if (element.ariaExpanded) words = words.filter((word) => word !== 'open' && word !== 'expanded');
      return words.length > 0 ? [...new Set(words)] : undefined;
    }
    const look = (isIcon(element) ? this.amongRows(element) : undefined) ?? this.amongSiblings(chain);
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
      this.groups.set(container, known.set(name, compareChildren(container, children, least)));
    }
    return known.get(name)?.get(item);
  }

  /** `chain` is a control, then the boxes that hold only it. */
  private amongSiblings(chain: Element[]): Look | undefined {
    const [element, item] = [chain[0], chain.at(-1)] as [Element, Element];
    if (!hasPeer(item) || (element.localName === 'a' && isInText(element))) return undefined;
    const path = chain.slice(1).map(() => 0);
    return this.among(item, `${path.length} ${element.localName}`, 2, (sibling) => {
      const twin = follow(sibling, path);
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
      if (!row || row.children[MAX_NODES_SEARCHED]) break;
      path.unshift(Array.prototype.indexOf.call(row.children, inner));
      const twinIn = (other: Element | null): Element | undefined => {
        const twin = other?.localName === row.localName ? follow(other, path) : undefined;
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
