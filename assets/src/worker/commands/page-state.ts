// For a run of rows: whether a dialog, a sign-in form or a navigation is in the way.

import { ROW_TIMES } from '../../shared/timing.ts';
import { Frame } from '../frames/frame.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignorePageGone } from '../frames/tab-context.ts';
import type { Handler } from '../tabs/handler.ts';

export const pageState: Handler<'pageState'> = (params, call) =>
  onTab(call, params, { access: 'read', skipsQueue: true }, async (context) => {
    const { tab } = context;
    const hasArrived = (): boolean => tab.pendingNavigation === undefined;
    if (!tab.dialog) await context.until(hasArrived, ROW_TIMES.pendingWrite);
    const { dialog } = tab;
    const signIn = dialog ? undefined : await new Frame(context).call('signInForm').catch(ignorePageGone);
    return { tab: await context.info(), dialog, signIn: signIn ?? undefined, isLeaving: !dialog && !hasArrived() };
  });
