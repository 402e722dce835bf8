// A tab's requests and WebSockets: its log, its failures, and what an action is still waiting for. Lost on a restart.
import type { Protocol } from 'devtools-protocol';
import type { TabEvent } from '../../protocol.ts';
import { maskText, maskUrl } from '../../shared/secrets.ts';
import { quote, shorten } from '../../shared/text.ts';
import { NETWORK_TIMES } from '../../shared/timing.ts';
import type { NetworkSignal } from '../../shared/waiting.ts';
import { clock } from '../platform/platform.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import { graphqlErrors, isGraphqlWrite } from './graphql.ts';
import { isPolling, type RequestTrace } from './polling.ts';
import type { CdpEvent } from './send.ts';

export const BLOCKED_BY_CORS = 'blocked by CORS';
const MAX_REQUESTS = 500;
const DATA_TYPES = /^(XHR|Fetch|Document|EventSource|WebSocket)$/;
const AWAITED_TYPES = /^(XHR|Fetch|Document|EventSource|WebSocket|Script|Stylesheet)$/;
let lastNumber = 0;

export interface Request extends RequestTrace {
  /** As the agent sees it: `r12`. */
  id: string;
  requestId: string;
  sessionId?: string;
  frameId?: string;
  /** The origin of the document that made it. */
  from: string;
  type: string;
  /** The HTTP status, the network's error, or `pending`. */
  status: number | string;
  /** It is the page's own polling, or Chrome will not tell of its end. Nothing waits for it. */
  background: boolean;
  /** An event stream that has answered. It may stay open for as long as the page does. */
  isStream?: boolean;
  lastData?: number;
  /** By its status, or after a good one: it broke off, or its body holds GraphQL errors. */
  failed?: boolean;
  requestHeaders: Record<string, string>;
  responseHeaders: Record<string, string>;
}

/** The latest message that an action sent over a WebSocket, and the latest that came back. */
interface Exchange {
  sent?: number;
  received?: number;
}

/** Something that an action began on the network, and the line that says it has not ended. */
export interface Unfinished {
  signal: NetworkSignal;
  event: TabEvent;
}

export interface NetworkHost {
  report(event: TabEvent): void;
  mainFrameId(): string;
  isActing(): boolean;
  responseBody(request: Request): Promise<Protocol.Network.GetResponseBodyResponse>;
}

const originOf = (url: string): string => /^(?:blob:)?(\w+:\/\/[^/]*)/.exec(url)?.[1] ?? '';

const callSiteOf = (initiator?: Protocol.Network.Initiator): string =>
  (initiator?.stack?.callFrames ?? [])
    .slice(0, 20)
    .map(({ scriptId, lineNumber, columnNumber }) => `${scriptId}:${lineNumber}:${columnNumber}`)
    .join();

/** Chrome gives a body as base64 unless it knows its media type for text. */
const textOf = ({ body, base64Encoded }: Protocol.Network.GetResponseBodyResponse): string =>
  base64Encoded ? new TextDecoder().decode(Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))) : body;

/** `remark` follows the status. */
export function requestEvent({ method, url, from, status }: Request, remark?: string): TabEvent {
  if (isBlocked(url) || isBlocked(from)) return { type: 'request', method, url: BLOCKED_URL, status };
  const short = from && url.startsWith(`${from}/`) ? url.slice(from.length) : url;
  const worded = !remark ? status : status === 'pending' ? remark : `${status}, ${remark}`;
  return { type: 'request', method, url: shorten(maskUrl(short), 120), status: worded };
}

export class NetworkLog {
  private readonly requests = new Map<string, Request>();
  /** Apart from the requests, since a socket that opened before the debugger came has no entry there. */
  private readonly exchanges = new Map<string, Exchange>();
  private input = { start: 0, end: 0 };

  constructor(private readonly host: NetworkHost) {}

  all(): Request[] {
    return [...this.requests.values()];
  }

  /** Every address that a request has had, with that of the document that made it. */
  find(requestId: string): { urls: string[]; frameId?: string } | undefined {
    const hops = this.all().filter((request) => request.requestId === requestId);
    return hops[0] && { urls: hops.flatMap(({ url, from }) => [url, from]), frameId: hops[0].frameId };
  }

  /** The requests since a moment that can change what the page shows. */
  since(start: number): Request[] {
    return this.all().filter(
      ({ started, type, background }) => started >= start && !background && AWAITED_TYPES.test(type),
    );
  }

  /** Whether any of them has yet to end. An event stream counts only until it answers. */
  isLoading(start: number): boolean {
    return this.since(start).some(({ ended, isStream }) => !ended && !isStream);
  }

