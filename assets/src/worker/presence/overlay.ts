// The worker's side of what shows on a page. Nothing here fails, and only a picture ever waits for it.

import type { OverlayApi, OverlayView, Pointer } from '../../shared/presence.ts';
import { connectionState } from '../connection/state.ts';
import { atMost, ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { firstWaiting, holdOn } from '../policy/handoffs.ts';
import { currentDisplay, currentLanguage } from '../settings/display.ts';
import { currentPause } from '../settings/rules.ts';
import { tabs } from '../tabs/tab.ts';

const SCRIPT_FILE = 'overlay.js';
const CONCEAL_MS = 2000;
const SAME_POINT_MS = 500;

/** Runs in the page. */
function callOverlay(method: keyof OverlayApi, argument: unknown): boolean {
  if (!Object.hasOwn(globalThis, 'tmwdOverlay')) return false;
  (globalThis as unknown as { tmwdOverlay: Record<string, (argument: unknown) => void> }).tmwdOverlay[method]?.(
    argument,
  );
  return true;
}

/** The argument is made when it is sent, so that a slow injection does not show what is no longer so. */
async function call<M extends keyof OverlayApi>(
  tabId: number,
  method: M,
  argument: () => Parameters<OverlayApi[M]>[0],
  inject: boolean,
): Promise<void> {
  const where = { target: { tabId }, injectImmediately: true };
  const run = async (): Promise<boolean | undefined> =>
    (await browser.scripting.executeScript({ ...where, func: callOverlay, args: [method, argument()] }))[0]?.result;
  try {
    if ((await run()) || !inject) return;
    await browser.scripting.executeScript({ ...where, files: [SCRIPT_FILE] });
    await run();
  } catch {
    // The tab is gone, or shows a page that is closed to extensions.
  }
}

function viewOf(tabId: number): OverlayView {
  const own = holdOn(tabId);
  // Where an agent is at work, the notice would be in the way of its clicks.
  const tab = tabs.get(tabId);
  const other = tab?.users || tab?.attachment.isHeld ? undefined : firstWaiting()?.hold;
  const badge = { status: connectionState().status, paused: currentPause().all !== undefined };
  return {
    language: currentLanguage(),
    badge: currentDisplay().badge ? badge : undefined,
    handoff: own ? { label: own.label, message: own.message } : other && { label: other.label },
  };
}

export function refreshOverlay(tabId: number): Promise<void> {
  const { badge, handoff } = viewOf(tabId);
  return call(tabId, 'show', () => viewOf(tabId), !!(badge ?? handoff));
}

export async function refreshOverlays(): Promise<void> {
  for (const { id, frozen } of await browser.tabs.query({ discarded: false }))
    if (id !== undefined && !frozen) void refreshOverlay(id);
}

let lastPoint = { key: '', at: 0 };

export function showCursor(tabId: number, pointer: Pointer): void {
  const key = JSON.stringify([tabId, pointer]);
  // An action aims more than once.
  if (!currentDisplay().cursor || (key === lastPoint.key && clock.now() - lastPoint.at < SAME_POINT_MS)) return;
  lastPoint = { key, at: clock.now() };
  pointing.set(
    tabId,
    call(tabId, 'point', () => pointer, true).then(() => void pointing.delete(tabId)),
  );
}
const pointing = new Map<number, Promise<void>>();

export async function withoutOverlay<Value>(tabId: number, take: () => Promise<Value>): Promise<Value> {
  // It is injected now if it would be soon, so that it cannot appear in the middle of the picture.
  const concealed = call(tabId, 'conceal', () => true, currentDisplay().badge || pointing.has(tabId));
  await atMost(CONCEAL_MS, concealed);
  try {
    return await take();
  } finally {
    concealed.then(() => call(tabId, 'conceal', () => false, false), ignore);
  }
}
