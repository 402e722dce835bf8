// Every time that the extension waits or allows, in milliseconds, each with its reason.

/** The link to the hub, and the worker's own upkeep. */
export const CONNECTION_TIMES = {
  /** For each answer of the hub while connecting. */
  handshake: 3000,
  /** After a start or a loss, another process may be taking the port over. */
  expectHub: 5000,
  /** Between attempts while the hub is expected. */
  quickRedial: 150,
  /** Wakes a stopped worker. Chrome gives an unpacked extension this period, and a packed one 30 s. */
  wakeAlarm: 2500,
  /** Between looks at the extension's own files on disk. */
  fileCheck: 5000,
  /** Changed files must stay the same for this long, so that a pull in progress is not loaded. */
  filesSteady: 1000,
  /** Without a call, before the extension may reload itself. */
  idleBeforeReload: 10_000,
  /** State that was saved for a reload longer ago may be from another run of the browser. */
  carryOver: 15_000,
};

/** The debugger's attachment to a tab, and the life of tabs and sessions. */
export const TAB_TIMES = {
  /** The infobar resizes the page 130 to 170 ms after the debugger attaches. */
  infobar: 350,
  /** Times the attempt. Chrome allows attaching about this long after another extension's frame has gone. */
  attachRetry: 40,
  /** The focus event that attaching again causes comes within this. */
  refocus: 1000,
  /** The gate waits no longer for a page to list its frames. */
  frameTree: 1000,
  /** A new frame or worker stays paused no longer for CDP clients to set it up. */
  targetSetup: 3000,
  /** A background tab paints at full rate for this long after a call, which lets the call's animations end. */
  idlePainting: 1500,
  /** The debugger stays for this long after a call, so that the infobar does not come and go. */
  idleDetach: 30_000,
  /** A navigation that was asked for becomes a request within this. */
  navigationStart: 400,
  /** Chrome lets a page open a tab for this long after a click. */
  userActivation: 5000,
  /** A new window takes the focus only once it is on screen. */
  windowFocus: 1500,
  /** Between a page starting a download and Chrome's record of it. */
  downloadMatch: 60_000,
  /** A session without a connected process lasts this long, in case the process comes back. */
  sessionGrace: 60_000,
};

/** The gate, the relay and what the user sees. */
export const POLICY_TIMES = {
  /** For the server's file guard to answer. No answer is a refusal. */
  fileGuard: 3000,
  /** Calls that the user cut off have released their tabs by then. */
  abortedCalls: 100,
  /** For a page to arrive at about:blank. */
  blankCommit: 5000,
  /** For blocked frames to be painted blank before a picture. */
  blankFrames: 150,
  /** A picture waits no longer for the overlay to hide. */
  concealOverlay: 2000,
  /** An action aims more than once, and the cursor is shown only the first time. */
  samePoint: 500,
  /** A connecting CDP client waits this long for a tab. A slower one is shown when it answers. */
  relayTab: 3000,
  /** For a tab that a CDP client opens to answer. */
  relayNewTab: 20_000,
  /** Chrome's record of a download and the debugger's event are at most this far apart. */
  downloadRecord: 1000,
  /** Between looks for that record. */
  downloadRecordInterval: 50,
};

/** Calls into a page, and finding a target there. */
export const FRAME_TIMES = {};

/** Giving input, and waiting for its effects. */
export const ACTION_TIMES = {};

/** How long an action waits for its effects. `decide` in waiting.ts applies these. */
export const WAIT_TIMES = {
  /** For any sign of an effect. Tooltips, and a field's suggestions, wait a moment before they open. */
  patience: { nothing: 0, effect: 300, tooltip: 700, suggestions: 900 },
  /** The same for a page that has set a timer: longer than the usual debounce. */
  debounce: 700,
  /** For the DOM and finite animations to come to rest. */
  movement: 1200,
  /** For a spinner, a "Saving…" or a long render to end. */
  busy: 3000,
  /** For a response, or for a stream to end. */
  request: 5000,
  /** Less once the page shows an outcome, since the request may be analytics. */
  requestAfterOutcome: 1000,
  /** In all, however the waits follow each other. */
  longest: 6200,
};

/** Telling one kind of request from another. */
export const NETWORK_TIMES = {
  /** A request that starts this soon after an input is the input's doing. Frameworks send it from a later task. */
  afterInput: 100,
  /** How far back repeats count as polling. */
  pollHistory: 30_000,
  /** A request that the server kept open for this long may be a long poll. */
  longPoll: 1000,
  /** A long poll is sent again within this long of its answer. */
  renewal: 50,
  /** A stream that has been silent for longer is only being kept open. */
  streamGap: 1200,
  /** A WebSocket marks no end of an answer, so this much silence stands for one. */
  socketGap: 400,
  /** `networkidle` is this long with no request, as in Playwright. */
  idle: 500,
};

/** Going to another page. */
export const NAVIGATION_TIMES = {};

/** Reading a page. */
export const READING_TIMES = {
  /** One walk of a document, so that a huge page still gets a reply within a call's time. */
  walk: 6000,
  /** Work in the page between two pauses. Browsers count a longer task as one that blocks input. */
  slice: 50,
  /** The same on a page that is slow to resume; well under the time that a ping is given. */
  longestSlice: 1000,
};

/** Following a list through its pages. */
export const EXTRACT_TIMES = {
  /** For an idle page to show other rows after a click on Next. */
  nextPage: 2500,
  /** For an idle page to enable Next again. */
  nextControl: 600,
  /** Less for a request once the rows have changed, since it may be analytics. */
  requestAfterRows: 2000,
  /** For an idle feed to load more rows. */
  moreRows: 1500,
  /** For a virtual list to render the rows that were scrolled to. */
  render: 200,
  /** The most that a request or a spinner adds to any of these. */
  busy: 15_000,
  /** Between two readings of the list. */
  poll: 40,
  /** Kept back from the deadline, to word the reply and write the file. */
  closing: 500,
};

/** The popup, and the overlay on a page. */
export const UI_TIMES = {
  /** Between two readings of the worker's state by an open popup. */
  popupRefresh: 500,
  /** An agent's cursor stays for this long after its last move. */
  cursor: 4000,
  /** Between checks that the page has not removed the handoff panel, or opened a modal dialog over it. */
  panelCheck: 300,
  /** The same for the badge, which nobody has to press. */
  badgeCheck: 3000,
  /** The overlay shows again after this long, in case the worker stopped during a screenshot. */
  concealed: 120_000,
};
