// Chooses what a full log gives up. If that were the oldest entries, an agent could push its entries out with a flood.
import { DAY, type Entry, siteOf, timeOf } from '../../shared/activity.ts';

export interface Summary {
  id: number;
  /** What a flood has in common, from the widest to the narrowest. */
  traits: (string | number)[];
}

export const summaryOf = (entry: Entry): Summary => ({
  id: entry.id,
  traits: [
    Math.floor(timeOf(entry) / DAY),
    entry.kind,
    entry.outcome,
    entry.session,
    siteOf(entry),
    entry.control?.name ?? entry.request?.url ?? '',
  ],
});

/**
 * The ids of `count` entries from the middle of the largest crowd: the busiest day's commonest kind, and so on for as
 * long as that leaves a crowd. A crowd's first and last entries stay, so a flood hides nothing before it or after it.
 */
export function chooseToDrop(all: Summary[], count: number): number[] {
  let crowd = all;
  for (const at of all[0]?.traits.keys() ?? []) {
    const sizes = new Map<unknown, number>();
    for (const { traits } of crowd) sizes.set(traits[at], (sizes.get(traits[at]) ?? 0) + 1);
    const [commonest, size] = [...sizes].reduce((a, b) => (b[1] > a[1] ? b : a));
    if (size >= 2 * count) crowd = crowd.filter(({ traits }) => traits[at] === commonest);
  }
  const start = Math.floor((crowd.length - count) / 2);
  return crowd.slice(start, start + count).map(({ id }) => id);
}
