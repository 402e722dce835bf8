// Request interception for several holders on one debugger session. As in Chrome, a request goes to each in turn.
import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { ignore } from '../platform/async.ts';
import type { CdpEvent, Fields, Send } from './send.ts';

export interface Interceptor {
  /** Says whether it takes the paused request. If it does, it has to answer through `handle`. */
  offer(event: PauseEvent): boolean;
}

export type PauseEvent = Extract<CdpEvent, { method: 'Fetch.requestPaused' | 'Fetch.authRequired' }>;

interface Paused {
  event: PauseEvent;
  owner?: Interceptor;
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

function wants(options: Protocol.Fetch.EnableRequest, { method, params }: PauseEvent): boolean {
  if (method === 'Fetch.authRequired') return options.handleAuthRequests === true;
  const stage = (params.responseStatusCode ?? params.responseErrorReason) ? 'Response' : 'Request';
  return patternsOf(options).some(
    ({ urlPattern = '*', resourceType = params.resourceType, requestStage = 'Request' }) =>
      requestStage === stage &&
      resourceType === params.resourceType &&
      matchesWildcards(urlPattern, params.request.url),
  );
}

export class Interception {
  private readonly enabled = new Map<Interceptor, Protocol.Fetch.EnableRequest>();
  private readonly paused = new Map<string, Paused>();
  /** The interceptors that asked to see the response of a request that they continued. */
  private readonly awaitResponse = new Map<string, Interceptor>();

  constructor(private readonly send: Send) {}

  /** The lease stands even if the command fails, as it does until the debugger is attached. */
  lease(interceptor: Interceptor, options: Protocol.Fetch.EnableRequest): Promise<unknown> {
    this.enabled.set(interceptor, options);
    return this.update();
  }

  async enable(interceptor: Interceptor, options: Protocol.Fetch.EnableRequest): Promise<void> {
    try {
      await this.lease(interceptor, options);
    } catch (error) {
      await this.disable(interceptor).catch(ignore);
      throw error;
    }
  }

  async disable(interceptor: Interceptor): Promise<void> {
    if (!this.enabled.delete(interceptor)) return;
    for (const request of this.paused.values()) if (request.owner === interceptor) this.passOn(request).catch(ignore);
    await this.update();
  }

  optionsOf(interceptor: Interceptor): Protocol.Fetch.EnableRequest | undefined {
    return this.enabled.get(interceptor);
  }

  async reapply(): Promise<void> {
    this.paused.clear();
    if (this.enabled.size > 0) await this.update();
  }

  private async update(): Promise<unknown> {
    const all = [...this.enabled.values()];
    if (all.length === 0) return this.send('Fetch.disable');
    const handleAuthRequests = all.some((options) => options.handleAuthRequests);
    return this.send('Fetch.enable', { patterns: all.flatMap(patternsOf), handleAuthRequests });
  }

  onPaused(event: PauseEvent): void {
    const { requestId } = event.params;
    const asker = event.method === 'Fetch.requestPaused' ? this.awaitResponse.get(requestId) : undefined;
    if (asker) this.awaitResponse.delete(requestId);
    const rest = [...this.enabled].flatMap(([interceptor, options]) =>
      interceptor === asker || wants(options, event) ? [interceptor] : [],
    );
    const request = { event, rest, changes: {} };
    this.paused.set(requestId, request);
    this.passOn(request).catch(ignore);
  }

  private async passOn(request: Paused): Promise<unknown> {
    const { event, rest, changes } = request;
    for (request.owner = rest.shift(); request.owner; request.owner = rest.shift())
      if (this.enabled.has(request.owner) && request.owner.offer(event)) return;
    const { requestId } = event.params;
    if (event.method === 'Fetch.requestPaused') return this.end('Fetch.continueRequest', { ...changes, requestId });
    return this.end('Fetch.continueWithAuth', { requestId, authChallengeResponse: { response: 'Default' } });
  }

  /** A request stays paused when Chrome refuses the answer, and is then still its owner's. */
  private async end(method: string, params: Fields, owner?: Interceptor): Promise<unknown> {
    const request = this.paused.get(params.requestId);
    this.paused.delete(params.requestId);
    return this.send(method, params).catch((error) => {
      if (request && owner && !/InterceptionId/.test(String(error)))
        this.paused.set(params.requestId, { ...request, owner, changes: {} });
      throw error;
    });
  }

  async handle(interceptor: Interceptor, method: string, params: Fields): Promise<unknown> {
    const request = this.paused.get(params.requestId);
    if (request?.owner !== interceptor) throw new Failure('Invalid InterceptionId.');
    if (/Body/.test(method)) return this.send(method, params);
    if (method !== 'Fetch.continueRequest') return this.end(method, params, interceptor);
    if (params.interceptResponse) this.awaitResponse.set(params.requestId, interceptor);
    Object.assign(request.changes, params);
    return request.rest.length > 0 ? this.passOn(request) : this.end(method, request.changes, interceptor);
  }
}
