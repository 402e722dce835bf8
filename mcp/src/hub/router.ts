// Routes calls from processes to browsers, and events and results back. A new hub can rebuild all of its state.
import {
  type BrowserMark,
  HEARTBEAT_MS,
  type Header,
  type HeaderOf,
  type HubStatus,
  type Problem,
  type Routing,
  type Stopped,
} from '../../../assets/src/envelope.ts';
import type { CallResult } from '../../../assets/src/protocol.ts';
import { type Browser, type Browsers, type Choice, markOf } from './browsers.ts';
import type { Channel } from './channel.ts';
import { managedNotConnected, outcomeUnknown } from './problems.ts';
import { isKeeper, type Process, Processes } from './processes.ts';

const LAUNCH_WAIT_MS = 40_000;

/** A call that has no browser yet, or a status request that waits as a call would. */
interface Waiting {
  from: Process;
  header: HeaderOf<'call' | 'status'>;
  body: Buffer;
  since: number;
  timer?: NodeJS.Timeout;
  askedToLaunch?: boolean;
}

interface Running {
  from: Process;
  /** The process's id for the call. The browser knows it by its key in `running`. */
  id: number;
  browser: Browser;
  mark?: BrowserMark;
  warning?: string;
}

export class Router {
  /** Called after anything that may have ended a call or a process. */
  onChange: () => void = () => {};
  private readonly processes = new Processes();
  private readonly waiting = new Set<Waiting>();
  private readonly running = new Map<number, Running>();
  /** The browser that each session last used, for sessions that name none. */
  private readonly sessionBrowsers = new Map<string, BrowserMark>();
  private nextId = 1;
  private announcedSessions = '[]';

  constructor(
    private readonly browsers: Browsers,
    private readonly self: HubStatus['hub'],
  ) {}

  /** Whether closing now would cut off a call, or leave a managed browser half closed. */
  get busy(): boolean {
    return this.running.size > 0 || [...this.processes.connected].some(({ dismissed }) => dismissed);
  }

  addExtension(channel: Channel, fromStore: boolean): void {
    channel.onMessage = (header) => {
      if (header.type !== 'browser') throw new Error('expected "browser"');
      const { type: _, ...info } = header;
      const browser = this.browsers.add(info, channel, fromStore);
      const silence = setTimeout(() => channel.close(), 3 * HEARTBEAT_MS).unref();
      channel.onMessage = (next, body) => {
        silence.refresh();
        this.fromBrowser(browser, next, body);
      };
      channel.onClose = () => {
        clearTimeout(silence);
        this.browserLeft(browser);
      };
      channel.send({ type: 'sessions', sessions: this.processes.sessions() });
      this.routeWaiting();
    };
  }

  addProcess(channel: Channel): void {
    channel.onMessage = (header) => {
      if (header.type !== 'join') throw new Error('expected "join"');
      const joined = this.processes.add(header, channel);
      channel.onMessage = (next, body) => this.fromProcess(joined, next, body);
      channel.onClose = () => this.processLeft(joined);
      this.announceSessions();
    };
  }

  private fromBrowser(browser: Browser, header: Header, body: Buffer): void {
    if (header.type === 'ping') browser.channel.send({ type: 'pong' });
    if (header.type !== 'event' && header.type !== 'result') return;
    const call = this.running.get(header.id);
    if (call?.browser !== browser) return;
    if (header.type === 'event') {
      call.from.channel.send({ type: 'event', id: call.id }, body);
      return;
    }
    this.running.delete(header.id);
    call.from.channel.send({ type: 'result', id: call.id, browser: call.mark, warning: call.warning }, body);
    this.onChange();
  }

  private fromProcess(from: Process, header: Header, body: Buffer): void {
    if (header.type === 'call' && !from.sessions.has(header.session)) {
      from.sessions.add(header.session);
      this.announceSessions();
    }
    if (header.type === 'call' || header.type === 'status') this.route({ from, header, body, since: Date.now() });
    else if (header.type === 'cancel') this.cancel(from, header.id);
    else if (header.type === 'ping') from.channel.send({ type: 'pong' });
    else if (header.type === 'stop') this.stop(from, header.id);
    else if (header.type === 'launchFailed') this.failLaunches(header.reason, () => true);
  }

  private choose({ header }: Waiting, now = Date.now()): Choice {
    const routing: Routing = { ...header, last: this.sessionBrowsers.get(header.session) ?? header.last };
    return this.browsers.choose(routing, header.protocol, now);
  }

