// A page as one text: its frames merged in place, then filtered and cut to a budget.
import type { Params, TabInfo, View } from '../../protocol.ts';
import { type FrameView, IN_DIALOG, IN_NAVIGATION, IN_VIEWPORT, type Line } from '../../shared/model.ts';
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

async function gather(frame: Frame, rootId?: number): Promise<FrameView> {
  await discoverListeners(frame);
  const view = await frame.call('view', rootId);
  const ids = view.lines.flatMap((line) => line.frames ?? []);
  if (ids.length === 0) return view;
  const inner = await Promise.all(ids.slice(0, MAX_FRAMES_EACH).map((id) => inChild(frame, id, gather)));
  const lines = view.lines.flatMap((line): Line[] => {
    const inside = (line.frames ?? []).flatMap((id) => {
      const child = inner[ids.indexOf(id)];
      return child?.lines ?? [{ text: '(this frame has not loaded, or cannot be read)', flags: 0 }];
    });
    const placed = ({ flags, ...rest }: Line): Line => ({
      ...rest,
      flags: (line.flags & IN_VIEWPORT ? flags : flags & ~IN_VIEWPORT) | (line.flags & IN_DIALOG),
    });
    return [line, ...inside.map(placed)];
  });
  return { ...view, lines, truncated: view.truncated || inner.some((child) => child?.truncated) };
}

const join = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

const withDetails = (line: Line): Line[] => [line, ...(line.details ?? []).map((text) => ({ text, flags: 0 }))];

function withinBudget(tab: TabInfo, lines: Line[], maxTokens: number | undefined): View {
  const whole = join(lines);
  const budget = bodyBudget(tab, maxTokens);
  if (budget === Infinity || cutToTokens(whole, budget) === whole) return { tab, text: whole, caveats: [] };
  const { text, rest } = fit(lines, budget);
  return text ? { tab, text, rest: rest ? keepRest(tab, rest) : undefined, caveats: [] } : paged(tab, whole, maxTokens);
}

export async function viewOfPage(context: TabContext, options: Options = {}): Promise<View> {
  const { target, search, maxTokens } = options;
  const { frame, id } = target ? await locateToRead(context, target) : { frame: new Frame(context), id: undefined };
  const page = await gather(frame, id);
  const speaksForTab = !frame.within && !context.tab.navigation.unreachable;
  const tab = speaksForTab ? infoOf(context.tab.id, frame.url, frame.title) : await context.info();
  const all = target || search || maxTokens === 0 ? page.lines.flatMap(withDetails) : page.lines;
  const lines = options.interactive ? interactive(all) : all;
  const found = search ? matching(lines, search) : undefined;
  const view =
    found || target ? paged(tab, join(found?.lines ?? lines), maxTokens) : withinBudget(tab, lines, maxTokens);

  if (found && search) view.caveats.push(`${count(found.matches, 'lines')} with ${quote(search)}`);
  else if (lines.length === 0) view.caveats.push(target ? 'the target shows nothing' : 'the page shows nothing');
  if (page.loading) view.caveats.push('the page may still be loading; browser_wait can wait for what you expect');
  if (page.truncated) view.caveats.push('the page is too large to read to its end; give a target to read a part');
  if (lines.some(({ text }) => text.includes(' autofill-withheld'))) {
    view.caveats.push(
      'Chrome gives autofilled values to the page only after a click, and may want it in a foreground tab: click the field; if it stays empty, use browser_tabs action=focus and click again',
    );
  }
  return view;
}

/** The lines that are on screen now. */
export async function viewportLines(context: TabContext): Promise<string[]> {
  const { lines } = await gather(new Frame(context));
  const text = join(lines.filter(({ flags }) => flags & IN_VIEWPORT && !(flags & IN_NAVIGATION)));
  const shown = cutToTokens(text, VIEWPORT_TOKENS).trimEnd();
  return shown ? [`in view:\n${shown}${shown === text ? '' : '\n…'}`] : [];
}
