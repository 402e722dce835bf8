// One tab as one client sees it: shown once it answers, withdrawn when it closes or the user's rules close it.

import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { type CdpEvent, type Fields, sendCommand } from '../cdp/send.ts';
import { isClosedToExtensions } from '../frames/on-tab.ts';
import { ignore, sleep } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { browser, clock } from '../platform/platform.ts';
import { ask } from '../policy/ask.ts';
import { admitChange, admitTab, siteRefusal, Unasked } from '../policy/gate.ts';
import { activeHandoff } from '../policy/handoffs.ts';
import { siteOf } from '../settings/rules.ts';
import { handleOf } from '../tabs/handles.ts';
import { urlOf } from '../tabs/info.ts';
import { openers } from '../tabs/openers.ts';
import { getTab } from '../tabs/resolve.ts';
import { sessionOf } from '../tabs/sessions.ts';
import { type Tab, tabFor } from '../tabs/tab.ts';
import { SCRIPT_ACTION } from './ask-first.ts';
import type { Client } from './client.ts';
import { Downloads } from './downloads.ts';
import { drives } from './driving.ts';
import type { Peer } from './peer.ts';
import { notRelayed } from './refusals.ts';
import { TargetSession } from './target-session.ts';

const BROWSER_LEVEL = /^(Browser|Target|SystemInfo)\.|^Page\.setDownloadBehavior$/;

export class Page {
  readonly peer: Peer;
  readonly tab: Tab;
  /** Set while the client knows of the page. */
  info?: Protocol.Target.TargetInfo;
  isDisposed = false;
  private readonly sessions = new Set<TargetSession>();
  private readonly downloads: Downloads;
  private readonly unsubscribe: () => void;
  /** Keeps the tab attached and painting, also while the client does nothing. */
  private releaseTab?: Release;
  private isSuspended = false;
  /** The client has not been shown it, nor has the user been asked about it. */
  private isNew = true;
  private syncing: Promise<void> = Promise.resolve();

  constructor(
    private readonly client: Client,
    tabId: number,
  ) {
    this.peer = client.peer;
    this.tab = tabFor(tabId);
    this.downloads = new Downloads(this.peer);
    this.unsubscribe = this.tab.subscribe((event) => this.onTabChange(event));
  }

  private onTabChange(event?: CdpEvent): void {
    const { tab, info } = this;
    if (tab.state === 'closed') this.withdraw();
    if (!info || tab.state === 'closed' || this.isSuspended) return;
    if (!tab.attachment.isReady) {
      // Another extension's frame, such as a password manager's, throws the debugger out.
      this.suspend();
      void this.sync();
    } else if (info.targetId !== tab.mainFrameId) {
      this.withdraw();
      void this.sync();
    } else if (event?.method === 'Page.frameNavigated' && event.params.frame.id === tab.mainFrameId) {
      const refusal = siteRefusal(this.peer.call.caller, event.params.frame.url, 'code', handleOf(tab.id));
      if (refusal) this.withdraw(refusal);
      else void this.sync();
    } else if (event) this.downloads.onEvent(event);
  }

  /** Brings the client's view in line with the tab. It stays pending while the page does not answer. */
  sync(): Promise<void> {
    this.syncing = this.syncing.then(() => this.update()).catch((reason) => this.withdraw(reason));
    return this.syncing;
  }

  private async update(): Promise<void> {
    const { tab, peer } = this;
    const found = await getTab(tab.id);
    if (this.isDisposed || !found || found.discarded || isClosedToExtensions(urlOf(found))) return this.withdraw();
    if (activeHandoff(tab.id)) return;
    await admitTab(peer.call, found, 'code');
    if (this.info && !this.isSuspended) {
      if (this.info.url === urlOf(found) && this.info.title === found.title) return;
      this.info = { ...this.info, url: urlOf(found), title: found.title ?? '' };
      for (const session of this.client.sessions) session.onChanged(this);
      return;
    }
    if (peer.isGone || found.status === 'unloaded' || (tab.state === 'crashed' && !this.info)) return;
    await this.attach(found);
  }

  private async attach(found: chrome.tabs.Tab): Promise<void> {
    const { tab } = this;
    const { attachment } = tab;
    this.releaseTab ??= tab.leases.keepActive();
    await attachment.ensure();
    if (this.info && this.info.targetId !== tab.mainFrameId) this.withdraw();
    await this.readmit();
    // A tool's new tab is shown with its page, and not on the way there.
    if (urlOf(found) === 'about:blank') await tab.enqueue(async () => {});
    // The infobar moves the page under a click that was aimed before it came.
    if (found.active) await sleep(attachment.steadyAt - clock.now());
    const { targetInfo } = await sendCommand(tab.id, 'Target.getTargetInfo');
    // A client would wait without end for a page that does not answer, so that is shown only when it does.
    const { frameTree } = await sendCommand(tab.id, 'Page.getFrameTree');
    const refusal = siteRefusal(this.peer.call.caller, frameTree.frame.url, 'code', handleOf(tab.id));
    if (refusal) throw refusal;
    if (this.isDisposed || activeHandoff(tab.id)) return this.info ? undefined : this.withdraw();
    this.isSuspended = false;
    if (this.info) return void (await Promise.all([...this.sessions].map((session) => session.resume(frameTree))));
    this.releaseTab ??= tab.leases.keepActive();
    // Clients take a page's id for its main frame's, which in Chrome it is not once a prerendered page has been shown.
    this.info = { ...targetInfo, targetId: frameTree.frame.id, attached: true };
    this.isNew = false;
    this.client.onShown(this);
  }

