// What the walk emits, in reading order: text, controls, and marks of where a line or a cell starts.

export class Control {
  name = '';
  /** The text that a person sees in it. */
  shown = '';
  /** It has more content than its name, which follows it. */
  wraps = false;
  /** It shows a tick, which may be the only sign that it is chosen. */
  ticked = false;
  /** Given when the control is registered. */
  id = 0;

  constructor(
    readonly element: Element,
    public role: string,
  ) {}
}

export interface Run {
  element: Element;
  noun: string;
}

/** Starts a line. A block appears again after each block nested in it. */
export class Block {
  prefix = '';
  /** Already made into one line, which no ancestor may merge with others. */
  final = false;
  run?: Run;
  box?: DOMRect;

  constructor(
    readonly element: Element,
    public flags: number,
    /** `alert` or `status`, in a live region. */
    readonly live: string | undefined,
  ) {}
}

export const CELL = Symbol('cell');

export type Item = string | Control | Block | typeof CELL;
