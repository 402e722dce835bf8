// Keeps a session's tabs in a group while it works. Chrome saves every group to the bookmarks bar, where one that is
// open as the browser quits stays for good. No extension can delete it then, so an idle session has no group.
// Arc may never answer a call about groups, so nothing here can be waited for.

import { TAB_TIMES } from '../../shared/timing.ts';
import { atMost, ignore, TaskQueue } from '../platform/async.ts';
import { browser, clock, type Timer } from '../platform/platform.ts';
import { type Session, sessions } from './sessions.ts';
import { tabs } from './tab.ts';

const COLORS = ['blue', 'green', 'purple', 'cyan', 'orange', 'pink', 'yellow', 'red'] as const;

/** One at a time, or two tabs that are grouped at once would each make a group. */
const grouping = new TaskQueue();
/** Lost on a restart, and set again from each session's `workedAt`. */
let timer: Timer | undefined;

/** Grouping is refused while the user drags a tab, and the tab works without it. */
function enqueue(work: () => Promise<void>): void {
  void grouping.add(() => atMost(TAB_TIMES.groupAnswer, work().catch(ignore)));
}

async function group(session: Session, tabId: number, windowId: number): Promise<void> {
  const known = session.groupId === undefined ? undefined : await browser.tabGroups.get(session.groupId).catch(ignore);
  if (known) return void (await browser.tabs.group({ tabIds: tabId, groupId: known.id }));
  session.groupId = await browser.tabs.group({ tabIds: tabId, createProperties: { windowId } });
  sessions.save();
  const color = COLORS[[...sessions.keys()].indexOf(session.id) % COLORS.length];
  await browser.tabGroups.update(session.groupId, { title: session.label, color });
}

export function addToGroup(session: Session, tabId: number, windowId: number): void {
  noteWork(session);
  enqueue(() => group(session, tabId, windowId));
}

/** Takes the session's own tabs out of its group, which Chrome then deletes. */
export function ungroup(session: Session): void {
  enqueue(async () => {
    const { groupId } = session;
    const grouped = groupId === undefined ? [] : await browser.tabs.query({ groupId });
    const own = grouped.filter(({ id }) => session.opened.includes(id as number));
    const [first, ...rest] = own.map(({ id }) => id as number);
    if (first === undefined) return;
    await browser.tabs.ungroup([first, ...rest]);
    session.ungrouped = own.map(({ id, windowId, lastAccessed }) => ({ tabId: id as number, windowId, lastAccessed }));
    sessions.save();
  });
}

/** A tab that the user has gone to, pinned, grouped or moved to another window meanwhile stays where it is. */
async function regroup(session: Session): Promise<void> {
  for (const { tabId, windowId, lastAccessed } of session.ungrouped?.splice(0) ?? []) {
    const tab = await browser.tabs.get(tabId).catch(ignore);
    if (tab?.windowId !== windowId || tab.lastAccessed !== lastAccessed) continue;
    if (!tab.pinned && tab.groupId === -1) await group(session, tabId, windowId);
  }
}

/** Call it as a session begins to work in a tab. */
export function noteWork(session: Session): void {
  const wasIdle = session.workedAt === undefined;
  session.workedAt = clock.now();
  if (!wasIdle) return;
  enqueue(() => regroup(session));
  ungroupIdleSessions();
}

export function ungroupIdleSessions(): void {
  clock.clearTimeout(timer);
  const now = clock.now();
  let next = Infinity;
  for (const session of sessions.values()) {
    if (session.workedAt === undefined) continue;
    // A long call or a CDP client is still at work.
    if (session.opened.some((id) => tabs.get(id)?.leases.isInUse)) session.workedAt = now;
    const end = session.workedAt + TAB_TIMES.idleGroup;
    if (end > now) next = Math.min(next, end);
    else {
      session.workedAt = undefined;
      sessions.save();
      ungroup(session);
    }
  }
  if (next === Infinity) return;
  sessions.save();
  timer = clock.setTimeout(ungroupIdleSessions, next - now);
}
