// What the user is asked on a site with the rule Ask, and what they can answer.

/** An agent's first action on a site. Secrets are masked. */
export interface AskedAction {
  /** A command of the protocol, or a CDP method. */
  command: string;
  /** The control, as `button "Send"`. */
  target?: string;
  /** What would be typed, opened or run. */
  detail?: string;
  /** The form is submitted afterwards. */
  submits?: true;
  /** It needs the answer `allow`: `review` permits only input. */
  isCode?: true;
}

/** A request that is held before it leaves. Secrets are masked. */
export interface HeldWrite {
  method: string;
  url: string;
  fields: [name: string, value: string][];
  /** The body holds more than `fields` shows. */
  isPartial?: boolean;
}

/** Finds the lines of a reply that tell of a held write. */
export const TELLS_OF_HELD_WRITE = /^(waiting for the user: |the user let [A-Z]+ |[A-Z]+ \S+ was not sent: )/m;

interface AskedSite {
  /** What the answer covers: the pattern of the rule, or the host if it is the rule for all other sites. */
  site: string;
  /** The origin at which the action would be. */
  address: string;
  /** The session that handed this one its task. */
  parent?: string;
  /** When a call last needed the answer. */
  askedAt: number;
}

export type Subject = ({ kind: 'action'; action: AskedAction } & AskedSite) | { kind: 'write'; write: HeldWrite };

export type Question = Subject & {
  id: string;
  session: string;
  label: string;
  tabId?: number;
  /** The site of the page. A write may go to another. */
  host: string;
  at: number;
};

export const ANSWERS = { action: ['allow', 'review', 'deny'], write: ['send', 'sendAll', 'stop'] } as const;

export type SiteAnswer = (typeof ANSWERS)['action'][number];

export type Answer = (typeof ANSWERS)[Subject['kind']][number];
