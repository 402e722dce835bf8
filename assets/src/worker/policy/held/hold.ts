// Keeps one tab's writes from leaving unasked: the debugger guards the tab, and while it cannot, a network rule blocks them.

import { HOLD_TIMES, TAB_TIMES } from '../../../shared/timing.ts';
import type { CdpEvent } from '../../cdp/send.ts';
import type { CdpSession } from '../../cdp/session.ts';
import { ignore } from '../../platform/async.ts';
import type { Release } from '../../platform/lease.ts';
import { browser, clock, type Timer } from '../../platform/platform.ts';
import { isPaused, levelOf, parseAddress } from '../../settings/rules.ts';
import { type Tab, tabFor } from '../../tabs/tab.ts';
import { activeHandoff } from '../handoffs.ts';
import { applyNetworkBlock } from '../network-block.ts';
import { WriteInterceptor } from './interceptor.ts';
import { onNextInput } from './next-input.ts';
import { guardedTabs, type HeldTab, heldTabs, knownTabs, popupSources } from './state.ts';

/** By tab id. After a restart they are made again from `heldTabs`. */
export const holds = new Map<number, Hold>();

export class Hold {
  readonly tab: Tab;
  readonly interceptor: WriteInterceptor;
  /** When an agent last gave it input. */
  actedAt = clock.now();
  /** Until then, a new popup is on its way to being guarded, and to showing the form that opened it. */
  arrivesBy = 0;
  /** It is a new popup whose form has been blocked. */
  hasBlockedForm = false;
  /** The user has been told of a write that was blocked since the tab was last guarded. */
  hasToldOfBlock = false;
  private guarding?: Promise<void>;
  private readonly enabling = new Set<Promise<unknown>>();
  private releaseDebugger?: Release;
  private readonly unsubscribe: Release;
  private retry?: Timer;
  private popupTimer?: Timer;
  private expiry?: Timer;
  /** Identifies the wait for the user's input that is in force. */
  private takeover?: object;

  constructor(
    tabId: number,
    readonly held: HeldTab,
  ) {
    this.tab = tabFor(tabId);
    this.interceptor = new WriteInterceptor(this.tab, held);
    this.unsubscribe = this.tab.subscribe((event) => this.onEvent(event));
    holds.set(tabId, this);
    heldTabs.set(tabId, held);
  }

  private get isPaused(): boolean {
    return isPaused(this.held.session, this.held.agent);
  }

  /** How long a timer that the agent set going may still send something. */
  private get timeLeft(): number {
    return this.actedAt + HOLD_TIMES.afterInput - clock.now();
  }

  private get hasExpired(): boolean {
    return !!this.held.isOver && this.timeLeft <= 0;
  }

  get hasEnded(): boolean {
    return holds.get(this.tab.id) !== this;
  }

  /** A service worker would take a request before the debugger sees it. A worker's requests pause in its frame's session. */
  private intercept(session: CdpSession): void {
    const type = session.id ? this.tab.frames.targets.get(session.id)?.targetInfo.type : 'iframe';
    if (type === 'worklet') return;
    const commands = [session.sendAs(this.interceptor, 'Network.setBypassServiceWorker', { bypass: true })];
    if (type === 'iframe') commands.push(session.interception.enable(this.interceptor, {}));
    const enabled = Promise.all(commands).finally(() => this.enabling.delete(enabled));
    // A frame that has gone needs no guard.
    enabled.catch(ignore);
    if (type === 'iframe') this.enabling.add(enabled);
  }

  /** Resolves once the debugger holds the tab's writes. */
  guard(): Promise<void> {
    const { tab } = this;
    const start = async (): Promise<void> => {
      this.releaseDebugger ??= tab.leases.keepAttached();
      await tab.attachment.ensure();
      if (this.guarding !== guarding) throw new Error('The debugger left the tab.');
      for (const session of tab.attachment.sessions.values()) this.intercept(session);
      while (this.enabling.size > 0) await Promise.allSettled(this.enabling);
      const isIntercepting =
        tab.attachment.isReady && tab.attachment.session().interception.optionsOf(this.interceptor);
      if (this.guarding !== guarding || !isIntercepting) throw new Error('The debugger left the tab.');
      guardedTabs.add(tab.id);
      this.hasToldOfBlock = false;
      await applyNetworkBlock();
    };
    const guarding: Promise<void> =
      this.guarding ??
      start().catch((error) => {
        if (this.guarding === guarding) void this.block('lost');
        throw error;
      });
    this.guarding = guarding;
    return guarding;
  }

  /** Stops what is held, blocks later writes, and tries once to guard the tab again. */
  async block(cause: 'lost' | 'paused' | 'ended'): Promise<void> {
    this.guarding = undefined;
    const wasGuarded = guardedTabs.delete(this.tab.id);
    await applyNetworkBlock().catch(ignore);
    // A page may try again at once, so the rule comes first.
    this.interceptor.stopAll(cause);
    if (this.hasEnded || this.guarding) return;
    this.awaitUser();
    if (this.isPaused || this.hasExpired) this.letDebuggerGo();
    else if (wasGuarded) this.retry = clock.setTimeout(() => this.update(), HOLD_TIMES.reattach);
  }

  private letDebuggerGo(): void {
    for (const session of this.tab.attachment.sessions.values()) session.release(this.interceptor);
    this.releaseDebugger?.();
    this.releaseDebugger = undefined;
    if (this.isPaused || this.held.isOver) void this.tab.leases.detachIfIdle();
  }

