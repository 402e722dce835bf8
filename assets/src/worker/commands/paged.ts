// What snapshot and read share: a cursor needs no page, and a page that leaves meanwhile is followed.
import type { Params, View } from '../../protocol.ts';
import { waitForNavigation } from '../actions/wait-for-navigation.ts';
import { continueFrom, tabOfCursor } from '../format/cursors.ts';
import { onTab } from '../frames/on-tab.ts';
import { PageGone, type TabContext } from '../frames/tab-context.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { resolveTab } from '../tabs/resolve.ts';

export async function readOrContinue(
  call: CallContext,
  params: Params<'snapshot' | 'read'>,
  read: (context: TabContext) => Promise<View>,
): Promise<View> {
  if (params.cursor) {
    const tab = tabOfCursor(params.cursor, call.caller.session);
    if (tab) await resolveTab(call.caller, tab);
    return continueFrom(params.cursor, params.maxTokens);
  }
  return onTab(call, params, { access: 'read' }, (context) =>
    read(context).catch(async (error) => {
      if (!(error instanceof PageGone)) throw error;
      await waitForNavigation(context, -1);
      return read(context);
    }),
  );
}
