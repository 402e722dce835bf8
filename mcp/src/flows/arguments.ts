// The arguments with which a batch or a flow is run.
import { isRecord, preview } from '../base/values.ts';
import { saving, tabId, timeout } from '../toolkit/common-arguments.ts';
import { UsageError, type ValuesOf } from '../toolkit/define.ts';

export const runArguments = {
  params: { type: 'object', help: 'The values of {{NAME}} in the steps.' },
  param: {
    type: 'array',
    items: { type: 'string' },
    unlisted: true,
    help: 'One of params, as NAME=VALUE. It may be repeated.',
  },
  each: {
    type: 'string',
    description: 'Run once a row: a .csv/.json path, or a JSON array',
    help: 'Runs the steps once for each row, with its columns as {{NAME}}: a JSON array of objects, or the path of a .csv, .tsv, .json or .jsonl file. At most 10,000.',
  },
  encoding: { type: 'string', unlisted: true, help: 'Of the file in each, such as gbk or utf-16le. Default: utf-8.' },
  saveTo: { type: 'string', help: 'With each: writes a result for every row to this .csv, .json or .jsonl file.' },
  overwrite: { ...saving.overwrite, unlisted: true },
  keepGoing: { type: 'boolean', help: 'With each: goes on after a row has failed.' },
  pauseMs: { type: 'integer', min: 0, max: 3_600_000, unlisted: true, help: 'With each: the pause between two rows.' },
  resume: { type: 'boolean', help: 'With the same each and saveTo: runs the rows that were never begun.' },
  retry: {
    type: 'array',
    items: { type: 'string' },
    unlisted: true,
    help: 'With resume: also runs the rows that are failed, unknown, or both.',
  },
  runId: { type: 'string', help: 'Over MCP only: waits for rows that an earlier call began.' },
  cancel: { type: 'boolean', unlisted: true, help: 'Over MCP only, with runId: stops the run, and gives what it has.' },
  tabId: { ...tabId, help: 'The tab of every step that names none.' },
  timeout: {
    ...timeout,
    unlisted: true,
    help: 'In ms, for all the steps together. With each, the CLI has no limit by default, and over MCP it is how long the call waits.',
  },
} as const;

export type RunArguments = ValuesOf<typeof runArguments>;

/** The parameters as text. Nothing if none were given. */
export function parametersGiven({
  params,
  param,
}: Pick<RunArguments, 'params' | 'param'>): Record<string, string> | undefined {
  if (!params && !param) return undefined;
  const listed = Object.entries(params ?? {}).map(([name, value]) => [
    name,
    isRecord(value) || Array.isArray(value) ? JSON.stringify(value) : String(value ?? ''),
  ]);
  const paired = (param ?? []).map((pair) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined) throw new UsageError(`--param takes NAME=VALUE, not ${preview(pair)}.`);
    return [name, value];
  });
  return Object.fromEntries([...listed, ...paired]);
}