  /** Sends a request on, answers it, or lets it wait for a browser. */
  private route(request: Waiting): void {
    const { from, header, since } = request;
    this.stopWaiting(request);
    const now = Date.now();
    const choice = this.choose(request, now);
    const deadline = header.type === 'call' ? since + header.timeoutMs : Number.POSITIVE_INFINITY;
    const launching = choice.kind === 'launch' && header.type === 'call';
    const waitUntil = launching ? since + LAUNCH_WAIT_MS : choice.kind === 'problem' ? (choice.until ?? 0) : 0;
    const waitMs = Math.min(waitUntil, deadline) - now;

    if (waitMs > 0) {
      if (launching && !request.askedToLaunch && !this.processes.keeper()) {
        request.askedToLaunch = true;
        from.channel.send({ type: 'launch' });
      }
      request.timer = setTimeout(() => this.route(request), waitMs);
      this.waiting.add(request);
    } else if (header.type === 'status') answer(from, header.id, { ok: true, result: this.status(choice) });
    else if (choice.kind === 'go') this.run(request, choice.browser, choice.warning);
    else if (choice.kind === 'launch') fail(from, header.id, managedNotConnected.text);
    else {
      if (choice.moveTo) this.sessionBrowsers.set(header.session, markOf(choice.moveTo));
      fail(from, header.id, choice.problem.text, choice.problem.link);
    }
  }

  private run({ from, header, body, since }: Waiting, browser: Browser, warning?: string): void {
    const named = header.profile !== undefined || header.backend === 'managed';
    const mark = named || header.only !== undefined ? undefined : markOf(browser);
    if (mark) this.sessionBrowsers.set(header.session, mark);
    else if (header.only === undefined) this.sessionBrowsers.delete(header.session);
    const id = this.nextId++;
    this.running.set(id, { from, id: header.id, browser, mark, warning });
    browser.channel.send({ type: 'run', id, waitedMs: Date.now() - since }, body);
  }

  private status(choice: Choice): HubStatus {
    return {
      hub: this.self,
      browsers: [...this.browsers.connected].map(({ info }) => info),
      chosen:
        choice.kind === 'go' ? choice.browser.info.id : choice.kind === 'problem' ? choice.moveTo?.info.id : undefined,
      problem: choice.kind === 'problem' && !choice.moveTo ? choice.problem : undefined,
    };
  }

  private stop(from: Process, id: number): void {
    const stopped: Stopped = { hub: this.self, managedBrowser: this.processes.keeper() !== undefined };
    this.processes.stopAll(this.self.kind, () => answer(from, id, { ok: true, result: stopped }));
  }

  private stopWaiting(request: Waiting): void {
    clearTimeout(request.timer);
    this.waiting.delete(request);
  }

  private routeWaiting(): void {
    for (const request of [...this.waiting]) this.route(request);
  }

  private failLaunches(reason: string, matches: (request: Waiting) => boolean): void {
    for (const request of this.waiting) {
      if (!matches(request) || this.choose(request).kind !== 'launch') continue;
      this.stopWaiting(request);
      fail(request.from, request.header.id, reason);
    }
  }

  /** Cancels one call of a process, or all of them. */
  private cancel(from: Process, only?: number): void {
    const matches = (id: number): boolean => only === undefined || id === only;
    for (const request of this.waiting)
      if (request.from === from && matches(request.header.id)) this.stopWaiting(request);
    for (const [id, call] of this.running) {
      if (call.from !== from || !matches(call.id)) continue;
      this.running.delete(id);
      call.browser.channel.send({ type: 'cancel', id });
    }
  }

  private browserLeft(browser: Browser): void {
    this.browsers.remove(browser);
    for (const [id, call] of this.running) {
      if (call.browser !== browser) continue;
      this.running.delete(id);
      fail(call.from, call.id, outcomeUnknown('The browser disconnected during this call'));
    }
    this.onChange();
  }

  private processLeft(left: Process): void {
    this.processes.remove(left);
    this.cancel(left);
    // Other processes send their session's browser with each call. The CLI cannot, so the hub remembers it.
    if (left.info.kind !== 'cli') for (const session of left.sessions) this.sessionBrowsers.delete(session);
    this.announceSessions();
    if (isKeeper(left) && !this.processes.keeper()) {
      // Calls that came while it was closing get a new one.
      this.failLaunches(managedNotConnected.text, ({ askedToLaunch }) => askedToLaunch === true);
      this.routeWaiting();
    }
    this.onChange();
  }

  private announceSessions(): void {
    const sessions = this.processes.sessions();
    if (JSON.stringify(sessions) === this.announcedSessions) return;
    this.announcedSessions = JSON.stringify(sessions);
    for (const { channel } of this.browsers.connected) channel.send({ type: 'sessions', sessions });
  }
}

function answer(to: Process, id: number, outcome: CallResult, broken?: Problem['link']): void {
  to.channel.send({ type: 'result', id, broken }, Buffer.from(JSON.stringify(outcome)));
}

function fail(to: Process, id: number, error: string, broken?: Problem['link']): void {
  answer(to, id, { ok: false, error }, broken);
}
