// Request interception for several clients on one debugger session. As in Chrome, a request goes to each in turn.
import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { CdpEvent } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import type { Fields } from './peer.ts';

export interface Interceptor {
  /** Says whether the client was given the event. */
  offer(event: CdpEvent): boolean;
}

type PauseEvent = Extract<CdpEvent, { method: 'Fetch.requestPaused' | 'Fetch.authRequired' }>;

interface Paused {
  event: PauseEvent;
  holder?: Interceptor;
  rest: Interceptor[];
  /** What the earlier ones changed in the request. */
  changes: Fields;
}

const patternsOf = ({ patterns }: Protocol.Fetch.EnableRequest): Protocol.Fetch.RequestPattern[] => patterns ?? [{}];

/** `*` and `?` as in Chrome's patterns, with a backslash before a literal one. */
function matchesWildcards(pattern: string, text: string): boolean {
  const tokens = pattern.match(/\\.|./gs) ?? [];
  let [token, at, starToken, starAt] = [0, 0, -1, 0];
  while (at < text.length) {
    const next = tokens[token];
    if (next === '*') [starToken, starAt] = [token++, at];
    else if (next === '?' || next?.at(-1) === text[at]) [token, at] = [token + 1, at + 1];
    else if (starToken < 0) return false;
    else [token, at] = [starToken + 1, ++starAt];
  }
  return tokens.slice(token).every((left) => left === '*');
}

function wants(wish: Protocol.Fetch.EnableRequest, { method, params }: PauseEvent): boolean {
  if (method === 'Fetch.authRequired') return wish.handleAuthRequests === true;
  const stage = (params.responseStatusCode ?? params.responseErrorReason) ? 'Response' : 'Request';
  return patternsOf(wish).some(
    ({ urlPattern = '*', resourceType = params.resourceType, requestStage = 'Request' }) =>
      requestStage === stage &&
      resourceType === params.resourceType &&
      matchesWildcards(urlPattern, params.request.url),
  );
}

export class Interception {
  private readonly wishes = new Map<Interceptor, Protocol.Fetch.EnableRequest>();
  private readonly paused = new Map<string, Paused>();
  /** The clients that asked to see the response of a request that they let go. */
  private readonly awaitResponse = new Map<string, Interceptor>();

  constructor(private readonly send: (method: string, params?: Fields) => Promise<unknown>) {}

  async enable(client: Interceptor, wish: Protocol.Fetch.EnableRequest): Promise<void> {
    this.wishes.set(client, wish);
    try {
      await this.update();
    } catch (error) {
      await this.disable(client).catch(ignore);
      throw error;
    }
  }

  async disable(client: Interceptor): Promise<void> {
    if (!this.wishes.delete(client)) return;
    for (const request of this.paused.values()) if (request.holder === client) this.passOn(request).catch(ignore);
    await this.update();
  }

  private async update(): Promise<unknown> {
    const wishes = [...this.wishes.values()];
    if (wishes.length === 0) return this.send('Fetch.disable');
    const handleAuthRequests = wishes.some((wish) => wish.handleAuthRequests);
    return this.send('Fetch.enable', { patterns: wishes.flatMap(patternsOf), handleAuthRequests });
  }

  onPaused(event: PauseEvent): void {
    const { requestId } = event.params;
    const asker = event.method === 'Fetch.requestPaused' ? this.awaitResponse.get(requestId) : undefined;
    if (asker) this.awaitResponse.delete(requestId);
    const rest = [...this.wishes].flatMap(([client, wish]) => (client === asker || wants(wish, event) ? [client] : []));
    const request = { event, rest, changes: {} };
    this.paused.set(requestId, request);
    this.passOn(request).catch(ignore);
  }

  private async passOn(request: Paused): Promise<unknown> {
    const { event, rest, changes } = request;
    for (request.holder = rest.shift(); request.holder; request.holder = rest.shift())
      if (this.wishes.has(request.holder) && request.holder.offer(event)) return;
    const { requestId } = event.params;
    if (event.method === 'Fetch.requestPaused') return this.end('Fetch.continueRequest', { ...changes, requestId });
    return this.end('Fetch.continueWithAuth', { requestId, authChallengeResponse: { response: 'Default' } });
  }

  /** A request stays paused when Chrome refuses the answer, and is then still its holder's. */
  private async end(method: string, params: Fields, holder?: Interceptor): Promise<unknown> {
    const request = this.paused.get(params.requestId);
    this.paused.delete(params.requestId);
    return this.send(method, params).catch((error) => {
      if (request && holder && !/InterceptionId/.test(String(error)))
        this.paused.set(params.requestId, { ...request, holder, changes: {} });
      throw error;
    });
  }

  async handle(client: Interceptor, method: string, params: Fields): Promise<unknown> {
    const request = this.paused.get(params.requestId);
    if (request?.holder !== client) throw new Failure('Invalid InterceptionId.');
    if (/Body/.test(method)) return this.send(method, params);
    if (method !== 'Fetch.continueRequest') return this.end(method, params, client);
    if (params.interceptResponse) this.awaitResponse.set(params.requestId, client);
    Object.assign(request.changes, params);
    return request.rest.length > 0 ? this.passOn(request) : this.end(method, request.changes, client);
  }
}
