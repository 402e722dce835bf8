// What the worker knows of a tab that an agent works in, kept current by the debugger's events. Lost on a restart.

import type { Protocol } from 'devtools-protocol';
import type { PageScript } from '../../page/main.ts';
import type { DialogInfo, TabEvent } from '../../protocol.ts';
import { isLoopback } from '../../shared/logs.ts';
import { shorten } from '../../shared/text.ts';
import { TAB_TIMES } from '../../shared/timing.ts';
import { Attachment } from '../cdp/attachment.ts';
import { type FrameContexts, FrameTree } from '../cdp/frame-tree.ts';
import { ConsoleLog } from '../cdp/logs/console-log.ts';
import { LogMarks } from '../cdp/logs/marks.ts';
import { Navigation } from '../cdp/navigation.ts';
import { NetworkLog } from '../cdp/network-log.ts';
import type { Request } from '../cdp/request.ts';
import { type CdpEvent, sendCommand } from '../cdp/send.ts';
import type { Lease } from '../cdp/session.ts';
import { ignore, TaskQueue } from '../platform/async.ts';
import { type Release, SharedResource } from '../platform/lease.ts';
import { Listeners } from '../platform/listeners.ts';
import { browser, clock } from '../platform/platform.ts';
import { SessionMap } from '../platform/store.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import { filterEvent } from './event-filter.ts';
import { frontWindowId, isInFront } from './focus.ts';
import { Prompts } from './prompts.ts';
import { RawLeases } from './raw-leases.ts';
import { UserInput } from './user-input.ts';
import { isWatched } from './watch.ts';

const MAX_EVENTS = 30;
/** It sends no frames, and makes a background tab paint 60 times a second instead of once. */
const SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 };

/** By tab: the download events that no reply has carried yet. Survives a restart. */
export const untoldDownloads = new SessionMap<number, TabEvent[]>('untoldDownloads');

/** The same failure again is no news. */
const keyOf = (event: TabEvent): string =>
  JSON.stringify({ ...event, id: undefined, body: undefined, source: undefined });

function dialogOf({ type, url, message, defaultPrompt }: Protocol.Page.JavascriptDialogOpeningEvent): DialogInfo {
  if (isBlocked(url)) return { kind: type, message: BLOCKED_URL };
  return { kind: type, message: shorten(message, 1000), defaultText: defaultPrompt || undefined };
}

export class Tab {
  readonly frames: FrameTree;
  readonly attachment: Attachment;
  readonly raw: RawLeases;
  readonly prompts: Prompts;
  readonly userInput: UserInput;
  readonly navigation = new Navigation();
  readonly network = new NetworkLog({
    report: (event) => this.report(event),
    isActing: () => this.acting,
    mainFrameId: () => this.mainFrameId,
    addressOf: (sessionId) => this.frames.addressOfSession(sessionId),
    responseBody: ({ requestId, sessionId }) =>
      sendCommand(this.id, 'Network.getResponseBody', { requestId }, sessionId),
    streamBody: async ({ requestId, sessionId }) =>
      (await sendCommand(this.id, 'Network.streamResourceContent', { requestId }, sessionId)).bufferedData,
  });
  readonly console: ConsoleLog;
  readonly logMarks = new LogMarks();
  /** By session and kind of log: the serial number up to which it has been read. */
  readonly logsRead = new Map<string, number>();
  /** An agent's wish that the logs go on between calls, or that they do not. */
  watch?: { session: string; isOn: boolean };
  dialog?: DialogInfo;
  /** What the latest dialog said, answered or not. */
  lastDialog?: DialogInfo & { at: number };
  /** When an agent last sent it to an address. */
  navigatedAt = 0;
  chooser?: { backendNodeId: number; frameId: string };
  state: 'alive' | 'crashed' | 'closed' = 'alive';
  /** The session whose call ran last, when that ended, and whether one is giving input now. */
  driver?: string;
  lastUsed = 0;
  /** The window that was in front when the driver began. */
  frontWindowId?: number;
  acting = false;
  /** The user is showing a task in it, so what it opens is theirs. */
  isRecorded = false;
  /** Calls that are running or queued. */
  calls = 0;
  /** A raw command has set up a script, a breakpoint or interception, which only detaching is sure to end. */
  hasLingeringCommands = false;
  /** Commands pass the gate in the order that they came, though some take longer to check. */
  readonly admissions = new TaskQueue();
  /** New tabs that the page has asked for, and that have yet to show. */
  awaitedPopups = 0;
  /** Pages repeat the changes that they gave under this id. It is replaced once a reply holds them. */
  reportId = crypto.randomUUID();
  /** The buttons that the brief steps of a batch brought, and that no reply has shown. */
  unshownRefs: string[] = [];

