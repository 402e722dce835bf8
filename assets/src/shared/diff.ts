// What differs between two readings of a page, as `+` (new), `~` (changed) and `-` (gone) lines.
import { formatLine } from './format.ts';
import { type Change, controlsOf, type InlineNode, isControl, type Line, nodesOf, type PageModel } from './model.ts';
import { withoutDigits } from './text.ts';

const MAX_WHOLE_RECORD = 300;
const MAX_MOVED = 5;

/** A line that replaces one of the same owner is a changed line, not a new one. */
export type OwnedLine<Owner> = Line & { owner?: Owner };

const keys = new WeakMap<Line, string>();

/** Two lines are the same if they read the same. */
function keyOf(line: Line): string {
  if (!keys.has(line)) keys.set(line, formatLine(line));
  return keys.get(line) as string;
}

/** The lines of `lines` that `others` does not have as many of. */
function surplus<Item extends Line>(lines: Item[], others: Item[]): Set<Item> {
  const available = Map.groupBy(others, keyOf);
  return new Set(lines.filter((line) => !available.get(keyOf(line))?.pop()));
}

/** Leaves out a line of controls that was only broken in two, and its halves. */
function dropRewrapped(wholes: Set<Line>, halves: Set<Line>, lines: Line[]): void {
  if (wholes.size === 0 || halves.size < 2) return;
  const byKey = new Map([...wholes].map((line) => [keyOf(line), line]));
  for (const [at, first] of lines.entries()) {
    const second = lines[at + 1];
    if (!second || !halves.has(first) || !halves.has(second)) continue;
    const whole = byKey.get(`${keyOf(first)} ${keyOf(second)}`);
    if (typeof whole?.nodes[0] !== 'object' || !wholes.delete(whole)) continue;
    halves.delete(first);
    halves.delete(second);
  }
}

/** Of a line with several controls, only the nodes that changed. A short record stays whole, to say which it is. */
function changedPart(before: Line, after: Line): Line {
  const { length } = controlsOf(after);
  if (length < 2 || length < controlsOf(before).length) return after;
  if (after.cells && keyOf(after).length < MAX_WHOLE_RECORD) return after;
  const keyOfNode = (node: InlineNode): string => formatLine({ nodes: [node] }).trim();
  const old = new Set(nodesOf(before).map(keyOfNode));
  const fresh = nodesOf(after).filter((node) => keyOfNode(node) && !old.has(keyOfNode(node)));
  const spaced = fresh.flatMap((node) => [' ', isControl(node) ? node : node.trim()]);
  return fresh.length > 0 ? { nodes: spaced.slice(1) } : after;
}

const priorityOf = ({ live, inDialog, inViewport }: Line): number => (live ? 3 : inDialog ? 2 : inViewport ? 1 : 0);

/**
 * Drops what cannot be known when a reading stopped early. After the last line that both readings have in the same
 * order, a line that a cut reading lacks may only lie in its unread part.
 */
function dropUnknown(model: PageModel, onlyHere: Set<Line>, lastInOrder: Line | undefined, other: PageModel): void {
  // The last line of a cut reading may itself be cut.
  const known = other.complete ? model.lines.length - 1 : model.lines.indexOf(lastInOrder as Line) + 1;
  if (!model.complete || !other.complete) for (const line of model.lines.slice(known)) onlyHere.delete(line);
}

/** A line whose owner `isSelfUpdating`, as a clock is, has not changed if only its numbers have. */
export function diff<Owner>(
  before: PageModel<OwnedLine<Owner>>,
  after: PageModel<OwnedLine<Owner>>,
  isSelfUpdating: (owner: Owner) => boolean = () => false,
): Change[] {
  const gone = surplus(before.lines, after.lines);
  const added = surplus(after.lines, before.lines);
  const keptBefore = before.lines.filter((line) => !gone.has(line));
  const keptAfter = after.lines.filter((line) => !added.has(line));
  const moved = keptAfter.filter((line, at) => keyOf(line) !== keyOf(keptBefore[at] as Line));
  const lastInOrder = (moved[0] ? keptAfter.indexOf(moved[0]) : keptAfter.length) - 1;
  dropUnknown(before, gone, keptBefore[lastInOrder], after);
  dropUnknown(after, added, keptAfter[lastInOrder], before);
  dropRewrapped(gone, added, after.lines);
  dropRewrapped(added, gone, before.lines);

  const goneByOwner = Map.groupBy(gone, ({ owner }) => owner);
  const goneByRef = new Map([...gone].flatMap((line) => controlsOf(line).map(({ ref }) => [ref, line])));
  const changes: Change[] = [];
  for (const line of added) {
    const sameOwner = line.owner && goneByOwner.get(line.owner)?.shift();
    const sameControl = controlsOf(line).map(({ ref }) => goneByRef.get(ref));
    const was = [...sameControl, sameOwner].find((old) => old && gone.delete(old));
    const isClock = was && line.owner && isSelfUpdating(line.owner);
    if (isClock && withoutDigits(keyOf(was)) === withoutDigits(keyOf(line))) continue;
    changes.push({ sign: was ? '~' : '+', line: was ? changedPart(was, line) : line, priority: priorityOf(line) });
  }
  for (const line of gone) changes.push({ sign: '-', line, priority: line.inDialog ? 1 : 0 });
  // Equal lines, such as blank cells, look moved whenever one of them comes or goes.
  if (changes.length > 0 && moved.length <= 2) return changes;
  for (const [at, line] of moved.slice(0, MAX_MOVED).entries())
    changes.push({ sign: '~', line, priority: priorityOf(line), moved: at === 0 ? moved.length : undefined });
  return changes;
}
