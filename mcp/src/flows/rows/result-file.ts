// The `saveTo` of a run: the result, which is always whole, with the journal and the lock beside it.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { ROW_TIMES } from '../../../../assets/src/shared/timing.ts';
import { formatOf } from '../../data/rows.ts';
import { followLinks } from '../../files/disk.ts';
import type { Files } from '../../files/files.ts';
import type { SavedFile } from '../../files/output.ts';
import { Journal, readJournal } from './journal.ts';
import { lock } from './lock.ts';
import { countsOf, type Outcome, type Results, rowsOf } from './results.ts';
import { carryOver, mayBeDone } from './resume.ts';

/** Writing the result takes at most one part in this many of a run's time, however many rows it has. */
const SAVE_SHARE = 20;

export interface SavePlan {
  saveTo: string;
  overwrite?: boolean;
  resume?: boolean;
  /** The file that the rows came from, with links followed. */
  input?: string;
  /** Those of the script's values. */
  names: string[];
}

/** What a run starts from, given what the journal has. */
function startOf(
  fresh: Results,
  earlier: Results | undefined,
  resume: boolean | undefined,
  path: string,
  journal: string,
): Results {
  if (resume && earlier) return carryOver(fresh, earlier);
  if (resume)
    throw new Failure(
      `There is no run to resume, since ${journal} is missing. Check saveTo. To start from the first row, leave out resume.`,
    );
  if (earlier?.rows.some(mayBeDone) && earlier.rows.some(({ status }) => status === 'skipped' || status === 'begun'))
    throw new Failure(
      `${path} belongs to an unfinished run, with ${countsOf(earlier).ok} of ${earlier.rows.length} rows ok, so nothing was run. Pass resume to go on. To run every row again, use another saveTo, or delete ${journal} and pass overwrite.`,
    );
  return fresh;
}

export class ResultFile {
  private nextSaveAt = 0;

  private constructor(
    readonly results: Results,
    private readonly plan: SavePlan,
    private readonly files: Files,
    private readonly journal: Journal,
    private readonly unlock: () => Promise<void>,
  ) {}

  /** Throws a `Failure` unless the run may start. With `resume`, its results hold the earlier run's outcomes. */
  static async open(plan: SavePlan, fresh: Results, files: Files): Promise<ResultFile> {
    const { saveTo, overwrite, resume, input } = plan;
    formatOf(saveTo);
    // This has the file guard judge the path, and keeps a new folder there until the journal is in it.
    const reserved = await files.reserve(saveTo, { overwrite: true });
    const { path } = reserved;
    const real = followLinks(path);
    const journalPath = join(dirname(real), `.${basename(real)}.tmwd-run`);
    let unlock: (() => Promise<void>) | undefined;
    try {
      if (real === input) throw new Failure(`saveTo would replace the rows in ${path}. Use another path.`);
      unlock = await lock(journalPath, path);
      const earlier = await readJournal(journalPath);
      const results = startOf(fresh, earlier, resume, path, journalPath);
      if (earlier && !resume && !overwrite && existsSync(real))
        throw new Failure(
          `${path} holds an earlier run, so nothing was run. Pass resume to go on with it, or overwrite to run every row again.`,
        );
      if (!resume) await (await files.reserve(saveTo, { overwrite })).discard();
      return new ResultFile(results, plan, files, await Journal.create(journalPath, results), unlock);
    } catch (error) {
      await unlock?.();
      throw error;
    } finally {
      await reserved.discard();
    }
  }

  async record(at: number, outcome: Outcome): Promise<void> {
    await this.journal.add(at, outcome);
    if (outcome.status === 'begun' || Date.now() < this.nextSaveAt) return;
    // A spreadsheet that shows the file may hold it. The journal has everything, so only the last write must work.
    await this.save(false).catch(() => {});
  }

  async save(hasEnded: boolean): Promise<SavedFile> {
    const { saveTo, names } = this.plan;
    const format = formatOf(saveTo);
    const start = Date.now();
    try {
      const output = await this.files.reserve(saveTo, { overwrite: true });
      await output.write(format.write(rowsOf(this.results, names, hasEnded)));
      return await output.commit(format.type);
    } finally {
      this.nextSaveAt = Date.now() + Math.max(ROW_TIMES.save, SAVE_SHARE * (Date.now() - start));
    }
  }

  /** Writes the result for the last time. */
  async close(): Promise<SavedFile> {
    try {
      await this.journal.close();
      return await this.save(true);
    } finally {
      await this.unlock();
    }
  }
}
