import { type Entry, FORMAT_VERSION, siteOf, timeOf } from '../../shared/activity.ts';
import { formatCsv } from '../../shared/csv.ts';

const timeIn = (entry: Entry): string => new Date(timeOf(entry)).toISOString();

const COLUMNS: Record<string, (entry: Entry) => string | number | undefined> = {
  time: timeIn,
  agent: ({ agent }) => agent,
  session: ({ session }) => session,
  task: ({ task }) => task?.prompt ?? task?.id,
  flow: ({ flow }) => flow,
  kind: ({ kind }) => kind,
  outcome: ({ outcome }) => outcome,
  times: ({ times = 1 }) => times,
  site: siteOf,
  url: ({ url }) => url,
  title: ({ title }) => title,
  control: ({ control }) => control?.name,
  row: ({ control }) => control?.row,
  onto: ({ onto }) => onto?.name,
  detail: ({ detail }) => detail,
  value: ({ value }) => value,
  request: ({ request }) => request && `${request.method} ${request.url}`,
  status: ({ request }) => request?.status,
  fields: ({ request }) => request?.fields?.map((field) => field.join(': ')).join('\n'),
  answer: ({ answer }) => answer,
  said: ({ said }) => said?.join('\n'),
  reason: ({ reason }) => reason,
};

export const FORMATS = {
  csv: (entries: Entry[]): string =>
    formatCsv([
      Object.keys(COLUMNS),
      ...entries.map((entry) => Object.values(COLUMNS).map((cellOf) => `${cellOf(entry) ?? ''}`)),
    ]),
  json: (entries: Entry[]): string =>
    JSON.stringify(
      { version: FORMAT_VERSION, entries: entries.map((one) => ({ time: timeIn(one), ...one })) },
      null,
      1,
    ),
};
