// An attached tab's frames, script contexts and child targets, kept current by the debugger's events. Lost on a restart.
import type { Protocol } from 'devtools-protocol';
import { type Level, stricter } from '../../shared/site-rules.ts';
import { TAB_TIMES } from '../../shared/timing.ts';
import { atMost, ignore } from '../platform/async.ts';
import { isOwnPage, levelOf, parseAddress } from '../settings/rules.ts';
import { type CdpEvent, sendCommand } from './send.ts';

export interface FrameContexts {
  sessionId?: string;
  /** The page's own world. */
  main?: number;
  /** Where the page script runs. */
  isolated?: number;
  /** The page script has met a shadow root in this document. */
  hasShadowRoots?: boolean;
}

export interface KnownFrame {
  id: string;
  parentId?: string;
  /** The session that its document is in; none for the tab's own. */
  sessionId?: string;
  /** Absent while it is on its way to another process. */
  loaderId?: string;
  url?: string;
  origin?: string;
  /** A new document gets a new object. */
  contexts?: FrameContexts;
}

export interface KnownContext extends Protocol.Runtime.ExecutionContextDescription {
  sessionId?: string;
  /** The extension's own world. */
  isOwn: boolean;
}

interface ChildTarget extends Protocol.Target.AttachedToTargetEvent {
  parentSessionId?: string;
  /** For a worker. Chrome says so only once. */
  isScriptLoaded?: boolean;
}

export const addressOf = ({ url, urlFragment = '', unreachableUrl }: Protocol.Page.Frame): string =>
  unreachableUrl ?? url + urlFragment;

export class FrameTree {
  readonly byId = new Map<string, KnownFrame>();
  /** By session id. */
  readonly targets = new Map<string, ChildTarget>();
  contexts: KnownContext[] = [];
  mainFrameId = '';
  /** By session id: the `Page.getFrameTree` that has been sent to it. */
  private readonly reads = new Map<string | undefined, Promise<unknown>>();

  constructor(
    readonly tabId: number,
    private readonly onMainDocument: (frame: Protocol.Page.Frame) => void,
  ) {}

  /** Once the debugger has left, no event keeps them true. */
  clear(): void {
    for (const map of [this.byId, this.targets, this.reads]) map.clear();
    this.contexts = [];
  }

  private frame(id: string): KnownFrame {
    const frame = this.byId.get(id) ?? { id };
    this.byId.set(id, frame);
    return frame;
  }

  private update(described: Protocol.Page.Frame, sessionId: string | undefined, hasNavigated = false): void {
    const { id, parentId, loaderId } = described;
    const frame = Object.assign(this.frame(id), { sessionId, loaderId, url: addressOf(described) });
    frame.parentId ??= parentId;
    if (parentId || sessionId) return;
    // A prerendered page takes over the tab with a main frame of its own, and no `Page.frameNavigated`.
    const isReplaced = id !== this.mainFrameId && this.byId.has(this.mainFrameId);
    if (isReplaced) this.drop(this.mainFrameId);
    this.mainFrameId = id;
    if (hasNavigated || isReplaced) this.onMainDocument(described);
  }

