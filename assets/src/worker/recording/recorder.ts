// A recording from the user's Start to their Done. It is a handoff, so no agent's input reaches its tabs meanwhile.
import { type DoneStep, GAP } from '../../shared/done-step.ts';
import type { ReportRequest } from '../../shared/recording.ts';
import { FRAME_TIMES, RECORD_TIMES } from '../../shared/timing.ts';
import { newlySaid } from '../format/remarks.ts';
import { atMost, poll } from '../platform/async.ts';
import { activeHandoff, changeHandoff, setHandoff } from '../policy/handoffs.ts';
import { urlOf } from '../tabs/info.ts';
import { getTab } from '../tabs/resolve.ts';
import { tabFor } from '../tabs/tab.ts';
import { addReport, isLoading, noteAnswers } from './answers.ts';
import { unwatchTabs, watchTab } from './debugging.ts';
import { forgetNavigations, noteOwnMove, recordStart } from './navigations.ts';
import { findTwins, isClosedFrame, tellPages, withoutTwins } from './pages.ts';
import { changeStep, putStep, type Recording, recordingIn, recordings, tabsOf } from './store.ts';

export const listenIn = (recording: Recording, tabId: number): Promise<unknown> =>
  Promise.all([watchTab(recording, tabId), tellPages(recording, tabId, 'start')]);

/** Only the user's press of Start leads here. The sign shows once the pages listen. */
export async function startRecording(recording: Recording): Promise<void> {
  const tab = await getTab(recording.tabId);
  const handoff = activeHandoff(recording.tabId);
  if (!handoff?.recording || handoff.recording.isOn || !tab) return;
  handoff.recording.isOn = true;
  recordStart(recording, urlOf(tab));
  await atMost(RECORD_TIMES.pages, Promise.all(tabsOf(recording).map((id) => listenIn(recording, id))));
  changeHandoff(handoff, {});
}

export async function endRecording(recording: Recording, end: NonNullable<Recording['end']>): Promise<void> {
  const tabIds = tabsOf(recording);
  if (end === 'done') await poll(() => !isLoading(recording), Boolean, RECORD_TIMES.pages, FRAME_TIMES.retry);
  await atMost(RECORD_TIMES.pages, Promise.all(tabIds.map((id) => tellPages(recording, id, 'stop'))));
  noteAnswers(recording);
  await unwatchTabs(recording);
  if (recording.end) return;
  tabIds.forEach(forgetNavigations);
  Object.assign(recording, { end, histories: {} }, end === 'cancelled' && { steps: [] });
  recordings.save();
  setHandoff(recording.tabId, undefined);
}

/** A page may choose files with an input that is not in its document, whose events reach no listener. */
const asUpload = (step: DoneStep): DoneStep => ({
  ...step,
  tool: 'upload',
  args: { target: step.args.target, paths: [GAP] },
});

/** The steps that a flow is written from. */
export const stepsOf = ({ steps }: Recording): DoneStep[] =>
  steps
    .filter(({ isTentative, isAnswered, opensChooser }) => !isTentative || isAnswered || opensChooser)
    .map(withoutTwins)
    .map((step) => (step.opensChooser ? asUpload(step) : step));

/** Returns whether the page is to go on recording. */
export function onReport({ report, ancestors }: ReportRequest, sender: chrome.runtime.MessageSender): boolean {
  const { tab, url = '', origin = '', frameId, documentId } = sender;
  const tabId = tab?.id ?? -1;
  const recording = recordingIn(tabId);
  if (!recording || isClosedFrame(recording, [url, origin, ...ancestors])) return false;
  if (report.kind === 'step') {
    const step = putStep(recording, tabId, report.step);
    if (!step.twins) void findTwins(recording, step, documentId).then((twins) => changeStep(step, { twins }));
    step.twins ??= [];
    noteAnswers(recording);
  } else if (report.kind === 'withdrawn') {
    recording.steps = recording.steps.filter(({ id }) => !report.ids.includes(id));
    recordings.save();
  } else if (report.kind === 'changes') addReport(recording, tabId, report);
  else if (report.kind === 'page')
    addReport(recording, tabId, { newLines: frameId === 0 ? newlySaid(tabFor(tabId), report.lines) : report.lines });
  else if (frameId === 0) noteOwnMove(tabId);
  return true;
}
