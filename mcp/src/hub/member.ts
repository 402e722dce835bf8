import type { Header, ProcessKind } from '../../../assets/src/envelope.ts';
import { type Settings, VERSION } from '../base/settings.ts';
import { BrokenLink } from './broken-link.ts';
import type { Channel } from './channel.ts';
import { ensureToken, pairUsualInstall } from './pairing.ts';
import { isFree, joinHub, joinOrHold, joinOrStart, type Reached } from './reach.ts';

const RETRY_MS = 1000;

export interface MemberHandlers {
  onMessage(header: Header, body: Buffer): void;
  onLost?(): void;
  sessions?(): string[];
}

/** One process's place on the hub. A kind that may hold the port takes it over when the holder goes. */
export class Member {
  private reaching?: Promise<Reached>;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly settings: Settings,
    private readonly kind: ProcessKind,
    private readonly handlers: MemberHandlers,
  ) {}

  /** Connects if need be. Throws a `BrokenLink`. */
  async channel(): Promise<Channel> {
    return (await this.connect()).channel;
  }

  async holdsPort(): Promise<boolean> {
    return (await this.connect()).holdsPort;
  }

  /** Connects now, and leaves any error for the next use. */
  connectEagerly(): void {
    this.channel().catch(() => {});
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    await (await this.reaching?.catch(() => undefined))?.close();
  }

  private get mayHoldPort(): boolean {
    return this.kind !== 'cli' && this.kind !== 'keeper';
  }

  private async connect(): Promise<Reached> {
    if (this.closed) throw new BrokenLink('port', 'This process is shutting down.');
    this.reaching ??= this.reach();
    return this.reaching;
  }

  private async reach(): Promise<Reached> {
    clearTimeout(this.retry);
    try {
      return this.enter(await this.find());
    } catch (error) {
      this.reaching = undefined;
      this.watchPort();
      throw error;
    }
  }

  private async find(): Promise<Reached> {
    const { settings, kind } = this;
    const token = ensureToken(settings);
    pairUsualInstall(settings);
    if (this.mayHoldPort) return joinOrHold(settings, token, kind);
    const reached = await (kind === 'cli' ? joinOrStart(settings, token) : joinHub(settings, token));
    if (!reached) throw new BrokenLink('port', `No hub is on port ${settings.port}.`);
    return reached;
  }

  private enter(reached: Reached): Reached {
    const { channel } = reached;
    const { kind, handlers } = this;
    channel.onMessage = handlers.onMessage;
    channel.onClose = () => {
      if (!this.closed) this.reaching = undefined;
      handlers.onLost?.();
      if (this.mayHoldPort) this.connectEagerly();
    };
    const sessions = handlers.sessions?.() ?? [];
    channel.send({ type: 'join', pid: process.pid, version: VERSION, kind, backend: this.settings.backend, sessions });
    return reached;
  }

  /** Takes the port once it comes free. It only tries to bind: whatever holds the port is not ours to keep calling. */
  private watchPort(): void {
    if (this.closed || !this.mayHoldPort) return;
    clearTimeout(this.retry);
    this.retry = setTimeout(async () => {
      if (await isFree(this.settings.port)) this.connectEagerly();
      else if (!this.reaching) this.watchPort();
    }, RETRY_MS).unref();
  }
}
