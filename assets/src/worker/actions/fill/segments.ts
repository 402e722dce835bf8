// Dates and times in segments, each of which takes its digits as keys.
import type { Reading } from '../../../page/actions/fill/read-back.ts';
import type { Segment } from '../../../page/actions/fill/segments.ts';
import { padded } from '../../../shared/dates.ts';
import { Failure } from '../../../shared/failure.ts';
import { formatMoment, type Moment, parseMoment, UNITS, type Unit } from '../../../shared/segments.ts';
import { quote } from '../../../shared/text.ts';
import { press, typeCharacter } from '../input/keyboard.ts';
import { keepsValue, notHeld, verify } from './compare.ts';
import { replaceText, selectText } from './text.ts';
import { type FillResult, leave, lookUntil, readUntil, takeFocus, type Write } from './write.ts';

const MAX_ARROW_KEYS = 200;
const MAX_DIGITS = 4;
const EXAMPLE: Moment = { year: 2027, month: 3, day: 9, hour: 14, minute: 30, second: 0 };

/** A segment that starts anew with each input gets the text at once. */
async function typeInto(write: Write, hasTaken: () => Promise<boolean>): Promise<void> {
  await selectText(write);
  for (const character of write.value) await typeCharacter(write.action.context, character, false);
  if (!(await hasTaken())) await replaceText(write);
}

/** One segment, or any other spin button that is edited in place. */
export async function fillSegment(write: Write): Promise<FillResult> {
  const { frame, field } = write;
  const value = write.value.replace(/^0+(?=\d+$)/, '');
  const holds = (reading: Reading): boolean => keepsValue(value, reading);
  await typeInto(write, async () => {
    const reading = await readUntil(write, holds);
    return !reading || holds(reading);
  });
  // A full segment has passed the focus on, and a date is committed when the last of them is left.
  await frame.call('blur', (await frame.call('currentFocus'))?.id ?? field.id);
  await frame.call('nextFrame');
  return { line: verify(field, value, await readUntil(write, holds)), holds, refocuses: true };
}

/** With no `wanted`, the segment is emptied. */
async function setSegment(write: Write, { id, unit, isEditable }: Segment, wanted: number | undefined): Promise<void> {
  const { action, frame, field } = write;
  const look = async (): Promise<number | undefined> =>
    (await frame.call('segmentsOf', field.id)).find((segment) => segment.unit === unit)?.number;
  if ((await look()) === wanted) return;
  if (isEditable && wanted !== undefined && unit !== 'dayPeriod') {
    const part = { ...write, field: { ...field, id }, value: padded(wanted, unit === 'year' ? MAX_DIGITS : 2) };
    return typeInto(part, async () => (await lookUntil(write, look, (now) => now === wanted)) === wanted);
  }
  await takeFocus(action, frame, id, field.label);
  const seen = new Set<number | undefined>();
  for (let now = await look(); now !== wanted && !seen.has(now) && seen.size < MAX_ARROW_KEYS; ) {
    const before = now;
    seen.add(before);
    await press(action.context, wanted === undefined ? 'Backspace' : (now ?? 0) > wanted ? 'ArrowDown' : 'ArrowUp');
    now = await lookUntil(write, look, (number) => number !== before);
  }
}

/** The number for each segment. A clock of 12 hours has a segment for the half of the day. */
function numbersFor(moment: Moment, units: Unit[]): Moment {
  const { hour } = moment;
  if (hour === undefined || !units.includes('dayPeriod')) return moment;
  return { ...moment, hour: hour % 12 || 12, dayPeriod: hour < 12 ? 0 : 12 };
}

export async function fillSegments(write: Write): Promise<FillResult> {
  const { frame, field, value } = write;
  const segments = await frame.call('segmentsOf', field.id);
  const units = segments.map(({ unit }) => unit);
  const moment = parseMoment(value) ?? {};
  const numbers = numbersFor(moment, units);
  const fits = UNITS.every((unit) => (units.includes(unit) ? numbers[unit] !== undefined : !numbers[unit]));
  if (value !== '' && (!fits || (moment.hour ?? 0) > 23))
    throw new Failure(`${field.label} is part of a value like ${formatMoment(EXAMPLE, units)}, not ${quote(value)}`);
  if (segments.every(({ isReadOnly }) => isReadOnly)) throw new Failure(`${field.label} is read-only`);
  for (const segment of segments) await setSegment(write, segment, numbers[segment.unit]);
  await leave(write);
  await frame.call('nextFrame');
  const expected = formatMoment(moment, units);
  const holds = (reading: Reading): boolean => reading.value === expected;
  const reading = await readUntil(write, holds);
  const label = `the ${units.includes('year') ? 'date' : 'time'} at ${field.label}`;
  if (reading && !holds(reading)) throw notHeld({ ...field, label }, expected, reading);
  return { line: `filled ${label}`, holds, refocuses: true, focusId: segments.at(-1)?.id };
}
