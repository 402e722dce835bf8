// Where this browser dials, with which token, and who it says it is.

import { type BrowserInfo, DEFAULT_PORT } from '../../envelope.ts';
import { PROTOCOL_VERSION } from '../../protocol.ts';
import { type ExtensionConfig, parseConfig } from '../../shared/config.ts';
import type { ConnectionProblem } from '../../shared/presence.ts';
import { ignore, once } from '../platform/async.ts';
import { carriedOver } from '../platform/carry-over.ts';
import { browser } from '../platform/platform.ts';

/** What the popup keeps in `chrome.storage.local` under `settings`. Each value wins over config.json. */
export type PopupSettings = Pick<ExtensionConfig, 'port' | 'token' | 'name'>;

export interface Identity {
  port: number;
  token?: string;
  command?: string;
  info: BrowserInfo;
}

/** Why an attempt to connect failed. The popup has the words for each problem. */
export class DialFailure extends Error {
  constructor(readonly problem: ConnectionProblem) {
    super(problem);
  }
}

export function toHex(bytes: ArrayBuffer | Uint8Array): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const randomHex = (bytes: number): string => toHex(crypto.getRandomValues(new Uint8Array(bytes)));

/** A file of the extension as it is on disk now. */
export const readOwnFile = (name: string): Promise<string | undefined> =>
  fetch(browser.runtime.getURL(name), { cache: 'no-store' })
    .then((response) => response.text())
    .catch(ignore);

async function storedId(area: chrome.storage.StorageArea, key: string): Promise<string> {
  await carriedOver();
  const stored = (await area.get(key))[key];
  if (typeof stored === 'string') return stored;
  const id = randomHex(8);
  await area.set({ [key]: id });
  return id;
}

function brand(): { brand: string; version: string } {
  const { userAgentData } = navigator as { userAgentData?: { brands: { brand: string; version: string }[] } };
  // The list also has a made-up brand, and Chromium beside the browser's own.
  const real = (userAgentData?.brands ?? []).filter((one) => !/not.*brand/i.test(one.brand));
  return real.find((one) => one.brand !== 'Chromium') ?? real[0] ?? { brand: 'Chromium', version: '' };
}

async function readConfig(popup: PopupSettings): Promise<ExtensionConfig> {
  const text = await readOwnFile('config.json');
  try {
    return text === undefined ? {} : parseConfig(text);
  } catch {
    if (popup.token) return {};
    throw new DialFailure('damaged-config');
  }
}

const readIds = once(() =>
  Promise.all([storedId(browser.storage.local, 'browserId'), storedId(browser.storage.session, 'browserRun')]),
);

export async function readIdentity(): Promise<Identity> {
  const [id, run] = await readIds();
  const { settings: popup = {} } = await browser.storage.local.get<{ settings?: PopupSettings }>('settings');
  const config = await readConfig(popup);
  const { brand: product, version } = brand();
  return {
    port: popup.port || config.port || DEFAULT_PORT,
    token: popup.token || config.token || undefined,
    command: typeof config.command === 'string' ? config.command : undefined,
    info: {
      id,
      run,
      name: popup.name?.trim() || config.name?.trim() || `${product.split(' ').at(-1)}-${id.slice(0, 4)}`.toLowerCase(),
      product: `${product} ${version}`.trim(),
      version: browser.runtime.getManifest().version,
      protocol: PROTOCOL_VERSION,
      managed: config.managed === true,
    },
  };
}
