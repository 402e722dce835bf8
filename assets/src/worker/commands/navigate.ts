import type { Destination, Receipt } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { awaitsDownload } from '../browser/downloads.ts';
import { shownUrl, urlOf } from '../browser/info.ts';
import { openBackgroundTab } from '../browser/open.ts';
import { getTab, makeCurrent, type OpenTab, resolveTab } from '../browser/resolve.ts';
import { admitChange, admitUrl, isClosedToAgents } from '../gate/gate.ts';
import { ignore, type Job, waitEnd } from '../job.ts';
import { sessionOf } from '../state/sessions.ts';
import { Action } from '../task/action.ts';
import { arrive, RESPONSE_MS } from '../task/arrive.ts';
import { Frame } from '../task/frame.ts';
import { inTab, isClosedToExtensions } from '../task/on-tab.ts';
import { DialogOpen, PageGone, type Task, Unresponsive } from '../task/task.ts';
import { viewOfPage } from '../view/snapshot.ts';
import { answerDialog } from './dialog.ts';
import type { Handler } from './handler.ts';

const MOVES = ['back', 'forward', 'reload'];
const PING_MS = 1500;
const START_MS = 2000;

/** Chrome lets an extension open such an address only as a tab's first page. */
const isData = (url: string): boolean => url.startsWith('data:');

async function checkDestination(job: Job, { url }: Destination): Promise<void> {
  await admitUrl(job, url, 'read');
  const scheme = URL.canParse(url) ? new URL(url).protocol : '';
  if (isClosedToExtensions(url))
    throw new Failure(`Chrome lets no extension read or control ${url.slice(0, 80)}; ask the user to open it.`);
  if (scheme === 'javascript:') throw new Failure('A javascript: address is code; run it with browser_eval.');
  if (!/^(https?|file|data|about|blob):$/.test(scheme))
    throw new Failure(`${quote(url.slice(0, 80))} is not an address that a tab can show.`);
}

/** Whether the debugger can drive the tab as it is. */
async function responds(task: Task): Promise<boolean> {
  const { tab, start } = task;
  if (tab.state === 'crashed' || start.discarded || isClosedToExtensions(urlOf(start))) return false;
  if (tab.dialog) {
    task.job.earlier.push({ type: 'note', text: `dismissed the open ${tab.dialog.kind} ${quote(tab.dialog.message)}` });
    await answerDialog(task, false);
  }
  try {
    await task.attach();
    if (tab.pendingNavigation) await task.send('Page.stopLoading', undefined, { limitMs: PING_MS });
    await task.send('Runtime.evaluate', { expression: '0' }, { limitMs: PING_MS });
    return true;
  } catch (error) {
    if (!(error instanceof Failure) || task.job.signal.aborted || error instanceof DialogOpen) throw error;
    return false;
  }
}

/** For a tab that is stuck, crashed, asleep or on one of the browser's own pages. */
async function goWithoutDebugger(task: Task, url: string): Promise<void> {
  const { tab } = task;
  const before = tab.navigation.browserCommits;
  if (url === 'reload') await chrome.tabs.reload(tab.id);
  else if (url === 'back') await chrome.tabs.goBack(tab.id);
  else if (url === 'forward') await chrome.tabs.goForward(tab.id);
  // A blank page that the extension asked for would have the extension's origin.
  else await chrome.tabs.update(tab.id, { url: url.startsWith('about:') ? 'data:text/html,' : url });
  tab.state = 'alive';
  if (!(await task.until(() => tab.navigation.browserCommits !== before, RESPONSE_MS / 3))) {
    throw new Failure('The tab is stuck and did not leave its page; close it, or open the address in a new tab.');
  }
  await task.attach();
  tab.navigation.commits++;
}

