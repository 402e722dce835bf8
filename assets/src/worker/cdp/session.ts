// One real debugger session, of a tab, a cross-site frame or a worker, with the leases that are held on it.
import { TAB_TIMES } from '../../shared/timing.ts';
import { ignore } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { browser, clock } from '../platform/platform.ts';
import { Interception, type Interceptor } from './interception.ts';
import { type Command, keyUndoneBy, type Override, Overrides, overrideOf } from './overrides.ts';
import type { Fields, Send } from './send.ts';

/** The domains that the extension itself keeps enabled. */
export const ALWAYS_ON = /^(Page|Runtime|Network|Log)\.(en|dis)able$/;

export interface Lease {
  /** Resolves when the page has answered, or the command has failed. Input that is sent earlier can overtake it. */
  applied: Promise<unknown>;
  release: Release;
}

export class CdpSession {
  readonly send: Send = (method, params = {}) =>
    browser.debugger.sendCommand({ tabId: this.tabId, sessionId: this.id }, method, params);
  readonly overrides = new Overrides(this.send);
  readonly interception = new Interception(this.send);
  /** Set while a new target waits to start: the holders that are still setting it up. */
  private settingUp?: Set<object>;

  constructor(
    readonly tabId: number,
    readonly id: string | undefined,
  ) {}

  /** Keeps an override in force whenever the debugger is attached. */
  lease(method: string, params: Fields): Lease {
    const override = overrideOf(method, params) as Override;
    return {
      applied: this.overrides.add(override, override).catch(ignore),
      release: () => void this.overrides.release(override, override.key).catch(ignore),
    };
  }

  /** Sends any command. If its effect lasts, that becomes the holder's lease, and an undo ends only the holder's own. */
  async sendAs(holder: Interceptor, method: string, params: Fields): Promise<unknown> {
    if (ALWAYS_ON.test(method)) return this.send(method, params);
    if (method === 'Fetch.enable') return this.interception.enable(holder, params).then(() => ({}));
    if (method === 'Fetch.disable') return this.interception.disable(holder).then(() => ({}));
    if (method.startsWith('Fetch.')) return this.interception.handle(holder, method, params);
    const undone = keyUndoneBy(method, params);
    if (undone) return this.overrides.has(undone) ? this.overrides.release(holder, undone) : this.send(method, params);
    const override = overrideOf(method, params);
    return override ? this.overrides.set(holder, override) : this.send(method, params);
  }

  /** The commands that made a holder's leases. */
  leasesOf(holder: Interceptor): (Command & { key: string })[] {
    const params = this.interception.optionsOf(holder);
    return [...this.overrides.of(holder), ...(params ? [{ key: 'Fetch.enable', method: 'Fetch.enable', params }] : [])];
  }

  /** Ends a holder's leases, but for the overrides whose methods match `keep`. */
  release(holder: Interceptor, keep?: RegExp): void {
    this.interception.disable(holder).catch(ignore);
    for (const { key, method } of this.overrides.of(holder))
      if (!keep?.test(method)) this.overrides.release(holder, key).catch(ignore);
    this.allowStart(holder);
  }

  get isWaiting(): boolean {
    return this.settingUp !== undefined;
  }

  /** For a target that Chrome has paused. It starts at the end of this task, unless somebody calls `delayStart`. */
  startWhenSetUp(): void {
    this.settingUp = new Set([this]);
    queueMicrotask(() => this.allowStart(this));
    clock.setTimeout(() => this.start(), TAB_TIMES.targetSetup);
  }

  delayStart(holder: object): void {
    this.settingUp?.add(holder);
  }

  allowStart(holder: object): void {
    if (this.settingUp?.delete(holder) && this.settingUp.size === 0) this.start();
  }

  private start(): void {
    if (this.settingUp) this.send('Runtime.runIfWaitingForDebugger').catch(ignore);
    this.settingUp = undefined;
  }
}
