// The activity log's entries and switches. Both are stored, so docs/formats.md describes them: add, and change nothing.
import type { Answer } from './questions.ts';

export const FORMAT_VERSION = 1;
export const MAX_ENTRIES = 30_000;
export const DAY = 86_400_000;

/** Whether each kind of entry may have changed something, on a site, on the disk or in what an agent may do. */
export const CHANGES = {
  open: false,
  read: false,
  extract: false,
  screenshot: false,
  logs: false,
  cookies: false,
  tabs: false,
  showTab: false,
  scroll: false,
  hover: false,
  wait: false,
  select: false,
  copy: false,
  request: false,
  script: false,
  beacon: false,
  click: true,
  fill: true,
  type: true,
  key: true,
  drag: true,
  paste: true,
  accept: true,
  dismiss: true,
  write: true,
  upload: true,
  download: true,
  save: true,
  code: true,
  cdp: true,
  emulate: true,
  mock: true,
  restore: true,
  reveal: true,
  allow: true,
  close: true,
  handoff: true,
  record: true,
  answer: true,
  dropped: true,
};

export type Kind = keyof typeof CHANGES;

/** `cut` is what `running` becomes when the worker or the browser stops first. */
export type Outcome = 'running' | 'ok' | 'failed' | 'unknown' | 'refused' | 'waiting' | 'cut';

/** A control as a person knows it. `row` is the text of the row or the card that it is in. */
export interface NamedControl {
  role: string;
  name: string;
  row?: string;
}

export interface SentRequest {
  method: string;
  url: string;
  /** The HTTP status, or the network's error. */
  status?: number | string;
  fields?: [name: string, value: string][];
  /** It began after the agent's call had ended, so it may be the user's own. */
  isLate?: true;
}

/** What was done. */
export interface Operation {
  kind: Kind;
  /** The page. */
  url?: string;
  title?: string;
  control?: NamedControl;
  /** Where a drag ended. */
  onto?: NamedControl;
  /** What it was about, such as a key, a path, a CDP method or a message. */
  detail?: string;
  /** The text that was entered, or the code that was run. */
  value?: string;
  request?: SentRequest;
  /** What the user answered. `none` is a question that was withdrawn. */
  answer?: Answer | 'done' | 'declined' | 'none';
  /** The page's messages in answer to it. */
  said?: string[];
  /** What the agent was told of a failure or a refusal. */
  reason?: string;
  /** How many alike it stands for, if more than one. */
  times?: number;
}

/** Who did it. */
export interface Actor {
  session: string;
  agent: string;
  flow?: string;
  /** A run of `browser_agent`. */
  task?: { id: string; prompt?: string };
  /** A CDP client, such as Playwright. */
  isScript?: true;
}

export interface Entry extends Operation, Actor {
  /** The time in microseconds, raised if need be so that no two are the same. */
  id: number;
  outcome: Outcome;
}

export const idAt = (ms: number): number => ms * 1000;
export const timeOf = ({ id }: Pick<Entry, 'id'>): number => Math.floor(id / 1000);

/** The address has to be as the browser writes it. Parsing each of a full log's would be slow. */
export const hostIn = (url = ''): string => /^\w+:\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(url)?.[1] ?? '';

export const siteOf = ({ url, request }: Operation): string => hostIn(url) || hostIn(request?.url);

/** The switches, as they are stored under `activity` in chrome.storage.local. */
export interface Keeping {
  entries: boolean;
  values: boolean;
}

export function parseKeeping(stored: unknown): Keeping {
  const keeping = (stored ?? {}) as Partial<Keeping>;
  return { ...keeping, entries: keeping.entries !== false, values: keeping.values !== false };
}
