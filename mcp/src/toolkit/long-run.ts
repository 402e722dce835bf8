// Work that belongs to the process and not to a call, so that a later call can wait on it.
import { Failure } from '../../../assets/src/shared/failure.ts';
import { randomName } from '../base/random-name.ts';
import { preview } from '../base/values.ts';
import type { Environment, ToolContext } from './define.ts';

const KEPT_RUNS = 20;
const KEPT_LINES = 5;
/** So that the reply is with the client before the call's time is up. */
const REPLY_MARGIN_MS = 500;

const running = new Set<LongRun>();

export abstract class LongRun {
  readonly id = `run-${randomName()}`;
  /** The latest lines of progress. */
  lines: string[] = [];
  private readonly watchers = new Set<(message: string) => void>();
  private readonly controller = new AbortController();
  private ended: Promise<unknown> = Promise.resolve();

  get isRunning(): boolean {
    return running.has(this);
  }

  /** The first line of a reply that comes before the run has ended. */
  howToWait(tool: string): string {
    return `still running: call browser_${tool} with runId "${this.id}" to wait for it (with cancel: true to stop it)`;
  }

  /** `work` must not reject. Its signal's reason is what `stop` was given. */
  protected start(outer: Environment, work: (environment: Environment) => Promise<void>): void {
    const progress = (message: string): void => {
      this.lines = [...this.lines, message].slice(-KEPT_LINES);
      for (const watcher of this.watchers) watcher(message);
    };
    const environment = { ...outer, resumable: false, signal: this.controller.signal, progress };
    running.add(this);
    this.ended = work(environment).finally(() => running.delete(this));
  }

  /** Resolves once the work has tidied up. */
  async stop(reason = 'it was cancelled.'): Promise<void> {
    this.controller.abort(reason);
    await this.ended;
  }

  /** Waits until the run ends or the call's time is up. Unless the caller can resume it, the run is then stopped. */
  async follow({ signal, progress, deadline, resumable }: ToolContext): Promise<void> {
    const cancel = (): Promise<void> => this.stop();
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise((resolve) => {
      timer = setTimeout(resolve, deadline - REPLY_MARGIN_MS - Date.now());
    });
    this.watchers.add(progress);
    signal.addEventListener('abort', cancel);
    await (signal.aborted ? cancel() : Promise.race([this.ended, timeUp]));
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
    this.watchers.delete(progress);
    if (!resumable) await this.stop('its time ran out. Pass a larger timeout (ms).');
  }
}

/** The runs of one kind: those at work, and the latest that have ended. */
export class RunList<Run extends LongRun> {
  private readonly runs = new Map<string, Run>();

  /** `howToStart` is a sentence. */
  constructor(private readonly howToStart: string) {}

  get running(): Run[] {
    return [...this.runs.values()].filter(({ isRunning }) => isRunning);
  }

  add(run: Run): Run {
    const finished = [...this.runs.values()].filter(({ isRunning }) => !isRunning);
    for (const { id } of finished.slice(0, -KEPT_RUNS)) this.runs.delete(id);
    this.runs.set(run.id, run);
    return run;
  }

  find(id: string): Run {
    const run = this.runs.get(id.trim());
    if (run) return run;
    const known = this.runs.size > 0 ? `Known: ${[...this.runs.keys()].join(', ')}.` : this.howToStart;
    throw new Failure(`There is no run ${preview(id)}; a run ends with the process that began it. ${known}`);
  }
}

/** For a process that is about to exit. */
export async function stopRuns(): Promise<void> {
  await Promise.all([...running].map((run) => run.stop('the server is shutting down.')));
}
