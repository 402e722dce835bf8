// Ends emulation and mocks when they may last no longer, and takes them up again after a restart.

import { EMULATION_TIMES } from '../../shared/timing.ts';
import { sendCommand } from '../cdp/send.ts';
import { ignore } from '../platform/async.ts';
import { browser, clock } from '../platform/platform.ts';
import { storesLoaded } from '../platform/store.ts';
import { pauseRefusal } from '../policy/admit.ts';
import type { Asker } from '../policy/grants.ts';
import { activeHandoff } from '../policy/handoffs.ts';
import { onGateChange, parseAddress, rulesLoaded } from '../settings/rules.ts';
import { type AbandonedPause, abandonedPauses } from '../tabs/events.ts';
import { getTab } from '../tabs/resolve.ts';
import { ownerOf, sessions } from '../tabs/sessions.ts';
import { tabFor } from '../tabs/tab.ts';
import { sessionEnds } from '../tabs/tidy.ts';
import { mayEmulate, SetupLeases, setupLeases } from './leases.ts';
import { matchesMock } from './mock-matching.ts';
import { isAllowed } from './mock-rules.ts';
import { setups, takeSetupNotes } from './state.ts';

const ALL = (): boolean => true;

export const hostAt = (address: string): string => parseAddress(address)?.host ?? '';

function enforceRules(leases: SetupLeases, url: string): void {
  const { frames } = leases.tab;
  const addresses = [url, ...frames.topAddresses()];
  const isLimited = (owner: Asker, part: string): boolean =>
    !addresses.every((address) => (part === 'mock' ? isAllowed : mayEmulate)(owner, address));
  leases.endWhere(isLimited, 'the tab is on a site that the user has limited');
}

async function enforce(leases: SetupLeases): Promise<void> {
  leases.endWhere((owner) => !sessions.has(owner.session));
  leases.endWhere((owner) => !!pauseRefusal(owner), 'the user paused the agent');
  const handoff = activeHandoff(leases.tab.id);
  // The user is to point at the page as the agent sees it.
  if (handoff) leases.endWhere((_, part) => part === 'mock' || !handoff.picks, 'the tab was handed to the user');
  const found = await getTab(leases.tab.id);
  if (found) enforceRules(leases, found.url ?? '');
  else leases.endWhere(ALL);
}

function onCommit(leases: SetupLeases, url: string): void {
  const { tab, setup } = leases;
  enforceRules(leases, url);
  if (hostAt(url) === setup.host) return;
  if (tab.calls === 0 && !ownerOf(tab.id)) leases.endWhere(ALL, 'the user took their tab to another site');
  setup.host = hostAt(url);
  setups.save();
}

/** A named session never ends by itself, and must not leave a tab of the user's offline for good. */
function endForgotten(): void {
  for (const leases of setupLeases.values()) {
    const { id, calls, lastUsed } = leases.tab;
    const isIdle = calls === 0 && clock.now() - Math.max(lastUsed, leases.startedAt) >= EMULATION_TIMES.usersTab;
    if (isIdle && !ownerOf(id)) leases.endWhere(ALL, "the tab is the user's own, and no agent had used it for long");
  }
}

/** A request that paused while the worker was stopped would reach its server when the debugger leaves. */
async function failAbandoned({ tabId, sessionId, pause }: AbandonedPause): Promise<void> {
  await storesLoaded();
  if (!setups.get(tabId)?.mocks.some((mock) => matchesMock(mock, pause.request))) return;
  const failure = { requestId: pause.requestId, errorReason: 'Failed' } as const;
  await sendCommand(tabId, 'Fetch.failRequest', failure, sessionId).catch(ignore);
}

/** For once the tabs that the last worker left attached have been let go. */
export async function resumeSetups(): Promise<void> {
  await rulesLoaded();
  for (const leases of setupLeases.values()) {
    await enforce(leases);
    if (setupLeases.has(leases.tab.id)) leases.reattach();
  }
}

export function startSetups(): void {
  // Before any call attaches a tab.
  void storesLoaded().then(() => {
    for (const [tabId, setup] of setups) {
      const leases = new SetupLeases(tabFor(tabId), setup);
      leases.lapse = 'the extension was restarted';
      leases.apply().catch(ignore);
    }
  });
  sessionEnds.add((ended) => {
    for (const leases of setupLeases.values()) leases.endWhere(({ session }) => session === ended);
  });
  onGateChange((change) => {
    if (change !== 'question') for (const leases of setupLeases.values()) void enforce(leases);
  });
  browser.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
    const leases = setupLeases.get(tabId);
    if (leases && frameId === 0) onCommit(leases, url);
  });
  abandonedPauses.add(failAbandoned);
  const onGone = async (tabId: number): Promise<void> => {
    await storesLoaded();
    setupLeases.get(tabId)?.endWhere(ALL);
    takeSetupNotes(tabId);
  };
  browser.tabs.onRemoved.addListener(onGone);
  browser.tabs.onReplaced.addListener((_, removed) => onGone(removed));
  clock.setInterval(endForgotten, EMULATION_TIMES.idleCheck);
}
