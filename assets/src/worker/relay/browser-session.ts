// A client's session with the browser, and with the "tab" targets that Puppeteer expects around each page.
import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { Fields } from '../cdp/send.ts';
import type { Client } from './client.ts';
import type { Page } from './page.ts';
import { type Addressee, newId } from './peer.ts';
import { notRelayed } from './refusals.ts';

type TargetInfo = Protocol.Target.TargetInfo;
type Filter = Protocol.Target.TargetFilter;

const DEFAULT_FILTER: Filter = [{ type: 'browser', exclude: true }, { type: 'tab', exclude: true }, {}];
const TAB_PREFIX = 'TAB';

const BROWSER_TARGET: TargetInfo = {
  targetId: 'browser',
  type: 'browser',
  title: '',
  url: '',
  attached: true,
  canAccessOpener: false,
};

const passes = (filter: Filter, type: string): boolean => {
  const rule = filter.find((entry) => (entry.type ?? type) === type);
  return rule !== undefined && !rule.exclude;
};

function targetsOf({ info }: Page): [tab: TargetInfo, page: TargetInfo] {
  const page = info as TargetInfo;
  const { targetId, title, url, browserContextId } = page;
  return [{ ...BROWSER_TARGET, type: 'tab', targetId: TAB_PREFIX + targetId, title, url, browserContextId }, page];
}

export const pageIdOf = (targetId: unknown): string => String(targetId).replace(TAB_PREFIX, '');

class TabSession implements Addressee {
  readonly id = newId();
  private readonly targetInfo: TargetInfo;
  private inner?: Addressee;

  constructor(
    readonly page: Page,
    private readonly parentId: string | undefined,
  ) {
    [this.targetInfo] = targetsOf(page);
    page.peer.sessions.set(this.id, this);
    const announcement = { sessionId: this.id, targetInfo: this.targetInfo, waitingForDebugger: false };
    page.peer.tell(parentId, 'Target.attachedToTarget', announcement);
  }

  async handle(method: string, params: Fields): Promise<unknown> {
    if (method === 'Runtime.runIfWaitingForDebugger') return;
    if (method === 'Target.detachFromTarget') return this.inner?.detach();
    if (method !== 'Target.setAutoAttach') throw notRelayed(method);
    if (params.autoAttach) this.inner ??= this.page.attachTo(pageIdOf(this.targetInfo.targetId), this.id);
  }

  detach(): void {
    const { peer } = this.page;
    if (!peer.sessions.delete(this.id)) return;
    this.inner?.detach();
    peer.tell(this.parentId, 'Target.detachedFromTarget', { sessionId: this.id, targetId: this.targetInfo.targetId });
  }
}

export class BrowserSession implements Addressee {
  private discovers?: Filter;
  private attaches?: Filter;
  private readonly tabSessions = new Set<TabSession>();

  /** The connection's own has no id. */
  constructor(
    private readonly client: Client,
    private readonly id: string | undefined,
  ) {
    client.peer.sessions.set(id, this);
    client.sessions.add(this);
  }

  async handle(method: string, params: Fields): Promise<unknown> {
    const { client } = this;
    const filter: Filter = params.filter ?? DEFAULT_FILTER;
    switch (method) {
      case 'Target.setDiscoverTargets': {
        const pages = await client.settledPages();
        const isNew = params.discover && !this.discovers;
        this.discovers = params.discover ? filter : undefined;
        if (isNew) this.discover('Target.targetCreated', [BROWSER_TARGET, ...pages.flatMap(targetsOf)]);
        return;
      }
      case 'Target.setAutoAttach': {
        if (params.autoAttach) requireFlat(params);
        const pages = await client.settledPages();
        const isNew = params.autoAttach && !this.attaches;
        this.attaches = params.autoAttach ? filter : undefined;
        if (isNew) for (const page of pages) this.autoAttach(page);
        return;
      }
      case 'Target.getTargets': {
        const all = (await client.settledPages()).flatMap(targetsOf);
        return { targetInfos: all.filter(({ type }) => passes(filter, type)) };
      }
      case 'Target.getTargetInfo': {
        const all = [BROWSER_TARGET, ...client.shownPages().flatMap(targetsOf)];
        const { targetId = BROWSER_TARGET.targetId } = params;
        return { targetInfo: all.find((target) => target.targetId === targetId) ?? noTarget() };
      }
      case 'Target.attachToBrowserTarget':
        return this.attachToBrowser();
      case 'Target.attachToTarget':
        requireFlat(params);
        if (params.targetId === BROWSER_TARGET.targetId) return this.attachToBrowser();
        return { sessionId: this.attachTo(await client.settledPages(), params.targetId) ?? noTarget() };
      default:
        return client.handleAnywhere(method, params) ?? Promise.reject(notRelayed(method));
    }
  }

  private attachToBrowser(): { sessionId: string } {
    const sessionId = newId();
    new BrowserSession(this.client, sessionId);
    const announcement = { sessionId, targetInfo: BROWSER_TARGET, waitingForDebugger: false };
    this.client.peer.tell(this.id, 'Target.attachedToTarget', announcement);
    return { sessionId };
  }

  private attachTo(pages: Page[], targetId: string): string | undefined {
    for (const page of pages) {
      const isTab = targetsOf(page)[0].targetId === targetId;
      const session = isTab ? new TabSession(page, this.id) : page.attachTo(targetId, this.id);
      if (session instanceof TabSession) this.tabSessions.add(session);
      if (session) return session.id;
    }
    return undefined;
  }

  private autoAttach(page: Page): void {
    const target = targetsOf(page).find(({ type }) => passes(this.attaches ?? [], type));
    if (target) this.attachTo([page], target.targetId);
  }

  private discover(method: string, targets: TargetInfo[]): void {
    for (const targetInfo of targets.filter(({ type }) => passes(this.discovers ?? [], type))) {
      const params = method === 'Target.targetDestroyed' ? { targetId: targetInfo.targetId } : { targetInfo };
      this.client.peer.tell(this.id, method, params);
    }
  }

  onShown(page: Page): void {
    this.discover('Target.targetCreated', targetsOf(page));
    this.autoAttach(page);
  }

  onChanged(page: Page): void {
    this.discover('Target.targetInfoChanged', targetsOf(page));
  }

  onWithdrawn(page: Page): void {
    for (const session of this.tabSessions) {
      if (session.page !== page) continue;
      this.tabSessions.delete(session);
      session.detach();
    }
    this.discover('Target.targetDestroyed', targetsOf(page));
  }

  detach(): void {
    const { peer, sessions } = this.client;
    peer.sessions.delete(this.id);
    sessions.delete(this);
    peer.tell(undefined, 'Target.detachedFromTarget', { sessionId: this.id, targetId: BROWSER_TARGET.targetId });
  }
}

function requireFlat({ flatten }: Fields): void {
  if (!flatten) throw new Failure('Only flat sessions are relayed; pass flatten: true.');
}

export function noTarget(): never {
  throw new Failure("No target with given id found. A client sees only its session's tabs.");
}
