// What agents have emulated and mocked in each tab. All of it survives a restart.

import type { Emulation } from '../../shared/emulation.ts';
import type { ListedMock, Mock } from '../../shared/mocks.ts';
import { SessionMap } from '../platform/store.ts';
import type { Asker } from '../policy/grants.ts';

export interface KeptMock extends Mock {
  owner: Asker;
  hits: number;
}

export interface Setup {
  /** It belongs to the session that changed it last. */
  emulation?: { owner: Asker; values: Emulation };
  /** The oldest first. */
  mocks: KeptMock[];
  /** The host that the tab showed during an agent's latest call. */
  host: string;
}

/** By tab id. */
export const setups = new SessionMap<number, Setup>('setups');

/** By tab id: what has ended or lapsed, and no reply has said yet. */
const untold = new SessionMap<number, string[]>('untoldSetupNotes');

export function noteForNextReply(tabId: number, text: string): void {
  untold.set(tabId, [...new Set([...(untold.get(tabId) ?? []), text])]);
}

export function takeSetupNotes(tabId: number): string[] {
  const notes = untold.get(tabId) ?? [];
  untold.delete(tabId);
  return notes;
}

export const listed = ({ url, method, response, abort, delayMs, hits }: KeptMock): ListedMock => ({
  url,
  method,
  status: response?.status,
  abort,
  delayMs,
  hits,
});
