// Notices the next real input in a tab. Unlike `UserInput`, it needs no debugger, and cannot tell an agent's from the user's.

import { ignore } from '../../platform/async.ts';
import { browser } from '../../platform/platform.ts';

/** Runs in the page. */
const trustedInput = (): Promise<boolean> =>
  new Promise((resolve) => {
    const controller = new AbortController();
    const listener = ({ isTrusted }: Event): void => {
      if (!isTrusted) return;
      controller.abort();
      resolve(true);
    };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, listener, { capture: true, signal: controller.signal });
  });

/** Calls `listener` at the next press of a button or a key in each of the frames that the tab has now. */
export async function onNextInput(tabId: number, listener: () => void): Promise<void> {
  for (const { frameId } of (await browser.webNavigation.getAllFrames({ tabId }).catch(ignore)) ?? []) {
    browser.scripting
      .executeScript({ target: { tabId, frameIds: [frameId] }, injectImmediately: true, func: trustedInput })
      .then(([first]) => first?.result && listener(), ignore);
  }
}
