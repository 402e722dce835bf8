// The reply to a run of rows: the counts, the rows that are not ok, and how to go on.
import { messageOf } from '../../../../assets/src/shared/failure.ts';
import { count, quote, shorten } from '../../../../assets/src/shared/text.ts';
import { Rows } from '../../data/rows.ts';
import { formatRows } from '../../data/table.ts';
import type { Reply } from '../../reply/reply.ts';
import { ResultFile } from './result-file.ts';
import { countsOf, type Results, type RowResult, rowsOf, STATUSES } from './results.ts';
import type { RowsRun } from './run.ts';

const MAX_LISTED = 10;
const MAX_LABEL = 40;
const MAX_MESSAGE = 320;

function formatCounts(results: Results): string {
  const counts = countsOf(results);
  const parts = STATUSES.filter((status) => counts[status] > 0).map((status) => `${counts[status]} ${status}`);
  return `${count(results.rows.length, 'rows')}: ${parts.join(', ')}`;
}

/** The first cell that the script reads. */
const labelColumn = ({ columns, used }: Results): number => Math.max(0, columns.indexOf(used[0] ?? ''));

/** The row that stopped the run is always among them. */
function formatFailures({ results, fileLines, last }: RowsRun): { lines: string[]; isWhole: boolean } {
  const all = [...results.rows.entries()].filter(([, { status }]) => status === 'failed' || status === 'unknown');
  const shown = all.filter(([at], index) => index < MAX_LISTED || at === last);
  const firstWith = new Map<string, number>();
  const format = ([at, { cells, status, message }]: [number, RowResult]): string => {
    const label = quote(shorten(cells[labelColumn(results)] ?? '', MAX_LABEL));
    const same = firstWith.get(message);
    if (same === undefined) firstWith.set(message, at + 1);
    const said = same === undefined ? quote(shorten(message, MAX_MESSAGE)) : `as row ${same}`;
    return `row ${at + 1}${fileLines[at] ? ` (line ${fileLines[at]})` : ''} ${label} ${status}: ${said}`;
  };
  const more = all.length - shown.length;
  return { lines: [...shown.map(format), ...(more > 0 ? [`… ${more} more`] : [])], isWhole: more === 0 };
}

/** The named values, each beside the cell that tells its row. */
function formatValues({ results, names }: RowsRun): { text: string; isWhole: boolean } {
  const at = labelColumn(results);
  const column = results.columns[at] ?? '';
  const rows = new Rows();
  for (const { cells, values, status } of results.rows) {
    const named = names.map((name): [string, string] => [
      name,
      Object.hasOwn(values, name) ? (values[name] ?? '') : '',
    ]);
    if (status === 'ok' && names.length > 0)
      rows.add([[names.includes(column) ? `input_${column}` : column, cells[at] ?? ''], ...named]);
  }
  return formatRows(rows);
}

function formatNext(run: RowsRun, saveTo: string | undefined): string | undefined {
  const { failed, unknown, skipped } = countsOf(run.results);
  if (failed + unknown + skipped === 0 || saveTo === undefined) return undefined;
  const where = run.request.saveTo === undefined ? ` with saveTo=${saveTo}` : '';
  const parts = [
    skipped > 0 && `resume runs the skipped rows${run.stopped ? '' : ', and keepGoing passes over failures'}`,
    failed > 0 && 'retry=failed runs the failed rows again',
    unknown > 0 && 'retry=unknown runs the unknown rows again, so first see on the site whether they were sent',
  ];
  return `next: in the same call${where}, ${parts.filter(Boolean).join('; ')}`;
}

/** For a run without `saveTo` that has more to say than fits, or that is worth resuming. */
async function keep(run: RowsRun): Promise<void> {
  const { files } = run.outer;
  const plan = { saveTo: files.temporaryPath('rows.csv'), names: run.names };
  run.saved ??= await (await ResultFile.open(plan, run.results, files)).close();
}

export async function report(run: RowsRun): Promise<Reply> {
  const { id, request, results, stopped, askingTabs } = run;
  if (run.isRunning) {
    const next = run.howToWait(request.program.flow === undefined ? 'batch' : 'flow');
    const text = [next, ...run.lines.slice(-1), run.link.tab && `leave ${run.link.tab} alone meanwhile`]
      .filter(Boolean)
      .join('\n');
    return { ok: true, text, value: { status: 'running', runId: id, ...countsOf(results) } };
  }
  if (run.error) throw run.error;
  const counts = countsOf(results);
  const failures = formatFailures(run);
  const isInline = request.saveTo === undefined;
  const table = isInline ? formatValues(run) : undefined;
  const notes = [...(run.link.warnings ?? [])];
  if (askingTabs.length > 0) notes.push(`left ${askingTabs.join(', ')} open, as the page there asks before it is left`);
  if (table && (!table.isWhole || !failures.isWhole || counts.skipped > 0))
    await keep(run).catch((error) => notes.push(messageOf(error)));
  const { saved } = run;
  const lines = [
    formatCounts(results) + (request.resume ? `; ${run.ran} run now` : '') + (saved ? `; saved ${saved.path}` : ''),
    stopped && `stopped: ${stopped}`,
    ...failures.lines,
    table?.text,
    ...notes.map((note) => `note: ${note}`),
    formatNext(run, request.saveTo ?? saved?.path),
  ];
  return {
    ok: counts.ok === results.rows.length && (isInline || saved !== undefined),
    text: lines.filter(Boolean).join('\n'),
    value: isInline ? rowsOf(results, run.names).objects() : { ...saved, ...counts },
  };
}
