// Finds the elements that match a locator: by role and name, by text, or by a CSS selector.
import { Failure } from '../../shared/failure.ts';
import { type Locator, type NameTest, nameTests, withQuotes } from '../../shared/locator.ts';
import { foldCase, nearest, quote } from '../../shared/text.ts';
import { closest, isFrame, queryAll } from '../dom/tree.ts';
import { isRendered, isSeen } from '../dom/visibility.ts';
import { hoverActions } from '../model/hover-actions.ts';
import type { Control } from '../model/items.ts';
import { ariaName } from '../model/names.ts';
import { takeSnapshot } from '../model/snapshot.ts';
import { optionLabel } from '../model/states.ts';
import { describe, describeInRow, elementOf, idOf } from './elements.ts';
import { describeApart } from './place.ts';
import { within } from './within.ts';

const MAX_LISTED = 8;
const MAX_SUGGESTED = 4;
const MAX_CHECKED = 2000;
const TAGS_OF_ROLE: Record<string, string> = {
  heading: 'h1,h2,h3,h4,h5,h6',
  img: 'img,svg',
  row: 'tr',
  cell: 'td,th',
  listitem: 'li',
  navigation: 'nav',
  region: 'section',
  list: 'ul,ol',
};

export interface Found {
  /** How good the matches are, 0 being best, so that the worker can compare frames. */
  rank: number;
  total: number;
  /** The name that was asked for is only a part of theirs. */
  isPartial?: boolean;
  matches: { id: number; label: string }[];
}

/** Ways to find a target, best first. Only as many run as it takes to find something. */
type Search = (() => Element[])[];

export const isNamed = ({ name, shown }: Control, matches: NameTest): boolean => matches(name) || matches(shown);

const named = (controls: Control[], matches: NameTest): Element[] =>
  controls.filter((control) => isNamed(control, matches)).map(({ element }) => element);

const nativeOptions = (matches: NameTest): Element[] =>
  queryAll('select option').filter((option) => matches(optionLabel(option as HTMLOptionElement)));

function byRole(role: string, name: string): Search {
  const controls = takeSnapshot().controls.filter((control) => control.role === role);
  const others = (matches: NameTest): Element[] =>
    queryAll(`[role=${role}],${TAGS_OF_ROLE[role] ?? role}`).filter(
      (element) => matches(ariaName(element) || element.getAttribute('alt') || element.textContent) && isSeen(element),
    );
  return nameTests(name).flatMap((matches) => [
    () => named(controls, matches),
    () => (role === 'option' ? nativeOptions(matches) : others(matches)),
  ]);
}

/** The smallest elements that hold the text. */
function elementsWithText(wanted: string): Element[] {
  const firstWord = foldCase(wanted).split(' ')[0] ?? '';
  const holds = (element: Element): boolean => foldCase(element.textContent).includes(foldCase(wanted));
  const found = new Set<Element>();
  for (const element of queryAll('body *:not(script,style,option,noscript,textarea),:host *:not(style)')) {
    const starts = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.toLowerCase().includes(firstWord),
    );
    const holder = starts && [element, element.parentElement].find((candidate) => candidate && holds(candidate));
    if (holder && found.size < MAX_CHECKED && isSeen(holder)) found.add(holder);
  }
  return [...found].filter((holder) => ![...holder.querySelectorAll('*')].some((inner) => found.has(inner)));
}

function byText(wanted: string): Search {
  const { controls } = takeSnapshot();
  let plain: Element[] | undefined;
  return nameTests(wanted).flatMap((matches) => [
    () => named(controls, matches),
    () => {
      plain ??= elementsWithText(wanted);
      return plain.filter((element) => matches(element.textContent));
    },
    () => nativeOptions(matches),
  ]);
}

function bySelector(selector: string, limit: number): Search {
  let all: Element[];
  try {
    all = queryAll(selector);
  } catch {
    const forms = withQuotes(selector) ?? 'a ref (e12), button "Name", text=Words or a CSS selector';
    throw new Failure(`${JSON.stringify(selector)} is not a target: use ${forms}`);
  }
  const checked = all.slice(0, limit);
  return [() => checked.filter(isSeen), () => checked.filter(isRendered), () => all];
}

