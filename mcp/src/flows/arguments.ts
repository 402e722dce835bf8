// The arguments with which a batch or a flow is run.
import { isRecord, preview } from '../base/values.ts';
import { tabId, timeout } from '../toolkit/common-arguments.ts';
import { UsageError, type ValuesOf } from '../toolkit/define.ts';

export const runArguments = {
  params: { type: 'object', help: 'The values of {{NAME}} in the steps.' },
  param: {
    type: 'array',
    items: { type: 'string' },
    unlisted: true,
    help: 'One of params, as NAME=VALUE. It may be repeated.',
  },
  tabId: { ...tabId, help: 'The tab of every step that names none.' },
  timeout: { ...timeout, unlisted: true, help: 'In ms, for all the steps together.' },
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
