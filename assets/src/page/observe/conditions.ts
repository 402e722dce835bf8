// What `browser_wait` asks of a page.

import { framesOf, wordsOf } from '../../shared/model.ts';
import { foldCase } from '../../shared/text.ts';
import { isSeen } from '../dom/visibility.ts';
import { lastElementOf } from '../locate/elements.ts';
import { readSnapshot } from '../model/snapshot.ts';

/** Whether the page shows the text, in any case. Unless `complete`, a text that was not found may still be there. */
export async function findText(text: string): Promise<{ found: boolean; complete: boolean; frames: number[] }> {
  const { lines, complete } = await readSnapshot();
  const wanted = foldCase(text);
  const holds = (betweenCells: string): boolean =>
    foldCase(lines.map((line) => wordsOf(line, betweenCells)).join(' ')).includes(wanted);
  return { found: holds(' ') || (wanted.includes('|') && holds(' | ')), complete, frames: framesOf(lines) };
}

export function isShown(id: number): boolean {
  const element = lastElementOf(id);
  return element !== undefined && isSeen(element);
}
