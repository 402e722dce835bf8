// Chooses the useful part of a page that does not fit in a reply.

import { span } from '../../shared/align.ts';
import { formatLine } from '../../shared/format.ts';
import { controlsOf, hasState, type Line, type Region } from '../../shared/model.ts';
import { count } from '../../shared/text.ts';
import { cutToTokens, estimateTokens } from '../../shared/tokens.ts';
import { recordLists } from './lists.ts';

const GAP_TOKENS = 2;
const FOLD_TOKENS = 18;
/** A small budget still has room for a short menu, which is the way on from a first page. */
const MENU_TOKENS = 120;
const REGION_HEAD_LINES = 3;
const MAX_REGION_LINES = 25;
const MIN_FOLD = 4;
const AROUND_FOCUS = 2;
const AFTER_REGION = 4;
const MAX_TALLIED = 3;
const NOUNS: Record<Region['role'], string> = { table: 'rows', list: 'items', group: 'lines' };

const isListed = (line: Line | undefined): boolean => !!line?.region && line.region.role !== 'group';
const hasWidget = (line: Line): boolean => controlsOf(line).some(({ role }) => role !== 'link');

/** The indexes of the lines to show. */
function choose(lines: Line[], texts: string[], budget: number, folded: Set<number>): Set<number> {
  const chosen = new Set<number>();
  const shownOfRegion = new Map<string | undefined, number>();
  const shownOf = ({ region }: Line): number => shownOfRegion.get(region?.ref) ?? 0;
  let spent = 0;

  /** Takes lines in the given order until `share` of the budget has gone on them. */
  function take(candidates: number[], share: number, admits: (line: Line) => boolean = () => true): void {
    const limit = Math.min(budget, spent + budget * share);
    let skipped = 0;
    for (const at of candidates) {
      const line = lines[at];
      if (!line || chosen.has(at) || folded.has(at) || !admits(line)) continue;
      const opensGap = !chosen.has(at - 1) && !chosen.has(at + 1);
      const startsFold = line.region && (opensGap || shownOf(line) === 0);
      const cost = estimateTokens(texts[at] as string) + 1 + (startsFold ? FOLD_TOKENS : opensGap ? GAP_TOKENS : 0);
      if (spent + cost <= limit) {
        spent += cost;
        chosen.add(at);
        if (line.region) shownOfRegion.set(line.region.ref, shownOf(line) + 1);
      } else if (++skipped > 2) return;
    }
  }

  const all = [...lines.keys()];
  const where = (test: (line: Line, previous?: Line) => unknown): number[] =>
    all.filter((at) => test(lines[at] as Line, lines[at - 1]));
  const alerts = where(({ live }) => live);
  const dialogs = where(({ inDialog }) => inDialog);
  const focus = where(({ focused }) => focused).flatMap((at) => [at, ...span(at - AROUND_FOCUS, 2 * AROUND_FOCUS + 1)]);
  const inView = where(({ inViewport }) => inViewport);
  const widgets = where(hasWidget);
  const headings = where(({ headingLevel }) => headingLevel);
  const listStarts = where(
    (line, previous) => line.region?.ref !== previous?.region?.ref && line.region && !line.inNavigation,
  );
  const listEnds = where((line, previous) => line.region?.ref !== previous?.region?.ref && isListed(previous));
  const afterLists = listEnds.flatMap((at) => span(at, AFTER_REGION));
  const listHeads = listStarts.flatMap((at) => span(at, REGION_HEAD_LINES));
  const fromViewOn = all.slice(inView.find((at) => !lines[at]?.inNavigation) ?? 0);
  const isUnlisted = (line: Line): boolean => !isListed(line);

  take(alerts, 0.15);
  take(dialogs, 0.6, (line) => shownOf(line) < MAX_REGION_LINES);
  take(focus, 0.15);
  take(inView, 0.55, (line) => !line.inNavigation);
  take(inView, Math.max(0.1, Math.min(0.3, MENU_TOKENS / budget)));
  take(widgets, 0.12, (line) => !line.region);
  take(afterLists, 0.06, isUnlisted);
  take(headings, 0.15, isUnlisted);
  take(widgets.toReversed(), 0.05, isUnlisted);
  take(listHeads, 0.08, isListed);
  take(fromViewOn, 1, (line) => !line.inNavigation && (isUnlisted(line) || shownOf(line) < MAX_REGION_LINES));
  return chosen;
}

/** ` (7 unread)`, so that the records which are shown are not taken for all of their kind. */
function tallyLooks(records: Line[]): string {
  const looks = records.flatMap((line) => {
    const controls = controlsOf(line);
    const checked = controls.some((control) => hasState(control, 'checked')) ? ['checked'] : [];
    return [...new Set([...checked, ...[line, ...controls].flatMap(({ look }) => look ?? [])])];
  });
  const commonest = [...Map.groupBy(looks, (look) => look)].sort(([, a], [, b]) => b.length - a.length);
  const tally = commonest.slice(0, MAX_TALLIED).map(([look, { length }]) => `${length} ${look}`);
  return tally.length > 0 ? ` (${tally.join(', ')})` : '';
}

/** One line for the lines that were left out between two that are shown. */
function formatGap(gap: Line[]): string {
  const byRegion = Map.groupBy(
    gap.flatMap(({ region }) => region ?? []),
    ({ ref }) => ref,
  );
  const [[region, ...others] = []] = [...byRegion.values()].sort((a, b) => b.length - a.length);
  const size = others.length + 1;
  const isProse = region?.role === 'group' && !gap.some(({ inNavigation }) => inNavigation) && size < MAX_REGION_LINES;
  if (!region || isProse || size < Math.max(gap.length / 2, MIN_FOLD)) return '…';
  const records = gap.filter((line) => line.startsRecord && line.region?.ref === region.ref);
  const amount = region.role === 'list' && records.length > 0 ? records.length : size;
  return `… ${count(amount, `more ${NOUNS[region.role]}`)}${tallyLooks(records)}: browser_snapshot target=${region.ref}`;
}

/** Cards that are made of plain boxes count as a list's items, so that no stray line of one is chosen. */
function withCardsListed(lines: Line[]): Line[] {
  const cards = new Set(recordLists(lines).flat(2));
  return lines.map((line, at) =>
    line.region?.role === 'group' && cards.has(at) ? { ...line, region: { ...line.region, role: 'list' } } : line,
  );
}

/**
 * `rest` has every line that was left out, in order. `text` is empty if no whole line fits.
 * The lines at the `folded` indexes are left out in any case.
 */
export function fit(page: Line[], budget: number, folded = new Set<number>()): { text: string; rest: string } {
  const lines = withCardsListed(page);
  const texts = lines.map((line) => formatLine(line));
  let chosen = new Set([...lines.keys()].filter((at) => !folded.has(at)));
  // The folds are only estimated while choosing, so a choice that turns out too large is made again with less.
  for (let allowed = budget; ; allowed *= 0.85) {
    const shown: string[] = [];
    let gapStart = 0;
    for (const at of [...chosen, lines.length].sort((a, b) => a - b)) {
      if (at > gapStart && chosen.size > 0) shown.push(formatGap(lines.slice(gapStart, at)));
      shown.push(...texts.slice(at, at + 1));
      gapStart = at + 1;
    }
    const text = shown.join('\n');
    if (cutToTokens(text, budget) === text) return { text, rest: texts.filter((_, at) => !chosen.has(at)).join('\n') };
    chosen = choose(lines, texts, allowed, folded);
  }
}
