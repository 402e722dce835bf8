// Sends a tab on its way to another page. `waitForNavigation` waits for the other end.

import type { Protocol } from 'devtools-protocol';
import type { Destination, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { withoutFragment } from '../../shared/http.ts';
import { BROWSER_SCHEMES } from '../../shared/prompts.ts';
import { quote } from '../../shared/text.ts';
import { FRAME_TIMES, NAVIGATION_TIMES } from '../../shared/timing.ts';
import { DebuggerForbidden } from '../cdp/attachment.ts';
import { sendCommand } from '../cdp/send.ts';
import { Frame } from '../frames/frame.ts';
import { isClosedToExtensions, refuseIfClosed } from '../frames/on-tab.ts';
import { DialogOpen, type TabContext, Unresponsive, WarningShown } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { admitUrl } from '../policy/gate.ts';
import { type CallContext, waitEnd } from '../tabs/call-context.ts';
import { answerDialog } from '../tabs/dialogs.ts';
import { awaitsDownload } from '../tabs/downloads.ts';
import { shownUrl, urlOf } from '../tabs/info.ts';
import { pagePrompts } from '../tabs/prompts.ts';
import { endResubmissionGuard, ResubmissionGuard } from './resubmission.ts';

export const isMove = (url: string): boolean => ['back', 'forward', 'reload'].includes(url);

export async function checkDestination(call: CallContext, { url }: Destination): Promise<void> {
  await admitUrl(call, url, 'read');
  const scheme = URL.canParse(url) ? new URL(url).protocol : '';
  refuseIfClosed(url);
  if (scheme === 'javascript:') throw new Failure('A javascript: address is code; run it with browser_eval.');
  if (/^(https?|file|data|about|blob):$/.test(scheme)) return;
  const app = scheme && !BROWSER_SCHEMES.test(scheme) ? ' If it is for another app, ask the user to open it.' : '';
  throw new Failure(`${quote(url.slice(0, 80))} is not an address that a tab can show.${app}`);
}

/** Whether the debugger can drive the tab as it is. */
export async function responds(context: TabContext): Promise<boolean> {
  const { tab, start } = context;
  if (tab.state === 'crashed' || start.discarded || isClosedToExtensions(urlOf(start))) return false;
  if (tab.dialog) {
    context.call.earlier.push({
      type: 'note',
      text: `dismissed the open ${tab.dialog.kind} ${quote(tab.dialog.message)}`,
    });
    await answerDialog(context.tab, false);
  }
  try {
    await context.attach();
    if (tab.pendingNavigation) await context.send('Page.stopLoading', undefined, { limitMs: NAVIGATION_TIMES.ping });
    await context.send('Runtime.evaluate', { expression: '0' }, { limitMs: NAVIGATION_TIMES.ping });
    return true;
  } catch (error) {
    if (!(error instanceof Failure) || context.call.signal.aborted || error instanceof DialogOpen) throw error;
    if (error instanceof DebuggerForbidden) throw error;
    return false;
  }
}

/** For a tab that is stuck, crashed, asleep or on one of the browser's own pages. Returns whether it left its page. */
async function goWithoutDebugger(context: TabContext, url: string, force: boolean): Promise<boolean> {
  const { tab } = context;
  const before = tab.navigation.browserCommits;
  let guard: ResubmissionGuard | undefined;
  if (url === 'reload') {
    // Before `tabs.reload` sends a form again, Chrome brings the tab to the front and asks. The debugger's reload does not.
    if (await reachesBrowser(context)) {
      guard = new ResubmissionGuard(tab, { force, bypassesWorker: true });
      sendCommand(tab.id, 'Page.reload', {}).catch(ignore);
    } else if (pagePrompts.has(tab.id)) await browser.tabs.update(tab.id, { url: urlOf(context.start) });
    else await browser.tabs.reload(tab.id);
  } else if (url === 'back') await browser.tabs.goBack(tab.id);
  else if (url === 'forward') await browser.tabs.goForward(tab.id);
  // A blank page that the extension asked for would have the extension's origin.
  else await browser.tabs.update(tab.id, { url: url.startsWith('about:') ? 'data:text/html,' : url });
  tab.state = 'alive';
  const isRefused = (): boolean => guard?.verdict === 'refused';
  if (
    !(await context.until(() => isRefused() || tab.navigation.browserCommits !== before, NAVIGATION_TIMES.response / 3))
  ) {
    throw new Failure('The tab is stuck and did not leave its page; close it, or open the address in a new tab.');
  }
  if (isRefused()) return false;
  await context.attach();
  tab.navigation.commits++;
  tab.navigation.stopAwaiting();
  return true;
}

/** Whether the debugger is attached, or can be. Chrome itself answers this command, so the page may be stuck or gone. */
async function reachesBrowser({ tab, start }: TabContext): Promise<boolean> {
  if (tab.state === 'crashed' || start.discarded) tab.attachment.ensure().catch(ignore);
  return tab.attachment.isActive && !!(await sendCommand(tab.id, 'Page.getNavigationHistory').catch(ignore));
}

/** Before version 140, Chrome answers alike for a download, a response with no content and a cancelled navigation. */
function becomesDownload(context: TabContext, url: string): Promise<boolean> {
  const { tab } = context;
  const isAsked = (address: string): boolean =>
    [url, tab.topRequest?.url].some((asked) => asked && withoutFragment(asked) === withoutFragment(address));
  return context.until(
    () => !!tab.navigation.downloadUrl && isAsked(tab.navigation.downloadUrl),
    NAVIGATION_TIMES.start,
  );
}

/** Returns the network's error, if there was one. */
async function request(context: TabContext, url: string): Promise<string | undefined> {
  const options = { once: true, limitMs: waitEnd(context.call, NAVIGATION_TIMES.response) - clock.now() };
  const { commits } = context.tab;
  context.tab.navigation.downloadUrl = undefined;
  const sent = context.send('Page.navigate', { url, transitionType: 'typed' }, options);
  const answer = await sent.catch(async (error) => {
    // Chrome detaches the debugger from a tab that is redirected to an app's address.
    if (!(error instanceof Failure) || context.obstacle() || context.tab.attachment.isReady) throw error;
    if (!(await context.until(() => context.tab.prompts.modal === 'app', NAVIGATION_TIMES.start))) throw error;
    return { errorText: 'it leads to another app', isDownload: false };
  });
  const { errorText } = answer;
  const isDownload = answer.isDownload ?? (errorText === 'net::ERR_ABORTED' && (await becomesDownload(context, url)));
  if (isDownload) await context.until(() => awaitsDownload(context.tab), NAVIGATION_TIMES.notice);
  // Chrome answers before its error page is there, whose address says whether a site rule was the cause.
  if (errorText === 'net::ERR_BLOCKED_BY_CLIENT')
    await context.until(() => context.tab.commits !== commits, FRAME_TIMES.answer);
  return isDownload || errorText === 'net::ERR_HTTP_RESPONSE_CODE_FAILURE' ? undefined : errorText;
}

async function entryFor(context: TabContext, way: string): Promise<Protocol.Page.NavigationEntry> {
  const { currentIndex, entries } = await context.send('Page.getNavigationHistory');
  const entry = entries[currentIndex + (way === 'back' ? -1 : 1)];
  if (!entry) throw new Failure(`There is no page to go ${way} to in this tab.`);
  return entry;
}

async function traverse(context: TabContext, way: 'back' | 'forward'): Promise<void> {
  const entry = await entryFor(context, way);
  await checkDestination(context.call, entry);
  await context.send('Page.navigateToHistoryEntry', { entryId: entry.id }, { once: true });
}

/** Chrome answers a reload, a step in history and a script's navigation before they begin, so this waits for that. */
async function startAndWait(context: TabContext, url: string): Promise<void> {
  const { tab } = context;
  const { commits, movesWithin } = tab.navigation;
  let started = false;
  const unsubscribe = tab.subscribe(() => {
    started ||= tab.commits !== commits || tab.navigation.movesWithin !== movesWithin || !!tab.pendingNavigation;
  });
  try {
    if (url === 'back' || url === 'forward') await traverse(context, url);
    else if (url === 'reload') await context.send('Page.reload', {}, { once: true });
    // A blank page takes the origin of whoever opens it, so the page has to, and not this extension.
    else
      await context.send('Runtime.evaluate', { expression: `location.assign(${JSON.stringify(url)})` }, { once: true });
    await context.until(() => started, NAVIGATION_TIMES.start);
  } finally {
    unsubscribe();
  }
}

/** An error page cannot tell. */
async function mayHaveServiceWorker(context: TabContext): Promise<boolean> {
  const expression = `location.protocol === 'chrome-error:' || navigator.serviceWorker.getRegistration().then(Boolean)`;
  const contextId = await new Frame(context).executionContext('isolated');
  const { result } = await context.send('Runtime.evaluate', { expression, contextId, awaitPromise: true });
  return result.value === true;
}

/** Reloads or steps through history. Returns false if that would have sent a form again. */
async function move(context: TabContext, way: string, force: boolean): Promise<boolean> {
  const { tab } = context;
  const mayBeForm = way === 'reload' || /^(form_submit|reload)$/.test((await entryFor(context, way)).transitionType);
  const isTrial = mayBeForm && (await mayHaveServiceWorker(context));
  const guard = new ResubmissionGuard(tab, { force, isFromCache: way !== 'reload', bypassesWorker: isTrial, isTrial });
  try {
    await context.race(() => guard.applied);
    await startAndWait(context, way);
    await context.until(() => !guard.isWaiting || tab.pendingNavigation === undefined, NAVIGATION_TIMES.response);
    // A step that only a child frame takes makes no request for the top one.
    if (way !== 'reload' && tab.pendingNavigation === undefined && !guard.verdict) guard.release();
  } catch (error) {
    if (error instanceof Failure && !(error instanceof DialogOpen) && !context.call.signal.aborted) guard.release();
    throw error;
  } finally {
    // Nobody is left to make the request again.
    guard.options.isTrial = false;
  }
  if (guard.verdict === 'repeat') {
    await context.until(() => tab.pendingNavigation === undefined, NAVIGATION_TIMES.start);
    await startAndWait(context, way);
  }
  return guard.verdict !== 'refused';
}

/** `driven` is whether the tab `responds`. Returns why the address could not be opened, if that is known already. */
export async function startNavigation(
  context: TabContext,
  { url, force = false }: Params<'navigate'>,
  driven: boolean,
): Promise<string | undefined> {
  const refusal = url === 'reload' ? 'did not reload' : `did not go ${url}`;
  endResubmissionGuard(context.tab);
  try {
    if (!driven) return (await goWithoutDebugger(context, url, force)) ? undefined : refusal;
    if (isMove(url)) return (await move(context, url, force)) ? undefined : refusal;
    if (url.startsWith('about:')) await startAndWait(context, url);
    else {
      const error = await request(context, url);
      if (error) return `could not open ${shownUrl(url)}: ${error}`;
    }
  } catch (error) {
    if (error instanceof Unresponsive && driven)
      throw new Failure(`${shownUrl(url)} has not answered yet; browser_wait with load goes on waiting.`);
    if (!(error instanceof DialogOpen || error instanceof WarningShown)) throw error;
  }
  return undefined;
}
