import { EXTENSION_ORIGIN, HUB_PATH, MAX_MESSAGE_BYTES, type ProcessKind } from '../../../assets/src/envelope.ts';
import { extensionToLoad } from '../base/install.ts';
import { type Settings, VERSION } from '../base/settings.ts';
import { CloseCode } from '../websocket/frames.ts';
import { acceptUpgrade } from '../websocket/upgrade.ts';
import { Browsers } from './browsers.ts';
import { cdpRoute } from './cdp/endpoint.ts';
import { CDP_PATH } from './cdp/ticket.ts';
import { type Channel, channelPair, socketChannel } from './channel.ts';
import { challenge, MAX_HANDSHAKE_BYTES } from './handshake.ts';
import { listen, type SocketRoute } from './listener.ts';
import { Router } from './router.ts';
import { storeTokens } from './store-pairing.ts';

/** How long a closing hub lets other processes' calls finish. MCP clients allow two seconds to exit. */
const DRAIN_MS = 1500;

export interface Hub {
  /** The channel of the process that runs the hub. */
  channel: Channel;
  close(): Promise<void>;
}

/** Binds the port, or rejects with the system's error. */
export async function startHub(settings: Settings, token: string, kind: ProcessKind): Promise<Hub> {
  const { port } = settings;
  const browsers = new Browsers(port, extensionToLoad(settings.home));
  const router = new Router(browsers, { pid: process.pid, version: VERSION, kind });
  const peers = { process: new Set<Channel>(), extension: new Set<Channel>() };
  const tokensFor = (origin: string | undefined): string[] =>
    origin === undefined || origin === EXTENSION_ORIGIN ? [token] : storeTokens(settings, origin);

  const admitPeer: SocketRoute = (request, head, markAuthenticated) => {
    const connection = acceptUpgrade(request, head, MAX_HANDSHAKE_BYTES);
    if (!connection) return;
    const channel = socketChannel(connection);
    // The listener lets through only a paired extension's Origin, and Node sends none.
    const { origin } = request.headers;
    const role = origin === undefined ? 'process' : 'extension';
    challenge(channel, tokensFor(origin), role, (auth) => {
      if (auth !== 'admitted') {
        if (role === 'extension') browsers.noteRefusal(auth);
        return;
      }
      markAuthenticated();
      connection.allowMessagesUpTo(MAX_MESSAGE_BYTES);
      peers[role].add(channel);
      request.socket.on('close', () => peers[role].delete(channel));
      if (role === 'extension') router.addExtension(channel, origin !== EXTENSION_ORIGIN);
      else router.addProcess(channel);
    });
  };
  const admitCdpClient = cdpRoute(token, (socket) => {
    const [own, hubEnd] = channelPair();
    router.addProcess(hubEnd);
    peers.process.add(hubEnd);
    socket.on('close', () => peers.process.delete(hubEnd));
    return own;
  });
  const listener = await listen(
    port,
    new Map([
      [HUB_PATH, admitPeer],
      [CDP_PATH, admitCdpClient],
    ]),
    (origin) => tokensFor(origin).length > 0,
  );

  const [channel, hubEnd] = channelPair();
  router.addProcess(hubEnd);
  return {
    channel,
    async close() {
      channel.close();
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, DRAIN_MS);
        router.onChange = () => {
          if (router.busy) return;
          clearTimeout(timer);
          resolve();
        };
        setImmediate(router.onChange);
      });
      listener.close();
      // Processes go first, or their calls would be told that the browser had left.
      for (const peer of [...peers.process, ...peers.extension]) peer.close(CloseCode.goingAway);
    },
  };
}
