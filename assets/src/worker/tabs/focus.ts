// Remembers what the user had in front, to put it back when a page that an agent drives takes it.

import { TAB_TIMES } from '../../shared/timing.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';

const DEPTH = 4;

/** The latest last. Both are lost on a restart, and begin again from what is in front then. */
const activeTabs = new Map<number, number[]>();
let focusedWindows: number[] = [];

const pushed = (history: number[], id: number): number[] =>
  [...history.filter((other) => other !== id), id].slice(-DEPTH);

export function trackFocus(): void {
  browser.tabs.onActivated.addListener(({ tabId, windowId }) => {
    activeTabs.set(windowId, pushed(activeTabs.get(windowId) ?? [], tabId));
  });
  browser.windows.onFocusChanged.addListener((windowId) => {
    // Some window managers report no focus between any two windows.
    if (windowId !== browser.windows.WINDOW_ID_NONE) focusedWindows = pushed(focusedWindows, windowId);
  });
  browser.windows.onRemoved.addListener((windowId) => activeTabs.delete(windowId));
  void browser.tabs.query({ active: true }).then((tabs) => {
    for (const { id, windowId } of tabs) if (!activeTabs.has(windowId)) activeTabs.set(windowId, [id as number]);
  });
  void browser.windows.getLastFocused().then(({ id }) => focusedWindows.unshift(id as number), ignore);
}

/** Puts back the tab that was in front before this one, if this one has taken its place. */
export async function restoreActiveTab(tabId: number): Promise<void> {
  const previous = [...activeTabs.values()].find((ids) => ids.at(-1) === tabId)?.at(-2);
  if (previous !== undefined) await browser.tabs.update(previous, { active: true }).catch(ignore);
}

export const isInFront = (tabId: number): boolean => [...activeTabs.values()].some((ids) => ids.at(-1) === tabId);

export const frontWindowId = (): number | undefined => focusedWindows.at(-1);

/** Whether the user may be typing elsewhere, so that a popup of this tab would take their keys. */
export const mayDisturbUser = ({ active, windowId }: chrome.tabs.Tab): boolean =>
  !(active && windowId === frontWindowId()) && !navigator.userAgent.includes('HeadlessChrome');

/** Gives the focus back to `windowId` if the window of a popup takes it. */
export function restoreWindow(popupWindowId: number, windowId: number | undefined): void {
  if (windowId === undefined || windowId === popupWindowId) return;
  const giveBack = (focusedId: number): void => {
    if (focusedId !== popupWindowId) return;
    browser.windows.onFocusChanged.removeListener(giveBack);
    browser.windows.update(windowId, { focused: true }).catch(ignore);
  };
  browser.windows.onFocusChanged.addListener(giveBack);
  clock.setTimeout(() => browser.windows.onFocusChanged.removeListener(giveBack), TAB_TIMES.windowFocus);
  void browser.windows.get(popupWindowId).then(({ focused }) => focused && giveBack(popupWindowId), ignore);
}
