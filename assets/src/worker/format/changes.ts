// Words what changed on a page, within a budget.

import type { Shape, TabEvent, Update } from '../../protocol.ts';
import { formatControl, formatLine, formatPlain, TOO_LARGE } from '../../shared/format.ts';
import { parseTarget } from '../../shared/locator.ts';
import {
  type Change,
  type Changes,
  controlsOf,
  hasState,
  type InlineNode,
  isControl,
  nodesOf,
  wordsOf,
} from '../../shared/model.ts';
import { count, quote, shorten, squeeze } from '../../shared/text.ts';
import { cutToTokens, estimateTokens } from '../../shared/tokens.ts';
import { matching, searchTest } from './filter.ts';
import { isMessage } from './messages.ts';
import { besideSuccess, refusedRows, remarksOf } from './remarks.ts';

/** What went away matters less than what came, and hardly at all when much came. */
const MAX_GONE_LINES = 4;
const MUCH_NEW = 10;
const MAX_GONE_LENGTH = 80;
const MAX_PLACE_LENGTH = 40;
const MAX_LINE_TOKENS = 300;
/** Messages are kept beyond the caller's budget, up to this. */
const MESSAGE_TOKENS = 600;
/** A month's days are worth listing when a click has opened them, but not when a value has been filled in. */
const MAX_NUMBERS = { opened: 50, filled: 20 };
const MAX_ENTRIES = 40;
const SHOWN_ENTRIES = 15;
const MAX_ENTRY_LENGTH = 30;
const ENTRY_ROLES = /^(option|clickable|button|gridcell|menuitem\w*)$/;
const PARTLY_COMPARED = `${TOO_LARGE}, so only its first part was compared`;

/** A field that the reply has already named as written. */
export interface Echo {
  label: string;
  /** What was written to a code editor, which draws it as lines of the page. */
  code?: string;
}

/** Whether a change only shows what was written: a field's new value beside its label, or a line of code or its number. */
function echoTest(echoes: Echo[]): (change: Change) => boolean {
  const refs = echoes.map(({ label }) => `e${parseTarget(label).ref}`);
  const code = new Set(
    echoes.flatMap(({ code }) => code?.split('\n').flatMap((line, at) => [squeeze(line), `${at + 1}`]) ?? []),
  );
  const isWritten = (node: InlineNode): boolean =>
    isControl(node)
      ? refs.includes(node.ref) && !hasState(node, 'invalid') && !hasState(node, 'disabled')
      : node === ' ' || echoes.some(({ label }) => label.endsWith(` ${quote(node.trim())}]`));
  return ({ sign, line, movedTo, reordered }) => {
    if (line.cells || movedTo || reordered) return false;
    if (sign === '~' && line.nodes.some(isControl) && line.nodes.every(isWritten)) return true;
    return sign !== '-' && !line.live && !line.nodes.some(isControl) && code.has(wordsOf(line));
  };
}

const briefly = (words: string): string => quote(shorten(words, MAX_PLACE_LENGTH));
const andMore = (lines = 0): string => (lines > 0 ? ` and ${count(lines, 'more lines')}` : '');

