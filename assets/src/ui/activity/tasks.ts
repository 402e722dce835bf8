// Chooses the entries to show, and groups them into tasks.
import { CHANGES, type Entry, hostIn, siteOf, timeOf } from '../../shared/activity.ts';
import { ACTIVITY_TIMES } from '../../shared/timing.ts';
import type { Strings } from './strings.ts';

export interface Filter {
  words: string;
  /** Unset for all. An agent's name may be empty. */
  agent?: string;
  site?: string;
  onlyChanges: boolean;
}

/** What one session did without a long break, or in one run of `browser_agent`. */
export interface Task {
  /** The id of its first entry, shown or not. */
  id: number;
  entries: Entry[];
}

/** A kind from a later release counts as a change. */
export const isChange = ({ kind, outcome }: Entry): boolean =>
  CHANGES[kind] !== false && outcome !== 'refused' && outcome !== 'waiting';

export const headingOf = ({ kind, answer }: Entry, strings: Strings): string =>
  (answer && strings.answers[answer]) || (strings.kinds[kind] ?? kind);

/** By language. */
const searchTexts = { en: new WeakMap<Entry, string>(), zh: new WeakMap<Entry, string>() };

function searchTextOf(entry: Entry, strings: Strings): string {
  const known = searchTexts[strings.language].get(entry);
  if (known) return known;
  const { agent, flow, task, url, title, control, onto, detail, value, request, said, outcome } = entry;
  const own = [
    headingOf(entry, strings),
    strings.outcomes[outcome],
    agent,
    flow,
    task?.prompt,
    url,
    title,
    detail,
    value,
  ];
  const others = [control?.name, control?.row, onto?.name, request?.method, request?.url, request?.status];
  const text = [own, others, request?.fields, said].join('\n').toLowerCase();
  searchTexts[strings.language].set(entry, text);
  return text;
}

export function matcher({ words, agent, site, onlyChanges }: Filter, strings: Strings): (entry: Entry) => boolean {
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  return (entry) =>
    (agent === undefined || entry.agent === agent) &&
    (!onlyChanges || isChange(entry)) &&
    (site === undefined || siteOf(entry) === site || hostIn(entry.request?.url) === site) &&
    wanted.every((word) => searchTextOf(entry, strings).includes(word));
}

/** `all` is oldest first, and so are a task's entries. The task that was at work last comes first. */
export function tasksOf(all: Entry[], isShown: (entry: Entry) => boolean): Task[] {
  const tasks: Task[] = [];
  const current = new Map<string, { task: Task; at: number }>();
  for (const entry of all) {
    const key = `${entry.task?.id} ${entry.session}`;
    const before = current.get(key);
    const goesOn = before && timeOf(entry) - before.at < ACTIVITY_TIMES.taskGap;
    const task = goesOn ? before.task : { id: entry.id, entries: [] };
    if (!goesOn) tasks.push(task);
    current.set(key, { task, at: timeOf(entry) });
    if (isShown(entry)) task.entries.push(entry);
  }
  const endOf = ({ entries }: Task): number => entries.at(-1)?.id ?? 0;
  return tasks.filter(endOf).sort((a, b) => endOf(b) - endOf(a));
}
