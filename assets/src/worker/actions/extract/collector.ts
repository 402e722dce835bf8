// One run of extract: its limits and its waits. Rows go to the server as they are found, so an early stop keeps them.
import type { Row } from '../../../page/extract/list.ts';
import { Failure } from '../../../shared/failure.ts';
import { pollWith } from '../../../shared/poll.ts';
import { EXTRACT_TIMES } from '../../../shared/timing.ts';
import { type Request, requestEvent } from '../../cdp/request.ts';
import type { TabContext } from '../../frames/tab-context.ts';
import { clock } from '../../platform/platform.ts';

const ROWS_PER_EVENT = 2000;

/** A stop with no sign of more rows or of a fault. */
export class LikelyEnd extends Failure {}

export class Collector {
  rows = 0;
  pages = 1;
  readonly notes = new Set<string>();

  constructor(
    readonly context: TabContext,
    private readonly maxRows: number,
  ) {}

  /** Throws if there are more rows than `maxRows` allows. */
  readonly add = (rows: Row[]): void => {
    const taken = rows.slice(0, this.maxRows - this.rows).map(({ cells }) => cells);
    this.rows += taken.length;
    for (let at = 0; at < taken.length; at += ROWS_PER_EVENT)
      this.context.call.emit({ type: 'rows', rows: taken.slice(at, at + ROWS_PER_EVENT), page: this.pages });
    if (taken.length < rows.length) this.checkLimits();
  };

  /** Throws if `maxRows` or the deadline allows no more rows. */
  checkLimits(): void {
    if (this.rows >= this.maxRows) throw new Failure(`maxRows (${this.maxRows}) was reached`);
    this.checkTime();
  }

  private checkTime(): void {
    if (clock.now() > this.context.call.deadline - EXTRACT_TIMES.closing)
      throw new Failure('the time ran out; a larger timeout (ms) gets more');
  }

  isLoading(since: number): boolean {
    const { tab } = this.context;
    const all = tab.network.all();
    // A feed that has loaded two batches by itself looks like polling, but each batch has an address of its own.
    const isBatch = (one: Request): boolean =>
      one.background &&
      !one.ended &&
      one.started >= since &&
      !all.some((other) => other !== one && other.url === one.url);
    return tab.pendingNavigation !== undefined || tab.network.isLoading(since) || all.some(isBatch);
  }

  /** Repeats `look` until it gives something, or until the page has been idle for `idleMs`. */
  poll<Value>(look: () => Promise<Value>, isBusy: () => boolean, idleMs: number): Promise<Value> {
    const start = clock.now();
    let busyAt = start;
    const hasTime = (): boolean => {
      this.checkTime();
      if (isBusy() && clock.now() < start + EXTRACT_TIMES.busy) busyAt = clock.now();
      return clock.now() < busyAt + idleMs;
    };
    return pollWith({ hasTime, pause: () => this.context.pause(EXTRACT_TIMES.poll) }, look, Boolean);
  }

  /** The requests that may have brought rows. */
  requests(since: number): Request[] {
    return this.context.tab.network.since(since).filter(({ type }) => /XHR|Fetch|Document/.test(type));
  }

  /** Throws if a request failed or hangs: a list that stops growing after that has not come to its end. */
  checkRequests(since: number): void {
    const { network } = this.context.tab;
    const hasFailed = ({ failed, status }: Request): boolean =>
      failed || !(Number(status) < 400 || /cancelled|unknown|BY_CLIENT/.test(`${status}`));
    // A feed's third batch is taken for polling. If it fails, it counts where the same code has loaded something before.
    const isFailedBatch = ({ failed, started, callSite, type }: Request): boolean =>
      !!failed &&
      started >= since &&
      network.all().some((other) => other.callSite === callSite && other.type === type && !hasFailed(other));
    const request = this.requests(since).find(hasFailed) ?? network.all().find(isFailedBatch);
    const event = request && requestEvent(request, Number(request.status) < 400 ? 'then failed' : undefined);
    if (event) throw new Failure(`no more rows came after ${event.method} ${event.url} ${event.status}`);
  }
}
