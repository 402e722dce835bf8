// What `browser_wait` asks of a page.
import { squeeze } from '../../shared/text.ts';
import { isSeen } from '../dom/visibility.ts';
import { lastElementOf } from '../locate/elements.ts';
import { takeSnapshot } from '../model/snapshot.ts';

const CONTROL = /\[§\w+§\d+ (?:\w+ ?)?("(?:[^"\\]|\\.)*")?((?:"(?:[^"\\]|\\.)*"|[^"\]])*)\]/g;

/** A line's words as a person reads them: names and values without the notation around them. */
function plainWords(line: string): string {
  const unquoted = (quoted: string | undefined): string => (quoted ? JSON.parse(quoted) : '');
  const live = /^(?:- |#+ )?(?:alert|status) (".*")$/.exec(line)?.[1];
  if (live) return unquoted(live);
  return line.replace(CONTROL, (_, name?: string, states = '') => {
    const value = / (?:value|text)=("(?:[^"\\]|\\.)*")/.exec(states)?.[1];
    return unquoted(name) + (value ? ` ${unquoted(value)}` : '');
  });
}

/** The line that shows the text, ignoring case, and the frames in which to look further. */
export function findText(text: string): { line?: string; frames: number[] } {
  const { lines } = takeSnapshot();
  const wanted = squeeze(text).toLowerCase();
  const words = lines.map((line) => plainWords(line.text).toLowerCase());
  const at = words.findIndex((line) => line.includes(wanted));
  const spansLines = at < 0 && squeeze(words.join(' ').replaceAll('|', ' ')).includes(wanted);
  return { line: spansLines ? text : lines[at]?.text, frames: lines.flatMap((line) => line.frames ?? []) };
}

export function isShown(id: number): boolean {
  const element = lastElementOf(id);
  return element !== undefined && isSeen(element);
}
