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
      handsOff: t("Agents cannot act in this tab until you press Done.", "点击“完成”之前，智能体不能操作此标签页。"),
      showTask: (label) => t(`${label || "An agent"} asks you to show a task`, `${label ? `${label} ` : "智能体"}请你演示一项任务`),
      recordsWhat: t(
        "Your clicks and typing in this tab are saved as a flow that agents can read and repeat. Passwords are not.",
        "你在此标签页中的点击和输入会保存为流程，智能体可以读取并重复执行。密码不会保存。"
      ),
      startRecording: t("Start recording", "开始录制"),
      recording: t("Recording", "正在录制"),
      cancel: t("Cancel", "取消"),
      done: t("Done", "完成"),
      goToTab: t("Go to tab", "前往标签页"),
      move: t("Move out of the way", "换个位置")
    };
  }

  // assets/src/shared/timing.ts
  var UI_TIMES = {
    /** Between two readings of the worker's state by an open popup. */
    popupRefresh: 500,
    /** An agent's cursor stays for this long after its last move. */
    cursor: 4e3,
    /** Between checks that the page has not removed the handoff panel, or opened a modal dialog over it. */
    panelCheck: 300,
    /** The same for the badge, which nobody has to press. */
    badgeCheck: 3e3,
    /** The overlay shows again after this long, in case the worker stopped during a screenshot. */
    concealed: 12e4
  };

  // assets/src/ui/dom.ts
  function h(tag, given = {}, ...children) {
    const element = Object.assign(document.createElement(tag), typeof given === "string" ? { className: given } : given);
    element.append(...children.filter((child) => child !== false && child !== void 0));
    return element;
  }

  // assets/src/ui/overlay/panel.ts
  var STOPPED_EVENTS = ["pointerdown", "pointerup", "mousedown", "mouseup", "click", "keydown", "keyup"];
  function button(text, type, className = "main") {
    const onclick = ({ isTrusted, detail }) => isTrusted && (detail < 2 || !className.includes("stop")) && chrome.runtime.sendMessage({ type });
    return h("button", { className, onclick }, text);
  }
  function handoffPanel({ handoff, language }) {
    if (!handoff) return void 0;
    const strings = sharedStrings(language);
    const { label, message, recording } = handoff;
    const title = recording === "on" ? strings.recording : recording ? strings.showTask(label) : strings.needsYou(label);
    const panel = h("section", { className: "panel", role: "alert", ariaLabel: title, lang: language });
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
      ] : [h("footer", {}, h("small", {}, strings.handsOff), button(strings.done, "handBack"))];
      panel.append(h("header", {}, h("b", {}, title), move), h("p", { dir: "auto" }, message), ...ending);
    }
    for (const type of STOPPED_EVENTS) panel.addEventListener(type, (event) => event.stopPropagation());
    return panel;
  }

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
  position: absolute; right: 10px; bottom: 10px; display: flex; align-items: center; gap: 5px; padding: 0 7px;
  height: 18px; border-radius: 9px; background: #16181dcc; box-shadow: 0 0 0 1px #fff3; color: #fff; opacity: .8;
  font-size: 10px; font-weight: 600; letter-spacing: .03em;
}
.badge i { width: 7px; height: 7px; border-radius: 50%; }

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

.panel {
  position: absolute; right: 16px; bottom: 38px; width: min(340px, 100% - 32px); padding: 14px 16px;
  border-radius: 14px; background: #1c1e26; color: #f2f3f7; box-shadow: 0 0 0 1.5px #7f79f5, 0 10px 32px #0006;
  pointer-events: auto;
}
.panel.moved { bottom: auto; top: 16px; }
.panel header, .panel footer { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
.panel p { margin: 6px 0 12px; max-height: 40vh; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
.panel small { color: #a9adbd; font-size: 12px; }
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
    const dot = h("i");
    const badgeText = h("span");
    const badge = h("div", { className: "badge", hidden: true, ariaHidden: "true" }, dot, badgeText);
    const name = h("span");
    const cursor = h("div", { className: "cursor", hidden: true, ariaHidden: "true" }, h("i"), name);
    const layer = h("div", { className: "layer", popover: "manual" }, badge, cursor);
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
      const isNeeded = chrome.runtime?.id && (panel || !badge.hidden || !cursor.hidden);
      if (!isNeeded) {
        host.remove();
        return;
      }
      const modal = panel && [...document.querySelectorAll("dialog:modal")].at(-1);
      const parent = modal ?? document.documentElement;
      if (parent && host.parentNode !== parent) parent.append(host);
      if (host.isConnected && raise) layer.togglePopover(false);
      if (host.isConnected) layer.togglePopover(true);
      schedule("check", panel ? UI_TIMES.panelCheck : UI_TIMES.badgeCheck, place);
    }
    function setScreenshots(count) {
      screenshots = Math.max(0, count);
      layer.classList.toggle("concealed", screenshots > 0);
    }
    return {
      show(view) {
        badge.hidden = !view.badge;
        if (view.badge) dot.style.background = STATUS_COLORS[view.badge.status];
        badgeText.textContent = view.badge?.paused ? `TMWD · ${sharedStrings(view.language).paused}` : "TMWD";
        const key = JSON.stringify([view.handoff, view.language]);
        if (key === panelKey) return place();
        panel?.remove();
        panel = handoffPanel(view);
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
