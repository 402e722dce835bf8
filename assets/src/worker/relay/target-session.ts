// A client's session with a page, a frame or a worker. It looks like its own, and rides on the shared one.
import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { filterEvent, hasLimits, passCommand } from '../policy/gate.ts';
import { admitCommand } from '../policy/raw.ts';
import { answerDialog } from '../tabs/dialogs.ts';
import { acts, drives, ownsDialog, refuseUnderDialog, takeTheWheel } from './driving.ts';
import { FrameHistory } from './frame-history.ts';
import { type Addressee, type Fields, newId, type Peer } from './peer.ts';
import { keyUndoneBy, type Setting, settingOf } from './settings.ts';
import { NeverSent, type SharedSession, sharedSession } from './shared-session.ts';

/** The tools keep these domains on, so for a client they are only a filter. */
const ALWAYS_ON = /^(Page|Runtime|Network)\.(en|dis)able$/;
/** These change only what this client hears, or ask for what the tab has already. */
const STAYS_HERE = /^(Target\.(setAutoAttach|detachFromTarget)|Runtime\.runIfWaitingForDebugger)$/;
/** A background tab acts as one in front already, and must not become one. */
const ACKNOWLEDGED = /^(Emulation\.setFocusEmulationEnabled|Page\.bringToFront)$/;
const ADD_SCRIPT = 'Page.addScriptToEvaluateOnNewDocument';
const CHOOSER = 'Page.setInterceptFileChooserDialog';
/** Events that a client gets only after it has asked with a method other than `enable`. */
const ASKED_BY: Record<string, string> = {
  'Page.lifecycleEvent': 'Page.setLifecycleEventsEnabled',
  'Page.fileChooserOpened': CHOOSER,
  'Page.screencastFrame': 'Page.startScreencast',
  'Input.dragIntercepted': 'Input.setInterceptDrags',
};

/** The tab that a session belongs to. */
export interface Host {
  peer: Peer;
  /** Resolves when commands can go to the tab, and rejects with the reason when they cannot. */
  usable(): Promise<void> | undefined;
  /** Gives nothing for a command that is the session's to handle. */
  handleAbove(method: string, params: Fields): Promise<unknown> | undefined;
}

export class TargetSession implements Addressee {
  readonly id = newId();
  private readonly children = new Map<string, TargetSession>();
  private readonly domains = new Set<string>();
  private readonly settings = new Map<string, Setting>();
  private readonly history = new FrameHistory();
  private intercepts?: Fields;
  private attachesChildren = false;

  constructor(
    private readonly host: Host,
    private readonly shared: SharedSession,
    private readonly parentId: string | undefined,
    private readonly targetInfo: Protocol.Target.TargetInfo,
    private readonly onDetached: () => void,
  ) {
    const { peer } = host;
    peer.sessions.set(this.id, this);
    shared.users.add(this);
    const announcement = { sessionId: this.id, targetInfo, waitingForDebugger: shared.isWaiting };
    peer.tell(parentId, 'Target.attachedToTarget', announcement);
  }

  async handle(method: string, params: Fields): Promise<unknown> {
    // Playwright asks this when a frame has left, and on a late answer would drop the frame that has come back.
    if (method === 'Page.enable' && this.domains.has('Page') && !this.shared.users.has(this)) return;
    return this.attempt(method, params).catch((error) => {
      if (error instanceof NeverSent) return this.attempt(method, params);
      throw error;
    });
  }

  private async attempt(method: string, params: Fields): Promise<unknown> {
    const { host, shared } = this;
    // Playwright sends this to learn that a frame is gone. Answered after the frames are back, it would drop a live one.
    if (method === 'Page.enable' && this.domains.has('Page')) return;
    await host.usable();
    const isLocal = ALWAYS_ON.test(method) || STAYS_HERE.test(method);
    const above = isLocal || method === 'Target.getTargetInfo' ? undefined : host.handleAbove(method, params);
    if (above) return above;
    // What never reaches the browser still takes its turn at the gate, to keep its place among the commands.
    const asked = isLocal ? { method: 'Page.enable' } : { method, params };
    return passCommand(host.peer.call, { tabId: shared.tab.id, sessionId: shared.id, raw: true, ...asked }, () => {
      if (!shared.users.has(this)) throw new NeverSent('The session has lost its tab.');
      return this.run(method, params);
    });
  }

