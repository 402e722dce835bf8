// Looks at written fields once more: a timer, a response or a later field may have undone a write.

import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { Failure } from '../../../shared/failure.ts';
import { quote, shorten } from '../../../shared/text.ts';
import { FIELD_TIMES, WAIT_TIMES } from '../../../shared/timing.ts';
import { Interruption } from '../../frames/tab-context.ts';
import { clock } from '../../platform/platform.ts';
import type { Action } from '../action.ts';
import { wordHeld } from './compare.ts';
import type { Written } from './fill.ts';

function wordNow({ field, value }: Written, reading: Reading): string {
  if (field.kind === 'toggle') return `is ${reading.checked ? 'checked' : 'unchecked'}`;
  const isDrawn = reading.value === '' && reading.choices.length > 0;
  return `holds ${isDrawn ? quote(shorten(reading.choices.join(', '), 120)) : wordHeld(reading, value)}`;
}

async function findUndone(action: Action, written: Written[]): Promise<string[]> {
  const { context } = action;
  const latest = new Map(written.map((write) => [`${write.frame.key} ${write.field.id}`, write]));
  const checked = [...latest.values()].filter(({ holds }) => holds);
  const deferredAt = Math.max(0, ...checked.map((write) => write.deferredAt ?? 0));
  await context.until(() => clock.now() >= deferredAt + FIELD_TIMES.debounce, FIELD_TIMES.debounce);
  const { network } = context.tab;
  const responses = (): Promise<boolean> =>
    context.until(() => !network.isLoading(action.startedAt), WAIT_TIMES.requestAfterResult);
  await responses();
  const undone: string[] = [];
  for (const writes of Map.groupBy(checked, ({ frame }) => frame.key).values()) {
    const fields = writes.map(({ field }) => ({ id: field.id, withChoices: field.kind === 'choice' }));
    const read = async (): Promise<(Reading | null)[]> => (await writes[0]?.frame.call('readAgain', fields)) ?? [];
    const known = network.since(action.startedAt).length;
    let readings = await read();
    // The debugger may tell of a request only after the page has answered the call that caused it.
    if (network.since(action.startedAt).length > known) readings = await responses().then(read);
    for (const [at, write] of writes.entries()) {
      const reading = readings[at];
      if (!reading || write.holds?.(reading)) continue;
      action.retract(write.line);
      undone.push(`${write.field.label} was set, but the page then changed it: it ${wordNow(write, reading)}`);
    }
  }
  return undone;
}

/** Fails for the writes that no longer hold, or are unsafe to submit. The last text field gets the focus back, for a key that may follow. */
export async function recheck(action: Action, written: Written[], submits: boolean): Promise<void> {
  try {
    const undone = await findUndone(action, written);
    if (undone.length > 0) throw new Failure(undone.join('\n'));
    const last = written.at(-1);
    if (last?.refocuses) await last.frame.call('refocus', last.focusId ?? last.field.id);
    const doubtful = submits && written.find(({ isInDoubt }) => isInDoubt);
    if (doubtful)
      throw new Failure(
        `${doubtful.field.label} may be read as another number; write it without the dot, or if the dot is right, submit with browser_click or browser_press`,
      );
  } catch (error) {
    // A page that moves on or opens a dialog has taken its values, and the receipt says what it did.
    if (submits || !(error instanceof Interruption)) throw error;
  }
}
