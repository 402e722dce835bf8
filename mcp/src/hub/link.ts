import type { Call, CallEvent, Outcome } from '../../../assets/src/protocol.ts';

export interface CallOptions {
  signal: AbortSignal;
  onEvent?(event: CallEvent): void;
}

/** A process's way to the browser, through whichever process holds the port. */
export interface Link {
  /** Never rejects and never replays: a call that was cut off says that its outcome is unknown. */
  call(call: Call, options: CallOptions): Promise<Outcome>;
  close(): Promise<void>;
}

/**
 * `host` (the MCP server) takes the port when it is free, and takes it over when its holder dies.
 * `client` (the CLI) never holds it: its first call starts `serve` in the background if no hub is there.
 */
export type LinkMode = 'host' | 'client';
