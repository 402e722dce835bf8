// Which tabs go on recording their logs between calls.
import { isLoopback } from '../../shared/logs.ts';
import { LOG_TIMES } from '../../shared/timing.ts';
import { clock } from '../platform/platform.ts';
import { sessions } from './sessions.ts';
import type { Tab } from './tab.ts';

/** An agent's own tab on this computer is watched unless the agent said otherwise. */
export function isWatched({ id, driver = '', watch, url, lastUsed, calls, hasLingeringCommands }: Tab): boolean {
  const session = sessions.get(watch?.session ?? driver);
  // Only detaching ends a raw script or breakpoint.
  if (!session || hasLingeringCommands || (calls === 0 && clock.now() - lastUsed >= LOG_TIMES.watch)) return false;
  return watch?.isOn ?? (session.opened.includes(id) && isLoopback(url));
}
