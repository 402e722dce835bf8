// Finds the hub and opens a socket to it. Each end proves that it has the token.

import {
  CLOSE_BAD_TOKEN,
  type Header,
  HUB_GREETING,
  HUB_PATH,
  headerLine,
  parseHeader,
  proofText,
  type Role,
} from '../../envelope.ts';
import { isFromStore } from '../../shared/edition.ts';
import { CONNECTION_TIMES } from '../../shared/timing.ts';
import { browser, clock } from '../platform/platform.ts';
import { DialFailure, type Identity, randomHex, toHex } from './identity.ts';

export function unpack(data: unknown): { header: Header; body: string } {
  const text = String(data);
  const end = text.indexOf('\n');
  return end < 0
    ? { header: parseHeader(text), body: '' }
    : { header: parseHeader(text.slice(0, end)), body: text.slice(end + 1) };
}

async function prove(token: string, prover: Role, hubNonce: string, peerNonce: string): Promise<string> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey('raw', encoder.encode(token), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  return toHex(await crypto.subtle.sign('HMAC', key, encoder.encode(proofText(prover, hubNonce, peerNonce))));
}

/** Chrome delays new WebSockets by up to 5 s after failed ones, so plain HTTP does the looking. */
function askPort(port: number, method: 'GET' | 'POST'): Promise<Response> {
  return fetch(`http://127.0.0.1:${port}/`, {
    method,
    cache: 'no-store',
    credentials: 'omit',
    redirect: 'manual',
    signal: AbortSignal.timeout(CONNECTION_TIMES.handshake),
  });
}

async function findHub(port: number): Promise<void> {
  const greeting = await askPort(port, 'GET')
    .then((response) => response.text())
    .catch(() => undefined);
  if (greeting !== HUB_GREETING) throw new DialFailure(greeting === undefined ? 'no-hub' : 'foreign-program');
}

/** A POST carries the extension's Origin, which a GET does not. */
async function checkOriginIsPaired(port: number): Promise<void> {
  const response = await askPort(port, 'POST').catch(() => undefined);
  if (response?.status === 403) throw new DialFailure('not-paired');
}

/** Gives a socket whose other end has proved that it has the token. */
export async function dial({ port, token }: Identity): Promise<WebSocket> {
  await findHub(port);
  const fromStore = isFromStore(browser.runtime.id);
  if (fromStore) await checkOriginIsPaired(port);
  const socket = new WebSocket(`ws://127.0.0.1:${port}${HUB_PATH}`);
  const noHub = new DialFailure('no-hub');
  const badToken = new DialFailure(fromStore ? 'not-paired' : token ? 'wrong-token' : 'no-token');
  const nextHeader = (): Promise<Header> =>
    new Promise<unknown>((resolve, reject) => {
      socket.onmessage = ({ data }) => resolve(data);
      socket.onclose = ({ code }) => reject(code === CLOSE_BAD_TOKEN ? badToken : noHub);
      if (socket.readyState === WebSocket.CLOSED) reject(noHub);
      clock.setTimeout(() => reject(noHub), CONNECTION_TIMES.handshake);
    }).then((data) => unpack(data).header);

  try {
    const challenge = await nextHeader();
    if (challenge.type !== 'challenge') throw noHub;
    const nonce = randomHex(16);
    // With no token it still says hello, so that the hub can tell the agent what is missing.
    const proof = token && (await prove(token, 'extension', challenge.nonce, nonce));
    const expected = token && (await prove(token, 'hub', challenge.nonce, nonce));
    socket.send(headerLine({ type: 'hello', role: 'extension', nonce, proof }));
    const welcome = await nextHeader();
    if (!expected || welcome.type !== 'welcome' || welcome.proof !== expected) throw badToken;
    return socket;
  } catch (error) {
    socket.close();
    throw error;
  }
}
