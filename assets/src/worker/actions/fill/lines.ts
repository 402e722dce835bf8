// Inserts text in a time that does not grow with the square of its lines.
import { insertText } from '../input/keyboard.ts';
import type { Write } from './write.ts';

/** Up to here Chrome's own way is fast, and can be undone. */
const MAX_PLAIN_LINES = 50;

/** Replaces the selected text of a field. `selectAll` selects all of it again. */
export async function insertLines(
  { action, frame, field, value }: Write,
  selectAll: () => Promise<void>,
): Promise<void> {
  const lines = value.split(/\r\n?|\n/);
  if (lines.length > MAX_PLAIN_LINES && !field.before.partial) {
    // It goes in as one line and is broken up before `input`, so `beforeinput` has spaces for its line breaks.
    await frame.call('breakNextInput', lines.join('\n'));
    await insertText(action.context, lines.join(' '));
    if (await frame.call('wasBroken')) return;
    await selectAll();
  }
  await insertText(action.context, value);
}
