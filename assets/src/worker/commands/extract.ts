import { Failure } from '../../shared/failure.ts';
import { STILL_LOADING } from '../../shared/format.ts';
import { count, quote } from '../../shared/text.ts';
import { withAction } from '../actions/action.ts';
import { clickThrough } from '../actions/extract/by-clicking.ts';
import { scrollThrough } from '../actions/extract/by-scrolling.ts';
import { Collector, LikelyEnd } from '../actions/extract/collector.ts';
import { Pager } from '../actions/extract/pager.ts';
import { openList, type Reader } from '../actions/extract/reader.ts';
import { withListeners } from '../frames/listeners.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import type { Handler } from '../tabs/handler.ts';

/** Returns how the list ended, if it was followed. */
async function follow(reader: Reader, collector: Collector, next?: string): Promise<string | undefined> {
  const rows = await reader.read();
  if (next === undefined) return void collector.add(rows);
  if (next === 'scroll')
    return scrollThrough(reader, collector, collector.add, true).then(() => 'scrolling brought no more');
  return withAction(collector.context, async (action) => {
    const pager = new Pager(action, collector, next);
    // A ref may not outlast the scrolling that reads the first page.
    await pager.find();
    return clickThrough(reader, collector, pager);
  });
}

export const extract: Handler<'extract'> = (params, call) => {
  const { target, next, maxRows } = params;
  const access = next === undefined || next === 'scroll' ? 'read' : 'input';
  return onTab(call, params, { access, targets: [target, next] }, async (context) => {
    const { reader, others } = await openList(context, params);
    await reader.frame.admit(access);
    const collector = new Collector(context, maxRows);
    const { notes } = collector;
    const ending = await follow(reader, collector, next).then(
      (ended) => ({ ended }),
      (error) => {
        if (!(error instanceof Failure) || collector.rows === 0) throw error;
        return { stopped: error.message, isLikelyEnd: error instanceof LikelyEnd };
      },
    );
    const { total = 0, partial, footer, busy } = reader.state;
    if ('ended' in ending && total > collector.rows) notes.add(`the grid says that it has ${count(total, 'rows')}`);
    if (!next && (partial || total > collector.rows))
      notes.add('the list may have more rows than it renders; next=scroll reads them');
    if (!next && busy) notes.add(STILL_LOADING);
    if (footer) notes.add(`the footer is not among the rows: ${quote(footer)}`);
    if (!target && others.length > 0) notes.add(`other tables, to give as target: ${others.join(' ')}`);
    // Paging changed the page; the next reply must not report that as a change.
    if (next)
      await withListeners(reader.frame, () => reader.frame.call('takeChanges', crypto.randomUUID())).catch(ignore);
    return { ...ending, notes: [...notes] };
  });
};