  private readonly events: TabEvent[];
  private readonly queue = new TaskQueue();
  private readonly listeners = new Listeners<CdpEvent | undefined>();
  private readonly debugging = new SharedResource(
    TAB_TIMES.idleDetach,
    () => () => (isWatched(this) && this.attachment.isReady ? this.lingerAgain() : this.detachIfIdle()),
  );
  /** A watch, a mock or a held write keeps the debugger on for longer than the tab is in use. */
  private readonly use = new SharedResource(
    TAB_TIMES.idleDetach,
    () => () => this.raw.endTransient('the tab was idle'),
  );
  private readonly painting = new SharedResource(
    TAB_TIMES.idlePainting,
    () => this.attachment.session().lease('Page.startScreencast', SCREENCAST).release,
  );

  constructor(readonly id: number) {
    this.frames = new FrameTree(id, (frame) => this.onNewDocument(frame));
    this.attachment = new Attachment(
      id,
      this.frames,
      (text) => this.note(text),
      () => this.logMarks.onRecording(!/^(https?|file):/.test(this.url)),
    );
    this.raw = new RawLeases(id, this.attachment, (text) => this.note(text));
    this.console = new ConsoleLog({
      tabId: id,
      report: (event) => this.report(event),
      isLive: () => this.attachment.isReady,
      isInDevelopment: () => this.isInDevelopment,
      followsInput: () => this.network.followsInput(),
      homeOf: (sessionId, contextId) => ({ sessionId, frameId: this.frames.frameOfContext(sessionId, contextId) }),
      responses: this.network,
    });
    this.userInput = new UserInput(id, this.attachment, this.frames, () => void this.leaveToUser());
    this.prompts = new Prompts(
      id,
      (event) => this.report(event),
      (requestId) => this.topRequest?.requestId === requestId,
    );
    this.events = [...(untoldDownloads.get(id) ?? [])];
    this.raw.noteEnded('the extension was restarted');
  }

  /** Calls `listener` after every change. Returns the function that unsubscribes. */
  subscribe(listener: (event?: CdpEvent) => void): () => void {
    return this.listeners.add(listener);
  }

  notify(event?: CdpEvent): void {
    this.listeners.emit(event);
  }

  report(event: TabEvent): void {
    const key = keyOf(event);
    if (!this.events.some((known) => keyOf(known) === key)) this.events.push(event);
    if (this.events.length > MAX_EVENTS) {
      const noise = this.events.findIndex(({ type }) => type === 'request' || type === 'exception');
      this.events.splice(Math.max(noise, 0), 1);
    }
    const downloads = this.events.filter(({ type }) => type === 'download');
    if (event.type === 'download') untoldDownloads.set(this.id, downloads);
    this.notify();
  }

  note(text: string): void {
    this.report({ type: 'note', text });
  }

  /** A logged error is told only as the effect of an input or a navigation. The log has the rest. */
  takeEvents(withLogged = false): TabEvent[] {
    untoldDownloads.delete(this.id);
    return this.events.splice(0).filter((event) => withLogged || event.type !== 'exception' || !event.loggedBy);
  }

  /** Forgets what the debugger has seen in it. */
  forgetLogs(): void {
    this.network.clear();
    this.console.clear();
    this.logMarks.restart();
    this.chooser = undefined;
    this.takeEvents();
  }

