// The debugger stays on a recorded tab for what no page can tell: the answers to dialogs, file choosers and writes.
import { isSecret } from '../../shared/secrets.ts';
import { RECORD_TIMES } from '../../shared/timing.ts';
import { type CdpEvent, sendCommand } from '../cdp/send.ts';
import { isClosedToExtensions } from '../frames/on-tab.ts';
import { ignore } from '../platform/async.ts';
import type { Release } from '../platform/lease.ts';
import { clock } from '../platform/platform.ts';
import { currentPause } from '../settings/rules.ts';
import { urlOf } from '../tabs/info.ts';
import { getTab } from '../tabs/resolve.ts';
import { type Tab, tabFor } from '../tabs/tab.ts';
import { noteAnswers } from './answers.ts';
import { isClosed } from './pages.ts';
import { addNote, addStep, changeStep, type Recording } from './store.ts';

export const MISSED =
  'the debugger was away for a part of the task, so answers to dialogs and expected requests may be missing';

/** Lost on a restart. */
const watches = new Map<Tab, { recording: Recording; releases: Release[] }>();

function listenTo(tab: Tab, recording: Recording): Release {
  let opened: { type: string; message: string; followsStep: boolean } | undefined;
  const onEvent = ({ method, params }: CdpEvent): void => {
    const last = recording.steps.at(-1);
    if (method === 'Page.javascriptDialogOpening') {
      const followsStep = !!last && clock.now() - last.at < RECORD_TIMES.answer;
      const isOpen = !isClosed(recording, params.url) && tab.frames.levelOf(params.frameId) !== 'block';
      opened = isOpen ? { ...params, followsStep } : undefined;
    } else if (method === 'Page.javascriptDialogClosed' && opened) {
      const { type, message, followsStep } = opened;
      const isLeaving = type === 'beforeunload';
      // The user has thought better of an address that they entered.
      if (isLeaving && !params.result && !followsStep) return;
      const text = type === 'prompt' && params.result ? params.userInput : undefined;
      const problem =
        text && isSecret(message, text) ? 'the answer to the prompt is a secret, which was not kept' : undefined;
      const args = { accept: params.result || type === 'alert', text };
      if (followsStep) changeStep(last, { isAnswered: true });
      addStep(
        recording,
        tab.id,
        problem ? { tool: 'comment', args: {}, problem } : { tool: 'dialog', args, isLeaving },
      );
    } else if (method === 'Page.fileChooserOpened' && last?.tool === 'click') changeStep(last, { opensChooser: true });
    else if (
      /^Network\.(responseReceived|loading)/.test(method) &&
      last &&
      clock.now() - last.at < RECORD_TIMES.request
    )
      noteAnswers(recording);
  };
  return tab.subscribe((event) => event && onEvent(event));
}

/** Call it again after each new document, as Chrome takes the debugger off its own pages. */
export async function watchTab(recording: Recording, tabId: number): Promise<void> {
  const tab = tabFor(tabId);
  if (currentPause().all) return addNote(recording, MISSED);
  if (!watches.has(tab)) watches.set(tab, { recording, releases: [tab.leases.keepActive(), listenTo(tab, recording)] });
  tab.isRecorded = true;
  const shown = await getTab(tabId);
  if (!shown || !watches.has(tab) || isClosedToExtensions(urlOf(shown))) return;
  try {
    await tab.attachment.ensure();
    await sendCommand(tabId, 'Page.enable', { enableFileChooserOpenedEvent: true });
  } catch {
    if (watches.has(tab) && (await getTab(tabId))) addNote(recording, MISSED);
  }
}

/** The logs go too: they may hold what the user typed into a secret field, under a name that no mask knows. */
export async function unwatchTabs(recording: Recording): Promise<void> {
  const own = [...watches].filter(([, watch]) => watch.recording === recording);
  const ends = own.map(async ([tab, { releases }]) => {
    watches.delete(tab);
    tab.isRecorded = false;
    for (const release of releases) release();
    await tab.detach().catch(ignore);
    tab.forgetLogs();
  });
  await Promise.all(ends);
}
