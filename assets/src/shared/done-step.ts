// One step that was done, by an agent or by the user, as a flow is written from it.

/** As a `tabId`: the newest open tab that a page of the session has opened. */
export const POPUP_TAB = ':popup';

/** Stands in a script for what could not be written down. */
export const GAP = '???';

export interface DoneStep {
  /** Without `browser_`. A fill is of one field, with `target` and `value`. A `comment` has only its `problem`. */
  tool: string;
  /** The tool's arguments, with lasting targets and no `tabId`. */
  args: Record<string, unknown>;
  /** By the name of an argument: other targets that find the same element. One that holds a parameter's value wins. */
  alternatives?: Record<string, string[]>;
  /** Why it cannot be written down, such as `nothing lasting tells button "Edit" from others`. */
  problem?: string;
  /** It wrote to a secret field, so `args` holds no value. This is a name for the secret, and the field's host. */
  secret?: { name: string; site: string };
  /** The name of its value, and that value if it is a short text. */
  as?: string;
  value?: string;
  /** The messages that it caused, as plain text. A line break stands for a control inside one. */
  said?: string[];
  /** The writes that it caused and that succeeded, as `POST /users`, the main one first. */
  writes?: string[];
  /** The path that its write was redirected to. */
  redirectedTo?: string;
  /** The page turned it down: a field became invalid, a write failed, or the page asked before it was left. */
  isRefused?: true;
  /** What it acted on was not there before the step before it. A hover is kept only for such a step. */
  wasRevealed?: true;
  /** The handle of the tab that it was done in. Without one, that is the tab of the step before. */
  tab?: string;
  /** A page opened that tab. */
  isInPopup?: true;
}

/** Names the secret of a field after its site and its label, as in `blog-password`. */
export function secretFor(host: string, label: string): NonNullable<DoneStep['secret']> {
  const site = /^(?:www\.)?([a-z][a-z\d]*)/.exec(host)?.[1];
  const words = label
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.slice(0, 3) ?? ['secret'];
  return { name: [...(site ? [site] : []), ...words].join('-'), site: host };
}
