// Long lists of rows or cards, of which a view shows the first several unless it was given a budget.
import { formatLine } from '../../shared/format.ts';
import { controlsOf, hasState, type Line } from '../../shared/model.ts';
import { estimateTokens } from '../../shared/tokens.ts';

/** In tokens: a list that takes more than `over` is folded `to` so many. */
export interface ListBudget {
  over: number;
  to: number;
}

export const LIST_BUDGET: ListBudget = { over: 1500, to: 700 };
/** For a page that was just opened, whose list is often only on the way to something else. */
export const OPENING_LIST_BUDGET: ListBudget = { over: 800, to: 400 };

const MIN_RECORDS = 10;
const MIN_SHOWN_RECORDS = 4;
const MAX_LINES_PER_RECORD = 8;
/** Judging by the first records keeps a list of thousands cheap. */
const SAMPLE = 60;
const ACTION_ROLES = /^(clickable|draggable|button|checkbox)$/;

/** The indexes of one record's lines. */
type RecordLines = number[];

/** A list of things to act on. A form's fields, a dialog's choices and a document's tables and sections are none. */
function isActionList(records: RecordLines[], lines: Line[]): boolean {
  if (records.length < MIN_RECORDS) return false;
  const sample = records.slice(0, SAMPLE).map((record) => record.map((at) => lines[at] as Line));
  if (sample.flat().length > sample.length * MAX_LINES_PER_RECORD) return false;
  if (sample.flat().some(({ inDialog, inNavigation }) => inDialog || inNavigation)) return false;
  const acting = sample.filter((record) => {
    const roles = record.flatMap(controlsOf).flatMap(({ role }) => (role === 'link' ? [] : role));
    return roles.length > 0 && roles.every((role) => ACTION_ROLES.test(role));
  });
  return acting.length >= sample.length * 0.8;
}

/** Each list of the page, as its records. */
export function recordLists(lines: Line[]): RecordLines[][] {
  const lists = new Map<string, RecordLines[]>();
  for (const [at, { region, startsRecord }] of lines.entries()) {
    if (!region) continue;
    const records = lists.get(region.ref) ?? [];
    lists.set(region.ref, records);
    if (startsRecord) records.push([at]);
    else records.at(-1)?.push(at);
  }
  return [...lists.values()].filter((records) => isActionList(records, lines));
}

const needsAttention = (line: Line): boolean =>
  !!(line.focused || line.live) ||
  [line, ...controlsOf(line)].some(({ look }) => look?.includes('selected')) ||
  controlsOf(line).some((control) =>
    (['selected', 'current', 'invalid'] as const).some((state) => hasState(control, state)),
  );

/** The lines to leave out. A list that has been scrolled keeps its first record and all that is in view. */
export function foldLists(lines: Line[], { over, to }: ListBudget): Set<number> {
  const has = (record: RecordLines, test: (line: Line) => unknown): boolean =>
    record.some((at) => test(lines[at] as Line));
  const isInView = (record: RecordLines): boolean => has(record, ({ inViewport }) => inViewport);
  /** How many of the records fit in so many tokens. */
  function fitting(records: RecordLines[], tokens: number): number {
    let spent = 0;
    const end = records.findIndex((record) => {
      for (const at of record)
        spent += estimateTokens(formatLine(lines[at] as Line, false)) + 3 * controlsOf(lines[at] as Line).length;
      return spent > tokens;
    });
    return end < 0 ? records.length : end;
  }

  const folded = recordLists(lines).flatMap((records) => {
    if (fitting(records, over) === records.length) return [];
    const start = Math.max(0, records.findIndex(isInView));
    const end = start + Math.max(MIN_SHOWN_RECORDS, fitting(records.slice(start), to));
    const isShown = (record: RecordLines, at: number): boolean =>
      at === 0 || (at >= start && at < end) || (start > 0 && isInView(record)) || has(record, needsAttention);
    return records.filter((record, at) => !isShown(record, at)).flat();
  });
  return new Set(folded);
}
