// A date or a time as the numbers of its segments.
import { padded, splitTime } from './dates.ts';

/** In the order of filling: which days there are depends on the year and the month. */
export const UNITS = ['year', 'month', 'day', 'hour', 'minute', 'second', 'dayPeriod'] as const;
export type Unit = (typeof UNITS)[number];

/** The hour is of 24. */
export type Moment = Partial<Record<Unit, number>>;

/** Reads `2027-03-09`, `2027-03`, `14:30`, `2:30 PM`, or a date with a time. */
export function parseMoment(value: string): Moment | undefined {
  const { time, rest } = splitTime(value);
  const date = /^(\d{4})-(\d\d)(?:-(\d\d))?$/.exec(rest);
  if (!date && (rest !== '' || !time)) return undefined;
  const [year, month, day] = (date?.slice(1) ?? []).map((part) => (part ? Number(part) : undefined));
  const [hour, minute, second] = time?.split(':').map(Number) ?? [];
  return { year, month, day, hour, minute, second };
}

/** In ISO form, with the given units only. One that has no number is shown as blanks. */
export function formatMoment(moment: Moment, units: Unit[]): string {
  const join = (some: Unit[], separator: string): string =>
    some
      .filter((unit) => units.includes(unit))
      .map((unit) => (moment[unit] === undefined ? '__' : padded(moment[unit], unit === 'year' ? 4 : 2)))
      .join(separator);
  return [join(['year', 'month', 'day'], '-'), join(['hour', 'minute', 'second'], ':')].filter(Boolean).join('T');
}
