// Reads a list page by page: its Next control may load a document, replace the rows, or add to them.
import type { Row } from '../../../page/extract/list.ts';
import { Failure } from '../../../shared/failure.ts';
import { withoutClocks } from '../../../shared/text.ts';
import { EXTRACT_TIMES } from '../../../shared/timing.ts';
import { clock } from '../../platform/platform.ts';
import { scrollThrough } from './by-scrolling.ts';
import { type Collector, LikelyEnd } from './collector.ts';
import { textOf } from './overlap.ts';
import { type Evidence, evidenceOfTurn, MAX_EQUAL_PAGES } from './page-turn.ts';
import type { Pager } from './pager.ts';
import type { Reader } from './reader.ts';

const textsOf = (rows: Row[]): string => rows.map(textOf).join('\n');

/** Whether `rows` are `previous` with more added. Some of the old rows may have updated meanwhile. */
const extendsRows = (rows: Row[], previous: Row[]): boolean =>
  rows.length > previous.length &&
  2 * previous.filter((row, at) => textOf(row) === textOf(rows[at] as Row)).length > previous.length;

function noNewRows({ rows }: Reader, { pages }: Collector): Failure {
  if (rows.length === 0) return new Failure('a click on next brought a page without the list; that may be the end');
  // A control that has never turned a page may be broken, or the wrong one.
  return new (pages > 1 ? LikelyEnd : Failure)('a click on next brought no other rows; that may be the end');
}

/** Waits for other rows than `before`, and for them to stop changing. Returns whether there are any. */
async function waitForRows(reader: Reader, collector: Collector, before: string, since: number): Promise<boolean> {
  let last = before;
  let changedAt = 0;
  const hasSettled = async (): Promise<boolean> => {
    const now = textsOf(await reader.read());
    const isStill = now === last;
    if (!isStill) changedAt = clock.now();
    last = now;
    const isLoading = collector.isLoading(since) && clock.now() <= changedAt + EXTRACT_TIMES.requestAfterRows;
    return isStill && now !== before && now !== '' && !isLoading;
  };
  await collector.poll(hasSettled, () => reader.state.busy || collector.isLoading(since), EXTRACT_TIMES.nextPage);
  return last !== before && last !== '';
}

/** Gives `add` a page's rows, without those of the `previous` page if it has only added to them. Returns them all. */
async function readPage(reader: Reader, collector: Collector, previous: Row[], add: (rows: Row[]) => void) {
  const page: Row[] = [];
  let passed: number | undefined;
  const take = (rows: Row[]): void => {
    for (const row of rows) page.push(row);
    if (page.length <= previous.length) return;
    passed ??= extendsRows(page, previous) ? previous.length : 0;
    add(page.slice(passed));
    passed = page.length;
  };
  if (reader.state.partial) await scrollThrough(reader, collector, take, false);
  else take(reader.rows);
  if (passed === undefined) add(page);
  return page;
}

/**
 * Returns how the list ended. Throws when it cannot tell that it did.
 * A page that equals the one before it is kept back until the list goes on or ends, since Next may be dead.
 */
export async function clickThrough(reader: Reader, collector: Collector, pager: Pager): Promise<string> {
  const pagesRead = new Set<string>();
  const equalPages: Row[][] = [];
  const addEqualPages = (): void => {
    for (const rows of equalPages.splice(0)) {
      collector.notes.add(`page ${++collector.pages} looked the same as the page before it, and its rows are included`);
      collector.add(rows);
    }
  };
  /** Set while the page that shows equals the one before it. */
  let evidence: Evidence | undefined;
  let appends = false;
  let previous: Row[] = [];
  for (;;) {
    pagesRead.add(textsOf(reader.rows));
    const parts: Row[][] = [];
    previous = await readPage(reader, collector, previous, evidence ? (rows) => parts.push(rows) : collector.add);
    if (evidence) equalPages.push(parts.flat());
    collector.checkLimits();

    const next = await pager.waitForNext();
    if (typeof next === 'string') {
      // A list that has no more to load may also redraw its rows and turn Next off.
      if (evidence === 'activity') throw noNewRows(reader, collector);
      addEqualPages();
      return next;
    }
    const before = await reader.read();
    const stateBefore = await reader.pagingState();
    const since = await pager.click(next);

    const changed = await waitForRows(reader, collector, textsOf(before), since);
    const isEqual = withoutClocks(textsOf(reader.rows)) === withoutClocks(textsOf(before));
    const state = isEqual && !appends && (await reader.pagingState());
    const requested = collector.requests(since).length > 0;
    const found = stateBefore && state ? evidenceOfTurn(stateBefore, state, requested) : undefined;
    // Rows that differ only in their times are another page of a log, or the same page with running clocks.
    if (changed && (!isEqual || found === 'pager' || found === 'address')) {
      appends = extendsRows(reader.rows, before);
      if (appends) equalPages.length = 0;
      addEqualPages();
      if (pagesRead.has(textsOf(reader.rows))) return 'next led back to a page that was already read';
      evidence = undefined;
      collector.pages++;
      continue;
    }
    collector.checkRequests(since);
    // Some pagers show any number that is asked for. One that stops counting does not, so its pages were real.
    if (!found && evidence === 'pager') addEqualPages();
    if (!found || equalPages.length >= MAX_EQUAL_PAGES[found]) throw noNewRows(reader, collector);
    evidence = found;
  }
}
