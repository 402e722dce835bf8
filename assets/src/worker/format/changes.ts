// Words what changed on a page, within a budget.
import type { TabEvent } from '../../protocol.ts';
import { formatLine, TOO_LARGE } from '../../shared/format.ts';
import { parseTarget } from '../../shared/locator.ts';
import { type Change, type Changes, hasState, type InlineNode, isControl, wordsOf } from '../../shared/model.ts';
import { count, quote, shorten, squeeze } from '../../shared/text.ts';
import { cutToTokens, estimateTokens } from '../../shared/tokens.ts';

/** What went away matters less than what came. */
const MAX_GONE_LINES = 3;
const MAX_GONE_LENGTH = 80;
const MAX_LINE_TOKENS = 300;
const PARTLY_COMPARED = `${TOO_LARGE}, so only its first part was compared`;

/** A field that the reply has already named as written. */
export interface Echo {
  label: string;
  /** What was written to a code editor, which draws it as lines of the page. */
  code?: string;
}

/** Whether a change only shows what was written: a field's new value, or a line of code or its number. */
function echoTest(echoes: Echo[]): (change: Change) => boolean {
  const refs = echoes.map(({ label }) => `e${parseTarget(label).ref}`);
  const code = new Set(
    echoes.flatMap(({ code }) => code?.split('\n').flatMap((line, at) => [squeeze(line), `${at + 1}`]) ?? []),
  );
  const isWritten = (node: InlineNode): boolean =>
    isControl(node)
      ? refs.includes(node.ref) && !hasState(node, 'invalid') && !hasState(node, 'disabled')
      : node === ' ';
  return ({ sign, line, moved }) => {
    if (line.cells || moved) return false;
    if (sign === '~') return line.nodes.every(isWritten);
    return sign === '+' && !line.live && !line.nodes.some(isControl) && code.has(wordsOf(line));
  };
}

function formatChange({ sign, line, moved }: Change): string[] {
  const text = formatLine({ ...line, bullet: undefined }, sign !== '-');
  const cut = sign === '-' ? shorten(text, MAX_GONE_LENGTH) : cutToTokens(text, MAX_LINE_TOKENS);
  const own = `${sign} ${cut}${sign === '-' || cut === text ? '' : '…'}`;
  return moved ? [`~ the order of ${moved} lines changed; they now start:`, own] : [own];
}

/** The changes of all frames as lines. If not all fit, those of the highest priority are kept. */
export function changeEvents(frames: Changes[], maxTokens: number, echoes: Echo[] = []): TabEvent[] {
  const isEcho = echoTest(echoes);
  const all = frames.flatMap(({ changes }) => changes).filter((change) => !isEcho(change));
  const gone = all.filter(({ sign }) => sign === '-');
  const goneShown = gone.length > MAX_GONE_LINES + 1 ? gone.slice(0, MAX_GONE_LINES - 1) : gone;
  const candidates = [...all.filter(({ sign }) => sign !== '-'), ...goneShown];
  const kept = new Map<Change, string[]>();
  let room = maxTokens;
  for (const change of candidates.toSorted((a, b) => b.priority - a.priority)) {
    const lines = formatChange(change);
    room -= estimateTokens(lines.join('\n')) + 1;
    if (room < 0) break;
    kept.set(change, lines);
  }
  // A message may still stand in the part of a page that was not read.
  const lines = frames.flatMap(({ messages, complete }) =>
    messages.map((text) => `+ ${quote(text)}${complete ? ' (came and went)' : ''}`),
  );
  lines.push(...candidates.flatMap((change) => kept.get(change) ?? []));
  if (goneShown !== gone) lines.push(`- and ${count(gone.length - goneShown.length, 'more lines')}`);
  const left = candidates.length - kept.size + frames.reduce((sum, { omitted }) => sum + omitted, 0);
  if (left > 0) lines.push(`… ${count(left, 'more changed lines')}: browser_snapshot shows them`);
  const events = lines.map((line): TabEvent => ({ type: 'change', line }));
  return frames.every(({ complete }) => complete) ? events : [...events, { type: 'note', text: PARTLY_COMPARED }];
}
