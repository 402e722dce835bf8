// What the hub reads. A message is one line of JSON (the header), then a body that the hub passes on unread.
// This is frozen, so that an old hub can carry a newer process's calls: add optional fields or new types, change nothing.
//
//   hub: challenge  →  peer: hello  →  hub: welcome  →  peer: browser or join  →  calls

export const DEFAULT_PORT = 18765;
/** Follows from the `key` in the manifest. */
export const EXTENSION_ORIGIN = 'chrome-extension://lflhocganobeldklfpokcdcgniahhbaf';
export const HUB_PATH = '/hub';
/** The body of `GET /`. */
export const HUB_GREETING = 'tmwd hub\n';
/** How often an extension with no hub looks for one. */
export const REDIAL_MS = 700;
/** How often an extension pings. Either end gives up after three silent beats: a forwarded port can die unseen. */
export const HEARTBEAT_MS = 20_000;
export const CLOSE_BAD_TOKEN = 4401;

export const MAX_MESSAGE_BYTES = 160 * 2 ** 20;
export const MAX_HEADER_BYTES = 2 ** 20;
const MAX_HEADER_DEPTH = 8;
export const MAX_BODY_DEPTH = 1000;

export const TOKEN_RULE = '1 to 512 printable ASCII characters with no spaces';

export function isToken(value: unknown): value is string {
  return typeof value === 'string' && /^[!-~]{1,512}$/.test(value);
}

export type Role = 'hub' | 'extension' | 'process';

/**
 * A proof is the hex HMAC-SHA256 of this text, keyed by the token. The role keeps one end's proof from being played
 * back as the other's.
 */
export function proofText(prover: Role, hubNonce: string, peerNonce: string): string {
  return JSON.stringify(['tmwd', prover, hubNonce, peerNonce]);
}

export interface BrowserInfo {
  /** Stays the same for a profile. */
  id: string;
  /** Stays the same until the browser or the extension restarts. */
  run: string;
  name: string;
  /** Such as `Google Chrome 141`. */
  product: string;
  version: string;
  protocol: number;
  managed: boolean;
}

export type BrowserMark = Pick<BrowserInfo, 'id' | 'name' | 'managed'>;

/** Which browser a process wants. */
export interface Routing {
  session: string;
  backend: string;
  profile?: string;
  /** The browser that the session has been working in. A hub that has just taken over learns it from this. */
  last?: BrowserMark;
  /** A browser's id. It overrides the rest, and does not move the session. */
  only?: string;
}

/**
 * `mcp` lives as long as its client, `cli` for one command, `serve` until `stop`. A keeper runs the managed browser:
 * for as long as a connected process wants one, or, when the CLI started it, until `stop`.
 */
export type ProcessKind = 'mcp' | 'cli' | 'serve' | 'keeper' | 'cli-keeper';

export interface ProcessInfo {
  pid: number;
  version: string;
  kind: ProcessKind;
  backend: string;
  sessions: string[];
}

/** The hub's answer to `status`. */
export interface HubStatus {
  hub: Pick<ProcessInfo, 'pid' | 'version' | 'kind'>;
  browsers: BrowserInfo[];
  /** The id of the browser that a call would go to. */
  chosen?: string;
  /** Why a call would fail, and the link at fault. */
  problem?: Problem;
}

export interface Problem {
  link: 'port' | 'token' | 'extension' | 'version' | 'browser';
  text: string;
}

/** The hub's answer to `stop`. */
export interface Stopped {
  hub: HubStatus['hub'];
  managedBrowser: boolean;
}

