// The page model: what a document shows, as lines of typed nodes. It travels as JSON, and `format.ts` words it.
import type { SlowScript } from './performance.ts';

export type State =
  | 'readonly'
  | 'required'
  | 'autofill-withheld'
  | 'checked'
  | 'mixed'
  | 'selected'
  | 'pressed'
  | 'expanded'
  | 'invalid'
  | 'busy'
  | 'collapsed'
  | 'current'
  | 'disabled'
  | 'submenu'
  | 'ascending'
  | 'descending';

/**
 * What only style shows. It is a state word from a class or a data attribute (`active`, `unread`), or else how an item
 * differs from its look-alike siblings (`bold`, `highlighted`, `dimmed`, a colour's name). Never empty.
 */
export type Look = string[];

export interface ControlNode {
  ref: string;
  role: string;
  name: string;
  /** Its visible words, where the name says something else. */
  text?: string;
  value?: string;
  /** The headings, links, lists, images, bold and italic parts and tables in an editor. */
  has?: string;
  /** Of a native select. A very long one has more options than `labels`. */
  options?: { labels: string[]; count: number };
  range?: [min: number, max: number];
  states?: State[];
  look?: Look;
}

/** A text includes the spaces that part it from the controls beside it. Secrets are already masked. */
export type InlineNode = string | ControlNode;

/** A long table, list or menu, whose lines a reply may fold. */
export interface Region {
  ref: string;
  role: 'table' | 'list' | 'group';
}

/** What a line inherits from the elements around it. */
export interface LineContext {
  live?: 'alert' | 'status';
  inDialog?: true;
  inNavigation?: true;
}

export interface Line extends LineContext {
  nodes: InlineNode[];
  /** Makes the line a row of a table. Its cells follow `nodes`. The row's own control is in the cell that names it. */
  cells?: InlineNode[][];
  /** Of a row or an item that has no control to carry it. */
  look?: Look;
  headingLevel?: number;
  /** It is the first line of text of a list item. */
  bullet?: true;
  /** How far it is nested in a tree or a list. */
  depth?: number;
  /** It is the first line of one of the look-alike rows or cards that its region is made of. */
  startsRecord?: true;
  inViewport?: true;
  focused?: true;
  /** The page draws it as a toast or an error, though it has no such role. */
  isNotice?: true;
  region?: Region;
  /** The id of the iframe whose content follows this line. */
  frame?: number;
}

export interface PageModel<PageLine extends Line = Line> {
  lines: PageLine[];
  /** False if the walk reached its limit before the end of the page. */
  complete: boolean;
}

export interface Change {
  sign: '+' | '~' | '-';
  line: Line;
  /** When not all changes fit, the highest are kept: messages, then dialogs, then what is in view. */
  priority: number;
  /** The words of the record that `line` is the changed part of. */
  within?: string;
  /** The refs that a changed line has gained. */
  newRefs?: string[];
  /** How many more lines went or moved along with this one. */
  more?: number;
  /** The words of all the lines that went along, for a search. */
  words?: string;
  /** The words of the lines that it now stands between, and of its heading if that is another. */
  movedTo?: { under?: string; after?: string; before?: string };
  /** On the first line of a list whose order is new: how many lines changed places. */
  reordered?: number;
}

export interface SelectionChange {
  kind: 'selection' | 'format';
  text: string;
}

export interface Changes {
  changes: Change[];
  /** How many more there were. */
  omitted: number;
  /** Short texts that the page showed meanwhile, and that are in neither snapshot. */
  messages: string[];
  /** What changed in colour, place or shape, when no line did. */
  wordless?: { label: string; how: string }[];
  /** The action went to a canvas, whose pixels are not compared. */
  isOnCanvas?: boolean;
  /** What became of the selection, if it changed. */
  selection?: SelectionChange;
  /** The slowest script since the action began, and the element that the action went to. */
  slow?: { script: SlowScript; targetId?: number };
  /** False if only the first part of the page was compared. */
  complete: boolean;
  frames: number[];
}

export const isControl = (node: InlineNode): node is ControlNode => typeof node !== 'string';

export const nodesOf = ({ nodes, cells }: Line): InlineNode[] => (cells ? nodes.concat(...cells) : nodes);

export const controlsOf = (line: Line): ControlNode[] => nodesOf(line).filter(isControl);

export const framesOf = (lines: Line[]): number[] => lines.flatMap(({ frame }) => frame ?? []);

export const hasState = (node: InlineNode | undefined, state: State): boolean =>
  typeof node === 'object' && node.states?.includes(state) === true;

function wordsOfNode(node: InlineNode, at: number, nodes: InlineNode[]): string {
  if (!isControl(node)) return node;
  const { name, text = node.value ?? '' } = node;
  const words = name && text ? `${name} ${text}` : name + text;
  return typeof nodes[at - 1] === 'object' ? ` ${words}` : words;
}

/** A line as a person reads it: its text, with the name and the value of each control. */
export function wordsOf({ nodes, cells }: Line, betweenCells = ' '): string {
  if (!cells) return nodes.map(wordsOfNode).join('');
  const words = [nodes, ...cells].map((part) => part.map(wordsOfNode).join(''));
  return words.filter(Boolean).join(betweenCells);
}
