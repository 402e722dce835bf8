// Remembers what the user had in front, to put it back when a page that an agent drives takes it.
import { ignore } from '../job.ts';

const DEPTH = 4;

const activeTabs = new Map<number, number[]>();
let focusedWindows: number[] = [];

const pushed = (history: number[], id: number): number[] =>
  [...history.filter((other) => other !== id), id].slice(-DEPTH);

export function trackFocus(): void {
  chrome.tabs.onActivated.addListener(({ tabId, windowId }) => {
    activeTabs.set(windowId, pushed(activeTabs.get(windowId) ?? [], tabId));
  });
  chrome.windows.onFocusChanged.addListener((windowId) => {
    // Some window managers report no focus between any two windows.
    if (windowId !== chrome.windows.WINDOW_ID_NONE) focusedWindows = pushed(focusedWindows, windowId);
  });
  chrome.windows.onRemoved.addListener((windowId) => activeTabs.delete(windowId));
  void chrome.tabs.query({ active: true }).then((tabs) => {
    for (const { id, windowId } of tabs) if (!activeTabs.has(windowId)) activeTabs.set(windowId, [id as number]);
  });
  void chrome.windows.getLastFocused().then(({ id }) => focusedWindows.unshift(id as number), ignore);
}

/** Puts back the tab that was in front before `thief`. */
export async function restoreActiveTab({ id, windowId, active }: chrome.tabs.Tab): Promise<void> {
  const previous = activeTabs.get(windowId)?.findLast((other) => other !== id);
  if (active && previous !== undefined) await chrome.tabs.update(previous, { active: true }).catch(ignore);
}

export const frontWindowId = (): number | undefined => focusedWindows.at(-1);

/** Gives the focus back to `windowId` if `thiefId` takes it, which a new window does only once it is on screen. */
export function restoreWindow(thiefId: number, windowId: number | undefined): void {
  if (windowId === undefined || windowId === thiefId) return;
  const giveBack = (focusedId: number): void => {
    if (focusedId !== thiefId) return;
    chrome.windows.onFocusChanged.removeListener(giveBack);
    chrome.windows.update(windowId, { focused: true }).catch(ignore);
  };
  chrome.windows.onFocusChanged.addListener(giveBack);
  setTimeout(() => chrome.windows.onFocusChanged.removeListener(giveBack), 1500);
  void chrome.windows.get(thiefId).then(({ focused }) => focused && giveBack(thiefId), ignore);
}
