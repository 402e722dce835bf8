// Reloading the extension empties its session storage. An agent would lose its current tab, and take the user's instead.

import { PROTOCOL_VERSION } from '../../protocol.ts';
import { browser, clock } from './platform.ts';

/** Anything older was left by a reload that failed, and its tab ids may be from another run of the browser. */
const FRESH_MS = 15_000;

interface Carried {
  at: number;
  protocol: number;
  state: Record<string, unknown>;
}

async function restore(): Promise<void> {
  const { carried } = await browser.storage.local.get<{ carried?: Carried }>('carried');
  if (!carried) return;
  await browser.storage.local.remove('carried');
  if (carried.protocol === PROTOCOL_VERSION && clock.now() - carried.at < FRESH_MS)
    await browser.storage.session.set(carried.state);
}

/** Session storage must not be read before this resolves. */
export const carriedOver: Promise<void> = restore();

export async function reloadKeepingSessions(): Promise<void> {
  const carried: Carried = { at: clock.now(), protocol: PROTOCOL_VERSION, state: await browser.storage.session.get() };
  await browser.storage.local.set({ carried });
  browser.runtime.reload();
}
