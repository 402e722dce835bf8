// Whether a flow whose steps all worked has also ended well. Its reply omits the steps, so a failed write would go unseen.

import { setTimeout as sleep } from 'node:timers/promises';
import type { DialogInfo } from '../../../assets/src/protocol.ts';
import { type RequestEntry, withoutMarks } from '../../../assets/src/shared/logs.ts';
import { quote } from '../../../assets/src/shared/text.ts';
import { ROW_TIMES } from '../../../assets/src/shared/timing.ts';
import type { ToolContext } from '../toolkit/define.ts';
import { type Exchange, hasProvedRequest, isMetExpect } from './exchanges.ts';
import {
  formatStepRequest,
  hasFailed,
  isMocked,
  isPending,
  requestsOf,
  type StepRequest,
  withEnds,
} from './requests.ts';

export interface Ending {
  /** Why the flow did not do its work, or may not have. */
  fault?: string;
  /** It is still open. */
  dialog?: DialogInfo;
}

/** The flow's writes to its own site, once they have ended or the time for that is up. */
async function awaitWrites(
  exchanges: Exchange[],
  tabId: string,
  { ask, deadline }: ToolContext,
): Promise<StepRequest[]> {
  const isOwnWrite = ({ isWrite, isSameSite }: StepRequest): boolean => isWrite && isSameSite;
  let writes = requestsOf(exchanges).filter(isOwnWrite);
  const end = Math.min(deadline - 2 * ROW_TIMES.poll, Date.now() + ROW_TIMES.pendingWrite);
  for (let isOpen = writes.some((one) => isPending(one) || one.status === '401'); isOpen; ) {
    const log: RequestEntry[] | undefined = await ask('networkLog', { tabId }).then(withoutMarks, () => undefined);
    writes = withEnds(writes, log ?? []);
    isOpen = log !== undefined && writes.some(isPending) && Date.now() + ROW_TIMES.poll < end;
    if (isOpen) await sleep(ROW_TIMES.poll);
  }
  return writes;
}

export async function endingOf(exchanges: Exchange[], context: ToolContext): Promise<Ending> {
  const last = exchanges.flatMap(({ receipt }) => receipt ?? []).at(-1);
  if (!last) return {};
  const writes = await awaitWrites(exchanges, last.tab.tab, context);
  const [dialog] = last.events.flatMap((event) => (event.type === 'dialog' ? event.dialog : []));
  const lastPage = exchanges.filter(({ receipt }) => receipt?.view).slice(-1);
  const errorPages = exchanges.some(isMetExpect) ? [] : requestsOf(lastPage).filter(({ isPage }) => isPage);
  // A flow that sets mocks is a test, and means them to answer.
  const isTest = exchanges.some(({ command, params }) => command === 'mock' && params.add);
  const refused = [...writes, ...errorPages].find((one) => hasFailed(one) && !(isTest && isMocked(one)));
  if (refused) return { fault: `failed: ${formatStepRequest(refused)}` };
  if (dialog && dialog.kind !== 'alert')
    return { fault: `did not finish: it left a ${dialog.kind} open, ${quote(dialog.message)}` };
  const open = writes.find((write) => isPending(write) || write.status.startsWith('unknown'));
  if (open && (isPending(open) || !hasProvedRequest(exchanges)))
    return { fault: `has an unknown outcome: ${formatStepRequest(open)}` };
  return { dialog };
}
