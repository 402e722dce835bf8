// One task from start to end. It belongs to the process and not to a call, so that a later call can wait on it.
import type { TabInfo } from '../../../assets/src/protocol.ts';
import { Failure, messageOf } from '../../../assets/src/shared/failure.ts';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { randomName } from '../base/random-name.ts';
import { brief } from '../base/values.ts';
import { bounded } from '../reply/data.ts';
import type { Environment } from '../toolkit/define.ts';
import { scrub } from '../toolkit/scrub.ts';
import { Folder } from './folder.ts';
import { Loop, type Tally } from './loop.ts';
import { Model } from './model/model.ts';
import { type Effort, taskText } from './prompt.ts';
import { Workplace } from './workplace.ts';

const KEPT_RUNS = 20;
const KEPT_LINES = 5;
const ANSWER_TOKENS = 3000;

export interface Assignment {
  prompt: string;
  effort: Effort;
  maxSteps: number;
  ephemeral: boolean;
  outputDir?: string;
}

export interface Ending {
  status: 'done' | 'unfinished' | 'failed';
  reason?: string;
  /** As much as a reply holds. */
  answer: string;
  caveats: string[];
  tab?: TabInfo;
}

export class Run {
  readonly id = `run-${randomName()}`;
  readonly tally: Tally = { steps: 0, usage: { input: 0, cached: 0, output: 0 }, answer: '' };
  readonly watchers = new Set<(message: string) => void>();
  /** The latest lines of progress. */
  lines: string[] = [];
  ending?: Ending;
  /** Never rejects. */
  readonly ended: Promise<void>;
  private readonly controller = new AbortController();

  constructor(
    readonly assignment: Assignment,
    readonly folder: Folder,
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
    const { prompt, effort, maxSteps, ephemeral } = this.assignment;
    const { settings, signal } = environment;
    const workplace = new Workplace(environment, this.folder, ephemeral ? this.id : undefined);
    let outcome: Pick<Ending, 'status' | 'reason'>;
    try {
      const task = scrub(taskText(prompt, effort, maxSteps, await workplace.open()), settings);
      let reason = await new Loop(task, model, workplace, this.tally, environment).run(maxSteps);
      if (!(await workplace.awaitDownloads())) reason ??= 'a download did not come to its end.';
      outcome = { status: reason ? 'unfinished' : 'done', reason };
    } catch (error) {
      outcome = signal.aborted
        ? { status: 'unfinished', reason: signal.reason }
        : { status: 'failed', reason: messageOf(error) };
    }
    const tab = await workplace.close();
    const answer = await this.fitAnswer(scrub(this.tally.answer, settings));
    await this.folder.close();
    this.ending = { ...outcome, answer, tab, caveats: [...new Set(workplace.caveats)] };
  }

  /** A long answer goes to a file whole. */
  private async fitAnswer(whole: string): Promise<string> {
    if (estimateTokens(whole) <= ANSWER_TOKENS) return whole;
    return this.folder.save(this.folder.temporaryPath('answer.md'), whole, 'text/markdown').then(
      ({ path }) => bounded(whole, `all of it is in ${path}`, ANSWER_TOKENS),
      () => whole,
    );
  }
}

const runs = new Map<string, Run>();

/** Throws a `Failure` for whatever can be seen to be wrong before the work starts. */
export async function startRun(assignment: Assignment, environment: Environment): Promise<Run> {
  const model = new Model(environment.settings);
  const folder = await Folder.open(environment.files, assignment.outputDir, assignment.prompt);
  const rival = [...runs.values()].find((run) => !run.ending && !run.assignment.ephemeral);
  if (rival && !assignment.ephemeral) {
    await folder.close();
    throw new Failure(`${rival.id} is still at work in this session's tabs. Wait on that runId, or cancel it.`);
  }
  const over = [...runs.values()].filter(({ ending }) => ending);
  for (const { id } of over.slice(0, -KEPT_RUNS)) runs.delete(id);
  const run = new Run(assignment, folder, model, environment);
  runs.set(run.id, run);
  return run;
}

export function findRun(id: string): Run {
  const run = runs.get(id.trim());
  if (run) return run;
  const known = runs.size > 0 ? `Known: ${[...runs.keys()].join(', ')}.` : 'Start one with prompt.';
  throw new Failure(`There is no run ${brief(id)}; a run ends with the process that began it. ${known}`);
}

/** For a process that is about to exit. */
export async function stopRuns(): Promise<void> {
  await Promise.all([...runs.values()].map((run) => run.stop('the server is shutting down.')));
}
