// The tabs that an agent has handed to the user. A hold outlasts the call that began it, and only the user ends it.
import { SessionMap } from '../state/store.ts';

export interface Hold {
  session: string;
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
