// Answers the popup and the handoff panel.

import { hostIn } from '../../shared/activity.ts';
import type { AgentView, Overview, Request } from '../../shared/presence.ts';
import type { ReportRequest } from '../../shared/recording.ts';
import { maskText } from '../../shared/secrets.ts';
import { latestActivity } from '../activity/latest.ts';
import { browser } from '../platform/platform.ts';
import { endGrant, siteGrants } from '../policy/grants.ts';
import { activeHandoff, changeHandoff, firstWaitingHandoff, handBack, handoffs, stageOf } from '../policy/handoffs.ts';
import { endQuestion, questions } from '../policy/questions.ts';
import { endRecording, onReport, startRecording } from '../recording/recorder.ts';
import { recordings } from '../recording/store.ts';
import { stateLoaded } from '../settings/rules.ts';
import { sessions } from '../tabs/sessions.ts';
import { showTab } from './attention.ts';
import { connectionState } from './connection-state.ts';

/** Chrome gives a page without a title its address for one, with whatever was typed into a form. */
const ownTitle = (title: string, url?: string): string => (title.startsWith(`${hostIn(url)}/`) ? '' : maskText(title));

async function overview(): Promise<Overview> {
  const open = await browser.tabs.query({});
  const agents = [...sessions.values()].map(
    ({ id: session, label, opened, current, names }): AgentView => ({
      session,
      label,
      tabs: open.flatMap(({ id = -1, title = '', url }) =>
        opened.includes(id) || current?.tabId === id || names.some(({ tabId }) => tabId === id)
          ? [{ id, title: ownTitle(title, url), host: hostIn(url) }]
          : [],
      ),
      activity: latestActivity(session),
    }),
  );
  const waiting = [...handoffs].flatMap(([tabId, handoff]) =>
    handoff.done ? [] : [{ tabId, label: handoff.label, message: handoff.message, recording: stageOf(handoff) }],
  );
  const grants = [...siteGrants.values()].map(({ session, site, answer }) => ({ session, site, answer }));
  return { connection: connectionState(), agents, handoffs: waiting, questions: [...questions.values()], grants };
}

export async function answer(
  request: Request | ReportRequest,
  sender: chrome.runtime.MessageSender,
): Promise<Overview | boolean | undefined> {
  await stateLoaded();
  if (request.type === 'report') return onReport(request, sender);
  const isPopup = sender.origin === location.origin;
  if (request.type === 'overview') return isPopup ? overview() : undefined;
  if (request.type === 'answer') return void (isPopup && endQuestion(request.id, request.answer));
  if (request.type === 'revoke') return void (isPopup && endGrant(request.session, request.site));
  const named = isPopup ? request.tabId : undefined;
  const tabId = named ?? sender.tab?.id ?? -1;
  const recording = recordings.get(activeHandoff(tabId)?.recording?.name ?? '');
  if (request.type === 'pick')
    changeHandoff(activeHandoff(tabId)?.picks ? activeHandoff(tabId) : undefined, { done: true, hasPicked: true });
  else if (request.type === 'showTab') await showTab(named ?? firstWaitingHandoff()?.tabId);
  else if (!recording && (request.type === 'handBack' || request.type === 'declineHandoff'))
    handBack(tabId, request.type === 'declineHandoff');
  else if (recording && request.type === 'startRecording')
    await Promise.all([startRecording(recording), showTab(named)]);
  else if (recording) await endRecording(recording, request.type === 'handBack' ? 'done' : 'cancelled');
  return undefined;
}
