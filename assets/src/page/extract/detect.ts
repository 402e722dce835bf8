// Which list a caller means: the table or the run of cards that holds the most.
import { isBoilerplate } from '../model/main-content.ts';
import type { Structure } from '../model/roles.ts';
import { childNodesOf, findBelow, type TreeNode } from '../model/visible-tree.ts';
import { partsOf, tellingClass } from './card.ts';
import { countMatched, type Fields } from './row.ts';
import { TABLE } from './table.ts';

const SAMPLE = 40;
/** A list has several cards under one parent. An element that comes once under each parent is a part of a card. */
const MIN_PER_PARENT = 1.5;
const TABLE_WEIGHT = 3;
/** For menus and paragraphs, which repeat without being data. */
const WEAK_WEIGHT = 0.2;

/** What makes an element one of the cards. */
export interface CardPattern {
  /** The kinds of the wrappers between the container and the cards. */
  wrappers: string[];
  tag: string;
  className?: string;
  /** The parts that most cards have. */
  keys: string[];
}

export interface Candidate {
  container: Element;
  score: number;
  /** Absent for a table. */
  cards?: CardPattern;
}

export const kindOf = (element: Element): string => `${element.localName} ${tellingClass(element) ?? ''}`;

/** Tells cards from the heading or the pager that stands among them. */
export function isCard({ element, tag }: TreeNode, keys: string[], pattern: CardPattern): boolean {
  if (/^(li|article)$/.test(tag) || element.matches('[role=listitem],[role=article],[role=option]')) return true;
  if (pattern.className !== undefined && element.classList.contains(pattern.className)) return true;
  const shared = pattern.keys.filter((key) => keys.includes(key)).length;
  return shared >= (pattern.className === undefined ? 1 : Math.max(2, pattern.keys.length / 2));
}

function frequent(lists: string[][], share: number): string[] {
  const counts = Map.groupBy(lists.flat(), (item) => item);
  return [...counts].filter(([, { length }]) => length > share * lists.length).map(([item]) => item);
}

const sampleOf = (nodes: TreeNode[]): TreeNode[] => nodes.slice(0, SAMPLE);
const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);

/** With fields, what counts is how many of them a row has. */
function weigh(rows: TreeNode[], columns: number, fields?: Fields): number {
  const sample = sampleOf(rows);
  if (fields) return rows.length * mean(sample.map(({ element }) => countMatched(element, fields) ** 4));
  return rows.length * columns * Math.log(2 + mean(sample.map(({ length }) => length)));
}

function cardsCandidate(container: Element, wrappers: string[], members: TreeNode[], fields?: Fields): Candidate {
  const sample = sampleOf(members);
  const keysOf = sample.map((member) => partsOf(member).map(({ key }) => key));
  const [className] = frequent(
    sample.map(({ element }) => [...element.classList]),
    0.6,
  );
  const cards = { wrappers, tag: (members[0] as TreeNode).tag, className, keys: frequent(keysOf, 0.5) };
  const share = mean(sample.map((member, at) => Number(isCard(member, keysOf[at] ?? [], cards))));
  const isMenu = cards.keys.length < 2 && sample.every(({ length, linked }) => linked === length);
  const regularity = Math.min(1, cards.keys.length / (mean(keysOf.map(({ length }) => length)) || 1));
  const columns =
    Math.max(0, cards.keys.length - 0.5) * share * regularity * (isMenu || cards.tag === 'p' ? WEAK_WEIGHT : 1);
  return { container, cards, score: weigh(members, columns, fields) };
}

function tableCandidate(table: TreeNode, fields?: Fields): Candidate | undefined {
  const below = (wanted: Structure): TreeNode[] => findBelow(table, ({ structure }) => structure === wanted);
  const rows = below('row');
  const hasHeader = (): boolean =>
    below('cell').some(({ tag, ariaRole }) => tag === 'th' || ariaRole === 'columnheader');
  const onlyLaysOut = table.tag === 'table' && below('table').length > 0 && !hasHeader();
  if (onlyLaysOut || rows.length === 0) return undefined;
  const columns = mean(sampleOf(rows).map((row) => childNodesOf(row).length));
  return { container: table.element, score: TABLE_WEIGHT * weigh(rows, columns, fields) };
}

/** Words within a line. Those of several lines are the parts of rows, and no rows themselves. */
const isPhrase = (node: TreeNode): boolean =>
  node.display === 'inline' && findBelow(node, ({ block, tag }) => block || tag === 'img').length === 0;

/** Every list under `root`, the best first. */
export function candidatesIn(root: TreeNode, fields?: Fields): Candidate[] {
  const found: Candidate[] = [];
  const visit = (peers: TreeNode[], outer: Element, path: string[]): void => {
    const parents = peers.filter((peer) => {
      const table = peer.structure === 'table' && tableCandidate(peer, fields);
      if (table) found.push(table);
      return !table;
    });
    const only = parents.length === 1 ? parents[0] : undefined;
    const [container, wrappers] = only ? [only.element, []] : [outer, path];
    const children = parents.flatMap(childNodesOf).filter((child) => child.length > 0 && !isBoilerplate(child));
    for (const members of Map.groupBy(children, ({ tag }) => tag).values()) {
      const holdsTables = members.some(
        ({ element, structure }) => structure === 'table' || element.querySelector(TABLE),
      );
      const homes = new Set(members.map(({ element }) => element.parentNode));
      if (homes.size > 1 && members.every(isPhrase)) continue;
      if (members.length >= MIN_PER_PARENT * homes.size && (!holdsTables || members.length > 4))
        found.push(cardsCandidate(container, wrappers, members, fields));
    }
    for (const [kind, group] of Map.groupBy(children, ({ element }) => kindOf(element)))
      visit(group, container, [...wrappers, kind]);
  };
  visit([root], root.element, []);
  return found.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}
