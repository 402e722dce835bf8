// The command lines that the user is told to run.
import { DEFAULT_PORT } from '../../envelope.ts';
import type { ConnectionState } from '../../shared/presence.ts';

/** Works in a clone's folder. A package is always set up by `setup`, which stores a line that works anywhere. */
const IN_CLONE = 'node mcp/tmwd-bridge-mcp.mjs';

export function commandLine(
  { command = IN_CLONE, port = DEFAULT_PORT }: Partial<ConnectionState>,
  words: string,
): string {
  return `${command} ${words}${port === DEFAULT_PORT ? '' : ` --port ${port}`}`;
}

/** The command that mends a connection, if one does. */
export function fixCommand(connection: ConnectionState): string | undefined {
  const { problem } = connection;
  if (problem === 'no-hub') return commandLine(connection, 'serve');
  return problem === 'no-token' || problem === 'damaged-config' ? commandLine(connection, 'setup') : undefined;
}
