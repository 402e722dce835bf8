// A custom select's list: opening it, searching it and closing it.

import type { Offer } from '../../../page/actions/options.ts';
import { clock } from '../../platform/platform.ts';
import { waitEnd } from '../../tabs/call-context.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import { leave, type Write } from './write.ts';

/** Long enough for a debounce; a request that it starts is waited for as well. */
const OPTIONS_MS = 700;
const AFTER_REQUEST_MS = 200;
const SLOW_OPTIONS_MS = 5000;
const SCAN_MS = 30_000;
const SCAN_STEP_MS = 2000;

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
  await frame.call('settle', 0);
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
  const start = clock.now();
  const end = waitEnd(context.call, SLOW_OPTIONS_MS);
  for (let calmAt = start + OPTIONS_MS; ; await context.pause(40)) {
    const offer = await glance(write);
    const loading = context.tab.network.since(write.action.startedAt).some(({ ended }) => !ended);
    if (offer.match || clock.now() >= end) return offer;
    if (offer.more || loading) calmAt = Math.max(calmAt, clock.now() + AFTER_REQUEST_MS);
    else if (clock.now() > calmAt || (offer.names.length > 0 && !typed)) return offer;
  }
}

/** Scrolls through the list from its top, also through what it loads on the way. */
export async function scan(write: Write, shown: Offer): Promise<Offer> {
  const { action, frame, field, value } = write;
  const { context } = action;
  const names = new Set(shown.names);
  const end = waitEnd(context.call, SCAN_MS) - SCAN_STEP_MS;
  let offer = shown;
  for (
    let first = true;
    !offer.match && names.size > 0 && (first || (offer.more && clock.now() < end));
    first = false
  ) {
    const start = clock.now();
    const known = names.size;
    offer = await frame.call('findOption', field.id, value, SCAN_STEP_MS, first);
    for (const name of offer.names) names.add(name);
    const requests = context.tab.network.since(start);
    if (offer.match || offer.more || requests.length === 0 || (!first && names.size === known)) continue;
    await context.until(() => context.tab.network.since(start).every(({ ended }) => ended), SLOW_OPTIONS_MS);
    await frame.call('settle', 0);
    offer = { ...offer, more: true };
  }
  return { ...offer, names: [...names] };
}
