// The rows that a script is run for.

import { Failure } from '../../../../assets/src/shared/failure.ts';
import { count } from '../../../../assets/src/shared/text.ts';
import { preview } from '../../base/values.ts';
import { didYouMean } from '../../toolkit/suggest.ts';
import { keyOf } from '../placeholders.ts';

const MAX_ROWS = 10_000;
const MAX_COLUMNS = 500;
const MAX_LISTED = 20;

export interface InputRow {
  /** One for each column. */
  cells: string[];
  /** Where it starts in its file. */
  line: number;
}

export interface Table {
  columns: string[];
  rows: InputRow[];
}

/** What the script asks of the rows. */
export interface Needs {
  /** The keys of its placeholders. */
  wanted: string[];
  /** The placeholders that no parameter gives, each with the step that first needs it. */
  required: { name: string; place: string }[];
}

/** A mistake at a line of the rows. `readInput` adds the name of their file. */
export class LineError extends Failure {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export function addRow({ columns, rows }: Table, row: InputRow): void {
  if (rows.length === MAX_ROWS)
    throw new LineError(row.line, `a run takes at most ${count(MAX_ROWS, 'rows')}. Split them.`);
  if (columns.length > MAX_COLUMNS) throw new LineError(row.line, `a run takes at most ${MAX_COLUMNS} columns.`);
  rows.push(row);
}

export function checkColumns(columns: string[], { required }: Needs, line: number): void {
  const keys = new Set(columns.map(keyOf));
  const missing = required.filter(({ name }) => !keys.has(keyOf(name)));
  const [first] = missing;
  if (!first) return;
  const names = missing.map(({ name, place }) => `{{${name}}} (${place.toLowerCase()} of the script)`).join(', ');
  const known = columns.slice(0, MAX_LISTED).map(preview).join(', ') || 'none';
  throw new LineError(
    line,
    `no column gives ${names}.${didYouMean(first.name, columns)} The columns are: ${known}. Add one, or give it in params.`,
  );
}