  private async run(method: string, params: Fields): Promise<unknown> {
    const { shared } = this;
    if (ACKNOWLEDGED.test(method)) return;
    if (ALWAYS_ON.test(method)) return this.switchDomain(method);
    if (method === 'Runtime.runIfWaitingForDebugger') return shared.letStart(this);
    if (method === 'Target.setAutoAttach') return this.attachChildren(params.autoAttach === true);
    if (method === 'Target.detachFromTarget') return this.host.handleAbove(method, params);
    if (method.startsWith('Fetch.')) return this.intercept(method, params);
    if (method === ADD_SCRIPT) return this.addScript(newId(), params);
    const undone = keyUndoneBy(method, params);
    if (undone) {
      this.settings.delete(undone);
      return shared.unset(this, undone);
    }
    const setting = settingOf(method, params);
    if (setting) return this.set(setting);
    if (method === 'Page.handleJavaScriptDialog') return this.answerDialog(params);
    if (acts(method)) this.drive();
    const result = await shared.send(method, params);
    if (method === 'Page.getFrameTree') this.history.onTree(result?.frameTree);
    return result;
  }

  private answerDialog({ accept, promptText }: Fields): Promise<void> {
    const { tab } = this.shared;
    refuseUnderDialog(this.host.peer, tab);
    return answerDialog(tab, accept, promptText);
  }

  private drive(): void {
    const { tab } = this.shared;
    const { peer } = this.host;
    refuseUnderDialog(peer, tab);
    // A tool's action ends by switching the chooser's interception off.
    const chooser = !drives(peer, tab) && this.settings.get(CHOOSER);
    if (chooser) this.set(chooser).catch(ignore);
    takeTheWheel(peer, tab);
  }

  private async set(setting: Setting): Promise<unknown> {
    const before = this.settings.get(setting.key);
    this.settings.set(setting.key, setting);
    return this.shared.set(this, setting).catch((error) => {
      if (before) this.settings.set(setting.key, before);
      else this.settings.delete(setting.key);
      throw error;
    });
  }

  /** The client knows a script by an id of ours, as Chrome's changes when the debugger attaches again. */
  private async addScript(identifier: string, params: Fields): Promise<unknown> {
    const undo = { method: 'Page.removeScriptToEvaluateOnNewDocument', params: {} as Fields };
    const setting = { key: `script ${identifier}`, method: ADD_SCRIPT, params, undo };
    undo.params = (await this.set(setting)) as Fields;
    if (!this.shared.users.has(this)) await this.shared.send(undo.method, undo.params);
    return { identifier };
  }

  private intercept(method: string, params: Fields): Promise<unknown> {
    const { interception } = this.shared;
    if (!/^Fetch\.(en|dis)able$/.test(method)) return interception.handle(this, method, params);
    this.intercepts = method === 'Fetch.enable' ? params : undefined;
    return this.intercepts ? interception.enable(this, params) : interception.disable(this);
  }

  private async switchDomain(method: string): Promise<void> {
    const [domain = '', verb] = method.split('.');
    if (verb === 'disable') return void this.domains.delete(domain);
    if (domain !== 'Runtime') this.domains.add(domain);
    // Clients count on an answer coming after those to their earlier commands. Enabling Network again would empty it.
    await this.shared.send(domain === 'Page' ? 'Page.enable' : 'Runtime.enable');
    if (this.domains.has(domain) || domain !== 'Runtime') return;
    this.domains.add(domain);
    this.replay('Runtime');
    this.replay('Inspector');
  }

  private async attachChildren(wanted: boolean): Promise<void> {
    if (!wanted) for (const child of [...this.children.values()]) child.detach();
    this.attachesChildren = wanted;
    const done = this.shared.attachChildren(this, wanted);
    if (wanted) this.replay('Target');
    await done;
  }

  private replay(domain: 'Runtime' | 'Target' | 'Inspector'): void {
    const { tab, id } = this.shared;
    if (this.shared.users.has(this)) for (const event of tab.attachment.announced.of(id, domain)) this.offer(event);
  }

  offer(event: CdpEvent): boolean {
    const heard = filterEvent(this.shared.tab.id, event);
    if (heard && !this.history.isRepeat(heard)) this.hear(heard);
    return heard !== undefined;
  }

  private wants({ method, params }: CdpEvent): boolean {
    const domain = method.slice(0, method.indexOf('.'));
    const { peer } = this.host;
    if (method === 'Runtime.bindingCalled') return this.settings.has(`binding ${params.name}`);
    if (method === 'Page.javascriptDialogOpening' && !ownsDialog(peer, this.shared.tab)) return false;
    if (method in ASKED_BY) return this.settings.has(ASKED_BY[method] as string);
    if (ALWAYS_ON.test(`${domain}.enable`)) return this.domains.has(domain);
    return domain === 'Inspector' || this.settings.has(`${domain}.enable`) || !this.shared.isSet(`${domain}.enable`);
  }

