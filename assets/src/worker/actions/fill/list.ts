// A custom select's list: opening it, searching it and closing it.

import type { Offer } from '../../../page/actions/choices/options.ts';
import { FIELD_TIMES, WAIT_TIMES } from '../../../shared/timing.ts';
import { clock } from '../../platform/platform.ts';
import { waitEnd } from '../../tabs/call-context.ts';
import { aimAt } from '../aim.ts';
import { settle } from '../effects.ts';
import { press } from '../input/keyboard.ts';
import { click, moveTo } from '../input/mouse.ts';
import { replaceText } from './text.ts';
import { leave, lookUntil, type Write } from './write.ts';

/** It holds the option, or a branch that surely leads on. */
export const isFound = ({ match, step }: Offer): boolean => !!(match ?? step?.option.opens);

export const isShowing = ({ names, more }: Offer): boolean => names.length > 0 || more;

export const glance = ({ frame, field, value }: Write): Promise<Offer> =>
  frame.call('findOption', field.id, value, 0, false);

/** Rests the pointer on an element, and returns whether options have begun to show. */
export async function opensOnHover(write: Write, id: number): Promise<boolean> {
  const { frame } = write;
  const spot = await aimAt({ frame, id });
  const hover = { ...write, timers: frame.timers };
  await moveTo(spot);
  return isShowing(await lookUntil(hover, () => glance(write), isShowing));
}

/** Returns whether it took the list to be open already. */
export async function open(write: Write): Promise<boolean> {
  const { action, frame, field, value } = write;
  const { opening, id } = await frame.call('beforeOpening', field.id, value);
  if (opening === 'none') return true;
  if (opening === 'click' || !(await opensOnHover(write, id))) await click(action, { frame, id });
  return false;
}

/** Escape closes one of a menu's `levels` at a time. */
export async function close(write: Write, levels = 1): Promise<void> {
  const { action, frame, field } = write;
  await frame.call('painted');
  await leave(write);
  for (let level = 0; level < levels; level++) {
    await frame.call('painted');
    // With no list open, Escape would close a dialog around the select.
    if (field.keepsFocus || !(await frame.call('isOpen', field.id))) return;
    await settle(action);
    if (!(await frame.call('isOpen', field.id))) return;
    await frame.call('refocus', field.id);
    await press(action.context, 'Escape');
    await leave(write);
  }
}

/** Waits for options to show. Those that show after typing may yet be replaced by the ones that were asked for. */
export async function awaitOptions(write: Write, typed: boolean): Promise<Offer> {
  const { context } = write.action;
  let calmAt = clock.now() + FIELD_TIMES.options;
  const isFinal = (offer: Offer): boolean => {
    const isComing = offer.more || context.tab.network.isLoading(write.action.startedAt);
    if (isComing) calmAt = Math.max(calmAt, clock.now() + FIELD_TIMES.afterRequest);
    // Once a path is typed, the list of its first step may be about to give way to the results.
    return (
      (typed ? !!offer.match : isFound(offer)) ||
      (!isComing && (clock.now() > calmAt || (offer.names.length > 0 && !typed)))
    );
  };
  // A page that is too busy to answer cannot show its options either, so that time does not count.
  const look = async (): Promise<Offer> => {
    const askedAt = clock.now();
    const offer = await glance(write);
    calmAt += clock.now() - askedAt - offer.tookMs;
    return offer;
  };
  return context.poll(look, isFinal, WAIT_TIMES.request);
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
    !isFound(offer) && names.size > 0 && (first || (offer.more && clock.now() < end));
    first = false
  ) {
    const start = clock.now();
    const known = names.size;
    offer = await frame.call('findOption', field.id, value, FIELD_TIMES.scanStep, first);
    for (const name of offer.names) names.add(name);
    const requests = context.tab.network.since(start);
    if (isFound(offer) || offer.more || requests.length === 0 || (!first && names.size === known)) continue;
    await context.until(() => !context.tab.network.isLoading(start), WAIT_TIMES.request);
    await settle(action);
    offer = { ...offer, more: true };
  }
  return { ...offer, names: [...names] };
}

/** Opens the list, and types the label if it is not in sight and there is a place to type it. */
export async function search(write: Write): Promise<Offer & { typed: boolean; unfiltered: string[] }> {
  const { action, frame, field, value } = write;
  const earlier = await frame.call('currentFocus');
  const seemedOpen = await open(write);
  let focus = await frame.call('currentFocus');
  const canType = (): boolean => !!focus?.editable && (focus.id === field.id || focus.id !== earlier?.id);
  if (canType()) await frame.call('painted');
  let first = await (canType() ? glance(write) : awaitOptions(write, false));
  // Typing filters the list, and would hide the old choices in one that is still opening.
  if (canType() && !isShowing(first) && (await frame.call('isOpen', field.id)))
    first = await lookUntil(write, () => glance(write), isShowing);
  const isEmpty = !canType() && !isShowing(first) && field.list !== 'shown';
  // A field may call a closed list open, or say nothing of an open one, which the click has then closed.
  if (isEmpty && (seemedOpen || (await frame.call('hasClosedList', field.id)))) {
    if (seemedOpen) await click(action, { frame, id: await frame.call('currentId', field.id) });
    await frame.call('painted');
    await open(write);
    first = await awaitOptions(write, false);
  }
  focus = await frame.call('currentFocus');
  if (isFound(first) || !focus || !canType()) return { ...(await scan(write, first)), typed: false, unfiltered: [] };
  await replaceText({ ...write, field: { ...field, id: focus.id, label: focus.label }, value });
  await frame.call('painted');
  return { ...(await scan(write, await awaitOptions(write, true))), typed: true, unfiltered: first.names };
}
