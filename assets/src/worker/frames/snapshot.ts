// A page as one text: its frames merged in place, then filtered and cut to a budget.

import type { Params, TabInfo, View } from '../../protocol.ts';
import { type Drawn, drawnCaveats, withFrames } from '../../shared/drawn.ts';
import { formatLine, formatLines, formatPlain, STILL_LOADING, TOO_LARGE, withAllOptions } from '../../shared/format.ts';
import {
  type Changes,
  controlsOf,
  framesOf,
  hasState,
  type Line,
  type PageModel,
  wordsOf,
} from '../../shared/model.ts';
import { count, quote } from '../../shared/text.ts';
import { NAVIGATION_TIMES } from '../../shared/timing.ts';
import { cutToTokens } from '../../shared/tokens.ts';
import { soundsLikeFailure } from '../../shared/tone.ts';
import { isOpen } from '../cdp/request.ts';
import { describeSetup } from '../emulation/leases.ts';
import { fit } from '../format/budget.ts';
import { bodyBudget, keepRest, paged } from '../format/cursors.ts';
import { interactive, matching } from '../format/filter.ts';
import { foldLists, LIST_BUDGET, type ListBudget, OPENING_LIST_BUDGET } from '../format/lists.ts';
import { messagesOf } from '../format/messages.ts';
import { newlySaid, remarksOfPage } from '../format/remarks.ts';
import { OutgoingView } from '../format/shown.ts';
import { clock } from '../platform/platform.ts';
import { Frame } from './frame.ts';
import { withListeners } from './listeners.ts';
import { locateToRead } from './locate.ts';
import { glanceMs, linesOfPdf } from './pdf.ts';
import type { TabContext } from './tab-context.ts';
import { inChild, MAX_FRAMES_EACH } from './traversal.ts';

const VIEWPORT_TOKENS = 1500;

const MAX_BARE_LINES = 5;
const MAX_BARE_TEXT = 80;
const SOCKET_ACCEPTED = 101;
const MAX_MESSAGES = 8;
const MAX_DIALOG_LINES = 40;
const MESSAGE_TOKENS = 100;

interface Options extends Omit<Params<'snapshot'>, 'tabId' | 'cursor'> {
  /** The agent asked for it. If it is of the whole page, the refs hold at the present address from now on. */
  isAsked?: boolean;
  /** The view is part of a receipt, so the page's messages stay in it whatever else is asked for. */
  keepsMessages?: boolean;
  /** Leaves out what the session's last view showed in the same place. */
  omitsShown?: boolean;
  lists?: ListBudget;
  /** What the action changed, if the document stayed. */
  changes?: Changes[];
}

const UNREAD_FRAME: Line = { nodes: ['(this frame has not loaded, or cannot be read)'] };

/** The lines of a document or of one element in it, with those of its frames in place. */
export async function readLines(
  frame: Frame,
  {
    rootId,
    wholePdfs = false,
    adoptsPlace = false,
  }: { rootId?: number; wholePdfs?: boolean; adoptsPlace?: boolean } = {},
): Promise<PageModel & { loading: boolean; drawn: Drawn; selection?: string }> {
  const page = await withListeners(frame, () => frame.call('view', rootId, adoptsPlace));
  if (frame.isPdf) return { ...page, lines: await linesOfPdf(frame, glanceMs(frame), wholePdfs), loading: false };
  const ids = framesOf(page.lines).slice(0, MAX_FRAMES_EACH);
  const inner = await Promise.all(
    ids.map((id) => inChild(frame, id, (child) => readLines(child, { wholePdfs, adoptsPlace }))),
  );
  const lines = page.lines.flatMap((line) => {
    if (line.frame === undefined) return line;
    const inside = (inner[ids.indexOf(line.frame)]?.lines ?? [UNREAD_FRAME]).map((own) => ({
      ...own,
      inViewport: line.inViewport && own.inViewport,
      inDialog: line.inDialog ?? own.inDialog,
    }));
    return [line, ...inside];
  });
  const drawn = withFrames(
    page.drawn,
    inner.map((child) => child?.drawn),
  );
  const selection = page.selection ?? inner.find((child) => child?.selection)?.selection;
  const complete = page.complete && inner.every((child) => child?.complete !== false);
  return { ...page, lines, drawn, selection, complete };
}

