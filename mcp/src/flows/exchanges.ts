// The calls that a flow or a row has made, from which its outcome is judged.
import type { Call, CallFailure, CallResult, Receipt, TabEvent } from '../../../assets/src/protocol.ts';
import { fieldsOf, type Values } from '../base/values.ts';
import type { BrowserLink } from '../hub/link.ts';

const INPUTS = /^(click|fill|fillSecret|type|press|clipboardPaste|drag|upload|dialog|eval|cdp|fetch|handoff)$/;

/** One call to the browser, with what it gave. */
export interface Exchange {
  command: Call['command'];
  params: Values;
  result: Values;
  receipt?: Receipt;
  failure?: CallFailure;
  /** What came since the call before, and with this one. */
  events: TabEvent[];
}

export const isOpening = ({ command }: Pick<Exchange, 'command'>): boolean =>
  command === 'navigate' || command === 'openTab';

/** It may have made the page send something. */
export const isInput = ({ command, failure }: Exchange): boolean => INPUTS.test(command) && !failure?.unbegun;

export const isMetExpect = ({ command, receipt }: Exchange): boolean =>
  command === 'expect' && receipt !== undefined && !receipt.failure;

/** An `expect request` was met, so the server has accepted a request. */
export const hasProvedRequest = (exchanges: Exchange[]): boolean =>
  exchanges.some((one) => isMetExpect(one) && one.params.kind === 'request');

export function receiptIn(result: Values): Receipt | undefined {
  const found = 'receipt' in result ? fieldsOf(result.receipt) : result;
  return Array.isArray(found.events) ? (found as unknown as Receipt) : undefined;
}

/** What came before the first call is not the doing of this run. */
export function exchangeOf({ command, params }: Call, outcome: CallResult, isFirst: boolean): Exchange {
  const result = fieldsOf(outcome.ok ? outcome.result : undefined);
  const receipt = receiptIn(result);
  const events = [...(isFirst ? [] : (outcome.earlier ?? [])), ...(receipt?.events ?? [])];
  return { command, params: params as Values, result, receipt, failure: outcome.ok ? undefined : outcome, events };
}

/** Adds each call to `exchanges`. */
export const loggingLink = (link: BrowserLink, exchanges: Exchange[]): BrowserLink => ({
  async call(call, options) {
    const outcome = await link.call(call, options);
    exchanges.push(exchangeOf(call, outcome, exchanges.length === 0));
    return outcome;
  },
  status: (session) => link.status(session),
  close: () => link.close(),
});
