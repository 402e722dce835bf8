// Runs the script for one row, and clears up after it.

import { setTimeout as sleep } from 'node:timers/promises';
import type { CallFailure, DialogInfo, PageState } from '../../../../assets/src/protocol.ts';
import { messageOf } from '../../../../assets/src/shared/failure.ts';
import { TOOK_OVER } from '../../../../assets/src/shared/input.ts';
import { type RequestEntry, withoutMarks } from '../../../../assets/src/shared/logs.ts';
import { ROW_TIMES } from '../../../../assets/src/shared/timing.ts';
import type { StepResult } from '../../reply/steps.ts';
import type { Environment, ToolContext } from '../../toolkit/define.ts';
import { redact } from '../../toolkit/redact.ts';
import { unlimitedContext } from '../../toolkit/run.ts';
import { type Exchange, isInput, isOpening } from '../exchanges.ts';
import type { Program } from '../program.ts';
import { formatStepRequest, hasFailed, isPending, requestsOf, type StepRequest, withEnds } from '../requests.ts';
import { runProgram, textOf } from '../runner.ts';
import { doubtOf, faultOf, SIGN_IN, saysUnknown, siteRefusalOf } from './judge.ts';
import { pageWords } from './page-words.ts';
import { type Outcome, SKIPPED } from './results.ts';
import type { RowLink } from './row-link.ts';

const MAX_DIALOGS = 5;

export interface Verdict extends Outcome {
  /** Why no later row should run, whatever `keepGoing` says. */
  stop?: string;
  /** The tab whose page asked before it was left, so that the row could not begin. */
  askingTab?: string;
}

/** The first line of the error that says that the user has taken over the tab. */
const takeoverIn = (steps: Exchange[]): string | undefined =>
  steps
    .map(({ receipt, failure }) => receipt?.failure ?? failure?.error)
    .find((error) => error?.startsWith(TOOK_OVER))
    ?.split('\n')[0];

const namedValuesOf = (results: StepResult[]): Outcome['values'] =>
  Object.fromEntries(
    results.flatMap(({ as, reply }) => (as !== undefined && reply?.ok ? [[as, textOf(reply.value)]] : [])),
  );

export class Row {
  private readonly context: ToolContext;
  /** The tab's network log. It is read only for a write that is pending, or a 401. */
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

  private requests(): StepRequest[] {
    return withEnds(requestsOf(this.link.exchanges), this.log);
  }

  private async readLog(): Promise<boolean> {
    const log = await this.context.ask('networkLog', {}).then(withoutMarks, () => undefined);
    this.log = log ?? this.log;
    return log !== undefined;
  }

  /** A request after which no further step should run. */
  private async refusal(): Promise<string | undefined> {
    const isRefused = (request: StepRequest): boolean =>
      request.isSameSite && (request.status === '429' || (request.isWrite && hasFailed(request)));
    if (this.requests().some(({ status, isSameSite }) => isSameSite && status === '401')) await this.readLog();
    const refused = this.requests().find(isRefused);
    return refused && formatStepRequest(refused);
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

  /** Clears up if it may. Gives the outage, if there is one, and the first call that the user's rules or the link failed. */
  private async finish(steps: Exchange[], hasFailedStep: boolean): Promise<{ outage?: string; blocked?: CallFailure }> {
    const isGone = steps.some(({ failure }) => failure && !failure.by);
    const takeover = takeoverIn(steps);
    // After a takeover, an open dialog may be the user's.
    const isClear =
      !isGone &&
      !takeover &&
      (await this.clearUp().then(
        () => true,
        () => false,
      ));
    const blocked = this.link.exchanges.find(({ failure }) => failure && failure.by !== 'command')?.failure;
    // Asking a browser that is gone would only wait for it again.
    if (blocked && !blocked.by && !this.context.signal.aborted) return { outage: blocked.error, blocked };
    return { outage: takeover ?? (hasFailedStep || !isClear ? await this.outage() : undefined), blocked };
  }

  async run(values: Map<string, string>): Promise<Verdict> {
    const { link, context, program } = this;
    link.startRow();
    const options = { values: Object.fromEntries(values), isBrief: true, refusal: () => this.refusal() };
    const results = await runProgram(program, options, context);
    const steps = [...link.exchanges];
    const failedStep = results.find(({ reply }) => reply?.ok === false);
    const { outage, blocked } = await this.finish(steps, failedStep !== undefined);

    const [first, second] = steps;
    // A call that never began fails in the same words as any later one.
    const isUnbegun = !first || (!second && first.failure?.error === outage && !saysUnknown(first));
    if (outage && isUnbegun) return { ...SKIPPED, stop: outage };
    if (blocked?.unbegun && !steps.some(isInput)) return { ...SKIPPED, stop: blocked.error };

    const { state, question } = this;
    const obstacle = outage ?? blocked?.error;
    const evidence = {
      steps,
      requests: this.requests(),
      failedStep,
      isCutOff: obstacle !== undefined,
      state,
      question,
    };
    const proved = faultOf(evidence);
    const siteRefusal = siteRefusalOf(evidence, program, proved !== undefined);
    const fault = proved ?? (siteRefusal ? undefined : doubtOf(evidence));
    const status = fault?.status ?? (siteRefusal ? 'failed' : 'ok');
    const lead = siteRefusal === SIGN_IN ? 'The site asked for a login' : '';
    const message = [lead, pageWords(link.exchanges, status !== 'ok'), fault?.cause].filter(Boolean).join(' | ');
    const wasAskedToStay = first && !second && isOpening(first) && question?.kind === 'beforeunload';
    return {
      status,
      message: redact(message, context.settings),
      values: namedValuesOf(results),
      stop: obstacle ?? siteRefusal,
      askingTab: wasAskedToStay ? first.receipt?.tab.tab : undefined,
    };
  }
}
