// Turns `each` into rows that are known to fit the script.
import { extname } from 'node:path';
import { Failure, messageOf } from '../../../../assets/src/shared/failure.ts';
import { preview } from '../../base/values.ts';
import type { Files } from '../../files/files.ts';
import { UsageError } from '../../toolkit/define.ts';
import { keyOf } from '../placeholders.ts';
import { type Program, parametersOf, placeholdersOf } from '../program.ts';
import { readCsv } from './csv.ts';
import { readJson, readJsonLines } from './json.ts';
import { LineError, type Needs, type Table } from './table.ts';

const READERS: Record<string, (text: string, needs: Needs) => Table> = {
  '.csv': (text, needs) => readCsv(text, needs, false),
  '.tsv': (text, needs) => readCsv(text, needs, true),
  '.json': readJson,
  '.jsonl': readJsonLines,
};

export interface Input extends Table {
  /** The file, with links followed. Absent for rows that came in the call. */
  path?: string;
  /** The columns that the script reads. */
  used: string[];
}

export interface Source {
  each: string;
  encoding?: string;
  params: Record<string, string>;
}

function decode(bytes: Buffer, encoding = 'utf-8'): string {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(`the encoding ${preview(encoding)} is not known.`);
  }
  throw new Failure(
    `it is not ${encoding.toUpperCase()} text. Pass its encoding, such as gbk, utf-16le or windows-1252, or save it as UTF-8.`,
  );
}

/** Gives the values of a row's placeholders, by key. A column comes before a parameter of the same name. */
export function valuesFor(
  columns: string[],
  used: string[],
  params: Source['params'],
): (cells: string[]) => Map<string, string> {
  const constants = Object.entries(params).map(([name, text]) => [keyOf(name), text] as const);
  const places = used.map((name) => [keyOf(name), columns.indexOf(name)] as const);
  return (cells) => new Map([...constants, ...places.map(([key, at]) => [key, cells[at] ?? ''] as const)]);
}

/** Throws for the first value that cannot stand in its place. */
function checkValues({ steps }: Program, { columns, rows }: Table, used: string[], params: Source['params']): void {
  const valuesOf = valuesFor(columns, used, params);
  const templates = steps.filter((step) => placeholdersOf(step).length > 0);
  for (const { cells, line } of rows) {
    const values = valuesOf(cells);
    for (const step of templates) {
      try {
        placeholdersOf(step, values);
      } catch (error) {
        throw new LineError(line, messageOf(error).replace(step.place, `in ${step.place.toLowerCase()} of the script`));
      }
    }
  }
}

export async function readInput(program: Program, { each, encoding, params }: Source, files: Files): Promise<Input> {
  const parameters = parametersOf(program);
  const given = new Set(Object.keys(params).map(keyOf));
  const wanted = parameters.map(({ name }) => keyOf(name));
  const needs = { wanted, required: parameters.filter(({ name }) => !given.has(keyOf(name))) };
  const reader = READERS[extname(each).toLowerCase()];
  if (!reader && !/^\s*[[{]/.test(each))
    throw new UsageError(
      `each takes a JSON array of rows, or the path of a .csv, .tsv, .json or .jsonl file, and not ${preview(each)}.`,
    );
  const file = reader && (await files.readForUpload(each));
  try {
    const table = file
      ? reader(decode(Buffer.from(file.base64, 'base64'), encoding), needs)
      : readJson(each, needs, true);
    if (table.rows.length === 0) throw new Failure('it has no rows.');
    const used = table.columns.filter((name) => wanted.includes(keyOf(name)));
    checkValues(program, table, used, params);
    return { ...table, path: file?.path, used };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const where = error instanceof LineError ? `, ${file ? 'line' : 'row'} ${error.line}` : '';
    throw new Failure(`${file?.name ?? 'each'}${where}: ${error.message} Nothing was run.`);
  }
}
