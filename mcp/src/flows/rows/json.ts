// Reads rows from JSON and JSON Lines. Values are taken from the text, so that a long number keeps its digits.
import { Failure, messageOf } from '../../../../assets/src/shared/failure.ts';
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import { preview } from '../../base/values.ts';
import { keyOf } from '../placeholders.ts';
import { addRow, checkColumns, isFilled, LineError, type Needs, type Table } from './table.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},:\n]/g;

/** A JSON value as it was written. */
interface Part {
  text: string;
  line: number;
}

const linesIn = (text: string): number => text.split('\n').length - 1;

/** The items of a valid array, or the keys and values of a valid object in turn. */
function* partsOf(json: Part): Generator<Part> {
  let [depth, start, line, startLine] = [0, 0, json.line, json.line];
  for (const { 0: token, index = 0 } of json.text.matchAll(TOKEN)) {
    const closes = token === ']' || token === '}';
    if (depth === 1 && (closes || token === ',' || token === ':')) {
      const raw = json.text.slice(start, index);
      const text = raw.trim();
      if (text) yield { text, line: startLine + linesIn(raw.slice(0, raw.indexOf(text))) };
      [start, startLine] = [index + 1, line];
    }
    if (token === '\n') line++;
    else if (closes) depth--;
    else if ((token === '[' || token === '{') && ++depth === 1) [start, startLine] = [index + 1, line];
  }
}

function checked(part: Part): Part {
  try {
    JSON.parse(part.text);
    return part;
  } catch (error) {
    const cause = `it is not valid JSON: ${shorten(squeeze(messageOf(error)), 150)}.`;
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    if (position === undefined && part.text.trim().includes('\n')) throw new Failure(cause);
    throw new LineError(part.line + linesIn(part.text.slice(0, Number(position ?? 0))), cause);
  }
}

/** Whole numbers from this size on are rounded by whatever reads JSON as numbers. */
const mayBeRounded = (text: string): boolean => Math.abs(Number(text)) >= 2 ** 53 && String(Number(text)) === text;

function textOf({ text, line }: Part, wasParsed: boolean): string {
  if (wasParsed && mayBeRounded(text))
    throw new LineError(line, `the number ${text} may have lost digits on its way. Give it in quotes.`);
  return text.startsWith('"') ? JSON.parse(text) : text === 'null' ? '' : text;
}

/** A list of plain values serves a script that needs one name. */
function fieldsOf(item: Part, { required }: Needs, wasParsed: boolean): [name: string, text: string][] {
  if (item.text.startsWith('{')) {
    const texts = [...partsOf(item)].map((part) => textOf(part, wasParsed));
    return texts.flatMap((name, at) => (at % 2 === 0 ? [[name.trim(), texts[at + 1] ?? '']] : []));
  }
  const [only, other] = required;
  if (item.text === 'null') return [];
  if (only && !other && !item.text.startsWith('[')) return [[only.name, textOf(item, wasParsed)]];
  throw new LineError(item.line, `a row is an object, as in {"name": "Ada"}, and not ${shorten(item.text, 60)}.`);
}

function tableOf(items: Iterable<Part>, needs: Needs, wasParsed: boolean): Table {
  const table: Table = { columns: [], rows: [] };
  const places = new Map<string, number>();
  for (const item of items) {
    const fields = fieldsOf(item, needs, wasParsed);
    if (!fields.some(([, text]) => isFilled(text))) continue;
    const names = fields.map(([name]) => name);
    checkColumns(names, needs, item.line);
    const cells: string[] = [];
    for (const [name, text] of fields) {
      const at = places.get(keyOf(name)) ?? table.columns.push(name) - 1;
      if (at in cells) throw new LineError(item.line, `a row has the name ${preview(name)} twice. Rename one.`);
      places.set(keyOf(name), at);
      cells[at] = text;
    }
    addRow(table, { cells, line: item.line });
  }
  for (const row of table.rows) row.cells = table.columns.map((_, at) => row.cells[at] ?? '');
  return table;
}

/** `wasParsed` is for rows that came in a call, where an array has been read as numbers already. */
export function readJson(text: string, needs: Needs, wasParsed = false): Table {
  if (!isFilled(text)) return { columns: [], rows: [] };
  if (!text.trimStart().startsWith('[')) throw new Failure('it must be an array of rows, as in [{"name": "Ada"}].');
  const items = [...partsOf(checked({ text, line: 1 }))];
  // In a call, a row's number says more than its line.
  return tableOf(wasParsed ? items.map((item, at) => ({ ...item, line: at + 1 })) : items, needs, wasParsed);
}

export function readJsonLines(text: string, needs: Needs): Table {
  const lines = text.split(/\r\n?|\n/).map((line, at) => ({ text: line.trim(), line: at + 1 }));
  return tableOf(lines.filter((line) => line.text).map(checked), needs, false);
}
