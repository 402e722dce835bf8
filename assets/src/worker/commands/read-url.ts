// Reads an address in a tab that lasts for the call.

import type { Params, Result, TabEvent } from '../../protocol.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { isSignInAddress, placeOf } from '../../shared/sign-in.ts';
import { quote } from '../../shared/text.ts';
import { DocumentInterceptor, TO_THE_FILE } from '../actions/document-interceptor.ts';
import { checkDestination } from '../actions/start-navigation.ts';
import { waitForNavigation } from '../actions/wait-for-navigation.ts';
import { paged } from '../format/cursors.ts';
import { Frame } from '../frames/frame.ts';
import { inTab } from '../frames/on-tab.ts';
import { DialogOpen, PageGone, type TabContext } from '../frames/tab-context.ts';
import { answerDialog } from '../tabs/dialogs.ts';
import type { Handler } from '../tabs/handler.ts';
import { handleOf } from '../tabs/handles.ts';
import { shownUrl, urlOf } from '../tabs/info.ts';
import { firstPageLoaded } from '../tabs/open.ts';
import { pagePrompts } from '../tabs/prompts.ts';
import { getTab, type OpenTab } from '../tabs/resolve.ts';
import { withTemporaryTab } from '../tabs/temporary.ts';
import { isData, navigateIn } from './navigate.ts';
import { contentOf } from './read.ts';

/** How often a dialog or the page's own navigation may interrupt the reading. */
const MAX_INTERRUPTIONS = 10;
/** For an error page or a sign-in page. */
const WRONG_PAGE_TOKENS = 400;
const SIGN_IN_FIRST = 'open it with browser_navigate, and let the user sign in with browser_handoff';

type Detour = Pick<Result<'readUrl'>, 'failure' | 'isAtSignIn'>;

/** Returns what happened on the way. */
async function load(context: TabContext, url: string, interceptor: DocumentInterceptor): Promise<TabEvent[]> {
  await interceptor.start();
  const { failure, events, view } = await navigateIn(context, url);
  if (interceptor.refusal) throw interceptor.refusal;
  const prompt = pagePrompts.get(context.tab.id);
  if (prompt === 'sign-in') throw new Failure(`That address asks for a user name and a password; ${SIGN_IN_FIRST}.`);
  if (prompt)
    throw new Failure('Chrome stops at a warning or a question about that address; browser_navigate shows it.');
  if (context.tab.navigation.unreachable && interceptor.status >= 400)
    throw new Failure(`That address answered with the HTTP error ${interceptor.status}, and no page.`);
  if (!view && events.some(({ type }) => type === 'download'))
    throw new Failure(`Chrome does not show that address, and would download it; ${TO_THE_FILE}.`);
  if (failure) throw new Failure(`Nothing was read: ${failure}.`);
  return events;
}

/** Nobody sees the tab, so its dialogs are dismissed. `notes` gets what they said. */
async function despiteInterruptions<Value>(
  context: TabContext,
  notes: Set<string>,
  isLoaded: boolean,
  read: () => Promise<Value>,
): Promise<Value> {
  const { tab } = context;
  for (let tries = 0; ; tries++) {
    const { dialog } = tab;
    if (dialog) {
      notes.add(`dismissed the page's ${dialog.kind} ${quote(dialog.message)}`);
      await answerDialog(tab, false);
    }
    try {
      if (!isLoaded || dialog || tries > 0) await waitForNavigation(context, -1);
      return await read();
    } catch (error) {
      if (!(error instanceof DialogOpen || error instanceof PageGone)) throw error;
      if (tries === MAX_INTERRUPTIONS)
        throw new Failure('The page keeps opening dialogs or moving on; open it with browser_navigate.');
    }
  }
}

/** Says so if the page that came is not the one that was asked for. */
async function detour(context: TabContext, url: string, status: number): Promise<Detour> {
  const form = await new Frame(context).call('signInForm');
  const here = urlOf((await getTab(context.tab.id)) ?? context.start);
  const isElsewhere = placeOf(here) !== placeOf(url);
  const asksToSignIn = (form?.isAlone && (form.isNamed || isElsewhere)) || (isElsewhere && isSignInAddress(here));
  if (asksToSignIn && !isSignInAddress(url)) {
    const how = isElsewhere ? `redirected to a sign-in page, ${shownUrl(here)}` : 'shows a sign-in form';
    return { failure: `That address ${how}; ${SIGN_IN_FIRST}.`, isAtSignIn: true };
  }
  return status >= 400 ? { failure: `That address answered with the HTTP error ${status}.` } : {};
}

async function readIn(context: TabContext, params: Params<'readUrl'>): Promise<Result<'readUrl'>> {
  const { url, maxTokens } = params;
  await firstPageLoaded(context.tab.id);
  await context.attach();
  const { result } = await context.send('Runtime.evaluate', { expression: 'navigator.pdfViewerEnabled' });
  const interceptor = new DocumentInterceptor(context, result.value);
  const events = isData(url) ? [] : await load(context, url, interceptor);
  const notes = new Set<string>();
  if (events.some(({ type }) => type === 'download'))
    notes.add('the page began a download, which was discarded; browser_navigate keeps it');
  return despiteInterruptions(context, notes, !isData(url), async () => {
    if (interceptor.refusal) notes.add(`the page tried to move on. ${messageOf(interceptor.refusal)}`);
    const wrongPage = await detour(context, url, interceptor.status);
    const { text, caveats } = await contentOf(context, wrongPage.failure ? { format: 'markdown' } : params);
    const info = { ...(await context.info()), tab: '' };
    if (!wrongPage.isAtSignIn && placeOf(info.url) !== placeOf(shownUrl(url))) notes.add(`redirected to ${info.url}`);
    const view = paged(info, text, wrongPage.failure ? WRONG_PAGE_TOKENS : maxTokens, context.call.caller.session);
    return { ...view, ...wrongPage, caveats: [...caveats, ...notes] };
  });
}

export const readUrl: Handler<'readUrl'> = async (params, call) => {
  await checkDestination(call, params);
  return withTemporaryTab(call.caller, isData(params.url) ? params.url : undefined, async (tabId) => {
    const handle = new RegExp(`\\b(Tab )?${handleOf(tabId)}\\b`);
    const tab = (await getTab(tabId)) as OpenTab;
    return inTab(call, tab, { access: 'read', unattached: true }, (context) => readIn(context, params)).catch(
      (error) => {
        // The tab is gone by the time that the agent reads this.
        if (error instanceof Failure)
          error.message = error.message
            .replace(handle, 'the page')
            .replace('take a snapshot', 'read it without a target');
        throw error;
      },
    );
  });
};
