import {
  type BrowserMark,
  type Header,
  type HubStatus,
  MAX_BODY_DEPTH,
  MAX_HEADER_BYTES,
  MAX_MESSAGE_BYTES,
  type Problem,
  parseBounded,
  type Routing,
  tooLarge,
} from '../../../assets/src/envelope.ts';
import { type Call, type CallEvent, type CallResult, PROTOCOL_VERSION } from '../../../assets/src/protocol.ts';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import { startInBackground } from './background.ts';
import type { Channel } from './channel.ts';
import { ConnectionError } from './connection-error.ts';
import { HubClient } from './hub-client.ts';
import type { BrowserLink, CallOptions, LinkMode } from './link.ts';
import { pairDefaultInstall } from './pairing.ts';
import { outcomeUnknown } from './problems.ts';

/** The extension enforces a call's timeout, and can say what it was waiting for. The link waits this much longer. */
const GRACE_MS = 1500;
const STATUS_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Pending {
  session: string;
  onEvent?(event: CallEvent): void;
  settle(outcome: CallResult): void;
}

const failed = (error: string): CallResult => ({ ok: false, error });
const CANCELLED_EARLY = failed('The call was cancelled before it began.');

class HubLink implements BrowserLink {
  private readonly hub: HubClient;
  private readonly pending = new Map<number, Pending>();
  /** Each session that has called, with the browser that it works in. A new hub is told both. */
  private readonly sessions = new Map<string, BrowserMark | undefined>();
  private nextId = 1;
  private keeper?: Promise<void>;

  constructor(
    private readonly settings: Settings,
    private readonly mode: LinkMode,
  ) {
    this.hub = new HubClient(settings, mode === 'host' ? 'mcp' : 'cli', {
      onMessage: (header, body) => this.receive(header, body),
      onLost: () => {
        const cutOff = failed(outcomeUnknown('The connection to the hub was lost during this call'));
        for (const { settle } of this.pending.values()) settle(cutOff);
      },
      sessions: () => [...this.sessions.keys()],
    });
    if (mode === 'host') this.hub.connectEagerly();
  }

  async call(call: Call, options: CallOptions): Promise<CallResult> {
    const started = Date.now();
    const { session } = call.caller;
    if (!this.sessions.has(session)) this.sessions.set(session, undefined);
    try {
      const channel = await this.hub.channel();
      if (options.signal.aborted) return CANCELLED_EARLY;
      const timeoutMs = Math.max(1, call.timeoutMs - (Date.now() - started));
      const body = Buffer.from(JSON.stringify({ ...call, timeoutMs }));
      if (body.length > MAX_MESSAGE_BYTES - MAX_HEADER_BYTES) return failed(tooLarge('This call', body.length));
      const routing = { ...this.routing(session), only: options.browserId };
      const header = { type: 'call', id: this.nextId++, protocol: PROTOCOL_VERSION, timeoutMs, ...routing } as const;
      const limit = { waitMs: timeoutMs + GRACE_MS, totalMs: (call.totalMs ?? call.timeoutMs) + GRACE_MS };
      return await this.request(channel, header, body, limit, options);
    } catch (error) {
      return failed(messageOf(error));
    }
  }

  async status(session: string): Promise<HubStatus> {
    const channel = await this.hub.channel();
    const header = { type: 'status', id: this.nextId++, protocol: PROTOCOL_VERSION, ...this.routing(session) } as const;
    const outcome = await this.request(channel, header, undefined, { waitMs: STATUS_MS, totalMs: STATUS_MS }, {});
    if (!outcome.ok)
      throw new ConnectionError('port', `The hub on port ${this.settings.port} did not answer. Try again.`);
    const status = outcome.result as HubStatus;
    if (status.problem) status.problem.text = this.afterPairing(status.problem);
    return status;
  }

  close(): Promise<void> {
    return this.hub.close();
  }

  private routing(session: string): Routing {
    return {
      session,
      backend: this.settings.backend,
      profile: this.settings.profile,
      last: this.sessions.get(session),
    };
  }

  /** When no extension connects, config.json may be missing or damaged: writes it again, or says why it cannot. */
  private afterPairing({ link, text }: Problem): string {
    const pairingError = (link === 'extension' || link === 'token') && pairDefaultInstall(this.settings);
    return pairingError ? `${pairingError}\n${text}` : text;
  }

  private request(
    channel: Channel,
    header: Header & Routing & { id: number },
    body: Buffer | undefined,
    { waitMs, totalMs }: { waitMs: number; totalMs: number },
    { signal, onEvent }: Partial<CallOptions>,
  ): Promise<CallResult> {
    const { id, session } = header;
    return new Promise((resolve) => {
      const settle = (outcome: CallResult): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
        this.pending.delete(id);
        resolve(outcome);
      };
      const giveUp = (cause: string): void => {
        channel.send({ type: 'cancel', id });
        settle(failed(outcomeUnknown(cause)));
      };
      const cancel = (): void => giveUp('This call was cancelled');
      const tooLate = `The browser did not answer this call in ${Math.round(totalMs / 1000)} s`;
      const timer = setTimeout(giveUp, Math.min(waitMs, LONGEST_TIMER_MS), tooLate);
      signal?.addEventListener('abort', cancel);
      this.pending.set(id, { session, onEvent, settle });
      channel.send(header, body);
    });
  }

  private receive(header: Header, body: Buffer): void {
    if (header.type === 'launch') this.keeper ??= this.startKeeper();
    if (header.type !== 'event' && header.type !== 'result') return;
    const pending = this.pending.get(header.id);
    if (!pending) return;
    try {
      const content = parseBounded(body.toString(), MAX_BODY_DEPTH);
      if (header.type === 'event') {
        pending.onEvent?.(content as CallEvent);
        return;
      }
      const outcome = content as CallResult;
      if (header.browser) this.sessions.set(pending.session, header.browser);
      if (header.broken && !outcome.ok) outcome.error = this.afterPairing({ link: header.broken, text: outcome.error });
      if (header.warning) outcome.earlier = [{ type: 'note', text: header.warning }, ...(outcome.earlier ?? [])];
      pending.settle(outcome);
    } catch (error) {
      pending.settle(failed(`The call ran, but its answer could not be read: ${messageOf(error)}. Ask for less.`));
    }
  }

  /** Started here and not by the hub, so that it gets this process's TMWD_BROWSER, TMWD_HOME and display. */
  private async startKeeper(): Promise<void> {
    const args = this.mode === 'client' ? ['keep-browser', '--until-stop'] : ['keep-browser'];
    await startInBackground(args, this.settings);
    // The hub sends one `launch` for each waiting call, in one burst, and one keeper is enough.
    setImmediate(() => {
      this.keeper = undefined;
    });
  }
}

/** Returns at once and never throws: whatever is wrong with the port or the token is the error of each call. */
export function openLink(settings: Settings, mode: LinkMode): BrowserLink {
  return new HubLink(settings, mode);
}
