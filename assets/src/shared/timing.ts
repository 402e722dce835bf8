// Every time that the extension waits or allows, in milliseconds, each with its reason.

/** The link to the hub, and the worker's own upkeep. */
export const CONNECTION_TIMES = {};

/** The debugger's attachment to a tab, and the life of tabs and sessions. */
export const TAB_TIMES = {};

/** The gate, the relay and what the user sees. */
export const POLICY_TIMES = {};

/** Calls into a page, and finding a target there. */
export const FRAME_TIMES = {};

/** Giving input, and waiting for its effects. */
export const ACTION_TIMES = {};

/** Going to another page. */
export const NAVIGATION_TIMES = {};

/** Reading a page. */
export const READING_TIMES = {};

/** Following a list through its pages. */
export const EXTRACT_TIMES = {};
