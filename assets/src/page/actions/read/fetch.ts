// Requests made from the page's origin. Their bodies are read only as fast as the server asks for them.

import type { FetchRequest } from '../../../protocol.ts';
import { Failure, messageOf } from '../../../shared/failure.ts';
import { PAGE_TIMES } from '../../../shared/timing.ts';

const CHUNK_BYTES = 2 ** 19;

export interface Head {
  status: number;
  statusText: string;
  url: string;
  headers: Record<string, string>;
}

export interface Pulled {
  /** Absent while the server has not answered. */
  head?: Head;
  base64: string;
  done: boolean;
  /** The browser's words for a request or a body that failed. */
  error?: string;
}

interface Transfer {
  controller: AbortController;
  head?: Head;
  reader?: ReadableStreamDefaultReader<Uint8Array>;
  /** The step that is under way. One that outlasts a call is taken up by the next. */
  step?: Promise<void>;
  chunks: Uint8Array[];
  bytes: number;
  done: boolean;
  error?: string;
  timer?: ReturnType<typeof setTimeout>;
}

const transfers = new Map<number, Transfer>();
let lastId = 0;

function toBase64(chunks: Uint8Array[]): string {
  const pieces: string[] = [];
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += 8192)
      pieces.push(Reflect.apply(String.fromCharCode, null, chunk.subarray(at, at + 8192)));
  }
  return btoa(pieces.join(''));
}

function requestOf({ url, method, headers, body }: FetchRequest, init: RequestInit = {}): Request {
  let request: Request;
  try {
    request = new Request(new URL(url, document.baseURI), { method, headers, body, ...init });
  } catch (error) {
    throw new Failure(`Nothing was sent: ${messageOf(error).replace(/^Failed to construct '\w+': /, '')}`);
  }
  if (!/^(https?|blob|data):/.test(request.url))
    throw new Failure('Nothing was sent: only http:, https:, blob: and data: addresses can be fetched.');
  const dropped = Object.keys(headers ?? {}).filter((name) => !request.headers.has(name) || /^user-agent$/i.test(name));
  if (dropped.length > 0)
    throw new Failure(
      `Nothing was sent: the browser sets ${dropped.join(' and ')} itself, so leave it out of headers.`,
    );
  return request;
}

/** The absolute address of a request. Throws for one that the browser would refuse or alter. */
export const checkRequest = (request: FetchRequest): string => requestOf(request).url;

export function endTransfer(id: number): void {
  clearTimeout(transfers.get(id)?.timer);
  transfers.get(id)?.controller.abort();
  transfers.delete(id);
}

/** Lets a transfer stand still for this long, as its request waits for the user. */
export function keepTransfer(id: number, ms: number): void {
  const transfer = transfers.get(id);
  clearTimeout(transfer?.timer);
  if (transfer) transfer.timer = setTimeout(endTransfer, ms, id);
}

function begin(transfer: Transfer, work: () => Promise<void>): Promise<void> {
  transfer.step = work()
    .catch((error) => {
      Object.assign(transfer, { done: true, error: messageOf(error) });
    })
    .finally(() => {
      transfer.step = undefined;
    });
  return transfer.step;
}

export function startTransfer(given: FetchRequest, credentials: RequestCredentials): number {
  const id = ++lastId;
  const timer = setTimeout(endTransfer, PAGE_TIMES.abandonedTransfer, id);
  const transfer: Transfer = { controller: new AbortController(), chunks: [], bytes: 0, done: false, timer };
  const request = requestOf(given, { credentials, signal: transfer.controller.signal });
  transfers.set(id, transfer);
  void begin(transfer, async () => {
    const { status, statusText, url, headers, body } = await fetch(request);
    transfer.head = { status, statusText, url, headers: Object.fromEntries(headers) };
    transfer.reader = body?.getReader();
  });
  return id;
}

async function readMore(transfer: Transfer): Promise<void> {
  const chunk = (await transfer.reader?.read())?.value;
  if (chunk) transfer.chunks.push(chunk);
  transfer.bytes += chunk?.length ?? 0;
  transfer.done = !chunk;
}

export async function pullTransfer(id: number, waitMs?: number): Promise<Pulled> {
  const transfer = transfers.get(id);
  if (!transfer) throw new Failure('The transfer was given up, as it stood still for too long; fetch again.');
  clearTimeout(transfer.timer);
  const late = new Promise<true>((resolve) => {
    transfer.timer = setTimeout(resolve, waitMs ?? PAGE_TIMES.transfer, true);
  });
  while (!transfer.done && transfer.bytes < CHUNK_BYTES) {
    if (await Promise.race([transfer.step ?? begin(transfer, () => readMore(transfer)), late])) break;
  }
  clearTimeout(transfer.timer);
  const { head, done, error } = transfer;
  if (done) transfers.delete(id);
  else transfer.timer = setTimeout(endTransfer, PAGE_TIMES.abandonedTransfer, id);
  const taken = transfer.chunks.splice(0);
  transfer.bytes = 0;
  return { head, done, error, base64: toBase64(taken) };
}
