// One write that waits for the user. Chrome lets a paused request go when the debugger leaves, so a held one is first
// sent to an address that leads nowhere, and paused at the failure. Only a redirect back to its own address revives it.

import type { Protocol } from 'devtools-protocol';
import { dropOldest } from '../../../shared/bounded.ts';
import { headerOf } from '../../../shared/http.ts';
import { HOLD_TIMES } from '../../../shared/timing.ts';
import { RELEASE_HEADER } from '../../cdp/network-log.ts';
import type { Fields } from '../../cdp/send.ts';
import { ignore } from '../../platform/async.ts';
import { clock, type Timer } from '../../platform/platform.ts';
import { endQuestion } from '../questions.ts';
import { changeSubmission, isOpen, nameOf, type Submission } from './submissions.ts';
import { addressOf, contentOf } from './writes.ts';

export type Pause = Protocol.Fetch.RequestPausedEvent;

/** Answers a paused request in the debugger session that paused it. */
export type Reply = (method: string, params: Fields) => Promise<unknown>;

const MAX_KEPT_BACK = 200;

/** The network's ids of the latest writes that are held or were stopped, which no server has got. Lost on a restart. */
export const keptBack = new Set<string | undefined>();

function keepBack({ networkId }: Pause): void {
  dropOldest(keptBack.add(networkId), MAX_KEPT_BACK);
}

/** The network cannot load it. A detour through another origin would cost the request its cookies and its referrer. */
const deadEndOf = (url: string): string => `blob:${new URL(url).origin}/held`;

/** An aborted navigation leaves the page as it is, where any other error would replace it. */
export function fail(reply: Reply, pause: Pause): void {
  const { requestId, resourceType } = pause;
  keepBack(pause);
  const errorReason = resourceType === 'Document' ? 'Aborted' : 'BlockedByClient';
  reply('Fetch.failRequest', { requestId, errorReason }).catch(ignore);
}

export class ParkedWrite {
  /** Also that of its question. */
  readonly id = crypto.randomUUID();
  readonly address: string;
  readonly content: string;
  readonly submission: Submission;
  /** It waits at its failure, where it can be sent or stopped. */
  isParked = false;
  /** The id that the request has once it is on its way to the server. */
  private sentId?: string;
  private timer?: Timer;

  constructor(
    readonly pause: Pause,
    readonly sessionId: string | undefined,
    private readonly reply: Reply,
    tabIds: number[],
    private readonly onEnd: (write: ParkedWrite) => void,
  ) {
    const { requestId, request } = pause;
    keepBack(pause);
    reply('Fetch.continueRequest', { requestId, url: deadEndOf(request.url), interceptResponse: true }).catch(() =>
      this.stop('cancelled'),
    );
    this.address = addressOf(request);
    this.content = contentOf(request);
    this.submission = { name: nameOf(request), tabIds, state: 'held', changedAt: clock.now() };
    this.stopIn(HOLD_TIMES.unanswered, 'unanswered');
  }

  private stopIn(ms: number, cause: Submission['cause']): void {
    clock.clearTimeout(this.timer);
    this.timer = clock.setTimeout(() => this.stop(cause), ms);
  }

  private end(change: Partial<Submission>): void {
    clock.clearTimeout(this.timer);
    // One that never got as far as a question was ended by something else, which says so itself.
    if (this.isParked) changeSubmission(this.submission, change);
    else Object.assign(this.submission, change);
    endQuestion(this.id);
    this.onEnd(this);
  }

  /** Takes the later pauses of its own request. */
  take(pause: Pause): boolean {
    const { requestId, redirectedRequestId, responseStatusCode } = pause;
    if (requestId === this.sentId) {
      this.reply('Fetch.continueRequest', { requestId }).catch(ignore);
      this.end({ state: 'sent', status: responseStatusCode });
    } else if (requestId === this.pause.requestId) {
      this.isParked = true;
      changeSubmission(this.submission, {});
    } else if (redirectedRequestId === this.pause.requestId && this.submission.state === 'leaving') this.leave(pause);
    else return false;
    return true;
  }

  send(): void {
    if (this.submission.state !== 'held' || !this.isParked) return;
    const { requestId, request, networkId } = this.pause;
    keptBack.delete(networkId);
    changeSubmission(this.submission, { state: 'leaving' });
    endQuestion(this.id);
    const responseHeaders = Object.entries({
      Location: request.url,
      'Access-Control-Allow-Origin': headerOf(request, 'origin') ?? '*',
      'Access-Control-Allow-Credentials': 'true',
      'Cross-Origin-Resource-Policy': 'cross-origin',
      [RELEASE_HEADER]: '1',
    }).map(([name, value]) => ({ name, value }));
    this.stopIn(HOLD_TIMES.release, 'refused');
    // Without a body of its own, the answer would keep the failure.
    this.reply('Fetch.fulfillRequest', { requestId, responseCode: 307, responseHeaders, body: '' }).catch(() =>
      this.stop('refused'),
    );
  }

  private leave({ requestId }: Pause): void {
    clock.clearTimeout(this.timer);
    this.sentId = requestId;
    this.reply('Fetch.continueRequest', { requestId, interceptResponse: true }).catch(() => this.stop('lost'));
  }

  /** For one that has left already, it only ends the wait for the response. */
  stop(cause: Submission['cause']): void {
    const { submission } = this;
    if (!isOpen(submission)) return;
    if (submission.state === 'held') fail(this.reply, this.pause);
    // Without the debugger, a request that was just released goes on unseen.
    const mayHaveLeft = submission.state === 'leaving' && cause !== 'refused' && cause !== 'cancelled';
    if (this.sentId || mayHaveLeft) this.end({ state: 'sent' });
    else this.end({ state: 'unsent', cause: submission.state === 'leaving' ? 'refused' : cause });
  }
}
