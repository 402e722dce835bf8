// Opens an address, reloads or steps through history, and says where the tab ended up.

import type { Destination, Receipt, TabEvent } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { NAVIGATION_TIMES } from '../../shared/timing.ts';
import { withAction } from '../actions/action.ts';
import { act, resume } from '../actions/pipeline.ts';
import { effectsOf, receiptOf } from '../actions/receipt.ts';
import { unansweredForm } from '../actions/resubmission.ts';
import { checkDestination, isMove, responds, startNavigation } from '../actions/start-navigation.ts';
import { waitForNavigation } from '../actions/wait-for-navigation.ts';
import { describeSetup } from '../emulation/leases.ts';
import { Frame } from '../frames/frame.ts';
import { isRepeatedCall } from '../frames/held-writes.ts';
import { inTab } from '../frames/on-tab.ts';
import { viewAfterAction } from '../frames/snapshot.ts';
import { ignorePageGone, type TabContext, Unresponsive } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { admitChange, admitUrl, isClosedToAgents } from '../policy/gate.ts';
import { levelOf } from '../settings/rules.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { handleOf } from '../tabs/handles.ts';
import { shownUrl, urlOf } from '../tabs/info.ts';
import { firstPageLoaded, openBackgroundTab } from '../tabs/open.ts';
import { pagePrompts } from '../tabs/prompts.ts';
import { getTab, makeCurrent, type OpenTab, resolveTab } from '../tabs/resolve.ts';
import { sessionOf } from '../tabs/sessions.ts';
import type { Tab } from '../tabs/tab.ts';

/** Chrome lets an extension open such an address only as a tab's first page. */
export const isData = (url: string): boolean => url.startsWith('data:');

/** An error page, and not the server's own page for an error. */
function wordUnreachable({ navigation }: Tab, { view, events }: Receipt): string | undefined {
  const serverAnswered = events.some((event) => event.type === 'request' && Number(event.status) >= 400);
  if (!navigation.unreachable || !view || serverAnswered) return undefined;
  return `could not open ${shownUrl(navigation.unreachable)}`;
}

/** For when only the address changed and the page's own router does the rest, or the page was too busy to be read. */
async function withLateView(context: TabContext, receipt: Receipt): Promise<Receipt> {
  await new Frame(context).call('rendered', NAVIGATION_TIMES.start).catch(ignorePageGone);
  const view = await viewAfterAction(context);
  const { message: hung } = new Unresponsive();
  const events = receipt.events.filter((event) => event.type !== 'note' || event.text !== hung);
  return { ...receipt, tab: view.tab, events, view };
}

export async function navigateIn(context: TabContext, url: string, force?: boolean): Promise<Receipt> {
  const { tab } = context;
  const driven = await responds(context);
  const { movesWithin, browserCommits } = tab.navigation;
  return withAction(context, async (action) => {
    void action.watchPrompts();
    action.start();
    tab.navigatedAt = action.startedAt;
    const refused = await startNavigation(context, { url, force }, driven);
    let effects = await effectsOf(action);
    // Chrome commits its error page some time after the request has failed.
    const { failed, started = 0 } = tab.topRequest ?? {};
    const awaitsErrorPage = failed && started >= action.startedAt && !refused && !action.navigates;
    if (awaitsErrorPage && (await context.until(() => action.navigates, NAVIGATION_TIMES.start)))
      effects = await effectsOf(action);
    const receipt = await receiptOf(action, effects);
    if (receipt.failure) return receipt;
    if (tab.dialog?.kind === 'beforeunload')
      return { ...receipt, failure: 'the page asks before it is left, and has not been left yet' };
    const endsAtPrompt = pagePrompts.has(tab.id) && tab.navigation.browserCommits !== browserCommits;
    const failure = refused ?? (endsAtPrompt ? `could not open ${receipt.tab.url}` : wordUnreachable(tab, receipt));
    if (failure) {
      const events = receipt.events.filter(({ type }) => type !== 'request');
      const setup = describeSetup(tab.id);
      if (setup) events.push({ type: 'note', text: `the tab is ${setup}` });
      return { ...receipt, failure, view: undefined, events };
    }
    if (tab.pendingNavigation) return { ...receipt, failure: 'the page has not come yet' };
    if (receipt.view || tab.dialog || receipt.events.some(({ type }) => type === 'download')) return receipt;
    if (url === 'reload' && !action.navigates && tab.navigation.movesWithin === movesWithin)
      return { ...receipt, failure: 'the page was not loaded again: it, or its server, turned the reload down' };
    return withLateView(context, receipt);
  });
}

