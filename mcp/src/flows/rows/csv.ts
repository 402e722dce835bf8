// Reads CSV and TSV as people and spreadsheets save them.

import { unguarded } from '../../../../assets/src/shared/csv.ts';
import { count, freeName } from '../../../../assets/src/shared/text.ts';
import { preview } from '../../base/values.ts';
import { keyOf } from '../placeholders.ts';
import { addRow, checkColumns, type InputRow, isFilled, LineError, type Needs, type Table } from './table.ts';

/** The header is looked for among this many lines that are not empty. */
const MAX_TITLE_LINES = 30;
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?=\n|$)/i;

interface Line extends InputRow {
  /** It has a quote that nothing closes. */
  isBroken: boolean;
}

/** Where the quote that opens at `start` closes, or -1. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Leaves out empty lines. */
function* linesOf(text: string, separator: string): Generator<Line> {
  const endsCell = (at: number): boolean => at >= text.length || text[at] === separator || text[at] === '\n';
  const afterSpaces = (at: number): number => {
    let end = at;
    while (text[end] === ' ' && separator !== ' ') end++;
    return end;
  };
  for (let at = 0, number = 1; at < text.length; number++) {
    const line: Line = { cells: [], line: number, isBroken: false };
    do {
      const open = afterSpaces(at);
      const close = text[open] === '"' ? closingQuote(text, open) : undefined;
      const inside = close === undefined ? '' : text.slice(open + 1, Math.max(close, open));
      if (close !== undefined && close >= 0 && endsCell(afterSpaces(close + 1))) {
        line.cells.push(inside.replaceAll('""', '"'));
        number += inside.split('\n').length - 1;
        at = afterSpaces(close + 1);
      } else {
        // Quotes around a part of a cell, as in "Bob" Smith, are text.
        line.isBroken ||= close === -1 || inside.includes('\n');
        const start = at;
        while (!endsCell(at)) at++;
        line.cells.push(text.slice(start, at));
      }
    } while (text[at++] === separator);
    if (line.cells.some(isFilled)) yield line;
  }
}

interface Header extends InputRow {
  separator: string;
  /** How many of the wanted names it has. */
  matches: number;
  width: number;
}

function* headersOf(text: string, separator: string, wanted: string[]): Generator<Header> {
  let left = MAX_TITLE_LINES;
  for (const { cells, line } of linesOf(text, separator)) {
    const keys = new Set(cells.map((cell) => keyOf(unguarded(cell))));
    const matches = wanted.filter((key) => keys.has(key)).length;
    yield { cells, line, separator, matches, width: cells.filter(isFilled).length };
    if (--left === 0) return;
  }
}

/** The first line with the most of the wanted names. A line of one cell is a title if a wider one has as many. */
function findHeader(text: string, separators: string[], wanted: string[]): Header | undefined {
  const isWide = ({ width }: Header): number => Number(width > 1);
  return separators
    .flatMap((separator) => [...headersOf(text, separator, wanted)])
    .sort((a, b) => b.matches - a.matches || isWide(b) - isWide(a) || a.line - b.line || b.width - a.width)[0];
}

/** Every column gets a name of its own. One that the script reads must have had one. */
function nameColumns({ cells, line }: Header, wanted: string[]): string[] {
  const taken = new Set<string>();
  return cells.map((cell, at) => {
    const given = unguarded(cell).trim() || `column_${at + 1}`;
    if (taken.has(keyOf(given)) && wanted.includes(keyOf(given)))
      throw new LineError(line, `two columns are named ${preview(given)}. Rename one.`);
    const name = freeName(given, '_', (other) => taken.has(keyOf(other)));
    taken.add(keyOf(name));
    return name;
  });
}

function checkShape({ cells, line, isBroken }: Line, header: Header, lastWanted: number): void {
  if (isBroken) throw new LineError(line, 'a quote opens a value and does not close it. Inside quotes, write " as "".');
  const shape = `it has ${count(cells.length, 'values')}, and the header on line ${header.line} has ${header.cells.length}`;
  if (cells.slice(header.cells.length).some(isFilled))
    throw new LineError(line, `${shape}. Put a value that holds ${preview(header.separator)} in double quotes.`);
  if (cells.length === 1 && lastWanted > 0) throw new LineError(line, `${shape}. Complete the line, or remove it.`);
}

/** The script's placeholders tell the header from a title above it. */
export function readCsv(source: string, needs: Needs, isTsv: boolean): Table {
  const { wanted } = needs;
  const whole = source.replace(/\r\n?/g, '\n');
  const declared = SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(SEPARATOR_LINE, '');
  const header = findHeader(text, declared ? [declared] : isTsv ? ['\t', ',', ';'] : [',', ';', '\t'], wanted);
  if (!header) return { columns: [], rows: [] };
  const table: Table = { columns: nameColumns(header, wanted), rows: [] };
  checkColumns(table.columns, needs, header.line);
  const lastWanted = table.columns.map((name) => wanted.includes(keyOf(name))).lastIndexOf(true);
  const isSpaced = header.cells.length > 1 && header.cells.slice(1).every((cell) => /^ /.test(cell));
  const repeatsHeader = ({ cells }: Line): boolean =>
    header.width > 1 && header.cells.every((name, at) => name === cells[at]);
  for (const line of linesOf(text, header.separator)) {
    if (line.line <= header.line || repeatsHeader(line)) continue;
    checkShape(line, header, lastWanted);
    const cells = table.columns.map((_, at) => line.cells[at] ?? '');
    addRow(table, {
      line: line.line,
      cells: cells.map((cell, at) => unguarded(isSpaced && at > 0 ? cell.replace(/^ /, '') : cell)),
    });
  }
  const isKept = header.cells.map((name, at) => isFilled(name) || table.rows.some(({ cells }) => cells[at]));
  const kept = (cells: string[]): string[] => cells.filter((_, at) => isKept[at]);
  const rows = table.rows.map(({ cells, line }) => ({ cells: kept(cells), line }));
  return { columns: kept(table.columns), rows };
}
