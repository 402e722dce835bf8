import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Extracted, Params } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { count, escapeControls, quote, shorten } from '../../../assets/src/shared/text.ts';
import { randomName } from '../base/random-name.ts';
import { formatOf, JSON_ROWS, type RowFormat, Rows } from '../data/rows.ts';
import { formatRows } from '../data/table.ts';
import type { Files } from '../files/files.ts';
import type { Output } from '../files/output.ts';
import type { Reply } from '../reply/reply.ts';
import { savedReply } from '../reply/saved.ts';
import { formatNotes } from '../reply/view.ts';
import { saving, tabId } from '../toolkit/common-arguments.ts';
import { defineTool, type ToolContext, UsageError } from '../toolkit/define.ts';

const MAX_ROWS = 200_000;

function checkedFields(fields: Record<string, unknown> = {}): Record<string, string> | undefined {
  const entries = Object.entries(fields);
  const wrong = entries.find(([, selector]) => typeof selector !== 'string');
  if (wrong)
    throw new UsageError(`The field ${quote(wrong[0])} needs a header or a CSS selector, as in {"price": ".price"}.`);
  return entries.length > 0 ? (fields as Record<string, string>) : undefined;
}

/** `maxRows` is absent unless the caller gave it. */
type Request = Omit<Params<'extract'>, 'maxRows'> & { maxRows?: number };

interface Collected {
  rows: Rows;
  /** How many rows there are, and whether that is all. */
  lines: string[];
  /** It stopped before the end of the list, and not at a limit that the caller set. */
  isPartial: boolean;
  /** The browser gave no answer, as after a cancel or a lost connection. */
  wasCutOff: boolean;
}

async function collect(context: ToolContext, params: Request): Promise<Collected> {
  const rows = new Rows();
  let wasCutOff = false;
  let pages = 1;
  const summary = (): string => count(rows.length, 'rows') + (pages > 1 ? ` from ${pages} pages` : '');
  const { ended, stopped, isLikelyEnd, notes } = await context
    .ask('extract', { ...params, maxRows: params.maxRows ?? MAX_ROWS }, (event) => {
      if (event.type !== 'rows') return;
      for (const cells of event.rows) rows.add(cells);
      pages = event.page;
      if (params.next) context.progress(summary());
    })
    .catch((error): Extracted => {
      if (!(error instanceof Failure) || rows.length === 0) throw error;
      wasCutOff = true;
      return { stopped: error.message, notes: [] };
    });
  const filled = new Set([...rows.values()].flatMap((values) => rows.columns.filter((_, at) => values[at])));
  const empty = Object.keys(params.fields ?? {}).filter((name) => !filled.has(name));
  if (empty.length > 0) notes.push(`no row has a value for ${empty.map(quote).join(', ')}`);
  const outcome = stopped ? `; stopped early: ${stopped}` : ended ? `; ${ended}` : '';
  const isPartial = stopped !== undefined && !isLikelyEnd && rows.length !== params.maxRows;
  return { rows, lines: [summary() + outcome, ...formatNotes(notes)], isPartial, wasCutOff };
}

/** Unlike other results, rows are written after a cancel too: it may have taken many pages to get them. */
async function save(rows: Rows, output: Output, format: RowFormat, lines?: string[]): Promise<Reply> {
  await output.write(format.write(rows));
  return savedReply(await output.commit(format.type), lines);
}

/** A new file beside `path`, or a temporary one if that cannot be made. */
function reservePartial(files: Files, path: string): Promise<Output> {
  const beside = path.replace(/\.\w+$/, `.partial-${randomName()}$&`);
  return files.reserve(beside, {}).catch(() => files.reserve(files.temporaryPath(`partial-${basename(path)}`), {}));
}

async function extractToFile(
  context: ToolContext,
  params: Request,
  saveTo: string,
  overwrite?: boolean,
): Promise<Reply> {
  const format = formatOf(saveTo);
  const output = await context.files.reserve(saveTo, { overwrite });
  try {
    const { rows, lines, isPartial, wasCutOff } = await collect(context, params);
    if (rows.length > 0) lines.push(escapeControls(shorten(`columns: ${rows.columns.join(' | ')}`, 1000)));
    if (!isPartial || !existsSync(output.path)) return { ...(await save(rows, output, format, lines)), ok: !wasCutOff };
    const kept = await save(rows, await reservePartial(context.files, output.path), format, lines);
    const text = `${output.path} was not replaced, as the rows may be only a part of the list.\n${kept.text}`;
    return { ...kept, ok: false, text };
  } finally {
    await output.discard();
  }
}

async function extractToReply(context: ToolContext, params: Request): Promise<Reply> {
  const { files } = context;
  const { rows, lines, wasCutOff } = await collect(context, params);
  const { text, isWhole } = formatRows(rows);
  if (text) lines.push(text);
  if (!isWhole && params.next) {
    // The tab has moved on, so asking again would not give the same rows.
    const kept = await save(rows, await files.reserve(files.temporaryPath('rows.json'), {}), JSON_ROWS);
    lines.push(`all rows: ${kept.text}`);
  } else if (!isWhole) lines.push('saveTo writes all rows in full');
  return { ok: !wasCutOff, text: lines.join('\n'), value: rows.objects() };
}

export const extract = defineTool({
  name: 'extract',
  description: 'A table or repeated cards as rows, over all pages. saveTo: .csv, .json, .jsonl.',
  help: 'Without a target it takes the largest list on the page. Links get a column NAME_url. If it stops early it keeps the rows that it has, and says why. Unless maxRows stopped it, they never replace a file: they go to a new one beside it, and the call fails.',
  effect: 'act',
  args: {
    target: { type: 'string', help: 'A target that holds the list, or a CSS selector for its rows.' },
    fields: {
      type: 'object',
      description: 'name: header|CSS[@attr]',
      help: 'Columns, as a name and a table header or a CSS selector within the row; "a@href" gives an attribute. Inferred without.',
    },
    next: { type: 'string', description: 'Next-page target, or "scroll"' },
    maxRows: { type: 'integer', min: 1, max: MAX_ROWS, help: 'Stops after this many rows.' },
    ...saving,
    tabId,
  },
  positionals: ['target'],
  async run({ saveTo, overwrite, fields, next, ...args }, context) {
    const params = {
      ...args,
      fields: checkedFields(fields),
      next: next?.trim().replace(/^scroll$/i, 'scroll') || undefined,
    };
    return saveTo === undefined ? extractToReply(context, params) : extractToFile(context, params, saveTo, overwrite);
  },
});