  hear(event: CdpEvent): void {
    const { method, params } = event;
    if (method === 'Target.attachedToTarget') this.addChild(params);
    else if (!method.startsWith('Target.') && this.wants(event)) {
      this.history.onEvent(event);
      this.host.peer.tell(this.id, method, params ?? {});
    }
  }

  private addChild({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    // The gate cannot tell which site a worker belongs to.
    if (!this.attachesChildren || this.children.has(sessionId) || (targetInfo.type !== 'iframe' && hasLimits())) return;
    const shared = sharedSession(this.shared.tab, sessionId);
    const forget = (): unknown => this.children.delete(sessionId);
    this.children.set(sessionId, new TargetSession(this.host, shared, this.id, targetInfo, forget));
  }

  /** This session and all below it. */
  private family(): TargetSession[] {
    return [this, ...[...this.children.values()].flatMap((child) => child.family())];
  }

  /** The real session and the description of a frame or a worker below this one. */
  find(targetId: string): { shared: SharedSession; targetInfo: Protocol.Target.TargetInfo } | undefined {
    const found = this.family().find(({ targetInfo }) => targetInfo.targetId === targetId);
    return found && { shared: found.shared, targetInfo: found.targetInfo };
  }

  /** Throws if the gate would no longer allow what the client has set up. */
  async readmit(): Promise<void> {
    for (const { shared, settings, intercepts, targetInfo } of this.family()) {
      if (targetInfo.type === 'worker' && hasLimits())
        throw new Failure('Workers are closed while there are site rules.');
      const steps = [...settings.values(), ...(intercepts ? [{ method: 'Fetch.enable', params: intercepts }] : [])];
      for (const { method, params } of shared.id ? [] : steps)
        await admitCommand(this.host.peer.call, { tabId: shared.tab.id, method, params });
    }
  }

  /** Told as a frame that came back to its parent and was removed, the one ending that clients act on at once. */
  private dropChild(child: TargetSession, reason?: unknown): void {
    const { type, targetId: frameId, parentFrameId = this.targetInfo.targetId } = child.targetInfo;
    if (type === 'iframe') this.hear({ method: 'Page.frameAttached', params: { frameId, parentFrameId } });
    child.detach(reason);
    if (type === 'iframe') this.hear({ method: 'Page.frameDetached', params: { frameId, reason: 'remove' } });
  }

  /** Takes back all that the client has set up, and stops its events. `resume` reverses it. */
  suspend(reason?: unknown): void {
    const { shared } = this;
    if (reason) this.host.peer.failRunning(reason, this.id);
    for (const child of [...this.children.values()]) this.dropChild(child, reason);
    // Another extension's frame has no session to drop, and comes back as a new frame once it is emptied.
    for (const frameId of [...this.history.swappedOut])
      this.hear({ method: 'Page.frameDetached', params: { frameId, reason: 'remove' } });
    if (!shared.users.delete(this)) return;
    shared.interception.disable(this).catch(ignore);
    for (const key of this.settings.keys()) shared.unset(this, key).catch(ignore);
    shared.attachChildren(this, false).catch(ignore);
    shared.letStart(this);
  }

  /** Tells the client what it missed, and sets up again what it had. Its handles to objects are gone. */
  async resume(frameTree: Protocol.Page.FrameTree): Promise<void> {
    this.shared.users.add(this);
    this.offer({ method: 'Runtime.executionContextsCleared', params: undefined });
    this.history.catchUp(frameTree, (event) => this.offer(event));
    this.replay('Runtime');
    const restored = [...this.settings.values()].map((setting) => {
      if (setting.method !== ADD_SCRIPT) return this.set(setting);
      // Only the scripts that make a client's own world are run in the document that is there.
      const params = { ...setting.params, runImmediately: Boolean(setting.params.worldName) };
      return this.addScript(setting.key.replace('script ', ''), params);
    });
    const intercepting = this.intercepts && this.intercept('Fetch.enable', this.intercepts);
    await Promise.allSettled([...restored, intercepting, this.attachChildren(this.attachesChildren)]);
  }

  detach(reason?: unknown): void {
    const { peer } = this.host;
    if (!peer.sessions.delete(this.id)) return;
    this.suspend(reason);
    this.onDetached();
    peer.tell(this.parentId, 'Target.detachedFromTarget', { sessionId: this.id, targetId: this.targetInfo.targetId });
  }
}
