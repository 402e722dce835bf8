// What the worker knows of a tab that an agent works in, kept current by the debugger's events. Lost on a restart.

import type { Protocol } from 'devtools-protocol';
import type { DialogInfo, TabEvent } from '../../protocol.ts';
import { isLoopback } from '../../shared/logs.ts';
import { shorten } from '../../shared/text.ts';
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
import { Listeners } from '../platform/listeners.ts';
import { browser, clock } from '../platform/platform.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import { filterEvent } from './event-filter.ts';
import { frontWindowId } from './focus.ts';
import { TabLeases } from './leases.ts';
import { Prompts } from './prompts.ts';
import { RawLeases } from './raw-leases.ts';
import { UntoldEvents } from './untold-events.ts';
import { UserInput } from './user-input.ts';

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
  readonly leases = new TabLeases(this);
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

  private readonly events: UntoldEvents;
  private readonly queue = new TaskQueue();
  private readonly listeners = new Listeners<CdpEvent | undefined>();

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
    this.userInput = new UserInput(id, this.attachment, this.frames, () => void this.leases.leaveToUser());
    this.prompts = new Prompts(
      id,
      (event) => this.report(event),
      (requestId) => this.topRequest?.requestId === requestId,
    );
    this.events = new UntoldEvents(id);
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
    this.events.add(event);
    this.notify();
  }

  note(text: string): void {
    this.report({ type: 'note', text });
  }

  /** A logged error is told only as the effect of an input or a navigation. The log has the rest. */
  takeEvents(withLogged = false): TabEvent[] {
    return this.events.take().filter((event) => withLogged || event.type !== 'exception' || !event.loggedBy);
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
    return this.network.documentOf(this.mainFrameId);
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
    // No later event would end the request or close the dialog that a late one tells of. A paused request needs its answer.
    if (!this.attachment.isListening && !method.startsWith('Fetch.')) return;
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

/** A worker that was stopped leaves its tabs attached. */
export async function detachAbandonedTabs(): Promise<void> {
  for (const { attached, tabId } of await browser.debugger.getTargets()) {
    if (attached && tabId !== undefined && !tabs.get(tabId)?.attachment.isActive)
      await browser.debugger.detach({ tabId }).catch(ignore);
  }
}
