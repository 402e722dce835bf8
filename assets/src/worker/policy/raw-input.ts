// Makes the input of `browser_cdp` and of CDP clients give way to the user's. It comes a command at a time, so commands
// that follow each other closely count as one action. Lost on a restart.

import { USER_TIMES } from '../../shared/timing.ts';
import type { Fields } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { clock } from '../platform/platform.ts';
import type { Tab } from '../tabs/tab.ts';
import { isKeyDown, isPress } from '../tabs/user-input.ts';

interface Sequence {
  startedAt: number;
  /** When its latest command was let through. */
  at: number;
  refusal?: { error: Error; at: number };
  /** By key or button that is down: what lets go of it. */
  held: Map<string, () => Promise<unknown>>;
}

const sequences = new WeakMap<Tab, Sequence>();

const newSequence = (): Sequence => ({ startedAt: 0, at: -Infinity, held: new Map() });

function noteHeld(tab: Tab, { held }: Sequence, method: string, params: Fields, sessionId?: string): void {
  const { type, key, code, windowsVirtualKeyCode, button } = params;
  const keyUp = { type: 'keyUp', key, code, windowsVirtualKeyCode };
  const name = String(button ?? (code || key));
  if (isKeyDown(method, params)) held.set(name, () => tab.attachment.session(sessionId).send(method, keyUp));
  else if (isPress(method, params) || (type === 'mouseMoved' && held.has(name)))
    held.set(name, () => tab.userInput.releaseButton(sessionId, params));
  else if (type === 'keyUp' || type === 'mouseReleased') held.delete(name);
}

/** Throws if the user has given input in the middle of the action that this command goes on with. */
export async function yieldRawInput(tab: Tab, method: string, params: Fields, sessionId?: string): Promise<void> {
  const sequence: Sequence = sequences.get(tab) ?? newSequence();
  sequences.set(tab, sequence);
  const { held, refusal } = sequence;
  if (method.startsWith('Input.set') || (params.type === 'mouseMoved' && held.size === 0)) return;
  const now = clock.now();
  if (refusal && now - refusal.at < USER_TIMES.sentTogether) throw refusal.error;
  if (held.size === 0 && now - sequence.at > USER_TIMES.sequence) sequence.startedAt = now;
  if (!tab.userInput.since(sequence.startedAt)) await tab.userInput.quiet();
  const error = tab.userInput.since(sequence.startedAt);
  if (!error) {
    sequence.at = clock.now();
    return noteHeld(tab, sequence, method, params, sessionId);
  }
  for (const release of held.values()) release().catch(ignore);
  sequences.set(tab, { ...newSequence(), refusal: { error, at: clock.now() } });
  throw error;
}
