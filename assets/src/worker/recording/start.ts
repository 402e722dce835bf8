// Connects the recordings to Chrome's events, and takes them up again after the worker's restart.
import { browser } from '../platform/platform.ts';
import { currentPause, onGateChange, stateLoaded } from '../settings/rules.ts';
import { getTab } from '../tabs/resolve.ts';
import { MISSED, unwatchTabs, watchTab } from './debugging.ts';
import { noteDeparture, onCommit } from './navigations.ts';
import { tellPages } from './pages.ts';
import { endRecording, listenIn } from './recorder.ts';
import { addNote, changeStep, type Recording, recordingIn, recordings, tabsOf } from './store.ts';

const running = (): Recording[] => [...recordings.values()].filter((one) => recordingIn(one.tabId) === one);

/** Calls `handle` for the events of recorded tabs. */
function whileRecording<Details extends { tabId: number }>(
  event: { addListener(listener: (details: Details) => void): void },
  handle: (recording: Recording, details: Details) => unknown,
): void {
  event.addListener(async (details) => {
    await stateLoaded();
    const recording = recordingIn(details.tabId);
    if (recording) handle(recording, details);
  });
}

function followNavigations(): void {
  const events = browser.webNavigation;
  whileRecording(events.onBeforeNavigate, (_, { tabId, frameId, url }) => frameId === 0 && noteDeparture(tabId, url));
  whileRecording(events.onCommitted, (recording, details) => {
    const { tabId, frameId, documentId } = details;
    // A page from the back-forward cache brings its frames with it.
    void tellPages(recording, tabId, 'start', frameId === 0 ? undefined : documentId);
    if (frameId !== 0) return;
    onCommit(recording, details, true);
    void watchTab(recording, tabId);
  });
  whileRecording(events.onDOMContentLoaded, (recording, { tabId }) => tellPages(recording, tabId, 'start'));
  for (const event of [events.onHistoryStateUpdated, events.onReferenceFragmentUpdated])
    whileRecording(event, (recording, details) => details.frameId === 0 && onCommit(recording, details, false));
  whileRecording(events.onCreatedNavigationTarget, (recording, { tabId }) => {
    const last = recording.steps.at(-1);
    // "Open link in new tab" in the browser's own menu does what the middle button does.
    const byMenu = last?.args.button === 'right' && last.isTentative;
    changeStep(last, { isAnswered: true, ...(byMenu && { args: { ...last.args, button: 'middle' } }) });
    void listenIn(recording, tabId);
  });
}

export function startRecorder(): void {
  followNavigations();
  browser.debugger.onDetach.addListener(async ({ tabId = -1 }) => {
    const [recording, tab] = [recordingIn(tabId), await getTab(tabId)];
    if (recording && tab?.url?.startsWith('http')) addNote(recording, MISSED);
  });
  browser.tabs.onRemoved.addListener(async (tabId) => {
    await stateLoaded();
    const recording = [...recordings.values()].find((one) => one.tabId === tabId && !one.end);
    if (!recording) return;
    addNote(recording, 'the tab was closed before the user pressed Done, so check that the task is whole');
    await endRecording(recording, recording.steps.length > 0 ? 'done' : 'cancelled');
  });
  onGateChange((change) => {
    for (const recording of change === 'pause' && currentPause().all ? running() : []) {
      addNote(recording, MISSED);
      void unwatchTabs(recording);
    }
  });
}

export async function resumeRecordings(): Promise<void> {
  await stateLoaded();
  for (const recording of running()) {
    addNote(recording, MISSED);
    for (const tabId of tabsOf(recording)) void listenIn(recording, tabId);
  }
}
