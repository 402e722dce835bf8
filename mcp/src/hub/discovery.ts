// Finding the hub: join it, become it, or start it.
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { HUB_PATH, MAX_MESSAGE_BYTES, type ProcessKind } from '../../../assets/src/envelope.ts';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import { errorCode } from '../base/system-error.ts';
import { requestUpgrade, UpgradeRefused } from '../websocket/upgrade.ts';
import { startInBackground } from './background.ts';
import { type Channel, socketChannel } from './channel.ts';
import { ConnectionError } from './connection-error.ts';
import { answerChallenge, MAX_HANDSHAKE_BYTES } from './handshake.ts';
import { type Hub, startHub } from './hub.ts';
import { tokenSource } from './pairing.ts';

const HANDSHAKE_MS = 3000;
const START_MS = 10_000;
const RETRY_MS = 20;
/** A hub that is dying or crowded drops connections, so a dropped one is tried again. */
const ATTEMPTS = 5;

/** A connection to the hub. Closing it also closes the hub, if this process runs it. */
export interface HubConnection extends Hub {
  ownsPort: boolean;
}

const OTHER_PORT = "set TMWD_PORT, and the port in the extension's popup, to a free one";

function portInUse(port: number, evidence: string): ConnectionError {
  return new ConnectionError(
    'port',
    `Port ${port} on 127.0.0.1 is held by another program (EADDRINUSE; ${evidence}). Close that program, or ${OTHER_PORT}.`,
  );
}

function cannotBind(port: number, error: unknown): ConnectionError {
  const hint = errorCode(error) === 'EACCES' ? ' The system reserves that port, or a sandbox forbids listening.' : '';
  return new ConnectionError(
    'port',
    `Cannot listen on port ${port}: ${messageOf(error)}.${hint} To go on, ${OTHER_PORT}.`,
  );
}

function wrongToken(settings: Settings): ConnectionError {
  return new ConnectionError(
    'token',
    `invalid-mcp-token: the hub on port ${settings.port} holds a different token than this process (${tokenSource(settings)}). Give both the same TMWD_TOKEN and TMWD_HOME, end that hub (\`tmwd stop\` with its token), or give this one its own TMWD_PORT.`,
  );
}

async function dial(settings: Settings, token: string): Promise<Channel> {
  const socket = connect(settings.port, '127.0.0.1');
  let silent = false;
  const timer = setTimeout(() => {
    silent = true;
    socket.destroy();
  }, HANDSHAKE_MS);
  try {
    const connection = await requestUpgrade(socket, `127.0.0.1:${settings.port}`, HUB_PATH, MAX_HANDSHAKE_BYTES);
    const channel = socketChannel(connection);
    if (!(await answerChallenge(channel, token))) throw wrongToken(settings);
    connection.allowMessagesUpTo(MAX_MESSAGE_BYTES);
    return channel;
  } catch (error) {
    socket.destroy();
    if (silent) throw portInUse(settings.port, `it did not answer as a tmwd hub in ${HANDSHAKE_MS / 1000} s`);
    throw error instanceof UpgradeRefused ? portInUse(settings.port, error.message) : error;
  } finally {
    clearTimeout(timer);
  }
}

/** Joins the hub on the port. Gives undefined when the port is not in use. */
export async function joinHub(settings: Settings, token: string): Promise<HubConnection | undefined> {
  for (let attempt = 1; ; attempt++) {
    try {
      const channel = await dial(settings, token);
      return { channel, ownsPort: false, close: async () => channel.close() };
    } catch (error) {
      if (error instanceof ConnectionError) throw error;
      const code = errorCode(error);
      if (code === 'ECONNREFUSED') return;
      if (code === 'EACCES' || code === 'EPERM')
        throw new ConnectionError(
          'port',
          `Cannot connect: ${messageOf(error)}. Let this process reach TMWD_PORT on 127.0.0.1.`,
        );
      if (attempt === ATTEMPTS) throw portInUse(settings.port, messageOf(error));
      await sleep(RETRY_MS * attempt);
    }
  }
}

/** Becomes the hub. Gives undefined when the port is in use. */
async function bindPort(settings: Settings, token: string, kind: ProcessKind): Promise<HubConnection | undefined> {
  try {
    return { ...(await startHub(settings, token, kind)), ownsPort: true };
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw cannotBind(settings.port, error);
  }
}

/** Joining comes first: on macOS and Windows a bind can succeed on top of another program's wildcard one. */
export async function joinOrBind(settings: Settings, token: string, kind: ProcessKind): Promise<HubConnection> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const connection = (await joinHub(settings, token)) ?? (await bindPort(settings, token, kind));
    if (connection) return connection;
    await sleep(RETRY_MS * attempt);
  }
  throw portInUse(settings.port, 'it accepts no connections');
}

export async function joinOrStart(settings: Settings, token: string): Promise<HubConnection> {
  const running = await joinHub(settings, token);
  if (running) return running;
  const serve = await startInBackground(['serve'], settings);
  for (const deadline = Date.now() + START_MS; serve.exitCode === null && Date.now() < deadline; ) {
    await sleep(RETRY_MS);
    const started = await joinHub(settings, token);
    if (started) return started;
  }
  // `serve` lost the race for the port, or failed. Running the hub here serves this command, or shows the real error.
  return joinOrBind(settings, token, 'cli');
}

export function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer((socket) => socket.destroy());
    probe.on('error', () => resolve(false)).listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}
