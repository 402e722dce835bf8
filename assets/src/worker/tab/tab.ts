// What the worker knows of a tab that an agent works in, kept current by the debugger's events.

import type { DialogInfo, TabEvent } from '../../protocol.ts';
import type { Point } from '../../shared/lines.ts';
import { shorten } from '../../shared/text.ts';
import { heardEvent } from '../gate/hearing.ts';
import { BLOCKED_URL, isBlocked } from '../gate/policy.ts';
import { Attachment } from './attachment.ts';
import type { CdpEvent } from './cdp.ts';
import { ConsoleLog } from './console.ts';
import { NetworkLog } from './network.ts';

const MAX_EVENTS = 30;
/** How long a navigation that was asked for may take to become a request. */
const NAVIGATION_GRACE_MS = 400;

/** How the last screenshot's pixels lie on the page. */
export interface Shot {
  commits: number;
  /** Image pixels to a CSS pixel. */
  scale: number;
  /** The page's point at the image's top left, and how the page was scrolled. */
  origin: Point;
  scroll: Point;
  width: number;
  height: number;
}

export class Tab {
  readonly attachment: Attachment;
  readonly network = new NetworkLog(
    (event) => this.report(event),
    () => this.acting,
    () => this.attachment.mainFrameId,
  );
  readonly console = new ConsoleLog(
    (event) => this.report(event),
    () => this.attachment.isReady,
  );
  dialog?: DialogInfo;
  chooser?: { backendNodeId: number; frameId: string };
  state: 'alive' | 'crashed' | 'closed' = 'alive';
  /** How many documents the top frame has had. */
  commits = 0;
  /** The same as the browser counts them, which needs no debugger. */
  browserCommits = 0;
  /** The address that the tab shows an error page for. */
  unreachable?: string;
  /** The session whose call ran last, when that ended, and whether one is giving input now. */
  driver?: string;
  lastUsed = 0;
  acting = false;
  /** Calls that are running or queued. While there are any, the tab is not idle. */
  users = 0;
  /** The CDP clients that see it. They keep it attached, also while they do nothing. */
  clients = 0;
  /** New tabs and downloads that the page has asked for, and that have yet to show or end. */
  awaitedPopups = 0;
  awaitedDownloads = 0;
  shot?: Shot;
  /** By document: the nodes whose listeners its script has been told of. */
  readonly heard = new Map<string, Set<number>>();

  private events: TabEvent[] = [];
  private navigationAskedAt = 0;
  private loaderId = '';
  private commitSeenBy = { debugger: false, browser: true };
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<(event?: CdpEvent) => void>();

  constructor(readonly id: number) {
    this.attachment = new Attachment(id, (text) => this.report({ type: 'note', text }));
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

  takeEvents(): TabEvent[] {
    return this.events.splice(0);
  }

  /** Runs `work` after the calls before it on this tab. */
  enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** The address that the top frame is on its way to, or an empty string if that is not known yet. */
  get pendingNavigation(): string | undefined {
    const { mainFrameId } = this.attachment;
    const request = this.network.all().findLast(({ type, frameId }) => type === 'Document' && frameId === mainFrameId);
    if (request && !request.ended && request.requestId !== this.loaderId) return request.url;
    return Date.now() - this.navigationAskedAt < NAVIGATION_GRACE_MS ? '' : undefined;
  }

  /** The debugger hears of a new document before the browser does, which until then sends scripts to the old one. */
  get isCommitting(): boolean {
    return this.commitSeenBy.debugger && !this.commitSeenBy.browser;
  }

  onCommitted(): void {
    this.browserCommits++;
    this.commitSeenBy.browser = true;
    this.notify();
  }

  onEvent(event: CdpEvent): void {
    this.attachment.onEvent(event);
    this.network.onEvent(event);
    if (heardEvent(this.id, event)) this.console.onEvent(event);
    const { method, params, sessionId } = event;
    const { mainFrameId } = this.attachment;
    if (method === 'Page.frameRequestedNavigation') {
      if (params.frameId === mainFrameId && params.disposition === 'currentTab') this.navigationAskedAt = Date.now();
    } else if (method === 'Page.frameStartedNavigating') {
      if (params.frameId === mainFrameId) {
        this.navigationAskedAt = Date.now();
        this.commitSeenBy = { debugger: false, browser: false };
      }
    } else if (method === 'Page.navigatedWithinDocument' || method === 'Page.downloadWillBegin')
      this.navigationAskedAt = 0;
    else if (method === 'Page.frameNavigated' && !params.frame.parentId && !sessionId) {
      const { id, loaderId, unreachableUrl } = params.frame;
      this.attachment.mainFrameId = id;
      Object.assign(this, {
        loaderId,
        unreachable: unreachableUrl,
        navigationAskedAt: 0,
        chooser: undefined,
        state: 'alive',
      });
      this.commits++;
      this.commitSeenBy.debugger = true;
      this.heard.clear();
      this.network.abandon(({ requestId }) => requestId === loaderId);
    } else if (method === 'Page.javascriptDialogOpening') {
      this.dialog = {
        kind: params.type,
        message: isBlocked(params.url) ? BLOCKED_URL : shorten(params.message, 1000),
        defaultText: (!isBlocked(params.url) && params.defaultPrompt) || undefined,
      };
    } else if (method === 'Page.javascriptDialogClosed') this.dialog = undefined;
    else if (method === 'Page.windowOpen') this.awaitedPopups++;
    else if (method === 'Page.fileChooserOpened' && params.backendNodeId) {
      this.chooser = { backendNodeId: params.backendNodeId, frameId: params.frameId };
    } else if (method === 'Inspector.targetCrashed' && !sessionId) this.state = 'crashed';
    else if (method === 'Inspector.targetReloadedAfterCrash' && !sessionId) this.state = 'alive';
    this.notify(event);
  }

  onDetached(): void {
    this.attachment.onDetached();
    this.network.abandon();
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
