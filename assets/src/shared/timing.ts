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

/** The console and network logs, and source maps. */
export const LOG_TIMES = {
  /** A watched tab goes on recording for this long after its last call. */
  watch: 15 * 60_000,
  /** An action's reply waits no longer for an error's place in the source, or for a failed response's body. */
  inReceipt: 300,
  /** A log waits no longer for source maps and nested values. They go on loading for the next look. */
  inLog: 2000,
  /** A script that holds the page for this long makes its INP worse than good, and an action's reply says so. */
  slowScript: 200,
  /** A source map that takes longer counts as missing. */
  sourceMap: 20_000,
};

/** The debugger's attachment to a tab, and the life of tabs and sessions. */
export const TAB_TIMES = {
  /** The infobar resizes the page 130 to 170 ms after the debugger attaches. */
  infobar: 350,
  /** Chrome allows attaching about this long after another extension's frame has gone. Each retry waits this much longer. */
  attachRetry: 40,
  /** The focus event that attaching again causes comes within this. */
  refocus: 1000,
  /** The gate waits no longer for a page to list its frames. */
  frameTree: 1000,
  /** Input waits no longer for an override, since the debugger answers nothing while a navigation is pending. */
  override: 1000,
  /** A new frame or worker stays paused no longer for CDP clients to set it up. */
  targetSetup: 3000,
  /** A background tab paints at full rate for this long after a call, which lets the call's animations end. */
  idlePainting: 1500,
  /** A picture of the viewport takes about a tenth of a second. One that takes this long may be waiting for a frame. */
  stalledCapture: 1000,
  /** The debugger stays for this long after a call, so that the infobar does not come and go. */
  idleDetach: 30_000,
  /** A session's tabs stay in a group for this long after its last call, which is longer than most models think. */
  idleGroup: 120_000,
  /** For one change to a group, before the next is begun. */
  groupAnswer: 10_000,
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

/** The user's own clicks and keys in a tab where an agent acts. */
export const USER_TIMES = {
  /** An agent's input waits until the user's last is this long ago, which is longer than the gap between two keys. */
  quiet: 1000,
  /** An agent's key that a click has parted from its marker follows within this. A hand needs longer to reach a key. */
  overtaken: 200,
  /** Chrome makes an event before it answers the command. The page's clock may put it this much later. */
  clockError: 200,
  /** A busy page tells of an agent's input within this. */
  report: 60_000,
  /** The user's button is up again within this, unless they drag. */
  click: 1000,
  poll: 10,
  /** A CDP client's inputs that are no further apart are one action. */
  sequence: 2000,
  /** The commands that a client sent without waiting for answers have all come within this. */
  sentTogether: 50,
};

/** Emulation and mocks. */
export const EMULATION_TIMES = {
  /** Chrome tells that a tab has closed, or that the user has pressed Cancel, within this after the debugger has gone. */
  reattach: 50,
  /** In a tab of the user's own they end after this long without a call. */
  usersTab: 1_800_000,
  /** How often that is looked at. */
  idleCheck: 60_000,
};

/** The gate, the relay and what the user sees. */
export const POLICY_TIMES = {
  /** The user's answer on a site, or their open question, lasts for this long without a call from its session. */
  idleGrant: 1_800_000,
  /** A call waits this long for the user's answer, whatever its timeout. Many MCP clients give up after 60 s. */
  question: 38_000,
  /** A call stops waiting for the user this long before its deadline, so that an allowed action has time to finish. */
  afterAnswer: 10_000,
  /** A CDP client's command waits this long for the user. Playwright and Puppeteer give up after 30 s. */
  relayQuestion: 25_000,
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

/** Writes that are held for the user. */
export const HOLD_TIMES = {
  /** A write that nobody has answered is stopped after this. */
  unanswered: 600_000,
  /** A tab is held for this long after an agent's input, also if its task ends. "Undo send" waits 2 minutes at most. */
  afterInput: 300_000,
  /** A watch for the user's input keeps a page's load event waiting for no longer than this. */
  heldLoad: 250,
  /** A request that a page has announced reaches the debugger within this. */
  pause: 1500,
  /** A write that was released comes back to the debugger within this, unless its page has given it up. */
  release: 4000,
  /** A call that waits for the user keeps this much of its time for its reply. */
  wrapUp: 800,
  /** A page may open a popup for 5 s after an input, which may itself come a while after it was admitted. */
  popups: 7000,
  /** An action waits no longer for a popup to be guarded, and for the form that opened it to be held. */
  arrival: 5000,
  /** Whatever made the debugger leave a tab has often passed after this. */
  reattach: 1000,
  /** Requests that had passed a new blocking rule have reached the debugger by then. */
  lastPauses: 200,
};

/** Calls into a page, and finding a target there. */
export const FRAME_TIMES = {
  /** For the debugger to attach and the page to answer it. */
  attach: 4000,
  /** For any sign of life from a page, before it is taken for hung. */
  answer: 12_000,
  /** After this long with no answer, a page is pinged: its script may be at long work that yields. */
  ping: 1000,
  /** For a child frame, which may be an advert that is stuck. Each level down gets a tenth less. */
  childFrame: 3000,
  /** For Chrome to announce a document's script contexts. A child frame gets a quarter: it may never load. */
  context: 1000,
  /** For an event of the debugger that belongs to an answer which has just come. */
  lateEvent: 20,
  /** For a discarded tab to load again. */
  wake: 15_000,
  /** For listing a document's listeners. The page can be read without them. */
  listeners: 2000,
  /** For a target to be there, still, enabled and uncovered. */
  target: 5000,
  /** The same for a target that is only read. */
  targetToRead: 1000,
  /** Between two tries of anything that asks the page or the browser. */
  retry: 50,
  /** Between two checks of a condition that time alone can make true. */
  tick: 20,
  /** Kept back from a call's deadline, to word a better reply than the deadline's own. */
  margin: 150,
  /** Chrome stops an agent's code this long before the call gives up on it. */
  stopCode: 50,
};

/** Giving input, and waiting for its effects. */
export const ACTION_TIMES = {
  /** Storing the trail of steps takes several milliseconds, so the steps of this long are stored together. */
  trailSave: 1000,
  /** After this long, a target that still moves is taken to move for ever. */
  moving: 2000,
  /** For the page's word that an input arrived, which travels apart from the news of a dialog or a navigation. */
  proof: 150,
  /** For a tab that the page asked for to open. */
  popup: 1000,
  /** For a download to end. A longer one is told in a later reply. */
  download: 4000,
  /** For a click to open a file chooser. */
  chooser: 1500,
  /** The button stays still for this long before a drag, if the press set a timer. A long press is 500 ms at most. */
  longPress: 550,
  /** For a list to start its own drag, if `dragstart` set a timer. */
  dragStart: 200,
  /** The pointer rests for this long in a drag. Lists that poll it do so every 50 to 100 ms. */
  dragRest: 110,
  /** For a tab to close. */
  close: 4000,
  /** For the slowest picture, which is one that reaches beyond the viewport. */
  capture: 30_000,
  /** What a call keeps of its time for joining and encoding the strips of a pane. */
  finishPicture: 4000,
  /** For the debugger to tell why a request failed, or what replaced a document that has ended. */
  cause: 500,
  /** Kept back from the deadline by work that can stop half way, to read the page and reply. */
  wrapUp: 500,
  /** The same for a handoff, which reads the whole page. */
  handoffWrapUp: 3000,
};

/** Filling fields. */
export const FIELD_TIMES = {
  /** Before a field is read again, if the page set a timer: longer than the usual debounce. */
  debounce: 400,
  /** Before a field is left: a timer that a page sets on a key, to see the text after it, has run by then. */
  afterKey: 1,
  /** Some editors follow the selection on a timer. */
  selection: 120,
  /** For a select's options, which an earlier field of the same call may have sent for. */
  dependentOptions: 2000,
  /** For a list's options to show: long enough for a debounce. */
  options: 700,
  /** For options to show after their request has ended. */
  afterRequest: 200,
  /** For scrolling through a long list, and for each step of that. */
  scan: 30_000,
  scanStep: 2000,
  /** For a grid on a canvas to show its selection, its editor or a cell's new value. */
  drawnGrid: 3000,
  /** How long a written field is watched for a new value, and how often. */
  watch: 10_000,
  watchStep: 50,
};

/** Getting a secret from its command. */
export const SECRET_TIMES = {
  /** Long enough for the user to unlock a password manager. */
  command: 60_000,
  /** Kept back from the call's time, so that the reply can say that the command was too slow. */
  toReply: 1000,
};

/** Waits inside the page script. */
export const PAGE_TIMES = {
  /** A DOM that stands still for this long is at rest. It is longer than a frame, for a render put off to the next. */
  quiet: 24,
  /** Less for a page that has set no timer and asked for no frame, and so can only be awaiting a message. */
  quietUnscheduled: 10,
  /** A page call keeps the page's load event waiting for no longer than this. */
  heldLoad: 25,
  /** What a page puts off until a key has had its effect runs within this long. */
  shortTimer: 5,
  /** One look waits this long for the DOM to come to rest. */
  look: 100,
  /** An action is over if no further look comes within this long. */
  betweenLooks: 30,
  /** A text that a timer writes out gets its next word within this long. */
  typewriter: 150,
  /** A task that keeps the thread for this long is work, and not the cost of a message. */
  longTask: 2,
  /** A thread that is free for this long has no render under way. A render sliced by timers rests 4 ms at a time. */
  rest: 16,
  /** Less once the page shows a result, to keep an ordinary click fast. */
  restAfterResult: 0.5,
  /** A render that is sliced by messages leaves the thread free for less than this in four slices. */
  betweenSlices: 2,
  /** Between two checks of a condition. */
  poll: 8,
  /** Chrome gives no animation frames to a cross-site frame that is out of view, so a timer stands in. */
  frame: 100,
  /** Chrome's own limit on keeping a new page that has no text or picture off the screen. */
  paintHold: 500,
  /** For a virtual list to draw the rows that it was scrolled to. */
  rows: 300,
  /** A field that closes its list a moment after it loses the focus does so within this long. */
  blurTimer: 300,
  /** For a list to fade out before it is opened again. */
  closing: 1000,
  /** An animation that runs for longer, such as a toast's countdown bar, holds nothing up. */
  animation: 4000,
  /** A clock that shows seconds changes at least this often. */
  clockPeriod: 2500,
  /** Its timer is early or late by no more than this. */
  tickError: 80,
  /** One call waits this long for a response's body, and then answers with what there is. */
  transfer: 2000,
  /** A transfer that nobody asks after for this long has lost its caller. */
  abandonedTransfer: 10_000,
  /** For Chrome to list a folder into a file input. */
  folder: 5000,
  /** A guard that the worker never disarmed ends by itself. */
  armed: 60_000,
};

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
  /** Less once the page shows a result, since the request may be analytics. */
  requestAfterResult: 1000,
  /** Between two looks while the page itself gives no sign of what is awaited, as for a response. */
  recheck: 50,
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
  /** A WebSocket or an event stream marks no end of an answer, so this much silence stands for one. */
  channelGap: 400,
  /** A short body that the page reads follows its head within this long. */
  unreadBody: 200,
  /** `networkidle` is this long with no request, as in Playwright. */
  idle: 500,
};

/** Going to another page. */
export const NAVIGATION_TIMES = {
  /** For a tab to show that it can still be driven. */
  ping: 1500,
  /** For a navigation that was asked for to begin. */
  start: 2000,
  /** For the debugger to tell of the navigation that ended a document, or of the download that it became. */
  notice: 300,
  /** The stages of a new page, in order: its response, parsing, load event, requests and first render. */
  response: 30_000,
  parse: 6000,
  load: 1500,
  requests: 1500,
  render: 2500,
  /** Between two checks of whether it has rendered, each of which may walk the page. */
  renderPoll: 25,
  /** For it to come to rest after that. */
  rest: 600,
  /** An application that took longer to start is given longer pauses. */
  slowStart: 2000,
  /** A page that is still bare after this long is no longer taken to be loading. */
  lateContent: 30_000,
  /** For a child frame's new document to be parsed, and to load. */
  frameParse: 2000,
  frameLoad: 300,
};

/** Chrome's own prompts. */
export const PROMPT_TIMES = {
  /** The wrapper in a page removes itself unless it is renewed within this long. */
  lease: 3000,
  renewal: 1000,
  /** An action that follows within this long, as in a batch, takes the wrapper over instead of making a new one. */
  handover: 20,
  /** Chrome answers a request for a permission within this long, unless it asks the user. */
  answer: 300,
  /** An action waits no longer to learn whether it does, or for the page of a warning to come. */
  verdict: 4000,
};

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
  /** The same for the badge, which also looks whether a control of the page has come under it. */
  badgeCheck: 1000,
  /** The badge waits this long at most for a page to be idle, before it looks for a free place. */
  badgePlacing: 500,
  /** The badge names an agent for this long after its last call, which spans a model's time to think. */
  visit: 30_000,
  /** Changes within this time make one notification, as when a question is followed by the next. */
  notification: 300,
  /** The overlay shows again after this long, in case the worker stopped during a screenshot. */
  concealed: 120_000,
};

