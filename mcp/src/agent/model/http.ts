// One POST, on node:http: Node's fetch ignores HTTPS_PROXY, and gives up on a model that takes over five minutes.
import type { ClientRequest, IncomingHttpHeaders, IncomingMessage, RequestOptions } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import type { LlmSettings } from '../../base/settings.ts';

const CONNECT_MS = 15_000;
/** Replies are not streamed, so a connection is silent for as long as the model works. */
export const SILENCE_MS = 3_600_000;
/** Routers forget a silent connection after a few minutes. */
const KEEP_ALIVE_MS = 30_000;
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|::1)$/;

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

const errorWithCode = (code: string): Error => Object.assign(new Error(code), { code });
const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');
const authorityOf = ({ hostname, port }: URL): string => `${hostname}:${port || 443}`;

function isExempt(url: URL, noProxy: string): boolean {
  const names = [hostOf(url), authorityOf(url)];
  const entries = noProxy.toLowerCase().split(/[\s,]+/);
  const suffixes = entries.map((entry) => entry.replace(/^\*?\./, ''));
  return entries.includes('*') || suffixes.some((end) => names.some((name) => `.${name}`.endsWith(`.${end}`)));
}

/** Only https: goes through a proxy, which then sees neither the key nor the pages. A SOCKS proxy is not used. */
export function proxyFor(url: URL, { proxy, noProxy = '' }: Pick<LlmSettings, 'proxy' | 'noProxy'>): URL | undefined {
  if (!proxy || url.protocol !== 'https:' || LOOPBACK.test(hostOf(url)) || isExempt(url, noProxy)) return undefined;
  try {
    const address = new URL(proxy.includes('://') ? proxy : `http://${proxy}`);
    return /^https?:$/.test(address.protocol) ? address : undefined;
  } catch {
    // The address is left out, as it can hold a password.
    throw new Failure(`HTTPS_PROXY is not an address. Correct it, or add ${hostOf(url)} to NO_PROXY.`);
  }
}

const clientFor = ({ protocol }: URL): Promise<{ request(url: URL, options: RequestOptions): ClientRequest }> =>
  protocol === 'https:' ? import('node:https') : import('node:http');

/** Fails the request after `ms`, unless it has ended or the returned function was called. */
function failAfter(request: ClientRequest, ms: number, code: string): () => void {
  const timer = setTimeout(() => request.destroy(errorWithCode(code)), ms);
  request.on('close', () => clearTimeout(timer));
  return () => clearTimeout(timer);
}

/** A TLS connection to `url` through the proxy. */
async function tunnel(url: URL, proxy: URL, signal: AbortSignal): Promise<Socket> {
  const path = authorityOf(url);
  const { unescape: decode } = await import('node:querystring');
  const { connect } = await import('node:tls');
  const login = Buffer.from(`${decode(proxy.username)}:${decode(proxy.password)}`).toString('base64');
  const headers = { host: path, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) };
  // Node would otherwise check an https: proxy's certificate against the Host header.
  const servername = isIP(hostOf(proxy)) ? '' : hostOf(proxy);
  const options = { method: 'CONNECT', path, headers, servername, signal, agent: false };
  const request = (await clientFor(proxy)).request(new URL(proxy.origin), options);
  const connected = failAfter(request, CONNECT_MS, 'ETIMEDOUT');
  return new Promise((resolve, reject) => {
    request.on('error', reject).on('connect', ({ statusCode }: IncomingMessage, socket: Socket) => {
      connected();
      const host = hostOf(url);
      if (statusCode === 200) return resolve(connect({ socket, host, servername: isIP(host) ? undefined : host }));
      socket.destroy();
      reject(errorWithCode(`the proxy answered ${statusCode}`));
    });
    request.end();
  });
}

/** Follows no redirect. Rejects with an error that has a `code`, which is `SILENT` after `SILENCE_MS`. */
export async function post(
  url: URL,
  { headers, body, proxy, signal }: { headers: Record<string, string>; body: string; proxy?: URL; signal: AbortSignal },
): Promise<HttpResponse> {
  // Nothing may be awaited between the tunnel and the request, as nobody listens for the socket's events until then.
  const client = await clientFor(url);
  const socket = proxy && (await tunnel(url, proxy, signal));
  try {
    const createConnection = socket && ((): Socket => socket);
    const request = client.request(url, {
      method: 'POST',
      headers: { host: url.host, ...headers },
      signal,
      createConnection,
    });
    const connected = failAfter(request, CONNECT_MS, 'ETIMEDOUT');
    request.on('socket', (used: Socket) => {
      used.setKeepAlive(true, KEEP_ALIVE_MS);
      if (request.reusedSocket) connected();
      else used.once(url.protocol === 'https:' ? 'secureConnect' : 'connect', connected);
    });
    failAfter(request, SILENCE_MS, 'SILENT');
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request.on('error', reject).on('response', resolve).end(body),
    );
    return { status: response.statusCode ?? 0, headers: response.headers, text: await text(response) };
  } finally {
    socket?.destroy();
  }
}
