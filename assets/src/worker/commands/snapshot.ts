import { resolveTab } from '../browser/resolve.ts';
import { arrive } from '../task/arrive.ts';
import { onTab } from '../task/on-tab.ts';
import { PageGone } from '../task/task.ts';
import { continueFrom, tabOfCursor } from '../view/cursors.ts';
import { viewOfPage } from '../view/snapshot.ts';
import type { Handler } from './handler.ts';

export const snapshot: Handler<'snapshot'> = async ({ cursor, ...params }, job) => {
  if (cursor) {
    await resolveTab(job.caller, tabOfCursor(cursor));
    return continueFrom(cursor, params.maxTokens);
  }
  return onTab(job, params, { access: 'read' }, (task) =>
    viewOfPage(task, params).catch(async (error) => {
      if (!(error instanceof PageGone)) throw error;
      await arrive(task, -1);
      return viewOfPage(task, params);
    }),
  );
};
