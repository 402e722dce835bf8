// Answers the requests of one tab that its mocks are for.

import type { Protocol } from 'devtools-protocol';
import { formatRoute } from '../../shared/mocks.ts';
import type { Interceptor, PauseEvent } from '../cdp/interception.ts';
import type { Fields } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import type { Tab } from '../tabs/tab.ts';
import { methodAskedBy, mockAnswer, preflightAnswer } from './mock-answers.ts';
import { matchesMock } from './mock-matching.ts';
import { mayAnswer, mockDenialReason } from './mock-rules.ts';
import { type KeptMock, type Setup, setups } from './state.ts';

type Pause = Protocol.Fetch.RequestPausedEvent;

export class MockInterceptor implements Interceptor {
  /** The answers that wait out a delay, each with its mock. */
  private readonly delayed = new Map<() => void, KeptMock>();

  constructor(
    private readonly tab: Tab,
    private readonly setup: Setup,
  ) {}

  offer({ method, params: pause, sessionId }: PauseEvent): boolean {
    if (method !== 'Fetch.requestPaused') return false;
    const { request } = pause;
    const asked = methodAskedBy(request);
    const wanted = { url: request.url, method: asked ?? request.method };
    const mock = this.setup.mocks.findLast((one) => matchesMock(one, wanted));
    // The server decides about a request that is only delayed.
    if (!mock || (asked && !mock.response && !mock.abort)) return false;
    if (!mayAnswer(mock.owner, this.tab.frames, pause)) {
      this.tab.note(`the mock ${formatRoute(mock)} left alone a request to or from a place that the user has limited`);
      return false;
    }
    const send = ([answer, params]: [string, Fields]): void => {
      if (answer !== 'Fetch.continueRequest') this.tab.network.mocked.add(pause.networkId, request.url);
      const { interception } = this.tab.attachment.session(sessionId);
      interception.handle(this, answer, { ...params, requestId: pause.requestId }).catch(ignore);
    };
    if (asked) send(['Fetch.fulfillRequest', preflightAnswer(request)]);
    else {
      mock.hits++;
      setups.save();
      this.afterDelay(mock, () => send(this.answerTo(pause, mock)));
    }
    return true;
  }

  private afterDelay(mock: KeptMock, work: () => void): void {
    const finish = (): void => {
      if (this.delayed.delete(finish)) work();
    };
    this.delayed.set(finish, mock);
    if (mock.delayMs) clock.setTimeout(finish, mock.delayMs);
    else finish();
  }

  /** The rules may have changed during a delay. A request that was meant for a mock then fails, and is not sent. */
  private answerTo(pause: Pause, mock: KeptMock): [string, Fields] {
    const { owner, response, abort } = mock;
    if (!response && !abort) return ['Fetch.continueRequest', {}];
    const denialReason = response && mockDenialReason(owner, response, pause.request.url);
    if (denialReason) this.tab.note(`the mock ${formatRoute(mock)} failed its request, as ${denialReason}`);
    return response && !denialReason && mayAnswer(owner, this.tab.frames, pause)
      ? ['Fetch.fulfillRequest', mockAnswer(pause.request, response)]
      : ['Fetch.failRequest', { errorReason: 'Failed' }];
  }

  /** Answers at once what mocks that have ended are still delaying. It would go to the server otherwise. */
  finishEnded(): void {
    for (const [finish, mock] of this.delayed) if (!this.setup.mocks.includes(mock)) finish();
  }
}
