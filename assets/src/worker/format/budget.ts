// Chooses the useful part of a page that does not fit in a reply.
import {
  HAS_FOCUS,
  HAS_WIDGET,
  IN_DIALOG,
  IN_NAVIGATION,
  IN_VIEWPORT,
  IS_ALERT,
  IS_HEADING,
  type Line,
} from '../../shared/model.ts';
import { count } from '../../shared/text.ts';
import { estimateTokens } from '../../shared/tokens.ts';

const GAP_TOKENS = 2;
const FOLD_TOKENS = 18;
const RUN_HEAD_LINES = 3;
const MAX_RUN_LINES = 25;
const MIN_FOLD = 4;
const AROUND_FOCUS = 2;
const AFTER_RUN = 4;

export interface Fitted {
  text: string;
  /** Every line that was left out, in order. */
  rest: string;
}

class Selection {
  readonly chosen = new Set<number>();
  private spent = 0;
  private readonly shownOfRun = new Map<string, number>();

  constructor(
    readonly lines: Line[],
    private readonly budget: number,
  ) {}

  shownOf(run: string): number {
    return this.shownOfRun.get(run) ?? 0;
  }

  /** Takes lines in the given order until `share` of the budget has gone on them. */
  take(candidates: Iterable<number>, share: number, admits: (line: Line) => boolean = () => true): void {
    const limit = Math.min(this.budget, this.spent + this.budget * share);
    let skipped = 0;
    for (const at of candidates) {
      const line = this.lines[at];
      if (!line || this.chosen.has(at) || !admits(line)) continue;
      const opensGap = !this.chosen.has(at - 1) && !this.chosen.has(at + 1);
      const startsFold = line.run !== undefined && (opensGap || this.shownOf(line.run) === 0);
      const gapTokens = opensGap ? GAP_TOKENS : 0;
      const cost = estimateTokens(line.text) + 1 + (startsFold ? FOLD_TOKENS : gapTokens);
      if (this.spent + cost > limit) {
        if (++skipped > 2) return;
        continue;
      }
      this.spent += cost;
      this.chosen.add(at);
      if (line.run) this.shownOfRun.set(line.run, this.shownOf(line.run) + 1);
    }
  }
}

function choose(lines: Line[], budget: number): Set<number> {
  const selection = new Selection(lines, budget);
  const all = [...lines.keys()];
  const flagged = (flag: number): number[] => all.filter((at) => (lines[at] as Line).flags & flag);
  const inView = flagged(IN_VIEWPORT);
  const isMenu = ({ flags }: Line): boolean => (flags & IN_NAVIGATION) !== 0;
  const focus = flagged(HAS_FOCUS).at(-1);
  const runStarts = all.filter(
    (at) => lines[at]?.run && lines[at]?.run !== lines[at - 1]?.run && !isMenu(lines[at] as Line),
  );
  const runEnds = all.filter(
    (at) => /^(rows|items)/.test(lines[at - 1]?.run ?? '') && lines[at]?.run !== lines[at - 1]?.run,
  );
  const span = (from: number, length: number): number[] => Array.from({ length }, (_, offset) => from + offset);
  const isListed = ({ run }: Line): boolean => run !== undefined && !run.startsWith('lines');

  selection.take(flagged(IS_ALERT), 0.15);
  selection.take(flagged(IN_DIALOG), 0.6, ({ run }) => !run || selection.shownOf(run) < MAX_RUN_LINES);
  if (focus !== undefined) selection.take([focus, ...span(focus - AROUND_FOCUS, 2 * AROUND_FOCUS + 1)], 0.15);
  selection.take(inView, 0.55, (line) => !isMenu(line));
  selection.take(inView, 0.1);
  // The outline: the controls beside and after long runs, the headings, and how each run starts.
  selection.take(flagged(HAS_WIDGET), 0.12, ({ run }) => !run);
  selection.take(
    runEnds.flatMap((at) => span(at, AFTER_RUN)),
    0.06,
    (line) => !isListed(line),
  );
  selection.take(flagged(IS_HEADING), 0.15, (line) => !isListed(line));
  selection.take(flagged(HAS_WIDGET).reverse(), 0.05, (line) => !isListed(line));
  selection.take(
    runStarts.flatMap((at) => span(at, RUN_HEAD_LINES)),
    0.08,
    isListed,
  );
  const readOn = all.slice(inView.find((at) => !isMenu(lines[at] as Line)) ?? 0);
  const hasRoom = (line: Line): boolean => !isListed(line) || selection.shownOf(line.run as string) < MAX_RUN_LINES;
  selection.take(readOn, 1, (line) => !isMenu(line) && hasRoom(line));
  return selection.chosen;
}

/** One line for the lines that were left out between two that are shown. */
function wordGap(gap: Line[]): string {
  const sizes = new Map<string, number>();
  for (const { run } of gap) if (run) sizes.set(run, (sizes.get(run) ?? 0) + 1);
  const [run, size = 0] = [...sizes].sort((a, b) => b[1] - a[1])[0] ?? [];
  const isProse = run?.startsWith('lines') && !gap.some(({ flags }) => flags & IN_NAVIGATION) && size < MAX_RUN_LINES;
  if (!run || isProse || size < Math.max(gap.length / 2, MIN_FOLD)) return '…';
  const [noun = '', ref] = run.split(' ');
  return `… ${count(size, `more ${noun}`)}: browser_snapshot target=${ref}`;
}

export function fit(lines: Line[], budget: number): Fitted {
  // The folds are only estimated while choosing, so a choice that turns out too large is made again with less.
  for (let allowed = budget; ; allowed *= 0.85) {
    const chosen = choose(lines, allowed);
    const shown: string[] = [];
    const rest: string[] = [];
    let gap: Line[] = [];
    for (const [at, line] of lines.entries()) {
      if (chosen.has(at)) shown.push(line.text);
      else {
        gap.push(line);
        rest.push(line.text);
      }
      if (gap.length === 0 || (at + 1 < lines.length && !chosen.has(at + 1))) continue;
      shown.push(wordGap(gap));
      gap = [];
    }
    const text = shown.join('\n');
    if (chosen.size === 0) return { text: '', rest: rest.join('\n') };
    if (estimateTokens(text) <= budget) return { text, rest: rest.join('\n') };
  }
}
