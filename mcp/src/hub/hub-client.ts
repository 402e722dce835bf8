import type { Header, ProcessKind } from '../../../assets/src/envelope.ts';
import { type Settings, VERSION } from '../base/settings.ts';
import type { Channel } from './channel.ts';
import { ConnectionError } from './connection-error.ts';
import { type HubConnection, isFree, joinHub, joinOrBind, joinOrStart } from './discovery.ts';
import { ensureToken, pairDefaultInstall } from './pairing.ts';

const RETRY_MS = 1000;

export interface HubClientHandlers {
  onMessage(header: Header, body: Buffer): void;
  onLost?(): void;
  sessions?(): string[];
}

/** One process's connection to the hub. If its kind may own the port, it takes over when the hub's process ends. */
export class HubClient {
  private connecting?: Promise<HubConnection>;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly settings: Settings,
    private readonly kind: ProcessKind,
    private readonly handlers: HubClientHandlers,
  ) {}

  /** Connects if need be. Throws a `ConnectionError`. */
  async channel(): Promise<Channel> {
    return (await this.connect()).channel;
  }

  async ownsPort(): Promise<boolean> {
    return (await this.connect()).ownsPort;
  }

  /** Connects now, and leaves any error for the next use. */
  connectEagerly(): void {
    this.channel().catch(() => {});
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    await (await this.connecting?.catch(() => undefined))?.close();
  }

  private get mayOwnPort(): boolean {
    return this.kind !== 'cli' && this.kind !== 'keeper';
  }

  private async connect(): Promise<HubConnection> {
    if (this.closed) throw new ConnectionError('port', 'This process is shutting down.');
    this.connecting ??= this.findAndJoin();
    return this.connecting;
  }

  private async findAndJoin(): Promise<HubConnection> {
    clearTimeout(this.retry);
    try {
      return this.join(await this.find());
    } catch (error) {
      this.connecting = undefined;
      this.watchPort();
      throw error;
    }
  }

  private async find(): Promise<HubConnection> {
    const { settings, kind } = this;
    const token = ensureToken(settings);
    pairDefaultInstall(settings);
    if (this.mayOwnPort) return joinOrBind(settings, token, kind);
    const connection = await (kind === 'cli' ? joinOrStart(settings, token) : joinHub(settings, token));
    if (!connection) throw new ConnectionError('port', `No hub is on port ${settings.port}.`);
    return connection;
  }

  private join(connection: HubConnection): HubConnection {
    const { channel } = connection;
    const { kind, handlers } = this;
    channel.onMessage = handlers.onMessage;
    channel.onClose = () => {
      if (!this.closed) this.connecting = undefined;
      handlers.onLost?.();
      if (this.mayOwnPort) this.connectEagerly();
    };
    const sessions = handlers.sessions?.() ?? [];
    channel.send({ type: 'join', pid: process.pid, version: VERSION, kind, backend: this.settings.backend, sessions });
    return connection;
  }

  /** Takes the port once it is free. It probes by binding, so as not to keep connecting to another program. */
  private watchPort(): void {
    if (this.closed || !this.mayOwnPort) return;
    clearTimeout(this.retry);
    this.retry = setTimeout(async () => {
      if (await isFree(this.settings.port)) this.connectEagerly();
      else if (!this.connecting) this.watchPort();
    }, RETRY_MS).unref();
  }
}
