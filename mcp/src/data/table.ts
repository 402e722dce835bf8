// Rows as a table in a reply.
import { count, escapeControls, shorten } from '../../../assets/src/shared/text.ts';
import { estimateTokens } from '../../../assets/src/shared/tokens.ts';
import { truncate } from '../reply/data.ts';
import type { Rows } from './rows.ts';

const TABLE_TOKENS = 3400;
const MAX_SHOWN_CELL = 500;

/** As many whole rows as fit. */
export function formatRows(rows: Rows): { text: string; isWhole: boolean } {
  let isWhole = true;
  const line = (values: string[]): string => {
    isWhole &&= values.every(({ length }) => length <= MAX_SHOWN_CELL);
    const cells = values.map((value) => shorten(value, MAX_SHOWN_CELL).replaceAll('|', '\\|').replace(/\s+/g, ' '));
    return escapeControls(`| ${cells.join(' | ')} |`);
  };
  const lines = rows.length > 0 ? [truncate(line(rows.columns), 'too many columns to show', TABLE_TOKENS)] : [];
  let room = TABLE_TOKENS - estimateTokens(lines[0] ?? '');
  for (const values of rows.values()) {
    const text = line(values);
    room -= estimateTokens(text) + 1;
    if (room < 0)
      return { text: [...lines, `… ${count(rows.length - lines.length + 1, 'more rows')}`].join('\n'), isWhole: false };
    lines.push(text);
  }
  return { text: lines.join('\n'), isWhole };
}
