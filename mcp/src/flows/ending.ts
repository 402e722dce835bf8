// Whether a flow whose steps all worked has also ended well. Nobody reads its steps, as they would those of a batch.

import { setTimeout as sleep } from 'node:timers/promises';
import type { DialogInfo } from '../../../assets/src/protocol.ts';
import { type RequestEntry, withoutMarks } from '../../../assets/src/shared/logs.ts';
import { quote } from '../../../assets/src/shared/text.ts';
import { ROW_TIMES } from '../../../assets/src/shared/timing.ts';
import type { BrowserLink } from '../hub/link.ts';
import type { ToolContext } from '../toolkit/define.ts';
import { hasFailed, isMocked, isPending, lineOf, type RowRequest, requestsOf, withEnds } from './requests.ts';
import { type Exchange, exchangeOf, hasHeld } from './rows/row-link.ts';

export interface Ending {
  /** Why the flow did not do its work, or may not have. */
  fault?: string;
  /** It is still open. */
  dialog?: DialogInfo;
}

/** Adds each call to `exchanges`. */
export const notingLink = (link: BrowserLink, exchanges: Exchange[]): BrowserLink => ({
  async call(call, options) {
    const outcome = await link.call(call, options);
    exchanges.push(exchangeOf(call, outcome, exchanges.length === 0));
    return outcome;
  },
  status: (session) => link.status(session),
  close: () => link.close(),
});

export async function endingOf(exchanges: Exchange[], { ask, deadline }: ToolContext): Promise<Ending> {
  const last = exchanges.flatMap(({ receipt }) => receipt ?? []).at(-1);
  if (!last) return {};
  const tabId = last.tab.tab;
  const isOwnWrite = ({ isWrite, isSameSite }: RowRequest): boolean => isWrite && isSameSite;
  let writes = requestsOf(exchanges).filter(isOwnWrite);
  const end = Math.min(deadline - 2 * ROW_TIMES.poll, Date.now() + ROW_TIMES.pendingWrite);
  for (let isOpen = writes.some((one) => isPending(one) || one.status === '401'); isOpen; ) {
    const log: RequestEntry[] | undefined = await ask('networkLog', { tabId }).then(withoutMarks, () => undefined);
    writes = withEnds(writes, log ?? []);
    isOpen = log !== undefined && writes.some(isPending) && Date.now() + ROW_TIMES.poll < end;
    if (isOpen) await sleep(ROW_TIMES.poll);
  }
  const [dialog] = last.events.flatMap((event) => (event.type === 'dialog' ? event.dialog : []));
  const lastPage = exchanges.filter(({ receipt }) => receipt?.view).slice(-1);
  const errorPages = exchanges.some(hasHeld) ? [] : requestsOf(lastPage).filter(({ isPage }) => isPage);
  // A flow that sets mocks is a test, and means them to answer.
  const isTest = exchanges.some(({ command, params }) => command === 'mock' && params.add);
  const refused = [...writes, ...errorPages].find((one) => hasFailed(one) && !(isTest && isMocked(one)));
  if (refused) return { fault: `failed: ${lineOf(refused)}` };
  if (dialog && dialog.kind !== 'alert')
    return { fault: `did not finish: it left a ${dialog.kind} open, ${quote(dialog.message)}` };
  const open = writes.find((write) => isPending(write) || write.status.startsWith('unknown'));
  const isProved = exchanges.some((step) => hasHeld(step) && step.params.kind === 'request');
  if (open && (isPending(open) || !isProved)) return { fault: `has an unknown outcome: ${lineOf(open)}` };
  return { dialog };
}
