// Lists the writes that a tab sends when an agent has acted in it, and follows each to its end.

import { CHANGES, type Entry, type Outcome } from '../../shared/activity.ts';
import { isSafeMethod } from '../../shared/http.ts';
import { ACTIVITY_TIMES } from '../../shared/timing.ts';
import { isGraphqlQuery } from '../cdp/graphql.ts';
import type { Request } from '../cdp/request.ts';
import { clock } from '../platform/platform.ts';
import { activeHandoff } from '../policy/handoffs.ts';
import { describeWrite, type OutgoingRequest } from '../policy/held/fields.ts';
import { keptBack } from '../policy/held/parked.ts';
import { addEntry, changeEntry, type Work } from '../tabs/activity.ts';
import type { Tab } from '../tabs/tab.ts';

/** After any other error the server may have got the request. */
const NEVER_LEFT = /BLOCKED_BY_CLIENT|NAME_NOT_RESOLVED|CONNECTION_REFUSED|INTERNET_DISCONNECTED|ERR_CERT_|, mocked$/;

export function outcomeOfWrite({ status, failed }: Pick<Request, 'status' | 'failed'>): Outcome {
  if (typeof status === 'number') return failed || status >= 400 ? 'failed' : 'ok';
  if (status === 'pending') return 'running';
  return NEVER_LEFT.test(status) ? 'failed' : 'unknown';
}

const isWrite = ({ method, background, body = '' }: Request): boolean =>
  !isSafeMethod(method) && !background && !isGraphqlQuery(body);

class TabWrites {
  private readonly open = new Map<Request, Entry>();

  constructor(
    private readonly tab: Tab,
    public work: Work,
  ) {
    tab.subscribe((event) => {
      if (event?.method === 'Network.requestWillBeSent' && event.params.request.method !== 'GET')
        this.begin(tab.network.latest(event.params.requestId), event.params.request);
      for (const [request, entry] of this.open) this.follow(request, entry);
    });
  }

  private begin(request: Request | undefined, outgoing: OutgoingRequest): void {
    const { actor, operation, page, endedAt = clock.now() } = this.work;
    const since = clock.now() - endedAt;
    if (!request || !isWrite(request) || since > ACTIVITY_TIMES.lateWrite || activeHandoff(this.tab.id)) return;
    // Many pages load their data with POST. A reload that sends a form again is a write.
    if (operation.kind === 'open' && request.type !== 'Document') return;
    // Chrome announces a held write again when it is released.
    if (this.open.has(request)) return;
    const { method, url, type } = request;
    const more =
      since > ACTIVITY_TIMES.ownWrite ? { isLate: true as const } : { fields: describeWrite(outgoing).fields };
    const kind = type === 'Ping' || type === 'CSPViolationReport' ? 'beacon' : 'write';
    this.open.set(request, addEntry(actor, { kind, ...page, request: { method, url, ...more } }, 'running'));
  }

  private follow(request: Request, entry: Entry): void {
    const isClosed = this.tab.state === 'closed';
    const own = isClosed && request.status === 'pending' ? 'unknown' : request.status;
    const status = request.isMocked && own !== 'pending' ? `${own}, mocked` : own;
    const isKeptBack = keptBack.has(request.requestId);
    const unsent = own === 'pending' ? 'waiting' : 'refused';
    const outcome = isKeptBack ? unsent : outcomeOfWrite({ status, failed: request.failed });
    if (entry.request && outcome !== entry.outcome) {
      const shown = isKeptBack || outcome === 'running' ? undefined : status;
      changeEntry(entry, { outcome, request: { ...entry.request, status: shown } });
    }
    if (outcome !== 'running' && (request.ended || isClosed)) this.open.delete(request);
  }
}

const watched = new WeakMap<Tab, TabWrites>();

/** Not for a call that only reads: it sends nothing, so a write meanwhile may be the user's. */
export function watchWrites(tab: Tab, work: Work): void {
  const { kind } = work.operation;
  const maySend = CHANGES[kind]
    ? !/^(handoff|record|emulate|mock|restore)$/.test(kind)
    : /^(open|request|hover)$/.test(kind);
  if (maySend) watched.set(tab, Object.assign(watched.get(tab) ?? new TabWrites(tab, work), { work }));
}
