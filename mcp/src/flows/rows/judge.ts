// Judges a row that has run: whether it is ok, and whether the site will refuse every later one too.
import type { DialogInfo, PageState } from '../../../../assets/src/protocol.ts';
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import type { StepResult } from '../../reply/steps.ts';
import { type Exchange, hasProvedRequest, isInput, isMetExpect } from '../exchanges.ts';
import type { Program } from '../program.ts';
import { formatStepRequest, hasFailed, isPending, isUnanswered, type StepRequest } from '../requests.ts';
import { endsInRefusal } from './page-words.ts';
import { fillsPassword, hasWorkedAt, isAtSignIn, isConfirmed } from './sign-in.ts';

const MAX_CAUSE = 300;
/** How every part of the product reports a call that may or may not have taken effect. */
const SAYS_UNKNOWN = /outcome is unknown|unknown outcome|may have (happened|(been )?received)/;
/** A single call reports this as no failure, since code may close its own tab. */
const CODE_CUT_OFF = 'the tab closed before the code gave a value';
const RATE_LIMIT = 'the site answered 429, too many requests. Wait a while, and add pauseMs.';
const SOUNDS_REFUSED = 'That sounds like a refusal. An expect as the last step would decide.';
export const SIGN_IN = 'the site asks for a login. Have the user sign in, as with browser_handoff.';

/** What is known of a row once its steps have ended. */
export interface Evidence {
  /** The calls of its steps, without those that cleared up after them. */
  steps: Exchange[];
  requests: StepRequest[];
  failedStep?: StepResult;
  /** Something outside the script stopped it, such as the pause or a lost browser. */
  isCutOff: boolean;
  /** The page at the end. */
  state?: PageState;
  /** The first dialog, other than an alert, that the script left open. */
  question?: DialogInfo;
}

/** Why a row is not ok. */
interface Fault {
  status: 'failed' | 'unknown';
  cause: string;
}

export const saysUnknown = ({ receipt, failure }: Exchange): boolean =>
  receipt?.isUnknown === true || SAYS_UNKNOWN.test(failure?.error ?? '');

/** The error of a step, without what it did before and the page that follows. */
function causeOf({ place, name, reply }: StepResult): string {
  const text = reply?.receipt?.failure ?? reply?.text.replace(/^since the last reply:(\n {2}.*)*\n/, '') ?? '';
  return `${place} (${name}): ${shorten(squeeze(text), MAX_CAUSE)}`;
}

export function faultOf({ steps, requests, failedStep, isCutOff, state, question }: Evidence): Fault | undefined {
  // A write to another site counts as the row's own, unless an `expect` has shown that the row worked.
  const writes = requests.filter(({ isWrite, isSameSite }) => isWrite && (isSameSite || !steps.some(isMetExpect)));
  if (failedStep) {
    const cause = causeOf(failedStep);
    const mayBeSent = isCutOff && steps.some(isInput);
    const isUnknown = mayBeSent || writes.some(isUnanswered) || steps.some(saysUnknown) || SAYS_UNKNOWN.test(cause);
    return { status: isUnknown ? 'unknown' : 'failed', cause };
  }
  if (steps.some(({ receipt }) => receipt?.did?.includes(CODE_CUT_OFF)))
    return { status: 'unknown', cause: CODE_CUT_OFF };
  const refused = writes.find(hasFailed);
  if (refused) return { status: 'failed', cause: formatStepRequest(refused) };
  // A page may say "Saved" before its server has answered. It also cancels requests that it no longer needs.
  const isExcused = (write: StepRequest): boolean =>
    !isPending(write) && (hasProvedRequest(steps) || (write.status === 'cancelled' && isConfirmed(steps)));
  const open = writes.find((write) => isUnanswered(write) && !isExcused(write));
  if (open) return { status: 'unknown', cause: `No answer: ${formatStepRequest(open)}` };
  if (state?.isLeaving) return { status: 'unknown', cause: 'The page that the last step led to has not come.' };
  if (question) return { status: 'failed', cause: `The script left a ${question.kind} open, which was dismissed.` };
  const errorPage = requests.find((request) => request.isPage && hasFailed(request));
  if (!errorPage || isConfirmed(steps) || hasWorkedAt(steps, state?.tab.url ?? '')) return undefined;
  return { status: 'failed', cause: formatStepRequest(errorPage) };
}

/** Many sites refuse a form with status 200. Words alone do not prove that nothing was saved. */
export const doubtOf = ({ steps }: Evidence): Fault | undefined =>
  endsInRefusal(steps) ? { status: 'unknown', cause: SOUNDS_REFUSED } : undefined;

/** A rate limit or a login, which every later row would meet too. */
export function siteRefusalOf(
  { steps, requests, state }: Evidence,
  program: Program,
  hasFault: boolean,
): string | undefined {
  const own = requests.filter(({ isSameSite, isWrite }) => isSameSite || (isWrite && hasFault));
  if (own.some(({ status }) => status === '429')) return RATE_LIMIT;
  const isDenied = own.some(({ status, isWrite, isPage }) => status === '401' && (isWrite || isPage || hasFault));
  return isDenied || isAtSignIn(steps, state, fillsPassword(program)) ? SIGN_IN : undefined;
}