/** Nothing behind an open modal dialog can be used, so matches inside it come first. */
export function preferModal(elements: Element[]): Element[] {
  const inModal = elements.filter((element) => closest(element, ':modal,[aria-modal=true]'));
  return inModal.length > 0 ? inModal : elements;
}

function searchFor({ css, role, name = '', within: texts }: Locator): Search {
  if (css === undefined) return role ? byRole(role, name) : byText(name);
  const selected = bySelector(css, texts ? Infinity : MAX_CHECKED);
  if (!/^[a-z]+$/.test(css)) return selected;
  // In `checkbox in "Alice"`, the word is a role. On its own, a word is a tag first.
  const ofRole = (): Element[] => takeSnapshot().controls.flatMap(({ role, element }) => (role === css ? element : []));
  return texts ? [ofRole, ...selected] : [...selected, ofRole];
}

function narrowing(texts: string[] = [], isWhole = false): (elements: Element[]) => Element[] {
  const filters = texts.map((text) => within(text, isWhole));
  return (elements) => filters.reduce((kept, filter) => (kept.length > 0 ? filter(kept) : kept), elements);
}

function foundOf(elements: Element[], rank: number, isPartial: boolean): Found {
  const listed = elements.slice(0, MAX_LISTED);
  const labels = listed.length > 1 ? describeApart(listed) : listed.map((element) => describe(element));
  const matches = listed.map((element, at) => ({ id: idOf(element), label: labels[at] ?? '' }));
  return { rank, total: elements.length, isPartial, matches };
}

export function find(locator: Locator): Found {
  const { name, literal, isWhole } = locator;
  const asItStands = literal ? find({ name: literal, isWhole }) : undefined;
  if (asItStands?.total) return { ...asItStands, rank: -1 };
  const narrow = narrowing(locator.within, isWhole);
  const searches = searchFor(locator);
  let isElsewhere = false;
  for (const [rank, search] of searches.entries()) {
    // The last of the three tests of a name is the one for a part.
    const isPartial = !!name && !name.endsWith('…') && rank >= (searches.length * 2) / 3;
    // Where other rows have "Revoke", this row's "Revoke all" is not what was meant.
    if (isPartial && (isElsewhere || isWhole)) break;
    const all = search();
    const elements = preferModal(narrow(all));
    if (elements.length > 0) return foundOf(elements, rank, isPartial);
    isElsewhere ||= all.length > 0 && !isPartial;
  }
  return { rank: 0, total: 0, matches: [] };
}

/** Throws unless the element behind a ref is where its target says. */
export function checkWithin(id: number, texts: string[]): void {
  const element = elementOf(id);
  if (narrowing(texts)([element]).length === 0)
    throw new Failure(`${describeInRow(element)} is not in ${texts.map(quote).join(' in ')}`);
}

/** The controls whose names are nearest to a locator that matched nothing, or what it matches in other places. */
export function suggest(locator: Locator): string[] {
  const { name, css = '', within: texts } = locator;
  const { controls } = takeSnapshot();
  if (texts) {
    const there = narrowing(texts)(controls.map(({ element }) => element));
    const elsewhere = (): Element[] =>
      searchFor(locator).reduce<Element[]>((found, search) => (found.length > 0 ? found : search()), []);
    const near = there.length > 0 ? there : elsewhere();
    const listed = near.slice(0, MAX_SUGGESTED);
    if (near.length > 0) return near === there ? listed.map((element) => describe(element)) : describeApart(listed);
  }
  const isWanted = (action: string): boolean => foldCase(action) === foldCase(name ?? '');
  const [host] = [...hoverActions(document.documentElement)].find(([, actions]) => [...actions].some(isWanted)) ?? [];
  if (host) return [`${describe(host)}, which shows it on hover`];
  const names = controls.slice(0, MAX_CHECKED).map((control) => control.name);
  return nearest(name ?? css, names, 3)
    .flatMap((near) => controls.find((control) => control.name === near) ?? [])
    .map(({ element }) => describe(element));
}

/** The ids of the iframes that show something. */
export function frameIds(): number[] {
  return queryAll('iframe,frame,embed,object')
    .filter((frame) => isFrame(frame) && frame.clientWidth > 0 && isRendered(frame))
    .map(idOf);
}
