// Takes the user to where they answer an agent. Only their own click leads here.

import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { userWindowId } from '../tabs/open.ts';

const POPUP_WINDOW = { url: 'popup.html', type: 'popup', width: 396, height: 640 } as const;

export async function showTab(tabId: number | undefined): Promise<void> {
  const tab = tabId === undefined ? undefined : await browser.tabs.update(tabId, { active: true });
  if (tab) await browser.windows.update(tab.windowId, { focused: true });
}

export async function showPopup(): Promise<void> {
  const windowId = await userWindowId();
  if (windowId !== undefined) await browser.windows.update(windowId, { focused: true }).catch(ignore);
  try {
    await browser.action.openPopup({ windowId });
  } catch {
    // Chrome opens it only from version 127, and only in a window that has the focus.
    await browser.windows.create(POPUP_WINDOW);
  }
}
