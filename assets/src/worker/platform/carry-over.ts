// Reloading the extension empties its session storage. An agent would lose its current tab, and take the user's instead.

import { PROTOCOL_VERSION } from '../../protocol.ts';
import { CONNECTION_TIMES } from '../../shared/timing.ts';
import { withoutTypedSecrets } from '../../shared/typed-secrets.ts';
import { once } from './async.ts';
import { browser, clock } from './platform.ts';

/** What is carried passes through the disk, so this is left behind. */
export const TYPED_SECRETS_KEY = 'typedSecrets';

interface Carried {
  at: number;
  protocol: number;
  state: Record<string, unknown>;
}

/** Session storage must not be read before this resolves. */
export const carriedOver = once(async () => {
  const { carried } = await browser.storage.local.get<{ carried?: Carried }>('carried');
  if (!carried) return;
  await browser.storage.local.remove('carried');
  if (carried.protocol === PROTOCOL_VERSION && clock.now() - carried.at < CONNECTION_TIMES.carryOver)
    await browser.storage.session.set(carried.state);
});

export async function reloadKeepingSessions(): Promise<void> {
  // What agents have typed stays off the disk.
  const {
    [TYPED_SECRETS_KEY]: _secrets,
    trails: _trails,
    questions: _questions,
    ...state
  } = await browser.storage.session.get();
  const carried: Carried = { at: clock.now(), protocol: PROTOCOL_VERSION, state: withoutTypedSecrets(state) };
  await browser.storage.local.set({ carried });
  // Without Developer mode, Chrome then switches off an extension from --load-extension until its next launch.
  browser.runtime.reload();
}
