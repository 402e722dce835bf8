// Asks the user to show a task in a tab, waits until they end it, and gives its steps.

import { Failure } from '../../shared/failure.ts';
import { shorten } from '../../shared/text.ts';
import { inTab } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { admitChange } from '../policy/gate.ts';
import { setHandoff } from '../policy/handoffs.ts';
import { stepsOf } from '../recording/recorder.ts';
import { type Recording, recordingIn, recordings } from '../recording/store.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { handleOf } from '../tabs/handles.ts';
import { urlOf } from '../tabs/info.ts';
import { getTab, resolveTab } from '../tabs/resolve.ts';
import { MAX_MESSAGE, waitForUser } from './handoff.ts';

/** It waits its turn in the tab, so that no input of an earlier call is still on its way to where Start appears. */
async function offer(call: CallContext, name: string, message: string, tabId: string | undefined): Promise<Recording> {
  const tab = await resolveTab(call.caller, tabId);
  return inTab(call, tab, { access: 'read', unattached: true }, async ({ start }) => {
    const known = recordings.get(name);
    if (known) return known;
    admitChange(tab.id);
    const recording = { name, tabId: tab.id, admitted: urlOf(start), steps: [], notes: [], histories: {} };
    recordings.set(name, recording);
    const { label } = call.caller;
    setHandoff(tab.id, { label, message: shorten(message, MAX_MESSAGE), popups: [], recording: { name, isOn: false } });
    browser.windows.update(tab.windowId, { drawAttention: true }).catch(ignore);
    return recording;
  });
}

export const record: Handler<'record'> = async ({ name, message, tabId }, call) => {
  const recording = recordings.get(name) ?? (await offer(call, name, message, tabId));
  await waitForUser(call, () => recording.end !== undefined);
  call.signal.throwIfAborted();
  if (recording.end === 'done') return { steps: stepsOf(recording), notes: recording.notes };
  const tab = await getTab(recording.tabId);
  if (recording.end === 'cancelled') {
    recordings.delete(name);
    const why = tab ? 'The user cancelled the recording' : 'The tab was closed before anything was recorded';
    throw new Failure(`${why}, so nothing was saved. Ask them before you try again.`);
  }
  const button = recordingIn(recording.tabId)
    ? 'is recording, and has not pressed Done'
    : 'has not pressed Start recording';
  return {
    waiting: `the user ${button} in ${handleOf(recording.tabId)}${tab?.active ? '' : ', which is in the background'}`,
  };
};

export const dropRecording: Handler<'dropRecording'> = async ({ name }) => {
  if (recordings.get(name)?.end) recordings.delete(name);
  return null;
};
