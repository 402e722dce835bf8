import { Failure } from '../../shared/failure.ts';
import { count, quote } from '../../shared/text.ts';
import { clickThrough } from '../actions/extract/by-clicking.ts';
import { scrollThrough } from '../actions/extract/by-scrolling.ts';
import { Harvest } from '../actions/extract/harvest.ts';
import { openList, type Reader } from '../actions/extract/reader.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import type { Handler } from '../tabs/handler.ts';

/** Returns how the list ended, if it was followed. */
async function follow(reader: Reader, harvest: Harvest, next?: string): Promise<string | undefined> {
  const rows = await reader.read();
  if (next === undefined) return void harvest.add(rows);
  if (next !== 'scroll') return clickThrough(reader, harvest, next);
  await scrollThrough(reader, harvest, (fresh) => harvest.add(fresh), true);
  return 'scrolling brought no more';
}

export const extract: Handler<'extract'> = (params, call) => {
  const { target, next, maxRows } = params;
  const access = next === undefined || next === 'scroll' ? 'read' : 'input';
  return onTab(call, params, { access, targets: [target, next] }, async (context) => {
    const { reader, others } = await openList(context, params);
    const harvest = new Harvest(context, maxRows);
    const { notes } = harvest;
    const ending = await follow(reader, harvest, next).then(
      (ended) => ({ ended }),
      (error) => {
        if (!(error instanceof Failure) || harvest.rows === 0) throw error;
        return { stopped: error.message };
      },
    );
    const { total = 0, partial, footer, busy } = reader.state;
    if ('ended' in ending && total > harvest.rows) notes.add(`the grid says that it has ${count(total, 'rows')}`);
    if (!next && (partial || total > harvest.rows))
      notes.add('the list may have more rows than it renders; next=scroll reads them');
    if (!next && busy) notes.add('the page may still be loading; browser_wait can wait for what you expect');
    if (footer) notes.add(`the footer is not among the rows: ${quote(footer)}`);
    if (!target && others.length > 0) notes.add(`other tables, to give as target: ${others.join(' ')}`);
    // The rows that came and went are in this reply, and no news for the next.
    if (next) await reader.frame.call('takeChanges', true).catch(ignore);
    return { ...ending, notes: [...notes] };
  });
};
