// Compares how look-alike siblings are painted. Style is read only where their markup differs, so a uniform list costs none.
import type { Look } from '../../shared/model.ts';
import { type Member, markupOf } from './look-members.ts';
import { areSame, type Backdrops, couldBeHover, differences, type Paint, paintOf } from './paint.ts';
import { stateWords } from './state-words.ts';

const MAX_COMPARED = 200;
const MAX_REMEMBERED = 2000;
/** Their style only repeats what is said already, or follows the keyboard. */
const EXPLAINED = `[aria-selected=true],[aria-checked],[aria-pressed=true],[aria-current]:not([aria-current=false]),[aria-expanded=true],[aria-disabled=true],:disabled,[role=option][aria-selected],[data-highlighted]`;
/** A button that destroys is always painted apart. */
const WARNING = 'button:is([class*=danger i],[class*=destructive i],[class*=delete i],[class*=remove i])';
const LEFT_OUT = `${EXPLAINED},${WARNING}`;

/** How each markup was painted when neither the pointer nor the focus was on it. */
const paintsAtRest = new Map<string, Paint>();

function paintAll(members: Member[], container: Element, backdrops: Backdrops): Map<Member, Paint> {
  const backdrop = backdrops.of(container);
  // Later texts are compared only as far as every member has them at the same depth.
  const differsAt = [1, 2].find((at) =>
    members.some(({ depths }) => !depths[at] || depths[at] !== members[0]?.depths[at]),
  );
  const read = ({ layers, holders }: Member): Paint => paintOf(layers, holders.slice(0, differsAt), backdrop);
  const isTouched = (element: Element): boolean => element.matches(':hover,:focus-within');
  const paints = new Map<Member, Paint>();
  /** Stripes paint the same markup in two ways, by its order among the members or among all siblings. */
  const byMarkup = new Map<string, Paint[]>();
  const atRest: Paint[] = [];
  if (paintsAtRest.size > MAX_REMEMBERED) paintsAtRest.clear();
  const containerKey = `${markupOf(container)} ${backdrop} ${differsAt} `;
  const touched = new Set(isTouched(container) ? members.filter(({ element }) => isTouched(element)) : []);
  for (const [at, member] of members.entries()) {
    if (touched.has(member)) continue;
    const stripes = byMarkup.get(member.markup) ?? [];
    const stripe = 2 * (at % 2) + ((member.position ?? 0) % 2);
    if (!stripes[stripe]) {
      stripes[stripe] = read(member);
      byMarkup.set(member.markup, stripes);
      atRest.push(stripes[stripe]);
      paintsAtRest.set(containerKey + member.markup, stripes[stripe]);
    }
    paints.set(member, stripes[stripe]);
  }
  for (const member of touched) {
    const known = paintsAtRest.get(containerKey + member.markup);
    const paint = known ?? read(member);
    const isOnlyHovered = !known && !member.element.matches(':focus');
    paints.set(member, (isOnlyHovered && atRest.find((other) => couldBeHover(paint, other))) || paint);
  }
  return paints;
}

const isVaried = (members: Member[]): boolean => members.some(({ markup }) => markup !== members[0]?.markup);

function isUnexplained(member: Member): boolean {
  const { layers, element } = member;
  member.hasStateWord ??= layers.some((layer) => stateWords(layer).length > 0);
  return !member.hasStateWord && !element.matches(LEFT_OUT) && element.checkVisibility();
}

function compare(varied: Member[][], container: Element, least: number, backdrops: Backdrops): Map<Element, Look> {
  const looks = new Map<Element, Look>();
  for (const shaped of varied) {
    const members = shaped.length >= least ? shaped.filter(isUnexplained) : [];
    if (members.length < least || !isVaried(members)) continue;
    const paints = paintAll(members, container, backdrops);
    const paintFor = (member: Member): Paint => paints.get(member) as Paint;
    for (const alike of Map.groupBy(members, (member) => paintFor(member).kind).values()) {
      const painted = alike.map(paintFor);
      if (alike.length < least || !isVaried(alike) || areSame(painted)) continue;
      const positions = alike.map(({ position = 0 }) => position);
      const found = differences(painted, positions, alike[0]?.layers[0]?.localName === 'tr');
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

export type MemberIn = (item: Element) => Member | undefined;

export interface Children {
  members: Map<Element, Member | undefined>;
  /** The members to compare, by shape. Those of one shape differ in their markup. */
  varied: Member[][];
}

/** Far down a long list, an item takes the look of the first ones with its own markup. */
export function readChildren(container: Element, tag: string, memberIn: MemberIn): Children {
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
  return { members, varied: [...Map.groupBy(compared, ({ shape }) => shape).values()].filter(isVaried) };
}

export function compareChildren(
  container: Element,
  { members, varied }: Children,
  least: number,
  backdrops: Backdrops,
): Map<Element, Look> {
  const looks = compare(varied, container, least, backdrops);
  if (looks.size === 0) return looks;
  return new Map([...members].map(([item, member]) => [item, (member && looks.get(member.element)) ?? []]));
}
