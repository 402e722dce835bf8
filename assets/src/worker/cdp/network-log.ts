// A tab's requests: its log, and which of them an action is waiting for.

import type { TabEvent } from '../../protocol.ts';
import { maskUrl } from '../../shared/secrets.ts';
import { shorten } from '../../shared/text.ts';
import { clock } from '../platform/platform.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import type { CdpEvent } from './send.ts';

export const BLOCKED_BY_CORS = 'blocked by CORS';
const MAX_REQUESTS = 500;
const DATA_TYPES = /^(XHR|Fetch|Document)$/;
const AWAITED_TYPES = /^(XHR|Fetch|Document|Script|Stylesheet)$/;
const POLL_WINDOW_MS = 30_000;
let lastNumber = 0;

export interface Request {
  /** As the agent sees it: `r12`. */
  id: string;
  requestId: string;
  sessionId?: string;
  frameId?: string;
  method: string;
  url: string;
  /** The origin of the document that made it. */
  from: string;
  type: string;
  status: number | string;
  started: number;
  ended?: number;
  /** The page makes it again and again by itself, or it is a stream. */
  background: boolean;
  unprompted: boolean;
  requestHeaders: Record<string, string>;
  responseHeaders: Record<string, string>;
  body?: string;
}

const originOf = (url: string): string => /^\w+:\/\/[^/]*/.exec(url)?.[0] ?? '';
const endpointOf = ({ method, url }: { method: string; url: string }): string => method + url.replace(/[?#].*/, '');

export function requestEvent({ method, url, from, status }: Request): TabEvent {
  if (isBlocked(url) || isBlocked(from)) return { type: 'request', method, url: BLOCKED_URL, status };
  const short = from && originOf(url) === from ? url.slice(from.length) : url;
  return { type: 'request', method, url: shorten(maskUrl(short), 120), status };
}

export class NetworkLog {
  private readonly requests = new Map<string, Request>();

  constructor(
    private readonly report: (event: TabEvent) => void,
    private readonly isActing: () => boolean,
    private readonly mainFrameId: () => string,
  ) {}

  all(): Request[] {
    return [...this.requests.values()];
  }

  /** The requests since a moment that can change what the page shows. */
  since(start: number): Request[] {
    return this.all().filter(
      ({ started, type, background }) => started >= start && !background && AWAITED_TYPES.test(type),
    );
  }

  /** Ends the requests that no event will end: those of a document that is gone, or all once the debugger is. */
  abandon(keep?: (request: Request) => boolean): void {
    for (const request of this.requests.values()) {
      if (request.ended || keep?.(request)) continue;
      request.ended = clock.now();
      if (request.status === 'pending') request.status = 'unknown';
    }
  }

  private add(request: Request): void {
    const recent = clock.now() - POLL_WINDOW_MS;
    const repeats =
      DATA_TYPES.test(request.type) && request.type !== 'Document'
        ? this.all().filter(
            (other) => other.unprompted && other.started > recent && endpointOf(other) === endpointOf(request),
          )
        : [];
    request.background ||= repeats.length >= 2;
    this.requests.set(request.requestId, request);
    const [oldest] = this.requests.keys();
    if (this.requests.size > MAX_REQUESTS && oldest) this.requests.delete(oldest);
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Network.requestWillBeSent') {
      const { requestId, request, redirectResponse, frameId, documentURL, type = 'Other' } = params;
      if (/^(data|chrome-extension):/.test(request.url)) return;
      const hop = this.requests.get(requestId);
      if (hop && redirectResponse) {
        Object.assign(hop, {
          status: redirectResponse.status,
          responseHeaders: redirectResponse.headers,
          ended: clock.now(),
        });
        this.requests.delete(requestId);
        this.requests.set(hop.id, hop);
      }
      this.add({
        id: `r${++lastNumber}`,
        requestId,
        sessionId,
        frameId,
        method: request.method,
        url: shorten(request.url, 4000),
        from: type === 'Document' && frameId !== this.mainFrameId() ? '' : originOf(documentURL),
        type,
        status: 'pending',
        started: clock.now(),
        // A worker's script has no loader, and its end is told to the worker's own session.
        background: type === 'Script' && params.loaderId === '',
        unprompted: !this.isActing(),
        requestHeaders: request.headers,
        responseHeaders: {},
        body: request.postData,
      });
      return;
    }
    const request = params && 'requestId' in params && this.requests.get(params.requestId as string);
    if (!request) return;
    if (method === 'Network.responseReceived') {
      const { status, headers, mimeType } = params.response;
      Object.assign(request, { status, responseHeaders: headers, sessionId });
      // A body that the page never reads is never reported as finished.
      if (
        mimeType === 'text/event-stream' ||
        status === 204 ||
        headers['Content-Length'] === '0' ||
        headers['content-length'] === '0'
      )
        request.ended = clock.now();
      // The rest of a cross-site frame's document arrives in a session that is not listening yet.
      if (request.type === 'Document' && request.frameId !== this.mainFrameId()) request.ended = clock.now();
      if (status >= 400 && DATA_TYPES.test(request.type)) this.report(requestEvent(request));
    } else if (method === 'Network.loadingFinished') request.ended = clock.now();
    else if (method === 'Network.loadingFailed') {
      request.ended = clock.now();
      if (request.status !== 'pending') return;
      const cause = params.corsErrorStatus ? BLOCKED_BY_CORS : params.errorText;
      request.status = params.canceled ? 'cancelled' : cause;
      const adBlocked = params.errorText === 'net::ERR_BLOCKED_BY_CLIENT';
      if (!params.canceled && !adBlocked && DATA_TYPES.test(request.type)) this.report(requestEvent(request));
    }
  }
}