  /** Asks for the frames that sent no events, having been there before the debugger. */
  read(sessionId?: string): Promise<void> {
    const add = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): void => {
      this.update(frame, sessionId);
      childFrames.forEach(add);
    };
    const sent = sendCommand(this.tabId, 'Page.getFrameTree', undefined, sessionId);
    const read = sent.then(({ frameTree }) => add(frameTree));
    this.reads.set(sessionId, atMost(TAB_TIMES.frameTree, read.catch(ignore)));
    return read;
  }

  /** Resolves when every frame's address is known, or its page has failed to answer. */
  async known(): Promise<void> {
    await Promise.all(this.reads.values());
  }

  /** A context's id is unique only within its session. */
  contextOf(sessionId: string | undefined, contextId: number | undefined): KnownContext | undefined {
    return this.contexts.find((one) => one.id === contextId && one.sessionId === sessionId);
  }

  /** The frame of a script context, or else the session's own. */
  frameOfContext(sessionId: string | undefined, contextId: number | undefined): string {
    return this.contextOf(sessionId, contextId)?.auxData?.frameId ?? this.rootOf(sessionId)?.id ?? this.mainFrameId;
  }

  childrenOf(frameId: string): KnownFrame[] {
    return [...this.byId.values()].filter(({ parentId }) => parentId === frameId);
  }

  private drop(frameId: string): void {
    this.byId.delete(frameId);
    for (const { id } of this.childrenOf(frameId)) this.drop(id);
  }

  private addContext(context: Protocol.Runtime.ExecutionContextDescription, sessionId?: string): void {
    const { id, uniqueId, origin, auxData } = context;
    const url = parseAddress(origin);
    const isOwn = !!url && isOwnPage(url);
    this.contexts = [...this.contexts.filter((known) => known.uniqueId !== uniqueId), { ...context, sessionId, isOwn }];
    if (!auxData?.frameId) return;
    // The page in the tab announces a frame before its context, unless it was prerendered or restored.
    const isUnannounced = !sessionId && !this.byId.has(auxData.frameId) && this.byId.get(this.mainFrameId)?.loaderId;
    if (isUnannounced || !this.reads.has(sessionId)) this.read(sessionId).catch(ignore);
    const frame = this.frame(auxData.frameId);
    if (!frame.contexts || frame.contexts.sessionId !== sessionId) frame.contexts = { sessionId };
    if (isOwn && !auxData.isDefault) frame.contexts.isolated ??= id;
    if (!auxData.isDefault) return;
    frame.contexts.main = id;
    Object.assign(frame, { origin, sessionId });
  }

  private dropContext(uniqueId: string): void {
    const context = this.contexts.find((known) => known.uniqueId === uniqueId);
    this.contexts = this.contexts.filter((known) => known !== context);
    const frame = this.byId.get(context?.auxData?.frameId);
    if (!context || frame?.contexts?.main !== context.id || frame.contexts.sessionId !== context.sessionId) return;
    frame.contexts = undefined;
    // Two processes send their events in no order, so a frame's first, empty document may be told of after its real one.
    for (const other of this.contexts)
      if (other.auxData?.frameId === frame.id && other.sessionId !== context.sessionId)
        this.addContext(other, other.sessionId);
  }

  private dropContexts(sessionId: string | undefined): void {
    this.contexts = this.contexts.filter((known) => known.sessionId !== sessionId);
    for (const frame of this.byId.values()) if (frame.contexts?.sessionId === sessionId) frame.contexts = undefined;
  }

  private onNavigated({ frame, type }: Protocol.Page.FrameNavigatedEvent, sessionId?: string): void {
    // A page from the back-forward cache brings its frames with it.
    const isRestored = type === 'BackForwardCacheRestore';
    if (!isRestored) for (const { id } of this.childrenOf(frame.id)) this.drop(id);
    if (isRestored || !this.reads.has(sessionId)) this.read(sessionId).catch(ignore);
    this.frame(frame.id).origin = undefined;
    this.update(frame, sessionId, true);
  }

  private addTarget(target: ChildTarget): void {
    this.targets.set(target.sessionId, target);
    const { type, targetId, url, parentFrameId } = target.targetInfo;
    if (type !== 'iframe') return;
    const frame = Object.assign(this.frame(targetId), { sessionId: target.sessionId }, url && { url });
    frame.parentId ??= parentFrameId ?? this.rootOf(target.parentSessionId)?.id;
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Runtime.executionContextCreated') this.addContext(params.context, sessionId);
    else if (method === 'Runtime.executionContextDestroyed') this.dropContext(params.executionContextUniqueId);
    else if (method === 'Runtime.executionContextsCleared') this.dropContexts(sessionId);
    else if (method === 'Page.frameAttached') this.frame(params.frameId).parentId = params.parentFrameId;
    else if (method === 'Page.frameNavigated') this.onNavigated(params, sessionId);
    else if (method === 'Page.navigatedWithinDocument') this.frame(params.frameId).url = params.url;
    else if (method === 'Page.frameDetached' && params.reason === 'remove') this.drop(params.frameId);
    else if (method === 'Page.frameDetached') delete this.byId.get(params.frameId)?.loaderId;
    else if (method === 'Target.attachedToTarget') this.addTarget({ ...params, parentSessionId: sessionId });
    else if (method === 'Inspector.workerScriptLoaded')
      Object.assign(this.targets.get(sessionId ?? '') ?? {}, { isScriptLoaded: true });
    else if (method === 'Target.detachedFromTarget') {
      this.targets.delete(params.sessionId);
      this.reads.delete(params.sessionId);
      this.dropContexts(params.sessionId);
    }
  }

  /** The frame itself, then each one around it. */
  ancestry(frameId: string | undefined): KnownFrame[] {
    const frame = this.byId.get(frameId ?? '');
    return frame ? [frame, ...this.ancestry(frame.parentId)] : [];
  }

  /** The tab's own session and a cross-site frame's have documents, and a worker's has none. */
  hasDocuments(sessionId: string | undefined): boolean {
    return !sessionId || this.targets.get(sessionId)?.targetInfo.type === 'iframe';
  }

  /** The outermost frame of a session. */
  rootOf(sessionId: string | undefined): KnownFrame | undefined {
    return this.byId.get(sessionId ? (this.targets.get(sessionId)?.targetInfo.targetId ?? '') : this.mainFrameId);
  }

  /** The addresses and origins whose rules apply to a frame: its own, and those of the frames around it. */
  addressesOf(frameId: string | undefined): string[] {
    return this.ancestry(frameId).flatMap(({ url = '', origin = '', parentId }) => [
      // A data: frame's content comes from its parent.
      parentId && url.startsWith('data:') ? '' : url,
      origin === 'file://' ? '' : origin,
    ]);
  }

  topAddresses(): string[] {
    return this.addressesOf(this.mainFrameId);
  }

  allAddresses(): string[] {
    return [...this.byId.keys()].flatMap((id) => this.addressesOf(id));
  }

  levelOf(frameId: string | undefined): Level {
    return this.addressesOf(frameId).map(levelOf).reduce(stricter, 'allow');
  }

  /** The address of a session's document or worker. If any of its frames is blocked, that one's. */
  addressOfSession(sessionId: string | undefined): string {
    const { url = '', parentFrameId } = this.targets.get(sessionId ?? '')?.targetInfo ?? {};
    const frameIds = [...this.byId.values()].flatMap((frame) => (frame.sessionId === sessionId ? frame.id : []));
    const all = [url, ...[parentFrameId, ...frameIds].flatMap((id) => this.addressesOf(id))];
    return all.find((address) => levelOf(address) === 'block') ?? this.rootOf(sessionId)?.url ?? url;
  }

  /** Whether a session is a worker whose script, frame or parent worker belongs to a blocked site. */
  isBlockedWorker(sessionId: string | undefined): boolean {
    const target = this.targets.get(sessionId ?? '');
    if (!target || target.targetInfo.type === 'iframe') return false;
    const { url, parentFrameId = this.rootOf(target.parentSessionId)?.id } = target.targetInfo;
    const levels = [url.startsWith('data:') ? 'allow' : levelOf(url), this.levelOf(parentFrameId)];
    return levels.includes('block') || this.isBlockedWorker(target.parentSessionId);
  }
}