export type Header =
  | { type: 'challenge'; nonce: string }
  /** An extension with no token gives no proof, and is turned away. */
  | { type: 'hello'; role: Role; nonce: string; proof?: string }
  | { type: 'welcome'; proof: string }
  | ({ type: 'browser' } & BrowserInfo)
  | ({ type: 'join' } & ProcessInfo)
  /** Process to hub, with a `Call` as its body. */
  | ({ type: 'call'; id: number; protocol: number; timeoutMs: number } & Routing)
  /** Hub to extension: that call, and how much of its time is already spent. */
  | { type: 'run'; id: number; waitedMs: number }
  | { type: 'cancel'; id: number }
  /** The body is a `CallEvent`. */
  | { type: 'event'; id: number }
  /** The body is a `CallResult`. `broken` is set when the hub had no browser to give the call to. */
  | { type: 'result'; id: number; browser?: BrowserMark; warning?: string; broken?: Problem['link'] }
  | { type: 'sessions'; sessions: string[] }
  /** Asked of the hub itself, and answered with a `result`. */
  | ({ type: 'status'; id: number; protocol: number } & Routing)
  | { type: 'stop'; id: number }
  /** The managed browser: the hub asks a process to start a keeper, the keeper may fail, the hub ends it. */
  | { type: 'launch' }
  | { type: 'launchFailed'; reason: string }
  | { type: 'dismiss' }
  /** Text, because WebSocket pings do not keep an extension's worker alive. */
  | { type: 'ping' | 'pong' };

export type HeaderOf<Type extends Header['type']> = Extract<Header, { type: Type }>;

const WISH = { session: 'string', backend: 'string' };
const REQUIRED_FIELDS = new Map<string, Record<string, string>>([
  ['challenge', { nonce: 'string' }],
  ['hello', { role: 'string', nonce: 'string' }],
  ['welcome', { proof: 'string' }],
  ['browser', { id: 'string', run: 'string', name: 'string', version: 'string', protocol: 'number' }],
  ['join', { pid: 'number', kind: 'string', backend: 'string', sessions: 'array' }],
  ['call', { id: 'number', protocol: 'number', timeoutMs: 'number', ...WISH }],
  ['run', { id: 'number', waitedMs: 'number' }],
  ['cancel', { id: 'number' }],
  ['event', { id: 'number' }],
  ['result', { id: 'number' }],
  ['sessions', { sessions: 'array' }],
  ['status', { id: 'number', protocol: 'number', ...WISH }],
  ['stop', { id: 'number' }],
  ['launchFailed', { reason: 'string' }],
]);

function endOfString(json: string, opening: number): number {
  for (let at = json.indexOf('"', opening + 1); at >= 0; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return json.length;
}

export function nestsDeeper(json: string, maxDepth: number): boolean {
  for (let at = 0, depth = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') at = endOfString(json, at);
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > maxDepth) return true;
  }
  return false;
}

/** Parses JSON, having refused deep nesting before any of it is built. */
export function parseBounded(json: string, maxDepth: number): unknown {
  if (nestsDeeper(json, maxDepth)) throw new Error(`JSON nested more than ${maxDepth} deep`);
  try {
    return JSON.parse(json);
  } catch {
    throw new Error('broken JSON');
  }
}

/** Throws on a malformed header. A type from a later version passes, and its reader ignores it. */
export function parseHeader(line: string): Header {
  const header = parseBounded(line, MAX_HEADER_DEPTH) as Record<string, unknown> | null;
  if (typeof header?.type !== 'string') throw new Error('a header needs a type');
  for (const [field, kind] of Object.entries(REQUIRED_FIELDS.get(header.type) ?? {})) {
    const actual = Array.isArray(header[field]) ? 'array' : typeof header[field];
    if (actual !== kind) throw new Error(`${header.type}.${field} must be of type ${kind}`);
  }
  return header as Header;
}

export function headerLine(header: Header): string {
  return `${JSON.stringify(header)}\n`;
}

export function tooLarge(what: string, bytes: number): string {
  const megabytes = (count: number): number => Math.ceil(count / 2 ** 20);
  return `${what} is ${megabytes(bytes)} MB, over the limit of ${megabytes(MAX_MESSAGE_BYTES)} MB for one message.`;
}
