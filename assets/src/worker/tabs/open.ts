// Opens an agent's tabs where they are not in the user's way.

import type { Caller } from '../../protocol.ts';
import { NAVIGATION_TIMES, PAGE_TIMES } from '../../shared/timing.ts';
import { ignore, poll, TaskQueue } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { addToGroup } from './groups.ts';
import { type Session, sessionOf, sessions } from './sessions.ts';

/** One at a time, or two tabs that are opened at once could each make a window. */
const opening = new TaskQueue();

/** The window that the user worked in last. */
export async function userWindowId(): Promise<number | undefined> {
  const agents = new Set([...sessions.values()].map(({ windowId }) => windowId));
  const normal = { windowTypes: ['normal'] } as chrome.windows.QueryOptions;
  const last = await browser.windows.getLastFocused(normal).catch(ignore);
  if (last && !agents.has(last.id) && !last.incognito) return last.id;
  return (await browser.windows.getAll(normal)).find(({ id, incognito }) => !agents.has(id) && !incognito)?.id;
}

async function createTab(session: Session, mode: Caller['window'], url: string): Promise<chrome.tabs.Tab> {
  const ownWindow =
    session.windowId === undefined ? undefined : await browser.windows.get(session.windowId).catch(ignore);
  const windowId = mode === 'own' ? ownWindow?.id : await userWindowId();
  if (windowId !== undefined) return browser.tabs.create({ url, active: false, windowId });
  const created = await browser.windows.create({ url, focused: false });
  if (mode === 'own') session.windowId = created?.id;
  return created?.tabs?.[0] as chrome.tabs.Tab;
}

/** Opens a tab in the background, in the session's group. */
export function openBackgroundTab(caller: Caller, url = 'about:blank'): Promise<number> {
  const session = sessionOf(caller);
  return opening.add(async () => {
    const tab = await createTab(session, caller.window, url);
    adopt(session, tab, true);
    return tab.id as number;
  });
}

/** Opens a tab in the background that belongs to no session. */
export const openLooseTab = (caller: Caller, url = 'about:blank'): Promise<number> =>
  opening.add(async () => (await createTab(sessionOf(caller), caller.window, url)).id as number);

/** Makes a new tab the session's own. */
export function adopt(session: Session, tab: chrome.tabs.Tab, joinsGroup: boolean): void {
  session.opened.push(tab.id as number);
  sessions.save();
  if (joinsGroup) addToGroup(session, tab.id as number, tab.windowId);
}

/** A new tab's blank page has to be there first, or its arrival would be taken for the navigation's. */
export async function firstPageLoaded(tabId: number): Promise<void> {
  const look = (): Promise<chrome.tabs.Tab | undefined> => browser.tabs.get(tabId).catch(ignore);
  await poll(look, (tab) => tab?.status !== 'loading', NAVIGATION_TIMES.start, PAGE_TIMES.poll);
}
