import { viewOfPage } from '../frames/snapshot.ts';
import type { Handler } from '../tabs/handler.ts';
import { readOrContinue } from './paged.ts';

export const snapshot: Handler<'snapshot'> = (params, call) =>
  readOrContinue(call, params, (context) => viewOfPage(context, { ...params, isAsked: true }));
