// What snapshot and read share: a cursor needs no page, and a page that leaves meanwhile is followed.
import type { Params, View } from '../../protocol.ts';
import { resolveTab } from '../browser/resolve.ts';
import type { Job } from '../job.ts';
import { arrive } from '../task/arrive.ts';
import { onTab } from '../task/on-tab.ts';
import { PageGone, type Task } from '../task/task.ts';
import { continueFrom, tabOfCursor } from '../view/cursors.ts';

export async function readOrContinue(
  job: Job,
  params: Params<'snapshot' | 'read'>,
  read: (task: Task) => Promise<View>,
): Promise<View> {
  if (params.cursor) {
    await resolveTab(job.caller, tabOfCursor(params.cursor));
    return continueFrom(params.cursor, params.maxTokens);
  }
  return onTab(job, params, { access: 'read' }, (task) =>
    read(task).catch(async (error) => {
      if (!(error instanceof PageGone)) throw error;
      await arrive(task, -1);
      return read(task);
    }),
  );
}
