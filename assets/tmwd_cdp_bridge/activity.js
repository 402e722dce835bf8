// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
"use strict";
(() => {
  // assets/src/shared/activity.ts
  var FORMAT_VERSION = 1;
  var MAX_ENTRIES = 3e4;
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
  var hostIn = (url = "") => /^\w+:\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(url)?.[1] ?? "";
  var siteOf = ({ url, request }) => hostIn(url) || hostIn(request?.url);
  function parseKeeping(stored) {
    const keeping = stored ?? {};
    return { ...keeping, entries: keeping.entries !== false, values: keeping.values !== false };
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

  // assets/src/shared/failure.ts
  function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
  }

  // assets/src/shared/text.ts
  function shorten(text, max) {
    if (text.length <= max) return text;
    return `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`;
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
  var byId = (id) => document.getElementById(id);
  function setPageLanguage(language) {
    document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  }

  // assets/src/shared/activity-store.ts
  var DATABASE = "activity";
  var ENTRIES = "entries";
  var BY_OUTCOME = "outcome";
  var PART = 1e3;
  var NEWS_CHANNEL = "activity";
  function resultOf(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }
  var opening;
  function open() {
    const forget = () => {
      opening = void 0;
    };
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES, { keyPath: "id" }).createIndex(BY_OUTCOME, "outcome");
    const opened = resultOf(request);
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
  var removeUpTo = (id) => change((store) => store.delete(IDBKeyRange.upperBound(id)));
  async function* entriesAfter(id) {
    for (let last = id; last !== void 0; ) {
      const range = IDBKeyRange.lowerBound(last, true);
      const part = await resultOf((await storeFor("readonly")).getAll(range, PART));
      yield part;
      last = part[PART - 1]?.id;
    }
  }

  // assets/src/ui/activity/entries.ts
  var Entries = class {
    constructor(onChange) {
      this.onChange = onChange;
      this.channel.onmessage = ({ data }) => this.take(data);
    }
    onChange;
    byId = /* @__PURE__ */ new Map();
    channel = new BroadcastChannel(NEWS_CHANNEL);
    sorted;
    /** The oldest first. It is the same array until something changes. */
    get all() {
      this.sorted ??= [...this.byId.values()].sort((a, b) => a.id - b.id);
      return this.sorted;
    }
    /** News that comes meanwhile is newer than what is read. */
    async load() {
      for await (const part of entriesAfter(idAt(Date.now() - ACTIVITY_TIMES.kept)))
        for (const entry of part) if (!this.byId.has(entry.id)) this.byId.set(entry.id, entry);
      this.sorted = void 0;
    }
    async clear() {
      const news = { clearedUpTo: Math.max(idAt(Date.now()), this.all.at(-1)?.id ?? 0) };
      await removeUpTo(news.clearedUpTo);
      this.channel.postMessage(news);
      this.take(news);
    }
    take(news) {
      if ("written" in news) for (const entry of news.written) this.byId.set(entry.id, entry);
      else if ("removed" in news) for (const id of news.removed) this.byId.delete(id);
      else for (const id of this.byId.keys()) if (id <= news.clearedUpTo) this.byId.delete(id);
      this.sorted = void 0;
      this.onChange();
    }
  };

  // assets/src/shared/csv.ts
  var FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
  var NUMBER = new RegExp("^[+-](\\p{Sc}? ?(\\d[\\d,. ]*|\\.\\d+)([eE][+-]?\\d+)? ?[%\\p{Sc}]?)?$", "u");
  var needsGuard = (text) => FORMULA.test(text) && !NUMBER.test(text);
  function csvCell(text) {
    const escaped = needsGuard(text) ? `'${text}` : text;
    return /[",;\t\r\n]/.test(escaped) ? `"${escaped.replaceAll('"', '""')}"` : escaped;
  }
  var formatCsv = (rows) => `\uFEFF${rows.map((cells) => `${cells.map(csvCell).join(",")}\r
`).join("")}`;

  // assets/src/ui/activity/export.ts
  var timeIn = (entry) => new Date(timeOf(entry)).toISOString();
  var COLUMNS = {
    time: timeIn,
    agent: ({ agent }) => agent,
    session: ({ session }) => session,
    task: ({ task }) => task?.prompt ?? task?.id,
    flow: ({ flow }) => flow,
    kind: ({ kind }) => kind,
    outcome: ({ outcome }) => outcome,
    times: ({ times = 1 }) => times,
    site: siteOf,
    url: ({ url }) => url,
    title: ({ title }) => title,
    control: ({ control }) => control?.name,
    row: ({ control }) => control?.row,
    onto: ({ onto }) => onto?.name,
    detail: ({ detail }) => detail,
    value: ({ value }) => value,
    request: ({ request }) => request && `${request.method} ${request.url}`,
    status: ({ request }) => request?.status,
    fields: ({ request }) => request?.fields?.map((field) => field.join(": ")).join("\n"),
    answer: ({ answer }) => answer,
    said: ({ said }) => said?.join("\n"),
    reason: ({ reason }) => reason
  };
  var FORMATS = {
    csv: (entries2) => formatCsv([
      Object.keys(COLUMNS),
      ...entries2.map((entry) => Object.values(COLUMNS).map((cellOf) => `${cellOf(entry) ?? ""}`))
    ]),
    json: (entries2) => JSON.stringify(
      { version: FORMAT_VERSION, entries: entries2.map((one) => ({ time: timeIn(one), ...one })) },
      null,
      1
    )
  };

  // assets/src/ui/activity/tasks.ts
  var isChange = ({ kind, outcome }) => CHANGES[kind] !== false && outcome !== "refused" && outcome !== "waiting";
  var headingOf = ({ kind, answer }, strings2) => answer && strings2.answers[answer] || (strings2.kinds[kind] ?? kind);
  var searchTexts = { en: /* @__PURE__ */ new WeakMap(), zh: /* @__PURE__ */ new WeakMap() };
  function searchTextOf(entry, strings2) {
    const known = searchTexts[strings2.language].get(entry);
    if (known) return known;
    const { agent, flow, task, url, title, control, onto, detail, value, request, said, outcome } = entry;
    const own = [
      headingOf(entry, strings2),
      strings2.outcomes[outcome],
      agent,
      flow,
      task?.prompt,
      url,
      title,
      detail,
      value
    ];
    const others = [control?.name, control?.row, onto?.name, request?.method, request?.url, request?.status];
    const text = [own, others, request?.fields, said].join("\n").toLowerCase();
    searchTexts[strings2.language].set(entry, text);
    return text;
  }
  function matcher({ words, agent, site, onlyChanges }, strings2) {
    const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
    return (entry) => (agent === void 0 || entry.agent === agent) && (!onlyChanges || isChange(entry)) && (site === void 0 || siteOf(entry) === site || hostIn(entry.request?.url) === site) && wanted.every((word) => searchTextOf(entry, strings2).includes(word));
  }
  function tasksOf(all, isShown) {
    const tasks = [];
    const current = /* @__PURE__ */ new Map();
    for (const entry of all) {
      const key = `${entry.task?.id} ${entry.session}`;
      const before = current.get(key);
      const goesOn = before && timeOf(entry) - before.at < ACTIVITY_TIMES.taskGap;
      const task = goesOn ? before.task : { id: entry.id, entries: [] };
      if (!goesOn) tasks.push(task);
      current.set(key, { task, at: timeOf(entry) });
      if (isShown(entry)) task.entries.push(entry);
    }
    const endOf = ({ entries: entries2 }) => entries2.at(-1)?.id ?? 0;
    return tasks.filter(endOf).sort((a, b) => endOf(b) - endOf(a));
  }

  // assets/src/ui/activity/row.ts
  var SHOWN_FIELDS = 6;
  var MAX_INLINE = 60;
  var pageText = (className, text) => text ? h("bdi", className, text) : void 0;
  var shortAddress = (url = "") => url.replace(/^https?:\/\/(?:[^/@]*@)?/, "").replace(/\/$/, "");
  function subjectOf({ kind, control, onto, detail, request, title, url, times = 1 }, strings2) {
    if (kind === "dropped") return [strings2.dropped(times)];
    if (kind === "key" && control)
      return [detail && h("kbd", {}, detail), pageText("note", strings2.inRow(control.name || control.role))];
    if (request) return [pageText("address", shortAddress(request.url)), h("span", "method", request.method)];
    const isAboutPage = !control && !detail && (!CHANGES[kind] || kind === "close");
    if (isAboutPage) return [pageText("name", title), pageText("note", shortAddress(url))];
    return [
      pageText("name", control && (control.name || control.role)),
      onto && "→",
      pageText("name", onto && (onto.name || onto.role)),
      pageText("detail", detail),
      pageText("note", control?.row && /^(click|drag|fill)$/.test(kind) ? strings2.inRow(control.row) : void 0)
    ];
  }
  function badgeOf({ kind, outcome, request }, strings2) {
    const word = outcome !== "ok" ? strings2.outcomes[outcome] ?? outcome : kind === "write" && strings2.went;
    const status = request?.status === "unknown" ? void 0 : `${request?.status ?? ""}`.replace("net::", "");
    const text = [word, status].filter(Boolean).join(" · ");
    return text ? h("span", `badge ${word ? outcome : ""}`, text) : void 0;
  }
  function fieldList(fields) {
    return h("dl", {}, ...fields.flatMap(([name, value]) => [h("dt", {}, name), h("dd", { dir: "auto" }, value)]));
  }
  function sentOf({ fields = [], isLate }, strings2) {
    if (isLate) return h("p", "note", strings2.late);
    const rest = fields.slice(SHOWN_FIELDS);
    return fields.length > 0 && h(
      "div",
      "value",
      fieldList(fields.slice(0, SHOWN_FIELDS)),
      rest.length > 0 && h("details", {}, h("summary", {}, strings2.moreFields(rest.length)), fieldList(rest))
    );
  }
  function entryRow(entry, before, strings2, clock) {
    const { kind, outcome, answer, value, request, said = [], reason, flow, isScript, times = 1 } = entry;
    const isCode = kind === "code" || kind === "cdp";
    const site = hostIn(entry.url);
    const text = value !== void 0 && h(isCode ? "pre" : "div", { className: "value", dir: "auto" }, value || strings2.emptied);
    const isShort = !isCode && !!text && value.length <= MAX_INLINE && !value.includes("\n");
    const line = h(
      "div",
      "headline",
      h("span", "verb", headingOf(entry, strings2)),
      ...subjectOf(entry, strings2),
      isShort && text,
      times > 1 && kind !== "dropped" && h("span", "note", `×${times}`),
      CHANGES[kind] && !request && site !== hostIn(before?.url) && pageText("note", site),
      flow !== before?.flow && pageText("tag", flow && strings2.flow(flow)),
      isScript && !before?.isScript && h("span", "tag", strings2.script),
      badgeOf(entry, strings2)
    );
    return h(
      "li",
      `${CHANGES[kind] === false ? "look" : "change"} kind-${kind} is-${answer ?? outcome}`,
      h("time", { dateTime: new Date(timeOf(entry)).toISOString() }, clock.format(timeOf(entry))),
      h("i", "mark"),
      h(
        "div",
        "what",
        line,
        !isShort && text,
        request && sentOf(request, strings2),
        said.length > 0 && h("p", "said", h("span", "note", strings2.said), pageText("", said.join(" · "))),
        reason && h("details", {}, h("summary", {}, strings2.reason), h("p", "value", reason))
      )
    );
  }

  // assets/src/ui/activity/card.ts
  var FIRST_ROWS = 25;
  var MORE_ROWS = 200;
  var SHOWN_SITES = 3;
  var rowLimits = /* @__PURE__ */ new Map();
  function totalsOf({ entries: entries2 }, isWhole, strings2) {
    const total = (tone, word, counts) => {
      const amount = entries2.filter(counts).length;
      return amount > 0 ? [h("span", `badge ${tone}`, word(amount))] : [];
    };
    return [
      ...isWhole && !entries2.some(isChange) ? [h("span", "badge", strings2.onlyRead)] : [],
      ...total("ok", strings2.sent, ({ kind, outcome }) => kind === "write" && outcome === "ok"),
      ...total(
        "unknown",
        strings2.unsure,
        ({ kind, outcome }) => kind === "write" && /^(running|unknown|cut)$/.test(outcome)
      ),
      ...total("", strings2.files, ({ kind, outcome }) => /^(upload|download|save)$/.test(kind) && outcome === "ok"),
      ...total("failed", strings2.failed, (entry) => entry.outcome === "failed" && isChange(entry)),
      ...total("refused", strings2.refused, ({ outcome }) => outcome === "refused")
    ];
  }
  function sitesOf({ entries: entries2 }) {
    const sites = [...new Set([...entries2.filter(isChange), ...entries2].map(siteOf))].filter(Boolean);
    const more = sites.length - SHOWN_SITES;
    return sites.slice(0, SHOWN_SITES).join(", ") + (more > 0 ? ` +${more}` : "");
  }
  function avatarOf(name) {
    const avatar = h("span", { className: "avatar", ariaHidden: "true" }, [...name][0]?.toUpperCase());
    const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
    avatar.style.setProperty("--hue", `${hue}`);
    return avatar;
  }
  function taskCard(task, isWhole, strings2) {
    const { id, entries: entries2 } = task;
    const [first, last] = [entries2[0], entries2.at(-1)];
    const locale = strings2.language === "zh" ? "zh-CN" : navigator.language.startsWith("en") ? void 0 : "en";
    const span = new Intl.DateTimeFormat(locale, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    const clock = new Intl.DateTimeFormat(locale, { timeStyle: "medium", hourCycle: "h23" });
    const name = last.agent || strings2.agent;
    const list = h("ol", { tabIndex: -1 });
    const more = h("button", { type: "button", className: "more" });
    const drawRows = () => {
      const hidden = Math.max(0, entries2.length - (rowLimits.get(id) ?? FIRST_ROWS));
      const shown = entries2.slice(hidden);
      list.replaceChildren(...shown.map((entry, at) => entryRow(entry, shown[at - 1], strings2, clock)));
      Object.assign(more, { hidden: hidden === 0, textContent: strings2.earlierEntries(Math.min(hidden, MORE_ROWS)) });
      return hidden;
    };
    more.onclick = () => {
      rowLimits.set(id, list.childElementCount + MORE_ROWS);
      if (drawRows() === 0) list.focus({ preventScroll: true });
    };
    drawRows();
    const about = [span.formatRange(timeOf(first), timeOf(last)), sitesOf(task)].filter(Boolean).join(" · ");
    return h(
      "article",
      "card",
      h(
        "header",
        {},
        avatarOf(name),
        h("div", "titled", h("h3", { title: `${name} · ${last.session}` }, name), h("small", { title: about }, about)),
        h("div", "totals", ...totalsOf(task, isWhole, strings2))
      ),
      last.task?.prompt && h("p", { className: "prompt", dir: "auto" }, last.task.prompt),
      more,
      list
    );
  }

  // assets/src/ui/activity/list.ts
  var drawn2 = /* @__PURE__ */ new Map();
  function dayOf({ entries: entries2 }, strings2) {
    const date = new Date(timeOf(entries2.at(-1)));
    const now = /* @__PURE__ */ new Date();
    const isAgo = (days) => date.toDateString() === new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).toDateString();
    if (isAgo(0) || isAgo(1)) return isAgo(0) ? strings2.today : strings2.yesterday;
    return date.toLocaleDateString(strings2.language, { weekday: "long", month: "long", day: "numeric" });
  }
  function drawTasks(list, tasks, isWhole, strings2) {
    const parts = /* @__PURE__ */ new Map();
    const add = (key, from, build) => {
      const known = parts.get(key) ?? drawn2.get(key);
      const isSame = known?.from.length === from.length && known.from.every((one, at) => one === from[at]);
      parts.set(key, isSame ? known : { node: build(), from });
    };
    for (const task of tasks) {
      const day = dayOf(task, strings2);
      add(day, [], () => h("h2", {}, day));
      add(`${task.id}`, [strings2, isWhole, ...task.entries], () => taskCard(task, isWhole, strings2));
    }
    for (const [key, { node }] of drawn2) if (parts.get(key)?.node !== node) node.remove();
    for (const [at, { node }] of [...parts.values()].entries())
      if (list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
    drawn2 = parts;
  }

  // assets/src/shared/strings.ts
  function translator(language) {
    return (en, zh) => language === "zh" ? zh : en;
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

  // assets/src/ui/activity/main.ts
  var TASKS_AT_ONCE = 12;
  var MAX_OPTION = 60;
  var input = (id) => byId(id);
  var confirmation = byId("confirm");
  var filter = { words: "", onlyChanges: false };
  var strings = activityStrings("en");
  var taskLimit = TASKS_AT_ONCE;
  var isDrawDue = false;
  var listedFrom = [];
  var entries = new Entries(() => {
    if (!isDrawDue) setTimeout(draw, ACTIVITY_TIMES.redraw);
    isDrawDue = true;
  });
  function drawChoices(id, everything, found) {
    const select = byId(id);
    const values = [...new Set([...found, filter[id] ?? []].flat())].sort();
    redraw(select, [values, everything], () => [
      h("option", {}, everything),
      ...values.map(
        (value) => h("option", { selected: value === filter[id] }, shorten(value || strings.agent, MAX_OPTION))
      )
    ]);
    select.onchange = () => narrow({ [id]: values[select.selectedIndex - 1] });
  }
  function drawFilters(all) {
    if (listedFrom[0] === all && listedFrom[1] === strings) return;
    listedFrom = [all, strings];
    const sites = all.flatMap((entry) => [siteOf(entry), hostIn(entry.request?.url)]).filter(Boolean);
    drawChoices(
      "agent",
      strings.allAgents,
      all.map(({ agent }) => agent)
    );
    drawChoices("site", strings.allSites, sites);
  }
  function showNothing(title, hint) {
    byId("nothing").replaceChildren(h("b", {}, title), h("small", {}, hint));
  }
  function draw() {
    isDrawDue = false;
    const { all } = entries;
    const tasks = tasksOf(all, matcher(filter, strings));
    const shown = tasks.reduce((sum, task) => sum + task.entries.length, 0);
    drawFilters(all);
    drawTasks(byId("tasks"), tasks.slice(0, taskLimit), shown === all.length, strings);
    byId("count").textContent = strings.entries(shown);
    byId("earlier").hidden = tasks.length <= taskLimit;
    byId("nothing").hidden = shown > 0;
    if (all.length > 0) showNothing(strings.noMatch, strings.noMatchHint);
    else showNothing(strings.empty, strings.emptyHint);
  }
  function narrow(change2) {
    Object.assign(filter, change2);
    taskLimit = TASKS_AT_ONCE;
    draw();
  }
  function download(format) {
    const href = URL.createObjectURL(new Blob([FORMATS[format](entries.all.filter(matcher(filter, strings)))]));
    h("a", { href, download: `tmwd-activity-${(/* @__PURE__ */ new Date()).toISOString().slice(0, 10)}.${format}` }).click();
    URL.revokeObjectURL(href);
  }
  async function drawSettings() {
    const { display, activity } = await chrome.storage.local.get(["display", "activity"]);
    const keeping = parseKeeping(activity);
    strings = activityStrings(languageOf(parseDisplay(display), navigator.language));
    setPageLanguage(strings.language);
    document.title = `${strings.title} · TMWD`;
    const texts = {
      ...strings,
      kept: strings.kept(ACTIVITY_TIMES.kept / DAY, MAX_ENTRIES),
      csv: strings.exportAs("CSV"),
      json: strings.exportAs("JSON")
    };
    for (const element of document.querySelectorAll("[data-text]"))
      element.textContent = `${texts[element.dataset.text]}`;
    for (const id of ["search", "agent", "site"]) byId(id).ariaLabel = strings[id];
    input("search").placeholder = strings.search;
    input("keep-values").disabled = !keeping.entries;
    byId("off").hidden = keeping.entries;
    for (const key of ["entries", "values"]) {
      const box = input(`keep-${key}`);
      Object.assign(box, { role: "switch", checked: keeping[key] });
      box.onchange = () => chrome.storage.local.set({ activity: { ...keeping, [key]: box.checked } });
    }
  }
  byId("search").oninput = () => narrow({ words: input("search").value });
  byId("changes").onchange = () => narrow({ onlyChanges: input("changes").checked });
  byId("earlier").onclick = () => {
    taskLimit += TASKS_AT_ONCE;
    draw();
  };
  for (const format of ["csv", "json"]) byId(format).onclick = () => download(format);
  byId("clear").onclick = () => confirmation.showModal();
  byId("clear-now").onclick = () => entries.clear();
  chrome.storage.local.onChanged.addListener(
    ({ display, activity }) => (display || activity) && drawSettings().then(draw)
  );
  Promise.all([drawSettings(), entries.load()]).then(draw, (error) => showNothing(strings.unreadable, messageOf(error)));
})();
