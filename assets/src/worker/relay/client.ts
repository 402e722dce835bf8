// One connected CDP client: which tabs it sees, and the browser-level methods that are answered here.

import type { CdpCommand } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import type { Fields } from '../cdp/send.ts';
import { refuseIfClosed } from '../frames/on-tab.ts';
import { atMost, ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { admitTab, admitUrl, onGateChange, Unasked } from '../policy/gate.ts';
import { levelOf } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { urlOf } from '../tabs/info.ts';
import { openBackgroundTab } from '../tabs/open.ts';
import { getTab, makeCurrent } from '../tabs/resolve.ts';
import { sessionOf, sessions } from '../tabs/sessions.ts';
import { tabFor } from '../tabs/tab.ts';
import { BrowserSession, noTarget, pageIdOf } from './browser-session.ts';
import { allCookies, CookieGuard, setCookies } from './cookies.ts';
import { becomeDriver, drives } from './driving.ts';
import { Page } from './page.ts';
import { Peer } from './peer.ts';
import { refuseIfHarmful } from './refusals.ts';

async function version(): Promise<object> {
  const { userAgent, userAgentData } = navigator as Navigator & {
    userAgentData?: { getHighEntropyValues(hints: string[]): Promise<{ uaFullVersion?: string }> };
  };
  // The user agent gives only the major version.
  const { uaFullVersion } = (await userAgentData?.getHighEntropyValues(['uaFullVersion'])) ?? {};
  const product = `${/ Edg\//.test(userAgent) ? 'Edg' : 'Chrome'}/${uaFullVersion || /Chrome\/(\S+)/.exec(userAgent)?.[1]}`;
  return { protocolVersion: '1.3', product, revision: '', userAgent, jsVersion: '' };
}

export class Client {
  readonly peer: Peer;
  readonly sessions = new Set<BrowserSession>();
  private readonly pages = new Map<number, Page>();
  private readonly cookieGuard = new CookieGuard(() => this.shownPages().map(({ info }) => info?.url ?? ''));
  private readonly stopWatching: (() => void)[];
  private firstLook?: Promise<unknown>;
  private isConnected = false;

  /** `hangUp` ends the connection from this side. */
  constructor(
    call: CallContext,
    private readonly hangUp: () => void,
  ) {
    this.peer = new Peer(call);
    new BrowserSession(this, undefined);
    const onUpdated = (tabId: number): unknown => this.pages.get(tabId)?.sync();
    browser.tabs.onUpdated.addListener(onUpdated);
    this.stopWatching = [
      () => browser.tabs.onUpdated.removeListener(onUpdated),
      sessions.onChange.add(() => this.firstLook && this.followSession()),
      onGateChange(() => Promise.all([...this.pages.values()].map((page) => page.onGateChange()))),
    ];
  }

  receive({ id, sessionId, method, params = {} }: CdpCommand): void {
    try {
      refuseIfHarmful(method);
      // The debugger would lose a tab that went to one of the browser's own pages.
      const opens = method === 'Page.navigate' || method === 'Target.createTarget';
      if (opens && URL.canParse(String(params.url))) refuseIfClosed(new URL(String(params.url)).href);
      this.cookieGuard.check(method, params);
    } catch (refusal) {
      this.peer.activity.refuse(method, refusal);
      throw refusal;
    }
    void this.peer.answer(id, sessionId || undefined, method, params);
  }

  /** A tab stays the client's when the session's tools move on to another. */
  include(tabId: number): Promise<void> {
    const known = this.pages.get(tabId);
    const page = known && !known.isDisposed ? known : new Page(this, tabId);
    this.pages.set(tabId, page);
    return page.sync();
  }

  private followSession(): Promise<unknown> {
    for (const [tabId, page] of this.pages) {
      if (page.tab.state !== 'closed') continue;
      page.dispose();
      this.pages.delete(tabId);
    }
    const { current, names = [], opened = [] } = sessions.get(this.peer.call.caller.session) ?? {};
    const tabIds = new Set([...(current ? [current, ...names] : names).map(({ tabId }) => tabId), ...opened]);
    const fresh = [...tabIds].filter((tabId) => !this.pages.has(tabId));
    // A tab under a dialog is known not to answer.
    return Promise.all(
      fresh.map((tabId) => atMost(tabFor(tabId).dialog ? 0 : POLICY_TIMES.relayTab, this.include(tabId))),
    );
  }

  shownPages(): Page[] {
    return [...this.pages.values()].filter(({ info }) => info);
  }

  /** The pages that the client may know of, after a moment for those that are on their way. */
  async settledPages(): Promise<Page[]> {
    this.firstLook ??= this.followSession();
    await this.firstLook;
    if (!this.isConnected && this.shownPages().length === 0) await this.askForCurrent();
    this.isConnected = true;
    return this.shownPages();
  }

  /** A script expects the session's current tab as its first page, so the user is asked while it connects. */
  private async askForCurrent(): Promise<void> {
    const { call } = this.peer;
    const tab = await getTab(sessions.get(call.caller.session)?.current?.tabId);
    if (!tab || levelOf(urlOf(tab)) !== 'ask') return;
    await admitTab(call, tab, 'code').catch((error) => error instanceof Unasked && Promise.reject(error));
    await atMost(POLICY_TIMES.relayTab, this.include(tab.id));
  }

  onShown(page: Page): void {
    // A popup's first dialog goes to the client that opened the popup.
    const opener = this.shownPages().find(({ info }) => info?.targetId === page.info?.openerId);
    if (opener && drives(this.peer, opener.tab)) becomeDriver(this.peer, page.tab);
    for (const session of this.sessions) session.onShown(page);
  }

  /** Answers the methods that work on any session. Gives nothing for the others. */
  handleAnywhere(method: string, params: Fields): Promise<unknown> | undefined {
    const { peer } = this;
    const pageOf = (targetId: unknown): Page =>
      this.shownPages().find(({ info }) => info?.targetId === pageIdOf(targetId)) ?? noTarget();
    const answers: Record<string, () => unknown> = {
      'Browser.getVersion': version,
      'Browser.close': () => void clock.setTimeout(this.hangUp),
      'Browser.setDownloadBehavior': () => {
        const { behavior, downloadPath: folder } = params;
        peer.downloads = typeof folder === 'string' ? { folder, byGuid: behavior === 'allowAndName' } : undefined;
      },
      'Storage.getCookies': () => allCookies(peer.call),
      'Network.getAllCookies': () => allCookies(peer.call),
      'Storage.setCookies': () => setCookies(peer.call, params.cookies),
      'Target.getBrowserContexts': () => ({ browserContextIds: [] }),
      'Target.createTarget': () => this.openTab(params.url || 'about:blank'),
      'Target.activateTarget': () => void pageOf(params.targetId),
      'Target.closeTarget': async () => {
        await pageOf(params.targetId).close();
        return { success: true };
      },
      'Target.detachFromTarget': () => {
        const session = params.sessionId && peer.sessions.get(params.sessionId);
        if (!session) throw new Failure('No session with given id.');
        session.detach();
      },
    };
    return Object.hasOwn(answers, method) ? Promise.resolve().then(answers[method]) : undefined;
  }

  private async openTab(url: string): Promise<{ targetId: string }> {
    const { call } = this.peer;
    await admitUrl(call, url, 'code');
    if (!URL.canParse(url) || new URL(url).protocol === 'javascript:')
      throw new Failure(`${quote(url.slice(0, 80))} is not an address that a tab can show.`);
    const tabId = await openBackgroundTab(call.caller);
    const session = sessionOf(call.caller);
    if (!session.current) makeCurrent(session, tabId);
    await atMost(POLICY_TIMES.relayNewTab, this.include(tabId));
    const page = this.pages.get(tabId);
    if (!page?.info) throw new Failure('The new tab closed or did not answer.');
    const { targetId } = page.info;
    becomeDriver(this.peer, page.tab);
    if (!/^\s*about:/i.test(url)) browser.tabs.update(tabId, { url }).catch(ignore);
    return { targetId };
  }

  /** Releases all of the client's leases. */
  dispose(reason: unknown): void {
    if (reason) this.peer.failRunning(reason);
    this.peer.isGone = true;
    for (const stop of this.stopWatching) stop();
    for (const page of this.pages.values()) page.dispose();
  }
}