  /** No agent's input can enter the tab now, so any input is the user's. */
  private get isOpenToUser(): boolean {
    const { id, calls } = this.tab;
    return activeHandoff(id) !== undefined || !!this.held.isOver || (!guardedTabs.has(id) && calls === 0);
  }

  private awaitUser(): void {
    if (this.takeover || this.held.isUsers) return;
    const takeover = {};
    this.takeover = takeover;
    const isWanted = (): boolean => this.takeover === takeover;
    void onNextInput(this.tab.id, isWanted, () => {
      this.takeover = undefined;
      if (this.isOpenToUser) this.setUsers(true);
    });
  }

  private setUsers(isUsers: boolean): void {
    if (!!this.held.isUsers === isUsers) return;
    this.held.isUsers = isUsers;
    heldTabs.save();
    if (this.held.isOver) this.end();
    else applyNetworkBlock().catch(ignore);
  }

  /** For a new document in the top frame. What the agent set going in the old one has ended. */
  onNewPage(): void {
    this.takeover = undefined;
    this.interceptor.onInput();
    const isLeft = !this.guarding && !guardedTabs.has(this.tab.id);
    if (isLeft || activeHandoff(this.tab.id)) this.setUsers(true);
    else if (this.held.isOver) this.awaitUser();
  }

  /** An agent can end its own task, so the hold goes on until the user takes the tab or its time is over. */
  outlastGrant(): void {
    this.interceptor.stopAll('ended');
    this.held.isOver = true;
    heldTabs.save();
    this.update();
  }

  /** A page may send what it was delaying as it is left, which can be after the next one has come. */
  outlastPage(): void {
    this.takeover = undefined;
    Object.assign(this.held, { isOver: true, isAway: true });
    heldTabs.save();
    this.update();
  }

  /** Follows the pause, the handoff and the end of the grant. */
  update(): void {
    if (this.hasEnded) return;
    const { isOver, isAway, isUsers, hasUnsent, address } = this.held;
    const isSettled = this.hasExpired && (isAway || !(hasUnsent || this.interceptor.isAsking));
    if (isOver && (isUsers || isSettled || levelOf(address) === 'allow')) {
      this.end();
      return;
    }
    clock.clearTimeout(this.expiry);
    if (isOver && !this.hasExpired) this.expiry = clock.setTimeout(() => this.update(), this.timeLeft);
    if (isOver || activeHandoff(this.tab.id)) this.awaitUser();
    if (this.hasExpired) void this.block('ended');
    else if (this.isPaused) void this.block('paused');
    else if (!isUsers) this.guard().catch(ignore);
  }

  /** Resolves when an agent may give input. */
  async beforeInput(): Promise<void> {
    this.actedAt = clock.now();
    this.takeover = undefined;
    heldTabs.save();
    this.interceptor.onInput();
    this.setUsers(false);
    await this.guard();
    await this.coverPopups();
  }

  /** Blocks the writes of tabs that do not exist yet, for as long as the input lets the page open one. */
  private async coverPopups(): Promise<void> {
    const { tab } = this;
    const uncover = (): void => {
      if (tab.acting && !this.interceptor.isAsking)
        this.popupTimer = clock.setTimeout(uncover, TAB_TIMES.userActivation);
      else if (popupSources.delete(tab.id)) applyNetworkBlock().catch(ignore);
    };
    clock.clearTimeout(this.popupTimer);
    this.popupTimer = clock.setTimeout(uncover, HOLD_TIMES.popups);
    const addresses = tab.frames.allAddresses();
    const hosts = [...new Set(addresses.flatMap((address) => parseAddress(address)?.hostname || []))];
    if (popupSources.get(tab.id)?.join() === hosts.join()) return;
    const open = await browser.tabs.query({});
    if (popupSources.size === 0) knownTabs.clear();
    for (const { id = -1 } of open) knownTabs.add(id);
    if (!this.hasEnded) popupSources.set(tab.id, hosts);
    await applyNetworkBlock();
  }

  private onEvent(event?: CdpEvent): void {
    const { tab, interceptor } = this;
    if (!event) {
      if (guardedTabs.has(tab.id) && !tab.attachment.isReady) void this.block(this.isPaused ? 'paused' : 'lost');
    } else if (event.method === 'Target.attachedToTarget') {
      if (this.guarding) this.intercept(tab.attachment.session(event.params.sessionId));
    } else if (event.method === 'Target.detachedFromTarget')
      interceptor.stopAll('cancelled', ({ sessionId }) => sessionId === event.params.sessionId);
    else if (event.method === 'Network.loadingFailed')
      interceptor.stopAll('cancelled', ({ pause }) => pause.networkId === event.params.requestId);
  }

  /** The tab is an ordinary one again. What was held is not sent. */
  end(): void {
    const { id } = this.tab;
    for (const map of [holds, heldTabs, guardedTabs, popupSources]) map.delete(id);
    for (const timer of [this.retry, this.popupTimer, this.expiry]) clock.clearTimeout(timer);
    this.guarding = undefined;
    this.takeover = undefined;
    this.unsubscribe();
    this.interceptor.stopAll('ended');
    this.letDebuggerGo();
    applyNetworkBlock().catch(ignore);
  }
}
