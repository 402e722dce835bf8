// Fields that are set without text: dates and colours, native selects and toggles.

import type { Reading } from '../../../page/actions/fill/read-back.ts';
import { quoteLabel } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { FIELD_TIMES } from '../../../shared/timing.ts';
import { Interruption } from '../../frames/tab-context.ts';
import { click } from '../input/mouse.ts';
import { notHeld } from './compare.ts';
import { type FillResult, leave, readUntil, type Write } from './write.ts';

async function checkValue(write: Write, expected: string, line: string): Promise<FillResult> {
  const holds = (reading: Reading): boolean => reading.value === expected;
  await leave(write);
  const reading = await readUntil(write, holds);
  if (reading && !holds(reading)) throw notHeld(write.field, expected, reading);
  return { line, holds, refocuses: true };
}

export async function fillAssigned(write: Write): Promise<FillResult> {
  const { frame, field, value } = write;
  return checkValue(write, await frame.call('assign', field.id, value), `filled ${field.label}`);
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
  return checkValue(write, expected, `chose ${quoteLabel(expected, 200)} in ${field.label}`);
}

export async function fillToggle(write: Write): Promise<FillResult> {
  const { action, frame, field } = write;
  const state = field.wanted ? 'checked' : 'unchecked';
  const holds = (reading: Reading): boolean => reading.checked === field.wanted;
  const caveat = (reading: Reading | null): string =>
    reading?.contradicts ? ' by its ARIA state, though its box shows the opposite' : '';
  if (holds(field.before)) return { line: `${field.label} was ${state} already${caveat(field.before)}`, holds };
  const toggle = async (from: boolean | undefined): Promise<Reading | null> => {
    await click(action, { frame, id: field.id });
    return readUntil(write, ({ checked }) => checked !== from);
  };
  let reading = await toggle(field.before.checked);
  // With a mixed state, the first click may go the other way.
  if (reading && !holds(reading) && reading.checked !== field.before.checked) reading = await toggle(reading.checked);
  if (reading && !holds(reading))
    throw new Failure(`${field.label} was clicked but did not become ${state}${caveat(reading)}`);
  return { line: `${state} ${field.label}`, holds };
}
