// A custom select's list: opening it, searching it and closing it.

import type { Offer } from '../../../page/actions/options.ts';
import { FIELD_TIMES, WAIT_TIMES } from '../../../shared/timing.ts';
import { clock } from '../../platform/platform.ts';
import { waitEnd } from '../../tabs/call-context.ts';
import { settle } from '../effects.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import { leave, type Write } from './write.ts';

export async function open({ action, frame, field, value }: Write): Promise<void> {
  if (!(await frame.call('beforeOpening', field.id, value))) await click(action, { frame, id: field.id });
}

export async function close(write: Write): Promise<void> {
  const { action, frame, field } = write;
  await frame.call('painted');
  await leave(write);
  await frame.call('painted');
  // With no list open, Escape would close a dialog around the select.
  if (field.keepsFocus || !(await frame.call('isOpen', field.id))) return;
  await settle(action);
  if (!(await frame.call('isOpen', field.id))) return;
  await frame.call('refocus', field.id);
  await press(action.context, 'Escape');
  await leave(write);
}

export const glance = ({ frame, field, value }: Write): Promise<Offer> =>
  frame.call('findOption', field.id, value, 0, false);

/** Waits for options to show. Those that show after typing may yet be replaced by the ones that were asked for. */
export async function awaitOptions(write: Write, typed: boolean): Promise<Offer> {
  const { context } = write.action;
  let calmAt = clock.now() + FIELD_TIMES.options;
  const isFinal = (offer: Offer): boolean => {
    const isComing = offer.more || context.tab.network.isLoading(write.action.startedAt);
    if (isComing) calmAt = Math.max(calmAt, clock.now() + FIELD_TIMES.afterRequest);
    return !!offer.match || (!isComing && (clock.now() > calmAt || (offer.names.length > 0 && !typed)));
  };
  return context.poll(() => glance(write), isFinal, WAIT_TIMES.request);
}

/** Scrolls through the list from its top, also through what it loads on the way. */
export async function scan(write: Write, shown: Offer): Promise<Offer> {
  const { action, frame, field, value } = write;
  const { context } = action;
  const names = new Set(shown.names);
  const end = waitEnd(context.call, FIELD_TIMES.scan) - FIELD_TIMES.scanStep;
  let offer = shown;
  for (
    let first = true;
    !offer.match && names.size > 0 && (first || (offer.more && clock.now() < end));
    first = false
  ) {
    const start = clock.now();
    const known = names.size;
    offer = await frame.call('findOption', field.id, value, FIELD_TIMES.scanStep, first);
    for (const name of offer.names) names.add(name);
    const requests = context.tab.network.since(start);
    if (offer.match || offer.more || requests.length === 0 || (!first && names.size === known)) continue;
    await context.until(() => !context.tab.network.isLoading(start), WAIT_TIMES.request);
    await settle(action);
    offer = { ...offer, more: true };
  }
  return { ...offer, names: [...names] };
}
