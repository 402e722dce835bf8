import { viewOfPage } from '../task/snapshot.ts';
import type { Handler } from './handler.ts';
import { readOrContinue } from './paged.ts';

export const snapshot: Handler<'snapshot'> = (params, job) =>
  readOrContinue(job, params, (task) => viewOfPage(task, params));
