// Calls the overlay's script in a page. Failures are ignored, and only a picture waits for it.

import type { OverlayApi, Pointer } from '../../shared/presence.ts';
import { POLICY_TIMES } from '../../shared/timing.ts';
import { atMost, ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { currentDisplay } from '../settings/display.ts';

const SCRIPT_FILE = 'overlay.js';

/** Runs in the page. */
function runInPage(method: keyof OverlayApi, argument: unknown): boolean {
  if (!Object.hasOwn(globalThis, 'tmwdOverlay')) return false;
  (globalThis as unknown as { tmwdOverlay: Record<string, (argument: unknown) => void> }).tmwdOverlay[method]?.(
    argument,
  );
  return true;
}

/** The argument is made when it is sent, so that a slow injection does not show what is no longer so. */
export async function callOverlay<M extends keyof OverlayApi>(
  tabId: number,
  method: M,
  argument: () => Parameters<OverlayApi[M]>[0],
  inject: boolean,
): Promise<void> {
  const where = { target: { tabId }, injectImmediately: true };
  const run = async (): Promise<boolean | undefined> =>
    (await browser.scripting.executeScript({ ...where, func: runInPage, args: [method, argument()] }))[0]?.result;
  try {
    if ((await run()) || !inject) return;
    await browser.scripting.executeScript({ ...where, files: [SCRIPT_FILE] });
    await run();
  } catch {
    // The tab is gone, or shows a page that is closed to extensions.
  }
}

/** The last cursor, and the tabs that one is on its way to. Lost on a restart. */
let lastPoint = { key: '', at: 0 };
const pointing = new Set<number>();

export function showCursor(tabId: number, pointer: Pointer): void {
  const key = JSON.stringify([tabId, pointer]);
  if (!currentDisplay().cursor || (key === lastPoint.key && clock.now() - lastPoint.at < POLICY_TIMES.samePoint))
    return;
  lastPoint = { key, at: clock.now() };
  pointing.add(tabId);
  void callOverlay(tabId, 'point', () => pointer, true).then(() => pointing.delete(tabId));
}

export async function withoutOverlay<Value>(tabId: number, take: () => Promise<Value>): Promise<Value> {
  // It is injected now if it would be soon, so that it cannot appear in the middle of the picture.
  const concealed = callOverlay(tabId, 'conceal', () => true, currentDisplay().badge || pointing.has(tabId));
  await atMost(POLICY_TIMES.concealOverlay, concealed);
  try {
    return await take();
  } finally {
    concealed.then(() => callOverlay(tabId, 'conceal', () => false, false), ignore);
  }
}
