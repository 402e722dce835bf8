// Which tab a call means.

import type { Caller } from '../../protocol.ts';
import { POPUP_TAB } from '../../shared/done-step.ts';
import { Failure } from '../../shared/failure.ts';
import { parseTarget } from '../../shared/locator.ts';
import { FIRST_RUN_PAGE } from '../../shared/presence.ts';
import { quote } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { ignore, poll } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { isBlocked } from '../settings/rules.ts';
import { handleOf, tabIdOf } from './handles.ts';
import { infoOfTab, urlOf } from './info.ts';
import { userWindowId } from './open.ts';
import { newestPopup } from './openers.ts';
import { lookUpRef } from './refs.ts';
import { lastHandles, rememberHandle, type Session, sessionOf, sessions } from './sessions.ts';

export type OpenTab = chrome.tabs.Tab & { id: number };

const LIST_THEM = 'browser_tabs lists the open ones';

export const getTab = (tabId: number | undefined): Promise<OpenTab | undefined> =>
  tabId === undefined ? Promise.resolve(undefined) : (browser.tabs.get(tabId) as Promise<OpenTab>).catch(ignore);

function mayReach(caller: Caller, tab: OpenTab): boolean {
  return !caller.isolated || sessionOf(caller).opened.includes(tab.id);
}

/** The tabs that a caller may know of. The first-run page opens by itself, so a program does not expect it. */
export async function visibleTabs(caller: Caller): Promise<OpenTab[]> {
  const all = (await browser.tabs.query({})) as OpenTab[];
  const firstRun = browser.runtime.getURL(FIRST_RUN_PAGE);
  return all.filter((tab) => tab.id >= 0 && urlOf(tab) !== firstRun && mayReach(caller, tab));
}

export function makeCurrent(session: Session, tabId: number): void {
  session.current = { tabId, handle: handleOf(tabId) };
  rememberHandle(session, session.current.handle);
  sessions.save();
}

/** Chrome's own id, which is a 32-bit number. */
const parseTabId = (text: string): number | undefined =>
  /^\d{1,10}$/.test(text) && Number(text) < 2 ** 31 ? Number(text) : undefined;

async function popupTab(caller: Caller): Promise<OpenTab> {
  const find = (): Promise<OpenTab | undefined> => getTab(newestPopup(sessionOf(caller).opened));
  const popup = await poll(find, Boolean, FRAME_TIMES.targetToRead, FRAME_TIMES.retry);
  if (!popup) throw new Failure(`The page has opened no popup that is still there; ${LIST_THEM}.`);
  return popup;
}

async function namedTab(caller: Caller, given: string): Promise<OpenTab> {
  const text = given.trim();
  if (text === POPUP_TAB) return popupTab(caller);
  const { names, closedNames } = sessionOf(caller);
  const isHandle = /^t\d+$/.test(text);
  const named = names.find(({ name }) => name === text)?.tabId;
  const exact = await getTab(named ?? (isHandle ? tabIdOf(text) : parseTabId(text)));
  if (exact && mayReach(caller, exact)) return exact;
  if (isHandle) throw new Failure(`Tab ${text} is closed, or never was; ${LIST_THEM}.`);
  if (named !== undefined || closedNames?.includes(text))
    throw new Failure(`The tab named ${quote(text)} was closed; ${LIST_THEM}.`);
  return tabWithText(caller, text);
}

async function tabWithText(caller: Caller, text: string): Promise<OpenTab> {
  const wanted = text.toLowerCase();
  const contains = (field: string | undefined): boolean => {
    // A number that is no tab's id must not find one by a digit of its address.
    if (/^\d+$/.test(wanted)) return wanted.length > 2 && new RegExp(`(^|\\D)${wanted}(\\D|$)`).test(field ?? '');
    return !!field?.toLowerCase().includes(wanted);
  };
  const matches = (await visibleTabs(caller)).filter(
    (tab) => !isBlocked(urlOf(tab)) && (contains(tab.title) || contains(urlOf(tab))),
  );
  const [only] = matches;
  if (!only) throw new Failure(`No tab has the handle, name, id, title or URL ${quote(text)}; ${LIST_THEM}.`);
  if (matches.length === 1) return only;
  const listed = matches
    .slice(0, 8)
    .map(infoOfTab)
    .map(({ tab, title, url }) => `${tab} ${quote(title)} ${url}`);
  throw new Failure(`${matches.length} tabs match ${quote(text)}; use a handle:\n${listed.join('\n')}`);
}

async function currentTab(caller: Caller): Promise<OpenTab> {
  const session = sessionOf(caller);
  const handle = session.current?.handle ?? lastHandles.get(session.id);
  if (handle) {
    const tab = await getTab(session.current?.tabId);
    if (tab) return tab;
    throw new Failure(
      `Your current tab ${handle} was closed; choose another with browser_tabs, or open one with browser_navigate.`,
    );
  }
  const windowId = caller.isolated ? undefined : await userWindowId();
  const [active] = windowId === undefined ? [] : ((await browser.tabs.query({ active: true, windowId })) as OpenTab[]);
  if (!active) throw new Failure('You have no tab yet; open one with browser_navigate.');
  makeCurrent(session, active.id);
  return active;
}

export const staleRef = (ref: number): Failure =>
  new Failure(`e${ref} belongs to a page that is gone, or is no ref of this browser; take a new snapshot.`);

export const firstRef = (targets: (string | undefined)[]): number | undefined =>
  targets.map((target = '') => parseTarget(target).ref).find((number) => number !== undefined);

/** A ref among `targets` names its own tab. */
export async function resolveTab(
  caller: Caller,
  tabId: string | undefined,
  targets: (string | undefined)[] = [],
): Promise<OpenTab> {
  const named = tabId?.trim() ? await namedTab(caller, tabId) : undefined;
  const ref = firstRef(targets);
  if (ref === undefined) return named ?? currentTab(caller);
  const tab = await getTab(lookUpRef(ref)?.tabId);
  if (!tab || !mayReach(caller, tab)) throw staleRef(ref);
  if (named && named.id !== tab.id) {
    throw new Failure(
      `e${ref} is in tab ${handleOf(tab.id)}, not ${handleOf(named.id)}; leave tabId out, or use a ref from that tab.`,
    );
  }
  return tab;
}
