// Runs the script for one row, clears up after it, and judges how it went.

import { setTimeout as sleep } from 'node:timers/promises';
import type { DialogInfo, PageState } from '../../../../assets/src/protocol.ts';
import { messageOf } from '../../../../assets/src/shared/failure.ts';
import { TOOK_OVER } from '../../../../assets/src/shared/input.ts';
import { type RequestEntry, withoutMarks } from '../../../../assets/src/shared/logs.ts';
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import { ROW_TIMES } from '../../../../assets/src/shared/timing.ts';
import type { StepResult } from '../../reply/steps.ts';
import type { Environment, ToolContext } from '../../toolkit/define.ts';
import { redact } from '../../toolkit/redact.ts';
import { unlimitedContext } from '../../toolkit/run.ts';
import type { Program } from '../program.ts';
import {
  hasFailed,
  isInput,
  isPending,
  isUnanswered,
  lineOf,
  type RowRequest,
  requestsOf,
  withEnds,
} from '../requests.ts';
import { runProgram, textOf } from '../runner.ts';
import { pageWords } from './page-words.ts';
import { type Outcome, SKIPPED } from './results.ts';
import { type Exchange, hasHeld, isOpening, type RowLink } from './row-link.ts';
import { fillsPassword, hasWorkedAt, isAtSignIn, isConfirmed } from './sign-in.ts';

const MAX_DIALOGS = 5;
const MAX_CAUSE = 300;
/** How every part of the product words a call that may or may not have taken effect. */
const SAYS_UNKNOWN = /outcome is unknown|unknown outcome|may have (happened|(been )?received)/;
/** A single call reports this as no failure, since code may close its own tab. */
const CODE_CUT_OFF = 'the tab closed before the code gave a value';
const RATE_LIMIT = 'the site answered 429, too many requests. Wait a while, and add pauseMs.';
const SIGN_IN = 'the site asks for a login. Have the user sign in, as with browser_handoff.';

export interface Verdict extends Outcome {
  /** Why no later row should run, whatever `keepGoing` says. */
  stop?: string;
  /** The tab whose page asked before it was left, so that the row could not begin. */
  heldTab?: string;
}

/** Why a row is not ok. */
interface Fault {
  status: 'failed' | 'unknown';
  cause: string;
}

const saysUnknown = ({ receipt, failure }: Exchange): boolean =>
  receipt?.isUnknown === true || SAYS_UNKNOWN.test(failure?.error ?? '');

/** The error of a step, without what it did before and the page that follows. */
function causeOf({ place, name, reply }: StepResult): string {
  const text = reply?.receipt?.failure ?? reply?.text.replace(/^since the last reply:(\n {2}.*)*\n/, '') ?? '';
  return `${place} (${name}): ${shorten(squeeze(text), MAX_CAUSE)}`;
}

export class Row {
  private readonly context: ToolContext;
  /** The tab's requests, once a doubt has called for them. */
  private log: RequestEntry[] = [];
  private state: PageState | undefined;
  private question: DialogInfo | undefined;

  constructor(
    private readonly program: Program,
    private readonly link: RowLink,
    environment: Environment,
  ) {
    this.context = unlimitedContext({ ...environment, link, progress() {} });
  }

  private requests(): RowRequest[] {
    return withEnds(requestsOf(this.link.exchanges), this.log);
  }

  private async readLog(): Promise<boolean> {
    const log = await this.context.ask('networkLog', {}).then(withoutMarks, () => undefined);
    this.log = log ?? this.log;
    return log !== undefined;
  }

  /** A request after which no further step should run. */
  private async refusal(): Promise<RowRequest | undefined> {
    const isRefused = (request: RowRequest): boolean =>
      request.isSameSite && (request.status === '429' || (request.isWrite && hasFailed(request)));
    if (this.requests().some(({ status, isSameSite }) => isSameSite && status === '401')) await this.readLog();
    return this.requests().find(isRefused);
  }

  private async awaitWrites(): Promise<void> {
    const end = Date.now() + ROW_TIMES.pendingWrite;
    const isWaiting = (): boolean => this.requests().some((request) => request.isWrite && isPending(request));
    while (isWaiting() && Date.now() < end && (await this.readLog()) && isWaiting()) await sleep(ROW_TIMES.poll);
  }

  /** Dismisses what is open, and accepts nothing. */
  private async clearUp(): Promise<void> {
    const { ask } = this.context;
    for (let dialogs = 0; this.link.tab && dialogs < MAX_DIALOGS; dialogs++) {
      await this.awaitWrites();
      this.state = await ask('pageState', {});
      if (!this.state.dialog) return;
      if (this.state.dialog.kind !== 'alert') this.question ??= this.state.dialog;
      await ask('dialog', { accept: false });
    }
  }

  /** Why no call can work now, whatever its address: a cancel, the pause, a missing browser or a closed tab. */
  private async outage(): Promise<string | undefined> {
    const { signal, ask } = this.context;
    const { tab, exchanges } = this.link;
    if (signal.aborted) return String(signal.reason);
    // A row that starts with an address needs no tab. Any other needs the session's current one.
    const needsTab = tab !== undefined || (exchanges[0]?.failure && !isOpening(exchanges[0]));
    return (needsTab ? ask('tabInfo', {}) : ask('listTabs', {})).then(() => undefined, messageOf);
  }

