// Carries an earlier run's outcomes over to the rows as they are now. A row is known by its values, not by its place.
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { count } from '../../../../assets/src/shared/text.ts';
import { preview } from '../../base/values.ts';
import { keyOf } from '../placeholders.ts';
import type { Results, RowResult } from './results.ts';

const CUT_OFF = 'The run was cut off during this row, which may have been sent.';

export const mayBeDone = ({ status }: RowResult): boolean => status !== 'skipped' && status !== 'failed';

/** Gives a row's cells for these columns, and an empty one for a column that it lacks. */
function picker({ columns }: Results, names: string[]): (row: RowResult) => string[] {
  const keys = columns.map(keyOf);
  const places = names.map((name) => keys.indexOf(keyOf(name)));
  return ({ cells }) => places.map((at) => cells[at] ?? '');
}

/** Pairs the rows that agree in these columns. Of equal rows, those that may be done are paired first. */
function pair(now: Results, earlier: Results, names: string[], pairs: Map<RowResult, RowResult>): void {
  const [pickNow, pickEarlier] = [picker(now, names), picker(earlier, names)];
  const paired = new Set(pairs.values());
  const waiting = new Map<string, RowResult[]>();
  const free = earlier.rows.filter((row) => !paired.has(row));
  for (const row of free.sort((a, b) => Number(mayBeDone(b)) - Number(mayBeDone(a))).reverse()) {
    const key = JSON.stringify(pickEarlier(row));
    const equals = waiting.get(key) ?? [];
    equals.push(row);
    waiting.set(key, equals);
  }
  for (const row of now.rows) {
    const found = pairs.has(row) ? undefined : waiting.get(JSON.stringify(pickNow(row)))?.pop();
    if (found) pairs.set(row, found);
  }
}

const settled = (row: RowResult): RowResult =>
  row.status === 'begun' ? { ...row, status: 'unknown', message: CUT_OFF } : row;

/** Rows that may be done and are no longer listed stay in the result, after the others. */
export function carryOver(now: Results, earlier: Results): Results {
  if (now.flow && earlier.flow && now.flow !== earlier.flow)
    throw new Failure(`That saveTo holds a run of the flow ${earlier.flow}, so nothing was run. Use another saveTo.`);
  if (earlier.rows.every(({ status }) => status === 'skipped')) return now;
  const keys = new Set(now.columns.map(keyOf));
  const lost = earlier.used.find((name) => !keys.has(keyOf(name)));
  if (lost !== undefined)
    throw new Failure(
      `The rows no longer have the column ${preview(lost)}, by which the done ones are known, so nothing was run. Put it back.`,
    );
  const pairs = new Map<RowResult, RowResult>();
  const common = earlier.columns.filter((name) => keys.has(keyOf(name)));
  pair(now, earlier, common, pairs);
  pair(now, earlier, earlier.used, pairs);
  const paired = new Set(pairs.values());
  const gone = earlier.rows.filter((row) => mayBeDone(row) && !paired.has(row));
  const added = now.rows.findIndex((row) => !pairs.has(row));
  if (gone[0] && added >= 0)
    throw new Failure(
      `The rows lack ${count(gone.length, 'rows')} that ran before, such as ${preview(picker(earlier, earlier.used)(gone[0]))}, and row ${added + 1} is new, so it may be one of them after an edit. Nothing was run. Put those rows back as they were, or run only the new ones with another saveTo.`,
    );
  const pickAll = picker(earlier, now.columns);
  const rows = [
    ...now.rows.map((row) => ({ ...(pairs.get(row) ?? row), cells: row.cells })),
    ...gone.map((row) => ({ ...row, cells: pickAll(row) })),
  ];
  return { ...now, rows: rows.map(settled) };
}
