// What the commands' results are made of.

import type { Clip } from '../shared/clipboard.ts';
import type { Prompt } from '../shared/prompts.ts';

export interface TabInfo {
  /** The handle, such as `t3`. */
  tab: string;
  url: string;
  title: string;
}

export interface ListedTab extends TabInfo {
  id: number;
  name?: string;
  current: boolean;
  /** The tab that the user has in front. */
  active: boolean;
  /** Opened by the calling session. */
  own: boolean;
  /** The label of another agent that opened it. */
  agent?: string;
  sleeping?: boolean;
}

/** A form with a password field that looks like one to sign in with. */
export interface SignInForm {
  /** Its button says so. */
  isNamed: boolean;
  /** The page holds little else. */
  isAlone: boolean;
}

/** What stands in the way of more work in a tab. */
export interface PageState {
  tab: TabInfo;
  dialog?: DialogInfo;
  signIn?: SignInForm;
  /** It has asked for another page, which has not answered. */
  isLeaving: boolean;
}

export interface DialogInfo {
  kind: 'alert' | 'confirm' | 'prompt' | 'beforeunload';
  message: string;
  defaultText?: string;
}

/** A change to something that was there before: a line of the page, what is selected, or its format. */
export interface Update {
  kind: 'line' | 'selection' | 'format';
  /** The line's controls, each worded with its states. */
  controls?: { ref: string; label: string }[];
  /** Those of them that the line has gained. */
  newRefs?: string[];
  /** What became of them, if their states do not show it: `changed colour`. */
  how?: string;
}

export type TabEvent =
  /** If the page says this to the user, as in an alert or beside an invalid field, `message` has its plain words. */
  | { type: 'change'; line: string; message?: string; update?: Update }
  | { type: 'navigated'; url: string }
  | { type: 'opened' | 'closed'; tab: string; url: string }
  | { type: 'dialog'; dialog: DialogInfo }
  /** A reload or a step in history needed a form to be sent again. */
  | { type: 'resubmission'; url: string; isSent: boolean }
  | { type: 'prompt'; prompt: Prompt }
  | { type: 'download'; state: 'complete' | 'running' | 'prompt' | 'failed'; path: string; detail?: string }
  /** One that failed has its `id` in the log, and the start of its response. */
  | { type: 'request'; method: string; url: string; status: number | string; id?: string; body?: string }
  /** With `loggedBy` it is an error in the console, and nothing was thrown. `source` is its place in the source. */
  | { type: 'exception'; message: string; loggedBy?: 'page' | 'browser'; source?: string }
  | { type: 'note'; text: string };

/** A page as text, cut to a budget. */
export interface View {
  tab: TabInfo;
  text: string;
  /** What is emulated and mocked in the tab. */
  setup?: string;
  /** Set when something was left out. */
  rest?: { cursor: string; tokens: number };
  /** Why the text may not be the whole story, such as a page that is still loading. */
  caveats: string[];
  /** After an action: the lines of the page that are messages, for a reply that leaves `text` out. */
  messages?: { line: string; message: string }[];
}

/** What an action did, and what it caused. */
export interface Receipt {
  tab: TabInfo;
  /** Where the tab was before a brief step. */
  from?: TabInfo;
  /** The outcome in a line or a few: `clicked [e44 button "Save"]`. */
  did: string;
  events: TabEvent[];
  /** The new page, after a navigation. */
  view?: View;
  /** Why the action fell short, when part of it did happen. */
  failure?: string;
  /** With `failure`: it is not known whether the action took effect. */
  isUnknown?: true;
  /** Its messages are marked, so the rest may be left out. An older extension marks none. */
  marksMessages?: true;
}

export interface Capture {
  tab: TabInfo;
  mimeType: string;
  /** One, or the tiles of a long page from the top down. */
  parts: { base64: string; width: number; height: number }[];
  notes: string[];
}

export interface Cookie {
  name: string;
  value: string;
  domain: string;
  path: string;
  httpOnly: boolean;
  secure: boolean;
  expires?: string;
}

export interface SessionInfo {
  session: string;
  label: string;
  current?: string;
  tabs: string[];
}

/** A value that code or a CDP method gave, with what it caused. */
export interface Evaluated {
  value: unknown;
  receipt: Receipt;
}

/** What a page copied. It is empty if the receipt has a failure. */
export interface Copied extends Clip {
  receipt: Receipt;
}

/** A part of a response's body. `more` names the transfer for `fetchMore`, until the body has ended. */
export interface Piece {
  base64: string;
  more?: { tabId: string; key: string; id: number };
}

export interface Fetched extends Piece {
  status: number;
  statusText: string;
  headers: Record<string, string>;
  redirectedTo?: string;
  /** Another origin would answer only a request without cookies. */
  anonymous: boolean;
  /** A secret has been typed, so the body's text has to pass `maskSecrets`. */
  needsMask?: boolean;
  /** A mock has answered, and no server. */
  isMocked?: boolean;
}

/** One row, as the names of its columns with their texts. */
export type Cells = [name: string, text: string][];

/** How an extraction ended. Its rows have come as events. */
export interface Extracted {
  /** Why there are no more rows to follow. */
  ended?: string;
  /** Why it did not get that far. */
  stopped?: string;
  /** It stopped where a list commonly ends, with no sign of more rows or of a fault. */
  isLikelyEnd?: boolean;
  notes: string[];
}
