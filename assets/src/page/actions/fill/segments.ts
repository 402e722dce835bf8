// Dates and times that have a small field for each of their parts.

import { knownLocale } from '../../../shared/amounts.ts';
import { monthNamed } from '../../../shared/dates.ts';
import { Failure } from '../../../shared/failure.ts';
import { formatMoment, type Moment, parseMoment, UNITS, type Unit } from '../../../shared/segments.ts';
import { squeeze } from '../../../shared/text.ts';
import { closest, labelledBy, languageOf, lineage, queryAll } from '../../dom/tree.ts';
import { isRendered } from '../../dom/visibility.ts';
import { idOf, lastElementOf } from '../../locate/elements.ts';
import { ariaName, labelsOf } from '../../model/names.ts';
import { fieldValue, rangeOf } from '../../model/states.ts';
import { isStandIn } from '../hit.ts';

const PARTS = '[role=spinbutton],input:is([type=text],[type=number],[type=tel],:not([type]))';
const MAX_DEPTH = 5;
const PLACEHOLDERS: Record<string, Unit> = { yyyy: 'year', dd: 'day', hh: 'hour', ss: 'second' };
const UNIT_OF_MAXIMUM: Record<number, Unit> = { 9999: 'year', 31: 'day', 23: 'hour', 59: 'minute' };

type Segments = Map<Unit, Element>;

/** The unit that a text names first, in the page's language, the browser's or English. */
function unitNamed(text: string, language: string): Unit | undefined {
  const folded = text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  if (/meridiem|am ?\/? ?pm|day period/.test(folded)) return 'dayPeriod';
  const found = [knownLocale(language), undefined, 'en'].flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'dateTimeField' });
    return UNITS.flatMap((unit) => {
      const name = (names.of(unit) ?? unit).toLowerCase();
      const at = folded.indexOf(name);
      return at < 0 || /[a-z]/.test(folded[at - 1] ?? '') ? [] : { unit, at, length: name.length };
    });
  });
  return found.sort((a, b) => a.at - b.at || b.length - a.length)[0]?.unit;
}

function unitOf(part: Element): Unit | undefined {
  const attributes = ['aria-label', 'data-type', 'autocomplete', 'name'].map((name) => part.getAttribute(name));
  for (const hint of [...attributes, ariaName(part), ...labelsOf(part).map((label) => label.textContent)]) {
    const unit = hint && unitNamed(hint, languageOf(part));
    if (unit) return unit;
  }
  const placeholder = part.getAttribute('placeholder')?.toLowerCase() ?? '';
  return PLACEHOLDERS[placeholder] ?? UNIT_OF_MAXIMUM[Number(part.ariaValueMax ?? part.getAttribute('max'))];
}

/** The segments in a box, if it holds two or more and no other text field. */
function segmentsIn(box: Element): Segments | undefined {
  const parts = queryAll(PARTS, box).filter(
    (part) => isRendered(part) && !isStandIn(part) && !closest(part, '[aria-hidden=true]'),
  );
  if (parts.length < 2 || parts.length > UNITS.length) return undefined;
  const units = parts.map(unitOf);
  // "MM" and a maximum of 12 stand for several units. Beside a day and a year, they are the month.
  if (units.includes('day') && units.includes('year') && units.length === 3 && !units.includes('month'))
    units[units.indexOf(undefined)] = 'month';
  const segments: Segments = new Map(parts.flatMap((part, at) => (units[at] ? [[units[at], part]] : [])));
  return segments.size === parts.length ? segments : undefined;
}

/** The box of segments that a target means: itself, the one that it labels, or for a whole date the one that it is in. */
export function segmentedGroup(target: Element, value: string): Element | undefined {
  const isWhole = parseMoment(value) !== undefined;
  if (!isWhole && (value !== '' || target.matches(PARTS))) return undefined;
  const around = target.matches(PARTS) && unitOf(target) ? [...lineage(target)].slice(1, MAX_DEPTH) : [];
  return [target, ...labelledBy(target), ...around].find((box) => {
    const segments = segmentsIn(box);
    // Plain inputs named "Day" and "Hour" may each take a whole value.
    return (
      segments && ((segments.has('month') && segments.has('year')) || (segments.has('hour') && segments.has('minute')))
    );
  });
}

export const firstSegment = (group: Element): Element | undefined => [...(segmentsIn(group)?.values() ?? [])][0];

/** For the half of the day: 0 before noon, and 12 after. */
function halfOfDay(text: string, language: string): number | undefined {
  const fold = (words: string): string => words.toLowerCase().replace(/[\s.]/g, '');
  return [0, 12].find((hour) =>
    [knownLocale(language), undefined, 'en'].some((locale) =>
      new Intl.DateTimeFormat(locale, { hour: 'numeric', hour12: true })
        .formatToParts(new Date(2001, 0, 1, hour))
        .some(({ type, value }) => type === 'dayPeriod' && fold(value) === fold(text)),
    ),
  );
}

function numberIn(part: Element, unit: Unit): number | undefined {
  const text = squeeze(part instanceof HTMLInputElement ? fieldValue(part) : part.textContent);
  const told = part.ariaValueNow ? Number(part.ariaValueNow) : undefined;
  // An empty segment may show a half of the day as its placeholder, and then tells no number.
  if (unit === 'dayPeriod')
    return part.hasAttribute('data-placeholder') ? undefined : halfOfDay(text, languageOf(part));
  if (!/^\d+$/.test(text))
    return (unit === 'month' ? monthNamed(part.ariaValueText ?? text, languageOf(part)) : undefined) ?? told;
  // ARIA may count the hours of the whole day, and months from 0.
  const countsOtherwise = unit === 'hour' || (unit === 'month' && rangeOf(part)?.[0] === 0);
  return told === undefined || countsOtherwise ? Number(text) : told;
}

/** What a box of segments holds, in ISO form. Nothing for any other element. */
export function segmentedValue(box: Element): string | undefined {
  const segments = segmentsIn(box);
  if (!segments) return undefined;
  const moment: Moment = Object.fromEntries([...segments].map(([unit, part]) => [unit, numberIn(part, unit)]));
  const { hour, dayPeriod } = moment;
  if (segments.has('dayPeriod'))
    moment.hour = hour === undefined || dayPeriod === undefined ? undefined : (hour % 12) + dayPeriod;
  return formatMoment(moment, [...segments.keys()]);
}

export interface Segment {
  id: number;
  unit: Unit;
  /** Absent while it is empty. */
  number?: number;
  /** Digits can be typed into it. Otherwise only arrow keys change it. */
  isEditable: boolean;
  isReadOnly: boolean;
}

/** In the order of filling. */
export function segmentsOf(id: number): Segment[] {
  const group = lastElementOf(id);
  const segments = group && segmentsIn(group);
  if (!segments) throw new Failure('The date has left the page while it was being filled; take a new snapshot');
  return UNITS.flatMap((unit) => {
    const part = segments.get(unit);
    if (!part) return [];
    const isReadOnly = part.matches('[readonly],[aria-readonly=true],:disabled,[aria-disabled=true]');
    return { id: idOf(part), unit, number: numberIn(part, unit), isEditable: part.matches(':read-write'), isReadOnly };
  });
}
