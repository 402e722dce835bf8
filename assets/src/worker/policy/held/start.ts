// Connects the holds to Chrome's events and the user's answers, and takes them up again after a restart.

import { isSafeMethod } from '../../../shared/http.ts';
import { FRAME_TIMES, HOLD_TIMES } from '../../../shared/timing.ts';
import { sendCommand } from '../../cdp/send.ts';
import { ignore, once, poll, sleep } from '../../platform/async.ts';
import { Listeners } from '../../platform/listeners.ts';
import { browser, clock } from '../../platform/platform.ts';
import { storesLoaded } from '../../platform/store.ts';
import { onGateChange, stateLoaded } from '../../settings/rules.ts';
import { type AbandonedPause, abandonedPauses } from '../../tabs/events.ts';
import type { Tab } from '../../tabs/tab.ts';
import { answerFor, grantChanges, grantKey, isAskedAs, siteGrants } from '../grants.ts';
import { applyNetworkBlock } from '../network-block.ts';
import { endedQuestions, endQuestion, questions } from '../questions.ts';
import { Hold, holds } from './hold.ts';
import { openAddresses } from './interceptor.ts';
import { fail } from './parked.ts';
import { heldTabs, isBlockedTab, knownTabs, popupSources } from './state.ts';
import { addUnsent, nameOf, submissions } from './submissions.ts';

/** Told the id of a tab in which the network rule has begun to block writes. */
export const blockedWrites = new Listeners<number>();

/** A request that paused while the worker was stopped would leave when the debugger does. */
async function failAbandoned({ tabId, sessionId, pause }: AbandonedPause): Promise<void> {
  if (isSafeMethod(pause.request.method)) return;
  await storesLoaded();
  if (!isBlockedTab(tabId)) return;
  fail((answer, given) => sendCommand(tabId, answer as 'Fetch.failRequest', given as never, sessionId), pause);
  if (!pause.responseErrorReason) addUnsent(nameOf(pause.request), [tabId], 'unguarded');
}

/** No tab may be attached or detached before this resolves. */
export const heldTabsBlocked = once(async () => {
  await stateLoaded();
  for (const question of questions.values()) {
    if (question.kind !== 'write') continue;
    const { id, tabId = -1, write } = question;
    addUnsent(nameOf(write), [tabId, ...(heldTabs.get(tabId)?.openers ?? [])], 'restarted');
    endQuestion(id);
  }
  if (heldTabs.size === 0) return;
  await applyNetworkBlock().catch(ignore);
  await sleep(HOLD_TIMES.lastPauses);
  for (const [tabId, held] of heldTabs) {
    await browser.debugger.detach({ tabId }).catch(ignore);
    const hold = holds.get(tabId) ?? new Hold(tabId, held);
    if (!(await browser.tabs.get(tabId).catch(ignore))) hold.end();
    else if (held.isOver || siteGrants.has(grantKey(held))) hold.update();
    else hold.outlastGrant();
  }
});

const until = (condition: () => unknown): Promise<unknown> =>
  poll(condition, Boolean, HOLD_TIMES.arrival, FRAME_TIMES.tick);

/** An error page counts. A debugger that attaches while the first page loads may miss its arrival, so Chrome is asked. */
async function hasPage(tab: Tab): Promise<boolean> {
  const frame = await browser.webNavigation.getFrame({ tabId: tab.id, frameId: 0 }).catch(ignore);
  return !!frame && (frame.errorOccurred || frame.url.startsWith('http'));
}

async function onPopup({
  sourceTabId,
  tabId,
  url,
}: {
  sourceTabId: number;
  tabId: number;
  url: string;
}): Promise<void> {
  const source = heldTabs.get(sourceTabId);
  if (!source || source.isUsers) return;
  const hold = new Hold(tabId, { ...source, openers: [sourceTabId, ...source.openers] });
  hold.arrivesBy = clock.now() + HOLD_TIMES.arrival;
  applyNetworkBlock().catch(ignore);
  await hold.guard().catch(ignore);
  if (source.isOver) hold.update();
  // Its first request may come before the guard or after it.
  if (url.startsWith('http')) await until(() => hold.interceptor.isAsking || hold.hasEnded || hasPage(hold.tab));
  hold.tab.frames.read().catch(ignore);
  if (!hold.hasBlockedForm) hold.arrivesBy = 0;
}

