// One real debugger session, a tab's or a frame's, with all the clients that use it beside the tools.

import { Failure, messageOf } from '../../shared/failure.ts';
import { AUTO_ATTACH } from '../cdp/attachment.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { filterEvent } from '../policy/gate.ts';
import type { Tab } from '../tabs/tab.ts';
import { Interception } from './interception.ts';
import type { Fields } from './peer.ts';
import type { Setting, Step } from './settings.ts';

/** A new frame or worker is held for its clients to set it up, but no longer than this. */
const SETUP_MS = 3000;
const LIFECYCLE = 'Page.setLifecycleEventsEnabled';
const FOR_CLIENTS = { ...AUTO_ATTACH, waitForDebuggerOnStart: true, filter: [{ type: 'iframe' }, { type: 'worker' }] };

export class NeverSent extends Failure {}

export interface User {
  hear(event: CdpEvent): void;
  detach(): void;
}

const byTab = new WeakMap<Tab, Map<string | undefined, SharedSession>>();

export class SharedSession {
  readonly users = new Set<User>();
  readonly interception = new Interception((method, params) => this.send(method, params));
  /** By key, then by who asked, oldest first. The newest is in force. */
  private readonly settings = new Map<string, Map<User, Setting>>();
  private readonly attachers = new Set<User>();
  /** Set while the target waits to start: the users that have yet to let it. */
  private awaited?: Set<User>;

  constructor(
    readonly tab: Tab,
    readonly id: string | undefined,
  ) {}

  send(method: string, params: Fields = {}): Promise<Fields | undefined> {
    const { tab } = this;
    return browser.debugger.sendCommand({ tabId: tab.id, sessionId: this.id }, method, params).catch((error) => {
      if (!/not attached|different extension/.test(messageOf(error))) throw error;
      // A foreign frame that was on its way while the debugger attached blocks it without a word.
      if (tab.attachment.isReady && messageOf(error).includes('different extension')) tab.onDetached();
      throw new NeverSent(`The debugger has lost the tab: ${messageOf(error)}`);
    });
  }

  private async perform({ method, params }: Step): Promise<Fields | undefined> {
    // Chrome runs one screencast at a time.
    if (method === 'Page.startScreencast') this.send('Page.stopScreencast').catch(ignore);
    return this.send(method, params);
  }

  /** Whether some client has asked for this setting. */
  isSet(key: string): boolean {
    return this.settings.has(key);
  }

  async set(user: User, setting: Setting): Promise<unknown> {
    const askers = this.settings.get(setting.key) ?? new Map<User, Setting>();
    const before = askers.get(user);
    askers.delete(user);
    this.settings.set(setting.key, askers.set(user, setting));
    return this.perform(setting).catch((error) => {
      if (askers.get(user) === setting) before ? askers.set(user, before) : askers.delete(user);
      if (askers.size === 0) this.settings.delete(setting.key);
      throw error;
    });
  }

  /** Puts the newest of the other users' wishes in force, or else what was there before any. */
  async unset(user: User, key: string): Promise<unknown> {
    const askers = this.settings.get(key);
    const own = askers?.get(user);
    if (!askers || !own) return;
    const wasInForce = [...askers.keys()].at(-1) === user;
    askers.delete(user);
    const heir = [...askers.values()].at(-1);
    if (!heir) this.settings.delete(key);
    return wasInForce ? this.perform(heir ?? own.undo) : undefined;
  }

  async attachChildren(user: User, wanted: boolean): Promise<unknown> {
    if (wanted) this.attachers.add(user);
    else if (!this.attachers.delete(user)) return;
    return this.send('Target.setAutoAttach', this.attachers.size > 0 ? FOR_CLIENTS : AUTO_ATTACH);
  }

  get isWaiting(): boolean {
    return this.awaited !== undefined;
  }

  /** Without a user, it starts the target whoever is still awaited. */
  letStart(user?: User): void {
    if (user) this.awaited?.delete(user);
    if (!this.awaited || (user && this.awaited.size > 0)) return;
    this.awaited = undefined;
    this.send('Runtime.runIfWaitingForDebugger').catch(ignore);
  }

  onEvent(event: CdpEvent): void {
    const { method, params } = event;
    if (method === 'Fetch.requestPaused' || method === 'Fetch.authRequired') {
      this.interception.onPaused(event);
      return;
    }
    const held = method === 'Target.attachedToTarget' && params.waitingForDebugger;
    const child = held ? sharedSession(this.tab, params.sessionId) : undefined;
    if (child) child.awaited = new Set();
    const heard = this.users.size > 0 ? filterEvent(this.tab.id, event) : undefined;
    if (heard) for (const user of [...this.users]) user.hear(heard);
    // A page from the back-forward cache does not load, which Playwright waits for. This tells its loading again.
    if (method === 'Page.frameNavigated' && params.type === 'BackForwardCacheRestore' && this.isSet(LIFECYCLE))
      this.send(LIFECYCLE, { enabled: true }).catch(ignore);
    if (child) {
      child.awaited = new Set(child.users);
      clock.setTimeout(() => child.letStart(), child.users.size > 0 ? SETUP_MS : 0);
    }
    if (method !== 'Target.detachedFromTarget') return;
    for (const user of [...sharedSession(this.tab, params.sessionId).users]) user.detach();
    byTab.get(this.tab)?.delete(params.sessionId);
  }
}

export function sharedSession(tab: Tab, id: string | undefined): SharedSession {
  let sessions = byTab.get(tab);
  if (!sessions) {
    sessions = new Map();
    byTab.set(tab, sessions);
    // It stays subscribed: a frame that was held for a client may be announced just after that has left.
    tab.subscribe((event) => {
      if (event) sharedSession(tab, event.sessionId).onEvent(event);
    });
  }
  const session = sessions.get(id) ?? new SharedSession(tab, id);
  sessions.set(id, session);
  return session;
}
