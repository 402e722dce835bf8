// Stand-ins that talk to a hub on the test's own port: raw bytes, and an extension written from the envelope alone.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { connect as connectTcp } from 'node:net';
import { join, relative } from 'node:path';
import { EXTENSION_ORIGIN } from '../../../assets/src/envelope.ts';
import { PROTOCOL_VERSION } from '../../../assets/src/protocol.ts';
import { type Client, connect, imported, privateEnv, ROOT, scratch, until } from '../support/index.ts';

export const ws = await imported('ws', '8.18.3');

export const isUp = (port: number | string): Promise<boolean> =>
  fetch(`http://127.0.0.1:${port}/`).then(
    ({ ok }) => ok,
    () => false,
  );

/** An MCP server that holds a port of its own. */
export async function startHolder(more = {}) {
  const env = { ...(await privateEnv()), ...more };
  const holder = await connect({ env });
  await until(() => isUp(env.TMWD_PORT));
  return { env, holder, port: Number(env.TMWD_PORT) };
}

/** A copy of the product that a test may change, by default in a path with spaces and CJK. */
export function installCopy(folder = 'my tools 浏览器', from = ROOT) {
  const root = join(scratch(), folder);
  const server = join(root, 'mcp', 'tmwd-bridge-mcp.mjs');
  const extension = join(root, 'assets', 'tmwd_cdp_bridge');
  cpSync(join(from, relative(root, server)), server);
  cpSync(join(from, relative(root, extension)), extension, {
    recursive: true,
    filter: (path) => !path.endsWith('config.json'),
  });
  return { extension, command: [process.execPath, server] };
}

/** The ids of the running processes whose command line or environment holds this text. It reads Linux's /proc. */
export function processesWith(text: string): number[] {
  const holds = (pid: string): boolean => {
    try {
      return ['cmdline', 'environ'].some((part) => readFileSync(`/proc/${pid}/${part}`, 'utf8').includes(text));
    } catch {
      return false;
    }
  };
  return (existsSync('/proc') ? readdirSync('/proc') : []).filter((pid) => /^\d+$/.test(pid) && holds(pid)).map(Number);
}

export interface FrameOptions {
  final?: boolean;
  masked?: boolean;
  reserved?: number;
  /** The length to declare, when it is to be a lie. */
  length?: number;
}

/** Written apart from the product's encoder, so that the two cannot share a mistake. */
export function frame(opcode: number, content: string | Buffer | number[] = '', options: FrameOptions = {}): Buffer {
  const payload = Buffer.from(content as string);
  const { final = true, masked = true, reserved = 0, length = payload.length } = options;
  const digits = length < 126 ? 0 : length < 65536 ? 4 : 16;
  const extended = Buffer.from(digits ? length.toString(16).padStart(digits, '0') : '', 'hex');
  const key = masked ? [0x37, 0xfa, 0x21, 0x3d] : [];
  const first = (final ? 128 : 0) + reserved * 16 + opcode;
  const second = (masked ? 128 : 0) + (digits === 0 ? length : digits === 4 ? 126 : 127);
  const body = payload.map((byte, at) => byte ^ (key[at % 4] ?? 0));
  return Buffer.concat([Buffer.from([first, second]), extended, Buffer.from(key), body]);
}

export function upgradeRequest(headers: Record<string, string | undefined> = {}, path = '/hub'): string {
  const all = {
    Host: '127.0.0.1',
    Upgrade: 'websocket',
    Connection: 'Upgrade',
    'Sec-WebSocket-Key': 'dGhlIHNhbXBsZSBub25jZQ==',
    'Sec-WebSocket-Version': '13',
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value ? `${name}: ${value}\r\n` : []));
  return `GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`;
}

/** Writes the pieces one at a time, and gives all that the hub sent before it hung up. */
export async function exchange(port: number, ...pieces: (string | Buffer)[]): Promise<Buffer> {
  const socket = connectTcp(port, '127.0.0.1').setNoDelay(true);
  const chunks: Buffer[] = [];
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  socket.on('data', (chunk) => chunks.push(chunk));
  for (const piece of pieces) await new Promise((resolve) => socket.write(piece, () => setImmediate(resolve)));
  await closed;
  return Buffer.concat(chunks);
}

export const sign = (token: string, role: string, hubNonce: string, nonce: string): string =>
  createHmac('sha256', token)
    .update(JSON.stringify(['tmwd', role, hubNonce, nonce]))
    .digest('hex');

/** Sends and collects envelopes on a `ws` socket. */
export function envelopes(socket) {
  const received = [];
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const [line, body] = String(data).split('\n');
    received.push({ ...JSON.parse(line), body: body ? JSON.parse(body) : undefined });
  });
  return {
    socket,
    received,
    closed: new Promise((resolve) => socket.on('close', (code, reason) => resolve({ code, reason: String(reason) }))),
    send: (header: object, body?: unknown) => socket.send(`${JSON.stringify(header)}\n${JSON.stringify(body) ?? ''}`),
    /** Takes the oldest message of this type. */
    async take(type: string) {
      const message = await until(() => received.find((one) => one.type === type));
      received.splice(received.indexOf(message), 1);
      return message;
    },
  };
}

/** Dials the hub and answers its challenge. */
export async function dialAs(
  role: 'extension' | 'process',
  port: number,
  token?: string,
  origin = role === 'extension' ? EXTENSION_ORIGIN : undefined,
) {
  const peer = envelopes(new ws.WebSocket(`ws://127.0.0.1:${port}/hub`, { origin, maxPayload: 0 }));
  await once(peer.socket, 'open');
  const { nonce: hubNonce } = await peer.take('challenge');
  const hello = { type: 'hello', role, nonce: 'n1', proof: token && sign(token, role, hubNonce, 'n1') };
  peer.send(hello);
  return { ...peer, hello, hubNonce };
}

/** For what a real extension cannot be made to do, such as speak another protocol version or never answer. */
export async function fakeExtension(env: { TMWD_PORT: string; TMWD_TOKEN: string }, info = {}, origin?: string) {
  const peer = await dialAs('extension', Number(env.TMWD_PORT), env.TMWD_TOKEN, origin);
  await peer.take('welcome');
  const id = String(Math.random());
  const usual = { id, run: id, name: 'fake', product: 'Fake 1', version: '0.0.1', protocol: PROTOCOL_VERSION };
  peer.send({ type: 'browser', ...usual, managed: false, ...info });
  await until(() => peer.received.some(({ type }) => type === 'sessions'));
  return {
    ...peer,
    /** Answers the next call with this result, and gives that call. */
    async answer(result: unknown) {
      const run = await peer.take('run');
      peer.send({ type: 'result', id: run.id }, { ok: true, result });
      return run.body;
    },
  };
}

export const reachesBrowser = (client: Client) => until(async () => (await client.call('tabs')).ok, 40_000);
