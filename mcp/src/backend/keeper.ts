// The keeper: a process that runs the managed browser, so that the browser outlives its first user and any hub.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import { HubClient } from '../hub/hub-client.ts';
import { ensureToken } from '../hub/pairing.ts';
import { runManagedBrowser } from './managed-browser.ts';

/** The browser is closed when no process has taken over the hub in this time. */
const TAKEOVER_MS = 3000;
const REJOIN_MS = 100;

/** Resolves when the browser has closed. `untilStop` keeps it, and the port, when no process is using them. */
export async function keepManagedBrowser(settings: Settings, untilStop: boolean): Promise<void> {
  const done = new AbortController();
  const finish = (): void => done.abort();
  let onAnswer = (): void => {};
  const hub = new HubClient(settings, untilStop ? 'cli-keeper' : 'keeper', {
    onMessage({ type }) {
      if (type === 'dismiss') finish();
      if (type === 'pong') onAnswer();
    },
    onLost: () => void rejoin(),
  });
  async function rejoin(): Promise<void> {
    for (const deadline = Date.now() + TAKEOVER_MS; Date.now() < deadline && !done.signal.aborted; ) {
      if (await hub.channel().catch(() => undefined)) return onAnswer();
      await sleep(REJOIN_MS);
    }
    finish();
    onAnswer();
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, finish);

  const channel = await hub.channel();
  // The hub dismisses a second keeper before it answers the ping.
  await new Promise<void>((resolve) => {
    onAnswer = resolve;
    channel.send({ type: 'ping' });
  });
  try {
    if (!done.signal.aborted) await runManagedBrowser(settings, ensureToken(settings), done.signal);
  } catch (error) {
    const reason = `The managed browser did not start: ${messageOf(error)}`;
    (await hub.channel()).send({ type: 'launchFailed', reason });
  } finally {
    finish();
    await hub.close();
  }
}
