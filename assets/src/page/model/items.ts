// What `layout.ts` makes of a page, in reading order: text, controls, and marks of where a line or a cell starts.
import type { LineContext } from '../../shared/model.ts';
import type { PageNode } from './walk.ts';

export class Control {
  /** The text that a person sees in it. */
  shown = '';
  /** It shows a checkmark, which may be the only sign that it is chosen. */
  ticked = false;
  /** Only its tag or an attribute sets it apart from the clickable around it. */
  isPart = false;
  /** It is transparent until the pointer comes. Its words name it all the same, so that hovering does not rename it. */
  isFaded = false;
  /** It has a ref, but a line would say nothing by showing it. */
  isSilent = false;
  /** False if it is known that neither it nor an ancestor has a state that its content shares. */
  mayBeInMarked = true;
  /** Given when the control is registered. */
  id = 0;

  constructor(
    readonly element: Element,
    public role: string,
    public name = '',
    /** It has more content than its name, and that content follows it. */
    public wraps = false,
  ) {}
}

/** Starts a line. A block appears again after each block nested in it. */
export class Block {
  headingLevel?: number;
  /** Its cells are on one line. */
  hasCells = false;
  /** All that it holds is on one line. */
  isJoined = false;
  /** No ancestor may join its lines with others. */
  final = false;
  /** The long container that it is in. */
  region?: PageNode;
  /** The child of that container that it is in, if the children are records. */
  record?: PageNode;

  constructor(
    readonly node: PageNode,
    readonly context: LineContext,
  ) {}
}

/** Words that are shown but are no part of a name: a picture beside controls, or the hint at a row's hidden ones. */
export class Aside {
  constructor(readonly words: string) {}
}

export const CELL = Symbol('cell');

/** Fills a cell that one in a row above reaches into. */
export const SPANNED = Symbol('spanned');
/** Stand where lines were joined: a space, or in a record a dot between two texts. */
export const SPACE = Symbol('space');
export const DOT = Symbol('dot');

export type Item = string | Aside | Control | Block | typeof CELL | typeof SPANNED | typeof SPACE | typeof DOT;
