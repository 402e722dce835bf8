// Collects what an action caused, and puts it in a receipt with the action's outcome.

import type { Receipt, Shape, TabEvent } from '../../protocol.ts';
import { type Change, type Changes, type ControlNode, controlsOf } from '../../shared/model.ts';
import { count } from '../../shared/text.ts';
import { ACTION_TIMES, NAVIGATION_TIMES, PDF_TIMES, PROMPT_TIMES } from '../../shared/timing.ts';
import type { Expectation } from '../../shared/waiting.ts';
import { requestEvent } from '../cdp/request.ts';
import { changeEvents, selectionEvents, wordlessEvents } from '../format/changes.ts';
import { Frame } from '../frames/frame.ts';
import { awaitAnswers, heldOutcome } from '../frames/held-writes.ts';
import { linesOfPdf } from '../frames/pdf.ts';
import { viewAfterAction } from '../frames/snapshot.ts';
import { Interruption, PageGone, Unresponsive } from '../frames/tab-context.ts';
import { type Across, acrossFrames } from '../frames/traversal.ts';
import type { CallContext } from '../tabs/call-context.ts';
import { awaitsDownload, reportUnfinished } from '../tabs/downloads.ts';
import { infoOfTab } from '../tabs/info.ts';
import { idInDocument } from '../tabs/refs.ts';
import type { Action } from './action.ts';
import { waitForEffects } from './effects.ts';
import { slowEvents } from './inspect/slow-scripts.ts';
import { noteEffects } from './note-effects.ts';
import { conclude, type Outcome } from './outcome.ts';
import { unshownButtons } from './unshown.ts';
import { waitForNavigation } from './wait-for-navigation.ts';

/** How often a page may start to leave while its changes are looked for. */
const MAX_ROUNDS = 3;
const MAX_WAITED_FRAMES = 2;
const RECEIPT_TOKENS = 1500;
/** A new address with this many changed lines is a new page, though no document was loaded. */
export const NEW_VIEW_LINES = 25;

export const receiptShape = ({ shape }: CallContext): Shape & { maxTokens: number } => ({
  ...shape,
  maxTokens: shape?.maxTokens ?? RECEIPT_TOKENS,
});

/** What the page shows now that it did not before. `tab` has the address and title that came with those changes. */
export type Effects = Pick<Receipt, 'events' | 'view'> & Partial<Pick<Receipt, 'tab'>>;

/** Whether the button that was clicked is a menu's item, which shows now that it is the current one. */
function choseFromMenu({ clickedButton: button }: Action, frames: Changes[]): boolean {
  const isButton = ({ ref }: ControlNode): boolean => !!button && idInDocument(ref, button.frame.key) === button.id;
  const isItem = ({ sign, line }: Change): boolean =>
    sign === '~' && !!line.inNavigation && controlsOf(line).some(isButton);
  return frames.some(({ changes }) => changes.some(isItem));
}

/** Waits in the frame that was acted in, then in any other that shows work under way, and reads them all. */
async function readFrames(action: Action, expects: Expectation | 'no-wait', waits = 1): Promise<Across<Changes>> {
  const { context } = action;
  const { tab } = context;
  const observed = expects === 'no-wait' ? undefined : await waitForEffects(action, expects);
  const newDocuments = tab.network.since(action.startedAt).filter(({ type }) => type === 'Document');
  const top = action.frame && !action.frame.within ? action.frame : new Frame(context);
  const all = await acrossFrames(top, async (frame): Promise<Changes & { isWorking?: boolean }> => {
    if (observed && frame.frameId === action.frame?.frameId) return observed;
    if (frame.within && newDocuments.length > 0)
      await frame.call('loaded', NAVIGATION_TIMES.frameParse, NAVIGATION_TIMES.frameLoad);
    const own = await frame.call('takeChanges', tab.reportId);
    // What changes in the viewer's toolbar is no news of the document.
    return frame.isPdf ? { ...own, isWorking: false, frames: [] } : own;
  });
  for (const pdf of all.values.filter(({ frame }) => frame.isPdf)) {
    // Input in the viewer, such as a password, may open the document.
    const touched = [...newDocuments, action.frame?.within?.parent].map((one) => one?.frameId);
    const lines = touched.includes(pdf.frame.frameId) ? await linesOfPdf(pdf.frame, PDF_TIMES.glance) : [];
    pdf.changes = lines.map((line): Change => ({ sign: '+', line, priority: 1 }));
  }
  const working = all.values.find(({ isWorking, frame }) => isWorking && frame.frameId !== action.frame?.frameId);
  if (!working || expects === 'no-wait' || waits === MAX_WAITED_FRAMES) return all;
  action.frame = working.frame;
  return readFrames(action, 'nothing', waits + 1);
}

