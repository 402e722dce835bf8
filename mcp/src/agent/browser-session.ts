// The browser session in which a run works, with the tools that the inner model gets.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller, CallResult, CommandName, Params, Result, TabInfo } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import type { BrowserLink } from '../hub/link.ts';
import type { Reply } from '../reply/reply.ts';
import { formatTab } from '../reply/view.ts';
import { type Environment, type Tool, timeLimit } from '../toolkit/define.ts';
import { DEFAULT_TIMEOUT_MS, runTool } from '../toolkit/run.ts';
import { Downloads } from './downloads.ts';
import { FILE_TOOLS } from './file-tools.ts';
import type { OutputFolder } from './output-folder.ts';
import { asData } from './prompt.ts';

/** Nobody approves the inner model's calls, and these tools expose other sessions, cookies or other files. */
const EXCLUDED_TOOLS = ['agent', 'status', 'cookies', 'cdp'];
/** No client waits on an inner call, so these need not stop at 50 s and cost another step. */
const LONG_RUNNING = ['handoff', 'extract', 'fetch', 'batch'];
/** For a pause, a handoff, a download or any one call. */
const MAX_WAIT_MS = 600_000;
const POLL_MS = 400;
const KEEP_ALIVE_MS = 20_000;
const CLOSING_MS = 8000;

function adapt(tool: Tool, folder: OutputFolder): Tool {
  if (tool.name === 'flow') {
    // A flow that the inner model wrote would outlast its task, unseen by anyone.
    const { script, description, replace, last, ...args } = tool.args;
    const action = { type: 'string', enum: ['list', 'show', 'run'] } as const;
    return {
      ...tool,
      description: 'List, show or run the saved scripts for chores.',
      args: { ...args, action },
      defaultTimeoutMs: MAX_WAIT_MS,
    };
  }
  if (LONG_RUNNING.includes(tool.name)) return { ...tool, defaultTimeoutMs: MAX_WAIT_MS };
  if (tool.name !== 'screenshot') return tool;
  return {
    ...tool,
    async run(args, context) {
      const reply = await tool.run(args, context);
      const lines = [reply.text];
      for (const { mimeType, base64 } of reply.images ?? []) {
        const path = folder.temporaryPath(mimeType.replace('image/', 'screenshot.'));
        lines.push(`saved ${(await folder.save(path, Buffer.from(base64, 'base64'), mimeType)).path}`);
      }
      return { ...reply, text: lines.join('\n') };
    },
  };
}

export class BrowserSession {
  readonly tools: readonly Tool[];
  /** Warnings for the caller. */
  readonly caveats: string[];
  private readonly caller: Caller;
  private readonly downloads: Downloads;
  private keepAlive?: NodeJS.Timeout;
  private hasOpened = false;

  /** With `ownSession` it works in that separate session and closes its tabs. Without, it uses the caller's session. */
  constructor(
    private readonly outer: Environment,
    private readonly folder: OutputFolder,
    private readonly ownSession: string | undefined,
  ) {
    const isolation = { named: false, isolated: true, parent: outer.caller.session };
    this.caller = ownSession ? { ...outer.caller, ...isolation, session: ownSession } : outer.caller;
    this.downloads = new Downloads(folder, !ownSession);
    this.caveats = this.downloads.warnings;
    const offered = outer.tools.filter(({ name }) => !EXCLUDED_TOOLS.includes(name));
    this.tools = [...offered.map((tool) => adapt(tool, folder)), ...FILE_TOOLS];
  }

  /** Tells the model where it starts. Throws a `Failure` when the browser will not work, before any token is spent. */
  async open(): Promise<string> {
    // A session ends when no connected process uses it, and a CLI that lost its hub reconnects only on a request.
    this.keepAlive = setInterval(() => this.outer.link.status(this.caller.session).catch(() => {}), KEEP_ALIVE_MS);
    const tabs = await this.ask('listTabs', {});
    if (this.ownSession) {
      this.hasOpened = true;
      await this.ask('openTab', { url: 'about:blank' });
      return 'You start on a blank tab.';
    }
    const lines = tabs.flatMap((tab) =>
      tab.current ? [`${formatTab(tab)} (current)`] : tab.own ? [formatTab(tab)] : [],
    );
    if (lines.length > 0) return `Go on from these tabs:\n${asData(lines.join('\n'))}`;
    return "You have no tab yet. Until you open one, tools use the user's active tab.";
  }

