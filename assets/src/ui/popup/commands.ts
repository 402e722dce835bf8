// The command lines that the user is told to run.
import { DEFAULT_PORT } from '../../envelope.ts';
import { isFromStore } from '../../shared/edition.ts';
import type { ConnectionState } from '../../shared/presence.ts';

/** Works in a clone's folder. A package is always set up by `setup`, which stores a line that works anywhere. */
const IN_CLONE = 'node mcp/tmwd-bridge-mcp.mjs';
/** An extension from a store is never told where the server is. */
const INSTALLED = 'tmwd';
const TOKEN_BYTES = 24;

export const isStoreCopy = (): boolean => isFromStore(chrome.runtime.id);

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const shellWord = (text: string): string => (/^[\w.:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

export function commandLine(
  { command = isStoreCopy() ? INSTALLED : IN_CLONE, port = DEFAULT_PORT }: Partial<ConnectionState>,
  words: string,
): string {
  return `${command} ${words}${port === DEFAULT_PORT ? '' : ` --port ${port}`}`;
}

export const pairCommand = (token: string): string =>
  commandLine({}, `pair ${shellWord(`${chrome.runtime.id}:${token}`)}`);

export function setupCommand(connection: Partial<ConnectionState>, token: string | undefined): string {
  return commandLine(connection, 'setup') + (token ? ` --token=${shellWord(token)}` : '');
}

/** The command that mends a connection, if one does. */
export function fixCommand(connection: ConnectionState): string | undefined {
  const { problem } = connection;
  if (problem === 'no-hub') return commandLine(connection, 'serve');
  return problem === 'no-token' || problem === 'damaged-config' ? commandLine(connection, 'setup') : undefined;
}
