// The requests that mocks have answered. Chrome may pause a request before it has told the log of it.

import { setNewest } from '../../shared/bounded.ts';
import { clock } from '../platform/platform.ts';

const MAX_KEPT = 500;
/** The log cuts long addresses. */
const COMPARED_LENGTH = 1000;

/** The hops of a redirect share an id. */
const keyOf = (requestId: string | undefined, url: string): string => `${requestId} ${url.slice(0, COMPARED_LENGTH)}`;

export class MockedRequests {
  private readonly answered = new Map<string, { url: string; at: number; isMarked?: boolean }>();

  add(requestId: string | undefined, url: string): void {
    setNewest(this.answered, keyOf(requestId, url), { url, at: clock.now() }, MAX_KEPT);
  }

  /** Marks a request of the log if a mock has answered it, and says whether one has. */
  mark(request: { requestId: string; url: string; isMocked?: boolean }): boolean {
    const answer = this.answered.get(keyOf(request.requestId, request.url));
    if (answer && !answer.isMarked) request.isMocked = answer.isMarked = true;
    return !!request.isMocked;
  }

  /** The addresses that were answered since a moment. */
  since(start: number): string[] {
    return [...this.answered.values()].filter(({ at }) => at >= start).map(({ url }) => url);
  }
}