function withinBudget(tab: TabInfo, lines: Line[], maxTokens: number | undefined, lists: ListBudget): View {
  const whole = formatLines(lines);
  const budget = bodyBudget(tab, maxTokens);
  const folded = maxTokens === undefined ? foldLists(lines, lists) : undefined;
  if (budget === Infinity || (!folded?.size && cutToTokens(whole, budget) === whole))
    return { tab, text: whole, caveats: [] };
  const { text, rest } = fit(lines, budget, folded);
  return text ? { tab, text, rest: rest ? keepRest(tab, rest) : undefined, caveats: [] } : paged(tab, whole, maxTokens);
}

/** A toast that stays through a move to another view is an earlier action's answer. A refusal may be this one's too. */
function oldToastTest(frames: Changes[] | undefined): (line: Line) => boolean {
  if (!frames || frames.some(({ omitted }) => omitted > 0)) return () => false;
  const changed = new Set(frames.flatMap(({ changes }) => changes.map(({ line }) => wordsOf(line))));
  return (line) => {
    const isToast = (line.isNotice || line.live === 'status') && controlsOf(line).length < 2;
    return !!isToast && !changed.has(wordsOf(line)) && !soundsLikeFailure(wordsOf(line));
  };
}

/** Lists a page's messages beside its view, and puts back those that a budget or a search left out, with any dialog. */
function addMessages(view: View, lines: Line[], remarks: Line[], withDialogs: boolean): void {
  const textOf = (line: Line): string => cutToTokens(formatLine(line), MESSAGE_TOKENS);
  const messages = [...new Set([...messagesOf(lines).slice(0, MAX_MESSAGES), ...remarks])];
  const byText = new Map(messages.map((line) => [textOf(line), cutToTokens(formatPlain(line), MESSAGE_TOKENS)]));
  if (byText.size > 0) view.messages = [...byText].map(([line, message]) => ({ line, message }));
  const dialog = withDialogs ? lines.filter(({ inDialog }) => inDialog).slice(0, MAX_DIALOG_LINES) : [];
  const missing = [...new Set([...dialog, ...messages])].map(textOf).filter((text) => !view.text.includes(text));
  view.text = [...missing, view.text].join('\n');
}

/** A new page that says next to nothing has yet to draw itself if it has an open request or a WebSocket. */
function awaitsContent({ tab }: TabContext, lines: Line[]): boolean {
  const start = tab.topRequest?.started ?? -Infinity;
  if (clock.now() - start > NAVIGATION_TIMES.lateContent || tab.network.inputAt > start) return false;
  const isBare = lines.length <= MAX_BARE_LINES && lines.map((line) => wordsOf(line)).join('').length <= MAX_BARE_TEXT;
  return isBare && tab.network.since(start).some((request) => request.status === SOCKET_ACCEPTED || isOpen(request));
}

