import { Frame } from '../frames/frame.ts';
import { onTab } from '../frames/on-tab.ts';
import { ignorePageGone } from '../frames/tab-context.ts';
import type { Handler } from '../tabs/handler.ts';

export const pageState: Handler<'pageState'> = (params, call) =>
  onTab(call, params, { access: 'read', skipsQueue: true }, async (context) => {
    const { dialog } = context.tab;
    const signIn = dialog ? undefined : await new Frame(context).call('signInForm').catch(ignorePageGone);
    return { tab: await context.info(), dialog, signIn: signIn ?? undefined };
  });