  /** Nothing has been loading lately. A stream that an input opened counts while data flows; the page's own never do. */
  isIdle(): boolean {
    const { idle, streamGap } = NETWORK_TIMES;
    return this.since(0).every(({ ended, isStream, during, started, lastData = started }) => {
      if (ended) return clock.now() - ended >= idle;
      const followsInput =
        during === 'input' || (during === 'action' && Math.abs(started - this.input.end) < streamGap);
      return isStream && (!followsInput || clock.now() - lastData >= streamGap);
    });
  }

  /** When the agent's latest gesture began. */
  get inputAt(): number {
    return this.input.start;
  }

  /** Call it as an input is sent, and call the result once it has been handled. */
  markInput(): () => void {
    const input = { start: this.phase() === 'input' ? this.input.start : clock.now(), end: Infinity };
    this.input = input;
    return () => Object.assign(input, { end: clock.now() });
  }

  /** What began since a moment and has not ended. */
  unfinished(start: number): Unfinished[] {
    const now = clock.now();
    const requests = this.since(start).flatMap((request): Unfinished[] => {
      if (request.ended) return [];
      const signal = now - (request.lastData ?? -Infinity) < NETWORK_TIMES.streamGap ? 'streaming' : 'pending';
      const hasAnswered = request.status !== 'pending';
      return [{ signal, event: requestEvent(request, hasAnswered ? 'still streaming' : 'still pending') }];
    });
    const sockets = [...this.exchanges].flatMap(([requestId, { sent = -1, received = -1 }]): Unfinished[] => {
      if (sent < start) return [];
      if (received < sent)
        return [{ signal: 'unanswered', event: this.socketEvent(requestId, 'has not answered yet') }];
      const isFlowing = now - received < NETWORK_TIMES.socketGap;
      return isFlowing ? [{ signal: 'streaming', event: this.socketEvent(requestId, 'is still answering') }] : [];
    });
    return [...requests, ...sockets];
  }

  private socketEvent(requestId: string, state: string): TabEvent {
    const { url = '' } = this.requests.get(requestId) ?? {};
    const name = url && !isBlocked(url) ? `the WebSocket ${shorten(maskUrl(url), 120)}` : 'a WebSocket';
    return { type: 'note', text: `${name} was sent a message, and ${state}` };
  }

  /** Ends the requests that no event will end: those of a document that is gone, or all once the debugger is. */
  abandon(keep?: (request: Request) => boolean): void {
    this.exchanges.clear();
    for (const request of this.requests.values()) if (!keep?.(request)) this.giveUp(request);
  }

  private giveUp(request: Request): void {
    request.ended ??= clock.now();
    if (request.status === 'pending') request.status = 'unknown';
  }

  private phase(): Request['during'] {
    if (clock.now() - this.input.end < NETWORK_TIMES.afterInput) return 'input';
    return this.host.isActing() ? 'action' : 'idle';
  }

  private add(details: Omit<Request, 'id' | 'status' | 'started' | 'during' | 'responseHeaders'>): void {
    const request: Request = {
      ...details,
      id: `r${++lastNumber}`,
      url: shorten(details.url, 4000),
      status: 'pending',
      started: clock.now(),
      during: this.phase(),
      responseHeaders: {},
    };
    const mayPoll = DATA_TYPES.test(request.type) && request.type !== 'Document';
    request.background ||= mayPoll && isPolling(request, this.all(), this.input.start);
    this.requests.set(request.requestId, request);
    const [oldest] = this.requests.keys();
    if (this.requests.size > MAX_REQUESTS && oldest) this.requests.delete(oldest);
  }

  private onRequest(params: Protocol.Network.RequestWillBeSentEvent, sessionId?: string): void {
    const { requestId, request, redirectResponse, frameId, documentURL, type = 'Other' } = params;
    if (/^(data|chrome-extension):/.test(request.url)) return;
    const hop = this.requests.get(requestId);
    if (hop && redirectResponse) {
      const { status, headers: responseHeaders } = redirectResponse;
      this.requests.delete(requestId);
      this.requests.set(hop.id, Object.assign(hop, { status, responseHeaders, ended: clock.now() }));
    }
    this.add({
      requestId,
      sessionId,
      frameId,
      method: request.method,
      url: request.url,
      from: type === 'Document' && frameId !== this.host.mainFrameId() ? '' : originOf(documentURL),
      type,
      callSite: callSiteOf(params.initiator),
      // A worker's script has no loader, and its end is told to the worker's own session.
      background: type === 'Script' && params.loaderId === '',
      requestHeaders: request.headers,
      body: request.postData,
    });
  }

