// Which rows of a list are new after a scroll. Equal text alone decides nothing, since rows may truly be equal.
import type { Row } from '../../../page/extract/list.ts';

const SAME_PLACE_PX = 2;

export const textOf = (row: Row): string => JSON.stringify(row.cells);

const distance = (a: Row, b: Row): number => Math.abs(a.y - b.y) + Math.abs(a.x - b.x);

/** The index in `before` of the first row of `now`, negative if that row is above them. Undefined if they share no rows. */
function offsetOf(before: Row[], now: Row[]): number | undefined {
  const [old, fresh] = [before.map(textOf), now.map(textOf)];
  const pair = (offset: number): [Row, Row] => [before[Math.max(offset, 0)] as Row, now[Math.max(-offset, 0)] as Row];
  // Up to half of the rows may differ, since prices and ages update by themselves.
  const agrees = (offset: number): boolean => {
    const shared = fresh.flatMap((text, at) => (old[at + offset] === undefined ? [] : [old[at + offset] === text]));
    return 2 * shared.filter(Boolean).length >= shared.length;
  };
  const offsets = Array.from({ length: old.length + fresh.length - 1 }, (_, at) => at - fresh.length + 1).sort(
    (a, b) => distance(...pair(a)) - distance(...pair(b)),
  );
  const inPlace = offsets.filter((offset) => distance(...pair(offset)) <= SAME_PLACE_PX);
  const startsAlike = (offset: number): boolean =>
    [0, 1].some((at) => old[Math.max(offset, 0) + at] === (fresh[Math.max(-offset, 0) + at] ?? ''));
  const hasSameKey = (offset: number): boolean => new Set(pair(offset).map(({ cells }) => cells[0]?.[1])).size === 1;
  // Rows move when a virtual list measures them or removes those above. Then they are matched by their texts alone.
  return (
    inPlace.find(agrees) ?? offsets.find((offset) => startsAlike(offset) && agrees(offset)) ?? inPlace.find(hasSameKey)
  );
}

/** Picks from each reading the rows that the earlier ones did not have. */
export class Overlap {
  /** Two readings had no row in common, so some may lie between them. */
  lostTrack = false;
  private before: Row[] = [];
  private readonly indexes = new Set<number | undefined>();

  /** With `mayBeEarlier`, rows that share none with the last ones are taken to have been read before those. */
  newIn(now: Row[], mayBeEarlier = false): Row[] {
    if (now.length === 0) return [];
    const isNumbered = new Set(now.flatMap(({ index }) => index ?? [])).size === now.length;
    const fresh = isNumbered
      ? now.filter(({ index }) => !this.indexes.has(index))
      : this.afterOverlap(now, mayBeEarlier);
    for (const { index } of fresh) this.indexes.add(index);
    if (fresh.length > 0) this.before = now;
    return fresh;
  }

  private afterOverlap(now: Row[], mayBeEarlier: boolean): Row[] {
    const { before } = this;
    // Rows that the page reported as unchanged are the same objects.
    if (before.every((row, at) => row === now[at])) return now.slice(before.length);
    const offset = offsetOf(before, now);
    if (offset === undefined && mayBeEarlier) return [];
    this.lostTrack ||= offset === undefined;
    return offset === undefined ? now : now.slice(before.length - offset);
  }
}