/** The activity log. */
export const ACTIVITY_TIMES = {
  /** An entry is kept for 14 days. */
  kept: 14 * 86_400_000,
  /** Between two removals of the entries that are older. */
  expiryCheck: 3_600_000,
  /** An entry is stored this long after it changed, with all that followed. A quick click is over by then. */
  write: 100,
  /** A write that begins this soon after an agent's call is that call's, as after a debounce. */
  ownWrite: 2000,
  /** A later one is listed without its fields until this long after the call. A mail's "undo" often lasts 30 s. */
  lateWrite: 35_000,
  /** A CDP client's input waits this long at most for the page to name its control. */
  naming: 1000,
  /** The server waits this long at most for the extension to take note of a saved file. */
  fileSaved: 2000,
  /** A session that does nothing for this long begins another task. */
  taskGap: 30 * 60_000,
  /** The activity page shows new entries at most this often. */
  redraw: 300,
};

/** Running a flow once for each row. */
export const ROW_TIMES = {
  /** A write that is unanswered when its row ends gets this long, since the next row would cut it off. */
  pendingWrite: 20_000,
  poll: 250,
  /** The result file is written at most this often while rows run. The journal has each row at once. */
  save: 1000,
  /** Two runs that reach for one file together both step back, for up to this long. */
  lockRetry: 60,
};

