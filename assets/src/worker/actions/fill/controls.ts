// Fields that are set without text: dates and ranges, native selects, toggles and sliders.

import type { Reading } from '../../../page/actions/reading.ts';
import { Failure } from '../../../shared/failure.ts';
import { isNumber } from '../../../shared/field-values.ts';
import { quote, shorten } from '../../../shared/text.ts';
import { FIELD_TIMES } from '../../../shared/timing.ts';
import { Interruption } from '../../frames/tab-context.ts';
import { press } from '../input/keyboard.ts';
import { click } from '../input/mouse.ts';
import { notHeld } from './compare.ts';
import { type FillResult, leave, readUntil, takeFocus, type Write } from './write.ts';

const MAX_SLIDER_KEYS = 1000;

async function expect(write: Write, expected: string, line: string): Promise<FillResult> {
  const holds = (reading: Reading): boolean => reading.value === expected;
  await leave(write);
  const reading = await readUntil(write, holds);
  if (reading && !holds(reading)) throw notHeld(write.field, expected, reading);
  return { line, holds, refocuses: true };
}

export async function fillAssigned(write: Write): Promise<FillResult> {
  const { frame, field, value } = write;
  return expect(write, await frame.call('assign', field.id, value), `filled ${field.label}`);
}

export async function fillSelect(write: Write): Promise<FillResult> {
  const { action, frame, field, value } = write;
  const select = (): Promise<string | Error> =>
    frame
      .call('select', field.id, value)
      .catch((error) => (error instanceof Interruption ? Promise.reject(error) : error));
  const waitMs = action.progress.done.length > 0 ? FIELD_TIMES.dependentOptions : 0;
  const expected = await action.context.poll(select, (result) => typeof result === 'string', waitMs);
  if (typeof expected !== 'string') throw expected;
  return expect(write, expected, `chose ${quote(shorten(expected, 200))} in ${field.label}`);
}

export async function fillToggle(write: Write): Promise<FillResult> {
  const { action, frame, field } = write;
  const state = field.wanted ? 'checked' : 'unchecked';
  const holds = (reading: Reading): boolean => reading.checked === field.wanted;
  if (holds(field.before)) return { line: `${field.label} was ${state} already`, holds };
  const toggle = async (from: boolean | undefined): Promise<Reading | null> => {
    await click(action, { frame, id: field.id });
    return readUntil(write, ({ checked }) => checked !== from);
  };
  let reading = await toggle(field.before.checked);
  // With a mixed state, the first click may go the other way.
  if (reading && !holds(reading) && reading.checked !== field.before.checked) reading = await toggle(reading.checked);
  if (reading && !holds(reading)) throw new Failure(`${field.label} was clicked but did not become ${state}`);
  return { line: `${state} ${field.label}`, holds };
}

/** A slider that is no `<input>` moves only by its keys. */
export async function fillSlider({ action, frame, field, value }: Write): Promise<FillResult> {
  if (!isNumber(value)) throw new Failure(`${field.label} takes a number, not ${quote(value)}`);
  const wanted = Number(value);
  let { now, min, max } = await frame.call('sliderState', field.id);
  if (wanted < min) throw new Failure(`${field.label} goes no lower than ${min}`);
  if (wanted > max) throw new Failure(`${field.label} goes no higher than ${max}`);
  await takeFocus(action, frame, field.id, field.label);
  const gap = (): number => (Math.abs(wanted - now) < 1e-9 ? 0 : wanted - now);
  let keys = 0;
  // Long strides first. A key that does nothing, or passes the value, hands over to the next pair.
  for (const [up, down] of [
    ['PageUp', 'PageDown'],
    ['ArrowRight', 'ArrowLeft'],
    ['ArrowUp', 'ArrowDown'],
  ] as const) {
    if (up === 'PageUp' && Math.abs(gap()) < (max - min) / 5) continue;
    for (const side = Math.sign(gap()); side !== 0 && Math.sign(gap()) === side && keys < MAX_SLIDER_KEYS; keys++) {
      const before = now;
      await press(action.context, side > 0 ? up : down);
      ({ now } = await frame.call('sliderState', field.id, before));
      if (Math.sign(now - before) !== side) break;
    }
  }
  if (gap() !== 0) {
    const why =
      keys < MAX_SLIDER_KEYS ? 'its keys do not reach that value' : 'fill it again to go on, or use browser_drag';
    throw new Failure(`${field.label} stopped at ${now}, not ${wanted}: ${why}`);
  }
  const set = await frame.call('readBack', field.id, false);
  return { line: `filled ${field.label}`, holds: (reading) => reading.value === set?.value };
}
