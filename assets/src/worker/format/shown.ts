// What each session's last view showed, so that the view after an action need not repeat its menus.

import type { View } from '../../protocol.ts';
import { align } from '../../shared/align.ts';
import { setNewest } from '../../shared/bounded.ts';
import { formatLine } from '../../shared/format.ts';
import { controlsOf, type Line, wordsOf } from '../../shared/model.ts';
import { count, quote, shorten } from '../../shared/text.ts';
import { isMessage } from './messages.ts';

const MAX_SESSIONS = 30;
/** Menus stand at the two ends of a page, so the middle of a very long one is not compared. */
const HEAD_LINES = 600;
const TAIL_LINES = 200;
/** Less than this costs no more than the line that would stand for it. */
const MIN_CONTROLS = 5;
const MIN_LINES = 3;
/** A menu goes on after this many lines that changed, as its current item does. */
const MAX_GAP = 2;
const MAX_MENU_TEXT = 60;
const MAX_PARTS = 4;
const MENU_ROLES = /^(link|clickable|button|menuitem|tab|treeitem|scrollable|searchbox)$/;

/** A line as the agent read it. */
interface ShownLine {
  /** Without its refs. Empty for a line that was not shown. */
  key: string;
  refs: string;
}

interface Shown {
  url: string;
  lines: ShownLine[];
}

/** Lost when the worker stops, and the next view is then whole. */
const lastShown = new Map<string, Shown>();
const unsent = new WeakMap<object, Shown>();

const refsOf = (line: Line): string =>
  controlsOf(line)
    .map(({ ref }) => ref)
    .join();
const originOrUrl = (url: string): string => /^https?:\/\/[^/]*/.exec(url)?.[0] ?? url;
const endsOf = (lines: Line[]): Line[] =>
  lines.length > HEAD_LINES + TAIL_LINES ? [...lines.slice(0, HEAD_LINES), ...lines.slice(-TAIL_LINES)] : lines;

interface Repeat {
  line: Line;
  shown: ShownLine;
  /** Its index now, and in the last view. */
  at: number;
  source: number;
}

const keepsRefs = ({ line, shown }: Repeat): boolean => refsOf(line) === shown.refs;

/** Whether the agent can do without a line that it has seen. On another page, only a menu's are such. */
function isDispensable(repeat: Repeat, isSamePage: boolean, startsPage: boolean): boolean {
  const { line } = repeat;
  if (isMessage(line) || line.inDialog || line.headingLevel === 1 || line.frame !== undefined) return false;
  if (isSamePage && keepsRefs(repeat)) return true;
  const controls = controlsOf(line);
  if (line.cells || wordsOf(line).length > MAX_MENU_TEXT * Math.max(1, controls.length)) return false;
  if (keepsRefs(repeat)) return controls.every(({ role }) => MENU_ROLES.test(role) || startsPage);
  // Its refs are dead, so each control needs a name. A button further down may be the one that sends the page's form.
  const mayBeButton = line.inNavigation || startsPage;
  return controls.every(({ role, name }) => name && MENU_ROLES.test(role) && (role !== 'button' || mayBeButton));
}

/** The stretches that stand as they stood in the last view, but for a few lines that changed in place. */
function stretchesOf(lines: Line[], last: Shown): Repeat[][] {
  const { sources } = align(
    last.lines.map(({ key }) => key),
    lines.map((line) => formatLine(line, false)),
  );
  const stretches: Repeat[][] = [];
  for (const [at, line] of lines.entries()) {
    const source = sources[at] as number;
    const shown = last.lines[source];
    if (!shown) continue;
    const previous = stretches.at(-1)?.at(-1);
    const gap = previous && at - previous.at - 1;
    const goesOn = previous && gap === source - previous.source - 1 && gap <= MAX_GAP;
    const isPastTitle = previous && lines.slice(previous.at + 1, at).some(({ headingLevel }) => headingLevel);
    if (goesOn && !isPastTitle) stretches.at(-1)?.push({ line, shown, at, source });
    else stretches.push([{ line, shown, at, source }]);
  }
  return stretches;
}

function repeatedParts(lines: Line[], last: Shown, url: string): Repeat[][] {
  const stretches = stretchesOf(lines, last);
  // A line that came or went would leave no trace among those that are left out.
  const isSamePage = last.url === url && lines.length === last.lines.length && stretches.length === 1;
  const parts = stretches.flatMap((stretch) => {
    const startsPage = (stretch[0] as Repeat).at <= MAX_GAP;
    const part = stretch.filter((repeat) => isDispensable(repeat, isSamePage, startsPage));
    const controls = part.flatMap(({ line }) => controlsOf(line));
    const hasControls = ({ line }: Repeat): boolean => !!line.inNavigation || controlsOf(line).length > 0;
    const isMenu = part.filter(hasControls).length >= part.length * 0.6;
    const isOnePage = isSamePage && part.every(keepsRefs);
    const isLong = part.length >= MIN_LINES || controls.every(({ role }) => role === 'link');
    return controls.length >= MIN_CONTROLS && isLong && (isMenu || isOnePage) ? [part] : [];
  });
  return parts.slice(0, MAX_PARTS);
}

function wordRepeats(parts: Repeat[][]): string {
  const ranges = parts.map((part) => {
    const names = part.flatMap(({ line }) => controlsOf(line).map(({ name }) => name));
    const words = names.filter((name) => /\p{L}/u.test(name));
    return [words[0], words.at(-1)].map((name) => quote(shorten(name ?? '', 24))).join(' to ');
  });
  const all = parts.flat();
  const way = all.every(keepsRefs) ? 'their refs still work' : 'their refs are new, so target them by name: text=NAME';
  return `… ${count(all.length, 'lines')} as shown before (${ranges.join(', ')}); ${way}`;
}

/** One view of a whole page, on its way to a session. */
export class OutgoingView {
  private readonly omitted = new Map<Line, ShownLine>();

  constructor(
    private readonly session: string,
    private readonly url: string,
    private readonly lines: Line[],
  ) {}

  /** The lines without those that the session's last view showed in the same place, and one line that stands for those. */
  withoutRepeats(): { lines: Line[]; summary?: string } {
    const last = lastShown.get(this.session);
    if (!last || originOrUrl(last.url) !== originOrUrl(this.url)) return { lines: this.lines };
    const parts = repeatedParts(endsOf(this.lines), last, this.url);
    for (const { line, shown } of parts.flat()) this.omitted.set(line, shown);
    const lines = this.lines.filter((line) => !this.omitted.has(line));
    return { lines, summary: parts.length > 0 ? wordRepeats(parts) : undefined };
  }

  /** Notes which lines a view holds. It counts as shown only once `noteShown` has seen it go out. */
  attachTo(view: View): void {
    const texts = new Set(view.text.split('\n'));
    const lines = endsOf(this.lines).map(
      (line) =>
        this.omitted.get(line) ?? {
          key: texts.has(formatLine(line)) ? formatLine(line, false) : '',
          refs: refsOf(line),
        },
    );
    unsent.set(view, { url: this.url, lines });
  }
}

/** `result` is what a call answers with: a view, or anything that may hold one. */
export function noteShown(session: string, result: unknown): void {
  const holder = result as { view?: View; receipt?: { view?: View } } | null;
  const shown = holder && unsent.get(holder.view ?? holder.receipt?.view ?? holder);
  if (shown) setNewest(lastShown, session, shown, MAX_SESSIONS);
}
