// Notices the next real input in a tab. Unlike `UserInput`, it needs no debugger, and cannot tell an agent's from the user's.

import { HOLD_TIMES } from '../../../shared/timing.ts';
import { ignore } from '../../platform/async.ts';
import { browser } from '../../platform/platform.ts';

/**
 * Runs in the page. Its load event waits for the promise, so a page that is still loading gives false after `ms`. The
 * listener stays until the next call with the same `key`.
 */
function trustedInput(key: string, ms: number): Promise<boolean> {
  const inputs = globalThis as unknown as Record<string, Promise<boolean>>;
  inputs[key] ??= new Promise((resolve) => {
    const controller = new AbortController();
    const listener = ({ isTrusted }: Event): void => {
      if (!isTrusted) return;
      controller.abort();
      resolve(true);
    };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, listener, { capture: true, signal: controller.signal });
  });
  if (document.readyState === 'complete') return inputs[key];
  return Promise.race([
    inputs[key],
    new Promise<boolean>((resolve) => (AbortSignal.timeout(ms).onabort = () => resolve(false))),
  ]);
}

/** Calls `listener` at the next press of a button or a key in each of the frames that the tab has now. */
export async function onNextInput(tabId: number, isWanted: () => boolean, listener: () => void): Promise<void> {
  const key = crypto.randomUUID();
  const watch = async (frameId: number): Promise<void> => {
    const where = { target: { tabId, frameIds: [frameId] }, injectImmediately: true };
    const [first] = await browser.scripting.executeScript({
      ...where,
      func: trustedInput,
      args: [key, HOLD_TIMES.heldLoad],
    });
    if (!isWanted()) return;
    if (first?.result) listener();
    else if (first?.result === false) watch(frameId).catch(ignore);
  };
  for (const { frameId } of (await browser.webNavigation.getAllFrames({ tabId }).catch(ignore)) ?? [])
    watch(frameId).catch(ignore);
}
