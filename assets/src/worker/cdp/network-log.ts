// A tab's requests and WebSockets: its log, its failures, and what an action is still waiting for. Lost on a restart.

import type { Protocol } from 'devtools-protocol';
import type { TabEvent } from '../../protocol.ts';
import { headerOf } from '../../shared/http.ts';
import { maskText, maskUrl } from '../../shared/secrets.ts';
import { quote, shorten } from '../../shared/text.ts';
import { NETWORK_TIMES, WAIT_TIMES } from '../../shared/timing.ts';
import type { NetworkSignal } from '../../shared/waiting.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import { Channels } from './channels.ts';
import { graphqlErrors, isGraphqlWrite } from './graphql.ts';
import { keepMessage, messagesOf, startOfBody, textOf } from './logs/bodies.ts';
import { nextSerial } from './logs/marks.ts';
import { MockedRequests } from './mocked-requests.ts';
import { isPolling } from './polling.ts';
import {
  BLOCKED_BY_CORS,
  callSiteOf,
  corsReason,
  isOpen,
  isOwnWrite,
  originOf,
  type Request,
  requestEvent,
  signalOf,
} from './request.ts';
import type { CdpEvent } from './send.ts';

/** Marks the redirect that releases a held write. No server has sent it, so the log leaves it out. */
export const RELEASE_HEADER = 'X-Tmwd-Release';
const MAX_REQUESTS = 500;
const MAX_SPARED = 20;
const DATA_TYPES = /^(XHR|Fetch|Document|EventSource|WebSocket)$/;
const AWAITED_TYPES = /^(XHR|Fetch|Document|EventSource|WebSocket|Script|Stylesheet)$/;
let lastNumber = 0;

/** Something that an action began on the network, and the line that says it has not ended. */
export interface Unfinished {
  signal: NetworkSignal;
  event: TabEvent;
}

export interface NetworkHost {
  report(event: TabEvent): void;
  mainFrameId(): string;
  isActing(): boolean;
  /** The address of a session's document or worker. Of a blocked one, if the session has any. */
  addressOf(sessionId: string | undefined): string;
  responseBody(request: Request): Promise<Protocol.Network.GetResponseBodyResponse>;
  /** Has the rest of a response sent with its data events, and gives what has come so far. Both are base64. */
  streamBody(request: Request): Promise<string>;
}

export class NetworkLog {
  private readonly requests = new Map<string, Request>();
  private readonly channels = new Channels();
  readonly mocked = new MockedRequests();
  private input = { start: 0, end: 0 };
  /** The latest request that the limit pushed out. */
  dropped?: { at: number; serial: number };

  constructor(private readonly host: NetworkHost) {}

  all(): Request[] {
    return [...this.requests.values()];
  }

  clear(): void {
    this.requests.clear();
    this.dropped = undefined;
  }

  /** Of a request that was redirected, the last hop. */
  latest(requestId: string): Request | undefined {
    return this.all().findLast((request) => request.requestId === requestId);
  }

  /** The latest request for a document of that frame. */
  documentOf(frameId: string): Request | undefined {
    return this.all().findLast((request) => request.type === 'Document' && request.frameId === frameId);
  }

  /** Every address that a request has had, with that of the document that made it. */
  find(requestId: string): { urls: string[]; frameId?: string } | undefined {
    const hops = this.all().filter((request) => request.requestId === requestId);
    return hops[0] && { urls: hops.flatMap(({ url, from }) => [url, from]), frameId: hops[0].frameId };
  }

  /** Whether a logged request for an address was redirected to a blocked site. */
  ledToBlocked(url: string): boolean {
    const request = this.all().findLast((one) => one.url === url);
    return !!request && !!this.find(request.requestId)?.urls.some(isBlocked);
  }

  /** The address of a script's source map, if its response gave one. */
  sourceMapHeader(url: string): string | undefined {
    const headers = this.all().findLast((request) => request.url === url)?.responseHeaders ?? {};
    return Object.entries(headers).find(([name]) => /^(x-)?sourcemap$/i.test(name))?.[1];
  }

  /** The requests since a moment that can change what the page shows. */
  since(start: number): Request[] {
    return this.all().filter(
      ({ started, type, background }) => started >= start && !background && AWAITED_TYPES.test(type),
    );
  }

  isUnderWay(request: Request): boolean {
    return isOpen(request) && !request.isStream;
  }

  /** Whether any of them has yet to end. An event stream counts only until it answers. */
  isLoading(start: number): boolean {
    return this.since(start).some((request) => this.isUnderWay(request));
  }

  /** Nothing has been loading lately. A stream that an input opened counts while data flows; the page's own never do. */
  isIdle(): boolean {
    const { idle, streamGap } = NETWORK_TIMES;
    return this.since(0).every((request) => {
      const { ended, isStream, during, started, lastData = started } = request;
      if (!isOpen(request)) return clock.now() - (ended ?? lastData) >= idle;
      const isAnswer = during === 'input' || (during === 'action' && Math.abs(started - this.input.end) < streamGap);
      return isStream && (!isAnswer || clock.now() - lastData >= streamGap);
    });
  }

