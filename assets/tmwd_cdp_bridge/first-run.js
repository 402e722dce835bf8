// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
  // assets/src/shared/presence.ts
  var PAUSE_COMMAND = "pause-all";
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

  // assets/src/envelope.ts
  var DEFAULT_PORT = 18765;
  var EXTENSION_ORIGIN = "chrome-extension://lflhocganobeldklfpokcdcgniahhbaf";
  var MAX_MESSAGE_BYTES = 160 * 2 ** 20;
  var MAX_HEADER_BYTES = 2 ** 20;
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

  // assets/src/shared/edition.ts
  var isFromStore = (extensionId) => `chrome-extension://${extensionId}` !== EXTENSION_ORIGIN;

  // assets/src/ui/popup/commands.ts
  var IN_CLONE = "node mcp/tmwd-bridge-mcp.mjs";
  var INSTALLED = "tmwd";
  var TOKEN_BYTES = 24;
  var isStoreCopy = () => isFromStore(chrome.runtime.id);
  function newToken() {
    const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  var shellWord = (text) => /^[\w.:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  function commandLine({ command = isStoreCopy() ? INSTALLED : IN_CLONE, port = DEFAULT_PORT }, words) {
    return `${command} ${words}${port === DEFAULT_PORT ? "" : ` --port ${port}`}`;
  }
  var pairCommand = (token) => commandLine({}, `pair ${shellWord(`${chrome.runtime.id}:${token}`)}`);
  function fixCommand(connection) {
    const { problem } = connection;
    if (problem === "no-hub") return commandLine(connection, "serve");
    return problem === "no-token" || problem === "damaged-config" ? commandLine(connection, "setup") : void 0;
  }

  // assets/src/ui/widgets.ts
  var drawn = /* @__PURE__ */ new WeakMap();
  function redraw(container, shown, build) {
    const key = JSON.stringify(shown);
    if (drawn.get(container) === key) return;
    drawn.set(container, key);
    const focused = container.contains(document.activeElement) ? document.activeElement?.id : void 0;
    container.replaceChildren(...build().filter((node) => !!node));
    if (focused !== void 0)
      (document.getElementById(focused) ?? container.closest("[tabindex]"))?.focus();
  }
  var button = (id, text, onclick, className = "") => h("button", { id, type: "button", className, onclick }, text);
  var byId = (id) => document.getElementById(id);
  function setPageLanguage(language) {
    document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  }
  function statusDot(color) {
    const dot = h("i", "dot");
    dot.style.background = color;
    return dot;
  }

  // assets/src/ui/popup/footer.ts
  var editShortcuts = () => chrome.tabs.create({ url: "chrome://extensions/shortcuts" });

  // assets/src/shared/display.ts
  function parseDisplay(stored) {
    const display = stored ?? {};
    return {
      ...display,
      badge: display.badge !== false,
      cursor: display.cursor !== false,
      notifications: display.notifications !== false
    };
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
  var LEVELS = ["allow", "ask", "read", "block"];
  var hostOf = (url) => url.hostname.replace(/\.+$/, "");
  function hostIn(authority) {
    try {
      return hostOf(new URL(`http://${authority}`));
    } catch {
      return "";
    }
  }
  function toPattern(typed) {
    const authority = typed.trim().replace(/^[\w*]+:\/\//, "").replace(/[/?#].*/, "").replace(/^\*?\./, "");
    if (/[\s*@]/.test(authority)) return void 0;
    const host = hostIn(authority);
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

  // assets/src/ui/popup/strings.ts
  function popupStrings(language) {
    const t = translator(language);
    return {
      ...sharedStrings(language),
      where: (name, port) => t(`${name} · port ${port}`, `${name} · 端口 ${port}`),
      /** Text between backticks is shown as code. */
      problems: {
        "no-hub": t(
          "No server is running. It starts with your agent, or with this command:",
          "服务端没有运行。它会随智能体一起启动，也可以用下面的命令启动："
        ),
        "foreign-program": t(
          "Another program holds this port. Choose a free one in the popup’s Settings, and give the server the same in `TMWD_PORT`.",
          "此端口被其他程序占用。请在扩展的“设置”和服务端的 `TMWD_PORT` 中改用同一个空闲端口。"
        ),
        "not-paired": t(
          "Not paired yet. Copy this command and run it in a terminal. It holds a secret, so share it with no one.",
          "尚未配对。请复制下面的命令并在终端中运行。命令中含有密钥，请勿分享给他人。"
        ),
        "no-token": t(
          "Not paired yet. Run this command, or generate a token in the popup’s Settings.",
          "尚未配对。请运行下面的命令，或在扩展的“设置”中生成令牌。"
        ),
        "wrong-token": t(
          "The server holds a different token. In the popup’s Settings, copy the setup command and run it.",
          "令牌与服务端不一致。请在扩展的“设置”中复制配对命令并运行。"
        ),
        "damaged-config": t(
          "The file `config.json` in the extension’s folder is damaged. Delete it, then run this command:",
          "扩展目录中的 `config.json` 已损坏。请先删除，再运行下面的命令："
        )
      },
      runInClone: t("Run it in the folder of your clone.", "请在克隆的仓库目录中运行。"),
      withoutTmwd: t(
        "No tmwd command? Write node and the path of mcp/tmwd-bridge-mcp.mjs instead. It is in your clone, or in ~/.tmwd/app.",
        "没有 tmwd 命令？请换成 node 加 mcp/tmwd-bridge-mcp.mjs 的路径，该文件在克隆的仓库或 ~/.tmwd/app 中。"
      ),
      copy: t("Copy", "复制"),
      wasCopied: t("Copied", "已复制"),
      gettingStarted: t("Getting started", "使用入门"),
      setShortcut: t("Set a shortcut to pause all", "设置“全部暂停”快捷键"),
      pausesAll: t("pauses all", "全部暂停"),
      changeShortcut: t("Change the shortcut", "更改快捷键"),
      thisSite: t("This site", "当前网站"),
      followsRule: (pattern) => t(`It follows the rule for ${pattern}.`, `沿用 ${pattern} 的规则。`),
      pauseAll: t("Pause all", "全部暂停"),
      resumeAll: t("Resume all", "全部恢复"),
      pause: t("Pause", "暂停"),
      resume: t("Resume", "恢复"),
      pausedBy: {
        popup: t("All agents are paused. Only you can resume them.", "所有智能体已暂停，只有你能恢复。"),
        shortcut: t("You pressed the shortcut, so all agents are paused.", "你按下了快捷键，所有智能体已暂停。"),
        infobar: t(
          "You pressed Cancel on the browser’s debugging bar, so all agents are paused.",
          "你在浏览器的调试提示栏上点了“取消”，所有智能体已暂停。"
        )
      },
      agents: t("Agents", "智能体"),
      sites: t("Site rules", "网站规则"),
      settings: t("Settings", "设置"),
      noAgents: t("No agent is at work", "暂无智能体在工作"),
      noAgentsHint: t("When one is, its tabs and latest actions show here.", "智能体的标签页和最近操作会显示在这里。"),
      unnamed: t("Agent", "智能体"),
      justNow: t("now", "刚刚"),
      levels: {
        allow: t("Allow", "允许"),
        ask: t("Ask", "询问"),
        read: t("Read-only", "只读"),
        block: t("Block", "禁止")
      },
      site: t("Site", "网站"),
      level: t("Rule", "规则"),
      add: t("Add", "添加"),
      remove: (pattern) => t(`Remove ${pattern}`, `删除 ${pattern}`),
      otherSites: t("All other sites", "其他所有网站"),
      badPattern: t(
        "Enter a host, such as example.com or localhost:3000.",
        "请输入域名，例如 example.com 或 localhost:3000。"
      ),
      tooManyRules: (most) => t(`There can be at most ${most} rules.`, `最多只能有 ${most} 条规则。`),
      rulesHint: t(
        "A rule covers its subdomains, and the most specific one wins. Ask lets an agent read, and asks you before it acts. Read-only permits no input and no code. No agent can change these.",
        "规则同时适用于子域名，以最具体的一条为准。“询问”允许智能体读取，操作前先征求你的同意。“只读”不允许输入或运行代码。智能体无法更改这些规则。"
      ),
      showBadge: t("Status badge on pages", "在网页上显示状态标记"),
      showCursor: t("Agent’s cursor", "显示智能体的光标"),
      showNotifications: t("Notify me when an agent waits", "智能体等我处理时发送通知"),
      language: t("Language", "语言"),
      automatic: t("Automatic", "跟随浏览器"),
      port: t("Port", "端口"),
      browserName: t("Browser name", "浏览器名称"),
      token: t("Token", "令牌"),
      tokenHint: t("From config.json, if left empty", "留空则使用 config.json"),
      generate: t("Generate", "生成"),
      copySetup: t("Copy setup command", "复制配对命令"),
      save: t("Save", "保存"),
      saved: t("Saved.", "已保存。"),
      generated: t("Saved a new token. Now copy the setup command.", "已保存新令牌，请复制配对命令。"),
      copied: t("Copied. Run it in a terminal.", "已复制，请在终端中运行。"),
      copiedForClone: t("Copied. Run it in the folder of your clone.", "已复制，请在克隆的仓库目录中运行。"),
      notCopied: t("The browser refused the clipboard. Try again.", "浏览器拒绝写入剪贴板，请重试。"),
      badPort: t("The port is a number from 1 to 65535.", "端口应为 1 到 65535 之间的整数。"),
      badToken: t("A token is up to 512 ASCII characters, with no spaces.", "令牌最多 512 个 ASCII 字符，不能含空格。")
    };
  }

  // assets/src/ui/popup/model.ts
  var askWorker = (request) => chrome.runtime.sendMessage(request).catch(() => void 0);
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
    const [stored, overview, [tab], commands] = await Promise.all([
      readStored(),
      askWorker({ type: "overview" }),
      chrome.tabs.query({ active: true, currentWindow: true }),
      chrome.commands.getAll()
    ]);
    const site = tab?.url?.startsWith("http") ? new URL(tab.url).origin : void 0;
    const shortcut = commands.find(({ name }) => name === PAUSE_COMMAND)?.shortcut;
    const language = languageOf(stored.display, navigator.language);
    const unanswered = {
      connection: { status: "reconnecting" },
      agents: [],
      handoffs: [],
      questions: [],
      grants: []
    };
    return { ...stored, ...overview ?? unanswered, site, shortcut, language, strings: popupStrings(language) };
  }
  var writing = Promise.resolve();
  function updateStored(key, edit) {
    const write = async () => {
      const now = (await readStored())[key];
      await chrome.storage.local.set({ [key]: { ...now, ...edit(now) } });
    };
    writing = writing.then(write, write);
    return writing;
  }

  // assets/src/ui/popup/problem.ts
  var withCodeSpans = (text) => text.split("`").map((part, at) => at % 2 ? h("code", {}, part) : part);
  function commandBox(id, line, { connection, strings }, whole = async () => line) {
    const copy = button(id, strings.copy, async () => {
      await navigator.clipboard.writeText(await whole());
      copy.textContent = strings.wasCopied;
    });
    const hint = isStoreCopy() ? strings.withoutTmwd : strings.runInClone;
    return h("div", "command", h("code", {}, line), copy, !connection.command && h("small", {}, hint));
  }
  async function wholePairCommand() {
    let token = newToken();
    await updateStored("settings", (now) => {
      token = now.token || token;
      return { token };
    });
    return pairCommand(token);
  }
  function fixBox(model) {
    if (model.connection.problem === "not-paired")
      return commandBox("copy-fix", "tmwd pair ••••••", model, wholePairCommand);
    const fix = fixCommand(model.connection);
    return fix ? commandBox("copy-fix", fix, model) : void 0;
  }
  function problemNotice(model) {
    const { connection, strings } = model;
    if (connection.status !== "disconnected" || !connection.problem) return void 0;
    const why = h("p", {}, ...withCodeSpans(strings.problems[connection.problem]));
    return h("div", "notice problem", why, fixBox(model));
  }

  // assets/src/ui/first-run/strings.ts
  function firstRunStrings(language) {
    const t = translator(language);
    return {
      title: t("Getting started with TMWD", "TMWD 使用入门"),
      lead: t(
        "AI agents on this computer can work in this browser, on the sites that you are signed in to.",
        "本机的 AI 智能体可以在这个浏览器中工作，并沿用你在各网站的登录状态。"
      ),
      server: {
        connected: t("The server is found", "已找到服务端"),
        reconnecting: t("Looking for the server…", "正在查找服务端…"),
        disconnected: t("Not connected to the server", "尚未连接到服务端")
      },
      keepsLooking: t("This page updates by itself once they connect.", "连接成功后，此页面会自动更新。"),
      tryIt: t(
        "Give your agent a task, or try it from a terminal:",
        "现在可以给智能体布置任务，也可以先在终端里试一下："
      ),
      addToAgent: t(
        "If your agent has no browser tools yet, this prints the entry for each MCP client:",
        "如果智能体还没有浏览器工具，运行下面的命令即可查看各 MCP 客户端的配置："
      ),
      pin: t("Pin the icon", "固定图标"),
      pinned: t("The icon is pinned", "图标已固定"),
      howToPin: t(
        "It is not on the toolbar yet. Click the puzzle piece beside the address bar, then the pin beside TMWD CDP Bridge.",
        "图标还不在工具栏上。请点击地址栏旁的拼图图标，再点击 TMWD CDP Bridge 旁的图钉。"
      ),
      whyPin: t(
        "The icon shows when an agent waits for you. Click it to answer, to see what agents do, or to pause them.",
        "智能体等你处理时，图标上会有提示。点击图标可以作出答复、查看智能体的操作或暂停它们。"
      ),
      limits: t("Decide what agents may do", "决定智能体能做什么"),
      rules: t(
        "At first, every site is allowed. Open your mail or your bank, click the icon, and choose Ask, Read-only or Block.",
        "默认允许所有网站。打开邮箱、网银等重要网站后点击图标，即可设为“询问”“只读”或“禁止”。"
      ),
      shortcut: t("To pause all agents at once, press", "要立即暂停所有智能体，请按"),
      noShortcut: t("No keyboard shortcut is set for pausing all agents.", "尚未设置“全部暂停”的快捷键。"),
      activity: t("Activity is kept on this computer", "活动记录保存在本机"),
      openActivity: t("Open the activity log", "打开活动记录"),
      whatIsKept: t(
        "The extension records what agents read, press and enter, with secrets masked, and keeps it for 14 days. The record is never uploaded, and no agent can read it. You can clear it or switch it off.",
        "扩展会记录智能体读取、点击和输入的内容（密码等敏感信息会隐去），保留 14 天。记录不会上传，智能体也无法读取。你可以随时清空或关闭记录。"
      )
    };
  }

  // assets/src/ui/first-run/main.ts
  var heading = (text, color = "var(--accent)") => h("h2", {}, statusDot(color), text);
  function serverStep(model, texts) {
    const { connection, strings } = model;
    const { status, name, port } = connection;
    const head = [
      heading(texts.server[status], STATUS_COLORS[status]),
      name && port ? h("small", {}, strings.where(name, port)) : void 0
    ];
    if (status !== "connected") return [...head, problemNotice(model), h("p", "hint", texts.keepsLooking)];
    return [
      ...head,
      h("p", {}, texts.tryIt),
      commandBox("copy-open", commandLine(connection, "open example.com"), model),
      h("p", {}, texts.addToAgent),
      commandBox("copy-setup", commandLine(connection, "setup"), model)
    ];
  }
  var pinStep = (isPinned, texts) => [
    heading(isPinned ? texts.pinned : texts.pin, STATUS_COLORS[isPinned ? "connected" : "reconnecting"]),
    !isPinned && h("p", {}, texts.howToPin),
    h("p", {}, texts.whyPin)
  ];
  function limitsStep({ shortcut, strings }, texts) {
    const edit = button("shortcut", shortcut ? strings.changeShortcut : strings.setShortcut, editShortcuts, "link");
    const keys = shortcut ? [texts.shortcut, h("kbd", {}, shortcut)] : [texts.noShortcut];
    return [heading(texts.limits), h("p", {}, texts.rules), h("p", {}, ...keys, " ", edit)];
  }
  async function refresh() {
    const [model, { isOnToolbar }] = await Promise.all([readModel(), chrome.action.getUserSettings()]);
    const { connection, shortcut, language } = model;
    const texts = firstRunStrings(language);
    setPageLanguage(language);
    document.title = texts.title;
    redraw(byId("title"), language, () => [h("h1", {}, texts.title), h("p", {}, texts.lead)]);
    redraw(byId("server"), [connection, language], () => serverStep(model, texts));
    redraw(byId("pin"), [isOnToolbar, language], () => pinStep(isOnToolbar, texts));
    redraw(byId("limits"), [shortcut, language], () => limitsStep(model, texts));
    redraw(byId("kept"), language, () => [
      heading(texts.activity),
      h("p", {}, texts.whatIsKept),
      h("p", {}, h("a", { className: "link", href: "activity.html", target: "_blank" }, texts.openActivity))
    ]);
  }
  void refresh();
  setInterval(() => document.hidden || refresh(), UI_TIMES.popupRefresh);
})();