  private onResponse(request: Request, { status, headers, mimeType }: Protocol.Network.Response): void {
    Object.assign(request, { status, responseHeaders: headers, isStream: mimeType === 'text/event-stream' });
    // A body that the page never reads is never reported as finished.
    const isEmpty = status === 204 || (headers['Content-Length'] ?? headers['content-length']) === '0';
    // The rest of a cross-site frame's document arrives in a session that is not listening yet.
    const isInFrame = request.type === 'Document' && request.frameId !== this.host.mainFrameId();
    if (isEmpty || isInFrame) request.ended = clock.now();
    if (status >= 400 && DATA_TYPES.test(request.type)) this.reportFailure(request);
  }

  /** A GraphQL write ends only once its body has been checked, so that the action's own reply has the errors. */
  private async onFinished(request: Request): Promise<void> {
    if (Number(request.status) < 300 && isGraphqlWrite(request)) {
      const errors = await this.host
        .responseBody(request)
        .then(textOf)
        .then(graphqlErrors, () => []);
      const messages = errors.slice(0, 3).map((message) => quote(shorten(maskText(message), 200)));
      if (errors.length > 0) this.reportFailure(request, `with errors: ${messages.join(', ')}`);
    }
    request.ended ??= clock.now();
  }

  private onFailed(request: Request, cause: string, isCancelled = false): void {
    const hadAnswered = request.status !== 'pending';
    request.ended = clock.now();
    if (!hadAnswered) request.status = isCancelled ? 'cancelled' : cause;
    const isAdBlocked = cause === 'net::ERR_BLOCKED_BY_CLIENT';
    if (isCancelled || isAdBlocked || !DATA_TYPES.test(request.type) || request.failed) return;
    this.reportFailure(request, hadAnswered ? `then broke off: ${cause}` : undefined);
  }

  private reportFailure(request: Request, remark?: string): void {
    request.failed = true;
    this.host.report(requestEvent(request, remark));
  }

  private onSocketMessage(requestId: string, direction: keyof Exchange): void {
    const now = clock.now();
    const exchange = this.exchanges.get(requestId) ?? {};
    // On a socket that the server keeps writing to, an answer cannot be told from the rest.
    const isQuiet = now - (exchange.received ?? -Infinity) >= NETWORK_TIMES.socketGap;
    if (direction === 'received' || (this.phase() === 'input' && isQuiet)) exchange[direction] = now;
    this.exchanges.set(requestId, exchange);
  }

  private onSocketClosed(requestId: string): void {
    const { sent = -1, received = -1 } = this.exchanges.get(requestId) ?? {};
    if (received < sent && this.host.isActing())
      this.host.report(this.socketEvent(requestId, 'closed without an answer'));
    this.exchanges.delete(requestId);
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Network.requestWillBeSent') this.onRequest(params, sessionId);
    else if (method === 'Network.webSocketCreated') {
      const { requestId, url, initiator } = params;
      const socket = { method: 'GET', type: 'WebSocket', from: '', background: false, requestHeaders: {} };
      this.add({ ...socket, requestId, sessionId, url, callSite: callSiteOf(initiator) });
    } else if (method === 'Network.webSocketFrameSent') this.onSocketMessage(params.requestId, 'sent');
    else if (method === 'Network.webSocketFrameReceived') this.onSocketMessage(params.requestId, 'received');
    else if (method === 'Network.webSocketClosed') this.onSocketClosed(params.requestId);
    else if (method === 'Target.detachedFromTarget') {
      for (const request of this.requests.values()) if (request.sessionId === params.sessionId) this.giveUp(request);
    }

    const request = params && 'requestId' in params && this.requests.get(params.requestId as string);
    if (!request) return;
    if (method === 'Network.responseReceived') this.onResponse(Object.assign(request, { sessionId }), params.response);
    else if (method === 'Network.dataReceived') request.lastData = clock.now();
    else if (method === 'Network.loadingFinished') void this.onFinished(request);
    else if (method === 'Network.loadingFailed') {
      this.onFailed(request, params.corsErrorStatus ? BLOCKED_BY_CORS : params.errorText, params.canceled);
    } else if (method === 'Network.webSocketHandshakeResponseReceived') {
      const { status, headers: responseHeaders } = params.response;
      Object.assign(request, { status, responseHeaders, ended: clock.now() });
    } else if (method === 'Network.webSocketFrameError') {
      this.onFailed(request, shorten(params.errorMessage, 120) || 'connection failed');
    } else if (method === 'Network.webSocketClosed') this.giveUp(request);
  }
}