/** On a site with the rule Ask, sending a form again is an action. */
async function admitResending({ call, tab }: TabContext, address: string): Promise<void> {
  if (levelOf(address) !== 'ask') return;
  await admitUrl(call, address, 'input', handleOf(tab.id));
}

/** A step in history that needs a form can end on Chrome's error page, and only a reload of that sends the form. */
async function moveIn(context: TabContext, url: string, force?: boolean): Promise<Receipt> {
  const { tab } = context;
  if (await isRepeatedCall(context)) return act(context, resume);
  const { commits } = tab;
  if (force && isMove(url)) await admitResending(context, urlOf(context.start));
  const receipt = await navigateIn(context, url, force);
  const form = (url === 'back' || url === 'forward') && tab.commits !== commits && unansweredForm(tab);
  if (!form) return receipt;
  if (force) {
    context.call.hasActed = true;
    await admitResending(context, form);
    return navigateIn(context, 'reload', force);
  }
  const events: TabEvent[] = [...receipt.events, { type: 'resubmission', url: shownUrl(form), isSent: false }];
  return { ...receipt, events, failure: `went ${url} to a page that Chrome has not kept, and that takes a reload` };
}

/** Opens a background tab of the session's own, and makes it current. */
export async function openInNewTab(
  call: CallContext,
  destination: Destination,
  onOpen?: (tabId: number) => void,
): Promise<Receipt> {
  await checkDestination(call, destination);
  const { url } = destination;
  // The tab starts blank, so that the debugger is there for the page's first request and its first dialog.
  const tabId = await openBackgroundTab(call.caller, isData(url) ? url : undefined);
  makeCurrent(sessionOf(call.caller), tabId);
  onOpen?.(tabId);
  return inTab(call, (await getTab(tabId)) as OpenTab, { access: 'read', unattached: true }, async (context) => {
    await firstPageLoaded(context.tab.id);
    if (isData(url)) {
      await context.attach();
      const view = await waitForNavigation(context, -1);
      return { tab: await context.info(), did: '', events: [], view };
    }
    const receipt = await navigateIn(context, url);
    // "Back" should not lead to the blank page.
    if (receipt.view) await context.send('Page.resetNavigationHistory').catch(ignore);
    return receipt;
  });
}

/** Unless a call names the tab, only a page of the session's own is replaced. */
async function mayReplaceCurrent(call: CallContext): Promise<boolean> {
  const { current, opened } = sessionOf(call.caller);
  if (!current || !opened.includes(current.tabId)) return false;
  return !(await isClosedToAgents(call, await getTab(current.tabId)));
}

export const navigate: Handler<'navigate'> = async ({ tabId, force, ...destination }, call) => {
  const { url } = destination;
  if (!isMove(url)) {
    await checkDestination(call, destination);
    if (isData(url) && tabId) throw new Failure('A data: address opens only in a new tab; leave tabId out.');
    if (!tabId && (isData(url) || !(await mayReplaceCurrent(call)))) return openInNewTab(call, destination);
  }
  const found = await resolveTab(call.caller, tabId);
  admitChange(found.id);
  return inTab(call, found, { access: 'read', unattached: true }, (context) =>
    moveIn(context, url, force).catch((error) => {
      throw error instanceof Failure ? error : new Failure(`could not go to ${shownUrl(url)}: ${messageOf(error)}`);
    }),
  );
};