async function changesOf(action: Action, expects: Expectation | 'no-wait'): Promise<Effects> {
  const { context } = action;
  const { values, unread } = await readFrames(action, expects);
  const requests = context.tab.network.since(action.startedAt);
  context.hasSubmitted &&= !choseFromMenu(action, values);
  noteEffects(action, values);
  for (const event of await slowEvents(values)) context.tab.report(event);
  const events: TabEvent[] = [];
  const hasMoved = values[0]?.frame.url !== action.startUrl;
  if (hasMoved) {
    const added = values.flatMap(({ changes }) => changes).filter(({ sign }) => sign !== '-').length;
    if (added > NEW_VIEW_LINES || context.call.shape?.search) {
      return { events, view: await viewAfterAction(context, true, values) };
    }
    events.push({ type: 'navigated', url: (await context.info()).url });
  }
  const wasFollowed = hasMoved && !context.hasSubmitted;
  events.push(...changeEvents(values, receiptShape(context.call), action.echoes, wasFollowed));
  // A field that was written is named already, and how it looks now adds nothing.
  const wordless = events.length + action.echoes.length > 0 ? [] : wordlessEvents(values);
  // If the page shows no change, the reply names the writes that the server took.
  const writes = requests.filter(
    ({ method, status, isStream, failed }) => method !== 'GET' && Number(status) && !isStream && !failed,
  );
  if (events.length === 0) events.push(...writes.slice(0, 3).map((write) => requestEvent(write)));
  if (action.echoes.length === 0) events.unshift(...selectionEvents(values));
  events.unshift(...wordless);
  if (events.length === 0 && values.some(({ isOnCanvas }) => isOnCanvas))
    events.push({ type: 'note', text: 'no text changed, and only a screenshot shows what the canvas drew' });
  if (hasMoved) context.tab.unshownRefs = [];
  else events.push(...(await unshownButtons(context, values)));
  if (unread > 0)
    events.push({ type: 'note', text: `${count(unread, 'frames')} could not be read, and may have changed` });
  return { events, tab: values[0]?.frame.tabInfo };
}

/** Without `expects`, no change to the page is looked for but a navigation. */
export async function effectsOf(action: Action, expects?: Expectation | 'no-wait'): Promise<Effects> {
  const { context } = action;
  const { tab } = context;
  let effects: Effects | undefined;

  try {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const view = action.navigates
        ? await waitForNavigation(context, action.commits, expects !== undefined)
        : undefined;
      if (view) noteEffects(action);
      if (view) effects = { events: effects?.events ?? [], view };
      if (view || !expects || tab.pendingNavigation) break;
      try {
        effects = await changesOf(action, expects);
        if (!action.navigates) break;
      } catch (error) {
        if (!(error instanceof PageGone)) throw error;
        await context.until(() => action.navigates, NAVIGATION_TIMES.notice);
      }
    }
    if (!(await context.until(() => tab.awaitedPopups === 0, ACTION_TIMES.popup)))
      tab.note('the page asked for a popup and none opened; browser_allow popups lifts the blocker');
    await awaitAnswers(context);
    await context.until(() => !tab.prompts.isDeciding, PROMPT_TIMES.verdict);
    await context.until(() => !awaitsDownload(tab), ACTION_TIMES.download);
  } catch (error) {
    if (error instanceof Unresponsive) tab.note(error.message);
    else if (!(error instanceof Interruption)) throw error;
  }
  if (effects) tab.reportId = crypto.randomUUID();
  await Promise.all([reportUnfinished(tab), tab.console.settle()]);
  return effects ?? { events: [] };
}

export async function receiptOf(
  action: Action,
  { events: changes, view, tab: lastSeen }: Effects,
  { status, done, reason }: Outcome = conclude(action.progress),
): Promise<Receipt> {
  const { context } = action;
  const { tab } = context;
  const events = [...changes, ...tab.takeEvents(context.access !== 'code')];
  const notes = done.length > 0 ? [...context.targetNotes].map((note) => `note: ${note}`) : [];
  if (tab.chooser && tab.chooser !== action.chooser)
    events.push({ type: 'note', text: 'a file chooser opened; give it files with browser_upload' });
  if (tab.dialog) events.push({ type: 'dialog', dialog: tab.dialog });
  if (tab.state === 'closed') events.push({ type: 'closed', tab: context.lastInfo.tab, url: context.lastInfo.url });
  const held = heldOutcome(context);
  const [sent, notSent] = held?.status === 'sent' ? [held.lines, []] : [[], held?.lines ?? []];
  return {
    tab: view?.tab ?? (lastSeen && !action.navigates ? lastSeen : await context.info()),
    from: context.call.shape?.brief && infoOfTab(context.start),
    did: [...done, ...sent, ...notes].join('\n'),
    events,
    view,
    failure: [...notSent, reason].filter(Boolean).join('\n') || undefined,
    isUnknown: status === 'unknown' || held?.status === 'unknown' || undefined,
    marksMessages: true,
  };
}
