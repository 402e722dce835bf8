// A page as one text: its frames merged in place, then filtered and cut to a budget.
import type { Params, TabInfo, View } from '../../protocol.ts';
import { formatLines, STILL_LOADING, TOO_LARGE, withAllOptions } from '../../shared/format.ts';
import { controlsOf, framesOf, hasState, type Line, type PageModel } from '../../shared/model.ts';
import { count, quote } from '../../shared/text.ts';
import { cutToTokens } from '../../shared/tokens.ts';
import { fit } from '../format/budget.ts';
import { bodyBudget, keepRest, paged } from '../format/cursors.ts';
import { interactive, matching } from '../format/filter.ts';
import { infoOf } from '../tabs/info.ts';
import { Frame } from './frame.ts';
import { discoverListeners } from './listeners.ts';
import { locateToRead } from './locate.ts';
import type { TabContext } from './tab-context.ts';
import { inChild, MAX_FRAMES_EACH } from './traversal.ts';

const VIEWPORT_TOKENS = 1500;

type Options = Omit<Params<'snapshot'>, 'tabId' | 'cursor'>;

const UNREAD_FRAME: Line = { nodes: ['(this frame has not loaded, or cannot be read)'] };

/** The lines of a document or of one element in it, with those of its frames in place. */
export async function readLines(frame: Frame, rootId?: number): Promise<PageModel & { loading: boolean }> {
  await discoverListeners(frame);
  const page = await frame.call('view', rootId);
  const ids = framesOf(page.lines).slice(0, MAX_FRAMES_EACH);
  const inner = await Promise.all(ids.map((id) => inChild(frame, id, readLines)));
  const lines = page.lines.flatMap((line) => {
    if (line.frame === undefined) return line;
    const inside = (inner[ids.indexOf(line.frame)]?.lines ?? [UNREAD_FRAME]).map((own) => ({
      ...own,
      inViewport: line.inViewport && own.inViewport,
      inDialog: line.inDialog ?? own.inDialog,
    }));
    return [line, ...inside];
  });
  return { ...page, lines, complete: page.complete && inner.every((child) => child?.complete !== false) };
}

function withinBudget(tab: TabInfo, lines: Line[], maxTokens: number | undefined): View {
  const whole = formatLines(lines);
  const budget = bodyBudget(tab, maxTokens);
  if (budget === Infinity || cutToTokens(whole, budget) === whole) return { tab, text: whole, caveats: [] };
  const { text, rest } = fit(lines, budget);
  return text ? { tab, text, rest: rest ? keepRest(tab, rest) : undefined, caveats: [] } : paged(tab, whole, maxTokens);
}

export async function viewOfPage(context: TabContext, options: Options = {}): Promise<View> {
  const { target, search, maxTokens } = options;
  const { frame, id } = target ? await locateToRead(context, target) : { frame: new Frame(context), id: undefined };
  const page = await readLines(frame, id);
  const speaksForTab = !frame.within && !context.tab.navigation.unreachable;
  const tab = speaksForTab ? infoOf(context.tab.id, frame.url, frame.title) : await context.info();
  const all = target || search || maxTokens === 0 ? page.lines.flatMap(withAllOptions) : page.lines;
  const lines = options.interactive ? interactive(all) : all;
  const found = search ? matching(lines, search) : undefined;
  const view =
    found || target ? paged(tab, formatLines(found?.lines ?? lines), maxTokens) : withinBudget(tab, lines, maxTokens);

  if (found && search) view.caveats.push(`${count(found.matches, 'lines')} with ${quote(search)}`);
  else if (lines.length === 0) view.caveats.push(target ? 'the target shows nothing' : 'the page shows nothing');
  if (target) view.caveats.push(...context.targetNotes);
  if (page.loading) view.caveats.push(STILL_LOADING);
  if (!page.complete) view.caveats.push(`${TOO_LARGE}; give a target to read a part`);
  if (lines.some((line) => controlsOf(line).some((control) => hasState(control, 'autofill-withheld')))) {
    view.caveats.push(
      'Chrome gives autofilled values to the page only after a click, and may want it in a foreground tab: click the field; if it stays empty, use browser_tabs action=focus and click again',
    );
  }
  return view;
}

/** The lines that are on screen now. */
export async function viewportLines(context: TabContext): Promise<string[]> {
  const { lines } = await readLines(new Frame(context));
  const text = formatLines(lines.filter(({ inViewport, inNavigation }) => inViewport && !inNavigation));
  const shown = cutToTokens(text, VIEWPORT_TOKENS).trimEnd();
  return shown ? [`in view:\n${shown}${shown === text ? '' : '\n…'}`] : [];
}
