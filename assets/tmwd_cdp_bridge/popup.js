// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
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

  // assets/src/ui/activity/strings.ts
  function activityStrings(language) {
    const t = translator(language);
    const counted = (one, many, zh) => (amount) => {
      const number = amount.toLocaleString("en-US");
      return t((amount === 1 ? one : many).replace("#", number), zh.replace("#", number));
    };
    return {
      language,
      title: t("Activity", "活动记录"),
      open: t("Activity: see what agents have done", "活动记录：查看智能体做过什么"),
      kept: (days, most) => t(
        `Kept on this computer for ${days} days, up to ${most.toLocaleString("en-US")} entries. No agent can read or change it.`,
        `仅保存在本机，保留 ${days} 天，最多 ${most.toLocaleString("en-US")} 条。智能体无法读取或修改。`
      ),
      search: t("Search names, text and addresses", "搜索名称、文字或网址"),
      agent: t("Agent", "智能体"),
      site: t("Site", "网站"),
      allAgents: t("All agents", "所有智能体"),
      allSites: t("All sites", "所有网站"),
      onlyChanges: t("Only what changed something", "只看有改动的操作"),
      keepEntries: t("Keep a log", "记录活动"),
      keepValues: t("Keep what is typed and sent", "记录输入和发送的内容"),
      keepsNothing: t("The log is off. What agents do now is not kept.", "记录已关闭，智能体此后的操作不会保存。"),
      exportAs: (format) => t(`Export ${format}`, `导出 ${format}`),
      clear: t("Clear…", "清空…"),
      clearTitle: t("Clear the whole log?", "清空全部记录？"),
      clearText: t(
        "Every entry of every agent is deleted. This cannot be undone.",
        "所有智能体的记录都会删除，且无法恢复。"
      ),
      clearNow: t("Clear", "清空"),
      cancel: t("Cancel", "取消"),
      entries: counted("# entry", "# entries", "# 条记录"),
      empty: t("Nothing yet", "暂无记录"),
      emptyHint: t("What agents read, press and send shows here.", "智能体读取、点击和发送的内容会显示在这里。"),
      noMatch: t("Nothing matches", "没有符合条件的记录"),
      noMatchHint: t("Try other words, or another agent or site.", "请换个关键词，或选择其他智能体或网站。"),
      unreadable: t("The log could not be opened", "无法打开记录"),
      today: t("Today", "今天"),
      yesterday: t("Yesterday", "昨天"),
      earlierEntries: counted("Show # earlier entry", "Show # earlier entries", "显示更早的 # 条记录"),
      earlierTasks: t("Show earlier tasks", "显示更早的任务"),
      moreFields: counted("# more field", "# more fields", "还有 # 个字段"),
      sent: counted("# write sent", "# writes sent", "已提交 # 次"),
      unsure: counted("# write unconfirmed", "# writes unconfirmed", "# 次提交未确认"),
      failed: counted("# failed", "# failed", "# 次失败"),
      refused: counted("# refused", "# refused", "# 次被拒绝"),
      files: counted("# file", "# files", "# 个文件"),
      onlyRead: t("Only read", "仅读取"),
      flow: (name) => t(`flow ${name}`, `流程 ${name}`),
      script: t("script", "脚本"),
      inRow: (text) => t(`in “${text}”`, `位于“${text}”`),
      said: t("The page said", "页面提示"),
      reason: t("What the agent was told", "智能体收到的说明"),
      late: t(
        "Sent after the agent’s last action, so it may be your own.",
        "在智能体最后一次操作之后发出，也可能是你自己的操作。"
      ),
      dropped: counted(
        "# entry like those around it was dropped from here on, as the log was full",
        "# entries like those around it were dropped from here on, as the log was full",
        "记录已满，此后有 # 条同类记录被删除"
      ),
      emptied: t("(emptied)", "（已清空）"),
      went: t("sent", "已送达"),
      kinds: {
        open: t("Open page", "打开网页"),
        read: t("Read page", "读取页面"),
        extract: t("Extract", "提取数据"),
        screenshot: t("Screenshot", "截图"),
        logs: t("Read logs", "读取日志"),
        cookies: t("List cookies", "列出 Cookie"),
        tabs: t("Check tabs", "查看标签页"),
        showTab: t("Show tab", "显示标签页"),
        scroll: t("Scroll", "滚动"),
        hover: t("Hover", "悬停"),
        wait: t("Wait", "等待"),
        select: t("Select text", "选中文字"),
        copy: t("Copy", "复制"),
        request: t("Request", "发起请求"),
        script: t("Run script", "运行脚本"),
        beacon: t("Page report", "页面上报"),
        click: t("Click", "点击"),
        fill: t("Fill in", "填写"),
        type: t("Type", "输入"),
        key: t("Press key", "按键"),
        drag: t("Drag", "拖动"),
        paste: t("Paste", "粘贴"),
        accept: t("Accept dialog", "确认对话框"),
        dismiss: t("Dismiss dialog", "取消对话框"),
        write: t("Send to", "提交到"),
        upload: t("Upload", "上传"),
        download: t("Download", "下载"),
        save: t("Save file", "保存文件"),
        code: t("Run code", "运行代码"),
        cdp: t("DevTools", "调试协议"),
        reveal: t("Reveal cookies", "读取 Cookie 的值"),
        emulate: t("Emulate", "模拟环境"),
        mock: t("Mock requests", "模拟接口"),
        restore: t("End emulation or mock", "结束模拟"),
        allow: t("Grant permission", "授予权限"),
        close: t("Close tab", "关闭标签页"),
        handoff: t("Ask for you", "请你接手"),
        record: t("Ask you to show a task", "请你演示任务"),
        answer: t("Your answer", "你的答复"),
        dropped: t("Gap", "记录缺失")
      },
      outcomes: {
        running: t("running", "进行中"),
        ok: t("done", "已完成"),
        failed: t("failed", "失败"),
        unknown: t("outcome unknown", "结果未知"),
        refused: t("refused", "已拒绝"),
        waiting: t("waited for you", "需你答复"),
        cut: t("cut off", "被中断")
      },
      answers: {
        allow: t("You allowed it for this task", "你已允许它在本次任务中操作"),
        review: t("You chose to see each submission", "你选择了每次提交前确认"),
        deny: t("You denied it", "你已拒绝"),
        send: t("You chose Send", "你已同意发送"),
        sendAll: t("You chose Send all to this address", "你已同意发往此地址的全部请求"),
        stop: t("You stopped it", "你已拦截此次提交"),
        done: t("You pressed Done", "你点击了“完成”"),
        declined: t("You declined", "你已拒绝接手"),
        none: t("A question ended unanswered", "询问未获答复，已结束")
      }
    };
  }

  // assets/src/ui/dom.ts
  function h(tag, given = {}, ...children) {
    const element = Object.assign(document.createElement(tag), typeof given === "string" ? { className: given } : given);
    element.append(...children.filter((child) => child !== false && child !== void 0));
    return element;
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
  function dropdown(properties, labels, chosen, onChoose = () => {
  }) {
    const options = Object.entries(labels).map(
      ([value, label]) => h("option", { value, selected: value === chosen }, label)
    );
    const select = h("select", { ...properties, onchange: () => onChoose(select.value) }, ...options);
    return select;
  }
  var button = (id, text, onclick, className = "") => h("button", { id, type: "button", className, onclick }, text);
  var textInput = (properties) => h("input", { spellcheck: false, autocomplete: "off", ...properties });
  var hostLabel = (host) => h("span", { className: "host", title: host }, h("bdi", { dir: "ltr" }, host));
  var byId = (id) => document.getElementById(id);
  function setPageLanguage(language) {
    document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  }
  function statusDot(color) {
    const dot = h("i", "dot");
    dot.style.background = color;
    return dot;
  }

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

  // assets/src/shared/presence.ts
  var FIRST_RUN_PAGE = "first-run.html";
  var PAUSE_COMMAND = "pause-all";
  var STATUS_COLORS = {
    connected: "#1fa855",
    reconnecting: "#f59e0b",
    disconnected: "#e5484d"
  };

  // assets/src/shared/site-rules.ts
  var LEVELS = ["allow", "ask", "read", "block"];
  var MAX_RULES = 2e3;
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
  function patternsFor(url) {
    const port = url.port || (/^(https|wss):$/.test(url.protocol) ? "443" : "80");
    const labels = hostOf(url).split(".");
    return labels.map((_, at) => labels.slice(at).join(".")).flatMap((host) => [`${host}:${port}`, host]);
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

  // assets/src/shared/questions.ts
  var ANSWERS = { action: ["allow", "review", "deny"], write: ["send", "sendAll", "stop"] };

  // assets/src/ui/popup/question-strings.ts
  function questionStrings(language) {
    const t = translator(language);
    const agent = (label) => label ? `${label} ` : t("An agent ", "智能体");
    const script = t("Control it with a script (Playwright or Puppeteer)", "用脚本控制（Playwright 或 Puppeteer）");
    return {
      wantsToAct: (label) => agent(label) + t("wants to act on", "想要操作"),
      wantsToSend: (label) => agent(label) + t("wants to submit from", "想要从以下网站提交内容"),
      commands: {
        click: t("Click", "点击"),
        hover: t("Hover", "悬停"),
        fill: t("Fill in", "填写"),
        type: t("Type", "输入"),
        press: t("Press key", "按键"),
        selectText: t("Select text", "选中文字"),
        clipboardCopy: t("Copy", "复制"),
        clipboardPaste: t("Paste", "粘贴"),
        scroll: t("Scroll", "滚动"),
        drag: t("Drag", "拖动"),
        upload: t("Upload", "上传"),
        dialog: t("Answer dialog", "回应对话框"),
        eval: t("Run code", "运行代码"),
        openTab: t("Open tab", "新建标签页"),
        fillSecret: t("Fill in", "填写"),
        fetch: t("Send a request", "发送请求"),
        cookies: t("See the cookies, which hold your login", "查看 Cookie（含你的登录凭据）"),
        wait: t("Run code", "运行代码"),
        cdp: t("Send a DevTools command", "发送调试协议命令"),
        extract: t("Click through the pages of a list", "翻页提取数据"),
        closeTab: t("Close your tab", "关闭你的标签页"),
        navigate: t("Send a form again", "重新提交表单"),
        allow: t("Give the site a permission", "授予网站权限"),
        emulate: t("Emulate a device or its conditions", "模拟设备或网络环境"),
        mock: t("Answer requests with made-up data", "用模拟数据响应请求"),
        relay: script,
        relayTab: script
      },
      /** For the commands whose control is not the verb's object. */
      onControl: {
        type: (control) => t(`Type in ${control}`, `在${control}中输入`),
        press: (control) => t(`Press a key in ${control}`, `在${control}中按键`),
        hover: (control) => t(`Hover over ${control}`, `悬停在${control}上`),
        upload: (control) => t(`Upload to ${control}`, `上传到${control}`),
        clipboardPaste: (control) => t(`Paste into ${control}`, `粘贴到${control}`)
      },
      named: (name) => `“${name}”`,
      andSubmit: t(", then submit", "，然后提交"),
      covers: (site) => t(`Your answer covers all of ${site}.`, `你的选择适用于整个 ${site}。`),
      needsAllow: t("This runs only with “Allow for this task”.", "只有选择“本次任务允许”才会执行。"),
      noFields: t("No fields", "没有字段"),
      isPartial: t("It holds more than is shown here.", "还有部分内容未在此显示。"),
      answers: {
        allow: t("Allow for this task", "本次任务允许"),
        review: t("Show me each submission", "每次提交前让我确认"),
        deny: t("Deny", "拒绝"),
        send: t("Send", "发送"),
        sendAll: t("Send all to this address", "此地址一律发送"),
        stop: t("Stop", "拦截")
      },
      meanings: {
        allow: t("It may do anything on this site until its task ends.", "任务结束前，它可以在此网站进行任何操作。"),
        review: t(
          "It may click and type. Whatever the page sends waits for you.",
          "它可以点击和输入，但页面提交的内容都需要你确认。"
        ),
        deny: t("It may only read this site.", "它只能读取此网站。"),
        sendAll: t("The same method and path, until the task ends.", "任务结束前，相同方法和路径的请求不再询问。")
      },
      grants: {
        allow: t("Allowed", "已允许"),
        review: t("You see each submission", "提交前确认"),
        deny: t("Denied", "已拒绝")
      },
      takeBack: t("Take back", "撤销")
    };
  }

  // assets/src/ui/popup/questions.ts
  function controlIn(target, strings) {
    const [, role = target, quoted] = /^(\S+) "(.*)"$/s.exec(target) ?? [];
    return quoted ? strings.named(quoted.replace(/\\(["\\])/g, "$1")) : role;
  }
  function actionParts({ command, target, detail, submits }, strings) {
    const verb = strings.commands[command] ?? command;
    const control = target && controlIn(target, strings);
    const what = control ? strings.onControl[command]?.(control) ?? `${verb} ${control}` : verb;
    return [
      h("p", "what", what, submits && strings.andSubmit),
      !!detail && h("pre", { dir: "auto", tabIndex: 0 }, detail)
    ];
  }
  function writeParts({ method, url, fields, isPartial }, strings) {
    const rows = fields.flatMap(([name, value]) => [h("dt", { dir: "auto" }, name), h("dd", { dir: "auto" }, value)]);
    return [
      h("p", { className: "what destination", tabIndex: 0 }, h("b", {}, method), ` ${url}`),
      rows.length > 0 ? h("dl", { tabIndex: 0 }, ...rows) : !isPartial && h("small", {}, strings.noFields),
      isPartial === true && h("small", {}, strings.isPartial)
    ];
  }
  function answerButton(id, answer, isFirst, strings) {
    const choice = button(`${answer}-${id}`, strings.answers[answer], () => {
    }, isFirst ? "primary" : "");
    choice.onclick = ({ detail }) => detail < 2 && askWorker({ type: "answer", id, answer });
    choice.dataset.answer = answer;
    choice.title = strings.meanings[answer] ?? "";
    return choice;
  }
  function questionCard(question, model) {
    const strings = questionStrings(model.language);
    const { id, kind, session, host, tabId } = question;
    const hasNamesake = model.agents.some((agent) => agent.label === question.label && agent.session !== session);
    const label = hasNamesake ? `${question.label} (${session})`.trim() : question.label;
    const title = kind === "action" ? strings.wantsToAct(label) : strings.wantsToSend(label);
    const parts = kind === "action" ? [
      ...actionParts(question.action, strings),
      question.site !== host && h("small", {}, strings.covers(question.site)),
      question.action.isCode === true && h("small", {}, strings.needsAllow)
    ] : writeParts(question.write, strings);
    const show = () => askWorker({ type: "showTab", tabId });
    return h(
      "article",
      { className: `notice question ${kind}`, ariaLabel: `${title} ${host}` },
      h(
        "header",
        "question-head",
        h("div", "asker", h("bdi", {}, title), h("b", "asked-site", host)),
        tabId !== void 0 && button(`show-${id}`, model.strings.goToTab, show)
      ),
      ...parts,
      h("div", "answers", ...ANSWERS[kind].map((answer, at) => answerButton(id, answer, at === 0, strings)))
    );
  }
  function drawQuestions(model) {
    const { questions, language } = model;
    redraw(
      byId("questions"),
      [questions.map(({ id }) => id), language],
      () => questions.map((question) => questionCard(question, model))
    );
  }
  function grantRows(session, { grants, language }) {
    const strings = questionStrings(language);
    const rows = grants.filter((grant) => grant.session === session).map(({ site, answer }) => {
      const takeBack = button(
        `revoke-${session}-${site}`,
        strings.takeBack,
        () => askWorker({ type: "revoke", session, site }),
        "take-back"
      );
      takeBack.ariaLabel = `${strings.takeBack} ${site}`;
      return h(
        "li",
        "grant",
        h("span", "grant-site", site, h("span", `answer-${answer}`, strings.grants[answer])),
        takeBack
      );
    });
    return rows.length > 0 && h("ul", "grants", ...rows);
  }

  // assets/src/ui/popup/agents.ts
  function ago(at, { language, strings }) {
    const minutes = Math.floor((Date.now() - at) / 6e4);
    const format = new Intl.RelativeTimeFormat(language, { style: "narrow" });
    if (minutes < 1) return strings.justNow;
    return minutes < 60 ? format.format(-minutes, "minute") : format.format(-Math.floor(minutes / 60), "hour");
  }
  function activityRow({ kind, name, host, outcome, at, times }, model) {
    const strings = activityStrings(model.language);
    return h(
      "li",
      outcome,
      h("span", "verb", strings.kinds[kind], name && h("bdi", {}, ` ${name}`), times > 1 && ` ×${times}`),
      hostLabel(host),
      outcome !== "ok" && h("span", "outcome", strings.outcomes[outcome]),
      h("time", {}, ago(at, model))
    );
  }
  function agentCard({ session, label, tabs, activity }, model) {
    const { strings, pause } = model;
    const name = label || strings.unnamed;
    const paused = pause.sessions.includes(session);
    const action = paused ? strings.resume : strings.pause;
    const toggle = () => updateStored("pause", ({ sessions }) => ({
      sessions: paused ? sessions.filter((id) => id !== session) : [...sessions, session]
    }));
    const tabRows = tabs.map(
      ({ id, title: title2, host }) => h(
        "button",
        { id: `tab-${session}-${id}`, className: "tab", title: title2, onclick: () => askWorker({ type: "showTab", tabId: id }) },
        h("span", {}, title2 || host),
        hostLabel(host)
      )
    );
    const avatar = h("span", { className: "avatar", ariaHidden: "true" }, [...name][0]?.toUpperCase());
    const title = h("div", "titled", h("b", {}, name), h("small", {}, paused || pause.all ? strings.paused : session));
    const pauseButton = button(`pause-${session}`, action, toggle, paused ? "primary" : "");
    pauseButton.ariaLabel = `${action} ${name}`;
    return h(
      "article",
      "card",
      h("header", {}, avatar, title, !pause.all && pauseButton),
      grantRows(session, model),
      tabs.length > 0 && h("div", "tabs", ...tabRows),
      activity.length > 0 && h("ol", "activity", ...activity.map((entry) => activityRow(entry, model)))
    );
  }
  var order = [];
  function latestFirst(agents) {
    const lastCall = ({ activity }) => activity[0]?.at ?? 0;
    const added = agents.filter(({ session }) => !order.includes(session)).reverse();
    order = [...added.sort((one, other) => lastCall(other) - lastCall(one)).map(({ session }) => session), ...order];
    return agents.toSorted((one, other) => order.indexOf(one.session) - order.indexOf(other.session));
  }
  function drawAgents(model) {
    const { pause, strings, language } = model;
    const agents = latestFirst(model.agents);
    const ages = agents.map(({ activity }) => activity.map(({ at }) => ago(at, model)));
    redraw(
      byId("agents"),
      [agents, model.grants, pause, ages, language],
      () => agents.length > 0 ? agents.map((agent) => agentCard(agent, model)) : [h("div", "empty", h("b", {}, strings.noAgents), h("small", {}, strings.noAgentsHint))]
    );
  }

  // assets/src/ui/popup/sites.ts
  function setRule(pattern, level) {
    return updateStored("rules", ({ sites }) => ({
      sites: sites.some((site) => site.pattern === pattern) ? sites.map((site) => site.pattern === pattern ? { ...site, level } : site) : [...sites, { pattern, level }]
    }));
  }
  function addForm({ strings }) {
    const input = textInput({ id: "pattern", placeholder: "example.com", ariaLabel: strings.site });
    const level = dropdown({ id: "new-level", ariaLabel: strings.level }, strings.levels, "block");
    const error = h("p", { className: "feedback error", role: "alert" });
    const onsubmit = (event) => {
      event.preventDefault();
      const pattern = toPattern(input.value);
      const isFull = document.querySelectorAll(".remove").length >= MAX_RULES;
      error.textContent = !pattern ? strings.badPattern : isFull ? strings.tooManyRules(MAX_RULES) : "";
      if (!pattern || isFull) return;
      input.value = "";
      void setRule(pattern, level.value);
    };
    const add = h("button", { id: "add", className: "primary" }, strings.add);
    return h("form", { onsubmit }, h("div", "line", input, level, add), error);
  }
  function ruleRow({ pattern, level }, { strings }) {
    const remove = () => updateStored("rules", ({ sites }) => ({ sites: sites.filter((site) => site.pattern !== pattern) }));
    const properties = { id: `level-${pattern}`, className: level, ariaLabel: pattern };
    const levels = dropdown(properties, strings.levels, level, (chosen) => setRule(pattern, chosen));
    const removeButton = button(`remove-${pattern}`, "×", remove, "remove");
    removeButton.ariaLabel = strings.remove(pattern);
    return h("div", "row", hostLabel(pattern), levels, removeButton);
  }
  function defaultRow({ rules, strings }) {
    const setDefault = (level) => updateStored("rules", () => ({ default: level }));
    const levels = dropdown({ id: "default", className: rules.default }, strings.levels, rules.default, setDefault);
    return h("label", "row rest", h("b", {}, strings.otherSites), levels);
  }
  function drawSites(model) {
    const { rules, strings, language } = model;
    redraw(byId("sites"), language, () => [
      addForm(model),
      h("div", { id: "rules", className: "card" }),
      h("p", "hint", strings.rulesHint)
    ]);
    redraw(byId("rules"), rules, () => [...rules.sites.map((rule) => ruleRow(rule, model)), defaultRow(model)]);
  }

  // assets/src/ui/popup/current-site.ts
  function siteCard(url, { rules, strings }) {
    const covering = patternsFor(url);
    const [rule] = covering.flatMap((pattern2) => rules.sites.filter((site) => site.pattern === pattern2));
    const pattern = rule && rule.pattern === covering[0] ? rule.pattern : toPattern(url.host);
    if (!pattern) return void 0;
    const isOwn = rule?.pattern === pattern;
    const isFull = !isOwn && rules.sites.length >= MAX_RULES;
    const choices = Object.entries(strings.levels).map(
      ([level, text]) => Object.assign(
        button(`site-${level}`, text, () => setRule(pattern, level), level),
        { ariaPressed: String(level === (rule?.level ?? rules.default)), disabled: isFull }
      )
    );
    const inherited = rule && !isOwn && strings.followsRule(rule.pattern);
    const note = isFull ? strings.tooManyRules(MAX_RULES) : inherited;
    return h(
      "div",
      { className: "card padded", role: "group", ariaLabel: `${strings.thisSite} ${pattern}` },
      h("div", "heading", h("small", {}, strings.thisSite), hostLabel(pattern)),
      h("div", "segments", ...choices),
      note && h("p", "feedback hint", note)
    );
  }
  function drawCurrentSite(model) {
    const { site, rules, language } = model;
    redraw(byId("site"), [site, rules, language], () => [site !== void 0 && siteCard(new URL(site), model)]);
  }

  // assets/src/ui/popup/footer.ts
  var editShortcuts = () => chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
  function drawFooter({ shortcut, strings, language }) {
    redraw(byId("bottom"), [shortcut, language], () => {
      const edit = button("shortcut", shortcut ? "" : strings.setShortcut, editShortcuts, "link");
      if (shortcut) Object.assign(edit, { title: strings.changeShortcut }).append(h("kbd", {}, shortcut));
      const keys = h("small", {}, edit, !!shortcut && strings.pausesAll);
      return [
        keys,
        button("first-run", strings.gettingStarted, () => chrome.tabs.create({ url: FIRST_RUN_PAGE }), "link")
      ];
    });
  }

  // assets/src/envelope.ts
  var DEFAULT_PORT = 18765;
  var EXTENSION_ORIGIN = "chrome-extension://lflhocganobeldklfpokcdcgniahhbaf";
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
  function setupCommand(connection, token) {
    return commandLine(connection, "setup") + (token ? ` --token=${shellWord(token)}` : "");
  }
  function fixCommand(connection) {
    const { problem } = connection;
    if (problem === "no-hub") return commandLine(connection, "serve");
    return problem === "no-token" || problem === "damaged-config" ? commandLine(connection, "setup") : void 0;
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

  // assets/src/ui/popup/header.ts
  function handoffNotice({ tabId, label, message, recording }, { strings }) {
    const show = button(`show-${tabId}`, strings.goToTab, () => askWorker({ type: "showTab", tabId }));
    const done = button(`done-${tabId}`, strings.done, () => askWorker({ type: "handBack", tabId }), "primary");
    const start = button(
      `start-${tabId}`,
      strings.startRecording,
      () => askWorker({ type: "startRecording", tabId }),
      "primary"
    );
    const cancel = button(`cancel-${tabId}`, strings.cancel, () => askWorker({ type: "cancelRecording", tabId }));
    const decline = button(`decline-${tabId}`, strings.decline, () => askWorker({ type: "declineHandoff", tabId }));
    const title = recording === "on" ? strings.recording : recording ? strings.showTask(label) : strings.needsYou(label);
    const isOffered = recording === "offered";
    return h(
      "div",
      "notice handoff",
      h("b", {}, title),
      h("p", { dir: "auto" }, message),
      isOffered && h("p", {}, h("small", {}, strings.recordsWhat)),
      h("div", "buttons", show, recording ? cancel : decline, isOffered ? start : done)
    );
  }
  function drawHeader(model) {
    const { connection, pause, handoffs, strings, language } = model;
    const { status, port, name } = connection;
    redraw(byId("status"), [status, port, name, language], () => [
      h("b", {}, statusDot(STATUS_COLORS[status]), strings[status]),
      h("small", {}, name && port ? strings.where(name, port) : "TMWD")
    ]);
    Object.assign(byId("pause-all"), {
      textContent: pause.all ? strings.resumeAll : strings.pauseAll,
      className: pause.all ? "primary" : "",
      onclick: () => updateStored("pause", () => pause.all ? { all: void 0, sessions: [] } : { all: "popup" })
    });
    redraw(byId("notices"), [connection, pause.all, handoffs, language], () => [
      problemNotice(model),
      pause.all && h("div", "notice", strings.pausedBy[pause.all] ?? strings.pausedBy.popup),
      ...handoffs.map((handoff) => handoffNotice(handoff, model))
    ]);
  }

  // assets/src/ui/popup/settings.ts
  function switches({ display, strings }) {
    const toggle = (key, label) => {
      const onchange = () => updateStored("display", () => ({ [key]: input.checked }));
      const input = h("input", { id: key, type: "checkbox", role: "switch", checked: display[key], onchange });
      return h("label", "row", h("span", {}, label), input);
    };
    const language = dropdown(
      { id: "language" },
      { auto: strings.automatic, en: "English", zh: "中文" },
      display.language ?? "auto",
      (chosen) => updateStored("display", () => ({ language: chosen === "auto" ? void 0 : chosen }))
    );
    const languageRow = h("label", "row", h("span", {}, strings.language), language);
    return h(
      "div",
      "card",
      toggle("badge", strings.showBadge),
      toggle("cursor", strings.showCursor),
      toggle("notifications", strings.showNotifications),
      languageRow
    );
  }
  function connectionForm({ settings, connection: { command }, strings }) {
    const port = textInput({ id: "port", inputMode: "numeric", value: String(settings.port ?? "") });
    const name = textInput({ id: "name", maxLength: 40, value: settings.name ?? "" });
    const token = textInput({
      id: "token",
      type: "password",
      placeholder: isStoreCopy() ? "" : strings.tokenHint,
      value: settings.token ?? ""
    });
    const feedback = h("p", { id: "feedback", className: "feedback", role: "status" });
    const showFeedback = (text, faulty) => {
      Object.assign(feedback, { textContent: text, className: faulty ? "feedback error" : "feedback" });
      faulty?.focus();
    };
    async function save(success) {
      const [portText, nameText, tokenText] = [port, name, token].map(({ value }) => value.trim() || void 0);
      if (portText && !(/^[1-9]\d*$/.test(portText) && Number(portText) <= 65535))
        return showFeedback(strings.badPort, port);
      if (tokenText && !isToken(tokenText)) return showFeedback(strings.badToken, token);
      const values = { port: portText ? Number(portText) : void 0, name: nameText, token: tokenText };
      await updateStored("settings", () => values);
      showFeedback(success);
      return values;
    }
    function generate() {
      token.value = newToken();
      void save(strings.generated);
    }
    async function copy() {
      if (isStoreCopy() && !token.value.trim()) token.value = newToken();
      const values = await save("");
      if (!values) return;
      const line = isStoreCopy() ? pairCommand(token.value.trim()) : setupCommand({ command, port: values.port ?? Number(port.placeholder) }, values.token);
      await navigator.clipboard.writeText(line).then(
        () => showFeedback(command || isStoreCopy() ? strings.copied : strings.copiedForClone),
        () => showFeedback(strings.notCopied, byId("copy"))
      );
    }
    const field = (label, input) => h("label", "field", h("small", {}, label), input);
    const submit = h("button", { id: "save", className: "primary" }, strings.save);
    const onsubmit = (event) => {
      event.preventDefault();
      void save(strings.saved);
    };
    return h(
      "form",
      { className: "card padded", onsubmit },
      h("div", "line", field(strings.port, port), field(strings.browserName, name)),
      h("div", "line", field(strings.token, token), button("generate", strings.generate, generate)),
      h("div", "buttons", button("copy", strings.copySetup, copy), submit),
      feedback
    );
  }
  var storedToken = "";
  function drawSettings(model) {
    const { connection, language } = model;
    redraw(byId("settings"), [language, connection.command], () => [connectionForm(model), switches(model)]);
    const [field, { token = "" }] = [byId("token"), model.settings];
    if (token !== storedToken) field.value = token;
    storedToken = token;
    byId("port").setAttribute("placeholder", String(connection.port ?? DEFAULT_PORT));
    byId("name").setAttribute("placeholder", connection.name ?? "");
  }

  // assets/src/ui/popup/main.ts
  var PAGES = ["agents", "sites", "settings"];
  var lastRefresh = 0;
  var isPressing = false;
  async function refresh() {
    const turn = ++lastRefresh;
    const model = await readModel();
    if (turn !== lastRefresh || isPressing) return;
    setPageLanguage(model.language);
    for (const page of PAGES) byId(`to-${page}`).textContent = model.strings[page];
    byId("to-activity").textContent = activityStrings(model.language).open;
    for (const draw of [drawHeader, drawQuestions, drawCurrentSite, drawAgents, drawSites, drawSettings, drawFooter])
      draw(model);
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
      isPressing = type === "pointerdown" && target instanceof Element && target.closest("button") !== null;
    });
  }
  openPage(0);
  chrome.storage.local.onChanged.addListener(refresh);
  var keepRefreshing = () => refresh().finally(() => setTimeout(keepRefreshing, UI_TIMES.popupRefresh));
  keepRefreshing();
})();
