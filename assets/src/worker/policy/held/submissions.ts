// The writes that were held, from then until a reply has told what became of them. Lost on a restart.

import { shorten } from '../../../shared/text.ts';
import { clock } from '../../platform/platform.ts';
import { shownUrl } from '../../tabs/info.ts';
import { tabs } from '../../tabs/tab.ts';
import { heldTabs } from './state.ts';

const MAX_UNTOLD = 200;

/** Why a write was not sent. */
export const CAUSES = {
  stopped: 'the user stopped it. Do not try again or another way unless they ask for that',
  unanswered: 'the user did not answer in time',
  paused: 'the user paused the agent',
  lost: 'the debugger left the tab',
  restarted: 'the extension restarted before the user answered',
  ended: 'the tab was closed or the task ended before the user answered',
  cancelled: 'the page gave it up before the user answered',
  unguarded: 'it came while the debugger was not in its tab, so it could not be shown to the user',
  crowded: 'too many others were waiting for the user',
  refused:
    'the user chose Send, but the page had given it up or does not let it wait. Submit the same again, and it goes out at once',
};

export interface Submission {
  /** As a reply names it: `POST https://mail.example/send`. */
  name: string;
  /** Its own tab, then those that opened that. */
  tabIds: number[];
  /** It is `leaving` from the answer Send until its response. */
  state: 'held' | 'leaving' | 'sent' | 'unsent';
  /** Of one that was sent. Absent if no response came. */
  status?: number;
  cause?: keyof typeof CAUSES;
  changedAt: number;
  /** A reply has said how it ended. */
  isTold?: boolean;
  /** The call that made it, and ended while it was held. Making that call again must not send it twice. */
  call?: string;
}

/** The oldest first. */
export const submissions = new Set<Submission>();

export const nameOf = ({ method, url }: { method: string; url: string }): string =>
  `${method} ${shorten(shownUrl(url), 120)}`;

export const submissionsOf = (tabId: number): Submission[] =>
  [...submissions].filter(({ tabIds }) => tabIds.includes(tabId));

export const isOpen = ({ state }: Submission): boolean => state === 'held' || state === 'leaving';

export const hasHeldWrites = (tabId: number): boolean =>
  submissions.size > 0 && submissionsOf(tabId).some(({ state }) => state === 'held');

export function changeSubmission(submission: Submission, change: Partial<Submission>): void {
  submissions.add(Object.assign(submission, change, { changedAt: clock.now() }));
  const held = heldTabs.get(submission.tabIds[0] ?? -1);
  if (held && submission.state === 'unsent') {
    held.hasUnsent = true;
    heldTabs.save();
  }
  for (const old of submissions) if (submissions.size > MAX_UNTOLD && !isOpen(old)) submissions.delete(old);
  for (const tabId of submission.tabIds) tabs.get(tabId)?.notify();
}

export function addUnsent(name: string, tabIds: number[], cause: Submission['cause']): void {
  changeSubmission({ name, tabIds, state: 'unsent', changedAt: 0 }, { cause });
}
