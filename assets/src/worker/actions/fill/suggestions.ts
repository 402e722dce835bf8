// The suggestions of a text field that declares none. Leaving the field closes them, or cancels their search.

import { quoteLabel } from '../../../shared/choices.ts';
import { FIELD_TIMES, WAIT_TIMES } from '../../../shared/timing.ts';
import { clock } from '../../platform/platform.ts';
import { hasDeferred, type Write } from './write.ts';

const MAX_TOLD = 8;

/**
 * Gives the labels that have come up at the field as `enter` wrote its text. Only the last field of a call waits for
 * them, and the wait stands for the one that its timers would get later.
 */
export async function suggestionsAfter(write: Write, enter: () => Promise<void>): Promise<string[]> {
  const { action, frame, field } = write;
  const { context } = action;
  const before = await frame.call('labelsAt', field.id);
  const startedAt = clock.now();
  await enter();
  const look = async (): Promise<string[]> =>
    (await frame.call('labelsAt', field.id)).filter((label) => !before.includes(label));
  if (!write.isLast) return look();
  let calmAt = clock.now() + FIELD_TIMES.debounce;
  const isFinal = (labels: string[]): boolean => {
    if (context.tab.network.isLoading(startedAt)) calmAt = Math.max(calmAt, clock.now() + FIELD_TIMES.afterRequest);
    const mayCome = hasDeferred(write) || context.tab.network.since(startedAt).length > 0;
    return labels.length > 0 || !mayCome || clock.now() > calmAt;
  };
  const labels = await context.poll(look, isFinal, WAIT_TIMES.requestAfterResult);
  if (clock.now() > calmAt) write.timers = frame.timers;
  return labels;
}

export function wordSuggestions({ field }: Write, labels: string[]): string {
  const told = labels.slice(0, MAX_TOLD).map((label) => quoteLabel(label, 60));
  const more = labels.length > MAX_TOLD ? ` and ${labels.length - MAX_TOLD} more` : '';
  return `${field.label} suggested ${told.join(', ')}${more}; to choose one, empty it, use browser_type and click the suggestion`;
}
