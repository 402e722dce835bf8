// Runs a script for one row after another, and keeps what becomes of each.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../../assets/src/shared/failure.ts';
import type { SavedFile } from '../../files/output.ts';
import type { Environment } from '../../toolkit/define.ts';
import { LongRun } from '../../toolkit/long-run.ts';
import type { RunArguments } from '../arguments.ts';
import type { Program } from '../program.ts';
import { type Input, readInput, type Source, valuesFor } from './input.ts';
import { ResultFile } from './result-file.ts';
import { type Outcome, type Results, type RowResult, SKIPPED, type Status } from './results.ts';
import { Row, type Verdict } from './row.ts';
import { RowLink } from './row-link.ts';

const MAX_ASKING_TABS = 10;

export interface RowsRequest
  extends Source,
    Pick<RunArguments, 'saveTo' | 'overwrite' | 'keepGoing' | 'pauseMs' | 'resume' | 'tabId'> {
  program: Program;
  retry: Status[];
}

export class RowsRun extends LongRun {
  /** Those of the script's values. */
  readonly names: string[];
  /** The line of each row, if they came from a file. */
  fileLines: number[] = [];
  results: Results = { columns: [], used: [], rows: [] };
  /** What kept it from starting. */
  error: unknown;
  /** Why it did not get to its end, unless a row's failure is all that there is to say. */
  stopped?: string;
  /** The index of the last row that it ran. */
  last?: number;
  ran = 0;
  saved?: SavedFile;
  /** The tabs that it left open, since their pages ask before they are left. */
  readonly askingTabs: string[] = [];
  readonly link: RowLink;
  private file?: ResultFile;

  constructor(
    readonly request: RowsRequest,
    readonly outer: Environment,
  ) {
    super();
    this.link = new RowLink(outer.link, request.tabId || undefined, request.resume === true);
    this.names = request.program.steps.flatMap(({ as }) => as ?? []);
    this.start(outer, (environment) =>
      this.work({ ...environment, runStartedAt: Date.now() }).catch((error) => {
        this.error = error;
      }),
    );
  }

  private async work(environment: Environment): Promise<void> {
    const { program, saveTo, overwrite, resume } = this.request;
    const { files } = environment;
    const input = await readInput(program, this.request, files);
    const { columns, used, rows, path } = input;
    const fresh = { flow: program.flow, columns, used, rows: rows.map(({ cells }) => ({ cells, ...SKIPPED })) };
    if (saveTo !== undefined)
      this.file = await ResultFile.open({ saveTo, overwrite, resume, input: path, names: this.names }, fresh, files);
    this.results = this.file?.results ?? fresh;
    if (path) this.fileLines = rows.map(({ line }) => line);
    try {
      await this.file?.save(false);
      await this.runAll(input, environment);
    } catch (error) {
      this.stopped = environment.signal.aborted ? String(environment.signal.reason) : messageOf(error);
    }
    this.saved = await this.file?.close().catch((error) => {
      this.stopped = [this.stopped, messageOf(error), 'resume writes the file again.'].filter(Boolean).join(' ');
      return undefined;
    });
  }

  private async runAll({ columns, used, rows }: Input, environment: Environment): Promise<void> {
    const { params, retry, keepGoing, pauseMs } = this.request;
    const { signal, progress } = environment;
    const isDue = ({ status }: RowResult): boolean => status === 'skipped' || retry.some((kind) => kind === status);
    const due = [...this.results.rows.slice(0, rows.length).entries()].filter(([, row]) => isDue(row));
    const valuesOf = valuesFor(columns, used, params);
    let failures = 0;
    for (const [at, row] of due) {
      if (pauseMs && this.ran > 0) await sleep(pauseMs, undefined, { signal });
      signal.throwIfAborted();
      progress(`row ${at + 1} of ${rows.length}${failures > 0 ? `, ${failures} failed` : ''}`);
      const { cells, ...before } = row;
      await this.file?.record(at, { ...SKIPPED, status: 'begun' });
      row.status = 'unknown';
      const { stop, askingTab, ...outcome } = await this.runRow(valuesOf(cells), environment);
      const isBegun = outcome.status !== 'skipped';
      if (isBegun) [this.last, this.ran] = [at, this.ran + 1];
      this.stopped = stop;
      await this.settle(at, row, isBegun ? outcome : before);
      if (outcome.status !== 'ok') failures++;
      if (stop || (failures > 0 && !keepGoing)) return;
    }
  }

  private async settle(at: number, row: RowResult, outcome: Outcome): Promise<void> {
    Object.assign(row, outcome);
    await this.file?.record(at, outcome);
  }

  /** A page that asks before it is left keeps its tab, and the row starts again in a new one. */
  private async runRow(values: Map<string, string>, environment: Environment): Promise<Verdict> {
    const { link } = this;
    const attempt = (): Promise<Verdict> => new Row(this.request.program, link, environment).run(values);
    const verdict = await attempt();
    if (!verdict.askingTab || verdict.stop) return verdict;
    this.askingTabs.push(verdict.askingTab);
    if (this.askingTabs.length === MAX_ASKING_TABS)
      return { ...SKIPPED, stop: `${MAX_ASKING_TABS} pages have asked before they were left. Close their tabs.` };
    link.leaveTab(verdict.askingTab);
    return attempt();
  }
}
