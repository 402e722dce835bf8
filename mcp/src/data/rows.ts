// Rows, and the forms that they are written in.

import { extname } from 'node:path';
import type { Cells } from '../../../assets/src/protocol.ts';
import { formatCsv } from '../../../assets/src/shared/csv.ts';
import { UsageError } from '../toolkit/define.ts';

export class Rows {
  readonly columns: string[] = [];
  private readonly known = new Set<string>();
  private readonly rows: Cells[] = [];

  get length(): number {
    return this.rows.length;
  }

  /** A column that first shows up in a later row takes its place beside its neighbour there. */
  add(cells: Cells): void {
    for (const [at, [name]] of cells.entries()) {
      if (this.known.has(name)) continue;
      this.known.add(name);
      this.columns.splice(at === 0 ? 0 : this.columns.indexOf(cells[at - 1]?.[0] ?? '') + 1, 0, name);
    }
    this.rows.push(cells);
  }

  /** Each row with a value for every column. */
  *values(): Generator<string[]> {
    for (const cells of this.rows) {
      const byName = new Map(cells);
      yield this.columns.map((name) => byName.get(name) ?? '');
    }
  }

  objects(): Record<string, string>[] {
    return [...this.values()].map((values) =>
      Object.fromEntries(this.columns.map((name, at) => [name, values[at] ?? ''])),
    );
  }
}

export interface RowFormat {
  type: string;
  write(rows: Rows): string;
}

const jsonLines = (rows: Rows): string[] => rows.objects().map((row) => JSON.stringify(row));

export const JSON_ROWS: RowFormat = {
  type: 'application/json',
  write: (rows) => `[\n${jsonLines(rows).join(',\n')}\n]\n`,
};

const ROW_FORMATS: Record<string, RowFormat> = {
  '.json': JSON_ROWS,
  '.jsonl': {
    type: 'application/x-ndjson',
    write: (rows) =>
      jsonLines(rows)
        .map((line) => `${line}\n`)
        .join(''),
  },
  '.csv': {
    type: 'text/csv',
    write: (rows) => formatCsv([rows.columns, ...rows.values()]),
  },
};

export function formatOf(saveTo: string): RowFormat {
  const format = ROW_FORMATS[extname(saveTo).toLowerCase()];
  if (!format) throw new UsageError('saveTo must end in .csv, .json or .jsonl.');
  return format;
}