  /** When the agent's latest gesture began. */
  get inputAt(): number {
    return this.input.start;
  }

  /** Counts the requests that begin while `send` runs, and just after, as an input's. */
  async duringInput<Value>(send: () => Promise<Value>): Promise<Value> {
    const input = { start: this.phase() === 'input' ? this.input.start : clock.now(), end: Infinity };
    this.input = input;
    try {
      return await send();
    } finally {
      input.end = clock.now();
    }
  }

  /** What began since a moment and has not ended. */
  unfinished(start: number): Unfinished[] {
    const requests = this.since(start).filter(isOpen);
    const open = requests.map((request) => ({
      signal: signalOf(request),
      event: requestEvent(request, request.status === 'pending' ? 'still pending' : 'still streaming'),
    }));
    const exchanges = this.channels.exchangesSince(start);
    return [
      ...open,
      ...exchanges.map(({ requestId, signal, state }) => ({ signal, event: this.channelEvent(requestId, state) })),
    ];
  }

  private channelEvent(requestId: string, state: string): TabEvent {
    const { url = '', from = '', isStream } = this.requests.get(requestId) ?? {};
    const kind = isStream ? 'event stream' : 'WebSocket';
    const isShown = url && !isBlocked(url) && !isBlocked(from);
    return { type: 'note', text: `${isShown ? `the ${kind} ${shorten(maskUrl(url), 120)}` : `a ${kind}`} ${state}` };
  }

  /** Ends the requests that no event will end: those of a document that is gone, or all once the debugger is. */
  abandon(keep?: (request: Request) => boolean): void {
    this.channels.clear();
    for (const request of this.requests.values()) if (!keep?.(request)) this.giveUp(request);
  }

  private giveUp(request: Request): void {
    request.ended ??= clock.now();
    if (request.status !== 'pending') return;
    request.status = 'unknown';
    const isTold =
      this.host.isActing() && request.type !== 'Document' && request.type !== 'Ping' && isOwnWrite(request);
    if (isTold) this.reportFailure(request, 'as the page left before the answer');
  }

  private phase(): Request['during'] {
    if (clock.now() - this.input.end < NETWORK_TIMES.afterInput) return 'input';
    return this.host.isActing() ? 'action' : 'idle';
  }

  private add(details: Omit<Request, 'id' | 'status' | 'started' | 'during' | 'responseHeaders' | 'serial'>): void {
    const request: Request = {
      ...details,
      id: `r${++lastNumber}`,
      url: shorten(details.url, 4000),
      status: 'pending',
      started: clock.now(),
      during: this.phase(),
      responseHeaders: {},
      serial: nextSerial(),
    };
    const mayPoll = DATA_TYPES.test(request.type) && request.type !== 'Document';
    request.background ||= mayPoll && isPolling(request, this.all(), this.input.start);
    this.requests.set(request.requestId, request);
    if (this.requests.size > MAX_REQUESTS) this.dropOldest();
  }

  /** Spares open sockets: a development server's page loads hundreds of modules after it has opened its own. */
  private dropOldest(): void {
    let spared = 0;
    for (const [key, { requestId, started, type, serial }] of this.requests) {
      const mayBeOpen = this.channels.has(requestId) || type === 'WebSocket';
      if (mayBeOpen && ++spared <= MAX_SPARED) continue;
      this.dropped = { at: started, serial };
      this.requests.delete(key);
      return;
    }
  }

