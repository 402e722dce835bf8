// What each agent has in this browser. Survives a restart.

import type { Caller } from '../../protocol.ts';
import { setNewest } from '../../shared/bounded.ts';
import { Failure } from '../../shared/failure.ts';
import { SessionMap } from '../platform/store.ts';

export interface SitePermission {
  permission: 'automaticDownloads' | 'popups';
  pattern: string;
}

export interface Session {
  id: string;
  label: string;
  named: boolean;
  /** Kept after its tab closes, so that the next call is an error and not a fallback. */
  current?: { tabId: number; handle: string };
  names: { name: string; tabId: number }[];
  /** The names of tabs that have closed. Searched for as text, one might match a tab of the user's. */
  closedNames?: string[];
  /** The tabs that it opened, popups included. */
  opened: number[];
  groupId?: number;
  /** When it last began to work in a tab. Absent once it is idle. */
  workedAt?: number;
  /** The tabs that left its group when it became idle. */
  ungrouped?: { tabId: number; windowId: number; lastAccessed?: number }[];
  /** With `TMWD_WINDOW=own`. */
  windowId?: number;
  grants: SitePermission[];
  /** Since when no process of it has been connected. */
  absentSince?: number;
}

export const sessions = new SessionMap<string, Session>('sessions');

const MAX_CLOSED_NAMES = 100;
const MAX_LAST_HANDLES = 200;
/** Each session's current tab, kept across browser restarts: an agent that lost its tab must not be given the user's. */
export const lastHandles = new SessionMap<string, string>('lastHandles', 'local');

export function rememberHandle({ id }: Session, handle: string): void {
  if (lastHandles.get(id) !== handle) setNewest(lastHandles, id, handle, MAX_LAST_HANDLES);
}

export function sessionOf({ session: id, label, named }: Caller): Session {
  const session = sessions.get(id) ?? { id, label, named, names: [], opened: [], grants: [] };
  if (!sessions.has(id) || session.label !== label || session.named !== named)
    sessions.set(id, Object.assign(session, { label, named }));
  return session;
}

export function ownerOf(tabId: number): Session | undefined {
  return [...sessions.values()].find(({ opened }) => opened.includes(tabId));
}

export function checkName(session: Session, name: string, replace: boolean | undefined, tabId?: number): void {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,39}$/u.test(name) || /^[te]?\d+$/.test(name)) {
    throw new Failure(
      'A name is up to 40 letters, digits, spaces and . _ -, and must not look like a handle (t1), a ref (e1) or an id (1). Give a word, such as shop.',
    );
  }
  if (!replace && session.names.some((entry) => entry.name === name && entry.tabId !== tabId)) {
    throw new Failure(`The name "${name}" is taken; use that tab, choose another name, or pass replace.`);
  }
}

export function nameTab(session: Session, name: string, tabId: number): void {
  session.names = [...session.names.filter((entry) => entry.name !== name && entry.tabId !== tabId), { name, tabId }];
  session.closedNames = session.closedNames?.filter((closed) => closed !== name);
  sessions.save();
}

export function forgetTab(tabId: number): void {
  for (const session of sessions.values()) {
    const name = session.names.find((entry) => entry.tabId === tabId)?.name;
    if (name) session.closedNames = [...(session.closedNames ?? []), name].slice(-MAX_CLOSED_NAMES);
    session.names = session.names.filter((entry) => entry.tabId !== tabId);
    session.opened = session.opened.filter((id) => id !== tabId);
  }
  sessions.save();
}

/** Chrome may give a tab a new id when it discards it. */
export function moveTab(from: number, to: number): void {
  for (const session of sessions.values()) {
    for (const entry of [session.current, ...session.names]) if (entry?.tabId === from) entry.tabId = to;
    session.opened = session.opened.map((id) => (id === from ? to : id));
  }
  sessions.save();
}
