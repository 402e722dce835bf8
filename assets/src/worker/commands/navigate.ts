import type { Destination, Receipt } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { shownUrl } from '../browser/info.ts';
import { openBackgroundTab } from '../browser/open.ts';
import { getTab, makeCurrent, type OpenTab, resolveTab } from '../browser/resolve.ts';
import { admitChange, isClosedToAgents } from '../gate/gate.ts';
import { ignore, type Job } from '../job.ts';
import { sessionOf } from '../state/sessions.ts';
import type { Tab } from '../tab/tab.ts';
import { withAction } from '../task/action.ts';
import { arrive } from '../task/arrive.ts';
import { Frame } from '../task/frame.ts';
import { checkDestination, isMove, leaveFor, responds, START_MS } from '../task/leave.ts';
import { inTab } from '../task/on-tab.ts';
import { receiptOf } from '../task/receipt.ts';
import { viewOfPage } from '../task/snapshot.ts';
import { ignorePageGone, type Task } from '../task/task.ts';
import type { Handler } from './handler.ts';

/** Chrome lets an extension open such an address only as a tab's first page. */
const isData = (url: string): boolean => url.startsWith('data:');

/** An error page, and not the server's own page for an error. */
function wordUnreachable({ navigation }: Tab, { view, events }: Receipt): string | undefined {
  const serverAnswered = events.some((event) => event.type === 'request' && Number(event.status) >= 400);
  if (!navigation.unreachable || !view || serverAnswered) return undefined;
  return `could not open ${shownUrl(navigation.unreachable)}`;
}

/** For when only the address changed, and the page's own router does the rest. */
async function withRoutedView(task: Task, receipt: Receipt): Promise<Receipt> {
  await new Frame(task).call('rendered', START_MS).catch(ignorePageGone);
  const view = await viewOfPage(task);
  return { ...receipt, tab: view.tab, view };
}

async function navigateIn(task: Task, url: string): Promise<Receipt> {
  const { tab } = task;
  const driven = await responds(task);
  const { movesWithin } = tab.navigation;
  return withAction(task, async (action) => {
    action.resume();
    const refused = await leaveFor(task, url, driven);
    const receipt = await receiptOf(action, { watchPage: false });
    if (tab.dialog?.kind === 'beforeunload')
      return { ...receipt, failure: 'the page asks before it is left, and has not been left yet' };
    const failure = refused ?? wordUnreachable(tab, receipt);
    if (failure)
      return { ...receipt, failure, view: undefined, events: receipt.events.filter(({ type }) => type !== 'request') };
    if (tab.pendingNavigation) return { ...receipt, failure: 'the page has not come yet' };
    if (receipt.view || tab.dialog || receipt.events.some(({ type }) => type === 'download')) return receipt;
    if (url === 'reload' && !action.navigates && tab.navigation.movesWithin === movesWithin)
      return { ...receipt, failure: 'the page was not loaded again: it, or its server, turned the reload down' };
    return withRoutedView(task, receipt);
  });
}

/** Opens a background tab of the session's own, and makes it current. */
export async function openInNewTab(
  job: Job,
  destination: Destination,
  onOpen?: (tabId: number) => void,
): Promise<Receipt> {
  await checkDestination(job, destination);
  const { url } = destination;
  // The tab starts blank, so that the debugger is there for the page's first request and its first dialog.
  const tabId = await openBackgroundTab(job.caller, isData(url) ? url : undefined);
  makeCurrent(sessionOf(job.caller), tabId);
  onOpen?.(tabId);
  return inTab(job, (await getTab(tabId)) as OpenTab, { access: 'read', unattached: true }, async (task) => {
    // The blank page has to be there first, or its arrival would be taken for the navigation's.
    await task.poll(async () => (await getTab(tabId))?.status !== 'loading', START_MS, 5);
    if (isData(url)) {
      await task.attach();
      const view = await arrive(task, -1);
      return { tab: await task.info(), did: '', events: [], view };
    }
    const receipt = await navigateIn(task, url);
    // "Back" should not lead to the blank page.
    if (receipt.view) await task.send('Page.resetNavigationHistory').catch(ignore);
    return receipt;
  });
}

/** Unless a call names the tab, only a page of the session's own is replaced. */
async function mayReplaceCurrent(job: Job): Promise<boolean> {
  const { current, opened } = sessionOf(job.caller);
  if (!current || !opened.includes(current.tabId)) return false;
  return !(await isClosedToAgents(job, await getTab(current.tabId)));
}

export const navigate: Handler<'navigate'> = async ({ tabId, ...destination }, job) => {
  const { url } = destination;
  if (!isMove(url)) {
    await checkDestination(job, destination);
    if (isData(url) && tabId) throw new Failure('A data: address opens only in a new tab; leave tabId out.');
    if (!tabId && (isData(url) || !(await mayReplaceCurrent(job)))) return openInNewTab(job, destination);
  }
  const found = await resolveTab(job.caller, tabId);
  admitChange(found.id);
  return inTab(job, found, { access: 'read', unattached: true }, (task) =>
    navigateIn(task, url).catch((error) => {
      throw error instanceof Failure ? error : new Failure(`could not go to ${shownUrl(url)}: ${messageOf(error)}`);
    }),
  );
};
