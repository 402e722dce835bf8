// The conditions that `browser_emulate` can give a tab.

export interface Viewport {
  width: number;
  height: number;
  /** A device also has touch, and lays a page out by its viewport tag. */
  device?: 'phone' | 'tablet';
}

export interface Position {
  latitude: number;
  longitude: number;
  accuracy: number;
}

export interface Emulation {
  viewport?: Viewport;
  colorScheme?: 'light' | 'dark';
  network?: 'offline' | 'slow';
  /** How many times slower. */
  cpu?: number;
  locale?: string;
  timezone?: string;
  geolocation?: Position;
}

export type Setting = keyof Emulation;

/** Null ends a setting. */
export type EmulationChange = { [Name in Setting]?: Emulation[Name] | null };

const WORDS: { [Name in Setting]-?: (value: NonNullable<Emulation[Name]>) => string } = {
  viewport: ({ width, height, device }) => `${device ?? 'viewport'} ${width}x${height}`,
  colorScheme: (scheme) => `${scheme} mode`,
  network: (network) => (network === 'slow' ? 'slow network' : network),
  cpu: (rate) => `CPU ${rate}x slower`,
  locale: (locale) => `locale ${locale}`,
  timezone: (zone) => `time zone ${zone}`,
  geolocation: ({ latitude, longitude }) => `position ${latitude},${longitude}`,
};

export const settingsOf = (emulation: Emulation): Setting[] =>
  (Object.keys(WORDS) as Setting[]).filter((name) => emulation[name] !== undefined);

export const formatSetting = (emulation: Emulation, name: Setting): string => WORDS[name](emulation[name] as never);

export const formatSettings = (emulation: Emulation): string =>
  settingsOf(emulation)
    .map((name) => formatSetting(emulation, name))
    .join(', ');

/** Without the settings that it ends. */
export const addedBy = (change: EmulationChange): Emulation =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== null));
