// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
  // assets/src/shared/failure.ts
  var Failure = class extends Error {
  };
  function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
  }

  // assets/src/shared/geometry.ts
  var middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  var isInBox = ({ x, y }, box) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
  var areaOf = ({ width, height }) => width * height;
  function intersection(boxes) {
    const [x, y] = [Math.max(...boxes.map((box) => box.x)), Math.max(...boxes.map((box) => box.y))];
    const right = Math.min(...boxes.map((box) => box.x + box.width));
    const bottom = Math.min(...boxes.map((box) => box.y + box.height));
    return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
  }
  var areLevel = (one, other) => one.top < other.bottom && other.top < one.bottom;
  var overlap = (one, other) => areLevel(one, other) && one.left < other.right && other.left < one.right;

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
    const quoted2 = JSON.stringify(text);
    return text.includes("[e") ? quoted2.replace(/\[(?=e\d)/g, "\\u005b") : quoted2;
  }
  function escapeControls(text) {
    return text.replace(/\[(?=e\d)/g, "\\[");
  }
  var TOOL_WORDS = /^([+~…] |t\d+ "|(alert|status|confirm|prompt) "|beforeunload asks |(note|exception|error): |(navigated|downloaded|opened|closed) |since the last reply|no visible change|[A-Z]{3,7} \/\S* \d{3})/;
  var escapeRegExp = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  function freeName(name, separator, isTaken) {
    let free = name;
    for (let number = 2; isTaken(free); number++) free = `${name}${separator}${number}`;
    return free;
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
    const similarity = (choice2) => {
      const pairs = bigramsOf(choice2);
      return [...pairs].filter((pair) => wantedPairs.has(pair)).length / (pairs.size + wantedPairs.size);
    };
    return [...new Set(choices)].map((choice2) => ({ choice: choice2, score: similarity(choice2) })).sort((a, b) => b.score - a.score).slice(0, limit).map(({ choice: choice2 }) => choice2);
  }

  // assets/src/shared/timing.ts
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
  var READING_TIMES = {
    /** One walk of a document, so that a huge page still gets a reply within a call's time. */
    walk: 6e3,
    /** Work in the page between two pauses. Browsers count a longer task as one that blocks input. */
    slice: 50,
    /** The same on a page that is slow to resume; well under the time that a ping is given. */
    longestSlice: 1e3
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
  var CLIPBOARD_TIMES = {
    /** For a handler that has taken a copy or a paste to write or read the clipboard, perhaps after a request. */
    handler: 2e3,
    /** For one that has not said so, and may still do it on a timer. */
    deferred: 300,
    /** The private clipboard stays this long, as Chrome lets a page write to the real one for 5 s after a click. */
    open: 6e3
  };

  // assets/src/shared/poll.ts
  async function pollWith({ hasTime, pause }, look2, isDone) {
    for (; ; ) {
      const value = await look2();
      if (isDone(value) || !hasTime()) return value;
      await pause();
    }
  }

  // assets/src/page/dom/scheduling.ts
  var MIN_LONG_TASKS = 4;
  var ownTimers = 0;
  var ownFrames = 0;
  function sleep(ms) {
    ownTimers++;
    return new Promise((resolve) => setTimeout(resolve, ms));
  }
  var pageTimers = () => Number(setTimeout(() => {
  })) - ++ownTimers;
  function pageFrames() {
    const id = requestAnimationFrame(() => {
    });
    cancelAnimationFrame(id);
    return id - ++ownFrames;
  }
  function until(condition, ms, intervalMs = () => PAGE_TIMES.poll) {
    const end = performance.now() + ms;
    return pollWith({ hasTime: () => performance.now() < end, pause: () => sleep(intervalMs()) }, condition, Boolean);
  }
  function isComputing(restMs) {
    const { port1, port2 } = new MessageChannel();
    let [longTasks, rested, last2] = [0, 0, performance.now()];
    const scheduled = pageTimers() + pageFrames();
    return new Promise((resolve) => {
      port1.onmessage = () => {
        const gap = performance.now() - last2;
        last2 += gap;
        if (gap >= PAGE_TIMES.longTask) longTasks++;
        else rested += gap;
        if (longTasks < MIN_LONG_TASKS && rested < restMs) return port2.postMessage(0);
        port1.close();
        const areOwn = rested < PAGE_TIMES.betweenSlices || pageTimers() + pageFrames() > scheduled;
        resolve(longTasks >= MIN_LONG_TASKS && areOwn);
      };
      port2.postMessage(0);
    });
  }
  function nextFrame() {
    return new Promise((resolve) => {
      ownFrames++;
      requestAnimationFrame(() => resolve());
      void sleep(PAGE_TIMES.frame).then(resolve);
    });
  }
  async function timersRun(count2) {
    if (pageTimers() > count2) await sleep(PAGE_TIMES.shortTimer);
  }
  async function painted() {
    await nextFrame();
    await nextFrame();
  }

  // assets/src/shared/presence.ts
  var OVERLAY_TAG = "tmwd-overlay";

  // assets/src/page/dom/task-cache.ts
  var TaskCache = class {
    constructor(compute) {
      this.compute = compute;
    }
    compute;
    values = /* @__PURE__ */ new Map();
    get(key2) {
      let value = this.values.get(key2);
      if (value !== void 0) return value;
      value = this.compute(key2);
      if (this.values.size === 0) queueMicrotask(() => this.values.clear());
      this.values.set(key2, value);
      return value;
    }
  };

  // assets/src/page/dom/tree.ts
  var SHADOW_HOSTS = new Set(
    "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" ")
  );
  var NEVER_HOSTS = "a,td,tr,th,li,ul,b,i,em,strong,br,img,button,input,label,option,svg,path,g";
  var closedRootOf = globalThis.chrome?.dom?.openOrClosedShadowRoot;
  var closedRoots = new TaskCache((host) => closedRootOf?.(host) ?? null);
  function shadowOf(element, tag = element.localName) {
    if (!SHADOW_HOSTS.has(tag) && !tag.includes("-") || tag === OVERLAY_TAG) return null;
    return element.shadowRoot ?? (element instanceof HTMLElement ? closedRoots.get(element) : null);
  }
  function renderedChildren(element, tag = element.localName, shadow = shadowOf(element, tag)) {
    const assigned = tag === "slot" && element instanceof HTMLSlotElement ? element.assignedNodes() : void 0;
    if (assigned?.length) return assigned;
    if (tag === "details" && !element.hasAttribute("open"))
      return [...element.querySelectorAll(":scope > summary")].slice(0, 1);
    const nodes = [];
    for (let node = (shadow ?? element).firstChild; node; node = node.nextSibling) nodes.push(node);
    return nodes;
  }
  function slotOf(node, host) {
    const slots = shadowOf(host)?.querySelectorAll("slot");
    return slots && [...slots].find((slot) => slot.assignedNodes().includes(node));
  }
  function parentOf(node) {
    const parent = node.parentNode;
    if (parent instanceof ShadowRoot) return parent.host;
    return parent instanceof Element ? slotOf(node, parent) ?? parent : null;
  }
  function* lineage(element) {
    for (let current2 = element; current2; current2 = parentOf(current2)) yield current2;
  }
  function closest(element, test) {
    for (const current2 of lineage(element)) {
      if (typeof test === "string" ? current2.matches(test) : test(current2)) return current2;
    }
    return void 0;
  }
  var languageOf = (element) => closest(element, "[lang]")?.getAttribute("lang") ?? "";
  function contains(ancestor, element) {
    return ancestor.contains(element) || closest(element, (current2) => current2 === ancestor) !== void 0;
  }
  var indexAmongSiblings = (element) => Array.prototype.indexOf.call(element.parentNode?.children ?? [], element);
  var descendantAt = (root2, path) => path.reduce((at, index) => at?.children[index], root2);
  function firstDescendants(root2, max, found2 = []) {
    for (let child = root2.firstElementChild; child && found2.length < max; child = child.nextElementSibling) {
      found2.push(child);
      firstDescendants(child, max, found2);
    }
    return found2;
  }
  function treesOf(scope) {
    const roots = [scope];
    const ownRoot = scope instanceof Element && shadowOf(scope);
    if (ownRoot) roots.push(ownRoot);
    for (const root2 of roots) {
      for (const element of root2.querySelectorAll(`:not(${NEVER_HOSTS})`)) {
        const shadow = shadowOf(element);
        if (shadow) roots.push(shadow);
      }
    }
    return roots;
  }
  function queryAll(selector, scope = document) {
    return treesOf(scope).flatMap((root2) => [...root2.querySelectorAll(selector)]);
  }
  function nearestShadowRoots(limit) {
    const roots = treesOf(document).filter((tree) => tree instanceof ShadowRoot);
    const placed2 = roots.flatMap((root2) => {
      const shown = [...root2.querySelectorAll("*")].find((element) => element.checkVisibility());
      if (!shown) return [];
      const { top: top2, bottom } = shown.getBoundingClientRect();
      return [{ root: root2, distance: Math.max(0, -bottom, top2 - innerHeight) }];
    });
    placed2.sort((a, b) => a.distance - b.distance);
    return placed2.slice(0, limit).map(({ root: root2 }) => root2);
  }
  function descend(pick) {
    let element = pick(document);
    while (element) {
      const shadow = shadowOf(element);
      const inner = shadow && pick(shadow);
      if (!inner || inner.getRootNode() !== shadow) break;
      element = inner;
    }
    return element;
  }
  var elementAt = (x, y) => descend((root2) => root2.elementFromPoint(x, y));
  var focusedElement = () => descend((root2) => root2.activeElement);
  function referencedBy(element, attribute) {
    const ids = element.getAttribute(attribute)?.split(/\s+/);
    if (!ids || !element.isConnected) return [];
    const root2 = element.getRootNode();
    return ids.flatMap((id) => root2.getElementById(id) ?? []);
  }
  var labelledBy = ({ id }) => id ? queryAll(`[aria-labelledby~="${CSS.escape(id)}"]`) : [];
  var fieldOfLabel = (element) => element instanceof HTMLLabelElement && element.control || void 0;
  var isAlike = (one, other) => other?.localName === one.localName && other.classList[0] === one.classList[0];
  var PDF_PLUGIN = "application/x-google-chrome-pdf";
  var MEDIA = /^(image|video|audio)\/|\.(svg|png|jpe?g|gif|webp|avif|mp[34]|webm|ogg|wav)([?#]|$)/i;
  function embedsDocument(element) {
    if (element instanceof HTMLObjectElement) return !!element.contentWindow && !MEDIA.test(element.type || element.data);
    if (!(element instanceof HTMLEmbedElement) || !element.src) return false;
    if (element.type === PDF_PLUGIN) return location.protocol === "chrome-extension:";
    return !MEDIA.test(element.type || element.src);
  }
  var isFrame = (element) => element.localName === "iframe" || element.localName === "frame" || embedsDocument(element);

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
    const { ref, role, name, text, value, has, options, range, states = [], look: look2 = [] } = control;
    const parts = withRef ? [ref] : [];
    if (role !== "link") parts.push(role);
    if (name || !/^(scrollable|checkbox|listbox)$/.test(role)) parts.push(quote(name));
    if (text) parts.push(`text=${quote(text)}`);
    if (value) parts.push(`value=${quote(value)}`);
    if (has) parts.push(`has=${quote(has)}`);
    if (options) {
      const more = options.count > SHOWN_OPTIONS ? `+${options.count - SHOWN_OPTIONS}` : "";
      parts.push(`options=${quote(options.labels.slice(0, SHOWN_OPTIONS).join("|"))}${more}`);
    }
    if (range) parts.push(`range=${range.join("..")}`);
    return parts.concat(states, look2).join(" ");
  }
  var formatControl = (control, withRef = true) => `[${describeControl(control, withRef)}]`;
  function formatNodes(nodes, withRefs) {
    let text = "";
    let last2 = "";
    for (const node of nodes) {
      if (isControl(node) && (last2.endsWith("]") || last2.endsWith("\\"))) text += " ";
      last2 = isControl(node) ? formatControl(node, withRefs) : escapeControls(node);
      text += last2;
    }
    return text;
  }
  function formatLine(line, withRefs = true) {
    let text = formatNodes(line.nodes, withRefs);
    if (line.cells) {
      const cells = line.cells.map((cell) => cell.length > 0 ? ` ${formatNodes(cell, withRefs)} |` : " |");
      text += `${text ? " |" : "|"}${cells.join("")}`;
    }
    if (line.live && controlsOf(line).length === 0) text = `${line.live} ${quote(text)}`;
    else if (TOOL_WORDS.test(text)) text = `\\${text}`;
    if (line.look) text = `${text} (${line.look.join(" ")})`;
    if (line.headingLevel) return `${"#".repeat(line.headingLevel)} ${text}`;
    return "  ".repeat(line.depth ?? 0) + (line.bullet ? `- ${text}` : text);
  }

  // assets/src/shared/typed-secrets.ts
  var MASK = "••••";
  var MIN_LENGTH = 4;
  var MIN_DISTINCTIVE = 8;
  var typed = [];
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
    let masked = text;
    for (const { value, pattern } of typed) {
      masked = masked.replace(pattern, MASK);
      if (value.length < MIN_DISTINCTIVE || !masked.includes("…")) continue;
      masked = masked.split("…").map((piece, at, { length }) => at < length - 1 ? maskCutEnd(piece, value) : piece).map((piece, at) => at > 0 ? maskCutStart(piece, value) : piece).join("…");
    }
    return masked;
  }

  // assets/src/shared/secrets.ts
  var SECRET_KEY = /pass(word|wd|code|phrase)|(^|[_.-]|user)pass$|pwd|secret|token|(api|access|private).?key|authorization|^auth$|cookie|credential|signature|^sig$|session|^sid$|jwt|csrf|xsrf|(^|[_.-])otp|totp|cvv|cvc|^pin$|card.?(number|num|no)|one.?time|(verification|security|recovery|auth|sms|mfa|2fa).?code/i;
  var MAYBE_SECRET_KEY = /^(code|key|ticket)$/i;
  var MIN_OPAQUE_VALUE = 16;
  var known = /* @__PURE__ */ new Set();
  function maskKnown(text) {
    let masked = maskTyped(text);
    for (const value of known) {
      const isDistinctive = value.length > 5 && /[^a-z]/i.test(value);
      const delimiter = isDistinctive ? /^[=:"'\s]?$/ : /[="'\n]/;
      masked = masked.replaceAll(
        value,
        (found2, at, whole) => delimiter.test(whole.charAt(at - 1)) && /^[&#;,}"'\\\s]?$/.test(whole.charAt(at + found2.length)) ? MASK : found2
      );
    }
    return masked;
  }
  function isSecret(key2, value) {
    return value !== "" && (SECRET_KEY.test(key2) || MAYBE_SECRET_KEY.test(key2) && value.length >= MIN_OPAQUE_VALUE);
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
  var blankCardNumbers = (text) => text.replace(
    CARD_NUMBER,
    (number) => maskCardNumbers(number) === number ? number : number.slice(-4).padStart(number.length, "•")
  );
  function maskUrl(url) {
    return maskKnown(url).replace(/(\/\/[^/\s:@]{1,100}:)[^/\s@]{1,200}@/g, `$1${MASK}@`).replace(
      /(^|[?&#;\s])([\w.%[\]-]{1,60})=([^&#\s"']*)/g,
      (pair, lead, key2, value) => isSecret(key2.replace(/(\]|%5D)$/i, ""), value) ? `${lead}${key2}=${MASK}` : pair
    ).replace(
      /(%3F|%26|%23)([\w.-]{1,60})%3D((?:(?!%26)[^&#\s"'])*)/gi,
      (pair, lead, key2, value) => isSecret(key2, value) ? `${lead}${key2}%3D${MASK}` : pair
    );
  }
  var afterKey = (part, head, key2, value) => isSecret(key2, value) ? head + MASK : part;
  function maskText(text) {
    const masked = maskUrl(text).replace(
      /(?<![\w-])(["']?)([\w-]{1,60})\1(\s{0,9}:\s{0,40})("(?:[^"\\]|\\.)*"|'[^']*'|\d+|\["[^\]{[]*\])/g,
      (pair, mark, key2, colon, value) => isSecret(key2, value) ? `${mark}${key2}${mark}${colon}"${MASK}"` : pair
    ).replace(/(\\"([\w-]{1,60})\\": ?\\")((?:[^"\\]|\\[^"]|\\\\\\")*)/g, afterKey).replace(/(<(?:\w{1,20}:)?([\w-]{1,60})>)([^<]*)(?=<\/)/g, afterKey).replace(/(\bname="([^"]{1,60})"[^<>]{0,200}? (?:value|content)=")([^"]*)/g, afterKey).replace(/\b(pass(?:word|wd|code|phrase): ?)[^\s"',}]+/gi, `$1${MASK}`).replace(/((?:token|secret|api.?key): ?)(?=[\w.~+/=-]{0,99}\d)[\w.~+/=-]{16,}/gi, `$1${MASK}`).replace(/^((?:set-)?cookie: ?)[^\s=]+=.*/gim, `$1${MASK}`).replace(/(name="([^"]{1,60})"\r?\n\r?\n)([^\r\n]*)/g, afterKey).replace(/\b(Bearer|Basic(?! [A-Za-z][a-z]+\b(?!=))) [\w.~+/=-]{8,}/g, `$1 ${MASK}`).replace(/\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, MASK);
    return maskCardNumbers(masked);
  }

  // assets/src/page/dom/pictures.ts
  var canvasAround = (element) => element.parentElement?.closest("canvas") ?? void 0;
  var rootOf = (element) => element.getRootNode();
  var isMapOf = (map, { useMap }) => [map.name, map.id].includes(useMap.slice(useMap.indexOf("#") + 1));
  function areasOf(image) {
    if (!image.useMap) return [];
    return [...[...rootOf(image).querySelectorAll("map")].find((map) => isMapOf(map, image))?.areas ?? []];
  }
  function imageOf(area2) {
    const map = area2 instanceof HTMLAreaElement && area2.closest("map");
    if (!map) return void 0;
    return [...rootOf(area2).querySelectorAll("img[usemap]")].find(
      (image) => isMapOf(map, image) && image.checkVisibility({ visibilityProperty: true })
    );
  }
  function boundsOfShape(shape, coords) {
    const numbers = coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
    if (/^default$/i.test(shape) || numbers.length < 3) return void 0;
    const [x = 0, y = 0, radius = 0] = numbers;
    if (/^circ/i.test(shape)) return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    const [xs = [], ys = []] = [0, 1].map((axis) => numbers.filter((_, at) => at % 2 === axis));
    const [left, top2] = [Math.min(...xs), Math.min(...ys)];
    return { x: left, y: top2, width: Math.max(...xs) - left, height: Math.max(...ys) - top2 };
  }

  // assets/src/page/dom/visibility.ts
  var MIN_FRAME_SIZE = 8;
  var FAR = 500;
  var EMPTY_CLIP_PATH = /^(inset\((50|[6-9]\d|100)%|circle\(0(px|%)?[ )])/;
  var TRANSPARENT = /^rgba\(.*, 0(\.0[0-4]\d*)?\)$/;
  var UNMEASURED = /* @__PURE__ */ new Set(["inline", "contents", "table-cell"]);
  var isAnimating = (element) => element.getAnimations().some((animation) => animation.playState === "running");
  var styles = /* @__PURE__ */ new WeakMap();
  function styleOf(element) {
    let style = styles.get(element);
    if (!style) {
      style = getComputedStyle(element);
      styles.set(element, style);
    }
    return style;
  }
  var HIDDEN_ELEMENT = [
    { reason: "absent", holds: ({ display }) => display === "none" },
    {
      reason: "clipped",
      holds: (node) => node.position !== "static" && node.position !== "sticky" && isOutOfReach(node)
    },
    { reason: "clipped", holds: (node) => node.overflow !== "visible" && node.tag !== "body" && isCollapsed(node) },
    { reason: "clipped", holds: ({ parent, position }) => parent?.hidden === "clipped" && position !== "fixed" },
    {
      reason: "transparent",
      holds: (node) => node.parent?.hidden === "transparent" || isTransparent(node) && !isNamedMark(node)
    }
  ];
  var HIDDEN_TEXT = [
    ({ style }) => Number.parseFloat(style.fontSize) < 2,
    ({ style, display }) => display !== "inline" && Number.parseFloat(style.textIndent) < -FAR,
    isTooFaint,
    isBoxUnseen
  ];
  var Appearance = class {
    constructor(element, parent, inScroller, tag = element.localName, style = styleOf(element), display = style.display) {
      this.element = element;
      this.parent = parent;
      this.inScroller = inScroller;
      this.tag = tag;
      this.style = style;
      this.display = display;
      if (tag !== "html" && display !== "contents") {
        this.position = style.position;
        if (display !== "inline" && style.overflowY !== "visible") this.overflow = style.overflow;
      }
      if (parent) this.inScroller = parent.inScroller || parent.overflow !== "visible" && isScrolled(parent.element);
      this.visible = style.visibility === "visible";
      this.isInPicture = !!parent && (parent.isInPicture || parent.tag === "canvas" || parent.tag === "img");
      this.hidden = this.isInPicture ? parent?.hidden : HIDDEN_ELEMENT.find(({ holds }) => holds(this))?.reason;
    }
    element;
    parent;
    inScroller;
    tag;
    style;
    display;
    position = "static";
    overflow = "visible";
    /** Its own `visibility`, which a child may set again. */
    visible;
    hidden;
    /** It is a canvas's fallback content or an image's area, and shows where that picture does. */
    isInPicture;
    box;
    readable;
  };
  var isScrolled = (element) => element !== document.scrollingElement && (element.scrollTop !== 0 || element.scrollLeft !== 0);
  function boxOf(node) {
    node.box ??= node.isInPicture && node.parent ? boxOf(node.parent) : node.element.getBoundingClientRect();
    return node.box;
  }
  function isTransparent({ element, style: { opacity } }) {
    return opacity !== "1" && Number(opacity) < 0.05 && !isAnimating(element);
  }
  var isNamedMark = ({ element }) => element instanceof SVGGeometryElement && element.matches("[role=img][aria-label],[role=graphics-symbol][aria-label]");
  var showsContent = (element) => element.clientWidth >= MIN_FRAME_SIZE && element.clientHeight >= MIN_FRAME_SIZE;
  function isSquashed(element) {
    const { width, height } = element.getBoundingClientRect();
    return element instanceof HTMLElement && (width < element.offsetWidth / 2 || height < element.offsetHeight / 2);
  }
  var isBeingScaled = (element) => element instanceof HTMLElement && Math.min(element.offsetWidth, element.offsetHeight) > 1 && !!closest(element, (box) => styleOf(box).transform !== "none" && isSquashed(box) && isAnimating(box));
  var isCollapsed = (node) => Math.min(boxOf(node).width, boxOf(node).height) <= 1 && node.element.getAnimations().length === 0 && !isBeingScaled(node.element);
  function isClippedAway(style) {
    const [top2 = 0, right = 9, bottom = 9, left = 0] = style.clip.match(/-?[\d.]+(?=px)/g)?.map(Number) ?? [];
    return right - left <= 1 || bottom - top2 <= 1 || EMPTY_CLIP_PATH.test(style.clipPath);
  }
  function isPinned({ parent }) {
    for (let outer = parent; outer?.overflow === "visible"; outer = outer.parent)
      if (outer.position === "fixed") return outer.element instanceof HTMLElement && !outer.element.offsetParent;
    return false;
  }
  function isOutOfReach(node) {
    const { element, style, position, inScroller } = node;
    if (isClippedAway(style)) return true;
    if (!(element instanceof HTMLElement)) return false;
    const { left, top: top2, right, bottom, width, height } = boxOf(node);
    const hasArea = width > 0 && height > 0;
    if (position === "fixed" ? !element.offsetParent : isPinned(node)) {
      const outside2 = right <= 0 || bottom <= 0 || left >= innerWidth || top2 >= innerHeight;
      return hasArea && outside2 && innerWidth > 0 && !isAnimating(element);
    }
    if (inScroller) return element.offsetLeft + width < -10 * FAR || element.offsetTop + height < -10 * FAR;
    const margin = hasArea ? 0 : -FAR;
    const leftLimit = style.direction === "rtl" ? -10 * FAR : margin;
    const outside = right + scrollX <= leftLimit || bottom + scrollY <= margin || left + scrollX > 18 * FAR;
    return outside && !isAnimating(element);
  }
  function isBoxUnseen(node) {
    let holder = node;
    while (holder.tag === "button" || UNMEASURED.has(holder.display)) {
      if (!holder.parent) return false;
      holder = holder.parent;
    }
    const { width, height, right, bottom } = boxOf(holder);
    if (width === 0 && height === 0) return true;
    if (holder.inScroller || right >= -4 * FAR && bottom >= -4 * FAR) return false;
    return right + scrollX < -4 * FAR || bottom + scrollY < -4 * FAR;
  }
  function boxAround(node) {
    if (node instanceof Element) return node.getBoundingClientRect();
    const range = new Range();
    range.selectNode(node);
    return range.getBoundingClientRect();
  }
  var backgrounds = new TaskCache((element) => {
    const style = styleOf(element);
    if (style.backgroundImage !== "none" || style.display.includes("grid")) return "unknown";
    if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor;
    if (style.position !== "static" || style.transform !== "none" || style.marginTop.startsWith("-")) return "unknown";
    return element.previousElementSibling?.matches("img,video,picture,canvas,svg") ? "unknown" : "none";
  });
  function blendsIn(element, color) {
    for (const current2 of lineage(element)) {
      const background = backgrounds.get(current2);
      if (background !== "none") return background === color;
    }
    return color === "rgb(255, 255, 255)" && !getComputedStyle(element).colorScheme.includes("dark");
  }
  function isTooFaint({ element, style }) {
    if (element instanceof SVGElement) return false;
    const { color } = style;
    if (TRANSPARENT.test(color)) {
      return !closest(element, (current2) => getComputedStyle(current2).backgroundClip.includes("text"));
    }
    const suspect = color === "rgb(255, 255, 255)" || element.hasAttribute("style");
    return suspect && (EMPTY_CLIP_PATH.test(style.clipPath) || style.textShadow === "none" && blendsIn(element, color));
  }
  function isReadable(node) {
    node.readable ??= node.visible && !node.hidden && (node.isInPicture || !HIDDEN_TEXT.some((holds) => holds(node)));
    return node.readable;
  }
  function isShownByPicture(element) {
    const canvas2 = canvasAround(element);
    if (!canvas2) return imageOf(element) !== void 0;
    const outer = closest(element, (current2) => current2 === canvas2 || /^(none)?$/.test(styleOf(current2).display));
    return outer === canvas2 && canvas2.checkVisibility({ visibilityProperty: true });
  }
  var hasNoBox = (element) => styleOf(element).display === "contents";
  var rendersText = (element) => [...element.childNodes].some((node) => node instanceof Text && boxAround(node).width > 0) && element instanceof HTMLElement && element.innerText.trim() !== "";
  function isRendered(element) {
    if (element.checkVisibility({ visibilityProperty: true })) return true;
    if (isShownByPicture(element)) return true;
    if (!hasNoBox(element)) return false;
    return renderedChildren(element).some((node) => node instanceof Element && isRendered(node)) || rendersText(element);
  }
  function appearanceOf(element) {
    let parent;
    for (const ancestor of [...lineage(parentOf(element))].reverse()) parent = new Appearance(ancestor, parent, true);
    return new Appearance(element, parent, true);
  }
  var isSeen = (element) => isRendered(element) && !appearanceOf(element).hidden;

  // assets/src/page/model/items.ts
  var Control = class {
    constructor(element, role, name = "", wraps = false) {
      this.element = element;
      this.role = role;
      this.name = name;
      this.wraps = wraps;
    }
    element;
    role;
    name;
    wraps;
    /** The text that a person sees in it. */
    shown = "";
    /** It shows a checkmark, which may be the only sign that it is chosen. */
    ticked = false;
    /** Only its tag or an attribute sets it apart from the clickable around it. */
    isPart = false;
    /** It is transparent until the pointer comes. Its words name it all the same, so that hovering does not rename it. */
    isFaded = false;
    /** It has a ref, but a line would say nothing by showing it. */
    isSilent = false;
    /** False if it is known that neither it nor an ancestor has a state that its content shares. */
    mayBeInMarked = true;
    /** Given when the control is registered. */
    id = 0;
  };
  var Block = class {
    constructor(node, context) {
      this.node = node;
      this.context = context;
    }
    node;
    context;
    headingLevel;
    /** Its cells are on one line. */
    hasCells = false;
    /** All that it holds is on one line. */
    isJoined = false;
    /** No ancestor may join its lines with others. */
    final = false;
    /** The long container that it is in. */
    region;
    /** The child of that container that it is in, if the children are records. */
    record;
  };
  var Aside = class {
    constructor(words) {
      this.words = words;
    }
    words;
  };
  var CELL = /* @__PURE__ */ Symbol("cell");
  var SPANNED = /* @__PURE__ */ Symbol("spanned");
  var SPACE = /* @__PURE__ */ Symbol("space");
  var DOT = /* @__PURE__ */ Symbol("dot");

  // assets/src/page/dom/style-rules.ts
  var PSEUDO = /::?(before|after)$/;
  var MAY_BE_WORDS = /^(?!url)(.*"[^"]*[\p{L}\p{N}]|.*\b(attr|var)\()/u;
  var REVEALING = ["display", "visibility", "opacity", "position", "left", "right", "clip", "clip-path"];
  var LIST_COMMA = /(?<!\\),(?![^(]*\))/;
  var HOVER = /(?<!\\):hover/g;
  var isValid = (selector) => CSS.supports(`selector(${selector})`);
  function readSelector(selector, style, found2) {
    if (PSEUDO.test(selector)) {
      const owner = selector.replace(PSEUDO, "").replace(/(^|[\s>+~])$/, "$1*");
      if (MAY_BE_WORDS.test(style.content) && !selector.match(HOVER) && isValid(owner)) found2.drawing.push(owner);
      return;
    }
    const host = (/^([^(]+?)(?<!\\):hover[\s>]+[^\s>+~]/.exec(selector) ?? /:is\((.+):hover \*\)$/.exec(selector))?.[1];
    if (!host || !REVEALING.some((name) => !/^(|none|hidden|0)$/.test(style.getPropertyValue(name)))) return;
    const target2 = selector.replace(HOVER, "");
    if (isValid(host) && isValid(target2)) found2.hovers.push({ host, target: target2 });
  }
  function rulesOf(sheet) {
    try {
      return sheet?.cssRules;
    } catch {
      return void 0;
    }
  }
  function readRules(rules, found2, outer = "") {
    if (!rules) found2.complete = false;
    for (const rule of rules ?? []) {
      if (rule instanceof CSSStyleRule) {
        const list = outer ? rule.selectorText.replaceAll("&", outer) : rule.selectorText;
        if (/:(hover|before|after)/.test(list))
          for (const selector of list.split(LIST_COMMA)) readSelector(selector.trim(), rule.style, found2);
        if (rule.cssRules.length > 0) readRules(rule.cssRules, found2, list.includes(",") ? `:is(${list})` : list);
      } else if (rule instanceof CSSImportRule) readRules(rulesOf(rule.styleSheet), found2);
      else if (rule instanceof CSSGroupingRule) readRules(rule.cssRules, found2, outer);
      else if (outer && "style" in rule && !outer.includes(","))
        readSelector(outer, rule.style, found2);
    }
  }
  var bySheet = /* @__PURE__ */ new WeakMap();
  function foundIn(sheet) {
    const rules = rulesOf(sheet);
    const length = rules?.length ?? 0;
    const known2 = bySheet.get(sheet);
    if (known2?.length === length) return known2;
    const found2 = { drawing: [], hovers: [], complete: true, length };
    readRules(rules, found2);
    bySheet.set(sheet, found2);
    return found2;
  }
  var byRoot = new TaskCache((root2) => {
    const all = [...root2.styleSheets ?? [], ...root2.adoptedStyleSheets ?? []].map(foundIn);
    const drawing = all.flatMap((found2) => found2.drawing).join();
    return { drawing, hovers: all.flatMap(({ hovers }) => hovers), complete: all.every(({ complete }) => complete) };
  });
  var styleRulesIn = (root2) => byRoot.get(root2);
  var styleRulesOf = (element) => styleRulesIn(element.getRootNode());

  // assets/src/page/model/drawn-text.ts
  var STRING = /"((?:[^"\\]|\\.)*)"/g;
  var WORDS = new RegExp("\\p{L}.*\\p{L}|\\p{N}|\\p{sc=Han}", "u");
  var SIGN = /^[+−-]$/;
  var ICON_FONT = /icon|symbols|awesome/i;
  var MAX_REMEMBERED = 5e3;
  function wordsOf2(element, pseudo) {
    const style = getComputedStyle(element, pseudo);
    const { content: content2 } = style;
    if (!content2.includes('"') || /\b(counters?|url|image-set)\(/.test(content2)) return "";
    const strings = [...content2.replace(/" \/ ".*/, '"').matchAll(STRING)].map(([, text2]) => text2).join("");
    const text = strings.replace(/\\(?:[\da-f]{1,6} ?|(.))/g, (_, escaped = " ") => escaped);
    const isData = [...element.attributes].some(({ value }) => value === text);
    if (!(WORDS.test(text) || isData && SIGN.test(text)) || style.display === "none" || style.visibility !== "visible")
      return "";
    if (style.opacity === "0" || Number.parseFloat(style.fontSize) < 2 || style.height === "0px") return "";
    if (ICON_FONT.test(style.fontFamily.split(",")[0] ?? "")) return "";
    const floats = style.position === "absolute" || style.position === "fixed";
    if (floats && isData && element.localName !== "td" && !SIGN.test(text)) return "";
    return floats || style.display !== "inline" || style.margin !== "0px" ? ` ${text} ` : text;
  }
  var bothOf = (element) => [wordsOf2(element, "::before"), wordsOf2(element, "::after")];
  var drawsByClass = /* @__PURE__ */ new Map();
  function classDraws(element) {
    const classes = element.getAttribute("class");
    if (!classes) return false;
    if (drawsByClass.size > MAX_REMEMBERED) drawsByClass.clear();
    if (!drawsByClass.has(classes)) drawsByClass.set(classes, bothOf(element).some(Boolean));
    return drawsByClass.get(classes) === true;
  }
  var raisesDigits = (element) => /^\d/.test(element.textContent) && /\d/.test(element.previousSibling?.textContent?.at(-1) ?? "");
  function drawnText({ element, tag, treeRoot }) {
    const { drawing, complete } = styleRulesIn(treeRoot);
    const mayDraw = drawing !== "" && element.matches(drawing) || !complete && classDraws(element);
    const isRaised = tag === "sup" && raisesDigits(element);
    if (!(mayDraw || isRaised) || !(element instanceof HTMLElement) || element.isContentEditable) return void 0;
    const [before3, after] = bothOf(element);
    return [before3 || (isRaised ? "^" : ""), after];
  }

  // assets/src/page/model/roles.ts
  var wordSet = (list) => new Set(list.split(" "));
  var WIDGET_ROLES = wordSet(
    "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem combobox textbox searchbox slider spinbutton"
  );
  var FIELD_ROLES = wordSet(
    "textbox searchbox combobox listbox slider spinbutton date time datetime month week color file"
  );
  var INFERRED_ROLES = wordSet("clickable draggable dropzone scrollable");
  var MAX_ITEM_TEXT = 80;
  var STRUCTURES = [
    ["cell", wordSet("td th"), wordSet("cell gridcell columnheader rowheader")],
    ["row", wordSet("tr"), wordSet("row")],
    ["table", wordSet("table"), wordSet("table grid treegrid")],
    ["rowgroup", wordSet("tbody"), wordSet("rowgroup")],
    ["dialog", wordSet("dialog"), wordSet("dialog alertdialog")],
    ["navigation", wordSet("nav"), wordSet("navigation")],
    ["heading", wordSet("h1 h2 h3 h4 h5 h6"), wordSet("heading")],
    ["listitem", wordSet("li"), wordSet("listitem")],
    ["list", wordSet("ul ol"), wordSet("list")]
  ];
  var STRUCTURE_OF_TAG = new Map(STRUCTURES.flatMap(([structure, tags]) => [...tags].map((tag) => [tag, structure])));
  function structureOf(tag, ariaRole) {
    if (!ariaRole) return STRUCTURE_OF_TAG.get(tag);
    return STRUCTURES.find(([, tags, roles]) => tags.has(tag) || roles.has(ariaRole))?.[0];
  }
  var headingLevel = (heading) => Math.max(1, Math.min(6, Number(/^h(\d)$/.exec(heading.localName)?.[1] ?? heading.ariaLevel) || 2));
  function liveRole(element, tag, attributes) {
    const ariaRole = attributes.getAttribute("role");
    const implied = ariaRole === "alert" ? "assertive" : (ariaRole === "status" || tag === "output") && "polite";
    const live = implied || attributes.getAttribute("aria-live");
    if (!live || live === "off" || element.getElementsByTagName("*").length > 60) return void 0;
    return live === "assertive" ? "alert" : "status";
  }
  var INPUT_TYPE_ROLES = wordSet("button checkbox radio file color date time month week");
  var INPUT_ROLES = {
    submit: "button",
    reset: "button",
    image: "button",
    range: "slider",
    number: "spinbutton",
    search: "searchbox",
    "datetime-local": "datetime"
  };
  var inputRole = ({ type }) => INPUT_ROLES[type] ?? (INPUT_TYPE_ROLES.has(type) ? type : "textbox");
  var frameRole = (element) => isFrame(element) ? "iframe" : void 0;
  var TAG_ROLES = /* @__PURE__ */ new Map([
    ["a", (link) => link.hasAttribute("href") || link.hasAttribute("xlink:href") ? "link" : void 0],
    ["area", (area2) => area2.hasAttribute("href") ? "link" : void 0],
    ["button", "button"],
    ["summary", "button"],
    ["input", (input2) => inputRole(input2)],
    ["textarea", "textbox"],
    ["select", (select2) => select2.hasAttribute("multiple") ? "listbox" : "combobox"],
    ["iframe", "iframe"],
    ["frame", "iframe"],
    ["embed", frameRole],
    ["object", frameRole],
    ["canvas", "canvas"],
    ["video", "video"],
    ["audio", "audio"],
    ["body", (body) => isEditingHost(body) || document.designMode === "on" ? "textbox" : void 0]
  ]);
  var listened = /* @__PURE__ */ new WeakMap();
  function isEditingHost(element) {
    if (!(element instanceof HTMLElement)) return false;
    if (element.editContext) return true;
    return element.isContentEditable && !element.parentElement?.isContentEditable;
  }
  function declaredRole(element, tag = element.localName, attributes = element) {
    const aria = attributes.getAttribute("role");
    if (aria) {
      if (WIDGET_ROLES.has(aria)) return aria;
      if ((aria === "gridcell" || aria === "columnheader") && element.hasAttribute("tabindex")) return aria;
      if (aria === "listbox" && !element.matches("[aria-expanded],[aria-haspopup]")) return aria;
      if (aria === "menu" && element.hasAttribute("aria-haspopup")) return "button";
    }
    const native = TAG_ROLES.get(tag);
    if (native) return typeof native === "string" ? native : native(element);
    return attributes.hasAttribute("contenteditable") && isEditingHost(element) ? "textbox" : void 0;
  }
  function inferredRole(element, cursor, attributes = element) {
    if (cursor && /^(move|grab|crosshair)$|-resize$/.test(cursor)) return "draggable";
    if (attributes.getAttribute("draggable") === "true") return "draggable";
    const isMarked3 = attributes.hasAttribute("onclick") || attributes.getAttribute("tabindex") === "0";
    return listened.get(element) ?? (isMarked3 || cursor === "pointer" ? "clickable" : void 0);
  }
  var isDrawnEditor = (element) => element?.getAttribute("role") === "code" && element.querySelector("textarea,[role=textbox]") !== null;
  function delegatedRole(element, parent = element.parentElement) {
    if (!parent || listened.get(parent) !== "clickable" || !element.matches("li,div[class]")) return void 0;
    const isLike = (other) => other?.localName === element.localName && other.classList[0] === element.classList[0];
    if (!isLike(element.previousElementSibling) && !isLike(element.nextElementSibling)) return void 0;
    const { length } = element.textContent.trim();
    return length > 0 && length <= MAX_ITEM_TEXT && !element.querySelector("a,button,input,select,textarea,[role]") ? "clickable" : void 0;
  }

  // assets/src/page/model/picture-words.ts
  var MIN_CHART_WIDTH = 48;
  var MIN_MARKS_IN_SERIES = 20;
  var MIN_DRAWING_SHARE = 0.9;
  var MAX_DESCRIPTION = 1200;
  var MAX_APOLOGY = 160;
  var SVG_PARTS = wordSet("svg g path rect circle ellipse line polygon polyline use image");
  var PICTURE_ROLES = wordSet("img image graphics-document");
  var isInChart = (element) => element instanceof SVGElement && (element.ownerSVGElement ?? element).getBoundingClientRect().width >= MIN_CHART_WIDTH;
  function labelOf(element) {
    const first = element.firstElementChild;
    return squeeze(element.getAttribute("aria-label") ?? (first?.localName === "title" ? first.textContent : ""));
  }
  var isBareShape = (element) => element instanceof SVGGeometryElement && element.classList.length === 0 && !labelOf(element) && isInChart(element);
  function markLabel(element) {
    const label = labelOf(element);
    if (!label || !isInChart(element) || element.querySelector("foreignObject,[aria-label],:scope > * title")) return "";
    const shown = element.querySelector("text")?.textContent.trim();
    if (shown === void 0) return label;
    return !element.hasAttribute("aria-label") && label !== shown && label.includes(shown) ? label : "";
  }
  function pictureWords(element, tag, ariaRole) {
    if (tag !== "svg" && SVG_PARTS.has(tag)) return shorten(markLabel(element), MAX_DESCRIPTION);
    if (!ariaRole || !PICTURE_ROLES.has(ariaRole) || tag === "img" || tag === "canvas") return "";
    if (Math.min(element.clientWidth, element.clientHeight) < MIN_CHART_WIDTH) return "";
    const description = squeeze(element.querySelector(":scope > desc")?.textContent ?? "");
    return shorten([.../* @__PURE__ */ new Set([labelOf(element), description])].filter(Boolean).join(": "), MAX_DESCRIPTION);
  }
  var canvasLabel = (canvas2) => shorten(labelOf(canvas2), MAX_DESCRIPTION);
  function isDrawingBox(element) {
    const drawing = element.localName === "svg" ? element : element.querySelector(":scope > svg");
    return !!drawing && drawing.clientWidth * drawing.clientHeight >= MIN_DRAWING_SHARE * element.clientWidth * element.clientHeight;
  }
  var isSeries = (element, tag) => (tag === "g" || tag === "svg") && element.childElementCount >= MIN_MARKS_IN_SERIES && isInChart(element);
  function hasFallback({ textContent, children }) {
    const isPlain3 = [...children].every((child) => child.matches("p,div,span,br,a"));
    if (!isPlain3 || textContent.length > MAX_APOLOGY || /\b\d/.test(textContent)) return true;
    return !/browser|canvas|浏览器|瀏覽器/i.test(textContent);
  }

  // assets/src/page/model/state-words.ts
  var WORDS2 = "active|checked|selected|unread|open|disabled|current|expanded|on";
  var STATE_WORD = new RegExp(`^(${WORDS2})$`);
  var MENTIONS_WORD = new RegExp(`${WORDS2.replace("|on", "")}|(\\b|_)on\\b`, "i");
  var HASH = "_.*[\\dA-Z].*|(?<=_.*)__.+";
  var MODIFIER = new RegExp(
    `^(?:|(?:.*[-_])?(?:is|state)[-_]?|.*--|[A-Z][a-z]+-|[a-zA-Z]*_(?=.*_))(${WORDS2})(?:${HASH})?$`
  );
  var SUFFIX = /^(.+)[-_](active|checked|selected|unread|disabled|current|expanded)$/;
  function wordOfClass(token, classes) {
    if (/[:[(]/.test(token)) return void 0;
    const plain = token.replace(/(?<=(?:^|[-_])is)[A-Z]/, (letter) => letter.toLowerCase());
    const [, base = "", suffix] = SUFFIX.exec(token) ?? [];
    const isInitials2 = base.length <= 2 && suffix !== "current";
    const isPrefix = isInitials2 && [...classes].some((other) => other !== token && other.startsWith(`${base}-`));
    const isVariant = suffix && (isPrefix || classes.contains(base)) && !/(btn|button|icon)$/.test(base);
    return isVariant ? suffix : MODIFIER.exec(plain)?.[1];
  }
  function wordOfData(element, attribute) {
    const name = attribute.replace(/^data-(is-)?/, "");
    if (name !== "state" && !STATE_WORD.test(name)) return void 0;
    const value = element.getAttribute(attribute) ?? "";
    if (name === "state") return STATE_WORD.test(value) ? value : void 0;
    return value === "" || value === "true" || value === name ? name : void 0;
  }
  function stateWords(element) {
    const words = [];
    if (!element.hasAttributes()) return words;
    for (const attribute of element.getAttributeNames()) {
      if (attribute.startsWith("data-")) words.push(wordOfData(element, attribute) ?? "");
      else if (attribute === "class" && MENTIONS_WORD.test(element.getAttribute("class") ?? ""))
        for (const token of element.classList) words.push(wordOfClass(token, element.classList) ?? "");
    }
    return words.filter(Boolean);
  }
  var isDrawnToggle = (element) => /(^|[\s_-])(switch|checkbox)($|[\s_])|(^|\s)toggle($|\s)/i.test(element.getAttribute("class") ?? "");

  // assets/src/page/model/hinted-names.ts
  var HAS_WORD = /[\p{L}\p{N}]/u;
  var TEMPORARY_CLASS = /hover|mouse-?over|focus|drag(ging|gable)|droppable/i;
  var ICON_PREFIX = /^(?:fa[srlb]?|bi|mdi|ti|ri|pi|ph|la|bx|(?:[a-z]+-)?[a-z]*icons?|lucide|feather)[-_]+(.+)$/i;
  var ICON_SUFFIX = /^(?:[a-z]{1,3}-)?(.+?)[-_]*(?:icon|btn|button)$/i;
  var ICON_STYLING = /^(solid|regular|light|thin|brands|duotone|outlined?|filled|round(ed)?|fw|spin|xs|sm|md|lg|xl|\dx|small|medium|large|only|left|right|wrapper|container|button|btn|svg|icon|ui|size.*|\d+)$/i;
  var DATA_TOOLTIP = /^data-([a-z]+-)*(tooltip|tips?|tippy|title|hint|balloon|label)(-(content|text|title|label))?$/;
  var TOOLTIP_SETTING = /^(true|false|top|bottom|left|right|tooltip|[#{<].*)$/s;
  var GENERATED = /\d{2}|[a-z]\d+[a-z]|[-_]\d|[:«]|^_r_/i;
  var KIND_ONLY = /^[a-z]*$|(^|[-_])(id|checkbox|check|cb|radio|input|field|select)$/i;
  var HEX_COLOUR = /^#[\da-f]{3,8}$/i;
  var MAX_PARTS = 8;
  var wordsIn = (node) => node instanceof Text && HAS_WORD.test(node.data) ? node.data : "";
  function firstOf(elements, read3) {
    for (const element of elements) {
      const text = squeeze(read3(element) ?? "");
      if (text) return text;
    }
    return void 0;
  }
  var attributeOf = (...names) => (element) => names.map((name) => element.getAttribute(name)).find(Boolean);
  var lastWords = (token) => token.split(/(?<=[^-_])(?=[-_])/).slice(-2).join("").replace(/^[-_]+/, "");
  function writtenPart(id) {
    if (!id || !GENERATED.test(id)) return id ?? "";
    const stem = id.replace(/([-_]?\d+)+$/, "");
    return GENERATED.test(stem) || KIND_ONLY.test(stem) ? "" : stem;
  }
  function tooltipOf(element) {
    const inData = () => element.getAttributeNames().flatMap((name) => DATA_TOOLTIP.test(name) && element.getAttribute(name) || []).find((value) => !TOOLTIP_SETTING.test(value));
    return attributeOf("aria-label", "title", "alt")(element) ?? inData();
  }
  var isInitials = (name, { parentElement }) => /^[a-z]{2}$/.test(name) && !!parentElement?.closest(`[class^="${name}-"]`);
  function iconName(element) {
    const given = element.getAttribute("data-icon") ?? element.getAttribute("icon");
    if (given) return given.replace(/^.*:/, "");
    const sprite = element.localName === "use" && (element.getAttribute("href") ?? element.getAttribute("xlink:href"));
    const classes = [...element.classList].sort((a, b) => Number(a.endsWith("__icon")) - Number(b.endsWith("__icon")));
    for (const token of sprite ? [sprite.replace(/^.*#/, "")] : classes) {
      const name = ICON_PREFIX.exec(token)?.[1] ?? (lastWords(ICON_SUFFIX.exec(token)?.[1] ?? "") || sprite && token);
      if (!name || name.length < 2 || ICON_STYLING.test(name) || token.startsWith("Mui")) continue;
      if (!token.startsWith(name) || !isInitials(name, element)) return name;
    }
    return void 0;
  }
  function classHint(element) {
    const lasting = (owner) => {
      const words = stateWords(owner);
      return [...owner.classList].filter(
        (token) => !TEMPORARY_CLASS.test(token) && !words.some((word) => token.toLowerCase().endsWith(word))
      );
    };
    const own = lasting(element).filter((token) => !/\d{2}|^css-|[:[]/.test(token));
    const isAlone = own.length < 2 && !element.previousElementSibling && !element.nextElementSibling;
    const tokens = [...own, ...isAlone && element.parentElement ? lasting(element.parentElement) : []];
    return lastWords(tokens.sort((a, b) => b.length - a.length)[0] ?? "");
  }
  var fileName = (part) => part.getAttribute("src")?.match(/^(?!data:).*?([\w-]{2,30})\.\w+(\?|$)/)?.[1];
  var leafText = (part) => part.childElementCount === 0 && !part.matches("style,script,noscript") && HAS_WORD.test(part.textContent) ? shorten(part.textContent.trim(), 60) : void 0;
  function partsOf(element) {
    const inner = firstDescendants(element, MAX_PARTS);
    const menu = referencedBy(element, "aria-controls").find((other) => other !== element && element.contains(other)) ?? inner.find((part) => part.role === "menu" || part.role === "listbox");
    return [element, ...inner.filter((part) => !menu?.contains(part))];
  }
  var CODE_NAMES = [
    (_, parts) => firstOf(parts.slice(1), iconName),
    iconName,
    (_, parts) => firstOf(parts, (part) => writtenPart(attributeOf("data-testid", "data-test", "data-cy")(part))),
    (_, parts) => firstOf(parts, attributeOf("data-action", "data-command")),
    attributeOf("name"),
    (element) => lastWords(writtenPart(element.getAttribute("id"))),
    (_, parts) => firstOf(parts, fileName),
    (element) => shorten(element.getAttribute("href")?.replace(/^#$|^javascript:.*|[?].*/, "") ?? "", 40),
    (element) => {
      const value = attributeOf("data-value", "data-color", "value")(element)?.slice(0, 40);
      return HEX_COLOUR.test(value ?? "") ? value : writtenPart(value);
    }
  ];
  function codeName(element, parts) {
    const rivals = [element.previousElementSibling, element.nextElementSibling].filter((other) => other?.localName === element.localName && other.role === element.role).map((rival) => [rival, partsOf(rival)]);
    let shared;
    for (const source of CODE_NAMES) {
      const name = squeeze(source(element, parts) ?? "");
      if (name && !rivals.some((rival) => source(...rival) === name)) return name;
      shared ||= name;
    }
    return shared || void 0;
  }
  function hintedName(element, shown, alone = false) {
    const parts = alone ? [element] : partsOf(element);
    const tooltip = firstOf(parts, tooltipOf);
    if (tooltip) return tooltip;
    const isSpoken = (part) => declaredRole(element) !== void 0 || styleOf(part).fontSize !== "0px";
    const isLaidOut = (part) => part instanceof SVGElement || part.checkVisibility();
    const spoken = parts.filter((part) => leafText(part) && isSpoken(part) && !part.closest("canvas"));
    return firstOf(spoken.filter(isLaidOut), leafText) ?? (/[^\ue000-\uf8ff\s]/.test(shown) ? shown : void 0) ?? // A button may drop its label in a narrow window.
    (spoken.length === 1 ? firstOf(spoken, leafText) : void 0) ?? codeName(element, parts) ?? (shorten(classHint(element), 40) || (isBareShape(element) ? element.localName : ""));
  }

  // assets/src/page/model/look-members.ts
  var MAX_PARTS2 = 6;
  var MAX_TEXTS = 3;
  var MAX_NODES_SEARCHED = 40;
  var STRIPE_CLASS = /(\b|_)(odd|even)(\b|_)/i;
  var COUNT = /\d[\d.,]*[km]?/i;
  var isIncidental = (classes) => TEMPORARY_CLASS.test(classes) || STRIPE_CLASS.test(classes);
  function markupOf(element) {
    let markup = "";
    if (!element.hasAttributes()) return markup;
    for (const name of element.getAttributeNames()) {
      if (name !== "class" && name !== "style" && name !== "fill" && !name.startsWith("data-")) continue;
      const value = element.getAttribute(name) ?? "";
      if (name === "class")
        markup += isIncidental(value) ? value.split(" ").filter((token) => !isIncidental(token)).join(" ") : value;
      else if (name === "style") markup += value.match(/(color|background|weight|opacity|border)[^;]*/g) ?? "";
      else if (name === "fill" || /^(true|false|on|off|yes|no|)$/.test(value) || /stat(e|us)$/.test(name))
        markup += name + value;
    }
    return markup;
  }
  function textHolders(item) {
    if (!item.firstElementChild) return [item];
    const holders = [];
    let short;
    let budget = MAX_NODES_SEARCHED;
    const visit = (parent) => {
      for (let node = parent.firstChild; node && holders.length < MAX_TEXTS && budget-- > 0; node = node.nextSibling) {
        if (node instanceof Element) visit(node);
        else if (node instanceof Text && HAS_WORD.test(node.data) && holders.at(-1) !== parent) {
          if (/^\s*[A-Z\d]{1,2}\s*$/.test(node.data)) short ??= parent;
          else holders.push(parent);
        }
      }
    };
    visit(item);
    return holders.length > 0 ? holders : [short ?? item];
  }
  function pathTo(inner, outer) {
    const path = [inner];
    for (let at = inner; at !== outer && at.parentElement; at = at.parentElement) path.unshift(at.parentElement);
    return path;
  }
  var partsOf2 = (element) => firstDescendants(element, MAX_PARTS2);
  function wordedMember(element, item) {
    const holders = textHolders(element);
    const paths = holders.map((holder) => pathTo(holder, item));
    const layers = pathTo(element, item);
    const inner = element.firstElementChild;
    if (inner && (element.localName === "tr" || element.childNodes.length === 1)) layers.push(inner);
    const tags = paths[0]?.map(({ localName }) => localName).filter((tag) => tag !== "b" && tag !== "strong");
    const markup = paths.map((path) => path.map((part) => part.localName + markupOf(part))).join();
    return {
      element,
      layers,
      holders,
      depths: holders.map((holder) => pathTo(holder, element).length),
      shape: `${element.role} ${tags} ${element.localName === "tr" && element.childElementCount}`,
      markup
    };
  }
  function isIcon(element) {
    const text = element.textContent;
    return !HAS_WORD.test(text) || !HAS_WORD.test(text.replace(COUNT, "")) && element.querySelector("svg,i") !== null;
  }
  function iconMember(element) {
    const parts = partsOf2(element);
    const drawing = parts.findLast((part) => part instanceof SVGElement);
    const layers = parts[0] && !drawing ? [element, parts[0]] : [element];
    const markup = [element, ...parts].map(markupOf).join();
    const shape = `${element.localName} ${element.role} ${element.textContent.replace(COUNT, "").trim()} ${parts[0]?.localName}`;
    return { element, layers, holders: [drawing ?? parts[0] ?? element], depths: [1], shape, markup };
  }

  // assets/src/page/model/struck.ts
  var isStruck = ({ style }) => style.getPropertyValue("-webkit-text-decorations-in-effect").includes("line-through");
  function pushStruck(pieces, text) {
    const at = pieces.length - (pieces.at(-1) === " " ? 2 : 1);
    const last2 = pieces[at];
    const continues = typeof last2 === "string" && last2.trimEnd().endsWith("~~") && !/^\s*[\n\t]/.test(text);
    if (continues) pieces[at] = last2.replace(/~~(\s*)$/, "$1");
    const core = text.trim();
    pieces.push(text.replace(core, () => `${continues ? "" : "~~"}${core}~~`));
  }
  var withoutStrikes = (text) => text.includes("~~") ? text.replace(/~~(.+?)~~/g, "$1") : text;

  // assets/src/page/dom/slices.ts
  var Removed = class extends Error {
  };
  var resumed = false;
  function restartIfRemoved(element) {
    if (resumed && !element.isConnected) throw new Removed();
  }
  function atOnce(work) {
    let step = work.next();
    while (!step.done) step = work.next();
    return step.value;
  }
  function nextTask() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => port1.onmessage = resolve).finally(() => port1.close());
  }
  async function inSlices(start, watched2) {
    const work = start();
    let changed = false;
    const observer2 = new MutationObserver(() => changed = true);
    if (watched2) observer2.observe(watched2, { subtree: true, childList: true, characterData: true });
    try {
      for (let pausedAt; !changed; await nextTask()) {
        resumed = pausedAt !== void 0;
        let step = work.next();
        const lostMs = pausedAt === void 0 ? 0 : performance.now() - pausedAt;
        const end = performance.now() + Math.min(READING_TIMES.slice + 2 * lostMs, READING_TIMES.longestSlice);
        while (!step.done && performance.now() < end) step = work.next();
        if (step.done) return step.value;
        resumed = false;
        pausedAt = performance.now();
      }
    } catch (error) {
      if (!(error instanceof Removed)) throw error;
    } finally {
      resumed = false;
      observer2.disconnect();
    }
    return atOnce(start());
  }
  function* flatMapping(items, map) {
    const results = [];
    for (const item of items) {
      results.push(map(item, results.length));
      yield;
    }
    return results.flat();
  }

  // assets/src/page/dom/mirror.ts
  var kept = /* @__PURE__ */ new WeakMap();
  var updates = 0;
  var mirrorUpdates = () => updates;
  var Mirror = class _Mirror {
    /** One that is not `isKept` is good for one walk. */
    constructor(element, isKept = false, parent) {
      this.element = element;
      this.isKept = isKept;
      this.parent = parent;
      this.tag = element.localName;
    }
    element;
    isKept;
    parent;
    tag;
    /** The element's attributes or child nodes have changed since they were read. */
    isStale = true;
    computed;
    attributeNames = [];
    content;
    /** It is live, so it is never stale. */
    get style() {
      this.computed ??= styleOf(this.element);
      return this.computed;
    }
    /**
     * `updatesAtStart` is what `mirrorUpdates` gave when the walk began. If the page has changed in one of its pauses,
     * the walk may hold mirrors that are no longer kept, so it reads the rest anew.
     */
    refresh(updatesAtStart) {
      if (!this.isStale && updates === updatesAtStart) return;
      this.isStale = false;
      this.attributeNames = this.element.getAttributeNames();
      this.content = void 0;
    }
    hasAttribute(name) {
      return this.attributeNames.includes(name);
    }
    getAttribute(name) {
      return this.hasAttribute(name) ? this.element.getAttribute(name) : null;
    }
    /** The elements and texts that are rendered in its place. */
    contentWith(shadowRoot) {
      if (shadowRoot || this.tag === "slot" || !this.content) this.content = this.readContent(shadowRoot);
      return this.content;
    }
    readContent(shadowRoot) {
      const { element, tag } = this;
      if (!element.firstElementChild && !shadowRoot && tag !== "slot" && tag !== "details") return [element.textContent];
      const content2 = [];
      for (const node of renderedChildren(element, tag, shadowRoot)) {
        const type = node.nodeType;
        if (type === Node.TEXT_NODE) content2.push(node.data);
        else if (type === Node.ELEMENT_NODE) content2.push(this.mirrorOf(node));
      }
      return content2;
    }
    mirrorOf(child) {
      if (!this.isKept) return new _Mirror(child);
      const known2 = kept.get(child);
      if (known2?.parent === this) return known2;
      if (known2?.parent) known2.parent.isStale = true;
      const mirror = new _Mirror(child, true, this);
      kept.set(child, mirror);
      return mirror;
    }
  };
  function pageMirror(root2) {
    const mirror = kept.get(root2) ?? new Mirror(root2, true);
    kept.set(root2, mirror);
    return mirror;
  }
  function updateMirror({ type, target: target2, removedNodes }) {
    updates++;
    const mirror = kept.get(type === "characterData" && target2.parentNode || target2);
    if (mirror) mirror.isStale = true;
    if (type === "childList") for (const node of removedNodes) kept.delete(node);
  }
  function forgetMirror() {
    updates++;
    kept = /* @__PURE__ */ new WeakMap();
  }

  // assets/src/page/model/walk.ts
  var MAX_ELEMENTS = 3e5;
  var ELEMENTS_PER_STEP = 64;
  var MIN_CUT_CONTAINER = 512;
  var SKIPPED = wordSet("script style noscript template head title desc defs symbol metadata datalist annotation area");
  var OPAQUE = wordSet("input select textarea iframe frame object video audio img progress meter");
  var INLINE = /^(inline|contents|ruby|math)/;
  var PageNode = class extends Appearance {
    attributes;
    ariaRole;
    structure;
    /** What it says as a picture, or as a mark in one. */
    words;
    block;
    shadowRoot = shadowOf(this.element, this.tag);
    /** The document or the shadow root that it is in. */
    treeRoot = treeRootOf(this);
    /** The child elements that the walk has met, rendered or not. */
    childCount = 0;
    cursor;
    constructor(mirror, parent, inScroller, display) {
      const { element, tag, style } = mirror;
      const ariaRole = mirror.getAttribute("role");
      super(element, parent, inScroller, tag, style, display);
      this.attributes = mirror;
      this.ariaRole = ariaRole;
      this.structure = structureOf(tag, ariaRole);
      this.words = pictureWords(element, tag, ariaRole);
      this.block = display === "block" || !INLINE.test(display) || this.words !== "" || isSeries(element, tag);
    }
  };
  var treeRootOf = ({ element, parent }) => parent && !parent.shadowRoot && parent.tag !== "slot" ? parent.treeRoot : element.getRootNode();
  function cursorOf(node) {
    node.cursor ??= node.style.cursor;
    return node.cursor;
  }
  function* walk(root2, visitor, inScroller = true) {
    const stack = [];
    const deadline = performance.now() + READING_TIMES.walk;
    const { TEXT_NODE, ELEMENT_NODE } = Node;
    const updatesAtStart = mirrorUpdates();
    let elements = 0;
    let isOverLimit = false;
    let complete = true;
    const enter = (mirror, parent) => {
      const { element, tag } = mirror;
      const isArea = parent?.node.tag === "img";
      if (parent && SKIPPED.has(tag) && !isArea) return;
      if (parent && tag === "object" && !isFrame(element)) return;
      const { style } = mirror;
      const display = isArea ? "inline-block" : style.display;
      if (!display) restartIfRemoved(element);
      if (parent && display === "none") return;
      mirror.refresh(updatesAtStart);
      const node = new PageNode(mirror, parent?.node, inScroller, display);
      const state2 = visitor.enter(node, parent?.state);
      if (state2 === void 0) return;
      const skipsContent = node.block && !display.startsWith("table-") && style.contentVisibility === "hidden";
      const isOpaque = OPAQUE.has(tag) || tag === "canvas" && !(hasFallback(element) && showsContent(element));
      const isClosed = isOpaque || skipsContent || visitor.descends?.(state2) === false;
      let content2 = [];
      if (!isClosed)
        content2 = visitor.readsMirror ? mirror.contentWith(node.shadowRoot) : renderedChildren(element, tag, node.shadowRoot);
      if (tag === "img") content2 = areasOf(element);
      if (node.words) content2 = [`${node.words} `, ...content2];
      const drawn = visitor.readsDrawnText && !isClosed ? drawnText(node) : void 0;
      if (drawn?.[0]) content2 = [drawn[0], ...content2];
      if (drawn?.[1]) content2 = [...content2, drawn[1]];
      stack.push({ node, state: state2, content: content2, next: 0, startedAt: elements });
    };
    enter(root2 instanceof Mirror ? root2 : new Mirror(root2));
    for (let level = stack.at(-1); level; level = stack.at(-1)) {
      let child = level.content[level.next++];
      if (child && isOverLimit && elements - level.startedAt >= MIN_CUT_CONTAINER) complete = false;
      if (child === void 0 || !complete) {
        stack.pop();
        visitor.leave(level.state, stack.at(-1)?.state);
        continue;
      }
      if (typeof child === "string") {
        visitor.text(child, level.node, level.state);
        continue;
      }
      if (!(child instanceof Mirror)) {
        const type = child.nodeType;
        if (type === TEXT_NODE) visitor.text(child.data, level.node, level.state, child);
        if (type !== ELEMENT_NODE) continue;
        child = new Mirror(child);
      }
      level.node.childCount++;
      enter(child, level);
      if (++elements % ELEMENTS_PER_STEP > 0) continue;
      yield;
      isOverLimit = elements >= MAX_ELEMENTS || performance.now() > deadline;
    }
    return complete;
  }

  // assets/src/page/model/visible-tree.ts
  var MAX_DEPTH = 200;
  var MAX_ALT = 100;
  var MIN_IMAGE_WIDTH = 24;
  var MIN_ICON_WIDTH = 8;
  function addText(node, text) {
    node.children.push(withoutInvisibles(text).replaceAll("\0", ""));
    node.length += text.trim().length;
  }
  function* readTree(root2, options) {
    const { keepsHidden, without, fieldText: fieldText2, inScroller } = options;
    const open = [];
    let tree;
    const visitor = {
      // A label's drawn words are often its toggle's state, and a name must last.
      readsDrawnText: !keepsHidden,
      enter(met, parent) {
        if (parent && without && met.element.matches(without)) return void 0;
        const keepsPlace = parent?.tag === "tr" && met.parent === parent && met.structure === "cell";
        if (met.hidden && !keepsHidden && !keepsPlace) return met.hidden === "clipped" ? parent : void 0;
        const node = Object.assign(met, { children: [], length: 0, linked: 0 });
        if (fieldText2 && node.visible && /^(input|select|textarea)$/.test(node.tag))
          addText(node, fieldText2(node.element));
        if (node.tag === "canvas" && node.visible && showsContent(node.element))
          addText(node, ` ${canvasLabel(node.element)} `);
        (open[MAX_DEPTH] ?? parent)?.children.push(node);
        open.push(node);
        tree ??= node;
        return node;
      },
      text(text, met, node) {
        if (met === node && (keepsHidden || text.trim() === "" || isReadable(node))) addText(node, text);
      },
      leave(node, parent) {
        if (node === parent) return;
        open.pop();
        if (node.tag === "a") node.linked = node.length;
        if (!parent) return;
        parent.length += node.length;
        parent.linked += node.linked;
      }
    };
    const complete = yield* walk(root2, visitor, inScroller);
    return { tree, complete };
  }
  var childNodesOf = (node) => node.children.filter((child) => typeof child !== "string");
  var findNodes = (node, test) => test(node) ? [node] : findBelow(node, test);
  var findBelow = (node, test) => childNodesOf(node).flatMap((child) => findNodes(child, test));
  var showsFrame = ({ element, visible }) => visible && isFrame(element) && showsContent(element);
  var isIcon2 = (image) => image.clientWidth < MIN_IMAGE_WIDTH;
  function imageText({ element, visible }) {
    const alt = visible ? squeeze(element.getAttribute("alt") ?? "") : "";
    if (!alt || !isIcon2(element)) return alt;
    const words = alt.toLowerCase().replace(/\s*\b(icon|logo|avatar|image)$/, "");
    const around = element.closest("p,li,tr,[role=row]") ?? element.parentElement;
    return element.clientWidth < MIN_ICON_WIDTH || around?.textContent.toLowerCase().includes(words) ? "" : alt;
  }
  var shortAlt = (alt) => shorten(maskCardNumbers(alt), MAX_ALT);
  var imageIn = (box) => box.querySelector("img[alt]");
  function pictureIn(box) {
    const image = imageIn(box);
    const alt = image && !isIcon2(image) && isSeen(image) ? squeeze(image.getAttribute("alt") ?? "") : "";
    return shortAlt(alt);
  }
  function addressOf(element, attribute) {
    const given = element.getAttribute(attribute)?.trim();
    if (!given || given === "#" || !URL.canParse(given, element.baseURI)) return void 0;
    const { href, protocol } = new URL(given, element.baseURI);
    return protocol === "javascript:" || protocol === "data:" ? void 0 : maskCardNumbers(maskUrl(href));
  }
  var linkOf = ({ element, tag, visible }) => (tag === "a" || tag === "area") && visible ? addressOf(element, "href") : void 0;

  // assets/src/page/model/text.ts
  var isPreformatted = (node, text) => /[^\S ]| {2}|^ | $/.test(text) && node.style.whiteSpaceCollapse !== "collapse";
  function plainText(root2, { placeFrame: placeFrame2, marksStruck } = {}) {
    const marks = marksStruck && !isStruck(root2);
    const pieces = [];
    let gap = "";
    const separate = (by) => {
      if (by === "\n" ? !gap.includes("\n") : gap === "") gap = by;
    };
    const add = (text, struck = false) => {
      if (text === "") return;
      const last2 = pieces.at(-1);
      const piece = last2 === void 0 || gap === "\n" && last2.endsWith("\n") ? text : gap + text;
      if (struck) pushStruck(pieces, piece);
      else pieces.push(piece);
      gap = "";
    };
    const visit = (node) => {
      const isCell = node.display === "table-cell";
      const around = isCell ? "" : node.block ? "\n" : node.display.startsWith("inline-") ? " " : "";
      if (node.tag === "br") gap = `${gap.trim() === "" && !gap.includes("\n") ? "" : gap}
`;
      else if (isCell && node.element.previousElementSibling) gap = `${gap === " " ? "" : gap}	`;
      else separate(around);
      if (placeFrame2 && showsFrame(node)) add(placeFrame2(node.element));
      for (const child of node.children) {
        if (typeof child !== "string") visit(child);
        else if (isPreformatted(node, child)) add(child);
        else {
          if (/^\s/.test(child)) separate(" ");
          add(squeeze(child), marks && child.trim() !== "" && isStruck(node));
          if (/\s$/.test(child)) separate(" ");
        }
      }
      separate(around);
    };
    visit(root2);
    return maskCardNumbers(pieces.join(""));
  }
  function textOf(element, options = {}) {
    const { tree } = atOnce(readTree(element, options));
    return tree ? squeeze(plainText(tree)) : "";
  }
  function linesIn(element) {
    const { tree } = atOnce(readTree(element, {}));
    return tree ? plainText(tree).split("\n").map(squeeze) : [];
  }
  function editorValue(editor) {
    const lines = [""];
    const endLine = ({ block }) => block && lines.at(-1) !== "" && lines.push("");
    const visitor = {
      enter(node, parent) {
        const { element, style } = node;
        const isPlaceholder = element.getAttribute("contenteditable") === "false" && style.pointerEvents === "none";
        if (parent && (isPlaceholder || element.ariaHidden === "true")) return void 0;
        if (node.tag === "br") lines.push("");
        else endLine(node);
        return node;
      },
      text: (text) => lines.push(lines.pop() + text),
      leave: endLine
    };
    atOnce(walk(editor, visitor));
    return lines.join("\n").replace(/\u00a0/g, " ").replace(/[\u200b\ufeff]/g, "").replace(/\n+$/, "");
  }

  // assets/src/page/model/names.ts
  var MAX_NAME = 300;
  var FIELDS = "input,select,textarea,[contenteditable],[role=combobox],[role=listbox]";
  var NOT_A_LABEL = "a[href],output,[aria-live],[role=alert],[role=status],[role=button],[role=link],[role=tab]";
  var HASH2 = /[\da-f]{16}/i;
  var MAX_LABEL_CLIMB = 8;
  var MAX_CAPTION = 60;
  var MAX_ROW_PARTS = 3;
  var labelText = (label) => textOf(label, { keepsHidden: true, without: `${FIELDS},svg` });
  function ariaName(element) {
    const own = element.getAttribute("aria-label") ?? "";
    if (!element.hasAttribute("aria-labelledby")) return squeeze(own);
    const labels2 = referencedBy(element, "aria-labelledby").map((label) => {
      if (label === element) return own;
      if (element.role === "combobox" && label.role === "textbox" && element.contains(label)) return "";
      return label.contains(element) && label.ariaLabel || labelText(label);
    });
    return squeeze([...new Set(labels2)].join(" ")) || squeeze(own);
  }
  var labelsByRoot = new TaskCache(
    (root2) => Map.groupBy(root2.querySelectorAll("label"), (label) => label.control)
  );
  var labelsOf = (element) => "labels" in element && labelsByRoot.get(element.getRootNode()).get(element) || [];
  var isControlCell = (cell) => cell.localName === "td" && styleOf(cell).cursor !== "pointer" && !cell.querySelector("label,a") && styleOf(textHolders(cell)[0] ?? cell).cursor === "pointer";
  function isNeighbours(words, field) {
    if (words instanceof HTMLLabelElement)
      return words.control !== field && words.control?.checkVisibility() === true && field.matches("input,select,textarea");
    if (words instanceof Element && (words.matches(NOT_A_LABEL) || isControlCell(words))) return true;
    let before3 = words.previousSibling;
    while (before3 && !(before3 instanceof Element) && !before3.textContent?.trim()) before3 = before3.previousSibling;
    if (!(before3 instanceof Element) || !before3.matches(FIELDS)) return false;
    const box = boxAround(words);
    if (!areLevel(box, boxAround(before3))) return false;
    return before3.matches("[type=checkbox],[type=radio]") || !areLevel(box, boxAround(field));
  }
  function textBefore(element) {
    const isNative = element.matches("input,select,textarea");
    let current2 = element;
    for (let level = 0; current2 && level < 4; level++, current2 = parentOf(current2)) {
      if (current2.matches("li,[role=listitem]")) break;
      for (let node = current2.previousSibling; node; node = node.previousSibling) {
        if (node instanceof Comment) continue;
        if (node instanceof Element) {
          if (node.matches("input[type=hidden]")) continue;
          if (node.matches(`${FIELDS},button`) || node.querySelector(FIELDS)) return void 0;
          if (node.querySelector("button + button")) return void 0;
          if (!node.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
        }
        const raw = squeeze(node.textContent ?? "");
        const text = node instanceof Element && raw && raw.length < 2e3 ? labelText(node) : raw;
        if (!text) continue;
        const isLabel = text.length <= 40 && (isNative || node instanceof HTMLLabelElement);
        return isLabel && !isNeighbours(node, element) ? text : void 0;
      }
    }
    return void 0;
  }
  function rowHeading(element) {
    const first = element.closest("tr")?.cells[0];
    const text = first ? labelText(first) : "";
    return text && text.length <= MAX_CAPTION ? text : void 0;
  }
  function textAfter(element) {
    const text = element.nextSibling instanceof Text ? squeeze(element.nextSibling.data) : "";
    return text && text.length <= 60 ? text : void 0;
  }
  function labelAround(element) {
    let box = element.parentElement;
    for (let level = 0; box && level < MAX_LABEL_CLIMB; level++, box = box.parentElement) {
      if (box.ariaLabel) return box.querySelectorAll(FIELDS).length === 1 ? squeeze(box.ariaLabel) : void 0;
    }
    return void 0;
  }
  var labelName = (element) => firstOf(labelsOf(element), (label) => labelText(label) || tooltipOf(label));
  function captionOf(toggle) {
    let row = toggle.parentElement;
    for (let level = 0; row && level < 2 && !row.children[MAX_ROW_PARTS] && !row.textContent.trim(); level++)
      row = row.parentElement;
    if (!row || row.children[MAX_ROW_PARTS] || row.matches("tr,[role=row]")) return void 0;
    const others2 = [...row.querySelectorAll("*")].filter((other) => !toggle.contains(other) && !other.contains(toggle));
    if (others2.some((other) => other.matches(`${FIELDS},[aria-checked]`) || isDrawnToggle(other))) return void 0;
    const caption = linesIn(row)[0];
    return caption && caption.length <= MAX_CAPTION ? caption : void 0;
  }
  function withoutLigatures(element, shown) {
    if (!element.firstElementChild) return shown;
    const icons = [element.firstElementChild, element.lastElementChild].filter(
      (icon) => icon?.hasAttribute("class") === true && /^[a-z_]+$/.test(icon.textContent.trim()) && ICON_FONT.test(styleOf(icon).fontFamily.split(",")[0] ?? "")
    );
    return [...new Set(icons)].reduce((rest, icon) => rest.replace(icon.textContent.trim(), "").trim(), shown);
  }
  function wordedName(element, shown) {
    if (shown.length > 1 && !element.firstElementChild) return withoutStrikes(shown);
    const words = withoutLigatures(element, withoutStrikes(shown));
    if (/^[a-z]?$/i.test(words) && element.localName !== "a") return firstOf([element], tooltipOf) ?? (words || shown);
    if (!element.matches("[aria-checked],[aria-pressed]") || !element.querySelector("[aria-hidden=true]"))
      return words || shown;
    return textOf(element, { without: "[aria-hidden=true]" }) || words;
  }
  function fieldName(element, role) {
    const isLabelledAfter = role === "checkbox" || role === "radio";
    const code = writtenPart(element.getAttribute("data-testid")) || writtenPart(element.getAttribute("id")) || void 0;
    return labelName(element) ?? firstOf([element], attributeOf("placeholder", "aria-placeholder", "data-placeholder", "title")) ?? firstOf([element], tooltipOf) ?? (isLabelledAfter ? textAfter(element) : textBefore(element)) ?? (HASH2.test(element.getAttribute("name") ?? "") ? rowHeading(element) : void 0) ?? firstOf([element], attributeOf("name")) ?? (code && isLabelledAfter ? captionOf(element) : void 0) ?? code ?? labelAround(element) ?? (element.localName === "input" && role === "textbox" ? lastWords(element.classList[0] ?? "") : "");
  }
  function nameOf(element, role, shown) {
    const aria = element.hasAttributes() ? ariaName(element) : "";
    if (aria) return shorten(aria, MAX_NAME);
    if (element instanceof HTMLInputElement && role === "button") {
      return squeeze(element.value || element.alt) || (element.type === "button" ? hintedName(element, "") : element.type);
    }
    if (FIELD_ROLES.has(role) || element.localName === "input") return shorten(fieldName(element, role), MAX_NAME);
    if (HAS_WORD.test(shown)) return shorten(wordedName(element, shown), MAX_NAME);
    if (role === "iframe" || role === "scrollable") {
      const worded = role === "scrollable" && /^[a-z]+(-[a-z]+)+$/i.test(element.getAttribute("id") ?? "");
      return squeeze(attributeOf("title", "name")(element) ?? (worded ? lastWords(element.id) : ""));
    }
    const isToggle2 = role === "switch" || role === "checkbox" || isDrawnToggle(element);
    const name = labelName(element) ?? (isToggle2 && !tooltipOf(element) ? captionOf(element) : void 0) ?? // The words of an item may have gone to a control inside it.
    (/^(menuitem|treeitem|tab|option)/.test(role) ? linesIn(element).find((line) => HAS_WORD.test(line)) : void 0) ?? // What lies in a drop zone does not say what the zone is.
    hintedName(element, shown, role === "dropzone");
    return shorten(name, MAX_NAME);
  }

  // assets/src/shared/locator.ts
  var REF = /^\[?(?:@|ref=)?e(\d{1,6})(?:\]| .*\])?$/;
  var TEXT = /^text=(?:"(.*)"|'(.*)'|(.+))$|^"(.+)"$/s;
  var ROLE_AND_NAME = /^\[?([a-z]+)\s+(?:"((?:[^"\\]|\\.)*)"|'(.*)')\]?$/s;
  var NARROWED = /^(.*\S)\s+in\s+(?:the [a-z]+ )?(?:"((?:[^"\\]|\\.)+)"|'(.+)')$/s;
  var LOOKS_LIKE_ID = /#\d|[a-z]-?\d|(?<![\d.,$€£¥])\d{4,}(?![.,]\d)/i;
  function unquote(text) {
    try {
      return JSON.parse(`"${text}"`);
    } catch {
      return text;
    }
  }
  function parsePlain(target2) {
    const ref = REF.exec(target2)?.[1];
    if (ref) return { ref: Number(ref) };
    const text = TEXT.exec(target2)?.slice(1).find((part) => part !== void 0);
    if (text !== void 0) return { name: squeeze(text) };
    const [, role, doubleQuoted = "", singleQuoted] = ROLE_AND_NAME.exec(target2) ?? [];
    if (!role) return { css: target2.replace(/^css=/, "") };
    const name = squeeze(singleQuoted ?? unquote(doubleQuoted));
    return role === "text" ? { name } : { role, name };
  }
  function parseTarget(given) {
    const target2 = given.trim();
    const plain = parsePlain(target2);
    const [, head, doubleQuoted = "", singleQuoted] = NARROWED.exec(target2) ?? [];
    const text = squeeze(singleQuoted ?? unquote(doubleQuoted));
    if (!head || !text) return plain;
    const inner = parseTarget(head);
    if (inner.css !== void 0 && plain.css === void 0) return plain;
    const literal = /^text=[^"']/.test(target2) && { literal: plain.name };
    return { ...inner, ...literal, within: [...inner.within ?? [], text] };
  }
  var UNQUOTED_NAME = new RegExp(`^(button|link|textbox|searchbox|combobox|checkbox|radio|switch|tab|menuitem|clickable) (\\p{L}[^"']*)$`, "u");
  var UNQUOTED_WITHIN = new RegExp(`^(.+?) in (\\p{L}[^"']*)$`, "u");
  function withQuotes(target2) {
    if (parseTarget(target2).css === void 0) return void 0;
    const [, head = target2, within2] = UNQUOTED_WITHIN.exec(target2) ?? [];
    const [, role, name] = UNQUOTED_NAME.exec(head) ?? [];
    const quoted2 = (role ? `${role} "${name}"` : head) + (within2 ? ` in "${within2}"` : "");
    return quoted2 === target2 ? void 0 : quoted2;
  }
  function formatTarget({ ref, css, role = "text", name = "", within: within2 = [] }) {
    const quoted2 = (text) => JSON.stringify(squeeze(text));
    const plain = ref === void 0 ? css ?? `${role} ${quoted2(name)}` : `e${ref}`;
    return [plain, ...within2.map(quoted2)].join(" in ");
  }
  var TEXT_JOINT = "\0";
  var WORD_PART = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;
  function phrasePattern(phrase) {
    const characters = [...foldCase(phrase).replace(/(?<=.) ?…$/, "")];
    const body = characters.map((one) => one === " " ? `[ ${TEXT_JOINT}]` : escapeRegExp(one));
    const before3 = WORD_PART.test(characters[0] ?? "") ? `(?<!${WORD_PART.source})` : "";
    const after = WORD_PART.test(phrase.slice(-1)) ? `(?!${WORD_PART.source})` : "";
    return new RegExp(before3 + body.join(`${TEXT_JOINT}?`) + after, "gu");
  }
  function nameTests(name) {
    const folded2 = foldCase(name).replace(/…$/, "");
    return [
      (text) => squeeze(text) === name,
      (text) => foldCase(text) === folded2,
      (text) => foldCase(text).includes(folded2)
    ];
  }
  var twinKey = ({ frame, role, name, row }) => [frame, role, withoutClocks(name), ...row].join("\n");
  var lastingPart = (name) => withoutClocks(name).replace(/ \((selected|current|active)\)$/i, "");
  function isSameName(before3, now, mayGrow) {
    if (before3 === now || lastingPart(before3) === lastingPart(now)) return true;
    const [shorter, longer] = before3.length < now.length ? [before3, now] : [now, before3];
    const grown = longer.startsWith(shorter) ? longer : longer.replace(/^\S{1,2} /u, "");
    return mayGrow && grown.startsWith(shorter) && !/^ ?\d/.test(grown.slice(shorter.length));
  }
  function isSubsequence(few, many) {
    let found2 = 0;
    for (const text of many) if (text === few[found2]) found2++;
    return found2 === few.length;
  }
  function isSameRow(before3, now, siblings) {
    if (before3 === now) return true;
    const isUnique = (kept3) => !siblings().some((sibling) => isSubsequence(kept3, sibling));
    if (before3.length !== now.length) {
      if (before3.join("").replaceAll(" ", "") === now.join("").replaceAll(" ", "")) return true;
      const [fewer, more] = before3.length < now.length ? [before3, now] : [now, before3];
      return before3[0] === now[0] && isSubsequence(fewer, more) && isUnique(fewer);
    }
    const kept2 = before3.filter((text, at) => text === now[at]);
    if (kept2.length === before3.length) return true;
    const isSameButForAmount = (text, at) => text === now[at] || withoutDigits(text) === withoutDigits(now[at] ?? "") && !LOOKS_LIKE_ID.test(text);
    return before3[0] === now[0] && before3.every(isSameButForAmount) && isUnique(kept2);
  }
  function markupScore(wanted, { id, classes, path, index }) {
    const shared = wanted.classes.filter((name) => classes.includes(name)).length;
    const place = path !== wanted.path ? 0 : index === wanted.index ? 3 : 2;
    return (id && id === wanted.id ? 8 : 0) + (shared && 4 * shared / wanted.classes.length) + place;
  }

  // assets/src/page/dom/self-updating.ts
  var MIN_IDLE_CHANGES = 2;
  var MIN_CHANGES_IN_ACTION = 6;
  var SECONDS = /\d:(\d\d)(?![:\d])/;
  var histories = /* @__PURE__ */ new WeakMap();
  var parsedAt = () => performance.timing.domInteractive - performance.timeOrigin;
  function isTick(before3, after, ageMs) {
    const [was, now] = [before3, after].map((text) => Number(SECONDS.exec(text)?.[1]));
    const isOnBeat = Math.abs(ageMs - 1e3) <= PAGE_TIMES.tickError;
    return isOnBeat && Math.abs(now - was) % 58 === 1 && withoutClocks(before3) === withoutClocks(after);
  }
  function noteChange(element, now, idle, texts) {
    let history = histories.get(element);
    const followsAction = !idle && history?.idle === 0;
    const ticks = texts && !followsAction && isTick(...texts, now - (history?.last ?? parsedAt()));
    if (!history || now - history.last > PAGE_TIMES.clockPeriod) {
      history = { last: -1, idle: 0, all: 0 };
      histories.set(element, history);
    }
    if (history.last === now) return;
    history.last = now;
    history.all++;
    if (idle) history.idle++;
    if (ticks) history.idle = Math.max(history.idle, MIN_IDLE_CHANGES);
  }
  function restartCount(element) {
    const history = histories.get(element);
    if (history) history.all = history.idle;
  }
  function recent(element) {
    const history = histories.get(element);
    return history && performance.now() - history.last <= PAGE_TIMES.clockPeriod ? history : void 0;
  }
  var updatesItself = (element) => (recent(element)?.idle ?? 0) >= MIN_IDLE_CHANGES;
  var mayNeverRest = (element) => updatesItself(element) || (recent(element)?.all ?? 0) >= MIN_CHANGES_IN_ACTION;

  // assets/src/page/dom/mutations.ts
  var MAX_MESSAGES = 20;
  var MAX_WRITTEN = 200;
  var MAX_MESSAGE = 200;
  var MAX_RECORDS_READ = 400;
  var MAX_TOUCHED = 500;
  var MAX_TEXT_NODES = 50;
  var MAX_APPENDED = 60;
  var NO_MESSAGE = "script,style,textarea,option,select";
  var OPTIONS = { subtree: true, childList: true, characterData: true, characterDataOldValue: true, attributes: true };
  var activity = {
    /** When anything last changed. */
    lastChange: 0,
    /** When something last changed that may be an action's effect, unlike a clock or an endless animation. */
    lastEffect: 0,
    /** The last effect that a look has seen come to rest. */
    restedEffect: 0,
    /** When a text last gained words at its end. */
    lastAppend: -Infinity,
    /** Elements were added, which may have listeners. */
    addedElements: false,
    /** Until when changes count as an action's. */
    actingUntil: 0,
    /** A fill is scrolling through options, so a text that comes and goes is a message only if ARIA says so. */
    scanningOptions: false
  };
  var observer;
  var watched = /* @__PURE__ */ new WeakMap();
  var metShadowRoot = false;
  var changes = 0;
  var changedInside = /* @__PURE__ */ new WeakMap();
  var allChanged = 0;
  var touched = /* @__PURE__ */ new Set();
  var messages = /* @__PURE__ */ new Set();
  var written = [];
  function keepMessage(element, isNews = true) {
    if (!(element instanceof HTMLElement) || element.isContentEditable) return;
    if (element.getElementsByTagName("*").length > 15 || element.matches(NO_MESSAGE)) return;
    if (activity.scanningOptions && !element.closest("[role=alert],[role=status]")) return;
    const raw = element.textContent;
    if (raw.length > 4 * MAX_MESSAGE || raw.trim() === "" || !element.checkVisibility({ visibilityProperty: true }))
      return;
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let text = "";
    while (walker.nextNode()) {
      const holder = walker.currentNode.parentElement;
      if (!holder.closest(NO_MESSAGE) && isReadable(appearanceOf(holder))) text += `${walker.currentNode.nodeValue} `;
    }
    if (!text.trim()) return;
    if (isNews && messages.size < MAX_MESSAGES) messages.add(shorten(squeeze(text), MAX_MESSAGE));
    if (written.push({ text: squeeze(text), at: performance.now() }) > MAX_WRITTEN) written.shift();
  }
  function isOwn({ addedNodes, removedNodes }) {
    return addedNodes.length + removedNodes.length === 1 && (addedNodes[0] ?? removedNodes[0]).localName === OVERLAY_TAG;
  }
  function textsOf({ type, target: target2, oldValue, addedNodes, removedNodes }) {
    if (type === "characterData") return [oldValue ?? "", target2.textContent ?? ""];
    if (addedNodes.length === 0 || addedNodes.length > MAX_TEXT_NODES) return void 0;
    const join = (nodes) => Array.from(nodes, (node) => node.textContent).join("");
    return [join(removedNodes), join(addedNodes)];
  }
  function isAppend(before3, after) {
    const gained = after.slice(before3.trimEnd().length);
    return gained.length <= MAX_APPENDED && new RegExp("\\p{L}", "u").test(gained) && after.startsWith(before3.trimEnd());
  }
  function record(all) {
    const areTooMany = all.length > MAX_RECORDS_READ;
    if (areTooMany) forgetMirror();
    else all.forEach(updateMirror);
    const records = areTooMany ? all : all.filter((one) => !isOwn(one));
    if (records.length === 0) return;
    const now = performance.now();
    const shown = /* @__PURE__ */ new Set();
    changes++;
    activity.lastChange = now;
    if (areTooMany) {
      Object.assign(activity, { lastEffect: now, addedElements: true });
      allChanged = changes;
    }
    const isIdle = now > activity.actingUntil;
    for (const mutation of records.slice(0, MAX_RECORDS_READ)) {
      const { target: target2, type, addedNodes, attributeName } = mutation;
      for (let node = target2; node && changedInside.get(node) !== changes; node = node.parentNode)
        changedInside.set(node, changes);
      const added = [...addedNodes].filter((node) => node instanceof Element);
      if (added.length > 0) allChanged = changes;
      const element = target2 instanceof Element ? target2 : parentOf(target2) ?? target2.host;
      if (!element) continue;
      const texts = records.length <= MAX_TEXT_NODES ? textsOf(mutation) : void 0;
      if (texts && texts[0] === texts[1] && added.length === 0) {
        if (element.closest("[role=alert],[role=status],[aria-live],output")) keepMessage(element, false);
        continue;
      }
      noteChange(element, now, isIdle && (added.length === 0 || element.childElementCount <= added.length), texts);
      if (touched.size < MAX_TOUCHED) touched.add(element);
      if (added.length > 0) activity.addedElements = true;
      if (updatesItself(element)) continue;
      if (texts && isAppend(...texts) && !element.isContentEditable) activity.lastAppend = now;
      if (!mayNeverRest(element) || added.length > 0 || activity.lastAppend === now) activity.lastEffect = now;
      for (const node of added) shown.add(node);
      const reveals = type === "attributes" ? /^(hidden|style|class|open)$/.test(attributeName ?? "") : added.length === 0;
      if (reveals && !mayNeverRest(element)) shown.add(element);
    }
    if (shown.size <= MAX_MESSAGES) for (const element of shown) keepMessage(element);
  }
  function watch(shadowRoots) {
    observer ??= new MutationObserver(record);
    metShadowRoot ||= shadowRoots.length > 0;
    for (const root2 of [document, ...shadowRoots]) {
      if (watched.has(root2)) continue;
      watched.set(root2, changeCount());
      observer.observe(root2, OPTIONS);
    }
  }
  var hasMetShadowRoot = () => metShadowRoot;
  function stopWatching() {
    observer?.disconnect();
    watched = /* @__PURE__ */ new WeakMap();
    touched.clear();
    forgetMirror();
    allChanged = ++changes;
  }
  function changeCount() {
    const records = observer?.takeRecords();
    if (records?.length) record(records);
    return changes;
  }
  var isUnchangedSince = (node, at) => allChanged <= at && (changedInside.get(node) ?? 0) <= at && (watched.get(node.getRootNode()) ?? Infinity) <= at;
  function lastEffect() {
    changeCount();
    return activity.lastEffect;
  }
  function hasAddedElements() {
    changeCount();
    return activity.addedElements;
  }
  function noteUnseenChange() {
    changes++;
  }
  function startAction() {
    for (const element of touched) restartCount(element);
    touched.clear();
    activity.actingUntil = Infinity;
    activity.lastAppend = -Infinity;
    activity.scanningOptions = false;
  }
  var selfUpdatingElements = () => [...touched].filter(updatesItself);
  function forgetMessagesOf(labels2) {
    changeCount();
    const words = labels2.join(" ");
    for (const message of messages) if (words.includes(message.replace(/…$/, ""))) messages.delete(message);
  }
  function takeMessages() {
    const taken = [...messages];
    messages.clear();
    activity.scanningOptions = false;
    return taken;
  }
  var writtenWithin = (ms) => written.flatMap(({ text, at }) => at >= performance.now() - ms ? text : []);

  // assets/src/page/dom/subtree-cache.ts
  var SubtreeCache = class {
    /** `scopeOf` gives the node that holds all that was read for a value. Without it, that is the element. */
    constructor(scopeOf2) {
      this.scopeOf = scopeOf2;
    }
    scopeOf;
    entries = /* @__PURE__ */ new WeakMap();
    /** `compute` may read neither style, nor a field's value, nor anything outside the scope. */
    get(element, compute) {
      const at = changeCount();
      const entry2 = this.entries.get(element);
      if (entry2 && isUnchangedSince(entry2.scope, entry2.at)) return entry2.value;
      const value = compute(element);
      const scope = this.scopeOf?.(value) ?? element;
      if (isUnchangedSince(scope, at)) this.entries.set(element, { at, scope, value });
      return value;
    }
  };

  // assets/src/page/model/rows.ts
  var ROWS = "tr,li,article,[role=row],[role=listitem],[role=treeitem],[role=article]";
  var NOT_IDENTIFYING = "button,select,textarea,script,style,svg,time,ul,ol,table,[contenteditable],[role=button],[role=timer],[role=code],[role=combobox],[role=menu],[role=group],[role=tooltip],[role=alert],[role=status]";
  var MAX_TEXTS2 = 10;
  var MAX_CLIMB = 6;
  var MAX_LAYOUT_ROWS = 3;
  var MIN_LAYOUT_HEIGHT = 200;
  var MAX_ROW_CHILDREN = 30;
  var MAX_SIBLINGS = 10;
  function rowTexts(row, skip) {
    const texts = [];
    const visit = (parent, depth) => {
      for (let node = parent.firstChild; node && texts.length < MAX_TEXTS2; node = node.nextSibling) {
        if (node instanceof Text) {
          const text = node.data.trim() && withoutClocks(squeeze(node.data.slice(0, 200)));
          if (text) texts.push(text);
        } else if (node instanceof Element && depth < 12 && !node.matches(NOT_IDENTIFYING) && !skip?.(node)) {
          visit(node, depth + 1);
        }
      }
    };
    visit(row, 0);
    return texts;
  }
  function destinationOf(element) {
    const href = element.localName === "a" && !element.hasAttribute("onclick") && element.getAttribute("href");
    return href && !/^(#(?!!?\/.)|javascript:)/.test(href) ? href : void 0;
  }
  function* siblingsOf(row) {
    for (const side of ["previousElementSibling", "nextElementSibling"]) {
      let sibling = row[side];
      for (let seen2 = 0; sibling && seen2 < MAX_SIBLINGS; seen2++, sibling = sibling[side]) yield sibling;
    }
  }
  function repeatsBeside(row, path, control) {
    return [row.previousElementSibling, row.nextElementSibling].some((sibling) => {
      if (sibling?.localName !== row.localName) return false;
      const other = descendantAt(sibling, path);
      if (other?.localName !== control.localName || other.getAttribute("type") !== control.getAttribute("type"))
        return false;
      const unlabelled = labelsOf(control).length === 0 || control.matches("[type=checkbox],[type=radio]");
      if (!unlabelled || other.textContent !== control.textContent || other.ariaLabel !== control.ariaLabel) return false;
      return control.hasChildNodes() || !other.querySelector("a,button,input");
    });
  }
  function isLayoutRow(row) {
    const table = row instanceof HTMLTableRowElement && row.closest("table");
    if (!table || table.rows[MAX_LAYOUT_ROWS] || row.clientHeight < Math.max(innerHeight / 2, MIN_LAYOUT_HEIGHT))
      return false;
    return !table.tHead && ![...table.rows].some((one) => one.querySelector(":scope > th"));
  }
  var knownTexts = new SubtreeCache();
  var Rows = class {
    cache = /* @__PURE__ */ new Map();
    found = /* @__PURE__ */ new Map();
    texts(row) {
      if (!row) return [];
      const texts = this.cache.get(row) ?? knownTexts.get(row, rowTexts);
      this.cache.set(row, texts);
      return texts;
    }
    /** The row that an element is in: one by tag or role, or a box that is repeated with the same control in it. */
    of(element) {
      if (!this.found.has(element)) this.found.set(element, this.find(element));
      return this.found.get(element);
    }
    find(element) {
      const around = element.closest(ROWS);
      const declared = around && !isLayoutRow(around) ? around : null;
      const path = [];
      let current2 = element;
      const maxClimb = destinationOf(element) ? 0 : MAX_CLIMB;
      for (let level = 0; level < maxClimb; level++) {
        const parent = current2.parentElement;
        if (!parent || current2 === declared || parent === declared || parent.children[MAX_ROW_CHILDREN]) break;
        path.unshift(indexAmongSiblings(current2));
        if (repeatsBeside(parent, path, element) && this.texts(parent).length > 0) return parent;
        current2 = parent;
      }
      if (declared) return this.texts(declared).length === 0 && declared.parentElement?.closest(ROWS) || declared;
      const root2 = element.getRootNode();
      return root2 instanceof ShadowRoot ? this.of(root2.host) : void 0;
    }
    *siblingTexts(row) {
      for (const sibling of siblingsOf(row)) yield this.texts(sibling);
    }
  };

  // assets/src/page/model/identity.ts
  var NAVIGATION = "nav,[role=navigation],[role=menubar]";
  var MIN_SIDEBAR_CONTROLS = 5;
  var MIN_SIDEBAR_HEIGHT = 150;
  var MAX_SIDEBAR_INDENT = 40;
  var MAX_LAYOUT_BOXES = 100;
  var MAX_LAYOUT_CHILDREN = 12;
  var MAX_LIST_ELEMENTS = 3e3;
  var STATE_ATTRIBUTES = / (class|checked|tabindex|aria-(checked|selected|expanded|pressed|current))="[^"]*"/g;
  var PLACE_PARAMETER = /^(route|controller|module|action|view|db|table|post|slug|\w*(uuid|guid)|id|ID|\w+(_id|Id|ID))$/;
  var PAGING_PARAMETER = /^(after|before|since|until|from|start|last|next|min|max|cursor)_?id$/i;
  var framePath = () => location.pathname + (/^#!?\//.test(location.hash) ? location.hash : "");
  function framePlace() {
    const isPlace = ([name]) => PLACE_PARAMETER.test(name) && !PAGING_PARAMETER.test(name);
    return framePath() + (location.search && [...new URLSearchParams(location.search)].filter(isPlace).sort().join(" "));
  }
  function hash(text) {
    let sum = 2166136261;
    for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
    return `${text.length}:${sum}`;
  }
  function sidebars() {
    const found2 = [];
    const wide = document.body ? [document.body] : [];
    for (const parent of wide) {
      if (wide.length > MAX_LAYOUT_BOXES) break;
      if (parent.children[MAX_LAYOUT_CHILDREN] || parent.matches("main,article,form,table")) continue;
      const outer = parent.getBoundingClientRect();
      for (const child of parent.children) {
        const { left, right, width, height } = child.getBoundingClientRect();
        const indent = document.dir === "rtl" ? outer.right - right : left - outer.left;
        if (width > innerWidth * 0.6) wide.push(child);
        else if (width <= innerWidth / 3 && height >= MIN_SIDEBAR_HEIGHT && indent <= MAX_SIDEBAR_INDENT)
          found2.push(child);
      }
    }
    return found2;
  }
  function wordsOfSidebar(sidebar, controls) {
    const own = new Set(controls.map(({ element }) => element));
    const walker = document.createTreeWalker(sidebar, NodeFilter.SHOW_TEXT);
    let words = "";
    while (walker.nextNode()) {
      const { nodeValue, parentElement } = walker.currentNode;
      const text = nodeValue?.trim() ?? "";
      if (!/^\d+\+?$/.test(text) || !closest(parentElement, (element) => own.has(element))) words += text;
    }
    return words;
  }
  function menusOf(controls) {
    const menus = /* @__PURE__ */ new Map();
    for (const sidebar of sidebars()) {
      if (sidebar.getElementsByTagName("*")[MAX_LIST_ELEMENTS]) continue;
      const inside = controls.filter(({ element }) => sidebar.contains(element));
      if (inside.length < MIN_SIDEBAR_CONTROLS) continue;
      const menu = `sidebar ${hash(wordsOfSidebar(sidebar, inside))}`;
      for (const control of inside) menus.set(control, menu);
    }
    for (const control of controls) if (control.element.closest(NAVIGATION)) menus.set(control, "navigation");
    return menus;
  }
  function surroundingsOf({ element }, rows2) {
    const ancestors = [];
    for (let box = element.parentElement; box; box = box.parentElement) ancestors.push(box);
    return [ancestors.length, rows2.texts(ancestors.find((ancestor) => rows2.texts(ancestor).length > 0)).join("\n")];
  }
  var Twins = class {
    constructor(controls, rows2) {
      this.controls = controls;
      this.rows = rows2;
      for (const { element } of controls) {
        for (const holder of lineage(element)) {
          this.held.set(holder, (this.held.get(holder) ?? 0) + 1);
          if (this.held.get(holder) === controls.length) this.holders.push(holder);
        }
      }
    }
    controls;
    rows;
    /** How many of them each element holds. */
    held = /* @__PURE__ */ new Map();
    holders = [];
    /** The words of the largest part of the page that holds no other twin, and of what stands on each side of it. */
    sectionOf({ element }) {
      let section = element;
      for (const holder of lineage(element)) {
        if (this.held.get(holder) !== 1) break;
        section = holder;
      }
      const wordsBeside = (side) => {
        let node = section[side];
        while (node && !(node instanceof Element) && !(node instanceof Text && node.data.trim())) node = node[side];
        if (!node || this.held.has(node)) return [];
        return node instanceof Element ? this.rows.texts(node) : [node.nodeValue ?? ""];
      };
      const own = section === element ? [] : this.rows.texts(section);
      return [...wordsBeside("previousSibling"), ...own, ...wordsBeside("nextSibling")].join("\n");
    }
    /** Equal only while the list that holds them all is unchanged. Nothing for one that is too long to compare. */
    list(hashes) {
      const [list] = this.holders;
      if (!list || list.getElementsByTagName("*")[MAX_LIST_ELEMENTS]) return void 0;
      if (this.controls.some(({ element }) => !list.contains(element))) return void 0;
      if (hashes.has(list)) return hashes.get(list);
      const values = [...list.querySelectorAll("input,select,textarea")].map(({ value }) => value);
      const markup = list.innerHTML.replace(STATE_ATTRIBUTES, "");
      return hashes.set(list, hash(markup + values.join("\n"))).get(list);
    }
  };
  function detailsOf(group, rows2, listHashes) {
    const destinations = group.map(({ element }) => destinationOf(element));
    if (destinations.every(Boolean)) {
      const seen2 = /* @__PURE__ */ new Map();
      return destinations.map((href) => [`to ${href} ${seen2.set(href, (seen2.get(href) ?? 0) + 1).get(href)}`]);
    }
    if (group.length === 1 && rows2.of(group[0].element)) return [];
    const surroundings = group.map((control) => surroundingsOf(control, rows2));
    const atDepth = Map.groupBy(surroundings, ([depth]) => depth);
    const details = surroundings.map(
      ([depth, words]) => atDepth.get(depth)?.length === 1 && words ? [`near ${depth} ${words}`] : []
    );
    if (group.length === 1) return details;
    const twins = new Twins(group, rows2);
    const sections = group.map((control) => twins.sectionOf(control));
    const bySection = Map.groupBy(sections, (section) => section);
    const isTelling = (section = "") => section !== "" && bySection.get(section)?.length === 1;
    const list = sections.every(isTelling) ? void 0 : twins.list(listHashes);
    return details.map((own, at) => {
      if (isTelling(sections[at])) return [...own, `in ${sections[at]}`];
      return list ? [...own, `${at} of ${list}`] : own;
    });
  }
  function ownTextsOf(group) {
    const texts = group.map(
      ({ element, role, wraps }) => wraps && role === "clickable" ? hash(element.textContent) : void 0
    );
    const byText2 = Map.groupBy(texts, (text) => text);
    return texts.map((text) => byText2.get(text)?.length === 1 ? text : void 0);
  }
  function identitiesOf(controls, rows2) {
    const identities = new Map(controls.map((control) => [control, []]));
    const listHashes = /* @__PURE__ */ new Map();
    const identify = (some, placeOf4) => {
      const groups = Map.groupBy(some, (control) => {
        const { element, role, name } = control;
        return twinKey({ role, name, row: rows2.texts(rows2.of(element)), frame: placeOf4(control) });
      });
      for (const [key2, group] of groups) {
        const details = detailsOf(group, rows2, listHashes);
        const ownTexts = ownTextsOf(group);
        for (const [at, control] of group.entries()) {
          const keys2 = identities.get(control);
          if (ownTexts[at]) keys2.push(`${key2}\0says ${ownTexts[at]}`);
          if (group.length === 1) keys2.push(key2);
          for (const detail of details[at] ?? []) keys2.push(`${key2}\0${detail}`);
        }
      }
    };
    const menus = menusOf(controls);
    const [path, place] = [framePath(), framePlace()];
    identify([...menus.keys()], (control) => menus.get(control));
    identify(controls, ({ element }) => rows2.of(element) || destinationOf(element) ? path : place);
    return { identities, restOnValues: listHashes.size > 0 };
  }

  // assets/src/page/model/row-details.ts
  var SKIPPED2 = "select,textarea,script,style,svg,ul,ol,table,[contenteditable],[role=combobox],[role=timer]";
  var TEXT_FIELD = "input:is(:not([type]),[type=text],[type=email],[type=url])";
  var MAX_DETAILS = 10;
  var edited = /* @__PURE__ */ new WeakSet();
  var noteEdit = ({ currentTarget }) => currentTarget && edited.add(currentTarget);
  function ownText(element) {
    if (!element.matches(TEXT_FIELD)) return element.getAttribute("alt") ?? "";
    const { value } = element;
    return new RegExp("\\p{L}", "u").test(value) ? value : "";
  }
  function readDetails(row) {
    const details = /* @__PURE__ */ new Map();
    const visit = (parent) => {
      details.set(ownText(parent), parent);
      for (let node = parent.firstChild; node && details.size <= MAX_DETAILS; node = node.nextSibling) {
        if (node instanceof Text) details.set(node.data.trim(), parent);
        else if (node instanceof Element && !node.matches(SKIPPED2)) visit(node);
      }
    };
    visit(row);
    details.delete("");
    return details;
  }
  var RowDetails = class {
    constructor(rows2) {
      this.rows = rows2;
    }
    rows;
    details = /* @__PURE__ */ new Map();
    outlines = /* @__PURE__ */ new Map();
    telling = /* @__PURE__ */ new Map();
    /** The first thing that only this row says, if a row near it has the same texts but for their numbers. */
    tellingOf(row) {
      if (!this.telling.has(row)) this.telling.set(row, this.findTelling(row));
      return this.telling.get(row);
    }
    stillHas(row, detail) {
      const element = detail.element.deref();
      if (row.textContent.includes(detail.text) || this.of(row).has(detail.text)) return true;
      return !!element && (edited.has(element) || updatesItself(element));
    }
    findTelling(row) {
      const twins = [...siblingsOf(row)].filter((sibling) => this.outlineOf(sibling) === this.outlineOf(row));
      for (const [text, element] of twins.length > 0 ? this.of(row) : []) {
        if (twins.some((twin) => this.of(twin).has(text))) continue;
        if (element.matches(TEXT_FIELD)) element.addEventListener("input", noteEdit);
        return { text, element: new WeakRef(element) };
      }
      return void 0;
    }
    outlineOf(row) {
      if (!this.outlines.has(row)) this.outlines.set(row, withoutDigits(this.rows.texts(row).join("\n")));
      return this.outlines.get(row);
    }
    of(row) {
      if (!this.details.has(row)) this.details.set(row, readDetails(row));
      return this.details.get(row);
    }
  };

  // assets/src/page/model/refs.ts
  var MAX_DEAD_ENTRIES = 3e3;
  var MAX_EARLIER_ENTRIES = 3;
  var entries = /* @__PURE__ */ new Map();
  var histories2 = /* @__PURE__ */ new WeakMap();
  var lastId = 0;
  var key;
  function documentKey() {
    key ??= [...crypto.getRandomValues(new Uint8Array(4))].map((byte) => byte.toString(36)).join("");
    return key;
  }
  var markOf = (id) => `§${documentKey()}§${id}`;
  var entryOf = (id) => entries.get(id);
  var historyOf = (element) => histories2.get(element)?.filter((entry2) => entries.get(entry2.id) === entry2) ?? [];
  var currentEntry = (element) => historyOf(element).find(({ stale }) => !stale);
  var knownId = (element) => currentEntry(element)?.id;
  function stillMatches({ locator, rowElement, detail, wraps }, control, details) {
    const { element, role, name } = control;
    if (locator.role !== role && !INFERRED_ROLES.has(locator.role) && !INFERRED_ROLES.has(role)) return false;
    if (!isSameName(locator.name, name, FIELD_ROLES.has(role) || wraps !== control.wraps)) return false;
    const { rows: rows2 } = details;
    const known2 = rowElement?.deref();
    const row = known2?.contains(element) ? known2 : known2 && rows2.of(element);
    if (detail && !details.stillHas(row ?? element, detail)) return false;
    if (!row) return true;
    const now = rows2.texts(row);
    if (isSameRow(locator.row, now, () => [...rows2.siblingTexts(row)])) return true;
    const steady = new Set(rowTexts(row, updatesItself));
    return locator.row.length === now.length && now.every((text, at) => text === locator.row[at] || !steady.has(text));
  }
  function bind(control, details, id, place) {
    const { rows: rows2 } = details;
    const { element, role, name, wraps } = control;
    const row = role === "iframe" || role === "group" || role === "dialog" ? void 0 : rows2.of(element);
    const locator = { role, name, row: rows2.texts(row), frame: framePath() };
    const holder = row ?? (withoutClocks(name) === name ? void 0 : element);
    const detail = holder && !destinationOf(element) ? details.tellingOf(holder) : void 0;
    const rowElement = row && new WeakRef(row);
    const entry2 = { id, locator, element: new WeakRef(element), rowElement, detail, wraps, keys: [], place };
    entries.delete(id);
    entries.set(id, entry2);
    histories2.set(element, [entry2, ...historyOf(element).slice(0, MAX_EARLIER_ENTRIES)]);
    control.id = id;
    return entry2;
  }
  function keepId(control, details) {
    const history = historyOf(control.element);
    const kept2 = history.find((entry2) => stillMatches(entry2, control, details));
    for (const entry2 of history) entry2.stale = entry2 !== kept2;
    if (kept2) control.id = kept2.id;
    return kept2 !== void 0;
  }
  function register(controls) {
    const details = new RowDetails(new Rows());
    let place;
    for (const control of controls) {
      if (keepId(control, details)) continue;
      place ??= framePlace();
      const entry2 = bind(control, details, ++lastId, place);
      entry2.keys = [twinKey(entry2.locator)];
    }
  }
  function vacantIds() {
    const dead = [...entries.values()].filter(({ stale, element }) => stale || !element.deref()?.isConnected);
    for (const { id } of dead.splice(0, dead.length - MAX_DEAD_ENTRIES)) entries.delete(id);
    return new Map(dead.flatMap(({ stale, keys: keys2, id }) => stale ? [] : keys2.map((key2) => [key2, id])));
  }
  var keyed = { changes: -1, controls: 0 };
  var adopted;
  function adoptPlace() {
    const place = framePlace();
    if (place === adopted) return;
    adopted = place;
    const stayed = [...entries.values()].filter((entry2) => entry2.place !== place && entry2.element.deref()?.isConnected);
    for (const entry2 of stayed) entry2.place = place;
    if (stayed.length > 0) noteUnseenChange();
  }
  function registerWholePage(controls) {
    const rows2 = new Rows();
    const details = new RowDetails(rows2);
    const fresh = controls.filter((control) => !keepId(control, details));
    const now = { changes: changeCount(), controls: controls.length };
    if (fresh.length === 0 && now.changes === keyed.changes && now.controls === keyed.controls) return;
    const wanted = fresh.length > 0 ? controls : controls.filter(({ role }) => role !== "link");
    const { identities, restOnValues } = identitiesOf(wanted, rows2);
    keyed = restOnValues ? { ...now, changes: -1 } : now;
    const vacant = fresh.length > 0 ? vacantIds() : void 0;
    const taken = /* @__PURE__ */ new Set();
    const place = framePlace();
    for (const control of fresh) {
      const ids = identities.get(control)?.map((key2) => vacant?.get(key2));
      taken.add(bind(control, details, ids?.find((id) => id && !taken.has(id)) ?? ++lastId, place).id);
    }
    for (const [{ id }, keys2] of identities) {
      const entry2 = entries.get(id);
      entry2.keys = entry2.place === place ? keys2 : keys2.filter((key2) => entry2.keys.includes(key2));
    }
  }

  // assets/src/shared/unchanged.ts
  var isPlain = (value) => value?.constructor === Object;
  function isEqual(one, other) {
    if (one === other) return true;
    if (Array.isArray(one) && Array.isArray(other)) {
      for (let at = 0; at < one.length; at++) if (!isEqual(one[at], other[at])) return false;
      return one.length === other.length;
    }
    if (!isPlain(one) || !isPlain(other)) return false;
    for (const key2 in one) if (!isEqual(one[key2], other[key2])) return false;
    for (const key2 in other) if (!(key2 in one)) return false;
    return true;
  }
  function withUnchanged(before3, after) {
    const most = Math.min(before3.length, after.length);
    let [start, end] = [0, 0];
    while (start < most && isEqual(before3[start], after[start])) start++;
    while (start + end < most && isEqual(before3.at(-1 - end), after.at(-1 - end))) end++;
    return before3.slice(0, start).concat(after.slice(start, after.length - end), before3.slice(before3.length - end));
  }

  // assets/src/page/model/checkmarks.ts
  var CHECKMARK = /(^|[_-])(check|checkmark|tick)$/i;
  var MAX_COMPARED = 30;
  var listsWithCheckmarks = /* @__PURE__ */ new WeakSet();
  function isCheckmark(icon) {
    const token = [...icon.classList].find((name) => CHECKMARK.test(name));
    const list = token && icon.closest("[role=listbox],[role=menu]");
    if (!list) return false;
    const alike = Array.prototype.slice.call(list.getElementsByClassName(token), 0, MAX_COMPARED);
    const isHidden = (other) => !other.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (alike.some(isHidden)) listsWithCheckmarks.add(list);
    return listsWithCheckmarks.has(list);
  }

  // assets/src/page/model/drawn-toggles.ts
  var MAX_PARTS3 = 12;
  var MAX_HEIGHT = 48;
  var MAX_TRACK_TEXT = 6;
  var PSEUDOS = ["::before", "::after"];
  var ON = /^(on|checked|active|selected)$/;
  var BARE_CLASS = /(^|[_-])(toggle|switch|checkbox|off|unchecked|inactive)$/i;
  var MIN_CHROMA = 60;
  var NEAR_WHITE = /^rgb\((2(4[5-9]|5\d)(, )?){3}\)$/;
  var CLEAR = "rgba(0, 0, 0, 0)";
  var pixels = (length) => Number.parseFloat(length) || 0;
  var isFilled = (style) => style.backgroundColor !== CLEAR || style.backgroundImage !== "none";
  var saysOn = (parts) => parts.flatMap(stateWords).some((word) => ON.test(word));
  var withParts = (element) => [element, ...firstDescendants(element, MAX_PARTS3)];
  function atRest(element, measure) {
    const running = element.getAnimations({ subtree: true }).filter((animation) => animation instanceof CSSTransition);
    const times = running.map(({ currentTime }) => currentTime);
    for (const transition of running) transition.currentTime = Number(transition.effect?.getComputedTiming().endTime) - 1;
    const value = measure();
    for (const [at, transition] of running.entries()) transition.currentTime = times[at] ?? 0;
    return value;
  }
  function pseudoKnob(track, pseudo) {
    const style = getComputedStyle(track, pseudo);
    if (style.content === "none" || !isFilled(style)) return void 0;
    const [width, height] = [pixels(style.width), pixels(style.height)];
    const [shift = ""] = style.translate.split(" ");
    const moved = new DOMMatrix(style.transform).e + pixels(shift) * (shift.endsWith("%") ? width / 100 : 1);
    return { left: pixels(style.left) + pixels(style.marginLeft) + moved, width, height };
  }
  function isTrack(part) {
    const { width, height } = part.getBoundingClientRect();
    return height >= 8 && height <= MAX_HEIGHT && width >= 1.3 * height && width <= 3.5 * height;
  }
  function knobState(track) {
    const { left, width, height } = track.getBoundingClientRect();
    if (track.textContent.trim().length > MAX_TRACK_TEXT) return void 0;
    const style = styleOf(track);
    const isPill = style.borderTopWidth !== "0px" && pixels(style.borderTopLeftRadius) >= height / 3;
    if (!isPill && !isDrawnToggle(track) && (!isFilled(style) || NEAR_WHITE.test(style.backgroundColor)))
      return void 0;
    const inner = withParts(track).filter((part) => part !== track && isFilled(styleOf(part))).map((part) => part.getBoundingClientRect()).map((box) => ({ left: box.left - left, width: box.width, height: box.height }));
    const knob = [...inner, ...PSEUDOS.flatMap((pseudo) => pseudoKnob(track, pseudo) ?? [])].find(
      (one) => one.height >= height / 2 && Math.abs(one.width - one.height) <= one.height / 3 && one.width < 0.75 * width
    );
    const offset = knob ? knob.left + knob.width / 2 - width / 2 : 0;
    return Math.abs(offset) < width / 10 ? void 0 : offset > 0 === (style.direction === "ltr");
  }
  function switchState(element) {
    const tracks = withParts(element).filter((part) => part instanceof HTMLElement && isTrack(part));
    if (tracks.length === 0) return void 0;
    return atRest(element, () => tracks.map(knobState)).find((state2) => state2 !== void 0);
  }
  function isCheckboxFrame(part) {
    const { width, height } = part.getBoundingClientRect();
    const isSquare = height >= 8 && height <= MAX_HEIGHT && Math.abs(width - height) <= height / 4;
    return isSquare && (styleOf(part).borderTopWidth !== "0px" || styleOf(part).backgroundColor !== CLEAR);
  }
  function looksTicked(frame) {
    const [red = 0, green = 0, blue = 0] = styleOf(frame).backgroundColor.match(/\d+/g)?.map(Number) ?? [];
    const icon = frame.querySelector("svg,img");
    return Math.max(red, green, blue) - Math.min(red, green, blue) > MIN_CHROMA || icon?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) || /[✓✔]/.test(frame.innerText + getComputedStyle(frame, "::after").content);
  }
  function drawnState(element) {
    const parts = withParts(element);
    const native = parts.find((part) => part.matches("input[type=checkbox]"));
    if (native) return native.checked;
    const declared = parts.map((part) => part.getAttribute("data-state") ?? "").find((word) => /^(on|off|(un)?checked)$/.test(word));
    if (declared) return ON.test(declared);
    const knob = switchState(element);
    if (knob !== void 0) return knob || saysOn([element]);
    const glyph = /^\s*([☐☑☒])/.exec(element.textContent)?.[1];
    if (glyph) return glyph !== "☐";
    const named3 = parts.find((part) => isDrawnToggle(part) && (part === element || !HAS_WORD.test(part.textContent)));
    if (!named3) return void 0;
    const written2 = /^\s*(on|off)\s*$/i.exec(named3.textContent)?.[1];
    if (written2) return written2.toLowerCase() === "on";
    if (saysOn([element, ...withParts(named3)])) return true;
    const frame = withParts(named3).find(isCheckboxFrame);
    if (frame) return atRest(frame, () => looksTicked(frame));
    return [...named3.classList].every((name) => BARE_CLASS.test(name)) ? false : void 0;
  }

  // assets/src/page/model/hover-actions.ts
  var ACTIONS = "button,a[href],[role=button],[role=menuitem],[onclick],[data-action]";
  var MAX_NAMED = 6;
  var MAX_RULES = 100;
  var MAX_TARGETS_TRIED = 8;
  function showsOnHover(element) {
    const { hovers } = styleRulesOf(element);
    return hovers.length > 0 && element.closest(hovers.map(({ target: target2 }) => target2).join()) !== null;
  }
  function needsHover(target2) {
    if (!isRendered(target2)) return true;
    const { hidden } = appearanceOf(target2);
    if (hidden === "transparent") return styleOf(target2).pointerEvents === "none";
    return hidden !== void 0 || target2.getBoundingClientRect().right < -innerWidth;
  }
  var actionsIn = (target2) => target2.matches(ACTIONS) ? [target2] : [...target2.querySelectorAll(ACTIONS)];
  function hoverActions(root2) {
    const names = /* @__PURE__ */ new Map();
    for (const { host, target: target2 } of styleRulesOf(root2).hovers.slice(0, MAX_RULES)) {
      const first = Array.prototype.slice.call(root2.querySelectorAll(target2), 0, MAX_TARGETS_TRIED);
      const hostOf2 = (inner) => inner.parentElement?.closest(host);
      const shown = first.filter((inner) => hostOf2(inner)?.checkVisibility() && actionsIn(inner).length > 0);
      const row = shown[0] && shown.some(needsHover) && hostOf2(shown[0]);
      if (!row) continue;
      const place = row.closest("tr,[role=row]") ?? row;
      const actions = shown.filter((inner) => hostOf2(inner) === row).flatMap(actionsIn);
      const own = actions.slice(0, MAX_NAMED + 1).map((action2) => shorten(nameOf(action2, "button", squeeze(action2.textContent)), 30));
      names.set(place, /* @__PURE__ */ new Set([...names.get(place) ?? [], ...own.filter(Boolean)]));
    }
    return names;
  }
  function hoverHints(root2) {
    const hints = /* @__PURE__ */ new Map();
    for (const [place, names] of hoverActions(root2)) {
      const list = [...names].slice(0, MAX_NAMED).join(", ") + (names.size > MAX_NAMED ? ", …" : "");
      if (names.size > 0) hints.set(place, `${HOVER_HINT} ${list})`);
    }
    return hints;
  }

  // assets/src/page/model/records.ts
  var ORNAMENT = new RegExp("^(?:[^\\p{L}\\p{N}]*|[\\p{sc=Latin}\\p{sc=Cyrillic}]|\\p{Lu}[\\p{Lu}&]|\\d{1,3}\\.?|!\\[[^\\]]*\\])$", "u");
  var MIN_SHARING_SIBLINGS = 3;
  var kindOf = (element) => element ? `${element.localName} ${element.getAttribute("class")?.trim().split(" ", 1)[0] ?? ""}` : "";
  function lookAlikes(element) {
    const near = [];
    let before3 = element.previousElementSibling;
    let after = element.nextElementSibling;
    while ((before3 || after) && near.length < 4) {
      if (before3) near.push(before3);
      if (after) near.push(after);
      before3 = before3?.previousElementSibling ?? null;
      after = after?.nextElementSibling ?? null;
    }
    if (near.length === 0) return near;
    const kind = kindOf(element);
    const tagInside = element.firstElementChild?.localName;
    return near.filter((other) => kindOf(other) === kind && other.firstElementChild?.localName === tagInside);
  }
  function* phrasesOf(items, from) {
    for (let start = from; start < items.length; start++) {
      let text = "";
      let end = start;
      while (typeof items[end] === "string") text += items[end++];
      text = text && squeeze(text);
      if (text) yield { text, start, end };
      start = end;
    }
  }
  var isOrnament = ({ text }) => ORNAMENT.test(text);
  function namingPhrase(items, start) {
    const control = items[start];
    const siblings = control instanceof Control ? lookAlikes(control.element) : [];
    const isShared = ({ text }) => siblings.length >= MIN_SHARING_SIBLINGS && siblings.every((sibling) => sibling.textContent.includes(text));
    let first;
    let worded;
    for (const phrase of phrasesOf(items, start + 1)) {
      first ??= phrase;
      if (isOrnament(phrase)) continue;
      if (!isShared(phrase)) return phrase;
      worded ??= phrase;
    }
    return worded ?? first;
  }

  // assets/src/page/model/controls.ts
  var MAX_INFERRED_NAME = 80;
  var MAX_ROW_TEXT = 1200;
  var MAX_RECORD_ITEMS = 160;
  var MIN_OVERFLOW = 8;
  var MAX_ITEMS_APART = 8;
  var MAX_NESTED = 4;
  var MAX_NESTED_IN_DROPZONE = 8;
  var MAX_NESTED_IN_RECORD = 14;
  var CLICK_TARGETS = "a,[data-action],[data-toggle],[data-bs-toggle],[ng-click],[hx-get],[hx-post]";
  var TOGGLE_INPUTS = "input[type=checkbox],input[type=radio]";
  var COLLECTIONS = "table,thead,tbody,ul,ol,form,nav,main,[role=grid],[role=tree],[role=listbox],[role=menu],[role=menubar],[role=tablist],[role=toolbar],[role=tabpanel]";
  var cursorAround = ({ element, parent }) => parent ? cursorOf(parent) : styleOf(parentOf(element) ?? element).cursor;
  function scrolls({ element, overflow }) {
    if (overflow === "visible" || !/auto|scroll/.test(overflow)) return false;
    return Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth) > MIN_OVERFLOW;
  }
  function isOnlyWrapper(wrapper) {
    const { width, height } = boxOf(wrapper);
    return !wrapper.parent?.hidden && wrapper.element.childElementCount === 1 && Math.max(width, height) <= 2;
  }
  function isUsableWhileHidden({ element, tag, hidden, style, parent }) {
    if (element.ariaHidden === "true" || tag === "iframe") return false;
    if (tag === "input" || tag === "select" || tag === "textarea" || isEditingHost(element)) {
      if (!parent?.hidden) return style.pointerEvents !== "none" || tag === "input";
      if (element.matches("[type=checkbox],[type=radio],[type=range],[type=file]")) return isOnlyWrapper(parent);
      if (element.role === "combobox" && hidden === "transparent" && isTransparent(parent)) return true;
      if (tag !== "textarea" || hidden !== "clipped" || !isRendered(element)) return false;
      const { left, top: top2 } = element.getBoundingClientRect();
      return left >= 0 && top2 + scrollY >= 0 && element.parentElement?.parentElement?.offsetHeight !== 0;
    }
    if (hidden !== "transparent" || style.pointerEvents === "none") return false;
    const text = element.textContent.trim();
    return text === "" || text.length <= 24 && (element.closest("tr,li,[role=row],[role=listitem]") !== null || showsOnHover(element));
  }
  function isPartOfWidget(element, role, widget) {
    if (widget.role === "combobox") return role === "textbox" && element.matches(":not(input,textarea):read-only");
    if (role !== widget.role || element.localName !== "input" || !widget.element.hasAttribute("aria-checked"))
      return false;
    return labelsOf(element).every((label) => !widget.element.contains(label.parentNode));
  }
  function roleOf(node, { inEditor }, outer) {
    const { element, tag, attributes, hidden, parent } = node;
    if (!node.visible) return void 0;
    if (hidden && !parent?.hidden && element instanceof SVGGeometryElement) return listened.get(element);
    const declared = declaredRole(element, tag, attributes);
    if (declared && outer.control && isPartOfWidget(element, declared, outer.control)) return void 0;
    if (node.isInPicture && tag !== "area")
      return !hidden && element.tabIndex >= 0 ? declared : void 0;
    if (hidden) return declared && isUsableWhileHidden(node) ? declared : void 0;
    if (declared || inEditor) return declared;
    if (tag === "html" || tag === "body" || node.structure === "dialog") return void 0;
    if (node.structure === "row" && node.ariaRole && element.matches("[aria-expanded],[aria-level]")) return "clickable";
    if (tag === "label" && element.control) return void 0;
    const around = outer.control?.role;
    if (around === "link" || around === "button" || around && outer.inLabel) return void 0;
    const cursor = cursorOf(node);
    const hasOwnCursor = cursor !== cursorAround(node) && (!around || /^(scrollable|clickable|listbox)$/.test(around));
    const inferred = outer.inLabel ? void 0 : inferredRole(element, hasOwnCursor ? cursor : "", attributes) ?? delegatedRole(element, parent?.element);
    return (!inferred || inferred === "clickable") && cursor !== "pointer" && scrolls(node) ? "scrollable" : inferred;
  }
  function isClickablePart(node, outer) {
    if (outer.control?.role !== "clickable" || cursorAround(node) !== "pointer" || outer.inLabel || outer.inEditor)
      return false;
    if (!node.visible || node.hidden || !node.element.matches(CLICK_TARGETS)) return false;
    const around = outer.control.element;
    const data = [...node.element.attributes].filter(({ name }) => name.startsWith("data-"));
    const repeatsAround = data.length > 0 && data.every(({ name, value }) => around.getAttribute(name) === value);
    return !(repeatsAround && around.matches(CLICK_TARGETS));
  }
  function takePhrase(items, { text: whole, start, end }, max) {
    const text = maskCardNumbers(whole);
    const cut = text.length <= max ? text.length : text.lastIndexOf(" ", max) > 0 ? text.lastIndexOf(" ", max) : max;
    items.fill("", start, end);
    items[end - 1] = `${text.slice(cut)} `;
    return text.slice(0, cut);
  }
  function leadingPhrase(items, start) {
    const [phrase] = phrasesOf(items, start + 1);
    return phrase && !items.slice(start + 1, phrase.start).some((item) => item instanceof Control) ? phrase : void 0;
  }
  function nameOfParts(items, start) {
    const parts = items.slice(start + 1).flatMap((item) => item instanceof Control ? item.shown : []);
    const name = squeeze(parts.join(" "));
    return name === currentEntry(items[start].element)?.locator.name ? name : "";
  }
  function absorbPart(items, start) {
    const parts = items.slice(start + 1).filter((item) => item instanceof Control && item.isPart);
    const [part, other] = parts.filter(({ shown }) => shown);
    if (part && !other && [...phrasesOf(items, start + 1)].every(isOrnament))
      items[items.indexOf(part, start)] = part.shown;
  }
  function hasUnrenderedRest(items, pane) {
    const last2 = items.findLast((item, at) => item instanceof Block && at < items.length - 1);
    const end = pane.getBoundingClientRect().top - pane.scrollTop + pane.scrollHeight;
    return end - last2.node.element.getBoundingClientRect().bottom > pane.clientHeight;
  }
  var isPopupList = (list) => list.id !== "" && list.getRootNode().querySelector(
    `[aria-controls~="${CSS.escape(list.id)}"],[aria-owns~="${CSS.escape(list.id)}"]`
  ) !== null;
  function coversMuchOfPage(element) {
    const { width, height } = element.getBoundingClientRect();
    return width * height > innerWidth * innerHeight / 3;
  }
  function isOnlyContent(element, text) {
    const suspect = text ? element.getElementsByTagName("pre").length > 0 : /^(presentation|none|separator)$/.test(element.role ?? "") && !listened.has(element);
    return suspect && getComputedStyle(element).cursor !== "pointer";
  }
  function isEmptyHolder(element) {
    if (!(element instanceof HTMLElement) || element.offsetHeight * element.offsetWidth > 0) return false;
    const drawsNothing = ["::before", "::after"].every((pseudo) => getComputedStyle(element, pseudo).content === "none");
    return drawsNothing && ![...(element.shadowRoot ?? element).children].some(isRendered);
  }
  function isDrawingOfInput(items, start) {
    const { element } = items[start];
    const near = items.slice(Math.max(0, start - MAX_ITEMS_APART), start).filter((item) => item instanceof Control);
    const before3 = element.previousElementSibling;
    const input2 = [before3, before3?.previousElementSibling].find((one) => one?.matches(TOGGLE_INPUTS));
    if (!input2 || !near.some((control) => control.element.contains(input2))) return false;
    const box = input2.getBoundingClientRect();
    if (box.width === 0 && input2.role === "switch")
      return !inferredRole(element, "") && switchState(element) !== void 0;
    const { x, y, width, height } = element.getBoundingClientRect();
    return input2 === before3 && isInBox({ x: x + width / 2, y: y + height / 2 }, box);
  }
  function isOnlyDelegate({ element, role }, nested, text) {
    if (role === "dropzone") {
      const isEditorFrame = isDrawnEditor(element.firstElementChild) || !text && [...element.children].some(isEditingHost);
      return nested > MAX_NESTED_IN_DROPZONE || isEditorFrame;
    }
    const isTile = nested === 1 && element.firstElementChild?.role === "option";
    if (role !== "clickable") return nested > 0 && !text && (isTile || element.getAttribute("draggable") !== "true");
    if (element.matches("[role=row][aria-expanded]")) return false;
    if (nested > 0 && !text || element.matches(COLLECTIONS) || element.querySelector(":scope > table")) return true;
    if (nested === 0 && (isOnlyContent(element, text) || !text && isEmptyHolder(element))) return true;
    const isLayer = nested > 0 && element.clientHeight < 80 && !element.matches("tr,li,[role=row]");
    if (isLayer && element.querySelector("input[role=combobox]")) return true;
    const isRecord = () => element.matches("tr,[role=row]") || lookAlikes(element).length > 0;
    const crowded = text.length > MAX_ROW_TEXT || nested > MAX_NESTED_IN_RECORD || nested > MAX_NESTED && !isRecord();
    return crowded || (nested > 0 || text.length > MAX_NAME) && coversMuchOfPage(element);
  }
  function restorePicture(items, start, box, block) {
    const [image, picture] = [imageIn(box), pictureIn(box)];
    if (!image || !picture) return;
    const aside = new Aside(` ![${picture}] `);
    const content2 = items.slice(start + 1);
    const says = ({ name, role, shown, element }) => name.includes(picture) || role === "clickable" && !shown && imageIn(element) === image;
    if (content2.some((item) => item instanceof Aside ? item.words === aside.words : item instanceof Control && says(item)))
      return;
    const precedes = (item) => item instanceof Control && !!(image.compareDocumentPosition(item.element) & Node.DOCUMENT_POSITION_PRECEDING);
    const after = content2.findLastIndex(precedes) + 1;
    const cell = image.closest("td,th,[role$=cell]");
    const isInCell = cell !== box && box.contains(cell);
    const next = content2.findIndex(
      (item, at) => at >= after && (item instanceof Block || item instanceof Control && !isInCell)
    );
    if (after > 0 && content2[next] instanceof Block) items.splice(start + 1 + next, 0, block, aside);
    else items.splice(start + 1 + (isInCell ? 0 : after), 0, aside);
  }
  function closeControl(items, start, certain, block) {
    const control = items[start];
    const inferred = INFERRED_ROLES.has(control.role);
    const isRow = inferred && control.element.matches("tr,[role=row]") && items.includes(CELL, start);
    if (control.role === "clickable" && !isRow && items.length - start < MAX_RECORD_ITEMS) absorbPart(items, start);
    let text = "";
    let nested = 0;
    let marks = 0;
    let hasAside = false;
    for (let at = start + 1; at < items.length && nested <= MAX_NESTED_IN_RECORD && text.length <= 4 * MAX_ROW_TEXT; at++) {
      const item = items[at];
      if (item instanceof Block && item.node.words) marks++;
      if (item instanceof Control) nested++;
      else if (item instanceof Aside) hasAside = true;
      else text += typeof item === "string" ? item : " ";
    }
    text = squeeze(text);
    const isTrim = () => control.role === "clickable" && !text && isDrawingOfInput(items, start);
    if (inferred && control.role !== "scrollable" && !certain && (isOnlyDelegate(control, nested, text) || isTrim())) {
      items[start] = "";
      if (!text && nested > 0) restorePicture(items, start, control.element, block);
      return;
    }
    const max = inferred ? MAX_INFERRED_NAME : MAX_NAME;
    const isList = control.role === "listbox" && control.element.localName !== "select";
    const isChart = inferred && marks > 1 && isDrawingBox(control.element);
    if (isChart || control.role === "scrollable" || control.role === "canvas" && items.length > start + 1 || isList && nested > 0)
      control.wraps = true;
    else if (nested === 0 && !hasAside && !isRow && (text.length <= max || FIELD_ROLES.has(control.role))) {
      control.shown = text;
      items.length = start + 1;
    } else if (control.element instanceof SVGElement && nested <= 8 && text.length <= max) {
      control.shown = text;
      const parts = items.splice(start + 1).filter((item) => item instanceof Control);
      items.push(...parts);
    } else {
      control.wraps = true;
      const isRecord = control.role === "clickable" || control.role === "draggable";
      const phrase = isRecord ? namingPhrase(items, start) : leadingPhrase(items, start);
      if (phrase) control.shown = takePhrase(items, phrase, max);
      else if (text && control.role !== "dropzone") control.name = ariaName(control.element) || text.slice(0, 40);
      else if (certain && isRecord) control.name = nameOfParts(items, start);
      if (isRow) {
        items.splice(phrase?.start ?? items.indexOf(CELL, start) + 1, 0, control);
        items[start] = "";
      }
    }
    control.name ||= isChart ? ariaName(control.element) || "chart" : nameOf(control.element, control.role, control.shown);
    if (isList) control.isSilent = nested > 0 && isPopupList(control.element);
    else if (control.role === "scrollable" && !control.name && nested > 0)
      control.isSilent = !hasUnrenderedRest(items, control.element);
  }

  // assets/src/page/model/icons.ts
  var MAX_WRAPPERS = 2;
  var MAX_NAME2 = 60;
  var hasOneChild = ({ element }) => element.firstElementChild === element.lastElementChild;
  function fillsCell(icon) {
    let box = icon.parent;
    for (let level = 0; box && hasOneChild(box) && level <= MAX_WRAPPERS; level++, box = box.parent) {
      if (box.structure === "cell") return box.element.textContent.trim() === "";
      if (box.tag !== "span" && box.tag !== "div") break;
    }
    return false;
  }
  function iconText(node) {
    const { element, tag } = node;
    if (tag !== "svg" && (tag !== "i" && tag !== "span" || element.hasChildNodes())) return "";
    const [before3, after] = [wordsIn(element.previousSibling), wordsIn(element.nextSibling)];
    if (!node.visible || node.words || !(before3 && after || fillsCell(node))) return "";
    const name = firstOf([element], tooltipOf) ?? firstOf([element, ...element.querySelectorAll("use")], iconName);
    if (!name || `${before3} ${after}`.toLowerCase().includes(name.toLowerCase())) return "";
    const { width, height } = element.getBoundingClientRect();
    return width * height > 0 ? shorten(name, MAX_NAME2) : "";
  }

  // assets/src/page/model/spans.ts
  var MAX_COLUMNS = 1e3;
  var MAX_MISSING_CELLS = 4;
  var widthOf = (grid) => grid.reduce((most, { length }) => Math.max(most, length), 0);
  function spanOf(cell) {
    const native = cell instanceof HTMLTableCellElement ? cell : void 0;
    const height = Number(cell.ariaRowSpan) || (native ? native.rowSpan || Infinity : 1);
    return { width: Number(cell.ariaColSpan) || (native?.colSpan ?? 1), height };
  }
  function layOut(rows2) {
    const grid = rows2.map(() => []);
    for (const [top2, { section, cells }] of rows2.entries()) {
      let left = 0;
      for (const [cell, value] of cells) {
        const { width, height } = spanOf(cell);
        const declared = Number(cell.ariaColIndex);
        if (declared >= 1) left = declared - 1;
        else while (grid[top2]?.[left] !== void 0) left++;
        const right = Math.min(left + width, MAX_COLUMNS);
        for (let at = top2; at < top2 + height && at < rows2.length && rows2[at]?.section === section; at++) {
          for (let column = left; column < right; column++) grid[at][column] ??= value;
        }
        left = right;
      }
    }
    return grid;
  }
  var CellPlacer = class {
    /** For each column, the first row that no cell from above reaches into. */
    freeFrom = [];
    row;
    top = 0;
    left = 0;
    widened = 0;
    /** The places to fill before this cell: those that the last cell spread over or the row left out, then those spanned from above. */
    place(row, cell) {
      if (row !== this.row) {
        this.row = row;
        this.top++;
        this.left = this.widened = 0;
      }
      const skipped = { beside: this.widened, above: 0 };
      for (; (this.freeFrom[this.left] ?? 0) > this.top; this.left++) skipped.above++;
      const gap = Number(cell.ariaColIndex) - 1 - this.left;
      if (gap > 0) {
        if (gap <= MAX_MISSING_CELLS) skipped.beside += gap;
        this.left += gap;
      }
      const { width, height } = cell.hasAttributes() ? spanOf(cell) : { width: 1, height: 1 };
      this.widened = Math.min(width, MAX_COLUMNS) - 1;
      for (let column = 0; column <= this.widened; column++) this.freeFrom[this.left++] = this.top + height;
      return skipped;
    }
  };

  // assets/src/page/model/paint.ts
  var JUST_SEEN = 5;
  var CLEARLY_SEEN = 48;
  var MAX_GREY_CHROMA = 12;
  var MIN_COLOUR_CHROMA = 60;
  var WHITE = [255, 255, 255];
  var DARK_CANVAS = [18, 18, 18];
  var HUES = { red: 15, orange: 40, yellow: 68, green: 165, teal: 190, blue: 255, purple: 300, pink: 342 };
  var distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
  var chroma = (colour) => Math.max(...colour) - Math.min(...colour);
  var canvas;
  function channelsOf(colour) {
    if (colour.startsWith("rgb")) return colour.match(/[\d.]+/g)?.map(Number) ?? [];
    canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!canvas || !CSS.supports("color", colour)) return [0, 0, 0, 0];
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].map((value, at) => at === 3 ? value / 255 : value);
  }
  var knownChannels = new TaskCache(channelsOf);
  function over(below, colour) {
    if (colour === "rgba(0, 0, 0, 0)") return below;
    const channels = knownChannels.get(colour);
    const alpha = channels[3] ?? 1;
    return below.map((value, at) => Math.round(value + ((channels[at] ?? value) - value) * alpha));
  }
  var backgroundOf = (layers, below) => layers.reduce((colour, layer) => over(colour, styleOf(layer).backgroundColor), below);
  function canvasColour() {
    const declared = styleOf(document.documentElement).colorScheme;
    const inMeta = document.head?.querySelector("meta[name=color-scheme]")?.getAttribute("content");
    const scheme = declared === "normal" ? inMeta ?? "" : declared;
    const allowsLight = scheme.includes("light") && !matchMedia("(prefers-color-scheme: dark)").matches;
    return scheme.includes("dark") && !allowsLight ? DARK_CANVAS : WHITE;
  }
  var Backdrops = class {
    known = /* @__PURE__ */ new Map();
    of(container) {
      const unread = [];
      let colour;
      for (const element of lineage(container)) {
        colour = this.known.get(element);
        if (colour) break;
        unread.push(element);
      }
      colour ??= canvasColour();
      for (const element of unread.reverse()) {
        colour = backgroundOf([element], colour);
        this.known.set(element, colour);
      }
      return colour;
    }
  };
  function borderOf(layer, background) {
    const style = styleOf(layer);
    if (style.borderWidth === "0px") return 0;
    const sides = ["left", "bottom"].filter((side) => style.getPropertyValue(`border-${side}-width`) !== "0px");
    const colours = sides.map((side) => over(background, style.getPropertyValue(`border-${side}-color`)));
    return Math.max(0, ...colours.map((colour) => distance(colour, background)));
  }
  function paintOf(layers, holders, backdrop) {
    const background = backgroundOf(layers, backdrop);
    const [first = layers[0]] = holders;
    const isBadge = !layers.includes(first) && styleOf(first).backgroundColor !== "rgba(0, 0, 0, 0)";
    const style = styleOf(isBadge ? layers[0] : first);
    const ink = first instanceof SVGElement && style.fill !== "none" ? style.fill : style.color;
    return {
      kind: `${style.fontSize} ${style.cursor === "pointer"}`,
      weight: holders.reduce((sum, holder) => sum + Number(styleOf(holder).fontWeight), 0),
      backdrop,
      background,
      ink: over(background, ink),
      opacity: (layers.includes(first) ? layers : [...layers, first]).reduce(
        (product, layer) => product * Number(styleOf(layer).opacity),
        1
      ),
      border: Math.max(...layers.map((layer) => borderOf(layer, background)))
    };
  }
  function areSame(paints) {
    const [{ weight, background, ink, opacity, border }] = paints;
    return paints.every(
      (paint) => paint.weight === weight && paint.opacity === opacity && paint.border === border && distance(paint.background, background) + distance(paint.ink, ink) === 0
    );
  }
  function colourName(colour) {
    const [red, green, blue] = colour;
    if (chroma(colour) <= MAX_GREY_CHROMA) return red < 60 ? "black" : red > 240 ? "white" : "grey";
    const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / Math.PI + 360) % 360;
    return Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? "red";
  }
  function shapeColour(shape, backdrop) {
    const { fill, fillOpacity, stroke } = styleOf(shape);
    const paints = shape.localName === "line" || fillOpacity === "0" ? [stroke] : [fill, stroke];
    const colour = paints.find((paint) => paint !== "none" && channelsOf(paint)[3] !== 0);
    return colour && !paints[0]?.startsWith("url") ? colourName(over(backdrop, colour)) : void 0;
  }
  var isMuted = ({ background, backdrop }) => distance(background, backdrop) <= JUST_SEEN || chroma(background) <= Math.max(MAX_GREY_CHROMA, chroma(backdrop)) && distance(background, backdrop) < 2 * CLEARLY_SEEN;
  var couldBeHover = (paint, other) => paint.weight <= other.weight && (isMuted(paint) || distance(paint.background, other.background) < CLEARLY_SEEN);
  function commonest(paints, keyOf3) {
    return [...Map.groupBy(paints, keyOf3).values()].reduce(
      (most, group) => group.length > most.length ? group : most,
      []
    );
  }
  function stripesOf(paints, positions, areRows2) {
    if (paints.length < (areRows2 ? 2 : 4)) return [];
    const halves = [0, 1].map((parity) => paints.filter((_, at) => positions[at] % 2 === parity));
    if (halves.some(({ length }) => length === 0)) return [];
    const [even = [], odd = []] = halves.map((half) => commonest(half, ({ background }) => `${background}`));
    const pair = [even[0], odd[0]];
    const strays = paints.length - even.length - odd.length;
    const isRegular = pair.every(isMuted) ? strays <= paints.length / 4 : paints.length >= 6 && strays <= paints.length / 8;
    return isRegular && distance(pair[0].background, pair[1].background) > 0 ? pair.map((paint) => paint.background) : [];
  }
  function plainest(paints) {
    const lightest = paints.reduce((least, { weight }) => Math.min(least, weight), Infinity);
    const prefer = (among, test) => among.some(test) ? among.filter(test) : among;
    const plain = prefer(prefer(paints, isMuted), ({ weight }) => weight === lightest);
    const emphasis = ({ background, backdrop, ink, border, opacity }) => 4 * distance(background, backdrop) + chroma(ink) + border - 100 * opacity;
    const ordered = plain.toSorted((a, b) => emphasis(a) - emphasis(b));
    return commonest(
      ordered,
      ({ background, ink, border, opacity }) => `${background} ${ink} ${border} ${opacity}`
    )[0];
  }
  function inkWord(paint, plain) {
    if (distance(paint.ink, plain.ink) < CLEARLY_SEEN) return void 0;
    if (chroma(paint.ink) >= MIN_COLOUR_CHROMA)
      return chroma(plain.ink) < MIN_COLOUR_CHROMA || colourName(paint.ink) !== colourName(plain.ink) ? colourName(paint.ink) : void 0;
    if (chroma(plain.ink) >= MIN_COLOUR_CHROMA) return colourName([paint.ink[1], paint.ink[1], paint.ink[1]]);
    return distance(paint.ink, paint.background) < distance(plain.ink, plain.background) ? "dimmed" : "highlighted";
  }
  function differences(paints, positions, areRows2) {
    const plain = plainest(paints);
    const stripes = [[...paints.keys()], positions].flatMap((order) => stripesOf(paints, order, areRows2));
    const usual = [plain.background, ...stripes];
    const isFilled3 = ({ background }) => usual.every((other) => distance(background, other) > JUST_SEEN);
    const fills = new Set(
      paints.filter((paint) => isFilled3(paint) && !isMuted(paint)).map(({ background }) => colourName(background))
    );
    const colourWord = (paint) => {
      if (paint.opacity < plain.opacity - 0.2) return "dimmed";
      const ink = inkWord(paint, plain);
      if (isFilled3(paint)) {
        const name = colourName(paint.background);
        if (!isMuted(paint)) return fills.size > 1 || !isMuted(plain) || name === "red" ? name : "highlighted";
        return ink === "dimmed" ? ink : "highlighted";
      }
      const standsOut = paint.border > plain.border + 2 * CLEARLY_SEEN || paint.opacity > plain.opacity + 0.2;
      return standsOut ? "highlighted" : ink;
    };
    return paints.map((paint) => {
      const word = colourWord(paint);
      if (paint.weight < plain.weight + 100) return word ? [word] : [];
      return word && (word !== "highlighted" || isFilled3(paint)) ? ["bold", word] : ["bold"];
    });
  }

  // assets/src/page/model/look-comparison.ts
  var MAX_COMPARED2 = 200;
  var MAX_REMEMBERED2 = 2e3;
  var EXPLAINED = `[aria-selected=true],[aria-checked],[aria-pressed=true],[aria-current]:not([aria-current=false]),[aria-expanded=true],[aria-disabled=true],:disabled,[role=option][aria-selected],[data-highlighted]`;
  var WARNING = "button:is([class*=danger i],[class*=destructive i],[class*=delete i],[class*=remove i])";
  var LEFT_OUT = `${EXPLAINED},${WARNING}`;
  var paintsAtRest = /* @__PURE__ */ new Map();
  function paintAll(members, container, backdrops) {
    const backdrop = backdrops.of(container);
    const differsAt = [1, 2].find(
      (at) => members.some(({ depths }) => !depths[at] || depths[at] !== members[0]?.depths[at])
    );
    const read3 = ({ layers, holders }) => paintOf(layers, holders.slice(0, differsAt), backdrop);
    const isTouched = (element) => element.matches(":hover,:focus-within");
    const paints = /* @__PURE__ */ new Map();
    const byMarkup = /* @__PURE__ */ new Map();
    const atRest2 = [];
    if (paintsAtRest.size > MAX_REMEMBERED2) paintsAtRest.clear();
    const containerKey = `${markupOf(container)} ${backdrop} ${differsAt} `;
    const touched2 = new Set(isTouched(container) ? members.filter(({ element }) => isTouched(element)) : []);
    for (const [at, member] of members.entries()) {
      if (touched2.has(member)) continue;
      const stripes = byMarkup.get(member.markup) ?? [];
      const stripe = 2 * (at % 2) + (member.position ?? 0) % 2;
      if (!stripes[stripe]) {
        stripes[stripe] = read3(member);
        byMarkup.set(member.markup, stripes);
        atRest2.push(stripes[stripe]);
        paintsAtRest.set(containerKey + member.markup, stripes[stripe]);
      }
      paints.set(member, stripes[stripe]);
    }
    for (const member of touched2) {
      const known2 = paintsAtRest.get(containerKey + member.markup);
      const paint = known2 ?? read3(member);
      const isOnlyHovered = !known2 && !member.element.matches(":focus");
      paints.set(member, isOnlyHovered && atRest2.find((other) => couldBeHover(paint, other)) || paint);
    }
    return paints;
  }
  var isVaried = (members) => members.some(({ markup }) => markup !== members[0]?.markup);
  function isUnexplained(member) {
    const { layers, element } = member;
    member.hasStateWord ??= layers.some((layer) => stateWords(layer).length > 0);
    return !member.hasStateWord && !element.matches(LEFT_OUT) && element.checkVisibility();
  }
  function compare(varied, container, least, backdrops) {
    const looks = /* @__PURE__ */ new Map();
    for (const shaped of varied) {
      const members = shaped.length >= least ? shaped.filter(isUnexplained) : [];
      if (members.length < least || !isVaried(members)) continue;
      const paints = paintAll(members, container, backdrops);
      const paintFor = (member) => paints.get(member);
      for (const alike of Map.groupBy(members, (member) => paintFor(member).kind).values()) {
        const painted2 = alike.map(paintFor);
        if (alike.length < least || !isVaried(alike) || areSame(painted2)) continue;
        const positions = alike.map(({ position = 0 }) => position);
        const found2 = differences(painted2, positions, alike[0]?.layers[0]?.localName === "tr");
        for (const [at, { element }] of alike.entries()) {
          const look2 = found2[at];
          if (alike.length > 2 || look2.some((word) => word === "bold" || word === "highlighted"))
            looks.set(element, look2);
        }
      }
    }
    return looks;
  }
  function readChildren(container, tag, memberIn) {
    const members = /* @__PURE__ */ new Map();
    const samples = /* @__PURE__ */ new Map();
    const compared = [];
    for (let item = container.firstElementChild, position = 0; item; item = item.nextElementSibling, position++) {
      if (item.localName !== tag) continue;
      const own = markupOf(item);
      const sample = samples.get(own);
      const member = sample && compared.length >= MAX_COMPARED2 ? sample : memberIn(item);
      members.set(item, member);
      if (!member || member === sample) continue;
      member.position = position;
      compared.push(member);
      samples.set(own, !samples.has(own) || sample?.markup === member.markup ? member : void 0);
    }
    return { members, varied: [...Map.groupBy(compared, ({ shape }) => shape).values()].filter(isVaried) };
  }
  function compareChildren(container, { members, varied }, least, backdrops) {
    const looks = compare(varied, container, least, backdrops);
    if (looks.size === 0) return looks;
    return new Map([...members].map(([item, member]) => [item, (member && looks.get(member.element)) ?? []]));
  }

  // assets/src/page/model/look-placement.ts
  var MAX_CLIMB2 = 4;
  var MAX_ROW_CHILDREN2 = 40;
  function fillsParent(element) {
    const next = element.nextElementSibling;
    if (element.previousElementSibling || next && !/^[uo]l$/.test(next.localName)) return false;
    return !isInText(element) && !/^(td|th|body|html)$/.test(element.parentElement?.localName ?? "html");
  }
  var isInText = (element) => !!(wordsIn(element.previousSibling) || wordsIn(element.nextSibling));
  function wrappersOf(element) {
    const chain = [element];
    for (let at = element; chain.length < MAX_CLIMB2 && fillsParent(at); chain.push(at)) at = at.parentElement;
    return chain;
  }
  function hasPeer(item) {
    const { localName } = item;
    return ["previousElementSibling", "nextElementSibling"].some(
      (side) => item[side]?.localName === localName || item[side]?.[side]?.localName === localName
    );
  }
  function amongSiblings(chain) {
    const [element, item] = [chain[0], chain.at(-1)];
    if (element.localName === "a" && isInText(element) || !hasPeer(item)) return void 0;
    const path = chain.slice(1).map(() => 0);
    const memberIn = (sibling) => {
      const twin = descendantAt(sibling, path);
      if (twin?.localName !== element.localName || path.length > 0 && !fillsParent(twin)) return void 0;
      const member = wordedMember(twin, sibling);
      member.shape += HAS_WORD.test(twin.textContent);
      return member;
    };
    return { item, key: `${path.length} ${element.localName}`, least: 2, memberIn };
  }
  function amongRows(element) {
    const path = [];
    for (let inner = element; path.length < MAX_CLIMB2; ) {
      const row = inner.parentElement;
      if (!row || row.children[MAX_ROW_CHILDREN2]) break;
      path.unshift(indexAmongSiblings(inner));
      const twinIn = (other) => {
        const twin = other?.localName === row.localName ? descendantAt(other, path) : void 0;
        return twin?.localName === element.localName && isIcon(twin) ? twin : void 0;
      };
      const memberIn = (other) => {
        const twin = twinIn(other);
        return twin && iconMember(twin);
      };
      if ((twinIn(row.previousElementSibling) ?? twinIn(row.nextElementSibling)) && HAS_WORD.test(row.textContent))
        return { item: row, key: `icon ${path} ${element.localName}`, least: 2, memberIn };
      inner = row;
    }
    return void 0;
  }
  function readPlacement(element) {
    const chain = wrappersOf(element);
    const isAnIcon = isIcon(element);
    let scope = element;
    for (let level = isAnIcon ? MAX_CLIMB2 + 1 : chain.length; level > 0; level--) scope = scope.parentNode ?? scope;
    return {
      chain,
      words: chain.flatMap(stateWords),
      markedParts: partsOf2(element).filter((part) => stateWords(part).length > 0),
      group: (isAnIcon ? amongRows(element) : void 0) ?? amongSiblings(chain),
      scope
    };
  }
  var placements = new SubtreeCache(({ scope }) => scope);
  var placementOf = (control) => placements.get(control, readPlacement);

  // assets/src/page/model/look.ts
  var MAX_ITEM_TEXT2 = 600;
  var CHOICE = "[aria-selected],[aria-checked],[aria-pressed],[aria-current]:not([aria-current=false])";
  var BOX = /^(div|article)$|-/;
  var ROW = /^(tr|li)$/;
  function isListed({ element, tag, structure }) {
    if (structure === "row" || structure === "listitem") return true;
    if (structure) return false;
    const name = element.classList[0];
    return [element.previousElementSibling, element.nextElementSibling].some(
      (other) => other?.localName === tag && (name && other.classList.contains(name) ? true : element.childElementCount > 1 && other.childElementCount === element.childElementCount)
    );
  }
  function wordsOfPart(part, control) {
    if (!part.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const words = stateWords(part);
    const isWhole = !HAS_WORD.test(part.textContent) || textHolders(control).every((holder) => part.contains(holder));
    return isWhole ? words : words.filter((word) => word === "unread");
  }
  var knownChildren = new SubtreeCache();
  var Looks = class {
    groups = /* @__PURE__ */ new Map();
    /** The elements whose look a control or an earlier line has told. */
    told = /* @__PURE__ */ new Set();
    backdrops = new Backdrops();
    met = /* @__PURE__ */ new Set();
    /** `wraps` says that its content is shown after it, and so has looks of its own. */
    ofControl(element, wraps) {
      const { chain, words: own, markedParts, group } = placementOf(element);
      for (const part of chain) this.told.add(part);
      let words = wraps || markedParts.length === 0 ? own : own.concat(...markedParts.map((part) => wordsOfPart(part, element)));
      if (words.length > 0) {
        if (element.matches(CHOICE)) words = words.filter((word) => word === "unread" || word === "disabled");
        if (element.ariaExpanded) words = words.filter((word) => word !== "open" && word !== "expanded");
        return words.length > 0 ? [...new Set(words)] : void 0;
      }
      const look2 = group && this.among(group);
      const colour = isBareShape(element) && shapeColour(element, this.backdrops.of(element.parentElement));
      if (colour) return [colour, ...(look2 ?? []).filter((word) => word === "dimmed" || word === "highlighted")];
      return look2?.length ? look2 : void 0;
    }
    /** The look of the rows and items that begin with a line. `node` is the line's block. */
    ofLine(node) {
      let found2;
      for (let at = node; at?.parent && !this.met.has(at); at = at.parent) {
        this.met.add(at);
        if (!found2?.length && !this.told.has(at.element)) found2 = this.ofItem(at);
      }
      return found2?.length ? found2 : void 0;
    }
    ofItem(node) {
      const { element, tag, structure } = node;
      if (structure !== "row" && structure !== "listitem" && !BOX.test(tag)) return void 0;
      const words = stateWords(element);
      const isAlone = (node.parent?.childCount ?? 0) < 3;
      if (words.length === 0 && isAlone) return void 0;
      if (!isListed(node) && !words.includes("unread")) return void 0;
      const isShown2 = (other) => other?.checkVisibility() === true;
      if (words.length > 0 && !ROW.test(tag) && !words.includes("unread") && !isShown2(element.previousElementSibling) && !isShown2(element.nextElementSibling))
        return void 0;
      const look2 = words.length > 0 ? [...new Set(words)] : this.among({ item: element, key: "line", least: 3, memberIn: (item) => wordedMember(item, item) });
      return look2?.length && element.textContent.replace(/\s+/g, " ").length <= MAX_ITEM_TEXT2 ? look2 : void 0;
    }
    /** The look of an item among its siblings. */
    among({ item, key: key2, least, memberIn }) {
      const container = item.parentElement;
      if (!container) return void 0;
      const known2 = this.groups.get(container) ?? /* @__PURE__ */ new Map();
      const name = `${item.localName} ${key2}`;
      if (!known2.has(name)) {
        const byName2 = knownChildren.get(container, () => /* @__PURE__ */ new Map());
        const children = byName2.get(name) ?? readChildren(container, item.localName, memberIn);
        byName2.set(name, children);
        this.groups.set(container, known2.set(name, compareChildren(container, children, least, this.backdrops)));
      }
      return known2.get(name)?.get(item);
    }
  };

  // assets/src/page/model/secrets.ts
  var SECRET_AUTOCOMPLETE = /password|one-time-code|cc-number|cc-csc/;
  var SECRET_NAME = /pass(word|wd|code|phrase)|card.?(number|num\b|no\b)|cc.?num|(^|[^a-z])(cvv|cvc|csc|otp|totp|2fa|mfa|pin|pwd)([^a-z]|$)|one.?time|(security|verification|auth\w*|sms|recovery|backup|two.?factor).?code|(recovery|seed).?phrase|(private|secret|api).?key|密码|验证码|卡号/i;
  var ONE_CHARACTER = 'input[maxlength="1"],input[size="1"]:not([maxlength],td *)';
  var knownSecrets = /* @__PURE__ */ new WeakSet();
  var MAX_FOLLOWED = 40;
  var followed = [];
  var boxCounts = new TaskCache((scope) => scope.querySelectorAll(ONE_CHARACTER).length);
  function isCodeBox(input2) {
    if (!input2.matches(ONE_CHARACTER)) return false;
    const count2 = boxCounts.get(input2.form ?? input2.getRootNode());
    return count2 >= 4 && count2 <= 12;
  }
  var showsDots = (field) => /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"));
  function isSecretField(element) {
    if (knownSecrets.has(element)) return true;
    if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) {
      if (isEditingHost(element) && showsDots(element)) markSecret(element);
      return knownSecrets.has(element);
    }
    if (!/^(text|textarea|password|tel|number|hidden)$/.test(element.type)) return false;
    const labels2 = [...labelsOf(element), ...referencedBy(element, "aria-labelledby")].map((label) => label.textContent);
    const secret = element.type === "password" || isCodeBox(element) || SECRET_AUTOCOMPLETE.test(element.getAttribute("autocomplete") ?? "") || SECRET_NAME.test([element.name, element.id, element.placeholder, element.ariaLabel, ...labels2].join(" ")) || showsDots(element);
    if (!secret) return false;
    markSecret(element);
    followed = [...followed.slice(-MAX_FOLLOWED), new WeakRef(element)];
    return true;
  }
  function markSecret(field) {
    knownSecrets.add(field);
  }
  var secretValues = () => followed.flatMap((field) => field.deref()?.value || []);
  function maskedValue(element, value) {
    return value && isSecretField(element) ? MASK : maskCardNumbers(value);
  }

  // assets/src/page/model/states.ts
  var MAX_VALUE = 400;
  var MAX_OPTIONS = 1e3;
  var WITHOUT_LOOK = wordSet("scrollable dialog iframe canvas video audio");
  var BUTTON_INPUTS = /^(button|submit|reset|image|checkbox|radio)$/;
  function fieldValue(element, shown = "") {
    if (element instanceof HTMLInputElement) {
      if (element.type === "file") return [...element.files ?? []].map((file) => file.name).join(", ");
      return BUTTON_INPUTS.test(element.type) ? "" : element.value;
    }
    if (element instanceof HTMLTextAreaElement) return element.value;
    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(optionLabel).join(", ");
    if (isEditingHost(element)) return editorValue(element);
    return element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? shown;
  }
  var optionLabel = (option) => squeeze(option.label);
  function checkedState(element) {
    const aria = element.getAttribute("aria-checked");
    if (element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio")) {
      if (element.indeterminate) return "mixed";
      if (!/^(true|false|mixed)$/.test(aria ?? "")) return element.checked;
    }
    return aria === null ? void 0 : aria === "mixed" ? aria : aria === "true";
  }
  function rangeOf(slider) {
    if (slider instanceof HTMLInputElement && slider.type === "range")
      return [Number(slider.min), Number(slider.max || 100)];
    const [min, max] = [Number.parseFloat(slider.ariaValueMin ?? ""), Number.parseFloat(slider.ariaValueMax ?? "")];
    return Number.isFinite(min + max) ? [min, max] : void 0;
  }
  function isDisabled(element) {
    return closest(element, ":disabled:not(fieldset),[aria-disabled=true]") !== void 0;
  }
  function fieldText(field) {
    if (field instanceof HTMLInputElement && /^(button|submit|reset)$/.test(field.type)) return field.value;
    const checked = checkedState(field);
    if (checked !== void 0) return checked === true ? "☑" : "☐";
    return maskedValue(field, fieldValue(field));
  }
  var STATE_RULES = {
    readonly: ({ isField, element }) => isField && element.matches("[readonly]:not([role=combobox])"),
    required: ({ isField, element }) => isField && element.matches(":required,[aria-required=true]"),
    // Chrome paints a saved login on load, but gives the page its value only after a click in a foreground tab.
    "autofill-withheld": ({ isField, element }) => isField && element.matches("input:autofill") && !fieldValue(element),
    checked: ({ checked, ticked, aria }) => checked === true || ticked && aria("selected") !== "true",
    mixed: ({ checked }) => checked === "mixed",
    selected: ({ aria }) => aria("selected") === "true",
    pressed: ({ aria }) => aria("pressed") === "true",
    expanded: ({ open, aria }) => open || aria("expanded") === "true",
    invalid: ({ aria, role, element }) => aria("invalid") === "true" || role !== "link" && element.matches(":user-invalid"),
    busy: ({ aria }) => aria("busy") === "true",
    collapsed: ({ open, aria, role }) => open === false || role !== "combobox" && aria("expanded") === "false",
    current: ({ aria }) => (aria("current") ?? "false") !== "false",
    disabled: ({ aria, role, element, isInMarked }) => aria("disabled") === "true" || role !== "link" && element.matches(":disabled") || isInMarked && element.closest("[aria-disabled=true]"),
    submenu: ({ aria, role }) => role.startsWith("menuitem") && /^(true|menu)$/.test(aria("haspopup") ?? "") && aria("expanded") === null,
    ascending: ({ sort }) => sort === "ascending",
    descending: ({ sort }) => sort === "descending"
  };
  var STATES = Object.keys(STATE_RULES);
  var SHARED_STATES = ["aria-sort", "aria-disabled"];
  var MARKED = SHARED_STATES.map((name) => `[${name}]`).join();
  var sharesState = (attributes) => SHARED_STATES.some((name) => attributes.hasAttribute(name));
  function statesOf({ element, role, ticked, mayBeInMarked }, isField) {
    const hasAria = element.getAttributeNames().some((name) => name.startsWith("aria-"));
    const aria = (name) => hasAria ? element.getAttribute(`aria-${name}`) : null;
    const open = element.localName === "summary" ? element.parentElement?.hasAttribute("open") : void 0;
    const isInMarked = mayBeInMarked && element.closest(MARKED) !== null;
    if (element.localName === "a" && role === "link" && !hasAria && !isInMarked && !ticked) return [];
    const sort = isInMarked && !isField ? element.closest("[aria-sort]")?.ariaSort : void 0;
    const evidence = {
      element,
      role,
      ticked,
      isField,
      aria,
      open,
      sort,
      isInMarked,
      checked: checkedState(element)
    };
    return STATES.filter((state2) => STATE_RULES[state2](evidence));
  }
  function optionsOf({ options }, labelOf8) {
    const first = Array.prototype.slice.call(options, 0, MAX_OPTIONS);
    return { labels: first.map((option) => shorten(maskCardNumbers(labelOf8(option)), 60)), count: options.length };
  }
  var RICH_PARTS = {
    headings: "h1,h2,h3,h4,h5,h6",
    links: "a[href]",
    lists: "ul,ol",
    images: "img",
    "bold parts": "strong,b:not([style])",
    "italic parts": "em,i:not([class])"
  };
  var MAX_TABLES = 3;
  function structureIn(editor) {
    const shown = (selector) => [...editor.querySelectorAll(selector)].filter((part) => part.getBoundingClientRect().width > 1);
    const parts = Object.entries(RICH_PARTS).map(([noun, selector]) => ({ noun, amount: shown(selector).length }));
    const tables = shown("table").slice(0, MAX_TABLES);
    return [
      ...parts.flatMap(({ noun, amount }) => amount > 0 ? count(amount, noun) : []),
      ...tables.map(({ rows: rows2 }) => `table of ${count(rows2.length, "rows")} x ${rows2[0]?.cells.length ?? 0}`)
    ].join(", ");
  }
  function addSwitchState(node, element) {
    const words = node.look?.filter((word) => STATE_WORD.test(word)) ?? [];
    const isOn = words.some((word) => word !== "disabled") || node.states ? void 0 : switchState(element);
    if (isOn !== void 0) node.look = [isOn ? "on" : "off", ...words];
  }
  function controlNode(control, looks = new Looks()) {
    const { id, element, role, name, shown } = control;
    const node = { ref: markOf(id), role, name: maskCardNumbers(name) };
    const isField = FIELD_ROLES.has(role);
    if (isField) {
      isSecretField(element);
      const value = role === "slider" && element.ariaValueText || fieldValue(element, shown);
      node.value = shorten(maskedValue(element, value), MAX_VALUE) || void 0;
      if (element instanceof HTMLSelectElement) {
        node.options = optionsOf(element, optionLabel);
      } else if (isEditingHost(element)) node.has = structureIn(element) || void 0;
      else if (role === "slider") node.range = rangeOf(element);
      else if (element instanceof HTMLInputElement && element.list?.options.length)
        node.options = optionsOf(element.list, ({ value: value2 }) => value2);
    } else if (shown !== name && withoutStrikes(shown) === name) {
      node.name = maskCardNumbers(shown);
    } else if (!name.includes(shown) && HAS_WORD.test(shown) && !name.includes(withoutLigatures(element, shown)))
      node.text = maskCardNumbers(shown);
    else if (role === "clickable" && !shown) {
      const picture = pictureIn(element);
      if (!name.includes(picture)) node.text = picture;
    }
    const states = statesOf(control, isField);
    if (states.length > 0) node.states = states;
    if (isField || WITHOUT_LOOK.has(role) || element.localName === "input") return node;
    const look2 = looks.ofControl(element, control.wraps)?.filter((word) => !states.includes(word));
    if (look2?.length) node.look = look2;
    if (role === "clickable" && !HAS_WORD.test(shown)) addSwitchState(node, element);
    return node;
  }

  // assets/src/page/model/layout.ts
  var MAX_JOINED_ITEMS = 48;
  var MAX_JOINED_TEXT = 200;
  var MAX_RECORD_TEXT = 600;
  var MIN_REGION_CHILDREN = 20;
  var MIN_REGION_RECORDS = 10;
  var CARD_ROLES = /^(clickable|draggable|link|button|option)$/;
  var isEditorTrim = ({ element, tag, style }) => tag === "canvas" || element.ariaHidden === "true" && style.cursor !== "text" && /^\d+$/.test(element.textContent);
  function textFor({ node, control }) {
    const alt = node.tag === "img" ? imageText(node) : iconText(node);
    if (alt) {
      const isInRow = control?.role === "clickable" && isIcon2(node.element) && control.element.textContent.trim() !== "";
      return !control || control.role === "scrollable" || isInRow ? ` ![${shortAlt(alt)}] ` : "";
    }
    if (node.tag !== "progress" && node.tag !== "meter") return "";
    const { value, max } = node.element;
    return node.element.hasAttribute("value") ? ` ${Math.round(100 * value / max)}% ` : " (loading) ";
  }
  var keepsBreaks = (text, { style }) => text.includes("\n") && style.whiteSpaceCollapse !== "collapse";
  var isSameKind = (a, b) => !a.live === !b.live && a.inDialog === b.inDialog;
  function repeats({ element, tag }) {
    const next = element.nextElementSibling;
    const classes = element.getAttribute("class");
    return next?.localName === tag && next.getAttribute("class") === classes && (classes !== null || tag === "p");
  }
  var isDataRow = ({ element, ariaRole }) => ariaRole === "row" || element.closest("table")?.rows[0]?.lastElementChild?.localName === "th";
  var isHeadingOrItem = (item) => item instanceof Block && (item.node.structure === "heading" || item.node.structure === "listitem");
  var Layout = class {
    constructor(hints, rootRole) {
      this.hints = hints;
      this.rootRole = rootRole;
    }
    hints;
    rootRole;
    items = [];
    placers = /* @__PURE__ */ new Map();
    readsDrawnText = true;
    readsMirror = true;
    enter(node, parent) {
      const { element, tag } = node;
      const outer = parent ?? this.aroundRoot(node);
      if (tag === "br") return void this.startLine(outer.block);
      if (node.hidden === "absent" || outer.inEditor && isEditorTrim(node)) return void 0;
      if (node.shadowRoot) watch([node.shadowRoot]);
      const inEditor = outer.inEditor || node.ariaRole === "code" && isDrawnEditor(element);
      const { block, control, inLabel } = outer;
      const mayBeInMarked = outer.mayBeInMarked || tag === "area" || sharesState(node.attributes);
      const scope = { node, block, control, inLabel, inEditor, mayBeInMarked, blockStart: -1, controlStart: -1 };
      const isShown2 = node.visible && !node.hidden;
      this.openBlock(scope, isShown2);
      const own = !parent && this.rootRole ? declaredRole(element) ?? this.rootRole : roleOf(node, scope, outer);
      const role = own ?? (isClickablePart(node, outer) ? "clickable" : void 0);
      if (role && (!parent || role !== "iframe" && role !== "canvas" || showsContent(element))) {
        scope.control = new Control(element, role);
        scope.control.isPart = !own;
        scope.control.mayBeInMarked = mayBeInMarked;
        scope.control.isFaded = node.hidden === "transparent" && !FIELD_ROLES.has(role);
        scope.controlStart = this.items.push(scope.control) - 1;
        scope.inLabel = false;
      } else if (tag === "label" && isShown2) this.openLabel(scope);
      if (control && isShown2 && (tag === "svg" || tag === "i")) control.ticked ||= isCheckmark(element);
      const text = isShown2 && textFor(scope);
      if (text) this.items.push(text);
      return scope;
    }
    /** An editor's content is its value. */
    descends({ node, control, controlStart }) {
      return !(controlStart >= 0 && control && FIELD_ROLES.has(control.role) && isEditingHost(node.element));
    }
    text(text, node, { inLabel, block, control }) {
      if (inLabel || node.hidden === "clipped" || !node.visible) return;
      if (text.trim() === "") {
        if (node.display === "inline" && keepsBreaks(text, node)) this.startLine(block);
        else if (text && !(this.items.at(-1) instanceof Block)) this.items.push(" ");
        return;
      }
      if (!isReadable(node) && !control?.isFaded) return;
      if (!keepsBreaks(text, node)) return void (isStruck(node) ? pushStruck(this.items, text) : this.items.push(text));
      for (const [index, line] of text.split("\n").entries()) {
        if (index > 0) this.startLine(block);
        if (line) this.items.push(line);
      }
    }
    leave(scope, parent) {
      if (scope.controlStart >= 0) closeControl(this.items, scope.controlStart, !parent && !!this.rootRole, scope.block);
      if (scope.blockStart >= 0) {
        if (this.items.length > scope.blockStart + 1) this.closeBlock(scope);
        if (parent) this.startLine(parent.block);
      } else if (scope.node.display.startsWith("inline-")) this.items.push(" ");
      if (scope.node.structure === "cell" && scope.node.attributes.hasAttribute("aria-sort"))
        this.addSortOrder(scope.node.element);
      const hint = this.hints.get(scope.node.element);
      if (hint && parent && !scope.node.hidden)
        this.items.push(new Aside(hint), scope.blockStart >= 0 ? parent.block : " ");
    }
    /** A header with a control has the order among that control's states. */
    addSortOrder(cell) {
      const order = cell.ariaSort;
      if (order !== "ascending" && order !== "descending") return;
      const control = this.items.findLast((item) => item instanceof Control);
      if (!control || !cell.contains(control.element)) this.items.push(` (${order})`);
    }
    aroundRoot(node) {
      const block = new Block(node, {});
      this.startLine(block);
      return { block, inLabel: false, inEditor: false, mayBeInMarked: node.element !== document.documentElement };
    }
    /** Returns where the mark stands. A mark with nothing after it is replaced. */
    startLine(block) {
      if (this.items.at(-1) instanceof Block) this.items.pop();
      return this.items.push(block) - 1;
    }
    openBlock(scope, isShown2) {
      const { node, block: outer } = scope;
      const { element, structure } = node;
      if (structure === "cell") {
        if (node.parent?.tag === "tr" || node.ariaRole) this.openCell(node);
        else this.items.push(outer);
        return;
      }
      const live = liveRole(element, node.tag, node.attributes);
      if (!node.block && !live && structure !== "dialog" && structure !== "row") {
        if (node.display.startsWith("inline-")) this.items.push(" ");
        return;
      }
      const context = { ...outer.context };
      if (live) context.live = live;
      if (structure === "dialog") context.inDialog = true;
      if (structure === "navigation") context.inNavigation = true;
      scope.block = new Block(node, context);
      scope.blockStart = this.startLine(scope.block);
      if (structure !== "dialog" || !isShown2 || scope.control) return;
      this.items.push(new Control(element, "dialog", ariaName(element), true), scope.block);
    }
    openCell({ element, parent: row }) {
      const placer = this.placers.get(row?.parent) ?? new CellPlacer();
      this.placers.set(row?.parent, placer);
      const { beside: beside2, above } = placer.place(row, element);
      for (let at = 0; at < beside2; at++) this.items.push(CELL);
      for (let at = 0; at < above; at++) this.items.push(CELL, SPANNED);
      this.items.push(CELL);
    }
    openLabel(scope) {
      const field = scope.node.element.control;
      const role = field && declaredRole(field);
      if (!role) return;
      if (!isRendered(field)) {
        if (!/^(checkbox|radio|switch|file)$/.test(role)) return;
        this.items.push(new Control(field, role, nameOf(field, role, "")));
      }
      const isNamedOtherwise = field.matches("[aria-label],[aria-labelledby],[aria-hidden=true]");
      const isCutShort = scope.node.element.textContent.length > MAX_NAME && nameOf(field, role, "").endsWith("…");
      scope.inLabel = role !== "button" && labelsOf(field)[0] === scope.node.element && !isNamedOtherwise && !isCutShort;
    }
    closeBlock({ node, block, blockStart: start, controlStart }) {
      const { items } = this;
      const { tag, structure, childCount } = node;
      const control = items[controlStart];
      const isCard2 = control instanceof Control && control.wraps && CARD_ROLES.test(control.role);
      const isFlexRow = node.display === "flex" && childCount > 1 && node.style.flexDirection === "row";
      if (structure === "heading") {
        this.join(start, block);
        block.headingLevel = headingLevel(node.element);
      } else if (structure === "row") {
        const fits = (joinable) => this.fitsOneLine(start, block, MAX_ROW_TEXT, joinable);
        block.hasCells = items.includes(CELL, start) && !isLayoutRow(node.element) && (fits() || isDataRow(node) && fits(items.slice(start, start + MAX_RECORD_ITEMS).filter(isHeadingOrItem)));
        if (block.hasCells) this.join(start, block);
      } else if (tag !== "pre" && !(isCard2 && this.joinRecord(start, block, true))) {
        const isShort = (structure === "listitem" || isFlexRow) && items.length - start <= MAX_JOINED_ITEMS;
        if (isShort && this.fitsOneLine(start, block, MAX_JOINED_TEXT)) this.join(start, block);
        else if (childCount > 1) this.joinRecord(start, block, false);
      }
      const isCode = tag === "pre" && node.element.textContent.trim().includes("\n");
      block.final = isCode || structure === "heading" || structure === "row" || structure === "listitem";
      if (childCount >= MIN_REGION_RECORDS || structure === "navigation") this.markRegion(start, node);
    }
    markRegion(start, node) {
      const { element, tag, structure, childCount } = node;
      if (/^(body|tr|p)$/.test(tag) || structure === "row") return;
      const middle = element.children[childCount >> 1];
      const hasRecords = childCount >= MIN_REGION_RECORDS && !!middle && middle.localName !== "p" && lookAlikes(middle).length > 2;
      if (structure !== "navigation" && childCount < MIN_REGION_CHILDREN && !hasRecords) return;
      for (const item of this.items.slice(start)) {
        if (!(item instanceof Block) || item.region) continue;
        item.region = node;
        let child = hasRecords && item.node !== node ? item.node : void 0;
        while (child && child.parent !== node) child = child.parent;
        item.record = child;
      }
    }
    /** Makes one line of a card that is a control, or of a box among look-alikes that holds no list of its own. */
    joinRecord(start, block, isCard2) {
      if (this.items.length - start > MAX_RECORD_ITEMS) return false;
      const lines = this.items.slice(start, -1).filter((item) => item instanceof Block);
      if (lines.length < 2) return false;
      const headings = lines.filter(({ headingLevel: headingLevel2 }) => headingLevel2);
      if (!isCard2) {
        const isSection = headings.length > 1 || headings[0] && headings[0].headingLevel < 3;
        if (isSection || lookAlikes(block.node.element).length < 2) return false;
        if (lines.some(({ node }) => node !== block.node && repeats(node))) return false;
      }
      if (!this.fitsOneLine(start, block, MAX_RECORD_TEXT, headings)) return false;
      if (!isCard2 && lines[0] === headings[0]) block.headingLevel = headings[0]?.headingLevel;
      this.join(start, block, DOT);
      return true;
    }
    fitsOneLine(start, { node, context }, maxText, joinable) {
      let length = 0;
      let inLiveCell = false;
      for (let at = start; at < this.items.length && length <= maxText; at++) {
        const found2 = this.items[at];
        const item = found2 instanceof Aside ? found2.words : found2;
        if (typeof item === "string") {
          if (inLiveCell && item.trim()) return false;
          length += item.length < 24 ? item.trim().length : squeeze(item).length;
        } else if (item instanceof Control) length += item.role === "iframe" ? Infinity : item.name.length;
        else if (item instanceof Block) {
          if (item.final && !joinable?.includes(item)) return false;
          inLiveCell = !isSameKind(item.context, context);
          if (inLiveCell && (node.structure !== "row" || item.context.inDialog !== context.inDialog)) return false;
        }
      }
      return length <= maxText;
    }
    /** Makes one line of a block. A nested block's mark may have replaced its own at `start`. */
    join(start, block, joint = SPACE) {
      for (let at = start + 1; at < this.items.length; at++) if (this.items[at] instanceof Block) this.items[at] = joint;
      this.items[start] = block;
      block.isJoined = true;
    }
  };
  function* layOutPage(mirror, rootRole) {
    const root2 = mirror.element;
    const layout = new Layout(rootRole ? /* @__PURE__ */ new Map() : hoverHints(root2), rootRole);
    const complete = yield* walk(mirror, layout, root2 !== document.documentElement);
    return { items: layout.items, controls: layout.items.filter((item) => item instanceof Control), complete };
  }

  // assets/src/page/model/lines.ts
  var MAX_LINE = 1500;
  var CONTROL_LENGTH = 20;
  var MAX_LINKS_PER_LINE = 10;
  var MAX_PLACED_LINE = 300;
  var MAX_DEPTH2 = 12;
  var MAX_MARKS_IN_VIEW = 30;
  var ITEMS_PER_STEP = 256;
  var withoutOwner = ({ owner: _, ...line }) => line;
  function regionOf({ element, structure }) {
    const control = new Control(element, "group");
    if (!knownId(element)) register([control]);
    const role = structure === "table" || structure === "rowgroup" ? "table" : structure === "list" ? "list" : "group";
    return { ref: markOf(knownId(element) ?? control.id), role };
  }
  var levelOf = ({ ariaLevel }) => Number(ariaLevel) >= 1 ? Math.min(Math.floor(Number(ariaLevel)) - 1, MAX_DEPTH2) : void 0;
  function treeDepth(item) {
    const roles = [...lineage(parentOf(item))].map(({ role }) => role);
    const inTree = roles.includes("tree") ? roles.slice(0, roles.indexOf("tree")) : roles;
    const depths = ["group", "treeitem"].map((role) => inTree.filter((other) => other === role).length);
    return levelOf(item) ?? Math.min(Math.max(...depths), MAX_DEPTH2);
  }
  function listDepth(item) {
    let depth = 0;
    for (let outer = item.parent; outer; outer = outer.parent) if (outer.structure === "listitem") depth++;
    return Math.min(depth, MAX_DEPTH2);
  }
  function withoutLabelCell(line, row) {
    const [label, field, other] = line.cells ?? [];
    const isFormRow = label?.length === 0 && field && !other && row.firstElementChild?.querySelector("label")?.control;
    return isFormRow ? { ...line, nodes: [...line.nodes, ...field], cells: void 0 } : line;
  }
  function inlineBox(node) {
    const isInline = node instanceof Element ? styleOf(node).display.startsWith("inline") : node.nodeValue?.trim();
    const box = isInline ? boxAround(node) : void 0;
    return box?.height ? box : void 0;
  }
  function endsOf(things, boxFor) {
    return [things.find(boxFor), things.findLast(boxFor)].flatMap((thing) => thing && boxFor(thing) || []);
  }
  var LineBuilder = class {
    constructor(block) {
      this.block = block;
    }
    block;
    lines = [];
    focused = focusedElement();
    viewportHeight = innerHeight;
    regions = /* @__PURE__ */ new Map();
    looks = new Looks();
    bulleted = /* @__PURE__ */ new Set();
    inlineEnds = /* @__PURE__ */ new Map();
    line = { nodes: [] };
    /** The elements of its controls. */
    controls = [];
    length = 0;
    /** The text since the last control, cell or line. */
    text = "";
    needsDot = false;
    /** The record that the last line is in. */
    record;
    /** How many list items of a single link the last line is made of. */
    links = 0;
    /** How many of a chart's marks the last lines are. */
    marks = 0;
    get nodes() {
      return this.line.cells?.at(-1) ?? this.line.nodes;
    }
    add(item) {
      if (typeof item === "string") this.addWords(item);
      else if (item instanceof Aside) this.addWords(item.words);
      else if (item instanceof Control) this.addControl(item);
      else if (item instanceof Block) {
        this.endLine();
        this.block = item;
      } else if (item === SPACE || item === DOT) {
        this.needsDot ||= item === DOT && this.text.trim().length > 2 && !/[·:]\s*$/.test(this.text);
        this.text += " ";
      } else if (item === SPANNED) this.text += this.block.hasCells ? "^" : "";
      else if (this.block.hasCells) {
        this.addText(false);
        this.line.cells ??= [];
        this.line.cells.push([]);
      } else if (this.block.node.structure === "row") {
        this.endLine();
      } else this.text += " ";
    }
    endLine() {
      this.addText(false);
      this.pushLine();
    }
    addWords(words) {
      if (this.needsDot && words.trim()) {
        if (!words.trimStart().startsWith("·")) this.text += "· ";
        this.needsDot = false;
      }
      this.text += words;
    }
    addControl(control) {
      if (control.isSilent) return;
      if (control.role === "treeitem") this.line.depth ??= treeDepth(control.element);
      if (this.length > MAX_LINE && !this.block.hasCells) this.endLine();
      this.addText(true);
      const node = controlNode(control, this.looks);
      this.nodes.push(node);
      this.controls.push(control.element);
      this.length += CONTROL_LENGTH + node.name.length + (node.value?.length ?? 0);
      if (control.element === this.focused) this.line.focused = true;
      if (control.wraps) this.text = " ";
      if (control.role !== "iframe") return;
      this.line.frame = control.id;
      this.pushLine();
    }
    addText(beforeControl) {
      const raw = withoutInvisibles(this.text);
      this.text = "";
      this.needsDot = false;
      let words = raw && maskCardNumbers(squeeze(raw));
      if (!words) return;
      if (this.nodes.length > 0 && raw.trimStart() !== raw) words = ` ${words}`;
      for (; words.length > MAX_LINE; this.pushLine()) {
        const space = words.lastIndexOf(" ", MAX_LINE);
        const cut = space > MAX_LINE / 2 ? space : shorten(words, MAX_LINE).length - 1;
        this.nodes.push(words.slice(0, cut));
        words = words.slice(cut).trimStart();
      }
      this.nodes.push(beforeControl && raw.trimEnd() !== raw ? `${words} ` : words);
      this.length += words.length;
    }
    /** A block that is higher than the screen does not tell where a line is. Its controls or its own words do. */
    isInViewport({ node, isJoined }, controls, length) {
      const isOnScreen = (boxes) => boxes.some(({ bottom }) => bottom > 0) && boxes.some(({ top: top2 }) => top2 < this.viewportHeight);
      const box = boxOf(node);
      if (!isOnScreen([box])) return false;
      if (box.height <= this.viewportHeight || isJoined || node.isInPicture) return true;
      const { element } = node;
      let ends = endsOf(controls, inlineBox);
      if (ends.length === 0 || length > MAX_PLACED_LINE) {
        ends = this.inlineEnds.get(element) ?? endsOf([...element.childNodes], inlineBox);
        this.inlineEnds.set(element, ends);
      }
      return ends.length === 0 || isOnScreen(ends);
    }
    pushLine() {
      const { block, length, controls } = this;
      const { nodes, cells, focused, frame, depth: ownDepth } = withoutLabelCell(this.line, block.node.element);
      if (nodes.length === 0 && !cells) return;
      this.line = { nodes: [] };
      this.controls = [];
      this.length = 0;
      const [first] = nodes;
      if (first ? !cells && nodes.length === 1 && first === "|" : length === 0) return;
      if (block.region && !this.regions.has(block.region)) this.regions.set(block.region, regionOf(block.region));
      const region = block.region && this.regions.get(block.region);
      const owner = block.node.element;
      const last2 = this.lines.at(-1);
      const isItem = block.node.structure === "listitem";
      const isLink = isItem && !focused && nodes.every((node) => typeof node !== "string" && node.role === "link");
      const hasRoom = this.links > 0 && this.links < MAX_LINKS_PER_LINE && region?.role !== "list";
      if (isLink && hasRoom && last2?.owner.parentNode === owner.parentNode) {
        last2.nodes.push(...nodes);
        this.links++;
        return;
      }
      this.links = isLink ? 1 : 0;
      this.marks = region && block.node.words ? this.marks + 1 : 0;
      const inViewport = this.marks <= MAX_MARKS_IN_VIEW && this.isInViewport(block, controls, length) || void 0;
      const bullet = isItem && typeof first === "string" && !this.bulleted.has(block) || void 0;
      if (bullet) this.bulleted.add(block);
      const { headingLevel: headingLevel2, context, record: record3 } = block;
      const depth = (ownDepth ?? (cells ? levelOf(owner) : isItem ? listDepth(block.node) : 0)) || void 0;
      const startsRecord = record3 && record3 !== this.record || void 0;
      this.record = record3;
      this.lines.push({
        nodes,
        cells,
        look: this.looks.ofLine(block.node),
        headingLevel: headingLevel2,
        bullet,
        depth,
        startsRecord,
        inViewport,
        focused,
        region,
        frame,
        owner,
        ...context
      });
    }
  };
  function* linesOf(items) {
    const builder = new LineBuilder(items[0]);
    for (let at = 0; at < items.length; at++) {
      builder.add(items[at]);
      if (at % ITEMS_PER_STEP === 0) yield;
    }
    builder.endLine();
    return builder.lines;
  }

  // assets/src/page/model/snapshot.ts
  var latest;
  function* read(part) {
    const root2 = part ?? document.documentElement;
    if (!root2) return { lines: [], controls: [], complete: true, at: -1 };
    watch([]);
    const at = changeCount();
    const { items, controls, complete } = yield* layOutPage(part ? new Mirror(part) : pageMirror(root2));
    (part ? register : registerWholePage)(controls);
    const lines = yield* linesOf(items);
    if (part) return { lines, controls, complete, at };
    latest = { lines: withUnchanged(latest?.lines ?? [], lines), controls, complete, at };
    return latest;
  }
  var readSnapshot = () => inSlices(read);
  var takeSnapshot = () => atOnce(read());
  var current = () => latest?.at === changeCount() ? latest : void 0;
  var recentSnapshot = () => current() ?? takeSnapshot();
  var readRecentSnapshot = async () => current() ?? readSnapshot();
  function forgetSnapshot() {
    latest = void 0;
  }
  async function snapshotOf(root2) {
    await readRecentSnapshot();
    return inSlices(() => read(root2));
  }
  var controlsIn = (root2, role) => atOnce(layOutPage(new Mirror(root2), role)).controls;

  // assets/src/page/locate/elements.ts
  var MAX_TEXT_NAME = 80;
  function plainControl(element, asGroup) {
    const control = new Control(element, "group");
    if (element.matches("dialog,[role=dialog],[role=alertdialog]")) {
      control.role = "dialog";
      control.name = ariaName(element);
    } else if (element instanceof HTMLOptionElement) {
      control.role = "option";
      control.name = optionLabel(element);
    } else if (element.matches("img,svg")) {
      control.role = "img";
      control.name = ariaName(element) || squeeze(element.getAttribute("alt") ?? "");
    } else if (!asGroup) {
      const text = element.getElementsByTagName("*").length < 30 ? textOf(element) : "";
      if (text && text.length <= MAX_TEXT_NAME) Object.assign(control, { role: "text", name: text });
    }
    return control;
  }
  function controlOf(element, role = currentEntry(element)?.locator.role) {
    const declared = declaredRole(element);
    const certain = declared ?? (role && INFERRED_ROLES.has(role) ? role : void 0);
    const walked = certain && controlsIn(element, certain).find((control) => control.element === element);
    if (walked) return walked;
    if (!declared) return plainControl(element, role === "group");
    const hidden = new Control(element, declared);
    hidden.name = currentEntry(element)?.locator.name ?? (ariaName(element) || shorten(squeeze(element.textContent), 40));
    return hidden;
  }
  function registered(element) {
    const listed2 = knownId(element) ? void 0 : recentSnapshot().controls.find((control2) => control2.element === element);
    const control = listed2 ?? controlOf(element);
    register([control]);
    return control;
  }
  var idOf = (element) => registered(element).id;
  var labelOf2 = (id, role, name) => formatControl({ ref: markOf(id), role, name: maskCardNumbers(shorten(name, 80)) });
  function describe(element, withStates = false) {
    const control = registered(element);
    const { id, role, name } = control;
    if (name || role !== "group" && role !== "dialog")
      return withStates ? formatControl(controlNode(control)) : labelOf2(id, role, name);
    const hint = shorten(textOf(element), 60) || `<${element.localName}${element.id ? ` id=${element.id}` : ""}>`;
    return labelOf2(id, role, hint);
  }
  function rowLabel(row, name) {
    if (!row) return "";
    const showsNoText = (inner) => inner.textContent.trim() === "" || !isSeen(inner);
    const shown = rowTexts(row, showsNoText).join(" ");
    return shown && shown !== name ? shown : rowTexts(row).join(" ");
  }
  function nameOf2(element) {
    const { role, name } = controlOf(element);
    const row = rowLabel(new Rows().of(element), name);
    const words = name || (role === "group" && element !== document.body ? textOf(element) : "");
    return {
      role,
      name: shorten(words, MAX_TEXT_NAME),
      row: row && row !== words ? shorten(row, MAX_TEXT_NAME) : void 0
    };
  }
  function inRow({ locator: { name, row } }, text = row.join(" ")) {
    return text === "" || text === name ? "" : ` in the row ${quote(maskCardNumbers(shorten(text, 60)))}`;
  }
  function describeInRow(element) {
    const entry2 = entryOf(idOf(element));
    return describe(element) + inRow(entry2, rowLabel(entry2.rowElement && new Rows().of(element), entry2.locator.name));
  }
  var describeEntry = (entry2) => labelOf2(entry2.id, entry2.locator.role, entry2.locator.name) + inRow(entry2);
  var Missing = class extends Failure {
  };
  function lastElementOf(id) {
    if (!entryOf(id)?.element.deref()?.isConnected) recentSnapshot();
    const element = entryOf(id)?.element.deref();
    return element?.isConnected ? element : void 0;
  }
  function elementOf(id) {
    const element = lastElementOf(id);
    const entry2 = entryOf(id);
    if (!entry2) throw new Failure(`${markOf(id)} is no longer on the page; take a new snapshot`);
    const { role, name } = entry2.locator;
    if (!element) {
      const alike = recentSnapshot().controls.filter((control) => control.role === role && control.name === name);
      const now2 = alike.slice(0, 5).map((control) => describeInRow(control.element));
      const next = now2.length > 0 ? `there now: ${now2.join(", ")}` : "take a new snapshot";
      throw new Missing(`${describeEntry(entry2)} is no longer on the page; ${next}`);
    }
    if (isRendered(element)) register([controlOf(element, role)]);
    if (!entry2.stale) return element;
    const now = describe(element) + inRow(entryOf(idOf(element)));
    throw new Failure(`${describeEntry(entry2)} has changed and is now ${now}; use that ref if you mean it`);
  }

  // assets/src/shared/choices.ts
  var SEPARATOR = /(?<=\S)(?:\s*[/›»→]\s*|\s+>\s+)(?=\S)/g;
  var ORNAMENT2 = /^[▸▹▶►▾▿▼⌄›»✓✔]\s*(?=\S)|(?<=\S)\s*[▸▹▶►▾▿▼▴▲⌄›»>✓✔]$/g;
  var sameLabel = (a, b) => foldCase(a) === foldCase(b);
  var withoutOrnaments = (label) => label.replace(ORNAMENT2, "");
  var keyOf = (label) => foldCase(withoutOrnaments(maskCardNumbers(label))).replace(SEPARATOR, "/");
  var alikeLabel = (a, b) => keyOf(a) === keyOf(b);
  var pathText = (path) => path.join(" / ");
  function splitsOf(value) {
    return [...value.matchAll(SEPARATOR)].map(({ index, 0: separator }) => [value.slice(0, index), value.slice(index + separator.length)]).reverse();
  }
  var standsFor = (text, path) => path.some((_, at) => alikeLabel(text, pathText(path.slice(at))));
  var quoteLabel = (label, max = 120) => quote(shorten(maskCardNumbers(label), max));
  function noSuchOption(label, wanted, options) {
    const near = nearest(wanted, options, 8).map((option) => quoteLabel(option, 60));
    return new Failure(
      `${label} has no option ${quoteLabel(wanted)}; ${near.length > 0 ? `nearest: ${near.join(", ")}` : "it shows none"}`
    );
  }
  function echoesTyped(text, typed2) {
    const stem = /[\p{L}\p{N}]{1,3}/u.exec(typed2)?.[0];
    return !!stem && [stem, encodeURIComponent(stem)].some((form) => text.toLowerCase().includes(form.toLowerCase()));
  }

  // assets/src/shared/field-values.ts
  var ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
  var MASK_BLANKS = "__";
  var isNumber = (text) => text.trim() !== "" && Number.isFinite(Number(text));
  function labelArray(value) {
    try {
      const parsed2 = JSON.parse(value);
      return Array.isArray(parsed2) ? parsed2.map((label) => squeeze(String(label))) : void 0;
    } catch {
      return void 0;
    }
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

  // assets/src/page/dom/boxes.ts
  function boxedNodes(node) {
    if (!(node instanceof Element && hasNoBox(node))) return [node];
    const parts = renderedChildren(node).filter(
      (part) => part instanceof Element || part instanceof Text && part.data.trim()
    );
    const seen2 = parts.filter((part) => !(part instanceof Element) || isSeen(part));
    return (seen2.length > 0 ? seen2 : parts).flatMap(boxedNodes);
  }
  function boxesOf(node) {
    if (node instanceof Element && hasNoBox(node)) return boxedNodes(node).flatMap(boxesOf);
    const own = node instanceof Element ? [...node.getClientRects()].filter(areaOf) : [];
    if (own.length > 0 && styleOf(node).display !== "inline") return own;
    const range = new Range();
    range.selectNodeContents(node);
    return [...own, ...[...range.getClientRects()].filter(areaOf)];
  }
  function union(one, other) {
    const [left, top2] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
    return new DOMRect(left, top2, Math.max(one.right, other.right) - left, Math.max(one.bottom, other.bottom) - top2);
  }
  function drawnBox(element) {
    const content2 = hasNoBox(element) ? boxesOf(element) : [];
    if (content2.length > 0) return content2.reduce(union);
    const image = imageOf(element);
    const box = (image ?? element).getBoundingClientRect();
    const bounds = image && boundsOfShape(element.getAttribute("shape") ?? "", element.getAttribute("coords") ?? "");
    if (!bounds) return box;
    const scale = box.width / image.offsetWidth;
    return new DOMRect(box.x + bounds.x * scale, box.y + bounds.y * scale, bounds.width * scale, bounds.height * scale);
  }

  // assets/src/page/actions/sample-points.ts
  var POINTS_A_SIDE = 8;
  var viewportPoints = () => Array.from({ length: POINTS_A_SIDE ** 2 }, (_, at) => ({
    x: innerWidth * (at % POINTS_A_SIDE + 0.5) / POINTS_A_SIDE,
    y: innerHeight * (Math.floor(at / POINTS_A_SIDE) + 0.5) / POINTS_A_SIDE
  }));

  // assets/src/page/actions/canvas.ts
  var MAX_LAYER_CLIMB = 5;
  var MAX_WIDGET_SIZE = 2;
  var MIN_LARGE_SIDE = 200;
  function isOnTop(canvas2) {
    const { pointerEvents, position, zIndex } = styleOf(canvas2);
    return pointerEvents === "none" && position === "absolute" && Number(zIndex) > 0;
  }
  function isSeeThrough(layer, isUnder) {
    const { backgroundColor, backgroundImage, backdropFilter, position } = styleOf(layer);
    const hasWords = [...layer.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isClear = /^rgba\(.*, 0\)$/.test(backgroundColor) && backgroundImage === "none" && backdropFilter === "none";
    return (isClear || isUnder) && position !== "fixed" && !hasWords && !layer.matches("img,dialog,[role=dialog],[aria-busy=true]");
  }
  function isLayerOver(hit, canvas2) {
    if (canvas2.localName !== "canvas" || (declaredRole(hit) ?? "canvas") !== "canvas") return false;
    const widget = [...lineage(canvas2)].slice(1, 1 + MAX_LAYER_CLIMB).find((outer) => contains(outer, hit));
    if (!widget || widget === hit) return false;
    const layers = [...lineage(hit)].filter((layer) => !contains(layer, canvas2));
    const isSnug = areaOf(boxAround(layers.at(-1) ?? hit)) <= MAX_WIDGET_SIZE * areaOf(boxAround(canvas2));
    const isUnder = isOnTop(canvas2) && hit.textContent.trim() === "";
    return isSnug && layers.every((layer) => isSeeThrough(layer, isUnder && styleOf(layer).zIndex === "auto"));
  }
  function drawnArea(canvases) {
    const window2 = innerWidth * innerHeight;
    const large = canvases.filter(({ clientWidth, clientHeight }) => {
      return Math.min(clientWidth, clientHeight) >= MIN_LARGE_SIDE;
    });
    if (large.length === 0) return { canvas: 0, window: window2 };
    const points = viewportPoints();
    const drawn = points.filter(({ x, y }) => {
      const hit = elementAt(x, y);
      return large.some((canvas2) => {
        const { left, top: top2, right, bottom } = canvas2.getBoundingClientRect();
        return hit && x >= left && x < right && y >= top2 && y < bottom && (hit === canvas2 || isLayerOver(hit, canvas2));
      });
    });
    return { canvas: drawn.length / points.length * window2, window: window2 };
  }

  // assets/src/page/actions/hit.ts
  var PROBES = [
    0.5,
    0.5,
    0.25,
    0.5,
    0.75,
    0.5,
    0.5,
    0.2,
    0.5,
    0.8,
    0.08,
    0.5,
    0.92,
    0.5,
    0.1,
    0.1,
    0.9,
    0.1,
    0.1,
    0.9,
    0.9,
    0.9
  ];
  var MAX_RECTS = 6;
  var AREA_GRID = 15;
  var MAX_TOGGLE_HEIGHT = 64;
  function isStandIn(element) {
    if (!element.matches("input,textarea,select,[role=textbox]")) return false;
    const { width, height } = element.getBoundingClientRect();
    const outer = element.parentElement?.getBoundingClientRect();
    const parked = !!outer && (outer.width <= 4 || outer.height <= 1) && element.matches("textarea,[type=checkbox],[type=radio],[type=range]");
    const drawnElsewhere = !!element.editContext && element.childElementCount === 0 && !element.textContent;
    return width <= 4 || height <= 4 || parked || drawnElsewhere || getComputedStyle(element).opacity === "0";
  }
  function widgetOf(field) {
    const own = field.getBoundingClientRect();
    const widget = [...lineage(field)].slice(1, 6).find((element) => {
      const { width, height } = element.getBoundingClientRect();
      return width >= Math.max(own.width, 10) && height >= Math.max(own.height, 10);
    });
    return widget === document.body || widget === document.documentElement ? void 0 : widget;
  }
  function decorates(hit, field) {
    if (!FIELD_ROLES.has(declaredRole(field) ?? "") || declaredRole(hit)) return false;
    const shared = [...lineage(field)].slice(1, 5).find((ancestor) => contains(ancestor, hit));
    if (!shared || shared === document.body || shared === document.documentElement) return false;
    const floats = closest(hit, (element) => element === shared || getComputedStyle(element).position === "fixed");
    const snug = shared.getBoundingClientRect().height <= 2.5 * Math.max(field.getBoundingClientRect().height, 20);
    return floats === shared && (snug || isStandIn(field));
  }
  function drawsToggle(hit, input2) {
    if (!input2.matches("input[type=checkbox],input[type=radio]") || !isStandIn(input2)) return false;
    const widget = widgetOf(input2);
    if (!widget || !contains(widget, hit) || labelsOf(input2).some(isRendered)) return false;
    const isAlone = ![...widget.querySelectorAll("*")].some((other) => other !== input2 && declaredRole(other));
    return isAlone && widget.getBoundingClientRect().height <= MAX_TOGGLE_HEIGHT;
  }
  function reaches(hit, target2) {
    if (!hit) return false;
    if (contains(target2, hit)) return true;
    const label = closest(hit, "label,a[href],button");
    return labelsOf(target2).some((own) => own === label) || decorates(hit, target2) || drawsToggle(hit, target2) || isLayerOver(hit, target2);
  }
  function hitsInnerControl(hit, target2) {
    const inner = closest(hit, (element) => element === target2 || declaredRole(element) !== void 0);
    return inner !== void 0 && inner !== target2 && contains(target2, inner);
  }
  function* pointsIn(element) {
    if (element instanceof SVGGeometryElement && getComputedStyle(element).fill === "none") {
      const onStroke = element.getPointAtLength(element.getTotalLength() / 2).matrixTransform(element.getScreenCTM() ?? void 0);
      yield { x: onStroke.x, y: onStroke.y };
    }
    for (const box of boxesOf(element).slice(0, MAX_RECTS)) {
      const left = Math.max(box.left, 0);
      const top2 = Math.max(box.top, 0);
      const width = Math.min(box.right, innerWidth) - left;
      const height = Math.min(box.bottom, innerHeight) - top2;
      for (let at = 0; at < PROBES.length && width > 0 && height > 0; at += 2) {
        yield { x: left + width * (PROBES[at] ?? 0), y: top2 + height * (PROBES[at + 1] ?? 0) };
      }
    }
  }
  function pointsInArea(area2) {
    const { x, y, width, height } = drawnBox(area2);
    const steps = Array.from({ length: AREA_GRID }, (_, at) => (at + 0.5) / AREA_GRID - 0.5);
    return steps.flatMap((across) => steps.map((down) => ({ across, down }))).sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down)).map(({ across, down }) => ({ x: x + width * (0.5 + across), y: y + height * (0.5 + down) }));
  }
  function probe(surface, target2) {
    let onInnerControl;
    let miss;
    for (const point of target2 instanceof HTMLAreaElement ? pointsInArea(target2) : pointsIn(surface)) {
      const hit = elementAt(point.x, point.y);
      if (hit && reaches(hit, target2)) {
        if (!hitsInnerControl(hit, target2)) return { point };
        onInnerControl ??= point;
      } else if (hit) miss ??= { blocker: hit, blocked: point };
    }
    return onInnerControl ? { point: onInnerControl } : miss ?? {};
  }
  function nameBlocker(hit, target2) {
    const layers = [...lineage(hit)].filter((element) => !contains(element, target2));
    const openDialog = [
      ...document.querySelectorAll("dialog:modal,[aria-modal=true],[role=dialog],[role=alertdialog]")
    ].findLast((dialog2) => dialog2.checkVisibility({ visibilityProperty: true }) && !contains(dialog2, target2));
    const floating = layers.findLast((element) => /fixed|sticky|absolute/.test(getComputedStyle(element).position));
    const isBackdrop = !floating?.textContent.trim() || !!openDialog && floating.contains(openDialog);
    const dialog = layers.find((element) => element.matches("dialog,[role=dialog],[role=alertdialog]"));
    return describe(dialog ?? (isBackdrop ? openDialog : void 0) ?? floating ?? layers.find(knownId) ?? hit);
  }

  // assets/src/page/actions/guard.ts
  var PRESS_EVENTS = [...PROOF.press, "auxclick", "dblclick", "contextmenu"];
  var WATCHED_EVENTS = /* @__PURE__ */ new Set([...PRESS_EVENTS, ...Object.values(PROOF).flat(), "invalid"]);
  var COUNTED_EVENTS = ["pointerdown", "pointerup", "keydown"];
  var PICKING = ":is(select:open,input:open)";
  var armed;
  var lastTarget;
  var countedInput = () => COUNTED_EVENTS.map((type) => performance.eventCounts.get(type) ?? 0);
  function reportArrival(type) {
    globalThis[ARRIVAL_BINDING]?.(type);
  }
  var isFirstProof = (type, seen2) => Object.values(PROOF).some((types) => types.includes(type) && !types.some((other) => seen2.has(other)));
  function arm(id, point) {
    armed?.stop.abort();
    const target2 = id === void 0 ? void 0 : lastElementOf(id);
    if (target2) lastTarget = new WeakRef(target2);
    const stop = new AbortController();
    const seen2 = /* @__PURE__ */ new Set();
    const invalid = /* @__PURE__ */ new Set();
    const countedBefore = countedInput();
    const focused = focusedElement();
    const picker = focused?.matches(PICKING) ? focused : document.querySelector(PICKING);
    let isUsers = false;
    let judged = false;
    let blocker;
    let slipped = false;
    const isPlugin = target2 instanceof HTMLEmbedElement;
    let gotClick = isPlugin;
    let tookRelease = false;
    let pressedAt;
    const onPress2 = (event) => {
      const { clientX, clientY, type } = event;
      if (type === "pointerdown") isUsers = event.tangentialPressure === 0;
      if (!target2 || !point || isUsers) return;
      const hit = !judged || type === "pointerup" ? elementAt(clientX, clientY) : null;
      if (!judged && !reaches(hit, target2)) blocker = hit ?? document.documentElement;
      if (!judged) pressedAt = drawnBox(target2);
      judged = true;
      if (type === "pointerup" && !seen2.has(type) && !blocker && pressedAt && !reaches(hit, target2)) {
        const { x, y, width } = drawnBox(target2);
        slipped = width > 0 && Math.abs(x - pressedAt.x) + Math.abs(y - pressedAt.y) > 4;
      }
      if (type === "pointerup") tookRelease ||= reaches(hit, target2) && !isDisabled(target2);
      const on = event.composedPath()[0];
      if (/click|contextmenu/.test(type)) gotClick ||= reaches(on, target2) || !!shadowOf(on) && contains(on, target2);
      if (!blocker && !(slipped && type === "click")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const listen2 = (event) => {
      if (!event.isTrusted) return;
      if (PRESS_EVENTS.includes(event.type)) onPress2(event);
      if (event.type === "invalid" && event.target instanceof Element) invalid.add(event.target);
      if (!blocker && !slipped && isFirstProof(event.type, seen2)) reportArrival(event.type);
      seen2.add(event.type);
    };
    const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(PAGE_TIMES.armed)]);
    for (const type of WATCHED_EVENTS) addEventListener(type, listen2, { capture: true, signal });
    const stoppedEvents = () => [
      ...COUNTED_EVENTS.filter((_, at) => countedInput()[at] !== countedBefore[at]),
      ...target2?.matches(":hover") ? PROOF.move : [],
      ...!target2 && picker && picker === focused && !picker.matches(PICKING) ? PROOF.keys : []
    ];
    const report2 = (sawNoProof) => ({
      seen: [...seen2, ...sawNoProof ? stoppedEvents() : []],
      missed: blocker && target2 && nameBlocker(blocker, target2),
      slipped,
      tookRelease,
      isPlugin,
      picker: picker ? describe(picker) : void 0,
      noClick: target2 && judged && !gotClick ? isDisabled(target2) ? "disabled" : "replaced or covered" : void 0,
      invalid: [...invalid].slice(0, 5).map((field) => `${describe(field)}: ${JSON.stringify(field.validationMessage)}`)
    });
    armed = { stop, seen: seen2, report: report2 };
  }
  async function disarm(kind) {
    const sawNoProof = !PROOF[kind].some((type) => armed?.seen.has(type));
    if (sawNoProof) await painted().then(painted);
    const arrival = armed?.report(sawNoProof) ?? { seen: [], slipped: false, invalid: [] };
    armed?.stop.abort();
    armed = void 0;
    return arrival;
  }

  // assets/src/page/actions/fill/native.ts
  var EXAMPLES = {
    date: "2027-03-09",
    time: "14:30",
    "datetime-local": "2027-03-09T14:30",
    month: "2027-03",
    week: "2027-W10",
    color: "#336699"
  };
  var isAssigned = (field) => field instanceof HTMLInputElement && field.type in EXAMPLES;
  function announce(field) {
    reportArrival("input");
    field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  function spelled(field, value) {
    const { type, min, max } = field;
    const trial2 = field.cloneNode();
    trial2.value = value;
    const parsed2 = type === "color" ? trial2.value === value.toLowerCase() : trial2.value !== "" || value === "";
    if (!parsed2) throw new Failure(`${describe(field)} takes a value like ${EXAMPLES[type]}, not ${quote(value)}`);
    if (trial2.validity.rangeUnderflow) throw new Failure(`${describe(field)} takes nothing before ${min}`);
    if (trial2.validity.rangeOverflow) throw new Failure(`${describe(field)} takes nothing after ${max}`);
    return trial2.value;
  }
  function assign(id, value) {
    const field = elementOf(id);
    const expected = spelled(field, value.trim());
    field.focus({ preventScroll: true });
    field.value = expected;
    announce(field);
    return expected;
  }
  function optionsNamed(field, wanted) {
    const tests = [
      (option) => optionLabel(option) === squeeze(wanted),
      (option) => sameLabel(option.label, wanted),
      (option) => option.value === wanted
    ];
    return tests.map((test) => [...field.options].filter(test)).find(({ length }) => length > 0) ?? [];
  }
  function optionFor(field, wanted) {
    const named3 = optionsNamed(field, wanted);
    if (named3.length === 0) throw noSuchOption(describe(field), wanted, [...field.options].map(optionLabel));
    const enabled = named3.filter((option) => !option.matches(":disabled"));
    const values = [...new Set(enabled.map(({ value }) => quote(value)))];
    if (!enabled[0]) throw new Failure(`the option ${quote(wanted)} of ${describe(field)} is disabled`);
    if (values.length > 1)
      throw new Failure(
        `${describe(field)} has several options ${quote(wanted)}; give one's value: ${values.join(", ")}`
      );
    return enabled[0];
  }
  function select(id, value) {
    const field = elementOf(id);
    const isList = field.multiple && optionsNamed(field, value).length === 0;
    const labels2 = isList ? labelArray(value) ?? value.split(",").map(squeeze).filter(Boolean) : [value];
    const chosen3 = new Set(labels2.map((label) => optionFor(field, label)));
    field.focus({ preventScroll: true });
    field.selectedIndex = -1;
    for (const option of chosen3) option.selected = true;
    const expected = fieldValue(field);
    announce(field);
    return expected;
  }
  function nativeChoice(element) {
    const field = element.closest("select");
    if (!field) return void 0;
    const found2 = { id: idOf(field), label: describe(field, true) };
    if (!(element instanceof HTMLOptionElement)) return found2;
    const label = optionLabel(element);
    return { ...found2, value: optionsNamed(field, label).length > 1 ? element.value : label };
  }

  // assets/src/page/actions/upload.ts
  var staged = [];
  var isFolder = false;
  var input;
  var announced;
  var wasEmpty = true;
  var listening;
  function stage({ files, folder }) {
    unstage();
    isFolder = !!folder;
    staged = files.map(({ name, relativePath, type, base64 }) => {
      const binary = atob(base64);
      const bytes = new Uint8Array(binary.length);
      for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
      return new File([bytes], relativePath ?? name, { type });
    });
  }
  var trial;
  function trialInput() {
    const field = document.createElement("input");
    const own = { input: field, isRead: false };
    Object.assign(field, { type: "file", multiple: true, webkitdirectory: isFolder });
    for (const type of ["change", "cancel"]) field.addEventListener(type, () => Object.assign(own, { isRead: true }));
    trial = own;
    return field;
  }
  var pathOf = (file) => file.webkitRelativePath || file.name;
  async function sameBytes(a, b) {
    const [first, second] = (await Promise.all([a.arrayBuffer(), b.arrayBuffer()])).map(
      (buffer) => new Uint8Array(buffer)
    );
    return pathOf(a) === pathOf(b) && first?.length === second?.length && !!first?.every((byte, at) => byte === second?.[at]);
  }
  async function trialMatches() {
    if (isFolder) await until(() => trial?.isRead !== false, PAGE_TIMES.folder);
    const read3 = [...trial?.input.files ?? []];
    const byPath = new Map(read3.map((file) => [pathOf(file), file]));
    const checks = staged.map((file, at) => {
      const found2 = isFolder ? byPath.get(file.name) : read3[at];
      return found2 && sameBytes(file, found2).catch(() => false);
    });
    return read3.length === staged.length && (await Promise.all(checks)).every(Boolean);
  }
  function accepts({ accept }, { name, type }) {
    const patterns = accept.toLowerCase().split(",").map((pattern) => pattern.trim()).filter((pattern) => /^\.|\//.test(pattern));
    const unknownType = type === "" || type === "application/octet-stream";
    const fits = (pattern) => pattern.startsWith(".") ? name.toLowerCase().endsWith(pattern) : unknownType || pattern === "*/*" || type.startsWith(pattern.replace(/\*$/, ""));
    return patterns.length === 0 || patterns.some(fits);
  }
  function checkSuits(field) {
    const label = field.isConnected ? describe(field) : "the file chooser";
    if (isDisabled(field)) throw new Failure(`${label} is disabled; do what enables it first`);
    if (field.webkitdirectory && !isFolder)
      throw new Failure(`${label} takes a folder, not files; give the path of one folder that holds them`);
    if (isFolder && !field.webkitdirectory)
      throw new Failure(`${label} takes files, not a folder; give the paths of the files in it`);
    if (isFolder) return;
    if (staged.length > 1 && !field.multiple) throw new Failure(`${label} takes one file, not ${staged.length}`);
    const refused = staged.find((file) => !accepts(field, file));
    if (refused) throw new Failure(`${label} accepts only ${quote(field.accept)}, not ${quote(refused.name)}`);
  }
  function useInput(element) {
    const field = element;
    checkSuits(field);
    input = field;
    listening = new AbortController();
    const onInput2 = (event) => {
      if (event.composedPath()[0] !== field) return;
      announced ??= [...field.files ?? []];
      reportArrival("input");
    };
    for (const target2 of [window, field])
      target2.addEventListener("input", onInput2, { capture: true, signal: listening.signal });
  }
  function areStaged(files) {
    const listed2 = (all) => JSON.stringify([...all].map((file) => [pathOf(file), file.size]).sort());
    return listed2(files) === listed2(staged);
  }
  function chosenInput() {
    if (input && areStaged(input.files ?? [])) input.value = "";
    wasEmpty = !input?.files?.length;
    return input;
  }
  function hasTakenFiles(byPath) {
    const hasTaken = () => announced ? wasEmpty && announced.length === 0 || areStaged(announced) : areStaged(input?.files ?? []);
    return until(hasTaken, isFolder && byPath ? PAGE_TIMES.folder : 0);
  }
  function routeFor(id) {
    const element = elementOf(id);
    const own = element instanceof HTMLLabelElement ? element.control : element;
    const all = own?.matches("input[type=file]") ? [own] : queryAll("input[type=file]", element);
    const ofKind = all.filter((field) => field.hasAttribute("webkitdirectory") === isFolder);
    const inside = ofKind.length > 0 ? ofKind : all;
    const label = describe(element);
    if (inside.length !== 1)
      return { route: /^(button|link|clickable|menuitem)$/.test(controlOf(element).role) ? "chooser" : "drop", label };
    useInput(inside[0]);
    return { route: "input", label };
  }
  function transfer() {
    const data = new DataTransfer();
    for (const file of staged) data.items.add(file);
    return data;
  }
  function assignFiles() {
    if (input) input.files = transfer().files;
  }
  function announceFiles() {
    if (input && areStaged(input.files ?? [])) announce(input);
  }
  async function dropFiles(id) {
    const zone = elementOf(id);
    const { x: clientX, y: clientY } = middleOf(zone.getBoundingClientRect());
    const init = { dataTransfer: transfer(), bubbles: true, cancelable: true, composed: true, clientX, clientY };
    const refused = (type) => zone.dispatchEvent(new DragEvent(type, init));
    refused("dragenter");
    await nextFrame();
    const isOpen2 = !refused("dragover");
    if (isOpen2) reportArrival("drop");
    const taken = isOpen2 && !refused("drop");
    if (!taken) refused("dragleave");
    return taken;
  }
  function unstage() {
    listening?.abort();
    staged = [];
    input = announced = trial = void 0;
  }

  // assets/src/page/dom/animations.ts
  var ONLY_PAINT = /color|shadow|^(background|outline|border|fill|stroke|filter|offset|computedOffset|easing|composite)/i;
  function runningAnimations(since = 0) {
    return document.getAnimations().flatMap((animation) => {
      const effect = animation.effect;
      if (!effect?.target || animation.playState !== "running" || animation.timeline !== document.timeline) return [];
      if (Number(effect.getComputedTiming().endTime) > PAGE_TIMES.animation || effect.pseudoElement) return [];
      if (animation.startTime !== null && Number(animation.startTime) < since - PAGE_TIMES.quiet) return [];
      const properties = effect.getKeyframes().flatMap(Object.keys).filter((name) => !ONLY_PAINT.test(name));
      if (properties.length === 0) return [];
      return [{ target: effect.target, fades: properties.every((name) => name === "opacity") }];
    });
  }

  // assets/src/page/dom/screen.ts
  var MAX_SCROLLBAR = 40;
  var pan = () => ({
    x: visualViewport?.offsetLeft ?? 0,
    y: visualViewport?.offsetTop ?? 0,
    scale: visualViewport?.scale ?? 1
  });
  var screenBox = () => ({
    x: pan().x,
    y: pan().y,
    width: visualViewport?.width ?? innerWidth,
    height: visualViewport?.height ?? innerHeight
  });
  var isPannable = () => innerHeight - screenBox().height > MAX_SCROLLBAR;
  function panTo({ x, y }) {
    const marker = document.createElement("div");
    marker.style.cssText = `all: initial; position: absolute; left: ${x}px; top: ${y}px; width: 1px; height: 1px`;
    document.documentElement.append(marker);
    marker.scrollIntoView({ block: "start", inline: "start", behavior: "instant" });
    marker.remove();
  }

  // assets/src/page/model/busy.ts
  var LOADING = /^\(?(loading|please wait|(加载|載入|读取|処理|読み込み)中|正在\S{1,6})/i;
  var UNDER_WAY = new RegExp("^\\S*\\s?\\p{L}+ing(\\.\\.\\.|…)$", "iu");
  var saysBusy = (text) => text.length < 60 && (LOADING.test(text) || UNDER_WAY.test(text));
  function lineSaysBusy(line) {
    const [first] = line.nodes;
    if (typeof first !== "string" || !saysBusy(first)) return false;
    return line.headingLevel || line.bullet ? UNDER_WAY.test(wordsOf(line)) : saysBusy(wordsOf(line));
  }
  function isOnSplashScreen(element) {
    const isSheet = (box) => box.clientWidth >= innerWidth - 20 && box.clientHeight >= innerHeight - 20 && /fixed|absolute/.test(getComputedStyle(box).position);
    const sheet = closest(element, isSheet);
    return !!sheet && contains(sheet, elementAt(innerWidth / 2, innerHeight / 2)) && textOf(sheet) === "";
  }
  var countBusyMarks = () => [...document.querySelectorAll("[aria-busy=true],[role=progressbar]:not([aria-valuenow])")].filter(isSeen).length;
  function showsBusy(since = 0) {
    if (since === 0 && countBusyMarks() > 0) return true;
    return document.getAnimations().some((animation) => {
      const effect = animation.effect;
      if (effect?.getComputedTiming().endTime !== Infinity || Number(animation.startTime ?? Infinity) < since)
        return false;
      const name = `${animation.animationName} ${effect.target?.getAttribute("class")}`;
      const { target: target2 } = effect;
      if (!target2) return false;
      return (/spin|load|skeleton|shimmer|progress|rotat/i.test(name) || isOnSplashScreen(target2)) && isSeen(target2);
    });
  }
  function isLoading({ lines }) {
    if (document.readyState === "loading") return true;
    if (lines.length === 0) return document.scripts.length > 0;
    return lines.some(lineSaysBusy) || showsBusy();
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
      let found2;
      for (let at = end; at > 0; at -= at & -at) if ((best[at]?.weight ?? 0) > (found2?.weight ?? 0)) found2 = best[at];
      return found2;
    };
    for (const run of runs) {
      const previous = bestBelow(run.before);
      const chain = { run, previous, weight: (previous?.weight ?? 0) + weightOf(run) };
      for (let at = run.before + 1; at <= size; at += at & -at)
        if (chain.weight > (best[at]?.weight ?? 0)) best[at] = chain;
    }
    const kept2 = [];
    for (let chain = bestBelow(size); chain; chain = chain.previous) kept2.push(chain.run);
    return kept2.reverse();
  }
  function commonPairs(before3, after) {
    const width = after.length + 1;
    const lengths = new Uint16Array((before3.length + 1) * width);
    const from = (old, now) => lengths[old * width + now];
    for (let old = before3.length - 1; old >= 0; old--) {
      for (let now = after.length - 1; now >= 0; now--) {
        lengths[old * width + now] = before3[old] === after[now] ? from(old + 1, now + 1) + 1 : Math.max(from(old + 1, now), from(old, now + 1));
      }
    }
    const pairs = [];
    for (let old = 0, now = 0; old < before3.length && now < after.length; ) {
      if (before3[old] === after[now]) pairs.push([old++, now++]);
      else if ((from(old + 1, now) - from(old, now + 1) || after.length - now - (before3.length - old)) > 0) old++;
      else now++;
    }
    return pairs;
  }
  function align(before3, after, mover = -1) {
    const sources = new Int32Array(after.length).fill(-1);
    const oldPlaces = placesOf(before3, 0, before3.length);
    const newPlaces = placesOf(after, 0, after.length);
    const taken = new Uint8Array(before3.length);
    const runs = [];
    const isFree = (old2, now2) => now2 < after.length && taken[old2] === 0 && before3[old2] === after[now2];
    for (let now2 = 0; now2 < after.length; now2++) {
      const key2 = after[now2];
      const old2 = newPlaces.get(key2) === now2 ? oldPlaces.get(key2) ?? -1 : -1;
      if (old2 < 0) continue;
      const run = { before: old2, after: now2, length: 0 };
      while (isFree(old2 + run.length, now2 + run.length)) taken[old2 + run.length++] = 1;
      runs.push(run);
      now2 += run.length - 1;
    }
    const weightOf = ({ after: after2, length }) => mover >= after2 && mover < after2 + length ? 0.5 : length;
    const inOrder = heaviestInOrder(runs, before3.length, weightOf);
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
    for (const run of [...inOrder, { before: before3.length, after: after.length, length: 0 }]) {
      const olds = span(old, run.before - old).filter((at) => !taken[at]);
      const nows = span(now, run.after - now).filter((at) => !hasMoved.has(at));
      const match = (oldAt, nowAt) => {
        if (oldAt === void 0 || nowAt === void 0 || before3[oldAt] !== after[nowAt]) return false;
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
          oldRest.map((at) => before3[at]),
          nowRest.map((at) => after[at])
        );
        for (const [oldAt, nowAt] of pairs) match(oldRest[oldAt], nowRest[nowAt]);
      }
      for (let offset = 0; offset < run.length; offset++) sources[run.after + offset] = run.before + offset;
      [old, now] = [run.before + run.length, run.after + run.length];
    }
    return { sources, moved };
  }

  // assets/src/shared/diff.ts
  var MAX_WHOLE_RECORD = 300;
  var MAX_MOVES = 3;
  var NEW_ORDER_LINES = 5;
  var MAX_CHANCE_LINES = 3;
  var FEW_LINES = 3;
  var MAX_LOST_CONTROLS = 2;
  var MAX_GONE_WORDS = 2e4;
  var keys = /* @__PURE__ */ new WeakMap();
  function keyOf2(line) {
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
    const byKey = new Map([...wholes].map((line) => [keyOf2(line), line]));
    for (const [at, first] of lines.entries()) {
      const second = lines[at + 1];
      if (!second || !halves.has(first) || !halves.has(second)) continue;
      const whole = byKey.get(`${keyOf2(first)} ${keyOf2(second)}`);
      if (typeof whole?.nodes[0] !== "object" || !wholes.delete(whole)) continue;
      halves.delete(first);
      halves.delete(second);
    }
  }
  var isTitle = (node) => isControl(node) ? /^(link|clickable|draggable|row|option|treeitem)$/.test(node.role) : /[\p{L}\p{N}]/u.test(node);
  var styleOf2 = (line) => formatLine({ ...line, nodes: [], cells: void 0 });
  var keyOfNode = (node) => formatLine({ nodes: [node] }).trim();
  var wordsOfTitles = (titles) => titles.map((node) => isControl(node) ? node.name : node.trim()).join(" ") || void 0;
  function changedPart(before3, after) {
    const { length } = controlsOf(after);
    if (length < 2 || length < controlsOf(before3).length || styleOf2(before3) !== styleOf2(after)) return { line: after };
    const hasGrown = length > controlsOf(before3).length;
    if ((after.cells || hasGrown) && keyOf2(after).length < MAX_WHOLE_RECORD) return { line: after };
    const old = new Set(nodesOf(before3).map(keyOfNode));
    const fresh = nodesOf(after).filter((node) => keyOfNode(node) && !old.has(keyOfNode(node)));
    if (fresh.length === 0) return { line: after };
    const titles = nodesOf(after).filter(isTitle);
    const isNamed2 = titles.length === 0 || fresh.includes(titles[0]);
    const all = nodesOf(after).filter(keyOfNode);
    const gapBefore = (node) => hasGrown && isNamed2 && node !== all[0] && !fresh.includes(all[all.indexOf(node) - 1]);
    const spaced = fresh.flatMap((node, at) => [
      at > 0 && gapBefore(node) ? " … " : " ",
      isControl(node) ? node : node.trim()
    ]);
    const { live, inDialog } = after;
    return { line: { nodes: spaced.slice(1), live, inDialog }, within: isNamed2 ? void 0 : wordsOfTitles(titles) };
  }
  function shrunkParts(before3, after, refsNow) {
    const [old, kept2] = [controlsOf(before3), controlsOf(after)];
    const isBar = (line) => !line.cells && line.nodes.every((node) => isControl(node) || !node.trim());
    if (kept2.length >= old.length || keyOf2(after).length < MAX_WHOLE_RECORD) return void 0;
    if (!isBar(before3) || !isBar(after) || styleOf2(before3) !== styleOf2(after)) return void 0;
    const oldKeys = old.map(keyOfNode);
    const places = kept2.map((control) => oldKeys.indexOf(keyOfNode(control))).filter((at) => at >= 0);
    if (places.some((place, at) => place < (places[at - 1] ?? 0))) return void 0;
    const lost = old.filter(({ ref }) => !refsNow().has(ref));
    if (lost.length > MAX_LOST_CONTROLS) return void 0;
    const { live, inDialog } = after;
    const titles = kept2.filter(isTitle);
    const within2 = wordsOfTitles(titles);
    const nodes = kept2.filter((control) => !oldKeys.includes(keyOfNode(control)));
    return {
      changed: { line: { nodes, live, inDialog }, within: nodes.some((node) => node === titles[0]) ? void 0 : within2 },
      lost: { line: { nodes: lost, inDialog }, within: within2 }
    };
  }
  var priorityOf = ({ live, inDialog, inViewport }) => live ? 3 : inDialog ? 2 : inViewport ? 1 : 0;
  function consecutive(indexes) {
    const groups = [];
    for (const at of indexes) {
      if (groups.at(-1)?.at(-1) === at - 1) groups.at(-1)?.push(at);
      else groups.push([at]);
    }
    return groups;
  }
  var Comparison = class {
    constructor(before3, after, evidence) {
      this.evidence = evidence;
      [this.before, this.after] = [before3.lines, after.lines];
      const { sources, moved } = align(this.before.map(keyOf2), this.after.map(keyOf2), evidence.mover);
      [this.sources, this.moved] = [sources, moved];
      const kept2 = new Set(sources);
      this.gone = new Set(this.before.filter((_, at) => !kept2.has(at)));
      this.added = new Set(this.after.filter((_, at) => sources[at] === -1));
      for (const run of moved) {
        for (const line of this.before.slice(run.before, run.before + run.length)) this.gone.delete(line);
        for (const line of this.after.slice(run.after, run.after + run.length)) this.added.delete(line);
      }
      this.dropUnknown(before3.complete, after.complete);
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
      const last2 = this.sources.findLastIndex((source) => source >= 0);
      for (const line of this.before.slice(isComplete ? -1 : (this.sources[last2] ?? -1) + 1)) this.gone.delete(line);
      for (const line of this.after.slice(wasComplete ? -1 : last2 + 1)) this.added.delete(line);
    }
    pair(line, was) {
      if (!was || !this.gone.delete(was)) return false;
      this.earlier.set(line, was);
      return true;
    }
    /** A few lines that stand where as many stood, and differ from them only in numbers or refs, have changed. */
    pairByNumbers() {
      const { before: before3, after, sources } = this;
      for (const group of consecutive([...after.keys()].filter((at) => this.added.has(after[at])))) {
        const start = group[0] === 0 ? 0 : sources[group[0] - 1] + 1;
        if (group.length > FEW_LINES || start === 0 && group[0] !== 0) continue;
        for (const [offset, at] of group.entries()) {
          const [line, was] = [after[at], before3[start + offset]];
          if (was && !line.cells && withoutNumbers(was) === withoutNumbers(line)) this.pair(line, was);
        }
      }
    }
    /** Takes a few plain lines for new if they belong to new ones, though the same words stood in the page before. */
    undoChanceMatches() {
      const { before: before3, after, sources } = this;
      const found2 = new Set(this.added);
      const oldRefs = new Set([...this.gone].flatMap((line) => controlsOf(line).map(({ ref }) => ref)));
      const isNew = (at) => {
        const line = after[at];
        return found2.has(line) && !this.earlier.has(line) && !controlsOf(line).some(({ ref }) => oldRefs.has(ref));
      };
      const unmatch = (at, source = sources[at]) => {
        this.added.add(after[at]);
        this.gone.add(before3[source]);
      };
      const isRedrawn = (at, source) => !after[at]?.owner || after[at]?.owner !== before3[source]?.owner;
      const isChance = (indexes) => indexes.length <= MAX_CHANCE_LINES && indexes.every((at) => isPlain2(after[at]));
      this.moved = this.moved.filter((run) => {
        const indexes = span(run.after, run.length);
        if (!isRedrawn(run.after, run.before) || !isChance(indexes) || !(isNew(run.after - 1) || isNew(run.after + run.length)))
          return true;
        for (const at of indexes) unmatch(at, run.before + at - run.after);
        return false;
      });
      if (found2.size === 0) return;
      const byKey = Map.groupBy(after, keyOf2);
      for (const group of consecutive([...after.keys()].filter((at) => sources[at] !== -1))) {
        const first = group[0];
        if (!isNew(first - 1) || !this.gone.has(before3[sources[first] - 1])) continue;
        const isBeside = (at) => this.isBeside(first - 1, at);
        const tail = group.slice(0, MAX_CHANCE_LINES + 1).filter(isBeside);
        const isEnclosed = isNew(first + group.length) && isChance(group);
        const repeats2 = (at) => isRedrawn(at, sources[at]) || byKey.get(keyOf2(after[at]))?.length !== 1;
        const chance = isEnclosed ? group : isChance(tail) ? tail : [];
        for (const at of chance) if (!after[at]?.headingLevel && repeats2(at)) unmatch(at);
      }
    }
    isBeside(first, other) {
      const [one, two] = [this.after[first]?.owner, this.after[other]?.owner];
      return !!one && !!two && this.evidence.isBeside?.(one, two) === true;
    }
    pairByIdentity() {
      const byOwner = Map.groupBy(this.gone, ({ owner }) => owner);
      const byRef = new Map([...this.gone].flatMap((line) => controlsOf(line).map(({ ref }) => [ref, line])));
      for (const line of this.after) {
        if (!this.added.has(line) || this.earlier.has(line)) continue;
        const sameOwner = line.owner && byOwner.get(line.owner)?.shift();
        [...controlsOf(line).map(({ ref }) => byRef.get(ref)), sameOwner].some((was) => this.pair(line, was));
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
        if (isClock && withoutDigits(keyOf2(was)) === withoutDigits(keyOf2(line))) return [];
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
      const { before: before3, after, moved } = this;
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
      const headingOver = (lines, at) => wordsAt(lines.slice(0, at).findLast(({ headingLevel: headingLevel2 }) => headingLevel2));
      return moved.map((run) => {
        const line = after[run.after];
        const heading = headingOver(after, run.after);
        const movedTo = {
          under: heading === headingOver(before3, run.before) ? void 0 : heading,
          after: wordsAt(after[run.after - 1]),
          before: wordsAt(after[run.after + run.length])
        };
        return { sign: "~", line, priority: priorityOf(line) + 1, more: run.length - 1, movedTo };
      });
    }
    /** Where the place of an old line is now: after the last line before it that stayed. */
    placeNow(old) {
      return this.sources.findLastIndex((source) => source >= 0 && source < old) + 1;
    }
    /** One change for each stretch of lines that went, unless they are few. */
    went() {
      const stretches = consecutive([...this.before.keys()].filter((at) => this.gone.has(this.before[at])));
      return stretches.flatMap((indexes) => {
        const lines = indexes.map((at) => this.before[at]);
        const dialog = lines.find((line2) => controlsOf(line2)[0]?.role === "dialog");
        if (!dialog && lines.length <= FEW_LINES) return lines.map((line2) => ({ sign: "-", line: line2, priority: 0 }));
        const words = lines.map((line2) => wordsOf(line2)).join("\n");
        const line = dialog ?? lines.find((one) => /[\p{L}\p{N}]/u.test(wordsOf(one))) ?? lines[0];
        const priority = line.inDialog ? 1 : 0;
        return [{ sign: "-", line, priority, more: lines.length - 1, words: words.slice(0, MAX_GONE_WORDS) }];
      });
    }
    changes() {
      return [...this.newAndChanged(), ...this.moves(), ...this.went()];
    }
  };
  function diff(before3, after, evidence = {}) {
    return new Comparison(before3, after, evidence).changes();
  }

  // assets/src/page/observe/notices.ts
  var MAX_HEIGHT2 = 120;
  var MAX_CLIMB3 = 4;
  var FIRST_LINES = 400;
  var NOTICE_CLASS = /(^|[\s_-])(toast|snackbar|flash|alert|errors?|errorlist|invalid|notice)($|[\s_-])/i;
  var SENTENCE = new RegExp("\\s\\p{L}+[.!]$|[。！]$", "u");
  var isNamedNotice = (box) => NOTICE_CLASS.test(box.getAttribute("class") ?? "");
  function isWording(node) {
    if (!isControl(node)) return new RegExp("\\p{L}", "u").test(node);
    return /^(clickable|button)$/.test(node.role) && SENTENCE.test(node.text ?? (node.role === "button" ? "" : node.name));
  }
  function isInLowBox(line, test) {
    let box = line.owner;
    for (let level = 0; box?.isConnected && level < MAX_CLIMB3; level++, box = parentOf(box)) {
      if (!test(box) || box.getBoundingClientRect().height > MAX_HEIGHT2) continue;
      return nodesOf(line).some(isWording);
    }
    return false;
  }
  var isNewNotice = (line) => isInLowBox(line, (box) => isNamedNotice(box) || getComputedStyle(box).position === "fixed");
  var withNotices = (lines) => lines.map(
    (line, at) => (at < FIRST_LINES || line.inViewport) && isInLowBox(line, isNamedNotice) ? { ...line, isNotice: true } : line
  );

  // assets/src/page/observe/drawings.ts
  var MAX_DRAWINGS = 8;
  var MAX_COMPARED3 = 300;
  var SHAPES = ":is(path,rect,circle,ellipse,line,polygon,polyline,use,image):not(defs *)";
  var GEOMETRY = /^(d|points|[cr]?[xy][12]?|r|width|height|transform)$/;
  function shapesOf(drawing) {
    const all = drawing.querySelectorAll(SHAPES);
    const last2 = Array.prototype.slice.call(all, -MAX_COMPARED3);
    const values = last2.flatMap(
      (shape) => shape.getAttributeNames().flatMap((name) => GEOMETRY.test(name) ? shape.getAttribute(name) : [])
    );
    return { amount: all.length, geometry: values.join() };
  }
  function readDrawings(target2) {
    const all = [target2?.closest("svg") ?? [], ...document.querySelectorAll("svg:not(svg *,a *,button *)")].flat();
    const drawings2 = [...new Set(all)].filter(isInChart).slice(0, MAX_DRAWINGS);
    return new Map(drawings2.map((drawing) => [drawing, shapesOf(drawing)]));
  }
  function describeDrawing(drawing, was) {
    if (!drawing.isConnected || selfUpdatingElements().some((part) => drawing.contains(part))) return void 0;
    const { amount, geometry } = shapesOf(drawing);
    if (amount === was.amount) return geometry === was.geometry ? void 0 : "was redrawn";
    return `${amount > was.amount ? "gained" : "lost"} ${count(Math.abs(amount - was.amount), "shapes")}`;
  }

  // assets/src/shared/passages.ts
  var BARRIER = "\0";
  var CONTEXT = 30;
  var MAX_SHOWN = 80;
  var MAX_NEAR = 3;
  var MAX_COMPARED4 = 200;
  var WORD_PART2 = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u;
  var exactly = (character) => /\s/.test(character) ? " " : character;
  var loosely = (character) => (character < "" ? character : character.normalize("NFKD").replace(/[‘’]/, "'").replace(/[“”]/, '"')).toLowerCase().trim();
  function folded(text, fold) {
    const parts = [];
    const places = [];
    let at = 0;
    for (const character of text) {
      const part = character < "" || withoutInvisibles(character) ? fold(character) : "";
      if (part && !(part === " " && parts.at(-1) === " ")) {
        parts.push(part);
        for (let unit = 0; unit < part.length; unit++) places.push(at);
      }
      at += character.length;
    }
    return { text: parts.join(""), places };
  }
  var isSamePassage = (one, other) => folded(one, loosely).text === folded(other, loosely).text;
  var withoutMarkup = (passage) => passage.replace(/\[e\d+ [\w-]+ "((?:[^"\\]|\\.)*)"[^\]]*\]/g, "$1").replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/\\[nt]/g, "\n").replace(/^ *(#{1,6}|[->]|\d+\.) |(?<!\\)(\*+|~~|`|\|)/gm, " ").replace(/\\(\W)/g, "$1");
  function spansOf(text, passage, fold) {
    const wanted = folded(passage, fold).text;
    if (!wanted.trim() || wanted.includes(BARRIER)) return [];
    const { text: all, places } = folded(text, fold);
    const spans = [];
    for (let at = all.indexOf(wanted); at >= 0; at = all.indexOf(wanted, at + wanted.length)) {
      const last2 = places[at + wanted.length - 1];
      spans.push({ start: places[at], end: last2 + (text.codePointAt(last2) > 65535 ? 2 : 1) });
    }
    return spans;
  }
  function findSpans(text, passage) {
    const ways = [
      [passage, exactly],
      [passage, loosely],
      [withoutMarkup(passage), loosely]
    ];
    for (const [rank, [wanted, fold]] of ways.entries()) {
      const spans = spansOf(text, wanted, fold);
      if (spans.length > 0) return { rank, spans };
    }
    return { rank: ways.length, spans: [] };
  }
  var isWholeWords = (text, { start, end }) => [start, end].every((at) => !WORD_PART2.test(text.charAt(at - 1)) || !WORD_PART2.test(text.charAt(at)));
  function abridged(passage) {
    const characters = [...squeeze(passage)];
    if (characters.length <= MAX_SHOWN) return characters.join("");
    return `${characters.slice(0, MAX_SHOWN - CONTEXT).join("")}…${characters.slice(-CONTEXT).join("")}`;
  }
  function inContext(text, { start, end }) {
    const before3 = text.slice(Math.max(0, start - CONTEXT), start).split(BARRIER);
    const after = text.slice(end, end + CONTEXT).split(BARRIER);
    return squeeze(`${before3.at(-1)}«${abridged(text.slice(start, end))}»${after[0]}`).replace(new RegExp("\\p{Cs}", "gu"), "");
  }
  function nearPassages(text, passage) {
    const all = text.replace(/\s+/g, " ");
    const lower = all.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    const wanted = squeeze(passage).toLowerCase().slice(0, MAX_SHOWN);
    const size = /^[ -~]*$/.test(wanted) ? 3 : 2;
    const votes = /* @__PURE__ */ new Map();
    for (let offset = 0; offset + size <= wanted.length; offset++) {
      const piece = wanted.slice(offset, offset + size);
      for (let at = lower.indexOf(piece); at >= 0; at = lower.indexOf(piece, at + 1))
        votes.set(at - offset, (votes.get(at - offset) ?? 0) + 1);
    }
    const ranked = [...votes].sort((a, b) => b[1] - a[1]).slice(0, MAX_COMPARED4);
    const starts = [];
    for (const [start, count2] of ranked) {
      const isLikely = 2 * count2 >= (ranked[0]?.[1] ?? 0);
      if (isLikely && starts.every((other) => Math.abs(other - start) > wanted.length)) starts.push(start);
    }
    const around = starts.map((start) => {
      let [from, to] = [Math.max(0, start), start + wanted.length];
      while (from > start - CONTEXT && WORD_PART2.test(all.charAt(from - 1))) from--;
      while (to < start + wanted.length + CONTEXT && WORD_PART2.test(all.charAt(to))) to++;
      return squeeze(nearest(wanted, all.slice(from, to).split(BARRIER), 1)[0] ?? "");
    });
    return nearest(wanted, around.filter(Boolean), MAX_NEAR);
  }

  // assets/src/page/dom/selection.ts
  var isTextField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  function selectedText() {
    const field = focusedElement();
    const inPage = () => getSelection()?.toString() ?? "";
    if (!isTextField(field)) return { text: inPage() };
    const { value, selectionStart: start, selectionEnd: end } = field;
    return { text: start === null || end === null ? inPage() : value.slice(start, end), field };
  }
  function selectedRange(node) {
    const selection = node.getRootNode().getSelection?.();
    return selection?.rangeCount ? selection.getRangeAt(0) : void 0;
  }

  // assets/src/page/observe/selection.ts
  var MAX_HIDDEN_PX = 4;
  var MARKS = { bold: "bold", italic: "italic", underline: "underlined", strikeThrough: "struck out" };
  var STYLES = { foreColor: "colour", backColor: "background", fontName: "font", fontSize: "size" };
  function readSelection() {
    const selected = selectedText();
    if (!selected.text || !focusedElement()?.isContentEditable) return selected;
    const marks = Object.entries(MARKS).flatMap(([command, word]) => document.queryCommandState(command) ? word : []);
    const styles2 = Object.keys(STYLES).map((command) => document.queryCommandValue(command));
    return { ...selected, format: { marks, styles: styles2 } };
  }
  function describeFormatChange({ format: was }, { format: now }) {
    if (!was || !now) return void 0;
    const changes2 = [
      ...now.marks.flatMap((mark) => was.marks.includes(mark) ? [] : `is now ${mark}`),
      ...was.marks.flatMap((mark) => now.marks.includes(mark) ? [] : `is no longer ${mark}`),
      ...Object.values(STYLES).flatMap((word, at) => was.styles[at] === now.styles[at] ? [] : `has another ${word}`)
    ];
    return changes2.length > 0 ? { kind: "format", text: `the selection ${changes2.join(", ")}` } : void 0;
  }
  var told = { text: "" };
  var before = told;
  function noteSelection() {
    before = told = readSelection();
  }
  function startSelectionReport() {
    before = told;
  }
  function isInSight(editor) {
    const { width, height } = editor.getBoundingClientRect();
    return Math.min(width, height) > MAX_HIDDEN_PX && isSeen(editor);
  }
  var unspaced = (text) => text.replace(/\s/g, "");
  function describeSelection({ lines }) {
    const { field, text: selected } = selectedText();
    const text = squeeze(selected);
    if (!text) return void 0;
    if (field && isSecretField(field)) return "selected text in a secret field";
    const focused = focusedElement();
    const editor = field ?? (focused && isEditingHost(focused) ? focused : void 0);
    const shown = abridged(maskCardNumbers(text));
    const isInLines = () => {
      const words = unspaced(lines.map((line) => wordsOf(line)).join(""));
      return shown.split("…").every((part) => words.includes(unspaced(part)));
    };
    const holdsCard = !!field && maskCardNumbers(field.value) !== field.value;
    if (editor && isInSight(editor) ? !holdsCard : isInLines()) return `selected ${quote(shown)}`;
    return editor && !isInSight(editor) ? void 0 : `selected ${count(text.length, "characters")}`;
  }
  function describeSelectionChange(snapshot, target2, isAlone = false) {
    told = readSelection();
    const { field } = told;
    const text = squeeze(told.text);
    if (text === squeeze(before.text)) return describeFormatChange(before, told);
    if (!text)
      return isAlone && field === before.field ? { kind: "selection", text: "no text is selected now" } : void 0;
    if (field && field !== before.field && field !== target2) return void 0;
    const described2 = describeSelection(snapshot);
    return described2 ? { kind: "selection", text: described2 } : void 0;
  }

  // assets/src/page/observe/wordless.ts
  var MAX_WATCHED = 500;
  var MAX_ANCESTORS = 6;
  var MAX_TOLD = 3;
  var MIN_SHIFT = 2;
  var renderings = /* @__PURE__ */ new Map();
  var drawings = /* @__PURE__ */ new Map();
  var target;
  function attributesOf(element) {
    const names = element.getAttributeNames().filter((name) => /^(class|style|transform|fill|c?[xy]|data-.*)$/.test(name));
    return names.map((name) => element.getAttribute(name)).join("\n");
  }
  function placeOf(element) {
    let { x, y, width, height } = element.getBoundingClientRect();
    for (let box = element.parentElement; box; box = box.parentElement) [x, y] = [x + box.scrollLeft, y + box.scrollTop];
    return { x, y, width, height };
  }
  function renderingOf(element, withBox) {
    const { backgroundColor, color, borderTopColor, fill, display } = getComputedStyle(element);
    const paint = [backgroundColor, color, borderTopColor, fill].join();
    return { attributes: attributesOf(element), paint, display, box: withBox ? placeOf(element) : void 0 };
  }
  function noteRenderings(element) {
    const all = document.body?.getElementsByTagName("*");
    const around = new Set([...lineage(element ?? null)].slice(0, MAX_ANCESTORS));
    const near = element ? [...element.children, ...element.parentElement?.children ?? []] : [];
    const others2 = all && !all[MAX_WATCHED] ? [...all] : near.slice(0, MAX_WATCHED / 10);
    const watched2 = [.../* @__PURE__ */ new Set([...around, ...lineage(document.body), ...others2])];
    renderings = new Map(
      watched2.map((one) => [one, renderingOf(one, around.has(one) || one.matches("[style],[transform]"))])
    );
    drawings = readDrawings(element);
    target = element && { element, id: knownId(element) };
    noteSelection();
  }
  var actedOn = () => target?.element.isConnected === false && target.id ? entryOf(target.id)?.element.deref() : target?.element;
  function describeChange(element, was) {
    if (!element.isConnected || attributesOf(element) === was.attributes || updatesItself(element)) return void 0;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return void 0;
    const { paint, display, box } = renderingOf(element, was.box !== void 0);
    if (box && was.box && display === was.display && was.box.width > 0) {
      const [x, y] = [Math.round(box.x - was.box.x), Math.round(box.y - was.box.y)];
      if (Math.hypot(box.width - was.box.width, box.height - was.box.height) >= MIN_SHIFT)
        return `is now ${Math.round(box.width)}x${Math.round(box.height)} px`;
      if (Math.hypot(x, y) >= MIN_SHIFT) return `moved by ${x},${y}`;
    }
    return paint === was.paint ? void 0 : "changed colour";
  }
  function wordlessChanges() {
    const told3 = /* @__PURE__ */ new Map();
    for (const [old, was] of renderings) {
      const element = old === target?.element ? actedOn() ?? old : old;
      const what = told3.size < MAX_TOLD && describeChange(element, was);
      if (what) told3.set(element, what);
    }
    for (const [drawing, was] of drawings) {
      const isTold = told3.size >= MAX_TOLD || [...told3.keys()].some((part) => drawing.contains(part));
      const what = !isTold && describeDrawing(drawing, was);
      if (what) told3.set(drawing, what);
    }
    return [...told3].map(([element, how]) => ({
      label: element.matches("html,body") ? "the page" : describe(element),
      how
    }));
  }
  function forgetRenderings() {
    renderings.clear();
    drawings.clear();
    target = void 0;
  }

  // assets/src/page/observe/changes.ts
  var MAX_CHANGES = 400;
  var MAX_MESSAGES2 = 5;
  var MAX_NOTICE_CHANGES = 40;
  function unseenMessages(messages2, lines) {
    const words = [];
    const hasWord = (word) => lines.some((line, at) => {
      words[at] ??= wordsOf(line);
      return words[at].includes(word);
    });
    const isShown2 = (message) => message.split(/[^\p{L}\p{N}]+/u).every(hasWord);
    const unseen = messages2.map(maskCardNumbers).filter((message) => !saysBusy(message) && new RegExp("\\p{L}", "u").test(withoutClocks(message)) && !isShown2(message));
    const stages = new Map(unseen.map((message) => [new RegExp("^((?:\\S+ ){3,})\\p{L}+$", "u").exec(message)?.[1] ?? message, message]));
    return [...stages.values()].slice(-MAX_MESSAGES2);
  }
  function lineOf(element, lines) {
    if (!element) return -1;
    const inside = lines.findIndex(({ owner }) => element.contains(owner));
    if (inside >= 0) return inside;
    const owners = lines.map(({ owner }) => owner);
    return owners.indexOf(closest(element, (ancestor) => owners.includes(ancestor)));
  }
  function changesBetween(before3, after) {
    const clocks = selfUpdatingElements();
    const changes2 = diff(before3 ?? { lines: [], complete: true }, after, {
      isSelfUpdating: (owner) => clocks.some((clock) => contains(owner, clock)),
      isBeside: (first, other) => first.parentElement?.contains(other) === true,
      mover: lineOf(actedOn(), after.lines)
    });
    for (const change of changes2.length <= MAX_NOTICE_CHANGES ? changes2 : []) {
      if (change.sign !== "-" && isNewNotice(change.line)) change.line = { ...change.line, isNotice: true };
    }
    return changes2;
  }
  function repeatedAlerts({ lines }, messages2) {
    const isRepeated = (line) => line.live === "alert" && messages2.includes(wordsOf(line));
    return messages2.length > 0 ? lines.filter(isRepeated).map((line) => ({ sign: "+", line, priority: 3 })) : [];
  }
  function compare2(before3, after, messages2) {
    const found2 = after === before3 ? [] : changesBetween(before3, after);
    const all = found2.length > 0 ? found2 : repeatedAlerts(after, messages2);
    const kept2 = all.length > MAX_CHANGES ? all.toSorted((a, b) => b.priority - a.priority).slice(0, MAX_CHANGES) : all;
    return {
      changes: kept2.map((change) => ({ ...change, line: withoutOwner(change.line) })),
      omitted: all.length - kept2.length,
      messages: unseenMessages(messages2, kept2.map(({ line }) => line).concat(after.lines, before3?.lines ?? [])),
      complete: after === before3 || after.complete && before3?.complete !== false,
      frames: framesOf(after.lines)
    };
  }
  function showsWork({ sign, line }) {
    const nodes = nodesOf(line);
    const isBusyControl = nodes.length === 1 && nodes.some((node) => isControl(node) && saysBusy(node.name));
    return sign !== "-" && (isBusyControl || hasState(nodes.at(-1), "busy") || lineSaysBusy({ ...line, bullet: void 0 }));
  }
  function assess({ changes: changes2 }, echoIds) {
    const echoes = echoIds.map(markOf);
    const caused = changes2.filter(
      ({ sign, line }) => sign === "-" || !controlsOf(line).some(({ ref }) => echoes.includes(ref))
    );
    if (caused.length === 0) return "none";
    if (caused.some(showsWork)) return "busy";
    return caused.every(({ line }) => hasState(line.nodes.at(-1), "disabled")) ? "disabled" : "result";
  }

  // assets/src/page/observe/hover.ts
  var MAX_ROW_HEIGHT = 160;
  var MAX_ROW_ELEMENTS = 200;
  var OVERHANG = 20;
  var rows = /* @__PURE__ */ new Map();
  function rowAround(element) {
    let row;
    for (const box of lineage(element ?? null)) {
      if (box.getBoundingClientRect().height > MAX_ROW_HEIGHT || box.getElementsByTagName("*")[MAX_ROW_ELEMENTS]) break;
      const repeats2 = isAlike(box, box.previousElementSibling) || isAlike(box, box.nextElementSibling);
      if (repeats2 || box.matches("tr,li,[role=row],[role=listitem]")) row = box;
    }
    return row;
  }
  function shownIn(row) {
    const outer = row.getBoundingClientRect();
    const shown = [...row.querySelectorAll("*")].filter(
      (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    );
    const isInside = (element) => {
      const { top: top2, bottom, height } = element.getBoundingClientRect();
      return height === 0 || top2 >= outer.top - OVERHANG && bottom <= outer.bottom + OVERHANG;
    };
    return outer.height <= MAX_ROW_HEIGHT && shown.every(isInside) ? shown : void 0;
  }
  function noteRows(target2) {
    const hovered2 = target2 && [...document.querySelectorAll(":hover")].at(-1);
    const found2 = [rowAround(hovered2), rowAround(target2)].filter((row) => row !== void 0);
    rows = new Map(found2.map((row) => [row, shownIn(row)]));
  }
  function takeHoverRows() {
    const changed = [...rows].filter(([row, was]) => {
      const now = was && row.isConnected && shownIn(row);
      return now && (now.length !== was.length || now.some((element, at) => element !== was[at]));
    });
    rows.clear();
    return changed.map(([row]) => row);
  }
  function withRowsOf(baseline, now, changedRows) {
    let { lines } = baseline;
    for (const row of changedRows) {
      const isInRow = ({ owner }) => contains(row, owner);
      const start = lines.findIndex(isInRow);
      if (start >= 0)
        lines = lines.toSpliced(start, lines.findLastIndex(isInRow) - start + 1, ...now.lines.filter(isInRow));
    }
    return { ...baseline, lines };
  }

  // assets/src/page/observe/timeline.ts
  var MAX_ENTRIES = 1e3;
  var MIN_EVENT_MS = 16;
  var observed = /* @__PURE__ */ new Map();
  function entriesOf(type) {
    let known2 = observed.get(type);
    if (!known2) {
      const entries2 = [];
      const observer2 = new PerformanceObserver((list) => {
        entries2.push(...list.getEntries());
        entries2.splice(0, entries2.length - MAX_ENTRIES);
      });
      observer2.observe({ type, buffered: true, durationThreshold: MIN_EVENT_MS });
      known2 = { observer: observer2, entries: entries2 };
      observed.set(type, known2);
    }
    known2.entries.push(...known2.observer.takeRecords());
    return known2.entries;
  }
  var navigationTiming = () => performance.getEntriesByType("navigation")[0];
  function observeSpeed() {
    for (const type of ["long-animation-frame", "event"]) entriesOf(type);
  }
  function slowScripts(since) {
    return entriesOf("long-animation-frame").filter(({ startTime, duration }) => startTime + duration >= since).flatMap(({ scripts }) => scripts).filter(({ startTime, sourceURL }) => startTime >= since && !sourceURL.startsWith("chrome-extension:")).map((script2) => ({
      // A dialog's time is the user's.
      ms: Math.round(script2.duration - (script2.pauseDuration ?? 0)),
      at: script2.startTime,
      invoker: script2.invoker,
      functionName: script2.sourceFunctionName,
      url: script2.sourceURL,
      offset: script2.sourceCharPosition
    })).filter(({ url }) => url !== "").sort((a, b) => b.ms - a.ms);
  }

  // assets/src/page/observe/quiet.ts
  var isAnimating2 = (since) => runningAnimations(since).some(({ target: target2 }) => target2.textContent.trim());
  function nextEffect(ms) {
    const seen2 = activity.lastEffect;
    return until(() => activity.lastEffect !== seen2, ms);
  }
  function untilQuiet(lastChange, quietMs, ms, since) {
    const leftMs = () => lastChange() + quietMs - performance.now();
    const isQuiet = () => {
      changeCount();
      return leftMs() <= 0 && !isAnimating2(since);
    };
    return until(isQuiet, ms, () => leftMs() > 0 ? Math.ceil(leftMs()) : PAGE_TIMES.poll);
  }
  async function loaded(parseMs, loadMs) {
    await until(() => document.readyState !== "loading", parseMs);
    watch([]);
    await until(() => document.readyState === "complete", loadMs);
    await painted();
  }
  async function rendered(ms, starting = false) {
    const start = performance.now();
    await readRecentSnapshot();
    await until(
      () => !isLoading(recentSnapshot()),
      ms,
      () => NAVIGATION_TIMES.renderPoll
    );
    const navigation2 = navigationTiming();
    const age = starting ? performance.now() - (navigation2?.responseEnd ?? 0) : 0;
    const { slowStart, rest } = NAVIGATION_TIMES;
    if (age > slowStart) await untilQuiet(() => activity.lastChange, Math.min(age / 8, rest), 2 * rest, start);
    else await untilQuiet(() => activity.lastEffect, PAGE_TIMES.quiet, rest, start);
    return !isLoading(await readRecentSnapshot());
  }

  // assets/src/page/observe/effects.ts
  var told2;
  var report;
  var action = { start: 0, timers: 0, frames: 0, busyMarks: Infinity, wasComputing: false };
  var renderingsFor;
  var turn = 0;
  function changesFor(reportId, snapshot) {
    if (report?.id !== reportId) {
      report = { id: reportId, baseline: told2, messages: [] };
      startSelectionReport();
    }
    report.messages = [.../* @__PURE__ */ new Set([...report.messages, ...takeMessages()])];
    told2 = snapshot;
    const changes2 = compare2(report.baseline, snapshot, report.messages);
    if (renderingsFor === "next") renderingsFor = { reportId };
    if (renderingsFor?.reportId !== reportId) return { ...changes2, selection: describeSelectionChange(snapshot) };
    const isAlone = changes2.changes.length === 0;
    const selection = describeSelectionChange(snapshot, actedOn(), isAlone);
    const [script2] = slowScripts(action.start);
    const target2 = actedOn();
    const slow = script2 && { script: script2, targetId: target2 && knownId(target2) };
    const isOnCanvas = target2?.localName === "canvas";
    return { ...changes2, selection, slow, isOnCanvas, wordless: isAlone ? wordlessChanges() : void 0 };
  }
  async function tellSnapshot() {
    turn++;
    told2 = await readSnapshot();
    report = void 0;
    renderingsFor = void 0;
    takeMessages();
    activity.actingUntil = 0;
    return told2;
  }
  var showsNewWork = () => showsBusy(action.start) || countBusyMarks() > action.busyMarks;
  var isGrowing = () => pageTimers() > action.timers && performance.now() - activity.lastAppend < PAGE_TIMES.typewriter;
  async function takeChanges(reportId) {
    turn++;
    activity.actingUntil = 0;
    const changes2 = changesFor(reportId, await readSnapshot());
    const isWorking = changes2.changes.length > 0 && (assess(changes2, []) === "busy" || isGrowing() || showsNewWork());
    return { ...changes2, isWorking };
  }
  async function begin(reportId, target2) {
    turn++;
    renderingsFor = void 0;
    const wasComputing = await isComputing(PAGE_TIMES.restAfterResult);
    adoptPlace();
    told2 ??= await readSnapshot();
    const earlier2 = changesFor(reportId, await readRecentSnapshot());
    noteRows();
    noteRenderings(target2);
    renderingsFor = "next";
    startAction();
    observeSpeed();
    action = {
      start: performance.now(),
      timers: pageTimers(),
      frames: pageFrames(),
      busyMarks: countBusyMarks(),
      wasComputing
    };
    return earlier2;
  }
  var beginUnlessAdded = async (reportId, target2) => hasAddedElements() ? null : begin(reportId, target2);
  async function discountHover(target2) {
    const rows2 = takeHoverRows();
    if (told2 && rows2.length > 0) {
      told2 = withRowsOf(told2, await readSnapshot(), rows2);
      takeMessages();
    }
    if (target2 === actedOn()) noteRenderings(target2);
  }
  async function snapshotAtRest(rewalk) {
    const frame = nextFrame();
    changeCount();
    const early = rewalk && activity.lastEffect > action.start && !isAnimating2(action.start) && await readSnapshot();
    await Promise.all([frame, sleep(0)]);
    const hasScheduled = pageTimers() > action.timers || pageFrames() > action.frames;
    const quietMs = hasScheduled ? PAGE_TIMES.quiet : PAGE_TIMES.quietUnscheduled;
    if (!await untilQuiet(() => activity.lastEffect, quietMs, PAGE_TIMES.look, action.start)) return void 0;
    return rewalk && !early ? readSnapshot() : readRecentSnapshot();
  }
  async function look({ reportId, echoes, waitMs, rewalk }) {
    const own = ++turn;
    activity.actingUntil = Infinity;
    action.start ||= performance.now();
    await nextEffect(waitMs);
    const snapshot = await snapshotAtRest(rewalk);
    if (own !== turn) return null;
    const changes2 = snapshot && (reportId ? changesFor(reportId, snapshot) : compare2(told2, snapshot, []));
    const change = showsNewWork() ? "busy" : changes2 ? assess(changes2, echoes) : "result";
    const restMs = change === "result" ? PAGE_TIMES.restAfterResult : PAGE_TIMES.rest;
    const seen2 = activity.lastEffect;
    const computing = !action.wasComputing && await isComputing(restMs);
    const { addedElements } = activity;
    if (reportId)
      Object.assign(activity, { addedElements: false, actingUntil: performance.now() + PAGE_TIMES.betweenLooks });
    const deferred = pageTimers() > action.timers;
    const growing = isGrowing();
    const moving = !snapshot || activity.lastEffect !== seen2;
    if (!moving) activity.restedEffect = seen2;
    return { change, moving, growing, computing, deferred, changes: moving ? void 0 : changes2, addedElements };
  }
  function release() {
    stopWatching();
    forgetSnapshot();
    forgetRenderings();
    renderingsFor = void 0;
  }

  // assets/src/page/actions/frame-matrix.ts
  function frameMatrix(frame) {
    const box = frame.getBoundingClientRect();
    const { offsetWidth, offsetHeight, clientLeft, clientTop } = frame;
    const { paddingLeft, paddingTop } = getComputedStyle(frame);
    let shape = new DOMMatrix();
    for (const element of lineage(frame)) {
      const { transform, rotate } = getComputedStyle(element);
      const { a, b, c, d } = new DOMMatrix(transform);
      shape = new DOMMatrix().rotate(Number.parseFloat(rotate) || 0).multiply({ a, b, c, d }).multiply(shape);
    }
    const scaleX = box.width / (Math.abs(shape.a) * offsetWidth + Math.abs(shape.c) * offsetHeight) || 1;
    const scaleY = box.height / (Math.abs(shape.b) * offsetWidth + Math.abs(shape.d) * offsetHeight) || 1;
    return new DOMMatrix().translate(box.left + box.width / 2, box.top + box.height / 2).scale(scaleX, scaleY).multiply(shape).translate(
      clientLeft + Number.parseFloat(paddingLeft) - offsetWidth / 2,
      clientTop + Number.parseFloat(paddingTop) - offsetHeight / 2
    );
  }
  function through(matrix, point) {
    const { x, y } = matrix.transformPoint(point);
    return { x, y };
  }
  var pointInFrame = (frame, point) => through(frameMatrix(frame).inverse(), point);

  // assets/src/page/actions/new-tab.ts
  function opensPlainTab(element) {
    const opensTab = element.matches('a[href^=http][target=_blank],a[href]:not([href*=":"],[href^="#"])[target=_blank]');
    return opensTab && !element.matches("[rel~=opener],[onclick],[download]");
  }
  function goesToNewTab(link) {
    const name = link.getAttribute("target") ?? document.querySelector("base[target]")?.getAttribute("target");
    return name === "_blank" && !link.matches('[rel~=opener],[download],[href^="javascript:" i]');
  }
  function ignoresModifier(hit) {
    if (!hit || isFrame(hit) || closest(hit, "label,select,embed,object")) return false;
    if (shadowOf(hit) && queryAll("a,label,form", hit).length > 0) return false;
    const link = closest(hit, "a,area");
    if (link) return goesToNewTab(link);
    const button = closest(hit, "button,input");
    return !button?.form || !/submit|image/.test(button.type);
  }

  // assets/src/page/actions/paint-hold.ts
  var TAKES_EARLY_INPUT = 156;
  var hasPaintedContent = () => performance.getEntriesByName("first-contentful-paint", "paint").length > 0;
  function mayDropInput() {
    const version = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? 0);
    return version < TAKES_EARLY_INPUT && window === top && !hasPaintedContent();
  }
  async function outwaitHold() {
    const navigation2 = navigationTiming();
    const age = performance.now() - (navigation2?.loadEventStart || performance.now());
    await until(hasPaintedContent, PAGE_TIMES.paintHold - age);
    await painted();
  }
  var holdEnded;
  async function takingInput() {
    if (!mayDropInput()) return;
    holdEnded ??= outwaitHold();
    await holdEnded;
  }

  // assets/src/page/actions/pointer-path.ts
  var STEP_PX = 2;
  var MAX_ANCESTORS2 = 4;
  var seenAt;
  var movedOver = /* @__PURE__ */ new WeakSet();
  function notePointer(event) {
    if (!event.isTrusted) return;
    seenAt = { x: event.clientX, y: event.clientY };
    if (event.type === "pointermove") movedOver = new WeakSet(event.composedPath());
  }
  function stepFrom(from, to) {
    const under = elementAt(from.x, from.y);
    if (!under || isFrame(under)) return void 0;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return [angle, angle + Math.PI].map((turn2) => ({ x: from.x + STEP_PX * Math.cos(turn2), y: from.y + STEP_PX * Math.sin(turn2) })).find(({ x, y }) => elementAt(x, y) === under);
  }
  function beside(element, { x, y }) {
    for (const inner of [...lineage(element)].slice(0, MAX_ANCESTORS2)) {
      const { left, right, top: top2, bottom } = inner.getBoundingClientRect();
      const found2 = [
        { x: left - STEP_PX, y },
        { x: right + STEP_PX, y },
        { x, y: top2 - STEP_PX },
        { x, y: bottom + STEP_PX }
      ].find((point) => {
        const hit = elementAt(point.x, point.y);
        return !!hit && hit !== element && contains(hit, element);
      });
      if (found2) return found2;
    }
    return void 0;
  }
  function wayTo(element, point) {
    for (const type of ["pointerover", "pointermove"])
      addEventListener(type, notePointer, { capture: true, passive: true });
    if (movedOver.has(element) && element.matches(":hover")) return [];
    const isInPage = document.documentElement.matches(":hover");
    const start = isInPage ? seenAt && stepFrom(seenAt, point) : beside(element, point);
    return [start, stepFrom(point, start ?? point)].filter((step) => step !== void 0);
  }

  // assets/src/page/dom/overflow.ts
  var root = () => document.scrollingElement ?? document.documentElement;
  function room(element, sideways) {
    return sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  }
  function canScroll(element, sideways) {
    if (room(element, sideways) < 2) return false;
    const overflow = getComputedStyle(element === root() ? document.body : element)[sideways ? "overflowX" : "overflowY"];
    return element === root() ? overflow !== "hidden" : /auto|scroll/.test(overflow);
  }
  var isPane = (element, sideways) => element !== document.documentElement && element !== root() && canScroll(element, sideways);
  function isFlipped(element, sideways) {
    if (element === root()) return false;
    let shape = new DOMMatrix();
    for (const box of lineage(element)) {
      const { transform, rotate, scale } = getComputedStyle(box);
      const [scaleX = 1, scaleY = scaleX] = scale === "none" ? [] : scale.split(" ").map(Number);
      const [, axis = "z", angle = "0deg"] = /^(?:([xy]) )?(\S+deg)$/.exec(rotate) ?? [];
      const own = new DOMMatrix(`rotate${axis}(${angle})`).scale(scaleX, scaleY).multiply(new DOMMatrix(transform));
      shape = own.multiply(shape);
    }
    return (sideways ? shape.a : shape.d) < 0;
  }
  function startsAtBottom(pane) {
    if (pane.scrollTop !== 0) return pane.scrollTop < 0;
    const { display, flexDirection } = getComputedStyle(pane);
    return pane !== root() && display.includes("flex") && flexDirection === "column-reverse";
  }
  function scrolledDown(pane) {
    const span2 = room(pane, false);
    const own = startsAtBottom(pane) ? span2 + pane.scrollTop : pane.scrollTop;
    return isFlipped(pane, false) ? span2 - own : own;
  }
  function scrollAsSeen(pane, sideways, distance3) {
    pane.scrollBy({ [sideways ? "left" : "top"]: isFlipped(pane, sideways) ? -distance3 : distance3, behavior: "instant" });
  }

  // assets/src/page/actions/points.ts
  function offsetPoint(element, offset) {
    const { x, y } = middleOf(drawnBox(element));
    return { x: x + offset.x, y: y + offset.y };
  }
  function wordsPoint(element, words) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    let text = "";
    while (walker.nextNode()) {
      nodes.push({ node: walker.currentNode, start: text.length });
      text += walker.currentNode.nodeValue;
    }
    const placeOf4 = (index) => {
      const { node, start } = nodes.findLast((one) => one.start <= index);
      return [node, index - start];
    };
    const pattern = escapeRegExp(words).replace(/ /g, "\\s+");
    for (const source of [`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`, pattern]) {
      for (const { index, 0: found2 } of text.matchAll(new RegExp(source, "giu"))) {
        const range = document.createRange();
        range.setStart(...placeOf4(index));
        range.setEnd(...placeOf4(index + found2.length));
        const box = [...range.getClientRects()].find(({ width, height }) => width > 1 && height > 1);
        if (box) return middleOf(box);
      }
    }
    return void 0;
  }
  function scrollToPlace(element, place) {
    const panes2 = [...lineage(imageOf(element) ?? element)].filter(
      (box) => box !== root() && (canScroll(box, false) || canScroll(box, true))
    );
    for (const pane of [...panes2, root()]) {
      const middle = middleOf(
        pane === root() ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect()
      );
      const { x, y } = place() ?? middle;
      scrollAsSeen(pane, true, x - middle.x);
      scrollAsSeen(pane, false, y - middle.y);
    }
  }
  function scrollIntoView(element, block, inline) {
    const image = imageOf(element);
    const parts = image ? [] : boxedNodes(element).filter((node) => node instanceof Element);
    const [first, last2] = [parts[0], parts.at(-1)];
    const box = first ?? image ?? closest(element, (outer) => !hasNoBox(outer));
    box?.scrollIntoView({ block, inline, behavior: "instant" });
    if (!first) scrollToPlace(element, () => middleOf(boxesOf(element)[0] ?? drawnBox(element)));
    if (last2 === first) return;
    for (const part of [last2, first]) part?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }

  // assets/src/page/actions/aim.ts
  var ALIGNMENTS = ["center", "end", "start"];
  function surfacesOf(element) {
    const rendered3 = isRendered(element);
    const labels2 = labelsOf(element).filter(isRendered);
    if (!rendered3) return element.matches("[type=checkbox],[type=radio],[type=file]") ? labels2 : [];
    const widget = isStandIn(element) && widgetOf(element);
    return [
      element,
      ...widget ? [widget] : [],
      ...element.matches("[type=checkbox],[type=radio]") || widget ? labels2 : []
    ];
  }
  var mainOf = (surfaces, target2) => surfaces.find((surface) => !isStandIn(surface)) ?? target2;
  function coversViewport(element, target2) {
    const box = element && !contains(element, target2) && element.getBoundingClientRect();
    return !!box && box.height >= innerHeight - 1 && box.width >= innerWidth - 20 && getComputedStyle(element).position === "fixed";
  }
  function isWhollyInView(element, point) {
    const { top: top2, bottom, height } = drawnBox(element);
    const screen = screenBox();
    if (!isInBox(point, screen)) return false;
    return height > screen.height / 2 || top2 >= screen.y && bottom <= screen.y + screen.height + 1;
  }
  function findPoint(surfaces, target2) {
    const probeAll = () => {
      const probes = surfaces.map((surface) => probe(surface, target2));
      return probes.find(({ point }) => point) ?? probes[0] ?? {};
    };
    const main = mainOf(surfaces, target2);
    let found2 = probeAll();
    if (found2.point ? isWhollyInView(main, found2.point) : coversViewport(found2.blocker, target2))
      return { found: found2, scrolled: false };
    for (const shown of /* @__PURE__ */ new Set([imageOf(main) ?? main, main])) {
      for (const alignment of ALIGNMENTS) {
        scrollIntoView(shown, alignment, alignment === "center" ? "nearest" : "center");
        found2 = probeAll();
        if (found2.point || coversViewport(found2.blocker, target2)) return { found: found2, scrolled: true };
      }
    }
    return { found: found2, scrolled: true };
  }
  function findPlace(surfaces, target2, { offset, words }) {
    const surface = mainOf(surfaces, target2);
    const place = () => offset ? offsetPoint(surface, offset) : words ? wordsPoint(surface, words) : void 0;
    const probePlace = () => {
      const point = place();
      const hit = point && elementAt(point.x, point.y);
      const isReached = hit && reaches(hit, target2) && (offset || !hitsInnerControl(hit, target2));
      return point && isReached ? { point } : { blocker: hit ?? void 0 };
    };
    const anywhere = findPoint(surfaces, target2);
    if (!anywhere.found.point || !place()) return anywhere;
    let found2 = probePlace();
    if (found2.point) return { ...anywhere, found: found2 };
    if (!offset && drawnBox(surface).height < innerHeight / 2) return anywhere;
    scrollToPlace(surface, place);
    found2 = probePlace();
    return { found: found2.point || offset ? found2 : findPoint(surfaces, target2).found, scrolled: true };
  }
  function checkOffset(surface, label, { x, y }) {
    const { width, height } = drawnBox(surface);
    if (Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2) return;
    throw new Failure(
      `The offset ${x},${y} is outside ${label}, which is ${Math.round(width)}x${Math.round(height)} px. Offsets count from its centre.`
    );
  }
  var keepsMoving = (label) => ({
    notYet: `${label} keeps moving; try again when it has stopped`
  });
  var isAnimatedAlong = (element) => runningAnimations().some(({ target: target2, fades }) => !fades && contains(target2, element));
  async function movesWithinAFrame(element) {
    await nextFrame();
    const before3 = drawnBox(element);
    await nextFrame();
    const after = drawnBox(element);
    return Math.abs(before3.x - after.x) + Math.abs(before3.y - after.y) > 0.5;
  }
  function describeMiss(label, blocker, target2) {
    if (blocker && !contains(blocker, target2))
      return `${label} is covered by ${nameBlocker(blocker, target2)}; close it first`;
    if (closest(target2, "[inert]") || getComputedStyle(target2).pointerEvents === "none") {
      return `${label} takes no pointer input now; close any open dialog or menu, or do what enables it`;
    }
    return `${label} cannot be scrolled into view: it is clipped or has no size; open what holds it`;
  }
  async function aim(id, options) {
    await takingInput();
    let element;
    try {
      element = elementOf(id);
    } catch (error) {
      if (error instanceof Missing) return { notYet: error.message };
      throw error;
    }
    if (options.press === "always") await discountHover(element);
    const choice2 = options.press && nativeChoice(element);
    if (choice2) return { notYet: `${choice2.label} is a native select; choose in it with browser_fill`, choice: choice2 };
    const label = describe(element);
    const canvas2 = canvasAround(element);
    if (canvas2 && !options.forKeys) {
      const writer = element.role === "gridcell" ? "browser_fill" : "browser_type";
      throw new Failure(
        `${label} is drawn on a canvas, at a place that the page does not tell. Give it to ${writer} or browser_press as the target, or click its pixels in a screenshot.`
      );
    }
    const aimed = canvas2 ?? element;
    const surfaces = surfacesOf(aimed);
    if (surfaces.length === 0) return { notYet: `${label} is hidden; hover over or open what reveals it` };
    if (!options.mayBeDisabled && isDisabled(element))
      return { notYet: `${label} is disabled; do what enables it first` };
    const moving = keepsMoving(label);
    if (isAnimatedAlong(element)) return moving;
    if (options.offset) checkOffset(mainOf(surfaces, element), label, options.offset);
    let { found: found2, scrolled } = findPlace(surfaces, aimed, options);
    const { lastChange, restedEffect } = activity;
    if (scrolled || lastChange > restedEffect && performance.now() - lastChange < PAGE_TIMES.quiet) {
      if (await movesWithinAFrame(element) && !options.mayBeMoving) return moving;
      if (!element.isConnected || elementOf(id) !== element) return moving;
      ({ found: found2 } = findPlace(surfaces, aimed, options));
    }
    const point = found2.point ?? (options.mayBeCovered ? found2.blocked : void 0);
    if (!point) return { notYet: describeMiss(label, found2.point ? void 0 : found2.blocker, element) };
    const beginAction = options.hasListeners ? begin : beginUnlessAdded;
    const earlier2 = options.begin === void 0 ? void 0 : await beginAction(options.begin, element);
    if (earlier2 === null) return { notYet: "the page has new elements", needsListeners: true };
    const hovered2 = element.matches(":hover");
    if (earlier2 && options.press && !hovered2) noteRows(element);
    if (options.press === "always" || options.press && hovered2) arm(id, point);
    return {
      point,
      way: wayTo(element, point),
      pan: pan(),
      label,
      control: nameOf2(element),
      hovered: hovered2,
      opensTab: opensPlainTab(element),
      ignoresModifier: !!options.press && ignoresModifier(elementAt(point.x, point.y)),
      earlier: earlier2
    };
  }
  async function aimThrough(id, inner, way, label, options) {
    await takingInput();
    const frame = elementOf(id);
    const outer = () => through(frameMatrix(frame), inner);
    const hit = () => elementAt(outer().x, outer().y);
    if (isAnimatedAlong(frame)) return keepsMoving(label);
    for (const share of [0.5, 0.9, 0.1]) {
      if (hit() === frame || coversViewport(hit() ?? void 0, frame) || options.mayBeCovered && hit()) break;
      frame.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      const scroller = closest(frame.parentElement, (element) => /auto|scroll/.test(getComputedStyle(element).overflowY)) ?? window;
      if (hit() !== frame) scroller.scrollBy({ top: outer().y - innerHeight * share, behavior: "instant" });
      await painted();
    }
    const blocker = hit();
    const carry = (step) => {
      const carried = step && through(frameMatrix(frame), step);
      return carried && elementAt(carried.x, carried.y) === frame ? carried : null;
    };
    if (blocker === frame || options.mayBeCovered && blocker)
      return { point: outer(), way: way.map(carry), pan: pan() };
    return { notYet: describeMiss(label, blocker ?? void 0, frame) };
  }
  function pointAt(point) {
    const hit = elementAt(point.x, point.y);
    if (!hit) return null;
    if (isFrame(hit)) {
      return {
        id: idOf(hit),
        label: describe(hit),
        control: nameOf2(hit),
        way: [],
        pan: pan(),
        inner: pointInFrame(hit, point)
      };
    }
    const control = closest(hit, (element) => declaredRole(element) !== void 0) ?? (knownId(hit.parentElement ?? hit) && !knownId(hit) ? hit.parentElement : hit);
    return {
      id: idOf(control ?? hit),
      label: describe(control ?? hit),
      control: nameOf2(control ?? hit),
      way: wayTo(hit, point),
      pan: pan(),
      disabled: isDisabled(hit),
      ignoresModifier: ignoresModifier(hit)
    };
  }

  // assets/src/page/actions/capture/geometry.ts
  var MAX_LABELS = 400;
  function viewport() {
    const { scrollWidth, scrollHeight } = root();
    const size = { width: innerWidth, height: innerHeight, pageWidth: scrollWidth, pageHeight: scrollHeight };
    return { x: scrollX, y: scrollY, ...size, pixelRatio: devicePixelRatio };
  }
  async function scrollPageTo({ x, y }) {
    if (Math.abs(scrollX - x) + Math.abs(scrollY - y) >= 1) {
      scrollTo({ left: x, top: y, behavior: "instant" });
      await painted();
    }
    return viewport();
  }
  function plainBox(element) {
    const { x, y, width, height } = drawnBox(element);
    return { x, y, width, height };
  }
  function boxOf2(id) {
    const element = lastElementOf(id);
    return element ? plainBox(element) : null;
  }
  async function reveal(id) {
    const element = elementOf(id);
    const { top: top2, left, bottom, right } = drawnBox(element);
    const middle = elementAt((left + right) / 2, (top2 + bottom) / 2);
    const inView = top2 >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && reaches(middle, element);
    if (!inView || window !== window.top) {
      scrollIntoView(element, "center", "nearest");
      await painted();
    }
    return { label: describe(element), box: plainBox(element) };
  }
  function boxesThrough(id, boxes) {
    const matrix = frameMatrix(elementOf(id));
    return boxes.map((box) => {
      const from = through(matrix, box);
      const to = through(matrix, { x: box.x + box.width, y: box.y + box.height });
      return { ...box, ...from, width: to.x - from.x, height: to.y - from.y };
    });
  }
  function labels(wholePage) {
    const shown = takeSnapshot().controls.flatMap(({ element, id, role }) => {
      const box = plainBox(element);
      const middle = middleOf(box);
      const inView = middle.x >= 0 && middle.y >= 0 && middle.x < innerWidth && middle.y < innerHeight;
      const seen2 = inView ? reaches(elementAt(middle.x, middle.y), element) : wholePage || role === "iframe";
      return seen2 && box.width > 0 && role !== "dialog" ? [{ ...box, ref: markOf(id), frame: role === "iframe" ? id : void 0 }] : [];
    });
    return shown.slice(0, MAX_LABELS);
  }

  // assets/src/page/actions/capture/panes.ts
  var MIN_SHARE = 0.1;
  var MIN_ROOM = 8;
  var hides = (element, sideways) => canScroll(element, sideways) && room(element, sideways) > MIN_ROOM;
  var scrolls2 = (element) => isFrame(element) || element !== root() && element !== document.documentElement && (hides(element, false) || hides(element, true));
  var paneOf = (element, share) => ({
    id: idOf(element),
    label: describe(element),
    isFrame: isFrame(element),
    share
  });
  function panes(id) {
    if (id !== void 0) return scrolls2(elementOf(id)) ? [paneOf(elementOf(id), 1)] : [];
    const points = viewportPoints();
    const met = points.flatMap(({ x, y }) => [...lineage(elementAt(x, y))]);
    return [...Map.groupBy(met, (element) => element)].filter(([element, { length }]) => length >= MIN_SHARE * points.length && scrolls2(element)).sort(([, a], [, b]) => b.length - a.length).map(([element, { length }]) => paneOf(element, length / points.length));
  }
  async function placePane(id, offset) {
    const pane = id === void 0 ? root() : elementOf(id);
    if (offset !== void 0 && Math.abs(offset - scrolledDown(pane)) >= 1) {
      scrollAsSeen(pane, false, offset - scrolledDown(pane));
      await painted();
    }
    const outer = id === void 0 ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect();
    const box = { x: outer.x, y: outer.y + pane.clientTop, width: outer.width, height: pane.clientHeight };
    return {
      box,
      offset: scrolledDown(pane),
      room: canScroll(pane, false) ? room(pane, false) : 0,
      isWide: hides(pane, true)
    };
  }

  // assets/src/page/actions/choices/option-parts.ts
  var OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;
  var SUBLISTS = "[role=group],[role=menu],ul,ol";
  var BOXES = "input[type=checkbox],input[type=radio],[role=checkbox],[role=radio]";
  var EXPANDER = /caret|arrow|chevron|expand|collapse|switcher|toggle|plus|minus/i;
  var MIN_INDENT = 6;
  var MAX_ROW_CLIMB = 3;
  var cellsOf = (row) => [...row.children].map((cell) => textOf(cell)).filter(Boolean);
  function gridRows(grid) {
    return [...grid.querySelectorAll("[role=row],tr")].filter((row) => !row.querySelector("[role=columnheader],thead th") && isSeen(row)).map((row) => new Control(row, "row", row.ariaLabel ?? cellsOf(row)[0] ?? ""));
  }
  var firstLine = (element) => (element.innerText ?? "").split("\n").find((line) => HAS_WORD.test(line)) ?? "";
  function labelOf3({ element, role, name, shown, wraps }) {
    if (shown) return shown;
    if (wraps && OPTION_ROLES.test(role)) return linesIn(element).find((line) => HAS_WORD.test(line)) ?? name;
    return /^(clickable|button|link)$/.test(role) ? "" : name;
  }
  var aliasesOf = ({ element, role }) => role === "row" ? [...cellsOf(element), textOf(element)] : [squeeze(firstLine(element))];
  function labelPlace(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
      if (!HAS_WORD.test(text.textContent ?? "")) continue;
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      if (box.width > 1) return { holder: text.parentElement, box };
    }
    return { holder: element, box: element.getBoundingClientRect() };
  }
  function startOf(box, element) {
    return getComputedStyle(element).direction === "rtl" ? -box.right : box.left;
  }
  function rowOf({ element, role }) {
    if (role !== "clickable") return element;
    const text = element.textContent.trim();
    const around = [...lineage(element)].slice(0, MAX_ROW_CLIMB);
    return around.findLast((box) => box.textContent.trim() === text && !box.matches(SUBLISTS)) ?? element;
  }
  function partsOf3(option) {
    const row = rowOf(option);
    const parts = [];
    const visit = (parent) => {
      for (const child of parent.children) {
        if (child.matches(`${SUBLISTS},[role=treeitem]`)) continue;
        parts.push(child);
        if (child.localName !== "svg") visit(child);
      }
    };
    visit(row);
    return parts;
  }
  function boxOf3(option) {
    const parts = partsOf3(option);
    return parts.find((part) => part.matches(BOXES)) ?? parts.find((part) => isDrawnToggle(part) && !HAS_WORD.test(part.textContent) && isSeen(part));
  }
  function iconsOf(option, side) {
    const { element } = option;
    const label = labelPlace(element).box;
    const box = boxOf3(option);
    return partsOf3(option).filter((part) => {
      if (HAS_WORD.test(part.textContent) || box && (part.contains(box) || box.parentElement === part)) return false;
      const own = part.getBoundingClientRect();
      if (Math.min(own.width, own.height) < 4 || !isSeen(part) || box?.contains(part)) return false;
      return startOf(own, element) < startOf(label, element) === (side === "before");
    });
  }
  var hintsOf = (icon) => `${icon.getAttribute("class")} ${icon.ariaLabel}`;
  function expanderOf(option) {
    if (option.role === "option" || option.role.startsWith("menuitem")) return void 0;
    const icons = iconsOf(option, "before").filter((icon) => !icon.closest("label"));
    const isDrawn = (icon) => icon.matches("svg,img,button") || icon.textContent.trim() !== "" || getComputedStyle(icon).backgroundImage !== "none" || ["::before", "::after"].some((pseudo) => getComputedStyle(icon, pseudo).content !== "none");
    const drawn = icons.filter(isDrawn);
    const isNamed2 = (icon) => icons.some((outer) => outer.contains(icon) && (outer.ariaExpanded !== null || EXPANDER.test(hintsOf(outer))));
    return drawn.find(isNamed2) ?? (option.element.ariaExpanded === null ? void 0 : drawn[0]);
  }
  var isInTree = (option) => closest(option.element, "[role=tree],[role=treegrid],[role=treeitem]") !== void 0 || option.role === "clickable" && expanderOf(option) !== void 0;
  function isBranch(option, siblings) {
    const { element, role } = option;
    if (element.ariaHasPopup) return element.ariaHasPopup !== "false";
    if (expanderOf(option)) return true;
    if (element.ariaExpanded) return element.ariaExpanded === "true" || !siblings.some(expanderOf);
    if (role === "option" || role === "row" || option.ticked) return false;
    const label = labelOf3(option);
    if (/[▸▹▶►›»>]$/.test(label) && withoutOrnaments(label) !== label) return true;
    const isArrow = (icon) => /right|next/i.test(hintsOf(icon)) || EXPANDER.test(hintsOf(icon));
    return iconsOf(option, "after").some(isArrow) || /[▸▹▶►›»>]/.test(getComputedStyle(element, "::after").content);
  }
  var openerOf = (option) => expanderOf(option) ?? labelTarget(option);
  var labelTarget = ({ element }) => element.querySelector(SUBLISTS) ? labelPlace(element).holder : element;
  function targetOf(option, opens) {
    const takesRowClick = !opens && /^(option|menuitemcheckbox|menuitemradio)$/.test(option.role);
    const box = takesRowClick ? void 0 : boxOf3(option);
    const drawn = box && closest(box, (part) => part.getBoundingClientRect().width > 4);
    return drawn && getComputedStyle(drawn).pointerEvents !== "none" ? drawn : labelTarget(option);
  }
  function tickOf(option, opens) {
    const { element, role } = option;
    const box = boxOf3(option);
    if (opens && !box && role.startsWith("menuitem")) return void 0;
    if (role.endsWith("radio") || box?.matches("[type=radio],[role=radio]")) return "one";
    if (role.endsWith("checkbox")) return "setting";
    if (box) return role === "option" || role === "row" || isInTree(option) ? "several" : "setting";
    return closest(element, "[aria-multiselectable=true]") ? "several" : void 0;
  }
  function isTicked(option) {
    const { element, ticked } = option;
    if (ticked || checkedState(element) === true) return true;
    if (element.matches("[aria-multiselectable=true] [aria-selected=true]")) return true;
    const box = boxOf3(option);
    return !!box && (checkedState(box) ?? drawnState(box)) === true;
  }
  var isMarked = ({ element }) => element.ariaSelected === null ? stateWords(element).some((word) => word === "selected" || word === "current") : element.ariaSelected === "true";
  function depthOf({ element }) {
    if (element.ariaLevel) return Number(element.ariaLevel) * 2 * MIN_INDENT;
    let nesting = 0;
    for (const box of lineage(element)) if (box.matches("[role=treeitem],[role=group]")) nesting++;
    if (element.role === "treeitem" && closest(element, "[role=tree]")?.querySelector("[role=group] [role=treeitem]"))
      return nesting * 2 * MIN_INDENT;
    return startOf(labelPlace(element).box, element);
  }
  var isDeeper = (depth, than) => depth >= than + MIN_INDENT;
  function pathOf2(option, options) {
    const path = [labelOf3(option)];
    if (!isInTree(option)) return path;
    let depth = depthOf(option);
    for (const above of options.slice(0, options.indexOf(option)).reverse()) {
      const own = depthOf(above);
      if (!isDeeper(depth, own) || above.element.ariaExpanded === "false") continue;
      path.unshift(labelOf3(above));
      depth = own;
    }
    return path;
  }

  // assets/src/page/actions/drawn-grid.ts
  var CELL2 = "[role=gridcell],td";
  var rowOf2 = ({ parentElement: row }) => row ? Number(row.ariaRowIndex ?? indexAmongSiblings(row)) : 0;
  var columnOf = (cell) => Number(cell.ariaColIndex ?? indexAmongSiblings(cell));
  var isInDrawnGrid = (element) => !!element.closest("canvas")?.querySelector("[role=grid]");
  function drawnCell(id) {
    const cell = lastElementOf(id);
    const canvas2 = cell?.matches(CELL2) && canvasAround(cell);
    if (!cell || !canvas2) return null;
    const marked = [...canvas2.querySelectorAll(`:is(${CELL2})[aria-selected]`)];
    const selected = marked.filter(({ ariaSelected }) => ariaSelected === "true");
    const from = selected.length === 1 ? selected[0] : void 0;
    return {
      isSelectable: marked.length > 0,
      hasRange: selected.length > 1,
      offset: from && { rows: rowOf2(cell) - rowOf2(from), columns: columnOf(cell) - columnOf(from) }
    };
  }
  function focusGridOf(id) {
    const canvas2 = lastElementOf(id)?.closest("canvas");
    if (canvas2 && !canvas2.contains(focusedElement())) canvas2.focus({ preventScroll: true });
    return !!canvas2?.contains(focusedElement());
  }

  // assets/src/page/actions/focus.ts
  var isTextControl = (element) => element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement && /^(text|search|email|url|tel|password|number)$/.test(element.type);
  var takesText = (element) => isTextControl(element) || isEditingHost(element);
  function currentFocus() {
    const element = focusedElement();
    if (!element || element === document.body && !isEditingHost(element)) return null;
    const editable = isTextControl(element) && !element.readOnly || isEditingHost(element);
    const value = fieldValue(element);
    return {
      id: idOf(element),
      label: describe(element),
      control: nameOf2(element),
      isFrame: isFrame(element),
      editable,
      multiline: editable && !(element instanceof HTMLInputElement),
      secret: isSecretField(element),
      readOnly: isTextControl(element) && element.readOnly && !element.matches("[role=combobox]"),
      mirrorsText: !isStandIn(element),
      inDrawnGrid: isInDrawnGrid(element),
      value,
      shown: maskedValue(element, value)
    };
  }
  var hasFocus = (element) => contains(element, focusedElement());
  var focusedByUs = /* @__PURE__ */ new WeakSet();
  function claimFocus() {
    focusedByUs.add(focusedElement() ?? document.body);
  }
  function needsFocus(field) {
    if (!hasFocus(field) || focusedByUs.has(field) || lastTarget?.deref() === field) return false;
    const around = closest(field, "form,dialog,[role=dialog]") ?? [...lineage(field)].slice(0, 4).at(-1) ?? field;
    return ![...around.querySelectorAll("input,textarea")].some(
      (other) => other !== field && isTextControl(other) && isRendered(other)
    );
  }
  function refocus(id) {
    const field = lastElementOf(id);
    if (field && contains(focusedElement() ?? document.body, field)) focus(id);
  }
  function focus(id) {
    const element = lastElementOf(id) ?? elementOf(id);
    if (hasFocus(element) && (element !== document.body || document.hasFocus())) return true;
    element.focus?.({ preventScroll: true });
    if (!hasFocus(element)) return false;
    focusedByUs.add(element);
    if (takesText(element) && !isStandIn(element)) getSelection()?.modify("move", "forward", "documentboundary");
    return true;
  }
  function isOnTickableRow(form, element) {
    const own = element.getBoundingClientRect();
    const rows2 = form.querySelectorAll(":is(tr,[role=row]):has([type=checkbox],[role=checkbox])");
    return [...rows2].some((row) => overlap(own, row.getBoundingClientRect()));
  }
  function submitButton(id, isCell) {
    const field = lastElementOf(id);
    if (!field || field instanceof HTMLInputElement && isTextControl(field) && !closest(field, "[role=combobox]"))
      return null;
    const form = field.form ?? field.closest("form");
    if (!form || (isCell || field.matches("textarea:not([name])")) && isOnTickableRow(form, field)) return null;
    const controls = [...form.elements].filter((control) => control.matches("button,input") && control !== field);
    const button = controls.find((control) => control.matches("[type=submit]")) ?? controls.find((control) => control.matches("button:not([type],[aria-haspopup],[aria-pressed])"));
    return button ? idOf(button) : null;
  }

  // assets/src/page/actions/fill/blur.ts
  var deferredAt = /* @__PURE__ */ new WeakMap();
  function blur(id) {
    const field = lastElementOf(id);
    if (!field || !hasFocus(field)) return;
    const timers = pageTimers();
    (field.matches(":focus") ? field : field.querySelector(":focus"))?.blur();
    queueMicrotask(() => pageTimers() > timers && deferredAt.set(field, performance.now()));
  }
  async function awaitBlurTimer(field) {
    const ms = (deferredAt.get(field) ?? -Infinity) + PAGE_TIMES.blurTimer - performance.now();
    if (ms > 0) await sleep(ms);
  }

  // assets/src/page/actions/choices/popup.ts
  var MAX_POPUP_GAP = 24;
  var MAX_LIST_GAP = 80;
  var PLAIN_ROLES = /^(clickable|button|link|checkbox|radio)$/;
  var SHOWN_LISTS = `[role=listbox]:has([role=option]),[role=tree],:is([role=menu],[role=menubar]):has([role^=menuitem]),
  :is([role=grid],[role=treegrid]):has([role=row][aria-selected])`;
  var others = /* @__PURE__ */ new Set();
  var popups = /* @__PURE__ */ new WeakMap();
  var listBoxes = /* @__PURE__ */ new WeakMap();
  var isShownList = (field) => field.matches(SHOWN_LISTS) && !field.matches("[aria-expanded]:not([role=menu]),[aria-haspopup]");
  var boxesAround = (option, field) => [...lineage(option)].filter((box) => !contains(box, field));
  var popupOf = (option, field) => boxesAround(option, field).findLast((box) => /absolute|fixed/.test(getComputedStyle(box).position));
  function touches(popup, field) {
    const [list, own] = [popup?.getBoundingClientRect(), field.getBoundingClientRect()];
    if (!list || list.left > own.right || list.right < own.left) return false;
    return Math.abs(list.top - own.bottom) < MAX_POPUP_GAP || Math.abs(own.top - list.bottom) < MAX_POPUP_GAP;
  }
  function placeOfList(field) {
    const own = (isStandIn(field) && widgetOf(field) || field).getBoundingClientRect();
    const known2 = /* @__PURE__ */ new Map();
    const isNear = (box) => {
      const { left, right, top: top2, bottom, height } = box.getBoundingClientRect();
      const across = Math.max(left - own.right, own.left - right);
      if (Math.max(top2 - own.bottom, own.top - bottom) > MAX_LIST_GAP || height === 0) return false;
      if (across < 0) return true;
      return across < MAX_POPUP_GAP && height < 0.9 * innerHeight && popupOf(box, field) === box;
    };
    return ({ element, role }) => {
      const boxes = boxesAround(element, field);
      if (boxes.some((box) => box.matches("nav,[role=navigation],[role=menubar]"))) return false;
      for (const box of boxes) if (!known2.has(box)) known2.set(box, isNear(box));
      return boxes.some((box) => known2.get(box) || box.matches("dialog,[role=dialog]")) || role === "option" && popupOf(element, field) !== void 0;
    };
  }
  var listsOf = (field) => [field, closest(field, "[role=combobox]") ?? field].flatMap((one) => [
    ...referencedBy(one, "aria-controls"),
    ...referencedBy(one, "aria-owns")
  ]);
  var declaresState = (field) => field.hasAttribute("aria-expanded") || !!closest(field, "[role=combobox][aria-expanded]");
  var isExpanded = (field) => (field.hasAttribute("aria-expanded") ? field : closest(field, "[role=combobox]"))?.ariaExpanded === "true";
  async function awaitClosed(field) {
    await awaitBlurTimer(field);
    const popup = popups.get(field);
    if (!popup || isExpanded(field)) return;
    const isList = ({ target: target2 }) => contains(popup, target2) && holdsListOf(field, target2);
    await until(() => !runningAnimations().some(isList), PAGE_TIMES.closing);
  }
  function noteClosed(field, wanted) {
    const { controls } = takeSnapshot();
    const hangs = ({ element, shown }) => alikeLabel(shown, wanted) && touches(popupOf(element, field), field);
    const open = isExpanded(field) || isShownList(field) || !declaresState(field) && controls.some(hangs);
    const lists = [field, ...listsOf(field)];
    const floats = ({ element }) => popupOf(element, field) !== void 0;
    const isPlaced = placeOfList(field);
    const near = open && !isShownList(field) ? controls.filter(isPlaced) : [];
    const opened2 = new Set(near.some(floats) ? near.filter(floats) : near.filter(({ role }) => OPTION_ROLES.test(role)));
    const mayBeOption = (control) => opened2.has(control) || popups.get(field)?.contains(control.element) || open && lists.some((list) => contains(list, control.element));
    others = new Set(controls.flatMap((control) => mayBeOption(control) ? [] : control.element));
    if (open) return "none";
    return field.matches('a[href]:not([href^="#"]),[role=menuitem]') ? "hover" : "click";
  }
  function hasClosedList(id) {
    const field = lastElementOf(id);
    if (!field || declaresState(field)) return false;
    return [...others].filter((element) => !isSeen(element)).length > 1;
  }
  var isRepeat = ({ element, role }) => role === "option" && !!element.closest("[role=treeitem]");
  var isDeclared = (control) => OPTION_ROLES.test(control.role) && !isRepeat(control);
  var isFresh = (control, field) => !others.has(control.element) && !contains(control.element, field) && labelOf3(control) !== "";
  function rowsIn(lists) {
    const grids = lists.flatMap((list) => [list, ...list.querySelectorAll("[role=grid]")]);
    return [...new Set(grids)].filter((grid) => grid.matches("[role=grid],[role=treegrid]")).flatMap(gridRows);
  }
  function optionsOf2(field, part) {
    const isShown2 = isShownList(field);
    const controls = part || isShown2 ? controlsIn(part ?? field) : takeSnapshot().controls;
    const lists = isShown2 ? [field] : [field, ...listsOf(field)];
    const isListed2 = ({ element }) => lists.some((list) => contains(list, element));
    const fresh = controls.filter((control) => isShown2 ? labelOf3(control) !== "" : isFresh(control, field));
    const declared = fresh.filter(isDeclared);
    const plain = fresh.filter(({ role }) => PLAIN_ROLES.test(role));
    const isPlaced = placeOfList(field);
    const searches = [
      () => declared.filter(isListed2),
      () => rowsIn(lists),
      () => declared.filter(isPlaced),
      () => plain.filter((control) => isListed2(control) || isPlaced(control))
    ];
    for (const search2 of searches) {
      const options = search2();
      if (options.length > 0) return options;
    }
    return [];
  }
  function optionsLike({ role }, field) {
    if (role === "row") return optionsOf2(field);
    const isLike = (control) => OPTION_ROLES.test(role) ? isDeclared(control) : PLAIN_ROLES.test(control.role);
    return takeSnapshot().controls.filter((control) => isLike(control) && isFresh(control, field));
  }
  function notePopup(field, option) {
    const popup = popupOf(option, field);
    if (popup) popups.set(field, popup);
    listBoxes.set(field, boxesAround(option, field));
  }
  var holdsListOf = (field, box) => !!listBoxes.get(field)?.includes(box);
  function isOpen(id) {
    const field = lastElementOf(id);
    if (!field || isShownList(field)) return false;
    if (declaresState(field)) return isExpanded(field);
    const popup = popups.get(field);
    return !!popup && optionsOf2(field).some(({ element }) => contains(popup, element));
  }
  function popupAt(field) {
    const { left, top: top2, bottom } = field.getBoundingClientRect();
    const heights = [MAX_POPUP_GAP, MAX_POPUP_GAP / 2].flatMap((gap) => [bottom + gap, top2 - gap]);
    const hits = heights.flatMap((y) => elementAt(left + MAX_POPUP_GAP, y) ?? []);
    return hits.map((hit) => popupOf(hit, field)).find((popup) => touches(popup, field));
  }
  function labelsAt(id, typed2) {
    const field = lastElementOf(id);
    const popup = field && popupAt(field);
    const labels2 = popup ? controlsIn(popup).flatMap((control) => labelOf3(control) || []) : [];
    if (!labels2.some((label) => echoesTyped(label, typed2))) return [];
    forgetMessagesOf(labels2);
    return labels2;
  }
  function covers(popup, element) {
    if (!element || contains(popup, element)) return false;
    const box = element.getBoundingClientRect();
    const { x, y } = middleOf(box);
    const hit = elementAt(x, y);
    return overlap(popup.getBoundingClientRect(), box) || !!hit && !reaches(hit, element) && !contains(hit, element);
  }
  async function dismissPopup(id, coveredId) {
    await painted();
    const field = lastElementOf(id);
    const popup = field && popupAt(field);
    if (popup && (coveredId === void 0 || covers(popup, lastElementOf(coveredId))))
      field.parentElement?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true, composed: true }));
  }

  // assets/src/page/actions/choices/branches.ts
  var LISTS = "[role=menu],[role=listbox],[role=group],ul,ol";
  var listOf = ({ parentElement }) => closest(parentElement, LISTS) ?? parentElement;
  var Branch = class {
    /** Made before the branch is opened. */
    constructor(field, option) {
      this.field = field;
      this.option = option;
      const { element } = option;
      this.label = labelOf3(option);
      this.depth = isInTree(option) ? depthOf(option) : void 0;
      this.before = new Map(optionsLike(option, field).map((other) => [other.element, labelOf3(other)]));
      this.wasOpen = element.ariaExpanded ? element.ariaExpanded === "true" : stateWords(element).some((word) => /^(active|open|expanded)$/.test(word));
    }
    field;
    option;
    /** It was open already, so the options beside it are its children although they have not changed. */
    wasOpen;
    label;
    /** For a tree, whose rows may be all that tells a child from a sibling. */
    depth;
    before;
    hasShownChildren = false;
    get element() {
      return lastElementOf(this.option.id) ?? this.option.element;
    }
    get isInTree() {
      return this.depth !== void 0;
    }
    /** It has begun to open, so its options are on their way, and a click might close it again. */
    get isOpening() {
      const { element } = this;
      const spins = (animation) => animation.effect?.getComputedTiming().iterations === Infinity;
      return element.matches("[aria-expanded=true],[aria-busy=true]") || element.getAnimations({ subtree: true }).some(spins);
    }
    children() {
      const { element } = this;
      if (element.ariaExpanded === "false" && !this.wasOpen && !this.hasShownChildren) return [];
      const options = optionsLike(this.option, this.field);
      const ways = [this.owned, this.indented, this.changed, this.beside];
      for (const way of ways) {
        const children = way.call(this, options, element).filter((child) => child.element !== element);
        if (children.length === 0) continue;
        this.hasShownChildren = true;
        return children;
      }
      return [];
    }
    owned(options, element) {
      const next = element.nextElementSibling;
      const lists = [...referencedBy(element, "aria-controls"), ...referencedBy(element, "aria-owns")].concat(next?.matches(LISTS) ? next : []).filter((list) => !contains(list, element));
      return options.filter(
        (option) => option.element !== element && [element, ...lists].some((list) => contains(list, option.element))
      );
    }
    /** The deeper rows that follow it. A virtual tree drops the branch's own row once that is scrolled away. */
    indented(options, element) {
      const { depth } = this;
      if (depth === void 0) return [];
      const at = options.findIndex((option) => option.element === element && labelOf3(option) === this.label);
      if (at < 0 && !this.hasShownChildren) return [];
      const after = options.slice(at + 1).filter(isInTree);
      const end = after.findIndex((option) => !isDeeper(depthOf(option), depth));
      return end < 0 ? after : after.slice(0, end);
    }
    /** What its opening brought. A column that was there may keep some of its elements and labels. */
    changed(options, element) {
      const changed = options.filter((option) => this.before.get(option.element) !== labelOf3(option));
      if (!changed[0]) return [];
      const next = options[options.findIndex((option) => option.element === element) + 1];
      if (this.isInTree) return changed[0] === next ? changed : [];
      const list = listOf(changed[0].element);
      const isColumn = list && !contains(list, element);
      return options.filter((option) => changed.includes(option) || isColumn && contains(list, option.element));
    }
    /** The next column. */
    beside(options, element) {
      const own = listOf(element);
      if (!this.wasOpen || this.isInTree || !own) return [];
      const after = options.slice(options.findIndex((option) => option.element === element) + 1);
      const first = after.find((option) => !contains(own, option.element));
      const list = first && listOf(first.element);
      return list ? after.filter((option) => contains(list, option.element)) : [];
    }
  };

  // assets/src/page/actions/choices/replaced-select.ts
  var selects = /* @__PURE__ */ new WeakMap();
  function isPutAway(element) {
    const { width, height } = element.getBoundingClientRect();
    return width <= 4 || height <= 4 || !isSeen(element) && getComputedStyle(element).opacity !== "0";
  }
  function replacementOf(select2) {
    if (!isPutAway(select2)) return void 0;
    const hidden = closest(select2, ({ parentElement }) => !parentElement || !isPutAway(parentElement)) ?? select2;
    const chosen3 = [...select2.selectedOptions].map(optionLabel).filter(Boolean);
    const isRetired = select2.matches('[tabindex="-1"],[aria-hidden=true]');
    for (const widget of [hidden.nextElementSibling, hidden.previousElementSibling]) {
      if (!widget || !isSeen(widget) || widget.matches("label,select,:has(select)")) continue;
      const controls = controlsIn(widget).map(({ element }) => element);
      const declared = controls.find((control2) => control2.matches("[role=combobox],[aria-haspopup]"));
      const showsChoice = hidden === select2 && chosen3.some((label) => squeeze(widget.textContent).includes(label));
      const control = showsChoice ? declared ?? controls[0] : isRetired ? declared : void 0;
      if (!control) continue;
      selects.set(control, select2);
      return control;
    }
    return void 0;
  }
  var replacesSelect = (field) => selects.has(field);
  function labelOfValue(field, value) {
    const options = [...selects.get(field)?.options ?? []];
    const option = options.find((one) => optionLabel(one) === value) ?? options.find((one) => one.value === value);
    return option ? optionLabel(option) : value;
  }

  // assets/src/page/actions/choices/options.ts
  var MAX_NAMES = 5e3;
  var MAX_BRANCHES = 12;
  var GROUPS = "[role=group],[role=menu],[role=menubar],fieldset";
  var branch;
  var fieldOf = (id) => lastElementOf(id) ?? document.body;
  var optionsNow = (field, part) => branch?.children() ?? optionsOf2(field, part);
  async function beforeOpening(id, wanted) {
    await awaitClosed(fieldOf(id));
    const field = lastElementOf(id);
    branch = void 0;
    return { opening: noteClosed(field ?? document.body, wanted), id: field ? idOf(field) : id };
  }
  function enterBranch(id, optionId) {
    const field = fieldOf(id);
    const element = lastElementOf(optionId);
    const option = optionsNow(field).find((one) => one.element === element);
    if (!option) throw new Failure("The list changed while it was searched; fill the field again");
    option.id = optionId;
    branch = new Branch(field, option);
    return branch.isInTree;
  }
  function assumeBranchOpen() {
    if (branch) branch.wasOpen = true;
  }
  function toOption(control, options) {
    const { element, role } = control;
    if (role !== "row") register([control]);
    const opens = isBranch(control, options);
    return {
      id: idOf(element),
      target: idOf(targetOf(control, opens)),
      role,
      name: labelOf3(control),
      path: pathOf2(control, options),
      marked: isMarked(control),
      ticked: isTicked(control),
      tick: tickOf(control, opens),
      opens,
      disabled: isDisabled(element)
    };
  }
  function named(options, wanted) {
    const tests = [
      (option) => option.name === wanted || labelOf3(option) === wanted,
      (option) => sameLabel(option.name, wanted) || sameLabel(labelOf3(option), wanted),
      (option) => alikeLabel(labelOf3(option), wanted),
      (option) => (option.role === "row" || labelOf3(option).length > wanted.length) && aliasesOf(option).some((alias) => sameLabel(alias, wanted))
    ];
    for (const test of tests) {
      const matches = options.filter(test);
      if (!matches[0]) continue;
      if (!isInTree(matches[0])) return matches;
      const top2 = Math.min(...matches.map(depthOf));
      return matches.filter((match) => !isDeeper(depthOf(match), top2));
    }
    return [];
  }
  function stepAmong(options, wanted) {
    const steps = splitsOf(wanted).flatMap(([label, rest]) => {
      const [control] = named(options, label);
      return control ? { option: toOption(control, options), opener: idOf(openerOf(control)), rest } : [];
    });
    return steps.find(({ option }) => option.opens) ?? steps.find(({ option }) => option.role !== "option");
  }
  function offerOf(options, wanted) {
    const matches = named(options, wanted);
    const [first] = matches;
    if (!first) return { step: stepAmong(options, wanted) };
    const hasTwins = matches.length > 1 && (isInTree(first) || first.role === "row");
    const placeOf4 = (twin) => twin.role === "row" ? aliasesOf(twin).slice(-1) : pathOf2(twin, options);
    return { match: toOption(first, options), twins: hasTwins ? matches.map(placeOf4) : void 0 };
  }
  function scrollerOf(option, field) {
    return [...lineage(option)].find(
      (box) => (box === field || !contains(box, field)) && box.scrollHeight > box.clientHeight + 4 && box.clientHeight > 30 && getComputedStyle(box).overflowY !== "visible"
    );
  }
  function isFilled2(scroller, field) {
    const options = optionsOf2(field, scroller);
    const [first, last2] = [options[0], options.at(-1)].map((option) => option?.element.getBoundingClientRect());
    const { top: top2, bottom } = scroller.getBoundingClientRect();
    return !!first && !!last2 && first.top - top2 < first.height && bottom - last2.bottom < last2.height;
  }
  var isInTransparentBox = ({ element }) => appearanceOf(element).parent?.hidden === "transparent";
  async function findOption(id, value, scanMs, fromTop) {
    const start = performance.now();
    const field = fieldOf(id);
    const wanted = labelOfValue(field, value);
    const options = optionsNow(field);
    const last2 = options.at(-1)?.element;
    if (last2 && !branch) notePopup(field, last2);
    if (last2 && options.every(isInTransparentBox)) return { names: [], more: false, tookMs: performance.now() - start };
    const names = new Set(options.map(labelOf3));
    let found2 = offerOf(options, wanted);
    const isFound = () => !!(found2.match ?? found2.step?.option.opens);
    const opener = isFound() ? void 0 : options.slice(0, MAX_BRANCHES).find((option) => isBranch(option, []));
    const offer = (more2) => ({
      ...found2,
      names: [...names],
      branch: opener && labelOf3(opener),
      more: more2 && !isFound(),
      tookMs: performance.now() - start
    });
    const scroller = last2 && scrollerOf(last2, field);
    const opening = last2 ? runningAnimations().some(({ target: target2 }) => contains(target2, last2)) : !!branch?.isOpening;
    if (isFound() || !scroller || scanMs === 0 || opening) return offer(opening);
    const deadline = performance.now() + scanMs;
    let more = true;
    let top2 = fromTop && !branch?.isInTree ? 0 : scroller.scrollTop;
    while (more && !isFound() && performance.now() < deadline) {
      const [height, timers] = [scroller.scrollHeight, pageTimers()];
      scroller.scrollTo({ top: top2, behavior: "instant" });
      await painted();
      await until(() => isFilled2(scroller, field), PAGE_TIMES.rows);
      const shown = optionsNow(field, scroller);
      for (const option of shown) if (names.size < MAX_NAMES) names.add(labelOf3(option));
      found2 = offerOf(shown, wanted);
      const end = shown.at(-1)?.element.getBoundingClientRect();
      const frame = scroller.getBoundingClientRect();
      const hasLeftBranch = !!branch?.isInTree && (!end || end.bottom + end.height < frame.bottom);
      const goesOn = () => scroller.scrollTop < room(scroller, false) - 2;
      const mayLoad = !isFound() && pageTimers() > timers;
      more = !hasLeftBranch && await until(goesOn, mayLoad ? FIELD_TIMES.options : 0);
      if (!isFound() && scroller.scrollHeight !== height) await painted();
      top2 = scroller.scrollTop + Math.max((end?.top ?? frame.top) - frame.top, scroller.clientHeight * 0.8);
    }
    return offer(more);
  }
  function chosenOptions(id, besideId) {
    const field = fieldOf(id);
    const options = branch?.isInTree ? optionsOf2(field) : optionsNow(field);
    const beside2 = besideId === void 0 ? void 0 : lastElementOf(besideId);
    const groupOf = (element) => closest(element.parentElement, GROUPS);
    return options.filter((option) => isMarked(option) || isTicked(option)).map((control) => ({ control, option: toOption(control, options) })).filter(
      ({ control, option }) => option.tick !== "setting" || !beside2 || groupOf(control.element) === groupOf(beside2)
    ).map(({ option }) => option);
  }
  function isStillTicked(id, role) {
    const element = lastElementOf(id);
    return !!element && isTicked(new Control(element, role));
  }

  // assets/src/page/actions/choices/shown-choices.ts
  var MAX_WIDGET_HEIGHT = 240;
  var MAX_BESIDE = 200;
  var WORD = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
  var OTHER_FIELDS = 'input:not([type=hidden],[aria-hidden=true],[tabindex="-1"]),textarea,[role=combobox]';
  function* piecesUnder(holder) {
    const assigned = holder instanceof HTMLSlotElement ? holder.assignedNodes() : [];
    const nodes = assigned.length > 0 ? assigned : [...(shadowOf(holder) ?? holder).childNodes];
    const text = squeeze(nodes.map((node) => node instanceof Text ? node.data : "").join(""));
    if (WORD.test(text) && isSeen(holder)) yield { text: maskCardNumbers(text), holder };
    for (const node of nodes) if (node instanceof Element) yield* piecesUnder(node);
  }
  function piecesIn(box, field) {
    const labels2 = [...labelsOf(field), ...referencedBy(field, "aria-labelledby")].filter(
      (label) => !label.contains(field) && !field.contains(label)
    );
    const { top: top2, bottom } = box.getBoundingClientRect();
    return [...piecesUnder(box)].filter(({ holder }) => {
      const own = holder.getBoundingClientRect();
      if (own.top >= bottom || own.bottom <= top2 || labels2.some((label) => label.contains(holder))) return false;
      const list = closest(holder, "[role=listbox],[role=menu]");
      return !list || list.contains(field) || list.getBoundingClientRect().height < 2 * own.height;
    });
  }
  function piecesOf(field) {
    if (!field.matches("input,textarea")) return piecesIn(field, field);
    for (const box of [...lineage(field)].slice(1, 6)) {
      const holdsAnother = [...box.querySelectorAll(OTHER_FIELDS)].some(
        (other) => !other.contains(field) && isSeen(other)
      );
      if (holdsAnother || box === document.body || box.getBoundingClientRect().height > MAX_WIDGET_HEIGHT) break;
      const pieces = piecesIn(box, field);
      if (pieces.length > 0) return pieces;
    }
    return [];
  }
  function shownChoices(field) {
    if (!isShownList(field)) return piecesOf(field).map(({ text }) => text);
    const options = optionsOf2(field);
    const hasBoxes = field.querySelector("[type=checkbox],[role=checkbox]") !== null;
    const chosen3 = options.filter((option) => isTicked(option) || !hasBoxes && isMarked(option));
    return chosen3.map((option) => maskCardNumbers(pathText(pathOf2(option, options))));
  }
  function textsBeside(field) {
    const boxes = [...lineage(field)].slice(0, 2).flatMap((box) => [box.previousElementSibling ?? [], box.nextElementSibling ?? []].flat());
    const isSmall = (box) => !box.getElementsByTagName("*")[MAX_BESIDE] && box.checkVisibility();
    return boxes.filter((box) => isSmall(box) && !holdsListOf(field, box)).flatMap((box) => [...piecesUnder(box)].map(({ text }) => text));
  }
  function removerOf({ holder }, neighbour) {
    const chip = [...lineage(holder)].findLast((box) => !box.contains(neighbour.holder)) ?? holder;
    const icons = [...chip.querySelectorAll("button,[role=button],svg,i,a,span")].filter(
      (icon) => !icon.contains(holder) && isSeen(icon) && (/^\s*x\s*$/i.test(icon.textContent) || [...piecesUnder(icon)].length === 0)
    );
    return icons.findLast((icon) => icon.matches("button,[role=button]")) ?? icons.at(-1);
  }
  function strayChip(id, wanted, old) {
    const field = lastElementOf(id);
    const pieces = field && !isShownList(field) ? piecesOf(field) : [];
    const isWanted = ({ text }) => wanted.some((path) => standsFor(text, path) || text.startsWith(pathText([...path, ""])));
    const model = pieces.find(isWanted);
    const stray = pieces.find(
      (piece) => !isWanted(piece) && (old.includes(piece.text) || old.some((text) => /^\+\s?\d/.test(text))) && !/^\+\s?\d/.test(piece.text) && piece.holder.localName === model?.holder.localName && piece.holder.className === model.holder.className
    );
    const remove = stray && model && removerOf(model, stray) && removerOf(stray, model);
    return remove ? { text: stray.text, remove: idOf(remove) } : null;
  }

  // assets/src/shared/clipboard.ts
  var EMPTY_CLIP = { text: "", html: "" };
  var CLIPBOARD_EVENT = "tmwd-clipboard";

  // assets/src/page/format/clipboard.ts
  var KEPT_ATTRIBUTES = ["href", "src", "alt", "colspan", "rowspan"];
  var LEFT_OUT2 = "input,textarea,select,iframe,svg,canvas";
  var BLOCKS = "p,div,li,h1,h2,h3,h4,h5,h6,pre,blockquote";
  var ACTIVE = "script,iframe,frame,object,embed,link,meta,base,style,template,noscript";
  function htmlOfRange(range) {
    const inert2 = document.implementation.createHTMLDocument("");
    const shellOf = (element, content3) => {
      const shell = inert2.createElement(element.localName);
      for (const name of KEPT_ATTRIBUTES.filter((one) => element.hasAttribute(one)))
        shell.setAttribute(name, String(Reflect.get(element, name) ?? element.getAttribute(name)));
      for (const part of content3) shell.append(part);
      return shell;
    };
    const contentOf2 = (element) => renderedChildren(element).flatMap((node) => {
      if (node.getRootNode() === range.startContainer.getRootNode() && !range.intersectsNode(node)) return [];
      if (node instanceof Element)
        return node.matches(LEFT_OUT2) || !isRendered(node) ? [] : shellOf(node, contentOf2(node));
      if (!(node instanceof Text) || !isReadable(appearanceOf(element))) return [];
      const end = node === range.endContainer ? range.endOffset : void 0;
      return node.data.slice(node === range.startContainer ? range.startOffset : 0, end);
    });
    const common = range.commonAncestorContainer;
    const holder = common instanceof ShadowRoot ? common.host : common instanceof Element ? common : parentOf(common);
    if (!holder) return "";
    let content2 = contentOf2(holder);
    for (const element of lineage(holder)) {
      if (getComputedStyle(element).display !== "inline" && !element.matches("tr,thead,tbody,tfoot,table,ul,ol")) break;
      content2 = [shellOf(element, content2)];
    }
    return shellOf(inert2.body, content2).innerHTML;
  }
  var parsed = (html) => new DOMParser().parseFromString(html, "text/html").body;
  function textOfTable(table) {
    const rows2 = [...table.rows].map(() => []);
    for (const [at, { cells }] of [...table.rows].entries()) {
      const row = rows2[at];
      let column = 0;
      for (const { textContent, colSpan, rowSpan } of cells) {
        while (row[column] !== void 0) column++;
        for (const covered of rows2.slice(at, at + Math.max(1, rowSpan)))
          for (let step = 0; step < colSpan; step++) covered[column + step] = "";
        const text = textContent.trim();
        row[column] = /[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      }
    }
    return rows2.map((row) => row.join("	")).join("\n");
  }
  function textOfHtml(html) {
    const body = parsed(html);
    for (const element of body.querySelectorAll(ACTIVE)) element.remove();
    for (const element of body.querySelectorAll("br")) element.replaceWith("\n");
    for (const block of body.querySelectorAll(BLOCKS)) if (!block.querySelector(BLOCKS)) block.append("\n");
    for (const table of body.querySelectorAll("table")) table.replaceWith(`${textOfTable(table)}
`);
    return body.textContent.replace(/\n$/, "");
  }
  function withoutScripts(html) {
    const body = parsed(html);
    for (const element of body.querySelectorAll(ACTIVE)) element.remove();
    for (const element of body.querySelectorAll("*")) {
      for (const { name, value } of [...element.attributes])
        if (name.startsWith("on") || /^javascript:/i.test(value.replace(/\s/g, ""))) element.removeAttribute(name);
    }
    return body.innerHTML;
  }
  function htmlOfLines(text) {
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return escaped.replace(/^.*$\n?/gm, (line) => `<div style="white-space:pre-wrap">${line.trimEnd() || "<br>"}</div>`);
  }

  // assets/src/page/actions/editing.ts
  function selectText(id, value) {
    const field = elementOf(id);
    if (field.type === "number" && value !== "" && !isNumber(value))
      throw new Failure(`${describe(field)} takes only a number, such as 1234.5`);
    if (!focus(id)) return false;
    if (field.isContentEditable) getSelection()?.selectAllChildren(field);
    else field.select?.();
    arm();
    return true;
  }
  function offerKey(init) {
    const send2 = (type) => focusedElement()?.dispatchEvent(
      new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true })
    );
    const taken = send2("keydown") === false;
    send2("keyup");
    return taken;
  }
  var isMac = () => navigator.platform.startsWith("Mac");
  function offerShortcut(key2) {
    const letter = key2.toUpperCase();
    const modifier = isMac() ? { metaKey: true } : { ctrlKey: true };
    return offerKey({ key: key2, code: `Key${letter}`, keyCode: letter.charCodeAt(0), ...modifier });
  }
  function clipboardEvent(type, clipboardData, target2 = focusedElement()) {
    const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
    return target2?.dispatchEvent(event) === false;
  }
  function paste(text) {
    const data = new DataTransfer();
    data.setData("text/plain", text);
    if (text) data.setData("text/uri-list", "#");
    reportArrival("paste");
    return clipboardEvent("paste", data);
  }
  function copy() {
    const data = new DataTransfer();
    clipboardEvent("copy", data);
    if (data.types.includes("text/plain")) return data.getData("text/plain");
    const input2 = focusedElement();
    return input2 instanceof HTMLTextAreaElement && input2.value.slice(input2.selectionStart, input2.selectionEnd) || null;
  }

  // assets/src/page/model/running-text.ts
  function edgeOf({ element, block, tag }) {
    if (isTextField(element) || element.hasAttribute("contenteditable") && isEditingHost(element)) return BARRIER;
    return block || tag === "br" ? "\n" : "";
  }
  function* runningText(root2, showsValue2) {
    const pieces = [];
    let text = "";
    const add = (node, part) => {
      pieces.push({ node, start: text.length, length: part.length });
      text += part;
    };
    yield* walk(root2, {
      enter(node) {
        const { element } = node;
        const edge = edgeOf(node);
        text += edge;
        if (isTextField(element) && isReadable(node) && showsValue2(element)) add(element, element.value);
        return edge;
      },
      text(part, node, _, source) {
        if (source && part && isReadable(node)) add(source, part);
      },
      leave(edge) {
        text += edge;
      }
    });
    return { text: blankCardNumbers(text), pieces };
  }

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
    const [, before3 = "", written2, after = ""] = AMOUNT.exec(plainMarks(text).trim().replace(NO_CENTS, "")) ?? [];
    if (!written2) return void 0;
    const digits = written2.replace(/[' ]/g, "");
    const mark = decimalMarkOf(language);
    const size = withDecimalMark(digits, mark) ?? withDecimalMark(digits, mark === "." ? "," : ".");
    const bare = (affix) => affix.replace(/[ +()-]/g, "");
    if (size === void 0 || FACTOR.test(bare(after).replace(new RegExp("\\p{Sc}", "gu"), ""))) return void 0;
    const isNegative = /[-(]/.test(before3) || after.includes("-");
    return { number: isNegative && size !== "0" ? `-${size}` : size, unit: bare(before3 + after) };
  }

  // assets/src/shared/dates.ts
  var TIME = /(上午|下午|午前|午後|오전|오후|\b[ap]m)? ?(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.? ?m\b\.?)?/i;
  var padded = (number, length = 2) => String(number).padStart(length, "0");
  function splitTime(text) {
    const plain = plainMarks(text);
    const [found2, before3, hour, minute, second = "00", after] = TIME.exec(plain) ?? [];
    if (!found2) return { rest: plain.trim() };
    const period = before3 ?? after;
    const hours = period ? Number(hour) % 12 + (/p|下|後|후/i.test(period) ? 12 : 0) : Number(hour);
    const rest = plain.replace(found2, " ").trim().replace(/(?<=\d)T$/, "");
    return { time: `${padded(period && Number(hour) > 12 ? Number(hour) : hours)}:${minute}:${second}`, rest };
  }
  var wordsIn2 = (text) => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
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
        (format) => format.formatToParts(new Date(2001, month, 15)).flatMap(({ type, value }) => type === "month" ? wordsIn2(value) : [])
      )
    );
  }
  function monthNamed(text, language) {
    const words = wordsIn2(text).reverse();
    if (words.length === 0) return void 0;
    for (const locale of [knownLocale(language), "en"]) {
      const names = monthNamesByLocale.get(locale) ?? monthNames(locale);
      monthNamesByLocale.set(locale, names);
      for (const word of words) {
        const months = names.flatMap((spellings, at) => spellings.includes(word) ? at + 1 : []);
        if (months.length === 1) return months[0];
      }
    }
    return void 0;
  }

  // assets/src/shared/segments.ts
  var UNITS = ["year", "month", "day", "hour", "minute", "second", "dayPeriod"];
  function parseMoment(value) {
    const { time, rest } = splitTime(value);
    const date = /^(\d{4})-(\d\d)(?:-(\d\d))?$/.exec(rest);
    if (!date && (rest !== "" || !time)) return void 0;
    const [year, month, day] = (date?.slice(1) ?? []).map((part) => part ? Number(part) : void 0);
    const [hour, minute, second] = time?.split(":").map(Number) ?? [];
    return { year, month, day, hour, minute, second };
  }
  function formatMoment(moment, units) {
    const join = (some, separator) => some.filter((unit) => units.includes(unit)).map((unit) => moment[unit] === void 0 ? "__" : padded(moment[unit], unit === "year" ? 4 : 2)).join(separator);
    return [join(["year", "month", "day"], "-"), join(["hour", "minute", "second"], ":")].filter(Boolean).join("T");
  }

  // assets/src/page/actions/fill/segments.ts
  var PARTS = "[role=spinbutton],input:is([type=text],[type=number],[type=tel],:not([type]))";
  var MAX_DEPTH3 = 5;
  var PLACEHOLDERS = { yyyy: "year", dd: "day", hh: "hour", ss: "second" };
  var UNIT_OF_MAXIMUM = { 9999: "year", 31: "day", 23: "hour", 59: "minute" };
  function unitNamed(text, language) {
    const folded2 = text.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
    if (/meridiem|am ?\/? ?pm|day period/.test(folded2)) return "dayPeriod";
    const found2 = [knownLocale(language), void 0, "en"].flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: "dateTimeField" });
      return UNITS.flatMap((unit) => {
        const name = (names.of(unit) ?? unit).toLowerCase();
        const at = folded2.indexOf(name);
        return at < 0 || /[a-z]/.test(folded2[at - 1] ?? "") ? [] : { unit, at, length: name.length };
      });
    });
    return found2.sort((a, b) => a.at - b.at || b.length - a.length)[0]?.unit;
  }
  function unitOf(part) {
    const attributes = ["aria-label", "data-type", "autocomplete", "name"].map((name) => part.getAttribute(name));
    for (const hint of [...attributes, ariaName(part), ...labelsOf(part).map((label) => label.textContent)]) {
      const unit = hint && unitNamed(hint, languageOf(part));
      if (unit) return unit;
    }
    const placeholder = part.getAttribute("placeholder")?.toLowerCase() ?? "";
    return PLACEHOLDERS[placeholder] ?? UNIT_OF_MAXIMUM[Number(part.ariaValueMax ?? part.getAttribute("max"))];
  }
  function segmentsIn(box) {
    const parts = queryAll(PARTS, box).filter(
      (part) => isRendered(part) && !isStandIn(part) && !closest(part, "[aria-hidden=true]")
    );
    if (parts.length < 2 || parts.length > UNITS.length) return void 0;
    const units = parts.map(unitOf);
    if (units.includes("day") && units.includes("year") && units.length === 3 && !units.includes("month"))
      units[units.indexOf(void 0)] = "month";
    const segments = new Map(parts.flatMap((part, at) => units[at] ? [[units[at], part]] : []));
    return segments.size === parts.length ? segments : void 0;
  }
  function segmentedGroup(target2, value) {
    const isWhole = parseMoment(value) !== void 0;
    if (!isWhole && (value !== "" || target2.matches(PARTS))) return void 0;
    const around = target2.matches(PARTS) && unitOf(target2) ? [...lineage(target2)].slice(1, MAX_DEPTH3) : [];
    return [target2, ...labelledBy(target2), ...around].find((box) => {
      const segments = segmentsIn(box);
      return segments && (segments.has("month") && segments.has("year") || segments.has("hour") && segments.has("minute"));
    });
  }
  var firstSegment = (group) => [...segmentsIn(group)?.values() ?? []][0];
  function halfOfDay(text, language) {
    const fold = (words) => words.toLowerCase().replace(/[\s.]/g, "");
    return [0, 12].find(
      (hour) => [knownLocale(language), void 0, "en"].some(
        (locale) => new Intl.DateTimeFormat(locale, { hour: "numeric", hour12: true }).formatToParts(new Date(2001, 0, 1, hour)).some(({ type, value }) => type === "dayPeriod" && fold(value) === fold(text))
      )
    );
  }
  function numberIn(part, unit) {
    const text = squeeze(part instanceof HTMLInputElement ? fieldValue(part) : part.textContent);
    const told3 = part.ariaValueNow ? Number(part.ariaValueNow) : void 0;
    if (unit === "dayPeriod")
      return part.hasAttribute("data-placeholder") ? void 0 : halfOfDay(text, languageOf(part));
    if (!/^\d+$/.test(text))
      return (unit === "month" ? monthNamed(part.ariaValueText ?? text, languageOf(part)) : void 0) ?? told3;
    const countsOtherwise = unit === "hour" || unit === "month" && rangeOf(part)?.[0] === 0;
    return told3 === void 0 || countsOtherwise ? Number(text) : told3;
  }
  function segmentedValue(box) {
    const segments = segmentsIn(box);
    if (!segments) return void 0;
    const moment = Object.fromEntries([...segments].map(([unit, part]) => [unit, numberIn(part, unit)]));
    const { hour, dayPeriod } = moment;
    if (segments.has("dayPeriod"))
      moment.hour = hour === void 0 || dayPeriod === void 0 ? void 0 : hour % 12 + dayPeriod;
    return formatMoment(moment, [...segments.keys()]);
  }
  function segmentsOf(id) {
    const group = lastElementOf(id);
    const segments = group && segmentsIn(group);
    if (!segments) throw new Failure("The date has left the page while it was being filled; take a new snapshot");
    return UNITS.flatMap((unit) => {
      const part = segments.get(unit);
      if (!part) return [];
      const isReadOnly = part.matches("[readonly],[aria-readonly=true],:disabled,[aria-disabled=true]");
      return { id: idOf(part), unit, number: numberIn(part, unit), isEditable: part.matches(":read-write"), isReadOnly };
    });
  }

  // assets/src/page/actions/fill/read-back.ts
  function read2(field, withChoices = false) {
    const native = field.matches("input,select,textarea") || isEditingHost(field);
    const value = (native ? void 0 : segmentedValue(field)) ?? fieldValue(field, native || withChoices ? "" : textOf(field));
    const isDrawn = !native && !withChoices && !field.hasAttribute("aria-pressed");
    const state2 = checkedState(field) ?? (isDrawn && drawnState(field) || field.getAttribute("aria-pressed") === "true");
    return {
      value,
      shown: maskedValue(field, value),
      secret: isSecretField(field),
      checked: state2 === "mixed" ? void 0 : state2,
      contradicts: field.matches("input[aria-checked]") && state2 === !field.matches(":checked") && isRendered(field) && !isStandIn(field),
      choices: withChoices ? shownChoices(field) : [],
      beside: withChoices ? textsBeside(field) : [],
      partial: isStandIn(field),
      maxLength: field.maxLength ?? -1,
      notation: {
        placeholder: field.getAttribute("placeholder") ?? "",
        // The value of a number input has a decimal point in every language.
        language: field.matches("input[type=number]") ? "en" : languageOf(field),
        isPhone: field.matches("[type=tel],[inputmode=tel],[autocomplete^=tel]")
      }
    };
  }
  function readBack(id, withChoices) {
    const field = lastElementOf(id);
    return field ? read2(field, withChoices) : null;
  }
  async function commit(id, keepsFocus) {
    await sleep(FIELD_TIMES.afterKey);
    const before3 = readBack(id, false);
    if (keepsFocus || !before3 || before3.value.includes(MASK_BLANKS)) return before3;
    blur(id);
    await Promise.resolve();
    return readBack(id, false);
  }
  var watches = 0;
  async function watchValues(fields) {
    const watch2 = ++watches;
    const values = () => fields.map((field) => `${fieldValue(field)} ${checkedState(field)}`).join("\n");
    let last2 = values();
    const check = () => {
      if (values() !== last2) noteUnseenChange();
      last2 = values();
      return watch2 !== watches;
    };
    await until(check, FIELD_TIMES.watch, () => FIELD_TIMES.watchStep);
  }
  async function readAgain(fields) {
    await painted();
    activity.scanningOptions = false;
    void watchValues(fields.flatMap(({ id }) => lastElementOf(id) ?? []).filter((field) => !isEditingHost(field)));
    return fields.map(({ id, withChoices }) => readBack(id, withChoices));
  }

  // assets/src/page/actions/fill/slider.ts
  var MAX_HANDLE_PX = 60;
  var MIN_TRACK_HANDLES = 4;
  var MAX_TRACK_PARTS = 60;
  var MAX_NEARBY_ELEMENTS = 300;
  var MAX_READOUT_LENGTH = 60;
  var MAX_FRAMES_TO_MOVE = 3;
  function partsAround(handle) {
    const own = handle.getBoundingClientRect();
    const [least, most] = [Math.min(own.width, own.height), Math.max(own.width, own.height)];
    if (least < 4 || most > MAX_HANDLE_PX || getComputedStyle(handle).position === "static") return void 0;
    for (const track of [...lineage(handle)].slice(1, 3)) {
      const { width, height } = track.getBoundingClientRect();
      const isVertical = height > width;
      const [length, thickness] = isVertical ? [height, width] : [width, height];
      const [along, across] = isVertical ? [own.height, own.width] : [own.width, own.height];
      const isBare = thickness <= across + 8 && track.textContent.trim() === handle.textContent.trim();
      if (length >= MIN_TRACK_HANDLES * along && (thickness < across || isBare)) return { handle, track, isVertical };
    }
    return void 0;
  }
  function drawnSlider(element) {
    const own = partsAround(element);
    if (own) return own;
    const inside = queryAll("*", element);
    const found2 = inside.length > MAX_TRACK_PARTS ? [] : inside.flatMap((part) => partsAround(part) ?? []);
    const focusable = found2.filter(({ handle }) => handle.matches("[tabindex],a[href]"));
    const [only, another] = focusable.length > 0 ? focusable : found2;
    return another ? void 0 : only;
  }
  var centreOf = (element) => middleOf(element.getBoundingClientRect());
  function numbersShownBy(element) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
    const text = element instanceof HTMLInputElement ? element.value : texts.join("");
    const written2 = text.length > MAX_READOUT_LENGTH ? [] : plainMarks(text).match(new RegExp("(?<!\\d)-?\\p{Sc}?\\d+([.,]\\d+)*", "gu"));
    return (written2 ?? []).map((number) => Number(readAmount(number, languageOf(element))?.number));
  }
  function numbersNear({ track }) {
    const boxes = [...lineage(track)].slice(0, 5);
    const box = boxes.findLast((around) => around.getElementsByTagName("*").length <= MAX_NEARBY_ELEMENTS) ?? track;
    return new Map([box, ...queryAll("*", box)].filter(isRendered).map((near) => [near, numbersShownBy(near)]));
  }
  var watches2 = /* @__PURE__ */ new WeakMap();
  function placeOf2({ handle, track, isVertical }) {
    const axis = isVertical ? "y" : "x";
    return centreOf(handle)[axis] - centreOf(track)[axis];
  }
  function readoutOf(parts) {
    const place = placeOf2(parts);
    const watch2 = watches2.get(parts.handle) ?? { place, numbers: numbersNear(parts) };
    watches2.set(parts.handle, watch2);
    if (!watch2.readout?.element.isConnected && place !== watch2.place) {
      const { x, y } = centreOf(parts.track);
      const distance3 = (element) => Math.hypot(centreOf(element).x - x, centreOf(element).y - y);
      const changed = [...numbersNear(parts)].flatMap(([element, numbers]) => {
        const at = numbers.findIndex((number, index) => !Object.is(number, watch2.numbers.get(element)?.[index]));
        return at < 0 ? [] : { element, at };
      });
      watch2.readout = changed.sort((a, b) => distance3(a.element) - distance3(b.element))[0];
    }
    return watch2.readout && numbersShownBy(watch2.readout.element)[watch2.readout.at];
  }
  var bareParts = (slider) => /^(slider|spinbutton)$/.test(declaredRole(slider) ?? "") ? void 0 : drawnSlider(slider);
  function stateOf(id) {
    const slider = lastElementOf(id) ?? elementOf(id);
    const parts = bareParts(slider);
    if (parts) return { kind: "drawn", now: readoutOf(parts) };
    const told3 = { text: slider.ariaValueText || void 0, range: rangeOf(slider) };
    if (slider instanceof HTMLInputElement && slider.type === "range")
      return { ...told3, kind: "native", now: slider.valueAsNumber };
    const now = slider.ariaValueNow ? Number(slider.ariaValueNow) : void 0;
    return { ...told3, kind: slider.role === "spinbutton" ? "spinbutton" : "slider", now };
  }
  function inspectSlider(id) {
    const slider = elementOf(id);
    const parts = bareParts(slider);
    if (parts) watches2.delete(parts.handle);
    return { ...stateOf(id), handleId: parts ? idOf(parts.handle) : id };
  }
  async function sliderState(id, before3) {
    const isUnmoved = ({ now, text }) => !!before3 && now === before3.now && text === before3.text;
    for (let frames = 0; frames < MAX_FRAMES_TO_MOVE && isUnmoved(stateOf(id)); frames++) await nextFrame();
    return stateOf(id);
  }
  function sliderTrack(id) {
    const parts = drawnSlider(lastElementOf(id) ?? elementOf(id));
    if (!parts) return null;
    const { x, y } = centreOf(parts.handle);
    const { left, right, top: top2, bottom } = parts.track.getBoundingClientRect();
    const ends = parts.isVertical ? [
      { x, y: bottom },
      { x, y: top2 }
    ] : [
      { x: left, y },
      { x: right, y }
    ];
    return { handleId: idOf(parts.handle), ends };
  }
  function approachRange(id, wanted) {
    const range = elementOf(id);
    const { min, max, step } = range;
    const trial2 = range.cloneNode();
    trial2.valueAsNumber = wanted;
    if (trial2.valueAsNumber !== wanted)
      throw new Failure(
        `${describe(range)} goes from ${min || 0} to ${max || 100} in steps of ${step || 1}, so not to ${wanted}`
      );
    if (step === "any") return false;
    trial2.stepUp(Math.sign(range.valueAsNumber - wanted));
    if (trial2.value === range.value) return true;
    range.value = trial2.value;
    range.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    return true;
  }
  function setRange(id, wanted) {
    const range = elementOf(id);
    range.valueAsNumber = wanted;
    announce(range);
  }
  function releaseSlider(id) {
    const slider = lastElementOf(id);
    if (!slider) return;
    const { x: clientX, y: clientY } = centreOf(slider);
    const init = { bubbles: true, composed: true, clientX, clientY };
    slider.dispatchEvent(new PointerEvent("pointerup", { ...init, pointerType: "mouse", isPrimary: true }));
    slider.dispatchEvent(new MouseEvent("mouseup", init));
  }

  // assets/src/page/actions/fill/fields.ts
  var FIELDS2 = "input:not([type=hidden],[type=button],[type=submit],[aria-hidden=true]),select:not([aria-hidden=true]),textarea:not([aria-hidden=true]),[contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=slider],[role=checkbox],[role=switch],[role=radio]";
  var YES = /^(true|on|yes|1|checked|check|selected)$/i;
  var NO = /^(false|off|no|0|unchecked|uncheck|)$/i;
  var isRadio = (element) => declaredRole(element) === "radio";
  var namesOf = (radios) => radios.map((radio) => controlOf(radio).name);
  function radioNamed(radios, wanted) {
    const at = namesOf(radios).findIndex((name) => sameLabel(name, wanted));
    return radios[at] ?? radios.find((radio) => radio.getAttribute("value") === wanted);
  }
  function radiosBeside(radio) {
    if (radio instanceof HTMLInputElement && radio.name) {
      const all = radio.getRootNode().querySelectorAll("input[type=radio]");
      return [...all].filter(({ name, form }) => name === radio.name && form === radio.form);
    }
    const radiosIn = (box) => queryAll("[role=radio],input[type=radio]", box);
    return [...lineage(radio)].slice(1, 5).map(radiosIn).find(({ length }) => length > 1) ?? [radio];
  }
  function drawnToggleIn(box) {
    if (declaredRole(box) || box.matches("td,[role=gridcell]")) return void 0;
    const [only, another] = controlsIn(box);
    return only?.role === "clickable" && !another && drawnState(only.element) !== void 0 ? only.element : void 0;
  }
  function isDrawnToggle2(field, value) {
    if (field.matches("[aria-haspopup],[aria-expanded],[role=combobox],td,[role=gridcell]")) return false;
    return (/^(true|false)$/i.test(value) || !new RegExp("\\p{L}", "u").test(field.textContent) || switchState(field) !== void 0) && drawnState(field) !== void 0;
  }
  function severalFields(box, fields) {
    const listed2 = fields.slice(0, 8).map((field) => describe(field));
    return new Failure(`${describe(box)} holds several fields; name one: ${listed2.join(" ")}`);
  }
  function fieldOf2(element) {
    if (element instanceof HTMLLabelElement && element.control) return element.control;
    if (element.matches("input,select,textarea") || isEditingHost(element) || isRadio(element)) return element;
    const select2 = element.role === "textbox" && closest(element, "[role=combobox]");
    if (select2) return select2;
    const host = element instanceof HTMLElement && element.isContentEditable && closest(element, isEditingHost);
    if (host) return host;
    if (element.matches("[role=slider],[role=listbox],[aria-checked]") || isShownList(element)) return element;
    const [named3, another] = labelledBy(element).filter((field) => field.matches(FIELDS2));
    if (named3 && !another && !element.matches(FIELDS2)) return named3;
    const inside = queryAll(FIELDS2, element).filter((field) => isRendered(field) || isRadio(field));
    if (element.role === "combobox" && !inside.some((field) => field.matches("input,select,textarea"))) return element;
    const [first = drawnToggleIn(element) ?? element] = inside;
    if (inside.length <= 1 || inside.every(isRadio) || boxesOf2(first)?.length === inside.length) return first;
    if (declaredRole(element)) return element;
    throw severalFields(element, inside);
  }
  function radioChoice(radio, target2, value) {
    const radios = radiosBeside(radio);
    const isGroup = radios.filter((one) => target2.contains(one)).length > 1;
    const named3 = isGroup || !/^(true|false)$/.test(value) ? radioNamed(radios, value) : void 0;
    if (named3) return [named3, true];
    if (isGroup || !(YES.test(value) || NO.test(value))) throw noSuchOption(describe(target2), value, namesOf(radios));
    if (NO.test(value) && checkedState(radio))
      throw new Failure(`${describe(radio)} is a radio button, which is cleared by choosing another`);
    return [radio, YES.test(value)];
  }
  function boxesOf2(field) {
    const isCode = field.matches('[autocomplete=one-time-code],[size="1"]');
    const isBox = (input2) => isTextControl(input2) && (input2.maxLength === 1 || isCode && (input2.matches('[size="1"]') || input2.offsetWidth < 1.5 * input2.offsetHeight));
    if (!isBox(field)) return void 0;
    return [...lineage(field)].slice(1, 5).filter((row) => !row.querySelector("td,[role=gridcell]")).map((row) => queryAll("input", row).filter(isBox)).findLast((boxes) => boxes.length >= 4 && boxes[0] === field);
  }
  var suggests = (field) => field.matches("[role=combobox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]") || !!closest(field, "[role=combobox]");
  var isSearchBox = (field) => !!closest(field, "search,[role=search]") || field.matches("textarea,[type=search],[role=searchbox]") && !closest(field, "[role=combobox]");
  function looksLikePicker(field) {
    const points = (box) => !!box && getComputedStyle(box).cursor === "pointer";
    const isOwnBox = (box) => box.localName !== "label" && box.clientHeight < 2 * field.offsetHeight;
    return field.matches("input[autocomplete=off]") && [...lineage(field)].slice(0, 3).some((box) => points(box) && !points(box.parentElement) && isOwnBox(box) && box.textContent.trim() === "");
  }
  var isCustomSelect = (field) => !(field instanceof HTMLSelectElement) && suggests(field) && !isSearchBox(field) && field.ariaHasPopup !== "dialog";
  function textKind(field, value) {
    const isList = suggests(field) && field.getAttribute("aria-haspopup") !== "dialog";
    if (field.readOnly) {
      const opens = field.hasAttribute("aria-haspopup") || getComputedStyle(field).cursor === "pointer";
      if (isList || opens && !ISO_DATE.test(value)) return "choice";
      throw new Failure(`${describe(field)} is read-only; if it opens a picker, click it and choose there`);
    }
    if (field instanceof HTMLTextAreaElement && isStandIn(field) && !closest(field, "[role=combobox]")) return "editor";
    const isPicker = /^\D+$| \/ /.test(value) && looksLikePicker(field);
    return (isList || isPicker) && !isSearchBox(field) ? "choice" : "text";
  }
  var isStepped = (field, value) => field.matches("[role=spinbutton][aria-valuetext]:not([aria-readonly=true])") && (field.matches("input[readonly]") || isEditingHost(field) && new RegExp("^\\p{L}", "u").test(value));
  function kindOf2(field, value) {
    const role = declaredRole(field);
    if (field instanceof HTMLSelectElement) return "select";
    if (replacesSelect(field) || isShownList(field)) return "choice";
    if (isStepped(field, value)) return "slider";
    if (isTextControl(field)) return textKind(field, value);
    if (field.matches("[aria-readonly=true],input[readonly]:not([type=checkbox],[type=radio])"))
      throw new Failure(`${describe(field)} is read-only`);
    if (checkedState(field) !== void 0 || field.hasAttribute("aria-pressed")) return "toggle";
    if (isAssigned(field)) return "assigned";
    if (isEditingHost(field)) return role === "spinbutton" ? "segment" : "editor";
    if (role === "textbox") throw new Failure(`${describe(field)} is read-only`);
    if (role === "slider" || role === "spinbutton") return "slider";
    if (role === "file") throw new Failure(`${describe(field)} takes files; use browser_upload`);
    if (suggests(field) || field.matches("[aria-haspopup],[role=listbox]")) return "choice";
    if (isNumber(value) && drawnSlider(field)) return "slider";
    if (isDrawnToggle2(field, value)) return "toggle";
    if (closest(field, "[role=gridcell],td") && role !== "button" && role !== "link") return "cell";
    if (field.hasAttribute("aria-expanded") || controlOf(field).role === "clickable") return "choice";
    throw new Failure(`${describe(field)} is not a field; name an input, a select or an editor, or use browser_click`);
  }
  function listKind(field) {
    if (isShownList(field)) return "shown";
    const opensMenu = field.matches("[aria-haspopup=true],[aria-haspopup=menu],[role=menuitem]");
    return opensMenu && !field.matches("input,[role=combobox]") ? "menu" : void 0;
  }
  function inspect(id, value) {
    const target2 = elementOf(id);
    const group = segmentedGroup(target2, value);
    const found2 = group ?? fieldOf2(target2);
    const meant = found2 instanceof HTMLSelectElement && replacementOf(found2) || found2;
    const [field, wanted] = isRadio(meant) ? radioChoice(meant, target2, value) : [meant, YES.test(value)];
    const kind = group ? "segments" : kindOf2(field, value);
    const named3 = (group && firstSegment(group)) ?? field;
    const label = describe(named3);
    if (kind === "toggle" && !wanted && !NO.test(value))
      throw new Failure(`${label} takes true or false, not ${quote(value)}`);
    return {
      id: idOf(field),
      label,
      control: nameOf2(named3),
      kind,
      before: read2(field, kind === "choice" || kind === "text"),
      wanted: kind === "toggle" ? wanted : void 0,
      keepsFocus: needsFocus(field) || kind === "text" && isSearchBox(field) && !field.matches("textarea:not([role=combobox])"),
      maySuggest: field.matches("input[autocomplete=off]"),
      boxes: kind === "text" ? boxesOf2(field)?.map(idOf) : void 0,
      list: kind === "choice" ? listKind(field) : void 0
    };
  }
  async function aimAtField(id, value, options) {
    let first;
    try {
      first = inspect(id, value);
    } catch (error) {
      const aimed2 = await aim(id, { mayBeMoving: options.mayBeMoving, forKeys: true });
      if ("notYet" in aimed2) return aimed2;
      throw error;
    }
    const aimed = await aim(first.id, { ...options, forKeys: first.kind === "cell" });
    if ("notYet" in aimed) return aimed;
    const field = inspect(first.id, first.wanted === void 0 ? value : String(first.wanted));
    activity.scanningOptions = field.kind === "choice" || field.kind === "slider" || field.kind === "cell";
    arm();
    return { ...aimed, field };
  }
  function expectSuggestions() {
    activity.scanningOptions = suggests(focusedElement() ?? document.documentElement);
  }
  function currentId(id) {
    return idOf(lastElementOf(id) ?? elementOf(id));
  }
  function cellEditor(id) {
    const focused = focusedElement();
    const cell = closest(lastElementOf(id) ?? null, "[role=gridcell],td");
    const editor = focused?.matches(FIELDS2) ? focused : cell && queryAll(FIELDS2, cell).find(isRendered);
    if (!editor) return null;
    const [own, around] = [editor.getBoundingClientRect(), cell && (canvasAround(cell) ?? cell).getBoundingClientRect()];
    const isNear = !around || own.bottom > around.top - own.height && own.top < around.bottom + around.height;
    return isNear ? idOf(editor) : null;
  }

  // assets/src/page/actions/read/value.ts
  var MIN_SPACER_PX = 40;
  function fieldIn(element) {
    if (element instanceof HTMLLabelElement && element.control) return element.control;
    if (element.matches("input,select,textarea,output,progress,meter")) return element;
    const host = closest(element, isEditingHost);
    if (host) return host;
    const inside = queryAll(FIELDS2, element).filter(isRendered);
    if (inside.length === 1) return inside[0];
    if (element.matches(`${FIELDS2},[aria-valuenow],[aria-checked]`)) return element;
    if (inside.length > 0) throw severalFields(element, inside);
    throw new Failure(`${describe(element)} is not a field, so it has no value; use format=text`);
  }
  function rendersOnlyPart(editor) {
    return [...editor.querySelectorAll(":empty[style],[contenteditable=false]")].some(
      (part) => part.contentEditable === "false" || part.localName !== "img" && Math.max(part.offsetHeight, part.offsetWidth) >= MIN_SPACER_PX
    );
  }
  async function copyAll(editor, caveats) {
    const focused = focusedElement();
    const selection = getSelection();
    const saveSelection = ({ anchorNode: from, anchorOffset, focusNode: to, focusOffset } = selection) => () => from?.isConnected && to?.isConnected && selection.setBaseAndExtent(from, anchorOffset, to, focusOffset);
    const restorePage = saveSelection();
    editor.focus({ preventScroll: true });
    await painted();
    const restoreEditor = saveSelection();
    let text = null;
    if (hasFocus(editor) && offerShortcut("a")) {
      text = await copy() ?? (editor instanceof HTMLTextAreaElement ? editor.value : null);
      if (isStandIn(editor)) {
        offerKey({ key: "ArrowLeft", code: "ArrowLeft", keyCode: 37 });
        caveats.push("reading moved this editor's caret to the start");
      } else restoreEditor();
      await painted();
    }
    if (focused !== editor) {
      editor.blur();
      if (!focused?.matches("input,textarea")) restorePage();
      focused?.focus({ preventScroll: true });
    }
    return text;
  }
  async function heldValue(element, takesKeys, caveats) {
    const field = fieldIn(element);
    const checked = checkedState(field);
    if (checked !== void 0) return String(checked);
    if (field.matches("output,progress,meter")) return maskedValue(field, String(field.value));
    const native = field.matches("input,select,textarea");
    const isEditor = native ? field.localName === "textarea" : isEditingHost(field) || field.role === "textbox";
    if (isEditor && isRendered(field) && (isStandIn(field) || rendersOnlyPart(field))) {
      const whole = takesKeys ? await copyAll(field, caveats) : null;
      if (whole !== null) return maskedValue(field, whole);
      caveats.push("the editor could not be made to copy its document, so this is only the part that it has rendered");
    }
    return maskedValue(field, fieldValue(field, native ? "" : isEditor ? editorValue(field) : textOf(field)));
  }

  // assets/src/page/actions/passage.ts
  var MAX_LISTED = 8;
  var found;
  var contentOf = (node) => isTextField(node) ? node.value : node.data;
  var showsValue = (field) => isTextControl(field) && !isSecretField(field) && !isStandIn(field);
  var hiddenInputs = (scope) => queryAll("textarea,[role=textbox]", scope).filter((input2) => isRendered(input2) && isStandIn(input2));
  function scopeOf(id) {
    if (id === void 0) return document.documentElement;
    const element = elementOf(id);
    const scope = fieldOfLabel(element) ?? element;
    if (isSecretField(scope)) throw new Failure(`${describe(scope)} is a secret field, so its text is not searched`);
    return isStandIn(scope) && widgetOf(scope) || scope;
  }
  async function search(query) {
    const running = await inSlices(() => runningText(scopeOf(query.id), showsValue));
    found = { ...running, query, ...findSpans(running.text, query.text) };
    return found;
  }
  async function findPassages(query) {
    const { text, spans, rank } = await search(query);
    const scope = scopeOf(query.id);
    const all = spans.map((span2, index) => ({ span: span2, index, isWhole: isWholeWords(text, span2) }));
    const first = all.sort((a, b) => Number(b.isWhole) - Number(a.isWhole)).slice(0, MAX_LISTED);
    const inScope = (selector) => [
      ...scope.matches(selector) ? [scope] : [],
      ...queryAll(selector, scope)
    ];
    const hidesLines = () => hiddenInputs(scope).length > 0 || inScope("[contenteditable]").some((editor) => isEditingHost(editor) && rendersOnlyPart(editor));
    return {
      rank,
      total: spans.length,
      listed: first.map(({ span: span2, ...match }) => ({ ...match, context: inContext(text, span2) })),
      near: spans.length > 0 ? [] : nearPassages(text, query.text),
      isPartial: spans.length === 0 && hidesLines(),
      frames: inScope("iframe,frame").filter((frame) => frame.clientWidth > 0 && isRendered(frame)).map(idOf)
    };
  }
  function lastPassage() {
    const span2 = found?.spans[found.index ?? -1];
    if (!found || !span2) return void 0;
    const inside = found.pieces.filter(({ start, length }) => start < span2.end && start + length > span2.start);
    const [first, last2] = [inside[0], inside.at(-1)];
    if (!first || !last2 || inside.some(({ node, length }) => !node.isConnected || contentOf(node).length !== length))
      return void 0;
    return {
      text: found.text.slice(span2.start, span2.end),
      start: [first.node, Math.max(0, span2.start - first.start)],
      end: [last2.node, Math.min(last2.length, span2.end - last2.start)]
    };
  }
  async function chosen() {
    const before3 = found;
    const span2 = before3?.spans[before3.index ?? -1];
    if (before3 && span2 && !lastPassage()) {
      const now = await search(before3.query);
      const context = inContext(before3.text, span2);
      const alike = now.spans.filter((one) => inContext(now.text, one) === context);
      if (now.spans.length === before3.spans.length) now.index = before3.index;
      else if (alike.length === 1) now.index = now.spans.indexOf(alike[0]);
    }
    const passage = lastPassage();
    if (!passage) throw new Failure("The page changed the text while it was being selected; look at it, and try again.");
    return passage;
  }
  var holderOf = ([node]) => isTextField(node) ? node : parentOf(node);
  var editorOf = ({ start }) => closest(holderOf(start), (element) => isTextField(element) || isEditingHost(element));
  async function choosePassage(index) {
    if (found) found.index = index;
    const passage = await chosen();
    const holder = holderOf(passage.start);
    const native = editorOf(passage);
    const editor = native ?? hiddenInputs().find((input2) => contains(widgetOf(input2) ?? input2, holder));
    if (editor?.matches(":disabled")) throw new Failure(`${describe(editor)} is disabled, so it takes no selection`);
    return {
      shown: abridged(passage.text),
      editor: editor && { id: idOf(editor), label: describe(editor), isOwn: !native, isRich: !isTextField(editor) }
    };
  }
  function clearFocus() {
    focusedElement()?.blur?.();
    if (window !== top) window.focus();
  }
  function focusPassage(editorId) {
    if (editorId !== void 0) return focus(editorId);
    clearFocus();
    return true;
  }
  function boxAt(node, offset) {
    const range = document.createRange();
    range.setStart(node, offset);
    range.setEnd(node, offset + 1);
    return range.getBoundingClientRect();
  }
  function edgePoint({ start, end }, edge) {
    const [node, offset] = edge === "before" ? start : end;
    const { left, right, top: top2, height } = isTextField(node) ? node.getBoundingClientRect() : boxAt(node, edge === "before" ? offset : offset - 1);
    return { x: edge === "before" ? left + 1 : right - 1, y: top2 + height / 2 };
  }
  function reveal2(passage, edge, around) {
    const holder = holderOf(edge === "before" ? passage.start : passage.end);
    const seenThere = () => {
      const { x, y } = edgePoint(passage, edge);
      const hit = elementAt(x, y);
      return contains(around ?? holder, hit) ? hit : null;
    };
    if (!seenThere()) scrollToPlace(holder, () => edgePoint(passage, edge));
    return seenThere() ?? holder;
  }
  async function passageEdge(edge, inputId) {
    const passage = await chosen();
    const element = reveal2(passage, edge, widgetOf(elementOf(inputId)));
    const point = edgePoint(passage, edge);
    const middle = middleOf(element.getBoundingClientRect());
    return { id: idOf(element), offset: { x: point.x - middle.x, y: point.y - middle.y } };
  }
  function selectInField(field, from, to) {
    if (field.selectionStart !== null) {
      field.setSelectionRange(from, to);
      return;
    }
    const selection = getSelection();
    selection.modify("move", "backward", "documentboundary");
    for (let at = 0; at < to; at++) selection.modify(at < from ? "move" : "extend", "forward", "character");
  }
  var boundariesOf = ({ start, end }, caret) => [
    caret === "after" ? end : start,
    caret === "before" ? start : end
  ];
  async function selectPassage(caret) {
    const passage = await chosen();
    const [from, to] = boundariesOf(passage, caret);
    reveal2(passage, caret ?? "before");
    if (isTextField(from[0])) selectInField(from[0], from[1], to[1]);
    else getSelection()?.setBaseAndExtent(...from, ...to);
  }
  function isSamePlace(wanted, node, offset) {
    if (wanted[0].getRootNode() !== node.getRootNode()) return false;
    const gap = document.createRange();
    gap.setStart(...wanted);
    if (gap.comparePoint(node, offset) < 0) gap.setStart(node, offset);
    else gap.setEnd(node, offset);
    return isSamePassage(gap.toString(), "");
  }
  function isSelected(passage, caret) {
    const [from, to] = boundariesOf(passage, caret);
    const { text, field } = selectedText();
    const editor = editorOf(passage);
    if (editor && !contains(editor, focusedElement()) || text === "" !== (caret !== void 0)) return false;
    if (isTextField(from[0]) && field?.selectionStart != null)
      return field.selectionStart === from[1] && field.selectionEnd === to[1];
    const range = from[0].getRootNode() === to[0].getRootNode() && !field && selectedRange(from[0]);
    if (!range) return isSamePassage(text, caret ? "" : passage.text);
    return isSamePlace(from, range.startContainer, range.startOffset) && isSamePlace(to, range.endContainer, range.endOffset);
  }
  async function holdsPassage(caret, copied) {
    const passage = await chosen();
    found = void 0;
    const holds = copied === void 0 ? isSelected(passage, caret) : isSamePassage(copied, passage.text);
    if (holds) noteSelection();
    return holds;
  }

  // assets/src/page/actions/clipboard/private-clipboard.ts
  var state = { wasRead: false };
  var opened;
  var clipboardState = () => state;
  function selectedClip() {
    const { text, field } = selectedText();
    if (field) return { text: isSecretField(field) ? "" : text, html: "" };
    const range = text ? selectedRange(focusedElement() ?? document) : void 0;
    const rows2 = range?.startContainer instanceof HTMLTableElement ? text.replace(/^\n/, "") : text;
    return { text: rows2.replaceAll(" ", " "), html: range ? htmlOfRange(range) : "" };
  }
  function write({ text, html }) {
    if (text || html) state.written = { text: text || textOfHtml(html), html };
  }
  var asWritten = ({ text, html }) => !html && /^<table\b.*<\/table>$/is.test(text) ? { text: "", html: text } : { text, html };
  function offerCopy(target2) {
    const data = new DataTransfer();
    const isTaken = clipboardEvent("copy", data, target2);
    if (isTaken) write({ text: data.getData("text/plain"), html: data.getData("text/html") });
    return isTaken;
  }
  var isCopying = false;
  function copyByCommand() {
    if (isCopying) return;
    isCopying = true;
    if (!offerCopy()) write(asWritten(selectedClip()));
    isCopying = false;
  }
  function onMessage(event) {
    const message = JSON.parse(event.detail);
    if (message.type === "copy") copyByCommand();
    else if (message.type === "write") write(asWritten(message.clip));
    else if (message.type === "read") state.wasRead = true;
  }
  function onRealCopy(event) {
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    event.clipboardData?.clearData();
    copyByCommand();
  }
  function closeClipboard() {
    opened?.abort();
    opened = void 0;
  }
  function openClipboard() {
    closeClipboard();
    state = { wasRead: false };
    opened = new AbortController();
    const signal = AbortSignal.any([opened.signal, AbortSignal.timeout(CLIPBOARD_TIMES.open)]);
    const options = { capture: true, signal };
    addEventListener(CLIPBOARD_EVENT, onMessage, options);
    for (const type of ["copy", "cut"]) addEventListener(type, onRealCopy, options);
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, ({ isTrusted }) => isTrusted && closeClipboard(), options);
    const end = { type: "end" };
    signal.onabort = () => dispatchEvent(new CustomEvent(CLIPBOARD_EVENT, { detail: JSON.stringify(end) }));
  }

  // assets/src/page/actions/clipboard/copy-paste.ts
  var MAX_PLAIN_LINES = 50;
  var GRIDS = "[role=grid],[role=treegrid]";
  var isHiddenInput = (element) => takesText(element) && (isStandIn(element) || !isSeen(element));
  function overlaps(one, other) {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }
  var isCopiedWhole = (element) => !element.matches("canvas,:has(canvas)") && textOf(element) !== "";
  function hasPassedFocus(element) {
    const [focused, pressed] = [focusedElement(), lastTarget?.deref()];
    if (!focused || !isHiddenInput(focused) || takesText(element)) return false;
    if (lastTarget && pressed !== focused) return !pressed?.isConnected || overlaps(pressed, element);
    return !isCopiedWhole(element) || !!closest(element, GRIDS) || !!element.querySelector(GRIDS);
  }
  function moveFocusTo(element, mayEnter = () => true) {
    if (hasFocus(element) || hasPassedFocus(element)) return;
    const inside = queryAll("input,textarea,[contenteditable],canvas[tabindex]", element).filter(isRendered);
    const only = inside.length === 1 ? inside.find(mayEnter) : void 0;
    const candidates = [closest(element, isEditingHost), element, only, closest(element, "[tabindex]")];
    if (!candidates.some((candidate) => candidate && focus(idOf(candidate)))) clearFocus();
  }
  function fieldOf3(id) {
    const element = elementOf(id);
    const field = fieldOfLabel(element) ?? element;
    if (field.matches(":disabled")) throw new Failure(`${describe(field)} is disabled`);
    return field;
  }
  function holdsSelection(element) {
    const { text, field } = selectedText();
    const holder = field ?? selectedRange(element)?.commonAncestorContainer;
    return text !== "" && !!holder && (element.contains(holder) || !!field && contains(element, field));
  }
  function refuseSecret(element) {
    if (element && isSecretField(element)) throw new Failure(`${describe(element)} is a secret field, and is not copied`);
  }
  function aimCopy(id) {
    const element = fieldOf3(id);
    refuseSecret(element);
    if (holdsSelection(element)) return;
    moveFocusTo(element, (inner) => !inner.matches("input,textarea") || isHiddenInput(inner) || !isCopiedWhole(element));
    const focused = focusedElement();
    if (focused && isHiddenInput(focused)) return;
    if (isTextField(element)) element.select();
    else if (isCopiedWhole(element)) {
      if (isTextField(focused)) clearFocus();
      getSelection()?.selectAllChildren(element);
    } else if (!isTextField(focused)) getSelection()?.removeAllRanges();
    noteSelection();
  }
  function mayPasteSecret(id) {
    const element = fieldOf3(id);
    const reached = [element, ...queryAll("input,textarea", element), hasPassedFocus(element) && focusedElement()];
    return element.matches("iframe,frame") || reached.some((one) => one && isSecretField(one));
  }
  function aimPaste(id) {
    const element = fieldOf3(id);
    const hadSelection = holdsSelection(element) || element.contains(selectedRange(element)?.startContainer ?? null);
    moveFocusTo(element);
    if (takesText(element) && !hasFocus(element))
      throw new Failure(`${describe(element)} does not keep the focus; close any dialog that holds it`);
    if (hadSelection || takesText(element) || !element.isContentEditable) return;
    getSelection()?.collapse(element, element.childNodes.length);
  }
  function eventTarget(id) {
    const focused = focusedElement() ?? document.documentElement;
    if (takesText(focused)) return focused;
    const start = selectedRange(focused)?.startContainer;
    const named3 = id === void 0 ? void 0 : elementOf(id);
    const inner = named3 ?? (start instanceof Element ? start : start?.parentElement);
    return inner && contains(focused, inner) ? inner : focused;
  }
  function readAsCopy(id) {
    const [element, focused] = [id === void 0 ? void 0 : fieldOf3(id), focusedElement()];
    refuseSecret(element ?? focused);
    if (!element || holdsSelection(element)) return focused && isHiddenInput(focused) ? EMPTY_CLIP : selectedClip();
    if (isTextField(element)) return isHiddenInput(element) ? EMPTY_CLIP : { text: element.value, html: "" };
    if (!isCopiedWhole(element)) return EMPTY_CLIP;
    const range = document.createRange();
    range.selectNodeContents(element);
    return { text: element.innerText ?? textOf(element), html: htmlOfRange(range) };
  }
  function sendCopy(id) {
    refuseSecret(focusedElement());
    reportArrival("keydown");
    const isKeyTaken = offerShortcut("c");
    return isKeyTaken || clipboardState().written || offerCopy(eventTarget(id)) ? null : selectedClip();
  }
  function insert(field, { text, html }) {
    const lines = text.split(/\r\n?|\n/);
    const plain = field instanceof HTMLInputElement ? lines.join("\n").replace(/\n+$/, "").replaceAll("\n", " ") : lines.join("\n");
    const isLong = lines.length > MAX_PLAIN_LINES;
    if (isLong && field instanceof HTMLTextAreaElement && field.maxLength < 0) {
      field.setRangeText(plain, field.selectionStart, field.selectionEnd, "end");
      return field.dispatchEvent(
        new InputEvent("input", { inputType: "insertFromPaste", bubbles: true, composed: true })
      );
    }
    const isRich = !isTextField(field) && field.contentEditable !== "plaintext-only";
    if (!isRich || !(html || isLong)) return document.execCommand("insertText", false, plain);
    return document.execCommand("insertHTML", false, html ? withoutScripts(html) : htmlOfLines(plain));
  }
  function sendPaste(clip, id) {
    const data = new DataTransfer();
    data.setData("text/plain", clip.text);
    if (clip.html) data.setData("text/html", clip.html);
    reportArrival("keydown");
    if (offerShortcut("v") || clipboardEvent("paste", data, eventTarget(id))) return "cancelled";
    const field = focusedElement();
    if (!field || !takesText(field) || isTextField(field) && field.readOnly) return "unused";
    const content2 = isTextField(field) ? { data: clip.text } : { dataTransfer: data };
    const init = { inputType: "insertFromPaste", bubbles: true, cancelable: true, composed: true, ...content2 };
    if (!field.dispatchEvent(new InputEvent("beforeinput", init))) return "cancelled";
    return insert(field, clip) ? "inserted" : "unused";
  }
  function beforePaste({ text, html }) {
    const focused = focusedElement();
    return {
      clip: { text: text || textOfHtml(html), html },
      showsText: !!focused && takesText(focused) && !isHiddenInput(focused),
      hasCanvas: queryAll("canvas").some(isRendered),
      selected: selectedText().text
    };
  }

  // assets/src/page/actions/drag.ts
  var MARKED_ROW = "li,tr,[draggable=true],[role=row],[role=listitem],[role=option],[role=treeitem],[role=tab],[aria-roledescription]";
  var NEAR_MIDDLE_PX = 20;
  var PAST_MIDDLE = { share: 0.15, maxPx: 6 };
  var MIN_SHIFT_PX = 2;
  var MAX_CLOSING = 0.75;
  var plan;
  var before2;
  function spanOf2(element, axis) {
    const box = element.getBoundingClientRect();
    const size = axis === "x" ? box.width : box.height;
    return { middle: box[axis] + size / 2, size };
  }
  var distance2 = (from, to, axis) => spanOf2(to, axis).middle - spanOf2(from, axis).middle;
  var isMarked2 = (row) => row.matches(MARKED_ROW);
  var areRows = (one, other) => isMarked2(one) === isMarked2(other) && (isMarked2(one) ? one.localName === other.localName : isAlike(one, other));
  var fellowsOf = (row) => [...row.parentElement?.children ?? []].filter((other) => other !== row && areRows(row, other));
  var shareLine = (row, other) => Math.abs(distance2(row, other, "y")) < spanOf2(row, "y").size / 2;
  function asRows(dragged, replaced) {
    if (!areRows(dragged, replaced)) return void 0;
    const row = [replaced, dragged].find((one) => fellowsOf(one).length > 0);
    if (!row) return void 0;
    const axis = fellowsOf(row).some((other) => shareLine(row, other)) ? "x" : "y";
    const isLater = dragged.parentElement === replaced.parentElement && distance2(dragged, replaced, axis) > 0;
    return { dragged, replaced, axis, side: isLater ? 1 : -1 };
  }
  function rowsAround(from, to) {
    const apart = (own, other) => [...lineage(own)].filter((box) => !contains(box, other));
    const pairs = apart(to, from).flatMap(
      (replaced) => apart(from, to).flatMap((dragged) => asRows(dragged, replaced) ?? [])
    );
    const isNear = ({ replaced, axis }) => Math.abs(distance2(to, replaced, axis)) <= NEAR_MIDDLE_PX;
    const byLikelihood = (a, b) => b.axis.localeCompare(a.axis) || fellowsOf(b.replaced).length - fellowsOf(a.replaced).length;
    return pairs.find(({ replaced }) => isMarked2(replaced)) ?? pairs.filter(isNear).sort(byLikelihood)[0];
  }
  function spaceBeside({ replaced, axis }, side) {
    const away = (other) => side * distance2(replaced, other, axis);
    const [next] = fellowsOf(replaced).filter((other) => away(other) > 0).sort((a, b) => away(a) - away(b));
    const list = replaced.parentElement ?? replaced;
    return () => next ? away(next) : away(list) + spanOf2(list, axis).size / 2;
  }
  var startOf2 = ({ replaced, axis }) => placeOf(replaced)[axis];
  function wayOver(point, axis, middle, size, side, further = 0) {
    const past = side * Math.min(size * PAST_MIDDLE.share, PAST_MIDDLE.maxPx);
    return [
      { ...point, [axis]: middle - past },
      { ...point, [axis]: middle + past + further }
    ];
  }
  function lineGuide(rows2) {
    const { replaced, axis, side } = rows2;
    const [onSide, onOther] = [spaceBeside(rows2, side), spaceBeside(rows2, -side)];
    const was = { onSide: onSide(), onOther: onOther(), start: startOf2(rows2) };
    return (point, isRetry) => {
      const { middle, size } = spanOf2(replaced, axis);
      const room2 = onSide() - was.onSide > MIN_SHIFT_PX ? "right" : onOther() - was.onOther > MIN_SHIFT_PX ? "wrong" : void 0;
      const closedUp = side * (was.start - startOf2(rows2));
      const further = isRetry && closedUp > 0 && closedUp < size * MAX_CLOSING ? side * closedUp : 0;
      return { way: wayOver(point, axis, middle, size, side, further), room: room2 };
    };
  }
  function gridGuide({ dragged, replaced, axis }) {
    const list = replaced.parentElement ?? replaced;
    const cells = [...list.children].filter((row) => areRows(replaced, row) && spanOf2(row, "x").size > 0);
    if (axis === "y" || cells.every((row) => shareLine(replaced, row))) return void 0;
    const forwards = getComputedStyle(list).direction === "rtl" ? -1 : 1;
    const others2 = cells.filter((row) => row !== dragged);
    const cell = placeOf(replaced);
    const middle = middleOf(cell);
    return (point, isRetry) => {
      const at = others2.findIndex((row) => isInBox(middle, placeOf(row)));
      const side = at < cells.indexOf(replaced) ? forwards : -forwards;
      const scrolled = placeOf(replaced).x - replaced.getBoundingClientRect().x;
      const way = wayOver(point, "x", middle.x - scrolled, cell.width, side);
      return { way, room: isRetry && at < 0 ? "right" : void 0 };
    };
  }
  var stateOf2 = (element) => JSON.stringify([Object.values(placeOf(element)).map(Math.round), element.textContent]);
  var restOf = (goal) => `${document.getElementsByTagName("*").length} ${goal?.outerHTML}`;
  function rowNamed(id) {
    const list = elementOf(id);
    const { role, name } = controlOf(list);
    if (!/^(clickable|dropzone)$/.test(role) || isMarked2(list)) return id;
    const row = [...list.children].find((child) => squeeze(child.textContent) === name);
    const isList = row && [...list.children].every((child) => isAlike(row, child)) && list.childElementCount > 2;
    return isList ? idOf(row) : id;
  }
  function planDrag(id, goalId, replaces) {
    const from = lastElementOf(id) ?? elementOf(id);
    const goal = goalId === void 0 ? void 0 : lastElementOf(goalId);
    const rows2 = goal && replaces ? rowsAround(from, goal) : void 0;
    plan = rows2 && { replaced: rows2.replaced, guide: gridGuide(rows2) ?? lineGuide(rows2) };
    const source = rows2?.dragged ?? from;
    before2 = { source, state: stateOf2(source), goal, rest: restOf(goal), selected: String(getSelection()) };
    return { rowSize: rows2 && spanOf2(source, rows2.axis).size, isDraggable: !!closest(from, "[draggable=true]") };
  }
  var rowPlace = (point, isRetry) => plan?.replaced.checkVisibility() ? plan.guide(point, isRetry) : null;
  var isSurface = (element) => element.matches("canvas,[role=application]") || /^(canvas|slider|scrollable)$/.test(controlOf(element).role);
  var dragState = () => ({
    hasStayed: !!before2?.source.isConnected && stateOf2(before2.source) === before2.state,
    isRestSame: restOf(before2?.goal) === before2?.rest,
    drawsItself: [before2?.source, before2?.goal].some((end) => !!end && isSurface(end)),
    hasSelected: !["", before2?.selected].includes(String(getSelection()))
  });

  // assets/src/page/actions/fill/line-breaks.ts
  var pending;
  function breakInTextArea(area2, text) {
    const taken = text.slice(0, area2.value.length);
    if (area2.value !== taken.replaceAll("\n", " ")) return false;
    area2.value = taken;
    return true;
  }
  function breakAtCaret(text) {
    const selection = getSelection();
    const inserted = selection?.focusNode;
    if (!(inserted instanceof Text) || inserted.length !== text.length || !inserted.parentElement) return false;
    const keepsSpaces = /preserve$|break-spaces/.test(getComputedStyle(inserted.parentElement).whiteSpaceCollapse);
    const lines = document.createDocumentFragment();
    for (const line of text.split("\n"))
      lines.append(keepsSpaces ? line : line.replace(/^ | (?= |$)/g, " "), document.createElement("br"));
    const lastBreak = lines.lastChild;
    const lastLine = lastBreak.previousSibling;
    if (lastLine.length > 0) lastBreak.remove();
    inserted.replaceWith(lines);
    selection?.collapse(lastLine, lastLine.length);
    return true;
  }
  function breakNextInput(text) {
    pending?.stop.abort();
    const own = { stop: new AbortController(), isBroken: false };
    pending = own;
    const breakLines = () => {
      const field = focusedElement();
      own.isBroken = field instanceof HTMLTextAreaElement ? breakInTextArea(field, text) : breakAtCaret(text);
    };
    const signal = AbortSignal.any([own.stop.signal, AbortSignal.timeout(PAGE_TIMES.armed)]);
    addEventListener("input", breakLines, { capture: true, once: true, signal });
  }
  function wasBroken() {
    pending?.stop.abort();
    return pending?.isBroken ?? false;
  }

  // assets/src/shared/site-rules.ts
  var hostOf = (url) => url.hostname.replace(/\.+$/, "");
  function patternsFor(url) {
    const port = url.port || (/^(https|wss):$/.test(url.protocol) ? "443" : "80");
    const labels2 = hostOf(url).split(".");
    return labels2.map((_, at) => labels2.slice(at).join(".")).flatMap((host) => [`${host}:${port}`, host]);
  }

  // assets/src/page/actions/fill/secret.ts
  var refusal = ({ name }, why) => new Failure(`The secret ${quote(name)} was not typed: ${why}.`);
  function checkSite(secret, field) {
    const url = new URL(location.href);
    const hasHost = /^https?:$/.test(url.protocol) && origin === url.origin;
    if (hasHost && patternsFor(url).slice(0, 2).includes(secret.site)) return;
    const where = hasHost ? `on ${url.host}` : "in a sandboxed frame, or a document with no web address of its own";
    throw refusal(
      secret,
      `it is for ${secret.site} only, and ${describe(field)} is ${where}. Go to that site, or ask the user`
    );
  }
  function admittedField(id, secret) {
    const field = elementOf(id);
    checkSite(secret, field);
    if (isTextControl(field) && isSecretField(field)) return field;
    throw refusal(secret, `${describe(field)} is not a field for a password or a code. Name one that is`);
  }
  function checkSecretField(id, secret, boxes) {
    admittedField(id, secret);
    for (const box of boxes) markSecret(elementOf(box));
  }
  function insertSecret(id, secret, text) {
    const before3 = admittedField(id, secret);
    if (before3.maxLength >= 0 && text.length > before3.maxLength)
      throw refusal(secret, `${describe(before3)} takes at most ${count(before3.maxLength, "characters")}. Tell the user`);
    if (before3 instanceof HTMLInputElement && /[\r\n]/.test(text))
      throw refusal(
        secret,
        `it has several lines, and ${describe(before3)} takes one. Ask the user to correct its source`
      );
    if (focus(id)) before3.select();
    const field = admittedField(id, secret);
    if (field !== before3 || focusedElement() !== field)
      throw refusal(secret, `${describe(field)} does not keep the focus. Close any dialog that holds it`);
    arm();
    document.execCommand("insertText", false, text);
  }

  // assets/src/page/actions/frame-view.ts
  var scrollBack;
  async function showFrame(id, point) {
    const frame = elementOf(id);
    const place = () => through(frameMatrix(frame), point);
    const { x, y } = place();
    scrollBack = void 0;
    if (elementAt(x, y) === frame) return { x, y };
    const before3 = [...lineage(frame)].map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
    scrollToPlace(frame, place);
    const shown = place();
    const positions = () => before3.map(({ box }) => box.scrollTop).join();
    const shownAt = positions();
    scrollBack = () => {
      if (positions() !== shownAt && Math.abs(place().y - shown.y) > innerHeight / 2) return;
      for (const { box, ...position } of before3) box.scrollTo({ ...position, behavior: "instant" });
    };
    await painted();
    return place();
  }
  function scrollBackFromFrame() {
    scrollBack?.();
    scrollBack = void 0;
  }

  // assets/src/shared/drawn.ts
  var MOST = 0.4;
  var drawnCaveats = (drawn) => drawn && drawn.canvas > MOST * drawn.window ? [
    "this page is mostly a canvas: browser_screenshot shows it; after a click or a drag in it, browser_clipboard copies or pastes"
  ] : [];

  // assets/src/page/format/html.ts
  function isSecretAttribute(element, attribute) {
    if (attribute === "value" && isSecretField(element)) return true;
    const carries = element.matches("meta,input[type=hidden]") && /^(value|content)$/.test(attribute);
    const name = carries ? element.getAttribute("name") : attribute.startsWith("data-") ? attribute : null;
    return !!name && maskUrl(`${name}=x`).endsWith(MASK);
  }
  var inert = () => document.implementation.createHTMLDocument("");
  var startTag = (copy2) => copy2.outerHTML.replace(/<\/[^<>]*>$/, "");
  function htmlOf(root2) {
    const elements = [root2, ...queryAll("*", root2)];
    const scratch = inert();
    const masked = /* @__PURE__ */ new Map();
    for (const element of elements) {
      const secrets = element.getAttributeNames().filter((name) => element.getAttribute(name) && isSecretAttribute(element, name));
      if (secrets.length === 0) continue;
      const copy2 = scratch.importNode(element, false);
      const before3 = startTag(copy2);
      for (const name of secrets) copy2.setAttribute(name, MASK);
      masked.set(before3, startTag(copy2));
    }
    const shadowRoots = elements.flatMap((element) => shadowOf(element) ?? []);
    const shell = scratch.importNode(root2, false);
    const start = startTag(shell);
    const whole = start + root2.getHTML({ shadowRoots }) + shell.outerHTML.slice(start.length);
    const html = elements.filter((element) => element.localName === "textarea" && element.innerHTML && isSecretField(element)).reduce((rest, { innerHTML }) => rest.replaceAll(`>${innerHTML}</textarea>`, `>${MASK}</textarea>`), whole).replaceAll(`<${OVERLAY_TAG}></${OVERLAY_TAG}>`, "");
    return maskCardNumbers(
      html.replace(
        /(<script\b[^>]*>)([\s\S]*?)(?=<\/script>)|<[a-z][^\s>]*(?: [^\s=>]+="[^"]*")*>/g,
        (tag, open, code) => open ? maskUrl(masked.get(open) ?? open) + maskText(code) : maskUrl(masked.get(tag) ?? tag)
      )
    );
  }

  // assets/src/page/format/markdown.ts
  var MARKS2 = { b: "**", strong: "**", i: "*", em: "*" };
  var BREAK = "\0\n";
  var oneLine = (blocks) => blocks.join(" ").replace(/\s*\n\s*/g, " ");
  function destination(url) {
    const here = location.href.replace(/#.*/, "");
    const short = url.startsWith(`${here}#`) ? url.slice(here.length) : url;
    return short.replace(/[() ]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  }
  function escapeText(text) {
    return text.replace(/[`*]|\\(?=[^\w\s])|\](?=\()|<(?=[a-z/!])|(?<![\p{L}\p{N}_])_(?=\S)/giu, "\\$&");
  }
  function fenceFor(code, least) {
    return "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
  }
  function wrap(text, open, close) {
    const core = text.trim();
    return core && core !== "\0" ? text.replace(core, () => open + core + close) : text;
  }
  function paragraph(inline) {
    const lines = inline.split(BREAK).map((line) => squeeze(line).replace(/^(?=#{1,6} |> )/, "\\"));
    return lines.join("\n").trim();
  }
  var Writer = class {
    constructor(placeFrame2) {
      this.placeFrame = placeFrame2;
    }
    placeFrame;
    /** The blocks that a node makes. */
    blocks(node) {
      const { tag, element, structure } = node;
      if (showsFrame(node)) return [this.placeFrame(element)];
      if (tag === "hr") return ["---"];
      if (tag === "pre") return this.code(node);
      if (structure === "list" || tag === "ul" || tag === "ol") return this.list(node);
      const table = structure === "table" && this.table(node);
      if (table) return table;
      if (tag === "img" || !this.isBlock({ ...node, block: node.block && tag !== "a" }))
        return [paragraph(this.inline(node))].filter(Boolean);
      const inner = this.flow(node);
      if (inner.length === 0) return [];
      if (structure === "heading") return [`${"#".repeat(headingLevel(element))} ${oneLine(inner)}`];
      if (tag === "blockquote") return [inner.join("\n\n").replace(/^/gm, "> ").replace(/ $/gm, "")];
      const url = linkOf(node);
      if (!url) return inner;
      const heading = inner.findIndex((block) => block.startsWith("#"));
      const at = Math.max(0, heading);
      const link = (_, marker = "", words = "") => `${marker}[${words}](${destination(url)})`;
      return inner.with(at, inner[at].replace(/^(#+ |- )?(.*)/, link));
    }
    isBlock(node) {
      return node.block || showsFrame(node) || childNodesOf(node).some((child) => this.isBlock(child));
    }
    flow(node) {
      const blocks = [];
      let inline = "";
      const endParagraph = () => {
        const text = paragraph(inline);
        blocks.push([text && isStruck(node) ? wrap(text, "~~", "~~") : text]);
        inline = "";
      };
      for (const child of node.children) {
        if (typeof child === "string") inline += this.words(child, node);
        else if (child.tag === "br" || !this.isBlock(child)) inline += this.inline(child);
        else {
          endParagraph();
          blocks.push(this.blocks(child));
        }
      }
      endParagraph();
      return blocks.flat().filter(Boolean);
    }
    words(text, node) {
      const escaped = escapeText(withoutInvisibles(text));
      return isPreformatted(node, text) ? escaped.replaceAll("\n", BREAK) : escaped;
    }
    inline(node) {
      const { tag, element } = node;
      if (tag === "br") return BREAK;
      if (tag === "img") {
        const alt = imageText(node);
        const image = alt && `![${escapeText(alt)}](${destination(addressOf(element, "src") ?? "")})`;
        return [image, ...childNodesOf(node).map((area2) => this.inline(area2))].join(" ");
      }
      const icon = iconText(node);
      if (icon) return ` ![${escapeText(icon)}] `;
      if (tag === "area") {
        const [name, url2] = [escapeText(squeeze(tooltipOf(element) ?? "")), linkOf(node)];
        return url2 ? `[${name}](${destination(url2)})` : name;
      }
      if ((tag === "code" || tag === "kbd") && node.linked === 0) {
        const code = squeeze(plainText(node));
        const fence = fenceFor(code, 1);
        return code && (fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence);
      }
      const parts = node.children.map(
        (child) => typeof child === "string" ? this.words(child, node) : this.inline(child)
      );
      const words = node.display.startsWith("inline-") ? ` ${parts.join("")} ` : parts.join("");
      const startsStrike = isStruck(node) && !(node.parent && isStruck(node.parent));
      const text = startsStrike ? wrap(words, "~~", "~~") : words;
      const url = linkOf(node);
      if (url) return wrap(text.replaceAll(BREAK, " "), "[", `](${destination(url)})`);
      const mark = Object.hasOwn(MARKS2, tag) && !text.includes(BREAK) ? MARKS2[tag] : void 0;
      return mark && !text.trim().startsWith(mark) ? wrap(text, mark, mark) : text;
    }
    code(node) {
      const code = plainText(node).replace(/\n+$/, "");
      const classes = `${node.element.className} ${node.element.querySelector("code")?.className}`;
      const fence = fenceFor(code, 3);
      return code.trim() ? [`${fence}${/\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? ""}
${code}
${fence}`] : [];
    }
    list(node) {
      let number = node.element instanceof HTMLOListElement ? node.element.start : void 0;
      const items = node.children.flatMap((child) => {
        const text = typeof child === "string" ? paragraph(escapeText(child)) : this.blocks(child).join("\n");
        if (!text) return [];
        const isSublist = typeof child !== "string" && /^[uo]l$/.test(child.tag);
        const marker = isSublist ? "  " : number === void 0 ? "- " : `${number++}. `;
        return marker + text.replace(/\n(?=.)/g, `
${" ".repeat(marker.length)}`);
      });
      return items.length > 0 ? [items.join("\n")] : [];
    }
    /** Nothing for a table that only lays out the page. */
    table(node) {
      const rows2 = findBelow(node, ({ structure }) => structure === "row").map((row) => ({
        section: row.element.parentNode,
        cells: findBelow(row, ({ structure }) => structure === "cell")
      }));
      const isLayout = (part) => part.structure === "table" || part.tag === "pre" || showsFrame(part);
      const isGrid = rows2.length > 1 && rows2.some(({ cells }) => cells.length > 1);
      if (!isGrid || /presentation|none/.test(node.ariaRole ?? "") || findBelow(node, isLayout).length > 0)
        return void 0;
      const write2 = (cell) => [
        cell.element,
        { text: oneLine(this.flow(cell)).replaceAll("|", "\\|") }
      ];
      const grid = layOut(rows2.map(({ section, cells }) => ({ section, cells: cells.map(write2) }))).filter(
        (cells) => cells.some((cell) => cell?.text)
      );
      const width = widthOf(grid);
      const line = (text) => `| ${Array.from({ length: width }, (_, at) => text(at)).join(" | ")} |`;
      const lines = grid.map((cells) => line((at) => cells[at] === cells[at - 1] ? "" : cells[at]?.text ?? ""));
      if (lines.length > 0) lines.splice(1, 0, `|${" --- |".repeat(width)}`);
      const captions = childNodesOf(node).filter(({ tag }) => tag === "caption");
      return [...captions.flatMap((caption) => this.flow(caption)), lines.join("\n")].filter(Boolean);
    }
  };
  function markdown(nodes, placeFrame2) {
    const writer = new Writer(placeFrame2);
    return maskCardNumbers(nodes.flatMap((node) => writer.blocks(node)).join("\n\n"));
  }

  // assets/src/page/model/main-content.ts
  var ARTICLE_SHARE = 0.6;
  var UNMARKED_SHARE = 0.9;
  var MIN_PROSE = 500;
  var BOILERPLATE = "nav,[role=navigation],[role=banner],[role=contentinfo],[role=search],[role=complementary]";
  var prose = ({ length, linked }) => length - linked;
  var matching = (root2, selector) => findNodes(root2, ({ element }) => element.matches(selector));
  function isBoilerplate({ element, tag }) {
    if (element.matches(BOILERPLATE)) return true;
    if (tag === "aside") return !element.closest("article,section");
    return (tag === "header" || tag === "footer") && !element.closest("main,[role=main],article,section,dialog");
  }
  function withoutBoilerplate(node) {
    const copy2 = { ...node, children: [] };
    for (const child of node.children) {
      if (typeof child === "string") copy2.children.push(child);
      else {
        const kept2 = isBoilerplate(child) ? void 0 : withoutBoilerplate(child);
        if (kept2) copy2.children.push(kept2);
        copy2.length -= child.length - (kept2?.length ?? 0);
        copy2.linked -= child.linked - (kept2?.linked ?? 0);
      }
    }
    if (node.tag === "a") copy2.linked = copy2.length;
    return copy2;
  }
  function densest(page) {
    const frames = (node) => findNodes(node, showsFrame).length;
    const holdsAll = (node) => /^(body|div|section|form|center)$/.test(node.tag) && prose(node) >= UNMARKED_SHARE * prose(page) && frames(node) === frames(page);
    let box = page;
    for (let inner = page; inner; inner = childNodesOf(box).find(holdsAll)) box = inner;
    return prose(page) < MIN_PROSE ? page : box;
  }
  function mainContent(whole) {
    const page = withoutBoilerplate(whole);
    if (page.length === 0 && whole.length > 0) return [whole];
    const mains = matching(page, "main,[role=main]").filter((main) => main.length > 0);
    const articles = matching(page, "article");
    const isWhole = articles.length === 1 && prose(articles[0]) >= ARTICLE_SHARE * prose(page);
    const parts = mains.length > 0 ? mains : isWhole ? articles : [densest(page)];
    const outside = (selector) => parts.some((part) => matching(part, selector).length > 0) ? [] : matching(whole, selector).slice(0, 1);
    return [...outside(":modal,[aria-modal=true]"), ...outside("h1"), ...parts];
  }

  // assets/src/page/actions/read/content.ts
  var placeFrame = (frame) => `\0${idOf(frame)}\0`;
  async function content({ format, id, whole, takesKeys }) {
    const caveats = [];
    const root2 = id === void 0 ? document.documentElement : elementOf(id);
    if (!root2) return { text: "", caveats: ["the page is still loading; browser_wait can wait for it"] };
    if (isFrame(root2)) return { text: placeFrame(root2), caveats };
    if (format === "html" || format === "value") {
      const text = format === "html" ? htmlOf(root2) : await heldValue(id === void 0 ? document.body : root2, takesKeys, caveats);
      return { text: text.replaceAll("\0", ""), caveats };
    }
    const inScroller = closest(parentOf(root2), isScrolled) !== void 0;
    const { tree, complete } = await inSlices(() => readTree(root2, { fieldText, inScroller }));
    if (!tree || id !== void 0 && !isSeen(root2))
      return { text: "", caveats: ["it is hidden, and hidden text is left out; format=html gives its markup"] };
    if (!complete) caveats.push(`${TOO_LARGE}; give a target to read a part`);
    if (document.readyState === "loading" || showsBusy()) caveats.push(STILL_LOADING);
    if (id === void 0) {
      const canvases = findNodes(tree, ({ tag }) => tag === "canvas").map(({ element }) => element);
      const { canvas: canvas2, window: window2 } = drawnArea(canvases);
      caveats.push(...drawnCaveats({ canvas: canvas2, window: whole ? Math.max(window2, outerWidth * outerHeight) : window2 }));
    }
    if (format === "text") return { text: plainText(tree, { placeFrame, marksStruck: true }), caveats };
    const parts = id === void 0 && !whole ? mainContent(tree) : [tree];
    if (parts.reduce((sum, { length }) => sum + length, 0) < tree.length)
      caveats.push("this is the main content; target=body gives the whole page");
    return { text: markdown(parts, placeFrame), caveats };
  }

  // assets/src/page/actions/read/fetch.ts
  var CHUNK_BYTES = 2 ** 19;
  var transfers = /* @__PURE__ */ new Map();
  var lastId2 = 0;
  function toBase64(chunks) {
    const pieces = [];
    for (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += 8192)
        pieces.push(Reflect.apply(String.fromCharCode, null, chunk.subarray(at, at + 8192)));
    }
    return btoa(pieces.join(""));
  }
  function requestOf({ url, method, headers, body }, init = {}) {
    let request;
    try {
      request = new Request(new URL(url, document.baseURI), { method, headers, body, ...init });
    } catch (error) {
      throw new Failure(`Nothing was sent: ${messageOf(error).replace(/^Failed to construct '\w+': /, "")}`);
    }
    if (!/^(https?|blob|data):/.test(request.url))
      throw new Failure("Nothing was sent: only http:, https:, blob: and data: addresses can be fetched.");
    const dropped = Object.keys(headers ?? {}).filter((name) => !request.headers.has(name) || /^user-agent$/i.test(name));
    if (dropped.length > 0)
      throw new Failure(
        `Nothing was sent: the browser sets ${dropped.join(" and ")} itself, so leave it out of headers.`
      );
    return request;
  }
  var checkRequest = (request) => requestOf(request).url;
  function endTransfer(id) {
    clearTimeout(transfers.get(id)?.timer);
    transfers.get(id)?.controller.abort();
    transfers.delete(id);
  }
  function keepTransfer(id, ms) {
    const transfer2 = transfers.get(id);
    clearTimeout(transfer2?.timer);
    if (transfer2) transfer2.timer = setTimeout(endTransfer, ms, id);
  }
  function begin2(transfer2, work) {
    transfer2.step = work().catch((error) => {
      Object.assign(transfer2, { done: true, error: messageOf(error) });
    }).finally(() => {
      transfer2.step = void 0;
    });
    return transfer2.step;
  }
  function startTransfer(given, credentials) {
    const id = ++lastId2;
    const timer = setTimeout(endTransfer, PAGE_TIMES.abandonedTransfer, id);
    const transfer2 = { controller: new AbortController(), chunks: [], bytes: 0, done: false, timer };
    const request = requestOf(given, { credentials, signal: transfer2.controller.signal });
    transfers.set(id, transfer2);
    void begin2(transfer2, async () => {
      const { status, statusText, url, headers, body } = await fetch(request);
      transfer2.head = { status, statusText, url, headers: Object.fromEntries(headers) };
      transfer2.reader = body?.getReader();
    });
    return id;
  }
  async function readMore(transfer2) {
    const chunk = (await transfer2.reader?.read())?.value;
    if (chunk) transfer2.chunks.push(chunk);
    transfer2.bytes += chunk?.length ?? 0;
    transfer2.done = !chunk;
  }
  async function pullTransfer(id, waitMs) {
    const transfer2 = transfers.get(id);
    if (!transfer2) throw new Failure("The transfer was given up, as it stood still for too long; fetch again.");
    clearTimeout(transfer2.timer);
    const late = new Promise((resolve) => {
      transfer2.timer = setTimeout(resolve, waitMs ?? PAGE_TIMES.transfer, true);
    });
    while (!transfer2.done && transfer2.bytes < CHUNK_BYTES) {
      if (await Promise.race([transfer2.step ?? begin2(transfer2, () => readMore(transfer2)), late])) break;
    }
    clearTimeout(transfer2.timer);
    const { head, done, error } = transfer2;
    if (done) transfers.delete(id);
    else transfer2.timer = setTimeout(endTransfer, PAGE_TIMES.abandonedTransfer, id);
    const taken = transfer2.chunks.splice(0);
    transfer2.bytes = 0;
    return { head, done, error, base64: toBase64(taken) };
  }

  // assets/src/page/actions/receivers.ts
  var MAX_EVENTS = 20;
  function receiverAt(point) {
    const hit = point ? elementAt(point.x, point.y) : focusedElement();
    if (!hit) return null;
    if (isFrame(hit)) return { frameId: idOf(hit), inner: point && pointInFrame(hit, point) };
    const element = point && closest(hit, (one) => declaredRole(one) !== void 0) || hit;
    return { control: nameOf2(element), isSecret: isSecretField(element) };
  }
  var scripted = [];
  function noteScripted(event) {
    const [element] = event.composedPath();
    if (event.isTrusted || !(element instanceof Element) || scripted.length >= MAX_EVENTS) return;
    const control = nameOf2(element);
    const kind = element.matches("[type=file]") ? "upload" : "fill";
    scripted.push(
      event.type === "click" ? { kind: "click", control } : { kind, control, value: maskedValue(element, fieldValue(element)) }
    );
  }
  function watchScriptedInput() {
    scripted = [];
    for (const type of ["click", "change"]) addEventListener(type, noteScripted, true);
  }
  function takeScriptedInput() {
    for (const type of ["click", "change"]) removeEventListener(type, noteScripted, true);
    return scripted.splice(0);
  }

  // assets/src/page/actions/scroll.ts
  var PAGE_SHARE = 0.9;
  var area = (element) => element.clientWidth * element.clientHeight;
  function largestScroller(scope, sideways) {
    return queryAll("*", scope).filter((element) => canScroll(element, sideways) && isRendered(element)).sort((a, b) => area(b) - area(a))[0];
  }
  function scrollerFor(target2, sideways) {
    const scrolls3 = (element) => isPane(element, sideways);
    if (target2) {
      if (isFrame(target2) || scrolls3(target2)) return target2;
      return largestScroller(target2, sideways) ?? closest(target2, scrolls3) ?? (target2.matches("canvas,svg,[role=listbox]") || room(target2, sideways) > 1 ? target2 : root());
    }
    const middle = elementAt(innerWidth / 2, innerHeight / 2);
    const modal = closest(middle, "dialog,[role=dialog]");
    const inModal = modal && (closest(middle, scrolls3) ?? largestScroller(modal, sideways));
    if (inModal || canScroll(root(), sideways)) return inModal || root();
    const around = closest(middle, scrolls3);
    if (around) return around;
    const pane = largestScroller(document, sideways);
    return middle && isFrame(middle) && (!pane || area(middle) > area(pane)) ? middle : pane ?? root();
  }
  function isScrollable(id) {
    const element = elementOf(id);
    return isFrame(element) || canScroll(element, false);
  }
  function panTrack(sideways) {
    const { width, height } = screenBox();
    const corner = () => ({ x: scrollX + screenBox().x, y: scrollY + screenBox().y });
    const axis = sideways ? "x" : "y";
    const span2 = sideways ? root().scrollWidth - width : root().scrollHeight - height;
    const position = () => corner()[axis];
    const move = (distance3) => panTo({ ...corner(), [axis]: Math.max(0, Math.min(span2, position() + distance3)) });
    return { width, height, span: span2, position, progress: position, move };
  }
  function trackOf(scroller, sideways) {
    const isPage = scroller === root();
    if (isPage && isPannable()) return panTrack(sideways);
    return {
      width: isPage ? innerWidth : scroller.clientWidth,
      height: isPage ? innerHeight : scroller.clientHeight,
      span: room(scroller, sideways),
      position: () => sideways ? scroller.scrollLeft : scroller.scrollTop,
      progress: () => sideways ? Math.abs(scroller.scrollLeft) : scrolledDown(scroller),
      move: (distance3) => scrollAsSeen(scroller, sideways, distance3)
    };
  }
  async function scroll(id, direction, pages) {
    const sideways = direction === "left" || direction === "right";
    const scroller = scrollerFor(id === void 0 ? void 0 : elementOf(id), sideways);
    const isPage = scroller === root();
    const { width, height, span: span2, position, progress, move } = trackOf(scroller, sideways);
    const screen = sideways ? width : height;
    const toEnd = direction === "top" || direction === "bottom";
    const sign = direction === "up" || direction === "left" || direction === "top" ? -1 : 1;
    const distance3 = sign * (toEnd ? Math.max(span2, screen) : screen * PAGE_SHARE * pages);
    const before3 = position();
    move(distance3);
    const moved = position() !== before3;
    const percent = span2 > 1 ? Math.round(100 * progress() / span2) : null;
    await painted();
    return {
      label: isPage ? "the page" : describe(scroller),
      moved,
      percent,
      isAtFarEnd: Math.abs(position()) >= span2 - 1,
      distance: distance3,
      drawsOwnScrollbar: !isPage && !canScroll(scroller, sideways),
      wheelAt: idOf(isPage ? elementAt(innerWidth / 2, innerHeight / 2) ?? scroller : scroller),
      frame: isFrame(scroller) ? idOf(scroller) : void 0
    };
  }

  // assets/src/page/locate/markup.ts
  function elementsWithTag(tag) {
    const counts = /* @__PURE__ */ new Map();
    return queryAll(CSS.escape(tag)).map((element) => {
      const path = [...lineage(element)].map(({ localName }) => localName).join(" ");
      const index = counts.get(path) ?? 0;
      counts.set(path, index + 1);
      return { element, markup: { tag, id: element.id, classes: [...element.classList], path, index } };
    });
  }
  var markupOf2 = (element) => elementsWithTag(element.localName).find((other) => other.element === element)?.markup;
  function rankByMarkup({ markup: wanted }) {
    if (!wanted) return [];
    return elementsWithTag(wanted.tag).map(({ element, markup }) => ({ element, score: markupScore(wanted, markup) })).sort((a, b) => b.score - a.score);
  }

  // assets/src/page/extract/row.ts
  var PLACEHOLDER = /^(loading|please wait|(正在)?(加载|載入|読み込み)中?)( more| rows| data)?[\s.…]*$/i;
  var urlColumn = (name) => `${name}_url`;
  var isBlank = ({ cells, element }) => element.ariaBusy === "true" || cells.every(([, value]) => value === "" || PLACEHOLDER.test(value));
  function toggleText(cell) {
    const parts = [cell, ...cell.querySelectorAll("*")];
    const field = parts.find((part) => part.matches("input[type=checkbox],input[type=radio],[aria-checked]"));
    if (field) return field.parentElement?.checkVisibility() ? fieldText(field) : "";
    const drawn = parts.slice(1).filter((part) => isDrawnToggle(part) && part.checkVisibility());
    return drawn.flatMap(stateWords).some((word) => /^(active|checked|on)$/.test(word)) ? "☑" : "";
  }
  function shownIn2(node) {
    const urls = findNodes(node, ({ tag }) => tag === "a").flatMap((link) => linkOf(link) ?? []);
    const icon = () => findNodes(node, (part) => iconText(part) !== "").map(iconText)[0] ?? "";
    const picture = () => {
      const [image] = findNodes(node, ({ element, visible }) => visible && element.matches("img[alt],[role=img]"));
      return image ? image.element.getAttribute("alt") ?? nameOf(image.element, "img", "") : icon();
    };
    return {
      text: (plainText(node, { marksStruck: true }) || toggleText(node.element) || maskCardNumbers(picture())).trim(),
      urls: [...new Set(urls)]
    };
  }
  var trees = /* @__PURE__ */ new WeakMap();
  function forgetTrees() {
    trees = /* @__PURE__ */ new WeakMap();
  }
  function treeOf(element) {
    const stamp = element.outerHTML;
    const known2 = trees.get(element);
    if (known2?.stamp === stamp) return known2.tree;
    const tree = atOnce(readTree(element, { fieldText })).tree;
    if (tree?.length && element.textContent.trim() && !/<(\w+-|input|select|textarea|slot)/.test(stamp))
      trees.set(element, { stamp, tree });
    return tree;
  }
  function parseField(field) {
    const [, selector = "", attribute] = /^(.*?)(?:@([\w:-]+))?$/s.exec(field.trim()) ?? [];
    return { selector: selector.trim().replace(/^(?=>)|^\.?$/, ":scope"), attribute };
  }
  function isSelector(field) {
    try {
      document.createElement("div").matches(parseField(field).selector);
      return true;
    } catch {
      return false;
    }
  }
  function matchIn(parts, field) {
    const { selector, attribute } = parseField(field);
    const matches = parts.flatMap((part) => {
      const inside = queryAll(selector, part);
      return inside.length === 0 && part.matches(selector) ? part : inside;
    });
    return attribute ? matches.find((match) => match.hasAttribute(attribute)) : matches.find(isSeen);
  }
  var countMatched = (row, fields) => Object.values(fields).filter((field) => matchIn([row], field)).length;
  function attributeOf2(element, attribute) {
    if (isSecretAttribute(element, attribute)) return MASK;
    const isAddress = /^(data-)?(href|src)$/.test(attribute);
    return isAddress ? addressOf(element, attribute) ?? "" : maskCardNumbers(element.getAttribute(attribute) ?? "");
  }
  function pickFields(parts, fields, byColumn) {
    return Object.entries(fields).flatMap(([name, field]) => {
      if (byColumn?.has(field)) return [[name, byColumn.get(field)]];
      const element = matchIn(parts, field);
      const wantsAddress = element?.matches("a[href]") && /^(url|href)$/i.test(name);
      const attribute = parseField(field).attribute ?? (wantsAddress ? "href" : element?.matches("img") ? "src" : void 0);
      if (element && attribute) return [[name, attributeOf2(element, attribute)]];
      const node = element && treeOf(element);
      const url = node && !Object.hasOwn(fields, urlColumn(name)) && linkOf(node);
      const text = [[name, node ? shownIn2(node).text : ""]];
      return url ? [...text, [urlColumn(name), url]] : text;
    });
  }

  // assets/src/page/extract/table.ts
  var TABLE = "table,[role=table],[role=grid],[role=treegrid]";
  var ROW2 = "tr,[role=row]";
  var HEADER = "th:not([scope=row],[role=rowheader]),[role=columnheader]";
  var CELL3 = "td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]";
  var HEADER_REACH = 6;
  var MAX_HEADER_GAP = 40;
  var FIRST_ROWS = 12;
  var tableOf = (row) => row?.matches(ROW2) ? closest(row, TABLE) : void 0;
  function partsOf4(outer, selector) {
    const found2 = [];
    const pending2 = renderedChildren(outer).reverse();
    for (let node = pending2.pop(); node; node = pending2.pop()) {
      if (!(node instanceof Element)) continue;
      if (node.matches(selector)) found2.push(node);
      else if (!node.matches(TABLE) || node.matches("table:not([role=grid],[role=table])") !== outer.matches("table"))
        for (const child of renderedChildren(node).reverse()) pending2.push(child);
    }
    return found2;
  }
  function cellsOf2(row) {
    const cells = partsOf4(row, CELL3).map((element) => ({ element, tree: treeOf(element) }));
    const keepsPlaces = row.localName === "tr" && cells.some(({ tree }) => tree?.visible);
    return cells.flatMap(({ element, tree }) => {
      const shown = tree?.visible ? shownIn2(tree) : keepsPlaces && { text: "", urls: [] };
      return shown ? [[element, { ...shown, isHeader: element.matches(HEADER) }]] : [];
    });
  }
  var rowText = ({ cells }) => cells.map(([, { text }]) => text).join("	");
  function* readTable(table, maxRows) {
    const rows2 = /* @__PURE__ */ new Map();
    for (const element of partsOf4(table, ROW2).slice(0, maxRows)) {
      yield;
      const cells = getComputedStyle(element).opacity === "0" ? [] : cellsOf2(element).filter(([cell]) => cell.checkVisibility() || isShownByPicture(cell));
      const [first] = cells[0] ?? [];
      if (!first) continue;
      const box = element.checkVisibility() ? boxAround(element) : boxAround(first);
      const index = Number(element.ariaRowIndex ?? first.ariaRowIndex) || void 0;
      const isNative = element.localName === "tr";
      const key2 = isNative || canvasAround(element) ? `row ${rows2.size}` : index ? `index ${index}` : `top ${Math.round(box.top)}`;
      const row = rows2.get(key2) ?? { parts: [], box, index, cells: [], section: isNative ? element.parentElement : null };
      row.parts.push(element);
      row.cells.push(...cells);
      if (!isNative)
        row.cells.sort(
          ([a], [b]) => Number(a.ariaColIndex) - Number(b.ariaColIndex) || boxAround(a).left - boxAround(b).left
        );
      rows2.set(key2, row);
    }
    const all = [...rows2.values()];
    if (all.every(({ index }) => index)) return all.sort((a, b) => Number(a.index) - Number(b.index));
    const floats = ({ parts, section }) => !section || getComputedStyle(parts[0]).position === "absolute";
    const heads = all.filter(isHeader);
    const body = all.filter((row) => !isHeader(row));
    return body[0] && floats(body[0]) ? [...heads, ...body.sort((a, b) => a.box.top - b.box.top)] : all;
  }
  function isHeader({ section, cells }) {
    if (section?.localName === "thead") return true;
    return cells.some(([, cell]) => cell.isHeader) && cells.every(([, cell], at) => cell.isHeader || at === 0 && !cell.text);
  }
  function isBold({ cells }) {
    return cells.every(([cell, { text }]) => {
      const parts = [cell, ...cell.querySelectorAll("*")];
      return text === "" || parts.some((part) => Number(getComputedStyle(part).fontWeight) >= 600);
    });
  }
  function headerRows(rows2) {
    const [first, second] = rows2;
    if (first && second && first.cells.length > 1 && !rows2.some(isHeader) && isBold(first) && !isBold(second))
      return [first];
    const end = rows2.findIndex((row) => !isHeader(row));
    const leading = end < 0 ? rows2 : rows2.slice(0, end);
    return leading.some(({ cells }) => cells.length > 1) ? leading.filter(({ cells }) => cells.length > 1) : leading;
  }
  function tableBefore(table) {
    const around = [...lineage(table)].slice(1, 1 + HEADER_REACH).findLast((box) => box.contains(table));
    if (!around) return void 0;
    const walker = document.createTreeWalker(around, NodeFilter.SHOW_ELEMENT);
    walker.currentNode = table;
    for (let node = walker.previousNode(); node && node !== around; node = walker.previousNode())
      if (node instanceof HTMLTableElement && isSeen(node)) return node;
    return void 0;
  }
  function headerOf(table, own) {
    const before3 = own.length === 0 && table instanceof HTMLTableElement && tableBefore(table);
    if (!before3 || boxAround(table).top - boxAround(before3).bottom > MAX_HEADER_GAP) return own;
    const rows2 = atOnce(readTable(before3));
    return rows2.every(isHeader) ? rows2 : [];
  }
  function columnNames(header, bodyWidth) {
    const labelled = header.map(({ cells }) => ({
      section: null,
      cells: cells.map(([cell, { text }]) => [cell, squeeze(text) || ariaName(cell)])
    }));
    const grid = layOut(labelled);
    const taken = /* @__PURE__ */ new Set();
    return Array.from({ length: Math.max(widthOf(grid), bodyWidth) }, (_, at) => {
      const levels = new Set(grid.flatMap((names) => names[at]?.replace(/ ?[▲▼△▽↑↓↕⇅▴▾]+$/, "") || []));
      const name = freeName([...levels].join(" / ") || `column ${at + 1}`, " ", (other) => taken.has(other));
      taken.add(name).add(urlColumn(name));
      return name;
    });
  }
  function columnsOf(table) {
    const rows2 = atOnce(readTable(table, FIRST_ROWS));
    const names = columnNames(headerOf(table, headerRows(rows2)), widthOf(layOut(rows2)));
    return names.flatMap((name) => [name, urlColumn(name)]);
  }
  function* tableRows(table, rows2, fields, columns = []) {
    const own = headerRows(rows2);
    const header = headerOf(table, own);
    const repeatsHeader = (row) => own.includes(row) || isHeader(row) && header.some((head) => rowText(head) === rowText(row));
    const body = rows2.filter((row) => !/^t(head|foot)$/.test(row.section?.localName ?? "") && !repeatsHeader(row));
    const grid = layOut(body);
    const names = columnNames(header, widthOf(grid));
    if (body.length === 1 && body[0]?.cells.length === 1 && names.length > 1) return [];
    const heads = layOut(header);
    const isFilled3 = names.map((_, at) => heads.some((cells) => cells[at]?.text) || grid.some((cells) => cells[at]));
    return yield* flatMapping(body, ({ parts, box, index }, rowAt) => {
      const cells = () => names.flatMap((name, at) => {
        const { text = "", urls = [] } = grid[rowAt]?.[at] ?? {};
        const own2 = isFilled3[at] ? [[name, text]] : [];
        return urls.length > 0 ? [...own2, [urlColumn(name), urls.join(" ")]] : own2;
      });
      const all = new Map(columns.length > 0 ? cells() : []);
      const byColumn = new Map(columns.map(([field, column]) => [field, all.get(column) ?? ""]));
      return { element: parts[0], box, index, cells: fields ? pickFields(parts, fields, byColumn) : cells() };
    });
  }
  var footerOf = (rows2) => squeeze(
    rows2.filter(({ section }) => section?.localName === "tfoot").map(rowText).join(" ")
  );
  function declaredRows(table, rows2) {
    const total = Number(table.ariaRowCount);
    return total > 0 ? total - rows2.filter(isHeader).length : void 0;
  }

  // assets/src/page/extract/columns.ts
  var matchesIn = (scope, field) => isSelector(field) && matchIn([scope], field) !== void 0;
  var selectsIn = (scope, field) => !/^[A-Z]/.test(field) && matchesIn(scope, field);
  var countSelecting = (scope, fields) => Object.values(fields).filter((field) => selectsIn(scope, field)).length;
  function columnsNamed(table, fields) {
    const names = columnsOf(table);
    return Object.values(fields).flatMap((field) => {
      if (names.includes(field)) return selectsIn(table, field) ? [] : [[field, field]];
      const name = names.find((other) => foldCase(other) === foldCase(field));
      return name === void 0 || matchesIn(table, field) ? [] : [[field, name]];
    });
  }
  function refusalOf(fields, columns) {
    const named3 = new Map(columns);
    const [name, field] = Object.entries(fields).find(([, value]) => !named3.has(value) && !isSelector(value)) ?? [];
    return name === void 0 ? void 0 : `The field ${quote(name)} has ${quote(field ?? "")}, which is no CSS selector and no column; use ".price", "a@href" or a table's header.`;
  }

  // assets/src/page/extract/card.ts
  var STYLING = /\d|[:[]|underline|ellipsis|nowrap|^(css|sc|jsx|js|is|has|text|font|bg|flex|grid|items|justify|align|self|col|d|[mp][trblxyse]?|[wh]|border|rounded|shadow|leading|tracking|overflow|line|float|inline|block|hidden|relative|absolute|truncate|small|bold|muted|active|odd|even)(-|$)/;
  var STATE = /^(new|selected|current|first|last|visited|unread)$/;
  var MAX_LABEL = 60;
  var TAG_NAMES = { a: "link", time: "time", button: "button", img: "image", li: "items" };
  function tellingClass(element) {
    const names = [...element.classList].filter((name) => name.length > 1 && !STYLING.test(name));
    return names.find((name) => !STATE.test(name)) ?? names[0];
  }
  function givenName({ element, tag }) {
    const term = tag === "dd" && element.previousElementSibling?.matches("dt") && element.previousElementSibling;
    return element.getAttribute("itemprop") ?? (term ? textOf(term, { keepsHidden: true }).replace(/[:：]$/, "") : tellingClass(element)?.replace(/^.*__|--.*$/g, ""));
  }
  function collect(node, parts, around, isCard2) {
    const { element, tag } = node;
    if (tag === "dt" && element.nextElementSibling?.matches("dd")) return;
    const isHeading = /^h[1-6]$/.test(tag);
    const given = isCard2 ? void 0 : givenName(node) ?? (isHeading ? "title" : around.name);
    const name = given || (Object.hasOwn(TAG_NAMES, tag) && !isCard2 ? TAG_NAMES[tag] : "text");
    const key2 = given || (isCard2 ? "" : `${tag} ${element.getAttribute("class") ?? ""}`);
    const url = linkOf(node) ?? around.url;
    const inner = childNodesOf(node);
    const ownText2 = node.children.filter((child) => typeof child === "string" && child.trim());
    const isLabelled = isCard2 && ownText2.join("").trim().length <= MAX_LABEL;
    const standsApart = (child) => child.block || isLabelled && givenName(child) !== void 0;
    if (tag === "img") {
      const source = node.visible && addressOf(element, "src");
      if (source) parts.push({ key: "image", name: "image", text: source });
    } else if (isHeading || ownText2.length > 0 && !inner.some(standsApart)) {
      const { text, urls } = shownIn2(node);
      if (text) parts.push({ key: key2, name, text, url: urls.join(" ") || url });
    } else {
      if (ownText2.length > 0) parts.push({ key: key2, name, text: plainText({ ...node, children: ownText2 }), url });
      const wrapsOne = new Set(inner.filter(({ length }) => length > 0).map((child) => child.tag)).size === 1;
      const passesName = wrapsOne && (inner.length === 1 || inner.every((child) => !child.block || child.tag === "li"));
      const before3 = parts.length;
      for (const child of inner)
        collect(child, parts, { name: passesName ? given : void 0, url: isCard2 ? void 0 : url }, false);
      if (linkOf(node) && !parts.slice(before3).some((part) => part.url === url))
        parts.push({ key: "url", name: "url", text: url });
    }
  }
  function partsOf5(card) {
    const found2 = [];
    collect(card, found2, {}, true);
    const parts = /* @__PURE__ */ new Map();
    const urls = new Set(found2.flatMap(({ url }) => url ?? []));
    for (const part of found2) {
      if (part.key === "url" && urls.has(part.text)) continue;
      const same = parts.get(part.key);
      if (same && (part.key === part.name || part.name === "items") && part.key !== "title") {
        const isAddress = part.key === "image" || part.key === "url";
        same.text += `${isAddress ? " " : ", "}${part.text}`;
        if (part.url && part.url !== same.url) same.url = `${same.url ?? ""} ${part.url}`.trim();
      } else {
        const key2 = freeName(part.key, " ", (other) => parts.has(other));
        parts.set(key2, { ...part, key: key2 });
      }
    }
    return [...parts.values()];
  }
  function cardCells(parts, names) {
    const said = /* @__PURE__ */ new Set();
    return parts.flatMap(({ key: key2, name, text, url }) => {
      const column = names.get(key2) ?? freeName(name, " ", (other) => [...names.values()].includes(other));
      names.set(key2, column);
      const own = [[column, text]];
      if (!url || said.has(url)) return own;
      said.add(url);
      return [...own, [urlColumn(column), url]];
    });
  }

  // assets/src/page/extract/detect.ts
  var SAMPLE = 40;
  var MIN_PER_PARENT = 1.5;
  var TABLE_WEIGHT = 3;
  var WEAK_WEIGHT = 0.2;
  var kindOf3 = (element) => `${element.localName} ${tellingClass(element) ?? ""}`;
  function isCard({ element, tag }, keys2, pattern) {
    if (/^(li|article)$/.test(tag) || element.matches("[role=listitem],[role=article],[role=option]")) return true;
    if (pattern.className !== void 0 && element.classList.contains(pattern.className)) return true;
    const shared = pattern.keys.filter((key2) => keys2.includes(key2)).length;
    return shared >= (pattern.className === void 0 ? 1 : Math.max(2, pattern.keys.length / 2));
  }
  function frequent(lists, share) {
    const counts = Map.groupBy(lists.flat(), (item) => item);
    return [...counts].filter(([, { length }]) => length > share * lists.length).map(([item]) => item);
  }
  var sampleOf = (nodes) => nodes.slice(0, SAMPLE);
  var mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);
  function weigh(rows2, columns, fields) {
    const sample = sampleOf(rows2);
    if (fields) return rows2.length * mean(sample.map(({ element }) => countMatched(element, fields) ** 4));
    return rows2.length * columns * Math.log(2 + mean(sample.map(({ length }) => length)));
  }
  function cardsCandidate(container, wrappers, members, fields) {
    const sample = sampleOf(members);
    const keysOf = sample.map((member) => partsOf5(member).map(({ key: key2 }) => key2));
    const [className] = frequent(
      sample.map(({ element }) => [...element.classList]),
      0.6
    );
    const cards = { wrappers, tag: members[0].tag, className, keys: frequent(keysOf, 0.5) };
    const share = mean(sample.map((member, at) => Number(isCard(member, keysOf[at] ?? [], cards))));
    const isMenu = cards.keys.length < 2 && sample.every(({ length, linked }) => linked === length);
    const regularity = Math.min(1, cards.keys.length / (mean(keysOf.map(({ length }) => length)) || 1));
    const columns = Math.max(0, cards.keys.length - 0.5) * share * regularity * (isMenu || cards.tag === "p" ? WEAK_WEIGHT : 1);
    return { container, cards, score: weigh(members, columns, fields) };
  }
  function tableCandidate(table, fields) {
    const below = (wanted) => findBelow(table, ({ structure }) => structure === wanted);
    const rows2 = below("row");
    const hasHeader = () => below("cell").some(({ tag, ariaRole }) => tag === "th" || ariaRole === "columnheader");
    const onlyLaysOut = table.tag === "table" && below("table").length > 0 && !hasHeader();
    if (onlyLaysOut || rows2.length === 0) return void 0;
    const columns = mean(sampleOf(rows2).map((row) => childNodesOf(row).length));
    return { container: table.element, score: TABLE_WEIGHT * weigh(rows2, columns, fields) };
  }
  var isPhrase = (node) => node.display === "inline" && findBelow(node, ({ block, tag }) => block || tag === "img").length === 0;
  function candidatesIn(root2, fields) {
    const found2 = [];
    const visit = (peers, outer, path) => {
      const parents = peers.filter((peer) => {
        const table = peer.structure === "table" && tableCandidate(peer, fields);
        if (table) found2.push(table);
        return !table;
      });
      const only = parents.length === 1 ? parents[0] : void 0;
      const [container, wrappers] = only ? [only.element, []] : [outer, path];
      const children = parents.flatMap(childNodesOf).filter((child) => child.length > 0 && !isBoilerplate(child));
      for (const members of Map.groupBy(children, ({ tag }) => tag).values()) {
        const holdsTables = members.some(
          ({ element, structure }) => structure === "table" || element.querySelector(TABLE)
        );
        const homes = new Set(members.map(({ element }) => element.parentNode));
        if (homes.size > 1 && members.every(isPhrase)) continue;
        if (members.length >= MIN_PER_PARENT * homes.size && (!holdsTables || members.length > 4))
          found2.push(cardsCandidate(container, wrappers, members, fields));
      }
      for (const [kind, group] of Map.groupBy(children, ({ element }) => kindOf3(element)))
        visit(group, container, [...wrappers, kind]);
    };
    visit([root2], root2.element, []);
    return found2.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  }

  // assets/src/page/extract/scrolling.ts
  var STEP_SHARE = 0.8;
  var MAX_SIDEWAYS_STEPS = 60;
  var MAX_RENDER_FRAMES = 20;
  var LIST_SHARE = 0.7;
  var scrollerOf2 = (row) => closest(row, (element) => isPane(element, false)) ?? root();
  var topOf = (scroller) => scroller === root() ? 0 : scroller.getBoundingClientRect().top;
  var upward = /* @__PURE__ */ new WeakSet();
  function mirrored(box, scroller) {
    if (!upward.has(scroller)) return box;
    const { top: top2, bottom } = scroller.getBoundingClientRect();
    return new DOMRect(box.x, top2 + bottom - box.bottom, box.width, box.height);
  }
  function runningDown(rows2, scroller) {
    const [first, last2] = [rows2[0], rows2.at(-1)];
    const isUpsideDown = isFlipped(scroller, false) || startsAtBottom(scroller);
    if (isUpsideDown && first && last2 && first.box.top >= last2.box.top) upward.add(scroller);
    else upward.delete(scroller);
    return upward.has(scroller) ? rows2.map((row) => ({ ...row, box: mirrored(row.box, scroller) })) : rows2;
  }
  var offsetOf = (scroller) => upward.has(scroller) ? room(scroller, false) - scrolledDown(scroller) : scrolledDown(scroller);
  var placeOf3 = (scroller) => ({
    x: -scroller.scrollLeft,
    y: topOf(scroller) - offsetOf(scroller)
  });
  function withinReach(rows2, scroller) {
    const screen = scroller.clientHeight;
    const bottom = topOf(scroller) + screen;
    const gap = rows2.findIndex(
      ({ box }, at) => box.top > bottom && box.top - (rows2[at - 1]?.box.bottom ?? box.top) > screen
    );
    return gap < 0 ? rows2 : rows2.slice(0, gap);
  }
  function hidesRows(scroller, rows2) {
    const [first, last2] = [rows2[0], rows2.at(-1)];
    if (!first || !last2 || scroller === root()) return false;
    const top2 = placeOf3(scroller).y;
    const above = first.box.top - top2;
    const below = top2 + scroller.scrollHeight - last2.box.bottom;
    const text = rows2.reduce((sum, { element }) => sum + element.textContent.replace(/\s/g, "").length, 0);
    const isForList = first.index !== void 0 || text >= LIST_SHARE * scroller.textContent.replace(/\s/g, "").length;
    return isForList && (below > last2.box.height - 2 || offsetOf(scroller) > 0 && above > first.box.height - 2);
  }
  var distanceToEnd = (scroller) => room(scroller, false) - offsetOf(scroller);
  var scrollOn = (scroller, distance3) => scrollAsSeen(scroller, false, upward.has(scroller) ? -distance3 : distance3);
  var leftAt = /* @__PURE__ */ new WeakMap();
  async function scrollPast(scroller, lastRow2, to) {
    if (to === void 0 && distanceToEnd(scroller) !== leftAt.get(scroller)) await painted();
    const from = offsetOf(scroller);
    const row = lastRow2();
    const rowTop = row && mirrored(row.getBoundingClientRect(), scroller).top;
    const toRow = rowTop === void 0 ? 0 : rowTop - topOf(scroller) - (1 - STEP_SHARE) * scroller.clientHeight;
    const distance3 = to === void 0 ? toRow >= 1 ? toRow : STEP_SHARE * scroller.clientHeight : to - from;
    scrollOn(scroller, distance3);
    const reached = offsetOf(scroller);
    const toEnd = distanceToEnd(scroller);
    leftAt.set(scroller, toEnd);
    await painted();
    return { from, moved: reached !== from, atEnd: toEnd <= 2, skipped: reached - from > scroller.clientHeight };
  }
  async function scrollByScreens(scroller, screens) {
    scrollOn(scroller, screens * scroller.clientHeight);
    await painted();
  }
  function leadingEdgeOf(scroller) {
    const viewport2 = new DOMRect(0, 0, innerWidth, innerHeight);
    const shown = intersection([viewport2, scroller === root() ? viewport2 : scroller.getBoundingClientRect()]);
    return { x: middleOf(shown).x, y: upward.has(scroller) ? shown.y + 1 : shown.y + shown.height - 1 };
  }
  async function rendered2(grid) {
    await painted();
    for (let frames = 0, text = ""; frames < MAX_RENDER_FRAMES && text !== grid.textContent; frames++) {
      text = grid.textContent;
      await nextFrame();
    }
  }
  async function acrossColumns(table, read3) {
    const rows2 = await read3();
    const widest = rows2.reduce((most, { cells: cells2 }) => Math.max(most, cells2.length), 0);
    const isNumbered = rows2.every(({ index, cells: cells2 }) => index && cells2.every(([cell]) => cell.ariaColIndex));
    const panes2 = isNumbered && Number(table.ariaColCount) > widest ? rows2.at(-1)?.parts ?? [] : [];
    const pane = panes2.flatMap((part) => [...lineage(part)]).find((element) => isPane(element, true));
    if (!pane) return rows2;
    const from = pane.scrollLeft;
    const cells = /* @__PURE__ */ new Map();
    for (let step = 0, reached = -1; step < MAX_SIDEWAYS_STEPS; step++) {
      pane.scrollTo({ left: step * pane.clientWidth * STEP_SHARE, behavior: "instant" });
      if (pane.scrollLeft === reached) break;
      reached = pane.scrollLeft;
      await rendered2(table);
      for (const row of await read3()) {
        const known2 = cells.get(row.index) ?? /* @__PURE__ */ new Map();
        for (const [cell, value] of row.cells) known2.set(Number(cell.ariaColIndex), [cell.cloneNode(), value]);
        cells.set(row.index, known2);
      }
    }
    pane.scrollTo({ left: from, behavior: "instant" });
    const inOrder = (index) => [...cells.get(index) ?? []].sort(([a], [b]) => a - b).map(([, cell]) => cell);
    return rows2.map((row) => ({ ...row, cells: inOrder(row.index) }));
  }

  // assets/src/page/extract/selected-rows.ts
  var MAX_TABLES_IN_GRID = 9;
  var MAX_OFFSET = 3;
  function shownPart(table, other) {
    const panes2 = [...lineage(table)].filter((box) => !contains(box, other) && styleOf(box).overflow !== "visible");
    return intersection([table, ...panes2].map(boxAround));
  }
  function areCopies(one, other) {
    if (Math.abs(boxAround(one).top - boxAround(other).top) > MAX_OFFSET || contains(one, other)) return false;
    if (one.querySelectorAll(ROW2).length !== other.querySelectorAll(ROW2).length) return false;
    const parts = [shownPart(one, other), shownPart(other, one)];
    return areaOf(intersection(parts)) > Math.min(...parts.map(areaOf)) / 2;
  }
  function* withoutCopies(tables) {
    const kept2 = [];
    for (const table of tables) {
      const twin = kept2.slice(-MAX_TABLES_IN_GRID).find((earlier2) => areCopies(earlier2, table));
      if (!twin) kept2.push(table);
      else if (boxAround(table).width > boxAround(twin).width + MAX_OFFSET) kept2[kept2.lastIndexOf(twin)] = table;
      yield;
    }
    return kept2;
  }
  function* selectedRows(members, fields, columns) {
    const wanted = new Set(members);
    const taken = /* @__PURE__ */ new Map();
    for (const table of yield* withoutCopies(new Set(members.flatMap((member) => tableOf(member) ?? [])))) {
      if (closest(table, (box) => taken.has(box))) continue;
      const named3 = fields ? [...columns, ...columnsNamed(table, fields)] : [];
      for (const row of yield* tableRows(table, yield* readTable(table), fields, named3))
        if (wanted.has(row.element)) taken.set(row.element, row);
    }
    return [...taken.values()];
  }

  // assets/src/page/extract/list.ts
  var KEPT_END_ROWS = 20;
  var chosen2;
  var last = { rows: [], ends: [] };
  function beginList(container) {
    chosen2 = container && new WeakRef(container);
    last = { rows: [], ends: [] };
  }
  function membersOf(container, { wrappers, tag }) {
    if (tag === "") return [container];
    const inside = (parents2) => parents2.flatMap((parent) => renderedChildren(parent)).filter((node) => node instanceof Element);
    const parents = wrappers.reduce(
      (outer, kind) => inside(outer).filter((child) => kindOf3(child) === kind),
      [container]
    );
    return inside(parents).filter(({ localName }) => localName === tag);
  }
  function containerOf(locator, cards) {
    const known2 = chosen2?.deref();
    if (known2?.isConnected && isSeen(known2)) return known2;
    const fits = (element) => cards ? membersOf(element, cards).length > 0 : element.matches(TABLE);
    const alike = rankByMarkup(locator).flatMap(({ element, score }) => score > 0 ? element : []);
    const found2 = alike.find((element) => fits(element) && isSeen(element));
    chosen2 = found2 && new WeakRef(found2);
    return found2;
  }
  function* cardRows(members, { cards, fields }, names) {
    const rows2 = yield* flatMapping(members, (element) => {
      const tree = treeOf(element);
      if (!tree) return [];
      const parts = partsOf5(tree);
      const keys2 = parts.map(({ key: key2 }) => key2);
      if (cards?.tag && !isCard(tree, keys2, cards)) return [];
      const [boxed] = findNodes(tree, ({ display }) => display !== "contents");
      const box = (boxed?.element ?? element).getBoundingClientRect();
      const index = Number(element.ariaPosInSet ?? element.ariaRowIndex) || void 0;
      return [{ element, box, index, cells: fields ? pickFields([element], fields) : cardCells(parts, names) }];
    });
    const floats = rows2[0] && getComputedStyle(rows2[0].element).position === "absolute";
    const down = rows2[0] && floats && isFlipped(scrollerOf2(rows2[0].element), false) ? -1 : 1;
    return floats ? rows2.sort((a, b) => down * (a.box.top - b.box.top) || a.box.left - b.box.left) : rows2;
  }
  async function rowsOf(plan2, names) {
    const { source, cards, fields, columns } = plan2;
    const { css } = source;
    if (css !== void 0) {
      const read3 = function* () {
        const members = yield* flatMapping(queryAll(css), (member) => isSeen(member) ? member : []);
        if (!tableOf(members[0]) || fields && columns.length === 0) return yield* cardRows(members, plan2, names);
        return yield* selectedRows(members, fields, columns);
      };
      return { rows: await inSlices(read3, document.querySelector(css)?.parentNode) };
    }
    const container = containerOf(source, cards);
    if (!container) return { rows: [] };
    if (cards) return { rows: await inSlices(() => cardRows(membersOf(container, cards), plan2, names), container) };
    const all = await acrossColumns(container, () => inSlices(() => readTable(container), container));
    const rows2 = await inSlices(() => tableRows(container, all, fields, columns), container);
    return { rows: rows2, total: declaredRows(container, all), footer: footerOf(all) };
  }
  async function readRows(plan2, scrolling) {
    const names = new Map(plan2.names);
    const parsing = document.readyState === "loading";
    const { rows: all, total, footer = "" } = parsing ? { rows: [] } : await rowsOf(plan2, names);
    const shown = all.filter((row) => !isBlank(row));
    const scroller = shown[0] && scrollerOf2(shown[0].element);
    const filled = scroller ? runningDown(shown, scroller) : shown;
    const found2 = scroller && scrolling ? withinReach(filled, scroller) : filled;
    const origin2 = scroller ? placeOf3(scroller) : { x: 0, y: 0 };
    const rows2 = found2.map(({ cells, index, box }) => ({
      cells,
      index,
      x: Math.round(box.left - origin2.x),
      y: Math.round(box.top - origin2.y)
    }));
    const stamps = rows2.map((row) => JSON.stringify(row));
    const changed = stamps.findIndex((stamp, at) => stamp !== last.rows[at]);
    const unchanged = changed < 0 ? rows2.length : changed;
    const ends = found2.slice(-KEPT_END_ROWS).map(({ element }) => new WeakRef(element));
    last = { rows: stamps, ends: ends.length > 0 ? ends : last.ends };
    return {
      unchanged,
      rows: rows2.slice(unchanged),
      names: [...names],
      busy: parsing || showsBusy(),
      partial: !!scroller && hidesRows(scroller, filled),
      total,
      footer: shorten(footer, 200)
    };
  }
  var lastRow = () => last.ends.map((row) => row.deref()).findLast((row) => row?.isConnected);
  var listScroller = () => scrollerOf2(lastRow() ?? chosen2?.deref() ?? document.body);
  var scrollList = (to) => scrollPast(listScroller(), lastRow, to);
  var scrollListBy = (screens) => scrollByScreens(listScroller(), screens);
  var listEdge = () => leadingEdgeOf(listScroller());

  // assets/src/page/extract/choose.ts
  var MAX_OTHERS = 4;
  var MAX_TABLES_TRIED = 12;
  var CELL4 = "td,[role$=cell]";
  async function listsAt(scope) {
    const table = closest(scope, TABLE);
    const isPartOfTable = table && !closest(scope, (part) => part === table || part.matches(CELL4))?.matches(CELL4);
    if (isPartOfTable) return () => [{ container: table, score: 1 }];
    const { tree } = await inSlices(() => readTree(scope, { fieldText }));
    return (fields) => {
      const found2 = tree ? candidatesIn(tree, fields) : [];
      if (found2.length > 0 || !tree || !fields || countMatched(scope, fields) === 0) return found2;
      return [{ container: scope, score: 0.1, cards: { wrappers: [], tag: "", keys: [] } }];
    };
  }
  function tablesWithColumns(scope, lists, fields, bySelectors) {
    const { length } = Object.keys(fields);
    const isList = !!bySelectors && bySelectors.cards?.tag !== "";
    const selecting = Math.min(countSelecting(scope, fields), isList ? length : length - 1);
    if (selecting === length) return [];
    const tables = lists().filter(({ cards }) => !cards);
    return tables.slice(0, MAX_TABLES_TRIED).map((table) => {
      const columns = columnsNamed(table.container, fields);
      return { ...table, columns, served: columns.length + countSelecting(table.container, fields) };
    }).filter(({ columns, served }) => columns.length > 0 && served > selecting).sort((a, b) => b.served - a.served);
  }
  var isToolbar = (table) => table.querySelectorAll(ROW2).length === 1 && !!table.querySelector("select,input");
  var hasData = ({ container, cards }) => !cards && !isToolbar(container) && container.querySelectorAll(CELL4).length > 3;
  function chooseRows(css, fields) {
    const rows2 = queryAll(css);
    if (rows2.some((row) => row.matches(TABLE))) return null;
    const table = tableOf(rows2.find(isSeen));
    const columns = table && fields ? columnsNamed(table, fields) : [];
    const refusal2 = refusalOf(fields ?? {}, columns);
    if (refusal2) return { refusal: refusal2 };
    beginList();
    return { plan: { source: { css }, fields, columns, names: [] }, score: 1, others: [] };
  }
  async function chooseIn(scope, fields) {
    const lists = await listsAt(scope);
    const found2 = Object.values(fields ?? {}).every(isSelector) ? lists(fields) : [];
    const tables = fields ? tablesWithColumns(scope, lists, fields, found2[0]) : [];
    const columns = tables[0]?.columns ?? [];
    const refusal2 = refusalOf(fields ?? {}, columns);
    if (refusal2) return { refusal: refusal2 };
    const [best, ...rest] = tables.length > 0 ? tables : found2;
    if (!best) return null;
    beginList(best.container);
    const others2 = rest.filter(hasData).slice(0, MAX_OTHERS);
    if (others2.length > 0) await readRecentSnapshot();
    return {
      plan: { source: { markup: markupOf2(best.container) }, cards: best.cards, fields, columns, names: [] },
      score: best.score,
      others: others2.map(({ container }) => describe(container))
    };
  }
  async function chooseList(target2, fields) {
    forgetTrees();
    if (typeof target2 === "string") return chooseRows(target2, fields);
    const scope = target2 === void 0 ? document.body : elementOf(target2);
    return scope ? chooseIn(scope, fields) : null;
  }

  // assets/src/page/extract/next.ts
  var PAGE_NUMBER = /^\d+$/;
  var CURRENT_PAGE = "[aria-current]:not([aria-current=false]),.active,.is-active,.current,.selected";
  var POSITION = /\bpage \d+|第 ?\d+ ?页|\b\d+ ?(?:[-–]|to) ?\d[\d,]* of\b|\b\d+ \/ \d+/gi;
  var MAX_WATCHED_NODES = 200;
  var listNodes;
  function labelOf4(element) {
    const text = squeeze(element.textContent);
    if (PAGE_NUMBER.test(text)) return text;
    const words = squeeze(
      element.ariaLabel || text || element.getAttribute("value") || element.getAttribute("title") || ""
    );
    return words.replace(/\d[\d,.]*/g, "0") || element.innerHTML.trim();
  }
  function locatorOfNext(id) {
    const element = elementOf(id);
    return { name: labelOf4(element), markup: markupOf2(element) };
  }
  function findNext(locator, clicks) {
    const { name = "", markup } = locator;
    const label = PAGE_NUMBER.test(name) ? String(Number(name) + clicks) : name;
    const fits = (element) => labelOf4(element) === label && (label !== "" || !markup?.classes.some((one) => !element.classList.contains(one)));
    const found2 = rankByMarkup(locator).find(({ element }) => fits(element) && isSeen(element));
    return found2 ? idOf(found2.element) : null;
  }
  function stateOfNext(id) {
    const element = elementOf(id);
    if (!isSeen(element)) return "gone";
    const hasClass = [...lineage(element)].slice(0, 2).some((part) => [...part.classList].some((name) => /(^|[-_])disabled$/i.test(name)));
    return hasClass || isDisabled(element) || getComputedStyle(element).pointerEvents === "none" ? "disabled" : "ready";
  }
  function pagingState(list) {
    const redrawn = listNodes?.some((node) => !node.deref()?.isConnected) ?? true;
    const root2 = list.css ? queryAll(list.css)[0] : rankByMarkup(list)[0]?.element;
    const walker = root2 && document.createTreeWalker(root2, NodeFilter.SHOW_TEXT);
    listNodes = [];
    while (listNodes.length < MAX_WATCHED_NODES && walker?.nextNode()) listNodes.push(new WeakRef(walker.currentNode));
    const marked = queryAll(CURRENT_PAGE).map(({ textContent }) => squeeze(textContent));
    const worded = document.body?.innerText.match(POSITION) ?? [];
    const position = [...marked.filter((text) => PAGE_NUMBER.test(text)), ...worded].join();
    return { url: location.href, position, redrawn };
  }

  // assets/src/page/inspect/selector.ts
  var MAX_CLASSES = 2;
  var TEST_IDS = ["data-testid", "data-test", "data-cy"];
  function nameInCss({ localName, id, classList }) {
    const classes = [...classList].slice(0, MAX_CLASSES).map((name) => `.${CSS.escape(name)}`);
    return CSS.escape(localName) + (id ? `#${CSS.escape(id)}` : classes.join(""));
  }
  function stepOf(element) {
    const testId = TEST_IDS.find((name) => element.getAttribute(name));
    const step = testId ? `[${testId}="${element.getAttribute(testId)?.replace(/["\\\n]/g, (mark) => CSS.escape(mark))}"]` : nameInCss(element);
    const siblings = [...element.parentNode?.children ?? []];
    if (siblings.filter((sibling) => sibling.matches(step)).length < 2) return step;
    return `${step}:nth-child(${siblings.indexOf(element) + 1})`;
  }
  function selectorOf(element) {
    let selector = stepOf(element);
    for (let outer = element.parentElement; outer && queryAll(selector).length > 1; outer = outer.parentElement)
      selector = `${stepOf(outer)} > ${selector}`;
    return selector;
  }

  // assets/src/page/inspect/picked.ts
  var MAX_MARKUP = 1200;
  function picked(at) {
    const taken = at ? void 0 : globalThis.tmwdOverlay?.picked();
    const element = at ? elementAt(at.x, at.y) : taken?.element;
    const point = at ?? taken?.point;
    if (!element?.isConnected) return null;
    if (isFrame(element) && point) return { id: idOf(element), inner: pointInFrame(element, point) };
    const control = declaredRole(element) ? void 0 : closest(parentOf(element), (outer) => !!declaredRole(outer));
    return {
      label: describe(element) + (control ? ` in ${describe(control)}` : ""),
      selector: selectorOf(element),
      html: shorten(htmlOf(element), MAX_MARKUP)
    };
  }

  // assets/src/shared/contrast.ts
  function luminance(colour) {
    const [red = 0, green = 0, blue = 0] = colour.map((channel) => {
      const share = channel / 255;
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  function contrastOf(one, other) {
    const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
    return Math.max(a, b) / Math.min(a, b);
  }
  var contrastNeeded = (fontPx, weight) => fontPx >= 24 || fontPx >= 18.66 && weight >= 700 ? 3 : 4.5;
  var hexOf = (colour) => `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

  // assets/src/page/inspect/style.ts
  var MAX_LISTED2 = 10;
  var LAYOUT = {
    display: "",
    position: "static",
    "z-index": "auto",
    overflow: "visible",
    opacity: "1",
    visibility: "visible"
  };
  var px = (length) => Math.round(length * 10) / 10;
  var labelOf5 = (element) => `${describe(element)} ${nameInCss(element)}`;
  function textContrastOf(element, backdrops) {
    let opacity = 1;
    let isPainted = false;
    for (const box of lineage(element)) {
      const style = styleOf(box);
      if (!isPainted && style.backgroundImage !== "none") return void 0;
      isPainted ||= !style.backgroundColor.startsWith("rgba");
      if (isPainted) continue;
      if (style.position === "absolute" && box.parentElement?.querySelector(":scope > :is(img,picture,video,canvas,svg)"))
        return void 0;
      opacity *= Number(style.opacity);
    }
    const { color, fontSize, fontWeight } = styleOf(element);
    const background = backdrops.of(element);
    const text = over(background, color).map(
      (value, at) => Math.round(value * opacity + (background[at] ?? 0) * (1 - opacity))
    );
    const needed = contrastNeeded(Number.parseFloat(fontSize), Number(fontWeight));
    return { text, background, ratio: contrastOf(text, background), needed };
  }
  var formatContrast = ({ text, background, ratio, needed }) => `${hexOf(text)} on ${hexOf(background)}, contrast ${Math.floor(ratio * 100) / 100}${ratio < needed ? `, needs ${needed}` : ""}`;
  function boxLines(id) {
    const element = elementOf(id);
    const style = styleOf(element);
    const { x, y, width, height } = element.getBoundingClientRect();
    const edges = ["margin", "border-width", "padding"].filter((name) => style.getPropertyValue(name) !== "0px");
    const layout = Object.entries(LAYOUT).flatMap(
      ([name, usual]) => style.getPropertyValue(name) === usual ? [] : name
    );
    const values = (names) => names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join("; ");
    const contrast = textContrastOf(element, new Backdrops());
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const overflows = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
    const size = `${px(width)}x${px(height)} px at ${px(x + scrollX)},${px(y + scrollY)}${overflows ? `, with content of ${scrollWidth}x${scrollHeight}` : ""}`;
    return [
      labelOf5(element),
      `box: ${isRendered(element) ? size : "not rendered"}; ${values([...layout, "box-sizing", ...edges])}`,
      `text: ${contrast ? formatContrast(contrast) : `${style.color} on a picture`}; ${values(["font-size", "font-weight", "font-family"])}`
    ];
  }
  function listed(title, lines, total) {
    return [
      title,
      ...lines.map((line) => `- ${line}`),
      ...total > lines.length ? [`… ${total - lines.length} more`] : []
    ];
  }
  async function styleFaults() {
    const root2 = document.documentElement;
    const width = root2.clientWidth;
    const isRtl = styleOf(document.body ?? root2).direction === "rtl";
    const beyond = (left, right) => isRtl ? -left - scrollX : right + scrollX - width;
    let [wide, worded] = [/* @__PURE__ */ new Map(), []];
    const complete = await inSlices(() => {
      [wide, worded] = [/* @__PURE__ */ new Map(), []];
      return walk(
        root2,
        {
          enter(node, parent) {
            const { element, tag, position, overflow } = node;
            const { left, right, width: own } = boxOf(node);
            const isFree = !parent?.isCovered && position !== "fixed" && !node.hidden;
            const sticksOut = isFree && own > 0 && beyond(left, right) >= 1;
            if (sticksOut) wide.set(element, `is ${px(own)} px wide, and ends ${px(beyond(left, right))} px outside`);
            const cuts = overflow !== "visible" && tag !== "body" && styleOf(element).overflowX !== "visible";
            return { node, isCovered: !isFree || sticksOut || cuts, hasText: false };
          },
          text(text, node, scope) {
            if (scope.hasText || !node.visible || node.hidden || node.isInPicture || text.trim() === "") return;
            scope.hasText = true;
            worded.push(node.element);
          },
          leave({ node, isCovered, hasText }) {
            const { element } = node;
            if (isCovered || !hasText || element.scrollWidth <= element.clientWidth) return;
            const { left, right } = boxOf(node);
            const outside = beyond(right - element.scrollWidth, left + element.scrollWidth);
            if (outside >= 1 && ![...wide.keys()].some((inner) => element.contains(inner)))
              wide.set(element, `has text that does not wrap, and ends ${px(outside)} px outside`);
          }
        },
        false
      );
    });
    const backdrops = new Backdrops();
    const contrasts = worded.filter((element) => element instanceof HTMLElement).map((element) => ({ element, contrast: textContrastOf(element, backdrops) }));
    const faint = contrasts.flatMap(
      ({ element, contrast }) => contrast && contrast.ratio < contrast.needed && !isDisabled(element) ? { element, contrast } : []
    );
    const alike = [
      ...Map.groupBy(
        faint.sort((a, b) => a.contrast.ratio - b.contrast.ratio),
        ({ contrast }) => formatContrast(contrast)
      )
    ];
    const unjudged = contrasts.filter(({ contrast }) => !contrast).length;
    const overflowing = [...wide].slice(0, MAX_LISTED2).map(([element, how]) => `${labelOf5(element)} ${how}`);
    const poor = alike.slice(0, MAX_LISTED2).map(
      ([colours, [first, ...rest]]) => `${first && labelOf5(first.element)}: ${colours}${rest.length > 0 ? ` (and ${rest.length} more)` : ""}`
    );
    const noFault = root2.scrollWidth > width ? `the page is ${root2.scrollWidth} px wide in a viewport of ${width}, through no element of its own` : `nothing overflows the width of ${width} px`;
    return {
      lines: [
        ...wide.size > 0 ? listed(`overflows the width of ${width} px:`, overflowing, wide.size) : [noFault],
        ...alike.length > 0 ? listed("too little contrast:", poor, alike.length) : ["no text has too little contrast"]
      ],
      caveats: [
        ...unjudged > 0 ? [`the contrast of ${count(unjudged, "texts")} on pictures or gradients was not judged`] : [],
        ...complete ? [] : [TOO_LARGE]
      ]
    };
  }

  // assets/src/shared/performance.ts
  var SHIFT_GAP = 1e3;
  var SHIFT_WINDOW = 5e3;
  function worstShifts(shifts) {
    const bursts = [];
    for (const shift of shifts) {
      const burst = bursts.at(-1) ?? [];
      const [first = -Infinity, last2 = -Infinity] = [burst[0]?.startTime, burst.at(-1)?.startTime];
      if (shift.startTime - last2 < SHIFT_GAP && shift.startTime - first < SHIFT_WINDOW) burst.push(shift);
      else bursts.push([shift]);
    }
    return bursts.sort((a, b) => scoreOf(b) - scoreOf(a))[0] ?? [];
  }
  var scoreOf = (shifts) => shifts.reduce((sum, { value }) => sum + value, 0);

  // assets/src/page/inspect/vitals.ts
  var MAX_LISTED3 = 5;
  var INTERACTIONS_PER_OUTLIER = 50;
  function labelOf6(node) {
    const element = node instanceof Element ? node : node && parentOf(node);
    return element?.isConnected ? describe(element) : void 0;
  }
  function slowestInteraction() {
    const events = [...entriesOf("event"), ...entriesOf("first-input")];
    const work = ({ processingStart, processingEnd }) => processingEnd - processingStart;
    const slowestFirst = events.filter(({ interactionId }) => interactionId).sort((a, b) => b.duration - a.duration || work(b) - work(a));
    const interactions = [...Map.groupBy(slowestFirst, ({ interactionId }) => interactionId).values()];
    const { interactionCount = interactions.length } = performance;
    const parts = interactions[Math.min(interactions.length - 1, Math.floor(interactionCount / INTERACTIONS_PER_OUTLIER))];
    if (!parts?.[0]) return void 0;
    const { name } = parts.toSorted((a, b) => work(b) - work(a))[0] ?? parts[0];
    return { ms: parts[0].duration, type: name, element: labelOf6(parts.find(({ target: target2 }) => target2)?.target) };
  }
  function vitals() {
    const navigation2 = navigationTiming();
    const paint = entriesOf("largest-contentful-paint").at(-1);
    const shifts = worstShifts(entriesOf("layout-shift").filter(({ hadRecentInput }) => !hadRecentInput));
    const largest = shifts.toSorted((a, b) => b.value - a.value)[0];
    const hiddenAt = performance.getEntriesByType("visibility-state").find(({ name }) => name === "hidden")?.startTime;
    const wasHidden = hiddenAt !== void 0 && hiddenAt <= (paint?.startTime ?? Infinity);
    const tasks = entriesOf("longtask");
    return {
      firstByte: navigation2?.responseStart || void 0,
      load: navigation2?.loadEventEnd || void 0,
      lcp: paint && !wasHidden ? { ms: paint.startTime, element: labelOf6(paint.element) } : void 0,
      cls: { score: scoreOf(shifts), element: labelOf6(largest?.sources[0]?.node) },
      inp: slowestInteraction(),
      wasHidden,
      longTasks: { count: tasks.length, ms: tasks.reduce((sum, { duration }) => sum + duration, 0) },
      slowScripts: slowScripts(0).filter(({ ms }) => ms >= 50).slice(0, MAX_LISTED3),
      requests: performance.getEntriesByType("resource").map(({ name, duration }) => ({ url: name, ms: duration }))
    };
  }

  // assets/src/page/locate/place.ts
  var HEADINGS = "h1,h2,h3,h4,h5,h6,[role=heading]";
  var CONTAINERS = "dialog,section,fieldset,nav,aside,[role=dialog],[role=alertdialog],[role=region],[role=tabpanel],[role=navigation],[role=complementary]";
  var LANDMARKS = `${CONTAINERS},header,footer,main,form,[role=banner],[role=contentinfo],[role=main],[role=menu],[role=toolbar]`;
  var NOUNS = { nav: "navigation", aside: "sidebar", fieldset: "group", main: "main part" };
  var MAX_CLIMB4 = 4;
  var levelOf2 = (heading) => Number(heading.ariaLevel ?? heading.localName[1]) || 2;
  function headingBefore(element, headings) {
    return headings.findLast((heading) => {
      const peer = closest(element, (ancestor) => ancestor.getRootNode() === heading.getRootNode());
      return peer && (peer === heading || heading.compareDocumentPosition(peer) & Node.DOCUMENT_POSITION_FOLLOWING);
    });
  }
  var quoted = (text) => quote(maskCardNumbers(shorten(text, 40)));
  function inContainer(element) {
    const container = closest(
      parentOf(element),
      (one) => one.matches(LANDMARKS) || !!ariaName(one) && one.matches("ul,ol,table,[role]")
    );
    if (!container) return "";
    const title = container.querySelector(":scope > :is(legend,caption)");
    const name = ariaName(container) || (title ? textOf(title) : "");
    const tag = container.matches("ul,ol") ? "list" : container.localName;
    return ` in the ${container.getAttribute("role")?.match(/^[a-z]+/)?.[0] ?? NOUNS[tag] ?? tag}${name && ` ${quoted(name)}`}`;
  }
  function underHeading(element) {
    const scope = closest(element, CONTAINERS) ?? document;
    const heading = headingBefore(element, queryAll(HEADINGS, scope).filter(isSeen));
    return heading ? ` under ${quoted(textOf(heading))}` : "";
  }
  function besideText(element) {
    for (const around of [...lineage(element)].slice(1, 1 + MAX_CLIMB4)) {
      const [text] = rowTexts(around, (inner) => inner === element || !isSeen(inner));
      if (text) return ` near ${quoted(text)}`;
    }
    return "";
  }
  function describeApart(elements) {
    const withoutRef = (label) => label.replace(/^\S+/, "");
    let labels2 = elements.map(describeInRow);
    for (const placeOf4 of [inContainer, underHeading, besideText]) {
      const said = labels2.map(withoutRef);
      const places = elements.map(placeOf4);
      labels2 = elements.map((element, at) => {
        const isBare = labels2[at] === describe(element);
        const name = withoutRef(describe(element));
        const differs = said.some(
          (other, index) => (isBare ? other.startsWith(name) : other === said[at]) && places[index] !== places[at]
        );
        return `${labels2[at]}${differs ? places[at] : ""}`;
      });
    }
    return labels2;
  }

  // assets/src/page/locate/within.ts
  var TITLES = `${HEADINGS},legend,caption,summary,figcaption,dt`;
  var UNSHOWN = "script,style,noscript,option,textarea";
  var MAX_TRIED = 5;
  var MAX_CARD_CHILDREN = 30;
  function labelOf7(element) {
    const isTyped = element.matches("input:not([type=checkbox],[type=radio],[type=hidden])") && !isSecretField(element);
    const value = isTyped ? element.value : "";
    return value || element.getAttribute("aria-label") || element.getAttribute("alt") || "";
  }
  function textsIn({ roots, labelled }) {
    const texts = [];
    const labels2 = [];
    const noteLabel = (element) => {
      const label = labelOf7(element);
      if (label) labels2.push({ element, text: foldCase(label) });
    };
    const visit = (element) => {
      if (element.matches(UNSHOWN)) return;
      noteLabel(element);
      for (const node of [...element.childNodes, ...shadowOf(element)?.childNodes ?? []]) {
        if (node instanceof Element) visit(node);
        else if (node instanceof Text && node.data.trim()) texts.push({ element, text: foldCase(node.data) });
      }
    };
    roots.forEach(visit);
    labelled.forEach(noteLabel);
    return [...texts, ...labels2];
  }
  function anchorsOf(wanted, scope) {
    const texts = textsIn(scope);
    const all = texts.map(({ text }) => text).join(TEXT_JOINT);
    let index = 0;
    let end = texts[0]?.text.length ?? 0;
    const elementAt2 = (offset) => {
      while (offset >= end) end += 1 + (texts[++index]?.text.length ?? Infinity);
      return texts[index]?.element ?? null;
    };
    const isEdge = (offset) => (all[offset] ?? TEXT_JOINT) === TEXT_JOINT;
    return [...all.matchAll(phrasePattern(wanted))].flatMap(({ index: start, 0: { length } }) => {
      const first = elementAt2(start);
      const last2 = elementAt2(start + length - 1);
      const element = first && isSeen(first) && closest(first, (ancestor) => contains(ancestor, last2));
      const [before3, after] = [all.slice(Math.max(0, start - 2), start), all.slice(start + length, start + length + 2)];
      const isPiece = wanted.includes("@") ? /\w[.+_'-]$/.test(before3) || /^[.-]\w/.test(after) : /\d[.,/-]$/.test(before3) || /^[.,/-]\d/.test(after);
      const isWhole = isEdge(start - 1) && isEdge(start + length);
      return element ? { element, isWhole, isPiece, sections: /* @__PURE__ */ new Map() } : [];
    });
  }
  function areCards(one, other) {
    const [first, otherFirst] = [one.firstElementChild, other.firstElementChild];
    return !!first && !!otherFirst && isAlike(one, other) && isAlike(first, otherFirst);
  }
  function pathTo2(element, holder) {
    const all = [...lineage(element)];
    return all.slice(0, all.indexOf(holder));
  }
  function isTitle2({ element, isWhole }, holder) {
    if (element === holder || element.closest(TITLES)) return true;
    return isWhole && pathTo2(element, holder).every((step) => !step.previousElementSibling?.textContent.trim());
  }
  function sectionTest(anchor, holder) {
    const headings = queryAll(HEADINGS, holder).filter(isSeen);
    const heading = headingBefore(anchor, headings);
    const peers = heading ? headings.filter((other) => levelOf2(other) <= levelOf2(heading)) : [];
    const branch2 = pathTo2(anchor, holder).at(-1);
    if (branch2 && peers.filter((peer) => contains(branch2, peer)).length > 1) return () => false;
    if (!heading || peers.length < 2) return () => true;
    const bounds = peers.slice(peers.indexOf(heading)).slice(0, 2);
    return (element) => headingBefore(element, bounds) === heading;
  }
  function isUnderSameHeading(element, anchor, holder) {
    const test = anchor.sections.get(holder) ?? sectionTest(anchor.element, holder);
    anchor.sections.set(holder, test);
    return test(element);
  }
  function hasOwnTitle(box, control, path) {
    const [step, ...inner] = path.toReversed();
    if (box === control || box.localName !== step?.localName) return false;
    if (inner.length === 0)
      return isAlike(box, step) && [...box.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (box.children[MAX_CARD_CHILDREN]) return false;
    return [...box.children].some((child) => hasOwnTitle(child, control, path.slice(0, -1)));
  }
  function isInOtherGridRow(own, cell, grid) {
    if (!styleOf(grid).display.includes("grid")) return false;
    const [ownBox, cellBox] = [own.getBoundingClientRect(), cell.getBoundingClientRect()];
    if (areLevel(ownBox, cellBox)) return false;
    return [...siblingsOf(own)].some((other) => {
      const box = other.getBoundingClientRect();
      return isAlike(other, cell) && box.left === cellBox.left && areLevel(box, ownBox);
    });
  }
  function belongTogether(element, anchor, holder, rows2) {
    const path = pathTo2(anchor.element, holder);
    const row = rows2.of(element);
    if (row && contains(row, holder)) return !path.some((step) => step.matches(ROWS) && isAlike(step, row));
    if (path.some((step) => step.matches(`${ROWS},${CONTAINERS}`))) return false;
    if ((row || holder.matches("body,main,[role=main]")) && !isTitle2(anchor, holder)) return false;
    const ownBranch = pathTo2(element, holder).at(-1);
    if (!row && ownBranch && hasOwnTitle(ownBranch, element, path)) return false;
    const cell = path.at(-1);
    if (ownBranch && cell && isInOtherGridRow(ownBranch, cell, holder)) return false;
    const isInOtherCard = path.some(
      (step) => [step.previousElementSibling, step.nextElementSibling, step.parentElement === holder && ownBranch].some(
        (other) => other && areCards(step, other)
      )
    );
    return !isInOtherCard && isUnderSameHeading(element, anchor, holder);
  }
  function nearestTo(anchors, elements) {
    const anchorsIn = /* @__PURE__ */ new Map();
    for (const anchor of anchors) {
      for (const holder of lineage(anchor.element)) {
        const known2 = anchorsIn.get(holder) ?? [];
        if (known2.length < MAX_TRIED) anchorsIn.set(holder, [...known2, anchor]);
      }
    }
    const rows2 = new Rows();
    const found2 = elements.flatMap((element) => {
      const holder = closest(element, (ancestor) => anchorsIn.has(ancestor));
      const near = (holder && anchorsIn.get(holder)) ?? [];
      if (!holder || !near.some((anchor) => belongTogether(element, anchor, holder, rows2))) return [];
      const row = rows2.of(element);
      return { element, holder, isInInnerRow: !!row && !contains(row, holder) };
    });
    const outer = new Set(found2.flatMap(({ holder }) => [...lineage(holder)].slice(1)));
    const ownRows = new Set(
      found2.flatMap(({ holder, isInInnerRow }) => !isInInnerRow && holder.matches(ROWS) ? holder : [])
    );
    return found2.filter(({ holder, isInInnerRow }) => !outer.has(holder) && !(isInInnerRow && ownRows.has(holder))).map(({ element }) => element);
  }
  var columnOf2 = ({ element }) => [element.classList[0], ...[...lineage(element)].map(({ localName }) => localName)].join();
  function within(text, needsWhole, scope) {
    const anchors = anchorsOf(text, scope ?? { roots: document.body ? [document.body] : [], labelled: [] });
    const whole = anchors.filter(({ isWhole }) => isWhole);
    const columns = new Set(whole.map(columnOf2));
    const others2 = anchors.filter(
      (anchor) => anchor.isWhole || !(columns.has(columnOf2(anchor)) || needsWhole && anchor.isPiece)
    );
    return (elements) => {
      const exact = nearestTo(whole, elements);
      return exact.length > 0 || needsWhole && !/\d{3}|\S@\S/.test(text) ? exact : nearestTo(others2, elements);
    };
  }

  // assets/src/page/locate/find.ts
  var MAX_LISTED4 = 8;
  var MAX_SUGGESTED = 4;
  var MAX_CHECKED = 2e3;
  var TAGS_OF_ROLE = {
    heading: "h1,h2,h3,h4,h5,h6",
    img: "img,svg",
    row: "tr",
    cell: "td,th",
    listitem: "li",
    navigation: "nav",
    region: "section",
    list: "ul,ol"
  };
  var isNamed = ({ name, shown }, matches) => matches(name) || matches(shown);
  var named2 = (controls, matches) => controls.filter((control) => isNamed(control, matches)).map(({ element }) => element);
  var nativeOptions = (matches) => queryAll("select option").filter((option) => matches(optionLabel(option)));
  function byRole(role, name) {
    const controls = takeSnapshot().controls.filter((control) => control.role === role);
    const others2 = (matches) => queryAll(`[role=${role}],${TAGS_OF_ROLE[role] ?? role}`).filter(
      (element) => matches(ariaName(element) || element.getAttribute("alt") || element.textContent) && isSeen(element)
    );
    return nameTests(name).flatMap((matches) => [
      () => named2(controls, matches),
      () => role === "option" ? nativeOptions(matches) : others2(matches)
    ]);
  }
  function elementsWithText(wanted) {
    const firstWord = foldCase(wanted).split(" ")[0] ?? "";
    const holds = (element) => foldCase(element.textContent).includes(foldCase(wanted));
    const found2 = /* @__PURE__ */ new Set();
    for (const element of queryAll("body *:not(script,style,option,noscript,textarea),:host *:not(style)")) {
      const starts = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.toLowerCase().includes(firstWord)
      );
      const holder = starts && [element, element.parentElement].find((candidate) => candidate && holds(candidate));
      if (holder && found2.size < MAX_CHECKED && isSeen(holder)) found2.add(holder);
    }
    return [...found2].filter((holder) => ![...holder.querySelectorAll("*")].some((inner) => found2.has(inner)));
  }
  function byText(wanted) {
    const { controls } = takeSnapshot();
    let plain;
    return nameTests(wanted).flatMap((matches) => [
      () => named2(controls, matches),
      () => {
        plain ??= elementsWithText(wanted);
        return plain.filter((element) => matches(element.textContent));
      },
      () => nativeOptions(matches)
    ]);
  }
  function bySelector(selector, limit) {
    let all;
    try {
      all = queryAll(selector);
    } catch {
      const forms = withQuotes(selector) ?? 'a ref (e12), button "Name", text=Words or a CSS selector';
      throw new Failure(`${JSON.stringify(selector)} is not a target: use ${forms}`);
    }
    const checked = all.slice(0, limit);
    return [() => checked.filter(isSeen), () => checked.filter(isRendered), () => all];
  }
  function preferModal(elements) {
    const inModal = elements.filter((element) => closest(element, ":modal,[aria-modal=true]"));
    return inModal.length > 0 ? inModal : elements;
  }
  function searchFor({ css, role, name = "", within: texts }) {
    if (css === void 0) return role ? byRole(role, name) : byText(name);
    const selected = bySelector(css, texts ? Infinity : MAX_CHECKED);
    if (!/^[a-z]+$/.test(css)) return selected;
    const ofRole = () => takeSnapshot().controls.flatMap(({ role: role2, element }) => role2 === css ? element : []);
    return texts ? [ofRole, ...selected] : [...selected, ofRole];
  }
  function narrowing(texts = [], isWhole = false) {
    const filters = texts.map((text) => within(text, isWhole));
    return (elements) => filters.reduce((kept2, filter) => kept2.length > 0 ? filter(kept2) : kept2, elements);
  }
  function foundOf(elements, rank, isPartial) {
    const listed2 = elements.slice(0, MAX_LISTED4);
    const labels2 = listed2.length > 1 ? describeApart(listed2) : listed2.map((element) => describe(element));
    const matches = listed2.map((element, at) => ({ id: idOf(element), label: labels2[at] ?? "" }));
    return { rank, total: elements.length, isPartial, matches };
  }
  function find(locator) {
    const { name, literal, isWhole } = locator;
    const asItStands = literal ? find({ name: literal, isWhole }) : void 0;
    if (asItStands?.total) return { ...asItStands, rank: -1 };
    const narrow = narrowing(locator.within, isWhole);
    const searches = searchFor(locator);
    let isElsewhere = false;
    for (const [rank, search2] of searches.entries()) {
      const isPartial = !!name && !name.endsWith("…") && rank >= searches.length * 2 / 3;
      if (isPartial && (isElsewhere || isWhole)) break;
      const all = search2();
      const elements = preferModal(narrow(all));
      if (elements.length > 0) return foundOf(elements, rank, isPartial);
      isElsewhere ||= all.length > 0 && !isPartial;
    }
    return { rank: 0, total: 0, matches: [] };
  }
  function checkWithin(id, texts) {
    const element = elementOf(id);
    if (narrowing(texts)([element]).length === 0)
      throw new Failure(`${describeInRow(element)} is not in ${texts.map(quote).join(" in ")}`);
  }
  function suggest(locator) {
    const { name, css = "", within: texts } = locator;
    const { controls } = takeSnapshot();
    if (texts) {
      const there = narrowing(texts)(controls.map(({ element }) => element));
      const elsewhere = () => searchFor(locator).reduce((found2, search2) => found2.length > 0 ? found2 : search2(), []);
      const near = there.length > 0 ? there : elsewhere();
      const listed2 = near.slice(0, MAX_SUGGESTED);
      if (near.length > 0) return near === there ? listed2.map((element) => describe(element)) : describeApart(listed2);
    }
    const isWanted = (action2) => foldCase(action2) === foldCase(name ?? "");
    const [host] = [...hoverActions(document.documentElement)].find(([, actions]) => [...actions].some(isWanted)) ?? [];
    if (host) return [`${describe(host)}, which shows it on hover`];
    const names = controls.slice(0, MAX_CHECKED).map((control) => control.name);
    return nearest(name ?? css, names, 3).flatMap((near) => controls.find((control) => control.name === near) ?? []).map(({ element }) => describe(element));
  }
  function frameIds() {
    return queryAll("iframe,frame,embed,object").filter((frame) => isFrame(frame) && frame.clientWidth > 0 && isRendered(frame)).map(idOf);
  }

  // assets/src/page/observe/conditions.ts
  async function findText(text) {
    const { lines, complete } = await readSnapshot();
    const wanted = foldCase(text);
    const holds = (betweenCells) => {
      const words = foldCase(lines.map((line) => wordsOf(line, betweenCells)).join(" "));
      return words.includes(wanted) || withoutPictures(words).includes(wanted);
    };
    return { found: holds(" ") || wanted.includes("|") && holds(" | "), complete, frames: framesOf(lines) };
  }
  async function shownTexts(ms) {
    const snapshot = await readSnapshot();
    const lines = withNotices(snapshot.lines);
    const saidIn = ({ nodes, cells }) => {
      const withoutValue = (node) => isControl(node) ? { ...node, value: void 0 } : node;
      return wordsOf({ nodes: nodes.map(withoutValue), cells: cells?.map((cell) => cell.map(withoutValue)) });
    };
    const fold = (some) => foldCase(some.map(saidIn).join(" "));
    return {
      text: fold(lines),
      messages: fold(lines.filter(({ live, isNotice }) => live || isNotice)),
      written: writtenWithin(ms).map(foldCase).join("\n"),
      isBusy: isLoading(snapshot) || lines.some(lineSaysBusy),
      frames: framesOf(lines)
    };
  }
  function isShown(id) {
    const element = lastElementOf(id);
    return element !== void 0 && isSeen(element);
  }

  // assets/src/page/observe/emulated.ts
  async function conditions() {
    await painted();
    const { clientWidth, scrollWidth } = root();
    const hasServiceWorker = origin !== "null" && !!navigator.serviceWorker?.controller;
    return { layoutWidth: clientWidth, pageWidth: scrollWidth, hasServiceWorker };
  }

  // assets/src/page/observe/sign-in.ts
  var SIGN_IN = /\b(sign|log)[ -]?(in|on)\b|anmelden|connexion|iniciar sesi|登录|登入|ログイン|로그인/i;
  var BESIDE_CONTENT = "header, footer, nav, aside, [role=banner], [role=navigation], [role=complementary]";
  var TEXT_TYPES = /^(text|email|tel|number)$/;
  var MAX_BARE_TEXT = 1e3;
  function signInForm() {
    const [field, second] = queryAll("input[type=password]").filter(isSeen);
    if (!field || second || closest(field, BESIDE_CONTENT)) return void 0;
    const scope = field.form ?? document;
    const buttons = queryAll("button, input[type=submit], [role=button]", scope).filter(isSeen);
    const isNamed2 = buttons.some((button) => SIGN_IN.test(button.textContent || button.getAttribute("value") || ""));
    const inputs = queryAll("input", scope);
    const others2 = inputs.filter((input2) => TEXT_TYPES.test(input2.type) && isSeen(input2));
    if (!isNamed2 && (others2.length > 1 || field.autocomplete.includes("new-password"))) return void 0;
    return { isNamed: isNamed2, isAlone: (document.body?.innerText.length ?? 0) < MAX_BARE_TEXT };
  }

  // assets/src/page/api.ts
  var api = {
    // Reading
    /** With `adoptsPlace`, the refs of the controls that are there now hold at the page's present address. */
    async view(id, adoptsPlace = false) {
      if (adoptsPlace) adoptPlace();
      const snapshot = await (id === void 0 ? tellSnapshot() : snapshotOf(elementOf(id)));
      return {
        lines: withNotices(snapshot.lines).map(withoutOwner),
        complete: snapshot.complete,
        loading: isLoading(snapshot),
        selection: describeSelection(snapshot),
        drawn: drawnArea(snapshot.controls.flatMap(({ role, element }) => role === "canvas" ? element : []))
      };
    },
    find,
    checkWithin,
    suggest,
    frameIds,
    identify: (id) => ({ label: describe(elementOf(id)), ref: markOf(id), isFrame: isFrame(elementOf(id)) }),
    findText,
    shownTexts,
    signInForm,
    isShown,
    describeShown: (ids) => ids.filter(isShown).map((id) => describe(lastElementOf(id), true)),
    readyState: () => document.readyState,
    // Data
    content,
    chooseList,
    readRows,
    scrollList,
    scrollListBy,
    listEdge,
    showFrame,
    scrollBackFromFrame,
    locatorOfNext,
    findNext,
    stateOfNext,
    pagingState,
    checkRequest,
    startTransfer,
    pullTransfer,
    keepTransfer,
    endTransfer,
    // Inspecting
    boxLines,
    styleFaults,
    vitals,
    picked,
    // Watching
    begin,
    beginUnlessAdded,
    look,
    takeChanges,
    lastEffect,
    loaded,
    rendered,
    nextFrame,
    timersRun,
    painted,
    release,
    // Aiming
    aim,
    aimThrough,
    pointAt,
    arm: (...target2) => takingInput().then(() => arm(...target2)),
    disarm,
    focus,
    refocus,
    claimFocus,
    currentFocus,
    submitButton,
    // The activity log
    receiverAt,
    watchScriptedInput,
    takeScriptedInput,
    // Dragging
    planDrag,
    rowPlace,
    rowNamed,
    dragState,
    // Fields
    inspect,
    aimAtField,
    cellEditor,
    drawnCell,
    focusGridOf,
    expectSuggestions,
    currentId,
    assign,
    select,
    selectText,
    checkSecretField,
    insertSecret,
    paste,
    copy,
    blur,
    commit,
    readBack,
    readAgain,
    breakNextInput,
    wasBroken,
    segmentsOf,
    inspectSlider,
    sliderState,
    sliderTrack,
    approachRange,
    setRange,
    releaseSlider,
    beforeOpening,
    findOption,
    enterBranch,
    assumeBranchOpen,
    chosenOptions,
    isStillTicked,
    hasClosedList,
    isOpen,
    dismissPopup,
    labelsAt,
    strayChip,
    // Passages and the clipboard
    findPassages,
    choosePassage,
    focusPassage,
    selectPassage,
    passageEdge,
    holdsPassage,
    openClipboard,
    closeClipboard,
    clipboardState,
    aimCopy,
    readAsCopy,
    sendCopy,
    aimPaste,
    mayPasteSecret,
    beforePaste,
    sendPaste,
    // Files
    stage,
    routeFor,
    trialMatches,
    assignFiles,
    announceFiles,
    hasTakenFiles,
    dropFiles,
    unstage,
    // Geometry
    scroll,
    isScrollable,
    viewport,
    conditions,
    scrollPageTo,
    boxOf: boxOf2,
    reveal,
    boxesThrough,
    labels,
    panes,
    placePane
  };

  // assets/src/page/dom/deferred-answers.ts
  var waiting = /* @__PURE__ */ new Map();
  async function answerOrTicket(answer2) {
    if (document.readyState === "complete") return answer2;
    const ticket = Math.random();
    const first = await Promise.race([answer2, sleep(PAGE_TIMES.heldLoad).then(() => ticket)]);
    if (first === ticket) waiting.set(ticket, answer2);
    return first;
  }
  function redeem(ticket) {
    const answer2 = waiting.get(ticket);
    waiting.delete(ticket);
    return answer2 && answerOrTicket(answer2);
  }

  // assets/src/shared/lasting-text.ts
  var BRACKETED_COUNT = /[([（]\s*\d{1,3}(?:[,.]\d{3})*\+?\s*[)\]）]/;
  var COUNTED_NOUN = /(?<![\w#.-])\d[\d,.]*\+? (?=(?:[a-z]+s|new|unread|selected|item|more|pending|open|left)\b)|\d+ ?(?=[条个件项])/;
  var COUNT2 = new RegExp(`${BRACKETED_COUNT.source}|${COUNTED_NOUN.source}`, "g");
  var MAX_COUNTED_NAME = 50;
  var EDGES = /^[\s,:;·|–—-]+|[\s,:;·|–—([-]+$/g;
  function withoutCounts(name, badges = []) {
    if (name.length > MAX_COUNTED_NAME) return void 0;
    const marked = name.replace(COUNT2, "\0").replace(/\d[\w.,]*\+?/g, (number) => badges.includes(number) ? "\0" : number);
    if (marked === name) return void 0;
    return marked.split("\0").map((part) => part.replace(EDGES, "")).find((part) => new RegExp("\\p{L}{2}", "u").test(part));
  }
  var isWord = (part) => /^[a-z]{1,20}$/i.test(part) && (part.length <= 3 || /[aeiouy]/i.test(part) && !/[^aeiouy]{5}|q[^ul]/i.test(part));
  function isHandWritten(identifier) {
    if (!/^[a-z][\w.[\]-]{0,59}$/i.test(identifier)) return false;
    const pieces = identifier.split(/[^a-z\d]+/i).filter(Boolean);
    const humps = pieces.map((piece) => piece.split(/(?<=[a-z])(?=[A-Z])/));
    const isScrambled = (parts) => parts.length > 1 && parts.join("").length < 3 * parts.length;
    return !humps.some(isScrambled) && humps.flat().every(isWord) && pieces.join("").length > 2;
  }
  function volatilityOf(text) {
    if (/^\d{4}-\d\d-\d\d|^\d\d?[./]\d\d?[./]\d\d|[$€£¥%]|^\W*\d{1,3}(?:[.,]\d+)*\W*$/.test(text)) return 2;
    return withoutCounts(text) !== void 0 || !/[\p{L}\d].*[\p{L}\d]/u.test(text) ? 1 : 0;
  }

  // assets/src/page/locate/target-check.ts
  var MAX_LINES = 30;
  var NEAR_LINES = 4;
  var searchedWords = /* @__PURE__ */ new WeakMap();
  function searchedWordsOf(line) {
    if (!searchedWords.has(line)) searchedWords.set(line, wordsOf(line).toLowerCase());
    return searchedWords.get(line);
  }
  function controlsNamed({ controls }, role, name) {
    const test = name === void 0 ? void 0 : nameTests(name).at(name.endsWith("…") ? -1 : 0);
    return controls.filter((control) => control.role === role && (!test || isNamed(control, test)));
  }
  function findsAny(locator, snapshot) {
    if (locator.role && controlsNamed(snapshot, locator.role, locator.name).length === 0) return false;
    return find({ ...locator, isWhole: true }).total > 0;
  }
  var TargetCheck = class {
    constructor(element, snapshot) {
      this.element = element;
      this.snapshot = snapshot;
      this.control = snapshot.controls.find((control) => control.element === element);
    }
    element;
    snapshot;
    line;
    control;
    matches = /* @__PURE__ */ new Map();
    findsOnlyIt(locator) {
      const twins = this.controlsMatching(locator);
      if (twins) return this.isOnly(this.narrow(twins, locator.within ?? []));
      const { total, matches } = find({ ...locator, isWhole: true });
      return total === 1 && matches[0]?.id === idOf(this.element);
    }
    /** Its twins are all behind the modal dialog that it is in. */
    findsOnlyItInModal(locator) {
      return this.isOnly(preferModal(this.controlsMatching(locator)?.map(({ element }) => element) ?? []));
    }
    /** Whether the controls that a cut name matches are this one, or one in each row with a count of its own. */
    hasOneName(locator) {
      const twins = this.controlsMatching(locator) ?? [];
      const shape = withoutDigits(this.control?.name ?? "");
      const parents = new Set(twins.map(({ element }) => element.parentElement));
      return parents.size === twins.length && twins.every(({ name }) => withoutDigits(name) === shape);
    }
    /** The heading before the element, then each one of a higher level. */
    headingsAbove() {
      const headings = [];
      let level = Infinity;
      for (const line of this.snapshot.lines.slice(0, Math.max(0, this.ownLine())).reverse()) {
        if (!line.headingLevel || line.headingLevel >= level) continue;
        level = line.headingLevel;
        headings.push(wordsOf(line));
      }
      return headings;
    }
    isOnly(elements) {
      return elements.length === 1 && elements[0] === this.element;
    }
    ownLine() {
      const ref = markOf(idOf(this.element));
      this.line ??= this.snapshot.lines.findIndex((line) => controlsOf(line).some((control) => control.ref === ref));
      return this.line;
    }
    /** Nothing where the snapshot cannot tell, since something that is no control matches. */
    controlsMatching({ css, role = css, name }) {
      if (!this.control) return void 0;
      const key2 = `${role} ${name}`;
      if (!this.matches.has(key2))
        this.matches.set(key2, role === this.control.role ? controlsNamed(this.snapshot, role, name) : this.selected(css));
      return this.matches.get(key2);
    }
    selected(css) {
      if (css === void 0) return void 0;
      const controls = this.snapshot.controls.filter(({ element }) => element.matches(css));
      const all = this.element.getRootNode().querySelectorAll(css);
      return all.length <= controls.length ? controls : void 0;
    }
    linesWith(text) {
      const wanted = foldCase(text).replace(/ ?…$/, "");
      return this.snapshot.lines.map((line, at) => searchedWordsOf(line).includes(wanted) ? at : -1).filter((at) => at >= 0);
    }
    narrow(twins, texts) {
      if (texts.length === 0) return twins.map(({ element }) => element);
      const { lines } = this.snapshot;
      const telling = texts.map((text) => this.linesWith(text)).filter((some) => some.length <= MAX_LINES);
      if (telling.length === 0) return [];
      const places = telling.flat();
      const kept2 = twins.length > MAX_LINES ? this.near(twins, [...places, this.ownLine()]) : twins;
      const owners = [...new Set(places.flatMap((at) => lines[at]?.owner ?? []))];
      const scope = {
        roots: owners.filter((owner) => !owners.some((other) => other !== owner && contains(other, owner))),
        labelled: [...new Set(kept2.flatMap(({ element }) => [...lineage(element)]))]
      };
      return texts.reduce(
        (elements, text) => within(text, true, scope)(elements),
        kept2.map(({ element }) => element)
      );
    }
    near(twins, places) {
      const lines = places.flatMap((at) => this.snapshot.lines.slice(Math.max(0, at - NEAR_LINES), at + NEAR_LINES + 1));
      const marks = new Set(lines.flatMap(controlsOf).map(({ ref }) => ref));
      return twins.filter(({ id, element }) => element === this.element || marks.has(markOf(id)));
    }
  };

  // assets/src/page/locate/lasting.ts
  var ATTRIBUTES = ["data-testid", "data-test-id", "data-test", "data-qa", "data-cy", "name", "id", "data-action"];
  var MAX_TEXT = 150;
  var MAX_ROW_TEXTS = 6;
  var MAX_NEAR_TEXTS = 3;
  var MAX_CLIMB5 = 4;
  function textsOf2(box, skipped) {
    const position = indexAmongSiblings(box);
    const isPosition = (text) => /^\d{1,3}\.?$/.test(text) && Math.abs(Number(text) - position) <= 1;
    const texts = rowTexts(box, (inner) => inner === skipped || !isRendered(inner)).map(squeeze);
    return [...new Set(texts)].filter((text) => /[\p{L}\p{N}]/u.test(text) && text.length <= MAX_TEXT && !isPosition(text)).sort((a, b) => volatilityOf(a) - volatilityOf(b));
  }
  function textsOfRow(element) {
    const row = new Rows().of(element);
    if (!row || row.querySelector("h1")) return [];
    const own = row === element ? [] : rowTexts(element);
    const texts = textsOf2(row);
    return texts.filter((text, at) => at === 0 || !own.includes(text)).slice(0, MAX_ROW_TEXTS);
  }
  function textsNear(element) {
    for (const box of [...lineage(element)].slice(1, 1 + MAX_CLIMB5)) {
      const texts = textsOf2(box, element);
      if (texts.length > 0) return texts.slice(0, MAX_NEAR_TEXTS);
    }
    return [];
  }
  function titlesAround(element, check) {
    const boxes = [...lineage(element)].slice(1).filter((box) => box.matches(`${CONTAINERS},form,table,details,[role]`));
    const titles = boxes.map((box) => {
      const title = box.querySelector(`:scope > :is(legend,caption,summary,${HEADINGS})`);
      return ariaName(box) || (title ? textOf(title) : "");
    });
    const all = [...titles, ...check.headingsAbove()].map((title) => withoutCounts(title) ?? title);
    return [...new Set(all)].filter((title) => title && title.length <= MAX_TEXT);
  }
  function badgesOf(element) {
    if (element.getElementsByTagName("*").length > 10) return [];
    const texts = [...element.querySelectorAll("*")].map(({ textContent }) => textContent.trim());
    return texts.filter((text) => /^\d{1,3}\+?$/.test(text));
  }
  function byName({ element, role, name }, check) {
    if (role === "group" || name === "") return [];
    if (role === "text") return [element.matches(HEADINGS) ? { role: "heading", name } : { name }];
    const words = withoutCounts(name, badgesOf(element));
    const loose = { role, name: `${words}…` };
    return [words !== void 0 && check.hasOneName(loose) ? loose : { role, name }];
  }
  function byAttribute(element) {
    const tag = CSS.escape(element.localName);
    const selectors = ATTRIBUTES.flatMap((attribute) => {
      const value = element.getAttribute(attribute) ?? "";
      if (!isHandWritten(value)) return [];
      if (attribute === "id" && CSS.escape(value) === value) return `#${value}`;
      const selector = `${attribute === "name" ? tag : ""}[${attribute}="${value}"]`;
      const choice2 = element.matches("[type=radio],[type=checkbox]") ? element.getAttribute("value") ?? "" : "";
      return attribute === "name" && isHandWritten(choice2) ? `${selector}[value="${choice2}"]` : selector;
    });
    if (element.matches("input[type=file]")) selectors.push("input[type=file]");
    return selectors.map((css) => ({ css }));
  }
  function byDestination(element) {
    const href = destinationOf(element);
    if (!href || !/^[a-z_./:-]+$/i.test(href)) return [];
    const parts = [];
    for (let box = element.parentElement; box && parts.length < MAX_CLIMB5; box = box.parentElement) {
      const id = box.getAttribute("id") ?? "";
      if (box.matches("nav,header,footer,aside,main")) parts.push(`${box.localName} `);
      else if (isHandWritten(id) && CSS.escape(id) === id) parts.push(`#${id} `);
    }
    return ["", ...parts].map((part) => ({ css: `${part}a[href="${href}"]` }));
  }
  function placed(base, control, row, check) {
    const { element, role } = control;
    const narrowed = (places) => places.map((within2) => ({ ...base, within: within2 })).filter((locator) => check.findsOnlyIt(locator));
    const singly = (texts) => narrowed([...new Set(texts)].map((text) => [text]));
    const alone = base.css !== role && check.findsOnlyIt(base) ? [base] : [];
    const inRow2 = singly(row.filter((text) => alone.length > 0 || text !== base.name));
    const namesItsRow = row[0] !== void 0 && phrasePattern(row[0]).test(foldCase(base.name ?? ""));
    if (inRow2.length > 0) return namesItsRow ? [...alone, ...inRow2] : [...inRow2, ...alone];
    if (alone.length > 0) {
      if (base.css) return alone;
      const titles2 = window.length > 0 || window !== top ? titlesAround(element, check).slice(0, MAX_NEAR_TEXTS) : [];
      return [base, ...singly([...titles2, ...FIELD_ROLES.has(role) ? [] : textsNear(element)])];
    }
    const titles = titlesAround(element, check);
    if (row.length === 0) return singly([...titles, ...textsNear(element)]);
    return narrowed(row.slice(0, 2).flatMap((text, at) => [...titles, ...row.slice(at + 1)].map((more) => [text, more])));
  }
  function locatorsOf(element, { isRead = false, within: within2 }) {
    const snapshot = recentSnapshot();
    const control = snapshot.controls.find((one) => one.element === element) ?? controlOf(element);
    const { role, name } = control;
    const check = new TargetCheck(element, snapshot);
    const isField = FIELD_ROLES.has(role);
    const named3 = isRead && !isField ? [] : byName(control, check);
    const byRole2 = name === "" && (isField || /^(checkbox|radio|switch)$/.test(role)) ? [{ css: role }] : [];
    const texts = textsOfRow(element).filter((text) => !isRead || !element.textContent.includes(text));
    const row = texts.length === 1 && texts[0] === name ? [] : texts;
    const found2 = [];
    for (const base of [...named3, ...byAttribute(element), ...byRole2]) {
      if (within2 && check.findsOnlyIt({ ...base, within: within2 })) found2.push({ ...base, within: within2 });
      found2.push(...placed(base, control, row, check));
      if (found2.length > 0 && window === top) break;
    }
    if (found2.length === 0) found2.push(...named3.filter((locator) => check.findsOnlyItInModal(locator)));
    if (found2.length > 0 || isRead) return found2;
    const byLink = byDestination(element).find((locator) => check.findsOnlyIt(locator));
    return byLink ? [byLink] : [];
  }
  function lastingTargets(element, needs = {}) {
    const targets = new Set(locatorsOf(element, needs).map(formatTarget));
    return [...targets].filter((target2) => maskCardNumbers(target2) === target2);
  }

  // assets/src/page/locate/step-questions.ts
  var beforeHover;
  function describe2({ id, given, purpose }, { controls }) {
    const element = lastElementOf(id);
    const locator = entryOf(id)?.locator;
    if (!element || !locator || !(isRendered(element) || element.matches("input,select,option"))) return null;
    const wasRevealed = !beforeHover?.has(element) || showsOnHover(element);
    beforeHover = purpose === "hover" ? new WeakSet(controls.map((control) => control.element)) : void 0;
    const { name, within: within2 } = parseTarget(given);
    const isProven = name !== void 0 && !controls.some((control) => control.element === element);
    const targets = isProven ? [given] : lastingTargets(element, { isRead: purpose === "read", within: within2 });
    return { targets, role: locator.role, name: locator.name, host: location.host, wasRevealed };
  }
  async function answerQuestions(questions) {
    const snapshot = await readRecentSnapshot();
    return {
      descriptions: questions.describe.map((question) => describe2(question, snapshot)),
      found: questions.lookFor.filter((target2) => findsAny(parseTarget(target2), snapshot))
    };
  }

  // assets/src/shared/done-step.ts
  var GAP = "???";
  function secretFor(host, label) {
    const site = /^(?:www\.)?([a-z][a-z\d]*)/.exec(host)?.[1];
    const words = label.toLowerCase().match(/[a-z\d]+/g)?.slice(0, 3) ?? ["secret"];
    return { name: [...site ? [site] : [], ...words].join("-"), site: host };
  }

  // assets/src/page/record/steps.ts
  var recorder = {
    isOn: false,
    /** Resolves once the worker has all that was sent. */
    sent: Promise.resolve()
  };
  function send(report2) {
    const request = { type: "report", report: report2, ancestors: [...location.ancestorOrigins] };
    if (!chrome.runtime?.id) recorder.isOn = false;
    if (!recorder.isOn) return;
    const answered = chrome.runtime.sendMessage(request).then((goesOn) => {
      if (goesOn === false) recorder.isOn = false;
    });
    recorder.sent = Promise.allSettled([recorder.sent, answered]).then(() => {
    });
  }
  function described(element) {
    const { role, name } = controlOf(element);
    const label = name ? `${role} ${quote(maskCardNumbers(shorten(name, 60)))}` : `a nameless <${element.localName}>`;
    return { element, name, label, targets: lastingTargets(element) };
  }
  var newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
  function stepOn(on, tool, args = {}) {
    const step = { id: newId(), at: Date.now(), tool, args };
    if (!on) return step;
    const [target2, ...others2] = on.targets;
    return {
      ...step,
      args: { target: target2 ?? GAP, ...args },
      alternatives: { target: others2 },
      problem: target2 ? void 0 : `no name, text or hand-written attribute will find ${on.label} again`
    };
  }
  function record2(step) {
    send({ kind: "step", step });
    return step;
  }
  function withdraw(...steps) {
    const ids = steps.flatMap((step) => step?.id ?? []);
    if (ids.length > 0) send({ kind: "withdrawn", ids });
  }

  // assets/src/page/record/choices.ts
  var SELECTS = "[role=combobox],[aria-haspopup=listbox],[aria-autocomplete=list],[aria-autocomplete=both]";
  var MAX_CLIMB6 = 4;
  var MAX_HEIGHT3 = 120;
  var choice;
  function selectAround(element) {
    const inside = (box) => queryAll(SELECTS, box);
    const own = closest(element, SELECTS);
    if (own || closest(element, "button,a[href],input,select,textarea")) return own;
    const boxes = [...lineage(element)].slice(0, MAX_CLIMB6);
    const selects2 = boxes.filter((box) => box.getBoundingClientRect().height <= MAX_HEIGHT3).map(inside);
    const [only, another] = selects2.find(({ length }) => length > 0) ?? [];
    return another ? void 0 : only;
  }
  function noteOpening(element) {
    const field = selectAround(element);
    if (field && field === choice?.field.element) return;
    if (choice?.field.element.ariaExpanded === "true" && element.matches("input:focus")) return;
    choice = field && isCustomSelect(field) ? { field: described(field), uses: [], picked: [] } : void 0;
  }
  function noteUse(step) {
    choice?.uses.push(step);
  }
  function optionAt(element, field) {
    const declared = closest(element, "[role=option]");
    if (declared || closest(element, "button,a[href],input,[role=menu],[role=tree]")) return declared;
    const list = referencedBy(field, "aria-controls").find(({ role }) => role === "listbox");
    const popup = list?.clientHeight === 0 ? list.parentElement : void 0;
    return popup?.contains(element) && !popup.contains(field) ? element : void 0;
  }
  var isOpenAfterPick = () => !!choice?.picked.length && choice.field.element.ariaExpanded === "true";
  function pickOption(element) {
    const option = element && choice && optionAt(element, choice.field.element);
    if (!option || !choice?.field.targets.length) return false;
    const own = choice;
    const { name } = controlOf(option);
    if (name === "") return false;
    withdraw(...own.uses.splice(0));
    const step = record2(stepOn(own.field, "fill", { value: name }));
    own.picked = [...own.picked.filter((label) => label !== name), name];
    void sleep(RECORD_TIMES.redraw).then(() => {
      if (own.picked.length < 2 || !own.field.element.isConnected) return;
      const shown = shownChoices(own.field.element);
      const kept2 = own.picked.filter((label) => shown.some((text) => sameLabel(text, label)));
      if (kept2.length > 1 || kept2[0] && kept2[0] !== name)
        record2({ ...step, args: { ...step.args, value: JSON.stringify(kept2) } });
    });
    return true;
  }

  // assets/src/page/record/entries.ts
  var MAX_VALUE2 = 1e5;
  var entry;
  var entering;
  var typedSecrets = /* @__PURE__ */ new Map();
  var isToggle = (element) => /^(checkbox|radio|switch)$/.test(declaredRole(element) ?? "") && checkedState(element) !== void 0;
  var stepOfToggle = (toggle) => stepOn(toggle, "fill", {
    value: `${declaredRole(toggle.element) === "radio" || checkedState(toggle.element) !== true}`
  });
  function entryFieldOf(element) {
    const isNative = element.matches("textarea,select,input:not([type=checkbox],[type=radio],[type=file])");
    if (isNative) return declaredRole(element) === "button" ? void 0 : element;
    return closest(element, (one) => isEditingHost(one) || one.matches("[role=slider],[role=spinbutton]"));
  }
  function enteredValue(field) {
    if (field instanceof HTMLSelectElement && field.multiple)
      return JSON.stringify([...field.selectedOptions].map(optionLabel));
    return field.role === "slider" && field.getAttribute("aria-valuenow") || fieldValue(field);
  }
  function withValue({ field: { element, name, label }, step, value }) {
    const gap = (problem) => ({
      ...step,
      args: { target: GAP, value: GAP },
      alternatives: {},
      problem
    });
    if (value !== "" && isSecretField(element)) {
      typedSecrets.set(element, value);
      return { ...step, secret: secretFor(location.host, name) };
    }
    if (maskCardNumbers(value) !== value) return gap(`a card number was typed into ${label}, and was not kept`);
    if (value.length > MAX_VALUE2) return gap(`the text of ${label} was too long to keep`);
    const isDrawn = element.matches("textarea,div") && element.role !== "slider" && isStandIn(element);
    return isDrawn ? gap(`${label} draws its own text, which cannot be read`) : { ...step, args: { ...step.args, value } };
  }
  function readEntry(mayBeEmpty) {
    if (!entry) return;
    const value = enteredValue(entry.field.element);
    if (value === entry.value || value === "" && !mayBeEmpty) return;
    if (entering?.field === entry.field.element) withdraw(entering.step);
    entering = void 0;
    entry.value = value;
    const step = record2(withValue(entry));
    if (!entry.isRecorded) noteUse(step);
    entry.isRecorded = true;
  }
  function endEntry() {
    readEntry(false);
    entry = void 0;
  }
  function noteEntering(field, step) {
    entering = { field, step };
  }
  function beginEntry(field, mayEmpty = true) {
    if (entry && entry.field.element !== field && boxesOf2(entry.field.element)?.includes(field)) return;
    if (entry?.field.element !== field) {
      endEntry();
      const on = described(field);
      entry = { field: on, step: stepOn(on, "fill"), value: enteredValue(field) };
      noteOpening(field);
    }
    const own = entry;
    void sleep(0).then(() => entry === own && readEntry(mayEmpty));
  }
  function noteInput(field) {
    const isNew = entry?.field.element !== field;
    beginEntry(field);
    if (entry?.field.element !== field) return;
    if (isNew) entry.value = "\0";
    readEntry(true);
  }
  var isEntering = (field) => entry?.field.element === field;

  // assets/src/page/record/pointer.ts
  var BUTTONS = [void 0, "middle", "right"];
  var MIN_DRAG_PX = 12;
  var MAX_CLIMB7 = 3;
  var MAX_AREA = 1 / 8;
  var press;
  var earlier;
  var hovered = /* @__PURE__ */ new Set();
  function modifiersOf({ ctrlKey, metaKey, altKey, shiftKey }) {
    const held = {
      [isMac() ? "Control" : "Mod"]: ctrlKey,
      [isMac() ? "Mod" : "Meta"]: metaKey,
      Alt: altKey,
      Shift: shiftKey
    };
    return Object.keys(held).filter((name) => held[name]);
  }
  function isBackground(element) {
    const { width, height } = element.getBoundingClientRect();
    return element.matches("html,body") || width * height > MAX_AREA * innerWidth * innerHeight;
  }
  function controlAt(hit) {
    const controls = recentSnapshot().controls.filter(({ role }) => !/^(dialog|scrollable|group|iframe)$/.test(role));
    const elements = new Set(controls.map(({ element }) => element));
    const around = closest(hit, (element) => elements.has(element) || !!element.control);
    if (around instanceof HTMLLabelElement && around.control) return around.control;
    return around ?? [...elements].find((element) => isToggle(element) && reaches(hit, element));
  }
  function nearestNamed(hit) {
    const own = described(hit);
    if (own.targets.length > 0) return own;
    const boxes = [...lineage(hit)].slice(1, 1 + MAX_CLIMB7).filter((box) => !isBackground(box));
    return boxes.map(described).find(({ targets }) => targets.length > 0) ?? own;
  }
  function onPointerOver(element) {
    const opener = closest(element, "[aria-haspopup],[aria-expanded]");
    if (opener && opener.ariaExpanded !== "true") hovered.add(opener);
  }
  function revealerOf(element) {
    const opener = [...hovered].findLast((one) => one.ariaExpanded === "true" && !contains(one, element));
    if (opener) return opener;
    for (const { host, target: target2 } of styleRulesOf(element).hovers) {
      const shown = element.closest(target2);
      const around = shown?.parentElement?.closest(host);
      if (!shown || !around) continue;
      const isBeside = (other) => around.contains(other) && !other.closest(target2) && isRendered(other);
      const beside2 = recentSnapshot().controls.find((control) => isBeside(control.element))?.element;
      return beside2 ?? [...around.children].find(isBeside) ?? around;
    }
    return void 0;
  }
  function recordHover(element) {
    const revealer = revealerOf(element);
    const on = revealer && described(revealer);
    if (on?.targets.length) record2(stepOn(on, "hover"));
    return !!on?.targets.length;
  }
  function clickStep(on, event) {
    const modifiers = modifiersOf(event);
    const args = { button: BUTTONS[event.button], modifiers: modifiers.length > 0 ? modifiers : void 0 };
    if (isToggle(on.element) && !args.button && !args.modifiers) return stepOfToggle(on);
    return stepOn(on, "click", args);
  }
  var isOnScrollbar = (hit, { offsetX, offsetY }) => hit.scrollHeight > hit.clientHeight && offsetX > hit.clientWidth && hit.clientWidth > 0 || hit.scrollWidth > hit.clientWidth && offsetY > hit.clientHeight && hit.clientHeight > 0;
  function onPress(hit, event) {
    [earlier, press] = [press, void 0];
    if (event.button >= BUTTONS.length || isDisabled(hit) || isOnScrollbar(hit, event)) return;
    if (event.button === 0 && pickOption(hit)) return;
    const control = controlAt(hit);
    const element = control ?? hit;
    const field = entryFieldOf(element);
    noteOpening(element);
    if (field?.matches("[role=slider],[type=range]")) beginEntry(field);
    if (element.matches("select,[role=slider],[type=range],[type=file]")) return;
    const on = control || isBackground(hit) ? described(field ?? element) : nearestNamed(hit);
    const wasRevealed = recordHover(element) || void 0;
    hovered.clear();
    const step = !control && isBackground(hit) ? { ...stepOn(void 0, "comment"), problem: "a click on an empty part of the page" } : clickStep(on, event);
    const isTentative = !control || !!field || event.button === 2;
    press = { on, step: record2({ ...step, isTentative, wasRevealed }), x: event.clientX, y: event.clientY };
    noteUse(press.step);
    if (field) noteEntering(field, press.step);
  }
  function amend(change) {
    if (press) press.step = record2({ ...press.step, ...change });
  }
  function onDrag() {
    if (!press) return;
    const { on } = press;
    const args = { from: on.targets[0] ?? GAP, to: GAP };
    amend({
      tool: "drag",
      args,
      alternatives: {},
      problem: `${on.label} was dragged, which is not recorded; say where to`
    });
  }
  function onRelease({ clientX, clientY }) {
    if (!press || Math.hypot(clientX - press.x, clientY - press.y) < MIN_DRAG_PX) return;
    const { element } = press.on;
    const isSelecting = !!entryFieldOf(element) || getSelection()?.isCollapsed === false;
    if (isSelecting && press.step.isTentative) withdraw(press.step);
    else if (!element.matches("button:hover,a:hover")) onDrag();
  }
  function onCancel() {
    if (press?.step.tool !== "drag") withdraw(press?.step);
  }
  function onClick({ detail }) {
    if (detail > 0 && press?.step.tool === "click") amend({ at: Date.now() });
  }
  function onDoubleClick() {
    if (press?.step.tool !== "click" || earlier?.on.element !== press.on.element) return;
    withdraw(press.step);
    press = earlier;
    amend({ args: { ...press.step.args, count: 2 } });
  }
  var confirmPress = () => amend({ isTentative: false });
  function takeChooserPress() {
    const taken = press?.step.tool === "click" ? press : void 0;
    withdraw(taken?.step);
    press = void 0;
    return taken?.on;
  }
  function recordActivation(element) {
    const on = described(element);
    noteOpening(element);
    press = { on, step: record2(isToggle(element) ? stepOfToggle(on) : stepOn(on, "click")), x: 0, y: 0 };
    noteUse(press.step);
  }

  // assets/src/page/record/keys.ts
  var KEYS = /^(.|Enter|Escape|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow\w+|F\d\d?)$/u;
  var EDITING = /^(Mod\+(Shift\+)?[abciuvxyz]|(\w+\+)*(Backspace|Delete|Insert|Home|End|Page\w+|Arrow\w+))$/;
  var OF_BROWSER = /^((\w+\+)*F\d+|Alt\+(Arrow\w+|Home|[def])|Mod\+(\w+\+)?([ac-hjln-uw\d=+[\]-]|Page\w+))$/;
  var sizeOf = (field) => (field instanceof HTMLTextAreaElement ? field.value : field.innerHTML).length;
  function chordOf(event) {
    const isCharacter2 = [...event.key].length === 1;
    const held = modifiersOf(event);
    const modifiers = isCharacter2 && held.join() === "Shift" ? [] : held;
    const key2 = event.key === " " ? "Space" : isCharacter2 && modifiers.length > 0 ? event.key.toLowerCase() : event.key;
    return [...modifiers, key2].join("+");
  }
  var isCharacter = (event) => [...event.key].length === 1 && (event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey && !isMac()));
  function isActivation(focused, key2) {
    const role = declaredRole(focused);
    if (key2 === "Space") return isToggle(focused) || role === "button";
    return key2 === "Enter" && (role === "button" || role === "link");
  }
  function onEnterInText(field, event, key2) {
    const [step, size] = [stepOn(described(field), "press", { key: key2 }), sizeOf(field)];
    beginEntry(field, false);
    void sleep(RECORD_TIMES.afterEnter).then(() => {
      if (!event.defaultPrevented || sizeOf(field) > size) return;
      endEntry();
      record2(step);
    });
  }
  function recordKey(focused, event, key2) {
    endEntry();
    const needsFocus2 = !focused.matches("html,body") && /(^|\+)Enter$|^(Space|Delete|Arrow\w+)$/.test(key2);
    const on = needsFocus2 ? described(focused) : void 0;
    const step = stepOn(on?.targets.length ? on : void 0, "press", { key: key2 });
    const isTentative = !/^(Enter|Escape)$|\w\+./.test(key2);
    if (!OF_BROWSER.test(key2)) record2({ ...step, isTentative });
    if (key2 !== "Escape") noteUse(step);
    if (isTentative || OF_BROWSER.test(key2)) void sleep(0).then(() => event.defaultPrevented && record2(step));
  }
  function onKey(focused, event) {
    if (event.isComposing || !KEYS.test(event.key)) return;
    const key2 = chordOf(event);
    if (key2 === "Escape" && isOpenAfterPick()) return;
    const field = entryFieldOf(focused);
    const [active] = referencedBy(focused, "aria-activedescendant");
    if (key2 === "Enter" || key2 === "Space" && !field) {
      if (active ?? focused.role === "option") endEntry();
      if (pickOption(active ?? focused)) return;
    }
    if (focused.matches("[type=file]") || focused.matches("[type=radio]") && key2.startsWith("Arrow")) return;
    if (!field && isActivation(focused, key2)) {
      endEntry();
      recordActivation(focused);
    } else if (field && /^(Shift\+)?Enter$/.test(key2) && !field.matches("input,select")) onEnterInText(field, event, key2);
    else if (field && (isCharacter(event) || EDITING.test(key2))) beginEntry(field);
    else if (!field?.matches("select")) {
      if (focused.matches("[role=combobox],[aria-haspopup]")) noteOpening(focused);
      recordKey(focused, event, key2);
    }
  }

  // assets/src/page/record/recorder.ts
  var MAX_LINES2 = 400;
  var MIN_SECRET = 4;
  var seen;
  var isArrowDown = false;
  var isChoosingByButton = false;
  var holdsSecret = (text) => [...typedSecrets.values()].some((secret) => secret.length >= MIN_SECRET && text.includes(secret));
  var mayLeave = (line) => !holdsSecret(wordsOf(line));
  function reportChanges(now) {
    const before3 = seen;
    seen = now;
    if (!before3) {
      const lines = withNotices(now.lines).filter((line) => !line.cells && !line.inNavigation && mayLeave(line));
      send({ kind: "page", lines: lines.slice(0, MAX_LINES2).map(withoutOwner) });
      return;
    }
    const { changes: changes2, messages: messages2, ...rest } = compare2(before3, now, takeMessages());
    if (changes2.length === 0 && messages2.length === 0) return;
    const shown = changes2.filter(({ line }) => mayLeave(line)).map(({ sign, line, priority }) => ({ sign, line, priority }));
    send({
      kind: "changes",
      changes: { ...rest, changes: shown, messages: messages2.filter((text) => !holdsSecret(text)) }
    });
  }
  function endStep() {
    endEntry();
    queryAll("input[type=password]").forEach(isSecretField);
    noteUnseenChange();
    reportChanges(recentSnapshot());
  }
  function originOf(event) {
    const [first] = event.composedPath();
    if (!(first instanceof Element) || first.localName === OVERLAY_TAG) return void 0;
    if (!shadowOf(first)) return first;
    return (event instanceof MouseEvent ? elementAt(event.clientX, event.clientY) : focusedElement()) ?? first;
  }
  function recordUpload(on, files) {
    if (files.length > 0) record2(stepOn(on, "upload", { paths: [...files].map(({ name }) => name) }));
  }
  function onFiles(input2) {
    const clicked = isChoosingByButton ? takeChooserPress() : void 0;
    if (input2.files) recordUpload(clicked?.targets.length ? clicked : described(input2), input2.files);
  }
  function onInput(element, event) {
    const field = entryFieldOf(element);
    const isPicked = field === element && !(event instanceof InputEvent) && !element.matches("[type=checkbox],[type=radio]");
    if (element instanceof HTMLInputElement && element.type === "file") onFiles(element);
    else if (element.matches("[type=radio]") && isArrowDown) record2(stepOfToggle(described(element)));
    else if (field && (isEntering(field) || isPicked)) noteInput(field);
  }
  function onEditing(element) {
    const field = entryFieldOf(element);
    if (field) beginEntry(field);
  }
  var HANDLERS = {
    pointerover: onPointerOver,
    pointerdown(element, event) {
      endStep();
      onPress(element, event);
    },
    pointerup: (_, event) => onRelease(event),
    pointercancel: onCancel,
    dragstart: onDrag,
    click: (_, event) => onClick(event),
    dblclick: onDoubleClick,
    contextmenu: (_, event) => sleep(0).then(() => event.defaultPrevented && confirmPress()),
    drop: (element, { dataTransfer }) => dataTransfer?.files.length && recordUpload(described(element), dataTransfer.files),
    cancel: (element) => element.matches("[type=file]") && isChoosingByButton && takeChooserPress(),
    keydown(element, event) {
      isArrowDown = event.key.startsWith("Arrow");
      if (event.key === "Enter") reportChanges(recentSnapshot());
      onKey(element, event);
    },
    keyup() {
      isArrowDown = false;
    },
    beforeinput: onEditing,
    paste: onEditing,
    cut: onEditing,
    input: onInput
  };
  function listener(event) {
    const element = recorder.isOn ? originOf(event) : void 0;
    if (!element) return;
    if (event.type === "click" && element.matches("input[type=file]")) isChoosingByButton = !event.isTrusted;
    const handle = HANDLERS[event.type];
    if (event.isTrusted) handle(element, event);
  }
  function onNavigate({ isTrusted, navigationType, userInitiated }) {
    if (isTrusted && !userInitiated && /^(reload|traverse)$/.test(navigationType)) send({ kind: "moves" });
  }
  function listen(method) {
    for (const type of Object.keys(HANDLERS)) window[method](type, listener, true);
    navigation[method]("navigate", onNavigate);
  }
  var isWatching = false;
  async function watchPage() {
    isWatching = true;
    while (recorder.isOn) {
      listen("addEventListener");
      if (document.readyState !== "loading") reportChanges(await readRecentSnapshot());
      await sleep(RECORD_TIMES.look);
    }
    listen("removeEventListener");
    typedSecrets.clear();
    seen = void 0;
    isWatching = false;
  }
  var recording = {
    start() {
      recorder.isOn = true;
      listen("addEventListener");
      if (!isWatching) void watchPage();
    },
    /** Resolves once the worker has everything. */
    async stop() {
      if (!recorder.isOn) return;
      endStep();
      recorder.isOn = false;
      release();
      await recorder.sent;
    },
    /** Which of the targets of an element in another frame also find something here. */
    finds: (targets) => targets.filter((target2) => findsAny(parseTarget(target2), recentSnapshot()))
  };

  // assets/src/page/main.ts
  async function answer({
    method,
    args,
    key: key2
  }) {
    if (key2 !== void 0 && key2 !== documentKey()) return { gone: true };
    try {
      const value = await api[method](...args.map((arg) => arg ?? void 0));
      return { value: value ?? null };
    } catch (error) {
      return { failure: error instanceof Failure ? error.message : `the page script failed: ${error.stack}` };
    }
  }
  async function call(request) {
    const parsed2 = JSON.parse(request);
    const { questions, key: key2 = documentKey() } = parsed2;
    const answers = questions && key2 === documentKey() ? await answerQuestions(questions).catch(() => void 0) : void 0;
    const outcome = await answer(parsed2);
    return JSON.stringify({
      key: documentKey(),
      url: location.href,
      title: document.title,
      isPdf: document.contentType.endsWith("/pdf"),
      secrets: secretValues(),
      timers: pageTimers(),
      hasMetShadowRoot: hasMetShadowRoot(),
      answers,
      ...outcome
    });
  }
  var script = {
    /** `isInjected` says that it comes through `chrome.scripting`. */
    call: (request, isInjected = false) => isInjected ? answerOrTicket(call(request)) : call(request),
    redeem,
    /** Apart from `call`, whose answers hold the values of secret fields. */
    recording,
    // The debugger calls these itself, since they give or take elements.
    elementOf,
    useInput,
    chosenInput,
    trialInput,
    nearestShadowRoots,
    noteListeners(kinds, elements) {
      for (const [at, element] of elements.entries()) {
        if (element instanceof Element) listened.set(element, kinds[at] ?? "clickable");
      }
      noteUnseenChange();
    }
  };
  if (!Object.hasOwn(globalThis, "tmwd")) Object.defineProperty(globalThis, "tmwd", { value: script });
})();
