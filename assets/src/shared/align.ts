// Matches the equal items of two sequences, keeping their order.

/** Above this many pairs, a stretch with no unique item is left unmatched. */
const MAX_PAIRS = 250_000;

/** Items that follow one another in both sequences: from `before` in the one, and from `after` in the other. */
export interface Run {
  before: number;
  after: number;
  length: number;
}

export const span = (from: number, length: number): number[] => Array.from({ length }, (_, offset) => from + offset);

/** The index of each key in a stretch, or -1 for one that it has several times. */
function placesOf(keys: string[], from: number, to: number): Map<string, number> {
  const places = new Map<string, number>();
  for (let at = from; at < to; at++) places.set(keys[at] as string, places.has(keys[at] as string) ? -1 : at);
  return places;
}

/** The runs that are in the same order in both sequences and weigh most together. `runs` are in the order of `after`. */
function heaviestInOrder(runs: Run[], size: number, weightOf: (run: Run) => number): Run[] {
  interface Chain {
    run: Run;
    weight: number;
    previous?: Chain;
  }
  // A Fenwick tree of the heaviest chain that ends at or before each index of `before`.
  const best: (Chain | undefined)[] = new Array(size + 1);
  const bestBelow = (end: number): Chain | undefined => {
    let found: Chain | undefined;
    for (let at = end; at > 0; at -= at & -at) if ((best[at]?.weight ?? 0) > (found?.weight ?? 0)) found = best[at];
    return found;
  };
  for (const run of runs) {
    const previous = bestBelow(run.before);
    const chain = { run, previous, weight: (previous?.weight ?? 0) + weightOf(run) };
    for (let at = run.before + 1; at <= size; at += at & -at)
      if (chain.weight > (best[at]?.weight ?? 0)) best[at] = chain;
  }
  const kept: Run[] = [];
  for (let chain = bestBelow(size); chain; chain = chain.previous) kept.push(chain.run);
  return kept.reverse();
}

/** The longest common subsequence, as pairs of indexes. Of equal items, the longer sequence gives its first. */
function commonPairs(before: string[], after: string[]): [number, number][] {
  const width = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * width);
  const from = (old: number, now: number): number => lengths[old * width + now] as number;
  for (let old = before.length - 1; old >= 0; old--) {
    for (let now = after.length - 1; now >= 0; now--) {
      lengths[old * width + now] =
        before[old] === after[now] ? from(old + 1, now + 1) + 1 : Math.max(from(old + 1, now), from(old, now + 1));
    }
  }
  const pairs: [number, number][] = [];
  for (let old = 0, now = 0; old < before.length && now < after.length; ) {
    if (before[old] === after[now]) pairs.push([old++, now++]);
    else if ((from(old + 1, now) - from(old, now + 1) || after.length - now - (before.length - old)) > 0) old++;
    else now++;
  }
  return pairs;
}

export interface Alignment {
  /** For each item of `after`, the index in `before` of the one that it stays in order with, or -1. */
  sources: Int32Array;
  /** What both sequences have, in another order. Each run holds an item that is unique in both. */
  moved: Run[];
}

/** Where either of two runs can be said to have moved, it is the one that holds `mover`, an index in `after`. */
export function align(before: string[], after: string[], mover = -1): Alignment {
  const sources = new Int32Array(after.length).fill(-1);
  const oldPlaces = placesOf(before, 0, before.length);
  const newPlaces = placesOf(after, 0, after.length);
  const taken = new Uint8Array(before.length);
  const runs: Run[] = [];
  const isFree = (old: number, now: number): boolean =>
    now < after.length && taken[old] === 0 && before[old] === after[now];
  // Each run grows forwards from a unique item, and then backwards over what no other run has.
  for (let now = 0; now < after.length; now++) {
    const key = after[now] as string;
    const old = newPlaces.get(key) === now ? (oldPlaces.get(key) ?? -1) : -1;
    if (old < 0) continue;
    const run = { before: old, after: now, length: 0 };
    while (isFree(old + run.length, now + run.length)) taken[old + run.length++] = 1;
    runs.push(run);
    now += run.length - 1;
  }
  const weightOf = ({ after, length }: Run): number => (mover >= after && mover < after + length ? 0.5 : length);
  const inOrder = heaviestInOrder(runs, before.length, weightOf);
  const stays = new Set(inOrder);
  for (const [at, run] of runs.entries()) {
    const previous = runs[at - 1];
    const floor = previous ? previous.after + previous.length : 0;
    for (; run.after > floor && isFree(run.before - 1, run.after - 1); run.after--, run.length++)
      taken[--run.before] = 1;
  }
  const moved = runs.filter((run) => !stays.has(run));
  const hasMoved = new Set(moved.flatMap(({ after, length }) => span(after, length)));

  let [old, now] = [0, 0];
  for (const run of [...inOrder, { before: before.length, after: after.length, length: 0 }]) {
    const olds = span(old, run.before - old).filter((at) => !taken[at]);
    const nows = span(now, run.after - now).filter((at) => !hasMoved.has(at));
    const match = (oldAt?: number, nowAt?: number): boolean => {
      if (oldAt === undefined || nowAt === undefined || before[oldAt] !== after[nowAt]) return false;
      sources[nowAt] = oldAt;
      return true;
    };
    let start = 0;
    while (match(olds[start], nows[start])) start++;
    const [oldRest, nowRest] = [olds.slice(start), nows.slice(start)];
    const isTooLong = (): boolean => oldRest.length * nowRest.length > MAX_PAIRS;
    for (; isTooLong() && match(oldRest.at(-1), nowRest.at(-1)); nowRest.pop()) oldRest.pop();
    if (oldRest.length > 0 && nowRest.length > 0 && !isTooLong()) {
      const pairs = commonPairs(
        oldRest.map((at) => before[at] as string),
        nowRest.map((at) => after[at] as string),
      );
      for (const [oldAt, nowAt] of pairs) match(oldRest[oldAt], nowRest[nowAt]);
    }
    for (let offset = 0; offset < run.length; offset++) sources[run.after + offset] = run.before + offset;
    [old, now] = [run.before + run.length, run.after + run.length];
  }
  return { sources, moved };
}
