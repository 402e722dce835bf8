// Writes CSV in which text stays text.

/** A spreadsheet runs a cell that starts like this, also in full-width characters. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** A signed number, perhaps with a currency or percent sign, or a lone dash. These are not escaped. */
const NUMBER = /^[+-](\p{Sc}? ?(\d[\d,. ]*|\.\d+)([eE][+-]?\d+)? ?[%\p{Sc}]?)?$/u;

const needsGuard = (text: string): boolean => FORMULA.test(text) && !NUMBER.test(text);

/** A CSV cell as it was before the guard against formulas. */
export const unguarded = (cell: string): string =>
  cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;

function csvCell(text: string): string {
  const escaped = needsGuard(text) ? `'${text}` : text;
  // Where the list separator is a semicolon, Excel splits there.
  return /[",;\t\r\n]/.test(escaped) ? `"${escaped.replaceAll('"', '""')}"` : escaped;
}

/** Without the byte order mark, Excel reads the file in the system's legacy encoding. */
export const formatCsv = (rows: string[][]): string =>
  `\ufeff${rows.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
