// The managed browser has a process of its own, so that it outlives the one that asked for it and any change of hub.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../assets/src/shared/failure.ts';
import type { Settings } from '../base/settings.ts';
import { Member } from '../hub/member.ts';
import { ensureToken } from '../hub/pairing.ts';
import { runManagedBrowser } from './managed-browser.ts';

/** With no hub for this long, nobody is left to use the browser. */
const TAKEOVER_MS = 3000;
const REJOIN_MS = 100;

/** Resolves when the browser has closed. `untilStop` keeps it, and the port, when no process is using them. */
export async function keepManagedBrowser(settings: Settings, untilStop: boolean): Promise<void> {
  const done = new AbortController();
  const finish = (): void => done.abort();
  let onAnswer = (): void => {};
  const member = new Member(settings, untilStop ? 'cli-keeper' : 'keeper', {
    onMessage({ type }) {
      if (type === 'dismiss') finish();
      if (type === 'pong') onAnswer();
    },
    onLost: () => void rejoin(),
  });
  async function rejoin(): Promise<void> {
    for (const deadline = Date.now() + TAKEOVER_MS; Date.now() < deadline && !done.signal.aborted; ) {
      if (await member.channel().catch(() => undefined)) return onAnswer();
      await sleep(REJOIN_MS);
    }
    finish();
    onAnswer();
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, finish);

  const channel = await member.channel();
  // The hub dismisses a second keeper before it answers the ping.
  await new Promise<void>((resolve) => {
    onAnswer = resolve;
    channel.send({ type: 'ping' });
  });
  try {
    if (!done.signal.aborted) await runManagedBrowser(settings, ensureToken(settings), done.signal);
  } catch (error) {
    const reason = `The managed browser did not start: ${messageOf(error)}`;
    (await member.channel()).send({ type: 'launchFailed', reason });
  } finally {
    finish();
    await member.close();
  }
}
