// Targets other than refs: `button "Save"`, `text=Save` and CSS selectors.
import { Failure } from '../../shared/failure.ts';
import { nearest, squeeze } from '../../shared/text.ts';
import { closest, contains, isFrame, queryAll } from '../dom/tree.ts';
import { isRendered, isSeen } from '../dom/visibility.ts';
import type { Control } from '../model/items.ts';
import { ariaName } from '../model/names.ts';
import { takeSnapshot } from '../model/snapshot.ts';
import { optionLabel } from '../model/states.ts';
import { describe, describeInRow, idOf } from './elements.ts';

const MAX_LISTED = 8;
const MAX_CHECKED = 2000;
const ROLE_AND_NAME = /^\[?([a-z]+)\s+(?:"((?:[^"\\]|\\.)*)"|'(.*)')\]?$/s;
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
  matches: { id: number; label: string }[];
}

const fold = (text: string): string => squeeze(text).toLowerCase();

function unquote(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}

type Matcher = (text: string) => boolean;
/** Ways to find a target, best first. Only as many run as it takes to find something. */
type Search = (() => Element[])[];

function matchers(wanted: string): Matcher[] {
  const folded = fold(wanted).replace(/…$/, '');
  return [(text) => squeeze(text) === wanted, (text) => fold(text) === folded, (text) => fold(text).includes(folded)];
}

const named = (controls: Control[], matches: Matcher): Element[] =>
  controls.filter(({ name, shown }) => matches(name) || matches(shown)).map(({ element }) => element);

const nativeOptions = (matches: Matcher): Element[] =>
  queryAll('select option').filter((option) => matches(optionLabel(option as HTMLOptionElement)));

function byRole(role: string, name: string): Search {
  const controls = takeSnapshot().controls.filter((control) => control.role === role);
  const others = (matches: Matcher): Element[] =>
    queryAll(`[role=${role}],${TAGS_OF_ROLE[role] ?? role}`).filter(
      (element) => matches(ariaName(element) || element.getAttribute('alt') || element.textContent) && isSeen(element),
    );
  return matchers(name).flatMap((matches) => [
    () => named(controls, matches),
    () => (role === 'option' ? nativeOptions(matches) : others(matches)),
  ]);
}

/** The smallest elements that hold the text. */
function holders(wanted: string): Element[] {
  const firstWord = fold(wanted).split(' ')[0] ?? '';
  const holds = (element: Element): boolean => fold(element.textContent).includes(fold(wanted));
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
  return matchers(wanted).flatMap((matches) => [
    () => named(controls, matches),
    () => {
      plain ??= holders(wanted);
      return plain.filter((element) => matches(element.textContent));
    },
    () => nativeOptions(matches),
  ]);
}

function bySelector(selector: string): Search {
  let all: Element[];
  try {
    all = queryAll(selector);
  } catch {
    throw new Failure(
      `${JSON.stringify(selector)} is not a target: use a ref (e12), button "Name", text=Words or a CSS selector`,
    );
  }
  const checked = all.slice(0, MAX_CHECKED);
  return [() => checked.filter(isSeen), () => checked.filter(isRendered), () => all];
}

function parse(target: string): { search: () => Search; words?: string } {
  const text = /^text=(?:"(.*)"|'(.*)'|(.+))$|^"(.+)"$/s
    .exec(target)
    ?.slice(1)
    .find((part) => part !== undefined);
  if (text !== undefined) return { search: () => byText(squeeze(text)), words: text };
  const [, role, quoted, single] = ROLE_AND_NAME.exec(target) ?? [];
  if (!role) return { search: () => bySelector(target.replace(/^css=/, '')), words: target };
  const name = squeeze(single ?? unquote(quoted ?? ''));
  return { search: () => byRole(role, name), words: name };
}

/** While a modal dialog is open, what is behind it cannot be meant. */
function preferModal(elements: Element[]): Element[] {
  const inModal = elements.filter((element) => closest(element, ':modal,[aria-modal=true]'));
  return inModal.length > 0 ? inModal : elements;
}

export function find(target: string): Found {
  for (const [rank, search] of parse(target).search().entries()) {
    const elements = preferModal(search());
    if (elements.length === 0) continue;
    const matches = elements.slice(0, MAX_LISTED).map((element) => ({
      id: idOf(element),
      label: elements.length > 1 ? describeInRow(element) : describe(element),
    }));
    return { rank, total: elements.length, matches };
  }
  return { rank: 0, total: 0, matches: [] };
}

/** The controls whose names are most like a target that matched nothing. */
export function suggest(target: string): string[] {
  const { controls } = takeSnapshot();
  const names = nearest(
    parse(target).words ?? target,
    controls.slice(0, MAX_CHECKED).map(({ name }) => name),
    3,
  );
  return names
    .flatMap((name) => controls.find((control) => control.name === name) ?? [])
    .map(({ element }) => describe(element));
}

/** The ids of the iframes that show something, optionally only those inside `scope`. */
export function frameIds(scope?: Element): number[] {
  return queryAll('iframe,frame')
    .filter(
      (frame) => isFrame(frame) && frame.clientWidth > 0 && isRendered(frame) && (!scope || contains(scope, frame)),
    )
    .map(idOf);
}
