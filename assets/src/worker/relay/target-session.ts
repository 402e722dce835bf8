// A client's session with a page, a frame or a worker. It looks like its own, and shares the real one with the tools.

import type { Protocol } from 'devtools-protocol';
import { Failure, messageOf } from '../../shared/failure.ts';
import { AUTO_ATTACH } from '../cdp/attachment.ts';
import type { KnownFrame } from '../cdp/frame-tree.ts';
import type { CdpEvent, Fields } from '../cdp/send.ts';
import { ALWAYS_ON, type CdpSession } from '../cdp/session.ts';
import { ignore } from '../platform/async.ts';
import { hasLimitsFor, passCommand } from '../policy/gate.ts';
import { admitCommand } from '../policy/raw.ts';
import { answerDialog } from '../tabs/dialogs.ts';
import { filterEvent } from '../tabs/event-filter.ts';
import type { Place } from './activity.ts';
import { admitDestination } from './ask-first.ts';
import { becomeDriver, ownsDialog, refuseUnderDialog } from './driving.ts';
import { frameRemoved, missedEvents } from './missed-events.ts';
import type { Page } from './page.ts';
import { type Addressee, newId } from './peer.ts';

/** These change only which events this client gets, or ask for what the tab has already. */
const LOCAL = /^(Target\.(setAutoAttach|detachFromTarget)|Runtime\.runIfWaitingForDebugger)$/;
/** A background tab acts as one in front already, and must not become one. */
const ACKNOWLEDGED = /^(Emulation\.setFocusEmulationEnabled|Page\.bringToFront)$/;
const ACTS =
  /^(Input\.(?!set)|Runtime\.(evaluate|callFunctionOn)$|Page\.(navigate\w*|reload|close)$|DOM\.setFileInputFiles$)/;
const SET_MEDIA = 'Emulation.setEmulatedMedia';
const ADD_SCRIPT = 'Page.addScriptToEvaluateOnNewDocument';
const REMOVE_SCRIPT = 'Page.removeScriptToEvaluateOnNewDocument';
const LIFECYCLE = 'Page.setLifecycleEventsEnabled';
/** Events that a client gets only after it has asked with a method other than `enable`. */
const ASKED_BY: Record<string, string> = {
  'Page.lifecycleEvent': LIFECYCLE,
  'Page.fileChooserOpened': 'Page.setInterceptFileChooserDialog',
  'Page.screencastFrame': 'Page.startScreencast',
  'Input.dragIntercepted': 'Input.setInterceptDrags',
};

export class TargetSession implements Addressee {
  readonly id = newId();
  private readonly children = new Map<string, TargetSession>();
  /** Those of `ALWAYS_ON` that this client has enabled, which for it only filters events. */
  private readonly domains = new Set<string>();
  private attachesChildren = false;
  private unsubscribe: () => void;
  /** Set while it is suspended: the frames that the client knows, and the leases to take again. */
  private suspended?: { frames: KnownFrame[]; leases: ReturnType<CdpSession['leasesOf']> };

  constructor(
    private readonly page: Page,
    readonly real: CdpSession,
    private readonly parentId: string | undefined,
    readonly targetInfo: Protocol.Target.TargetInfo,
    private readonly onDetached: () => void,
  ) {
    page.peer.sessions.set(this.id, this);
    this.unsubscribe = page.tab.subscribe((event) => event && this.onEvent(event));
    real.delayStart(this);
    const announcement = { sessionId: this.id, targetInfo, waitingForDebugger: real.isWaiting };
    page.peer.tell(parentId, 'Target.attachedToTarget', announcement);
  }

  get place(): Place {
    return { tab: this.page.tab, sessionId: this.real.id };
  }

  /** A command that never reached the tab, because the debugger was lost, is sent once more. */
  handle(method: string, params: Fields): Promise<unknown> {
    const { tab } = this.page;
    return this.attempt(method, params).catch((error) => {
      if (!/not attached|different extension/.test(messageOf(error))) throw error;
      // A foreign frame that was loading while the debugger attached blocks it, with no `onDetach`.
      if (tab.attachment.isReady && messageOf(error).includes('different extension')) tab.onDetached();
      return this.attempt(method, params);
    });
  }

  private async attempt(method: string, params: Fields): Promise<unknown> {
    const { page } = this;
    // Playwright sends this to learn that a frame is gone. Answered after the frames are back, it would drop a live one.
    if (method === 'Page.enable' && this.domains.has('Page')) return;
    await page.usable();
    if (method === 'Page.navigate') admitDestination(page.peer.call, page.tab.id, String(params.url));
    const isLocal = ALWAYS_ON.test(method) || LOCAL.test(method);
    const above = isLocal || method === 'Target.getTargetInfo' ? undefined : page.handleAbove(method, params);
    if (above) return above;
    // What never reaches the browser still takes its turn at the gate, to keep its place among the commands.
    const asked = isLocal ? { method: 'Page.enable' } : { method, params };
    const send = (): Promise<unknown> => this.run(method, params);
    return passCommand(page.peer.call, { tabId: page.tab.id, sessionId: this.real.id, raw: true, send, ...asked });
  }