/** A batch's `expect`. */
export const EXPECT_TIMES = {
  /** A page that has loaded nothing and shown no spinner for this long is not going to answer. */
  rest: 2000,
};

/** Recording a task that the user shows. */
export const RECORD_TIMES = {
  /** Between two readings of a recorded page for what it says. A toast stays for longer. */
  look: 400,
  /** An editor has drawn its new line by then. */
  afterEnter: 50,
  /** A custom select has drawn a picked option by then. */
  redraw: 250,
  /** A request or a message that comes later than this after a step, or after its last request, is not its answer. */
  answer: 3000,
  /** For how long a step's request is followed. */
  request: 60_000,
  /** A reload or a step in history that begins this soon after a page asked for one is the page's own. */
  ownMove: 500,
  /** For the pages to start or stop recording, which a dialog holds up, and for the last step's requests. */
  pages: 3000,
};

/** Reading a PDF through Chrome's viewer. */
export const PDF_TIMES = {
  /** For Chrome's viewer to appear in a PDF's document. It starts a process of its own. */
  viewer: 10_000,
  /** For one answer of the viewer, before it is looked at again for a password dialog or an error. */
  ask: 250,
  /** For the text, in a snapshot. */
  glance: 8000,
  /** The same in a child frame, within the time that such a frame is given. */
  frameGlance: 1800,
  /** For the text, when a page that holds the PDF is read. A PDF alone gets the whole call. */
  inPage: 20_000,
};

/** The private clipboard. */
export const CLIPBOARD_TIMES = {
  /** For a handler that has taken a copy or a paste to write or read the clipboard, perhaps after a request. */
  handler: 2000,
  /** For one that has not said so, and may still do it on a timer. */
  deferred: 300,
  /** The private clipboard stays this long, as Chrome lets a page write to the real one for 5 s after a click. */
  open: 6000,
};
