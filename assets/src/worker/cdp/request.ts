// One logged request: what is known of it, and how a reply words it.
import type { Protocol } from 'devtools-protocol';
import type { TabEvent } from '../../protocol.ts';
import { maskText, maskUrl } from '../../shared/secrets.ts';
import { shorten } from '../../shared/text.ts';
import { NETWORK_TIMES } from '../../shared/timing.ts';
import type { NetworkSignal } from '../../shared/waiting.ts';
import { clock } from '../platform/platform.ts';
import { BLOCKED_URL, isBlocked } from '../settings/rules.ts';
import type { Messages } from './logs/bodies.ts';
import type { RequestTrace } from './polling.ts';

export const BLOCKED_BY_CORS = 'blocked by CORS';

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
  /** When its head or the latest part of its body came. */
  lastData?: number;
  /** Only its head has come, and Chrome takes no more of such a response until the page reads it. */
  mayBeUnread?: boolean;
  /** By its status, or after a good one: it broke off, or its body holds GraphQL errors. */
  failed?: boolean;
  /** The reason of a block, or the start of a failed response. */
  detail?: string;
  /** The event that told of its failure, which gets the start of the response when that has come. */
  told?: RequestEvent;
  messages?: Messages;
  /** Of its latest change. */
  serial: number;
  /** A mock has answered or failed it, so no server got it. */
  isMocked?: boolean;
  requestHeaders: Record<string, string>;
  responseHeaders: Record<string, string>;
}

export type RequestEvent = Extract<TabEvent, { type: 'request' }>;

export const originOf = (url: string): string => /^(?:blob:)?(\w+:\/\/[^/]*)/.exec(url)?.[1] ?? '';

export const callSiteOf = (initiator?: Protocol.Network.Initiator): string =>
  (initiator?.stack?.callFrames ?? [])
    .slice(0, 20)
    .map(({ scriptId, lineNumber, columnNumber }) => `${scriptId}:${lineNumber}:${columnNumber}`)
    .join();

export const isOpen = ({ ended, mayBeUnread, lastData = 0 }: Request): boolean =>
  !ended && !(mayBeUnread && clock.now() - lastData >= NETWORK_TIMES.unreadBody);

/** A write to the page's own site that an action made. Those to other sites are mostly analytics. */
export const isOwnWrite = ({ method, during, url, from, background }: Request): boolean =>
  method !== 'GET' && during !== 'idle' && !background && originOf(url) === from;

/** Chrome's own word for what a block by CORS was about, such as `HeaderDisallowedByPreflightResponse x-trace`. */
export const corsReason = ({ corsError, failedParameter }: Protocol.Network.CorsErrorStatus): string =>
  shorten(maskText(`${corsError} ${failedParameter}`.trim()), 120);

export function signalOf({ type, lastData }: Request): NetworkSignal {
  if (lastData === undefined) return 'pending';
  // An EventSource is most often a subscription, which stays silent until there is news.
  if (type === 'EventSource') return clock.now() - lastData < NETWORK_TIMES.channelGap ? 'streaming' : 'unanswered';
  return clock.now() - lastData < NETWORK_TIMES.streamGap ? 'streaming' : 'pending';
}

/** `remark` follows the status. */
export function requestEvent({ method, url, from, status, isMocked }: Request, remark?: string): RequestEvent {
  if (isBlocked(url) || isBlocked(from)) return { type: 'request', method, url: BLOCKED_URL, status };
  const short = from && url.startsWith(`${from}/`) ? url.slice(from.length) : url;
  const worded = !remark ? status : status === 'pending' ? remark : `${status}, ${remark}`;
  return {
    type: 'request',
    method,
    url: shorten(maskUrl(short), 120),
    status: isMocked ? `${worded}, mocked` : worded,
  };
}