  private async run(method: string, params: Fields): Promise<unknown> {
    const { real } = this;
    const { peer, tab } = this.page;
    if (this.suspended) throw new Failure('The session is not attached to its tab.');
    if (ACKNOWLEDGED.test(method)) return;
    if (ALWAYS_ON.test(method)) return this.switchDomain(method);
    if (method === 'Runtime.runIfWaitingForDebugger') return real.allowStart(this);
    if (method === 'Target.setAutoAttach') return this.attachChildren(params.autoAttach === true);
    if (method === 'Target.detachFromTarget') return this.page.handleAbove(method, params);
    if (method === 'Target.getTargetInfo' && !params.targetId)
      return { targetInfo: { ...(await real.send(method))?.targetInfo, targetId: this.targetInfo.targetId } };
    if (method === ADD_SCRIPT) return this.addScript(newId(), params);
    if (method === REMOVE_SCRIPT) return real.overrides.release(this, params.identifier);
    if (method === 'Page.handleJavaScriptDialog') {
      refuseUnderDialog(peer, tab);
      return answerDialog(tab, params.accept, params.promptText);
    }
    if (ACTS.test(method)) {
      refuseUnderDialog(peer, tab);
      becomeDriver(peer, tab);
    }
    return real.sendAs(this, method, method === SET_MEDIA ? this.withoutDefaultScheme(params) : params);
  }

  /** Playwright asks for the light scheme whenever it connects, which must not end an agent's emulated one. */
  private withoutDefaultScheme(params: Fields): Fields {
    const { overrides } = this.real;
    if (!overrides.hasPart(SET_MEDIA) || overrides.has(SET_MEDIA, this)) return params;
    const isDefault = ({ name, value }: Fields): boolean => name === 'prefers-color-scheme' && value === 'light';
    return { ...params, features: params.features?.filter((feature: Fields) => !isDefault(feature)) };
  }

  /** The client knows a script by an id of ours, as Chrome's changes when the debugger attaches again. */
  private async addScript(identifier: string, params: Fields): Promise<unknown> {
    const undo = { method: REMOVE_SCRIPT, params: {} as Fields };
    const added = this.real.overrides.set(this, { key: identifier, method: ADD_SCRIPT, params, undo });
    undo.params = (await added.catch((error) => {
      // `handle` sends it again, so `resume` must not.
      if (this.suspended) this.suspended.leases = this.suspended.leases.filter(({ key }) => key !== identifier);
      throw error;
    })) as Fields;
    if (this.suspended) await this.real.send(undo.method, undo.params);
    return { identifier };
  }

  private async switchDomain(method: string): Promise<void> {
    const [domain = '', verb] = method.split('.');
    if (verb === 'disable') return void this.domains.delete(domain);
    if (domain !== 'Runtime') this.domains.add(domain);
    // Clients count on an answer coming after those to their earlier commands. Enabling Network again would empty it.
    await this.real.send(domain === 'Page' ? 'Page.enable' : 'Runtime.enable');
    if (this.domains.has(domain) || domain !== 'Runtime') return;
    this.domains.add(domain);
    this.replayContexts();
    if (this.page.tab.frames.targets.get(this.real.id ?? '')?.isScriptLoaded)
      this.offer({ method: 'Inspector.workerScriptLoaded', params: undefined });
  }

  /** Chrome announces a context once, and that may have been before this client came. */
  private replayContexts(): void {
    for (const { sessionId, isOwn, ...context } of this.page.tab.frames.contexts)
      if (sessionId === this.real.id) this.offer({ method: 'Runtime.executionContextCreated', params: { context } });
  }

  private async attachChildren(wanted: boolean): Promise<unknown> {
    this.attachesChildren = wanted;
    if (!wanted) for (const child of [...this.children.values()]) child.detach();
    for (const params of wanted ? this.page.tab.frames.targets.values() : [])
      if (params.parentSessionId === this.real.id) this.offer({ method: 'Target.attachedToTarget', params });
    return this.real.send('Target.setAutoAttach', AUTO_ATTACH);
  }

  private onEvent(event: CdpEvent): void {
    const { method, params, sessionId } = event;
    if (method === 'Target.detachedFromTarget' && params.sessionId === this.real.id) this.detach();
    // Paused requests come through the real session's `interception`, to one client at a time.
    if (sessionId !== this.real.id || method.startsWith('Fetch.')) return;
    this.offer(event);
    // A page from the back-forward cache does not load, which Playwright waits for. This tells its loading again.
    const isRestored = method === 'Page.frameNavigated' && params.type === 'BackForwardCacheRestore';
    if (isRestored && this.real.overrides.has(LIFECYCLE, this))
      this.real.send(LIFECYCLE, { enabled: true }).catch(ignore);
  }

