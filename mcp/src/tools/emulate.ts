import type { Emulation, EmulationChange, Setting, Viewport } from '../../../assets/src/shared/emulation.ts';
import { preview } from '../base/values.ts';
import { formatNotes } from '../reply/view.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError } from '../toolkit/define.ts';

const DEVICES: Viewport[] = [
  { device: 'phone', width: 390, height: 844 },
  { device: 'tablet', width: 820, height: 1180 },
];
const SIDES = { min: 100, max: 4000 };
const MAX_SLOWDOWN = 20;
const DEFAULT_ACCURACY = 10;
/** Each ends one setting. */
const ENDINGS = /^(default|none|off|reset|system|online|desktop)$/i;

function readViewport(text: string): Viewport | undefined {
  const [, width = 0, height = 0] = /^(\d+) *[x×] *(\d+)$/i.exec(text)?.map(Number) ?? [];
  const fits = [width, height].every((side) => side >= SIDES.min && side <= SIDES.max);
  return fits ? { width, height } : DEVICES.find(({ device }) => device === text.toLowerCase());
}

function readLocale(text: string): string | undefined {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(text.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

function readTimezone(text: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone;
    if (/^[+-]/.test(text)) return undefined;
    // Node may give an older name of the zone.
    return text.includes('/') && known.toLowerCase() !== text.toLowerCase() ? text : known;
  } catch {
    return undefined;
  }
}

/** Also reads `[52.52, 13.4]`, and an object that names the numbers. */
function readPosition(text: string): Emulation['geolocation'] {
  const named = (name: string): string | undefined => new RegExp(`"${name}\\w*": *([^,}]*)`).exec(text)?.[1];
  const parts = text.startsWith('{')
    ? [named('lat'), named('l(?:on|ng)'), named('accuracy')]
    : text.replace(/^\[(.*)\]$/, '$1').split(/ *, *| +/);
  const numbers = parts.map((part) => (part === undefined ? undefined : Number(part.trim() || Number.NaN)));
  const [latitude = Number.NaN, longitude = Number.NaN, accuracy = DEFAULT_ACCURACY] = numbers;
  const isValid = parts.length <= 3 && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
  return isValid && accuracy >= 0 && accuracy < Infinity ? { latitude, longitude, accuracy } : undefined;
}

function readSlowdown(text: string): number | null | undefined {
  const rate = Number(text.replace(/x$/i, ''));
  return rate === 1 ? null : rate > 1 && rate <= MAX_SLOWDOWN ? rate : undefined;
}

const oneOf =
  <Choice extends string>(...choices: Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => choice === text.toLowerCase());

/** A reader gives nothing for a wrong value. */
const SETTINGS: { [Name in Setting]-?: { read(text: string): EmulationChange[Name]; expected: string } } = {
  viewport: {
    read: readViewport,
    expected: `phone, tablet, or a size such as 390x844 with sides from ${SIDES.min} to ${SIDES.max}`,
  },
  colorScheme: { read: oneOf('light', 'dark'), expected: 'light or dark' },
  network: { read: oneOf('offline', 'slow'), expected: 'offline or slow' },
  cpu: { read: readSlowdown, expected: `how many times slower, from 1 to ${MAX_SLOWDOWN}` },
  locale: { read: readLocale, expected: 'a language tag such as de-DE' },
  timezone: { read: readTimezone, expected: 'a name such as Asia/Tokyo' },
  geolocation: {
    read: readPosition,
    expected: 'latitude,longitude such as 52.52,13.4, and perhaps an accuracy in metres',
  },
};

export function readChange(given: Partial<Record<Setting, string>>): EmulationChange {
  const entries = Object.entries(given).map(([name, text]) => {
    const { read, expected } = SETTINGS[name as Setting];
    const value = ENDINGS.test(text.trim()) ? null : read(text.trim());
    if (value === undefined)
      throw new UsageError(`${name} must be ${expected}, not ${preview(text)}; default ends it.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

const setting = (name: Setting) => ({ type: 'string', help: `Takes ${SETTINGS[name].expected}.` }) as const;

export const emulate = defineTool({
  name: 'emulate',
  description: 'viewport (390x844, phone), network (offline, slow), cpu, locale, timezone, geolocation.',
  help: 'Emulates conditions in one tab until reset, or until the session ends. Each call adds to the earlier ones, and the value default ends one setting. With no argument it says what is in force.',
  effect: 'act',
  args: {
    viewport: setting('viewport'),
    colorScheme: setting('colorScheme'),
    network: setting('network'),
    cpu: { ...setting('cpu'), unlisted: true },
    locale: { ...setting('locale'), unlisted: true },
    timezone: { ...setting('timezone'), unlisted: true },
    geolocation: { ...setting('geolocation'), unlisted: true },
    reset: { type: 'boolean', help: 'Ends all emulation, before any setting of this call. Mocks stay.' },
    tabId: { ...tabId, unlisted: true },
  },
  positionals: ['viewport'],
  async run({ reset, tabId, ...given }, { ask }) {
    const { tab, values, inForce, notes } = await ask('emulate', { tabId, reset, change: readChange(given) });
    const text = [`${tab.tab} is emulating ${inForce || 'nothing'}`, ...formatNotes(notes)].join('\n');
    return { ok: true, text, value: values };
  },
});