  /** Runs `work` after the calls before it on this tab. */
  enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.queue.add(work);
  }

  /** Makes the tab's popups that session's, and keeps them from taking the focus. */
  setDriver(session: string): void {
    this.driver = session;
    this.frontWindowId = frontWindowId();
  }

  /** Keeps the tab painting, and the debugger from detaching, until a while after the last lease is released. */
  lease(): Release {
    // Behind a dialog, switching it can crash the tab.
    if (!this.dialog) this.attachment.emulateFocus(true);
    const releases = [this.debugging.lease(), this.use.lease(), this.painting.lease()];
    return () => {
      for (const release of releases.splice(0)) release();
      void this.leaveToUser();
    };
  }

  get isInUse(): boolean {
    return this.painting.isLeased;
  }

  /**
   * Chrome counts a tab whose focus is emulated as captured, and keeps its full screen inside the window. So that ends
   * between calls in the tab that the user has before them, unless a menu that an agent opened may depend on it.
   */
  async leaveToUser(): Promise<void> {
    const mayLeave = (): boolean => !this.isInUse && !this.dialog && isInFront(this.id) && !this.userInput.wasAgentLast;
    if (!mayLeave() || !this.attachment.emulatesFocus) return;
    const front = await browser.windows.getLastFocused({ populate: true }).catch(ignore);
    if (!front?.focused || !front.tabs?.some(({ id }) => id === this.id) || !mayLeave()) return;
    this.painting.endIfIdle();
    this.attachment.emulateFocus(false);
  }

  /** Keeps the debugger from detaching, without making the tab paint. */
  keepAttached(): Release {
    return this.debugging.lease();
  }

  /** Keeps the system's file dialog from opening in a session's frames. */
  interceptFileChooser(sessionId?: string): Lease {
    return this.attachment.session(sessionId).lease('Page.setInterceptFileChooserDialog', { enabled: true });
  }

  async detach(): Promise<void> {
    this.onStopped();
    const detached = this.attachment.detach();
    this.raw.endTransient('the debugger left the tab');
    this.hasLingeringCommands = false;
    this.onDetached();
    await detached;
  }

  private lingerAgain(): void {
    this.debugging.lease()();
  }

  /** Chrome takes its infobar away once no tab is attached. */
  async detachIfIdle(): Promise<void> {
    if (this.debugging.isLeased || this.state === 'closed') return;
    // Only the debugger that saw a dialog open can answer it.
    if (this.dialog) return this.lingerAgain();
    const func = (): unknown => (globalThis as { tmwd?: PageScript }).tmwd?.call?.('{"method":"release","args":[]}');
    const target = { tabId: this.id, allFrames: true };
    browser.scripting.executeScript({ target, injectImmediately: true, func }).catch(ignore);
    await this.detach();
  }

  /** Empty while the debugger is away. */
  get url(): string {
    return this.frames.byId.get(this.mainFrameId)?.url ?? '';
  }

  /** Its page is on this computer, or an agent has asked to watch it. */
  get isInDevelopment(): boolean {
    return isLoopback(this.url) || this.watch?.isOn === true;
  }

  get mainFrameId(): string {
    return this.frames.mainFrameId;
  }

  /** The session and script contexts of a frame's document. A new document gets a new object. */
  contextsOf(frameId: string): FrameContexts | undefined {
    return this.frames.byId.get(frameId)?.contexts;
  }

  get commits(): number {
    return this.navigation.commits;
  }

  /** The latest request for a document of the top frame. */
  get topRequest(): Request | undefined {
    return this.network.all().findLast(({ type, frameId }) => type === 'Document' && frameId === this.mainFrameId);
  }

  /** The address that the top frame is on its way to, or an empty string if that is not known yet. */
  get pendingNavigation(): string | undefined {
    const request = this.topRequest;
    if (request && !request.ended && request.requestId !== this.navigation.loaderId) return request.url;
    return this.navigation.wasJustAsked ? '' : undefined;
  }

  onBrowserCommit(): void {
    this.navigation.onBrowserCommit();
    this.notify();
  }

  private onNewDocument(frame: Protocol.Page.Frame): void {
    this.navigation.onDebuggerCommit(frame);
    this.chooser = undefined;
    this.state = 'alive';
    this.network.abandon(({ requestId }) => requestId === frame.loaderId);
    this.console.onNewDocument();
    const request = this.network.all().find(({ requestId }) => requestId === frame.loaderId);
    this.logMarks.onPageLoad(frame.unreachableUrl ?? frame.url, request?.started ?? clock.now());
    this.notify();
  }

  onEvent(event: CdpEvent): void {
    const { method, params, sessionId } = event;
    this.frames.onEvent(event);
    this.attachment.onEvent(event);
    if (!this.frames.isBlockedWorker(sessionId)) this.network.onEvent(event);
    this.navigation.onEvent(event, this.mainFrameId);
    this.prompts.onEvent(event);
    if (/^(Runtime|Log)\./.test(method) && filterEvent(this, event)) this.console.onEvent(event);
    this.userInput.onEvent(event);
    switch (method) {
      case 'Page.javascriptDialogOpening':
        this.dialog = dialogOf(params);
        this.lastDialog = { ...this.dialog, at: clock.now() };
        break;
      case 'Page.javascriptDialogClosed':
        this.dialog = undefined;
        break;
      case 'Page.windowOpen':
        this.awaitedPopups++;
        break;
      case 'Page.fileChooserOpened':
        if (params.backendNodeId) this.chooser = { backendNodeId: params.backendNodeId, frameId: params.frameId };
        break;
      case 'Inspector.targetCrashed':
        if (!sessionId) this.state = 'crashed';
        break;
      case 'Inspector.targetReloadedAfterCrash':
        if (!sessionId) this.state = 'alive';
    }
    this.notify(event);
  }

  private onStopped(): void {
    if (!this.attachment.isReady) return;
    this.logMarks.onStopped();
    this.console.onStopped();
  }

  onDetached(): void {
    this.onStopped();
    this.attachment.onDetached();
    this.userInput.wasAgentLast = false;
    this.network.abandon();
    this.navigation.stopAwaiting();
    this.dialog = undefined;
    // Subscribers can still read which frames there were.
    this.notify();
    this.frames.clear();
  }
}

/** Only the tabs that an agent has asked about since the worker started. */
export const tabs = new Map<number, Tab>();

export function tabFor(id: number): Tab {
  const tab = tabs.get(id) ?? new Tab(id);
  tabs.set(id, tab);
  return tab;
}
