// What differs between two readings of a page, as `+` (new), `~` (changed or moved) and `-` (gone) lines.
import { align, type Run, span } from './align.ts';
import { formatLine } from './format.ts';
import {
  type Change,
  controlsOf,
  type InlineNode,
  isControl,
  type Line,
  nodesOf,
  type PageModel,
  wordsOf,
} from './model.ts';
import { withoutDigits } from './text.ts';

const MAX_WHOLE_RECORD = 300;
/** More moves than this are a new order, of which the start is told. */
const MAX_MOVES = 3;
const NEW_ORDER_LINES = 5;
/** Up to this many lines of plain text among new ones are equal to old ones only by chance, as dates are. */
const MAX_CHANCE_LINES = 3;
/** Up to this many lines that went, or were replaced, are taken one by one. */
const FEW_LINES = 3;
/** More would not fit in a line that says what went. */
const MAX_LOST_CONTROLS = 2;
const MAX_GONE_WORDS = 20_000;

/** A line that replaces one of the same owner is a changed line, not a new one. */
export type OwnedLine<Owner> = Line & { owner?: Owner };

/** What only the page knows about the owners of lines. */
export interface Evidence<Owner> {
  /** The line of such an owner, as of a clock, has not changed if only its numbers have. */
  isSelfUpdating?(owner: Owner): boolean;
  /** Whether `other` is in the box that `first` is in. */
  isBeside?(first: Owner, other: Owner): boolean;
  /** The index of a line that the action may have moved. */
  mover?: number;
}

const keys = new WeakMap<Line, string>();

/** Two lines are the same if they read the same. */
function keyOf(line: Line): string {
  if (!keys.has(line)) keys.set(line, formatLine(line));
  return keys.get(line) as string;
}

const isPlain = (line: Line | undefined): boolean => !!line && controlsOf(line).length === 0;

