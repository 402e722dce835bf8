// The tasks under their days. What has not changed stays in place, with its focus and its selection.
import { type Entry, timeOf } from '../../shared/activity.ts';
import { h } from '../dom.ts';
import { taskCard } from './card.ts';
import type { Strings } from './strings.ts';
import type { Task } from './tasks.ts';

/** Each part of the list, with what it was drawn from. */
let drawn = new Map<string, { node: HTMLElement; from: unknown[] }>();

function dayOf({ entries }: Task, strings: Strings): string {
  const date = new Date(timeOf(entries.at(-1) as Entry));
  const now = new Date();
  const isAgo = (days: number): boolean =>
    date.toDateString() === new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).toDateString();
  if (isAgo(0) || isAgo(1)) return isAgo(0) ? strings.today : strings.yesterday;
  return date.toLocaleDateString(strings.language, { weekday: 'long', month: 'long', day: 'numeric' });
}

export function drawTasks(list: HTMLElement, tasks: Task[], isWhole: boolean, strings: Strings): void {
  const parts: typeof drawn = new Map();
  const add = (key: string, from: unknown[], build: () => HTMLElement): void => {
    const known = parts.get(key) ?? drawn.get(key);
    const isSame = known?.from.length === from.length && known.from.every((one, at) => one === from[at]);
    parts.set(key, isSame ? known : { node: build(), from });
  };
  for (const task of tasks) {
    const day = dayOf(task, strings);
    add(day, [], () => h('h2', {}, day));
    add(`${task.id}`, [strings, isWhole, ...task.entries], () => taskCard(task, isWhole, strings));
  }
  for (const [key, { node }] of drawn) if (parts.get(key)?.node !== node) node.remove();
  for (const [at, { node }] of [...parts.values()].entries())
    if (list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
  drawn = parts;
}