  /** A call that waits for the user's answer is repeated here, which costs the model no steps. */
  async run(tool: Tool, args: unknown): Promise<Reply> {
    const { outer, caller, folder, tools } = this;
    // The model's replies do not go through the caller's interface.
    const unshaped = { imageRoom: undefined, wordHints: undefined };
    const environment = { ...outer, ...unshaped, link: this.link(), caller, files: folder, tools };
    const end = Date.now() + MAX_WAIT_MS;
    for (;;) {
      const reply = await runTool(tool, args, environment, timeLimit(MAX_WAIT_MS));
      if (!reply.isWaiting || Date.now() >= end) return reply;
    }
  }

  /** Waits while the user has paused the work or the browser is away, and says whether it had to. */
  async untilReady(): Promise<boolean> {
    const { signal, progress } = this.outer;
    const end = Date.now() + MAX_WAIT_MS;
    for (let waitReason: string | undefined; ; await sleep(POLL_MS, undefined, { signal })) {
      const outcome = await this.call('listTabs', {});
      signal.throwIfAborted();
      if (outcome.ok) return waitReason !== undefined;
      if (Date.now() > end) throw new Failure(`Waited ${MAX_WAIT_MS / 60_000} minutes in vain. ${outcome.error}`);
      if (outcome.error !== waitReason) progress(`waiting: ${outcome.error}`);
      waitReason = outcome.error;
    }
  }

  /** Waits for the downloads that are under way, and says whether all of them came. */
  async awaitDownloads(): Promise<boolean> {
    const { signal, progress } = this.outer;
    const { running } = this.downloads;
    const end = Date.now() + MAX_WAIT_MS;
    // A download's end is reported only by a call on its tab.
    const listen = async (tabId?: string): Promise<boolean> => {
      await this.untilReady();
      return (await this.call('consoleLog', { tabId })).ok;
    };
    if (this.ownSession) await listen();
    if (running.size > 0) progress('waiting for a download');
    const awaited = [...running];
    for (const [path, tabId] of awaited)
      while (running.has(path) && Date.now() < end && (await listen(tabId)))
        await sleep(POLL_MS, undefined, { signal });
    return awaited.every(([path]) => !running.has(path) && !this.downloads.failed.has(path));
  }

  /** Gives the tab that it ended on. Never throws, and also works after a cancellation. */
  async close(): Promise<TabInfo | undefined> {
    clearInterval(this.keepAlive);
    for (const path of this.downloads.running.keys()) this.caveats.push(`the download ${path} had not finished`);
    const signal = AbortSignal.timeout(CLOSING_MS);
    const listed = this.hasOpened || !this.ownSession ? await this.call('listTabs', {}, signal) : undefined;
    if (this.hasOpened) {
      const closed = await this.call('reset', { closeTabs: true }, signal);
      if (!closed.ok) this.caveats.push(`its tabs may still be open: ${closed.error}`);
    }
    const last = listed?.ok ? listed.result.find(({ current }) => current) : undefined;
    return last && { tab: last.tab, url: last.url, title: last.title };
  }

  /** The link for the model's tools: it collects downloads, and refuses `reset`. */
  private link(): BrowserLink {
    const { link } = this.outer;
    return {
      call: async (call, options) => {
        // A batch's script can hold `reset`, after which the session would not know which tabs to close.
        if (call.command === 'reset') return { ok: false, error: 'reset is not open to this task.' };
        const outcome = await link.call(call, options);
        await this.downloads.collect(outcome);
        return outcome;
      },
      status: (session) => link.status(session),
      close: () => link.close(),
    };
  }

  private async call<C extends CommandName>(
    command: C,
    params: Params<C>,
    signal = this.outer.signal,
  ): Promise<CallResult<Result<C>>> {
    const call = { command, params, caller: this.caller, timeoutMs: DEFAULT_TIMEOUT_MS };
    const outcome = await this.outer.link.call(call, { signal });
    await this.downloads.collect(outcome);
    return outcome as CallResult<Result<C>>;
  }

  private async ask<C extends CommandName>(command: C, params: Params<C>): Promise<Result<C>> {
    const outcome = await this.call(command, params);
    if (!outcome.ok) throw new Failure(outcome.error);
    // Such as the warning that this is not the user's own browser.
    for (const event of outcome.earlier ?? []) if (event.type === 'note') this.caveats.push(event.text);
    return outcome.result;
  }
}
