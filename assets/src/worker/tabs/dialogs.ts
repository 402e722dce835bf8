import { sendCommand } from '../cdp/send.ts';
import { restoreActiveTab } from './focus.ts';
import { ownerOf } from './sessions.ts';
import type { Tab } from './tab.ts';

export async function answerDialog(tab: Tab, accept: boolean, text?: string): Promise<void> {
  const { dialog } = tab;
  await sendCommand(tab.id, 'Page.handleJavaScriptDialog', { accept, promptText: text ?? dialog?.defaultText });
  // The page may have opened its next dialog already.
  if (tab.dialog === dialog) tab.dialog = undefined;
  // Chrome brings a tab to the front to ask before leaving it.
  if (dialog?.kind === 'beforeunload' && ownerOf(tab.id)) await restoreActiveTab(tab.id);
}
