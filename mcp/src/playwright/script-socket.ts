// How a session's `script` process is reached: a local socket, with the hub's framing and handshake.
import { readdir, rm } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_MESSAGE_BYTES } from '../../../assets/src/envelope.ts';
import type { Settings } from '../base/settings.ts';
import { deriveSecret } from '../hub/cdp/ticket.ts';
import { type Channel, socketChannel } from '../hub/channel.ts';
import { answerChallenge, challenge, MAX_HANDSHAKE_BYTES } from '../hub/handshake.ts';
import { ensureToken } from '../hub/pairing.ts';
import { WebSocketConnection } from '../websocket/connection.ts';

const HANDSHAKE_MS = 5000;
/** What macOS allows for a socket's path, less a few. */
const MAX_SOCKET_PATH = 100;

/** Has a file for each running process, because named pipes on Windows are not files in a folder. */
export const scriptsFolder = ({ home }: Settings): string => join(home, 'scripts');

/** Not the token itself, so that a proof given to the hub is of no use here. */
const keyOf = (settings: Settings): string => deriveSecret(ensureToken(settings), 'script');

export function scriptName(settings: Settings, session: string): string {
  return `${settings.port}-${deriveSecret(keyOf(settings), settings.home, session).slice(0, 16)}`;
}

export function socketPath(settings: Settings, name: string): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\tmwd-${name}`;
  const atHome = join(scriptsFolder(settings), `${name}.sock`);
  return Buffer.byteLength(atHome) <= MAX_SOCKET_PATH ? atHome : join(tmpdir(), `tmwd-${name}.sock`);
}

function frame(socket: Socket, side: 'host' | 'client'): { channel: Channel; markAuthenticated(): void } {
  const connection = new WebSocketConnection(socket, side, MAX_HANDSHAKE_BYTES, Buffer.alloc(0));
  const timer = setTimeout(() => socket.destroy(), HANDSHAKE_MS).unref();
  const markAuthenticated = (): void => {
    clearTimeout(timer);
    connection.allowMessagesUpTo(MAX_MESSAGE_BYTES);
  };
  return { channel: socketChannel(connection), markAuthenticated };
}

export function acceptClient(socket: Socket, settings: Settings, onAdmitted: (channel: Channel) => void): void {
  const { channel, markAuthenticated } = frame(socket, 'host');
  challenge(channel, [keyOf(settings)], 'process', (auth) => {
    if (auth !== 'admitted') return;
    markAuthenticated();
    onAdmitted(channel);
  });
}

/** Gives undefined when no process of ours answers there. */
export async function dialScript(settings: Settings, name: string): Promise<Channel | undefined> {
  const { channel, markAuthenticated } = frame(connect(socketPath(settings, name)), 'client');
  if (!(await answerChallenge(channel, keyOf(settings)).catch(() => false))) return;
  markAuthenticated();
  return channel;
}

/** Ends the processes of every session on this port, and says how many there were. */
export async function stopScripts(settings: Settings): Promise<number> {
  const folder = scriptsFolder(settings);
  const names = await readdir(folder).catch(() => []);
  const ours = names.filter((name) => name.startsWith(`${settings.port}-`) && !name.endsWith('.sock'));
  const stopped = ours.map(async (name) => {
    const channel = await dialScript(settings, name);
    if (channel) {
      await new Promise((resolve) => {
        channel.onClose = resolve;
        channel.send({ type: 'dismiss' });
      });
    } else await rm(join(folder, name), { force: true });
    return channel;
  });
  return (await Promise.all(stopped)).filter(Boolean).length;
}
