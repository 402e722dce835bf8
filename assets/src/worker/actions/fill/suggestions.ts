// The suggestions of a text field that declares none. Leaving the field closes them, or cancels their search.

import { echoesTyped, quoteLabel } from '../../../shared/choices.ts';
import { FIELD_TIMES, WAIT_TIMES } from '../../../shared/timing.ts';
import { clock } from '../../platform/platform.ts';
import { settle } from '../effects.ts';
import { hasDeferred, lookUntil, type Write } from './write.ts';

const MAX_TOLD = 8;

/**
 * Gives the labels that have come up at the field as `enter` wrote its text. Only the last field of a call waits for
 * them, and only after a timer, or a request that carries the text.
 * The wait stands for the one that its timers would get later.
 */
export async function suggestionsAfter(write: Write, enter: () => Promise<void>): Promise<string[]> {
  const { action, frame, field, value } = write;
  const { context } = action;
  const before = await frame.call('labelsAt', field.id, value);
  const startedAt = clock.now();
  await enter();
  const look = async (): Promise<string[]> =>
    (await frame.call('labelsAt', field.id, value)).filter((label) => !before.includes(label));
  if (!write.isLast) return look();
  const { network } = context.tab;
  const debouncedAt = clock.now() + FIELD_TIMES.debounce;
  let calmAt = debouncedAt;
  const isFinal = (labels: string[]): boolean => {
    const searches = network
      .since(startedAt)
      .filter(({ url, body = '' }) => echoesTyped(url.replace(/^\w+:\/\/[^/]*/, '') + body, value));
    if (searches.some((request) => network.isUnderWay(request)))
      calmAt = Math.max(calmAt, clock.now() + FIELD_TIMES.afterRequest);
    const mayCome = hasDeferred(write) || searches.length > 0;
    return labels.length > 0 || !mayCome || clock.now() > calmAt;
  };
  const labels = await context.poll(look, isFinal, WAIT_TIMES.requestAfterResult);
  if (clock.now() > debouncedAt) write.timers = frame.timers;
  return labels;
}

/** For a field that has been left. What still shows at it may be no list of suggestions, and the receipt tells of it. */
export async function noteSuggestions(write: Write, labels: string[]): Promise<void> {
  const { action, frame, field, value } = write;
  const areGone = (shown: string[]): boolean => !shown.some((label) => labels.includes(label));
  await settle(action);
  if (!areGone(await lookUntil(write, () => frame.call('labelsAt', field.id, value), areGone))) return;
  const told = labels.slice(0, MAX_TOLD).map((label) => quoteLabel(label, 60));
  const more = labels.length > MAX_TOLD ? ` and ${labels.length - MAX_TOLD} more` : '';
  action.context.tab.note(
    `${field.label} suggested ${told.join(', ')}${more}; to choose one, empty it, use browser_type and click the suggestion`,
  );
}
