// Says what a control is apart from its element, so that one which is drawn anew can be known for the same.
import { twinKey } from '../../shared/locator.ts';
import { closest, lineage } from '../dom/tree.ts';
import type { Control } from './items.ts';
import { destinationOf, type Rows } from './rows.ts';

const NAVIGATION = 'nav,[role=navigation],[role=menubar]';
const MIN_SIDEBAR_CONTROLS = 5;
const MIN_SIDEBAR_HEIGHT = 150;
const MAX_SIDEBAR_INDENT = 40;
const MAX_LAYOUT_BOXES = 100;
const MAX_LAYOUT_CHILDREN = 12;
const MAX_LIST_ELEMENTS = 3000;
/** They change when a row is ticked or chosen, which leaves it the same row. */
const STATE_ATTRIBUTES = / (class|checked|tabindex|aria-(checked|selected|expanded|pressed|current))="[^"]*"/g;

/** The parameters of an address that may say which view or record it shows. */
const PLACE_PARAMETER =
  /^(route|controller|module|action|view|db|table|post|slug|\w*(uuid|guid)|id|ID|\w+(_id|Id|ID))$/;
const PAGING_PARAMETER = /^(after|before|since|until|from|start|last|next|min|max|cursor)_?id$/i;

export const framePath = (): string => location.pathname + (/^#!?\//.test(location.hash) ? location.hash : '');

/** The path with those parameters. A record's own "Delete" is another control at another place. */
export function framePlace(): string {
  const isPlace = ([name]: [string, string]): boolean => PLACE_PARAMETER.test(name) && !PAGING_PARAMETER.test(name);
  return framePath() + (location.search && [...new URLSearchParams(location.search)].filter(isPlace).sort().join(' '));
}

function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${sum}`;
}

/** The tall and narrow columns at the side of the boxes that lay out the page. */
function sidebars(): Element[] {
  const found: Element[] = [];
  const wide: Element[] = document.body ? [document.body] : [];
  for (const parent of wide) {
    if (wide.length > MAX_LAYOUT_BOXES) break;
    if (parent.children[MAX_LAYOUT_CHILDREN] || parent.matches('main,article,form,table')) continue;
    const outer = parent.getBoundingClientRect();
    for (const child of parent.children) {
      const { left, right, width, height } = child.getBoundingClientRect();
      const indent = document.dir === 'rtl' ? outer.right - right : left - outer.left;
      if (width > innerWidth * 0.6) wide.push(child);
      else if (width <= innerWidth / 3 && height >= MIN_SIDEBAR_HEIGHT && indent <= MAX_SIDEBAR_INDENT)
        found.push(child);
    }
  }
  return found;
}

/** A sidebar's words, without the counts on its controls. */
function wordsOfSidebar(sidebar: Element, controls: Control[]): string {
  const own = new Set(controls.map(({ element }) => element));
  const walker = document.createTreeWalker(sidebar, NodeFilter.SHOW_TEXT);
  let words = '';
  while (walker.nextNode()) {
    const { nodeValue, parentElement } = walker.currentNode;
    const text = nodeValue?.trim() ?? '';
    if (!/^\d+\+?$/.test(text) || !closest(parentElement, (element) => own.has(element))) words += text;
  }
  return words;
}

/** The menu of each control that is in one. A menu is the same at every address, unlike a record's "Delete". */
function menusOf(controls: Control[]): Map<Control, string> {
  const menus = new Map<Control, string>();
  for (const sidebar of sidebars()) {
    if (sidebar.getElementsByTagName('*')[MAX_LIST_ELEMENTS]) continue;
    const inside = controls.filter(({ element }) => sidebar.contains(element));
    if (inside.length < MIN_SIDEBAR_CONTROLS) continue;
    const menu = `sidebar ${hash(wordsOfSidebar(sidebar, inside))}`;
    for (const control of inside) menus.set(control, menu);
  }
  for (const control of controls) if (control.element.closest(NAVIGATION)) menus.set(control, 'navigation');
  return menus;
}

/** The depth of a control, with the nearest words around it. */
function surroundingsOf({ element }: Control, rows: Rows): [depth: number, words: string] {
  const ancestors: Element[] = [];
  for (let box = element.parentElement; box; box = box.parentElement) ancestors.push(box);
  return [ancestors.length, rows.texts(ancestors.find((ancestor) => rows.texts(ancestor).length > 0)).join('\n')];
}

/** Controls that say the same, in rows that say the same or in none. */
class Twins {
  /** How many of them each element holds. */
  private readonly held = new Map<Node, number>();
  private readonly holders: Element[] = [];

  constructor(
    private readonly controls: Control[],
    private readonly rows: Rows,
  ) {
    for (const { element } of controls) {
      for (const holder of lineage(element)) {
        this.held.set(holder, (this.held.get(holder) ?? 0) + 1);
        if (this.held.get(holder) === controls.length) this.holders.push(holder);
      }
    }
  }

  /** The words of the largest part of the page that holds no other twin, and of what stands on each side of it. */
  sectionOf({ element }: Control): string {
    let section = element;
    for (const holder of lineage(element)) {
      if (this.held.get(holder) !== 1) break;
      section = holder;
    }
    const wordsBeside = (side: 'previousSibling' | 'nextSibling'): string[] => {
      let node: Node | null = section[side];
      while (node && !(node instanceof Element) && !(node instanceof Text && node.data.trim())) node = node[side];
      if (!node || this.held.has(node)) return [];
      return node instanceof Element ? this.rows.texts(node) : [node.nodeValue ?? ''];
    };
    const own = section === element ? [] : this.rows.texts(section);
    return [...wordsBeside('previousSibling'), ...own, ...wordsBeside('nextSibling')].join('\n');
  }

  /** Equal only while the list that holds them all is unchanged. Nothing for one that is too long to compare. */
  list(hashes: Map<Element, string>): string | undefined {
    const [list] = this.holders;
    if (!list || list.getElementsByTagName('*')[MAX_LIST_ELEMENTS]) return undefined;
    if (this.controls.some(({ element }) => !list.contains(element))) return undefined;
    if (hashes.has(list)) return hashes.get(list);
    const values = [...list.querySelectorAll<HTMLInputElement>('input,select,textarea')].map(({ value }) => value);
    const markup = list.innerHTML.replace(STATE_ATTRIBUTES, '');
    return hashes.set(list, hash(markup + values.join('\n'))).get(list);
  }
}

/** For each of the controls that share a `twinKey`, what else is known of it. */
function detailsOf(group: Control[], rows: Rows, listHashes: Map<Element, string>): string[][] {
  const destinations = group.map(({ element }) => destinationOf(element));
  if (destinations.every(Boolean)) {
    const seen = new Map<unknown, number>();
    return destinations.map((href) => [`to ${href} ${seen.set(href, (seen.get(href) ?? 0) + 1).get(href)}`]);
  }
  if (group.length === 1 && rows.of((group[0] as Control).element)) return [];
  // One that stands at a depth of its own is in no list with the others, which may come and go.
  const surroundings = group.map((control) => surroundingsOf(control, rows));
  const atDepth = Map.groupBy(surroundings, ([depth]) => depth);
  const details = surroundings.map(([depth, words]) =>
    atDepth.get(depth)?.length === 1 && words ? [`near ${depth} ${words}`] : [],
  );
  if (group.length === 1) return details;
  const twins = new Twins(group, rows);
  const sections = group.map((control) => twins.sectionOf(control));
  const bySection = Map.groupBy(sections, (section) => section);
  const isTelling = (section = ''): boolean => section !== '' && bySection.get(section)?.length === 1;
  const list = sections.every(isTelling) ? undefined : twins.list(listHashes);
  return details.map((own, at) => {
    if (isTelling(sections[at])) return [...own, `in ${sections[at]}`];
    return list ? [...own, `${at} of ${list}`] : own;
  });
}

/** For each of a group, its whole text if it is itself a record and no other of them says the same. */
function ownTextsOf(group: Control[]): (string | undefined)[] {
  const texts = group.map(({ element, role, wraps }) =>
    wraps && role === 'clickable' ? hash(element.textContent) : undefined,
  );
  const byText = Map.groupBy(texts, (text) => text);
  return texts.map((text) => (byText.get(text)?.length === 1 ? text : undefined));
}

interface Identities {
  /** The keys of each control, the strongest first. No other control has any of them, and none is a position alone. */
  identities: Map<Control, string[]>;
  /** Some keys may have been made from the values of fields. */
  restOnValues: boolean;
}

export function identitiesOf(controls: Control[], rows: Rows): Identities {
  const identities = new Map(controls.map((control): [Control, string[]] => [control, []]));
  const listHashes = new Map<Element, string>();
  const identify = (some: Control[], placeOf: (control: Control) => string): void => {
    const groups = Map.groupBy(some, (control) => {
      const { element, role, name } = control;
      return twinKey({ role, name, row: rows.texts(rows.of(element)), frame: placeOf(control) });
    });
    for (const [key, group] of groups) {
      const details = detailsOf(group, rows, listHashes);
      const ownTexts = ownTextsOf(group);
      for (const [at, control] of group.entries()) {
        const keys = identities.get(control) as string[];
        if (ownTexts[at]) keys.push(`${key}\0says ${ownTexts[at]}`);
        if (group.length === 1) keys.push(key);
        for (const detail of details[at] ?? []) keys.push(`${key}\0${detail}`);
      }
    }
  };
  const menus = menusOf(controls);
  const [path, place] = [framePath(), framePlace()];
  identify([...menus.keys()], (control) => menus.get(control) as string);
  // A row or a link tells its record by itself, and so is the same beside whichever record the query opens.
  identify(controls, ({ element }) => (rows.of(element) || destinationOf(element) ? path : place));
  return { identities, restOnValues: listHashes.size > 0 };
}
