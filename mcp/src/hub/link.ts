import type { HubStatus } from '../../../assets/src/envelope.ts';
import type { Call, CallEvent, CallResult } from '../../../assets/src/protocol.ts';

export interface CallOptions {
  signal: AbortSignal;
  onEvent?(event: CallEvent): void;
  /** Asks the browser with this id instead of the session's own. */
  browserId?: string;
}

/** Sends calls to the browser through the hub, whichever process runs that. */
export interface BrowserLink {
  /** Never rejects and never replays: a call that was cut off says that its outcome is unknown. */
  call(call: Call, options: CallOptions): Promise<CallResult>;
  /** What is connected, and where this session's calls would go. Launches nothing. Throws a `ConnectionError`. */
  status(session: string): Promise<HubStatus>;
  close(): Promise<void>;
}

/**
 * `host` (the MCP server) takes the port when it is free, and takes it over when its holder dies.
 * `client` (the CLI) never holds it: its first call starts `serve` in the background if no hub is there.
 */
export type LinkMode = 'host' | 'client';