  private suspend(reason?: unknown): void {
    this.isSuspended = true;
    for (const session of this.sessions) session.suspend(reason);
  }

  /** While the user has the tab, a client gets none of its events and intercepts none of its requests. */
  async onGateChange(): Promise<void> {
    try {
      admitChange(this.tab.id);
    } catch (refusal) {
      return this.info && this.suspend(refusal);
    }
    await this.sync();
    await this.readmit();
    if (!this.info) await this.sync();
  }

  /** Withdraws the page if the gate no longer allows what the client has set up in it. */
  private async readmit(): Promise<void> {
    await Promise.all([...this.sessions].map((session) => session.readmit())).catch(
      (refusal) => activeHandoff(this.tab.id) || this.withdraw(refusal),
    );
  }

  /** Resolves when commands can go to the tab, and throws the reason when they cannot. */
  usable(): Promise<void> | undefined {
    if (!this.isSuspended) return undefined;
    admitChange(this.tab.id);
    return this.syncing;
  }

  /** Answers the browser-level commands that come on a page's session. Gives nothing for the others. */
  handleAbove(method: string, params: Fields): Promise<unknown> | undefined {
    if (method === 'Page.close') this.checkOwn();
    const answer = this.client.handleAnywhere(method, params);
    if (!answer && BROWSER_LEVEL.test(method)) throw notRelayed(method);
    return answer;
  }

  /** A session with the page, or with the frame or worker of that id. Nothing if it has none such. */
  attachTo(targetId: string, parentId: string | undefined): TargetSession | undefined {
    const target =
      targetId === this.info?.targetId
        ? { real: this.tab.attachment.session(), targetInfo: this.info }
        : [...this.sessions].flatMap((one) => one.family()).find(({ targetInfo }) => targetInfo.targetId === targetId);
    if (!target) return undefined;
    const forget = (): unknown => this.sessions.delete(session);
    const session = new TargetSession(this, target.real, parentId, target.targetInfo, forget);
    this.sessions.add(session);
    if (this.isSuspended) session.suspend();
    return session;
  }

  private checkOwn(): void {
    if (sessionOf(this.peer.call.caller).opened.includes(this.tab.id)) return;
    // Playwright drops the error, and would wait without end for the page to go.
    clock.setTimeout(() => this.dispose());
    throw new Failure(
      `${handleOf(this.tab.id)} is the user's tab, so it stays open, and this client has let go of it. \`tmwd close --force\` closes it.`,
    );
  }

  /** As in Chrome, the page is not asked. */
  async close(): Promise<void> {
    this.checkOwn();
    admitChange(this.tab.id);
    const { id } = this.tab;
    await sendCommand(id, 'Target.getTargetInfo')
      .then(({ targetInfo: { targetId } }) => sendCommand(id, 'Target.closeTarget', { targetId }))
      .catch(() => browser.tabs.remove(id).catch(ignore));
  }

  /** The script gets a popup that it has opened on a site with the rule Ask once the user allows that. */
  private askAboutPopup(reason: Unasked): void {
    const { opener } = openers.get(this.tab.id) ?? {};
    if (!this.isNew || !opener || !drives(this.peer, opener)) return;
    this.isNew = false;
    ask(this.peer.call, reason.inTab(this.tab.id), SCRIPT_ACTION);
  }

  private withdraw(reason?: unknown): void {
    this.releaseTab?.();
    this.releaseTab = undefined;
    if (!this.info) {
      if (reason instanceof Unasked) this.askAboutPopup(reason);
      return;
    }
    // The script has led the page to a site of which the user has yet to be asked. It comes back if they allow it.
    const hasArrived = reason instanceof Unasked && siteOf(reason.address) !== siteOf(this.info.url);
    if (hasArrived && drives(this.peer, this.tab) && this.tab.calls === 0)
      ask(this.peer.call, reason.inTab(this.tab.id), SCRIPT_ACTION);
    for (const session of [...this.sessions]) session.detach(reason);
    for (const session of this.client.sessions) session.onWithdrawn(this);
    this.info = undefined;
    this.isSuspended = false;
  }

  dispose(): void {
    this.isDisposed = true;
    this.withdraw();
    this.unsubscribe();
  }
}
