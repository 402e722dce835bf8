// Tells a page's own polling from the requests that an action causes.
import { withoutQuery } from '../../shared/http.ts';
import { NETWORK_TIMES } from '../../shared/timing.ts';

const MIN_REPEATS = 2;

export interface RequestTrace {
  method: string;
  url: string;
  body?: string;
  /** The script stack that made it. */
  callSite: string;
  /** What the agent was doing as it began: giving input, waiting for an action's effects, or nothing. */
  during: 'input' | 'action' | 'idle';
  started: number;
  ended?: number;
}

const endpointOf = ({ method, url }: RequestTrace): string => method + withoutQuery(url);

/** Without the cursor or the cache buster in a read's address, and without timestamps. */
const contentOf = ({ method, url, body = '' }: RequestTrace): string =>
  method === 'GET' ? url.replace(/\d+/g, '0') : `${url} ${body}`.replace(/\d{9,}/g, '0');

/** A long poll is sent again the moment it is answered, and an action is often what makes the server answer. */
function renewsLongPoll(request: RequestTrace, last: RequestTrace, inputAt: number): boolean {
  const { started, ended = Infinity, during } = last;
  const followsAtOnce = ended <= request.started && request.started - ended <= NETWORK_TIMES.renewal;
  const wasPageOwn = during === 'idle' || (during === 'action' && started < inputAt);
  const isSameKind = request.method === 'GET' || contentOf(last) === contentOf(request);
  return followsAtOnce && ended - started >= NETWORK_TIMES.longPoll && wasPageOwn && isSameKind;
}

/** `earlier` is oldest first, and `inputAt` is when the agent's latest input began. */
export function isPolling(request: RequestTrace, earlier: RequestTrace[], inputAt: number): boolean {
  const alike = earlier.filter(
    (other) => other.callSite === request.callSite && endpointOf(other) === endpointOf(request),
  );
  const last = alike.at(-1);
  if (last && renewsLongPoll(request, last, inputAt)) return true;
  if (request.during === 'input') return false;
  const repeats = alike.filter(
    (other) =>
      other.during === 'idle' &&
      request.started - other.started < NETWORK_TIMES.pollHistory &&
      contentOf(other) === contentOf(request),
  );
  // Where the polls never differed, another number asks for something else, such as the next page.
  const addresses = new Set(repeats.map(({ url }) => url));
  return repeats.length >= MIN_REPEATS && (addresses.size > 1 || addresses.has(request.url));
}
