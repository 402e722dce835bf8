// Waits for what an action caused, and tells it.
import type { Changes } from '../../page/observe/changes.ts';
import type { Receipt, TabEvent } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { requestEvent } from '../cdp/network-log.ts';
import { changeEvents } from '../format/changes.ts';
import { Frame } from '../frames/frame.ts';
import { viewOfPage } from '../frames/snapshot.ts';
import { Interruption, PageGone, Unresponsive } from '../frames/tab-context.ts';
import { acrossFrames } from '../frames/traversal.ts';
import { awaitsDownload, reportUnfinished } from '../tabs/downloads.ts';
import type { Action } from './action.ts';
import { settle } from './settle.ts';
import { waitForNavigation } from './wait-for-navigation.ts';

const POPUP_MS = 1000;
const DOWNLOAD_MS = 4000;
/** How often a page may start to leave while its changes are looked for. */
const MAX_ROUNDS = 3;
export const RECEIPT_TOKENS = 1500;
/** A new address with this many changed lines is a new page, though no document was loaded. */
export const NEW_VIEW_LINES = 25;

/** What the page shows now that it did not before. */
export type Shown = Pick<Receipt, 'events' | 'view'>;

async function changesOf(action: Action): Promise<Shown> {
  const { context } = action;
  const settledIn = action.frame?.frameId ?? context.tab.mainFrameId;
  const framesLoaded = action.requests.some(({ type }) => type === 'Document');
  const all = await acrossFrames(new Frame(context), async (frame): Promise<Changes> => {
    if (framesLoaded && frame.within) await frame.call('loaded', 1000, 200);
    return frame.call('takeChanges', frame.frameId !== settledIn);
  });
  const events: TabEvent[] = [];
  if (all[0]?.frame.url !== action.startUrl) {
    const added = all.flatMap(({ changes }) => changes).filter(({ sign }) => sign !== '-').length;
    if (added > NEW_VIEW_LINES) return { events, view: await viewOfPage(context) };
    events.push({ type: 'navigated', url: (await context.info()).url });
  }
  events.push(...changeEvents(all, RECEIPT_TOKENS, action.echoes));
  if (events.length > 0) return { events };
  // With nothing to see, a write that the server took is the only sign of life.
  const writes = action.requests.filter(({ method, status }) => method !== 'GET' && Number(status) < 400);
  return { events: writes.slice(0, 3).map((request) => requestEvent(request)) };
}

async function effectsOf(action: Action, watchPage: boolean): Promise<Shown> {
  const { context } = action;
  const { tab } = context;
  let shown: Shown = { events: [] };
  try {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (action.navigates) shown.view = await waitForNavigation(context, action.commits);
      if (shown.view || !watchPage || tab.pendingNavigation) break;
      try {
        await settle(action);
        shown = await changesOf(action);
        if (!action.navigates) break;
      } catch (error) {
        if (!(error instanceof PageGone)) throw error;
        await context.until(() => action.navigates, 200);
      }
    }
    if (!(await context.until(() => tab.awaitedPopups === 0, POPUP_MS)))
      tab.note('the page asked for a popup and none opened; browser_allow popups lifts the blocker');
    await context.until(() => !awaitsDownload(tab), DOWNLOAD_MS);
  } catch (error) {
    if (error instanceof Unresponsive) tab.note(error.message);
    else if (!(error instanceof Interruption)) throw error;
  }
  await reportUnfinished(tab);
  return shown;
}

interface ReceiptOptions {
  failure?: string;
  /** Without it, no change to the page is looked for but a navigation. */
  watchPage?: boolean;
}

export async function receiptOf(action: Action, { failure, watchPage = true }: ReceiptOptions = {}): Promise<Receipt> {
  const { context, doubt } = action;
  const { tab } = context;
  const { events: changes, view } = await effectsOf(action, watchPage);
  const events = [...changes, ...tab.takeEvents()];
  if (tab.chooser) events.push({ type: 'note', text: 'a file chooser opened; give it files with browser_upload' });
  if (tab.dialog) events.push({ type: 'dialog', dialog: tab.dialog });
  if (tab.state === 'closed') events.push({ type: 'closed', tab: context.lastInfo.tab, url: context.lastInfo.url });
  if (doubt) {
    if (!view && events.length === 0) throw new Failure(doubt);
    events.push({ type: 'note', text: 'the page hid the input from the check that it arrived; judge by what changed' });
  }
  return { tab: view?.tab ?? (await context.info()), did: action.done.join('\n'), events, view, failure };
}