export async function viewOfPage(context: TabContext, options: Options): Promise<View> {
  const { target, search, maxTokens, isAsked } = options;
  const isUnfiltered = !target && !search;
  const adoptsPlace = isAsked && isUnfiltered;
  const { frame, id } = target ? await locateToRead(context, target) : { frame: new Frame(context), id: undefined };
  const page = await readLines(frame, { rootId: id, wholePdfs: !!search || maxTokens === 0, adoptsPlace });
  if (isUnfiltered) context.tab.unshownRefs = [];
  const tab = frame.tabInfo ?? (await context.info());
  const all = target || search || maxTokens === 0 ? page.lines.flatMap(withAllOptions) : page.lines;
  // A view without a limit may go to a file, unread.
  const isWholePage = isUnfiltered && !options.interactive && maxTokens !== 0;
  const outgoing = isWholePage ? new OutgoingView(context.call.caller.session, tab.url, all) : undefined;
  const fresh = options.omitsShown ? outgoing?.withoutRepeats() : undefined;
  const lines = options.interactive ? interactive(all) : (fresh?.lines ?? all);
  const found = search ? matching(lines, search) : undefined;
  const view =
    found || target
      ? paged(tab, formatLines(found?.lines ?? lines), maxTokens)
      : withinBudget(tab, lines, maxTokens, options.lists ?? LIST_BUDGET);
  const said = target ? [] : newlySaid(context.tab, page.lines);
  context.newLines = [...said, ...page.lines.filter(({ live, isNotice }) => live === 'status' || isNotice)];
  const remarks = options.omitsShown ? remarksOfPage(page.lines, said, context.hasSubmitted, !!search) : [];
  const isOldToast = oldToastTest(options.changes);
  const current = (some: Line[]): Line[] => some.filter((line) => !isOldToast(line));
  if (options.keepsMessages) addMessages(view, current(lines), current(remarks), found !== undefined);
  // Later changes count from this reading, so no later reply would tell a message that the search left out.
  const news = said.filter(({ live, isNotice }) => live || isNotice);
  if (search && !options.keepsMessages) addMessages(view, news, [], false);
  view.setup = describeSetup(context.tab.id);
  outgoing?.attachTo(view);
  if (fresh?.summary) view.text = `${fresh.summary}\n${view.text}`;

  if (found && search) view.caveats.push(`${count(found.matches, 'lines')} with ${quote(search)}`);
  else if (lines.length === 0 && !fresh?.summary)
    view.caveats.push(target ? 'the target shows nothing' : 'the page shows nothing');
  if (target) view.caveats.push(...context.targetNotes);
  if (isUnfiltered) view.caveats.push(...drawnCaveats(page.drawn));
  if (isUnfiltered && page.selection) view.caveats.push(page.selection);
  if (page.loading || (!target && awaitsContent(context, page.lines))) view.caveats.push(STILL_LOADING);
  if (!page.complete) view.caveats.push(`${TOO_LARGE}; give a target to read a part`);
  if (lines.some((line) => controlsOf(line).some((control) => hasState(control, 'autofill-withheld')))) {
    view.caveats.push(
      'Chrome gives autofilled values to the page only after a click, and may want it in a foreground tab: click the field; if it stays empty, use browser_tabs action=focus and click again',
    );
  }
  return view;
}

/** The page for a receipt, as the call wants it. */
export function viewAfterAction(context: TabContext, omitsShown = false, changes?: Changes[]): Promise<View> {
  const { search, maxTokens } = context.call.shape ?? {};
  return viewOfPage(context, {
    search,
    maxTokens,
    keepsMessages: true,
    omitsShown,
    changes,
    lists: omitsShown ? LIST_BUDGET : OPENING_LIST_BUDGET,
  });
}

/** The lines that are on screen now. */
export async function viewportLines(context: TabContext): Promise<string[]> {
  const top = new Frame(context);
  const { lines } = await readLines(top);
  // A PDF's text does not tell where it is on the pages.
  if (top.isPdf) return [];
  const { search, maxTokens = VIEWPORT_TOKENS } = context.call.shape ?? {};
  const inView = lines.filter(({ inViewport, inNavigation }) => inViewport && !inNavigation);
  const text = formatLines(search ? matching(inView, search).lines : inView);
  if (search && !text) return [`in view: no line with ${quote(search)}`];
  const shown = maxTokens === 0 ? text : cutToTokens(text, maxTokens).trimEnd();
  return shown ? [`in view:\n${shown}${shown === text ? '' : '\n…'}`] : [];
}
