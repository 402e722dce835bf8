// The record of a run, in a hidden file beside its result. It is a stored format: see docs/formats.md.
import { type FileHandle, open, readFile, rename, rm } from 'node:fs/promises';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { describeFileError, errorCode } from '../../base/system-error.ts';
import { fieldsOf, isRecord, parseIfJson, type Values } from '../../base/values.ts';
import { type Outcome, type Results, STATUSES } from './results.ts';

const VERSION = 1;

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

function outcomeOf({ status, message, values }: Values): Outcome | undefined {
  const isKnown = status === 'begun' || STATUSES.some((known) => known === status);
  const isValid = isKnown && typeof message === 'string' && isRecord(values) && isTexts(Object.values(values));
  return isValid ? ({ status, message, values } as Outcome) : undefined;
}

/** Nothing if there is none. */
export async function readJournal(path: string): Promise<Results | undefined> {
  const text = await readFile(path, 'utf8').catch((error) => {
    if (errorCode(error) !== 'ENOENT') throw new Failure(`Cannot read ${path}: ${describeFileError(error)}.`);
  });
  if (text === undefined) return undefined;
  const damaged = (line: number): Failure =>
    new Failure(
      `${path} is damaged at line ${line}, or is from a later version, so nothing was run. See on the site which rows are done, and run the others with another saveTo.`,
    );
  // What follows the last line break was cut off while it was written, and so was never acted on.
  const [head, ...entries] = text.split('\n').slice(0, -1).map(parseIfJson).map(fieldsOf);
  const { version, flow, columns, used } = head ?? {};
  if (version !== VERSION || !isTexts(columns) || !isTexts(used)) throw damaged(1);
  const results: Results = { flow: typeof flow === 'string' ? flow : undefined, columns, used, rows: [] };
  for (const [index, entry] of entries.entries()) {
    const outcome = outcomeOf(entry);
    const row = typeof entry.at === 'number' ? results.rows[entry.at] : undefined;
    if (outcome && isTexts(entry.cells)) results.rows.push({ cells: entry.cells, ...outcome });
    else if (outcome && row) Object.assign(row, outcome);
    else throw damaged(index + 2);
  }
  return results;
}

const asLine = (entry: object): string => `${JSON.stringify(entry)}\n`;

function unwritable(path: string, error: unknown): never {
  throw new Failure(`Cannot write ${path}: ${describeFileError(error)}.`);
}

export class Journal {
  private constructor(
    private readonly path: string,
    private readonly file: FileHandle,
  ) {}

  /** Replaces any journal at `path`, whole or not at all. The caller holds the lock. */
  static async create(path: string, { rows, ...head }: Results): Promise<Journal> {
    const draft = `${path}.part`;
    try {
      await rm(draft, { force: true });
      const file = await open(draft, 'wx', 0o600);
      await file
        .writeFile([{ version: VERSION, ...head }, ...rows].map(asLine).join(''))
        .then(() => file.sync())
        .finally(() => file.close());
      await rename(draft, path);
      return new Journal(path, await open(path, 'a'));
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {});
      return unwritable(path, error);
    }
  }

  /** A row's beginning is on the disk when this resolves. */
  async add(at: number, outcome: Outcome): Promise<void> {
    try {
      await this.file.appendFile(asLine({ at, ...outcome }));
      if (outcome.status === 'begun') await this.file.datasync();
    } catch (error) {
      unwritable(this.path, error);
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
