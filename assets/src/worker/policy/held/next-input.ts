// Notices the next real input in a tab. Unlike `UserInput`, it needs no debugger, and cannot tell an agent's from the user's.

import { PAGE_TIMES } from '../../../shared/timing.ts';
import { ignore } from '../../platform/async.ts';
import { browser } from '../../platform/platform.ts';

/** Runs in the page. Its load event waits for this promise, so a page that is still loading gives false after `ms`. */
const trustedInput = (ms: number): Promise<boolean> =>
  new Promise((resolve) => {
    const controller = new AbortController();
    const end = (hasInput: boolean): void => {
      controller.abort();
      resolve(hasInput);
    };
    const listener = ({ isTrusted }: Event): unknown => isTrusted && end(true);
    if (document.readyState !== 'complete') AbortSignal.timeout(ms).onabort = () => end(false);
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, listener, { capture: true, signal: controller.signal });
  });

/** Calls `listener` at the next press of a button or a key in each of the frames that the tab has now. */
export async function onNextInput(tabId: number, listener: () => void): Promise<void> {
  const watch = async (frameId: number): Promise<void> => {
    const where = { target: { tabId, frameIds: [frameId] }, injectImmediately: true };
    const [first] = await browser.scripting.executeScript({
      ...where,
      func: trustedInput,
      args: [PAGE_TIMES.heldLoad],
    });
    if (first?.result) listener();
    else if (first?.result === false) watch(frameId).catch(ignore);
  };
  for (const { frameId } of (await browser.webNavigation.getAllFrames({ tabId }).catch(ignore)) ?? [])
    watch(frameId).catch(ignore);
}
