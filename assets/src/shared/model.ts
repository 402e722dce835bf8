// A page as lines of text: made by the page script, then merged across frames and cut to a budget by the worker.

export const IN_VIEWPORT = 1;
export const IN_DIALOG = 2;
export const IS_ALERT = 4;
export const HAS_FOCUS = 8;
export const IS_HEADING = 16;
export const HAS_LINK = 32;
/** Holds a control other than a link. */
export const HAS_WIDGET = 64;
export const IN_NAVIGATION = 128;

export interface Line {
  text: string;
  flags: number;
  /** The long table, list or menu that the line belongs to, as its noun and ref: `rows e47`. */
  run?: string;
  /** The ids of the iframes whose content follows this line. */
  frames?: number[];
  /** The options that its selects leave out, for a view that is meant to be whole. */
  details?: string[];
}

export interface FrameView {
  lines: Line[];
  /** The walk reached its limit before the end of the page. */
  truncated: boolean;
  loading: boolean;
}
