// What `browser_wait` and `expect` ask of a page.

import { framesOf, type InlineNode, isControl, type Line, wordsOf } from '../../shared/model.ts';
import { foldCase, withoutPictures } from '../../shared/text.ts';
import { writtenWithin } from '../dom/mutations.ts';
import { isSeen } from '../dom/visibility.ts';
import { lastElementOf } from '../locate/elements.ts';
import { isLoading, lineSaysBusy } from '../model/busy.ts';
import { readSnapshot } from '../model/snapshot.ts';
import { withNotices } from './notices.ts';

/** Whether the page shows the text, in any case. Unless `complete`, a text that was not found may still be there. */
export async function findText(text: string): Promise<{ found: boolean; complete: boolean; frames: number[] }> {
  const { lines, complete } = await readSnapshot();
  const wanted = foldCase(text);
  const holds = (betweenCells: string): boolean => {
    const words = foldCase(lines.map((line) => wordsOf(line, betweenCells)).join(' '));
    return words.includes(wanted) || withoutPictures(words).includes(wanted);
  };
  return { found: holds(' ') || (wanted.includes('|') && holds(' | ')), complete, frames: framesOf(lines) };
}

/** The texts are folded. */
export interface ShownTexts {
  text: string;
  /** Its alerts, status lines and toasts. */
  messages: string;
  /** The short texts that it has written lately, whether or not they are still there. */
  written: string;
  isBusy: boolean;
  frames: number[];
}

export async function shownTexts(ms: number): Promise<ShownTexts> {
  const snapshot = await readSnapshot();
  const lines = withNotices(snapshot.lines);
  // What was typed into a field is not the page's own word.
  const saidIn = ({ nodes, cells }: Line): string => {
    const withoutValue = (node: InlineNode): InlineNode => (isControl(node) ? { ...node, value: undefined } : node);
    return wordsOf({ nodes: nodes.map(withoutValue), cells: cells?.map((cell) => cell.map(withoutValue)) });
  };
  const fold = (some: Line[]): string => foldCase(some.map(saidIn).join(' '));
  return {
    text: fold(lines),
    messages: fold(lines.filter(({ live, isNotice }) => live || isNotice)),
    written: writtenWithin(ms).map(foldCase).join('\n'),
    isBusy: isLoading(snapshot) || lines.some(lineSaysBusy),
    frames: framesOf(lines),
  };
}

export function isShown(id: number): boolean {
  const element = lastElementOf(id);
  return element !== undefined && isSeen(element);
}
