// The outcome of each row, and the outcomes as a table.
import { Rows } from '../../data/rows.ts';
import { keyOf } from '../placeholders.ts';

export const STATUSES = ['ok', 'failed', 'unknown', 'skipped'] as const;
export type Status = (typeof STATUSES)[number];

export interface Outcome {
  /** In the journal, a row is `begun` from before its first step until it has ended. */
  status: Status | 'begun';
  message: string;
  /** The named values. */
  values: Record<string, string>;
}

export interface RowResult extends Outcome {
  cells: string[];
}

export interface Results {
  flow?: string;
  columns: string[];
  /** The columns that the script reads. */
  used: string[];
  rows: RowResult[];
}

export const SKIPPED: Outcome = { status: 'skipped', message: '', values: {} };

/** A kill can leave the file behind the run, so until the end it must not say that a row was never begun. */
const NOT_ENDED = { status: 'unknown', message: 'The run had not ended when this file was written.' };

const namesOf = ({ rows }: Results): string[] => [...new Set(rows.flatMap(({ values }) => Object.keys(values)))];

export const countsOf = ({ rows }: Results): Record<Status, number> =>
  Object.fromEntries(STATUSES.map((kind) => [kind, rows.filter(({ status }) => status === kind).length])) as Record<
    Status,
    number
  >;

/** `names` are those of the script's values, which have a column even if no row got that far. */
export function rowsOf(results: Results, names: string[], hasEnded = true): Rows {
  const taken = new Set(['status', 'message']);
  const claim = (name: string, prefix: string): string => {
    if (taken.has(keyOf(name))) return claim(prefix + name, prefix);
    taken.add(keyOf(name));
    return name;
  };
  const named = [...new Set([...names, ...namesOf(results)])];
  const valueColumns = named.map((name) => claim(name, 'value_'));
  const columns = [...results.columns.map((name) => claim(name, 'input_')), ...valueColumns, 'status', 'message'];
  const rows = new Rows();
  for (const row of results.rows) {
    const { status, message } = !hasEnded && row.status === 'skipped' ? NOT_ENDED : row;
    const values = new Map(Object.entries(row.values));
    const texts = [...row.cells, ...named.map((name) => values.get(name) ?? ''), status, message];
    rows.add(columns.map((name, at) => [name, texts[at] ?? '']));
  }
  return rows;
}
