// Sends rows to the server as they are found, so that it has them however the call ends.

import type { Row } from '../../../page/extract/list.ts';
import { Failure } from '../../../shared/failure.ts';
import { requestEvent } from '../../cdp/network-log.ts';
import type { TabContext } from '../../frames/tab-context.ts';
import { clock } from '../../platform/platform.ts';

/** Kept back from the deadline, to word the reply and write the file. */
const CLOSING_MS = 500;
const POLL_MS = 40;
/** How long to wait while a request is under way or the page shows that it is working. */
const BUSY_MS = 15_000;
const ROWS_PER_EVENT = 2000;

export class Harvest {
  rows = 0;
  pages = 1;
  readonly notes = new Set<string>();

  constructor(
    readonly context: TabContext,
    private readonly maxRows: number,
  ) {}

  /** Throws if there is more than the limit lets in. */
  add(rows: Row[]): void {
    const taken = rows.slice(0, this.maxRows - this.rows).map(({ cells }) => cells);
    this.rows += taken.length;
    for (let at = 0; at < taken.length; at += ROWS_PER_EVENT)
      this.context.call.emit({ type: 'rows', rows: taken.slice(at, at + ROWS_PER_EVENT), page: this.pages });
    if (taken.length < rows.length) this.checkRoom();
  }

  /** Call it before going on to more rows. */
  checkRoom(): void {
    if (this.rows >= this.maxRows) throw new Failure(`maxRows (${this.maxRows}) was reached`);
    this.checkTime();
  }

  private checkTime(): void {
    if (clock.now() > this.context.call.deadline - CLOSING_MS)
      throw new Failure('the time ran out; a larger timeout (ms) gets more');
  }

  isLoading(since: number): boolean {
    const { tab } = this.context;
    const all = tab.network.all();
    // A feed that has loaded two batches by itself looks like polling, but each batch has an address of its own.
    const batches = all.filter(
      (one) =>
        !one.ended &&
        one.background &&
        one.started >= since &&
        !all.some((other) => other !== one && other.url === one.url),
    );
    return (
      tab.pendingNavigation !== undefined || batches.length > 0 || tab.network.since(since).some(({ ended }) => !ended)
    );
  }

  /** Tries until it succeeds, or until the page has been idle for `patienceMs`. */
  async keepTrying(attempt: () => Promise<boolean>, isBusy: () => boolean, patienceMs: number): Promise<boolean> {
    const start = clock.now();
    for (let activeAt = start; !(await attempt()); await this.context.pause(POLL_MS)) {
      this.checkTime();
      if (isBusy() && clock.now() < start + BUSY_MS) activeAt = clock.now();
      if (clock.now() >= activeAt + patienceMs) return false;
    }
    return true;
  }

  /** A list that stops growing after a request failed or hung has not come to its end. */
  checkRequests(since: number): void {
    const request = this.context.tab.network
      .since(since)
      .find(
        ({ status, type }) =>
          /XHR|Fetch|Document/.test(type) &&
          !(Number(status) < 400) &&
          !/cancelled|unknown|BY_CLIENT/.test(`${status}`),
      );
    const event = request && requestEvent(request);
    if (event?.type === 'request')
      throw new Failure(`no more rows came after ${event.method} ${event.url} ${event.status}`);
  }
}
