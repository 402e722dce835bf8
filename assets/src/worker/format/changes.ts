import type { Changes } from '../../page/observe/changes.ts';
import type { TabEvent } from '../../protocol.ts';
import { count } from '../../shared/text.ts';
import { cutToTokens, estimateTokens } from '../../shared/tokens.ts';

/** What went away matters less than what came. */
const MAX_GONE_LINES = 3;
const MAX_LINE_TOKENS = 300;

/** Whether a line only shows the new value or tick of a field that the reply has named already. */
function isEcho(text: string, labels: string[]): boolean {
  const rest = text.replace(/\[(e\d+) (?:"(?:[^"\\]|\\.)*"|[^"\]])*\]/g, (control, ref) =>
    labels.some((label) => label.startsWith(`[${ref} `)) && !/ (invalid|disabled)\b[^"]*\]$/.test(control)
      ? ''
      : control,
  );
  return rest.trim() === '';
}

/** The changes of all frames as lines, the weightiest first if not all fit. */
export function changeEvents(frames: Changes[], maxTokens: number, echoes: string[] = []): TabEvent[] {
  const all = frames
    .flatMap(({ changes }) => changes)
    .filter(({ sign, text }) => sign !== '~' || !isEcho(text, echoes));
  const gone = all.filter(({ sign }) => sign === '-');
  const goneShown = gone.length > MAX_GONE_LINES + 1 ? gone.slice(0, MAX_GONE_LINES - 1) : gone;
  const candidates = [...all.filter(({ sign }) => sign !== '-'), ...goneShown];
  const kept = new Map<unknown, string>();
  let room = maxTokens;
  for (const change of candidates.toSorted((a, b) => b.weight - a.weight)) {
    const cut = cutToTokens(change.text, MAX_LINE_TOKENS);
    room -= estimateTokens(cut) + 2;
    if (room < 0) break;
    kept.set(change, `${change.sign} ${cut}${cut === change.text ? '' : '…'}`);
  }
  const lines = [
    ...frames.flatMap(({ passing }) => passing).map((text) => `+ ${text} (came and went)`),
    ...candidates.flatMap((change) => kept.get(change) ?? []),
  ];
  if (goneShown !== gone) lines.push(`- and ${count(gone.length - goneShown.length, 'more lines')}`);
  const left = candidates.length - kept.size + frames.reduce((sum, { omitted }) => sum + omitted, 0);
  if (left > 0) lines.push(`… ${count(left, 'more changed lines')}: browser_snapshot shows them`);
  return lines.map((line) => ({ type: 'change', line }));
}
