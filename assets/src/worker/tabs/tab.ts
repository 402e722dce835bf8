// What the worker knows of a tab that an agent works in, kept current by the debugger's events.

import type { Protocol } from 'devtools-protocol';
import type { DialogInfo, TabEvent } from '../../protocol.ts';
import type { Point } from '../../shared/geometry.ts';
import { shorten } from '../../shared/text.ts';
import { Attachment } from '../cdp/attachment.ts';
import { ConsoleLog } from '../cdp/console-log.ts';
import type { FrameContexts } from '../cdp/frame-tree.ts';
import { Navigation } from '../cdp/navigation.ts';
import { NetworkLog } from '../cdp/network-log.ts';
import { type CdpEvent, sendCommand } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { filterEvent } from '../policy/event-filter.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import { frontWindowId } from './focus.ts';

const MAX_EVENTS = 30;

/** How the last screenshot's pixels lie on the page. */
interface Shot {
  /** The key of the document that it shows. */
  key?: string;
  /** Image pixels to a CSS pixel. */
  scale: number;
  /** The page's point at the image's top left, and how the page was scrolled. */
  origin: Point;
  scroll: Point;
  width: number;
  height: number;
}

function dialogOf({ type, url, message, defaultPrompt }: Protocol.Page.JavascriptDialogOpeningEvent): DialogInfo {
  if (isBlocked(url)) return { kind: type, message: BLOCKED_URL };
  return { kind: type, message: shorten(message, 1000), defaultText: defaultPrompt || undefined };
}

export class Tab {
  readonly attachment: Attachment;
  readonly navigation = new Navigation();
  readonly network = new NetworkLog({
    report: (event) => this.report(event),
    isActing: () => this.acting,
    mainFrameId: () => this.attachment.mainFrameId,
    responseBody: async ({ requestId, sessionId }) =>
      (await sendCommand(this.id, 'Network.getResponseBody', { requestId }, sessionId)).body,
  });
  readonly console = new ConsoleLog(
    (event) => this.report(event),
    () => this.attachment.isReady,
  );
  dialog?: DialogInfo;
  chooser?: { backendNodeId: number; frameId: string };
  state: 'alive' | 'crashed' | 'closed' = 'alive';
  /** The session whose call ran last, when that ended, and whether one is giving input now. */
  driver?: string;
  lastUsed = 0;
  /** The window that was in front when the driver began. */
  frontWindowId?: number;
  acting = false;
  /** Calls that are running or queued. While there are any, the tab is not idle. */
  calls = 0;
  /** The CDP clients that see it. They keep it attached, also while they do nothing. */
  clients = 0;
  /** New tabs that the page has asked for, and that have yet to show. */
  awaitedPopups = 0;
  shot?: Shot;

  private events: TabEvent[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<(event?: CdpEvent) => void>();

  constructor(readonly id: number) {
    this.attachment = new Attachment(id, (text) => this.note(text));
  }

  /** Calls `listener` after every change. Returns the way to stop. */
  subscribe(listener: (event?: CdpEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(event?: CdpEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }

  report(event: TabEvent): void {
    const json = JSON.stringify(event);
    if (!this.events.some((known) => JSON.stringify(known) === json)) this.events.push(event);
    if (this.events.length > MAX_EVENTS) {
      const noise = this.events.findIndex(({ type }) => type === 'request' || type === 'exception');
      this.events.splice(Math.max(noise, 0), 1);
    }
    this.notify();
  }

  note(text: string): void {
    this.report({ type: 'note', text });
  }

  takeEvents(): TabEvent[] {
    return this.events.splice(0);
  }

  /** Runs `work` after the calls before it on this tab. */
  enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(ignore);
    return turn;
  }

  /** Makes the tab's popups that session's, and keeps them from taking the focus. */
  setDriver(session: string): void {
    this.driver = session;
    this.frontWindowId = frontWindowId();
  }

  /** Keeps the system's file dialog from opening in a session's frames, until the returned function is called. */
  interceptFileChooser(sessionId?: string): () => void {
    const set = (enabled: boolean): void =>
      void sendCommand(this.id, 'Page.setInterceptFileChooserDialog', { enabled }, sessionId).catch(ignore);
    set(true);
    return () => set(false);
  }

  get mainFrameId(): string {
    return this.attachment.mainFrameId;
  }

  /** The session and script contexts of a frame's document. A new document gets a new object. */
  contextsOf(frameId: string): FrameContexts | undefined {
    return this.attachment.frames.get(frameId);
  }

  get commits(): number {
    return this.navigation.commits;
  }

  /** The address that the top frame is on its way to, or an empty string if that is not known yet. */
  get pendingNavigation(): string | undefined {
    const { mainFrameId } = this.attachment;
    const request = this.network.all().findLast(({ type, frameId }) => type === 'Document' && frameId === mainFrameId);
    if (request && !request.ended && request.requestId !== this.navigation.loaderId) return request.url;
    return this.navigation.wasJustAsked ? '' : undefined;
  }

  onBrowserCommit(): void {
    this.navigation.onBrowserCommit();
    this.notify();
  }

  private onNewDocument(frame: Protocol.Page.Frame): void {
    this.attachment.mainFrameId = frame.id;
    this.navigation.onDebuggerCommit(frame);
    this.chooser = undefined;
    this.state = 'alive';
    this.network.abandon(({ requestId }) => requestId === frame.loaderId);
  }

  onEvent(event: CdpEvent): void {
    this.attachment.onEvent(event);
    this.network.onEvent(event);
    this.navigation.onEvent(event, this.attachment.mainFrameId);
    if (filterEvent(this.id, event)) this.console.onEvent(event);
    const { method, params, sessionId } = event;
    switch (method) {
      case 'Page.frameNavigated':
        if (!params.frame.parentId && !sessionId) this.onNewDocument(params.frame);
        break;
      case 'Page.javascriptDialogOpening':
        this.dialog = dialogOf(params);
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

  onDetached(): void {
    this.attachment.onDetached();
    this.network.abandon();
    this.navigation.stopAwaiting();
    this.dialog = undefined;
    this.notify();
  }
}

/** Only the tabs that an agent has worked in since the worker started. */
export const tabs = new Map<number, Tab>();

export function tabFor(id: number): Tab {
  const tab = tabs.get(id) ?? new Tab(id);
  tabs.set(id, tab);
  return tab;
}
