// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
  // assets/src/shared/presence.ts
  var OVERLAY_TAG = "tmwd-overlay";
  var STATUS_COLORS = {
    connected: "#1fa855",
    reconnecting: "#f59e0b",
    disconnected: "#e5484d"
  };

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

  // assets/src/ui/dom.ts
  function h(tag, given = {}, ...children) {
    const element = Object.assign(document.createElement(tag), typeof given === "string" ? { className: given } : given);
    element.append(...children.filter((child) => child !== false && child !== void 0));
    return element;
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

  // assets/src/ui/overlay/panel.ts
  var STOPPED_EVENTS = ["pointerdown", "pointerup", "mousedown", "mouseup", "click", "keydown", "keyup"];
  function button(text, type, className = "main") {
    const onclick = ({ isTrusted, detail }) => isTrusted && (detail < 2 || !className.includes("stop")) && chrome.runtime.sendMessage({ type });
    return h("button", { className, onclick }, text);
  }
  function pickingSwitch({ usePage, pointNow }, picker) {
    const onclick = () => {
      const isOn = toggle.textContent === pointNow;
      picker.isOn = isOn;
      toggle.textContent = isOn ? usePage : pointNow;
    };
    const toggle = h("button", { className: "main", onclick }, usePage);
    return toggle;
  }
  function handoffPanel({ handoff, language }, picker) {
    if (!handoff) return void 0;
    const strings = sharedStrings(language);
    const { label, message, recording, picks, isResized } = handoff;
    const asks = recording ? strings.showTask : picks ? strings.pointAt : strings.needsYou;
    const title = recording === "on" ? strings.recording : asks(label);
    const panel = h("section", { className: "panel", role: "alert", ariaLabel: title, lang: language });
    if (isResized) panel.classList.add("resized");
    const onclick = () => panel.classList.toggle("moved");
    const move = h("button", { className: "move", title: strings.move, ariaLabel: strings.move, onclick }, "↕");
    const cancel = button(strings.cancel, "cancelRecording", "plain stop");
    if (message === void 0) panel.append(h("header", {}, h("b", {}, title), button(strings.goToTab, "showTab")));
    else if (recording === "on") {
      panel.classList.add("recording");
      panel.append(h("header", {}, h("b", {}, title), move, cancel, button(strings.done, "handBack", "main stop")));
    } else {
      const ending = recording ? [
        h("small", {}, strings.recordsWhat),
        h("footer", "choices", cancel, button(strings.startRecording, "startRecording"))
      ] : [
        h("small", {}, picks ? strings.howToPoint : strings.handsOff),
        h(
          "footer",
          "choices",
          button(strings.decline, "declineHandoff", "plain"),
          picks ? pickingSwitch(strings, picker) : button(strings.done, "handBack")
        )
      ];
      panel.append(h("header", {}, h("b", {}, title), move), h("p", { dir: "auto" }, message), ...ending);
    }
    for (const type of STOPPED_EVENTS) panel.addEventListener(type, (event) => event.stopPropagation());
    return panel;
  }

  // assets/src/ui/overlay/picker.ts
  var POINTER_EVENTS = ["pointerdown", "pointerup", "mousedown", "mouseup", "click", "contextmenu"];
  var PRESSING_KEYS = ["Enter", " "];
  function elementUnder({ x, y }) {
    let found;
    for (let root = document; root; ) {
      const tree = root;
      const inner = tree.elementsFromPoint(x, y).find((one) => one.localName !== OVERLAY_TAG && one.getRootNode() === tree);
      found = inner ?? found;
      root = inner instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(inner) : null;
    }
    return found;
  }
  function focusedIn(root) {
    const focused = root.activeElement ?? void 0;
    if (focused === document.body || focused?.localName === OVERLAY_TAG) return void 0;
    const shadow = focused instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(focused);
    return shadow && focusedIn(shadow) || focused;
  }
  function scrollUnder(event) {
    for (let pane = elementUnder(event) ?? null; pane; pane = pane.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(pane).overflow)) continue;
      const before = pane.scrollTop + pane.scrollLeft;
      pane.scrollBy({ left: event.deltaX, top: event.deltaY, behavior: "instant" });
      if (pane.scrollTop + pane.scrollLeft === before) continue;
      event.preventDefault();
      break;
    }
  }
  var Picker = class {
    constructor(layer) {
      this.layer = layer;
      const { shield } = this;
      layer.prepend(shield);
      shield.onpointermove = (event) => this.show(elementUnder(event));
      shield.onpointerleave = () => this.show(void 0);
      shield.addEventListener("wheel", scrollUnder, { passive: false });
    }
    layer;
    taken;
    name = h("span");
    outline = h("div", { className: "outline", hidden: true }, this.name);
    shield = h("div", { className: "shield", hidden: true }, this.outline);
    /** Taken as the button goes down, since a popover closes before the click. */
    pressed;
    listening;
    /** While it is off, the page works as usual. */
    set isOn(isOn) {
      this.shield.hidden = !isOn;
      this.outline.hidden = true;
      this.listening?.abort();
      if (!isOn) return;
      this.listening = new AbortController();
      const options = { capture: true, signal: this.listening.signal };
      for (const type of POINTER_EVENTS) addEventListener(type, (event) => this.onPointer(event), options);
      addEventListener("keydown", (event) => this.onKey(event), options);
      addEventListener("focusin", () => this.show(focusedIn(document)), options);
    }
    onPointer(event) {
      const { type, x, y, isTrusted, detail } = event;
      const root = this.layer.getRootNode();
      if (!isTrusted || type === "click" && detail === 0 || root.elementFromPoint(x, y) !== this.shield) return;
      event.stopImmediatePropagation();
      if (type === "mousedown") event.preventDefault();
      if (type === "pointerdown") this.pressed = elementUnder(event);
      if (type === "click") this.take(this.pressed, { x, y });
    }
    onKey(event) {
      const focused = focusedIn(document);
      if (!event.isTrusted || !PRESSING_KEYS.includes(event.key) || !focused) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.take(focused);
    }
    take(element, point) {
      if (!element) return;
      this.taken = { element, point };
      void chrome.runtime.sendMessage({ type: "pick" });
    }
    show(element) {
      this.outline.hidden = !element;
      if (!element) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      Object.assign(this.outline.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      this.outline.classList.toggle("at-top", y < 24);
      const [className] = element.classList;
      this.name.textContent = `${element.localName}${element.id ? `#${element.id}` : className ? `.${className}` : ""}  ${Math.round(width)}×${Math.round(height)}`;
    }
  };

  // assets/src/ui/overlay/free-spot.ts
  var ROLES = ["button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "slider", "combobox", "textbox"];
  var CONTROLS = `a[href], button, input, select, textarea, summary, label, iframe, video[controls], [onclick], ${OVERLAY_TAG},
  ${ROLES.map((role) => `[role=${role}]`).join()}`;
  var MARGIN = 4;
  var SAMPLE_STEP = 16;
  var RISES = [0, 32, 64, 96, 128];
  var WIDE = 400;
  function isControlAt(x, y, maxWidth) {
    let element = document.elementFromPoint(x, y);
    while (element) {
      const control = element.closest(CONTROLS) ?? (getComputedStyle(element).cursor === "pointer" ? element : null);
      if (control) return control.getBoundingClientRect().width <= maxWidth;
      const root = element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null;
      const inner = root?.elementFromPoint(x, y);
      element = inner && root?.contains(inner) ? inner : null;
    }
    return false;
  }
  function samples(length) {
    const steps = Math.ceil(length / SAMPLE_STEP);
    return Array.from({ length: steps + 1 }, (_, at) => at * length / steps);
  }
  function freeSpot({ width, height }, area) {
    const spots = [
      ...RISES.map((rise) => ({ right: MARGIN, bottom: MARGIN + rise })),
      { right: (area.width - width) / 2, bottom: MARGIN },
      { right: area.width - width - MARGIN, bottom: MARGIN }
    ];
    const isFree = ({ right, bottom }, maxWidth) => samples(width).every(
      (x) => samples(height).every((y) => !isControlAt(area.right - right - x, area.bottom - bottom - y, maxWidth))
    );
    return spots.find((spot) => isFree(spot, Infinity)) ?? spots.find((spot) => isFree(spot, WIDE));
  }

  // assets/src/ui/overlay/signs.ts
  var REACH = 24;
  var REST = 100;
  function badgeText({ badge, language }) {
    const strings = sharedStrings(language);
    if (badge?.paused) return `TMWD · ${strings.paused}`;
    return badge?.visitor ? strings.visits[badge.visitor.kind](badge.visitor.label) : "";
  }
  var Signs = class {
    constructor(layer) {
      this.layer = layer;
      layer.append(this.badge, this.notice);
      const options = { capture: true, passive: true };
      addEventListener("pointermove", ({ x, y }) => this.yieldTo(x, y), options);
      addEventListener("pointerout", ({ relatedTarget }) => relatedTarget || this.yieldTo(NaN, NaN), options);
      addEventListener("scrollend", () => this.place(), options);
      for (const type of ["resize", "fullscreenchange", "visibilitychange"])
        addEventListener(type, () => this.place(true), options);
    }
    layer;
    dot = h("i");
    words = h("span");
    badge = h("div", { className: "badge", hidden: true, ariaHidden: "true" }, this.dot, this.words);
    notice = h("div", { className: "question", hidden: true, role: "status" });
    /** Where each sign was when it was last placed. Measuring at each move of the pointer would force a layout. */
    boxes = /* @__PURE__ */ new Map();
    shown = "";
    isPlacing = false;
    restsUntil = 0;
    get isShown() {
      return !this.badge.hidden || !this.notice.hidden;
    }
    show(view) {
      const { badge, question, language } = view;
      const key = JSON.stringify([badge, question, language]);
      if (key === this.shown) return;
      this.shown = key;
      this.restsUntil = 0;
      const strings = sharedStrings(language);
      const text = badgeText(view);
      this.badge.hidden = !badge;
      this.badge.lang = this.notice.lang = language;
      this.badge.className = text ? `badge unplaced ${badge?.visitor?.kind ?? ""}` : "badge quiet";
      this.dot.style.background = badge ? STATUS_COLORS[badge.status] : "";
      this.words.textContent = text;
      this.notice.hidden = !question;
      this.notice.replaceChildren(
        ...question ? [h("b", {}, strings.asksYou(question.label)), h("small", {}, strings.answerInPopup)] : []
      );
    }
    /** It measures the page, so it waits until the page and an agent's calls leave it time. */
    place(isUrgent = false) {
      if (!isUrgent && performance.now() < this.restsUntil) return;
      if (this.isPlacing || !this.isShown || document.hidden) return;
      this.isPlacing = true;
      requestIdleCallback(() => this.placeNow(), { timeout: UI_TIMES.badgePlacing });
    }
    placeNow() {
      const { badge, notice, layer } = this;
      this.isPlacing = false;
      if (!this.isShown || !layer.isConnected) return;
      const box = badge.getBoundingClientRect();
      const start = performance.now();
      const spot = box.width > 0 && !document.fullscreenElement && freeSpot(box, layer.getBoundingClientRect());
      this.restsUntil = start + (performance.now() - start) * REST;
      badge.classList.toggle("unplaced", !spot);
      if (spot) Object.assign(badge.style, { right: `${spot.right}px`, bottom: `${spot.bottom}px` });
      for (const sign of [badge, notice]) this.boxes.set(sign, sign.getBoundingClientRect());
    }
    yieldTo(x, y) {
      for (const [sign, { left, right, top, bottom }] of this.boxes)
        sign.toggleAttribute(
          "data-yields",
          x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH
        );
    }
  };

  // assets/src/ui/overlay/style.ts
  var STYLE = `
:host { all: initial !important; display: contents !important; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
.layer {
  position: fixed; inset: 0; width: auto; height: auto; margin: 0; padding: 0; border: 0; overflow: hidden;
  background: none; pointer-events: none; user-select: none; contain: strict; direction: ltr;
  font: 14px/1.45 system-ui, "PingFang SC", "Microsoft YaHei", sans-serif;
}
.layer::backdrop { display: none; }
.concealed { visibility: hidden; }
@media print { .layer { display: none !important; } }

.badge {
  position: absolute; right: 4px; bottom: 4px; display: flex; align-items: center; gap: 6px; padding: 0 9px 0 8px;
  height: 22px; border-radius: 11px; background: #1c1e26e6; box-shadow: 0 0 0 1px #fff5; color: #fff;
  font-size: 12px; font-weight: 600; white-space: nowrap;
}
.badge i { flex: none; width: 7px; height: 7px; border-radius: 50%; }
.badge.working { background: #5b54e8; }
.badge.working i { box-shadow: 0 0 0 1px #fff; }
.badge.quiet { height: auto; gap: 0; padding: 0; background: none; opacity: .7; }
.badge.quiet span { display: none; }
.badge.unplaced, .layer [data-yields] { visibility: hidden; }
@media (display-mode: fullscreen) { .badge:not(.working, .read) { visibility: hidden; } }

.question {
  position: absolute; right: min(92px, 7%); top: 12px; display: grid; max-width: 86%; padding: 9px 40px 9px 14px;
  border-radius: 12px; background: #1c1e26; color: #f2f3f7; box-shadow: 0 0 0 1.5px #f59e0b, 0 10px 32px #0006;
}
.question::after { content: "↑" / ""; position: absolute; right: 14px; top: 6px; color: #f59e0b; font-size: 18px; }

.cursor { position: absolute; left: 0; top: 0; will-change: translate; }
.cursor.glides { transition: translate .16s ease-out; }
@media (prefers-reduced-motion) { .cursor.glides { transition: none; } }
.cursor i, .cursor i::after {
  position: absolute; width: 19px; height: 22px; background: #fff;
  clip-path: polygon(0 0, 100% 58%, 50% 68%, 16% 100%);
}
.cursor i::after { content: ""; left: 1.6px; top: 2.6px; width: 14px; height: 16.5px; background: #5b54e8; }
.cursor span {
  position: absolute; left: 14px; top: 19px; padding: 1px 8px; border-radius: 3px 10px 10px; background: #5b54e8;
  color: #fff; font-size: 12px; font-weight: 600; white-space: nowrap;
}

.shield { position: absolute; inset: 0; pointer-events: auto; cursor: crosshair; }
.outline { position: absolute; background: #5b54e826; outline: 2px solid #5b54e8; pointer-events: none; }
.outline span {
  position: absolute; left: -2px; bottom: 100%; padding: 1px 6px; background: #5b54e8; color: #fff; font-size: 12px;
  white-space: pre;
}
.outline.at-top span { bottom: auto; top: 0; }

/* Above the corner in which Windows and Chrome show notifications. */
.panel {
  position: absolute; right: 16px; bottom: min(136px, 20%); width: min(340px, 100% - 32px); padding: 14px 16px;
  border-radius: 14px; background: #1c1e26; color: #f2f3f7; box-shadow: 0 0 0 1.5px #7f79f5, 0 10px 32px #0006;
  pointer-events: auto;
}
.panel.moved { bottom: auto; top: 16px; }
/* An emulated viewport may reach beyond the window's right and bottom. */
.panel.resized { inset: 16px auto auto 16px; }
.panel.resized.moved { top: 280px; }
.panel header, .panel footer { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
.panel p { margin: 6px 0 12px; max-height: 40vh; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
small { color: #a9adbd; font-size: 12px; }
.panel > small { display: block; }
.panel .choices { justify-content: end; gap: 8px; margin-top: 12px; }
.panel.recording { width: auto; padding: 8px 8px 8px 14px; box-shadow: 0 0 0 1.5px #e5484d, 0 10px 32px #0006; }
.panel.recording header { gap: 8px; }
.recording b::before {
  content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 8px; border-radius: 50%; background: #e5484d;
}
button {
  flex: none; padding: 7px 18px; border: 0; border-radius: 8px; background: #5b54e8; color: #fff; font: inherit;
  font-weight: 600; cursor: pointer;
}
button:hover { filter: brightness(1.15); }
button:focus-visible { outline: 2px solid #fff; outline-offset: 2px; }
button.plain { background: #343744; }
button.move { padding: 0 6px; background: none; color: #a9adbd; }
`;

  // assets/src/ui/overlay/main.ts
  function createOverlay() {
    const name = h("span");
    const cursor = h("div", { className: "cursor", hidden: true, ariaHidden: "true" }, h("i"), name);
    const layer = h("div", { className: "layer", popover: "manual" }, cursor);
    const signs = new Signs(layer);
    const picker = new Picker(layer);
    const host = document.createElement(OVERLAY_TAG);
    const root = host.attachShadow({ mode: "closed" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(layer);
    let panel;
    let panelKey = "";
    let screenshots = 0;
    const timers = {};
    function schedule(what, ms, work) {
      const timer = AbortSignal.timeout(ms);
      timers[what] = timer;
      timer.onabort = () => timers[what] === timer && work();
    }
    function place(raise = false) {
      const isNeeded = chrome.runtime?.id && (panel || signs.isShown || !cursor.hidden);
      if (!isNeeded) {
        host.remove();
        return;
      }
      const modal = panel && [...document.querySelectorAll("dialog:modal")].at(-1);
      const parent = modal ?? document.documentElement;
      if (parent && host.parentNode !== parent) parent.append(host);
      if (host.isConnected && raise) layer.togglePopover(false);
      if (host.isConnected) layer.togglePopover(true);
      signs.place();
      schedule("check", panel ? UI_TIMES.panelCheck : UI_TIMES.badgeCheck, place);
    }
    function setScreenshots(count) {
      screenshots = Math.max(0, count);
      layer.classList.toggle("concealed", screenshots > 0);
    }
    return {
      show(view) {
        signs.show(view);
        const key = JSON.stringify([view.handoff, view.language]);
        if (key === panelKey) return place();
        panel?.remove();
        panel = handoffPanel(view, picker);
        picker.isOn = view.handoff?.picks === true;
        panelKey = key;
        if (panel) layer.append(panel);
        place(true);
      },
      point({ x, y, label }) {
        const appears = cursor.hidden === true;
        name.textContent = label;
        name.hidden = label === "";
        cursor.classList.toggle("glides", !appears);
        cursor.style.translate = `${x}px ${y}px`;
        cursor.hidden = false;
        place(appears || document.querySelector("dialog:modal, :popover-open") !== null);
        schedule("cursor", UI_TIMES.cursor, () => {
          cursor.hidden = true;
          place();
        });
      },
      picked: () => picker.taken,
      conceal(concealed) {
        setScreenshots(screenshots + (concealed ? 1 : -1));
        schedule("conceal", UI_TIMES.concealed, () => setScreenshots(0));
      }
    };
  }
  if (!Object.hasOwn(globalThis, "tmwdOverlay") && document.contentType !== "image/svg+xml" && document.createElement("div") instanceof HTMLElement) {
    for (const old of document.querySelectorAll(OVERLAY_TAG)) old.remove();
    Object.defineProperty(globalThis, "tmwdOverlay", { value: createOverlay() });
  }
})();
