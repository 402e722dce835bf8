// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
  // assets/src/ui/dom.ts
  function h(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter((child) => child !== false && child !== void 0));
    return element;
  }

  // assets/src/shared/display.ts
  function parseDisplay(stored) {
    const display = stored ?? {};
    return { ...display, badge: display.badge !== false, cursor: display.cursor !== false };
  }
  function languageOf({ language }, browserLanguage) {
    return language === "en" || language === "zh" ? language : browserLanguage.startsWith("zh") ? "zh" : "en";
  }

  // assets/src/shared/pause.ts
  function parsePause(stored) {
    const pause = stored ?? {};
    return { ...pause, sessions: Array.isArray(pause.sessions) ? pause.sessions : [] };
  }

  // assets/src/shared/site-rules.ts
  var LEVELS = ["allow", "read", "block"];
  var MAX_RULES = 2e3;
  var hostOf = (url) => url.hostname.replace(/\.+$/, "");
  function toPattern(typed) {
    const authority = typed.trim().replace(/^[\w*]+:\/\//, "").replace(/[/?#].*/, "").replace(/^\*?\./, "");
    if (/[\s*@]/.test(authority) || !URL.canParse(`http://${authority}`)) return void 0;
    const host = hostOf(new URL(`http://${authority}`));
    const port = /:(\d+)$/.exec(authority)?.[1];
    if (!/^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(host)) return void 0;
    return port ? `${host}:${Number(port)}` : host;
  }
  var toLevel = (stored) => LEVELS.find((level) => level === stored) ?? "block";
  function parseRules(stored) {
    const { default: rest = "allow", sites, ...unknown } = stored ?? {};
    return {
      ...unknown,
      default: toLevel(rest),
      sites: (Array.isArray(sites) ? sites : []).flatMap((site) => {
        const pattern = typeof site?.pattern === "string" && toPattern(site.pattern);
        return pattern ? [{ ...site, pattern, level: toLevel(site.level) }] : [];
      })
    };
  }

  // assets/src/shared/words.ts
  var en = {
    connected: "Connected",
    reconnecting: "Reconnecting…",
    disconnected: "Not connected",
    paused: "Paused",
    needsYou: (label) => `${label || "An agent"} needs you`,
    handsOff: "Agents cannot act in this tab until you press Done.",
    done: "Done",
    goToTab: "Go to tab",
    move: "Move out of the way"
  };
  var zh = {
    connected: "已连接",
    reconnecting: "正在重连…",
    disconnected: "未连接",
    paused: "已暂停",
    needsYou: (label) => `${label ? `${label} ` : "智能体"}需要你接手`,
    handsOff: "点击“完成”之前，智能体不能操作此标签页。",
    done: "完成",
    goToTab: "前往标签页",
    move: "换个位置"
  };
  var WORDS = { en, zh };

  // assets/src/ui/popup/words.ts
  var en2 = {
    ...WORDS.en,
    where: (name, port) => `${name} · port ${port}`,
    problems: {
      "no-hub": "Nothing is listening on this port. Start your agent, or run `tmwd serve`.",
      "foreign-program": "Another program holds this port. Choose a free one under Settings and in `TMWD_PORT`.",
      "no-token": "Not paired yet. Run `tmwd setup`, or generate a token under Settings.",
      "wrong-token": "The server holds a different token. Under Settings, copy the setup command and run it.",
      "damaged-config": "The file `config.json` in the extension’s folder is damaged. Delete it and run `tmwd setup`."
    },
    pauseAll: "Pause all",
    resumeAll: "Resume all",
    pause: "Pause",
    resume: "Resume",
    pausedBy: {
      popup: "All agents are paused. Only you can resume them.",
      infobar: "You pressed Cancel on the browser’s debugging bar, so all agents are paused."
    },
    agents: "Agents",
    sites: "Site rules",
    settings: "Settings",
    noAgents: "No agent is at work",
    noAgentsHint: "When one is, its tabs and latest actions show here.",
    unnamed: "Agent",
    outcomes: { running: "running", ok: "", failed: "failed", refused: "refused" },
    justNow: "now",
    commands: {
      reset: "Reset",
      listTabs: "List tabs",
      openTab: "Open tab",
      useTab: "Switch tab",
      closeTab: "Close tab",
      focusTab: "Show tab",
      renameTab: "Name tab",
      forgetName: "Forget name",
      tabInfo: "Check tab",
      navigate: "Open page",
      snapshot: "Look",
      read: "Read",
      extract: "Extract",
      fetch: "Request",
      screenshot: "Screenshot",
      wait: "Wait",
      click: "Click",
      hover: "Hover",
      fill: "Fill in",
      type: "Type",
      press: "Press key",
      scroll: "Scroll",
      drag: "Drag",
      upload: "Upload",
      dialog: "Answer dialog",
      eval: "Run code",
      cdp: "DevTools",
      relay: "Run script",
      consoleLog: "Read console",
      networkLog: "Read requests",
      requestDetail: "Read request",
      cookies: "Read cookies",
      allow: "Allow",
      handoff: "Ask for you"
    },
    levels: { allow: "Allow", read: "Read-only", block: "Block" },
    site: "Site",
    level: "Rule",
    add: "Add",
    remove: (pattern) => `Remove ${pattern}`,
    otherSites: "All other sites",
    badPattern: "Enter a host, such as example.com or localhost:3000.",
    tooManyRules: (most) => `There can be at most ${most} rules.`,
    rulesHint: "A rule covers its subdomains, and the most specific one wins. Read-only permits no input and no code. No agent can change these.",
    showBadge: "Status badge on pages",
    showCursor: "Agent’s cursor",
    language: "Language",
    automatic: "Automatic",
    port: "Port",
    browserName: "Browser name",
    token: "Token",
    tokenHint: "From config.json, if left empty",
    generate: "Generate",
    copySetup: "Copy setup command",
    save: "Save",
    saved: "Saved.",
    generated: "Saved a new token. Now copy the setup command.",
    copied: "Copied. Run it in a terminal.",
    notCopied: "The browser refused the clipboard. Try again.",
    badPort: "The port is a number from 1 to 65535.",
    badToken: "A token is up to 512 ASCII characters, with no spaces."
  };
  var zh2 = {
    ...WORDS.zh,
    where: (name, port) => `${name} · 端口 ${port}`,
    problems: {
      "no-hub": "此端口上没有服务。请启动智能体，或运行 `tmwd serve`。",
      "foreign-program": "此端口被其他程序占用。请在“设置”和 `TMWD_PORT` 中改用空闲端口。",
      "no-token": "尚未配对。请运行 `tmwd setup`，或在“设置”中生成令牌。",
      "wrong-token": "令牌与服务端不一致。请在“设置”中复制配对命令并运行。",
      "damaged-config": "扩展目录中的 `config.json` 已损坏。请删除后运行 `tmwd setup`。"
    },
    pauseAll: "全部暂停",
    resumeAll: "全部恢复",
    pause: "暂停",
    resume: "恢复",
    pausedBy: {
      popup: "所有智能体已暂停，只有你能恢复。",
      infobar: "你在浏览器的调试提示栏上点了“取消”，所有智能体已暂停。"
    },
    agents: "智能体",
    sites: "网站规则",
    settings: "设置",
    noAgents: "暂无智能体在工作",
    noAgentsHint: "智能体的标签页和最近操作会显示在这里。",
    unnamed: "智能体",
    outcomes: { running: "进行中", ok: "", failed: "失败", refused: "已拒绝" },
    justNow: "刚刚",
    commands: {
      reset: "重置",
      listTabs: "列出标签页",
      openTab: "新建标签页",
      useTab: "切换标签页",
      closeTab: "关闭标签页",
      focusTab: "显示标签页",
      renameTab: "命名标签页",
      forgetName: "删除名称",
      tabInfo: "查看标签页",
      navigate: "打开网页",
      snapshot: "查看页面",
      read: "读取内容",
      extract: "提取数据",
      fetch: "发送请求",
      screenshot: "截图",
      wait: "等待",
      click: "点击",
      hover: "悬停",
      fill: "填写",
      type: "输入",
      press: "按键",
      scroll: "滚动",
      drag: "拖动",
      upload: "上传",
      dialog: "回应对话框",
      eval: "运行代码",
      cdp: "调试协议",
      relay: "运行脚本",
      consoleLog: "读取控制台",
      networkLog: "读取请求列表",
      requestDetail: "读取请求",
      cookies: "读取 Cookie",
      allow: "授予权限",
      handoff: "请你接手"
    },
    levels: { allow: "允许", read: "只读", block: "禁止" },
    site: "网站",
    level: "规则",
    add: "添加",
    remove: (pattern) => `删除 ${pattern}`,
    otherSites: "其他所有网站",
    badPattern: "请输入域名，例如 example.com 或 localhost:3000。",
    tooManyRules: (most) => `最多只能有 ${most} 条规则。`,
    rulesHint: "规则同时适用于子域名，以最具体的一条为准。“只读”不允许输入或运行代码。智能体无法更改这些规则。",
    showBadge: "在网页上显示状态标记",
    showCursor: "显示智能体的光标",
    language: "语言",
    automatic: "跟随浏览器",
    port: "端口",
    browserName: "浏览器名称",
    token: "令牌",
    tokenHint: "留空则使用 config.json",
    generate: "生成",
    copySetup: "复制配对命令",
    save: "保存",
    saved: "已保存。",
    generated: "已保存新令牌，请复制配对命令。",
    copied: "已复制，请在终端中运行。",
    notCopied: "浏览器拒绝写入剪贴板，请重试。",
    badPort: "端口应为 1 到 65535 之间的整数。",
    badToken: "令牌最多 512 个 ASCII 字符，不能含空格。"
  };
  var POPUP_WORDS = { en: en2, zh: zh2 };

  // assets/src/ui/popup/model.ts
  var ask = (request) => chrome.runtime.sendMessage(request).catch(() => void 0);
  async function readStored() {
    const { rules, pause, display, settings } = await chrome.storage.local.get(["rules", "pause", "display", "settings"]);
    return {
      rules: parseRules(rules),
      pause: parsePause(pause),
      display: parseDisplay(display),
      settings: settings ?? {}
    };
  }
  async function readModel() {
    const [stored, overview] = await Promise.all([readStored(), ask({ type: "overview" })]);
    const language = languageOf(stored.display, navigator.language);
    const unanswered = { connection: { status: "reconnecting" }, agents: [], handoffs: [] };
    return { ...stored, ...overview ?? unanswered, language, words: POPUP_WORDS[language] };
  }
  var writing = Promise.resolve();
  function change(key, edit) {
    const write = async () => {
      const now = (await readStored())[key];
      await chrome.storage.local.set({ [key]: { ...now, ...edit(now) } });
    };
    writing = writing.then(write, write);
    return writing;
  }

  // assets/src/ui/popup/parts.ts
  function redraw(container, shown, build) {
    const key = JSON.stringify(shown);
    if (drawn.get(container) === key) return;
    drawn.set(container, key);
    const focused = container.contains(document.activeElement) ? document.activeElement?.id : void 0;
    container.replaceChildren(...build().filter((node) => !!node));
    if (focused !== void 0)
      (document.getElementById(focused) ?? container.closest("[tabindex]"))?.focus();
  }
  var drawn = /* @__PURE__ */ new WeakMap();
  function choice(properties, labels, chosen, onChoose = () => {
  }) {
    const options = Object.entries(labels).map(
      ([value, label]) => h("option", { value, selected: value === chosen }, label)
    );
    const select = h("select", { ...properties, onchange: () => onChoose(select.value) }, ...options);
    return select;
  }
  var byId = (id) => document.getElementById(id);

  // assets/src/ui/popup/agents.ts
  function ago(at, { language, words }) {
    const minutes = Math.floor((Date.now() - at) / 6e4);
    const format = new Intl.RelativeTimeFormat(language, { style: "narrow" });
    if (minutes < 1) return words.justNow;
    return minutes < 60 ? format.format(-minutes, "minute") : format.format(-Math.floor(minutes / 60), "hour");
  }
  function activityRow({ command, host, outcome, at, times }, model) {
    const { words } = model;
    return h(
      "li",
      { className: outcome },
      h("span", { className: "verb" }, words.commands[command] ?? command, times > 1 && ` ×${times}`),
      h("span", { className: "host" }, host),
      outcome !== "ok" && h("span", { className: "outcome" }, words.outcomes[outcome]),
      h("time", {}, ago(at, model))
    );
  }
  function agentCard({ session, label, tabs, activity }, model) {
    const { words, pause } = model;
    const name = label || words.unnamed;
    const paused = pause.sessions.includes(session);
    const action = paused ? words.resume : words.pause;
    const toggle = () => change("pause", ({ sessions }) => ({
      sessions: paused ? sessions.filter((id) => id !== session) : [...sessions, session]
    }));
    const tabRows = tabs.map(
      ({ id, title, host }) => h(
        "button",
        { id: `tab-${session}-${id}`, className: "tab", title, onclick: () => ask({ type: "showTab", tabId: id }) },
        h("span", {}, title || host),
        h("span", { className: "host" }, host)
      )
    );
    return h(
      "article",
      { className: "card" },
      h(
        "header",
        {},
        h("span", { className: "avatar", ariaHidden: "true" }, [...name][0]?.toUpperCase()),
        h("div", { className: "titled" }, h("b", {}, name), h("small", {}, paused || pause.all ? words.paused : session)),
        !pause.all && h(
          "button",
          {
            id: `pause-${session}`,
            className: paused ? "primary" : "",
            ariaLabel: `${action} ${name}`,
            onclick: toggle
          },
          action
        )
      ),
      tabs.length > 0 && h("div", { className: "tabs" }, ...tabRows),
      activity.length > 0 && h("ol", { className: "activity" }, ...activity.map((entry) => activityRow(entry, model)))
    );
  }
  function drawAgents(model) {
    const { agents, pause, words, language } = model;
    const ages = agents.map(({ activity }) => activity.map(({ at }) => ago(at, model)));
    redraw(
      byId("agents"),
      [agents, pause, ages, language],
      () => agents.length > 0 ? agents.map((agent) => agentCard(agent, model)) : [h("div", { className: "empty" }, h("b", {}, words.noAgents), h("small", {}, words.noAgentsHint))]
    );
  }

  // assets/src/shared/presence.ts
  var STATUS_COLORS = {
    connected: "#1fa855",
    reconnecting: "#f59e0b",
    disconnected: "#e5484d"
  };

  // assets/src/ui/popup/header.ts
  var withCommands = (text) => text.split("`").map((part, at) => at % 2 ? h("code", {}, part) : part);
  function handoffNotice({ tabId, label, message }, { words }) {
    return h(
      "div",
      { className: "notice handoff" },
      h("b", {}, words.needsYou(label)),
      h("p", { dir: "auto" }, message),
      h(
        "div",
        { className: "buttons" },
        h("button", { id: `show-${tabId}`, onclick: () => ask({ type: "showTab", tabId }) }, words.goToTab),
        h(
          "button",
          { id: `done-${tabId}`, className: "primary", onclick: () => ask({ type: "handBack", tabId }) },
          words.done
        )
      )
    );
  }
  function drawHeader(model) {
    const { connection, pause, handoffs, words, language } = model;
    const { status, problem = "", port, name } = connection;
    redraw(byId("status"), [status, port, name, language], () => {
      const dot = h("i", { className: "dot" });
      dot.style.background = STATUS_COLORS[status];
      return [h("b", {}, dot, words[status]), h("small", {}, name && port ? words.where(name, port) : "TMWD")];
    });
    Object.assign(byId("pause-all"), {
      textContent: pause.all ? words.resumeAll : words.pauseAll,
      className: pause.all ? "primary" : "",
      onclick: () => change("pause", () => pause.all ? { all: void 0, sessions: [] } : { all: "popup" })
    });
    const fix = status === "disconnected" ? words.problems[problem] : void 0;
    redraw(byId("notices"), [fix, pause.all, handoffs, language], () => [
      fix !== void 0 && h("div", { className: "notice problem" }, ...withCommands(fix)),
      pause.all && h("div", { className: "notice" }, words.pausedBy[pause.all] ?? words.pausedBy.popup),
      ...handoffs.map((handoff) => handoffNotice(handoff, model))
    ]);
  }

  // assets/src/envelope.ts
  var DEFAULT_PORT = 18765;
  var MAX_MESSAGE_BYTES = 160 * 2 ** 20;
  var MAX_HEADER_BYTES = 2 ** 20;
  function isToken(value) {
    return typeof value === "string" && /^[!-~]{1,512}$/.test(value);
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

  // assets/src/ui/popup/settings.ts
  var TOKEN_BYTES = 24;
  function setupCommand(port, token) {
    const word = token && (/^[\w.-]+$/.test(token) ? token : `'${token.replaceAll("'", "'\\''")}'`);
    return ["tmwd setup", port !== DEFAULT_PORT && `--port ${port}`, word && `--token=${word}`].filter(Boolean).join(" ");
  }
  function switches({ display, words }) {
    const toggle = (key, label) => {
      const onchange = () => change("display", () => ({ [key]: input.checked }));
      const input = h("input", { id: key, type: "checkbox", role: "switch", checked: display[key], onchange });
      return h("label", { className: "row" }, h("span", {}, label), input);
    };
    const language = choice(
      { id: "language" },
      { auto: words.automatic, en: "English", zh: "中文" },
      display.language ?? "auto",
      (chosen) => change("display", () => ({ language: chosen === "auto" ? void 0 : chosen }))
    );
    return h(
      "div",
      { className: "card" },
      toggle("badge", words.showBadge),
      toggle("cursor", words.showCursor),
      h("label", { className: "row" }, h("span", {}, words.language), language)
    );
  }
  function connectionForm({ settings, words }) {
    const plain = { spellcheck: false, autocomplete: "off" };
    const port = h("input", { ...plain, id: "port", inputMode: "numeric", value: String(settings.port ?? "") });
    const name = h("input", { ...plain, id: "name", maxLength: 40, value: settings.name ?? "" });
    const token = h("input", {
      ...plain,
      id: "token",
      type: "password",
      placeholder: words.tokenHint,
      value: settings.token ?? ""
    });
    const said = h("p", { id: "said", className: "said", role: "status" });
    const say = (text, faulty) => {
      Object.assign(said, { textContent: text, className: faulty ? "said error" : "said" });
      faulty?.focus();
    };
    async function save(success) {
      const [portText, nameText, tokenText] = [port, name, token].map(({ value }) => value.trim() || void 0);
      if (portText && !(/^[1-9]\d*$/.test(portText) && Number(portText) <= 65535)) return say(words.badPort, port);
      if (tokenText && !isToken(tokenText)) return say(words.badToken, token);
      const values = { port: portText ? Number(portText) : void 0, name: nameText, token: tokenText };
      await change("settings", () => values);
      say(success);
      return values;
    }
    function generate() {
      token.value = Array.from(
        crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)),
        (byte) => byte.toString(16).padStart(2, "0")
      ).join("");
      void save(words.generated);
    }
    async function copy() {
      const values = await save("");
      if (!values) return;
      await navigator.clipboard.writeText(setupCommand(values.port ?? Number(port.placeholder), values.token)).then(
        () => say(words.copied),
        () => say(words.notCopied, byId("copy"))
      );
    }
    const field = (label, input) => h("label", { className: "field" }, h("small", {}, label), input);
    const onsubmit = (event) => {
      event.preventDefault();
      void save(words.saved);
    };
    return h(
      "form",
      { className: "card padded", onsubmit },
      h("div", { className: "line" }, field(words.port, port), field(words.browserName, name)),
      h(
        "div",
        { className: "line" },
        field(words.token, token),
        h("button", { id: "generate", type: "button", onclick: generate }, words.generate)
      ),
      h(
        "div",
        { className: "buttons" },
        h("button", { id: "copy", type: "button", onclick: copy }, words.copySetup),
        h("button", { id: "save", className: "primary" }, words.save)
      ),
      said
    );
  }
  function drawSettings(model) {
    const { connection, language } = model;
    redraw(byId("settings"), language, () => [connectionForm(model), switches(model)]);
    byId("port").setAttribute("placeholder", String(connection.port ?? DEFAULT_PORT));
    byId("name").setAttribute("placeholder", connection.name ?? "");
  }

  // assets/src/ui/popup/sites.ts
  function setRule(pattern, level) {
    return change("rules", ({ sites }) => ({
      sites: sites.some((site) => site.pattern === pattern) ? sites.map((site) => site.pattern === pattern ? { ...site, level } : site) : [...sites, { pattern, level }]
    }));
  }
  function addForm({ words }) {
    const input = h("input", {
      id: "pattern",
      placeholder: "example.com",
      ariaLabel: words.site,
      spellcheck: false,
      autocomplete: "off"
    });
    const level = choice({ id: "new-level", ariaLabel: words.level }, words.levels, "block");
    const error = h("p", { className: "said error", role: "alert" });
    const onsubmit = (event) => {
      event.preventDefault();
      const pattern = toPattern(input.value);
      const isFull = document.querySelectorAll(".remove").length >= MAX_RULES;
      error.textContent = !pattern ? words.badPattern : isFull ? words.tooManyRules(MAX_RULES) : "";
      if (!pattern || isFull) return;
      input.value = "";
      void setRule(pattern, level.value);
    };
    const add = h("button", { id: "add", className: "primary" }, words.add);
    return h("form", { onsubmit }, h("div", { className: "line" }, input, level, add), error);
  }
  function ruleRow({ pattern, level }, { words }) {
    const remove = () => change("rules", ({ sites }) => ({ sites: sites.filter((site) => site.pattern !== pattern) }));
    return h(
      "div",
      { className: "row" },
      h("span", { title: pattern }, pattern),
      choice(
        { id: `level-${pattern}`, className: level, ariaLabel: pattern },
        words.levels,
        level,
        (chosen) => setRule(pattern, chosen)
      ),
      h(
        "button",
        { id: `remove-${pattern}`, className: "remove", ariaLabel: words.remove(pattern), onclick: remove },
        "×"
      )
    );
  }
  function drawSites(model) {
    const { rules, words, language } = model;
    redraw(byId("sites"), language, () => [
      addForm(model),
      h("div", { id: "rules", className: "card" }),
      h("p", { className: "hint" }, words.rulesHint)
    ]);
    redraw(byId("rules"), rules, () => [
      ...rules.sites.map((rule) => ruleRow(rule, model)),
      h(
        "label",
        { className: "row rest" },
        h("b", {}, words.otherSites),
        choice(
          { id: "default", className: rules.default },
          words.levels,
          rules.default,
          (level) => change("rules", () => ({ default: level }))
        )
      )
    ]);
  }

  // assets/src/ui/popup/main.ts
  var PAGES = ["agents", "sites", "settings"];
  var REFRESH_MS = 500;
  var latest = 0;
  var pressed = false;
  async function refresh() {
    const turn = ++latest;
    const model = await readModel();
    if (turn !== latest || pressed) return;
    document.documentElement.lang = model.language === "zh" ? "zh-CN" : "en";
    for (const page of PAGES) byId(`to-${page}`).textContent = model.words[page];
    for (const draw of [drawHeader, drawAgents, drawSites, drawSettings]) draw(model);
  }
  function openPage(chosen) {
    for (const [at, page] of PAGES.entries()) {
      Object.assign(byId(`to-${page}`), { ariaSelected: String(at === chosen), tabIndex: at === chosen ? 0 : -1 });
      byId(page).hidden = at !== chosen;
    }
  }
  for (const [at, page] of PAGES.entries()) {
    byId(`to-${page}`).onclick = () => openPage(at);
    byId(`to-${page}`).onkeydown = ({ key }) => {
      const next = { ArrowRight: at + 1, ArrowLeft: at + PAGES.length - 1, Home: 0, End: PAGES.length - 1 }[key];
      if (next === void 0) return;
      openPage(next % PAGES.length);
      byId(`to-${PAGES[next % PAGES.length]}`).focus();
    };
  }
  for (const type of ["pointerdown", "pointerup", "pointercancel", "blur"]) {
    addEventListener(type, ({ target }) => {
      pressed = type === "pointerdown" && target instanceof Element && target.closest("button") !== null;
    });
  }
  openPage(0);
  chrome.storage.local.onChanged.addListener(refresh);
  var poll = () => refresh().finally(() => setTimeout(poll, REFRESH_MS));
  poll();
})();