  private onRequest(params: Protocol.Network.RequestWillBeSentEvent, sessionId?: string): void {
    const { requestId, request, redirectResponse, frameId, documentURL, type = 'Other' } = params;
    if (/^(data|chrome-extension):/.test(request.url)) return;
    const hop = this.requests.get(requestId);
    if (hop?.url === shorten(request.url, 4000) && redirectResponse?.headers[RELEASE_HEADER]) return;
    if (hop && redirectResponse) {
      const { status, headers: responseHeaders } = redirectResponse;
      this.requests.delete(requestId);
      this.requests.set(hop.id, Object.assign(hop, { status, responseHeaders, ended: clock.now() }));
      if (this.mocked.mark(hop)) this.host.report(requestEvent(hop));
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
    const header = (name: string): string | undefined => headerOf({ headers }, name);
    Object.assign(request, { status, responseHeaders: headers, isStream: mimeType === 'text/event-stream' });
    request.lastData = clock.now();
    if (request.isStream && request.type !== 'EventSource')
      this.host.streamBody(request).then((data) => messagesOf(request).addStreamed(data, clock.now()), ignore);
    // A body that the page never reads is never reported as finished, if it is empty or may not be stored.
    const isEmpty = status === 204 || header('content-length') === '0';
    const isShort = header('content-length') !== undefined || mimeType === 'application/json';
    request.mayBeUnread = request.type === 'Fetch' && isShort && /no-store/.test(header('cache-control') ?? '');
    // The rest of a cross-site frame's document arrives in a session that is not listening yet.
    const isInFrame = request.type === 'Document' && request.frameId !== this.host.mainFrameId();
    if (isEmpty || isInFrame) request.ended = clock.now();
    if (status >= 400 && (DATA_TYPES.test(request.type) || isOwnWrite(request))) this.reportFailure(request);
    else if (request.isMocked && request.type !== 'Preflight') this.host.report(requestEvent(request));
  }

  /** A failure or a GraphQL write ends only once its body has been read, so that the action's own reply has the errors. */
  private async onFinished(request: Request): Promise<void> {
    if (request.told?.id) {
      request.detail = (await this.host.responseBody(request).then(textOf).then(startOfBody, ignore)) || undefined;
      request.told.body = request.detail;
    }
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
    // A page cancels reads all the time, but a cancelled write may or may not have been made.
    const isTold = isCancelled
      ? !hadAnswered && isOwnWrite(request) && request.type !== 'Document'
      : DATA_TYPES.test(request.type) && !isAdBlocked;
    if (!isTold || request.failed) return;
    this.reportFailure(request, hadAnswered ? `then broke off: ${cause}` : request.detail);
  }

  private reportFailure(request: Request, remark?: string): void {
    request.failed = true;
    const event = requestEvent(request, remark);
    // A document shows its own body.
    request.told = event.url === BLOCKED_URL || request.type === 'Document' ? event : { ...event, id: request.id };
    this.host.report(request.told);
  }

  /** Whether what happens now may be the doing of an action's input, also after a debounce. */
  followsInput(): boolean {
    return this.host.isActing() && clock.now() - this.input.end < WAIT_TIMES.debounce;
  }

  private onData(request: Request): void {
    Object.assign(request, { lastData: clock.now(), mayBeUnread: false });
    if (!request.isStream || request.started >= this.input.start) return;
    // The answer to a request often comes over a stream that was open before.
    const isWoken = (this.channels.get(request.requestId)?.received ?? 0) < clock.now() - NETWORK_TIMES.streamGap;
    if (isWoken && this.followsInput()) this.channels.onAsked(request.requestId, this.input.start);
    this.channels.onReceived(request.requestId);
  }

  private onSocketEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Network.webSocketCreated') {
      const { requestId, url, initiator } = params;
      const from = originOf(this.host.addressOf(sessionId));
      const socket = { method: 'GET', type: 'WebSocket', background: false, requestHeaders: {} };
      this.add({ ...socket, requestId, sessionId, url, from, callSite: callSiteOf(initiator) });
    } else if (method === 'Network.webSocketFrameReceived') this.channels.onReceived(params.requestId);
    else if (method === 'Network.webSocketFrameSent' && this.followsInput())
      this.channels.onAsked(params.requestId, this.input.start);
    else if (method === 'Network.webSocketClosed') {
      if (this.host.isActing() && (this.channels.get(params.requestId)?.asked ?? -1) >= this.input.start)
        this.host.report(this.channelEvent(params.requestId, 'was sent a message, and then closed'));
      this.channels.delete(params.requestId);
    }
  }

  onEvent(event: CdpEvent): void {
    const { method, params, sessionId } = event;
    if (method === 'Network.requestWillBeSent') this.onRequest(params, sessionId);
    else if (method.startsWith('Network.webSocket')) this.onSocketEvent(event);
    else if (method === 'Target.detachedFromTarget') {
      for (const request of this.requests.values()) if (request.sessionId === params.sessionId) this.giveUp(request);
    }

    const request = params && 'requestId' in params && this.requests.get(params.requestId as string);
    if (!request) return;
    // Chrome tells of headers and cookies in events of their own, which may come after the end.
    if (!method.endsWith('ExtraInfo')) request.serial = nextSerial();
    keepMessage(request, event);
    this.mocked.mark(request);
    if (method === 'Network.responseReceived') this.onResponse(Object.assign(request, { sessionId }), params.response);
    else if (method === 'Network.dataReceived') this.onData(request);
    else if (method === 'Network.loadingFinished') void this.onFinished(request);
    else if (method === 'Network.loadingFailed') {
      request.detail ??= params.corsErrorStatus ? corsReason(params.corsErrorStatus) : params.blockedReason;
      this.onFailed(request, params.corsErrorStatus ? BLOCKED_BY_CORS : params.errorText || 'blocked', params.canceled);
    } else if (method === 'Network.webSocketHandshakeResponseReceived') {
      const { status, headers: responseHeaders } = params.response;
      Object.assign(request, { status, responseHeaders, ended: clock.now() });
    } else if (method === 'Network.webSocketFrameError') {
      this.onFailed(request, shorten(params.errorMessage, 120) || 'connection failed');
    } else if (method === 'Network.webSocketClosed') this.giveUp(request);
  }
}