  /** Sends an event to the client if it wants it. Says whether the gate lets the client have it. */
  offer(unfiltered: CdpEvent): boolean {
    const event = !this.suspended && filterEvent(this.page.tab, { ...unfiltered, sessionId: this.real.id });
    if (!event) return false;
    if (event.method === 'Target.attachedToTarget') this.addChild(event.params);
    else if (this.wants(event)) this.page.peer.tell(this.id, event.method, event.params ?? {});
    return true;
  }

  private wants({ method, params }: CdpEvent): boolean {
    const { overrides } = this.real;
    const domain = method.slice(0, method.indexOf('.'));
    const enable = `${domain}.enable`;
    if (domain === 'Target') return false;
    if (method === 'Runtime.bindingCalled') return overrides.has(`binding ${params.name}`, this);
    if (method === 'Page.javascriptDialogOpening' && !ownsDialog(this.page.peer, this.page.tab)) return false;
    if (method in ASKED_BY) return overrides.has(ASKED_BY[method] as string, this);
    if (ALWAYS_ON.test(enable)) return this.domains.has(domain);
    return domain === 'Inspector' || overrides.has(enable, this) || !overrides.has(enable);
  }

  private addChild({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    // The gate's checks of a command go by frames, so workers are closed while any site is limited.
    const isShown =
      targetInfo.type === 'iframe' || (targetInfo.type === 'worker' && !hasLimitsFor(this.page.peer.call.caller));
    if (!isShown || !this.attachesChildren || this.children.has(sessionId)) return;
    const real = this.page.tab.attachment.session(sessionId);
    const forget = (): unknown => this.children.delete(sessionId);
    this.children.set(sessionId, new TargetSession(this.page, real, this.id, targetInfo, forget));
  }

  /** This session and all below it. */
  family(): TargetSession[] {
    return [this, ...[...this.children.values()].flatMap((child) => child.family())];
  }

  /** Throws if the gate would no longer allow what the client has set up. */
  async readmit(): Promise<void> {
    const { peer, tab } = this.page;
    if (hasLimitsFor(peer.call.caller) && this.family().some(({ targetInfo }) => targetInfo.type === 'worker'))
      throw new Failure('Workers are closed while there are site rules.');
    for (const { method, params } of this.real.id ? [] : (this.suspended?.leases ?? this.real.leasesOf(this)))
      await admitCommand(peer.call, { tabId: tab.id, method, params });
  }

  /** Told as a frame that came back to its parent and was removed, the one ending that clients act on at once. */
  private dropChild(child: TargetSession, reason?: unknown): void {
    const { type, targetId: frameId, parentFrameId = this.targetInfo.targetId } = child.targetInfo;
    if (type === 'iframe') this.offer({ method: 'Page.frameAttached', params: { frameId, parentFrameId } });
    child.detach(reason);
    if (type === 'iframe') this.offer(frameRemoved(frameId));
  }

  /** Releases the client's leases, and stops its events. `resume` reverses it. */
  suspend(reason?: unknown): void {
    const { real } = this;
    const { peer, tab } = this.page;
    if (reason) peer.failRunning(reason, this.id);
    if (this.suspended) return;
    for (const child of [...this.children.values()]) this.dropChild(child, reason);
    const own = [...tab.frames.byId.values()].filter(({ sessionId, loaderId }) => sessionId === real.id && loaderId);
    // Another extension's frame has no session to drop, and comes back as a new frame once it is emptied.
    for (const { id, loaderId } of own.flatMap(({ id }) => tab.frames.childrenOf(id)))
      if (!loaderId) this.offer(frameRemoved(id));
    this.suspended = { frames: own.map((frame) => ({ ...frame })), leases: real.leasesOf(this) };
    this.unsubscribe();
    real.release(this);
  }

  /** Tells the client what it missed, and takes its leases again. Its handles to objects are gone. */
  async resume(frameTree: Protocol.Page.FrameTree): Promise<void> {
    if (!this.suspended) return;
    const { frames, leases } = this.suspended;
    this.suspended = undefined;
    this.unsubscribe = this.page.tab.subscribe((event) => event && this.onEvent(event));
    this.offer({ method: 'Runtime.executionContextsCleared', params: undefined });
    for (const event of missedEvents(frames, frameTree)) this.offer(event);
    this.replayContexts();
    const restored = leases.map(({ key, method, params }) =>
      method === ADD_SCRIPT
        ? // Only the scripts that make a client's own world are run in the document that is there.
          this.addScript(key, { ...params, runImmediately: Boolean(params.worldName) })
        : this.real.sendAs(this, method, params),
    );
    await Promise.allSettled([...restored, this.attachChildren(this.attachesChildren)]);
  }

  detach(reason?: unknown): void {
    const { peer } = this.page;
    if (!peer.sessions.delete(this.id)) return;
    this.suspend(reason);
    this.onDetached();
    peer.tell(this.parentId, 'Target.detachedFromTarget', { sessionId: this.id, targetId: this.targetInfo.targetId });
  }
}