function formatPlace({ under, after, before }: NonNullable<Change['movedTo']>): string {
  const parts = [
    under && `under ${briefly(under)}`,
    after && after !== under && `after ${briefly(after)}`,
    before && `before ${briefly(before)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function formatGone({ line, within, more }: Change): string {
  const [first] = controlsOf(line);
  const text =
    first?.role === 'dialog' ? `dialog ${quote(first.name)}` : formatLine({ ...line, bullet: undefined }, false);
  return `- ${shorten(text, MAX_GONE_LENGTH)}${within ? ` in ${briefly(within)}` : ''}${andMore(more)}`;
}

function formatChange(change: Change): string {
  const { sign, line, within, more, movedTo, reordered } = change;
  if (sign === '-') return formatGone(change);
  const text = formatLine({ ...line, bullet: undefined });
  const cut = cutToTokens(text, movedTo ? MAX_PLACE_LENGTH : MAX_LINE_TOKENS);
  const own = `${sign} ${cut}${cut === text ? '' : '…'}`;
  if (movedTo) return `${own}${andMore(more)} moved: now ${formatPlace(movedTo)}`;
  return within && !reordered ? `${own} in ${briefly(within)}` : own;
}

const reorderEvent = (lines: number): TabEvent => ({
  type: 'change',
  line: `~ the order of ${lines} lines changed; they now start:`,
});

function updateOf({ sign, line, movedTo, newRefs }: Change): Update | undefined {
  if (sign !== '~') return undefined;
  const controls = controlsOf(line).map((control) => ({ ref: control.ref, label: formatControl(control) }));
  return { kind: 'line', controls, newRefs, how: movedTo && `moved: now ${formatPlace(movedTo)}` };
}

/** A new line of nothing but short choices. */
function isEntries({ sign, line }: Change): boolean {
  const isEntry = (node: InlineNode): boolean =>
    isControl(node) ? ENTRY_ROLES.test(node.role) && node.name.length <= MAX_ENTRY_LENGTH : node.trim() === '';
  return sign === '+' && controlsOf(line).length > 0 && nodesOf(line).every(isEntry);
}

/** The entries of long pickers that are left out. The first of each picker has the line that stands for them. */
function foldPickers(changes: Change[], wasFilled: boolean): Map<Change, string | undefined> {
  const pickers: Change[][] = [];
  const isNumbers = ({ line }: Change): boolean =>
    controlsOf(line).every(({ name }) => /^[\d:. ]+([ap]m)?$/i.test(name));
  for (const [at, change] of changes.entries()) {
    if (!isEntries(change)) continue;
    const last = pickers.at(-1)?.at(-1);
    const goesOn = last && last === changes[at - 1] && last.line.region?.ref === change.line.region?.ref;
    if (goesOn && isNumbers(last) === isNumbers(change)) pickers.at(-1)?.push(change);
    else pickers.push([change]);
  }
  const folded = new Map<Change, string | undefined>();
  for (const picker of pickers) {
    const entriesOf = (some: Change[]): string[] =>
      some.flatMap(({ line }) => controlsOf(line).map(({ name }) => name));
    const areNumbers = picker.every(isNumbers);
    if (entriesOf(picker).length <= (areNumbers ? MAX_NUMBERS[wasFilled ? 'filled' : 'opened'] : MAX_ENTRIES)) continue;
    const isChosen = ({ line }: Change): boolean =>
      controlsOf(line).some((node) => hasState(node, 'selected') || hasState(node, 'checked'));
    const left = picker.slice(areNumbers ? 0 : SHOWN_ENTRIES).filter((change) => !isChosen(change));
    const names = entriesOf(left);
    const region = left[0]?.line.region;
    const range = `${briefly(names[0] ?? '')} to ${briefly(names.at(-1) ?? '')}`;
    const line = `… ${count(names.length, 'choices')}, ${range}: browser_snapshot${region ? ` target=${region.ref}` : ''}`;
    for (const change of left) folded.set(change, change === left[0] ? line : undefined);
  }
  return folded;
}

function holds({ line, within = '', words = '' }: Change, search: string): boolean {
  return matching([line], search).matches > 0 || searchTest(search)(`${within}\n${words}`);
}

/** The first few of what went. The last of them counts the rest as well. */
function sumUpGone(gone: Change[], max: number): Change[] {
  if (gone.length <= max) return gone;
  const first = gone.toSorted((a, b) => b.priority - a.priority);
  const rest = first.splice(max - 1);
  const more = rest.reduce((sum, change) => sum + 1 + (change.more ?? 0), -1);
  return [...first, { ...(rest[0] as Change), more }];
}

/**
 * The changes of all frames as lines. If not all fit in `maxTokens`, those of the highest priority are kept. Messages
 * stay whatever the search and the budget. Plain text is no message after `wasFollowed`, a link's move to another view.
 */
export function changeEvents(
  frames: Changes[],
  { search, maxTokens }: Shape & { maxTokens: number },
  echoes: Echo[] = [],
  wasFollowed = false,
): TabEvent[] {
  const isEcho = echoTest(echoes);
  const news = frames.flatMap(({ changes }) => changes).filter((change) => !isEcho(change));
  const added = news.flatMap(({ sign, line, movedTo, reordered }) =>
    sign === '-' || movedTo || reordered ? [] : line,
  );
  const changed = news.flatMap(({ sign, line, movedTo, reordered }) =>
    sign === '~' && !movedTo && !reordered ? line : [],
  );
  const plain = remarksOf(added, search || wasFollowed ? 'none' : 'few');
  const remarks = [...besideSuccess(plain, added), ...refusedRows(changed)];
  const saysMessage = ({ sign, line }: Change): boolean => sign !== '-' && (isMessage(line) || remarks.includes(line));
  const isWanted = (change: Change): boolean =>
    !search || saysMessage(change) || (change.sign !== '-' && change.line.inDialog) || holds(change, search);
  const wanted = news.filter(isWanted);
  const present = wanted.filter(({ sign }) => sign !== '-');
  const gone = wanted.filter(({ sign }) => sign === '-');
  const isWhole = maxTokens === 0 || search;
  const folded = foldPickers(isWhole ? [] : present, echoes.length > 0);
  const candidates = [
    ...present.filter((change) => !folded.has(change) || folded.get(change)),
    ...sumUpGone(gone, present.length > MUCH_NEW ? 1 : MAX_GONE_LINES),
  ];

  const kept = new Map<Change, TabEvent[]>();
  const rank = (change: Change): number => (saysMessage(change) ? 10 : 0) + change.priority;
  let spent = 0;
  for (const change of candidates.toSorted((a, b) => rank(b) - rank(a))) {
    const line = folded.get(change) ?? formatChange(change);
    const isMessage = saysMessage(change);
    spent += estimateTokens(line) + 1;
    if (maxTokens > 0 && spent > (isMessage ? Math.max(maxTokens, MESSAGE_TOKENS) : maxTokens)) break;
    const message = isMessage ? cutToTokens(formatPlain(change.line), MAX_LINE_TOKENS) : undefined;
    const order = change.reordered ? [reorderEvent(change.reordered)] : [];
    kept.set(change, [...order, { type: 'change', line, message, update: updateOf(change) }]);
  }
  // A message may still stand in the part of a page that was not read.
  const events = frames.flatMap(({ messages, complete }) =>
    messages.map(
      (text): TabEvent => ({
        type: 'change',
        line: `+ ${quote(text)}${complete ? ' (came and went)' : ''}`,
        message: squeeze(text),
      }),
    ),
  );
  events.push(...candidates.flatMap((change) => kept.get(change) ?? []));
  const left = candidates.length - kept.size + frames.reduce((sum, { omitted }) => sum + omitted, 0);
  if (left > 0)
    events.push({ type: 'change', line: `… ${count(left, 'more changed lines')}: browser_snapshot shows them` });
  if (search && wanted.length < news.length) {
    const text = `left out ${count(news.length - wanted.length, 'changes')} without ${quote(search)}`;
    events.push({ type: 'note', text });
  }
  return frames.every(({ complete }) => complete) ? events : [...events, { type: 'note', text: PARTLY_COMPARED }];
}

export const selectionEvents = (frames: Changes[]): TabEvent[] =>
  frames.flatMap(({ selection }): TabEvent | [] =>
    selection ? { type: 'change', line: `~ ${selection.text}`, update: { kind: selection.kind } } : [],
  );

export const wordlessEvents = (frames: Changes[]): TabEvent[] =>
  frames.flatMap(({ wordless = [] }) =>
    wordless.map(({ label, how }): TabEvent => {
      const { ref } = parseTarget(label);
      const controls = ref === undefined ? [] : [{ ref: `e${ref}`, label }];
      return { type: 'change', line: `~ ${label} ${how}`, update: { kind: 'line', controls, how } };
    }),
  );