  /** The writes that count as the row's own. One to another site does unless something shows that the row worked. */
  private ownWrites(steps: Exchange[]): RowRequest[] {
    return this.requests().filter(({ isWrite, isSameSite }) => isWrite && (isSameSite || !steps.some(hasHeld)));
  }

  private faultOf(failedStep: StepResult | undefined, steps: Exchange[], isCutOff: boolean): Fault | undefined {
    const writes = this.ownWrites(steps);
    if (failedStep) {
      const mayBeSent = isCutOff && steps.some(isInput);
      const isUnknown =
        mayBeSent || writes.some(isUnanswered) || steps.some(saysUnknown) || SAYS_UNKNOWN.test(causeOf(failedStep));
      return { status: isUnknown ? 'unknown' : 'failed', cause: causeOf(failedStep) };
    }
    if (steps.some(({ receipt }) => receipt?.did?.includes(CODE_CUT_OFF)))
      return { status: 'unknown', cause: CODE_CUT_OFF };
    const refused = writes.find(hasFailed);
    if (refused) return { status: 'failed', cause: lineOf(refused) };
    const url = this.state?.tab.url ?? '';
    const isAccounted = isConfirmed(steps) || hasWorkedAt(steps, url);
    // A page may say "Saved" before its server has answered. It also cancels requests that it no longer needs.
    const isProved = steps.some((step) => hasHeld(step) && step.params.kind === 'request');
    const isExcused = (write: RowRequest): boolean =>
      !isPending(write) && (isProved || (write.status === 'cancelled' && isConfirmed(steps)));
    const open = writes.find((write) => isUnanswered(write) && !isExcused(write));
    if (open) return { status: 'unknown', cause: `No answer: ${lineOf(open)}` };
    if (this.state?.isLeaving) return { status: 'unknown', cause: 'The page that the last step led to has not come.' };
    if (this.question)
      return { status: 'failed', cause: `The script left a ${this.question.kind} open, which was dismissed.` };
    const errorPage = this.requests().find((request) => request.isPage && hasFailed(request));
    return errorPage && !isAccounted ? { status: 'failed', cause: lineOf(errorPage) } : undefined;
  }

  /** What the site has said that holds for every later row too. */
  private rebuff(steps: Exchange[], hasFault: boolean): string | undefined {
    const all = this.requests().filter(({ isSameSite, isWrite }) => isSameSite || (isWrite && hasFault));
    if (all.some(({ status }) => status === '429')) return RATE_LIMIT;
    const isDenied = all.some(({ status, isWrite, isPage }) => status === '401' && (isWrite || isPage || hasFault));
    return isDenied || isAtSignIn(steps, this.state, fillsPassword(this.program)) ? SIGN_IN : undefined;
  }

  async run(values: Map<string, string>): Promise<Verdict> {
    const { link, context, program } = this;
    link.startRow();
    const objection = (): Promise<string | undefined> => this.refusal().then((request) => request && lineOf(request));
    const results = await runProgram(
      program,
      { values: Object.fromEntries(values), isBrief: true, objection },
      context,
    );
    const steps = [...link.exchanges];
    const failedStep = results.find(({ reply }) => reply?.ok === false);
    const isGone = steps.some(({ failure }) => failure && !failure.by);
    const takeover = steps
      .map(({ receipt, failure }) => receipt?.failure ?? failure?.error)
      .find((error) => error?.startsWith(TOOK_OVER))
      ?.split('\n')[0];
    // A dialog that is open now may be the user's.
    const isClear =
      !isGone &&
      !takeover &&
      (await this.clearUp().then(
        () => true,
        () => false,
      ));
    const barrier = link.exchanges.find(({ failure }) => failure && failure.by !== 'command')?.failure;
    // Asking a browser that is gone would only wait for it again.
    const isLost = barrier && !barrier.by && !context.signal.aborted;
    const outage = isLost ? barrier.error : (takeover ?? (failedStep || !isClear ? await this.outage() : undefined));
    const obstacle = outage ?? barrier?.error;
    const [first, second] = steps;
    // A call that never began fails in the same words as any later one.
    const isUnbegun = !first || (!second && first.failure?.error === outage && !saysUnknown(first));
    if (outage && isUnbegun) return { ...SKIPPED, stop: outage };
    if (barrier?.unbegun && !steps.some(isInput)) return { ...SKIPPED, stop: barrier.error };
    const isHeld = first && !second && isOpening(first) && this.question?.kind === 'beforeunload';
    const found = this.faultOf(failedStep, steps, obstacle !== undefined);
    const rebuff = this.rebuff(steps, found !== undefined);
    const fault = found ?? (rebuff ? { status: 'failed' as const, cause: '' } : undefined);
    const words = pageWords(link.exchanges, fault !== undefined);
    const lead = rebuff === SIGN_IN ? 'The site asked for a login' : '';
    const named = results.flatMap(({ as, reply }) =>
      as !== undefined && reply?.ok ? [[as, textOf(reply.value)]] : [],
    );
    return {
      status: fault?.status ?? 'ok',
      message: redact([lead, words, fault?.cause].filter(Boolean).join(' | '), context.settings),
      values: Object.fromEntries(named),
      stop: obstacle ?? rebuff,
      heldTab: isHeld ? first.receipt?.tab.tab : undefined,
    };
  }
}
