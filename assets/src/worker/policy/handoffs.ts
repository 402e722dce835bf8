// The tabs that an agent has handed to the user. A hold outlasts the call that began it, and only the user ends it.
import { SessionMap } from '../platform/store.ts';
import { announce } from '../settings/rules.ts';

export interface Hold {
  label: string;
  message: string;
  /** The tabs that the page opened meanwhile, such as a sign-in window. */
  popups: number[];
  /** The user has pressed Done, and the agent has yet to hear of it. */
  done?: boolean;
}

export const holds = new SessionMap<number, Hold>('holds');

export function holdOn(tabId: number): Hold | undefined {
  for (const [held, hold] of holds) if (!hold.done && (held === tabId || hold.popups.includes(tabId))) return hold;
  return undefined;
}

export function firstWaiting(): { tabId: number; hold: Hold } | undefined {
  for (const [tabId, hold] of holds) if (!hold.done) return { tabId, hold };
  return undefined;
}

export function setHold(tabId: number, hold: Hold | undefined): void {
  if (hold) holds.set(tabId, hold);
  else holds.delete(tabId);
  announce('handoff');
}

export function changeHold(hold: Hold | undefined, change: Partial<Hold>): void {
  if (!hold) return;
  Object.assign(hold, change);
  holds.save();
  announce('handoff');
}

export const handBack = (tabId: number): void => changeHold(holdOn(tabId), { done: true });
