// Shows the connection badge and the handoff panel in pages.

import type { OverlayView } from '../../shared/presence.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { atMost } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { activeHandoff, firstWaitingHandoff, stageOf } from '../policy/handoffs.ts';
import { tellPages } from '../recording/pages.ts';
import { recordingIn } from '../recording/store.ts';
import { currentDisplay, currentLanguage } from '../settings/display.ts';
import { currentPause } from '../settings/rules.ts';
import { callOverlay } from '../tabs/overlay.ts';
import { tabs } from '../tabs/tab.ts';
import { connectionState } from './connection-state.ts';

function viewOf(tabId: number): OverlayView {
  const own = activeHandoff(tabId);
  // Where an agent is at work, the notice would be in the way of its clicks.
  const tab = tabs.get(tabId);
  const other = tab?.calls || tab?.attachment.isActive ? undefined : firstWaitingHandoff()?.handoff;
  const badge = { status: connectionState().status, paused: currentPause().all !== undefined };
  return {
    language: currentLanguage(),
    badge: currentDisplay().badge ? badge : undefined,
    handoff: own
      ? { label: own.label, message: own.message, recording: stageOf(own) }
      : other && { label: other.label },
  };
}

export async function refreshOverlay(tabId: number): Promise<void> {
  const recording = recordingIn(tabId);
  // The sign must not show in a new page before that listens.
  if (recording) await atMost(RECORD_TIMES.pages, tellPages(recording, tabId, 'start'));
  const { badge, handoff } = viewOf(tabId);
  return callOverlay(tabId, 'show', () => viewOf(tabId), !!(badge ?? handoff));
}

export async function refreshOverlays(): Promise<void> {
  for (const { id, frozen } of await browser.tabs.query({ discarded: false }))
    if (id !== undefined && !frozen) void refreshOverlay(id);
}
