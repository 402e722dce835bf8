// One task from start to end.

import type { TabInfo } from '../../../assets/src/protocol.ts';
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { shorten } from '../../../assets/src/shared/text.ts';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { truncate } from '../reply/data.ts';
import type { Environment } from '../toolkit/define.ts';
import { LongRun, RunList } from '../toolkit/long-run.ts';
import { redact } from '../toolkit/redact.ts';
import { BrowserSession } from './browser-session.ts';
import { Loop, type RunStats } from './loop.ts';
import { Model } from './model/model.ts';
import { OutputFolder } from './output-folder.ts';
import { type Effort, taskText } from './prompt.ts';

const ANSWER_TOKENS = 3000;
const MAX_LOGGED_PROMPT = 200;

export interface RunRequest {
  prompt: string;
  effort: Effort;
  maxSteps: number;
  ephemeral: boolean;
  outputDir?: string;
}

export interface RunResult {
  status: 'done' | 'unfinished' | 'failed';
  reason?: string;
  /** Cut to the size of a reply. */
  answer: string;
  caveats: string[];
  tab?: TabInfo;
}

export class Run extends LongRun {
  readonly stats: RunStats = { steps: 0, usage: { input: 0, cached: 0, output: 0 }, answer: '' };
  result?: RunResult;

  constructor(
    readonly request: RunRequest,
    readonly folder: OutputFolder,
    model: Model,
    outer: Environment,
  ) {
    super();
    this.start(outer, (environment) => this.work(model, environment));
  }

  private async work(model: Model, environment: Environment): Promise<void> {
    const { prompt, effort, maxSteps, ephemeral } = this.request;
    const { settings, signal } = environment;
    const caller = {
      ...environment.caller,
      task: { id: this.id, prompt: shorten(redact(prompt, settings), MAX_LOGGED_PROMPT) },
    };
    const browser = new BrowserSession({ ...environment, caller }, this.folder, ephemeral ? this.id : undefined);
    let outcome: Pick<RunResult, 'status' | 'reason'>;
    try {
      const task = redact(taskText(prompt, effort, maxSteps, await browser.open()), settings);
      let reason = await new Loop(task, model, browser, this.stats, environment).run(maxSteps);
      if (!(await browser.awaitDownloads())) reason ??= 'a download did not come to its end.';
      outcome = { status: reason ? 'unfinished' : 'done', reason };
    } catch (error) {
      outcome = signal.aborted
        ? { status: 'unfinished', reason: signal.reason }
        : { status: 'failed', reason: messageOf(error) };
    }
    const tab = await browser.close();
    const answer = await this.fitAnswer(redact(this.stats.answer, settings));
    await this.folder.close();
    this.result = { ...outcome, answer, tab, caveats: [...new Set(browser.caveats)] };
  }

  /** A long answer goes to a file whole. */
  private async fitAnswer(whole: string): Promise<string> {
    if (estimateTokens(whole) <= ANSWER_TOKENS) return whole;
    return this.folder.save(this.folder.temporaryPath('answer.md'), whole, 'text/markdown').then(
      ({ path }) => truncate(whole, `all of it is in ${path}`, ANSWER_TOKENS),
      () => whole,
    );
  }
}

export const runs = new RunList<Run>('Start one with prompt.');

/** Throws a `Failure` for whatever can be seen to be wrong before the work starts. */
export async function startRun(request: RunRequest, environment: Environment): Promise<Run> {
  const model = new Model(environment.settings);
  const folder = await OutputFolder.open(environment.files, request.outputDir, request.prompt);
  const active = runs.running.find((run) => !run.request.ephemeral);
  if (active && !request.ephemeral) {
    await folder.close();
    throw new Failure(`${active.id} is still at work in this session's tabs. Wait on that runId, or cancel it.`);
  }
  return runs.add(new Run(request, folder, model, environment));
}
