// Which site each frame, script context and request of an attached tab belongs to, by the browser's own events.
import type { Protocol } from 'devtools-protocol';
import { type Level, stricter } from '../../shared/site-rules.ts';
import { atMost, ignore } from '../platform/async.ts';
import { isOwnPage, levelOf, parseAddress } from '../settings/rules.ts';
import { type CdpEvent, sendCommand } from './send.ts';

const MAX_REQUESTS = 2000;
const TREE_MS = 1000;

export interface FrameContexts {
  sessionId?: string;
  /** The page's own world. */
  main?: number;
  /** Where the page script runs. */
  isolated?: number;
}

export interface KnownFrame {
  id: string;
  parentId?: string;
  /** The session that holds its document; none for the tab's own. */
  sessionId?: string;
  url?: string;
  origin?: string;
}

export interface KnownContext {
  id: number;
  uniqueId: string;
  sessionId?: string;
  frameId?: string;
  /** The extension's own world. */
  isOwn: boolean;
}

export class Documents {
  readonly frames = new Map<string, KnownFrame>();
  readonly requests = new Map<string, { urls: string[]; frameId?: string }>();
  contexts: KnownContext[] = [];
  topId?: string;
  /** A raw command has set up something that goes on after its call. */
  hasLeftovers = false;
  private readonly trees = new Map<string | undefined, Promise<unknown>>();

  constructor(readonly tabId: number) {}

  private frame(id: string): KnownFrame {
    const frame = this.frames.get(id) ?? { id };
    this.frames.set(id, frame);
    return frame;
  }

  private note({ id, parentId, url, unreachableUrl }: Protocol.Page.Frame, sessionId?: string): void {
    const frame = Object.assign(this.frame(id), { sessionId, url: unreachableUrl ?? url });
    frame.parentId ??= parentId;
    if (!parentId && !sessionId) this.topId = id;
  }

  /** The frames that were there before the debugger send no events. */
  private readTree(sessionId?: string): void {
    if (this.trees.has(sessionId)) return;
    const add = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): void => {
      this.note(frame, sessionId);
      childFrames.forEach(add);
    };
    const read = sendCommand(this.tabId, 'Page.getFrameTree', undefined, sessionId);
    this.trees.set(
      sessionId,
      atMost(
        TREE_MS,
        read.then(({ frameTree }) => add(frameTree), ignore),
      ),
    );
  }

  /** Resolves when every frame's address is known, or its page has failed to answer. */
  async known(): Promise<void> {
    await Promise.all(this.trees.values());
  }

  private drop(frameId: string): void {
    this.frames.delete(frameId);
    this.dropChildren(frameId);
  }

  private dropChildren(frameId: string): void {
    for (const { id, parentId } of this.frames.values()) if (parentId === frameId) this.drop(id);
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Runtime.executionContextCreated') {
      const { id, uniqueId, origin, auxData } = params.context;
      const url = parseAddress(origin);
      const frameId = auxData?.frameId;
      this.contexts = this.contexts.filter((known) => known.uniqueId !== uniqueId);
      this.contexts.push({ id, uniqueId, sessionId, frameId, isOwn: !!url && isOwnPage(url) });
      if (auxData?.isDefault) Object.assign(this.frame(frameId), { origin, sessionId });
      this.readTree(sessionId);
    } else if (method === 'Runtime.executionContextDestroyed') {
      this.contexts = this.contexts.filter(({ uniqueId }) => uniqueId !== params.executionContextUniqueId);
    } else if (method === 'Runtime.executionContextsCleared') {
      this.contexts = this.contexts.filter((known) => known.sessionId !== sessionId);
    } else if (method === 'Page.frameAttached') this.frame(params.frameId).parentId = params.parentFrameId;
    else if (method === 'Page.frameNavigated') {
      // A page from the back-forward cache brings its frames with it.
      if (params.type === 'BackForwardCacheRestore') this.trees.delete(sessionId);
      else this.dropChildren(params.frame.id);
      this.frame(params.frame.id).origin = undefined;
      this.note(params.frame, sessionId);
      this.readTree(sessionId);
    } else if (method === 'Page.frameDetached' && params.reason === 'remove') this.drop(params.frameId);
    else if (method === 'Target.attachedToTarget' && params.targetInfo.type === 'iframe') {
      const { targetId, url, parentFrameId } = params.targetInfo;
      const frame = Object.assign(this.frame(targetId), { sessionId: params.sessionId }, url && { url });
      frame.parentId ??= parentFrameId ?? this.rootOf(sessionId)?.id;
    } else if (method === 'Target.detachedFromTarget') {
      this.trees.delete(params.sessionId);
      this.contexts = this.contexts.filter((known) => known.sessionId !== params.sessionId);
    } else if (method === 'Network.requestWillBeSent' || method === 'Network.webSocketCreated') {
      const before = this.requests.get(params.requestId)?.urls ?? [];
      const made = 'request' in params ? params : { request: params, documentURL: '', frameId: undefined };
      const urls = [...before, made.request.url, made.documentURL].map((url) => url.slice(0, 500));
      this.requests.set(params.requestId, { urls, frameId: made.frameId });
      const [oldest = ''] = this.requests.keys();
      if (this.requests.size > MAX_REQUESTS) this.requests.delete(oldest);
    }
  }

  /** The frame itself, then each one around it. */
  lineOf(frameId: string | undefined): KnownFrame[] {
    const frame = this.frames.get(frameId ?? '');
    return frame ? [frame, ...this.lineOf(frame.parentId)] : [];
  }

  /** The outermost frame of a session. */
  rootOf(sessionId: string | undefined): KnownFrame | undefined {
    if (!sessionId) return this.frames.get(this.topId ?? '');
    const inside = [...this.frames.values()].find((frame) => frame.sessionId === sessionId);
    return this.lineOf(inside?.id).findLast((frame) => frame.sessionId === sessionId);
  }

  /** Every address and origin that has a say in a frame: it is never freer than the frames around it. */
  addressesOf(frameId: string | undefined): string[] {
    return this.lineOf(frameId).flatMap(({ url = '', origin = '', parentId }) => [
      // Such a frame is its parent's work.
      parentId && url.startsWith('data:') ? '' : url,
      origin === 'file://' ? '' : origin,
    ]);
  }

  levelOf(frameId: string | undefined): Level {
    return this.addressesOf(frameId).map(levelOf).reduce(stricter, 'allow');
  }
}

const byTab = new Map<number, Documents>();

export function documentsOf(tabId: number): Documents {
  const documents = byTab.get(tabId) ?? new Documents(tabId);
  byTab.set(tabId, documents);
  return documents;
}

/** Once the debugger has left, no event keeps them true. */
export function forgetDocuments(tabId: number): void {
  byTab.delete(tabId);
}
