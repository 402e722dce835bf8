// The DevTools commands that each setting comes to.

import type { Emulation, Setting } from '../../shared/emulation.ts';
import { type Override, overrideOf } from '../cdp/overrides.ts';
import type { Fields } from '../cdp/send.ts';

const NETWORKS = {
  offline: { offline: true, latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  // "Slow 4G" in Chrome's developer tools, in bytes a second.
  slow: { offline: false, latency: 560, downloadThroughput: 180_000, uploadThroughput: 84_000 },
};

/** What a debugger session is attached to. A frame or a worker of a limited site gets only the network's conditions. */
export type SessionKind = 'page' | 'frame' | 'worker' | 'limited';

const command = (method: string, params: Fields, merge?: Override['merge']): Override => ({
  ...(overrideOf(method, params) as Override),
  merge,
});

const mergeFields = (older: Fields, newer: Fields): Fields => ({
  ...older,
  ...Object.fromEntries(Object.entries(newer).filter(([, value]) => value !== '')),
});

function mergeMedia(older: Fields, newer: Fields): Fields {
  const all: Fields[] = [...(older.features ?? []), ...(newer.features ?? [])];
  const byName = new Map(all.filter(({ value }) => value).map((feature) => [feature.name, feature]));
  return { ...mergeFields(older, newer), features: [...byName.values()] };
}

type Commands<Name extends Setting> = (value: NonNullable<Emulation[Name]>, kind: SessionKind) => Override[];

const COMMANDS: { [Name in Setting]-?: Commands<Name> } = {
  viewport({ width, height, device }, kind) {
    // A scale factor of 0 keeps the screen's own.
    const metrics = { width, height, deviceScaleFactor: 0, mobile: !!device };
    return [
      ...(kind === 'page' ? [command('Emulation.setDeviceMetricsOverride', metrics)] : []),
      ...(device ? [command('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 })] : []),
    ];
  },
  colorScheme: (value) => [
    command('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] }, mergeMedia),
  ],
  network: (network) => [command('Network.emulateNetworkConditions', NETWORKS[network])],
  cpu: (rate) => [command('Emulation.setCPUThrottlingRate', { rate })],
  locale(locale, kind) {
    const acceptLanguage = [...new Set([locale, locale.replace(/-.*/, '')])].join();
    return [
      ...(kind === 'worker' ? [] : [command('Emulation.setLocaleOverride', { locale })]),
      // An empty user agent keeps the browser's own.
      command('Emulation.setUserAgentOverride', { userAgent: '', acceptLanguage }, mergeFields),
    ];
  },
  timezone: (timezoneId) => [command('Emulation.setTimezoneOverride', { timezoneId })],
  // Chrome's own override needs the site's permission, which would reach its other tabs. A script gives the position.
  geolocation: () => [],
};

export function commandsOf(emulation: Emulation, name: Setting, kind: SessionKind): Override[] {
  // A worker gets the rest from the process that it shares with its page.
  const applies = name === 'network' || (kind === 'worker' ? name === 'locale' : kind !== 'limited');
  return applies ? COMMANDS[name](emulation[name] as never, kind) : [];
}

/** A request that a cache or a service worker answers is never paused. */
export const mockCommands = (): Override[] => [
  command('Network.setCacheDisabled', { cacheDisabled: true }),
  command('Network.setBypassServiceWorker', { bypass: true }),
];