/** Makes a popup send its form again, now that the debugger is there to hold it. */
async function resendForm(hold: Hold): Promise<void> {
  const { tab, interceptor } = hold;
  hold.hasBlockedForm = true;
  await hold.guard();
  await until(() => hasPage(tab));
  const since = clock.now();
  hold.arrivesBy = since + HOLD_TIMES.arrival;
  await sendCommand(tab.id, 'Page.reload');
  await until(
    () =>
      interceptor.isAsking ||
      tab.network.since(since).some(({ method, status }) => method === 'POST' && Number(status)),
  );
}

function onBlocked({ tabId, type, method, url, error }: chrome.webRequest.OnErrorOccurredDetails): void {
  const hold = holds.get(tabId);
  if (!hold || error !== 'net::ERR_BLOCKED_BY_CLIENT' || isSafeMethod(method)) return;
  const report = (): void => addUnsent(nameOf({ method, url }), hold.interceptor.tabIds, 'unguarded');
  if (type === 'main_frame' && hold.arrivesBy > 0 && !hold.hasBlockedForm) {
    void resendForm(hold)
      .catch(report)
      .then(() => Object.assign(hold, { arrivesBy: 0 }));
  } else if (type !== 'ping' && isBlockedTab(tabId)) {
    report();
    if (!hold.hasToldOfBlock) blockedWrites.emit(tabId);
    hold.hasToldOfBlock = true;
  }
}

/** With this listener, each request that fails anywhere would wake the worker. */
function listenWhileHolding(): void {
  const { onErrorOccurred } = browser.webRequest;
  if (heldTabs.size === 0) onErrorOccurred.removeListener(onBlocked);
  else if (!onErrorOccurred.hasListener(onBlocked)) onErrorOccurred.addListener(onBlocked, { urls: ['<all_urls>'] });
}

export function startHolds(): void {
  void heldTabsBlocked();
  abandonedPauses.add(failAbandoned);
  endedQuestions.add(({ question, answer }) => {
    holds.get(question.tabId ?? -1)?.interceptor.onAnswer(question.id, answer);
    if (answer === 'sendAll') for (const { interceptor } of holds.values()) interceptor.review();
  });
  grantChanges.add(({ grant, hasEnded }) => {
    if (hasEnded) openAddresses.delete(grantKey(grant));
    for (const hold of [...holds.values()].filter(({ held }) => grantKey(held) === grantKey(grant))) {
      if (hasEnded) hold.outlastGrant();
      else if (grant.answer === 'allow') hold.end();
    }
  });
  onGateChange((change) => {
    if (change !== 'question' && change !== 'grant') for (const hold of holds.values()) hold.update();
  });
  browser.webNavigation.onCreatedNavigationTarget.addListener(onPopup);
  // Chrome tells of a popup before its first navigation, so a new tab that has no hold by now is no popup of a held tab.
  browser.webNavigation.onBeforeNavigate.addListener(({ tabId }) => {
    if (popupSources.size === 0 || knownTabs.has(tabId)) return;
    knownTabs.add(tabId);
    applyNetworkBlock().catch(ignore);
  });
  browser.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
    const hold = frameId === 0 ? holds.get(tabId) : undefined;
    if (!hold) return;
    const isElsewhere = !isAskedAs(url, hold.held.site) && answerFor(hold.held, url) !== 'review';
    // The agent has sent the tab to another site, and has given that site no input.
    if (isElsewhere && hold.tab.navigatedAt > hold.actedAt) hold.outlastPage();
    else hold.onNewPage();
  });
  heldTabs.onChange.add(listenWhileHolding);
  browser.tabs.onRemoved.addListener((tabId) => {
    holds.get(tabId)?.end();
    for (const submission of submissions) if (submission.tabIds.at(-1) === tabId) submissions.delete(submission);
  });
}
