// One task from start to end. It belongs to the process and not to a call, so that a later call can wait on it.
import type { TabInfo } from '../../../assets/src/protocol.ts';
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { randomName } from '../base/random-name.ts';
import { preview } from '../base/values.ts';
import { truncate } from '../reply/data.ts';
import type { Environment } from '../toolkit/define.ts';
import { redact } from '../toolkit/redact.ts';
import { BrowserSession } from './browser-session.ts';
import { Loop, type RunStats } from './loop.ts';
import { Model } from './model/model.ts';
import { OutputFolder } from './output-folder.ts';
import { type Effort, taskText } from './prompt.ts';

const KEPT_RUNS = 20;
const KEPT_LINES = 5;
const ANSWER_TOKENS = 3000;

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

export class Run {
  readonly id = `run-${randomName()}`;
  readonly stats: RunStats = { steps: 0, usage: { input: 0, cached: 0, output: 0 }, answer: '' };
  readonly watchers = new Set<(message: string) => void>();
  /** The latest lines of progress. */
  lines: string[] = [];
  result?: RunResult;
  /** Never rejects. */
  readonly ended: Promise<void>;
  private readonly controller = new AbortController();

  constructor(
    readonly request: RunRequest,
    readonly folder: OutputFolder,
    model: Model,
    outer: Environment,
  ) {
    const progress = (message: string): void => {
      this.lines = [...this.lines, message].slice(-KEPT_LINES);
      for (const watcher of this.watchers) watcher(message);
    };
    this.ended = this.work(model, { ...outer, signal: this.controller.signal, progress });
  }

  /** Resolves once its tabs are closed. */
  stop(reason: string): Promise<void> {
    this.controller.abort(reason);
    return this.ended;
  }

  private async work(model: Model, environment: Environment): Promise<void> {
    const { prompt, effort, maxSteps, ephemeral } = this.request;
    const { settings, signal } = environment;
    const browser = new BrowserSession(environment, this.folder, ephemeral ? this.id : undefined);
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

const runs = new Map<string, Run>();

/** Throws a `Failure` for whatever can be seen to be wrong before the work starts. */
export async function startRun(request: RunRequest, environment: Environment): Promise<Run> {
  const model = new Model(environment.settings);
  const folder = await OutputFolder.open(environment.files, request.outputDir, request.prompt);
  const active = [...runs.values()].find((run) => !run.result && !run.request.ephemeral);
  if (active && !request.ephemeral) {
    await folder.close();
    throw new Failure(`${active.id} is still at work in this session's tabs. Wait on that runId, or cancel it.`);
  }
  const finished = [...runs.values()].filter(({ result }) => result);
  for (const { id } of finished.slice(0, -KEPT_RUNS)) runs.delete(id);
  const run = new Run(request, folder, model, environment);
  runs.set(run.id, run);
  return run;
}

export function findRun(id: string): Run {
  const run = runs.get(id.trim());
  if (run) return run;
  const known = runs.size > 0 ? `Known: ${[...runs.keys()].join(', ')}.` : 'Start one with prompt.';
  throw new Failure(`There is no run ${preview(id)}; a run ends with the process that began it. ${known}`);
}

/** For a process that is about to exit. */
export async function stopRuns(): Promise<void> {
  await Promise.all([...runs.values()].map((run) => run.stop('the server is shutting down.')));
}
