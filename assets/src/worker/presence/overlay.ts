// Shows the badge, the handoff panel and the notice of a question in pages.

import type { OverlayView } from '../../shared/presence.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { setups } from '../emulation/state.ts';
import { atMost } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { activeHandoff, firstWaitingHandoff, handoffs, stageOf } from '../policy/handoffs.ts';
import { questions } from '../policy/questions.ts';
import { tellPages } from '../recording/pages.ts';
import { recordingIn } from '../recording/store.ts';
import { currentDisplay, currentLanguage } from '../settings/display.ts';
import { currentPause } from '../settings/rules.ts';
import { callOverlay } from '../tabs/overlay.ts';
import { getTab } from '../tabs/resolve.ts';
import { tabs } from '../tabs/tab.ts';
import { visitorOf } from '../tabs/visits.ts';
import { connectionState } from './connection-state.ts';

/** The view that was last sent to each tab. Lost on a restart, when all are sent again. */
const sent = new Map<number, string>();

export const forgetOverlay = (tabId: number): boolean => sent.delete(tabId);

/** What comes and goes often is left out behind other tabs: nobody would see it, and the tab would have to paint. */
function viewOf(tabId: number, isInFront: boolean): OverlayView {
  const own = activeHandoff(tabId);
  // Where an agent is at work, the notice would be in the way of its clicks.
  const tab = tabs.get(tabId);
  const other = tab?.calls || tab?.attachment.isActive ? undefined : firstWaitingHandoff()?.handoff;
  const visitor = isInFront && !own ? visitorOf(tabId) : undefined;
  const badge = { status: connectionState().status, paused: currentPause().all !== undefined, visitor };
  const [question] = isInFront ? questions.values() : [];
  return {
    language: currentLanguage(),
    badge: currentDisplay().badge ? badge : undefined,
    handoff: own
      ? {
          label: own.label,
          message: own.message,
          recording: stageOf(own),
          picks: own.picks && handoffs.get(tabId) === own,
          isResized: own.picks && !!setups.get(tabId)?.emulation?.values.viewport,
        }
      : other && { label: other.label },
    question: question && { label: question.label },
  };
}

async function show(tabId: number, isInFront: boolean): Promise<void> {
  const recording = recordingIn(tabId);
  // The sign must not show in a new page before that listens.
  if (recording) await atMost(RECORD_TIMES.pages, tellPages(recording, tabId, 'start'));
  const view = (): OverlayView => {
    const now = viewOf(tabId, isInFront);
    sent.set(tabId, JSON.stringify(now));
    return now;
  };
  const { badge, handoff, question } = view();
  return callOverlay(tabId, 'show', view, !!(badge ?? handoff ?? question));
}

export async function refreshOverlay(tabId: number): Promise<void> {
  const tab = await getTab(tabId);
  if (tab) await show(tabId, tab.active);
}

export async function refreshOverlays(): Promise<void> {
  for (const { id, frozen, active } of await browser.tabs.query({ discarded: false }))
    if (id !== undefined && !frozen) void show(id, active);
}

/** For a change that only tabs in front show. The others get it when they come forward. */
export async function refreshFrontOverlays(): Promise<void> {
  for (const { id } of await browser.tabs.query({ active: true }))
    if (id !== undefined && sent.get(id) !== JSON.stringify(viewOf(id, true))) void show(id, true);
}
