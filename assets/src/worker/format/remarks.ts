// What a page says about an action in plain text, with no role or style that marks it as a message.
import { HOVER_HINT } from '../../shared/format.ts';
import { controlsOf, isControl, type Line, nodesOf } from '../../shared/model.ts';
import { REFUSAL, soundsLikeFailure } from '../../shared/tone.ts';
import { announcesSuccess } from './messages.ts';

const MAX_REMARKS = 3;
/** A form may refuse each of its fields. */
const MAX_REFUSALS = 10;
const MAX_LENGTH = 300;
const MAX_CONTROLS = 2;
/** Three words, or four characters of a script that has no spaces. */
const SENTENCE = /\p{L}\S*\s+\S+\s+\S*\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4}/u;

/** What qualifies a success, or a number or code that came of it. A time of day, a year or a small count is none. */
const CAVEAT_OR_CODE =
  /\b(skipped|ignored|declined|rejected|expire[ds]|pending|until|only|but|verify|confirm)\b|跳过|未|\b(?!(19|20)\d\d\b)\d{4}|\b(?=[a-z-]*\d)(?=[\d-]*[a-z])[a-z\d-]{6}/i;

/** Without the names of its controls. */
const proseOf = (line: Line): string => line.nodes.filter((node) => !isControl(node)).join('');

function isProse(line: Line): boolean {
  if (line.cells || line.inNavigation || controlsOf(line).length > MAX_CONTROLS) return false;
  const text = proseOf(line);
  if (text.startsWith(HOVER_HINT)) return false;
  const isRecord = line.startsRecord || controlsOf(line).some(({ role }) => role === 'clickable');
  if (isRecord && !REFUSAL.test(text)) return false;
  const standsAlone = controlsOf(line).length === 0 && !line.headingLevel && /\p{L}{2}/u.test(text);
  return text.length <= MAX_LENGTH && (standsAlone || SENTENCE.test(text) || REFUSAL.test(text));
}

/**
 * Picks from the lines that are new. Those that sound like a refusal always count. `others` says when the rest do:
 * if they are few, or also if they are many, and then only the first sentences.
 */
export function remarksOf(fresh: Line[], others: 'none' | 'few' | 'first'): Line[] {
  const prose = fresh.filter(isProse);
  if (others !== 'none' && prose.length <= MAX_REMARKS) return prose;
  const refusals = prose.filter((line) => REFUSAL.test(proseOf(line)));
  const sentences =
    others === 'first' ? prose.filter((line) => !line.headingLevel && SENTENCE.test(proseOf(line))) : [];
  return [...new Set([...refusals, ...sentences])].slice(
    0,
    Math.max(MAX_REMARKS, Math.min(refusals.length, MAX_REFUSALS)),
  );
}

/** Beside a message of success, other text is content, unless it may take the success back or holds its result. */
export function besideSuccess(remarks: Line[], fresh: Line[]): Line[] {
  if (!fresh.some(announcesSuccess)) return remarks;
  return remarks.filter((line) => soundsLikeFailure(proseOf(line)) || CAVEAT_OR_CODE.test(proseOf(line)));
}

/** Picks from the lines that changed in place: the table rows in which a cell sounds like a refusal. */
export function refusedRows(changed: Line[]): Line[] {
  const isRefused = (line: Line): boolean => nodesOf(line).some((node) => !isControl(node) && REFUSAL.test(node));
  return changed.filter((line) => line.cells && isRefused(line)).slice(0, MAX_REMARKS);
}

/** What each tab's page said when it was last read whole, whether or not that was shown. Lost on a restart. */
const lastSaid = new WeakMap<object, Set<string>>();

/** Notes what a tab's page says now, and gives the lines that it did not say before. */
export function newlySaid(tab: object, lines: Line[]): Line[] {
  const before = lastSaid.get(tab);
  const prose = lines.filter((line) => !line.cells && !line.inNavigation);
  lastSaid.set(tab, new Set(prose.map(proseOf)));
  return prose.filter((line) => !before?.has(proseOf(line)));
}

/** The remarks of the page that an action led to. A form that is refused again says what it said before. */
export function remarksOfPage(lines: Line[], fresh: Line[], wasSubmitted: boolean, isSearched: boolean): Line[] {
  if (!wasSubmitted) return remarksOf(fresh, isSearched ? 'none' : 'few');
  const remarks = remarksOf(fresh, isSearched ? 'few' : 'first');
  return remarks.length > 0 || fresh.some(announcesSuccess) ? besideSuccess(remarks, fresh) : remarksOf(lines, 'none');
}
