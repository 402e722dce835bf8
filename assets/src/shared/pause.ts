/** Stored under `pause` in chrome.storage.local. */
export interface Pause {
  /** Set while every agent is paused: where the user paused them. */
  all?: 'popup' | 'infobar' | 'shortcut';
  /** The sessions that are paused one by one. */
  sessions: string[];
}

export function parsePause(stored: unknown): Pause {
  const pause = (stored ?? {}) as Partial<Pause>;
  return { ...pause, sessions: Array.isArray(pause.sessions) ? pause.sessions : [] };
}
