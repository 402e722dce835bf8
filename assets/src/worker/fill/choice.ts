// Custom selects: open, find the option by its label, click it, and see that it took.

import type { Offer } from '../../page/act/options.ts';
import { noSuchOption } from '../../shared/choices.ts';
import { Failure } from '../../shared/failure.ts';
import { quote, shorten, squeeze } from '../../shared/text.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import { waitEnd } from '../job.ts';
import { replaceText, type Write } from './text.ts';
import { verify } from './verify.ts';

/** Long enough for a debounce; a request that it starts is waited for as well. */
const OPTIONS_MS = 900;
const SLOW_OPTIONS_MS = 5000;
const SCAN_MS = 30_000;

/** Waits for options to show, then scrolls through them if the wanted one is not among the first. */
async function lookFor({ action, frame, field, value }: Write, filtered: boolean): Promise<Offer> {
  const { task } = action;
  const start = Date.now();
  let offer = await frame.call('findOption', field.id, value, 0, false);
  for (let calmSince = start; !offer.match && Date.now() < waitEnd(task.job, start + SLOW_OPTIONS_MS - Date.now()); ) {
    if (offer.more || task.tab.network.since(start).some(({ ended }) => !ended))
      calmSince = Math.max(calmSince, Date.now() - OPTIONS_MS + 200);
    else if (Date.now() - calmSince > OPTIONS_MS || (offer.names.length > 0 && !filtered)) break;
    await task.pause(40);
    offer = await frame.call('findOption', field.id, value, 0, false);
  }
  const names = new Set(offer.names);
  const end = waitEnd(task.job, SCAN_MS) - 1000;
  for (let first = true; !offer.match && names.size > 0 && (first || (offer.more && Date.now() < end)); first = false) {
    offer = await frame.call('findOption', field.id, value, 2000, first);
    for (const name of offer.names) names.add(name);
  }
  return { ...offer, names: [...names] };
}

async function open({ action, frame, field }: Write): Promise<void> {
  if (!(await frame.call('beforeOpening', field.id))) await click(action, { frame, id: field.id });
}

async function choose(write: Write, { id, name, selected }: NonNullable<Offer['match']>): Promise<string> {
  const { action, frame, field } = write;
  if (!selected) await click(action, { frame, id });
  const holds = (text: string): boolean => squeeze(text).toLowerCase().includes(squeeze(write.value).toLowerCase());
  let reading = await frame.call('readBack', field.id);
  for (let looks = 0; reading && !holds(`${reading.value} ${reading.around}`) && looks < 10; looks++) {
    reading = await frame.call('readBack', field.id);
  }
  const line = `chose ${quote(shorten(name, 80))} in ${field.label}`;
  if (!reading || holds(`${reading.value} ${reading.around}`)) return line;
  const shown = reading.shown || reading.around;
  if (shown !== field.shown) return `${line}, which shows ${quote(shorten(shown, 80))}`;
  throw new Failure(`clicked the option ${quote(name)}, but ${field.label} still shows ${quote(shorten(shown, 80))}`);
}

async function giveUp({ action, frame, field, value }: Write, { names, more }: Offer): Promise<never> {
  // Escape would close a dialog around the select if no list were open.
  if (names.length > 0) await press(action.task, 'Escape');
  await frame.call('blur', field.id, false);
  if (more)
    throw new Failure(
      `${quote(value)} is not among the first ${names.length} options of ${field.label}, and time ran out; pass a larger timeout`,
    );
  throw noSuchOption(field.label, value, names);
}

export async function fillPicker(write: Write): Promise<string> {
  await open(write);
  const offer = await lookFor(write, false);
  return offer.match ? choose(write, offer.match) : giveUp(write, offer);
}

/** A field that suggests as it is typed in. It may be a select that drops other text, or a search box that keeps it. */
export async function fillSearch(write: Write): Promise<string> {
  const { action, frame, field, value } = write;
  await open(write);
  await replaceText(write);
  if (!value) return verify(field, value, await frame.call('readBack', field.id));
  const filtered = await lookFor(write, true);
  if (filtered.match) return choose(write, filtered.match);

  if (!field.autofocused) await frame.call('blur', field.id, false);
  // A select may clear the text only once its list has closed.
  await frame.call('settle', 0);
  const reading = await frame.call('readBack', field.id);
  if (!reading || reading.value === value) {
    if (!field.autofocused) await replaceText(write);
    if (!write.submits) action.patienceMs = filtered.names.length > 0 ? OPTIONS_MS : 0;
    return `${verify(field, value, reading)} as text; no option has just that label`;
  }
  // The filter may go by something other than the labels, so the whole list gets a look too.
  await open(write);
  const whole = await lookFor(write, false);
  return whole.match
    ? choose(write, whole.match)
    : giveUp(write, { ...whole, names: [...filtered.names, ...whole.names] });
}