/** Returns the network's error, if there was one. */
async function go(task: Task, url: string): Promise<string | undefined> {
  const { tab } = task;
  // A blank page takes the origin of whoever opens it, so the page has to, and not this extension.
  const isBlank = url.startsWith('about:');
  if (!MOVES.includes(url) && !isBlank) {
    const limitMs = waitEnd(task.job, RESPONSE_MS) - Date.now();
    const { errorText, isDownload } = await task.send(
      'Page.navigate',
      { url, transitionType: 'typed' },
      { once: true, limitMs },
    );
    if (isDownload) await task.until(() => awaitsDownload(tab), 300);
    return isDownload || errorText === 'net::ERR_HTTP_RESPONSE_CODE_FAILURE' ? undefined : errorText;
  }
  const commits = tab.commits;
  let started = false;
  const unsubscribe = tab.subscribe((event) => {
    started ||= event?.method === 'Page.navigatedWithinDocument' || tab.commits !== commits || !!tab.pendingNavigation;
  });
  try {
    if (isBlank)
      await task.send('Runtime.evaluate', { expression: `location.assign(${JSON.stringify(url)})` }, { once: true });
    else if (url === 'reload') await task.send('Page.reload', {}, { once: true });
    else {
      const { currentIndex, entries } = await task.send('Page.getNavigationHistory');
      const entry = entries[currentIndex + (url === 'back' ? -1 : 1)];
      if (!entry) throw new Failure(`There is no page to go ${url} to in this tab.`);
      await checkDestination(task.job, entry);
      await task.send('Page.navigateToHistoryEntry', { entryId: entry.id }, { once: true });
    }
    await task.until(() => started, START_MS);
  } finally {
    unsubscribe();
  }
  return undefined;
}

async function navigateIn(task: Task, url: string): Promise<Receipt> {
  const { tab } = task;
  const driven = await responds(task);
  const action = new Action(task);
  action.resume();
  try {
    let failure: string | undefined;
    try {
      const error = driven ? await go(task, url) : await goWithoutDebugger(task, url);
      if (error) failure = `could not open ${shownUrl(url)}: ${error}`;
    } catch (error) {
      if (error instanceof Unresponsive && driven)
        throw new Failure(`${shownUrl(url)} has not answered yet; browser_wait with load goes on waiting.`);
      if (!(error instanceof DialogOpen)) throw error;
    }
    const receipt = await action.receipt(failure, false);
    if (tab.dialog?.kind === 'beforeunload')
      return { ...receipt, failure: 'the page asks before it is left, and has not been left yet' };
    failure ??=
      tab.navigation.unreachable &&
      receipt.view &&
      !receipt.events.some((event) => event.type === 'request' && Number(event.status) >= 400)
        ? `could not open ${shownUrl(tab.navigation.unreachable)}`
        : undefined;
    if (failure)
      return { ...receipt, failure, view: undefined, events: receipt.events.filter(({ type }) => type !== 'request') };
    if (tab.pendingNavigation) return { ...receipt, failure: 'the page has not come yet' };
    if (receipt.view || tab.dialog || receipt.events.some(({ type }) => type === 'download')) return receipt;
    // Only the address changed, and the page's own router does the rest.
    await new Frame(task).call('rendered', START_MS).catch((error) => {
      if (!(error instanceof PageGone)) throw error;
    });
    const view = await viewOfPage(task);
    return { ...receipt, tab: view.tab, view };
  } finally {
    action.end();
  }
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
    const end = waitEnd(job, START_MS);
    while ((await getTab(tabId))?.status === 'loading' && Date.now() < end) await task.pause(5);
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

export const navigate: Handler<'navigate'> = async ({ tabId, ...destination }, job) => {
  const { url } = destination;
  if (!MOVES.includes(url)) {
    await checkDestination(job, destination);
    if (isData(url) && tabId) throw new Failure('A data: address opens only in a new tab; leave tabId out.');
    const { current, opened } = sessionOf(job.caller);
    const own = !tabId && current && opened.includes(current.tabId) ? current.tabId : undefined;
    if (!tabId && (own === undefined || isData(url) || (await isClosedToAgents(job, await getTab(own)))))
      return openInNewTab(job, destination);
  }
  const found = await resolveTab(job.caller, tabId);
  admitChange(found.id);
  return inTab(job, found, { access: 'read', unattached: true }, (task) =>
    navigateIn(task, url).catch((error) => {
      throw error instanceof Failure ? error : new Failure(`could not go to ${shownUrl(url)}: ${messageOf(error)}`);
    }),
  );
};
