// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
  // assets/src/shared/prompts.ts
  var WRAPPED_PROMPTS = [
    "location",
    "notifications",
    "camera",
    "microphone",
    "clipboard",
    "midi",
    "screen",
    "device",
    "passkey",
    "app",
    "print"
  ];
  var PROMPT_BINDING = "tmwdPrompt";
  var BROWSER_SCHEMES = /^(https?|wss?|file|filesystem|data|blob|about|javascript|view-source|devtools|edge|brave|chrome(-[a-z]+)*):/i;

  // assets/src/worker/platform/platform.ts
  var systemClock = {
    now: () => Date.now(),
    setTimeout: (run, ms) => setTimeout(run, ms),
    clearTimeout: (timer5) => clearTimeout(timer5),
    setInterval: (run, ms) => setInterval(run, ms),
    clearInterval: (timer5) => clearInterval(timer5)
  };
  var browser;
  var clock;
  function installPlatform(platform) {
    ({ browser, clock } = platform);
  }

  // assets/src/shared/poll.ts
  async function pollWith({ hasTime, pause: pause2 }, look, isDone) {
    for (; ; ) {
      const value = await look();
      if (isDone(value) || !hasTime()) return value;
      await pause2();
    }
  }

  // assets/src/worker/platform/async.ts
  var ignore = () => void 0;
  function once(start) {
    let started;
    return () => started ??= start();
  }
  var sleep = (ms) => new Promise((resolve) => clock.setTimeout(resolve, ms));
  var atMost = (ms, work) => Promise.race([work, sleep(ms).then(ignore)]);
  function poll(look, isDone, timeoutMs, intervalMs) {
    const end = clock.now() + timeoutMs;
    return pollWith({ hasTime: () => clock.now() < end, pause: () => sleep(intervalMs) }, look, isDone);
  }
  var TaskQueue = class {
    last = Promise.resolve();
    add(task) {
      const result = this.last.then(task);
      this.last = result.catch(ignore);
      return result;
    }
  };

  // assets/src/protocol.ts
  var PROTOCOL_VERSION = 1;

  // assets/src/shared/timing.ts
  var CONNECTION_TIMES = {
    /** For each answer of the hub while connecting. */
    handshake: 3e3,
    /** After a start or a loss, another process may be taking the port over. */
    expectHub: 5e3,
    /** Between attempts while the hub is expected. */
    quickRedial: 150,
    /** Wakes a stopped worker. Chrome gives an unpacked extension this period, and a packed one 30 s. */
    wakeAlarm: 2500,
    /** Between looks at the extension's own files on disk. */
    fileCheck: 5e3,
    /** Changed files must stay the same for this long, so that a pull in progress is not loaded. */
    filesSteady: 1e3,
    /** Without a call, before the extension may reload itself. */
    idleBeforeReload: 1e4,
    /** State that was saved for a reload longer ago may be from another run of the browser. */
    carryOver: 15e3
  };
  var LOG_TIMES = {
    /** A watched tab goes on recording for this long after its last call. */
    watch: 15 * 6e4,
    /** An action's reply waits no longer for an error's place in the source, or for a failed response's body. */
    inReceipt: 300,
    /** A log waits no longer for source maps and nested values. They go on loading for the next look. */
    inLog: 2e3,
    /** A script that holds the page for this long makes its INP worse than good, and an action's reply says so. */
    slowScript: 200,
    /** A source map that takes longer counts as missing. */
    sourceMap: 2e4
  };
  var TAB_TIMES = {
    /** The infobar resizes the page 130 to 170 ms after the debugger attaches. */
    infobar: 350,
    /** Chrome allows attaching about this long after another extension's frame has gone. Each retry waits this much longer. */
    attachRetry: 40,
    /** The focus event that attaching again causes comes within this. */
    refocus: 1e3,
    /** The gate waits no longer for a page to list its frames. */
    frameTree: 1e3,
    /** Input waits no longer for an override, since the debugger answers nothing while a navigation is pending. */
    override: 1e3,
    /** A new frame or worker stays paused no longer for CDP clients to set it up. */
    targetSetup: 3e3,
    /** A background tab paints at full rate for this long after a call, which lets the call's animations end. */
    idlePainting: 1500,
    /** A picture of the viewport takes about a tenth of a second. One that takes this long may be waiting for a frame. */
    stalledCapture: 1e3,
    /** The debugger stays for this long after a call, so that the infobar does not come and go. */
    idleDetach: 3e4,
    /** A session's tabs stay in a group for this long after its last call, which is longer than most models think. */
    idleGroup: 12e4,
    /** For one change to a group, before the next is begun. */
    groupAnswer: 1e4,
    /** A navigation that was asked for becomes a request within this. */
    navigationStart: 400,
    /** Chrome lets a page open a tab for this long after a click. */
    userActivation: 5e3,
    /** A new window takes the focus only once it is on screen. */
    windowFocus: 1500,
    /** Between a page starting a download and Chrome's record of it. */
    downloadMatch: 6e4,
    /** A session without a connected process lasts this long, in case the process comes back. */
    sessionGrace: 6e4
  };
  var USER_TIMES = {
    /** An agent's input waits until the user's last is this long ago, which is longer than the gap between two keys. */
    quiet: 1e3,
    /** An agent's key that a click has parted from its marker follows within this. A hand needs longer to reach a key. */
    overtaken: 200,
    /** Chrome makes an event before it answers the command. The page's clock may put it this much later. */
    clockError: 200,
    /** A busy page tells of an agent's input within this. */
    report: 6e4,
    /** The user's button is up again within this, unless they drag. */
    click: 1e3,
    poll: 10,
    /** A CDP client's inputs that are no further apart are one action. */
    sequence: 2e3,
    /** The commands that a client sent without waiting for answers have all come within this. */
    sentTogether: 50
  };
  var EMULATION_TIMES = {
    /** Chrome tells that a tab has closed, or that the user has pressed Cancel, within this after the debugger has gone. */
    reattach: 50,
    /** In a tab of the user's own they end after this long without a call. */
    usersTab: 18e5,
    /** How often that is looked at. */
    idleCheck: 6e4
  };
  var POLICY_TIMES = {
    /** The user's answer on a site, or their open question, lasts for this long without a call from its session. */
    idleGrant: 18e5,
    /** A call waits this long for the user's answer, whatever its timeout. Many MCP clients give up after 60 s. */
    question: 38e3,
    /** A call stops waiting for the user this long before its deadline, so that an allowed action has time to finish. */
    afterAnswer: 1e4,
    /** A CDP client's command waits this long for the user. Playwright and Puppeteer give up after 30 s. */
    relayQuestion: 25e3,
    /** For the server's file guard to answer. No answer is a refusal. */
    fileGuard: 3e3,
    /** Calls that the user cut off have released their tabs by then. */
    abortedCalls: 100,
    /** For a page to arrive at about:blank. */
    blankCommit: 5e3,
    /** For blocked frames to be painted blank before a picture. */
    blankFrames: 150,
    /** A picture waits no longer for the overlay to hide. */
    concealOverlay: 2e3,
    /** An action aims more than once, and the cursor is shown only the first time. */
    samePoint: 500,
    /** A connecting CDP client waits this long for a tab. A slower one is shown when it answers. */
    relayTab: 3e3,
    /** For a tab that a CDP client opens to answer. */
    relayNewTab: 2e4,
    /** Chrome's record of a download and the debugger's event are at most this far apart. */
    downloadRecord: 1e3,
    /** Between looks for that record. */
    downloadRecordInterval: 50
  };
  var HOLD_TIMES = {
    /** A write that nobody has answered is stopped after this. */
    unanswered: 6e5,
    /** A tab is held for this long after an agent's input, also if its task ends. "Undo send" waits 2 minutes at most. */
    afterInput: 3e5,
    /** A watch for the user's input keeps a page's load event waiting for no longer than this. */
    heldLoad: 250,
    /** A request that a page has announced reaches the debugger within this. */
    pause: 1500,
    /** A write that was released comes back to the debugger within this, unless its page has given it up. */
    release: 4e3,
    /** A call that waits for the user keeps this much of its time for its reply. */
    wrapUp: 800,
    /** A page may open a popup for 5 s after an input, which may itself come a while after it was admitted. */
    popups: 7e3,
    /** An action waits no longer for a popup to be guarded, and for the form that opened it to be held. */
    arrival: 5e3,
    /** Whatever made the debugger leave a tab has often passed after this. */
    reattach: 1e3,
    /** Requests that had passed a new blocking rule have reached the debugger by then. */
    lastPauses: 200
  };
  var FRAME_TIMES = {
    /** For the debugger to attach and the page to answer it. */
    attach: 4e3,
    /** For any sign of life from a page, before it is taken for hung. */
    answer: 12e3,
    /** After this long with no answer, a page is pinged: its script may be at long work that yields. */
    ping: 1e3,
    /** For a child frame, which may be an advert that is stuck. Each level down gets a tenth less. */
    childFrame: 3e3,
    /** For Chrome to announce a document's script contexts. A child frame gets a quarter: it may never load. */
    context: 1e3,
    /** For an event of the debugger that belongs to an answer which has just come. */
    lateEvent: 20,
    /** For a discarded tab to load again. */
    wake: 15e3,
    /** For listing a document's listeners. The page can be read without them. */
    listeners: 2e3,
    /** For a target to be there, still, enabled and uncovered. */
    target: 5e3,
    /** The same for a target that is only read. */
    targetToRead: 1e3,
    /** Between two tries of anything that asks the page or the browser. */
    retry: 50,
    /** Between two checks of a condition that time alone can make true. */
    tick: 20,
    /** Kept back from a call's deadline, to word a better reply than the deadline's own. */
    margin: 150,
    /** Chrome stops an agent's code this long before the call gives up on it. */
    stopCode: 50
  };
  var ACTION_TIMES = {
    /** Storing the trail of steps takes several milliseconds, so the steps of this long are stored together. */
    trailSave: 1e3,
    /** After this long, a target that still moves is taken to move for ever. */
    moving: 2e3,
    /** For the page's word that an input arrived, which travels apart from the news of a dialog or a navigation. */
    proof: 150,
    /** For a tab that the page asked for to open. */
    popup: 1e3,
    /** For a download to end. A longer one is told in a later reply. */
    download: 4e3,
    /** For a click to open a file chooser. */
    chooser: 1500,
    /** The button stays still for this long before a drag, if the press set a timer. A long press is 500 ms at most. */
    longPress: 550,
    /** For a list to start its own drag, if `dragstart` set a timer. */
    dragStart: 200,
    /** The pointer rests for this long in a drag. Lists that poll it do so every 50 to 100 ms. */
    dragRest: 110,
    /** For a tab to close. */
    close: 4e3,
    /** For the slowest picture, which is one that reaches beyond the viewport. */
    capture: 3e4,
    /** What a call keeps of its time for joining and encoding the strips of a pane. */
    finishPicture: 4e3,
    /** For the debugger to tell why a request failed, or what replaced a document that has ended. */
    cause: 500,
    /** Kept back from the deadline by work that can stop half way, to read the page and reply. */
    wrapUp: 500,
    /** The same for a handoff, which reads the whole page. */
    handoffWrapUp: 3e3
  };
  var FIELD_TIMES = {
    /** Before a field is read again, if the page set a timer: longer than the usual debounce. */
    debounce: 400,
    /** Before a field is left: a timer that a page sets on a key, to see the text after it, has run by then. */
    afterKey: 1,
    /** Some editors follow the selection on a timer. */
    selection: 120,
    /** For a select's options, which an earlier field of the same call may have sent for. */
    dependentOptions: 2e3,
    /** For a list's options to show: long enough for a debounce. */
    options: 700,
    /** For options to show after their request has ended. */
    afterRequest: 200,
    /** For scrolling through a long list, and for each step of that. */
    scan: 3e4,
    scanStep: 2e3,
    /** For a grid on a canvas to show its selection, its editor or a cell's new value. */
    drawnGrid: 3e3,
    /** How long a written field is watched for a new value, and how often. */
    watch: 1e4,
    watchStep: 50
  };
  var PAGE_TIMES = {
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
    closing: 1e3,
    /** An animation that runs for longer, such as a toast's countdown bar, holds nothing up. */
    animation: 4e3,
    /** A clock that shows seconds changes at least this often. */
    clockPeriod: 2500,
    /** Its timer is early or late by no more than this. */
    tickError: 80,
    /** One call waits this long for a response's body, and then answers with what there is. */
    transfer: 2e3,
    /** A transfer that nobody asks after for this long has lost its caller. */
    abandonedTransfer: 1e4,
    /** For Chrome to list a folder into a file input. */
    folder: 5e3,
    /** A guard that the worker never disarmed ends by itself. */
    armed: 6e4
  };
  var WAIT_TIMES = {
    /** For any sign of an effect. Tooltips, and a field's suggestions, wait a moment before they open. */
    patience: { nothing: 0, effect: 300, tooltip: 700, suggestions: 900 },
    /** The same for a page that has set a timer: longer than the usual debounce. */
    debounce: 700,
    /** For the DOM and finite animations to come to rest. */
    movement: 1200,
    /** For a spinner, a "Saving…" or a long render to end. */
    busy: 3e3,
    /** For a response, or for a stream to end. */
    request: 5e3,
    /** Less once the page shows a result, since the request may be analytics. */
    requestAfterResult: 1e3,
    /** Between two looks while the page itself gives no sign of what is awaited, as for a response. */
    recheck: 50,
    /** In all, however the waits follow each other. */
    longest: 6200
  };
  var NETWORK_TIMES = {
    /** A request that starts this soon after an input is the input's doing. Frameworks send it from a later task. */
    afterInput: 100,
    /** How far back repeats count as polling. */
    pollHistory: 3e4,
    /** A request that the server kept open for this long may be a long poll. */
    longPoll: 1e3,
    /** A long poll is sent again within this long of its answer. */
    renewal: 50,
    /** A stream that has been silent for longer is only being kept open. */
    streamGap: 1200,
    /** A WebSocket or an event stream marks no end of an answer, so this much silence stands for one. */
    channelGap: 400,
    /** A short body that the page reads follows its head within this long. */
    unreadBody: 200,
    /** `networkidle` is this long with no request, as in Playwright. */
    idle: 500
  };
  var NAVIGATION_TIMES = {
    /** For a tab to show that it can still be driven. */
    ping: 1500,
    /** For a navigation that was asked for to begin. */
    start: 2e3,
    /** For the debugger to tell of the navigation that ended a document, or of the download that it became. */
    notice: 300,
    /** The stages of a new page, in order: its response, parsing, load event, requests and first render. */
    response: 3e4,
    parse: 6e3,
    load: 1500,
    requests: 1500,
    render: 2500,
    /** Between two checks of whether it has rendered, each of which may walk the page. */
    renderPoll: 25,
    /** For it to come to rest after that. */
    rest: 600,
    /** An application that took longer to start is given longer pauses. */
    slowStart: 2e3,
    /** A page that is still bare after this long is no longer taken to be loading. */
    lateContent: 3e4,
    /** For a child frame's new document to be parsed, and to load. */
    frameParse: 2e3,
    frameLoad: 300
  };
  var PROMPT_TIMES = {
    /** The wrapper in a page removes itself unless it is renewed within this long. */
    lease: 3e3,
    renewal: 1e3,
    /** An action that follows within this long, as in a batch, takes the wrapper over instead of making a new one. */
    handover: 20,
    /** Chrome answers a request for a permission within this long, unless it asks the user. */
    answer: 300,
    /** An action waits no longer to learn whether it does, or for the page of a warning to come. */
    verdict: 4e3
  };
  var EXTRACT_TIMES = {
    /** For an idle page to show other rows after a click on Next. */
    nextPage: 2500,
    /** For an idle page to enable Next again. */
    nextControl: 600,
    /** Less for a request once the rows have changed, since it may be analytics. */
    requestAfterRows: 2e3,
    /** For an idle feed to load more rows. */
    moreRows: 1500,
    /** For a virtual list to render the rows that were scrolled to. */
    render: 200,
    /** The most that a request or a spinner adds to any of these. */
    busy: 15e3,
    /** Between two readings of the list. */
    poll: 40,
    /** Kept back from the deadline, to word the reply and write the file. */
    closing: 500
  };
  var UI_TIMES = {
    /** Between two readings of the worker's state by an open popup. */
    popupRefresh: 500,
    /** An agent's cursor stays for this long after its last move. */
    cursor: 4e3,
    /** Between checks that the page has not removed the handoff panel, or opened a modal dialog over it. */
    panelCheck: 300,
    /** The same for the badge, which also looks whether a control of the page has come under it. */
    badgeCheck: 1e3,
    /** The badge waits this long at most for a page to be idle, before it looks for a free place. */
    badgePlacing: 500,
    /** The badge names an agent for this long after its last call, which spans a model's time to think. */
    visit: 3e4,
    /** Changes within this time make one notification, as when a question is followed by the next. */
    notification: 300,
    /** The overlay shows again after this long, in case the worker stopped during a screenshot. */
    concealed: 12e4
  };
  var ACTIVITY_TIMES = {
    /** An entry is kept for 14 days. */
    kept: 14 * 864e5,
    /** Between two removals of the entries that are older. */
    expiryCheck: 36e5,
    /** An entry is stored this long after it changed, with all that followed. A quick click is over by then. */
    write: 100,
    /** A write that begins this soon after an agent's call is that call's, as after a debounce. */
    ownWrite: 2e3,
    /** A later one is listed without its fields until this long after the call. A mail's "undo" often lasts 30 s. */
    lateWrite: 35e3,
    /** A CDP client's input waits this long at most for the page to name its control. */
    naming: 1e3,
    /** The server waits this long at most for the extension to take note of a saved file. */
    fileSaved: 2e3,
    /** A session that does nothing for this long begins another task. */
    taskGap: 30 * 6e4,
    /** The activity page shows new entries at most this often. */
    redraw: 300
  };
  var ROW_TIMES = {
    /** A write that is unanswered when its row ends gets this long, since the next row would cut it off. */
    pendingWrite: 2e4,
    poll: 250,
    /** The result file is written at most this often while rows run. The journal has each row at once. */
    save: 1e3,
    /** Two runs that reach for one file together both step back, for up to this long. */
    lockRetry: 60
  };
  var EXPECT_TIMES = {
    /** A page that has loaded nothing and shown no spinner for this long is not going to answer. */
    rest: 2e3
  };
  var RECORD_TIMES = {
    /** Between two readings of a recorded page for what it says. A toast stays for longer. */
    look: 400,
    /** An editor has drawn its new line by then. */
    afterEnter: 50,
    /** A custom select has drawn a picked option by then. */
    redraw: 250,
    /** A request or a message that comes later than this after a step, or after its last request, is not its answer. */
    answer: 3e3,
    /** For how long a step's request is followed. */
    request: 6e4,
    /** A reload or a step in history that begins this soon after a page asked for one is the page's own. */
    ownMove: 500,
    /** For the pages to start or stop recording, which a dialog holds up, and for the last step's requests. */
    pages: 3e3
  };
  var PDF_TIMES = {
    /** For Chrome's viewer to appear in a PDF's document. It starts a process of its own. */
    viewer: 1e4,
    /** For one answer of the viewer, before it is looked at again for a password dialog or an error. */
    ask: 250,
    /** For the text, in a snapshot. */
    glance: 8e3,
    /** The same in a child frame, within the time that such a frame is given. */
    frameGlance: 1800,
    /** For the text, when a page that holds the PDF is read. A PDF alone gets the whole call. */
    inPage: 2e4
  };
  var CLIPBOARD_TIMES = {
    /** For a handler that has taken a copy or a paste to write or read the clipboard, perhaps after a request. */
    handler: 2e3,
    /** For one that has not said so, and may still do it on a timer. */
    deferred: 300,
    /** The private clipboard stays this long, as Chrome lets a page write to the real one for 5 s after a click. */
    open: 6e3
  };

  // assets/src/shared/typed-secrets.ts
  var MASK = "••••";
  var MIN_LENGTH = 4;
  var MIN_DISTINCTIVE = 8;
  var MAX_PIECE = 200;
  var ENTITIES = {
    "&": "amp",
    "<": "lt",
    ">": "gt",
    '"': "quot",
    "'": "apos",
    " ": "nbsp"
  };
  var CONTROL_ESCAPES = { "\n": "n", "\r": "r", "	": "t" };
  var BACKSLASHES = "\\\\{1,7}";
  var WORD_START = "(?<=^|[^A-Za-z\\d]|%(?:25)?[\\dA-Fa-f]{2}|\\\\[nrt])";
  var WORD_END = "(?![A-Za-z\\d])";
  var typed = [];
  var hex = (code, digits) => code.toString(16).padStart(digits, "0").replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  function spellingsOf(character) {
    if (/[A-Za-z\d]/.test(character)) return character;
    const code = character.codePointAt(0);
    const plain2 = `\\u{${code.toString(16)}}`;
    const units = character.split("").map((unit) => `${BACKSLASHES}u${hex(unit.charCodeAt(0), 4)}`);
    const bytes = [...new TextEncoder().encode(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`);
    const entities = [`#0*${code}`, `#x0*${hex(code, 1)}`, ENTITIES[character] ?? []].flat();
    const spellings = [units.join(""), bytes.join(""), `&(?:${entities.join("|")});`];
    if (character === "\\") return [...spellings, "\\\\{8}", "\\\\{4}", "\\\\{2}", plain2].join("|");
    if (character === " ") spellings.push("\\+", "%(?:25)?2[bB]");
    return [...spellings, BACKSLASHES + (CONTROL_ESCAPES[character] ?? plain2), plain2].join("|");
  }
  function patternOfPart(part) {
    if (/^[A-Za-z\d]+$/.test(part)) return part;
    if (/^\s/.test(part)) return `(?:${[...new Set(`${part} \r
`)].map(spellingsOf).join("|")})+`;
    return `(?:${spellingsOf(part)})`;
  }
  function patternOf(value) {
    const whole = (value.match(/[A-Za-z\d]+|\s+|./gsu) ?? []).map(patternOfPart).join("");
    if (value.length >= MIN_DISTINCTIVE) return new RegExp(whole, "gu");
    const isWord2 = /^[A-Za-z]+$/.test(value);
    const [notAfter, notBefore] = isWord2 ? ["(?<!/|\\w[-._@])", "(?![-._@/]\\w)"] : ["", ""];
    return new RegExp(WORD_START + notAfter + whole + WORD_END + notBefore, "gu");
  }
  function piecesOf(value) {
    const size = Math.ceil(value.length / Math.ceil(value.length / MAX_PIECE));
    return value.length > MAX_PIECE ? value.match(new RegExp(`.{1,${size}}`, "gsu")) ?? [] : [value];
  }
  function setTypedSecrets(values) {
    typed = [...new Set(values.flatMap(piecesOf).map((value) => value.trim()))].filter(({ length }) => length >= MIN_LENGTH).sort((a, b) => b.length - a.length).map((value) => typed.find((known2) => known2.value === value) ?? { value, pattern: patternOf(value) });
  }
  var hasTypedSecrets = () => typed.length > 0;
  function maskCutEnd(text, value) {
    const head = value.slice(0, MIN_LENGTH);
    for (let at = text.indexOf(head, text.length - value.length); at >= 0; at = text.indexOf(head, at + 1)) {
      if (value.startsWith(text.slice(at))) return text.slice(0, at) + MASK;
    }
    return text;
  }
  function maskCutStart(text, value) {
    const tail = value.slice(-MIN_LENGTH);
    for (let end = Math.min(text.length, value.length); end >= MIN_LENGTH; end--) {
      if (text.endsWith(tail, end) && value.endsWith(text.slice(0, end))) return MASK + text.slice(end);
    }
    return text;
  }
  function maskTyped(text) {
    let masked5 = text;
    for (const { value, pattern } of typed) {
      masked5 = masked5.replace(pattern, MASK);
      if (value.length < MIN_DISTINCTIVE || !masked5.includes("…")) continue;
      masked5 = masked5.split("…").map((piece, at, { length }) => at < length - 1 ? maskCutEnd(piece, value) : piece).map((piece, at) => at > 0 ? maskCutStart(piece, value) : piece).join("…");
    }
    return masked5;
  }
  var OWN_MEMBERS = /* @__PURE__ */ new Set(["type", "kind", "state", "mimeType", "question", "cursor", "more", "base64"]);
  var PAGE_MEMBERS = /* @__PURE__ */ new Set(["value", "headers", "requestHeaders", "responseHeaders"]);
  function maskPart(part, isFromPage) {
    if (typeof part === "string") return maskTyped(part);
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part)) return part.map((item) => maskPart(item, isFromPage));
    return Object.fromEntries(
      Object.entries(part).map(([key, item]) => {
        if (isFromPage) return [maskTyped(key), maskPart(item, true)];
        return [key, OWN_MEMBERS.has(key) ? item : maskPart(item, PAGE_MEMBERS.has(key))];
      })
    );
  }
  var withoutTypedSecrets = (value) => hasTypedSecrets() ? maskPart(value, false) : value;

  // assets/src/worker/platform/carry-over.ts
  var TYPED_SECRETS_KEY = "typedSecrets";
  var carriedOver = once(async () => {
    const { carried } = await browser.storage.local.get("carried");
    if (!carried) return;
    await browser.storage.local.remove("carried");
    if (carried.protocol === PROTOCOL_VERSION && clock.now() - carried.at < CONNECTION_TIMES.carryOver)
      await browser.storage.session.set(carried.state);
  });
  async function reloadKeepingSessions() {
    const {
      [TYPED_SECRETS_KEY]: _secrets,
      trails: _trails,
      questions: _questions,
      ...state2
    } = await browser.storage.session.get();
    const carried = { at: clock.now(), protocol: PROTOCOL_VERSION, state: withoutTypedSecrets(state2) };
    await browser.storage.local.set({ carried });
    browser.runtime.reload();
  }

  // assets/src/worker/platform/listeners.ts
  var Listeners = class {
    listeners = /* @__PURE__ */ new Set();
    /** Returns the function that removes the listener. */
    add(listener) {
      this.listeners.add(listener);
      return () => this.listeners.delete(listener);
    }
    emit(value) {
      for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(value);
    }
  };

  // assets/src/worker/platform/store.ts
  var stores = [];
  var storesLoaded = once(() => Promise.all(stores.map((store) => store.load())));
  var SessionMap = class extends Map {
    constructor(name, area = "session", saveDelayMs = 0) {
      super();
      this.name = name;
      this.area = area;
      this.saveDelayMs = saveDelayMs;
      stores.push(this);
    }
    name;
    area;
    saveDelayMs;
    /** Told soon after each change. */
    onChange = new Listeners();
    saving = false;
    async load() {
      await carriedOver();
      const { [this.name]: entries2 = [] } = await browser.storage[this.area].get(this.name);
      for (const [key, value] of entries2) super.set(key, value);
    }
    set(key, value) {
      this.save();
      return super.set(key, value);
    }
    delete(key) {
      if (this.has(key)) this.save();
      return super.delete(key);
    }
    save() {
      if (this.saving) return;
      this.saving = true;
      clock.setTimeout(() => {
        this.saving = false;
        void browser.storage[this.area].set({ [this.name]: [...this] });
        this.onChange.emit();
      }, this.saveDelayMs);
    }
  };
  var MAX_NUMBER = 999999;
  var Counter = class {
    constructor(name) {
      this.name = name;
      stores.push(this);
    }
    name;
    last = 0;
    saved = Promise.resolve();
    savedValue = 0;
    async load() {
      const { [this.name]: last = 0 } = await browser.storage.local.get(this.name);
      this.last = this.savedValue = last;
    }
    next() {
      return ++this.last;
    }
    /** Must have resolved before a number that was taken leaves the browser. */
    flush() {
      if (this.savedValue !== this.last) this.saved = browser.storage.local.set({ [this.name]: this.last });
      this.savedValue = this.last;
      return this.saved;
    }
  };
  var wrap = (serial) => (serial - 1) % MAX_NUMBER + 1;

  // assets/src/shared/pause.ts
  function parsePause(stored) {
    const pause2 = stored ?? {};
    return { ...pause2, sessions: Array.isArray(pause2.sessions) ? pause2.sessions : [] };
  }

  // assets/src/shared/site-rules.ts
  var LEVELS = ["allow", "ask", "read", "block"];
  var stricter = (one, other) => LEVELS.indexOf(one) > LEVELS.indexOf(other) ? one : other;
  var hostOf = (url) => url.hostname.replace(/\.+$/, "");
  function hostIn(authority) {
    try {
      return hostOf(new URL(`http://${authority}`));
    } catch {
      return "";
    }
  }
  function toPattern(typed2) {
    const authority = typed2.trim().replace(/^[\w*]+:\/\//, "").replace(/[/?#].*/, "").replace(/^\*?\./, "");
    if (/[\s*@]/.test(authority)) return void 0;
    const host = hostIn(authority);
    const port = /:(\d+)$/.exec(authority)?.[1];
    if (!/^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(host)) return void 0;
    return port ? `${host}:${Number(port)}` : host;
  }
  var toLevel = (stored) => LEVELS.find((level) => level === stored) ?? "block";
  function parseRules(stored) {
    const { default: rest2 = "allow", sites, ...unknown } = stored ?? {};
    return {
      ...unknown,
      default: toLevel(rest2),
      sites: (Array.isArray(sites) ? sites : []).flatMap((site) => {
        const pattern = typeof site?.pattern === "string" && toPattern(site.pattern);
        return pattern ? [{ ...site, pattern, level: toLevel(site.level) }] : [];
      })
    };
  }
  function patternsFor(url) {
    const port = url.port || (/^(https|wss):$/.test(url.protocol) ? "443" : "80");
    const labels = hostOf(url).split(".");
    return labels.map((_, at) => labels.slice(at).join(".")).flatMap((host) => [`${host}:${port}`, host]);
  }

  // assets/src/worker/settings/rules.ts
  var WRAPPERS = /^(?:(?:view-source|blob|filesystem):)+/i;
  var pause = { sessions: [] };
  var rules = parseRules(void 0);
  var levels = /* @__PURE__ */ new Map();
  var granted;
  var gateChanges = new Listeners();
  var onGateChange = (listener) => gateChanges.add(listener);
  function setRules(stored) {
    rules = parseRules(stored);
    levels = new Map(rules.sites.map(({ pattern, level }) => [pattern, level]));
  }
  async function readSiteAccess() {
    const { origins = [] } = await browser.permissions.getAll();
    granted = origins.some((origin) => origin === "<all_urls>" || origin === "*://*/*") ? void 0 : origins;
  }
  var rulesLoaded = once(async () => {
    const closed = (async () => browser.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" }))().catch(
      ignore
    );
    const [stored] = await Promise.all([browser.storage.local.get(["rules", "pause"]), readSiteAccess(), closed]);
    setRules(stored.rules);
    pause = parsePause(stored.pause);
  });
  var stateLoaded = () => Promise.all([storesLoaded(), rulesLoaded()]);
  function watchRules() {
    browser.storage.local.onChanged.addListener(async (changes) => {
      await rulesLoaded();
      if (changes.rules) setRules(changes.rules.newValue);
      if (changes.pause) pause = parsePause(changes.pause.newValue);
      for (const change3 of ["rules", "pause"]) if (changes[change3]) gateChanges.emit(change3);
    });
    for (const event of [browser.permissions.onAdded, browser.permissions.onRemoved])
      event.addListener(() => readSiteAccess().then(() => gateChanges.emit("rules")));
  }
  var currentPause = () => pause;
  var isPaused = (...sessions2) => !!pause.all || pause.sessions.some((paused) => sessions2.includes(paused));
  var currentRules = () => rules;
  function pauseAll(by) {
    pause = { ...pause, all: by };
    gateChanges.emit("pause");
    void browser.storage.local.set({ pause });
  }
  var hasLimits = (isAllowed2 = ({ level }) => level === "allow") => granted !== void 0 || rules.default !== "allow" || !rules.sites.every(isAllowed2);
  function parseAddress(address) {
    if (!URL.canParse(address)) return void 0;
    const url = new URL(address);
    return WRAPPERS.test(url.href) ? parseAddress(url.href.replace(WRAPPERS, "")) ?? url : url;
  }
  var PDF_VIEWER_ORIGIN = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai";
  var isOwnPage = (url) => url.protocol === "chrome-extension:" && url.hostname.toLowerCase() === browser.runtime.id;
  var isSite = (url) => /^(https?|wss?):$/.test(url.protocol);
  function isWithheld(url) {
    if (!granted || !isSite(url)) return false;
    return !granted.some((pattern) => {
      const [, scheme, host = "", port = "*"] = /^([\w*]+):\/\/([^/]*?)(?::(\d+|\*))?\//.exec(pattern) ?? [];
      if (scheme !== "*" && `${scheme}:` !== url.protocol.replace("ws", "http")) return false;
      if (port !== "*" && !patternsFor(url)[0]?.endsWith(`:${port}`)) return false;
      return host === "*" || host === hostOf(url) || host.startsWith("*.") && patternsFor(url).includes(host.slice(2));
    });
  }
  var patternAt = (url) => isSite(url) ? patternsFor(url).find((one) => levels.has(one)) : void 0;
  function levelOf(address) {
    if (!hasLimits() && address.startsWith("http")) return "allow";
    const url = parseAddress(address);
    if (!url || url.protocol === "about:" || url.protocol === "chrome-error:") return "allow";
    if (isOwnPage(url) || isWithheld(url)) return "block";
    if (url.href.startsWith(PDF_VIEWER_ORIGIN)) return rules.default === "allow" ? "allow" : "read";
    return levels.get(patternAt(url) ?? "") ?? rules.default;
  }
  function siteOf(address) {
    const url = parseAddress(address);
    if (!url?.host) return url?.protocol ?? "";
    return patternAt(url) ?? `${hostOf(url)}${url.port && `:${url.port}`}`;
  }
  var isBlocked = (address) => levelOf(address) === "block";
  var BLOCKED_URL = "(blocked by the user)";

  // assets/src/shared/logs.ts
  var isLoopback = (url) => /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?([/?#]|$)/i.test(url);

  // assets/src/shared/text.ts
  function shorten(text, max) {
    if (text.length <= max) return text;
    return `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`;
  }
  function withoutInvisibles(text) {
    return text.replace(
      /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?<!🏴[\u{e0020}-\u{e007f}]{0,6})[\u{e0000}-\u{e007f}]/gu,
      ""
    );
  }
  function squeeze(text) {
    if (!/[^!-~ ]| {2}/.test(text)) return text.trim();
    return withoutInvisibles(text).replace(/[\s\u0085]+/g, " ").trim();
  }
  var foldCase = (text) => squeeze(text).toLowerCase();
  var CLOCK = /\d+:\d\d(:\d\d)?([.,]\d+)?( ?[ap]m)?|\b1\d{12}\b|\b\d+(\.\d+)? ?(ms|s|secs?|seconds?|mins?|minutes?)\b( ago)?|\b\d+ ?(m|h|hours?) ago|just now|\d+ ?(秒|分钟|分|小时|時間)前?/gi;
  var withoutClocks = (text) => /\d|just/i.test(text) ? text.replace(CLOCK, "") : text;
  var withoutPictures = (text) => text.replace(/ ?!\[[^\]]{0,100}\]/g, "");
  var withoutDigits = (text) => text.replace(/[\d.,]*\d/g, "0");
  function quote(text) {
    const quoted = JSON.stringify(text);
    return text.includes("[e") ? quoted.replace(/\[(?=e\d)/g, "\\u005b") : quoted;
  }
  function escapeControls(text) {
    return text.replace(/\[(?=e\d)/g, "\\[");
  }
  var TOOL_WORDS = /^([+~…] |t\d+ "|(alert|status|confirm|prompt) "|beforeunload asks |(note|exception|error): |(navigated|downloaded|opened|closed) |since the last reply|no visible change|[A-Z]{3,7} \/\S* \d{3})/;
  function escapePageText(text) {
    return escapeControls(text).replace(new RegExp(TOOL_WORDS, "gm"), "\\$&");
  }
  function count(amount, noun) {
    return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun.replace(/s$/, "") : noun}`;
  }
  function bigramsOf(text) {
    const padded2 = ` ${text.toLowerCase()} `;
    return new Set(Array.from({ length: padded2.length - 1 }, (_, at) => padded2.slice(at, at + 2)));
  }
  function nearest(wanted, choices, limit) {
    const wantedPairs = bigramsOf(wanted);
    const similarity = (choice) => {
      const pairs = bigramsOf(choice);
      return [...pairs].filter((pair) => wantedPairs.has(pair)).length / (pairs.size + wantedPairs.size);
    };
    return [...new Set(choices)].map((choice) => ({ choice, score: similarity(choice) })).sort((a, b) => b.score - a.score).slice(0, limit).map(({ choice }) => choice);
  }

  // assets/src/shared/failure.ts
  var Failure = class extends Error {
  };
  function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
  }

  // assets/src/shared/input.ts
  var PROOF = {
    press: ["pointerdown", "mousedown", "pointerup", "mouseup", "click"],
    move: ["pointermove", "mousemove"],
    release: ["pointerup", "mouseup"],
    keys: ["keydown", "beforeinput"],
    value: ["beforeinput", "input", "paste"],
    drop: ["drop"],
    wheel: ["wheel"]
  };
  var ARRIVAL_BINDING = "tmwdArrived";
  var PRESS_MARK = 2 ** -20;
  var TOOK_OVER = "The user took over";

  // assets/src/worker/cdp/foreign-frames.ts
  function blankForeignFrames(ownId, refocusMs) {
    const blanked = [];
    const roots = [document];
    for (const root of roots) {
      for (const element of root.querySelectorAll("*")) {
        const shadow = element instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(element);
        if (shadow) roots.push(shadow);
        if (!(element instanceof HTMLIFrameElement) || element.hasAttribute("srcdoc")) continue;
        const id = /^chrome-extension:\/\/([^/]+)/.exec(element.src)?.[1];
        if (!id || id === ownId) continue;
        element.srcdoc = "";
        element.parentNode?.insertBefore(element, element.nextSibling);
        element.style.setProperty("display", "none", "important");
        blanked.push(id);
      }
    }
    if (blanked.length === 0) return blanked;
    const focused = document.activeElement;
    const swallow = (event) => event.target === focused && event.stopImmediatePropagation();
    const signal = AbortSignal.timeout(refocusMs);
    for (const type2 of ["focus", "focusin"]) addEventListener(type2, swallow, { capture: true, signal });
    return blanked;
  }
  async function clearForeignFrames(tabId) {
    const results = await browser.scripting.executeScript({
      target: { tabId, allFrames: true },
      injectImmediately: true,
      func: blankForeignFrames,
      args: [browser.runtime.id, TAB_TIMES.refocus]
    });
    return results.flatMap(({ result }) => result ?? []);
  }

  // assets/src/worker/cdp/input-watcher.ts
  var WATCHER_BINDING = "tmwdInput";
  var RESTORE_FOCUS = "tmwdRestoreFocus";
  var EXPECT_KEYS = "tmwdExpectKeys";
  var MARKER_KEY = "Unidentified";
  var MODIFIER_KEYS = /^(Shift|Control|Alt|AltGraph|Meta|Super|Hyper|Fn|CapsLock|NumLock|ScrollLock)$/;
  function watchInput(options) {
    const world = globalThis;
    const tell3 = (report) => world[options.binding]?.(JSON.stringify(report));
    if (navigator.userActivation.isActive) tell3({ type: "in-use" });
    if (Object.hasOwn(world, options.restoreFocus)) return;
    const modifierKeys = new RegExp(options.modifierKeys);
    let isNextKeyMarked = false;
    let isMarkedKeyDown = false;
    let getsMarkers = false;
    let expectsKeysUntil = -Infinity;
    let mayMissMarker = false;
    let enteredAt = -Infinity;
    let hasWithheld = false;
    let focusMovedAt = -Infinity;
    let chosen;
    const tellInput = (type2, { timeStamp: stamp }, isMarked2) => tell3({ type: type2, at: Date.now() - (performance.now() - stamp), stamp, isMarked: isMarked2 });
    const cancel = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const noteFocusMove = () => {
      focusMovedAt = performance.now();
      chosen = void 0;
    };
    const withhold = (event) => {
      if (!isMarkedKeyDown || event.timeStamp > focusMovedAt + options.withholdMs) return;
      cancel(event);
      if (!hasWithheld) tell3({ type: "withheld" });
      hasWithheld = true;
    };
    const handlers = {
      pointerdown(event) {
        const isMarked2 = event.pointerType === "mouse" && event.tangentialPressure !== 0;
        if (event.pointerType === "mouse" && !isMarked2) {
          noteFocusMove();
          enteredAt = performance.now();
          mayMissMarker = !getsMarkers && performance.now() < expectsKeysUntil;
        }
        if (event.pointerType) tellInput("press", event, isMarked2);
      },
      pointerup: () => tell3({ type: "release" }),
      keydown(event) {
        const isAgentsTab = event.key === "Tab" && event.location !== 0;
        const isOvertaken = mayMissMarker && event.timeStamp < enteredAt + options.overtakenMs;
        isMarkedKeyDown = isNextKeyMarked || isAgentsTab || isOvertaken;
        isNextKeyMarked = mayMissMarker = hasWithheld = false;
        if ((event.keyCode || event.code) && !modifierKeys.test(event.key)) tellInput("key", event, isMarkedKeyDown);
        if (event.key === "Tab" && !isMarkedKeyDown) noteFocusMove();
        withhold(event);
      },
      beforeinput: withhold,
      keyup(event) {
        isMarkedKeyDown = false;
        if (event.key !== options.markerKey || event.code) return;
        isNextKeyMarked = getsMarkers = true;
        cancel(event);
      },
      focus(event) {
        if (event.target === window) enteredAt = performance.now();
      },
      blur(event) {
        if (event.target === window) getsMarkers = false;
      },
      focusin(event) {
        if (event.sourceCapabilities) chosen ??= new WeakRef(event.composedPath()[0]);
      }
    };
    const listener = (event) => event.isTrusted && handlers[event.type](event);
    const listen = () => {
      for (const type2 of Object.keys(handlers)) addEventListener(type2, listener, true);
    };
    listen();
    new MutationObserver(listen).observe(document, { childList: true });
    world[options.expectKeys] = (ms) => {
      expectsKeysUntil = performance.now() + Number(ms);
      mayMissMarker &&= Number(ms) > 0;
    };
    world[options.restoreFocus] = () => {
      const field = chosen?.deref();
      if (performance.now() < focusMovedAt + options.withholdMs && field?.matches(":read-write"))
        field.focus({ preventScroll: true });
    };
  }

  // assets/src/worker/cdp/interception.ts
  var patternsOf = ({ patterns }) => patterns ?? [{}];
  function matchesWildcards(pattern, text) {
    const tokens = pattern.match(/\\.|./gs) ?? [];
    let [token, at, starToken, starAt] = [0, 0, -1, 0];
    while (at < text.length) {
      const next = tokens[token];
      if (next === "*") [starToken, starAt] = [token++, at];
      else if (next === "?" || next?.at(-1) === text[at]) [token, at] = [token + 1, at + 1];
      else if (starToken < 0) return false;
      else [token, at] = [starToken + 1, ++starAt];
    }
    return tokens.slice(token).every((left) => left === "*");
  }
  function wants(options, { method, params }) {
    if (method === "Fetch.authRequired") return options.handleAuthRequests === true;
    const stage = params.responseStatusCode ?? params.responseErrorReason ? "Response" : "Request";
    return patternsOf(options).some(
      ({ urlPattern = "*", resourceType = params.resourceType, requestStage = "Request" }) => requestStage === stage && resourceType === params.resourceType && matchesWildcards(urlPattern, params.request.url)
    );
  }
  var Interception = class {
    constructor(send2) {
      this.send = send2;
    }
    send;
    enabled = /* @__PURE__ */ new Map();
    paused = /* @__PURE__ */ new Map();
    /** The interceptors that asked to see the response of a request that they continued. */
    awaitResponse = /* @__PURE__ */ new Map();
    /** The lease stands even if the command fails, as it does until the debugger is attached. */
    lease(interceptor, options) {
      this.enabled.set(interceptor, options);
      return this.update();
    }
    async enable(interceptor, options) {
      try {
        await this.lease(interceptor, options);
      } catch (error) {
        await this.disable(interceptor).catch(ignore);
        throw error;
      }
    }
    async disable(interceptor) {
      if (!this.enabled.delete(interceptor)) return;
      for (const request2 of this.paused.values()) if (request2.owner === interceptor) this.passOn(request2).catch(ignore);
      await this.update();
    }
    optionsOf(interceptor) {
      return this.enabled.get(interceptor);
    }
    async reapply() {
      this.paused.clear();
      if (this.enabled.size > 0) await this.update();
    }
    async update() {
      const all = [...this.enabled.values()];
      if (all.length === 0) return this.send("Fetch.disable");
      const handleAuthRequests = all.some((options) => options.handleAuthRequests);
      return this.send("Fetch.enable", { patterns: all.flatMap(patternsOf), handleAuthRequests });
    }
    onPaused(event) {
      const { requestId } = event.params;
      const asker = event.method === "Fetch.requestPaused" ? this.awaitResponse.get(requestId) : void 0;
      if (asker) this.awaitResponse.delete(requestId);
      const rest2 = [...this.enabled].flatMap(
        ([interceptor, options]) => interceptor === asker || wants(options, event) ? [interceptor] : []
      );
      const request2 = { event, rest: rest2, changes: {} };
      this.paused.set(requestId, request2);
      this.passOn(request2).catch(ignore);
    }
    async passOn(request2) {
      const { event, rest: rest2, changes } = request2;
      for (request2.owner = rest2.shift(); request2.owner; request2.owner = rest2.shift())
        if (this.enabled.has(request2.owner) && request2.owner.offer(event)) return;
      const { requestId } = event.params;
      if (event.method === "Fetch.requestPaused") return this.end("Fetch.continueRequest", { ...changes, requestId });
      return this.end("Fetch.continueWithAuth", { requestId, authChallengeResponse: { response: "Default" } });
    }
    /** A request stays paused when Chrome refuses the answer, and is then still its owner's. */
    async end(method, params, owner) {
      const request2 = this.paused.get(params.requestId);
      this.paused.delete(params.requestId);
      return this.send(method, params).catch((error) => {
        if (request2 && owner && !/InterceptionId/.test(String(error)))
          this.paused.set(params.requestId, { ...request2, owner, changes: {} });
        throw error;
      });
    }
    async handle(interceptor, method, params) {
      const request2 = this.paused.get(params.requestId);
      if (request2?.owner !== interceptor) throw new Failure("Invalid InterceptionId.");
      if (/Body/.test(method)) return this.send(method, params);
      if (method !== "Fetch.continueRequest") return this.end(method, params, interceptor);
      if (params.interceptResponse) this.awaitResponse.set(params.requestId, interceptor);
      Object.assign(request2.changes, params);
      return request2.rest.length > 0 ? this.passOn(request2) : this.end(method, request2.changes, interceptor);
    }
  };

  // assets/src/worker/cdp/overrides.ts
  var keyOf = (method) => method.replace(/^Network(?=\.setUserAgentOverride$)/, "Emulation");
  var NO_THROTTLING = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
  var UNDO = {
    "Emulation.setAutoDarkModeOverride": {},
    "Emulation.setCPUThrottlingRate": { rate: 1 },
    "Emulation.setDefaultBackgroundColorOverride": {},
    "Emulation.setDeviceMetricsOverride": "Emulation.clearDeviceMetricsOverride",
    "Emulation.setEmitTouchEventsForMouse": { enabled: false },
    "Emulation.setEmulatedMedia": { media: "", features: [] },
    "Emulation.setEmulatedVisionDeficiency": { type: "none" },
    "Emulation.setGeolocationOverride": "Emulation.clearGeolocationOverride",
    "Emulation.setIdleOverride": "Emulation.clearIdleOverride",
    "Emulation.setLocaleOverride": {},
    "Emulation.setPageScaleFactor": "Emulation.resetPageScaleFactor",
    "Emulation.setScriptExecutionDisabled": { value: false },
    "Emulation.setScrollbarsHidden": { hidden: false },
    "Emulation.setTimezoneOverride": { timezoneId: "" },
    "Emulation.setTouchEmulationEnabled": { enabled: false },
    "Emulation.setUserAgentOverride": { userAgent: "" },
    "Input.setIgnoreInputEvents": { ignore: false },
    "Input.setInterceptDrags": { enabled: false },
    "Network.emulateNetworkConditions": NO_THROTTLING,
    "Network.emulateNetworkConditionsByRule": { offline: false, matchedNetworkConditions: [] },
    "Network.overrideNetworkState": NO_THROTTLING,
    "Network.setBlockedURLs": { urls: [] },
    "Network.setBypassServiceWorker": { bypass: false },
    "Network.setCacheDisabled": { cacheDisabled: false },
    "Network.setExtraHTTPHeaders": { headers: {} },
    "Network.setUserAgentOverride": { userAgent: "" },
    "Page.setBypassCSP": { enabled: false },
    "Page.setInterceptFileChooserDialog": { enabled: false },
    "Page.setLifecycleEventsEnabled": { enabled: false },
    "Page.setWebLifecycleState": { state: "active" },
    "Page.startScreencast": "Page.stopScreencast",
    "Security.setIgnoreCertificateErrors": { ignore: false },
    "Tracing.start": "Tracing.end"
  };
  function overrideOf(method, params) {
    const override = (key, undoMethod, undoParams = {}) => ({
      key,
      method,
      params,
      undo: { method: undoMethod, params: undoParams }
    });
    if (method.endsWith(".enable")) return override(method, method.replace(/enable$/, "disable"));
    if (method === "Runtime.addBinding")
      return override(`binding ${params.name}`, "Runtime.removeBinding", { name: params.name });
    const undo = Object.hasOwn(UNDO, method) ? UNDO[method] : void 0;
    if (undo === void 0) return void 0;
    return typeof undo === "string" ? override(method, undo) : override(keyOf(method), method, undo);
  }
  function keyUndoneBy(method, params) {
    if (method.endsWith(".disable")) return method.replace(/disable$/, "enable");
    if (method === "Runtime.removeBinding") return `binding ${params.name}`;
    if (JSON.stringify(UNDO[method]) === JSON.stringify(params)) return keyOf(method);
    return Object.keys(UNDO).find((key) => UNDO[key] === method);
  }
  var Overrides = class {
    constructor(send2) {
      this.send = send2;
    }
    send;
    /** Oldest first. */
    leases = [];
    /** The command for the newest override of its key. */
    merged(newest) {
      const isOther = ({ key, merge: merge2 }) => key === newest.key && !merge2 !== !newest.merge;
      const other = this.leases.findLast(({ override }) => isOther(override))?.override;
      const merge = newest.merge ?? other?.merge;
      return other && merge ? { method: newest.method, params: merge(other.params, newest.params) } : newest;
    }
    /** Whether what an override sets is what Chrome was told last. */
    isInForce({ key, params, merge }) {
      const newest = this.inForce(key);
      const told3 = newest && this.merged(newest).params;
      return !!told3 && JSON.stringify(merge?.(told3, params) ?? params) === JSON.stringify(told3);
    }
    /** Whether anybody holds an override of this key that is merged with the others. */
    hasPart(key) {
      return this.leases.some(({ override }) => override.key === key && override.merge);
    }
    perform({ method, params }) {
      if (method === "Page.startScreencast") this.send("Page.stopScreencast").catch(ignore);
      return this.send(method, params);
    }
    inForce(key) {
      return this.leases.findLast(({ override }) => override.key === key)?.override;
    }
    /** Whether that holder has it, or without one, whether anybody does. */
    has(key, holder) {
      return this.leases.some((lease) => lease.override.key === key && (!holder || lease.holder === holder));
    }
    of(holder) {
      return this.leases.filter((lease) => lease.holder === holder).map(({ override }) => override);
    }
    /** The lease stands even if the command fails, as it does until the debugger is attached. */
    add(holder, override) {
      this.leases.push({ holder, override });
      return this.perform(this.merged(override));
    }
    /** Replaces the holder's earlier override with that key, unless Chrome refuses the new one. */
    async set(holder, override) {
      const earlier = this.of(holder).filter(({ key }) => key === override.key);
      const result = await this.add(holder, override).catch((error) => {
        this.leases = this.leases.filter((lease) => lease.override !== override);
        throw error;
      });
      this.leases = this.leases.filter((lease) => !earlier.includes(lease.override));
      return result;
    }
    /** Puts the newest of the other holders' overrides in force, or else what was there before any. */
    async release(holder, key) {
      const before = this.inForce(key);
      const wasMerged = this.hasPart(key);
      this.leases = this.leases.filter((lease) => lease.holder !== holder || lease.override.key !== key);
      const after = this.inForce(key);
      if (!before || before === after && !wasMerged) return {};
      return this.perform(after ? this.merged(after) : before.undo);
    }
    /** Sends the override that is in force for a key again, if there is one. */
    renew(key) {
      const override = this.inForce(key);
      return override && this.perform(this.merged(override));
    }
    /** Chrome drops every override when the debugger detaches. */
    reapply() {
      const current = this.leases.filter(({ override }) => override === this.inForce(override.key));
      return Promise.allSettled(current.map(({ override }) => this.renew(override.key)));
    }
  };

  // assets/src/worker/cdp/session.ts
  var ALWAYS_ON = /^(Page|Runtime|Network|Log)\.(en|dis)able$/;
  var CdpSession = class {
    constructor(tabId, id) {
      this.tabId = tabId;
      this.id = id;
    }
    tabId;
    id;
    send = (method, params = {}) => browser.debugger.sendCommand({ tabId: this.tabId, sessionId: this.id }, method, params);
    overrides = new Overrides(this.send);
    interception = new Interception(this.send);
    /** Set while a new target waits to start: the holders that are still setting it up. */
    settingUp;
    /** Keeps an override in force whenever the debugger is attached. */
    lease(method, params) {
      const override = overrideOf(method, params);
      return {
        applied: this.overrides.add(override, override).catch(ignore),
        release: () => void this.overrides.release(override, override.key).catch(ignore)
      };
    }
    /** Sends any command. If its effect lasts, that becomes the holder's lease, and an undo ends only the holder's own. */
    async sendAs(holder, method, params) {
      if (ALWAYS_ON.test(method)) return this.send(method, params);
      if (method === "Fetch.enable") return this.interception.enable(holder, params).then(() => ({}));
      if (method === "Fetch.disable") return this.interception.disable(holder).then(() => ({}));
      if (method.startsWith("Fetch.")) return this.interception.handle(holder, method, params);
      const undone = keyUndoneBy(method, params);
      if (undone) return this.overrides.has(undone) ? this.overrides.release(holder, undone) : this.send(method, params);
      const override = overrideOf(method, params);
      return override ? this.overrides.set(holder, override) : this.send(method, params);
    }
    /** The commands that made a holder's leases. */
    leasesOf(holder) {
      const params = this.interception.optionsOf(holder);
      return [...this.overrides.of(holder), ...params ? [{ key: "Fetch.enable", method: "Fetch.enable", params }] : []];
    }
    /** Ends a holder's leases, but for the overrides whose methods match `keep`. */
    release(holder, keep) {
      this.interception.disable(holder).catch(ignore);
      for (const { key, method } of this.overrides.of(holder))
        if (!keep?.test(method)) this.overrides.release(holder, key).catch(ignore);
      this.allowStart(holder);
    }
    get isWaiting() {
      return this.settingUp !== void 0;
    }
    /** For a target that Chrome has paused. It starts at the end of this task, unless somebody calls `delayStart`. */
    startWhenSetUp() {
      this.settingUp = /* @__PURE__ */ new Set([this]);
      queueMicrotask(() => this.allowStart(this));
      clock.setTimeout(() => this.start(), TAB_TIMES.targetSetup);
    }
    delayStart(holder) {
      this.settingUp?.add(holder);
    }
    allowStart(holder) {
      if (this.settingUp?.delete(holder) && this.settingUp.size === 0) this.start();
    }
    start() {
      if (this.settingUp) this.send("Runtime.runIfWaitingForDebugger").catch(ignore);
      this.settingUp = void 0;
    }
  };

  // assets/src/worker/cdp/attachment.ts
  var ATTACH_TRIES = 12;
  var FALLBACK_WORLD = "tmwd";
  var AUTO_ATTACH = {
    autoAttach: true,
    // Otherwise a new worker's first request is missed.
    waitForDebuggerOnStart: true,
    flatten: true,
    // Chrome pauses a worklet even if the filter leaves it out, and then nothing could start it.
    filter: [{ type: "iframe" }, { type: "worker" }, { type: "worklet" }]
  };
  function addInputWatcher(send2) {
    const options = {
      binding: WATCHER_BINDING,
      restoreFocus: RESTORE_FOCUS,
      expectKeys: EXPECT_KEYS,
      markerKey: MARKER_KEY,
      modifierKeys: MODIFIER_KEYS.source,
      withholdMs: USER_TIMES.quiet,
      overtakenMs: USER_TIMES.overtaken
    };
    const source2 = `(${watchInput})(${JSON.stringify(options)})`;
    return Promise.all([
      send2("Runtime.addBinding", { name: WATCHER_BINDING, executionContextName: FALLBACK_WORLD }),
      send2("Page.addScriptToEvaluateOnNewDocument", { source: source2, worldName: FALLBACK_WORLD, runImmediately: true })
    ]);
  }
  var DebuggerForbidden = class extends Failure {
  };
  var POLICIES = [
    ["Host access is restricted by policy", "to clear runtime_blocked_hosts for this extension in ExtensionSettings"],
    ["Screenshot capture is restricted by policy", "to lift DisableScreenshots, or the data loss rule on screenshots"]
  ];
  function attachFailure(message, blanked) {
    const [words, remedy] = POLICIES.find(([words2]) => message.includes(words2)) ?? [];
    if (words) {
      return new DebuggerForbidden(
        `An administrator's policy keeps this extension from controlling tabs ("${words}"), so trying again will not help. The user can see it at chrome://policy, and ask the administrator ${remedy}.`
      );
    }
    if (message.includes("ExtensionsSettings policy")) {
      return new Failure(
        "An administrator's policy closes this page, or a frame in it, to this extension. The user can see it at chrome://policy, as runtime_blocked_hosts in ExtensionSettings, and ask the administrator to allow the site."
      );
    }
    if (message.includes("different extension") || blanked.size > 0) {
      const who = blanked.size > 0 ? `The extension ${[...blanked].join(", ")}` : "Another extension";
      return new Failure(
        `${who} keeps a frame or a page in this tab, and Chrome lets no debugger near it; ask the user to turn that extension off for this site.`
      );
    }
    if (message.includes("already attached")) {
      return new Failure("Another debugger holds this tab; ask the user to close it, or use another tab.");
    }
    return new Failure(`Chrome lets no extension control this tab (${message}); use an ordinary web page.`);
  }
  async function tryDebugger() {
    const targets = await browser.debugger.getTargets();
    const own = targets.find(({ url }) => url === browser.runtime.getURL("worker.js"));
    try {
      await browser.debugger.attach({ targetId: own?.id }, "1.3");
      await browser.debugger.detach({ targetId: own?.id });
    } catch (error) {
      const failure = attachFailure(messageOf(error), /* @__PURE__ */ new Set());
      if (failure instanceof DebuggerForbidden) throw failure;
    }
  }
  var Attachment = class {
    constructor(tabId, frames, note, onReady) {
      this.tabId = tabId;
      this.frames = frames;
      this.note = note;
      this.onReady = onReady;
      this.sessions.set(void 0, new CdpSession(tabId, void 0));
    }
    tabId;
    frames;
    note;
    onReady;
    /** By session id. The tab's own has none, and keeps its leases while the debugger is away. */
    sessions = /* @__PURE__ */ new Map();
    /** From when the page can be measured. */
    steadyAt = 0;
    /** From Chrome's attach until a detach begins. Events of the old attachment still arrive for a moment after that. */
    isListening = false;
    isReady = false;
    emulatesFocus = false;
    readying;
    /** Chrome ended the last attachment. */
    wasLost = false;
    /** Commands to a session that has ended fail. */
    session(id) {
      return this.sessions.get(id) ?? new CdpSession(this.tabId, id);
    }
    /** Attached, or attaching. */
    get isActive() {
      return this.readying !== void 0;
    }
    /** It stays pending while the page does not answer, as under a dialog that opened before the debugger came. */
    ensure() {
      this.readying ??= this.attachAndEnable().catch((error) => {
        this.readying = void 0;
        throw error;
      });
      return this.readying;
    }
    async attachAndEnable() {
      const blanked = /* @__PURE__ */ new Set();
      const clear2 = async () => {
        for (const id of await clearForeignFrames(this.tabId).catch(() => [])) blanked.add(id);
      };
      if (this.wasLost) await clear2();
      for (let tries = 1; ; tries++) {
        if (currentPause().all) throw new Failure("The user has paused all agents.");
        try {
          this.frames.clear();
          await browser.debugger.attach({ tabId: this.tabId }, "1.3");
          this.isListening = true;
          this.steadyAt = clock.now() + TAB_TIMES.infobar;
          await this.enableTab();
          break;
        } catch (error) {
          const message = messageOf(error);
          if (tries === ATTACH_TRIES || !/different extension|already attached|etached|not attached/.test(message)) {
            throw attachFailure(message, blanked);
          }
          await browser.debugger.detach({ tabId: this.tabId }).catch(ignore);
          await clear2();
          await sleep(TAB_TIMES.attachRetry * tries);
        }
      }
      if (blanked.size > 0)
        this.note(
          `emptied a frame that the extension ${[...blanked].join(", ")} had put in the page, as it blocks the debugger`
        );
      this.isReady = true;
      this.onReady();
    }
    async enableTab() {
      const session = this.session();
      await Promise.all([
        this.frames.read(),
        this.enable(session, "page"),
        session.send("Page.setWebLifecycleState", { state: "active" }).catch(ignore),
        session.overrides.reapply(),
        session.interception.reapply()
      ]);
      await session.send("Emulation.setFocusEmulationEnabled", { enabled: true });
      this.emulatesFocus = true;
      await this.ensureSize();
    }
    /** Switches focus emulation. Each attach switches it on again. */
    emulateFocus(enabled) {
      if (!this.isReady || this.emulatesFocus === enabled) return;
      this.emulatesFocus = enabled;
      this.session().send("Emulation.setFocusEmulationEnabled", { enabled }).catch(ignore);
    }
    /** A tab that was discarded or restored has no size and takes no input until it has been in front, whatever is emulated. */
    async ensureSize() {
      const { width, windowId, active } = await browser.tabs.get(this.tabId);
      const [front] = width || active ? [] : await browser.tabs.query({ windowId, active: true });
      if (front?.id === void 0) return;
      await Promise.all([
        browser.tabs.update(this.tabId, { active: true }),
        browser.tabs.update(front.id, { active: true })
      ]);
      this.note("this tab had to be in front for an instant to get a size; the one before it is back");
    }
    enable({ send: send2 }, type2) {
      const worlds = [browser.runtime.getManifest().name, FALLBACK_WORLD];
      const bind = (executionContextName) => send2("Runtime.addBinding", { name: ARRIVAL_BINDING, executionContextName });
      return Promise.all([
        ...type2 === "worker" ? [] : [
          send2("Page.enable"),
          send2("Runtime.enable"),
          send2("Log.enable"),
          ...worlds.map(bind),
          addInputWatcher(send2)
        ],
        send2("Network.enable", { maxTotalBufferSize: 2 ** 24, maxPostDataSize: 2 ** 16 }),
        send2("Target.setAutoAttach", AUTO_ATTACH)
      ]);
    }
    async detach() {
      this.onDetached();
      this.wasLost = false;
      await browser.debugger.detach({ tabId: this.tabId }).catch(ignore);
    }
    onDetached() {
      if (this.isReady) {
        this.readying = void 0;
        this.wasLost = true;
      }
      this.isReady = this.isListening = false;
      for (const id of this.sessions.keys()) if (id) this.sessions.delete(id);
    }
    onEvent(event) {
      const { method, params, sessionId } = event;
      if (method === "Target.attachedToTarget") {
        const session = new CdpSession(this.tabId, params.sessionId);
        this.sessions.set(session.id, session);
        if (params.targetInfo.type !== "worklet") this.enable(session, params.targetInfo.type).catch(ignore);
        if (params.waitingForDebugger) session.startWhenSetUp();
      } else if (method === "Target.detachedFromTarget") this.sessions.delete(params.sessionId);
      else if (method === "Fetch.requestPaused" || method === "Fetch.authRequired")
        this.session(sessionId).interception.onPaused(event);
    }
  };

  // assets/src/worker/cdp/send.ts
  function sendCommand(tabId, method, params, sessionId) {
    const sent2 = browser.debugger.sendCommand({ tabId, sessionId }, method, params);
    return sent2;
  }

  // assets/src/worker/cdp/frame-tree.ts
  var addressOf = ({ url, urlFragment = "", unreachableUrl }) => unreachableUrl ?? url + urlFragment;
  var FrameTree = class {
    constructor(tabId, onMainDocument) {
      this.tabId = tabId;
      this.onMainDocument = onMainDocument;
    }
    tabId;
    onMainDocument;
    byId = /* @__PURE__ */ new Map();
    /** By session id. */
    targets = /* @__PURE__ */ new Map();
    contexts = [];
    mainFrameId = "";
    /** By session id: the `Page.getFrameTree` that has been sent to it. */
    reads = /* @__PURE__ */ new Map();
    /** Once the debugger has left, no event keeps them true. */
    clear() {
      for (const map of [this.byId, this.targets, this.reads]) map.clear();
      this.contexts = [];
    }
    frame(id) {
      const frame = this.byId.get(id) ?? { id };
      this.byId.set(id, frame);
      return frame;
    }
    update(described2, sessionId, hasNavigated = false) {
      const { id, parentId, loaderId } = described2;
      const frame = Object.assign(this.frame(id), { sessionId, loaderId, url: addressOf(described2) });
      frame.parentId ??= parentId;
      if (parentId || sessionId) return;
      const isReplaced = id !== this.mainFrameId && this.byId.has(this.mainFrameId);
      if (isReplaced) this.drop(this.mainFrameId);
      this.mainFrameId = id;
      if (hasNavigated || isReplaced) this.onMainDocument(described2);
    }
    /** Asks for the frames that sent no events, having been there before the debugger. */
    read(sessionId) {
      const add = ({ frame, childFrames = [] }) => {
        this.update(frame, sessionId);
        childFrames.forEach(add);
      };
      const sent2 = sendCommand(this.tabId, "Page.getFrameTree", void 0, sessionId);
      const read2 = sent2.then(({ frameTree }) => add(frameTree));
      this.reads.set(sessionId, atMost(TAB_TIMES.frameTree, read2.catch(ignore)));
      return read2;
    }
    /** Resolves when every frame's address is known, or its page has failed to answer. */
    async known() {
      await Promise.all(this.reads.values());
    }
    /** A context's id is unique only within its session. */
    contextOf(sessionId, contextId) {
      return this.contexts.find((one) => one.id === contextId && one.sessionId === sessionId);
    }
    /** The frame of a script context, or else the session's own. */
    frameOfContext(sessionId, contextId) {
      return this.contextOf(sessionId, contextId)?.auxData?.frameId ?? this.rootOf(sessionId)?.id ?? this.mainFrameId;
    }
    childrenOf(frameId) {
      return [...this.byId.values()].filter(({ parentId }) => parentId === frameId);
    }
    drop(frameId) {
      this.byId.delete(frameId);
      for (const { id } of this.childrenOf(frameId)) this.drop(id);
    }
    addContext(context, sessionId) {
      const { id, uniqueId, origin, auxData } = context;
      const url = parseAddress(origin);
      const isOwn = !!url && isOwnPage(url);
      this.contexts = [...this.contexts.filter((known2) => known2.uniqueId !== uniqueId), { ...context, sessionId, isOwn }];
      if (!auxData?.frameId) return;
      const isUnannounced = !sessionId && !this.byId.has(auxData.frameId) && this.byId.get(this.mainFrameId)?.loaderId;
      if (isUnannounced || !this.reads.has(sessionId)) this.read(sessionId).catch(ignore);
      const frame = this.frame(auxData.frameId);
      if (!frame.contexts || frame.contexts.sessionId !== sessionId) frame.contexts = { sessionId };
      if (isOwn && !auxData.isDefault) frame.contexts.isolated ??= id;
      if (!auxData.isDefault) return;
      frame.contexts.main = id;
      Object.assign(frame, { origin, sessionId });
    }
    dropContext(uniqueId) {
      const context = this.contexts.find((known2) => known2.uniqueId === uniqueId);
      this.contexts = this.contexts.filter((known2) => known2 !== context);
      const frame = this.byId.get(context?.auxData?.frameId);
      if (!context || frame?.contexts?.main !== context.id || frame.contexts.sessionId !== context.sessionId) return;
      frame.contexts = void 0;
      for (const other of this.contexts)
        if (other.auxData?.frameId === frame.id && other.sessionId !== context.sessionId)
          this.addContext(other, other.sessionId);
    }
    dropContexts(sessionId) {
      this.contexts = this.contexts.filter((known2) => known2.sessionId !== sessionId);
      for (const frame of this.byId.values()) if (frame.contexts?.sessionId === sessionId) frame.contexts = void 0;
    }
    onNavigated({ frame, type: type2 }, sessionId) {
      const isRestored = type2 === "BackForwardCacheRestore";
      if (!isRestored) for (const { id } of this.childrenOf(frame.id)) this.drop(id);
      if (isRestored || !this.reads.has(sessionId)) this.read(sessionId).catch(ignore);
      this.frame(frame.id).origin = void 0;
      this.update(frame, sessionId, true);
    }
    addTarget(target) {
      this.targets.set(target.sessionId, target);
      const { type: type2, targetId, url, parentFrameId } = target.targetInfo;
      if (type2 !== "iframe") return;
      const frame = Object.assign(this.frame(targetId), { sessionId: target.sessionId }, url && { url });
      frame.parentId ??= parentFrameId ?? this.rootOf(target.parentSessionId)?.id;
    }
    onEvent({ method, params, sessionId }) {
      if (method === "Runtime.executionContextCreated") this.addContext(params.context, sessionId);
      else if (method === "Runtime.executionContextDestroyed") this.dropContext(params.executionContextUniqueId);
      else if (method === "Runtime.executionContextsCleared") this.dropContexts(sessionId);
      else if (method === "Page.frameAttached") this.frame(params.frameId).parentId = params.parentFrameId;
      else if (method === "Page.frameNavigated") this.onNavigated(params, sessionId);
      else if (method === "Page.navigatedWithinDocument") this.frame(params.frameId).url = params.url;
      else if (method === "Page.frameDetached" && params.reason === "remove") this.drop(params.frameId);
      else if (method === "Page.frameDetached") delete this.byId.get(params.frameId)?.loaderId;
      else if (method === "Target.attachedToTarget") this.addTarget({ ...params, parentSessionId: sessionId });
      else if (method === "Inspector.workerScriptLoaded")
        Object.assign(this.targets.get(sessionId ?? "") ?? {}, { isScriptLoaded: true });
      else if (method === "Target.detachedFromTarget") {
        this.targets.delete(params.sessionId);
        this.reads.delete(params.sessionId);
        this.dropContexts(params.sessionId);
      }
    }
    /** The frame itself, then each one around it. */
    ancestry(frameId) {
      const frame = this.byId.get(frameId ?? "");
      return frame ? [frame, ...this.ancestry(frame.parentId)] : [];
    }
    /** The tab's own session and a cross-site frame's have documents, and a worker's has none. */
    hasDocuments(sessionId) {
      return !sessionId || this.targets.get(sessionId)?.targetInfo.type === "iframe";
    }
    /** The outermost frame of a session. */
    rootOf(sessionId) {
      return this.byId.get(sessionId ? this.targets.get(sessionId)?.targetInfo.targetId ?? "" : this.mainFrameId);
    }
    /** The addresses and origins whose rules apply to a frame: its own, and those of the frames around it. */
    addressesOf(frameId) {
      return this.ancestry(frameId).flatMap(({ url = "", origin = "", parentId }) => [
        // A data: frame's content comes from its parent.
        parentId && url.startsWith("data:") ? "" : url,
        origin === "file://" ? "" : origin
      ]);
    }
    topAddresses() {
      return this.addressesOf(this.mainFrameId);
    }
    allAddresses() {
      return [...this.byId.keys()].flatMap((id) => this.addressesOf(id));
    }
    levelOf(frameId) {
      return this.addressesOf(frameId).map(levelOf).reduce(stricter, "allow");
    }
    /** The address of a session's document or worker. If any of its frames is blocked, that one's. */
    addressOfSession(sessionId) {
      const { url = "", parentFrameId } = this.targets.get(sessionId ?? "")?.targetInfo ?? {};
      const frameIds = [...this.byId.values()].flatMap((frame) => frame.sessionId === sessionId ? frame.id : []);
      const all = [url, ...[parentFrameId, ...frameIds].flatMap((id) => this.addressesOf(id))];
      return all.find((address) => levelOf(address) === "block") ?? this.rootOf(sessionId)?.url ?? url;
    }
    /** Whether a session is a worker whose script, frame or parent worker belongs to a blocked site. */
    isBlockedWorker(sessionId) {
      const target = this.targets.get(sessionId ?? "");
      if (!target || target.targetInfo.type === "iframe") return false;
      const { url, parentFrameId = this.rootOf(target.parentSessionId)?.id } = target.targetInfo;
      const levels2 = [url.startsWith("data:") ? "allow" : levelOf(url), this.levelOf(parentFrameId)];
      return levels2.includes("block") || this.isBlockedWorker(target.parentSessionId);
    }
  };

  // assets/src/shared/bounded.ts
  function dropOldest(collection, max) {
    for (const key of collection.keys()) {
      if (collection.size <= max) return;
      collection.delete(key);
    }
  }
  function setNewest(map, key, value, max) {
    map.delete(key);
    dropOldest(map.set(key, value), max);
  }

  // assets/src/shared/secrets.ts
  var SECRET_KEY = /pass(word|wd|code|phrase)|(^|[_.-]|user)pass$|pwd|secret|token|(api|access|private).?key|authorization|^auth$|cookie|credential|signature|^sig$|session|^sid$|jwt|csrf|xsrf|(^|[_.-])otp|totp|cvv|cvc|^pin$|card.?(number|num|no)|one.?time|(verification|security|recovery|auth|sms|mfa|2fa).?code/i;
  var MAYBE_SECRET_KEY = /^(code|key|ticket)$/i;
  var MIN_OPAQUE_VALUE = 16;
  var MIN_KNOWN = 4;
  var MAX_KNOWN = 200;
  var known = /* @__PURE__ */ new Set();
  var learned = 0;
  var learnedSecrets = () => learned;
  var isKnownSecret = (text) => known.has(text);
  function rememberSecret(value) {
    if (value.length < MIN_KNOWN) return;
    if (!known.has(value)) learned++;
    const inForm = new URLSearchParams({ "": value }).toString().slice(1);
    for (const encoded of [value, inForm, inForm.replaceAll("+", "%20"), JSON.stringify(value).slice(1, -1)])
      known.add(encoded);
    dropOldest(known, MAX_KNOWN);
  }
  function maskKnown(text) {
    let masked5 = maskTyped(text);
    for (const value of known) {
      const isDistinctive = value.length > 5 && /[^a-z]/i.test(value);
      const delimiter = isDistinctive ? /^[=:"'\s]?$/ : /[="'\n]/;
      masked5 = masked5.replaceAll(
        value,
        (found, at, whole) => delimiter.test(whole.charAt(at - 1)) && /^[&#;,}"'\\\s]?$/.test(whole.charAt(at + found.length)) ? MASK : found
      );
    }
    return masked5;
  }
  function isSecret(key, value) {
    return value !== "" && (SECRET_KEY.test(key) || MAYBE_SECRET_KEY.test(key) && value.length >= MIN_OPAQUE_VALUE);
  }
  function passesLuhn(digits) {
    const sum = [...digits].reverse().reduce((total, digit, at) => {
      const value = Number(digit) * (at % 2 ? 2 : 1);
      return total + (value > 9 ? value - 9 : value);
    }, 0);
    return sum % 10 === 0;
  }
  var CARD_NUMBER = /(?<![\w.-])(?:(?:4\d|5[1-5]|2[2-7]|6[025]|35)\d\d([ +-]?)\d{4}\1\d{4}\1\d{4}|3[47]\d\d([ +-]?)\d{6}\2\d{5})(?![\w-])/g;
  function maskCardNumbers(text) {
    if (text.length < 15) return text;
    return text.replace(
      CARD_NUMBER,
      (number) => passesLuhn(number.replace(/\D/g, "")) ? `${MASK} ${number.slice(-4)}` : number
    );
  }
  function maskUrl(url) {
    return maskKnown(url).replace(/(\/\/[^/\s:@]{1,100}:)[^/\s@]{1,200}@/g, `$1${MASK}@`).replace(
      /(^|[?&#;\s])([\w.%[\]-]{1,60})=([^&#\s"']*)/g,
      (pair, lead, key, value) => isSecret(key.replace(/(\]|%5D)$/i, ""), value) ? `${lead}${key}=${MASK}` : pair
    ).replace(
      /(%3F|%26|%23)([\w.-]{1,60})%3D((?:(?!%26)[^&#\s"'])*)/gi,
      (pair, lead, key, value) => isSecret(key, value) ? `${lead}${key}%3D${MASK}` : pair
    );
  }
  var afterKey = (part, head, key, value) => isSecret(key, value) ? head + MASK : part;
  function maskText(text) {
    const masked5 = maskUrl(text).replace(
      /(?<![\w-])(["']?)([\w-]{1,60})\1(\s{0,9}:\s{0,40})("(?:[^"\\]|\\.)*"|'[^']*'|\d+|\["[^\]{[]*\])/g,
      (pair, mark, key, colon, value) => isSecret(key, value) ? `${mark}${key}${mark}${colon}"${MASK}"` : pair
    ).replace(/(\\"([\w-]{1,60})\\": ?\\")((?:[^"\\]|\\[^"]|\\\\\\")*)/g, afterKey).replace(/(<(?:\w{1,20}:)?([\w-]{1,60})>)([^<]*)(?=<\/)/g, afterKey).replace(/(\bname="([^"]{1,60})"[^<>]{0,200}? (?:value|content)=")([^"]*)/g, afterKey).replace(/\b(pass(?:word|wd|code|phrase): ?)[^\s"',}]+/gi, `$1${MASK}`).replace(/((?:token|secret|api.?key): ?)(?=[\w.~+/=-]{0,99}\d)[\w.~+/=-]{16,}/gi, `$1${MASK}`).replace(/^((?:set-)?cookie: ?)[^\s=]+=.*/gim, `$1${MASK}`).replace(/(name="([^"]{1,60})"\r?\n\r?\n)([^\r\n]*)/g, afterKey).replace(/\b(Bearer|Basic(?! [A-Za-z][a-z]+\b(?!=))) [\w.~+/=-]{8,}/g, `$1 ${MASK}`).replace(/\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, MASK);
    return maskCardNumbers(masked5);
  }
  function maskHeaders(headers) {
    return Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [
        name,
        SECRET_KEY.test(name) || /auth|-key$/i.test(name) ? MASK : maskUrl(value)
      ])
    );
  }

  // assets/src/worker/cdp/logs/marks.ts
  var MAX_MARKS = 100;
  var lastSerial = 0;
  var nextSerial = () => ++lastSerial;
  var MISSING = {
    console: "only what the page that is open now logged was kept",
    network: "requests and messages of that time are missing"
  };
  function word(mark, kind) {
    if ("url" in mark) return `page load ${isBlocked(mark.url) ? BLOCKED_URL : shorten(maskUrl(mark.url), 120)}`;
    const seconds = Math.max(1, Math.round((mark.at - (mark.gapFrom ?? 0)) / 1e3));
    return `not recording ${mark.gapFrom === void 0 ? "before this" : `for ${seconds} s`}: ${MISSING[kind]}`;
  }
  var LogMarks = class {
    marks = [];
    stoppedAt;
    add(mark) {
      this.marks = [...this.marks.slice(1 - MAX_MARKS), mark];
    }
    /** `at` is when its document was asked for. */
    onPageLoad(url, at) {
      if (url !== "about:blank") this.add({ url, at, serial: nextSerial() });
    }
    /** A blank tab has no past to miss. */
    onRecording(isBlank) {
      if (!isBlank || this.stoppedAt !== void 0)
        this.add({ gapFrom: this.stoppedAt, at: clock.now(), serial: nextSerial() });
    }
    onStopped() {
      this.stoppedAt = clock.now();
    }
    /** For entries that were thrown away. */
    restart() {
      this.marks = [];
      this.stoppedAt = void 0;
      this.onRecording(false);
    }
    read(kind, after) {
      return this.marks.filter(({ serial }) => serial > after).map((mark) => ({ mark: word(mark, kind), at: mark.at }));
    }
  };

  // assets/src/shared/source-map.ts
  var DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  var DIGIT_VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
  var WIDTH = 4;
  function decode(mappings) {
    const segments = [];
    const starts = [0];
    const state2 = [0, 0, 0, 0, 0];
    let [field, value, shift] = [0, 0, 0];
    for (let at = 0; at <= mappings.length; at++) {
      const char = mappings[at] ?? ";";
      if (char === "," || char === ";") {
        const [builtColumn = 0, source2 = 0, line = 0, column = 0] = state2;
        if (field > 0) segments.push(builtColumn, field >= WIDTH ? source2 : -1, line, column);
        field = 0;
        if (char === ",") continue;
        starts.push(segments.length);
        state2[0] = 0;
        continue;
      }
      const digit = DIGIT_VALUES[mappings.charCodeAt(at)] ?? -1;
      if (digit < 0 || field >= state2.length) throw new SyntaxError("Bad mappings");
      value |= (digit & 31) << shift;
      shift += 5;
      if (digit & 32) continue;
      state2[field] = (state2[field] ?? 0) + (value & 1 ? -(value >>> 1) : value >>> 1);
      [field, value, shift] = [field + 1, 0, 0];
    }
    return { segments, starts };
  }
  function plainLookup(map) {
    const { sources, sourcesContent, sourceRoot, mappings } = map;
    if (typeof mappings !== "string" || !Array.isArray(sources)) throw new SyntaxError("No mappings");
    const { segments, starts } = decode(mappings);
    const ignored = new Set(map.ignoreList ?? map.x_google_ignoreList);
    return (built) => {
      let [low, high] = [(starts[built.line] ?? 0) / WIDTH, (starts[built.line + 1] ?? 0) / WIDTH];
      const first = low;
      while (low < high) {
        const middle = low + high >> 1;
        if ((segments[middle * WIDTH] ?? 0) <= built.column) low = middle + 1;
        else high = middle;
      }
      const [, index = -1, line = 0, column = 0] = low > first ? segments.slice((low - 1) * WIDTH, low * WIDTH) : [];
      const name = sources[index];
      if (typeof name !== "string" || line < 0) return void 0;
      const source2 = sourceRoot ? `${sourceRoot.replace(/\/$/, "")}/${name}` : name;
      const code = sourcesContent?.[index]?.split(/\r\n?|\n/, line + 1)[line];
      return { source: source2, line, column, code, isLibrary: ignored.has(index) || source2.includes("node_modules/") };
    };
  }
  function lookupOf(map) {
    if (!map.sections) return plainLookup(map);
    const sections = map.sections.map(({ offset, map: part }) => ({ offset, lookup: plainLookup(part) }));
    return ({ line, column }) => {
      const { offset, lookup } = sections.findLast(({ offset: offset2 }) => offset2.line < line || offset2.line === line && offset2.column <= column) ?? {};
      return offset && lookup?.({ line: line - offset.line, column: offset.line === line ? column - offset.column : column });
    };
  }
  var parseSourceMap = (text) => lookupOf(JSON.parse(text.replace(/^\)\]\}[^\n]*/, "")));
  function mapAddressIn(script) {
    const at = script.lastIndexOf("sourceMappingURL=");
    if (at < 0 || !/\/[/*][#@] ?$/.test(script.slice(Math.max(0, at - 4), at))) return void 0;
    const [, address, rest2 = ""] = /^sourceMappingURL=([^\s'"`*]+)(.*)/s.exec(script.slice(at)) ?? [];
    return /^\s*(\*\/)?\s*(\/\/.*\s*)*$/.test(rest2) ? address : void 0;
  }
  function sourcePath(source2, base) {
    const url = URL.canParse(source2, base) ? new URL(source2, base) : void 0;
    if (!url || /^[a-z]:$/.test(url.protocol)) return source2;
    const path = url.pathname.replace(/(%[\da-f]{2})+/gi, (bytes) => new URLSearchParams(`_=${bytes}`).get("_") ?? bytes);
    return url.protocol === "file:" ? path : path.replace(/^\/+/, "");
  }

  // assets/src/worker/cdp/logs/source-maps.ts
  var MAX_MEGABYTES = 32;
  var MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
  var MAX_KEPT_BYTES = 2 * MAX_BYTES;
  var CHUNK_BYTES = 2 ** 20;
  var Unmapped = class extends Error {
  };
  var textOf = async (address) => (await fetch(address)).text();
  function blocksASite() {
    const { sites, default: rest2 } = currentRules();
    return rest2 === "block" || sites.some(({ level }) => level === "block");
  }
  var SourceMaps = class {
    constructor(tabId, responses) {
      this.tabId = tabId;
      this.responses = responses;
    }
    tabId;
    responses;
    /** By the script's address, the least recently used first. */
    maps = /* @__PURE__ */ new Map();
    sizes = /* @__PURE__ */ new Map();
    /** The place in the source, or why there is none. */
    async locate(place, home) {
      const key = `${place.url} ${place.mapAddress ?? ""}`;
      const loading = this.maps.get(key) ?? this.load(place, home);
      this.maps.delete(key);
      this.maps.set(key, loading);
      try {
        const { lookup, base, bytes } = await loading;
        this.keep(key, bytes);
        const found = lookup(place);
        return found ? { ...found, source: sourcePath(found.source, base) } : "its source map leaves that place out";
      } catch (error) {
        return error instanceof Unmapped ? error.message : "its source map is broken";
      }
    }
    /** The line and column of an index in a script. */
    async positionAt(url, offset, home) {
      const lines = (await this.scriptText(url, home).catch(ignore))?.slice(0, offset).split("\n");
      return lines && { line: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
    }
    keep(key, bytes) {
      this.sizes.set(key, bytes);
      let total = [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
      for (const oldest of this.maps.keys()) {
        if (total <= MAX_KEPT_BYTES) break;
        total -= this.sizes.get(oldest) ?? 0;
        for (const map of [this.maps, this.sizes]) map.delete(oldest);
      }
    }
    async load({ url, mapAddress }, home) {
      if (isBlocked(url) || this.responses.ledToBlocked(url)) throw new Unmapped("a script of a blocked site");
      if (!/^https?:/.test(url)) throw new Unmapped("no source map");
      const given = mapAddress ?? this.responses.sourceMapHeader(url) ?? mapAddressIn(await this.scriptText(url, home));
      if (!given || !URL.canParse(given, url)) throw new Unmapped("no source map");
      const isInline = given.startsWith("data:");
      const base = isInline ? url : new URL(given, url).href;
      if (given.length > MAX_BYTES * 4 / 3) throw new Unmapped(`its source map is over ${MAX_MEGABYTES} MB`);
      const text = await (isInline ? textOf(given) : this.download(base, home, "its source map"));
      return { lookup: parseSourceMap(text), base, bytes: text.length };
    }
    /** The page's own copy comes first, since the server's may have been edited since. */
    async scriptText(url, home) {
      const { frameId, sessionId } = home;
      const own = await sendCommand(this.tabId, "Page.getResourceContent", { frameId, url }, sessionId).catch(ignore);
      if (!own) return this.download(url, home, "the script");
      return own.base64Encoded ? textOf(`data:;base64,${own.content}`) : own.content;
    }
    async download(url, { frameId, sessionId }, what) {
      if (!/^https?:/.test(url) || isBlocked(url)) throw new Unmapped(`${what} is at an address that is not read`);
      const includeCredentials = !blocksASite();
      const options = { disableCache: false, includeCredentials };
      const request2 = sendCommand(this.tabId, "Network.loadNetworkResource", { frameId, url, options }, sessionId);
      const answer3 = await atMost(LOG_TIMES.sourceMap, request2.catch(ignore));
      const { stream: handle2, success, httpStatusCode } = answer3?.resource ?? {};
      const how = includeCredentials ? "" : " (it gets no cookies while a site is blocked)";
      if (!success || !handle2)
        throw new Unmapped(`${what} did not load${httpStatusCode ? `: ${httpStatusCode}` : ""}${how}`);
      try {
        const parts = [];
        for (let isEnd = false; !isEnd; ) {
          if (parts.length * CHUNK_BYTES > MAX_BYTES) throw new Unmapped(`${what} is over ${MAX_MEGABYTES} MB`);
          const { data, base64Encoded, eof } = await sendCommand(
            this.tabId,
            "IO.read",
            { handle: handle2, size: CHUNK_BYTES },
            sessionId
          );
          parts.push(base64Encoded ? await (await fetch(`data:;base64,${data}`)).blob() : data);
          isEnd = eof;
        }
        return await new Blob(parts).text();
      } finally {
        sendCommand(this.tabId, "IO.close", { handle: handle2 }, sessionId).catch(ignore);
      }
    }
  };

  // assets/src/worker/cdp/logs/stacks.ts
  var MAX_FRAMES = 12;
  var MAX_CODE = 160;
  var FRAME = /^(\s+at (?:.*? \(|async )?)([\w-]+:\/\/\S+):(\d+):(\d+)(\)?)$/;
  var LIBRARY = /\/node_modules\//;
  var plainSource = ({ url, line }) => `${shorten(maskUrl(url), 200)}:${line + 1}`;
  var maskCode = (code) => maskText(code).replace(
    /(\w{1,60})((?:: ?\w{1,30})? ?= ?)(["'`])(.*?)\3/g,
    (all, name, equals, mark, value) => isSecret(name, value) ? `${name}${equals}${mark}${MASK}${mark}` : all
  );
  function placeIn(line) {
    const [, , url, row, column] = FRAME.exec(line) ?? [];
    return url ? { url, line: Number(row) - 1, column: Number(column) - 1 } : void 0;
  }
  var isLibrary = ({ place, found }) => LIBRARY.test(place.url) || typeof found !== "string" && found.isLibrary;
  var sourceOf = ({ place, found }) => plainSource(typeof found === "string" ? place : { ...found, url: found.source });
  async function frameAt(place, locate2) {
    return { place, found: LIBRARY.test(place.url) ? "in a library" : await locate2(place) };
  }
  function rewrite(lines, frames) {
    const folds = frames.some((frame) => frame && !isLibrary(frame));
    const isMixed = frames.some((frame) => typeof frame?.found === "object");
    const isFolded = (frame) => folds && !!frame && isLibrary(frame);
    return lines.flatMap((line, at) => {
      const frame = frames[at];
      if (!frame) return line;
      if (isFolded(frame)) return isFolded(frames[at - 1]) ? [] : "    at (libraries)";
      const { found } = frame;
      if (typeof found === "string") return isMixed ? `${line} unmapped` : line;
      return line.replace(
        FRAME,
        (_, head, _url, _line, _column, end) => `${head}${found.source}:${found.line + 1}:${found.column + 1}${end}`
      );
    });
  }
  async function mapPositions(text, callers, locate2) {
    const lines = text.split("\n");
    let room = MAX_FRAMES;
    const frames = await Promise.all(
      lines.map((line) => {
        const place2 = placeIn(line);
        return place2 && (room-- > 0 || LIBRARY.test(place2.url)) ? frameAt(place2, locate2) : void 0;
      })
    );
    const candidates = frames.filter((frame) => frame !== void 0);
    for (const place2 of callers.slice(0, MAX_FRAMES)) {
      if (candidates.some((frame) => !isLibrary(frame))) break;
      candidates.push(await frameAt(place2, locate2));
    }
    const { place, found } = candidates.find((frame) => !isLibrary(frame)) ?? candidates[0] ?? {};
    const mapped2 = rewrite(lines, frames).join("\n");
    if (!place || !found) return { text: mapped2, unmapped: void 0 };
    if (typeof found === "string") return { text: mapped2, source: plainSource(place), unmapped: found };
    const code = found.code?.trim() ? shorten(maskCode(found.code.trim().slice(0, 4 * MAX_CODE)), MAX_CODE) : void 0;
    return {
      text: mapped2,
      source: sourceOf({ place, found }),
      unmapped: void 0,
      code
    };
  }

  // assets/src/worker/cdp/logs/values.ts
  var MAX_DEPTH = 4;
  var MAX_MEMBERS = 30;
  var MAX_READS = 12;
  var MAX_READ_ITEMS = 1e3;
  var isPlain = ({ type: type2, subtype }) => type2 === "object" && (!subtype || subtype === "array");
  function formatPreview({
    subtype,
    properties,
    overflow,
    entries: entries2,
    description
  }) {
    const more = overflow ? ["…"] : [];
    if (entries2) {
      const word2 = ({ type: type2, description: description2 = "" }) => type2 === "string" ? JSON.stringify(description2) : description2;
      const items = entries2.map(({ key, value }) => key ? `${word2(key)}: ${word2(value)}` : word2(value));
      return `${description} {${[...items, ...more].join(", ")}}`;
    }
    const members = properties.map(({ name, type: type2, value }) => {
      const shown = type2 === "string" ? JSON.stringify(value) : value || type2;
      return subtype === "array" ? shown : `${name}: ${shown}`;
    });
    const inner = [...members, ...more].join(", ");
    return subtype === "array" ? `[${inner}]` : `{${inner}}`;
  }
  function formatValue(remote) {
    const { type: type2, value, description, preview } = remote;
    if (type2 === "string") return value;
    return preview && (isPlain(remote) || preview.entries) ? formatPreview(preview) : description ?? String(value);
  }
  function wordException({ exception, text }) {
    return exception ? formatValue(exception) : text;
  }
  function isCut(value) {
    const { objectId, preview, description = "" } = value;
    if (!objectId || !isPlain(value) || Number(/\((\d+)\)$/.exec(description)?.[1]) > MAX_READ_ITEMS) return false;
    return !preview || preview.overflow || preview.properties.some((member) => isPlain(member) || member.value?.includes("…"));
  }
  function formatDeeply(values, read2) {
    let reads = 0;
    async function format(value, depth) {
      if (value.type === "string") return depth > 0 ? JSON.stringify(value.value) : value.value;
      if (value.type === "function" && depth > 0) return "function";
      const members = isCut(value) && depth < MAX_DEPTH && reads++ < MAX_READS && await read2(value.objectId ?? "").catch(() => void 0);
      if (!members) return formatValue(value);
      const own = members.filter(({ enumerable }) => enumerable);
      const shown = own.slice(0, MAX_MEMBERS).map(async (member) => {
        const text = member.value ? await format(member.value, depth + 1) : "(getter)";
        return value.subtype === "array" ? text : `${member.name}: ${text}`;
      });
      const inner = [...await Promise.all(shown), ...own.length > MAX_MEMBERS ? ["…"] : []].join(", ");
      return value.subtype === "array" ? `[${inner}]` : `{${inner}}`;
    }
    return Promise.all(values.map((value) => format(value, 0)));
  }
  function joinArguments([first = "", ...rest2], startsWithString) {
    if (!startsWithString || rest2.length === 0) return [first, ...rest2].join(" ");
    const filled = first.replace(/%([sdifoOc%])/g, (specifier, kind) => {
      if (kind === "%") return "%";
      const text = rest2.shift();
      return text === void 0 ? specifier : kind === "c" ? "" : text;
    });
    return [filled, ...rest2].join(" ");
  }

  // assets/src/worker/cdp/logs/console-log.ts
  var MAX_ENTRIES = 500;
  var MAX_TEXT = 2e3;
  var MAX_TOLD = 200;
  var MAX_COMPLETING = 20;
  var MAX_COMPLETED_AT_READ = 100;
  var PROBLEM = /^(exception|error|warning|assert|trace)$/;
  var FAILED_LOAD = /^(Failed to load resource|WebSocket connection to|Access to (fetch|XMLHttpRequest) at)/;
  function callersOf(stack, url, line = 0, column = 0) {
    const frames = stack?.callFrames.map(({ url: url2, lineNumber, columnNumber }) => ({
      url: url2,
      line: lineNumber,
      column: columnNumber
    }));
    return (frames?.length ? frames : [{ url: url ?? "", line, column }]).filter((place) => place.url);
  }
  var masked = (text) => shorten(maskText(text.slice(0, 2 * MAX_TEXT)), MAX_TEXT);
  var ConsoleLog = class {
    constructor(host) {
      this.host = host;
      this.maps = new SourceMaps(host.tabId, host.responses);
    }
    host;
    kept = [];
    /** The latest entry that the limit pushed out. */
    dropped;
    /** Of the document that is open. */
    maps;
    completing = /* @__PURE__ */ new Set();
    /** By domain, since each replays its own. */
    latest = { Runtime: 0, Log: 0 };
    hasBeenLive = false;
    clear() {
      this.kept = [];
      this.dropped = void 0;
    }
    /** Call it when the debugger leaves. What the next attach replays was then logged meanwhile, and is reported. */
    onStopped() {
      this.hasBeenLive = true;
    }
    /** The next document may have other scripts at the same addresses. */
    onNewDocument() {
      this.maps = new SourceMaps(this.host.tabId, this.host.responses);
      for (const kept3 of this.kept) {
        if (kept3.complete && kept3.entry.unmapped) kept3.entry.unmapped = "its page is gone";
        kept3.complete = void 0;
      }
    }
    /** Waits a little for the errors that an action's reply will tell to get their places in the source. */
    async settle() {
      if (this.completing.size > 0) await atMost(LOG_TIMES.inReceipt, Promise.all(this.completing));
    }
    /** The entries after a serial number. */
    async read(after) {
      const wanted = this.kept.filter(({ serial }) => serial > after);
      const lacking = wanted.flatMap(({ complete }) => complete ?? []).slice(-MAX_COMPLETED_AT_READ);
      if (lacking.length > 0) await atMost(LOG_TIMES.inLog, Promise.all(lacking.map((complete) => complete())));
      return wanted.map(({ entry }) => entry);
    }
    add(domain, message) {
      const { host } = this;
      const { level, values, at, callers, byBrowser } = message;
      if (!host.isLive() && at <= this.latest[domain]) return;
      this.latest[domain] = Math.max(at, this.latest[domain]);
      const text = masked(joinArguments(values.map(formatValue), values[0]?.type === "string"));
      const [caller] = callers;
      const isMapped = PROBLEM.test(level) && !!caller;
      const entry = { level, text, source: caller && plainSource(caller), byBrowser, at: Math.round(at) };
      const kept3 = { entry, serial: nextSerial() };
      this.kept.push(kept3);
      const oldest = this.kept.length > MAX_ENTRIES && this.kept.shift();
      if (oldest) this.dropped = { at: oldest.entry.at ?? 0, serial: oldest.serial };
      const event = this.eventOf(entry);
      if (isMapped) entry.unmapped = "its source map has not been read yet";
      if (isMapped || values.some(isCut)) {
        const { maps } = this;
        kept3.complete = once(async () => {
          Object.assign(entry, await this.completed(message, isMapped ? maps : void 0).catch(ignore));
          if (event)
            Object.assign(event, { message: firstLine(entry), source: entry.unmapped ? void 0 : entry.source });
          kept3.complete = void 0;
        });
      }
      if (kept3.complete && host.isInDevelopment() && this.completing.size < MAX_COMPLETING) {
        const work = kept3.complete().finally(() => this.completing.delete(work));
        this.completing.add(work);
      }
      if (event) host.report(event);
    }
    /** A site's pages log errors all the time, so only those that follow an input are told. */
    eventOf(entry) {
      const { host } = this;
      const { level, byBrowser, text } = entry;
      if (!host.isLive() && !this.hasBeenLive) return void 0;
      if (level === "exception") return { type: "exception", message: firstLine(entry) };
      if (level !== "error" || byBrowser && FAILED_LOAD.test(text) || !(host.isInDevelopment() || host.followsInput()))
        return void 0;
      return { type: "exception", message: firstLine(entry), loggedBy: byBrowser ? "browser" : "page" };
    }
    async completed({ values, callers, home }, maps) {
      const read2 = async (objectId) => {
        const wanted = { objectId, ownProperties: true, generatePreview: true };
        return (await sendCommand(this.host.tabId, "Runtime.getProperties", wanted, home.sessionId)).result;
      };
      const text = joinArguments(await formatDeeply(values, read2), values[0]?.type === "string").slice(0, 4 * MAX_TEXT);
      const mapped2 = maps ? await mapPositions(text, callers, (place) => maps.locate(place, home)) : { text };
      return { ...mapped2, text: masked(mapped2.text) };
    }
    onBrowserEntry(entry, sessionId) {
      const { level, text, url = "", source: source2, timestamp: at, lineNumber, stackTrace } = entry;
      const addresses = [url, ...text.match(/\b(https?|wss?):\/\/[^\s'"]+/g) ?? []];
      if (level === "verbose" || url.endsWith("/favicon.ico") || addresses.some(isBlocked)) return;
      if (/^(chrome|chrome-extension|file):/.test(url)) return;
      const isLoad = source2 === "network" && url !== "" && !text.includes(url);
      this.add("Log", {
        level,
        values: [{ type: "string", value: isLoad ? `${text} ${url}` : text }],
        at,
        callers: isLoad || !stackTrace && lineNumber === void 0 ? [] : callersOf(stackTrace, url, lineNumber),
        home: this.host.homeOf(sessionId, void 0),
        // A worker's own messages come this way too.
        byBrowser: source2 === "worker" ? void 0 : true
      });
    }
    onEvent({ method, params, sessionId }) {
      if (method === "Log.entryAdded") this.onBrowserEntry(params.entry, sessionId);
      else if (method === "Runtime.consoleAPICalled") {
        const { type: level, args: values, timestamp: at, stackTrace, executionContextId } = params;
        const home = this.host.homeOf(sessionId, executionContextId);
        this.add("Runtime", { level, values, at, callers: callersOf(stackTrace), home });
      } else if (method === "Runtime.exceptionThrown") {
        const { url, lineNumber, columnNumber, stackTrace, exception, text, executionContextId } = params.exceptionDetails;
        if (url?.startsWith("chrome-extension:")) return;
        this.add("Runtime", {
          level: "exception",
          values: [exception ?? { type: "string", value: text }],
          at: params.timestamp,
          callers: callersOf(stackTrace, url, lineNumber, columnNumber),
          home: this.host.homeOf(sessionId, executionContextId)
        });
      }
    }
  };
  var firstLine = ({ text }) => shorten(text.split("\n", 1)[0] ?? "", MAX_TOLD);

  // assets/src/worker/cdp/navigation.ts
  var Navigation = class {
    /** How many documents the top frame has had. */
    commits = 0;
    /** The same as the browser counts them, which needs no debugger. */
    browserCommits = 0;
    /** How often an address changed and its document stayed. */
    movesWithin = 0;
    loaderId = "";
    /** The address that the tab shows an error page for. */
    unreachable;
    /** The address of the top frame's latest download. */
    downloadUrl;
    askedAt = 0;
    /** Who has yet to tell of the latest navigation's document. */
    awaited = { debugger: false, browser: false };
    get wasJustAsked() {
      return clock.now() - this.askedAt < TAB_TIMES.navigationStart;
    }
    /** Until `webNavigation` tells of the new document, `chrome.scripting` reaches the old one. */
    get isBrowserBehind() {
      return this.awaited.browser && !this.awaited.debugger;
    }
    /** What `commits` is for the document that a script sent now will reach, which the debugger may have yet to count. */
    get reachedCommits() {
      const isDebuggerBehind = this.awaited.debugger && !this.awaited.browser;
      return this.commits + (isDebuggerBehind ? 1 : 0);
    }
    /** Call it when one of the two events will never come. */
    stopAwaiting() {
      this.awaited = { debugger: false, browser: false };
    }
    /** The extension has cancelled the navigation's request. */
    onCancelled() {
      this.askedAt = 0;
      this.stopAwaiting();
    }
    onBrowserCommit() {
      this.browserCommits++;
      this.awaited.browser = false;
    }
    onDebuggerCommit({ loaderId, unreachableUrl }) {
      this.commits++;
      this.awaited.debugger = false;
      this.loaderId = loaderId;
      this.unreachable = unreachableUrl;
      this.askedAt = 0;
    }
    onEvent({ method, params }, mainFrameId) {
      switch (method) {
        case "Page.frameRequestedNavigation":
          if (params.frameId === mainFrameId && params.disposition === "currentTab") this.askedAt = clock.now();
          break;
        case "Page.frameStartedNavigating":
          if (params.frameId !== mainFrameId) break;
          this.askedAt = clock.now();
          this.awaited = { debugger: true, browser: true };
          break;
        case "Page.navigatedWithinDocument":
          this.movesWithin++;
          this.askedAt = 0;
          break;
        case "Page.downloadWillBegin":
          if (params.frameId === mainFrameId) this.downloadUrl = params.url;
          this.askedAt = 0;
      }
    }
  };

  // assets/src/shared/http.ts
  var withoutQuery = (url) => url.replace(/[?#].*/s, "");
  var withoutFragment = (url) => url.replace(/#.*/s, "");
  var isSafeMethod = (method) => /^(GET|HEAD|OPTIONS)$/.test(method);
  var headerOf = ({ headers }, name) => Object.entries(headers).find(([given]) => given.toLowerCase() === name)?.[1];

  // assets/src/worker/cdp/channels.ts
  var Channels = class extends Map {
    channel(requestId) {
      const channel = this.get(requestId) ?? { asked: -Infinity, received: -Infinity, wasQuiet: false };
      this.set(requestId, channel);
      return channel;
    }
    /** `inputAt` is when the action's input began. */
    onAsked(requestId, inputAt) {
      const channel = this.channel(requestId);
      if (channel.asked < inputAt) channel.wasQuiet = clock.now() - channel.received >= NETWORK_TIMES.channelGap;
      channel.asked = clock.now();
    }
    onReceived(requestId) {
      this.channel(requestId).received = clock.now();
    }
    exchangesSince(start) {
      return [...this].flatMap(([requestId, { asked: asked2, received, wasQuiet }]) => {
        if (asked2 < start) return [];
        if (wasQuiet && received < asked2)
          return [{ requestId, signal: "unanswered", state: "was sent a message, and has not answered yet" }];
        const isFlowing = wasQuiet && clock.now() - received < NETWORK_TIMES.channelGap;
        if (isFlowing) return [{ requestId, signal: "streaming", state: "is still answering" }];
        return [{ requestId, signal: "messaged", state: "was in use, and may bring more" }];
      });
    }
  };

  // assets/src/worker/cdp/graphql.ts
  function entriesOf(json) {
    try {
      return [JSON.parse(json)].flat().filter((entry) => typeof entry === "object" && entry);
    } catch {
      return [];
    }
  }
  function isGraphqlWrite({ method, url, body = "" }) {
    if (method !== "POST") return false;
    const operations = entriesOf(body);
    const texts = operations.flatMap(({ query }) => typeof query === "string" ? [query] : []);
    if (texts.length > 0) return texts.some((text) => /(^|\}|\n)\s*mutation\b/.test(text));
    return /graphql|\bgql\b/i.test(url) || operations.some((operation) => "operationName" in operation);
  }
  var OPERATION_MEMBER = /^(query|variables|operationName|extensions)$/;
  var STRINGS_AND_COMMENTS = /"""(?:\\"""|[\s\S])*?"""|"(?:[^"\\\n\r]|\\.)*"|#[^\n\r]*/g;
  var MAX_QUERY_BODY = 2e5;
  function onlyReads(document2) {
    let [depth, outline] = [0, ""];
    const code = document2.replace(STRINGS_AND_COMMENTS, " ");
    for (const character of code) {
      if ("})".includes(character)) depth--;
      if (depth === 0) outline += character;
      if ("{(".includes(character)) depth++;
    }
    const definitions = outline.split("{}");
    const isEnded = /^[\s,]*$/.test(definitions.pop() ?? "") && /^[^{]*\{[\s,]*[\w.]/.test(code);
    return isEnded && definitions.every((head) => /^[\s,]*((query|fragment)\b[^{}]*)?$/.test(head));
  }
  function isGraphqlQuery(body) {
    const operations = body.length > MAX_QUERY_BODY ? [] : entriesOf(body);
    const isQuery = (operation) => typeof operation.query === "string" && Object.keys(operation).every((key) => OPERATION_MEMBER.test(key)) && onlyReads(operation.query);
    return operations.length > 0 && operations.every(isQuery);
  }
  function graphqlErrors(responseBody) {
    return entriesOf(responseBody).flatMap(({ errors }) => Array.isArray(errors) ? errors : []).map((error) => typeof error?.message === "string" ? error.message : JSON.stringify(error));
  }

  // assets/src/worker/cdp/logs/bodies.ts
  var MAX_START = 160;
  var MAX_SEARCHED = 2e4;
  var MAX_MESSAGES = 100;
  var MAX_MESSAGE = 1e3;
  var bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  var textOf2 = ({ body, base64Encoded }) => base64Encoded ? new TextDecoder().decode(bytesOf(body)) : body;
  function startOfBody(body) {
    const start = maskText(body.slice(0, MAX_SEARCHED));
    if (/[\0\ufffd]/.test(start.slice(0, MAX_START))) return "";
    const isHtml = /^\s*<(!doctype html|html|head|body|h1)/i.test(start);
    const words = isHtml ? start.replace(/<(script|style)\b.*?(<\/\1>|$)/gis, " ").replace(/<[^<>]*>/g, " ") : start;
    return shorten(squeeze(words), MAX_START);
  }
  var Messages = class {
    latest = [];
    count = 0;
    decoder = new TextDecoder();
    /** The part of an event that has come so far. */
    partial = "";
    add(direction, text, at) {
      this.count++;
      this.latest.push({ direction, text: text.slice(0, 2 * MAX_MESSAGE), at });
      if (this.latest.length > MAX_MESSAGES) this.latest.shift();
    }
    addFrame(direction, { opcode, payloadData }, at) {
      const size = Math.floor(payloadData.replace(/=+$/, "").length * 3 / 4);
      this.add(direction, opcode === 1 ? payloadData : `(${size} bytes that are not text)`, at);
    }
    addEvent(name, data, at) {
      this.add("received", name && name !== "message" ? `${name}: ${data}` : data, at);
    }
    /** A part of an event stream that the page reads with `fetch`. */
    addStreamed(base64, at) {
      const events = (this.partial + this.decoder.decode(bytesOf(base64), { stream: true })).split(/\r?\n\r?\n/);
      const rest2 = events.pop() ?? "";
      this.partial = rest2.length > 4 * MAX_MESSAGE ? rest2.slice(0, 3 * MAX_MESSAGE) + rest2.slice(-3) : rest2;
      for (const event of events) {
        const data = [...event.matchAll(/^data: ?(.*)/gm)].map(([, line]) => line);
        if (data.length > 0) this.addEvent(/^event: ?(.*)/m.exec(event)?.[1] ?? "", data.join("\n"), at);
      }
    }
    /** Masked when it is read, since a busy socket's messages are seldom looked at. */
    read(most = MAX_MESSAGES) {
      return this.latest.slice(-most).map((one) => ({ ...one, text: shorten(maskText(one.text), MAX_MESSAGE) }));
    }
  };
  function messagesOf(request2) {
    request2.messages ??= new Messages();
    return request2.messages;
  }
  function keepMessage(request2, { method, params }) {
    const now = clock.now();
    if (method === "Network.webSocketFrameSent") messagesOf(request2).addFrame("sent", params.response, now);
    else if (method === "Network.webSocketFrameReceived") messagesOf(request2).addFrame("received", params.response, now);
    else if (method === "Network.eventSourceMessageReceived")
      messagesOf(request2).addEvent(params.eventName, params.data, now);
    else if (method === "Network.dataReceived" && params.data && request2.isStream && request2.type !== "EventSource")
      messagesOf(request2).addStreamed(params.data, now);
  }

  // assets/src/worker/cdp/mocked-requests.ts
  var MAX_KEPT = 500;
  var COMPARED_LENGTH = 1e3;
  var keyOf2 = (requestId, url) => `${requestId} ${url.slice(0, COMPARED_LENGTH)}`;
  var MockedRequests = class {
    answered = /* @__PURE__ */ new Map();
    add(requestId, url) {
      setNewest(this.answered, keyOf2(requestId, url), { url, at: clock.now() }, MAX_KEPT);
    }
    /** Marks a request of the log if a mock has answered it, and says whether one has. */
    mark(request2) {
      const answer3 = this.answered.get(keyOf2(request2.requestId, request2.url));
      if (answer3 && !answer3.isMarked) request2.isMocked = answer3.isMarked = true;
      return !!request2.isMocked;
    }
    /** The addresses that were answered since a moment. */
    since(start) {
      return [...this.answered.values()].filter(({ at }) => at >= start).map(({ url }) => url);
    }
  };

  // assets/src/worker/cdp/polling.ts
  var MIN_REPEATS = 2;
  var endpointOf = ({ method, url }) => method + withoutQuery(url);
  var contentOf = ({ method, url, body = "" }) => method === "GET" ? url.replace(/\d+/g, "0") : `${url} ${body}`.replace(/\d{9,}/g, "0");
  function renewsLongPoll(request2, last, inputAt) {
    const { started, ended = Infinity, during } = last;
    const followsAtOnce = ended <= request2.started && request2.started - ended <= NETWORK_TIMES.renewal;
    const wasPageOwn = during === "idle" || during === "action" && started < inputAt;
    const isSameKind = request2.method === "GET" || contentOf(last) === contentOf(request2);
    return followsAtOnce && ended - started >= NETWORK_TIMES.longPoll && wasPageOwn && isSameKind;
  }
  function isPolling(request2, earlier, inputAt) {
    const alike = earlier.filter(
      (other) => other.callSite === request2.callSite && endpointOf(other) === endpointOf(request2)
    );
    const last = alike.at(-1);
    if (last && renewsLongPoll(request2, last, inputAt)) return true;
    if (request2.during === "input") return false;
    const repeats = alike.filter(
      (other) => other.during === "idle" && request2.started - other.started < NETWORK_TIMES.pollHistory && contentOf(other) === contentOf(request2)
    );
    const addresses = new Set(repeats.map(({ url }) => url));
    return repeats.length >= MIN_REPEATS && (addresses.size > 1 || addresses.has(request2.url));
  }

  // assets/src/worker/cdp/request.ts
  var BLOCKED_BY_CORS = "blocked by CORS";
  var originOf = (url) => /^(?:blob:)?(\w+:\/\/[^/]*)/.exec(url)?.[1] ?? "";
  var callSiteOf = (initiator) => (initiator?.stack?.callFrames ?? []).slice(0, 20).map(({ scriptId, lineNumber, columnNumber }) => `${scriptId}:${lineNumber}:${columnNumber}`).join();
  var isOpen = ({ ended, mayBeUnread, lastData = 0 }) => !ended && !(mayBeUnread && clock.now() - lastData >= NETWORK_TIMES.unreadBody);
  var isOwnWrite = ({ method, during, url, from, background }) => method !== "GET" && during !== "idle" && !background && originOf(url) === from;
  var corsReason = ({ corsError, failedParameter }) => shorten(maskText(`${corsError} ${failedParameter}`.trim()), 120);
  function signalOf({ type: type2, lastData }) {
    if (lastData === void 0) return "pending";
    if (type2 === "EventSource") return clock.now() - lastData < NETWORK_TIMES.channelGap ? "streaming" : "unanswered";
    return clock.now() - lastData < NETWORK_TIMES.streamGap ? "streaming" : "pending";
  }
  function requestEvent({ method, url, from, status, isMocked }, remark) {
    if (isBlocked(url) || isBlocked(from)) return { type: "request", method, url: BLOCKED_URL, status };
    const short = from && url.startsWith(`${from}/`) ? url.slice(from.length) : url;
    const worded = !remark ? status : status === "pending" ? remark : `${status}, ${remark}`;
    return {
      type: "request",
      method,
      url: shorten(maskUrl(short), 120),
      status: isMocked ? `${worded}, mocked` : worded
    };
  }

  // assets/src/worker/cdp/network-log.ts
  var RELEASE_HEADER = "X-Tmwd-Release";
  var MAX_REQUESTS = 500;
  var MAX_SPARED = 20;
  var DATA_TYPES = /^(XHR|Fetch|Document|EventSource|WebSocket)$/;
  var AWAITED_TYPES = /^(XHR|Fetch|Document|EventSource|WebSocket|Script|Stylesheet)$/;
  var lastNumber = 0;
  var NetworkLog = class {
    constructor(host) {
      this.host = host;
    }
    host;
    requests = /* @__PURE__ */ new Map();
    channels = new Channels();
    mocked = new MockedRequests();
    input = { start: 0, end: 0 };
    /** The latest request that the limit pushed out. */
    dropped;
    all() {
      return [...this.requests.values()];
    }
    clear() {
      this.requests.clear();
      this.dropped = void 0;
    }
    /** Of a request that was redirected, the last hop. */
    latest(requestId) {
      return this.all().findLast((request2) => request2.requestId === requestId);
    }
    /** The latest request for a document of that frame. */
    documentOf(frameId) {
      return this.all().findLast((request2) => request2.type === "Document" && request2.frameId === frameId);
    }
    /** Every address that a request has had, with that of the document that made it. */
    find(requestId) {
      const hops = this.all().filter((request2) => request2.requestId === requestId);
      return hops[0] && { urls: hops.flatMap(({ url, from }) => [url, from]), frameId: hops[0].frameId };
    }
    /** Whether a logged request for an address was redirected to a blocked site. */
    ledToBlocked(url) {
      const request2 = this.all().findLast((one) => one.url === url);
      return !!request2 && !!this.find(request2.requestId)?.urls.some(isBlocked);
    }
    /** The address of a script's source map, if its response gave one. */
    sourceMapHeader(url) {
      const headers = this.all().findLast((request2) => request2.url === url)?.responseHeaders ?? {};
      return Object.entries(headers).find(([name]) => /^(x-)?sourcemap$/i.test(name))?.[1];
    }
    /** The requests since a moment that can change what the page shows. */
    since(start) {
      return this.all().filter(
        ({ started, type: type2, background }) => started >= start && !background && AWAITED_TYPES.test(type2)
      );
    }
    isUnderWay(request2) {
      return isOpen(request2) && !request2.isStream;
    }
    /** Whether any of them has yet to end. An event stream counts only until it answers. */
    isLoading(start) {
      return this.since(start).some((request2) => this.isUnderWay(request2));
    }
    /** Nothing has been loading lately. A stream that an input opened counts while data flows; the page's own never do. */
    isIdle() {
      const { idle, streamGap } = NETWORK_TIMES;
      return this.since(0).every((request2) => {
        const { ended, isStream, during, started, lastData = started } = request2;
        if (!isOpen(request2)) return clock.now() - (ended ?? lastData) >= idle;
        const isAnswer = during === "input" || during === "action" && Math.abs(started - this.input.end) < streamGap;
        return isStream && (!isAnswer || clock.now() - lastData >= streamGap);
      });
    }
    /** When the agent's latest gesture began. */
    get inputAt() {
      return this.input.start;
    }
    /** Counts the requests that begin while `send` runs, and just after, as an input's. */
    async duringInput(send2) {
      const input = { start: this.phase() === "input" ? this.input.start : clock.now(), end: Infinity };
      this.input = input;
      try {
        return await send2();
      } finally {
        input.end = clock.now();
      }
    }
    /** What began since a moment and has not ended. */
    unfinished(start) {
      const requests = this.since(start).filter(isOpen);
      const open4 = requests.map((request2) => ({
        signal: signalOf(request2),
        event: requestEvent(request2, request2.status === "pending" ? "still pending" : "still streaming")
      }));
      const exchanges = this.channels.exchangesSince(start);
      return [
        ...open4,
        ...exchanges.map(({ requestId, signal, state: state2 }) => ({ signal, event: this.channelEvent(requestId, state2) }))
      ];
    }
    channelEvent(requestId, state2) {
      const { url = "", from = "", isStream } = this.requests.get(requestId) ?? {};
      const kind = isStream ? "event stream" : "WebSocket";
      const isShown = url && !isBlocked(url) && !isBlocked(from);
      return { type: "note", text: `${isShown ? `the ${kind} ${shorten(maskUrl(url), 120)}` : `a ${kind}`} ${state2}` };
    }
    /** Ends the requests that no event will end: those of a document that is gone, or all once the debugger is. */
    abandon(keep) {
      this.channels.clear();
      for (const request2 of this.requests.values()) if (!keep?.(request2)) this.giveUp(request2);
    }
    giveUp(request2) {
      request2.ended ??= clock.now();
      if (request2.status !== "pending") return;
      request2.status = "unknown";
      const isTold = this.host.isActing() && request2.type !== "Document" && request2.type !== "Ping" && isOwnWrite(request2);
      if (isTold) this.reportFailure(request2, "as the page left before the answer");
    }
    phase() {
      if (clock.now() - this.input.end < NETWORK_TIMES.afterInput) return "input";
      return this.host.isActing() ? "action" : "idle";
    }
    add(details) {
      const request2 = {
        ...details,
        id: `r${++lastNumber}`,
        url: shorten(details.url, 4e3),
        status: "pending",
        started: clock.now(),
        during: this.phase(),
        responseHeaders: {},
        serial: nextSerial()
      };
      const mayPoll = DATA_TYPES.test(request2.type) && request2.type !== "Document";
      request2.background ||= mayPoll && isPolling(request2, this.all(), this.input.start);
      this.requests.set(request2.requestId, request2);
      if (this.requests.size > MAX_REQUESTS) this.dropOldest();
    }
    /** Spares open sockets: a development server's page loads hundreds of modules after it has opened its own. */
    dropOldest() {
      let spared = 0;
      for (const [key, { requestId, started, type: type2, serial }] of this.requests) {
        const mayBeOpen = this.channels.has(requestId) || type2 === "WebSocket";
        if (mayBeOpen && ++spared <= MAX_SPARED) continue;
        this.dropped = { at: started, serial };
        this.requests.delete(key);
        return;
      }
    }
    onRequest(params, sessionId) {
      const { requestId, request: request2, redirectResponse, frameId, documentURL, type: type2 = "Other" } = params;
      if (/^(data|chrome-extension):/.test(request2.url)) return;
      const hop = this.requests.get(requestId);
      if (hop?.url === shorten(request2.url, 4e3) && redirectResponse?.headers[RELEASE_HEADER]) return;
      if (hop && redirectResponse) {
        const { status, headers: responseHeaders } = redirectResponse;
        this.requests.delete(requestId);
        this.requests.set(hop.id, Object.assign(hop, { status, responseHeaders, ended: clock.now() }));
        if (this.mocked.mark(hop)) this.host.report(requestEvent(hop));
      }
      this.add({
        requestId,
        sessionId,
        frameId,
        method: request2.method,
        url: request2.url,
        from: type2 === "Document" && frameId !== this.host.mainFrameId() ? "" : originOf(documentURL),
        type: type2,
        callSite: callSiteOf(params.initiator),
        // A worker's script has no loader, and its end is told to the worker's own session.
        background: type2 === "Script" && params.loaderId === "",
        requestHeaders: request2.headers,
        body: request2.postData
      });
    }
    onResponse(request2, { status, headers, mimeType }) {
      const header = (name) => headerOf({ headers }, name);
      Object.assign(request2, { status, responseHeaders: headers, isStream: mimeType === "text/event-stream" });
      request2.lastData = clock.now();
      if (request2.isStream && request2.type !== "EventSource")
        this.host.streamBody(request2).then((data) => messagesOf(request2).addStreamed(data, clock.now()), ignore);
      const isEmpty = status === 204 || header("content-length") === "0";
      const isShort = header("content-length") !== void 0 || mimeType === "application/json";
      request2.mayBeUnread = request2.type === "Fetch" && isShort && /no-store/.test(header("cache-control") ?? "");
      const isInFrame = request2.type === "Document" && request2.frameId !== this.host.mainFrameId();
      if (isEmpty || isInFrame) request2.ended = clock.now();
      if (status >= 400 && (DATA_TYPES.test(request2.type) || isOwnWrite(request2))) this.reportFailure(request2);
      else if (request2.isMocked && request2.type !== "Preflight") this.host.report(requestEvent(request2));
    }
    /** A failure or a GraphQL write ends only once its body has been read, so that the action's own reply has the errors. */
    async onFinished(request2) {
      if (request2.told?.id) {
        request2.detail = await this.host.responseBody(request2).then(textOf2).then(startOfBody, ignore) || void 0;
        request2.told.body = request2.detail;
      }
      if (Number(request2.status) < 300 && isGraphqlWrite(request2)) {
        const errors = await this.host.responseBody(request2).then(textOf2).then(graphqlErrors, () => []);
        const messages = errors.slice(0, 3).map((message) => quote(shorten(maskText(message), 200)));
        if (errors.length > 0) this.reportFailure(request2, `with errors: ${messages.join(", ")}`);
      }
      request2.ended ??= clock.now();
    }
    onFailed(request2, cause, isCancelled = false) {
      const hadAnswered = request2.status !== "pending";
      request2.ended = clock.now();
      if (!hadAnswered) request2.status = isCancelled ? "cancelled" : cause;
      const isAdBlocked = cause === "net::ERR_BLOCKED_BY_CLIENT";
      const isTold = isCancelled ? !hadAnswered && isOwnWrite(request2) && request2.type !== "Document" : DATA_TYPES.test(request2.type) && !isAdBlocked;
      if (!isTold || request2.failed) return;
      this.reportFailure(request2, hadAnswered ? `then broke off: ${cause}` : request2.detail);
    }
    reportFailure(request2, remark) {
      request2.failed = true;
      const event = requestEvent(request2, remark);
      request2.told = event.url === BLOCKED_URL || request2.type === "Document" ? event : { ...event, id: request2.id };
      this.host.report(request2.told);
    }
    /** Whether what happens now may be the doing of an action's input, also after a debounce. */
    followsInput() {
      return this.host.isActing() && clock.now() - this.input.end < WAIT_TIMES.debounce;
    }
    onData(request2) {
      Object.assign(request2, { lastData: clock.now(), mayBeUnread: false });
      if (!request2.isStream || request2.started >= this.input.start) return;
      const isWoken = (this.channels.get(request2.requestId)?.received ?? 0) < clock.now() - NETWORK_TIMES.streamGap;
      if (isWoken && this.followsInput()) this.channels.onAsked(request2.requestId, this.input.start);
      this.channels.onReceived(request2.requestId);
    }
    onSocketEvent({ method, params, sessionId }) {
      if (method === "Network.webSocketCreated") {
        const { requestId, url, initiator } = params;
        const from = originOf(this.host.addressOf(sessionId));
        const socket = { method: "GET", type: "WebSocket", background: false, requestHeaders: {} };
        this.add({ ...socket, requestId, sessionId, url, from, callSite: callSiteOf(initiator) });
      } else if (method === "Network.webSocketFrameReceived") this.channels.onReceived(params.requestId);
      else if (method === "Network.webSocketFrameSent" && this.followsInput())
        this.channels.onAsked(params.requestId, this.input.start);
      else if (method === "Network.webSocketClosed") {
        if (this.host.isActing() && (this.channels.get(params.requestId)?.asked ?? -1) >= this.input.start)
          this.host.report(this.channelEvent(params.requestId, "was sent a message, and then closed"));
        this.channels.delete(params.requestId);
      }
    }
    onEvent(event) {
      const { method, params, sessionId } = event;
      if (method === "Network.requestWillBeSent") this.onRequest(params, sessionId);
      else if (method.startsWith("Network.webSocket")) this.onSocketEvent(event);
      else if (method === "Target.detachedFromTarget") {
        for (const request3 of this.requests.values()) if (request3.sessionId === params.sessionId) this.giveUp(request3);
      }
      const request2 = params && "requestId" in params && this.requests.get(params.requestId);
      if (!request2) return;
      if (!method.endsWith("ExtraInfo")) request2.serial = nextSerial();
      keepMessage(request2, event);
      this.mocked.mark(request2);
      if (method === "Network.responseReceived") this.onResponse(Object.assign(request2, { sessionId }), params.response);
      else if (method === "Network.dataReceived") this.onData(request2);
      else if (method === "Network.loadingFinished") void this.onFinished(request2);
      else if (method === "Network.loadingFailed") {
        request2.detail ??= params.corsErrorStatus ? corsReason(params.corsErrorStatus) : params.blockedReason;
        this.onFailed(request2, params.corsErrorStatus ? BLOCKED_BY_CORS : params.errorText || "blocked", params.canceled);
      } else if (method === "Network.webSocketHandshakeResponseReceived") {
        const { status, headers: responseHeaders } = params.response;
        Object.assign(request2, { status, responseHeaders, ended: clock.now() });
      } else if (method === "Network.webSocketFrameError") {
        this.onFailed(request2, shorten(params.errorMessage, 120) || "connection failed");
      } else if (method === "Network.webSocketClosed") this.giveUp(request2);
    }
  };

  // assets/src/worker/tabs/event-filter.ts
  var ADDRESS_KEYS = /^(url|documentURL|userTypedURL|unreachableUrl|origin|securityOrigin)$/;
  var NAMING_KEYS = /^(title|name|urlFragment|domainAndRegistry|message|defaultPrompt|suggestedFilename)$/;
  var STRUCTURE = /^(Page\.(?!screencastFrame$)|Target\.|Inspector\.|Runtime\.executionContext)/;
  var DESCRIBES_PLACES = /^(Page\.(getFrameTree|getResourceTree|getNavigationHistory)|Target\.|DOM\.)/;
  function masked2(value) {
    if (Array.isArray(value)) return value.map(masked2);
    if (typeof value !== "object" || !value) return value;
    const entries2 = Object.entries(value);
    const isHidden = ([key, item]) => ADDRESS_KEYS.test(key) && typeof item === "string" && isBlocked(item);
    const hides = entries2.some(isHidden);
    return Object.fromEntries(
      entries2.map(([key, item]) => {
        if (isHidden([key, item])) return [key, `about:blank#${encodeURIComponent(BLOCKED_URL)}`];
        return [key, hides && NAMING_KEYS.test(key) ? "" : masked2(item)];
      })
    );
  }
  var withoutBlocked = (method, result) => hasLimits() && DESCRIBES_PLACES.test(method) ? masked2(result) : result;
  function filterEvent({ frames, network }, event) {
    const { method, sessionId } = event;
    const { requestId, executionContextId, exceptionDetails, entry } = event.params ?? {};
    const contextId = executionContextId ?? exceptionDetails?.executionContextId;
    const context = frames.contextOf(sessionId, contextId);
    if (context?.isOwn && !STRUCTURE.test(method)) return void 0;
    if (event.method === "Runtime.bindingCalled" && [PROMPT_BINDING, WATCHER_BINDING].includes(event.params.name))
      return void 0;
    if (!hasLimits()) return event;
    if (STRUCTURE.test(method)) return { ...event, params: masked2(event.params) };
    const request2 = network.find(requestId ?? "");
    if (method.startsWith("Network.") && requestId && !request2) return void 0;
    if ([...request2?.urls ?? [], entry?.url ?? ""].some(isBlocked) || frames.isBlockedWorker(sessionId))
      return void 0;
    const frameIds = method === "Page.screencastFrame" ? [...frames.byId.keys()] : [frames.rootOf(sessionId)?.id, context?.auxData?.frameId, request2?.frameId];
    return frameIds.some((id) => frames.levelOf(id) === "block") ? void 0 : event;
  }

  // assets/src/worker/tabs/focus.ts
  var DEPTH = 4;
  var activeTabs = /* @__PURE__ */ new Map();
  var focusedWindows = [];
  var pushed = (history, id) => [...history.filter((other) => other !== id), id].slice(-DEPTH);
  function trackFocus() {
    browser.tabs.onActivated.addListener(({ tabId, windowId }) => {
      activeTabs.set(windowId, pushed(activeTabs.get(windowId) ?? [], tabId));
    });
    browser.windows.onFocusChanged.addListener((windowId) => {
      if (windowId !== browser.windows.WINDOW_ID_NONE) focusedWindows = pushed(focusedWindows, windowId);
    });
    browser.windows.onRemoved.addListener((windowId) => activeTabs.delete(windowId));
    void browser.tabs.query({ active: true }).then((tabs2) => {
      for (const { id, windowId } of tabs2) if (!activeTabs.has(windowId)) activeTabs.set(windowId, [id]);
    });
    void browser.windows.getLastFocused().then(({ id }) => focusedWindows.unshift(id), ignore);
  }
  async function restoreActiveTab(tabId) {
    const previous = [...activeTabs.values()].find((ids) => ids.at(-1) === tabId)?.at(-2);
    if (previous !== void 0) await browser.tabs.update(previous, { active: true }).catch(ignore);
  }
  var isInFront = (tabId) => [...activeTabs.values()].some((ids) => ids.at(-1) === tabId);
  var frontWindowId = () => focusedWindows.at(-1);
  var mayDisturbUser = ({ active, windowId }) => !(active && windowId === frontWindowId()) && !navigator.userAgent.includes("HeadlessChrome");
  function restoreWindow(popupWindowId, windowId) {
    if (windowId === void 0 || windowId === popupWindowId) return;
    const giveBack = (focusedId) => {
      if (focusedId !== popupWindowId) return;
      browser.windows.onFocusChanged.removeListener(giveBack);
      browser.windows.update(windowId, { focused: true }).catch(ignore);
    };
    browser.windows.onFocusChanged.addListener(giveBack);
    clock.setTimeout(() => browser.windows.onFocusChanged.removeListener(giveBack), TAB_TIMES.windowFocus);
    void browser.windows.get(popupWindowId).then(({ focused }) => focused && giveBack(popupWindowId), ignore);
  }

  // assets/src/worker/platform/lease.ts
  var SharedResource = class {
    /** `start` returns the function that stops it. */
    constructor(lingerMs, start = () => ignore) {
      this.lingerMs = lingerMs;
      this.start = start;
    }
    lingerMs;
    start;
    leases = 0;
    stop;
    timer;
    get isActive() {
      return this.stop !== void 0;
    }
    get isLeased() {
      return this.leases > 0;
    }
    lease() {
      this.leases++;
      clock.clearTimeout(this.timer);
      this.stop ??= this.start();
      return () => {
        if (--this.leases === 0) this.timer = clock.setTimeout(() => this.end(), this.lingerMs);
      };
    }
    /** Cuts the lingering short. */
    endIfIdle() {
      if (!this.isLeased) this.end();
    }
    end() {
      const { stop } = this;
      this.stop = void 0;
      stop?.();
    }
  };

  // assets/src/worker/tabs/sessions.ts
  var sessions = new SessionMap("sessions");
  var MAX_CLOSED_NAMES = 100;
  var MAX_LAST_HANDLES = 200;
  var lastHandles = new SessionMap("lastHandles", "local");
  function rememberHandle({ id }, handle2) {
    if (lastHandles.get(id) !== handle2) setNewest(lastHandles, id, handle2, MAX_LAST_HANDLES);
  }
  function sessionOf({ session: id, label, named: named2 }) {
    const session = sessions.get(id) ?? { id, label, named: named2, names: [], opened: [], grants: [] };
    if (!sessions.has(id) || session.label !== label || session.named !== named2)
      sessions.set(id, Object.assign(session, { label, named: named2 }));
    return session;
  }
  function ownerOf(tabId) {
    return [...sessions.values()].find(({ opened }) => opened.includes(tabId));
  }
  function checkName(session, name, replace, tabId) {
    if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,39}$/u.test(name) || /^[te]?\d+$/.test(name)) {
      throw new Failure(
        "A name is up to 40 letters, digits, spaces and . _ -, and must not look like a handle (t1), a ref (e1) or an id (1). Give a word, such as shop."
      );
    }
    if (!replace && session.names.some((entry) => entry.name === name && entry.tabId !== tabId)) {
      throw new Failure(`The name "${name}" is taken; use that tab, choose another name, or pass replace.`);
    }
  }
  function nameTab(session, name, tabId) {
    session.names = [...session.names.filter((entry) => entry.name !== name && entry.tabId !== tabId), { name, tabId }];
    session.closedNames = session.closedNames?.filter((closed) => closed !== name);
    sessions.save();
  }
  function forgetTab(tabId) {
    for (const session of sessions.values()) {
      const name = session.names.find((entry) => entry.tabId === tabId)?.name;
      if (name) session.closedNames = [...session.closedNames ?? [], name].slice(-MAX_CLOSED_NAMES);
      session.names = session.names.filter((entry) => entry.tabId !== tabId);
      session.opened = session.opened.filter((id) => id !== tabId);
    }
    sessions.save();
  }
  function moveTab(from, to) {
    for (const session of sessions.values()) {
      for (const entry of [session.current, ...session.names]) if (entry?.tabId === from) entry.tabId = to;
      session.opened = session.opened.map((id) => id === from ? to : id);
    }
    sessions.save();
  }

  // assets/src/worker/tabs/watch.ts
  function isWatched({ id, driver = "", watch: watch2, url, lastUsed, calls, hasLingeringCommands }) {
    const session = sessions.get(watch2?.session ?? driver);
    if (!session || hasLingeringCommands || calls === 0 && clock.now() - lastUsed >= LOG_TIMES.watch) return false;
    return watch2?.isOn ?? (session.opened.includes(id) && isLoopback(url));
  }

  // assets/src/worker/tabs/leases.ts
  var SCREENCAST = { format: "jpeg", quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1e3 };
  var TabLeases = class {
    constructor(tab) {
      this.tab = tab;
    }
    tab;
    debugging = new SharedResource(
      TAB_TIMES.idleDetach,
      () => () => isWatched(this.tab) && this.tab.attachment.isReady ? this.lingerAgain() : this.detachIfIdle()
    );
    /** A watch, a mock or a held write keeps the debugger on for longer than the tab is in use. */
    use = new SharedResource(
      TAB_TIMES.idleDetach,
      () => () => this.tab.raw.endTransient("the tab was idle")
    );
    painting = new SharedResource(
      TAB_TIMES.idlePainting,
      () => this.tab.attachment.session().lease("Page.startScreencast", SCREENCAST).release
    );
    /** Keeps the tab painting, and the debugger from detaching, until a while after the last lease is released. */
    keepActive() {
      if (!this.tab.dialog) this.tab.attachment.emulateFocus(true);
      const releases = [this.debugging.lease(), this.use.lease(), this.painting.lease()];
      return () => {
        for (const release of releases.splice(0)) release();
        void this.leaveToUser();
      };
    }
    /** `keepActive` for a call, which the tab counts. */
    forCall() {
      const { tab } = this;
      tab.calls++;
      const release = this.keepActive();
      return () => {
        tab.calls--;
        tab.lastUsed = clock.now();
        release();
      };
    }
    /** Keeps the debugger from detaching, without making the tab paint. */
    keepAttached() {
      return this.debugging.lease();
    }
    /**
     * A screenshot of a background tab may wait for ever for its frame, and restarting the screencast makes Chrome draw
     * one. A second screenshot would too, but two that overlap can leave the tab resized.
     */
    whileCapturing(capture2) {
      const { tab } = this;
      const drawFrame = () => {
        if (this.isInUse && !tab.dialog) tab.attachment.session().overrides.renew("Page.startScreencast")?.catch(ignore);
      };
      const picture2 = capture2();
      const timer5 = clock.setInterval(drawFrame, TAB_TIMES.stalledCapture);
      void atMost(ACTION_TIMES.capture, picture2.catch(ignore)).then(() => clock.clearInterval(timer5));
      return picture2;
    }
    get isInUse() {
      return this.painting.isLeased;
    }
    /**
     * Chrome counts a tab whose focus is emulated as captured, and keeps its full screen inside the window. So that ends
     * between calls in the tab that the user has before them, unless a menu that an agent opened may depend on it.
     */
    async leaveToUser() {
      const { tab } = this;
      const mayLeave = () => !this.isInUse && !tab.dialog && isInFront(tab.id) && !tab.userInput.wasAgentLast;
      if (!mayLeave() || !tab.attachment.emulatesFocus) return;
      const front = await browser.windows.getLastFocused({ populate: true }).catch(ignore);
      if (!front?.focused || !front.tabs?.some(({ id }) => id === tab.id) || !mayLeave()) return;
      this.painting.endIfIdle();
      tab.attachment.emulateFocus(false);
    }
    lingerAgain() {
      this.debugging.lease()();
    }
    /** Chrome takes its infobar away once no tab is attached. */
    async detachIfIdle() {
      const { tab } = this;
      if (this.debugging.isLeased || tab.state === "closed") return;
      if (tab.dialog) return this.lingerAgain();
      const func = () => globalThis.tmwd?.call?.('{"method":"release","args":[]}');
      const target = { tabId: tab.id, allFrames: true };
      browser.scripting.executeScript({ target, injectImmediately: true, func }).catch(ignore);
      await tab.detach();
    }
  };

  // assets/src/worker/tabs/prompts.ts
  var pagePrompts = new SessionMap("pagePrompts");
  function promptOfError(error) {
    if (/^net::ERR_(CERT|SSL_PINNED_KEY)/.test(error)) return "certificate";
    return error === "net::ERR_INVALID_AUTH_CREDENTIALS" ? "sign-in" : void 0;
  }
  var Prompts = class {
    constructor(tabId, report, isTopRequest) {
      this.tabId = tabId;
      this.report = report;
      this.isTopRequest = isTopRequest;
    }
    tabId;
    report;
    isTopRequest;
    /** The contexts of the page's requests for a permission, of which it is not known yet whether Chrome asks. */
    undecided = [];
    /** A navigation has failed, and the page with its prompt has yet to come. */
    awaitsPage = false;
    /** The prompt that keeps input from the page. Chrome does not say when it closes. */
    modal;
    get isDeciding() {
      return this.undecided.length > 0 || this.awaitsPage;
    }
    stopDeciding() {
      this.undecided = [];
      this.awaitsPage = false;
    }
    tell(kind, state2) {
      this.report({ type: "prompt", prompt: { kind, state: state2 } });
    }
    onModalOpened(kind) {
      this.modal = kind;
      this.tell(kind, "open");
    }
    /** For input that did not arrive. */
    tellModal() {
      if (this.modal) this.tell(this.modal, "open");
    }
    tellPagePrompt() {
      this.awaitsPage = false;
      const kind = pagePrompts.get(this.tabId);
      if (kind) this.tell(kind, "open");
    }
    onMessage(message, context) {
      const [word2, named2] = message.split(" ", 2);
      const kind = WRAPPED_PROMPTS.find((known2) => known2 === named2);
      const at = this.undecided.indexOf(context);
      if (word2 === "asked") this.undecided.push(context);
      else if (word2 === "judged" && at >= 0) this.undecided.splice(at, 1);
      else if (kind && (word2 === "open" || word2 === "declined")) this.tell(kind, word2);
    }
    onEvent({ method, params, sessionId }) {
      if (method === "Network.loadingFailed" && promptOfError(params.errorText) && this.isTopRequest(params.requestId))
        this.awaitsPage = true;
      else if (method === "Runtime.executionContextsCleared" && !sessionId) this.undecided = [];
      else if (method === "Runtime.executionContextDestroyed")
        this.undecided = this.undecided.filter((context) => context !== `${sessionId} ${params.executionContextId}`);
      else if (method === "Runtime.bindingCalled" && params.name === ARRIVAL_BINDING) this.modal = void 0;
      else if (method === "Runtime.bindingCalled" && params.name === PROMPT_BINDING)
        this.onMessage(params.payload, `${sessionId} ${params.executionContextId}`);
    }
  };

  // assets/src/worker/tabs/raw-leases.ts
  var EMULATION = /^Emulation\.(?!setScriptExecutionDisabled)/;
  var HOLDER = { offer: () => true };
  var rawOverrides = new SessionMap("rawOverrides");
  var RawLeases = class {
    constructor(tabId, attachment, note) {
      this.tabId = tabId;
      this.attachment = attachment;
      this.note = note;
    }
    tabId;
    attachment;
    note;
    /** The agents' sessions that have taken any. Each may undo another's. */
    users = /* @__PURE__ */ new Set();
    /** Sends a command for the agent's session `user`. */
    async send(user, method, params, sessionId) {
      if (overrideOf(method, params)) this.users.add(user);
      const result = await this.attachment.session(sessionId).sendAs(HOLDER, method, params);
      this.noteEnded();
      return result;
    }
    /** Records the overrides that are in force. With a `cause`, the next reply names those that have ended. */
    noteEnded(cause) {
      const leases = [...this.attachment.sessions.values()].flatMap((session) => session.leasesOf(HOLDER));
      const methods = [...new Set(leases.map(({ method }) => method))];
      const ended = rawOverrides.get(this.tabId)?.filter((method) => !methods.includes(method)) ?? [];
      if (cause && ended.length > 0) this.note(`what was set with ${ended.join(", ")} has ended, as ${cause}`);
      if (methods.length > 0) rawOverrides.set(this.tabId, methods);
      else rawOverrides.delete(this.tabId);
    }
    release(cause) {
      this.users.clear();
      for (const session of this.attachment.sessions.values()) session.release(HOLDER);
      this.noteEnded(cause);
    }
    /** Ends all but the emulation. */
    endTransient(cause) {
      for (const session of this.attachment.sessions.values()) session.release(HOLDER, EMULATION);
      this.noteEnded(cause);
    }
  };

  // assets/src/worker/tabs/untold-events.ts
  var MAX_EVENTS = 30;
  var untoldDownloads = new SessionMap("untoldDownloads");
  var keyOf3 = (event) => JSON.stringify({ ...event, id: void 0, body: void 0, source: void 0 });
  var UntoldEvents = class {
    constructor(tabId) {
      this.tabId = tabId;
      this.events = [...untoldDownloads.get(tabId) ?? []];
    }
    tabId;
    events;
    add(event) {
      const key = keyOf3(event);
      if (!this.events.some((known2) => keyOf3(known2) === key)) this.events.push(event);
      if (this.events.length > MAX_EVENTS) {
        const noise = this.events.findIndex(({ type: type2 }) => type2 === "request" || type2 === "exception");
        this.events.splice(Math.max(noise, 0), 1);
      }
      const downloads2 = this.events.filter(({ type: type2 }) => type2 === "download");
      if (event.type === "download") untoldDownloads.set(this.tabId, downloads2);
    }
    take() {
      untoldDownloads.delete(this.tabId);
      return this.events.splice(0);
    }
  };

  // assets/src/worker/tabs/user-input.ts
  var GESTURES = /^Input\.(dispatchTouchEvent|emulateTouchFromMouseEvent|synthesize)/;
  var LEFT_SIDE = 1;
  var UserTookOver = class extends Failure {
    constructor(kind) {
      super(
        `${TOOK_OVER}: they ${kind === "press" ? "clicked" : "pressed a key"} in this tab, so the agent's input was stopped. Look at the page before you go on, and ask them if they may still be using it.`
      );
    }
  };
  var isKeyDown = (method, { type: type2 }) => method === "Input.dispatchKeyEvent" && (type2 === "keyDown" || type2 === "rawKeyDown");
  var isPress = (method, { type: type2 }) => method === "Input.dispatchMouseEvent" && type2 === "mousePressed";
  function kindOf(method, params) {
    if (isPress(method, params) || GESTURES.test(method)) return "press";
    const isNamed = params.windowsVirtualKeyCode || params.code;
    return isKeyDown(method, params) && isNamed && !MODIFIER_KEYS.test(params.key) ? "key" : void 0;
  }
  var UserInput = class {
    constructor(tabId, attachment, frames, onUserInput) {
      this.tabId = tabId;
      this.attachment = attachment;
      this.frames = frames;
      this.onUserInput = onUserInput;
    }
    tabId;
    attachment;
    frames;
    onUserInput;
    /** The user's latest press or key. */
    last;
    /** How many of the agents' keys the page has cancelled, as they came after the user had moved the focus. */
    withheldKeys = 0;
    /** The latest input in the tab was an agent's. */
    wasAgentLast = false;
    sent = [];
    quietAt = 0;
    isPressing = false;
    lastReport = "";
    /** The watcher that saw the user last. */
    watcher;
    /** When the watchers were last told that keys are coming. */
    warnedAt = -Infinity;
    latestKey;
    /** Sends an agent's `Input` command. It is also marked, since the page cannot wait for the count. */
    async send(method, params, sessionId, send2) {
      this.wasAgentLast = true;
      if (isPress(method, params)) params.tangentialPressure ||= PRESS_MARK;
      if (isKeyDown(method, params) && params.key === "Tab") params.location ||= LEFT_SIDE;
      if (isKeyDown(method, params) && isInFront(this.tabId)) {
        this.warnOfKeys();
        this.attachment.session(sessionId).send(method, { type: "keyUp", key: MARKER_KEY }).catch(ignore);
      }
      const kind = kindOf(method, params);
      if (!kind) return send2();
      const sent2 = { kind, isGesture: GESTURES.test(method), answeredAt: Infinity };
      this.sent = [...this.sent.filter(({ answeredAt }) => clock.now() - answeredAt < USER_TIMES.report), sent2];
      const answer3 = send2();
      if (kind === "key") this.latestKey = answer3.catch(ignore);
      try {
        return await answer3;
      } finally {
        sent2.answeredAt = clock.now();
      }
    }
    /** A click in another frame can come between a marker and its key, so every frame is told that keys are coming. */
    warnOfKeys() {
      if (clock.now() - this.warnedAt < USER_TIMES.quiet / 2) return;
      this.warnedAt = clock.now();
      const watchers = this.frames.contexts.filter(({ name }) => name === FALLBACK_WORLD);
      if (watchers.length > 1) for (const watcher of watchers) this.run(watcher, `${EXPECT_KEYS}(${USER_TIMES.quiet})`);
    }
    /** Once the agent's last key has arrived, those that follow are the user's. */
    async endWarning(watcher) {
      this.warnedAt = -Infinity;
      await this.latestKey;
      this.run(watcher, `${EXPECT_KEYS}(0)`);
    }
    run({ sessionId, id: contextId }, expression) {
      this.attachment.session(sessionId).send("Runtime.evaluate", { expression, contextId, silent: true }).catch(ignore);
    }
    onEvent({ method, params, sessionId }) {
      if (method !== "Runtime.bindingCalled" || params.name !== WATCHER_BINDING) return;
      const report = JSON.parse(params.payload);
      if (report.type === "release") this.isPressing = false;
      else if (report.type === "in-use" && isInFront(this.tabId)) this.awaitQuiet();
      else if (report.type === "withheld") {
        this.withheldKeys++;
        this.last = { kind: this.last?.kind ?? "press", at: clock.now() };
      } else if ("at" in report && this.isUsers(report)) {
        this.last = { kind: report.type, at: Math.min(report.at, clock.now()) };
        this.isPressing ||= report.type === "press";
        this.watcher = { sessionId, id: params.executionContextId };
        if (report.type === "press") void this.endWarning(this.watcher);
        this.wasAgentLast = false;
        this.awaitQuiet();
        this.onUserInput();
      }
    }
    isUsers({ type: type2, at, stamp, isMarked: isMarked2 }) {
      const isRepeated = this.lastReport === `${type2} ${stamp}`;
      this.lastReport = `${type2} ${stamp}`;
      if (isRepeated) return false;
      const earliestAnswer = Math.min(at, clock.now()) - USER_TIMES.clockError;
      const match = this.sent.find(({ kind, answeredAt }) => kind === type2 && answeredAt >= earliestAnswer);
      if (match && !match.isGesture) this.sent = this.sent.filter((sent2) => sent2 !== match);
      return !match && !isMarked2;
    }
    awaitQuiet() {
      this.quietAt = clock.now() + USER_TIMES.quiet;
    }
    /** The error for work that began at `start`, if the user has given input since. */
    since(start) {
      return this.last && this.last.at >= start ? new UserTookOver(this.last.kind) : void 0;
    }
    forget() {
      this.last = void 0;
    }
    /** Waits until the user's latest input is a while ago. They may be in the middle of a word. */
    async quiet() {
      if (this.quietAt > clock.now()) await sleep(this.quietAt - clock.now());
    }
    /** Lets go of an agent's button. Between the user's own press and release, that would cost them their click. */
    async releaseButton(sessionId, params) {
      if (this.isPressing) await poll(() => !this.isPressing, Boolean, USER_TIMES.click, USER_TIMES.poll);
      this.isPressing = false;
      const release = { ...params, type: "mouseReleased", buttons: 0, force: 0 };
      await this.attachment.session(sessionId).send("Input.dispatchMouseEvent", release).catch(ignore);
    }
    /** Gives the focus back to the field that the user has just chosen. */
    restoreFocus() {
      if (this.watcher) this.run(this.watcher, `${RESTORE_FOCUS}()`);
    }
  };

  // assets/src/worker/tabs/tab.ts
  function dialogOf({ type: type2, url, message, defaultPrompt }) {
    if (isBlocked(url)) return { kind: type2, message: BLOCKED_URL };
    return { kind: type2, message: shorten(message, 1e3), defaultText: defaultPrompt || void 0 };
  }
  var Tab = class {
    constructor(id) {
      this.id = id;
      this.frames = new FrameTree(id, (frame) => this.onNewDocument(frame));
      this.attachment = new Attachment(
        id,
        this.frames,
        (text) => this.note(text),
        () => this.logMarks.onRecording(!/^(https?|file):/.test(this.url))
      );
      this.raw = new RawLeases(id, this.attachment, (text) => this.note(text));
      this.console = new ConsoleLog({
        tabId: id,
        report: (event) => this.report(event),
        isLive: () => this.attachment.isReady,
        isInDevelopment: () => this.isInDevelopment,
        followsInput: () => this.network.followsInput(),
        homeOf: (sessionId, contextId) => ({ sessionId, frameId: this.frames.frameOfContext(sessionId, contextId) }),
        responses: this.network
      });
      this.userInput = new UserInput(id, this.attachment, this.frames, () => void this.leases.leaveToUser());
      this.prompts = new Prompts(
        id,
        (event) => this.report(event),
        (requestId) => this.topRequest?.requestId === requestId
      );
      this.events = new UntoldEvents(id);
      this.raw.noteEnded("the extension was restarted");
    }
    id;
    frames;
    attachment;
    raw;
    prompts;
    userInput;
    leases = new TabLeases(this);
    navigation = new Navigation();
    network = new NetworkLog({
      report: (event) => this.report(event),
      isActing: () => this.acting,
      mainFrameId: () => this.mainFrameId,
      addressOf: (sessionId) => this.frames.addressOfSession(sessionId),
      responseBody: ({ requestId, sessionId }) => sendCommand(this.id, "Network.getResponseBody", { requestId }, sessionId),
      streamBody: async ({ requestId, sessionId }) => (await sendCommand(this.id, "Network.streamResourceContent", { requestId }, sessionId)).bufferedData
    });
    console;
    logMarks = new LogMarks();
    /** By session and kind of log: the serial number up to which it has been read. */
    logsRead = /* @__PURE__ */ new Map();
    /** An agent's wish that the logs go on between calls, or that they do not. */
    watch;
    dialog;
    /** What the latest dialog said, answered or not. */
    lastDialog;
    /** When an agent last sent it to an address. */
    navigatedAt = 0;
    chooser;
    state = "alive";
    /** The session whose call ran last, when that ended, and whether one is giving input now. */
    driver;
    lastUsed = 0;
    /** The window that was in front when the driver began. */
    frontWindowId;
    acting = false;
    /** The user is showing a task in it, so what it opens is theirs. */
    isRecorded = false;
    /** Calls that are running or queued. */
    calls = 0;
    /** A raw command has set up a script, a breakpoint or interception, which only detaching is sure to end. */
    hasLingeringCommands = false;
    /** Commands pass the gate in the order that they came, though some take longer to check. */
    admissions = new TaskQueue();
    /** New tabs that the page has asked for, and that have yet to show. */
    awaitedPopups = 0;
    /** Pages repeat the changes that they gave under this id. It is replaced once a reply holds them. */
    reportId = crypto.randomUUID();
    /** The buttons that the brief steps of a batch brought, and that no reply has shown. */
    unshownRefs = [];
    events;
    queue = new TaskQueue();
    listeners = new Listeners();
    /** Calls `listener` after every change. Returns the function that unsubscribes. */
    subscribe(listener) {
      return this.listeners.add(listener);
    }
    notify(event) {
      this.listeners.emit(event);
    }
    report(event) {
      this.events.add(event);
      this.notify();
    }
    note(text) {
      this.report({ type: "note", text });
    }
    /** A logged error is told only as the effect of an input or a navigation. The log has the rest. */
    takeEvents(withLogged = false) {
      return this.events.take().filter((event) => withLogged || event.type !== "exception" || !event.loggedBy);
    }
    /** Forgets what the debugger has seen in it. */
    forgetLogs() {
      this.network.clear();
      this.console.clear();
      this.logMarks.restart();
      this.chooser = void 0;
      this.takeEvents();
    }
    /** Runs `work` after the calls before it on this tab. */
    enqueue(work) {
      return this.queue.add(work);
    }
    /** Makes the tab's popups that session's, and keeps them from taking the focus. */
    setDriver(session) {
      this.driver = session;
      this.frontWindowId = frontWindowId();
    }
    /** Keeps the system's file dialog from opening in a session's frames. */
    interceptFileChooser(sessionId) {
      return this.attachment.session(sessionId).lease("Page.setInterceptFileChooserDialog", { enabled: true });
    }
    async detach() {
      this.onStopped();
      const detached = this.attachment.detach();
      this.raw.endTransient("the debugger left the tab");
      this.hasLingeringCommands = false;
      this.onDetached();
      await detached;
    }
    /** Empty while the debugger is away. */
    get url() {
      return this.frames.byId.get(this.mainFrameId)?.url ?? "";
    }
    /** Its page is on this computer, or an agent has asked to watch it. */
    get isInDevelopment() {
      return isLoopback(this.url) || this.watch?.isOn === true;
    }
    get mainFrameId() {
      return this.frames.mainFrameId;
    }
    /** The session and script contexts of a frame's document. A new document gets a new object. */
    contextsOf(frameId) {
      return this.frames.byId.get(frameId)?.contexts;
    }
    get commits() {
      return this.navigation.commits;
    }
    /** The latest request for a document of the top frame. */
    get topRequest() {
      return this.network.documentOf(this.mainFrameId);
    }
    /** The address that the top frame is on its way to, or an empty string if that is not known yet. */
    get pendingNavigation() {
      const request2 = this.topRequest;
      if (request2 && !request2.ended && request2.requestId !== this.navigation.loaderId) return request2.url;
      return this.navigation.wasJustAsked ? "" : void 0;
    }
    onBrowserCommit() {
      this.navigation.onBrowserCommit();
      this.notify();
    }
    onNewDocument(frame) {
      this.navigation.onDebuggerCommit(frame);
      this.chooser = void 0;
      this.state = "alive";
      this.network.abandon(({ requestId }) => requestId === frame.loaderId);
      this.console.onNewDocument();
      const request2 = this.network.all().find(({ requestId }) => requestId === frame.loaderId);
      this.logMarks.onPageLoad(frame.unreachableUrl ?? frame.url, request2?.started ?? clock.now());
      this.notify();
    }
    onEvent(event) {
      const { method, params, sessionId } = event;
      if (!this.attachment.isListening && !method.startsWith("Fetch.")) return;
      this.frames.onEvent(event);
      this.attachment.onEvent(event);
      if (!this.frames.isBlockedWorker(sessionId)) this.network.onEvent(event);
      this.navigation.onEvent(event, this.mainFrameId);
      this.prompts.onEvent(event);
      if (/^(Runtime|Log)\./.test(method) && filterEvent(this, event)) this.console.onEvent(event);
      this.userInput.onEvent(event);
      switch (method) {
        case "Page.javascriptDialogOpening":
          this.dialog = dialogOf(params);
          this.lastDialog = { ...this.dialog, at: clock.now() };
          break;
        case "Page.javascriptDialogClosed":
          this.dialog = void 0;
          break;
        case "Page.windowOpen":
          this.awaitedPopups++;
          break;
        case "Page.fileChooserOpened":
          if (params.backendNodeId) this.chooser = { backendNodeId: params.backendNodeId, frameId: params.frameId };
          break;
        case "Inspector.targetCrashed":
          if (!sessionId) this.state = "crashed";
          break;
        case "Inspector.targetReloadedAfterCrash":
          if (!sessionId) this.state = "alive";
      }
      this.notify(event);
    }
    onStopped() {
      if (!this.attachment.isReady) return;
      this.logMarks.onStopped();
      this.console.onStopped();
    }
    onDetached() {
      this.onStopped();
      this.attachment.onDetached();
      this.userInput.wasAgentLast = false;
      this.network.abandon();
      this.navigation.stopAwaiting();
      this.dialog = void 0;
      this.notify();
      this.frames.clear();
    }
  };
  var tabs = /* @__PURE__ */ new Map();
  function tabFor(id) {
    const tab = tabs.get(id) ?? new Tab(id);
    tabs.set(id, tab);
    return tab;
  }
  async function detachAbandonedTabs() {
    for (const { attached, tabId } of await browser.debugger.getTargets()) {
      if (attached && tabId !== void 0 && !tabs.get(tabId)?.attachment.isActive)
        await browser.debugger.detach({ tabId }).catch(ignore);
    }
  }

  // assets/src/worker/policy/handoffs.ts
  var handoffs = new SessionMap("holds");
  var answeredHandoffs = new Listeners();
  function activeHandoff(tabId) {
    for (const [handedTabId, handoff2] of handoffs)
      if (!handoff2.done && (handedTabId === tabId || handoff2.popups.includes(tabId))) return handoff2;
    return void 0;
  }
  function firstWaitingHandoff() {
    for (const [tabId, handoff2] of handoffs) if (!handoff2.done) return { tabId, handoff: handoff2 };
    return void 0;
  }
  var stageOf = ({ recording }) => recording && (recording.isOn ? "on" : "offered");
  function setHandoff(tabId, handoff2) {
    if (handoff2) handoffs.set(tabId, handoff2);
    else handoffs.delete(tabId);
    tabs.get(tabId)?.userInput.forget();
    gateChanges.emit("handoff");
  }
  function changeHandoff(handoff2, change3) {
    if (!handoff2) return;
    Object.assign(handoff2, change3);
    handoffs.save();
    if (change3.done) answeredHandoffs.emit(handoff2);
    gateChanges.emit("handoff");
  }
  var handBack = (tabId, declined) => changeHandoff(activeHandoff(tabId), { done: true, declined });

  // assets/src/worker/actions/prompts/events.ts
  function drivenTab(tabId) {
    const tab = tabs.get(tabId);
    return tab && (tab.calls > 0 || tab.attachment.isActive) && !activeHandoff(tabId) ? tab : void 0;
  }
  function onNavigationError(tabId, frameId, url, error) {
    if (!BROWSER_SCHEMES.test(url) && error === "net::ERR_ABORTED") drivenTab(tabId)?.prompts.onModalOpened("app");
    if (frameId !== 0 || error === "net::ERR_ABORTED") return;
    const kind = promptOfError(error);
    if (kind) pagePrompts.set(tabId, kind);
    else pagePrompts.delete(tabId);
    drivenTab(tabId)?.prompts.tellPagePrompt();
    tabs.get(tabId)?.onBrowserCommit();
  }
  function onSignIn(details) {
    const { tabId, type: type2, url, initiator, isProxy } = details;
    const tab = drivenTab(tabId);
    if (!tab || isProxy || type2 === "main_frame" || type2 === "image" && new URL(url).origin !== initiator) return {};
    if (tab.calls > 0) tab.prompts.tell("sign-in", "declined");
    else tab.prompts.onModalOpened("sign-in");
    return { cancel: tab.calls > 0 };
  }
  function listenForPrompts() {
    const { webNavigation, webRequest } = browser;
    webNavigation.onErrorOccurred.addListener(
      ({ tabId, frameId, url, error }) => storesLoaded().then(() => onNavigationError(tabId, frameId, url, error))
    );
    webNavigation.onCommitted.addListener(
      ({ tabId, frameId }) => frameId === 0 && storesLoaded().then(() => pagePrompts.delete(tabId))
    );
    browser.tabs.onRemoved.addListener((tabId) => storesLoaded().then(() => pagePrompts.delete(tabId)));
    webRequest.onAuthRequired.addListener(onSignIn, { urls: ["<all_urls>"] }, ["blocking"]);
  }

  // assets/src/shared/questions.ts
  var TELLS_OF_HELD_WRITE = /^(waiting for the user: |the user let [A-Z]+ |[A-Z]+ \S+ was not sent: )/m;
  var ANSWERS = { action: ["allow", "review", "deny"], write: ["send", "sendAll", "stop"] };

  // assets/src/worker/policy/questions.ts
  var questions = new SessionMap("questions");
  var endedQuestions = new Listeners();
  function raiseQuestion(question) {
    questions.set(question.id, question);
    gateChanges.emit("question");
  }
  function endQuestion(id, answer3) {
    const question = questions.get(id);
    if (!question || answer3 && !ANSWERS[question.kind].some((own) => own === answer3)) return;
    questions.delete(id);
    endedQuestions.emit({ question, answer: answer3 });
    gateChanges.emit("question");
  }

  // assets/src/shared/activity.ts
  var MAX_ENTRIES2 = 3e4;
  var DAY = 864e5;
  var CHANGES = {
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
    dropped: true
  };
  var idAt = (ms) => ms * 1e3;
  var timeOf = ({ id }) => Math.floor(id / 1e3);
  var hostIn2 = (url = "") => /^\w+:\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(url)?.[1] ?? "";
  var siteOf2 = ({ url, request: request2 }) => hostIn2(url) || hostIn2(request2?.url);
  function parseKeeping(stored) {
    const keeping = stored ?? {};
    return { ...keeping, entries: keeping.entries !== false, values: keeping.values !== false };
  }

  // assets/src/worker/tabs/activity.ts
  var MAX_LATEST = 5;
  var MAX_AGENTS = 50;
  var changedEntries = new Listeners();
  var workBegun = new Listeners();
  var lastActors = /* @__PURE__ */ new WeakMap();
  var latestEntries = /* @__PURE__ */ new Map();
  var lastId = 0;
  var actorOf = ({ session, label, flow, task }) => ({ session, agent: label, flow, task });
  var withoutCount = ({ id, times, ...rest2 }) => JSON.stringify(rest2);
  function beginWork(tab, work) {
    lastActors.set(tab, work.actor);
    workBegun.emit({ tab, work });
  }
  function changeEntry(entry, change3) {
    changedEntries.emit(Object.assign(entry, change3));
  }
  function addEntry(actor, operation, outcome) {
    lastId = Math.max(lastId + 1, idAt(clock.now()));
    const entry = { ...actor, ...operation, id: lastId, outcome };
    const latest = latestEntries.get(actor.session) ?? [];
    const [before] = latest;
    const mayFold = outcome === "refused" || !CHANGES[operation.kind] && outcome !== "running";
    if (mayFold && before && withoutCount(before) === withoutCount(entry)) {
      changeEntry(before, { times: (before.times ?? 1) + 1 });
      return before;
    }
    setNewest(latestEntries, actor.session, [entry, ...latest].slice(0, MAX_LATEST), MAX_AGENTS);
    changedEntries.emit(entry);
    return entry;
  }
  var CallActivity = class {
    /** `operation` is what the call asks for. */
    constructor(actor, operation) {
      this.actor = actor;
      this.operation = operation;
      this.page = { url: operation.url };
      if (CHANGES[operation.kind]) this.entry = addEntry(actor, operation, "running");
    }
    actor;
    operation;
    endedAt;
    page;
    /** What the page has said in answer. */
    said = [];
    entry;
    /** The entry of the step that has not finished. */
    get open() {
      return this.entry?.outcome === "running" ? this.entry : void 0;
    }
    /** The first place that a call names is its page. */
    at(url, title) {
      if (this.page.url && (this.page.url !== url || !title)) return;
      this.page = { url, title };
      if (this.open) changeEntry(this.open, this.page);
    }
    /** Call it before an input is sent. It replaces a step that was not finished. */
    step(given) {
      const operation = { ...this.page, ...given };
      if (this.endedAt) return;
      if (this.open) changeEntry(this.open, { detail: void 0, value: void 0, ...operation });
      else this.entry = addEntry(this.actor, operation, "running");
    }
    finishStep() {
      if (this.open) changeEntry(this.open, { outcome: "ok" });
    }
    /** A failure after a finished step is an entry of its own, as that step did happen. */
    end(outcome, more = {}) {
      if (this.endedAt) return;
      this.endedAt = clock.now();
      const { actor, operation, entry, open: open4, page, said } = this;
      const told3 = { ...more, ...said.length > 0 && { said } };
      if (open4) changeEntry(open4, { ...told3, outcome });
      else if (!entry) addEntry(actor, { ...operation, ...page, ...told3 }, outcome);
      else if (outcome === "ok") changeEntry(entry, told3);
      else addEntry(actor, { kind: operation.kind, ...page, ...told3 }, outcome);
    }
  };

  // assets/src/worker/activity/answers.ts
  function addAnswer(session, agent, operation) {
    const { task } = latestEntries.get(session)?.[0] ?? {};
    addEntry({ session, agent, task }, { kind: "answer", ...operation }, "ok");
  }
  function noteAnswer({ question, answer: answer3 }) {
    const subject = question.kind === "write" ? { request: { method: question.write.method, url: question.write.url } } : { url: question.address, detail: question.action.target };
    addAnswer(question.session, question.label, { ...subject, answer: answer3 ?? "none" });
  }
  function noteHandBack({ session = "", label, message, declined }) {
    addAnswer(session, label, { detail: message, answer: declined ? "declined" : "done" });
  }

  // assets/src/shared/activity-store.ts
  var DATABASE = "activity";
  var ENTRIES = "entries";
  var BY_OUTCOME = "outcome";
  var PART = 1e3;
  var NEWS_CHANNEL = "activity";
  function resultOf(request2) {
    return new Promise((resolve, reject) => {
      request2.onsuccess = () => resolve(request2.result);
      request2.onerror = () => reject(request2.error);
    });
  }
  var opening;
  function open() {
    const forget = () => {
      opening = void 0;
    };
    const request2 = indexedDB.open(DATABASE);
    request2.onupgradeneeded = () => request2.result.createObjectStore(ENTRIES, { keyPath: "id" }).createIndex(BY_OUTCOME, "outcome");
    const opened = resultOf(request2);
    opened.then((database) => database.addEventListener("close", forget), forget);
    return opened;
  }
  async function storeFor(mode) {
    opening ??= open();
    return (await opening).transaction(ENTRIES, mode).objectStore(ENTRIES);
  }
  async function change(work) {
    const store = await storeFor("readwrite");
    const { transaction } = store;
    work(store);
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
    });
  }
  var putEntries = (entries2) => change((store) => entries2.map((one) => store.put(one)));
  var removeEntries = (ids) => change((store) => ids.map((id) => store.delete(id)));
  var removeUpTo = (id) => change((store) => store.delete(IDBKeyRange.upperBound(id)));
  var countEntries = async () => resultOf((await storeFor("readonly")).count());
  var runningEntries = async () => resultOf((await storeFor("readonly")).index(BY_OUTCOME).getAll("running"));
  async function* entriesAfter(id) {
    for (let last = id; last !== void 0; ) {
      const range = IDBKeyRange.lowerBound(last, true);
      const part = await resultOf((await storeFor("readonly")).getAll(range, PART));
      yield part;
      last = part[PART - 1]?.id;
    }
  }

  // assets/src/worker/activity/kept.ts
  var MAX_VALUE = 5e3;
  var MAX_TEXT2 = 500;
  var MAX_NAME = 120;
  var MAX_FIELDS = 40;
  var MARGIN = 2e3;
  function keptText(text, max) {
    if (isKnownSecret(text)) return MASK;
    return shorten(withoutInvisibles(maskText(shorten(text, max + MARGIN))), max);
  }
  var kept = (text, max) => text && keptText(text, max);
  function keptFields(fields) {
    const first = fields.slice(0, MAX_FIELDS);
    const shortTotal = first.reduce((sum, [, { length }]) => sum + (length > MAX_NAME ? 0 : length), 0);
    const share = (MAX_VALUE - shortTotal) / first.filter(([, { length }]) => length > MAX_NAME).length;
    const listed3 = first.map(([name, value]) => [
      keptText(name, MAX_NAME / 2),
      isSecret(name, value) ? MASK : keptText(value, Math.max(MAX_NAME, Math.min(MAX_VALUE, Math.floor(share))))
    ]);
    return fields.length > MAX_FIELDS ? [...listed3, ["…", `+${fields.length - MAX_FIELDS}`]] : listed3;
  }
  function keptEntry(entry, keepsValues) {
    const { task, request: request2 } = entry;
    const value = (text, max) => keepsValues ? kept(text, max) : void 0;
    const address = (url) => keptText(keepsValues ? url : url.replace(/(?<=^data:).*|[?#].*/s, ""), MAX_TEXT2);
    const named2 = (control) => control && { role: control.role, name: keptText(control.name, MAX_NAME), row: value(control.row, MAX_NAME) };
    const whole = {
      ...entry,
      agent: keptText(entry.agent, MAX_NAME),
      task: task && { id: task.id, prompt: value(task.prompt, MAX_TEXT2) },
      url: entry.url && address(entry.url),
      // Chrome gives a page without a title its address for one.
      title: kept(keepsValues ? entry.title : entry.title?.replace(/(?<=^\S+\/\S*)[?#].*/s, ""), MAX_NAME),
      control: named2(entry.control),
      onto: named2(entry.onto),
      detail: kept(entry.detail, MAX_TEXT2),
      value: value(entry.value, MAX_VALUE),
      request: request2 && {
        ...request2,
        url: address(request2.url),
        fields: keepsValues ? request2.fields && keptFields(request2.fields) : void 0
      },
      said: keepsValues ? entry.said?.map((text) => keptText(text, MAX_TEXT2)) : void 0,
      reason: value(entry.reason, MAX_TEXT2)
    };
    return JSON.parse(JSON.stringify(whole));
  }

  // assets/src/worker/activity/thinning.ts
  var summaryOf = (entry) => ({
    id: entry.id,
    traits: [
      Math.floor(timeOf(entry) / DAY),
      entry.kind,
      entry.outcome,
      entry.session,
      siteOf2(entry),
      entry.control?.name ?? entry.request?.url ?? ""
    ]
  });
  function chooseToDrop(all, count2) {
    let crowd = all;
    for (const at of all[0]?.traits.keys() ?? []) {
      const sizes = /* @__PURE__ */ new Map();
      for (const { traits } of crowd) sizes.set(traits[at], (sizes.get(traits[at]) ?? 0) + 1);
      const [commonest, size] = [...sizes].reduce((a, b) => b[1] > a[1] ? b : a);
      if (size >= 2 * count2) crowd = crowd.filter(({ traits }) => traits[at] === commonest);
    }
    const start = Math.floor((crowd.length - count2) / 2);
    return crowd.slice(start, start + count2).map(({ id }) => id);
  }

  // assets/src/worker/activity/log.ts
  var DROPPED_AT_ONCE = 500;
  var MAX_RECENT = 30;
  var Log = class {
    channel = new BroadcastChannel(NEWS_CHANNEL);
    queue = new TaskQueue();
    unwritten = /* @__PURE__ */ new Set();
    /** A text in one of these may yet turn out to be a secret. */
    recent = /* @__PURE__ */ new Set();
    keeping = parseKeeping(void 0);
    /** An entry from before the user cleared the log or switched it on is not written when it changes. */
    firstId = 0;
    /** Nor does one from before they switched values on gain any. */
    firstIdWithValues = 0;
    sinceCheck = 0;
    learned = 0;
    constructor() {
      this.channel.onmessage = ({ data }) => "clearedUpTo" in data && this.clear(data.clearedUpTo);
      browser.storage.local.onChanged.addListener(({ activity }) => activity && this.switchTo(activity.newValue));
      this.run(async () => {
        this.keeping = parseKeeping((await browser.storage.local.get("activity")).activity);
        const cut = (await runningEntries()).map((entry) => ({ ...entry, outcome: "cut" }));
        await this.put(cut);
        await this.trim();
      });
      clock.setInterval(() => this.run(() => this.trim()), ACTIVITY_TIMES.expiryCheck);
    }
    /** Returns at once. The entry is stored as it is a moment later, and a write to a site without delay. */
    note(entry) {
      const isUrgent = entry.kind === "write";
      if (isUrgent || this.unwritten.size === 0)
        clock.setTimeout(() => this.run(() => this.write()), isUrgent ? 0 : ACTIVITY_TIMES.write);
      this.unwritten.add(entry);
    }
    run(task) {
      this.queue.add(task).catch((error) => console.error("The activity log could not be written.", error));
    }
    tell(news) {
      this.channel.postMessage(news);
    }
    switchTo(stored) {
      const now = idAt(clock.now());
      if (!this.keeping.entries) this.firstId = now;
      if (!this.keeping.values) this.firstIdWithValues = now;
      this.keeping = parseKeeping(stored);
    }
    /** The page has emptied the database itself, but a write may have been on its way. */
    clear(upTo) {
      this.firstId = upTo;
      latestEntries.clear();
      this.run(() => removeUpTo(upTo));
    }
    async put(entries2) {
      if (entries2.length === 0) return;
      await putEntries(entries2);
      this.tell({ written: entries2 });
    }
    async write() {
      const { keeping, firstId, firstIdWithValues, recent } = this;
      if (this.learned !== learnedSecrets()) for (const entry of recent) this.unwritten.add(entry);
      this.learned = learnedSecrets();
      const entries2 = [...this.unwritten].filter(({ id }) => keeping.entries && id >= firstId);
      this.unwritten.clear();
      for (const entry of entries2) recent.add(entry);
      dropOldest(recent, MAX_RECENT);
      await this.put(entries2.map((entry) => keptEntry(entry, keeping.values && entry.id >= firstIdWithValues)));
      this.sinceCheck += entries2.length;
      if (this.sinceCheck >= DROPPED_AT_ONCE) await this.trim();
    }
    async trim() {
      this.sinceCheck = 0;
      await removeUpTo(idAt(clock.now() - ACTIVITY_TIMES.kept));
      const room = MAX_ENTRIES2 - DROPPED_AT_ONCE;
      if (await countEntries() <= room) return;
      let all = [];
      for await (const part of entriesAfter(0)) all.push(...part.map(summaryOf));
      while (all.length > room) {
        const ids = chooseToDrop(all, DROPPED_AT_ONCE);
        await this.drop(ids);
        const gone = new Set(ids);
        all = all.filter(({ id }) => !gone.has(id));
      }
    }
    /** The first of them is replaced by an entry that tells of the gap. */
    async drop([id = 0, ...removed]) {
      const [first] = (await entriesAfter(id - 1).next()).value;
      const { session = "", agent = "", task, url } = first ?? {};
      await removeEntries(removed);
      this.tell({ removed });
      await this.put([{ id, session, agent, task, url, kind: "dropped", outcome: "ok", times: removed.length + 1 }]);
    }
  };

  // assets/src/worker/policy/held/fields.ts
  var MAX_FIELDS2 = 200;
  var MAX_NAME2 = 200;
  var MAX_VALUE2 = 1e4;
  var MAX_SHOWN = 3e4;
  var MAX_ADDRESS = 2e3;
  var MAX_PARSED = 5e5;
  var UNREAD = "Ā";
  var bytesOf2 = ({ hasPostData, postDataEntries = hasPostData ? [{}] : [] }) => postDataEntries.map(({ bytes }) => bytes === void 0 ? UNREAD : atob(bytes)).join("");
  var decode2 = (bytes) => new TextDecoder().decode(Uint8Array.from(bytes.slice(0, MAX_PARSED), (byte) => byte.charCodeAt(0)));
  var sizeOf = (bytes) => bytes.includes(UNREAD) ? "" : `${bytes.length.toLocaleString("en-US")} B`;
  function textField(name, bytes) {
    const value = decode2(bytes);
    if (value.includes("\0") || bytes.includes(UNREAD))
      return { name, value: `[${sizeOf(bytes) || "…"}]`, summary: "unreadable" };
    return { name, value, isCut: bytes.length > MAX_PARSED };
  }
  function flatten(value, name) {
    const members = typeof value === "object" && value ? Object.entries(value) : [];
    if (members.length === 0) return [{ name, value: typeof value === "string" ? value : JSON.stringify(value) }];
    const nameOf2 = (key) => Array.isArray(value) ? `${name}[${key}]` : name ? `${name}.${key}` : key;
    return members.flatMap(([key, member]) => flatten(member, nameOf2(key)));
  }
  function jsonFields(text) {
    if (!/^\s*[[{]/.test(text)) return void 0;
    try {
      const quoted = text.replace(
        /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.e+-]*/gi,
        (token, string) => string ?? `"${token}"`
      );
      return flatten(JSON.parse(quoted), "");
    } catch {
      return void 0;
    }
  }
  function partField(part) {
    const [, head = "", content = part] = /^\r\n(.*?)\r\n\r\n(.*)\r\n$/s.exec(part) ?? [];
    const parameter = (key) => new RegExp(`; ${key}="([^"]*)"`).exec(decode2(head))?.[1];
    const [name = "", file] = [parameter("name"), parameter("filename")];
    if (file === void 0 || file === "blob" || file === "" && content === "") return textField(name, content);
    return { name, value: `[${[file, sizeOf(content)].filter(Boolean).join(", ")}]`, summary: "file" };
  }
  function fieldsOf(request2) {
    const bytes = bytesOf2(request2);
    if (bytes === "") return [];
    const type2 = headerOf(request2, "content-type") ?? "";
    const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(type2)?.[1];
    const [before, ...parts] = boundary ? bytes.split(`--${boundary}`) : [];
    if (before === "" && /^--\s*$/.test(parts.pop() ?? "")) return parts.map(partField);
    const whole = textField("", bytes);
    if (whole.summary) return [whole];
    const json = whole.isCut ? void 0 : jsonFields(whole.value);
    if (json || !/x-www-form-urlencoded/i.test(type2)) return json ?? [whole];
    return [...new URLSearchParams(whole.value)].map(([name, value]) => ({ name, value, isCut: whole.isCut }));
  }
  var maskAlone = (text) => maskText(`
${text.slice(0, 2 * MAX_VALUE2)}`).slice(1);
  function masked3({ name, value, summary }) {
    if (summary) return value;
    const key = /([^.[\]]*)\]?$/.exec(name.slice(-MAX_NAME2).replace(/(\[\d*\])+$/, ""))?.[1] ?? "";
    return isSecret(key, value) ? MASK : maskAlone(value);
  }
  function describeWrite(request2) {
    const all = fieldsOf(request2);
    const url = maskUrl(request2.url);
    const fields = [];
    let isPartial = url.length > MAX_ADDRESS;
    let room = MAX_SHOWN;
    for (const field of all.slice(0, MAX_FIELDS2)) {
      const whole = masked3(field);
      const limit = Math.min(MAX_VALUE2, Math.max(room, MAX_NAME2));
      const isLong = whole.length > limit || field.value.length > 2 * MAX_VALUE2 || field.name.length > MAX_NAME2;
      isPartial ||= isLong || !!field.isCut || field.summary === "unreadable" || whole.includes("�");
      fields.push([shorten(maskAlone(field.name), MAX_NAME2), shorten(whole, limit)]);
      room -= Math.min(whole.length, limit);
    }
    isPartial ||= all.length > MAX_FIELDS2;
    return { method: request2.method, url: shorten(url, MAX_ADDRESS), fields, ...isPartial && { isPartial } };
  }

  // assets/src/worker/tabs/handles.ts
  var handleCounter = new Counter("lastHandle");
  var handles = new SessionMap("handles");
  function handleOf(tabId) {
    const known2 = handles.get(tabId);
    if (known2) return known2;
    const handle2 = `t${wrap(handleCounter.next())}`;
    handles.set(tabId, handle2);
    return handle2;
  }
  function tabIdOf(handle2) {
    return [...handles].find(([, known2]) => known2 === handle2)?.[0];
  }
  function dropHandle(tabId) {
    handles.delete(tabId);
  }
  function moveHandle(from, to) {
    const handle2 = handles.get(from);
    if (handle2) handles.set(to, handle2).delete(from);
  }

  // assets/src/worker/tabs/info.ts
  var shownUrl = (url) => isBlocked(url) ? BLOCKED_URL : shorten(maskUrl(url), url.startsWith("data:") ? 60 : 500);
  function infoOf(tabId, url, title) {
    if (isBlocked(url)) return { tab: handleOf(tabId), url: BLOCKED_URL, title: "" };
    const ownTitle2 = title.length > 8 && url.replace(/\/$/, "").endsWith(title.replace(/\/$/, "")) ? "" : title;
    return { tab: handleOf(tabId), url: shownUrl(url), title: shorten(maskText(squeeze(ownTitle2.slice(0, 1e3))), 120) };
  }
  var urlOf = (tab) => tab.url || tab.pendingUrl || "";
  var infoOfTab = (tab) => infoOf(tab.id, urlOf(tab), tab.title ?? "");

  // assets/src/worker/policy/held/state.ts
  var heldTabs = new SessionMap("heldTabs");
  var guardedTabs = /* @__PURE__ */ new Set();
  var popupSources = /* @__PURE__ */ new Map();
  var knownTabs = /* @__PURE__ */ new Set();
  var PRIORITY = 1e4;
  var NO_TAB = -1;
  var isBlockedTab = (tabId) => heldTabs.has(tabId) && !heldTabs.get(tabId)?.isUsers && !guardedTabs.has(tabId);
  function writeBlockRules() {
    const tabIds = [...heldTabs.keys()].filter(isBlockedTab);
    const initiatorDomains = [...new Set([...popupSources.values()].flat())];
    const scopes = tabIds.length > 0 ? [{ tabIds }] : [];
    if (initiatorDomains.length > 0)
      scopes.push({ initiatorDomains, excludedTabIds: [.../* @__PURE__ */ new Set([NO_TAB, ...knownTabs, ...guardedTabs])] });
    return scopes.map((scope) => ({
      priority: PRIORITY,
      action: { type: "block" },
      // Without a list of types, a rule leaves out the top frame.
      condition: { ...scope, excludedRequestMethods: ["get", "head", "options"], excludedResourceTypes: ["websocket"] }
    }));
  }

  // assets/src/worker/policy/held/submissions.ts
  var MAX_UNTOLD = 200;
  var CAUSES = {
    stopped: "the user stopped it. Do not try again or another way unless they ask for that",
    unanswered: "the user did not answer in time",
    paused: "the user paused the agent",
    lost: "the debugger left the tab",
    restarted: "the extension restarted before the user answered",
    ended: "the tab was closed or the task ended before the user answered",
    cancelled: "the page gave it up before the user answered",
    unguarded: "it came while the debugger was not in its tab, so it could not be shown to the user",
    crowded: "too many others were waiting for the user",
    refused: "the user chose Send, but the page had given it up or does not let it wait. Submit the same again, and it goes out at once"
  };
  var submissions = /* @__PURE__ */ new Set();
  var nameOf = ({ method, url }) => `${method} ${shorten(shownUrl(url), 120)}`;
  var submissionsOf = (tabId) => [...submissions].filter(({ tabIds }) => tabIds.includes(tabId));
  var isOpen2 = ({ state: state2 }) => state2 === "held" || state2 === "leaving";
  var hasHeldWrites = (tabId) => submissions.size > 0 && submissionsOf(tabId).some(({ state: state2 }) => state2 === "held");
  function changeSubmission(submission, change3) {
    submissions.add(Object.assign(submission, change3, { changedAt: clock.now() }));
    const held = heldTabs.get(submission.tabIds[0] ?? -1);
    if (held && submission.state === "unsent") {
      held.hasUnsent = true;
      heldTabs.save();
    }
    for (const old of submissions) if (submissions.size > MAX_UNTOLD && !isOpen2(old)) submissions.delete(old);
    for (const tabId of submission.tabIds) tabs.get(tabId)?.notify();
  }
  function addUnsent(name, tabIds, cause) {
    changeSubmission({ name, tabIds, state: "unsent", changedAt: 0 }, { cause });
  }

  // assets/src/worker/policy/held/writes.ts
  function isWrite(request2) {
    if (request2.method !== "POST") return !isSafeMethod(request2.method);
    const isBare = /^application\/graphql(;|$)/i.test(headerOf(request2, "content-type") ?? "");
    const body = bytesOf2(request2);
    return !isGraphqlQuery(isBare ? JSON.stringify({ query: body }) : body);
  }
  var addressOf2 = ({ method, url }) => `${method} ${withoutQuery(url)}`;
  function contentOf2(request2) {
    const boundary = /boundary=(.+)/.exec(headerOf(request2, "content-type") ?? "")?.[1];
    const body = bytesOf2(request2);
    return `${request2.method} ${request2.url} ${boundary ? body.replaceAll(boundary, "") : body}`;
  }

  // assets/src/worker/policy/held/parked.ts
  var MAX_KEPT_BACK = 200;
  var keptBack = /* @__PURE__ */ new Set();
  function keepBack({ networkId }) {
    dropOldest(keptBack.add(networkId), MAX_KEPT_BACK);
  }
  var deadEndOf = (url) => `blob:${new URL(url).origin}/held`;
  function fail(reply, pause2) {
    const { requestId, resourceType } = pause2;
    keepBack(pause2);
    const errorReason = resourceType === "Document" ? "Aborted" : "BlockedByClient";
    reply("Fetch.failRequest", { requestId, errorReason }).catch(ignore);
  }
  var ParkedWrite = class {
    constructor(pause2, sessionId, reply, tabIds, onEnd) {
      this.pause = pause2;
      this.sessionId = sessionId;
      this.reply = reply;
      this.onEnd = onEnd;
      const { requestId, request: request2 } = pause2;
      keepBack(pause2);
      reply("Fetch.continueRequest", { requestId, url: deadEndOf(request2.url), interceptResponse: true }).catch(
        () => this.stop("cancelled")
      );
      this.address = addressOf2(request2);
      this.content = contentOf2(request2);
      this.submission = { name: nameOf(request2), tabIds, state: "held", changedAt: clock.now() };
      this.stopIn(HOLD_TIMES.unanswered, "unanswered");
    }
    pause;
    sessionId;
    reply;
    onEnd;
    /** Also that of its question. */
    id = crypto.randomUUID();
    address;
    content;
    submission;
    /** It waits at its failure, where it can be sent or stopped. */
    isParked = false;
    /** The id that the request has once it is on its way to the server. */
    sentId;
    timer;
    stopIn(ms, cause) {
      clock.clearTimeout(this.timer);
      this.timer = clock.setTimeout(() => this.stop(cause), ms);
    }
    end(change3) {
      clock.clearTimeout(this.timer);
      if (this.isParked) changeSubmission(this.submission, change3);
      else Object.assign(this.submission, change3);
      endQuestion(this.id);
      this.onEnd(this);
    }
    /** Takes the later pauses of its own request. */
    take(pause2) {
      const { requestId, redirectedRequestId, responseStatusCode } = pause2;
      if (requestId === this.sentId) {
        this.reply("Fetch.continueRequest", { requestId }).catch(ignore);
        this.end({ state: "sent", status: responseStatusCode });
      } else if (requestId === this.pause.requestId) {
        this.isParked = true;
        changeSubmission(this.submission, {});
      } else if (redirectedRequestId === this.pause.requestId && this.submission.state === "leaving") this.leave(pause2);
      else return false;
      return true;
    }
    send() {
      if (this.submission.state !== "held" || !this.isParked) return;
      const { requestId, request: request2, networkId } = this.pause;
      keptBack.delete(networkId);
      changeSubmission(this.submission, { state: "leaving" });
      endQuestion(this.id);
      const responseHeaders = Object.entries({
        Location: request2.url,
        "Access-Control-Allow-Origin": headerOf(request2, "origin") ?? "*",
        "Access-Control-Allow-Credentials": "true",
        "Cross-Origin-Resource-Policy": "cross-origin",
        [RELEASE_HEADER]: "1"
      }).map(([name, value]) => ({ name, value }));
      this.stopIn(HOLD_TIMES.release, "refused");
      this.reply("Fetch.fulfillRequest", { requestId, responseCode: 307, responseHeaders, body: "" }).catch(
        () => this.stop("refused")
      );
    }
    leave({ requestId }) {
      clock.clearTimeout(this.timer);
      this.sentId = requestId;
      this.reply("Fetch.continueRequest", { requestId, interceptResponse: true }).catch(() => this.stop("lost"));
    }
    /** For one that has left already, it only ends the wait for the response. */
    stop(cause) {
      const { submission } = this;
      if (!isOpen2(submission)) return;
      if (submission.state === "held") fail(this.reply, this.pause);
      const mayHaveLeft = submission.state === "leaving" && cause !== "refused" && cause !== "cancelled";
      if (this.sentId || mayHaveLeft) this.end({ state: "sent" });
      else this.end({ state: "unsent", cause: submission.state === "leaving" ? "refused" : cause });
    }
  };

  // assets/src/worker/activity/writes.ts
  var NEVER_LEFT = /BLOCKED_BY_CLIENT|NAME_NOT_RESOLVED|CONNECTION_REFUSED|INTERNET_DISCONNECTED|ERR_CERT_|, mocked$/;
  function outcomeOfWrite({ status, failed }) {
    if (typeof status === "number") return failed || status >= 400 ? "failed" : "ok";
    if (status === "pending") return "running";
    return NEVER_LEFT.test(status) ? "failed" : "unknown";
  }
  var isWrite2 = ({ method, background, body = "" }) => !isSafeMethod(method) && !background && !isGraphqlQuery(body);
  var TabWrites = class {
    constructor(tab, work) {
      this.tab = tab;
      this.work = work;
      tab.subscribe((event) => {
        if (event?.method === "Network.requestWillBeSent" && event.params.request.method !== "GET")
          this.begin(tab.network.latest(event.params.requestId), event.params.request);
        for (const [request2, entry] of this.open) this.follow(request2, entry);
      });
    }
    tab;
    work;
    open = /* @__PURE__ */ new Map();
    begin(request2, outgoing) {
      const { actor, operation, page, endedAt = clock.now() } = this.work;
      const since = clock.now() - endedAt;
      if (!request2 || !isWrite2(request2) || since > ACTIVITY_TIMES.lateWrite || activeHandoff(this.tab.id)) return;
      if (operation.kind === "open" && request2.type !== "Document") return;
      if (this.open.has(request2)) return;
      const { method, url, type: type2 } = request2;
      const more = since > ACTIVITY_TIMES.ownWrite ? { isLate: true } : { fields: describeWrite(outgoing).fields };
      const kind = type2 === "Ping" || type2 === "CSPViolationReport" ? "beacon" : "write";
      this.open.set(request2, addEntry(actor, { kind, ...page, request: { method, url, ...more } }, "running"));
    }
    follow(request2, entry) {
      const isClosed2 = this.tab.state === "closed";
      const own = isClosed2 && request2.status === "pending" ? "unknown" : request2.status;
      const status = request2.isMocked && own !== "pending" ? `${own}, mocked` : own;
      const isKeptBack = keptBack.has(request2.requestId);
      const unsent2 = own === "pending" ? "waiting" : "refused";
      const outcome = isKeptBack ? unsent2 : outcomeOfWrite({ status, failed: request2.failed });
      if (entry.request && outcome !== entry.outcome) {
        const shown = isKeptBack || outcome === "running" ? void 0 : status;
        changeEntry(entry, { outcome, request: { ...entry.request, status: shown } });
      }
      if (outcome !== "running" && (request2.ended || isClosed2)) this.open.delete(request2);
    }
  };
  var watched = /* @__PURE__ */ new WeakMap();
  function watchWrites(tab, work) {
    const { kind } = work.operation;
    const maySend = CHANGES[kind] ? !/^(handoff|record|emulate|mock|restore)$/.test(kind) : /^(open|request|hover)$/.test(kind);
    if (maySend) watched.set(tab, Object.assign(watched.get(tab) ?? new TabWrites(tab, work), { work }));
  }

  // assets/src/worker/activity/start.ts
  function startActivity() {
    const log = new Log();
    changedEntries.add((entry) => log.note(entry));
    workBegun.add(({ tab, work }) => watchWrites(tab, work));
    endedQuestions.add(noteAnswer);
    answeredHandoffs.add(noteHandBack);
  }

  // assets/src/envelope.ts
  var DEFAULT_PORT = 18765;
  var EXTENSION_ORIGIN = "chrome-extension://lflhocganobeldklfpokcdcgniahhbaf";
  var HUB_PATH = "/hub";
  var HUB_GREETING = "tmwd hub\n";
  var REDIAL_MS = 700;
  var HEARTBEAT_MS = 2e4;
  var CLOSE_BAD_TOKEN = 4401;
  var MAX_MESSAGE_BYTES = 160 * 2 ** 20;
  var MAX_HEADER_BYTES = 2 ** 20;
  var MAX_HEADER_DEPTH = 8;
  var TOKEN_RULE = "1 to 512 printable ASCII characters with no spaces";
  function isToken(value) {
    return typeof value === "string" && /^[!-~]{1,512}$/.test(value);
  }
  function proofText(prover, hubNonce, peerNonce) {
    return JSON.stringify(["tmwd", prover, hubNonce, peerNonce]);
  }
  var WISH = { session: "string", backend: "string" };
  var REQUIRED_FIELDS = /* @__PURE__ */ new Map([
    ["challenge", { nonce: "string" }],
    ["hello", { role: "string", nonce: "string" }],
    ["welcome", { proof: "string" }],
    ["browser", { id: "string", run: "string", name: "string", version: "string", protocol: "number" }],
    ["join", { pid: "number", kind: "string", backend: "string", sessions: "array" }],
    ["call", { id: "number", protocol: "number", timeoutMs: "number", ...WISH }],
    ["run", { id: "number", waitedMs: "number" }],
    ["cancel", { id: "number" }],
    ["event", { id: "number" }],
    ["result", { id: "number" }],
    ["sessions", { sessions: "array" }],
    ["status", { id: "number", protocol: "number", ...WISH }],
    ["stop", { id: "number" }],
    ["launchFailed", { reason: "string" }]
  ]);
  function endOfString(json, opening4) {
    for (let at = json.indexOf('"', opening4 + 1); at >= 0; at = json.indexOf('"', at + 1)) {
      let backslashes = 0;
      while (json[at - 1 - backslashes] === "\\") backslashes++;
      if (backslashes % 2 === 0) return at;
    }
    return json.length;
  }
  function nestsDeeper(json, maxDepth) {
    for (let at = 0, depth = 0; at < json.length; at++) {
      const char = json[at];
      if (char === '"') at = endOfString(json, at);
      else if (char === "]" || char === "}") depth--;
      else if ((char === "[" || char === "{") && ++depth > maxDepth) return true;
    }
    return false;
  }
  function parseBounded(json, maxDepth) {
    if (nestsDeeper(json, maxDepth)) throw new Error(`JSON nested more than ${maxDepth} deep`);
    try {
      return JSON.parse(json);
    } catch {
      throw new Error("broken JSON");
    }
  }
  function parseHeader(line) {
    const header = parseBounded(line, MAX_HEADER_DEPTH);
    if (typeof header?.type !== "string") throw new Error("a header needs a type");
    for (const [field, kind] of Object.entries(REQUIRED_FIELDS.get(header.type) ?? {})) {
      const actual = Array.isArray(header[field]) ? "array" : typeof header[field];
      if (actual !== kind) throw new Error(`${header.type}.${field} must be of type ${kind}`);
    }
    return header;
  }
  function headerLine(header) {
    return `${JSON.stringify(header)}
`;
  }
  function tooLarge(what, bytes) {
    const megabytes = (count2) => Math.ceil(count2 / 2 ** 20);
    return `${what} is ${megabytes(bytes)} MB, over the limit of ${megabytes(MAX_MESSAGE_BYTES)} MB for one message.`;
  }

  // assets/src/worker/presence/connection-state.ts
  var state = { status: "reconnecting" };
  var connectionState = () => state;
  var statusChanges = new Listeners();
  function setConnectionState(next) {
    const { status } = state;
    state = next;
    if (next.status !== status) statusChanges.emit();
  }

  // assets/src/shared/edition.ts
  var isFromStore = (extensionId) => `chrome-extension://${extensionId}` !== EXTENSION_ORIGIN;

  // assets/src/shared/config.ts
  var JSON_MISTAKES = [
    [/\/[/*]/, "a comment"],
    [/,\s*[}\]]/, "a trailing comma"],
    [/['‘’“”，：]/, "a single or curly quote, or a full-width comma or colon"]
  ];
  function parseJsonObject(text) {
    const json = text.replace(/^\uFEFF/, "");
    let value;
    try {
      value = JSON.parse(json);
    } catch (error) {
      const outsideStrings = json.replace(/"(?:[^"\\\n]|\\.)*"/g, (string) => '"'.repeat(string.length));
      const [pattern, mistake = "a syntax error"] = JSON_MISTAKES.find(([one]) => one.test(outsideStrings)) ?? [];
      const at = pattern ? outsideStrings.search(pattern) : Number(/at position (\d+)/.exec(String(error))?.[1]);
      const lines = json.slice(0, at).split("\n");
      const place = at >= 0 ? ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}` : "";
      throw new Error(`it is not valid JSON: ${mistake}${place}`);
    }
    if (typeof value !== "object" || !value || Array.isArray(value)) throw new Error("it is not a JSON object");
    return value;
  }
  function parseConfig(text) {
    const config = parseJsonObject(text);
    const { port, token, name } = config;
    if (port !== void 0 && !(typeof port === "number" && Number.isInteger(port) && port >= 1 && port <= 65535))
      throw new Error('"port" must be a number from 1 to 65535');
    if (token !== void 0 && token !== "" && !isToken(token)) throw new Error(`"token" must be ${TOKEN_RULE}`);
    if (name !== void 0 && typeof name !== "string") throw new Error('"name" must be text');
    return config;
  }

  // assets/src/worker/connection/identity.ts
  var DialFailure = class extends Error {
    constructor(problem) {
      super(problem);
      this.problem = problem;
    }
    problem;
  };
  function toHex(bytes) {
    return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  var randomHex = (bytes) => toHex(crypto.getRandomValues(new Uint8Array(bytes)));
  var readOwnFile = (name) => fetch(browser.runtime.getURL(name), { cache: "no-store" }).then((response) => response.text()).catch(ignore);
  async function storedId(area, key) {
    await carriedOver();
    const stored = (await area.get(key))[key];
    if (typeof stored === "string") return stored;
    const id = randomHex(8);
    await area.set({ [key]: id });
    return id;
  }
  function brand() {
    const { userAgentData } = navigator;
    const real = (userAgentData?.brands ?? []).filter((one) => !/not.*brand/i.test(one.brand));
    return real.find((one) => one.brand !== "Chromium") ?? real[0] ?? { brand: "Chromium", version: "" };
  }
  async function readConfig(popup) {
    const text = await readOwnFile("config.json");
    try {
      return text === void 0 ? {} : parseConfig(text);
    } catch {
      if (popup.token) return {};
      throw new DialFailure("damaged-config");
    }
  }
  var readIds = once(
    () => Promise.all([storedId(browser.storage.local, "browserId"), storedId(browser.storage.session, "browserRun")])
  );
  async function readIdentity() {
    const [id, run] = await readIds();
    const { settings: popup = {} } = await browser.storage.local.get("settings");
    const config = await readConfig(popup);
    const { brand: product, version: version2 } = brand();
    return {
      port: popup.port || config.port || DEFAULT_PORT,
      token: popup.token || config.token || void 0,
      command: typeof config.command === "string" ? config.command : void 0,
      info: {
        id,
        run,
        name: popup.name?.trim() || config.name?.trim() || `${product.split(" ").at(-1)}-${id.slice(0, 4)}`.toLowerCase(),
        product: `${product} ${version2}`.trim(),
        version: browser.runtime.getManifest().version,
        protocol: PROTOCOL_VERSION,
        managed: config.managed === true
      }
    };
  }

  // assets/src/worker/connection/dial.ts
  function unpack(data) {
    const text = String(data);
    const end = text.indexOf("\n");
    return end < 0 ? { header: parseHeader(text), body: "" } : { header: parseHeader(text.slice(0, end)), body: text.slice(end + 1) };
  }
  async function prove(token, prover, hubNonce, peerNonce) {
    const encoder = new TextEncoder();
    const key = await crypto.subtle.importKey("raw", encoder.encode(token), { name: "HMAC", hash: "SHA-256" }, false, [
      "sign"
    ]);
    return toHex(await crypto.subtle.sign("HMAC", key, encoder.encode(proofText(prover, hubNonce, peerNonce))));
  }
  function askPort(port, method) {
    return fetch(`http://127.0.0.1:${port}/`, {
      method,
      cache: "no-store",
      credentials: "omit",
      redirect: "manual",
      signal: AbortSignal.timeout(CONNECTION_TIMES.handshake)
    });
  }
  async function findHub(port) {
    const greeting = await askPort(port, "GET").then((response) => response.text()).catch(() => void 0);
    if (greeting !== HUB_GREETING) throw new DialFailure(greeting === void 0 ? "no-hub" : "foreign-program");
  }
  async function checkOriginIsPaired(port) {
    const response = await askPort(port, "POST").catch(() => void 0);
    if (response?.status === 403) throw new DialFailure("not-paired");
  }
  async function dial({ port, token }) {
    await findHub(port);
    const fromStore = isFromStore(browser.runtime.id);
    if (fromStore) await checkOriginIsPaired(port);
    const socket = new WebSocket(`ws://127.0.0.1:${port}${HUB_PATH}`);
    const noHub = new DialFailure("no-hub");
    const badToken = new DialFailure(fromStore ? "not-paired" : token ? "wrong-token" : "no-token");
    const nextHeader = () => new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => resolve(data);
      socket.onclose = ({ code }) => reject(code === CLOSE_BAD_TOKEN ? badToken : noHub);
      if (socket.readyState === WebSocket.CLOSED) reject(noHub);
      clock.setTimeout(() => reject(noHub), CONNECTION_TIMES.handshake);
    }).then((data) => unpack(data).header);
    try {
      const challenge = await nextHeader();
      if (challenge.type !== "challenge") throw noHub;
      const nonce = randomHex(16);
      const proof = token && await prove(token, "extension", challenge.nonce, nonce);
      const expected = token && await prove(token, "hub", challenge.nonce, nonce);
      socket.send(headerLine({ type: "hello", role: "extension", nonce, proof }));
      const welcome = await nextHeader();
      if (!expected || welcome.type !== "welcome" || welcome.proof !== expected) throw badToken;
      return socket;
    } catch (error) {
      socket.close();
      throw error;
    }
  }

  // assets/src/worker/connection/self-reload.ts
  var WATCHED_FILES = ["manifest.json", "worker.js", "page.js", "overlay.js"];
  var busy = new SharedResource(CONNECTION_TIMES.idleBeforeReload);
  async function fingerprint() {
    const texts = await Promise.all(WATCHED_FILES.map(readOwnFile));
    if (texts.some((text) => !text || /^<{7} /m.test(text))) return;
    try {
      JSON.parse(texts[0] ?? "");
    } catch {
      return;
    }
    return toHex(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(texts.join("\0"))));
  }
  async function reloadIfChanged() {
    const { loadedFiles } = await browser.storage.local.get("loadedFiles");
    if (loadedFiles && busy.isActive) return;
    const onDisk = await fingerprint();
    if (!onDisk || onDisk === loadedFiles) return;
    if (loadedFiles) {
      await sleep(CONNECTION_TIMES.filesSteady);
      if (await fingerprint() !== onDisk || busy.isActive) return;
    }
    await browser.storage.local.set({ loadedFiles: onDisk });
    if (loadedFiles) await reloadKeepingSessions();
  }
  async function watchOwnFiles() {
    if ((await readIdentity().catch(() => void 0))?.info.managed) return;
    void reloadIfChanged();
    clock.setInterval(reloadIfChanged, CONNECTION_TIMES.fileCheck);
  }

  // assets/src/worker/connection/calls.ts
  var MAX_BODY_BYTES = MAX_MESSAGE_BYTES - MAX_HEADER_BYTES;
  function serialize(outcome) {
    try {
      const json = JSON.stringify(outcome);
      const bytes = json.length * 3 > MAX_BODY_BYTES ? new Blob([json]).size : 0;
      if (bytes > MAX_BODY_BYTES) throw new Error(tooLarge("it", bytes));
      return json;
    } catch (error) {
      return JSON.stringify({ ok: false, error: `The call ran, but its answer cannot be sent: ${messageOf(error)}` });
    }
  }
  function serveCalls(socket, handlers, hangUp2) {
    const running2 = /* @__PURE__ */ new Map();
    let silentBeats = 0;
    const send2 = (header, body = "") => {
      if (socket.readyState === WebSocket.OPEN) socket.send(headerLine(header) + body);
    };
    async function run(id, waitedMs, body) {
      const call = JSON.parse(body);
      const controller = new AbortController();
      running2.set(id, controller);
      const outcome = await handlers.run(
        { ...call, timeoutMs: Math.max(1, call.timeoutMs - waitedMs) },
        { signal: controller.signal, emit: (event) => send2({ type: "event", id }, JSON.stringify(event)) }
      );
      running2.delete(id);
      return outcome;
    }
    socket.onmessage = ({ data }) => {
      silentBeats = 0;
      const { header, body } = unpack(data);
      if (header.type === "sessions") handlers.onLiveSessions(header.sessions);
      else if (header.type === "cancel") running2.get(header.id)?.abort();
      else if (header.type === "run") {
        void run(header.id, header.waitedMs, body).catch((error) => ({ ok: false, error: `A broken call: ${messageOf(error)}` })).then((outcome) => send2({ type: "result", id: header.id }, serialize(outcome))).finally(busy.lease());
      }
    };
    return new Promise((resolve) => {
      const end = () => {
        clock.clearInterval(heartbeat);
        hangUp2.removeEventListener("abort", end);
        socket.onclose = socket.onmessage = null;
        socket.close();
        for (const controller of running2.values()) controller.abort();
        handlers.onLiveSessions([]);
        resolve();
      };
      const heartbeat = clock.setInterval(() => ++silentBeats > 2 ? end() : send2({ type: "ping" }), HEARTBEAT_MS);
      socket.onclose = end;
      hangUp2.addEventListener("abort", end);
      if (hangUp2.aborted) end();
    });
  }

  // assets/src/shared/presence.ts
  var FIRST_RUN_PAGE = "first-run.html";
  var PAUSE_COMMAND = "pause-all";
  var STATUS_COLORS = {
    connected: "#1fa855",
    reconnecting: "#f59e0b",
    disconnected: "#e5484d"
  };

  // assets/src/worker/connection/first-run.ts
  var EXTENSIONS_PAGE = /^(?!https?:)[a-z-]+:\/\/extensions\b/;
  var STORE_PAGE = /^https:\/\/(chromewebstore\.google\.com|microsoftedge\.microsoft\.com\/addons)\//;
  var isInstallPage = (url) => EXTENSIONS_PAGE.test(url) || STORE_PAGE.test(url);
  async function openFirstRunPage({ reason }) {
    if (reason !== "install" || (await browser.storage.local.get("installed")).installed) return;
    await browser.storage.local.set({ installed: true });
    const isByHand = (await browser.tabs.query({ active: true })).some(({ url = "" }) => isInstallPage(url));
    const isPaired = (await readIdentity().catch(ignore))?.token !== void 0;
    if (isByHand || !isPaired) await browser.tabs.create({ url: FIRST_RUN_PAGE, active: isByHand }).catch(ignore);
  }

  // assets/src/worker/connection/connection.ts
  var hangUp = new AbortController();
  async function stayConnected(handlers) {
    let lostAt = clock.now();
    for (; ; ) {
      hangUp = new AbortController();
      let identity;
      let pauseMs = CONNECTION_TIMES.quickRedial;
      try {
        identity = await readIdentity();
        const socket = await dial(identity);
        const where = { port: identity.port, name: identity.info.name, command: identity.command };
        socket.send(headerLine({ type: "browser", ...identity.info }));
        setConnectionState({ status: "connected", ...where });
        await serveCalls(socket, handlers, hangUp.signal);
        lostAt = clock.now();
        setConnectionState({ status: "reconnecting", ...where });
      } catch (error) {
        const problem = error instanceof DialFailure ? error.problem : "foreign-program";
        const expected = problem === "no-hub" && clock.now() - lostAt < CONNECTION_TIMES.expectHub;
        if (!expected) pauseMs = REDIAL_MS;
        const status = expected ? "reconnecting" : "disconnected";
        setConnectionState({
          status,
          problem,
          port: identity?.port,
          name: identity?.info.name,
          command: identity?.command
        });
      }
      await sleep(pauseMs);
    }
  }
  function startConnection(handlers) {
    browser.runtime.onStartup.addListener(() => {
    });
    browser.alarms.onAlarm.addListener(() => {
    });
    browser.runtime.onInstalled.addListener(openFirstRunPage);
    void browser.alarms.create("wake", { periodInMinutes: CONNECTION_TIMES.wakeAlarm / 6e4 });
    browser.storage.local.onChanged.addListener((changes) => {
      if ("settings" in changes) hangUp.abort();
    });
    void watchOwnFiles();
    void stayConnected(handlers);
  }

  // assets/src/shared/emulation.ts
  var WORDS = {
    viewport: ({ width, height, device }) => `${device ?? "viewport"} ${width}x${height}`,
    colorScheme: (scheme) => `${scheme} mode`,
    network: (network) => network === "slow" ? "slow network" : network,
    cpu: (rate) => `CPU ${rate}x slower`,
    locale: (locale) => `locale ${locale}`,
    timezone: (zone) => `time zone ${zone}`,
    geolocation: ({ latitude, longitude }) => `position ${latitude},${longitude}`
  };
  var settingsOf = (emulation) => Object.keys(WORDS).filter((name) => emulation[name] !== void 0);
  var formatSetting = (emulation, name) => WORDS[name](emulation[name]);
  var formatSettings = (emulation) => settingsOf(emulation).map((name) => formatSetting(emulation, name)).join(", ");
  var addedBy = (change3) => Object.fromEntries(Object.entries(change3).filter(([, value]) => value !== null));

  // assets/src/shared/mocks.ts
  var formatRoute = ({ method, url }) => `${method ? `${method} ` : ""}${shorten(maskUrl(url), 120)}`;
  function formatMock(mock2) {
    const { status, abort, delayMs } = mock2;
    return `${formatRoute(mock2)} → ${status ?? (abort ? "aborted" : "the server")}${delayMs ? ` after ${delayMs} ms` : ""}`;
  }

  // assets/src/shared/done-step.ts
  var POPUP_TAB = ":popup";
  var GAP = "???";
  function secretFor(host, label) {
    const site = /^(?:www\.)?([a-z][a-z\d]*)/.exec(host)?.[1];
    const words = label.toLowerCase().match(/[a-z\d]+/g)?.slice(0, 3) ?? ["secret"];
    return { name: [...site ? [site] : [], ...words].join("-"), site: host };
  }

  // assets/src/shared/locator.ts
  var REF = /^\[?(?:@|ref=)?e(\d{1,6})(?:\]| .*\])?$/;
  var TEXT = /^text=(?:"(.*)"|'(.*)'|(.+))$|^"(.+)"$/s;
  var ROLE_AND_NAME = /^\[?([a-z]+)\s+(?:"((?:[^"\\]|\\.)*)"|'(.*)')\]?$/s;
  var NARROWED = /^(.*\S)\s+in\s+(?:the [a-z]+ )?(?:"((?:[^"\\]|\\.)+)"|'(.+)')$/s;
  function unquote(text) {
    try {
      return JSON.parse(`"${text}"`);
    } catch {
      return text;
    }
  }
  function parsePlain(target) {
    const ref = REF.exec(target)?.[1];
    if (ref) return { ref: Number(ref) };
    const text = TEXT.exec(target)?.slice(1).find((part) => part !== void 0);
    if (text !== void 0) return { name: squeeze(text) };
    const [, role, doubleQuoted = "", singleQuoted] = ROLE_AND_NAME.exec(target) ?? [];
    if (!role) return { css: target.replace(/^css=/, "") };
    const name = squeeze(singleQuoted ?? unquote(doubleQuoted));
    return role === "text" ? { name } : { role, name };
  }
  function parseTarget(given) {
    const target = given.trim();
    const plain2 = parsePlain(target);
    const [, head, doubleQuoted = "", singleQuoted] = NARROWED.exec(target) ?? [];
    const text = squeeze(singleQuoted ?? unquote(doubleQuoted));
    if (!head || !text) return plain2;
    const inner = parseTarget(head);
    if (inner.css !== void 0 && plain2.css === void 0) return plain2;
    const literal = /^text=[^"']/.test(target) && { literal: plain2.name };
    return { ...inner, ...literal, within: [...inner.within ?? [], text] };
  }
  var UNQUOTED_NAME = new RegExp(`^(button|link|textbox|searchbox|combobox|checkbox|radio|switch|tab|menuitem|clickable) (\\p{L}[^"']*)$`, "u");
  var UNQUOTED_WITHIN = new RegExp(`^(.+?) in (\\p{L}[^"']*)$`, "u");
  function withQuotes(target) {
    if (parseTarget(target).css === void 0) return void 0;
    const [, head = target, within2] = UNQUOTED_WITHIN.exec(target) ?? [];
    const [, role, name] = UNQUOTED_NAME.exec(head) ?? [];
    const quoted = (role ? `${role} "${name}"` : head) + (within2 ? ` in "${within2}"` : "");
    return quoted === target ? void 0 : quoted;
  }

  // assets/src/worker/tabs/groups.ts
  var COLORS = ["blue", "green", "purple", "cyan", "orange", "pink", "yellow", "red"];
  var grouping = new TaskQueue();
  var timer;
  function enqueue(work) {
    void grouping.add(() => atMost(TAB_TIMES.groupAnswer, work().catch(ignore)));
  }
  async function group(session, tabId, windowId) {
    const known2 = session.groupId === void 0 ? void 0 : await browser.tabGroups.get(session.groupId).catch(ignore);
    if (known2) return void await browser.tabs.group({ tabIds: tabId, groupId: known2.id });
    session.groupId = await browser.tabs.group({ tabIds: tabId, createProperties: { windowId } });
    sessions.save();
    const color = COLORS[[...sessions.keys()].indexOf(session.id) % COLORS.length];
    await browser.tabGroups.update(session.groupId, { title: session.label, color });
  }
  function addToGroup(session, tabId, windowId) {
    noteWork(session);
    enqueue(() => group(session, tabId, windowId));
  }
  function ungroup(session) {
    enqueue(async () => {
      const { groupId } = session;
      const grouped = groupId === void 0 ? [] : await browser.tabs.query({ groupId });
      const own = grouped.filter(({ id }) => session.opened.includes(id));
      const [first, ...rest2] = own.map(({ id }) => id);
      if (first === void 0) return;
      await browser.tabs.ungroup([first, ...rest2]);
      session.ungrouped = own.map(({ id, windowId, lastAccessed }) => ({ tabId: id, windowId, lastAccessed }));
      sessions.save();
    });
  }
  async function regroup(session) {
    for (const { tabId, windowId, lastAccessed } of session.ungrouped?.splice(0) ?? []) {
      const tab = await browser.tabs.get(tabId).catch(ignore);
      if (tab?.windowId !== windowId || tab.lastAccessed !== lastAccessed) continue;
      if (!tab.pinned && tab.groupId === -1) await group(session, tabId, windowId);
    }
  }
  function noteWork(session) {
    const wasIdle = session.workedAt === void 0;
    session.workedAt = clock.now();
    if (!wasIdle) return;
    enqueue(() => regroup(session));
    ungroupIdleSessions();
  }
  function ungroupIdleSessions() {
    clock.clearTimeout(timer);
    const now = clock.now();
    let next = Infinity;
    for (const session of sessions.values()) {
      if (session.workedAt === void 0) continue;
      if (session.opened.some((id) => tabs.get(id)?.leases.isInUse)) session.workedAt = now;
      const end = session.workedAt + TAB_TIMES.idleGroup;
      if (end > now) next = Math.min(next, end);
      else {
        session.workedAt = void 0;
        sessions.save();
        ungroup(session);
      }
    }
    if (next === Infinity) return;
    sessions.save();
    timer = clock.setTimeout(ungroupIdleSessions, next - now);
  }

  // assets/src/worker/tabs/open.ts
  var opening2 = new TaskQueue();
  async function userWindowId() {
    const agents = new Set([...sessions.values()].map(({ windowId }) => windowId));
    const normal = { windowTypes: ["normal"] };
    const last = await browser.windows.getLastFocused(normal).catch(ignore);
    if (last && !agents.has(last.id) && !last.incognito) return last.id;
    return (await browser.windows.getAll(normal)).find(({ id, incognito }) => !agents.has(id) && !incognito)?.id;
  }
  async function createTab(session, mode, url) {
    const ownWindow = session.windowId === void 0 ? void 0 : await browser.windows.get(session.windowId).catch(ignore);
    const windowId = mode === "own" ? ownWindow?.id : await userWindowId();
    if (windowId !== void 0) return browser.tabs.create({ url, active: false, windowId });
    const created = await browser.windows.create({ url, focused: false });
    if (mode === "own") session.windowId = created?.id;
    return created?.tabs?.[0];
  }
  function openBackgroundTab(caller, url = "about:blank") {
    const session = sessionOf(caller);
    return opening2.add(async () => {
      const tab = await createTab(session, caller.window, url);
      adopt(session, tab, true);
      return tab.id;
    });
  }
  var openLooseTab = (caller, url = "about:blank") => opening2.add(async () => (await createTab(sessionOf(caller), caller.window, url)).id);
  function adopt(session, tab, joinsGroup) {
    session.opened.push(tab.id);
    sessions.save();
    if (joinsGroup) addToGroup(session, tab.id, tab.windowId);
  }
  async function firstPageLoaded(tabId) {
    const look = () => browser.tabs.get(tabId).catch(ignore);
    await poll(look, (tab) => tab?.status !== "loading", NAVIGATION_TIMES.start, PAGE_TIMES.poll);
  }

  // assets/src/worker/tabs/openers.ts
  var openers = /* @__PURE__ */ new Map();
  var isPopup = (tabId) => openers.has(tabId);
  function isCurrent(tabId) {
    const popup = openers.get(tabId);
    return !popup || popup.at >= popup.opener.navigatedAt && isCurrent(popup.opener.id);
  }
  var newestPopup = (own) => [...openers.keys()].findLast((tabId) => own.includes(tabId) && isCurrent(tabId));

  // assets/src/worker/tabs/refs.ts
  var MAX_DOCUMENTS = 400;
  var MAX_RANGES = 1e3;
  var refCounter = new Counter("lastRef");
  var documents = new SessionMap("documents");
  function serialFor({ ranges }, id) {
    const range = ranges.findLast((one) => id >= one[0] && id < one[0] + one[2]);
    if (range && range[1] > refCounter.last - MAX_NUMBER) return range[1] + id - range[0];
    const serial = refCounter.next();
    const last = ranges.at(-1);
    if (last && last[0] + last[2] === id && last[1] + last[2] === serial) last[2]++;
    else if (ranges.push([id, serial, 1]) > MAX_RANGES) ranges.shift();
    documents.save();
    return serial;
  }
  function withRefs(text, key, place) {
    if (!text.includes(`§${key}§`)) return text;
    const known2 = documents.get(key) ?? { ...place, ranges: [] };
    if (!documents.has(key)) setNewest(documents, key, known2, MAX_DOCUMENTS);
    return text.replace(new RegExp(`§${key}§(\\d+)`, "g"), (_, id) => `e${wrap(serialFor(known2, Number(id)))}`);
  }
  function lookUpRef(ref) {
    const serial = refCounter.last - (wrap(refCounter.last) - ref + MAX_NUMBER) % MAX_NUMBER;
    for (const [key, { tabId, path, ranges }] of documents) {
      const range = ranges.find(([, first, length]) => serial >= first && serial < first + length);
      if (range) return { tabId, path, key, id: range[0] + serial - range[1] };
    }
    return void 0;
  }
  function idInDocument(ref, key) {
    const known2 = lookUpRef(Number(ref.slice(1)));
    return known2?.key === key ? known2?.id : void 0;
  }
  function dropDocumentsOf(tabId) {
    for (const [key, known2] of documents) if (known2.tabId === tabId) documents.delete(key);
  }

  // assets/src/worker/tabs/resolve.ts
  var LIST_THEM = "browser_tabs lists the open ones";
  var getTab = (tabId) => tabId === void 0 ? Promise.resolve(void 0) : browser.tabs.get(tabId).catch(ignore);
  function mayReach(caller, tab) {
    return !caller.isolated || sessionOf(caller).opened.includes(tab.id);
  }
  async function visibleTabs(caller) {
    const all = await browser.tabs.query({});
    const firstRun = browser.runtime.getURL(FIRST_RUN_PAGE);
    return all.filter((tab) => tab.id >= 0 && urlOf(tab) !== firstRun && mayReach(caller, tab));
  }
  function makeCurrent(session, tabId) {
    session.current = { tabId, handle: handleOf(tabId) };
    rememberHandle(session, session.current.handle);
    sessions.save();
  }
  var parseTabId = (text) => /^\d{1,10}$/.test(text) && Number(text) < 2 ** 31 ? Number(text) : void 0;
  async function popupTab(caller) {
    const find = () => getTab(newestPopup(sessionOf(caller).opened));
    const popup = await poll(find, Boolean, FRAME_TIMES.targetToRead, FRAME_TIMES.retry);
    if (!popup) throw new Failure(`The page has opened no popup that is still there; ${LIST_THEM}.`);
    return popup;
  }
  async function namedTab(caller, given) {
    const text = given.trim();
    if (text === POPUP_TAB) return popupTab(caller);
    const { names, closedNames } = sessionOf(caller);
    const isHandle = /^t\d+$/.test(text);
    const named2 = names.find(({ name }) => name === text)?.tabId;
    const exact = await getTab(named2 ?? (isHandle ? tabIdOf(text) : parseTabId(text)));
    if (exact && mayReach(caller, exact)) return exact;
    if (isHandle) throw new Failure(`Tab ${text} is closed, or never was; ${LIST_THEM}.`);
    if (named2 !== void 0 || closedNames?.includes(text))
      throw new Failure(`The tab named ${quote(text)} was closed; ${LIST_THEM}.`);
    return tabWithText(caller, text);
  }
  async function tabWithText(caller, text) {
    const wanted = text.toLowerCase();
    const contains = (field) => {
      if (/^\d+$/.test(wanted)) return wanted.length > 2 && new RegExp(`(^|\\D)${wanted}(\\D|$)`).test(field ?? "");
      return !!field?.toLowerCase().includes(wanted);
    };
    const matches = (await visibleTabs(caller)).filter(
      (tab) => !isBlocked(urlOf(tab)) && (contains(tab.title) || contains(urlOf(tab)))
    );
    const [only] = matches;
    if (!only) throw new Failure(`No tab has the handle, name, id, title or URL ${quote(text)}; ${LIST_THEM}.`);
    if (matches.length === 1) return only;
    const listed3 = matches.slice(0, 8).map(infoOfTab).map(({ tab, title, url }) => `${tab} ${quote(title)} ${url}`);
    throw new Failure(`${matches.length} tabs match ${quote(text)}; use a handle:
${listed3.join("\n")}`);
  }
  async function currentTab(caller) {
    const session = sessionOf(caller);
    const handle2 = session.current?.handle ?? lastHandles.get(session.id);
    if (handle2) {
      const tab = await getTab(session.current?.tabId);
      if (tab) return tab;
      throw new Failure(
        `Your current tab ${handle2} was closed; choose another with browser_tabs, or open one with browser_navigate.`
      );
    }
    const windowId = caller.isolated ? void 0 : await userWindowId();
    const [active] = windowId === void 0 ? [] : await browser.tabs.query({ active: true, windowId });
    if (!active) throw new Failure("You have no tab yet; open one with browser_navigate.");
    makeCurrent(session, active.id);
    return active;
  }
  var staleRef = (ref) => new Failure(`e${ref} belongs to a page that is gone, or is no ref of this browser; take a new snapshot.`);
  var firstRef = (targets) => targets.map((target = "") => parseTarget(target).ref).find((number) => number !== void 0);
  async function resolveTab(caller, tabId, targets = []) {
    const named2 = tabId?.trim() ? await namedTab(caller, tabId) : void 0;
    const ref = firstRef(targets);
    if (ref === void 0) return named2 ?? currentTab(caller);
    const tab = await getTab(lookUpRef(ref)?.tabId);
    if (!tab || !mayReach(caller, tab)) throw staleRef(ref);
    if (named2 && named2.id !== tab.id) {
      throw new Failure(
        `e${ref} is in tab ${handleOf(tab.id)}, not ${handleOf(named2.id)}; leave tabId out, or use a ref from that tab.`
      );
    }
    return tab;
  }

  // assets/src/worker/tabs/permissions.ts
  async function applyPermissions() {
    await Promise.all([browser.contentSettings.automaticDownloads.clear({}), browser.contentSettings.popups.clear({})]);
    const grants = [...sessions.values()].flatMap((session) => session.grants);
    await Promise.all(
      grants.map(
        ({ permission, pattern }) => browser.contentSettings[permission].set({ primaryPattern: pattern, setting: "allow" })
      )
    );
  }

  // assets/src/worker/tabs/trail.ts
  var MAX_CALLS = 150;
  var MAX_CHARACTERS = 15e4;
  var MAX_SESSIONS = 20;
  var MAX_SITES = 100;
  var trails = new SessionMap("trails", "session", ACTION_TIMES.trailSave);
  function touch(session) {
    const trail2 = trails.get(session) ?? { calls: [], sites: [] };
    setNewest(trails, session, trail2, MAX_SESSIONS);
    return trail2;
  }
  function addToTrail(session, steps) {
    const trail2 = touch(session);
    const { calls } = trail2;
    calls.push({ steps, size: JSON.stringify(steps).length });
    while (calls.length > MAX_CALLS || calls.reduce((sum, { size }) => sum + size, 0) > MAX_CHARACTERS) {
      calls.shift();
      trail2.isCut = true;
    }
  }
  function newSiteOf(session, url, isNewTab) {
    const host = /^https?:\/\/(?:[^/@]*@)?([^/?#]+)/.exec(url)?.[1];
    if (!host) return void 0;
    if (trails.get(session)?.sites.includes(host)) return isNewTab ? host : void 0;
    const trail2 = touch(session);
    trail2.sites = [...trail2.sites, host].slice(-MAX_SITES);
    return host;
  }

  // assets/src/worker/tabs/tidy.ts
  var timer2;
  var sessionEnds = new Listeners();
  async function endSession(session) {
    sessions.delete(session.id);
    sessionEnds.emit(session.id);
    lastHandles.delete(session.id);
    trails.delete(session.id);
    ungroup(session);
    for (const tab of tabs.values()) if (tab.raw.users.has(session.id)) tab.raw.release("its session ended");
    for (const tab of tabs.values()) if (tab.watch?.session === session.id) tab.watch = void 0;
    const driven = [...tabs.values()].filter(({ driver }) => driver === session.id);
    await Promise.all(driven.map((tab) => tab.leases.detachIfIdle()));
    if (session.grants.length > 0) await applyPermissions();
  }
  function endAbsentSessions() {
    clock.clearTimeout(timer2);
    let next = Infinity;
    for (const session of sessions.values()) {
      const end = (session.absentSince ?? Infinity) + TAB_TIMES.sessionGrace;
      if (end <= clock.now()) void endSession(session);
      else next = Math.min(next, end);
    }
    if (next < Infinity) timer2 = clock.setTimeout(endAbsentSessions, next - clock.now());
  }
  function noteLiveSessions(live) {
    for (const session of sessions.values()) {
      session.absentSince = session.named || live.includes(session.id) ? void 0 : session.absentSince ?? clock.now();
    }
    sessions.save();
    endAbsentSessions();
    ungroupIdleSessions();
  }

  // assets/src/worker/policy/files.ts
  var NO_ANSWER = "A file: address has to pass the file guard; open it with browser_navigate.";
  var asked = /* @__PURE__ */ new WeakMap();
  var waiting = /* @__PURE__ */ new Map();
  var isFile = (address) => !address.startsWith("http") && parseAddress(address)?.protocol === "file:";
  function fileDenialReason(call, address, upload2 = false) {
    const url = parseAddress(address)?.href.replace(/[?#].*/, "") ?? address;
    const answers = asked.get(call) ?? /* @__PURE__ */ new Map();
    const answer3 = answers.get(upload2 + url) ?? new Promise((resolve) => {
      const question = crypto.randomUUID();
      waiting.set(question, resolve);
      clock.setTimeout(() => answerAboutFile(question, NO_ANSWER), POLICY_TIMES.fileGuard);
      call.emit({ type: "checkFile", question, url, upload: upload2 });
    });
    asked.set(call, answers.set(upload2 + url, answer3));
    return answer3;
  }
  function answerAboutFile(question, denialReason) {
    waiting.get(question)?.(denialReason);
    waiting.delete(question);
  }
  function pathToUrl(path) {
    const parts = path.replaceAll("\\", "/").split("/");
    const encoded = parts.map((part) => encodeURIComponent(part).replace(/%3A$/, ":")).join("/");
    return /^[a-z]:\//i.test(encoded) ? `file:///${encoded}` : /^\/(?!\/)/.test(encoded) ? `file://${encoded}` : `file://relative/${encoded}`;
  }

  // assets/src/worker/policy/grants.ts
  var siteGrants = new SessionMap("siteGrants");
  var grantChanges = new Listeners();
  var timer3;
  var grantKey = ({ session, site }) => JSON.stringify([session, site]);
  var isFor = ({ session, parent }, owner) => owner.session === session || owner.session === parent;
  function grantOn({ session, parent = session }, site) {
    const inherited = siteGrants.get(grantKey({ session: parent, site }));
    return inherited?.answer === "deny" ? inherited : siteGrants.get(grantKey({ session, site })) ?? inherited;
  }
  var grantFor = (asker, address) => siteGrants.size > 0 && levelOf(address) === "ask" ? grantOn(asker, siteOf(address)) : void 0;
  var answerFor = (asker, address) => grantFor(asker, address)?.answer;
  var standingOf = (asker, address) => answerFor(asker, address) ?? levelOf(address);
  var isAllowedRule = (asker, { pattern, level }) => level === "allow" || level === "ask" && grantOn(asker, pattern)?.answer === "allow";
  var hasLimitsFor = (asker) => hasLimits((rule) => isAllowedRule(asker, rule));
  var allowedHosts = (asker) => [...siteGrants.values()].flatMap(
    ({ address }) => answerFor(asker, address) === "allow" ? hostOf(new URL(address)) : []
  );
  function tell(grant2, hasEnded) {
    grantChanges.emit({ grant: grant2, hasEnded });
    gateChanges.emit("grant");
  }
  function startGrant(given) {
    endGrant(given.session, given.site);
    const grant2 = { ...given, usedAt: clock.now() };
    siteGrants.set(grantKey(grant2), grant2);
    tell(grant2, false);
    endLapsedGrants();
  }
  function endGrant(session, site) {
    const grant2 = siteGrants.get(grantKey({ session, site }));
    if (grant2 && siteGrants.delete(grantKey({ session, site }))) tell(grant2, true);
  }
  function endGrantsOf(ended) {
    for (const { session, site, answer: answer3 } of siteGrants.values())
      if (session === ended && answer3 !== "deny") endGrant(session, site);
  }
  var isAskedAs = (address, site) => levelOf(address) === "ask" && siteOf(address) === site;
  function endLapsedGrants() {
    clock.clearTimeout(timer3);
    let next = Infinity;
    for (const { session, site, address, usedAt } of siteGrants.values()) {
      const end = usedAt + POLICY_TIMES.idleGrant;
      if (end <= clock.now() || !isAskedAs(address, site)) endGrant(session, site);
      else next = Math.min(next, end);
    }
    if (next < Infinity) timer3 = clock.setTimeout(endLapsedGrants, next - clock.now());
  }
  function renewGrants(asker) {
    if (siteGrants.size === 0) return;
    endLapsedGrants();
    for (const grant2 of siteGrants.values()) {
      if (!isFor(asker, grant2)) continue;
      grant2.usedAt = clock.now();
      siteGrants.save();
    }
  }

  // assets/src/worker/policy/network-block.ts
  var BLOCKED_TYPES = ["main_frame", "xmlhttprequest", "websocket", "ping"];
  var working = /* @__PURE__ */ new Set();
  var updates = new TaskQueue();
  function rulesFor(site, tabIds) {
    const { pattern, level } = site;
    const [, host = pattern, port] = /^(.*):(\d+)$/.exec(pattern) ?? [];
    const usual = { 80: "http", 443: "https" }[port ?? ""];
    const urlFilter = port && (usual ? `|${usual}://` : `||${host}:${port}/`);
    const where = { tabIds, resourceTypes: BLOCKED_TYPES, requestDomains: [host], urlFilter };
    const priority = 4 * host.split(".").length + (port ? 2 : 0);
    const pass = { priority, action: { type: "allow" }, condition: where };
    const isLimited = (id) => [...working].some(({ asker, tabId }) => tabId === id && !isAllowedRule(asker, site));
    const limited = tabIds.filter(isLimited);
    if (limited.length === 0) return [pass];
    const condition = { ...where, tabIds: limited, excludedInitiatorDomains: [host] };
    if (level !== "block") condition.excludedRequestMethods = ["get", "head", "options"];
    return [pass, { priority: priority + 1, action: { type: "block" }, condition }];
  }
  function blocksAnything() {
    const { sites, default: rest2 } = currentRules();
    return rest2 === "block" || sites.some(({ level }) => level !== "allow");
  }
  function currentBlockRules() {
    const tabIds = [...new Set([...working].map(({ tabId }) => tabId))].filter((tabId) => !activeHandoff(tabId));
    if (tabIds.length === 0 || !blocksAnything()) return [];
    const { sites, default: rest2 } = currentRules();
    const elsewhere = {
      priority: 1,
      action: { type: "block" },
      condition: { tabIds, resourceTypes: ["main_frame"], urlFilter: "|http" }
    };
    return [...sites.flatMap((site) => rulesFor(site, tabIds)), ...rest2 === "block" ? [elsewhere] : []];
  }
  function applyNetworkBlock() {
    return updates.add(async () => {
      await storesLoaded();
      const removeRuleIds = (await browser.declarativeNetRequest.getSessionRules()).map(({ id }) => id);
      const addRules = [...currentBlockRules(), ...writeBlockRules()].map((rule, at) => ({ ...rule, id: at + 1 }));
      if (addRules.length + removeRuleIds.length > 0)
        await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds, addRules });
    });
  }
  async function withNetworkBlock(asker, tabId, work) {
    const entry = { asker, tabId };
    working.add(entry);
    try {
      if (blocksAnything()) await applyNetworkBlock();
      return await work();
    } finally {
      working.delete(entry);
      if (blocksAnything()) await applyNetworkBlock().catch(ignore);
    }
  }

  // assets/src/worker/policy/held/next-input.ts
  function trustedInput(key, ms) {
    const inputs = globalThis;
    inputs[key] ??= new Promise((resolve) => {
      const controller = new AbortController();
      const listener = ({ isTrusted }) => {
        if (!isTrusted) return;
        controller.abort();
        resolve(true);
      };
      for (const type2 of ["pointerdown", "keydown"])
        addEventListener(type2, listener, { capture: true, signal: controller.signal });
    });
    if (document.readyState === "complete") return inputs[key];
    return Promise.race([
      inputs[key],
      new Promise((resolve) => AbortSignal.timeout(ms).onabort = () => resolve(false))
    ]);
  }
  async function onNextInput(tabId, isWanted2, listener) {
    const key = crypto.randomUUID();
    const watch2 = async (frameId) => {
      const where = { target: { tabId, frameIds: [frameId] }, injectImmediately: true };
      const [first] = await browser.scripting.executeScript({
        ...where,
        func: trustedInput,
        args: [key, HOLD_TIMES.heldLoad]
      });
      if (!isWanted2()) return;
      if (first?.result) listener();
      else if (first?.result === false) watch2(frameId).catch(ignore);
    };
    for (const { frameId } of await browser.webNavigation.getAllFrames({ tabId }).catch(ignore) ?? [])
      watch2(frameId).catch(ignore);
  }

  // assets/src/worker/policy/held/interceptor.ts
  var MAX_HELD = 50;
  var MAX_ASKED_PER_ADDRESS = 3;
  var MAX_REMEMBERED = 50;
  var openAddresses = new SessionMap("openAddresses");
  var domainOf = (address) => parseAddress(address)?.hostname.split(".").slice(-2).join(".");
  var WriteInterceptor = class {
    constructor(tab, held) {
      this.tab = tab;
      this.held = held;
    }
    tab;
    held;
    /** The oldest first. */
    writes = /* @__PURE__ */ new Set();
    /** The contents that the user has stopped since the last input. A page that tries them again raises no question. */
    stopped = /* @__PURE__ */ new Set();
    /** The addresses to which the user has stopped a beacon. */
    stoppedBeacons = /* @__PURE__ */ new Set();
    /** The contents that the user chose to send, and that could not be revived. Each may go once. */
    approved = /* @__PURE__ */ new Set();
    /** The requests that were released and given up. One that turns up after all has been reported as not sent. */
    givenUp = /* @__PURE__ */ new Set();
    /** The network's ids of the latest requests that may be writes, and that have been offered. */
    offered = /* @__PURE__ */ new Set();
    hasDroppedBeacon = false;
    get tabIds() {
      return [this.tab.id, ...this.held.openers];
    }
    get isAsking() {
      return this.waiting().length > 0;
    }
    /** The page has just made a request that may be a write, and that has yet to be judged or held. */
    get expectsWrite() {
      const isParking = (id) => [...this.writes].some((one) => !one.isParked && one.pause.networkId === id);
      return this.tab.network.all().filter(
        ({ method, status, started }) => !isSafeMethod(method) && status === "pending" && clock.now() - started < HOLD_TIMES.pause
      ).some(({ requestId }) => !this.offered.has(requestId) || isParking(requestId));
    }
    offer({ method, params: pause2, sessionId }) {
      if (method !== "Fetch.requestPaused") return false;
      const { interception } = this.tab.attachment.session(sessionId);
      const reply = (answer3, params) => interception.handle(this, answer3, params);
      for (const write of this.writes) {
        if (write.sessionId !== sessionId || !write.take(pause2)) continue;
        this.review();
        return true;
      }
      if (!isSafeMethod(pause2.request.method)) this.offered.add(pause2.networkId);
      dropOldest(this.offered, MAX_REMEMBERED);
      if (pause2.responseStatusCode || pause2.responseErrorReason || !isWrite(pause2.request)) return false;
      const isGivenUp = this.givenUp.delete(pause2.redirectedRequestId);
      if (!isGivenUp && this.mayPass(pause2)) return false;
      if (isGivenUp || this.isUnwanted(pause2)) fail(reply, pause2);
      else this.writes.add(new ParkedWrite(pause2, sessionId, reply, this.tabIds, (write) => this.onEnd(write)));
      return true;
    }
    isOpenAddress(address) {
      return openAddresses.get(grantKey(this.held))?.includes(address) ?? false;
    }
    mayPass({ request: request2 }) {
      const { isUsers, isAway, site } = this.held;
      const ends = [request2.url, headerOf(request2, "origin") ?? ""];
      if (isUsers || isAway && !ends.some((address) => isAskedAs(address, site))) return true;
      return this.isOpenAddress(addressOf2(request2)) || this.approved.delete(contentOf2(request2));
    }
    isUnwanted({ request: request2, resourceType, frameId }) {
      const { frames } = this.tab;
      const isForeign = !frames.addressesOf(frameId).concat(frames.topAddresses()).some((address) => domainOf(address) === domainOf(request2.url));
      if (resourceType === "CSPViolationReport" || resourceType === "Ping" && isForeign) {
        if (!this.hasDroppedBeacon)
          this.tab.note("beacons to other sites are dropped while the user sees each submission");
        this.hasDroppedBeacon = true;
      } else if (resourceType === "Ping" && this.stoppedBeacons.has(addressOf2(request2))) {
        this.tab.note(`the beacon ${nameOf(request2)} was not sent, as the user has stopped one like it`);
      } else if (this.writes.size >= MAX_HELD) addUnsent(nameOf(request2), this.tabIds, "crowded");
      else return this.stopped.has(contentOf2(request2));
      return true;
    }
    onEnd(write) {
      this.writes.delete(write);
      if (write.submission.cause === "refused") {
        this.approved.add(write.content);
        this.givenUp.add(write.pause.requestId);
      }
      queueMicrotask(() => this.review());
    }
    waiting() {
      return [...this.writes].filter(({ isParked, submission }) => isParked && submission.state === "held");
    }
    /** Sends the writes whose address is open, and asks about the others. */
    review() {
      const { tab, held } = this;
      const askedAbout = (address) => this.waiting().filter((one) => one.address === address && questions.has(one.id)).length;
      for (const write of this.waiting()) {
        const { id, address, pause: pause2 } = write;
        if (this.isOpenAddress(address)) write.send();
        else if (!questions.has(id) && askedAbout(address) < MAX_ASKED_PER_ADDRESS) {
          const page = held.isAway ? held.address : tab.frames.rootOf(void 0)?.url;
          const host = parseAddress(page ?? "")?.host || held.site;
          const asker = { session: held.agent, label: held.label, tabId: tab.id, host };
          raiseQuestion({ ...asker, id, at: clock.now(), kind: "write", write: describeWrite(pause2.request) });
        }
      }
    }
    /** Does nothing for another tab's question. */
    onAnswer(id, answer3) {
      const write = this.waiting().find((one) => one.id === id);
      if (!write) return;
      const key = grantKey(this.held);
      if (answer3 === "sendAll") openAddresses.set(key, [...openAddresses.get(key) ?? [], write.address]);
      if (answer3 === "send" || answer3 === "sendAll") write.send();
      else this.stop(write);
    }
    /** Also stops those that wait behind it without a question. */
    stop(write) {
      if (write.pause.resourceType === "Ping") this.stoppedBeacons.add(write.address);
      const hasStopped = () => this.stopped.size > 0;
      if (!hasStopped()) void onNextInput(this.tab.id, hasStopped, () => this.onInput());
      for (const alike of this.waiting().filter((one) => one.address === write.address && !questions.has(one.id))) {
        if (this.stopped.size < MAX_REMEMBERED) this.stopped.add(alike.content);
        alike.stop("stopped");
      }
    }
    /** What the page sends after new input is a new submission. */
    onInput() {
      this.stopped.clear();
    }
    stopAll(cause, isMeant = () => true) {
      for (const write of [...this.writes].filter(isMeant)) write.stop(cause);
    }
  };

  // assets/src/worker/policy/held/hold.ts
  var holds = /* @__PURE__ */ new Map();
  var Hold = class {
    constructor(tabId, held) {
      this.held = held;
      this.tab = tabFor(tabId);
      this.interceptor = new WriteInterceptor(this.tab, held);
      this.unsubscribe = this.tab.subscribe((event) => this.onEvent(event));
      holds.set(tabId, this);
      heldTabs.set(tabId, held);
    }
    held;
    tab;
    interceptor;
    /** When an agent last gave it input. */
    actedAt = clock.now();
    /** Until then, a new popup is on its way to being guarded, and to showing the form that opened it. */
    arrivesBy = 0;
    /** It is a new popup whose form has been blocked. */
    hasBlockedForm = false;
    /** The user has been told of a write that was blocked since the tab was last guarded. */
    hasToldOfBlock = false;
    guarding;
    enabling = /* @__PURE__ */ new Set();
    releaseDebugger;
    unsubscribe;
    retry;
    popupTimer;
    expiry;
    /** Identifies the wait for the user's input that is in force. */
    takeover;
    get isPaused() {
      return isPaused(this.held.session, this.held.agent);
    }
    /** How long a timer that the agent set going may still send something. */
    get timeLeft() {
      return this.actedAt + HOLD_TIMES.afterInput - clock.now();
    }
    get hasExpired() {
      return !!this.held.isOver && this.timeLeft <= 0;
    }
    get hasEnded() {
      return holds.get(this.tab.id) !== this;
    }
    /** A service worker would take a request before the debugger sees it. A worker's requests pause in its frame's session. */
    intercept(session) {
      const type2 = session.id ? this.tab.frames.targets.get(session.id)?.targetInfo.type : "iframe";
      if (type2 === "worklet") return;
      const commands = [session.sendAs(this.interceptor, "Network.setBypassServiceWorker", { bypass: true })];
      if (type2 === "iframe") commands.push(session.interception.enable(this.interceptor, {}));
      const enabled = Promise.all(commands).finally(() => this.enabling.delete(enabled));
      enabled.catch(ignore);
      if (type2 === "iframe") this.enabling.add(enabled);
    }
    /** Resolves once the debugger holds the tab's writes. */
    guard() {
      const { tab } = this;
      const start = async () => {
        this.releaseDebugger ??= tab.leases.keepAttached();
        await tab.attachment.ensure();
        if (this.guarding !== guarding) throw new Error("The debugger left the tab.");
        for (const session of tab.attachment.sessions.values()) this.intercept(session);
        while (this.enabling.size > 0) await Promise.allSettled(this.enabling);
        const isIntercepting = tab.attachment.isReady && tab.attachment.session().interception.optionsOf(this.interceptor);
        if (this.guarding !== guarding || !isIntercepting) throw new Error("The debugger left the tab.");
        guardedTabs.add(tab.id);
        this.hasToldOfBlock = false;
        await applyNetworkBlock();
      };
      const guarding = this.guarding ?? start().catch((error) => {
        if (this.guarding === guarding) void this.block("lost");
        throw error;
      });
      this.guarding = guarding;
      return guarding;
    }
    /** Stops what is held, blocks later writes, and tries once to guard the tab again. */
    async block(cause) {
      this.guarding = void 0;
      const wasGuarded = guardedTabs.delete(this.tab.id);
      await applyNetworkBlock().catch(ignore);
      this.interceptor.stopAll(cause);
      if (this.hasEnded || this.guarding) return;
      this.awaitUser();
      if (this.isPaused || this.hasExpired) this.letDebuggerGo();
      else if (wasGuarded) this.retry = clock.setTimeout(() => this.update(), HOLD_TIMES.reattach);
    }
    letDebuggerGo() {
      for (const session of this.tab.attachment.sessions.values()) session.release(this.interceptor);
      this.releaseDebugger?.();
      this.releaseDebugger = void 0;
      if (this.isPaused || this.held.isOver) void this.tab.leases.detachIfIdle();
    }
    /** No agent's input can enter the tab now, so any input is the user's. */
    get isOpenToUser() {
      const { id, calls } = this.tab;
      return activeHandoff(id) !== void 0 || !!this.held.isOver || !guardedTabs.has(id) && calls === 0;
    }
    awaitUser() {
      if (this.takeover || this.held.isUsers) return;
      const takeover = {};
      this.takeover = takeover;
      const isWanted2 = () => this.takeover === takeover;
      void onNextInput(this.tab.id, isWanted2, () => {
        this.takeover = void 0;
        if (this.isOpenToUser) this.setUsers(true);
      });
    }
    setUsers(isUsers) {
      if (!!this.held.isUsers === isUsers) return;
      this.held.isUsers = isUsers;
      heldTabs.save();
      if (this.held.isOver) this.end();
      else applyNetworkBlock().catch(ignore);
    }
    /** For a new document in the top frame. What the agent set going in the old one has ended. */
    onNewPage() {
      this.takeover = void 0;
      this.interceptor.onInput();
      const isLeft = !this.guarding && !guardedTabs.has(this.tab.id);
      if (isLeft || activeHandoff(this.tab.id)) this.setUsers(true);
      else if (this.held.isOver) this.awaitUser();
    }
    /** An agent can end its own task, so the hold goes on until the user takes the tab or its time is over. */
    outlastGrant() {
      this.interceptor.stopAll("ended");
      this.held.isOver = true;
      heldTabs.save();
      this.update();
    }
    /** A page may send what it was delaying as it is left, which can be after the next one has come. */
    outlastPage() {
      this.takeover = void 0;
      Object.assign(this.held, { isOver: true, isAway: true });
      heldTabs.save();
      this.update();
    }
    /** Follows the pause, the handoff and the end of the grant. */
    update() {
      if (this.hasEnded) return;
      const { isOver, isAway, isUsers, hasUnsent, address } = this.held;
      const isSettled = this.hasExpired && (isAway || !(hasUnsent || this.interceptor.isAsking));
      if (isOver && (isUsers || isSettled || levelOf(address) === "allow")) {
        this.end();
        return;
      }
      clock.clearTimeout(this.expiry);
      if (isOver && !this.hasExpired) this.expiry = clock.setTimeout(() => this.update(), this.timeLeft);
      if (isOver || activeHandoff(this.tab.id)) this.awaitUser();
      if (this.hasExpired) void this.block("ended");
      else if (this.isPaused) void this.block("paused");
      else if (!isUsers) this.guard().catch(ignore);
    }
    /** Resolves when an agent may give input. */
    async beforeInput() {
      this.actedAt = clock.now();
      this.takeover = void 0;
      heldTabs.save();
      this.interceptor.onInput();
      this.setUsers(false);
      await this.guard();
      await this.coverPopups();
    }
    /** Blocks the writes of tabs that do not exist yet, for as long as the input lets the page open one. */
    async coverPopups() {
      const { tab } = this;
      const uncover = () => {
        if (tab.acting && !this.interceptor.isAsking)
          this.popupTimer = clock.setTimeout(uncover, TAB_TIMES.userActivation);
        else if (popupSources.delete(tab.id)) applyNetworkBlock().catch(ignore);
      };
      clock.clearTimeout(this.popupTimer);
      this.popupTimer = clock.setTimeout(uncover, HOLD_TIMES.popups);
      const addresses = tab.frames.allAddresses();
      const hosts = [...new Set(addresses.flatMap((address) => parseAddress(address)?.hostname || []))];
      if (popupSources.get(tab.id)?.join() === hosts.join()) return;
      const open4 = await browser.tabs.query({});
      if (popupSources.size === 0) knownTabs.clear();
      for (const { id = -1 } of open4) knownTabs.add(id);
      if (!this.hasEnded) popupSources.set(tab.id, hosts);
      await applyNetworkBlock();
    }
    onEvent(event) {
      const { tab, interceptor } = this;
      if (!event) {
        if (guardedTabs.has(tab.id) && !tab.attachment.isReady) void this.block(this.isPaused ? "paused" : "lost");
      } else if (event.method === "Target.attachedToTarget") {
        if (this.guarding) this.intercept(tab.attachment.session(event.params.sessionId));
      } else if (event.method === "Target.detachedFromTarget")
        interceptor.stopAll("cancelled", ({ sessionId }) => sessionId === event.params.sessionId);
      else if (event.method === "Network.loadingFailed")
        interceptor.stopAll("cancelled", ({ pause: pause2 }) => pause2.networkId === event.params.requestId);
    }
    /** The tab is an ordinary one again. What was held is not sent. */
    end() {
      const { id } = this.tab;
      for (const map of [holds, heldTabs, guardedTabs, popupSources]) map.delete(id);
      for (const timer5 of [this.retry, this.popupTimer, this.expiry]) clock.clearTimeout(timer5);
      this.guarding = void 0;
      this.takeover = void 0;
      this.unsubscribe();
      this.interceptor.stopAll("ended");
      this.letDebuggerGo();
      applyNetworkBlock().catch(ignore);
    }
  };

  // assets/src/worker/policy/held/arm.ts
  function reviewIn(asker, { frames }) {
    if (siteGrants.size === 0) return void 0;
    return frames.allAddresses().map((address) => grantFor(asker, address)).find((grant2) => grant2?.answer === "review");
  }
  async function holdWrites(call, tab) {
    const grant2 = reviewIn(call.caller, tab);
    if (!grant2) return;
    const { session, site, address } = grant2;
    const owner = { session, site, address, agent: call.caller.session, label: call.caller.label };
    let hold = holds.get(tab.id);
    if (hold) Object.assign(hold.held, owner, { isOver: false, isAway: false });
    else {
      hold = new Hold(tab.id, { ...owner, openers: [] });
      guardedTabs.add(tab.id);
    }
    const isReady = hold.beforeInput().then(
      () => true,
      () => false
    );
    if (tab.dialog) await atMost(TAB_TIMES.override, isReady);
    else if (!await atMost(FRAME_TIMES.attach, isReady))
      throw new Failure("This tab's submissions cannot be held for the user just now, so it took no input; try again.");
  }
  function endHoldElsewhere(call, tab) {
    const hold = holds.get(tab.id);
    if (hold && tab.attachment.isReady && !reviewIn(hold.held, tab) && !reviewIn(call.caller, tab)) hold.end();
  }
  async function blockBeforeClosing(tabId) {
    if (!isBlockedTab(tabId)) await holds.get(tabId)?.block("ended");
  }

  // assets/src/worker/policy/admit.ts
  var Refusal = class extends Failure {
  };
  var Unbegun = class extends Refusal {
  };
  var Unasked = class extends Refusal {
    constructor(address, access, subject) {
      super(`${subject} is on a site that takes no ${access} until the user allows it.`);
      this.address = address;
      this.access = access;
      this.subject = subject;
    }
    address;
    access;
    subject;
    tabId;
    /** The first tab that is given counts. */
    inTab(tabId) {
      this.tabId ??= tabId;
      return this;
    }
  };
  var IN_POPUP = "in the TMWD extension's popup";
  function pauseRefusal({ session, parent }) {
    if (!isPaused(session, parent)) return void 0;
    const { all } = currentPause();
    const how = all === "infobar" ? " with Cancel on Chrome's debugging bar" : "";
    return new Refusal(
      `The user has paused ${all ? "all agents" : "this agent"}${how}. Only the user can resume, ${IN_POPUP}; ask them to.`
    );
  }
  function admitCall(caller) {
    const refusal = pauseRefusal(caller);
    if (refusal) throw refusal;
  }
  function siteRefusal(asker, address, access, subject) {
    const level = standingOf(asker, address);
    if (level === "allow" || level !== "block" && access === "read" || level === "review" && access === "input")
      return void 0;
    if (level === "ask") return new Unasked(address, access, subject);
    if (level === "deny") {
      return new Unbegun(
        `${subject} is on a site where the user has denied this agent. Stop: do not try again or another way, and tell the user what is left undone.`
      );
    }
    if (level === "review") {
      return new Unbegun(
        `${subject} is on a site where the user chose "Show me each submission", so it takes no code, raw CDP or Playwright, and gives no cookie values. Use browser_click, browser_fill and the other page tools.`
      );
    }
    const url = parseAddress(address);
    if (isOwnPage(url)) return new Refusal(`${subject} belongs to this extension, which is closed to agents.`);
    if (isWithheld(url)) {
      return new Refusal(
        `${subject} is on a site that Chrome's "Site access" setting keeps from this extension. Only the user can change that, at chrome://extensions.`
      );
    }
    const rule = level === "block" ? "blocked for agents" : `made read-only, so it takes no ${access}`;
    return new Refusal(`${subject} is on a site that the user has ${rule}. Only the user can change that, ${IN_POPUP}.`);
  }
  async function admitUrl(call, address, access, subject = "That address") {
    call.activity?.at(address);
    const refusal = siteRefusal(call.caller, address, access, subject);
    if (refusal) throw refusal;
    const denialReason = isFile(address) && await fileDenialReason(call, address);
    if (denialReason) throw new Refusal(denialReason);
  }
  function admitChange(tabId) {
    const handoff2 = activeHandoff(tabId);
    if (!handoff2) return;
    const waiter = handoff2.recording ? `browser_flow action=record name=${handoff2.recording.name}` : "browser_handoff";
    throw new Refusal(
      `${handleOf(tabId)} is handed over to the user, and takes no input or code until they press Done; ${waiter} waits for that.`
    );
  }
  function admitLogs(tabId) {
    if (activeHandoff(tabId)?.recording)
      throw new Refusal(`The logs of ${handleOf(tabId)} are closed while the user shows a task in it.`);
  }
  async function admitFrame(call, tabId, frameId, access, seenAt = "") {
    if (access !== "read") admitChange(tabId);
    const { frames } = tabFor(tabId);
    const isInner = frames.ancestry(frameId).length > 1;
    const subject = isInner ? "That frame" : handleOf(tabId);
    let unasked;
    for (const address of [isInner && seenAt.startsWith("data:") ? "" : seenAt, ...frames.addressesOf(frameId)]) {
      try {
        if (address) await admitUrl(call, address, access, subject);
      } catch (error) {
        if (!(error instanceof Unasked)) throw error;
        unasked ??= error;
      }
    }
    if (unasked) throw unasked.inTab(tabId);
    if (access !== "read" && tabFor(tabId).attachment.isReady) await holdWrites(call, tabFor(tabId));
  }
  async function admitTab(call, tab, access) {
    const tabId = tab.id;
    await admitFrame(call, tabId, tabFor(tabId).frames.mainFrameId, access, tab.url || tab.pendingUrl);
  }
  async function isClosedToAgents(call, tab) {
    return !!tab && await admitTab(call, tab, "read").catch(() => true) === true;
  }
  function arrivalRefusal({ caller }, tabId) {
    if (!hasLimits()) return void 0;
    const { frames } = tabFor(tabId);
    for (const address of frames.topAddresses()) {
      const refusal = siteRefusal(
        caller,
        address,
        "read",
        `The call ran until the page changed, and now ${handleOf(tabId)}`
      );
      if (refusal) return new Refusal(`${refusal.message} browser_navigate opens another tab.`);
    }
    return void 0;
  }

  // assets/src/worker/policy/ask.ts
  var Waiting = class extends Unbegun {
  };
  var PageChanged = class extends Unbegun {
    constructor() {
      super(
        "The page changed while the user was asked, so nothing was done. Take a snapshot, and act on what is there now."
      );
    }
  };
  var timer4;
  var siteQuestions = () => [...questions.values()].filter((one) => one.kind === "action");
  var openQuestion = ({ caller }, address) => siteQuestions().find((one) => isFor(caller, one) && one.site === siteOf(address));
  function ask(call, { address, tabId }, action) {
    const open4 = openQuestion(call, address);
    if (open4) {
      open4.askedAt = clock.now();
      questions.save();
      return;
    }
    const { caller } = call;
    const site = siteOf(address);
    if (call.signal.aborted || answerFor(caller, address) || !isAskedAs(address, site)) return;
    sessionOf(caller);
    if (caller.parent && !sessions.has(caller.parent)) sessionOf({ ...caller, session: caller.parent });
    const { protocol, host } = parseAddress(address);
    raiseQuestion({
      kind: "action",
      action: withoutTypedSecrets(action),
      id: crypto.randomUUID(),
      session: caller.session,
      parent: caller.parent,
      label: caller.label,
      tabId,
      host: host || protocol,
      site,
      address: host ? `${protocol}//${host}` : protocol,
      at: clock.now(),
      askedAt: clock.now()
    });
    withdrawLapsed();
  }
  function questionEnds(call, address, ms, stop) {
    const signal = stop ? AbortSignal.any([call.signal, stop]) : call.signal;
    const { id = "" } = openQuestion(call, address) ?? {};
    return new Promise((resolve, reject) => {
      const end = () => {
        clock.clearTimeout(limit);
        unsubscribe();
        signal.removeEventListener("abort", end);
        if (call.signal.aborted) reject(call.signal.reason);
        else resolve(!questions.has(id) && !signal.aborted);
      };
      const limit = clock.setTimeout(end, ms);
      const unsubscribe = onGateChange(() => questions.has(id) || end());
      signal.addEventListener("abort", end);
      if (signal.aborted || !questions.has(id)) end();
    });
  }
  async function pageIn(tabId) {
    const frame = tabId === void 0 ? null : await browser.webNavigation.getFrame({ tabId, frameId: 0 }).catch(ignore);
    return frame ? `${frame.documentId} ${frame.url}` : "";
  }
  async function admitAnswer({ caller }, { address, access, subject, tabId }) {
    if (!sessions.has(caller.session)) throw new Unbegun("The session ended before the user answered. Nothing was done.");
    if (tabId !== void 0 && !await getTab(tabId))
      throw new Unbegun(`${handleOf(tabId)} was closed while the user was asked. Nothing was done.`);
    const refusal = siteRefusal(caller, address, access, subject);
    if (refusal && !(refusal instanceof Unasked)) throw new Unbegun(refusal.message);
  }
  var WAITING = "waiting for the user to allow this agent on";
  var wordWaiting = (address) => `${WAITING} ${siteOf(address)}, ${IN_POPUP}`;
  var tellsOfWaiting = (error) => error.startsWith(WAITING);
  function grant({ session, parent = session, site, address }, answer3) {
    startGrant({ session: answer3 === "deny" ? parent : session, site, address, answer: answer3 });
  }
  function withdraw(isOver) {
    for (const { id } of siteQuestions().filter(isOver)) endQuestion(id);
  }
  function withdrawLapsed() {
    const endOf = ({ askedAt }) => askedAt + POLICY_TIMES.idleGrant;
    withdraw(
      (one) => endOf(one) <= clock.now() || pauseRefusal(one) || !isAskedAs(one.address, one.site) || answerFor(one, one.address)
    );
    clock.clearTimeout(timer4);
    const next = Math.min(...siteQuestions().map(endOf));
    if (next < Infinity) timer4 = clock.setTimeout(withdrawLapsed, next - clock.now());
  }
  function startAsking() {
    const loaded = stateLoaded();
    const endLapsed = () => {
      endLapsedGrants();
      withdrawLapsed();
    };
    void loaded.then(endLapsed);
    onGateChange((change3) => change3 !== "question" && change3 !== "handoff" && loaded.then(endLapsed));
    endedQuestions.add(
      ({ question, answer: answer3 }) => question.kind === "action" && answer3 && grant(question, answer3)
    );
    sessionEnds.add((ended) => {
      endGrantsOf(ended);
      withdraw(({ session }) => session === ended);
    });
    browser.tabs.onRemoved.addListener((closed) => void loaded.then(() => withdraw(({ tabId }) => tabId === closed)));
  }

  // assets/src/worker/activity/raw.ts
  var KINDS = [
    [/^Page\.(navigate\w*|reload)$|^Target\.createTarget$/, "open"],
    [/^Page\.(captureScreenshot|printToPDF|captureSnapshot|startScreencast)$/, "screenshot"],
    [/^Page\.close$|^Target\.closeTarget$/, "close"],
    [/\.get(All)?Cookies$/, "reveal"]
  ];
  var UNMASKABLE = /^(Input|Autofill|WebAuthn|Fetch)\.|Cookie|^DOMStorage\./;
  var MODIFIERS = ["Alt", "Control", "Meta", "Shift"];
  function rawOperation(method, params = {}) {
    const code = params.expression ?? params.functionDeclaration ?? params.source;
    if (typeof code === "string") return { kind: "code", value: code };
    if (method === "DOM.setFileInputFiles") return { kind: "upload", detail: [params.files].flat().join("\n") };
    if (method === "Page.handleJavaScriptDialog") return { kind: params.accept ? "accept" : "dismiss" };
    const kind = KINDS.find(([pattern]) => pattern.test(method))?.[1];
    if (kind) return { kind, url: URL.canParse(params.url) ? new URL(params.url).href : void 0 };
    const isShown = !UNMASKABLE.test(method) && Object.keys(params).length > 0;
    return { kind: "cdp", detail: method, value: isShown ? JSON.stringify(params) : void 0 };
  }
  function inputOf(method, params) {
    const { type: type2, x, y, touchPoints, text = "", key = "", modifiers = 0 } = params;
    if (method === "Input.insertText") return { kind: [...`${text}`].length > 1 ? "fill" : "type", value: `${text}` };
    if (!method.startsWith("Input.")) return void 0;
    if (type2 === "mousePressed") return { kind: "click", point: { x, y } };
    if (type2 === "touchStart") return { kind: "click", point: { x: touchPoints?.[0]?.x, y: touchPoints?.[0]?.y } };
    if (!/^(keyDown|rawKeyDown|char)$/.test(type2) || MODIFIERS.includes(key)) return void 0;
    const held = MODIFIERS.filter((_, bit) => modifiers & 1 << bit);
    const isChord = held.some((modifier) => modifier !== "Shift");
    if (!isChord && /^[^\r\t]+$/.test(text)) return { kind: "type", value: `${text}` };
    return isChord || [...`${key}`].length > 1 ? { kind: "key", detail: [...held, key].join("+") } : void 0;
  }
  async function receiverIn(frame, point) {
    const found = await frame.call("receiverAt", point);
    return found && "frameId" in found ? receiverIn(await frame.child(found.frameId), found.inner) : found;
  }
  function withReceiver({ point, ...operation }, receiver) {
    const isShown = receiver?.isSecret === false;
    return { ...operation, control: receiver?.control, value: isShown ? operation.value : operation.value && MASK };
  }
  function revealedIn(result) {
    const { cookies: cookies2 = [] } = result ?? {};
    return [...new Set(cookies2.map(({ domain }) => domain))].join(", ");
  }

  // assets/src/worker/activity/calls.ts
  var aimedAt = (kind) => ({ target }) => ({
    kind,
    detail: target && !/^\s*\[?e\d+\b/.test(target) ? target : void 0
  });
  var just = (kind) => () => ({ kind });
  var opening3 = ({ url }) => ({
    kind: "open",
    url: URL.canParse(url) ? new URL(url).href : void 0
  });
  var OPERATIONS = {
    sessions: null,
    reset: ({ closeTabs }) => ({ kind: closeTabs ? "close" : "tabs" }),
    trail: null,
    listTabs: just("tabs"),
    openTab: opening3,
    useTab: just("tabs"),
    closeTab: just("close"),
    focusTab: just("showTab"),
    renameTab: just("tabs"),
    forgetName: just("tabs"),
    tabInfo: just("tabs"),
    navigate: opening3,
    snapshot: just("read"),
    read: just("read"),
    readUrl: (params) => ({ ...opening3(params), kind: "read" }),
    extract: just("extract"),
    fetch: ({ method, url }) => ({ kind: "request", request: { method, url } }),
    fetchMore: null,
    screenshot: just("screenshot"),
    wait: ({ fn }) => fn === void 0 ? { kind: "wait" } : { kind: "code", value: fn },
    pageState: null,
    checkpoint: null,
    expect: just("wait"),
    click: aimedAt("click"),
    hover: aimedAt("hover"),
    fill: ({ fields }) => aimedAt("fill")(fields[0] ?? {}),
    fillSecret: ({ fields }) => aimedAt("fill")(fields[0] ?? {}),
    secretValue: null,
    maskSecrets: null,
    type: aimedAt("type"),
    press: aimedAt("key"),
    selectText: ({ text }) => ({ kind: "select", value: text }),
    clipboardCopy: aimedAt("copy"),
    clipboardPaste: aimedAt("paste"),
    scroll: just("scroll"),
    drag: ({ from }) => aimedAt("drag")({ target: from }),
    upload: ({ files, folder }) => ({
      kind: "upload",
      detail: (folder ? [folder] : files).map(({ path }) => path).join("\n")
    }),
    dialog: ({ accept }) => ({ kind: accept ? "accept" : "dismiss" }),
    eval: ({ code }) => ({ kind: "code", value: code }),
    cdp: ({ method, params }) => rawOperation(method, params),
    consoleLog: just("logs"),
    networkLog: just("logs"),
    performance: just("logs"),
    requestDetail: just("logs"),
    cookies: ({ reveal }) => ({ kind: reveal ? "reveal" : "cookies" }),
    emulate({ change: change3, reset: reset2 }) {
      const detail = formatSettings(addedBy(change3));
      return detail ? { kind: "emulate", detail } : { kind: reset2 || Object.keys(change3).length > 0 ? "restore" : "tabs" };
    },
    mock({ add, remove }) {
      if (add)
        return {
          kind: "mock",
          detail: formatMock({ ...add, status: add.response?.status }),
          value: add.response?.body || void 0
        };
      return remove ? { kind: "restore", detail: remove.url && formatRoute({ ...remove, url: remove.url }) } : { kind: "tabs" };
    },
    relay: just("script"),
    relaySend: null,
    relayTab: null,
    handoff: ({ message }) => ({ kind: "handoff", detail: message }),
    record: ({ message }) => ({ kind: "record", detail: message }),
    dropRecording: null,
    fileVerdict: null,
    fileSaved: null,
    allow: ({ permission }) => ({ kind: "allow", detail: permission })
  };
  function beginActivity({ command: command2, params, caller }) {
    const describe = OPERATIONS[command2];
    if (!describe) return void 0;
    sessionOf(caller);
    return new CallActivity(actorOf(caller), describe(params));
  }
  function outcomeOf({ failure, isUnknown, waiting: waiting3 }) {
    if (waiting3) return "waiting";
    return isUnknown ? "unknown" : failure ? "failed" : "ok";
  }
  var pageOf = (tab) => typeof tab === "object" && tab.url !== BLOCKED_URL ? { url: tab.url, title: tab.title } : {};
  var cookiesIn = (result) => Array.isArray(result) ? result.map(({ name }) => name).join(", ") : revealedIn(result.value);
  function endActivity(activity, ended, wasAborted) {
    const { kind, request: request2, url } = activity.operation;
    if (!ended.ok) {
      const outcome = tellsOfWaiting(ended.error) ? "waiting" : ended.by === "gate" ? "refused" : "failed";
      activity.end(wasAborted ? "cut" : outcome, { reason: ended.error });
      return;
    }
    const whole = ended.result ?? {};
    const result = whole.receipt ?? whole;
    if (CHANGES[kind] && !activity.open && TELLS_OF_HELD_WRITE.test(result.failure ?? "")) {
      activity.end("ok");
      return;
    }
    const page = CHANGES[kind] || result.failure ? {} : pageOf(result.tab);
    const isRedirected = url && page.url && hostIn2(url) !== hostIn2(page.url);
    if (isRedirected) addEntry(activity.actor, activity.operation, "ok");
    activity.end(outcomeOf(result), {
      ...page,
      reason: result.failure,
      ...request2 && { request: { ...request2, status: whole.status } },
      ...kind === "reveal" && { detail: cookiesIn(whole) }
    });
    if (result.view && CHANGES[kind]) addEntry(activity.actor, { kind: "read", ...pageOf(result.view.tab) }, "ok");
  }

  // assets/src/shared/align.ts
  var MAX_PAIRS = 25e4;
  var span = (from, length) => Array.from({ length }, (_, offset) => from + offset);
  function placesOf(keys2, from, to) {
    const places = /* @__PURE__ */ new Map();
    for (let at = from; at < to; at++) places.set(keys2[at], places.has(keys2[at]) ? -1 : at);
    return places;
  }
  function heaviestInOrder(runs, size, weightOf) {
    const best = new Array(size + 1);
    const bestBelow = (end) => {
      let found;
      for (let at = end; at > 0; at -= at & -at) if ((best[at]?.weight ?? 0) > (found?.weight ?? 0)) found = best[at];
      return found;
    };
    for (const run of runs) {
      const previous = bestBelow(run.before);
      const chain = { run, previous, weight: (previous?.weight ?? 0) + weightOf(run) };
      for (let at = run.before + 1; at <= size; at += at & -at)
        if (chain.weight > (best[at]?.weight ?? 0)) best[at] = chain;
    }
    const kept3 = [];
    for (let chain = bestBelow(size); chain; chain = chain.previous) kept3.push(chain.run);
    return kept3.reverse();
  }
  function commonPairs(before, after) {
    const width = after.length + 1;
    const lengths = new Uint16Array((before.length + 1) * width);
    const from = (old, now) => lengths[old * width + now];
    for (let old = before.length - 1; old >= 0; old--) {
      for (let now = after.length - 1; now >= 0; now--) {
        lengths[old * width + now] = before[old] === after[now] ? from(old + 1, now + 1) + 1 : Math.max(from(old + 1, now), from(old, now + 1));
      }
    }
    const pairs = [];
    for (let old = 0, now = 0; old < before.length && now < after.length; ) {
      if (before[old] === after[now]) pairs.push([old++, now++]);
      else if ((from(old + 1, now) - from(old, now + 1) || after.length - now - (before.length - old)) > 0) old++;
      else now++;
    }
    return pairs;
  }
  function align(before, after, mover = -1) {
    const sources = new Int32Array(after.length).fill(-1);
    const oldPlaces = placesOf(before, 0, before.length);
    const newPlaces = placesOf(after, 0, after.length);
    const taken = new Uint8Array(before.length);
    const runs = [];
    const isFree = (old2, now2) => now2 < after.length && taken[old2] === 0 && before[old2] === after[now2];
    for (let now2 = 0; now2 < after.length; now2++) {
      const key = after[now2];
      const old2 = newPlaces.get(key) === now2 ? oldPlaces.get(key) ?? -1 : -1;
      if (old2 < 0) continue;
      const run = { before: old2, after: now2, length: 0 };
      while (isFree(old2 + run.length, now2 + run.length)) taken[old2 + run.length++] = 1;
      runs.push(run);
      now2 += run.length - 1;
    }
    const weightOf = ({ after: after2, length }) => mover >= after2 && mover < after2 + length ? 0.5 : length;
    const inOrder = heaviestInOrder(runs, before.length, weightOf);
    const stays = new Set(inOrder);
    for (const [at, run] of runs.entries()) {
      const previous = runs[at - 1];
      const floor = previous ? previous.after + previous.length : 0;
      for (; run.after > floor && isFree(run.before - 1, run.after - 1); run.after--, run.length++)
        taken[--run.before] = 1;
    }
    const moved = runs.filter((run) => !stays.has(run));
    const hasMoved = new Set(moved.flatMap(({ after: after2, length }) => span(after2, length)));
    let [old, now] = [0, 0];
    for (const run of [...inOrder, { before: before.length, after: after.length, length: 0 }]) {
      const olds = span(old, run.before - old).filter((at) => !taken[at]);
      const nows = span(now, run.after - now).filter((at) => !hasMoved.has(at));
      const match = (oldAt, nowAt) => {
        if (oldAt === void 0 || nowAt === void 0 || before[oldAt] !== after[nowAt]) return false;
        sources[nowAt] = oldAt;
        return true;
      };
      let start = 0;
      while (match(olds[start], nows[start])) start++;
      const [oldRest, nowRest] = [olds.slice(start), nows.slice(start)];
      const isTooLong = () => oldRest.length * nowRest.length > MAX_PAIRS;
      for (; isTooLong() && match(oldRest.at(-1), nowRest.at(-1)); nowRest.pop()) oldRest.pop();
      if (oldRest.length > 0 && nowRest.length > 0 && !isTooLong()) {
        const pairs = commonPairs(
          oldRest.map((at) => before[at]),
          nowRest.map((at) => after[at])
        );
        for (const [oldAt, nowAt] of pairs) match(oldRest[oldAt], nowRest[nowAt]);
      }
      for (let offset = 0; offset < run.length; offset++) sources[run.after + offset] = run.before + offset;
      [old, now] = [run.before + run.length, run.after + run.length];
    }
    return { sources, moved };
  }

  // assets/src/shared/model.ts
  var isControl = (node) => typeof node !== "string";
  var nodesOf = ({ nodes, cells }) => cells ? nodes.concat(...cells) : nodes;
  var controlsOf = (line) => nodesOf(line).filter(isControl);
  var framesOf = (lines) => lines.flatMap(({ frame }) => frame ?? []);
  var hasState = (node, state2) => typeof node === "object" && node.states?.includes(state2) === true;
  function wordsOfNode(node, at, nodes) {
    if (!isControl(node)) return node;
    const { name, text = node.value ?? "" } = node;
    const words = name && text ? `${name} ${text}` : name + text;
    return typeof nodes[at - 1] === "object" ? ` ${words}` : words;
  }
  function wordsOf({ nodes, cells }, betweenCells = " ") {
    if (!cells) return nodes.map(wordsOfNode).join("");
    const words = [nodes, ...cells].map((part) => part.map(wordsOfNode).join(""));
    return words.filter(Boolean).join(betweenCells);
  }

  // assets/src/shared/format.ts
  var SHOWN_OPTIONS = 12;
  var STILL_LOADING = "the page may still be loading; browser_wait can wait for what you expect";
  var HOVER_HINT = "(hover over an item like this one for:";
  var TOO_LARGE = "the page is too large to read to its end";
  function describeControl(control, withRef) {
    const { ref, role, name, text, value, has: has2, options, range, states = [], look = [] } = control;
    const parts = withRef ? [ref] : [];
    if (role !== "link") parts.push(role);
    if (name || !/^(scrollable|checkbox|listbox)$/.test(role)) parts.push(quote(name));
    if (text) parts.push(`text=${quote(text)}`);
    if (value) parts.push(`value=${quote(value)}`);
    if (has2) parts.push(`has=${quote(has2)}`);
    if (options) {
      const more = options.count > SHOWN_OPTIONS ? `+${options.count - SHOWN_OPTIONS}` : "";
      parts.push(`options=${quote(options.labels.slice(0, SHOWN_OPTIONS).join("|"))}${more}`);
    }
    if (range) parts.push(`range=${range.join("..")}`);
    return parts.concat(states, look).join(" ");
  }
  var formatControl = (control, withRef = true) => `[${describeControl(control, withRef)}]`;
  function formatPlain({ nodes, cells }) {
    const plain2 = (node) => !isControl(node) || node.role === "link" ? node : node.role === "button" ? " " : ` ${describeControl(node, false)} `;
    return squeeze(wordsOf({ nodes: nodes.map(plain2), cells: cells?.map((cell) => cell.map(plain2)) }, " | "));
  }
  function formatNodes(nodes, withRefs2) {
    let text = "";
    let last = "";
    for (const node of nodes) {
      if (isControl(node) && (last.endsWith("]") || last.endsWith("\\"))) text += " ";
      last = isControl(node) ? formatControl(node, withRefs2) : escapeControls(node);
      text += last;
    }
    return text;
  }
  function formatLine(line, withRefs2 = true) {
    let text = formatNodes(line.nodes, withRefs2);
    if (line.cells) {
      const cells = line.cells.map((cell) => cell.length > 0 ? ` ${formatNodes(cell, withRefs2)} |` : " |");
      text += `${text ? " |" : "|"}${cells.join("")}`;
    }
    if (line.live && controlsOf(line).length === 0) text = `${line.live} ${quote(text)}`;
    else if (TOOL_WORDS.test(text)) text = `\\${text}`;
    if (line.look) text = `${text} (${line.look.join(" ")})`;
    if (line.headingLevel) return `${"#".repeat(line.headingLevel)} ${text}`;
    return "  ".repeat(line.depth ?? 0) + (line.bullet ? `- ${text}` : text);
  }
  var formatLines = (lines) => lines.map((line) => formatLine(line)).join("\n");
  function withAllOptions(line) {
    const more = controlsOf(line).flatMap(({ ref, options }) => {
      const labels = options?.labels.slice(SHOWN_OPTIONS);
      return labels?.length ? { nodes: [`more options of ${ref}: ${quote(labels.join("|"))}`] } : [];
    });
    return [line, ...more];
  }

  // assets/src/shared/tone.ts
  var REFUSAL = /\b(error|failed|invalid|incorrect|denied|sorry|unable|cannot|can[’']t|could ?n[o’']t|already|is required|must be|not (allowed|saved|valid)|try again|went wrong)\b|错误|失败|无效|无法|已存在|不能|エラー|失敗/i;
  var COMPLAINT = /\b(not|no|nothing|please (enter|fill|choose|select|provide|correct|fix)|required|missing|taken|exists|duplicate|warning)\b|请(输入|选择|填写)/i;
  var SUCCESS = /\b(success(ful(ly)?)?|thanks?|done|welcome|sent|paid|complete|(creat|sav|add|updat|delet|remov|submitt|publish|plac|receiv|approv|archiv|upload|import|invit|regist(e?r)|confirm|schedul|book|complet|chang|mov|trash|renam|assign|post|fil|record|appli|cancell?)ed)\b|成功|完成|已(保存|添加|创建|删除|提交|更新|发送)|しました/i;
  var soundsLikeFailure = (text) => REFUSAL.test(text) || COMPLAINT.test(text);
  var soundsLikeSuccess = (text) => SUCCESS.test(text) && !soundsLikeFailure(text);
  var NEGATION = /(\b(un|in|dis)|(\bnot|cannot|n[’']t|\bnever) ((be|been|yet) )*|[未不])$/;
  var MAX_NEGATION = 20;
  function timesSaid(words, text) {
    let times = 0;
    for (let at = text.indexOf(words); at >= 0 && words; at = text.indexOf(words, at + words.length)) {
      const [before, after] = [text.slice(Math.max(0, at - MAX_NEGATION), at), text.charAt(at + words.length)];
      const splitsNumber = /\d$/.test(before) && /^\d/.test(words) || /\d$/.test(words) && /\d/.test(after);
      if (!splitsNumber && !NEGATION.test(before)) times++;
    }
    return times;
  }

  // assets/src/worker/format/messages.ts
  var MAX_ERROR_LENGTH = 200;
  var isInvalid = (line) => !!line && controlsOf(line).some((control) => hasState(control, "invalid"));
  var announcesSuccess = (line) => (!!line.live || !!line.isNotice) && soundsLikeSuccess(wordsOf(line));
  function isMessage(line) {
    if (line.live || line.isNotice || isInvalid(line)) return true;
    return !!line.inDialog && !line.cells && controlsOf(line).every(({ role }) => role === "dialog");
  }
  function messagesOf2(lines) {
    const explainsError = (line, at) => isInvalid(lines[at - 1]) && controlsOf(line).length === 0 && wordsOf(line).length <= MAX_ERROR_LENGTH;
    return lines.filter((line, at) => isMessage(line) || explainsError(line, at));
  }

  // assets/src/worker/format/shown.ts
  var MAX_SESSIONS2 = 30;
  var HEAD_LINES = 600;
  var TAIL_LINES = 200;
  var MIN_CONTROLS = 5;
  var MIN_LINES = 3;
  var MAX_GAP = 2;
  var MAX_MENU_TEXT = 60;
  var MAX_PARTS = 4;
  var MENU_ROLES = /^(link|clickable|button|menuitem|tab|treeitem|scrollable|searchbox)$/;
  var lastShown = /* @__PURE__ */ new Map();
  var unsent = /* @__PURE__ */ new WeakMap();
  var refsOf = (line) => controlsOf(line).map(({ ref }) => ref).join();
  var originOrUrl = (url) => /^https?:\/\/[^/]*/.exec(url)?.[0] ?? url;
  var endsOf = (lines) => lines.length > HEAD_LINES + TAIL_LINES ? [...lines.slice(0, HEAD_LINES), ...lines.slice(-TAIL_LINES)] : lines;
  var keepsRefs = ({ line, shown }) => refsOf(line) === shown.refs;
  function isDispensable(repeat, isSamePage, startsPage) {
    const { line } = repeat;
    if (isMessage(line) || line.inDialog || line.headingLevel === 1 || line.frame !== void 0) return false;
    if (isSamePage && keepsRefs(repeat)) return true;
    const controls = controlsOf(line);
    if (line.cells || wordsOf(line).length > MAX_MENU_TEXT * Math.max(1, controls.length)) return false;
    if (keepsRefs(repeat)) return controls.every(({ role }) => MENU_ROLES.test(role) || startsPage);
    const mayBeButton = line.inNavigation || startsPage;
    return controls.every(({ role, name }) => name && MENU_ROLES.test(role) && (role !== "button" || mayBeButton));
  }
  function stretchesOf(lines, last) {
    const { sources } = align(
      last.lines.map(({ key }) => key),
      lines.map((line) => formatLine(line, false))
    );
    const stretches = [];
    for (const [at, line] of lines.entries()) {
      const source2 = sources[at];
      const shown = last.lines[source2];
      if (!shown) continue;
      const previous = stretches.at(-1)?.at(-1);
      const gap = previous && at - previous.at - 1;
      const goesOn = previous && gap === source2 - previous.source - 1 && gap <= MAX_GAP;
      const isPastTitle = previous && lines.slice(previous.at + 1, at).some(({ headingLevel }) => headingLevel);
      if (goesOn && !isPastTitle) stretches.at(-1)?.push({ line, shown, at, source: source2 });
      else stretches.push([{ line, shown, at, source: source2 }]);
    }
    return stretches;
  }
  function repeatedParts(lines, last, url) {
    const stretches = stretchesOf(lines, last);
    const isSamePage = last.url === url && lines.length === last.lines.length && stretches.length === 1;
    const parts = stretches.flatMap((stretch) => {
      const startsPage = stretch[0].at <= MAX_GAP;
      const part = stretch.filter((repeat) => isDispensable(repeat, isSamePage, startsPage));
      const controls = part.flatMap(({ line }) => controlsOf(line));
      const hasControls = ({ line }) => !!line.inNavigation || controlsOf(line).length > 0;
      const isMenu = part.filter(hasControls).length >= part.length * 0.6;
      const isOnePage = isSamePage && part.every(keepsRefs);
      const isLong = part.length >= MIN_LINES || controls.every(({ role }) => role === "link");
      return controls.length >= MIN_CONTROLS && isLong && (isMenu || isOnePage) ? [part] : [];
    });
    return parts.slice(0, MAX_PARTS);
  }
  function wordRepeats(parts) {
    const ranges = parts.map((part) => {
      const names = part.flatMap(({ line }) => controlsOf(line).map(({ name }) => name));
      const words = names.filter((name) => new RegExp("\\p{L}", "u").test(name));
      return [words[0], words.at(-1)].map((name) => quote(shorten(name ?? "", 24))).join(" to ");
    });
    const all = parts.flat();
    const way = all.every(keepsRefs) ? "their refs still work" : "their refs are new, so target them by name: text=NAME";
    return `… ${count(all.length, "lines")} as shown before (${ranges.join(", ")}); ${way}`;
  }
  var OutgoingView = class {
    constructor(session, url, lines) {
      this.session = session;
      this.url = url;
      this.lines = lines;
    }
    session;
    url;
    lines;
    omitted = /* @__PURE__ */ new Map();
    /** The lines without those that the session's last view showed in the same place, and one line that stands for those. */
    withoutRepeats() {
      const last = lastShown.get(this.session);
      if (!last || originOrUrl(last.url) !== originOrUrl(this.url)) return { lines: this.lines };
      const parts = repeatedParts(endsOf(this.lines), last, this.url);
      for (const { line, shown } of parts.flat()) this.omitted.set(line, shown);
      const lines = this.lines.filter((line) => !this.omitted.has(line));
      return { lines, summary: parts.length > 0 ? wordRepeats(parts) : void 0 };
    }
    /** Notes which lines a view holds. It counts as shown only once `noteShown` has seen it go out. */
    attachTo(view) {
      const texts = new Set(view.text.split("\n"));
      const lines = endsOf(this.lines).map(
        (line) => this.omitted.get(line) ?? {
          key: texts.has(formatLine(line)) ? formatLine(line, false) : "",
          refs: refsOf(line)
        }
      );
      unsent.set(view, { url: this.url, lines });
    }
  };
  function noteShown(session, result) {
    const holder = result;
    const shown = holder && unsent.get(holder.view ?? holder.receipt?.view ?? holder);
    if (shown) setNewest(lastShown, session, shown, MAX_SESSIONS2);
  }

  // assets/src/worker/tabs/temporary.ts
  var temporaryTabs = new SessionMap("temporaryTabs");
  var isTemporary = (tabId) => temporaryTabs.has(tabId);
  async function close(rootId) {
    for (const [tabId, root] of temporaryTabs) {
      if (root === rootId) await atMost(ACTION_TIMES.close, browser.tabs.remove(tabId).catch(ignore));
    }
    for (const [tabId, root] of temporaryTabs) if (root === rootId) temporaryTabs.delete(tabId);
  }
  async function withTemporaryTab(caller, url, work) {
    const tabId = await openLooseTab(caller, url);
    temporaryTabs.set(tabId, tabId);
    browser.tabs.update(tabId, { muted: true }).catch(ignore);
    return work(tabId).finally(() => close(tabId));
  }
  function watchTemporaryTabs() {
    void storesLoaded().then(() => new Set(temporaryTabs.values()).forEach(close));
    browser.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
      const root = temporaryTabs.get(sourceTabId);
      if (root !== void 0) temporaryTabs.set(tabId, root);
    });
  }

  // assets/src/worker/tabs/downloads.ts
  var downloads = new SessionMap("downloads");
  var finished = /* @__PURE__ */ new Set();
  var urlPrefix = (url) => url.slice(0, 500);
  var isDownloadOf = (item, url) => [item.url, item.finalUrl].map(urlPrefix).includes(urlPrefix(url));
  var isRecent = (time) => clock.now() - time < TAB_TIMES.downloadMatch;
  function expectDownload(tab, url, certain) {
    for (const [key, { id, at }] of downloads) if (id === void 0 && !isRecent(at)) downloads.delete(key);
    const download = {
      tabId: tab.id,
      url: urlPrefix(url),
      at: clock.now(),
      awaited: certain,
      actor: lastActors.get(tab)
    };
    downloads.set(crypto.randomUUID(), { ...download, isUnwanted: isTemporary(tab.id) });
  }
  function forgetDownloadsOf(tabId) {
    for (const [key, download] of downloads) if (download.tabId === tabId && !download.isUnwanted) downloads.delete(key);
  }
  var awaitedBy = (tab) => [...downloads.values()].filter((one) => one.tabId === tab.id && one.awaited);
  var awaitsDownload = (tab) => awaitedBy(tab).length > 0;
  function eventOf({ state: state2, filename, error, danger, bytesReceived }) {
    if (state2 === "complete")
      return { type: "download", state: "complete", path: filename, detail: `${bytesReceived} bytes` };
    if (state2 === "interrupted") return { type: "download", state: "failed", path: filename, detail: error };
    const asks = !filename || danger !== "safe" && danger !== "accepted";
    return { type: "download", state: asks ? "prompt" : "running", path: filename };
  }
  async function discard(id) {
    await browser.downloads.cancel(id).catch(ignore);
    await browser.downloads.removeFile(id).catch(ignore);
    await browser.downloads.erase({ id });
  }
  var OUTCOMES = { in_progress: "running", complete: "ok", interrupted: "failed" };
  var entries = /* @__PURE__ */ new WeakMap();
  function noteDownload(download, { url, filename, error, state: state2 }) {
    const operation = { kind: "download", url: url.replace(/^blob:/, ""), detail: filename, reason: error };
    const entry = entries.get(download);
    if (entry) changeEntry(entry, { ...operation, outcome: OUTCOMES[state2] });
    else if (download.actor) entries.set(download, addEntry(download.actor, operation, OUTCOMES[state2]));
  }
  async function onDownloadChanged(id) {
    const [item] = downloads.size > 0 ? await browser.downloads.search({ id }) : [];
    if (!item) return;
    const isNew = isRecent(Date.parse(item.startTime)) && !finished.has(id);
    const match = [...downloads].find(([, one]) => one.id === id) ?? [...downloads].find(([, one]) => isNew && one.id === void 0 && isDownloadOf(item, one.url));
    if (!match) return;
    const [key, download] = match;
    downloads.set(key, Object.assign(download, { id }));
    if (!download.isUnwanted) noteDownload(download, item);
    if (item.state === "in_progress" && !download.isUnwanted) return;
    finished.add(id);
    clock.setTimeout(() => finished.delete(id), TAB_TIMES.downloadMatch);
    if (download.isUnwanted) await discard(id);
    downloads.delete(key);
    (download.isUnwanted ? tabs.get(download.tabId) : tabFor(download.tabId))?.report(eventOf(item));
  }
  function resumeDownloads() {
    for (const download of downloads.values()) {
      download.awaited = false;
      if (download.id !== void 0) void onDownloadChanged(download.id);
    }
  }
  async function reportUnfinished(tab) {
    for (const download of awaitedBy(tab)) {
      download.awaited = false;
      const [item] = download.id === void 0 ? [] : await browser.downloads.search({ id: download.id });
      if (item?.state === "in_progress") tab.report(eventOf(item));
      else if (!item) tab.report({ type: "download", state: "prompt", path: "" });
    }
  }

  // assets/src/worker/tabs/popups.ts
  async function onPopup(details) {
    const { sourceTabId, tabId, url } = details;
    const opener = tabs.get(sourceTabId);
    const session = sessions.get(opener?.driver ?? "");
    if (!opener || !session) return;
    expectDownload(opener, url, false);
    const isRecent2 = opener.calls > 0 || clock.now() - opener.lastUsed < TAB_TIMES.userActivation;
    const driven = isRecent2 && !opener.isRecorded;
    if (driven) void restoreActiveTab(tabId);
    const [source2, popup] = await Promise.all([getTab(sourceTabId), getTab(tabId)]);
    if (driven && popup && source2) {
      restoreWindow(popup.windowId, opener.frontWindowId);
      await restoreActiveTab(tabId);
      const isOwn = ownerOf(sourceTabId) === session;
      openers.set(tabId, { opener, url: shownUrl(url), at: clock.now() });
      adopt(session, popup, isOwn && popup.windowId === source2.windowId);
      opener.report({ type: "opened", tab: handleOf(tabId), url: shownUrl(url) });
      if (URL.canParse(url) && !BROWSER_SCHEMES.test(url)) opener.prompts.tell("app", "open");
    }
    opener.awaitedPopups = Math.max(0, opener.awaitedPopups - 1);
    opener.notify();
  }
  function onPopupClosed(tabId) {
    const popup = openers.get(tabId);
    openers.delete(tabId);
    if (popup && !tabs.get(tabId)?.calls) popup.opener.report({ type: "closed", tab: handleOf(tabId), url: popup.url });
  }

  // assets/src/worker/tabs/events.ts
  var abandonedPauses = new Listeners();
  function dropTab(tabId) {
    const tab = tabs.get(tabId);
    tabs.delete(tabId);
    dropDocumentsOf(tabId);
    forgetDownloadsOf(tabId);
    untoldDownloads.delete(tabId);
    rawOverrides.delete(tabId);
    if (!tab) return;
    tab.state = "closed";
    tab.notify();
  }
  function listenToBrowser() {
    trackFocus();
    watchTemporaryTabs();
    for (const event of [browser.tabs.onActivated, browser.windows.onFocusChanged])
      event.addListener(() => {
        for (const tab of tabs.values()) void tab.leases.leaveToUser();
      });
    browser.debugger.onEvent.addListener(({ tabId = -1, sessionId }, method, params) => {
      const tab = tabs.get(tabId);
      const event = { method, params, sessionId };
      if (event.method === "Fetch.requestPaused" && !tab?.attachment.isActive)
        abandonedPauses.emit({ tabId, sessionId, pause: event.params });
      if (tab && event.method === "Page.downloadWillBegin") expectDownload(tab, event.params.url, true);
      tab?.onEvent(event);
    });
    browser.debugger.onDetach.addListener(({ tabId }, reason) => {
      tabs.get(tabId ?? -1)?.onDetached();
      if (reason === "canceled_by_user") void rulesLoaded().then(() => pauseAll("infobar"));
    });
    browser.webNavigation.onCreatedNavigationTarget.addListener(onPopup);
    browser.webNavigation.onCommitted.addListener(
      ({ tabId, frameId }) => frameId === 0 && tabs.get(tabId)?.onBrowserCommit()
    );
    for (const event of [browser.downloads.onCreated, browser.downloads.onChanged])
      event.addListener(({ id }) => storesLoaded().then(() => onDownloadChanged(id)));
    browser.tabs.onRemoved.addListener(async (tabId) => {
      await storesLoaded();
      onPopupClosed(tabId);
      dropTab(tabId);
      forgetTab(tabId);
      dropHandle(tabId);
    });
    browser.tabs.onReplaced.addListener(async (added, removed) => {
      await storesLoaded();
      dropTab(removed);
      moveTab(removed, added);
      moveHandle(removed, added);
    });
  }

  // assets/src/worker/policy/held/start.ts
  var blockedWrites = new Listeners();
  async function failAbandoned({ tabId, sessionId, pause: pause2 }) {
    if (isSafeMethod(pause2.request.method)) return;
    await storesLoaded();
    if (!isBlockedTab(tabId)) return;
    fail((answer3, given) => sendCommand(tabId, answer3, given, sessionId), pause2);
    if (!pause2.responseErrorReason) addUnsent(nameOf(pause2.request), [tabId], "unguarded");
  }
  var heldTabsBlocked = once(async () => {
    await stateLoaded();
    for (const question of questions.values()) {
      if (question.kind !== "write") continue;
      const { id, tabId = -1, write } = question;
      addUnsent(nameOf(write), [tabId, ...heldTabs.get(tabId)?.openers ?? []], "restarted");
      endQuestion(id);
    }
    if (heldTabs.size === 0) return;
    await applyNetworkBlock().catch(ignore);
    await sleep(HOLD_TIMES.lastPauses);
    for (const [tabId, held] of heldTabs) {
      await browser.debugger.detach({ tabId }).catch(ignore);
      const hold = holds.get(tabId) ?? new Hold(tabId, held);
      if (!await browser.tabs.get(tabId).catch(ignore)) hold.end();
      else if (held.isOver || siteGrants.has(grantKey(held))) hold.update();
      else hold.outlastGrant();
    }
  });
  var until = (condition) => poll(condition, Boolean, HOLD_TIMES.arrival, FRAME_TIMES.tick);
  async function hasPage(tab) {
    const frame = await browser.webNavigation.getFrame({ tabId: tab.id, frameId: 0 }).catch(ignore);
    return !!frame && (frame.errorOccurred || frame.url.startsWith("http"));
  }
  async function onPopup2({
    sourceTabId,
    tabId,
    url
  }) {
    const source2 = heldTabs.get(sourceTabId);
    if (!source2 || source2.isUsers) return;
    const hold = new Hold(tabId, { ...source2, openers: [sourceTabId, ...source2.openers] });
    hold.arrivesBy = clock.now() + HOLD_TIMES.arrival;
    applyNetworkBlock().catch(ignore);
    await hold.guard().catch(ignore);
    if (source2.isOver) hold.update();
    if (url.startsWith("http")) await until(() => hold.interceptor.isAsking || hold.hasEnded || hasPage(hold.tab));
    hold.tab.frames.read().catch(ignore);
    if (!hold.hasBlockedForm) hold.arrivesBy = 0;
  }
  async function resendForm(hold) {
    const { tab, interceptor } = hold;
    hold.hasBlockedForm = true;
    await hold.guard();
    await until(() => hasPage(tab));
    const since = clock.now();
    hold.arrivesBy = since + HOLD_TIMES.arrival;
    await sendCommand(tab.id, "Page.reload");
    await until(
      () => interceptor.isAsking || tab.network.since(since).some(({ method, status }) => method === "POST" && Number(status))
    );
  }
  function onBlocked({ tabId, type: type2, method, url, error }) {
    const hold = holds.get(tabId);
    if (!hold || error !== "net::ERR_BLOCKED_BY_CLIENT" || isSafeMethod(method)) return;
    const report = () => addUnsent(nameOf({ method, url }), hold.interceptor.tabIds, "unguarded");
    if (type2 === "main_frame" && hold.arrivesBy > 0 && !hold.hasBlockedForm) {
      void resendForm(hold).catch(report).then(() => Object.assign(hold, { arrivesBy: 0 }));
    } else if (type2 !== "ping" && isBlockedTab(tabId)) {
      report();
      if (!hold.hasToldOfBlock) blockedWrites.emit(tabId);
      hold.hasToldOfBlock = true;
    }
  }
  function listenWhileHolding() {
    const { onErrorOccurred } = browser.webRequest;
    if (heldTabs.size === 0) onErrorOccurred.removeListener(onBlocked);
    else if (!onErrorOccurred.hasListener(onBlocked)) onErrorOccurred.addListener(onBlocked, { urls: ["<all_urls>"] });
  }
  function startHolds() {
    void heldTabsBlocked();
    abandonedPauses.add(failAbandoned);
    endedQuestions.add(({ question, answer: answer3 }) => {
      holds.get(question.tabId ?? -1)?.interceptor.onAnswer(question.id, answer3);
      if (answer3 === "sendAll") for (const { interceptor } of holds.values()) interceptor.review();
    });
    grantChanges.add(({ grant: grant2, hasEnded }) => {
      if (hasEnded) openAddresses.delete(grantKey(grant2));
      for (const hold of [...holds.values()].filter(({ held }) => grantKey(held) === grantKey(grant2))) {
        if (hasEnded) hold.outlastGrant();
        else if (grant2.answer === "allow") hold.end();
      }
    });
    onGateChange((change3) => {
      if (change3 !== "question" && change3 !== "grant") for (const hold of holds.values()) hold.update();
    });
    browser.webNavigation.onCreatedNavigationTarget.addListener(onPopup2);
    browser.webNavigation.onBeforeNavigate.addListener(({ tabId }) => {
      if (popupSources.size === 0 || knownTabs.has(tabId)) return;
      knownTabs.add(tabId);
      applyNetworkBlock().catch(ignore);
    });
    browser.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
      const hold = frameId === 0 ? holds.get(tabId) : void 0;
      if (!hold) return;
      const isElsewhere = !isAskedAs(url, hold.held.site) && answerFor(hold.held, url) !== "review";
      if (isElsewhere && hold.tab.navigatedAt > hold.actedAt) hold.outlastPage();
      else hold.onNewPage();
    });
    heldTabs.onChange.add(listenWhileHolding);
    browser.tabs.onRemoved.addListener((tabId) => {
      holds.get(tabId)?.end();
      for (const submission of submissions) if (submission.tabIds.at(-1) === tabId) submissions.delete(submission);
    });
  }

  // assets/src/worker/tabs/step-notes.ts
  var StepNotes = class {
    constructor(step) {
      this.step = step;
    }
    step;
    targets = [];
    /** For each field that has been written to the end, or has got keys: whether it is a secret one. */
    fields = [];
    /** What the secret fields held meanwhile. */
    secrets = /* @__PURE__ */ new Set();
    effects = {};
    place = {};
    /** A wait's condition did not hold at first. */
    hasWaited = false;
    get isRead() {
      return /^(read|extract|screenshot|eval|wait)$/.test(this.step.tool);
    }
    /** A target that is read is kept as it was given, unless it is a ref. */
    watch(given, frameId, id) {
      const isRepeated = this.step.tool !== "fill" && this.targets.some((target) => target.given === given);
      if (isRepeated || this.isRead && parseTarget(given).ref === void 0) return;
      this.targets.push({ given, frameId, id, checked: /* @__PURE__ */ new Set([frameId]) });
    }
    /** What to ask with the next page call to a frame, and what to do with its answers. */
    questionsFor(frameId) {
      const open4 = this.targets.filter((target) => target.frameId === frameId && !target.description);
      const unchecked = this.targets.filter(({ description, checked }) => description && !checked.has(frameId));
      const { tool, args } = this.step;
      const purposeOf = (given) => {
        if (tool === "hover") return "hover";
        return this.isRead && tool !== "wait" && given !== args.next ? "read" : "act";
      };
      const describe = open4.map(({ id, given }) => ({ id, given, purpose: purposeOf(given) }));
      const lookFor = unchecked.flatMap(({ description }) => description?.targets ?? []);
      return {
        questions: describe.length + lookFor.length > 0 ? { describe, lookFor } : void 0,
        take: ({ answers, secrets }) => {
          for (const secret of secrets) this.secrets.add(secret);
          if (!answers) return;
          for (const [at, target] of open4.entries()) target.description ??= answers.descriptions[at] ?? void 0;
          for (const { description, checked } of unchecked) {
            checked.add(frameId);
            if (description) description.targets = description.targets.filter((one) => !answers.found.includes(one));
          }
        }
      };
    }
  };

  // assets/src/worker/policy/cookies.ts
  var hostOf2 = (domain) => domain.replace(/^\./, "");
  var isClosedOnAPort = (asker, domain) => currentRules().sites.some((rule) => rule.pattern.startsWith(`${hostOf2(domain)}:`) && !isAllowedRule(asker, rule));
  function isGrantedDomain(asker, domain) {
    const host = hostOf2(domain);
    const getsThem = (allowed) => allowed === host || domain !== host && allowed.endsWith(domain);
    return standingOf(asker, `https://${host}`) === "ask" && allowedHosts(asker).some(getsThem);
  }
  var mayRead = (asker, domain) => !isClosedOnAPort(asker, domain) && (standingOf(asker, `https://${hostOf2(domain)}`) === "allow" || isGrantedDomain(asker, domain));
  function withoutClosedCookies(asker, result) {
    const { cookies: cookies2 } = result ?? {};
    if (!Array.isArray(cookies2) || !hasLimitsFor(asker)) return result;
    return { ...result, cookies: cookies2.filter(({ domain }) => mayRead(asker, domain)) };
  }

  // assets/src/worker/policy/handoff-answer.ts
  var MAX_QUOTED = 80;
  function takeAnswer(tabId, handoff2) {
    if (handoffs.get(tabId) === handoff2) setHandoff(tabId, void 0);
    if (!handoff2.declined) return;
    throw new Refusal(
      `The user declined the handoff in ${handleOf(tabId)} (${quote(shorten(handoff2.message, MAX_QUOTED))}). Do not ask again or look for a way round; stop and tell them what is left undone.`
    );
  }

  // assets/src/worker/policy/guard-work.ts
  var workStarts = new Listeners();
  function guardWork({ caller }, tabId, access, work) {
    const handoff2 = handoffs.get(tabId);
    if (access !== "read" && handoff2?.done) takeAnswer(tabId, handoff2);
    workStarts.emit(tabId);
    return withNetworkBlock(caller, tabId, work);
  }

  // assets/src/shared/display.ts
  function parseDisplay(stored) {
    const display2 = stored ?? {};
    return {
      ...display2,
      badge: display2.badge !== false,
      cursor: display2.cursor !== false,
      notifications: display2.notifications !== false
    };
  }
  function languageOf({ language }, browserLanguage) {
    return language === "en" || language === "zh" ? language : browserLanguage.startsWith("zh") ? "zh" : "en";
  }

  // assets/src/worker/settings/display.ts
  var display = parseDisplay(void 0);
  var currentDisplay = () => display;
  var currentLanguage = () => languageOf(display, navigator.language);
  async function watchDisplay(onChange) {
    browser.storage.local.onChanged.addListener((changes) => {
      if (!changes.display) return;
      display = parseDisplay(changes.display.newValue);
      onChange();
    });
    display = parseDisplay((await browser.storage.local.get("display")).display);
  }

  // assets/src/worker/tabs/overlay.ts
  var SCRIPT_FILE = "overlay.js";
  function runInPage(method, argument) {
    if (!Object.hasOwn(globalThis, "tmwdOverlay")) return false;
    globalThis.tmwdOverlay[method]?.(
      argument
    );
    return true;
  }
  async function callOverlay(tabId, method, argument, inject) {
    const where = { target: { tabId }, injectImmediately: true };
    const run = async () => (await browser.scripting.executeScript({ ...where, func: runInPage, args: [method, argument()] }))[0]?.result;
    try {
      if (await run() || !inject) return;
      await browser.scripting.executeScript({ ...where, files: [SCRIPT_FILE] });
      await run();
    } catch {
    }
  }
  var lastPoint = { key: "", at: 0 };
  var pointing = /* @__PURE__ */ new Set();
  function showCursor(tabId, pointer) {
    const key = JSON.stringify([tabId, pointer]);
    if (!currentDisplay().cursor || key === lastPoint.key && clock.now() - lastPoint.at < POLICY_TIMES.samePoint)
      return;
    lastPoint = { key, at: clock.now() };
    pointing.add(tabId);
    void callOverlay(tabId, "point", () => pointer, true).then(() => pointing.delete(tabId));
  }
  async function withoutOverlay(tabId, take) {
    const concealed = callOverlay(tabId, "conceal", () => true, currentDisplay().badge || pointing.has(tabId));
    await atMost(POLICY_TIMES.concealOverlay, concealed);
    try {
      return await take();
    } finally {
      concealed.then(() => callOverlay(tabId, "conceal", () => false, false), ignore);
    }
  }

  // assets/src/worker/policy/blank-page.ts
  function goesToBlank(method, params) {
    return method === "Page.navigate" && parseAddress(String(params.url))?.protocol === "about:";
  }
  async function openBlank(tab, params, sessionId) {
    if (sessionId || params.frameId && params.frameId !== tab.mainFrameId)
      throw new Refusal("Page.navigate may not make a frame blank; set its src from the page.");
    if (!/^about:blank([?#]|$)/.test(params.url ?? ""))
      throw new Refusal("The only about: page open to agents is about:blank.");
    let unsubscribe = () => {
    };
    const outcome = await new Promise((resolve, reject) => {
      unsubscribe = tab.subscribe((event) => {
        if (!event || event.sessionId) return;
        if (event.method === "Page.navigatedWithinDocument" && event.params.url.startsWith("about:")) resolve({});
        if (event.method === "Page.frameNavigated" && !event.params.frame.parentId)
          resolve({ loaderId: event.params.frame.loaderId });
      });
      void sleep(POLICY_TIMES.blankCommit).then(() => resolve({ errorText: "net::ERR_ABORTED" }));
      const expression = `location.href = ${JSON.stringify(params.url)}`;
      sendCommand(tab.id, "Runtime.evaluate", { expression }).catch(reject);
    }).finally(() => unsubscribe());
    return { frameId: tab.mainFrameId, ...outcome };
  }

  // assets/src/worker/policy/limited-frames.ts
  var worldName;
  var showsFile = (frames) => {
    const { url = "", origin = "" } = frames.rootOf(void 0) ?? {};
    return isFile(url) || isFile(origin);
  };
  var mayHaveLimits = (tabId) => hasLimits() || showsFile(tabFor(tabId).frames);
  async function limitedFrames(call, tabId) {
    if (!mayHaveLimits(tabId)) return [];
    const { frames } = tabFor(tabId);
    await frames.known();
    const judged = [...frames.byId.values()].map(async (frame) => {
      const isRefused = isFile(frame.url ?? "") && await fileDenialReason(call, frame.url);
      const standings = frames.addressesOf(frame.id).map((address) => standingOf(call.caller, address));
      return { ...frame, standings: isRefused ? ["block"] : standings.filter((standing) => standing !== "allow") };
    });
    return (await Promise.all(judged)).filter(({ standings }) => standings.length > 0);
  }
  async function frameAt2(tabId, sessionId, point) {
    const scroll2 = await sendCommand(tabId, "Page.getLayoutMetrics", void 0, sessionId);
    const { pageX, pageY } = sessionId ? scroll2.cssLayoutViewport : scroll2.cssVisualViewport;
    const at = { x: Math.round(point.x + pageX), y: Math.round(point.y + pageY) };
    const hit = await sendCommand(tabId, "DOM.getNodeForLocation", at, sessionId).catch(ignore);
    if (!hit) return void 0;
    const { node } = await sendCommand(tabId, "DOM.describeNode", { backendNodeId: hit.backendNodeId }, sessionId);
    const inner = node.frameId !== hit.frameId ? node.frameId : void 0;
    return { frameId: inner ?? hit.frameId, isOuter: inner !== void 0 };
  }
  async function hasFocus(frames, { id, parentId }) {
    const parent = frames.byId.get(parentId ?? "");
    if (!parent) return true;
    const { tabId } = frames;
    const { sessionId } = parent;
    worldName ??= `gate-${crypto.randomUUID()}`;
    const world = { frameId: parent.id, worldName };
    const [{ backendNodeId }, { executionContextId }] = await Promise.all([
      sendCommand(tabId, "DOM.getFrameOwner", { frameId: id }, sessionId),
      sendCommand(tabId, "Page.createIsolatedWorld", world, sessionId)
    ]);
    const { object } = await sendCommand(tabId, "DOM.resolveNode", { backendNodeId, executionContextId }, sessionId);
    const call = {
      objectId: object.objectId,
      functionDeclaration: "function () { return this.getRootNode().activeElement === this; }"
    };
    const { result } = await sendCommand(tabId, "Runtime.callFunctionOn", call, sessionId);
    return result.value !== false;
  }
  async function admitInput(call, { tabId, method, params, sessionId }) {
    const { frames } = tabFor(tabId);
    await admitFrame(call, tabId, frames.rootOf(sessionId)?.id, "input");
    const limited = (await limitedFrames(call, tabId)).filter(
      ({ standings }) => standings.some((one) => one !== "review")
    );
    if (limited.length === 0) return;
    const { x, y, touchPoints, type: type2 } = params ?? {};
    const points = touchPoints ?? (x === void 0 || y === void 0 ? [] : [{ x, y }]);
    const framesHit = async (point) => {
      const { frameId, isOuter } = await frameAt2(tabId, sessionId, point) ?? {};
      return limited.filter(
        ({ id }) => id === frameId || isOuter && frames.ancestry(id).some((up) => up.id === frameId)
      );
    };
    const isKey = /Key|Text|ime/.test(method) && type2 !== "keyUp";
    const ifFocused = async (frame) => await hasFocus(frames, frame).catch(ignore) ? [frame] : [];
    const hits = (await Promise.all(isKey ? limited.map(ifFocused) : points.map(framesHit))).flat();
    if (!hits.some(({ standings }) => standings.includes("read") || standings.includes("block"))) {
      for (const { id } of hits) await admitFrame(call, tabId, id, "input");
      return;
    }
    throw new Refusal(
      `${isKey ? "The focus is in" : "That point is on"} a frame that the user has closed to agents' input. Only the user can change that, ${IN_POPUP}.`
    );
  }

  // assets/src/worker/policy/pictures.ts
  var BLANK_CSS = `
:root, :modal, :popover-open, ::backdrop { opacity: 0 !important; transition: none !important }
:root, body { background: none !important }`;
  var cannotBlank = () => new Refusal("The page has a blocked frame that could not be left out of a picture; use browser_snapshot.");
  async function blockedDocuments(call, tabId) {
    const frames = await browser.webNavigation.getAllFrames({ tabId }) ?? [];
    const judged = frames.map(async ({ url, errorOccurred, documentId }) => {
      const isClosed2 = !url.startsWith("data:") && isBlocked(url) || isFile(url) && await fileDenialReason(call, url);
      return isClosed2 && !errorOccurred ? [documentId] : [];
    });
    return (await Promise.all(judged)).flat();
  }
  async function withoutBlockedFrames(call, tabId, take) {
    const documentIds = await blockedDocuments(call, tabId);
    const style = { target: { tabId, documentIds }, css: BLANK_CSS, origin: "USER" };
    try {
      if (documentIds.length > 0) {
        await browser.scripting.insertCSS(style).catch(() => Promise.reject(cannotBlank()));
        await sleep(POLICY_TIMES.blankFrames);
      }
      const picture2 = await take();
      if ((await blockedDocuments(call, tabId)).some((id) => !documentIds.includes(id))) throw cannotBlank();
      return picture2;
    } finally {
      if (documentIds.length > 0) browser.scripting.removeCSS(style).catch(ignore);
    }
  }
  var takePicture = (call, tabId, take) => withoutOverlay(tabId, mayHaveLimits(tabId) ? () => withoutBlockedFrames(call, tabId, take) : take);

  // assets/src/worker/policy/raw-methods.ts
  var oneOf = (...parts) => new RegExp(`^(${parts.join("|").replace(/\.(?![*+])/g, "\\.")})$`);
  var HOUSEKEEPING = oneOf(
    "(Page|Runtime|Network|Log|Performance|Audits|Inspector).enable",
    "\\w+.disable",
    "Runtime.(runIfWaitingForDebugger|releaseObject|releaseObjectGroup)",
    "Page.(getFrameTree|setLifecycleEventsEnabled|stopScreencast|screencastFrameAck)",
    "Target.(setAutoAttach|detachFromTarget)",
    "Emulation.setFocusEmulationEnabled"
  );
  var NEVER = oneOf(
    "Target.(attachToTarget|attachToBrowserTarget|sendMessageToTarget|exposeDevToolsProtocol|autoAttachRelated)",
    "(Page|Browser).setDownloadBehavior",
    "(Extensions|PWA|Tethering).\\w+",
    "Debugger.(setScriptSource|setReturnValue)"
  );
  var ACROSS_SITES = oneOf(
    "(CacheStorage|ServiceWorker|BackgroundService|Tracing|HeapProfiler|Memory|FileSystem|Debugger|Fetch|Autofill|FedCm|WebAuthn).\\w+",
    "Storage.(?!(getCookies|setCookies|clearDataForOrigin|clearDataForStorageKey|getUsageAndQuota|getStorageKey\\w*)$)\\w+",
    "Network.(clearBrowserCookies|setRequestInterception|continueInterceptedRequest|loadNetworkResource|replayXHR)",
    "Target.(getTargets|setDiscoverTargets)"
  );
  var LOADED_CONTENT = oneOf(
    "(Debugger|Fetch|CSS|HeapProfiler|Tracing).\\w+",
    "Page.(getResourceContent|searchInResource|captureSnapshot)",
    "Network.(getResponseBody|searchInResponseBody|streamResourceContent|loadNetworkResource)",
    "Audits.getEncodedResponse"
  );
  var WITHIN_FRAME = oneOf(
    "Runtime.(evaluate|callFunctionOn|getProperties|awaitPromise|addBinding|removeBinding)",
    "(Input|Emulation|IO).\\w+",
    "DOM.(getContentQuads|getBoxModel|scrollIntoViewIfNeeded|getFrameOwner)",
    "Page.(navigate|reload|stopLoading|getLayoutMetrics|createIsolatedWorld|captureScreenshot|printToPDF|bringToFront)",
    "Page.(getNavigationHistory|navigateToHistoryEntry|handleJavaScriptDialog|setInterceptFileChooserDialog)",
    "Page.(addScriptToEvaluateOnNewDocument|setFontFamilies)",
    "(Network|Storage).\\w+"
  );
  var WHOLE_TAB = oneOf("Page.(captureSnapshot|startScreencast)");
  var LATER_SCRIPT = oneOf("Page.(addScriptToEvaluateOnNewDocument|addScriptToEvaluateOnLoad|reload)");
  var EVENT_SWITCHES = ["(Runtime|Network).disable", "Target.(setAutoAttach|detachFromTarget)"];
  var STOPS_EVENTS = oneOf(...EVENT_SWITCHES);
  var LINGERS = oneOf(
    ...EVENT_SWITCHES,
    "(Fetch|Debugger).enable",
    "Network.setRequestInterception",
    "Input.(setIgnoreInputEvents|synthesize\\w+)",
    "Emulation.setScriptExecutionDisabled",
    "Tracing.start"
  );
  var PICTURE = oneOf("Page.(captureScreenshot|printToPDF)");
  var READS = oneOf(
    "Page.(captureScreenshot|printToPDF|getLayoutMetrics|getNavigationHistory)",
    "Page.(createIsolatedWorld|addScriptToEvaluateOnNewDocument)"
  );

  // assets/src/worker/policy/raw.ts
  var ADDRESS_KEYS2 = /^(url|urls|origin|securityOrigin|storageKey|scopeURL)$/;
  var STORAGE_KEYS = /^(origin|securityOrigin|storageKey)$/;
  var OBJECT_KEYS = /^(objectId|\w+ObjectId|callFrameId)$/;
  var ONLY_MATCHES = /^(Network\.setBlockedURLs|Debugger\.|DOMDebugger\.)/;
  function* leavesOf(value, key = "") {
    if (Array.isArray(value)) for (const item of value) yield* leavesOf(item, key);
    else if (typeof value === "object" && value) {
      for (const [name, item] of Object.entries(value)) if (!/^(value|headers)$/.test(name)) yield* leavesOf(item, name);
    } else if (value !== void 0 && value !== null) yield [key, String(value)];
  }
  function framesNamed(frames, { params, sessionId }) {
    return [...leavesOf(params)].flatMap(([key, text]) => {
      if (key === "frameId") return [text];
      const id = /^(executionC|c)ontextId$/.test(key) ? text : OBJECT_KEYS.test(key) ? text.split(".")[1] : void 0;
      if (id === void 0 && key !== "uniqueContextId") return [];
      const context = id === void 0 ? frames.contexts.find(({ uniqueId }) => uniqueId === text) : frames.contextOf(sessionId, Number(id));
      if (context?.isOwn) throw new Refusal("That is the extension's own script context, which is closed to agents.");
      if (!context && frames.rootOf(sessionId)) throw new Refusal("Cannot find context with specified id");
      return [context?.auxData?.frameId];
    });
  }
  async function admitUpload(call, path) {
    const denialReason = await fileDenialReason(call, pathToUrl(path), true);
    if (denialReason) throw new Refusal(denialReason);
  }
  async function admitCookie(call, url, domain, access) {
    if (!isGrantedDomain(call.caller, domain)) await admitUrl(call, url, access, "That cookie");
    if (isClosedOnAPort(call.caller, domain)) throw new Refusal("That cookie is for a site that the user has limited.");
  }
  async function admitRequest(call, { network, frames }, requestId) {
    const request2 = network.find(requestId);
    if (!request2 && hasLimitsFor(call.caller))
      throw new Refusal("That request is not in the log, so its site cannot be checked.");
    for (const url of [...request2?.urls ?? [], ...frames.addressesOf(request2?.frameId)])
      await admitUrl(call, url, "read", "That request");
  }
  async function admitNamedPlaces(call, { tabId, method, params }) {
    const access = /^Page\.navigate$|\.(get|request)[A-Z]|^Target\./.test(method) ? "read" : "code";
    for (const [key, text] of leavesOf(params)) {
      if (STORAGE_KEYS.test(key) && !/^(https?|file|chrome-extension):/.test(parseAddress(text)?.protocol ?? ""))
        throw new Refusal(`${key} has to be the origin of one site. Chrome may take anything else for every origin.`);
      if (key === "files") await admitUpload(call, text);
      else if (key === "domain") await admitCookie(call, `https://${text.replace(/^\./, "")}`, text, access);
      else if (ADDRESS_KEYS2.test(key) && !ONLY_MATCHES.test(method)) await admitUrl(call, text, access);
      else if (key === "data" && method === "Input.dispatchDragEvent" && /^\s*file:/im.test(text))
        throw new Refusal("A drag may not carry a file: address; use browser_upload.");
      else if (key === "requestId") await admitRequest(call, tabFor(tabId), text);
      else if (key === "entryId") {
        const { entries: entries2 } = await sendCommand(tabId, "Page.getNavigationHistory");
        await admitUrl(call, entries2.find(({ id }) => id === Number(text))?.url ?? "", "read", "That history entry");
      }
    }
  }
  var isCode = (source2) => typeof source2 === "string" && source2.replace(/^\s*\/\/.*/gm, "").trim() !== "";
  var leavesScript = (method, { source: source2, scriptSource, scriptToEvaluateOnLoad }) => LATER_SCRIPT.test(method) && [source2, scriptSource, scriptToEvaluateOnLoad].some(isCode);
  function admitFileVisit(tabId, method, { url }) {
    if (method === "Page.navigate" && tabFor(tabId).hasLingeringCommands && isFile(String(url)))
      throw new Refusal("This tab has scripts or interception set up over CDP, so it opens no file; use a new tab.");
  }
  function admitMethod({ caller }, frames, method, params) {
    if (NEVER.test(method) || method.startsWith("Debugger.") && params.condition)
      throw new Refusal(
        `${method} is closed to agents${params.condition ? " with a condition" : ""}: it reaches past the page.`
      );
    if (method === "DOMDebugger.getEventListeners" && params.pierce)
      throw new Refusal(
        `${method} with pierce can crash the tab, or hand the page another extension's objects; leave it out.`
      );
    admitFileVisit(frames.tabId, method, params);
    if (showsFile(frames) && (LOADED_CONTENT.test(method) || leavesScript(method, params)))
      throw new Refusal(`${method} is closed on a file: page, where it could read any file; use browser_read.`);
    if (hasLimitsFor(caller) && (leavesScript(method, params) || ACROSS_SITES.test(method))) {
      throw new Refusal(
        `${method} could reach sites that the user has limited, so it is closed while there are site rules. Only the user can change those, ${IN_POPUP}.`
      );
    }
  }
  async function admitBesideLimitedFrames(call, { tabId, method, params = {}, sessionId }) {
    const limited = await limitedFrames(call, tabId);
    const { objectId, pierce, depth } = params;
    const byObject = method === "DOM.describeNode" && objectId && !pierce && !depth;
    const crosses = !WITHIN_FRAME.test(method) && !byObject && limited.some((frame) => frame.sessionId === sessionId);
    if (crosses || WHOLE_TAB.test(method) && limited.some(({ standings }) => standings.includes("block"))) {
      throw new Refusal(
        `${method} would reach into a frame that the user has limited; use the page tools, or Runtime.evaluate.`
      );
    }
  }
  async function admitCommand(call, command2) {
    const { tabId, method, params = {} } = command2;
    admitCall(call.caller);
    if (method === "Page.disable" || hasLimits() && STOPS_EVENTS.test(method))
      throw new Refusal(`${method} would stop events that the extension depends on; leave them on.`);
    if (!HOUSEKEEPING.test(method)) await admitEffects(call, command2);
    if (LINGERS.test(method) || leavesScript(method, params)) tabFor(tabId).hasLingeringCommands = true;
  }
  async function admitEffects(call, command2) {
    const { tabId, method, params = {}, sessionId } = command2;
    admitChange(tabId);
    const { frames } = tabFor(tabId);
    await frames.known();
    const access = READS.test(method) && !leavesScript(method, params) ? "read" : "code";
    const tab = mayHaveLimits(tabId) || !frames.rootOf(void 0) ? await getTab(tabId) : void 0;
    if (tab) await admitTab(call, tab, access);
    admitMethod(call, frames, method, params);
    for (const frameId of [frames.rootOf(sessionId)?.id, ...framesNamed(frames, command2)])
      await admitFrame(call, tabId, frameId, access);
    await admitNamedPlaces(call, command2);
    await admitBesideLimitedFrames(call, command2);
    if (method.startsWith("Input.")) await admitInput(call, command2);
  }

  // assets/src/worker/policy/raw-input.ts
  var sequences = /* @__PURE__ */ new WeakMap();
  var newSequence = () => ({ startedAt: 0, at: -Infinity, held: /* @__PURE__ */ new Map() });
  function noteHeld(tab, { held }, method, params, sessionId) {
    const { type: type2, key, code, windowsVirtualKeyCode, button } = params;
    const keyUp = { type: "keyUp", key, code, windowsVirtualKeyCode };
    const name = String(button ?? (code || key));
    if (isKeyDown(method, params)) held.set(name, () => tab.attachment.session(sessionId).send(method, keyUp));
    else if (isPress(method, params) || type2 === "mouseMoved" && held.has(name))
      held.set(name, () => tab.userInput.releaseButton(sessionId, params));
    else if (type2 === "keyUp" || type2 === "mouseReleased") held.delete(name);
  }
  async function yieldRawInput(tab, method, params, sessionId) {
    const sequence = sequences.get(tab) ?? newSequence();
    sequences.set(tab, sequence);
    const { held, refusal } = sequence;
    if (method.startsWith("Input.set") || params.type === "mouseMoved" && held.size === 0) return;
    const now = clock.now();
    if (refusal && now - refusal.at < USER_TIMES.sentTogether) throw refusal.error;
    if (held.size === 0 && now - sequence.at > USER_TIMES.sequence) sequence.startedAt = now;
    if (!tab.userInput.since(sequence.startedAt)) await tab.userInput.quiet();
    const error = tab.userInput.since(sequence.startedAt);
    if (!error) {
      sequence.at = clock.now();
      return noteHeld(tab, sequence, method, params, sessionId);
    }
    for (const release of held.values()) release().catch(ignore);
    sequences.set(tab, { ...newSequence(), refusal: { error, at: clock.now() } });
    throw error;
  }

  // assets/src/worker/policy/pass-command.ts
  async function passCommand(call, command2) {
    const { tabId, method, params = {}, sessionId, raw } = command2;
    const tab = tabFor(tabId);
    const isInput = method.startsWith("Input.");
    if (raw) {
      await tab.admissions.add(async () => {
        await admitCommand(call, command2);
        if (isInput) await yieldRawInput(tab, method, params, sessionId);
      });
    } else if (isInput) {
      admitChange(tabId);
      if (mayHaveLimits(tabId)) await tab.admissions.add(() => admitInput(call, command2));
    } else admitFileVisit(tabId, method, params);
    if (raw && method === "Input.dispatchMouseEvent" && !sessionId)
      showCursor(tabId, { x: Number(params.x), y: Number(params.y), label: call.caller.label });
    if (raw || method.startsWith("Input.") && params.type !== "mouseMoved") call.hasActed = true;
    if (goesToBlank(method, params)) return await openBlank(tab, params, sessionId);
    const sendRaw = () => tab.raw.send(call.caller.session, method, params, sessionId);
    const { send: send2 = raw ? sendRaw : () => tab.attachment.session(sessionId).send(method, params) } = command2;
    const deliver = isInput ? () => tab.userInput.send(method, params, sessionId, send2) : send2;
    const capture2 = method === "Page.captureScreenshot" ? () => tab.leases.whileCapturing(send2) : send2;
    const result = await (PICTURE.test(method) ? takePicture(call, tabId, capture2) : deliver());
    if (!raw) return result;
    if (!HOUSEKEEPING.test(method)) await admitFrame(call, tabId, tab.frames.rootOf(sessionId)?.id, "read");
    return withoutClosedCookies(call.caller, withoutBlocked(method, result));
  }

  // assets/src/worker/tabs/call-context.ts
  var timeLeft = ({ deadline }) => deadline - FRAME_TIMES.margin - clock.now();
  var waitEnd = (call, ms) => clock.now() + Math.min(ms, timeLeft(call));

  // assets/src/worker/frames/tab-context.ts
  var OBJECT_GROUP = "tmwd";
  var Interruption = class extends Failure {
  };
  var DialogOpen = class extends Interruption {
    what = "a dialog opened";
    constructor({ kind, message }) {
      super(`${kind} ${quote(message)} is open and blocks the page; answer it with browser_dialog.`);
    }
  };
  var PageGone = class extends Interruption {
    what = "the page navigated";
    constructor() {
      super("The page navigated away during the call; take a new snapshot.");
    }
  };
  function ignorePageGone(error) {
    if (!(error instanceof PageGone)) throw error;
  }
  var TabClosed = class extends Interruption {
    what = "the tab closed";
  };
  var WarningShown = class extends Interruption {
    what = "Chrome showed a warning";
    constructor(tabId) {
      const about = pagePrompts.get(tabId) === "certificate" ? "about the site's certificate" : "that the site is not safe";
      super(
        `Chrome shows a warning ${about} in this tab. Only the user may decide to go past it: tell them, and use browser_handoff if they want to. browser_navigate leaves it.`
      );
    }
  };
  var isWarningError = (error) => messageOf(error).includes("Cannot attach to this target");
  var Unresponsive = class extends Failure {
    constructor(pendingUrl) {
      super(
        pendingUrl ? "The tab is still waiting for a new page; use browser_wait with load, or navigate elsewhere." : "The tab does not answer: a script is busy, or a dialog opened while no agent was attached. Ask the user to answer it, or reload with browser_navigate url=reload."
      );
    }
  };
  var TabContext = class {
    constructor(call, tab, access, start) {
      this.call = call;
      this.tab = tab;
      this.access = access;
      this.start = start;
      this.lastInfo = infoOfTab(start);
    }
    call;
    tab;
    access;
    start;
    /** The tab as last seen, for when it closes under the call. */
    lastInfo;
    /** The call has pressed a button or Enter, so the next page may be the answer to a form. */
    hasSubmitted = false;
    /** What the page that the call last read whole says anew, and all of its status lines and notices. */
    newLines = [];
    /** What the reply has to say about how the call's targets were matched. */
    targetNotes = /* @__PURE__ */ new Set();
    /** While set, the user's input from this time on stops the work. */
    yieldsSince;
    sessionsWithObjects = /* @__PURE__ */ new Set();
    /** Why the work cannot go on, if it cannot. */
    obstacle() {
      const { call, tab } = this;
      if (call.signal.aborted) return call.signal.reason;
      if (tab.state === "closed")
        return new TabClosed(`Tab ${this.lastInfo.tab} was closed; choose another with browser_tabs.`);
      if (tab.state === "crashed")
        return new Failure(`Tab ${this.lastInfo.tab} has crashed; reload it with browser_navigate url=reload.`);
      return arrivalRefusal(call, tab.id) ?? (tab.dialog && new DialogOpen(tab.dialog)) ?? this.takeover();
    }
    takeover() {
      return this.tab.userInput.since(this.yieldsSince ?? Infinity);
    }
    /** Runs work that the user's own click or key in the tab stops, if it came at `start` or later. */
    async yielding(start, work) {
      const before = this.yieldsSince;
      this.yieldsSince = start;
      try {
        return await work();
      } finally {
        this.yieldsSince = before;
      }
    }
    /** For input that must not stop halfway, such as a key's press and release. It does not begin after the user's. */
    async whole(input) {
      const takeover = this.takeover();
      if (takeover) throw takeover;
      return this.yielding(void 0, input);
    }
    /** Starts `work` unless something stands in its way, and stops waiting for it when something does. */
    race(work, limitMs = FRAME_TIMES.answer, stop) {
      return new Promise((resolve, reject) => {
        const check = () => {
          const error = this.obstacle() ?? stop?.();
          if (error) end(() => reject(error));
          return !error;
        };
        const end = (settle2) => {
          clock.clearTimeout(timer5);
          unsubscribe();
          this.call.signal.removeEventListener("abort", check);
          settle2();
        };
        const timer5 = limitMs < Infinity ? clock.setTimeout(() => end(() => reject(new Unresponsive(this.tab.pendingNavigation))), limitMs) : void 0;
        const unsubscribe = this.tab.subscribe(check);
        this.call.signal.addEventListener("abort", check);
        if (check())
          work().then(
            (value) => end(() => resolve(value)),
            (error) => end(() => reject(error))
          );
      });
    }
    /** Waits for a condition on the tab's state. Returns whether it came true in time. */
    async until(condition, ms) {
      if (condition()) return true;
      const end = waitEnd(this.call, ms);
      let stop = () => {
      };
      const wait2 = () => new Promise((resolve) => {
        const check = () => condition() ? resolve(true) : clock.now() >= end && resolve(false);
        const timer5 = clock.setInterval(check, Math.min(FRAME_TIMES.tick, Math.max(1, ms)));
        const unsubscribe = this.tab.subscribe(check);
        stop = () => {
          clock.clearInterval(timer5);
          unsubscribe();
        };
      });
      return this.race(wait2, Infinity).finally(() => stop());
    }
    async pause(ms) {
      await this.until(() => false, ms);
    }
    /** Like `until`, for something that has to be asked about. Returns what `look` gave last. */
    poll(look, isDone, ms, intervalMs = FRAME_TIMES.retry) {
      const end = waitEnd(this.call, ms);
      return pollWith({ hasTime: () => clock.now() < end, pause: () => this.pause(intervalMs) }, look, isDone);
    }
    async attach() {
      const { attachment } = this.tab;
      if (attachment.isReady) return;
      await this.race(() => attachment.ensure(), FRAME_TIMES.attach).catch(async (error) => {
        throw isWarningError(error) ? await this.warning() : error;
      });
    }
    /** The event that says what the warning is about can come after Chrome has refused the command. */
    async warning() {
      await this.until(() => pagePrompts.has(this.tab.id), ACTION_TIMES.cause);
      return new WarningShown(this.tab.id);
    }
    async send(method, params, options = {}) {
      const { sessionId, once: once2 = method.startsWith("Input."), limitMs } = options;
      if (params && "objectGroup" in params) this.sessionsWithObjects.add(sessionId);
      const command2 = { tabId: this.tab.id, method, params, sessionId, raw: options.raw };
      const pass = () => this.race(() => passCommand(this.call, command2), limitMs);
      for (let tries = 1; ; tries++) {
        if (!this.tab.attachment.isReady) await this.attach();
        try {
          return await (method.startsWith("Input.") ? this.tab.network.duringInput(pass) : pass());
        } catch (error) {
          if (isWarningError(error)) throw await this.warning();
          const message = messageOf(error);
          const neverSent = /not attached|different extension/.test(message);
          if (error instanceof Failure || tries === 3 || !(neverSent || message.includes("Detached while"))) throw error;
          await this.pause(FRAME_TIMES.lateEvent);
          if (once2 && !neverSent) {
            if (method.startsWith("Input.")) return void 0;
            throw new Failure(
              "The debugger lost the tab while this ran, so its outcome is unknown; look at the page before you try again."
            );
          }
          if (this.tab.attachment.isReady && tries > 1) this.tab.onDetached();
        }
      }
    }
    async info() {
      const tab = await getTab(this.tab.id);
      if (tab) this.lastInfo = infoOfTab(tab);
      return this.lastInfo;
    }
    /** Lets the page collect the objects that the debugger held for this call. */
    releaseObjects() {
      for (const sessionId of this.sessionsWithObjects) {
        sendCommand(this.tab.id, "Runtime.releaseObjectGroup", { objectGroup: OBJECT_GROUP }, sessionId).catch(ignore);
      }
    }
  };

  // assets/src/worker/frames/frame.ts
  var SCRIPT_FILE2 = "page.js";
  var ABSENT = "absent";
  var PING = '{"method":"readyState","args":[]}';
  var CONTEXT_LOST = /navigated or closed|context was destroyed|find context|Session with given id|No frame|Frame with ID \d+ was removed|was collected/i;
  var source;
  function orPageGone(error) {
    return !(error instanceof Failure) && CONTEXT_LOST.test(messageOf(error)) ? new PageGone() : error;
  }
  function callScript(request2, isInjected = false) {
    if (!Object.hasOwn(globalThis, "tmwd")) return typeof request2 === "number" ? void 0 : "absent";
    const { tmwd } = globalThis;
    return typeof request2 === "number" ? tmwd.redeem(request2) : tmwd.call(request2, isInjected);
  }
  var Frame = class _Frame {
    constructor(context, within2) {
      this.context = context;
      this.within = within2;
      this.commits = context.tab.navigation.reachedCommits;
    }
    context;
    within;
    /** Set by the first answer. From then on a call fails, and does not go to another document in this frame. */
    key;
    url = "";
    title = "";
    /** Its document holds only Chrome's PDF viewer. */
    isPdf = false;
    /** How many timers the page had set at its last answer. */
    timers = 0;
    /** For a frame that a ref led to, until its document has answered: the error to give if that is gone. */
    whenGone;
    commits;
    get frameId() {
      return this.within?.frameId ?? this.context.tab.mainFrameId;
    }
    get path() {
      return this.within ? [...this.within.parent.path, this.within.id] : [];
    }
    /** The frame itself, then each one around it. */
    get ancestry() {
      return [this, ...this.within?.parent.ancestry ?? []];
    }
    /** It is a part of Chrome's PDF viewer. */
    get isInPdf() {
      return !!this.within && (this.within.parent.isPdf || this.within.parent.isInPdf);
    }
    /** The tab has gone on to another page. */
    get isLeft() {
      return this.context.tab.commits > this.commits;
    }
    get contexts() {
      return this.context.tab.contextsOf(this.frameId);
    }
    get sessionId() {
      return this.within && this.contexts?.sessionId;
    }
    /** The tab as of this frame's last answer, which saves asking Chrome. Nothing if its document is not the tab's. */
    get tabInfo() {
      const { id, navigation } = this.context.tab;
      return this.within || this.isPdf || navigation.unreachable ? void 0 : infoOf(id, this.url, this.title);
    }
    /** Whatever document this frame holds now. */
    renewed() {
      return new _Frame(this.context, this.within);
    }
    /** Throws unless the user's rules permit this in the frame. */
    admit(access, seenAt = this.url) {
      return admitFrame(this.context.call, this.context.tab.id, this.frameId, access, seenAt);
    }
    async call(method, ...args) {
      const asked2 = this.context.call.notes?.questionsFor(this.frameId);
      const answer3 = await this.ask({ method, args, questions: asked2?.questions }).catch(async (error) => {
        throw error instanceof PageGone && this.whenGone ? await this.whenGone() : error;
      });
      await this.admit("read", answer3.url);
      answer3.secrets.forEach(rememberSecret);
      asked2?.take(answer3);
      if (answer3.hasMetShadowRoot && this.contexts) this.contexts.hasShadowRoots = true;
      const { key, url, title, isPdf, timers } = answer3;
      Object.assign(this, { key, url, title, isPdf, timers, whenGone: void 0 });
      if ("failure" in answer3) throw new Failure(answer3.failure);
      return answer3.value;
    }
    async ask(request2) {
      const { tab } = this.context;
      const { navigation } = tab;
      if (!await this.context.until(() => !navigation.isBrowserBehind, FRAME_TIMES.context)) navigation.stopAwaiting();
      await this.admit("read", "");
      const json = await this.deliverWhileAlive({ ...request2, key: this.key }).catch((error) => {
        throw orPageGone(error);
      });
      const key = /^\{"key":"(\w+)"/.exec(json ?? "")?.[1];
      if (!json || !key) throw new PageGone();
      const answer3 = JSON.parse(withRefs(json, key, { tabId: tab.id, path: this.path }));
      if ("gone" in answer3) throw new PageGone();
      return answer3;
    }
    /** Long work in the page script yields, so the page counts as hung only when a ping gets no answer either. */
    async deliverWhileAlive(request2) {
      const moved = () => this.isLeft ? new PageGone() : void 0;
      let answer3;
      let timer5;
      const answerOrPing = () => new Promise((resolve, reject) => {
        answer3 ??= this.deliver(JSON.stringify(request2)).then((json) => ({ json }));
        answer3.then(resolve, reject);
        timer5 = clock.setTimeout(() => this.deliver(PING).then(() => resolve(null), reject), FRAME_TIMES.ping);
      });
      for (; ; ) {
        const result = await this.context.race(answerOrPing, void 0, moved).finally(() => clock.clearTimeout(timer5));
        if (result) return result.json;
      }
    }
    /** chrome.scripting still answers while a navigation is pending or the debugger is lost, so it is tried first. */
    async deliver(request2) {
      if (this.within) return this.deliverByDebugger(request2);
      const where = { target: { tabId: this.context.tab.id }, injectImmediately: true };
      const run = async (sent2 = request2) => {
        const [first] = await browser.scripting.executeScript({ ...where, func: callScript, args: [sent2, true] });
        if (typeof first?.result !== "number") return first?.result;
        return run(first.result).catch(ignore);
      };
      try {
        const answer3 = await run();
        if (answer3 !== ABSENT) return answer3;
        await browser.scripting.executeScript({ ...where, files: [SCRIPT_FILE2] });
        return await run();
      } catch (error) {
        const message = messageOf(error);
        if (!/Cannot access|cannot be scripted|error page/.test(message)) throw error;
        const { url = "" } = await browser.tabs.get(this.context.tab.id);
        if (message.includes("error page") || /^(about:blank|data:|blob:|$)/.test(url))
          return this.deliverByDebugger(request2);
        throw new Failure(
          `Chrome gives the extension no access to this page; the user can grant it in the extension's details, under "Site access" or "Allow access to file URLs".`
        );
      }
    }
    async deliverByDebugger(request2) {
      const contextId = await this.executionContext("isolated");
      const options = { contextId, awaitPromise: true, returnByValue: true };
      const evaluate2 = async (expression2) => (await this.send("Runtime.evaluate", { expression: expression2, ...options }, { limitMs: Infinity })).result.value;
      const expression = `(${callScript})(${JSON.stringify(request2)})`;
      const answer3 = await evaluate2(expression);
      if (answer3 !== ABSENT) return answer3;
      source ??= fetch(browser.runtime.getURL(SCRIPT_FILE2)).then((response) => response.text());
      await evaluate2(await source);
      return evaluate2(expression);
    }
    async executionContext(world) {
      const { context } = this;
      await context.attach();
      if (!await context.until(() => !!this.contexts, FRAME_TIMES.context / (this.within ? 4 : 1))) {
        const known2 = context.tab.frames.byId.get(this.frameId);
        throw known2?.sessionId && !known2.loaderId ? new Unresponsive() : new PageGone();
      }
      if (world === "isolated" && !this.contexts?.isolated) {
        let injected = false;
        const target = { tabId: context.tab.id, allFrames: !!this.within };
        void browser.scripting.executeScript({ target, injectImmediately: true, func: () => {
        } }).then(() => context.pause(FRAME_TIMES.lateEvent)).catch(ignore).then(() => {
          injected = true;
        });
        await context.until(() => injected || !!this.contexts?.isolated, FRAME_TIMES.context);
      }
      const { contexts } = this;
      if (contexts && world === "isolated") {
        contexts.isolated ??= (await this.send("Page.createIsolatedWorld", { frameId: this.frameId, worldName: FALLBACK_WORLD })).executionContextId;
      }
      const id = contexts?.[world];
      if (!id) throw new PageGone();
      return id;
    }
    /** Sends to the session that holds this frame. */
    send(method, params, options) {
      return this.context.send(method, params, { ...options, sessionId: this.sessionId });
    }
    /** The debugger's handle on what an expression gives in the page script's world. It lasts until the call ends. */
    async handle(expression) {
      if (this.whenGone) await this.call("readyState");
      const contextId = await this.executionContext("isolated");
      const { result, exceptionDetails } = await this.send("Runtime.evaluate", {
        expression,
        contextId,
        objectGroup: OBJECT_GROUP
      });
      if (exceptionDetails || !result.objectId) throw this.failureOf(exceptionDetails && wordException(exceptionDetails));
      return result.objectId;
    }
    /** Words what the page script threw at the debugger. */
    failureOf(thrown = "The element is gone; take a new snapshot.") {
      const message = thrown.replace(/^\w+: |\n +at [\s\S]*/g, "");
      return new Failure(withRefs(message, this.key ?? "", { tabId: this.context.tab.id, path: this.path }));
    }
    element(id) {
      return this.handle(`tmwd.elementOf(${id})`);
    }
    /** The same element as `objectId`, in the page's own world. */
    async inPageWorld(objectId) {
      const { node } = await this.send("DOM.describeNode", { objectId });
      const executionContextId = await this.executionContext("main");
      const where = { backendNodeId: node.backendNodeId, executionContextId, objectGroup: OBJECT_GROUP };
      return (await this.send("DOM.resolveNode", where)).object;
    }
    /** The frame inside one of this document's iframes. */
    async child(id) {
      const { node } = await this.send("DOM.describeNode", { objectId: await this.element(id) });
      if (!node.frameId) throw new PageGone();
      return new _Frame(this.context, { parent: this, id, frameId: node.frameId });
    }
  };

  // assets/src/worker/actions/input/arrival.ts
  var Missed = class extends Failure {
  };
  var Slipped = class extends Failure {
  };
  async function checkArrival(frame, kind, what) {
    const arrival = await frame.call("disarm", kind);
    if (arrival.missed) throw new Missed(`${what} was cancelled, as ${arrival.missed} got in the way; close it first.`);
    if (arrival.slipped) throw new Slipped(`${what} was cancelled, as it moved between press and release; try again.`);
    if (!PROOF[kind].some((type2) => arrival.seen.includes(type2))) {
      if (kind === "keys" && arrival.picker)
        throw new Failure(
          `${what} went to the browser's own picker for ${arrival.picker}, not to the page; press Escape until that closes, and set the field with browser_fill.`
        );
      frame.context.tab.prompts.tellModal();
      throw new Failure(`${what} did not arrive; take a snapshot and try again.`);
    }
    for (const text of arrival.invalid) frame.context.tab.note(`the browser refused the form at ${text}`);
    return arrival;
  }

  // assets/src/worker/actions/input/keys.ts
  var isMac = () => navigator.userAgent.includes("Macintosh");
  var NAMED = {
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Shift: 16,
    Control: 17,
    Alt: 18,
    Pause: 19,
    CapsLock: 20,
    Escape: 27,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    Insert: 45,
    Delete: 46,
    Meta: 91,
    ContextMenu: 93,
    ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, 112 + at]))
  };
  var ALIASES = new Map(
    Object.entries({
      ctrl: "Control",
      cmd: "Meta",
      command: "Meta",
      win: "Meta",
      option: "Alt",
      esc: "Escape",
      return: "Enter",
      del: "Delete",
      space: " ",
      plus: "+",
      up: "ArrowUp",
      down: "ArrowDown",
      left: "ArrowLeft",
      right: "ArrowRight",
      ...Object.fromEntries(Object.keys(NAMED).map((name) => [name.toLowerCase(), name]))
    })
  );
  var SYMBOLS = [
    ["  ", "Space", 32],
    [";:", "Semicolon", 186],
    ["=+", "Equal", 187],
    [",<", "Comma", 188],
    ["-_", "Minus", 189],
    [".>", "Period", 190],
    ["/?", "Slash", 191],
    ["`~", "Backquote", 192],
    ["[{", "BracketLeft", 219],
    ["\\|", "Backslash", 220],
    ["]}", "BracketRight", 221],
    [`'"`, "Quote", 222],
    ...[...")!@#$%^&*("].map((shifted2, digit) => [
      `${digit}${shifted2}`,
      `Digit${digit}`,
      48 + digit
    ]),
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [
      letter.toLowerCase() + letter,
      `Key${letter}`,
      letter.charCodeAt(0)
    ])
  ];
  var MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
  var MAC_COMMANDS = {
    "Meta+KeyA": "selectAll",
    "Meta+KeyC": "copy",
    "Meta+KeyX": "cut",
    "Meta+KeyV": "paste",
    "Meta+KeyZ": "undo",
    "Meta+Shift+KeyZ": "redo",
    "Meta+ArrowLeft": "moveToBeginningOfLine",
    "Meta+ArrowRight": "moveToEndOfLine",
    "Meta+ArrowUp": "moveToBeginningOfDocument",
    "Meta+ArrowDown": "moveToEndOfDocument",
    "Alt+ArrowLeft": "moveWordLeft",
    "Alt+ArrowRight": "moveWordRight",
    "Alt+Backspace": "deleteWordBackward",
    "Meta+Backspace": "deleteToBeginningOfLine"
  };
  function keyForCharacter(character, shift = false) {
    const symbol = SYMBOLS.find(([pair2]) => pair2.includes(character));
    if (!symbol) return { key: character, code: "", keyCode: 0, text: character };
    const [pair, code, keyCode] = symbol;
    const key = shift ? pair.charAt(1) : character;
    return { key, code, keyCode, text: key, shifted: key !== pair[0] };
  }
  function namedKey(name) {
    return {
      key: name,
      code: name in MODIFIER_BITS ? `${name}Left` : name,
      keyCode: NAMED[name] ?? 0,
      text: name === "Enter" ? "\r" : void 0
    };
  }
  function keyName(name) {
    if (/^(mod|controlormeta)$/i.test(name)) return isMac() ? "Meta" : "Control";
    return ALIASES.get(name.toLowerCase()) ?? name;
  }
  function modifierBits(modifiers) {
    return modifiers.reduce((bits, name) => bits | MODIFIER_BITS[keyName(name)], 0);
  }
  function macCommands({ modifiers, key }) {
    const commandFor = (held) => MAC_COMMANDS[[...held.toSorted(), key.code].join("+")];
    const unshifted = commandFor(modifiers.filter((name) => name !== "Shift"));
    const command2 = commandFor(modifiers) ?? (unshifted?.startsWith("move") && `${unshifted}AndModifySelection`);
    return command2 ? [command2] : [];
  }
  function parseChord(text) {
    const names = (text === " " ? [text] : text.trim().split(/\s*\+(?!$)\s*/)).map(keyName);
    const last = names.pop() ?? "";
    const stray = names.find((name) => !Object.hasOwn(MODIFIER_BITS, name));
    if (stray !== void 0) throw new Failure(`${quote(stray)} is no modifier; use Control, Shift, Alt, Meta or Mod.`);
    const modifiers = names;
    if (Object.hasOwn(NAMED, last)) return { modifiers, key: namedKey(last) };
    const character = SYMBOLS.find(([, code]) => code === last)?.[0][0] ?? last;
    if ([...character].length !== 1) {
      const near = nearest(last, Object.keys(NAMED), 3).join(", ");
      throw new Failure(`${quote(last)} is not a key; nearest: ${near}. For text, use browser_type.`);
    }
    const plain2 = modifiers.length > 0 && /^[A-Z]$/.test(character) ? character.toLowerCase() : character;
    return { modifiers, key: keyForCharacter(plain2, modifiers.includes("Shift")) };
  }
  var isCharacterKey = (name) => /^(shift\+)?.$/iu.test(name);

  // assets/src/worker/actions/input/keyboard.ts
  function keyEvent(context, down, { key, code, keyCode, text }, modifiers, commands) {
    const downType = text ? "keyDown" : "rawKeyDown";
    return context.send("Input.dispatchKeyEvent", {
      type: down ? downType : "keyUp",
      key,
      code,
      windowsVirtualKeyCode: keyCode,
      modifiers,
      text: down ? text : void 0,
      commands
    });
  }
  async function pressChord(context, chord) {
    const { modifiers } = chord;
    const held = (count2) => modifierBits(modifiers.slice(0, count2));
    const bits = held(modifiers.length) | (chord.key.shifted ? modifierBits(["Shift"]) : 0);
    const key = modifiers.some((name) => name !== "Shift") ? { ...chord.key, text: void 0 } : chord.key;
    await context.whole(async () => {
      await Promise.all([
        ...modifiers.map((name, at) => keyEvent(context, true, namedKey(name), held(at + 1))),
        keyEvent(context, true, key, bits, isMac() ? macCommands(chord) : void 0)
      ]);
      await Promise.all([
        keyEvent(context, false, key, bits),
        ...modifiers.toReversed().map((name, at) => keyEvent(context, false, namedKey(name), held(modifiers.length - at - 1)))
      ]);
    });
  }
  var press = (context, chord) => pressChord(context, parseChord(chord));
  var COMPOSING = { key: "Process", code: "", keyCode: 229 };
  var pressInertKey = (context) => pressChord(context, { modifiers: [], key: COMPOSING });
  async function insertText(context, text) {
    await context.whole(async () => {
      await Promise.all([keyEvent(context, true, COMPOSING, 0), context.send("Input.insertText", { text })]);
      await Promise.all([keyEvent(context, false, COMPOSING, 0), pressInertKey(context)]);
    });
  }
  async function whileComposing(context, insert2) {
    await context.whole(async () => {
      await keyEvent(context, true, COMPOSING, 0);
      await insert2();
      await Promise.all([keyEvent(context, false, COMPOSING, 0), pressInertKey(context)]);
    });
  }
  function typeCharacter(context, character, multiline) {
    if (/^[\r\n]+$/.test(character)) return press(context, multiline ? "Shift+Enter" : "Enter");
    if (character === "	") return press(context, "Tab");
    return character.length > 1 ? insertText(context, character) : pressChord(context, { modifiers: [], key: keyForCharacter(character) });
  }

  // assets/src/worker/actions/input/focus.ts
  async function findFocus(context) {
    for (let frame = new Frame(context); ; ) {
      const focus = await frame.call("currentFocus");
      if (!focus?.isFrame) return { frame, focus };
      frame = await frame.child(focus.id);
    }
  }
  async function pressIn(action, frame, key, line) {
    const chord = parseChord(key);
    if (chord.key.key === "Enter" && chord.modifiers.length === 0) action.context.hasSubmitted = true;
    await frame.call("arm");
    await action.attempt({ kind: "keys", line }, async () => {
      await pressChord(action.context, chord);
      await checkArrival(frame, "keys", `The key ${key}`);
    });
    if (chord.key.key === "Tab") await frame.call("claimFocus");
    action.record(line);
  }

  // assets/src/shared/geometry.ts
  var middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  var isInBox = ({ x, y }, box) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

  // assets/src/shared/unrolled.ts
  var HEADER_SHARE = 0.25;
  var FOOTER_SHARE = 0.15;
  var nextOffset = ({ box, extra }, offset) => Math.min(extra, offset + Math.ceil(box.height * (1 - HEADER_SHARE - FOOTER_SHARE)));
  var overlapOf = ({ box }, before, offset) => Math.max(0, Math.min(Math.round(box.height * HEADER_SHARE), before + box.height - offset));
  function offsetShowing({ box, extra }, { x, y }) {
    const isInside = x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height + extra;
    return isInside ? Math.max(0, Math.min(extra, Math.round(y - box.y - box.height / 2))) : void 0;
  }
  function rolledUp(unrolled, point, offset) {
    const { box, extra } = unrolled;
    const bottom = box.y + box.height;
    if (offsetShowing(unrolled, point) !== void 0) {
      const y = point.y - offset;
      return y >= box.y && y < bottom ? { x: point.x, y } : void 0;
    }
    if (point.y < bottom) return point;
    return point.y >= bottom + extra ? { x: point.x, y: point.y - extra } : void 0;
  }

  // assets/src/worker/tabs/screenshots.ts
  var MAX_SHOTS = 200;
  var shots = new SessionMap("shots");
  function rememberShot(session, tabId, shot) {
    setNewest(shots, `${tabId} ${session}`, shot, MAX_SHOTS);
  }
  var ownShot = (session, tabId) => shots.get(`${tabId} ${session}`);
  function shotFor(session, tabId) {
    const own = ownShot(session, tabId);
    const [, other] = [...shots].findLast(([key]) => key.startsWith(`${tabId} `)) ?? [];
    if (own || !other) return own;
    if (other.scale === 1 && other.origin.x === other.scroll.x && other.origin.y === other.scroll.y) return other;
    throw new Failure("Another session took the last screenshot of this tab; take your own, and use its pixels.");
  }

  // assets/src/worker/frames/listeners.ts
  var MAX_NEW_NODES = 2500;
  var MAX_SHADOW_ROOTS = 200;
  var MAX_EVENT_TYPES = 20;
  var CLICKS = ["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu", "mouseenter"];
  var told = /* @__PURE__ */ new WeakMap();
  function kindOf2(types) {
    if (types.size > MAX_EVENT_TYPES) return void 0;
    if (types.has("dragstart") && types.has("dragend")) return "draggable";
    if (types.has("drop")) return "dropzone";
    return CLICKS.some((type2) => types.has(type2)) ? "clickable" : void 0;
  }
  async function listenersUnder(frame, { objectId = "" }) {
    const listing = frame.send("DOMDebugger.getEventListeners", { objectId, depth: -1 });
    frame.send("Runtime.releaseObject", { objectId }).catch(ignore);
    return (await listing).listeners;
  }
  async function inDocument(frame, main) {
    const { result } = await frame.send("Runtime.evaluate", { expression: "document", contextId: main });
    return listenersUnder(frame, result);
  }
  async function ensureScript(frame) {
    if (!frame.key || frame.whenGone) await frame.call("readyState");
  }
  async function inShadowRoots(frame, main, isolated) {
    await ensureScript(frame);
    const { result } = await frame.send("Runtime.evaluate", {
      expression: `tmwd.nearestShadowRoots(${MAX_SHADOW_ROOTS})`,
      contextId: isolated,
      objectGroup: OBJECT_GROUP,
      serializationOptions: { serialization: "deep", maxDepth: 2 }
    });
    const roots = result.deepSerializedValue?.value ?? [];
    const listings = roots.map(
      ({ value: { backendNodeId } }) => frame.send("DOM.resolveNode", { backendNodeId, executionContextId: main }).then(
        ({ object }) => listenersUnder(frame, object),
        () => []
      )
    );
    return (await Promise.all(listings)).flat();
  }
  async function discover(frame, withShadowRoots) {
    const contextId = await frame.executionContext("isolated");
    const main = await frame.executionContext("main");
    const { contexts } = frame;
    if (!contexts) return false;
    const listings = await Promise.all([
      inDocument(frame, main),
      withShadowRoots ? inShadowRoots(frame, main, contextId) : []
    ]);
    const types = /* @__PURE__ */ new Map();
    for (const { backendNodeId = 0, type: type2 } of listings.flat()) {
      types.set(backendNodeId, (types.get(backendNodeId) ?? /* @__PURE__ */ new Set()).add(type2));
    }
    const known2 = told.get(contexts) ?? /* @__PURE__ */ new Set();
    const listening = [...types].flatMap(
      ([node, events]) => node && kindOf2(events) ? [{ node, kind: kindOf2(events) }] : []
    );
    const fresh = listening.filter(({ node }) => !known2.has(node)).slice(0, MAX_NEW_NODES);
    if (fresh.length === 0) return false;
    const resolve = ({ node }) => frame.send("DOM.resolveNode", { backendNodeId: node, executionContextId: contextId, objectGroup: OBJECT_GROUP }).then(
      ({ object }) => ({ objectId: object.objectId }),
      () => ({})
    );
    const [elements] = await Promise.all([Promise.all(fresh.map(resolve)), ensureScript(frame)]);
    await frame.send("Runtime.callFunctionOn", {
      functionDeclaration: "function (kinds, ...elements) { tmwd.noteListeners(kinds, elements); }",
      executionContextId: contextId,
      arguments: [{ value: fresh.map(({ kind }) => kind) }, ...elements]
    });
    told.set(contexts, new Set([...listening.filter(({ node }) => known2.has(node)), ...fresh].map(({ node }) => node)));
    return true;
  }
  async function discoverListeners(frame, withShadowRoots = true) {
    if (frame.context.tab.pendingNavigation) return false;
    return frame.context.race(() => discover(frame, withShadowRoots), FRAME_TIMES.listeners).catch((error) => {
      const onlySeemsGone = error instanceof PageGone && !frame.isLeft;
      if (error instanceof Interruption && !onlySeemsGone) throw error;
      return false;
    });
  }
  async function withListeners(frame, read2) {
    const hadShadowRoots = !!frame.contexts?.hasShadowRoots;
    await discoverListeners(frame, hadShadowRoots);
    const value = await read2();
    return !hadShadowRoots && frame.contexts?.hasShadowRoots && await discoverListeners(frame) ? read2() : value;
  }

  // assets/src/worker/actions/aim.ts
  async function toTopDocument(frame, { point, way, pan, label }, options) {
    let outer = { point, way, pan };
    let inSession = outer;
    for (let { within: within2 } = frame, sameSession = true; within2; { within: within2 } = within2.parent) {
      const carried = await within2.parent.call("aimThrough", within2.id, outer.point, outer.way, label, options);
      if ("notYet" in carried) return carried;
      outer = carried;
      sameSession &&= within2.parent.sessionId === frame.sessionId;
      if (sameSession) inSession = outer;
    }
    const onScreen = outer.point;
    if (frame.context.start.active)
      showCursor(frame.context.tab.id, { ...onScreen, label: frame.context.call.caller.label });
    const scale = frame.sessionId ? outer.pan.scale : 1;
    const { x: left, y: top } = inSession.pan;
    const forInput = ({ x, y }) => ({ x: (x - left) / scale, y: (y - top) / scale });
    const steps = inSession.way.filter((step) => step !== null);
    return { frame, at: forInput(inSession.point), way: steps.map(forInput), onScreen };
  }
  async function steady({ context }) {
    await context.attach();
    await context.until(() => clock.now() >= context.tab.attachment.steadyAt, FRAME_TIMES.target);
  }
  var NativeSelect = class extends Failure {
    constructor(message, choice) {
      super(message);
      this.choice = choice;
    }
    choice;
  };
  async function aimWith(frame, attempt, options, end) {
    await steady(frame);
    const start = clock.now();
    const once2 = async () => {
      const all = { mayBeMoving: clock.now() - start > ACTION_TIMES.moving, ...options };
      let aimed2 = await attempt(all);
      if ("notYet" in aimed2 && aimed2.needsListeners) {
        await discoverListeners(frame);
        aimed2 = await attempt({ ...all, hasListeners: true });
      }
      if ("notYet" in aimed2 && aimed2.choice) throw new NativeSelect(aimed2.notYet, aimed2.choice);
      if ("notYet" in aimed2) return aimed2;
      const spot = await toTopDocument(frame, aimed2, options);
      return "notYet" in spot ? spot : { ...aimed2, ...spot };
    };
    const aimed = await frame.context.poll(once2, (tried) => !("notYet" in tried), end - start);
    if ("notYet" in aimed) throw new Failure(aimed.notYet);
    return aimed;
  }
  async function aimAt({ frame, id }, options = {}, end = waitEnd(frame.context.call, FRAME_TIMES.target)) {
    return { id, ...await aimWith(frame, (all) => frame.call("aim", id, all), options, end) };
  }
  async function aimAndBegin(action, located, options, end) {
    void action.watchPrompts(located.frame.sessionId);
    const target = await aimAt(located, { ...options, begin: action.reportIdToBegin }, end);
    await action.begin(target.frame, target.earlier);
    return target;
  }

  // assets/src/worker/actions/pixels.ts
  var lastShot = ({ call, tab }) => shotFor(call.caller.session, tab.id);
  async function placeOnPage(top, shot, pixel, mayScroll) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= shot.width || pixel.y >= shot.height) {
      throw new Failure(`${pixel.x},${pixel.y} is outside the last screenshot, which is ${shot.width}x${shot.height}.`);
    }
    const point = { x: shot.origin.x + pixel.x / shot.scale, y: shot.origin.y + pixel.y / shot.scale };
    const { pane } = shot;
    if (!pane) return point;
    let frame = top;
    for (const id of pane.path) frame = await frame.child(id);
    const { offset } = await frame.call("placePane", pane.id, mayScroll ? offsetShowing(pane, point) : void 0);
    const placed = rolledUp(pane, point, offset);
    if (!placed)
      throw new Failure(
        `${pixel.x},${pixel.y} does not show now; take a screenshot without fullPage, and use its pixels.`
      );
    return placed;
  }
  function whenGone(error) {
    throw error instanceof PageGone ? new Failure("The last screenshot shows a page that is gone; take a new one.") : error;
  }
  async function inViewport(top, pixel) {
    const shot = lastShot(top.context);
    if (!shot) return pixel;
    top.key = shot.key;
    const onPage = await placeOnPage(top, shot, pixel, true).catch(whenGone);
    let view = await top.call("scrollPageTo", shot.scroll).catch(whenGone);
    if (!isInBox(onPage, view))
      view = await top.call("scrollPageTo", { x: onPage.x - view.width / 2, y: onPage.y - view.height / 2 });
    return { x: onPage.x - view.x, y: onPage.y - view.y };
  }
  async function pixelsInView(context, pixels) {
    const shot = lastShot(context);
    const top = new Frame(context);
    top.key = shot?.key;
    const view = await top.call("viewport").catch(whenGone);
    const placed = pixels.map(async (pixel) => {
      const onPage = shot ? await placeOnPage(top, shot, pixel, false) : { x: view.x + pixel.x, y: view.y + pixel.y };
      if (!isInBox(onPage, view))
        throw new Failure(
          `${pixel.x},${pixel.y} is out of view from the drag's start; take a screenshot that shows both.`
        );
      return { x: onPage.x - view.x, y: onPage.y - view.y };
    });
    return Promise.all(placed);
  }
  async function aimAtPixel(context, pixel, mayBeDisabled = false) {
    let frame = new Frame(context);
    await steady(frame);
    for (let point = await inViewport(frame, pixel); ; ) {
      const found = await frame.call("pointAt", point);
      if (!found) throw new Failure(`${pixel.x},${pixel.y} is outside the page; take a screenshot and use its pixels.`);
      if (found.disabled && !mayBeDisabled)
        throw new Failure(`${found.label} at ${pixel.x},${pixel.y} is disabled; do what enables it first`);
      if (!found.inner) {
        const spot = await toTopDocument(frame, { ...found, point }, {});
        if ("notYet" in spot) throw new Failure(spot.notYet);
        return {
          ...found,
          ...spot,
          point,
          label: `${found.label} at ${pixel.x},${pixel.y}`,
          hovered: false,
          opensTab: false
        };
      }
      frame = await frame.child(found.id);
      point = found.inner;
    }
  }
  async function aimAtPixelAndBegin(action, pixel, mayBeDisabled = false) {
    await action.begin(new Frame(action.context));
    const target = await aimAtPixel(action.context, pixel, mayBeDisabled);
    await action.begin(target.frame);
    return target;
  }

  // assets/src/worker/frames/traversal.ts
  var MAX_FRAMES_EACH = 30;
  var MAX_DEPTH2 = 6;
  var UNREAD2 = /* @__PURE__ */ Symbol("unread");
  function tryChild(parent, id, work) {
    if (parent.path.length >= MAX_DEPTH2) return Promise.resolve(UNREAD2);
    const { context } = parent;
    const limitMs = FRAME_TIMES.childFrame * (1 - parent.path.length / 10);
    return context.race(() => parent.child(id).then(work), limitMs).catch((error) => {
      if (context.obstacle()) throw context.obstacle();
      return error instanceof Unresponsive ? UNREAD2 : void 0;
    });
  }
  async function inChild(parent, id, work) {
    const value = await tryChild(parent, id, work);
    return value === UNREAD2 ? void 0 : value;
  }
  var outsideUnread = (unread) => unread > 0 ? ` outside ${count(unread, "frames")} that could not be read` : "";
  async function acrossFrames(frame, work) {
    const own = await work(frame);
    const ids = own.frames.slice(0, MAX_FRAMES_EACH);
    const all = { values: [{ ...own, frame }], unread: own.frames.length - ids.length };
    for (const below of await Promise.all(ids.map((id) => tryChild(frame, id, (child) => acrossFrames(child, work))))) {
      all.unread += below === UNREAD2 ? 1 : below?.unread ?? 0;
      if (below !== UNREAD2) all.values.push(...below?.values ?? []);
    }
    return all;
  }
  async function allFrames(top) {
    const { values } = await acrossFrames(top, async (frame) => ({ frames: await frame.call("frameIds") }));
    return values.map(({ frame }) => frame);
  }

  // assets/src/worker/frames/locate.ts
  var NO_MATCHES = { total: 0, unread: 0, matches: [] };
  async function byRef(context, ref) {
    const known2 = lookUpRef(ref);
    if (!known2) throw staleRef(ref);
    if (known2.tabId !== context.tab.id) throw new Failure(`e${ref} is in another tab; one call works in one tab.`);
    const whenGone2 = async () => {
      const { tab, title, url } = await context.info();
      return new Failure(
        `e${ref} belongs to a page that is gone; the tab now shows ${tab} ${quote(title)} ${url}. Take a new snapshot.`
      );
    };
    let frame = new Frame(context);
    try {
      for (const id of known2.path) frame = await frame.child(id);
    } catch (error) {
      throw error instanceof Unresponsive || context.obstacle() ? error : await whenGone2();
    }
    return { frame: Object.assign(frame, { key: known2.key, whenGone: whenGone2 }), id: known2.id };
  }
  async function findAll(context, target) {
    const locator = { ...parseTarget(target), isWhole: context.call.wholeNames };
    const { values, unread } = await acrossFrames(new Frame(context), async (frame) => {
      if (locator.name !== void 0 || locator.within) await discoverListeners(frame);
      const [found, frames] = await Promise.all([frame.call("find", locator), frame.call("frameIds")]);
      return { ...found, frames };
    });
    const hits = values.filter(({ total }) => total > 0);
    const best = hits.filter(({ rank }) => rank === Math.min(...hits.map((hit) => hit.rank)));
    return {
      unread,
      isPartial: best[0]?.isPartial,
      total: best.reduce((sum, { total }) => sum + total, 0),
      matches: best.flatMap(({ frame, matches }) => matches.map((match) => ({ ...match, frame })))
    };
  }
  function onlyMatch(target, { total, matches }) {
    if (total <= 1) return matches[0];
    const labels = matches.map(({ label }) => label);
    if (total > matches.length) labels.push("…");
    throw new Failure(`${target} matches ${total} elements; use one ref, or add in "TEXT":
${labels.join("\n")}`);
  }
  async function nextStepFor(context, target) {
    const quoted = withQuotes(target);
    if (quoted) return `a name needs quotes: ${quoted}`;
    const near = await new Frame(context).call("suggest", parseTarget(target));
    return near.length > 0 ? `nearest: ${near.join(" ")}` : "take a snapshot to see what is there";
  }
  async function locate(context, given, end = waitEnd(context.call, FRAME_TIMES.target)) {
    const target = given.trim();
    if (!target) throw new Failure('The target is empty: give a ref (e12), button "Name", text=Words or a CSS selector.');
    const locator = parseTarget(target);
    const noted = (located) => {
      context.call.notes?.watch(given, located.frame.frameId, located.id);
      return located;
    };
    if (locator.ref !== void 0) {
      const located = await byRef(context, locator.ref);
      if (locator.within) await located.frame.call("checkWithin", located.id, locator.within);
      return noted(located);
    }
    const search2 = () => findAll(context, target).catch((error) => {
      if (error instanceof PageGone && clock.now() < end) return NO_MATCHES;
      throw error;
    });
    const found = await context.poll(search2, ({ total }) => total > 0, end - clock.now(), 2 * FRAME_TIMES.retry);
    const only = onlyMatch(target, found);
    if (found.isPartial) context.targetNotes.add(`${quote(locator.name ?? "")} matched only a part of the name`);
    if (only) return noted(only);
    const whole = context.call.wholeNames && (locator.name || locator.within) ? " as a whole name" : "";
    throw new Failure(
      `Nothing matches ${target}${whole}${outsideUnread(found.unread)}; ${await nextStepFor(context, target)}`
    );
  }
  var locateToRead = (context, target) => locate(context, target, waitEnd(context.call, FRAME_TIMES.targetToRead));
  async function frameInside({ frame, id }) {
    const { isFrame, label } = await frame.call("identify", id);
    if (!isFrame) throw new Failure(`${label} is not an iframe.`);
    return frame.child(id);
  }
  async function locateFrame(context, given) {
    const { ref } = parseTarget(given);
    if (ref !== void 0) return frameInside(await byRef(context, ref));
    const frames = (await allFrames(new Frame(context))).slice(1);
    const matches = frames.filter(({ url }) => url.includes(given));
    const listed3 = (some) => some.map(({ url }) => shownUrl(url)).join(", ");
    if (matches.length > 1)
      throw new Failure(`${matches.length} frames match ${quote(given)}: ${listed3(matches)}. Use an iframe's ref.`);
    if (matches[0]) return matches[0];
    const found = await findAll(context, given.trim()).catch((error) => {
      if (error instanceof Interruption || error instanceof Unresponsive || context.obstacle()) throw error;
      return NO_MATCHES;
    });
    const iframe = onlyMatch(given, found);
    if (iframe) return frameInside(iframe);
    throw new Failure(
      `No frame matches ${quote(given)}; ${frames.length > 0 ? `there are: ${listed3(frames)}` : "the page shows none"}.`
    );
  }

  // assets/src/worker/emulation/commands.ts
  var NETWORKS = {
    offline: { offline: true, latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
    // "Slow 4G" in Chrome's developer tools, in bytes a second.
    slow: { offline: false, latency: 560, downloadThroughput: 18e4, uploadThroughput: 84e3 }
  };
  var command = (method, params, merge) => ({
    ...overrideOf(method, params),
    merge
  });
  var mergeFields = (older, newer) => ({
    ...older,
    ...Object.fromEntries(Object.entries(newer).filter(([, value]) => value !== ""))
  });
  function mergeMedia(older, newer) {
    const all = [...older.features ?? [], ...newer.features ?? []];
    const byName = new Map(all.filter(({ value }) => value).map((feature) => [feature.name, feature]));
    return { ...mergeFields(older, newer), features: [...byName.values()] };
  }
  var COMMANDS = {
    viewport({ width, height, device }, kind) {
      const metrics = { width, height, deviceScaleFactor: 0, mobile: !!device };
      return [
        ...kind === "page" ? [command("Emulation.setDeviceMetricsOverride", metrics)] : [],
        ...device ? [command("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 })] : []
      ];
    },
    colorScheme: (value) => [
      command("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value }] }, mergeMedia)
    ],
    network: (network) => [command("Network.emulateNetworkConditions", NETWORKS[network])],
    cpu: (rate) => [command("Emulation.setCPUThrottlingRate", { rate })],
    locale(locale, kind) {
      const acceptLanguage = [.../* @__PURE__ */ new Set([locale, locale.replace(/-.*/, "")])].join();
      return [
        ...kind === "worker" ? [] : [command("Emulation.setLocaleOverride", { locale })],
        // An empty user agent keeps the browser's own.
        command("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage }, mergeFields)
      ];
    },
    timezone: (timezoneId) => [command("Emulation.setTimezoneOverride", { timezoneId })],
    // Chrome's own override needs the site's permission, which would reach its other tabs. A script gives the position.
    geolocation: () => []
  };
  function commandsOf(emulation, name, kind) {
    const applies = name === "network" || (kind === "worker" ? name === "locale" : kind !== "limited");
    return applies ? COMMANDS[name](emulation[name], kind) : [];
  }
  var mockCommands = () => [
    command("Network.setCacheDisabled", { cacheDisabled: true }),
    command("Network.setBypassServiceWorker", { bypass: true })
  ];

  // assets/src/worker/emulation/mock-answers.ts
  var methodAskedBy = (request2) => request2.method === "OPTIONS" ? headerOf(request2, "access-control-request-method") : void 0;
  function corsHeaders(request2, more) {
    const origin = headerOf(request2, "origin");
    if (origin === void 0 || origin === new URL(request2.url).origin) return {};
    return { "access-control-allow-origin": origin, "access-control-allow-credentials": "true", ...more };
  }
  function answer(status, headers, body) {
    const bytes = Array.from(new TextEncoder().encode(body), (byte) => String.fromCharCode(byte));
    return {
      responseCode: status,
      // Chrome refuses a status that it does not know, unless it comes with a phrase.
      responsePhrase: "Mocked",
      responseHeaders: Object.entries(headers).map(([name, value]) => ({ name, value })),
      body: btoa(bytes.join(""))
    };
  }
  function preflightAnswer(request2) {
    const allowed = {
      "access-control-allow-methods": methodAskedBy(request2) ?? "",
      "access-control-allow-headers": headerOf(request2, "access-control-request-headers") ?? "",
      // A stored answer would outlast the mock.
      "access-control-max-age": "0"
    };
    return answer(204, corsHeaders(request2, allowed), "");
  }
  function mockAnswer(request2, { status, headers, body }) {
    const exposed = { "access-control-expose-headers": Object.keys(headers).join(", ") };
    return answer(status, { ...corsHeaders(request2, exposed), ...headers }, body);
  }

  // assets/src/shared/glob.ts
  function matchesGlob(url, glob) {
    const parts = glob.split(/\*+/);
    if (parts.length === 1) return url.includes(glob);
    const [first = "", last = ""] = [parts.shift(), parts.pop()];
    const isAnchored = /^\w+:/.test(first);
    if (isAnchored && !url.startsWith(first)) return false;
    let at = 0;
    for (const part of [first, ...parts]) {
      const found = url.indexOf(part, at);
      if (found < 0) return false;
      at = found + part.length;
    }
    const endsWell = (address) => address.endsWith(last) && address.length - last.length >= at;
    return endsWell(url) || endsWell(withoutQuery(url));
  }
  function matchesRequest({ method, url }, pattern) {
    const [, wantedMethod, address = ""] = /^(?:([A-Za-z]+)(?:\s+|$))?(.*)$/s.exec(pattern.trim()) ?? [];
    const isMethod = /^(get|head|post|put|patch|delete|options)$/i.test(wantedMethod ?? "");
    if (isMethod && wantedMethod?.toUpperCase() !== method) return false;
    const wanted = isMethod ? address : pattern.trim();
    if (wanted.includes("*") || wanted === "") return matchesGlob(url, wanted);
    const partsOf2 = (text) => {
      const [path2 = "", query2] = withoutFragment(text).split("?");
      return [path2.replace(/\/$/, ""), query2?.split("&") ?? []];
    };
    const [[path, query], [wantedPath, wantedQuery]] = [partsOf2(url), partsOf2(wanted)];
    const start = path.slice(0, path.length - wantedPath.length);
    const isAtEdge = wantedPath === "" ? !/\/\/.*\//.test(path) : wantedPath.startsWith("/") || /^$|\/$/.test(start);
    return path.endsWith(wantedPath) && isAtEdge && wantedQuery.every((pair) => query.includes(pair));
  }
  function answersTo(pattern, sent2) {
    const matching2 = sent2.filter((one) => one.method !== "OPTIONS" && matchesRequest(one, pattern));
    const contentOf4 = ({ body = "" }) => /"sha256Hash"\s*:\s*"(\w+)"/.exec(body)?.[1] ?? body;
    const tries = new Map(matching2.map((one) => [`${one.method} ${one.url} ${contentOf4(one)}`, one]));
    return [...tries.values()].map(
      (one) => sent2.findLast(({ requestId, method }) => requestId === one.requestId && method === one.method) ?? one
    );
  }

  // assets/src/worker/emulation/mock-matching.ts
  function matchesMock(mock2, request2) {
    const origin = /^https?:\/\/[^/]*/.exec(request2.url)?.[0];
    if (!origin || mock2.method && mock2.method !== request2.method) return false;
    const pattern = mock2.url.startsWith("/") ? origin + mock2.url : mock2.url;
    if (!pattern.includes("*")) return matchesRequest(request2, pattern);
    return matchesGlob(request2.url, /^\w+:(?!\/\/)/.test(pattern) ? `*//${pattern}` : pattern);
  }
  function chromePatternOf({ url }) {
    const [longest = ""] = withoutQuery(url).split(/[*\\]/).sort((a, b) => b.length - a.length);
    return `*${longest.replace(/\/$/, "")}*`;
  }

  // assets/src/worker/emulation/mock-rules.ts
  var FAR_REACHING = /^(clear-site-data|refresh|strict-transport-security|alt-svc|link|speculation-rules)$/;
  var isAllowed = (owner, address) => standingOf(owner, address) === "allow";
  function mayAnswer(owner, frames, pause2) {
    const { request: request2, frameId, resourceType } = pause2;
    if (showsFile(frames) && /^(Script|Other)$/.test(resourceType)) return false;
    if (!hasLimitsFor(owner)) return true;
    const { Origin = "", Referer = "" } = request2.headers;
    const from = [Origin, Referer, ...frames.addressesOf(frameId), ...frames.topAddresses()];
    const isKnown = frames.byId.has(frameId);
    return isKnown && [request2.url, ...from].every((address) => isAllowed(owner, address));
  }
  function mockDenialReason(owner, { headers }, url) {
    const { location: location2, "set-cookie": cookie } = headers;
    if (location2 !== void 0 && URL.canParse(location2, url)) {
      const { href, protocol } = new URL(location2, url);
      if (!/^https?:$/.test(protocol)) return "it redirects to an address that is not http or https";
      if (!isAllowed(owner, href)) return "it redirects to a site that the user has limited";
    }
    if (!hasLimitsFor(owner)) return void 0;
    if (cookie !== void 0 && (/;\s*domain\s*=/i.test(cookie) || url && isClosedOnAPort(owner, new URL(url).hostname)))
      return "its cookie could reach a site that the user has limited";
    const header = Object.keys(headers).find((name) => FAR_REACHING.test(name));
    return header && `its header ${header} could reach a site that the user has limited`;
  }

  // assets/src/worker/emulation/state.ts
  var setups = new SessionMap("setups");
  var untold = new SessionMap("untoldSetupNotes");
  function noteForNextReply(tabId, text) {
    untold.set(tabId, [.../* @__PURE__ */ new Set([...untold.get(tabId) ?? [], text])]);
  }
  function takeSetupNotes(tabId) {
    const notes = untold.get(tabId) ?? [];
    untold.delete(tabId);
    return notes;
  }
  var listed = ({ url, method, response, abort, delayMs, hits }) => ({
    url,
    method,
    status: response?.status,
    abort,
    delayMs,
    hits
  });

  // assets/src/worker/emulation/mock-interceptor.ts
  var MockInterceptor = class {
    constructor(tab, setup) {
      this.tab = tab;
      this.setup = setup;
    }
    tab;
    setup;
    /** The answers that wait out a delay, each with its mock. */
    delayed = /* @__PURE__ */ new Map();
    offer({ method, params: pause2, sessionId }) {
      if (method !== "Fetch.requestPaused") return false;
      const { request: request2 } = pause2;
      const asked2 = methodAskedBy(request2);
      const wanted = { url: request2.url, method: asked2 ?? request2.method };
      const mock2 = this.setup.mocks.findLast((one) => matchesMock(one, wanted));
      if (!mock2 || asked2 && !mock2.response && !mock2.abort) return false;
      if (!mayAnswer(mock2.owner, this.tab.frames, pause2)) {
        this.tab.note(`the mock ${formatRoute(mock2)} left alone a request to or from a place that the user has limited`);
        return false;
      }
      const send2 = ([answer3, params]) => {
        if (answer3 !== "Fetch.continueRequest") this.tab.network.mocked.add(pause2.networkId, request2.url);
        const { interception } = this.tab.attachment.session(sessionId);
        interception.handle(this, answer3, { ...params, requestId: pause2.requestId }).catch(ignore);
      };
      if (asked2) send2(["Fetch.fulfillRequest", preflightAnswer(request2)]);
      else {
        mock2.hits++;
        setups.save();
        this.afterDelay(mock2, () => send2(this.answerTo(pause2, mock2)));
      }
      return true;
    }
    afterDelay(mock2, work) {
      const finish = () => {
        if (this.delayed.delete(finish)) work();
      };
      this.delayed.set(finish, mock2);
      if (mock2.delayMs) clock.setTimeout(finish, mock2.delayMs);
      else finish();
    }
    /** The rules may have changed during a delay. A request that was meant for a mock then fails, and is not sent. */
    answerTo(pause2, mock2) {
      const { owner, response, abort } = mock2;
      if (!response && !abort) return ["Fetch.continueRequest", {}];
      const denialReason = response && mockDenialReason(owner, response, pause2.request.url);
      if (denialReason) this.tab.note(`the mock ${formatRoute(mock2)} failed its request, as ${denialReason}`);
      return response && !denialReason && mayAnswer(owner, this.tab.frames, pause2) ? ["Fetch.fulfillRequest", mockAnswer(pause2.request, response)] : ["Fetch.failRequest", { errorReason: "Failed" }];
    }
    /** Answers at once what mocks that have ended are still delaying. It would go to the server otherwise. */
    finishEnded() {
      for (const [finish, mock2] of this.delayed) if (!this.setup.mocks.includes(mock2)) finish();
    }
  };

  // assets/src/worker/emulation/position-script.ts
  function givePosition(first) {
    const key = /* @__PURE__ */ Symbol.for("tmwd.position");
    const holder = window;
    const { featurePolicy } = document;
    holder[key]?.(first);
    if (!first || holder[key] || featurePolicy?.allowsFeature("geolocation") === false) return;
    const { geolocation, permissions } = navigator;
    const watchers = /* @__PURE__ */ new Map();
    let position = first;
    let lastId2 = 2 ** 20;
    const dressed = (fields, { prototype }) => Object.setPrototypeOf({ ...fields, toJSON: () => fields }, prototype);
    const current = () => {
      const unknown = { altitude: null, altitudeAccuracy: null, heading: null, speed: null };
      const coords = dressed({ ...position, ...unknown }, GeolocationCoordinates);
      return dressed({ coords, timestamp: Date.now() }, GeolocationPosition);
    };
    const tell3 = (id) => setTimeout(() => watchers.get(id)?.(current()));
    const shadows = [
      [
        geolocation,
        {
          getCurrentPosition: (found) => void setTimeout(() => found(current())),
          watchPosition(found) {
            watchers.set(++lastId2, found);
            tell3(lastId2);
            return lastId2;
          },
          clearWatch(id) {
            if (!watchers.delete(id)) Geolocation.prototype.clearWatch.call(geolocation, id);
          }
        }
      ],
      [
        permissions,
        {
          async query(wanted) {
            const status = await Permissions.prototype.query.call(permissions, wanted);
            return wanted.name === "geolocation" ? Object.defineProperty(status, "state", { value: "granted" }) : status;
          }
        }
      ]
    ];
    const move2 = (next) => {
      if (next) {
        position = next;
        for (const id of watchers.keys()) tell3(id);
        return;
      }
      watchers.clear();
      for (const [owner, functions] of shadows)
        for (const name of Object.keys(functions)) Reflect.deleteProperty(owner, name);
      delete holder[key];
    };
    for (const [owner, functions] of shadows) Object.assign(owner, functions);
    Object.defineProperty(holder, key, { value: move2, configurable: true });
    addEventListener("pagehide", () => holder[key]?.(null), { once: true });
  }

  // assets/src/worker/emulation/position.ts
  var PositionScripts = class {
    constructor(tabId) {
      this.tabId = tabId;
    }
    tabId;
    added = /* @__PURE__ */ new Map();
    /** Chrome drops the scripts when the debugger detaches. */
    forget() {
      this.added.clear();
    }
    /** For the documents that a session has, and those to come. Without a position, only stops the latter. */
    async set(session, position) {
      const source2 = position && `try { (${givePosition})(${JSON.stringify(position)}) } catch {}`;
      const earlier = this.added.get(session);
      if (earlier?.source === source2) return;
      this.added.delete(session);
      const script = source2 && session.send("Page.addScriptToEvaluateOnNewDocument", { source: source2, runImmediately: true });
      if (script) this.added.set(session, { source: source2, script });
      const removed = earlier?.script.then((id) => session.send("Page.removeScriptToEvaluateOnNewDocument", id));
      await Promise.all([script, removed?.catch(ignore)]);
    }
    /** Needs no debugger, which the user may have sent away. */
    async takeBack() {
      const target = { tabId: this.tabId, allFrames: true };
      await browser.scripting.executeScript({ target, world: "MAIN", injectImmediately: true, func: givePosition, args: [null] }).catch(ignore);
    }
  };

  // assets/src/worker/emulation/leases.ts
  var MAX_NAMED_MOCKS = 5;
  var setupLeases = /* @__PURE__ */ new Map();
  var mayEmulate = (owner, address) => /^(allow|review)$/.test(standingOf(owner, address));
  var SetupLeases = class {
    constructor(tab, setup) {
      this.tab = tab;
      this.setup = setup;
      this.interceptor = new MockInterceptor(tab, setup);
      this.positions = new PositionScripts(tab.id);
      this.hasPosition = !!setup.emulation?.values.geolocation;
      this.wasReady = tab.attachment.isReady;
      this.releases = [tab.leases.keepAttached(), tab.subscribe((event) => this.onEvent(event))];
      setupLeases.set(tab.id, this);
    }
    tab;
    setup;
    startedAt = clock.now();
    interceptor;
    positions;
    releases;
    hasPosition;
    wasReady;
    retry;
    /** Why the debugger was away, until a note says so. */
    lapse;
    get isEmpty() {
      return !this.setup.emulation && this.setup.mocks.length === 0;
    }
    kindOf({ id }) {
      const { frames } = this.tab;
      if (!id) return "page";
      const owner = this.setup.emulation?.owner;
      const { type: type2, url = "" } = frames.targets.get(id)?.targetInfo ?? {};
      const addresses = type2 === "iframe" ? frames.addressesOf(frames.rootOf(id)?.id) : [url];
      if (owner && !addresses.every((address) => mayEmulate(owner, address))) return "limited";
      return type2 === "iframe" ? "frame" : "worker";
    }
    setOverrides({ overrides }, wanted) {
      const held = overrides.of(this);
      const isHeld = ({ key, params }) => held.some((one) => one.key === key && JSON.stringify(one.params) === JSON.stringify(params));
      const ended = held.filter(({ key }) => !wanted.some((one) => one.key === key));
      const { isReady } = this.tab.attachment;
      return [
        ...ended.map(({ key }) => overrides.release(this, key).catch(ignore)),
        ...wanted.filter((override) => !isHeld(override)).map((override) => isReady ? overrides.set(this, override) : overrides.add(this, override).catch(ignore))
      ];
    }
    async setPatterns({ interception }) {
      const urlPatterns = new Set(this.setup.mocks.map(chromePatternOf));
      const options = { patterns: [...urlPatterns].map((urlPattern) => ({ urlPattern })) };
      if (urlPatterns.size === 0) return interception.disable(this.interceptor).catch(ignore);
      if (JSON.stringify(interception.optionsOf(this.interceptor)) === JSON.stringify(options)) return void 0;
      return interception.lease(this.interceptor, options).catch(ignore);
    }
    applyTo(session) {
      const { emulation: { values = {} } = {}, mocks } = this.setup;
      const { attachment, frames } = this.tab;
      const kind = this.kindOf(session);
      const emulated = settingsOf(values).flatMap((name) => commandsOf(values, name, kind));
      const sent2 = this.setOverrides(session, [...emulated, ...mocks.length > 0 ? mockCommands() : []]);
      const hasDocuments = frames.hasDocuments(session.id);
      if (hasDocuments) sent2.push(this.setPatterns(session));
      if (hasDocuments && attachment.isReady)
        sent2.push(this.positions.set(session, kind === "limited" ? void 0 : values.geolocation));
      return Promise.all(sent2);
    }
    /** Puts the setup in force as it is now, and ends the leases if it is empty. Fails if the page refuses a part. */
    async apply() {
      const { tab, setup } = this;
      this.interceptor.finishEnded();
      this.wasReady ||= tab.attachment.isReady;
      const hadPosition = this.hasPosition;
      this.hasPosition = !!setup.emulation?.values.geolocation;
      const applied = [...tab.attachment.sessions.values()].map(
        (session) => session.id ? this.applyTo(session).catch(ignore) : this.applyTo(session)
      );
      if (hadPosition && !this.hasPosition) applied.push(this.positions.takeBack());
      if (this.isEmpty) this.end();
      else setups.set(tab.id, setup);
      await Promise.all(applied);
    }
    end() {
      clock.clearTimeout(this.retry);
      for (const release of this.releases.splice(0)) release();
      if (setupLeases.get(this.tab.id) !== this) return;
      setups.delete(this.tab.id);
      setupLeases.delete(this.tab.id);
    }
    /** Attaches the debugger again, unless the setup ends first, as it does when the user has sent the debugger away. */
    reattach() {
      const attempt = async () => {
        this.tellLapse();
        await this.tab.attachment.ensure();
        await this.apply();
      };
      const giveUp = () => this.endWhere(() => true, "the debugger could not stay on the tab");
      clock.clearTimeout(this.retry);
      this.retry = clock.setTimeout(() => attempt().catch(giveUp), EMULATION_TIMES.reattach);
    }
    tellLapse() {
      if (this.lapse)
        noteForNextReply(this.tab.id, `${this.lapse}, so this tab's emulation and mocks were off for a moment`);
      this.lapse = void 0;
    }
    onEvent(event) {
      const { attachment } = this.tab;
      const { wasReady } = this;
      this.wasReady = attachment.isReady;
      if (wasReady && !attachment.isReady) {
        this.positions.forget();
        this.lapse = "the debugger lost the tab";
        this.reattach();
      }
      const isRestored = event?.method === "Page.frameNavigated" && event.params.type === "BackForwardCacheRestore";
      if (isRestored)
        for (const session of attachment.sessions.values()) this.positions.set(session, void 0).catch(ignore);
      if (event?.method === "Target.attachedToTarget")
        this.applyTo(attachment.session(event.params.sessionId)).catch(ignore);
      else if (event?.method === "Page.frameNavigated" || !wasReady && attachment.isReady) this.apply().catch(ignore);
    }
    /** Ends the parts that `isMeant` picks. With a `cause`, the next reply says so. */
    endWhere(isMeant, cause) {
      const { setup, tab } = this;
      const { emulation } = setup;
      const mocks = setup.mocks.filter(({ owner }) => isMeant(owner, "mock"));
      const values = emulation && isMeant(emulation.owner, "emulation") ? emulation.values : void 0;
      if (!values && mocks.length === 0) return;
      if (values) setup.emulation = void 0;
      setup.mocks = setup.mocks.filter((mock2) => !mocks.includes(mock2));
      if (cause && values) noteForNextReply(tab.id, `the emulation (${formatSettings(values)}) has ended, as ${cause}`);
      if (cause && mocks.length > 0)
        noteForNextReply(
          tab.id,
          `the mocks (${nameMocks(mocks)}) have ended, as ${cause}; requests reach the server again`
        );
      this.apply().catch(ignore);
    }
    /** The settings in words, each with whether a later override has taken its place. */
    nameSettings() {
      const { values = {} } = this.setup.emulation ?? {};
      const { overrides } = this.tab.attachment.session();
      const words = settingsOf(values).map((name) => {
        const isInForce = commandsOf(values, name, "page").every((override) => overrides.isInForce(override));
        return `${formatSetting(values, name)}${isInForce ? "" : " (overridden over CDP)"}`;
      });
      return words.join(", ");
    }
  };
  function nameMocks(mocks) {
    const more = mocks.length > MAX_NAMED_MOCKS ? ` and ${mocks.length - MAX_NAMED_MOCKS} more` : "";
    return mocks.slice(-MAX_NAMED_MOCKS).map(listed).map(formatMock).join(", ") + more;
  }
  function describeSetup(tabId) {
    const leases = setupLeases.get(tabId);
    if (!leases) return void 0;
    const { emulation, mocks } = leases.setup;
    const parts = [emulation && `emulating ${leases.nameSettings()}`, mocks.length > 0 && `mocking ${nameMocks(mocks)}`];
    return parts.filter(Boolean).join("; ");
  }
  function setupNews(tabId) {
    const leases = setupLeases.get(tabId);
    if (leases?.lapse) leases.apply().catch(ignore);
    leases?.tellLapse();
    return takeSetupNotes(tabId).map((text) => ({ type: "note", text }));
  }

  // assets/src/worker/tabs/visits.ts
  var visits = { working: /* @__PURE__ */ new Map(), read: /* @__PURE__ */ new Map() };
  var visitChanges = new Listeners();
  function beginVisit(tabId, caller, kind) {
    const known2 = visits[kind].get(tabId);
    const visit = known2 ?? { caller, calls: 0 };
    const isNews = known2?.caller.session !== caller.session;
    clock.clearTimeout(visit.expiry);
    visit.caller = caller;
    visit.calls++;
    visits[kind].set(tabId, visit);
    if (isNews) visitChanges.emit();
    return () => {
      if (--visit.calls > 0) return;
      visit.expiry = clock.setTimeout(() => {
        visits[kind].delete(tabId);
        visitChanges.emit();
      }, UI_TIMES.visit);
    };
  }
  function visitorOf(tabId) {
    for (const kind of ["working", "read"]) {
      const caller = visits[kind].get(tabId)?.caller;
      if (caller && !isPaused(caller.session, caller.parent)) return { label: caller.label, kind };
    }
    return void 0;
  }

  // assets/src/worker/frames/held-writes.ts
  var INCIDENTAL = /^(tabId|timeout|search|maxTokens)$/;
  var MAX_NAMED = 5;
  var GO_ON = "Do not submit it again: browser_wait load=load goes on waiting, and tells what became of it.";
  var followedSince = /* @__PURE__ */ new WeakMap();
  var named = /* @__PURE__ */ new WeakMap();
  function lineOf({ name, state: state2, status, cause = "lost" }) {
    if (state2 === "held")
      return `waiting for the user: ${name} is held until they answer ${IN_POPUP}, whatever the page says`;
    if (state2 === "unsent") return `${name} was not sent: ${CAUSES[cause]}`;
    if (status) return `the user let ${name} go, and it was sent: ${status}`;
    const response = state2 === "leaving" ? "has not been answered yet" : "got no answer";
    return `the user let ${name} go, but it ${response}, so it may have been received`;
  }
  function tell2(all) {
    for (const submission of all) {
      submission.isTold = !isOpen2(submission);
      if (submission.isTold && !submission.call) submissions.delete(submission);
    }
    const lines = [...new Set(all.map(lineOf))];
    return lines.length > MAX_NAMED ? [...lines.slice(0, MAX_NAMED), `… and ${lines.length - MAX_NAMED} more`] : lines;
  }
  function heldNews({ call, tab }) {
    if (submissions.size === 0 || call.signal.aborted) return [];
    const untold2 = submissionsOf(tab.id).filter((one) => !one.isTold && !named.get(call)?.includes(one));
    return tell2(untold2).map((text) => ({ type: "note", text }));
  }
  function isUndecided(tabId) {
    const isAwaited = ({ state: state2, changedAt }) => state2 === "held" || state2 === "leaving" && clock.now() - changedAt < WAIT_TIMES.request;
    return submissionsOf(tabId).some(isAwaited) || holds.get(tabId)?.interceptor.expectsWrite || [...holds.values()].some(({ held, arrivesBy }) => held.openers.includes(tabId) && clock.now() < arrivesBy);
  }
  var signatureOf = ({ command: command2, params }) => JSON.stringify([
    command2,
    Object.entries(params).filter(([name]) => !INCIDENTAL.test(name)).sort()
  ]);
  function claim(call, own) {
    if (call.command !== "wait") for (const one of own) one.call ??= signatureOf(call);
  }
  var awaitsAnswers = ({ call, tab }) => holds.size > 0 && followedSince.has(call) && isUndecided(tab.id);
  async function awaitAnswers(context) {
    if (!awaitsAnswers(context)) return false;
    const { call, tab } = context;
    if (call.hasActed) claim(call, submissionsOf(tab.id).filter(isOpen2));
    call.emit({ type: "progress", message: "waiting for the user" });
    return context.until(() => !isUndecided(tab.id), Math.max(0, timeLeft(call) - HOLD_TIMES.wrapUp));
  }
  function followWrites({ call }) {
    followedSince.set(call, clock.now());
  }
  async function isRepeatedCall(context) {
    const { call, tab } = context;
    followWrites(context);
    if (tab.dialog || holds.size === 0 && submissions.size === 0) return false;
    const owed = submissionsOf(tab.id).filter((one) => one.call);
    const isStep = call.shape?.brief === true;
    if (!isStep && owed.some((one) => one.call === signatureOf(call) && one.state !== "unsent")) return true;
    await awaitAnswers(context);
    const held = submissionsOf(tab.id).filter(({ state: state2 }) => state2 === "held");
    const isSame = owed.some((one) => one.call === signatureOf(call) && (!one.isTold || one.state !== "unsent"));
    const mustStop = held.length > 0 || isSame || isStep && owed.some(({ state: state2 }) => state2 !== "unsent");
    if (held.length === 0) for (const one of owed) one.call = void 0;
    if (mustStop) {
      const all = [.../* @__PURE__ */ new Set([...owed, ...held])];
      named.set(call, all);
      const next = owed.length > 0 ? GO_ON : "Make it again to go on waiting.";
      const rest2 = held.length > 0 ? ` ${next}` : "";
      if (held.length > 0) call.activity?.end("waiting");
      throw new Failure(`${tell2(all).join("\n")}
That came of an earlier call, and this one did nothing.${rest2}`);
    }
    for (const one of owed) if (one.isTold) submissions.delete(one);
    if (context.access !== "read") endHoldElsewhere(call, tab);
    followWrites(context);
    return false;
  }
  function heldOutcome({ call, tab }, goOn = GO_ON) {
    const since = followedSince.get(call);
    if (since === void 0 || submissions.size === 0 || call.signal.aborted) return void 0;
    const own = submissionsOf(tab.id).filter((one) => one.call || isOpen2(one) || one.changedAt >= since);
    if (own.length === 0) return void 0;
    named.set(call, own);
    const isWaiting2 = own.some(isOpen2);
    if (isWaiting2) claim(call, own);
    else if (tab.calls <= 1) for (const one of own) one.call = void 0;
    const lines = [...tell2(own), ...isWaiting2 ? [goOn] : []];
    if (own.every(({ status }) => status)) return { lines, status: "sent" };
    const hasOtherWrite = tab.network.since(since).some(({ method, status }) => !isSafeMethod(method) && Number(status));
    return { lines, status: own.every(({ state: state2 }) => state2 === "unsent") && !hasOtherWrite ? "unsent" : "unknown" };
  }

  // assets/src/worker/frames/on-tab.ts
  var CLOSED_TO_EXTENSIONS = /^(chrome|edge|brave|devtools|chrome-extension|chrome-untrusted|chrome-search|view-source):|^about:(?!blank|srcdoc)|^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons)/i;
  var isClosedToExtensions = (url) => CLOSED_TO_EXTENSIONS.test(url);
  function refuseIfClosed(url) {
    if (isClosedToExtensions(url))
      throw new Failure(`Chrome lets no extension read or control ${url.slice(0, 80)}; ask the user to open it.`);
  }
  async function wake(context) {
    const { start, tab } = context;
    if (isClosedToExtensions(urlOf(start))) {
      throw new Failure(
        `${handleOf(tab.id)} shows ${urlOf(start).slice(0, 80)}, which Chrome lets no extension read or control; open a web page with browser_navigate.`
      );
    }
    if (tab.state !== "crashed" && (start.discarded || start.status === "unloaded")) {
      await browser.tabs.reload(tab.id);
      await context.poll(
        () => getTab(tab.id),
        (now) => now?.status === "complete",
        FRAME_TIMES.wake
      );
      context.call.earlier.push({
        type: "note",
        text: "this tab had been put to sleep or had crashed, so it was loaded again"
      });
    }
    if (tab.state === "crashed") throw context.obstacle();
    await context.attach();
    if (pagePrompts.get(tab.id) === "sign-in") tab.prompts.tellPagePrompt();
  }
  async function inTab(call, found, use, work) {
    const tab = tabFor(found.id);
    if (call.notes && !isTemporary(tab.id))
      call.notes.place = { tab: handleOf(tab.id), isInPopup: isPopup(tab.id) || void 0 };
    call.activity?.at(urlOf(found), infoOfTab(found).title);
    const queued = tab.calls > 0 && !use.skipsQueue;
    const release = tab.leases.forCall();
    const run = async () => {
      call.signal.throwIfAborted();
      const context = new TabContext(call, tab, use.access, queued && await getTab(found.id) || found);
      await admitTab(
        call,
        context.start,
        !use.unattached && isClosedToExtensions(urlOf(context.start)) ? "read" : use.access
      );
      tab.setDriver(call.caller.session);
      const endVisit = beginVisit(tab.id, call.caller, use.access === "read" ? "read" : "working");
      noteWork(sessionOf(call.caller));
      try {
        if (!use.unattached) await wake(context);
        await admitTab(call, context.start, use.access);
        if (call.activity) beginWork(tab, call.activity);
        if (!activeHandoff(tab.id)?.recording) call.earlier.push(...tab.takeEvents());
        call.earlier.push(...setupNews(tab.id));
        return await guardWork(call, tab.id, use.access, () => work(context));
      } catch (error) {
        throw error instanceof Unasked ? error.inTab(tab.id) : error;
      } finally {
        context.releaseObjects();
        endVisit();
        call.earlier.push(...heldNews(context));
      }
    };
    return (use.skipsQueue ? run() : tab.enqueue(run)).finally(release);
  }
  var detours = /* @__PURE__ */ new WeakMap();
  function noteDetour({ caller, earlier }, tabId, { access, targets = [] }) {
    const session = sessionOf(caller);
    const [detour2, from] = [detours.get(session), session.current?.tabId];
    if (tabId !== from) return void detours.set(session, { tabId, from });
    if (firstRef(targets) !== void 0) return void detours.delete(session);
    if (access === "input" && detours.delete(session) && detour2?.from === from) {
      const text = `this went to the current tab ${handleOf(tabId)}, not to ${handleOf(detour2.tabId)} like the last ref; tabId names another`;
      earlier.push({ type: "note", text });
    }
  }
  async function onTab(call, params, use, work) {
    const targets = use.targets ?? [params.target];
    const found = await resolveTab(call.caller, params.tabId, targets);
    if (!params.tabId) noteDetour(call, found.id, { ...use, targets });
    return inTab(call, found, use, work);
  }

  // assets/src/worker/connection/asked-action.ts
  var MAX_DETAIL = 600;
  var MAX_FIELDS3 = 12;
  var CONTROL_KEYS = ["target", "from", "x", "fields", "text", "html", "key"];
  var withoutRef = (label) => label.replace(/^\[\S+ (.*)\].*$/s, "$1").replace(/^"/, 'link "');
  var nameIn = (label) => JSON.parse(/".*"$/s.exec(label)?.[0] ?? '""') || label;
  var labelOf = async ({ frame, id }) => withoutRef((await frame.call("identify", id)).label);
  async function shownIn({ frame, id }, value) {
    const field = await frame.call("inspect", id, value).catch(ignore);
    return field && !field.before.secret ? value : MASK;
  }
  async function wordFields(context, fields) {
    const rows = [];
    for (const field of fields.slice(0, MAX_FIELDS3)) {
      const located = await (rows.length > 0 ? locate(context, field.target, clock.now()).catch(ignore) : locate(context, field.target));
      if (located)
        rows.push({
          target: await labelOf(located),
          detail: "value" in field ? await shownIn(located, field.value) : MASK
        });
    }
    if (fields.length === 1) return rows[0] ?? {};
    const lines = rows.map(({ target, detail }) => `${nameIn(target)}: ${detail}`);
    return { detail: [...lines, ...rows.length < fields.length ? ["…"] : []].join("\n") };
  }
  async function wordPaste(context, { target, text, html }) {
    const pasted = [text, html].filter(Boolean).join("\n");
    if (target === void 0) {
      const { focus } = await findFocus(context);
      return { target: focus ? withoutRef(focus.label) : void 0, detail: focus?.secret ? MASK : pasted };
    }
    const located = await locate(context, target);
    const isSecret2 = await located.frame.call("mayPasteSecret", located.id);
    return { target: await labelOf(located), detail: isSecret2 ? MASK : pasted };
  }
  async function wordFromPage(context, command2, given) {
    const { from, target = from, x, y, fields, text, key } = given;
    if (Array.isArray(fields)) return wordFields(context, fields);
    if (command2 === "dialog")
      return { target: context.tab.dialog && `${context.tab.dialog.kind} ${quote(context.tab.dialog.message)}` };
    if (command2 === "selectText") return { detail: text };
    if (command2 === "clipboardPaste") return wordPaste(context, given);
    const typed2 = command2 === "type" ? text : key?.length === 1 ? key : void 0;
    if (target !== void 0) {
      const located = await locate(context, target);
      return { target: await labelOf(located), detail: typed2 && await shownIn(located, typed2) };
    }
    if (x !== void 0 && y !== void 0)
      return { target: withoutRef((await aimAtPixel(context, { x, y }, true)).label) };
    if (text === void 0 && key === void 0) return {};
    const { focus } = await findFocus(context);
    return { target: focus ? withoutRef(focus.label) : void 0, detail: typed2 && (focus?.secret ? MASK : typed2) };
  }
  function wordFromParams({ key, code, fn, method, url, body, permission, files }) {
    const request2 = `${[method, url].join(" ").trim()}${body ? `
${body}` : ""}`;
    return key ?? code ?? fn ?? permission ?? files?.map(({ name }) => name).join("\n") ?? request2;
  }
  function givenBy({ command: command2, params }) {
    const { add, change: change3 } = params;
    if (command2 === "mock" && add) return { method: add.method, url: add.url, body: add.response?.body };
    if (command2 !== "emulate" || !change3) return params;
    return { code: formatSettings(addedBy(change3)) };
  }
  async function askedAction({ command: command2, params }, call, unasked) {
    const given = givenBy({ command: command2, params });
    const isCode2 = unasked.access === "code";
    const namesControl = command2 === "dialog" || CONTROL_KEYS.some((key) => given[key] !== void 0);
    const tab = namesControl && (!isCode2 || command2 === "clipboardPaste") ? await getTab(unasked.tabId) : void 0;
    const use = { access: "read", skipsQueue: command2 === "dialog" };
    const words = tab && await inTab(
      { ...call, notes: void 0, activity: void 0 },
      tab,
      use,
      (context) => wordFromPage(context, command2, given)
    );
    const detail = words?.detail ?? wordFromParams(given);
    return {
      command: command2,
      target: words?.target,
      detail: shorten(maskText(detail.slice(0, 4 * MAX_DETAIL)), MAX_DETAIL) || void 0,
      submits: given.submit || void 0,
      isCode: isCode2 || void 0
    };
  }

  // assets/src/worker/connection/ask-first.ts
  var waitingCalls = /* @__PURE__ */ new Map();
  var toBeRepeated = /* @__PURE__ */ new Map();
  var keyOf4 = ({ caller, command: command2, params }) => JSON.stringify([caller.session, command2, params]);
  var isWaiting = (call) => [...waitingCalls.values()].some((one) => one.call === call);
  async function checkUnchanged(request2, call, { unasked, page, action }) {
    if (await pageIn(unasked.tabId) !== page) throw new PageChanged();
    const now = await askedAction(request2, call, unasked).catch(ignore);
    if (!now || now.target !== action.target) throw new PageChanged();
  }
  async function awaitAnswer({ timeoutMs }, call, stopped) {
    const { address, tabId } = stopped.unasked;
    const key = `${tabId} ${stopped.key}`;
    const own = { call, repeated: new AbortController() };
    waitingCalls.get(key)?.repeated.abort();
    waitingCalls.set(key, own);
    call.emit({ type: "progress", message: wordWaiting(address) });
    const leftMs = call.deadline - clock.now() - Math.min(POLICY_TIMES.afterAnswer, timeoutMs / 4);
    const hasEnded = await questionEnds(
      call,
      address,
      Math.min(leftMs, POLICY_TIMES.question),
      own.repeated.signal
    ).finally(() => waitingCalls.get(key) === own && waitingCalls.delete(key));
    if (hasEnded) return;
    if (own.repeated.signal.aborted)
      throw new Unbegun(
        `${wordWaiting(address)}. This call did nothing: it was made again, and the later one waits in its place.`
      );
    toBeRepeated.set(call.caller.session, stopped);
    throw new Waiting(
      `${wordWaiting(address)}. This action has not run. Tell the user, then repeat it: it runs once they allow it.`
    );
  }
  async function askAndWait(request2, call, unasked) {
    const page = await pageIn(unasked.tabId);
    const stopped = { key: keyOf4(request2), unasked, page, action: await askedAction(request2, call, unasked) };
    ask(call, unasked, stopped.action);
    await awaitAnswer(request2, call, stopped);
    await admitAnswer(call, unasked);
    await checkUnchanged(request2, call, stopped);
  }
  async function askAndStop(request2, call, unasked) {
    const { command: command2 } = request2;
    ask(call, unasked, await askedAction(request2, call, unasked).catch(() => ({ command: command2 })));
    if (!openQuestion(call, unasked.address)) return unasked;
    const next = "This call has done a part of its work: look at the page, and go on from there once they allow it.";
    return new Refusal(`${wordWaiting(unasked.address)}. ${next}
${unasked.message}`);
  }
  async function checkRepeat(request2, call) {
    const stopped = toBeRepeated.get(call.caller.session);
    toBeRepeated.delete(call.caller.session);
    if (stopped?.key !== keyOf4(request2)) return;
    await admitAnswer(call, stopped.unasked);
    await checkUnchanged(request2, call, stopped);
  }
  async function askFirst(request2, call, run) {
    if (toBeRepeated.has(call.caller.session)) await checkRepeat(request2, call);
    for (let { params } = request2; ; ) {
      try {
        return await run(params);
      } catch (error) {
        if (!(error instanceof Unasked)) throw error;
        if (call.hasActed) throw await askAndStop(request2, call, error);
        await askAndWait(request2, call, error);
        call.activity?.end("waiting");
        call.activity = beginActivity(request2);
        call.notes &&= new StepNotes(call.notes.step);
        if (error.tabId !== void 0) params = { ...params, tabId: handleOf(error.tabId) };
      }
    }
  }

  // assets/src/worker/platform/typed-secrets.ts
  var MAX_VALUES_EACH = 20;
  var TypedSecrets = class extends SessionMap {
    async load() {
      await super.load();
      this.apply();
    }
    /** Masks the value in every reply from now on. */
    remember(name, value) {
      const others = (this.get(name) ?? []).filter((known2) => known2 !== value);
      this.set(name, [...others, value].slice(-MAX_VALUES_EACH));
      this.apply();
    }
    apply() {
      setTypedSecrets([...this.values()].flat());
    }
  };
  var typedSecrets = new TypedSecrets(TYPED_SECRETS_KEY);

  // assets/src/shared/amounts.ts
  var AFFIX = String.raw`(?:[\p{L}\p{Sc}]\.?|[%°/ +()-]){0,8}`;
  var AMOUNT = new RegExp(String.raw`^(${AFFIX})(\d[\d.,' ]*(?<![' ])|[.,]\d+)(${AFFIX})$`, "u");
  var NO_CENTS = /(?<=\d)[.,/]--?(?!\d)/;
  var FACTOR = /^([kKbB]|M|MM|T|[bBmM]n|Mio\.?|Mrd\.?|Tsd\.?|[mM]ill?\.?|[mM]ln|[mMbB]illion|[tT]housand|lakh|crore|[千万萬亿億만억]|CR|DR)$/;
  var plainMarks = (text) => text.replace(/[\u061c\u200e\u200f\u2066-\u2069]/g, "").replace(/[\u00a0\u2009\u202f]/g, " ").replace(/[\u2010-\u2013\u2212]/g, "-").replace(/’/g, "'");
  function knownLocale(language) {
    try {
      return Intl.DateTimeFormat.supportedLocalesOf(language.replace("_", "-"))[0];
    } catch {
      return void 0;
    }
  }
  var decimalMarkOf = (language) => 0.5.toLocaleString(knownLocale(language)).includes(",") ? "," : ".";
  function withDecimalMark(digits, mark) {
    const [whole = "", fraction = "", extra] = digits.split(mark);
    const isGrouped = /^[1-9]\d{0,2}([.,]\d{2,3})*[.,]\d{3}$/.test(whole);
    if (extra !== void 0 || /\D/.test(fraction) || /\D/.test(whole) && !isGrouped) return void 0;
    return `${whole.replace(/\D/g, "").replace(/^0+/, "") || "0"}.${fraction}`.replace(/\.?0*$/, "");
  }
  function readAmount(text, language) {
    const [, before = "", written, after = ""] = AMOUNT.exec(plainMarks(text).trim().replace(NO_CENTS, "")) ?? [];
    if (!written) return void 0;
    const digits = written.replace(/[' ]/g, "");
    const mark = decimalMarkOf(language);
    const size = withDecimalMark(digits, mark) ?? withDecimalMark(digits, mark === "." ? "," : ".");
    const bare = (affix) => affix.replace(/[ +()-]/g, "");
    if (size === void 0 || FACTOR.test(bare(after).replace(new RegExp("\\p{Sc}", "gu"), ""))) return void 0;
    const isNegative = /[-(]/.test(before) || after.includes("-");
    return { number: isNegative && size !== "0" ? `-${size}` : size, unit: bare(before + after) };
  }

  // assets/src/shared/field-values.ts
  var ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
  var MASK_BLANKS = "__";
  var isNumber = (text) => text.trim() !== "" && Number.isFinite(Number(text));
  function labelArray(value) {
    try {
      const parsed = JSON.parse(value);
      return Array.isArray(parsed) ? parsed.map((label) => squeeze(String(label))) : void 0;
    } catch {
      return void 0;
    }
  }

  // assets/src/shared/dates.ts
  var ORDERS = ["dmy", "mdy", "ymd"];
  var TIME = /(上午|下午|午前|午後|오전|오후|\b[ap]m)? ?(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.? ?m\b\.?)?/i;
  var PATTERN = /\b(?:(?:dd?|tt|jj|gg|mm?|yy|aa|yyyy|jjjj|aaaa)\b[ ./-]{0,3}){3}/i;
  var LAST_SHORT_YEAR = 68;
  var padded = (number, length = 2) => String(number).padStart(length, "0");
  function splitTime(text) {
    const plain2 = plainMarks(text);
    const [found, before, hour, minute, second = "00", after] = TIME.exec(plain2) ?? [];
    if (!found) return { rest: plain2.trim() };
    const period = before ?? after;
    const hours = period ? Number(hour) % 12 + (/p|下|後|후/i.test(period) ? 12 : 0) : Number(hour);
    const rest2 = plain2.replace(found, " ").trim().replace(/(?<=\d)T$/, "");
    return { time: `${padded(period && Number(hour) > 12 ? Number(hour) : hours)}:${minute}:${second}`, rest: rest2 };
  }
  var wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  var monthNamesByLocale = /* @__PURE__ */ new Map();
  function monthNames(locale) {
    const formats = ["long", "short"].flatMap(
      (month) => (
        // Some languages decline a month's name after a day.
        [void 0, "numeric"].map((day) => new Intl.DateTimeFormat(locale, { month, day, calendar: "gregory" }))
      )
    );
    return Array.from(
      { length: 12 },
      (_, month) => formats.flatMap(
        (format) => format.formatToParts(new Date(2001, month, 15)).flatMap(({ type: type2, value }) => type2 === "month" ? wordsIn(value) : [])
      )
    );
  }
  function monthNamed(text, language) {
    const words = wordsIn(text).reverse();
    if (words.length === 0) return void 0;
    for (const locale of [knownLocale(language), "en"]) {
      const names = monthNamesByLocale.get(locale) ?? monthNames(locale);
      monthNamesByLocale.set(locale, names);
      for (const word2 of words) {
        const months = names.flatMap((spellings, at) => spellings.includes(word2) ? at + 1 : []);
        if (months.length === 1) return months[0];
      }
    }
    return void 0;
  }
  function isoDate(year = "", month = "", day = "") {
    if (!/^(\d\d){1,2}$/.test(year) || month.length > 2 || day.length > 2) return void 0;
    const century = year.length === 4 ? "" : Number(year) <= LAST_SHORT_YEAR ? "20" : "19";
    const date = `${century}${year}-${padded(Number(month))}-${padded(Number(day))}`;
    return new Date(date).getUTCDate() === Number(day) ? date : void 0;
  }
  function readDates(text, language) {
    const numbers = text.match(/\d+/g) ?? [];
    const [first, second, third] = numbers;
    const month = numbers.length === 2 ? monthNamed(text, language)?.toString() : void 0;
    const readers = month ? {
      dmy: () => isoDate(second, month, first),
      mdy: () => isoDate(second, month, first),
      ymd: () => first?.length === 4 ? isoDate(first, month, second) : void 0
    } : {
      dmy: () => isoDate(third, second, first),
      mdy: () => isoDate(third, first, second),
      ymd: () => isoDate(first, second, third)
    };
    const dates = /* @__PURE__ */ new Map();
    for (const order of month || numbers.length === 3 ? ORDERS : []) {
      const date = readers[order]();
      if (date) dates.set(order, date);
    }
    return dates;
  }
  var isDate = (text, language) => new RegExp("^(\\p{L}+\\.? )?[\\d ,./-]+(\\p{L}+\\.?,? \\d+)?$", "u").test(text) && /(?<!\d)\d{4}(?!\d)|\d\/\d/.test(text) && readDates(text, language).size > 0;
  function orderOfPattern(pattern) {
    const month = pattern.match(/\w+/g)?.findIndex((part) => /m/i.test(part));
    if (month === 0) return "mdy";
    return month === 1 ? /^([ya]|j{4})/i.test(pattern) ? "ymd" : "dmy" : void 0;
  }
  function orderOf(placeholder, language) {
    const pattern = PATTERN.exec(placeholder)?.[0];
    if (pattern) return orderOfPattern(pattern);
    const locale = knownLocale(language);
    if (!locale || locale === "en") return void 0;
    const parts = new Intl.DateTimeFormat(locale).formatToParts(0).filter(({ type: type2 }) => type2 !== "literal");
    return ORDERS.find((order) => order[0] === parts[0]?.type[0]);
  }
  function patternOfSample(sample) {
    const [, separator] = /^\d\d?([./-])\d\d?\1\d{4}$/.exec(sample) ?? [];
    const [order, another] = readDates(sample, "").keys();
    if (!separator || !order || another) return void 0;
    return [...order].map((part) => part.repeat(part === "y" ? 4 : 2)).join(separator);
  }
  function inFieldPattern(value, placeholder, held) {
    const [, year, month = "", day = ""] = ISO_DATE.exec(value) ?? [];
    const pattern = PATTERN.exec(placeholder)?.[0] ?? patternOfSample(held) ?? patternOfSample(placeholder);
    if (!year || !pattern || !/\w{4}/.test(pattern)) return void 0;
    return pattern.replace(/\W+$/, "").replace(/\w+/g, (part) => part.length === 4 ? year : /m/i.test(part) ? month : day);
  }

  // assets/src/worker/actions/fill/meaning.ts
  var MIDNIGHT = "00:00:00";
  var MAX_FORMATTED = 80;
  var MIN_PHONE_DIGITS = 7;
  var MIN_CODE_DIGITS = 9;
  var PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
  var IP_ADDRESS = /^\d{1,3}(\.\d{1,3}){3}$/;
  var SIGNED_OR_DECIMAL = /(?<![\p{L}\d])-[.,]?\d[\d.,]*|\d*[.,]\d+/gu;
  var unspaced = (text) => text.replace(/[\s\u200b]/g, "");
  var essence = (text) => text.toLowerCase().replace(/[\s()./:_+-]/g, "");
  var sameIf = (condition) => condition ? "same" : "other";
  var groupsOf = (text) => (text.match(/\d+/g) ?? []).map((group2) => BigInt(group2)).join();
  var compareMoments = (askedText, heldText, { placeholder, language }) => {
    const [asked2, held] = [splitTime(askedText), splitTime(heldText)];
    if (asked2.time && asked2.rest === "") return sameIf(held.time === asked2.time && held.rest === "");
    if (!isDate(asked2.rest, language)) return void 0;
    if ((asked2.time ?? MIDNIGHT) !== (held.time ?? MIDNIGHT)) return "other";
    const [wanted, dates] = [readDates(asked2.rest, language), readDates(held.rest, language)];
    const ownOrder = orderOf(placeholder, language);
    const orders = ownOrder && dates.has(ownOrder) ? [ownOrder] : [...dates.keys()];
    const meantIn = (order) => {
      const own = wanted.get(order) ?? (ownOrder && wanted.get(ownOrder));
      return own ? [own] : [...wanted.values()];
    };
    const agreements = orders.flatMap((order) => meantIn(order).map((date) => date === dates.get(order)));
    if (!agreements.includes(true)) return "other";
    return agreements.includes(false) ? "order-unknown" : "same";
  };
  function gainedCountryCode(asked2, held, { isPhone }) {
    const [digits, all] = [essence(asked2), essence(held)];
    const looksLikePhone = isPhone || /^\+\d{1,3}[ (-]/.test(held) && !/^\+\d{1,3}( \d{3})+$/.test(held);
    return looksLikePhone && /^\+[\d ()-]+$/.test(held) && /^[\d(][\d ()-]+$/.test(asked2) && digits.length >= MIN_PHONE_DIGITS && all.endsWith(digits) && all.length - digits.length <= 3;
  }
  var compareNumbers = (asked2, held, notation) => {
    if (gainedCountryCode(asked2, held, notation)) return "same";
    const wanted = readAmount(asked2, PLAIN_NUMBER.test(asked2) ? "en" : notation.language);
    if (!wanted || /^\D*0\d|^\(.*\d$/.test(asked2)) return void 0;
    const amount = readAmount(held, notation.language);
    const hasLetters = new RegExp("\\p{L}", "u").test(asked2);
    if (hasLetters && (amount?.unit !== wanted.unit || new RegExp("\\p{L}-\\d|\\d-\\p{L}", "u").test(held))) return void 0;
    if (!amount) return /^\+?\d[\d ]*$/.test(asked2) ? void 0 : "other";
    return sameIf(amount.number === wanted.number && (!wanted.unit || !amount.unit || amount.unit === wanted.unit));
  };
  function compareDigits(asked2, held) {
    if (/^\W*-/.test(asked2) !== /^\W*-/.test(held)) return "other";
    const hasSameDigits = essence(asked2) === essence(held);
    if (!/\d[.:/]\d/.test(asked2)) return sameIf(hasSameDigits && !/^[\d ]*\.\d+$/.test(held));
    if (!/^[\d\s()./:+-]+$/.test(held)) return "other";
    const isLongCode = essence(asked2).length >= MIN_CODE_DIGITS && !IP_ADDRESS.test(asked2);
    return sameIf(groupsOf(asked2) === groupsOf(held) || isLongCode && hasSameDigits && /^\d+$/.test(held));
  }
  function compareWords(asked2, held) {
    const numbersIn = (text) => text.match(SIGNED_OR_DECIMAL)?.join(" ");
    return sameIf(
      essence(asked2) === essence(held) && unspaced(held).length >= unspaced(asked2).length && numbersIn(asked2) === numbersIn(held)
    );
  }
  function compareMeaning(askedText, heldText, notation) {
    const [asked2, held] = [plainMarks(askedText).trim(), plainMarks(heldText).trim()];
    if (asked2 === held) {
      const mayBeThousands = /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(asked2) && decimalMarkOf(notation.language) === ",";
      return mayBeThousands ? "mark-unknown" : "same";
    }
    if (held === "") return "other";
    if (asked2.length > MAX_FORMATTED || held.length > MAX_FORMATTED) return compareWords(asked2, held);
    return compareMoments(asked2, held, notation) ?? compareNumbers(asked2, held, notation) ?? (/^[\d\s()./:+-]+$/.test(asked2) ? compareDigits(asked2, held) : compareWords(asked2, held));
  }

  // assets/src/worker/actions/fill/compare.ts
  var MAX_SHOWN2 = 200;
  var CAVEATS = {
    same: "",
    "order-unknown": "; the order of day and month could not be checked",
    "mark-unknown": "; in the page's language a dot groups thousands, so write decimals with a comma"
  };
  var unified = (text) => text.replace(/\r\n?/g, "\n").replace(/\u00a0/g, " ");
  function compare(asked2, { value, secret, notation }) {
    const [wanted, held] = [unified(asked2), unified(value)];
    if (!secret) return compareMeaning(wanted, held, notation);
    if (wanted === held) return "same";
    const isCode2 = /^[\d\s/-]+$/.test(wanted) || /^\w{4,10}$/.test(wanted) && held === held.toUpperCase();
    return isCode2 && essence(held) === essence(wanted) ? "same" : "other";
  }
  var keepsValue = (asked2, reading) => compare(asked2, reading) !== "other";
  var mayBeMisread = (asked2, reading) => compare(asked2, reading) === "mark-unknown";
  function wordHeld({ value, shown, secret }, asked2) {
    if (secret) return count(value.length, "characters");
    const text = maskCardNumbers(shown);
    if (text.length <= MAX_SHOWN2) return quote(text);
    let same = 0;
    while (same < text.length && text[same] === asked2[same]) same++;
    const from = Math.max(0, same - MAX_SHOWN2 / 4);
    return `${quote(`${from > 0 ? "…" : ""}${shorten(text.slice(from), MAX_SHOWN2)}`)} (${count(text.length, "characters")})`;
  }
  function wordCause({ kind }, asked2, { maxLength, notation }) {
    if (maxLength >= 0 && asked2.length > maxLength) return `it takes at most ${count(maxLength, "characters")}`;
    if (ISO_DATE.test(asked2) && kind === "text") return "the page refused the date, or wants it written another way";
    const mayWantComma = isNumber(asked2) && asked2.includes(".") && decimalMarkOf(notation.language) === ",";
    return `the page changed or refused the value${mayWantComma ? "; its language writes decimals with a comma" : ""}`;
  }
  var notHeld = (field, asked2, reading) => new Failure(
    `${field.label} holds ${wordHeld(reading, asked2)}, not what was asked: ${wordCause(field, asked2, reading)}`
  );
  function verify(field, asked2, reading) {
    if (!reading) return `filled ${field.label}, which then left the page`;
    const comparison = compare(asked2, reading);
    if (comparison === "other") throw notHeld(field, asked2, reading);
    const line = `filled ${field.label}`;
    if (unified(reading.value) === unified(asked2)) return line + CAVEATS[comparison];
    return `${line}, which ${reading.secret ? "reformatted it" : `shows it as ${wordHeld(reading, asked2)}`}${CAVEATS[comparison]}`;
  }

  // assets/src/shared/waiting.ts
  var showsNothing = ({ change: change3 }) => change3 === "none" || change3 === "disabled";
  var has = (signal) => (signals) => signals.network.includes(signal);
  var requestLimit = ({ change: change3 }) => change3 === "result" ? WAIT_TIMES.requestAfterResult : WAIT_TIMES.request;
  var { recheck } = WAIT_TIMES;
  var REASONS = [
    { applies: showsNothing, limitMs: ({ expects }) => WAIT_TIMES.patience[expects] },
    {
      applies: (signals) => showsNothing(signals) && signals.deferred && signals.expects !== "nothing",
      limitMs: ({ answeredMs }) => Math.max(WAIT_TIMES.debounce, answeredMs + WAIT_TIMES.patience.effect)
    },
    { applies: ({ justAnswered }) => justAnswered, limitMs: () => WAIT_TIMES.request, recheckMs: 0 },
    {
      applies: ({ moving }) => moving,
      limitMs: ({ movingMs }, elapsedMs) => Math.min(elapsedMs - movingMs + WAIT_TIMES.movement, WAIT_TIMES.longest),
      ongoing: "page",
      recheckMs: 0
    },
    { applies: ({ change: change3 }) => change3 === "busy", limitMs: () => WAIT_TIMES.busy, ongoing: "page" },
    { applies: ({ computing }) => computing, limitMs: () => WAIT_TIMES.busy, ongoing: "page", recheckMs: recheck },
    { applies: ({ growing }) => growing, limitMs: () => WAIT_TIMES.request, ongoing: "page", recheckMs: recheck },
    { applies: has("pending"), limitMs: requestLimit, ongoing: "network", recheckMs: recheck },
    { applies: has("streaming"), limitMs: () => WAIT_TIMES.request, ongoing: "network", recheckMs: recheck },
    {
      applies: (signals) => has("unanswered")(signals) || has("messaged")(signals) && showsNothing(signals),
      // Many messages get no answer, so one is awaited only when there is no other sign.
      limitMs: (signals) => showsNothing(signals) && signals.expects !== "nothing" ? WAIT_TIMES.requestAfterResult : 0,
      ongoing: "network",
      recheckMs: recheck
    }
  ];
  function decide(signals, elapsedMs) {
    const reasons = REASONS.filter(({ applies }) => applies(signals));
    const waits = reasons.flatMap(({ limitMs, recheckMs = Infinity }) => {
      const leftMs = limitMs(signals, elapsedMs) - elapsedMs;
      return leftMs > 0 ? [Math.min(leftMs, recheckMs)] : [];
    });
    if (waits.length > 0) return { state: "wait", ms: Math.min(...waits) };
    const ongoing = [...new Set(reasons.flatMap(({ ongoing: ongoing2 }) => ongoing2 ?? []))];
    return ongoing.length > 0 ? { state: "still-going", ongoing } : { state: "done" };
  }

  // assets/src/worker/actions/effects.ts
  var STILL_CHANGING = "the page is still changing; browser_wait can wait for what you expect";
  async function lookOnce(action, options) {
    const { context } = action;
    action.frame ??= new Frame(context);
    const { frame } = action;
    const left = () => action.navigates ? new PageGone() : void 0;
    try {
      return await context.race(() => frame.call("look", options), Infinity, left) ?? lookOnce(action, options);
    } catch (error) {
      if (!(error instanceof PageGone) || !frame.within || action.navigates) throw error;
      await frame.renewed().call("loaded", NAVIGATION_TIMES.frameParse, NAVIGATION_TIMES.frameLoad).catch(ignore);
      action.frame = void 0;
      return lookOnce(action, { ...options, waitMs: 0, rewalk: true });
    }
  }
  async function watch(action, expects, reportId) {
    const { call, tab } = action.context;
    let start = clock.now();
    const echoes = action.echoes.map(({ id }) => id);
    let [waitMs, rewalk, addedElements, restedAt] = [0, true, false, start];
    for (; ; ) {
      if (reportId && await awaitAnswers(action.context)) [start, restedAt, waitMs] = [clock.now(), clock.now(), 0];
      const askedAt = clock.now();
      const look = await lookOnce(action, { reportId, echoes, waitMs, rewalk });
      if (reportId && awaitsAnswers(action.context)) {
        if (timeLeft(call) > HOLD_TIMES.wrapUp) continue;
        return { ...look, addedElements };
      }
      const now = clock.now();
      addedElements ||= look.addedElements;
      if (!look.moving) restedAt = now;
      else if (waitMs > 0) restedAt = Math.max(restedAt, Math.min(now, askedAt + waitMs));
      const requests = reportId ? tab.network.since(action.startedAt) : [];
      const unfinished = reportId ? tab.network.unfinished(action.startedAt) : [];
      const network = unfinished.map(({ signal }) => signal);
      const justAnswered = requests.some(({ ended = 0 }) => ended >= Math.max(askedAt, now - WAIT_TIMES.recheck));
      const answeredMs = Math.max(
        0,
        ...requests.map(({ during, ended = 0 }) => during === "input" ? ended - start : 0)
      );
      const spareMs = timeLeft(call) - (now - askedAt - waitMs) - WAIT_TIMES.recheck;
      const signals = { ...look, expects, network, justAnswered, answeredMs, movingMs: now - restedAt };
      const verdict = decide(signals, spareMs > 0 ? now - start : Infinity);
      if (verdict.state === "wait") {
        waitMs = Math.min(verdict.ms, spareMs);
        rewalk = look.moving || waitMs > WAIT_TIMES.recheck;
        continue;
      }
      if (reportId && verdict.state === "still-going") {
        for (const { event } of unfinished.slice(0, 3)) tab.report(event);
        if (!verdict.ongoing.includes("network")) tab.note(STILL_CHANGING);
      }
      return { ...look, addedElements };
    }
  }
  var settle = (action, expects = "nothing") => watch(action, expects);
  async function waitForEffects(action, expects) {
    const { changes, addedElements } = await watch(action, expects, action.context.tab.reportId);
    if (!addedElements || !action.frame) return changes;
    return await discoverListeners(action.frame) ? void 0 : changes;
  }

  // assets/src/worker/actions/input/hidden-modifier.ts
  var KEY = "tmwdModifier";
  function hideInPage(name, modifier, limitMs) {
    const key = Symbol.for(name);
    const view = window;
    view[key]?.();
    const { prototype } = MouseEvent;
    const flag = modifier === "Meta" ? "metaKey" : "ctrlKey";
    const native = Object.getOwnPropertyDescriptors(prototype);
    const hidden = {
      [flag]: {
        configurable: true,
        get() {
          return !this.isTrusted && !!native[flag].get?.call(this);
        }
      },
      getModifierState: {
        configurable: true,
        value(asked2) {
          const isHidden = this.isTrusted && (asked2 === modifier || asked2 === "Accel");
          return !isHidden && !!native.getModifierState.value?.call(this, asked2);
        }
      }
    };
    const hideInEvent = (event) => event.isTrusted && Object.defineProperties(event, hidden);
    const types = ["pointerup", "mouseup", "click"];
    const limit = AbortSignal.timeout(limitMs);
    const restore = () => {
      limit.onabort = null;
      delete view[key];
      for (const type2 of types) window.removeEventListener(type2, hideInEvent, true);
      Object.defineProperties(prototype, { [flag]: native[flag], getModifierState: native.getModifierState });
    };
    Object.defineProperties(prototype, hidden);
    Object.defineProperty(view, key, { value: restore, configurable: true });
    limit.onabort = restore;
    for (const type2 of types) window.addEventListener(type2, hideInEvent, true);
    return true;
  }
  async function hideModifier(frame) {
    const { sessionId, contexts, context } = frame;
    if (!contexts?.main || context.tab.pendingNavigation !== void 0) return void 0;
    const options = { contextId: contexts.main, silent: true };
    const args = JSON.stringify([KEY, isMac() ? "Meta" : "Control", PAGE_TIMES.armed]);
    const hiding = frame.send("Runtime.evaluate", { expression: `(${hideInPage})(...${args})`, ...options });
    const restore = () => {
      const expression = `window[Symbol.for('${KEY}')]?.()`;
      context.tab.attachment.session(sessionId).send("Runtime.evaluate", { expression, ...options }).catch(ignore);
    };
    const answer3 = await hiding.catch(ignore);
    if (answer3?.result.value === true) return restore;
    restore();
    return void 0;
  }

  // assets/src/worker/actions/input/mouse.ts
  var BUTTON_BITS = { left: 1, right: 2, middle: 4 };
  var MAX_PRESSES = 3;
  var HELD = { button: "left", buttons: 1, force: 0.5 };
  function mouseEvent({ frame, at }, params) {
    return frame.send("Input.dispatchMouseEvent", { ...params, ...at });
  }
  function travel(spot, modifiers = 0) {
    const passing = spot.way.flatMap((at) => [
      mouseEvent({ ...spot, at }, { type: "mouseMoved", modifiers }),
      mouseEvent({ ...spot, at }, { type: "mouseReleased", button: "none" })
    ]);
    return [...passing, mouseEvent(spot, { type: "mouseMoved", modifiers })];
  }
  async function moveTo(spot) {
    await Promise.all(travel(spot));
  }
  async function longPress(target, press3, ms) {
    const { context, sessionId } = target.frame;
    const release = { ...press3, type: "mouseReleased", buttons: 0, force: 0 };
    try {
      await Promise.all([...travel(target, press3.modifiers), mouseEvent(target, press3)]);
      await context.pause(ms);
    } catch (error) {
      if (error instanceof Interruption || error instanceof UserTookOver) context.tab.note("the hold was cut short");
      if (!(error instanceof Refusal)) void context.tab.userInput.releaseButton(sessionId, { ...release, ...target.at });
      throw error;
    }
    await mouseEvent(target, release);
    await checkArrival(target.frame, "press", `The press on ${target.label}`).catch((error) => {
      if (!(error instanceof Slipped)) throw error;
    });
  }
  async function pressAt(action, target, { button = "left", count: count2 = 1, modifiers = [], holdMs }, line) {
    const inBackground = target.opensTab && button === "left" && modifiers.length === 0;
    const common = { button, modifiers: modifierBits(inBackground ? ["Mod"] : modifiers) };
    const press3 = { ...common, type: "mousePressed", clickCount: 1, buttons: BUTTON_BITS[button], force: 0.5 };
    const send2 = async () => {
      if (holdMs) return longPress(target, press3, holdMs).then(() => true);
      const isPlain3 = button === "left" && count2 === 1 && common.modifiers === 0;
      const hidesModifier = isPlain3 && target.ignoresModifier && mayDisturbUser(action.context.start);
      const showModifier = hidesModifier ? await hideModifier(target.frame) : void 0;
      const release = { ...common, ...showModifier && { modifiers: modifierBits(["Mod"]) } };
      const events = travel(target, common.modifiers);
      for (let clickCount = 1; clickCount <= count2; clickCount++) {
        events.push(
          mouseEvent(target, { ...press3, clickCount }),
          mouseEvent(target, { ...release, type: "mouseReleased", clickCount, buttons: 0 })
        );
      }
      await Promise.all(events).finally(showModifier);
      const { noClick, tookRelease, isPlugin } = await checkArrival(
        target.frame,
        "press",
        `The click on ${target.label}`
      );
      if (line && isPlugin) action.context.tab.note("only browser_screenshot shows what a click did on a PDF's page");
      if (!line || !noClick) return !noClick;
      if (noClick === "disabled" && !tookRelease)
        throw new Failure(`${target.label} became disabled as it was pressed, so it got no click; see what changed.`);
      action.context.tab.note(`it got the press but no click event, as the page ${noClick} it meanwhile`);
      return false;
    };
    if (line) action.announce({ kind: "click", control: target.control });
    if (line && target.control.role === "button" && button === "left" && count2 === 1 && !holdMs) {
      action.clickedButton = target;
      action.context.hasSubmitted = true;
    }
    const partial = `holding ${target.label}`;
    const attempt = () => line ? action.attempt({ kind: "press", line, partial }, send2) : send2();
    return holdMs ? attempt() : action.context.whole(attempt);
  }
  async function click(action, located, { offset, words, ...options } = {}, verb, end = waitEnd(action.context.call, FRAME_TIMES.target)) {
    for (let presses = 1; ; presses++) {
      let target = await aimAndBegin(action, located, { press: "if-hovered", offset, words }, end);
      if (!target.hovered) {
        await moveTo(target);
        target = await aimAt(located, { press: "always", offset, words }, end);
      }
      const line = verb && `${verb} ${target.label}${offset ? ` at ${offset.x},${offset.y} from its centre` : ""}`;
      try {
        const gotClick = await pressAt(action, target, options, line);
        if (line) action.record(line);
        return gotClick;
      } catch (error) {
        if (!(error instanceof Missed) || presses === MAX_PRESSES) throw error;
        if (line) action.abandon();
      }
    }
  }

  // assets/src/shared/choices.ts
  var SEPARATOR = /(?<=\S)(?:\s*[/›»→]\s*|\s+>\s+)(?=\S)/g;
  var ORNAMENT = /^[▸▹▶►▾▿▼⌄›»✓✔]\s*(?=\S)|(?<=\S)\s*[▸▹▶►▾▿▼▴▲⌄›»>✓✔]$/g;
  var sameLabel = (a, b) => foldCase(a) === foldCase(b);
  var withoutOrnaments = (label) => label.replace(ORNAMENT, "");
  var keyOf5 = (label) => foldCase(withoutOrnaments(maskCardNumbers(label))).replace(SEPARATOR, "/");
  var alikeLabel = (a, b) => keyOf5(a) === keyOf5(b);
  var stepsOf = (value) => value.split(SEPARATOR);
  var pathText = (path) => path.join(" / ");
  var standsFor = (text, path) => path.some((_, at) => alikeLabel(text, pathText(path.slice(at))));
  var wordsOf2 = (text) => ` ${keyOf5(text).replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  var mentions = (text, label) => wordsOf2(label).trim() !== "" && wordsOf2(text).includes(wordsOf2(label));
  function namesAnother(text, path, names) {
    if (standsFor(text, path)) return false;
    const isName = (step) => [...names, ...path].some((name) => alikeLabel(name, step));
    const steps = stepsOf(text);
    if (standsFor(pathText(path), steps)) return false;
    if (isName(text) || steps.length > 1 && isName(steps[0] ?? "") && path.length > 1) return true;
    const own = path.at(-1) ?? "";
    return names.some(
      (name) => new RegExp("\\p{L}", "u").test(name) && mentions(text, name) && !path.some((label) => mentions(label, name)) && (!mentions(text, own) || mentions(name, own))
    );
  }
  var quoteLabel = (label, max = 120) => quote(shorten(maskCardNumbers(label), max));
  function noSuchOption(label, wanted, options) {
    const near = nearest(wanted, options, 8).map((option) => quoteLabel(option, 60));
    return new Failure(
      `${label} has no option ${quoteLabel(wanted)}; ${near.length > 0 ? `nearest: ${near.join(", ")}` : "it shows none"}`
    );
  }
  function isTagOf(label, texts, options) {
    const rest2 = texts.filter((text) => !sameLabel(text, label));
    const isButton = (text) => /^\w+$/.test(text) && !soundsLikeFailure(text) && !options.some((option) => sameLabel(option, text));
    return rest2.length < texts.length && rest2.every(isButton);
  }
  function echoesTyped(text, typed2) {
    const stem = /[\p{L}\p{N}]{1,3}/u.exec(typed2)?.[0];
    return !!stem && [stem, encodeURIComponent(stem)].some((form) => text.toLowerCase().includes(form.toLowerCase()));
  }

  // assets/src/worker/actions/outcome.ts
  var Incomplete = class extends Failure {
    constructor(cause, remaining) {
      super(`${cause.message}
skipped ${remaining}`);
      this.cause = cause;
      this.remaining = remaining;
    }
    cause;
    remaining;
  };
  async function withRemaining(remaining, part) {
    try {
      return await part();
    } catch (error) {
      if (!remaining || !(error instanceof Failure)) throw error;
      if (error instanceof Incomplete) throw new Incomplete(error.cause, `${error.remaining} and ${remaining}`);
      throw new Incomplete(error, remaining);
    }
  }
  var CHECK_FIRST = "Check whether it took effect before you do it again.";
  function conclude({ done, inFlight }, stop) {
    if (!stop) return { status: "delivered", done };
    const skipped = stop.remaining ? `
skipped ${stop.remaining}` : "";
    const reason = stop.message + skipped;
    if (stop.kind === "failed") return { status: "not-delivered", done, reason };
    if (stop.kind === "taken-over") {
      if (!inFlight) return { status: "not-delivered", done, reason };
      return {
        status: "unknown",
        done,
        reason: `${stop.message}
unfinished: ${inFlight.partial ?? inFlight.line}${skipped}`
      };
    }
    if (inFlight && !inFlight.hasArrived) {
      const cause = stop.kind === "lost" ? stop.message : `Meanwhile ${stop.what}.`;
      return {
        status: "unknown",
        done,
        reason: `${inFlight.line}, with an unknown outcome. ${cause} ${CHECK_FIRST}${skipped}`
      };
    }
    const all = inFlight ? [...done, inFlight.line] : done;
    if (stop.kind === "lost" && all.length > 0)
      return { status: "unknown", done: all, reason: `${stop.message} ${CHECK_FIRST}${skipped}` };
    if (stop.kind === "lost" || !inFlight) return { status: "not-delivered", done, reason };
    return stop.remaining ? { status: "not-delivered", done: all, reason: `${stop.what} before ${stop.remaining}` } : { status: "delivered", done: all };
  }

  // assets/src/worker/actions/fill/lines.ts
  var MAX_PLAIN_LINES = 50;
  async function insertLines({ action, frame, field, value }, selectAll2) {
    const lines = value.split(/\r\n?|\n/);
    if (lines.length > MAX_PLAIN_LINES && !field.before.partial) {
      await frame.call("breakNextInput", lines.join("\n"));
      await insertText(action.context, lines.join(" "));
      if (await frame.call("wasBroken")) return;
      await selectAll2();
    }
    await insertText(action.context, value);
  }

  // assets/src/worker/actions/fill/write.ts
  var MIN_LOOKS = 2;
  var MAX_LOOKS = 15;
  async function settleViewerFocus(frame, id) {
    await frame.call("focus", id);
    await pressInertKey(frame.context);
    for (const each of frame.ancestry.toReversed()) await each.call("painted");
  }
  async function takeFocus(action, frame, id, label) {
    if (frame.isInPdf) await settleViewerFocus(frame, id);
    if (await frame.call("focus", id)) return;
    await click(action, { frame, id });
    if (!await frame.call("focus", id)) {
      throw new Failure(
        `${label} was clicked but does not keep the focus, so nothing was typed; close any dialog that holds it`
      );
    }
  }
  var hasDeferred = ({ frame, timers }) => frame.timers > timers;
  function lookUntil(write, look, test) {
    const { action, frame } = write;
    const isWaiting2 = () => hasDeferred(write) || action.context.tab.network.since(action.startedAt).length > 0;
    let looks = 0;
    const hasTime = () => ++looks <= (isWaiting2() ? MAX_LOOKS : MIN_LOOKS);
    return pollWith({ hasTime, pause: () => frame.call("painted") }, look, test);
  }
  var readBack = ({ frame, field }) => frame.call("readBack", field.id, field.kind === "choice");
  var readUntil = (write, test) => lookUntil(
    write,
    () => readBack(write),
    (reading) => !reading || test(reading)
  );
  async function leave({ frame, field }) {
    if (!field.keepsFocus) await frame.call("blur", field.id);
  }

  // assets/src/worker/actions/fill/suggestions.ts
  var MAX_TOLD2 = 8;
  async function suggestionsAfter(write, enter) {
    const { action, frame, field, value } = write;
    const { context } = action;
    const before = await frame.call("labelsAt", field.id, value);
    const startedAt = clock.now();
    await enter();
    const look = async () => (await frame.call("labelsAt", field.id, value)).filter((label) => !before.includes(label));
    if (!write.isLast) return look();
    const { network } = context.tab;
    const debouncedAt = clock.now() + FIELD_TIMES.debounce;
    let calmAt = debouncedAt;
    const isFinal = (labels2) => {
      const searches = network.since(startedAt).filter(({ url, body = "" }) => echoesTyped(url.replace(/^\w+:\/\/[^/]*/, "") + body, value));
      if (searches.some((request2) => network.isUnderWay(request2)))
        calmAt = Math.max(calmAt, clock.now() + FIELD_TIMES.afterRequest);
      const mayCome = hasDeferred(write) || searches.length > 0;
      return labels2.length > 0 || !mayCome || clock.now() > calmAt;
    };
    const labels = await context.poll(look, isFinal, WAIT_TIMES.requestAfterResult);
    if (clock.now() > debouncedAt) write.timers = frame.timers;
    return labels;
  }
  async function noteSuggestions(write, labels) {
    const { action, frame, field, value } = write;
    const areGone = (shown) => !shown.some((label) => labels.includes(label));
    await settle(action);
    if (!areGone(await lookUntil(write, () => frame.call("labelsAt", field.id, value), areGone))) return;
    const told3 = labels.slice(0, MAX_TOLD2).map((label) => quoteLabel(label, 60));
    const more = labels.length > MAX_TOLD2 ? ` and ${labels.length - MAX_TOLD2} more` : "";
    action.context.tab.note(
      `${field.label} suggested ${told3.join(", ")}${more}; to choose one, empty it, use browser_type and click the suggestion`
    );
  }

  // assets/src/worker/actions/fill/text.ts
  var MAX_MASKED_LENGTH = 40;
  var MAX_DATE_CONFIRMATIONS = 2;
  async function selectText({ action, frame, field, value }) {
    if (!frame.isInPdf && await frame.call("selectText", field.id, value)) return;
    await takeFocus(action, frame, field.id, field.label);
    await frame.call("selectText", field.id, value);
  }
  async function replaceText(write) {
    await selectText(write);
    await (write.value ? insertLines(write, () => selectText(write)) : press(write.action.context, "Delete"));
  }
  async function retypeIntoMask(write) {
    const { action, frame, value } = write;
    await replaceText({ ...write, value: "" });
    for (const character of value.replace(/\s/g, " ")) {
      await typeCharacter(action.context, character, false);
      await frame.call("nextFrame");
    }
  }
  var withoutSeparators = (code) => code.replace(/[\s-]/g, "");
  async function typeIntoBox(box) {
    await selectText(box);
    await typeCharacter(box.action.context, box.value, false);
  }
  async function fillBoxes(write, boxes, enter = typeIntoBox) {
    const { field } = write;
    const characters = [...withoutSeparators(write.value)];
    if (characters.length !== boxes.length)
      throw new Failure(
        `${field.label} is the first of ${boxes.length} boxes, and the value has ${count(characters.length, "characters")}`
      );
    for (const [at, id] of boxes.entries()) {
      const box = { ...write, field: { ...field, id }, value: characters[at] ?? "" };
      await enter(box);
      const reading = await readUntil(box, (now) => keepsValue(box.value, now));
      if (reading && !keepsValue(box.value, reading))
        throw new Failure(
          `box ${at + 1} of the code at ${field.label} is without its character: the page refused or cleared it`
        );
      await write.frame.call("nextFrame");
    }
    return { line: `filled ${boxes.length} boxes from ${field.label} on` };
  }
  async function commitDate(write, holds4) {
    const { action, frame, field } = write;
    await frame.call("dismissPopup", field.id);
    action.dateField = { frame, id: field.id };
    for (let tries = 0; tries < MAX_DATE_CONFIRMATIONS; tries++) {
      await frame.call("painted");
      await settle(action);
      const reading = await readBack(write);
      if (!reading || holds4(reading)) return;
      await replaceText(write);
      await frame.call("painted");
      await press(action.context, "Tab");
      await frame.call("claimFocus");
    }
  }
  async function checkTakesDashes(write) {
    const { action, field, value } = write;
    const year = value.slice(0, 4);
    await replaceText({ ...write, value: year });
    await typeCharacter(action.context, "-", false);
    if ((await readBack(write))?.value !== year) return;
    for (const digit of value.slice(5, 7)) await typeCharacter(action.context, digit, false);
    if ((await readBack(write))?.value !== year + value.slice(5, 7)) return;
    await replaceText({ ...write, value: field.before.value });
    await leave(write);
    await write.frame.call("dismissPopup", field.id);
    throw new Failure(
      `${field.label} takes no dashes; write the date in the page's own format, or choose in its calendar`
    );
  }
  async function fillAsTag(write) {
    const { frame, field, value } = write;
    const reading = await frame.call("readBack", field.id, true);
    const tagsIn = ({ choices }) => choices.filter((text) => sameLabel(text, value)).length;
    if (!reading || tagsIn(reading) <= tagsIn(field.before)) return void 0;
    return { line: `filled ${field.label}, which made a tag of it`, refocuses: true };
  }
  async function fillText(given) {
    const { frame, field } = given;
    const { before } = field;
    if (field.boxes && given.value.length > Math.max(before.maxLength, 3)) return fillBoxes(given, field.boxes);
    const { time, rest: rest2 } = splitTime(given.value);
    const mayBePicker = isDate(given.value, before.notation.language) || !!time && rest2 === "";
    const effectBefore = mayBePicker && await frame.call("lastEffect");
    const patterned = inFieldPattern(given.value, before.notation.placeholder, before.value);
    const value = patterned ?? given.value;
    const write = { ...given, value };
    const holds4 = (reading2) => keepsValue(value, reading2);
    const mayWantOtherFormat = !patterned && !field.keepsFocus && !ISO_DATE.test(before.value);
    if (ISO_DATE.test(given.value) && mayWantOtherFormat) await checkTakesDashes(write);
    const maySuggest = field.maySuggest && !field.keepsFocus && !mayBePicker && !before.secret && value !== "";
    const suggestions = maySuggest ? await suggestionsAfter(given, () => replaceText(write)) : await replaceText(write);
    let reading = await frame.call("commit", field.id, field.keepsFocus);
    if (suggestions?.length) await noteSuggestions(write, suggestions);
    const showsBlanks = !!reading?.value.includes(MASK_BLANKS);
    if (reading && showsBlanks && value && value.length <= MAX_MASKED_LENGTH && !holds4(reading))
      await retypeIntoMask(write);
    if (showsBlanks) await leave(write);
    if (mayBePicker && !field.keepsFocus) await commitDate(write, holds4);
    if (reading && (showsBlanks || mayBePicker || !holds4(reading))) reading = await readUntil(write, holds4);
    const asTag = reading?.value === "" && !holds4(reading) && await fillAsTag(write);
    if (asTag) return asTag;
    const line = verify(field, value, reading);
    return {
      line: value !== given.value && reading?.value === value ? `${line} as "${value}"` : line,
      holds: holds4,
      isInDoubt: !!reading && mayBeMisread(value, reading),
      // A calendar would open again. A page that has not changed has none.
      refocuses: !mayBePicker || await frame.call("lastEffect") === effectBefore
    };
  }

  // assets/src/worker/actions/fill/list.ts
  var isFound = ({ match, step }) => !!(match ?? step?.option.opens);
  var isShowing = ({ names, more }) => names.length > 0 || more;
  var glance = ({ frame, field, value }) => frame.call("findOption", field.id, value, 0, false);
  async function opensOnHover(write, id) {
    const { frame } = write;
    const spot = await aimAt({ frame, id });
    const hover2 = { ...write, timers: frame.timers };
    await moveTo(spot);
    return isShowing(await lookUntil(hover2, () => glance(write), isShowing));
  }
  async function open2(write) {
    const { action, frame, field, value } = write;
    const { opening: opening4, id } = await frame.call("beforeOpening", field.id, value);
    if (opening4 === "none") return true;
    if (opening4 === "click" || !await opensOnHover(write, id)) await click(action, { frame, id });
    return false;
  }
  async function close2(write, levels2 = 1) {
    const { action, frame, field } = write;
    await frame.call("painted");
    await leave(write);
    for (let level = 0; level < levels2; level++) {
      await frame.call("painted");
      if (field.keepsFocus || !await frame.call("isOpen", field.id)) return;
      await settle(action);
      if (!await frame.call("isOpen", field.id)) return;
      await frame.call("refocus", field.id);
      await press(action.context, "Escape");
      await leave(write);
    }
  }
  async function awaitOptions(write, typed2) {
    const { context } = write.action;
    let calmAt = clock.now() + FIELD_TIMES.options;
    const isFinal = (offer2) => {
      const isComing = offer2.more || context.tab.network.isLoading(write.action.startedAt);
      if (isComing) calmAt = Math.max(calmAt, clock.now() + FIELD_TIMES.afterRequest);
      return (typed2 ? !!offer2.match : isFound(offer2)) || !isComing && (clock.now() > calmAt || offer2.names.length > 0 && !typed2);
    };
    const look = async () => {
      const askedAt = clock.now();
      const offer2 = await glance(write);
      calmAt += clock.now() - askedAt - offer2.tookMs;
      return offer2;
    };
    return context.poll(look, isFinal, WAIT_TIMES.request);
  }
  async function scan(write, shown) {
    const { action, frame, field, value } = write;
    const { context } = action;
    const names = new Set(shown.names);
    const end = waitEnd(context.call, FIELD_TIMES.scan) - FIELD_TIMES.scanStep;
    let offer2 = shown;
    for (let first = true; !isFound(offer2) && names.size > 0 && (first || offer2.more && clock.now() < end); first = false) {
      const start = clock.now();
      const known2 = names.size;
      offer2 = await frame.call("findOption", field.id, value, FIELD_TIMES.scanStep, first);
      for (const name of offer2.names) names.add(name);
      const requests = context.tab.network.since(start);
      if (isFound(offer2) || offer2.more || requests.length === 0 || !first && names.size === known2) continue;
      await context.until(() => !context.tab.network.isLoading(start), WAIT_TIMES.request);
      await settle(action);
      offer2 = { ...offer2, more: true };
    }
    return { ...offer2, names: [...names] };
  }
  async function search(write) {
    const { action, frame, field, value } = write;
    const earlier = await frame.call("currentFocus");
    const seemedOpen = await open2(write);
    let focus = await frame.call("currentFocus");
    const canType = () => !!focus?.editable && (focus.id === field.id || focus.id !== earlier?.id);
    if (canType()) await frame.call("painted");
    let first = await (canType() ? glance(write) : awaitOptions(write, false));
    if (canType() && !isShowing(first) && await frame.call("isOpen", field.id))
      first = await lookUntil(write, () => glance(write), isShowing);
    const isEmpty = !canType() && !isShowing(first) && field.list !== "shown";
    if (isEmpty && (seemedOpen || await frame.call("hasClosedList", field.id))) {
      if (seemedOpen) await click(action, { frame, id: await frame.call("currentId", field.id) });
      await frame.call("painted");
      await open2(write);
      first = await awaitOptions(write, false);
    }
    focus = await frame.call("currentFocus");
    if (isFound(first) || !focus || !canType()) return { ...await scan(write, first), typed: false, unfiltered: [] };
    await replaceText({ ...write, field: { ...field, id: focus.id, label: focus.label }, value });
    await frame.call("painted");
    return { ...await scan(write, await awaitOptions(write, true)), typed: true, unfiltered: first.names };
  }

  // assets/src/worker/actions/fill/path.ts
  async function openBranch(write, { option, opener, rest: rest2 }) {
    const { action, frame, field } = write;
    const below = { ...write, value: rest2 };
    const isInTree = await frame.call("enterBranch", field.id, option.id);
    if (!isShowing(await glance(below)) && (isInTree || !await opensOnHover(below, opener))) {
      if (!option.opens) return void 0;
      await click(action, { frame, id: opener });
    }
    const offer2 = await awaitOptions(below, false);
    if (isShowing(offer2)) return scan(below, offer2);
    await frame.call("assumeBranchOpen");
    return scan(below, await glance(below));
  }
  async function follow(write, top) {
    const reached = { offer: top, branches: [], rest: write.value, names: [...top.names] };
    for (let { step } = top; step; { step } = reached.offer) {
      if (step.option.disabled && step.option.role !== "treeitem") {
        await close2(write, reached.branches.length + 1);
        throw new Failure(`the option ${quoteLabel(step.option.name)} of ${write.field.label} is disabled`);
      }
      const offer2 = await openBranch(write, step);
      if (!offer2) break;
      reached.branches.push(step.option.name);
      reached.names.push(...offer2.names);
      Object.assign(reached, { offer: offer2, rest: step.rest });
    }
    return reached;
  }
  var reach = async (write) => follow(write, await search(write));

  // assets/src/worker/actions/fill/several.ts
  var MAX_CHOICES = 100;
  var COUNT = /^\+\s?\d|^\d+ /;
  var listed2 = (labels) => labels.map((label) => quoteLabel(label)).join(", ");
  var textsOf = ({ shown, choices }) => [shown, ...choices].filter(Boolean);
  function shows(reading, path) {
    const texts = textsOf(reading);
    return [...texts, texts.join(" "), ...texts.flatMap((text) => text.split(","))].some((text) => standsFor(text, path));
  }
  var showsCount = (reading, options) => textsOf(reading).some((text) => COUNT.test(text) && !options.some(({ name }) => alikeLabel(name, text)));
  function clickOption({ action, frame, field }, { target, tick }) {
    const adds = field.list === "shown" && tick === "several";
    return click(action, { frame, id: target }, { modifiers: adds ? ["Mod"] : [] });
  }
  function isWanted({ path, name, opens }, wanted) {
    const lines = path.map((_, at) => path.slice(0, at + 1));
    return wanted.some(
      (one) => lines.some((line) => standsFor(pathText(one), line)) || standsFor(pathText(path), one) || opens && one.some((label) => alikeLabel(label, name))
    );
  }
  async function untick(write, chosen, isStray, reopen) {
    const { frame, field } = write;
    const strays = async () => (await chosen()).filter((option, _, all) => isStray(option, all));
    for (let left = await strays(), clicks = 0; left[0] && clicks < MAX_CHOICES; clicks++) {
      const [stray, next] = [left[0], left[1]];
      const isGone = (now) => !now.some(({ path }) => pathText(path) === pathText(stray.path));
      await clickOption(write, stray);
      await frame.call("painted");
      if (field.list !== "shown" && (next || field.list === "menu") && !await frame.call("isOpen", field.id))
        await reopen();
      left = await lookUntil(write, strays, isGone);
      if (!isGone(left))
        throw new Failure(`${field.label} still holds ${quoteLabel(stray.name)}: a click left it ticked`);
    }
  }
  async function tidy(write, option, path, earlier) {
    const { action, frame, field } = write;
    const wanted = [path, ...write.others];
    const isOld = (other) => !isWanted(other, wanted) && other.tick !== "one";
    const reading = earlier.some(isOld) && await readBack(write);
    if (!reading) return [];
    const texts = textsOf(reading);
    const showsBoth = (other) => shows(reading, path) && shows(reading, other.path) || showsCount(reading, [option, other]);
    const isStray = (other, all) => {
      if (!isOld(other) || other.disabled || !earlier.some(({ name }) => name === other.name)) return false;
      if (all.some((child) => child.path.length > other.path.length && child.path.includes(other.name))) return false;
      if (other.tick) return other.ticked && (other.tick === "several" || write.isExact && option.tick === "setting");
      const own = all.find(({ name }) => name === option.name);
      return !!own && (own.ticked && other.ticked || own.marked && other.marked && showsBoth(other));
    };
    const reopen = async () => {
      await settle(action);
      await reach(write);
    };
    if (field.list !== "shown" && !await frame.call("isOpen", field.id)) {
      const showsOnlyWanted = texts.length > 0 && texts.every((text) => wanted.some((one) => standsFor(text, one)));
      if (showsOnlyWanted || !earlier.some((other) => isOld(other) && other.tick)) return [];
      await reopen();
    }
    const chosen = () => frame.call("chosenOptions", field.id, option.id);
    await untick(write, chosen, isStray, reopen);
    return (await chosen()).filter((other) => other.tick && other.ticked && !other.opens && isOld(other));
  }
  async function untickAll(write) {
    const { frame, field } = write;
    const reopen = async () => {
      await open2(write);
      await awaitOptions(write, false);
    };
    const chosen = () => frame.call("chosenOptions", field.id);
    await reopen();
    const hadChoices = (await chosen()).length > 0;
    await untick(write, chosen, ({ tick, ticked, disabled }) => ticked && !disabled && !!tick && tick !== "one", reopen);
    const left = (await chosen()).map(({ name }) => name);
    await close2(write);
    if (left.length > 0) throw new Failure(`${field.label} still holds ${listed2(left)}; choose another option instead`);
    if (hadChoices || field.list === "shown") return { line: `cleared ${field.label}` };
    throw new Failure(`${field.label} has no ticked option to clear; choose an option instead`);
  }
  async function removeStrayChips({ action, frame, field }, wanted) {
    let last;
    for (let chips = 0; chips < MAX_CHOICES; chips++) {
      const stray = await frame.call("strayChip", field.id, wanted, field.before.choices);
      if (!stray) break;
      if (stray.text === last)
        throw new Failure(`${field.label} still holds ${quoteLabel(last)} as well; click what removes it`);
      last = stray.text;
      await click(action, { frame, id: stray.remove });
      await settle(action);
    }
    return last !== void 0;
  }

  // assets/src/worker/actions/fill/pick.ts
  var MAX_REDRAWS = 2;
  var shownBy = (reading) => reading.shown || reading.choices.join(", ");
  async function looksTicked(write, option, levels2) {
    if (await write.frame.call("isStillTicked", option.id, option.role)) return true;
    await settle(write.action);
    const { match } = (await reach(write)).offer;
    await close2(write, levels2);
    return !!match?.ticked;
  }
  var drewChoice = ({ field }, path) => shows({ ...field.before, shown: "" }, path);
  function isChosen(write, option, path, marked) {
    if (option.ticked || !option.marked) return option.ticked;
    return marked.length > 1 && showsCount(write.field.before, marked) || drewChoice(write, path);
  }
  async function replacementOf({ frame, field }, option) {
    const { match, twins } = await frame.call("findOption", field.id, option.name, 0, false);
    if (!match || twins || match.disabled) return void 0;
    return pathText(match.path) === pathText(option.path) && match.name === option.name ? match : void 0;
  }
  async function clickOrFindAgain(write, option) {
    try {
      if (await clickOption(write, option) || option.tick) return void 0;
    } catch (error) {
      const replacement2 = error instanceof Failure && !(error instanceof Interruption) && await replacementOf(write, option);
      if (!replacement2 || replacement2.target === option.target) throw error;
      return replacement2;
    }
    await settle(write.action);
    const replacement = await write.frame.call("isOpen", write.field.id) && await replacementOf(write, option);
    return replacement && !replacement.marked ? replacement : void 0;
  }
  async function pick(write, option, reached, redraws = 0) {
    const { branches, names } = reached;
    const { action, frame, field } = write;
    const { before } = field;
    const levels2 = branches.length + 1;
    const path = option.path.length > levels2 ? option.path : [...branches, option.name];
    const name = quoteLabel(pathText(path));
    const isOtherOption = (text) => !standsFor(text, path) && names.some((other) => sameLabel(other, text));
    const holds4 = (reading2) => {
      const own = {
        ...reading2,
        shown: isOtherOption(reading2.shown) ? "" : reading2.shown,
        choices: reading2.choices.filter((text) => !isOtherOption(text))
      };
      return shows(own, path) || shows(own, [write.value]);
    };
    let line = `chose ${name} in ${field.label}`;
    const earlier = await frame.call("chosenOptions", field.id, option.id);
    const wasChosen = (!option.opens || !!option.tick) && isChosen(write, option, path, earlier);
    const redrawn = await action.attempt({ kind: "press", line }, async () => {
      if (wasChosen) return void 0;
      if (redraws < MAX_REDRAWS) return clickOrFindAgain(write, option);
      await clickOption(write, option);
      return void 0;
    });
    if (redrawn) {
      action.abandon();
      return pick(write, redrawn, reached, redraws + 1);
    }
    await frame.call("painted");
    const left = await tidy(write, option, path, earlier);
    const inList = (await frame.call("chosenOptions", field.id)).find((other) => other.name === option.name);
    const hasClosed = !await frame.call("isOpen", field.id);
    await close2(write, levels2);
    const reading = await readUntil(write, (now) => holds4(now) || shownBy(now) !== shownBy(before));
    const stay = left.filter((other) => field.list === "shown" || !reading || !shows(reading, other.path));
    if (stay.length > 0) line += `; also ticked: ${listed2(stay.map((other) => other.name))}`;
    if (!reading || holds4(reading)) return { line, path, holds: holds4 };
    if (!wasChosen && drewChoice(write, path)) return { takenOut: reading };
    const shown = shownBy(reading);
    const hasChanged = shown !== shownBy(before);
    const isKept = (text) => write.others.some((other) => standsFor(text, other)) || hasChanged && textsOf(before).includes(text);
    const showsAnother = (hasChanged || field.list !== "menu") && textsOf(reading).some((text) => !isKept(text) && (isOtherOption(text) || namesAnother(text, path, names)));
    const worded = hasChanged ? `${line}, which shows ${quoteLabel(shown)}` : line;
    const isTicked = () => looksTicked(write, option, levels2);
    if (option.tick && (option.tick === "several" || option.opens || !showsAnother)) {
      if (await isTicked()) return { line: worded, path, isTicked };
      throw new Failure(
        `clicked the option ${name}, but it is not ticked, and ${field.label} shows ${quoteLabel(shown)}`
      );
    }
    if (inList?.ticked && !option.opens && !showsAnother) return { line: worded, path, isTicked };
    const isCounted = !!inList?.marked && showsCount(reading, [option]) && !showsAnother;
    if (isCounted) return { line: worded, path };
    if (hasChanged && shown !== "" && !showsAnother)
      return { line: worded, path, holds: (now) => holds4(now) || shownBy(now) !== shownBy(before) };
    const isBeside = ({ beside }) => beside.some((text) => sameLabel(text, option.name));
    const arrived = reading.beside.filter((text) => !before.beside.includes(text));
    if (hasClosed && !showsAnother && !isBeside(before) && isTagOf(option.name, arrived, names))
      return { line: `${line}, which added it to the list beside it`, path, holds: isBeside };
    const isSelect = names.some((other) => shows(before, [other]));
    if (field.list && option.role === "menuitem" && !option.opens && hasClosed && !hasChanged && !isSelect)
      return { line: `clicked ${name} in ${field.label}, a menu that shows no choice`, path, expects: "effect" };
    const hint = option.opens ? `; it has options under it, so give a path such as ${quoteLabel(pathText([...path, "…"]))}` : "";
    throw new Failure(`clicked the option ${name}, but ${field.label} shows ${quoteLabel(shown)}${hint}`);
  }

  // assets/src/worker/actions/fill/choice.ts
  async function keepText(write, suggestions, unfiltered) {
    const { field, value } = write;
    if (suggestions.length === 0 && unfiltered.length > 0 && !write.submits) {
      const { message } = noSuchOption(field.label, value, unfiltered);
      throw new Failure(`${message}. It keeps the text as typed, which is enough if it takes free text`);
    }
    const line = `filled ${field.label} as text; no option has just that label`;
    if (suggestions.length === 0 || write.submits) return { line, refocuses: true };
    await open2(write);
    await replaceText(write);
    return { line, expects: "suggestions" };
  }
  function wordMissing({ field }, { offer: offer2, branches, rest: rest2, names }) {
    const place = branches.length > 0 ? `${quoteLabel(pathText(branches))} in ${field.label}` : field.label;
    const near = branches.length > 0 ? offer2.names : names;
    if (offer2.more && near.length > 0)
      return `${quoteLabel(rest2)} is not among the first ${near.length} options of ${place}; open it and scroll on`;
    const { message } = noSuchOption(place, rest2, near);
    if (!offer2.branch || stepsOf(rest2).length > 1) return message;
    return `${message}. For one under a branch, give its path, such as ${quoteLabel(pathText([...branches, offer2.branch, "…"]))}`;
  }
  function wordRefusal({ field, value }, { match, twins }) {
    if (twins)
      return `${field.label} has several options ${quoteLabel(value)}; give one of ${listed2(twins.slice(0, 8).map(pathText))}`;
    return match?.disabled ? `the option ${quoteLabel(match.name)} of ${field.label} is disabled` : void 0;
  }
  async function chooseOne(write) {
    const { action, frame, field, value } = write;
    const found = await search(write);
    let top = found;
    if (!isFound(found) && found.typed) {
      await close2(write);
      await settle(action);
      if (!write.isExact && (await readBack(write))?.value === value)
        return { ...await keepText(write, found.names, found.unfiltered), path: [value] };
      await open2(write);
      await frame.call("painted");
      if (!await frame.call("isOpen", field.id)) await press(action.context, "ArrowDown");
      top = await scan(write, await awaitOptions(write, false));
    }
    const reached = await follow(write, top);
    reached.names = [.../* @__PURE__ */ new Set([...found.names, ...found.unfiltered, ...reached.names])];
    const refusal = wordRefusal(write, reached.offer);
    if (reached.offer.match && !refusal) {
      const picked = await pick(write, reached.offer.match, reached);
      if (!("takenOut" in picked)) return picked;
      const id = await frame.call("currentId", field.id);
      return chooseOne({ ...write, field: { ...field, id, before: picked.takenOut } });
    }
    await close2(write, reached.branches.length + 1);
    if (!refusal && field.before.choices.some((text) => alikeLabel(text, value)) && reached.names.length > 0)
      return { line: `kept ${quoteLabel(value)} in ${field.label}`, path: [value] };
    const message = refusal ?? wordMissing(write, reached);
    const after = await readBack(write);
    const hasChanged = after && shownBy(after) !== shownBy(field.before);
    throw new Failure(hasChanged ? `${message}. It now shows ${quoteLabel(shownBy(after))}` : message);
  }
  async function clear(write) {
    const { action, frame, field } = write;
    await takeFocus(action, frame, field.id, field.label);
    if (field.before.value) await replaceText({ ...write, value: "" });
    for (let last = "", chips = 0; chips < MAX_CHOICES; chips++) {
      const now = (await readBack(write))?.choices.join() ?? "";
      if (now === last) break;
      last = now;
      await press(action.context, "Backspace");
      await settle(action);
    }
    await close2(write);
    const reading = await readBack(write);
    const left = reading ? textsOf(reading).filter((text) => textsOf(field.before).includes(text)) : [];
    const wasEmptied = field.before.value !== "" && reading?.value === "";
    if (left.length === 0 || wasEmptied) return { line: `cleared ${field.label}` };
    throw new Failure(
      `${field.label} still shows ${quoteLabel(left.join(", "))}; if that is a choice, click the button that clears it`
    );
  }
  async function verifySeveral(write, chosen) {
    const { field } = write;
    const paths = chosen.map(({ path }) => path);
    const line = `chose ${listed2(paths.map(pathText))} in ${field.label}`;
    const reading = await readBack(write);
    if (!reading) return { line };
    const shown = quoteLabel(shownBy(reading));
    const holds4 = (now) => paths.every((path) => shows(now, path));
    const others = textsOf(reading).filter(
      (text) => !paths.some((path) => text.toLowerCase().includes(path.at(-1)?.toLowerCase() ?? ""))
    );
    const isTitle2 = !paths.some((path) => shows(reading, path)) && chosen.every(({ isTicked }) => isTicked);
    const old = others.find((text) => !COUNT.test(text) && field.before.choices.includes(text));
    if (old && !isTitle2 && field.list !== "shown")
      throw new Failure(`${field.label} shows ${shown}; if ${quoteLabel(old)} is an old choice, click what removes it`);
    if (holds4(reading)) return { line, holds: holds4 };
    const isCounted = others.some((text) => COUNT.test(text));
    for (const { path, isTicked } of chosen) {
      if (shows(reading, path) || (isTicked ? await isTicked() : isCounted)) continue;
      throw new Failure(`${field.label} shows ${shown}, not all that was asked; it may take only one choice`);
    }
    return { line: shownBy(reading) === shownBy(field.before) ? line : `${line}, which shows ${shown}` };
  }
  async function fillChoice(write) {
    const { frame, field, value } = write;
    const several = labelArray(value);
    const labels = several ?? (value ? [value] : []);
    const chosen = [];
    for (const [at, label] of labels.entries()) {
      const before = at > 0 && await readBack(write) || field.before;
      const id = await frame.call("currentId", field.id);
      const later = labels.slice(at + 1);
      const others = [...chosen.map(({ path }) => path), ...later.map(stepsOf)];
      const choice = { ...write, field: { ...field, id, before }, value: label, others, isExact: !!several };
      chosen.push(await withRemaining(listed2(later), () => chooseOne(choice)));
    }
    const last = chosen.at(-1);
    if (!last) return field.list ? untickAll(write) : clear(write);
    const paths = chosen.map(({ path }) => path);
    if (await removeStrayChips(write, paths)) await close2(write);
    return several ? verifySeveral(write, chosen) : last;
  }

  // assets/src/worker/actions/fill/controls.ts
  async function checkValue(write, expected, line) {
    const holds4 = (reading2) => reading2.value === expected;
    await leave(write);
    const reading = await readUntil(write, holds4);
    if (reading && !holds4(reading)) throw notHeld(write.field, expected, reading);
    return { line, holds: holds4, refocuses: true };
  }
  async function fillAssigned(write) {
    const { frame, field, value } = write;
    return checkValue(write, await frame.call("assign", field.id, value), `filled ${field.label}`);
  }
  async function fillSelect(write) {
    const { action, frame, field, value } = write;
    const select2 = () => frame.call("select", field.id, value).catch((error) => error instanceof Interruption ? Promise.reject(error) : error);
    const waitMs = action.progress.done.length > 0 ? FIELD_TIMES.dependentOptions : 0;
    const expected = await action.context.poll(select2, (result) => typeof result === "string", waitMs);
    if (typeof expected !== "string") throw expected;
    return checkValue(write, expected, `chose ${quoteLabel(expected, 200)} in ${field.label}`);
  }
  async function fillToggle(write) {
    const { action, frame, field } = write;
    const state2 = field.wanted ? "checked" : "unchecked";
    const holds4 = (reading2) => reading2.checked === field.wanted;
    const caveat = (reading2) => reading2?.contradicts ? " by its ARIA state, though its box shows the opposite" : "";
    if (holds4(field.before)) return { line: `${field.label} was ${state2} already${caveat(field.before)}`, holds: holds4 };
    const toggle = async (from) => {
      await click(action, { frame, id: field.id });
      return readUntil(write, ({ checked }) => checked !== from);
    };
    let reading = await toggle(field.before.checked);
    if (reading && !holds4(reading) && reading.checked !== field.before.checked) reading = await toggle(reading.checked);
    if (reading && !holds4(reading))
      throw new Failure(`${field.label} was clicked but did not become ${state2}${caveat(reading)}`);
    return { line: `${state2} ${field.label}`, holds: holds4 };
  }

  // assets/src/worker/actions/fill/drawn-cell.ts
  var isSelected = (cell) => cell?.offset?.rows === 0 && cell.offset.columns === 0;
  async function selectDrawnCell(action, { frame, id }, label) {
    const { context } = action;
    const look = () => frame.call("drawnCell", id);
    const cell = await look();
    if (!cell) return false;
    if (!cell.isSelectable) {
      await takeFocus(action, frame, id, label);
      await context.pause(FIELD_TIMES.debounce);
      if (!(await look())?.isSelectable) return true;
    }
    await moveTo(await aimAt({ frame, id }, { forKeys: true }));
    await frame.call("painted");
    if (!await frame.call("focusGridOf", id)) await takeFocus(action, frame, id, label);
    await context.pause(FIELD_TIMES.debounce);
    const start = await look();
    if (start?.hasRange) await press(context, "ArrowUp");
    else if (!start?.offset) await takeFocus(action, frame, id, label);
    const { rows = 0, columns = 0 } = (await context.poll(look, (now) => now?.offset, FIELD_TIMES.drawnGrid))?.offset ?? {};
    const keys2 = [
      ...Array(Math.abs(rows)).fill(rows > 0 ? "ArrowDown" : "ArrowUp"),
      ...Array(Math.abs(columns)).fill(columns > 0 ? "ArrowRight" : "ArrowLeft")
    ];
    for (const key of keys2) {
      await press(context, key);
      await frame.call("nextFrame");
    }
    if (isSelected(await context.poll(look, isSelected, FIELD_TIMES.drawnGrid))) return true;
    throw new Failure(`The grid did not select ${label}, so nothing was typed; click its pixels in a screenshot`);
  }

  // assets/src/worker/actions/input/selection.ts
  async function letEditorFollow(frame, move2) {
    const { timers } = frame;
    const value = await move2();
    await frame.call("painted");
    if (frame.timers > timers) await frame.context.pause(FIELD_TIMES.selection);
    return value;
  }

  // assets/src/worker/actions/fill/editor.ts
  var MAX_RETYPED = 1e3;
  var plain = (text) => unified(text).replace(/\n+$/, "");
  var selectAll = ({ action, frame }) => letEditorFollow(frame, () => press(action.context, "Mod+a"));
  async function readDocument(write) {
    const { action, frame, field, value } = write;
    await frame.call("painted");
    const reading = await readBack(write);
    if (!reading || !reading.partial && reading.value === plain(value)) return reading;
    await selectAll(write);
    const copied = await frame.call("copy");
    await press(action.context, "ArrowRight");
    if (copied === null && reading.partial && value !== "")
      throw new Failure(`${field.label} was given the text, but does not tell what it holds; look at the page`);
    const showsAll = !reading.partial && unspaced(reading.value) === unspaced(copied ?? "");
    return copied === null || showsAll ? reading : { ...reading, value: copied, shown: copied, partial: true };
  }
  async function replaceDocument(write, pastes) {
    const { action, frame, value } = write;
    await selectAll(write);
    const isPasted = value !== "" && pastes && await frame.call("paste", value);
    if (isPasted) await pressInertKey(action.context);
    else if (value) await insertLines(write, () => selectAll(write));
    else await press(action.context, "Backspace");
    return isPasted;
  }
  async function fillEditor(write) {
    const { action, frame, field, value } = write;
    const holds4 = (reading2) => unspaced(reading2.value) === unspaced(value);
    const changed = (reading2) => reading2.value !== field.before.value;
    await takeFocus(action, frame, field.id, field.label);
    await frame.call("nextFrame");
    if (await replaceDocument(write, true)) {
      const pasted = await readUntil(write, (reading2) => changed(reading2) || holds4(reading2) || reading2.partial);
      if (pasted && !pasted.partial && !changed(pasted) && !holds4(pasted) && value.length < MAX_RETYPED)
        await replaceDocument(write, false);
    }
    let reading = await readDocument(write);
    if (reading && !holds4(reading)) {
      await settle(action);
      reading = await readDocument(write);
    }
    const leaves = !write.submits && !!reading && !reading.partial && holds4(reading);
    if (leaves) await leave(write);
    if (!reading) return { line: `filled ${field.label}, which then left the page` };
    if (!holds4(reading)) throw notHeld(field, value, reading);
    if (reading.partial && !write.submits) action.echoes.push({ ...field, code: value });
    const spacing = plain(reading.value) === plain(value) ? "" : `, which spaces it as ${wordHeld(reading, value)}`;
    return { line: `filled ${field.label}${spacing}`, holds: reading.partial ? void 0 : holds4, refocuses: leaves };
  }

  // assets/src/shared/segments.ts
  var UNITS = ["year", "month", "day", "hour", "minute", "second", "dayPeriod"];
  function parseMoment(value) {
    const { time, rest: rest2 } = splitTime(value);
    const date = /^(\d{4})-(\d\d)(?:-(\d\d))?$/.exec(rest2);
    if (!date && (rest2 !== "" || !time)) return void 0;
    const [year, month, day] = (date?.slice(1) ?? []).map((part) => part ? Number(part) : void 0);
    const [hour, minute, second] = time?.split(":").map(Number) ?? [];
    return { year, month, day, hour, minute, second };
  }
  function formatMoment(moment, units) {
    const join = (some, separator) => some.filter((unit) => units.includes(unit)).map((unit) => moment[unit] === void 0 ? "__" : padded(moment[unit], unit === "year" ? 4 : 2)).join(separator);
    return [join(["year", "month", "day"], "-"), join(["hour", "minute", "second"], ":")].filter(Boolean).join("T");
  }

  // assets/src/worker/actions/fill/segments.ts
  var MAX_ARROW_KEYS = 200;
  var MAX_DIGITS = 4;
  var EXAMPLE = { year: 2027, month: 3, day: 9, hour: 14, minute: 30, second: 0 };
  async function typeInto(write, hasTaken) {
    await selectText(write);
    for (const character of write.value) await typeCharacter(write.action.context, character, false);
    if (!await hasTaken()) await replaceText(write);
  }
  async function fillSegment(write) {
    const { frame, field } = write;
    const value = write.value.replace(/^0+(?=\d+$)/, "");
    const holds4 = (reading) => keepsValue(value, reading);
    await typeInto(write, async () => {
      const reading = await readUntil(write, holds4);
      return !reading || holds4(reading);
    });
    await frame.call("blur", (await frame.call("currentFocus"))?.id ?? field.id);
    await frame.call("nextFrame");
    return { line: verify(field, value, await readUntil(write, holds4)), holds: holds4, refocuses: true };
  }
  async function setSegment(write, { id, unit, isEditable }, wanted) {
    const { action, frame, field } = write;
    const look = async () => (await frame.call("segmentsOf", field.id)).find((segment) => segment.unit === unit)?.number;
    if (await look() === wanted) return;
    if (isEditable && wanted !== void 0 && unit !== "dayPeriod") {
      const part = { ...write, field: { ...field, id }, value: padded(wanted, unit === "year" ? MAX_DIGITS : 2) };
      return typeInto(part, async () => await lookUntil(write, look, (now) => now === wanted) === wanted);
    }
    await takeFocus(action, frame, id, field.label);
    const seen = /* @__PURE__ */ new Set();
    for (let now = await look(); now !== wanted && !seen.has(now) && seen.size < MAX_ARROW_KEYS; ) {
      const before = now;
      seen.add(before);
      await press(action.context, wanted === void 0 ? "Backspace" : (now ?? 0) > wanted ? "ArrowDown" : "ArrowUp");
      now = await lookUntil(write, look, (number) => number !== before);
    }
  }
  function numbersFor(moment, units) {
    const { hour } = moment;
    if (hour === void 0 || !units.includes("dayPeriod")) return moment;
    return { ...moment, hour: hour % 12 || 12, dayPeriod: hour < 12 ? 0 : 12 };
  }
  async function fillSegments(write) {
    const { frame, field, value } = write;
    const segments = await frame.call("segmentsOf", field.id);
    const units = segments.map(({ unit }) => unit);
    const moment = parseMoment(value) ?? {};
    const numbers = numbersFor(moment, units);
    const fits = UNITS.every((unit) => units.includes(unit) ? numbers[unit] !== void 0 : !numbers[unit]);
    if (value !== "" && (!fits || (moment.hour ?? 0) > 23))
      throw new Failure(`${field.label} is part of a value like ${formatMoment(EXAMPLE, units)}, not ${quote(value)}`);
    if (segments.every(({ isReadOnly }) => isReadOnly)) throw new Failure(`${field.label} is read-only`);
    for (const segment of segments) await setSegment(write, segment, numbers[segment.unit]);
    await leave(write);
    await frame.call("nextFrame");
    const expected = formatMoment(moment, units);
    const holds4 = (reading2) => reading2.value === expected;
    const reading = await readUntil(write, holds4);
    const label = `the ${units.includes("year") ? "date" : "time"} at ${field.label}`;
    if (reading && !holds4(reading)) throw notHeld({ ...field, label }, expected, reading);
    return { line: `filled ${label}`, holds: holds4, refocuses: true, focusId: segments.at(-1)?.id };
  }

  // assets/src/worker/actions/fill/handle.ts
  var MAX_KEYS = 1e3;
  var LONG_WAY = 30;
  var MAX_HALVINGS = 12;
  var PAGE_KEYS = ["PageUp", "PageDown"];
  var VERTICAL_KEYS = ["ArrowUp", "ArrowDown"];
  var HORIZONTAL_KEYS = ["ArrowRight", "ArrowLeft"];
  var Handle = class {
    constructor(write, state2, takesKeys) {
      this.write = write;
      this.state = state2;
      this.takesKeys = takesKeys;
    }
    write;
    state;
    takesKeys;
    keys = 0;
    hasKeysMovedIt = false;
    get isOutOfKeys() {
      return this.keys >= MAX_KEYS;
    }
    /** In a row of spin buttons, the left and right keys move the focus. */
    get arrows() {
      if (!this.takesKeys) return [];
      return this.state.kind === "spinbutton" ? [VERTICAL_KEYS] : [HORIZONTAL_KEYS, VERTICAL_KEYS];
    }
    /** 1 if `wanted` is higher than the value, -1 if it is lower, 0 if it is reached, and NaN if the value is not known. */
    sideOf(wanted) {
      const gap = wanted - (this.state.now ?? Number.NaN);
      return Math.abs(gap) < 1e-9 ? 0 : Math.sign(gap);
    }
    /** Returns whether the value has changed. */
    async look() {
      const before = this.state;
      this.state = await this.write.frame.call("sliderState", this.write.field.id, before);
      return this.state.now !== before.now || this.state.text !== before.text;
    }
    async step(key) {
      this.keys++;
      await press(this.write.action.context, key);
      const hasMoved = await this.look();
      this.hasKeysMovedIt ||= hasMoved;
      return hasMoved;
    }
    async stepTo(wanted) {
      for (const key of this.arrows.flat()) if (this.state.now === void 0) await this.step(key);
      const { now, range } = this.state;
      if (now === void 0) return;
      const isFar = Math.abs(wanted - now) >= (range ? (range[1] - range[0]) / 5 : LONG_WAY);
      for (const [up, down] of [...isFar && this.takesKeys ? [PAGE_KEYS] : [], ...this.arrows]) {
        for (const side = this.sideOf(wanted); side !== 0 && this.sideOf(wanted) === side && !this.isOutOfKeys; ) {
          const before = this.state.now ?? 0;
          await this.step(side > 0 ? up : down);
          if (this.sideOf(before) !== -side) break;
        }
      }
    }
    /** Holds the handle, and halves the track until the value is found. */
    async dragTo(wanted) {
      const { frame, field } = this.write;
      const found = await frame.call("sliderTrack", field.id);
      if (!found) return;
      const grip = await aimAt({ frame, id: found.handleId });
      const [start, end] = (await frame.call("sliderTrack", field.id) ?? found).ends;
      let pointer = grip;
      const holdAt = async (share) => {
        const along = (axis) => grip.at[axis] - grip.point[axis] + start[axis] + (end[axis] - start[axis]) * share;
        pointer = { ...grip, at: { x: along("x"), y: along("y") } };
        await mouseEvent(pointer, { ...HELD, type: "mouseMoved" });
        await this.look();
      };
      await moveTo(grip);
      await mouseEvent(grip, { ...HELD, type: "mousePressed", clickCount: 1 });
      try {
        await holdAt(1);
        const atEnd = this.state.now;
        await holdAt(0);
        if (this.state.now === void 0) {
          pointer = grip;
          return await mouseEvent(grip, { ...HELD, type: "mouseMoved" });
        }
        const rises = atEnd === void 0 || atEnd > this.state.now;
        let [low, high] = [-0.1, 1.1];
        for (let halvings = 0; halvings < MAX_HALVINGS && this.sideOf(wanted) !== 0; halvings++) {
          const middle = (low + high) / 2;
          await holdAt(middle);
          if (this.sideOf(wanted) > 0 === rises) low = middle;
          else high = middle;
        }
      } finally {
        await frame.context.tab.userInput.releaseButton(frame.sessionId, {
          button: "left",
          clickCount: 1,
          ...pointer.at
        });
      }
      await this.look();
    }
    /** The last step is a real key, since pages commit a native range when a key or the pointer is released. */
    async assign(wanted) {
      const { action, frame, field } = this.write;
      const key = this.sideOf(wanted) > 0 ? "ArrowUp" : "ArrowDown";
      if (await frame.call("approachRange", field.id, wanted)) {
        await this.look();
        await this.step(key);
      }
      if (this.sideOf(wanted) === 0) return;
      await frame.call("setRange", field.id, wanted);
      await pressInertKey(action.context);
      await this.look();
    }
    async moveTo(wanted) {
      if (this.sideOf(wanted) === 0) return;
      if (this.state.kind === "native") return this.assign(wanted);
      await this.stepTo(wanted);
      if (this.sideOf(wanted) !== 0 && !this.hasKeysMovedIt && this.state.kind !== "spinbutton")
        await this.dragTo(wanted);
    }
    /** Steps one way and then the other until its words pass `test`. Returns all the words that it showed. */
    async search(test, startsDown = false) {
      const seen = /* @__PURE__ */ new Set([this.state.text ?? ""]);
      const isFound2 = () => test(this.state.text ?? "");
      for (const pair of this.arrows) {
        for (const key of startsDown ? pair.toReversed() : pair) {
          const first = this.state;
          const isBack = () => this.state.now === first.now && this.state.text === first.text;
          while (!isFound2() && !this.isOutOfKeys && await this.step(key) && !isBack()) seen.add(this.state.text ?? "");
        }
        if (this.hasKeysMovedIt) break;
      }
      return [...seen];
    }
  };

  // assets/src/worker/actions/fill/slider.ts
  var wordValue = ({ now, text }) => text ? quote(shorten(text, 80)) : String(now);
  function hasOwnScale({ now = 0, text = "" }, language) {
    const shown = readAmount(text, language);
    const isNear = (number) => Math.abs(Number(shown?.number) - number) < 1e-9;
    return !!shown && !isNear(now) && !(shown.unit === "%" && isNear(now * 100));
  }
  async function setNumber({ field }, handle2, wanted) {
    const { kind, range: [min, max] = [-Infinity, Infinity] } = handle2.state;
    if (kind !== "native" && wanted < min) throw new Failure(`${field.label} goes no lower than ${min}`);
    if (kind !== "native" && wanted > max) throw new Failure(`${field.label} goes no higher than ${max}`);
    await handle2.moveTo(wanted);
    const { now } = handle2.state;
    if (now === void 0)
      throw new Failure(
        `${field.label} shows no number that follows its handle, so it cannot be set to one; use browser_drag`
      );
    if (handle2.sideOf(wanted) === 0) return;
    const why = handle2.isOutOfKeys ? "fill it again to go on, or use browser_drag" : "it does not reach that value";
    throw new Failure(`${field.label} stopped at ${now}, not ${wanted}: ${why}`);
  }
  async function setWords({ field, value }, handle2, start) {
    const isWanted2 = (text = "") => [text, ...text.split(" – ")].some((words) => sameLabel(words, value)) || compareMeaning(value, text, field.before.notation) === "same";
    const [goal, shown] = [value, handle2.state.text ?? ""].map(
      (text) => readAmount(text, field.before.notation.language)
    );
    const seen = await handle2.search(isWanted2, Number(goal?.number) < Number(shown?.number));
    if (isWanted2(handle2.state.text)) return;
    if (start.now === void 0) await handle2.search((text) => text === start.text);
    else await handle2.moveTo(start.now);
    const { message } = noSuchOption(field.label, value, seen);
    throw new Failure(handle2.state.text === start.text ? message : `${message}. It now shows ${wordValue(handle2.state)}`);
  }
  async function setValue(write, handle2) {
    const { field, value } = write;
    const { language } = field.before.notation;
    const start = handle2.state;
    const [asked2, shown] = [readAmount(value, language), readAmount(start.text ?? "", language)];
    const isInOwnUnit = !!asked2 && asked2.unit === shown?.unit && Number(shown.number) === start.now && start.now !== 0;
    if (isNumber(value) ? !hasOwnScale(start, language) : isInOwnUnit) {
      await setNumber(write, handle2, Number(isNumber(value) ? value : asked2?.number));
      if (!hasOwnScale(handle2.state, language)) return;
    } else if (start.text === void 0) throw new Failure(`${field.label} takes a number, not ${quote(value)}`);
    await setWords(write, handle2, start);
  }
  async function fillSlider(write) {
    const { action, frame, field, value } = write;
    const start = await frame.call("inspectSlider", field.id);
    if (start.kind === "spinbutton") await takeFocus(action, frame, field.id, field.label);
    const handle2 = new Handle(write, start, await frame.call("focus", start.handleId));
    await setValue(write, handle2);
    const set = handle2.state;
    if (set.kind === "native") await frame.call("releaseSlider", field.id);
    await leave(write);
    const left = await frame.call("sliderState", field.id);
    if (left.now !== set.now)
      throw new Failure(`${field.label} was set, but went to ${wordValue(left)} when it was left`);
    const held = await readBack(write);
    return {
      line: `filled ${field.label}${left.text && !sameLabel(left.text, value) ? `, which shows ${wordValue(left)}` : ""}`,
      holds: set.kind === "drawn" ? void 0 : (reading) => reading.value === held?.value,
      refocuses: true,
      focusId: start.handleId
    };
  }

  // assets/src/worker/actions/fill/fill.ts
  async function fillCell(write) {
    const { action, frame, field, value } = write;
    const editing = () => frame.call("cellEditor", field.id);
    const cell = { frame, id: field.id };
    const isDrawn = await selectDrawnCell(action, cell, field.label);
    const until2 = (look, test) => isDrawn ? action.context.poll(look, test, FIELD_TIMES.drawnGrid) : lookUntil(write, look, test);
    await (isDrawn ? press(action.context, "Enter") : click(action, cell, { count: 2 }));
    const id = await until2(editing, (editor) => editor !== null);
    if (id === null)
      throw new Failure(
        `${field.label} opened no editor on ${isDrawn ? "Enter" : "a double click"}; it may be read-only`
      );
    try {
      const editor = { ...await frame.call("inspect", id, value), label: field.label, keepsFocus: true };
      await FILLERS[editor.kind]({ ...write, field: editor });
    } catch (error) {
      if (await editing() !== null) await press(action.context, "Escape");
      throw error;
    }
    if (await editing() !== null) await press(action.context, "Enter");
    const holds4 = (reading2) => keepsValue(value, reading2);
    await settle(action);
    const reading = await until2(
      () => readBack(write),
      (now) => !now || holds4(now)
    );
    return { line: verify(field, value, reading), holds: holds4 };
  }
  var FILLERS = {
    text: fillText,
    editor: fillEditor,
    assigned: fillAssigned,
    select: fillSelect,
    toggle: fillToggle,
    slider: fillSlider,
    segment: fillSegment,
    segments: fillSegments,
    choice: fillChoice,
    cell: fillCell
  };
  function intentOf({ kind, label }) {
    if (kind === "choice" || kind === "cell") return void 0;
    if (kind === "toggle") return { kind: "press", line: `clicked ${label}` };
    const line = `filled ${label}, but could not read it back`;
    return { kind: /slider|segment/.test(kind) ? "keys" : "value", line, partial: `filling ${label}` };
  }
  async function closingCalendar({ dateField }, { frame, id }, attempt) {
    const aimed = await attempt;
    if ("notYet" in aimed && dateField?.frame.frameId === frame.frameId)
      await frame.call("dismissPopup", dateField.id, id);
    return aimed;
  }
  async function clickSubmit(action, button) {
    const { frame, id } = button;
    const end = waitEnd(action.context.call, FRAME_TIMES.target);
    if (action.dateField)
      await aimWith(frame, (all) => closingCalendar(action, button, frame.call("aim", id, all)), {}, end);
    await click(action, button, {}, "clicked", end);
  }
  async function beginWrite(action, { frame, id }, value, submits, end) {
    const options = { begin: action.reportIdToBegin };
    const { field, earlier, ...spot } = await aimWith(
      frame,
      (all) => closingCalendar(action, { frame, id }, frame.call("aimAtField", id, value, all)),
      options,
      end
    );
    await action.begin(frame, earlier);
    if (field.kind === "text" && ISO_DATE.test(value)) await moveTo(spot);
    return { action, frame, field, value, submits, timers: frame.timers };
  }
  async function finishWrite(write, filler = FILLERS[write.field.kind]) {
    const { action, field } = write;
    action.echoes.push(field);
    const value = field.kind === "toggle" ? `${field.wanted}` : write.value;
    action.announce({ kind: "fill", control: field.control, value: field.before.secret ? value && MASK : value });
    const fill2 = () => filler(write);
    const intent = intentOf(field);
    const result = await (intent ? action.attempt(intent, fill2) : fill2());
    action.record(result.line, result.expects ?? "nothing");
    return { ...write, ...result, deferredAt: hasDeferred(write) ? clock.now() : void 0 };
  }

  // assets/src/worker/actions/fill/secret.ts
  var waiting2 = /* @__PURE__ */ new Map();
  var answerAboutSecret = (answer3) => waiting2.get(answer3.question)?.(answer3);
  async function askForValue(context, field) {
    const question = crypto.randomUUID();
    const ask2 = () => new Promise((resolve) => {
      waiting2.set(question, resolve);
      context.call.emit({ type: "needSecret", question, field });
    });
    const answer3 = await context.race(ask2, Infinity).finally(() => waiting2.delete(question));
    if ("error" in answer3) throw new Failure(answer3.error);
    return answer3.value;
  }
  async function insert({ action, frame, field, value }, secret) {
    await takeFocus(action, frame, field.id, field.label);
    await frame.admit("input");
    await whileComposing(action.context, () => frame.call("insertSecret", field.id, secret, value));
  }
  async function writeSecret(write, secret) {
    const { frame, field, value } = write;
    if (field.boxes) {
      typedSecrets.remember(secret.name, withoutSeparators(value));
      return fillBoxes(write, field.boxes, (box) => insert(box, secret));
    }
    await insert(write, secret);
    const holds4 = (reading2) => keepsValue(value, reading2);
    let reading = await frame.call("commit", field.id, field.keepsFocus);
    if (reading && !holds4(reading)) reading = await readUntil(write, holds4);
    const line = verify(field, value, reading);
    if (reading) typedSecrets.remember(secret.name, reading.value);
    return { line, holds: holds4, refocuses: true };
  }
  async function fillSecret(action, located, secret, submits, end) {
    const begun = await beginWrite(action, located, "", submits, end);
    const { frame, field } = begun;
    const check = () => frame.call("checkSecretField", field.id, secret, field.boxes ?? []).catch((error) => {
      if (!(error instanceof PageGone)) throw error;
      throw new Failure(`The secret ${quote(secret.name)} was not typed: its field's page is gone. Take a snapshot.`);
    });
    await check();
    const value = await askForValue(action.context, secret.at);
    typedSecrets.remember(secret.name, value);
    await check();
    return finishWrite(
      { ...begun, field: { ...field, kind: "text", before: { ...field.before, secret: true } }, value },
      async (write) => {
        const result = await writeSecret(write, secret);
        return { ...result, line: `${result.line} (secret ${quote(secret.name)})` };
      }
    );
  }

  // assets/src/shared/clipboard.ts
  var EMPTY_CLIP = { text: "", html: "" };
  var CLIPBOARD_EVENT = "tmwd-clipboard";

  // assets/src/worker/actions/clipboard/stand-in.ts
  function standInForClipboard(eventType, pasted, leaseMs) {
    const undos = [];
    const tell3 = (message) => void dispatchEvent(new CustomEvent(eventType, { detail: JSON.stringify(message) }));
    const replace = (owner, name, value) => {
      const before = Object.getOwnPropertyDescriptor(owner, name);
      Object.defineProperty(owner, name, { value, configurable: true, writable: true });
      undos.push(() => before ? Object.defineProperty(owner, name, before) : Reflect.deleteProperty(owner, name));
    };
    const tellOfReading = (prototype, name) => {
      const apply = (target, receiver, args) => {
        tell3({ type: "read" });
        return Reflect.apply(target, receiver, args);
      };
      replace(prototype, name, new Proxy(Reflect.get(prototype, name), { apply }));
    };
    const end = () => {
      for (const undo of undos.splice(0)) undo();
    };
    const onMessage = (event) => JSON.parse(event.detail).type === "end" && end();
    addEventListener(eventType, onMessage);
    undos.push(() => removeEventListener(eventType, onMessage));
    AbortSignal.timeout(leaseMs).onabort = end;
    tellOfReading(DataTransfer.prototype, "getData");
    tellOfReading(DataTransferItem.prototype, "getAsString");
    const { execCommand } = document;
    replace(document, "execCommand", (...args) => {
      if (!/^(copy|cut)$/i.test(args[0])) return execCommand.apply(document, args);
      tell3({ type: "copy" });
      return true;
    });
    const { clipboard } = navigator;
    if (!clipboard) return;
    const writeText = async (text) => tell3({ type: "write", clip: { text: `${text}`, html: "" } });
    const write = async ([item]) => {
      const read2 = async (type2) => item?.types.includes(type2) ? (await item.getType(type2)).text() : "";
      tell3({ type: "write", clip: { text: await read2("text/plain"), html: await read2("text/html") } });
    };
    for (const owner of [clipboard, Object.getPrototypeOf(clipboard)]) {
      replace(owner, "writeText", writeText);
      replace(owner, "write", write);
    }
    replace(clipboard, "readText", async () => {
      tell3({ type: "read" });
      return pasted.text;
    });
    replace(clipboard, "read", async () => {
      tell3({ type: "read" });
      const forms = Object.entries({ "text/plain": pasted.text, ...pasted.html && { "text/html": pasted.html } });
      return [new ClipboardItem(Object.fromEntries(forms.map(([type2, part]) => [type2, new Blob([part], { type: type2 })])))];
    });
  }

  // assets/src/worker/actions/clipboard/private-clipboard.ts
  var open3 = /* @__PURE__ */ new WeakMap();
  async function closeClipboard(context) {
    const { path = [], until: until2 = 0 } = open3.get(context.tab) ?? {};
    open3.delete(context.tab);
    if (until2 < clock.now() || context.obstacle()) return;
    const close3 = async (frame, [id, ...rest2]) => {
      await frame.call("closeClipboard");
      if (id !== void 0) await inChild(frame, id, (child) => close3(child, rest2));
    };
    await close3(new Frame(context), path).catch(ignore);
  }
  async function openClipboard(frame, pasted = EMPTY_CLIP) {
    open3.set(frame.context.tab, { path: frame.path, until: clock.now() + CLIPBOARD_TIMES.open });
    const args = JSON.stringify([CLIPBOARD_EVENT, pasted, CLIPBOARD_TIMES.open]);
    for (const each of frame.ancestry) {
      await each.call("openClipboard");
      const { exceptionDetails } = await each.send("Runtime.evaluate", {
        expression: `(${standInForClipboard})(...${args})`,
        contextId: await each.executionContext("main"),
        silent: true
      });
      if (exceptionDetails) throw new Failure("This page cannot be kept from the system clipboard, so nothing was done.");
    }
  }
  async function stateOf(frame) {
    const states = await Promise.all(frame.ancestry.map((each) => each.call("clipboardState")));
    return { written: states.find(({ written }) => written)?.written, wasRead: states.some(({ wasRead }) => wasRead) };
  }
  var awaitClipboard = (frame, isDone, ms) => frame.context.poll(() => stateOf(frame), isDone, ms);
  async function copyFrom(frame, id) {
    await openClipboard(frame);
    const { timers } = frame;
    const selected = await frame.call("sendCopy", id);
    await frame.call("painted");
    const isDeferred = frame.timers > timers || !selected?.text;
    const ms = selected ? isDeferred ? CLIPBOARD_TIMES.deferred : 0 : CLIPBOARD_TIMES.handler;
    const { written } = await awaitClipboard(frame, (state2) => !!state2.written, ms);
    return written ?? selected;
  }

  // assets/src/shared/tokens.ts
  var DEFAULT_MAX_TOKENS = 4e3;
  function estimateTokens(text) {
    let tokens = 0;
    let letters2 = 0;
    let digits = 0;
    let marks = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const isLower = code >= 97 && code <= 122;
      const isLetter = isLower || code >= 65 && code <= 90;
      const isDigit = code >= 48 && code <= 57;
      if (isLetter) tokens += letters2 === 0 ? 1 : !isLower ? 0.5 : letters2 > 5 ? 0.25 : 0;
      else if (isDigit) tokens += digits % 3 > 0 ? 0 : text[at - 1] === " " ? 2 : 1;
      else if (code === 10) tokens += marks > 0 ? 0.2 : 1;
      else if (code > 127) tokens += code < 2048 ? 0.5 : code >= 55296 && code <= 57343 ? 1.25 : 1;
      else if (code !== 32) tokens += marks === 0 ? 1 : 0.4;
      else if (text[at - 1] === " ") tokens += 0.1;
      letters2 = isLetter ? letters2 + 1 : 0;
      digits = isDigit ? digits + 1 : 0;
      marks = isLetter || isDigit || code <= 32 || code > 127 ? 0 : marks + 1;
    }
    return Math.ceil(tokens);
  }
  function cutToTokens(text, maxTokens) {
    let length = Math.min(text.length, maxTokens * 8);
    for (let tokens = estimateTokens(text.slice(0, length)); tokens > maxTokens && length > 1; ) {
      length = Math.max(1, Math.floor(length * maxTokens * 0.98 / tokens));
      tokens = estimateTokens(text.slice(0, length));
    }
    if (length === text.length) return text;
    for (const boundary of ["\n", "] ", " "]) {
      const at = text.lastIndexOf(boundary, length - boundary.length);
      if (at > length * 0.6) return text.slice(0, at + boundary.length);
    }
    const splitsPair = (text.codePointAt(length - 1) ?? 0) > 65535;
    return text.slice(0, splitsPair ? length + 1 : length);
  }

  // assets/src/worker/format/filter.ts
  var SHORT_LINE = 120;
  var isCaption = (line) => wordsOf(line).length < 40 && controlsOf(line).length === 0 && !line.region;
  function searchTest(search2) {
    const wanted = foldCase(search2).split(/(?<=[^\s|])(?: \||\| ?)(?=[^\s|])/);
    return (text) => {
      const lower = text.toLowerCase();
      return wanted.some((part) => lower.includes(part) || withoutPictures(lower).includes(part));
    };
  }
  function matching(lines, search2) {
    const isWanted2 = searchTest(search2);
    const holds4 = (line) => isWanted2(wordsOf(line, " | ")) || isWanted2(formatLine(line, false));
    const kept3 = /* @__PURE__ */ new Set();
    let matches = 0;
    let header;
    for (const [at, line] of lines.entries()) {
      header = line.cells && (header ?? line);
      if (!holds4(line)) continue;
      matches++;
      if (header && !/\d/.test(wordsOf(header))) kept3.add(header);
      kept3.add(line);
      const next = lines[at + 1];
      if (!header && isCaption(line) && next && wordsOf(next).length < SHORT_LINE) kept3.add(next);
    }
    return { lines: [...kept3], matches };
  }
  function interactive(lines) {
    return lines.flatMap((line, at) => {
      const explainsError = hasState(lines[at - 1]?.nodes.at(-1), "invalid");
      const isDialogText = line.inDialog && wordsOf(line).length < 2 * SHORT_LINE;
      if (line.live || line.headingLevel || explainsError || isDialogText) return line;
      const controls = controlsOf(line);
      if (controls.length === 0) return [];
      const isProse2 = !line.cells && line.nodes.filter((node) => !isControl(node)).join("").length > SHORT_LINE / 2;
      return isProse2 ? { ...line, nodes: controls, bullet: void 0 } : line;
    });
  }

  // assets/src/worker/format/remarks.ts
  var MAX_REMARKS = 3;
  var MAX_REFUSALS = 10;
  var MAX_LENGTH = 300;
  var MAX_CONTROLS = 2;
  var SENTENCE = new RegExp("\\p{L}\\S*\\s+\\S+\\s+\\S*\\p{L}|[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]{4}", "u");
  var CAVEAT_OR_CODE = /\b(skipped|ignored|declined|rejected|expire[ds]|pending|until|only|but|verify|confirm)\b|跳过|未|\b(?!(19|20)\d\d\b)\d{4}|\b(?=[a-z-]*\d)(?=[\d-]*[a-z])[a-z\d-]{6}/i;
  var proseOf = (line) => line.nodes.filter((node) => !isControl(node)).join("");
  function isProse(line) {
    if (line.cells || line.inNavigation || controlsOf(line).length > MAX_CONTROLS) return false;
    const text = proseOf(line);
    if (text.startsWith(HOVER_HINT)) return false;
    const isRecord = line.startsRecord || controlsOf(line).some(({ role }) => role === "clickable");
    if (isRecord && !REFUSAL.test(text)) return false;
    const standsAlone = controlsOf(line).length === 0 && !line.headingLevel && new RegExp("\\p{L}{2}", "u").test(text);
    return text.length <= MAX_LENGTH && (standsAlone || SENTENCE.test(text) || REFUSAL.test(text));
  }
  function remarksOf(fresh, others) {
    const prose = fresh.filter(isProse);
    if (others !== "none" && prose.length <= MAX_REMARKS) return prose;
    const refusals = prose.filter((line) => REFUSAL.test(proseOf(line)));
    const sentences = others === "first" ? prose.filter((line) => !line.headingLevel && SENTENCE.test(proseOf(line))) : [];
    return [.../* @__PURE__ */ new Set([...refusals, ...sentences])].slice(
      0,
      Math.max(MAX_REMARKS, Math.min(refusals.length, MAX_REFUSALS))
    );
  }
  function besideSuccess(remarks, fresh) {
    if (!fresh.some(announcesSuccess)) return remarks;
    return remarks.filter((line) => soundsLikeFailure(proseOf(line)) || CAVEAT_OR_CODE.test(proseOf(line)));
  }
  function refusedRows(changed) {
    const isRefused = (line) => nodesOf(line).some((node) => !isControl(node) && REFUSAL.test(node));
    return changed.filter((line) => line.cells && isRefused(line)).slice(0, MAX_REMARKS);
  }
  var lastSaid = /* @__PURE__ */ new WeakMap();
  function newlySaid(tab, lines) {
    const before = lastSaid.get(tab);
    const prose = lines.filter((line) => !line.cells && !line.inNavigation);
    lastSaid.set(tab, new Set(prose.map(proseOf)));
    return prose.filter((line) => !before?.has(proseOf(line)));
  }
  function remarksOfPage(lines, fresh, wasSubmitted, isSearched) {
    if (!wasSubmitted) return remarksOf(fresh, isSearched ? "none" : "few");
    const remarks = remarksOf(fresh, isSearched ? "few" : "first");
    return remarks.length > 0 || fresh.some(announcesSuccess) ? besideSuccess(remarks, fresh) : remarksOf(lines, "none");
  }

  // assets/src/worker/format/changes.ts
  var MAX_GONE_LINES = 4;
  var MUCH_NEW = 10;
  var MAX_GONE_LENGTH = 80;
  var MAX_PLACE_LENGTH = 40;
  var MAX_LINE_TOKENS = 300;
  var MESSAGE_TOKENS = 600;
  var MAX_NUMBERS = { opened: 50, filled: 20 };
  var MAX_ENTRIES3 = 40;
  var SHOWN_ENTRIES = 15;
  var MAX_ENTRY_LENGTH = 30;
  var ENTRY_ROLES = /^(option|clickable|button|gridcell|menuitem\w*)$/;
  var PARTLY_COMPARED = `${TOO_LARGE}, so only its first part was compared`;
  function echoTest(echoes) {
    const refs = echoes.map(({ label }) => `e${parseTarget(label).ref}`);
    const code = new Set(
      echoes.flatMap(({ code: code2 }) => code2?.split("\n").flatMap((line, at) => [squeeze(line), `${at + 1}`]) ?? [])
    );
    const isWritten = (node) => isControl(node) ? refs.includes(node.ref) && !hasState(node, "invalid") && !hasState(node, "disabled") : node === " " || echoes.some(({ label }) => label.endsWith(` ${quote(node.trim())}]`));
    return ({ sign, line, movedTo, reordered }) => {
      if (line.cells || movedTo || reordered) return false;
      if (sign === "~" && line.nodes.some(isControl) && line.nodes.every(isWritten)) return true;
      return sign !== "-" && !line.live && !line.nodes.some(isControl) && code.has(wordsOf(line));
    };
  }
  var briefly = (words) => quote(shorten(words, MAX_PLACE_LENGTH));
  var andMore = (lines = 0) => lines > 0 ? ` and ${count(lines, "more lines")}` : "";
  function formatPlace({ under, after, before }) {
    const parts = [
      under && `under ${briefly(under)}`,
      after && after !== under && `after ${briefly(after)}`,
      before && `before ${briefly(before)}`
    ];
    return parts.filter(Boolean).join(", ");
  }
  function formatGone({ line, within: within2, more }) {
    const [first] = controlsOf(line);
    const text = first?.role === "dialog" ? `dialog ${quote(first.name)}` : formatLine({ ...line, bullet: void 0 }, false);
    return `- ${shorten(text, MAX_GONE_LENGTH)}${within2 ? ` in ${briefly(within2)}` : ""}${andMore(more)}`;
  }
  function formatChange(change3) {
    const { sign, line, within: within2, more, movedTo, reordered } = change3;
    if (sign === "-") return formatGone(change3);
    const text = formatLine({ ...line, bullet: void 0 });
    const cut = cutToTokens(text, movedTo ? MAX_PLACE_LENGTH : MAX_LINE_TOKENS);
    const own = `${sign} ${cut}${cut === text ? "" : "…"}`;
    if (movedTo) return `${own}${andMore(more)} moved: now ${formatPlace(movedTo)}`;
    return within2 && !reordered ? `${own} in ${briefly(within2)}` : own;
  }
  var reorderEvent = (lines) => ({
    type: "change",
    line: `~ the order of ${lines} lines changed; they now start:`
  });
  function updateOf({ sign, line, movedTo, newRefs }) {
    if (sign !== "~") return void 0;
    const controls = controlsOf(line).map((control) => ({ ref: control.ref, label: formatControl(control) }));
    return { kind: "line", controls, newRefs, how: movedTo && `moved: now ${formatPlace(movedTo)}` };
  }
  function isEntries({ sign, line }) {
    const isEntry = (node) => isControl(node) ? ENTRY_ROLES.test(node.role) && node.name.length <= MAX_ENTRY_LENGTH : node.trim() === "";
    return sign === "+" && controlsOf(line).length > 0 && nodesOf(line).every(isEntry);
  }
  function foldPickers(changes, wasFilled) {
    const pickers = [];
    const isNumbers = ({ line }) => controlsOf(line).every(({ name }) => /^[\d:. ]+([ap]m)?$/i.test(name));
    for (const [at, change3] of changes.entries()) {
      if (!isEntries(change3)) continue;
      const last = pickers.at(-1)?.at(-1);
      const goesOn = last && last === changes[at - 1] && last.line.region?.ref === change3.line.region?.ref;
      if (goesOn && isNumbers(last) === isNumbers(change3)) pickers.at(-1)?.push(change3);
      else pickers.push([change3]);
    }
    const folded = /* @__PURE__ */ new Map();
    for (const picker of pickers) {
      const entriesOf2 = (some) => some.flatMap(({ line: line2 }) => controlsOf(line2).map(({ name }) => name));
      const areNumbers = picker.every(isNumbers);
      if (entriesOf2(picker).length <= (areNumbers ? MAX_NUMBERS[wasFilled ? "filled" : "opened"] : MAX_ENTRIES3)) continue;
      const isChosen2 = ({ line: line2 }) => controlsOf(line2).some((node) => hasState(node, "selected") || hasState(node, "checked"));
      const left = picker.slice(areNumbers ? 0 : SHOWN_ENTRIES).filter((change3) => !isChosen2(change3));
      const names = entriesOf2(left);
      const region = left[0]?.line.region;
      const range = `${briefly(names[0] ?? "")} to ${briefly(names.at(-1) ?? "")}`;
      const line = `… ${count(names.length, "choices")}, ${range}: browser_snapshot${region ? ` target=${region.ref}` : ""}`;
      for (const change3 of left) folded.set(change3, change3 === left[0] ? line : void 0);
    }
    return folded;
  }
  function holds2({ line, within: within2 = "", words = "" }, search2) {
    return matching([line], search2).matches > 0 || searchTest(search2)(`${within2}
${words}`);
  }
  function sumUpGone(gone, max) {
    if (gone.length <= max) return gone;
    const first = gone.toSorted((a, b) => b.priority - a.priority);
    const rest2 = first.splice(max - 1);
    const more = rest2.reduce((sum, change3) => sum + 1 + (change3.more ?? 0), -1);
    return [...first, { ...rest2[0], more }];
  }
  function changeEvents(frames, { search: search2, maxTokens }, echoes = [], wasFollowed = false) {
    const isEcho = echoTest(echoes);
    const news = frames.flatMap(({ changes }) => changes).filter((change3) => !isEcho(change3));
    const added = news.flatMap(
      ({ sign, line, movedTo, reordered }) => sign === "-" || movedTo || reordered ? [] : line
    );
    const changed = news.flatMap(
      ({ sign, line, movedTo, reordered }) => sign === "~" && !movedTo && !reordered ? line : []
    );
    const plain2 = remarksOf(added, search2 || wasFollowed ? "none" : "few");
    const remarks = [...besideSuccess(plain2, added), ...refusedRows(changed)];
    const saysMessage = ({ sign, line }) => sign !== "-" && (isMessage(line) || remarks.includes(line));
    const isWanted2 = (change3) => !search2 || saysMessage(change3) || change3.sign !== "-" && change3.line.inDialog || holds2(change3, search2);
    const wanted = news.filter(isWanted2);
    const present = wanted.filter(({ sign }) => sign !== "-");
    const gone = wanted.filter(({ sign }) => sign === "-");
    const isWhole = maxTokens === 0 || search2;
    const folded = foldPickers(isWhole ? [] : present, echoes.length > 0);
    const candidates = [
      ...present.filter((change3) => !folded.has(change3) || folded.get(change3)),
      ...sumUpGone(gone, present.length > MUCH_NEW ? 1 : MAX_GONE_LINES)
    ];
    const kept3 = /* @__PURE__ */ new Map();
    const rank = (change3) => (saysMessage(change3) ? 10 : 0) + change3.priority;
    let spent = 0;
    for (const change3 of candidates.toSorted((a, b) => rank(b) - rank(a))) {
      const line = folded.get(change3) ?? formatChange(change3);
      const isMessage2 = saysMessage(change3);
      spent += estimateTokens(line) + 1;
      if (maxTokens > 0 && spent > (isMessage2 ? Math.max(maxTokens, MESSAGE_TOKENS) : maxTokens)) break;
      const message = isMessage2 ? cutToTokens(formatPlain(change3.line), MAX_LINE_TOKENS) : void 0;
      const order = change3.reordered ? [reorderEvent(change3.reordered)] : [];
      kept3.set(change3, [...order, { type: "change", line, message, update: updateOf(change3) }]);
    }
    const events = frames.flatMap(
      ({ messages, complete }) => messages.map(
        (text) => ({
          type: "change",
          line: `+ ${quote(text)}${complete ? " (came and went)" : ""}`,
          message: squeeze(text)
        })
      )
    );
    events.push(...candidates.flatMap((change3) => kept3.get(change3) ?? []));
    const left = candidates.length - kept3.size + frames.reduce((sum, { omitted }) => sum + omitted, 0);
    if (left > 0)
      events.push({ type: "change", line: `… ${count(left, "more changed lines")}: browser_snapshot shows them` });
    if (search2 && wanted.length < news.length) {
      const text = `left out ${count(news.length - wanted.length, "changes")} without ${quote(search2)}`;
      events.push({ type: "note", text });
    }
    return frames.every(({ complete }) => complete) ? events : [...events, { type: "note", text: PARTLY_COMPARED }];
  }
  var selectionEvents = (frames) => frames.flatMap(
    ({ selection }) => selection ? { type: "change", line: `~ ${selection.text}`, update: { kind: selection.kind } } : []
  );
  var wordlessEvents = (frames) => frames.flatMap(
    ({ wordless = [] }) => wordless.map(({ label, how }) => {
      const { ref } = parseTarget(label);
      const controls = ref === void 0 ? [] : [{ ref: `e${ref}`, label }];
      return { type: "change", line: `~ ${label} ${how}`, update: { kind: "line", controls, how } };
    })
  );

  // assets/src/worker/actions/prompts/wrapper.ts
  function wrapPrompts(options) {
    const key = Symbol.for(options.key);
    const tell3 = window[options.binding];
    delete window[options.binding];
    if (typeof tell3 !== "function") return;
    const browserSchemes = new RegExp(options.browserSchemes, "i");
    const install = (view) => {
      view[key]?.remove();
      const undos = [];
      const popups = [];
      let lease;
      let renewedAt = 0;
      const { navigator: navigator2, document: document2 } = view;
      const isAllowed2 = (feature) => document2.featurePolicy?.allowsFeature(feature) !== false;
      const after = (ms) => new Promise((resolve) => {
        AbortSignal.timeout(ms).onabort = resolve;
      });
      const watch2 = (wanted, answered) => {
        const isAnswered = () => false;
        const isPending2 = Promise.race([answered.then(isAnswered, isAnswered), after(options.answerMs).then(() => true)]);
        tell3("asked");
        const checks = wanted.map(async ([kind, name, isPossible = true]) => {
          const { state: state2 } = await navigator2.permissions.query({ name });
          if (state2 === "prompt" && await isPossible && await isPending2) tell3(`open ${kind}`);
        });
        void Promise.allSettled(checks).then(() => tell3("judged"));
      };
      const asksFor = (wanted) => (native, [first]) => {
        const answered = native();
        watch2(wanted(first), answered);
        return answered.then();
      };
      const asksForLocation = (native, [found, failed, ...rest2]) => {
        if (typeof found !== "function" || failed != null && typeof failed !== "function") return native();
        let answer3 = () => {
        };
        const relay2 = (callback) => (value) => {
          answer3();
          callback?.(value);
        };
        const watchId = native([relay2(found), relay2(failed), ...rest2]);
        const answered = new Promise((resolve) => {
          answer3 = resolve;
        });
        watch2([["location", "geolocation"]], answered);
        return watchId;
      };
      const has2 = async (device) => (await navigator2.mediaDevices.enumerateDevices()).some(({ kind }) => kind === device);
      const asksForNotifications = asksFor(() => [["notifications", "notifications"]]);
      const asksForClipboard = asksFor(() => [["clipboard", "clipboard-read"]]);
      const decline = (kind, error) => {
        tell3(`declined ${kind}`);
        return view.Promise.reject(new view.DOMException("The request was cancelled.", error));
      };
      const declinesPasskey = (native, [request2]) => (
        // A conditional request only adds suggestions to a field.
        request2?.publicKey && request2.mediation !== "conditional" && !options.allowsPasskeys ? decline("passkey", "NotAllowedError") : native()
      );
      const declinesDevice = (feature) => (native) => {
        if (!isAllowed2(feature) || !navigator2.userActivation.isActive) return native();
        const declined = decline("device", "NotFoundError");
        return feature === "hid" ? declined.catch(() => []) : declined;
      };
      const declinesApp = (address) => {
        const scheme = /^[a-z][a-z\d+.-]*:/i.exec(String(address).trim())?.[0];
        const isApp = !!scheme && !browserSchemes.test(scheme);
        if (isApp) tell3("declined app");
        return isApp;
      };
      const mayOutlastLease = (native) => {
        const answer3 = native();
        if (Date.now() - renewedAt > options.leaseMs) wrapper.remove();
        return answer3;
      };
      const handlers = {
        "Geolocation.prototype.getCurrentPosition": asksForLocation,
        "Geolocation.prototype.watchPosition": asksForLocation,
        "Notification.requestPermission": asksForNotifications,
        "PushManager.prototype.subscribe": asksForNotifications,
        "Clipboard.prototype.read": asksForClipboard,
        "Clipboard.prototype.readText": asksForClipboard,
        "Navigator.prototype.requestMIDIAccess": asksFor(() => [["midi", "midi"]]),
        "MediaDevices.prototype.getUserMedia": asksFor((wanted) => {
          const all = [];
          if (wanted?.video) all.push(["camera", "camera", has2("videoinput")]);
          if (wanted?.audio) all.push(["microphone", "microphone", has2("audioinput")]);
          return all;
        }),
        "MediaDevices.prototype.getDisplayMedia": (native) => isAllowed2("display-capture") ? decline("screen", "NotAllowedError") : native(),
        "USB.prototype.requestDevice": declinesDevice("usb"),
        "HID.prototype.requestDevice": declinesDevice("hid"),
        "Serial.prototype.requestPort": declinesDevice("serial"),
        "Bluetooth.prototype.requestDevice": declinesDevice("bluetooth"),
        "CredentialsContainer.prototype.get": declinesPasskey,
        "CredentialsContainer.prototype.create": declinesPasskey,
        "HTMLIFrameElement.prototype.src": (native, [address]) => declinesApp(address) ? void 0 : native(),
        print: () => void tell3("declined print"),
        open: (native, [address]) => {
          if (declinesApp(address)) return null;
          const popup = native();
          try {
            if (popup && !popup[key]) popups.push(install(popup));
          } catch {
          }
          return popup;
        },
        // A popup that was kept in the background would come to the front.
        focus: (native) => view === window ? native() : void 0,
        alert: mayOutlastLease,
        confirm: mayOutlastLease,
        prompt: mayOutlastLease
      };
      const wrapper = {
        handlers,
        renew() {
          renewedAt = Date.now();
          if (lease) lease.onabort = null;
          lease = AbortSignal.timeout(options.leaseMs);
          lease.onabort = wrapper.remove;
          for (const popup of popups) popup.renew();
        },
        remove() {
          lease.onabort = null;
          for (const undo of [...undos.splice(0), ...popups.splice(0).map(({ remove }) => remove)]) {
            try {
              undo();
            } catch {
            }
          }
        }
      };
      wrapper.renew();
      Reflect.defineProperty(view, key, { value: wrapper, configurable: true });
      undos.push(() => view[key] === wrapper && delete view[key]);
      for (const path of Object.keys(handlers)) {
        const names = path.split(".");
        const name = names.pop();
        const owner = names.reduce((object, next) => object?.[next], view);
        const before = owner && Object.getOwnPropertyDescriptor(owner, name);
        const part = before?.set ? "set" : "value";
        const original = before?.[part];
        if (!before?.configurable || !/^function [\w ]+\(\) \{ \[native code\] \}$/.test(String(original))) continue;
        const proxy = new Proxy(original, {
          apply(target, receiver, args) {
            const native = (given = args) => Reflect.apply(target, receiver, given);
            const handler = view[key]?.handlers[path];
            return handler ? handler(native, args) : native();
          }
        });
        Object.defineProperty(owner, name, { [part]: proxy });
        undos.push(() => {
          if (Object.getOwnPropertyDescriptor(owner, name)?.[part] === proxy)
            Reflect.defineProperty(owner, name, { [part]: original });
        });
      }
      const listen = (target, type2, listener) => {
        if (!(target instanceof view.EventTarget)) return;
        target.addEventListener(type2, listener);
        undos.push(() => target.removeEventListener(type2, listener));
      };
      const stopApp = (event, address) => event.cancelable && !event.defaultPrevented && declinesApp(address) && event.preventDefault();
      listen(view.navigation, "navigate", (event) => stopApp(event, event.destination.url));
      listen(view, "click", (event) => {
        const link = event.composedPath().find((node) => node.matches?.(":any-link"));
        if (link && !link.isContentEditable) stopApp(event, link.href);
      });
      listen(view, "pagehide", () => wrapper.remove());
      return wrapper;
    };
    install(window);
  }

  // assets/src/worker/actions/prompts/watch.ts
  var KEY2 = "tmwd";
  function wrap2(session) {
    const options = {
      binding: PROMPT_BINDING,
      key: KEY2,
      browserSchemes: BROWSER_SCHEMES.source,
      leaseMs: PROMPT_TIMES.lease,
      answerMs: PROMPT_TIMES.answer,
      allowsPasskeys: session.overrides.has("WebAuthn.enable")
    };
    const source2 = `try { (${wrapPrompts})(${JSON.stringify(options)}) } catch {}`;
    session.send("Runtime.addBinding", { name: PROMPT_BINDING }).catch(ignore);
    const added = session.send("Page.addScriptToEvaluateOnNewDocument", { source: source2, runImmediately: true }).catch(ignore);
    return () => {
      session.send("Runtime.removeBinding", { name: PROMPT_BINDING }).catch(ignore);
      added.then((script) => script && session.send("Page.removeScriptToEvaluateOnNewDocument", script)).catch(ignore);
    };
  }
  var PromptWatch = class {
    constructor(tab) {
      this.tab = tab;
      this.unsubscribe = tab.subscribe((event) => this.onEvent(event));
      this.renewLater();
      this.onEvent();
    }
    tab;
    wrapped = /* @__PURE__ */ new Map();
    unsubscribe;
    timer;
    onEvent(event) {
      const { attachment, prompts, id } = this.tab;
      if (event?.method === "Page.fileChooserOpened" && !event.params.backendNodeId)
        prompts.tell("file-picker", "declined");
      if (activeHandoff(id)) this.end();
      else if (attachment.isReady) this.wrapNewSessions();
      else this.wrapped.clear();
    }
    wrapNewSessions() {
      const { attachment, frames } = this.tab;
      for (const session of attachment.sessions.values()) {
        const isPage = frames.hasDocuments(session.id);
        if (isPage && !this.wrapped.has(session) && frames.levelOf(frames.rootOf(session.id)?.id) !== "block")
          this.wrapped.set(session, wrap2(session));
      }
    }
    callEach(method) {
      const expression = `window[Symbol.for('${KEY2}')]?.${method}()`;
      for (const { contexts } of this.tab.frames.byId.values()) {
        const session = this.tab.attachment.session(contexts?.sessionId);
        if (contexts?.main && this.wrapped.has(session))
          session.send("Runtime.evaluate", { expression, contextId: contexts.main, silent: true }).catch(ignore);
      }
    }
    renewLater() {
      this.timer = clock.setTimeout(() => {
        this.callEach("renew");
        this.renewLater();
      }, PROMPT_TIMES.renewal);
    }
    end() {
      clock.clearTimeout(this.timer);
      this.unsubscribe();
      this.callEach("remove");
      for (const release of this.wrapped.values()) release();
      this.wrapped.clear();
    }
  };
  var watches = /* @__PURE__ */ new WeakMap();
  var dropWrapper = (tab) => watches.get(tab)?.endIfIdle();
  function leaseWrapper(tab) {
    const start = () => {
      const watch3 = new PromptWatch(tab);
      return () => watch3.end();
    };
    const watch2 = watches.get(tab) ?? new SharedResource(PROMPT_TIMES.handover, start);
    watches.set(tab, watch2);
    const release = watch2.lease();
    return () => {
      tab.prompts.stopDeciding();
      release();
    };
  }

  // assets/src/worker/actions/action.ts
  var EARLIER_TOKENS = 400;
  async function beginIn(frame, reportId) {
    const earlier = await frame.call("beginUnlessAdded", reportId);
    if (earlier) return earlier;
    await discoverListeners(frame);
    return frame.call("begin", reportId);
  }
  var Action = class {
    constructor(context) {
      this.context = context;
      this.commits = context.tab.commits;
      this.chooser = context.tab.chooser;
    }
    context;
    /** The fields that were written, whose new values the reply has named already. */
    echoes = [];
    /** Where the effects are expected first. */
    frame;
    /** Set if it has clicked a button. */
    clickedButton;
    /** The last field that it wrote a date in. Its calendar may open too late to be closed at once. */
    dateField;
    startedAt = 0;
    startUrl = "";
    commits;
    /** The file chooser that was open before. */
    chooser;
    releaseWrapper;
    steps = [];
    inFlight;
    /** By debugger session. */
    chooserLeases = /* @__PURE__ */ new Map();
    /** The report id under which a page call can do the page's part of `begin`. Nothing once the action has begun. */
    get reportIdToBegin() {
      return this.startedAt ? void 0 : this.context.tab.reportId;
    }
    /**
     * Call it just before the first input to a frame: what changed until then is not the action's doing. `earlier` is
     * that frame's answer to `reportIdToBegin`, if it has been asked already.
     */
    async begin(frame, earlier) {
      const { context } = this;
      const { tab } = context;
      admitChange(tab.id);
      await frame.admit(context.access);
      this.frame = frame;
      await atMost(TAB_TIMES.override, this.watchPrompts(frame.sessionId));
      if (this.startedAt) return;
      const own = earlier ?? await beginIn(frame, tab.reportId);
      const { values } = await acrossFrames(
        frame.within ? new Frame(context) : frame,
        async (each) => each.frameId === frame.frameId ? own : each.call("begin", tab.reportId)
      );
      context.call.earlier.push(
        ...tab.takeEvents(),
        ...changeEvents(
          values.filter((each) => !each.frame.isInPdf),
          { maxTokens: EARLIER_TOKENS, search: context.call.shape?.search }
        ),
        ...selectionEvents(values)
      );
      tab.reportId = crypto.randomUUID();
      tab.chooser = void 0;
      this.start(values[0]?.frame.url);
    }
    /** Keeps Chrome's dialogs from opening in front of the user until the action ends. Resolves when a session is ready. */
    watchPrompts(sessionId) {
      const { tab } = this.context;
      admitChange(tab.id);
      this.releaseWrapper ??= leaseWrapper(tab);
      const lease = this.chooserLeases.get(sessionId) ?? tab.interceptFileChooser(sessionId);
      this.chooserLeases.set(sessionId, lease);
      return lease.applied;
    }
    /** Begins without asking the page, for an action that gives no input to a frame. */
    start(url = this.context.start.url ?? "") {
      this.startUrl = url;
      this.startedAt = clock.now();
      Object.assign(this.context.tab, { acting: true, awaitedPopups: 0 });
    }
    /** Runs `send`, which gives an input and throws unless it arrives. The input is in flight until its step is recorded. */
    async attempt(intent, send2) {
      const { tab } = this.context;
      const inFlight = { ...intent, hasArrived: false };
      this.inFlight = inFlight;
      const unsubscribe = tab.subscribe((event) => {
        if (event?.method === "Runtime.bindingCalled" && event.params.name === ARRIVAL_BINDING)
          inFlight.hasArrived ||= PROOF[intent.kind].includes(event.params.payload);
      });
      try {
        const value = await tab.network.duringInput(send2);
        inFlight.hasArrived = true;
        return value;
      } catch (error) {
        if (error instanceof Interruption)
          await poll(() => inFlight.hasArrived, Boolean, ACTION_TIMES.proof, PAGE_TIMES.poll);
        throw error;
      } finally {
        unsubscribe();
      }
    }
    /** Tells the activity log of the step that is about to be sent. */
    announce(operation) {
      this.context.call.activity?.step(operation);
    }
    /** Adds a finished step to the reply. */
    record(line, expects = "effect") {
      this.steps.push({ line, expects });
      this.context.call.hasActed = true;
      this.context.call.activity?.finishStep();
      this.inFlight = void 0;
    }
    /** For an input that was cancelled or turned down, when the action goes on another way. */
    abandon() {
      this.inFlight = void 0;
    }
    /** Takes back a step that the page has undone. */
    retract(line) {
      const undone = this.steps.findLast((step) => step.line === line);
      this.steps = this.steps.filter((step) => step !== undone);
    }
    get progress() {
      return { done: this.steps.map(({ line }) => line), inFlight: this.inFlight };
    }
    get expects() {
      return this.steps.at(-1)?.expects ?? "nothing";
    }
    /** The tab has left its page since the action was made, or is about to. */
    get navigates() {
      const { tab } = this.context;
      return tab.commits !== this.commits || tab.pendingNavigation !== void 0;
    }
    end() {
      this.context.tab.acting = false;
      this.releaseWrapper?.();
      for (const { release } of this.chooserLeases.values()) release();
    }
  };
  async function withAction(context, work) {
    const takeover = context.tab.userInput.since(context.call.runStartedAt ?? Infinity);
    if (takeover) throw takeover;
    await closeClipboard(context);
    const action = new Action(context);
    try {
      return await work(action);
    } finally {
      action.end();
    }
  }

  // assets/src/worker/frames/pdf-viewer.ts
  var MAX_PAGES = 2e3;
  async function askViewer(maxPages, waitMs) {
    const viewer = document.querySelector("pdf-viewer");
    if (!viewer?.shadowRoot || document.readyState !== "complete") return { state: "loading" };
    const countPages = () => viewer.documentDimensions?.pageDimensions?.length;
    const isTooLong = () => (countPages() ?? 0) > maxPages;
    if (viewer.shadowRoot.querySelector("viewer-password-dialog")) return { state: "locked" };
    if (viewer.shadowRoot.querySelector("viewer-error-dialog")) return { state: "damaged" };
    if (isTooLong()) return { state: "too-long", pages: countPages() };
    const selectedText = () => new Promise((resolve) => {
      addEventListener("message", function onReply({ source: source2, data }) {
        if (source2 !== window || data?.type !== "getSelectedTextReply") return;
        removeEventListener("message", onReply);
        resolve(data.selectedText);
      });
      postMessage({ type: "getSelectedText" });
    });
    const isCut2 = async () => {
      const { pdfViewerPrivate } = chrome;
      const original = pdfViewerPrivate?.SaveRequestType?.ORIGINAL;
      const controller = viewer.pluginController_;
      if (!original || !controller?.getSaveDataBlock) return void 0;
      const { totalFileSize } = await controller.getSaveDataBlock(original, 0, 1);
      const size = Math.min(totalFileSize, 4096);
      const { dataToSave } = await controller.getSaveDataBlock(original, totalFileSize - size, size);
      return !new TextDecoder().decode(dataToSave).includes("%%EOF");
    };
    const read2 = async (answer4) => {
      const before = await selectedText();
      if (isTooLong()) return;
      if (viewer.formFieldFocus_ === "text") return void Object.assign(answer4, { state: "in-field" });
      answer4.state = "reading";
      postMessage({ type: "selectAll" });
      const text = await selectedText();
      if (!document.fullscreenElement) viewer.pluginController_?.setPresentationMode?.(false);
      Object.assign(answer4, { state: "read", text, lostSelection: before, isCut: await isCut2().catch(() => true) });
    };
    if (!viewer.tmwdReading) {
      const answer4 = { state: "loading" };
      viewer.tmwdReading = { answer: answer4, done: read2(answer4) };
    }
    const { answer: answer3, done } = viewer.tmwdReading;
    const listening = new AbortController();
    await new Promise((resolve, reject) => {
      done.then(resolve, reject);
      setTimeout(resolve, waitMs);
      viewer.pluginController_?.getEventTarget?.().addEventListener("PluginControllerEventType.PLUGIN_MESSAGE", () => isTooLong() && resolve(), listening);
    });
    listening.abort();
    if (isTooLong()) return { state: "too-long", pages: countPages() };
    const told3 = { ...answer3, pages: countPages() };
    answer3.lostSelection = void 0;
    if (!/loading|reading/.test(answer3.state) && !answer3.text) viewer.tmwdReading = void 0;
    return told3;
  }
  var tooLong = /* @__PURE__ */ new WeakMap();
  async function askOnce(frame) {
    const { context } = frame;
    if (frame.isLeft) throw new PageGone();
    await context.attach();
    const inside = context.tab.frames.childrenOf(frame.frameId);
    const contexts = inside.find(({ origin }) => origin === PDF_VIEWER_ORIGIN)?.contexts;
    if (!contexts?.main) return { state: "absent" };
    const known2 = tooLong.get(contexts);
    if (known2) return known2;
    const { main, sessionId } = contexts;
    const expression = `(${askViewer})(${MAX_PAGES}, ${PDF_TIMES.ask})`;
    const params = { expression, contextId: main, awaitPromise: true, returnByValue: true };
    const answer3 = await context.send("Runtime.evaluate", params, { sessionId }).catch((error) => ignorePageGone(orPageGone(error)));
    const told3 = answer3?.result.value ?? { state: "absent" };
    if (told3.state === "too-long") tooLong.set(contexts, told3);
    return told3;
  }
  var isPending = ({ state: state2 }) => /absent|loading|reading/.test(state2);
  async function viewerAnswer(frame, ms) {
    const { context } = frame;
    const ask2 = () => askOnce(frame);
    const start = clock.now();
    const isSettled = (answer4) => !isPending(answer4) || answer4.state === "absent" && clock.now() - start > PDF_TIMES.viewer;
    const answer3 = await context.poll(ask2, isSettled, Math.min(ms, timeLeft(context.call) - 2 * PDF_TIMES.ask));
    await frame.admit("read");
    const isYoung = answer3.state === "absent" && !isSettled(answer3);
    return isYoung ? { state: "loading" } : answer3;
  }

  // assets/src/worker/frames/pdf.ts
  var OPENING_TOKENS = 200;
  var CUT_SHORT = " (incomplete: the file breaks off before its end, so text may be missing)";
  var PROBLEMS = {
    read: "gives no text, so it is probably a scan or a drawing",
    absent: "this browser's viewer does not open to the extension",
    loading: "has not loaded whole yet; read it again, or with a larger timeout",
    reading: "Chrome is still taking the text from; read it again, or with a larger timeout",
    locked: "needs a password, which the user can enter in a tab that shows it, with browser_handoff",
    damaged: "Chrome cannot open: the file is damaged, came only in part, or is no PDF",
    "too-long": `is over the limit of ${count(MAX_PAGES, "pages")}`,
    "in-field": "gives no text while one of its form fields has the focus; browser_read with its url reads a fresh copy"
  };
  function waysAround(frame, state2) {
    if (/loading|reading|in-field/.test(state2)) return [];
    const { tab } = frame.context;
    const isClosed2 = isTemporary(tab.id);
    const request2 = tab.network.documentOf(frame.frameId);
    const isFetchable = /^(https?|blob):/.test(frame.url) && (request2?.method ?? "GET") === "GET";
    const picture2 = "browser_screenshot shows the page in view, and browser_scroll leads to the next";
    const where = frame.within || isClosed2 ? ", in a tab on its site," : "";
    return [
      .../locked|damaged/.test(state2) ? [] : [isClosed2 ? `after browser_navigate, ${picture2}` : picture2],
      ...isFetchable ? [`browser_fetch url=${shownUrl(frame.url)} with saveTo${where} saves the file`] : []
    ];
  }
  function cleanText(text) {
    const plain2 = text.replace(/\r\n?/g, "\n").replace(new RegExp("(?![\\n\\t])\\p{Cc}", "gu"), "");
    return maskTyped(maskCardNumbers(withoutInvisibles(plain2))).trim();
  }
  async function readPdf(frame, ms) {
    const { state: state2, pages, text: raw = "", isCut: isCut2, lostSelection } = await viewerAnswer(frame, ms);
    if (lostSelection) {
      const passage = quote(shorten(squeeze(cleanText(lostSelection)), 200));
      frame.context.call.earlier.push({ type: "note", text: `reading the PDF ended the selection of ${passage}` });
    }
    const name = `a PDF${pages ? ` of ${count(pages, "pages")}` : ""}${isCut2 ? CUT_SHORT : ""}`;
    const text = cleanText(raw);
    const problem = text ? void 0 : [`that ${PROBLEMS[state2]}`, ...waysAround(frame, state2)].join("; ");
    return { name, text, problem };
  }
  var glanceMs = (frame) => frame.within ? PDF_TIMES.frameGlance : PDF_TIMES.glance;
  async function linesOfPdf(frame, ms, isWhole = false) {
    const { name, text, problem } = await readPdf(frame, ms);
    const shown = isWhole ? text : cutToTokens(text, OPENING_TOKENS);
    const about = problem ?? (shown === text ? "with this text" : "that begins as follows; browser_read gives all of it");
    const lines = shown.split("\n").map(squeeze).filter(Boolean);
    return [{ nodes: [`(${name} ${about})`], inViewport: true }, ...lines.map((line) => ({ nodes: [line] }))];
  }

  // assets/src/shared/drawn.ts
  var MOST = 0.4;
  var withFrames = (own, frames) => ({
    ...own,
    canvas: frames.reduce((sum, frame) => sum + (frame?.canvas ?? 0), own.canvas)
  });
  var drawnCaveats = (drawn) => drawn && drawn.canvas > MOST * drawn.window ? [
    "this page is mostly a canvas: browser_screenshot shows it; after a click or a drag in it, browser_clipboard copies or pastes"
  ] : [];

  // assets/src/worker/format/lists.ts
  var LIST_BUDGET = { over: 1500, to: 700 };
  var OPENING_LIST_BUDGET = { over: 800, to: 400 };
  var MIN_RECORDS = 10;
  var MIN_SHOWN_RECORDS = 4;
  var MAX_LINES_PER_RECORD = 8;
  var SAMPLE = 60;
  var ACTION_ROLES = /^(clickable|draggable|button|checkbox)$/;
  function isActionList(records, lines) {
    if (records.length < MIN_RECORDS) return false;
    const sample = records.slice(0, SAMPLE).map((record2) => record2.map((at) => lines[at]));
    if (sample.flat().length > sample.length * MAX_LINES_PER_RECORD) return false;
    if (sample.flat().some(({ inDialog, inNavigation }) => inDialog || inNavigation)) return false;
    const acting = sample.filter((record2) => {
      const roles = record2.flatMap(controlsOf).flatMap(({ role }) => role === "link" ? [] : role);
      return roles.length > 0 && roles.every((role) => ACTION_ROLES.test(role));
    });
    return acting.length >= sample.length * 0.8;
  }
  function recordLists(lines) {
    const lists = /* @__PURE__ */ new Map();
    for (const [at, { region, startsRecord }] of lines.entries()) {
      if (!region) continue;
      const records = lists.get(region.ref) ?? [];
      lists.set(region.ref, records);
      if (startsRecord) records.push([at]);
      else records.at(-1)?.push(at);
    }
    return [...lists.values()].filter((records) => isActionList(records, lines));
  }
  var needsAttention = (line) => !!(line.focused || line.live) || [line, ...controlsOf(line)].some(({ look }) => look?.includes("selected")) || controlsOf(line).some(
    (control) => ["selected", "current", "invalid"].some((state2) => hasState(control, state2))
  );
  function foldLists(lines, { over, to }) {
    const has2 = (record2, test) => record2.some((at) => test(lines[at]));
    const isInView = (record2) => has2(record2, ({ inViewport: inViewport2 }) => inViewport2);
    function fitting(records, tokens) {
      let spent = 0;
      const end = records.findIndex((record2) => {
        for (const at of record2)
          spent += estimateTokens(formatLine(lines[at], false)) + 3 * controlsOf(lines[at]).length;
        return spent > tokens;
      });
      return end < 0 ? records.length : end;
    }
    const folded = recordLists(lines).flatMap((records) => {
      if (fitting(records, over) === records.length) return [];
      const start = Math.max(0, records.findIndex(isInView));
      const end = start + Math.max(MIN_SHOWN_RECORDS, fitting(records.slice(start), to));
      const isShown = (record2, at) => at === 0 || at >= start && at < end || start > 0 && isInView(record2) || has2(record2, needsAttention);
      return records.filter((record2, at) => !isShown(record2, at)).flat();
    });
    return new Set(folded);
  }

  // assets/src/worker/format/budget.ts
  var GAP_TOKENS = 2;
  var FOLD_TOKENS = 18;
  var MENU_TOKENS = 120;
  var REGION_HEAD_LINES = 3;
  var MAX_REGION_LINES = 25;
  var MIN_FOLD = 4;
  var AROUND_FOCUS = 2;
  var AFTER_REGION = 4;
  var MAX_TALLIED = 3;
  var NOUNS = { table: "rows", list: "items", group: "lines" };
  var isListed = (line) => !!line?.region && line.region.role !== "group";
  var hasWidget = (line) => controlsOf(line).some(({ role }) => role !== "link");
  function choose(lines, texts, budget, folded) {
    const chosen = /* @__PURE__ */ new Set();
    const shownOfRegion = /* @__PURE__ */ new Map();
    const shownOf = ({ region }) => shownOfRegion.get(region?.ref) ?? 0;
    let spent = 0;
    function take(candidates, share, admits = () => true) {
      const limit = Math.min(budget, spent + budget * share);
      let skipped = 0;
      for (const at of candidates) {
        const line = lines[at];
        if (!line || chosen.has(at) || folded.has(at) || !admits(line)) continue;
        const opensGap = !chosen.has(at - 1) && !chosen.has(at + 1);
        const startsFold = line.region && (opensGap || shownOf(line) === 0);
        const cost = estimateTokens(texts[at]) + 1 + (startsFold ? FOLD_TOKENS : opensGap ? GAP_TOKENS : 0);
        if (spent + cost <= limit) {
          spent += cost;
          chosen.add(at);
          if (line.region) shownOfRegion.set(line.region.ref, shownOf(line) + 1);
        } else if (++skipped > 2) return;
      }
    }
    const all = [...lines.keys()];
    const where = (test) => all.filter((at) => test(lines[at], lines[at - 1]));
    const alerts = where(({ live }) => live);
    const dialogs = where(({ inDialog }) => inDialog);
    const focus = where(({ focused }) => focused).flatMap((at) => [at, ...span(at - AROUND_FOCUS, 2 * AROUND_FOCUS + 1)]);
    const inView = where(({ inViewport: inViewport2 }) => inViewport2);
    const widgets = where(hasWidget);
    const headings = where(({ headingLevel }) => headingLevel);
    const listStarts = where(
      (line, previous) => line.region?.ref !== previous?.region?.ref && line.region && !line.inNavigation
    );
    const listEnds = where((line, previous) => line.region?.ref !== previous?.region?.ref && isListed(previous));
    const afterLists = listEnds.flatMap((at) => span(at, AFTER_REGION));
    const listHeads = listStarts.flatMap((at) => span(at, REGION_HEAD_LINES));
    const fromViewOn = all.slice(inView.find((at) => !lines[at]?.inNavigation) ?? 0);
    const isUnlisted = (line) => !isListed(line);
    take(alerts, 0.15);
    take(dialogs, 0.6, (line) => shownOf(line) < MAX_REGION_LINES);
    take(focus, 0.15);
    take(inView, 0.55, (line) => !line.inNavigation);
    take(inView, Math.max(0.1, Math.min(0.3, MENU_TOKENS / budget)));
    take(widgets, 0.12, (line) => !line.region);
    take(afterLists, 0.06, isUnlisted);
    take(headings, 0.15, isUnlisted);
    take(widgets.toReversed(), 0.05, isUnlisted);
    take(listHeads, 0.08, isListed);
    take(fromViewOn, 1, (line) => !line.inNavigation && (isUnlisted(line) || shownOf(line) < MAX_REGION_LINES));
    return chosen;
  }
  function tallyLooks(records) {
    const looks = records.flatMap((line) => {
      const controls = controlsOf(line);
      const checked = controls.some((control) => hasState(control, "checked")) ? ["checked"] : [];
      return [.../* @__PURE__ */ new Set([...checked, ...[line, ...controls].flatMap(({ look }) => look ?? [])])];
    });
    const commonest = [...Map.groupBy(looks, (look) => look)].sort(([, a], [, b]) => b.length - a.length);
    const tally = commonest.slice(0, MAX_TALLIED).map(([look, { length }]) => `${length} ${look}`);
    return tally.length > 0 ? ` (${tally.join(", ")})` : "";
  }
  function formatGap(gap) {
    const byRegion = Map.groupBy(
      gap.flatMap(({ region: region2 }) => region2 ?? []),
      ({ ref }) => ref
    );
    const [[region, ...others] = []] = [...byRegion.values()].sort((a, b) => b.length - a.length);
    const size = others.length + 1;
    const isProse2 = region?.role === "group" && !gap.some(({ inNavigation }) => inNavigation) && size < MAX_REGION_LINES;
    if (!region || isProse2 || size < Math.max(gap.length / 2, MIN_FOLD)) return "…";
    const records = gap.filter((line) => line.startsRecord && line.region?.ref === region.ref);
    const amount = region.role === "list" && records.length > 0 ? records.length : size;
    return `… ${count(amount, `more ${NOUNS[region.role]}`)}${tallyLooks(records)}: browser_snapshot target=${region.ref}`;
  }
  function withCardsListed(lines) {
    const cards = new Set(recordLists(lines).flat(2));
    return lines.map(
      (line, at) => line.region?.role === "group" && cards.has(at) ? { ...line, region: { ...line.region, role: "list" } } : line
    );
  }
  function fit(page, budget, folded = /* @__PURE__ */ new Set()) {
    const lines = withCardsListed(page);
    const texts = lines.map((line) => formatLine(line));
    let chosen = new Set([...lines.keys()].filter((at) => !folded.has(at)));
    for (let allowed = budget; ; allowed *= 0.85) {
      const shown = [];
      let gapStart = 0;
      for (const at of [...chosen, lines.length].sort((a, b) => a - b)) {
        if (at > gapStart && chosen.size > 0) shown.push(formatGap(lines.slice(gapStart, at)));
        shown.push(...texts.slice(at, at + 1));
        gapStart = at + 1;
      }
      const text = shown.join("\n");
      if (cutToTokens(text, budget) === text) return { text, rest: texts.filter((_, at) => !chosen.has(at)).join("\n") };
      chosen = choose(lines, texts, allowed, folded);
    }
  }

  // assets/src/worker/format/cursors.ts
  var MAX_KEPT2 = 24;
  var MAX_KEPT_CHARACTERS = 4e7;
  var FRAMING_TOKENS = 60;
  var kept2 = /* @__PURE__ */ new Map();
  var forgetCursors = () => kept2.clear();
  function bodyBudget(tab, maxTokens = DEFAULT_MAX_TOKENS) {
    if (maxTokens === 0) return Infinity;
    return Math.max(20, maxTokens - FRAMING_TOKENS - estimateTokens(tab.title + tab.url));
  }
  function keepRest(tab, rest2, session) {
    const text = maskTyped(rest2);
    const id = `c${Math.random().toString(36).slice(2, 6)}`;
    const tokens = estimateTokens(text);
    kept2.set(id, { tab, text, tokens, session });
    const size = () => [...kept2.values()].reduce((sum, one) => sum + one.text.length, 0);
    for (const oldest of kept2.keys()) {
      if (oldest === id || kept2.size <= MAX_KEPT2 && size() <= MAX_KEPT_CHARACTERS) break;
      kept2.delete(oldest);
    }
    return { cursor: id, tokens };
  }
  var cutToFit = (tab, text, maxTokens) => maxTokens === 0 ? text : cutToTokens(text, bodyBudget(tab, maxTokens));
  function paged(tab, whole, maxTokens, session) {
    const text = maskTyped(whole);
    const start = cutToFit(tab, text, maxTokens);
    const rest2 = start.length < text.length ? keepRest(tab, text.slice(start.length), session) : void 0;
    return { tab, text: start, rest: rest2, caveats: [] };
  }
  var expired = (cursor) => new Failure(`The cursor ${JSON.stringify(cursor)} has expired or never was; ask again without it.`);
  function lookUp(cursor) {
    const [id = "", offset = "0"] = cursor.trim().split("-");
    const rest2 = kept2.get(id);
    if (rest2 && /^\d+$/.test(offset) && Number(offset) < rest2.text.length) return { ...rest2, id, offset: Number(offset) };
    throw expired(cursor);
  }
  function tabOfCursor(cursor, asker) {
    const { tab, session = asker } = lookUp(cursor);
    if (session !== asker) throw expired(cursor);
    return tab.tab;
  }
  function continueFrom(cursor, maxTokens) {
    const { tab, text: whole, tokens, id, offset } = lookUp(cursor);
    const text = cutToFit(tab, whole.slice(offset), maxTokens);
    const end = offset + text.length;
    const rest2 = { cursor: `${id}-${end}`, tokens: Math.ceil(tokens * (1 - end / whole.length)) };
    return { tab, text, rest: end < whole.length ? rest2 : void 0, caveats: [] };
  }

  // assets/src/worker/frames/snapshot.ts
  var VIEWPORT_TOKENS = 1500;
  var MAX_BARE_LINES = 5;
  var MAX_BARE_TEXT = 80;
  var SOCKET_ACCEPTED = 101;
  var MAX_MESSAGES2 = 8;
  var MAX_DIALOG_LINES = 40;
  var MESSAGE_TOKENS2 = 100;
  var UNREAD_FRAME = { nodes: ["(this frame has not loaded, or cannot be read)"] };
  async function readLines(frame, {
    rootId,
    wholePdfs = false,
    adoptsPlace = false
  } = {}) {
    const page = await withListeners(frame, () => frame.call("view", rootId, adoptsPlace));
    if (frame.isPdf) return { ...page, lines: await linesOfPdf(frame, glanceMs(frame), wholePdfs), loading: false };
    const ids = framesOf(page.lines).slice(0, MAX_FRAMES_EACH);
    const inner = await Promise.all(
      ids.map((id) => inChild(frame, id, (child) => readLines(child, { wholePdfs, adoptsPlace })))
    );
    const lines = page.lines.flatMap((line) => {
      if (line.frame === void 0) return line;
      const inside = (inner[ids.indexOf(line.frame)]?.lines ?? [UNREAD_FRAME]).map((own) => ({
        ...own,
        inViewport: line.inViewport && own.inViewport,
        inDialog: line.inDialog ?? own.inDialog
      }));
      return [line, ...inside];
    });
    const drawn = withFrames(
      page.drawn,
      inner.map((child) => child?.drawn)
    );
    const selection = page.selection ?? inner.find((child) => child?.selection)?.selection;
    const complete = page.complete && inner.every((child) => child?.complete !== false);
    return { ...page, lines, drawn, selection, complete };
  }
  function withinBudget(tab, lines, maxTokens, lists) {
    const whole = formatLines(lines);
    const budget = bodyBudget(tab, maxTokens);
    const folded = maxTokens === void 0 ? foldLists(lines, lists) : void 0;
    if (budget === Infinity || !folded?.size && cutToTokens(whole, budget) === whole)
      return { tab, text: whole, caveats: [] };
    const { text, rest: rest2 } = fit(lines, budget, folded);
    return text ? { tab, text, rest: rest2 ? keepRest(tab, rest2) : void 0, caveats: [] } : paged(tab, whole, maxTokens);
  }
  function oldToastTest(frames) {
    if (!frames || frames.some(({ omitted }) => omitted > 0)) return () => false;
    const changed = new Set(frames.flatMap(({ changes }) => changes.map(({ line }) => wordsOf(line))));
    return (line) => {
      const isToast = (line.isNotice || line.live === "status") && controlsOf(line).length < 2;
      return !!isToast && !changed.has(wordsOf(line)) && !soundsLikeFailure(wordsOf(line));
    };
  }
  function addMessages(view, lines, remarks, withDialogs) {
    const textOf5 = (line) => cutToTokens(formatLine(line), MESSAGE_TOKENS2);
    const messages = [.../* @__PURE__ */ new Set([...messagesOf2(lines).slice(0, MAX_MESSAGES2), ...remarks])];
    const byText = new Map(messages.map((line) => [textOf5(line), cutToTokens(formatPlain(line), MESSAGE_TOKENS2)]));
    if (byText.size > 0) view.messages = [...byText].map(([line, message]) => ({ line, message }));
    const dialog2 = withDialogs ? lines.filter(({ inDialog }) => inDialog).slice(0, MAX_DIALOG_LINES) : [];
    const missing = [.../* @__PURE__ */ new Set([...dialog2, ...messages])].map(textOf5).filter((text) => !view.text.includes(text));
    view.text = [...missing, view.text].join("\n");
  }
  function awaitsContent({ tab }, lines) {
    const start = tab.topRequest?.started ?? -Infinity;
    if (clock.now() - start > NAVIGATION_TIMES.lateContent || tab.network.inputAt > start) return false;
    const isBare = lines.length <= MAX_BARE_LINES && lines.map((line) => wordsOf(line)).join("").length <= MAX_BARE_TEXT;
    return isBare && tab.network.since(start).some((request2) => request2.status === SOCKET_ACCEPTED || isOpen(request2));
  }
  async function viewOfPage(context, options) {
    const { target, search: search2, maxTokens, isAsked } = options;
    const isUnfiltered = !target && !search2;
    const adoptsPlace = isAsked && isUnfiltered;
    const { frame, id } = target ? await locateToRead(context, target) : { frame: new Frame(context), id: void 0 };
    const page = await readLines(frame, { rootId: id, wholePdfs: !!search2 || maxTokens === 0, adoptsPlace });
    if (isUnfiltered) context.tab.unshownRefs = [];
    const tab = frame.tabInfo ?? await context.info();
    const all = target || search2 || maxTokens === 0 ? page.lines.flatMap(withAllOptions) : page.lines;
    const isWholePage = isUnfiltered && !options.interactive && maxTokens !== 0;
    const outgoing = isWholePage ? new OutgoingView(context.call.caller.session, tab.url, all) : void 0;
    const fresh = options.omitsShown ? outgoing?.withoutRepeats() : void 0;
    const lines = options.interactive ? interactive(all) : fresh?.lines ?? all;
    const found = search2 ? matching(lines, search2) : void 0;
    const view = found || target ? paged(tab, formatLines(found?.lines ?? lines), maxTokens) : withinBudget(tab, lines, maxTokens, options.lists ?? LIST_BUDGET);
    const said = target ? [] : newlySaid(context.tab, page.lines);
    context.newLines = [...said, ...page.lines.filter(({ live, isNotice }) => live === "status" || isNotice)];
    const remarks = options.omitsShown ? remarksOfPage(page.lines, said, context.hasSubmitted, !!search2) : [];
    const isOldToast = oldToastTest(options.changes);
    const current = (some) => some.filter((line) => !isOldToast(line));
    if (options.keepsMessages) addMessages(view, current(lines), current(remarks), found !== void 0);
    const news = said.filter(({ live, isNotice }) => live || isNotice);
    if (search2 && !options.keepsMessages) addMessages(view, news, [], false);
    view.setup = describeSetup(context.tab.id);
    outgoing?.attachTo(view);
    if (fresh?.summary) view.text = `${fresh.summary}
${view.text}`;
    if (found && search2) view.caveats.push(`${count(found.matches, "lines")} with ${quote(search2)}`);
    else if (lines.length === 0 && !fresh?.summary)
      view.caveats.push(target ? "the target shows nothing" : "the page shows nothing");
    if (target) view.caveats.push(...context.targetNotes);
    if (isUnfiltered) view.caveats.push(...drawnCaveats(page.drawn));
    if (isUnfiltered && page.selection) view.caveats.push(page.selection);
    if (page.loading || !target && awaitsContent(context, page.lines)) view.caveats.push(STILL_LOADING);
    if (!page.complete) view.caveats.push(`${TOO_LARGE}; give a target to read a part`);
    if (lines.some((line) => controlsOf(line).some((control) => hasState(control, "autofill-withheld")))) {
      view.caveats.push(
        "Chrome gives autofilled values to the page only after a click, and may want it in a foreground tab: click the field; if it stays empty, use browser_tabs action=focus and click again"
      );
    }
    return view;
  }
  function viewAfterAction(context, omitsShown = false, changes) {
    const { search: search2, maxTokens } = context.call.shape ?? {};
    return viewOfPage(context, {
      search: search2,
      maxTokens,
      keepsMessages: true,
      omitsShown,
      changes,
      lists: omitsShown ? LIST_BUDGET : OPENING_LIST_BUDGET
    });
  }
  async function viewportLines(context) {
    const top = new Frame(context);
    const { lines } = await readLines(top);
    if (top.isPdf) return [];
    const { search: search2, maxTokens = VIEWPORT_TOKENS } = context.call.shape ?? {};
    const inView = lines.filter(({ inViewport: inViewport2, inNavigation }) => inViewport2 && !inNavigation);
    const text = formatLines(search2 ? matching(inView, search2).lines : inView);
    if (search2 && !text) return [`in view: no line with ${quote(search2)}`];
    const shown = maxTokens === 0 ? text : cutToTokens(text, maxTokens).trimEnd();
    return shown ? [`in view:
${shown}${shown === text ? "" : "\n…"}`] : [];
  }

  // assets/src/worker/actions/inspect/slow-scripts.ts
  var UNMAPPED = ", unmapped";
  var toldPlaces = /* @__PURE__ */ new WeakMap();
  var toldUnmapped = /* @__PURE__ */ new WeakSet();
  var homeOf = ({ frameId, sessionId }) => ({ frameId, sessionId });
  var mapped = (frame, place) => frameAt(place, (one) => frame.context.tab.console.maps.locate(one, homeOf(frame)));
  async function entryOf(frame, { url, offset }) {
    if (offset < 0 || url === withoutFragment(frame.url)) return void 0;
    const position = await frame.context.tab.console.maps.positionAt(url, offset, homeOf(frame));
    return position && mapped(frame, { url, ...position });
  }
  function findHandler(type2) {
    const members = (owner) => Reflect.ownKeys(owner).map((key) => [String(key), Object.getOwnPropertyDescriptor(owner, key)?.value]);
    for (let element = this; element; element = element.parentElement) {
      const all = members(element).flatMap(
        (member) => member[1] && typeof member[1] === "object" ? members(member[1]) : [member]
      );
      const [, handler] = all.find(([key, value]) => typeof value === "function" && key.toLowerCase().endsWith(type2)) ?? [];
      if (handler) return Object.getOwnPropertyDescriptor(handler, "value")?.value ?? handler;
    }
    return void 0;
  }
  async function addressOfScript({ context: { tab }, sessionId }, scriptId) {
    let url;
    const unsubscribe = tab.subscribe((event) => {
      if (event?.method === "Debugger.scriptParsed" && event.sessionId === sessionId && event.params.scriptId === scriptId)
        ({ url } = event.params);
    });
    const { applied, release } = tab.attachment.session(sessionId).lease("Debugger.enable", {});
    await atMost(LOG_TIMES.inLog, applied);
    release();
    unsubscribe();
    return url;
  }
  async function handlerOf(frame, id, type2) {
    const object = await frame.inPageWorld(await frame.element(id));
    const finding = {
      objectId: object.objectId,
      functionDeclaration: String(findHandler),
      arguments: [{ value: type2 }],
      silent: true
    };
    const { result } = await frame.send("Runtime.callFunctionOn", finding);
    if (result.type !== "function" || !result.objectId) return void 0;
    const { internalProperties } = await frame.send("Runtime.getProperties", {
      objectId: result.objectId,
      ownProperties: true
    });
    const location2 = internalProperties?.find(
      ({ name }) => name === "[[FunctionLocation]]"
    )?.value?.value;
    const url = location2 && await addressOfScript(frame, location2.scriptId);
    return url && !isBlocked(url) ? mapped(frame, { url, line: location2.lineNumber, column: location2.columnNumber ?? 0 }) : void 0;
  }
  var eventOf2 = ({ invoker }) => /\.on([a-z]+)$/.exec(invoker)?.[1];
  async function sourceOfScript(frame, script, targetId) {
    const { url, functionName } = script;
    if (isBlocked(url)) return "a script of a blocked site";
    const told3 = frame.contexts && toldPlaces.get(frame.contexts)?.get(script.at);
    if (told3) return told3;
    const type2 = eventOf2(script);
    const find = async () => {
      const entry = await entryOf(frame, script);
      const isOwn = entry && !isLibrary(entry) && typeof entry.found === "object";
      return !isOwn && type2 && targetId !== void 0 && await handlerOf(frame, targetId, type2).catch(ignore) || entry;
    };
    const found = await atMost(LOG_TIMES.inLog, find().catch(ignore));
    if (!found)
      return `${functionName ? `${shorten(functionName, 60)} in ` : ""}${shorten(maskUrl(url), 200)}${UNMAPPED}`;
    return sourceOf(found) + (typeof found.found === "string" ? UNMAPPED : "");
  }
  async function slowEvents(frames) {
    const [{ frame, slow } = {}] = frames.filter(({ slow: slow2 }) => slow2 && slow2.script.ms >= LOG_TIMES.slowScript).sort((a, b) => (b.slow?.script.ms ?? 0) - (a.slow?.script.ms ?? 0));
    if (!frame || !slow || !frame.context.tab.isInDevelopment) return [];
    const { script, targetId } = slow;
    const place = (await sourceOfScript(frame, script, targetId)).replace(/\?\S{40,}?(?=(:\d+)?, unmapped$)/, "?…");
    if (frame.contexts)
      toldPlaces.set(frame.contexts, (toldPlaces.get(frame.contexts) ?? /* @__PURE__ */ new Map()).set(script.at, place));
    if (frame.contexts && place.endsWith(UNMAPPED)) {
      if (toldUnmapped.has(frame.contexts)) return [];
      toldUnmapped.add(frame.contexts);
    }
    const what = eventOf2(script) ? `the ${eventOf2(script)} handler` : "a script";
    return [
      {
        type: "note",
        text: `slow: ${what} held the page for ${script.ms} ms (${place})`
      }
    ];
  }

  // assets/src/worker/actions/note-effects.ts
  var MAX_NOTED = 4;
  var MAX_MESSAGE2 = 300;
  var siteOf3 = (url) => /^\w+:\/\/([^/:]+)/.exec(url)?.[1]?.split(".").slice(-2).join(".") ?? "";
  var pathOf = (url) => url.replace(/^\w+:\/\/[^/]*|[?#].*/g, "");
  function isSiteWrite(request2) {
    const { method, type: type2, url, from, body = "" } = request2;
    if (isSafeMethod(method) || request2.isStream || request2.isMocked) return false;
    if (type2 === "Document") return true;
    const isQuery = /"query"\s*:/.test(body) && !isGraphqlWrite(request2);
    return /^(XHR|Fetch)$/.test(type2) && siteOf3(url) === siteOf3(from) && !isQuery && !/=heartbeat\b/.test(body);
  }
  var textOf3 = ({ nodes }) => nodes.map((node) => isControl(node) ? "\n" : node).join("");
  var isMarked = ({ live, isNotice, cells }) => !cells && (!!live || !!isNotice);
  function responseIn(frames) {
    const changes = frames.flatMap((frame) => frame.changes).filter(({ sign, movedTo }) => sign !== "-" && !movedTo);
    const bringsControls = changes.some(
      ({ sign, line }) => sign === "+" && !isMarked(line) && controlsOf(line).length > 0
    );
    const passed = frames.flatMap(({ messages }) => messages);
    return { lines: changes.map(({ line }) => line), passed, hasStayed: !bringsControls };
  }
  function lastingEffects(after, frames) {
    const { requests, mainFrameId, startUrl, hasSubmitted, newLines } = after;
    const sent2 = requests.filter(isSiteWrite);
    const rank = ({ type: type2, during }) => type2 === "Document" ? 0 : during === "input" ? 1 : 2;
    const writes = sent2.filter(({ status, failed }) => Number(status) < 400 && !failed).sort((a, b) => rank(a) - rank(b));
    const [main] = writes;
    const landing = requests.findLast(({ requestId }) => requestId === main?.requestId);
    const isRedirected = main?.type === "Document" && main.frameId === mainFrameId && landing !== main;
    const isAnswer = sent2.length > 0 || hasSubmitted;
    const { lines, passed, hasStayed } = frames ? responseIn(frames) : {
      lines: isAnswer ? newLines : [],
      passed: [],
      hasStayed: !isRedirected && pathOf(main?.url ?? "") === pathOf(startUrl)
    };
    const counts = (line, isPlain3) => {
      const text = textOf3(line);
      if (soundsLikeFailure(text) && hasStayed) return true;
      if (text.split(/[.!] /).some(soundsLikeSuccess)) return !isPlain3 || !!main;
      return !isPlain3 && !soundsLikeFailure(text) && (line.live === "status" ? true : !!main && !!frames);
    };
    const said = [
      ...lines.filter((line) => isMarked(line) && counts(line, false)).map(textOf3),
      ...passed.filter(soundsLikeSuccess),
      ...remarksOf(lines, "first").flatMap((line) => counts(line, true) ? textOf3(line) : [])
    ];
    const isInvalid2 = hasStayed && lines.flatMap(controlsOf).some((control) => hasState(control, "invalid"));
    return {
      said: [...new Set(said)].slice(0, MAX_NOTED).map((text) => shorten(maskText(text), MAX_MESSAGE2)),
      writes: writes.slice(0, MAX_NOTED).map(({ method, url }) => `${method} ${shorten(maskUrl(pathOf(url)), MAX_MESSAGE2)}`),
      redirectedTo: isRedirected && landing ? pathOf(landing.url) : void 0,
      isRefused: isInvalid2 || sent2.some(({ failed }) => failed) && !main || void 0
    };
  }
  function noteEffects({ context, startedAt, startUrl }, frames) {
    const { call, tab, hasSubmitted, newLines } = context;
    const requests = tab.network.since(startedAt);
    const effects = lastingEffects({ requests, mainFrameId: tab.mainFrameId, startUrl, hasSubmitted, newLines }, frames);
    if (call.notes) call.notes.effects = effects;
    if (call.activity) call.activity.said = effects.said ?? [];
  }

  // assets/src/worker/actions/unshown.ts
  var MAX_BUTTONS = 12;
  function newButtons(frames) {
    const changes = frames.flatMap(({ changes: changes2 }) => changes2).filter(({ line }) => !line.startsRecord || line.inDialog);
    const buttons = changes.flatMap(
      ({ sign, line, newRefs }) => controlsOf(line).filter(({ role, ref }) => role === "button" && (sign === "+" || newRefs?.includes(ref)))
    );
    const byName = Map.groupBy(buttons, ({ name }) => name);
    return buttons.filter(({ name }) => byName.get(name)?.length === 1).map(({ ref }) => ref);
  }
  async function describeShown(frame, refs) {
    const ids = refs.flatMap((ref) => idInDocument(ref, frame.key) ?? []);
    return ids.length > 0 ? frame.call("describeShown", ids) : [];
  }
  async function unshownButtons({ call, tab }, frames) {
    if (call.shape?.brief) {
      tab.unshownRefs = [...tab.unshownRefs, ...newButtons(frames)].slice(-MAX_BUTTONS);
      return [];
    }
    const told3 = frames.flatMap(({ changes }) => changes.flatMap(({ line }) => controlsOf(line).map(({ ref }) => ref)));
    const refs = [...new Set(tab.unshownRefs.splice(0))].filter((ref) => !told3.includes(ref));
    if (call.shape?.search) return [];
    const labels = (await Promise.all(frames.map(({ frame }) => describeShown(frame, refs)))).flat();
    return labels.length > 0 ? [{ type: "note", text: `earlier steps brought ${[...new Set(labels)].join(" ")}` }] : [];
  }

  // assets/src/worker/actions/wait-for-navigation.ts
  var MAX_RENDER_ROUNDS = 3;
  var MAX_REDIRECTS = 8;
  async function waitForNavigation(context, commitsBefore, omitsShown = false) {
    const { tab, call } = context;
    const within2 = (ms) => Math.max(0, Math.min(ms, timeLeft(call) - ACTION_TIMES.wrapUp));
    for (let redirects = 0; ; redirects++) {
      const isOver = () => tab.pendingNavigation === void 0 || awaitsAnswers(context);
      do
        await context.until(isOver, within2(NAVIGATION_TIMES.response));
      while (await awaitAnswers(context));
      if (tab.pendingNavigation !== void 0) {
        if (awaitsAnswers(context)) return void 0;
        const where = shownUrl(tab.pendingNavigation || "the new page");
        tab.note(`still waiting for ${where} to answer; browser_wait with load goes on waiting`);
        return void 0;
      }
      if (tab.commits === commitsBefore) return void 0;
      const committedAt = tab.topRequest?.started ?? 0;
      const frame = new Frame(context);
      const mayGoOn = redirects < MAX_REDIRECTS;
      try {
        await frame.call("loaded", within2(NAVIGATION_TIMES.parse), within2(NAVIGATION_TIMES.load));
        const end = clock.now() + within2(NAVIGATION_TIMES.requests);
        const isIdle = () => !tab.network.isLoading(committedAt);
        await context.until(isIdle, end - clock.now());
        for (let round = 1; round <= MAX_RENDER_ROUNDS; round++) {
          const start = clock.now();
          if (await frame.call("rendered", within2(NAVIGATION_TIMES.render), true) || tab.network.since(start).length === 0)
            break;
        }
        if (!isIdle() && await context.until(isIdle, end - clock.now())) await frame.call("rendered", 0);
        if (tab.pendingNavigation !== void 0 && mayGoOn) continue;
        return await viewAfterAction(context, omitsShown);
      } catch (error) {
        if (!(error instanceof PageGone) || !mayGoOn) throw error;
        await context.pause(FRAME_TIMES.lateEvent);
      }
    }
  }

  // assets/src/worker/actions/receipt.ts
  var MAX_ROUNDS = 3;
  var MAX_WAITED_FRAMES = 2;
  var RECEIPT_TOKENS = 1500;
  var NEW_VIEW_LINES = 25;
  var receiptShape = ({ shape }) => ({
    ...shape,
    maxTokens: shape?.maxTokens ?? RECEIPT_TOKENS
  });
  function choseFromMenu({ clickedButton: button }, frames) {
    const isButton = ({ ref }) => !!button && idInDocument(ref, button.frame.key) === button.id;
    const isItem = ({ sign, line }) => sign === "~" && !!line.inNavigation && controlsOf(line).some(isButton);
    return frames.some(({ changes }) => changes.some(isItem));
  }
  async function readFrames(action, expects, waits = 1) {
    const { context } = action;
    const { tab } = context;
    const observed = expects === "no-wait" ? void 0 : await waitForEffects(action, expects);
    const newDocuments = tab.network.since(action.startedAt).filter(({ type: type2 }) => type2 === "Document");
    const top = action.frame && !action.frame.within ? action.frame : new Frame(context);
    const all = await acrossFrames(top, async (frame) => {
      if (observed && frame.frameId === action.frame?.frameId) return observed;
      if (frame.within && newDocuments.length > 0)
        await frame.call("loaded", NAVIGATION_TIMES.frameParse, NAVIGATION_TIMES.frameLoad);
      const own = await frame.call("takeChanges", tab.reportId);
      return frame.isPdf ? { ...own, isWorking: false, frames: [] } : own;
    });
    for (const pdf of all.values.filter(({ frame }) => frame.isPdf)) {
      const touched = [...newDocuments, action.frame?.within?.parent].map((one) => one?.frameId);
      const lines = touched.includes(pdf.frame.frameId) ? await linesOfPdf(pdf.frame, PDF_TIMES.glance) : [];
      pdf.changes = lines.map((line) => ({ sign: "+", line, priority: 1 }));
    }
    const working2 = all.values.find(({ isWorking, frame }) => isWorking && frame.frameId !== action.frame?.frameId);
    if (!working2 || expects === "no-wait" || waits === MAX_WAITED_FRAMES) return all;
    action.frame = working2.frame;
    return readFrames(action, "nothing", waits + 1);
  }
  async function changesOf(action, expects) {
    const { context } = action;
    const { values, unread } = await readFrames(action, expects);
    const requests = context.tab.network.since(action.startedAt);
    context.hasSubmitted &&= !choseFromMenu(action, values);
    noteEffects(action, values);
    for (const event of await slowEvents(values)) context.tab.report(event);
    const events = [];
    const hasMoved = values[0]?.frame.url !== action.startUrl;
    if (hasMoved) {
      const added = values.flatMap(({ changes }) => changes).filter(({ sign }) => sign !== "-").length;
      if (added > NEW_VIEW_LINES || context.call.shape?.search) {
        return { events, view: await viewAfterAction(context, true, values) };
      }
      events.push({ type: "navigated", url: (await context.info()).url });
    }
    const wasFollowed = hasMoved && !context.hasSubmitted;
    events.push(...changeEvents(values, receiptShape(context.call), action.echoes, wasFollowed));
    const wordless = events.length + action.echoes.length > 0 ? [] : wordlessEvents(values);
    const writes = requests.filter(
      ({ method, status, isStream, failed }) => method !== "GET" && Number(status) && !isStream && !failed
    );
    if (events.length === 0) events.push(...writes.slice(0, 3).map((write) => requestEvent(write)));
    if (action.echoes.length === 0) events.unshift(...selectionEvents(values));
    events.unshift(...wordless);
    if (events.length === 0 && values.some(({ isOnCanvas }) => isOnCanvas))
      events.push({ type: "note", text: "no text changed, and only a screenshot shows what the canvas drew" });
    if (hasMoved) context.tab.unshownRefs = [];
    else events.push(...await unshownButtons(context, values));
    if (unread > 0)
      events.push({ type: "note", text: `${count(unread, "frames")} could not be read, and may have changed` });
    return { events, tab: values[0]?.frame.tabInfo };
  }
  async function effectsOf(action, expects) {
    const { context } = action;
    const { tab } = context;
    let effects;
    try {
      for (let round = 0; round < MAX_ROUNDS; round++) {
        const view = action.navigates ? await waitForNavigation(context, action.commits, expects !== void 0) : void 0;
        if (view) noteEffects(action);
        if (view) effects = { events: effects?.events ?? [], view };
        if (view || !expects || tab.pendingNavigation) break;
        try {
          effects = await changesOf(action, expects);
          if (!action.navigates) break;
        } catch (error) {
          if (!(error instanceof PageGone)) throw error;
          await context.until(() => action.navigates, NAVIGATION_TIMES.notice);
        }
      }
      if (!await context.until(() => tab.awaitedPopups === 0, ACTION_TIMES.popup))
        tab.note("the page asked for a popup and none opened; browser_allow popups lifts the blocker");
      await awaitAnswers(context);
      await context.until(() => !tab.prompts.isDeciding, PROMPT_TIMES.verdict);
      await context.until(() => !awaitsDownload(tab), ACTION_TIMES.download);
    } catch (error) {
      if (error instanceof Unresponsive) tab.note(error.message);
      else if (!(error instanceof Interruption)) throw error;
    }
    if (effects) tab.reportId = crypto.randomUUID();
    await Promise.all([reportUnfinished(tab), tab.console.settle()]);
    return effects ?? { events: [] };
  }
  async function receiptOf(action, { events: changes, view, tab: lastSeen }, { status, done, reason } = conclude(action.progress)) {
    const { context } = action;
    const { tab } = context;
    const events = [...changes, ...tab.takeEvents(context.access !== "code")];
    const notes = done.length > 0 ? [...context.targetNotes].map((note) => `note: ${note}`) : [];
    if (tab.chooser && tab.chooser !== action.chooser)
      events.push({ type: "note", text: "a file chooser opened; give it files with browser_upload" });
    if (tab.dialog) events.push({ type: "dialog", dialog: tab.dialog });
    if (tab.state === "closed") events.push({ type: "closed", tab: context.lastInfo.tab, url: context.lastInfo.url });
    const held = heldOutcome(context);
    const [sent2, notSent] = held?.status === "sent" ? [held.lines, []] : [[], held?.lines ?? []];
    return {
      tab: view?.tab ?? (lastSeen && !action.navigates ? lastSeen : await context.info()),
      from: context.call.shape?.brief && infoOfTab(context.start),
      did: [...done, ...sent2, ...notes].join("\n"),
      events,
      view,
      failure: [...notSent, reason].filter(Boolean).join("\n") || void 0,
      isUnknown: status === "unknown" || held?.status === "unknown" || void 0,
      marksMessages: true
    };
  }

  // assets/src/worker/actions/pipeline.ts
  function stopOf({ context, startedAt, progress }, thrown) {
    if (!startedAt || context.call.signal.aborted) throw thrown;
    const [error, remaining] = thrown instanceof Incomplete ? [thrown.cause, thrown.remaining] : [thrown];
    const message = error instanceof Failure ? error.message : `The browser reported: ${messageOf(error)}.`;
    if (error instanceof Unasked) {
      const { done, reason } = conclude(progress, { kind: "failed", message, remaining });
      throw Object.assign(error, { message: [...done, reason].join("\n") });
    }
    if (error instanceof Refusal && context.obstacle() instanceof Refusal) {
      const { done, reason } = conclude(progress, { kind: "lost", message, remaining });
      throw new Refusal([...done, reason].join("\n"));
    }
    if (error instanceof UserTookOver) return { kind: "taken-over", message, remaining };
    if (error instanceof Interruption) return { kind: "interrupted", what: error.what, message, remaining };
    const isLost = !(error instanceof Failure) || error instanceof Unresponsive || context.tab.state === "crashed";
    return { kind: isLost ? "lost" : "failed", message, remaining };
  }
  async function performYielding(action, start, perform) {
    const { context } = action;
    const { userInput } = context.tab;
    try {
      await context.yielding(start, async () => {
        await userInput.quiet();
        await perform(action);
      });
    } catch (thrown) {
      const takeover = userInput.since(start);
      const cause = thrown instanceof Incomplete ? thrown.cause : thrown;
      if (!takeover || cause instanceof Interruption || cause instanceof Refusal) throw thrown;
      await action.frame?.call("readyState").catch(ignore);
      userInput.restoreFocus();
      throw thrown instanceof Incomplete ? new Incomplete(takeover, thrown.remaining) : takeover;
    }
  }
  async function resume(action) {
    action.start();
    action.announce({ kind: "wait" });
    action.record("did not act again: this call has been made before");
  }
  async function act(context, perform) {
    const isRepeated = context.access === "input" && await isRepeatedCall(context);
    return withAction(context, async (action) => {
      const start = clock.now();
      const performed = isRepeated ? resume(action) : performYielding(action, start, perform);
      let stop = await performed.then(ignore, (error) => stopOf(action, error));
      let effects = { events: [] };
      try {
        if (stop?.kind !== "lost") effects = await effectsOf(action, stop ? "nothing" : action.expects);
      } catch (error) {
        const { message } = stopOf(action, error);
        stop = stop?.kind === "failed" ? { ...stop, message: `${stop.message}
${message}` } : { ...stop, kind: "lost", message };
      }
      if (stop?.kind !== "taken-over" && context.tab.userInput.since(start))
        context.tab.note("the user clicked or typed in this tab meanwhile, so some changes may be theirs");
      return receiptOf(action, effects, conclude(action.progress, stop));
    });
  }

  // assets/src/worker/commands/clipboard.ts
  var SYSTEM_ONLY = "may work only with the system clipboard, which this tool leaves alone; browser_press Mod+c and Mod+v use that one, and replace or paste what the user has on it";
  var UNCHANGED = "unchanged";
  async function placeOf(context, target) {
    if (target === void 0) return { frame: (await findFocus(context)).frame };
    const { frame, id } = await locate(context, target);
    const { isFrame, label } = await frame.call("identify", id);
    return isFrame ? { frame: await frame.child(id), label } : { frame, id, label };
  }
  async function copyByHandlers(action, frame, id) {
    await action.begin(frame);
    if (id !== void 0) await letEditorFollow(frame, () => frame.call("aimCopy", id));
    const clip = await action.attempt({ kind: "keys", line: "copied" }, () => copyFrom(frame, id));
    if (!clip) throw new Failure(`The page took the copy, but gave no text. It may forbid copying, or ${SYSTEM_ONLY}.`);
    if (clip.text || clip.html) return clip;
    const focus = await frame.call("currentFocus");
    const advice = "Select first: text with browser_select_text or a target, cells with a click or a drag.";
    if (!focus && id === void 0) throw new Failure(`Nothing was copied, and nothing has the focus. ${advice}`);
    throw new Failure(
      focus?.editable && focus.mirrorsText ? `Nothing was copied from ${focus.label}, which has the focus. ${advice}` : `Nothing was copied. ${advice} If something is selected, the page ${SYSTEM_ONLY}.`
    );
  }
  async function copyByReading(action, frame, id, refusal) {
    const clip = await frame.call("readAsCopy", id);
    if (!clip.text) throw refusal;
    await action.begin(frame);
    action.context.tab.note("this site takes no input now, so the text was read, and no handler of the page was asked");
    return clip;
  }
  function withoutSecrets({ tab }, { text, html }) {
    const masked5 = maskCardNumbers(maskKnown(text));
    if (masked5 === text) return { text, html: maskCardNumbers(maskUrl(html)) };
    tab.note(`a card number or a secret is masked as ${MASK}${html ? ", and the HTML is left out" : ""}`);
    return { text: masked5, html: "" };
  }
  var clipboardCopy = (params, call) => onTab(call, params, { access: "read" }, async (context) => {
    let clip = EMPTY_CLIP;
    const receipt = await act(context, async (action) => {
      const { frame, id } = await placeOf(context, params.target);
      const refusal = await frame.admit("input").catch((error) => error);
      const copied = await (refusal ? copyByReading(action, frame, id, refusal) : copyByHandlers(action, frame, id));
      clip = withoutSecrets(context, copied);
      action.record(`copied ${count(copied.text.length, "characters")}`, "nothing");
    });
    return { ...clip, receipt };
  });
  async function checkField(action, frame, before, text, selected) {
    const isReplaced = (now) => now?.id !== before.id || now.value !== before.value;
    let after = await frame.call("currentFocus");
    if (!isReplaced(after)) {
      await settle(action, "effect");
      after = await frame.call("currentFocus");
    }
    if (after?.id !== before.id) return "";
    if (!isReplaced(after)) return text === selected ? "" : UNCHANGED;
    if (before.multiline && essence(after.value).includes(essence(text))) return "";
    action.echoes.push(before);
    return `, which holds ${wordHeld(after, before.value)}`;
  }
  async function pasteInto(action, frame, id, given, named2) {
    const { context } = action;
    const focus = await frame.call("currentFocus");
    const { notes } = context.call;
    notes?.fields.push({ isSecret: focus?.secret === true });
    if (focus?.secret && id === void 0) notes?.watch("", frame.frameId, focus.id);
    const { clip, showsText, hasCanvas, selected } = await frame.call("beforePaste", given);
    const label = (showsText ? focus?.label : named2 ?? focus?.label) ?? "the page";
    const line = `pasted into ${label}`;
    action.announce({ kind: "paste", control: focus?.control, value: focus?.secret ? MASK : clip.text });
    await openClipboard(frame, clip);
    const end = await action.attempt({ kind: "keys", line }, () => frame.call("sendPaste", clip, id));
    const ms = { inserted: 0, unused: CLIPBOARD_TIMES.deferred, cancelled: CLIPBOARD_TIMES.handler }[end];
    const { wasRead } = await awaitClipboard(frame, (state2) => state2.wasRead, ms);
    await frame.call("painted");
    if (end === "unused" && !wasRead) {
      if (focus?.readOnly) throw new Failure(`${label} is read-only, so nothing was pasted`);
      throw new Failure(
        `Nothing took the paste: ${label} is no text field, and no handler read it. Click a field or a cell first, or give a target. If one has the focus, the page ${SYSTEM_ONLY}.`
      );
    }
    const held = showsText && focus ? await checkField(action, frame, focus, clip.text, selected) : void 0;
    if (end === "cancelled" && !wasRead && (held ?? UNCHANGED) === UNCHANGED)
      throw new Failure(
        `The page cancelled the paste without reading it. It may forbid pasting, or have pasted cells that were copied in it before: look, and press Escape to drop those. Or it ${SYSTEM_ONLY}.`
      );
    if (held === UNCHANGED) {
      if (!wasRead) throw new Failure(`${label} took none of the text; it may be full, or take other characters`);
      action.record(`the page's handler read the paste`, "nothing");
      throw new Failure(`The text of ${label} has not changed: it may be read-only, or have put the paste elsewhere.`);
    }
    if (held !== void 0) return action.record(line + held, "nothing");
    action.record(`${line}: ${wasRead ? "the page's handler read it" : "it went into a hidden input"}`);
    const rows = clip.text.endsWith("\r\n") ? "" : ". If cells are missing, paste again with crlf=true";
    if (hasCanvas) context.tab.note(`what a canvas draws is not seen here: check by copy or screenshot${rows}`);
  }
  var clipboardPaste = ({ text = "", html = "", ...params }, call) => (
    // A handler may put HTML into the page as it is, and so run it.
    onTab(
      call,
      params,
      { access: html ? "code" : "input" },
      (context) => act(context, async (action) => {
        const { frame, id, label } = await placeOf(context, params.target);
        await action.begin(frame);
        if (id !== void 0) await letEditorFollow(frame, () => frame.call("aimPaste", id));
        await pasteInto(action, frame, id, { text, html }, label);
      })
    )
  );

  // assets/src/worker/frames/evaluate.ts
  function toPlain() {
    const convert = (value, above) => {
      if (typeof value === "bigint" || typeof value === "symbol" || typeof value === "function") return value.toString();
      if (typeof value !== "object" || value === null) return value;
      for (const outer of above) if (outer === value) return "[circular]";
      if (above.length > 50) return "[nested too deeply]";
      const object = value;
      if (object.window === object) return "[window]";
      if (value instanceof Node) {
        const text = (value.textContent ?? "").trim().slice(0, 100);
        return value instanceof Element ? `<${value.localName}${value.id ? ` id="${value.id}"` : ""}>${text}` : text;
      }
      if (value instanceof Error || value instanceof RegExp) return `${value}`;
      const path = [...above, value];
      if (typeof object.toJSON === "function" && !(Symbol.iterator in object)) return convert(object.toJSON(), path);
      if (Symbol.iterator in object && !(value instanceof Map)) {
        const items = [];
        for (const item of value) items[items.length] = convert(item, path) ?? null;
        return items;
      }
      const members = {};
      if (value instanceof Map) for (const [key, item] of value) members[`${key}`] = convert(item, path);
      else for (const key in object) if (typeof object[key] !== "function") members[key] = convert(object[key], path);
      return members;
    };
    return convert(this, []);
  }
  function primitiveOf({ value, unserializableValue, description, type: type2 }) {
    if (unserializableValue === "-0") return 0;
    return unserializableValue ?? (type2 === "symbol" || type2 === "function" ? description : value);
  }
  var Evaluator = class {
    constructor(frame, contextId) {
      this.frame = frame;
      this.contextId = contextId;
    }
    frame;
    contextId;
    get options() {
      return { once: true, limitMs: timeLeft(this.frame.context.call) };
    }
    /** REPL mode allows `await` at the top, and gives the last expression's value. */
    run(expression) {
      const params = {
        expression,
        contextId: this.contextId,
        replMode: true,
        // Chrome itself stops a loop that never yields, which would otherwise leave the user's tab frozen.
        timeout: Math.max(1, this.options.limitMs - FRAME_TIMES.stopCode),
        awaitPromise: true,
        objectGroup: OBJECT_GROUP,
        generatePreview: true
      };
      return this.frame.send("Runtime.evaluate", params, this.options);
    }
    /** Finds out without running any of it: a syntax error comes before the `throw`. */
    async parses(source2) {
      return (await this.run(`throw 0; { ${source2}
}`)).exceptionDetails?.exception?.value === 0;
    }
    callOn({ objectId }, functionDeclaration, more = {}) {
      return this.frame.send(
        "Runtime.callFunctionOn",
        { objectId, functionDeclaration, awaitPromise: true, objectGroup: OBJECT_GROUP, ...more },
        this.options
      );
    }
  };
  function resultOf2({ result, exceptionDetails }) {
    if (!exceptionDetails) return result;
    const thrown = wordException(exceptionDetails).replace(/\n +at [\s\S]*/, "");
    throw new Failure(
      shorten(exceptionDetails.exception?.subtype === "error" ? thrown : `The code threw ${thrown}`, 2e3)
    );
  }
  function isMeantToBeCalled({ type: type2, description }, code) {
    return type2 === "function" && /^\s*(async\b|function\b|\(|\w+\s*=>)/.test(code) && !description?.startsWith("class");
  }
  async function evaluateIn(frame, code, { element, truthOnly }) {
    const evaluator = new Evaluator(frame, await frame.executionContext("main"));
    await frame.admit("code");
    let body = code;
    const asExpression = `(${code.trim().replace(/;$/, "")}
)`;
    if (/^\s*(\{|(async\s+)?function\b)/.test(code) && await evaluator.parses(asExpression)) body = asExpression;
    else if (/\breturn\b/.test(code) && !await evaluator.parses(code)) body = `await (async () => { ${code}
})()`;
    const el = element === void 0 ? void 0 : await frame.inPageWorld(await frame.element(element));
    const slot = `globalThis.tmwd${Math.random().toString(36).slice(2)}`;
    if (el) await evaluator.callOn(el, `function () { ${slot} = this; }`);
    const binding = el ? `const el = ${slot}; delete ${slot}; undefined;` : "";
    const evaluation = await evaluator.run(`{ ${binding} { ${body}
} }`);
    if (el && evaluation.exceptionDetails) await evaluator.run(`delete ${slot}`).catch(ignore);
    let result = resultOf2(evaluation);
    if (isMeantToBeCalled(result, code)) {
      result = resultOf2(
        await evaluator.callOn(result, "function (el) { return this(el); }", {
          arguments: el ? [{ objectId: el.objectId }] : []
        })
      );
    }
    if (result.subtype === "promise") result = resultOf2(await evaluator.callOn(result, "function () { return this; }"));
    if (truthOnly)
      return result.objectId !== void 0 || !!primitiveOf(result) && result.unserializableValue !== "NaN";
    if (result.type !== "object" || !result.objectId) return primitiveOf(result);
    const plain2 = await evaluator.callOn(result, toPlain.toString(), { returnByValue: true });
    return plain2.exceptionDetails ? result.description : plain2.result.value;
  }
  async function evaluate(frame, code, options = {}) {
    try {
      return await evaluateIn(frame, code, options);
    } catch (error) {
      const isTimeUp = timeLeft(frame.context.call) <= FRAME_TIMES.stopCode;
      const wasStopped = isTimeUp && /Execution was terminated|Internal error/.test(messageOf(error));
      if (error instanceof Unresponsive || wasStopped) {
        throw new Failure(
          "The code timed out, and may have run in part; it was not run again. Pass a larger timeout (ms) if it needs longer."
        );
      }
      throw orPageGone(error);
    }
  }

  // assets/src/worker/commands/code.ts
  var INSTEAD = [
    [/Download/, "downloads are in each action’s reply, and browser_allow permits several at once"],
    [/Permission/, "use browser_allow"],
    [/Cookies/, "use browser_cookies"],
    [/^Browser\.(getVersion|getBrowserCommandLine)|^SystemInfo/, "use browser_status"],
    [/^Target\.(attachToTarget|sendMessageToTarget)/, "use browser_tabs, then pass tabId or frame to browser_cdp"]
  ];
  var BROWSER_LEVEL = /^(Browser|SystemInfo|Tethering|Extensions|PWA)\.|^Target\.(?!getTargetInfo$)|^Page\.setDownloadBehavior$/;
  async function wordInterruption({ context, commits }, error) {
    if (error instanceof DialogOpen) return "the code is waiting on a dialog, and gives no value";
    if (error instanceof PageGone) {
      try {
        await context.until(() => context.tab.commits !== commits, ACTION_TIMES.cause);
      } catch (later) {
        if (!(later instanceof TabClosed)) throw later;
        return `${later.what} before the code gave a value`;
      }
    }
    return `${error.what} before the code gave a value`;
  }
  function withEffects(context, run) {
    return withAction(context, async (action) => {
      action.start();
      const value = await run(action).catch(async (error) => {
        if (context.tab.state === "crashed")
          throw new Failure(`The code ran, with an unknown outcome. ${context.obstacle()?.message}`);
        if (!(error instanceof Interruption)) throw error;
        action.record(await wordInterruption(action, error));
      });
      return { value, receipt: await receiptOf(action, await effectsOf(action)) };
    });
  }
  var evalCode = ({ code, ...params }, call) => onTab(call, params, { access: "code", targets: [params.target, params.frame] }, async (context) => {
    const located = params.target ? await locateToRead(context, params.target) : void 0;
    const frame = located?.frame ?? (params.frame ? await locateFrame(context, params.frame) : new Frame(context));
    await context.race(() => frame.executionContext("main"));
    return withEffects(context, (action) => {
      void action.watchPrompts(frame.sessionId);
      return evaluate(frame, code, { element: located?.id });
    });
  });
  var cdp = async ({ method, params, ...where }, call) => {
    if (BROWSER_LEVEL.test(method)) {
      const advice = INSTEAD.find(([pattern]) => pattern.test(method))?.[1] ?? "use browser_tabs to list, open, focus and close tabs";
      throw new Failure(`${method} is a browser-level method, and an extension has only tab-level CDP; ${advice}.`);
    }
    return onTab(call, where, { access: "code", targets: [where.frame] }, async (context) => {
      const frame = where.frame ? await locateFrame(context, where.frame) : new Frame(context);
      const inFrame = frame.within && method === "Runtime.evaluate" ? { contextId: await frame.executionContext("main") } : {};
      if (context.tab.dialog) throw new DialogOpen(context.tab.dialog);
      const sent2 = { ...inFrame, ...params };
      const options = { once: true, limitMs: Infinity, raw: true };
      await frame.admit("code");
      dropWrapper(context.tab);
      const input = inputOf(method, sent2);
      if (input) call.activity?.step(withReceiver(input, await receiverIn(frame, input.point).catch(ignore)));
      return withEffects(
        context,
        () => frame.send(method, sent2, options).catch((error) => {
          if (error instanceof Failure) throw error;
          const text = messageOf(error);
          if (/navigated or closed|context was destroyed/.test(text)) throw new PageGone();
          const { message = text, data = "" } = text.startsWith("{") ? JSON.parse(text) : {};
          throw new Failure(`${method} failed: ${message}${data ? ` (${data})` : ""}`);
        })
      );
    });
  };

  // assets/src/worker/tabs/dialogs.ts
  async function answerDialog(tab, accept, text) {
    const { dialog: dialog2 } = tab;
    await sendCommand(tab.id, "Page.handleJavaScriptDialog", { accept, promptText: text ?? dialog2?.defaultText });
    if (tab.dialog === dialog2) tab.dialog = void 0;
    if (dialog2?.kind === "beforeunload" && ownerOf(tab.id)) await restoreActiveTab(tab.id);
  }

  // assets/src/worker/commands/dialog.ts
  var dialog = ({ accept, text, ...params }, call) => onTab(
    call,
    params,
    { access: "input", skipsQueue: true },
    (context) => act(context, async (action) => {
      const open4 = context.tab.dialog;
      if (!open4)
        throw new Failure(
          "No alert, confirm or prompt is open. A dialog that is part of the page is closed with browser_click."
        );
      if (text !== void 0 && text !== "" && open4.kind !== "prompt")
        throw new Failure(`The open ${open4.kind} takes no text; answer it without.`);
      void action.watchPrompts();
      action.start();
      action.announce({ kind: accept ? "accept" : "dismiss", detail: open4.message, value: text && MASK });
      await answerDialog(context.tab, accept, text);
      action.record(`${accept ? "accepted" : "dismissed"} ${open4.kind} ${quote(open4.message)}`);
    })
  );

  // assets/src/worker/actions/input/grip.ts
  var RELEASE = { type: "mouseReleased", button: "left", clickCount: 1 };
  var Grip = class {
    constructor(action, source2) {
      this.action = action;
      this.source = source2;
      const { tab } = action.context;
      this.pointer = source2;
      this.cleanups = [
        tab.subscribe((event) => {
          if (event?.method === "Input.dragIntercepted") this.data = event.params.data;
        }),
        tab.attachment.session(source2.frame.sessionId).lease("Input.setInterceptDrags", { enabled: true }).release
      ];
    }
    action;
    source;
    /** The last place that the pointer was allowed to go to. */
    pointer;
    data;
    /** The frame that an HTML5 drag has entered, until the drop. */
    entered;
    isHeld = false;
    cleanups;
    get isNative() {
      return this.data !== void 0;
    }
    /** Presses. A page that sets a timer then may want a long press, which a move would cancel, so it gets one. */
    async press() {
      const { source: source2 } = this;
      const { frame } = source2;
      await moveTo(source2);
      await frame.call("arm", source2.id, source2.point);
      const { timers } = frame;
      this.isHeld = true;
      await mouseEvent(source2, { ...HELD, type: "mousePressed", clickCount: 1 });
      await checkArrival(frame, "press", `The press that picks up ${source2.label}`);
      if (frame.timers > timers) await frame.context.pause(ACTION_TIMES.longPress);
    }
    /** Takes about a frame. */
    async move(spot) {
      if (this.data) {
        if (!this.entered || this.entered.sessionId !== spot.frame.sessionId) await this.dragEvent("dragEnter", spot);
        this.entered = spot.frame;
        await this.dragEvent("dragOver", spot);
        await spot.frame.call("nextFrame");
      } else await mouseEvent(spot, { ...HELD, type: "mouseMoved" });
      this.pointer = spot;
    }
    /** Lets go, as the intent `line`. Returns false for an HTML5 drop that the page did not take. */
    async release(line) {
      const { action, pointer, source: source2 } = this;
      const { frame } = this.data ? pointer : source2;
      await frame.call("arm");
      const letGo = async () => {
        if (this.data) {
          this.entered = void 0;
          await this.dragEvent("drop", pointer);
          await frame.call("nextFrame");
          return (await frame.call("disarm", "drop")).seen.includes("drop");
        }
        this.isHeld = false;
        await mouseEvent(pointer, RELEASE);
        await checkArrival(frame, "release", `The release of ${source2.label}`);
        return true;
      };
      return action.context.whole(() => action.attempt({ kind: this.data ? "drop" : "release", line }, letGo));
    }
    /** Sends directly, since the call may have been cut off and the button must not stay down. */
    end() {
      const { tab } = this.action.context;
      const { attachment, userInput } = tab;
      const { entered, data, pointer, source: source2 } = this;
      const isStopped = (data ? !!entered : this.isHeld) && !!userInput.since(this.action.startedAt);
      if (isStopped) tab.note(`the drag of ${source2.label} was given up before the drop`);
      if (entered) {
        const cancel = { type: "dragCancel", ...pointer.at, data };
        attachment.session(entered.sessionId).send("Input.dispatchDragEvent", cancel).catch(ignore);
      }
      if (this.isHeld) {
        const { sessionId } = source2.frame;
        const goesBack = isStopped && !data;
        const back = { ...HELD, type: "mouseMoved", ...source2.at };
        if (goesBack) attachment.session(sessionId).send("Input.dispatchMouseEvent", back).catch(ignore);
        void userInput.releaseButton(sessionId, { ...RELEASE, ...(goesBack ? source2 : pointer).at });
      }
      for (const cleanup of this.cleanups) cleanup();
    }
    dragEvent(type2, { frame, at }) {
      return frame.send("Input.dispatchDragEvent", { type: type2, ...at, data: this.data });
    }
  };

  // assets/src/worker/commands/drag.ts
  var STEPS = 8;
  var START_PX = { least: 5, usual: 10 };
  var OFF_CENTRE = { x: 1, y: 1 };
  var MAX_CORRECTIONS = 2;
  var LENIENT = { mayBeDisabled: true, mayBeCovered: true, mayBeMoving: true };
  var plus = (a, b, share = 1) => ({ x: a.x + b.x * share, y: a.y + b.y * share });
  var shifted = (spot, by, share = 1) => ({
    ...spot,
    at: plus(spot.at, by, share),
    onScreen: plus(spot.onScreen, by, share)
  });
  var between = (from, to) => plus(to.onScreen, from.onScreen, -1);
  var lengthOf = ({ x, y }) => Math.hypot(x, y);
  var within = (target, point) => shifted(target, plus(point, target.point, -1));
  async function travel2(grip, to, steps = STEPS) {
    const start = grip.pointer;
    for (let step = 1; step < steps; step++) await grip.move(shifted(start, between(start, to), step / steps));
    await grip.move(grip.isNative ? to : shifted(start, between(start, to)));
  }
  async function rest(action, grip) {
    await action.context.pause(ACTION_TIMES.dragRest);
    await settle(action);
    await grip.move(grip.pointer);
  }
  async function pickUp(action, grip, { source: source2, stops }, rowSize) {
    const { frame } = source2;
    await grip.press();
    const pressed = await frame.call("lastEffect");
    const heading = between(source2, stops[0]);
    const startPx = Math.max(START_PX.least, Math.min(START_PX.usual, (rowSize ?? Infinity) / 2 - 1));
    const share = Math.min(1, startPx / lengthOf(heading) || 1);
    const { timers } = frame;
    for (const part of [0.5, 1]) await grip.move(shifted(source2, heading, share * part));
    await frame.call("painted");
    if (grip.isNative && frame.timers > timers) await action.context.pause(ACTION_TIMES.dragStart);
    if (rowSize) await rest(action, grip);
    return pressed;
  }
  async function passMiddle(action, grip, goal) {
    for (let corrections = 0; corrections <= MAX_CORRECTIONS; corrections++) {
      const place = await goal.frame.call("rowPlace", goal.point, corrections > 0);
      if (place?.room === "right" || !place && corrections > 0) return;
      const [short, past] = (place?.way ?? [goal.point, goal.point]).map((point) => within(goal, point));
      if (corrections > 0 && !place?.room && lengthOf(between(grip.pointer, past)) < 1) return;
      await travel2(grip, short, corrections === 0 ? STEPS : 2);
      await travel2(grip, past, 2);
      await rest(action, grip);
    }
  }
  async function pull(action, drag2, line) {
    const { source: source2, goal, offset } = drag2;
    const { frame } = source2;
    const goalId = goal?.frame.frameId === frame.frameId ? goal.id : void 0;
    const { rowSize, isDraggable } = await frame.call("planDrag", source2.id, goalId, lengthOf(offset) === 0);
    const goalBox = goal && await goal.frame.call("boxOf", goal.id);
    const isInView = goalBox && !goal.frame.within && isInBox(goal.point, goalBox);
    const grip = new Grip(action, isDraggable ? { ...source2, ...shifted(source2, OFF_CENTRE) } : source2);
    try {
      const pressed = await pickUp(action, grip, drag2, rowSize);
      const aimed = goal && !isInView ? await aimAt(goal, LENIENT) : goal;
      if (aimed && grip.isNative) await action.begin(aimed.frame);
      if (aimed && rowSize) await passMiddle(action, grip, aimed);
      else {
        const stops = aimed ? [shifted(aimed, offset)] : drag2.stops;
        for (const stop of stops) await travel2(grip, stop, Math.ceil(STEPS / stops.length));
        await rest(action, grip);
      }
      const hasFollowed = grip.isNative || await frame.call("lastEffect") !== pressed;
      const hasLeft = !(await frame.call("dragState")).hasStayed;
      const releasedAt = clock.now();
      const isTaken = await grip.release(line);
      return { isRow: !!rowSize, isNative: grip.isNative, hasFollowed, hasLeft, isTaken, releasedAt };
    } finally {
      grip.end();
    }
  }
  async function checkEffect(action, { source: source2, goal, whither, maySelect }, pulled) {
    const { tab } = action.context;
    const { change: change3 } = await settle(action, "effect");
    const { hasStayed, isRestSame, drawsItself, hasSelected } = await source2.frame.call("dragState");
    if (!hasStayed) return;
    if (!pulled.isTaken)
      throw new Failure(`${goal?.label ?? "The place at the end"} did not accept the drop of ${source2.label}`);
    const hasWritten = tab.network.since(pulled.releasedAt).some(({ method }) => method !== "GET");
    const isIdle = change3 === "none" && !hasWritten && !drawsItself && !(maySelect && hasSelected);
    if (isIdle && !pulled.hasFollowed)
      throw new Failure(
        `${source2.label} was pressed and pulled, but nothing in the page followed; it may have a handle to drag it by`
      );
    const mustMove = pulled.isRow || pulled.hasLeft || !!goal && !pulled.isNative;
    if (isIdle && isRestSame && mustMove)
      throw new Failure(
        `${source2.label} was dragged ${whither}, but is back in its place; the page does not take it there`
      );
    if (pulled.isRow || isIdle && isRestSame && pulled.isNative) tab.note(`${source2.label} is still in its place`);
  }
  async function locateEnd(context, target) {
    const { frame, id } = await locate(context, target);
    return { frame, id: await frame.call("rowNamed", id) };
  }
  async function prepare(action, params) {
    const { context } = action;
    const { from, to, x = 0, y = 0, offsetX = 0, offsetY = 0 } = params;
    const offset = { x: offsetX, y: offsetY };
    const located = from === void 0 ? void 0 : await locateEnd(context, from);
    const goal = to ? await aimAt(await locateEnd(context, to), { mayBeDisabled: true }) : void 0;
    const source2 = await (located ? aimAndBegin(action, located) : aimAtPixelAndBegin(action, { x, y }));
    const drag2 = { source: source2, goal, offset, maySelect: !located };
    if (goal) return { ...drag2, stops: [shifted(goal, offset)], whither: `to ${goal.label}` };
    if (located && !params.path)
      return { ...drag2, stops: [shifted(source2, offset)], whither: `by ${offsetX},${offsetY}` };
    const pixels = params.path ?? [plus({ x, y }, offset)];
    const points = await pixelsInView(context, pixels);
    const stops = points.map((point) => shifted(source2, plus(point, source2.onScreen, -1)));
    const end = pixels.at(-1);
    return { ...drag2, stops, whither: `${pixels.length > 1 ? "along the path " : ""}to ${end.x},${end.y}` };
  }
  var drag = (params, call) => onTab(
    call,
    { tabId: params.tabId },
    { access: "input", targets: [params.from, params.to] },
    (context) => act(context, async (action) => {
      const prepared = await prepare(action, params);
      const line = `dragged ${prepared.source.label} ${prepared.whither}`;
      action.announce({ kind: "drag", control: prepared.source.control, onto: prepared.goal?.control });
      await checkEffect(action, prepared, await pull(action, prepared, line));
      action.record(line, "nothing");
    })
  );

  // assets/src/worker/emulation/start.ts
  var ALL = () => true;
  var hostAt = (address) => parseAddress(address)?.host ?? "";
  function enforceRules(leases, url) {
    const { frames } = leases.tab;
    const addresses = [url, ...frames.topAddresses()];
    const isLimited = (owner, part) => !addresses.every((address) => (part === "mock" ? isAllowed : mayEmulate)(owner, address));
    leases.endWhere(isLimited, "the tab is on a site that the user has limited");
  }
  async function enforce(leases) {
    leases.endWhere((owner) => !sessions.has(owner.session));
    leases.endWhere((owner) => !!pauseRefusal(owner), "the user paused the agent");
    const handoff2 = activeHandoff(leases.tab.id);
    if (handoff2) leases.endWhere((_, part) => part === "mock" || !handoff2.picks, "the tab was handed to the user");
    const found = await getTab(leases.tab.id);
    if (found) enforceRules(leases, found.url ?? "");
    else leases.endWhere(ALL);
  }
  function onCommit(leases, url) {
    const { tab, setup } = leases;
    enforceRules(leases, url);
    if (hostAt(url) === setup.host) return;
    if (tab.calls === 0 && !ownerOf(tab.id)) leases.endWhere(ALL, "the user took their tab to another site");
    setup.host = hostAt(url);
    setups.save();
  }
  function endForgotten() {
    for (const leases of setupLeases.values()) {
      const { id, calls, lastUsed } = leases.tab;
      const isIdle = calls === 0 && clock.now() - Math.max(lastUsed, leases.startedAt) >= EMULATION_TIMES.usersTab;
      if (isIdle && !ownerOf(id)) leases.endWhere(ALL, "the tab is the user's own, and no agent had used it for long");
    }
  }
  async function failAbandoned2({ tabId, sessionId, pause: pause2 }) {
    await storesLoaded();
    if (!setups.get(tabId)?.mocks.some((mock2) => matchesMock(mock2, pause2.request))) return;
    const failure = { requestId: pause2.requestId, errorReason: "Failed" };
    await sendCommand(tabId, "Fetch.failRequest", failure, sessionId).catch(ignore);
  }
  async function resumeSetups() {
    await rulesLoaded();
    for (const leases of setupLeases.values()) {
      await enforce(leases);
      if (setupLeases.has(leases.tab.id)) leases.reattach();
    }
  }
  function startSetups() {
    void storesLoaded().then(() => {
      for (const [tabId, setup] of setups) {
        const leases = new SetupLeases(tabFor(tabId), setup);
        leases.lapse = "the extension was restarted";
        leases.apply().catch(ignore);
      }
    });
    sessionEnds.add((ended) => {
      for (const leases of setupLeases.values()) leases.endWhere(({ session }) => session === ended);
    });
    onGateChange((change3) => {
      if (change3 !== "question") for (const leases of setupLeases.values()) void enforce(leases);
    });
    browser.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
      const leases = setupLeases.get(tabId);
      if (leases && frameId === 0) onCommit(leases, url);
    });
    abandonedPauses.add(failAbandoned2);
    const onGone = async (tabId) => {
      await storesLoaded();
      setupLeases.get(tabId)?.endWhere(ALL);
      takeSetupNotes(tabId);
    };
    browser.tabs.onRemoved.addListener(onGone);
    browser.tabs.onReplaced.addListener((_, removed) => onGone(removed));
    clock.setInterval(endForgotten, EMULATION_TIMES.idleCheck);
  }

  // assets/src/worker/commands/emulate.ts
  var MAX_MOCKS = 50;
  var MAX_BODY_CHARACTERS = 2e6;
  var askerOf = ({ caller: { session, parent } }) => ({ session, parent });
  async function onSetupTab(call, { tabId }, access, work) {
    const session = sessionOf(call.caller);
    if (access !== "read" && !tabId && !session.current && !lastHandles.has(session.id)) {
      const opened = await openBackgroundTab(call.caller);
      makeCurrent(session, opened);
      await firstPageLoaded(opened);
    }
    return inTab(call, await resolveTab(call.caller, tabId), { access, unattached: access === "read" }, work);
  }
  async function change2(context, edit) {
    const { tab, start } = context;
    const leases = setupLeases.get(tab.id) ?? new SetupLeases(tab, { mocks: [], host: hostAt(urlOf(start)) });
    const before = { emulation: void 0, ...leases.setup };
    Object.assign(leases.setup, edit);
    const applied = leases.apply();
    applied.catch(ignore);
    await context.race(() => applied).catch((error) => {
      if (error instanceof Failure)
        throw new Failure(`The change takes effect when the page answers again. ${error.message}`);
      Object.assign(leases.setup, before);
      (setupLeases.get(tab.id) ?? new SetupLeases(tab, leases.setup)).apply().catch(ignore);
      const cause = /already in effect/.test(messageOf(error)) ? "another tab that shares a process with this one has its own locale or time zone; reset that tab first" : `Chrome refused it: ${messageOf(error)}`;
      throw new Failure(`Nothing was changed, as ${cause}.`);
    });
    return leases;
  }
  var usersTabNotes = ({ tab }) => ownerOf(tab.id) ? [] : ["this is the user's own tab, and they get the same; end it when you are done"];
  async function emulationNotes(context, { viewport, network, locale }) {
    if (!/^(https?|file):/.test(urlOf(context.start)) || context.tab.navigation.unreachable) return [];
    const { layoutWidth, pageWidth, hasServiceWorker } = await new Frame(context).call("conditions");
    const isWider = !!viewport?.device && layoutWidth > viewport.width + 1;
    const notes = [
      isWider && `the page lays itself out ${layoutWidth} px wide, as it has no viewport tag with width=device-width`,
      viewport && pageWidth > layoutWidth + 1 && `the page overflows sideways: it is ${pageWidth} px wide`,
      network && hasServiceWorker && "the page's service worker keeps its own network, so what it fetches still arrives",
      locale && "reload the page if it chose its language when it loaded"
    ];
    return notes.filter((note) => typeof note === "string");
  }
  var emulate = ({ change: wanted, reset: reset2, ...place }, call) => {
    const added = addedBy(wanted);
    const isAdding = settingsOf(added).length > 0;
    return onSetupTab(call, place, isAdding ? "input" : "read", async (context) => {
      const earlier = setups.get(context.tab.id)?.emulation;
      const values = addedBy({ ...reset2 ? {} : earlier?.values, ...wanted });
      const owner = isAdding || !earlier ? askerOf(call) : earlier.owner;
      if (isAdding || earlier && JSON.stringify(values) !== JSON.stringify(earlier.values))
        await change2(context, { emulation: settingsOf(values).length > 0 ? { owner, values } : void 0 });
      const notes = isAdding ? [...await emulationNotes(context, added).catch(() => []), ...usersTabNotes(context)] : [];
      const inForce = setupLeases.get(context.tab.id)?.nameSettings() ?? "";
      return { tab: await context.info(), values, inForce, notes };
    });
  };
  var hasRoute = ({ url, method }, other) => url === other.url && method === other.method;
  async function admitMock(call, { url, response }) {
    const origin = /^https?:\/\/[^/*]+(?=\/|$)/.exec(url)?.[0];
    if (origin) await admitUrl(call, origin, "code");
    const denialReason = response && mockDenialReason(askerOf(call), response, origin);
    if (denialReason) throw new Refusal(`That mock is refused, as ${denialReason}.`);
  }
  function withMock(context, mocks, added) {
    const all = [...mocks.filter((one) => !hasRoute(one, added)), { ...added, owner: askerOf(context.call), hits: 0 }];
    const elsewhere = [...setups].flatMap(([tabId, setup]) => tabId === context.tab.id ? [] : setup.mocks);
    const size = [...all, ...elsewhere].reduce((sum, { response }) => sum + (response?.body.length ?? 0), 0);
    if (all.length > MAX_MOCKS) throw new Failure(`A tab takes ${MAX_MOCKS} mocks; remove some first.`);
    if (size > MAX_BODY_CHARACTERS)
      throw new Failure("The bodies of all mocks may hold 2 million characters; give a shorter one, or remove some.");
    return all;
  }
  function withoutMocks(mocks, { url, method }) {
    const kept3 = mocks.filter((one) => url && one.url !== url || method && one.method !== method);
    if (url === void 0 || kept3.length < mocks.length) return kept3;
    const known2 = mocks.length > 0 ? `It has ${mocks.map(formatRoute).join(", ")}.` : "It has none.";
    throw new Failure(`The tab has no mock for ${formatRoute({ url, method })}. ${known2}`);
  }
  async function mockNotes(context) {
    const conditions = await new Frame(context).call("conditions").catch(ignore);
    const bypassed = conditions?.hasServiceWorker ? ["the page's service worker is bypassed while there are mocks"] : [];
    return [...bypassed, ...usersTabNotes(context)];
  }
  var mock = ({ add, remove, ...place }, call) => onSetupTab(call, place, add ? "code" : "read", async (context) => {
    if (add) await admitMock(call, add);
    const before = setups.get(context.tab.id)?.mocks ?? [];
    const mocks = add ? withMock(context, before, add) : remove ? withoutMocks(before, remove) : before;
    if (add || mocks.length < before.length) await change2(context, { mocks });
    return {
      tab: await context.info(),
      mocks: mocks.map(listed),
      removed: remove ? before.filter((one) => !mocks.includes(one)).map(listed) : [],
      notes: add && before.length === 0 ? await mockNotes(context) : []
    };
  });

  // assets/src/worker/actions/observe.ts
  function startObserving(context) {
    const action = new Action(context);
    action.start();
    action.end();
    followWrites(context);
    return action;
  }
  async function observedEffects(action) {
    return timeLeft(action.context.call) > WAIT_TIMES.patience.effect ? effectsOf(action, "no-wait") : { events: [] };
  }

  // assets/src/worker/commands/expect.ts
  var checkpoints = /* @__PURE__ */ new WeakMap();
  async function readTexts(context, since) {
    const { values } = await acrossFrames(new Frame(context), async (frame) => {
      const own = await frame.call("shownTexts", clock.now() - since);
      return frame.isPdf ? { ...own, text: foldCase((await readPdf(frame, glanceMs(frame))).text), frames: [] } : own;
    });
    const all = (part) => values.map((value) => value[part]).join("\n");
    return {
      text: all("text"),
      messages: all("messages"),
      written: all("written"),
      isBusy: values.some(({ isBusy }) => isBusy)
    };
  }
  var checkpoint = (params, call) => onTab(call, params, { access: "read", skipsQueue: true }, async (context) => {
    const { tab, start } = context;
    const text = tab.dialog ? void 0 : (await readTexts(context, clock.now())).text;
    const id = crypto.randomUUID();
    checkpoints.set(tab, { id, at: clock.now(), url: urlOf(start), commits: tab.commits, text });
    return { id, tab: handleOf(tab.id) };
  });
  async function findText(context, value, since, before) {
    const { tab } = context;
    const met = { met: `the page said ${quote(value)}` };
    const timesIn = (text2 = "") => Math.max(timesSaid(foldCase(value), text2), timesSaid(foldCase(value), withoutPictures(text2)));
    const dialog2 = tab.dialog || tab.lastDialog?.kind === "alert" ? tab.lastDialog : void 0;
    if (dialog2 && dialog2.at >= since && timesIn(foldCase(dialog2.message)) > 0) return met;
    if (tab.dialog) return { miss: "a dialog is open that says something else" };
    const { text, messages, written, isBusy } = await readTexts(context, since);
    const wasWritten = timesIn(written) > 0;
    const wasUnread = before && before.text === void 0 && !wasWritten && tab.commits === before.commits;
    const earlier = timesIn(wasUnread ? text : before?.text);
    const isRepeated = timesIn(messages) > 0 && (wasWritten || tab.commits !== before?.commits);
    if (timesIn(text) > earlier || wasWritten && earlier === 0 || isRepeated) return met;
    return { miss: timesIn(text) > 0 ? "it was there before" : "the page does not show it", isBusy };
  }
  async function findUrl({ tab }, value, before) {
    const now = await getTab(tab.id);
    const url = now?.url ?? "";
    if (!matchesGlob(url, value)) return { miss: `the tab is at ${shownUrl(url)}` };
    const page = tab.topRequest;
    const isPosted = before && page?.method === "POST" && page.started >= before.at;
    if (isPosted && matchesGlob(before.url, value) && withoutQuery(before.url) === withoutQuery(url))
      return { miss: "the form came back at the address that it had before" };
    const hasMoved = url !== before?.url || tab.commits !== before.commits;
    return hasMoved ? { met: `the tab went to ${shownUrl(url)}` } : { miss: "the tab was there before" };
  }
  function findRequest({ tab }, value, since) {
    const sent2 = tab.network.all().filter(({ started, background }) => started >= since && !background);
    const answers = answersTo(value, sent2);
    if (answers.some(({ isMocked }) => isMocked)) return { miss: "a mock answered it, so no server got it" };
    const refused = answers.find(({ failed, status: status2 }) => failed || Number(status2) >= 400);
    if (refused) {
      const { status: status2 } = refused;
      return { miss: `it ended with ${status2}${Number(status2) < 400 ? " and an error" : ""}` };
    }
    if (answers.some((one) => tab.network.isUnderWay(one)))
      return { miss: "it has not been answered in full", isBusy: true };
    const { status } = answers.at(-1) ?? {};
    if (status === void 0) return { miss: "no such request was sent" };
    return Number(status) < 400 ? { met: `${value} got ${status}` } : { miss: `it ended with ${status}` };
  }
  function checkpointOf({ tab }, { checkpoint: id }) {
    if (id === void 0) return void 0;
    const before = checkpoints.get(tab);
    if (before && before.id === id) return before;
    throw new Failure(
      "The extension has lost how the page was before the step, so its outcome is unknown. Look at the page."
    );
  }
  var expect = (params, call) => onTab(call, params, { access: "read" }, async (context) => {
    const { kind, value, waitsInFull } = params;
    const { tab } = context;
    const before = checkpointOf(context, params);
    const since = before?.at ?? tab.navigatedAt;
    const action = startObserving(context);
    const wanted = `Expected the step before to cause the ${kind === "url" ? "address" : kind} ${quote(value)}`;
    call.wordTimeout = () => `${wanted}, but the page did not tell in time, so the outcome is unknown.`;
    let busyAt = clock.now();
    let isAtWork = false;
    const look = async () => {
      await awaitAnswers(context);
      const finding2 = await (kind === "request" ? findRequest(context, value, since) : kind === "url" ? findUrl(context, value, before) : findText(context, value, since, before).catch(ignorePageGone));
      const isBusy = !finding2 || "miss" in finding2 && finding2.isBusy;
      isAtWork = isBusy || tab.pendingNavigation !== void 0 || tab.network.isLoading(since);
      if (isAtWork) busyAt = clock.now();
      return finding2 ?? { miss: "the page is still loading" };
    };
    const isOver = (finding2) => "met" in finding2 || !!tab.dialog || hasHeldWrites(tab.id) && timeLeft(call) <= HOLD_TIMES.wrapUp || timeLeft(call) < WAIT_TIMES.patience.effect || !waitsInFull && clock.now() - busyAt > EXPECT_TIMES.rest;
    const finding = await context.poll(look, isOver, Infinity, FRAME_TIMES.retry);
    const isStillBusy = !tab.dialog && (waitsInFull ? isAtWork : clock.now() - busyAt < EXPECT_TIMES.rest);
    const effects = tab.dialog ? { events: [] } : await observedEffects(action);
    if ("met" in finding) return receiptOf(action, effects, { status: "delivered", done: [finding.met] });
    const reason = `${wanted}, but ${finding.miss}.${isStillBusy ? " The page is still at work, so the outcome is unknown." : ""}`;
    return receiptOf(action, effects, { status: isStillBusy ? "unknown" : "not-delivered", done: [], reason });
  });

  // assets/src/worker/actions/extract/overlap.ts
  var SAME_PLACE_PX = 2;
  var textOf4 = (row) => JSON.stringify(row.cells);
  var distance = (a, b) => Math.abs(a.y - b.y) + Math.abs(a.x - b.x);
  function offsetOf(before, now) {
    const [old, fresh] = [before.map(textOf4), now.map(textOf4)];
    const pair = (offset) => [before[Math.max(offset, 0)], now[Math.max(-offset, 0)]];
    const agrees = (offset) => {
      const shared = fresh.flatMap((text, at) => old[at + offset] === void 0 ? [] : [old[at + offset] === text]);
      return 2 * shared.filter(Boolean).length >= shared.length;
    };
    const offsets = Array.from({ length: old.length + fresh.length - 1 }, (_, at) => at - fresh.length + 1).sort(
      (a, b) => distance(...pair(a)) - distance(...pair(b))
    );
    const inPlace = offsets.filter((offset) => distance(...pair(offset)) <= SAME_PLACE_PX);
    const startsAlike = (offset) => [0, 1].some((at) => old[Math.max(offset, 0) + at] === (fresh[Math.max(-offset, 0) + at] ?? ""));
    const hasSameKey = (offset) => new Set(pair(offset).map(({ cells }) => cells[0]?.[1])).size === 1;
    return inPlace.find(agrees) ?? offsets.find((offset) => startsAlike(offset) && agrees(offset)) ?? inPlace.find(hasSameKey);
  }
  var Overlap = class {
    /** Two readings had no row in common, so some may lie between them. */
    lostTrack = false;
    before = [];
    indexes = /* @__PURE__ */ new Set();
    /** With `mayBeEarlier`, rows that share none with the last ones are taken to have been read before those. */
    newIn(now, mayBeEarlier = false) {
      if (now.length === 0) return [];
      const isNumbered = new Set(now.flatMap(({ index }) => index ?? [])).size === now.length;
      const fresh = isNumbered ? now.filter(({ index }) => !this.indexes.has(index)) : this.afterOverlap(now, mayBeEarlier);
      for (const { index } of fresh) this.indexes.add(index);
      if (fresh.length > 0) this.before = now;
      return fresh;
    }
    afterOverlap(now, mayBeEarlier) {
      const { before } = this;
      if (before.every((row, at) => row === now[at])) return now.slice(before.length);
      const offset = offsetOf(before, now);
      if (offset === void 0 && mayBeEarlier) return [];
      this.lostTrack ||= offset === void 0;
      return offset === void 0 ? now : now.slice(before.length - offset);
    }
  };

  // assets/src/worker/actions/extract/by-scrolling.ts
  var REVISITED_SCREENS = 8;
  async function whileInView({ within: within2 }, point, work) {
    if (!within2) return work();
    try {
      await whileInView(within2.parent, await within2.parent.call("showFrame", within2.id, point), work);
    } finally {
      await within2.parent.call("scrollBackFromFrame").catch(ignore);
    }
  }
  async function revisitEnd({ frame }, collector) {
    await frame.call("scrollListBy", -REVISITED_SCREENS);
    for (let screen = 1; screen < REVISITED_SCREENS; screen++) {
      collector.checkLimits();
      await frame.call("scrollListBy", 1);
    }
  }
  async function scrollThrough(reader, collector, take, grows) {
    const { frame } = reader;
    const work = () => scrollAndTake(reader, collector, take, grows);
    return frame.within ? whileInView(frame, await frame.call("listEdge"), work) : work();
  }
  async function scrollAndTake(reader, collector, take, grows) {
    const overlap = new Overlap();
    let taken = 0;
    let takenAtRevisit;
    let since = clock.now();
    const takeNew = async () => {
      const fresh = overlap.newIn(await reader.read(true), taken === takenAtRevisit);
      taken += fresh.length;
      take(fresh);
      return fresh.length > 0;
    };
    const isBusy = () => reader.state.busy || collector.isLoading(since - EXTRACT_TIMES.moreRows);
    const [first] = reader.rows;
    const { from, moved } = await reader.frame.call("scrollList", 0);
    try {
      const isAtTop = async () => {
        const [top] = await reader.read(true);
        return !!top && (top.y < (first?.y ?? 0) || top.y < from);
      };
      if (moved) await collector.poll(isAtTop, isBusy, EXTRACT_TIMES.render);
      await takeNew();
      for (let grew = true, seemsEnded = false, hasSkipped = false; ; ) {
        collector.checkLimits();
        if (grew) since = clock.now();
        const { atEnd, moved: moved2, skipped } = await reader.frame.call("scrollList");
        hasSkipped ||= skipped;
        if (seemsEnded && !moved2) break;
        const isLast = atEnd || !moved2;
        const isWhole = reader.state.total !== void 0 && taken >= reader.state.total;
        const expectsMore = isLast ? grows && !isWhole : grew || seemsEnded;
        grew = await collector.poll(takeNew, isBusy, expectsMore ? EXTRACT_TIMES.moreRows : EXTRACT_TIMES.render);
        if (!grew && (seemsEnded || isLast && !grows)) break;
        seemsEnded = !grew && isLast;
        if (!seemsEnded || !hasSkipped || isWhole || taken === takenAtRevisit) continue;
        takenAtRevisit = taken;
        seemsEnded = false;
        await revisitEnd(reader, collector);
      }
      if (grows) collector.checkRequests(since);
    } finally {
      if (overlap.lostTrack)
        collector.notes.add("the list jumped while it was scrolled, so rows may be missing or doubled");
      await reader.frame.call("scrollList", from).catch(ignore);
    }
  }

  // assets/src/worker/actions/extract/collector.ts
  var ROWS_PER_EVENT = 2e3;
  var LikelyEnd = class extends Failure {
  };
  var Collector = class {
    constructor(context, maxRows) {
      this.context = context;
      this.maxRows = maxRows;
    }
    context;
    maxRows;
    rows = 0;
    pages = 1;
    notes = /* @__PURE__ */ new Set();
    /** Throws if there are more rows than `maxRows` allows. */
    add = (rows) => {
      const taken = rows.slice(0, this.maxRows - this.rows).map(({ cells }) => cells);
      this.rows += taken.length;
      for (let at = 0; at < taken.length; at += ROWS_PER_EVENT)
        this.context.call.emit({ type: "rows", rows: taken.slice(at, at + ROWS_PER_EVENT), page: this.pages });
      if (taken.length < rows.length) this.checkLimits();
    };
    /** Throws if `maxRows` or the deadline allows no more rows. */
    checkLimits() {
      if (this.rows >= this.maxRows) throw new Failure(`maxRows (${this.maxRows}) was reached`);
      this.checkTime();
    }
    checkTime() {
      if (clock.now() > this.context.call.deadline - EXTRACT_TIMES.closing)
        throw new Failure("the time ran out; a larger timeout (ms) gets more");
    }
    isLoading(since) {
      const { tab } = this.context;
      const all = tab.network.all();
      const isBatch = (one) => one.background && !one.ended && one.started >= since && !all.some((other) => other !== one && other.url === one.url);
      return tab.pendingNavigation !== void 0 || tab.network.isLoading(since) || all.some(isBatch);
    }
    /** Repeats `look` until it gives something, or until the page has been idle for `idleMs`. */
    poll(look, isBusy, idleMs) {
      const start = clock.now();
      let busyAt = start;
      const hasTime = () => {
        this.checkTime();
        if (isBusy() && clock.now() < start + EXTRACT_TIMES.busy) busyAt = clock.now();
        return clock.now() < busyAt + idleMs;
      };
      return pollWith({ hasTime, pause: () => this.context.pause(EXTRACT_TIMES.poll) }, look, Boolean);
    }
    /** The requests that may have brought rows. */
    requests(since) {
      return this.context.tab.network.since(since).filter(({ type: type2 }) => /XHR|Fetch|Document/.test(type2));
    }
    /** Throws if a request failed or hangs: a list that stops growing after that has not come to its end. */
    checkRequests(since) {
      const { network } = this.context.tab;
      const hasFailed = ({ failed, status }) => failed || !(Number(status) < 400 || /cancelled|unknown|BY_CLIENT/.test(`${status}`));
      const isFailedBatch = ({ failed, started, callSite, type: type2 }) => !!failed && started >= since && network.all().some((other) => other.callSite === callSite && other.type === type2 && !hasFailed(other));
      const request2 = this.requests(since).find(hasFailed) ?? network.all().find(isFailedBatch);
      const event = request2 && requestEvent(request2, Number(request2.status) < 400 ? "then failed" : void 0);
      if (event) throw new Failure(`no more rows came after ${event.method} ${event.url} ${event.status}`);
    }
  };

  // assets/src/worker/actions/extract/page-turn.ts
  function evidenceOfTurn(before, after, requested) {
    if (before.position && after.position) return before.position === after.position ? void 0 : "pager";
    const moved = before.url.replace(/#!?$/, "") !== after.url.replace(/#!?$/, "");
    if (moved && after.redrawn) return "address";
    return moved || after.redrawn || requested ? "activity" : void 0;
  }
  var MAX_EQUAL_PAGES = { pager: 10, address: 3, activity: 3 };

  // assets/src/worker/actions/extract/by-clicking.ts
  var textsOf2 = (rows) => rows.map(textOf4).join("\n");
  var extendsRows = (rows, previous) => rows.length > previous.length && 2 * previous.filter((row, at) => textOf4(row) === textOf4(rows[at])).length > previous.length;
  function noNewRows({ rows }, { pages }) {
    if (rows.length === 0) return new Failure("a click on next brought a page without the list; that may be the end");
    return new (pages > 1 ? LikelyEnd : Failure)("a click on next brought no other rows; that may be the end");
  }
  async function waitForRows(reader, collector, before, since) {
    let last = before;
    let changedAt = 0;
    const hasSettled = async () => {
      const now = textsOf2(await reader.read());
      const isStill = now === last;
      if (!isStill) changedAt = clock.now();
      last = now;
      const isLoading2 = collector.isLoading(since) && clock.now() <= changedAt + EXTRACT_TIMES.requestAfterRows;
      return isStill && now !== before && now !== "" && !isLoading2;
    };
    await collector.poll(hasSettled, () => reader.state.busy || collector.isLoading(since), EXTRACT_TIMES.nextPage);
    return last !== before && last !== "";
  }
  async function readPage(reader, collector, previous, add) {
    const page = [];
    let passed;
    const take = (rows) => {
      for (const row of rows) page.push(row);
      if (page.length <= previous.length) return;
      passed ??= extendsRows(page, previous) ? previous.length : 0;
      add(page.slice(passed));
      passed = page.length;
    };
    if (reader.state.partial) await scrollThrough(reader, collector, take, false);
    else take(reader.rows);
    if (passed === void 0) add(page);
    return page;
  }
  async function clickThrough(reader, collector, pager) {
    const pagesRead = /* @__PURE__ */ new Set();
    const equalPages = [];
    const addEqualPages = () => {
      for (const rows of equalPages.splice(0)) {
        collector.notes.add(`page ${++collector.pages} looked the same as the page before it, and its rows are included`);
        collector.add(rows);
      }
    };
    let evidence;
    let appends = false;
    let previous = [];
    for (; ; ) {
      pagesRead.add(textsOf2(reader.rows));
      const parts = [];
      previous = await readPage(reader, collector, previous, evidence ? (rows) => parts.push(rows) : collector.add);
      if (evidence) equalPages.push(parts.flat());
      collector.checkLimits();
      const next = await pager.waitForNext();
      if (typeof next === "string") {
        if (evidence === "activity") throw noNewRows(reader, collector);
        addEqualPages();
        return next;
      }
      const before = await reader.read();
      const stateBefore = await reader.pagingState();
      const since = await pager.click(next);
      const changed = await waitForRows(reader, collector, textsOf2(before), since);
      const isEqual = withoutClocks(textsOf2(reader.rows)) === withoutClocks(textsOf2(before));
      const state2 = isEqual && !appends && await reader.pagingState();
      const requested = collector.requests(since).length > 0;
      const found = stateBefore && state2 ? evidenceOfTurn(stateBefore, state2, requested) : void 0;
      if (changed && (!isEqual || found === "pager" || found === "address")) {
        appends = extendsRows(reader.rows, before);
        if (appends) equalPages.length = 0;
        addEqualPages();
        if (pagesRead.has(textsOf2(reader.rows))) return "next led back to a page that was already read";
        evidence = void 0;
        collector.pages++;
        continue;
      }
      collector.checkRequests(since);
      if (!found && evidence === "pager") addEqualPages();
      if (!found || equalPages.length >= MAX_EQUAL_PAGES[found]) throw noNewRows(reader, collector);
      evidence = found;
    }
  }

  // assets/src/worker/actions/extract/pager.ts
  var Pager = class {
    constructor(action, collector, target) {
      this.action = action;
      this.collector = collector;
      this.target = target;
    }
    action;
    collector;
    target;
    clicks = 0;
    clickedAt = clock.now();
    locator;
    /** Only a CSS selector is searched for again: on the last page, the word "Next" might match a row. */
    async find() {
      const { context } = this.collector;
      if (this.locator) {
        for (const frame of await allFrames(new Frame(context))) {
          const id = await frame.call("findNext", this.locator, this.clicks);
          if (id !== null) return { frame, id };
        }
        return void 0;
      }
      const { ref, css } = parseTarget(this.target);
      const matches = ref === void 0 ? (await findAll(context, this.target)).matches : [await locate(context, this.target)];
      const locators = await Promise.all(matches.map(({ frame, id }) => frame.call("locatorOfNext", id)));
      if (new Set(locators.map(({ name }) => name)).size > 1) return locate(context, this.target);
      if (!css) this.locator = locators[0];
      return matches[0];
    }
    /** The control once it can be clicked, or else how the list ended. */
    async waitForNext() {
      const { collector } = this;
      let state2;
      const findReady = async () => {
        state2 = void 0;
        const next2 = await this.find();
        state2 = next2 ? await next2.frame.call("stateOfNext", next2.id) : "unmatched";
        return state2 === "ready" ? next2 : void 0;
      };
      const isBusy = () => collector.isLoading(this.clickedAt);
      const next = await collector.poll(() => findReady().catch(ignorePageGone), isBusy, EXTRACT_TIMES.nextControl);
      if (next) return next;
      if (!state2) throw new PageGone();
      if (this.clicks === 0 && state2 === "unmatched")
        throw new LikelyEnd(`nothing matches next (${this.target}); is this the only page?`);
      return state2 === "disabled" ? "the next control is disabled" : "the last page has no next control";
    }
    /** Returns when the click began. */
    async click(next) {
      const { action } = this;
      this.clickedAt = clock.now();
      await click(action, next, {}, "clicked").catch((error) => {
        if (!(error instanceof PageGone) || !action.progress.inFlight?.hasArrived) throw error;
      });
      action.abandon();
      this.clicks++;
      return this.clickedAt;
    }
  };

  // assets/src/worker/actions/extract/reader.ts
  var NO_LIST = { unchanged: 0, rows: [], busy: true, partial: false, footer: "" };
  var Reader = class {
    constructor(frame, plan2) {
      this.frame = frame;
      this.plan = plan2;
    }
    frame;
    plan;
    /** As of the last reading. */
    rows = [];
    state = NO_LIST;
    isFrameGone = false;
    async readIn(frame, scrolling) {
      const reading = await frame.call("readRows", this.plan, scrolling);
      this.plan.names = reading.names;
      this.state = reading;
      this.rows = [...this.rows.slice(0, reading.unchanged), ...reading.rows];
      return this.rows;
    }
    /** Gives no rows while the list is not there. After a navigation it looks for the list in the new documents. */
    async read(scrolling = false) {
      try {
        if (!this.isFrameGone) return await this.readIn(this.frame, scrolling);
        const top = new Frame(this.frame.context);
        for (const frame of this.frame.within ? (await allFrames(top)).slice(1) : [top]) {
          if ((await this.readIn(frame, scrolling)).length === 0) continue;
          Object.assign(this, { frame, isFrameGone: false });
          break;
        }
      } catch (error) {
        if (!(error instanceof PageGone)) throw error;
        Object.assign(this, { isFrameGone: true, rows: [], state: NO_LIST });
      }
      return this.rows;
    }
    pagingState() {
      return this.frame.call("pagingState", this.plan.source).catch(ignorePageGone);
    }
  };
  async function bestIn(top, fields) {
    const { values: choices } = await acrossFrames(top, async (frame) => ({
      choice: await frame.call("chooseList", void 0, fields),
      // The viewer's thumbnails are no rows of the document.
      frames: frame.isPdf ? [] : await frame.call("frameIds")
    }));
    if (top.isPdf)
      throw new Failure(
        "This is a PDF, which has no rows to extract; browser_read gives a line for each row of a table."
      );
    const [best] = choices.flatMap(({ choice, frame }) => choice && "plan" in choice ? { ...choice, frame } : []).sort((a, b) => b.score - a.score);
    return best ?? foundIn(top, choices.find(({ choice }) => choice)?.choice);
  }
  function foundIn(frame, choice) {
    if (choice && "refusal" in choice) throw new Failure(choice.refusal);
    return choice ? { ...choice, frame } : void 0;
  }
  async function chooseAt(context, target, fields) {
    const locator = parseTarget(target);
    const css = locator.within ? void 0 : locator.css;
    const asRows = async (frame2) => css ? foundIn(frame2, await frame2.call("chooseList", css, fields)) : void 0;
    const [first, second] = css ? (await findAll(context, target)).matches : [];
    const rows = first && second && await asRows(first.frame);
    if (rows) return rows;
    const { frame, id } = await locateToRead(context, target);
    if ((await frame.call("identify", id)).isFrame) return bestIn(await frame.child(id), fields);
    return foundIn(frame, await frame.call("chooseList", id, fields)) ?? asRows(frame);
  }
  async function openList(context, { target, fields }) {
    const found = target ? await chooseAt(context, target, fields) : await bestIn(new Frame(context), fields);
    if (found) return { reader: new Reader(found.frame, found.plan), others: found.others };
    throw new Failure(
      `${target ?? "The page"} shows no ${fields ? "rows with those fields" : "table and no repeated items"}. If it is still loading, use browser_wait; else give a selector for the rows as target, or use browser_read.`
    );
  }

  // assets/src/worker/commands/extract.ts
  async function follow2(reader, collector, next) {
    const rows = await reader.read();
    if (next === void 0) return void collector.add(rows);
    if (next === "scroll")
      return scrollThrough(reader, collector, collector.add, true).then(() => "scrolling brought no more");
    return withAction(collector.context, async (action) => {
      const pager = new Pager(action, collector, next);
      await pager.find();
      return clickThrough(reader, collector, pager);
    });
  }
  var extract = (params, call) => {
    const { target, next, maxRows } = params;
    const access = next === void 0 || next === "scroll" ? "read" : "input";
    return onTab(call, params, { access, targets: [target, next] }, async (context) => {
      const { reader, others } = await openList(context, params);
      await reader.frame.admit(access);
      const collector = new Collector(context, maxRows);
      const { notes } = collector;
      const ending = await follow2(reader, collector, next).then(
        (ended) => ({ ended }),
        (error) => {
          if (!(error instanceof Failure) || collector.rows === 0) throw error;
          return { stopped: error.message, isLikelyEnd: error instanceof LikelyEnd };
        }
      );
      const { total = 0, partial, footer, busy: busy2 } = reader.state;
      if ("ended" in ending && total > collector.rows) notes.add(`the grid says that it has ${count(total, "rows")}`);
      if (!next && (partial || total > collector.rows))
        notes.add("the list may have more rows than it renders; next=scroll reads them");
      if (!next && busy2) notes.add(STILL_LOADING);
      if (footer) notes.add(`the footer is not among the rows: ${quote(footer)}`);
      if (!target && others.length > 0) notes.add(`other tables, to give as target: ${others.join(" ")}`);
      if (next)
        await withListeners(reader.frame, () => reader.frame.call("takeChanges", crypto.randomUUID())).catch(ignore);
      return { ...ending, notes: [...notes] };
    });
  };

  // assets/src/worker/policy/redirects.ts
  var accessFor = (method) => method === "GET" || method === "HEAD" ? "read" : "input";
  function requestRefusal(asker, { frames }, { url, method }, subject) {
    const isReviewed = (address) => answerFor(asker, address) === "review";
    const access = accessFor(method);
    if (access === "read" || !isReviewed(url) || frames.topAddresses().some(isReviewed))
      return siteRefusal(asker, url, access, subject);
    return new Refusal(
      `${subject} is on a site where the user chose "Show me each submission"; send it from a tab on that site.`
    );
  }
  async function guardRedirects(asker, tab, url, send2) {
    if (!hasLimits()) return send2();
    const { interception } = tab.attachment.session();
    const hops = /* @__PURE__ */ new Set();
    let refusal;
    const guard = {
      offer({ method, params }) {
        if (method !== "Fetch.requestPaused") return false;
        const { requestId, redirectedRequestId, request: request2 } = params;
        if (request2.url !== withoutFragment(url) && !hops.has(redirectedRequestId)) return false;
        hops.add(requestId);
        const refused = requestRefusal(asker, tab, request2, "The address that it redirects to");
        if (!refused) return false;
        refusal = refused;
        interception.handle(guard, "Fetch.failRequest", { requestId, errorReason: "BlockedByClient" }).catch(ignore);
        return true;
      }
    };
    try {
      await interception.enable(guard, { patterns: [{ resourceType: "XHR" }, { resourceType: "Fetch" }] });
      const value = await send2();
      if (refusal) throw refusal;
      return value;
    } finally {
      await interception.disable(guard).catch(ignore);
    }
  }

  // assets/src/worker/commands/fetch.ts
  var heldTransfers = /* @__PURE__ */ new WeakMap();
  function checkHeld(context) {
    const { status, lines = [] } = heldOutcome(context, "Make the same call again to go on waiting: that sends nothing twice.") ?? {};
    if (status && status !== "sent") throw new Failure(lines.join("\n"));
  }
  async function awaitHead(frame, start) {
    const { context } = frame;
    const id = await start();
    for (; ; ) {
      if (awaitsAnswers(context)) {
        heldTransfers.set(context.tab, { key: frame.key, id });
        await frame.call("keepTransfer", id, 2 * HOLD_TIMES.unanswered);
        if (!await awaitAnswers(context)) checkHeld(context);
      }
      const first = await frame.call("pullTransfer", id, holds.has(context.tab.id) ? FRAME_TIMES.retry : void 0);
      if (first.done && !first.head) checkHeld(context);
      if (first.head || first.done) return { id, first };
    }
  }
  async function send(frame, request2, credentials, heldId) {
    const { context } = frame;
    const since = clock.now();
    context.call.hasActed = true;
    const { id, first } = await guardRedirects(
      context.call.caller,
      context.tab,
      request2.url,
      () => awaitHead(frame, async () => heldId ?? frame.call("startTransfer", request2, credentials))
    );
    if (first.head?.url.startsWith("http"))
      await admitUrl(context.call, first.head.url, "read", "The address that answered");
    const own = () => context.tab.network.since(since).filter(({ type: type2 }) => type2 === "Fetch");
    const failed = () => own().filter(({ status }) => typeof status === "string" && status !== "pending").sort((a, b) => Number(b.url === request2.url) - Number(a.url === request2.url))[0];
    if (!first.head) await context.until(() => failed() !== void 0, ACTION_TIMES.cause);
    const stopped = first.head ? void 0 : failed();
    if (stopped?.status === "net::ERR_BLOCKED_BY_CLIENT") {
      await admitUrl(context.call, stopped.url, accessFor(stopped.method), "The address that it redirects to");
    }
    for (const event of context.tab.takeEvents()) if (event.type !== "request") context.tab.report(event);
    const addresses = [request2.url, first.head?.url].map((url) => url && withoutFragment(url));
    const isMocked = context.tab.network.mocked.since(since).some((url) => addresses.includes(url));
    return { id, first, isMocked, cause: first.head ? void 0 : String(failed()?.status ?? first.error) };
  }
  function pieceOf({ base64, done, error }, frame, id) {
    if (error) throw new Failure(`The response broke off before its end (${error}); fetch again.`);
    return { base64, more: done ? void 0 : { tabId: frame.context.lastInfo.tab, key: frame.key, id } };
  }
  function wordGone(error) {
    throw error instanceof PageGone ? new Failure("The tab went to another page, which ended the transfer. The request may have been received.") : error;
  }
  var fetchStart = ({ tabId, ...given }, call) => {
    const access = accessFor(given.method);
    const isSafe = access === "read";
    return onTab(call, { tabId }, { access }, async (context) => {
      const frame = new Frame(context);
      const request2 = { ...given, url: await frame.call("checkRequest", given) };
      if (!request2.url.startsWith("data:")) await admitUrl(call, request2.url, access);
      const refusal = request2.url.startsWith("http") && requestRefusal(call.caller, context.tab, request2, "That address");
      if (refusal) throw refusal;
      const held = !isSafe && await isRepeatedCall(context) ? heldTransfers.get(context.tab) : void 0;
      frame.key = held?.key ?? frame.key;
      let sent2 = await send(frame, request2, "include", held?.id).catch(wordGone);
      if (sent2.first.head) heldOutcome(context);
      const anonymous = sent2.cause === BLOCKED_BY_CORS && isSafe;
      if (anonymous) sent2 = await send(frame, request2, "same-origin").catch(wordGone);
      const { head } = sent2.first;
      const what = `${given.method} ${shownUrl(request2.url)}`;
      if (sent2.cause === BLOCKED_BY_CORS) {
        throw new Failure(
          `${what} was blocked by CORS: its server does not let this tab's origin read it${isSafe ? "" : ", though it may have received the request"}. Fetch it from a tab on that site.`
        );
      }
      if (!head)
        throw new Failure(
          `${what} got no response (${sent2.cause}); ${sent2.isMocked ? "a mock failed it" : "check the address"}.`
        );
      return {
        ...pieceOf(sent2.first, frame, sent2.id),
        status: head.status,
        statusText: head.statusText,
        headers: maskHeaders(head.headers),
        redirectedTo: head.url && head.url !== withoutFragment(request2.url) ? shownUrl(head.url) : void 0,
        anonymous,
        isMocked: sent2.isMocked || void 0,
        needsMask: hasTypedSecrets()
      };
    });
  };
  var fetchMore = ({ tabId, key, id, stop }, call) => onTab(call, { tabId }, { access: "read", skipsQueue: true }, async (context) => {
    const frame = Object.assign(new Frame(context), { key });
    if (!stop) return pieceOf(await frame.call("pullTransfer", id).catch(wordGone), frame, id);
    await frame.call("endTransfer", id).catch(ignore);
    return { base64: "" };
  });

  // assets/src/worker/actions/fill/recheck.ts
  function wordNow({ field, value }, reading) {
    if (field.kind === "toggle") return `is ${reading.checked ? "checked" : "unchecked"}`;
    const isDrawn = reading.value === "" && reading.choices.length > 0;
    return `holds ${isDrawn ? quote(shorten(reading.choices.join(", "), 120)) : wordHeld(reading, value)}`;
  }
  async function findUndone(action, written) {
    const { context } = action;
    const latest = new Map(written.map((write) => [`${write.frame.key} ${write.field.id}`, write]));
    const checked = [...latest.values()].filter(({ holds: holds4 }) => holds4);
    const deferredAt = Math.max(0, ...checked.map((write) => write.deferredAt ?? 0));
    await context.until(() => clock.now() >= deferredAt + FIELD_TIMES.debounce, FIELD_TIMES.debounce);
    const { network } = context.tab;
    const responses = () => context.until(() => !network.isLoading(action.startedAt), WAIT_TIMES.requestAfterResult);
    await responses();
    const undone = [];
    for (const writes of Map.groupBy(checked, ({ frame }) => frame.key).values()) {
      const fields = writes.map(({ field }) => ({ id: field.id, withChoices: field.kind === "choice" }));
      const read2 = async () => await writes[0]?.frame.call("readAgain", fields) ?? [];
      const known2 = network.since(action.startedAt).length;
      let readings = await read2();
      if (network.since(action.startedAt).length > known2) readings = await responses().then(read2);
      for (const [at, write] of writes.entries()) {
        const reading = readings[at];
        if (!reading || write.holds?.(reading)) continue;
        action.retract(write.line);
        undone.push(`${write.field.label} was set, but the page then changed it: it ${wordNow(write, reading)}`);
      }
    }
    return undone;
  }
  async function recheck2(action, written, submits) {
    try {
      const undone = await findUndone(action, written);
      if (undone.length > 0) throw new Failure(undone.join("\n"));
      const last = written.at(-1);
      if (last?.refocuses) await last.frame.call("refocus", last.focusId ?? last.field.id);
      const doubtful = submits && written.find(({ isInDoubt }) => isInDoubt);
      if (doubtful)
        throw new Failure(
          `${doubtful.field.label} may be read as another number; write it without the dot, or if the dot is right, submit with browser_click or browser_press`
        );
    } catch (error) {
      if (submits || !(error instanceof Interruption)) throw error;
    }
  }

  // assets/src/worker/commands/fill.ts
  async function submitFrom({ action, frame, field, focusId = field.id }) {
    const isCell = field.kind === "cell";
    const button = await frame.call("submitButton", focusId, isCell);
    if (button !== null) return clickSubmit(action, { frame, id: button });
    if (isCell) return action.context.tab.note("the cell's edit was ended, and no button of a form was clicked");
    await takeFocus(action, frame, focusId, field.label);
    action.announce({ kind: "key", control: field.control, detail: "Enter" });
    await pressIn(action, frame, "Enter", "pressed Enter");
  }
  var wordLeft = (fields, submit) => [fields > 0 && count(fields, "more fields"), submit && "the submit"].filter(Boolean).join(" and ");
  async function fillAll(action, { fields, submit = false }) {
    const { context } = action;
    const written = [];
    for (const [at, field] of fields.entries()) {
      const left = fields.length - at - 1;
      await withRemaining(wordLeft(left, submit), async () => {
        const end = waitEnd(context.call, FRAME_TIMES.target);
        const located = await locate(context, field.target, end);
        const submits = submit && left === 0;
        const isLast = !submit && left === 0;
        written.push(
          "secret" in field ? await fillSecret(action, located, { ...field.secret, at }, submits, end) : await finishWrite({ ...await beginWrite(action, located, field.value, submits, end), isLast })
        );
      });
      context.call.notes?.fields.push({ isSecret: written[at]?.field.before.secret === true });
    }
    await withRemaining(wordLeft(0, submit), () => recheck2(action, written, submit));
    const last = written.at(-1);
    if (!submit || !last) return;
    await submitFrom(last);
  }
  var fill = (params, call) => onTab(
    call,
    { tabId: params.tabId },
    { access: "input", targets: params.fields.map(({ target }) => target) },
    (context) => act(context, (action) => fillAll(action, params))
  );

  // assets/src/shared/diff.ts
  var MAX_WHOLE_RECORD = 300;
  var MAX_MOVES = 3;
  var NEW_ORDER_LINES = 5;
  var MAX_CHANCE_LINES = 3;
  var FEW_LINES = 3;
  var MAX_LOST_CONTROLS = 2;
  var MAX_GONE_WORDS = 2e4;
  var keys = /* @__PURE__ */ new WeakMap();
  function keyOf6(line) {
    if (!keys.has(line)) keys.set(line, formatLine(line));
    return keys.get(line);
  }
  var isPlain2 = (line) => !!line && controlsOf(line).length === 0;
  function withoutNumbers(line) {
    const nodes = line.nodes.map((node) => isControl(node) ? { ref: "", role: node.role, name: node.name } : node);
    return withoutDigits(formatLine({ ...line, nodes }, false));
  }
  function dropRewrapped(wholes, halves, lines) {
    if (wholes.size === 0 || halves.size < 2) return;
    const byKey = new Map([...wholes].map((line) => [keyOf6(line), line]));
    for (const [at, first] of lines.entries()) {
      const second = lines[at + 1];
      if (!second || !halves.has(first) || !halves.has(second)) continue;
      const whole = byKey.get(`${keyOf6(first)} ${keyOf6(second)}`);
      if (typeof whole?.nodes[0] !== "object" || !wholes.delete(whole)) continue;
      halves.delete(first);
      halves.delete(second);
    }
  }
  var isTitle = (node) => isControl(node) ? /^(link|clickable|draggable|row|option|treeitem)$/.test(node.role) : /[\p{L}\p{N}]/u.test(node);
  var styleOf = (line) => formatLine({ ...line, nodes: [], cells: void 0 });
  var keyOfNode = (node) => formatLine({ nodes: [node] }).trim();
  var wordsOfTitles = (titles) => titles.map((node) => isControl(node) ? node.name : node.trim()).join(" ") || void 0;
  function changedPart(before, after) {
    const { length } = controlsOf(after);
    if (length < 2 || length < controlsOf(before).length || styleOf(before) !== styleOf(after)) return { line: after };
    const hasGrown = length > controlsOf(before).length;
    if ((after.cells || hasGrown) && keyOf6(after).length < MAX_WHOLE_RECORD) return { line: after };
    const old = new Set(nodesOf(before).map(keyOfNode));
    const fresh = nodesOf(after).filter((node) => keyOfNode(node) && !old.has(keyOfNode(node)));
    if (fresh.length === 0) return { line: after };
    const titles = nodesOf(after).filter(isTitle);
    const isNamed = titles.length === 0 || fresh.includes(titles[0]);
    const all = nodesOf(after).filter(keyOfNode);
    const gapBefore = (node) => hasGrown && isNamed && node !== all[0] && !fresh.includes(all[all.indexOf(node) - 1]);
    const spaced = fresh.flatMap((node, at) => [
      at > 0 && gapBefore(node) ? " … " : " ",
      isControl(node) ? node : node.trim()
    ]);
    const { live, inDialog } = after;
    return { line: { nodes: spaced.slice(1), live, inDialog }, within: isNamed ? void 0 : wordsOfTitles(titles) };
  }
  function shrunkParts(before, after, refsNow) {
    const [old, kept3] = [controlsOf(before), controlsOf(after)];
    const isBar = (line) => !line.cells && line.nodes.every((node) => isControl(node) || !node.trim());
    if (kept3.length >= old.length || keyOf6(after).length < MAX_WHOLE_RECORD) return void 0;
    if (!isBar(before) || !isBar(after) || styleOf(before) !== styleOf(after)) return void 0;
    const oldKeys = old.map(keyOfNode);
    const places = kept3.map((control) => oldKeys.indexOf(keyOfNode(control))).filter((at) => at >= 0);
    if (places.some((place, at) => place < (places[at - 1] ?? 0))) return void 0;
    const lost = old.filter(({ ref }) => !refsNow().has(ref));
    if (lost.length > MAX_LOST_CONTROLS) return void 0;
    const { live, inDialog } = after;
    const titles = kept3.filter(isTitle);
    const within2 = wordsOfTitles(titles);
    const nodes = kept3.filter((control) => !oldKeys.includes(keyOfNode(control)));
    return {
      changed: { line: { nodes, live, inDialog }, within: nodes.some((node) => node === titles[0]) ? void 0 : within2 },
      lost: { line: { nodes: lost, inDialog }, within: within2 }
    };
  }
  var priorityOf = ({ live, inDialog, inViewport: inViewport2 }) => live ? 3 : inDialog ? 2 : inViewport2 ? 1 : 0;
  function consecutive(indexes) {
    const groups = [];
    for (const at of indexes) {
      if (groups.at(-1)?.at(-1) === at - 1) groups.at(-1)?.push(at);
      else groups.push([at]);
    }
    return groups;
  }
  var Comparison = class {
    constructor(before, after, evidence) {
      this.evidence = evidence;
      [this.before, this.after] = [before.lines, after.lines];
      const { sources, moved } = align(this.before.map(keyOf6), this.after.map(keyOf6), evidence.mover);
      [this.sources, this.moved] = [sources, moved];
      const kept3 = new Set(sources);
      this.gone = new Set(this.before.filter((_, at) => !kept3.has(at)));
      this.added = new Set(this.after.filter((_, at) => sources[at] === -1));
      for (const run of moved) {
        for (const line of this.before.slice(run.before, run.before + run.length)) this.gone.delete(line);
        for (const line of this.after.slice(run.after, run.after + run.length)) this.added.delete(line);
      }
      this.dropUnknown(before.complete, after.complete);
      dropRewrapped(this.gone, this.added, this.after);
      dropRewrapped(this.added, this.gone, this.before);
      this.pairByNumbers();
      this.undoChanceMatches();
      this.pairByIdentity();
    }
    evidence;
    before;
    after;
    sources;
    gone;
    added;
    /** The line that each changed one was. */
    earlier = /* @__PURE__ */ new Map();
    moved;
    /** After the last line that both readings have, a line that a cut reading lacks may only lie in its unread part. */
    dropUnknown(wasComplete, isComplete) {
      if (wasComplete && isComplete) return;
      if (!isComplete && this.moved.length > 0) this.gone.clear();
      const last = this.sources.findLastIndex((source2) => source2 >= 0);
      for (const line of this.before.slice(isComplete ? -1 : (this.sources[last] ?? -1) + 1)) this.gone.delete(line);
      for (const line of this.after.slice(wasComplete ? -1 : last + 1)) this.added.delete(line);
    }
    pair(line, was) {
      if (!was || !this.gone.delete(was)) return false;
      this.earlier.set(line, was);
      return true;
    }
    /** A few lines that stand where as many stood, and differ from them only in numbers or refs, have changed. */
    pairByNumbers() {
      const { before, after, sources } = this;
      for (const group2 of consecutive([...after.keys()].filter((at) => this.added.has(after[at])))) {
        const start = group2[0] === 0 ? 0 : sources[group2[0] - 1] + 1;
        if (group2.length > FEW_LINES || start === 0 && group2[0] !== 0) continue;
        for (const [offset, at] of group2.entries()) {
          const [line, was] = [after[at], before[start + offset]];
          if (was && !line.cells && withoutNumbers(was) === withoutNumbers(line)) this.pair(line, was);
        }
      }
    }
    /** Takes a few plain lines for new if they belong to new ones, though the same words stood in the page before. */
    undoChanceMatches() {
      const { before, after, sources } = this;
      const found = new Set(this.added);
      const oldRefs = new Set([...this.gone].flatMap((line) => controlsOf(line).map(({ ref }) => ref)));
      const isNew = (at) => {
        const line = after[at];
        return found.has(line) && !this.earlier.has(line) && !controlsOf(line).some(({ ref }) => oldRefs.has(ref));
      };
      const unmatch = (at, source2 = sources[at]) => {
        this.added.add(after[at]);
        this.gone.add(before[source2]);
      };
      const isRedrawn = (at, source2) => !after[at]?.owner || after[at]?.owner !== before[source2]?.owner;
      const isChance = (indexes) => indexes.length <= MAX_CHANCE_LINES && indexes.every((at) => isPlain2(after[at]));
      this.moved = this.moved.filter((run) => {
        const indexes = span(run.after, run.length);
        if (!isRedrawn(run.after, run.before) || !isChance(indexes) || !(isNew(run.after - 1) || isNew(run.after + run.length)))
          return true;
        for (const at of indexes) unmatch(at, run.before + at - run.after);
        return false;
      });
      if (found.size === 0) return;
      const byKey = Map.groupBy(after, keyOf6);
      for (const group2 of consecutive([...after.keys()].filter((at) => sources[at] !== -1))) {
        const first = group2[0];
        if (!isNew(first - 1) || !this.gone.has(before[sources[first] - 1])) continue;
        const isBeside = (at) => this.isBeside(first - 1, at);
        const tail = group2.slice(0, MAX_CHANCE_LINES + 1).filter(isBeside);
        const isEnclosed = isNew(first + group2.length) && isChance(group2);
        const repeats = (at) => isRedrawn(at, sources[at]) || byKey.get(keyOf6(after[at]))?.length !== 1;
        const chance = isEnclosed ? group2 : isChance(tail) ? tail : [];
        for (const at of chance) if (!after[at]?.headingLevel && repeats(at)) unmatch(at);
      }
    }
    isBeside(first, other) {
      const [one, two] = [this.after[first]?.owner, this.after[other]?.owner];
      return !!one && !!two && this.evidence.isBeside?.(one, two) === true;
    }
    pairByIdentity() {
      const byOwner = Map.groupBy(this.gone, ({ owner }) => owner);
      const byRef2 = new Map([...this.gone].flatMap((line) => controlsOf(line).map(({ ref }) => [ref, line])));
      for (const line of this.after) {
        if (!this.added.has(line) || this.earlier.has(line)) continue;
        const sameOwner = line.owner && byOwner.get(line.owner)?.shift();
        [...controlsOf(line).map(({ ref }) => byRef2.get(ref)), sameOwner].some((was) => this.pair(line, was));
      }
    }
    newAndChanged() {
      let refs;
      const refsNow = () => refs ??= new Set(this.after.flatMap(controlsOf).map(({ ref }) => ref));
      return this.after.flatMap((line) => {
        if (!this.added.has(line)) return [];
        const was = this.earlier.get(line);
        const priority = priorityOf(line);
        if (!was) return { sign: "+", line, priority };
        const isClock = line.owner && this.evidence.isSelfUpdating?.(line.owner);
        if (isClock && withoutDigits(keyOf6(was)) === withoutDigits(keyOf6(line))) return [];
        const oldRefs = new Set(controlsOf(was).map(({ ref }) => ref));
        const newRefs = controlsOf(line).flatMap(({ ref }) => oldRefs.has(ref) ? [] : ref);
        const shrunk = shrunkParts(was, line, refsNow);
        if (!shrunk) return { sign: "~", ...changedPart(was, line), newRefs, priority };
        const parts = [
          { sign: "~", ...shrunk.changed, newRefs, priority },
          { sign: "-", ...shrunk.lost, priority }
        ];
        return parts.filter((part) => part.line.nodes.length > 0);
      });
    }
    moves() {
      const { before, after, moved } = this;
      if (moved.length > MAX_MOVES) {
        const firstLeft = moved.reduce((least, run) => Math.min(least, run.before), Infinity);
        const start = Math.min(moved[0].after, this.placeNow(firstLeft));
        const reordered = moved.reduce((sum, { length }) => sum + length, 0);
        return after.slice(start, start + NEW_ORDER_LINES).map((line, at) => ({
          sign: "~",
          line,
          priority: priorityOf(line),
          reordered: at === 0 ? reordered : void 0
        }));
      }
      const wordsAt = (line) => line && wordsOf(line);
      const headingOver = (lines, at) => wordsAt(lines.slice(0, at).findLast(({ headingLevel }) => headingLevel));
      return moved.map((run) => {
        const line = after[run.after];
        const heading = headingOver(after, run.after);
        const movedTo = {
          under: heading === headingOver(before, run.before) ? void 0 : heading,
          after: wordsAt(after[run.after - 1]),
          before: wordsAt(after[run.after + run.length])
        };
        return { sign: "~", line, priority: priorityOf(line) + 1, more: run.length - 1, movedTo };
      });
    }
    /** Where the place of an old line is now: after the last line before it that stayed. */
    placeNow(old) {
      return this.sources.findLastIndex((source2) => source2 >= 0 && source2 < old) + 1;
    }
    /** One change for each stretch of lines that went, unless they are few. */
    went() {
      const stretches = consecutive([...this.before.keys()].filter((at) => this.gone.has(this.before[at])));
      return stretches.flatMap((indexes) => {
        const lines = indexes.map((at) => this.before[at]);
        const dialog2 = lines.find((line2) => controlsOf(line2)[0]?.role === "dialog");
        if (!dialog2 && lines.length <= FEW_LINES) return lines.map((line2) => ({ sign: "-", line: line2, priority: 0 }));
        const words = lines.map((line2) => wordsOf(line2)).join("\n");
        const line = dialog2 ?? lines.find((one) => /[\p{L}\p{N}]/u.test(wordsOf(one))) ?? lines[0];
        const priority = line.inDialog ? 1 : 0;
        return [{ sign: "-", line, priority, more: lines.length - 1, words: words.slice(0, MAX_GONE_WORDS) }];
      });
    }
    changes() {
      return [...this.newAndChanged(), ...this.moves(), ...this.went()];
    }
  };
  function diff(before, after, evidence = {}) {
    return new Comparison(before, after, evidence).changes();
  }

  // assets/src/worker/commands/handoff.ts
  var MAX_MESSAGE3 = 1e3;
  var viewsBefore = /* @__PURE__ */ new WeakMap();
  var readPage2 = async (context) => ({
    ...await readLines(new Frame(context)),
    url: (await context.info()).url
  });
  async function begin(call, tab, message, picks) {
    await admitTab(call, tab, "read");
    const before = await inTab(call, tab, { access: "read" }, readPage2).catch(ignore);
    call.signal.throwIfAborted();
    const request2 = activeHandoff(tab.id) ?? {
      session: call.caller.session,
      label: call.caller.label,
      message,
      popups: [],
      picks
    };
    if (before) viewsBefore.set(request2, before);
    setHandoff(tab.id, request2);
    browser.windows.update(tab.windowId, { drawAttention: true }).catch(ignore);
    return request2;
  }
  function waitForUser(call, hasAnswered) {
    const leftMs = call.deadline - clock.now();
    return new Promise((resolve) => {
      const end = () => {
        clock.clearTimeout(timer5);
        stop();
        resolve();
      };
      const check = () => hasAnswered() && end();
      const timer5 = clock.setTimeout(end, leftMs - Math.min(ACTION_TIMES.handoffWrapUp, leftMs / 4));
      const stop = onGateChange(check);
      call.signal.addEventListener("abort", end);
      check();
    });
  }
  function whatChanged(call, tab, before) {
    return inTab(call, tab, { access: "read" }, async (context) => {
      if (tab.status === "loading") await waitForNavigation(context, -1);
      const after = await readPage2(context);
      const changes = before?.url === after.url && diff(before, after);
      if (!changes || changes.length > NEW_VIEW_LINES) return { events: [], view: await viewAfterAction(context) };
      const complete = before.complete && after.complete;
      return { events: changeEvents([{ changes, messages: [], omitted: 0, complete, frames: [] }], receiptShape(call)) };
    });
  }
  function wordPicked(call, tab) {
    return inTab(call, tab, { access: "read" }, async (context) => {
      let frame = new Frame(context);
      let picked = await frame.call("picked");
      while (picked && "inner" in picked) {
        frame = await frame.child(picked.id);
        picked = await frame.call("picked", picked.inner);
      }
      if (!picked) throw new Failure("The element that the user pointed at has left the page; ask them to point again.");
      const { label, selector, html } = picked;
      return `the user pointed at ${label}
selector: ${escapePageText(selector)}
markup: ${escapePageText(squeeze(html))}`;
    });
  }
  var handoff = async ({ tabId, message: given, pick: pick2 }, call) => {
    const found = await resolveTab(call.caller, tabId);
    const message = given?.trim() ? shorten(given.trim(), MAX_MESSAGE3) : void 0;
    let request2 = activeHandoff(found.id) ?? handoffs.get(found.id);
    if (request2?.recording) admitChange(found.id);
    if (request2?.declined) takeAnswer(found.id, request2);
    if (!request2 || request2.done && (message !== void 0 && message !== request2.message || pick2 && !request2.picks)) {
      if (message === void 0 && !pick2) throw new Failure("Give a message that tells the user what to do.");
      request2 = await begin(call, found, message ?? "", pick2);
    } else if (!request2.done && (message !== void 0 || pick2 !== void 0))
      changeHandoff(request2, { message: message ?? request2.message, picks: pick2 ?? request2.picks });
    await waitForUser(call, () => activeHandoff(found.id) !== request2);
    call.signal.throwIfAborted();
    const now = await getTab(found.id);
    const tab = infoOfTab(now ?? found);
    if (!now) throw new Failure(`${tab.tab} was closed before the user pressed Done; browser_tabs lists the open tabs.`);
    if (!request2.done) {
      const did2 = `still waiting: the user has not ${request2.picks ? "pointed at anything" : "pressed Done"} in ${tab.tab}${now.active ? "" : ", which is in the background"}. Tell them what you need, and call browser_handoff again to go on waiting.`;
      return { tab, did: did2, events: [], waiting: true };
    }
    takeAnswer(found.id, request2);
    if (request2.hasPicked) return { tab, did: await wordPicked(call, now), events: [], hasPicked: true };
    const did = `the user pressed Done in ${tab.tab}${request2.picks ? ", and pointed at nothing" : ""}`;
    try {
      return { tab, did, ...await whatChanged(call, now, viewsBefore.get(request2)) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { tab, did, events: [{ type: "note", text: error.message }] };
    }
  };

  // assets/src/worker/commands/keys.ts
  var MAX_CODE_LENGTH = 12;
  var MAX_PACED_LENGTH = 200;
  async function focusOn(action, target) {
    const { context } = action;
    if (target !== void 0) {
      const end = waitEnd(context.call, FRAME_TIMES.target);
      const { frame, id, label } = await aimAndBegin(action, await locate(context, target, end), { forKeys: true }, end);
      if (!await selectDrawnCell(action, { frame, id }, label)) await takeFocus(action, frame, id, label);
    }
    const found = await findFocus(context);
    if (target === void 0 && found.frame.isInPdf && found.focus?.editable)
      await takeFocus(action, found.frame, found.focus.id, found.focus.label);
    const { notes } = context.call;
    notes?.fields.push({ isSecret: found.focus?.secret === true });
    if (found.focus?.secret && target === void 0) notes?.watch("", found.frame.frameId, found.focus.id);
    await action.begin(found.frame);
    return found;
  }
  var press2 = async (params, call) => {
    parseChord(params.key);
    return onTab(
      call,
      params,
      { access: "input" },
      (context) => act(context, async (action) => {
        const { frame, focus } = await focusOn(action, params.target);
        const key = isCharacterKey(params.key) ? { value: focus?.secret ? MASK : params.key } : { detail: params.key };
        action.announce({ kind: "key", control: focus?.control, ...key });
        await pressIn(action, frame, params.key, `pressed ${params.key}${focus ? ` in ${focus.label}` : ""}`);
        const now = (await findFocus(context).catch(() => void 0))?.focus;
        if (now && now.label !== focus?.label) action.record(`the focus is on ${now.label}`);
      })
    );
  };
  var letters = (text) => [...essence(text)].sort().join("");
  var isShuffled = (held, old, text) => [text, old + text].some((whole) => letters(whole) === letters(held));
  function wordTyped(before, after, text, nearlyDone, isSameFrame) {
    const line = `typed into ${before.label}`;
    if (!isSameFrame || after?.id !== before.id) return after ? `${line}; the focus is now on ${after.label}` : line;
    if (!before.editable && after.value === before.value) return `${line}, which is no text field`;
    if (!before.mirrorsText || !before.multiline && /[\r\n]/.test(text) || after.value === text) return line;
    if (after.value === "" && nearlyDone !== before.value) return `${line}, which the page then emptied`;
    if (before.editable && !essence(after.value).includes(essence(text))) {
      if (after.value === before.value)
        throw new Failure(`${before.label} took none of the text; it may be full, or take other characters`);
      if (!before.multiline || isShuffled(after.value, before.value, text))
        throw new Failure(
          `${before.label} did not take ${before.multiline ? "the text in order" : "all of the text"}, and holds ${wordHeld(after, before.value)}`
        );
    }
    return `${line}, which holds ${wordHeld(after, before.value)}`;
  }
  var endsCell = (character) => /[\t\r\n]/.test(character);
  async function typeEach(action, frame, text, { inDrawnGrid }) {
    const { context } = action;
    const characters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
    const { userInput } = context.tab;
    const withheldBefore = userInput.withheldKeys;
    let nearlyDone = "";
    let typed2 = 0;
    for (const [at, character] of characters.entries()) {
      const left = characters.length - at - 1;
      if (timeLeft(context.call) < ACTION_TIMES.wrapUp)
        throw new Failure(
          `time ran out after ${at} of ${characters.length} characters; browser_fill sets long text at once`
        );
      let unsent2 = left + 1;
      try {
        if (left === 0) nearlyDone = (await frame.call("currentFocus"))?.value ?? "";
        const multiline = /[\r\n]/.test(character) && !!(await findFocus(context)).focus?.multiline;
        unsent2 = left;
        const { timers } = frame;
        await typeCharacter(context, character, multiline);
        typed2++;
        if (left > 0 && characters.length <= MAX_PACED_LENGTH) await frame.call("timersRun", timers);
        const startsCell = !endsCell(character) && endsCell(characters[at - 1] ?? "	");
        if (inDrawnGrid && startsCell && left > 0)
          await context.poll(
            () => frame.call("currentFocus"),
            (now) => now?.editable,
            FIELD_TIMES.drawnGrid
          );
        if (characters.length <= MAX_CODE_LENGTH || context.tab.commits !== action.commits) await frame.call("nextFrame");
      } catch (error) {
        if (error instanceof UserTookOver) unsent2 = characters.length - typed2 + userInput.withheldKeys - withheldBefore;
        throw error instanceof Failure && unsent2 > 0 ? new Incomplete(error, `the last ${count(unsent2, "characters")}`) : error;
      }
    }
    return nearlyDone;
  }
  function loggedText({ secret, multiline }, text) {
    return secret ? MASK : text.replace(multiline ? /(?<=\t).+/s : /(?<=[\t\r\n]).+/s, MASK);
  }
  var type = ({ text, ...params }, call) => onTab(
    call,
    params,
    { access: "input" },
    (context) => act(context, async (action) => {
      const { frame, focus } = await focusOn(action, params.target);
      if (!focus) throw new Failure("Nothing has the focus, so the text would go nowhere; give a target.");
      if (focus.readOnly) throw new Failure(`${focus.label} is read-only`);
      action.announce({ kind: "type", control: focus.control, value: loggedText(focus, text) });
      await frame.call("arm", focus.id);
      if (!/[\t\r\n]/.test(text)) await frame.call("expectSuggestions");
      const { timers } = frame;
      const intent = {
        kind: "keys",
        line: `typed into ${focus.label}`,
        partial: `typing into ${focus.label}`
      };
      const nearlyDone = await action.attempt(intent, async () => {
        const held = await typeEach(action, frame, text, focus);
        await checkArrival(frame, "keys", `The text for ${focus.label}`);
        return held;
      });
      await frame.call("nextFrame");
      if (frame.timers > timers) await context.pause(FIELD_TIMES.debounce);
      if (focus.editable) action.echoes.push(focus);
      const now = await findFocus(context);
      const line = wordTyped(focus, now.focus, text, nearlyDone, now.frame.frameId === frame.frameId);
      action.record(line, focus.editable ? "nothing" : "effect");
    })
  );

  // assets/src/worker/commands/logs.ts
  var MESSAGES_IN_LIST = 3;
  var SLOWEST_REQUESTS = 5;
  function entryOf2(request2, mostMessages) {
    const { id, method, url, type: type2, status, detail, started, ended, messages } = request2;
    return {
      id,
      method,
      url: maskUrl(url),
      type: type2,
      status,
      detail,
      isMocked: request2.isMocked,
      at: started,
      ms: ended === void 0 || status === "unknown" ? void 0 : ended - started,
      messages: messages?.read(mostMessages),
      messageCount: messages?.count
    };
  }
  var mayShow = ({ url, from }) => !isBlocked(url) && !isBlocked(from) && !url.startsWith("file:");
  function setWatch({ caller, earlier }, tab, isOn) {
    if (isOn === void 0) return;
    tab.watch = { session: caller.session, isOn };
    const time = isOn ? `${LOG_TIMES.watch / 6e4} minutes` : `${TAB_TIMES.idleDetach / 1e3} s`;
    earlier.push({ type: "note", text: `this tab's logs go on for ${time} after each call` });
  }
  function readLog(call, { withMarks, fresh, watch: watch2, ...params }, kind, entriesAfter2) {
    return onTab(call, params, { access: "read", skipsQueue: true }, async ({ tab }) => {
      admitLogs(tab.id);
      const { session } = call.caller;
      setWatch(call, tab, watch2);
      const after = fresh && tab.logsRead.get(`${kind} ${session}`) || 0;
      tab.logsRead.set(`${kind} ${session}`, nextSerial());
      const marks = withMarks ? tab.logMarks.read(kind, after) : [];
      const entries2 = await entriesAfter2(tab, after);
      const { dropped } = tab[kind];
      if (withMarks && dropped && dropped.serial > after)
        marks.unshift({ mark: "earlier entries were dropped", at: dropped.at });
      return [...marks, ...entries2].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
    });
  }
  var consoleLog = (params, call) => readLog(call, params, "console", (tab, after) => tab.console.read(after));
  var networkLog = (params, call) => readLog(
    call,
    params,
    "network",
    ({ network }, after) => network.all().filter((request2) => request2.serial > after && mayShow(request2)).map((request2) => entryOf2(request2, params.withMessages ? void 0 : MESSAGES_IN_LIST))
  );
  var requestDetail = ({ request: wanted, ...params }, call) => onTab(call, params, { access: "read" }, async (context) => {
    admitLogs(context.tab.id);
    const { network } = context.tab;
    const id = /^r?\d+$/.test(wanted) ? `r${wanted.replace("r", "")}` : void 0;
    const request2 = network.all().filter(mayShow).findLast((one) => id ? one.id === id : one.url.includes(wanted));
    if (!request2)
      throw new Failure(
        `No logged request has the id or the URL ${JSON.stringify(wanted)}; browser_logs kind=network lists them.`
      );
    const { requestId, sessionId, body, requestHeaders, responseHeaders } = request2;
    const isLastHop = network.latest(requestId) === request2;
    const response = isLastHop ? await context.send("Network.getResponseBody", { requestId }, { sessionId }).catch(ignore) : void 0;
    return {
      ...entryOf2(request2),
      requestHeaders: maskHeaders(requestHeaders),
      responseHeaders: maskHeaders(responseHeaders),
      requestBody: body && maskText(body),
      responseBody: response && (response.base64Encoded ? `(${atob(response.body).length} bytes that are not text)` : maskText(response.body))
    };
  });
  var performance2 = ({ watch: watch2, ...params }, call) => onTab(call, params, { access: "read" }, async (context) => {
    const { tab } = context;
    admitLogs(tab.id);
    setWatch(call, tab, watch2);
    const top = new Frame(context);
    const vitals = await top.call("vitals");
    const logged = tab.network.all().filter((request2) => mayShow(request2) && request2.started >= (tab.topRequest?.started ?? 0));
    const timed = logged.flatMap(
      ({ url, started, ended, isStream, status }) => ended && !isStream && status !== "unknown" ? { url, ms: ended - started } : []
    );
    const unlogged = vitals.requests.filter(
      ({ url }) => mayShow({ url, from: top.url }) && !logged.some((one) => one.url === url)
    );
    const slowest = [...timed, ...unlogged].sort((a, b) => b.ms - a.ms).slice(0, SLOWEST_REQUESTS);
    const slowScripts = vitals.slowScripts.map(async (script) => ({
      ms: script.ms,
      invoker: isBlocked(script.url) ? "" : shorten(maskUrl(script.invoker), 120),
      place: await sourceOfScript(top, script)
    }));
    return {
      ...vitals,
      slowScripts: await Promise.all(slowScripts),
      requests: slowest.map(({ url, ms }) => ({ url: shorten(maskUrl(url), 200), ms }))
    };
  });

  // assets/src/worker/actions/resubmission.ts
  var guards = /* @__PURE__ */ new WeakMap();
  var endResubmissionGuard = (tab) => guards.get(tab)?.release();
  function unansweredForm({ navigation, network }) {
    const request2 = network.latest(navigation.loaderId);
    return request2 && request2.method !== "GET" ? navigation.unreachable : void 0;
  }
  var ResubmissionGuard = class {
    constructor(tab, options) {
      this.tab = tab;
      this.options = options;
      guards.set(tab, this);
      this.commits = tab.commits;
      const session = tab.attachment.session();
      const isUncached = session.overrides.has("Network.setCacheDisabled");
      const requestStage = options.isFromCache && !isUncached ? "Response" : "Request";
      this.releases = [tab.subscribe((event) => this.onEvent(event)), () => session.release(this)];
      if (options.bypassesWorker)
        this.releases.push(session.lease("Network.setBypassServiceWorker", { bypass: true }).release);
      this.applied = session.interception.enable(this, { patterns: [{ resourceType: "Document", requestStage }] });
      this.applied.catch(ignore);
    }
    tab;
    options;
    verdict;
    /** Resolves when the page has answered. Chrome holds requests from the moment that it gets the command. */
    applied;
    releases;
    commits;
    wasAsked = false;
    get isWaiting() {
      return this.releases.length > 0;
    }
    offer(event) {
      const { tab } = this;
      if (event.method !== "Fetch.requestPaused" || this.verdict) return false;
      const { requestId, request: request2, frameId, responseStatusCode, responseErrorReason } = event.params;
      if (tab.mainFrameId && frameId !== tab.mainFrameId) return false;
      const { force, isTrial, isFromCache } = this.options;
      const isForm = request2.method !== "GET" && !responseStatusCode;
      const mayRepeat = isTrial && !(isFromCache && request2.method !== "GET");
      if (isForm && !force) this.verdict = "refused";
      else this.verdict = mayRepeat ? "repeat" : "passed";
      if (isForm && !(force && responseErrorReason))
        tab.report({ type: "resubmission", url: shownUrl(request2.url), isSent: force });
      const { interception } = tab.attachment.session();
      if (this.verdict !== "passed") tab.navigation.onCancelled();
      const answered = this.verdict === "passed" ? interception.handle(this, "Fetch.continueRequest", { requestId }) : interception.handle(this, "Fetch.failRequest", { requestId, errorReason: "Aborted" });
      answered.catch(ignore).then(() => this.release());
      return true;
    }
    onEvent(event) {
      const { tab } = this;
      const isCalledOff = event?.method === "Page.javascriptDialogClosed" && !event.params.result && this.wasAsked;
      if (event?.method === "Page.javascriptDialogOpening") this.wasAsked = event.params.type === "beforeunload";
      const staysInDocument = event?.method === "Page.navigatedWithinDocument" && this.options.isFromCache;
      const isReplaced = event?.method === "Page.frameRequestedNavigation" && event.params.frameId === tab.mainFrameId && event.params.reason === "formSubmissionPost";
      if (isCalledOff || staysInDocument || isReplaced || tab.commits !== this.commits || !tab.attachment.isActive)
        this.release();
    }
    release() {
      if (!this.isWaiting) return;
      for (const release of this.releases.splice(0)) release();
      this.tab.notify();
    }
  };

  // assets/src/worker/actions/start-navigation.ts
  var isMove = (url) => ["back", "forward", "reload"].includes(url);
  async function checkDestination(call, { url }) {
    await admitUrl(call, url, "read");
    const scheme = URL.canParse(url) ? new URL(url).protocol : "";
    refuseIfClosed(url);
    if (scheme === "javascript:") throw new Failure("A javascript: address is code; run it with browser_eval.");
    if (/^(https?|file|data|about|blob):$/.test(scheme)) return;
    const app = scheme && !BROWSER_SCHEMES.test(scheme) ? " If it is for another app, ask the user to open it." : "";
    throw new Failure(`${quote(url.slice(0, 80))} is not an address that a tab can show.${app}`);
  }
  async function responds(context) {
    const { tab, start } = context;
    if (tab.state === "crashed" || start.discarded || isClosedToExtensions(urlOf(start))) return false;
    if (tab.dialog) {
      context.call.earlier.push({
        type: "note",
        text: `dismissed the open ${tab.dialog.kind} ${quote(tab.dialog.message)}`
      });
      await answerDialog(context.tab, false);
    }
    try {
      await context.attach();
      if (tab.pendingNavigation) await context.send("Page.stopLoading", void 0, { limitMs: NAVIGATION_TIMES.ping });
      await context.send("Runtime.evaluate", { expression: "0" }, { limitMs: NAVIGATION_TIMES.ping });
      return true;
    } catch (error) {
      if (!(error instanceof Failure) || context.call.signal.aborted || error instanceof DialogOpen) throw error;
      if (error instanceof DebuggerForbidden) throw error;
      return false;
    }
  }
  async function goWithoutDebugger(context, url, force) {
    const { tab } = context;
    const before = tab.navigation.browserCommits;
    let guard;
    if (url === "reload") {
      if (await reachesBrowser(context)) {
        guard = new ResubmissionGuard(tab, { force, bypassesWorker: true });
        sendCommand(tab.id, "Page.reload", {}).catch(ignore);
      } else if (pagePrompts.has(tab.id)) await browser.tabs.update(tab.id, { url: urlOf(context.start) });
      else await browser.tabs.reload(tab.id);
    } else if (url === "back") await browser.tabs.goBack(tab.id);
    else if (url === "forward") await browser.tabs.goForward(tab.id);
    else await browser.tabs.update(tab.id, { url: url.startsWith("about:") ? "data:text/html," : url });
    tab.state = "alive";
    const isRefused = () => guard?.verdict === "refused";
    if (!await context.until(() => isRefused() || tab.navigation.browserCommits !== before, NAVIGATION_TIMES.response / 3)) {
      throw new Failure("The tab is stuck and did not leave its page; close it, or open the address in a new tab.");
    }
    if (isRefused()) return false;
    await context.attach();
    tab.navigation.commits++;
    tab.navigation.stopAwaiting();
    return true;
  }
  async function reachesBrowser({ tab, start }) {
    if (tab.state === "crashed" || start.discarded) tab.attachment.ensure().catch(ignore);
    return tab.attachment.isActive && !!await sendCommand(tab.id, "Page.getNavigationHistory").catch(ignore);
  }
  function becomesDownload(context, url) {
    const { tab } = context;
    const isAsked = (address) => [url, tab.topRequest?.url].some((asked2) => asked2 && withoutFragment(asked2) === withoutFragment(address));
    return context.until(
      () => !!tab.navigation.downloadUrl && isAsked(tab.navigation.downloadUrl),
      NAVIGATION_TIMES.start
    );
  }
  async function request(context, url) {
    const options = { once: true, limitMs: waitEnd(context.call, NAVIGATION_TIMES.response) - clock.now() };
    const { commits } = context.tab;
    context.tab.navigation.downloadUrl = void 0;
    const sent2 = context.send("Page.navigate", { url, transitionType: "typed" }, options);
    const answer3 = await sent2.catch(async (error) => {
      if (!(error instanceof Failure) || context.obstacle() || context.tab.attachment.isReady) throw error;
      if (!await context.until(() => context.tab.prompts.modal === "app", NAVIGATION_TIMES.start)) throw error;
      return { errorText: "it leads to another app", isDownload: false };
    });
    const { errorText } = answer3;
    const isDownload = answer3.isDownload ?? (errorText === "net::ERR_ABORTED" && await becomesDownload(context, url));
    if (isDownload) await context.until(() => awaitsDownload(context.tab), NAVIGATION_TIMES.notice);
    if (errorText === "net::ERR_BLOCKED_BY_CLIENT")
      await context.until(() => context.tab.commits !== commits, FRAME_TIMES.answer);
    return isDownload || errorText === "net::ERR_HTTP_RESPONSE_CODE_FAILURE" ? void 0 : errorText;
  }
  async function entryFor(context, way) {
    const { currentIndex, entries: entries2 } = await context.send("Page.getNavigationHistory");
    const entry = entries2[currentIndex + (way === "back" ? -1 : 1)];
    if (!entry) throw new Failure(`There is no page to go ${way} to in this tab.`);
    return entry;
  }
  async function traverse(context, way) {
    const entry = await entryFor(context, way);
    await checkDestination(context.call, entry);
    await context.send("Page.navigateToHistoryEntry", { entryId: entry.id }, { once: true });
  }
  async function startAndWait(context, url) {
    const { tab } = context;
    const { commits, movesWithin } = tab.navigation;
    let started = false;
    const unsubscribe = tab.subscribe(() => {
      started ||= tab.commits !== commits || tab.navigation.movesWithin !== movesWithin || !!tab.pendingNavigation;
    });
    try {
      if (url === "back" || url === "forward") await traverse(context, url);
      else if (url === "reload") await context.send("Page.reload", {}, { once: true });
      else
        await context.send("Runtime.evaluate", { expression: `location.assign(${JSON.stringify(url)})` }, { once: true });
      await context.until(() => started, NAVIGATION_TIMES.start);
    } finally {
      unsubscribe();
    }
  }
  async function mayHaveServiceWorker(context) {
    const expression = `location.protocol === 'chrome-error:' || navigator.serviceWorker.getRegistration().then(Boolean)`;
    const contextId = await new Frame(context).executionContext("isolated");
    const { result } = await context.send("Runtime.evaluate", { expression, contextId, awaitPromise: true });
    return result.value === true;
  }
  async function move(context, way, force) {
    const { tab } = context;
    const mayBeForm = way === "reload" || /^(form_submit|reload)$/.test((await entryFor(context, way)).transitionType);
    const isTrial = mayBeForm && await mayHaveServiceWorker(context);
    const guard = new ResubmissionGuard(tab, { force, isFromCache: way !== "reload", bypassesWorker: isTrial, isTrial });
    try {
      await context.race(() => guard.applied);
      await startAndWait(context, way);
      await context.until(() => !guard.isWaiting || tab.pendingNavigation === void 0, NAVIGATION_TIMES.response);
      if (way !== "reload" && tab.pendingNavigation === void 0 && !guard.verdict) guard.release();
    } catch (error) {
      if (error instanceof Failure && !(error instanceof DialogOpen) && !context.call.signal.aborted) guard.release();
      throw error;
    } finally {
      guard.options.isTrial = false;
    }
    if (guard.verdict === "repeat") {
      await context.until(() => tab.pendingNavigation === void 0, NAVIGATION_TIMES.start);
      await startAndWait(context, way);
    }
    return guard.verdict !== "refused";
  }
  async function startNavigation(context, { url, force = false }, driven) {
    const refusal = url === "reload" ? "did not reload" : `did not go ${url}`;
    endResubmissionGuard(context.tab);
    try {
      if (!driven) return await goWithoutDebugger(context, url, force) ? void 0 : refusal;
      if (isMove(url)) return await move(context, url, force) ? void 0 : refusal;
      if (url.startsWith("about:")) await startAndWait(context, url);
      else {
        const error = await request(context, url);
        if (error) return `could not open ${shownUrl(url)}: ${error}`;
      }
    } catch (error) {
      if (error instanceof Unresponsive && driven)
        throw new Failure(`${shownUrl(url)} has not answered yet; browser_wait with load goes on waiting.`);
      if (!(error instanceof DialogOpen || error instanceof WarningShown)) throw error;
    }
    return void 0;
  }

  // assets/src/worker/commands/navigate.ts
  var isData = (url) => url.startsWith("data:");
  function wordUnreachable({ navigation }, { view, events }) {
    const serverAnswered = events.some((event) => event.type === "request" && Number(event.status) >= 400);
    if (!navigation.unreachable || !view || serverAnswered) return void 0;
    return `could not open ${shownUrl(navigation.unreachable)}`;
  }
  async function withLateView(context, receipt) {
    await new Frame(context).call("rendered", NAVIGATION_TIMES.start).catch(ignorePageGone);
    const view = await viewAfterAction(context);
    const { message: hung } = new Unresponsive();
    const events = receipt.events.filter((event) => event.type !== "note" || event.text !== hung);
    return { ...receipt, tab: view.tab, events, view };
  }
  async function navigateIn(context, url, force) {
    const { tab } = context;
    const driven = await responds(context);
    const { movesWithin, browserCommits } = tab.navigation;
    return withAction(context, async (action) => {
      void action.watchPrompts();
      action.start();
      tab.navigatedAt = action.startedAt;
      const refused = await startNavigation(context, { url, force }, driven);
      let effects = await effectsOf(action);
      const { failed, started = 0 } = tab.topRequest ?? {};
      const awaitsErrorPage = failed && started >= action.startedAt && !refused && !action.navigates;
      if (awaitsErrorPage && await context.until(() => action.navigates, NAVIGATION_TIMES.start))
        effects = await effectsOf(action);
      const receipt = await receiptOf(action, effects);
      if (receipt.failure) return receipt;
      if (tab.dialog?.kind === "beforeunload")
        return { ...receipt, failure: "the page asks before it is left, and has not been left yet" };
      const endsAtPrompt = pagePrompts.has(tab.id) && tab.navigation.browserCommits !== browserCommits;
      const failure = refused ?? (endsAtPrompt ? `could not open ${receipt.tab.url}` : wordUnreachable(tab, receipt));
      if (failure) {
        const events = receipt.events.filter(({ type: type2 }) => type2 !== "request");
        const setup = describeSetup(tab.id);
        if (setup) events.push({ type: "note", text: `the tab is ${setup}` });
        return { ...receipt, failure, view: void 0, events };
      }
      if (tab.pendingNavigation) return { ...receipt, failure: "the page has not come yet" };
      if (receipt.view || tab.dialog || receipt.events.some(({ type: type2 }) => type2 === "download")) return receipt;
      if (url === "reload" && !action.navigates && tab.navigation.movesWithin === movesWithin)
        return { ...receipt, failure: "the page was not loaded again: it, or its server, turned the reload down" };
      return withLateView(context, receipt);
    });
  }
  async function admitResending({ call, tab }, address) {
    if (levelOf(address) !== "ask") return;
    await admitUrl(call, address, "input", handleOf(tab.id));
  }
  async function moveIn(context, url, force) {
    const { tab } = context;
    if (await isRepeatedCall(context)) return act(context, resume);
    const { commits } = tab;
    if (force && isMove(url)) await admitResending(context, urlOf(context.start));
    const receipt = await navigateIn(context, url, force);
    const form = (url === "back" || url === "forward") && tab.commits !== commits && unansweredForm(tab);
    if (!form) return receipt;
    if (force) {
      context.call.hasActed = true;
      await admitResending(context, form);
      return navigateIn(context, "reload", force);
    }
    const events = [...receipt.events, { type: "resubmission", url: shownUrl(form), isSent: false }];
    return { ...receipt, events, failure: `went ${url} to a page that Chrome has not kept, and that takes a reload` };
  }
  async function openInNewTab(call, destination, onOpen) {
    await checkDestination(call, destination);
    const { url } = destination;
    const tabId = await openBackgroundTab(call.caller, isData(url) ? url : void 0);
    makeCurrent(sessionOf(call.caller), tabId);
    onOpen?.(tabId);
    return inTab(call, await getTab(tabId), { access: "read", unattached: true }, async (context) => {
      await firstPageLoaded(context.tab.id);
      if (isData(url)) {
        await context.attach();
        const view = await waitForNavigation(context, -1);
        return { tab: await context.info(), did: "", events: [], view };
      }
      const receipt = await navigateIn(context, url);
      if (receipt.view) await context.send("Page.resetNavigationHistory").catch(ignore);
      return receipt;
    });
  }
  async function mayReplaceCurrent(call) {
    const { current, opened } = sessionOf(call.caller);
    if (!current || !opened.includes(current.tabId)) return false;
    return !await isClosedToAgents(call, await getTab(current.tabId));
  }
  var navigate = async ({ tabId, force, ...destination }, call) => {
    const { url } = destination;
    if (!isMove(url)) {
      await checkDestination(call, destination);
      if (isData(url) && tabId) throw new Failure("A data: address opens only in a new tab; leave tabId out.");
      if (!tabId && (isData(url) || !await mayReplaceCurrent(call))) return openInNewTab(call, destination);
    }
    const found = await resolveTab(call.caller, tabId);
    admitChange(found.id);
    return inTab(
      call,
      found,
      { access: "read", unattached: true },
      (context) => moveIn(context, url, force).catch((error) => {
        throw error instanceof Failure ? error : new Failure(`could not go to ${shownUrl(url)}: ${messageOf(error)}`);
      })
    );
  };

  // assets/src/worker/commands/page-state.ts
  var pageState = (params, call) => onTab(call, params, { access: "read", skipsQueue: true }, async (context) => {
    const { tab } = context;
    const hasArrived = () => tab.pendingNavigation === void 0;
    if (!tab.dialog) await context.until(hasArrived, ROW_TIMES.pendingWrite);
    const { dialog: dialog2 } = tab;
    const signIn = dialog2 ? void 0 : await new Frame(context).call("signInForm").catch(ignorePageGone);
    return { tab: await context.info(), dialog: dialog2, signIn: signIn ?? void 0, isLeaving: !dialog2 && !hasArrived() };
  });

  // assets/src/worker/commands/pointer.ts
  var TIMES = { 2: "double-", 3: "triple-" };
  function verbOf({ button = "left", count: count2 = 1, holdMs }) {
    if (holdMs) return `held the ${button} button for ${holdMs} ms on`;
    return `${TIMES[count2] ?? ""}${button === "left" ? "" : `${button}-`}clicked`;
  }
  function wordsOf3(target) {
    const { role, name } = parseTarget(target);
    return role ? void 0 : name;
  }
  async function clickPixel(action, pixel, options) {
    await moveTo(await aimAtPixelAndBegin(action, pixel));
    const target = await aimAtPixel(action.context, pixel);
    await action.begin(target.frame);
    await target.frame.call("arm", target.id, target.point);
    const line = `${verbOf(options)} ${target.label}`;
    await pressAt(action, target, options, line);
    action.record(line);
  }
  var click2 = ({ x = 0, y = 0, offsetX = 0, offsetY = 0, ...params }, call) => onTab(
    call,
    params,
    { access: "input" },
    (context) => act(context, async (action) => {
      if (params.holdMs && params.holdMs > timeLeft(call))
        throw new Failure("holdMs is longer than this call may take. Pass a larger timeout (ms).");
      if (params.target === void 0) return clickPixel(action, { x, y }, params);
      const end = waitEnd(call, FRAME_TIMES.target);
      const located = await locate(context, params.target, end);
      const offset = offsetX || offsetY ? { x: offsetX, y: offsetY } : void 0;
      await click(action, located, { ...params, offset, words: wordsOf3(params.target) }, verbOf(params), end).catch(
        async (error) => {
          if (!(error instanceof NativeSelect) || error.choice.value === void 0) throw error;
          const select2 = { ...located, id: error.choice.id };
          await finishWrite(await beginWrite(action, select2, error.choice.value, false, end));
          action.echoes.length = 0;
        }
      );
    })
  );
  var hover = ({ x = 0, y = 0, ...params }, call) => onTab(
    call,
    params,
    { access: "input" },
    (context) => act(context, async (action) => {
      const end = waitEnd(call, FRAME_TIMES.target);
      const aimAtTarget = async (given) => aimAndBegin(action, await locate(context, given, end), { mayBeDisabled: true, words: wordsOf3(given) }, end);
      const target = await (params.target === void 0 ? aimAtPixelAndBegin(action, { x, y }, true) : aimAtTarget(params.target));
      const line = `hovered over ${target.label}`;
      action.announce({ kind: "hover", control: target.control });
      await target.frame.call("arm", target.id);
      await action.attempt({ kind: "move", line }, async () => {
        await moveTo(target);
        await checkArrival(target.frame, "move", `The pointer's move to ${target.label}`);
      });
      action.record(line, "tooltip");
    })
  );

  // assets/src/worker/actions/inspect/cascade.ts
  var INHERITED = /^(color|font|line-height|letter-spacing|text-(align|indent|transform|wrap)|white-space|visibility|cursor|direction|word-|overflow-wrap)/;
  var writtenIn = (style) => style?.cssProperties.filter(({ range, text, disabled }) => (range || text || !style.range) && !disabled) ?? [];
  function blockOf({
    selectorList,
    style,
    styleSheetId,
    media = [],
    containerQueries = [],
    supports = [],
    layers = [],
    nestingSelectors = []
  }, distance2) {
    const around = [
      ...layers.map(({ text }) => `@layer ${text}`),
      ...media.map(({ text }) => `@media ${text}`),
      ...containerQueries.map(({ text }) => `@container ${text}`),
      ...supports.map(({ text }) => `@supports ${text}`),
      ...nestingSelectors.toReversed().map((outer) => `${outer} ›`)
    ];
    const { startLine: line = 0, startColumn: column = 0 } = selectorList.selectors[0]?.range ?? style.range ?? {};
    const place = styleSheetId ? { sheetId: styleSheetId, line, column } : void 0;
    return {
      selector: [...around, selectorList.text].join(" "),
      declarations: writtenIn(style),
      place,
      isInherited: distance2 > 0,
      distance: distance2
    };
  }
  function appliedRules(matched) {
    const blocks = [matched, ...matched.inherited ?? []].flatMap(
      ({ inlineStyle, matchedCSSRules = [] }, distance2) => [
        { selector: "style attribute", declarations: writtenIn(inlineStyle), isInherited: distance2 > 0, distance: distance2 },
        ...matchedCSSRules.toReversed().flatMap(({ rule }) => rule.origin === "regular" ? blockOf(rule, distance2) : [])
      ]
    );
    const byStrength = blocks.flatMap(
      ({ declarations, distance: distance2 }) => declarations.toReversed().map((declaration) => ({ declaration, distance: distance2 }))
    ).sort((a, b) => a.distance - b.distance || Number(!!b.declaration.important) - Number(!!a.declaration.important));
    const taken = /* @__PURE__ */ new Set();
    const winners = /* @__PURE__ */ new Set();
    for (const { declaration } of byStrength.filter((one) => one.declaration.parsedOk !== false)) {
      const names = declaration.longhandProperties?.length ? declaration.longhandProperties.map(({ name }) => name) : [declaration.name];
      if (names.some((name) => !taken.has(name))) winners.add(declaration);
      for (const name of names) taken.add(name);
    }
    const usedVariables = [...winners].flatMap(({ value }) => value.match(/--[\w-]+/g) ?? []);
    return blocks.flatMap(({ selector, declarations, place, isInherited }) => {
      const isPassedOn = (one) => winners.has(one) && (INHERITED.test(one.name) || usedVariables.includes(one.name));
      const shown = declarations.filter(
        (one) => isInherited ? isPassedOn(one) : !one.name.startsWith("--") || usedVariables.includes(one.name) || !selector.includes("*")
      ).map(
        (one) => `${one.name}: ${one.value}${winners.has(one) ? "" : one.parsedOk === false ? " (invalid)" : " (overridden)"}`
      );
      return shown.length > 0 ? { selector, declarations: shown, place, isInherited } : [];
    });
  }

  // assets/src/worker/actions/inspect/style.ts
  var MAX_SELECTOR = 160;
  var MAX_DECLARATION = 200;
  var STYLE_FILE = /^([^?]+\.(?:css|s[ac]ss|less|styl|vue|svelte|astro))(\?|$)/;
  async function fileOf(frame, sheet, { line, column }) {
    const { sourceURL, sourceMapURL, ownerNode, startLine, isInline } = sheet;
    if (sourceMapURL) {
      const place = { url: sourceURL || frame.url, line, column, mapAddress: sourceMapURL };
      const locating = frame.context.tab.console.maps.locate(place, {
        frameId: frame.frameId,
        sessionId: frame.sessionId
      });
      const found = await atMost(LOG_TIMES.inLog, locating);
      if (typeof found === "object") return `${found.source}:${found.line + 1}`;
    }
    const isOwnSite = sourceURL.startsWith(`${URL.parse(frame.url)?.origin}/`);
    if (sourceURL)
      return `${isInline ? "<style> in the page" : isOwnSite ? sourcePath(sourceURL, frame.url) : sourceURL}:${startLine + line + 1}`;
    const owner = ownerNode && await frame.send("DOM.describeNode", { backendNodeId: ownerNode }).catch(ignore);
    const file = (owner ? owner.node.attributes ?? [] : []).map((value) => STYLE_FILE.exec(value)?.[1]).find(Boolean);
    return file ? `${file}${file.endsWith(".css") ? `:${line + 1}` : ""}` : "added by a script";
  }
  async function ruleLines(frame, id) {
    const { tab } = frame.context;
    const objectId = await frame.element(id);
    const sheets = /* @__PURE__ */ new Map();
    const unsubscribe = tab.subscribe((event) => {
      if (event?.method === "CSS.styleSheetAdded" && event.sessionId === frame.sessionId)
        sheets.set(event.params.header.styleSheetId, event.params.header);
    });
    const session = tab.attachment.session(frame.sessionId);
    const leases = [session.lease("DOM.enable", {}), session.lease("CSS.enable", {})];
    try {
      await frame.context.race(() => Promise.all(leases.map(({ applied }) => applied)));
      const nodeIdOf = async () => (await frame.send("DOM.requestNode", { objectId })).nodeId;
      const nodeId = await nodeIdOf() || await frame.send("DOM.getDocument", { depth: 0 }).then(nodeIdOf);
      const lines = appliedRules(await frame.send("CSS.getMatchedStylesForNode", { nodeId })).map(
        async ({ selector, declarations, place, isInherited }) => {
          const sheet = place && sheets.get(place.sheetId);
          if (sheet && isBlocked(sheet.sourceURL || frame.url)) return "(a rule from a site that the user has blocked)";
          const file = sheet ? ` (${maskUrl(await fileOf(frame, sheet, place))})` : "";
          const body = declarations.map((one) => shorten(maskUrl(squeeze(one)), MAX_DECLARATION)).join("; ");
          const head = shorten(maskUrl(squeeze(selector)), MAX_SELECTOR);
          return `${isInherited ? "inherited from " : ""}${head} { ${body} }${file}`;
        }
      );
      return await Promise.all(lines);
    } finally {
      unsubscribe();
      for (const { release } of leases.reverse()) release();
    }
  }
  async function styleOf2(context, target) {
    if (!target) {
      const { lines, caveats } = await new Frame(context).call("styleFaults");
      return { text: lines.join("\n"), caveats };
    }
    const { frame, id } = await locateToRead(context, target);
    const box = await frame.call("boxLines", id);
    if (frame.url.startsWith("file:"))
      return { text: box.join("\n"), caveats: ["the rules of a file: page are not read"] };
    const rules2 = await ruleLines(frame, id);
    return {
      text: [...box, ...rules2.length > 0 ? rules2 : ["only the browser's own rules apply"]].join("\n"),
      caveats: []
    };
  }

  // assets/src/worker/commands/paged.ts
  async function readOrContinue(call, params, read2) {
    if (params.cursor) {
      const tab = tabOfCursor(params.cursor, call.caller.session);
      if (tab) await resolveTab(call.caller, tab);
      return continueFrom(params.cursor, params.maxTokens);
    }
    return onTab(
      call,
      params,
      { access: "read" },
      (context) => read2(context).catch(async (error) => {
        if (!(error instanceof PageGone)) throw error;
        await waitForNavigation(context, -1);
        return read2(context);
      })
    );
  }

  // assets/src/worker/commands/read.ts
  var UNREAD3 = { text: "", caveats: ["a frame has not loaded, or cannot be read"] };
  async function gather(frame, format, id) {
    const takesKeys = format === "value" && await frame.admit("input").then(
      () => true,
      () => false
    );
    const own = await frame.call("content", { format, id, whole: !!frame.within, takesKeys });
    if (frame.isPdf) return [frame];
    const parts = await Promise.all(
      own.text.split("\0").map(async (part, at) => {
        if (at % 2 === 0) return [{ text: part, caveats: own.caveats }];
        const inner = at < 2 * MAX_FRAMES_EACH && await inChild(frame, Number(part), (child) => gather(child, format));
        return inner || [UNREAD3];
      })
    );
    return parts.flat();
  }
  async function pdfContent(frame, isAlone) {
    const { name, text, problem } = await readPdf(frame, isAlone ? Infinity : PDF_TIMES.inPage);
    if (problem && isAlone) throw new Failure(`This is ${name} ${problem}.`);
    return { text, caveats: [[isAlone ? "this is" : "the page holds", name, problem].filter(Boolean).join(" ")] };
  }
  async function partsOf(context, target, format) {
    const isWhole = !target || target === "body" || target === "html";
    const top = new Frame(context);
    const { frame, id } = isWhole ? { frame: top, id: target ? (await top.call("find", { css: target })).matches[0]?.id : void 0 } : await locateToRead(context, target);
    return gather(frame, format, id);
  }
  async function contentOf3(context, { target, format, search: search2 }) {
    const found = format === "style" ? [await styleOf2(context, target)] : await partsOf(context, target, format);
    const isAlone = found.filter((part) => part instanceof Frame || part.text.trim()).length === 1;
    const parts = await Promise.all(found.map((part) => part instanceof Frame ? pdfContent(part, isAlone) : part));
    const text = parts.map((part) => part.text).join("");
    const caveats = [...new Set(parts.flatMap((part) => part.caveats))];
    if (text === "" && caveats.length === 0) caveats.push(format === "value" ? "it is empty" : "it shows no text");
    if (!search2) return { text, caveats };
    const isWanted2 = searchTest(search2);
    const lines = text.split("\n").filter((line) => isWanted2(squeeze(line)));
    return { text: lines.join("\n"), caveats: [...caveats, `${count(lines.length, "lines")} with ${quote(search2)}`] };
  }
  var read = (params, call) => readOrContinue(call, params, async (context) => {
    const { text, caveats } = await contentOf3(context, params);
    return { ...paged(await context.info(), text, params.maxTokens), caveats };
  });

  // assets/src/shared/sign-in.ts
  var SIGN_IN_PATH = /[/._-](log[-_]?(in|on)|sign[-_]?(in|on)|sso|authorize)(\.\w+|\/(identifier|new))?\/?$|^(login|signin|sso)\./i;
  var placeOf2 = (url) => String(url).replace(/^\w+:\/\/(www\.)?|\/?([?#].*)?$/g, "");
  var isSignInAddress = (url) => SIGN_IN_PATH.test(placeOf2(url));

  // assets/src/worker/format/file-kind.ts
  var UNTYPED = /^$|^(application|binary)\/(x-)?(octet-stream|force-download|download|binary|unknown|pdf)$/;
  var SHOWN = /^text\/(html|plain|xml|css|javascript)$|^application\/(json|xml|xhtml\+xml|javascript)$|^image\/svg/;
  var TEXT2 = /^text\/|[/+](json|xml|csv|yaml|x-ndjson)$/;
  var TEXT_NAME = /\.(txt|csv|tsv|md|json|xml|log|ya?ml)("|;|$)/i;
  function fileKind(url, contentType = "", disposition = "") {
    const type2 = contentType.replace(/;.*/s, "").trim().toLowerCase();
    const isAttachment = !/^\s*(inline|filename|$)/i.test(disposition);
    if (type2 === "application/pdf") return "pdf";
    if (!isAttachment && (SHOWN.test(type2) || !type2)) return "page";
    if (TEXT2.test(type2)) return "text";
    if (!UNTYPED.test(type2)) return "other";
    return TEXT_NAME.test(disposition.includes("=") ? disposition : new URL(url).pathname) ? "text" : "unknown";
  }
  var startsAsPdf = (bytes) => /^(\xef\xbb\xbf|[^\0]*\n)?\s*%PDF-/.test(bytes);

  // assets/src/worker/actions/document-interceptor.ts
  var MAX_MEGABYTES2 = 200;
  var MAX_RETYPED_MEGABYTES = 40;
  var SNIFFED_BASE64 = 1368;
  var PDF = "application/pdf";
  var UTF_8 = "; charset=utf-8";
  var TO_THE_FILE = "browser_fetch with saveTo, in a tab on its site, saves the file";
  var UNREADABLE = `That address gives a file that is no page, text or PDF; ${TO_THE_FILE}.`;
  var DOWNLOADS_PDFS = "That address gives a PDF, and Chrome is set to download PDFs, so it reads none";
  var headerOf2 = ({ responseHeaders }, wanted) => responseHeaders?.find(({ name }) => name.toLowerCase() === wanted)?.value;
  function checkSize(bytes, megabytes) {
    if (bytes > megabytes * 2 ** 20) throw new Failure(`That file is over the limit of ${megabytes} MB; ${TO_THE_FILE}.`);
  }
  var DocumentInterceptor = class {
    constructor(context, showsPdfs) {
      this.context = context;
      this.showsPdfs = showsPdfs;
    }
    context;
    showsPdfs;
    /** Why the response was stopped. */
    refusal;
    /** Of the latest document. */
    status = 0;
    /** It lasts as long as the tab. */
    start() {
      const patterns = [{ resourceType: "Document", requestStage: "Response" }];
      return this.context.tab.attachment.session().interception.enable(this, { patterns });
    }
    offer({ method, params }) {
      if (method !== "Fetch.requestPaused" || params.frameId !== this.context.tab.mainFrameId) return false;
      if (!params.responseStatusCode) return false;
      this.answer(params).catch((error) => {
        this.refusal = error;
        this.send("Fetch.failRequest", { requestId: params.requestId, errorReason: "Aborted" }).catch(ignore);
      });
      return true;
    }
    send(method, params) {
      return this.context.tab.attachment.session().interception.handle(this, method, params);
    }
    async answer(response) {
      const { requestId, request: request2, responseStatusCode: status = 0 } = response;
      const pass = () => this.send("Fetch.continueRequest", { requestId });
      const location2 = status >= 300 && status < 400 && headerOf2(response, "location");
      if (location2) {
        const next = new URL(location2, request2.url);
        if (!/^https?:$/.test(next.protocol))
          throw new Failure("That address leads to another app, and not to a page; ask the user to open it.");
        return admitUrl(this.context.call, next.href, "read", "The address that it redirects to").then(pass);
      }
      this.status = status;
      if (status === 204 || status === 205) throw new Failure(`That address answered ${status}, with no content.`);
      const kind = fileKind(request2.url, headerOf2(response, "content-type"), headerOf2(response, "content-disposition"));
      if (kind === "page" || status >= 400) return pass();
      if (kind === "other") throw new Failure(UNREADABLE);
      if (kind === "pdf") return this.show(response, PDF);
      checkSize(Number(headerOf2(response, "content-length")), MAX_RETYPED_MEGABYTES);
      const { body } = await this.send("Fetch.getResponseBody", { requestId }).catch(() => {
        throw new Failure("The file broke off before its end; read it again.");
      });
      checkSize(body.length * 0.75, MAX_RETYPED_MEGABYTES);
      if (startsAsPdf(atob(body.slice(0, SNIFFED_BASE64)))) return this.show(response, PDF, body);
      if (kind === "unknown") throw new Failure(UNREADABLE);
      return this.show(response, `text/plain${/;.*/.exec(headerOf2(response, "content-type") ?? "") ?? UTF_8}`, body);
    }
    show(response, type2, body) {
      const { requestId, responseStatusCode: responseCode, responseHeaders: given = [] } = response;
      if (type2 === PDF && !this.showsPdfs) throw new Failure(`${DOWNLOADS_PDFS}; ${TO_THE_FILE}.`);
      checkSize(Number(headerOf2(response, "content-length")), MAX_MEGABYTES2);
      const kept3 = given.filter(({ name }) => !/^content-(type|disposition)$/i.test(name));
      const responseHeaders = [...kept3, { name: "Content-Type", value: type2 }];
      return this.send("Fetch.fulfillRequest", { requestId, responseCode, responseHeaders, body });
    }
  };

  // assets/src/worker/commands/read-url.ts
  var MAX_INTERRUPTIONS = 10;
  var WRONG_PAGE_TOKENS = 400;
  var SIGN_IN_FIRST = "open it with browser_navigate, and let the user sign in with browser_handoff";
  async function load(context, url, interceptor) {
    await interceptor.start();
    const { failure, events, view } = await navigateIn(context, url);
    if (interceptor.refusal) throw interceptor.refusal;
    const prompt = pagePrompts.get(context.tab.id);
    if (prompt === "sign-in") throw new Failure(`That address asks for a user name and a password; ${SIGN_IN_FIRST}.`);
    if (prompt)
      throw new Failure("Chrome stops at a warning or a question about that address; browser_navigate shows it.");
    if (context.tab.navigation.unreachable && interceptor.status >= 400)
      throw new Failure(`That address answered with the HTTP error ${interceptor.status}, and no page.`);
    if (!view && events.some(({ type: type2 }) => type2 === "download"))
      throw new Failure(`Chrome does not show that address, and would download it; ${TO_THE_FILE}.`);
    if (failure) throw new Failure(`Nothing was read: ${failure}.`);
    return events;
  }
  async function despiteInterruptions(context, notes, isLoaded, read2) {
    const { tab } = context;
    for (let tries = 0; ; tries++) {
      const { dialog: dialog2 } = tab;
      if (dialog2) {
        notes.add(`dismissed the page's ${dialog2.kind} ${quote(dialog2.message)}`);
        await answerDialog(tab, false);
      }
      try {
        if (!isLoaded || dialog2 || tries > 0) await waitForNavigation(context, -1);
        return await read2();
      } catch (error) {
        if (!(error instanceof DialogOpen || error instanceof PageGone)) throw error;
        if (tries === MAX_INTERRUPTIONS)
          throw new Failure("The page keeps opening dialogs or moving on; open it with browser_navigate.");
      }
    }
  }
  async function detour(context, url, status) {
    const form = await new Frame(context).call("signInForm");
    const here = urlOf(await getTab(context.tab.id) ?? context.start);
    const isElsewhere = placeOf2(here) !== placeOf2(url);
    const asksToSignIn = form?.isAlone && (form.isNamed || isElsewhere) || isElsewhere && isSignInAddress(here);
    if (asksToSignIn && !isSignInAddress(url)) {
      const how = isElsewhere ? `redirected to a sign-in page, ${shownUrl(here)}` : "shows a sign-in form";
      return { failure: `That address ${how}; ${SIGN_IN_FIRST}.`, isAtSignIn: true };
    }
    return status >= 400 ? { failure: `That address answered with the HTTP error ${status}.` } : {};
  }
  async function readIn(context, params) {
    const { url, maxTokens } = params;
    await firstPageLoaded(context.tab.id);
    await context.attach();
    const { result } = await context.send("Runtime.evaluate", { expression: "navigator.pdfViewerEnabled" });
    const interceptor = new DocumentInterceptor(context, result.value);
    const events = isData(url) ? [] : await load(context, url, interceptor);
    const notes = /* @__PURE__ */ new Set();
    if (events.some(({ type: type2 }) => type2 === "download"))
      notes.add("the page began a download, which was discarded; browser_navigate keeps it");
    return despiteInterruptions(context, notes, !isData(url), async () => {
      if (interceptor.refusal) notes.add(`the page tried to move on. ${messageOf(interceptor.refusal)}`);
      const wrongPage = await detour(context, url, interceptor.status);
      const { text, caveats } = await contentOf3(context, wrongPage.failure ? { format: "markdown" } : params);
      const info = { ...await context.info(), tab: "" };
      if (!wrongPage.isAtSignIn && placeOf2(info.url) !== placeOf2(shownUrl(url))) notes.add(`redirected to ${info.url}`);
      const view = paged(info, text, wrongPage.failure ? WRONG_PAGE_TOKENS : maxTokens, context.call.caller.session);
      return { ...view, ...wrongPage, caveats: [...caveats, ...notes] };
    });
  }
  var readUrl = async (params, call) => {
    await checkDestination(call, params);
    return withTemporaryTab(call.caller, isData(params.url) ? params.url : void 0, async (tabId) => {
      const handle2 = new RegExp(`\\b(Tab )?${handleOf(tabId)}\\b`);
      const tab = await getTab(tabId);
      return inTab(call, tab, { access: "read", unattached: true }, (context) => readIn(context, params)).catch(
        (error) => {
          if (error instanceof Failure)
            error.message = error.message.replace(handle2, "the page").replace("take a snapshot", "read it without a target");
          throw error;
        }
      );
    });
  };

  // assets/src/worker/recording/store.ts
  var MAX_STEPS = 500;
  var recordings = new SessionMap("recordings");
  function recordingIn(tabId) {
    const asked2 = activeHandoff(tabId)?.recording;
    return asked2?.isOn ? recordings.get(asked2.name) : void 0;
  }
  var tabsOf = ({ tabId }) => [tabId, ...activeHandoff(tabId)?.popups ?? []];
  function addNote(recording, note) {
    if (!recording.notes.includes(note)) recording.notes.push(note);
    recordings.save();
  }
  function changeStep(step, change3) {
    if (step) Object.assign(step, change3);
    recordings.save();
  }
  function putStep(recording, tabId, shown) {
    const { steps } = recording;
    const known2 = steps.find(({ id }) => id === shown.id);
    const step = known2 ?? { ...shown, tabId };
    const place = { tab: handleOf(tabId), isInPopup: tabId !== recording.tabId || void 0 };
    changeStep(step, { problem: void 0, secret: void 0, isTentative: void 0, ...shown, ...place });
    if (!known2 && steps.length < MAX_STEPS) steps.push(step);
    else if (!known2) addNote(recording, `only the first ${MAX_STEPS} steps were recorded`);
    steps.sort((a, b) => a.at - b.at);
    return step;
  }
  function addStep(recording, tabId, step, at = clock.now()) {
    putStep(recording, tabId, { ...step, id: crypto.randomUUID(), at });
  }

  // assets/src/worker/recording/answers.ts
  var MAX_REPORTS = 20;
  var MAX_OPEN_STEPS = 5;
  var reported = /* @__PURE__ */ new WeakMap();
  function reportedAfter(recording, step) {
    const history = recording.histories[step.tabId];
    const known2 = reported.get(step) ?? { startUrl: history?.urls[history.at] ?? "", changes: [], newLines: [] };
    reported.set(step, known2);
    return known2;
  }
  function requestsOf({ steps }, step) {
    const end = Math.min(steps[steps.indexOf(step) + 1]?.at ?? Infinity, step.at + RECORD_TIMES.answer);
    const all = tabs.get(step.tabId)?.network.since(step.at) ?? [];
    const ids = new Set(all.filter(({ started }) => started < end).map(({ requestId }) => requestId));
    return all.filter(({ requestId, url, from }) => ids.has(requestId) && !isBlocked(url) && !isBlocked(from));
  }
  function noteAnswers(recording) {
    for (const step of recording.steps.slice(-MAX_OPEN_STEPS)) {
      const { startUrl, changes, newLines } = reportedAfter(recording, step);
      const requests = requestsOf(recording, step);
      if (requests.length + changes.length + newLines.length === 0) continue;
      const mainFrameId = tabs.get(step.tabId)?.mainFrameId ?? "";
      const after = { requests, mainFrameId, startUrl, newLines, hasSubmitted: false };
      const hasLoaded2 = newLines.length > 0;
      const effects = lastingEffects(after, hasLoaded2 ? void 0 : changes);
      const later = hasLoaded2 ? lastingEffects(after, changes).said : [];
      const said = [.../* @__PURE__ */ new Set([...effects.said ?? [], ...later ?? []])];
      const writes = requests.length > 0 ? effects.writes : step.writes;
      changeStep(step, { ...effects, said, writes, isAnswered: step.isAnswered || !!writes?.length });
    }
  }
  var isLoading = (recording, step = recording.steps.at(-1)) => !!step && requestsOf(recording, step).some((request2) => tabs.get(step.tabId)?.network.isUnderWay(request2));
  function awaitingAnswer(recording, tabId) {
    const step = recording.steps.at(-1);
    if (step?.tabId !== tabId) return void 0;
    const ends = requestsOf(recording, step).map(({ ended = 0 }) => ended);
    const isRecent2 = clock.now() - Math.max(step.at, ...ends) < RECORD_TIMES.answer;
    return isRecent2 || isLoading(recording, step) ? step : void 0;
  }
  function addReport(recording, tabId, news) {
    const step = awaitingAnswer(recording, tabId);
    if (!step) return;
    const { changes, newLines } = reportedAfter(recording, step);
    if ("newLines" in news) newLines.push(...news.newLines);
    else if (changes.length < MAX_REPORTS) changes.push(news.changes);
    step.isAnswered = true;
    noteAnswers(recording);
  }

  // assets/src/worker/recording/pages.ts
  var SCRIPT_FILE3 = "page.js";
  var isClosed = ({ admitted }, address) => isBlocked(address) || address.startsWith("file:") && address !== admitted;
  var isClosedFrame = (recording, addresses) => addresses.some((address) => address !== "file://" && isClosed(recording, address));
  async function openDocuments(recording, tabId) {
    const frames = await browser.webNavigation.getAllFrames({ tabId }).catch(ignore) ?? [];
    const addressesOf = (id) => frames.flatMap(({ frameId, parentFrameId, url }) => frameId === id ? [url, ...addressesOf(parentFrameId)] : []);
    const open4 = frames.filter(({ frameId }) => !isClosedFrame(recording, addressesOf(frameId)));
    const isTopOpen = open4.some(({ frameId }) => frameId === 0);
    if (isTopOpen && open4.length < frames.length)
      addNote(recording, "a page had a frame that is closed to agents, and nothing in that was recorded");
    return open4.map(({ documentId }) => documentId);
  }
  function callRecorder(method, targets) {
    if (!Object.hasOwn(globalThis, "tmwd")) return "absent";
    return globalThis.tmwd.recording[method](targets);
  }
  async function callIn(tabId, documentId, method, targets = []) {
    const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
    const run = async () => (await browser.scripting.executeScript({ ...where, func: callRecorder, args: [method, targets] }))[0]?.result;
    const result = await run().catch(ignore);
    if (result !== "absent" || method !== "start") return result;
    return browser.scripting.executeScript({ ...where, files: [SCRIPT_FILE3] }).then(run).catch(ignore);
  }
  async function tellPages(recording, tabId, method, only) {
    const documents2 = (await openDocuments(recording, tabId)).filter((id) => id === (only ?? id));
    await Promise.all(documents2.map((id) => callIn(tabId, id, method)));
  }
  var targetsOf = ({ args, alternatives }) => typeof args.target === "string" && args.target !== GAP ? [args.target, ...alternatives?.target ?? []] : [];
  async function findTwins(recording, step, documentId) {
    const targets = targetsOf(step);
    const documents2 = targets.length > 0 ? await openDocuments(recording, step.tabId) : [];
    const others = documents2.some((id) => id === documentId) ? documents2.filter((id) => id !== documentId) : [];
    const found = await Promise.all(others.map((id) => callIn(step.tabId, id, "finds", targets)));
    return found.flatMap((twins) => Array.isArray(twins) ? twins : []);
  }
  function withoutTwins(step) {
    const targets = targetsOf(step);
    const [target, ...others] = targets.filter((one) => !step.twins?.includes(one));
    if (targets.length === 0) return step;
    const problem = target ? step.problem : `nothing lasting tells ${targets[0]} from its twin in another frame`;
    return { ...step, args: { ...step.args, target: target ?? GAP }, alternatives: { target: others }, problem };
  }

  // assets/src/worker/recording/debugging.ts
  var MISSED = "the debugger was away for a part of the task, so answers to dialogs and expected requests may be missing";
  var watches2 = /* @__PURE__ */ new Map();
  function listenTo(tab, recording) {
    let opened;
    const onEvent = ({ method, params }) => {
      const last = recording.steps.at(-1);
      if (method === "Page.javascriptDialogOpening") {
        const followsStep = !!last && clock.now() - last.at < RECORD_TIMES.answer;
        const isOpen3 = !isClosed(recording, params.url) && tab.frames.levelOf(params.frameId) !== "block";
        opened = isOpen3 ? { ...params, followsStep } : void 0;
      } else if (method === "Page.javascriptDialogClosed" && opened) {
        const { type: type2, message, followsStep } = opened;
        const isLeaving = type2 === "beforeunload";
        if (isLeaving && !params.result && !followsStep) return;
        const text = type2 === "prompt" && params.result ? params.userInput : void 0;
        const problem = text && isSecret(message, text) ? "the answer to the prompt is a secret, which was not kept" : void 0;
        const args = { accept: params.result || type2 === "alert", text };
        if (followsStep) changeStep(last, { isAnswered: true });
        addStep(
          recording,
          tab.id,
          problem ? { tool: "comment", args: {}, problem } : { tool: "dialog", args, isLeaving }
        );
      } else if (method === "Page.fileChooserOpened" && last?.tool === "click") changeStep(last, { opensChooser: true });
      else if (/^Network\.(responseReceived|loading)/.test(method) && last && clock.now() - last.at < RECORD_TIMES.request)
        noteAnswers(recording);
    };
    return tab.subscribe((event) => event && onEvent(event));
  }
  async function watchTab(recording, tabId) {
    const tab = tabFor(tabId);
    if (currentPause().all) return addNote(recording, MISSED);
    if (!watches2.has(tab)) watches2.set(tab, { recording, releases: [tab.leases.keepActive(), listenTo(tab, recording)] });
    tab.isRecorded = true;
    const shown = await getTab(tabId);
    if (!shown || !watches2.has(tab) || isClosedToExtensions(urlOf(shown))) return;
    try {
      await tab.attachment.ensure();
      await sendCommand(tabId, "Page.enable", { enableFileChooserOpenedEvent: true });
    } catch {
      if (watches2.has(tab) && await getTab(tabId)) addNote(recording, MISSED);
    }
  }
  async function unwatchTabs(recording) {
    const own = [...watches2].filter(([, watch2]) => watch2.recording === recording);
    const ends = own.map(async ([tab, { releases }]) => {
      watches2.delete(tab);
      tab.isRecorded = false;
      for (const release of releases) release();
      await tab.detach().catch(ignore);
      tab.forgetLogs();
    });
    await Promise.all(ends);
  }

  // assets/src/worker/recording/navigations.ts
  var ENTERED = /^(typed|auto_bookmark|generated|keyword)/;
  var departures = /* @__PURE__ */ new Map();
  var ownMoves = /* @__PURE__ */ new Map();
  var noteDeparture = (tabId, url) => departures.set(tabId, { url, at: clock.now() });
  var noteOwnMove = (tabId) => ownMoves.set(tabId, clock.now());
  function forgetNavigations(tabId) {
    departures.delete(tabId);
    ownMoves.delete(tabId);
  }
  function addNavigation(recording, tabId, url, at) {
    const { steps } = recording;
    if (steps.length === 1 && steps[0]?.tool === "navigate" && url.includes(":")) steps.pop();
    const last = steps.at(-1);
    const leaveAt = last?.isLeaving && at - last.at < RECORD_TIMES.ownMove ? Math.min(at, last.at - 1) : at;
    const masked5 = maskUrl(url);
    const problem = masked5 === url ? void 0 : `the address ${masked5} holds a secret, which was not kept`;
    addStep(
      recording,
      tabId,
      { tool: "navigate", args: { url: problem ? GAP : url }, problem, hasNavigated: true },
      leaveAt
    );
  }
  function admit(recording, tabId, url) {
    if (!isClosed(recording, url)) return !isClosedToExtensions(url) && url !== "about:blank";
    const problem = "a visit to a page that is closed to agents, and whatever was done there";
    if (recording.steps.at(-1)?.problem !== problem) addStep(recording, tabId, { tool: "comment", args: {}, problem });
    return false;
  }
  function recordStart(recording, url) {
    recording.histories[recording.tabId] = { urls: [url], at: 0 };
    if (admit(recording, recording.tabId, url)) addNavigation(recording, recording.tabId, url, clock.now());
  }
  function moveTo2(recording, tabId, url, isTraversal) {
    const { urls, at } = recording.histories[tabId] ?? { urls: [], at: -1 };
    if (!isTraversal && urls[at] === url) return url;
    const delta = isTraversal ? [-1, 1].find((step) => urls[at + step] === url) : void 0;
    const kept3 = isTraversal ? [] : urls.slice(0, at + 1);
    recording.histories[tabId] = delta ? { urls, at: at + delta } : { urls: [...kept3, url], at: kept3.length };
    recordings.save();
    return delta ? delta < 0 ? "back" : "forward" : url;
  }
  function onCommit2(recording, commit, isNewDocument) {
    const { tabId, url, transitionType, transitionQualifiers: qualifiers } = commit;
    const history = recording.histories[tabId];
    if (!isNewDocument && history?.urls[history.at] === url) return;
    const departure = isNewDocument ? departures.get(tabId) : void 0;
    const at = departure?.at ?? clock.now();
    const last = recording.steps.findLast((step2) => step2.at <= at);
    const isTraversal = qualifiers.includes("forward_back");
    const followsClick = isTraversal && last?.tool === "click" && !last.hasNavigated && !last.isAnswered;
    const causedAt = Math.max(ownMoves.get(tabId) ?? 0, followsClick ? last.at : 0);
    const isOwn = at - causedAt < RECORD_TIMES.ownMove;
    forgetNavigations(tabId);
    const move2 = moveTo2(recording, tabId, url, isTraversal);
    const isEntered = isNewDocument && (ENTERED.test(transitionType) || qualifiers.includes("from_address_bar"));
    const entered = qualifiers.includes("server_redirect") && departure ? departure.url : url;
    const byHistory = isTraversal ? move2 : transitionType === "reload" && isNewDocument ? "reload" : void 0;
    const step = byHistory ? !isOwn && byHistory : isEntered && !qualifiers.includes("client_redirect") && entered;
    if (!step && last && at - last.at < RECORD_TIMES.answer) changeStep(last, { isAnswered: true, hasNavigated: true });
    if (admit(recording, tabId, url) && step && !isClosed(recording, step)) addNavigation(recording, tabId, step, at);
  }

  // assets/src/worker/recording/recorder.ts
  var listenIn = (recording, tabId) => Promise.all([watchTab(recording, tabId), tellPages(recording, tabId, "start")]);
  async function startRecording(recording) {
    const tab = await getTab(recording.tabId);
    const handoff2 = activeHandoff(recording.tabId);
    if (!handoff2?.recording || handoff2.recording.isOn || !tab) return;
    handoff2.recording.isOn = true;
    recordStart(recording, urlOf(tab));
    await atMost(RECORD_TIMES.pages, Promise.all(tabsOf(recording).map((id) => listenIn(recording, id))));
    changeHandoff(handoff2, {});
  }
  async function endRecording(recording, end) {
    const tabIds = tabsOf(recording);
    if (end === "done") await poll(() => !isLoading(recording), Boolean, RECORD_TIMES.pages, FRAME_TIMES.retry);
    await atMost(RECORD_TIMES.pages, Promise.all(tabIds.map((id) => tellPages(recording, id, "stop"))));
    noteAnswers(recording);
    await unwatchTabs(recording);
    if (recording.end) return;
    tabIds.forEach(forgetNavigations);
    Object.assign(recording, { end, histories: {} }, end === "cancelled" && { steps: [] });
    recordings.save();
    setHandoff(recording.tabId, void 0);
  }
  var asUpload = (step) => ({
    ...step,
    tool: "upload",
    args: { target: step.args.target, paths: [GAP] }
  });
  var stepsOf2 = ({ steps }) => steps.filter(({ isTentative, isAnswered, opensChooser }) => !isTentative || isAnswered || opensChooser).map(withoutTwins).map((step) => step.opensChooser ? asUpload(step) : step);
  function onReport({ report, ancestors }, sender) {
    const { tab, url = "", origin = "", frameId, documentId } = sender;
    const tabId = tab?.id ?? -1;
    const recording = recordingIn(tabId);
    if (!recording || isClosedFrame(recording, [url, origin, ...ancestors])) return false;
    if (report.kind === "step") {
      const step = putStep(recording, tabId, report.step);
      if (!step.twins) void findTwins(recording, step, documentId).then((twins) => changeStep(step, { twins }));
      step.twins ??= [];
      noteAnswers(recording);
    } else if (report.kind === "withdrawn") {
      recording.steps = recording.steps.filter(({ id }) => !report.ids.includes(id));
      recordings.save();
    } else if (report.kind === "changes") addReport(recording, tabId, report);
    else if (report.kind === "page")
      addReport(recording, tabId, { newLines: frameId === 0 ? newlySaid(tabFor(tabId), report.lines) : report.lines });
    else if (frameId === 0) noteOwnMove(tabId);
    return true;
  }

  // assets/src/worker/commands/record.ts
  async function offer(call, name, message, tabId) {
    const tab = await resolveTab(call.caller, tabId);
    return inTab(call, tab, { access: "read", unattached: true }, async ({ start }) => {
      const known2 = recordings.get(name);
      if (known2) return known2;
      admitChange(tab.id);
      const recording = { name, tabId: tab.id, admitted: urlOf(start), steps: [], notes: [], histories: {} };
      recordings.set(name, recording);
      const { label } = call.caller;
      setHandoff(tab.id, { label, message: shorten(message, MAX_MESSAGE3), popups: [], recording: { name, isOn: false } });
      browser.windows.update(tab.windowId, { drawAttention: true }).catch(ignore);
      return recording;
    });
  }
  var record = async ({ name, message, tabId }, call) => {
    const recording = recordings.get(name) ?? await offer(call, name, message, tabId);
    await waitForUser(call, () => recording.end !== void 0);
    call.signal.throwIfAborted();
    if (recording.end === "done") return { steps: stepsOf2(recording), notes: recording.notes };
    const tab = await getTab(recording.tabId);
    if (recording.end === "cancelled") {
      recordings.delete(name);
      const why = tab ? "The user cancelled the recording" : "The tab was closed before anything was recorded";
      throw new Failure(`${why}, so nothing was saved. Ask them before you try again.`);
    }
    const button = recordingIn(recording.tabId) ? "is recording, and has not pressed Done" : "has not pressed Start recording";
    return {
      waiting: `the user ${button} in ${handleOf(recording.tabId)}${tab?.active ? "" : ", which is in the background"}`
    };
  };
  var dropRecording = async ({ name }) => {
    if (recordings.get(name)?.end) recordings.delete(name);
    return null;
  };

  // assets/src/worker/format/picture.ts
  var MAX_SIDE = 2e3;
  var QUALITIES = [0.8, 0.5, 0.3];
  var TAG_HEIGHT = 13;
  var LABEL_COLOR = "#d81b60";
  async function decode3(base64) {
    return createImageBitmap(await (await fetch(`data:application/octet-stream;base64,${base64}`)).blob());
  }
  function toBase64(blob) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.replace(/^[^,]*,/, ""));
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(blob);
    });
  }
  function draw(bitmap, source2, zoom, labels) {
    const canvas = new OffscreenCanvas(
      Math.max(1, Math.round(source2.width * zoom)),
      Math.max(1, Math.round(source2.height * zoom))
    );
    const pen = canvas.getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, source2.x, source2.y, source2.width, source2.height, 0, 0, canvas.width, canvas.height);
    pen.font = "bold 11px sans-serif";
    pen.textBaseline = "top";
    pen.strokeStyle = LABEL_COLOR;
    for (const { x, y, width, height } of labels) pen.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, width, height);
    const tags = [];
    for (const { x, y, height, ref } of labels) {
      const width = pen.measureText(ref).width + 4;
      const isFree = (at) => (at >= 0 || y < 0) && !tags.some((tag) => Math.abs(tag.y - at) < TAG_HEIGHT && x < tag.x + tag.width && tag.x < x + width);
      const top = [y - TAG_HEIGHT, y + height, y].find(isFree) ?? y;
      tags.push({ x, y: top, width, height: TAG_HEIGHT });
      pen.fillStyle = LABEL_COLOR;
      pen.fillRect(x, top, width, TAG_HEIGHT);
      pen.fillStyle = "#fff";
      pen.fillText(ref, x + 2, top + 2);
    }
    return canvas;
  }
  var base64Length = (blobs) => blobs.reduce((sum, { size }) => sum + 4 * Math.ceil(size / 3), 0);
  async function encode(canvases, type2, room) {
    let blobs = [];
    for (const options of [{ type: type2, quality: 0.85 }, ...QUALITIES.map((quality) => ({ type: "image/jpeg", quality }))]) {
      blobs = await Promise.all(canvases.map((canvas) => canvas.convertToBlob(options)));
      if (base64Length(blobs) <= room) break;
    }
    const parts = canvases.map(async ({ width, height }, at) => ({
      base64: await toBase64(blobs[at]),
      width,
      height
    }));
    return { mimeType: blobs[0]?.type ?? type2, parts: await Promise.all(parts), length: base64Length(blobs) };
  }

  // assets/src/worker/actions/capture/area.ts
  async function screenView(top) {
    const [view, metrics] = await Promise.all([top.call("viewport"), top.context.send("Page.getLayoutMetrics")]);
    const {
      offsetX: x,
      offsetY: y,
      clientWidth: width,
      clientHeight: height,
      scale,
      zoom = 1
    } = metrics.cssVisualViewport;
    const isWhole = metrics.cssLayoutViewport.clientWidth - width < 1;
    const screen = isWhole ? { x: 0, y: 0, width: view.width, height: view.height } : { x, y, width, height };
    return { ...view, screen, pageScale: scale, zoom };
  }
  async function inTopViewport(frame, box) {
    let carried = box;
    for (let { within: within2 } = frame; within2; { within: within2 } = within2.parent) {
      await within2.parent.call("painted");
      [carried = box] = await within2.parent.call("boxesThrough", within2.id, [carried]);
    }
    return carried;
  }
  async function labelsOf(frame, wholePage) {
    await discoverListeners(frame);
    const own = await frame.call("labels", wholePage);
    const inner = own.map(async ({ frame: id }) => {
      const labels = id === void 0 ? void 0 : await inChild(frame, id, (child) => labelsOf(child, false));
      return id !== void 0 && labels ? frame.call("boxesThrough", id, labels) : [];
    });
    return [...own.filter((label) => label.frame === void 0), ...(await Promise.all(inner)).flat()];
  }
  var OPTIONS = { format: "png", optimizeForSpeed: true };
  async function capture(context, view, area, scale) {
    const { screen } = view;
    const [x, y] = [area.x - screen.x, area.y - screen.y];
    const inView = x >= 0 && y >= 0 && x + area.width <= screen.width + 1 && y + area.height <= screen.height + 1;
    if (inView) {
      const { data: data2 } = await context.send("Page.captureScreenshot", OPTIONS);
      const bitmap2 = await decode3(data2);
      const ratio = bitmap2.width / screen.width;
      return {
        bitmap: bitmap2,
        source: { x: x * ratio, y: y * ratio, width: area.width * ratio, height: area.height * ratio }
      };
    }
    const { zoom } = view;
    const clip = {
      x: (area.x + view.x) * zoom,
      y: (area.y + view.y) * zoom,
      width: area.width * zoom,
      height: area.height * zoom,
      scale: scale / view.pixelRatio
    };
    const { data } = await context.send(
      "Page.captureScreenshot",
      { ...OPTIONS, clip, captureBeyondViewport: true },
      { limitMs: ACTION_TIMES.capture }
    );
    const bitmap = await decode3(data);
    return { bitmap, source: { x: 0, y: 0, width: bitmap.width, height: bitmap.height } };
  }

  // assets/src/worker/format/collage.ts
  var Collage = class {
    constructor(area, extra, scale) {
      this.area = area;
      this.scale = scale;
      const canvas = new OffscreenCanvas(Math.round(area.width * scale), Math.round((area.height + extra) * scale));
      this.pen = canvas.getContext("2d");
      this.pen.imageSmoothingQuality = "high";
    }
    area;
    scale;
    pen;
    draw({ bitmap, source: source2 }, from, to) {
      const { area, scale } = this;
      if (from.width <= 0 || from.height <= 0) return;
      const edges = ({ x, y, width, height }, ratio, left = 0, top = 0) => {
        const [x1, y1, x2, y2] = [x - area.x, y - area.y, x - area.x + width, y - area.y + height].map(
          (edge, at) => Math.round(edge * ratio + (at % 2 ? top : left))
        );
        return [x1, y1, Math.max(1, x2 - x1), Math.max(1, y2 - y1)];
      };
      this.pen.drawImage(bitmap, ...edges(from, source2.width / area.width, source2.x, source2.y), ...edges(to, scale));
    }
    paste(piece, part, down) {
      this.draw(piece, part, { ...part, y: part.y + down });
    }
    /** Moves what stands below the pane down by `extra`, and fills the gaps beside the pane with the colour at their top. */
    finish(first, pane, extra) {
      const { area, scale } = this;
      const bottom = pane.y + pane.height;
      const [paneRight, areaRight] = [pane.x + pane.width, area.x + area.width];
      const gap = { y: bottom, height: extra };
      const spot = { y: bottom - 3, width: 1, height: 1 };
      if (pane.x - area.x >= 1) this.draw(first, { ...spot, x: area.x }, { ...gap, x: area.x, width: pane.x - area.x });
      if (areaRight - paneRight >= 1)
        this.draw(first, { ...spot, x: areaRight - 1 }, { ...gap, x: paneRight, width: areaRight - paneRight });
      this.paste(first, { ...area, y: bottom, height: area.y + area.height - bottom }, extra);
      const bitmap = this.pen.canvas.transferToImageBitmap();
      return { bitmap, source: { x: 0, y: 0, width: bitmap.width, height: Math.round((area.height + extra) * scale) } };
    }
  };

  // assets/src/worker/actions/capture/pane.ts
  async function findPanes(frame, only) {
    const measure = async (inner, { label, share }, id) => {
      const place = await inner.call("placePane", id);
      return { ...place, box: await inTopViewport(inner, place.box), frame: inner, id, label, share };
    };
    const inFrame = async (child, pane) => [
      await measure(child, pane),
      ...(await findPanes(child)).map((inner) => ({ ...inner, share: inner.share * pane.share }))
    ];
    const found = (await frame.call("panes", only)).map(
      async (pane) => pane.isFrame ? await inChild(frame, pane.id, (child) => inFrame(child, pane)) ?? [] : measure(frame, pane, pane.id)
    );
    return (await Promise.all(found)).flat().filter(({ room, isWide }) => room > 0 || isWide).sort((a, b) => b.share - a.share);
  }
  async function unroll(pane, { top, view, area, scale, extra, hasLabels }) {
    const { frame, id, box } = pane;
    const unrolled = { box, extra };
    const collage = new Collage(area, extra, scale);
    let marks = [];
    const outside = [];
    const window2 = { ...view, x: 0, y: 0 };
    const shoot = async (part, offset) => {
      const labels = hasLabels ? await labelsOf(top, box.y + box.height > view.height + 1) : [];
      const standsIn = (outer) => (label) => isInBox(middleOf(label), outer);
      if (offset === 0) outside.push(...labels.filter(standsIn(window2)).filter((label) => !standsIn(box)(label)));
      const kept3 = marks.filter((mark) => middleOf(mark).y < part.y + offset);
      const own = labels.filter(standsIn(part)).filter(({ ref }) => !kept3.some((mark) => mark.ref === ref));
      marks = [...kept3, ...own.map((label) => ({ ...label, y: label.y + offset }))];
      return capture(top.context, view, area, scale);
    };
    let first;
    try {
      let { offset, room } = await frame.call("placePane", id, 0);
      first = await shoot(box, 0);
      collage.paste(first, area, 0);
      while (offset < extra - 1 && timeLeft(top.context.call) > ACTION_TIMES.finishPicture) {
        const before = offset;
        ({ offset, room } = await frame.call("placePane", id, nextOffset(unrolled, before)));
        offset = Math.max(offset, before);
        if (offset === before) break;
        const overlap = overlapOf(unrolled, before, offset);
        const part = { ...box, y: box.y + overlap, height: box.height - overlap };
        const strip = await shoot(part, offset);
        collage.paste(strip, part, offset);
        strip.bitmap.close();
      }
      const reached = offset < extra - 1 ? offset : extra;
      const moved = outside.map((label) => label.y < box.y + box.height ? label : { ...label, y: label.y + reached });
      return {
        ...collage.finish(first, box, reached),
        marks: [...moved, ...marks],
        extra: reached,
        hasGrown: room > pane.room + box.height / 2
      };
    } finally {
      first?.bitmap.close();
      await frame.call("placePane", id, pane.offset).catch(ignore);
    }
  }

  // assets/src/worker/commands/screenshot.ts
  var MAX_TILES = 5;
  var MIN_SCALE = 0.5;
  var MAX_SAVED_SIDE = 3e4;
  var DEFAULT_ROOM = 4 * 1024 * 1024;
  var MAX_SHELL_HEIGHT = 1.5;
  async function subjectOf(top, { target, fullPage }) {
    if (!target) {
      const view = await screenView(top);
      const page = { x: -view.x, y: -view.y, width: view.pageWidth, height: Math.max(view.pageHeight, view.height) };
      return { view, wanted: fullPage ? page : view.screen, panes: fullPage ? await findPanes(top) : [] };
    }
    const { frame, id } = await locateToRead(top.context, target);
    const { box, label } = await frame.call("reveal", id);
    if (box.width < 1 || box.height < 1)
      throw new Failure(`${label} is hidden or has no size, so there is nothing to capture.`);
    const wanted = await inTopViewport(frame, box);
    return { view: await screenView(top), wanted, panes: fullPage ? await findPanes(frame, id) : [] };
  }
  var holds3 = (outer, inner) => inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1;
  function plan({ width, height }, { pixelRatio, pageScale }, inline, tiled) {
    const maxHeight = inline ? MAX_SIDE * (tiled ? MAX_TILES : 1) : MAX_SAVED_SIDE;
    const widest = Math.min(
      inline && tiled ? 1 : pixelRatio * pageScale,
      (inline ? MAX_SIDE : MAX_SAVED_SIDE / 4) / width
    );
    const scale = Math.min(widest, Math.max(maxHeight / height, MIN_SCALE));
    return { scale, height: Math.min(height, maxHeight / scale) };
  }
  function tilesOf({ bitmap, source: source2 }, area, scale, marks, inline) {
    const zoom = area.width * scale / source2.width;
    const totalHeight = Math.round(area.height * scale);
    const tileHeight = inline ? MAX_SIDE : totalHeight;
    return Array.from({ length: Math.max(1, Math.ceil(totalHeight / tileHeight)) }, (_, tile) => {
      const offset = tile * tileHeight;
      const placed = marks.map((mark) => ({
        ...mark,
        x: (mark.x - area.x) * scale,
        y: (mark.y - area.y) * scale - offset,
        width: mark.width * scale,
        height: mark.height * scale
      }));
      return draw(
        bitmap,
        { ...source2, y: source2.y + offset / zoom, height: Math.min(tileHeight, totalHeight - offset) / zoom },
        zoom,
        placed
      );
    });
  }
  async function fit2(drawAt, planned, { format, inline, room = DEFAULT_ROOM, keepsSize }) {
    for (let scale = planned; ; ) {
      const { length, ...encoded } = await encode(drawAt(scale), `image/${format}`, inline ? room : Infinity);
      if (!inline || length <= room || keepsSize || encoded.parts[0]?.width === 1) return { ...encoded, scale };
      scale *= 0.9 * Math.sqrt(room / length);
    }
  }
  async function picture(context, params) {
    const { fullPage = false, labels: hasLabels = false, inline } = params;
    const top = new Frame(context);
    await steady(top);
    const { view, wanted, panes } = await subjectOf(top, params);
    const isShell = !!params.target || wanted.height <= MAX_SHELL_HEIGHT * view.height;
    const pane = isShell ? panes.find(({ box, room }) => room > 0 && holds3(wanted, box)) : void 0;
    const whole = { ...wanted, height: wanted.height + (pane?.room ?? 0) };
    const { session } = context.call.caller;
    const model = params.keepsSize ? ownShot(session, context.tab.id) : void 0;
    const isSmall = inline || !!model?.inline;
    const { scale, height } = plan(whole, view, isSmall, whole.height > Math.max(view.height, MAX_SIDE));
    const area = { ...wanted, height: Math.min(wanted.height, height) };
    const { marks, extra, hasGrown, ...captured } = pane ? await unroll(pane, { top, view, area, scale, extra: height - area.height, hasLabels }) : {
      marks: hasLabels ? await labelsOf(top, fullPage) : [],
      ...await capture(context, view, area, scale),
      extra: 0,
      hasGrown: false
    };
    const shown = { ...area, height: area.height + extra };
    const drawAt = (at) => tilesOf(captured, shown, at, marks, inline);
    const first = scale * (model?.shrink ?? 1);
    const { mimeType, parts, ...fitted } = await fit2(drawAt, first, params).finally(() => captured.bitmap.close());
    const onPage = (box) => ({ ...box, x: view.x + box.x, y: view.y + box.y });
    rememberShot(session, context.tab.id, {
      key: top.key,
      scale: fitted.scale,
      shrink: fitted.scale / scale,
      inline: isSmall,
      origin: { x: view.x + area.x, y: view.y + area.y },
      scroll: { x: view.x, y: view.y },
      width: Math.round(shown.width * fitted.scale),
      height: Math.round(shown.height * fitted.scale),
      pane: pane && { path: pane.frame.path, id: pane.id, box: onPage(pane.box), extra }
    });
    const notes = parts.length > 1 ? [`in ${parts.length} tiles from the top down; for a click, y counts on through them`] : [];
    if (!inline && model?.inline) notes.push("it has the scale of the last screenshot, for the pixels of later steps");
    else if (fitted.scale < scale)
      notes.push(
        `shrunk to ${Math.round(100 * fitted.scale / scale)}% to fit in the reply; a target or saveTo shows more detail`
      );
    if (shown.height < whole.height - 1) {
      const more = pane ? "browser_read gives the text" : "format=pdf takes all";
      const isFull = shown.height >= height - 1;
      notes.push(
        `only the top ${Math.round(shown.height)} of ${Math.round(whole.height)} px ${isFull ? "fit" : "could be taken"}; ${inline && isFull ? "saveTo takes more" : more}`
      );
    } else if (hasGrown) notes.push("more came as the page was scrolled, and is not in the picture");
    const others = panes.filter((other) => other !== pane && other.room > 0).map(({ label }) => label);
    if (others.length > 0)
      notes.push(`only a part of ${others.join(", ")} shows; with such a target, fullPage takes all that it scrolls`);
    const wide = panes.filter(({ isWide }) => isWide).map(({ label }) => label);
    if (wide.length > 0)
      notes.push(`more lies to the side in ${wide.join(", ")}; browser_scroll with left or right shows it`);
    return { tab: await context.info(), mimeType, parts, notes };
  }
  var screenshot = (params, call) => onTab(call, params, { access: "read" }, async (context) => {
    if (params.format !== "pdf") return picture(context, params);
    const { data } = await context.send("Page.printToPDF", { printBackground: true }, { limitMs: Infinity });
    return {
      tab: await context.info(),
      mimeType: "application/pdf",
      parts: [{ base64: data, width: 0, height: 0 }],
      notes: []
    };
  });

  // assets/src/worker/commands/scroll.ts
  var SIDEWAYS_TURN_PX = 50;
  var MAX_TURNS = 40;
  var scroll = ({ direction, pages = 1, ...params }, call) => onTab(call, params, { access: "read" }, async (context) => {
    let hasMoved = false;
    const receipt = await act(context, async (action) => {
      let { frame, id } = params.target ? await locate(context, params.target) : { frame: new Frame(context), id: void 0 };
      await action.begin(frame);
      if (id !== void 0 && !direction && !await frame.call("isScrollable", id)) {
        const { label: label2 } = await aimAt({ frame, id }, { mayBeDisabled: true, mayBeCovered: true });
        return action.record(`scrolled to ${label2}`, "nothing");
      }
      const way = direction ?? "down";
      let scrolled = await frame.call("scroll", id, way, pages);
      while (scrolled.frame !== void 0) {
        frame = await frame.child(scrolled.frame);
        await action.begin(frame);
        scrolled = await frame.call("scroll", void 0, way, pages);
      }
      const { label, moved, percent, distance: distance2, wheelAt } = scrolled;
      const expects = percent === 100 || scrolled.isAtFarEnd ? "effect" : "nothing";
      hasMoved = moved;
      if (moved) return action.record(`scrolled ${label} to ${percent}%`, expects);
      if (percent !== null && !scrolled.drawsOwnScrollbar)
        return action.record(`${label} is already at ${percent}%, and goes no further ${way}`, expects);
      await frame.admit("input").catch((error) => {
        if (!(error instanceof Unasked)) throw error;
        throw new Refusal(
          `${label} has no scrollbar that way. Turning the wheel over it is input, which this site takes once the user has allowed an action, such as browser_hover.`
        );
      });
      const spot = await aimAt({ frame, id: wheelAt }, { mayBeDisabled: true, mayBeCovered: true });
      const sideways = way === "left" || way === "right";
      const turned = sideways ? way : distance2 < 0 ? "up" : "down";
      const line = `${label} has no scrollbar that way, so the wheel was turned ${turned} over it`;
      await moveTo(spot);
      await frame.call("arm");
      await action.attempt({ kind: "wheel", line }, async () => {
        const turns = sideways ? Math.min(MAX_TURNS, Math.ceil(Math.abs(distance2) / SIDEWAYS_TURN_PX)) : 1;
        const delta = sideways ? { deltaX: distance2 / turns, deltaY: 0 } : { deltaX: 0, deltaY: distance2 };
        for (let turn = 0; turn < turns; turn++) await mouseEvent(spot, { type: "mouseWheel", ...delta });
        await checkArrival(frame, "wheel", `The turn of the wheel over ${label}`);
      });
      action.record(line, expects);
    });
    if (receipt.events.length === 0 && !receipt.view && hasMoved && !params.target) {
      receipt.events = (await viewportLines(context)).map((line) => ({ type: "change", line }));
    }
    return receipt;
  });

  // assets/src/shared/passages.ts
  var CONTEXT = 30;
  var MAX_SHOWN3 = 80;
  function abridged(passage) {
    const characters = [...squeeze(passage)];
    if (characters.length <= MAX_SHOWN3) return characters.join("");
    return `${characters.slice(0, MAX_SHOWN3 - CONTEXT).join("")}…${characters.slice(-CONTEXT).join("")}`;
  }

  // assets/src/worker/commands/select-text.ts
  var MAX_LISTED = 8;
  var MAX_NEAR = 3;
  function withoutSecretParts(excerpt) {
    const unmarked = `…${excerpt.replace(/[«»]/g, "")}…`;
    const masked5 = maskTyped(unmarked);
    return masked5 === unmarked ? excerpt : masked5.slice(1, -1);
  }
  function notThere({ text, target }, { values, unread }) {
    const near = nearest(
      text,
      values.flatMap((found) => found.near.map(withoutSecretParts)),
      MAX_NEAR
    );
    const where = outsideUnread(unread);
    const next = near.length > 0 ? `nearest: ${near.map(quote).join(", ")}` : "browser_read shows what is there";
    const partial = values.some(({ isPartial }) => isPartial) ? "\nAn editor here may render only the lines in view: scroll it to the passage first." : "";
    const pdf = values.some(({ frame }) => frame.isPdf) ? "\nThe PDF in the page was not searched." : "";
    return new Failure(`${quote(abridged(text))} is not in ${target ?? "the page"}${where}; ${next}${partial}${pdf}`);
  }
  async function findPassage(context, wanted) {
    const { text, target, occurrence } = wanted;
    const scope = target === void 0 ? { frame: new Frame(context), id: void 0 } : await locate(context, target);
    const search2 = () => acrossFrames(scope.frame, async (frame) => {
      const own = await frame.call("findPassages", { text, id: frame === scope.frame ? scope.id : void 0 });
      if (!frame.isPdf) return own;
      if (!frame.within) throw new Failure("Text in a PDF cannot be selected; browser_read with search finds it.");
      return { ...own, frames: [] };
    });
    const found = await context.poll(
      search2,
      ({ values }) => values.some(({ total: total2 }) => total2 > 0),
      FRAME_TIMES.targetToRead
    );
    const rank = Math.min(...found.values.map((one) => one.rank));
    let total = 0;
    const best = found.values.filter((one) => one.rank === rank).map((one) => {
      total += one.total;
      return { ...one, first: total - one.total + 1 };
    });
    if (total === 0) throw notThere(wanted, found);
    const holder = occurrence && occurrence <= total && best.findLast(({ first }) => first <= occurrence);
    if (holder) return { frame: holder.frame, index: occurrence - holder.first };
    const listed3 = best.flatMap(
      ({ listed: listed4, frame, first }) => listed4.map((match) => ({ ...match, frame, number: first + match.index }))
    );
    const whole = listed3.filter(({ isWhole }) => isWhole);
    const [only, other] = whole.length > 0 ? whole : listed3;
    if (only && !other && !occurrence) return only;
    const lines = listed3.slice(0, MAX_LISTED).sort((a, b) => a.number - b.number).map(({ number, context: context2 }) => `${number}: ${quote(withoutSecretParts(context2))}`);
    throw new Failure(
      `${quote(abridged(text))} is there ${count(total, "times")}; choose with occurrence=N, or give a target or more words:
${lines.join("\n")}${total > lines.length ? "\n…" : ""}`
    );
  }
  async function selectByMouse(action, frame, editor, caret) {
    for (const edge of ["before", "after"]) {
      const { id, offset } = await frame.call("passageEdge", edge, editor.id);
      const spot = await aimAt({ frame, id }, { offset });
      await moveTo(spot);
      await frame.call("arm");
      const modifiers = edge === "after" ? ["Shift"] : [];
      await letEditorFollow(frame, () => pressAt(action, spot, { modifiers }, `clicked in ${editor.label}`));
      action.abandon();
    }
    const holds4 = await frame.call("holdsPassage", void 0, (await copyFrom(frame))?.text ?? "");
    if (holds4 && caret)
      await letEditorFollow(frame, () => press(action.context, caret === "before" ? "ArrowLeft" : "ArrowRight"));
    return holds4;
  }
  async function select(frame, { editor }, caret) {
    if (!await letEditorFollow(frame, () => frame.call("focusPassage", editor?.id)))
      throw new Failure(`${editor?.label} does not keep the focus; close any dialog that holds it`);
    await letEditorFollow(frame, async () => {
      await frame.call("selectPassage", caret);
      if (editor?.isRich) await press(frame.context, "Shift");
    });
    return frame.call("holdsPassage", caret);
  }
  var selectText2 = (params, call) => onTab(
    call,
    params,
    { access: "read" },
    (context) => act(context, async (action) => {
      const { caret } = params;
      const { frame, index } = await findPassage(context, params);
      const chosen = await frame.call("choosePassage", index);
      const { shown, editor } = chosen;
      if (editor) await frame.admit("input");
      await action.begin(frame);
      const holds4 = await (editor?.isOwn ? selectByMouse(action, frame, editor, caret) : select(frame, chosen, caret));
      if (!holds4)
        throw new Failure(
          editor ? `${editor.label} did not take ${quote(shown)} as its selection. Click in it, and select with Shift and the arrow keys.` : `The page does not let ${quote(shown)} be selected; browser_read gives its text.`
        );
      action.announce({ kind: "select", value: params.text });
      const what = caret ? `put the caret ${caret}` : "selected";
      action.record(`${what} ${quote(shown)}${editor ? ` in ${editor.label}` : ""}`, "nothing");
    })
  );

  // assets/src/worker/commands/site.ts
  function webAddress(url) {
    if (!URL.canParse(url) || !url.startsWith("http"))
      throw new Failure(`${url.slice(0, 80) || "The tab"} is not a web site; give a tab or an address that is.`);
    return new URL(url);
  }
  var cookies = async ({ url, reveal, tabId }, call) => {
    const address = url ?? urlOf(await resolveTab(call.caller, tabId));
    await admitUrl(call, address, reveal ? "code" : "read");
    const { href } = webAddress(address);
    return (await browser.cookies.getAll({ url: href })).filter(({ domain }) => !isClosedOnAPort(call.caller, domain)).map(({ name, value, domain, path, httpOnly, secure, expirationDate }) => ({
      name,
      value: reveal ? value : MASK,
      domain,
      path,
      httpOnly,
      secure,
      expires: expirationDate ? new Date(expirationDate * 1e3).toISOString() : void 0
    }));
  };
  var allow = async ({ permission, tabId }, call) => {
    const { caller } = call;
    const tab = await resolveTab(caller, tabId);
    await admitTab(call, tab, "input");
    const { protocol, hostname, port } = webAddress(urlOf(tab));
    const pattern = `${protocol}//${hostname}:${port || (protocol === "https:" ? 443 : 80)}/*`;
    const { grants } = sessionOf(caller);
    if (!grants.some((grant2) => grant2.permission === permission && grant2.pattern === pattern))
      grants.push({ permission, pattern });
    sessions.save();
    await applyPermissions();
    return infoOfTab(tab);
  };

  // assets/src/worker/commands/snapshot.ts
  var snapshot = (params, call) => readOrContinue(call, params, (context) => viewOfPage(context, { ...params, isAsked: true }));

  // assets/src/worker/commands/tabs.ts
  var listSessions = async ({ triesDebugger }) => {
    if (triesDebugger) await tryDebugger();
    return [...sessions.values()].map(({ id, label, current, opened }) => ({
      session: id,
      label,
      current: current?.handle,
      tabs: opened.map(handleOf)
    }));
  };
  var reset = async ({ closeTabs }, { caller }) => {
    const session = sessionOf(caller);
    if (closeTabs) await Promise.all(session.opened.filter((id) => !activeHandoff(id)).map(closeWithoutAsking));
    await endSession(session);
    return null;
  };
  var trail = async (_params, { caller }) => {
    const { calls = [], isCut: isCut2 = false } = trails.get(caller.session) ?? {};
    return { calls: calls.map(({ steps }) => steps), isCut: isCut2 };
  };
  async function closeWithoutAsking(tabId) {
    const closeTarget = async () => {
      const { id } = (await browser.debugger.getTargets()).find((target) => target.tabId === tabId) ?? {};
      await tabs.get(tabId)?.attachment.ensure();
      await browser.debugger.sendCommand({ tabId }, "Target.closeTarget", { targetId: id });
    };
    await blockBeforeClosing(tabId);
    const removed = closeTarget().catch(() => browser.tabs.remove(tabId)).catch(ignore);
    await atMost(ACTION_TIMES.close, removed);
    await poll(
      () => getTab(tabId),
      (tab) => !tab,
      ACTION_TIMES.close / 4,
      FRAME_TIMES.tick
    );
  }
  var listTabs = async (_params, { caller }) => {
    const session = sessionOf(caller);
    const [open4, frontWindow] = await Promise.all([visibleTabs(caller), userWindowId()]);
    return open4.map((tab) => {
      const owner = ownerOf(tab.id);
      return {
        ...infoOfTab(tab),
        id: tab.id,
        name: session.names.find(({ tabId }) => tabId === tab.id)?.name,
        current: session.current?.tabId === tab.id,
        active: tab.active && tab.windowId === frontWindow,
        own: owner === session,
        agent: owner && owner !== session ? owner.label : void 0,
        sleeping: tab.discarded || tab.frozen || void 0
      };
    });
  };
  var openTab = async ({ name, replace, ...destination }, call) => {
    const session = sessionOf(call.caller);
    if (name !== void 0) checkName(session, name, replace);
    return openInNewTab(call, destination, (tabId) => name !== void 0 && nameTab(session, name, tabId));
  };
  var tabInfo = async ({ tabId }, { caller }) => infoOfTab(await resolveTab(caller, tabId));
  var renameTab = async ({ tabId, name, replace }, { caller }) => {
    const tab = await resolveTab(caller, tabId);
    checkName(sessionOf(caller), name, replace, tab.id);
    nameTab(sessionOf(caller), name, tab.id);
    return infoOfTab(tab);
  };
  var useTab = async ({ tabId, name, replace }, call) => {
    const tab = await resolveTab(call.caller, tabId);
    if (name !== void 0) await renameTab({ tabId: handleOf(tab.id), name, replace }, call);
    makeCurrent(sessionOf(call.caller), tab.id);
    return infoOfTab(tab);
  };
  var forgetName = async ({ name }, { caller }) => {
    const session = sessionOf(caller);
    const tab = await getTab(session.names.find((entry) => entry.name === name)?.tabId);
    if (!tab) throw new Failure(`No tab is named ${quote(name)}; browser_tabs lists the names.`);
    session.names = session.names.filter((entry) => entry.name !== name);
    sessions.save();
    return infoOfTab(tab);
  };
  var focusTab = async ({ tabId }, { caller }) => {
    const tab = await resolveTab(caller, tabId);
    await browser.tabs.update(tab.id, { active: true });
    const { state: state2 } = await browser.windows.get(tab.windowId);
    await browser.windows.update(tab.windowId, { focused: true, state: state2 === "minimized" ? "normal" : void 0 });
    return infoOfTab(tab);
  };
  var closeTab = async ({ tabId, force }, call) => {
    const found = await resolveTab(call.caller, tabId);
    const tab = infoOfTab(found);
    const isOwn = sessionOf(call.caller).opened.includes(found.id);
    if (!force && !isOwn) {
      throw new Failure(
        `${tab.tab} ${quote(tab.title)} was not opened by this session; pass force only if the user wants it closed.`
      );
    }
    admitChange(found.id);
    const closed = { tab, did: `closed ${tab.tab}`, events: [] };
    if (isOwn && await isClosedToAgents(call, found)) {
      await closeWithoutAsking(found.id);
      if (!await getTab(found.id)) return closed;
    }
    return inTab(
      call,
      found,
      { access: isOwn ? "read" : "input", unattached: true, skipsQueue: true },
      async (context) => {
        if (context.tab.dialog) await answerDialog(context.tab, false);
        if (!found.discarded) await context.race(() => context.attach(), FRAME_TIMES.context).catch(ignore);
        context.tab.state = "alive";
        await blockBeforeClosing(found.id);
        browser.tabs.remove(found.id).catch(ignore);
        try {
          await context.until(() => context.tab.state === "closed", ACTION_TIMES.close);
        } catch (error) {
          if (error instanceof DialogOpen)
            throw new Failure(
              `${tab.tab} is still open: it asks before closing, as it may hold unsaved work. browser_dialog accepts or dismisses that.`
            );
          if (!(error instanceof TabClosed)) throw error;
        }
        if (await getTab(found.id))
          throw new Failure(`${tab.tab} did not close; it may be showing a dialog that only the user can answer.`);
        return closed;
      }
    );
  };

  // assets/src/worker/commands/upload.ts
  var namesOf = ({ files, folder }) => folder ? `the folder ${quote(folder.name)} (${count(files.length, "files")})` : files.map(({ name }) => quote(name)).join(", ");
  async function defineRelativePaths(frame, inputId) {
    const object = await frame.inPageWorld(inputId);
    const { exceptionDetails } = await frame.send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration: `function () {
      for (const file of this.files) {
        Object.defineProperty(file, 'webkitRelativePath', { value: file.name });
        Object.defineProperty(file, 'name', { value: file.name.split('/').pop() });
      }
    }`
    });
    if (exceptionDetails) throw frame.failureOf(wordException(exceptionDetails));
  }
  async function giveToInput(action, frame, upload2, label) {
    const files = (upload2.folder ? [upload2.folder] : upload2.files).map(({ path }) => path);
    const byPath = (objectId) => frame.send("DOM.setFileInputFiles", { files, objectId }, { once: true });
    const readable = await byPath(await frame.handle("tmwd.trialInput()")).then(() => frame.call("trialMatches"), ignore);
    const line = `gave ${namesOf(upload2)} to ${label}`;
    await action.attempt({ kind: "value", line }, async () => {
      const input = await frame.handle("tmwd.chosenInput()");
      if (readable) await byPath(input);
      else {
        await frame.call("assignFiles");
        if (upload2.folder) await defineRelativePaths(frame, input);
        await frame.call("announceFiles");
      }
      if (!await frame.call("hasTakenFiles", !!readable))
        throw new Failure(`${label} did not take ${namesOf(upload2)}; take a snapshot and try again`);
    });
    action.record(line);
  }
  async function useChooser(frame, { backendNodeId }) {
    frame.context.tab.chooser = void 0;
    const executionContextId = await frame.executionContext("isolated");
    const { object } = await frame.send("DOM.resolveNode", {
      backendNodeId,
      executionContextId,
      objectGroup: OBJECT_GROUP
    });
    const { exceptionDetails } = await frame.send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration: "function () { tmwd.useInput(this); }"
    });
    if (exceptionDetails) throw frame.failureOf(wordException(exceptionDetails));
  }
  async function uploadTo(action, { frame, id }, upload2) {
    const { context } = action;
    const { route, label } = await frame.call("routeFor", id);
    if (route !== "input") await aimAt({ frame, id });
    await action.begin(frame);
    const drop = async () => {
      if (upload2.folder) return false;
      const line = `dropped ${namesOf(upload2)} on ${label}`;
      const taken = await action.attempt({ kind: "drop", line }, () => frame.call("dropFiles", id));
      if (taken) action.record(line);
      else action.abandon();
      return taken;
    };
    if (route === "drop" && await drop()) return;
    if (route !== "input") {
      await click(action, { frame, id });
      await context.until(() => context.tab.chooser !== void 0, ACTION_TIMES.chooser);
      if (context.tab.chooser) await useChooser(frame, context.tab.chooser);
      else if (route === "chooser" && await drop()) return;
      else
        throw new Failure(
          `${label} was clicked, but opened no file chooser and ${upload2.folder ? "a folder cannot be dropped" : "takes no drop"}; name the file input, or the control that opens it`
        );
    }
    await giveToInput(action, frame, upload2, label);
  }
  var upload = ({ files, folder, ...params }, call) => onTab(
    call,
    params,
    { access: "input" },
    (context) => act(context, async (action) => {
      const given = { files, folder };
      const { chooser } = context.tab;
      const waiting3 = !params.target && chooser && (await allFrames(new Frame(context))).find(({ frameId }) => frameId === chooser.frameId);
      const located = waiting3 ? { frame: waiting3, id: 0 } : await locate(context, params.target ?? "input[type=file]");
      const { frame } = located;
      await frame.call("stage", given);
      try {
        if (!waiting3) return await uploadTo(action, located, given);
        await action.begin(frame);
        await useChooser(frame, chooser);
        await giveToInput(action, frame, given, "the file chooser");
      } finally {
        frame.call("unstage").catch(ignore);
      }
    })
  );

  // assets/src/worker/commands/wait.ts
  async function findText2(context, text) {
    const { values, unread } = await acrossFrames(new Frame(context), async (frame) => {
      const own = await frame.call("findText", text);
      if (!frame.isPdf) return own;
      const pdf = await readPdf(frame, 0);
      return { found: foldCase(pdf.text).includes(foldCase(text)), complete: !pdf.problem, frames: [] };
    });
    return {
      isShown: values.some(({ found }) => found),
      isCertain: unread === 0 && values.every(({ complete }) => complete)
    };
  }
  async function shownTarget(context, target) {
    const matches = parseTarget(target).ref === void 0 ? (await findAll(context, target)).matches : [await locate(context, target)];
    for (const { frame, id } of matches) {
      if (await frame.call("isShown", id)) return `${(await frame.call("identify", id)).label} is there`;
    }
    return void 0;
  }
  async function hasLoaded(context, state2) {
    if (context.tab.pendingNavigation !== void 0) return false;
    const ready = await new Frame(context).call("readyState");
    if (state2 === "domcontentloaded") return ready !== "loading";
    return ready === "complete" && (state2 === "load" || context.tab.network.isIdle());
  }
  function conditionOf({ text, textGone, target, url, load: load2, fn }) {
    const when = (wanted, line, holds4) => ({
      wanted,
      check: async (context) => await holds4(context) ? line : void 0
    });
    if (text !== void 0)
      return when(
        `the text ${quote(text)}`,
        `the page shows ${quote(text)}`,
        async (context) => (await findText2(context, text)).isShown
      );
    if (textGone !== void 0) {
      const wanted = `${quote(textGone)} to go`;
      const gone = when(wanted, `${quote(textGone)} is gone`, async (context) => {
        const { isShown, isCertain } = await findText2(context, textGone);
        gone.wanted = isShown ? wanted : `${wanted} (a part of the page could not be read, so it may still be there)`;
        return !isShown && isCertain;
      });
      return gone;
    }
    if (target !== void 0) return { wanted: target, check: (context) => shownTarget(context, target) };
    if (url !== void 0) {
      const holds4 = async ({ tab }) => {
        const now = await getTab(tab.id);
        return !!now && matchesGlob(urlOf(now), url);
      };
      return when(`the address ${url}`, `the address matches ${url}`, holds4);
    }
    if (fn === void 0)
      return when(`the state ${load2}`, `the page reached ${load2}`, (context) => hasLoaded(context, load2 ?? "load"));
    const condition = when(
      `${shorten(fn, 80)} to be true`,
      "the condition is true",
      (context) => evaluate(new Frame(context), fn, { truthOnly: true }).catch((error) => {
        if (!/^(Type|Reference)Error/.test(error.message)) throw error;
        condition.wanted = `${shorten(fn, 80)} to be true (it throws ${error.message})`;
      })
    );
    return condition;
  }
  var wait = (params, call) => onTab(call, params, { access: params.fn === void 0 ? "read" : "code" }, async (context) => {
    const condition = conditionOf(params);
    const start = clock.now();
    const action = startObserving(context);
    await awaitAnswers(context);
    if (hasHeldWrites(context.tab.id)) return receiptOf(action, { events: [] });
    const wordTimeout = (url) => `Timed out after ${((call.deadline - start) / 1e3).toFixed(1)} s waiting for ${condition.wanted}; ${context.lastInfo.tab} is at ${url}. Take a snapshot to see why, or pass a larger timeout.`;
    call.wordTimeout = () => wordTimeout(shownUrl(context.tab.url) || context.lastInfo.url);
    let checkMs = 0;
    const check = async () => {
      const checkStart = clock.now();
      const line2 = await condition.check(context).catch((error) => {
        if (timeLeft(call) > FRAME_TIMES.stopCode) return ignorePageGone(error);
        return void 0;
      });
      checkMs = clock.now() - checkStart;
      if (!line2 && call.notes) call.notes.hasWaited = true;
      return line2;
    };
    const line = await context.poll(
      check,
      (met) => met || timeLeft(call) < 2 * checkMs + FRAME_TIMES.retry,
      Infinity,
      FRAME_TIMES.retry
    );
    if (!line) throw new Failure(wordTimeout((await context.info()).url));
    call.wordTimeout = void 0;
    action.record(line);
    const effects = await observedEffects(action);
    if (params.load === "networkidle")
      for (const { event } of context.tab.network.unfinished(context.tab.network.inputAt)) context.tab.report(event);
    return receiptOf(action, effects);
  });

  // assets/src/worker/relay/activity.ts
  var EVALUATES = /^Runtime\.(evaluate|callFunctionOn)$/;
  var LISTED = /\.(set|delete)Cookies?$|^Fetch\.(enable|fulfillRequest)$|^(DOM|DOMStorage)\.(set|remove)/;
  var LIBRARY_CODE = /^\s*\(\(\) => \{\s*const module = \{\};|^\(?\[?injected\b|sourceURL=pptr:(internal|\S*puppeteer(-core)?%(2F|5C)lib%)/;
  var MAKES_EVENTS = /dispatchEvent|selectOptions|setInputFiles|\.fill\(/;
  var MIN_DRAG = 10;
  var MAX_TYPED = 1e4;
  function codeIn({ expression, functionDeclaration = expression, arguments: args }) {
    const whole = `${functionDeclaration}`;
    if (!whole.startsWith("(utilityScript, ...")) return whole;
    try {
      return JSON.parse(/evaluate\(\w+, \w+, ("(?:[^"\\]|\\.)*")/.exec(whole)?.[1] ?? "");
    } catch {
      return `${args?.[3]?.value ?? whole}`;
    }
  }
  function isInPageWorld({ tab, sessionId }, { contextId, executionContextId, objectId }) {
    const id = Number(contextId ?? executionContextId ?? `${objectId}`.split(".")[1]);
    return tab.frames.contextOf(sessionId, id)?.auxData?.isDefault !== false;
  }
  var pageOf2 = ({ frames }) => ({ url: frames.topAddresses()[0] });
  var outcomeOf2 = (error) => error instanceof Waiting ? "waiting" : error instanceof Refusal ? "refused" : "failed";
  var ClientActivity = class {
    constructor(call) {
      this.call = call;
      this.actor = { ...actorOf(call.caller), isScript: true };
    }
    call;
    actor;
    /** The latest entry. Typing on, a second click and a release far away change it. */
    last;
    readAddresses = /* @__PURE__ */ new WeakMap();
    /** A library meets one refusal with many commands of its own. A context that has gone is no news at all. */
    reasons = /* @__PURE__ */ new Set(["Cannot find context with specified id"]);
    refuse(method, reason) {
      this.reasons.add(messageOf(reason));
      addEntry(
        this.actor,
        { kind: "cdp", detail: method, reason: messageOf(reason) },
        reason instanceof Waiting ? "waiting" : "refused"
      );
    }
    /** Runs a command by `send`, and notes it. */
    async around(method, params, place, send2) {
      const begun = this.begin(method, params, place);
      try {
        const result = await send2();
        void begun.then(
          (entry) => entry && changeEntry(entry, { outcome: "ok", ...entry.kind === "reveal" && { detail: revealedIn(result) } })
        );
        if (place && EVALUATES.test(method)) await this.afterCode(place, params);
        return result;
      } catch (error) {
        const ended = { outcome: outcomeOf2(error), reason: messageOf(error) };
        void begun.then((entry) => {
          if (entry) changeEntry(entry, ended);
          else if (error instanceof Refusal && !this.reasons.has(error.message)) this.refuse(method, error);
        });
        throw error;
      }
    }
    add(operation, place, point) {
      const page = place && pageOf2(place.tab);
      const entry = addEntry(this.actor, { ...page, ...operation, url: operation.url ?? page?.url }, "running");
      this.last = { entry, point };
      return entry;
    }
    /** Asks the page in the gate's queue, which keeps the client's commands in their order. A slow page gives nothing. */
    ask({ tab, sessionId }, work) {
      const run = async () => {
        const found = sessionId ? void 0 : await getTab(tab.id);
        const context = found && new TabContext({ ...this.call }, tab, "read", found);
        return context && work(new Frame(context)).finally(() => context.releaseObjects());
      };
      return tab.admissions.add(() => atMost(ACTIVITY_TIMES.naming, run().catch(ignore)));
    }
    async begin(method, params, place) {
      const input = inputOf(method, params);
      const operation = rawOperation(method, params);
      if (place && (input || operation.kind !== "cdp")) {
        const work = { actor: this.actor, operation: input ?? operation, page: pageOf2(place.tab), endedAt: clock.now() };
        beginWork(place.tab, work);
      }
      if (place && input) return this.beginInput(place, input, params.clickCount > 1);
      if (place && params.type === "mouseReleased") return this.release(place, params);
      if (place && EVALUATES.test(method)) return this.beginCode(place, params);
      if (operation.kind === "code" && (params.worldName || !operation.value?.trim())) return void 0;
      if (operation.url === "about:blank" || operation.kind === "cdp" && !LISTED.test(method)) return void 0;
      return this.add(operation, place);
    }
    async beginInput(place, input, isRepeat) {
      const operation = withReceiver(input, await this.ask(place, (frame) => receiverIn(frame, input.point)));
      const { entry } = this.last ?? {};
      const goesOn = entry?.kind === operation.kind && JSON.stringify(entry.control) === JSON.stringify(operation.control);
      if (!entry || !goesOn || !(operation.kind === "type" || isRepeat)) return this.add(operation, place, input.point);
      const { value = "" } = entry;
      if (operation.kind === "click") changeEntry(entry, { times: (entry.times ?? 1) + 1 });
      else if (value.length < MAX_TYPED && !(operation.value === MASK && value.endsWith(MASK)))
        entry.value = value + operation.value;
      return entry;
    }
    async release(place, point) {
      const { entry, point: from } = this.last ?? {};
      if (!entry || !from || Math.hypot(point.x - from.x, point.y - from.y) < MIN_DRAG) return;
      const receiver = await this.ask(place, (frame) => receiverIn(frame, { x: point.x, y: point.y }));
      changeEntry(entry, { kind: "drag", onto: receiver?.control });
    }
    beginCode(place, params) {
      const code = codeIn(params);
      if (isInPageWorld(place, params) && !LIBRARY_CODE.test(code))
        return this.add({ kind: "code", value: code.replace(/\s*\/\/# sourceURL=.*\s*$/, "") }, place);
      if (MAKES_EVENTS.test(code)) void this.ask(place, (frame) => frame.call("watchScriptedInput"));
      const { url } = pageOf2(place.tab);
      if (hostIn2(url) && this.readAddresses.get(place.tab) !== url) addEntry(this.actor, { kind: "read", url }, "ok");
      this.readAddresses.set(place.tab, url);
      return void 0;
    }
    async afterCode(place, params) {
      if (!MAKES_EVENTS.test(codeIn(params))) return;
      const inputs = await this.ask(place, (frame) => frame.call("takeScriptedInput"));
      for (const { value, ...input } of inputs ?? []) {
        const operation = input.kind === "upload" ? { ...input, detail: value } : { ...input, value };
        changeEntry(this.add(operation, place), { outcome: "ok" });
      }
    }
  };

  // assets/src/worker/relay/ask-first.ts
  var SCRIPTS_OWN = /^(Input\.(?!set)|Runtime\.(evaluate|callFunctionOn)$|Page\.navigate$|Target\.|(Network|Storage)\.(set|delete)Cookies?$)/;
  var SCRIPT_ACTION = { command: "relay", isCode: true };
  function admitDestination({ caller }, tabId, url) {
    const refusal = levelOf(url) === "ask" && siteRefusal(caller, url, "code", "That address");
    if (refusal) throw refusal instanceof Unasked ? refusal.inTab(tabId) : refusal;
  }
  async function askFirst2(call, method, handle2) {
    const end = clock.now() + POLICY_TIMES.relayQuestion;
    for (; ; ) {
      try {
        return await handle2();
      } catch (error) {
        if (!(error instanceof Unasked) || !SCRIPTS_OWN.test(method)) throw error;
        const page = await pageIn(error.tabId);
        ask(call, error, SCRIPT_ACTION);
        if (!await questionEnds(call, error.address, end - clock.now()))
          throw new Waiting(`${wordWaiting(error.address)}. This command has not run; send it again once they allow it.`);
        await admitAnswer(call, error);
        if (await pageIn(error.tabId) !== page) throw new PageChanged();
      }
    }
  }

  // assets/src/worker/relay/peer.ts
  var SERVER_ERROR = -32e3;
  var NO_SESSION = -32001;
  var newId = () => crypto.randomUUID().replaceAll("-", "").toUpperCase();
  function errorOf(error) {
    const message = messageOf(error);
    if (error instanceof Failure || !message.startsWith('{"code"')) return { code: SERVER_ERROR, message };
    return JSON.parse(message);
  }
  var Peer = class {
    constructor(connection) {
      this.connection = connection;
      this.activity = new ClientActivity(connection);
    }
    connection;
    sessions = /* @__PURE__ */ new Map();
    /** Where the client wants its downloads, and whether under their ids. */
    downloads;
    isGone = false;
    activity;
    unanswered = /* @__PURE__ */ new Set();
    /** A new one for each use, because the gate remembers a call's files for as long as the call lasts. */
    get call() {
      return { ...this.connection };
    }
    post(message, download) {
      if (!this.isGone) this.connection.emit({ type: "cdp", message, download });
    }
    tell(sessionId, method, params) {
      this.post({ method, params, sessionId });
    }
    async answer(id, sessionId, method, params) {
      const session = this.sessions.get(sessionId);
      const command2 = { id, sessionId };
      if (!session)
        return this.post({ ...command2, error: { code: NO_SESSION, message: "Session with given id not found." } });
      this.unanswered.add(command2);
      const send2 = () => askFirst2(this.connection, method, () => session.handle(method, params));
      const outcome = await this.activity.around(method, params, session.place, send2).then(
        (result = {}) => ({ result }),
        (error) => ({ error: errorOf(error) })
      );
      if (this.unanswered.delete(command2)) this.post({ ...command2, ...outcome });
    }
    /** Gives the reason to the commands that are still running: those of one session, or all. */
    failRunning(reason, only) {
      for (const command2 of this.unanswered) {
        if (only !== void 0 && command2.sessionId !== only) continue;
        this.unanswered.delete(command2);
        this.post({ ...command2, error: errorOf(reason) });
      }
    }
  };

  // assets/src/worker/relay/refusals.ts
  var REFUSED = [
    [
      /^(Network\.clearBrowser\w+|Storage\.clear\w+|DOMStorage\.clear|IndexedDB\.(deleteDatabase|clearObjectStore)|CacheStorage\.deleteCache)$/,
      "it would wipe the user's cookies or storage. Delete single cookies by name"
    ],
    [
      /^Target\.(create|dispose)BrowserContext$/,
      "an extension cannot make a separate context. Use browser.contexts()[0] in Playwright, browser.newPage() in Puppeteer"
    ],
    [/^Browser\.\w*Permissions?$/, "an extension cannot grant permissions. The user can, in the site settings"],
    [/^Browser\.(\w*Window\w*|setContentsSize)$/, "the window is the user's. Set the page's viewport instead"],
    [/^(Page|Browser)\.crash/, "it would take the user's other tabs with it"]
  ];
  function refuseIfHarmful(method) {
    const reason = REFUSED.find(([pattern]) => pattern.test(method))?.[1];
    if (reason) throw new Failure(`${method} is refused: ${reason}.`);
  }
  var notRelayed = (method) => new Failure(`${method} is not available: tmwd has only the tab-level CDP of an extension. See docs/playwright.md.`);

  // assets/src/worker/relay/browser-session.ts
  var DEFAULT_FILTER = [{ type: "browser", exclude: true }, { type: "tab", exclude: true }, {}];
  var TAB_PREFIX = "TAB";
  var BROWSER_TARGET = {
    targetId: "browser",
    type: "browser",
    title: "",
    url: "",
    attached: true,
    canAccessOpener: false
  };
  var passes = (filter, type2) => {
    const rule = filter.find((entry) => (entry.type ?? type2) === type2);
    return rule !== void 0 && !rule.exclude;
  };
  function targetsOf2({ info }) {
    const page = info;
    const { targetId, title, url, browserContextId } = page;
    return [{ ...BROWSER_TARGET, type: "tab", targetId: TAB_PREFIX + targetId, title, url, browserContextId }, page];
  }
  var pageIdOf = (targetId) => String(targetId).replace(TAB_PREFIX, "");
  var TabSession = class {
    constructor(page, parentId) {
      this.page = page;
      this.parentId = parentId;
      [this.targetInfo] = targetsOf2(page);
      page.peer.sessions.set(this.id, this);
      const announcement = { sessionId: this.id, targetInfo: this.targetInfo, waitingForDebugger: false };
      page.peer.tell(parentId, "Target.attachedToTarget", announcement);
    }
    page;
    parentId;
    id = newId();
    targetInfo;
    inner;
    async handle(method, params) {
      if (method === "Runtime.runIfWaitingForDebugger") return;
      if (method === "Target.detachFromTarget") return this.inner?.detach();
      if (method !== "Target.setAutoAttach") throw notRelayed(method);
      if (params.autoAttach) this.inner ??= this.page.attachTo(pageIdOf(this.targetInfo.targetId), this.id);
    }
    detach() {
      const { peer } = this.page;
      if (!peer.sessions.delete(this.id)) return;
      this.inner?.detach();
      peer.tell(this.parentId, "Target.detachedFromTarget", { sessionId: this.id, targetId: this.targetInfo.targetId });
    }
  };
  var BrowserSession = class _BrowserSession {
    /** The connection's own has no id. */
    constructor(client, id) {
      this.client = client;
      this.id = id;
      client.peer.sessions.set(id, this);
      client.sessions.add(this);
    }
    client;
    id;
    discovers;
    attaches;
    tabSessions = /* @__PURE__ */ new Set();
    async handle(method, params) {
      const { client } = this;
      const filter = params.filter ?? DEFAULT_FILTER;
      switch (method) {
        case "Target.setDiscoverTargets": {
          const pages = await client.settledPages();
          const isNew = params.discover && !this.discovers;
          this.discovers = params.discover ? filter : void 0;
          if (isNew) this.discover("Target.targetCreated", [BROWSER_TARGET, ...pages.flatMap(targetsOf2)]);
          return;
        }
        case "Target.setAutoAttach": {
          if (params.autoAttach) requireFlat(params);
          const pages = await client.settledPages();
          const isNew = params.autoAttach && !this.attaches;
          this.attaches = params.autoAttach ? filter : void 0;
          if (isNew) for (const page of pages) this.autoAttach(page);
          return;
        }
        case "Target.getTargets": {
          const all = (await client.settledPages()).flatMap(targetsOf2);
          return { targetInfos: all.filter(({ type: type2 }) => passes(filter, type2)) };
        }
        case "Target.getTargetInfo": {
          const all = [BROWSER_TARGET, ...client.shownPages().flatMap(targetsOf2)];
          const { targetId = BROWSER_TARGET.targetId } = params;
          return { targetInfo: all.find((target) => target.targetId === targetId) ?? noTarget() };
        }
        case "Target.attachToBrowserTarget":
          return this.attachToBrowser();
        case "Target.attachToTarget":
          requireFlat(params);
          if (params.targetId === BROWSER_TARGET.targetId) return this.attachToBrowser();
          return { sessionId: this.attachTo(await client.settledPages(), params.targetId) ?? noTarget() };
        default:
          return client.handleAnywhere(method, params) ?? Promise.reject(notRelayed(method));
      }
    }
    attachToBrowser() {
      const sessionId = newId();
      new _BrowserSession(this.client, sessionId);
      const announcement = { sessionId, targetInfo: BROWSER_TARGET, waitingForDebugger: false };
      this.client.peer.tell(this.id, "Target.attachedToTarget", announcement);
      return { sessionId };
    }
    attachTo(pages, targetId) {
      for (const page of pages) {
        const isTab = targetsOf2(page)[0].targetId === targetId;
        const session = isTab ? new TabSession(page, this.id) : page.attachTo(targetId, this.id);
        if (session instanceof TabSession) this.tabSessions.add(session);
        if (session) return session.id;
      }
      return void 0;
    }
    autoAttach(page) {
      const target = targetsOf2(page).find(({ type: type2 }) => passes(this.attaches ?? [], type2));
      if (target) this.attachTo([page], target.targetId);
    }
    discover(method, targets) {
      for (const targetInfo of targets.filter(({ type: type2 }) => passes(this.discovers ?? [], type2))) {
        const params = method === "Target.targetDestroyed" ? { targetId: targetInfo.targetId } : { targetInfo };
        this.client.peer.tell(this.id, method, params);
      }
    }
    onShown(page) {
      this.discover("Target.targetCreated", targetsOf2(page));
      this.autoAttach(page);
    }
    onChanged(page) {
      this.discover("Target.targetInfoChanged", targetsOf2(page));
    }
    onWithdrawn(page) {
      for (const session of this.tabSessions) {
        if (session.page !== page) continue;
        this.tabSessions.delete(session);
        session.detach();
      }
      this.discover("Target.targetDestroyed", targetsOf2(page));
    }
    detach() {
      const { peer, sessions: sessions2 } = this.client;
      peer.sessions.delete(this.id);
      sessions2.delete(this);
      peer.tell(void 0, "Target.detachedFromTarget", { sessionId: this.id, targetId: BROWSER_TARGET.targetId });
    }
  };
  function requireFlat({ flatten: flatten2 }) {
    if (!flatten2) throw new Failure("Only flat sessions are relayed; pass flatten: true.");
  }
  function noTarget() {
    throw new Failure("No target with given id found. A client sees only its session's tabs.");
  }

  // assets/src/worker/relay/cookies.ts
  var SAME_SITE = { Strict: "strict", Lax: "lax", None: "no_restriction" };
  function described(cookie) {
    const { name, value, domain, path, httpOnly, secure, session, expirationDate: expires = -1 } = cookie;
    const sameSite = ["Strict", "Lax", "None"].find((word2) => SAME_SITE[word2] === cookie.sameSite);
    const partitionKey = cookie.partitionKey;
    const size = name.length + value.length;
    return { name, value, domain, path, expires, size, httpOnly, secure, session, sameSite, partitionKey };
  }
  async function allCookies({ caller }) {
    const cookies2 = await browser.cookies.getAll({ partitionKey: {} });
    return withoutClosedCookies(caller, { cookies: cookies2.map(described) });
  }
  function hostOf3({ domain, url = "" }) {
    if (domain) return domain.replace(/^\./, "");
    if (URL.canParse(url)) return new URL(url).hostname;
    throw new Failure("A cookie needs a url or a domain.");
  }
  var isExpired = ({ expires = -1 }) => expires >= 0 && expires * 1e3 <= clock.now();
  var CookieGuard = class {
    constructor(shownUrls) {
      this.shownUrls = shownUrls;
    }
    shownUrls;
    written = /* @__PURE__ */ new Set();
    checkDeletion(cookie) {
      const host = hostOf3(cookie);
      const isShown = this.shownUrls().some((url) => URL.canParse(url) && `.${hostOf3({ url })}`.endsWith(`.${host}`));
      if (isShown || this.written.has(`${host} ${cookie.name}`)) return;
      throw new Failure(
        `Refused: that would sign the user out of ${host}. A client deletes only cookies that it set, or those of a site that one of its pages shows.`
      );
    }
    /** Throws if a command would delete cookies that are not this client's to delete. */
    check(method, params) {
      if (!/^(Network|Storage|Page)\.(set|delete)Cookies?$/.test(method)) return;
      const cookies2 = params.cookies ?? [params];
      const deletes = (cookie) => method.includes("delete") || isExpired(cookie);
      for (const cookie of cookies2.filter(deletes)) this.checkDeletion(cookie);
      for (const cookie of cookies2) this.written.add(`${hostOf3(cookie)} ${cookie.name}`);
    }
  };
  async function setCookies(call, cookies2) {
    const urlOf2 = (cookie) => cookie.url && !cookie.domain ? cookie.url : `${cookie.secure ? "https" : "http"}://${hostOf3(cookie)}/`;
    for (const cookie of cookies2) await admitCookie(call, urlOf2(cookie), hostOf3(cookie), "code");
    for (const cookie of cookies2) {
      const { name, value, domain, path, secure, httpOnly, sameSite, expires = -1, partitionKey } = cookie;
      await browser.cookies.set({
        url: urlOf2(cookie),
        name,
        value,
        // Given a domain, chrome.cookies makes a cookie for its subdomains too, as CDP does only after a dot.
        domain: domain?.startsWith(".") ? domain : void 0,
        path,
        secure,
        httpOnly,
        sameSite: sameSite && SAME_SITE[sameSite],
        expirationDate: expires < 0 ? void 0 : Math.max(expires, 1),
        partitionKey
      });
    }
  }

  // assets/src/worker/relay/driving.ts
  var drivers = /* @__PURE__ */ new WeakMap();
  var owners = /* @__PURE__ */ new WeakMap();
  function drives(peer, tab) {
    const driver = drivers.get(tab);
    return driver?.peer === peer && driver.at >= tab.lastUsed && !tab.acting;
  }
  function becomeDriver(peer, tab) {
    tab.setDriver(peer.call.caller.session);
    beginVisit(tab.id, peer.call.caller, "working")();
    tab.lastUsed = clock.now();
    drivers.set(tab, { peer, at: tab.lastUsed });
  }
  function ownsDialog(peer, tab) {
    const driver = drivers.get(tab)?.peer;
    if (!tab.dialog) return false;
    if (!owners.has(tab.dialog)) owners.set(tab.dialog, driver && drives(driver, tab) ? driver : void 0);
    return owners.get(tab.dialog) === peer;
  }
  function refuseUnderDialog(peer, tab) {
    if (tab.dialog && !ownsDialog(peer, tab)) throw new DialogOpen(tab.dialog);
  }

  // assets/src/worker/relay/downloads.ts
  var Downloads = class {
    constructor(peer) {
      this.peer = peer;
    }
    peer;
    begun = /* @__PURE__ */ new Map();
    matched = /* @__PURE__ */ new Set();
    onEvent({ method, params }) {
      if (!this.peer.downloads) return;
      if (method === "Page.downloadWillBegin") {
        this.begun.set(params.guid, { ...params, at: clock.now() });
        this.peer.tell(void 0, "Browser.downloadWillBegin", params);
      } else if (method === "Page.downloadProgress") {
        const begun = this.begun.get(params.guid);
        if (params.state !== "inProgress") this.begun.delete(params.guid);
        if (begun && params.state === "completed") void this.complete(begun, params);
        else if (begun) this.peer.tell(void 0, "Browser.downloadProgress", params);
      }
    }
    /** Chrome's downloads have ids of their own, so they are matched by address, size and time. */
    async savedFile({ url, at }, bytes) {
      const find = async () => {
        const recent = await browser.downloads.search({ state: "complete", orderBy: ["-startTime"], limit: 100 });
        const item = recent.find(
          (one) => !this.matched.has(one.id) && one.bytesReceived === bytes && Date.parse(one.endTime ?? "") >= at - POLICY_TIMES.downloadRecord && isDownloadOf(one, url)
        );
        if (item) this.matched.add(item.id);
        return item;
      };
      return (await poll(find, Boolean, POLICY_TIMES.downloadRecord, POLICY_TIMES.downloadRecordInterval))?.filename;
    }
    async complete(begun, params) {
      const { peer } = this;
      const from = await this.savedFile(begun, params.receivedBytes);
      const method = "Browser.downloadProgress";
      if (!from || !peer.downloads) return peer.tell(void 0, method, { ...params, state: "canceled" });
      const { folder, byGuid } = peer.downloads;
      const name = byGuid ? params.guid : from.replace(/.*[\\/]/, "");
      peer.post({ method, params }, { from, to: `${folder}/${name}` });
    }
  };

  // assets/src/worker/relay/missed-events.ts
  var frameRemoved = (frameId) => ({
    method: "Page.frameDetached",
    params: { frameId, reason: "remove" }
  });
  function* missedEvents(before, tree) {
    const { frame, childFrames = [] } = tree;
    const { id: frameId, parentId: parentFrameId } = frame;
    const known2 = before.find(({ id }) => id === frameId);
    const isSameDocument = known2?.loaderId === frame.loaderId;
    if (!known2 && parentFrameId) yield { method: "Page.frameAttached", params: { frameId, parentFrameId } };
    if (!isSameDocument) yield { method: "Page.frameNavigated", params: { frame, type: "Navigation" } };
    else if (known2.url !== addressOf(frame))
      yield {
        method: "Page.navigatedWithinDocument",
        params: { frameId, url: addressOf(frame), navigationType: "other" }
      };
    const kept3 = isSameDocument ? before : [];
    for (const { id, parentId } of kept3)
      if (parentId === frameId && !childFrames.some((child) => child.frame.id === id)) yield frameRemoved(id);
    for (const child of childFrames) yield* missedEvents(kept3, child);
  }

  // assets/src/worker/relay/target-session.ts
  var LOCAL = /^(Target\.(setAutoAttach|detachFromTarget)|Runtime\.runIfWaitingForDebugger)$/;
  var ACKNOWLEDGED = /^(Emulation\.setFocusEmulationEnabled|Page\.bringToFront)$/;
  var ACTS = /^(Input\.(?!set)|Runtime\.(evaluate|callFunctionOn)$|Page\.(navigate\w*|reload|close)$|DOM\.setFileInputFiles$)/;
  var SET_MEDIA = "Emulation.setEmulatedMedia";
  var ADD_SCRIPT = "Page.addScriptToEvaluateOnNewDocument";
  var REMOVE_SCRIPT = "Page.removeScriptToEvaluateOnNewDocument";
  var LIFECYCLE = "Page.setLifecycleEventsEnabled";
  var ASKED_BY = {
    "Page.lifecycleEvent": LIFECYCLE,
    "Page.fileChooserOpened": "Page.setInterceptFileChooserDialog",
    "Page.screencastFrame": "Page.startScreencast",
    "Input.dragIntercepted": "Input.setInterceptDrags"
  };
  var TargetSession = class _TargetSession {
    constructor(page, real, parentId, targetInfo, onDetached) {
      this.page = page;
      this.real = real;
      this.parentId = parentId;
      this.targetInfo = targetInfo;
      this.onDetached = onDetached;
      page.peer.sessions.set(this.id, this);
      this.unsubscribe = page.tab.subscribe((event) => event && this.onEvent(event));
      real.delayStart(this);
      const announcement = { sessionId: this.id, targetInfo, waitingForDebugger: real.isWaiting };
      page.peer.tell(parentId, "Target.attachedToTarget", announcement);
    }
    page;
    real;
    parentId;
    targetInfo;
    onDetached;
    id = newId();
    children = /* @__PURE__ */ new Map();
    /** Those of `ALWAYS_ON` that this client has enabled, which for it only filters events. */
    domains = /* @__PURE__ */ new Set();
    attachesChildren = false;
    unsubscribe;
    /** Set while it is suspended: the frames that the client knows, and the leases to take again. */
    suspended;
    get place() {
      return { tab: this.page.tab, sessionId: this.real.id };
    }
    /** A command that never reached the tab, because the debugger was lost, is sent once more. */
    handle(method, params) {
      const { tab } = this.page;
      return this.attempt(method, params).catch((error) => {
        if (!/not attached|different extension/.test(messageOf(error))) throw error;
        if (tab.attachment.isReady && messageOf(error).includes("different extension")) tab.onDetached();
        return this.attempt(method, params);
      });
    }
    async attempt(method, params) {
      const { page } = this;
      if (method === "Page.enable" && this.domains.has("Page")) return;
      await page.usable();
      if (method === "Page.navigate") admitDestination(page.peer.call, page.tab.id, String(params.url));
      const isLocal = ALWAYS_ON.test(method) || LOCAL.test(method);
      const above = isLocal || method === "Target.getTargetInfo" ? void 0 : page.handleAbove(method, params);
      if (above) return above;
      const asked2 = isLocal ? { method: "Page.enable" } : { method, params };
      const send2 = () => this.run(method, params);
      return passCommand(page.peer.call, { tabId: page.tab.id, sessionId: this.real.id, raw: true, send: send2, ...asked2 });
    }
    async run(method, params) {
      const { real } = this;
      const { peer, tab } = this.page;
      if (this.suspended) throw new Failure("The session is not attached to its tab.");
      if (ACKNOWLEDGED.test(method)) return;
      if (ALWAYS_ON.test(method)) return this.switchDomain(method);
      if (method === "Runtime.runIfWaitingForDebugger") return real.allowStart(this);
      if (method === "Target.setAutoAttach") return this.attachChildren(params.autoAttach === true);
      if (method === "Target.detachFromTarget") return this.page.handleAbove(method, params);
      if (method === "Target.getTargetInfo" && !params.targetId)
        return { targetInfo: { ...(await real.send(method))?.targetInfo, targetId: this.targetInfo.targetId } };
      if (method === ADD_SCRIPT) return this.addScript(newId(), params);
      if (method === REMOVE_SCRIPT) return real.overrides.release(this, params.identifier);
      if (method === "Page.handleJavaScriptDialog") {
        refuseUnderDialog(peer, tab);
        return answerDialog(tab, params.accept, params.promptText);
      }
      if (ACTS.test(method)) {
        refuseUnderDialog(peer, tab);
        becomeDriver(peer, tab);
      }
      return real.sendAs(this, method, method === SET_MEDIA ? this.withoutDefaultScheme(params) : params);
    }
    /** Playwright asks for the light scheme whenever it connects, which must not end an agent's emulated one. */
    withoutDefaultScheme(params) {
      const { overrides } = this.real;
      if (!overrides.hasPart(SET_MEDIA) || overrides.has(SET_MEDIA, this)) return params;
      const isDefault = ({ name, value }) => name === "prefers-color-scheme" && value === "light";
      return { ...params, features: params.features?.filter((feature) => !isDefault(feature)) };
    }
    /** The client knows a script by an id of ours, as Chrome's changes when the debugger attaches again. */
    async addScript(identifier, params) {
      const undo = { method: REMOVE_SCRIPT, params: {} };
      const added = this.real.overrides.set(this, { key: identifier, method: ADD_SCRIPT, params, undo });
      undo.params = await added.catch((error) => {
        if (this.suspended) this.suspended.leases = this.suspended.leases.filter(({ key }) => key !== identifier);
        throw error;
      });
      if (this.suspended) await this.real.send(undo.method, undo.params);
      return { identifier };
    }
    async switchDomain(method) {
      const [domain = "", verb] = method.split(".");
      if (verb === "disable") return void this.domains.delete(domain);
      if (domain !== "Runtime") this.domains.add(domain);
      await this.real.send(domain === "Page" ? "Page.enable" : "Runtime.enable");
      if (this.domains.has(domain) || domain !== "Runtime") return;
      this.domains.add(domain);
      this.replayContexts();
      if (this.page.tab.frames.targets.get(this.real.id ?? "")?.isScriptLoaded)
        this.offer({ method: "Inspector.workerScriptLoaded", params: void 0 });
    }
    /** Chrome announces a context once, and that may have been before this client came. */
    replayContexts() {
      for (const { sessionId, isOwn, ...context } of this.page.tab.frames.contexts)
        if (sessionId === this.real.id) this.offer({ method: "Runtime.executionContextCreated", params: { context } });
    }
    async attachChildren(wanted) {
      this.attachesChildren = wanted;
      if (!wanted) for (const child of [...this.children.values()]) child.detach();
      for (const params of wanted ? this.page.tab.frames.targets.values() : [])
        if (params.parentSessionId === this.real.id) this.offer({ method: "Target.attachedToTarget", params });
      return this.real.send("Target.setAutoAttach", AUTO_ATTACH);
    }
    onEvent(event) {
      const { method, params, sessionId } = event;
      if (method === "Target.detachedFromTarget" && params.sessionId === this.real.id) this.detach();
      if (sessionId !== this.real.id || method.startsWith("Fetch.")) return;
      this.offer(event);
      const isRestored = method === "Page.frameNavigated" && params.type === "BackForwardCacheRestore";
      if (isRestored && this.real.overrides.has(LIFECYCLE, this))
        this.real.send(LIFECYCLE, { enabled: true }).catch(ignore);
    }
    /** Sends an event to the client if it wants it. Says whether the gate lets the client have it. */
    offer(unfiltered) {
      const event = !this.suspended && filterEvent(this.page.tab, { ...unfiltered, sessionId: this.real.id });
      if (!event) return false;
      if (event.method === "Target.attachedToTarget") this.addChild(event.params);
      else if (this.wants(event)) this.page.peer.tell(this.id, event.method, event.params ?? {});
      return true;
    }
    wants({ method, params }) {
      const { overrides } = this.real;
      const domain = method.slice(0, method.indexOf("."));
      const enable = `${domain}.enable`;
      if (domain === "Target") return false;
      if (method === "Runtime.bindingCalled") return overrides.has(`binding ${params.name}`, this);
      if (method === "Page.javascriptDialogOpening" && !ownsDialog(this.page.peer, this.page.tab)) return false;
      if (method in ASKED_BY) return overrides.has(ASKED_BY[method], this);
      if (ALWAYS_ON.test(enable)) return this.domains.has(domain);
      return domain === "Inspector" || overrides.has(enable, this) || !overrides.has(enable);
    }
    addChild({ sessionId, targetInfo }) {
      const isShown = targetInfo.type === "iframe" || targetInfo.type === "worker" && !hasLimitsFor(this.page.peer.call.caller);
      if (!isShown || !this.attachesChildren || this.children.has(sessionId)) return;
      const real = this.page.tab.attachment.session(sessionId);
      const forget = () => this.children.delete(sessionId);
      this.children.set(sessionId, new _TargetSession(this.page, real, this.id, targetInfo, forget));
    }
    /** This session and all below it. */
    family() {
      return [this, ...[...this.children.values()].flatMap((child) => child.family())];
    }
    /** Throws if the gate would no longer allow what the client has set up. */
    async readmit() {
      const { peer, tab } = this.page;
      if (hasLimitsFor(peer.call.caller) && this.family().some(({ targetInfo }) => targetInfo.type === "worker"))
        throw new Failure("Workers are closed while there are site rules.");
      for (const { method, params } of this.real.id ? [] : this.suspended?.leases ?? this.real.leasesOf(this))
        await admitCommand(peer.call, { tabId: tab.id, method, params });
    }
    /** Told as a frame that came back to its parent and was removed, the one ending that clients act on at once. */
    dropChild(child, reason) {
      const { type: type2, targetId: frameId, parentFrameId = this.targetInfo.targetId } = child.targetInfo;
      if (type2 === "iframe") this.offer({ method: "Page.frameAttached", params: { frameId, parentFrameId } });
      child.detach(reason);
      if (type2 === "iframe") this.offer(frameRemoved(frameId));
    }
    /** Releases the client's leases, and stops its events. `resume` reverses it. */
    suspend(reason) {
      const { real } = this;
      const { peer, tab } = this.page;
      if (reason) peer.failRunning(reason, this.id);
      if (this.suspended) return;
      for (const child of [...this.children.values()]) this.dropChild(child, reason);
      const own = [...tab.frames.byId.values()].filter(({ sessionId, loaderId }) => sessionId === real.id && loaderId);
      for (const { id, loaderId } of own.flatMap(({ id: id2 }) => tab.frames.childrenOf(id2)))
        if (!loaderId) this.offer(frameRemoved(id));
      this.suspended = { frames: own.map((frame) => ({ ...frame })), leases: real.leasesOf(this) };
      this.unsubscribe();
      real.release(this);
    }
    /** Tells the client what it missed, and takes its leases again. Its handles to objects are gone. */
    async resume(frameTree) {
      if (!this.suspended) return;
      const { frames, leases } = this.suspended;
      this.suspended = void 0;
      this.unsubscribe = this.page.tab.subscribe((event) => event && this.onEvent(event));
      this.offer({ method: "Runtime.executionContextsCleared", params: void 0 });
      for (const event of missedEvents(frames, frameTree)) this.offer(event);
      this.replayContexts();
      const restored2 = leases.map(
        ({ key, method, params }) => method === ADD_SCRIPT ? (
          // Only the scripts that make a client's own world are run in the document that is there.
          this.addScript(key, { ...params, runImmediately: Boolean(params.worldName) })
        ) : this.real.sendAs(this, method, params)
      );
      await Promise.allSettled([...restored2, this.attachChildren(this.attachesChildren)]);
    }
    detach(reason) {
      const { peer } = this.page;
      if (!peer.sessions.delete(this.id)) return;
      this.suspend(reason);
      this.onDetached();
      peer.tell(this.parentId, "Target.detachedFromTarget", { sessionId: this.id, targetId: this.targetInfo.targetId });
    }
  };

  // assets/src/worker/relay/page.ts
  var BROWSER_LEVEL2 = /^(Browser|Target|SystemInfo)\.|^Page\.setDownloadBehavior$/;
  var Page = class {
    constructor(client, tabId) {
      this.client = client;
      this.peer = client.peer;
      this.tab = tabFor(tabId);
      this.downloads = new Downloads(this.peer);
      this.unsubscribe = this.tab.subscribe((event) => this.onTabChange(event));
    }
    client;
    peer;
    tab;
    /** Set while the client knows of the page. */
    info;
    isDisposed = false;
    sessions = /* @__PURE__ */ new Set();
    downloads;
    unsubscribe;
    /** Keeps the tab attached and painting, also while the client does nothing. */
    releaseTab;
    isSuspended = false;
    /** The client has not been shown it, nor has the user been asked about it. */
    isNew = true;
    syncing = Promise.resolve();
    onTabChange(event) {
      const { tab, info } = this;
      if (tab.state === "closed") this.withdraw();
      if (!info || tab.state === "closed" || this.isSuspended) return;
      if (!tab.attachment.isReady) {
        this.suspend();
        void this.sync();
      } else if (info.targetId !== tab.mainFrameId) {
        this.withdraw();
        void this.sync();
      } else if (event?.method === "Page.frameNavigated" && event.params.frame.id === tab.mainFrameId) {
        const refusal = siteRefusal(this.peer.call.caller, event.params.frame.url, "code", handleOf(tab.id));
        if (refusal) this.withdraw(refusal);
        else void this.sync();
      } else if (event) this.downloads.onEvent(event);
    }
    /** Brings the client's view in line with the tab. It stays pending while the page does not answer. */
    sync() {
      this.syncing = this.syncing.then(() => this.update()).catch((reason) => this.withdraw(reason));
      return this.syncing;
    }
    async update() {
      const { tab, peer } = this;
      const found = await getTab(tab.id);
      if (this.isDisposed || !found || found.discarded || isClosedToExtensions(urlOf(found))) return this.withdraw();
      if (activeHandoff(tab.id)) return;
      await admitTab(peer.call, found, "code");
      if (this.info && !this.isSuspended) {
        if (this.info.url === urlOf(found) && this.info.title === found.title) return;
        this.info = { ...this.info, url: urlOf(found), title: found.title ?? "" };
        for (const session of this.client.sessions) session.onChanged(this);
        return;
      }
      if (peer.isGone || found.status === "unloaded" || tab.state === "crashed" && !this.info) return;
      await this.attach(found);
    }
    async attach(found) {
      const { tab } = this;
      const { attachment } = tab;
      this.releaseTab ??= tab.leases.keepActive();
      await attachment.ensure();
      if (this.info && this.info.targetId !== tab.mainFrameId) this.withdraw();
      await this.readmit();
      if (urlOf(found) === "about:blank") await tab.enqueue(async () => {
      });
      if (found.active) await sleep(attachment.steadyAt - clock.now());
      const { targetInfo } = await sendCommand(tab.id, "Target.getTargetInfo");
      const { frameTree } = await sendCommand(tab.id, "Page.getFrameTree");
      const refusal = siteRefusal(this.peer.call.caller, frameTree.frame.url, "code", handleOf(tab.id));
      if (refusal) throw refusal;
      if (this.isDisposed || activeHandoff(tab.id)) return this.info ? void 0 : this.withdraw();
      this.isSuspended = false;
      if (this.info) return void await Promise.all([...this.sessions].map((session) => session.resume(frameTree)));
      this.releaseTab ??= tab.leases.keepActive();
      this.info = { ...targetInfo, targetId: frameTree.frame.id, attached: true };
      this.isNew = false;
      this.client.onShown(this);
    }
    suspend(reason) {
      this.isSuspended = true;
      for (const session of this.sessions) session.suspend(reason);
    }
    /** While the user has the tab, a client gets none of its events and intercepts none of its requests. */
    async onGateChange() {
      try {
        admitChange(this.tab.id);
      } catch (refusal) {
        return this.info && this.suspend(refusal);
      }
      await this.sync();
      await this.readmit();
      if (!this.info) await this.sync();
    }
    /** Withdraws the page if the gate no longer allows what the client has set up in it. */
    async readmit() {
      await Promise.all([...this.sessions].map((session) => session.readmit())).catch(
        (refusal) => activeHandoff(this.tab.id) || this.withdraw(refusal)
      );
    }
    /** Resolves when commands can go to the tab, and throws the reason when they cannot. */
    usable() {
      if (!this.isSuspended) return void 0;
      admitChange(this.tab.id);
      return this.syncing;
    }
    /** Answers the browser-level commands that come on a page's session. Gives nothing for the others. */
    handleAbove(method, params) {
      if (method === "Page.close") this.checkOwn();
      const answer3 = this.client.handleAnywhere(method, params);
      if (!answer3 && BROWSER_LEVEL2.test(method)) throw notRelayed(method);
      return answer3;
    }
    /** A session with the page, or with the frame or worker of that id. Nothing if it has none such. */
    attachTo(targetId, parentId) {
      const target = targetId === this.info?.targetId ? { real: this.tab.attachment.session(), targetInfo: this.info } : [...this.sessions].flatMap((one) => one.family()).find(({ targetInfo }) => targetInfo.targetId === targetId);
      if (!target) return void 0;
      const forget = () => this.sessions.delete(session);
      const session = new TargetSession(this, target.real, parentId, target.targetInfo, forget);
      this.sessions.add(session);
      if (this.isSuspended) session.suspend();
      return session;
    }
    checkOwn() {
      if (sessionOf(this.peer.call.caller).opened.includes(this.tab.id)) return;
      clock.setTimeout(() => this.dispose());
      throw new Failure(
        `${handleOf(this.tab.id)} is the user's tab, so it stays open, and this client has let go of it. \`tmwd close --force\` closes it.`
      );
    }
    /** As in Chrome, the page is not asked. */
    async close() {
      this.checkOwn();
      admitChange(this.tab.id);
      const { id } = this.tab;
      await sendCommand(id, "Target.getTargetInfo").then(({ targetInfo: { targetId } }) => sendCommand(id, "Target.closeTarget", { targetId })).catch(() => browser.tabs.remove(id).catch(ignore));
    }
    /** The script gets a popup that it has opened on a site with the rule Ask once the user allows that. */
    askAboutPopup(reason) {
      const { opener } = openers.get(this.tab.id) ?? {};
      if (!this.isNew || !opener || !drives(this.peer, opener)) return;
      this.isNew = false;
      ask(this.peer.call, reason.inTab(this.tab.id), SCRIPT_ACTION);
    }
    withdraw(reason) {
      this.releaseTab?.();
      this.releaseTab = void 0;
      if (!this.info) {
        if (reason instanceof Unasked) this.askAboutPopup(reason);
        return;
      }
      const hasArrived = reason instanceof Unasked && siteOf(reason.address) !== siteOf(this.info.url);
      if (hasArrived && drives(this.peer, this.tab) && this.tab.calls === 0)
        ask(this.peer.call, reason.inTab(this.tab.id), SCRIPT_ACTION);
      for (const session of [...this.sessions]) session.detach(reason);
      for (const session of this.client.sessions) session.onWithdrawn(this);
      this.info = void 0;
      this.isSuspended = false;
    }
    dispose() {
      this.isDisposed = true;
      this.withdraw();
      this.unsubscribe();
    }
  };

  // assets/src/worker/relay/client.ts
  async function version() {
    const { userAgent, userAgentData } = navigator;
    const { uaFullVersion } = await userAgentData?.getHighEntropyValues(["uaFullVersion"]) ?? {};
    const product = `${/ Edg\//.test(userAgent) ? "Edg" : "Chrome"}/${uaFullVersion || /Chrome\/(\S+)/.exec(userAgent)?.[1]}`;
    return { protocolVersion: "1.3", product, revision: "", userAgent, jsVersion: "" };
  }
  var Client = class {
    /** `hangUp` ends the connection from this side. */
    constructor(call, hangUp2) {
      this.hangUp = hangUp2;
      this.peer = new Peer(call);
      new BrowserSession(this, void 0);
      const onUpdated = (tabId) => this.pages.get(tabId)?.sync();
      browser.tabs.onUpdated.addListener(onUpdated);
      this.stopWatching = [
        () => browser.tabs.onUpdated.removeListener(onUpdated),
        sessions.onChange.add(() => this.firstLook && this.followSession()),
        onGateChange(() => Promise.all([...this.pages.values()].map((page) => page.onGateChange())))
      ];
    }
    hangUp;
    peer;
    sessions = /* @__PURE__ */ new Set();
    pages = /* @__PURE__ */ new Map();
    cookieGuard = new CookieGuard(() => this.shownPages().map(({ info }) => info?.url ?? ""));
    stopWatching;
    firstLook;
    isConnected = false;
    receive({ id, sessionId, method, params = {} }) {
      try {
        refuseIfHarmful(method);
        const opens = method === "Page.navigate" || method === "Target.createTarget";
        if (opens && URL.canParse(String(params.url))) refuseIfClosed(new URL(String(params.url)).href);
        this.cookieGuard.check(method, params);
      } catch (refusal) {
        this.peer.activity.refuse(method, refusal);
        throw refusal;
      }
      void this.peer.answer(id, sessionId || void 0, method, params);
    }
    /** A tab stays the client's when the session's tools move on to another. */
    include(tabId) {
      const known2 = this.pages.get(tabId);
      const page = known2 && !known2.isDisposed ? known2 : new Page(this, tabId);
      this.pages.set(tabId, page);
      return page.sync();
    }
    followSession() {
      for (const [tabId, page] of this.pages) {
        if (page.tab.state !== "closed") continue;
        page.dispose();
        this.pages.delete(tabId);
      }
      const { current, names = [], opened = [] } = sessions.get(this.peer.call.caller.session) ?? {};
      const tabIds = /* @__PURE__ */ new Set([...(current ? [current, ...names] : names).map(({ tabId }) => tabId), ...opened]);
      const fresh = [...tabIds].filter((tabId) => !this.pages.has(tabId));
      return Promise.all(
        fresh.map((tabId) => atMost(tabFor(tabId).dialog ? 0 : POLICY_TIMES.relayTab, this.include(tabId)))
      );
    }
    shownPages() {
      return [...this.pages.values()].filter(({ info }) => info);
    }
    /** The pages that the client may know of, after a moment for those that are on their way. */
    async settledPages() {
      this.firstLook ??= this.followSession();
      await this.firstLook;
      if (!this.isConnected && this.shownPages().length === 0) await this.askForCurrent();
      this.isConnected = true;
      return this.shownPages();
    }
    /** A script expects the session's current tab as its first page, so the user is asked while it connects. */
    async askForCurrent() {
      const { call } = this.peer;
      const tab = await getTab(sessions.get(call.caller.session)?.current?.tabId);
      if (!tab || levelOf(urlOf(tab)) !== "ask") return;
      await admitTab(call, tab, "code").catch((error) => error instanceof Unasked && Promise.reject(error));
      await atMost(POLICY_TIMES.relayTab, this.include(tab.id));
    }
    onShown(page) {
      const opener = this.shownPages().find(({ info }) => info?.targetId === page.info?.openerId);
      if (opener && drives(this.peer, opener.tab)) becomeDriver(this.peer, page.tab);
      for (const session of this.sessions) session.onShown(page);
    }
    /** Answers the methods that work on any session. Gives nothing for the others. */
    handleAnywhere(method, params) {
      const { peer } = this;
      const pageOf3 = (targetId) => this.shownPages().find(({ info }) => info?.targetId === pageIdOf(targetId)) ?? noTarget();
      const answers = {
        "Browser.getVersion": version,
        "Browser.close": () => void clock.setTimeout(this.hangUp),
        "Browser.setDownloadBehavior": () => {
          const { behavior, downloadPath: folder } = params;
          peer.downloads = typeof folder === "string" ? { folder, byGuid: behavior === "allowAndName" } : void 0;
        },
        "Storage.getCookies": () => allCookies(peer.call),
        "Network.getAllCookies": () => allCookies(peer.call),
        "Storage.setCookies": () => setCookies(peer.call, params.cookies),
        "Target.getBrowserContexts": () => ({ browserContextIds: [] }),
        "Target.createTarget": () => this.openTab(params.url || "about:blank"),
        "Target.activateTarget": () => void pageOf3(params.targetId),
        "Target.closeTarget": async () => {
          await pageOf3(params.targetId).close();
          return { success: true };
        },
        "Target.detachFromTarget": () => {
          const session = params.sessionId && peer.sessions.get(params.sessionId);
          if (!session) throw new Failure("No session with given id.");
          session.detach();
        }
      };
      return Object.hasOwn(answers, method) ? Promise.resolve().then(answers[method]) : void 0;
    }
    async openTab(url) {
      const { call } = this.peer;
      await admitUrl(call, url, "code");
      if (!URL.canParse(url) || new URL(url).protocol === "javascript:")
        throw new Failure(`${quote(url.slice(0, 80))} is not an address that a tab can show.`);
      const tabId = await openBackgroundTab(call.caller);
      const session = sessionOf(call.caller);
      if (!session.current) makeCurrent(session, tabId);
      await atMost(POLICY_TIMES.relayNewTab, this.include(tabId));
      const page = this.pages.get(tabId);
      if (!page?.info) throw new Failure("The new tab closed or did not answer.");
      const { targetId } = page.info;
      becomeDriver(this.peer, page.tab);
      if (!/^\s*about:/i.test(url)) browser.tabs.update(tabId, { url }).catch(ignore);
      return { targetId };
    }
    /** Releases all of the client's leases. */
    dispose(reason) {
      if (reason) this.peer.failRunning(reason);
      this.peer.isGone = true;
      for (const stop of this.stopWatching) stop();
      for (const page of this.pages.values()) page.dispose();
    }
  };

  // assets/src/worker/relay/commands.ts
  var clients = /* @__PURE__ */ new Map();
  var relay = ({ client: id }, call) => new Promise((resolve) => {
    call.signal.throwIfAborted();
    const end = () => {
      clients.get(id)?.dispose(call.signal.reason);
      clients.delete(id);
      resolve(null);
    };
    call.activity?.end("ok");
    clients.set(id, new Client({ ...call, activity: void 0 }, end));
    call.signal.addEventListener("abort", end);
    call.emit({ type: "cdpOpen" });
  });
  var relaySend = async ({ client: id, command: command2 }) => {
    const client = clients.get(id);
    if (!client) throw new Failure("The connection has ended; connect again.");
    client.receive(command2);
    return null;
  };
  async function snippetTab({ caller }, tabId) {
    const session = sessionOf(caller);
    if (tabId || session.current) return resolveTab(caller, tabId);
    const active = await resolveTab(caller, void 0).catch(() => void 0);
    if (active && !isClosedToExtensions(urlOf(active))) return active;
    makeCurrent(session, await openBackgroundTab(caller));
    return resolveTab(caller, void 0);
  }
  var relayTab = async ({ tabId, targetId }, call) => {
    const own = [...clients.values()].filter(({ peer }) => peer.call.caller.session === call.caller.session);
    const page = own.flatMap((client) => client.shownPages()).find(({ info }) => info?.targetId === targetId);
    const found = targetId ? await getTab(page?.tab.id) : await snippetTab(call, tabId);
    if (!found) throw new Failure("That page is closed.");
    return inTab(call, found, { access: "code", skipsQueue: true }, async (context) => {
      for (const client of own) void client.include(found.id);
      return { tab: (await context.info()).tab, targetId: context.tab.mainFrameId };
    });
  };

  // assets/src/worker/connection/handlers.ts
  var HANDLERS = {
    sessions: listSessions,
    reset,
    trail,
    listTabs,
    openTab,
    useTab,
    closeTab,
    focusTab,
    renameTab,
    forgetName,
    tabInfo,
    navigate,
    snapshot,
    read,
    readUrl,
    extract,
    fetch: fetchStart,
    fetchMore,
    screenshot,
    wait,
    pageState,
    checkpoint,
    expect,
    click: click2,
    hover,
    fill,
    fillSecret: fill,
    secretValue: async (answer3) => {
      answerAboutSecret(answer3);
      return null;
    },
    maskSecrets: async ({ text }) => maskTyped(text),
    type,
    press: press2,
    selectText: selectText2,
    clipboardCopy,
    clipboardPaste,
    scroll,
    drag,
    upload,
    dialog,
    eval: evalCode,
    cdp,
    consoleLog,
    networkLog,
    performance: performance2,
    requestDetail,
    cookies,
    allow,
    emulate,
    mock,
    relay,
    relaySend,
    relayTab,
    handoff,
    record,
    dropRecording,
    fileSaved: async ({ path }, { caller }) => {
      addEntry(actorOf(caller), { kind: "save", detail: path }, "ok");
      return null;
    },
    fileVerdict: async ({ question, objection }) => {
      answerAboutFile(question, objection);
      return null;
    }
  };

  // assets/src/shared/lasting-text.ts
  var BRACKETED_COUNT = /[([（]\s*\d{1,3}(?:[,.]\d{3})*\+?\s*[)\]）]/;
  var COUNTED_NOUN = /(?<![\w#.-])\d[\d,.]*\+? (?=(?:[a-z]+s|new|unread|selected|item|more|pending|open|left)\b)|\d+ ?(?=[条个件项])/;
  var COUNT2 = new RegExp(`${BRACKETED_COUNT.source}|${COUNTED_NOUN.source}`, "g");
  var isWord = (part) => /^[a-z]{1,20}$/i.test(part) && (part.length <= 3 || /[aeiouy]/i.test(part) && !/[^aeiouy]{5}|q[^ul]/i.test(part));
  function isHandWritten(identifier) {
    if (!/^[a-z][\w.[\]-]{0,59}$/i.test(identifier)) return false;
    const pieces = identifier.split(/[^a-z\d]+/i).filter(Boolean);
    const humps = pieces.map((piece) => piece.split(/(?<=[a-z])(?=[A-Z])/));
    const isScrambled = (parts) => parts.length > 1 && parts.join("").length < 3 * parts.length;
    return !humps.some(isScrambled) && humps.flat().every(isWord) && pieces.join("").length > 2;
  }

  // assets/src/worker/connection/keep-step.ts
  var TARGETS = ["target", "from", "to", "next"];
  var MAX_STEP = 3e4;
  var MAX_VALUE3 = 200;
  var isLastingSelector = (css) => !/:(nth|first|last)-/.test(css) && [...css.matchAll(/[#.]((?:[\w-]|\\.)+)/g)].every(([, name = ""]) => isHandWritten(name));
  function lastingOf(given, noted) {
    const { ref, css } = parseTarget(given);
    if (noted?.description?.targets.length) return noted.description.targets;
    return given && ref === void 0 && (!noted || css === void 0 || isLastingSelector(css)) ? [given] : [];
  }
  function withTargets(step, notedFor) {
    const done = { ...step, args: { ...step.args } };
    for (const name of [...TARGETS, "frame"]) {
      const given = step.args[name];
      if (typeof given !== "string") continue;
      const noted = notedFor(given);
      const [best, ...others] = lastingOf(given, noted);
      const { role = "", name: label, wasRevealed } = noted?.description ?? {};
      done.args[name] = best ?? GAP;
      if (others.length > 0) done.alternatives = { ...done.alternatives, [name]: others };
      if (wasRevealed) done.wasRevealed = true;
      const what = label === void 0 ? given : `${role} ${quote(maskCardNumbers(shorten(label, 60)))}`;
      if (!best) done.problem = `no name, text or hand-written attribute will find ${what} again`;
    }
    if (step.args.x !== void 0 || step.args.path)
      done.problem = "input at x,y will not find its place again; use a target";
    return done;
  }
  function withoutSecret(step, noted) {
    const { value, text, key, action, html, crlf, ...args } = step.args;
    if (step.tool === "press") {
      return isCharacterKey(`${key}`) ? { ...step, args: { key: GAP }, problem: "a secret was typed key by key; use fill" } : step;
    }
    if (step.args.secret || (value ?? text) === "") return step;
    const { host = "", name = "" } = noted?.description ?? {};
    const submit = args.submit || /\n$/.test(`${text}`) || void 0;
    return { ...step, tool: "fill", args: { target: "", ...args, submit }, secret: secretFor(host, name) };
  }
  function fillSteps({ step: { args }, fields, targets }, isWhole) {
    const { fields: several, submit, ...one } = args;
    const given = Array.isArray(several) && several.length > 0 ? several : [one];
    return fields.map(({ isSecret: isSecret2 }, at) => {
      const { target, value, secret } = given[at] ?? {};
      const submits = isWhole && submit && at === fields.length - 1;
      const step = { tool: "fill", args: { target, ...secret ? { secret } : { value }, submit: submits || void 0 } };
      return withTargets(isSecret2 ? withoutSecret(step, targets[at]) : step, () => targets[at]);
    });
  }
  function otherStep({ step: { tool, args, as }, fields, targets }) {
    const step = { tool, args, as };
    return withTargets(
      fields[0]?.isSecret ? withoutSecret(step, targets[0]) : step,
      (given) => targets.find((target) => target.given === given)
    );
  }
  function masked4(step, secrets) {
    const mask = (name, part) => {
      if (name === "headers")
        return maskHeaders(Object.fromEntries(Object.entries(part).map(([key, one]) => [key, `${one}`])));
      if (name === "params") return maskText(JSON.stringify(part)) === JSON.stringify(part) ? part : MASK;
      if (typeof part !== "string") return part;
      if (name === "url") return maskUrl(part);
      if (/^(body|code|fn)$/.test(name)) return maskText(part);
      const movesOn = step.tool === "type" && /[\t\n]./.test(part);
      return movesOn && [...secrets].some((secret) => part.includes(secret)) ? MASK : maskCardNumbers(part);
    };
    const args = Object.fromEntries(Object.entries(step.args).map(([name, part]) => [name, mask(name, part)]));
    if (JSON.stringify(args).length > MAX_STEP)
      return { ...step, args: {}, problem: "its arguments were too long to keep" };
    return withoutTypedSecrets({ ...step, args });
  }
  function isNeeded({ step, hasWaited, effects }, outcome) {
    const { events = [], view } = outcome.receipt ?? outcome;
    const hasChanged = !!view || events.some(({ type: type2 }) => type2 !== "note") || !!effects.writes?.length;
    if (outcome.waiting || (outcome.status ?? 0) >= 400) return false;
    if (step.as !== void 0 || step.args.saveTo !== void 0) return true;
    if (/^(emulate|mock)$/.test(step.tool)) return Object.keys(step.args).length > 0;
    return /^(eval|cdp|wait)$/.test(step.tool) ? hasChanged || hasWaited : true;
  }
  function stepsOf3(notes, outcome) {
    const { failure, did, events = [] } = outcome.receipt ?? outcome;
    if (notes.step.tool === "fill") return fillSteps(notes, !failure);
    if (!failure) return isNeeded(notes, outcome) ? [otherStep(notes)] : [];
    const awaitsLeave = notes.step.tool === "navigate" && events.some(({ type: type2 }) => type2 === "dialog");
    return did || awaitsLeave ? [{ ...otherStep(notes), isRefused: true }] : [];
  }
  function keepStep(session, notes, result) {
    const outcome = result ?? {};
    const steps = stepsOf3(notes, outcome);
    const last = steps.at(-1);
    if (!last) return;
    if (!(outcome.receipt ?? outcome).failure) Object.assign(last, notes.effects);
    const value = outcome.text ?? outcome.value;
    if (last.as !== void 0 && typeof value === "string" && value.length <= MAX_VALUE3) last.value = maskText(value);
    addToTrail(
      session,
      steps.map((step) => ({ ...masked4(step, notes.secrets), ...notes.place }))
    );
  }

  // assets/src/worker/connection/dispatch.ts
  var MAX_TIMER_MS = 2 ** 31 - 1;
  async function handle(request2, call) {
    const { command: command2 } = request2;
    if (!Object.hasOwn(HANDLERS, command2)) {
      throw new Failure(
        `The extension does not know the command "${command2}"; update it and reload it at chrome://extensions.`
      );
    }
    await Promise.all([stateLoaded(), heldTabsBlocked()]);
    call.activity = beginActivity(request2);
    if (command2 !== "fileSaved") admitCall(call.caller);
    renewGrants(call.caller);
    return askFirst(request2, call, (params) => HANDLERS[command2](params, call));
  }
  function newSiteIn({ command: command2, caller }, result) {
    const { tab, did } = result ?? {};
    return tab && (did !== void 0 || command2 === "snapshot") ? newSiteOf(caller.session, tab.url, command2 === "openTab") : void 0;
  }
  async function runCall(request2, channel) {
    const controller = new AbortController();
    const { signal } = controller;
    const unknown = "what it had begun may have happened; look at the page before you try again";
    const timedOut = `The call timed out after ${request2.totalMs ?? request2.timeoutMs} ms, and ${unknown}.`;
    const timer5 = clock.setTimeout(
      () => controller.abort(new Failure(call.wordTimeout?.() ?? timedOut)),
      Math.min(request2.timeoutMs, MAX_TIMER_MS)
    );
    channel.signal.addEventListener(
      "abort",
      () => controller.abort(new Failure(`The call was cancelled, and ${unknown}.`))
    );
    const stopWatching = onGateChange(() => {
      const paused = pauseRefusal(request2.caller);
      if (paused && isWaiting(call)) controller.abort(new Unbegun(`${paused.message} Nothing was done.`));
      else if (paused) controller.abort(new Refusal(`${paused.message} This call was cut off, and ${unknown}.`));
    });
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const call = {
      caller: request2.caller,
      command: request2.command,
      params: request2.params,
      signal,
      deadline: clock.now() + request2.timeoutMs,
      shape: request2.shape,
      notes: request2.step && new StepNotes(request2.step),
      wholeNames: request2.wholeNames,
      runStartedAt: request2.runMs === void 0 ? void 0 : clock.now() - request2.runMs,
      // A CDP client sends back what it is told, such as a request's body, so a mask would change what the page does.
      emit: (event) => channel.emit(event.type === "cdp" ? event : withoutTypedSecrets(event)),
      earlier: []
    };
    const work = Promise.race([handle(request2, call), aborted]);
    const outcome = await work.then(
      (result) => ({ ok: true, result }),
      (error) => ({
        ok: false,
        error: error instanceof Failure ? error.message : `The browser reported: ${messageOf(error)}`,
        by: error instanceof Refusal ? "gate" : "command",
        unbegun: error instanceof Unbegun && !call.hasActed ? error instanceof Waiting ? "waiting" : "refused" : void 0
      })
    );
    clock.clearTimeout(timer5);
    stopWatching();
    if (call.activity) endActivity(call.activity, outcome, signal.aborted);
    if (outcome.ok && !call.shape?.brief) noteShown(call.caller.session, outcome.result);
    if (call.notes) keepStep(call.caller.session, call.notes, outcome.ok ? outcome.result : { failure: outcome.error });
    if (outcome.ok) outcome.newSite = newSiteIn(request2, outcome.result);
    await Promise.allSettled([refCounter.flush(), handleCounter.flush()]);
    return withoutTypedSecrets(call.earlier.length > 0 ? { ...outcome, earlier: call.earlier } : outcome);
  }

  // assets/src/worker/policy/start.ts
  function isAffected({ id, driver, raw }, change3) {
    if (change3 === "rules") return hasLimits();
    if (change3 === "handoff") return activeHandoff(id) !== void 0;
    return isPaused(driver, ...raw.users);
  }
  function enforce2(change3) {
    if (change3 === "question") return;
    if (change3 !== "pause") applyNetworkBlock().catch(ignore);
    if (change3 === "grant") return;
    for (const tab of [...tabs.values()].filter((one) => isAffected(one, change3))) {
      tab.raw.release(`the user ${change3 === "rules" ? "limited a site" : "took the tab over"}`);
      if (tab.hasLingeringCommands) void tab.detach();
      if (change3 === "rules") tab.console.clear();
      else clock.setTimeout(() => isAffected(tab, change3) && tab.leases.detachIfIdle(), POLICY_TIMES.abortedCalls);
      tab.notify();
    }
  }
  function endRawUse({ session }) {
    for (const tab of tabs.values()) {
      if (tab.raw.users.has(session)) tab.raw.release("the user's permission ended");
      if (tab.hasLingeringCommands) void tab.detach();
    }
  }
  function startGate() {
    watchRules();
    startAsking();
    startHolds();
    grantChanges.add(({ grant: grant2, hasEnded }) => hasEnded && grant2.answer === "allow" && endRawUse(grant2));
    onGateChange(enforce2);
    applyNetworkBlock().catch(ignore);
    browser.webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId }) => {
      await storesLoaded();
      const handoff2 = activeHandoff(sourceTabId);
      changeHandoff(handoff2, { popups: [...handoff2?.popups ?? [], tabId] });
    });
    browser.webNavigation.onBeforeNavigate.addListener(({ tabId, url }) => {
      const tab = tabs.get(tabId);
      if (tab?.hasLingeringCommands && (url.startsWith("file:") || url.startsWith(location.origin))) void tab.detach();
    });
    browser.tabs.onRemoved.addListener(async (tabId) => {
      await storesLoaded();
      if (handoffs.has(tabId)) setHandoff(tabId, void 0);
    });
  }

  // assets/src/shared/strings.ts
  function translator(language) {
    return (en, zh) => language === "zh" ? zh : en;
  }
  function sharedStrings(language) {
    const t = translator(language);
    return {
      connected: t("Connected", "已连接"),
      reconnecting: t("Reconnecting…", "正在重连…"),
      disconnected: t("Not connected", "未连接"),
      paused: t("Paused", "已暂停"),
      needsYou: (label) => t(`${label || "An agent"} needs you`, `${label ? `${label} ` : "智能体"}需要你接手`),
      asksYou: (label) => t(`${label || "An agent"} asks for your approval`, `${label ? `${label} ` : "智能体"}在等你批准`),
      answerInPopup: t(
        "Click the TMWD icon in the toolbar or the Extensions menu.",
        "请点击工具栏或“扩展程序”菜单中的 TMWD 图标。"
      ),
      clickToAnswer: t("Click to see what it wants to do.", "点击查看它要做什么。"),
      blockedWrite: t("A submission was blocked", "已拦截一次提交"),
      whyBlocked: t(
        "An agent was acting in that tab, and its submissions cannot be shown to you now. To send it yourself, click in the page and submit again.",
        "智能体操作过该标签页，而现在无法让你逐次确认提交。如需自己发送，请先点击页面，再重新提交。"
      ),
      clickForTab: t("Click to go to the tab.", "点击前往该标签页。"),
      visits: {
        working: (label) => t(`${label || "An agent"} is working here`, `${label ? `${label} ` : "智能体"}正在操作此页面`),
        read: (label) => t(`${label || "An agent"} read this page`, `${label ? `${label} ` : "智能体"}刚读取了此页面`)
      },
      handsOff: t("Agents cannot act in this tab until you answer.", "在你答复之前，智能体不能操作此标签页。"),
      pointAt: (label) => t(`${label || "An agent"} asks you to point at something`, `${label ? `${label} ` : "智能体"}请你选取一个元素`),
      howToPoint: t(
        "Click it, or Tab to it and press Enter. The page gets no click.",
        "点击它，或用 Tab 键移到它上面再按回车。页面不会收到这次点击。"
      ),
      usePage: t("Use the page first", "先操作页面"),
      pointNow: t("Point now", "开始选取"),
      showTask: (label) => t(`${label || "An agent"} asks you to show a task`, `${label ? `${label} ` : "智能体"}请你演示一项任务`),
      recordsWhat: t(
        "Your clicks and typing in this tab are saved as a flow that agents can read and repeat. Passwords are not.",
        "你在此标签页中的点击和输入会保存为流程，智能体可以读取并重复执行。密码不会保存。"
      ),
      startRecording: t("Start recording", "开始录制"),
      recording: t("Recording", "正在录制"),
      cancel: t("Cancel", "取消"),
      decline: t("Decline", "拒绝"),
      done: t("Done", "完成"),
      goToTab: t("Go to tab", "前往标签页"),
      move: t("Move out of the way", "换个位置")
    };
  }

  // assets/src/worker/presence/attention.ts
  var POPUP_WINDOW = { url: "popup.html", type: "popup", width: 396, height: 640 };
  async function showTab(tabId) {
    const tab = tabId === void 0 ? void 0 : await browser.tabs.update(tabId, { active: true });
    if (tab) await browser.windows.update(tab.windowId, { focused: true });
  }
  async function showPopup() {
    const windowId = await userWindowId();
    if (windowId !== void 0) await browser.windows.update(windowId, { focused: true }).catch(ignore);
    try {
      await browser.action.openPopup({ windowId });
    } catch {
      await browser.windows.create(POPUP_WINDOW);
    }
  }

  // assets/src/worker/presence/notifications.ts
  var told2 = new SessionMap("notified");
  var isDue = false;
  function currentWaits() {
    const strings = sharedStrings(currentLanguage());
    const waits = /* @__PURE__ */ new Map();
    for (const [tabId, handoff2] of handoffs) {
      if (handoff2.done || stageOf(handoff2) === "on") continue;
      const title = handoff2.recording ? strings.showTask(handoff2.label) : strings.needsYou(handoff2.label);
      waits.set(`handoff ${tabId}`, { title, message: strings.clickForTab, tabId });
    }
    for (const { session, label } of questions.values())
      waits.set(`questions ${session}`, { title: strings.asksYou(label), message: strings.clickToAnswer });
    return waits;
  }
  async function update() {
    const popups = await browser.runtime.getContexts({ contextTypes: ["POPUP"] });
    const waits = currentWaits();
    for (const id of told2.keys()) {
      if (waits.has(id)) continue;
      told2.delete(id);
      browser.notifications.clear(id).catch(ignore);
    }
    for (const [id, { title, message }] of waits) {
      if (told2.has(id)) continue;
      told2.set(id, true);
      if (popups.length === 0 && currentDisplay().notifications)
        browser.notifications.create(id, { type: "basic", iconUrl: "icons/128.png", title, message }).catch(ignore);
    }
  }
  function refreshNotifications() {
    if (isDue) return;
    isDue = true;
    clock.setTimeout(() => {
      isDue = false;
      update().catch(ignore);
    }, UI_TIMES.notification);
  }
  function notifyOfBlockedWrite(tabId) {
    const { blockedWrite: title, whyBlocked: message } = sharedStrings(currentLanguage());
    if (currentDisplay().notifications)
      browser.notifications.create(`blocked ${tabId}`, { type: "basic", iconUrl: "icons/128.png", title, message }).catch(ignore);
  }
  async function onNotificationClick(id) {
    await storesLoaded();
    const wait2 = currentWaits().get(id);
    browser.notifications.clear(id).catch(ignore);
    if (wait2) await (wait2.tabId === void 0 ? showPopup() : showTab(wait2.tabId));
  }

  // assets/src/worker/presence/overlay.ts
  var sent = /* @__PURE__ */ new Map();
  var forgetOverlay = (tabId) => sent.delete(tabId);
  function viewOf(tabId, isInFront2) {
    const own = activeHandoff(tabId);
    const tab = tabs.get(tabId);
    const other = tab?.calls || tab?.attachment.isActive ? void 0 : firstWaitingHandoff()?.handoff;
    const visitor = isInFront2 && !own ? visitorOf(tabId) : void 0;
    const badge = { status: connectionState().status, paused: currentPause().all !== void 0, visitor };
    const [question] = isInFront2 ? questions.values() : [];
    return {
      language: currentLanguage(),
      badge: currentDisplay().badge ? badge : void 0,
      handoff: own ? {
        label: own.label,
        message: own.message,
        recording: stageOf(own),
        picks: own.picks && handoffs.get(tabId) === own,
        isResized: own.picks && !!setups.get(tabId)?.emulation?.values.viewport
      } : other && { label: other.label },
      question: question && { label: question.label }
    };
  }
  async function show(tabId, isInFront2) {
    const recording = recordingIn(tabId);
    if (recording) await atMost(RECORD_TIMES.pages, tellPages(recording, tabId, "start"));
    const view = () => {
      const now = viewOf(tabId, isInFront2);
      sent.set(tabId, JSON.stringify(now));
      return now;
    };
    const { badge, handoff: handoff2, question } = view();
    return callOverlay(tabId, "show", view, !!(badge ?? handoff2 ?? question));
  }
  async function refreshOverlay(tabId) {
    const tab = await getTab(tabId);
    if (tab) await show(tabId, tab.active);
  }
  async function refreshOverlays() {
    for (const { id, frozen, active } of await browser.tabs.query({ discarded: false }))
      if (id !== void 0 && !frozen) void show(id, active);
  }
  async function refreshFrontOverlays() {
    for (const { id } of await browser.tabs.query({ active: true }))
      if (id !== void 0 && sent.get(id) !== JSON.stringify(viewOf(id, true))) void show(id, true);
  }

  // assets/src/worker/activity/latest.ts
  function latestActivity(session) {
    return (latestEntries.get(session) ?? []).map((entry) => {
      const { kind, control, outcome, times = 1 } = keptEntry(entry, false);
      return { kind, name: control?.name, host: siteOf2(entry), outcome, at: timeOf(entry), times };
    });
  }

  // assets/src/worker/presence/requests.ts
  var ownTitle = (title, url) => title.startsWith(`${hostIn2(url)}/`) ? "" : maskText(title);
  async function overview() {
    const open4 = await browser.tabs.query({});
    const agents = [...sessions.values()].map(
      ({ id: session, label, opened, current, names }) => ({
        session,
        label,
        tabs: open4.flatMap(
          ({ id = -1, title = "", url }) => opened.includes(id) || current?.tabId === id || names.some(({ tabId }) => tabId === id) ? [{ id, title: ownTitle(title, url), host: hostIn2(url) }] : []
        ),
        activity: latestActivity(session)
      })
    );
    const waiting3 = [...handoffs].flatMap(
      ([tabId, handoff2]) => handoff2.done ? [] : [{ tabId, label: handoff2.label, message: handoff2.message, recording: stageOf(handoff2) }]
    );
    const grants = [...siteGrants.values()].map(({ session, site, answer: answer3 }) => ({ session, site, answer: answer3 }));
    return { connection: connectionState(), agents, handoffs: waiting3, questions: [...questions.values()], grants };
  }
  async function answer2(request2, sender) {
    await stateLoaded();
    if (request2.type === "report") return onReport(request2, sender);
    const isPopup2 = sender.origin === location.origin;
    if (request2.type === "overview") return isPopup2 ? overview() : void 0;
    if (request2.type === "answer") return void (isPopup2 && endQuestion(request2.id, request2.answer));
    if (request2.type === "revoke") return void (isPopup2 && endGrant(request2.session, request2.site));
    const named2 = isPopup2 ? request2.tabId : void 0;
    const tabId = named2 ?? sender.tab?.id ?? -1;
    const recording = recordings.get(activeHandoff(tabId)?.recording?.name ?? "");
    if (request2.type === "pick")
      changeHandoff(activeHandoff(tabId)?.picks ? activeHandoff(tabId) : void 0, { done: true, hasPicked: true });
    else if (request2.type === "showTab") await showTab(named2 ?? firstWaitingHandoff()?.tabId);
    else if (!recording && (request2.type === "handBack" || request2.type === "declineHandoff"))
      handBack(tabId, request2.type === "declineHandoff");
    else if (recording && request2.type === "startRecording")
      await Promise.all([startRecording(recording), showTab(named2)]);
    else if (recording) await endRecording(recording, request2.type === "handBack" ? "done" : "cancelled");
    return void 0;
  }

  // assets/src/worker/presence/toolbar.ts
  var SIZE = 32;
  var DOT = { x: 24.5, y: 7.5, radius: 7, gap: 2 };
  var loadLogo = once(
    async () => createImageBitmap(await (await fetch(browser.runtime.getURL(`icons/${SIZE}.png`))).blob())
  );
  function iconWith(bitmap, color) {
    const pen = new OffscreenCanvas(SIZE, SIZE).getContext("2d", {
      willReadFrequently: true
    });
    const disc = (radius, operation) => {
      pen.globalCompositeOperation = operation;
      pen.beginPath();
      pen.arc(DOT.x, DOT.y, radius, 0, 2 * Math.PI);
      pen.fill();
    };
    pen.drawImage(bitmap, 0, 0);
    pen.fillStyle = color;
    disc(DOT.radius + DOT.gap, "destination-out");
    disc(DOT.radius, "source-over");
    return pen.getImageData(0, 0, SIZE, SIZE);
  }
  async function refreshToolbar() {
    const bitmap = await loadLogo();
    const words = sharedStrings(currentLanguage());
    const { status } = connectionState();
    const [question] = questions.values();
    const handoff2 = firstWaitingHandoff()?.handoff;
    const waiting3 = question ? words.asksYou(question.label) : handoff2 && words.needsYou(handoff2.label);
    const paused = currentPause().all;
    const isRecording = [...handoffs.values()].some(({ recording }) => recording?.isOn);
    const asks = isRecording ? words.recording : waiting3;
    const title = ["TMWD", words[status], paused && words.paused, asks];
    const color = isRecording ? STATUS_COLORS.disconnected : waiting3 ? STATUS_COLORS.reconnecting : "#555a68";
    await Promise.all([
      browser.action.setIcon({ imageData: { [SIZE]: iconWith(bitmap, STATUS_COLORS[status]) } }),
      browser.action.setTitle({ title: title.filter(Boolean).join(" · ") }),
      browser.action.setBadgeText({ text: isRecording ? "REC" : waiting3 ? "!" : paused ? "II" : "" }),
      browser.action.setBadgeBackgroundColor({ color })
    ]);
  }

  // assets/src/worker/presence/start.ts
  function startPresence() {
    const refreshWith = (refreshPages) => void loaded.then(() => Promise.all([refreshNotifications(), refreshToolbar(), refreshPages()])).catch(ignore);
    const refresh = () => refreshWith(refreshOverlays);
    const loaded = Promise.all([watchDisplay(refresh), stateLoaded()]);
    const refreshTab = ({ tabId }) => void loaded.then(() => refreshOverlay(tabId));
    refresh();
    statusChanges.add(refresh);
    onGateChange((change3) => refreshWith(change3 === "question" ? refreshFrontOverlays : refreshOverlays));
    visitChanges.add(() => refreshFrontOverlays().catch(ignore));
    workStarts.add((tabId) => firstWaitingHandoff() && refreshOverlay(tabId));
    browser.tabs.onActivated.addListener(refreshTab);
    browser.tabs.onRemoved.addListener(forgetOverlay);
    for (const event of [browser.webNavigation.onDOMContentLoaded, browser.webNavigation.onCompleted])
      event.addListener((details) => details.frameId === 0 && refreshTab(details));
    blockedWrites.add(notifyOfBlockedWrite);
    browser.notifications.onClicked.addListener((id) => onNotificationClick(id).catch(ignore));
    browser.commands.onCommand.addListener(async (command2) => {
      await loaded;
      if (command2 === PAUSE_COMMAND && !currentPause().all) pauseAll("shortcut");
    });
    browser.runtime.onMessage.addListener((request2, sender, respond) => {
      answer2(request2, sender).then(respond, () => respond());
      return true;
    });
  }

  // assets/src/worker/recording/start.ts
  var running = () => [...recordings.values()].filter((one) => recordingIn(one.tabId) === one);
  function whileRecording(event, handle2) {
    event.addListener(async (details) => {
      await stateLoaded();
      const recording = recordingIn(details.tabId);
      if (recording) handle2(recording, details);
    });
  }
  function followNavigations() {
    const events = browser.webNavigation;
    whileRecording(events.onBeforeNavigate, (_, { tabId, frameId, url }) => frameId === 0 && noteDeparture(tabId, url));
    whileRecording(events.onCommitted, (recording, details) => {
      const { tabId, frameId, documentId } = details;
      void tellPages(recording, tabId, "start", frameId === 0 ? void 0 : documentId);
      if (frameId !== 0) return;
      onCommit2(recording, details, true);
      void watchTab(recording, tabId);
    });
    whileRecording(events.onDOMContentLoaded, (recording, { tabId }) => tellPages(recording, tabId, "start"));
    for (const event of [events.onHistoryStateUpdated, events.onReferenceFragmentUpdated])
      whileRecording(event, (recording, details) => details.frameId === 0 && onCommit2(recording, details, false));
    whileRecording(events.onCreatedNavigationTarget, (recording, { tabId }) => {
      const last = recording.steps.at(-1);
      const byMenu = last?.args.button === "right" && last.isTentative;
      changeStep(last, { isAnswered: true, ...byMenu && { args: { ...last.args, button: "middle" } } });
      void listenIn(recording, tabId);
    });
  }
  function startRecorder() {
    followNavigations();
    browser.debugger.onDetach.addListener(async ({ tabId = -1 }) => {
      const [recording, tab] = [recordingIn(tabId), await getTab(tabId)];
      if (recording && tab?.url?.startsWith("http")) addNote(recording, MISSED);
    });
    browser.tabs.onRemoved.addListener(async (tabId) => {
      await stateLoaded();
      const recording = [...recordings.values()].find((one) => one.tabId === tabId && !one.end);
      if (!recording) return;
      addNote(recording, "the tab was closed before the user pressed Done, so check that the task is whole");
      await endRecording(recording, recording.steps.length > 0 ? "done" : "cancelled");
    });
    onGateChange((change3) => {
      for (const recording of change3 === "pause" && currentPause().all ? running() : []) {
        addNote(recording, MISSED);
        void unwatchTabs(recording);
      }
    });
  }
  async function resumeRecordings() {
    await stateLoaded();
    for (const recording of running()) {
      addNote(recording, MISSED);
      for (const tabId of tabsOf(recording)) void listenIn(recording, tabId);
    }
  }

  // assets/src/worker/main.ts
  installPlatform({ browser: chrome, clock: systemClock });
  startGate();
  listenToBrowser();
  listenForPrompts();
  startActivity();
  startPresence();
  startRecorder();
  startSetups();
  onGateChange((change3) => change3 === "rules" && forgetCursors());
  var restored = storesLoaded().then(() => {
    noteLiveSessions([]);
    resumeDownloads();
    void applyPermissions();
    void heldTabsBlocked().then(detachAbandonedTabs).finally(resumeRecordings).finally(resumeSetups);
  });
  startConnection({ run: runCall, onLiveSessions: (live) => void restored.then(() => noteLiveSessions(live)) });
})();
