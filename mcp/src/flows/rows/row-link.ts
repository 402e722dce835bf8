// The link through which the rows reach the browser. It keeps them in their tab, and notes what each call gave.

import type { Call, CallResult } from '../../../../assets/src/protocol.ts';
import { fieldsOf, type Values } from '../../base/values.ts';
import type { BrowserLink, CallOptions } from '../../hub/link.ts';
import { historyMoveOf } from '../../toolkit/address.ts';
import { type Exchange, exchangeOf, isOpening, receiptIn } from '../exchanges.ts';

/** The handle of the tab that gave a result. */
function tabIn(result: Values): string | undefined {
  const { tab } = receiptIn(result) ?? result;
  const handle = typeof tab === 'string' ? tab : fieldsOf(tab).tab;
  return typeof handle === 'string' ? handle : undefined;
}

export class RowLink implements BrowserLink {
  /** The calls of the present row. */
  exchanges: Exchange[] = [];
  /** Where a step that names no tab goes. Other calls of the session may change its current tab meanwhile. */
  tab: string | undefined;
  /** The tab was named by the caller, or opened by the run, so a `navigate` may replace its page. */
  private mayReplace: boolean;
  private wantsNewTab = false;
  /** What was noted before the first row, such as that this is not the user's own browser. */
  warnings: string[] | undefined;
  /** The tab that each `open` of the script has made. Later rows use it again. */
  private readonly opened: (string | undefined)[] = [];
  private opens = 0;

  constructor(
    private readonly outer: BrowserLink,
    tab: string | undefined,
    /** The name in an `open` may still be held by the tab of the run that this one resumes. */
    private readonly takesNames: boolean,
  ) {
    this.tab = tab;
    this.mayReplace = tab !== undefined;
  }

  startRow(): void {
    this.exchanges = [];
    this.opens = 0;
  }

  /** Leaves the tab as it is. The next address opens in a new one. */
  leaveTab(tab: string): void {
    this.forget(tab);
    this.wantsNewTab = true;
  }

  private forget(tab: string | undefined): void {
    for (const [at, known] of this.opened.entries()) if (known === tab) this.opened[at] = undefined;
    if (this.tab === tab) this.tab = undefined;
  }

  private routed(call: Call): Call {
    const params = call.params as Values;
    if (call.command === 'openTab') {
      const tabId = this.opened[this.opens];
      const { url, fileChecked } = params;
      // Chrome opens a data: address only in a new tab.
      if (tabId && !String(url).startsWith('data:'))
        return { ...call, command: 'navigate', params: { url, fileChecked, tabId } } as Call;
      return this.wantsNewTab || this.takesNames ? ({ ...call, params: { ...params, replace: true } } as Call) : call;
    }
    if (params.tabId !== undefined) return call;
    if (call.command === 'navigate' && this.wantsNewTab) return { ...call, command: 'openTab' };
    const isMove = historyMoveOf(String(params.url)) !== undefined;
    const isFree =
      call.command === 'navigate' && !isMove && (!this.mayReplace || String(params.url).startsWith('data:'));
    return isFree || !this.tab ? call : ({ ...call, params: { ...params, tabId: this.tab } } as Call);
  }

  private follow({ command, params }: Exchange, tab: string | undefined): void {
    if (command === 'closeTab') this.forget(tab);
    else if (command === 'useTab') [this.tab, this.mayReplace] = [tab, false];
    else if (params.tabId !== undefined || !tab) return;
    else if (isOpening({ command }) && String(params.url).includes(':')) {
      if (command === 'openTab') this.opened[this.opens++] = tab;
      [this.tab, this.mayReplace, this.wantsNewTab] = [tab, true, false];
    } else this.tab = tab;
  }

  async call(call: Call, options: CallOptions): Promise<CallResult> {
    const outcome = await this.outer.call(this.routed(call), options);
    this.warnings ??= (outcome.earlier ?? []).flatMap((event) => (event.type === 'note' ? event.text : []));
    const exchange = exchangeOf(call, outcome, this.exchanges.length === 0);
    this.exchanges.push(exchange);
    if (outcome.ok) this.follow(exchange, tabIn(exchange.result));
    return outcome;
  }

  status(session: string): ReturnType<BrowserLink['status']> {
    return this.outer.status(session);
  }

  close(): Promise<void> {
    return this.outer.close();
  }
}