/** What stays of a line when a count in it changes, and with that the ref and perhaps the state of its control. */
function withoutNumbers(line: Line): string {
  const nodes = line.nodes.map((node) => (isControl(node) ? { ref: '', role: node.role, name: node.name } : node));
  return withoutDigits(formatLine({ ...line, nodes }, false));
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

/** Whether a node can tell one record from another, which a button or a field cannot. */
const isTitle = (node: InlineNode): boolean =>
  isControl(node) ? /^(link|clickable|draggable|row|option|treeitem)$/.test(node.role) : /[\p{L}\p{N}]/u.test(node);

const styleOf = (line: Line): string => formatLine({ ...line, nodes: [], cells: undefined });
const keyOfNode = (node: InlineNode): string => formatLine({ nodes: [node] }).trim();

const wordsOfTitles = (titles: InlineNode[]): string | undefined =>
  titles.map((node) => (isControl(node) ? node.name : node.trim())).join(' ') || undefined;

/** Of a line with several controls, only the nodes that changed, and the words that say which record they are in. */
function changedPart(before: Line, after: Line): Pick<Change, 'line' | 'within'> {
  const { length } = controlsOf(after);
  if (length < 2 || length < controlsOf(before).length || styleOf(before) !== styleOf(after)) return { line: after };
  const hasGrown = length > controlsOf(before).length;
  if ((after.cells || hasGrown) && keyOf(after).length < MAX_WHOLE_RECORD) return { line: after };
  const old = new Set(nodesOf(before).map(keyOfNode));
  const fresh = nodesOf(after).filter((node) => keyOfNode(node) && !old.has(keyOfNode(node)));
  if (fresh.length === 0) return { line: after };
  const titles = nodesOf(after).filter(isTitle);
  const isNamed = titles.length === 0 || fresh.includes(titles[0] as InlineNode);
  const all = nodesOf(after).filter(keyOfNode);
  // Without `within`, only this mark says that a line which grew has kept its other parts.
  const gapBefore = (node: InlineNode): boolean =>
    hasGrown && isNamed && node !== all[0] && !fresh.includes(all[all.indexOf(node) - 1] as InlineNode);
  const spaced = fresh.flatMap((node, at) => [
    at > 0 && gapBefore(node) ? ' … ' : ' ',
    isControl(node) ? node : node.trim(),
  ]);
  const { live, inDialog } = after;
  return { line: { nodes: spaced.slice(1), live, inDialog }, within: isNamed ? undefined : wordsOfTitles(titles) };
}

/**
 * Of a long line of controls alone that has lost some, such as a toolbar: the controls that changed, and those that are
 * no longer on the page. Nothing for any other line.
 */
function shrunkParts(
  before: Line,
  after: Line,
  refsNow: () => Set<string>,
): Record<'changed' | 'lost', Pick<Change, 'line' | 'within'>> | undefined {
  const [old, kept] = [controlsOf(before), controlsOf(after)];
  const isBar = (line: Line): boolean => !line.cells && line.nodes.every((node) => isControl(node) || !node.trim());
  if (kept.length >= old.length || keyOf(after).length < MAX_WHOLE_RECORD) return undefined;
  if (!isBar(before) || !isBar(after) || styleOf(before) !== styleOf(after)) return undefined;
  const oldKeys = old.map(keyOfNode);
  const places = kept.map((control) => oldKeys.indexOf(keyOfNode(control))).filter((at) => at >= 0);
  if (places.some((place, at) => place < (places[at - 1] ?? 0))) return undefined;
  const lost = old.filter(({ ref }) => !refsNow().has(ref));
  if (lost.length > MAX_LOST_CONTROLS) return undefined;
  const { live, inDialog } = after;
  const titles = kept.filter(isTitle);
  const within = wordsOfTitles(titles);
  const nodes = kept.filter((control) => !oldKeys.includes(keyOfNode(control)));
  return {
    changed: { line: { nodes, live, inDialog }, within: nodes.some((node) => node === titles[0]) ? undefined : within },
    lost: { line: { nodes: lost, inDialog }, within },
  };
}

const priorityOf = ({ live, inDialog, inViewport }: Line): number => (live ? 3 : inDialog ? 2 : inViewport ? 1 : 0);

/** Splits ascending indexes where one is missing. */
function consecutive(indexes: number[]): number[][] {
  const groups: number[][] = [];
  for (const at of indexes) {
    if (groups.at(-1)?.at(-1) === at - 1) groups.at(-1)?.push(at);
    else groups.push([at]);
  }
  return groups;
}

class Comparison<Owner> {
  private readonly before: OwnedLine<Owner>[];
  private readonly after: OwnedLine<Owner>[];
  private readonly sources: Int32Array;
  private readonly gone: Set<OwnedLine<Owner>>;
  private readonly added: Set<OwnedLine<Owner>>;
  /** The line that each changed one was. */
  private readonly earlier = new Map<Line, Line>();
  private moved: Run[];

  constructor(
    before: PageModel<OwnedLine<Owner>>,
    after: PageModel<OwnedLine<Owner>>,
    private readonly evidence: Evidence<Owner>,
  ) {
    [this.before, this.after] = [before.lines, after.lines];
    const { sources, moved } = align(this.before.map(keyOf), this.after.map(keyOf), evidence.mover);
    [this.sources, this.moved] = [sources, moved];
    const kept = new Set(sources);
    this.gone = new Set(this.before.filter((_, at) => !kept.has(at)));
    this.added = new Set(this.after.filter((_, at) => sources[at] === -1));
    for (const run of moved) {
      for (const line of this.before.slice(run.before, run.before + run.length)) this.gone.delete(line);
      for (const line of this.after.slice(run.after, run.after + run.length)) this.added.delete(line);
    }
    this.dropUnknown(before.complete, after.complete);
    dropRewrapped(this.gone, this.added, this.after);
    dropRewrapped(this.added, this.gone, this.before);
    this.pairByNumbers();
    this.undoChanceMatches();
    this.pairByIdentity();
  }

  /** After the last line that both readings have, a line that a cut reading lacks may only lie in its unread part. */
  private dropUnknown(wasComplete: boolean, isComplete: boolean): void {
    if (wasComplete && isComplete) return;
    // Lines that change places may have gone to the unread part.
    if (!isComplete && this.moved.length > 0) this.gone.clear();
    const last = this.sources.findLastIndex((source) => source >= 0);
    // The last line of a cut reading may itself be cut.
    for (const line of this.before.slice(isComplete ? -1 : (this.sources[last] ?? -1) + 1)) this.gone.delete(line);
    for (const line of this.after.slice(wasComplete ? -1 : last + 1)) this.added.delete(line);
  }

  private pair(line: Line, was: Line | undefined): boolean {
    if (!was || !this.gone.delete(was)) return false;
    this.earlier.set(line, was);
    return true;
  }

  /** A few lines that stand where as many stood, and differ from them only in numbers or refs, have changed. */
  private pairByNumbers(): void {
    const { before, after, sources } = this;
    for (const group of consecutive([...after.keys()].filter((at) => this.added.has(after[at] as Line)))) {
      const start = group[0] === 0 ? 0 : (sources[(group[0] as number) - 1] as number) + 1;
      if (group.length > FEW_LINES || (start === 0 && group[0] !== 0)) continue;
      for (const [offset, at] of group.entries()) {
        const [line, was] = [after[at] as Line, before[start + offset]];
        if (was && !line.cells && withoutNumbers(was) === withoutNumbers(line)) this.pair(line, was);
      }
    }
  }

  /** Takes a few plain lines for new if they belong to new ones, though the same words stood in the page before. */
  private undoChanceMatches(): void {
    const { before, after, sources } = this;
    const found = new Set(this.added);
    const oldRefs = new Set([...this.gone].flatMap((line) => controlsOf(line).map(({ ref }) => ref)));
    const isNew = (at: number): boolean => {
      const line = after[at] as Line;
      return found.has(line) && !this.earlier.has(line) && !controlsOf(line).some(({ ref }) => oldRefs.has(ref));
    };
    const unmatch = (at: number, source = sources[at] as number): void => {
      this.added.add(after[at] as Line);
      this.gone.add(before[source] as Line);
    };
    const isRedrawn = (at: number, source: number): boolean =>
      !after[at]?.owner || after[at]?.owner !== before[source]?.owner;
    const isChance = (indexes: number[]): boolean =>
      indexes.length <= MAX_CHANCE_LINES && indexes.every((at) => isPlain(after[at]));

    this.moved = this.moved.filter((run) => {
      const indexes = span(run.after, run.length);
      if (
        !isRedrawn(run.after, run.before) ||
        !isChance(indexes) ||
        !(isNew(run.after - 1) || isNew(run.after + run.length))
      )
        return true;
      for (const at of indexes) unmatch(at, run.before + at - run.after);
      return false;
    });
    if (found.size === 0) return;
    const byKey = Map.groupBy(after, keyOf);
    for (const group of consecutive([...after.keys()].filter((at) => sources[at] !== -1))) {
      const first = group[0] as number;
      if (!isNew(first - 1) || !this.gone.has(before[(sources[first] as number) - 1] as Line)) continue;
      const isBeside = (at: number): boolean => this.isBeside(first - 1, at);
      // The last lines of the last new record are followed by lines that stay.
      const tail = group.slice(0, MAX_CHANCE_LINES + 1).filter(isBeside);
      const isEnclosed = isNew(first + group.length) && isChance(group);
      const repeats = (at: number): boolean =>
        isRedrawn(at, sources[at] as number) || byKey.get(keyOf(after[at] as Line))?.length !== 1;
      const chance = isEnclosed ? group : isChance(tail) ? tail : [];
      for (const at of chance) if (!after[at]?.headingLevel && repeats(at)) unmatch(at);
    }
  }

  private isBeside(first: number, other: number): boolean {
    const [one, two] = [this.after[first]?.owner, this.after[other]?.owner];
    return !!one && !!two && this.evidence.isBeside?.(one, two) === true;
  }

  private pairByIdentity(): void {
    const byOwner = Map.groupBy(this.gone, ({ owner }) => owner);
    const byRef = new Map([...this.gone].flatMap((line) => controlsOf(line).map(({ ref }) => [ref, line])));
    for (const line of this.after) {
      if (!this.added.has(line) || this.earlier.has(line)) continue;
      const sameOwner = line.owner && byOwner.get(line.owner)?.shift();
      [...controlsOf(line).map(({ ref }) => byRef.get(ref)), sameOwner].some((was) => this.pair(line, was));
    }
  }

  private newAndChanged(): Change[] {
    let refs: Set<string> | undefined;
    const refsNow = (): Set<string> => (refs ??= new Set(this.after.flatMap(controlsOf).map(({ ref }) => ref)));
    return this.after.flatMap((line): Change | Change[] => {
      if (!this.added.has(line)) return [];
      const was = this.earlier.get(line);
      const priority = priorityOf(line);
      if (!was) return { sign: '+', line, priority };
      const isClock = line.owner && this.evidence.isSelfUpdating?.(line.owner);
      if (isClock && withoutDigits(keyOf(was)) === withoutDigits(keyOf(line))) return [];
      const oldRefs = new Set(controlsOf(was).map(({ ref }) => ref));
      const newRefs = controlsOf(line).flatMap(({ ref }) => (oldRefs.has(ref) ? [] : ref));
      const shrunk = shrunkParts(was, line, refsNow);
      if (!shrunk) return { sign: '~', ...changedPart(was, line), newRefs, priority };
      const parts: Change[] = [
        { sign: '~', ...shrunk.changed, newRefs, priority },
        { sign: '-', ...shrunk.lost, priority },
      ];
      return parts.filter((part) => part.line.nodes.length > 0);
    });
  }

  private moves(): Change[] {
    const { before, after, moved } = this;
    if (moved.length > MAX_MOVES) {
      const firstLeft = moved.reduce((least, run) => Math.min(least, run.before), Infinity);
      const start = Math.min((moved[0] as Run).after, this.placeNow(firstLeft));
      const reordered = moved.reduce((sum, { length }) => sum + length, 0);
      return after.slice(start, start + NEW_ORDER_LINES).map((line, at) => ({
        sign: '~',
        line,
        priority: priorityOf(line),
        reordered: at === 0 ? reordered : undefined,
      }));
    }
    const wordsAt = (line: Line | undefined): string | undefined => line && wordsOf(line);
    const headingOver = (lines: Line[], at: number): string | undefined =>
      wordsAt(lines.slice(0, at).findLast(({ headingLevel }) => headingLevel));
    return moved.map((run) => {
      const line = after[run.after] as Line;
      const heading = headingOver(after, run.after);
      const movedTo = {
        under: heading === headingOver(before, run.before) ? undefined : heading,
        after: wordsAt(after[run.after - 1]),
        before: wordsAt(after[run.after + run.length]),
      };
      return { sign: '~', line, priority: priorityOf(line) + 1, more: run.length - 1, movedTo };
    });
  }

  /** Where the place of an old line is now: after the last line before it that stayed. */
  private placeNow(old: number): number {
    return this.sources.findLastIndex((source) => source >= 0 && source < old) + 1;
  }

  /** One change for each stretch of lines that went, unless they are few. */
  private went(): Change[] {
    const stretches = consecutive([...this.before.keys()].filter((at) => this.gone.has(this.before[at] as Line)));
    return stretches.flatMap((indexes): Change[] => {
      const lines = indexes.map((at) => this.before[at] as Line);
      const dialog = lines.find((line) => controlsOf(line)[0]?.role === 'dialog');
      if (!dialog && lines.length <= FEW_LINES) return lines.map((line) => ({ sign: '-', line, priority: 0 }));
      const words = lines.map((line) => wordsOf(line)).join('\n');
      const line = dialog ?? lines.find((one) => /[\p{L}\p{N}]/u.test(wordsOf(one))) ?? (lines[0] as Line);
      const priority = line.inDialog ? 1 : 0;
      return [{ sign: '-', line, priority, more: lines.length - 1, words: words.slice(0, MAX_GONE_WORDS) }];
    });
  }

  changes(): Change[] {
    return [...this.newAndChanged(), ...this.moves(), ...this.went()];
  }
}

export function diff<Owner>(
  before: PageModel<OwnedLine<Owner>>,
  after: PageModel<OwnedLine<Owner>>,
  evidence: Evidence<Owner> = {},
): Change[] {
  return new Comparison(before, after, evidence).changes();
}
